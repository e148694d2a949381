format: 1
name: Two teams, one tenant
tenant: alder
guide:
  task: Both of the lab's deployments are throttled, and the shop team fears for its quota. End the 429s.
  hint: Look at which pool they draw on before you touch the shop's deployments, and leave room for both.
  lesson: The tenant counts no quota. Each subscription has its own pools, so the shop lost nothing.
  facts: [no-tenant-quota, subscriptions-do-not-compete]
  select: bench/trial
  goal:
    - {text: "trial receives no 429s", name: trial, subscription: lab, served: true}
    - {text: "scoring receives no 429s", name: scoring, subscription: lab, served: true}
    - {text: "shop keeps 1,000,000 TPM", subscription: shop, atLeast: 1000000}
subscriptions:
  - name: shop
    quota:
      - {model: gpt-5-mini, type: GlobalStandard, scope: eastus2, tpm: 1000000}
    resources:
      - name: store
        region: eastus2
        deployments:
          - {name: chat, model: gpt-5-mini, version: "2025-08-07", type: GlobalStandard, tpm: 700000, usedTpm: 650000}
          - {name: search, model: gpt-5-mini, version: "2025-08-07", type: GlobalStandard, tpm: 300000, usedTpm: 280000}
  - name: lab
    quota:
      - {model: gpt-5-mini, type: GlobalStandard, scope: eastus2, tpm: 1000000}
    resources:
      - name: bench
        region: eastus2
        deployments:
          - {name: trial, model: gpt-5-mini, version: "2025-08-07", type: GlobalStandard, tpm: 250000, demandTpm: 650000}
          - {name: scoring, model: gpt-5-mini, version: "2025-08-07", type: GlobalStandard, tpm: 100000, demandTpm: 300000}
