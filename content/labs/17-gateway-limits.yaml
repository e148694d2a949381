format: 1
name: Throttled by the gateway
story: >-
  Three apps share a deployment with 100,000 TPM. A gateway allows each of them 10,000 tokens a minute. The app
  "support" now needs 24,000 tokens a minute, and the other two need 8,000 each.
predict:
  ask: Together they need 40,000 tokens a minute. Who receives 429s?
  options:
    - Nobody, because the deployment has room
    - Only support
    - All three apps
  answer: 2
explain: >-
  The gateway counts tokens for each caller, and answers 429 itself. The throttled requests never reach the
  deployment, which stays mostly empty. So more TPM or more quota would change nothing.
facts: [apim-token-limit, gateway-project-limits, unknown-gateway-details]
service: {model: gpt-5.1, quota: 200000, gateway: in-turn, seconds: 180}
deployments:
  - {name: shared, tpm: 100000}
clients:
  - {name: support, traffic: steady, callsPerMinute: 12, promptTokens: 1800, outputTokens: 200, maxTokens: 300, callerTpm: 10000}
  - {name: sales, traffic: steady, callsPerMinute: 4, promptTokens: 1800, outputTokens: 200, maxTokens: 300, callerTpm: 10000}
  - {name: legal, traffic: steady, callsPerMinute: 4, promptTokens: 1800, outputTokens: 200, maxTokens: 300, callerTpm: 10000}
goal:
  text: Serve all three apps with no 429s.
  atMost: {throttled: 0}
  atLeast: {succeeded: 56}
  mayChange: [shared.tpm, support.callerTpm, support.maxTokens]
  fix: {support: {callerTpm: 40000}}
  trap: {shared: {tpm: 200000}}
transfer:
  question:
    ask: >-
      An app behind a gateway has received only HTTP 403 since noon. Other apps on the same deployment are answered.
      What has it most likely used up?
    options:
      - The gateway's token quota for the period
      - The deployment's TPM
      - The subscription's quota pool
    answer: 1
  reason: >-
    A gateway answers 429 for a caller's tokens a minute, and 403 for its token quota.
