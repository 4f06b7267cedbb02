description: A second run replaces the branch that the first made.

workflows:
  test-copilot-empty-pull-request:
    stubs:
      jobs: { patched: {} }

steps:
  - dispatch: { workflow: test-copilot-empty-pull-request }
  - await: test-copilot-empty-pull-request
    expect:
      # Threat detection must see a pull request without changes too.
      jobs: { patched: success }
      create-pull-request:
        body: { not-contains: ['Fixes #', gh-aw-expires] }
        labels: { not-contains: agentic-threat-detected }

  - dispatch: { workflow: test-copilot-empty-pull-request }
  - await: test-copilot-empty-pull-request
