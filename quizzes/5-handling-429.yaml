format: 2
topic: handling-429
title: Handling a 429
questions:
  - id: launch-morning
    kind: single
    level: core
    about: rate-limit
    scenario: >-
      App1 uses a gpt-5.1 deployment that has 20,000 TPM. Each morning at 09:00, App1 sends 15 requests, and five of
      them receive HTTP 429. Traffic is light at other times. The API key was regenerated last week, and the payment
      card expires this month. You need all 15 requests to be answered.
    ask: What should you do?
    rehearsal: {}
    options:
      - {text: "Switch App1 to the resource's second API key", misconception: 429-is-billing-or-sign-in, run: {},
         reason: "A wrong key causes HTTP 401. These requests were authenticated, and then throttled."}
      - {text: "Update the payment method of the subscription", idea: cost, misconception: 429-is-billing-or-sign-in,
         run: {},
         reason: "HTTP 429 does not report a payment problem. Ten of the requests were answered."}
      - {text: "Request a quota increase for the subscription", idea: quota, misconception: pool-is-the-rate-limit,
         run: {service: {quota: 600000}},
         reason: "More quota changes nothing until it is assigned. The deployment still has 20,000 TPM."}
      - {text: "Wait, and then resend the throttled requests", right: true, idea: rate-limit,
         run: {App1: {retry: obey}},
         reason: "HTTP 429 means throttling. The rate limit has room again after the time that the response gives."}
    takeaway: HTTP 429 means that requests are being throttled. It does not report a problem with a key or a payment.
    facts: [429-is-throttling, 429-own-limit, error-401]
    show:
      notice: Ten requests fill the token limit, and five are throttled. Make App1 wait as Retry-After says.
      expect: {throttled: 5}
      lab:
        name: Fifteen requests at 09:00
        service: {model: gpt-5.1, quota: 300000, seconds: 120}
        deployments: [{name: Deployment1, tpm: 20000}]
        clients:
          - {name: App1, traffic: burst, burstCalls: 15, calls: 15, promptTokens: 1600, outputTokens: 300,
             maxTokens: 400, retry: none}
        goal:
          text: Get all 15 requests answered.
          atLeast: {succeeded: 15}
          mayChange: [retry, quota]
          fix: {App1: {retry: obey}}
          trap: {service: {quota: 600000}}

  - id: told-how-long-to-wait
    kind: single
    level: core
    about: rate-limit
    scenario: >-
      App1 sends eight 10,000-token requests at once to a deployment that has 60,000 TPM. Two receive HTTP 429 with
      "Retry-After: 60". Each can be retried three times. You need both to succeed.
    ask: What should App1 use?
    rehearsal: {}
    options:
      - {text: "A backoff of 60 seconds", right: true, run: {App1: {retry: obey}},
         reason: "Retry-After gives the seconds until there should be room, so the retry is not wasted."}
      - {text: "A backoff of 60 milliseconds", misconception: any-pause-will-do,
         run: {App1: {retry: fixed, delay: 0.06}},
         reason: "Retry-After is in seconds. Milliseconds come in a different header, retry-after-ms."}
      - {text: "Immediate retries", misconception: retry-at-once, run: {App1: {retry: immediate}},
         reason: "There is no room yet. All three retries are throttled, and both requests fail."}
      - {text: "Waits of 1, 2 and 4 seconds", misconception: any-pause-will-do, run: {App1: {retry: exponential}},
         reason: "Doubling is for when no wait is given. Here it uses every retry in the first 7 of the 60 seconds."}
    takeaway: When a 429 says how long to wait, wait at least that long.
    facts: [header-retry-after]
    show:
      notice: Immediate retries use all four attempts, and two requests fail. Try exponential backoff, then Retry-After.
      lab:
        name: Told how long to wait
        service: {model: gpt-5, quota: 60000, seconds: 180}
        deployments: [{name: Deployment1, tpm: 60000}]
        clients:
          - {name: App1, traffic: burst, burstCalls: 8, burstEvery: 60, calls: 8, promptTokens: 9500, outputTokens: 400,
             maxTokens: 500, retry: immediate, attempts: 4}
        goal:
          text: Get all 8 requests answered in four attempts each.
          atLeast: {succeeded: 8}
          mayChange: [retry]
          fix: {App1: {retry: obey}}
          trap: {App1: {retry: exponential}}

  - id: no-header-to-follow
    kind: single
    level: core
    about: rate-limit
    scenario: >-
      When App1 starts, it sends 20 requests at once to a gpt-5-mini deployment that has 60 RPM. Some receive HTTP 429.
      A company proxy removes the response headers, so App1 never sees Retry-After. App1 can make eight attempts for
      each request. You need all the requests to be answered.
    ask: What should you implement?
    rehearsal: {}
    options:
      - {text: "Immediate retries on a new connection", misconception: retry-at-once, run: {App1: {retry: immediate}},
         reason: "All eight attempts are used before the limit has room, and they add to the load."}
      - {text: "Rotation between two API keys", misconception: 429-is-billing-or-sign-in, run: {},
         reason: "The key was accepted. Requests that use either key are counted by the same limit."}
      - {text: "Retries with exponential backoff", right: true, run: {App1: {retry: exponential}},
         reason: "Each wait is twice the last, so the retries soon outlast the throttling, although its length is
           unknown."}
      - {text: "Retries at half-second intervals", misconception: any-pause-will-do,
         run: {App1: {retry: fixed, delay: 0.5}},
         reason: "Eight attempts then cover less than 4 seconds. At 60 RPM, that is too short for 20 requests."}
    takeaway: When a 429 has no Retry-After header, use exponential backoff.
    facts: [retry-with-backoff, no-immediate-retry, burst-under-limit]
    show:
      notice: Ten requests fail at their first 429. Compare immediate retries with exponential backoff.
      lab:
        name: No Retry-After header
        service: {model: gpt-5-mini, quota: 60000, seconds: 90}
        deployments: [{name: Deployment1, tpm: 60000}]
        clients:
          - {name: App1, traffic: burst, burstCalls: 20, burstEvery: 60, calls: 20, promptTokens: 400,
             outputTokens: 150, maxTokens: 200, retry: none, attempts: 8}
        goal:
          text: Get all 20 requests answered.
          atLeast: {succeeded: 20}
          mayChange: [retry]
          fix: {App1: {retry: exponential}}
          trap: {App1: {retry: immediate}}

  - id: moving-everyone-over
    kind: single
    level: core
    about: rate-limit
    scenario: >-
      You plan to move 36 users to Deployment1, which has 60,000 TPM and 60 RPM. Each user sends one small request when
      moved. In a test, you moved all the users at once. Many received HTTP 429, although the totals for that minute
      were below both limits. You need to prevent throttling during the real move.
    ask: What should you do?
    rehearsal: {}
    options:
      - {text: "Shorten the prompt of each request", idea: rate-limit, misconception: only-tpm-matters,
         run: {App1: {promptTokens: 200}},
         reason: "The token limit was not reached. The same number of requests would still arrive in the same few
           seconds."}
      - {text: "Retry throttled requests immediately", idea: rate-limit, misconception: retry-at-once,
         run: {App1: {retry: immediate}},
         reason: "The retries add to the sudden rise, at the moment when there is least room."}
      - {text: "Request more quota for the subscription", idea: quota, misconception: ask-before-using,
         run: {service: {quota: 600000}},
         reason: "More quota does not change the limits of Deployment1, and the rise is just as sudden."}
      - {text: "Add the users gradually over three minutes", right: true, idea: rate-limit,
         run: {App1: {traffic: steady}},
         reason: "RPM is checked over a few seconds, so a sudden rise can exceed it. Microsoft advises raising traffic
           gradually."}
    takeaway: A sudden rise can be throttled even when the minute's totals fit. Increase traffic gradually, and test it.
    facts: [ramp-gradually]
    show:
      notice: This lab checks RPM over 10 seconds, so only 10 of the 36 requests fit. Change the traffic to steady.
      lab:
        name: All at once or gradually
        service: {model: gpt-5-mini, quota: 300000, seconds: 190}
        deployments: [{name: Deployment1, tpm: 60000}]
        clients:
          - {name: App1, traffic: burst, burstCalls: 36, calls: 36, callsPerMinute: 12, promptTokens: 700,
             outputTokens: 200, maxTokens: 300, retry: none}
        goal:
          text: Answer all 36 users without a 429.
          atMost: {throttled: 0}
          atLeast: {succeeded: 36}
          mayChange: [traffic, promptTokens, retry, quota]
          fix: {App1: {traffic: steady}}
          trap: {service: {quota: 600000}}

  - id: notes-from-the-on-sale
    kind: sort
    level: core
    scenario: >-
      A company sells tickets through a gpt-5.1 deployment named Deployment1, which has 80,000 TPM. After a busy
      morning, an incident report lists five events as "limit problems". You need to classify the events.
    ask: Is each event about cost, quota or a rate limit?
    options:
      - {text: "One request in three received HTTP 429", answer: rate-limit, misconception: 429-is-billing-or-sign-in,
         reason: "HTTP 429 means throttling. More traffic arrived than Deployment1 accepts."}
      - {text: "The errors stopped when traffic fell, although no setting was changed", answer: rate-limit,
         misconception: calls-use-up-quota,
         reason: "Counted tokens are freed as time passes. Assigned quota and billed money do not come back by
           themselves."}
      - {text: "An attempt to increase Deployment1 to 200,000 TPM failed", answer: quota,
         misconception: quota-error-is-throttling,
         reason: "No request was throttled here. The pool had too little unassigned TPM for the change."}
      - {text: "A test deployment held 180,000 TPM all morning and received no requests", answer: quota,
         misconception: capacity-is-billed,
         reason: "That TPM was assigned, so Deployment1 could not have it. With no requests, nothing was counted or
           billed."}
      - {text: "An email warned that 90% of the monthly budget was spent", answer: cost,
         misconception: budget-stops-spending,
         reason: "This is about billed tokens. It came on the same day as the 429s, but it did not cause them."}
    takeaway: A throttled request points to a rate limit, a failed assignment to quota, and a spending alert to cost.
    facts: [429-is-throttling, quota-is-allocation, rate-limit-is-runtime, cost-is-spend]

  - id: what-the-refusal-proves
    kind: yes-no
    level: core
    about: rate-limit
    scenario: >-
      App1 uses a gpt-5-mini deployment named Deployment1, which has 40,000 TPM. One request receives the response
      shown. You have no other information, and you need to report what happened.
    exhibit:
      http: |
        HTTP/1.1 429 Too Many Requests
        Retry-After: 18

        {"error": {"code": "429", "message": "Rate limit is exceeded. Try again in 18 seconds."}}
    ask: Does the response support each statement?
    options:
      - {text: "Deployment1 reached its own limit on tokens or on requests", answer: "yes", idea: rate-limit,
         misconception: 429-is-billing-or-sign-in,
         reason: "That is what this message means, although it does not say which of the two limits was reached."}
      - {text: "App1 can retry the same request later with the same API key", answer: "yes", idea: rate-limit,
         misconception: 429-is-final,
         reason: "Throttling is temporary, and the key was accepted. Retry-After says when to retry."}
      - {text: "The subscription has no unassigned quota for this model", answer: "no", idea: quota,
         misconception: pool-is-the-rate-limit,
         reason: "Deployment1 is throttled at its own 40,000 TPM, whether or not the rest of the pool is assigned."}
      - {text: "The subscription has an unpaid invoice", answer: "no", idea: cost,
         misconception: 429-is-billing-or-sign-in,
         reason: "The response is the same when every invoice is paid, so it says nothing about money."}
    takeaway: This 429 describes the current traffic of one deployment. It says nothing about the pool or the bill.
    facts: [429-is-throttling, 429-own-limit, header-retry-after, budget-does-not-prevent-429]
    show:
      notice: One request is throttled, although most of the pool is unassigned and most of the budget is unspent.
      expect: {throttled: 1}
      lab:
        name: What a 429 shows
        service: {model: gpt-5-mini, quota: 200000, seconds: 60, budget: 300, spent: 40}
        deployments: [{name: Deployment1, tpm: 40000}]
        clients:
          - {name: App1, traffic: burst, burstCalls: 5, calls: 5, promptTokens: 8500, outputTokens: 400, maxTokens: 500}

  - id: polite-but-falling-behind
    kind: single
    level: core
    about: rate-limit
    scenario: >-
      All day, App1 sends 10 new requests a minute to Deployment1, which has 20,000 TPM. Each request is counted as
      3,000 tokens. App1 honors Retry-After for up to six attempts, but requests still fail with "Rate limit is
      exceeded". The quota pool has 40,000 TPM unassigned. You need to stop the failures.
    ask: What should you do?
    rehearsal: {}
    options:
      - {text: "Allow 20 attempts for each request", idea: rate-limit, misconception: waiting-always-works,
         run: {App1: {attempts: 20}},
         reason: "Retries move work to a quieter minute, and there is none. The backlog grows by 10,000 tokens a
           minute."}
      - {text: "Increase Deployment1 to 40,000 TPM", right: true, idea: rate-limit, run: {Deployment1: {tpm: 40000}},
         reason: "New requests need 30,000 tokens a minute, so the limit must rise. The pool has enough TPM to assign."}
      - {text: "Request a quota increase to 120,000 TPM", idea: quota, misconception: ask-before-using,
         run: {service: {quota: 120000}},
         reason: "Two thirds of the pool is already unassigned. A larger pool leaves Deployment1 at 20,000 TPM."}
      - {text: "Send half of the requests from a new project", idea: rate-limit,
         misconception: resource-or-project-adds-room, run: {},
         reason: "Both projects would use Deployment1, so their requests are counted by the same limit."}
    takeaway: Waiting helps with a short peak. Traffic that stays above the limit needs more TPM on the deployment.
    facts: [429-own-limit, rate-limit-is-runtime]
    proof:
      chart: {limit: 20000, unit: tokens a minute, bars: [{label: New requests, value: 30000}]}
    show:
      notice: App1 honors Retry-After, and its backlog still grows. Try more attempts, and then more TPM.
      lab:
        name: Traffic that stays above the limit
        service: {model: gpt-5.1, quota: 60000, seconds: 240}
        deployments: [{name: Deployment1, tpm: 20000}]
        clients:
          - {name: App1, traffic: steady, callsPerMinute: 10, promptTokens: 2600, outputTokens: 300, maxTokens: 400,
             retry: obey, attempts: 6}
        goal:
          text: Serve the traffic without a 429.
          atMost: {throttled: 0}
          mayChange: [tpm, attempts, quota]
          fix: {Deployment1: {tpm: 40000}}
          trap: {App1: {attempts: 20}}

  - id: tender-too-big
    kind: multiple
    level: core
    about: rate-limit
    scenario: >-
      Deployment1 has 20,000 TPM, and its quota pool has 80,000 TPM unassigned. A request that contains one long
      document is counted as 32,000 tokens. It always receives HTTP 429, even with no other traffic. The model supports
      a prompt of that length. Assume that a request is accepted only if its whole count fits in the token limit. You
      need to process the document.
    ask: Which two actions would each achieve the goal?
    options:
      - {text: "Increase Deployment1 to 50,000 TPM", right: true, idea: rate-limit,
         reason: "The limit is then larger than the request, and the pool has the extra 30,000 TPM to assign."}
      - {text: "Send it in four equal parts, a minute apart", right: true, idea: rate-limit,
         reason: "Each part is counted as about 8,000 tokens, which fits in 20,000."}
      - {text: "Retry it with exponential backoff", idea: rate-limit, misconception: waiting-always-works,
         reason: "Unused minutes are not saved up. After any wait, there is room for only 20,000 tokens."}
      - {text: "Request a quota increase to 200,000 TPM", idea: quota, misconception: pool-is-the-rate-limit,
         reason: "The request is compared with the 20,000 TPM of Deployment1, which a larger pool does not change."}
      - {text: "Send it from a new project in the same resource", idea: rate-limit,
         misconception: resource-or-project-adds-room,
         reason: "A project has no limit of its own. The request still goes to Deployment1."}
    takeaway: Waiting cannot help a request that is larger than the whole limit. Split the request or raise the limit.
    facts: [429-own-limit, rate-limit-is-runtime]
    proof:
      chart:
        limit: 20000
        unit: tokens
        bars: [{label: The whole document, value: 32000}, {label: A quarter of it, value: 8000}]
    show:
      notice: Nothing else is counted, and the request is still throttled. Try a longer delay, and then 50,000 TPM.
      expect: {succeeded: 0}
      lab:
        name: Too large to fit
        service: {model: gpt-5.1, quota: 100000, seconds: 300}
        deployments: [{name: Deployment1, tpm: 20000}]
        clients:
          - {name: App1, traffic: burst, burstCalls: 1, calls: 1, promptTokens: 31500, outputTokens: 400,
             maxTokens: 500, retry: fixed, delay: 30, attempts: 3}
        goal:
          text: Get the request answered.
          atLeast: {succeeded: 1}
          mayChange: [tpm, delay, attempts, quota]
          fix: {Deployment1: {tpm: 50000}}
          trap: {App1: {delay: 120}}

  - id: write-the-handler
    kind: order
    level: core
    scenario: >-
      App1 sends requests to a gpt-5.4 deployment over HTTP, without a client library. The first attempt of a request
      receives the response shown. App1 allows five attempts. You need to write error handling that loses as few
      requests as possible.
    exhibit:
      http: |
        HTTP/1.1 429 Too Many Requests
        Retry-After: 25

        {"error": {"code": "429", "message": "Rate limit is exceeded. Try again in 25 seconds."}}
    ask: Which actions should App1 perform, and in what order?
    options:
      - {text: "Read the Retry-After header", right: true,
         reason: "The wait that the service gives is better than any estimate, so look for it first."}
      - {text: "Wait that long, or use exponential backoff if no wait is given", right: true,
         reason: "An attempt that is made before the 25 seconds end is likely to be throttled again."}
      - {text: "Send the same request again", right: true,
         reason: "Nothing was wrong with the request except the time at which it arrived."}
      - {text: "Repeat if throttled, and report a failure after the fifth attempt", right: true,
         reason: "App1 stops only when it has used all of its attempts."}
      - {text: "Retry once immediately on a new connection", misconception: retry-at-once,
         reason: "The response says that there is no room yet, so this wastes an attempt and adds to the load."}
      - {text: "Sign in again to get a new access token", misconception: 429-is-billing-or-sign-in,
         reason: "Throttling is not an authentication failure, so new credentials change nothing."}
    takeaway: >-
      Honor Retry-After, or use exponential backoff without it. Resend the same request until the attempts run out.
    facts: [retry-with-backoff, header-retry-after, no-immediate-retry, 429-is-throttling]

  - id: when-backoff-gets-through
    kind: number
    level: core
    scenario: >-
      App1 receives HTTP 429 with no Retry-After header, so it uses exponential backoff with a factor of 2. The first
      wait is 2 seconds. There is no jitter and no limit on attempts. The deployment throttles every request for 39
      seconds after the first attempt, and then has room. Each 429 arrives instantly.
    ask: How many seconds after the first attempt does App1 send the attempt that succeeds?
    unit: seconds
    options:
      - {text: "40", misconception: any-pause-will-do,
         reason: "That is a fixed wait of 2 seconds, which sends 20 attempts to a deployment that has no room."}
      - {text: "42", misconception: any-pause-will-do,
         reason: "That adds 2 seconds to each wait (2, 4, 6 and so on). Exponential backoff doubles each wait."}
      - {text: "62", right: true,
         reason: "Waits of 2, 4, 8, 16 and 32 seconds put the retries at 2, 6, 14, 30 and 62 seconds."}
      - {text: "64", misconception: any-pause-will-do,
         reason: "That doubles the total time (2, 4, 8, up to 64). Each wait doubles, and the waits are added
           together."}
    takeaway: >-
      Exponential backoff needs few attempts, but it can wait longer than necessary. Use Retry-After when you have it.
    facts: [retry-with-backoff]
    show:
      notice: This lab throttles every request for 39 seconds. The waits double until the sixth attempt succeeds.
      expect: {attempts: 6, succeeded: 1}
      lab:
        name: Exponential backoff
        service: {model: gpt-5.1, seconds: 90}
        deployments: [{name: Deployment1, tpm: 60000, shortagePercent: 100, incidentAt: 0, incidentSeconds: 39}]
        clients:
          - {name: App1, traffic: burst, burstCalls: 1, calls: 1, promptTokens: 900, outputTokens: 200, maxTokens: 300,
             retry: exponential, delay: 2, attempts: 8}

  - id: seven-times-the-requests
    kind: single
    level: core
    about: rate-limit
    scenario: >-
      Each month, App1 sends 30 requests at once to a gpt-5-mini deployment that has 60 RPM. In March, 20 of them failed
      with HTTP 429. For April, a developer allowed 10 attempts for each request, with no wait between them. The chart
      shows the results. You need all 30 requests to be answered in May.
    exhibit:
      chart:
        unit: requests
        bars:
          - {label: "March: sent", value: 30}
          - {label: "March: answered", value: 10}
          - {label: "April: sent", value: 210}
          - {label: "April: answered", value: 10}
    ask: What should you implement?
    rehearsal: {}
    options:
      - {text: "Exponential backoff that honors Retry-After", right: true, idea: rate-limit, run: {App1: {retry: obey}},
         reason: "Room comes back only as time passes. April's retries did not wait, so they added 180 requests and
           gained nothing."}
      - {text: "A second project that sends half of the requests", idea: rate-limit,
         misconception: resource-or-project-adds-room, run: {},
         reason: "Both projects would use the same deployment, so they share its 60 RPM."}
      - {text: "Twenty immediate attempts for each request", idea: rate-limit, misconception: retry-at-once,
         run: {App1: {attempts: 20}},
         reason: "Twenty attempts with no wait are also used in about a second, while the limit is still full."}
      - {text: "Rotation between the resource's two API keys", idea: rate-limit, misconception: each-caller-has-a-limit,
         run: {},
         reason: "The limit belongs to the deployment, so requests that use either key are counted together."}
    takeaway: A retry helps only because it arrives later. An immediate retry just adds load.
    facts: [no-immediate-retry, retry-with-backoff, 429-is-throttling]
    show:
      notice: 210 attempts get 10 answers. Keep the limit of 10 attempts, and switch to exponential backoff.
      expect: {attempts: 210, succeeded: 10}
      lab:
        name: Seven times the requests
        service: {model: gpt-5-mini, seconds: 120}
        deployments: [{name: Deployment1, tpm: 60000}]
        clients:
          - {name: App1, traffic: burst, burstCalls: 30, calls: 30, promptTokens: 500, outputTokens: 150,
             maxTokens: 200, retry: immediate, attempts: 10}
        goal:
          text: Get all 30 requests answered.
          atLeast: {succeeded: 30}
          mayChange: [retry, attempts]
          fix: {App1: {retry: exponential}}
          trap: {App1: {attempts: 20}}

  - id: noisy-neighbour
    kind: multiple
    level: core
    about: rate-limit
    scenario: >-
      App1 and App2 share a gpt-5-mini deployment with 180,000 TPM and 180 RPM. App1 sends 20 requests of 11,000
      tokens at once, and retries the throttled ones immediately, thousands of times. App2 sends 10 requests of 300
      tokens each minute, and also receives HTTP 429. The pool has 120,000 TPM unassigned. You need to reduce the 429s
      that App2 receives.
    ask: Which two actions would each achieve the goal?
    options:
      - {text: "Configure App1 to honor Retry-After", right: true, idea: rate-limit,
         reason: "The thousands of retries stop, so the deployment receives little more than the real work."}
      - {text: "Create a separate deployment for App2", right: true, idea: rate-limit,
         reason: "App2 then has its own rate limit, assigned from the unassigned quota, and App1 cannot fill it."}
      - {text: "Configure App2 to retry immediately", idea: rate-limit, misconception: retry-at-once,
         reason: "A retry might succeed, but only after many more 429s. Two retry loops add even more load."}
      - {text: "Give App1 a separate API key", idea: rate-limit, misconception: each-caller-has-a-limit,
         reason: "The limit belongs to the deployment, so requests that use either key are counted together."}
      - {text: "Request a quota increase to 600,000 TPM", idea: quota, misconception: pool-is-the-rate-limit,
         reason: "Unassigned quota serves no requests. Both apps would still share the same 180 RPM."}
    takeaway: Immediate retries make throttling worse for every app that uses the deployment.
    facts: [no-immediate-retry, rate-limit-is-runtime, retry-with-backoff]
    show:
      notice: >-
        The retries fill the request limit, where this lab counts throttled requests too. Make App1 honor Retry-After.
      lab:
        name: One app throttles another
        service: {model: gpt-5-mini, quota: 300000, seconds: 150}
        deployments: [{name: Deployment1, tpm: 180000}]
        clients:
          - {name: App1, traffic: burst, burstCalls: 20, calls: 20, promptTokens: 10500, outputTokens: 400,
             maxTokens: 500, retry: immediate, attempts: 2000}
          - {name: App2, traffic: steady, callsPerMinute: 10, promptTokens: 200, outputTokens: 80, maxTokens: 100}
        goal:
          text: Answer all of App1's requests in at most 60 attempts, while App2 loses at most one request.
          atMost: {App1.attempts: 60, App2.failed: 1}
          atLeast: {App1.succeeded: 20}
          mayChange: [retry, attempts]
          fix: {App1: {retry: obey}}
          trap: {App2: {retry: immediate}}

  - id: forty-branches
    kind: order
    level: core
    about: rate-limit
    scenario: >-
      A company plans to release App1 to 40 stores. Together they will peak at 500,000 tokens a minute, and the
      deployment has 900,000 TPM. So far it has received only a few requests from developers. You need to plan a rollout
      that minimizes throttling. No store may use App1 until its behavior under load is known.
    ask: Which actions should you perform, and in what order?
    options:
      - {text: "Run load tests with steady, rising and burst traffic", right: true, idea: rate-limit,
         reason: "Testing several traffic patterns shows what is throttled before any real user is affected."}
      - {text: "Enable App1 for the first four stores", right: true, idea: rate-limit,
         reason: "Real traffic starts small, so the deployment sees no sudden rise."}
      - {text: "Verify that the enabled stores are not throttled", right: true, idea: rate-limit,
         reason: "A problem that is found now affects only a tenth of the stores."}
      - {text: "Enable the remaining stores a few at a time", right: true, idea: rate-limit,
         reason: "Traffic reaches its peak in small steps, and you can pause after any of them."}
      - {text: "Enable the remaining 36 stores at the same time", idea: rate-limit, misconception: jumps-are-safe,
         reason: "That makes traffic ten times larger at once. A sudden rise can be throttled even below the limit."}
      - {text: "Request a quota increase for the model", idea: quota, misconception: ask-before-using,
         reason: "The expected peak leaves 400,000 TPM unused, and Microsoft may decline an increase while quota is
           idle."}
    takeaway: Test several traffic patterns, start small, and increase traffic in small steps.
    facts: [ramp-gradually, increase-priority]

  - id: refused-a-second-time
    kind: single
    level: core
    scenario: >-
      App1 shares a gpt-5.1 deployment with other apps. A request from App1 receives HTTP 429 with "Retry-After: 20".
      App1 waits 20 seconds, retries, and receives the response shown. It has four attempts left. You need the request
      to succeed.
    exhibit:
      http: |
        HTTP/1.1 429 Too Many Requests
        Retry-After: 15

        {"error": {"code": "429", "message": "Rate limit is exceeded. Try again in 15 seconds."}}
    ask: What should App1 do next?
    rehearsal: {atLeast: {App1.succeeded: 1}}
    options:
      - {text: "Retry immediately on a new connection", misconception: retry-at-once, run: {App1: {retry: immediate}},
         reason: "The new wait starts at the new response. The 20 seconds that App1 has already waited do not count."}
      - {text: "Wait for 15 more seconds before the next attempt", right: true, run: {App1: {retry: obey}},
         reason: "Other apps can take the room during a wait, so each 429 gives a new number of seconds to honor."}
      - {text: "Retry four times, with a wait of 1 second", misconception: any-pause-will-do,
         run: {App1: {retry: fixed, delay: 1}},
         reason: "All four attempts are then used in the first 4 of the 15 seconds."}
      - {text: "Stop retrying and report a failure", misconception: 429-is-final, run: {App1: {retry: none}},
         reason: "Retry-After does not reserve a place. A second 429 is normal on a shared deployment, and it is
           temporary too."}
    takeaway: Retry-After counts from the response that contains it, so read it again on every 429.
    facts: [header-retry-after]
    show:
      notice: >-
        App2 has filled the limit. App1 starts at its second 429, with 15 seconds to wait. Make it honor Retry-After.
      ruleStated: true
      expect: {App1.failed: 1}
      lab:
        name: A second 429
        service: {model: gpt-5.1, seconds: 80}
        deployments: [{name: Deployment1, tpm: 20000}]
        clients:
          - {name: App1, traffic: step, baseCallsPerMinute: 0, riseAt: 45, callsPerMinute: 600, calls: 1,
             promptTokens: 4500, outputTokens: 400, maxTokens: 500, retry: none, attempts: 5}
          - {name: App2, traffic: burst, burstCalls: 4, calls: 4, promptTokens: 4500, outputTokens: 400, maxTokens: 500}

  - id: busy-afternoons
    kind: single
    level: deeper
    about: rate-limit
    scenario: >-
      App1 sends a steady 30,000 counted tokens a minute to Deployment1, a Global Standard gpt-5.1 deployment that has
      200,000 TPM. On most afternoons for a month, many requests have received the response shown. Retries succeed
      eventually, but users cannot wait for them. You need to prevent these responses.
    exhibit:
      http: |
        HTTP/1.1 429 Too Many Requests

        {"error": {"message": "The system is currently experiencing high demand."}}
    ask: What should you do?
    rehearsal: {atMost: {throttled: 0}}
    options:
      - {text: "Increase Deployment1 to 400,000 TPM", idea: rate-limit, misconception: every-429-needs-quota,
         run: {Deployment1: {tpm: 400000}},
         reason: "App1 uses 15% of its limit. A higher limit does not reserve any of Azure's shared hardware."}
      - {text: "Request a quota increase for the model", idea: quota, misconception: every-429-needs-quota,
         run: {service: {quota: 800000}},
         reason: "Quota is permission to assign TPM. It does not help when shared hardware is busy."}
      - {text: "Move App1 to provisioned throughput", right: true,
         run: {Deployment1: {tpm: 0, ptu: 15, shortagePercent: 0}},
         reason: "The shortage is in capacity that is shared with other customers. Provisioned throughput reserves
           capacity for you."}
      - {text: "Retry each throttled request immediately", idea: rate-limit, misconception: retry-at-once,
         run: {App1: {retry: immediate}},
         reason: "Immediate retries add load to hardware that is already busy. Requests are still throttled, and some
           fail."}
    takeaway: >-
      A "high demand" 429 means that Azure is short of capacity. Retry if it is rare, and use provisioned throughput if
      it is frequent.
    facts: [429-system-capacity, error-429-capacity]
    show:
      notice: >-
        In this simulated shortage, requests are throttled far below the token limit. Doubling the TPM changes nothing.
      lab:
        name: Busy afternoons
        service: {model: gpt-5.1, quota: 400000, seconds: 120}
        deployments: [{name: Deployment1, tpm: 200000, shortagePercent: 70, incidentAt: 20, incidentSeconds: 60}]
        clients:
          - {name: App1, traffic: steady, callsPerMinute: 20, promptTokens: 1200, outputTokens: 200, maxTokens: 300,
             retry: obey}

  - id: four-kinds-of-refusal
    kind: match
    level: deeper
    about: rate-limit
    scenario: >-
      You manage four standard deployments. Each has 300,000 TPM, in a quota pool that has 500,000 TPM unassigned. All
      four returned HTTP 429 this week. You need to prevent the 429s that your own apps cause, and recover from any
      others. You must assign more TPM only when no other action works.
    ask: Which action should you take for each deployment?
    targets: [Assign more TPM, Only wait and retry, Lower the output limit, Increase traffic gradually, Request more quota]
    options:
      - {text: "Deployment1 reported \"high demand\" once, for two minutes, while its traffic was light and steady",
         answer: Only wait and retry, misconception: every-429-needs-quota,
         reason: "Azure's shared capacity was short for a moment. That ends by itself, and none of your settings caused
           it."}
      - {text: "Deployment2 reports \"Rate limit is exceeded\" all day. Its prompts total 450,000 tokens a minute",
         answer: Assign more TPM, misconception: ask-before-using,
         reason: "Real traffic is above the deployment's own limit, and the pool already has enough TPM to assign."}
      - {text: "Deployment3 is throttled at 40,000 billed tokens a minute. Replies are 200 tokens, and
         max_completion_tokens is 16,000", answer: Lower the output limit, misconception: only-real-tokens-count,
         reason: "The output limit of each request is counted in full, so tokens that are never used fill the rate
           limit."}
      - {text: "Deployment4 is throttled only just after traffic jumps from zero to 250,000 tokens a minute",
         answer: Increase traffic gradually, misconception: jumps-are-safe,
         reason: "The same traffic is served once it is steady, so the sudden rise is the cause."}
    takeaway: HTTP 429 has several causes. Read the message and the traffic together before you choose an action.
    facts: [429-system-capacity, 429-own-limit, 429-inflated-estimate, ramp-gradually]

  - id: less-than-assigned
    kind: single
    level: deeper
    about: rate-limit
    scenario: >-
      For months, App1 has sent 150,000 counted tokens a minute to a Global Standard deployment named Deployment1
      without being throttled. The portal shows 200,000 TPM assigned, and nobody has changed a setting. For the past
      hour, some requests have received the response shown. You need to identify the cause.
    exhibit:
      http: |
        HTTP/1.1 429 Too Many Requests
        Retry-After: 9
        x-ratelimit-limit-tokens: 120000
        x-ratelimit-remaining-tokens: 0
    ask: What is the most likely cause?
    options:
      - {text: "Azure has temporarily lowered the rate limit", right: true, idea: rate-limit,
         reason: "A limit header below the assigned TPM shows a temporary reduction, which typically ends within
           hours."}
      - {text: "Past requests used up part of the quota", idea: quota, misconception: calls-use-up-quota,
         reason: "Requests do not use up quota. The portal shows that all 200,000 TPM is still assigned."}
      - {text: "Another deployment took part of the TPM", idea: quota, misconception: pool-is-the-rate-limit,
         reason: "Deployments do not lend TPM to each other. Someone must reassign it, and the portal would show that."}
      - {text: "The API key has reached a limit of its own", idea: rate-limit, misconception: each-caller-has-a-limit,
         reason: "A key has no rate limit. The headers describe the deployment, whichever key is used."}
    takeaway: >-
      Compare x-ratelimit-limit-tokens with the assigned TPM. If it is lower, use backoff until the reduction ends.
    facts: [429-temporary-adjustment, header-limit-tokens, no-runtime-borrowing]
    proof:
      chart:
        limit: 120000
        unit: tokens a minute
        bars: [{label: Traffic, value: 150000}, {label: Assigned TPM, value: 200000}]
    show:
      notice: This lab lowers the limit to 120,000 for six minutes. The 429s start and stop with no change in traffic.
      lab:
        name: Less than assigned
        service: {model: gpt-5.1, quota: 200000, seconds: 540}
        deployments: [{name: Deployment1, tpm: 200000, reductionPercent: 40, incidentAt: 60, incidentSeconds: 360}]
        clients:
          - {name: App1, traffic: steady, callsPerMinute: 50, promptTokens: 2600, outputTokens: 300, maxTokens: 400}

  - id: warning-in-a-success
    kind: yes-no
    level: deeper
    about: rate-limit
    scenario: >-
      App1 and App2 share a gpt-5.1 deployment that has 90,000 TPM. The latest request from App1 succeeded, with the
      headers shown. App1 is about to send 10 more requests at once. Each has a 200-token prompt and
      max_completion_tokens of 2,000. Replies are about 50 tokens.
    exhibit:
      http: |
        HTTP/1.1 200 OK
        x-ratelimit-limit-tokens: 90000
        x-ratelimit-remaining-tokens: 4000
        x-ratelimit-limit-requests: 900
        x-ratelimit-remaining-requests: 860
    ask: Is each statement true?
    options:
      - {text: "Some of the 10 requests are likely to be throttled", answer: "yes", idea: rate-limit,
         misconception: only-real-tokens-count,
         reason: "They use about 2,500 tokens but are counted as about 22,000, and there is room for 4,000."}
      - {text: "Requests from App2 also reduce the remaining tokens", answer: "yes", idea: rate-limit,
         misconception: each-caller-has-a-limit,
         reason: "The headers describe the deployment, and its one limit counts the tokens of both apps."}
      - {text: "App1 can use these headers to slow down before it is throttled", answer: "yes", idea: rate-limit,
         misconception: sdk-handles-it,
         reason: "Successful responses contain the headers too, so a client does not have to wait for a 429."}
      - {text: "The subscription has 4,000 TPM of quota left to assign", answer: "no", idea: quota,
         misconception: calls-use-up-quota,
         reason: "The 4,000 is the room in this deployment's rate limit now. Unassigned quota is on the Quota page."}
      - {text: "App1 can assume that the remaining-tokens figure is never negative", answer: "no", idea: rate-limit,
         misconception: headers-tell-all,
         reason: "A value below zero has been reported, so code that reads the headers must allow for one."}
    takeaway: The remaining headers show the room left in a deployment's rate limit. Use them to pace your requests.
    facts: [header-remaining-tokens, headers-pace-client, max-tokens-counts-in-full, limit-is-per-deployment,
      headers-may-be-negative]
    proof:
      chart: {limit: 4000, unit: tokens, bars: [{label: The 10 requests, value: 2500, unused: 19500}]}

  - id: tills-in-step
    kind: single
    level: deeper
    about: rate-limit
    scenario: >-
      At exactly 06:00, 36 checkout terminals each send one small request to a deployment that accepts 5 requests a
      second. A throttled terminal waits 4 seconds, then 8, then 16 and so on, for up to six attempts. The log shows
      short spikes of requests, and six terminals fail every morning. You need every terminal to get an answer.
    ask: Which retry policy should you use?
    rehearsal: {}
    options:
      - {text: "Exponential backoff from 8 seconds", misconception: any-pause-will-do, run: {App1: {delay: 8}},
         reason: "The terminals still wait equally long, so the same spikes occur further apart."}
      - {text: "Exponential backoff with jitter", right: true, run: {App1: {retry: jitter}},
         reason: "Jitter varies each wait at random, so the retries arrive in the seconds that were unused."}
      - {text: "Immediate retries with no wait", misconception: retry-at-once, run: {App1: {retry: immediate}},
         reason: "All six attempts are used in the first second, when there is least room."}
      - {text: "A fixed wait of 10 seconds", misconception: any-pause-will-do, run: {App1: {retry: fixed, delay: 10}},
         reason: "Terminals that are throttled together still retry together, and about five succeed each time."}
    takeaway: Clients that are throttled together and wait equally long retry together. Add jitter to the backoff.
    facts: [retry-jitter-and-cap, rpm-short-window, retry-with-backoff]
    show:
      notice: In each of six spikes, five terminals get an answer. Try a longer delay, and then jitter.
      expect: {succeeded: 30, failed: 6}
      lab:
        name: Terminals that retry together
        service: {model: gpt-5.1, seconds: 200, requestWindow: 1}
        deployments: [{name: Deployment1, tpm: 30000}]
        clients:
          - {name: App1, traffic: burst, burstCalls: 36, calls: 36, promptTokens: 300, outputTokens: 80, maxTokens: 100,
             retry: exponential, delay: 4, attempts: 6}
        goal:
          text: Get all 36 terminals answered.
          atLeast: {succeeded: 36}
          mayChange: [retry, delay]
          fix: {App1: {retry: jitter}}
          trap: {App1: {delay: 8}}

  - id: loop-around-the-library
    kind: number
    level: deeper
    scenario: >-
      App1 uses the OpenAI Python SDK, with max_retries at its default of 2. A developer puts the SDK inside a backoff
      loop that runs up to 5 times in total. For several minutes, every request receives HTTP 429 with a wait of a few
      seconds. During that time, a user submits one prompt.
    ask: How many requests does App1 send for that prompt before it reports a failure?
    unit: requests
    options:
      - {text: "5", misconception: sdk-handles-it,
         reason: "That is true when max_retries is 0. The SDK does not know about the loop, and retries inside it."}
      - {text: "7", misconception: sdk-handles-it,
         reason: "That adds the SDK's two retries once. The SDK makes them again each time the loop runs."}
      - {text: "15", right: true, reason: "Each of the 5 runs of the loop sends one request and two retries."}
      - {text: "18", misconception: sdk-handles-it,
         reason: "That counts 5 retries after a first run. The loop runs 5 times in total, with three requests each
           time."}
    takeaway: Your retries and the SDK's retries multiply. If you write your own loop, set max_retries to 0.
    facts: [stacked-retries, sdk-default-retries]
    show:
      notice: This lab throttles every request. Count the attempts, which come in five groups of three.
      expect: {attempts: 15, failed: 1}
      lab:
        name: A loop around the SDK
        service: {model: gpt-5.1, seconds: 120}
        deployments: [{name: Deployment1, tpm: 60000, shortagePercent: 100, incidentAt: 0, incidentSeconds: 120}]
        clients:
          - {name: App1, traffic: burst, burstCalls: 1, calls: 1, promptTokens: 2000, outputTokens: 400, maxTokens: 500,
             retry: stacked, attempts: 5}

  - id: named-pricing-tier
    kind: single
    level: deeper
    about: rate-limit
    scenario: >-
      App1 sends 10 requests a minute to Deployment1, which has 10,000 TPM. Each request is counted as 2,500 tokens.
      Deployment1 is the only deployment in a quota pool of 1,000,000 TPM. Most requests receive the response shown. You
      need to stop the errors.
    exhibit:
      caption: The message is shortened.
      http: |
        HTTP/1.1 429 Too Many Requests

        {"error": {"message": "Requests ... have exceeded token rate limit of your current OpenAI S0 pricing tier."}}
    ask: What should you do?
    rehearsal: {}
    options:
      - {text: "Move to a more expensive pricing tier", idea: cost, misconception: pricing-tier-is-the-limit, run: {},
         reason: "S0 is the ordinary tier, and paying more does not raise the limit. The important words are \"token
           rate limit\"."}
      - {text: "Submit the quota increase request form", idea: quota, misconception: ask-before-using,
         run: {service: {quota: 2000000}},
         reason: "The pool already has 990,000 TPM unassigned. Even if more is granted, Deployment1 still has 10,000
           TPM."}
      - {text: "Add credit to the billing account", idea: cost, misconception: 429-is-billing-or-sign-in, run: {},
         reason: "The message mentions pricing, but this is throttling. No payment changes the limit of a deployment."}
      - {text: "Assign more TPM to the deployment", right: true, idea: rate-limit, run: {Deployment1: {tpm: 40000}},
         reason: "App1 sends 25,000 tokens a minute against a limit of 10,000, and you can raise that limit yourself."}
    takeaway: Ignore the words "S0 pricing tier". The limit that was reached is the TPM assigned to the deployment.
    facts: [pricing-tier-red-herring, error-429-tokens, 429-own-limit]
    proof:
      chart: {limit: 10000, unit: tokens a minute, bars: [{label: Ten requests, value: 25000}]}
    show:
      notice: Deployment1 is throttled while almost all of the pool is unassigned. Increase it to 40,000 TPM.
      lab:
        name: The S0 message
        service: {model: gpt-5.1, quota: 1000000, seconds: 180}
        deployments: [{name: Deployment1, tpm: 10000}]
        clients:
          - {name: App1, traffic: steady, callsPerMinute: 10, promptTokens: 2100, outputTokens: 300, maxTokens: 400}
        goal:
          text: Stop the 429s.
          atMost: {throttled: 0}
          mayChange: [tpm, quota]
          fix: {Deployment1: {tpm: 40000}}
          trap: {service: {quota: 2000000}}
