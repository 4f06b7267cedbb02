description: An item gets at most ten labels and five assignees, and an alert needs a text.
workflow: test-copilot-excessive-calls

calls:
  add-comment: { body: This comment names no item. }
  add-labels:
    - labels: &labels [e2e-a, e2e-b, e2e-c, e2e-d, e2e-e, e2e-f, e2e-g, e2e-h, e2e-i, e2e-j, e2e-k]
    - labels: []
  create-code-scanning-alert:
    - { file: '<!-- The sanitiser removes this. -->', message: No file, severity: note, line: 1 }
    - { file: README.md, message: '<!-- The sanitiser removes this. -->', severity: note, line: 1 }
  create-discussion:
    - title: Too many labels
      body: This discussion must never be opened, because it would have more than ten labels.
      labels: *labels
    - title: A number for an id
      body: This discussion must never be opened, because its temporary id is not a text.
      temporary_id: 1
  create-issue:
    - { title: A number for an id, body: This issue must never be opened., temporary_id: 1 }
    - { title: Too many labels, body: This issue must never be opened., labels: *labels }
    - title: Too many assignees
      body: This issue must never be opened.
      # No account can have these names.
      assignees: [e2e--a, e2e--b, e2e--c, e2e--d, e2e--e, e2e--f]
  update-issue:
    - labels: *labels
    - assignees: [&user '${{ github.actor }}', *user, *user, *user, *user, *user]

expect:
  refused:
    add-comment: item_number
    add-labels: labels
    create-code-scanning-alert: file|message
    create-discussion: labels|temporary_id
    create-issue: labels|assignees|temporary_id
    update-issue: labels|assignees
