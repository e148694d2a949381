format: 1
drill:
  - id: drill-invoice-doubled
    text: "June's invoice is twice May's."
    answer: cost
    reason: "An invoice is the money billed for the tokens that calls consumed."
    facts: [cost-is-spend]

  - id: drill-forgotten-script
    text: "A forgotten script sent one small call a minute for a year. Every call worked. Where was the harm?"
    answer: cost
    reason: "A trickle stays under the rate limit and takes no quota, but all of it is billed."
    facts: [cost-is-spend]

  - id: drill-month-total
    text: "The app processed 80 million tokens in March. Which of the three does that total decide?"
    answer: cost
    reason: "A month's tokens set the bill. A rate limit looks at a minute at most, and quota ignores calls."
    facts: [cost-is-spend]

  - id: drill-over-and-serving
    text: "We passed our monthly limit on Tuesday. An email came, and every call since has been served."
    answer: cost
    reason: "A monthly figure that only sends a warning is a budget."
    facts: [budget-alerts-only, cost-is-spend]

  - id: drill-wordier-replies
    text: "Replies grew from 200 tokens to 600. Nothing was refused and no setting changed, but one total rose."
    answer: cost
    reason: "The extra output tokens are billed. The TPM assigned is as it was."
    facts: [cost-is-spend]

  - id: drill-same-tpm-different-month
    text: >-
      Two standard deployments each hold 100,000 TPM and never throttle. One is busy, one idle. What differs at month
      end?
    answer: cost
    reason: "They hold equal quota and have equal limits. Only the busy one is billed."
    facts: [cost-is-spend, allocation-on-create]

  - id: drill-nothing-for-idle
    text: "A standard deployment with 500,000 TPM gets no calls all month. Which of the three is itself zero?"
    answer: cost
    reason: "No tokens means no bill. It still holds 500,000 TPM of quota, and has a limit to match."
    facts: [cost-is-spend, allocation-on-create]

  - id: drill-cannot-be-undone
    text: "Yesterday's calls added to it, and neither waiting nor deleting the deployment will take that back."
    answer: cost
    reason: "Billed tokens stay billed. Counted tokens are freed, and assigned TPM can be given back."
    facts: [cost-is-spend]

  - id: drill-charge-back
    text: "Each department is to pay for its own share of the chatbot's tokens."
    answer: cost
    reason: "This divides up the bill, and changes nothing about what is assigned or accepted."
    facts: [cost-is-spend]

  - id: drill-output-weighs-more
    text: "On a standard gpt-5 deployment, one token written matters as much as eight tokens read."
    answer: cost
    reason: "Output tokens are billed at a higher price than input tokens."
    facts: [output-costs-more, cost-is-spend]

  - id: drill-after-the-429s
    text: "With no change to any TPM, better pacing lets twice as many calls succeed each day. What else has doubled?"
    answer: cost
    reason: "Twice the tokens are processed, so twice as much is billed."
    facts: [cost-is-spend, 429-not-billed]

  - id: drill-slower-same-total
    text: "Sending the same 1,000 successful calls over a day, in place of an hour, adds just as much to this."
    answer: cost
    reason: "The same tokens are billed at any pace. They add nothing to quota, and less to each minute's count."
    facts: [cost-is-spend]

  - id: drill-stored-answers
    text: "An app far below its TPM starts reusing stored answers, and makes 40% fewer calls. Which of the three falls?"
    answer: cost
    reason: "It had room under its rate limit already, and holds the same quota. Fewer tokens are billed."
    facts: [cost-is-spend]

  - id: drill-ptus-over-the-weekend
    text: "A deployment of 100 PTUs sat idle all weekend, yet this went up with every hour."
    answer: cost
    reason: "Provisioned throughput is billed by the hour, busy or idle."
    facts: [ptu-billed-hourly, cost-is-spend]

  - id: drill-per-conversation
    text: "A typical conversation takes 6,000 tokens. Can we still make a profit on it?"
    answer: cost
    reason: "This sets income against what the tokens are billed."
    facts: [cost-is-spend]

  - id: drill-real-reply-only
    text: "A call allows a 4,000-token reply and gets 150. For this one, only the prompt and the 150 matter."
    answer: cost
    reason: "The bill follows real tokens. The rate limit counted all 4,000, and quota ignores calls."
    facts: [estimate-is-not-bill, cost-is-spend]

  - id: drill-left-to-assign
    text: "The subscription has 120,000 TPM left to hand out to deployments."
    answer: quota
    reason: "What a subscription can share among its deployments is its quota."
    facts: [quota-is-allocation]

  - id: drill-refused-at-night
    text: "At 03:00, with no traffic anywhere, Azure refuses to create a 50,000 TPM deployment."
    answer: quota
    reason: "No call was refused. The pool has less than 50,000 TPM unassigned."
    facts: [quota-is-allocation, quota-error-vs-rate-error]

  - id: drill-slider-stops
    text: "The slider for a deployment's tokens-per-minute rate limit will not go past 80,000. What stops it?"
    answer: quota
    reason: "The slider stops where the pool's unassigned TPM runs out."
    facts: [quota-is-allocation, pool-full-options]

  - id: drill-idle-demo-in-the-way
    text: "A demo that nobody has called since January is holding up another team's launch."
    answer: quota
    reason: "An idle deployment keeps its TPM, so the other team cannot be assigned it."
    facts: [quota-is-allocation, allocation-on-create]

  - id: drill-one-up-one-down
    text: "The search deployment can be made larger only if the chat deployment is made smaller."
    answer: quota
    reason: "Both are assigned from one pool, and it is full."
    facts: [quota-is-allocation, same-pool-competes]

  - id: drill-approved-nothing-changed
    text: "Microsoft approved our request, yet the app accepts no more traffic than before. What went up?"
    answer: quota
    reason: "The pool grew. The rate limit follows only when the new TPM is assigned."
    facts: [quota-is-allocation, increase-by-form, rate-limit-is-runtime]

  - id: drill-funded-but-no-deployment
    text: "Finance has approved $50,000, and there is still no room for a third 100,000 TPM deployment."
    answer: quota
    reason: "Money adds nothing to the pool from which deployments are assigned."
    facts: [quota-is-allocation, budget-does-not-prevent-429]

  - id: drill-taken-before-any-call
    text: "A standard deployment was created a moment ago. It has had no calls, but has already taken some of this."
    answer: quota
    reason: "TPM is assigned on creation. Nothing is counted or billed until calls arrive."
    facts: [quota-is-allocation, allocation-on-create]

  - id: drill-delete-gives-back
    text: "Deleting an unused standard deployment frees some of this for others."
    answer: quota
    reason: "Its TPM returns to the pool. It had no bill, and other deployments' limits stay as they were."
    facts: [quota-is-allocation, allocation-on-create]

  - id: drill-retrying-the-release
    text: "A release script has retried with backoff for six hours, and still cannot add its 200,000 TPM deployment."
    answer: quota
    reason: "Waiting frees counted tokens, but never unassigns TPM."
    facts: [quota-is-allocation, error-insufficient-quota]

  - id: drill-one-or-two-halves
    text: "We can have one deployment of 240,000 TPM or two of 120,000, but not three of 100,000."
    answer: quota
    reason: "A pool can be divided in any way whose total fits."
    facts: [quota-is-allocation, allocation-example-240k]

  - id: drill-full-all-holiday
    text: "A bar in the portal read 100% from July to September, though no app made a call and nothing was billed."
    answer: quota
    reason: "It shows TPM assigned, which stays put when the calls stop."
    facts: [quota-is-allocation, allocation-on-create]

  - id: drill-second-resource-no-help
    text: "We made a second resource in the same region, and it could not deploy the model either."
    answer: quota
    reason: "Both resources draw on one pool, which is already assigned."
    facts: [same-pool-competes, quota-is-allocation]

  - id: drill-scope-says-global
    text: "For this model, East US 2 and Sweden Central now draw on a single figure of 1,000,000 TPM."
    answer: quota
    reason: "That is a pool with Scope Global. Each deployment still has a rate limit of its own."
    facts: [global-pool, quota-is-allocation]

  - id: drill-cure-is-blocked
    text: "We know that more TPM would end our 429s, but Azure will not save the change. What blocks the fix?"
    answer: quota
    reason: "The 429s come from the rate limit, but raising it needs unassigned TPM in the pool."
    facts: [quota-is-allocation, quota-error-vs-rate-error]

  - id: drill-gone-but-held
    text: "Yesterday a script deleted a resource with a deployment still in it. A new deployment cannot have that TPM."
    answer: quota
    reason: "A deleted resource can keep its TPM assigned for 48 hours, unless it is purged."
    facts: [soft-delete-holds-quota, quota-is-allocation]

  - id: drill-retry-after-twelve
    text: "A call comes back with HTTP 429 and Retry-After: 12."
    answer: rate-limit
    reason: "The deployment is throttling, and says when it expects to have room."
    facts: [429-is-throttling, rate-limit-is-runtime]

  - id: drill-money-left-calls-refused
    text: "With 95% of the budget unspent, the chatbot turns people away every lunchtime."
    answer: rate-limit
    reason: "Lunchtime traffic outruns the deployment, and unspent money makes no room."
    facts: [budget-does-not-prevent-429, rate-limit-is-runtime]

  - id: drill-back-in-a-minute
    text: "A user says that we \"ran out of quota\" at 09:00, and that it came back by itself at 09:02."
    answer: rate-limit
    reason: "Counted tokens are freed with time. Assigned quota does not come and go."
    facts: [rate-limit-is-runtime, quota-is-allocation]

  - id: drill-pool-mostly-free
    text: "The Quota page shows 700,000 TPM unassigned, and the app's calls are still refused at its peak."
    answer: rate-limit
    reason: "A deployment is throttled at its own TPM, whatever is left in the pool."
    facts: [rate-limit-is-runtime, limit-is-per-deployment]

  - id: drill-slow-works-fast-fails
    text: "The same 500 documents all succeed when sent over an hour, and half fail when sent in five minutes."
    answer: rate-limit
    reason: "Only the pace changed, and pace is what a rate limit counts."
    facts: [rate-limit-is-runtime]

  - id: drill-fine-alone
    text: "Two apps call one deployment. Each works alone, but both see errors when they run together."
    answer: rate-limit
    reason: "Their calls are counted together against the deployment's one limit."
    facts: [rate-limit-is-runtime, limit-is-per-deployment]

  - id: drill-sleep-fixed-it
    text: "Adding a two-second sleep to the loop made the errors go away."
    answer: rate-limit
    reason: "The sleep spreads the calls out, so fewer are counted in each minute."
    facts: [rate-limit-is-runtime]

  - id: drill-paid-and-still-refused
    text: "We paid the invoice early and doubled the budget. The Monday rush fails just as before."
    answer: rate-limit
    reason: "The rush is too fast for the deployment, and the limiter never looks at money."
    facts: [budget-does-not-prevent-429, 429-is-throttling]

  - id: drill-tiny-calls
    text: "A thousand one-word prompts, worth a few cents in all, are sent at once. Most are refused."
    answer: rate-limit
    reason: "Requests are counted as well as tokens, however cheap they are."
    facts: [three-limit-dimensions, budget-does-not-prevent-429]

  - id: drill-one-more-open-call
    text: "300 slow calls are still in progress, and the next is turned away."
    answer: rate-limit
    reason: "Calls in progress are one of the three measures on which a deployment throttles."
    facts: [concurrency-300, three-limit-dimensions]

  - id: drill-neighbour-is-idle
    text: "Chat refuses callers in a rush, while a deployment in the same pool sits idle. What did those callers meet?"
    answer: rate-limit
    reason: "They met chat's own limit. Deployments lend each other nothing while they run."
    facts: [rate-limit-is-runtime, no-runtime-borrowing]

  - id: drill-lower-max-tokens
    text: "Cutting max_tokens from 4,000 to 500 ended the errors. Each reply is as long as before, and billed the same."
    answer: rate-limit
    reason: "All of max_tokens is counted on arrival, so a lower value lets more calls in."
    facts: [max-tokens-counts-in-full, rate-limit-is-runtime]

  - id: drill-pricing-tier-wording
    text: "A refused call mentions the \"S0 pricing tier\" and says to try again in 20 seconds."
    answer: rate-limit
    reason: "No price changes in 20 seconds. The call met the deployment's own limit."
    facts: [pricing-tier-red-herring, rate-limit-is-runtime]

  - id: drill-whole-class-at-once
    text: "Can 200 pupils all press Send in the same minute and each get an answer?"
    answer: rate-limit
    reason: "That depends on how much the running deployment accepts in a minute."
    facts: [rate-limit-is-runtime]

  - id: drill-trimmed-to-save
    text: "To save money, someone lowered a busy deployment to 20,000 TPM. What are its users now running into?"
    answer: rate-limit
    reason: "The TPM assigned is the token limit, so lowering it throttles calls sooner."
    facts: [rate-limit-is-runtime, cost-is-spend]

  - id: drill-falls-and-recovers
    text: "A number in the response headers drops with each call, and is back at 50,000 after a quiet minute."
    answer: rate-limit
    reason: "It is the room left under the token limit, which returns as counted tokens are freed."
    facts: [rate-limit-is-runtime, header-remaining-tokens]
