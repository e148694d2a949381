format: 1
name: Everyone backs off
story: >-
  Forty checkout terminals restart together, and each sends one stock check. Each has 6 attempts, waiting 4 seconds,
  then 8, then 16 and so on. They use one deployment with 300 RPM. This lab assumes a 1-second window, which allows 5
  requests.
predict:
  ask: The terminals use exponential backoff. How do they get on?
  options:
    - All are answered within 10 seconds
    - All are answered, though some take two minutes
    - They come back in waves, and some give up
  answer: 3
explain: >-
  Requests that are throttled together, and wait equally long, come back together. Each wave meets the same window, so
  about 5 are admitted while the deployment otherwise sits idle. Separate devices have no queue to share, so they
  cannot pace each other. Jitter gives each a random wait, which breaks the waves up.
facts: [retry-jitter-and-cap, retry-with-backoff, rpm-short-window, burst-under-limit, unknown-rpm-window-choice]
service: {model: gpt-5.1, quota: 30000, seconds: 150, requestWindow: 1}
deployments:
  - {name: shared, tpm: 30000}
clients:
  - {name: terminals, traffic: burst, burstCalls: 40, burstEvery: 600, separate: true,
     promptTokens: 400, outputTokens: 80, maxTokens: 100, retry: exponential, delay: 4, attempts: 6}
watch: {at: 61, chart: calls}
goal:
  text: Answer all 40 stock checks within 75 seconds, in at most 140 attempts.
  atMost: {attempts: 140, lastAnswer: 75}
  atLeast: {succeeded: 40}
  mayChange: [retry, delay, attempts]
  fix: {terminals: {retry: jitter}}
  trap: {terminals: {delay: 8}}
transfer:
  question:
    ask: >-
      A thousand phones are throttled in the same second, and each receives retry-after: 10. What should each one do?
    options:
      - Wait exactly 10 seconds
      - Wait 10 seconds and a random time more
      - Wait a random time of under 10 seconds
    answer: 2
  reason: >-
    Any sooner is too early, and exactly 10 seconds brings all of them back together.
