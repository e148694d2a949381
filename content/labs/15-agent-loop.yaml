format: 1
name: An agent's growing prompt
story: >-
  An agent does each task in 6 steps. The first prompt has 2,000 tokens, and each step adds 2,000 more. It starts one
  task a minute on a deployment with 30,000 TPM. After a 429 it tries twice more, one second apart.
predict:
  ask: The largest prompt has 12,000 tokens, well under the TPM. How many tasks finish?
  options:
    - All of them
    - About half
    - None, or almost none
  answer: 3
explain: >-
  Each step sends the whole history again, so one task is counted as 43,800 tokens within a few seconds. A late step is
  throttled, and its short retries end long before tokens are free. The task then fails, but its earlier steps are
  still billed. Waiting as asked saves a task, and a shorter history makes room for more tasks.
facts: [agent-prompt-grows, agent-limited-at-deployment, unknown-agent-details]
service: {model: gpt-4.1, quota: 30000, seconds: 300}
deployments:
  - {name: model, tpm: 30000}
clients:
  - {name: agent, traffic: steady, callsPerMinute: 1, calls: 4, workers: 1, steps: 6, promptGrowth: 2000,
     promptTokens: 2000, outputTokens: 200, maxTokens: 300, retry: fixed, delay: 1, attempts: 3}
goal:
  text: Finish all 4 tasks within the five minutes, with the quota that you have.
  atLeast: {tasksFinished: 4}
  mayChange: [retry, attempts, promptGrowth]
  fix: {agent: {retry: obey, promptGrowth: 1000}}
  trap: {agent: {attempts: 6}}
transfer:
  question:
    ask: >-
      An agent's prompt grows by the same amount at each step. You double the number of steps. What happens to the
      tokens counted for a task?
    options:
      - They stay the same
      - They double
      - They more than double
    answer: 3
  reason: >-
    The new steps come last, so they carry the longest prompts.
