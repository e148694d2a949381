# Code to complete or mend. With blanks, the lab stands for the right code; with a line at fault, for the code as listed.
# A lab's longest pause is 3600 seconds, so that figure stands for any longer one.
format: 2
questions:
  - id: code-which-header-to-sleep-on
    topic: handling-429
    kind: code
    level: core
    about: rate-limit
    scenario: >-
      App1 runs this Python function for 9 requests at once. Eight of them fill the token limit of Deployment1, and the
      ninth receives HTTP 429. App1 can retry only once. You need the ninth request to be answered as soon as there is room.
    ask: How should you complete the code?
    listing: |
      client = OpenAI(max_retries=0)  # no automatic retries

      def send(request):
          try:
              return client.responses.create(**request)
          except RateLimitError as error:  # HTTP 429
              headers = error.response.headers
              wait = float(headers.get([[1]]))
              time.sleep([[2]])
              return client.responses.create(**request)
    options:
      - {blank: 1, text: '"x-ratelimit-remaining-tokens"', misconception: any-pause-will-do, run: {App1: {retry: immediate}},
         reason: "This header counts tokens, and none are left. App1 waits for 0 seconds, and is throttled again."}
      - {blank: 1, text: '"retry-after"', right: true, run: {},
         reason: "This header gives the number of seconds until there should be room."}
      - {blank: 1, text: '"x-ratelimit-limit-tokens"', misconception: any-pause-will-do,
         run: {App1: {retry: fixed, delay: 3600}},
         reason: "This header gives the TPM. App1 treats that number as seconds, and waits for hours."}
      - {blank: 2, text: "min(wait, 2)", misconception: any-pause-will-do, run: {App1: {retry: fixed, delay: 2}},
         reason: "The pause ends after 2 seconds. The limit is still full, so the only retry is wasted."}
      - {blank: 2, text: "0", misconception: retry-at-once, run: {App1: {retry: immediate}},
         reason: "With no pause, the retry meets the same full limit."}
      - {blank: 2, text: wait, right: true, run: {},
         reason: "App1 pauses for the whole time that Deployment1 asked for, and the retry is accepted."}
    takeaway: Read the wait from the Retry-After header, and pause for all of it.
    facts: [header-retry-after, retry-with-backoff, no-immediate-retry]
    rehearsal: {atLeast: {succeeded: 9}}
    show:
      notice: The ninth request waits as Retry-After says, and its one retry is accepted.
      expect: {succeeded: 9, throttled: 1}
      lab:
        service: {model: gpt-5.1, seconds: 75}
        deployments: [{name: Deployment1, tpm: 40000}]
        clients:
          - {name: App1, traffic: burst, burstCalls: 9, calls: 9,
             promptTokens: 4500, outputTokens: 200, maxTokens: 500, retry: obey, attempts: 2}

  - id: code-csharp-unit-of-the-wait
    topic: handling-429
    kind: code
    level: core
    about: rate-limit
    scenario: >-
      App1 is written in C#. Its PostAsync method sends one request, and Task.Delay pauses for a TimeSpan, which is a length
      of time. App1 sends 11 requests together, and the last is throttled with "Retry-After: 60". You need that request to
      be answered within 2 minutes.
    ask: How should you complete the code?
    listing: |
      var response = await PostAsync(request);
      if ((int)response.StatusCode == [[1]])
      {
          int wait = int.Parse(response.Headers
              .GetValues("Retry-After").First());
          await Task.Delay(TimeSpan.[[2]](wait));
          response = await PostAsync(request);
      }
    options:
      - {blank: 1, text: "401", misconception: 429-is-billing-or-sign-in, run: {App1: {retry: none}},
         reason: "HTTP 401 reports a wrong key. A throttled request does not match, so it is never retried."}
      - {blank: 1, text: "429", right: true, run: {},
         reason: "A throttled request receives HTTP 429, so App1 waits and then retries it."}
      - {blank: 2, text: FromMilliseconds, misconception: any-pause-will-do, run: {App1: {retry: fixed, delay: 0.06}},
         reason: "App1 pauses for 60 milliseconds. The limit is still full, and the retry is throttled too."}
      - {blank: 2, text: FromMinutes, misconception: any-pause-will-do, run: {App1: {retry: fixed, delay: 3600}},
         reason: "App1 pauses for an hour, although there is room after one minute."}
      - {blank: 2, text: FromSeconds, right: true, run: {},
         reason: "Retry-After is a number of seconds, so App1 retries after one minute."}
    takeaway: In every programming language, read the number in Retry-After as seconds.
    facts: [header-retry-after, 429-is-throttling]
    rehearsal: {atLeast: {succeeded: 11}}
    show:
      notice: The last request pauses for 60 seconds, and is then answered.
      ruleStated: true
      expect: {succeeded: 11, throttled: 1}
      lab:
        service: {model: gpt-5.1, seconds: 120}
        deployments: [{name: Deployment1, tpm: 30000}]
        clients:
          - {name: App1, traffic: burst, burstCalls: 11, calls: 11,
             promptTokens: 2500, outputTokens: 200, maxTokens: 500, retry: obey, attempts: 2}

  - id: code-timeout-for-a-stream
    topic: timeouts
    kind: code
    level: core
    scenario: >-
      App1 uses gpt-4.1, which does no reasoning. Each reply takes 90 seconds to write. Occasionally, a request gets no
      response. The Python SDK retries when nothing has arrived for the timeout, in seconds. You need such a request to be
      retried within 2 minutes, and healthy requests must never time out.
    ask: How should you complete the code?
    listing: |
      client = OpenAI(timeout=[[1]])

      reply = client.chat.completions.create(
          model="Deployment1",
          messages=messages,
          stream=[[2]])
      show(reply)  # displays text as it arrives
    options:
      - {blank: 1, text: "60", right: true, run: {},
         reason: "A healthy stream from this model starts almost at once, so a minute of silence means that something is wrong."}
      - {blank: 1, text: "600", misconception: one-timeout-fits-all, run: {App1: {timeout: 600}},
         reason: "App1 waits 10 minutes before it retries a request that gets no response."}
      - {blank: 1, text: "1740", misconception: one-timeout-fits-all, run: {App1: {timeout: 1740}},
         reason: "This is 29 minutes, the guidance for reasoning or for no streaming. The retry comes far too late."}
      - {blank: 2, text: "False", misconception: one-timeout-fits-all, run: {App1: {streaming: false}},
         reason: "Nothing arrives until the whole reply is written, so a 60-second timeout ends every healthy request."}
      - {blank: 2, text: "True", right: true, run: {},
         reason: "Text arrives while the model writes, so a healthy request is never silent for long."}
    takeaway: When you stream from a model that does no reasoning, use a timeout of about 60 seconds.
    facts: [timeout-streaming, timeout-non-streaming, timeout-set-explicitly]
    rehearsal: {atLeast: {succeeded: 8}}
    show:
      notice: One request gets no response, and is retried after 60 seconds. The healthy streams run for 90 seconds.
      expect: {succeeded: 8, timeouts: 1, throttled: 0}
      lab:
        service: {model: gpt-4.1, seconds: 240, outputSpeed: 40, stallEvery: 5}
        deployments: [{name: Deployment1, tpm: 100000}]
        clients:
          - {name: App1, traffic: steady, callsPerMinute: 12, calls: 8,
             promptTokens: 500, outputTokens: 3600, streaming: true, timeout: 60, retry: sdk-python}

  - id: code-catch-and-go-round-again
    topic: handling-429
    kind: code
    level: deeper
    about: rate-limit
    scenario: >-
      App1 runs this Python function for 12 invoices at once. Deployment1 has enough TPM for 8 of them in a minute. You need
      to log each throttled attempt, and every invoice must be processed.
    ask: How should you complete the code?
    listing: |
      client = OpenAI(max_retries=0)
      def send(request):
          for attempt in range(6):
              try:
                  return client.responses.create(**request)
              except [[1]] as error:
                  logging.warning("Throttled: %s", error)
                  told = error.response.headers["retry-after"]
                  time.sleep(float(told))
                  [[2]]
          raise RuntimeError("The request failed")
    options:
      - {blank: 1, text: APITimeoutError, misconception: timeout-is-throttling, run: {App1: {retry: none}},
         reason: "A timeout means that no response arrived. A 429 is a response, so this does not catch it."}
      - {blank: 1, text: AuthenticationError, misconception: 429-is-billing-or-sign-in, run: {App1: {retry: none}},
         reason: "This is raised for a wrong key. The 429 is not caught, so the request fails at its first attempt."}
      - {blank: 1, text: RateLimitError, right: true, run: {},
         reason: "The SDK raises this for HTTP 429, and its response holds the Retry-After header."}
      - {blank: 2, text: continue, right: true, run: {},
         reason: "The loop starts its next attempt, and sends the same request again."}
      - {blank: 2, text: break, misconception: 429-is-final, run: {App1: {retry: none}},
         reason: "This leaves the loop. App1 has waited for room, but it never sends the request again."}
      - {blank: 2, text: raise error, misconception: 429-is-final, run: {App1: {retry: none}},
         reason: "This reports a failure after one attempt, although a retry would now be accepted."}
    takeaway: Catch RateLimitError, wait, and then send the same request again.
    facts: [sdk-exception-names, header-retry-after, retry-with-backoff]
    rehearsal: {atLeast: {succeeded: 12}}
    show:
      notice: Four requests are throttled. Each one waits, and is then sent again.
      expect: {succeeded: 12, failed: 0}
      lab:
        service: {model: gpt-5.1, seconds: 75}
        deployments: [{name: Deployment1, tpm: 24000}]
        clients:
          - {name: App1, traffic: burst, burstCalls: 12, calls: 12,
             promptTokens: 2500, outputTokens: 200, maxTokens: 500, retry: obey, attempts: 6}

  - id: code-outlast-a-shortage
    topic: handling-429
    kind: code
    level: deeper
    scenario: >-
      App1 uses the OpenAI SDK for Python. Assume that Azure is short of capacity for 22 seconds, starting when App1 sends 8
      requests. During that time, every attempt receives HTTP 429 with a Retry-After of 5 seconds. You need all 8 requests
      to be answered.
    ask: How should you complete the code?
    listing: |
      from openai import OpenAI

      client = OpenAI([[1]])

      def send(request):
          return client.responses.create(**request)
    options:
      - {text: max_retries=3, misconception: sdk-handles-it, run: {App1: {attempts: 4}},
         reason: "The third retry is sent after 15 seconds. Azure is still busy, and the SDK gives up."}
      - {text: timeout=30, misconception: timeout-is-throttling, run: {App1: {retry: sdk-python, timeout: 30}},
         reason: "A timeout adds no attempts. The 2 default retries are used after 10 seconds."}
      - {text: max_retries=5, right: true, run: {},
         reason: "The SDK waits 5 seconds before each retry. The fifth is sent after 25 seconds, when the shortage is over."}
    takeaway: The SDK keeps trying only while it has retries left. Set max_retries so that its waits outlast the throttling.
    facts: [sdk-retries-first, sdk-default-retries, 429-system-capacity]
    rehearsal: {atLeast: {succeeded: 8}}
    show:
      notice: Each request is throttled five times, 5 seconds apart. Its sixth attempt is accepted.
      expect: {succeeded: 8, throttled: 40}
      lab:
        service: {model: gpt-5.1, seconds: 35}
        deployments: [{name: Deployment1, tpm: 60000, shortagePercent: 100, incidentAt: 0, incidentSeconds: 22}]
        clients:
          - {name: App1, traffic: burst, burstCalls: 8, calls: 8,
             promptTokens: 1000, outputTokens: 200, maxTokens: 500, retry: obey, attempts: 6}

  - id: code-attempts-nobody-wrote
    topic: handling-429
    kind: code
    level: deeper
    scenario: >-
      App1 runs this Python function for 8 requests while every attempt receives HTTP 429. App1 logs 24 warnings, but
      Deployment1 receives 72 attempts. You need each request to make exactly 3 attempts, with a warning for each.
    ask: Which line should you change?
    listing: |
      client = OpenAI(timeout=120)

      def send(request):
          for attempt in range(3):
              try:
                  return client.responses.create(**request)
              except RateLimitError:
                  logging.warning("Throttled")
                  time.sleep(5 * 2 ** attempt)
          raise RuntimeError("The request failed")
    options:
      - {line: 1, right: true, run: {App1: {retry: exponential}},
         reason: "This client keeps its 2 default retries, so each try sends 3 attempts. Add max_retries=0."}
      - {line: 4, misconception: sdk-handles-it, run: {},
         reason: "Three tries is what you need. With one try, the SDK would make 3 attempts, but App1 would log only one."}
      - {line: 7, misconception: sdk-handles-it, run: {},
         reason: "This is the right exception. The SDK raises it only after its own retries have failed."}
      - {line: 9, misconception: any-pause-will-do, run: {},
         reason: "The pause decides when the attempts are sent. It does not change how many there are."}
    takeaway: A client retries unless you tell it not to. Under a loop of your own, create it with max_retries=0.
    facts: [stacked-retries, sdk-default-retries]
    rehearsal: {atMost: {attempts: 24}}
    show:
      notice: Each row has three groups of three attempts. The loop sees only the last attempt of each group.
      expect: {attempts: 72, failed: 8}
      lab:
        service: {model: gpt-5.1, seconds: 60}
        deployments: [{name: Deployment1, tpm: 60000, shortagePercent: 100, incidentAt: 0, incidentSeconds: 60}]
        clients:
          - {name: App1, traffic: burst, burstCalls: 8, calls: 8,
             promptTokens: 1000, outputTokens: 200, maxTokens: 500, timeout: 120, retry: stacked, delay: 5, attempts: 3}

  - id: code-backoff-that-lasts
    topic: handling-429
    kind: code
    level: core
    about: rate-limit
    scenario: >-
      App1 runs this Python function for 10 requests at once. Two are throttled, and the token limit stays full for 60
      seconds. A proxy removes the Retry-After header. You need all 10 requests to be answered.
    ask: How should you complete the code?
    listing: |
      client = OpenAI(max_retries=0)  # no automatic retries

      def send(request):
          pause = 3  # seconds
          for attempt in range([[1]]):
              try:
                  return client.responses.create(**request)
              except RateLimitError:  # HTTP 429
                  time.sleep(pause)
                  pause = [[2]]
          raise RuntimeError("The request failed")
    options:
      - {blank: 1, text: "1", misconception: 429-is-final, run: {App1: {attempts: 1}},
         reason: "The loop makes one attempt, so a throttled request is never sent again."}
      - {blank: 1, text: "4", misconception: any-pause-will-do, run: {App1: {attempts: 4}},
         reason: "Even with doubled pauses, the fourth attempt comes after 3 + 6 + 12 = 21 seconds."}
      - {blank: 1, text: "7", right: true, run: {},
         reason: "With doubled pauses, the sixth attempt comes after 93 seconds, when there is room."}
      - {blank: 2, text: pause * 2, right: true, run: {},
         reason: "This is exponential backoff. Pauses of 3, 6, 12, 24 and 48 seconds outlast the full limit."}
      - {blank: 2, text: "min(pause * 2, 3)", misconception: any-pause-will-do, run: {App1: {retry: fixed}},
         reason: "No pause can be longer than 3 seconds, so even 7 attempts are used after 18 seconds."}
    takeaway: With no Retry-After, double each pause, and allow enough attempts to outlast the throttling.
    facts: [retry-with-backoff]
    rehearsal: {atLeast: {succeeded: 10}}
    show:
      notice: In the last two rows, each pause is twice as long as the one before. The sixth attempt is accepted.
      ruleStated: true
      expect: {succeeded: 10, throttled: 10}
      lab:
        service: {model: gpt-5.1, seconds: 105}
        deployments: [{name: Deployment1, tpm: 32000}]
        clients:
          - {name: App1, traffic: burst, burstCalls: 10, calls: 10,
             promptTokens: 3500, outputTokens: 200, maxTokens: 500, retry: exponential, delay: 3, attempts: 7}

  - id: code-name-and-size-the-limit
    topic: limits
    kind: code
    level: deeper
    about: rate-limit
    scenario: >-
      Deployment1 runs gpt-5.1, a reasoning model, with 32,000 TPM. App1 sends 10 requests at once from Python. Each has a
      1,000-token prompt, and needs 1,200 tokens of reasoning and a 300-token answer. Assume that the whole output limit is
      counted. You need complete answers, with no request throttled.
    ask: How should you complete the code?
    listing: |
      client = OpenAI(max_retries=0)

      def send(messages):
          return client.chat.completions.create(
              model="Deployment1",
              messages=messages,
              [[1]]=[[2]])
    options:
      - {blank: 1, text: max_tokens, misconception: one-name-for-the-output-limit,
         fails: "HTTP 400: 'max_tokens' is not supported with this model.",
         reason: "A reasoning model rejects this name."}
      - {blank: 1, text: max_completion_tokens, right: true, run: {},
         reason: "This is a reasoning model's output limit in the Chat Completions API."}
      - {blank: 1, text: max_output_tokens, misconception: one-name-for-the-output-limit,
         fails: "TypeError: Completions.create() got an unexpected keyword argument 'max_output_tokens'",
         reason: "This name belongs to the Responses API, and the code uses Chat Completions."}
      - {blank: 2, text: "400", misconception: part-of-the-call-counts, run: {App1: {maxTokens: 400}},
         reason: "The limit also covers the reasoning, so the model is stopped before it can answer."}
      - {blank: 2, text: "2000", right: true, run: {},
         reason: "This covers the 1,500 tokens that are needed, and 10 × (1,000 + 2,000) fits in 32,000 TPM."}
      - {blank: 2, text: "3000", misconception: only-real-tokens-count, run: {App1: {maxTokens: 3000}},
         reason: "Each request is counted as 1,000 + 3,000 tokens, so only 8 fit."}
    takeaway: In Chat Completions, a reasoning model takes max_completion_tokens. Set it a little above reasoning plus answer.
    facts: [reasoning-limit-name, max-tokens-counts-in-full, unknown-default-max-tokens]
    rehearsal: {atLeast: {succeeded: 10}, atMost: {throttled: 0, truncated: 0}}
    show:
      notice: Each request is counted as 3,000 tokens, so all 10 fit. No reply is cut off.
      expect: {succeeded: 10, throttled: 0, truncated: 0}
      lab:
        service: {model: gpt-5.1, seconds: 30}
        deployments: [{name: Deployment1, tpm: 32000}]
        clients:
          - {name: App1, traffic: burst, burstCalls: 10, calls: 10, promptTokens: 1000, outputTokens: 1500, maxTokens: 2000}

  - id: code-short-labels-throttled
    topic: limits
    kind: code
    level: deeper
    about: rate-limit
    scenario: >-
      App1 uses this Python code to label 12 emails at once. Each prompt has 500 tokens, and each label has about 20.
      Deployment1 runs gpt-4o-mini with no other traffic. It allows 27,000 TPM, and 45 requests per 10-second window.
      Half of the requests receive HTTP 429. You need every first attempt to be accepted.
    ask: Which line should you change?
    listing: |
      client = OpenAI(
          api_key=os.environ["KEY1"],
          max_retries=0,
          timeout=30)

      def label(messages):
          return client.chat.completions.create(
              model="Deployment1",
              max_tokens=4000,
              messages=messages)
    options:
      - {line: 2, misconception: each-caller-has-a-limit, run: {},
         reason: "The key was accepted. Requests with any key count toward the same limit."}
      - {line: 3, misconception: sdk-handles-it, run: {},
         reason: "Retries would get the labels later, but the first attempts would still be throttled."}
      - {line: 4, misconception: timeout-is-throttling, run: {},
         reason: "No request timed out. A 429 is a response, and a longer timeout does not prevent it."}
      - {line: 9, right: true, run: {App1: {maxTokens: 100}},
         reason: "Each request is counted as 4,500 tokens, so only 6 fit. With max_tokens=100, all 12 count as 7,200 in total."}
    takeaway: A short reply still counts as the whole output limit, so set the limit close to the reply that you expect.
    facts: [max-tokens-counts-in-full, 429-inflated-estimate]
    rehearsal: {atLeast: {succeeded: 12}, atMost: {throttled: 0}}
    show:
      notice: Six requests fill the limit, although each really uses only 520 tokens. Lower the output limit to 100.
      expect: {succeeded: 6, throttled: 6}
      lab:
        service: {model: gpt-4o-mini, seconds: 15}
        deployments: [{name: Deployment1, tpm: 27000}]
        clients:
          - {name: App1, traffic: burst, burstCalls: 12, calls: 12,
             promptTokens: 500, outputTokens: 20, maxTokens: 4000, timeout: 30}

  - id: code-stream-from-a-reasoning-model
    topic: timeouts
    kind: code
    level: deeper
    scenario: >-
      You move App1, which is written in Python, from gpt-4.1 to gpt-5.1 and the Responses API. The new model reasons for
      about 150 seconds before it writes its answer. The timeout is in seconds. You need App1's 8 contract reviews to complete.
    ask: How should you complete the code?
    listing: |
      client = OpenAI(max_retries=0, timeout=[[1]])

      stream = client.responses.create(
          model="Deployment1",
          input=contract,
          stream=True,
          [[2]]=20000)
      for event in stream:
          show(event)
    options:
      - {blank: 1, text: "60", misconception: streaming-ends-the-wait, run: {App1: {timeout: 60}},
         reason: "About 60 seconds suits a stream with no reasoning. This model is still silent then."}
      - {blank: 1, text: "120", misconception: streaming-ends-the-wait, run: {App1: {timeout: 120}},
         reason: "Streaming does not shorten the reasoning, so App1 gives up 30 seconds too soon."}
      - {blank: 1, text: "300", right: true, run: {},
         reason: "Five minutes covers the reasoning with a margin, and is within Microsoft's 29 minutes."}
      - {blank: 2, text: max_output_tokens, right: true, run: {},
         reason: "This is the name of the output limit in the Responses API."}
      - {blank: 2, text: max_completion_tokens, misconception: one-name-for-the-output-limit,
         fails: "TypeError: Responses.create() got an unexpected keyword argument 'max_completion_tokens'",
         reason: "This name belongs to the Chat Completions API."}
      - {blank: 2, text: max_tokens, misconception: one-name-for-the-output-limit,
         fails: "TypeError: Responses.create() got an unexpected keyword argument 'max_tokens'",
         reason: "The Responses API has no setting with this name."}
    takeaway: When you move to a reasoning model, check both the timeout and the name of the output limit.
    facts: [timeout-reasoning, reasoning-limit-name, timeout-streaming]
    rehearsal: {atLeast: {succeeded: 8}, atMost: {timeouts: 0}}
    show:
      notice: Each request is silent for 150 seconds, and then its answer is streamed.
      expect: {succeeded: 8, timeouts: 0, throttled: 0}
      lab:
        service: {model: gpt-5.1, seconds: 210, reasoningSeconds: 150}
        deployments: [{name: Deployment1, tpm: 200000}]
        clients:
          - {name: App1, traffic: steady, callsPerMinute: 12, calls: 8,
             promptTokens: 3000, outputTokens: 800, maxTokens: 20000, streaming: true, timeout: 300}

  - id: code-csharp-reports-never-arrive
    topic: timeouts
    kind: code
    level: core
    scenario: >-
      App1 sends requests to gpt-4.1 with HttpClient, the HTTP library of C#. App1 cannot use streaming. It requests 8
      reports, and each has 6,000 tokens and takes 2 minutes to write. Every request fails with no HTTP status. You need the
      complete reports.
    ask: Which line should you change?
    listing: |
      var http = new HttpClient();
      http.DefaultRequestHeaders.Add("api-key", key);
      http.Timeout = TimeSpan.FromSeconds(60);
      var body = new
      {
          model = "Deployment1",
          max_tokens = 7000,  // the longest reply allowed
          messages = messages
      };
      var response = await http.PostAsJsonAsync(url, body);
    options:
      - {line: 2, misconception: 429-is-billing-or-sign-in, run: {},
         reason: "A wrong key receives HTTP 401. These requests received no response at all."}
      - {line: 3, right: true, run: {App1: {timeout: 300}},
         reason: "Without streaming, nothing arrives for 2 minutes, and App1 gives up after one. Allow 5 minutes."}
      - {line: 6, misconception: timeout-is-throttling, run: {},
         reason: "Nothing was throttled. A deployment with more TPM would write the report no faster."}
      - {line: 7, misconception: timeout-is-throttling, run: {},
         reason: "This limit leaves room for a whole report. A much lower one would end the reply sooner by cutting it off."}
    takeaway: Without streaming, the timeout must cover the time to write the whole reply.
    facts: [timeout-non-streaming, timeout-set-explicitly]
    rehearsal: {atLeast: {succeeded: 8}, atMost: {timeouts: 0, truncated: 0}}
    show:
      notice: Every request is accepted, and App1 abandons it after 60 seconds. Set the timeout to 300.
      expect: {timeouts: 8, succeeded: 0, throttled: 0}
      lab:
        service: {model: gpt-4.1, seconds: 170, outputSpeed: 50}
        deployments: [{name: Deployment1, tpm: 100000}]
        clients:
          - {name: App1, traffic: steady, callsPerMinute: 12, calls: 8,
             promptTokens: 1000, outputTokens: 6000, maxTokens: 7000, timeout: 60}

  - id: code-az-size-in-units
    topic: increases
    kind: code
    level: deeper
    about: rate-limit
    scenario: >-
      App1 will send 12 evenly spaced requests a minute. Each has a 1,500-token prompt, an output limit of 2,000 and a
      500-token reply. The quota pool has 80,000 TPM unassigned. In this Azure CLI command, --sku-capacity sets the
      deployment's sku.capacity. You need a deployment that throttles none of the requests.
    ask: How should you complete the command?
    listing: |
      az cognitiveservices account deployment create \
        --resource-group Group1 --name Resource1 \
        --deployment-name Deployment1 \
        --model-format OpenAI --model-name gpt-4.1 \
        --model-version 2025-04-14 \
        --sku-name GlobalStandard \
        --sku-capacity [[1]]
    options:
      - {text: "24", misconception: only-real-tokens-count, run: {Deployment1: {tpm: 24000}},
         reason: "This gives 24,000 TPM, which covers only the tokens that are used. The whole output limit is counted."}
      - {text: "45", right: true, run: {},
         reason: "Each unit is 1,000 TPM, so 45 units cover the 12 × 3,500 = 42,000 tokens that are counted."}
      - {text: "42000", misconception: capacity-figure-is-tpm,
         fails: "HTTP 400: InsufficientQuota. The deployment is not created.",
         reason: "The value is in units of 1,000 TPM. This asks for 42 million TPM, and the pool has 80,000."}
    takeaway: For most models, divide the TPM that you need by 1,000 to get --sku-capacity.
    facts: [capacity-unit-1000, deployment-fields, max-tokens-counts-in-full, error-insufficient-quota]
    rehearsal: {atLeast: {succeeded: 24}, atMost: {throttled: 0}}
    show:
      notice: With 45 capacity units, Deployment1 has 45,000 TPM. App1's requests count as 42,000 tokens a minute.
      expect: {succeeded: 24, throttled: 0}
      lab:
        service: {model: gpt-4.1, quota: 80000, seconds: 130}
        deployments: [{name: Deployment1, tpm: 45000}]
        clients:
          - {name: App1, traffic: steady, callsPerMinute: 12, calls: 24, promptTokens: 1500, outputTokens: 500, maxTokens: 2000}

  - id: code-bicep-size-for-requests
    topic: increases
    kind: code
    level: deeper
    about: rate-limit
    scenario: >-
      This Bicep template creates a deployment. Each capacity unit of gpt-5-mini gives 1,000 TPM and 1 RPM. Its Global
      Standard pool has 100,000 TPM, and an idle deployment holds 60,000. App1 will send 30 evenly spaced requests a minute,
      each counted as 400 tokens. You need no request to be throttled.
    ask: How should you complete the template?
    listing: |
      // Inside the declaration of Resource1:
      resource deployment1 'deployments' = {
        name: 'Deployment1'
        sku: {
          name: [[1]]
          capacity: [[2]]
        }
        properties: {
          model: { format: 'OpenAI', name: 'gpt-5-mini' }
        }
      }
    options:
      - {blank: 1, text: "'GlobalStandard'", right: true, run: {},
         reason: "The sku.name of a deployment is its deployment type."}
      - {blank: 1, text: "'S0'", misconception: pricing-tier-is-the-limit,
         fails: "S0 is not a deployment type. The deployment is not created.",
         reason: "S0 is the pricing tier of the resource. A deployment needs a deployment type here."}
      - {blank: 2, text: "12", misconception: only-tpm-matters, run: {Deployment1: {tpm: 12000}},
         reason: "This covers the 12,000 tokens a minute, but it allows only 12 of the 30 requests."}
      - {blank: 2, text: "36", right: true, run: {},
         reason: "This gives 36 RPM and 36,000 TPM, and it fits in the 40,000 TPM that is unassigned."}
      - {blank: 2, text: "60", misconception: calls-use-up-quota,
         fails: "HTTP 400: InsufficientQuota. The deployment is not created.",
         reason: "An idle deployment keeps its quota, so only 40 units are unassigned."}
    takeaway: The capacity sets both TPM and RPM. Choose enough units for both, within the quota that is unassigned.
    facts: [rpm-follows-tpm, deployment-fields, capacity-unit-1000, allocation-on-create]
    rehearsal: {atLeast: {succeeded: 30}, atMost: {throttled: 0}}
    show:
      notice: With 36 capacity units, Deployment1 has 36 RPM. App1 uses most of the RPM, and only a third of the TPM.
      expect: {Deployment1.rpm: 36, succeeded: 30, throttled: 0}
      lab:
        service: {model: gpt-5-mini, quota: 100000, heldElsewhere: 60000, seconds: 65}
        deployments: [{name: Deployment1, tpm: 36000}]
        clients:
          - {name: App1, traffic: steady, callsPerMinute: 30, calls: 30, promptTokens: 300, outputTokens: 50, maxTokens: 100}
