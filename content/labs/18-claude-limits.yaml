format: 1
name: Claude's limit on output
story: >-
  A writing app sends 12 requests a minute to Claude. Each has a prompt of 500 tokens and a reply of 1,500. The
  deployment allows 40,000 input tokens, 8,000 output tokens and 40 requests a minute.
predict:
  ask: Prompts and replies come to 24,000 tokens a minute. What throttles the app?
  options:
    - Nothing
    - The limit on input tokens
    - The limit on output tokens
  answer: 3
explain: >-
  Claude limits input and output separately. The prompts use 6,000 of 40,000, but the replies need 18,000 of 8,000.
  Only tokens that are really generated count, so a lower max_tokens helps only if it cuts replies short.
facts: [claude-three-meters, claude-max-tokens-not-counted, claude-cache-reads-free, unknown-claude-algorithm]
service: {model: claude-sonnet-4-6, quota: 80000, seconds: 180}
deployments:
  - {name: claude, tpm: 40000}
clients:
  - {name: writer, traffic: steady, callsPerMinute: 12, promptTokens: 500, outputTokens: 1500, maxTokens: 4000}
goal:
  text: Answer at least 30 requests with no 429s, and cut no reply short.
  atMost: {throttled: 0, truncated: 0}
  atLeast: {succeeded: 30}
  mayChange: [claude.tpm, maxTokens, cachedPercent, outputTokens]
  fix: {claude: {tpm: 80000}, writer: {outputTokens: 1000}}
  trap: {writer: {maxTokens: 1500, cachedPercent: 90}}
transfer:
  question:
    ask: >-
      Another Claude app is throttled on input tokens. Each of its prompts starts with the same long instructions. What
      makes room?
    options:
      - Reading the instructions from the prompt cache
      - Lowering max_tokens
      - Asking for shorter replies
    answer: 1
  reason: >-
    On most Claude models, input that is read from the cache does not count towards the input limit.
