format: 1
name: A pool for each data zone
tenant: cedar
guide:
  task: The requests of records must be processed in the EU, and it is throttled. End the 429s.
  hint: The US pool has room, but it is another pool. Who else draws on the EU one?
  lesson: The regions of one data zone share a pool, and the other zone's spare quota is out of reach.
  facts: [data-zone-pool, type-data-zone-standard]
  select: sweden/records
  goal:
    - {text: "records receives no 429s, in the EU pool", name: records, scope: EU, served: true}
subscriptions:
  - name: clinic
    quota:
      - {model: gpt-5-mini, type: DataZoneStandard, scope: EU, tpm: 300000}
      - {model: gpt-5-mini, type: DataZoneStandard, scope: US, tpm: 300000}
    resources:
      - name: sweden
        region: swedencentral
        deployments:
          - {name: records, model: gpt-5-mini, version: "2025-08-07", type: DataZoneStandard, tpm: 150000, demandTpm: 220000}
      - name: paris
        region: francecentral
        deployments:
          - {name: letters, model: gpt-5-mini, version: "2025-08-07", type: DataZoneStandard, tpm: 150000, usedTpm: 35000}
      - name: east
        region: eastus2
        deployments:
          - {name: claims, model: gpt-5-mini, version: "2025-08-07", type: DataZoneStandard, tpm: 80000, usedTpm: 60000}
