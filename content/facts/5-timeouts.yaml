# How long requests can take, and what the OpenAI libraries do by default.
format: 1
facts:
  - id: timeout-reasoning
    statement: >-
      Allow for a wait of as much as 29 minutes on a reasoning model. Streaming does not shorten it, since the
      answer cannot start until the reasoning is done.
    figures: {minutes: 29}
    level: core
    status: documented
    sources: [FOUNDRY, NOTE]

  - id: timeout-non-streaming
    statement: >-
      Without streaming, even a model that does no reasoning can take as much as 29 minutes to reply.
    figures: {minutes: 29}
    level: core
    status: documented
    sources: [FOUNDRY, NOTE]

  - id: timeout-streaming
    statement: >-
      When you stream from a model that does no reasoning, Microsoft's guidance for the timeout is about 60 seconds.
    figures: {seconds: 60}
    level: core
    status: documented
    sources: [FOUNDRY, NOTE]

  - id: timeout-set-explicitly
    statement: >-
      Set the client's timeout yourself, to fit your workload and within Microsoft's figure for that kind of request. If
      you do not, the library's default applies, whether it suits or not.
    level: core
    status: documented
    sources: [FOUNDRY, NOTE]

  - id: reasoning-effort-knob
    statement: >-
      Lower the reasoning effort and a reasoning model spends fewer tokens thinking; raise it and the model spends
      more.
    level: deeper
    status: documented
    sources: [FOUNDRY]

  - id: streaming-first-token
    statement: >-
      A streamed reply starts to appear earlier, but takes just as long to finish.
    level: deeper
    status: documented
    sources: [LATENCY]

  - id: latency-driven-by-output
    statement: >-
      The length of the reply matters much more to response time than the length of the prompt, token for token.
    level: deeper
    status: documented
    sources: [LATENCY]

  - id: node-retry-after-cap
    statement: >-
      OpenAI's Node library, in release 7.79.0, waits as asked for at most 60 seconds. If told to wait longer, it
      backs off by its own short delays instead. It too makes 2 retries unless you configure it.
    level: deeper
    status: documented
    sources: [NODE-CLIENT]

  - id: sdk-default-retries
    statement: >-
      Unless you configure them otherwise, OpenAI's libraries for Python and Java send a failing request up to three
      times: the original and 2 retries.
    figures: {retries: 2}
    level: deeper
    status: documented
    sources: [PY-CONST, JAVA-RETRY]

  - id: sdk-retry-statuses
    statement: >-
      OpenAI's Python and Java libraries try again after a connection failure, a server error (5xx) or status 408,
      409 or 429, and give up at once on 400, 401, 403 and 404. The server can reverse either decision with the
      x-should-retry header.
    level: deeper
    status: documented
    sources: [PY-CLIENT, JAVA-RETRY]

  - id: sdk-backoff
    statement: >-
      When the response names no wait, OpenAI's Python and Java libraries start at half a second and double the
      pause each time, up to 8 seconds. Each pause is then shortened at random by as much as a quarter.
    level: deeper
    status: documented
    sources: [PY-CLIENT, JAVA-RETRY]

  - id: sdk-header-order
    statement: >-
      OpenAI's Python and Java libraries take the wait from retry-after-ms if it is there, and otherwise from
      retry-after, read as a whole or decimal number of seconds or, failing that, as a date. They add no jitter to
      it.
    level: deeper
    status: documented
    sources: [PY-CLIENT, JAVA-RETRY]

  - id: python-retry-after-cap
    statement: >-
      OpenAI's Python library waits as asked for at most 120 seconds, and fails the request if told to wait longer.
      Releases before 2.52.0, of 31 July 2026, drew the line at 60 seconds and fell back on exponential backoff beyond
      it.
    figures: {seconds: 120}
    level: deeper
    status: documented
    sources: [PY-CLIENT, PY-CHANGE]

  - id: java-retry-after-uncapped
    statement: >-
      OpenAI's Java library, as of 4.52.0, sleeps for the full time that a response asks for, however long that is.
    level: deeper
    status: documented
    sources: [JAVA-RETRY]

  - id: python-timeout
    statement: >-
      By default OpenAI's Python library gives a connection 5 seconds to open and a request 10 minutes. When time runs
      out, it tries again.
    figures: {minutes: 10}
    level: deeper
    status: documented
    sources: [PY-CONST, PY-CLIENT]

  - id: java-timeout
    statement: >-
      By default OpenAI's Java library gives a connection 60 seconds to open and each attempt 10 minutes.
    figures: {minutes: 10}
    level: deeper
    status: documented
    sources: [JAVA-TIMEOUT]

  - id: sdk-timeout-below-reasoning
    statement: >-
      A reasoning request can rightly run for 29 minutes, but the library's default timeout is 10. Left at that, the
      client may drop a request that was going well and start it over.
    level: deeper
    status: derived
    sources: [PY-CONST, FOUNDRY]

  - id: sdk-default-backoff-is-short
    statement: >-
      If the response names no wait, the library's default retries are both used up after 1.5 seconds of pausing at
      most. Counted tokens can take a minute to be freed, so all three attempts may fail.
    level: deeper
    status: derived
    sources: [PY-CLIENT, HOWTO-B]

  - id: stacked-retries
    statement: >-
      Your own retry loop runs on top of the library's, so each of 6 tries can send 3 requests, 18 in all. Turn the
      library's off by setting max_retries to 0.
    level: deeper
    status: documented
    sources: [HOWTO-B]

  - id: sdk-exception-names
    statement: >-
      OpenAI's Python library raises AuthenticationError for 401, PermissionDeniedError for 403 and RateLimitError
      for 429. The Java library throws UnauthorizedException, PermissionDeniedException and RateLimitException for
      the same three.
    level: deeper
    status: documented
    sources: [PY-ERRORS, JAVA-README]

  # Where sources disagree
  - id: conflict-streaming-timeout
    statement: >-
      Quota Lab's core level suggests about 60 seconds for streaming, and does not say for which models.
      Microsoft excludes reasoning models, which can need far longer even when streamed.
    level: deeper
    status: disputed
    sources: [FOUNDRY, NOTE]
