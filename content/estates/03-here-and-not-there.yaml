format: 1
name: Quota here, none there
tenant: birch
guide:
  task: This model is managed per region. Its pool in eastus2 is full, and digest is throttled. End the 429s.
  hint: Find the region whose pool has enough room. Drag digest there, or select it and press M.
  lesson: Under per-region management each region has its own pool, so one can be full while another stands empty.
  facts: [regional-pools-independent, regional-pool-key]
  select: east/digest
  goal:
    - {text: "digest receives no 429s", name: digest, served: true}
subscriptions:
  - name: prod
    quota:
      - {model: gpt-5.1, type: Standard, scope: eastus2, tpm: 300000}
      - {model: gpt-5.1, type: Standard, scope: westus3, tpm: 300000}
      - {model: gpt-5.1, type: Standard, scope: swedencentral, tpm: 300000}
    resources:
      - name: east
        region: eastus2
        deployments:
          - {name: support, model: gpt-5.1, version: "2025-11-13", type: Standard, tpm: 250000, usedTpm: 240000}
          - {name: digest, model: gpt-5.1, version: "2025-11-13", type: Standard, tpm: 50000, demandTpm: 200000}
      - name: west
        region: westus3
        deployments:
          - {name: archive, model: gpt-5.1, version: "2025-11-13", type: Standard, tpm: 200000, usedTpm: 190000}
      - name: sweden
        region: swedencentral
