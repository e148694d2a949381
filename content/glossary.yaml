# The words that lessons link with `term:ID`. A meaning is a pop-over, so keep it under 220 characters.
format: 2
terms:
  - id: tenant
    term: Tenant
    meaning: Your organisation's home in Azure, holding its users and its subscriptions. It has no quota of its own.
    facts: [no-tenant-quota]
  - id: subscription
    term: Subscription
    meaning: An account within a tenant, which holds resources and is billed for them. Quota belongs to the subscription.
    facts: [no-tenant-quota, subscriptions-do-not-compete]
  - id: region
    term: Region
    meaning: A place where Azure has data centres, such as eastus2 or swedencentral. Each resource is created in one region.
    facts: [regional-pool-key]
  - id: resource
    term: Resource
    meaning: A container for deployments and projects, in one subscription and one region. A new resource brings no new quota.
    facts: [same-pool-competes, project-is-not-a-pool]
  - id: project
    term: Project
    meaning: A workspace for one team or app inside a resource. It uses the resource's deployments, and has no quota of its own.
    facts: [project-is-not-a-pool]
  - id: deployment
    term: Deployment
    meaning: A model made available under a name. Your app sends requests to it, and the TPM that you assign to it becomes its rate limit.
    facts: [rate-limit-is-runtime]
  - id: deployment-type
    term: Deployment type
    meaning: >-
      The choice of where a deployment's requests may be processed and how they are billed, such as Global Standard or
      Data Zone Standard. Each type has separate quota.
    facts: [type-global-standard, type-data-zone-standard, regional-pool-key]
  - id: model
    term: Model
    meaning: The AI that answers a request, such as gpt-5.1. A model can have several versions, and each model has its own limits.
    facts: [model-versions, openai-limits-vary]
  - id: token
    term: Token
    meaning: The small piece of text in which models read and write. In English, a token averages about four characters.
    facts: [chars-per-token]
  - id: prompt
    term: Prompt
    meaning: Everything that a request sends to the model. That means the question, and any instructions, history and documents with it.
    facts: [estimate-on-arrival]
  - id: max-tokens
    term: max_tokens
    forms: [output limit, max_completion_tokens, max_output_tokens]
    meaning: A request's output limit, the longest reply allowed. Azure OpenAI counts all of it, however short the reply turns out to be. On gpt-5 and o-series models, use max_completion_tokens.
    facts: [max-tokens-counts-in-full, reasoning-limit-name]
  - id: tpm
    term: TPM
    meaning: Tokens per minute. The TPM that you assign to a deployment is the most tokens that it accepts in a minute. Quota is measured in TPM too.
    facts: [quota-is-allocation, rate-limit-is-runtime]
  - id: rpm
    term: RPM
    meaning: Requests per minute, the limit on the number of requests, whatever their size. For a text model it rises and falls with the assigned TPM.
    facts: [three-limit-dimensions, rpm-follows-tpm]
  - id: concurrency
    term: Concurrency
    forms: [concurrent request]
    meaning: The number of concurrent requests, which are those in progress at the same moment. Slow requests overlap, so they can reach the limit even when few are sent.
    facts: [concurrency-300, concurrency-arithmetic]
  - id: cost
    term: Cost
    meaning: The money that you are billed. A standard deployment is billed for the tokens that it processes, whatever TPM it is assigned.
    facts: [cost-is-spend, type-global-standard]
  - id: budget
    term: Budget
    meaning: The amount that you plan to spend. Azure can alert you when you pass it, but a budget neither stops requests nor prevents a 429.
    facts: [budget-alerts-only, budget-does-not-prevent-429]
  - id: quota
    term: Quota
    meaning: A subscription's allowance, usually in TPM, which you divide among deployments. Assigning TPM takes quota. Sending requests does not.
    facts: [quota-is-allocation, allocation-on-create]
  - id: pool
    term: Pool
    forms: [quota pool]
    meaning: One amount of quota, shown as a row of the portal's Quota page. The deployments that draw on it cannot be assigned more than that in total.
    facts: [regional-pool-key, same-pool-competes]
  - id: scope
    term: Scope
    meaning: The column of the portal's Quota page that says where a pool applies. It shows one region's name, Data Zone or Global.
    facts: [scope-column]
  - id: data-zone
    term: Data zone
    meaning: A group of regions, such as those of the US or the EU. A Data Zone deployment's requests are processed only within its zone.
    facts: [type-data-zone-standard, three-data-zones]
  - id: rate-limit
    term: Rate limit
    meaning: A cap on the traffic that one deployment accepts, in tokens per minute, requests per minute or concurrent requests. Requests beyond it are throttled.
    facts: [rate-limit-is-runtime, three-limit-dimensions]
  - id: http-429
    term: HTTP 429
    forms: ["429", throttled, throttling]
    meaning: The status "Too Many Requests". The request was throttled, usually because a rate limit was reached. It was not processed, and can be sent again later.
    facts: [429-is-throttling, 429-own-limit]
  - id: retry-after
    term: Retry-After
    meaning: A header on a 429 that says how many seconds to wait before trying again. The retry-after-ms header gives the wait in milliseconds.
    facts: [header-retry-after, header-retry-after-ms]
  - id: backoff
    term: Backoff
    forms: [exponential backoff]
    meaning: Waiting before you retry a throttled request. In exponential backoff, each wait is twice as long as the one before.
    facts: [retry-with-backoff]
  - id: jitter
    term: Jitter
    meaning: A random change to each wait before a retry, so that clients that were throttled together do not all retry together.
    facts: [retry-jitter-and-cap]
  - id: timeout
    term: Timeout
    forms: [times out, time out]
    meaning: How long your client waits for an answer before it gives up. If you set none, its library's default applies.
    facts: [timeout-set-explicitly]
  - id: streaming
    term: Streaming
    meaning: Receiving a reply piece by piece as it is written. It starts to appear sooner, but takes just as long to finish.
    facts: [streaming-first-token, timeout-streaming]
  - id: reasoning-model
    term: Reasoning model
    meaning: A model that works through a problem before it answers. It can be silent for many minutes, even when streaming.
    facts: [timeout-reasoning]
  - id: ptu
    term: PTU
    forms: [provisioned]
    meaning: A provisioned throughput unit, which is processing capacity set aside for you. It is billed by the hour, busy or idle.
    facts: [ptu-reserved, ptu-billed-hourly]
  - id: spillover
    term: Spillover
    meaning: An option that sends requests to a standard deployment in the same resource when a provisioned deployment would throttle them.
    facts: [spillover-what]
  - id: batch
    term: Batch
    meaning: Sending many requests as one job and collecting the answers later. It is billed at a lower price, and has separate quota.
    facts: [batch-separate-quota, batch-price-and-time]
  - id: gateway
    term: Gateway
    meaning: A service between your apps and a deployment, such as API Management. It can apply limits of its own, and throttle requests itself.
    facts: [apim-token-limit, gateway-project-limits]
  - id: circuit-breaker
    term: Circuit breaker
    meaning: A gateway's rule that stops sending requests to a failing deployment for a time.
    facts: [gateway-breaker, gateway-503]
  - id: agent
    term: Agent
    meaning: An app that does a task in steps, with one request to a model for each step.
    facts: [agent-limited-at-deployment, agent-prompt-grows]
  - id: embedding
    term: Embedding
    meaning: A list of numbers that stands for a piece of text, used for search. An embedding model writes no reply.
    facts: [embedding-has-no-reply]
  - id: prompt-cache
    term: Prompt cache
    meaning: A store of prompt beginnings that were sent recently, so that the model need not process them again.
    facts: [cache-threshold, claude-cache-reads-free]
  - id: capacity
    term: Capacity
    meaning: The hardware that Azure has free to run a model. It can run short however much quota you have.
    facts: [429-system-capacity, quota-is-not-capacity]
  - id: global-standard
    term: Global Standard
    meaning: A deployment type that is billed by the token. Azure may process each request in any region.
    facts: [type-global-standard]
  - id: data-zone-standard
    term: Data Zone Standard
    meaning: A deployment type that is billed by the token. Azure processes each request inside one data zone, such as the US or the EU.
    facts: [type-data-zone-standard]
  - id: insufficient-quota
    term: InsufficientQuota
    meaning: The error that you get when you create or enlarge a deployment, and its quota pool has too little left to assign.
    facts: [error-insufficient-quota]
  - id: sdk
    term: SDK
    meaning: A software development kit. It is the code library that your app uses to send requests, such as the openai package for Python.
    facts: [sdk-default-retries]
