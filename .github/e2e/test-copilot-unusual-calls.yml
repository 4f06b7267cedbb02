description: Numbers may be texts or temporary ids, a path is no mention, and a pull request is no issue.
workflow: test-copilot-unusual-calls

calls:
  create-issue:
    temporary_id: aw_new
    title: An issue to label
    body: Another call labels this issue by its temporary id.
  add-labels: { item_number: aw_new, labels: [e2e-added] }
  create-pull-request-review-comment:
    path: e2e/@scope/reviewed.txt
    start_line: '1'
    line: '2'
    body: The test has read these lines.
  update-pull-request:
    title: A title that goes on for so long that gh-aw has to cut it off, though GitHub would take a longer one, and that therefore comes to lose its end
    update_branch: false
  update-issue: { body: This text must never land. }

expect:
  update-pull-request:
    title: { starts-with: A title that goes on, not-contains: its end }
  refused:
    update-issue: trigger|context
