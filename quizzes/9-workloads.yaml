format: 2
topic: workloads
title: Agents, gateways and Claude
questions:
  - id: ingestion-beside-live-questions
    kind: single
    level: deeper
    about: rate-limit
    scenario: >-
      An overnight job and App1 share Deployment1, an embedding deployment with 200,000 TPM. The job sends as fast as it
      can. App1 needs 12,000 tokens per minute for live questions, and receives HTTP 429. Deployment2, of the same
      model, is idle and has 1,000 TPM. Their pool is fully assigned. You need to protect App1.
    ask: What should you do?
    rehearsal: {}
    options:
      - {text: "Move 19,000 TPM to Deployment2, and send App1 there", right: true, idea: quota,
         run: {Deployment1: {tpm: 181000}, Deployment2: {tpm: 20000}, App1: {deployment: Deployment2}},
         reason: "App1 then has a rate limit that the job cannot use. The job only takes a little longer."}
      - {text: "Give App1 its own API key for Deployment1", idea: rate-limit,
         misconception: each-caller-has-a-limit, run: {},
         reason: "All the keys of a deployment share one rate limit, and the job still fills it."}
      - {text: "Set max_tokens to 100 in each request of the job", idea: rate-limit,
         misconception: one-name-for-the-output-limit, run: {},
         reason: "An embedding model writes no reply, so there is no output limit to lower. Only the input is counted."}
      - {text: "Send App1 to Deployment2, and leave the TPM as it is now", idea: rate-limit,
         misconception: pool-is-the-rate-limit, run: {App1: {deployment: Deployment2}},
         reason: "A deployment cannot borrow from its pool. Deployment2 allows 1,000 of the 12,000 tokens."}
    takeaway: Give live requests their own deployment, so that a bulk job cannot use up their rate limit.
    facts: [limit-is-per-deployment, embedding-has-no-reply, no-runtime-borrowing, rebalance-first]
    show:
      notice: The job keeps the bucket of Deployment1 full. Give App1 a deployment with enough TPM of its own.
      lab:
        service: {model: text-embedding-3-small, quota: 201000, seconds: 240}
        deployments: [{name: Deployment1, tpm: 200000}, {name: Deployment2, tpm: 1000}]
        clients:
          - {name: Job1, deployment: Deployment1, traffic: burst, burstCalls: 200, calls: 200, workers: 8,
             promptTokens: 2500, retry: obey, attempts: 100}
          - {name: App1, deployment: Deployment1, traffic: steady, callsPerMinute: 24, calls: 72, promptTokens: 500}
        goal:
          text: Get all 72 requests from App1 answered, and finish the job.
          atLeast: {App1.succeeded: 72, Job1.succeeded: 200}
          mayChange: [App1.deployment, Deployment1.tpm, Deployment2.tpm]
          fix: {Deployment1: {tpm: 181000}, Deployment2: {tpm: 20000}, App1: {deployment: Deployment2}}
          trap: {App1: {deployment: Deployment2}}

  - id: embedding-requests-each-minute
    kind: number
    level: deeper
    about: rate-limit
    scenario: >-
      Deployment1 is an embedding deployment with 120,000 TPM and 720 RPM. App1 sends requests at a steady rate. Each
      request contains 4 passages of 500 tokens, and returns 4 vectors of 1,500 numbers. You need to index the passages
      as fast as possible without throttling.
    ask: What is the maximum number of requests that App1 can send each minute?
    unit: requests
    rehearsal: {figure: App1.callsPerMinute, atMost: {throttled: 0}}
    options:
      - {text: "15", idea: rate-limit, misconception: same-limits-for-all-models,
         reason: "This counts the 6,000 returned numbers like a chat reply. Vectors are not output tokens."}
      - {text: "60", right: true, idea: rate-limit,
         reason: "A request is counted as its 2,000 input tokens, and 120,000 divided by 2,000 is 60."}
      - {text: "240", idea: rate-limit, misconception: part-of-the-call-counts,
         reason: "This counts one passage for each request. All 4 passages are input."}
      - {text: "720", idea: rate-limit, misconception: same-limits-for-all-models,
         reason: "This is the RPM. Unlike an image model, an embedding model also has TPM, which is reached first."}
    takeaway: An embedding request is counted as all of its input. It has no reply and no output limit.
    facts: [embedding-has-no-reply, three-limit-dimensions]
    show:
      notice: Each request adds only its input to the bucket. Lower the rate until it fits.
      lab:
        service: {model: text-embedding-3-small, quota: 120000, seconds: 150}
        deployments: [{name: Deployment1, tpm: 120000, rpm: 720}]
        clients: [{name: App1, traffic: steady, callsPerMinute: 240, promptTokens: 2000}]

  - id: agent-task-tokens
    kind: number
    level: deeper
    about: rate-limit
    scenario: >-
      Agent1 completes a task in 4 steps, all within one minute. The first prompt has 3,000 tokens, and each later
      prompt is 2,000 tokens longer than the one before. Each request sets max_tokens to 500. You need to size the
      gpt-4.1 deployment that Agent1 uses.
    ask: How many tokens does the rate limit count for one task?
    unit: tokens
    rehearsal: {figure: Deployment1.tpm, atLeast: {tasksFinished: 1}}
    options:
      - {text: "9,500", idea: rate-limit, misconception: agent-task-is-one-request,
         reason: "This is only the last step. Each of the earlier steps was also a request."}
      - {text: "14,000", idea: rate-limit, misconception: part-of-the-call-counts,
         reason: "This counts the first prompt four times. Each later prompt also carries the history."}
      - {text: "24,000", idea: rate-limit, misconception: part-of-the-call-counts,
         reason: "This is the sum of the prompts. The output limit of 500 is also counted at each step."}
      - {text: "26,000", right: true, idea: rate-limit,
         reason: "The prompts have 3,000, 5,000, 7,000 and 9,000 tokens, and each of the 4 steps adds 500."}
    takeaway: Each step sends the history again, so a task is counted as the sum of all its steps.
    facts: [agent-prompt-grows, agent-limited-at-deployment, max-tokens-counts-in-full]
    proof:
      chart:
        unit: tokens
        bars:
          - {label: Step 1, value: 3500}
          - {label: Step 2, value: 5500}
          - {label: Step 3, value: 7500}
          - {label: Step 4, value: 9500}
    show:
      notice: Each step is larger than the one before. Raise the TPM until the fourth step fits.
      lab:
        service: {model: gpt-4.1, quota: 50000, seconds: 40}
        deployments: [{name: Deployment1, tpm: 14000, rpm: 600}]
        clients:
          - {name: Agent1, traffic: steady, callsPerMinute: 1, calls: 1, steps: 4, promptGrowth: 2000,
             promptTokens: 3000, outputTokens: 40, maxTokens: 500}

  - id: agent-file-rejected
    kind: single
    level: deeper
    scenario: >-
      Agent1 runs in Foundry Agent Service and uses Deployment1, which has 100,000 TPM and is idle. You add one very
      large manual to the vector store of Agent1. The operation fails with HTTP 400 and token_limit_exceeded. You need
      to make the whole manual searchable.
    ask: What should you do?
    options:
      - {text: Split the manual into several smaller files, right: true,
         reason: "The file exceeds a fixed limit on the tokens in one file. Smaller files each stay within it."}
      - {text: Assign more TPM to Deployment1, idea: quota, misconception: token-limit-means-tpm,
         reason: "The limit applies to the size of one file. It does not depend on TPM."}
      - {text: Add the manual again with exponential backoff, idea: rate-limit, misconception: waiting-always-works,
         reason: "HTTP 400 is not throttling. The same file is too large at every attempt."}
      - {text: Request a higher file limit on the quota form, idea: quota, misconception: ceilings-are-quota,
         reason: "The limits on files, messages and tools are fixed. They are not quota that you can increase."}
    takeaway: Agent Service has fixed limits that return HTTP 400. Change what you send, because TPM has no effect.
    facts: [agent-service-limits]

  - id: agent-four-failures
    kind: match
    level: deeper
    scenario: >-
      Sub1 runs 12 hosted agents in one region of Foundry Agent Service. They all use Deployment1, which has 150,000
      TPM. You need to find the cause of four failures.
    ask: Which limit causes each failure?
    targets: [Deployment rate limit, Fixed service limit, Regional session quota]
    options:
      - {text: Model requests from every agent receive HTTP 429 while one agent runs long tasks,
         answer: Deployment rate limit, misconception: each-caller-has-a-limit,
         reason: "An agent has no model rate limit of its own. All 12 share the 150,000 TPM."}
      - {text: Adding one more tool to an agent fails with HTTP 400, answer: Fixed service limit,
         misconception: ceilings-are-quota,
         reason: "The number of tools has a fixed maximum, which more quota does not raise."}
      - {text: "No agent can start for a new user while many users are connected, although Deployment1 is almost idle",
         answer: Regional session quota, misconception: only-tpm-matters,
         reason: "Concurrent sessions have a quota for each subscription and region. You can request an increase."}
      - {text: "A late step of a task is throttled, and succeeds a minute later", answer: Deployment rate limit,
         misconception: agent-task-is-one-request,
         reason: "Each step is a request to Deployment1, and the late steps have the longest prompts."}
    takeaway: An agent can reach the rate limit of its deployment, a fixed service limit or the session quota.
    facts: [agent-limited-at-deployment, agent-service-limits, agent-session-quota, agent-prompt-grows]

  - id: agent-fewer-tokens-per-task
    kind: multiple
    level: deeper
    about: rate-limit
    scenario: >-
      Agent1 takes 10 steps for each task. At each step, a tool adds a 4,000-token result to the history. The last steps
      often receive HTTP 429 from Deployment1. You need to reduce the tokens that are counted for each task.
    ask: Which two changes each meet the goal?
    options:
      - {text: Make the tool return shorter results, right: true, idea: rate-limit,
         reason: "A result is sent again in every later prompt, so each token that you remove is saved several times."}
      - {text: Complete each task in fewer steps, right: true, idea: rate-limit,
         reason: "There are fewer requests, and the longest prompts are never sent."}
      - {text: Pass the same history between two agents, idea: rate-limit, misconception: agent-task-is-one-request,
         reason: "The same prompts are still sent to Deployment1. An agent has no limit of its own."}
      - {text: Move Agent1 to its own project, idea: quota, misconception: resource-or-project-adds-room,
         reason: "The project does not change the prompts, or the deployment that counts them."}
      - {text: Send each step through a gateway, idea: rate-limit, misconception: gateway-adds-throughput,
         reason: "A gateway routes the same requests, and each whole prompt is still counted."}
    takeaway: To make a task smaller, shorten the history or use fewer steps.
    facts: [agent-prompt-grows, agent-limited-at-deployment]

  - id: gateway-weights-three-to-one
    kind: number
    level: deeper
    about: quota
    scenario: >-
      App1 sends a steady 120,000 tokens per minute through a gateway, in requests of equal size. The gateway routes by
      weight. Deployment1 has a weight of 3, and Deployment2 has a weight of 1. You need to ensure that Deployment1 can
      serve its whole share.
    ask: What is the minimum TPM that you should assign to Deployment1?
    unit: TPM
    rehearsal: {figure: Deployment1.tpm, atMost: {failed: 0}}
    options:
      - {text: "40,000", idea: quota, misconception: gateway-adds-throughput,
         reason: "This divides the traffic by 3. A weight does not multiply the TPM of a deployment."}
      - {text: "60,000", idea: quota, misconception: pool-is-the-rate-limit,
         reason: "This is half, which suits routing in turn. With these weights, Deployment1 receives more than half."}
      - {text: "90,000", right: true, idea: quota,
         reason: "The weights total 4, so Deployment1 receives three quarters of the 120,000 tokens."}
      - {text: "120,000", idea: quota, misconception: gateway-is-the-deployment,
         reason: "This is all that the gateway receives. It sends one quarter to Deployment2."}
    takeaway: The share of a back end is its weight divided by the total of the weights. Assign TPM in the same ratio.
    facts: [gateway-routing, limit-is-per-deployment]
    show:
      notice: Three of every four requests go to Deployment1. Raise its TPM until it can serve them.
      lab:
        service: {model: gpt-5.1, quota: 200000, gateway: weight, seconds: 150}
        deployments: [{name: Deployment1, tpm: 60000, weight: 3}, {name: Deployment2, tpm: 30000, weight: 1}]
        clients:
          - {name: App1, traffic: steady, callsPerMinute: 40, calls: 92, promptTokens: 2700, outputTokens: 200,
             maxTokens: 300}

  - id: gateway-priority-and-breaker
    kind: yes-no
    level: deeper
    scenario: >-
      A gateway routes by priority: Deployment1 first, and then Deployment2. Each has 50,000 TPM. The circuit breaker
      trips on one HTTP 429 and honors Retry-After. Both deployments are healthy until 10:00:00, when Deployment1
      returns HTTP 429 with a Retry-After of 20 seconds.
    ask: Is each statement true?
    options:
      - {text: "Before 10:00:00, Deployment2 receives half of the requests", answer: "no",
         misconception: pool-is-the-rate-limit,
         reason: "A back end of lower priority receives nothing while the first is available."}
      - {text: "At 10:00:10, new requests go to Deployment2", answer: "yes", misconception: retry-at-once,
         reason: "The breaker skips Deployment1 for the 20 seconds that Retry-After states."}
      - {text: "At 10:00:10, Deployment2 can also use the TPM of Deployment1", answer: "no",
         misconception: gateway-adds-throughput,
         reason: "The gateway moves requests, but not TPM. Deployment2 still has 50,000."}
      - {text: "After the 20 seconds, the gateway tries Deployment1 first again", answer: "yes",
         misconception: 429-is-final,
         reason: "The breaker stops skipping Deployment1, which still has the higher priority."}
    takeaway: With priority routing, the second back end is used only while the breaker skips the first.
    facts: [gateway-breaker, gateway-routing, failover-adds-no-quota]

  - id: gateway-answers-503
    kind: single
    level: deeper
    about: rate-limit
    scenario: >-
      A gateway routes in turn to two deployments with 40,000 TPM each. Its circuit breaker trips on HTTP 429. App1
      sends 120,000 tokens per minute and often receives HTTP 503, but the deployments return only HTTP 200 and 429.
      Their pool has 100,000 TPM unassigned. You need every request to be answered.
    ask: What should you do?
    rehearsal: {}
    options:
      - {text: "Raise each deployment to 70,000 TPM", right: true, idea: quota,
         run: {Deployment1: {tpm: 70000}, Deployment2: {tpm: 70000}},
         reason: "The gateway returns HTTP 503 while it skips both throttled deployments. 140,000 TPM covers the load."}
      - {text: Turn off the circuit breaker, idea: rate-limit, misconception: gateway-adds-throughput,
         run: {service: {breaker: false}},
         reason: "App1 then receives HTTP 429 in place of 503. The deployments still serve 80,000 tokens per minute."}
      - {text: Route by priority instead of in turn, idea: rate-limit, misconception: gateway-adds-throughput,
         run: {service: {gateway: priority}, Deployment2: {priority: 2}},
         reason: "One deployment fills first, and then the other. Together they still have 80,000 TPM."}
      - {text: "Request 60,000 TPM more quota for the pool", idea: quota, misconception: ask-before-using,
         run: {service: {quota: 240000}},
         reason: "The pool already has enough unassigned TPM. It serves no requests until you assign it."}
    takeaway: HTTP 503 from a gateway can mean that all its back ends are throttled, although none is broken.
    facts: [gateway-503, gateway-breaker, failover-adds-no-quota]
    show:
      notice: When both buckets are full, the gateway skips both deployments and returns HTTP 503 itself.
      lab:
        service: {model: gpt-5.1, quota: 180000, gateway: in-turn, seconds: 150}
        deployments: [{name: Deployment1, tpm: 40000}, {name: Deployment2, tpm: 40000}]
        clients:
          - {name: App1, traffic: steady, callsPerMinute: 30, calls: 70, promptTokens: 3700, outputTokens: 200,
             maxTokens: 300}
        goal:
          text: Get all 70 requests answered.
          atLeast: {succeeded: 70}
          mayChange: [Deployment1.tpm, Deployment2.tpm, gateway, breaker, quota, priority]
          fix: {Deployment1: {tpm: 70000}, Deployment2: {tpm: 70000}}
          trap: {service: {breaker: false}}

  - id: second-region-in-a-full-pool
    kind: single
    level: deeper
    about: quota
    scenario: >-
      Sub1 has a pool of 200,000 TPM with Scope Global. Deployment1, in eastus2, holds all of it. You plan to add
      Deployment2 in swedencentral, with the same model, version and type. A gateway will fail over between them. You
      need to estimate the throughput.
    ask: How many tokens per minute can the two deployments serve together?
    options:
      - {text: "200,000, divided between the regions", right: true, idea: quota,
         reason: "Both regions use one pool, so you must take the TPM for Deployment2 from Deployment1."}
      - {text: "400,000, with a pool in each region", idea: quota, misconception: every-region-adds-quota,
         reason: "A region has its own pool only when the Scope names that region. This Scope is Global."}
      - {text: "400,000 during a failover", idea: rate-limit, misconception: gateway-adds-throughput,
         reason: "A failover sends requests to TPM that is already assigned. It creates no more."}
      - {text: "200,000 for each app that uses the gateway", idea: rate-limit, misconception: each-caller-has-a-limit,
         reason: "All the apps share the rate limits of the two deployments."}
    takeaway: In a fully assigned Global pool, a second region helps in an outage but adds no throughput.
    facts: [failover-adds-no-quota, global-pool, scope-column]
    show:
      notice: Deployment1 holds the whole Global pool, so nothing is left for a deployment in Resource2.
      select: Resource1/Deployment1
      expect: {limit: 200000, unassigned: 0}
      estate:
        subscriptions:
          - name: Sub1
            quota: [{model: gpt-5.1, type: GlobalStandard, scope: Global, tpm: 200000}]
            resources:
              - name: Resource1
                region: eastus2
                deployments: [{name: Deployment1, model: gpt-5.1, type: GlobalStandard, tpm: 200000, usedTpm: 200000}]
              - {name: Resource2, region: swedencentral}

  - id: gateway-cap-the-busy-app
    kind: single
    level: deeper
    about: rate-limit
    scenario: >-
      App1 and App2 reach Deployment1, which has 100,000 TPM, through API Management. App1 needs 30,000 tokens per
      minute. App2 sometimes sends 200,000, and then both apps receive HTTP 429. You need an llm-token-limit policy that
      protects App1 and lets App2 continue at a lower rate.
    ask: Which setting should the gateway apply to each app?
    rehearsal: {}
    options:
      - {text: "tokens-per-minute of 50,000", right: true, idea: rate-limit,
         run: {App1: {callerTpm: 50000}, App2: {callerTpm: 50000}},
         reason: "The gateway throttles App2 at half of the TPM, which leaves more than App1 needs."}
      - {text: "tokens-per-minute of 100,000", idea: rate-limit, misconception: each-caller-has-a-limit,
         run: {App1: {callerTpm: 100000}, App2: {callerTpm: 100000}},
         reason: "App2 can still use the whole rate limit of Deployment1, which both apps share."}
      - {text: "token-quota of 50,000 per hour", idea: quota, misconception: token-limit-means-tpm,
         run: {App1: {tokenQuota: 50000}, App2: {tokenQuota: 50000}},
         reason: "App1 uses that within two minutes, and then receives HTTP 403 until the hour ends."}
      - {text: "token-quota of 3,000,000 per hour", idea: quota, misconception: token-limit-means-tpm,
         run: {App1: {tokenQuota: 3000000}, App2: {tokenQuota: 3000000}},
         reason: "This averages 50,000 per minute, but it limits only the total. App2 can still fill any one minute."}
    takeaway: Use tokens-per-minute to share a rate limit between apps. A token-quota limits the total for a period.
    facts: [apim-token-limit, error-403-gateway-quota, limit-is-per-deployment]
    show:
      notice: App2 fills the bucket that both apps share. Limit its tokens per minute at the gateway.
      lab:
        service: {model: gpt-5.1, quota: 100000, gateway: in-turn, seconds: 190}
        deployments: [{name: Deployment1, tpm: 100000}]
        clients:
          - {name: App1, traffic: steady, callsPerMinute: 10, calls: 30, promptTokens: 2800, outputTokens: 200,
             maxTokens: 200}
          - {name: App2, traffic: random, callsPerMinute: 100, promptTokens: 1800, outputTokens: 200, maxTokens: 200}
        goal:
          text: Get all 30 requests from App1 answered, and at least 50 from App2.
          atLeast: {App1.succeeded: 30, App2.succeeded: 50}
          mayChange: [callerTpm, tokenQuota]
          fix: {App1: {callerTpm: 50000}, App2: {callerTpm: 50000}}
          trap: {App1: {callerTpm: 100000}, App2: {callerTpm: 100000}}

  - id: claude-which-limit-first
    kind: number
    level: deeper
    about: rate-limit
    scenario: >-
      A Claude deployment allows 80 requests, 80,000 input tokens and 16,000 output tokens per minute. Each request from
      App1 has an uncached prompt of 2,000 tokens, max_tokens of 2,000 and a reply of 500 tokens. You need to find the
      limit that App1 reaches first.
    ask: How many requests per minute can the deployment serve over a long period?
    unit: requests
    options:
      - {text: "8", idea: rate-limit, misconception: claude-counts-like-openai,
         reason: "This counts max_tokens as output. Claude counts only the 500 tokens that it generates."}
      - {text: "20", idea: rate-limit, misconception: claude-counts-like-openai,
         reason: "This counts the prompt and max_tokens against one limit, as Azure OpenAI does."}
      - {text: "32", right: true, idea: rate-limit,
         reason: "The output limit allows 32 replies of 500 tokens. The other two limits allow 40 and 80 requests."}
      - {text: "40", idea: rate-limit, misconception: only-tpm-matters,
         reason: "This fits the input limit, but 40 replies need 20,000 output tokens."}
    takeaway: Calculate the requests that each of Claude's three limits allows. The smallest result applies.
    facts: [claude-three-meters, claude-max-tokens-not-counted]
    proof:
      chart:
        unit: requests per minute
        bars:
          - {label: Request limit, value: 80}
          - {label: Input token limit, value: 40}
          - {label: Output token limit, value: 32}

  - id: claude-lower-max-tokens
    kind: single
    level: deeper
    about: rate-limit
    scenario: >-
      App1 sends 20 requests per minute to a Claude deployment that allows 40,000 input tokens and 8,000 output tokens
      per minute. Prompts have 1,000 tokens, replies have 600, and max_tokens is 4,000. App1 receives HTTP 429. You need
      to stop the throttling.
    ask: What should you do?
    rehearsal: {}
    options:
      - {text: Ask for replies of about 300 tokens, right: true, idea: rate-limit, run: {App1: {outputTokens: 300}},
         reason: "The replies need 12,000 output tokens per minute. At 300 tokens each, they need 6,000."}
      - {text: Lower max_tokens to 800, idea: rate-limit, misconception: claude-counts-like-openai,
         run: {App1: {maxTokens: 800}},
         reason: "Claude does not count max_tokens. The replies still have 600 tokens each, so nothing changes."}
      - {text: Shorten the prompts to about 500 tokens, idea: rate-limit, misconception: claude-counts-like-openai,
         run: {App1: {promptTokens: 500}},
         reason: "The prompts use only half of the input limit. Unused input does not add to the output limit."}
      - {text: Read the instructions from the prompt cache, idea: rate-limit, misconception: only-tpm-matters,
         run: {App1: {cachedPercent: 80}},
         reason: "The cache reduces the input that is counted, but App1 has reached the output limit."}
    takeaway: Claude counts the output that it really generates, so max_tokens matters only if it shortens the reply.
    facts: [claude-max-tokens-not-counted, claude-three-meters, claude-cache-reads-free]
    show:
      notice: The output limit fills while the input limit has room. Lower max_tokens to 800, and nothing changes.
      lab:
        service: {model: claude-sonnet-4-6, quota: 40000, seconds: 150}
        deployments: [{name: Deployment1, tpm: 40000}]
        clients:
          - {name: App1, traffic: steady, callsPerMinute: 20, calls: 45, promptTokens: 1000, outputTokens: 600,
             maxTokens: 4000}
        goal:
          text: Get all 45 requests answered, with none throttled.
          atMost: {throttled: 0}
          atLeast: {succeeded: 45}
          mayChange: [outputTokens, maxTokens, promptTokens, cachedPercent]
          fix: {App1: {outputTokens: 300}}
          trap: {App1: {maxTokens: 800}}

  - id: claude-cached-prefix
    kind: number
    level: deeper
    about: rate-limit
    scenario: >-
      App1 sends 15 requests per minute to a Claude model that has the usual rule for cached input. Each prompt has
      8,000 tokens of instructions, which are read from the prompt cache, and 2,000 new tokens. Each reply has 200
      tokens, and max_tokens is 1,000. You need to size the deployment.
    ask: How many tokens per minute count towards the input token limit?
    unit: tokens
    options:
      - {text: "30,000", right: true, idea: rate-limit,
         reason: "Cache reads are left out, so each of the 15 requests counts as 2,000 input tokens."}
      - {text: "33,000", idea: rate-limit, misconception: claude-counts-like-openai,
         reason: "This adds the replies. They count towards the separate output limit."}
      - {text: "45,000", idea: rate-limit, misconception: claude-counts-like-openai,
         reason: "This adds max_tokens, which Claude does not count towards any limit."}
      - {text: "150,000", idea: rate-limit, misconception: claude-counts-like-openai,
         reason: "This counts each whole prompt. The 8,000 tokens that are read from the cache are left out."}
    takeaway: On most Claude models, input that is read from the cache does not count towards the input limit.
    facts: [claude-cache-reads-free, claude-three-meters, claude-max-tokens-not-counted]
    show:
      notice: Each prompt has 10,000 tokens, but only 2,000 are counted. Turn the cached share down to compare.
      expect: {throttled: 0}
      lab:
        service: {model: claude-sonnet-4-6, quota: 160000, seconds: 120}
        deployments: [{name: Deployment1, tpm: 40000}]
        clients:
          - {name: App1, traffic: steady, callsPerMinute: 15, promptTokens: 10000, cachedPercent: 80,
             outputTokens: 200, maxTokens: 1000}

  - id: claude-what-counts-as-input
    kind: multiple
    level: deeper
    about: rate-limit
    scenario: >-
      App1 sends one request to a Claude model that has the usual rule for cached input. The request reads its
      instructions from the prompt cache, and writes a contract to the cache. Its 300-token question is not cached. You
      need to calculate how much of the input token limit it uses.
    ask: Which two amounts should you add?
    options:
      - {text: The tokens of the contract, right: true, idea: rate-limit,
         reason: "Input that is written to the cache is counted. Only later reads of it are left out."}
      - {text: The tokens of the question, right: true, idea: rate-limit,
         reason: "Input that is not cached is counted in full."}
      - {text: The tokens of the instructions, idea: rate-limit, misconception: claude-counts-like-openai,
         reason: "They are read from the cache, so the input limit leaves them out."}
      - {text: The tokens of the reply, idea: rate-limit, misconception: claude-counts-like-openai,
         reason: "The reply counts towards the output limit, which is separate."}
      - {text: The value of max_tokens, idea: rate-limit, misconception: claude-counts-like-openai,
         reason: "Azure OpenAI counts this value when a request arrives, but Claude does not count it."}
    takeaway: Claude's input limit counts cache writes and uncached input. On most models, it leaves out cache reads.
    facts: [claude-cache-reads-free, claude-max-tokens-not-counted]

  - id: cache-misses-after-timestamp
    kind: single
    level: deeper
    about: cost
    scenario: >-
      App1 sends requests to a standard Azure OpenAI deployment. Each prompt contains the current time, then 3,000
      tokens of fixed instructions, and then the user's question. The responses show no cached tokens. You need to
      reduce the cost of the input by using the prompt cache.
    ask: What should you do?
    options:
      - {text: Put the time after the instructions, right: true, idea: cost,
         reason: "A cache hit needs the first 1,024 tokens to be identical. Cached input is then billed at a discount."}
      - {text: Put the question before the instructions, idea: cost, misconception: part-of-the-call-counts,
         reason: "The cache compares the prompt from its first token. The start would still differ in each request."}
      - {text: Use the same max_tokens in each request, idea: rate-limit, misconception: capacity-is-billed,
         reason: "The output limit is not billed, and it does not make the start of the prompts identical."}
      - {text: Assign less TPM to the deployment, idea: quota, misconception: capacity-is-billed,
         reason: "Assigned TPM is not billed, and it does not change what the cache can match."}
    takeaway: Put the fixed text first and the changing text last, so that the cache can match the start of the prompt.
    facts: [cache-threshold, cache-benefit]
