description: The pull request is told of the commit that it has gained.
workflow: test-copilot-named-pull-request
expect:
  pull-request:
    comments: { contains: Commit pushed }
