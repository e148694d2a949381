format: 1
name: Two versions of one model
tenant: cedar
guide:
  task: The deployment that tests the new version is throttled. Two others are mostly idle. End the 429s.
  hint: Only one of the idle deployments shares a pool with candidate. Shift-click each to compare it.
  lesson: A subscription-level pool is for one model and one version, so a new version takes nothing from the old.
  facts: [pool-includes-version, data-zone-pool]
  select: east/candidate
  goal:
    - {text: "candidate receives no 429s, on the new version", name: candidate, version: "2024-11-20", served: true}
subscriptions:
  - name: prod
    quota:
      - {model: gpt-4o, version: "2024-08-06", type: DataZoneStandard, scope: US, tpm: 300000}
      - {model: gpt-4o, version: "2024-11-20", type: DataZoneStandard, scope: US, tpm: 300000}
    resources:
      - name: east
        region: eastus2
        deployments:
          - {name: live, model: gpt-4o, version: "2024-08-06", type: DataZoneStandard, tpm: 150000, usedTpm: 140000}
          - {name: archive, model: gpt-4o, version: "2024-08-06", type: DataZoneStandard, tpm: 150000, usedTpm: 10000}
          - {name: candidate, model: gpt-4o, version: "2024-11-20", type: DataZoneStandard, tpm: 50000, demandTpm: 200000}
          - {name: nightly, model: gpt-4o, version: "2024-11-20", type: DataZoneStandard, tpm: 200000, usedTpm: 40000}
