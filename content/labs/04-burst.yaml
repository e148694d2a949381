format: 1
name: A burst under the limit
story: >-
  Once a minute, a dashboard sends 30 requests at the same moment, each counted as 1,000 tokens. Its deployment has
  60,000 TPM and 60 RPM, so a minute's traffic is half of each limit.
predict:
  ask: How many requests in each burst are admitted?
  options:
    - All 30
    - About 10
    - Only the first
  answer: 2
explain: >-
  RPM is checked over short windows, typically of 1 or 10 seconds. This lab assumes 10, so 60 RPM allows 10 requests
  in a window. A burst uses those up at once, and the rest of the minute goes unused. Spreading the same requests over
  the minute costs a short wait and no quota.
facts: [burst-under-limit, rpm-short-window, queue-and-spread, rpm-follows-tpm, unknown-rpm-window-choice]
service: {model: gpt-5-mini, quota: 60000, seconds: 180, requestWindow: 10}
deployments:
  - {name: summaries, tpm: 60000}
clients:
  - {name: dashboard, traffic: burst, burstCalls: 30, burstEvery: 60,
     promptTokens: 700, outputTokens: 200, maxTokens: 300}
goal:
  text: Answer all 90 requests with no 429s, and keep the wait under 45 seconds.
  atMost: {throttled: 0, p95Wait: 45}
  atLeast: {succeeded: 90}
  mayChange: [promptTokens, retry, workers]
  fix: {dashboard: {retry: pace}}
  trap: {dashboard: {promptTokens: 100}}
transfer:
  question:
    ask: >-
      A deployment with 600 RPM is checked over 1-second windows. An idle app suddenly sends 40 small requests at
      once. How many are admitted?
    options:
      - 10 requests
      - 30 requests
      - 40 requests
    answer: 1
  reason: >-
    600 RPM is 10 requests a second. The idle time before the burst is not saved up.
