format: 2
topic: capacity
title: Provisioned, batch and gateways
questions:
  - id: ptus-quiet-month
    kind: single
    level: deeper
    about: cost
    scenario: >-
      Sub1 has Global Provisioned quota for 200 PTUs. Deployment1 has 100 PTUs and is billed hourly, with no
      reservation. Traffic from App1 has fallen, and utilisation now peaks at 20%, but the bill has not changed. You
      need to reduce the cost of Deployment1.
    ask: What should you do?
    rehearsal: {}
    options:
      - {text: Scale Deployment1 down to 30 PTUs, right: true, idea: cost, run: {Deployment1: {ptu: 30}},
         reason: "You are billed for the PTUs that are deployed. The peak needs about 20, so 30 are enough."}
      - {text: Give up the 100 unassigned PTUs of quota, idea: quota, misconception: capacity-is-billed, run: {},
         reason: "Quota is only permission to deploy. You are billed for the 100 PTUs that are deployed."}
      - {text: Limit App1 to half as many requests, idea: rate-limit, misconception: provisioned-is-billed-by-use,
         run: {App1: {callsPerMinute: 9}},
         reason: "Fewer requests lower the utilisation, but an idle PTU costs the same as a busy one."}
      - {text: Shorten the prompts that App1 sends, idea: cost, misconception: provisioned-is-billed-by-use,
         run: {App1: {promptTokens: 1500}},
         reason: "Shorter prompts reduce the bill of a standard deployment. PTUs are billed by the hour, not
           by the token."}
    takeaway: >-
      PTUs are billed for each hour that they are deployed, so the bill falls when you scale the deployment down.
    facts: [ptu-billed-hourly, quota-is-not-capacity]
    show:
      notice: Halve the requests, and the cost rises as fast as before. Then change the PTUs. Prices are illustrative.
      expect: {throttled: 0, billedTokens: 0}
      lab:
        service: {model: gpt-5.1, seconds: 120}
        deployments: [{name: Deployment1, ptu: 100}]
        clients:
          - {name: App1, traffic: steady, callsPerMinute: 19, calls: 36,
             promptTokens: 3000, outputTokens: 250, maxTokens: 250}
        goal:
          text: Get all 36 requests answered, with none throttled, for at most $2.
          atMost: {throttled: 0, cost: 2}
          atLeast: {succeeded: 36}
          mayChange: [ptu, callsPerMinute, promptTokens]
          fix: {Deployment1: {ptu: 30}}
          trap: {App1: {callsPerMinute: 9}}

  - id: provisioned-week-sorted
    kind: sort
    level: deeper
    scenario: >-
      Sub1 has regional provisioned quota for 80 PTUs, and Deployment1 has 50 of them. You need to classify five
      issues that were reported in the first week.
    ask: Is each issue caused by cost, quota or a rate limit?
    options:
      - {text: "At the Friday peak, requests to Deployment1 fail for a few seconds at a time", answer: rate-limit,
         misconception: provisioned-is-unlimited,
         reason: "PTUs provide a fixed throughput. Above 100% utilisation, requests receive HTTP 429 until it falls."}
      - {text: You cannot create a 40-PTU deployment of another model while Deployment1 is idle, answer: quota,
         misconception: calls-use-up-quota,
         reason: "All models share one PTU pool, and Deployment1 keeps 50 of the 80 PTUs even when it is idle."}
      - {text: "The invoice shows the same PTU amount for Sunday, which had no requests, as for Friday", answer: cost,
         misconception: provisioned-is-billed-by-use,
         reason: "Deployed PTUs are billed by the hour, whether they are busy or idle."}
      - {text: "You cannot raise Deployment1 to 100 PTUs, although the budget is approved", answer: quota,
         misconception: money-buys-quota,
         reason: "Sub1 can assign at most 80 PTUs. A larger budget does not add quota."}
      - {text: "Deployment1 tells a client to wait 900 ms, although 30 PTUs are unassigned", answer: rate-limit,
         misconception: pool-is-the-rate-limit,
         reason: "The deployment is fully used at its own 50 PTUs. Unassigned quota serves no requests."}
    takeaway: PTUs are assigned from a quota and billed by the hour. Requests that exceed them are throttled.
    facts: [ptu-429-by-design, ptu-quota-any-model, ptu-billed-hourly]

  - id: full-ptus-idle-neighbour
    kind: single
    level: deeper
    about: rate-limit
    scenario: >-
      App1 sends 30 requests per minute, each of about 4,000 tokens, to Deployment1. Its 20 PTUs serve about 16, and
      the others receive the response shown. The same resource contains Deployment2, an idle standard deployment of
      the same model with 120,000 TPM. You need every request to be answered without waiting to retry.
    exhibit:
      http: |
        HTTP/1.1 429 Too Many Requests
        retry-after: 2
        retry-after-ms: 1800
    ask: What should you do?
    rehearsal: {}
    options:
      - {text: Configure spillover to Deployment2, right: true, idea: rate-limit,
         run: {Deployment1: {spillover: Deployment2}},
         reason: "Spillover is off by default. The 14 extra requests are 56,000 tokens per minute, which Deployment2
           can serve."}
      - {text: "Raise Deployment2 to 240,000 TPM", idea: quota, misconception: pool-is-the-rate-limit,
         run: {Deployment2: {tpm: 240000}},
         reason: "Deployment2 already has enough TPM, but no requests are sent to it."}
      - {text: Request twice as much PTU quota, idea: quota, misconception: increase-is-automatic, run: {},
         reason: "New quota serves no requests until you assign it, so Deployment1 still has 20 PTUs."}
      - {text: Retry each throttled request immediately, idea: rate-limit, misconception: retry-at-once,
         run: {App1: {retry: immediate}},
         reason: "Deployment1 is still fully used when the retry arrives. Retries add no throughput."}
    takeaway: >-
      A fully used provisioned deployment returns HTTP 429, unless spillover sends the request to a standard one.
    facts: [spillover-what, ptu-429-by-design, spillover-config]
    show:
      notice: The bucket of Deployment1 fills while Deployment2 stays empty. Try each change.
      lab:
        service: {model: gpt-5.1, quota: 300000, seconds: 150}
        deployments: [{name: Deployment1, ptu: 20}, {name: Deployment2, tpm: 120000}]
        clients:
          - {name: App1, deployment: Deployment1, traffic: steady, callsPerMinute: 30, calls: 72,
             promptTokens: 3720, outputTokens: 280, maxTokens: 280}
        goal:
          text: Get all 72 requests answered, with no HTTP 429 reaching App1.
          atMost: {throttled: 0}
          atLeast: {succeeded: 72}
          mayChange: [Deployment1.spillover, Deployment2.tpm, retry]
          fix: {Deployment1: {spillover: Deployment2}}
          trap: {Deployment2: {tpm: 240000}}

  - id: spillover-small-print
    kind: yes-no
    level: deeper
    scenario: >-
      Deployment1 has 15 PTUs. It spills over to Deployment2, a standard deployment with 20,000 TPM. During a long peak,
      the requests that Deployment1 cannot serve total 60,000 tokens per minute. The standard pool has 280,000 TPM
      unassigned.
    ask: Is each statement true during the peak?
    options:
      - {text: Some requests still receive HTTP 429, answer: "yes", misconception: provisioned-is-unlimited,
         reason: "Deployment2 accepts 20,000 of the 60,000 tokens. When both are full, the client receives the error."}
      - {text: Requests that spill over can use the unassigned TPM, answer: "no", misconception: pool-is-the-rate-limit,
         reason: "They count against the 20,000 TPM of Deployment2, like any other request that is sent there."}
      - {text: The tokens that Deployment2 processes are billed in addition to the PTUs, answer: "yes",
         misconception: capacity-is-billed,
         reason: "The hourly charge covers only Deployment1. A standard deployment is billed for each token."}
      - {text: The hourly PTU charge falls when requests spill over, answer: "no",
         misconception: provisioned-is-billed-by-use,
         reason: "All 15 PTUs are still deployed, so they are billed in full."}
    takeaway: A spillover target has its own rate limit and its own bill, so give it enough TPM for the overflow.
    facts: [spillover-what, spillover-can-fail, spillover-cost, limit-is-per-deployment]
    proof:
      chart:
        limit: 20000
        unit: tokens per minute
        bars: [{label: Sent to Deployment2, value: 60000}, {label: Served by Deployment2, value: 20000}]
    show:
      notice: When both deployments are full, App1 receives HTTP 429. Watch the cost, and then raise Deployment2.
      lab:
        service: {model: gpt-5.1, quota: 300000, seconds: 240}
        deployments: [{name: Deployment1, ptu: 15, spillover: Deployment2}, {name: Deployment2, tpm: 20000}]
        clients:
          - {name: App1, deployment: Deployment1, traffic: steady, callsPerMinute: 27,
             promptTokens: 3720, outputTokens: 280, maxTokens: 280}
        goal:
          text: Get at least 104 requests answered, with no HTTP 429 reaching App1.
          atMost: {throttled: 0}
          atLeast: {succeeded: 104}
          mayChange: [Deployment2.tpm, quota, budget]
          fix: {Deployment2: {tpm: 90000}}
          trap: {service: {quota: 600000}}

  - id: ptus-left-for-a-third-model
    kind: number
    level: deeper
    about: quota
    scenario: >-
      Sub1 has quota for 300 Global Provisioned PTUs with Scope eastus2. Resource1, in eastus2, contains the two Global
      Provisioned deployments shown in the table. You create Resource2 in the same region. You need to add a Global
      Provisioned deployment of gpt-5.2 to Resource2.
    exhibit:
      table:
        columns: [Deployment, Model, PTUs, Peak utilisation]
        rows: [[Deployment1, gpt-5.1, "120", "25%"], [Deployment2, gpt-5-mini, "80", "50%"]]
    ask: How many PTUs of quota are available for the new deployment?
    unit: PTUs
    rehearsal: {goal: [{text: The new deployment has the most that its pool allows, name: Deployment3, atLeast: 100}]}
    options:
      - {text: "100", right: true, idea: quota,
         run: [{deploy: Deployment3, in: Resource2, like: Resource1/Deployment1, model: gpt-5.2, amount: 100}],
         reason: "All models share one PTU pool, and 300 minus 120 and 80 is 100."}
      - {text: "230", idea: rate-limit, misconception: calls-use-up-quota,
         run: [{deploy: Deployment3, in: Resource2, like: Resource1/Deployment1, model: gpt-5.2, amount: 230}],
         reason: "This subtracts only the 70 PTUs that are busy at the peak. All 200 are assigned, busy or idle."}
      - {text: "300", idea: quota, misconception: resource-or-project-adds-room,
         run: [{deploy: Deployment3, in: Resource2, like: Resource1/Deployment1, model: gpt-5.2, amount: 300}],
         reason: "A new resource does not have its own pool. With PTUs, a new model does not have one either."}
    takeaway: Unlike TPM quota, PTU quota is one pool for all models of a provisioned type in a region.
    facts: [ptu-quota-any-model, allocation-on-create, project-is-not-a-pool]
    show:
      notice: Two different models share one bar. Look at its unassigned part.
      select: Resource1/Deployment1
      expect: {limit: 300, unassigned: 100}
      estate:
        subscriptions:
          - name: Sub1
            quota: [{type: GlobalProvisionedManaged, scope: eastus2, ptu: 300}]
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5.1, type: GlobalProvisionedManaged, ptu: 120, used: 30}
                  - {name: Deployment2, model: gpt-5-mini, type: GlobalProvisionedManaged, ptu: 80, used: 40}
              - {name: Resource2, region: eastus2}

  - id: reserve-ptus-last
    kind: order
    level: deeper
    scenario: >-
      App1 sends 400 requests per minute. You plan to move it to provisioned throughput, and to buy a reservation for
      the discount. Sub1 has no PTU quota yet. You need to ensure that you never pay for PTUs that you cannot deploy.
    ask: Which actions should you perform, and in what order?
    options:
      - {text: Estimate the PTUs from the input and output tokens, right: true,
         reason: "The size depends on the traffic, and each later step needs that number."}
      - {text: Obtain the PTU quota, right: true,
         reason: "Quota is permission to deploy. It does not reserve any capacity."}
      - {text: Create the provisioned deployment, right: true,
         reason: "This step secures the capacity. It can fail in a full region, even when you have unassigned quota."}
      - {text: Buy the reservation, right: true,
         reason: "If you buy it earlier, you could pay for PTUs that the region has no capacity to deploy."}
      - {text: Convert unassigned standard TPM into PTUs, misconception: quota-is-interchangeable,
         reason: "TPM and PTUs are separate pools, and quota cannot move between them."}
    takeaway: Quota lets you deploy, the deployment secures the capacity, and a reservation only changes the bill.
    facts: [quota-is-not-capacity, ptu-deploy-before-reserving, ptu-sizing-formula]

  - id: third-batch-job-rejected
    kind: single
    level: deeper
    about: quota
    scenario: >-
      Sub1 has Global Batch quota of 200 million enqueued tokens for gpt-5.1. Two jobs, of 90 million and 70 million
      tokens, will run for several more hours. A third job, of 60 million tokens, fails with HTTP 400 and
      token_limit_exceeded. The Global Standard pool has 600,000 TPM unassigned. You need to run the whole third job.
    ask: What should you do?
    options:
      - {text: Resubmit the job after one of the other jobs ends, right: true, idea: quota,
         reason: "A job holds its enqueued tokens until it ends. When either job ends, 60 million tokens fit."}
      - {text: Resubmit the job after the one-minute window resets, idea: rate-limit,
         misconception: quota-error-is-throttling,
         reason: "Enqueued tokens are not counted per minute. The 160 million are held while those jobs run."}
      - {text: Assign the unassigned TPM to the batch deployment, idea: quota,
         misconception: token-limit-means-tpm,
         reason: "Batch has a separate quota, in enqueued tokens. You cannot move TPM into it."}
      - {text: Submit the job from a new resource in the same region, idea: quota,
         misconception: resource-or-project-adds-room,
         reason: "The quota belongs to the subscription, so a new resource shares the same 200 million tokens."}
    takeaway: Batch quota counts the tokens of all unfinished jobs together, and it is separate from TPM.
    facts: [batch-separate-quota, batch-holds-until-done, error-400-batch-quota]
    proof:
      chart:
        limit: 200
        unit: million tokens
        bars:
          - {label: Two running jobs, value: 160}
          - {label: With the third job, value: 220}
          - {label: After the second job ends, value: 150}

  - id: move-the-backlog-to-batch
    kind: multiple
    level: deeper
    scenario: >-
      A chat app named App1 and a weekly job share Deployment1, a Global Standard deployment with 500,000 TPM. The job
      rewrites 80,000 product pages, and App1 receives HTTP 429 responses while it runs. You move the job to a Global
      Batch deployment of the same model.
    ask: Which two statements are true after the change?
    options:
      - {text: "App1 can use all 500,000 TPM while the job runs", right: true, idea: rate-limit,
         reason: "Batch requests do not count against the rate limit of a standard deployment."}
      - {text: The tokens of the job are billed at half the price, right: true, idea: cost,
         reason: "Batch is slower, and it costs 50% less than Global Standard."}
      - {text: The Global Standard pool shrinks while the job runs, idea: quota,
         misconception: everything-shares-one-pool,
         reason: "A batch job holds enqueued-token quota, which is a separate pool."}
      - {text: "The job is limited to 500,000 tokens per minute", idea: rate-limit,
         misconception: token-limit-means-tpm,
         reason: "That limit belongs to Deployment1. A batch job must fit within the enqueued-token quota."}
      - {text: Unused batch quota is added to the bill, idea: cost, misconception: capacity-is-billed,
         reason: "You are billed for the tokens that a batch job processes. Unused quota is free."}
    takeaway: Use batch for work that can wait. It has a separate quota, and its tokens cost half as much.
    facts: [batch-separate-quota, batch-price-and-time, type-global-batch]

  - id: throttled-at-the-gateway
    kind: single
    level: deeper
    about: rate-limit
    scenario: >-
      Three apps send requests to Deployment1 through Azure API Management, which uses the policy shown. Deployment1 has
      300,000 TPM, and its metrics show no throttled requests. App1 sends 35,000 tokens per minute and receives HTTP 429
      responses all day. The other apps receive none. You need to stop the errors for App1.
    exhibit:
      table:
        columns: [llm-token-limit setting, Value]
        rows: [[counter-key, the ID of the app], [tokens-per-minute, "20,000"], [token-quota, not set]]
    ask: What should you do?
    options:
      - {text: "Set tokens-per-minute to 50,000 in the policy", right: true, idea: rate-limit,
         reason: "The gateway counts each app separately, and it throttles App1 before Deployment1 sees the request."}
      - {text: "Assign another 50,000 TPM to Deployment1", idea: quota, misconception: gateway-is-the-deployment,
         reason: "Deployment1 has throttled nothing. The gateway would still limit App1 to 20,000 tokens per minute."}
      - {text: "Queue the throttled requests for later", idea: rate-limit,
         misconception: waiting-always-works,
         reason: "App1 needs 35,000 tokens every minute and is allowed 20,000, so the queue would keep growing."}
      - {text: "Move Deployment1 to provisioned throughput", idea: cost,
         misconception: gateway-is-the-deployment,
         reason: "Paying for PTUs changes the deployment, but the gateway applies the same limit in front of it."}
    takeaway: A gateway has its own rate limit, so find out what returned an HTTP 429 before you change any quota.
    facts: [apim-token-limit]
    proof:
      chart:
        limit: 20000
        unit: tokens per minute
        bars: [{label: App1 sends, value: 35000}, {label: The gateway allows, value: 20000}]

  - id: four-refusals-four-limits
    kind: match
    level: deeper
    scenario: >-
      Several apps send requests to a provisioned deployment through Azure API Management. For each app, an
      llm-token-limit policy sets tokens-per-minute to 10,000 and a monthly token-quota of 5 million. The keys and
      network settings are correct. You need to find the cause of four errors.
    ask: Which limit causes each error?
    targets: [Gateway tokens-per-minute, Gateway token-quota, Deployment utilisation, Subscription PTU quota]
    options:
      - {text: One app receives HTTP 403 for every request from the 24th until the month ends,
         answer: Gateway token-quota, misconception: gateway-is-the-deployment,
         reason: "When an app has used its token-quota, the gateway returns HTTP 403 until the next period starts."}
      - {text: "One app receives HTTP 429 during its bursts, while the PTUs are half idle",
         answer: Gateway tokens-per-minute, misconception: gateway-is-the-deployment,
         reason: "The deployment is not full, so the HTTP 429 comes from the gateway's count for that app."}
      - {text: "Many apps receive HTTP 429 together, although each sends under 4,000 tokens per minute",
         answer: Deployment utilisation, misconception: provisioned-is-unlimited,
         reason: "Each app is within its gateway limit, but together they take the deployment above 100% utilisation."}
      - {text: Scaling up the deployment fails with InsufficientQuota, answer: Subscription PTU quota,
         misconception: quota-error-is-throttling,
         reason: "This error is about assigning PTUs. It does not involve any request to the model."}
    takeaway: >-
      A gateway returns HTTP 429 for its per-minute limit and HTTP 403 for its token-quota. Neither is Foundry quota.
    facts: [apim-token-limit, error-403-gateway-quota, ptu-429-by-design, quota-error-vs-rate-error]
