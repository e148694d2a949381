# What the sources do not document, and what Quota Lab does instead. None of these is a fact about Azure.
format: 1
facts:
  # The limiter
  - id: unknown-estimate-formula
    statement: >-
      Microsoft documents the estimate as the prompt plus max_tokens, but not how a prompt's characters are turned
      into tokens, or exactly how best_of and n enter the sum. Quota Lab uses the prompt tokens that a scenario
      states, and its practice endpoint counts four characters as one token.
    level: deeper
    status: assumed
    sources: [DESIGN]

  - id: unknown-default-max-tokens
    statement: >-
      Microsoft does not say what is counted for a request that omits max_tokens, or whether max_completion_tokens and
      max_output_tokens have the same effect. Quota Lab treats all three as one setting and assumes 4,096 if none is
      given.
    level: deeper
    status: assumed
    sources: [DESIGN]

  - id: unknown-window-alignment
    statement: >-
      Microsoft does not say when a standard deployment's minute begins, or whether it slides. By default Quota Lab
      frees a request's tokens exactly 60 seconds after counting them, matching recordings from 2024, and you can switch
      to fixed windows or a continuous drip.
    level: deeper
    status: assumed
    sources: [DESIGN]

  - id: unknown-crossing-request
    statement: >-
      It is unclear whether Azure accepts a request that only partly fits in the tokens remaining, though Microsoft's
      wording hints that it does. Quota Lab admits a request only if its whole estimate fits.
    level: deeper
    status: assumed
    sources: [DESIGN]

  - id: unknown-oversized-request
    statement: >-
      Microsoft does not describe a request whose estimate alone is above the deployment's token limit. Quota Lab
      refuses it as one that can never fit, names no wait and counts nothing for it.
    level: deeper
    status: assumed
    sources: [DESIGN]

  - id: unknown-rpm-window-choice
    statement: >-
      Microsoft does not say which request window a given deployment has, or how its share of RPM is rounded. Quota Lab
      offers 1, 10 or 60 seconds, rounds the share down and lengthens a window too short for one request; the default is
      10 seconds, or 60 for an RPM that is below 60 and not a multiple of 6.
    level: deeper
    status: assumed
    sources: [DESIGN]

  - id: unknown-remaining-requests-scale
    statement: >-
      Microsoft does not say over what period x-ratelimit-remaining-requests is counted. Quota Lab sends it and
      x-ratelimit-limit-requests both on the scale of a minute, as in Microsoft's example of a limit of 60 with 59
      remaining. It takes off the requests of the short window, and sends 0 while that window is full. Recordings
      from 2024 count the short window instead.
    level: deeper
    status: assumed
    sources: [DESIGN]

  - id: unknown-rejected-weight
    statement: >-
      Microsoft says that failed requests are counted, but not against which limit. In Quota Lab a throttled request's
      tokens are never counted, and by default a request keeps its request slot when the token or concurrency check then
      turns it away.
    level: deeper
    status: assumed
    sources: [DESIGN]

  - id: unknown-standard-refund
    statement: >-
      It is not established that a standard deployment frees the unused part of max_tokens when a reply ends. Quota
      Lab keeps the full estimate counted, and bills only the real tokens.
    level: deeper
    status: assumed
    sources: [DESIGN]

  - id: unknown-cache-and-tpm
    statement: >-
      Microsoft does not say whether a cache hit reduces what a standard Azure OpenAI deployment counts. Quota Lab
      counts the whole prompt, cached or not.
    level: deeper
    status: assumed
    sources: [DESIGN]

  - id: unknown-check-order
    statement: >-
      The order in which Azure applies its limits is not published. Quota Lab first rules out a request that can never
      fit, then checks requests, then tokens, and concurrency last.
    level: deeper
    status: assumed
    sources: [DESIGN]

  - id: unknown-retry-after-value
    statement: >-
      Microsoft does not explain how a standard deployment arrives at its Retry-After value. Quota Lab gives the
      shortest wait after which the same request would be admitted if nothing else arrived, rounded up.
    level: deeper
    status: assumed
    sources: [DESIGN]

  - id: unknown-concurrency
    statement: >-
      No concurrency limit is published for Azure OpenAI or Claude, and where 300 is given, neither its scope nor
      its error is. Quota Lab applies a cap only to models that have a figure, to each deployment separately, and
      refuses with 429 and a 1-second wait.
    level: deeper
    status: assumed
    sources: [DESIGN]

  - id: unknown-capacity-429
    statement: >-
      Microsoft gives no figures for how often shared capacity runs short, or how far a limit is then lowered. In
      Quota Lab these things happen only when a scenario schedules them, and a capacity 429 states a 5-second wait.
    level: deeper
    status: assumed
    sources: [DESIGN]

  - id: unknown-ramp-mechanism
    statement: >-
      Microsoft does not say exactly what sets off a temporary reduction of a rate limit, how large it is, or how
      long it lasts beyond typically ending within a few hours. Any such figures in Quota Lab are assumptions. A
      scenario can also add a back end that throttles what it cannot yet serve, and grows by half each minute while
      it is busy; that too is an assumption.
    level: deeper
    status: assumed
    sources: [DESIGN]

  - id: unknown-dynamic-amount
    statement: >-
      Microsoft puts no number on the extra traffic that dynamic quota lets through. Quota Lab does not
      simulate it.
    level: deeper
    status: assumed
    sources: [DESIGN]

  - id: unknown-ptu-bucket-size
    statement: >-
      Microsoft does not say how large a burst takes a provisioned deployment to 100% utilisation. Quota Lab makes
      the bucket hold what the PTUs can process in one minute.
    level: deeper
    status: assumed
    sources: [DESIGN]

  - id: unknown-claude-algorithm
    statement: >-
      Microsoft lists Claude's three limits, but not when tokens are counted or freed. Quota Lab keeps separate
      60-second windows for input and output tokens. It counts input when a request arrives and output when the reply
      is complete, and throttles a request while either window is full.
    level: deeper
    status: assumed
    sources: [DESIGN]

  # Quota
  - id: unknown-pooled-model-list
    statement: >-
      Apart from Claude, Realtime Translate and Realtime Whisper, the sources do not name the models that have
      subscription-level quota. Quota Lab lets the Scope of each quota row decide.
    level: deeper
    status: assumed
    sources: [DESIGN]

  - id: unknown-carry-over-maths
    statement: >-
      When regional pools merge into one, Microsoft does not say whether the new pool is their total or just the
      biggest of them. Quota Lab adds them up and lets you change the result. No quiz answer depends on this.
    level: deeper
    status: assumed
    sources: [DESIGN]

  - id: unknown-regional-version
    statement: >-
      Microsoft does not say whether a regional pool is split by model version, and usage rows name none. Quota Lab
      puts all versions in one regional pool unless the quota row names a version.
    level: deeper
    status: assumed
    sources: [DESIGN]

  - id: unknown-other-types-pooling
    statement: >-
      The sources describe subscription-level pools for Global Standard and Data Zone Standard only. Quota Lab
      manages Standard, batch and provisioned quota region by region.
    level: deeper
    status: assumed
    sources: [DESIGN]

  - id: unknown-apac-regions
    statement: >-
      The sources do not list the regions of the Asia Pacific data zone. Quota Lab models only the US and EU zones.
    level: deeper
    status: assumed
    sources: [DESIGN]

  - id: unknown-partner-defaults
    statement: >-
      The general default of 400,000 TPM is published for models that Azure sells, and may not extend to partner
      models. Quota Lab borrows it for them and marks it as assumed.
    level: deeper
    status: assumed
    sources: [DESIGN]

  - id: unknown-newer-model-rows
    statement: >-
      Foundry's limits table has been revised since April 2026, with figures for Grok 4.7 among the additions, and
      that revision was not available to read. Quota Lab uses the April table and shows its date.
    level: deeper
    status: assumed
    sources: [DESIGN]

  - id: unknown-tier-thresholds
    statement: >-
      Microsoft gives no threshold for moving up a tier or for quota to be regarded as in use, and no turnaround
      time for an increase. Quota Lab regards a pool as in use when stated peaks reach 70% of it, and leaves a
      deployment 20% above its peak when it advises rebalancing.
    level: deeper
    status: assumed
    sources: [DESIGN]

  # Time and money
  - id: unknown-timeout-billing
    statement: >-
      Microsoft does not say if you pay for a request that your client gave up on, or which part of a stream its
      60-second guidance covers. Quota Lab bills such a request, and applies the 60 seconds to the wait for the first
      token.
    level: deeper
    status: assumed
    sources: [DESIGN]

  - id: unknown-stall
    statement: >-
      Microsoft gives no figure for how often a request gets no response at all. Where a scenario has such stalls,
      Quota Lab assumes that they come at a fixed interval, last until the client hangs up, and are not billed.
    level: deeper
    status: assumed
    sources: [DESIGN]

  - id: unknown-latency
    statement: >-
      The sources give no generation speed for standard deployments. Quota Lab uses a speed that you can change,
      guided by Microsoft's targets for provisioned ones.
    level: deeper
    status: assumed
    sources: [DESIGN]

  - id: unknown-round-trip
    statement: >-
      The sources give no figure for how long a refusal takes to come back. In Quota Lab a 429 is instant, but even
      an immediate retry leaves 50 milliseconds later.
    level: deeper
    status: assumed
    sources: [DESIGN]

  - id: unknown-prices
    statement: >-
      Microsoft's current prices for tokens and PTUs were not available to read. The token prices in Quota Lab come
      from a third party, serve only as illustrations and can be edited. A model with no sourced price shows none.
    level: deeper
    status: assumed
    sources: [DESIGN]

  - id: unknown-agent-details
    statement: >-
      Agents differ in how they keep their history and handle errors. In Quota Lab each step adds a fixed number of
      tokens to the prompt and starts when the last is answered, and a step that gives up fails its task.
    level: deeper
    status: assumed
    sources: [DESIGN]

  - id: unknown-gateway-details
    statement: >-
      A gateway behaves as its owner configures it. Quota Lab's counts a prompt when a deployment accepts it and the
      reply when it is complete, over a sliding minute. After a 429 it tries the other back ends at once, and passes on
      the last 429. It skips a back end only where there is another, and its 503 names no wait.
    level: deeper
    status: assumed
    sources: [DESIGN]
