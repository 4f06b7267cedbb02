description: The label that one workflow adds starts another.

steps:
  - create:
      issue:
        body: e2e-marker:test-copilot-hand-over e2e-marker:test-copilot-on-labeled
  - await: [test-copilot-hand-over, test-copilot-on-labeled]
    expect:
      issue:
        labels: { equals: [e2e-trigger] }
        comments: { contains: The labeled event was heard. }
