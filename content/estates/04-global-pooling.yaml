format: 1
name: Three regions, one Global pool
tenant: birch
guide:
  task: Choose "After" to see Microsoft pool this model. Then end the 429s of chat-us and chat-eu.
  hint: Once the pools are one, what any region leaves unassigned is within reach. Both need some of it.
  lesson: A Scope of Global is one pool for all regions. Spare quota serves any of them, and a new region adds none.
  facts: [global-pool, carry-over, pooling-removes-region-trick, unknown-carry-over-maths]
  select: east/chat-us
  goal:
    - {text: "chat-us receives no 429s, in a Global pool", name: chat-us, scope: Global, served: true}
    - {text: "chat-eu receives no 429s", name: chat-eu, served: true}
subscriptions:
  - name: prod
    quota:
      - {model: gpt-5-mini, type: GlobalStandard, scope: eastus2, tpm: 1000000}
      - {model: gpt-5-mini, type: GlobalStandard, scope: swedencentral, tpm: 1000000}
      - {model: gpt-5-mini, type: GlobalStandard, scope: japaneast, tpm: 1000000}
    resources:
      - name: east
        region: eastus2
        deployments:
          - {name: chat-us, model: gpt-5-mini, version: "2025-08-07", type: GlobalStandard, tpm: 1000000, demandTpm: 1500000}
      - name: sweden
        region: swedencentral
        deployments:
          - {name: chat-eu, model: gpt-5-mini, version: "2025-08-07", type: GlobalStandard, tpm: 600000, demandTpm: 900000}
      - name: tokyo
        region: japaneast
        deployments:
          - {name: chat-jp, model: gpt-5-mini, version: "2025-08-07", type: GlobalStandard, tpm: 500000, usedTpm: 300000}
