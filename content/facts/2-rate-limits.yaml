# How standard deployments count traffic, and what their headers and errors mean.
format: 1
facts:
  # Counting
  - id: three-limit-dimensions
    statement: >-
      A deployment can throttle on three measures: tokens per minute (TPM), requests per minute (RPM) and the number of
      requests in progress at once.
    level: core
    status: documented
    sources: [FOUNDRY, NOTE]

  - id: estimate-on-arrival
    statement: >-
      Tokens are counted as a request arrives, before any reply exists. Azure therefore counts an upper estimate, worked
      out from the prompt and the max_tokens and best_of settings.
    level: deeper
    status: documented
    sources: [HOWTO-B]

  - id: estimate-uses-characters
    statement: >-
      Azure sizes a prompt for the rate limit partly by its length in characters. You may be throttled while your
      own tokeniser says there is still room.
    level: deeper
    status: documented
    sources: [HOWTO-B]

  - id: estimate-is-not-bill
    statement: >-
      The tokens counted and the tokens billed are different numbers. The rate limit works from an estimate made
      beforehand, and the bill from what the request really used.
    level: deeper
    status: documented
    sources: [HOWTO-B]

  - id: max-tokens-counts-in-full
    statement: >-
      Azure OpenAI counts a request as its prompt plus the whole of max_tokens, however brief the reply turns out to
      be. A value close to your real reply length lets more requests through.
    level: deeper
    status: documented
    sources: [HOWTO-B]

  - id: reasoning-limit-name
    statement: >-
      The gpt-5 and o-series reasoning models reject max_tokens. Their output limit is max_completion_tokens in the
      Chat Completions API and max_output_tokens in the Responses API, and it includes the hidden reasoning tokens.
    level: deeper
    status: documented
    sources: [REASONING]

  - id: embedding-has-no-reply
    statement: >-
      An embedding model returns vectors and writes no reply, so its requests have no output limit. An embedding
      request is therefore counted as its input alone.
    level: deeper
    status: derived
    sources: [HOWTO-B]

  - id: best-of-multiplies
    statement: >-
      Raising best_of multiplies the tokens counted for a request, so keep it at 1 where one candidate reply is enough.
    level: deeper
    status: documented
    sources: [HOWTO-B]

  - id: max-tokens-example
    statement: >-
      A 1,000-token prompt is counted as 5,000 tokens when max_tokens is 4,000, and as 1,200 when it is 200. A
      30,000 TPM deployment fits 6 of the first kind in a minute or 25 of the second, if its request limit allows.
    level: deeper
    status: derived
    sources: [HOWTO-B]

  - id: token-counter-resets
    statement: >-
      As Microsoft describes it, a deployment keeps a tally of estimated tokens and starts it afresh each minute. After
      the tally hits the limit, requests are throttled with 429 for the rest of that minute.
    level: deeper
    status: documented
    sources: [HOWTO-B]

  - id: sliding-window-observed
    statement: >-
      In recordings of Azure OpenAI from July and August 2024, each request's counted tokens were freed all together 60
      seconds after it arrived, and requests were counted over a sliding 10 seconds. They come from one tester at 10,000
      TPM, and today's models may differ.
    level: deeper
    status: observed
    sources: [RECORDINGS]

  - id: rpm-short-window
    statement: >-
      The request limit is enforced in slices of a minute, typically 1 or 10 seconds long, and each slice allows its
      fraction of the RPM. Once a slice is used up, requests are throttled with 429 until the next begins.
    figures: {shorter: 1, longer: 10}
    level: deeper
    status: documented
    sources: [HOWTO-B]

  - id: rpm-example-600
    statement: >-
      A limit of 600 RPM allows 10 requests in a 1-second window, or 100 in a 10-second window. One more request in the
      same window gets a 429.
    level: deeper
    status: documented
    sources: [HOWTO-B]

  - id: burst-under-limit
    statement: >-
      Staying below the RPM figure over a whole minute is not enough. Requests sent close together can overfill one
      short window and be refused.
    level: deeper
    status: documented
    sources: [HOWTO-B]

  - id: failed-requests-count
    statement: >-
      A request need not succeed to be counted towards the rate limit. A client that keeps resending can keep itself
      throttled.
    level: deeper
    status: documented
    sources: [HOWTO-B]

  - id: rejected-400-may-count
    statement: >-
      An over-long prompt that fails with HTTP 400 can still be counted towards the rate limit, though its tokens
      are not billed.
    level: deeper
    status: documented
    sources: [HOWTO-B]

  - id: metrics-hide-throttling
    statement: >-
      A quiet token chart in Azure Monitor does not rule out throttling. The chart plots what was billed for requests
      that succeeded, and the rate limit may have counted far more.
    level: deeper
    status: documented
    sources: [HOWTO-B]

  - id: enforcement-imprecise
    statement: >-
      Rate limits are applied by a distributed system, so throttling may not begin at precisely the stated figure.
    level: deeper
    status: documented
    sources: [HOWTO-B]

  - id: rpm-follows-tpm
    statement: >-
      A deployment's request limit rises and falls with its token limit, and has no setting of its own. Both come
      from the number of capacity units assigned, in a ratio that depends on the model.
    level: deeper
    status: documented
    sources: [HOWTO-A]

  - id: capacity-unit-1000
    statement: >-
      For most models one capacity unit is 1,000 TPM, so a deployment whose sku.capacity is 10 has 10,000 TPM.
      Several o-series models use larger units.
    figures: {tpm: 1000}
    level: deeper
    status: documented
    sources: [AUTOMATE, HOWTO-A]

  - id: six-rpm-is-one-per-ten-seconds
    statement: >-
      Azure CLI output for text-embedding-ada-002 at one capacity unit shows its 6 RPM as a single request in each
      10 seconds. Its 1,000 tokens are measured over the full 60 seconds.
    level: deeper
    status: observed
    sources: [CLI-OUT]

  - id: concurrency-300
    statement: >-
      Foundry's limits table caps text models from outside OpenAI at 300 requests in progress at the same time.
    figures: {concurrent: 300}
    level: core
    status: documented
    sources: [FOUNDRY, NOTE]

  - id: concurrency-arithmetic
    statement: >-
      To find how many requests are in progress, multiply requests per second by the seconds that each takes. A cap of
      300 is met by 18-second requests at 1,000 RPM, or by 3.6-second requests at 5,000 RPM.
    level: deeper
    status: derived
    sources: [FOUNDRY]

  - id: claude-three-meters
    statement: >-
      Claude has three limits, and any one can throttle it: requests, uncached input tokens (ITPM) and output tokens
      (OTPM), all per minute.
    level: deeper
    status: documented
    sources: [CLAUDE]

  - id: claude-max-tokens-not-counted
    statement: >-
      On Claude, output tokens do not count towards the input token limit. The output token limit counts only the
      tokens that are really generated, so max_tokens is not counted, and lowering it makes no room unless it
      shortens the reply.
    level: deeper
    status: documented
    sources: [CLAUDE, ANTHROPIC-LIMITS]

  - id: claude-cache-reads-free
    statement: >-
      Input that is read from the prompt cache is left out of the input token limit on most Claude models. Input
      that is written to the cache, or not cached, is counted.
    level: deeper
    status: documented
    sources: [CLAUDE]

  # Capacity units
  - id: unit-older-chat
    statement: >-
      On older chat models, each capacity unit gives 1,000 TPM and 6 RPM.
    level: deeper
    status: documented
    sources: [HOWTO-A]

  - id: unit-o1
    statement: >-
      On o1 and o1-preview, each capacity unit gives 6,000 TPM and 1 RPM.
    level: deeper
    status: documented
    sources: [HOWTO-A]

  - id: unit-o3-o4-mini
    statement: >-
      On o3 and o4-mini, each capacity unit gives 1,000 TPM and 1 RPM.
    level: deeper
    status: documented
    sources: [HOWTO-A]

  - id: unit-o3-mini
    statement: >-
      On o1-mini, o3-mini and o3-pro, each capacity unit gives 10,000 TPM and 1 RPM.
    level: deeper
    status: documented
    sources: [HOWTO-A]

  - id: unit-one-per-thousand
    statement: >-
      The published limits work out at 1 RPM for every 1,000 TPM on gpt-5.5, gpt-5-mini, gpt-5-nano and the gpt-4.1
      models.
    level: deeper
    status: derived
    sources: [AOAI]

  - id: unit-ten-per-thousand
    statement: >-
      The published limits work out at 10 RPM for every 1,000 TPM on gpt-5, gpt-5.1, gpt-5.2 and gpt-4o-mini.
    level: deeper
    status: derived
    sources: [AOAI]

  - id: ratio-varies-by-version-and-type
    statement: >-
      The RPM that comes with 1,000 TPM can depend on deployment type and version. For gpt-5.4 it is 10 on Global
      Standard and 1 on Data Zone Standard; for gpt-chat-latest it was 10 until version 2026-08-06 made it 1.
    level: deeper
    status: documented
    sources: [AOAI]

  # Kinds of 429 and what to do
  - id: "429-is-throttling"
    statement: >-
      HTTP 429 means that you are being throttled. Checking your payment details or your credentials will not cure
      it.
    level: core
    status: documented
    sources: [ERRORS, NOTE]

  - id: "429-own-limit"
    statement: >-
      A 429 that says "Rate limit is exceeded" or "have been limited" means the deployment went past its own token
      or request limit. Wait before retrying, and if it persists give the deployment more TPM, from unassigned
      quota, a quieter deployment or an increase.
    level: core
    status: documented
    sources: [HOWTO-B, NOTE]

  - id: "429-system-capacity"
    statement: >-
      A 429 that mentions "high demand" or "temporarily unable to process" means Azure's shared hardware is busy,
      which extra quota cannot fix. Retry later, or move to provisioned throughput if it is frequent.
    level: deeper
    status: documented
    sources: [HOWTO-B]

  - id: "429-temporary-adjustment"
    statement: >-
      When shared capacity is under strain, Azure may hold a standard deployment below its assigned TPM, typically
      for a few hours at most. You can spot this when x-ratelimit-limit-tokens shows less than you assigned.
    level: deeper
    status: documented
    sources: [HOWTO-B]

  - id: "429-inflated-estimate"
    statement: >-
      If you get 429s while your charts show few tokens used, suspect an oversized max_tokens. It is counted in
      full, so reducing it makes room.
    level: deeper
    status: documented
    sources: [HOWTO-B]

  - id: "429-occasional-is-normal"
    statement: >-
      A standard deployment that returns the odd 429, and then accepts the retry, is working as intended.
    level: deeper
    status: documented
    sources: [HOWTO-B]

  - id: "429-when-to-escalate"
    statement: >-
      If production keeps getting 429s while its traffic is within your approved quota, first confirm how much TPM
      the deployment itself is assigned. If that is enough, contact Azure support.
    level: deeper
    status: documented
    sources: [HOWTO-B]

  - id: retry-with-backoff
    statement: >-
      After a 429, pause for the time given in the Retry-After header before trying again. If no time is given, use
      exponential backoff, making each pause twice the last.
    level: core
    status: documented
    sources: [HOWTO-B, NOTE]

  - id: retry-jitter-and-cap
    statement: >-
      Vary each pause by a random amount (jitter), or throttled clients will all come back at the same moment. Give
      up after a set number of tries; Microsoft suggests between 5 and 10.
    figures: {fewest: 5, most: 10}
    level: deeper
    status: documented
    sources: [HOWTO-B]

  - id: sdk-retries-first
    statement: >-
      Microsoft recommends the SDK's built-in retries as the first choice: raise max_retries, and the SDK honors
      Retry-After and applies exponential backoff with jitter. If you write a retry loop of your own instead, set
      max_retries to 0.
    level: deeper
    status: documented
    sources: [HOWTO-B]

  - id: no-immediate-retry
    statement: >-
      A retry sent with no pause adds load to a deployment that is already refusing requests, and so worsens the
      throttling.
    level: core
    status: documented
    sources: [HOWTO-B, NOTE]

  - id: ramp-gradually
    statement: >-
      Build traffic up a little at a time, because a sudden rise invites throttling. Try out several shapes of load
      before you depend on a deployment.
    level: core
    status: documented
    sources: [FOUNDRY, NOTE]

  - id: jump-two-causes
    statement: >-
      Microsoft gives two reasons why a sudden rise in traffic is throttled. RPM is checked over 1 or 10 seconds, so
      a burst can exceed it within the minute. Sustained heavy bursts are also the most common trigger of a temporary
      reduction of the deployment's rate limit.
    level: deeper
    status: documented
    sources: [HOWTO-B]

  - id: rebalance-first
    statement: >-
      Before you request an increase, look for deployments in the same pool that have more TPM than they use, and
      reassign it where it is needed.
    level: core
    status: documented
    sources: [HOWTO-B, NOTE]

  - id: queue-and-spread
    statement: >-
      If requests are not urgent, hold them in a queue and release them evenly. Sharing them between deployments also
      eases the load on each.
    level: deeper
    status: documented
    sources: [HOWTO-B]

  # Headers
  - id: header-limit-requests
    statement: >-
      The x-ratelimit-limit-requests header says how many requests a minute the deployment allows.
    level: deeper
    status: documented
    sources: [HOWTO-B]

  - id: header-limit-tokens
    statement: >-
      The x-ratelimit-limit-tokens header says how many tokens a minute the deployment allows right now, which can
      differ from the TPM assigned.
    level: deeper
    status: documented
    sources: [HOWTO-B]

  - id: header-remaining-requests
    statement: >-
      The x-ratelimit-remaining-requests header says how many more requests the deployment will take before it
      throttles. Microsoft's example shows 59 remaining beside a limit of 60.
    level: deeper
    status: documented
    sources: [HOWTO-B]

  - id: header-remaining-tokens
    statement: >-
      The x-ratelimit-remaining-tokens header says how many more tokens can be counted before the deployment
      throttles.
    level: deeper
    status: documented
    sources: [HOWTO-B]

  - id: header-reset-requests
    statement: >-
      The x-ratelimit-reset-requests header says how long it will be before counted requests are freed. Microsoft's
      example is 10, with no unit stated.
    level: deeper
    status: documented
    sources: [HOWTO-B]

  - id: header-reset-tokens
    statement: >-
      The x-ratelimit-reset-tokens header says how long it will be before counted tokens are freed. Microsoft's
      example is 300, with no unit stated.
    level: deeper
    status: documented
    sources: [HOWTO-B]

  - id: header-retry-after-ms
    statement: >-
      On a 429, the retry-after-ms header says how many milliseconds to wait before trying again.
    level: deeper
    status: documented
    sources: [HOWTO-B]

  - id: header-retry-after
    statement: >-
      On a 429, the Retry-After header says how many seconds to wait before trying again.
    level: core
    status: documented
    sources: [PTU-START, NOTE]

  - id: headers-pace-client
    statement: >-
      You need not wait for a 429 to learn that you are near a limit. Requests that succeed also return the x-ratelimit
      headers, and a client can pace itself by them.
    level: deeper
    status: documented
    sources: [HOWTO-B]

  - id: headers-may-be-negative
    statement: >-
      A user has reported a value below zero in x-ratelimit-remaining-tokens, so code that reads the header should
      allow for a minus sign.
    level: deeper
    status: observed
    sources: [GH-NEGATIVE]

  # Errors
  - id: error-429-tokens
    statement: >-
      A 429 with the words "exceeded token rate limit" points to the token limit, and can be retried after the
      seconds it states. Reported examples also give the operation, the API version and "S0 pricing tier".
    level: deeper
    status: observed
    sources: [GH-429]

  - id: error-429-tokens-newer
    statement: >-
      A more recent wording of the token-limit 429 is "exceeded the token rate limit", with the model and region
      included. Retry once the stated wait is over.
    level: deeper
    status: observed
    sources: [GH-429-NEW]

  - id: error-429-requests
    statement: >-
      A 429 with the words "exceeded call rate limit" points to the number of requests, whatever their size. Retry
      once the stated wait is over.
    level: deeper
    status: observed
    sources: [GH-429-CALL]

  - id: error-429-short
    statement: >-
      Some 429s say only "Rate limit is exceeded" and "Try again in N seconds". They give the wait, but not which
      limit was hit.
    level: deeper
    status: observed
    sources: [GH-429-SHORT]

  - id: error-429-named-meter
    statement: >-
      One reported 429 has the code RateLimitReached and names its counter: "per 60s exceeded for
      UserByModelByMinuteTokens". It can be retried after a wait, though the report does not show which service sent
      it.
    level: deeper
    status: observed
    sources: [GH-429-METER]

  - id: error-429-capacity
    statement: >-
      A 429 that speaks of "experiencing high demand" or "peak load", and recommends provisioned throughput, is
      about Azure's capacity. Wait, then retry.
    level: deeper
    status: observed
    sources: [GH-429-PEAK]

  - id: error-insufficient-quota
    statement: >-
      Asking for a deployment larger than the unassigned quota fails with HTTP 400 and the code InsufficientQuota,
      and retrying will not help. The message shows the amounts requested, available and assigned, and the limit,
      all in thousands of TPM.
    level: deeper
    status: observed
    sources: [GH-QUOTA]

  - id: error-400-request
    statement: >-
      HTTP 400 on a model request means the request itself is at fault: it is malformed, it is too long for the context
      window, or it was filtered (code content_filter). Change it before you send it again.
    level: deeper
    status: documented
    sources: [ERRORS]

  - id: error-400-batch-quota
    statement: >-
      HTTP 400 with token_limit_exceeded means a batch job needs more enqueued tokens than the quota has room for.
      Submit it again when earlier jobs have finished.
    level: deeper
    status: documented
    sources: [BATCH-PY]

  - id: error-401
    statement: >-
      HTTP 401 means the caller was not accepted, often with the words "invalid subscription key or wrong API
      endpoint". A token that has expired or has the wrong scope can cause it too, as can a missing role, and
      retrying fixes none of these.
    level: deeper
    status: documented
    sources: [ERRORS, GH-401]

  - id: error-403-network
    statement: >-
      HTTP 403 with "Public access is disabled" or "Virtual Network/Firewall rules" means the resource's network
      settings shut the caller out. Retrying will not get through.
    level: deeper
    status: documented
    sources: [ERRORS, GH-403, GH-403-PRIVATE]

  - id: error-403-suspended
    statement: >-
      HTTP 403 with "temporarily blocked" means abuse detection has suspended access. Contact support, as retrying
      will not lift it.
    level: deeper
    status: documented
    sources: [ERRORS]

  - id: error-403-gateway-quota
    statement: >-
      A gateway answers HTTP 403 once the caller has used all the tokens allowed for the current period. Requests work
      again when the next period starts.
    level: deeper
    status: documented
    sources: [GATEWAY]

  - id: error-404
    statement: >-
      HTTP 404 means that something in the address is wrong. Check the deployment name, the endpoint and the API
      version before sending again.
    level: deeper
    status: documented
    sources: [ERRORS]

  - id: error-408
    statement: >-
      HTTP 408 means that a request ran out of time. It is worth retrying with backoff.
    level: deeper
    status: documented
    sources: [FLEX]

  - id: error-431
    statement: >-
      HTTP 431 means that a request had over 10 custom headers. Remove some, or it will fail again.
    level: deeper
    status: documented
    sources: [FOUNDRY]

  - id: error-5xx
    statement: >-
      HTTP 500 or 503 means that the service had a fault or was overloaded. This is usually brief, so retry with
      backoff.
    level: deeper
    status: documented
    sources: [ERRORS]

  - id: quota-error-vs-rate-error
    statement: >-
      The moment of failure tells quota and rate limits apart. Too little quota stops you deploying, with 400
      InsufficientQuota; a rate limit stops a request to a working deployment, with 429.
    level: deeper
    status: derived
    sources: [GH-QUOTA, HOWTO-B]

  - id: pricing-tier-red-herring
    statement: >-
      A 429 that mentions the "S0 pricing tier" is not asking you to pay more. In the reported case, assigning the
      deployment more TPM solved it.
    level: deeper
    status: derived
    sources: [GH-86400]

  - id: retry-after-86400
    statement: >-
      Users have reported 429s that ask them to wait a full day (86,400 seconds), and one solved it by assigning more
      TPM. Probably a single request was too big ever to fit the token limit, but that is unconfirmed.
    figures: {seconds: 86400}
    level: deeper
    status: observed
    sources: [GH-429, GH-86400]

  # Where sources disagree
  - id: conflict-429-meaning
    statement: >-
      Quota Lab's core level explains a 429 as going over a per-minute limit, which is the usual cause. Microsoft
      lists others too: a burst within the minute, a shortage of shared capacity, a temporarily lowered limit and a
      full provisioned deployment.
    level: deeper
    status: disputed
    sources: [HOWTO-B, NOTE]

  - id: conflict-retry-header
    statement: >-
      Foundry's limits page and Quota Lab's core level give the wait in Retry-After, whereas the Azure OpenAI
      guide gives it in retry-after-ms. A client should understand either, and use the milliseconds if both are
      sent.
    level: deeper
    status: disputed
    sources: [FOUNDRY, HOWTO-B, NOTE]

  - id: conflict-six-rpm
    statement: >-
      The rule that every 1,000 TPM brings 6 RPM comes from earlier Microsoft pages. Current pages keep it for older
      chat models and give other ratios for the rest.
    level: deeper
    status: disputed
    sources: [HOWTO-A, HOWTO-OLD]

  - id: conflict-capacity-unit
    statement: >-
      Microsoft's automation guide treats every capacity unit as 1,000 TPM. Its quota guide makes the unit 6,000 or
      10,000 TPM for some of the o-series.
    level: deeper
    status: disputed
    sources: [AUTOMATE, HOWTO-A]

  - id: conflict-refund
    statement: >-
      Microsoft's pages differ on whether the unused part of max_tokens is freed when a reply ends. The latency
      guide says so, and so does the page on provisioned deployments, but the quota guide mentions nothing of the
      kind for standard ones.
    level: deeper
    status: disputed
    sources: [LATENCY, HOWTO-B, PTU]

  - id: conflict-reset-header
    statement: >-
      Microsoft illustrates x-ratelimit-reset-tokens with a bare 300. Read as seconds, that is five minutes, though
      the same page has the token count starting afresh every minute.
    level: deeper
    status: disputed
    sources: [HOWTO-B]

  - id: conflict-effective-floor
    statement: >-
      Microsoft's page on dynamic quota suggests that a deployment always gets at least its assigned TPM. The quota
      guide says that Azure may lower the limit beneath that for a time.
    level: deeper
    status: disputed
    sources: [DYNAMIC, HOWTO-B]

  - id: conflict-missing-role
    statement: >-
      Microsoft's pages give two statuses for a caller who lacks the required role: 401 for Azure OpenAI and 403 for
      Grok.
    level: deeper
    status: disputed
    sources: [ERRORS, GROK]
