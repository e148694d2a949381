format: 1
name: Slow requests
story: >-
  A translator starts 40 requests, one every 2 seconds. Each takes 24 seconds and is counted as 800 tokens. Its
  deployment has 40,000 TPM, 100 RPM and a limit of 8 concurrent requests (scaled down from Foundry's 300).
predict:
  ask: Which limit, if any, throttles it?
  options:
    - The limit on concurrent requests
    - The limit on tokens per minute
    - None, as the traffic is under all three
  answer: 1
explain: >-
  Slow requests pile up. One every 2 seconds, each lasting 24, needs room for 12 at once. The traffic is only 30
  requests and 24,000 tokens a minute, so neither per-minute limit is reached, and more TPM adds no places. A place
  opens only when a request ends.
facts: [three-limit-dimensions, concurrency-arithmetic, concurrency-300, queue-and-spread, unknown-concurrency]
service: {model: Mistral-Large-3, quota: 400000, seconds: 180, outputSpeed: 25}
deployments:
  - {name: translate, tpm: 40000, concurrent: 8}
clients:
  - {name: translator, traffic: steady, callsPerMinute: 30, calls: 40,
     promptTokens: 200, outputTokens: 600, maxTokens: 600}
goal:
  text: Answer all 40 requests before the run ends, with no 429s.
  atMost: {throttled: 0}
  atLeast: {succeeded: 40}
  mayChange: [tpm, streaming, workers, retry]
  fix: {translator: {workers: 8}}
  trap: {translate: {tpm: 400000}}
transfer:
  question:
    ask: >-
      An app sends 5 requests a second, and each takes 40 seconds. A new prompt makes each take 80. How many are then
      in progress at once?
    options:
      - 100 requests
      - 200 requests
      - 400 requests
    answer: 3
  reason: >-
    Concurrency is the rate times the duration: 5 a second for 80 seconds. It doubled with no change in RPM.
