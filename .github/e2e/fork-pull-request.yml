description: A pull request from a fork activates no workflow, though one of ours does, and gets no push.

steps:
  - id: foreign
    create:
      pull-request: { fork: example-forks/sandbox }
  - await: test-copilot-on-pull-request
    expect: not-activated

  - create: pull-request
  - await: test-copilot-on-pull-request

  - comment: { on: foreign, body: /e2e-push }
  - await: test-copilot-push-to-pull-request-branch
    expect:
      # The tool may refuse first, since the sandbox has no such branch.
      refused: { push-to-pull-request-branch: fork|incremental patch }
