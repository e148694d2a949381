format: 2
topic: pooling
title: Subscription-level pools
questions:
  - id: two-models-two-scopes
    kind: single
    level: core
    about: quota
    scenario: >-
      On the Quota page of Sub1, gpt-5-mini has Scope Global, and gpt-5.1 has a row for each region. Each model has one
      Global Standard deployment in eastus2, which is assigned all 1,000,000 TPM of its row. You need a new 200,000 TPM
      deployment of either model, with the same version and type. The existing deployments must stay unchanged.
    ask: Which deployment should you create?
    rehearsal: {goal: [{text: The new deployment has 200K TPM, name: Deployment3, atLeast: 200K}]}
    options:
      - text: gpt-5-mini in a resource in swedencentral
        misconception: every-region-adds-quota
        reason: Scope Global means one pool for all regions, and the gpt-5-mini pool is fully assigned.
        run: [{deploy: Deployment3, in: Resource2, like: Resource1/Deployment1, amount: 200K}]
      - text: gpt-5.1 in a resource in swedencentral
        right: true
        reason: The quota for gpt-5.1 is managed per region, so swedencentral has a pool with nothing assigned.
        run: [{deploy: Deployment3, in: Resource2, like: Resource1/Deployment2, amount: 200K}]
      - text: gpt-5-mini in a second resource in eastus2
        misconception: resource-or-project-adds-room
        reason: A new resource adds no quota. Every resource in Sub1 uses the same full gpt-5-mini pool.
        run:
          - {resource: Resource3, region: eastus2, in: Sub1}
          - {deploy: Deployment3, in: Resource3, like: Resource1/Deployment1, amount: 200K}
      - text: gpt-5.1 in a second resource in eastus2
        misconception: resource-or-project-adds-room
        reason: The gpt-5.1 pools are per region, not per resource, and the eastus2 pool is fully assigned.
        run:
          - {resource: Resource3, region: eastus2, in: Sub1}
          - {deploy: Deployment3, in: Resource3, like: Resource1/Deployment2, amount: 200K}
    takeaway: Read the Scope column, not the deployment type, to learn whether another region adds quota.
    facts: [scope-column, global-pool, regional-pools-independent, pooling-removes-region-trick]
    show:
      notice: >-
        Compare the Scope of the two models. All regions share one full bar for gpt-5-mini, but gpt-5.1 has an empty bar
        for swedencentral.
      select: Resource1/Deployment1
      expect: {rivals: [], unassigned: 0}
      estate:
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5-mini, type: GlobalStandard, scope: Global, tpm: 1000000}
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 1000000}
              - {model: gpt-5.1, type: GlobalStandard, scope: swedencentral, tpm: 1000000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5-mini, version: "2025-08-07", type: GlobalStandard, tpm: 1000000}
                  - {name: Deployment2, model: gpt-5.1, version: "2025-11-13", type: GlobalStandard, tpm: 1000000}
              - {name: Resource2, region: swedencentral}

  - id: two-regions-two-versions
    kind: single
    level: core
    about: quota
    scenario: >-
      On the Quota page of Sub1, each Global Standard row for gpt-chat-latest shows 500,000 TPM and Scope Global. Sub1
      has the Global Standard deployments of that model that are shown in the table. You need to increase the TPM of
      Deployment1 without changing the other deployments.
    exhibit:
      table:
        columns: [Deployment, Version, Region, Assigned TPM]
        rows:
          - [Deployment1, "2026-05-28", eastus2, "120,000"]
          - [Deployment2, "2026-05-28", swedencentral, "100,000"]
          - [Deployment3, "2026-05-05", eastus2, "200,000"]
    ask: What is the maximum total TPM that Deployment1 can have?
    rehearsal:
      figure: Resource1/Deployment1
      goal: [{text: Deployment1 has the most that its pool allows, name: Deployment1, atLeast: 400K}]
    options:
      - text: "200,000 TPM"
        misconception: versions-share-a-pool
        reason: This also subtracts Deployment3, but a different version has its own pool.
      - text: "300,000 TPM"
        misconception: every-region-adds-quota
        reason: This groups the deployments by region. With Scope Global, they are grouped by model and version.
      - text: "400,000 TPM"
        right: true
        reason: Only Deployment2 shares the pool with Deployment1, and 500,000 minus 100,000 is 400,000.
      - text: "500,000 TPM"
        misconception: every-region-adds-quota
        reason: This ignores Deployment2, which uses the same pool although it is in another region.
    takeaway: With Scope Global, each version of a model has one pool for all regions.
    facts: [pool-includes-version, global-pool]
    show:
      notice: >-
        Deployment1 shares a bar with Deployment2 in Sweden, but not with Deployment3. Its slider stops at 400,000.
      select: Resource1/Deployment1
      expect: {rivals: [Resource2/Deployment2], unassigned: 280000}
      estate:
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-chat-latest, version: "2026-05-28", type: GlobalStandard, scope: Global, tpm: 500000}
              - {model: gpt-chat-latest, version: "2026-05-05", type: GlobalStandard, scope: Global, tpm: 500000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-chat-latest, version: "2026-05-28", type: GlobalStandard,
                     tpm: 120000}
                  - {name: Deployment3, model: gpt-chat-latest, version: "2026-05-05", type: GlobalStandard,
                     tpm: 200000}
              - name: Resource2
                region: swedencentral
                deployments:
                  - {name: Deployment2, model: gpt-chat-latest, version: "2026-05-28", type: GlobalStandard,
                     tpm: 100000}

  - id: third-region-in-the-zone
    kind: single
    level: core
    about: quota
    scenario: >-
      On the Quota page of Sub1, each Data Zone Standard row for gpt-5.4 shows 300,000 TPM and Scope Data Zone. Sub1 has
      Data Zone Standard deployments of one version in swedencentral (120,000 TPM), francecentral (100,000 TPM) and
      eastus2 (250,000 TPM). You need to add a deployment of the same version and type in spaincentral.
    ask: What is the maximum TPM that you can assign to the new deployment?
    rehearsal: {goal: [{text: The new deployment has the most that its pool allows, name: Deployment4, atLeast: 80K}]}
    options:
      - text: "0 TPM"
        misconception: everything-shares-one-pool
        reason: This counts the eastus2 deployment against the same pool. The US and the EU have separate pools.
        run: []
      - text: "80,000 TPM"
        right: true
        reason: Spain shares the EU pool with Sweden and France, which are assigned 220,000 of its 300,000 TPM.
        run: [{deploy: Deployment4, in: Resource4, like: Resource1/Deployment1, amount: 80K}]
      - text: "130,000 TPM"
        misconception: quota-is-interchangeable
        reason: This adds the 50,000 TPM that is unassigned in the US zone, which an EU region cannot use.
        run: [{deploy: Deployment4, in: Resource4, like: Resource1/Deployment1, amount: 130K}]
      - text: "300,000 TPM"
        misconception: every-region-adds-quota
        reason: A new region in the same data zone uses the existing pool of that zone.
        run: [{deploy: Deployment4, in: Resource4, like: Resource1/Deployment1, amount: 300K}]
    takeaway: With Scope Data Zone, the regions of one zone share a pool. The US and EU pools are separate.
    facts: [data-zone-pool, scope-column]
    show:
      notice: Sweden and France share the EU bar. Spain can have only the 80,000 TPM that is unassigned in that bar.
      select: Resource1/Deployment1
      expect: {rivals: [Resource2/Deployment2], unassigned: 80000}
      estate:
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.4, version: "2026-03-05", type: DataZoneStandard, scope: EU, tpm: 300000}
              - {model: gpt-5.4, version: "2026-03-05", type: DataZoneStandard, scope: US, tpm: 300000}
            resources:
              - name: Resource1
                region: swedencentral
                deployments:
                  - {name: Deployment1, model: gpt-5.4, version: "2026-03-05", type: DataZoneStandard, tpm: 120000}
              - name: Resource2
                region: francecentral
                deployments:
                  - {name: Deployment2, model: gpt-5.4, version: "2026-03-05", type: DataZoneStandard, tpm: 100000}
              - {name: Resource4, region: spaincentral}
              - name: Resource3
                region: eastus2
                deployments:
                  - {name: Deployment3, model: gpt-5.4, version: "2026-03-05", type: DataZoneStandard, tpm: 250000}

  - id: scope-changed-overnight
    kind: single
    level: core
    about: quota
    scenario: >-
      Microsoft approved 2,000,000 TPM of gpt-5.5 Global Standard quota for Sub1, and you assigned 1,500,000 TPM to
      Deployment1. Until yesterday, the Quota page showed Scope eastus2 for the model. Today it shows Scope Global.
    ask: What happened to the approved quota?
    options:
      - text: It expired, and you need to request it again
        misconception: pooling-needs-action
        reason: Approved quota is kept when the Scope changes. You do not need to submit the form again.
      - text: It is kept, and the tenant's subscriptions share it
        misconception: quota-follows-tenant
        reason: Scope Global covers all regions of one subscription. The pool still belongs to Sub1.
      - text: It is kept, and the subscription's regions share it
        right: true
        reason: The model moved to subscription-level management, and approved quota carries over automatically.
      - text: It is copied, and each region has the full amount
        misconception: every-region-adds-quota
        reason: Scope Global means a single pool, which all the regions share.
    takeaway: When a model moves to subscription-level management, approved quota carries over with no action from you.
    facts: [carry-over, subscription-level-shift, scope-column]
    show:
      notice: Switch from Before to After. The Scope changes from eastus2 to Global, and Deployment1 keeps its TPM.
      select: Resource1/Deployment1
      expect: {rivals: [], unassigned: 500000}
      estate:
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.5, type: GlobalStandard, scope: eastus2, tpm: 2000000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5.5, version: "2026-04-24", type: GlobalStandard, tpm: 1500000}

  - id: donors-around-the-world
    kind: map
    level: core
    about: quota
    scenario: >-
      Deployment1 is a gpt-5.5 Global Standard deployment, and its pool is fully assigned. Every Global Standard row on
      the Quota page has Scope Global, and the Data Zone Standard row has Scope Data Zone. All gpt-5.5 deployments use
      the same version. You need to add 100,000 TPM to Deployment1.
    ask: Which two deployments could you lower to free the quota? Each is a complete solution.
    options:
      - {place: Sub1/Resource2/Deployment4, right: true,
         reason: "With Scope Global, a deployment in Japan uses the same pool as a deployment in the US."}
      - {place: Sub1/Resource1/Deployment2, right: true,
         reason: "It has the same subscription, model, version and type as Deployment1, so they share a pool."}
      - {place: Sub1/Resource1/Deployment3, misconception: everything-shares-one-pool,
         reason: "It is a Data Zone Standard deployment, and each deployment type has its own pool."}
      - {place: Sub1/Resource2/Deployment5, misconception: quota-is-interchangeable,
         reason: "Its row also has Scope Global, but that row is the gpt-5-mini pool."}
      - {place: Sub2/Resource3/Deployment6, misconception: quota-follows-tenant,
         reason: "Scope Global covers the regions of one subscription. This TPM would return to the pool of Sub2."}
    takeaway: Scope Global joins regions into one pool. Subscriptions, models and deployment types stay separate.
    facts: [global-pool, subscriptions-do-not-compete]
    show:
      notice: Deployment1 shares a bar with Deployment2 and Deployment4. Lower either one, and then raise Deployment1.
      select: Resource1/Deployment1
      expect: {rivals: [Resource1/Deployment2, Resource2/Deployment4], unassigned: 0}
      estate:
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.5, type: GlobalStandard, scope: Global, tpm: 700000}
              - {model: gpt-5.5, type: DataZoneStandard, scope: US, tpm: 300000}
              - {model: gpt-5-mini, type: GlobalStandard, scope: Global, tpm: 700000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5.5, version: "2026-04-24", type: GlobalStandard, tpm: 300000}
                  - {name: Deployment2, model: gpt-5.5, version: "2026-04-24", type: GlobalStandard, tpm: 200000}
                  - {name: Deployment3, model: gpt-5.5, version: "2026-04-24", type: DataZoneStandard, tpm: 200000}
              - name: Resource2
                region: japaneast
                deployments:
                  - {name: Deployment4, model: gpt-5.5, version: "2026-04-24", type: GlobalStandard, tpm: 200000}
                  - {name: Deployment5, model: gpt-5-mini, version: "2025-08-07", type: GlobalStandard, tpm: 200000}
          - name: Sub2
            quota: [{model: gpt-5.5, type: GlobalStandard, scope: Global, tpm: 700000}]
            resources:
              - name: Resource3
                region: eastus2
                deployments:
                  - {name: Deployment6, model: gpt-5.5, version: "2026-04-24", type: GlobalStandard, tpm: 200000}

  - id: which-zone-has-room
    kind: map
    level: core
    about: quota
    scenario: >-
      Sub1 has gpt-5.4 Data Zone Standard quota with Scope Data Zone: 300,000 TPM for the US and 300,000 TPM for the EU.
      Its Global Standard quota has Scope Global. All deployments use the same version. You need to create a 150,000 TPM
      Data Zone Standard deployment without changing the existing deployments.
    ask: In which two regions can you create the deployment?
    options:
      - {place: Sub1/eastus2, misconception: quota-is-interchangeable,
         reason: "The US pool has only 50,000 TPM unassigned, and it cannot use quota from the EU pool."}
      - {place: Sub1/westus3, misconception: every-region-adds-quota,
         reason: "The region has no deployments, but it shares the US pool, where Deployment1 has 250,000 TPM."}
      - {place: Sub1/swedencentral, right: true,
         reason: "Deployment2 has 100,000 TPM of the EU pool, which leaves 200,000 TPM unassigned."}
      - {place: Sub1/francecentral, right: true,
         reason: "The EU pool has 200,000 TPM unassigned. Deployment3 is Global Standard, so it uses another pool."}
    takeaway: With Scope Data Zone, check how much is unassigned in the whole zone, not in one region.
    facts: [data-zone-pool, scope-column]
    show:
      notice: The EU bar has 200,000 TPM unassigned, and the US bar has 50,000. Deployment3 is on neither bar.
      select: Resource2/Deployment2
      expect: {rivals: [], unassigned: 200000}
      estate:
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.4, type: DataZoneStandard, scope: US, tpm: 300000}
              - {model: gpt-5.4, type: DataZoneStandard, scope: EU, tpm: 300000}
              - {model: gpt-5.4, type: GlobalStandard, scope: Global, tpm: 1000000}
            regions: [westus3]
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5.4, version: "2026-03-05", type: DataZoneStandard, tpm: 250000}
              - name: Resource2
                region: swedencentral
                deployments:
                  - {name: Deployment2, model: gpt-5.4, version: "2026-03-05", type: DataZoneStandard, tpm: 100000}
              - name: Resource3
                region: francecentral
                deployments:
                  - {name: Deployment3, model: gpt-5.4, version: "2026-03-05", type: GlobalStandard, tpm: 300000}

  - id: how-far-each-row-reaches
    kind: match
    level: core
    about: quota
    scenario: >-
      Your tenant has several subscriptions. Sub1 has one resource, in eastus2, and its deployments use the four rows of
      the Quota page that are shown in the table. You plan to add resources, and you need to know which of them will
      share each pool.
    exhibit:
      table:
        columns: [Model, Deployment type, Scope, Quota (TPM)]
        rows:
          - [gpt-5.5, Global Standard, Global, "1,000,000"]
          - [gpt-5.1, Global Standard, eastus2, "1,000,000"]
          - [gpt-5.4, Data Zone Standard, Data Zone, "300,000"]
          - [gpt-5, Data Zone Standard, eastus2, "300,000"]
    ask: What does the pool of each row cover?
    targets: [One resource, One region, All US regions, All regions, All subscriptions]
    options:
      - {text: The gpt-5.5 row, answer: All regions, misconception: quota-follows-tenant,
         reason: "Scope Global means one pool for all regions, within one subscription."}
      - {text: The gpt-5.1 row, answer: One region, misconception: global-type-means-pooled,
         reason: "The type is Global Standard, but the Scope is eastus2, so only resources in that region share it."}
      - {text: The gpt-5.4 row, answer: All US regions, misconception: every-region-adds-quota,
         reason: "Scope Data Zone means one pool for the zone, and eastus2 is in the US zone."}
      - {text: The gpt-5 row, answer: One region, misconception: global-type-means-pooled,
         reason: "The type is Data Zone Standard, but the Scope decides how quota is pooled, and it names a region."}
    takeaway: Rows of the same deployment type can be managed differently, so read the Scope of each row.
    facts: [scope-column, global-pool, data-zone-pool]
    show:
      notice: Select each deployment in turn, and compare the Scope of its pool with its type.
      select: Resource1/Deployment1
      expect: {pools: 4}
      estate:
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.5, type: GlobalStandard, scope: Global, tpm: 1000000}
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 1000000}
              - {model: gpt-5.4, type: DataZoneStandard, scope: US, tpm: 300000}
              - {model: gpt-5, type: DataZoneStandard, scope: eastus2, tpm: 300000}
            regions: [westus3, swedencentral]
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5.5, version: "2026-04-24", type: GlobalStandard, tpm: 100000}
                  - {name: Deployment2, model: gpt-5.1, version: "2025-11-13", type: GlobalStandard, tpm: 100000}
                  - {name: Deployment3, model: gpt-5.4, version: "2026-03-05", type: DataZoneStandard, tpm: 100000}
                  - {name: Deployment4, model: gpt-5, version: "2025-08-07", type: DataZoneStandard, tpm: 100000}

  - id: approved-then-pooled
    kind: single
    level: core
    about: quota
    scenario: >-
      Microsoft approved an increase of the gpt-5.4 Global Standard quota of Sub1 in eastus2, and you assigned 1,200,000
      TPM to Deployment1. The Scope has since changed to Global, and the row shows 1,600,000 TPM. You have submitted no
      form since the change. You need to add a deployment of the same version and type in swedencentral.
    ask: What is the maximum TPM that you can assign to the new deployment today?
    rehearsal: {goal: [{text: The new deployment has the most that its pool allows, name: Deployment2, atLeast: 400K}]}
    options:
      - text: "0 TPM"
        misconception: pooling-needs-action
        reason: The approved quota carried over automatically. You can use it in any region without a new request.
        run: []
      - text: "400,000 TPM"
        right: true
        reason: All regions now share the 1,600,000 TPM, and Deployment1 is assigned 1,200,000 of it.
        run: [{deploy: Deployment2, in: Resource2, like: Resource1/Deployment1, amount: 400K}]
      - text: "1,200,000 TPM"
        misconception: every-region-adds-quota
        reason: The TPM of Deployment1 cannot be assigned a second time in another region.
        run: [{deploy: Deployment2, in: Resource2, like: Resource1/Deployment1, amount: 1200K}]
      - text: "1,600,000 TPM"
        misconception: every-region-adds-quota
        reason: The approved quota carries over into one pool. It is not copied to each region.
        run: [{deploy: Deployment2, in: Resource2, like: Resource1/Deployment1, amount: 1600K}]
    takeaway: Approved quota carries over automatically, and the unassigned part can then be used in any region.
    facts: [carry-over, global-pool]
    show:
      notice: The pool has 400,000 TPM unassigned, and Resource2 in Sweden can use it.
      select: Resource1/Deployment1
      expect: {limit: 1600000, unassigned: 400000}
      estate:
        subscriptions:
          - name: Sub1
            quota: [{model: gpt-5.4, type: GlobalStandard, scope: Global, tpm: 1600000}]
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5.4, version: "2026-03-05", type: GlobalStandard, tpm: 1200000}
              - {name: Resource2, region: swedencentral}

  - id: halfway-through-the-move
    kind: yes-no
    level: core
    about: quota
    scenario: >-
      Sub1 has Global Standard quota for two models. Last month, both had Scope eastus2. Today, gpt-5-mini has Scope
      Global, and gpt-5.1 still has Scope eastus2. The gpt-5.1 quota of 1,500,000 TPM includes an approved increase.
    ask: Is each statement true?
    options:
      - {text: The quota for gpt-5.1 is still managed per region, answer: "yes",
         misconception: global-type-means-pooled,
         reason: "Models move to subscription-level management one at a time, and gpt-5.1 has not moved yet."}
      - {text: You must request the increase again when gpt-5.1 changes to Scope Global, answer: "no",
         misconception: pooling-needs-action,
         reason: "Approved quota is kept when a model moves. You do not need to request it again."}
      - {text: A new resource in westus3 would share the gpt-5-mini pool with eastus2, answer: "yes",
         misconception: every-region-adds-quota,
         reason: "That model has Scope Global, so all the resources and regions of Sub1 share one pool."}
      - {text: "When both models have Scope Global, they will share a single pool", answer: "no",
         misconception: everything-shares-one-pool,
         reason: "Scope Global joins regions. Each model and version still has its own pool."}
    takeaway: Models move to subscription-level management one at a time, and you do not need to take any action.
    facts: [subscription-level-shift, carry-over, global-pool]
    show:
      notice: Only one row has Scope Global. Switch to After, and there are still two bars.
      select: Resource1/Deployment1
      expect: {pools: 2, rivals: []}
      estate:
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5-mini, type: GlobalStandard, scope: Global, tpm: 1000000}
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 1500000}
            regions: [westus3]
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5-mini, version: "2025-08-07", type: GlobalStandard, tpm: 400000}
                  - {name: Deployment2, model: gpt-5.1, version: "2025-11-13", type: GlobalStandard, tpm: 1200000}

  - id: what-the-move-changes
    kind: multiple
    level: core
    about: quota
    scenario: >-
      Sub1 has two Global Standard deployments of the same gpt-5.1 version. Deployment1 has 500,000 TPM in eastus2, and
      Deployment2 has 200,000 TPM in swedencentral. The model moves to subscription-level management. The Quota page now
      shows one row with 1,000,000 TPM and Scope Global.
    ask: Which two statements are now true?
    options:
      - {text: TPM that you remove from Deployment1 can be assigned to Deployment2, right: true, idea: quota,
         reason: "Both regions now use one pool, so TPM that is freed in one region can be assigned in the other."}
      - {text: "Deployment2 is still throttled above 200,000 tokens per minute", right: true, idea: rate-limit,
         reason: "Only the management of quota changes. The TPM assigned to a deployment is still its rate limit."}
      - {text: "Requests to both deployments count against one limit of 1,000,000 TPM", idea: rate-limit,
         misconception: pool-is-the-rate-limit,
         reason: "The pool is shared only for assigning TPM. A request counts at the deployment that receives it."}
      - {text: "Sub1 is billed for the 300,000 TPM that is unassigned", idea: cost, misconception: capacity-is-billed,
         reason: "You are billed for the tokens that requests consume. Quota is free, whether it is assigned or not."}
      - {text: Other subscriptions in the tenant can use the quota of the row, idea: quota,
         misconception: quota-follows-tenant,
         reason: "The pool covers all the regions of Sub1, but no other subscription."}
    takeaway: Subscription-level management changes where TPM can be assigned. Rate limits and billing work as before.
    facts: [subscription-level-shift, rate-limit-is-runtime, cost-is-spend]
    show:
      notice: The two regions share a bar, and each deployment still has its own TPM.
      select: Resource2/Deployment2
      expect: {rivals: [Resource1/Deployment1], unassigned: 300000}
      estate:
        subscriptions:
          - name: Sub1
            quota: [{model: gpt-5.1, type: GlobalStandard, scope: Global, tpm: 1000000}]
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5.1, version: "2025-11-13", type: GlobalStandard, tpm: 500000}
              - name: Resource2
                region: swedencentral
                deployments:
                  - {name: Deployment2, model: gpt-5.1, version: "2025-11-13", type: GlobalStandard, tpm: 200000}

  - id: upgrade-side-by-side
    kind: single
    level: core
    about: quota
    scenario: >-
      Deployment1 runs gpt-chat-latest version 2026-05-05 in eastus2, and peaks at 380,000 tokens per minute. You need
      to test version 2026-05-28 in the same resource, in a new 300,000 TPM deployment named Deployment2. The solution
      must minimise the effect on current users.
    exhibit:
      caption: Global Standard quota for gpt-chat-latest, in TPM
      table:
        columns: [Version, Scope, Quota, Assigned]
        rows:
          - ["2026-05-05", Global, "400,000", "400,000"]
          - ["2026-05-28", Global, "400,000", "0"]
    ask: What should you do first?
    rehearsal: {goal: [{text: Deployment2 has 300K TPM, name: Deployment2, atLeast: 300K}]}
    options:
      - text: Lower Deployment1 to 100,000 TPM
        misconception: versions-share-a-pool
        reason: The freed TPM returns to the pool of the older version, and Deployment1 is throttled for no benefit.
        run:
          - {assign: Resource1/Deployment1, amount: 100K}
          - {deploy: Deployment2, in: Resource1, like: Resource1/Deployment1, version: "2026-05-28", amount: 300K}
      - text: Delete Deployment1 until the test ends
        misconception: versions-share-a-pool
        reason: Two versions can run together, each from its own pool. Deleting Deployment1 only stops its users.
        run:
          - {deploy: Deployment2, in: Resource1, like: Resource1/Deployment1, version: "2026-05-28", amount: 300K}
          - {remove: Resource1/Deployment1}
      - text: Raise Deployment1 to 700,000 TPM
        misconception: pool-is-the-rate-limit
        reason: >-
          Deployments do not share a rate limit, so Deployment2 needs nothing from Deployment1, whose pool is full.
        run: [{assign: Resource1/Deployment1, amount: 700K}]
      - text: Create Deployment2 with 300,000 TPM
        right: true
        reason: The newer version has its own pool, so Deployment1 keeps all of its 400,000 TPM.
        run: [{deploy: Deployment2, in: Resource1, like: Resource1/Deployment1, version: "2026-05-28", amount: 300K}]
    takeaway: With subscription-level management, a full pool for one version does not block a deployment of another.
    facts: [pool-includes-version, global-pool]
    show:
      notice: Each version has its own bar. Deployment1 fills the bar of the older version, and the other bar is empty.
      select: Resource1/Deployment1
      expect: {rivals: [], unassigned: 0, unassignedAnywhere: 400000}
      estate:
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-chat-latest, version: "2026-05-05", type: GlobalStandard, scope: Global, tpm: 400000}
              - {model: gpt-chat-latest, version: "2026-05-28", type: GlobalStandard, scope: Global, tpm: 400000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-chat-latest, version: "2026-05-05", type: GlobalStandard,
                     tpm: 400000, usedTpm: 380000}

  - id: opening-in-japan
    kind: order
    level: core
    about: quota
    scenario: >-
      Sub1 has 800,000 TPM of gpt-5.5 quota with Scope Global. All of it is assigned to Deployment1 in eastus2, which
      peaks at 350,000 tokens per minute. Today you need to launch App2 on a new 300,000 TPM deployment of the same
      version and type, in an existing resource in japaneast.
    ask: Which actions should you perform, and in what order?
    options:
      - {text: "Lower Deployment1 to 500,000 TPM", right: true,
         reason: "The single pool is full, so you must free 300,000 TPM before any region can use it."}
      - {text: "Create the deployment in japaneast", right: true,
         reason: "With Scope Global, TPM that is freed in eastus2 can be assigned in Japan."}
      - {text: "Start to send requests from App2", right: true,
         reason: "Requests need a deployment, and its assigned TPM is their rate limit."}
      - {text: "Request a quota increase for japaneast", misconception: ask-before-using,
         reason: "Japan has no separate pool, and Deployment1 has much more TPM than it uses."}
      - {text: "Wait until the traffic to Deployment1 falls", misconception: calls-use-up-quota,
         reason: "Low traffic frees no quota. Deployment1 keeps its TPM until you lower it."}
    takeaway: With Scope Global, you can free quota for a new region by lowering a deployment in any other region.
    facts: [global-pool, rebalance-first, quota-is-allocation]
    show:
      notice: Japan has no bar of its own. Lower Deployment1, and any region can use the TPM that is freed.
      select: Resource1/Deployment1
      expect: {unassigned: 0}
      estate:
        subscriptions:
          - name: Sub1
            quota: [{model: gpt-5.5, type: GlobalStandard, scope: Global, tpm: 800000}]
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5.5, version: "2026-04-24", type: GlobalStandard, tpm: 800000,
                     usedTpm: 350000}
              - {name: Resource2, region: japaneast}

  - id: spread-over-three-regions
    kind: single
    level: core
    about: rate-limit
    scenario: >-
      App1 sends 900,000 tokens per minute to Deployment1 and receives HTTP 429 responses. Deployment1 is assigned all
      600,000 TPM of a gpt-5.1 row with Scope Global. You plan to spread the requests evenly over three equal
      deployments of the same version and type, in three regions. Each will be as large as the quota allows.
    ask: How many tokens per minute will the three deployments accept in total?
    rehearsal: {goal: [{text: The three deployments have all the quota, model: gpt-5.1, atLeast: 600K}]}
    options:
      - text: "600,000"
        right: true
        idea: rate-limit
        reason: >-
          The three deployments divide one pool, so each has a limit of 200,000 TPM. The HTTP 429 responses continue.
        run:
          - {assign: Resource1/Deployment1, amount: 200K}
          - {deploy: Deployment2, in: Resource2, like: Resource1/Deployment1, amount: 200K}
          - {deploy: Deployment3, in: Resource3, like: Resource1/Deployment1, amount: 200K}
      - text: "900,000"
        idea: rate-limit
        misconception: pool-is-the-rate-limit
        reason: >-
          Each deployment is throttled at its own TPM. Each would need 300,000, and the pool has enough for only two.
        run:
          - {assign: Resource1/Deployment1, amount: 300K}
          - {deploy: Deployment2, in: Resource2, like: Resource1/Deployment1, amount: 300K}
          - {deploy: Deployment3, in: Resource3, like: Resource1/Deployment1, amount: 300K}
      - text: "1,800,000"
        idea: quota
        misconception: every-region-adds-quota
        reason: Each region has its own pool only when the Scope names a region. Here, all three share 600,000 TPM.
        run: [{deploy: Deployment2, in: Resource2, like: Resource1/Deployment1, amount: 600K}]
    takeaway: With Scope Global, more regions divide the same quota, so they accept no more traffic in total.
    facts: [global-pool, rate-limit-is-runtime]
    proof:
      chart:
        limit: 200000
        unit: tokens per minute
        bars:
          - {label: Sent to eastus2, value: 300000}
          - {label: Sent to westus3, value: 300000}
          - {label: Sent to japaneast, value: 300000}
    show:
      notice: The three regions share one bar, and Deployment1 fills it. Another region can have only what you free.
      select: Resource1/Deployment1
      expect: {pools: 1, most: 600000}
      estate:
        subscriptions:
          - name: Sub1
            quota: [{model: gpt-5.1, type: GlobalStandard, scope: Global, tpm: 600000}]
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5.1, version: "2025-11-13", type: GlobalStandard, tpm: 600000}
              - {name: Resource2, region: westus3}
              - {name: Resource3, region: japaneast}

  - id: room-in-the-eu-pool
    kind: multiple
    level: core
    about: quota
    scenario: >-
      Sub1 has the four Data Zone Standard deployments shown in the table, which use the same gpt-5.4 version. The quota
      has Scope Data Zone, with 300,000 TPM for the EU and 300,000 TPM for the US. You need to add 50,000 TPM to
      Deployment1.
    exhibit:
      table:
        columns: [Deployment, Region, Assigned TPM]
        rows:
          - [Deployment1, francecentral, "120,000"]
          - [Deployment2, swedencentral, "120,000"]
          - [Deployment3, polandcentral, "60,000"]
          - [Deployment4, eastus2, "200,000"]
    ask: Which two actions free the quota that you need? Each is a complete solution.
    options:
      - {text: "Lower Deployment2 to 70,000 TPM", right: true, idea: quota,
         reason: "Sweden and France share the EU pool, so this frees 50,000 TPM for Deployment1."}
      - {text: Delete Deployment3, right: true, idea: quota,
         reason: "Poland is also in the EU zone, so the 60,000 TPM of Deployment3 returns to the EU pool."}
      - {text: "Lower Deployment4 to 150,000 TPM", idea: quota, misconception: quota-is-interchangeable,
         reason: "This TPM returns to the US pool, which a deployment in France cannot use."}
      - {text: Stop the requests to Deployment2, idea: rate-limit, misconception: calls-use-up-quota,
         reason: "Deployment2 becomes idle, but its 120,000 TPM stays assigned."}
      - {text: Create a resource in spaincentral, idea: quota, misconception: every-region-adds-quota,
         reason: "Spain is in the EU zone, so it uses the same pool, which is fully assigned."}
    takeaway: To free quota in the pool of a data zone, lower or delete a deployment in any region of that zone.
    facts: [data-zone-pool, quota-is-allocation]
    show:
      notice: Three regions fill the EU bar. Lower Deployment4, and only the US bar changes.
      select: Resource1/Deployment1
      expect: {rivals: [Resource2/Deployment2, Resource3/Deployment3], unassigned: 0}
      estate:
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.4, type: DataZoneStandard, scope: EU, tpm: 300000}
              - {model: gpt-5.4, type: DataZoneStandard, scope: US, tpm: 300000}
            resources:
              - name: Resource1
                region: francecentral
                deployments:
                  - {name: Deployment1, model: gpt-5.4, version: "2026-03-05", type: DataZoneStandard, tpm: 120000}
              - name: Resource2
                region: swedencentral
                deployments:
                  - {name: Deployment2, model: gpt-5.4, version: "2026-03-05", type: DataZoneStandard, tpm: 120000}
              - name: Resource3
                region: polandcentral
                deployments:
                  - {name: Deployment3, model: gpt-5.4, version: "2026-03-05", type: DataZoneStandard, tpm: 60000}
              - name: Resource4
                region: eastus2
                deployments:
                  - {name: Deployment4, model: gpt-5.4, version: "2026-03-05", type: DataZoneStandard, tpm: 200000}

  - id: processed-here-assigned-there
    kind: single
    level: deeper
    about: quota
    scenario: >-
      Deployment1 is a gpt-5 Global Standard deployment with 250,000 TPM, in a resource in swedencentral. Its row on the
      Quota page has Scope swedencentral. You need to document the deployment for a compliance review.
    ask: Where can its requests be processed, and where is its quota shared within the subscription?
    options:
      - {text: "Processed in any region; quota shared within swedencentral", right: true,
         reason: "Global Standard can process a request in any region, and the Scope limits the pool to one region."}
      - {text: "Processed in any region; quota shared across the regions", misconception: global-type-means-pooled,
         reason: "The word Global in the type describes processing. All regions share quota only with Scope Global."}
      - {text: "Processed in Sweden; quota shared within swedencentral", misconception: global-type-means-pooled,
         reason: "The type and the Scope are separate. A regional Scope does not keep requests in that region."}
      - {text: "Processed in Sweden; quota shared within its own resource",
         misconception: resource-or-project-adds-room,
         reason: "Global Standard requests can leave Sweden, and other resources in swedencentral use the same pool."}
    takeaway: The deployment type says where requests are processed. The Scope says where quota is pooled.
    facts: [global-sku-can-be-regional-quota, scope-column, type-global-standard]
    show:
      notice: All three deployments are Global Standard, but only the two in Sweden share a bar.
      select: Resource1/Deployment1
      expect: {rivals: [Resource2/Deployment2]}
      estate:
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5, type: GlobalStandard, scope: swedencentral, tpm: 1000000}
              - {model: gpt-5, type: GlobalStandard, scope: eastus2, tpm: 1000000}
            resources:
              - {name: Resource1, region: swedencentral,
                 deployments: [{name: Deployment1, model: gpt-5, type: GlobalStandard, tpm: 250000}]}
              - {name: Resource2, region: swedencentral,
                 deployments: [{name: Deployment2, model: gpt-5, type: GlobalStandard, tpm: 100000}]}
              - {name: Resource3, region: eastus2,
                 deployments: [{name: Deployment3, model: gpt-5, type: GlobalStandard, tpm: 100000}]}

  - id: before-opening-a-second-region
    kind: single
    level: core
    about: quota
    scenario: >-
      Sub1 has assigned all 1,000,000 TPM of its gpt-5.2 quota in eastus2. An old runbook says that you can get more
      quota by also deploying in westus3. You need to check this on the Quota page before you create a resource.
    ask: Which value shows that westus3 has separate quota for this model?
    options:
      - {text: The Scope is Global, misconception: every-region-adds-quota,
         reason: "This shows the opposite: westus3 would use the pool that is already full."}
      - {text: The Scope is a region name, right: true,
         reason: "A region name marks a pool for that region, so westus3 has its own."}
      - {text: The deployment type is Global Standard, misconception: global-type-means-pooled,
         reason: "Quota for this type can be managed in either way."}
      - {text: The Scope is Data Zone, misconception: every-region-adds-quota,
         reason: "Both regions are in the US zone, so they would share the full pool."}
    takeaway: A region name in Scope means per-region management. Global or Data Zone means subscription-level.
    facts: [scope-column, regional-pools-independent, subscription-level-shift]
    show:
      notice: With a region in Scope, westus3 has an empty bar of its own. Switch to After and that bar is gone.
      select: Resource1/Deployment1
      expect: {unassigned: 0, unassignedAnywhere: 1000000}
      estate:
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.2, type: GlobalStandard, scope: eastus2, tpm: 1000000}
              - {model: gpt-5.2, type: GlobalStandard, scope: westus3, tpm: 1000000}
            regions: [westus3]
            resources:
              - {name: Resource1, region: eastus2,
                 deployments: [{name: Deployment1, model: gpt-5.2, type: GlobalStandard, tpm: 1000000}]}

  - id: whose-pool-does-it-join
    kind: match
    level: core
    about: quota
    scenario: >-
      Sub1 has the three gpt-4o deployments shown in the table. All of its quota for the model is under
      subscription-level management. You plan to add four more deployments of the model to Sub1.
    exhibit:
      table:
        columns: [Deployment, Version, Type, Region, Scope]
        rows:
          - [Deployment1, "2024-11-20", Global Standard, eastus2, Global]
          - [Deployment2, "2024-08-06", Global Standard, westeurope, Global]
          - [Deployment3, "2024-11-20", Data Zone Standard, westeurope, Data Zone]
    ask: Which quota pool will each new deployment use?
    targets: [The pool of Deployment1, The pool of Deployment2, The pool of Deployment3, A different pool]
    options:
      - {text: "2024-08-06, Global Standard, in eastus2", answer: The pool of Deployment2,
         misconception: versions-share-a-pool,
         reason: "It is in the region of Deployment1, but with Scope Global the version matters and the
           region does not."}
      - {text: "2024-11-20, Global Standard, in westeurope", answer: The pool of Deployment1,
         misconception: every-region-adds-quota,
         reason: "It has the same version and type as Deployment1, and that pool covers all regions."}
      - {text: "2024-11-20, Data Zone Standard, in francecentral", answer: The pool of Deployment3,
         misconception: every-region-adds-quota,
         reason: "It has the same version and type as Deployment3, and both regions are in the EU zone."}
      - {text: "2024-08-06, Data Zone Standard, in westeurope", answer: A different pool,
         misconception: versions-share-a-pool,
         reason: "A data zone also has one pool for each version, and Deployment3 uses another version."}
    takeaway: Global and Data Zone pools are both separate for each version, so check the version before the region.
    facts: [pool-includes-version, global-pool, data-zone-pool]
    show:
      notice: Deployment4 to Deployment7 are the new deployments. Select each one to see which bar it is on.
      select: Resource1/Deployment4
      expect: {rivals: [Resource2/Deployment2], pools: 4}
      estate:
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-4o, version: "2024-11-20", type: GlobalStandard, scope: Global, tpm: 300000}
              - {model: gpt-4o, version: "2024-08-06", type: GlobalStandard, scope: Global, tpm: 300000}
              - {model: gpt-4o, version: "2024-11-20", type: DataZoneStandard, scope: EU, tpm: 300000}
              - {model: gpt-4o, version: "2024-08-06", type: DataZoneStandard, scope: EU, tpm: 300000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-4o, version: "2024-11-20", type: GlobalStandard,
                     tpm: 100000}
                  - {name: Deployment4, model: gpt-4o, version: "2024-08-06", type: GlobalStandard, tpm: 50000}
              - name: Resource2
                region: westeurope
                deployments:
                  - {name: Deployment2, model: gpt-4o, version: "2024-08-06", type: GlobalStandard,
                     tpm: 100000}
                  - {name: Deployment3, model: gpt-4o, version: "2024-11-20", type: DataZoneStandard,
                     tpm: 100000}
                  - {name: Deployment5, model: gpt-4o, version: "2024-11-20", type: GlobalStandard, tpm: 50000}
                  - {name: Deployment7, model: gpt-4o, version: "2024-08-06", type: DataZoneStandard,
                     tpm: 50000}
              - name: Resource3
                region: francecentral
                deployments:
                  - {name: Deployment6, model: gpt-4o, version: "2024-11-20", type: DataZoneStandard,
                     tpm: 50000}

  - id: click-the-donor-on-the-quota-page
    kind: map
    level: core
    about: quota
    scenario: >-
      Deployment1 receives HTTP 429 responses and needs 100,000 TPM more. You open the Quota page. Every other
      deployment on it is mostly idle. You need to free that quota without requesting an increase.
    ask: Which deployment's allocation should you lower?
    options:
      - {place: Sub1/Resource2/Deployment2, right: true,
         reason: "It is listed under the same row as Deployment1, so the TPM that you free can be assigned there."}
      - {place: Sub1/Resource1/Deployment3, misconception: everything-shares-one-pool,
         reason: "It is in the same resource, but Data Zone Standard has a row and a pool of its own."}
      - {place: Sub1/Resource1/Deployment4, misconception: quota-is-interchangeable,
         reason: "Its row also has Scope Global, but that quota is for another model."}
    takeaway: Each row of the Quota page is one pool. Quota moves only between the deployments under one row.
    facts: [scope-column, global-pool]
    show:
      notice: Lower Deployment2 with "Edit allocation", and Deployment1 can grow by as much.
      select: Resource1/Deployment1
      picture: quota-page
      expect: {rivals: [Resource2/Deployment2], unassigned: 0}
      estate:
        name: Reading the Quota page
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5-mini, type: GlobalStandard, scope: Global, tpm: 1000000}
              - {model: gpt-5-mini, type: DataZoneStandard, scope: US, tpm: 300000}
              - {model: gpt-5.1, type: GlobalStandard, scope: Global, tpm: 1000000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5-mini, version: "2025-08-07", type: GlobalStandard, tpm: 600000}
                  - {name: Deployment3, model: gpt-5-mini, version: "2025-08-07", type: DataZoneStandard, tpm: 250000}
                  - {name: Deployment4, model: gpt-5.1, version: "2025-11-13", type: GlobalStandard, tpm: 700000}
              - name: Resource2
                region: swedencentral
                deployments:
                  - {name: Deployment2, model: gpt-5-mini, version: "2025-08-07", type: GlobalStandard, tpm: 400000}

  - id: use-the-increase-after-the-move
    kind: single
    level: core
    about: quota
    scenario: >-
      Sub1 has one gpt-5.1 pool, in eastus2. Microsoft approved an increase from 1,000,000 to 1,500,000 TPM. Before you
      assigned the extra quota, the Scope changed to Global. Deployment1, the only deployment, still has 1,000,000 TPM.
      You need a total of 1,400,000 TPM today.
    ask: What should you do?
    rehearsal: {goal: [{text: "The deployments have 1,400,000 TPM in total", model: gpt-5.1, atLeast: 1400000}]}
    options:
      - text: Assign more TPM to Deployment1
        right: true
        reason: You keep all the approved quota, including the 500,000 TPM that you had not assigned.
        run: [{assign: Resource1/Deployment1, amount: 1400000}]
      - text: Submit the increase form again
        misconception: pooling-needs-action
        reason: The approval is still valid. Another form only starts a new review, and assigns no TPM today.
        run: []
      - text: Recreate Deployment1 with the same TPM
        misconception: pooling-needs-action
        reason: There is nothing to migrate. The new deployment would have the same rate limit as the old one.
        run: [{assign: Resource1/Deployment1, amount: 1000000}]
      - text: Send more requests to Deployment1
        misconception: pool-is-the-rate-limit
        reason: The extra quota is unassigned, so Deployment1 is still throttled above 1,000,000 tokens per minute.
        run: []
    takeaway: Approved quota carries over whether or not it was assigned, and you can assign it immediately.
    facts: [carry-over, rate-limit-is-runtime]
    show:
      notice: The pool still has 1,500,000 TPM. Raise Deployment1 to use the unassigned part.
      select: Resource1/Deployment1
      expect: {limit: 1500000, unassigned: 500000}
      estate:
        subscriptions:
          - name: Sub1
            quota: [{model: gpt-5.1, type: GlobalStandard, scope: Global, tpm: 1500000}]
            resources:
              - name: Resource1
                region: eastus2
                deployments: [{name: Deployment1, model: gpt-5.1, type: GlobalStandard, tpm: 1000000}]

  - id: whose-increase-carries-over
    kind: single
    level: core
    about: quota
    scenario: >-
      Sub1 and Sub2 are in one tenant. Each has only one gpt-5-mini pool, with Scope eastus2, and none in other
      regions. Sub1 has 1,800,000 TPM after an approved increase. Sub2 has the default, 1,000,000 TPM. The Scope will
      change to Global, and you will submit no form. You need to plan next month's deployments.
    ask: How much quota will the subscriptions have after the change?
    options:
      - {text: "Sub1: 1,800,000 TPM; Sub2: 1,000,000 TPM", right: true,
         reason: "Each subscription keeps its own approved quota automatically, and can then assign it in any region."}
      - {text: "Sub1: 1,000,000 TPM; Sub2: 1,000,000 TPM", misconception: pooling-needs-action,
         reason: "Sub1 does not return to the default. Its increase carries over without a new request."}
      - {text: "Sub1: 1,800,000 TPM; Sub2: 1,800,000 TPM", misconception: quota-follows-tenant,
         reason: "The increase was approved for Sub1. It does not apply to other subscriptions in the tenant."}
      - {text: "Sub1 and Sub2: one shared pool of 2,800,000 TPM", misconception: quota-follows-tenant,
         reason: "Scope Global joins the regions of one subscription. It does not join subscriptions."}
    takeaway: When the Scope changes, approved quota stays with the subscription that it was approved for.
    facts: [carry-over, no-tenant-quota, global-pool]
    show:
      notice: After the change, each subscription still has its own pool, and Sub1 still has its increase.
      select: Resource1/Deployment1
      expect: {limit: 1800000, rivals: [], pools: 2}
      estate:
        subscriptions:
          - name: Sub1
            quota: [{model: gpt-5-mini, type: GlobalStandard, scope: Global, tpm: 1800000}]
            resources:
              - name: Resource1
                region: eastus2
                deployments: [{name: Deployment1, model: gpt-5-mini, type: GlobalStandard, tpm: 1200000}]
          - name: Sub2
            quota: [{model: gpt-5-mini, type: GlobalStandard, scope: Global, tpm: 1000000}]
            resources:
              - name: Resource2
                region: eastus2
                deployments: [{name: Deployment2, model: gpt-5-mini, type: GlobalStandard, tpm: 400000}]
