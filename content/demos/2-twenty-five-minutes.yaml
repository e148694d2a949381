format: 1
title: From a 429 to its cure
minutes: 25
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

  - title: Tiny requests, yet throttled
    lab:
      service: {model: gpt-5-mini, quota: 100000, seconds: 120}
      deployments: [{name: tags, tpm: 30000}]
      clients:
        - {name: tagger, traffic: steady, callsPerMinute: 60, promptTokens: 140, outputTokens: 5, maxTokens: 10}
    controls: [tagger.promptTokens, tags.tpm]
    say: An app sends 60 requests a minute, just 9,000 tokens in all, to a 30,000 TPM deployment.
    response: true
    then:
      say: Assign 60,000 TPM, which doubles the requests allowed too.
      change: {tags: {tpm: 60000}}
    notes:
      - About 2 minutes.
      - Ask whether anything will be throttled, and press.
      - >-
        Half of the 120 requests get a 429: this deployment also has a limit of 30 requests per minute, or RPM. The
        10-second window is the simulator's assumption.
      - Press for the response. This message says "call rate limit", where the help desk's said "token rate limit".
      - >-
        Ask whether shorter prompts would help. They would not. Press: more TPM does, since RPM follows TPM.
      - Some models have a third limit, on concurrent requests. Any one of the three can throttle a request.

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
    incident: tokens
    notes:
      - About 3 minutes.
      - Have someone read out the log. Ask which limit the message names.
      - >-
        Press for the metrics, the Quota page and the bill. Have them compare the tokens processed with the TPM: they
        are close.
      - >-
        Press for the options, take a vote (V), and press to show it. If the class is split, let neighbors argue and
        vote again.
      - The run shows what the engineer could not see. Ask for a cure, and press for the metrics before and after.

  - title: What to remember
    points:
      - Cost is billed, quota is assigned, a rate limit counts
      - Quota stops at the subscription; read its Scope
      - TPM, RPM or concurrency can cause a 429
      - Honor Retry-After, or use backoff
      - Assign, rebalance, and only then ask
    notes:
      - About a minute.
      - Go back to the help desk, and ask what it should have done.
      - With 88,000 TPM unassigned, it needed no money and no form, only more TPM on its deployment.
      - Have each person name the line that they did not know when they came in.
      - Ceilings, ramping and timeouts were left out today, and are covered in Learn.
