format: 1
name: A partner model at its limit
tenant: elm
guide:
  task: Code review needs 600,000 TPM, and its partner model's pool of 400,000 (an assumed size) is full. Serve all of it, with any model.
  hint: See what a request for more would come to. Then deploy a model whose pool has room, and move some of the demand to it with the two "Peak demand" sliders.
  lesson: Partner and community models, Anthropic's aside, have no increases. Plan on what you have, or on another model.
  facts: [increase-eligible, two-catalogue-families, unknown-partner-defaults]
  select: tools/review
  goal:
    - {text: "All 600,000 TPM of demand is served, with no 429s", served: true}
subscriptions:
  - name: dev
    quota:
      - {model: Codestral-2501, type: GlobalStandard, scope: eastus2, tpm: 400000}
      - {model: gpt-5-mini, type: GlobalStandard, scope: eastus2, tpm: 1000000}
    resources:
      - name: tools
        region: eastus2
        deployments:
          - {name: review, model: Codestral-2501, type: GlobalStandard, tpm: 400000, demandTpm: 600000}
