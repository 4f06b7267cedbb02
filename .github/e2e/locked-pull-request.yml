description: GitHub refuses a review of a locked pull request. The run must succeed without it.
workflow: test-copilot-submit-pull-request-review
given:
  pull-request: { locked: true }
expect:
  submit-pull-request-review: none
