format: 1
name: When Azure is busy
story: >-
  A booking app sends 12 requests a minute, which need 24,000 of its 60,000 TPM, and never retries. Fifteen seconds
  in, Azure's shared capacity runs out for 40 seconds. The timing is scripted for this lab.
predict:
  ask: What does the app see during those 40 seconds?
  options:
    - 429s, although it is well under its own limits
    - No change, as its TPM is reserved for it
    - Slower replies, but no errors
  answer: 1
explain: >-
  These 429s speak of high demand, and are not about your rate limit. A standard deployment runs on shared hardware,
  and its TPM is a ceiling that reserves nothing. Such a shortage passes by itself, so the cure is to retry, with
  waits that add up to more than its length.
facts: [429-system-capacity, error-429-capacity, retry-with-backoff, conflict-429-meaning, unknown-capacity-429]
service: {model: gpt-5.1, quota: 300000, seconds: 120}
deployments:
  - {name: chat, tpm: 60000, shortagePercent: 100, incidentAt: 15, incidentSeconds: 40}
clients:
  - {name: bookings, traffic: steady, callsPerMinute: 12, promptTokens: 1700, outputTokens: 240, maxTokens: 300}
watch: {at: 30}
goal:
  text: Answer all 24 requests in at most 70 attempts.
  atMost: {attempts: 70}
  atLeast: {succeeded: 24}
  mayChange: [tpm, retry, attempts]
  fix: {bookings: {retry: obey, attempts: 10}}
  trap: {chat: {tpm: 300000}}
transfer:
  question:
    ask: An app must not be turned away when Azure is busy. Which change reserves capacity for it?
    options:
      - More TPM on its standard deployment
      - A provisioned deployment
      - A larger budget
    answer: 2
  reason: >-
    Provisioned throughput is capacity set aside for you. Standard TPM is only a ceiling on shared capacity.
