# The model catalogue: default quota and rate limits. Source ids resolve in sources.yaml.
#
# basis        listed: the source has figures for this model. fallback: it has none, so `fallback` applies.
#              assumed: a partner model that borrows `fallback`, which is not documented for partners.
# limits       Tier 1 for Azure OpenAI and pay-as-you-go for Claude, whose `tpm` is uncached input tokens
#              and whose `outputTpm` is output tokens.
#              `rpm` is per minute, so a published "300 per 10 s" is 1800. The FOUNDRY table names no
#              deployment type, so its rows are taken to be GlobalStandard.
# reasoning    The model rejects max_tokens, and takes max_completion_tokens (REASONING).
# embedding    The model writes no reply, so a request is counted as its input alone.
# retires      The retirement date of each version that has a known one (RETIRE-OCT; RETIRE for DeepSeek and Grok).
#              A version that is missing here may still have a date.
# unitTpm      TPM in one capacity unit, where that is not 1,000 (HOWTO-A).
# provisioned  Global Provisioned figures (SIZING).
# price        Illustrative US dollars per million tokens, from a dated source. A model without one shows no price.
#
# Versions come from REGIONS, and those in `retires` from the retirement schedule.
format: 1
fallback: {tpm: 400000, rpm: 1000, concurrent: 300, source: FOUNDRY}
models:
  - name: gpt-4.1
    family: azure-openai
    increases: true
    basis: listed
    source: AOAI
    versions: ["2025-04-14"]
    retires: {"2025-04-14": 2027-04-14}
    limits:
      - {type: GlobalStandard, tpm: 1000000, rpm: 1000}
      - {type: DataZoneStandard, tpm: 300000, rpm: 300}
    provisioned: {inputTpmPerPtu: 3000, outputWeight: 4, minPtu: 15, stepPtu: 5, tokensPerSecond: 80}
    price: {input: 2.00, output: 8.00, source: LITELLM}

  - name: gpt-4.1-mini
    family: azure-openai
    increases: true
    basis: listed
    source: AOAI
    versions: ["2025-04-14"]
    retires: {"2025-04-14": 2027-04-14}
    limits:
      - {type: GlobalStandard, tpm: 5000000, rpm: 5000}
      - {type: DataZoneStandard, tpm: 2000000, rpm: 2000}
      - {type: Standard, tpm: 6000000, rpm: 6000}
    provisioned: {inputTpmPerPtu: 14900, outputWeight: 4, minPtu: 15, stepPtu: 5, tokensPerSecond: 90}
    price: {input: 0.40, output: 1.60, source: LITELLM}

  - name: gpt-4.1-nano
    family: azure-openai
    increases: true
    basis: listed
    source: AOAI
    versions: ["2025-04-14"]
    retires: {"2025-04-14": 2026-10-14}
    limits:
      - {type: GlobalStandard, tpm: 5000000, rpm: 5000}
      - {type: DataZoneStandard, tpm: 2000000, rpm: 2000}
    price: {input: 0.10, output: 0.40, source: LITELLM}

  - name: gpt-4o
    family: azure-openai
    increases: true
    basis: listed
    source: AOAI
    versions: ["2024-05-13", "2024-08-06", "2024-11-20"]
    retires: {"2024-05-13": 2026-12-09, "2024-08-06": 2027-04-14, "2024-11-20": 2027-04-14}
    limits:
      - {type: DataZoneStandard, tpm: 300000, rpm: 1800}
    provisioned: {inputTpmPerPtu: 2500, outputWeight: 4, minPtu: 15, stepPtu: 5, tokensPerSecond: 25}
    price: {input: 2.50, output: 10.00, source: LITELLM}
    note: No Global Standard default is published.

  - name: gpt-4o-mini
    family: azure-openai
    increases: true
    basis: listed
    source: AOAI
    limits:
      - {type: GlobalStandard, tpm: 2000000, rpm: 20000}
      - {type: DataZoneStandard, tpm: 1000000, rpm: 10000}
    provisioned: {inputTpmPerPtu: 37000, outputWeight: 4, minPtu: 15, stepPtu: 5, tokensPerSecond: 33}
    price: {input: 0.15, output: 0.60, source: LITELLM}

  - name: gpt-5
    family: azure-openai
    increases: true
    basis: listed
    source: AOAI
    reasoning: true
    versions: ["2025-08-07"]
    limits:
      - {type: GlobalStandard, tpm: 1000000, rpm: 10000}
      - {type: DataZoneStandard, tpm: 300000, rpm: 3000}
    provisioned: {inputTpmPerPtu: 4750, outputWeight: 8, minPtu: 15, stepPtu: 5, tokensPerSecond: 50}
    price: {input: 1.25, output: 10.00, source: LITELLM}

  - name: gpt-5-mini
    family: azure-openai
    increases: true
    basis: listed
    source: AOAI
    reasoning: true
    versions: ["2025-08-07"]
    limits:
      - {type: GlobalStandard, tpm: 1000000, rpm: 1000}
      - {type: DataZoneStandard, tpm: 300000, rpm: 300}
    provisioned: {inputTpmPerPtu: 23750, outputWeight: 8, minPtu: 15, stepPtu: 5, tokensPerSecond: 80}
    price: {input: 0.25, output: 2.00, source: LITELLM}

  - name: gpt-5-nano
    family: azure-openai
    increases: true
    basis: listed
    source: AOAI
    reasoning: true
    versions: ["2025-08-07"]
    limits:
      - {type: GlobalStandard, tpm: 5000000, rpm: 5000}
      - {type: DataZoneStandard, tpm: 2000000, rpm: 2000}
    price: {input: 0.05, output: 0.40, source: LITELLM}

  - name: gpt-5-pro
    family: azure-openai
    increases: true
    basis: listed
    source: AOAI
    reasoning: true
    limits:
      - {type: GlobalStandard, tpm: 160000, rpm: 1600}
    price: {input: 15.00, output: 120.00, source: LITELLM}

  - name: gpt-5.1
    family: azure-openai
    increases: true
    basis: listed
    source: AOAI
    reasoning: true
    versions: ["2025-11-13"]
    limits:
      - {type: GlobalStandard, tpm: 1000000, rpm: 10000}
      - {type: DataZoneStandard, tpm: 300000, rpm: 3000}
      - {type: Standard, tpm: 300000, rpm: 3000}
    provisioned: {inputTpmPerPtu: 4750, outputWeight: 8, minPtu: 15, stepPtu: 5, tokensPerSecond: 50}
    price: {input: 1.25, output: 10.00, source: LITELLM}

  - name: gpt-5.2
    family: azure-openai
    increases: true
    basis: listed
    source: AOAI
    reasoning: true
    limits:
      - {type: GlobalStandard, tpm: 1000000, rpm: 10000}
      - {type: DataZoneStandard, tpm: 300000, rpm: 3000}
    provisioned: {inputTpmPerPtu: 3400, outputWeight: 8, minPtu: 15, stepPtu: 5, tokensPerSecond: 50}
    price: {input: 1.75, output: 14.00, source: LITELLM}

  - name: gpt-5.4
    family: azure-openai
    increases: true
    basis: listed
    source: AOAI
    reasoning: true
    versions: ["2026-03-05"]
    limits:
      - {type: GlobalStandard, tpm: 1000000, rpm: 10000}
      - {type: DataZoneStandard, tpm: 300000, rpm: 300}
    provisioned: {inputTpmPerPtu: 2400, outputWeight: 6, minPtu: 15, stepPtu: 5, tokensPerSecond: 50}
    price: {input: 2.50, output: 15.00, source: LITELLM}

  - name: gpt-5.4-mini
    family: azure-openai
    increases: true
    basis: listed
    source: AOAI
    reasoning: true
    limits:
      - {type: GlobalStandard, tpm: 1000000, rpm: 1000}
    price: {input: 0.75, output: 4.50, source: LITELLM}

  - name: gpt-5.4-nano
    family: azure-openai
    increases: true
    basis: listed
    source: AOAI
    reasoning: true
    limits:
      - {type: GlobalStandard, tpm: 5000000, rpm: 5000}
      - {type: DataZoneStandard, tpm: 2000000, rpm: 2000}
    price: {input: 0.20, output: 1.25, source: LITELLM}

  - name: gpt-5.5
    family: azure-openai
    increases: true
    basis: listed
    source: AOAI
    reasoning: true
    versions: ["2026-04-24"]
    limits:
      - {type: GlobalStandard, tpm: 1000000, rpm: 1000}
      - {type: DataZoneStandard, tpm: 333000, rpm: 333}
    provisioned: {inputTpmPerPtu: 1200, outputWeight: 6, minPtu: 15, stepPtu: 5, tokensPerSecond: 100}

  - name: gpt-5.6-luna
    family: azure-openai
    increases: true
    basis: listed
    source: AOAI
    reasoning: true
    limits:
      - {type: GlobalStandard, tpm: 1000000, rpm: 1000}
      - {type: DataZoneStandard, tpm: 333000, rpm: 333}

  - name: gpt-5.6-sol
    family: azure-openai
    increases: true
    basis: listed
    source: AOAI
    reasoning: true
    limits:
      - {type: GlobalStandard, tpm: 1000000, rpm: 1000}
      - {type: DataZoneStandard, tpm: 333000, rpm: 333}

  - name: gpt-5.6-terra
    family: azure-openai
    increases: true
    basis: listed
    source: AOAI
    reasoning: true
    limits:
      - {type: GlobalStandard, tpm: 1000000, rpm: 1000}
      - {type: DataZoneStandard, tpm: 333000, rpm: 333}

  - name: model-router
    family: azure-openai
    increases: true
    basis: listed
    source: AOAI
    limits:
      - {type: GlobalStandard, tpm: 1000000, rpm: 1000}
      - {type: DataZoneStandard, tpm: 300000, rpm: 300}

  - name: o1
    family: azure-openai
    increases: true
    basis: listed
    source: AOAI
    reasoning: true
    unitTpm: 6000
    limits:
      - {type: GlobalStandard, tpm: 3000000, rpm: 500}
      - {type: DataZoneStandard, tpm: 600000, rpm: 100}
    price: {input: 15.00, output: 60.00, source: LITELLM}

  - name: o3
    family: azure-openai
    increases: true
    basis: listed
    source: AOAI
    reasoning: true
    limits:
      - {type: GlobalStandard, tpm: 1000000, rpm: 1000}
      - {type: DataZoneStandard, tpm: 300000, rpm: 300}
    price: {input: 2.00, output: 8.00, source: LITELLM}

  - name: o3-mini
    family: azure-openai
    increases: true
    basis: listed
    source: AOAI
    reasoning: true
    versions: ["2025-01-31"]
    retires: {"2025-01-31": 2026-11-19}
    unitTpm: 10000
    limits:
      - {type: GlobalStandard, tpm: 5000000, rpm: 500}
      - {type: DataZoneStandard, tpm: 2000000, rpm: 200}
    price: {input: 1.10, output: 4.40, source: LITELLM}

  - name: o3-pro
    family: azure-openai
    increases: true
    basis: listed
    source: AOAI
    reasoning: true
    unitTpm: 10000
    limits:
      - {type: GlobalStandard, tpm: 1600000, rpm: 160}
    price: {input: 20.00, output: 80.00, source: LITELLM}

  - name: o4-mini
    family: azure-openai
    increases: true
    basis: listed
    source: AOAI
    reasoning: true
    limits:
      - {type: GlobalStandard, tpm: 1000000, rpm: 1000}
      - {type: DataZoneStandard, tpm: 300000, rpm: 1800}
    price: {input: 1.10, output: 4.40, source: LITELLM}

  - name: gpt-realtime
    family: azure-openai
    increases: true
    basis: listed
    source: AOAI
    limits:
      - {type: GlobalStandard, tpm: 100000, rpm: 200}
    price: {input: 4.00, output: 16.00, source: LITELLM}
    note: The price is for text tokens, and does not cover audio.

  - name: text-embedding-3-large
    family: azure-openai
    increases: true
    basis: listed
    source: AOAI
    embedding: true
    limits:
      - {type: GlobalStandard, tpm: 1000000, rpm: 6000}
      - {type: DataZoneStandard, tpm: 1000000, rpm: 1000}
    price: {input: 0.13, output: 0, source: LITELLM}

  - name: text-embedding-3-small
    family: azure-openai
    increases: true
    basis: listed
    source: AOAI
    embedding: true
    limits:
      - {type: GlobalStandard, tpm: 1000000, rpm: 6000}
      - {type: DataZoneStandard, tpm: 1000000, rpm: 1000}
    price: {input: 0.02, output: 0, source: LITELLM}

  - name: gpt-image-1
    family: azure-openai
    increases: true
    basis: listed
    source: AOAI
    image: true
    limits:
      - {type: GlobalStandard, rpm: 9}

  - name: gpt-image-1-mini
    family: azure-openai
    increases: true
    basis: listed
    source: AOAI
    image: true
    limits:
      - {type: GlobalStandard, rpm: 12}

  - name: gpt-image-1.5
    family: azure-openai
    increases: true
    basis: listed
    source: AOAI
    image: true
    limits:
      - {type: GlobalStandard, rpm: 9}
      - {type: DataZoneStandard, rpm: 3}

  - name: gpt-image-2
    family: azure-openai
    increases: true
    basis: listed
    source: AOAI
    image: true
    limits:
      - {type: GlobalStandard, rpm: 6}
      - {type: DataZoneStandard, rpm: 2}
    note: The same page also gives a default of 9 RPM.

  - name: gpt-oss-120b
    family: azure-openai
    increases: true
    basis: listed
    source: AOAI
    limits:
      - {type: GlobalStandard, tpm: 5000000, rpm: 5000}
    price: {input: 0.15, output: 0.60, source: LITELLM}
    note: Global Standard is assumed for these figures.

  - name: DeepSeek-R1
    family: sold-by-azure
    increases: true
    basis: listed
    source: FOUNDRY
    retires: {"1": 2026-08-13}
    limits:
      - {type: GlobalStandard, tpm: 5000000, rpm: 5000, concurrent: 300}
    price: {input: 1.35, output: 5.40, source: LITELLM}

  - name: DeepSeek-V3-0324
    family: sold-by-azure
    increases: true
    basis: listed
    source: FOUNDRY
    retires: {"1": 2026-07-13}
    limits:
      - {type: GlobalStandard, tpm: 5000000, rpm: 5000, concurrent: 300}
    price: {input: 1.14, output: 4.56, source: LITELLM}

  - name: Llama-3.3-70B-Instruct
    family: sold-by-azure
    increases: true
    basis: listed
    source: FOUNDRY
    limits:
      - {type: GlobalStandard, tpm: 400000, rpm: 1000, concurrent: 300}
    provisioned: {inputTpmPerPtu: 8450, outputWeight: 4, minPtu: 100, stepPtu: 100, tokensPerSecond: 50}
    price: {input: 0.71, output: 0.71, source: LITELLM}

  - name: Llama-4-Maverick-17B-128E-Instruct-FP8
    family: sold-by-azure
    increases: true
    basis: listed
    source: FOUNDRY
    limits:
      - {type: GlobalStandard, tpm: 400000, rpm: 1000, concurrent: 300}

  - name: grok-3
    family: sold-by-azure
    increases: true
    basis: listed
    source: FOUNDRY
    retires: {"1": 2026-05-01}
    limits:
      - {type: GlobalStandard, tpm: 400000, rpm: 1000, concurrent: 300}
    price: {input: 3.00, output: 15.00, source: LITELLM}

  - name: grok-3-mini
    family: sold-by-azure
    increases: true
    basis: listed
    source: FOUNDRY
    retires: {"1": 2026-05-01}
    limits:
      - {type: GlobalStandard, tpm: 400000, rpm: 1000, concurrent: 300}
    price: {input: 0.25, output: 1.27, source: LITELLM}

  - name: FLUX.2-pro
    family: sold-by-azure
    increases: true
    basis: listed
    source: FOUNDRY
    image: true
    limits:
      - {type: GlobalStandard, rpm: 15}
    note: The default is 15 RPM; the medium tier has 30 and the enterprise tier 100.

  - name: FLUX-1.1-pro
    family: sold-by-azure
    increases: true
    basis: listed
    source: FOUNDRY
    image: true
    limits:
      - {type: GlobalStandard, rpm: 6, capacityUnits: 2}

  - name: FLUX.1-Kontext-pro
    family: sold-by-azure
    increases: true
    basis: listed
    source: FOUNDRY
    image: true
    limits:
      - {type: GlobalStandard, rpm: 6, capacityUnits: 2}

  - name: DeepSeek-V3.2
    family: sold-by-azure
    increases: true
    basis: fallback
    source: FOUNDRY
    price: {input: 0.58, output: 1.68, source: LITELLM}

  - name: grok-4
    family: sold-by-azure
    increases: true
    basis: fallback
    source: FOUNDRY
    price: {input: 3.00, output: 15.00, source: LITELLM}

  - name: Mistral-Large-3
    family: sold-by-azure
    increases: true
    basis: fallback
    source: FOUNDRY
    price: {input: 0.50, output: 1.50, source: LITELLM}

  - name: Cohere-command-a
    family: sold-by-azure
    increases: true
    basis: fallback
    source: FOUNDRY

  - name: Mistral-small-2503
    family: partner
    increases: false
    basis: assumed
    source: FOUNDRY
    price: {input: 0.10, output: 0.30, source: LITELLM}

  - name: Codestral-2501
    family: partner
    increases: false
    basis: assumed
    source: FOUNDRY

  - name: Llama-4-Scout-17B-16E-Instruct
    family: partner
    increases: false
    basis: assumed
    source: FOUNDRY
    price: {input: 0.20, output: 0.78, source: LITELLM}

  - name: Phi-4-mini-instruct
    family: partner
    increases: false
    basis: assumed
    source: FOUNDRY
    price: {input: 0.075, output: 0.30, source: LITELLM}

  - name: claude-opus-5-5
    family: anthropic
    increases: true
    basis: listed
    source: CLAUDE
    limits:
      - {type: GlobalStandard, tpm: 40000, rpm: 40, outputTpm: 8000}
      - {type: DataZoneStandard, tpm: 40000, rpm: 40, outputTpm: 8000}
    note: Input and output tokens have separate limits, and the only data zone is the US.

  - name: claude-opus-5
    family: anthropic
    increases: true
    basis: listed
    source: CLAUDE
    retires: {"1": 2027-07-08, "2": 2027-07-08}
    limits:
      - {type: GlobalStandard, tpm: 40000, rpm: 40, outputTpm: 8000}
      - {type: DataZoneStandard, tpm: 40000, rpm: 40, outputTpm: 8000}
    note: Input and output tokens have separate limits, and the only data zone is the US.

  - name: claude-opus-4-8
    family: anthropic
    increases: true
    basis: listed
    source: CLAUDE
    retires: {"1": 2027-09-01, "2": 2027-09-01}
    limits:
      - {type: GlobalStandard, tpm: 40000, rpm: 40, outputTpm: 8000}
      - {type: DataZoneStandard, tpm: 40000, rpm: 40, outputTpm: 8000}
    note: Input and output tokens have separate limits, and the only data zone is the US.

  - name: claude-sonnet-5-5
    family: anthropic
    increases: true
    basis: listed
    source: CLAUDE
    limits:
      - {type: GlobalStandard, tpm: 40000, rpm: 40, outputTpm: 8000}
      - {type: DataZoneStandard, tpm: 40000, rpm: 40, outputTpm: 8000}
    note: Input and output tokens have separate limits, and the only data zone is the US.

  - name: claude-sonnet-5
    family: anthropic
    increases: true
    basis: listed
    source: CLAUDE
    retires: {"1": 2027-06-30, "2": 2027-06-30}
    limits:
      - {type: GlobalStandard, tpm: 40000, rpm: 40, outputTpm: 8000}
      - {type: DataZoneStandard, tpm: 40000, rpm: 40, outputTpm: 8000}
    note: Input and output tokens have separate limits, and the only data zone is the US.

  - name: claude-sonnet-4-6
    family: anthropic
    increases: true
    basis: listed
    source: CLAUDE
    retires: {"1": 2027-02-10}
    limits:
      - {type: GlobalStandard, tpm: 80000, rpm: 80, outputTpm: 16000}
    price: {input: 3.00, output: 15.00, source: LITELLM}
    note: Input and output tokens have separate limits.

  - name: claude-haiku-5-5
    family: anthropic
    increases: true
    basis: listed
    source: CLAUDE
    limits:
      - {type: GlobalStandard, tpm: 40000, rpm: 40, outputTpm: 8000}
      - {type: DataZoneStandard, tpm: 40000, rpm: 40, outputTpm: 8000}
    note: Input and output tokens have separate limits, and the only data zone is the US.

  - name: claude-haiku-4-5
    family: anthropic
    increases: true
    basis: listed
    source: CLAUDE
    retires: {"1": 2026-11-15, "2": 2026-11-15}
    limits:
      - {type: GlobalStandard, tpm: 80000, rpm: 80, outputTpm: 16000}
    price: {input: 1.00, output: 5.00, source: LITELLM}
    note: Input and output tokens have separate limits.

  - name: claude-fable-5
    family: anthropic
    increases: true
    basis: listed
    source: CLAUDE
    retires: {"1": 2027-12-05}
    limits:
      - {type: GlobalStandard, tpm: 0, rpm: 0, outputTpm: 0}
    note: Pay-as-you-go subscriptions get no quota; Enterprise and MCA-E ones do.
