format: 1
name: A retry storm
story: >-
  A shop and an indexer use one deployment with 120,000 TPM and 120 RPM. The indexer sends two batches of 14 requests
  at 11,500 tokens each, and retries a 429 at once, up to 1,000 attempts. The shop sends 11 small requests a minute.
predict:
  ask: >-
    Only 10 of the indexer's requests fit at first, which leaves enough tokens for the shop. What happens to the shop?
  options:
    - It receives 429s from the token limit
    - It receives 429s from the request limit
    - Nothing, because throttled requests are not counted
  answer: 2
explain: >-
  The four requests that did not fit came back again and again. Failed requests still count, and this lab assumes that
  they count against the request limit. So the indexer's retries took every slot, and the shop was throttled too.
  Asking more often frees no tokens, and Retry-After says when there will be some.
facts: [no-immediate-retry, failed-requests-count, retry-with-backoff, header-retry-after, unknown-rejected-weight]
service: {model: gpt-5-mini, quota: 120000, seconds: 270}
deployments:
  - {name: shared, tpm: 120000}
clients:
  - {name: indexer, traffic: burst, burstCalls: 14, burstEvery: 120, calls: 28,
     promptTokens: 11000, outputTokens: 400, maxTokens: 500, retry: immediate, attempts: 1000}
  - {name: shop, traffic: steady, callsPerMinute: 11, promptTokens: 250, outputTokens: 80, maxTokens: 100}
watch: {client: shop, at: 16, chart: calls}
goal:
  text: Index all 28 documents, most of them without a wait, and leave the shop room to work.
  atMost: {indexer.attempts: 150, indexer.p50Wait: 5, shop.failed: 3}
  atLeast: {indexer.succeeded: 28}
  mayChange: [indexer.retry, indexer.attempts, indexer.delay]
  fix: {indexer: {retry: obey, attempts: 10}}
  trap: {indexer: {attempts: 2000}}
transfer:
  question:
    ask: >-
      A response has the header retry-after: 40. The app retries every second. What does that gain over waiting?
    options:
      - It is admitted sooner
      - It keeps its place in a queue
      - Nothing, and it may throttle others
    answer: 3
  reason: >-
    There is no queue, and tokens are freed only by time. The extra attempts just count against the request limit.
