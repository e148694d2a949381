format: 1
name: One model, twice in a region
tenant: alder
guide:
  task: Two deployments of one model stand in different resources, and chat is throttled. Give it enough TPM.
  hint: Raise chat until it stops, and see who holds the rest of the pool.
  lesson: Same subscription, region, model and type means one pool. A second resource adds nothing to it.
  facts: [same-pool-competes, regional-pool-key, allocation-on-create]
  select: web/chat
  goal:
    - {text: "chat receives no 429s", name: chat, served: true}
subscriptions:
  - name: prod
    quota:
      - {model: gpt-5-mini, type: GlobalStandard, scope: eastus2, tpm: 1000000}
    resources:
      - name: web
        region: eastus2
        deployments:
          - {name: chat, model: gpt-5-mini, version: "2025-08-07", type: GlobalStandard, tpm: 400000, demandTpm: 700000}
      - name: office
        region: eastus2
        deployments:
          - {name: reports, model: gpt-5-mini, version: "2025-08-07", type: GlobalStandard, tpm: 450000, usedTpm: 120000}
