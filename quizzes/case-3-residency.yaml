format: 2
case:
  id: verhoef
  title: Verhoef Health moves to pooled quota
  text: |
    Overview
    Verhoef Health runs clinics in Europe and the United States.

    Existing environment
    The tenant has two subscriptions, Sub1 and Sub2. The table lists the deployments in Sub1. All use the same version of gpt-5.4. Until last month, the Scope of each quota row was a region. Now Global Standard has Scope Global and 1,000,000 TPM. Data Zone Standard has Scope Data Zone, with 300,000 TPM for the EU and 300,000 TPM for the US.

    Requirements
    European patient data must be processed in the EU data zone, and American patient data in the US data zone. All other work must use Global Standard.
  exhibit:
    table:
      columns: [Deployment, Region, Type, TPM]
      rows:
        - [Deployment1, swedencentral, Data Zone Standard, "180,000"]
        - [Deployment2, francecentral, Data Zone Standard, "120,000"]
        - [Deployment3, eastus2, Data Zone Standard, "100,000"]
        - [Deployment4, swedencentral, Global Standard, "400,000"]
questions:
  - id: verhoef-room-in-the-us-pool
    topic: pooling
    kind: single
    level: core
    about: quota
    scenario: >-
      A new deployment for a German clinic fails with InsufficientQuota. On the same day, the American clinics ask for
      more TPM on Deployment3. You need to increase Deployment3 without changing any other deployment.
    ask: What is the maximum TPM that Deployment3 can have?
    rehearsal:
      figure: Resource3/Deployment3
      goal: [{text: Deployment3 has all the TPM that is available, name: Deployment3, atLeast: 300K}]
    options:
      - {text: "300,000 TPM", right: true, idea: quota,
         reason: "Deployment3 is alone in the US pool. The full EU pool takes nothing from it."}
      - {text: "100,000 TPM", idea: quota, misconception: everything-shares-one-pool,
         reason: "The German deployment failed because the EU pool is full. The US pool still has 200,000 TPM
           unassigned."}
      - {text: "600,000 TPM", idea: quota, misconception: quota-is-interchangeable,
         reason: "That adds the pools of both data zones. EU quota cannot be assigned in the US."}
      - {text: "900,000 TPM", idea: quota, misconception: quota-is-interchangeable,
         reason: "That adds the 600,000 TPM that is unassigned in the Global pool, which only Global Standard can use."}
    takeaway: Each data zone has its own pool, so a full pool in one zone does not affect the other zone.
    facts: [data-zone-pool, scope-column]
    show:
      notice: The EU pool is full, but the US pool is not. Drag Deployment3 as high as it can go.
      select: Resource3/Deployment3
      expect: {limit: 300000, most: 300000, rivals: []}
      estate: &verhoef
        name: Verhoef Health
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.4, type: GlobalStandard, scope: Global, tpm: 1000000}
              - {model: gpt-5.4, type: DataZoneStandard, scope: EU, tpm: 300000}
              - {model: gpt-5.4, type: DataZoneStandard, scope: US, tpm: 300000}
            resources:
              - name: Resource1
                region: swedencentral
                deployments:
                  - {name: Deployment1, model: gpt-5.4, type: DataZoneStandard, tpm: 180000, usedTpm: 170000}
                  - {name: Deployment4, model: gpt-5.4, type: GlobalStandard, tpm: 400000, usedTpm: 250000}
              - name: Resource2
                region: francecentral
                deployments: [{name: Deployment2, model: gpt-5.4, type: DataZoneStandard, tpm: 120000, usedTpm: 30000}]
              - name: Resource3
                region: eastus2
                deployments: [{name: Deployment3, model: gpt-5.4, type: DataZoneStandard, tpm: 100000, usedTpm: 90000}]
              - {name: Resource4, region: germanywestcentral}

  - id: verhoef-old-runbook
    topic: pooling
    kind: multiple
    level: core
    about: quota
    scenario: >-
      The operations guide for gpt-5.4 Global Standard in Sub1 was written before the Scope changed. You need to remove
      the instructions that are no longer correct.
    ask: Which two instructions should you remove?
    options:
      - {text: "When the quota is fully assigned, deploy in another region to get more", right: true, idea: quota,
         reason: "With Scope Global, every region uses the same 1,000,000 TPM."}
      - {text: "To calculate unassigned quota, ignore deployments in other regions", right: true, idea: quota,
         reason: "A Global Standard deployment of this version now uses the same pool in every region."}
      - {text: "To calculate unassigned quota, ignore deployments in Sub2", idea: quota,
         misconception: quota-follows-tenant,
         reason: "This is still correct. The pool covers every region, but only one subscription."}
      - {text: "Include last year's approved increase in the available quota", idea: quota,
         misconception: pooling-needs-action,
         reason: "This is still correct. Approved quota is carried over without a new request."}
      - {text: "When a region has 100 resources, create the next in another region", idea: quota,
         misconception: ceilings-are-quota,
         reason: "This is still correct. Quota is now pooled across regions, but resources are still counted in each
           region."}
      - {text: "When a resource has 32 deployments, create the next in another resource", idea: quota,
         misconception: ceilings-are-quota,
         reason: "This is still correct. The limit applies to each resource, however quota is pooled."}
    takeaway: >-
      Subscription-level management joins the pools of regions. Approved quota and resource limits do not change.
    facts: [subscription-level-shift, global-pool, carry-over, max-deployments-32, max-resources-100]
    show:
      notice: Global Standard has one pool for the whole subscription. No region has a pool of its own.
      select: Resource1/Deployment4
      expect: {limit: 1000000, unassigned: 600000}
      estate: *verhoef

  - id: verhoef-four-new-services
    topic: pooling
    kind: match
    level: deeper
    about: quota
    scenario: >-
      You plan four new apps in Sub1. Each will have its own gpt-5.4 deployment. You will first free TPM in any pool
      that is full. You need to choose deployment types that meet the requirements.
    ask: Which quota pool will the deployment of each app use?
    targets: [The Global pool, The EU pool, The US pool, A pool for its region]
    options:
      - {text: "App1, in polandcentral, summarizes the records of Polish patients", answer: The EU pool,
         misconception: every-region-adds-quota,
         reason: "Global Standard could process the records anywhere, so App1 needs Data Zone Standard in the EU."}
      - {text: "App2, in francecentral, translates public web pages", answer: The Global pool,
         reason: "App2 has no patient data, so it uses Global Standard. That pool is the same in every region."}
      - {text: "App3, in westus3, writes reminders from the records of American patients", answer: The US pool,
         misconception: every-region-adds-quota,
         reason: "Data Zone Standard keeps the processing in the US data zone, whose regions share one pool."}
      - {text: "App4, in eastus2, writes job advertisements", answer: The Global pool,
         reason: "App4 is in the same region as Deployment3, but it uses Global Standard, which has a different pool."}
    takeaway: Data residency decides the deployment type. The Scope of that type then decides the pool.
    facts: [type-data-zone-standard, type-global-standard, data-zone-pool, global-pool]
    show:
      notice: Deployment1 and Deployment4 are in the same resource, but their types put them in different pools.
      select: Resource1/Deployment1
      expect: {pools: 3, rivals: [Resource2/Deployment2]}
      estate: *verhoef

  - id: verhoef-flu-season
    topic: three-ideas
    kind: yes-no
    level: core
    about: rate-limit
    scenario: >-
      In winter, Deployment4 receives 550,000 tokens a minute all day, and many requests are throttled. You need to
      evaluate your options.
    ask: Is each statement true?
    options:
      - {text: "Deployment4 automatically uses the unassigned quota in its pool when it is busy", answer: "no",
         idea: quota, misconception: pool-is-the-rate-limit,
         reason: "Unassigned quota serves no requests. Deployment4 is throttled at its own 400,000 TPM."}
      - {text: "You can increase Deployment4 to 700,000 TPM without lowering another deployment", answer: "yes",
         idea: quota, misconception: everything-shares-one-pool,
         reason: "It is the only deployment in its pool, which has 600,000 TPM unassigned."}
      - {text: "Deployment1 keeps its whole rate limit, however busy Deployment4 is", answer: "yes", idea: rate-limit,
         misconception: pool-is-the-rate-limit,
         reason: "Each deployment counts its own traffic against its own TPM, even in the same region."}
    takeaway: Quota can be pooled across regions, but each deployment is still throttled at the TPM assigned to it.
    facts: [rate-limit-is-runtime, global-pool, 429-own-limit]
    show:
      notice: Deployment4 is throttled while most of its pool is unassigned. Increase it to 700,000 TPM.
      lab:
        name: Winter traffic
        service: {model: gpt-5.4, quota: 1000000, seconds: 300}
        deployments: [{name: Deployment4, tpm: 400000}]
        clients:
          - {name: App1, traffic: steady, callsPerMinute: 275, promptTokens: 1600, outputTokens: 300, maxTokens: 400,
             retry: none}
        goal:
          text: Serve the same traffic without a 429.
          atMost: {throttled: 0}
          mayChange: [tpm, quota]
          fix: {Deployment4: {tpm: 700000}}
          trap: {service: {quota: 2000000}}
