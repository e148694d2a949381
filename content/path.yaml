# The order of the course. A lesson's questions follow the labs and exercises that come straight after it.
format: 1
chapters:
  - id: three-ideas
    title: Cost, quota and rate limits
    level: core
    stops:
      - {lesson: primer}
      - {lesson: three-ideas}
      - {lab: money-left}
  - id: scope
    title: Who shares a quota
    level: core
    stops:
      - {lesson: types}
      - {lesson: scope}
      - {exercise: one-model-twice}
      - {exercise: two-teams, extra: true}
      - {exercise: here-and-not-there, extra: true}
      - {lesson: ceilings}
      - {exercise: ceilings, extra: true}
  - id: pooling
    title: Pools that span regions
    level: core
    stops:
      - {lesson: pooling}
      - {exercise: global-pooling}
      - {exercise: data-zones, extra: true}
      - {exercise: two-versions, extra: true}
  - id: limits
    title: Tokens, requests and concurrency
    level: core
    stops:
      - {lesson: model-limits}
      - {lesson: counting}
      - {lab: max-tokens}
      - {lab: burst, extra: true}
      - {lab: concurrency, extra: true}
      - {lab: image-model, extra: true}
  - id: handling-429
    title: Reading and handling a 429
    level: core
    stops:
      - {lesson: reading-a-429}
      - {lab: never-fits, extra: true}
      - {lesson: backoff}
      - {lab: retry-storm}
      - {lab: jitter, extra: true}
      - {lab: jump-or-ramp, extra: true}
      - {lesson: retry-code, extra: true}
  - id: timeouts
    title: Timeouts
    level: core
    stops:
      - {lesson: timeouts}
      - {lab: reasoning-timeout, extra: true}
  - id: increases
    title: Getting more quota
    level: core
    stops:
      - {lesson: more-quota}
      - {exercise: rebalance-first}
      - {lab: rebalancing, extra: true}
      - {lesson: five-mistakes, extra: true}
      - {incident: 1, extra: true}
      - {drill: three-ideas, extra: true}
      - {incident: 2, extra: true}
      - {case: larkfield, extra: true}
      - {incident: 3, extra: true}
  - id: mock
    title: Mock tests
    level: core
    stops:
      - {test: 1}
      - {test: 2}
  - id: beyond
    title: Beyond the core
    level: deeper
    stops:
      - {lesson: beyond-standard}
      - {lab: capacity}
      - {lab: spillover}
      - {incident: 4}
      - {lesson: watching-quota}
      - {exercise: partner-model}
      - {case: ostler}
      - {incident: 5}
      - {case: verhoef}
  - id: workloads
    title: Embeddings, agents, gateways and Claude
    level: deeper
    stops:
      - {lesson: embeddings-and-agents}
      - {lab: embeddings}
      - {lab: agent-loop}
      - {case: quillon}
      - {lesson: gateways}
      - {lab: second-region}
      - {lab: gateway-limits}
      - {lesson: claude-limits}
      - {lab: claude-limits}
      - {incident: 6}
      - {case: tansy}
