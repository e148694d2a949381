format: 1
name: A second region
story: >-
  A gateway sends requests to "east" first, and to "west" after a 429. It skips a deployment for as long as its
  Retry-After says. Each has 30,000 TPM from one full Global pool. The app needs 90,000 tokens a minute.
predict:
  ask: What does the app receive most often when it is not answered?
  options:
    - HTTP 503 from the gateway
    - HTTP 429 from the first region
    - Nothing, because failover serves every request
  answer: 1
explain: >-
  Both deployments filled, so the gateway skipped both and answered 503 itself. In a Global pool a second region adds
  no quota: the two only divide 60,000 TPM. Under per-region quota, each region has a pool of its own. Azure
  decides which kind a model has, so in a real Global pool you need a quota increase.
facts: [failover-adds-no-quota, gateway-breaker, gateway-503, pooling-removes-region-trick, unknown-gateway-details]
service: {model: gpt-5.1, quota: 60000, gateway: priority, seconds: 180}
deployments:
  - {name: east, region: eastus2, tpm: 30000, priority: 1}
  - {name: west, region: westus3, tpm: 30000, priority: 2}
clients:
  - {name: app, traffic: steady, callsPerMinute: 30, promptTokens: 2700, outputTokens: 240, maxTokens: 300}
goal:
  text: Answer every request. No routing can do it in this pool, so imagine a model that has a pool in each region.
  atMost: {failed: 0}
  atLeast: {succeeded: 85}
  mayChange: [pooled, east.tpm, west.tpm, gateway, breaker]
  fix: {service: {pooled: false}, east: {tpm: 60000}, west: {tpm: 60000}}
  trap: {east: {tpm: 10000}, west: {tpm: 50000}}
transfer:
  question:
    ask: >-
      A model's Global pool is fully assigned, and your gateway returns 503s at busy times. What adds throughput?
    options:
      - A deployment in a third region
      - Routing in turn
      - A quota increase for the pool
    answer: 3
  reason: >-
    Every region draws on the same pool, and routing only shares out what is assigned.
