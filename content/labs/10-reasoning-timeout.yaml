format: 1
name: A model that thinks first
story: >-
  A planner sends 4 hard problems to a reasoning model, well within its rate limits. Assume that the model thinks for
  40 seconds and then writes for 10, and that now and then a request stalls for good. The client has a 20-second
  timeout, and makes 3 attempts.
predict:
  ask: What does the planner get back?
  options:
    - Four answers, each on its third attempt
    - Timeouts, with no answers and no 429s
    - Four answers, each cut short
  answer: 2
explain: >-
  Nothing was throttled: the client hung up first. A reasoning model sends no part of its answer until it has finished
  thinking, and each retry starts from nothing. The lab assumes that such unread work is billed. A timeout should be
  longer than a healthy request, and short enough to notice one that has stalled.
facts: [timeout-reasoning, timeout-set-explicitly, sdk-default-retries, conflict-streaming-timeout,
        unknown-timeout-billing, unknown-stall]
service: {model: gpt-5, quota: 300000, seconds: 240, reasoningSeconds: 40, outputSpeed: 80, stallEvery: 4}
deployments:
  - {name: reasoner, tpm: 100000}
clients:
  - {name: planner, traffic: steady, callsPerMinute: 4, calls: 4,
     promptTokens: 2000, outputTokens: 800, maxTokens: 3000, retry: sdk-python, timeout: 20}
watch: {at: 62}
goal:
  text: Get all 4 answers before the run ends, and hang up only on a request that has stalled.
  atMost: {timeouts: 1}
  atLeast: {succeeded: 4}
  mayChange: [timeout, streaming, tpm]
  fix: {planner: {timeout: 80}}
  trap: {planner: {timeout: 0}}
transfer:
  question:
    ask: An app's requests fail after exactly 30 seconds, with no HTTP status. What should you look at?
    options:
      - The deployment's TPM
      - The client's timeout
      - The Retry-After header
    answer: 2
  reason: >-
    A throttled request receives a 429 at once. A failure after a fixed time, with no response, is the client hanging
    up.
