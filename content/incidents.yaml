# What can go wrong on call. Each lab is drawn from a seed, sends traffic for five minutes and runs for eight.
format: 1
bodies:
  tokens: Requests to Deployment1 have exceeded token rate limit of your current pricing tier.
  requests: Requests to Deployment1 have exceeded call rate limit of your current pricing tier.
  concurrency: Rate limit is exceeded. Try again in 1 seconds.
  capacity: The service is experiencing high demand. Try again later.
  output: Rate limit is exceeded for output tokens. Try again later.
  caller-tokens: Token limit is exceeded. Try again later.
  caller-quota: Token quota is exceeded.
causes:
  - id: tokens
    name: The traffic needs more tokens a minute than the TPM
    about: rate-limit
    facts: [429-own-limit, error-429-tokens, rebalance-first]
    tell: The message names the token limit, and the tokens processed in each minute are close to the TPM.
    mendedBy: [assign-more, rebalance]
    vary: {rate: {from: 24, to: 40, step: 2}, prompt: {from: 2000, to: 3000, step: 100}, spare: [0, 1], used: {from: 20, to: 95, step: 5}}
    let: {tpm: floor(rate * (prompt + 300) * 0.4 / 1000) * 1000}
    neighbourPeak: "{tpm * (3 * spare + 0.2)}"
    lab:
      service: {model: gpt-5.1, quota: "{tpm * (5 + 4 * spare)}", heldElsewhere: "{tpm * 4}", budget: 2000, spent: "{20 * used}"}
      deployments: [{name: Deployment1, tpm: "{tpm}"}]
      clients: [{name: App1, callsPerMinute: "{rate}", calls: "{5 * rate}", promptTokens: "{prompt}", outputTokens: 250, maxTokens: 300}]

  - id: output-limit
    name: The output limit reserves tokens that are never used
    about: rate-limit
    facts: [max-tokens-counts-in-full, 429-inflated-estimate]
    tell: The message names the token limit, but the tokens processed are far below the TPM. Something else is being counted.
    mendedBy: [lower-output-limit]
    vary: {rate: {from: 24, to: 40, step: 2}, most: [8000, 12000, 16000], prompt: {from: 500, to: 900, step: 100}, used: {from: 20, to: 95, step: 5}}
    let: {tpm: floor(rate * most * 0.4 / 1000) * 1000}
    neighbourPeak: "{tpm * 0.9}"
    lab:
      service: {model: gpt-5.1, quota: "{2 * tpm}", heldElsewhere: "{tpm}", budget: 2000, spent: "{20 * used}"}
      deployments: [{name: Deployment1, tpm: "{tpm}"}]
      clients: [{name: App1, callsPerMinute: "{rate}", calls: "{5 * rate}", promptTokens: "{prompt}", outputTokens: 200, maxTokens: "{most}"}]

  - id: never-fits
    name: One request is larger than the whole TPM
    about: rate-limit
    facts: [429-own-limit, unknown-oversized-request]
    tell: The message names the token limit, but all of it remains, no wait is given and nothing is ever answered.
    mendedBy: [assign-more, shorten-prompts]
    vary: {tpm: {from: 20000, to: 40000, step: 2000}, over: {from: 2000, to: 6000, step: 1000}, used: {from: 20, to: 95, step: 5}}
    neighbourPeak: 45000
    lab:
      service: {model: gpt-5.1, quota: "{5 * tpm + 50000}", heldElsewhere: 50000, budget: 2000, spent: "{20 * used}"}
      deployments: [{name: Deployment1, tpm: "{tpm}"}]
      clients: [{name: App1, callsPerMinute: 2, calls: 10, promptTokens: "{tpm + over}", outputTokens: 400, maxTokens: 500}]

  - id: requests
    name: The traffic has more requests a minute than the RPM
    about: rate-limit
    facts: [three-limit-dimensions, error-429-requests, rpm-follows-tpm]
    tell: The message names the request limit, and the requests in each minute are above the RPM in the headers.
    mendedBy: [assign-more]
    vary: {rpm: {from: 30, to: 60, step: 6}, times: [2, 3], used: {from: 20, to: 95, step: 5}}
    neighbourPeak: 45000
    lab:
      service: {model: gpt-5-mini, quota: "{rpm * 5000 + 50000}", heldElsewhere: 50000, budget: 2000, spent: "{20 * used}"}
      deployments: [{name: Deployment1, tpm: "{rpm * 1000}"}]
      clients: [{name: App1, callsPerMinute: "{rpm * times}", calls: "{5 * rpm * times}", promptTokens: 80, outputTokens: 20, maxTokens: 30}]

  - id: burst
    name: The requests arrive in bursts
    about: rate-limit
    facts: [rpm-short-window, burst-under-limit, error-429-requests]
    tell: The message names the request limit, but the requests in each minute are below the RPM. They must be arriving together.
    mendedBy: [pace, backoff]
    vary: {rpm: {from: 60, to: 120, step: 12}, share: [0.5, 0.75], used: {from: 20, to: 95, step: 5}}
    neighbourPeak: 45000
    lab:
      service: {model: gpt-5-mini, quota: "{rpm * 1000 + 50000}", heldElsewhere: 50000, budget: 2000, spent: "{20 * used}"}
      deployments: [{name: Deployment1, tpm: "{rpm * 1000}"}]
      clients: [{name: App1, traffic: burst, burstCalls: "{rpm * share}", calls: "{5 * rpm * share}", promptTokens: 300, outputTokens: 80, maxTokens: 100}]

  - id: concurrency
    name: Too many requests are in progress at once
    about: rate-limit
    facts: [concurrency-300, concurrency-arithmetic, unknown-concurrency]
    tell: The headers show room for both tokens and requests, and each reply takes so long that hundreds are in progress together.
    mendedBy: [limit-workers, backoff]
    vary: {rate: {from: 380, to: 420, step: 10}, prompt: {from: 50, to: 150, step: 10}, used: {from: 20, to: 95, step: 5}}
    neighbourPeak: 45000
    lab:
      service: {model: grok-4, quota: 450000, heldElsewhere: 50000, outputSpeed: 10, budget: 2000, spent: "{20 * used}"}
      deployments: [{name: Deployment1, tpm: 400000}]
      clients: [{name: App1, callsPerMinute: "{rate}", calls: "{5 * rate}", promptTokens: "{prompt}", outputTokens: 520, maxTokens: 600}]

  - id: capacity
    name: Azure's shared capacity is busy
    about: rate-limit
    facts: [429-system-capacity, error-429-capacity, retry-with-backoff]
    tell: The message speaks of high demand, and not of your limits, which have room.
    mendedBy: [backoff, pace]
    vary: {rate: {from: 10, to: 20, step: 2}, at: {from: 40, to: 160, step: 20}, used: {from: 20, to: 95, step: 5}}
    neighbourPeak: 45000
    lab:
      service: {model: gpt-5.1, quota: 400000, heldElsewhere: 50000, budget: 2000, spent: "{20 * used}"}
      deployments: [{name: Deployment1, tpm: 150000, shortagePercent: 100, incidentAt: "{at}", incidentSeconds: 45}]
      clients: [{name: App1, callsPerMinute: "{rate}", calls: "{5 * rate}", promptTokens: 1500, outputTokens: 250, maxTokens: 300}]

  - id: lowered
    name: Azure has lowered the limit for a while
    about: rate-limit
    facts: [429-temporary-adjustment, header-limit-tokens]
    tell: The token limit in the headers is below the TPM that the Quota page shows for Deployment1.
    mendedBy: [backoff, pace]
    vary: {rate: {from: 20, to: 30, step: 2}, cut: [45, 50], at: {from: 60, to: 120, step: 20}, used: {from: 20, to: 95, step: 5}}
    neighbourPeak: 45000
    lab:
      service: {model: gpt-5.1, quota: "{rate * 3000 + 50000}", heldElsewhere: 50000, budget: 2000, spent: "{20 * used}"}
      deployments: [{name: Deployment1, tpm: "{rate * 3000}", reductionPercent: "{cut}", incidentAt: "{at}", incidentSeconds: 60}]
      clients: [{name: App1, callsPerMinute: "{rate}", calls: "{5 * rate}", promptTokens: 1700, outputTokens: 250, maxTokens: 300}]

  - id: timeout
    name: The client stops waiting before the reply is ready
    facts: [timeout-set-explicitly, timeout-reasoning]
    tell: There is no HTTP status at all, and the replies take longer than App1 waits.
    mendedBy: [raise-timeout]
    vary: {thinks: {from: 45, to: 80, step: 5}, waits: [20, 30], rate: [4, 6, 8], used: {from: 20, to: 95, step: 5}}
    neighbourPeak: 45000
    lab:
      service: {model: gpt-5.1, quota: 400000, heldElsewhere: 50000, reasoningSeconds: "{thinks}", budget: 2000, spent: "{20 * used}"}
      deployments: [{name: Deployment1, tpm: 150000}]
      clients: [{name: App1, callsPerMinute: "{rate}", calls: "{5 * rate}", promptTokens: 2000, outputTokens: 800, maxTokens: 1200, timeout: "{waits}"}]

  - id: sign-in
    name: The app's key is not accepted
    facts: [429-is-throttling, error-401]
    tell: The status is 401, and not 429. No request reaches the rate limits, so no tokens are processed.
    mendedBy: [update-key]
    vary: {rate: {from: 20, to: 40, step: 2}, used: {from: 20, to: 95, step: 5}}
    oldKey: Access denied due to invalid subscription key or wrong API endpoint.
    neighbourPeak: 45000
    lab:
      service: {model: gpt-5.1, quota: 200000, heldElsewhere: 50000, budget: 2000, spent: "{20 * used}"}
      deployments: [{name: Deployment1, tpm: 150000}]
      clients: [{name: App1, callsPerMinute: "{rate}", calls: "{5 * rate}", promptTokens: 1500, outputTokens: 250, maxTokens: 300}]

  - id: quota
    name: The pool has too little quota left to assign
    about: quota
    facts: [quota-is-allocation, error-insufficient-quota, rebalance-first]
    tell: The error comes from creating a deployment, with the code InsufficientQuota. The traffic itself is answered.
    mendedBy: [rebalance]
    vary: {held: {from: 200000, to: 300000, step: 20000}, asks: {from: 80000, to: 140000, step: 10000}, left: [0, 10000, 30000], used: {from: 20, to: 95, step: 5}}
    deploying: "{asks}"
    neighbourPeak: 20000
    lab:
      service: {model: gpt-5.1, quota: "{60000 + held + left}", heldElsewhere: "{held}", budget: 2000, spent: "{20 * used}"}
      deployments: [{name: Deployment1, tpm: 60000}]
      clients: [{name: App1, callsPerMinute: 24, calls: 120, promptTokens: 1700, outputTokens: 250, maxTokens: 300}]

  - id: cost
    name: Nothing is throttled, but the bill is over the budget
    about: cost
    facts: [cost-is-spend, budget-alerts-only]
    tell: Every request is answered, and the limits have room. Only the bill is wrong, and a budget stops nothing.
    mendedBy: [shorten-prompts]
    vary: {rate: {from: 10, to: 20, step: 2}, prompt: {from: 12000, to: 16000, step: 1000}, used: {from: 120, to: 180, step: 10}}
    neighbourPeak: 45000
    lab:
      service: {model: gpt-5.1, quota: 700000, heldElsewhere: 50000, budget: 2000, spent: "{20 * used}"}
      deployments: [{name: Deployment1, tpm: 600000}]
      clients: [{name: App1, callsPerMinute: "{rate}", calls: "{5 * rate}", promptTokens: "{prompt}", outputTokens: 100, maxTokens: 150}]

  - id: gateway-limit
    name: A gateway limits this caller's tokens a minute
    about: rate-limit
    facts: [apim-token-limit, gateway-project-limits]
    tell: The 429 has none of the deployment's own headers, and the tokens processed level off far below its TPM.
    mendedBy: [raise-gateway-limits]
    vary: {rate: {from: 20, to: 30, step: 2}, cap: [15000, 20000], used: {from: 20, to: 95, step: 5}}
    neighbourPeak: 45000
    lab:
      service: {model: gpt-5.1, quota: 400000, heldElsewhere: 50000, gateway: in-turn, budget: 2000, spent: "{20 * used}"}
      deployments: [{name: Deployment1, tpm: 150000}]
      clients: [{name: App1, callsPerMinute: "{rate}", calls: "{5 * rate}", promptTokens: 2000, outputTokens: 250, maxTokens: 300, callerTpm: "{cap}"}]

  - id: gateway-quota
    name: This caller has used a gateway's token quota
    facts: [apim-token-limit, error-403-gateway-quota]
    tell: The status is 403, and not 429. All was well until one moment, and nothing has been answered since.
    mendedBy: [raise-gateway-limits]
    vary: {rate: {from: 20, to: 30, step: 2}, lasts: [1.5, 2], used: {from: 20, to: 95, step: 5}}
    neighbourPeak: 45000
    lab:
      service: {model: gpt-5.1, quota: 400000, heldElsewhere: 50000, gateway: in-turn, budget: 2000, spent: "{20 * used}"}
      deployments: [{name: Deployment1, tpm: 150000}]
      clients: [{name: App1, callsPerMinute: "{rate}", calls: "{5 * rate}", promptTokens: 2000, outputTokens: 250, maxTokens: 300, tokenQuota: "{2250 * rate * lasts}"}]

  - id: claude-output
    name: The replies have filled Claude's own limit on output
    about: rate-limit
    facts: [claude-three-meters, claude-max-tokens-not-counted]
    tell: The model is Claude, the message names output, and the headers show room for both input and requests.
    mendedBy: [assign-more]
    vary: {rate: {from: 6, to: 8, step: 1}, reply: {from: 1200, to: 1500, step: 100}, used: {from: 20, to: 95, step: 5}}
    neighbourPeak: 9000
    lab:
      service: {model: claude-sonnet-4-6, quota: 80000, heldElsewhere: 10000, budget: 2000, spent: "{20 * used}"}
      deployments: [{name: Deployment1, tpm: 20000}]
      clients: [{name: App1, callsPerMinute: "{rate}", calls: "{5 * rate}", promptTokens: 400, outputTokens: "{reply}", maxTokens: 2000}]
