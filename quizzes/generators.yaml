# Questions whose numbers are drawn from a seed. See "Generators" in docs/questions.md.
format: 2
generators:
  # Cost, quota or rate limit
  - id: bill-past-the-budget
    topic: three-ideas
    kind: single
    level: core
    about: cost
    vary:
      docs: [20, 40, 60]
      prompt: {from: 30000, to: 90000, step: 10000}
      reply: {from: 10000, to: 40000, step: 10000}
      held: {from: 1200000, to: 2000000, step: 200000}
      price: [5, 10]
      purse: {from: 2, to: 9, step: 1}
    let:
      real: prompt + reply
      bill: docs * real * price / 1000000
    when: [purse < bill, docs * reply * price > 1000000]
    key: {engine: billedTokens * price / 1000000, byHand: bill}
    scenario: >-
      You have a standard deployment named Deployment1 with {held} TPM. Your Cost Management budget has {purse} dollars
      left. App1 sends {docs} requests in ten minutes and stays below the rate limit. Each request has a prompt of
      {prompt} tokens and a reply of {reply} tokens. Assume a price of {price} dollars per million tokens, for both
      input and output.
    ask: How much are you billed for these ten minutes?
    options:
      - {text: "{key} dollars", right: true, idea: cost,
         reason: "All {docs} requests are answered, and each is billed for the {real} tokens that it uses."}
      - {text: "{purse} dollars", idea: cost, misconception: budget-stops-spending,
         reason: "A budget does not stop spending. It sends an alert, and requests are still answered and billed."}
      - {text: "{docs * prompt * price / 1000000} dollars", idea: cost, misconception: part-of-the-call-counts,
         reason: "This is the cost of the prompts only. The replies are also billed."}
      - {text: "{docs * reply * price / 1000000} dollars", idea: cost, misconception: part-of-the-call-counts,
         reason: "This is the cost of the replies only. The prompts are also billed."}
      - {text: "{held * 10 * price / 1000000} dollars", idea: quota, misconception: capacity-is-billed,
         reason: "This is the price of {held} tokens in each of the ten minutes. Only tokens that are used are billed."}
      - {text: "{bill + held * 10 * price / 1000000} dollars", idea: quota, misconception: capacity-is-billed,
         reason: "This adds a charge for the assigned TPM to the cost of the tokens. Assigning TPM costs nothing."}
    takeaway: You are billed for the tokens that are used. The budget and the assigned TPM do not change the bill.
    facts: [cost-is-spend, budget-alerts-only]
    show:
      notice: The cost goes above the budget, and every request is still answered.
      expect: {throttled: 0}
      lab:
        name: Spending more than the budget
        service: {model: gpt-5.1, seconds: 660, outputSpeed: 2000, budget: "{purse}",
                  inputPrice: "{price}", outputPrice: "{price}"}
        deployments: [{name: Deployment1, tpm: "{held}"}]
        clients:
          - {name: App1, traffic: steady, callsPerMinute: "{docs / 10}", calls: "{docs}", promptTokens: "{prompt}",
             outputTokens: "{reply}", maxTokens: "{reply}"}

  - id: refused-with-money-left
    topic: three-ideas
    kind: single
    level: core
    about: rate-limit
    vary:
      size: [4000, 5000, 6000, 8000]
      sentA: {from: 3, to: 7, step: 1}
      room: {from: 5, to: 11, step: 1}
      spare: {from: 2, to: 6, step: 1}
      noise: {from: 2, to: 4, step: 1}
      over: {from: 8, to: 12, step: 1}
      purse: {from: 600, to: 900, step: 100}
    let:
      fit: sentA + room
      held: fit * size
      waiting: room + over
    key: {engine: succeeded - sentA, byHand: held / size - sentA}
    scenario: >-
      App1 and App2 share Deployment1, which has {held} TPM. Their subscription has another {spare * size} TPM of
      unassigned quota and {purse} dollars of unspent budget. Every request counts as {size} tokens. App1 has just sent
      {sentA} requests to Deployment1. App3 has just sent {noise} to a deployment in another subscription of the same
      tenant. App2 has {waiting} requests to send. Consider only the token limit.
    ask: What is the maximum number of requests that App2 can send now without receiving HTTP 429?
    rehearsal: {figure: App2.burstCalls, atMost: {throttled: 0}, atLeast: {succeeded: "{fit}"}}
    options:
      - {text: "{key} requests", right: true, idea: rate-limit,
         reason: "Deployment1 accepts {fit} of these requests in a minute, and App1 has already sent {sentA}."}
      - {text: "{waiting} requests", idea: cost, misconception: money-prevents-429,
         reason: "The budget could pay for all of them, but the budget has no effect on the rate limit."}
      - {text: "{room + spare} requests", idea: quota, misconception: pool-is-the-rate-limit,
         reason: "This includes the unassigned quota, which serves no requests until you assign it."}
      - {text: "{fit} requests", idea: rate-limit, misconception: each-caller-has-a-limit,
         reason: "This gives App2 the whole rate limit. App1 and App2 share that limit."}
      - {text: "{room - noise} requests", idea: quota, misconception: quota-follows-tenant,
         reason: "This also subtracts the requests of App3, which Deployment1 does not count."}
    takeaway: A deployment is throttled at its own rate limit. Unspent budget and unassigned quota do not raise it.
    facts: [budget-does-not-prevent-429, rate-limit-is-runtime, limit-is-per-deployment]
    show:
      notice: "{fit} requests fill the rate limit. The rest are throttled, although budget and quota remain."
      expect: {succeeded: "{fit}"}
      lab:
        name: Throttled with budget left
        service: {model: gpt-5.1, quota: "{held + spare * size}", seconds: 20, budget: "{purse}"}
        deployments: [{name: Deployment1, tpm: "{held}"}]
        clients:
          - {name: App1, traffic: burst, burstCalls: "{sentA}", promptTokens: "{size - 400}",
             outputTokens: 400, maxTokens: 400}
          - {name: App2, traffic: burst, burstCalls: "{waiting}", promptTokens: "{size - 400}",
             outputTokens: 400, maxTokens: 400}

  - id: quiet-week-bigger-budget
    topic: three-ideas
    kind: single
    level: core
    about: quota
    vary:
      model: [gpt-5.1, gpt-5-mini, gpt-5.4, gpt-5.5]
      pool: {from: 600000, to: 1000000, step: 100000}
      heldA: {from: 200000, to: 300000, step: 10000}
      heldB: {from: 60000, to: 160000, step: 10000}
      peak: {from: 40000, to: 130000, step: 10000}
      rise: [10, 20, 30, 40, 50]
    let: {left: pool - heldA - heldB}
    key: {engine: unassigned, byHand: left}
    scenario: >-
      Sub1 has {pool} TPM of quota for {model}, which two deployments share. Deployment1 is assigned {heldA} TPM and
      uses {peak} TPM. Deployment2 is assigned {heldB} TPM and has received no requests for a week. The budget was just
      raised by {rise}%. You need to create Deployment3 from the same quota, without changing the other deployments.
    ask: What is the maximum TPM that you can assign to Deployment3?
    rehearsal: {goal: [{text: Assign all the TPM that is available, name: Deployment3, atLeast: "{left}"}]}
    options:
      - {text: "{key} TPM", right: true, idea: quota,
         reason: "The two deployments hold {heldA + heldB} of the {pool} TPM, whether they are busy or idle.",
         run: [{deploy: Deployment3, in: Resource1, like: Resource1/Deployment1, amount: "{left}"}]}
      - {text: "{left - peak} TPM", idea: rate-limit, misconception: calls-use-up-quota,
         reason: "This also subtracts the traffic. Requests count toward the rate limit and do not use up quota.",
         run: [{deploy: Deployment3, in: Resource1, like: Resource1/Deployment1, amount: "{left - peak}"}]}
      - {text: "{pool - heldA} TPM", idea: rate-limit, misconception: calls-use-up-quota,
         reason: "This leaves out Deployment2, which keeps its {heldB} TPM while it is idle.",
         run: [{deploy: Deployment3, in: Resource1, like: Resource1/Deployment1, amount: "{pool - heldA}"}]}
      - {text: "{pool - peak} TPM", idea: rate-limit, misconception: calls-use-up-quota,
         reason: "This subtracts only the traffic. Quota is taken when you assign it.",
         run: [{deploy: Deployment3, in: Resource1, like: Resource1/Deployment1, amount: "{pool - peak}"}]}
      - {text: "{left + pool * rise / 100} TPM", idea: cost, misconception: money-buys-quota,
         reason: "This raises the quota by {rise}%. A budget has no effect on quota.",
         run: [{deploy: Deployment3, in: Resource1, like: Resource1/Deployment1, amount: "{left + pool * rise / 100}"}]}
    takeaway: The TPM that you can assign is the quota minus what is already assigned. Traffic and money change neither.
    facts: [quota-is-allocation, allocation-on-create]
    show:
      notice: Deployment2 is idle, but it still holds all its assigned TPM in the bar.
      select: Resource1/Deployment1
      estate:
        subscriptions:
          - name: Sub1
            quota: [{model: "{model}", type: GlobalStandard, scope: Global, tpm: "{pool}"}]
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: "{model}", type: GlobalStandard, tpm: "{heldA}", usedTpm: "{peak}"}
                  - {name: Deployment2, model: "{model}", type: GlobalStandard, tpm: "{heldB}", usedTpm: 0}

  # Who shares a quota
  - id: neighbour-in-the-tenant
    topic: scope
    kind: single
    level: core
    about: quota
    vary:
      model: [gpt-5.1, gpt-5-mini, gpt-5.4, gpt-5.5]
      region: [eastus2, westus3, swedencentral, uksouth]
      pool: {from: 600000, to: 900000, step: 50000}
      own: {from: 50000, to: 150000, step: 10000}
      held: {from: 160000, to: 300000, step: 10000}
      peak: {from: 30000, to: 120000, step: 10000}
      poolB: {from: 300000, to: 500000, step: 50000}
      heldB: {from: 70000, to: 140000, step: 10000}
    let: {room: pool - held}
    key: {engine: most, byHand: room}
    scenario: >-
      Your tenant contains two subscriptions. For {model} Global Standard with Scope {region}, Sub1 has {pool} TPM of
      quota and Sub2 has {poolB} TPM. The table shows every deployment that uses this quota. Each deployment is in a
      separate resource. You need to increase the TPM of Deployment1 without changing the other deployments.
    exhibit:
      table:
        columns: [Deployment, Subscription, Assigned TPM, Peak TPM]
        rows:
          - [Deployment1, Sub1, "{own}", "{own}"]
          - [Deployment2, Sub1, "{held}", "{peak}"]
          - [Deployment3, Sub2, "{heldB}", "{heldB}"]
    ask: What is the maximum total TPM that Deployment1 can have?
    rehearsal:
      figure: Resource1/Deployment1
      goal: [{text: Assign all the TPM that is available, name: Deployment1, atLeast: "{room}"}]
    options:
      - {text: "{key} TPM", right: true,
         reason: "Sub1 has {pool} TPM, and Deployment2 holds {held} of it."}
      - {text: "{room - heldB} TPM", misconception: quota-follows-tenant,
         reason: "This also subtracts Deployment3, which uses the quota of Sub2."}
      - {text: "{pool + poolB - held - heldB} TPM", misconception: quota-follows-tenant,
         reason: "This adds the two quotas together. Unassigned TPM in Sub2 cannot be assigned in Sub1."}
      - {text: "{pool - peak} TPM", misconception: calls-use-up-quota,
         reason: "This subtracts only the peak of Deployment2. It holds all {held} TPM, however little it uses."}
      - {text: "{pool} TPM", misconception: resource-or-project-adds-room,
         reason: "Deployment1 shares a quota pool with Deployment2, although they are in separate resources."}
    takeaway: Deployments share quota within a subscription. Another subscription neither reduces it nor adds to it.
    facts: [subscriptions-do-not-compete, no-tenant-quota, same-pool-competes]
    show:
      notice: Only Deployment2 shares a quota pool with Deployment1. Sub2 has its own bar.
      select: Resource1/Deployment1
      expect: {rivals: 1}
      estate:
        tenant: Tenant1
        subscriptions:
          - name: Sub1
            quota: [{model: "{model}", type: GlobalStandard, scope: "{region}", tpm: "{pool}"}]
            resources:
              - name: Resource1
                region: "{region}"
                deployments:
                  - {name: Deployment1, model: "{model}", type: GlobalStandard, tpm: "{own}", usedTpm: "{own}"}
              - name: Resource2
                region: "{region}"
                deployments:
                  - {name: Deployment2, model: "{model}", type: GlobalStandard, tpm: "{held}", usedTpm: "{peak}"}
          - name: Sub2
            quota: [{model: "{model}", type: GlobalStandard, scope: "{region}", tpm: "{poolB}"}]
            resources:
              - name: Resource3
                region: "{region}"
                deployments:
                  - {name: Deployment3, model: "{model}", type: GlobalStandard, tpm: "{heldB}", usedTpm: "{heldB}"}

  - id: which-rows-compete
    topic: scope
    kind: single
    level: core
    about: quota
    vary:
      model: [gpt-5.1, gpt-5.4, gpt-5.5]
      other: [gpt-5-mini, gpt-5]
      here: [eastus2, westus3, centralus]
      there: [swedencentral, francecentral, uksouth]
      pool: {from: 800000, to: 1000000, step: 50000}
      same: {from: 100000, to: 250000, step: 10000}
      far: {from: 40000, to: 180000, step: 10000}
      unlike: {from: 40000, to: 180000, step: 10000}
      zoned: {from: 40000, to: 180000, step: 10000}
    let: {left: pool - same}
    key: {engine: unassigned, byHand: left}
    scenario: >-
      In Sub1, the Scope of every quota row is a region. The row for {model} Global Standard in {here} has {pool} TPM.
      The table shows all the deployments in Sub1. You create Resource3 in {here}. You need to add Deployment5, a Global
      Standard deployment of {model}, to Resource3.
    exhibit:
      table:
        columns: [Deployment, Model, Type, Region, Assigned TPM]
        rows:
          - [Deployment1, "{other}", Global Standard, "{here}", "{unlike}"]
          - [Deployment2, "{model}", Global Standard, "{there}", "{far}"]
          - [Deployment3, "{model}", Global Standard, "{here}", "{same}"]
          - [Deployment4, "{model}", Data Zone Standard, "{here}", "{zoned}"]
    ask: What is the maximum TPM that you can assign to Deployment5?
    rehearsal: {goal: [{text: Assign all the TPM that is available, name: Deployment5, atLeast: "{left}"}]}
    options:
      - {text: "{key} TPM", right: true,
         reason: "Only Deployment3 has the same region, model and type, so you subtract only its {same} TPM.",
         run: [{deploy: Deployment5, in: Resource3, like: Resource1/Deployment3, amount: "{left}"}]}
      - {text: "{left - far} TPM", misconception: global-type-means-pooled,
         reason: "This also subtracts Deployment2. The Scope is a region, so {there} has a separate pool.",
         run: [{deploy: Deployment5, in: Resource3, like: Resource1/Deployment3, amount: "{left - far}"}]}
      - {text: "{left - unlike} TPM", misconception: everything-shares-one-pool,
         reason: "This also subtracts Deployment1, but {other} has a separate pool.",
         run: [{deploy: Deployment5, in: Resource3, like: Resource1/Deployment3, amount: "{left - unlike}"}]}
      - {text: "{left - zoned} TPM", misconception: everything-shares-one-pool,
         reason: "This also subtracts Deployment4, but each deployment type has a separate pool.",
         run: [{deploy: Deployment5, in: Resource3, like: Resource1/Deployment3, amount: "{left - zoned}"}]}
      - {text: "{left - far - unlike - zoned} TPM", misconception: everything-shares-one-pool,
         reason: "This subtracts all four deployments, but they are in four different pools.",
         run: [{deploy: Deployment5, in: Resource3, like: Resource1/Deployment3,
                amount: "{left - far - unlike - zoned}"}]}
      - {text: "{pool} TPM", misconception: resource-or-project-adds-room,
         reason: "A new resource adds no quota. Deployment5 shares a quota pool with Deployment3.",
         run: [{deploy: Deployment5, in: Resource3, like: Resource1/Deployment3, amount: "{pool}"}]}
    takeaway: When the Scope is a region, deployments share a pool if subscription, region, model and type all match.
    facts: [regional-pool-key, same-pool-competes, global-sku-can-be-regional-quota]
    show:
      notice: The four deployments are in four pools. Look at the unassigned TPM in the pool of Deployment3.
      select: Resource1/Deployment3
      expect: {pools: 4}
      estate:
        subscriptions:
          - name: Sub1
            quota:
              - {model: "{model}", type: GlobalStandard, scope: "{here}", tpm: "{pool}"}
              - {model: "{model}", type: GlobalStandard, scope: "{there}", tpm: "{pool}"}
              - {model: "{model}", type: DataZoneStandard, scope: "{here}", tpm: 300000}
              - {model: "{other}", type: GlobalStandard, scope: "{here}", tpm: 1000000}
            resources:
              - name: Resource1
                region: "{here}"
                deployments:
                  - {name: Deployment1, model: "{other}", type: GlobalStandard, tpm: "{unlike}"}
                  - {name: Deployment3, model: "{model}", type: GlobalStandard, tpm: "{same}"}
                  - {name: Deployment4, model: "{model}", type: DataZoneStandard, tpm: "{zoned}"}
              - name: Resource2
                region: "{there}"
                deployments: [{name: Deployment2, model: "{model}", type: GlobalStandard, tpm: "{far}"}]
              - {name: Resource3, region: "{here}"}

  - id: new-resources-for-projects
    topic: scope
    kind: number
    level: core
    vary:
      region: [eastus2, westus3, swedencentral, uksouth]
      have: {from: 30, to: 90, step: 10}
      more: {from: 300, to: 1900, step: 50}
    key: {engine: ceil((more - projectsLeft) / 250), byHand: ceil((have + more) / 250) - 1}
    scenario: >-
      A university has one Foundry resource, named Resource1, in {region}. Resource1 contains {have} projects. You need
      to create one more project for each of {more} students. You can use Resource1 and new resources in the same
      subscription and region.
    ask: What is the minimum number of new resources that you must create?
    unit: resources
    options:
      - {text: "{key}", right: true,
         reason: "Resource1 can take {250 - have} more projects. The other {more + have - 250} need new resources, at
           250 projects each."}
      - {text: "0", misconception: ceilings-are-quota,
         reason: "Resource1 cannot contain {have + more} projects. The maximum is 250, however much quota you have."}
      - {text: "{ceil((have + more) / 100) - 1}", misconception: ceilings-are-quota,
         reason: "This allows 100 projects in each resource. 100 is the maximum number of resources in a region."}
      - {text: "{ceil(more / 32)}", misconception: ceilings-are-quota,
         reason: "This allows 32 projects in each new resource. 32 is the maximum number of deployments in a resource."}
    takeaway: Each resource can contain 250 projects. For more projects, create more resources.
    facts: [max-projects-250, max-resources-100]
    show:
      notice: Resource1 can take {250 - have} more projects. Each new resource can take another 250.
      select: Resource1/Deployment1
      estate:
        subscriptions:
          - name: Sub1
            quota: [{model: gpt-5-mini, type: GlobalStandard, scope: Global, tpm: 1000000}]
            resources:
              - name: Resource1
                region: "{region}"
                projects: "{have}"
                deployments: [{name: Deployment1, model: gpt-5-mini, type: GlobalStandard, tpm: 100000}]

  # Subscription-level pools
  - id: split-the-global-remainder
    topic: pooling
    kind: single
    level: core
    about: quota
    vary:
      model: [gpt-5.1, gpt-5.4, gpt-5.5]
      west: [eastus2, westus3, centralus]
      east: [swedencentral, francecentral, uksouth]
      fresh: [japaneast, australiaeast, canadaeast, brazilsouth]
      pool: {from: 700000, to: 1000000, step: 100000}
      held: {from: 120000, to: 400000, step: 20000}
      unlike: {from: 60000, to: 200000, step: 20000}
    let: {left: pool - held}
    key: {engine: unassigned / 2, byHand: left / 2}
    scenario: >-
      Sub1 has {pool} TPM of Global Standard quota for one version of {model}, with Scope Global. In {west}, Deployment1
      holds {held} TPM of this quota, and Deployment2 holds {unlike} TPM of gpt-5-mini. You need to add two Global
      Standard deployments of the same {model} version: Deployment3 in {east} and Deployment4 in {fresh}. Both must have
      the same TPM.
    ask: What is the maximum TPM that you can assign to each new deployment?
    rehearsal: {goal: [{text: Assign all the TPM that is available, name: Deployment4, atLeast: "{key}"}]}
    options:
      - text: "{key} TPM"
        right: true
        reason: "All three regions use one pool. It has {left} TPM unassigned, so each new deployment can have half."
        run:
          - {deploy: Deployment3, in: Resource2, like: Resource1/Deployment1, amount: "{key}"}
          - {deploy: Deployment4, in: Resource3, like: Resource1/Deployment1, amount: "{key}"}
      - text: "{(left - unlike) / 2} TPM"
        misconception: everything-shares-one-pool
        reason: "This also subtracts Deployment2, but gpt-5-mini has a separate pool."
        run:
          - {deploy: Deployment3, in: Resource2, like: Resource1/Deployment1, amount: "{(left - unlike) / 2}"}
          - {deploy: Deployment4, in: Resource3, like: Resource1/Deployment1, amount: "{(left - unlike) / 2}"}
      - text: "{pool / 2} TPM"
        misconception: every-region-adds-quota
        reason: "This leaves out Deployment1, which uses the same pool from {west}."
        run:
          - {deploy: Deployment3, in: Resource2, like: Resource1/Deployment1, amount: "{pool / 2}"}
          - {deploy: Deployment4, in: Resource3, like: Resource1/Deployment1, amount: "{pool / 2}"}
      - text: "{left} TPM"
        misconception: every-region-adds-quota
        reason: "The {left} TPM can be assigned only once. If Deployment3 takes it all, none is left for Deployment4."
        run:
          - {deploy: Deployment3, in: Resource2, like: Resource1/Deployment1, amount: "{left}"}
          - {deploy: Deployment4, in: Resource3, like: Resource1/Deployment1, amount: "{left}"}
      - text: "{pool} TPM"
        misconception: every-region-adds-quota
        reason: "This gives each region its own pool, which is true only when the Scope is a region."
        run:
          - {deploy: Deployment3, in: Resource2, like: Resource1/Deployment1, amount: "{pool}"}
          - {deploy: Deployment4, in: Resource3, like: Resource1/Deployment1, amount: "{pool}"}
    takeaway: With Scope Global, all regions share one pool for a model version. More regions add no quota.
    facts: [global-pool, pooling-removes-region-trick]
    show:
      notice: One pool of {model} quota covers all three regions.
      select: Resource1/Deployment1
      expect: {rivals: 0, pools: 2}
      estate:
        subscriptions:
          - name: Sub1
            quota:
              - {model: "{model}", type: GlobalStandard, scope: Global, tpm: "{pool}"}
              - {model: gpt-5-mini, type: GlobalStandard, scope: Global, tpm: 1000000}
            resources:
              - name: Resource1
                region: "{west}"
                deployments:
                  - {name: Deployment1, model: "{model}", type: GlobalStandard, tpm: "{held}"}
                  - {name: Deployment2, model: gpt-5-mini, type: GlobalStandard, tpm: "{unlike}"}
              - {name: Resource2, region: "{east}"}
              - {name: Resource3, region: "{fresh}"}

  - id: making-room-in-the-zone
    topic: pooling
    kind: single
    level: core
    about: quota
    vary:
      model: [gpt-5.1, gpt-5-mini, gpt-5.4, gpt-5.5]
      here: [swedencentral, francecentral, westeurope]
      near: [polandcentral, spaincentral, italynorth]
      far: [eastus2, westus3, centralus]
      own: {from: 40000, to: 90000, step: 10000}
      held: {from: 210000, to: 300000, step: 10000}
      left: {from: 10000, to: 60000, step: 10000}
      gap: {from: 110000, to: 190000, step: 10000}
      heldUs: {from: 10000, to: 90000, step: 10000}
      spareUs: {from: 20000, to: 100000, step: 10000}
      spareGlobal: {from: 20000, to: 100000, step: 10000}
    let:
      pool: own + held + left
      want: own + left + gap
    when: [gap + heldUs < held]
    key: {engine: want - most, byHand: want + held - pool}
    scenario: >-
      Sub1 has Data Zone Standard quota for one version of {model}, with Scope Data Zone: {pool} TPM in the EU and
      {heldUs + spareUs} TPM in the US. The table shows every deployment that uses this quota. Sub1 also has
      {spareGlobal} TPM of unassigned Global Standard quota for the model. You need to increase Deployment1 to {want}
      TPM.
    exhibit:
      table:
        columns: [Deployment, Region, Assigned TPM]
        rows:
          - [Deployment1, "{here} (EU)", "{own}"]
          - [Deployment2, "{near} (EU)", "{held}"]
          - [Deployment3, "{far} (US)", "{heldUs}"]
    ask: What is the minimum TPM that you must remove from Deployment2?
    rehearsal:
      goal:
        - {text: "Assign {want} TPM to Deployment1", name: Deployment1, atLeast: "{want}"}
        - {text: Remove no more TPM than necessary, name: Deployment2, atLeast: "{held - gap}"}
    options:
      - text: "{key} TPM"
        right: true
        reason: "Deployment1 needs {want - own} TPM more. The EU pool has {left} unassigned, and Deployment2 must supply
          the rest."
        run:
          - {assign: Resource2/Deployment2, amount: "{held - gap}"}
          - {assign: Resource1/Deployment1, amount: "{want}"}
      - text: "0 TPM"
        misconception: every-region-adds-quota
        reason: "This gives {here} its own pool. All regions in the EU data zone share one pool."
        run: [{assign: Resource1/Deployment1, amount: "{want}"}]
      - text: "{gap - spareUs} TPM"
        misconception: quota-is-interchangeable
        reason: "This uses the {spareUs} TPM that is unassigned in the US pool. You cannot assign it in the EU."
        run:
          - {assign: Resource2/Deployment2, amount: "{held - gap + spareUs}"}
          - {assign: Resource1/Deployment1, amount: "{want}"}
      - text: "{gap - spareGlobal} TPM"
        misconception: quota-is-interchangeable
        reason: "This uses the Global Standard quota. You cannot assign it to a different deployment type."
        run:
          - {assign: Resource2/Deployment2, amount: "{held - gap + spareGlobal}"}
          - {assign: Resource1/Deployment1, amount: "{want}"}
      - text: "{gap + heldUs} TPM"
        misconception: everything-shares-one-pool
        reason: "This is more than you need. It counts Deployment3 in the EU pool, but that deployment is in the US."
        run:
          - {assign: Resource2/Deployment2, amount: "{held - gap - heldUs}"}
          - {assign: Resource1/Deployment1, amount: "{want}"}
    takeaway: The regions of a data zone share one pool. You can reassign TPM only within that pool.
    facts: [data-zone-pool, pool-full-options]
    show:
      notice: Reduce Deployment2 by {gap} TPM. You can then increase Deployment1 to {want} TPM.
      select: Resource1/Deployment1
      expect: {rivals: 1, unassigned: "{left}"}
      estate:
        subscriptions:
          - name: Sub1
            quota:
              - {model: "{model}", type: DataZoneStandard, scope: EU, tpm: "{pool}"}
              - {model: "{model}", type: DataZoneStandard, scope: US, tpm: "{heldUs + spareUs}"}
              - {model: "{model}", type: GlobalStandard, scope: Global, tpm: "{spareGlobal}"}
            resources:
              - name: Resource1
                region: "{here}"
                deployments: [{name: Deployment1, model: "{model}", type: DataZoneStandard, tpm: "{own}"}]
              - name: Resource2
                region: "{near}"
                deployments: [{name: Deployment2, model: "{model}", type: DataZoneStandard, tpm: "{held}"}]
              - name: Resource3
                region: "{far}"
                deployments: [{name: Deployment3, model: "{model}", type: DataZoneStandard, tpm: "{heldUs}"}]

  # Tokens, requests and concurrent requests
  - id: pictures-at-once
    topic: limits
    kind: number
    level: core
    about: rate-limit
    vary:
      model: [gpt-image-1.5, gpt-image-1-mini, FLUX.2-pro]
      held: {from: 4, to: 9, step: 1}
      spare: {from: 2, to: 6, step: 1}
      overA: {from: 1, to: 7, step: 1}
      overB: {from: 1, to: 7, step: 1}
      words: {from: 20, to: 60, step: 10}
    let:
      sentA: held + overA
      sentB: held + overB
      sent: sentA + sentB
    when: [spare + 1 < sent - held]
    key: {engine: throttled, byHand: sent - held}
    scenario: >-
      Sub1 has {held + spare} RPM of quota for the image model {model}. You assign {held} RPM to Deployment1, which is
      idle. At the same moment, App1 sends {sentA} requests and App2 sends {sentB} requests to Deployment1. Each request
      asks for one image and has a prompt of {words} tokens. Assume that RPM is checked over a whole minute.
    ask: How many of the requests receive HTTP 429?
    unit: requests
    options:
      - {text: "{key}", right: true,
         reason: "Deployment1 accepts {held} of the {sent} requests, however short their prompts are."}
      - {text: "0", misconception: images-count-tokens,
         reason: "The prompts total only {sent * words} tokens, but the rate limit of an image model counts requests."}
      - {text: "{overA + overB}", misconception: each-caller-has-a-limit,
         reason: "This accepts {held} requests from each app. App1 and App2 share the rate limit of Deployment1."}
      - {text: "{sent - held - spare}", misconception: pool-is-the-rate-limit,
         reason: "This uses the whole quota, but {spare} RPM of it is not assigned to Deployment1."}
    takeaway: An image deployment counts the requests from all apps together. Shorter prompts do not allow more images.
    facts: [image-limits-by-request, rate-limit-is-runtime]
    show:
      notice: "{held} requests are accepted. Change the length of the prompts, and the result is the same."
      expect: {succeeded: "{held}"}
      lab:
        name: Many images at once
        service: {model: "{model}", quota: "{held + spare}", seconds: 30, requestWindow: 60}
        deployments: [{name: Deployment1, rpm: "{held}"}]
        clients:
          - {name: App1, traffic: burst, burstCalls: "{sentA}", promptTokens: "{words}"}
          - {name: App2, traffic: burst, burstCalls: "{sentB}", promptTokens: "{words}"}

  - id: counted-on-arrival
    topic: limits
    kind: number
    level: deeper
    about: rate-limit
    vary:
      brief: {from: 1000, to: 2500, step: 500}
      typed: {from: 200, to: 500, step: 100}
      reply: {from: 200, to: 600, step: 100}
      cap: {from: 2000, to: 5000, step: 500}
      held: {from: 30000, to: 60000, step: 5000}
    let: {size: brief + typed + cap}
    when: [held / (brief + typed) < 40]
    key: {engine: succeeded, byHand: floor(held / size)}
    scenario: >-
      Deployment1 is an idle gpt-4o-mini deployment with {held} TPM. Each request from App1 has {brief} tokens of
      instructions and a question of {typed} tokens, and sets max_tokens to {cap}. Each reply is {reply} tokens long.
      Consider only the token limit, and assume that a request is accepted only if all its counted tokens fit.
    ask: What is the maximum number of requests that App1 can send at once without receiving HTTP 429?
    unit: requests
    rehearsal: {figure: App1.burstCalls, atMost: {throttled: 0}, atLeast: {succeeded: "{key}"}}
    options:
      - {text: "{key}", right: true,
         reason: "Each request counts as its whole prompt plus max_tokens, which is {size} tokens."}
      - {text: "{floor(held / (brief + typed + reply))}", misconception: only-real-tokens-count,
         reason: "This counts the actual reply, which does not exist yet when the request arrives."}
      - {text: "{floor(held / (brief + typed))}", misconception: part-of-the-call-counts,
         reason: "This counts only the prompt. The rate limit also counts the {cap} tokens of max_tokens."}
      - {text: "{floor(held / (typed + cap))}", misconception: part-of-the-call-counts,
         reason: "This leaves out the instructions, which are part of every prompt."}
    takeaway: To find how many requests fit, divide the TPM by the sum of the whole prompt and max_tokens.
    facts: [max-tokens-counts-in-full, estimate-on-arrival]
    show:
      notice: Many of the counted tokens are never used. Reduce max_tokens to {reply} and run the lab again.
      lab:
        name: Counted on arrival
        service: {model: gpt-4o-mini, seconds: 20}
        deployments: [{name: Deployment1, tpm: "{held}"}]
        clients:
          - {name: App1, traffic: burst, burstCalls: 24, promptTokens: "{brief + typed}",
             outputTokens: "{reply}", maxTokens: "{cap}"}

  - id: rpm-after-resizing
    topic: limits
    kind: single
    level: deeper
    about: rate-limit
    vary:
      model: [gpt-5, gpt-5.1, gpt-5.2]
      before: {from: 20000, to: 240000, step: 10000}
      after: {from: 20000, to: 240000, step: 10000}
      pool: {from: 400000, to: 900000, step: 100000}
    let: {was: before / 100}
    key: {engine: Deployment1.rpm, byHand: was * after / before}
    scenario: >-
      Deployment1 is a Global Standard deployment of {model} with rate limits of {before} TPM and {was} RPM. Its quota
      pool has {pool} TPM in total. You set Deployment1 to {after} TPM and make no other change.
    ask: What is the RPM limit of Deployment1 now?
    options:
      - {text: "{key} RPM", right: true,
         reason: "The old limits show 10 RPM for each 1,000 TPM, and that ratio stays the same."}
      - {text: "{was} RPM", misconception: rpm-is-set-separately,
         reason: "RPM is not a separate setting. It changes when the TPM changes."}
      - {text: "{after * 6 / 1000} RPM", misconception: rpm-is-set-separately,
         reason: "This is 6 RPM for each 1,000 TPM, which is the ratio for older chat models."}
      - {text: "1,000 RPM", misconception: same-limits-for-all-models,
         reason: "This is the default limit for models that have no published limits of their own."}
      - {text: "{pool / 100} RPM", misconception: pool-is-the-rate-limit,
         reason: "This is the RPM for the whole pool. The limit depends on the TPM that is assigned to Deployment1."}
    takeaway: RPM rises and falls with the assigned TPM, at a ratio that depends on the model.
    facts: [rpm-follows-tpm, unit-ten-per-thousand]
    show:
      notice: Set Deployment1 back to {before} TPM, and watch its RPM limit change.
      lab:
        name: RPM after a change of TPM
        service: {model: "{model}", quota: "{pool}", seconds: 30}
        deployments: [{name: Deployment1, tpm: "{after}"}]
        clients: [{name: App1, callsPerMinute: 10, promptTokens: 80, outputTokens: 20, maxTokens: 20}]

  # Handling a 429
  - id: hammering-a-full-limit
    topic: handling-429
    kind: number
    level: core
    about: rate-limit
    vary:
      size: [5000, 6000, 8000, 10000]
      fit: {from: 5, to: 12, step: 1}
      over: {from: 3, to: 9, step: 1}
      again: {from: 2, to: 5, step: 1}
    let: {sent: fit + over}
    key: {engine: throttled, byHand: over * (again + 1)}
    scenario: >-
      App1 sends {sent} requests at once to Deployment1, which is idle and has {fit * size} TPM. Each request counts as
      {size} tokens. When a request receives HTTP 429, App1 retries it immediately, up to {again} times. All the
      attempts happen within one second, and the SDK adds no retries. Consider only the token limit.
    ask: How many HTTP 429 responses does App1 receive in total?
    unit: responses
    options:
      - {text: "{key}", right: true,
         reason: "{fit} requests fit. The other {over} are each throttled {again + 1} times, because the limit is still
           full."}
      - {text: "{over}", misconception: retry-at-once,
         reason: "This assumes that the first retry succeeds, but the rate limit is still full so soon after."}
      - {text: "{over * again}", misconception: retry-at-once,
         reason: "This assumes that the last retry succeeds. It is throttled like the attempts before it."}
    takeaway: Immediate retries multiply the HTTP 429 responses, and no more requests succeed.
    facts: [no-immediate-retry, retry-with-backoff]
    show:
      notice: Every retry is throttled. Make App1 honor Retry-After, make the run longer, and compare.
      expect: {succeeded: "{fit}", failed: "{over}"}
      lab:
        name: Immediate retries
        service: {model: gpt-5.1, seconds: 20}
        deployments: [{name: Deployment1, tpm: "{fit * size}", rpm: 600}]
        clients:
          - {name: App1, traffic: burst, burstCalls: "{sent}", calls: "{sent}", promptTokens: "{size - 400}",
             outputTokens: 400, maxTokens: 400, retry: immediate, attempts: "{again + 1}"}

  - id: pauses-added-up
    topic: handling-429
    kind: single
    level: core
    vary:
      model: [gpt-5.1, gpt-5-mini, gpt-5.4, gpt-5.5, grok-4, Mistral-Large-3]
      pause: {from: 2, to: 10, step: 1}
      growth: [4, 8, 16]
    let:
      # The last pause is growth times the first, so this is log2(growth) + 1.
      refusals: 3 + floor(growth / 8)
      last: pause * growth
      total: 2 * last - pause
    when: [last <= 60]
    key: {engine: round(p50Wait), byHand: total}
    scenario: >-
      App1 uses exponential backoff with a first delay of {pause} seconds and no jitter. It sends a request to a
      {model} deployment. The first {refusals} attempts receive HTTP 429 with no Retry-After header. The next attempt
      succeeds.
    ask: How long does App1 wait between the attempts, in total?
    options:
      - {text: "{key} seconds", right: true,
         reason: "There are {refusals} delays, which double from {pause} seconds to {last} seconds."}
      - {text: "{pause * refusals} seconds", misconception: any-pause-will-do,
         reason: "This keeps every delay the same. Exponential backoff doubles the delay after each HTTP 429."}
      - {text: "{pause * refusals * (refusals + 1) / 2} seconds", misconception: any-pause-will-do,
         reason: "This adds {pause} seconds to the delay each time. Exponential backoff doubles the delay."}
      - {text: "{pause} seconds", misconception: retry-at-once,
         reason: "This waits once and then retries immediately. App1 waits after every HTTP 429."}
      - {text: "{last} seconds", misconception: any-pause-will-do,
         reason: "This is only the last delay. The total includes all {refusals} delays."}
      - {text: "{60 * refusals} seconds", misconception: any-pause-will-do,
         reason: "This waits a whole minute each time. Exponential backoff starts with a short delay."}
    takeaway: If there is no Retry-After header, use exponential backoff, which doubles the delay after each HTTP 429.
    facts: [retry-with-backoff, no-immediate-retry]
    show:
      notice: In this lab, the first {refusals} attempts are throttled. Watch the delays double.
      expect: {throttled: "{refusals}", succeeded: 1}
      lab:
        name: Exponential backoff
        service: {model: "{model}", seconds: "{total + 15}"}
        deployments: [{name: Deployment1, tpm: 60000, shortagePercent: 100, incidentAt: 0, incidentSeconds: "{last}"}]
        clients:
          - {name: App1, traffic: burst, burstCalls: 1, calls: 1, promptTokens: 900, outputTokens: 200, maxTokens: 300,
             retry: exponential, delay: "{pause}", attempts: 8}

  - id: out-of-attempts
    topic: handling-429
    kind: single
    level: deeper
    about: rate-limit
    vary:
      prompt: {from: 4000, to: 8000, step: 1000}
      cap: [2000, 3000, 4000]
      reply: [500, 1000]
      fit: {from: 4, to: 8, step: 1}
      spare: {from: 1, to: 4, step: 1}
      tries: [2, 3, 4]
      lost: {from: 7, to: 14, step: 1}
    let:
      size: prompt + cap
      held: fit * size
      sent: fit * tries + lost
    when: [spare * tries < lost, sent < 40]
    key: {engine: succeeded, byHand: tries * held / size}
    scenario: >-
      Deployment1 is an idle gpt-4o-mini deployment with {held} TPM, from a pool of {held + spare * size} TPM. App1
      has {sent} requests to send. Each has a prompt of {prompt} tokens, max_tokens of {cap} and a reply of {reply}
      tokens. App1 honors Retry-After and makes at most {tries} attempts per request. Consider only the token limit.
      Assume that its count resets each minute, and that throttled attempts add no tokens.
    ask: What is the maximum number of requests that App1 can send at once so that all of them eventually succeed?
    rehearsal: {figure: App1.burstCalls, atMost: {failed: 0}, atLeast: {succeeded: "{key}"}}
    options:
      - {text: "{key} requests", right: true,
         reason: "Each request counts as {size} tokens, so {fit} are accepted in each of {tries} minutes."}
      - {text: "{fit} requests", misconception: 429-is-final,
         reason: "This is only the first minute. A throttled request can succeed when App1 retries it."}
      - {text: "{sent} requests", misconception: waiting-always-works,
         reason: "The throttled requests are all retried at the same time, and {lost} of them use up their attempts."}
      - {text: "{(fit + spare) * tries} requests", misconception: pool-is-the-rate-limit,
         reason: "This accepts {fit + spare} requests a minute, as if the whole pool were assigned to Deployment1."}
      - {text: "{min(sent, tries * floor(held / (prompt + reply)))} requests", misconception: only-real-tokens-count,
         reason: "This counts each request as {prompt + reply} tokens. The rate limit counts all of max_tokens."}
    takeaway: Retry-After says when to retry, but it reserves nothing. Queue a large job and send it at a steady rate.
    facts: [queue-and-spread, retry-with-backoff, max-tokens-counts-in-full, token-counter-resets]
    show:
      notice: Only {fit} requests are accepted each minute. Pace App1, make the run longer, and compare.
      ruleStated: true
      expect: {failed: "{lost}"}
      lab:
        name: No attempts left
        service: {model: gpt-4o-mini, quota: "{held + spare * size}", seconds: "{tries * 60}", limiter: fixed}
        deployments: [{name: Deployment1, tpm: "{held}"}]
        clients:
          - {name: App1, traffic: burst, burstCalls: "{sent}", burstEvery: 600, promptTokens: "{prompt}",
             outputTokens: "{reply}", maxTokens: "{cap}", retry: obey, attempts: "{tries}"}

  # Timeouts
  - id: who-stops-waiting
    topic: timeouts
    kind: single
    level: core
    vary:
      think: {from: 620, to: 780, step: 20}
      write: {from: 40, to: 100, step: 20}
      short: [45, 60, 90]
      long: {from: 1000, to: 1600, step: 200}
      tuned: {from: 300, to: 1200, step: 100}
      sentA: {from: 2, to: 9, step: 1}
      sentB: {from: 2, to: 9, step: 1}
      sentC: {from: 2, to: 9, step: 1}
      sentD: {from: 2, to: 9, step: 1}
    let:
      whole: think + write
      sent: sentA + sentB + sentC + sentD
      lostD: sentD * (1 - min(1, floor(tuned / whole)))
    when: [tuned != whole]
    key: {engine: timeouts, byHand: sentA + sentC + lostD}
    scenario: >-
      Four apps send requests to a deployment of a reasoning model, as shown in the table. No request is throttled. For
      each request, the model reasons for {think} seconds and then writes the reply for {write} seconds. The default
      timeout of the SDK is 600 seconds, and retries are turned off.
    exhibit:
      table:
        columns: [App, Requests, Streaming, Timeout]
        rows:
          - [App1, "{sentA}", "Yes", "{short} seconds"]
          - [App2, "{sentB}", "No", "{long} seconds"]
          - [App3, "{sentC}", "No", Not set]
          - [App4, "{sentD}", "No", "{tuned} seconds"]
    ask: How many of the requests time out?
    options:
      - {text: "{key} requests", right: true,
         reason: "The reply takes {whole} seconds, and a stream starts after {think}. Every app with a shorter timeout
           stops waiting first."}
      - {text: "0 requests", idea: rate-limit, misconception: timeout-is-throttling,
         reason: "A request can time out without being throttled. A timeout means that the client stopped waiting."}
      - {text: "{sentC + lostD} requests", misconception: streaming-ends-the-wait,
         reason: "This leaves out App1. Its stream sends nothing until the model has finished reasoning."}
      - {text: "{sentA + lostD} requests", misconception: unset-timeout-is-safe,
         reason: "This leaves out App3. It uses the default of 600 seconds, and the reply takes {whole} seconds."}
      - {text: "{sent} requests", misconception: one-timeout-fits-all,
         reason: "This stops every request at about 60 seconds, which is the guidance for streaming without reasoning."}
    takeaway: Set a timeout that covers the reasoning and the reply. Do not rely on streaming or the SDK default.
    facts: [timeout-reasoning, timeout-set-explicitly]
    show:
      notice: No request is throttled. Each failed request ends at the timeout of its own app.
      expect: {throttled: 0}
      lab:
        name: Four apps, four timeouts
        service: {model: gpt-5.1, seconds: "{whole + 20}", reasoningSeconds: "{think}", outputSpeed: 50}
        deployments: [{name: Deployment1, tpm: 300000}]
        clients:
          - {name: App1, traffic: burst, burstCalls: "{sentA}", calls: "{sentA}", outputTokens: "{write * 50}",
             maxTokens: 6000, streaming: true, timeout: "{short}"}
          - {name: App2, traffic: burst, burstCalls: "{sentB}", calls: "{sentB}", outputTokens: "{write * 50}",
             maxTokens: 6000, timeout: "{long}"}
          - {name: App3, traffic: burst, burstCalls: "{sentC}", calls: "{sentC}", outputTokens: "{write * 50}",
             maxTokens: 6000}
          - {name: App4, traffic: burst, burstCalls: "{sentD}", calls: "{sentD}", outputTokens: "{write * 50}",
             maxTokens: 6000, timeout: "{tuned}"}

  - id: shortest-timeout-that-works
    topic: timeouts
    kind: number
    level: core
    vary:
      speed: [40, 50, 80]
      write: {from: 70, to: 320, step: 10}
      read: {from: 2, to: 8, step: 1}
    let:
      reply: speed * write
      need: read + write
    key: {engine: edge.App1.timeout, byHand: read + reply / speed}
    scenario: >-
      App1 sends requests to a model that is not a reasoning model, and does not use streaming. For the longest request,
      the model reads the prompt for {read} seconds and then writes {reply} tokens at {speed} tokens per second. You
      need to set the client timeout. You will add a safety margin later.
    ask: What is the minimum timeout that allows this request to finish?
    unit: seconds
    rehearsal: {figure: App1.timeout, atMost: {timeouts: 0}, atLeast: {succeeded: 1}}
    options:
      - {text: "{key}", right: true,
         reason: "Nothing arrives until the reply is complete, after {read} seconds of reading and {write} of writing."}
      - {text: "{read}", misconception: one-timeout-fits-all,
         reason: "This is the wait for the first token of a stream. Without streaming, nothing arrives until the end."}
      - {text: "60", misconception: one-timeout-fits-all,
         reason: "This is the guidance for streaming requests. This request would time out."}
      - {text: "1,740", misconception: one-timeout-fits-all,
         reason: "This is 29 minutes, the longest that such a request can take. It works, but it is not the minimum."}
    takeaway: Without streaming, the timeout must cover the whole reply, so base it on your longest request.
    facts: [timeout-non-streaming, timeout-set-explicitly, timeout-streaming]
    show:
      notice: App1 times out after 60 seconds. Increase its timeout until the reply arrives.
      lab:
        name: The shortest timeout that works
        service: {model: gpt-4.1, seconds: "{need + 20}", promptSpeed: 5000, outputSpeed: "{speed}"}
        deployments: [{name: Deployment1, tpm: 100000}]
        clients:
          - {name: App1, traffic: burst, burstCalls: 1, calls: 1, promptTokens: "{read * 5000}",
             outputTokens: "{reply}", maxTokens: "{reply}", timeout: 60}
        goal:
          text: Receive the reply.
          atLeast: {succeeded: 1}
          mayChange: [App1.timeout]
          fix: {App1: {timeout: "{need}"}}

  # Getting more quota
  - id: as-far-as-rebalancing-goes
    topic: increases
    kind: single
    level: core
    about: quota
    vary:
      model: [gpt-5.1, gpt-5.4, gpt-5.5]
      other: [gpt-5-mini, gpt-5-nano]
      own: {from: 100000, to: 250000, step: 10000}
      peak: {from: 40000, to: 150000, step: 10000}
      slack: {from: 60000, to: 240000, step: 10000}
      left: {from: 20000, to: 120000, step: 10000}
      peakB: {from: 50000, to: 150000, step: 10000}
      slackB: {from: 50000, to: 200000, step: 10000}
    let:
      held: peak + slack
      pool: own + held + left
    key: {engine: most + idle, byHand: pool - peak}
    scenario: >-
      Sub1 has {pool} TPM of quota for {model} and {peakB + slackB} TPM for {other}. Both are Global Standard with Scope
      Global, and you use one version of each model. The table shows every deployment. Deployment1 is often throttled.
      You can reduce the other deployments, but not below their peaks.
    exhibit:
      table:
        columns: [Deployment, Model, Assigned TPM, Peak TPM]
        rows:
          - [Deployment1, "{model}", "{own}", "{own}"]
          - [Deployment2, "{model}", "{held}", "{peak}"]
          - [Deployment3, "{other}", "{peakB + slackB}", "{peakB}"]
    ask: What is the maximum total TPM that Deployment1 can have without a quota increase?
    rehearsal: {goal: [{text: Assign all the TPM that is available, name: Deployment1, atLeast: "{key}"}]}
    options:
      - text: "{key} TPM"
        right: true
        reason: "Deployment1 keeps its {own} TPM, and gains the {left} that is unassigned and {slack} from Deployment2."
        run: [{assign: Resource1/Deployment2, amount: "{peak}"}, {assign: Resource1/Deployment1, amount: "{key}"}]
      - text: "{own} TPM"
        misconception: ask-before-using
        reason: "This changes nothing. You can assign TPM within the pool without asking Microsoft."
        run: [{assign: Resource1/Deployment1, amount: "{own}"}]
      - text: "{own + left} TPM"
        misconception: ask-before-using
        reason: "This uses the unassigned TPM, but leaves {slack} TPM unused in Deployment2."
        run: [{assign: Resource1/Deployment1, amount: "{own + left}"}]
      - text: "{pool - peak + slackB} TPM"
        misconception: quota-is-interchangeable
        reason: "This also takes {slackB} TPM from Deployment3, which is in the separate pool for {other}."
        run:
          - {assign: Resource1/Deployment2, amount: "{peak}"}
          - {assign: Resource1/Deployment3, amount: "{peakB}"}
          - {assign: Resource1/Deployment1, amount: "{pool - peak + slackB}"}
      - text: "{pool} TPM"
        misconception: pool-is-the-rate-limit
        reason: "This is the whole pool, but Deployment2 must keep {peak} TPM of it."
        run: [{assign: Resource1/Deployment2, amount: "{peak}"}, {assign: Resource1/Deployment1, amount: "{pool}"}]
      - text: "{pool + peakB + slackB} TPM"
        misconception: quota-is-interchangeable
        reason: "This is all the quota in Sub1. Deployment1 can use only the {model} pool, which it shares."
        run:
          - {assign: Resource1/Deployment2, amount: "{peak}"}
          - {assign: Resource1/Deployment3, amount: "{peakB}"}
          - {assign: Resource1/Deployment1, amount: "{pool + peakB + slackB}"}
    takeaway: Before you request a quota increase, use the TPM that is unassigned or unused in the same pool.
    facts: [rebalance-first, global-pool, pool-full-options]
    show:
      notice: Reduce Deployment2 to its peak, and then increase Deployment1 as far as you can.
      select: Resource1/Deployment1
      expect: {rivals: 1}
      estate:
        subscriptions:
          - name: Sub1
            quota:
              - {model: "{model}", type: GlobalStandard, scope: Global, tpm: "{pool}"}
              - {model: "{other}", type: GlobalStandard, scope: Global, tpm: "{peakB + slackB}"}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: "{model}", type: GlobalStandard, tpm: "{own}", usedTpm: "{own}"}
                  - {name: Deployment2, model: "{model}", type: GlobalStandard, tpm: "{held}", usedTpm: "{peak}"}
                  - {name: Deployment3, model: "{other}", type: GlobalStandard, tpm: "{peakB + slackB}",
                     usedTpm: "{peakB}"}

  - id: approved-and-pending
    topic: increases
    kind: single
    level: core
    about: quota
    vary:
      model: [gpt-5.1, gpt-5-mini, gpt-5.4, gpt-5.5]
      region: [eastus2, westus3, swedencentral, uksouth]
      base: {from: 300000, to: 600000, step: 50000}
      asked: {from: 250000, to: 400000, step: 50000}
      granted: {from: 100000, to: 200000, step: 20000}
      pending: {from: 100000, to: 500000, step: 50000}
      sister: {from: 60000, to: 250000, step: 10000}
      taken: {from: 30000, to: 90000, step: 10000}
    let: {pool: base + granted}
    key: {engine: most, byHand: base + granted}
    scenario: >-
      Sub1 had {base} TPM of quota for {model}, all assigned to Deployment1. You requested {asked} TPM more, and
      Microsoft approved {granted} TPM. A second request, for another {pending} TPM, is still pending. Sub2, in the same
      tenant, has {taken} TPM assigned and {sister} TPM unassigned for the same model. You need to increase the TPM of
      Deployment1 today.
    ask: What is the maximum total TPM that Deployment1 can have?
    rehearsal:
      figure: Resource1/Deployment1
      goal: [{text: Assign all the TPM that is available, name: Deployment1, atLeast: "{pool}"}]
    options:
      - {text: "{key} TPM", right: true,
         reason: "The quota of Sub1 is now the original {base} TPM plus the {granted} TPM that was approved."}
      - {text: "{base} TPM", misconception: ask-before-using,
         reason: "You do not have to wait for the second request. You can assign the approved {granted} TPM now."}
      - {text: "{base + asked} TPM", misconception: increase-is-automatic,
         reason: "This adds all {asked} TPM that you requested. Only the approved amount becomes quota."}
      - {text: "{pool + pending} TPM", misconception: increase-is-automatic,
         reason: "This adds the pending request, which Microsoft might decline."}
      - {text: "{pool + sister} TPM", misconception: quota-follows-tenant,
         reason: "This adds the unassigned TPM of Sub2, which cannot be assigned in Sub1."}
      - {text: "{pool - taken} TPM", misconception: quota-follows-tenant,
         reason: "This subtracts the TPM that is assigned in Sub2, but Sub2 has its own quota."}
    takeaway: Plan with the quota that has been approved. A pending request adds nothing.
    facts: [increase-by-form, no-tenant-quota]
    show:
      notice: The pool contains the original quota and the approved increase. The pending request is not in it.
      select: Resource1/Deployment1
      estate:
        tenant: Tenant1
        subscriptions:
          - name: Sub1
            quota: [{model: "{model}", type: GlobalStandard, scope: Global, tpm: "{pool}"}]
            resources:
              - name: Resource1
                region: "{region}"
                deployments:
                  - {name: Deployment1, model: "{model}", type: GlobalStandard, tpm: "{base}", usedTpm: "{base}"}
          - name: Sub2
            quota: [{model: "{model}", type: GlobalStandard, scope: Global, tpm: "{taken + sister}"}]
            resources:
              - name: Resource2
                region: "{region}"
                deployments: [{name: Deployment2, model: "{model}", type: GlobalStandard, tpm: "{taken}"}]
