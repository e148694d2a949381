# What is billed, and what does and does not cap the bill.
format: 1
facts:
  - id: budget-alerts-only
    statement: >-
      A budget in Cost Management is an alarm. When you go over it you are notified, while your deployments keep
      running and keep being billed.
    level: deeper
    status: documented
    sources: [BUDGET]

  - id: no-hard-spend-cap
    statement: >-
      Microsoft's guidance of March 2026 offers no setting that cuts off Azure OpenAI at a given spend. To stop at a
      budget, you had to connect its alert to an action group and automate the response yourself.
    level: deeper
    status: documented
    sources: [COST-2]

  - id: budget-lags
    statement: >-
      Billed usage takes hours to reach Cost Management, so a budget alert tells you about money that has already
      gone.
    level: deeper
    status: documented
    sources: [BUDGET]

  - id: quota-is-not-a-budget
    statement: >-
      Quota makes a poor spending limit, and Microsoft recommends not relying on it as one. It can grow without your
      asking when the subscription moves up a tier.
    level: deeper
    status: documented
    sources: [AOAI]

  - id: "429-not-billed"
    statement: >-
      A throttled request never runs on the model, so it adds nothing to the bill. Microsoft's documentation implies
      this by billing for processing, and an answer on Microsoft Q&A confirms it.
    level: deeper
    status: derived
    sources: [COST, HOWTO-B, QA-BILLING]

  - id: status-does-not-decide-bill
    statement: >-
      To know whether a request was billed, check the usage meters or the invoice. Its HTTP status is not proof either
      way.
    level: deeper
    status: documented
    sources: [COST]

  - id: ptu-billed-hourly
    statement: >-
      PTUs are billed for every hour that they are deployed. The amount is the same whether the deployment is idle
      or full.
    level: deeper
    status: documented
    sources: [SPILL]

  - id: partner-billed-by-marketplace
    statement: >-
      The bill for a partner model comes from Azure Marketplace, and Azure Prepayment credit does not cover it.
    level: deeper
    status: documented
    sources: [COST-2]

  - id: output-costs-more
    statement: >-
      Output is dearer than input. At Global Standard prices, one output token is billed like 4 input tokens on
      gpt-4.1, and like 8 on gpt-5.
    level: deeper
    status: documented
    sources: [SIZING]

  - id: chars-per-token
    statement: >-
      English text averages roughly one token for every four characters. Use that for rough sums only, as it is not
      the published rule for what a rate limit counts.
    level: deeper
    status: documented
    sources: [COST-OLD]

  # Where sources disagree
  - id: conflict-spend-cap
    statement: >-
      Microsoft's guidance says that spending cannot be capped, yet API version 2026-09-15-preview specifies Cost
      Controls that can block. Either way, a Cost Management budget only notifies.
    level: deeper
    status: disputed
    sources: [COST-2, SPEC-COST]
