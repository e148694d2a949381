format: 2
topic: limits
title: Tokens, requests and concurrency
questions:
  - id: many-small-calls
    kind: single
    level: core
    about: rate-limit
    scenario: >-
      App1 sends 120 reviews a minute, one per request, to a gpt-5-mini deployment with 60,000 TPM and 60 RPM. Each
      request counts as 200 tokens. Many receive HTTP 429. You need to process every review without throttling.
    ask: What should you do?
    rehearsal: {}
    options:
      - text: Halve the length of each prompt
        idea: rate-limit
        misconception: only-tpm-matters
        reason: App1 uses only 24,000 TPM. It would still send 120 requests against 60 RPM.
        run: {App1: {promptTokens: 75}}
      - text: Put four reviews in each request
        right: true
        idea: rate-limit
        reason: The same 24,000 tokens then arrive in 30 requests a minute, within both limits.
        run: {App1: {callsPerMinute: 30, calls: 30, promptTokens: 600, outputTokens: 160, maxTokens: 200}}
      - text: Double the subscription's quota
        idea: quota
        misconception: ask-before-using
        reason: More quota does nothing until it is assigned. The deployment stays at 60 RPM.
        run: {service: {quota: 400000}}
      - text: Retry each request immediately
        idea: rate-limit
        misconception: retry-at-once
        reason: App1 already sends too many requests, and each retry is one more.
        run: {App1: {retry: immediate}}
    takeaway: Requests are limited as well as tokens, and small requests reach the RPM limit first.
    facts: [three-limit-dimensions, 429-own-limit]
    show:
      notice: >-
        The request bucket fills while the token bucket has room. Try 30 requests a minute, with four times the tokens.
      lab:
        name: Many small requests
        service: {model: gpt-5-mini, quota: 200000, seconds: 63}
        deployments: [{name: Deployment1, tpm: 60000}]
        clients: [{name: App1, callsPerMinute: 120, calls: 120, promptTokens: 150, outputTokens: 40, maxTokens: 50}]
        goal:
          text: Stop the throttling by changing how many reviews each request holds.
          atMost: {throttled: 0}
          atLeast: {succeeded: 25}
          mayChange: [callsPerMinute, promptTokens, outputTokens, maxTokens, retry]
          fix: {App1: {callsPerMinute: 30, promptTokens: 600, outputTokens: 160, maxTokens: 200}}
          trap: {App1: {promptTokens: 75}}

  - id: slow-calls-pile-up
    kind: single
    level: core
    about: rate-limit
    scenario: >-
      Deployment1 runs Mistral-Large-3 and allows 400,000 TPM, 1,000 RPM and 300 concurrent requests. App1 is a nightly
      job that sends it 600 evenly spaced requests a minute. Each request counts as 500 tokens and takes 40 seconds.
      After 30 seconds, requests start to be throttled. You need to prevent the throttling. The job can take longer.
    ask: What should you do?
    rehearsal: {}
    options:
      - text: Reduce the rate to 500 requests a minute
        misconception: concurrency-is-a-rate
        reason: At 500 a minute and 40 seconds each, about 333 requests are concurrent. That is still more than 300.
        run: {App1: {callsPerMinute: 500}}
      - text: Shorten each prompt by 50 tokens
        misconception: only-tpm-matters
        reason: App1 uses 300,000 TPM, which already fits. The number of concurrent requests would not change.
        run: {App1: {promptTokens: 50}}
      - text: Divide the requests between the resource's 2 keys
        misconception: each-caller-has-a-limit
        reason: Both keys reach Deployment1, so App1 would still need 400 concurrent requests there.
        run: {}
      - text: Use 250 workers, and keep the starts spaced
        right: true
        reason: >-
          10 requests a second that last 40 seconds each make 400 concurrent requests. Each worker sends one request at
          a time, so 250 workers stay under the limit of 300. Spaced starts also fit the RPM.
        run: {App1: {workers: 250}}
    takeaway: >-
      Concurrent requests equal the request rate multiplied by the duration. Slow requests can be throttled while TPM
      and RPM are within their limits.
    facts: [concurrency-300, three-limit-dimensions, concurrency-arithmetic]
    show:
      notice: >-
        Concurrent requests reach 300 after 30 seconds, while the token and request buckets still have room. Try 500
        requests a minute, and then 250 workers.
      lab:
        name: Slow requests overlap
        service: {model: Mistral-Large-3, quota: 400000, seconds: 140, outputSpeed: 10}
        deployments: [{name: Deployment1, tpm: 400000, rpm: 1000, concurrent: 300}]
        clients: [{name: App1, callsPerMinute: 600, calls: 600, promptTokens: 100, outputTokens: 400, maxTokens: 400}]
        goal:
          text: Complete all 600 requests with none throttled.
          atMost: {throttled: 0}
          atLeast: {succeeded: 600}
          mayChange: [workers, callsPerMinute, promptTokens]
          fix: {App1: {workers: 250}}
          trap: {App1: {callsPerMinute: 500}}

  - id: whose-fallback
    kind: single
    level: core
    about: quota
    scenario: >-
      Sub1 has the default quotas in the table, each with Scope eastus2. Its only deployment, Deployment1, runs gpt-5.1
      and is assigned 300,000 TPM. You are adding Deployment2 to the same resource. It will run grok-4, a model that is
      sold by Azure. Both deployments are Global Standard.
    exhibit:
      table:
        columns: [Model, Default TPM]
        rows:
          - [gpt-5.1, "1,000,000"]
          - [gpt-5-pro, "160,000"]
          - [Models that are not listed, "400,000"]
    ask: What is the maximum TPM that you can assign to Deployment2?
    rehearsal:
      figure: Resource1/Deployment2
      goal: [{text: Deployment2 has all of the grok-4 quota, name: Deployment2, atLeast: 400K}]
    options:
      - {text: "100,000 TPM", idea: quota, misconception: everything-shares-one-pool,
         reason: "This subtracts Deployment1's 300,000 TPM, but that TPM comes from the separate gpt-5.1 quota pool."}
      - {text: "400,000 TPM", right: true, idea: quota,
         reason: "grok-4 is not listed, so it gets the general default. No other deployment shares its quota pool."}
      - {text: "700,000 TPM", idea: quota, misconception: quota-is-interchangeable,
         reason: "That is the unassigned gpt-5.1 quota, which cannot be assigned to a different model."}
      - {text: "1,000,000 TPM", idea: quota, misconception: same-limits-for-all-models,
         reason: "That default is published for gpt-5.1. It does not apply to grok-4."}
    takeaway: >-
      Look up each model. Azure OpenAI models and some others have their own limits, and models that are not listed get
      the general default.
    facts: [fallback-limits, openai-limits-vary]
    show:
      notice: >-
        The slider for Deployment2 stops at 400,000 TPM. Select Deployment1, and see that its quota pool is separate and
        holds 1,000,000 TPM.
      select: Resource1/Deployment2
      expect: {rivals: [], most: 400000}
      estate:
        name: A model that is not listed
        subscriptions:
          - name: Sub1
            quota:
              - {model: grok-4, type: GlobalStandard, scope: eastus2, tpm: 400000}
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 1000000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5.1, type: GlobalStandard, tpm: 300000}
                  - {name: Deployment2, model: grok-4, type: GlobalStandard, tpm: 10000}

  - id: more-pictures-shorter-prompts
    kind: single
    level: core
    about: rate-limit
    scenario: >-
      App1 generates posters with Deployment1, which runs the image model gpt-image-1.5. App1 sends 18 requests a
      minute, each with a 900-token prompt, and half of them receive HTTP 429. You need to prevent the throttling. The
      posters are not urgent.
    ask: What should you do?
    rehearsal: {}
    options:
      - text: Shorten each prompt to 100 tokens
        idea: rate-limit
        misconception: images-count-tokens
        reason: An image deployment has no token limit. A short prompt is one request, and so is a long prompt.
        run: {App1: {promptTokens: 100}}
      - text: Send 14 requests a minute with 300-token prompts
        idea: rate-limit
        misconception: images-count-tokens
        reason: This sends far fewer tokens, but only requests are counted. Deployment1 accepts about 9 a minute.
        run: {App1: {callsPerMinute: 14, promptTokens: 300}}
      - text: Send 8 requests a minute from a queue
        right: true
        idea: rate-limit
        reason: An image model is limited by requests. Half of 18 succeed, so the limit is about 9 RPM, and 8 fit.
        run: {App1: {callsPerMinute: 8}}
      - text: Reach Deployment1 through two projects
        idea: quota
        misconception: resource-or-project-adds-room
        reason: A project has no limits of its own. Deployment1 would still receive 18 requests a minute.
        run: {}
    takeaway: For an image model, count the requests. The length of the prompt does not affect throttling.
    facts: [image-limits-by-request, 429-is-throttling]
    show:
      notice: Deployment1 allows 9 requests a minute and has no token limit. Shorten the prompt, then lower the rate.
      lab:
        name: Images count as requests
        service: {model: gpt-image-1.5, quota: 9, seconds: 180}
        deployments: [{name: Deployment1, rpm: 9}]
        clients: [{name: App1, callsPerMinute: 18, calls: 20, promptTokens: 900, outputTokens: 800, maxTokens: 800}]
        goal:
          text: Generate at least 12 images with no request throttled.
          atMost: {throttled: 0}
          atLeast: {succeeded: 12}
          mayChange: [callsPerMinute, promptTokens]
          fix: {App1: {callsPerMinute: 8}}
          trap: {App1: {promptTokens: 100}}

  - id: counted-but-not-billed
    kind: single
    level: deeper
    about: rate-limit
    scenario: >-
      App1 sends 12 requests at the same time to a gpt-5.4 deployment with 100,000 TPM and 1,000 RPM. Each has a
      2,000-token prompt and sets max_completion_tokens to 16,000. Each response uses 500 tokens, including reasoning.
      The 12 requests need only 30,000 tokens, but more than half receive HTTP 429. You need all 12 to succeed.
    ask: What should you do?
    rehearsal: {}
    options:
      - text: Shorten each prompt to 1,000 tokens
        idea: rate-limit
        misconception: only-real-tokens-count
        reason: Each request would still count as 17,000 tokens, because the whole output limit is counted.
        run: {App1: {promptTokens: 1000}}
      - text: Lower the output limit to 1,000 tokens
        right: true
        idea: rate-limit
        reason: >-
          A request counts as its prompt plus all of max_completion_tokens. The 12 requests count as 216,000 tokens now,
          and as 36,000 after the change.
        run: {App1: {maxTokens: 1000}}
      - text: Instruct the model to answer in 250 tokens
        idea: cost
        misconception: only-real-tokens-count
        reason: A shorter response lowers the bill. The rate limit counts the request before any response exists.
        run: {App1: {outputTokens: 250}}
      - text: Increase the subscription's quota
        idea: quota
        misconception: pool-is-the-rate-limit
        reason: The deployment is throttled at its own 100,000 TPM, however large the quota pool is.
        run: {service: {quota: 300000}}
    takeaway: You are billed for the response that you get, but the rate limit counts the longest one that you allow.
    facts: [max-tokens-counts-in-full, estimate-on-arrival, estimate-is-not-bill, 429-inflated-estimate]
    show:
      notice: >-
        Compare the tokens counted with the tokens billed. Then lower max_completion_tokens to 1,000, which is still
        twice the length of a response.
      lab:
        name: Counted but not billed
        service: {model: gpt-5.4, quota: 100000, seconds: 30}
        deployments: [{name: Deployment1, tpm: 100000}]
        clients: [{name: App1, traffic: burst, burstCalls: 12, promptTokens: 2000, outputTokens: 500, maxTokens: 16000}]
        goal:
          text: Complete all 12 requests without assigning more TPM.
          atMost: {throttled: 0}
          mayChange: [maxTokens, promptTokens, outputTokens]
          fix: {App1: {maxTokens: 1000}}
          trap: {App1: {promptTokens: 1000}}

  - id: four-apps-three-meters
    kind: match
    level: core
    about: rate-limit
    scenario: >-
      You have four apps, and each uses its own Mistral-Large-3 deployment. Each deployment allows 400,000 TPM, 1,000
      RPM and 300 concurrent requests. The table shows the steady load that each app tries to send.
    exhibit:
      table:
        columns: [App, Requests a minute, Tokens counted per request, Requests in progress]
        rows:
          - [App1, "50", "12,000", "10"]
          - [App2, "1,500", "100", "25"]
          - [App3, "480", "600", "400"]
          - [App4, "600", "500", "50"]
    ask: Which limit does each app exceed?
    targets: [Tokens per minute, Requests per minute, Concurrent requests, No limit is exceeded]
    options:
      - {text: App1, answer: Tokens per minute,
         reason: "It sends only 50 requests, but at 12,000 tokens each they total 600,000 tokens a minute."}
      - {text: App2, answer: Requests per minute, misconception: only-tpm-matters,
         reason: "Its 150,000 tokens fit easily, but 1,500 requests exceed 1,000 RPM."}
      - {text: App3, answer: Concurrent requests, misconception: only-tpm-matters,
         reason: "Its 288,000 tokens and 480 requests both fit, but it needs 400 concurrent requests."}
      - {text: App4, answer: No limit is exceeded, misconception: concurrency-is-a-rate,
         reason: "Its 300,000 tokens and 600 requests fit. The limit of 300 is on concurrent requests, and it has 50."}
    takeaway: Check TPM, RPM and concurrent requests separately. Exceeding any one of them causes throttling.
    facts: [three-limit-dimensions, concurrency-300]
    show:
      notice: Three apps are throttled, each by a different limit. App4 is within all three limits.
      expect: {App4.throttled: 0}
      lab:
        name: Four apps, three limits
        service: {model: Mistral-Large-3, seconds: 180, outputSpeed: 10}
        deployments:
          - {name: Deployment1, tpm: 400000, rpm: 1000, concurrent: 300}
          - {name: Deployment2, tpm: 400000, rpm: 1000, concurrent: 300}
          - {name: Deployment3, tpm: 400000, rpm: 1000, concurrent: 300}
          - {name: Deployment4, tpm: 400000, rpm: 1000, concurrent: 300}
        clients:
          - {name: App1, deployment: Deployment1, callsPerMinute: 50,
             promptTokens: 11890, outputTokens: 110, maxTokens: 110}
          - {name: App2, deployment: Deployment2, callsPerMinute: 1500,
             promptTokens: 90, outputTokens: 10, maxTokens: 10}
          - {name: App3, deployment: Deployment3, callsPerMinute: 480,
             promptTokens: 100, outputTokens: 500, maxTokens: 500}
          - {name: App4, deployment: Deployment4, callsPerMinute: 600,
             promptTokens: 450, outputTokens: 50, maxTokens: 50}

  - id: a-week-of-tickets
    kind: sort
    level: core
    scenario: >-
      Deployment1 runs DeepSeek-V3.2 and is assigned all of a 400,000 TPM quota pool. It allows 1,000 RPM and 300
      concurrent requests. You receive five support tickets about it, and you need to classify them.
    ask: Is each ticket about cost, quota or a rate limit?
    options:
      - {text: "While 300 long requests are in progress, the next request fails", answer: rate-limit,
         misconception: only-tpm-matters,
         reason: "Concurrent requests are one of the three measures on which a deployment throttles traffic."}
      - {text: "An app sends 1,300 very short requests in a minute, and some fail", answer: rate-limit,
         misconception: calls-use-up-quota,
         reason: "The app exceeded 1,000 RPM. The assigned quota is the same before and after."}
      - {text: "While Deployment1 is idle, a second deployment in the same pool cannot be created", answer: quota,
         misconception: calls-use-up-quota,
         reason: "The whole pool is assigned to Deployment1, busy or idle, so this fails with InsufficientQuota."}
      - {text: "An attempt to increase Deployment1 to 500,000 TPM fails", answer: quota,
         misconception: quota-error-is-throttling,
         reason: "No request was throttled. The pool has no more TPM to assign."}
      - {text: "Responses double in length, every request succeeds, and the finance team gets an alert", answer: cost,
         reason: "More tokens were billed. No request was throttled, so the traffic stayed within its limits."}
    takeaway: >-
      A rate limit throttles requests on TPM, RPM or concurrency. Quota limits what you can assign. Cost is what you are
      billed.
    facts: [three-limit-dimensions, quota-is-allocation, cost-is-spend]

  - id: workers-left-over
    kind: number
    level: core
    about: rate-limit
    scenario: >-
      Deployment1 runs Llama-3.3-70B-Instruct with 400,000 TPM, 1,000 RPM and the default limit on concurrent requests.
      Assume that this limit applies to the deployment as a whole. App1 uses Deployment1 with 220 workers, and you plan
      to add App2. Workers start gradually, and each always has one request in progress. Each request takes one minute
      and counts as 800 tokens.
    ask: What is the maximum number of workers that App2 can run without throttling?
    unit: workers
    rehearsal: {figure: App2.workers}
    options:
      - {text: "80", right: true,
         reason: "The limit is 300 concurrent requests, and App1 already uses 220 of them."}
      - {text: "280", misconception: only-tpm-matters,
         reason: "The TPM allows 500 of these requests a minute, but only 300 can be in progress at the same time."}
      - {text: "300", misconception: each-caller-has-a-limit,
         reason: "Both apps use Deployment1, so they share one limit and would need 520 concurrent requests."}
      - {text: "780", misconception: concurrency-is-a-rate,
         reason: "That is what remains of the 1,000 RPM. Concurrent requests have their own, lower limit."}
    takeaway: >-
      Non-OpenAI text models sold by Azure allow 300 concurrent requests. Add up the requests of every app that uses the
      deployment.
    facts: [concurrency-300, three-limit-dimensions]
    proof:
      chart:
        limit: 300
        unit: concurrent requests
        bars:
          - {label: App1 alone, value: 220}
          - {label: With 80 more, value: 300}
          - {label: With 280 more, value: 500}
    show:
      notice: >-
        App2 starts with 280 workers, and concurrent requests stop at 300. Reduce its workers until no request is
        throttled.
      expect: {edge.App2.workers: 80}
      lab:
        name: Workers for a second app
        service: {model: Llama-3.3-70B-Instruct, quota: 400000, seconds: 260, outputSpeed: 10}
        deployments: [{name: Deployment1, tpm: 400000}]
        clients:
          - {name: App1, callsPerMinute: 300, calls: 440, workers: 220,
             promptTokens: 200, outputTokens: 600, maxTokens: 600}
          - {name: App2, callsPerMinute: 300, calls: 280, workers: 280,
             promptTokens: 200, outputTokens: 600, maxTokens: 600}
        goal:
          text: Run both apps with no request throttled.
          atMost: {throttled: 0}
          mayChange: [App2.workers]
          fix: {App2: {workers: 80}}
          trap: {App2: {workers: 150}}

  - id: read-the-dashboard
    kind: single
    level: core
    about: rate-limit
    scenario: >-
      App1 uses a deployment of grok-4, a non-OpenAI text model sold by Azure. The deployment has 400,000 TPM and 1,000
      RPM. One evening, about one request in six is throttled. You need to identify the cause from the following values.
    exhibit:
      table:
        columns: [Measure, Value]
        rows:
          - [Tokens per minute, "216,000"]
          - [Requests per minute, "360, evenly spaced"]
          - [Requests in progress, "300"]
          - [Quota assigned, "400,000 of 400,000 TPM"]
          - [Cost this month, "$1,960 of a planned $2,000"]
    ask: Which measure explains the throttling?
    options:
      - {text: Requests in progress, right: true, idea: rate-limit,
         reason: "This model allows 300 concurrent requests. A new request is throttled until another one ends."}
      - {text: Requests per minute, idea: rate-limit, misconception: concurrency-is-a-rate,
         reason: "The 360 requests are well within 1,000 RPM. The limit of 300 is not a count per minute."}
      - {text: Quota assigned, idea: quota, misconception: calls-use-up-quota,
         reason: "A fully assigned pool prevents further assignments. It does not throttle requests."}
      - {text: Cost this month, idea: cost, misconception: budget-stops-spending,
         reason: "A rate limit counts tokens and requests. It does not depend on how much you have spent."}
    takeaway: If requests in progress stay at 300, the cause is the limit on concurrent requests, not quota or cost.
    facts: [concurrency-300, three-limit-dimensions, quota-is-allocation]
    show:
      notice: Concurrent requests stop rising at 300, while the token and request buckets still have room.
      lab:
        name: Read the dashboard
        service: {model: grok-4, quota: 400000, seconds: 300, outputSpeed: 9, budget: 2000, spent: 1960}
        deployments: [{name: Deployment1, tpm: 400000}]
        clients: [{name: App1, callsPerMinute: 360, promptTokens: 60, outputTokens: 540, maxTokens: 540}]

  - id: same-model-other-type
    kind: single
    level: core
    about: quota
    scenario: >-
      Deployment1 is a Global Standard deployment of gpt-5.1 with 380,000 TPM. To keep processing in the EU, you will
      replace it with Deployment2, a Data Zone Standard deployment of the same model. Sub1 has the default quotas in the
      table, each with Scope swedencentral, and no other deployments.
    exhibit:
      table:
        columns: [Model, Deployment type, Default TPM]
        rows:
          - [gpt-5.1, Global Standard, "1,000,000"]
          - [gpt-5.1, Data Zone Standard, "300,000"]
          - [Models that are not listed, Not stated, "400,000"]
    ask: After you delete Deployment1, what is the maximum TPM that you can assign to Deployment2?
    rehearsal: {goal: [{text: Deployment2 has all of its quota pool, name: Deployment2, atLeast: 300K}]}
    options:
      - text: 300,000 TPM
        right: true
        idea: quota
        reason: Azure OpenAI limits depend on the model and the deployment type, so you get 80,000 TPM less than before.
        run: [{remove: Resource1/Deployment1}, {assign: Resource1/Deployment2, amount: 300K}]
      - text: 400,000 TPM
        idea: quota
        misconception: same-limits-for-all-models
        reason: The general default is not a minimum. An Azure OpenAI model has its own limits, even if they are lower.
        run: [{remove: Resource1/Deployment1}, {assign: Resource1/Deployment2, amount: 400K}]
      - text: 680,000 TPM
        idea: quota
        misconception: quota-is-interchangeable
        reason: The 380,000 TPM returns to the Global Standard pool. It cannot move to another deployment type.
        run: [{remove: Resource1/Deployment1}, {assign: Resource1/Deployment2, amount: 680K}]
      - text: 1,300,000 TPM
        idea: quota
        misconception: everything-shares-one-pool
        reason: This adds the two gpt-5.1 rows together, but each deployment type has its own quota pool.
        run: [{remove: Resource1/Deployment1}, {assign: Resource1/Deployment2, amount: 1300K}]
    takeaway: An Azure OpenAI model has different limits for each deployment type, so check them before you change type.
    facts: [openai-limits-vary, regional-pool-key, fallback-limits]
    show:
      notice: The slider for Deployment2 stops at 300,000 TPM. Delete Deployment1, and it still stops there.
      select: Resource1/Deployment2
      expect: {limit: 300000, most: 300000, rivals: []}
      estate:
        name: Same model, different deployment type
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: swedencentral, tpm: 1000000}
              - {model: gpt-5.1, type: DataZoneStandard, scope: swedencentral, tpm: 300000}
            resources:
              - name: Resource1
                region: swedencentral
                deployments:
                  - {name: Deployment1, model: gpt-5.1, type: GlobalStandard, tpm: 380000}
                  - {name: Deployment2, model: gpt-5.1, type: DataZoneStandard, tpm: 100000}

  - id: which-figures-apply
    kind: match
    level: core
    scenario: >-
      You plan to deploy 4 models that are sold by Azure. The last row of Foundry's limits table gives a general default
      of 400,000 TPM and 1,000 RPM. You need to document the default limits of each model.
    ask: Which limits apply to each model?
    targets: [Its own published TPM and RPM, The general default, "A request limit, with no TPM", No rate limit]
    options:
      - {text: "gpt-5.4, an Azure OpenAI chat model", answer: Its own published TPM and RPM,
         misconception: same-limits-for-all-models,
         reason: "Azure OpenAI publishes limits for each model and deployment type. They replace the general default."}
      - {text: "gpt-5-mini, a small Azure OpenAI text model", answer: Its own published TPM and RPM,
         misconception: same-limits-for-all-models,
         reason: "A small Azure OpenAI model also has its own published TPM and RPM limits."}
      - {text: "Cohere-command-a, a chat model that the table does not list", answer: The general default,
         reason: "The last row of the table applies to models that have no row of their own."}
      - {text: "FLUX.2-pro, an image generation model", answer: "A request limit, with no TPM",
         misconception: images-count-tokens,
         reason: "The limit of an image model is stated in requests or capacity units, and never in tokens."}
    takeaway: >-
      Azure OpenAI models have their own limits, image models are limited by requests, and models that are not listed
      get the general default.
    facts: [openai-limits-vary, fallback-limits, image-limits-by-request]

  - id: fallback-for-tiny-calls
    kind: number
    level: core
    about: rate-limit
    scenario: >-
      App1 validates addresses by using Cohere-command-a. The model is sold by Azure and is not listed in Foundry's
      limits table. Its deployment has the full default limits. Requests are evenly spaced. Each counts as 250 tokens
      and takes about one second.
    ask: What is the maximum number of requests a minute that the deployment allows App1 to send?
    unit: requests a minute
    rehearsal: {figure: App1.callsPerMinute, atMost: {throttled: 0}, atLeast: {succeeded: 980}}
    options:
      - {text: "300", misconception: concurrency-is-a-rate,
         reason: "300 is the limit on concurrent requests. These requests are so fast that fewer than 20 overlap."}
      - {text: "1,000", right: true,
         reason: "The default of 1,000 RPM is reached first, when only 250,000 of the 400,000 TPM is used."}
      - {text: "1,600", misconception: only-tpm-matters,
         reason: "400,000 TPM would allow 1,600 of these requests, but the RPM limit is reached first."}
    takeaway: >-
      The general default is 400,000 TPM, 1,000 RPM and 300 concurrent requests. The first limit that you reach sets
      your maximum rate.
    facts: [fallback-limits, three-limit-dimensions]
    proof:
      chart:
        limit: 1000
        unit: requests a minute
        bars: [{label: The RPM allows, value: 1000}, {label: The TPM would allow, value: 1600}]
    show:
      notice: App1 sends 1,600 requests in a minute. Only 1,000 are accepted, and the token bucket never fills.
      expect: {Deployment1.rpm: 1000}
      lab:
        name: Small requests on the default limits
        service: {model: Cohere-command-a, quota: 400000, seconds: 60, outputSpeed: 50, requestWindow: 60}
        deployments: [{name: Deployment1, tpm: 400000}]
        clients: [{name: App1, callsPerMinute: 1600, promptTokens: 200, outputTokens: 50, maxTokens: 50}]

  - id: long-documents-on-the-fallback
    kind: yes-no
    level: core
    about: rate-limit
    scenario: >-
      Deployment1 runs DeepSeek-V3.2 with the full default limits for models that are not listed: 400,000 TPM, 1,000 RPM
      and 300 concurrent requests. App1 will send it 100 requests a minute for one hour. Each request counts as 5,000
      tokens and takes about 6 seconds. Most of this month's budget is unspent.
    ask: Is each statement true?
    options:
      - {text: Some of App1's requests will be throttled, answer: "yes", idea: rate-limit,
         misconception: money-prevents-429,
         reason: "App1 sends 500,000 tokens a minute against a limit of 400,000. Unspent budget does not help."}
      - {text: "Reducing each request to 3,500 tokens would keep App1 within the limits", answer: "yes",
         idea: rate-limit, misconception: 429-is-billing-or-sign-in,
         reason: "That gives 350,000 TPM, 100 RPM and about 10 concurrent requests, which is within all three limits."}
      - {text: Moving to a paid support plan would raise the TPM of Deployment1, answer: "no", idea: cost,
         misconception: money-buys-quota,
         reason: "The token limit is the TPM that is assigned to the deployment. Paying more does not change it."}
      - {text: The subscription will have less quota after the hour, answer: "no", idea: quota,
         misconception: calls-use-up-quota,
         reason: "Requests do not consume quota. Deployment1 has 400,000 TPM before, during and after the hour."}
    takeaway: Large requests reach the default of 400,000 TPM long before they reach 1,000 RPM.
    facts: [fallback-limits, budget-does-not-prevent-429, quota-is-allocation]
    proof:
      chart:
        limit: 400000
        unit: tokens a minute
        bars: [{label: "100 requests of 5,000", value: 500000}, {label: "100 requests of 3,500", value: 350000}]
    show:
      notice: >-
        The token bucket fills while most of the budget is unspent. Try a larger budget, and then prompts of 3,000
        tokens.
      lab:
        name: Long documents on the default limits
        service: {model: DeepSeek-V3.2, quota: 400000, seconds: 360, budget: 5000, spent: 400}
        deployments: [{name: Deployment1, tpm: 400000}]
        clients: [{name: App1, callsPerMinute: 100, promptTokens: 4500, outputTokens: 450, maxTokens: 500}]
        goal:
          text: Send 100 requests a minute with none throttled.
          atMost: {throttled: 0}
          mayChange: [promptTokens, budget]
          fix: {App1: {promptTokens: 3000}}
          trap: {service: {budget: 10000}}

  - id: room-for-more-pictures
    kind: multiple
    level: core
    about: rate-limit
    scenario: >-
      App1 sends 10 evenly spaced requests a minute to Deployment1, which runs the image model gpt-image-1-mini. Some
      receive HTTP 429. Deployment1 is assigned 6 RPM from a quota pool of 12 RPM, and the rest is unassigned.
      Deployment2 runs gpt-5-mini and has 200,000 TPM that it never uses. You need to prevent the throttling.
    ask: Which two actions would each achieve the goal?
    options:
      - {text: Assign the rest of the pool to Deployment1, right: true, idea: quota,
         reason: "Its limit becomes 12 RPM, which is enough for 10 requests a minute."}
      - {text: Send 5 requests a minute from a queue, right: true, idea: rate-limit,
         reason: "The work takes twice as long, but 5 requests a minute are within 6 RPM."}
      - {text: Move the TPM of Deployment2 to Deployment1, idea: quota, misconception: quota-is-interchangeable,
         reason: "That TPM belongs to a different model's quota pool, and an image model has no token limit to raise."}
      - {text: Halve the number of tokens in each prompt, idea: rate-limit, misconception: images-count-tokens,
         reason: "A short prompt is still one request, so App1 would still send 10 requests against 6 RPM."}
      - {text: Alternate between the resource's two keys, idea: rate-limit, misconception: each-caller-has-a-limit,
         reason: "The 6 RPM belongs to Deployment1, whichever key a request uses."}
    takeaway: A throttled image deployment needs fewer requests or a higher RPM limit. Tokens are not counted.
    facts: [image-limits-by-request, 429-own-limit]
    show:
      notice: Halve the prompt, and nothing changes. Then assign 12 RPM, or send 5 requests a minute.
      lab:
        name: Room for more images
        service: {model: gpt-image-1-mini, quota: 12, seconds: 180}
        deployments: [{name: Deployment1, rpm: 6}]
        clients: [{name: App1, callsPerMinute: 10, promptTokens: 400, outputTokens: 800, maxTokens: 800}]
        goal:
          text: Generate at least 12 images with no request throttled.
          atMost: {throttled: 0}
          atLeast: {succeeded: 12}
          mayChange: [rpm, callsPerMinute, promptTokens]
          fix: {Deployment1: {rpm: 12}}
          trap: {App1: {promptTokens: 200}}

  - id: alert-that-stayed-quiet
    kind: single
    level: core
    about: rate-limit
    scenario: >-
      Deployment1 runs FLUX.2-pro, an image generation model. An alert is set to fire when Deployment1 reaches 320,000
      tokens a minute. On Friday, users ordered 24 images a minute and many received HTTP 429, but the alert did not
      fire. You need an alert that warns you before throttling starts.
    ask: What should the alert monitor?
    options:
      - {text: The number of requests per minute, right: true, idea: rate-limit,
         reason: "An image model is throttled on requests, so compare that number with the deployment's limit."}
      - {text: The number of prompt tokens per minute, idea: rate-limit, misconception: images-count-tokens,
         reason: "There is no token limit. Many short prompts can be throttled while a few long prompts succeed."}
      - {text: The daily cost in Cost Management, idea: cost, misconception: money-prevents-429,
         reason: "One busy minute can cause throttling on a day when the cost is very low."}
      - {text: The unassigned quota in the pool, idea: quota, misconception: calls-use-up-quota,
         reason: "Unassigned quota changes when someone changes an assignment. Traffic does not change it."}
    takeaway: Monitor the measure that is limited. For an image model, that measure is requests.
    facts: [image-limits-by-request, quota-is-allocation]
    show:
      notice: Deployment1 allows 15 requests a minute. The request bucket fills, and there is no token limit to monitor.
      lab:
        name: The alert that did not fire
        service: {model: FLUX.2-pro, quota: 15, seconds: 180}
        deployments: [{name: Deployment1, rpm: 15}]
        clients: [{name: App1, callsPerMinute: 24, promptTokens: 60, outputTokens: 800, maxTokens: 800}]

  - id: what-a-lower-max-tokens-changes
    kind: yes-no
    level: deeper
    about: rate-limit
    scenario: >-
      App1 uses a Global Standard deployment of gpt-5.1 with 90,000 TPM and 900 RPM. Each prompt has 1,000 tokens. The
      output, including reasoning, never exceeds 400 tokens. You lower max_completion_tokens from 8,000 to 500 and
      change nothing else.
    ask: Is each statement true after the change?
    options:
      - {text: The rate limit counts fewer tokens for each request, answer: "yes", idea: rate-limit,
         misconception: only-real-tokens-count,
         reason: "The estimate includes all of max_completion_tokens, so it falls from about 9,000 to about 1,500."}
      - {text: A burst of 14 requests now fits within the TPM limit, answer: "yes", idea: rate-limit,
         misconception: only-real-tokens-count,
         reason: "The burst counted as about 126,000 tokens before the change. It now counts as about 21,000."}
      - {text: Each successful request is billed for fewer tokens, answer: "no", idea: cost,
         misconception: capacity-is-billed,
         reason: "The prompt and the response are as long as before. The unused part of the limit was never billed."}
      - {text: The subscription has more unassigned quota, answer: "no", idea: quota,
         misconception: calls-use-up-quota,
         reason: "The deployment is still assigned 90,000 TPM. No request parameter changes an assignment."}
    takeaway: >-
      Lowering an oversized output limit lets more requests fit within the rate limit. It does not change the cost of a
      request or the quota.
    facts: [max-tokens-counts-in-full, estimate-is-not-bill, estimate-on-arrival, quota-is-allocation]
    proof:
      chart:
        limit: 90000
        unit: tokens
        bars:
          - {label: 14 requests before, value: 19600, unused: 106400}
          - {label: 14 requests after, value: 19600, unused: 1400}
    show:
      notice: >-
        Ten of the 14 requests fill the bucket. Lower the output limit to 500, and compare the tokens counted with the
        tokens billed.
      expect: {throttled: 4}
      lab:
        name: What a lower output limit changes
        service: {model: gpt-5.1, quota: 200000, seconds: 50}
        deployments: [{name: Deployment1, tpm: 90000}]
        clients: [{name: App1, traffic: burst, burstCalls: 14, promptTokens: 1000, outputTokens: 400, maxTokens: 8000}]
        goal:
          text: Complete all 14 requests, with no response cut short.
          atMost: {throttled: 0, truncated: 0}
          mayChange: [maxTokens, budget]
          fix: {App1: {maxTokens: 500}}
          trap: {service: {budget: 1000}}

  - id: tills-on-the-minute
    kind: single
    level: deeper
    about: rate-limit
    scenario: >-
      App1 runs on 150 checkout terminals. At the start of every minute, each terminal sends one request that counts as
      200 tokens. The terminals are the only clients of a gpt-5.1 deployment with 60,000 TPM and 600 RPM. Some requests
      receive the following response. You need to prevent the throttling.
    exhibit:
      http: |
        HTTP/1.1 429 Too Many Requests

        Requests ... have exceeded call rate limit of your current
        OpenAI S0 pricing tier.
    ask: What should you do?
    rehearsal: {}
    options:
      - text: Spread the start times evenly over 60 seconds
        right: true
        idea: rate-limit
        reason: >-
          RPM is checked over short windows. 600 RPM allows 10 requests in 1 second or 100 in 10 seconds, and evenly
          spread requests fit within both.
        run: {App1: {traffic: steady}}
      - text: Upgrade the subscription's support plan
        idea: cost
        misconception: pricing-tier-is-the-limit
        reason: S0 is the ordinary pricing tier, and the message is not asking you to pay more. The RPM stays the same.
        run: {}
      - text: Send two groups of 75, one second apart
        idea: rate-limit
        misconception: rpm-is-checked-by-the-minute
        reason: A 1-second window allows only 10 of each 75, and a 10-second window allows only 100 of the 150.
        run: {App1: {burstCalls: 75, burstEvery: 1}}
      - text: Reduce each request to 100 tokens
        idea: rate-limit
        misconception: only-tpm-matters
        reason: The terminals use only half of the TPM. The words "call rate limit" refer to the number of requests.
        run: {App1: {promptTokens: 50}}
    takeaway: A burst can be throttled at a quarter of the RPM limit, because requests are checked over short windows.
    facts: [rpm-short-window, burst-under-limit, error-429-requests, pricing-tier-red-herring]
    proof:
      chart:
        limit: 100
        unit: requests in 10 seconds
        bars: [{label: Sent together, value: 150}, {label: Spread over a minute, value: 25}]
    show:
      notice: With a 10-second window, 100 of the 150 requests are accepted. Make the traffic steady, and all 150 fit.
      expect: {Deployment1.rpm: 600}
      lab:
        name: Every terminal at the same moment
        service: {model: gpt-5.1, quota: 60000, seconds: 62}
        deployments: [{name: Deployment1, tpm: 60000}]
        clients:
          - {name: App1, traffic: burst, burstCalls: 150, burstEvery: 60, callsPerMinute: 150, calls: 150,
             promptTokens: 150, outputTokens: 40, maxTokens: 50}
        goal:
          text: Complete all 150 requests with none throttled.
          atMost: {throttled: 0}
          atLeast: {succeeded: 150}
          mayChange: [traffic, promptTokens]
          fix: {App1: {traffic: steady}}
          trap: {App1: {promptTokens: 50}}

  - id: schedules-that-fit
    kind: multiple
    level: deeper
    about: rate-limit
    scenario: >-
      App1 must send 240 requests every minute to a gpt-5 deployment with 60,000 TPM and 600 RPM. Each request counts as
      150 tokens. You do not know whether RPM is checked over 1-second or 10-second windows. You need a schedule that
      avoids throttling in both cases.
    ask: Which two schedules meet the requirement?
    options:
      - {text: "4 requests every second, for the whole minute", right: true,
         reason: "That is 4 against a limit of 10 in one second, and 40 against a limit of 100 in ten seconds."}
      - {text: "8 requests every second, for the first 30 seconds", right: true,
         reason: "The busy half of the minute stays under both 10 in one second and 100 in ten seconds."}
      - {text: "40 requests at the same time, every 10 seconds", misconception: rpm-is-checked-by-the-minute,
         reason: "This fits a 10-second window, but a 1-second window allows only 10 of the 40."}
      - {text: "20 requests every second, for the first 12 seconds", misconception: rpm-is-checked-by-the-minute,
         reason: "For those 12 seconds, the rate is 1,200 a minute. Being idle later does not compensate for it."}
      - {text: "240 requests at the same time, once a minute", misconception: only-tpm-matters,
         reason: "Their 36,000 tokens fit, but 240 requests exceed a window of either length."}
    takeaway: Divide the RPM by 60, and stay within that number in every second. Then either window length is safe.
    facts: [rpm-short-window, rpm-example-600, burst-under-limit]
    proof:
      chart:
        limit: 10
        unit: requests in the busiest second
        bars:
          - {label: 4 every second, value: 4}
          - {label: 8 every second, value: 8}
          - {label: 20 every second, value: 20}
          - {label: 40 together, value: 40}
    show:
      notice: With a 1-second window, 10 of each 40 requests are accepted. Try 4 requests every second instead.
      lab:
        name: Schedules that fit
        service: {model: gpt-5, quota: 60000, seconds: 120, requestWindow: 1}
        deployments: [{name: Deployment1, tpm: 60000}]
        clients:
          - {name: App1, traffic: burst, burstCalls: 40, burstEvery: 10,
             promptTokens: 100, outputTokens: 40, maxTokens: 50}
        goal:
          text: Send 240 requests a minute with none throttled.
          atMost: {throttled: 0}
          atLeast: {succeeded: 460}
          mayChange: [burstCalls, burstEvery]
          fix: {App1: {burstCalls: 4, burstEvery: 1}}
          trap: {App1: {burstCalls: 240, burstEvery: 60}}

  - id: trimmed-to-its-tokens
    kind: single
    level: deeper
    about: rate-limit
    scenario: >-
      App1 sends 60 evenly spaced requests a minute to Deployment1, and each counts as 200 tokens. Deployment1 runs
      gpt-5-mini, which gets 1 RPM for every 1,000 TPM. After an administrator reduces Deployment1 from 180,000 TPM to
      24,000 TPM, App1 receives HTTP 429. You need to stop the throttling and leave as much quota as possible
      unassigned.
    ask: How much TPM should Deployment1 have?
    rehearsal: {figure: Deployment1.tpm, atMost: {throttled: 0}, atLeast: {quotaLeft: 120000}}
    options:
      - {text: "12,000 TPM", misconception: only-tpm-matters,
         reason: "That covers the 12,000 tokens a minute, but it gives only 12 RPM for 60 requests."}
      - {text: "36,000 TPM", misconception: only-tpm-matters,
         reason: "That is three times the tokens that App1 uses, but it gives only 36 RPM for 60 requests."}
      - {text: "60,000 TPM", right: true,
         reason: "RPM follows TPM, so 60 requests a minute need 60,000 TPM, although most of the tokens are not used."}
      - {text: "72,000 TPM", misconception: rpm-is-set-separately,
         reason: "This works, but it assigns 12,000 TPM too much. The same 60,000 TPM covers both requests and tokens."}
    takeaway: Reducing TPM also reduces RPM, so check requests as well as tokens before you reduce a deployment.
    facts: [rpm-follows-tpm, three-limit-dimensions, limit-is-per-deployment]
    show:
      notice: At 24,000 TPM, this model gets 24 RPM. Raise the TPM, and watch the RPM limit rise with it.
      expect: {Deployment1.rpm: 24}
      lab:
        name: Less TPM means less RPM
        service: {model: gpt-5-mini, quota: 180000, seconds: 30}
        deployments: [{name: Deployment1, tpm: 24000}]
        clients: [{name: App1, callsPerMinute: 60, promptTokens: 180, outputTokens: 10, maxTokens: 20}]
        goal:
          text: Send 60 requests a minute with none throttled.
          atMost: {throttled: 0}
          mayChange: [tpm, promptTokens]
          fix: {Deployment1: {tpm: 60000}}
          trap: {App1: {promptTokens: 80}}

  - id: new-model-new-ratio
    kind: single
    level: deeper
    about: rate-limit
    scenario: >-
      App1 uses a gpt-5.1 deployment with 90,000 TPM. You plan to move App1 to a gpt-5.5 deployment that also has 90,000
      TPM. Requests are evenly spaced, and each counts as 300 tokens. The table shows the published Global Standard
      quota for both models.
    exhibit:
      table:
        columns: [Model, TPM, RPM]
        rows:
          - [gpt-5.1, "1,000,000", "10,000"]
          - [gpt-5.5, "1,000,000", "1,000"]
    ask: What is the highest rate at which App1 can send requests after the move without throttling?
    rehearsal: {figure: App1.callsPerMinute, atMost: {throttled: 0}}
    options:
      - {text: 90 requests a minute, right: true,
         reason: "gpt-5.5 gets 1 RPM for every 1,000 TPM, so 90,000 TPM gives 90 RPM."}
      - {text: 300 requests a minute, misconception: only-tpm-matters,
         reason: "The TPM has room for 300 of these requests, but the limit of 90 RPM is reached first."}
      - {text: 900 requests a minute, misconception: rpm-is-set-separately,
         reason: "90,000 TPM gives 900 RPM on gpt-5.1. The ratio of gpt-5.5 is ten times lower."}
      - {text: "1,000 requests a minute", misconception: pool-is-the-rate-limit,
         reason: "That RPM comes with the whole quota of 1,000,000 TPM. This deployment is assigned only 90,000."}
    takeaway: The RPM that comes with each 1,000 TPM depends on the model, so check RPM again when you change models.
    facts: [rpm-follows-tpm, openai-limits-vary, unit-one-per-thousand]
    show:
      notice: On gpt-5.5, 90,000 TPM gives only 90 RPM. Lower the rate, or raise the TPM, until the throttling stops.
      expect: {Deployment1.rpm: 90}
      lab:
        name: New model, new ratio
        service: {model: gpt-5.5, quota: 1000000, seconds: 20}
        deployments: [{name: Deployment1, tpm: 90000}]
        clients: [{name: App1, callsPerMinute: 240, promptTokens: 250, outputTokens: 40, maxTokens: 50}]
        goal:
          text: Send at least 90 requests a minute with none throttled.
          atMost: {throttled: 0}
          atLeast: {succeeded: 30}
          mayChange: [tpm, callsPerMinute]
          fix: {Deployment1: {tpm: 240000}}
          trap: {Deployment1: {tpm: 150000}}

  - id: same-traffic-slower-replies
    kind: single
    level: deeper
    about: rate-limit
    scenario: >-
      A Mistral-Large-3 deployment allows 400,000 TPM, 1,000 RPM and 300 concurrent requests. App1 sends it evenly
      spaced requests that each count as 400 tokens. The response time rises from 12 seconds to 24 seconds, and App1
      starts to be throttled. You need to set a new request rate for App1.
    ask: Which of these rates is the highest that avoids throttling?
    rehearsal: {figure: App1.callsPerMinute, atMost: {throttled: 0, lastAnswer: 80}}
    options:
      - {text: 300 requests a minute, misconception: concurrency-is-a-rate,
         reason: "This works, but it keeps only 120 requests in progress. The limit of 300 is not a count per minute."}
      - {text: 500 requests a minute, misconception: only-tpm-matters,
         reason: "This works, but a higher rate fits. A slower response does not double the tokens that are counted."}
      - {text: 700 requests a minute, right: true,
         reason: "Each request lasts 0.4 minutes, so 700 a minute make 280 concurrent requests. That is within 300."}
      - {text: "1,000 requests a minute", misconception: only-tpm-matters,
         reason: "This fits the TPM and the RPM, but at 24 seconds each it needs 400 concurrent requests."}
    takeaway: Slower responses increase concurrent requests, so throttling can start with no change in your traffic.
    facts: [concurrency-arithmetic, concurrency-300]
    proof:
      chart:
        limit: 300
        unit: concurrent requests
        bars: [{label: 700 a minute, value: 280}, {label: "1,000 a minute", value: 400}]
    show:
      notice: >-
        At 900 requests a minute and 24 seconds each, concurrent requests reach 300. Try 700 requests a minute, or
        double the output speed.
      lab:
        name: Same traffic, slower responses
        service: {model: Mistral-Large-3, quota: 400000, seconds: 150, outputSpeed: 10}
        deployments: [{name: Deployment1, tpm: 400000}]
        clients: [{name: App1, callsPerMinute: 900, calls: 600, promptTokens: 150, outputTokens: 240, maxTokens: 250}]

  - id: rate-from-the-right-row
    kind: single
    level: core
    about: rate-limit
    scenario: >-
      Deployment1 is a Data Zone Standard deployment of gpt-5.1, an Azure OpenAI model. It has all of its default quota.
      App1 sends evenly spaced requests that each count as 200 tokens. You need to set the request rate of App1.
    exhibit:
      table:
        columns: [Default limits for, TPM, RPM]
        rows:
          - ["gpt-5.1, Global Standard", "1,000,000", "10,000"]
          - ["gpt-5.1, Data Zone Standard", "300,000", "3,000"]
          - [Foundry's general default, "400,000", "1,000"]
    ask: Which of these rates is the highest that avoids throttling?
    rehearsal: {figure: App1.callsPerMinute, atMost: {throttled: 0, lastAnswer: 80}}
    options:
      - {text: "1,000 requests a minute", misconception: same-limits-for-all-models,
         reason: "This works, but a higher rate fits. The general default of 1,000 RPM does not apply to gpt-5.1."}
      - {text: "1,400 requests a minute", right: true,
         reason: "This needs 280,000 TPM and 1,400 RPM. Both fit the row for this model and deployment type."}
      - {text: "2,000 requests a minute", misconception: same-limits-for-all-models,
         reason: "This needs the 400,000 TPM of the general default, but Deployment1 has 300,000."}
      - {text: "3,000 requests a minute", misconception: same-limits-for-all-models,
         reason: "This needs 600,000 TPM. It fits the Global Standard row, but Deployment1 has a different type."}
    takeaway: For an Azure OpenAI model, take both the TPM and the RPM from the row for its deployment type.
    facts: [openai-limits-vary, fallback-limits, three-limit-dimensions]
    show:
      notice: At 2,000 requests a minute, App1 reaches the limit of 300,000 TPM. Try 1,400 a minute.
      lab:
        name: The limits of one model and type
        service: {model: gpt-5.1, quota: 300000, seconds: 120}
        deployments: [{name: Deployment1, tpm: 300000, rpm: 3000}]
        clients:
          - {name: App1, traffic: steady, callsPerMinute: 2000, calls: 1700, promptTokens: 180, outputTokens: 20,
             maxTokens: 20}

  - id: plan-above-the-general-default
    kind: single
    level: core
    about: quota
    scenario: >-
      App1 needs 700,000 TPM of gpt-5.1, an Azure OpenAI model. Its data can be processed in any region. A colleague
      says that no model starts with more than 400,000 TPM. Sub1 has the default quotas in the table, all unassigned.
      You need to serve App1 from Resource1 today.
    exhibit:
      table:
        columns: [Default limits for, TPM]
        rows:
          - ["gpt-5.1, Global Standard", "1,000,000"]
          - ["gpt-5.1, Data Zone Standard", "300,000"]
          - [Foundry's general default, "400,000"]
    ask: What should you create?
    rehearsal: {goal: [{text: "App1 has 700,000 TPM of gpt-5.1", model: gpt-5.1, atLeast: 700000}]}
    options:
      - text: "One Global Standard deployment with 700,000 TPM"
        right: true
        reason: This model and type have their own default of 1,000,000 TPM, so you need no increase.
        run: [{deploy: Deployment2, in: Resource1, like: Resource1/Deployment1, model: gpt-5.1, amount: 700000}]
      - text: "One Global Standard deployment with 400,000 TPM"
        misconception: same-limits-for-all-models
        reason: The general default is not a maximum for Azure OpenAI models. App1 would be throttled above 400,000 TPM.
        run: [{deploy: Deployment2, in: Resource1, like: Resource1/Deployment1, model: gpt-5.1, amount: 400000}]
      - text: "One Data Zone Standard deployment with 700,000 TPM"
        misconception: same-limits-for-all-models
        reason: Each deployment type has its own default. This type has only 300,000 TPM.
        run:
          - {deploy: Deployment2, in: Resource1, like: Resource1/Deployment1, model: gpt-5.1, type: DataZoneStandard,
             amount: 700000}
      - text: "Two Data Zone Standard deployments with 350,000 TPM each"
        misconception: same-limits-for-all-models
        reason: Each is below the general default, but that does not apply. Both would share a pool of 300,000 TPM.
        run:
          - {deploy: Deployment2, in: Resource1, like: Resource1/Deployment1, model: gpt-5.1, type: DataZoneStandard,
             amount: 350000}
          - {deploy: Deployment3, in: Resource1, like: Resource1/Deployment1, model: gpt-5.1, type: DataZoneStandard,
             amount: 350000}
    takeaway: The default quota of an Azure OpenAI model can be above or below the general default, so look it up.
    facts: [openai-limits-vary, fallback-limits]
    show:
      notice: Compare the two gpt-5.1 pools. Deployment1 runs another model, and takes nothing from them.
      select: Resource1/Deployment1
      estate:
        name: Two defaults for one model
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 1000000}
              - {model: gpt-5.1, type: DataZoneStandard, scope: eastus2, tpm: 300000}
              - {model: gpt-5-mini, type: GlobalStandard, scope: eastus2, tpm: 1000000}
            resources:
              - name: Resource1
                region: eastus2
                deployments: [{name: Deployment1, model: gpt-5-mini, type: GlobalStandard, tpm: 100000}]
