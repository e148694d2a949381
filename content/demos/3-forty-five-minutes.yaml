format: 1
title: Quotas and rate limits in full
minutes: 45
steps:
  - title: "Money left, quota left: what can go wrong?"
    lab:
      service: {model: gpt-5.1, quota: 100000, seconds: 180, budget: 500, spent: 120}
      deployments: [{name: chat, tpm: 12000}]
      clients:
        - {name: helpdesk, traffic: steady, callsPerMinute: 12, promptTokens: 1700, outputTokens: 240, maxTokens: 300}
    controls: [service.budget, chat.tpm]
    say: A help desk with $380 left and 100,000 TPM of quota sends 24,000 tokens a minute to a 12,000 TPM deployment.
    response: true
    then:
      say: Assign the deployment 30,000 TPM of the quota that it already has.
      change: {chat: {tpm: 30000}}
    notes:
      - About 2½ minutes.
      - Explain that TPM is tokens per minute, a token is about four characters, and HTTP 429 means throttled.
      - >-
        Ask for hands: will all, half or none of the requests be answered? Then press to run it.
      - >-
        Six requests of 2,000 tokens fill the bucket, and 18 of the 36 are throttled. The simulator assumes that tokens
        are freed a minute after they are counted.
      - >-
        Press for the response. The message names the limit, and Retry-After gives the wait. Nothing in it is about
        money.
      - >-
        Ask for a cure, and press: with 30,000 TPM assigned, all 36 are answered. The budget played no part.

  - title: Three things get called "the limit"
    points:
      - 'Cost is billed: money for the tokens used'
      - 'Quota is assigned: TPM shared among deployments'
      - 'A rate limit counts: does this request fit?'
      - The TPM you assign becomes the rate limit
    say: Spare money and unassigned quota do not prevent a 429.
    notes:
      - About 90 seconds.
      - Ask which of the three throttled the help desk.
      - It was the rate limit, set by the 12,000 TPM assigned to its deployment, which is a model set up under a name.
      - The other 88,000 TPM of quota was unassigned and served nobody, while a budget only sends alerts.
      - >-
        Give each idea its symptom: a large invoice, a deployment that cannot be created or enlarged, and a 429.

  - title: Cost, quota or rate limit?
    question: everyone-says-limit
    notes:
      - About 2½ minutes.
      - >-
        Press for the five reports, and have the class show one finger for cost, two for quota or three for a rate limit
        as you read each.
      - >-
        Press again for the key: Carys has met cost, Ben and Elin quota, and Asha and Dev a rate limit.
      - Dwell on Asha, who says "quota", although quota does not come back by itself in five minutes.
      - Ben says "throttled", but his deployment failed with InsufficientQuota, and waiting will not cure that.

  - title: Who else holds your quota?
    estate: one-model-twice
    select: web/chat
    say: These are in different resources. How high can the "chat" deployment go?
    then:
      say: Lower "reports" to 300,000 TPM, and give "chat" what that frees.
      change: [{assign: office/reports, amount: 300000}, {assign: web/chat, amount: 700000}]
    notes:
      - About 2 minutes.
      - The purple band is one pool, inside a subscription (the billed account), under its region.
      - >-
        Ask how high "chat" can go. It stops at 550,000, because "reports" holds 450,000 of the 1,000,000, busy or idle.
      - >-
        Where the Scope is a region, the same subscription, region, model and deployment type means the same pool,
        whatever the resource.
      - >-
        "chat" needs 700,000. Ask where that can come from, and press: "reports" uses only 120,000, so it can give some
        up.

  - title: Does the team next door compete?
    question: one-tenant-two-subscriptions
    notes:
      - About 2 minutes.
      - >-
        Press for the options, take a vote (V), and press to show it. If the class is split, let neighbors argue and
        vote again.
      - Ask someone who chose 400,000 to explain. They have taken the 600,000 of Sub2 out of the pool of Sub1.
      - The key is 1,000,000, because quota belongs to a subscription and the tenant has none.
      - On the last slide Deployment1 takes it all. Point out that Sub2 keeps what it had.

  - title: Three ceilings count things
    points:
      - 100 Foundry resources per subscription per region
      - 250 projects per resource
      - 32 deployments per resource
    say: A new resource brings more places, but no more quota.
    notes:
      - About 90 seconds.
      - Ask how many resources 70 classes need if each has a project and a deployment.
      - The answer is three, as the projects fit in one but the deployments go 32 to a resource.
      - >-
        Then ask whether three resources in one region bring three times the quota: they do not, since all draw on one
        pool.
      - A tiny deployment takes a place just as a huge one does, and more quota raises no ceiling.

  - title: Does another region bring more quota?
    estate:
      tenant: alder
      subscriptions:
        - name: prod
          quota:
            - {model: gpt-5-mini, type: GlobalStandard, scope: eastus2, tpm: 1000000}
            - {model: gpt-5-mini, type: GlobalStandard, scope: japaneast, tpm: 1000000}
          resources:
            - name: east
              region: eastus2
              deployments: [{name: us, model: gpt-5-mini, type: GlobalStandard, tpm: 1000000}]
            - name: tokyo
              region: japaneast
              deployments: [{name: jp, model: gpt-5-mini, type: GlobalStandard, tpm: 600000}]
    select: east/us
    controls: [regime]
    say: The pool in eastus2 is full, so can it draw on what Japan has left?
    then:
      say: Microsoft moves the model to subscription-level management.
      pool: gpt-5-mini
      goal: [{text: the two regions share one pool, name: us, scope: Global, atLeast: 1M}]
    notes:
      - About 2½ minutes.
      - >-
        Ask whether the deployment in eastus2 can have Japan's unassigned 400,000 TPM. It cannot, as each region has its
        own pool.
      - >-
        Say that Microsoft is moving models to subscription-level management, where pools span regions and approved
        quota carries over. Press.
      - The Scope is now Global, and "us" could reach 1,400,000. A third region would now bring nothing.
      - Adding the two pools together is Quota Lab's assumption, and this model is only an example.
      - >-
        A Scope of Data Zone lies between the two, with one pool for a zone such as the EU. Always read that column on
        the portal's Quota page.

  - title: Read the Scope column
    points:
      - 'A region: one pool for that region'
      - 'Data Zone: one pool for each zone, such as the EU'
      - 'Global: one pool for every region'
      - In the last two, each model version has its own
      - Approved quota carries over by itself
    say: Go by Scope, not by the name of the deployment type.
    notes:
      - About 90 seconds.
      - The column is on the Quota page of the Foundry portal, and one subscription can have rows of every kind.
      - >-
        For each of the first three lines, ask whether a deployment in France has fresh quota when Sweden's pool is
        full.
      - The answers are yes, no (both are in the EU zone) and no.
      - >-
        Warn that the deployment type Global Standard says where requests may be processed, and that its quota can still
        be kept region by region.

  - title: Does the old runbook still work?
    question: before-opening-a-second-region
    notes:
      - About 2 minutes.
      - >-
        Ask where they would look. Press for the options, take a vote (V), and press to show it. If the class is split,
        let neighbors argue and vote again.
      - The key is a region's name in the Scope column, since only then has westus3 a pool of its own.
      - Data Zone fails because both regions are in the US zone, and the type Global Standard settles nothing.
      - >-
        The picture that follows shows the good case. Ask how many pools there would be if Scope read Global: just one.

  - title: How is a request counted?
    lab: max-tokens
    controls: [sorter.maxTokens]
    say: >-
      Twenty requests a minute each use 1,200 tokens, with an output limit of 4,000. Is 30,000 TPM enough?
    then:
      say: Lower the output limit from 4,000 to 300, a little above the longest reply.
      change: {sorter: {maxTokens: 300}}
    notes:
      - About 2½ minutes.
      - The output limit (max_completion_tokens on this model) is the longest reply allowed.
      - Ask whether 24,000 tokens a minute will fit in 30,000 TPM, and press.
      - 42 of the 60 requests are throttled, because a request is counted on arrival, before its reply exists.
      - >-
        The simulator assumes a count of prompt plus output limit, here 5,000, so six fill the bucket. Only the solid
        part of each block is used and billed.
      - >-
        Press for the fix: at 300, all are answered. Below 200, the replies would be cut short.

  - title: Tiny requests, yet throttled
    question: many-small-calls
    notes:
      - About 2 minutes.
      - RPM is requests per minute. Ask which of the two limits App1 has passed.
      - >-
        Press for the options, take a vote (V), and press to show it. If the class is split, let neighbors argue and
        vote again.
      - >-
        App1 sends only 24,000 tokens a minute, but 120 requests against 60 RPM, so the key is to send the reviews in
        groups of four.
      - >-
        In the run, half the requests are throttled while the token bucket has room. The 10-second window is the
        simulator's assumption.
      - Press for the fix, and the 429s stop.

  - title: Requests pile up
    lab: concurrency
    controls: [translator.workers]
    say: A request starts every 2 seconds and lasts 24. This example allows 8 concurrent requests.
    then:
      say: Let the client queue its own requests, and send at most 8 at once.
      change: {translator: {workers: 8}}
    notes:
      - About 2 minutes.
      - >-
        Ask how many concurrent requests there will be: 24 divided by 2, or 12. Press.
      - The grid fills at 8 while both buckets have room, so 15 of the 40 requests are throttled.
      - The cap of 8 is scaled down from Foundry's 300, and the 429 at that cap is the simulator's assumption.
      - >-
        Press for the fix: requests wait their turn in the client, and the 429s stop.

  - title: A request faces three limits
    points:
      - 'Large requests reach the token limit (TPM)'
      - 'Small requests reach the request limit (RPM)'
      - 'Slow ones reach the concurrency limit'
      - 'Fallback: 400,000 TPM, 1,000 RPM, 300 concurrent'
    say: The figures depend on the model, so look yours up.
    notes:
      - About 90 seconds.
      - Ask which limit each of the last three runs met (tokens, then requests, then concurrent requests).
      - >-
        The fallback is for models sold by Azure that have no row in Foundry's limits table, while Azure OpenAI models
        and a few large others have their own figures.
      - RPM has no setting of its own, and follows the TPM that you assign.
      - >-
        Finish by asking whether a shorter prompt helps a throttled image model: it does not, as those are limited by
        requests or capacity units.

  - title: Reading a 429
    points:
      - 'Status 429: throttled, so "not now"'
      - 'Retry-After: the seconds to wait'
      - '"token rate limit": too many tokens'
      - '"call rate limit": too many requests'
      - '"high demand": Azure itself is busy'
    say: A 429 is no sign of an unpaid bill or a bad key.
    notes:
      - About 90 seconds.
      - Ask what they would do if an error mentioned their "S0 pricing tier".
      - Real 429s do, and they are not asking you to pay more.
      - Read the status for what happened, the Retry-After header for when to come back, and the message for why.
      - >-
        Ask which of the three messages more quota can never cure: the last, since it is Azure's shared capacity that is
        short.

  - title: "Throttled: when do you retry?"
    question: told-how-long-to-wait
    notes:
      - About 2 minutes.
      - A 429 means "not now", and often names a wait.
      - >-
        Press for the options, take a vote (V), and press to show it. If the class is split, let neighbors argue and
        vote again.
      - The key is a backoff of 60 seconds, because Retry-After is in seconds and only time frees the counted tokens.
      - >-
        The run shows the tempting choice, immediate retries: 6 requests are answered, and the other 2 fail.
      - >-
        Press for the fix: a client that honors Retry-After has all 8 answered.

  - title: No Retry-After? Use backoff
    lab:
      service: {model: gpt-5.1, seconds: 140}
      deployments: [{name: documents, tpm: 30000}]
      clients:
        - {name: importer, traffic: burst, burstCalls: 10, burstEvery: 600, calls: 10,
           promptTokens: 4500, outputTokens: 400, maxTokens: 500, retry: fixed, delay: 1, attempts: 8}
    controls: [importer.retry]
    say: Only six of ten requests fit, and the rest retry every second, up to eight attempts each.
    then:
      say: Retry with exponential backoff, doubling each pause.
      change: {importer: {retry: exponential}}
    notes:
      - About 2 minutes.
      - >-
        This client never sees Retry-After. Ask whether a one-second pause will save the four requests that do not fit,
        and press.
      - All four fail after 32 throttled attempts, as their eight attempts span only 7 seconds.
      - >-
        Press for the fix. Pauses of 1, 2, 4, 8, 16 and 32 seconds add up to 63, which outlasts the minute, and all ten
        are answered.
      - Real clients vary each pause at random, called jitter, so as not to return together.

  - title: Jump or ramp?
    lab: jump-or-ramp
    picture: requests
    controls: [launch.riseSeconds]
    say: A launch brings 90 users within seconds. No minute reaches the 150 RPM or the 150,000 TPM.
    then:
      say: Ramp the traffic up, and do not let it jump.
      change: {launch: {riseSeconds: 600}}
    notes:
      - About 2 minutes.
      - Ask whether staying under the minute's limits is enough, and press.
      - Two bars pass the limit for 10 seconds, which is Microsoft's first reason why a jump fails.
      - >-
        The second is that heavy bursts can make Azure lower the limit for a while, so regular users are throttled long
        after the rush. Its size here is assumed.
      - >-
        Press for the fix: with a slow rise, nothing is throttled. The habit is to move users over in stages.

  - title: No 429, and no answer either
    question: silent-while-reasoning
    notes:
      - About 2 minutes.
      - >-
        A timeout is how long your own client waits, and streaming sends a reply word by word. Ask who gave up, Azure or
        the client.
      - >-
        Press for the options, take a vote (V), and press to show it. If the class is split, let neighbors argue and
        vote again.
      - >-
        The key is a timeout of 7 minutes, since a reasoning model streams nothing until it has thought (230 seconds is
        assumed here).
      - In the run, all 5 requests are accepted and then time out after 60 seconds, with no 429s.
      - Press for the fix, and all 5 are answered.

  - title: Match the timeout to the request
    points:
      - 'Reasoning, streamed or not: up to 29 minutes'
      - 'No reasoning, not streamed: up to 29 minutes'
      - 'No reasoning, streamed: about 60 seconds'
      - 'Left unset: your library''s default applies'
    say: Azure sends a 429; your own client causes a timeout.
    notes:
      - About 90 seconds.
      - These are Microsoft's figures for how long to allow.
      - >-
        Ask why we do not use 29 minutes everywhere: a chat user would be left watching a dead connection.
      - >-
        Then ask who knows their library's default; OpenAI's Python library waits 10 minutes, which can drop a healthy
        reasoning request.
      - Time your slowest healthy requests, and set the timeout comfortably above that.

  - title: "The pool is full: what first?"
    question: busy-beside-idle
    notes:
      - About 2 minutes.
      - Waiting cannot cure traffic that is always too high.
      - >-
        Press for the options, take a vote (V), and press to show it. If the class is split, let neighbors argue and
        vote again.
      - The key is to move 140,000 TPM to Deployment1, because a deployment never borrows from an idle neighbor.
      - In the run, Deployment1 is throttled while the bucket of Deployment2 stays nearly empty.
      - Press for the fix. The 429s stop, with no new quota and nobody's approval.

  - title: Ask for more last
    points:
      - Assign what is unassigned
      - Move idle TPM within the pool
      - Then ask, on Microsoft's form
      - Assign what is granted
    say: Models sold by Azure can have increases. Partner and community models cannot, except Anthropic's.
    notes:
      - About 90 seconds.
      - Ask why the form comes third.
      - >-
        Each quota request is judged on its merits, and customers who use the quota they have are favored, so a yes is
        never certain.
      - >-
        Then ask whether a granted increase stops the 429s: not until it is assigned to the deployment.
      - >-
        Add that models sold by Azure include Azure OpenAI's, and that it pays to check a model's family before you
        build on it.

  - title: "You are on call: what is wrong?"
    incident: output-limit
    notes:
      - About 3 minutes.
      - Have someone read out the log. Ask which limit the message names.
      - >-
        Press for the metrics, the Quota page and the bill. Have them compare the tokens processed with the TPM: they
        are far below it.
      - >-
        Press for the options, take a vote (V), and press to show it. If the class is split, let neighbors argue and
        vote again.
      - The run shows what the engineer could not see. Ask for a cure, and press for the metrics before and after.

  - title: What to remember
    points:
      - Cost is billed, quota is assigned, a rate limit counts
      - Quota stops at the subscription; read its Scope
      - TPM, RPM or concurrency can cause a 429
      - Back off, ramp up, and set your own timeout
      - Assign, rebalance, and only then ask
    notes:
      - About 2 minutes.
      - Press B to blank the screen, and have the class advise the help desk from the first slide.
      - >-
        A good answer names the rate limit, waits as Retry-After says, and assigns some of the 88,000 unassigned TPM,
        with no money and no form.
      - Press B again, and ask each person for one thing that they will check in their own app.
      - For afterwards, suggest the revision sheet in Learn and some practice in Quiz.
