format: 1
name: An image model
story: >-
  A catalogue tool asks gpt-image-1.5 for 24 pictures in one minute, each from a 200-token prompt. The deployment is
  assigned the subscription's whole quota for this model, which is 9 RPM.
predict:
  ask: What decides how many of the requests are admitted?
  options:
    - The tokens in each prompt
    - The size of each picture
    - How many requests arrive in a minute
  answer: 3
explain: >-
  An image model has no token limit. Each request is counted as one, whether its prompt is long or short. There was no
  unassigned quota to add, so the requests had to be spread out: slowly enough for 9 RPM, and fast enough to finish.
facts: [image-limits-by-request, queue-and-spread, error-429-requests, unknown-rpm-window-choice]
service: {model: gpt-image-1.5, quota: 9, seconds: 210}
deployments:
  - {name: pictures, rpm: 9}
clients:
  - {name: catalogue, traffic: steady, callsPerMinute: 24, calls: 24,
     promptTokens: 200, outputTokens: 800, maxTokens: 800}
goal:
  text: Make all 24 pictures before the run ends, with no 429s.
  atMost: {throttled: 0}
  atLeast: {succeeded: 24}
  mayChange: [promptTokens, callsPerMinute, retry]
  fix: {catalogue: {callsPerMinute: 8}}
  trap: {catalogue: {promptTokens: 20}}
transfer:
  question:
    ask: An image deployment has 6 RPM. About how long do 60 pictures take, at one for each request?
    options:
      - 1 minute
      - 10 minutes
      - It depends on the prompts' length
    answer: 2
  reason: >-
    Only requests are counted, so 60 of them need about 10 minutes at 6 a minute.
