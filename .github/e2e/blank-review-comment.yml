description: A review comment needs a text once it is sanitised.
workflow: test-copilot-create-pull-request-review-comment

samples:
  create-pull-request-review-comment: []
calls:
  create-pull-request-review-comment:
    path: e2e-reviewed.txt
    line: 1
    body: '<!-- The sanitiser removes this. -->'

expect:
  refused:
    create-pull-request-review-comment: body
