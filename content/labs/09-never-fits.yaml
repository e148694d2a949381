format: 1
name: A very long prompt
story: >-
  A deployment with 12,000 TPM answers 6 short questions a minute. A reviewer also sends it a contract every 30
  seconds: a 14,000-token prompt with an output limit of 1,000. After a 429 it retries every 15 seconds.
predict:
  ask: When is the first contract admitted?
  options:
    - Never, however long it waits
    - After a minute, once tokens are freed
    - At once, but it blocks the questions
  answer: 1
explain: >-
  A contract is counted as 15,000 tokens, which was more than the whole limit. It would not fit even in an empty
  bucket, so waiting could not help. The limit must hold the largest request, and the minute's traffic too. Microsoft
  does not document this case; the lab assumes that such a request is always throttled, as users report.
facts: [unknown-oversized-request, retry-after-86400, estimate-on-arrival, limit-is-per-deployment]
service: {model: gpt-5.1, quota: 100000, seconds: 180}
deployments:
  - {name: legal, tpm: 12000}
clients:
  - {name: reviewer, traffic: steady, callsPerMinute: 2,
     promptTokens: 14000, outputTokens: 800, maxTokens: 1000, retry: fixed, delay: 15, attempts: 6}
  - {name: questions, traffic: steady, callsPerMinute: 6, promptTokens: 700, outputTokens: 200, maxTokens: 300}
watch: {chart: calls}
goal:
  text: Answer all 6 contracts and every short question, and leave 50,000 TPM for other teams.
  atMost: {questions.failed: 0}
  atLeast: {reviewer.succeeded: 6, quotaLeft: 50000}
  mayChange: [tpm, reviewer.maxTokens, reviewer.retry, reviewer.delay]
  fix: {legal: {tpm: 40000}}
  trap: {reviewer: {delay: 60}}
transfer:
  question:
    ask: >-
      The first request of the day to an idle deployment receives a 429 from the token limit. What should you check
      first?
    options:
      - The retry policy
      - The request's size against the TPM
      - The number of concurrent requests
    answer: 2
  reason: >-
    Nothing else has been counted, so this one request is probably counted as more than the whole limit.
