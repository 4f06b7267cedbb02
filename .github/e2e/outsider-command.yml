description: A stranger's command does not activate a workflow, though ours does.

steps:
  - create: pull-request

  - comment: { body: /e2e-direct }
    as: outsider
  - await: test-copilot-on-slash-command
    expect: not-activated

  # The same words from us show that it was the author who was turned away.
  - comment: { body: /e2e-direct }
  - await: test-copilot-on-slash-command
