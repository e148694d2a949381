# Roles, the Azure CLI, metrics and quota tiers.
format: 2
questions:
  - id: least-role-to-view-quota
    topic: increases
    kind: single
    level: deeper
    about: quota
    scenario: >-
      Sub1 contains Resource1, which has 3 model deployments. User1 needs to see how much quota is left for these
      deployments. The solution must follow the principle of least privilege.
    ask: Which role should you assign to User1?
    options:
      - {text: Cognitive Services Usages Reader on Sub1, right: true,
         reason: "Quota belongs to the subscription, and this is the smallest role that shows it."}
      - {text: Cognitive Services Usages Reader on Resource1, misconception: resource-or-project-adds-room,
         reason: "A resource has no quota of its own, so the role has no effect at that level."}
      - {text: Cost Management Reader on Sub1, idea: cost, misconception: any-role-manages-quota,
         reason: "This role shows what was billed, which says nothing about the quota that is left."}
      - {text: Global Reader in the Microsoft Entra tenant, misconception: quota-follows-tenant,
         reason: "This role reads the directory of the tenant, and a tenant has no quota."}
    takeaway: To show quota with the least privilege, assign Cognitive Services Usages Reader on the subscription.
    facts: [role-view-quota, no-tenant-quota]

  - id: roles-for-three-quota-tasks
    topic: increases
    kind: match
    level: deeper
    about: quota
    scenario: >-
      Four users have no roles in Sub1. You need to give each user a role assignment on Sub1 for one task. The solution
      must follow the principle of least privilege.
    ask: What should you assign for each task?
    targets:
      - Cognitive Services Usages Reader alone
      - Cognitive Services Usages Reader and Cognitive Services Contributor
      - Contributor
      - Cost Management Reader
    options:
      - {text: View the Quota page in the portal, answer: Cognitive Services Usages Reader alone,
         reason: This is the role with the least privilege that shows quota.}
      - {text: "Move 50,000 TPM between two deployments in the portal",
         answer: Cognitive Services Usages Reader and Cognitive Services Contributor,
         reason: "One role shows the quota, and the other allows changes to deployments."}
      - {text: Request a quota increase, answer: Contributor,
         reason: A request for more quota needs Owner or Contributor on the subscription.}
      - {text: Check how much of a pool is unassigned, answer: Cognitive Services Usages Reader alone,
         misconception: any-role-manages-quota, reason: "This task only reads quota, so the smallest role is enough."}
    takeaway: Viewing quota, reassigning it and requesting more each need a different level of access.
    facts: [role-view-quota, role-edit-quota, role-request-quota]

  - id: room-in-a-usage-row
    topic: increases
    kind: number
    level: deeper
    about: quota
    scenario: >-
      Deployment1 is the only gpt-5.1 deployment in Sub1, and its traffic peaks at 90,000 tokens a minute. The Azure CLI
      returns this usage row, which counts thousands of TPM. You need to add a deployment to the same pool without
      changing Deployment1.
    exhibit:
      caption: az cognitiveservices usage list -l eastus2 (one row, shortened)
      http: |
        {
          "name": {"value": "OpenAI.GlobalStandard.gpt-5.1"},
          "currentValue": 380.0,
          "limit": 600.0,
          "unit": "Count"
        }
    ask: What is the most TPM that you can assign to the new deployment?
    unit: TPM
    options:
      - {text: "220000", right: true, reason: "The pool has 600,000 TPM, and 380,000 of it is assigned."}
      - {text: "510000", misconception: calls-use-up-quota,
         reason: "This subtracts the traffic. Deployment1 holds all 380,000 TPM, however little it uses."}
      - {text: "600000", misconception: resource-or-project-adds-room,
         reason: "This is the whole pool, which the new deployment must share with Deployment1."}
    takeaway: In a usage row, the quota that is left is limit minus currentValue.
    facts: [usage-is-allocation, usage-in-thousands]
    show:
      notice: The assigned part of the pool is currentValue, and the whole pool is limit.
      select: Resource1/Deployment1
      expect: {limit: 600000, assigned: 380000, unassigned: 220000}
      estate:
        subscriptions:
          - name: Sub1
            quota: [{model: gpt-5.1, type: GlobalStandard, scope: eastus2, tpm: 600000}]
            resources:
              - name: Resource1
                region: eastus2
                deployments: [{name: Deployment1, model: gpt-5.1, type: GlobalStandard, tpm: 380000, usedTpm: 90000}]

  - id: usage-row-full-at-night
    topic: increases
    kind: single
    level: deeper
    about: quota
    scenario: >-
      A script runs az cognitiveservices usage list every hour. For gpt-5-mini, both currentValue and limit are always
      300. The only deployment, Deployment1, peaks at 100,000 tokens a minute. You need currentValue to fall to 200.
    ask: What should you do?
    options:
      - {text: Reduce the TPM of the deployment, right: true, idea: quota,
         reason: "The value is the assigned quota in thousands, so it reads 200 when Deployment1 has 200,000 TPM."}
      - {text: Reduce the output limit of each request, idea: rate-limit, misconception: calls-use-up-quota,
         reason: "The rate limit would count fewer tokens, but the assigned quota would stay the same."}
      - {text: Add a token limit in API Management, idea: rate-limit, misconception: gateway-is-the-deployment,
         reason: "A gateway limits traffic, and Deployment1 would still hold the whole pool."}
      - {text: Submit the quota increase form, idea: quota, misconception: ask-before-using,
         reason: An increase raises limit and leaves currentValue as it is.}
    takeaway: In a usage row, currentValue changes when you assign or release quota, and traffic does not move it.
    facts: [usage-is-allocation, usage-in-thousands]
    show:
      notice: Lower Deployment1 to 200,000 TPM, and the assigned part of the pool falls with it.
      select: Resource1/Deployment1
      expect: {limit: 300000, assigned: 300000}
      estate:
        subscriptions:
          - name: Sub1
            quota: [{model: gpt-5-mini, type: GlobalStandard, scope: eastus2, tpm: 300000}]
            resources:
              - name: Resource1
                region: eastus2
                deployments: [{name: Deployment1, model: gpt-5-mini, type: GlobalStandard, tpm: 300000, usedTpm: 100000}]

  - id: resize-from-a-script
    topic: increases
    kind: single
    level: deeper
    about: rate-limit
    scenario: >-
      A script manages Deployment1, which runs gpt-5-mini with 60,000 TPM and 60 RPM. Its pool has 200,000 TPM
      unassigned. You need Deployment1 to accept 120 requests a minute.
    ask: What should the script change?
    options:
      - {text: The sku.capacity of the deployment, right: true,
         reason: "Going from 60 to 120 capacity units doubles both the TPM and the RPM."}
      - {text: The request count in properties.rateLimits, misconception: rpm-is-set-separately,
         reason: "This value reports the request limit, which has no setting of its own."}
      - {text: The sku.name of the resource, idea: cost, misconception: pricing-tier-is-the-limit,
         reason: "This is the pricing tier, such as S0. It does not set the limits of a deployment."}
      - {text: The tierUpgradePolicy of the subscription, idea: quota, misconception: pool-is-the-rate-limit,
         reason: "A higher tier makes the pool larger, but the pool already has enough unassigned quota."}
    takeaway: A deployment's sku.capacity sets both its TPM and its RPM.
    facts: [deployment-fields, capacity-unit-1000, rpm-follows-tpm]
    show:
      notice: Raise Deployment1 to 120,000 TPM, which is 120 capacity units.
      select: Resource1/Deployment1
      expect: {unassigned: 200000}
      estate:
        subscriptions:
          - name: Sub1
            quota: [{model: gpt-5-mini, type: GlobalStandard, scope: eastus2, tpm: 260000}]
            resources:
              - name: Resource1
                region: eastus2
                deployments: [{name: Deployment1, model: gpt-5-mini, type: GlobalStandard, tpm: 60000}]

  - id: signal-before-throttling
    topic: increases
    kind: single
    level: deeper
    about: rate-limit
    scenario: >-
      Deployment1 is a Global Standard deployment with 100,000 TPM. App1 sends it requests that have a large output limit
      and short replies. You need a warning when Deployment1 is close to its token limit.
    ask: What should you monitor?
    options:
      - {text: The x-ratelimit-remaining-tokens response header, right: true, idea: rate-limit,
         reason: "It reports the count that the rate limit uses, and successful responses carry it."}
      - {text: The token metrics in Azure Monitor, idea: cost, misconception: only-real-tokens-count,
         reason: "They show billed tokens. With a large output limit, the rate limit is full long before they look high."}
      - {text: The currentValue field of the Usages API, idea: quota, misconception: calls-use-up-quota,
         reason: "It shows assigned quota, and stays the same as traffic rises."}
      - {text: The daily forecast in Cost Management, idea: cost, misconception: money-prevents-429,
         reason: "It shows money, and the rate limit does not depend on what you spend."}
    takeaway: Token metrics show what was billed. The rate limit headers show what was counted.
    facts: [metrics-hide-throttling, header-remaining-tokens, headers-pace-client, usage-is-allocation]

  - id: sizing-from-the-token-chart
    topic: increases
    kind: number
    level: deeper
    about: rate-limit
    scenario: >-
      In a test, App1 sent 10 requests a minute to a gpt-4.1 deployment, and Azure Monitor showed 15,000 tokens a
      minute. Each request has a 1,000-token prompt, max_tokens of 3,000 and a 500-token reply. You need to size
      Deployment1 for the same requests.
    ask: How many tokens a minute will the rate limit of Deployment1 count?
    unit: tokens
    options:
      - {text: "40000", right: true, reason: "Each of the 10 requests is counted as 1,000 plus 3,000 tokens."}
      - {text: "15000", misconception: only-real-tokens-count,
         reason: "This is what was billed. The rate limit counts all of max_tokens in place of the real reply."}
      - {text: "30000", misconception: part-of-the-call-counts, reason: This counts max_tokens and leaves out the prompts.}
      - {text: "10000", misconception: part-of-the-call-counts, reason: This counts the prompts and leaves out max_tokens.}
    takeaway: Size a deployment for the tokens that are counted, which can be far more than the chart shows.
    facts: [metrics-hide-throttling, max-tokens-counts-in-full]
    proof:
      chart: {unit: tokens, bars: [{label: Shown in Azure Monitor, value: 15000}, {label: Counted, value: 15000, unused: 25000}]}

  - id: what-moves-a-quota-tier
    topic: increases
    kind: yes-no
    level: deeper
    about: quota
    scenario: >-
      Sub1 and Sub2 are in the same tenant, and both are on quota Tier 1 with automatic upgrades allowed. Sub1 uses all
      its quota every day, and Sub2 is almost idle. You need to plan for growth.
    ask: Is each statement true?
    options:
      - {text: Sub1 can reach Tier 2 without submitting a form, answer: yes, misconception: ask-before-using,
         reason: Azure can upgrade a subscription automatically when its tier limits its use.}
      - {text: An upgrade of Sub1 also raises the default quota of Sub2, answer: no, misconception: quota-follows-tenant,
         reason: Each subscription has its own tier and its own quota.}
      - {text: An approved quota increase moves Sub1 to Tier 2, answer: no, misconception: increase-is-automatic,
         reason: "An increase adds quota, and the subscription stays on the same tier."}
      - {text: "After an upgrade, a deployment needs more TPM assigned to use the new quota", answer: yes,
         misconception: pool-is-the-rate-limit,
         reason: "A higher tier makes the pool larger, and a deployment is still limited to its assigned TPM."}
    takeaway: A quota tier belongs to one subscription and can rise automatically. You still assign the new quota.
    facts: [tier-auto-upgrade, quota-tiers, increase-keeps-tier, rate-limit-is-runtime]

  - id: stay-on-this-tier
    topic: increases
    kind: single
    level: deeper
    about: quota
    scenario: >-
      After months of heavy use, the quota of Sub1 grew, although nobody requested an increase. Sub1 has 4 deployments.
      You need to prevent its quota from growing in this way again.
    ask: What should you do?
    options:
      - {text: Set tierUpgradePolicy to NoAutoUpgrade, right: true, idea: quota,
         reason: "Azure moved Sub1 to a higher quota tier, and this setting keeps it on its present tier."}
      - {text: Set dynamicThrottlingEnabled to false, idea: rate-limit, misconception: pool-is-the-rate-limit,
         reason: "This stops one deployment from accepting traffic above its TPM. It does not control the size of a pool."}
      - {text: Create a monthly budget in Cost Management, idea: cost, misconception: money-buys-quota,
         reason: "A budget sends alerts about spending, and has no effect on quota."}
      - {text: Deny new projects by using Azure Policy, idea: quota, misconception: resource-or-project-adds-room,
         reason: "A new project adds no quota, so projects did not cause the growth."}
    takeaway: Azure can raise a subscription's quota tier automatically, unless you opt out.
    facts: [tier-auto-upgrade, tier-opt-out]
