format: 1
name: Money left, yet throttled
story: >-
  A help desk has $380 of its $500 budget left, and a quota of 100,000 TPM. Its one deployment is assigned 12,000 TPM.
  The app sends 12 requests a minute, and each is counted as 2,000 tokens.
predict:
  ask: Some requests are about to receive HTTP 429. Which figure do they run into?
  options:
    - The money left in the budget
    - The TPM assigned to the deployment
    - The quota for the whole subscription
  answer: 2
explain: >-
  The app needs 24,000 tokens a minute, and the deployment's rate limit is the TPM assigned to it. Quota that is not
  assigned serves none of this deployment's requests. The budget is about what you are billed, and has no say in which
  requests are admitted.
facts: [budget-does-not-prevent-429, limit-is-per-deployment, rate-limit-is-runtime, quota-is-allocation,
        429-own-limit]
service: {model: gpt-5.1, quota: 100000, seconds: 180, budget: 500, spent: 120}
deployments:
  - {name: chat, tpm: 12000}
clients:
  - {name: helpdesk, traffic: steady, callsPerMinute: 12, promptTokens: 1700, outputTokens: 240, maxTokens: 300}
goal:
  text: Answer at least 35 requests in the three minutes, with no 429s.
  atMost: {throttled: 0}
  atLeast: {succeeded: 35}
  mayChange: [budget, quota, tpm, retry]
  fix: {chat: {tpm: 30000}}
  trap: {service: {budget: 5000}}
transfer:
  question:
    ask: >-
      Microsoft doubles a subscription's quota, and nobody edits its deployments. What happens to a deployment that
      was receiving 429s?
    options:
      - It receives half as many
      - It receives just as many
      - It receives none
    answer: 2
  reason: >-
    New quota is unassigned. The deployment keeps its rate limit until someone assigns it more.
