format: 2
questions:
  - id: launch-groups-ramp
    topic: handling-429
    kind: series
    series: launch-in-groups
    level: core
    about: rate-limit
    scenario: >-
      During a launch, App1 admits 25 users at once every minute. Each user sends one small request to Deployment1,
      which has 120 RPM. Requests intermittently receive HTTP 429, although each minute's totals fit the limits. App1
      does not retry. You need to answer all 150 users within ten minutes, without more quota.
    proposal: You admit the users one at a time, at a rate that rises from 10 to 25 a minute over two minutes.
    options:
      - text: "Yes"
        right: true
        reason: >-
          The requests no longer arrive together, so they fit the short window in which RPM is checked. All 150 users
          are admitted in about seven minutes.
      - text: "No"
        misconception: every-429-needs-quota
        reason: >-
          The limits are already large enough. The sudden groups caused the throttling, and this solution removes them.
    takeaway: Traffic that rises gradually can fit a rate limit that throttles the same traffic in sudden groups.
    facts: [ramp-gradually]
    show:
      notice: The requests arrive one at a time. All 150 are answered, and none is throttled.
      expect: {succeeded: 150, throttled: 0}
      lab:
        name: Users admitted gradually
        service: {model: gpt-5-mini, quota: 120000, seconds: 480}
        deployments: [{name: Deployment1, tpm: 120000}]
        clients:
          - {name: App1, traffic: ramp, baseCallsPerMinute: 10, callsPerMinute: 25, riseAt: 0, riseSeconds: 120,
             calls: 150, promptTokens: 400, outputTokens: 150, maxTokens: 200, retry: none}

  - id: launch-groups-immediate
    topic: handling-429
    kind: series
    series: launch-in-groups
    level: core
    about: rate-limit
    scenario: >-
      During a launch, App1 admits 25 users at once every minute. Each user sends one small request to Deployment1,
      which has 120 RPM. Requests intermittently receive HTTP 429, although each minute's totals fit the limits. App1
      does not retry. You need to answer all 150 users within ten minutes, without more quota.
    proposal: You configure App1 to retry each throttled request immediately on a new connection, up to five times.
    options:
      - text: "Yes"
        misconception: retry-at-once
        reason: >-
          A new connection reaches the same rate limit. The five retries add load, and are used before Deployment1 has
          room again.
      - text: "No"
        right: true
        reason: >-
          Room comes back only as time passes. The retries arrive while the limit is still full, so requests still fail.
    takeaway: A retry with no pause adds load to a rate limit that is still full.
    facts: [no-immediate-retry, retry-with-backoff]
    show:
      notice: This lab checks RPM over 10 seconds, so 20 requests of each group fit. The other 5 fail on every retry.
      expect: {succeeded: 120, failed: 30}
      lab:
        name: Immediate retries at a launch
        service: {model: gpt-5-mini, quota: 120000, seconds: 480}
        deployments: [{name: Deployment1, tpm: 120000}]
        clients:
          - {name: App1, traffic: burst, burstCalls: 25, burstEvery: 60,
             calls: 150, promptTokens: 400, outputTokens: 150, maxTokens: 200, retry: immediate, attempts: 6}

  - id: launch-groups-backoff
    topic: handling-429
    kind: series
    series: launch-in-groups
    level: core
    about: rate-limit
    scenario: >-
      During a launch, App1 admits 25 users at once every minute. Each user sends one small request to Deployment1,
      which has 120 RPM. Requests intermittently receive HTTP 429, although each minute's totals fit the limits. App1
      does not retry. You need to answer all 150 users within ten minutes, without more quota.
    proposal: You configure App1 to retry each throttled request by using exponential backoff that honors Retry-After.
    options:
      - text: "Yes"
        right: true
        reason: >-
          Each throttled request waits until there is room. Deployment1 has room for it later in the same minute,
          because 25 requests are far below 120 RPM.
      - text: "No"
        misconception: 429-is-final
        reason: >-
          Some requests still receive HTTP 429, but their retries succeed. The goal is to answer every user, and it
          allows time to wait.
    takeaway: >-
      When throttling is brief, exponential backoff that honors Retry-After gets requests answered with the same quota.
    facts: [retry-with-backoff, header-retry-after]
    show:
      notice: Some requests of each group are throttled. They wait and are sent again, and all 150 are answered.
      expect: {succeeded: 150, failed: 0}
      lab:
        name: Backoff at a launch
        service: {model: gpt-5-mini, quota: 120000, seconds: 480}
        deployments: [{name: Deployment1, tpm: 120000}]
        clients:
          - {name: App1, traffic: burst, burstCalls: 25, burstEvery: 60,
             calls: 150, promptTokens: 400, outputTokens: 150, maxTokens: 200, retry: obey, attempts: 10}

  - id: regional-pool-lower-the-other
    topic: scope
    kind: series
    series: full-regional-pool
    level: core
    about: quota
    scenario: >-
      Sub1 has two gpt-5.1 Global Standard pools of 400,000 TPM, with Scope eastus2 and Scope westus3. Deployment1 has
      the whole eastus2 pool. Deployment2, which serves another app, has 150,000 TPM in westus3. Sub2, in the same
      tenant, has identical pools, both unassigned. App1 uses Deployment1, and needs 500,000 TPM in total, from any
      region.
    proposal: You lower Deployment2 to 50,000 TPM, and then increase Deployment1 to 500,000 TPM.
    options:
      - text: "Yes"
        misconception: quota-is-interchangeable
        reason: The released 100,000 TPM returns to the westus3 pool. It cannot be assigned to a deployment in eastus2.
      - text: "No"
        right: true
        reason: >-
          Each Scope is a region, so the pools are separate. The eastus2 pool is still full, and the increase fails with
          InsufficientQuota.
    takeaway: Where quota is managed per region, releasing TPM in one region makes no room in another.
    facts: [regional-pools-independent, regional-pool-key, scope-column]
    show:
      notice: Deployment2 is now at 50,000 TPM. Try to raise Deployment1. It cannot go above 400,000.
      select: Resource1/Deployment1
      expect: {most: 400000, unassigned: 0, rivals: 0}
      estate:
        tenant: Contoso
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 400000}
              - {model: gpt-5.1, type: GlobalStandard, scope: westus3, tpm: 400000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5.1, type: GlobalStandard, tpm: 400000}
              - name: Resource2
                region: westus3
                deployments:
                  - {name: Deployment2, model: gpt-5.1, type: GlobalStandard, tpm: 50000}
          - name: Sub2
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 400000}
              - {model: gpt-5.1, type: GlobalStandard, scope: westus3, tpm: 400000}

  - id: regional-pool-deploy-in-the-other
    topic: scope
    kind: series
    series: full-regional-pool
    level: core
    about: quota
    scenario: >-
      Sub1 has two gpt-5.1 Global Standard pools of 400,000 TPM, with Scope eastus2 and Scope westus3. Deployment1 has
      the whole eastus2 pool. Deployment2, which serves another app, has 150,000 TPM in westus3. Sub2, in the same
      tenant, has identical pools, both unassigned. App1 uses Deployment1, and needs 500,000 TPM in total, from any
      region.
    proposal: >-
      In Sub1, you create a gpt-5.1 Global Standard deployment with 100,000 TPM in westus3. App1 sends a fifth of its
      traffic there.
    options:
      - text: "Yes"
        right: true
        reason: >-
          The westus3 pool has 250,000 TPM unassigned. With 100,000 from there and 400,000 in eastus2, App1 has 500,000
          TPM.
      - text: "No"
        misconception: global-type-means-pooled
        reason: >-
          The full pool limits only eastus2. The Scope is a region, so westus3 has its own pool, even for Global
          Standard.
    takeaway: >-
      Where quota is managed per region, you can use another region's pool by deploying there and sending requests
      there.
    facts: [regional-pools-independent, scope-column]
    show:
      notice: The new Deployment3 takes 100,000 TPM from the westus3 pool, which still has 150,000 unassigned.
      select: Resource2/Deployment3
      expect: {assigned: 250000, unassigned: 150000, excess: 0}
      estate:
        tenant: Contoso
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 400000}
              - {model: gpt-5.1, type: GlobalStandard, scope: westus3, tpm: 400000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5.1, type: GlobalStandard, tpm: 400000}
              - name: Resource2
                region: westus3
                deployments:
                  - {name: Deployment2, model: gpt-5.1, type: GlobalStandard, tpm: 150000}
                  - {name: Deployment3, model: gpt-5.1, type: GlobalStandard, tpm: 100000}
          - name: Sub2
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 400000}
              - {model: gpt-5.1, type: GlobalStandard, scope: westus3, tpm: 400000}

  - id: regional-pool-borrow-in-the-tenant
    topic: scope
    kind: series
    series: full-regional-pool
    level: core
    about: quota
    scenario: >-
      Sub1 has two gpt-5.1 Global Standard pools of 400,000 TPM, with Scope eastus2 and Scope westus3. Deployment1 has
      the whole eastus2 pool. Deployment2, which serves another app, has 150,000 TPM in westus3. Sub2, in the same
      tenant, has identical pools, both unassigned. App1 uses Deployment1, and needs 500,000 TPM in total, from any
      region.
    proposal: You leave the eastus2 pool of Sub2 unassigned, and increase Deployment1 to 500,000 TPM.
    options:
      - text: "Yes"
        misconception: quota-follows-tenant
        reason: >-
          The tenant does not combine the quota of its subscriptions. Only a deployment in Sub2 can use the quota of
          Sub2.
      - text: "No"
        right: true
        reason: >-
          Deployment1 can use only the eastus2 pool of Sub1, which is full. The increase fails with InsufficientQuota.
    takeaway: >-
      Quota belongs to a subscription. There is no tenant pool through which one subscription can lend to another.
    facts: [no-tenant-quota, subscriptions-do-not-compete]
    show:
      notice: All the quota of Sub2 is unassigned. Try to raise Deployment1. It cannot go above 400,000 TPM.
      select: Resource1/Deployment1
      expect: {limit: 400000, most: 400000, unassigned: 0}
      estate:
        tenant: Contoso
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 400000}
              - {model: gpt-5.1, type: GlobalStandard, scope: westus3, tpm: 400000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5.1, type: GlobalStandard, tpm: 400000}
              - name: Resource2
                region: westus3
                deployments:
                  - {name: Deployment2, model: gpt-5.1, type: GlobalStandard, tpm: 150000}
          - name: Sub2
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 400000}
              - {model: gpt-5.1, type: GlobalStandard, scope: westus3, tpm: 400000}

  - id: idle-pool-request-more
    topic: increases
    kind: series
    series: full-pool-idle-quota
    level: core
    about: quota
    scenario: >-
      Sub1 has a fully assigned gpt-5.1 pool of 800,000 TPM, with Scope eastus2. Deployment1 has 150,000 TPM, and is
      throttled because its demand peaks at 250,000. Deployment2 has the other 650,000 TPM, and its demand peaks at
      90,000. You need to ensure that both deployments have enough TPM for their peaks by tomorrow.
    proposal: You request 200,000 more TPM for Deployment1, and state on the form that the pool is fully assigned.
    options:
      - text: "Yes"
        misconception: ask-before-using
        reason: >-
          Assigned quota is not the same as used quota. Most of this pool is idle, so Microsoft may decline the request.
      - text: "No"
        right: true
        reason: >-
          Microsoft gives priority to customers who use their quota, and 560,000 TPM of this pool is idle. You cannot
          rely on an approval by tomorrow.
    takeaway: A pool that is fully assigned but mostly idle is a weak case for a quota increase.
    facts: [increase-priority, increase-by-form, rebalance-first]
    show:
      notice: >-
        Submitting the form has not changed the pool. The hatched part of Deployment2 is the 560,000 TPM that is idle.
      select: Resource1/Deployment1
      expect: {most: 150000, unassigned: 0, idle: 560000}
      estate:
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 800000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5.1, type: GlobalStandard, tpm: 150000, demandTpm: 250000}
                  - {name: Deployment2, model: gpt-5.1, type: GlobalStandard, tpm: 650000, demandTpm: 90000}

  - id: idle-pool-only-lower
    topic: increases
    kind: series
    series: full-pool-idle-quota
    level: core
    about: quota
    scenario: >-
      Sub1 has a fully assigned gpt-5.1 pool of 800,000 TPM, with Scope eastus2. Deployment1 has 150,000 TPM, and is
      throttled because its demand peaks at 250,000. Deployment2 has the other 650,000 TPM, and its demand peaks at
      90,000. You need to ensure that both deployments have enough TPM for their peaks by tomorrow.
    proposal: You lower Deployment2 to 150,000 TPM, and leave the released 500,000 TPM unassigned in the pool.
    options:
      - text: "Yes"
        misconception: pool-is-the-rate-limit
        reason: >-
          A deployment cannot use unassigned quota during a peak. You must also assign the released TPM to Deployment1.
      - text: "No"
        right: true
        reason: Deployment1 still has 150,000 TPM, and that is its rate limit. Its peak of 250,000 is still throttled.
    takeaway: Released quota serves no requests until you assign it to a deployment.
    facts: [rate-limit-is-runtime, rebalance-first]
    show:
      notice: >-
        The pool has 500,000 TPM unassigned, and Deployment1 is still below its peak demand. Raise it to finish the
        change.
      select: Resource1/Deployment1
      expect: {assigned: 300000, unassigned: 500000}
      estate:
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 800000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5.1, type: GlobalStandard, tpm: 150000, demandTpm: 250000}
                  - {name: Deployment2, model: gpt-5.1, type: GlobalStandard, tpm: 150000, demandTpm: 90000}

  - id: idle-pool-rebalance
    topic: increases
    kind: series
    series: full-pool-idle-quota
    level: core
    about: quota
    scenario: >-
      Sub1 has a fully assigned gpt-5.1 pool of 800,000 TPM, with Scope eastus2. Deployment1 has 150,000 TPM, and is
      throttled because its demand peaks at 250,000. Deployment2 has the other 650,000 TPM, and its demand peaks at
      90,000. You need to ensure that both deployments have enough TPM for their peaks by tomorrow.
    proposal: You lower Deployment2 to 500,000 TPM, and then increase Deployment1 to 300,000 TPM.
    options:
      - text: "Yes"
        right: true
        reason: >-
          Lowering Deployment2 releases the 150,000 TPM that Deployment1 receives. Both then have more than their peaks,
          and no approval is needed.
      - text: "No"
        misconception: ask-before-using
        reason: >-
          A full pool does not need an increase when it has idle TPM. The total is still 800,000 TPM, and both peaks
          fit.
    takeaway: Move idle TPM within the pool before you request an increase. Lower the quiet deployment first.
    facts: [rebalance-first, same-pool-competes]
    show:
      notice: The pool is the same size, and each deployment now has more TPM than its peak demand.
      select: Resource1/Deployment1
      expect: {assigned: 800000, excess: 0, most: 300000, idle: 410000}
      estate:
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 800000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5.1, type: GlobalStandard, tpm: 300000, demandTpm: 250000}
                  - {name: Deployment2, model: gpt-5.1, type: GlobalStandard, tpm: 500000, demandTpm: 90000}

  - id: reviews-longer-timeout
    topic: timeouts
    kind: series
    series: contract-reviews-time-out
    level: core
    scenario: >-
      App1 sends non-streaming contract reviews to gpt-5.5, a reasoning model. For long contracts, the model reasons for
      12 minutes and then writes for one minute. These requests time out, with no HTTP 429. App1 sets a 5-minute timeout
      in a library whose default is 10 minutes. You need the long reviews to complete.
    proposal: You set the timeout to 18 minutes, and continue to send the requests without streaming.
    options:
      - text: "Yes"
        right: true
        reason: >-
          A long review needs 13 minutes. The new timeout covers that, and is within Microsoft's guidance of up to 29
          minutes.
      - text: "No"
        misconception: one-timeout-fits-all
        reason: >-
          The library's 10 minutes is a default, not a maximum. A request to a reasoning model can take up to 29
          minutes, with or without streaming.
    takeaway: Set a timeout that is longer than your slowest healthy request, and within Microsoft's guidance.
    facts: [timeout-set-explicitly, timeout-reasoning]
    show:
      notice: App1 now waits up to 1,080 seconds. Each review arrives after about 780.
      expect: {succeeded: 3, timeouts: 0, throttled: 0}
      lab:
        name: An 18-minute timeout
        service: {model: gpt-5.5, seconds: 960, reasoningSeconds: 720, outputSpeed: 50}
        deployments: [{name: Deployment1, tpm: 300000}]
        clients:
          - {name: App1, callsPerMinute: 1, calls: 3, promptTokens: 10000, outputTokens: 3000, maxTokens: 50000,
             timeout: 1080}

  - id: reviews-streaming
    topic: timeouts
    kind: series
    series: contract-reviews-time-out
    level: core
    scenario: >-
      App1 sends non-streaming contract reviews to gpt-5.5, a reasoning model. For long contracts, the model reasons for
      12 minutes and then writes for one minute. These requests time out, with no HTTP 429. App1 sets a 5-minute timeout
      in a library whose default is 10 minutes. You need the long reviews to complete.
    proposal: You turn on streaming, and increase the timeout to 8 minutes.
    options:
      - text: "Yes"
        misconception: streaming-ends-the-wait
        reason: >-
          Streaming cannot start the reply until the reasoning is complete. App1 stops waiting 4 minutes before that.
      - text: "No"
        right: true
        reason: The first token arrives after 12 minutes of reasoning, so the requests time out at 8 minutes.
    takeaway: With a reasoning model, the timeout must cover the reasoning, even when you use streaming.
    facts: [timeout-reasoning, timeout-set-explicitly]
    show:
      notice: Streaming is on, but nothing arrives while the model reasons. Each request times out at 480 seconds.
      expect: {succeeded: 0, timeouts: 3, throttled: 0}
      lab:
        name: Streaming with an 8-minute timeout
        service: {model: gpt-5.5, seconds: 960, reasoningSeconds: 720, outputSpeed: 50}
        deployments: [{name: Deployment1, tpm: 300000}]
        clients:
          - {name: App1, callsPerMinute: 1, calls: 3, promptTokens: 10000, outputTokens: 3000, maxTokens: 50000,
             streaming: true, timeout: 480}

  - id: reviews-no-timeout
    topic: timeouts
    kind: series
    series: contract-reviews-time-out
    level: core
    scenario: >-
      App1 sends non-streaming contract reviews to gpt-5.5, a reasoning model. For long contracts, the model reasons for
      12 minutes and then writes for one minute. These requests time out, with no HTTP 429. App1 sets a 5-minute timeout
      in a library whose default is 10 minutes. You need the long reviews to complete.
    proposal: You remove the timeout setting from the code of App1.
    options:
      - text: "Yes"
        misconception: unset-timeout-is-safe
        reason: >-
          Without the setting, App1 does not wait as long as the request needs. It waits for the library's default of 10
          minutes.
      - text: "No"
        right: true
        reason: The library's default of 10 minutes then applies, and a long review needs 13 minutes.
    takeaway: If you set no timeout, the library's default applies, whether or not it suits your requests.
    facts: [timeout-set-explicitly, timeout-reasoning]
    show:
      notice: No timeout is set, so each request times out at the library's default of 600 seconds.
      expect: {succeeded: 0, timeouts: 3, throttled: 0}
      lab:
        name: The default timeout
        service: {model: gpt-5.5, seconds: 960, reasoningSeconds: 720, outputSpeed: 50}
        deployments: [{name: Deployment1, tpm: 300000}]
        clients:
          - {name: App1, callsPerMinute: 1, calls: 3, promptTokens: 10000, outputTokens: 3000, maxTokens: 50000}
