# Default limits by model. The figures for each model are in ../models.yaml.
format: 1
facts:
  - id: tier-zero-models
    statement: >-
      The free Tier 0 has quota for just four models, all on Global Standard. They are text-embedding-3-small at
      1,000,000 TPM and 1,000 requests in 10 seconds, gpt-5-mini at 500,000 TPM and 500 RPM, gpt-4.1-mini at 200,000
      TPM and 200 RPM, and o4-mini at 100,000 TPM and 100 RPM.
    level: deeper
    status: documented
    sources: [AOAI]

  - id: openai-limits-vary
    statement: >-
      For an Azure OpenAI model, look up the limits published for that model and deployment type. The general
      Foundry default of 400,000 TPM does not apply.
    level: core
    status: documented
    sources: [FOUNDRY, NOTE]

  - id: gpt-oss-limit
    statement: >-
      The published limits for gpt-oss-120b are 5,000 RPM and 5,000,000 TPM.
    level: deeper
    status: documented
    sources: [AOAI]

  - id: sora-2-limit
    statement: >-
      With Sora 2, only starting a video job is rate limited, at 2 in a minute.
    level: deeper
    status: documented
    sources: [AOAI]

  - id: fallback-limits
    statement: >-
      Where Foundry's limits table does not list a model, a general default applies: 400,000 TPM, 1,000 RPM and up to
      300 requests in progress at once.
    figures: {tpm: 400000, rpm: 1000, concurrent: 300}
    level: core
    status: documented
    sources: [FOUNDRY, NOTE]

  - id: image-limits-by-request
    statement: >-
      An image generation model has no token limit. Its allowance is stated in requests per minute or in capacity
      units.
    level: core
    status: documented
    sources: [FOUNDRY, NOTE]

  - id: claude-free-trial-zero
    statement: >-
      A free trial comes with no quota for any Claude model in Microsoft's table.
    level: deeper
    status: documented
    sources: [CLAUDE]

  - id: models-retire
    statement: >-
      Each model version has its own retirement date, and the dates can change. The schedule of October 2026 gives 14
      October 2026 for gpt-4.1-nano, 19 November 2026 for o3-mini and 9 December 2026 for gpt-4o 2024-05-13. It gives
      14 April 2027 for gpt-4.1, gpt-4.1-mini and the two later versions of gpt-4o.
    level: deeper
    status: documented
    sources: [RETIRE-OCT]

  - id: model-versions
    statement: >-
      Azure OpenAI versions are named by date: 2025-01-31 for o3-mini, 2025-04-14 for the gpt-4.1 models, 2025-08-07
      for gpt-5 with its mini and nano, 2025-11-13 for gpt-5.1, 2026-03-05 for gpt-5.4 and 2026-04-24 for gpt-5.5. A
      model can have several, as gpt-4o does (2024-05-13, 2024-08-06, 2024-11-20) and gpt-chat-latest does
      (2026-05-05, 2026-05-28).
    level: deeper
    status: documented
    sources: [REGIONS]

  # Where sources disagree
  - id: conflict-large-models
    statement: >-
      Quota Lab's core level credits some large models with limits far above the general default. Microsoft's
      table of April 2026 bears this out only for DeepSeek-R1 and DeepSeek-V3-0324, both later scheduled for
      retirement, and gives Llama and Grok the default figures.
    level: deeper
    status: disputed
    sources: [FOUNDRY, RETIRE, NOTE]

  - id: conflict-gpt-image-2
    statement: >-
      Microsoft's limits page puts gpt-image-2 at 6 RPM in its Tier 1 table, and elsewhere says that the default is
      9 RPM.
    level: deeper
    status: disputed
    sources: [AOAI]

  - id: conflict-gpt-4o-global
    statement: >-
      Microsoft's region table shows gpt-4o on Global Standard, yet its quota tables have only Data Zone figures for
      the model. Quota Lab's catalogue therefore has no Global Standard default for it.
    level: deeper
    status: disputed
    sources: [REGIONS, AOAI]
