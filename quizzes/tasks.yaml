format: 1
questions:
  - id: task-sale-day-no-new-quota
    topic: increases
    kind: task
    level: core
    about: rate-limit
    scenario: >-
      Three deployments share a quota pool of 150,000 TPM. The model gets 1 RPM for each 1,000 TPM. During a sale, App1
      receives HTTP 429 responses from Deployment1. You cannot wait for a quota increase. App2 uses Deployment2 and App3
      uses Deployment3, and both must continue to work.
    ask: Stop the HTTP 429 responses without increasing quota.
    takeaway: >-
      Give Deployment1 the unassigned TPM and the TPM that Deployment3 does not use. Deployment2 needs its TPM for the
      RPM that comes with it.
    facts: [rebalance-first, three-limit-dimensions, rate-limit-is-runtime]
    show:
      notice: Run the lab once, and watch all three deployments before you change anything.
      lab:
        name: Three deployments, one pool
        service: {model: gpt-5-mini, quota: 150000, seconds: 300}
        deployments: [{name: Deployment1, tpm: 30000}, {name: Deployment2, tpm: 60000}, {name: Deployment3, tpm: 48000}]
        clients:
          - {name: App1, deployment: Deployment1, traffic: steady, callsPerMinute: 20,
             promptTokens: 2700, outputTokens: 240, maxTokens: 300}
          - {name: App2, deployment: Deployment2, traffic: steady, callsPerMinute: 57,
             promptTokens: 150, outputTokens: 40, maxTokens: 50}
          - {name: App3, deployment: Deployment3, traffic: steady, callsPerMinute: 4,
             promptTokens: 2700, outputTokens: 240, maxTokens: 300}
        goal:
          text: Complete at least 400 requests, with no request throttled.
          atMost: {throttled: 0}
          atLeast: {succeeded: 400}
          mayChange: [tpm, App1.retry]
          fix: {Deployment3: {tpm: 18000}, Deployment1: {tpm: 72000}}
          trap: {Deployment2: {tpm: 20000}, Deployment1: {tpm: 72000}}

  - id: task-invoices-before-the-ledger
    topic: handling-429
    kind: task
    level: core
    about: rate-limit
    scenario: >-
      Each evening, App1 sends 60 invoices to Deployment1 at once, one in each request. Each request counts as 2,000
      tokens. Most of the requests fail, and the log shows hundreds of HTTP 429 responses. You need to process all the
      invoices within three minutes.
    ask: Process every invoice in time, with at most 300 attempts in total.
    takeaway: >-
      Assign the unassigned TPM so that the work fits in three minutes. Then pace the requests instead of retrying
      immediately.
    facts: [no-immediate-retry, rate-limit-is-runtime, retry-with-backoff]
    show:
      notice: Run the lab once, and see when the requests fail.
      lab:
        name: 60 invoices in three minutes
        service: {model: gpt-5.1, quota: 60000, seconds: 180}
        deployments: [{name: Deployment1, tpm: 20000}]
        clients:
          - {name: App1, traffic: burst, burstCalls: 60, burstEvery: 600,
             promptTokens: 1700, outputTokens: 240, maxTokens: 300, retry: immediate, attempts: 10}
        goal:
          text: Complete all 60 requests in at most 300 attempts.
          atMost: {attempts: 300}
          atLeast: {succeeded: 60}
          mayChange: [tpm, retry, attempts, delay, workers, timeout]
          fix: {Deployment1: {tpm: 60000}, App1: {retry: pace}}
          trap: {Deployment1: {tpm: 60000}, App1: {attempts: 100}}

  - id: task-surveys-never-arrive
    topic: timeouts
    kind: task
    level: core
    about: rate-limit
    scenario: >-
      Deployment1 has 40,000 TPM of a model that is not a reasoning model. App2, a help desk, used it without errors
      until you added App1, which writes long reports. Now App1 receives no reports, and the log shows HTTP 429
      responses. Together, the apps should need only 32,000 TPM.
    ask: Make sure that App1 receives complete reports and that no request is throttled.
    takeaway: >-
      App1 timed out before each report was finished, and its retries filled the rate limit. Increase its timeout, or
      use streaming.
    facts: [timeout-set-explicitly, timeout-non-streaming, timeout-streaming]
    show:
      notice: Run the lab once, and follow one request of App1 from start to end.
      lab:
        name: Reports that never arrive
        service: {model: gpt-4.1, quota: 50000, seconds: 360, outputSpeed: 50}
        deployments: [{name: Deployment1, tpm: 40000}]
        clients:
          - {name: App1, traffic: steady, callsPerMinute: 3, calls: 12,
             promptTokens: 3000, outputTokens: 3800, maxTokens: 4000, retry: sdk-python, timeout: 30}
          - {name: App2, traffic: steady, callsPerMinute: 11, promptTokens: 800, outputTokens: 150, maxTokens: 200}
        goal:
          text: Complete all 12 requests of App1 and at least 64 of App2, with none throttled and no reply cut short.
          atMost: {throttled: 0, truncated: 0}
          atLeast: {App1.succeeded: 12, App2.succeeded: 64}
          mayChange: [tpm, App1.retry, App1.maxTokens, App1.timeout, App1.streaming]
          fix: {App1: {timeout: 120}}
          trap: {Deployment1: {tpm: 50000}, App1: {retry: none}}

  - id: task-subtitles-two-walls
    topic: limits
    kind: task
    level: core
    about: rate-limit
    scenario: >-
      App1 must translate 900 files in three minutes by using Deployment1. The model has Foundry's default rate limits.
      App1 sends 600 requests per minute, one for each file. Each request counts as 600 tokens and takes 40 seconds. In
      a test, hundreds of requests received HTTP 429.
    ask: Translate every file in time, with no request throttled.
    takeaway: App1 reached two different limits. Assign all 400,000 TPM, and allow at most 300 concurrent requests.
    facts: [three-limit-dimensions, concurrency-300, fallback-limits]
    show:
      notice: Read the cause of the HTTP 429 responses, and read it again after each change.
      lab:
        name: 900 files in three minutes
        service: {model: Mistral-Large-3, quota: 400000, seconds: 180, outputSpeed: 10}
        deployments: [{name: Deployment1, tpm: 120000}]
        clients:
          - {name: App1, traffic: steady, callsPerMinute: 600, calls: 900,
             promptTokens: 200, outputTokens: 400, maxTokens: 400}
        goal:
          text: Complete all 900 requests, with none throttled.
          atMost: {throttled: 0}
          atLeast: {succeeded: 900}
          mayChange: [tpm, callsPerMinute, workers, retry, streaming]
          fix: {Deployment1: {tpm: 400000}, App1: {workers: 280}}
          trap: {Deployment1: {tpm: 400000}}

  - id: task-small-tagger-big-trouble
    topic: limits
    kind: task
    level: deeper
    about: rate-limit
    scenario: >-
      App1 was never throttled until App2 also started to use Deployment1. App2 sends short prompts and receives replies
      of a few words. The quota pool of 60,000 TPM is fully assigned to Deployment1 and Deployment2. You cannot get a
      quota increase.
    ask: Make sure that neither app is throttled and that every reply is complete.
    takeaway: >-
      Reduce the output limit of App2 to about 100 tokens. Then send App2 to the idle Deployment2, or move TPM from
      Deployment2 to Deployment1.
    facts: [max-tokens-counts-in-full, no-runtime-borrowing]
    show:
      notice: Run the lab once, and see what fills the rate limit.
      lab:
        name: Short replies, many 429s
        service: {model: gpt-5.1, quota: 60000, seconds: 360}
        deployments: [{name: Deployment1, tpm: 40000}, {name: Deployment2, tpm: 20000}]
        clients:
          - {name: App1, deployment: Deployment1, traffic: steady, callsPerMinute: 12,
             promptTokens: 2000, outputTokens: 950, maxTokens: 1000}
          - {name: App2, deployment: Deployment1, traffic: steady, callsPerMinute: 30,
             promptTokens: 500, outputTokens: 20, maxTokens: 2000}
        goal:
          text: Complete at least 246 requests, with none throttled and no reply cut short.
          atMost: {throttled: 0, truncated: 0}
          atLeast: {succeeded: 246}
          mayChange: [tpm, maxTokens, App2.deployment, App2.retry, App2.streaming]
          fix: {App2: {maxTokens: 100, deployment: Deployment2}}
          trap: {App2: {deployment: Deployment2}}

  - id: task-halve-the-provisioned-bill
    topic: capacity
    kind: task
    level: deeper
    about: cost
    scenario: >-
      Deployment1 is a provisioned deployment, and Deployment2 is a standard deployment. App1 sends steady traffic to
      Deployment1, and App2 sends it 40 requests at once every five minutes. No request is throttled, but ten minutes
      cost $10 at this lab's example prices. Deployment1 must continue to serve most requests. It can have 15 PTUs or
      more, in steps of 5.
    ask: Reduce the cost by half, with no request throttled.
    takeaway: Reduce Deployment1 to 20 or 25 PTUs, turn on spillover, and assign Deployment2 enough TPM for the bursts.
    facts: [ptu-billed-hourly, spillover-what, spillover-cost, spillover-can-fail]
    show:
      notice: Run the lab once, and compare the cost with the utilization.
      lab:
        name: Half the cost
        service: {model: gpt-5.1, quota: 300000, seconds: 600}
        deployments: [{name: Deployment1, ptu: 60}, {name: Deployment2, tpm: 10000}]
        clients:
          - {name: App1, deployment: Deployment1, traffic: steady, callsPerMinute: 10,
             promptTokens: 3000, outputTokens: 250, maxTokens: 250}
          - {name: App2, deployment: Deployment1, traffic: burst, burstCalls: 40, burstEvery: 300, calls: 80,
             promptTokens: 3000, outputTokens: 250, maxTokens: 250}
        goal:
          text: >-
            Complete at least 178 requests for at most $5, with none throttled, no reply cut short and at most 50 served
            by spillover.
          atMost: {cost: 5, throttled: 0, spilled: 50, truncated: 0}
          atLeast: {succeeded: 178}
          mayChange: [Deployment1.ptu, Deployment1.spillover, Deployment2.tpm, budget, maxTokens]
          fix: {Deployment1: {ptu: 20, spillover: Deployment2}, Deployment2: {tpm: 150000}}
          trap: {Deployment1: {ptu: 20, spillover: Deployment2}}

  - id: task-triage-must-stay
    topic: scope
    kind: task
    level: core
    about: quota
    scenario: >-
      Deployment1 needs 240,000 TPM of gpt-5.1 and must stay in eastus2. The Scope of every quota row is a region. The
      other deployments can run in any region, but each must stay in its subscription and keep enough TPM for its peak.
      You cannot wait for a quota increase.
    ask: Assign 240,000 TPM to Deployment1 by using the existing quota.
    takeaway: >-
      Deployment1 can get TPM only from its own pool. Reduce Deployment5, move Deployment3 to swedencentral, and reduce
      Deployment4.
    facts: [regional-pool-key, regional-pools-independent, subscriptions-do-not-compete]
    show:
      notice: Several deployments hold more TPM than they use. Check them before you change anything.
      select: Resource1/Deployment1
      estate:
        name: More TPM in one region
        guide:
          task: >-
            Assign 240,000 TPM to Deployment1 in eastus2. The other deployments must stay in their subscriptions and
            keep enough TPM for their peaks.
          hint: Which deployments share a quota pool with Deployment1? Could one of them run in another region?
          lesson: >-
            You cannot move quota to another pool, but you can move a deployment. It then releases its TPM in the old
            region.
          facts: [regional-pool-key, regional-pools-independent]
          select: Resource1/Deployment1
          goal:
            - {text: "Deployment1 holds 240,000 TPM of gpt-5.1 in Sub1, in eastus2", name: Deployment1, model: gpt-5.1,
               subscription: Sub1, region: eastus2, atLeast: 240000}
            - {text: "Deployment3 keeps 90,000 TPM in Sub1", name: Deployment3, model: gpt-5.1, subscription: Sub1,
               atLeast: 90000}
            - {text: "Deployment4 keeps 50,000 TPM in Sub1", name: Deployment4, model: gpt-5.1, subscription: Sub1,
               atLeast: 50000}
            - {text: "Deployment5 keeps 150,000 TPM in Sub1", name: Deployment5, model: gpt-5.1, subscription: Sub1,
               atLeast: 150000}
        subscriptions:
          - name: Sub1
            quota: &regional-quota
              - {model: gpt-5.1, type: Standard, scope: eastus2, tpm: 300000}
              - {model: gpt-5.1, type: Standard, scope: swedencentral, tpm: 300000}
              - {model: gpt-5-mini, type: GlobalStandard, scope: eastus2, tpm: 1000000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5.1, type: Standard, tpm: 120000, usedTpm: 120000}
                  - &other-model {name: Deployment2, model: gpt-5-mini, type: GlobalStandard, tpm: 600000,
                     usedTpm: 80000}
              - name: Resource2
                region: eastus2
                deployments:
                  - {name: Deployment3, model: gpt-5.1, type: Standard, tpm: 100000, usedTpm: 90000}
                  - {name: Deployment4, model: gpt-5.1, type: Standard, tpm: 80000, usedTpm: 50000}
              - name: Resource3
                region: swedencentral
                deployments: [{name: Deployment5, model: gpt-5.1, type: Standard, tpm: 260000, usedTpm: 150000}]
          - &other-subscription
            name: Sub2
            quota: [{model: gpt-5.1, type: Standard, scope: eastus2, tpm: 300000}]
            resources:
              - name: Resource4
                region: eastus2
                deployments: [{name: Deployment6, model: gpt-5.1, type: Standard, tpm: 250000, usedTpm: 10000}]
    solution:
      subscriptions:
        - name: Sub1
          quota: *regional-quota
          resources:
            - name: Resource1
              region: eastus2
              deployments:
                - {name: Deployment1, model: gpt-5.1, type: Standard, tpm: 240000, usedTpm: 120000}
                - *other-model
            - name: Resource2
              region: eastus2
              deployments: [{name: Deployment4, model: gpt-5.1, type: Standard, tpm: 60000, usedTpm: 50000}]
            - name: Resource3
              region: swedencentral
              deployments:
                - {name: Deployment5, model: gpt-5.1, type: Standard, tpm: 190000, usedTpm: 150000}
                - {name: Deployment3, model: gpt-5.1, type: Standard, tpm: 110000, usedTpm: 90000}
        - *other-subscription

  - id: task-shop-outgrows-global
    topic: pooling
    kind: task
    level: core
    about: quota
    scenario: >-
      App1 needs 800,000 TPM of gpt-5-mini. It spreads its requests over every deployment named Deployment1, in any
      resource and of any type. A colleague created Resource2 in westus3, but a Global Standard deployment there failed
      with InsufficientQuota. Every deployment must keep enough TPM for its peak, and Deployment2 must keep its type.
    ask: Give the deployments named Deployment1 a total of 800,000 TPM without a quota increase.
    takeaway: >-
      A new region adds nothing to a Global pool. Move TPM from Deployment4 to Deployment1, and create a second
      Deployment1 as Data Zone Standard in the US.
    facts: [global-pool, data-zone-pool, scope-column]
    show:
      notice: First find out why the deployment in Resource2 failed.
      select: Resource1/Deployment1
      estate:
        name: More than the Global pool has
        guide:
          task: >-
            The deployments named Deployment1 need a total of 800,000 TPM of gpt-5-mini. The others must keep enough TPM
            for their peaks.
          hint: Read the Scope of each pool. How much TPM is unassigned or unused in each?
          lesson: All regions share the one Global pool. Data Zone Standard has a separate pool for each data zone.
          facts: [global-pool, data-zone-pool]
          select: Resource1/Deployment1
          goal:
            - {text: "Deployments named Deployment1 hold 800,000 TPM of gpt-5-mini", name: Deployment1,
               model: gpt-5-mini,
               atLeast: 800000}
            - {text: "Deployment2 keeps 80,000 TPM of Data Zone Standard", name: Deployment2, type: DataZoneStandard,
               atLeast: 80000}
        subscriptions:
          - name: Sub1
            quota: &pooled-quota
              - {model: gpt-5-mini, version: "2025-08-07", type: GlobalStandard, scope: Global, tpm: 1000000}
              - {model: gpt-5-mini, version: "2025-08-07", type: DataZoneStandard, scope: US, tpm: 300000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - &growing {name: Deployment1, model: gpt-5-mini, version: "2025-08-07", type: GlobalStandard,
                     tpm: 500000, usedTpm: 500000}
                  - &zoned {name: Deployment2, model: gpt-5-mini, version: "2025-08-07", type: DataZoneStandard,
                     tpm: 100000, usedTpm: 80000}
              - {name: Resource2, region: westus3}
              - &unchanged
                name: Resource3
                region: swedencentral
                deployments:
                  - {name: Deployment3, model: gpt-5-mini, version: "2025-08-07", type: GlobalStandard,
                     tpm: 250000, usedTpm: 240000}
              - name: Resource4
                region: japaneast
                deployments:
                  - &oversized {name: Deployment4, model: gpt-5-mini, version: "2025-08-07", type: GlobalStandard,
                     tpm: 250000, usedTpm: 110000}
    solution:
      subscriptions:
        - name: Sub1
          quota: *pooled-quota
          resources:
            - {name: Resource1, region: eastus2, deployments: [{<<: *growing, tpm: 600000}, *zoned]}
            - name: Resource2
              region: westus3
              deployments:
                - {name: Deployment1, model: gpt-5-mini, version: "2025-08-07", type: DataZoneStandard, tpm: 200000}
            - *unchanged
            - {name: Resource4, region: japaneast, deployments: [{<<: *oversized, tpm: 150000}]}

  - id: task-release-on-a-quiet-night
    topic: three-ideas
    kind: task
    level: core
    about: quota
    scenario: >-
      Sub1 has 300,000 TPM of quota for gpt-5.1. You need to create Deployment4, a Standard deployment of gpt-5.1 in
      Resource1, with 200,000 TPM. The deployment fails with InsufficientQuota at noon. It fails again at midnight, when
      there is no traffic. Every deployment that is in use must keep enough TPM for its peak.
    ask: Release enough quota, and create Deployment4.
    takeaway: Idle deployments also hold quota. Delete or reduce Deployment3, and reduce Deployment2.
    facts: [quota-is-allocation]
    show:
      notice: Try to create Deployment4 yourself, and read the error.
      select: Resource1/Deployment1
      estate:
        name: No traffic and no quota
        guide:
          task: Create Deployment4, a Standard deployment of gpt-5.1 in Resource1, with 200,000 TPM.
          hint: Compare the TPM that each deployment is assigned with the TPM that it uses.
          lesson: Quota is taken when you assign it. It does not come back when the traffic stops.
          facts: [quota-is-allocation]
          select: Resource1/Deployment1
          goal:
            - {text: "Deployment4 holds 200,000 TPM of gpt-5.1", name: Deployment4, model: gpt-5.1, atLeast: 200000}
            - {text: "Deployment1 keeps 30,000 TPM", name: Deployment1, model: gpt-5.1, atLeast: 30000}
            - {text: "Deployment2 keeps 50,000 TPM", name: Deployment2, model: gpt-5.1, atLeast: 50000}
        subscriptions:
          - name: Sub1
            quota: &idle-quota [{model: gpt-5.1, type: Standard, scope: eastus2, tpm: 300000}]
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - &busy {name: Deployment1, model: gpt-5.1, type: Standard, tpm: 30000, usedTpm: 30000}
                  - &half-used {name: Deployment2, model: gpt-5.1, type: Standard, tpm: 130000, usedTpm: 50000}
                  - {name: Deployment3, model: gpt-5.1, type: Standard, tpm: 140000, usedTpm: 0}
    solution:
      subscriptions:
        - name: Sub1
          quota: *idle-quota
          resources:
            - name: Resource1
              region: eastus2
              deployments:
                - *busy
                - {<<: *half-used, tpm: 70000}
                - {name: Deployment4, model: gpt-5.1, type: Standard, tpm: 200000}

  - id: task-two-more-schools
    topic: scope
    kind: task
    level: core
    about: quota
    scenario: >-
      Sub1 has a separate gpt-5.1 deployment for each customer. The Scope of the quota is eastus2. You need to add
      deployments for two new customers, but the script that adds them to Resource1 fails. It also fails in a new
      project. Every existing deployment must keep enough TPM for its peak.
    ask: Create Deployment34 and Deployment35 with 30,000 TPM each.
    takeaway: >-
      Resource1 had 32 deployments, and the pool was fully assigned. Reduce Deployment33, and create the new deployments
      in another resource.
    facts: [max-deployments-32, same-pool-competes]
    show:
      notice: Try to add one deployment yourself, and read each error.
      select: Resource1/Deployment1
      estate:
        name: Two more deployments
        guide:
          task: >-
            Create Deployment34 and Deployment35, each with 30,000 TPM of gpt-5.1. The others must keep enough TPM for
            their peaks.
          hint: There are two separate problems, and each needs a different change.
          lesson: A new resource can contain 32 more deployments, but it adds no quota.
          facts: [max-deployments-32, same-pool-competes]
          select: Resource1/Deployment1
          goal:
            - {text: "Deployment34 holds 30,000 TPM", name: Deployment34, model: gpt-5.1, atLeast: 30000}
            - {text: "Deployment35 holds 30,000 TPM", name: Deployment35, model: gpt-5.1, atLeast: 30000}
        subscriptions:
          - name: Sub1
            quota: &full-quota [{model: gpt-5.1, type: Standard, scope: eastus2, tpm: 300000}]
            resources:
              - &full-resource
                name: Resource1
                region: eastus2
                projects: [Project1, Project2]
                deployments: [
                  &one {name: Deployment1, model: gpt-5.1, type: Standard, tpm: 6000, usedTpm: 6000},
                  {<<: *one, name: Deployment2}, {<<: *one, name: Deployment3}, {<<: *one, name: Deployment4},
                  {<<: *one, name: Deployment5}, {<<: *one, name: Deployment6}, {<<: *one, name: Deployment7},
                  {<<: *one, name: Deployment8}, {<<: *one, name: Deployment9}, {<<: *one, name: Deployment10},
                  {<<: *one, name: Deployment11}, {<<: *one, name: Deployment12}, {<<: *one, name: Deployment13},
                  {<<: *one, name: Deployment14}, {<<: *one, name: Deployment15}, {<<: *one, name: Deployment16},
                  {<<: *one, name: Deployment17}, {<<: *one, name: Deployment18}, {<<: *one, name: Deployment19},
                  {<<: *one, name: Deployment20}, {<<: *one, name: Deployment21}, {<<: *one, name: Deployment22},
                  {<<: *one, name: Deployment23}, {<<: *one, name: Deployment24}, {<<: *one, name: Deployment25},
                  {<<: *one, name: Deployment26}, {<<: *one, name: Deployment27}, {<<: *one, name: Deployment28},
                  {<<: *one, name: Deployment29}, {<<: *one, name: Deployment30}, {<<: *one, name: Deployment31},
                  {<<: *one, name: Deployment32}]
              - name: Resource2
                region: eastus2
                deployments: [{name: Deployment33, model: gpt-5.1, type: Standard, tpm: 108000, usedTpm: 20000}]
    solution:
      subscriptions:
        - name: Sub1
          quota: *full-quota
          resources:
            - *full-resource
            - name: Resource2
              region: eastus2
              deployments: [{name: Deployment33, model: gpt-5.1, type: Standard, tpm: 48000, usedTpm: 20000}]
            - name: Resource3
              region: eastus2
              deployments:
                - {name: Deployment34, model: gpt-5.1, type: Standard, tpm: 30000}
                - {name: Deployment35, model: gpt-5.1, type: Standard, tpm: 30000}
