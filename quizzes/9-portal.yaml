# Questions that are answered by a click, on the Quota page or on a metrics chart.
format: 2
questions:
  - id: row-that-joins-after-the-move
    topic: pooling
    kind: map
    level: core
    about: quota
    scenario: >-
      Deployment1 holds all 300,000 TPM of its pool. Suppose that Microsoft moves gpt-5.1 to subscription-level
      management next month. Every gpt-5.1 row on this Quota page is for the same version. You need to plan for the
      change.
    ask: Which row will become part of the same pool as Deployment1?
    options:
      - {place: Sub1/westus3, misconception: everything-shares-one-pool,
         reason: "This row is for Data Zone Standard. Each deployment type keeps its own pool after the move."}
      - {place: Sub1/Global, misconception: everything-shares-one-pool,
         reason: "This row is for gpt-5-mini. Two models with Scope Global still have two pools."}
      - {place: Sub1/japaneast, right: true,
         reason: "It has the same subscription, model and type. Only the region differs, and the move joins regions."}
      - {place: Sub2/eastus2, misconception: quota-follows-tenant,
         reason: "The model, type and region match, but this row belongs to Sub2. The move never joins subscriptions."}
    takeaway: Subscription-level management joins regions. Subscriptions, models and deployment types stay separate.
    facts: [subscription-level-shift, global-pool, scope-column, no-tenant-quota]
    show:
      notice: Switch to After. In Sub1, the eastus2 and japaneast rows become one row with Scope Global.
      select: Resource1/Deployment1
      picture: quota-page
      expect: {limit: 300000, unassigned: 0, rivals: []}
      estate:
        name: Before gpt-5.1 moves
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 300000}
              - {model: gpt-5.1, type: DataZoneStandard, scope: westus3, tpm: 300000}
              - {model: gpt-5-mini, type: GlobalStandard, scope: Global, tpm: 500000}
              - {model: gpt-5.1, type: GlobalStandard, scope: japaneast, tpm: 200000}
            resources:
              - name: Resource1
                region: eastus2
                deployments: [{name: Deployment1, model: gpt-5.1, type: GlobalStandard, tpm: 300000}]
          - name: Sub2
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 300000}

  - id: row-to-request-before-doubling
    topic: increases
    kind: map
    level: core
    about: quota
    scenario: >-
      The catalogue lists all 4 models on this Quota page under partners and community. The Claude models are from
      Anthropic. Each deployment uses all of its TPM, and will need twice as much next month. You need to request only
      increases that are both necessary and supported.
    ask: For which deployment should you request a quota increase?
    options:
      - {place: Sub1/Resource1/Deployment1, misconception: every-model-has-increases,
         reason: "Its pool is full, but Codestral-2501 is a partner model and is not from Anthropic."}
      - {place: Sub1/Resource1/Deployment2, right: true,
         reason: "It will need 100,000 TPM from a pool of 80,000, and Anthropic's models support increases."}
      - {place: Sub1/Resource1/Deployment3, misconception: ask-before-using,
         reason: "Its model is eligible, but the 60,000 TPM that it will need already fits in its pool of 80,000."}
      - {place: Sub1/Resource1/Deployment4, misconception: every-model-has-increases,
         reason: "It will outgrow its pool, but among partner and community models only Anthropic's are eligible."}
    takeaway: Request an increase when the pool is too small and the model is sold by Azure or is from Anthropic.
    facts: [increase-eligible, two-catalogue-families, rebalance-first]
    show:
      notice: Try to double each deployment. Only Deployment3 has room, and of the others only Deployment2 is eligible.
      select: Resource1/Deployment2
      picture: quota-page
      expect: {most: 80000, unassigned: 30000}
      estate:
        name: Four partner models
        subscriptions:
          - name: Sub1
            quota:
              - {model: Codestral-2501, type: GlobalStandard, scope: eastus2, tpm: 400000}
              - {model: claude-sonnet-4-6, type: GlobalStandard, scope: Global, tpm: 80000}
              - {model: claude-haiku-4-5, type: GlobalStandard, scope: Global, tpm: 80000}
              - {model: Phi-4-mini-instruct, type: GlobalStandard, scope: eastus2, tpm: 400000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: Codestral-2501, type: GlobalStandard, tpm: 400000, usedTpm: 400000}
                  - {name: Deployment2, model: claude-sonnet-4-6, type: GlobalStandard, tpm: 50000, usedTpm: 50000}
                  - {name: Deployment3, model: claude-haiku-4-5, type: GlobalStandard, tpm: 30000, usedTpm: 30000}
                  - {name: Deployment4, model: Phi-4-mini-instruct, type: GlobalStandard, tpm: 300000, usedTpm: 300000}

  - id: row-with-room-now-and-later
    topic: increases
    kind: map
    level: core
    about: quota
    scenario: >-
      The catalogue lists grok-4 and DeepSeek-V3.2 as sold by Azure, and the other two models under partners and
      community. None is from Anthropic. App1 can use any model and region. It needs a new deployment with 200,000
      TPM today, and a model that supports quota increases. Existing deployments must stay unchanged.
    ask: Which row of the Quota page should App1 use?
    options:
      - {place: Sub1/eastus2, right: true,
         reason: "DeepSeek-V3.2 is sold by Azure, so it supports increases, and 250,000 TPM is unassigned today."}
      - {place: Sub1/westus3, misconception: increase-is-automatic,
         reason: "grok-4 supports increases, but only 100,000 TPM is unassigned today. A request may be declined."}
      - {place: Sub1/swedencentral, misconception: every-model-has-increases,
         reason: "This row has the most unassigned TPM, but Mistral-small-2503 is a partner model with no increases."}
      - {place: Sub1/francecentral, misconception: every-model-has-increases,
         reason: "There is room today, but Phi-4-mini-instruct is a partner and community model with no increases."}
    takeaway: The Quota page shows the room that you have. The catalogue family decides whether you can ask for more.
    facts: [two-catalogue-families, increase-eligible, quota-is-allocation]
    show:
      notice: Three rows have room for 200,000 TPM. Of those, only DeepSeek-V3.2 is sold by Azure.
      select: Resource1/Deployment1
      picture: quota-page
      expect: {unassigned: 250000}
      estate:
        name: Room today and room to grow
        subscriptions:
          - name: Sub1
            quota:
              - {model: DeepSeek-V3.2, type: GlobalStandard, scope: eastus2, tpm: 400000}
              - {model: grok-4, type: GlobalStandard, scope: westus3, tpm: 400000}
              - {model: Mistral-small-2503, type: GlobalStandard, scope: swedencentral, tpm: 400000}
              - {model: Phi-4-mini-instruct, type: GlobalStandard, scope: francecentral, tpm: 400000}
            resources:
              - name: Resource1
                region: eastus2
                deployments: [{name: Deployment1, model: DeepSeek-V3.2, type: GlobalStandard, tpm: 150000}]
              - name: Resource2
                region: westus3
                deployments: [{name: Deployment2, model: grok-4, type: GlobalStandard, tpm: 300000}]
              - name: Resource3
                region: francecentral
                deployments: [{name: Deployment3, model: Phi-4-mini-instruct, type: GlobalStandard, tpm: 100000}]

  - id: row-that-needs-the-catalogue
    topic: increases
    kind: map
    level: core
    about: quota
    scenario: >-
      Each deployment on this Quota page needs 50,000 TPM more. You know that gpt-5.1 is an Azure OpenAI model and that
      Claude is from Anthropic. For each deployment, you need to decide whether to assign more TPM, request an increase
      or change the model.
    ask: For which deployment must you look up the model's catalogue family before you can decide?
    options:
      - {place: Sub1/Resource1/Deployment1, misconception: no-partner-has-increases,
         reason: "Azure OpenAI models are sold by Azure, so you already know that you can request an increase."}
      - {place: Sub1/Resource1/Deployment2, misconception: ask-before-using,
         reason: "Its pool has 120,000 TPM unassigned. You can assign that to it, whichever family the model is in."}
      - {place: Sub1/Resource1/Deployment3, misconception: no-partner-has-increases,
         reason: "Anthropic's models support increases, so you already know that you can request one."}
      - {place: Sub1/Resource1/Deployment4, right: true,
         reason: "Only 20,000 TPM is unassigned, and you can request more for this model only if it is sold by Azure."}
    takeaway: The family matters when a pool is too small. Look it up unless the model is Azure OpenAI or Claude.
    facts: [two-catalogue-families, increase-eligible, rebalance-first]
    show:
      notice: The pool of Deployment4 is 30,000 TPM short. Its model is sold by Azure, so you can request an increase.
      select: Resource1/Deployment4
      picture: quota-page
      expect: {unassigned: 20000, rivals: []}
      estate:
        name: When the family matters
        subscriptions:
          - name: Sub1
            quota:
              - {model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 1000000}
              - {model: Mistral-small-2503, type: GlobalStandard, scope: eastus2, tpm: 400000}
              - {model: claude-sonnet-4-6, type: GlobalStandard, scope: Global, tpm: 80000}
              - {model: Cohere-command-a, type: GlobalStandard, scope: eastus2, tpm: 400000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: gpt-5.1, type: GlobalStandard, tpm: 1000000}
                  - {name: Deployment2, model: Mistral-small-2503, type: GlobalStandard, tpm: 280000}
                  - {name: Deployment3, model: claude-sonnet-4-6, type: GlobalStandard, tpm: 80000}
                  - {name: Deployment4, model: Cohere-command-a, type: GlobalStandard, tpm: 380000}

  - id: minute-when-requests-shrank
    topic: handling-429
    kind: single
    level: core
    about: rate-limit
    scenario: >-
      Deployment1 has 60,000 TPM and 60 RPM. App1 sends requests evenly within each minute. Each request is counted as
      2,000 tokens before 09:04, and as 500 tokens from 09:04. The log of App1 shows "Rate limit is exceeded". You need
      to find the cause.
    exhibit:
      caption: Tokens sent to Deployment1, as its rate limit counts them
      chart:
        limit: 60000
        unit: tokens a minute
        bars:
          - {label: "09:01", value: 44000}
          - {label: "09:02", value: 54000}
          - {label: "09:03", value: 48000}
          - {label: "09:04", value: 22000}
          - {label: "09:05", value: 25000}
          - {label: "09:06", value: 40000}
    ask: In which minute did the traffic exceed a limit of Deployment1?
    options:
      - {text: "09:01", misconception: only-tpm-matters,
         reason: "It has more tokens than 09:06, but they are in only 22 requests. Both limits have room."}
      - {text: "09:02", misconception: only-tpm-matters,
         reason: "This minute has the most tokens, but 54,000 fits the TPM, and its 27 requests fit the RPM."}
      - {text: "09:03", misconception: calls-use-up-quota,
         reason: "Tokens from earlier minutes do not add up. This minute has 48,000 tokens in 24 requests, so it fits."}
      - {text: "09:06", right: true,
         reason: "The tokens fit the TPM, but 40,000 ÷ 500 is 80 requests, which is above the 60 RPM."}
    takeaway: '"Rate limit is exceeded" can mean the TPM or the RPM. A chart of tokens shows only one of them.'
    facts: [429-own-limit, three-limit-dimensions]
    proof:
      chart:
        limit: 60
        unit: requests a minute
        bars:
          - {label: "09:01", value: 22}
          - {label: "09:02", value: 27}
          - {label: "09:03", value: 24}
          - {label: "09:06", value: 80}

  - id: column-above-its-own-limit
    topic: handling-429
    kind: single
    level: core
    about: rate-limit
    scenario: >-
      Five deployments share a pool of 600,000 TPM. Deployment1 and Deployment4 have 150,000 TPM each, Deployment2 and
      Deployment5 have 60,000 each, and Deployment3 has 100,000. None reaches its RPM. App1 uses all five, and logs
      "Rate limit is exceeded" without a deployment name. You need to find the source.
    exhibit:
      caption: Steady traffic sent to each deployment, as its rate limit counts it
      chart:
        unit: tokens a minute
        bars:
          - {label: Deployment1, value: 135000}
          - {label: Deployment2, value: 75000}
          - {label: Deployment3, value: 85000}
          - {label: Deployment4, value: 110000}
          - {label: Deployment5, value: 45000}
    ask: Which deployment returned the message?
    options:
      - {text: Deployment1, misconception: pool-is-the-rate-limit,
         reason: "It has the most traffic in the pool, but 135,000 tokens a minute fits its own 150,000 TPM."}
      - {text: Deployment2, right: true,
         reason: "It receives 75,000 tokens a minute and has 60,000 TPM. Unused quota in the pool does not help it."}
      - {text: Deployment3, misconception: pool-is-the-rate-limit,
         reason: "Its 85,000 tokens a minute fit its own 100,000 TPM. Traffic to the others does not count against it."}
      - {text: Deployment4, misconception: pool-is-the-rate-limit,
         reason: "Its limit is the 150,000 TPM that you assigned, and it receives only 110,000 tokens a minute."}
    takeaway: Compare the traffic of each deployment with its own TPM. The busiest one may not be the throttled one.
    facts: [429-own-limit, rate-limit-is-runtime]

  - id: minute-of-the-steep-rise
    topic: handling-429
    kind: single
    level: core
    about: rate-limit
    scenario: >-
      Deployment1 has 1,000 RPM. You move users to App1 in stages. Requests are the same size and evenly spaced within
      each minute, and every minute fits both the TPM and the RPM. In one minute, some requests still receive HTTP
      429. You need to find the stage that you should change.
    exhibit:
      caption: Requests sent to Deployment1
      chart:
        limit: 1000
        unit: requests a minute
        bars:
          - {label: "14:00", value: 80}
          - {label: "14:01", value: 100}
          - {label: "14:02", value: 680}
          - {label: "14:03", value: 720}
          - {label: "14:04", value: 760}
          - {label: "14:05", value: 800}
          - {label: "14:06", value: 780}
    ask: In which minute were requests most likely throttled?
    options:
      - {text: "14:02", right: true,
         reason: "Traffic jumped from 100 to 680 requests. A sudden rise can be throttled even below the limits."}
      - {text: "14:04", misconception: jumps-are-safe,
         reason: "Traffic rose by only 40 requests, which is a gradual step, and it stayed below the limits."}
      - {text: "14:05", misconception: jumps-are-safe,
         reason: "This is the busiest minute, but it fits the limits, and the traffic reached it in small steps."}
      - {text: "14:06", misconception: calls-use-up-quota,
         reason: "Requests from earlier minutes do not use up quota. This minute fits the limits, and traffic fell."}
    takeaway: When every minute fits the limits, look for the steepest rise, and divide it into smaller steps.
    facts: [ramp-gradually]

  - id: column-that-can-give-quota
    topic: increases
    kind: single
    level: core
    about: quota
    scenario: >-
      Five Global Standard deployments in eastus2 have 200,000 TPM each, and no quota is unassigned. All run the same
      gpt-5.1 version, except Deployment2, which runs gpt-5-mini. All are in Sub1, except Deployment5, which is in Sub2.
      You need to move enough TPM from one deployment to meet the peak demand of Deployment1.
    exhibit:
      caption: Peak demand of each deployment
      chart:
        limit: 200000
        unit: tokens a minute
        bars:
          - {label: Deployment1, value: 270000}
          - {label: Deployment2, value: 20000}
          - {label: Deployment3, value: 160000}
          - {label: Deployment4, value: 110000}
          - {label: Deployment5, value: 50000}
    ask: Which deployment can supply that TPM and still meet its own peak demand?
    options:
      - {text: Deployment2, misconception: quota-is-interchangeable,
         reason: "It has the most idle TPM, but gpt-5-mini quota cannot be assigned to a gpt-5.1 deployment."}
      - {text: Deployment3, misconception: pool-is-the-rate-limit,
         reason: "It is in the same pool, but giving up 70,000 TPM would leave it 130,000, which is below its peak."}
      - {text: Deployment4, right: true,
         reason: "It is in the same pool and has 90,000 TPM idle. Deployment1 needs 70,000 more."}
      - {text: Deployment5, misconception: quota-follows-tenant,
         reason: "It has 150,000 TPM idle, but that quota belongs to Sub2 and cannot move to Sub1."}
    takeaway: Take TPM from a deployment that is in the same pool and has enough idle TPM above its peak.
    facts: [rebalance-first, regional-pool-key, no-tenant-quota]
