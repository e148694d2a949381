format: 1
name: Rebalance before asking
tenant: damson
guide:
  task: The pool is full and checkout is throttled, so the team wants an increase. End the 429s without one.
  hint: The hatched parts of the bar are assigned and idle. No one deployment has enough of that.
  lesson: Assigned is not used. Moving idle quota needs no approval, and a request made on idle quota may be declined.
  facts: [rebalance-first, increase-priority]
  select: east/checkout
  goal:
    - {text: "checkout receives no 429s", name: checkout, served: true}
subscriptions:
  - name: prod
    quota:
      - {model: gpt-5-mini, type: GlobalStandard, scope: Global, tpm: 1000000}
    resources:
      - name: east
        region: eastus2
        deployments:
          - {name: checkout, model: gpt-5-mini, version: "2025-08-07", type: GlobalStandard, tpm: 300000, demandTpm: 650000}
          - {name: staging, model: gpt-5-mini, version: "2025-08-07", type: GlobalStandard, tpm: 300000, usedTpm: 20000}
      - name: sweden
        region: swedencentral
        deployments:
          - {name: search, model: gpt-5-mini, version: "2025-08-07", type: GlobalStandard, tpm: 200000, usedTpm: 170000}
          - {name: demo, model: gpt-5-mini, version: "2025-08-07", type: GlobalStandard, tpm: 200000, usedTpm: 10000}
