format: 1
name: An oversized output limit
story: >-
  A mail sorter sends 20 requests a minute to a deployment with 30,000 TPM. Each has a 1,000-token prompt and gets a
  200-token reply. To be safe, the developer set the output limit, max_completion_tokens, to 4,000.
predict:
  ask: The requests would use 24,000 tokens a minute. How many receive a 429?
  options:
    - More than half of them
    - A few, late in the run
    - None at all
  answer: 1
explain: >-
  A request is counted as it arrives, before the length of its reply is known. So the limiter counts the prompt plus
  the whole output limit, though only the tokens that are used are billed. Set the limit a little above your longest
  reply.
facts: [max-tokens-counts-in-full, estimate-on-arrival, estimate-is-not-bill, 429-inflated-estimate,
        reasoning-limit-name, unknown-standard-refund]
service: {model: gpt-5.1, quota: 30000, seconds: 180}
deployments:
  - {name: mail, tpm: 30000}
clients:
  - {name: sorter, traffic: steady, callsPerMinute: 20, promptTokens: 1000, outputTokens: 200, maxTokens: 4000}
goal:
  text: Answer at least 58 requests with no 429s, and with no reply cut short.
  atMost: {throttled: 0, truncated: 0}
  atLeast: {succeeded: 58}
  mayChange: [maxTokens, retry]
  fix: {sorter: {maxTokens: 300}}
  trap: {sorter: {maxTokens: 100}}
transfer:
  question:
    ask: >-
      An app lowers its output limit from 8,000 to 1,000, and its replies stay at about 500 tokens. What changes for
      each request?
    options:
      - It is billed less
      - It is counted as less
      - It is both billed and counted as less
    answer: 2
  reason: >-
    The bill follows the tokens that are used, which are the same. Only the limiter's count falls.
