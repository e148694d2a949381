format: 1
name: The 33rd deployment
tenant: damson
guide:
  task: Each of 32 customers has a deployment in one resource. Add one called customer-33, with 10,000 TPM.
  hint: Quota is not what is short. "By resource" shows that each resource has its own ceiling.
  lesson: A ceiling counts things, not tokens. Another resource has room for 32 more, and draws on the same pool.
  facts: [max-deployments-32, max-resources-100, max-projects-250]
  select: customers/customer-1
  goal:
    - {text: "customer-33 holds at least 10,000 TPM", name: customer-33, atLeast: 10000}
subscriptions:
  - name: saas
    quota:
      - {model: gpt-5-mini, type: GlobalStandard, scope: eastus2, tpm: 1000000}
    resources:
      - name: customers
        region: eastus2
        deployments:
          - &customer {name: customer-1, model: gpt-5-mini, version: "2025-08-07", type: GlobalStandard, tpm: 10000, usedTpm: 6000}
          - {<<: *customer, name: customer-2}
          - {<<: *customer, name: customer-3}
          - {<<: *customer, name: customer-4}
          - {<<: *customer, name: customer-5}
          - {<<: *customer, name: customer-6}
          - {<<: *customer, name: customer-7}
          - {<<: *customer, name: customer-8}
          - {<<: *customer, name: customer-9}
          - {<<: *customer, name: customer-10}
          - {<<: *customer, name: customer-11}
          - {<<: *customer, name: customer-12}
          - {<<: *customer, name: customer-13}
          - {<<: *customer, name: customer-14}
          - {<<: *customer, name: customer-15}
          - {<<: *customer, name: customer-16}
          - {<<: *customer, name: customer-17}
          - {<<: *customer, name: customer-18}
          - {<<: *customer, name: customer-19}
          - {<<: *customer, name: customer-20}
          - {<<: *customer, name: customer-21}
          - {<<: *customer, name: customer-22}
          - {<<: *customer, name: customer-23}
          - {<<: *customer, name: customer-24}
          - {<<: *customer, name: customer-25}
          - {<<: *customer, name: customer-26}
          - {<<: *customer, name: customer-27}
          - {<<: *customer, name: customer-28}
          - {<<: *customer, name: customer-29}
          - {<<: *customer, name: customer-30}
          - {<<: *customer, name: customer-31}
          - {<<: *customer, name: customer-32}
