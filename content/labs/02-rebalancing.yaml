format: 1
name: Sharing a full pool
story: >-
  A pool of 60,000 TPM is fully assigned: 15,000 to the deployment "chat" and 45,000 to "reports". Customers send 12
  requests a minute to the first, and analysts send 6 to the second. Every request is counted as 3,000 tokens.
predict:
  ask: Together they need 54,000 tokens a minute. Who receives 429s?
  options:
    - Nobody, because the pool covers both
    - Both, because they share one pool
    - Only the customers
  answer: 3
explain: >-
  Each deployment is throttled at its own TPM, and cannot borrow from the other. The customers need 36,000 tokens a
  minute and the analysts 18,000. The pool was big enough all along, but it was divided badly.
facts: [no-runtime-borrowing, rebalance-first, same-pool-competes, pool-full-options, allocation-on-create]
service: {model: gpt-5.1, quota: 60000, seconds: 180}
deployments:
  - {name: chat, tpm: 15000}
  - {name: reports, tpm: 45000}
clients:
  - {name: customers, deployment: chat, traffic: steady, callsPerMinute: 12,
     promptTokens: 2700, outputTokens: 240, maxTokens: 300}
  - {name: analysts, deployment: reports, traffic: steady, callsPerMinute: 6,
     promptTokens: 2700, outputTokens: 240, maxTokens: 300}
goal:
  text: Serve both customers and analysts with no 429s, using the quota that you have.
  atMost: {customers.throttled: 0, analysts.throttled: 0}
  atLeast: {succeeded: 52}
  mayChange: [chat.tpm, reports.tpm, customers.retry]
  fix: {reports: {tpm: 21000}, chat: {tpm: 39000}}
  trap: {reports: {tpm: 10000}, chat: {tpm: 50000}}
transfer:
  question:
    ask: >-
      Two deployments share a quota pool. A load test sends far too much to one of them. What happens to the other's
      requests?
    options:
      - They are throttled along with the test's
      - They are throttled only if the pool is full
      - They are admitted as before
    answer: 3
  reason: >-
    Deployments compete for quota only when it is assigned. At run time each has a rate limit of its own.
