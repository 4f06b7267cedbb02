description: A second run replaces the branch that the first made.

steps:
  - dispatch: { workflow: test-copilot-empty-pull-request }
  - await: test-copilot-empty-pull-request
    expect:
      create-pull-request:
        body: { not-contains: ['Fixes #', gh-aw-expires] }
        labels: { not-contains: agentic-threat-detected }

  - dispatch: { workflow: test-copilot-empty-pull-request }
  - await: test-copilot-empty-pull-request
