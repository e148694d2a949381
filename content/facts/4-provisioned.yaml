# Provisioned throughput, spillover, batch and the other ways to serve traffic.
format: 1
facts:
  # Provisioned throughput
  - id: ptu-reserved
    statement: >-
      With a provisioned deployment, capacity is set aside for you in provisioned throughput units (PTUs). Response
      times vary less than on a standard deployment.
    level: deeper
    status: documented
    sources: [TYPES]

  - id: ptu-quota-any-model
    statement: >-
      A subscription has one pool of PTUs for each region and provisioned type, and any model or version may draw on
      it. Assign 100 PTUs each to two different models from a pool of 500, and 300 remain unassigned.
    level: deeper
    status: documented
    sources: [PTU-START]

  - id: ptu-leaky-bucket
    statement: >-
      A provisioned deployment behaves like a leaky bucket whose level is its utilisation. Each request adds to the
      level, which falls all the time, and falls faster with more PTUs.
    level: deeper
    status: documented
    sources: [PTU]

  - id: ptu-admission
    statement: >-
      A provisioned deployment throttles a request with 429 only when utilisation has already passed 100%. The request
      that takes it over the line is let in, so the level can briefly exceed 100%.
    level: deeper
    status: documented
    sources: [PTU]

  - id: ptu-estimate
    statement: >-
      On a provisioned deployment, a request is first counted as its max_tokens plus the part of its prompt that is not
      cached. Leave max_tokens out and Azure estimates it, which may let fewer requests run at once.
    level: deeper
    status: documented
    sources: [PTU]

  - id: ptu-correction
    statement: >-
      Once a request has finished, a provisioned deployment replaces the estimate with what was really used. Utilisation
      may rise or fall as a result.
    level: deeper
    status: documented
    sources: [PTU]

  - id: ptu-retry-after
    statement: >-
      A provisioned deployment's 429 tells you how soon utilisation will be back under 100%, in both the retry-after
      and retry-after-ms headers.
    level: deeper
    status: documented
    sources: [PTU, PTU-START]

  - id: ptu-429-by-design
    statement: >-
      A 429 from a provisioned deployment is its normal way of saying that every PTU is busy. Redirect the request if a
      quick answer matters most, or retry after the wait to make the fullest use of your PTUs.
    level: deeper
    status: documented
    sources: [PTU]

  - id: ptu-metric
    statement: >-
      To see how full a provisioned deployment is, minute by minute, chart Provisioned-Managed Utilization V2 in
      Azure Monitor.
    level: deeper
    status: documented
    sources: [PTU]

  - id: ptu-capacity-not-held
    statement: >-
      Shrinking or removing a provisioned deployment returns its hardware to the region. There is no guarantee that
      you can have it again later.
    level: deeper
    status: documented
    sources: [PTU]

  - id: ptu-deploy-before-reserving
    statement: >-
      Buy a PTU reservation only once the deployment exists. Otherwise you could be billed for PTUs that the region
      has no room to deploy.
    level: deeper
    status: documented
    sources: [PTU-START]

  - id: ptu-sizing-formula
    statement: >-
      To size a provisioned deployment, multiply output TPM by the model's output weight, add the uncached input
      TPM, and divide by the input TPM that one PTU handles. Then go up to the next size on offer, which is never
      below the model's minimum.
    level: deeper
    status: documented
    sources: [SIZING]

  - id: ptu-sizing-example
    statement: >-
      On gpt-5.2, 1,000 requests a minute of 200 input and 20 output tokens weigh 360,000 TPM, which at 3,400 a PTU is
      105.88 and needs a deployment of 110. Caching half of the input brings that down to 76.47, and a deployment of 80.
    level: deeper
    status: documented
    sources: [SIZING]

  - id: ptu-max
    statement: >-
      The largest possible provisioned deployment is 100,000 PTUs.
    level: deeper
    status: documented
    sources: [AOAI]

  # Spillover
  - id: spillover-what
    statement: >-
      If you turn on spillover, a standard deployment takes over the requests that a provisioned one turns away. The two
      must belong to one resource.
    level: deeper
    status: documented
    sources: [SPILL]

  - id: spillover-triggers
    statement: >-
      A request spills over when the provisioned deployment answers 429 because it is full, 400 because the context is
      too long for it, or 500 or 503. Since every request goes there first, a spilled request may take longer.
    level: deeper
    status: documented
    sources: [SPILL]

  - id: spillover-config
    statement: >-
      Set spilloverDeploymentName on the deployment to let all requests spill, or send x-ms-spillover-deployment with
      just the requests that may. If you do both, the deployment's setting is used.
    level: deeper
    status: documented
    sources: [SPILL]

  - id: spillover-headers
    statement: >-
      You can recognise a request that spilled by the x-ms-spillover-from-deployment header on its response. To see
      which deployment answered, read x-ms-deployment-name.
    level: deeper
    status: documented
    sources: [SPILL]

  - id: spillover-can-fail
    statement: >-
      Spillover does not guarantee an answer. When both deployments refuse, you receive the provisioned one's error,
      and the x-ms-spillover-error header holds the standard one's status.
    level: deeper
    status: documented
    sources: [SPILL]

  - id: spillover-cost
    statement: >-
      The tokens of a request that spills are billed by the standard deployment, while the PTUs go on being billed by
      the hour.
    level: deeper
    status: documented
    sources: [SPILL]

  # Batch
  - id: batch-separate-quota
    statement: >-
      Batch jobs draw on a separate quota, measured in enqueued tokens. Running them leaves the TPM of your live
      deployments untouched.
    level: deeper
    status: documented
    sources: [TYPES]

  - id: batch-holds-until-done
    statement: >-
      A batch job occupies enqueued-token quota from when you submit it to when it ends, whether or not it succeeds.
    level: deeper
    status: documented
    sources: [AOAI]

  - id: batch-price-and-time
    statement: >-
      Batch trades speed for a 50% discount on Global Standard prices. Its 24-hour turnaround is a target that a job
      can miss.
    figures: {discount: 50, hours: 24}
    level: deeper
    status: documented
    sources: [TYPES]

  - id: batch-file-limits
    statement: >-
      A batch input file is capped at 100,000 requests. Its size is capped at 200 MB, rising to 1 GB if you keep it
      in storage of your own.
    level: deeper
    status: documented
    sources: [AOAI]

  - id: batch-fail-fast
    statement: >-
      Certain regions reject a batch job straight away, as a bad request, if it will not fit the enqueued-token
      quota. Your code can then wait and submit it again.
    level: deeper
    status: documented
    sources: [BATCH-PY]

  - id: batch-quota-global
    statement: >-
      On Global Batch, gpt-4o, gpt-4.1, gpt-5, gpt-5.1 and gpt-5.4 may enqueue 200 million tokens by default or 5
      billion on an enterprise subscription, while gpt-4o-mini, gpt-4.1-mini and o4-mini may enqueue 1 billion or 15
      billion. Credit-card subscriptions have 50 million for each of these, and student and trial ones have no batch
      quota.
    level: deeper
    status: documented
    sources: [AOAI]

  - id: batch-quota-zone
    statement: >-
      On Data Zone Batch, gpt-4o and gpt-4.1 may enqueue 500 million tokens on an enterprise subscription and 30
      million on a default or credit-card one. For gpt-5 and gpt-5.1 the figures are 5 billion (enterprise), 200
      million (default) and 50 million (credit card).
    level: deeper
    status: documented
    sources: [AOAI]

  # Dynamic quota, priority, flex, caching and gateways
  - id: dynamic-quota-what
    statement: >-
      With dynamic quota on (dynamicThrottlingEnabled), Azure may accept traffic beyond a standard deployment's
      assigned TPM while it has capacity to spare, and the setting never lowers the limit. It is a preview feature,
      described for the classic portal.
    level: deeper
    status: documented
    sources: [DYNAMIC]

  - id: dynamic-quota-unpredictable
    statement: >-
      You cannot plan on dynamic quota, because you can neither ask for the extra nor see it in a metric. Expect
      less of it at busy times and in heavily used regions.
    level: deeper
    status: documented
    sources: [DYNAMIC]

  - id: dynamic-quota-cost
    statement: >-
      Dynamic quota has no fee, and the additional tokens are billed at the usual price. Since more can get through
      than you assigned, the bill can be higher than the TPM suggests.
    level: deeper
    status: documented
    sources: [DYNAMIC]

  - id: priority-same-quota
    statement: >-
      Setting service_tier to priority pays for quicker replies, and leaves your quota and rate limits as they were.
      It is offered on Global Standard, and on Data Zone Standard in the US.
    level: deeper
    status: documented
    sources: [PRIORITY]

  - id: priority-ramp-limit
    statement: >-
      Azure may downgrade priority requests during peak demand, or when your tokens per minute rise by over 50% within
      15 minutes. Such a request is billed at the standard price, and its response has service_tier set to default.
    level: deeper
    status: documented
    sources: [PRIORITY-2]

  - id: flex-what
    statement: >-
      Setting service_tier to flex accepts slower replies for tokens billed at half price, within the same Global
      Standard quota. This preview began with gpt-5.6-sol.
    level: deeper
    status: documented
    sources: [FLEX]

  - id: flex-429
    statement: >-
      When Azure has no idle capacity, a flex request is throttled with 429 and nothing is billed. If you want standard
      processing instead, your own code must resend it that way.
    level: deeper
    status: documented
    sources: [FLEX]

  - id: cache-threshold
    statement: >-
      Azure OpenAI caches prompts without being asked, but a hit needs at least the opening 1,024 tokens to be
      identical. Beyond that, the cached part grows 128 tokens at a time.
    level: deeper
    status: documented
    sources: [CACHE]

  - id: cache-benefit
    statement: >-
      A standard deployment bills cached input at a discount. A provisioned deployment leaves it out of utilisation
      altogether.
    level: deeper
    status: documented
    sources: [CACHE, SIZING]

  - id: apim-token-limit
    statement: >-
      In API Management, the llm-token-limit policy keeps a token count for each counter-key. A caller over
      tokens-per-minute is throttled with 429, and one over token-quota, whose period can run from an hour to a year,
      with 403.
    level: deeper
    status: documented
    sources: [APIM, GATEWAY]

  - id: apim-estimate
    statement: >-
      API Management can stop an over-limit prompt at the gateway if estimate-prompt-tokens is on; otherwise it
      learns the token count only after the model has answered. For streaming it estimates whatever the setting.
    level: deeper
    status: documented
    sources: [APIM]

  - id: gateway-project-limits
    statement: >-
      To stop one project from crowding out the others, turn on AI Gateway and set a TPM limit and an overall token
      allowance for each. Requests that run at the same time may take a project a little past them.
    level: deeper
    status: documented
    sources: [GATEWAY]

  - id: gateway-routing
    statement: >-
      An API Management gateway can spread requests over several back ends: evenly in turn, in proportion to their
      weights, or by priority. A back end of lower priority is used only while all those above it are being skipped.
    level: deeper
    status: documented
    sources: [APIM-BACKENDS]

  - id: gateway-breaker
    statement: >-
      A gateway's circuit breaker stops sending to a back end that fails. Microsoft advises making it trip on 429, and
      skip the back end for as long as its Retry-After says.
    level: deeper
    status: documented
    sources: [APIM-BACKENDS]

  - id: gateway-503
    statement: >-
      While its circuit breaker is skipping every back end, a gateway has nowhere to send a request, and answers HTTP
      503 itself.
    level: deeper
    status: documented
    sources: [APIM-BACKENDS]

  - id: failover-adds-no-quota
    statement: >-
      A gateway can use only the TPM that its back ends were assigned. Under per-region quota a second region brings a
      pool of its own. In a Global pool that is fully assigned, its TPM has to be taken from the first.
    level: deeper
    status: derived
    sources: [APIM-BACKENDS, AOAI]

  # Agents
  - id: agent-limited-at-deployment
    statement: >-
      An agent has no rate limit of its own for model requests. They count against the deployment that it uses, like any
      other requests.
    level: deeper
    status: documented
    sources: [AGENTS]

  - id: agent-prompt-grows
    statement: >-
      Each step of an agent is a request that carries the history so far, and its whole prompt is counted. So later
      steps count for more, and one task uses the sum of all its steps.
    level: deeper
    status: derived
    sources: [AGENTS, HOWTO-B]

  - id: agent-service-limits
    statement: >-
      Foundry Agent Service also limits files, messages and tools. These limits are fixed, and exceeding one gives
      HTTP 400. One such error is token_limit_exceeded, for a file with too many tokens for a vector store.
    level: deeper
    status: documented
    sources: [AGENTS]

  - id: agent-session-quota
    statement: >-
      Hosted agents have a quota of concurrent sessions for each subscription in each region. You can request an
      increase.
    level: deeper
    status: documented
    sources: [AGENTS]

  # Where sources disagree
  - id: conflict-spillover-header
    statement: >-
      Microsoft's spillover page says in one place that requests spill when the header is not sent, and everywhere else
      that you must ask for it. Quota Lab takes spillover to be off until you turn it on.
    level: deeper
    status: disputed
    sources: [SPILL]
