# Errors that people meet beside Foundry's quota and rate-limit errors, and may mistake for them.
format: 1
facts:
  # Other vendors' APIs
  - id: error-vendor-rate-limit
    statement: >-
      The APIs that OpenAI and Anthropic run themselves set rate limits for an organisation. Their 429s usually name
      the measure, such as tokens or requests per minute.
    level: deeper
    status: observed
    sources: [GH-OPENAI-TPM, GH-OPENAI-RPM, GH-ANTHROPIC-TPM]

  - id: error-vendor-too-large
    statement: >-
      OpenAI's own API answers 429 with "Request too large" when one request needs more tokens than the limit for a
      minute. The request must be made smaller, or the limit raised.
    level: deeper
    status: observed
    sources: [GH-86400]

  - id: error-daily-limit
    statement: >-
      Some services also count requests or tokens by the day. Users of OpenAI's and Anthropic's own APIs have reported
      429s that name such a limit.
    level: deeper
    status: observed
    sources: [GH-OPENAI-DAILY, GH-ANTHROPIC-DAILY]

  - id: error-vendor-billing
    statement: >-
      OpenAI's own API answers 429, with the type insufficient_quota, when credit or a spend limit runs out, and
      retrying does not restore access. Anthropic's reports billing problems and spend limits with 400, 402 or 429.
    level: deeper
    status: documented
    sources: [OPENAI-BILLING, ANTHROPIC-ERRORS]

  - id: error-overloaded
    statement: >-
      An error that says "overloaded" is about the vendor's capacity, and can come while your own allowance has room.
      Anthropic gives it the status 529.
    level: deeper
    status: observed
    sources: [GH-OVERLOADED, DEV-529]

  - id: error-413
    statement: >-
      HTTP 413 means that one request is over a limit on size. Anthropic calls it request_too_large, and measures it
      in bytes.
    level: deeper
    status: documented
    sources: [ANTHROPIC-ERRORS]

  - id: error-vendor-access
    statement: >-
      OpenAI's own API has answered 403 when a project may not use a model, and 401 when a key lacks a scope or its
      account has been deactivated.
    level: deeper
    status: observed
    sources: [GH-MODEL-ACCESS, GH-SCOPES, GH-DEACTIVATED]

  # Proxies
  - id: error-proxy-limit
    statement: >-
      A LiteLLM proxy can set its own limits on tokens, requests and parallel requests for a key or team, and answers
      429 when one is passed. Some versions do not say which it was.
    level: deeper
    status: observed
    sources: [GH-PROXY-LIMIT]

  - id: error-proxy-budget
    statement: >-
      A LiteLLM proxy refuses requests once the spend that it has counted passes a budget of its own. The status has
      been 400 or 429.
    level: deeper
    status: observed
    sources: [GH-PROXY-BUDGET]

  - id: error-router-no-deployment
    statement: >-
      A LiteLLM router answers "No deployments available" by itself when every deployment of a model is over a limit
      in the router's settings, or is cooling down after failures.
    level: deeper
    status: observed
    sources: [GH-ROUTER, GH-ROUTER-COOLDOWN]

  # Other Azure services
  - id: error-search-throttle
    statement: >-
      Azure AI Search throttles requests under limits of its own, sometimes with the status 503. Its message advises a
      lower rate, or more replicas or partitions.
    level: deeper
    status: observed
    sources: [GH-SEARCH-RATE, GH-SEARCH-503]

  - id: error-search-quota
    statement: >-
      Azure AI Search also answers 429 when a service holds as many indexes, skillsets or documents as its pricing tier allows.
    level: deeper
    status: observed
    sources: [GH-SEARCH-QUOTA, GH-SKILLSET-QUOTA]

  - id: error-management-throttle
    statement: >-
      Azure's management API throttles requests under limits of its own, and answers 429 with a code such as
      ResourceRequestsThrottled.
    level: deeper
    status: observed
    sources: [GH-MANAGEMENT]

  - id: error-core-quota
    statement: >-
      Virtual machines have a quota of their own, counted in cores, and a template fails when it asks for more.
    level: deeper
    status: observed
    sources: [GH-CORES]

  - id: error-search-skill
    statement: >-
      An AI Search indexer's embedding skill uses your embedding deployment and can reach its TPM limit, so Microsoft
      advises a separate deployment for it. A custom skill with a faulty answer fails too.
    level: deeper
    status: observed
    sources: [SEARCH-SKILL, GH-SKILL]

  - id: error-skill-timeout
    statement: >-
      An AI Search indexer fails a skill that passes its time limit. A custom skill's limit is set in the skillset,
      and not in the function behind it.
    level: deeper
    status: observed
    sources: [GH-SKILL-TIMEOUT]

  - id: error-ai-service-limit
    statement: >-
      Other Azure AI services, such as Language and Document Intelligence, have limits that come with their pricing
      tier. Their 429s can be worded like a model deployment's.
    level: deeper
    status: observed
    sources: [GH-AI-SERVICE, GH-AI-SERVICE-FREE]

  - id: error-environment-quota
    statement: >-
      Container Apps limits the environments in a subscription, and a template that asks for one more fails.
    level: deeper
    status: observed
    sources: [GH-ENVIRONMENTS]

  # Subscriptions and deployments
  - id: error-subscription-disabled
    statement: >-
      Azure can disable a subscription when its credit expires, it reaches its spending limit, a bill goes unpaid or
      its administrator cancels it. Each cause has its own way to reactivate it.
    level: deeper
    status: documented
    sources: [SUB-DISABLED]

  - id: error-subscription-not-eligible
    statement: >-
      Creating an Azure OpenAI resource has failed with SpecialFeatureOrQuotaIdRequired where the subscription lacked
      the offer or feature that the resource requires.
    level: deeper
    status: observed
    sources: [GH-QUOTA-ID]

  - id: error-marketplace-purchase
    statement: >-
      Deploying a model has failed Azure Marketplace's purchase eligibility check because the subscription had no
      valid payment method.
    level: deeper
    status: observed
    sources: [GH-MARKETPLACE]

  - id: error-soft-deleted-name
    statement: >-
      A deleted Foundry resource keeps its name for 48 hours, during which you can recover it. Purging it frees the
      name, and destroys its data and keys.
    level: deeper
    status: documented
    sources: [PURGE]

  - id: error-model-not-offered
    statement: >-
      A deployment fails with InvalidResourceProperties when its deployment type is not offered for that model
      version, or not in that region.
    level: deeper
    status: observed
    sources: [GH-SKU-REGION, GH-SKU-MODEL]

  - id: error-other-service-deploy
    statement: >-
      Templates for AI apps have failed on the other resources in them, such as an App Service plan with no quota or a
      database in a region with no room. Neither concerns the quota for models.
    level: deeper
    status: observed
    sources: [GH-APP-QUOTA, GH-REGION-FULL]

  - id: error-parent-busy
    statement: >-
      Creating several model deployments in one resource at once has failed with RequestConflict. Creating them one at a
      time cured it.
    level: deeper
    status: observed
    sources: [GH-PARENT-BUSY]

  - id: error-gateway-call-quota
    statement: >-
      API Management answers 403 with "Out of call volume quota" once a caller has made all the requests that a quota
      policy allows, and says how long it will be until more are allowed.
    level: deeper
    status: observed
    sources: [GH-CALL-QUOTA]

  - id: error-template-run-again
    statement: >-
      In 2023, running an unchanged template again failed with InsufficientQuota, because the check counted the
      existing deployment against itself.
    level: deeper
    status: observed
    sources: [GH-RUN-AGAIN]

  - id: error-region-policy
    statement: >-
      Creating a Foundry resource has failed with 403 and RequestDisallowedByAzure where a policy limited the
      subscription to certain regions, as on a student subscription.
    level: deeper
    status: observed
    sources: [GH-REGION-POLICY]

  - id: error-file-quota
    statement: >-
      Uploading a batch file has failed with quotaExceeded when a resource held too many files with no expiry.
      Deleting the files of finished jobs cured it.
    level: deeper
    status: observed
    sources: [GH-FILE-QUOTA]

  - id: error-deployment-blocked
    statement: >-
      Creating a deployment has failed with the code 715-123420 and no reason. Developers of Microsoft's Foundry
      extension linked it to fraud protection, and advised asking for a review.
    level: deeper
    status: observed
    sources: [GH-BLOCKED]

  - id: error-deployment-left-failed
    statement: >-
      A deployment in the Failed state must be deleted before another of that name can be created.
    level: deeper
    status: observed
    sources: [GH-LEFT-FAILED]

  - id: error-too-many-inputs
    statement: >-
      An embedding request has failed with "Too many inputs" on an old model version that took one input at a time. A
      newer version cured it.
    level: deeper
    status: observed
    sources: [GH-INPUTS]

  # Access and connections
  - id: error-keys-disabled
    statement: >-
      A resource with disableLocalAuth set accepts Microsoft Entra ID and refuses keys. An Azure policy can require
      this across a subscription or resource group.
    level: deeper
    status: documented
    sources: [LOCAL-AUTH]

  - id: error-missing-role
    statement: >-
      "Principal does not have access" and "lacks the required data action" mean that the calling identity needs a role.
      Reported cures include Cognitive Services OpenAI User for model requests, and Foundry User (formerly Azure AI
      User) for agents.
    level: deeper
    status: observed
    sources: [GH-ROLE, GH-DATA-ACTION, INSTANT]

  - id: error-credential-chain
    statement: >-
      DefaultAzureCredential tries several ways of signing in, and lists why each failed if none gives a token. In one
      report, running az login again cured it each time.
    level: deeper
    status: observed
    sources: [GH-CREDENTIAL]

  - id: error-connection
    statement: >-
      Requests to Azure OpenAI have failed before any HTTP status because the host name did not resolve, or because the
      client did not trust a certificate.
    level: deeper
    status: observed
    sources: [GH-DNS, GH-CERTIFICATE]
