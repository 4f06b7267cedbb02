description: A second run puts its issue under the parent that the first made.

steps:
  - dispatch: { workflow: test-copilot-group }
  - await: test-copilot-group

  - dispatch: { workflow: test-copilot-group }
  - await: test-copilot-group
