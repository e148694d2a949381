format: 2
topic: timeouts
title: Timeouts
questions:
  - id: silent-while-reasoning
    kind: single
    level: core
    scenario: >-
      App1 streams from gpt-5.5, a reasoning model, with a 60-second timeout. Complex requests, which take four minutes
      in the playground, time out before the first token. The deployment has 100,000 TPM and returns no HTTP 429. You
      need these requests to succeed.
    ask: What should you do?
    rehearsal: {atMost: {timeouts: 0}, atLeast: {succeeded: 5}}
    options:
      - text: Assign the deployment 200,000 TPM
        idea: rate-limit
        misconception: timeout-is-throttling
        reason: The requests are not throttled. More TPM does not make the model reason faster.
        run: {Deployment1: {tpm: 200000}}
      - text: Set the timeout to 7 minutes
        right: true
        reason: The model reasons before its first token. Seven minutes covers that, and is within the 29 allowed.
        run: {App1: {timeout: 420}}
      - text: Retry twice after each timeout
        misconception: timeout-is-throttling
        reason: Each attempt starts reasoning from the beginning, and times out at 60 seconds.
        run: {App1: {retry: fixed, attempts: 3}}
      - text: Turn off streaming
        misconception: one-timeout-fits-all
        reason: The whole response would then have to arrive in 60 seconds, and it takes four minutes.
        run: {App1: {streaming: false}}
    takeaway: A reasoning model can send nothing for minutes, even when streaming, so it needs a long timeout.
    facts: [timeout-reasoning, timeout-set-explicitly]
    show:
      notice: Each request is accepted, and then times out at 60 seconds. Try more TPM, then a timeout of 420 seconds.
      lab:
        name: Silent while reasoning
        service: {model: gpt-5.5, quota: 200000, seconds: 600, reasoningSeconds: 230}
        deployments: [{name: Deployment1, tpm: 100000}]
        clients:
          - {name: App1, callsPerMinute: 1, calls: 5, promptTokens: 3000, outputTokens: 800, maxTokens: 20000,
             streaming: true, timeout: 60}
        goal:
          text: Get all 5 requests answered.
          atLeast: {succeeded: 5}
          mayChange: [timeout, streaming, retry, tpm]
          fix: {App1: {timeout: 420}}
          trap: {Deployment1: {tpm: 200000}}

  - id: nobody-set-a-timeout
    kind: single
    level: core
    scenario: >-
      App1 sends non-streaming requests to gpt-5, a reasoning model. The longest requests need about 14 minutes. The
      code does not specify how long to wait. Each attempt at a long request fails after exactly 10 minutes, with no
      HTTP status code. You need to identify the cause.
    ask: What is ending each attempt?
    options:
      - text: Foundry's maximum duration for a reasoning request
        misconception: unset-timeout-is-safe
        reason: Foundry allows up to 29 minutes. The client stops waiting sooner than that.
      - text: The deployment's limit on tokens per minute
        idea: rate-limit
        misconception: timeout-is-throttling
        reason: TPM is checked when a request arrives, and a throttled request receives HTTP 429.
      - text: The default timeout of the client library
        right: true
        reason: If you set no timeout, the library's default applies. Here it is 10 minutes, so set about 20 instead.
      - text: The expiry of the access token
        misconception: unset-timeout-is-safe
        reason: >-
          An expired token causes HTTP 401. A failure after the same time on every request, with no response, indicates
          a timer in the client.
    takeaway: If you set no timeout, you get the library's default. Set one that fits your slowest healthy request.
    facts: [timeout-set-explicitly, timeout-reasoning, sdk-timeout-below-reasoning, error-401]
    show:
      notice: With no timeout set, each request times out at the library's 600 seconds. Set 1,200, and they complete.
      lab:
        name: No timeout is set
        service: {model: gpt-5, quota: 600000, seconds: 1200, reasoningSeconds: 815}
        deployments: [{name: Deployment1, tpm: 300000}]
        clients: [{name: App1, callsPerMinute: 1, calls: 3, promptTokens: 8000, outputTokens: 2000, maxTokens: 70000}]
        goal:
          text: Complete all 3 requests.
          atLeast: {succeeded: 3}
          mayChange: [timeout, tpm]
          fix: {App1: {timeout: 1200}}
          trap: {Deployment1: {tpm: 600000}}

  - id: two-callers-two-timeouts
    kind: single
    level: core
    scenario: >-
      App1 and App2 use Llama-3.3-70B-Instruct, which is not a reasoning model. App1 streams chat responses that finish
      in 10 seconds. App2 generates reports without streaming, and each takes 3 minutes. When a request from App1 stops
      responding, App1 must retry it within a minute. Healthy requests must never time out.
    ask: Which timeouts should you configure?
    rehearsal: {atMost: {App1.lastAnswer: 100, App2.timeouts: 0}}
    options:
      - text: "App1: 30 seconds; App2: 5 minutes"
        right: true
        reason: >-
          Each timeout is longer than a healthy request. Each is also within Microsoft's guidance: about 60 seconds for
          this kind of stream, and 29 minutes without streaming.
        run: {App1: {timeout: 30}, App2: {timeout: 300}}
      - text: "App1: 45 seconds; App2: 45 seconds"
        misconception: one-timeout-fits-all
        reason: A short timeout suits only the stream. App2 receives nothing for 3 minutes, so every report times out.
        run: {App1: {timeout: 45}, App2: {timeout: 45}}
      - text: "App1: 4 minutes; App2: 4 minutes"
        misconception: one-timeout-fits-all
        reason: The reports complete, but App1 waits 4 minutes before it retries a request that has stopped responding.
        run: {App1: {timeout: 240}, App2: {timeout: 240}}
      - text: "App1: not set; App2: 20 minutes"
        misconception: unset-timeout-is-safe
        reason: App1 gets the library's default timeout, which can be many minutes.
        run: {App1: {timeout: 0}, App2: {timeout: 1200}}
    takeaway: >-
      For a model that does not reason, use a timeout of up to about 60 seconds with streaming, and up to 29 minutes
      without it.
    facts: [timeout-streaming, timeout-non-streaming, timeout-set-explicitly]
    show:
      notice: >-
        Both apps start with 30 seconds. App1 quickly retries a request that stops responding, but every report from
        App2 times out. Try 60 seconds for App2, and then 300.
      lab:
        name: Two apps, two timeouts
        service: {model: Llama-3.3-70B-Instruct, quota: 400000, seconds: 660, outputSpeed: 40, stallEvery: 4}
        deployments: [{name: Deployment1, tpm: 400000}]
        clients:
          - {name: App1, callsPerMinute: 6, calls: 4, promptTokens: 600, outputTokens: 400, maxTokens: 500,
             streaming: true, retry: fixed, attempts: 2, timeout: 30}
          - {name: App2, callsPerMinute: 1, calls: 2, promptTokens: 4000, outputTokens: 7200, maxTokens: 8000,
             timeout: 30}
        goal:
          text: Complete both reports, and answer all of App1's requests within the first 100 seconds.
          atMost: {App1.lastAnswer: 100, App2.timeouts: 0}
          atLeast: {succeeded: 6}
          mayChange: [timeout]
          fix: {App2: {timeout: 300}}
          trap: {App2: {timeout: 60}}

  - id: four-calls-two-guides
    kind: match
    level: core
    scenario: >-
      You have 4 apps. Two use gpt-5.5, a reasoning model. Two use Llama-3.3-70B-Instruct, which is not a reasoning
      model. You need to set each app's timeout within Microsoft's guidance for its type of request.
    ask: Which guidance applies to each app?
    targets: [About 60 seconds, Up to 10 minutes, Up to 29 minutes, No maximum]
    options:
      - {text: "App1: gpt-5.5, with streaming", answer: Up to 29 minutes, misconception: streaming-ends-the-wait,
         reason: "The model streams nothing until it has finished reasoning, so the long timeout applies."}
      - {text: "App2: gpt-5.5, without streaming", answer: Up to 29 minutes, misconception: unset-timeout-is-safe,
         reason: "Reasoning can take that long. Ten minutes is a library's default, not Microsoft's guidance."}
      - {text: "App3: Llama, with streaming", answer: About 60 seconds, misconception: one-timeout-fits-all,
         reason: "There is no reasoning to wait for, so the stream should start quickly."}
      - {text: "App4: Llama, without streaming", answer: Up to 29 minutes, misconception: one-timeout-fits-all,
         reason: "Nothing arrives until the whole response is generated, even from a model that does not reason."}
    takeaway: >-
      The 60-second guidance applies only when you stream from a model that does not reason. Every other request can
      take up to 29 minutes.
    facts: [timeout-reasoning, timeout-streaming, timeout-non-streaming]

  - id: six-quiet-minutes
    kind: single
    level: core
    scenario: >-
      App1 sends a complex streaming request to gpt-5, a reasoning model. The timeout is 20 minutes, and retries are
      turned off. After six minutes, App1 has received no text and no error. The model's quota is fully assigned, and
      this month's spending is higher than planned.
    ask: What is the most likely cause of the delay?
    options:
      - {text: The model has not finished its reasoning, right: true,
         reason: "Reasoning comes before the response, with or without streaming, and can take up to 29 minutes."}
      - {text: The rate limit is holding the request in a queue, idea: rate-limit, misconception: timeout-is-throttling,
         reason: "A throttled request receives HTTP 429. With retries turned off, App1 would have seen that error."}
      - {text: Cost Management has paused the deployment, idea: cost, misconception: budget-stops-spending,
         reason: "Cost Management sends alerts about spending. Requests are still served and billed."}
      - {text: The request is waiting for unassigned quota, idea: quota, misconception: calls-use-up-quota,
         reason: "A request uses the TPM that its deployment already has. It does not need unassigned quota."}
    takeaway: A reasoning model can send nothing for minutes. That is not a problem with cost, quota or a rate limit.
    facts: [timeout-reasoning, 429-is-throttling, quota-is-allocation]
    show:
      notice: The request is accepted immediately, and nothing arrives for 8 minutes. Then the response arrives.
      expect: {succeeded: 1, throttled: 0, timeouts: 0}
      lab:
        name: Six minutes with no response
        service: {model: gpt-5, quota: 200000, seconds: 600, reasoningSeconds: 480, budget: 500, spent: 530}
        deployments: [{name: Deployment1, tpm: 200000}]
        clients:
          - {name: App1, callsPerMinute: 1, calls: 1, promptTokens: 5000, outputTokens: 1500, maxTokens: 50000,
             streaming: true, timeout: 1200}

  - id: forty-minute-manual
    kind: single
    level: core
    scenario: >-
      App1 must translate a manual by using a model that does not reason. App1 cannot use streaming. A test shows that
      the whole translation would take about 40 minutes to generate. The deployment has 200,000 TPM and no other
      traffic. You need the translation to complete reliably.
    ask: How should App1 send the manual?
    rehearsal: {atMost: {timeouts: 0}, atLeast: {succeeded: 1}}
    options:
      - text: In four requests, each with a 15-minute timeout
        right: true
        reason: Each request needs about 10 minutes, which is within both its timeout and the 29 minutes allowed.
        run: {App1: {calls: 4, promptTokens: 11000, outputTokens: 12000, maxTokens: 12500, timeout: 900}}
      - text: In one request, with the timeout not set
        misconception: unset-timeout-is-safe
        reason: The library's default timeout would apply. Also, 40 minutes is more than the 29 minutes allowed.
        run: {App1: {timeout: 0}}
      - text: In one request, with a 29-minute timeout and twice the TPM
        idea: rate-limit
        misconception: timeout-is-throttling
        reason: TPM decides whether a request is accepted. This request would still need 40 minutes.
        run: {Deployment1: {tpm: 400000}}
      - text: In eight requests, each with a 60-second timeout
        misconception: one-timeout-fits-all
        reason: Each request needs 5 minutes, so all eight time out. The 60-second guidance is for streaming.
        run: {App1: {calls: 8, promptTokens: 5500, outputTokens: 6000, maxTokens: 6250, timeout: 60}}
    takeaway: A non-streaming request can take up to 29 minutes. Split longer work into several requests.
    facts: [timeout-non-streaming, timeout-set-explicitly]
    proof:
      chart:
        limit: 29
        unit: minutes
        bars: [{label: The whole manual, value: 40}, {label: One part of four, value: 10}]
    show:
      notice: >-
        Even a 29-minute timeout ends before the response arrives. Try 4 requests of 12,000 output tokens, with a
        timeout of 900 seconds.
      expect: {timeouts: 1}
      lab:
        name: A forty-minute translation
        service: {model: Mistral-Large-3, quota: 400000, seconds: 1900, outputSpeed: 20}
        deployments: [{name: Deployment1, tpm: 200000}]
        clients:
          - {name: App1, callsPerMinute: 1, calls: 1, promptTokens: 44000, outputTokens: 48000, maxTokens: 50000,
             timeout: 1740}
        goal:
          text: Complete 4 parts with no timeouts.
          atMost: {timeouts: 0}
          atLeast: {succeeded: 4}
          mayChange: [calls, promptTokens, outputTokens, timeout, tpm]
          fix: {App1: {calls: 4, promptTokens: 11000, outputTokens: 12000, timeout: 900}}
          trap: {Deployment1: {tpm: 400000}}

  - id: long-minutes-cut-off
    kind: yes-no
    level: core
    scenario: >-
      App1 summarizes meetings by using Llama-3.3-70B-Instruct, which is not a reasoning model. App1 does not use
      streaming, and its timeout is 90 seconds. Short meetings succeed. Long meetings took 4 minutes in a test with a
      longer timeout. In production, they fail as shown in the log.
    exhibit:
      http: |
        10:02:00  POST /chat/completions  stream=false
        10:03:30  Request timed out. No response received.
    ask: Is each statement true?
    options:
      - {text: A healthy request of this type can return nothing for several minutes, answer: "yes",
         misconception: one-timeout-fits-all,
         reason: "Without streaming, the response arrives only after all of it has been generated."}
      - {text: A 6-minute timeout would be within Microsoft's guidance, answer: "yes",
         misconception: one-timeout-fits-all,
         reason: "A non-streaming request can take up to 29 minutes, whether or not the model reasons."}
      - {text: The log shows that the deployment reached its rate limit, answer: "no", idea: rate-limit,
         misconception: timeout-is-throttling,
         reason: "A throttled request receives HTTP 429. Here, App1 stopped waiting after its own 90 seconds."}
      - {text: A quota increase would let the long meetings succeed, answer: "no", idea: quota,
         misconception: ask-before-using,
         reason: "More quota does not help a client that stops waiting before the response is ready."}
    takeaway: Without streaming, a long response needs a long timeout, even from a model that does not reason.
    facts: [timeout-non-streaming, timeout-set-explicitly, 429-is-throttling]
    show:
      notice: Each request is accepted, and then times out at 90 seconds. Try more TPM, then a timeout of 360 seconds.
      expect: {throttled: 0, timeouts: 3}
      lab:
        name: Long summaries time out
        service: {model: Llama-3.3-70B-Instruct, quota: 400000, seconds: 480, outputSpeed: 25}
        deployments: [{name: Deployment1, tpm: 200000}]
        clients:
          - {name: App1, callsPerMinute: 1, calls: 3, promptTokens: 20000, outputTokens: 6000, maxTokens: 7000,
             timeout: 90}
        goal:
          text: Summarize all 3 long meetings.
          atLeast: {succeeded: 3}
          mayChange: [timeout, tpm]
          fix: {App1: {timeout: 360}}
          trap: {Deployment1: {tpm: 400000}}

  - id: spinner-that-never-stops
    kind: single
    level: core
    scenario: >-
      App1 streams chat responses from Mistral-Large-3, which is not a reasoning model. Healthy responses start within 2
      seconds and end within 15. Occasionally, a request stops responding, and the user waits until App1's 25-minute
      timeout ends. No request receives HTTP 429. You need those users to get a response as soon as possible.
    ask: What should you implement?
    rehearsal: {}
    options:
      - text: A 40-second timeout, and retries with exponential backoff
        right: true
        reason: >-
          40 seconds is enough for a healthy response, and is within the guidance of about 60 seconds for this kind of
          stream. The retry then replaces the lost request.
        run: {App1: {timeout: 40, retry: exponential}}
      - text: A 5-minute timeout, followed by immediate retries
        misconception: one-timeout-fits-all
        reason: The user waits 5 minutes before the retry. Such a timeout suits reasoning or non-streaming requests.
        run: {App1: {timeout: 300, retry: immediate}}
      - text: The client library's default timeout and retries
        misconception: unset-timeout-is-safe
        reason: The default was not chosen for chat. OpenAI's Python library, for example, waits 10 minutes.
        run: {App1: {timeout: 0, retry: sdk-python}}
      - text: A deployment with twice as much TPM assigned
        idea: rate-limit
        misconception: timeout-is-throttling
        reason: No request is throttled. A request that stops responding would still wait for 25 minutes.
        run: {Deployment1: {tpm: 200000}}
    takeaway: >-
      A timeout can be too long. When you stream from a model that does not reason, keep it within about 60 seconds.
    facts: [timeout-streaming, timeout-set-explicitly]
    show:
      notice: One request stops responding, and App1 keeps waiting. Try a timeout of 40 seconds with retries.
      expect: {succeeded: 4, throttled: 0}
      lab:
        name: A stream that stops responding
        service: {model: Mistral-Large-3, quota: 400000, seconds: 660, outputSpeed: 40, stallEvery: 4}
        deployments: [{name: Deployment1, tpm: 100000}]
        clients:
          - {name: App1, callsPerMinute: 6, calls: 5, promptTokens: 600, outputTokens: 400, maxTokens: 500,
             streaming: true, timeout: 1500}
        goal:
          text: Answer all 5 requests within the first 100 seconds.
          atMost: {lastAnswer: 100}
          atLeast: {succeeded: 5}
          mayChange: [timeout, retry, tpm]
          fix: {App1: {timeout: 40, retry: exponential}}
          trap: {Deployment1: {tpm: 200000}}

  - id: who-keeps-the-shared-client
    kind: multiple
    level: core
    scenario: >-
      Five apps plan to use a shared client that has a 55-second timeout. Some use a Llama model, which does not reason
      and generates about 40 tokens a second. The others use gpt-5.4, which reasons for at least 2 minutes on their
      requests. Healthy requests must never time out.
    ask: Which two apps can use the shared client?
    options:
      - {text: "App1: 400 tokens from Llama, with streaming", right: true,
         reason: "There is no reasoning to wait for, so the response starts quickly and ends in about 10 seconds."}
      - {text: "App2: 40 tokens from Llama, without streaming", right: true,
         reason: "The response takes about one second. The 29 minutes for a non-streaming request is only a maximum."}
      - {text: "App3: 200 tokens from gpt-5.4, with streaming", misconception: streaming-ends-the-wait,
         reason: "The model streams nothing for 2 minutes, so the request times out before the first token."}
      - {text: "App4: 6,000 tokens from Llama, without streaming", misconception: one-timeout-fits-all,
         reason: "The client receives nothing until the whole response is generated, which takes about 150 seconds."}
      - {text: "App5: 10 tokens from gpt-5.4, without streaming", misconception: one-timeout-fits-all,
         reason: "The response is short, but 2 minutes of reasoning come before it."}
    takeaway: Set the timeout from the time that a healthy request needs, including both reasoning and output.
    facts: [timeout-set-explicitly, timeout-streaming, timeout-reasoning, timeout-non-streaming]

  - id: choosing-a-timeout
    kind: order
    level: core
    scenario: >-
      App1 will send 20 non-streaming requests each night to gpt-5.5, a reasoning model. You do not know how long they
      will take. You need a timeout that lets healthy requests complete and ends requests that have stopped responding.
    ask: Which actions should you perform, in sequence?
    options:
      - {text: "Measure the duration of realistic requests, including complex ones", right: true,
         reason: "The timeout must fit this workload, so you need its real durations first."}
      - {text: "Choose a value between the longest duration and 29 minutes", right: true,
         reason: "Your measurements give the minimum, and Microsoft's guidance for reasoning gives the maximum."}
      - {text: Set the value in App1's client configuration, right: true,
         reason: "Until you set the value, the library's default applies."}
      - {text: Verify that no healthy request times out with the new setting, right: true,
         reason: "A run with the new timeout shows whether the margin is large enough."}
      - {text: Turn on streaming and set a 60-second timeout, misconception: streaming-ends-the-wait,
         reason: "A streamed response cannot start until the reasoning is complete."}
      - {text: Assign more TPM to shorten the slowest requests, idea: rate-limit, misconception: timeout-is-throttling,
         reason: "TPM controls how much traffic is accepted. It does not affect how long the model reasons."}
    takeaway: Measure your own requests. Then set a timeout between the slowest healthy one and Microsoft's maximum.
    facts: [timeout-set-explicitly, timeout-reasoning]

  - id: timeout-with-time-to-retry
    kind: single
    level: core
    scenario: >-
      App1 generates contracts with non-streaming requests to Mistral-Large-3, by using OpenAI's Python library. A
      healthy request takes 3 minutes. Occasionally, a request never gets a response. App1 retries once after a timeout.
      You need each contract to be ready within 8 minutes, even when its first attempt gets no response.
    ask: Which timeout should you use?
    rehearsal: {}
    options:
      - text: A timeout of 4 minutes
        right: true
        reason: It is longer than a healthy request. A lost attempt and its retry take 4 + 3 = 7 minutes.
        run: {App1: {timeout: 240}}
      - text: A timeout of 60 seconds
        misconception: one-timeout-fits-all
        reason: That guidance is for streaming. Every attempt would time out 2 minutes before its response is ready.
        run: {App1: {timeout: 60}}
      - text: A timeout of 8 minutes
        misconception: one-timeout-fits-all
        reason: The timeout applies to each attempt. The retry would start at 8 minutes and finish at 11.
        run: {App1: {timeout: 480}}
      - text: The library's default
        misconception: unset-timeout-is-safe
        reason: This library waits 10 minutes by default, so the retry would finish at 13 minutes.
        run: {App1: {timeout: 0}}
    takeaway: Set a timeout that is longer than a healthy request, and short enough to leave time for a retry.
    facts: [timeout-set-explicitly, timeout-non-streaming]
    show:
      notice: One request gets no response, and its retry waits for the default of 600 seconds. Try 60, and then 240.
      expect: {timeouts: 1, throttled: 0}
      lab:
        name: Time for one retry
        service: {model: Mistral-Large-3, quota: 400000, seconds: 800, outputSpeed: 30, stallEvery: 3}
        deployments: [{name: Deployment1, tpm: 100000}]
        clients:
          - {name: App1, traffic: burst, burstCalls: 3, calls: 3, promptTokens: 3000, outputTokens: 5400,
             maxTokens: 6000, retry: fixed, attempts: 2}
        goal:
          text: Complete all 3 contracts within 8 minutes.
          atMost: {lastAnswer: 480}
          atLeast: {succeeded: 3}
          mayChange: [timeout, tpm]
          fix: {App1: {timeout: 240}}
          trap: {App1: {timeout: 60}}

  - id: half-an-hour-for-nothing
    kind: single
    level: deeper
    scenario: >-
      App1 sends one non-streaming request to gpt-5, a reasoning model, by using OpenAI's Python library. The timeout
      and retry settings have their default values. The model always needs 16 minutes for this request. The deployment
      is well within its rate limits.
    ask: What does App1 receive?
    options:
      - {text: "A timeout error after about 30 minutes, on the third attempt", right: true,
         reason: "Each attempt times out at 10 minutes, and the library retries twice before it reports the error."}
      - {text: "The response after about 16 minutes, on the first attempt", misconception: unset-timeout-is-safe,
         reason: "Foundry allows 16 minutes, but the library stops waiting at 10 minutes."}
      - {text: "The response after about 26 minutes, on the second attempt", misconception: sdk-handles-it,
         reason: "The retry starts from the beginning and has the same 10 minutes, so it also times out."}
      - {text: "An HTTP 429 error after about 10 minutes, on the first attempt", idea: rate-limit,
         misconception: timeout-is-throttling,
         reason: "The request was accepted. A timeout happens in the client, and does not produce HTTP 429."}
    takeaway: With default retries, a timeout that is too short causes three failed attempts.
    facts: [sdk-timeout-below-reasoning, python-timeout, sdk-default-retries]
    show:
      notice: Three attempts each time out at 600 seconds. Set the timeout to 1,200, and the first attempt succeeds.
      expect: {attempts: 3, succeeded: 0, throttled: 0}
      lab:
        name: Three attempts, no response
        service: {model: gpt-5, quota: 300000, seconds: 1900, reasoningSeconds: 935}
        deployments: [{name: Deployment1, tpm: 300000}]
        clients:
          - {name: App1, callsPerMinute: 1, calls: 1, promptTokens: 4000, outputTokens: 2000, maxTokens: 80000,
             retry: sdk-python}
        goal:
          text: Get the response with no timeouts.
          atMost: {timeouts: 0}
          atLeast: {succeeded: 1}
          mayChange: [timeout, retry]
          fix: {App1: {timeout: 1200}}
          trap: {App1: {retry: stacked}}

  - id: longer-wait-or-less-thought
    kind: multiple
    level: deeper
    scenario: >-
      App1 reviews code with non-streaming requests to gpt-5.5. It uses OpenAI's Java library with the default timeout
      of 10 minutes. The reasoning effort setting controls how much the model reasons. At high effort, a review needs 13
      minutes and never arrives. In a test, medium effort gave acceptable reviews in 5 minutes. You need App1 to receive
      the reviews.
    ask: Which two actions would each achieve the goal?
    options:
      - {text: Allow 20 minutes for each attempt, right: true,
         reason: "This replaces the default of 10 minutes. It covers the 13 minutes needed, and is within 29."}
      - {text: Lower the effort by one level, right: true,
         reason: "At medium effort, the model uses fewer reasoning tokens, and 5 minutes is within the default of 10."}
      - {text: Increase the retries from 2 to 6, misconception: sdk-handles-it,
         reason: "Each attempt starts from the beginning, and times out at 10 minutes."}
      - {text: Use streaming with a 60-second timeout, misconception: streaming-ends-the-wait,
         reason: "Nothing is streamed until the reasoning ends, so requests would time out even sooner."}
      - {text: Double the deployment's TPM, idea: rate-limit, misconception: timeout-is-throttling,
         reason: "The requests are already accepted, and more TPM does not make them faster."}
    takeaway: If reasoning takes longer than the library's 10 minutes, increase the timeout or lower the effort.
    facts: [sdk-timeout-below-reasoning, java-timeout, reasoning-effort-knob]
    proof:
      chart:
        limit: 10
        unit: minutes
        bars: [{label: High effort, value: 13}, {label: Medium effort, value: 5}]
    show:
      notice: Every attempt times out at 600 seconds. Try a timeout of 1,200, or 275 seconds of reasoning.
      expect: {succeeded: 0, throttled: 0}
      lab:
        name: A longer timeout, or less reasoning
        service: {model: gpt-5.5, quota: 600000, seconds: 1900, reasoningSeconds: 755}
        deployments: [{name: Deployment1, tpm: 300000}]
        clients:
          - {name: App1, callsPerMinute: 1, calls: 2, promptTokens: 12000, outputTokens: 2000, maxTokens: 70000,
             retry: sdk-java}
        goal:
          text: Complete both reviews.
          atLeast: {succeeded: 2}
          mayChange: [timeout, reasoningSeconds, tpm]
          fix: {App1: {timeout: 1200}}
          trap: {Deployment1: {tpm: 600000}}
