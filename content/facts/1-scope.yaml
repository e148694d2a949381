# Who shares quota with whom, deployment types, ceilings, increases and what the Azure CLI reports.
format: 1
facts:
  # Cost, quota and rate limits
  - id: cost-is-spend
    statement: >-
      Cost is about money: the tokens that your requests consume are billed to you.
    level: core
    status: documented
    sources: [NOTE]

  - id: quota-is-allocation
    statement: >-
      Quota is a subscription's allowance of capacity, which you divide up by assigning it to deployments. Standard
      deployment types measure it in tokens per minute (TPM).
    level: core
    status: documented
    sources: [HOWTO-A, NOTE]

  - id: rate-limit-is-runtime
    statement: >-
      A rate limit caps how much traffic a running deployment accepts in a minute. Assign a deployment 50,000 TPM of
      quota, and 50,000 TPM becomes its token limit.
    level: core
    status: documented
    sources: [HOWTO-A, NOTE]

  - id: budget-does-not-prevent-429
    statement: >-
      Unspent budget gives no protection from a 429. Money, quota and rate limits are three separate constraints,
      and room in one does not make room in another.
    level: core
    status: documented
    sources: [NOTE]

  - id: quota-is-not-capacity
    statement: >-
      Quota for provisioned throughput units (PTUs) is permission to deploy, with no promise of hardware. If the
      region is full, the deployment fails however much quota is unassigned.
    level: deeper
    status: documented
    sources: [PTU]

  - id: quota-is-not-context-window
    statement: >-
      The longest prompt that a model accepts is a property of the model. Assigning more TPM does not lengthen it.
    level: deeper
    status: documented
    sources: [HOWTO-A]

  - id: quota-is-not-throughput
    statement: >-
      The TPM assigned to a standard deployment governs admission and promises nothing about speed. When replies are
      slow, you may process fewer tokens a minute than you assigned.
    level: deeper
    status: documented
    sources: [LATENCY]

  # Scopes and pools
  - id: no-tenant-quota
    statement: >-
      Quota belongs to a subscription. The tenant above it has no quota or rate limit of its own.
    level: core
    status: documented
    sources: [FOUNDRY, AOAI, NOTE]

  - id: subscriptions-do-not-compete
    statement: >-
      What one subscription assigns never reduces another's quota, even if both belong to the same tenant.
    level: core
    status: documented
    sources: [NOTE]

  - id: regional-pool-key
    statement: >-
      Where quota is managed per region, four things identify a pool: the subscription, the region, the model and
      the deployment type. Change any one and you are in a different pool.
    level: core
    status: documented
    sources: [HOWTO-A, NOTE]

  - id: same-pool-competes
    statement: >-
      Two deployments that match in subscription, region, model and type are assigned their TPM from the same pool.
      Putting them in separate resources does not separate their quota.
    level: core
    status: documented
    sources: [HOWTO-A, NOTE]

  - id: regional-pools-independent
    statement: >-
      Where quota is managed per region, using up one region's pool leaves the others as they were. A second region
      therefore gives the subscription more to assign.
    level: core
    status: documented
    sources: [AOAI-MAR, NOTE]

  - id: global-sku-can-be-regional-quota
    statement: >-
      The "Global" in Global Standard tells you where requests may be processed, and does not tell you where quota is
      kept. Until a model moves to subscription-level management, each region has its own Global Standard pool for it.
    level: deeper
    status: documented
    sources: [AOAI-MAR, TYPES]

  - id: allocation-on-create
    statement: >-
      TPM is assigned from the moment a deployment exists. An idle deployment holds just as much of the pool as a
      busy one of the same size.
    level: deeper
    status: documented
    sources: [HOWTO-A]

  - id: allocation-example-240k
    statement: >-
      You may divide a pool however you like, within a resource or between resources, as long as the total fits.
      With 240,000 TPM, a single deployment could take it all, or a pair could take 120,000 each.
    level: deeper
    status: documented
    sources: [HOWTO-A]

  - id: pool-full-options
    statement: >-
      With nothing left unassigned in a pool, there are two ways to fit another deployment: shrink one that already
      draws on the pool, or get more quota approved.
    level: deeper
    status: documented
    sources: [HOWTO-A]

  - id: limit-is-per-deployment
    statement: >-
      A deployment is throttled at the TPM assigned to it, however much of the subscription's quota is still
      unassigned.
    level: deeper
    status: documented
    sources: [HOWTO-B]

  - id: no-runtime-borrowing
    statement: >-
      Deployments do not lend each other TPM while they run. If one is throttled and its neighbour in the pool is
      idle, nothing changes until you reassign the quota.
    level: deeper
    status: derived
    sources: [HOWTO-A, HOWTO-B]

  - id: same-model-many-deployments
    statement: >-
      You can deploy a model more than once within a single resource.
    level: deeper
    status: documented
    sources: [HOWTO-A]

  - id: project-is-not-a-pool
    statement: >-
      A new project or resource brings no new quota, because pools are not kept by project or by resource. To limit
      projects individually, use AI Gateway.
    level: deeper
    status: derived
    sources: [HOWTO-A, GATEWAY]

  - id: subscription-level-shift
    statement: >-
      Model by model, Foundry is changing to subscription-level management, in which a subscription's resources and
      regions draw on shared pools.
    level: core
    status: documented
    sources: [AOAI, NOTE]

  - id: global-pool
    statement: >-
      With subscription-level management, a subscription has one Global Standard pool for each model version. A
      deployment draws on that pool whichever region it is in.
    level: core
    status: documented
    sources: [AOAI, NOTE]

  - id: data-zone-pool
    statement: >-
      With subscription-level management, each data zone has its own Data Zone Standard pool for each model version.
      TPM assigned in the US zone takes nothing from the EU pool.
    level: core
    status: documented
    sources: [AOAI, NOTE]

  - id: pool-includes-version
    statement: >-
      With subscription-level management, each version of a model has its own pool, so deployments of different
      versions do not compete for quota.
    level: core
    status: documented
    sources: [AOAI, NOTE]

  - id: pooling-start
    statement: >-
      Realtime Translate and Realtime Whisper were the first models to get subscription-level quota, after 7 May
      2026. In August 2026 the rest were still described as coming soon.
    level: deeper
    status: documented
    sources: [AOAI]

  - id: claude-is-pooled
    statement: >-
      Claude models already use subscription-level management: Global Standard quota is pooled over all regions, and
      Data Zone Standard quota within its zone.
    level: deeper
    status: documented
    sources: [CLAUDE]

  - id: pooling-removes-region-trick
    statement: >-
      Spreading over regions gains you no quota when the Scope is Global, since every region draws on the one pool.
    level: deeper
    status: derived
    sources: [AOAI]

  - id: carry-over
    statement: >-
      When a model changes to subscription-level management, you keep the quota that was already approved. There is
      nothing to request or migrate.
    level: core
    status: documented
    sources: [FOUNDRY, NOTE]

  - id: scope-column
    statement: >-
      The Scope column of the portal's Quota page shows how a row is managed. "Global" or "Data Zone" marks a
      subscription-level pool, and the name of a region marks a pool for that region only.
    level: core
    status: documented
    sources: [FOUNDRY-NEW, NOTE]

  - id: api-scope-fields
    statement: >-
      The usage API can report a row's scope, starting with version 2026-01-15-preview. The field scopeType is
      Regional, Global, DataZone or Classic, and scopeId names the scope, such as Global or US.
    level: deeper
    status: documented
    sources: [SPEC-SCOPE, SPEC-GLOBAL, SPEC-ZONE]

  # Deployment types and data zones
  - id: type-global-standard
    statement: >-
      Global Standard (GlobalStandard) may process a request in any Azure region. It is billed by the token, and its
      quota is in TPM.
    level: deeper
    status: documented
    sources: [TYPES]

  - id: type-data-zone-standard
    statement: >-
      Data Zone Standard (DataZoneStandard) keeps processing inside one data zone. It is billed by the token, and
      its quota is in TPM.
    level: deeper
    status: documented
    sources: [TYPES]

  - id: type-standard
    statement: >-
      The type called simply Standard keeps processing inside the geography of its resource. It is billed by the
      token, and its quota is in TPM.
    level: deeper
    status: documented
    sources: [TYPES, TYPES-2]

  - id: type-global-provisioned
    statement: >-
      Global Provisioned (GlobalProvisionedManaged) may process a request in any Azure region. Its quota is in
      provisioned throughput units (PTUs), each billed by the hour.
    level: deeper
    status: documented
    sources: [TYPES, SPILL]

  - id: type-data-zone-provisioned
    statement: >-
      Data Zone Provisioned (DataZoneProvisionedManaged) keeps processing inside one data zone. Its quota is in
      PTUs, each billed by the hour.
    level: deeper
    status: documented
    sources: [TYPES, SPILL]

  - id: type-regional-provisioned
    statement: >-
      Regional Provisioned (ProvisionedManaged) keeps processing inside the geography of its resource. Its quota is
      in PTUs, each billed by the hour.
    level: deeper
    status: documented
    sources: [TYPES, TYPES-2]

  - id: type-global-batch
    statement: >-
      Global Batch (GlobalBatch) may process a job in any Azure region. Tokens are billed at half price, and quota
      is measured in enqueued tokens.
    level: deeper
    status: documented
    sources: [TYPES]

  - id: type-data-zone-batch
    statement: >-
      Data Zone Batch (DataZoneBatch) keeps a job inside one data zone. Tokens are billed at half price, and quota
      is measured in enqueued tokens.
    level: deeper
    status: documented
    sources: [TYPES]

  - id: type-developer
    statement: >-
      A Developer deployment (DeveloperTier) is for trying out a fine-tuned model and is removed after 24 hours. It
      comes with neither a service-level agreement nor a data residency guarantee.
    level: deeper
    status: documented
    sources: [TYPES]

  - id: start-with-global
    statement: >-
      Unless you have a reason to choose otherwise, Microsoft recommends Global Standard. It leads on price and on
      default quota, and new models reach it before the other types.
    level: deeper
    status: documented
    sources: [TYPES-2, TYPES]

  - id: data-at-rest-stays
    statement: >-
      The deployment type decides where requests are processed. It does not move data at rest, which remains in the
      geography of the resource.
    level: deeper
    status: documented
    sources: [TYPES-2]

  - id: three-data-zones
    statement: >-
      There are three data zones: the United States, the European Union and Asia Pacific. A zone may gain regions
      with no announcement.
    level: deeper
    status: documented
    sources: [TYPES]

  - id: us-zone-regions
    statement: >-
      In June 2026 the US data zone had Data Zone Standard in seven regions: Central US, East US, East US 2, North
      Central US, South Central US, West US and West US 3.
    level: deeper
    status: documented
    sources: [REGIONS]

  - id: eu-zone-regions
    statement: >-
      In June 2026 the EU data zone had Data Zone Standard in France Central, Germany West Central, Italy North,
      Poland Central, Spain Central, Sweden Central and West Europe. Norway East and Switzerland North had it for
      just two models, gpt-5.4 and gpt-5.5.
    level: deeper
    status: documented
    sources: [REGIONS]

  - id: eu-zone-includes-efta
    statement: >-
      The EU data zone can reach beyond the member states. It is defined by the EU Data Boundary, so it may include
      Norway, Switzerland and other members of the European Free Trade Association (EFTA).
    level: deeper
    status: documented
    sources: [TYPES]

  - id: regions-without-zone
    statement: >-
      In June 2026 you could deploy Global Standard, but no Data Zone Standard, in UK South, Switzerland West,
      Canada Central, Canada East, Brazil South, South Africa North and UAE North. The same was true of Australia
      East, Japan East, Korea Central, Southeast Asia and South India, which may now be in the Asia Pacific zone.
    level: deeper
    status: documented
    sources: [REGIONS]

  # Ceilings and deletion
  - id: max-resources-100
    statement: >-
      Within one region, a subscription can hold at most 100 Foundry resources.
    figures: {most: 100}
    level: core
    status: documented
    sources: [FOUNDRY, NOTE]

  - id: max-projects-250
    statement: >-
      One Foundry resource holds at most 250 projects.
    figures: {most: 250}
    level: core
    status: documented
    sources: [FOUNDRY, NOTE]

  - id: max-deployments-32
    statement: >-
      One Foundry resource holds at most 32 model deployments.
    figures: {most: 32}
    level: core
    status: documented
    sources: [FOUNDRY, NOTE]

  - id: max-openai-resources-30
    statement: >-
      The ceiling for resources of the Azure OpenAI kind is 30, against 100 for Foundry resources. Microsoft's pages
      differ on whether the 30 is for each region or for the whole subscription.
    figures: {most: 30}
    level: deeper
    status: documented
    sources: [AOAI]

  - id: max-fine-tuned-10
    statement: >-
      Deployments of fine-tuned models are capped at 10.
    level: deeper
    status: documented
    sources: [AOAI]

  - id: max-custom-headers-10
    statement: >-
      Send more than 10 custom headers and the request is refused with HTTP 431.
    level: deeper
    status: documented
    sources: [FOUNDRY]

  - id: max-request-shapes
    statement: >-
      One chat request is capped at 2,048 messages and at 128 tools. One embeddings request is capped at 2,048 inputs,
      with no more than 300,000 tokens between them.
    level: deeper
    status: documented
    sources: [AOAI]

  - id: portal-delete-blocked
    statement: >-
      In the Azure portal you must remove an Azure OpenAI resource's deployments before you can remove the resource.
      Their quota becomes unassigned as they go.
    level: deeper
    status: documented
    sources: [HOWTO-B]

  - id: soft-delete-holds-quota
    statement: >-
      If a script or API call deletes a resource that still has deployments, their quota cannot be assigned again
      for 48 hours. To get it back at once, purge the resource.
    figures: {hours: 48}
    level: deeper
    status: documented
    sources: [HOWTO-B]

  # Tiers, roles and increases
  - id: quota-tiers
    statement: >-
      A subscription's default quota depends on its tier, which runs from the free Tier 0 up to Tier 6. Tiers took
      over from the two earlier levels, Default and Enterprise.
    level: deeper
    status: documented
    sources: [AOAI]

  - id: tier-auto-upgrade
    statement: >-
      Azure promotes a subscription to the next tier, unasked, when the current tier is constraining its use. It
      also weighs the payment record and any enterprise agreement (EA or MCA-E).
    level: deeper
    status: documented
    sources: [AOAI]

  - id: tier-keeps-approvals
    statement: >-
      No subscription lost quota when tiers were introduced, and increases approved before then still stand.
    level: deeper
    status: documented
    sources: [AOAI]

  - id: tier-opt-out
    statement: >-
      To stay on your present tier, set the preview property tierUpgradePolicy to NoAutoUpgrade; Microsoft's example
      of automatic upgrades uses OnceUpgradeIsAvailable. You can read your tier from currentTierName in the
      quotaTiers API.
    level: deeper
    status: documented
    sources: [AOAI]

  - id: increase-keeps-tier
    statement: >-
      When an increase is granted, you get the extra quota and stay in the same tier.
    level: deeper
    status: documented
    sources: [AOAI]

  - id: usage-tier-is-latency
    statement: >-
      Usage tiers concern latency and are unrelated to quota tiers: once a tenant's total tokens for a model pass
      the usage tier, response times can vary widely and may more than double. Batch and provisioned deployments are
      exempt.
    level: deeper
    status: documented
    sources: [AOAI]

  - id: usage-tier-figures
    statement: >-
      The usage tier is 5 billion tokens a month for o3, 12 billion for gpt-4o, 25 billion for gpt-5.5, 30 billion
      for gpt-4.1 and 32 billion for gpt-5. It is 50 billion for gpt-5.4, 86 billion for gpt-5.1, 160 billion for
      gpt-5-mini and 800 billion for gpt-5-nano.
    level: deeper
    status: documented
    sources: [AOAI]

  - id: shared-quota
    statement: >-
      To test a catalogue model for a short while, you can borrow from Foundry's shared quota. What you use is
      billed, and production work should have quota of its own.
    level: deeper
    status: documented
    sources: [MANAGE]

  - id: role-view-quota
    statement: >-
      To see quota with the fewest privileges, hold Cognitive Services Usages Reader at subscription scope, since it
      has no effect on a resource or resource group. Reader on the subscription also shows quota, along with much
      else.
    level: deeper
    status: documented
    sources: [HOWTO-A]

  - id: role-edit-quota
    statement: >-
      You need two roles to reassign quota in the portal: Cognitive Services Usages Reader and Cognitive Services
      Contributor.
    level: deeper
    status: documented
    sources: [MANAGE]

  - id: role-request-quota
    statement: >-
      To request more quota, you must be the subscription's Owner or a Contributor to it.
    level: deeper
    status: documented
    sources: [MANAGE]

  - id: quota-propagation
    statement: >-
      Allow up to 15 minutes for a change of quota to appear. An approved change that has not appeared within 24
      hours is a matter for support.
    figures: {minutes: 15}
    level: deeper
    status: documented
    sources: [MANAGE]

  - id: increase-by-form
    statement: >-
      To get more quota, submit Microsoft's request form at https://aka.ms/oai/stuquotarequest. Each request is
      considered on its merits, so approval is not guaranteed.
    level: core
    status: documented
    sources: [FOUNDRY, INCREASE, NOTE]

  - id: increase-priority
    statement: >-
      Microsoft works through increase requests as they come in, and puts customers who make use of their present
      quota first. If yours sits idle, the answer may be no.
    level: core
    status: documented
    sources: [INCREASE, NOTE]

  - id: increase-eligible
    statement: >-
      You can ask for more quota for any model sold by Azure, Azure OpenAI included. Among partner and community
      models, only Anthropic's qualify.
    level: core
    status: documented
    sources: [INCREASE, NOTE]

  - id: two-catalogue-families
    statement: >-
      Every model in the Foundry catalogue is in one of two families. Either Azure sells it directly, or it is a
      partner and community model.
    level: core
    status: documented
    sources: [PARTNERS, NOTE]

  - id: family-is-per-model
    statement: >-
      Look up the family for the exact model, because Cohere, Meta, Microsoft and Mistral all appear on both lists.
      Even Microsoft's own Phi-4 counts as a partner and community model.
    level: deeper
    status: documented
    sources: [SOLD, PARTNERS]

  - id: usages-vs-capacities-api
    statement: >-
      To learn how much of a location's quota is assigned, call the Usages API. To learn which locations have room
      for a given model, and how much, call the Model Capacities API.
    level: deeper
    status: documented
    sources: [HOWTO]

  # Azure CLI and management API data
  - id: usage-row-fields
    statement: >-
      Each row of the usage list names a quota (name.value and name.localizedValue) and gives its currentValue and
      limit as floating-point numbers, with a unit. It may add quotaPeriod, nextResetTime or status.
    level: deeper
    status: documented
    sources: [HOWTO, USAGE-MODEL]

  - id: usage-name-format
    statement: >-
      A usage name such as OpenAI.Standard.gpt-4o reads as provider, then deployment type, then model, with no
      version. Everything after the second dot is the model, whose name may have dots of its own.
    level: deeper
    status: documented
    sources: [HOWTO]

  - id: usage-in-thousands
    statement: >-
      Most token usage rows count thousands of TPM, even though the unit reads Count, so 150 means 150,000 TPM. Some
      rows count tens of thousands of tokens, or requests, and name.localizedValue says which.
    level: deeper
    status: observed
    sources: [HOWTO, CLI-USAGE-NEW]

  - id: usage-is-allocation
    statement: >-
      In a usage row, currentValue measures how much quota has been assigned, and has nothing to do with requests made.
      A row at its limit has none left to assign, and its deployments may still be idle.
    level: deeper
    status: documented
    sources: [HOWTO, GH-USAGE]

  - id: usage-other-provider
    statement: >-
      Usage rows for models from outside OpenAI have been seen with the provider AIServices, for example
      AIServices.GlobalStandard.DeepSeek-V4-Pro.
    level: deeper
    status: observed
    sources: [GH-USAGE]

  - id: usage-non-model-rows
    statement: >-
      Some usage rows count things other than a model's capacity. AccountCount and OpenAI.S0.AccountCount count
      resources, and OpenAI.FineTuned.Deployments counts fine-tuned deployments.
    level: deeper
    status: observed
    sources: [CLI-USAGE]

  - id: usage-lists-retired
    statement: >-
      A row in the usage or capacity list does not prove that a model can be deployed, since both lists keep models
      that have retired.
    level: deeper
    status: documented
    sources: [HOWTO]

  - id: deployment-fields
    statement: >-
      In a deployment's JSON, sku.name is the deployment type, sku.capacity is the size, and properties.model holds
      the model's format, name and version. The region is absent, so look up the resource that the id points to.
    level: deeper
    status: documented
    sources: [CLI-OUT, SPEC-DEPLOY]

  - id: deployment-rate-limits
    statement: >-
      A deployment's properties.rateLimits has been seen to give each limit, request or token, as a count for a
      renewalPeriod in seconds. Scale it to 60 seconds to get RPM or TPM.
    level: deeper
    status: observed
    sources: [CLI-OUT]

  - id: account-kinds
    statement: >-
      The kind field tells resources apart: Foundry ones show AIServices and Azure OpenAI ones show OpenAI. The S0
      in a resource's sku.name says nothing about the types of its deployments.
    level: deeper
    status: observed
    sources: [CLI-ACCOUNT, CLI-OUT]

  # Where sources disagree
  - id: conflict-compete
    statement: >-
      Quota Lab's core level has deployments of one model competing when they share a subscription and region.
      Microsoft's pages narrow this to assigning quota within a deployment type, and throttle each deployment's
      traffic separately.
    level: deeper
    status: disputed
    sources: [HOWTO-A, HOWTO-B, NOTE]

  - id: conflict-increase-route
    statement: >-
      Quota Lab's core level gives the request form as the way to more quota. Microsoft describes a second way,
      in which Azure raises a subscription's tier by itself.
    level: deeper
    status: disputed
    sources: [AOAI, NOTE]

  - id: conflict-tenant
    statement: >-
      Quota Lab's core level rules out any limit at tenant level, and for quota Microsoft agrees. Microsoft does
      total one thing for the tenant: the usage tier, which bears on latency.
    level: deeper
    status: disputed
    sources: [AOAI, NOTE]

  - id: conflict-resource-ceiling
    statement: >-
      The ceiling of 100 in a region is for Foundry resources. Azure OpenAI resources stop at 30, which Microsoft
      applies to each region on one page and to the whole subscription on another.
    level: deeper
    status: disputed
    sources: [FOUNDRY, HOWTO-A, AOAI, NOTE]

  - id: conflict-regional-vs-pooled
    statement: >-
      Microsoft's limits page of August 2026 speaks only of subscription-level pools, yet its how-to guide of
      September 2026 speaks only of regional ones. Check the Scope column to know which applies to your model.
    level: deeper
    status: disputed
    sources: [HOWTO-A, AOAI]

  - id: conflict-pooling-start
    statement: >-
      Microsoft first wrote that subscription-level quota started on 05/06/2025 with Mistral Medium 3.5. Quota Lab
      follows the newer text, which gives 7 May 2026 and names Realtime Translate and Realtime Whisper.
    level: deeper
    status: disputed
    sources: [FOUNDRY, AOAI]

  - id: conflict-data-zones
    statement: >-
      Microsoft's region table of June 2026 has an EU zone of member states only, and nothing available in an Asia
      Pacific zone. By August 2026 another page offered Asia Pacific and counted EFTA countries in the EU zone.
    level: deeper
    status: disputed
    sources: [REGIONS, TYPES]

  - id: conflict-standard-location
    statement: >-
      One Microsoft page keeps a Standard deployment's processing within its region. A newer page allows any region
      of the same geography.
    level: deeper
    status: disputed
    sources: [REGIONS, TYPES-2]
