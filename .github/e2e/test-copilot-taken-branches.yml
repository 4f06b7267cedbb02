description: A push to a branch that is taken becomes an issue that offers the patch.
workflow: test-copilot-taken-branches

# Only samples have these patches.
steps:
  - dispatch: { workflow: test-copilot-taken-branches }
    skip-if: &live { live: true }
  - await: test-copilot-taken-branches
    skip-if: *live
    expect:
      create-pull-request:
        - target: pull-request
        - target: pull-request
        - body: { contains: ['...e2e-taken-protected?', /blob/e2e-taken-protected/.e2e/] }

  - dispatch: { workflow: test-copilot-taken-branches }
    skip-if: *live
  - await: test-copilot-taken-branches
    skip-if: *live
    expect:
      create-pull-request:
        - target: issue
          body: { contains: ['Show patch (', +The only line.], not-contains: (truncated) }
        - target: issue
          body:
            contains: [Show patch preview, +This is line 1, (truncated)]
            not-contains: The last line
        - target: issue
          body: { not-contains: [/compare/, /blob/e2e-taken-protected/] }
