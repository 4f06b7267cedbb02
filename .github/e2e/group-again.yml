description: A second run puts its issue under the parent that the first made, and neither under a closed one.

steps:
  - create:
      issue: { closed: true, body: '<!-- gh-aw-group: Test Copilot Group -->' }
  # GitHub's search takes a while to find it.
  - sleep: 6m

  - dispatch: { workflow: test-copilot-group }
  - await: test-copilot-group

  - dispatch: { workflow: test-copilot-group }
  - await: test-copilot-group
