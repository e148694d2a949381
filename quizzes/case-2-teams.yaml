format: 2
case:
  id: ostler
  title: The teams of Ostler Group
  text: |
    Overview
    Ostler Group sells insurance and banking services. Each of its teams has its own Foundry resource.

    Existing environment
    The tenant has two subscriptions, Sub1 and Sub2. Each has 1,000,000 TPM of gpt-5-mini Global Standard quota with Scope eastus2, and the same with Scope westus3. Each also has unassigned gpt-5.1 quota in both regions. The table lists every deployment. All are gpt-5-mini Global Standard. Resource5 contains Deployment5 and 240 projects, one for each trainee.

    Requirements
    Every new trainee must have a project. No subscriptions may be added.
  exhibit:
    table:
      columns: [Deployment, Subscription, Region, Assigned TPM, Peak TPM]
      rows:
        - [Deployment1, Sub1, eastus2, "600,000", "450,000"]
        - [Deployment2, Sub1, eastus2, "250,000", "200,000"]
        - [Deployment3, Sub1, westus3, "100,000", "50,000"]
        - [Deployment4, Sub2, eastus2, "400,000", "380,000"]
        - [Deployment5, Sub2, eastus2, "100,000", "60,000"]
questions:
  - id: ostler-room-for-pricing
    topic: scope
    kind: number
    level: core
    about: quota
    scenario: >-
      A new team creates Resource6 in Sub1, in eastus2. The team needs a gpt-5-mini Global Standard deployment named
      Deployment6. No other deployment may be changed.
    ask: What is the maximum TPM that can be assigned to Deployment6?
    unit: TPM
    rehearsal:
      figure: Resource6/Deployment6
      goal: [{text: Deployment6 has all the TPM that is available, name: Deployment6, atLeast: 150K}]
    options:
      - {text: "150,000", right: true, idea: quota,
         reason: "Deployment1 and Deployment2 hold 850,000 of the 1,000,000 TPM in the eastus2 pool of Sub1."}
      - {text: "50,000", idea: quota, misconception: everything-shares-one-pool,
         reason: "That also subtracts Deployment3, which uses the separate westus3 pool."}
      - {text: "350,000", idea: rate-limit, misconception: calls-use-up-quota,
         reason: "That subtracts the peaks. A deployment holds all of its assigned TPM, however little traffic it has."}
      - {text: "650,000", idea: quota, misconception: quota-follows-tenant,
         reason: "That adds the 500,000 TPM that is unassigned in Sub2. Quota stays in its own subscription."}
      - {text: "1,000,000", idea: quota, misconception: resource-or-project-adds-room,
         reason: "A new resource adds no quota. Deployment6 shares a quota pool with Deployment1 and Deployment2."}
    takeaway: A deployment in a new resource can have only what is unassigned in its pool.
    facts: [same-pool-competes, quota-is-allocation, regional-pools-independent]
    show:
      notice: Three resources share the eastus2 pool. Deployment6 starts at 10,000 TPM here. See how high it can go.
      select: Resource6/Deployment6
      expect: {most: 150000, rivals: [Resource1/Deployment1, Resource2/Deployment2]}
      estate:
        name: Ostler Group, Sub1
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5-mini, type: GlobalStandard, scope: eastus2, tpm: 1000000}
              - {model: gpt-5-mini, type: GlobalStandard, scope: westus3, tpm: 1000000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5-mini, type: GlobalStandard, tpm: 600000, usedTpm: 450000}
              - name: Resource2
                region: eastus2
                deployments:
                  - {name: Deployment2, model: gpt-5-mini, type: GlobalStandard, tpm: 250000, usedTpm: 200000}
              - name: Resource6
                region: eastus2
                deployments:
                  - {name: Deployment6, model: gpt-5-mini, type: GlobalStandard, tpm: 10000}
              - name: Resource3
                region: westus3
                deployments:
                  - {name: Deployment3, model: gpt-5-mini, type: GlobalStandard, tpm: 100000, usedTpm: 50000}

  - id: ostler-adviser-grows
    topic: scope
    kind: yes-no
    level: core
    about: quota
    scenario: >-
      A team increases Deployment4 from 400,000 to 900,000 TPM. You need to identify the effect on the other teams.
    ask: Is each statement true after the change?
    options:
      - {text: "Sub1 has less gpt-5-mini quota to assign in eastus2", answer: "no", misconception: quota-follows-tenant,
         reason: "Deployment4 uses a pool of Sub2. Two subscriptions do not share quota, even in one tenant and
           region."}
      - {text: "Deployment5 can be increased to 150,000 TPM while Deployment4 is idle", answer: "no",
         misconception: calls-use-up-quota,
         reason: "The two deployments now hold the whole 1,000,000 TPM, whether they are busy or idle."}
      - {text: "You can create a gpt-5-mini deployment with 800,000 TPM in Sub2, in westus3", answer: "yes",
         misconception: global-type-means-pooled,
         reason: "Scope names a region, so Sub2 has a separate pool in westus3, and all of it is unassigned."}
      - {text: "You can deploy gpt-5.1 in Sub2, in eastus2", answer: "yes", misconception: everything-shares-one-pool,
         reason: "Each model has its own pool, and nothing has been assigned from this one."}
    takeaway: A full pool does not affect other subscriptions, other models or other regional pools.
    facts: [subscriptions-do-not-compete, regional-pool-key, regional-pools-independent, quota-is-allocation]
    show:
      notice: Drag Deployment4 between 400,000 and 900,000 TPM. Only the pool that it shares with Deployment5 changes.
      select: Resource4/Deployment4
      expect: {unassigned: 0, rivals: [Resource5/Deployment5]}
      estate:
        name: Ostler Group
        subscriptions:
          - name: Sub1
            quota: [{model: gpt-5-mini, type: GlobalStandard, scope: eastus2, tpm: 1000000}]
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5-mini, type: GlobalStandard, tpm: 600000, usedTpm: 450000}
              - name: Resource2
                region: eastus2
                deployments:
                  - {name: Deployment2, model: gpt-5-mini, type: GlobalStandard, tpm: 250000, usedTpm: 200000}
          - name: Sub2
            quota:
              - {model: gpt-5-mini, type: GlobalStandard, scope: eastus2, tpm: 1000000}
              - {model: gpt-5-mini, type: GlobalStandard, scope: westus3, tpm: 1000000}
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 1000000}
            resources:
              - name: Resource4
                region: eastus2
                deployments:
                  - {name: Deployment4, model: gpt-5-mini, type: GlobalStandard, tpm: 900000, usedTpm: 380000}
              - name: Resource5
                region: eastus2
                projects: 240
                deployments:
                  - {name: Deployment5, model: gpt-5-mini, type: GlobalStandard, tpm: 100000, usedTpm: 60000}

  - id: ostler-thirty-more-trainees
    topic: scope
    kind: single
    level: core
    about: quota
    scenario: In September, 30 more trainees join, and none leave. You need to create a project for each new trainee.
    ask: What should you do?
    options:
      - {text: "Add 10 projects to Resource5 and 20 to a new resource", right: true, idea: quota,
         reason: "Resource5 can hold 250 projects. The limit applies to each resource, so a new one has room for the
           rest."}
      - {text: "Request more quota, and then add 30 projects to Resource5", idea: quota,
         misconception: ceilings-are-quota,
         reason: "That makes 270 projects, and the limit of 250 does not rise with quota."}
      - {text: "Create a second deployment in Resource5, and add 30 projects", idea: rate-limit,
         misconception: ceilings-are-quota,
         reason: "Projects are counted for the resource, however many deployments it contains."}
      - {text: "Double the TPM of Deployment5, and add 30 projects to Resource5", idea: rate-limit,
         misconception: ceilings-are-quota,
         reason: "More TPM allows more traffic. Resource5 is still full at 250 projects."}
    takeaway: A resource holds at most 250 projects, whatever its quota. More projects need another resource.
    facts: [max-projects-250]
    show:
      notice: Resource5 has room for only 10 more projects, although half of the pool is unassigned.
      select: Resource5/Deployment5
      expect: {projectsLeft: 10, unassigned: 500000}
      estate:
        name: Ostler Group, Sub2
        subscriptions:
          - name: Sub2
            quota: [{model: gpt-5-mini, type: GlobalStandard, scope: eastus2, tpm: 1000000}]
            resources:
              - name: Resource4
                region: eastus2
                deployments:
                  - {name: Deployment4, model: gpt-5-mini, type: GlobalStandard, tpm: 400000, usedTpm: 380000}
              - name: Resource5
                region: eastus2
                projects: 240
                deployments:
                  - {name: Deployment5, model: gpt-5-mini, type: GlobalStandard, tpm: 100000, usedTpm: 60000}

  - id: ostler-exam-hour
    topic: three-ideas
    kind: single
    level: core
    about: rate-limit
    scenario: >-
      During a three-minute exam task, 20 trainees each send one request a minute to Deployment5, from their own
      projects. The requests are evenly spaced, and each is counted as 8,000 tokens. There is no other traffic. You need
      to prevent throttling.
    ask: What is the minimum TPM that Deployment5 must have?
    rehearsal: {figure: Deployment5.tpm}
    options:
      - {text: "8,000 TPM", idea: rate-limit, misconception: each-caller-has-a-limit,
         reason: "That is enough for one trainee. The requests of all 20 projects are counted by the same limit."}
      - {text: "100,000 TPM", idea: quota, misconception: pool-is-the-rate-limit,
         reason: "That is its current limit. The unassigned quota of Sub2 does not serve the extra traffic."}
      - {text: "160,000 TPM", right: true, idea: rate-limit,
         reason: "The trainees share one limit, and 20 requests of 8,000 tokens make 160,000 tokens a minute."}
      - {text: "480,000 TPM", idea: quota, misconception: calls-use-up-quota,
         reason: "That is the total for three minutes, and more than you need. TPM is a rate, so requests do not use it
           up."}
    takeaway: The TPM assigned to a deployment is one limit for everyone who uses it.
    facts: [rate-limit-is-runtime, 429-own-limit]
    proof:
      chart: {limit: 100000, unit: tokens, bars: [{label: One trainee, value: 8000}, {label: All 20, value: 160000}]}
    show:
      notice: Deployment5 is throttled while half of the pool is unassigned. Increase it to 160,000 TPM.
      lab:
        name: The exam task
        service: {model: gpt-5-mini, quota: 1000000, heldElsewhere: 400000, seconds: 190}
        deployments: [{name: Deployment5, tpm: 100000}]
        clients:
          - {name: App1, traffic: steady, callsPerMinute: 20, calls: 60, promptTokens: 7600, outputTokens: 300,
             maxTokens: 400, retry: none}
        goal:
          text: Serve all 20 trainees without a 429.
          atMost: {throttled: 0}
          mayChange: [tpm, quota]
          fix: {Deployment5: {tpm: 160000}}
          trap: {service: {quota: 2000000}}
