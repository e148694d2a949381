format: 1
name: Ingestion and live questions
story: >-
  A search app turns text into embeddings. An ingestion job sends batches of 3,000 tokens as fast as it is allowed.
  Each live question needs one embedding of 300 tokens. Both use the deployment "shared", which has 120,000 TPM.
predict:
  ask: The live questions need only 9,000 tokens a minute. What happens to them while the job runs?
  options:
    - All are answered, because they are small
    - Many receive 429s
    - Azure queues them behind the job
  answer: 2
explain: >-
  A deployment has one limit for all its callers. The job takes tokens as soon as they are free, so a question often
  finds none left. An embedding request has no reply, so there is no output limit to lower.
facts: [embedding-has-no-reply, no-runtime-borrowing, rebalance-first]
service: {model: text-embedding-3-small, quota: 140000, seconds: 240}
deployments:
  - {name: shared, tpm: 120000}
  - {name: spare, tpm: 20000}
clients:
  - {name: ingestion, deployment: shared, traffic: burst, burstCalls: 140, calls: 140, workers: 4,
     promptTokens: 3000, retry: obey, attempts: 50}
  - {name: questions, deployment: shared, traffic: random, callsPerMinute: 30, promptTokens: 300}
watch: {client: questions}
goal:
  text: Answer every live question with no 429, and still finish the job's 140 batches.
  atMost: {questions.throttled: 0}
  atLeast: {ingestion.succeeded: 140}
  mayChange: [questions.deployment, shared.tpm, spare.tpm, ingestion.workers]
  fix: {questions: {deployment: spare}}
  trap: {ingestion: {workers: 1}}
transfer:
  question:
    ask: >-
      An embedding deployment has 1,000 TPM. A job sends batches of 3,000 tokens, and waits as asked after each 429.
      When does it finish?
    options:
      - After about three minutes for each batch
      - Never, unless the TPM rises or the batches shrink
      - As soon as you lower max_tokens
    answer: 2
  reason: >-
    A request that is larger than the whole TPM never fits, however long it waits.
