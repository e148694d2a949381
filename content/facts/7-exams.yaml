# Where this subject appears in Microsoft's certification exams.
format: 1
facts:
  - id: exam-ai-103-direct
    statement: >-
      Quotas, scaling, rate limits and cost are a listed skill of exam AI-103, Developing AI Apps and Agents on
      Azure. They belong to its section on planning and managing, which makes up 25 to 30% of the exam.
    level: deeper
    status: secondary
    sources: [AI-103]

  - id: exam-pass-mark
    statement: >-
      You need 700 to pass a Microsoft certification exam. Scores are scaled, so that is not the same as answering
      70% correctly.
    level: deeper
    status: documented
    sources: [AI-300, EXAM-SCORE]
