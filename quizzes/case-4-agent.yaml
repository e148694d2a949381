format: 2
case:
  id: quillon
  title: Quillon Legal's contract agent
  text: |
    Overview
    Quillon Legal runs an agent that reviews contracts. The agent consists of the four apps in the table.

    Existing environment
    Each app has its own deployment, and only App1 uses a reasoning model. App1 uses Deployment1, which has 200,000 TPM. Its requests have a 15,000-token prompt and max_completion_tokens of 25,000. They produce about 5,000 tokens, nearly all of them reasoning. App4 uses Deployment4, which allows 400,000 TPM, 1,000 RPM and 300 concurrent requests. Each App4 request is counted as 700 tokens. All four apps use one HTTP library, whose default timeout is 100 seconds without data.

    Requirements
    A healthy request must never time out. A stalled request must be retried.
  exhibit:
    table:
      columns: [App, Model, Streaming, A healthy request takes]
      rows:
        - [App1, gpt-5.5, "Yes", 12 minutes]
        - [App2, Llama-3.3-70B-Instruct, "No", 4 minutes]
        - [App3, Llama-3.3-70B-Instruct, "Yes", 8 seconds]
        - [App4, Mistral-Large-3, "No", 20 seconds]
questions:
  - id: quillon-wait-or-retry
    topic: timeouts
    kind: match
    level: core
    scenario: >-
      A monitoring dashboard shows four requests that have not succeeded yet. Each app's timeout has been raised to 30
      minutes. You need to handle each request in a way that meets the requirements.
    ask: What should you do with each request?
    targets: [Keep waiting for the response, Cancel it and retry, Honor Retry-After and retry, Assign more TPM]
    options:
      - {text: "A request from App3 has received no data for 3 minutes", answer: Cancel it and retry,
         misconception: one-timeout-fits-all,
         reason: "App3 streams without reasoning, so the guidance is about 60 seconds. This request has stalled."}
      - {text: "A request from App1 has received no data for 3 minutes", answer: Keep waiting for the response,
         misconception: streaming-ends-the-wait,
         reason: "A reasoning model streams no answer until it has finished reasoning. App1 normally needs 12 minutes."}
      - {text: "A request from App2 has received no data for 3 minutes", answer: Keep waiting for the response,
         misconception: timeout-is-throttling,
         reason: "Without streaming, nothing arrives until the whole reply is ready. App2 normally needs 4 minutes."}
      - {text: "A request from App3 has just received the first HTTP 429 of the week", answer: Honor Retry-After and
         retry, misconception: timeout-is-throttling,
         reason: "This request was throttled, and did not stall. One rare 429 needs only a wait."}
    takeaway: Minutes without data mean a stall on a stream without reasoning. For other requests, they can be normal.
    facts: [timeout-streaming, timeout-non-streaming, timeout-reasoning]

  - id: quillon-settings-lost
    topic: timeouts
    kind: single
    level: core
    scenario: >-
      A release deletes the timeout settings by mistake, and healthy requests start to fail. Until the next release, you
      can set only one timeout for all four apps. You need to stop the failures.
    ask: Which timeout should you set?
    rehearsal: {figure: App1.timeout}
    options:
      - {text: 60 seconds, misconception: streaming-ends-the-wait,
         reason: "That suits a stream without reasoning. App1 streams, but it receives nothing while the model
           reasons."}
      - {text: 100 seconds, misconception: unset-timeout-is-safe,
         reason: "That is the library's default, which applies now. It ends healthy requests from App1 and App2."}
      - {text: 300 seconds, misconception: streaming-ends-the-wait,
         reason: "That covers the 4 minutes of App2. App1 receives no data for most of its 12 minutes, although it
           streams."}
      - {text: 900 seconds, right: true,
         reason: "That is longer than the slowest healthy request, and within Microsoft's 29 minutes for a reasoning
           model."}
    takeaway: >-
      If you set no timeout, the library's default applies. Set one that is longer than the slowest healthy request.
    facts: [timeout-set-explicitly, timeout-reasoning, timeout-non-streaming]
    proof:
      chart:
        unit: seconds
        limit: 100
        bars:
          - {label: App1, value: 720}
          - {label: App2, value: 240}
          - {label: App3, value: 8}
          - {label: App4, value: 20}
    show:
      notice: App1 streams, and its requests still time out after 100 seconds. Set its timeout to 900 seconds.
      expect: {timeouts: 3, throttled: 0}
      lab:
        name: App1 with the default timeout
        service: {model: gpt-5.5, quota: 400000, seconds: 960, reasoningSeconds: 660}
        deployments: [{name: Deployment1, tpm: 200000}]
        clients:
          - {name: App1, traffic: steady, callsPerMinute: 1, calls: 3, promptTokens: 15000, outputTokens: 5000,
             maxTokens: 25000, streaming: true, retry: none, timeout: 100}
        goal:
          text: Get all 3 requests answered.
          atLeast: {succeeded: 3}
          mayChange: [timeout, tpm]
          fix: {App1: {timeout: 900}}
          trap: {Deployment1: {tpm: 400000}}

  - id: quillon-planner-pace
    topic: limits
    kind: number
    level: deeper
    about: rate-limit
    scenario: >-
      App1 must process 900 contracts, with one request for each contract. A queue will send the requests at a steady
      rate for several hours. You need to prevent throttling.
    ask: What is the maximum number of requests that App1 can send each minute?
    unit: requests
    rehearsal: {figure: App1.callsPerMinute, atMost: {throttled: 0}}
    options:
      - {text: "5", right: true, idea: rate-limit,
         reason: "Each request is counted on arrival as 15,000 plus 25,000 tokens, and 200,000 divided by 40,000 is 5."}
      - {text: "8", idea: rate-limit, misconception: part-of-the-call-counts,
         reason: "That counts only max_completion_tokens. The 15,000-token prompt is also counted."}
      - {text: "10", idea: cost, misconception: only-real-tokens-count,
         reason: "That uses the 20,000 tokens that are billed. The rate limit counts a request before its reply
           exists."}
      - {text: "13", idea: rate-limit, misconception: part-of-the-call-counts,
         reason: "That counts only the prompt. The whole output limit is also counted."}
    takeaway: >-
      Calculate the rate from the prompt plus the output limit. With reasoning, that can be far more than is billed.
    facts: [max-tokens-counts-in-full, estimate-on-arrival, estimate-is-not-bill]
    proof:
      chart:
        unit: tokens
        limit: 200000
        bars:
          - {label: 5 requests, value: 100000, unused: 100000}
          - {label: 10 requests, value: 200000, unused: 200000}
    show:
      notice: At 10 requests a minute, about half of the first 30 are throttled. Try 8 a minute, and then 5.
      lab:
        name: The rate of App1
        service: {model: gpt-5.5, quota: 200000, seconds: 1100, reasoningSeconds: 660}
        deployments: [{name: Deployment1, tpm: 200000}]
        clients:
          - {name: App1, traffic: steady, callsPerMinute: 10, calls: 30, promptTokens: 15000, outputTokens: 5000,
             maxTokens: 25000, streaming: true, retry: none, timeout: 900}
        goal:
          text: Get all 30 requests answered without a 429.
          atMost: {throttled: 0}
          atLeast: {succeeded: 30}
          mayChange: [callsPerMinute]
          fix: {App1: {callsPerMinute: 5}}
          trap: {App1: {callsPerMinute: 8}}

  - id: quillon-when-a-place-is-free
    topic: limits
    kind: single
    level: core
    about: rate-limit
    scenario: >-
      After an update, each App4 request takes 50 seconds. At 09:00:00, App4 starts to send a steady 480 requests a
      minute. About 38 seconds later, 300 requests are in progress, and new requests are throttled. You need to know
      when App4 can continue.
    ask: When can Deployment4 next accept a request?
    options:
      - {text: "At 09:00:39, when the next second starts", idea: rate-limit, misconception: concurrency-is-a-rate,
         reason: "No request has ended by then, so all 300 places are still taken."}
      - {text: "At 09:00:50, when the first request ends", right: true, idea: rate-limit,
         reason: "A request frees its place as soon as it ends. TPM and RPM both have room for another request."}
      - {text: "At 09:01:00, when the next minute starts", idea: rate-limit, misconception: concurrency-is-a-rate,
         reason: "The limit of 300 is not a count per minute. Places become free 10 seconds before this."}
      - {text: "At 09:01:28, when the last request ends", idea: rate-limit, misconception: concurrency-is-a-rate,
         reason: "The 300 requests are not counted as one group. Each frees its own place when it ends."}
    takeaway: The limit on concurrent requests does not reset on a timer. A place becomes free when a request ends.
    facts: [concurrency-300, three-limit-dimensions]
    show:
      notice: Concurrent requests reach 300 after about 38 seconds. New requests are accepted again at 50 seconds.
      lab:
        name: Waiting for a place
        service: {model: Mistral-Large-3, quota: 400000, seconds: 150, outputSpeed: 10}
        deployments: [{name: Deployment4, tpm: 400000, rpm: 1000, concurrent: 300}]
        clients:
          - {name: App4, traffic: steady, callsPerMinute: 480, calls: 480, promptTokens: 200, outputTokens: 499,
             maxTokens: 500, retry: none}
