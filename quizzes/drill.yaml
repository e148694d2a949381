format: 1
drill:
  - id: drill-invoice-doubled
    text: "The invoice for June is twice the invoice for May. What increased?"
    answer: cost
    reason: "An invoice shows the money that is billed for the tokens that were used."
    facts: [cost-is-spend]

  - id: drill-forgotten-script
    text: >-
      A forgotten script sent one small request every minute for a year. Every request succeeded. What did the script
      increase?
    answer: cost
    reason: "So few requests stay below the rate limit and take no quota, but all of them are billed."
    facts: [cost-is-spend]

  - id: drill-month-total
    text: "App1 processed 80 million tokens in March. What does this monthly total determine?"
    answer: cost
    reason: >-
      The tokens of a month determine the bill. A rate limit counts one minute at most, and requests do not use up
      quota.
    facts: [cost-is-spend]

  - id: drill-over-and-serving
    text: >-
      You passed a monthly limit on Tuesday and received an alert email. Every request since then has succeeded. What
      does this limit measure?
    answer: cost
    reason: "A monthly limit that only sends an alert is a budget, and a budget measures money."
    facts: [budget-alerts-only, cost-is-spend]

  - id: drill-wordier-replies
    text: >-
      The replies to App1 grow from 200 tokens to 600 tokens. No request is throttled, and no setting changes. What
      increases?
    answer: cost
    reason: "The extra output tokens are billed. The assigned TPM stays the same."
    facts: [cost-is-spend]

  - id: drill-same-tpm-different-month
    text: >-
      Two standard deployments each have 100,000 TPM. Deployment1 is busy all month, and Deployment2 is idle. What is
      different between them?
    answer: cost
    reason: "They hold the same quota and have the same rate limit. Only Deployment1 is billed."
    facts: [cost-is-spend, allocation-on-create]

  - id: drill-nothing-for-idle
    text: >-
      A standard deployment has 500,000 TPM and receives no requests for a month. Which is zero for that month: its
      cost, its quota or its rate limit?
    answer: cost
    reason: >-
      No tokens are used, so nothing is billed. It still holds 500,000 TPM of quota and has a rate limit of 500,000 TPM.
    facts: [cost-is-spend, allocation-on-create]

  - id: drill-cannot-be-undone
    text: >-
      App1 sent 10,000 successful requests yesterday. Today you delete its standard deployment. What is still affected
      by those requests?
    answer: cost
    reason: "The tokens stay on the bill. The rate limit counts only the last minute, and requests never use up quota."
    facts: [cost-is-spend]

  - id: drill-charge-back
    text: >-
      Each department must pay for the tokens that it uses in App1. What do you need to divide between the departments?
    answer: cost
    reason: "You divide the bill. The assigned TPM and the rate limit do not change."
    facts: [cost-is-spend]

  - id: drill-output-weighs-more
    text: >-
      App1 changes from long prompts with short replies to short prompts with long replies. It uses the same total
      number of tokens. What increases?
    answer: cost
    reason: "Output tokens are more expensive than input tokens. The assigned quota and the rate limit do not change."
    facts: [output-costs-more, cost-is-spend]

  - id: drill-after-the-429s
    text: >-
      App1 uses a standard deployment, billed by the token. You spread its requests more evenly, and twice as many
      succeed each day. You do not change any TPM. What else doubles?
    answer: cost
    reason: "Twice as many tokens are processed, so twice as much is billed."
    facts: [cost-is-spend, 429-not-billed]

  - id: drill-slower-same-total
    text: >-
      App1 sends 1,000 successful requests. What depends on their total number of tokens, whether they are sent in an
      hour or over a whole day?
    answer: cost
    reason: >-
      The same tokens are billed at any speed. A rate limit depends on the speed, and requests do not use up quota.
    facts: [cost-is-spend]

  - id: drill-stored-answers
    text: "App1 is never throttled. It starts to reuse stored answers and sends 40% fewer requests. What decreases?"
    answer: cost
    reason: "Fewer tokens are billed. The assigned quota and the rate limit stay the same."
    facts: [cost-is-spend]

  - id: drill-ptus-over-the-weekend
    text: "A provisioned deployment with 100 PTUs receives no requests all weekend. What increases every hour?"
    answer: cost
    reason: "Provisioned throughput is billed by the hour, whether it is busy or idle."
    facts: [ptu-billed-hourly, cost-is-spend]

  - id: drill-per-conversation
    text: >-
      A typical conversation in App1 uses 6,000 tokens. You need to know whether each conversation makes a profit. What
      should you calculate?
    answer: cost
    reason: "Profit depends on how much is billed for the tokens."
    facts: [cost-is-spend]

  - id: drill-real-reply-only
    text: >-
      A request allows a reply of 4,000 tokens, and the actual reply has 150 tokens. What is calculated from only the
      prompt and those 150 tokens?
    answer: cost
    reason: "The bill uses the actual tokens. The rate limit counts all 4,000, and requests do not use up quota."
    facts: [estimate-is-not-bill, cost-is-spend]

  - id: drill-left-to-assign
    text: "Sub1 has 120,000 TPM that you can still assign to deployments. What does this figure describe?"
    answer: quota
    reason: "The TPM that a subscription can divide between its deployments is its quota."
    facts: [quota-is-allocation]

  - id: drill-refused-at-night
    text: >-
      You try to create a deployment with 50,000 TPM at night, when there is no traffic. The operation fails. What is
      the most likely cause?
    answer: quota
    reason: "No request was throttled. Less than 50,000 TPM of quota is unassigned."
    facts: [quota-is-allocation, quota-error-vs-rate-error]

  - id: drill-slider-stops
    text: >-
      You edit Deployment1 in the portal. The Tokens per Minute Rate Limit slider does not go above 80,000. What sets
      this maximum?
    answer: quota
    reason: "The slider stops when no unassigned quota is left."
    facts: [quota-is-allocation, pool-full-options]

  - id: drill-idle-demo-in-the-way
    text: >-
      Deployment1 has received no requests since January. Another team cannot create Deployment2 until you delete
      Deployment1. What is the team short of?
    answer: quota
    reason: "An idle deployment keeps its assigned TPM, so that TPM cannot be assigned to Deployment2."
    facts: [quota-is-allocation, allocation-on-create]

  - id: drill-one-up-one-down
    text: >-
      You can increase the TPM of Deployment1 only if you reduce the TPM of Deployment2. What do the two deployments
      share?
    answer: quota
    reason: "They share a quota pool, and all of it is assigned."
    facts: [quota-is-allocation, same-pool-competes]

  - id: drill-approved-nothing-changed
    text: >-
      Microsoft approves your request for more TPM, but Deployment1 accepts no more traffic than before. What increased?
    answer: quota
    reason: "The quota increased. The rate limit increases only when you assign the new TPM to Deployment1."
    facts: [quota-is-allocation, increase-by-form, rate-limit-is-runtime]

  - id: drill-funded-but-no-deployment
    text: >-
      Your company approves $50,000 of extra spending. You still cannot create a third deployment with 100,000 TPM. What
      prevents it?
    answer: quota
    reason: "Money does not add to the quota from which deployments are assigned TPM."
    facts: [quota-is-allocation, budget-does-not-prevent-429]

  - id: drill-taken-before-any-call
    text: >-
      You create a standard deployment with 50,000 TPM. It has not received any requests. What has already been
      assigned?
    answer: quota
    reason: "Quota is assigned when the deployment is created. Nothing is counted or billed until requests arrive."
    facts: [quota-is-allocation, allocation-on-create]

  - id: drill-delete-gives-back
    text: "You delete an unused standard deployment. What becomes available for other deployments?"
    answer: quota
    reason: "Its TPM becomes unassigned quota. It had no cost, and the rate limits of other deployments do not change."
    facts: [quota-is-allocation, allocation-on-create]

  - id: drill-retrying-the-release
    text: >-
      A script tries to create a deployment with 200,000 TPM. It has retried for six hours and fails every time. What is
      the most likely cause?
    answer: quota
    reason: "Too little quota is unassigned. Waiting helps with a rate limit, but it does not release assigned TPM."
    facts: [quota-is-allocation, error-insufficient-quota]

  - id: drill-one-or-two-halves
    text: >-
      You can create one deployment with 240,000 TPM or two with 120,000 TPM each, but not three with 100,000 TPM each.
      What sets this maximum?
    answer: quota
    reason: "You can divide quota in any way, as long as the total fits."
    facts: [quota-is-allocation, allocation-example-240k]

  - id: drill-full-all-holiday
    text: >-
      A bar in the portal shows 100% from July to September. No requests were sent, and nothing was billed. What does
      the bar measure?
    answer: quota
    reason: "The bar shows assigned TPM, which stays assigned when the requests stop."
    facts: [quota-is-allocation, allocation-on-create]

  - id: drill-second-resource-no-help
    text: >-
      You cannot add a deployment to Resource1. You create Resource2 in the same subscription and region, and the
      deployment fails there too. What is the most likely cause?
    answer: quota
    reason: "Both resources use one quota pool, and it is already fully assigned."
    facts: [same-pool-competes, quota-is-allocation]

  - id: drill-scope-says-global
    text: >-
      Your deployments of one model in East US 2 and Sweden Central share a total of 1,000,000 TPM. What does this
      figure describe?
    answer: quota
    reason: "It is a quota pool with Scope Global. Each deployment still has its own rate limit."
    facts: [global-pool, quota-is-allocation]

  - id: drill-cure-is-blocked
    text: >-
      Deployment1 is throttled. You try to increase its TPM, but Azure does not save the change. What prevents the
      change?
    answer: quota
    reason: "The rate limit causes the throttling, but you need unassigned quota to raise that limit."
    facts: [quota-is-allocation, quota-error-vs-rate-error]

  - id: drill-gone-but-held
    text: >-
      Yesterday, a script deleted a resource that still contained a deployment. Today you cannot assign that TPM to a
      new deployment. What is the deleted resource still holding?
    answer: quota
    reason: "A deleted resource can hold its quota for 48 hours, unless you purge it."
    facts: [soft-delete-holds-quota, quota-is-allocation]

  - id: drill-retry-after-twelve
    text: "App1 receives HTTP 429 with a message that says to retry after 12 seconds. What did App1 reach?"
    answer: rate-limit
    reason: "The deployment is throttling requests, and it says when to try again."
    facts: [429-is-throttling, rate-limit-is-runtime]

  - id: drill-money-left-calls-refused
    text: >-
      95% of the budget is unspent, but requests from App1 fail during the busiest hour of each day. What is the most
      likely cause?
    answer: rate-limit
    reason: "The traffic in that hour is above the rate limit. Unspent budget does not raise the limit."
    facts: [budget-does-not-prevent-429, rate-limit-is-runtime]

  - id: drill-back-in-a-minute
    text: >-
      A user reports that App1 "ran out of quota" at 09:00 and worked again at 09:02. Nobody changed anything. What did
      App1 actually reach?
    answer: rate-limit
    reason: "A rate limit recovers as time passes. Assigned quota does not change by itself."
    facts: [rate-limit-is-runtime, quota-is-allocation]

  - id: drill-pool-mostly-free
    text: >-
      The Quota page shows 700,000 TPM unassigned, but App1 receives HTTP 429 at peak times. What is App1 reaching?
    answer: rate-limit
    reason: "A deployment is throttled at its own assigned TPM, however much quota is unassigned."
    facts: [rate-limit-is-runtime, limit-is-per-deployment]

  - id: drill-slow-works-fast-fails
    text: >-
      App1 sends 500 requests over an hour, and all succeed. It sends the same requests in five minutes, and half fail.
      What causes the failures?
    answer: rate-limit
    reason: "Only the speed changed, and a rate limit counts how much is sent each minute."
    facts: [rate-limit-is-runtime]

  - id: drill-fine-alone
    text: >-
      App1 and App2 use Deployment1. Each app works alone, but both receive errors when they run together. What causes
      the errors?
    answer: rate-limit
    reason: "The requests of both apps count toward the one rate limit of Deployment1."
    facts: [rate-limit-is-runtime, limit-is-per-deployment]

  - id: drill-sleep-fixed-it
    text: >-
      A script sends requests in a loop and receives errors. You add a two-second delay between requests, and the errors
      stop. What caused them?
    answer: rate-limit
    reason: "The delay spreads out the requests, so fewer are counted in each minute."
    facts: [rate-limit-is-runtime]

  - id: drill-paid-and-still-refused
    text: >-
      You pay the invoice early and double the budget. Requests still fail during the peak every Monday. What is the
      most likely cause?
    answer: rate-limit
    reason: "The peak traffic is above the rate limit of the deployment, and money has no effect on that limit."
    facts: [budget-does-not-prevent-429, 429-is-throttling]

  - id: drill-tiny-calls
    text: >-
      App1 sends 1,000 one-word prompts at once. They would cost only a few cents, but most of them fail. What causes
      the failures?
    answer: rate-limit
    reason: "A rate limit counts requests as well as tokens, however little they cost."
    facts: [three-limit-dimensions, budget-does-not-prevent-429]

  - id: drill-one-more-open-call
    text: "Deployment1 is processing 300 concurrent requests. The next request receives HTTP 429. What did it reach?"
    answer: rate-limit
    reason: "A deployment can be throttled on concurrent requests, as well as on TPM and RPM."
    facts: [concurrency-300, three-limit-dimensions]

  - id: drill-neighbour-is-idle
    text: >-
      Deployment1 returns HTTP 429 at peak times. Deployment2 shares a quota pool with it and is idle. What do the
      requests reach?
    answer: rate-limit
    reason: "They reach the rate limit of Deployment1. A deployment cannot borrow TPM from an idle one."
    facts: [rate-limit-is-runtime, no-runtime-borrowing]

  - id: drill-lower-max-tokens
    text: >-
      You reduce max_tokens from 4,000 to 500, and the errors stop. The replies are as long as before. What caused the
      errors?
    answer: rate-limit
    reason: >-
      The rate limit counts all of max_tokens when a request arrives, so a lower value lets more requests through.
    facts: [max-tokens-counts-in-full, rate-limit-is-runtime]

  - id: drill-pricing-tier-wording
    text: "An error message mentions the \"S0 pricing tier\" and says to retry after 20 seconds. What caused the error?"
    answer: rate-limit
    reason: "The request reached the rate limit of the deployment. The message does not ask you to pay more."
    facts: [pricing-tier-red-herring, rate-limit-is-runtime]

  - id: drill-whole-class-at-once
    text: >-
      You need to know whether 200 students can each send a request to Deployment1 in the same minute and get an answer.
      What should you check?
    answer: rate-limit
    reason: "The rate limit sets how much traffic a running deployment accepts in a minute."
    facts: [rate-limit-is-runtime]

  - id: drill-trimmed-to-save
    text: >-
      To save money, an administrator reduces a busy deployment to 20,000 TPM. Users now receive errors. What are their
      requests reaching?
    answer: rate-limit
    reason: "The assigned TPM is the token rate limit, so requests are throttled sooner when you reduce it."
    facts: [rate-limit-is-runtime, cost-is-spend]

  - id: drill-falls-and-recovers
    text: >-
      A number in the response headers falls with each request. After a minute with no requests, it is back at 50,000.
      What does it track?
    answer: rate-limit
    reason: "It shows how many tokens remain under the rate limit, which recovers as time passes."
    facts: [rate-limit-is-runtime, header-remaining-tokens]
