# The retries of OpenAI's SDK. A lab stands for a raised max_retries with `retry: obey` and one attempt more than that.
format: 2
questions:
  - id: sdk-gives-up-too-soon
    topic: handling-429
    kind: single
    level: deeper
    about: rate-limit
    scenario: >-
      App1 uses the OpenAI SDK for Python with its default settings. Each night, it sends 5 large requests at once to
      Deployment1, which has enough TPM for one of them in each minute. Each HTTP 429 response includes Retry-After, and
      some requests fail. You need every request to be answered. A delay of several minutes is acceptable.
    ask: What should you do?
    options:
      - {text: Set max_retries to 8 on the client, right: true, run: {App1: {retry: obey, attempts: 9}},
         reason: "The SDK already honors Retry-After. With more retries, it keeps waiting until every request has had its turn."}
      - {text: Set max_retries to 0 on the client, misconception: 429-is-final, run: {App1: {retry: none}},
         reason: "Zero turns the retries off, so every throttled request fails at its first 429."}
      - {text: Replace the SDK's retries with 8 immediate retries, misconception: retry-at-once,
         run: {App1: {retry: immediate, attempts: 9}},
         reason: "All the retries are used within a second, before Deployment1 has freed any tokens."}
      - {text: Give the client a new API key, misconception: 429-is-billing-or-sign-in, run: {},
         reason: "The key was accepted. The same requests meet the same token limit with any key."}
    takeaway: If the SDK's default retries are not enough, raise max_retries before you write retry code of your own.
    facts: [sdk-retries-first, sdk-default-retries]
    rehearsal: {atLeast: {succeeded: 5}}
    show:
      notice: The last requests fail after their third attempt, although they would have fitted later.
      expect: {succeeded: 3, failed: 2}
      lab:
        service: {model: gpt-5.1, seconds: 255}
        deployments: [{name: Deployment1, tpm: 10000}]
        clients:
          - {name: App1, traffic: burst, burstCalls: 5, calls: 5,
             promptTokens: 9500, outputTokens: 200, maxTokens: 500, retry: sdk-python}

  - id: sdk-attempts-in-the-log
    topic: handling-429
    kind: number
    level: deeper
    scenario: >-
      App1 uses the OpenAI SDK for Python with its default settings, and has no retry code of its own. App1 sends 5
      requests to Deployment1 while Azure is short of capacity. Every attempt receives HTTP 429 with a Retry-After of 5
      seconds. You need to know how much traffic App1 caused.
    ask: How many attempts reach Deployment1 in total?
    unit: attempts
    options:
      - {text: "5", misconception: 429-is-final,
         reason: "The SDK does not stop at the first 429. It retries even when your code does not."}
      - {text: "10", misconception: sdk-handles-it,
         reason: "That counts the 2 retries of each request, and leaves out its first attempt."}
      - {text: "15", right: true,
         reason: "Each of the 5 requests has a first attempt and 2 retries. Then the SDK gives up."}
    takeaway: By default, the SDK makes three attempts at a throttled request, and then raises an error.
    facts: [sdk-default-retries]
    show:
      notice: Each row has three attempts, and then the request fails.
      expect: {attempts: 15, failed: 5}
      lab:
        service: {model: gpt-5.1, seconds: 20}
        deployments: [{name: Deployment1, tpm: 60000, shortagePercent: 100, incidentAt: 0, incidentSeconds: 20}]
        clients:
          - {name: App1, traffic: burst, burstCalls: 5, calls: 5,
             promptTokens: 1000, outputTokens: 200, maxTokens: 500, retry: sdk-python}

  - id: sdk-without-the-header
    topic: handling-429
    kind: single
    level: deeper
    about: rate-limit
    scenario: >-
      App1 uses the OpenAI SDK for Python with its default settings. When Deployment1's token limit was full, App1 used
      to wait and then succeed. A new network proxy removes every response header that names a wait. Throttled requests
      now fail in about two seconds. You need to identify the cause.
    ask: Why do the requests fail?
    options:
      - {text: The default backoff ends before there is room again, right: true,
         reason: "With no stated wait, the two retries pause for 1.5 seconds at most. Counted tokens can take a minute to be freed."}
      - {text: The SDK stops at the first 429 that names no wait, misconception: 429-is-final,
         reason: "The SDK still retries twice. Without the header, it chooses its own short pauses."}
      - {text: The SDK treats the response as a rejected API key, misconception: 429-is-billing-or-sign-in,
         reason: "The status is still 429, which means throttling. A rejected key receives HTTP 401."}
      - {text: The retries use up the quota of the subscription, misconception: calls-use-up-quota,
         reason: "Quota is taken when you assign it to a deployment. Requests and retries do not use it up."}
    takeaway: Without a stated wait, the SDK's default retries are over in moments. Raise max_retries, or pause for longer.
    facts: [sdk-default-backoff-is-short, sdk-default-retries]
    show:
      notice: App1 pauses for half a second and then for one second, as the SDK does at most. The limit is still full.
      expect: {succeeded: 2, failed: 1, throttled: 3}
      lab:
        service: {model: gpt-5.1, seconds: 10}
        deployments: [{name: Deployment1, tpm: 10000}]
        clients:
          - {name: App1, traffic: burst, burstCalls: 3, calls: 3,
             promptTokens: 4500, outputTokens: 200, maxTokens: 500, retry: exponential, delay: 0.5, attempts: 3}

  - id: sdk-what-more-retries-fix
    topic: handling-429
    kind: single
    level: deeper
    scenario: >-
      App1 uses the OpenAI SDK for Python, and its log shows four kinds of failed request. You raise max_retries from 2 to
      6, and change nothing else. You need to tell your team what to expect.
    ask: Which failures will become less frequent?
    options:
      - {text: HTTP 429 after a short burst of traffic, right: true,
         reason: "The SDK retries a 429, and the extra retries give the deployment more time to free room."}
      - {text: HTTP 401 after an API key was replaced, misconception: 429-is-billing-or-sign-in,
         reason: "The SDK does not retry a 401. App1 needs the new key."}
      - {text: HTTP 400 for a prompt that is too long, misconception: token-limit-means-tpm,
         reason: "The SDK does not retry a 400. The prompt is too long for the model, however long App1 waits."}
      - {text: HTTP 404 for a wrong deployment name, misconception: sdk-handles-it,
         reason: "The SDK does not retry a 404. The name must be corrected."}
    takeaway: The SDK retries errors that can pass, such as HTTP 429. It does not retry HTTP 400, 401, 403 or 404.
    facts: [sdk-retry-statuses]
    show:
      notice: With 7 attempts for each request, every throttled request of this burst is answered in the end.
      expect: {succeeded: 6, failed: 0}
      lab:
        service: {model: gpt-5.1, seconds: 135}
        deployments: [{name: Deployment1, tpm: 10000}]
        clients:
          - {name: App1, traffic: burst, burstCalls: 6, calls: 6,
             promptTokens: 4500, outputTokens: 200, maxTokens: 500, retry: obey, attempts: 7}

  - id: sdk-which-error-to-catch
    topic: handling-429
    kind: single
    level: deeper
    about: rate-limit
    scenario: >-
      App1 uses the OpenAI SDK for Python with max_retries set to 0. It sends 5 requests at once to Deployment1, and one
      receives HTTP 429 because the token limit is full. You are writing a loop that makes up to 3 attempts. You need
      the throttled request to be answered.
    ask: What should the loop do?
    options:
      - {text: "Catch RateLimitError, and wait as Retry-After says", right: true, run: {App1: {retry: obey}},
         reason: "A 429 raises RateLimitError, and the header of its response says when there will be room."}
      - {text: "Catch AuthenticationError, and wait as Retry-After says", misconception: 429-is-billing-or-sign-in, run: {},
         reason: "AuthenticationError is for HTTP 401. The loop never catches the 429, so the request is not retried."}
      - {text: "Catch RateLimitError, and retry on a new connection at once", misconception: retry-at-once,
         run: {App1: {retry: immediate}},
         reason: "A new connection meets the same full limit, and the attempts are gone within a second."}
      - {text: "Catch RateLimitError, and wait for one second", misconception: any-pause-will-do,
         run: {App1: {retry: fixed, delay: 1}},
         reason: "Two pauses of one second end long before the counted tokens are freed."}
    takeaway: In Python, a 429 raises RateLimitError. Read Retry-After from the headers of its response.
    facts: [sdk-exception-names, header-retry-after]
    rehearsal: {atLeast: {succeeded: 5}}
    show:
      notice: Nothing catches the error yet, so the fifth request fails at its first 429.
      expect: {succeeded: 4, failed: 1}
      lab:
        service: {model: gpt-5.1, seconds: 75}
        deployments: [{name: Deployment1, tpm: 20000}]
        clients:
          - {name: App1, traffic: burst, burstCalls: 5, calls: 5,
             promptTokens: 4500, outputTokens: 200, maxTokens: 500, attempts: 3}

  - id: sdk-under-your-own-loop
    topic: handling-429
    kind: single
    level: deeper
    scenario: >-
      App1 uses the OpenAI SDK for Python inside its own backoff loop, which tries each request up to 5 times. While Azure
      is short of capacity, Deployment1 receives 15 attempts for a single request. You need to ensure that Deployment1
      receives no more than 5 attempts for each request.
    ask: What should you do?
    options:
      - {text: Set max_retries to 0 on the client, right: true, run: {App1: {retry: exponential}},
         reason: "The SDK then sends one attempt for each try of the loop, which makes 5."}
      - {text: Set max_retries to 2 on the client, misconception: sdk-handles-it, run: {},
         reason: "That is already the default. Each try of the loop still sends 3 attempts."}
      - {text: Double each pause in the loop, misconception: any-pause-will-do, run: {App1: {delay: 4}},
         reason: "Longer pauses spread the attempts out, but there are still 15 of them."}
      - {text: Assign more TPM to the deployment, misconception: every-429-needs-quota, run: {Deployment1: {tpm: 60000}},
         reason: "More TPM does not end a shortage of capacity, and both layers still retry."}
    takeaway: Your loop and the SDK's retries multiply. If you keep your own loop, turn the SDK's retries off.
    facts: [stacked-retries, sdk-default-retries]
    rehearsal: {atMost: {attempts: 5}}
    show:
      notice: Each of the loop's 5 tries makes the SDK send 3 attempts.
      expect: {attempts: 15, failed: 1}
      lab:
        service: {model: gpt-5.1, quota: 60000, seconds: 120}
        deployments: [{name: Deployment1, tpm: 30000, shortagePercent: 100, incidentAt: 0, incidentSeconds: 120}]
        clients:
          - {name: App1, traffic: burst, burstCalls: 1, calls: 1,
             promptTokens: 1000, outputTokens: 200, maxTokens: 500, retry: stacked, delay: 2, attempts: 5}
