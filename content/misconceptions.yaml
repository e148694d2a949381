# Wrong beliefs that a quiz option can name. `classic` marks the five commonest mistakes.
# `lab` or `estate` is where to see the belief fail.
format: 1
misconceptions:
  - id: 429-is-billing-or-sign-in
    classic: true
    belief: "HTTP 429 means that something is wrong with the payment or the credentials."
    correction: >-
      HTTP 429 means that requests are being throttled. Check the deployment's rate limits and the traffic that it
      receives.
    facts: [429-is-throttling, 429-own-limit]
    lab: money-left
  - id: quota-follows-tenant
    classic: true
    belief: "All the subscriptions in a tenant share one quota."
    correction: "Each subscription has its own quota. Other subscriptions in the tenant cannot use it or add to it."
    facts: [no-tenant-quota, subscriptions-do-not-compete]
    estate: two-teams
  - id: ask-before-using
    classic: true
    belief: "When a deployment needs more TPM, the first step is to request a quota increase."
    correction: >-
      First use the TPM that is unassigned or unused. This is faster, and Microsoft may decline an increase if your
      quota is unused.
    facts: [rebalance-first, increase-priority]
    estate: rebalance-first
  - id: retry-at-once
    classic: true
    belief: "A throttled request should be retried immediately."
    correction: >-
      The rate limit is still full, and each attempt adds load. Honor Retry-After, or use exponential backoff.
    facts: [no-immediate-retry, retry-with-backoff, failed-requests-count]
    lab: retry-storm
  - id: every-model-has-increases
    classic: true
    belief: "You can request a quota increase for any model in the catalogue."
    correction: >-
      You can request an increase for models sold by Azure and for Anthropic's models, but not for other partner and
      community models.
    facts: [increase-eligible, two-catalogue-families]
    estate: partner-model

  - id: money-prevents-429
    belief: "Requests cannot be throttled while there is budget left."
    correction: "A rate limit counts tokens and requests. The budget has no effect on it."
    facts: [budget-does-not-prevent-429]
    lab: money-left
  - id: money-buys-quota
    belief: "A larger budget gives you more quota."
    correction: "Microsoft grants quota. The budget that you set has no effect on it."
    facts: [quota-is-allocation, increase-by-form]
    lab: money-left
  - id: budget-stops-spending
    belief: "Azure blocks requests to keep the cost within the budget."
    correction: "A Cost Management budget only sends alerts. Requests are still answered and billed."
    facts: [budget-alerts-only]
    lab: money-left
  - id: capacity-is-billed
    belief: "You pay for the TPM that you assign, or for the output limit that you set."
    correction: "A standard deployment is billed only for the tokens that it actually processes."
    facts: [cost-is-spend, estimate-is-not-bill]
    lab: max-tokens
  - id: calls-use-up-quota
    belief: "Requests use up quota, and it comes back when they stop."
    correction: >-
      Quota is taken when you assign TPM to a deployment. It stays assigned whether the deployment is busy or idle.
    facts: [quota-is-allocation, allocation-on-create]
    estate: rebalance-first
  - id: pool-is-the-rate-limit
    belief: "Requests to any deployment can use the whole quota pool."
    correction: "Each deployment is throttled at its own assigned TPM, even if the rest of the pool is unused."
    facts: [rate-limit-is-runtime, limit-is-per-deployment, no-runtime-borrowing]
    lab: rebalancing

  - id: resource-or-project-adds-room
    belief: "A new resource adds quota, and a new project gets its own rate limits."
    correction: "Resources use the quota pools of their subscription, and projects share the limits of their resource."
    facts: [same-pool-competes, project-is-not-a-pool]
    estate: one-model-twice
  - id: quota-is-interchangeable
    belief: "Unused quota in one pool can be assigned in another pool."
    correction: >-
      You can move TPM only between deployments in the same pool. It cannot move to another model, deployment type or
      Scope.
    facts: [regional-pool-key, data-zone-pool, pool-includes-version]
    estate: here-and-not-there
  - id: every-region-adds-quota
    belief: "Each additional region always has its own quota pool."
    correction: >-
      This is true only when the Scope is a region. When the Scope is Global or Data Zone, the regions in it share one
      pool.
    facts: [scope-column, global-pool, data-zone-pool]
    estate: global-pooling
  - id: global-type-means-pooled
    belief: "Global Standard quota is always shared across regions."
    correction: "The deployment type says where requests are processed. The Scope column says how quota is shared."
    facts: [scope-column, global-sku-can-be-regional-quota]
    estate: here-and-not-there
  - id: pooling-needs-action
    belief: "You lose approved quota in the move to subscription-level management unless you take action."
    correction: "You keep your approved quota automatically."
    facts: [carry-over, subscription-level-shift]
    estate: global-pooling

  - id: only-tpm-matters
    belief: "Only TPM decides whether a request is throttled."
    correction: >-
      RPM, concurrent requests and sudden increases in traffic can each cause HTTP 429 while you are below the TPM
      limit.
    facts: [three-limit-dimensions, image-limits-by-request, ramp-gradually]
    lab: concurrency
  - id: same-limits-for-all-models
    belief: "The same default limits apply to every model."
    correction: >-
      Azure OpenAI models and some others have their own limits. The default limits apply only to the remaining models.
    facts: [openai-limits-vary, fallback-limits]
    lab: image-model

  - id: timeout-is-throttling
    belief: "A request that times out has reached a rate limit."
    correction: "A throttled request receives HTTP 429. A timeout means that the client stopped waiting."
    facts: [timeout-set-explicitly, timeout-reasoning]
    lab: reasoning-timeout
  - id: one-timeout-fits-all
    belief: "The same timeout is right for every kind of request."
    correction: "Use about 60 seconds for streaming without reasoning. Other requests can take up to 29 minutes."
    facts: [timeout-streaming, timeout-non-streaming, timeout-reasoning]
    lab: reasoning-timeout
  - id: unset-timeout-is-safe
    belief: "If you set no timeout, the client waits as long as the request needs."
    correction: "The SDK applies its own default timeout, which may not suit your requests."
    facts: [timeout-set-explicitly, sdk-timeout-below-reasoning]
    lab: reasoning-timeout

  - id: ceilings-are-quota
    belief: "The maximum numbers of resources, projects and deployments grow with quota, or are counted over a wider area than they are."
    correction: >-
      Each is a separate, fixed maximum. Resources are counted per region in a subscription. Projects and deployments
      are counted per resource.
    facts: [max-resources-100, max-projects-250, max-deployments-32]
    estate: ceilings
  - id: everything-shares-one-pool
    belief: "All the deployments in a subscription share one quota pool."
    correction: >-
      Each model and deployment type has its own pool. So does each region or data zone that the Scope names.
    facts: [regional-pool-key, regional-pools-independent, data-zone-pool]
    estate: data-zones
  - id: versions-share-a-pool
    belief: "With subscription-level management, all versions of a model share a quota pool."
    correction: "Each version of a model has its own pool."
    facts: [pool-includes-version]
    estate: two-versions
  - id: deleting-frees-quota-at-once
    belief: "Deleting a resource always releases its quota immediately."
    correction: "A soft-deleted resource can hold the quota of its deployments for 48 hours, unless you purge it."
    facts: [soft-delete-holds-quota]
    estate: one-model-twice
  - id: increase-is-automatic
    belief: "A quota increase is always approved, and takes effect by itself."
    correction: "Microsoft reviews each request and may decline it. Approved quota has no effect until you assign it."
    facts: [increase-by-form, rate-limit-is-runtime]
    estate: rebalance-first
  - id: no-partner-has-increases
    belief: "You cannot request a quota increase for any partner or community model."
    correction: >-
      Anthropic's models are the exception. You can request an increase for them, as you can for models sold by Azure.
    facts: [increase-eligible, two-catalogue-families]
    estate: partner-model
  - id: quota-error-is-throttling
    belief: "A deployment that fails with InsufficientQuota will succeed if you wait and retry."
    correction: >-
      InsufficientQuota means that too little quota is unassigned. The error continues until you release TPM or get an
      increase.
    facts: [quota-error-vs-rate-error, quota-is-allocation]
    estate: one-model-twice

  - id: only-real-tokens-count
    belief: "The rate limit counts only the tokens that a request actually uses."
    correction: >-
      The rate limit counts an estimate when the request arrives: the prompt plus the whole output limit, such as
      max_tokens.
    facts: [max-tokens-counts-in-full, estimate-on-arrival]
    lab: max-tokens
  - id: part-of-the-call-counts
    belief: "Only part of a request counts, such as the user's question or the reply."
    correction: >-
      The whole prompt counts, including instructions and history. The reply counts too: the rate limit uses the output
      limit, and the bill uses the actual length.
    facts: [estimate-on-arrival]
    lab: max-tokens
  - id: each-caller-has-a-limit
    belief: "Each app, key or user gets the deployment's whole rate limit."
    correction: "All the apps, keys and users of a deployment share its one rate limit."
    facts: [limit-is-per-deployment, rate-limit-is-runtime]
    lab: retry-storm
  - id: rpm-is-checked-by-the-minute
    belief: "You can send all the requests for a minute at the same moment."
    correction: >-
      RPM is checked over a few seconds, so a burst can be throttled even when the total for the minute is below the
      limit.
    facts: [rpm-short-window, burst-under-limit]
    lab: burst
  - id: rpm-is-set-separately
    belief: "RPM is a separate setting, or has the same ratio to TPM for every model."
    correction: "RPM follows the assigned TPM, at a ratio that depends on the model."
    facts: [rpm-follows-tpm]
    lab: burst
  - id: concurrency-is-a-rate
    belief: "The limit on concurrent requests is another count per minute."
    correction: >-
      It counts the requests that are in progress at one moment. That is the requests per second multiplied by the
      seconds that each takes.
    facts: [three-limit-dimensions, concurrency-arithmetic]
    lab: concurrency
  - id: images-count-tokens
    belief: "Image models are limited by tokens, like text models."
    correction: "Their limit is in requests or capacity units, however long the prompt is."
    facts: [image-limits-by-request]
    lab: image-model
  - id: token-limit-means-tpm
    belief: "Every error about too many tokens is about TPM."
    correction: "The context window and the batch quota are separate limits. More TPM does not raise them."
    facts: [quota-is-not-context-window, batch-separate-quota]
    lab: never-fits

  - id: waiting-always-works
    belief: "If you honor Retry-After, the request will always succeed."
    correction: >-
      Waiting cannot help a request that is larger than the whole rate limit, or traffic that is always above the limit.
    facts: [retry-after-86400, 429-own-limit]
    lab: never-fits
  - id: any-pause-will-do
    belief: "The length of the delay between retries does not matter."
    correction: "Wait as long as Retry-After says. If there is no such header, use exponential backoff with jitter."
    facts: [retry-with-backoff, header-retry-after, retry-jitter-and-cap]
    lab: jitter
  - id: 429-is-final
    belief: "HTTP 429 means that the request or the deployment has failed permanently."
    correction: "Throttling is temporary. Keep the request, wait, and then retry it."
    facts: [429-is-throttling, retry-with-backoff]
    lab: retry-storm
  - id: sdk-handles-it
    belief: "The SDK's default retries handle every HTTP 429."
    correction: >-
      The default retries may end before the throttling does. Increase max_retries, or set it to 0 if you write your own
      retry logic.
    facts: [sdk-default-retries, sdk-retries-first, stacked-retries]
    lab: retry-storm
  - id: jumps-are-safe
    belief: "Traffic that fits the rate limit can be started all at once."
    correction: "A sudden increase can be throttled. Increase traffic gradually, and test different load patterns."
    facts: [ramp-gradually, jump-two-causes]
    lab: jump-or-ramp
  - id: headers-tell-all
    belief: "The response headers and the portal always show the rate limit that applies now."
    correction: "Headers can be missing or invalid, and Azure can lower a rate limit temporarily."
    facts: [headers-may-be-negative, 429-temporary-adjustment]
    lab: capacity
  - id: every-429-needs-quota
    belief: "Every HTTP 429 comes from your own rate limit, and more quota fixes it."
    correction: "HTTP 429 can also mean that Azure is short of shared capacity. More quota does not fix that."
    facts: [429-system-capacity, quota-is-not-capacity]
    lab: capacity
  - id: pricing-tier-is-the-limit
    belief: "An HTTP 429 that mentions the S0 pricing tier means that you must upgrade."
    correction: "S0 is the normal tier. The request reached the deployment's own rate limit."
    facts: [pricing-tier-red-herring]
    lab: money-left
  - id: streaming-ends-the-wait
    belief: "With streaming, every model starts to reply immediately."
    correction: "A reasoning model sends nothing until it has finished reasoning."
    facts: [timeout-reasoning]
    lab: reasoning-timeout

  - id: provisioned-is-unlimited
    belief: "Provisioned throughput cannot be throttled, or is a fixed amount of tokens that runs out."
    correction: >-
      Provisioned throughput is a rate. A fully used deployment returns HTTP 429, and recovers when its load falls.
    facts: [ptu-429-by-design, ptu-leaky-bucket]
    lab: spillover
  - id: provisioned-is-billed-by-use
    belief: "An idle provisioned deployment costs nothing."
    correction: "A provisioned deployment is billed by the hour for as long as it exists."
    facts: [ptu-billed-hourly]
    lab: spillover
  - id: gateway-is-the-deployment
    belief: "Every HTTP 429 or 403 from Azure comes from the model deployment."
    correction: "A gateway in front of the deployment has its own limits, which Foundry quota does not change."
    facts: [apim-token-limit, error-403-gateway-quota]
    lab: capacity
  - id: one-name-for-the-output-limit
    belief: "The output limit has the same parameter name for every model and API."
    correction: "It is max_tokens, max_completion_tokens or max_output_tokens, depending on the model and the API."
    facts: [reasoning-limit-name]
  - id: capacity-figure-is-tpm
    belief: "A deployment's capacity in the Azure CLI or Bicep is written in TPM."
    correction: "It is written in units, and one unit is 1,000 TPM for most text models."
    facts: [capacity-unit-1000]
  - id: any-role-manages-quota
    belief: "Any role that can see a resource, or its costs, can also view and change quota."
    correction: "Viewing quota, changing a deployment and requesting an increase each need their own role."
    facts: [role-view-quota, role-edit-quota, role-request-quota]
  - id: agent-task-is-one-request
    belief: "An agent's task counts as one request, or has a limit of its own."
    correction: "Each step is a request to the deployment, and its whole prompt is counted again."
    facts: [agent-limited-at-deployment, agent-prompt-grows]
  - id: gateway-adds-throughput
    belief: "A gateway, or its routing, makes more tokens available."
    correction: "A gateway only shares out the TPM that its deployments already have."
    facts: [failover-adds-no-quota, gateway-503]
  - id: claude-counts-like-openai
    belief: "Claude counts the prompt and max_tokens against one token limit."
    correction: "Claude limits uncached input and real output separately, and does not count max_tokens."
    facts: [claude-three-meters, claude-max-tokens-not-counted, claude-cache-reads-free]
