format: 2
topic: three-ideas
title: Cost, quota or rate limit
questions:
  - id: funded-but-refused
    kind: single
    level: core
    about: rate-limit
    scenario: >-
      App1 sends 30 requests, at 20 per minute, to a gpt-5-mini deployment that has 30,000 TPM. Each request is counted
      as 3,000 tokens, and many receive HTTP 429. This month, you have spent $310 of a $2,000 budget. You need to
      prevent the HTTP 429 responses.
    ask: What should you do?
    rehearsal: {}
    options:
      - text: "Increase the monthly budget to $4,000"
        idea: cost
        misconception: money-prevents-429
        reason: $1,690 of the budget is still unspent. A rate limit counts tokens and does not depend on the budget.
        run: {service: {budget: 4000}}
      - text: "Send only 8 requests per minute"
        idea: rate-limit
        right: true
        reason: >-
          20 requests per minute is 60,000 tokens, twice the limit. 8 per minute is 24,000 tokens, at the same price.
        run: {App1: {callsPerMinute: 8}}
      - text: "Retry each throttled request immediately"
        idea: rate-limit
        misconception: retry-at-once
        reason: The limit is still full a moment later, so App1 receives even more HTTP 429 responses.
        run: {App1: {retry: immediate}}
      - text: "Run App1 when other subscriptions are idle"
        idea: quota
        misconception: quota-follows-tenant
        reason: >-
          Other subscriptions take nothing from this one. App1 exceeds the limit of its own deployment at any hour.
        run: {}
    takeaway: A budget is about how much you spend. A rate limit is about how fast you send requests.
    facts: [budget-does-not-prevent-429, rate-limit-is-runtime, 429-own-limit]
    show:
      notice: >-
        The rate limit fills while the spending hardly changes. Double the budget and run again. Then try 8 requests per
        minute.
      lab:
        name: Throttled with money left
        service: {model: gpt-5-mini, quota: 30000, seconds: 240, budget: 2000, spent: 310}
        deployments: [{name: Deployment1, tpm: 30000}]
        clients:
          - {name: App1, deployment: Deployment1, traffic: steady, callsPerMinute: 20, calls: 30,
             promptTokens: 2500, outputTokens: 400, maxTokens: 500, retry: none}
        goal:
          text: Get an answer to all 30 requests with no HTTP 429.
          atMost: {throttled: 0}
          atLeast: {succeeded: 30}
          mayChange: [callsPerMinute, retry, budget]
          fix: {App1: {callsPerMinute: 8}}
          trap: {service: {budget: 4000}}

  - id: idle-but-assigned
    kind: single
    level: core
    about: quota
    scenario: >-
      A subscription has 300,000 TPM of gpt-5.1 quota in eastus2. Deployment1 has 280,000 TPM and has received no
      requests for a month. Deployment2 has 20,000 TPM. You need to increase Deployment2 to 100,000 TPM, but the change
      fails with InsufficientQuota.
    ask: What should you do first?
    rehearsal: {goal: [{text: Deployment2 has 100K TPM, name: Deployment2, atLeast: 100K}]}
    options:
      - text: "Stop the requests to Deployment2 for one minute"
        idea: rate-limit
        misconception: calls-use-up-quota
        reason: Waiting frees tokens that a rate limit has counted. It does not free quota that is assigned.
        run:
          - {assign: Resource1/Deployment2, amount: 100K}
      - text: "Increase the monthly budget"
        idea: cost
        misconception: money-buys-quota
        reason: The quota stays at 300,000 TPM with any budget, and all of it is assigned.
        run:
          - {assign: Resource1/Deployment2, amount: 100K}
      - text: "Reduce Deployment1 to 200,000 TPM"
        idea: quota
        right: true
        reason: >-
          An idle deployment still holds its TPM. Reducing it leaves 80,000 TPM unassigned, which is what Deployment2
          needs.
        run:
          - {assign: Resource1/Deployment1, amount: 200K}
          - {assign: Resource1/Deployment2, amount: 100K}
      - text: "Create a new project for the 100,000 TPM"
        idea: quota
        misconception: resource-or-project-adds-room
        reason: A project has no quota of its own. All 300,000 TPM is still assigned.
        run:
          - {project: Project2, in: Resource1}
          - {assign: Resource1/Deployment2, amount: 100K}
    takeaway: Quota is taken when you assign it, so a deployment with no traffic can still fill the pool.
    facts: [quota-is-allocation, allocation-on-create, pool-full-options, quota-error-vs-rate-error]
    show:
      notice: Deployment2 cannot be increased. Select Deployment1, reduce it to 200,000 TPM, and try Deployment2 again.
      select: Resource1/Deployment2
      expect: {rivals: [Resource1/Deployment1], unassigned: 0}
      estate:
        name: Idle but assigned
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 300000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5.1, type: GlobalStandard, tpm: 280000, usedTpm: 0}
                  - {name: Deployment2, model: gpt-5.1, type: GlobalStandard, tpm: 20000}

  - id: smaller-bill
    kind: single
    level: core
    about: cost
    scenario: >-
      App1 sends 10 requests per minute to a standard gpt-5 deployment that has 200,000 TPM. It is never throttled. Each
      request has a 4,000-token prompt and produces 300 output tokens. You need to reduce the cost while answering the
      same number of requests.
    ask: What should you do?
    rehearsal: {atMost: {cost: 0.2}, atLeast: {succeeded: 30}}
    options:
      - text: "Shorten each prompt to 2,000 tokens"
        idea: cost
        right: true
        reason: Each request is then billed for 2,300 tokens instead of 4,300.
        run: {App1: {promptTokens: 2000}}
      - text: "Reduce the deployment to 100,000 TPM"
        idea: quota
        misconception: capacity-is-billed
        reason: Assigned TPM has no price. The same traffic fits in the smaller limit and costs the same.
        run: {Deployment1: {tpm: 100000}}
      - text: "Spread the same requests over twice the time"
        idea: rate-limit
        misconception: capacity-is-billed
        reason: Fewer tokens are counted in each minute, but the same total is billed.
        run: {App1: {callsPerMinute: 5}}
      - text: "Move App1 to a project of its own"
        idea: cost
        misconception: resource-or-project-adds-room
        reason: A new project includes no free tokens. The same requests are billed at the same price.
        run: {}
    takeaway: >-
      A standard deployment is billed for the tokens that it processes, and not for the TPM that it is assigned.
    facts: [cost-is-spend]
    show:
      notice: >-
        Note the cost of a run. Halve the TPM, then the request rate, then the prompt, and see which one changes the
        cost.
      lab:
        name: What the bill follows
        service: {model: gpt-5, quota: 200000, seconds: 360, budget: 5000, spent: 2400}
        deployments: [{name: Deployment1, tpm: 200000}]
        clients:
          - {name: App1, deployment: Deployment1, traffic: steady, callsPerMinute: 10, calls: 30,
             promptTokens: 4000, outputTokens: 300, maxTokens: 1000, retry: none}

  - id: approved-but-still-throttled
    kind: single
    level: core
    about: rate-limit
    scenario: >-
      App1 sends 180,000 tokens per minute to Deployment1, which has 100,000 TPM. Last week, Microsoft increased the
      subscription's quota for the model from 100,000 to 400,000 TPM. Nothing else has changed, and App1 still receives
      HTTP 429. You need to stop the throttling.
    ask: What should you do?
    rehearsal: {}
    options:
      - text: "Request a second quota increase, to 600,000 TPM"
        idea: quota
        misconception: ask-before-using
        reason: The 300,000 TPM from the first increase is still unassigned. More quota would also stay unused.
        run: {service: {quota: 600000}}
      - text: "Pay the current invoice early"
        idea: cost
        misconception: 429-is-billing-or-sign-in
        reason: HTTP 429 is not about payment. The new quota can already be assigned.
        run: {}
      - text: "Wait for Deployment1 to use the new quota"
        idea: quota
        misconception: pool-is-the-rate-limit
        reason: A deployment keeps the TPM that it was assigned, however large the quota becomes.
        run: {}
      - text: "Assign 250,000 TPM to Deployment1"
        idea: rate-limit
        right: true
        reason: The rate limit is the TPM assigned to the deployment, and that was still 100,000.
        run: {Deployment1: {tpm: 250000}}
    takeaway: More quota increases a rate limit only after you assign it to a deployment.
    facts: [rate-limit-is-runtime, quota-is-allocation, limit-is-per-deployment]
    show:
      notice: >-
        Requests are throttled while 300,000 TPM is unassigned. Increase the quota, and nothing changes. Then increase
        the TPM of Deployment1.
      lab:
        name: Approved but unassigned
        service: {model: gpt-5.4, quota: 400000, seconds: 130, budget: 20000, spent: 6200}
        deployments: [{name: Deployment1, tpm: 100000}]
        clients:
          - {name: App1, deployment: Deployment1, traffic: steady, callsPerMinute: 18, calls: 36,
             promptTokens: 9600, outputTokens: 300, maxTokens: 400, retry: none}
        goal:
          text: Serve the same traffic with no HTTP 429.
          atMost: {throttled: 0}
          mayChange: [tpm, quota, budget]
          fix: {Deployment1: {tpm: 250000}}
          trap: {service: {quota: 800000}}

  - id: budget-passed
    kind: single
    level: deeper
    about: cost
    scenario: >-
      App1 sends a steady 40,000 tokens per minute to a gpt-5-mini deployment that has 100,000 TPM. The subscription has
      a $500 monthly budget in Cost Management, with an email alert and no automation. This month's spending reaches
      $520.
    ask: What does Azure do?
    options:
      - text: "It returns HTTP 429 until the month ends"
        idea: rate-limit
        misconception: 429-is-billing-or-sign-in
        reason: HTTP 429 reports throttling, and 40,000 tokens per minute is within the limit of this deployment.
      - text: "It sends a budget alert and keeps serving requests"
        idea: cost
        right: true
        reason: A budget only notifies you. Requests are still answered and billed, so the bill keeps growing.
      - text: "It removes the subscription's quota for the model"
        idea: quota
        misconception: money-buys-quota
        reason: Quota does not depend on the budget. The deployment still has its 100,000 TPM.
      - text: "It sends an email and lowers the deployment's TPM"
        idea: rate-limit
        misconception: budget-stops-spending
        reason: The email is sent, but spending does not change a rate limit.
    takeaway: A Cost Management budget warns you about spending. It does not change quota or rate limits.
    facts: [budget-alerts-only, cost-is-spend, 429-is-throttling]
    show:
      notice: Spending starts above the budget and keeps rising, but every request is answered.
      lab:
        name: Over budget, still serving
        service: {model: gpt-5-mini, quota: 100000, seconds: 180, budget: 500, spent: 520}
        deployments: [{name: Deployment1, tpm: 100000}]
        clients:
          - {name: App1, deployment: Deployment1, traffic: steady, callsPerMinute: 20,
             promptTokens: 1500, outputTokens: 400, maxTokens: 500, retry: none}

  - id: six-figures-on-a-slide
    kind: sort
    level: core
    scenario: >-
      App1 uses a gpt-5.1 deployment named Deployment1. A monthly report lists six figures about it. You need to group
      the figures under cost, quota and rate limit.
    ask: Which idea does each figure describe?
    options:
      - text: "The 46 million tokens of Deployment1 came to $140 this month"
        answer: cost
        misconception: calls-use-up-quota
        reason: The tokens of a month decide the bill. They use no quota, and a rate limit counts one minute at most.
      - text: "220,000 TPM is not assigned to any deployment"
        answer: quota
        misconception: pool-is-the-rate-limit
        reason: This is unassigned quota. It serves no requests until you assign it to a deployment.
      - text: "Deployment1 can accept 12,000 more tokens in the current minute"
        answer: rate-limit
        misconception: calls-use-up-quota
        reason: This figure falls as requests are counted, and rises again as time passes.
      - text: "The subscription can assign up to 300,000 TPM for this model"
        answer: quota
        misconception: pool-is-the-rate-limit
        reason: This is the quota pool from which each deployment is assigned its TPM.
      - text: "37 requests received HTTP 429 on Saturday"
        answer: rate-limit
        misconception: 429-is-billing-or-sign-in
        reason: These requests arrived faster than the deployment could accept them.
      - text: "18% of the money approved for May is unspent"
        answer: cost
        misconception: money-buys-quota
        reason: This figure is about spending. It says nothing about TPM.
    takeaway: >-
      Cost adds up over the month. Quota changes when it is assigned. A rate limit counts the traffic of each minute.
    facts: [cost-is-spend, quota-is-allocation, rate-limit-is-runtime]

  - id: everyone-says-limit
    kind: sort
    level: core
    scenario: >-
      Five people use standard gpt-5-mini deployments that share a quota pool of 500,000 TPM. Each reports "reaching the
      limit". You need to identify each problem.
    ask: Which idea is each report about?
    options:
      - text: "Asha: we run out of quota at 09:00 daily, and have it back by 09:05"
        answer: rate-limit
        misconception: calls-use-up-quota
        reason: Assigned quota does not come and go. Her morning requests fill the rate limit.
      - text: "Ben: I was throttled when I tried to create an 80,000 TPM deployment"
        answer: quota
        misconception: quota-error-is-throttling
        reason: He sent no requests. The pool had less than 80,000 TPM unassigned.
      - text: "Carys: an email says we are at 110% this month, but requests work"
        answer: cost
        misconception: budget-stops-spending
        reason: A monthly figure that you can exceed with no errors is a budget.
      - text: "Dev: our credit must be gone, as one in three of my requests fails"
        answer: rate-limit
        misconception: 429-is-billing-or-sign-in
        reason: The others succeed, so the account works. He sends requests too fast.
      - text: "Elin: I cannot assign over 60,000 TPM unless Asha reduces hers"
        answer: quota
        misconception: quota-error-is-throttling
        reason: Both deployments share one pool, and all of it is assigned.
    takeaway: >-
      People mix up the words, so ask what happened: a throttled request, a failed assignment or a bill?
    facts: [rate-limit-is-runtime, quota-is-allocation, cost-is-spend, budget-alerts-only]

  - id: name-it-by-its-cure
    kind: sort
    level: core
    scenario: >-
      Your standard gpt-5.4 deployments share a quota pool of 400,000 TPM. A change log lists five changes. Each change
      solved one problem, but the log does not name the problems.
    ask: Which kind of problem did each change solve?
    options:
      - text: "Sent the same 900 requests over one hour instead of five minutes"
        answer: rate-limit
        misconception: money-prevents-429
        reason: The total tokens and the assigned TPM are the same. Only the tokens in each minute fell.
      - text: "Deleted a 150,000 TPM deployment that had never received a request"
        answer: quota
        misconception: capacity-is-billed
        reason: With no requests, it was never billed or throttled. It only held part of the pool.
      - text: "Stopped an unneeded weekly job that ran alone and was never throttled"
        answer: cost
        misconception: calls-use-up-quota
        reason: The job delayed no other requests, and its deployment keeps its TPM. Fewer tokens are billed.
      - text: "Changed an app to wait and then resend each failed request"
        answer: rate-limit
        misconception: calls-use-up-quota
        reason: Waiting lets counted tokens be freed. It does not help with a full pool or a large bill.
      - text: "Shortened the responses of an app that uses at most 10% of its TPM"
        answer: cost
        misconception: calls-use-up-quota
        reason: The app was far below its rate limit, and its TPM is still assigned. Only the bill fell.
    takeaway: >-
      Sending more slowly helps with a rate limit. Freeing TPM helps with quota. Using fewer tokens in total reduces
      cost.
    facts: [cost-is-spend, rate-limit-is-runtime, quota-is-allocation, allocation-on-create]

  - id: questions-before-term
    kind: sort
    level: core
    scenario: >-
      A college runs App1 on Deployment1, a gpt-5-mini deployment that has 120,000 TPM. In September, 4,000 students
      will start to use App1. You need to answer six planning questions.
    ask: Which idea does each question depend on?
    options:
      - text: "Can 300 students each get an answer in the same minute?"
        answer: rate-limit
        misconception: money-prevents-429
        reason: Compare the tokens and requests of that minute with what the deployment accepts.
      - text: "Can we create a second deployment of the same size?"
        answer: quota
        misconception: resource-or-project-adds-room
        reason: You can if the pool has another 120,000 TPM unassigned.
      - text: "How much will we pay if a script sends one small request per minute all year?"
        answer: cost
        misconception: calls-use-up-quota
        reason: So little traffic hardly affects a rate limit and takes no quota, but each request is billed.
      - text: "Must we delete an unused deployment before we can enlarge Deployment1?"
        answer: quota
        misconception: calls-use-up-quota
        reason: Possibly. An unused deployment holds its TPM until you reduce or delete it.
      - text: "Will App1 receive errors while a second app also uses Deployment1?"
        answer: rate-limit
        misconception: each-caller-has-a-limit
        reason: The requests of both apps are counted against the one limit of Deployment1.
      - text: "How will the invoice change if students use twice as many tokens?"
        answer: cost
        misconception: calls-use-up-quota
        reason: The deployment holds the same TPM in both cases. Twice as many tokens are billed.
    takeaway: Cost is how much you use in total. Quota is how TPM is divided. A rate limit is how fast you can send.
    facts: [quota-is-allocation, cost-is-spend, rate-limit-is-runtime]

  - id: misleading-messages
    kind: sort
    level: deeper
    scenario: >-
      You receive five messages from Azure about your gpt-5.1 deployments. You need to send each message to the team
      that manages cost, quota or rate limits.
    ask: Which idea is each message about?
    options:
      - text: "An HTTP 429 response that mentions the S0 pricing tier"
        answer: rate-limit
        misconception: pricing-tier-is-the-limit
        reason: The pricing tier is not the cause. The request reached the limit of the deployment.
      - text: "An HTTP 400 response to a deployment script: 120,000 TPM requested, 50,000 available"
        answer: quota
        misconception: quota-error-is-throttling
        reason: The script tried to assign more TPM than the pool has left.
      - text: "A usage report that shows 300,000 of 300,000 TPM in use, on a day with no requests"
        answer: quota
        misconception: calls-use-up-quota
        reason: Here, usage means what is assigned to deployments. All 300,000 TPM is assigned.
      - text: "A successful response with a header that shows 900 tokens remaining"
        answer: rate-limit
        misconception: calls-use-up-quota
        reason: The deployment accepts 900 more tokens before it throttles. The figure rises again as time passes.
      - text: "An email that says a monthly threshold was exceeded, although no request failed"
        answer: cost
        misconception: budget-stops-spending
        reason: A budget alert arrives hours after the spending, and the deployments keep running.
    takeaway: >-
      A message about a "pricing tier" can mean a rate limit, and "usage" can mean quota. Check which action caused the
      message.
    facts: [quota-error-vs-rate-error, pricing-tier-red-herring, error-insufficient-quota, usage-is-allocation,
            header-remaining-tokens, budget-lags]

  - id: same-work-different-hurry
    kind: single
    level: core
    about: rate-limit
    scenario: >-
      App1 and App2 each have their own gpt-5.1 deployment with 60,000 TPM. Each app sends 600 requests per day, counted
      as 2,000 tokens each, and the two bills are low. App1 sends its requests over one hour, and App2 over ten minutes.
      Only App2 receives HTTP 429.
    ask: What is the cause?
    options:
      - text: "App2 spends money six times as fast"
        idea: cost
        misconception: budget-stops-spending
        reason: Azure does not slow requests to control spending. 600 answers cost the same at either speed.
      - text: "App2 uses up its daily quota sooner"
        idea: quota
        misconception: calls-use-up-quota
        reason: Quota is not a daily amount. Each deployment holds 60,000 TPM all day.
      - text: "App2 sends too many tokens in each minute"
        idea: rate-limit
        right: true
        reason: App2 sends 120,000 tokens per minute and App1 sends 20,000. Each has a limit of 60,000.
      - text: "App1 takes the tokens that both share"
        idea: quota
        misconception: pool-is-the-rate-limit
        reason: Each deployment has its own limit. App2 would be throttled just as often if App1 sent nothing.
    takeaway: The same work, at the same price, can succeed or be throttled. It depends on how fast you send it.
    facts: [budget-does-not-prevent-429, rate-limit-is-runtime, cost-is-spend]
    proof:
      chart: {limit: 60000, unit: tokens per minute, bars: [{label: App1, value: 20000}, {label: App2, value: 120000}]}
    show:
      notice: Only Deployment2 reaches its limit. Slow App2 to 25 requests per minute and run again.
      expect: {App1.throttled: 0}
      lab:
        name: Same work, different speed
        service: {model: gpt-5.1, quota: 120000, seconds: 240, budget: 900, spent: 120}
        deployments: [{name: Deployment1, tpm: 60000}, {name: Deployment2, tpm: 60000}]
        clients:
          - {name: App1, deployment: Deployment1, callsPerMinute: 10,
             promptTokens: 1600, outputTokens: 300, maxTokens: 400}
          - {name: App2, deployment: Deployment2, callsPerMinute: 60,
             promptTokens: 1600, outputTokens: 300, maxTokens: 400}

  - id: wait-for-the-new-month
    kind: single
    level: core
    about: quota
    scenario: >-
      A subscription has 250,000 TPM of gpt-5.1 quota in eastus2. Deployment1 has 150,000 TPM and is busy during the
      day. Deployment2 has 60,000 TPM and is idle. On 31 March, a script that creates Deployment3 with 100,000 TPM fails
      as shown. You need the script to succeed.
    exhibit:
      http: |
        HTTP/1.1 400 Bad Request

        {"error": {"code": "InsufficientQuota"}}
    ask: What should you do before you run the script again?
    rehearsal: {goal: [{text: Deployment3 has 100K TPM, name: Deployment3, atLeast: 100K}]}
    options:
      - text: "Wait for the new billing month"
        idea: cost
        misconception: money-buys-quota
        reason: A new billing month starts a new bill. It adds no TPM to the pool.
        run:
          - {deploy: Deployment3, in: Resource1, like: Resource1/Deployment1, amount: 100K}
      - text: "Delete Deployment2"
        idea: quota
        right: true
        reason: This returns 60,000 TPM to the pool. With the 40,000 that was unassigned, that makes 100,000.
        run:
          - {remove: Resource1/Deployment2}
          - {deploy: Deployment3, in: Resource1, like: Resource1/Deployment1, amount: 100K}
      - text: "Wait until Deployment1 is idle"
        idea: rate-limit
        misconception: calls-use-up-quota
        reason: An idle hour empties the rate limit of Deployment1. Its 150,000 TPM stays assigned.
        run:
          - {deploy: Deployment3, in: Resource1, like: Resource1/Deployment1, amount: 100K}
      - text: "Pay the March invoice"
        idea: cost
        misconception: money-buys-quota
        reason: The error is about unassigned TPM. After the payment, that is still 40,000.
        run:
          - {deploy: Deployment3, in: Resource1, like: Resource1/Deployment1, amount: 100K}
    takeaway: Quota has no reset date. Assigned TPM stays assigned until you change it.
    facts: [quota-is-allocation, allocation-on-create, error-insufficient-quota]
    show:
      notice: Only 40,000 TPM is unassigned, on any date and at any hour. Remove Deployment2 to make room.
      select: Resource1/Deployment2
      expect: {unassigned: 40000}
      estate:
        name: No reset date
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 250000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5.1, type: GlobalStandard, tpm: 150000, usedTpm: 140000}
                  - {name: Deployment2, model: gpt-5.1, type: GlobalStandard, tpm: 60000, usedTpm: 0}

  - id: who-ran-up-the-bill
    kind: single
    level: core
    about: cost
    scenario: >-
      You have the four standard gpt-5-mini deployments shown in the table. All have the same mix of input and output
      tokens. You need to find the largest cost on the June invoice.
    exhibit:
      table:
        columns: [Deployment, TPM assigned, Tokens in the busiest minute, HTTP 429 in June, Tokens in June]
        rows:
          - [Deployment1, "500,000", "40,000", "0", 20 million]
          - [Deployment2, "200,000", "190,000", "0", 60 million]
          - [Deployment3, "30,000", "12,000", "0", 300 million]
          - [Deployment4, "50,000", "50,000", "9,400", 90 million]
    ask: Which deployment cost the most?
    options:
      - text: "Deployment1"
        idea: quota
        misconception: capacity-is-billed
        reason: It has the most TPM, but assigned TPM is not billed. It processed the fewest tokens.
      - text: "Deployment2"
        idea: rate-limit
        misconception: capacity-is-billed
        reason: A high peak needs a high rate limit, but the bill is for the monthly total of 60 million tokens.
      - text: "Deployment3"
        idea: cost
        right: true
        reason: It is small and is never throttled, but it runs all day and processed 300 million tokens.
      - text: "Deployment4"
        idea: rate-limit
        misconception: 429-is-billing-or-sign-in
        reason: Throttled requests are not billed. It was billed for 90 million tokens.
    takeaway: The smallest deployment can have the largest bill, because tokens are billed and TPM is not.
    facts: [cost-is-spend, quota-is-allocation, 429-not-billed]

  - id: economy-drive
    kind: single
    level: core
    about: rate-limit
    scenario: >-
      App1 sends a steady 90,000 tokens per minute to a standard gpt-5.1 deployment that has 120,000 TPM. To save money,
      an administrator reduces the deployment to 40,000 TPM. The other 80,000 TPM stays unassigned, and the traffic does
      not change.
    ask: What happens to the requests of App1?
    options:
      - text: "They are answered at a lower price per token"
        idea: cost
        misconception: capacity-is-billed
        reason: TPM is not a price plan. A token has the same price on a deployment of any size.
      - text: "They are answered by using the unassigned quota"
        idea: quota
        misconception: pool-is-the-rate-limit
        reason: Unassigned quota serves no traffic. The deployment has only its 40,000 TPM.
      - text: "They are answered until the monthly quota is used up"
        idea: quota
        misconception: calls-use-up-quota
        reason: Quota is not a monthly amount of tokens. Throttling starts as soon as one minute exceeds the new limit.
      - text: "More than half of them are throttled"
        idea: rate-limit
        right: true
        reason: The token limit is now 40,000 per minute, and 90,000 tokens still arrive.
    takeaway: >-
      Reducing the TPM of a deployment reduces its rate limit. Any saving comes from requests that are not answered.
    facts: [rate-limit-is-runtime, limit-is-per-deployment, cost-is-spend]
    show:
      notice: Requests are throttled while 80,000 TPM is unassigned. Set Deployment1 back to 120,000 TPM and run again.
      expect: {Deployment1.rpm: 400}
      lab:
        name: Less TPM to save money
        service: {model: gpt-5.1, quota: 120000, seconds: 600, budget: 8000, spent: 1500}
        deployments: [{name: Deployment1, tpm: 40000}]
        clients: [{name: App1, callsPerMinute: 45, promptTokens: 1600, outputTokens: 300, maxTokens: 400}]
        goal:
          text: Serve the same traffic with no HTTP 429.
          atMost: {throttled: 0}
          mayChange: [tpm, budget]
          fix: {Deployment1: {tpm: 120000}}
          trap: {service: {budget: 16000}}

  - id: half-price-twice-the-calls
    kind: single
    level: core
    about: rate-limit
    scenario: >-
      App1 sends 70,000 tokens per minute to a gpt-5.1 deployment that has 100,000 TPM. Assume that the price of a token
      is halved. Your company can now afford twice the traffic, so it doubles the requests per minute and changes
      nothing else.
    ask: What is the result?
    options:
      - text: "Some of the requests are throttled"
        idea: rate-limit
        right: true
        reason: The limit counts tokens, whatever they cost. 140,000 tokens per minute do not fit in 100,000 TPM.
      - text: "Other deployments are left with less quota"
        idea: quota
        misconception: calls-use-up-quota
        reason: The deployment holds 100,000 TPM of the pool, however many requests it receives.
      - text: "The rate limit doubles"
        idea: cost
        misconception: money-prevents-429
        reason: A price does not change a rate limit. The deployment still has 100,000 TPM.
      - text: "Tokens above the limit are billed at a higher price"
        idea: cost
        misconception: capacity-is-billed
        reason: There is no extra charge for exceeding the TPM. Requests above the limit receive HTTP 429.
    takeaway: Being able to afford more traffic does not make a deployment accept it.
    facts: [budget-does-not-prevent-429, rate-limit-is-runtime, cost-is-spend]
    proof:
      chart:
        limit: 100000
        unit: tokens per minute
        bars: [{label: At the old price, value: 70000}, {label: At half price, value: 140000}]
    show:
      notice: >-
        The doubled traffic is throttled. Change the prices, and the throttling stays. Halve the requests, and it stops.
      expect: {Deployment1.rpm: 1000}
      lab:
        name: Half the price, twice the requests
        service: {model: gpt-5.1, quota: 100000, seconds: 300, inputPrice: 1, outputPrice: 4}
        deployments: [{name: Deployment1, tpm: 100000}]
        clients: [{name: App1, callsPerMinute: 70, promptTokens: 1700, outputTokens: 250, maxTokens: 300}]

  - id: saved-up-overnight
    kind: single
    level: core
    about: rate-limit
    scenario: >-
      Once per hour, App1 sends 30 requests to Deployment1, evenly over one minute. Each request is counted as 4,000
      tokens. Deployment1 is idle for the rest of the hour. The quota pool has 450,000 TPM, and cost is not a concern.
      You need to prevent throttling.
    ask: What is the minimum TPM that you should assign to Deployment1?
    rehearsal: {figure: Deployment1.tpm}
    options:
      - text: "2,000 TPM"
        idea: quota
        misconception: calls-use-up-quota
        reason: This is the average over the hour. Unused TPM is not saved during the idle minutes.
      - text: "4,000 TPM"
        idea: rate-limit
        misconception: pool-is-the-rate-limit
        reason: This fits one request per minute. The unassigned quota does not serve the other 29.
      - text: "120,000 TPM"
        idea: rate-limit
        right: true
        reason: 30 requests of 4,000 tokens arrive in the same minute, and all of them must fit in the limit.
      - text: "450,000 TPM"
        idea: quota
        misconception: pool-is-the-rate-limit
        reason: This works, but it is not the minimum. A deployment needs only enough TPM for its busiest minute.
    takeaway: A rate limit applies to each minute, and unused minutes are not saved for later.
    facts: [rate-limit-is-runtime, budget-does-not-prevent-429, limit-is-per-deployment]
    show:
      notice: >-
        Deployment1 starts with nothing counted, as it would after any idle time, and still reaches its limit. Try
        120,000 TPM.
      expect: {calls: 30}
      lab:
        name: Idle time is not saved
        service: {model: gpt-5.1, quota: 450000, seconds: 70, budget: 1000, spent: 100}
        deployments: [{name: Deployment1, tpm: 40000}]
        clients: [{name: App1, callsPerMinute: 30, calls: 30, promptTokens: 3700, outputTokens: 250, maxTokens: 300}]
        goal:
          text: Get an answer to all 30 requests with no HTTP 429.
          atMost: {throttled: 0}
          atLeast: {succeeded: 30}
          mayChange: [tpm, quota, budget]
          fix: {Deployment1: {tpm: 120000}}
          trap: {service: {quota: 900000}}

  - id: errors-gone-bill-up
    kind: single
    level: core
    about: cost
    scenario: >-
      In May, a standard gpt-5.1 deployment had 50,000 TPM. Half of its requests received HTTP 429 and were not retried.
      On 1 June, you increased it to 200,000 TPM, and the throttling stopped. The traffic was the same in both months,
      but the June bill is about twice the May bill.
    ask: Why did the bill increase?
    options:
      - text: "The additional 150,000 TPM has a monthly fee"
        idea: quota
        misconception: capacity-is-billed
        reason: Assigned TPM has no fee. Another increase would add no cost, because every request is now answered.
      - text: "A larger deployment is in a more expensive pricing tier"
        idea: cost
        misconception: pricing-tier-is-the-limit
        reason: Changing the TPM does not change the tier. Each token has the same price as in May.
      - text: "Azure charged for more quota when the quota ran out"
        idea: quota
        misconception: money-buys-quota
        reason: Requests do not use up quota, and quota is not sold. The invoice is only for tokens.
      - text: "The model now processes twice as many tokens"
        idea: cost
        right: true
        reason: The requests that were throttled in May are now answered, and answered requests are billed.
    takeaway: More TPM costs nothing by itself, but the additional requests that it allows are billed.
    facts: [cost-is-spend, rate-limit-is-runtime, 429-not-billed]
    show:
      notice: This is June. Note the cost. Then try 400,000 TPM, which changes nothing, and the 50,000 TPM of May.
      expect: {throttled: 0}
      lab:
        name: No errors, higher bill
        service: {model: gpt-5.1, quota: 400000, seconds: 600}
        deployments: [{name: Deployment1, tpm: 200000}]
        clients: [{name: App1, callsPerMinute: 50, promptTokens: 1600, outputTokens: 300, maxTokens: 400}]

  - id: small-deployment-large-bill
    kind: single
    level: deeper
    about: cost
    scenario: >-
      To keep the cost of testing below $100 per month, you assigned only 10,000 TPM to Deployment1. A forgotten script
      then sent it a steady 5,000 tokens per minute for 30 days. At an assumed $2 per million tokens, the bill was $432.
      You need to be notified if the spending passes $100 again.
    ask: What should you do?
    options:
      - text: "Create an alert for HTTP 429 responses"
        idea: rate-limit
        misconception: 429-is-billing-or-sign-in
        reason: The script used half of the rate limit and was never throttled, so this alert would not be sent.
      - text: "Create a budget in Cost Management"
        idea: cost
        right: true
        reason: >-
          A budget tracks money and notifies you at the amount that you set. You must still stop the script yourself.
      - text: "Reduce Deployment1 to 6,000 TPM"
        idea: quota
        misconception: capacity-is-billed
        reason: The same 5,000 tokens per minute still fit and still cost $432. Nobody is notified.
      - text: "Create an alert on the subscription's quota usage"
        idea: quota
        misconception: calls-use-up-quota
        reason: Quota usage is the TPM that is assigned. It stays at 10,000, however many tokens are billed.
    takeaway: >-
      A low TPM is a poor spending limit, because a month has over 40,000 minutes. Use a budget to track spending.
    facts: [quota-is-not-a-budget, budget-alerts-only, cost-is-spend]
    show:
      notice: In this hour, the spending passes $100. Only half of the rate limit is used, and the spending continues.
      expect: {throttled: 0}
      lab:
        name: Low traffic, large bill
        service: {model: gpt-5.1, seconds: 3600, budget: 100, spent: 99.7, inputPrice: 2, outputPrice: 2}
        deployments: [{name: Deployment1, tpm: 10000}]
        clients: [{name: App1, callsPerMinute: 5, promptTokens: 800, outputTokens: 200, maxTokens: 200}]

  - id: what-assigning-moves
    kind: multiple
    level: core
    about: quota
    scenario: >-
      A subscription has 500,000 TPM of gpt-5.1 quota in eastus2. Its only deployment, Deployment1, is a standard
      deployment with 100,000 TPM and a peak of 60,000 tokens per minute. You increase Deployment1 to 300,000 TPM. The
      traffic does not change.
    ask: Which two results does the change have?
    options:
      - text: "Less quota is left for other deployments"
        idea: quota
        right: true
        reason: The unassigned quota falls from 400,000 to 200,000 TPM immediately, even if the TPM is not used.
      - text: "Deployment1 has a higher rate limit"
        idea: rate-limit
        right: true
        reason: The assigned TPM is also the token limit, so the limit rises to 300,000 tokens per minute.
      - text: "The monthly bill increases"
        idea: cost
        misconception: capacity-is-billed
        reason: The same requests use the same tokens, and only tokens are billed.
      - text: "The subscription has a larger quota"
        idea: quota
        misconception: increase-is-automatic
        reason: The pool is still 500,000 TPM. You have only divided it differently.
      - text: "Each request uses a smaller part of the quota"
        idea: quota
        misconception: calls-use-up-quota
        reason: Requests take nothing from the quota. They are counted against the rate limit of the deployment.
    takeaway: Assigning TPM takes it from the pool and makes it a rate limit. Only requests change the bill.
    facts: [quota-is-allocation, rate-limit-is-runtime, cost-is-spend]
    show:
      notice: Increase Deployment1 to 300,000 TPM. The pool keeps its size, and its unassigned part becomes smaller.
      select: Resource1/Deployment1
      expect: {limit: 500000, unassigned: 400000}
      estate:
        name: What assigning changes
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 500000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5.1, type: GlobalStandard, tpm: 100000, usedTpm: 60000}

  - id: signed-off-by-finance
    kind: multiple
    level: core
    about: rate-limit
    scenario: >-
      App1 uses a gpt-5.1 deployment and will be advertised on Friday. The finance team has approved $15,000, which is
      three times the forecast cost. You need to check whether App1 will exceed its token limit and receive HTTP 429.
    ask: Which two figures should you compare?
    options:
      - text: "The TPM assigned to the deployment"
        idea: rate-limit
        right: true
        reason: This is the token limit against which the requests are counted.
      - text: "The tokens expected in the busiest minute"
        idea: rate-limit
        right: true
        reason: Throttling is decided for each minute, so the peak must fit.
      - text: "The tokens that $15,000 will pay for"
        idea: cost
        misconception: money-prevents-429
        reason: This shows how long the money lasts. It does not show how fast requests are accepted.
      - text: "The total TPM quota of the subscription"
        idea: quota
        misconception: pool-is-the-rate-limit
        reason: The quota shows how far you could increase the deployment. Requests can use only the assigned TPM.
      - text: "The tokens used so far in this billing month"
        idea: cost
        misconception: calls-use-up-quota
        reason: Those tokens are on the bill, but the rate limit no longer counts them.
    takeaway: >-
      To predict throttling, compare the busiest minute with the limit of the deployment. Money is not part of it.
    facts: [budget-does-not-prevent-429, rate-limit-is-runtime, limit-is-per-deployment]

  - id: savings-that-are-real
    kind: multiple
    level: core
    about: cost
    scenario: >-
      App1 writes product descriptions by using Deployment1, a standard gpt-5-mini deployment. It costs $1,800 per month
      and is never throttled. Deployment2 is a standard deployment that has 200,000 TPM and receives no requests. You
      need to reduce the invoice.
    ask: Which two actions should you take?
    options:
      - text: "Reuse stored descriptions for unchanged products"
        idea: cost
        right: true
        reason: A request that is not sent uses no tokens.
      - text: "Ask for 80 words instead of 200"
        idea: cost
        right: true
        reason: Output tokens are billed, and each response now has fewer.
      - text: "Delete Deployment2"
        idea: quota
        misconception: capacity-is-billed
        reason: This returns 200,000 TPM to the pool. With no requests, Deployment2 added nothing to the invoice.
      - text: "Spread the requests evenly through the day"
        idea: rate-limit
        misconception: capacity-is-billed
        reason: A lower peak helps with a rate limit. The total tokens, and so the bill, are the same.
      - text: "Set the budget to $1,200 per month"
        idea: cost
        misconception: budget-stops-spending
        reason: You receive an alert at $1,200, and the spending continues to $1,800.
    takeaway: Fewer tokens make a smaller bill. Changing the timing or the assigned TPM does not.
    facts: [cost-is-spend, allocation-on-create, budget-alerts-only]

  - id: retiring-the-prototype
    kind: yes-no
    level: core
    about: quota
    scenario: >-
      Two standard gpt-5.1 deployments share a quota pool of 200,000 TPM. Deployment1 has 80,000 TPM and is throttled
      every evening. Deployment2 has 120,000 TPM and has received no requests this year. You delete Deployment2 and
      change nothing else.
    ask: Is each statement true after the deletion?
    options:
      - text: "You can create a new deployment with 100,000 TPM"
        answer: "yes"
        idea: quota
        misconception: calls-use-up-quota
        reason: The 120,000 TPM of Deployment2 is unassigned again, however busy Deployment1 is.
      - text: "Deployment1 returns fewer HTTP 429 responses this evening"
        answer: "no"
        idea: rate-limit
        misconception: pool-is-the-rate-limit
        reason: Its limit stays at 80,000 TPM until you assign more to it.
      - text: "The next invoice is lower because of the deletion"
        answer: "no"
        idea: cost
        misconception: capacity-is-billed
        reason: Deployment2 processed no tokens, so it added nothing to the invoice.
      - text: "You can double Deployment1 without a quota increase"
        answer: "yes"
        idea: quota
        misconception: ask-before-using
        reason: Another 80,000 TPM fits in the 120,000 that is now unassigned.
    takeaway: >-
      Deleting an idle deployment returns its quota. It does not change the bill or the rate limit of another
      deployment.
    facts: [quota-is-allocation, rate-limit-is-runtime, cost-is-spend, limit-is-per-deployment]
    show:
      notice: Remove Deployment2. The pool gains unassigned TPM, but Deployment1 stays at 80,000 until you increase it.
      select: Resource1/Deployment2
      expect: {unassigned: 0, rivals: [Resource1/Deployment1]}
      estate:
        name: Deleting an idle deployment
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: swedencentral, tpm: 200000}
            resources:
              - name: Resource1
                region: swedencentral
                deployments:
                  - {name: Deployment1, model: gpt-5.1, type: GlobalStandard, tpm: 80000, usedTpm: 80000}
                  - {name: Deployment2, model: gpt-5.1, type: GlobalStandard, tpm: 120000, usedTpm: 0}

  - id: a-tenth-of-the-budget
    kind: yes-no
    level: core
    about: rate-limit
    scenario: >-
      On 28 November, a company has spent $400 of a $4,000 monthly budget. App1 uses a gpt-5.1 deployment that has
      60,000 TPM, which is the whole quota pool. Tonight, an advertisement will bring 150,000 tokens per minute for 15
      minutes.
    ask: Is each statement true?
    options:
      - text: "Requests can be throttled tonight while $3,600 is unspent"
        answer: "yes"
        idea: rate-limit
        misconception: money-prevents-429
        reason: 150,000 tokens per minute is far above 60,000, and a rate limit does not depend on money.
      - text: "You can exchange the unspent money for more TPM"
        answer: "no"
        idea: quota
        misconception: money-buys-quota
        reason: The pool is fully assigned, and a budget cannot enlarge it. Microsoft must grant more quota.
      - text: "The low spending shows that the deployment is large enough"
        answer: "no"
        idea: cost
        misconception: money-prevents-429
        reason: A monthly total does not show the busiest minute, and that minute must fit in the limit.
      - text: "The throttling will stop after the peak, with no extra payment"
        answer: "yes"
        idea: rate-limit
        misconception: 429-is-billing-or-sign-in
        reason: Counted tokens are freed as time passes, so lighter traffic is accepted again.
    takeaway: A 15-minute peak can exceed a rate limit and hardly change the monthly spending.
    facts: [budget-does-not-prevent-429, rate-limit-is-runtime, quota-is-allocation]
    show:
      notice: Requests are throttled from the first minutes, while the spending hardly changes. Try a larger budget.
      expect: {Deployment1.rpm: 600}
      lab:
        name: A tenth of the budget
        service: {model: gpt-5.1, quota: 60000, seconds: 900, budget: 4000, spent: 400}
        deployments: [{name: Deployment1, tpm: 60000}]
        clients: [{name: App1, callsPerMinute: 100, promptTokens: 1200, outputTokens: 250, maxTokens: 300}]

  - id: four-teams-four-needs
    kind: match
    level: core
    scenario: >-
      You have four subscriptions, each with one gpt-5.1 deployment. The table shows the forecast for next month, with
      each peak in tokens per minute. The peaks cannot be reduced. You need to prevent throttling and overspending.
    exhibit:
      table:
        columns: [Subscription, Quota TPM, Deployment TPM, Peak, Cost / budget]
        rows:
          - [Sub1, "600,000", "100,000", "250,000", "$900 / $3,000"]
          - [Sub2, "200,000", "200,000", "350,000", "$700 / $9,000"]
          - [Sub3, "300,000", "300,000", "80,000", "$2,600 / $2,000"]
          - [Sub4, "150,000", "150,000", "90,000", "$400 / $1,000"]
    ask: What should you do first for each subscription?
    targets: [Assign more TPM, Request more quota, Review cost and budget, Change nothing]
    options:
      - text: "Sub1"
        answer: Assign more TPM
        misconception: ask-before-using
        reason: Its peak is above its rate limit, and its pool has 500,000 TPM unassigned.
      - text: "Sub2"
        answer: Request more quota
        misconception: money-prevents-429
        reason: Its peak is larger than its whole quota, and $8,300 of unspent budget cannot add TPM.
      - text: "Sub3"
        answer: Review cost and budget
        misconception: money-buys-quota
        reason: Its traffic fits easily. It will exceed only its budget.
      - text: "Sub4"
        answer: Change nothing
        misconception: calls-use-up-quota
        reason: A fully assigned pool is not a problem. The peak fits the deployment, and the cost fits the budget.
    takeaway: Compare the peak with the deployment, the TPM that you need with the quota, and the cost with the budget.
    facts: [budget-does-not-prevent-429, quota-is-allocation, rate-limit-is-runtime, cost-is-spend, increase-by-form]
    show:
      notice: >-
        Deployment1 can be increased above its peak of 250,000. Select Deployment2, which cannot be increased at all.
      select: Resource1/Deployment1
      expect: {rivals: [], unassigned: 500000}
      estate:
        name: Four subscriptions, four needs
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 600000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5.1, type: GlobalStandard, tpm: 100000, usedTpm: 250000}
          - name: Sub2
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 200000}
            resources:
              - name: Resource2
                region: eastus2
                deployments:
                  - {name: Deployment2, model: gpt-5.1, type: GlobalStandard, tpm: 200000, usedTpm: 350000}
          - name: Sub3
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 300000}
            resources:
              - name: Resource3
                region: eastus2
                deployments:
                  - {name: Deployment3, model: gpt-5.1, type: GlobalStandard, tpm: 300000, usedTpm: 80000}
          - name: Sub4
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 150000}
            resources:
              - name: Resource4
                region: eastus2
                deployments:
                  - {name: Deployment4, model: gpt-5.1, type: GlobalStandard, tpm: 150000, usedTpm: 90000}

  - id: a-day-in-the-pool
    kind: number
    level: core
    about: quota
    scenario: >-
      A subscription has 400,000 TPM of gpt-5.1 quota in eastus2. Deployment1 has 120,000 TPM and receives 70,000 tokens
      per minute. Deployment2 has 100,000 TPM and has received no requests. You need to create Deployment3 from the same
      quota, without changing the other deployments.
    ask: What is the maximum TPM that you can assign to Deployment3?
    unit: TPM
    rehearsal: {goal: [{text: Deployment3 has all the unassigned quota, name: Deployment3, atLeast: 180K}]}
    options:
      - text: "110000"
        misconception: calls-use-up-quota
        reason: This also subtracts the traffic. Those 70,000 tokens are counted within the 120,000 TPM of Deployment1.
        run:
          - {deploy: Deployment3, in: Resource1, like: Resource1/Deployment1, amount: 110K}
      - text: "180000"
        right: true
        reason: Subtract 120,000 for Deployment1 and 100,000 for Deployment2 from 400,000. Traffic does not matter.
        run:
          - {deploy: Deployment3, in: Resource1, like: Resource1/Deployment1, amount: 180K}
      - text: "280000"
        misconception: calls-use-up-quota
        reason: This leaves out Deployment2, which has held its 100,000 TPM since it was created.
        run:
          - {deploy: Deployment3, in: Resource1, like: Resource1/Deployment1, amount: 280K}
      - text: "330000"
        misconception: pool-is-the-rate-limit
        reason: >-
          This is the quota minus the traffic. Requests are counted against a deployment, and not against the pool.
        run:
          - {deploy: Deployment3, in: Resource1, like: Resource1/Deployment1, amount: 330K}
    takeaway: Unassigned quota changes when you create, resize or delete a deployment. Requests do not change it.
    facts: [quota-is-allocation, allocation-on-create]
    show:
      notice: >-
        The pool is divided by what each deployment is assigned. Deployment2 holds its share with no traffic at all.
      select: Resource1/Deployment1
      expect: {unassigned: 180000}
      estate:
        name: What is left to assign
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 400000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5.1, type: GlobalStandard, tpm: 120000, usedTpm: 70000}
                  - {name: Deployment2, model: gpt-5.1, type: GlobalStandard, tpm: 100000, usedTpm: 0}

  - id: pace-that-can-be-kept
    kind: number
    level: core
    about: rate-limit
    scenario: >-
      A gpt-5.1 quota pool has 600,000 TPM. Deployment1 has 90,000 TPM, and Deployment2 has 210,000 TPM and is idle.
      App1 sends requests to Deployment1 at an even rate, and each is counted as 10,000 tokens. Your company can afford
      100 requests per minute. Only the token limit matters here.
    ask: What is the maximum rate that App1 can keep up all day without HTTP 429?
    unit: requests per minute
    rehearsal: {figure: App1.callsPerMinute, atMost: {throttled: 0}}
    options:
      - text: "9"
        right: true
        reason: Divide the 90,000 TPM of Deployment1 by 10,000 tokens per request.
      - text: "39"
        misconception: pool-is-the-rate-limit
        reason: This adds the unassigned 300,000 TPM, which serves no requests until you assign it.
      - text: "60"
        misconception: pool-is-the-rate-limit
        reason: This uses the whole pool. Deployment1 cannot borrow idle or unassigned TPM.
      - text: "100"
        misconception: money-prevents-429
        reason: This is what the company can afford. The rate limit accepts far fewer requests.
    takeaway: >-
      The TPM of the deployment sets how fast you can send requests. The budget and the size of the pool do not.
    facts: [rate-limit-is-runtime, budget-does-not-prevent-429, no-runtime-borrowing]
    show:
      notice: >-
        At 9 requests per minute, the traffic just fits. Try 39, and Deployment1 throttles while Deployment2 stays idle.
      expect: {throttled: 0}
      lab:
        name: The fastest steady rate
        service: {model: gpt-5.1, quota: 600000, seconds: 90, budget: 200000}
        deployments: [{name: Deployment1, tpm: 90000}, {name: Deployment2, tpm: 210000}]
        clients:
          - {name: App1, deployment: Deployment1, callsPerMinute: 9,
             promptTokens: 9800, outputTokens: 150, maxTokens: 200}
