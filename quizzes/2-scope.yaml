format: 2
topic: scope
title: Who shares a quota
questions:
  - id: one-tenant-two-subscriptions
    kind: single
    level: core
    about: quota
    scenario: >-
      A tenant has two subscriptions, Sub1 and Sub2. Each has 1,000,000 TPM of gpt-5.1 Global Standard quota with Scope
      eastus2. Sub2 has assigned 600,000 TPM, and its traffic peaks at 250,000. Sub1 has only Deployment1, with 300,000
      TPM.
    ask: What is the maximum TPM for Deployment1?
    rehearsal: {figure: Resource1/Deployment1, goal: [{text: Deployment1 has the whole quota of Sub1, name: Deployment1,
                atLeast: 1M}]}
    options:
      - text: "400,000 TPM"
        misconception: quota-follows-tenant
        reason: This subtracts the 600,000 that Sub2 assigned. Each subscription has its own pool.
      - text: "750,000 TPM"
        misconception: quota-follows-tenant
        reason: This subtracts the traffic of Sub2, which has no effect on the pool of Sub1.
      - text: "1,000,000 TPM"
        right: true
        reason: Deployment1 is alone in the pool of Sub1, so it can have all of it.
      - text: "1,400,000 TPM"
        misconception: quota-follows-tenant
        reason: This adds the unassigned 400,000 of Sub2. Subscriptions cannot lend quota.
    takeaway: Quota belongs to a subscription. Subscriptions in a tenant do not share it.
    facts: [no-tenant-quota, subscriptions-do-not-compete]
    show:
      notice: Increase Deployment1 to its maximum. The pool of Sub2 does not change.
      select: Resource1/Deployment1
      expect: {rivals: [], unassigned: 700000}
      estate:
        name: One tenant, two subscriptions
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 1000000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5.1, type: GlobalStandard, tpm: 300000}
          - name: Sub2
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 1000000}
            resources:
              - name: Resource2
                region: eastus2
                deployments:
                  - {name: Deployment2, model: gpt-5.1, type: GlobalStandard, tpm: 600000, usedTpm: 250000}

  - id: which-one-to-shrink
    kind: single
    level: core
    about: quota
    scenario: >-
      A tenant has the deployments shown, all in swedencentral. Each quota pool has Scope swedencentral. You need to add
      50,000 TPM to Deployment1, but its pool is fully assigned. The other four deployments are almost idle.
    exhibit:
      table:
        columns: [Deployment, Subscription, Resource, Model, Type, TPM]
        rows:
          - [Deployment1, Sub1, Resource1, gpt-5.1, Global Standard, "200,000"]
          - [Deployment2, Sub1, Resource1, gpt-5-mini, Global Standard, "100,000"]
          - [Deployment3, Sub1, Resource1, gpt-5.1, Data Zone Standard, "100,000"]
          - [Deployment4, Sub1, Resource2, gpt-5.1, Global Standard, "100,000"]
          - [Deployment5, Sub2, Resource3, gpt-5.1, Global Standard, "100,000"]
    ask: Which deployment should you reduce by 50,000 TPM?
    rehearsal: {goal: [{text: Deployment1 has 250K TPM, name: Deployment1, atLeast: 250K}]}
    options:
      - text: "Deployment2"
        misconception: quota-is-interchangeable
        reason: It is in the same resource as Deployment1, but a different model has a different pool.
        run:
          - {assign: Resource1/Deployment2, amount: 50K}
          - {assign: Resource1/Deployment1, amount: 250K}
      - text: "Deployment3"
        misconception: quota-is-interchangeable
        reason: The model is the same, but each deployment type has its own quota.
        run:
          - {assign: Resource1/Deployment3, amount: 50K}
          - {assign: Resource1/Deployment1, amount: 250K}
      - text: "Deployment4"
        right: true
        reason: >-
          The subscription, region, model and type all match, so it is in the same pool. The resource does not matter.
        run:
          - {assign: Resource2/Deployment4, amount: 50K}
          - {assign: Resource1/Deployment1, amount: 250K}
      - text: "Deployment5"
        misconception: quota-follows-tenant
        reason: Its TPM returns to the pool of Sub2. Sub1 cannot use it, even in the same tenant.
        run:
          - {assign: Resource3/Deployment5, amount: 50K}
          - {assign: Resource1/Deployment1, amount: 250K}
    takeaway: >-
      When Scope is a region, deployments share a pool if they have the same subscription, region, model and type.
    facts: [regional-pool-key, same-pool-competes, subscriptions-do-not-compete]
    show:
      notice: >-
        Only Deployment4 shares a quota pool with Deployment1. Reduce each of the four in turn, and see which pool
        changes.
      select: Resource1/Deployment1
      expect: {rivals: [Resource2/Deployment4], unassigned: 0}
      estate:
        name: Which deployment shares the pool
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: swedencentral, tpm: 300000}
              - {model: gpt-5.1, type: DataZoneStandard, scope: swedencentral, tpm: 300000}
              - {model: gpt-5-mini, type: GlobalStandard, scope: swedencentral, tpm: 300000}
            resources:
              - name: Resource1
                region: swedencentral
                deployments:
                  - {name: Deployment1, model: gpt-5.1, type: GlobalStandard, tpm: 200000}
                  - {name: Deployment2, model: gpt-5-mini, type: GlobalStandard, tpm: 100000}
                  - {name: Deployment3, model: gpt-5.1, type: DataZoneStandard, tpm: 100000}
              - name: Resource2
                region: swedencentral
                deployments:
                  - {name: Deployment4, model: gpt-5.1, type: GlobalStandard, tpm: 100000}
          - name: Sub2
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: swedencentral, tpm: 300000}
            resources:
              - name: Resource3
                region: swedencentral
                deployments:
                  - {name: Deployment5, model: gpt-5.1, type: GlobalStandard, tpm: 100000}

  - id: full-here-empty-there
    kind: single
    level: core
    about: quota
    scenario: >-
      The Quota page has two rows for gpt-5 Global Standard, each with 1,000,000 TPM. The row with Scope eastus2 is
      fully assigned to Deployment1, which is busy. The row with Scope westus3 is unassigned. You need 200,000 more TPM
      today for a new app that can use any region.
    ask: What should you do?
    rehearsal: {goal: [{text: The deployments have 1.2M TPM in total, model: gpt-5, atLeast: 1200K}]}
    options:
      - text: "Deploy the model to a resource in westus3"
        right: true
        reason: That row is a separate pool with 1,000,000 TPM unassigned, and you need no approval to use it.
        run:
          - {deploy: Deployment2, in: Resource2, like: Resource1/Deployment1, amount: 200K}
      - text: "Deploy the model to a new resource in eastus2"
        misconception: resource-or-project-adds-room
        reason: All the resources of the subscription in eastus2 share the same full pool.
        run:
          - {resource: Resource3, region: eastus2, in: Sub1}
          - {deploy: Deployment2, in: Resource3, like: Resource1/Deployment1, amount: 200K}
      - text: "Increase Deployment1 to 1,200,000 TPM"
        misconception: global-type-means-pooled
        reason: >-
          The type is named Global Standard, but these pools are regional. Deployment1 cannot use the quota of westus3.
        run:
          - {assign: Resource1/Deployment1, amount: 1200K}
      - text: "Add a project in eastus2 and deploy from it"
        misconception: resource-or-project-adds-room
        reason: A project has no quota of its own, and the eastus2 pool is still full.
        run:
          - {project: Project2, in: Resource1}
          - {deploy: Deployment2, in: Resource1, like: Resource1/Deployment1, amount: 200K}
    takeaway: When Scope is a region, a full pool in one region does not affect the pool in another.
    facts: [regional-pools-independent, scope-column, global-sku-can-be-regional-quota]
    show:
      notice: >-
        Deployment1 is at its maximum, although the westus3 pool is empty. Only a deployment in westus3 can use that
        pool.
      select: Resource1/Deployment1
      expect: {rivals: [], unassigned: 0}
      estate:
        name: One region full, one empty
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5, type: GlobalStandard, scope: eastus2, tpm: 1000000}
              - {model: gpt-5, type: GlobalStandard, scope: westus3, tpm: 1000000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5, type: GlobalStandard, tpm: 1000000, usedTpm: 950000}
              - name: Resource2
                region: westus3

  - id: thirty-third-customer
    kind: single
    level: core
    about: quota
    scenario: >-
      A Foundry resource named Resource1 has 32 gpt-5-mini deployments, one for each customer, with 10,000 TPM each. The
      subscription has 1,000,000 TPM of quota for each model that it uses, with Scope eastus2. You need to add a
      deployment for a new customer, but creating it fails.
    ask: What should you do?
    rehearsal: {goal: [{text: The new customer has a deployment, name: Deployment33, atLeast: 1K}]}
    options:
      - text: "Create the deployment with 5,000 TPM"
        misconception: ceilings-are-quota
        reason: 680,000 TPM is already unassigned. A smaller deployment would still be the 33rd in Resource1.
        run:
          - {deploy: Deployment33, in: Resource1, like: Resource1/Deployment1, amount: 5K}
      - text: "Create the deployment in a second resource"
        right: true
        reason: A resource holds 32 deployments. A second resource can hold 32 more, and it uses the same pool.
        run:
          - {resource: Resource2, region: eastus2, in: Sub1}
          - {deploy: Deployment33, in: Resource2, like: Resource1/Deployment1, amount: 10K}
      - text: "Add a project to Resource1 and deploy from it"
        misconception: resource-or-project-adds-room
        reason: The limit of 32 applies to the resource, however many projects it has.
        run:
          - {project: Project2, in: Resource1}
          - {deploy: Deployment33, in: Resource1, like: Resource1/Deployment1, amount: 10K}
      - text: "Deploy gpt-5.1 to Resource1 instead"
        misconception: ceilings-are-quota
        reason: A different model has its own quota, but the limit of 32 counts the deployments of all models together.
        run:
          - {deploy: Deployment33, in: Resource1, like: Resource1/Deployment1, model: gpt-5.1, amount: 10K}
    takeaway: A Foundry resource holds at most 32 deployments, even when quota is available.
    facts: [max-deployments-32, same-pool-competes, project-is-not-a-pool]
    show:
      notice: Resource1 holds its maximum of 32 deployments, while more than two thirds of the pool is unassigned.
      select: Resource1/Deployment1
      expect: {rivals: 31, deploymentsLeft: 0, unassigned: 680000}
      estate:
        name: A full resource
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5-mini, type: GlobalStandard, scope: eastus2, tpm: 1000000}
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 1000000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5-mini, type: GlobalStandard, tpm: 10000}
                  - {name: Deployment2, model: gpt-5-mini, type: GlobalStandard, tpm: 10000}
                  - {name: Deployment3, model: gpt-5-mini, type: GlobalStandard, tpm: 10000}
                  - {name: Deployment4, model: gpt-5-mini, type: GlobalStandard, tpm: 10000}
                  - {name: Deployment5, model: gpt-5-mini, type: GlobalStandard, tpm: 10000}
                  - {name: Deployment6, model: gpt-5-mini, type: GlobalStandard, tpm: 10000}
                  - {name: Deployment7, model: gpt-5-mini, type: GlobalStandard, tpm: 10000}
                  - {name: Deployment8, model: gpt-5-mini, type: GlobalStandard, tpm: 10000}
                  - {name: Deployment9, model: gpt-5-mini, type: GlobalStandard, tpm: 10000}
                  - {name: Deployment10, model: gpt-5-mini, type: GlobalStandard, tpm: 10000}
                  - {name: Deployment11, model: gpt-5-mini, type: GlobalStandard, tpm: 10000}
                  - {name: Deployment12, model: gpt-5-mini, type: GlobalStandard, tpm: 10000}
                  - {name: Deployment13, model: gpt-5-mini, type: GlobalStandard, tpm: 10000}
                  - {name: Deployment14, model: gpt-5-mini, type: GlobalStandard, tpm: 10000}
                  - {name: Deployment15, model: gpt-5-mini, type: GlobalStandard, tpm: 10000}
                  - {name: Deployment16, model: gpt-5-mini, type: GlobalStandard, tpm: 10000}
                  - {name: Deployment17, model: gpt-5-mini, type: GlobalStandard, tpm: 10000}
                  - {name: Deployment18, model: gpt-5-mini, type: GlobalStandard, tpm: 10000}
                  - {name: Deployment19, model: gpt-5-mini, type: GlobalStandard, tpm: 10000}
                  - {name: Deployment20, model: gpt-5-mini, type: GlobalStandard, tpm: 10000}
                  - {name: Deployment21, model: gpt-5-mini, type: GlobalStandard, tpm: 10000}
                  - {name: Deployment22, model: gpt-5-mini, type: GlobalStandard, tpm: 10000}
                  - {name: Deployment23, model: gpt-5-mini, type: GlobalStandard, tpm: 10000}
                  - {name: Deployment24, model: gpt-5-mini, type: GlobalStandard, tpm: 10000}
                  - {name: Deployment25, model: gpt-5-mini, type: GlobalStandard, tpm: 10000}
                  - {name: Deployment26, model: gpt-5-mini, type: GlobalStandard, tpm: 10000}
                  - {name: Deployment27, model: gpt-5-mini, type: GlobalStandard, tpm: 10000}
                  - {name: Deployment28, model: gpt-5-mini, type: GlobalStandard, tpm: 10000}
                  - {name: Deployment29, model: gpt-5-mini, type: GlobalStandard, tpm: 10000}
                  - {name: Deployment30, model: gpt-5-mini, type: GlobalStandard, tpm: 10000}
                  - {name: Deployment31, model: gpt-5-mini, type: GlobalStandard, tpm: 10000}
                  - {name: Deployment32, model: gpt-5-mini, type: GlobalStandard, tpm: 10000}

  - id: six-hundred-projects
    kind: single
    level: core
    about: quota
    scenario: >-
      Sub1 has 98 Foundry resources in swedencentral. They belong to other departments, and you cannot use or delete
      them. You need to create one project in Sub1 for each of 600 students.
    ask: What is the maximum number of these projects that you can create in swedencentral?
    options:
      - text: "64"
        misconception: ceilings-are-quota
        reason: This assumes 32 projects in each of two new resources. The limit of 32 is for deployments.
      - text: "200"
        misconception: ceilings-are-quota
        reason: This assumes 100 projects in each of two new resources. The limit of 100 is for resources in a region.
      - text: "500"
        right: true
        reason: Sub1 can have 100 resources in the region, so you can add two. Each holds 250 projects.
      - text: "600"
        misconception: ceilings-are-quota
        reason: This needs three new resources, and the third would be the 101st in swedencentral.
    takeaway: A subscription can have 100 Foundry resources in a region, and each resource can have 250 projects.
    facts: [max-projects-250, max-resources-100]
    show:
      notice: Only the new resources are shown. Two hold 500 projects, and the other 100 go to another region.
      select: Resource1/Deployment1
      expect: {rivals: [Resource2/Deployment2], projectsLeft: 0}
      estate:
        name: A project for every student
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5-mini, type: GlobalStandard, scope: swedencentral, tpm: 600000}
              - {model: gpt-5-mini, type: GlobalStandard, scope: francecentral, tpm: 600000}
            resources:
              - name: Resource1
                region: swedencentral
                projects: 250
                deployments:
                  - {name: Deployment1, model: gpt-5-mini, type: GlobalStandard, tpm: 200000}
              - name: Resource2
                region: swedencentral
                projects: 250
                deployments:
                  - {name: Deployment2, model: gpt-5-mini, type: GlobalStandard, tpm: 200000}
              - name: Resource3
                region: francecentral
                projects: 100
                deployments:
                  - {name: Deployment3, model: gpt-5-mini, type: GlobalStandard, tpm: 200000}

  - id: top-of-the-tree
    kind: map
    level: core
    about: quota
    scenario: >-
      A tenant contains the subscriptions Sub1 and Sub2. In Sub1, Resource1 contains Deployment1, a gpt-5.1 deployment
      with 200,000 TPM in eastus2. You need to document where the quota for Deployment1 comes from.
    ask: What is the highest level at which Azure limits quota?
    options:
      - place: tenant
        misconception: quota-follows-tenant
        reason: The tenant groups the subscriptions, but it has no quota or rate limit of its own.
      - place: Sub1
        right: true
        reason: Every quota pool belongs to one subscription, and nothing above the subscription limits the total.
      - place: Sub1/Resource1
        misconception: resource-or-project-adds-room
        reason: A resource has no quota of its own. Its deployments are assigned TPM from the subscription.
      - place: Sub1/Resource1/Deployment1
        misconception: pool-is-the-rate-limit
        reason: The rate limit applies at the deployment. The quota that it was assigned belongs to a higher level.
    takeaway: The subscription is the highest level for quota. Regions, models and types divide it further.
    facts: [no-tenant-quota, quota-is-allocation]
    show:
      notice: Each subscription has its own pool, and the tenant has none.
      select: Resource1/Deployment1
      expect: {rivals: [], limit: 500000}
      estate:
        name: The highest level for quota
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 500000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5.1, type: GlobalStandard, tpm: 200000}
          - name: Sub2
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 500000}
            resources:
              - name: Resource2
                region: eastus2
                deployments:
                  - {name: Deployment2, model: gpt-5.1, type: GlobalStandard, tpm: 100000}

  - id: blaming-the-neighbours
    kind: single
    level: core
    about: rate-limit
    scenario: >-
      In Sub1, Deployment1 has 60,000 TPM from a 300,000 TPM pool with Scope eastus2. App1 now sends it 90,000 tokens
      per minute and receives HTTP 429. In the same week, a large app named App2 started to use the same model in Sub2,
      in the same tenant. You need to stop the throttling of App1.
    ask: What should you do?
    rehearsal: {}
    options:
      - text: "Move Sub2 to a separate tenant"
        idea: rate-limit
        misconception: quota-follows-tenant
        reason: A tenant has no rate limit. App1 is throttled in the same way with or without App2.
        run: {}
      - text: "Increase Deployment1 to 100,000 TPM"
        idea: rate-limit
        right: true
        reason: The 60,000 TPM of Deployment1 is its token limit, and App1 sends 90,000. App2 is not the cause.
        run: {Deployment1: {tpm: 100000}}
      - text: "Request a quota of 600,000 TPM for Sub1"
        idea: quota
        misconception: ask-before-using
        reason: 240,000 TPM is already unassigned. A larger pool does not change the limit of Deployment1.
        run: {service: {quota: 600000}}
      - text: "Give Sub1 its own payment method"
        idea: cost
        misconception: 429-is-billing-or-sign-in
        reason: HTTP 429 reports throttling. It does not depend on how either subscription is paid for.
        run: {}
    takeaway: A tenant has no limit to exceed, so look for the cause of HTTP 429 at the deployment that returned it.
    facts: [no-tenant-quota, rate-limit-is-runtime, 429-own-limit]
    proof:
      chart: {limit: 60000, unit: tokens per minute, bars: [{label: Sent to Deployment1, value: 90000}]}
    show:
      notice: App1 is throttled with no other app running. Assign more of the pool to Deployment1 and run again.
      lab:
        name: Throttled by its own limit
        service: {model: gpt-5.1, quota: 300000, seconds: 250}
        deployments: [{name: Deployment1, tpm: 60000}]
        clients:
          - {name: App1, traffic: steady, callsPerMinute: 9, calls: 36,
             promptTokens: 9700, outputTokens: 240, maxTokens: 300}
        goal:
          text: Serve App1 with no HTTP 429.
          atMost: {throttled: 0}
          mayChange: [Deployment1.tpm, quota]
          fix: {Deployment1: {tpm: 100000}}
          trap: {service: {quota: 600000}}

  - id: load-test-next-door
    kind: yes-no
    level: core
    scenario: >-
      A tenant has two subscriptions, Sub1 and Sub2. Each has 500,000 TPM of gpt-5 Global Standard quota with Scope
      westus3. In Sub1, Deployment1 has 300,000 TPM. In Sub2, Deployment2 has 500,000 TPM. A load test sends 800,000
      tokens per minute to Deployment2.
    ask: Is each statement true while the test runs?
    options:
      - text: "You can increase Deployment1 by 200,000 TPM"
        answer: "yes"
        idea: quota
        misconception: quota-follows-tenant
        reason: The pool of Sub1 has 200,000 TPM unassigned, whatever happens in Sub2.
      - text: "The test requests count against the rate limit of Deployment1"
        answer: "no"
        idea: rate-limit
        misconception: quota-follows-tenant
        reason: They are counted only at Deployment2. No limit covers both subscriptions.
      - text: "You can assign the unassigned TPM of Sub1 to Deployment2"
        answer: "no"
        idea: quota
        misconception: quota-follows-tenant
        reason: Subscriptions cannot lend quota to each other, so Deployment2 cannot exceed the 500,000 TPM of Sub2.
      - text: "Deployment2 accepts all the test traffic if Sub2 can pay for it"
        answer: "no"
        idea: cost
        misconception: money-prevents-429
        reason: It receives 800,000 tokens per minute and has a limit of 500,000. Money does not change that limit.
    takeaway: A load test in its own subscription can be throttled, but it takes no quota from production.
    facts: [subscriptions-do-not-compete, no-tenant-quota, budget-does-not-prevent-429]
    show:
      notice: The pool of Sub2 is full, while the pool of Sub1 still has 200,000 TPM unassigned.
      select: Resource1/Deployment1
      expect: {rivals: [], unassigned: 200000}
      estate:
        name: A load test in another subscription
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5, type: GlobalStandard, scope: westus3, tpm: 500000}
            resources:
              - name: Resource1
                region: westus3
                deployments:
                  - {name: Deployment1, model: gpt-5, type: GlobalStandard, tpm: 300000}
          - name: Sub2
            quota:
              - {model: gpt-5, type: GlobalStandard, scope: westus3, tpm: 500000}
            resources:
              - name: Resource2
                region: westus3
                deployments:
                  - {name: Deployment2, model: gpt-5, type: GlobalStandard, tpm: 500000}

  - id: a-favour-from-design
    kind: single
    level: core
    about: quota
    scenario: >-
      Two subscriptions in one tenant have the gpt-5-mini Global Standard quota shown. You need to create a new
      deployment of that model in Sub1. To help, an administrator first deletes a 200,000 TPM deployment in Sub2.
    exhibit:
      caption: Before the deletion, in TPM
      table:
        columns: [Subscription, Scope, Quota, Assigned, Peak traffic]
        rows:
          - [Sub1, eastus2, "500,000", "420,000", "380,000"]
          - [Sub2, eastus2, "500,000", "350,000", "90,000"]
    ask: What is the maximum TPM that you can assign to the new deployment?
    rehearsal: {goal: [{text: Deployment4 has all the unassigned quota of Sub1, name: Deployment4, atLeast: 80K}]}
    options:
      - text: "80,000 TPM"
        right: true
        reason: Sub1 has 500,000 minus 420,000, as it had before. The deleted TPM returned to the pool of Sub2.
        run:
          - {remove: Resource2/Deployment2}
          - {deploy: Deployment4, in: Resource1, like: Resource1/Deployment1, amount: 80K}
      - text: "120,000 TPM"
        misconception: calls-use-up-quota
        reason: This subtracts the traffic of Sub1. The quota is held by the 420,000 TPM that is assigned.
        run:
          - {remove: Resource2/Deployment2}
          - {deploy: Deployment4, in: Resource1, like: Resource1/Deployment1, amount: 120K}
      - text: "280,000 TPM"
        misconception: quota-follows-tenant
        reason: This gives the deleted 200,000 TPM to Sub1, but TPM returns to the pool that it came from.
        run:
          - {remove: Resource2/Deployment2}
          - {deploy: Deployment4, in: Resource1, like: Resource1/Deployment1, amount: 280K}
      - text: "430,000 TPM"
        misconception: quota-follows-tenant
        reason: This adds the unassigned TPM of both subscriptions, as if the tenant had one pool of 1,000,000.
        run:
          - {remove: Resource2/Deployment2}
          - {deploy: Deployment4, in: Resource1, like: Resource1/Deployment1, amount: 430K}
    takeaway: Subscriptions do not share quota, so freeing TPM in one does not help another.
    facts: [subscriptions-do-not-compete, quota-is-allocation]
    show:
      notice: Remove Deployment2. The pool of Sub2 gains unassigned TPM, and the pool of Sub1 does not change.
      select: Resource1/Deployment1
      expect: {rivals: [], unassigned: 80000}
      estate:
        name: Freeing TPM in another subscription
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5-mini, type: GlobalStandard, scope: eastus2, tpm: 500000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5-mini, type: GlobalStandard, tpm: 420000, usedTpm: 380000}
          - name: Sub2
            quota:
              - {model: gpt-5-mini, type: GlobalStandard, scope: eastus2, tpm: 500000}
            resources:
              - name: Resource2
                region: eastus2
                deployments:
                  - {name: Deployment2, model: gpt-5-mini, type: GlobalStandard, tpm: 200000, usedTpm: 0}
                  - {name: Deployment3, model: gpt-5-mini, type: GlobalStandard, tpm: 150000, usedTpm: 90000}

  - id: find-the-pair
    kind: map
    level: core
    about: quota
    scenario: >-
      Sub1 has the five deployments shown. Every row of its Quota page shows 300,000 TPM and has a region as its Scope.
      Before you change any TPM, you need to know which deployments compete for quota.
    ask: Which two deployments share a quota pool?
    options:
      - place: Sub1/Resource1/Deployment1
        right: true
        reason: Deployment1 and Deployment3 are both gpt-5.1 Global Standard in eastus2, so they share one pool.
      - place: Sub1/Resource2/Deployment3
        right: true
        reason: >-
          It has the same region, model and type as Deployment1. A different resource does not give it a different pool.
      - place: Sub1/Resource1/Deployment2
        misconception: everything-shares-one-pool
        reason: >-
          It is in the same resource as Deployment1, but it is the only gpt-5-mini deployment, so it is alone in its
          pool.
      - place: Sub1/Resource2/Deployment4
        misconception: quota-is-interchangeable
        reason: It has the same model as Deployment3, but Data Zone Standard quota is a separate pool.
      - place: Sub1/Resource3/Deployment5
        misconception: global-type-means-pooled
        reason: >-
          It has the same model and type as Deployment1, but with a regional Scope, swedencentral has its own pool.
    takeaway: >-
      To find which deployments share a pool, compare the subscription, region, model and type. Ignore the resource.
    facts: [same-pool-competes, regional-pool-key, regional-pools-independent]
    show:
      notice: >-
        Increase Deployment1, and then select Deployment3. Its maximum is now lower, and the other three are unchanged.
      select: Resource1/Deployment1
      expect: {rivals: [Resource2/Deployment3], pools: 4}
      estate:
        name: Find the pair
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 300000}
              - {model: gpt-5.1, type: DataZoneStandard, scope: eastus2, tpm: 300000}
              - {model: gpt-5-mini, type: GlobalStandard, scope: eastus2, tpm: 300000}
              - {model: gpt-5.1, type: GlobalStandard, scope: swedencentral, tpm: 300000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5.1, type: GlobalStandard, tpm: 150000}
                  - {name: Deployment2, model: gpt-5-mini, type: GlobalStandard, tpm: 120000}
              - name: Resource2
                region: eastus2
                deployments:
                  - {name: Deployment3, model: gpt-5.1, type: GlobalStandard, tpm: 80000}
                  - {name: Deployment4, model: gpt-5.1, type: DataZoneStandard, tpm: 100000}
              - name: Resource3
                region: swedencentral
                deployments:
                  - {name: Deployment5, model: gpt-5.1, type: GlobalStandard, tpm: 150000}

  - id: count-the-pools
    kind: number
    level: core
    about: quota
    scenario: >-
      A subscription has the five deployments shown in the table. Every row of its Quota page has a region as its Scope.
    exhibit:
      table:
        columns: [Deployment, Resource, Region, Model, Type]
        rows:
          - [Deployment1, Resource1, eastus2, gpt-5.1, Global Standard]
          - [Deployment2, Resource1, eastus2, gpt-5-mini, Global Standard]
          - [Deployment3, Resource2, eastus2, gpt-5.1, Global Standard]
          - [Deployment4, Resource2, eastus2, gpt-5.1, Data Zone Standard]
          - [Deployment5, Resource3, westus3, gpt-5.1, Global Standard]
    ask: How many quota pools do the deployments use?
    unit: pools
    options:
      - text: "1"
        misconception: everything-shares-one-pool
        reason: The subscription owns all the quota, but the quota is divided by region, model and type.
      - text: "3"
        misconception: global-type-means-pooled
        reason: >-
          This merges two pools, such as those of Deployment1 and Deployment5. With a regional Scope, westus3 has its
          own pool.
      - text: "4"
        right: true
        reason: >-
          Deployment1 and Deployment3 share a pool. Deployment2 differs in model, Deployment4 in type and Deployment5 in
          region.
      - text: "5"
        misconception: resource-or-project-adds-room
        reason: This separates Deployment1 from Deployment3, but a different resource does not mean a different pool.
    takeaway: With a regional Scope, there is one pool for each combination of subscription, region, model and type.
    facts: [regional-pool-key, same-pool-competes]
    show:
      notice: The five deployments use four pools. Deployment1 and Deployment3 share one.
      select: Resource1/Deployment1
      expect: {pools: 4, rivals: [Resource2/Deployment3]}
      estate:
        name: Count the pools
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 300000}
              - {model: gpt-5.1, type: DataZoneStandard, scope: eastus2, tpm: 300000}
              - {model: gpt-5-mini, type: GlobalStandard, scope: eastus2, tpm: 300000}
              - {model: gpt-5.1, type: GlobalStandard, scope: westus3, tpm: 300000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5.1, type: GlobalStandard, tpm: 100000}
                  - {name: Deployment2, model: gpt-5-mini, type: GlobalStandard, tpm: 100000}
              - name: Resource2
                region: eastus2
                deployments:
                  - {name: Deployment3, model: gpt-5.1, type: GlobalStandard, tpm: 100000}
                  - {name: Deployment4, model: gpt-5.1, type: DataZoneStandard, tpm: 100000}
              - name: Resource3
                region: westus3
                deployments:
                  - {name: Deployment5, model: gpt-5.1, type: GlobalStandard, tpm: 100000}

  - id: empty-resource-refused
    kind: single
    level: core
    about: quota
    scenario: >-
      Sub1 has 300,000 TPM of gpt-5.4 Global Standard quota with Scope westus3. In Resource1, Deployment1 has 260,000
      TPM and is busy during the day. You create Resource2 in the same subscription and region. Its first deployment,
      with 100,000 TPM of that model and type, fails as shown. You need a working deployment in Resource2 for a small
      test.
    exhibit:
      caption: The response, shortened
      http: |
        HTTP/1.1 400 Bad Request

        {"error": {"code": "InsufficientQuota"}}
    ask: What should you do?
    rehearsal: {goal: [{text: Resource2 has a deployment, name: Deployment2, atLeast: 1K}]}
    options:
      - text: "Try again when Deployment1 is idle"
        idea: rate-limit
        misconception: quota-error-is-throttling
        reason: This error is not throttling. Deployment1 holds its 260,000 TPM at night as well as during the day.
        run:
          - {deploy: Deployment2, in: Resource2, like: Resource1/Deployment1, amount: 100K}
      - text: "Pay the open invoice and try again"
        idea: cost
        misconception: money-buys-quota
        reason: An invoice is for tokens that were used. Paying it adds nothing to the pool.
        run:
          - {deploy: Deployment2, in: Resource2, like: Resource1/Deployment1, amount: 100K}
      - text: "Deploy 100,000 TPM from a new project"
        idea: quota
        misconception: resource-or-project-adds-room
        reason: A new project brings no quota, just as the new resource brought none.
        run:
          - {project: Project2, in: Resource2}
          - {deploy: Deployment2, in: Resource2, like: Resource1/Deployment1, amount: 100K}
      - text: "Deploy with 40,000 TPM instead"
        idea: quota
        right: true
        reason: Resource2 uses the same pool as Deployment1, and 40,000 of the 300,000 TPM is unassigned.
        run:
          - {deploy: Deployment2, in: Resource2, like: Resource1/Deployment1, amount: 40K}
    takeaway: A new resource can use only the quota that the other deployments in the pool have left unassigned.
    facts: [same-pool-competes, quota-is-allocation]
    proof:
      chart: {limit: 300000, unit: TPM,
              bars: [{label: "Deployment1 + 100,000", value: 360000}, {label: "Deployment1 + 40,000", value: 300000}]}
    show:
      notice: Resource2 is empty, but the pool that it would use has only 40,000 TPM unassigned.
      select: Resource1/Deployment1
      expect: {unassigned: 40000}
      estate:
        name: An empty resource
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.4, type: GlobalStandard, scope: westus3, tpm: 300000}
            resources:
              - name: Resource1
                region: westus3
                deployments:
                  - {name: Deployment1, model: gpt-5.4, type: GlobalStandard, tpm: 260000}
              - name: Resource2
                region: westus3

  - id: the-region-that-looks-full
    kind: map
    level: core
    about: quota
    scenario: >-
      In each of three regions, Sub1 has 400,000 TPM of Global Standard quota for gpt-5.1 and 400,000 TPM for
      gpt-5-mini. The Scope of each row is its region. Deployment1 has received no requests for a month. You need to
      create a gpt-5.1 Global Standard deployment with 250,000 TPM, without changing the other deployments.
    ask: Which region should you use?
    options:
      - place: Sub1/eastus2
        misconception: calls-use-up-quota
        reason: Deployment1 holds 300,000 TPM even when it is idle, which leaves 100,000.
      - place: Sub1/westus3
        right: true
        reason: The 400,000 TPM of Deployment2 comes from the gpt-5-mini pool. The gpt-5.1 pool there is unassigned.
      - place: Sub1/swedencentral
        misconception: quota-is-interchangeable
        reason: It has 200,000 TPM of gpt-5.1 unassigned, and you cannot add gpt-5-mini quota to that.
    takeaway: Each model and type has its own pool in a region, so subtract only the deployments that match.
    facts: [regional-pool-key, regional-pools-independent, quota-is-allocation]
    show:
      notice: Of the three gpt-5.1 pools, the one for westus3 is empty. Deployment2 fills a different pool.
      select: Resource1/Deployment1
      expect: {rivals: [], unassigned: 100000}
      estate:
        name: The region that looks full
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 400000}
              - {model: gpt-5.1, type: GlobalStandard, scope: westus3, tpm: 400000}
              - {model: gpt-5.1, type: GlobalStandard, scope: swedencentral, tpm: 400000}
              - {model: gpt-5-mini, type: GlobalStandard, scope: eastus2, tpm: 400000}
              - {model: gpt-5-mini, type: GlobalStandard, scope: westus3, tpm: 400000}
              - {model: gpt-5-mini, type: GlobalStandard, scope: swedencentral, tpm: 400000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5.1, type: GlobalStandard, tpm: 300000, usedTpm: 0}
              - name: Resource2
                region: westus3
                deployments:
                  - {name: Deployment2, model: gpt-5-mini, type: GlobalStandard, tpm: 400000}
              - name: Resource3
                region: swedencentral
                deployments:
                  - {name: Deployment3, model: gpt-5.1, type: GlobalStandard, tpm: 200000}

  - id: three-rows-added-up
    kind: single
    level: core
    about: quota
    scenario: >-
      The Quota page has three rows for gpt-5 Global Standard, with Scope eastus2, westus3 and swedencentral. Each row
      shows 300,000 TPM. The only deployment is Deployment1, in eastus2, with 300,000 TPM. You need 900,000 TPM in total
      for a launch.
    ask: What should you do?
    rehearsal: {goal: [{text: The deployments have 900K TPM in total, model: gpt-5, atLeast: 900K}]}
    options:
      - text: "Increase Deployment1 to 900,000 TPM"
        misconception: global-type-means-pooled
        reason: >-
          This treats the three rows as one pool. A region in the Scope column means that each row is a separate pool.
        run:
          - {assign: Resource1/Deployment1, amount: 900K}
      - text: "Deploy 300,000 TPM in each of the other regions"
        right: true
        reason: You can fill all three pools, with a deployment in each region.
        run:
          - {deploy: Deployment2, in: Resource2, like: Resource1/Deployment1, amount: 300K}
          - {deploy: Deployment3, in: Resource3, like: Resource1/Deployment1, amount: 300K}
      - text: "Deploy 600,000 TPM in westus3"
        misconception: quota-is-interchangeable
        reason: The total is right, but the quota of swedencentral cannot be assigned in westus3.
        run:
          - {deploy: Deployment2, in: Resource2, like: Resource1/Deployment1, amount: 600K}
      - text: "Deploy 300,000 TPM in each of two new resources in eastus2"
        misconception: resource-or-project-adds-room
        reason: The resources in one region share one pool, and Deployment1 already fills it.
        run:
          - {resource: Resource4, region: eastus2, in: Sub1}
          - {resource: Resource5, region: eastus2, in: Sub1}
          - {deploy: Deployment2, in: Resource4, like: Resource1/Deployment1, amount: 300K}
          - {deploy: Deployment3, in: Resource5, like: Resource1/Deployment1, amount: 300K}
    takeaway: Regional pools add up across deployments in different regions. One deployment can use only one pool.
    facts: [regional-pools-independent, same-pool-competes]
    show:
      notice: Deployment1 cannot exceed 300,000 TPM. The other 600,000 TPM needs deployments in the other two regions.
      select: Resource1/Deployment1
      expect: {most: 300000, unassignedAnywhere: 600000}
      estate:
        name: Three regional pools
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5, type: GlobalStandard, scope: eastus2, tpm: 300000}
              - {model: gpt-5, type: GlobalStandard, scope: westus3, tpm: 300000}
              - {model: gpt-5, type: GlobalStandard, scope: swedencentral, tpm: 300000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5, type: GlobalStandard, tpm: 300000}
              - name: Resource2
                region: westus3
              - name: Resource3
                region: swedencentral

  - id: resource-for-every-client
    kind: yes-no
    level: core
    about: quota
    scenario: >-
      Sub1 has 100 Foundry resources in eastus2 and 60 in westus3. Each resource has one project and two deployments.
      Sub2, in the same tenant, has 45 Foundry resources in eastus2. Both subscriptions have plenty of unassigned quota.
    ask: Does Azure allow each change?
    options:
      - text: "Add one resource to Sub1 in eastus2"
        answer: "no"
        misconception: ceilings-are-quota
        reason: Sub1 already has 100 resources in that region, and unassigned quota does not increase this limit.
      - text: "Add 30 resources to Sub1 in westus3"
        answer: "yes"
        misconception: ceilings-are-quota
        reason: Each region is counted separately, and 90 is within the 100 for westus3.
      - text: "Add 10 resources to Sub2 in eastus2"
        answer: "yes"
        misconception: quota-follows-tenant
        reason: Each subscription has its own count, so Sub2 goes from 45 to 55.
      - text: "Create a second project in each eastus2 resource of Sub1"
        answer: "yes"
        misconception: ceilings-are-quota
        reason: Projects are counted within their resource, which can hold 250. They do not count as resources.
    takeaway: >-
      At 100 Foundry resources, use another region, another subscription or the resources that you already have.
    facts: [max-resources-100, max-projects-250]
    proof:
      caption: Resources after each change
      chart:
        limit: 100
        unit: resources
        bars:
          - {label: "Sub1, eastus2", value: 101}
          - {label: "Sub1, westus3", value: 90}
          - {label: "Sub2, eastus2", value: 55}

  - id: where-the-hundred-is-counted
    kind: map
    level: core
    about: quota
    scenario: >-
      For each new customer, a script creates a Foundry resource in the same subscription and region as Resource1. The
      gpt-5-mini quota has Scope Global in both Sub1 and Sub2. You need an alert before the script reaches the limit of
      100 Foundry resources.
    ask: At which level should the alert count resources?
    options:
      - place: tenant
        misconception: ceilings-are-quota
        reason: Nothing is counted for the tenant. The resources in Sub2 have their own count.
      - place: Sub1
        misconception: ceilings-are-quota
        reason: Scope Global shares the TPM across regions, but resources are still counted for each region.
      - place: Sub1/eastus2
        right: true
        reason: The limit is 100 for one subscription in one region, and the script creates its resources here.
    takeaway: >-
      The limit of 100 Foundry resources applies to each subscription in each region, whatever the Scope of the quota.
    facts: [max-resources-100, no-tenant-quota]
    show:
      notice: Deployment1 and Deployment2 share a quota pool, but their resources are counted in different regions.
      select: Resource1/Deployment1
      expect: {rivals: [Resource2/Deployment2]}
      estate:
        name: Where resources are counted
        subscriptions:
          - name: Sub1
            quota: [{model: gpt-5-mini, type: GlobalStandard, scope: Global, tpm: 1000000}]
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5-mini, version: "2025-08-07", type: GlobalStandard, tpm: 5000}
              - name: Resource2
                region: westus3
                deployments:
                  - {name: Deployment2, model: gpt-5-mini, version: "2025-08-07", type: GlobalStandard, tpm: 5000}
          - name: Sub2
            quota: [{model: gpt-5-mini, type: GlobalStandard, scope: Global, tpm: 1000000}]
            resources: [{name: Resource3, region: eastus2}]

  - id: hackathon-projects
    kind: single
    level: core
    about: quota
    scenario: >-
      A Foundry resource named Resource1 has 80 projects and 4 model deployments. You need to add one project for each
      team at an event. All the teams will use the existing deployments.
    ask: What is the maximum number of projects that you can add to Resource1?
    options:
      - text: "20"
        misconception: ceilings-are-quota
        reason: This stops at 100, which is the limit on resources in a region. A resource holds 250 projects.
      - text: "28"
        misconception: ceilings-are-quota
        reason: This is the number of deployments that you can add, 32 minus 4. The limit on projects is 250.
      - text: "166"
        misconception: ceilings-are-quota
        reason: This counts the 4 deployments as part of the 250. Deployments have a separate limit.
      - text: "170"
        right: true
        reason: A resource holds 250 projects, and Resource1 has 80. Its deployments are counted separately.
    takeaway: A resource holds 250 projects and 32 deployments, and neither count affects the other.
    facts: [max-projects-250, max-deployments-32]
    show:
      notice: Resource1 has room for 170 more projects and, separately, for 28 more deployments.
      select: Resource1/Deployment1
      expect: {projectsLeft: 170, deploymentsLeft: 28}
      estate:
        name: Room for more projects
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5-mini, type: GlobalStandard, scope: eastus2, tpm: 1000000}
            resources:
              - name: Resource1
                region: eastus2
                projects: 80
                deployments:
                  - {name: Deployment1, model: gpt-5-mini, type: GlobalStandard, tpm: 100000}
                  - {name: Deployment2, model: gpt-5-mini, type: GlobalStandard, tpm: 100000}
                  - {name: Deployment3, model: gpt-5-mini, type: GlobalStandard, tpm: 100000}
                  - {name: Deployment4, model: gpt-5-mini, type: GlobalStandard, tpm: 100000}

  - id: two-deployments-a-clinic
    kind: number
    level: core
    about: quota
    scenario: >-
      A company has 36 clinics. Each clinic needs its own Foundry project, its own gpt-5.1 deployment and its own
      gpt-5-mini deployment. Each deployment will have 10,000 TPM and will be in westus3, where each model has 1,000,000
      TPM of quota.
    ask: What is the minimum number of Foundry resources that you need?
    unit: resources
    options:
      - text: "1"
        misconception: resource-or-project-adds-room
        reason: The 36 projects would fit, but projects do not add room for deployments. A resource holds at most 32.
      - text: "2"
        misconception: ceilings-are-quota
        reason: >-
          This allows 32 deployments for each model. Quota is separate for each model, but the limit of 32 counts all
          deployments together.
      - text: "3"
        right: true
        reason: There are 72 deployments, and two resources hold at most 64.
    takeaway: The limit of 32 covers all the deployments of a resource, whatever their models or projects.
    facts: [max-deployments-32, max-projects-250]
    proof:
      chart:
        limit: 32
        unit: deployments in each
        bars: [{label: 1 resource, value: 72}, {label: 2 resources, value: 36}, {label: 3 resources, value: 24}]
    show:
      notice: Each of the three resources serves 12 clinics with 24 deployments. Both pools have plenty of TPM left.
      select: Resource1/Deployment1
      expect: {deploymentsLeft: 8, assigned: 360000}
      estate:
        name: Thirty-six clinics
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: westus3, tpm: 1000000}
              - {model: gpt-5-mini, type: GlobalStandard, scope: westus3, tpm: 1000000}
            resources:
              - name: Resource1
                region: westus3
                projects: 12
                deployments: &twelve-clinics [
                  &a {name: Deployment1, model: gpt-5.1, type: GlobalStandard, tpm: 10000},
                  {<<: *a, name: Deployment2}, {<<: *a, name: Deployment3}, {<<: *a, name: Deployment4},
                  {<<: *a, name: Deployment5}, {<<: *a, name: Deployment6}, {<<: *a, name: Deployment7},
                  {<<: *a, name: Deployment8}, {<<: *a, name: Deployment9}, {<<: *a, name: Deployment10},
                  {<<: *a, name: Deployment11}, {<<: *a, name: Deployment12},
                  &b {name: Deployment13, model: gpt-5-mini, type: GlobalStandard, tpm: 10000},
                  {<<: *b, name: Deployment14}, {<<: *b, name: Deployment15}, {<<: *b, name: Deployment16},
                  {<<: *b, name: Deployment17}, {<<: *b, name: Deployment18}, {<<: *b, name: Deployment19},
                  {<<: *b, name: Deployment20}, {<<: *b, name: Deployment21}, {<<: *b, name: Deployment22},
                  {<<: *b, name: Deployment23}, {<<: *b, name: Deployment24}]
              - {name: Resource2, region: westus3, projects: 12, deployments: *twelve-clinics}
              - {name: Resource3, region: westus3, projects: 12, deployments: *twelve-clinics}

  - id: two-teams-five-complaints
    kind: sort
    level: core
    scenario: >-
      Sub1 has 400,000 TPM of gpt-5.1 Global Standard quota with Scope eastus2. Deployment1, in Resource1, has 300,000
      TPM of it. Deployment2, in Resource2, has 100,000 TPM. You need to explain five observations.
    ask: Which idea explains each observation?
    options:
      - text: "Deployment2 cannot be set to 150,000 TPM, even when Deployment1 is idle"
        answer: quota
        misconception: calls-use-up-quota
        reason: The two deployments share one pool, and all 400,000 TPM is assigned, whether they are busy or idle.
      - text: "Requests to Deployment2 fail at 130,000 tokens per minute, while Deployment1 is idle"
        answer: rate-limit
        misconception: pool-is-the-rate-limit
        reason: The 100,000 TPM assigned to Deployment2 is its token limit, whatever Deployment1 is doing.
      - text: "A 10,000 TPM deployment of the same model and type fails in a third eastus2 resource"
        answer: quota
        misconception: resource-or-project-adds-room
        reason: A new resource uses the same pool, which has nothing unassigned.
      - text: "The charge for Deployment1 fell by half in a quiet month, with the same TPM"
        answer: cost
        misconception: capacity-is-billed
        reason: The bill follows the tokens that requests use, and fewer tokens were used.
      - text: "Requests to Deployment1 fail during a peak, and succeed two minutes later"
        answer: rate-limit
        misconception: calls-use-up-quota
        reason: Counted tokens are freed as time passes. A shortage of quota would not end by itself.
    takeaway: >-
      Deployments in one pool compete when TPM is assigned. After that, each has its own rate limit and its own cost.
    facts: [same-pool-competes, rate-limit-is-runtime, cost-is-spend]
    show:
      notice: The two deployments fill one pool. You cannot increase Deployment2 until you reduce Deployment1.
      select: Resource2/Deployment2
      expect: {rivals: [Resource1/Deployment1], unassigned: 0}
      estate:
        name: Two resources in one pool
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 400000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5.1, type: GlobalStandard, tpm: 300000}
              - name: Resource2
                region: eastus2
                deployments:
                  - {name: Deployment2, model: gpt-5.1, type: GlobalStandard, tpm: 100000}

  - id: noisy-project
    kind: single
    level: deeper
    about: rate-limit
    scenario: >-
      App1 and App2 are in different projects of one resource. Both use Deployment1, which has 100,000 TPM. App1 sends
      30,000 tokens per minute and App2 sends 150,000, and both receive HTTP 429. Deployment2 has the same model and
      50,000 TPM, and is idle. You need to stop the throttling of App1.
    ask: What should you do?
    rehearsal: {}
    options:
      - text: "Move App1 to a new project in the resource"
        idea: quota
        misconception: resource-or-project-adds-room
        reason: A project has no quota or limit of its own. App1 would still use Deployment1.
        run: {}
      - text: "Send the requests of App1 to Deployment2"
        idea: rate-limit
        right: true
        reason: Each deployment has its own limit, so the requests of App2 no longer affect App1.
        run: {App1: {deployment: Deployment2}}
      - text: "Give each app a different API key"
        idea: rate-limit
        misconception: each-caller-has-a-limit
        reason: The limit belongs to the deployment. Requests with either key are counted together.
        run: {}
      - text: "Move 20,000 TPM from Deployment2 to Deployment1"
        idea: quota
        misconception: each-caller-has-a-limit
        reason: The two apps would share 120,000 TPM, but together they send 180,000 tokens per minute.
        run: {Deployment2: {tpm: 30000}, Deployment1: {tpm: 120000}}
    takeaway: Projects share the limit of the deployment that they use. To protect one app, give it its own deployment.
    facts: [project-is-not-a-pool, limit-is-per-deployment]
    proof:
      caption: Tokens sent to Deployment1
      chart:
        limit: 100000
        unit: tokens per minute
        bars: [{label: App1, value: 30000}, {label: App2, value: 150000}, {label: Both, value: 180000}]
    show:
      notice: Both apps are throttled at Deployment1. Send App1 to Deployment2 and run again.
      lab:
        name: Two projects, one deployment
        service: {model: gpt-5.1, quota: 150000, seconds: 480, seed: 3}
        deployments: [{name: Deployment1, tpm: 100000}, {name: Deployment2, tpm: 50000}]
        clients:
          - {name: App1, deployment: Deployment1, traffic: steady, callsPerMinute: 3, sizeSpread: 20,
             promptTokens: 9700, outputTokens: 240, maxTokens: 300}
          - {name: App2, deployment: Deployment1, traffic: random, callsPerMinute: 24,
             promptTokens: 5950, outputTokens: 240, maxTokens: 300}
        goal:
          text: Serve App1 with no HTTP 429.
          atMost: {App1.throttled: 0}
          mayChange: [App1.deployment, tpm]
          fix: {App1: {deployment: Deployment2}}
          trap: {Deployment2: {tpm: 30000}, Deployment1: {tpm: 120000}}

  - id: quota-held-by-a-ghost
    kind: single
    level: deeper
    about: quota
    scenario: >-
      A subscription has 300,000 TPM of gpt-5-mini quota with Scope westus3. Each night, a script creates a resource
      there, deploys the model with 200,000 TPM, runs tests and deletes the resource with the deployment still in it. On
      the second night, the deployment fails with InsufficientQuota, although the portal lists no other resource. You
      need the script to succeed every night.
    ask: What should you change in the script?
    options:
      - text: "Purge the resource after it is deleted"
        idea: quota
        right: true
        reason: A deleted resource holds the TPM of its deployments for 48 hours, unless you purge it.
      - text: "Use a new resource name each night"
        idea: quota
        misconception: resource-or-project-adds-room
        reason: A resource with any name uses the same pool, where the 200,000 TPM of the last run is still assigned.
      - text: "Retry the deployment for ten minutes"
        idea: rate-limit
        misconception: quota-error-is-throttling
        reason: Retries help with a rate limit. This TPM stays assigned for 48 hours after the deletion.
      - text: "Wait for the deletion to finish"
        idea: quota
        misconception: deleting-frees-quota-at-once
        reason: Even after the deletion finishes, the TPM stays assigned for 48 hours, and the next run starts in 24.
    takeaway: >-
      When a script deletes a resource, delete its deployments first or purge it. Otherwise, the quota stays assigned.
    facts: [soft-delete-holds-quota, same-pool-competes]
    proof:
      chart: {limit: 300000, unit: TPM,
              bars: [{label: First night, value: 200000}, {label: Second night, value: 400000}]}

  - id: resources-left-in-two-regions
    kind: number
    level: core
    about: quota
    scenario: >-
      Sub1 has 85 Foundry resources in swedencentral and 40 in francecentral. Sub2, in the same tenant, has 30 in
      francecentral. You need to create one resource in Sub1 for each new customer. You can use either of these two
      regions.
    ask: What is the maximum number of resources that you can add to Sub1?
    unit: resources
    options:
      - {text: "75", right: true,
         reason: "Each region allows 100. Sub1 has room for 15 in swedencentral and 60 in francecentral."}
      - {text: "45", misconception: quota-follows-tenant,
         reason: "This also subtracts the 30 resources of Sub2, but each subscription has its own count."}
      - {text: "0", misconception: ceilings-are-quota,
         reason: "Sub1 has 125 resources in total, but the limit of 100 applies to each region separately."}
      - {text: "375", misconception: ceilings-are-quota,
         reason: "This allows 250 resources in each region. 250 is the maximum number of projects in a resource."}
    takeaway: Count the Foundry resources of one subscription in each region, and subtract each count from 100.
    facts: [max-resources-100]
    proof:
      caption: Resources in Sub1 today
      chart: {limit: 100, unit: resources, bars: [{label: swedencentral, value: 85}, {label: francecentral, value: 40}]}

  - id: free-a-place-in-the-region
    kind: single
    level: core
    about: quota
    scenario: >-
      Sub1 has 100 Foundry resources in eastus2 and 20 in westus3. In each region, five test resources are no longer
      needed. Creating another resource in eastus2 fails. Company policy requires that the new resource is in Sub1 and
      in eastus2. You need to create it.
    ask: What should you do first?
    options:
      - {text: Delete a test resource in eastus2, right: true,
         reason: "Sub1 then has 99 resources in that region. Delete its deployments first to release their TPM."}
      - {text: Delete a test resource in westus3, misconception: ceilings-are-quota,
         reason: "Each region has its own count, so Sub1 would still have 100 resources in eastus2."}
      - {text: Delete a test deployment in eastus2, misconception: ceilings-are-quota,
         reason: "This releases TPM, but a resource with no deployments still counts as one of the 100."}
      - {text: Request more TPM quota in eastus2, misconception: ceilings-are-quota,
         reason: "More quota lets you assign more TPM. It does not raise the maximum number of resources."}
    takeaway: To add a resource to a region that has 100, delete a resource in the same subscription and region.
    facts: [max-resources-100]

  - id: places-run-out-before-quota
    kind: single
    level: core
    about: quota
    scenario: >-
      A Foundry resource named Resource1 has 2 projects, 25 gpt-5-mini deployments and 4 gpt-5.1 deployments. The
      gpt-5-mini pool has 200,000 TPM unassigned. You need to add gpt-5-mini deployments that have 20,000 TPM each,
      without changing the existing deployments.
    ask: What is the maximum number of deployments that you can add to Resource1?
    rehearsal: {goal: [{text: Resource1 holds as many deployments as it can, name: Deployment32, atLeast: 20000}]}
    options:
      - text: "1"
        misconception: ceilings-are-quota
        reason: This counts the 2 projects as part of the 32. Projects have a separate limit.
        run:
          - {deploy: Deployment30, in: Resource1, like: Resource1/Deployment1, amount: 20000}
      - text: "3"
        right: true
        reason: Resource1 has 29 deployments and can hold 32. The pool has enough TPM for all three.
        run:
          - {deploy: Deployment30, in: Resource1, like: Resource1/Deployment1, amount: 20000}
          - {deploy: Deployment31, in: Resource1, like: Resource1/Deployment1, amount: 20000}
          - {deploy: Deployment32, in: Resource1, like: Resource1/Deployment1, amount: 20000}
      - text: "7"
        misconception: ceilings-are-quota
        reason: This counts only gpt-5-mini. The deployments of all models count toward the same 32.
        run:
          - {deploy: Deployment30, in: Resource1, like: Resource1/Deployment1, amount: 20000}
          - {deploy: Deployment31, in: Resource1, like: Resource1/Deployment1, amount: 20000}
          - {deploy: Deployment32, in: Resource1, like: Resource1/Deployment1, amount: 20000}
          - {deploy: Deployment33, in: Resource1, like: Resource1/Deployment1, amount: 20000}
          - {deploy: Deployment34, in: Resource1, like: Resource1/Deployment1, amount: 20000}
          - {deploy: Deployment35, in: Resource1, like: Resource1/Deployment1, amount: 20000}
          - {deploy: Deployment36, in: Resource1, like: Resource1/Deployment1, amount: 20000}
      - text: "10"
        misconception: ceilings-are-quota
        reason: The pool has enough TPM for 10, but the fourth would be the 33rd deployment in Resource1.
        run:
          - {deploy: Deployment30, in: Resource1, like: Resource1/Deployment1, amount: 20000}
          - {deploy: Deployment31, in: Resource1, like: Resource1/Deployment1, amount: 20000}
          - {deploy: Deployment32, in: Resource1, like: Resource1/Deployment1, amount: 20000}
          - {deploy: Deployment33, in: Resource1, like: Resource1/Deployment1, amount: 20000}
          - {deploy: Deployment34, in: Resource1, like: Resource1/Deployment1, amount: 20000}
          - {deploy: Deployment35, in: Resource1, like: Resource1/Deployment1, amount: 20000}
          - {deploy: Deployment36, in: Resource1, like: Resource1/Deployment1, amount: 20000}
          - {deploy: Deployment37, in: Resource1, like: Resource1/Deployment1, amount: 20000}
          - {deploy: Deployment38, in: Resource1, like: Resource1/Deployment1, amount: 20000}
          - {deploy: Deployment39, in: Resource1, like: Resource1/Deployment1, amount: 20000}
    takeaway: A new deployment needs both unassigned TPM and one of the 32 places in its resource.
    facts: [max-deployments-32, max-projects-250]
    show:
      notice: Resource1 has room for 3 more deployments, although the pool has enough TPM for 10.
      select: Resource1/Deployment1
      expect: {deploymentsLeft: 3, unassigned: 200000}
      estate:
        name: Three places left
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5-mini, type: GlobalStandard, scope: eastus2, tpm: 700000}
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 1000000}
            resources:
              - name: Resource1
                region: eastus2
                projects: 2
                deployments:
                  - {name: Deployment1, model: gpt-5-mini, type: GlobalStandard, tpm: 20000}
                  - {name: Deployment2, model: gpt-5-mini, type: GlobalStandard, tpm: 20000}
                  - {name: Deployment3, model: gpt-5-mini, type: GlobalStandard, tpm: 20000}
                  - {name: Deployment4, model: gpt-5-mini, type: GlobalStandard, tpm: 20000}
                  - {name: Deployment5, model: gpt-5-mini, type: GlobalStandard, tpm: 20000}
                  - {name: Deployment6, model: gpt-5-mini, type: GlobalStandard, tpm: 20000}
                  - {name: Deployment7, model: gpt-5-mini, type: GlobalStandard, tpm: 20000}
                  - {name: Deployment8, model: gpt-5-mini, type: GlobalStandard, tpm: 20000}
                  - {name: Deployment9, model: gpt-5-mini, type: GlobalStandard, tpm: 20000}
                  - {name: Deployment10, model: gpt-5-mini, type: GlobalStandard, tpm: 20000}
                  - {name: Deployment11, model: gpt-5-mini, type: GlobalStandard, tpm: 20000}
                  - {name: Deployment12, model: gpt-5-mini, type: GlobalStandard, tpm: 20000}
                  - {name: Deployment13, model: gpt-5-mini, type: GlobalStandard, tpm: 20000}
                  - {name: Deployment14, model: gpt-5-mini, type: GlobalStandard, tpm: 20000}
                  - {name: Deployment15, model: gpt-5-mini, type: GlobalStandard, tpm: 20000}
                  - {name: Deployment16, model: gpt-5-mini, type: GlobalStandard, tpm: 20000}
                  - {name: Deployment17, model: gpt-5-mini, type: GlobalStandard, tpm: 20000}
                  - {name: Deployment18, model: gpt-5-mini, type: GlobalStandard, tpm: 20000}
                  - {name: Deployment19, model: gpt-5-mini, type: GlobalStandard, tpm: 20000}
                  - {name: Deployment20, model: gpt-5-mini, type: GlobalStandard, tpm: 20000}
                  - {name: Deployment21, model: gpt-5-mini, type: GlobalStandard, tpm: 20000}
                  - {name: Deployment22, model: gpt-5-mini, type: GlobalStandard, tpm: 20000}
                  - {name: Deployment23, model: gpt-5-mini, type: GlobalStandard, tpm: 20000}
                  - {name: Deployment24, model: gpt-5-mini, type: GlobalStandard, tpm: 20000}
                  - {name: Deployment25, model: gpt-5-mini, type: GlobalStandard, tpm: 20000}
                  - {name: Deployment26, model: gpt-5.1, type: GlobalStandard, tpm: 20000}
                  - {name: Deployment27, model: gpt-5.1, type: GlobalStandard, tpm: 20000}
                  - {name: Deployment28, model: gpt-5.1, type: GlobalStandard, tpm: 20000}
                  - {name: Deployment29, model: gpt-5.1, type: GlobalStandard, tpm: 20000}
