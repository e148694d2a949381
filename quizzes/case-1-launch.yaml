format: 2
case:
  id: larkfield
  title: Larkfield Tickets launches an assistant
  text: |
    Overview
    Larkfield Tickets sells festival tickets. On Friday at 09:00, it will launch a booking assistant named App1.

    Existing environment
    The tenant has two subscriptions, Sub1 and Sub2. Each has 1,000,000 TPM of Global Standard quota for each model, with Scope uksouth. The table lists every deployment. All are Global Standard, in one resource in Sub1 in uksouth. App1 uses Deployment1, and each request is counted as 10,000 tokens.

    Requirements
    App1 must serve 60 requests a minute after the launch. No deployment may have less TPM than its peak. App1 must retry throttled requests, with at most four attempts in total.
  exhibit:
    table:
      columns: [Deployment, Model, Assigned TPM, Peak TPM]
      rows:
        - [Deployment1, gpt-5.1, "300,000", "120,000"]
        - [Deployment2, gpt-5.1, "200,000", "190,000"]
        - [Deployment3, gpt-5.1, "400,000", "40,000"]
        - [Deployment4, gpt-5-mini, "500,000", "50,000"]
questions:
  - id: larkfield-finding-the-tpm
    topic: increases
    kind: multiple
    level: core
    about: quota
    scenario: It is Thursday evening. You need to ensure that Deployment1 has 700,000 TPM before the launch.
    ask: Which two actions should you perform together?
    options:
      - {text: "Assign it the unassigned gpt-5.1 quota of Sub1", right: true, idea: quota,
         reason: "Sub1 has assigned 900,000 of 1,000,000 TPM. That leaves 100,000 of the 400,000 that you need."}
      - {text: "Move 300,000 TPM to it from Deployment3", right: true, idea: quota,
         reason: "Deployment3 is in the same pool. It keeps 100,000 TPM, which is above its peak of 40,000."}
      - {text: "Move 300,000 TPM to it from Deployment4", idea: quota, misconception: quota-is-interchangeable,
         reason: "That TPM returns to the gpt-5-mini pool, which Deployment1 cannot use."}
      - {text: "Assign it the unassigned gpt-5.1 quota of Sub2", idea: quota, misconception: quota-follows-tenant,
         reason: "Quota stays in its own subscription, even when both subscriptions are in the same tenant."}
      - {text: "Request a quota increase of 300,000 TPM", idea: quota, misconception: ask-before-using,
         reason: "Microsoft must review the request, and may decline it while so much of the pool is idle."}
    takeaway: You can reassign unassigned and idle TPM within a pool yourself, without any approval.
    facts: [rebalance-first, regional-pool-key, no-tenant-quota, increase-priority]
    proof:
      chart:
        unit: TPM
        limit: 1000000
        bars:
          - {label: Deployment1, value: 700000}
          - {label: Deployment2, value: 200000}
          - {label: Deployment3, value: 100000}
          - {label: All three, value: 1000000}
    show:
      notice: Deployment1 stops at 400,000 TPM. Lowering Deployment4 does not help. Lower Deployment3 to 100,000 TPM.
      select: Resource1/Deployment1
      expect: {unassigned: 100000, most: 400000, rivals: [Resource1/Deployment2, Resource1/Deployment3]}
      estate:
        name: Larkfield Tickets
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: uksouth, tpm: 1000000}
              - {model: gpt-5-mini, type: GlobalStandard, scope: uksouth, tpm: 1000000}
            resources:
              - name: Resource1
                region: uksouth
                deployments:
                  - {name: Deployment1, model: gpt-5.1, type: GlobalStandard, tpm: 300000, usedTpm: 120000}
                  - {name: Deployment2, model: gpt-5.1, type: GlobalStandard, tpm: 200000, usedTpm: 190000}
                  - {name: Deployment3, model: gpt-5.1, type: GlobalStandard, tpm: 400000, usedTpm: 40000}
                  - {name: Deployment4, model: gpt-5-mini, type: GlobalStandard, tpm: 500000, usedTpm: 50000}
          - name: Sub2
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: uksouth, tpm: 1000000}
              - {model: gpt-5-mini, type: GlobalStandard, scope: uksouth, tpm: 1000000}

  - id: larkfield-what-the-test-shows
    topic: handling-429
    kind: single
    level: core
    about: rate-limit
    scenario: >-
      Deployment1 now has 700,000 TPM. A load test that rises slowly to 60 requests a minute receives no 429s. At the
      launch, 100 customers will be waiting, and each sends one request when admitted. You need to admit them without
      throttling.
    ask: How should you admit the customers?
    rehearsal: {}
    options:
      - {text: "In two equal groups, 10 seconds apart", idea: rate-limit, misconception: jumps-are-safe,
         run: {App1: {burstCalls: 50, burstEvery: 10}},
         reason: "The test rose slowly. This is still a sudden jump, with 1,000,000 tokens in 10 seconds."}
      - {text: "Gradually, up to the rate that has been tested", right: true, idea: rate-limit, run: {App1: {traffic: ramp}},
         reason: "A load test proves only the traffic pattern that it used, and this repeats that pattern."}
      - {text: "Together, divided between two API keys", idea: rate-limit, misconception: each-caller-has-a-limit,
         run: {},
         reason: "Requests that use either key are counted by the same limit, so the jump is unchanged."}
      - {text: "Together, after a quota increase for Sub1", idea: quota, misconception: ask-before-using,
         run: {service: {quota: 2000000}},
         reason: "A larger pool leaves Deployment1 at 700,000 TPM, and the jump is just as sudden."}
    takeaway: Launch with the traffic pattern that you tested, or test the pattern that you will launch with.
    facts: [ramp-gradually]
    show:
      notice: All 100 customers arrive together, and 30 are throttled. Change the traffic to a ramp.
      lab:
        name: Admitting the customers
        service: {model: gpt-5.1, quota: 1000000, heldElsewhere: 300000, seconds: 180}
        deployments: [{name: Deployment1, tpm: 700000}]
        clients:
          - {name: App1, traffic: burst, burstCalls: 100, calls: 100, baseCallsPerMinute: 12, callsPerMinute: 60,
             riseAt: 0, riseSeconds: 120, promptTokens: 9600, outputTokens: 300, maxTokens: 400, retry: none}
        goal:
          text: Answer all 100 customers without a 429.
          atMost: {throttled: 0}
          atLeast: {succeeded: 100}
          mayChange: [traffic, riseSeconds, quota]
          fix: {App1: {traffic: ramp}}
          trap: {service: {quota: 2000000}}

  - id: larkfield-one-refused-fan
    topic: handling-429
    kind: order
    level: core
    about: rate-limit
    scenario: >-
      The first two attempts of a request from App1 receive HTTP 429 with no Retry-After header. The third attempt
      receives HTTP 429 with "Retry-After: 8", and the fourth succeeds. App1 uses exponential backoff that honors
      Retry-After.
    ask: Which actions does App1 perform after the first 429, and in what order?
    options:
      - {text: "Wait for the initial backoff delay, and then retry", right: true,
         reason: "The first 429 gives no wait, so App1 starts its own exponential backoff."}
      - {text: "Wait twice as long as before, and then retry", right: true,
         reason: "The second 429 also gives no wait, so the delay doubles."}
      - {text: "Wait for the time in the header, and then retry", right: true,
         reason: "The third 429 gives a wait of 8 seconds, and Retry-After replaces the app's own delay."}
      - {text: "Open a new connection, and then retry immediately", misconception: retry-at-once,
         reason: "That wastes one of the four attempts while the limit is still full, and adds to the load."}
      - {text: "Get a new access token, and then retry", misconception: 429-is-billing-or-sign-in,
         reason: "The credentials were accepted. A request with a new token is counted by the same limit."}
    takeaway: Honor Retry-After when it is present, and use exponential backoff when it is missing.
    facts: [retry-with-backoff, header-retry-after, no-immediate-retry]

  - id: larkfield-quota-does-not-run-out
    topic: three-ideas
    kind: single
    level: core
    about: quota
    scenario: >-
      Deployment1 now has 700,000 TPM, and App1 sends a steady 60 requests a minute. In less than two minutes, its
      requests are counted as 1,000,000 tokens in total. A manager notices that this equals the gpt-5.1 quota of Sub1.
      You need to explain the effect.
    ask: What happens to the next requests?
    options:
      - {text: They are answered and billed as before, right: true, idea: quota,
         reason: "Quota limits the TPM that you can assign. Requests do not use it up, and 600,000 tokens a minute fits
           Deployment1."}
      - {text: They receive HTTP 429 until next month, idea: rate-limit, misconception: calls-use-up-quota,
         reason: "Quota is not a monthly allowance of tokens. The rate limit counts each minute, and App1 is below it."}
      - {text: They fail with InsufficientQuota, idea: quota, misconception: calls-use-up-quota,
         reason: "That error occurs when you assign more TPM than the pool has left. Requests assign nothing."}
      - {text: They are answered if the budget can buy more quota, idea: cost, misconception: money-buys-quota,
         reason: "No quota has been used up, and a budget has no effect on quota."}
    takeaway: Quota is the TPM that you can assign to deployments. It is not a supply of tokens that runs out.
    facts: [quota-is-allocation, rate-limit-is-runtime, cost-is-spend]
    show:
      notice: App1 passes 1,000,000 tokens in the second minute, and its requests are still answered.
      expect: {throttled: 0}
      lab:
        name: Past one million tokens
        service: {model: gpt-5.1, quota: 1000000, heldElsewhere: 300000, seconds: 180}
        deployments: [{name: Deployment1, tpm: 700000}]
        clients:
          - {name: App1, traffic: steady, callsPerMinute: 60, promptTokens: 9500, outputTokens: 500, maxTokens: 500}
