format: 1
name: Provisioned, and full
story: >-
  A claims app sends 24 requests a minute to a provisioned deployment with 15 PTUs, enough for about 7 such requests a
  minute. A standard deployment with 150,000 TPM sits idle in the same resource.
predict:
  ask: What happens to the requests that the PTUs cannot serve?
  options:
    - Azure queues them until there is room
    - The standard deployment takes them
    - They receive HTTP 429
  answer: 3
explain: >-
  PTUs buy a fixed rate of work. Requests arrived faster than that, so utilisation passed 100% and the deployment
  answered 429 until it fell back. The standard deployment had room, but Azure sends nothing there unless you ask.
  Whatever it serves is billed by the token, on top of the PTUs.
facts: [spillover-what, ptu-429-by-design, ptu-leaky-bucket, spillover-cost, unknown-ptu-bucket-size]
service: {model: gpt-5.1, quota: 300000, seconds: 180}
deployments:
  - {name: reserved, ptu: 15}
  - {name: standard, tpm: 150000}
clients:
  - {name: claims, deployment: reserved, traffic: steady, callsPerMinute: 24,
     promptTokens: 6000, outputTokens: 500, maxTokens: 500}
goal:
  text: Answer at least 68 requests, with no 429 reaching the app.
  atMost: {throttled: 0}
  atLeast: {succeeded: 68}
  mayChange: [standard.tpm, retry, reserved.spillover]
  fix: {reserved: {spillover: standard}}
  trap: {standard: {tpm: 300000}}
transfer:
  question:
    ask: >-
      With spillover on, a busy hour sends a third of the requests to the standard deployment. What is billed for that
      hour?
    options:
      - The PTUs alone
      - The PTUs, and the tokens of that third
      - The tokens of every request
    answer: 2
  reason: >-
    PTUs are billed by the hour whatever they serve, and spilled requests are billed by the token.
