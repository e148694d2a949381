format: 2
topic: increases
title: Getting more quota
questions:
  - id: busy-beside-idle
    kind: single
    level: core
    about: rate-limit
    scenario: >-
      Two deployments fill a 300,000 TPM pool. Deployment1 has 100,000 TPM, receives 180,000 tokens per minute and is
      throttled. Deployment2 has 200,000 TPM and peaks at 20,000. You need to stop the throttling today.
    ask: What should you do?
    rehearsal: {}
    options:
      - text: Request 140,000 TPM more quota
        idea: quota
        misconception: ask-before-using
        reason: Nothing changes until Microsoft decides, and with 180,000 TPM idle it may decline.
        run: {}
      - text: Stop the requests to Deployment2
        idea: quota
        misconception: pool-is-the-rate-limit
        reason: Deployments do not borrow TPM. Deployment1 stays at 100,000 even if Deployment2 is idle.
        run: {App2: {traffic: hand}}
      - text: Move 140,000 TPM to Deployment1
        right: true
        idea: rate-limit
        reason: Deployment1 then has 240,000 TPM and Deployment2 has 60,000. Both have enough.
        run: {Deployment2: {tpm: 60000}, Deployment1: {tpm: 240000}}
      - text: Remove the subscription's spending limit
        idea: cost
        misconception: money-prevents-429
        reason: A billing setting does not change the TPM that is assigned to Deployment1.
        run: {}
    takeaway: Move idle TPM to where the traffic is before you ask for more.
    facts: [rebalance-first, no-runtime-borrowing, increase-priority]
    show:
      notice: Only one bucket overflows. Lower Deployment2 to 60,000 TPM, then raise Deployment1 to 240,000.
      lab:
        name: Busy beside idle
        service: {model: gpt-5-mini, quota: 300000, seconds: 130, budget: 4000, spent: 1300}
        deployments:
          - {name: Deployment1, tpm: 100000}
          - {name: Deployment2, tpm: 200000}
        clients:
          - {name: App1, deployment: Deployment1, traffic: steady, callsPerMinute: 15, calls: 30,
             promptTokens: 11500, outputTokens: 400, maxTokens: 500, retry: none}
          - {name: App2, deployment: Deployment2, traffic: steady, callsPerMinute: 4, calls: 8,
             promptTokens: 4600, outputTokens: 300, maxTokens: 400, retry: none}
        goal:
          text: Stop the HTTP 429 responses with the quota that you already have.
          atMost: {throttled: 0}
          mayChange: [tpm, budget]
          fix: {Deployment2: {tpm: 60000}, Deployment1: {tpm: 240000}}
          trap: {service: {budget: 8000}}

  - id: nothing-left-to-move
    kind: single
    level: core
    about: quota
    scenario: >-
      Sub1 has 100,000 TPM of quota for gpt-5.4, an Azure OpenAI model. Deployment1 has 60,000 TPM and Deployment2 has
      40,000 TPM. Each uses 90% of its limit all day. Next quarter, App1 will send 90,000 tokens per minute to
      Deployment1. You need to serve this traffic without HTTP 429 responses.
    ask: What should you do?
    rehearsal: {atMost: {throttled: 0}}
    options:
      - text: Request more quota, and assign it if it is approved
        right: true
        idea: quota
        reason: >-
          Almost no quota is idle, so you need an increase. Approval is not guaranteed, but high usage gives you
          priority.
        run: {service: {quota: 150000}, Deployment1: {tpm: 110000}}
      - text: Upgrade to a higher Azure support plan
        idea: cost
        misconception: money-buys-quota
        reason: A support plan pays for technical support. The pool is still 100,000 TPM.
        run: {}
      - text: Edit Deployment1, and set its rate limit to 110,000 TPM
        idea: rate-limit
        misconception: increase-is-automatic
        reason: The pool does not grow to match. A rate limit is assigned from the quota, and none is unassigned.
        run: {Deployment1: {tpm: 110000}}
      - text: Alternate the requests between the resource's two API keys
        idea: rate-limit
        misconception: each-caller-has-a-limit
        reason: Requests with either key count against the same 60,000 TPM of Deployment1.
        run: {}
    takeaway: When the pool is fully assigned and really used, submit the quota increase request form.
    facts: [increase-by-form, increase-priority]
    show:
      notice: >-
        This is next quarter's traffic. The pool is full, and Deployment2 needs its TPM. Raise the quota, as an approval
        would, and then raise Deployment1.
      lab:
        service: {model: gpt-5.4, quota: 100000, seconds: 120}
        deployments: [{name: Deployment1, tpm: 60000}, {name: Deployment2, tpm: 40000}]
        clients:
          - {name: App1, deployment: Deployment1, traffic: steady, callsPerMinute: 10,
             promptTokens: 8700, outputTokens: 300, maxTokens: 300}
          - {name: App2, deployment: Deployment2, traffic: steady, callsPerMinute: 9,
             promptTokens: 3700, outputTokens: 300, maxTokens: 300}

  - id: four-requests
    kind: single
    level: core
    about: quota
    scenario: >-
      Four subscriptions each have 400,000 TPM of quota with Scope eastus2, all of it assigned. Each submits a request
      to double its quota. Sub1, Sub2 and Sub3 use gpt-5.1, an Azure OpenAI model. Sub4 uses Codestral-2501, a partner
      model from Mistral.
    exhibit:
      table:
        columns: [Subscription, Model, Daily peak usage, Azure support plan]
        rows:
          - [Sub1, gpt-5.1, "90%", Basic]
          - [Sub2, gpt-5.1, "5%", Basic]
          - [Sub3, gpt-5.1, "20%", Professional Direct]
          - [Sub4, Codestral-2501, "99%", Basic]
    ask: Which subscription is most likely to receive the increase?
    options:
      - text: Sub4
        idea: quota
        misconception: every-model-has-increases
        reason: Its usage is high, but partner models do not support quota increases, except for Anthropic's models.
      - text: Sub2
        idea: quota
        misconception: ask-before-using
        reason: Its quota is fully assigned, but 95% of it is idle, so the request may be declined.
      - text: Sub3
        idea: cost
        misconception: money-buys-quota
        reason: Priority depends on the use of existing quota, not on what you pay, and 80% of this quota is idle.
      - text: Sub1
        right: true
        idea: quota
        reason: Its model supports increases, and Microsoft gives priority to customers who use their existing quota.
    takeaway: An increase is most likely when the model supports increases and you already use the quota that you have.
    facts: [increase-priority, increase-eligible]
    show:
      notice: All four pools are fully assigned. Select each deployment, and compare its model and its peak usage.
      select: Resource1/Deployment1
      expect: {rivals: [], unassigned: 0}
      estate:
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 400000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5.1, type: GlobalStandard, tpm: 400000, usedTpm: 360000}
          - name: Sub2
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 400000}
            resources:
              - name: Resource2
                region: eastus2
                deployments:
                  - {name: Deployment2, model: gpt-5.1, type: GlobalStandard, tpm: 400000, usedTpm: 20000}
          - name: Sub3
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 400000}
            resources:
              - name: Resource3
                region: eastus2
                deployments:
                  - {name: Deployment3, model: gpt-5.1, type: GlobalStandard, tpm: 400000, usedTpm: 80000}
          - name: Sub4
            quota:
              - {model: Codestral-2501, type: GlobalStandard, scope: eastus2, tpm: 400000}
            resources:
              - name: Resource4
                region: eastus2
                deployments:
                  - {name: Deployment4, model: Codestral-2501, type: GlobalStandard, tpm: 400000, usedTpm: 396000}

  - id: three-full-pools
    kind: single
    level: core
    about: quota
    scenario: >-
      Sub1 uses all of its quota for three models. The model catalogue lists Mistral-Large-3 as sold by Azure. It lists
      Mistral-small-2503 and Anthropic's claude-sonnet-4-6 under partners and community. You need more quota for each
      model.
    ask: For which models can you request a quota increase?
    options:
      - text: Mistral-Large-3, Mistral-small-2503 and Claude
        misconception: every-model-has-increases
        reason: Mistral-small-2503 is a partner model that is not from Anthropic, so it does not support increases.
      - text: Mistral-Large-3 and Claude only
        right: true
        reason: Models sold by Azure support increases. Among partner models, only Anthropic's do.
      - text: Mistral-Large-3 only
        misconception: no-partner-has-increases
        reason: Claude is also eligible. It is a partner model, but Anthropic's models support increases.
      - text: Mistral-Large-3 and Mistral-small-2503 only
        misconception: every-model-has-increases
        reason: >-
          Models from one provider can be in different families. Mistral-small-2503 is not eligible, and Claude is.
    takeaway: >-
      Check the family of a model before you depend on it. Among partner models, only Anthropic's support increases.
    facts: [increase-eligible, two-catalogue-families, family-is-per-model]
    show:
      notice: All three pools are full and busy. Only the Mistral-small-2503 pool cannot be increased.
      select: Resource1/Deployment2
      expect: {rivals: [], unassigned: 0}
      estate:
        subscriptions:
          - name: Sub1
            quota:
              - {model: Mistral-Large-3, type: GlobalStandard, scope: eastus2, tpm: 400000}
              - {model: Mistral-small-2503, type: GlobalStandard, scope: eastus2, tpm: 400000}
              - {model: claude-sonnet-4-6, type: GlobalStandard, scope: Global, tpm: 80000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: Mistral-Large-3, type: GlobalStandard, tpm: 400000, usedTpm: 390000}
                  - {name: Deployment2, model: Mistral-small-2503, type: GlobalStandard, tpm: 400000, usedTpm: 390000}
                  - {name: Deployment3, model: claude-sonnet-4-6, type: GlobalStandard, tpm: 80000, usedTpm: 78000}

  - id: donors-by-daily-peak
    kind: map
    level: core
    about: quota
    scenario: >-
      Five deployments share one fully assigned gpt-5.1 pool. Deployment1 is throttled. The table shows the usage of the
      others, in tokens per minute. You need to move 100,000 TPM to Deployment1 from one other deployment, without
      causing HTTP 429 responses there at any time of day.
    exhibit:
      table:
        columns: [Deployment, Assigned TPM, Usage now, Daily peak]
        rows:
          - [Deployment2, "300,000", "150,000", "270,000"]
          - [Deployment3, "150,000", "30,000", "40,000"]
          - [Deployment4, "150,000", "0", "140,000"]
          - [Deployment5, "250,000", "110,000", "120,000"]
    ask: Which two deployments could you lower? Each is a complete solution.
    options:
      - {place: Sub1/Resource1/Deployment2, misconception: pool-is-the-rate-limit,
         reason: "It would have 200,000 TPM for a peak of 270,000, and it cannot borrow the rest from the pool."}
      - {place: Sub1/Resource1/Deployment3, right: true,
         reason: "It would keep 50,000 TPM, which is more than its peak of 40,000."}
      - {place: Sub1/Resource2/Deployment4, misconception: calls-use-up-quota,
         reason: "It is idle now, but TPM does not return when its traffic does. It would have 50,000 for a
           peak of 140,000."}
      - {place: Sub1/Resource2/Deployment5, right: true,
         reason: "It would keep 150,000 TPM, which is more than its peak of 120,000."}
    takeaway: The TPM that you can safely move is the assigned TPM minus the peak usage, not minus the current usage.
    facts: [rebalance-first]
    show:
      notice: Select each deployment, and compare its assigned TPM with its peak. Lower one, and then raise Deployment1.
      select: Resource1/Deployment1
      expect: {rivals: 4, unassigned: 0, idle: 280000}
      estate:
        subscriptions:
          - name: Sub1
            quota: [{model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 1000000}]
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5.1, type: GlobalStandard, tpm: 150000, demandTpm: 240000}
                  - {name: Deployment2, model: gpt-5.1, type: GlobalStandard, tpm: 300000, usedTpm: 270000}
                  - {name: Deployment3, model: gpt-5.1, type: GlobalStandard, tpm: 150000, usedTpm: 40000}
              - name: Resource2
                region: eastus2
                deployments:
                  - {name: Deployment4, model: gpt-5.1, type: GlobalStandard, tpm: 150000, usedTpm: 140000}
                  - {name: Deployment5, model: gpt-5.1, type: GlobalStandard, tpm: 250000, usedTpm: 120000}

  - id: how-much-to-ask-for
    kind: number
    level: core
    about: quota
    scenario: >-
      Sub1 has one gpt-5.1 pool and one gpt-5-mini pool, each with 100,000 TPM. The table shows all of its deployments,
      and the TPM that each will require next month. No workload can change its model. You need to meet these
      requirements with the smallest possible quota increase.
    exhibit:
      table:
        columns: [Deployment, Model, Assigned TPM, Required TPM]
        rows:
          - [Deployment1, gpt-5.1, "50,000", "110,000"]
          - [Deployment2, gpt-5.1, "40,000", "15,000"]
          - [Deployment3, gpt-5-mini, "100,000", "80,000"]
    ask: How much additional gpt-5.1 quota should you request?
    unit: TPM
    rehearsal: {atMost: {throttled: 0, quotaLeft: 0}}
    options:
      - {text: "5,000", misconception: quota-is-interchangeable,
         reason: "This also takes 20,000 TPM from Deployment3, but that TPM belongs to the gpt-5-mini pool.",
         run: {service: {quota: 105000}, Deployment2: {tpm: 15000}, Deployment1: {tpm: 110000}}}
      - {text: "25,000", right: true,
         reason: "Deployment1 needs 60,000 TPM more. The pool has 10,000 unassigned, and Deployment2 can free 25,000.",
         run: {service: {quota: 125000}, Deployment2: {tpm: 15000}, Deployment1: {tpm: 110000}}}
      - {text: "35,000", misconception: ask-before-using,
         reason: "This takes 25,000 TPM from Deployment2, but ignores the 10,000 TPM that is unassigned.",
         run: {service: {quota: 135000}, Deployment2: {tpm: 15000}, Deployment1: {tpm: 110000}}}
      - {text: "50,000", misconception: ask-before-using,
         reason: "This uses the unassigned 10,000 TPM, but ignores the 25,000 TPM that Deployment2 can free.",
         run: {service: {quota: 150000}, Deployment2: {tpm: 15000}, Deployment1: {tpm: 110000}}}
      - {text: "60,000", misconception: ask-before-using,
         reason: "This is all that Deployment1 must gain, but 35,000 TPM of it can come from quota that you have.",
         run: {service: {quota: 160000}, Deployment2: {tpm: 15000}, Deployment1: {tpm: 110000}}}
    takeaway: The increase that you need is the total that the pool's deployments require, minus the size of the pool.
    facts: [rebalance-first, quota-is-allocation]
    proof:
      chart:
        limit: 100000
        unit: TPM
        bars: [{label: gpt-5.1 assigned, value: 90000}, {label: gpt-5.1 required, value: 125000}]
    show:
      notice: >-
        This is next month's gpt-5.1 traffic. Lower Deployment2 to 15,000 TPM, and raise Deployment1. It stops at 85,000
        TPM, which is 25,000 less than it requires.
      lab:
        service: {model: gpt-5.1, quota: 100000, seconds: 120}
        deployments: [{name: Deployment1, tpm: 50000}, {name: Deployment2, tpm: 40000}]
        clients:
          - {name: App1, deployment: Deployment1, traffic: steady, callsPerMinute: 10,
             promptTokens: 10700, outputTokens: 300, maxTokens: 300}
          - {name: App2, deployment: Deployment2, traffic: steady, callsPerMinute: 5,
             promptTokens: 2700, outputTokens: 300, maxTokens: 300}

  - id: from-shortage-to-relief
    kind: order
    level: core
    about: quota
    scenario: >-
      Two deployments share a 300,000 TPM gpt-5.4 pool with Scope eastus2. Deployment1 has 200,000 TPM and needs
      450,000. Deployment2 has 100,000 TPM and needs 20,000. You need to stop the throttling of Deployment1. Company
      policy allows a quota request only after the whole pool is assigned and in use.
    ask: Which actions should you perform, and in what order?
    options:
      - {text: "Lower Deployment2 to 20,000 TPM", right: true, idea: quota,
         reason: "The pool is full, so you must free TPM before you can assign it to another deployment."}
      - {text: "Raise Deployment1 to 280,000 TPM", right: true, idea: quota,
         reason: "This helps today, and it puts the whole pool in use before Microsoft reviews your request."}
      - {text: "Submit the quota increase request form", right: true, idea: quota,
         reason: "Deployment1 still needs 170,000 TPM more, and you now have no idle quota."}
      - {text: "Raise Deployment1 to 450,000 TPM", right: true, idea: rate-limit,
         reason: "An approval makes the pool larger. The rate limit rises only when you assign the new quota."}
      - {text: "Upgrade the pricing tier of the resource", idea: cost, misconception: pricing-tier-is-the-limit,
         reason: "The pricing tier is not the limit. Deployment1 is throttled at the TPM that is assigned to it."}
      - {text: "Create a second resource in eastus2", idea: quota,
         misconception: resource-or-project-adds-room,
         reason: "A new resource in that region would use the same 300,000 TPM pool."}
    takeaway: Free the idle TPM, assign it where it is needed, request the rest, and then assign what is approved.
    facts: [increase-by-form, rebalance-first, increase-priority, rate-limit-is-runtime]
    show:
      notice: Lower Deployment2, and then raise Deployment1. It stops at 280,000 TPM, so you must request the rest.
      select: Resource1/Deployment1
      expect: {rivals: [Resource1/Deployment2], unassigned: 0, idle: 80000}
      estate:
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.4, type: GlobalStandard, scope: eastus2, tpm: 300000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5.4, type: GlobalStandard, tpm: 200000, usedTpm: 200000}
                  - {name: Deployment2, model: gpt-5.4, type: GlobalStandard, tpm: 100000, usedTpm: 20000}

  - id: sent-is-not-granted
    kind: single
    level: core
    about: quota
    scenario: >-
      Sub1 has 1,000,000 TPM of gpt-5.5 quota with Scope Global. Deployment1, its only deployment, has 900,000 TPM and
      uses almost all of it. This morning you submitted a request to raise the quota to 2,000,000 TPM, and Microsoft has
      not replied. You need as much throughput as possible for a launch today.
    ask: What should you do?
    rehearsal: {goal: [{text: All the quota of Sub1 is assigned, subscription: Sub1, atLeast: 1M}]}
    options:
      - text: Raise Deployment1 to 2,000,000 TPM
        idea: rate-limit
        misconception: increase-is-automatic
        reason: Submitting the form adds no quota. Microsoft reviews each request, and it may decline yours.
        run: [{assign: Resource1/Deployment1, amount: 2M}]
      - text: Raise Deployment1 to 1,000,000 TPM
        right: true
        idea: quota
        reason: Until an increase is approved, you can assign only the quota that you already have.
        run: [{assign: Resource1/Deployment1, amount: 1M}]
      - text: Add a 1,000,000 TPM deployment in another region
        idea: quota
        misconception: every-region-adds-quota
        reason: With Scope Global, every region uses the same pool, which has only 100,000 TPM unassigned.
        run:
          - {resource: Resource2, region: eastus2, in: Sub1}
          - {deploy: Deployment2, in: Resource2, like: Resource1/Deployment1, amount: 1M}
      - text: Add a 1,000,000 TPM deployment in another resource
        idea: quota
        misconception: resource-or-project-adds-room
        reason: A new resource adds no quota. It uses the pool of Sub1, where 900,000 TPM is already assigned.
        run:
          - {resource: Resource2, region: swedencentral, in: Sub1}
          - {deploy: Deployment2, in: Resource2, like: Resource1/Deployment1, amount: 1M}
    takeaway: A quota request can be declined, so plan with the quota that you have until an increase is approved.
    facts: [increase-by-form, global-pool]
    show:
      notice: The pool is still 1,000,000 TPM. Raise Deployment1, and it stops there.
      select: Resource1/Deployment1
      expect: {limit: 1000000, unassigned: 100000}
      estate:
        subscriptions:
          - name: Sub1
            quota: [{model: gpt-5.5, type: GlobalStandard, scope: Global, tpm: 1000000}]
            resources:
              - name: Resource1
                region: swedencentral
                deployments: [{name: Deployment1, model: gpt-5.5, type: GlobalStandard, tpm: 900000, usedTpm: 880000}]

  - id: declined-with-a-full-bar
    kind: single
    level: core
    about: quota
    scenario: >-
      Sub1 has 600,000 TPM of quota for gpt-5.1, an Azure OpenAI model, and all of it is assigned. You requested an
      increase, and Microsoft declined it. The table shows the deployments over the past three months. You need to
      improve the chance that a later request is approved.
    exhibit:
      table:
        columns: [Deployment, Assigned TPM, Peak tokens per minute]
        rows:
          - [Deployment1, "300,000", "45,000"]
          - [Deployment2, "200,000", "20,000"]
          - [Deployment3, "100,000", "5,000"]
    ask: When should you submit the next request?
    options:
      - {text: "After real traffic grows close to the existing quota", right: true, idea: quota,
         reason: "Customers who use their quota have priority, and these peaks total only 70,000 of 600,000 TPM."}
      - {text: "After the company makes a larger Azure prepayment", idea: cost, misconception: money-buys-quota,
         reason: "A payment does not show that you need more quota. Almost 90% of the existing quota is idle."}
      - {text: "After you assign the whole pool to one deployment", idea: rate-limit, misconception: ask-before-using,
         reason: "That deployment gets a higher rate limit, but the same amount of TPM stays unused."}
      - {text: "After three more months with a fully assigned pool", idea: quota,
         misconception: ask-before-using,
         reason: "Assigned TPM that serves no traffic is idle, however long it has been assigned."}
    takeaway: Fully assigned does not mean fully used. Microsoft gives priority to customers who use their quota.
    facts: [increase-priority, increase-by-form, quota-is-allocation]
    proof:
      chart: {limit: 600000, unit: TPM, bars: [{label: The three peaks, value: 70000, unused: 530000}]}
    show:
      notice: The bar is full, but each deployment uses only a small part of its TPM.
      select: Resource1/Deployment1
      expect: {unassigned: 0, assigned: 600000}
      estate:
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 600000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5.1, type: GlobalStandard, tpm: 300000, usedTpm: 45000}
                  - {name: Deployment2, model: gpt-5.1, type: GlobalStandard, tpm: 200000, usedTpm: 20000}
                  - {name: Deployment3, model: gpt-5.1, type: GlobalStandard, tpm: 100000, usedTpm: 5000}

  - id: four-models-four-routes
    kind: match
    level: core
    about: quota
    scenario: >-
      Sub1 has four throttled deployments, one for each model in the table. Each pool has Scope Global and is fully
      assigned. You need 50,000 TPM more for each workload. The solution must keep the current model where possible.
    exhibit:
      table:
        columns: [Model, Provider, Catalogue family]
        rows:
          - [grok-4, xAI, Sold by Azure]
          - [claude-haiku-4-5, Anthropic, Partners and community]
          - [Codestral-2501, Mistral, Partners and community]
          - [Phi-4-mini-instruct, Microsoft, Partners and community]
    ask: What should you do for each model?
    targets: [Request a quota increase, Reassign idle TPM, Move work to another model, Deploy in another region]
    options:
      - {text: "grok-4, whose whole pool is in use", answer: Request a quota increase,
         misconception: every-region-adds-quota,
         reason: "Every model sold by Azure supports increases. No TPM is idle, and all regions share this pool."}
      - {text: "claude-haiku-4-5, whose whole pool is in use", answer: Request a quota increase,
         misconception: no-partner-has-increases,
         reason: "Anthropic's models are the only partner models that support quota increases."}
      - {text: "Codestral-2501, whose whole pool is in use", answer: Move work to another model,
         misconception: every-model-has-increases,
         reason: "This partner model does not support increases, and it has no idle TPM to reassign."}
      - {text: "Phi-4-mini-instruct, whose pool has 90,000 TPM that another deployment never uses",
         answer: Reassign idle TPM, misconception: ask-before-using,
         reason: "This pool cannot be increased, but it has enough idle TPM. You can reassign quota for any model."}
    takeaway: Reassign idle TPM first. If there is none, request an increase, or change the model if it is not eligible.
    facts: [increase-eligible, rebalance-first, two-catalogue-families, increase-by-form]

  - id: check-before-building
    kind: single
    level: core
    about: quota
    scenario: >-
      You are choosing a model for App1 from three models in the Foundry catalogue, from Meta, Cohere and Mistral. The
      default quota of each is enough for this year. Next year, App1 will need five times as much. You need to choose a
      model that is eligible for a quota increase.
    ask: What should you check for each model?
    options:
      - {text: "Whether it is sold by Azure or by a partner", right: true, idea: quota,
         reason: "For these providers, a model sold by Azure supports increases, and a partner model does not."}
      - {text: "Whether it has a high price per million tokens", idea: cost, misconception: money-buys-quota,
         reason: "The price decides what the traffic costs. It does not decide whether you can request more quota."}
      - {text: "Whether you can edit the rate limit of its deployments", idea: rate-limit,
         misconception: increase-is-automatic,
         reason: "Editing a deployment assigns quota that you already have, so it stops at the size of the pool."}
      - {text: "Whether App1 will use up its default quota", idea: quota,
         misconception: every-model-has-increases,
         reason: "High usage gives you priority for an eligible model. It does not make another model eligible."}
    takeaway: The catalogue family of a model decides whether its quota can be increased, so check it before you build.
    facts: [two-catalogue-families, increase-eligible]

  - id: two-lists-one-catalogue
    kind: yes-no
    level: core
    about: quota
    scenario: >-
      Sub1 has 400,000 TPM of quota for each of two Meta models. Deployment1 runs Llama-3.3-70B-Instruct, which is sold
      by Azure, and half of its pool is unassigned. Deployment2 runs Llama-4-Scout-17B-16E-Instruct, which is listed
      under partners and community, and it uses its whole pool.
    ask: Is each statement true?
    options:
      - {text: "The two models have different rules for quota increases", answer: "yes", idea: quota,
         misconception: every-model-has-increases,
         reason: "The rule depends on the catalogue family, not on the provider, and these are in different families."}
      - {text: "Months of high usage would make the model of Deployment2 eligible for an increase", answer: "no",
         idea: quota, misconception: every-model-has-increases,
         reason: "High usage gives you priority for an eligible model. It does not change the family of a model."}
      - {text: "You can assign the unassigned Llama-3.3 quota to Deployment2", answer: "no", idea: quota,
         misconception: quota-is-interchangeable,
         reason: "Each model has its own pool. You can move work to Deployment1, but you cannot move TPM
           between models."}
      - {text: "Spending more on the model of Deployment2 would enlarge its pool", answer: "no", idea: cost,
         misconception: money-buys-quota,
         reason: "Cost and quota are separate. Spending more does not make a partner model eligible for an increase."}
    takeaway: Check the family of the exact model. Its provider, its traffic and your spending do not change the rule.
    facts: [two-catalogue-families, increase-eligible, budget-does-not-prevent-429]
    show:
      notice: The pool of Deployment2 is full and cannot be increased. The unassigned TPM belongs to another model.
      select: Resource1/Deployment2
      expect: {rivals: [], unassigned: 0, unassignedAnywhere: 200000}
      estate:
        subscriptions:
          - name: Sub1
            quota:
              - {model: Llama-3.3-70B-Instruct, type: GlobalStandard, scope: eastus2, tpm: 400000}
              - {model: Llama-4-Scout-17B-16E-Instruct, type: GlobalStandard, scope: eastus2, tpm: 400000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: Llama-3.3-70B-Instruct, type: GlobalStandard, tpm: 200000,
                     usedTpm: 150000}
                  - {name: Deployment2, model: Llama-4-Scout-17B-16E-Instruct, type: GlobalStandard, tpm: 400000,
                     usedTpm: 395000}

  - id: most-tpm-after-a-deletion
    kind: single
    level: deeper
    about: quota
    scenario: >-
      Sub1 has a 300,000 TPM gpt-5.1 pool. Deployment1 has 20,000 TPM and is throttled. Deployment2 has 40,000 TPM and
      is idle. An hour ago, a script deleted a resource that still contained a 180,000 TPM deployment from the same
      pool. You need to raise Deployment1 now, and you cannot change anything else.
    ask: What is the highest TPM that you can set for Deployment1 without an InsufficientQuota error?
    rehearsal: {figure: Deployment1.tpm, atMost: {throttled: 0}}
    options:
      - {text: "80,000 TPM", right: true, idea: quota,
         reason: "The deleted resource holds 180,000 TPM for 48 hours unless it is purged, and Deployment2 has 40,000."}
      - {text: "120,000 TPM", idea: rate-limit, misconception: calls-use-up-quota,
         reason: "This ignores Deployment2. An idle deployment keeps all the TPM that is assigned to it."}
      - {text: "260,000 TPM", idea: quota, misconception: deleting-frees-quota-at-once,
         reason: "This ignores the deleted resource. Its quota is held for another 47 hours, unless it is purged."}
      - {text: "300,000 TPM", idea: quota, misconception: resource-or-project-adds-room,
         reason: "The whole subscription shares this pool, and 220,000 TPM of it is assigned elsewhere."}
    takeaway: If less quota is available than your deployments explain, look for a deleted resource that you can purge.
    facts: [soft-delete-holds-quota, error-insufficient-quota, same-pool-competes]
    proof:
      chart:
        limit: 300000
        unit: TPM
        bars:
          - {label: Deleted resource, value: 180000}
          - {label: With Deployment2, value: 220000}
          - {label: With Deployment1 at its maximum, value: 300000}
    show:
      notice: The deleted resource still holds 180,000 TPM of the pool. Raise Deployment1, and it stops at 80,000.
      lab:
        service: {model: gpt-5.1, quota: 300000, heldElsewhere: 180000, seconds: 120}
        deployments: [{name: Deployment1, tpm: 20000}, {name: Deployment2, tpm: 40000}]
        clients:
          - {name: App1, deployment: Deployment1, traffic: steady, callsPerMinute: 12,
             promptTokens: 5700, outputTokens: 300, maxTokens: 300}

  - id: which-resources-released-quota
    kind: multiple
    level: deeper
    about: quota
    scenario: >-
      Five Azure OpenAI test resources each had one 100,000 TPM deployment from the same pool. The table shows what
      happened to each resource. The script deletes a resource without deleting its deployment, and no resource was
      purged. You need to find out how much quota is available again.
    exhibit:
      table:
        columns: [Resource, What happened, When]
        rows:
          - [Resource1, Deleted by the script, 1 day ago]
          - [Resource2, Deleted in the Azure portal, 1 hour ago]
          - [Resource3, Stopped receiving requests, 7 days ago]
          - [Resource4, Deleted by the script, 3 days ago]
          - [Resource5, Deleted by the script, 2 hours ago]
    ask: Which two resources have released their quota?
    options:
      - {text: Resource1, idea: quota, misconception: deleting-frees-quota-at-once,
         reason: "It was deleted with its deployment in it, and only 24 of the 48 hours have passed."}
      - {text: Resource2, right: true, idea: quota,
         reason: "The portal makes you delete the deployments first, and that releases their quota immediately."}
      - {text: Resource3, idea: rate-limit, misconception: calls-use-up-quota,
         reason: "Its deployment still exists. TPM stays assigned whether a deployment is busy or idle."}
      - {text: Resource4, right: true, idea: quota,
         reason: "A deleted resource holds its quota for 48 hours, and that time has passed."}
      - {text: Resource5, idea: quota, misconception: deleting-frees-quota-at-once,
         reason: "The deletion is complete, but the quota of its deployment is held for another 46 hours."}
    takeaway: Deleting a deployment releases its quota. Deleting only its resource holds the quota for 48 hours.
    facts: [soft-delete-holds-quota, allocation-on-create, portal-delete-blocked]
