format: 1
name: Jump or ramp
story: >-
  A launch message reaches 90 new users within seconds, and each sends one request from their own phone. Regular users
  send 30 a minute. The deployment has 150,000 TPM and 150 RPM, and no minute's traffic reaches either figure.
predict:
  ask: What happens to the regular users?
  options:
    - Nothing, since no minute is over a limit
    - They are throttled during the rush, and no longer
    - They are throttled during the rush, and long after it
  answer: 3
explain: >-
  Microsoft gives two reasons why a jump fails. RPM is checked over a few seconds, which the rush overfills. Heavy
  bursts can also make Azure lower the deployment's limit for a while, so the trouble outlasts the rush. What sets
  that off here, its size and its length are this lab's assumptions. A ramp avoids both.
facts: [jump-two-causes, ramp-gradually, rpm-short-window, unknown-ramp-mechanism]
service: {model: gpt-5-mini, quota: 600000, seconds: 240, requestWindow: 10}
deployments:
  - {name: chat, tpm: 150000, reductionPercent: 85, reductionAfter: 25, incidentSeconds: 600}
clients:
  - {name: launch, traffic: ramp, baseCallsPerMinute: 0, callsPerMinute: 360, riseAt: 20, riseSeconds: 1, calls: 90,
     separate: true, promptTokens: 700, outputTokens: 200, maxTokens: 300}
  - {name: regulars, traffic: steady, callsPerMinute: 30, promptTokens: 700, outputTokens: 200, maxTokens: 300}
watch: {client: regulars, at: 70, chart: tokens}
goal:
  text: Answer all 90 new users within three minutes, with no 429s, and leave 400,000 TPM for other teams.
  atMost: {throttled: 0, launch.lastAnswer: 180}
  atLeast: {launch.succeeded: 90, quotaLeft: 400000}
  mayChange: [tpm, launch.riseSeconds, launch.retry]
  fix: {launch: {riseSeconds: 600}}
  trap: {chat: {tpm: 600000}}
transfer:
  question:
    ask: >-
      After a load test, a 429 has x-ratelimit-limit-tokens far below the TPM that you assigned. What is the likely
      reason?
    options:
      - Azure has lowered the limit for a while
      - Another deployment has borrowed the rest
      - The budget is nearly spent
    answer: 1
  reason: >-
    That header shows the limit in force. A temporary reduction ends by itself, and steadier traffic helps.
