# Questions for the first lessons. Each uses only the words that its lesson has taught.
format: 2
questions:
  - id: first-429
    topic: three-ideas
    kind: single
    level: core
    about: rate-limit
    scenario: >-
      App1 sends six requests to Deployment1 at the same time. Four requests are answered, and two receive HTTP 429.
    ask: What is the most likely cause?
    options:
      - {text: The deployment went over its rate limit, right: true, idea: rate-limit,
         reason: "HTTP 429 means that a request was throttled. Four requests filled the limit for that minute."}
      - {text: The subscription has an unpaid bill, idea: cost, misconception: 429-is-billing-or-sign-in,
         reason: "A 429 is about the amount of traffic, not about payment."}
      - {text: The app used the wrong sign-in details, misconception: 429-is-billing-or-sign-in,
         reason: "The other four requests were answered, and a 429 is not about signing in."}
      - {text: The deployment has stopped working, misconception: 429-is-final,
         reason: Nothing is broken. The deployment has room again within about a minute.}
    takeaway: HTTP 429 means that a request was throttled. It is not a problem with payment or sign-in.
    facts: [429-is-throttling]
    show:
      notice: Four requests fill the bucket, and the other two are throttled.
      expect: {succeeded: 4, throttled: 2}
      lab:
        service: {model: gpt-5.1, seconds: 30}
        deployments: [{name: Deployment1, tpm: 40000}]
        clients: [{name: App1, traffic: burst, burstCalls: 6, burstEvery: 120, promptTokens: 9500, outputTokens: 500, maxTokens: 500}]

  - id: how-many-requests-fit
    topic: three-ideas
    kind: number
    level: core
    about: rate-limit
    scenario: >-
      Deployment1 has 60,000 TPM and is idle. App1 sends it eight requests at the same time. Each request is counted as
      12,000 tokens.
    ask: How many of the requests are answered?
    unit: requests
    options:
      - {text: 5, right: true, reason: "Five requests of 12,000 tokens fill the 60,000 TPM. The other three are throttled."}
      - {text: 8, misconception: pool-is-the-rate-limit,
         reason: "Eight requests are 96,000 tokens, and the deployment accepts only its own 60,000 in a minute."}
      - {text: 0, misconception: 429-is-final,
         reason: The deployment keeps working. Only the requests that do not fit are throttled.}
    takeaway: A deployment's TPM is its rate limit. Divide it by the size of a request to see how many fit in a minute.
    facts: [rate-limit-is-runtime]
    show:
      notice: Count the requests that fit in the bucket.
      expect: {succeeded: 5, throttled: 3}
      lab:
        service: {model: gpt-5.1, seconds: 30}
        deployments: [{name: Deployment1, tpm: 60000}]
        clients: [{name: App1, traffic: burst, burstCalls: 8, burstEvery: 120, promptTokens: 11500, outputTokens: 500, maxTokens: 500}]

  - id: after-a-quiet-hour
    topic: three-ideas
    kind: single
    level: core
    about: rate-limit
    scenario: >-
      Deployment1 has 30,000 TPM. Once an hour, App1 sends it five requests of 10,000 tokens at the same time, and two
      are throttled. You need all five requests to be answered at once.
    ask: What should you do?
    rehearsal: {atMost: {failed: 0}}
    options:
      - {text: "Raise Deployment1 to 50,000 TPM", right: true, idea: rate-limit, run: {Deployment1: {tpm: 50000}},
         reason: "The five requests are 50,000 tokens, and the rate limit then has room for all of them."}
      - {text: Leave Deployment1 idle for 2 hours first, misconception: waiting-always-works, run: {},
         reason: "Quiet minutes are not saved. The deployment still has room for only 30,000 tokens."}
      - {text: Add a credit card to the subscription, idea: cost, misconception: 429-is-billing-or-sign-in, run: {},
         reason: Payment details do not change a rate limit.}
      - {text: Send 2 of them from a new project, misconception: resource-or-project-adds-room, run: {},
         reason: "The requests still go to Deployment1, which has one limit for all of them."}
    takeaway: To fit more tokens into one minute, give the deployment more TPM.
    facts: [rate-limit-is-runtime, 429-is-throttling]
    show:
      notice: Raise the TPM of Deployment1 until all five requests fit.
      expect: {throttled: 2}
      lab:
        service: {model: gpt-5.1, quota: 100000, seconds: 30}
        deployments: [{name: Deployment1, tpm: 30000}]
        clients: [{name: App1, traffic: burst, burstCalls: 5, burstEvery: 3600, promptTokens: 9500, outputTokens: 500, maxTokens: 500}]

  - id: where-each-type-processes
    topic: scope
    kind: match
    level: deeper
    scenario: >-
      Resource1 is in swedencentral, and has 3 deployments of gpt-5.1. You need to tell an auditor where their requests
      can be processed.
    ask: What is the largest area for each deployment?
    targets: [Any Azure region, The EU data zone, The geography of Resource1, The US data zone]
    options:
      - {text: "Deployment1, of type Global Standard", answer: Any Azure region,
         reason: "Global Standard may process a request anywhere, wherever the resource is."}
      - {text: "Deployment2, of type Standard", answer: The geography of Resource1,
         reason: "Standard keeps processing inside the geography of the resource, which here is Sweden."}
      - {text: "Deployment3, of type Data Zone Standard", answer: The EU data zone,
         reason: "Data Zone Standard keeps processing inside the zone of the resource, and Sweden is in the EU zone."}
    takeaway: The deployment type decides where requests can be processed.
    facts: [type-global-standard, type-data-zone-standard, type-standard]

  - id: room-in-the-other-type
    topic: scope
    kind: single
    level: deeper
    about: quota
    scenario: >-
      Sub1 has the gpt-5.1 quota shown for swedencentral. You need to add another Data Zone Standard deployment of
      gpt-5.1 in that region.
    exhibit:
      table:
        columns: [Deployment type, Quota (TPM), Assigned (TPM)]
        rows:
          - [Global Standard, "600,000", "100,000"]
          - [Data Zone Standard, "300,000", "220,000"]
    ask: What is the most that you can assign to the new deployment?
    options:
      - {text: "80,000 TPM", right: true, reason: "The Data Zone Standard pool has 300,000 TPM, and 220,000 of it is assigned."}
      - {text: "300,000 TPM", misconception: calls-use-up-quota,
         reason: "That is the whole pool. The 220,000 TPM that is assigned is taken, whether it is used or not."}
      - {text: "500,000 TPM", misconception: quota-is-interchangeable,
         reason: "That is the unassigned Global Standard quota, which another type cannot use."}
      - {text: "580,000 TPM", misconception: everything-shares-one-pool,
         reason: "That adds both types together, but each type has a separate pool."}
    takeaway: Each deployment type has its own quota.
    facts: [type-data-zone-standard, quota-is-allocation]
    show:
      notice: Compare the unassigned parts of the two pools.
      select: Resource1/Deployment2
      expect: {unassigned: 80000}
      estate:
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: swedencentral, tpm: 600000}
              - {model: gpt-5.1, type: DataZoneStandard, scope: swedencentral, tpm: 300000}
            resources:
              - name: Resource1
                region: swedencentral
                deployments:
                  - {name: Deployment1, model: gpt-5.1, type: GlobalStandard, tpm: 100000}
                  - {name: Deployment2, model: gpt-5.1, type: DataZoneStandard, tpm: 220000}

  - id: billed-while-idle
    topic: scope
    kind: single
    level: deeper
    about: cost
    scenario: >-
      Sub1 has two deployments. Deployment1 is Global Standard, with 200,000 TPM. Deployment2 is Global Provisioned.
      They receive no requests during the 31 days of August.
    ask: Which deployments are billed for August?
    options:
      - {text: Deployment2 only, right: true,
         reason: "A provisioned deployment is billed by the hour. A standard one is billed by the token, and it used none."}
      - {text: Deployment1 only, misconception: capacity-is-billed,
         reason: "Global Standard is billed for the tokens that it processes, not for its TPM."}
      - {text: Both deployments, misconception: capacity-is-billed,
         reason: "Deployment1 processed no tokens, and its TPM is not billed."}
      - {text: Neither deployment, misconception: provisioned-is-billed-by-use,
         reason: "Deployment2 is billed for every hour, even when it is idle."}
    takeaway: Standard types are billed by the token, and provisioned types are billed by the hour.
    facts: [type-global-provisioned, type-global-standard]

  - id: a-type-for-each-app
    topic: scope
    kind: match
    level: deeper
    scenario: You plan deployments for 3 apps in a resource in francecentral. You need to keep the price of each token as low as possible.
    ask: Which deployment type should you use for each app?
    targets: [Global Standard, Data Zone Standard, Global Batch]
    options:
      - {text: "App1 needs replies at once, and its requests can be processed anywhere", answer: Global Standard,
         reason: Global Standard is the recommended type when there is no rule about the place of processing.}
      - {text: "App2 can wait for its replies, and its requests can be processed anywhere", answer: Global Batch,
         reason: "A batch job is answered later, and its tokens are billed at half price."}
      - {text: "App3 needs replies at once, and its requests must be processed in the EU", answer: Data Zone Standard,
         reason: "It keeps processing inside the EU zone. Both Global types may process a request in any region."}
    takeaway: Start with Global Standard. Choose a data zone for a rule about place, and batch for work that can wait.
    facts: [start-with-global, type-global-standard, type-data-zone-standard, type-global-batch]

  - id: more-room-inside-the-eu
    topic: scope
    kind: single
    level: deeper
    about: quota
    scenario: >-
      Three gpt-5.1 deployments are in Resource1. Deployment1 and Deployment2 are Data Zone Standard, and hold all of
      that type's quota. Deployment3 is Global Standard. Deployment2 and Deployment3 each have 200,000 TPM and are
      idle. You need to add 100,000 TPM to Deployment1.
    ask: What should you do first?
    rehearsal: {goal: [{text: Deployment1 has 200K TPM, name: Deployment1, atLeast: 200000}]}
    options:
      - text: Lower the TPM of Deployment2
        right: true
        reason: "It has the same type as Deployment1, so its TPM returns to the pool that Deployment1 draws on."
        run: [{assign: Resource1/Deployment2, amount: 100000}, {assign: Resource1/Deployment1, amount: 200000}]
      - text: Lower the TPM of Deployment3
        misconception: quota-is-interchangeable
        reason: "Its TPM returns to the Global Standard pool, which Deployment1 cannot use."
        run: [{assign: Resource1/Deployment3, amount: 100000}, {assign: Resource1/Deployment1, amount: 200000}]
      - text: Add a project to Resource1
        misconception: resource-or-project-adds-room
        reason: A project brings no quota of any type.
        run: [{project: Project2, in: Resource1}, {assign: Resource1/Deployment1, amount: 200000}]
      - text: Stop the requests to Deployment1
        misconception: calls-use-up-quota
        reason: "Quota is taken when it is assigned, so stopping requests gives none back."
        run: [{assign: Resource1/Deployment1, amount: 200000}]
    takeaway: TPM moves only between deployments of the same type.
    facts: [type-data-zone-standard, pool-full-options]
    show:
      notice: Find the deployment that shares a pool with Deployment1.
      select: Resource1/Deployment1
      expect: {unassigned: 0, rivals: 1}
      estate:
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.1, type: DataZoneStandard, scope: swedencentral, tpm: 300000}
              - {model: gpt-5.1, type: GlobalStandard, scope: swedencentral, tpm: 500000}
            resources:
              - name: Resource1
                region: swedencentral
                deployments:
                  - {name: Deployment1, model: gpt-5.1, type: DataZoneStandard, tpm: 100000}
                  - {name: Deployment2, model: gpt-5.1, type: DataZoneStandard, tpm: 200000}
                  - {name: Deployment3, model: gpt-5.1, type: GlobalStandard, tpm: 200000}

  - id: room-for-the-newer-version
    topic: pooling
    kind: number
    level: core
    about: quota
    scenario: >-
      Sub1 has the Global Standard quota shown for gpt-4o. You need to create a deployment of version 2024-11-20 without
      changing any other deployment.
    exhibit:
      table:
        columns: [Version, Scope, Quota (TPM), Assigned (TPM)]
        rows:
          - ["2024-08-06", Global, "400,000", "150,000"]
          - ["2024-11-20", Global, "400,000", "100,000"]
    ask: What is the most that you can assign to it?
    unit: TPM
    options:
      - {text: 300000, right: true, reason: "This version has its own pool of 400,000 TPM, and 100,000 of it is assigned."}
      - {text: 150000, misconception: versions-share-a-pool,
         reason: "That also subtracts the 150,000 TPM of the older version, which comes from another pool."}
      - {text: 550000, misconception: quota-is-interchangeable,
         reason: "That adds the unassigned quota of the older version, which the newer version cannot use."}
    takeaway: With subscription-level management, each version of a model has its own pool.
    facts: [pool-includes-version]
    show:
      notice: Look at the unassigned part of the pool for version 2024-11-20.
      select: Resource1/Deployment2
      expect: {unassigned: 300000, pools: 2}
      estate:
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-4o, version: "2024-08-06", type: GlobalStandard, scope: Global, tpm: 400000}
              - {model: gpt-4o, version: "2024-11-20", type: GlobalStandard, scope: Global, tpm: 400000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-4o, version: "2024-08-06", type: GlobalStandard, tpm: 150000}
                  - {name: Deployment2, model: gpt-4o, version: "2024-11-20", type: GlobalStandard, tpm: 100000}
