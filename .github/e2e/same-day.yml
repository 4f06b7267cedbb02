description: A second run on one day comments on the first run's issue.

steps:
  - dispatch: { workflow: test-copilot-group-by-day }
  - await: test-copilot-group-by-day

  - dispatch: { workflow: test-copilot-group-by-day }
  - await: test-copilot-group-by-day
