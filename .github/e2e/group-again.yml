description: A second run puts its issue under the parent that the first made, and neither under a closed one.

steps:
  - create:
      issue: { closed: true, body: '<!-- gh-aw-group: test-copilot-group -->' }
  - dispatch: { workflow: test-copilot-group }
  - await: test-copilot-group

  - dispatch: { workflow: test-copilot-group }
  - await: test-copilot-group
