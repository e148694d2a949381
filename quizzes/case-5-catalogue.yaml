format: 2
case:
  id: tansy
  title: Tansy Books and its five models
  text: |
    Overview
    Tansy Books is a publisher that uses five models in one subscription, Sub1.

    Existing environment
    The table lists every deployment. Each is Global Standard and holds all the quota for its model. Codestral-2501 (Mistral) and claude-sonnet-4-6 (Anthropic) are partner and community models. The other three are sold by Azure. Foundry's limits table does not list grok-4, so Deployment1 has the fallback limits. Deployment5 peaks at 90,000 TPM. The other four use nearly all of their quota on busy days.

    Requirements
    The company must keep its current models. Planned jobs must run without throttling.
  exhibit:
    table:
      columns: [Deployment, Model, Assigned]
      rows:
        - [Deployment1, grok-4, "400,000 TPM"]
        - [Deployment2, Codestral-2501, "400,000 TPM"]
        - [Deployment3, claude-sonnet-4-6, "80,000 TPM"]
        - [Deployment4, FLUX.2-pro, 15 RPM]
        - [Deployment5, gpt-5-mini, "1,000,000 TPM"]
questions:
  - id: tansy-doubling-next-year
    topic: increases
    kind: yes-no
    level: core
    about: quota
    scenario: >-
      The traffic of the four busy deployments will double next year. You need to identify which models are eligible for
      a quota increase.
    ask: Can you request a quota increase for each model?
    options:
      - {text: "grok-4, for Deployment1", answer: "yes", misconception: same-limits-for-all-models,
         reason: "The fallback limits are only the starting point. You can request more for any model sold by Azure."}
      - {text: "Codestral-2501, for Deployment2", answer: "no", misconception: every-model-has-increases,
         reason: "It is a partner model that is not from Anthropic, so it is not eligible, even when it is fully used."}
      - {text: "claude-sonnet-4-6, for Deployment3", answer: "yes", misconception: no-partner-has-increases,
         reason: "Anthropic's models are the one exception among partner and community models."}
      - {text: "FLUX.2-pro, for Deployment4", answer: "yes", misconception: same-limits-for-all-models,
         reason: "It is sold by Azure. It makes no difference that its quota is in requests instead of tokens."}
    takeaway: >-
      You can request an increase for any model sold by Azure. Among partner models, only Anthropic's are eligible.
    facts: [increase-eligible, two-catalogue-families]
    show:
      notice: The pools of the four busy deployments are full. Only the pool of Deployment2 cannot be increased.
      select: Resource1/Deployment2
      expect: {unassigned: 0, rivals: []}
      estate: &tansy
        name: Tansy Books
        subscriptions:
          - name: Sub1
            quota:
              - {model: grok-4, type: GlobalStandard, scope: eastus2, tpm: 400000}
              - {model: Codestral-2501, type: GlobalStandard, scope: eastus2, tpm: 400000}
              - {model: claude-sonnet-4-6, type: GlobalStandard, scope: Global, tpm: 80000}
              - {model: FLUX.2-pro, type: GlobalStandard, scope: eastus2, rpm: 15}
              - {model: gpt-5-mini, type: GlobalStandard, scope: eastus2, tpm: 1000000}
            resources:
              - name: Resource1
                region: eastus2
                deployments:
                  - {name: Deployment1, model: grok-4, type: GlobalStandard, tpm: 400000, usedTpm: 380000}
                  - {name: Deployment2, model: Codestral-2501, type: GlobalStandard, tpm: 400000, usedTpm: 390000}
                  - {name: Deployment3, model: claude-sonnet-4-6, type: GlobalStandard, tpm: 80000, usedTpm: 76000}
                  - {name: Deployment4, model: FLUX.2-pro, type: GlobalStandard, rpm: 15, used: 14}
                  - {name: Deployment5, model: gpt-5-mini, type: GlobalStandard, tpm: 1000000, usedTpm: 90000}

  - id: tansy-six-hundred-covers
    topic: limits
    kind: number
    level: core
    about: rate-limit
    scenario: >-
      You need to generate 600 images with Deployment4. Each request has a 2,000-token prompt and produces one image.
      Four workers share the job. The requests are evenly spaced, and there is no other traffic.
    ask: What is the minimum number of whole minutes needed to send the requests without throttling?
    unit: minutes
    options:
      - {text: "40", right: true, idea: rate-limit,
         reason: "An image model is limited by requests, and 600 requests at 15 a minute take 40 minutes."}
      - {text: "10", idea: rate-limit, misconception: each-caller-has-a-limit,
         reason: "That gives 15 RPM to each of the four workers, but they share the one limit of Deployment4."}
      - {text: "3", idea: rate-limit, misconception: images-count-tokens,
         reason: "That divides 1,200,000 prompt tokens by the fallback 400,000 TPM, but Deployment4 has no token
           limit."}
    takeaway: Plan an image job by its number of requests. Shorter prompts and more workers do not make it faster.
    facts: [image-limits-by-request, rate-limit-is-runtime]
    show:
      notice: >-
        Four workers send 60 requests a minute, and most are throttled. Shorten the prompts, and then try 15 a minute.
      lab:
        name: Six hundred images
        service: {model: FLUX.2-pro, quota: 15, seconds: 2460}
        deployments: [{name: Deployment4, rpm: 15}]
        clients:
          - {name: App4, traffic: steady, callsPerMinute: 60, calls: 600, promptTokens: 2000, outputTokens: 800,
             maxTokens: 800, retry: none}
        goal:
          text: Generate all 600 images without a 429.
          atMost: {throttled: 0}
          atLeast: {succeeded: 600}
          mayChange: [callsPerMinute, promptTokens]
          fix: {App4: {callsPerMinute: 15}}
          trap: {App4: {promptTokens: 200}}

  - id: tansy-one-line-blurbs
    topic: limits
    kind: single
    level: core
    about: rate-limit
    scenario: >-
      App1 is now the only app that uses Deployment1. It sends a steady 1,300 requests a minute, each for one short book
      summary. Each request is counted as 250 tokens and takes 3 seconds. Some receive HTTP 429. You need to produce the
      same number of summaries without throttling.
    ask: What should you do?
    rehearsal: {}
    options:
      - {text: Combine two summaries into a single request, right: true, idea: rate-limit,
         run: {App1: {callsPerMinute: 650, calls: 650, promptTokens: 400, outputTokens: 60, maxTokens: 100}},
         reason: "The fallback allows 1,000 RPM. This sends 650 requests a minute, with the same 325,000 tokens."}
      - {text: Limit App1 to 100 concurrent requests, idea: rate-limit, misconception: concurrency-is-a-rate,
         run: {App1: {workers: 100}},
         reason: "Only about 65 requests are in progress at once, so App1 would still send 1,300 a minute."}
      - {text: Divide the traffic between two API keys, idea: rate-limit, misconception: each-caller-has-a-limit,
         run: {},
         reason: "The 1,000 RPM belongs to Deployment1, so requests that use either key are counted together."}
      - {text: Halve the length of each prompt, idea: rate-limit, misconception: only-tpm-matters,
         run: {App1: {promptTokens: 100}},
         reason: "The 325,000 tokens a minute already fit in 400,000 TPM. Requests have a separate limit."}
    takeaway: The fallback limits are 400,000 TPM, 1,000 RPM and 300 concurrent requests. Traffic must fit all three.
    facts: [fallback-limits, three-limit-dimensions]
    proof:
      chart:
        unit: "% of limit"
        limit: 100
        bars: [{label: Requests, value: 130}, {label: Tokens, value: 81}, {label: Concurrent requests, value: 22}]
    show:
      notice: >-
        The request limit is full while the token limit has room. Shorten the prompts, and then try 650 requests a
        minute.
      lab:
        name: Short summaries
        service: {model: grok-4, quota: 400000, seconds: 70, outputSpeed: 10}
        deployments: [{name: Deployment1, tpm: 400000, rpm: 1000, concurrent: 300}]
        clients:
          - {name: App1, traffic: steady, callsPerMinute: 1300, calls: 1300, promptTokens: 200, outputTokens: 30,
             maxTokens: 50, retry: none}
        goal:
          text: Get at least 650 requests answered without a 429.
          atMost: {throttled: 0}
          atLeast: {succeeded: 650}
          mayChange: [callsPerMinute, promptTokens]
          fix: {App1: {callsPerMinute: 650}}
          trap: {App1: {promptTokens: 100}}

  - id: tansy-priority-is-not-approval
    topic: increases
    kind: single
    level: core
    about: quota
    scenario: >-
      You submit a request to increase the grok-4 quota of Sub1 to 800,000 TPM. A manager wants to promise the extra
      throughput to customers, because Deployment1 uses nearly all of its quota. You need to explain how this usage
      affects the request.
    ask: What should you tell the manager?
    options:
      - {text: "It gets priority, but Microsoft can still decline it", right: true, idea: quota,
         reason: "Customers who use their quota have priority. Microsoft still evaluates each request individually."}
      - {text: "It gets priority, so Microsoft is certain to approve it", idea: quota,
         misconception: increase-is-automatic,
         reason: "High usage makes approval more likely, but does not guarantee it. Plan with 400,000 TPM for now."}
      - {text: "It needs no review, and the new quota is available now", idea: quota,
         misconception: increase-is-automatic,
         reason: "Microsoft reviews the request first. Until it is approved, the pool stays at 400,000 TPM."}
      - {text: "It gets priority after you raise the monthly budget", idea: cost, misconception: money-buys-quota,
         reason: "Priority comes from real traffic on the existing quota. The budget has no effect on it."}
    takeaway: Using your quota gives a request priority. It does not guarantee approval.
    facts: [increase-priority, increase-by-form]
    show:
      notice: Deployment1 uses nearly all of its pool. The pool stays this size until Microsoft approves an increase.
      select: Resource1/Deployment1
      expect: {unassigned: 0, limit: 400000}
      estate: *tansy
