description: A comment may mention the author of the item that it names, and no patch is reported.
workflow: test-copilot-numbered-calls

stubs:
  jobs: { patched: {} }

calls:
  add-comment: { item_number: &issue '{{issue.number}}', body: 'Author: @${{ github.actor }}' }
  add-labels: { item_number: *issue, labels: ['e2e @e2e--nobody/team'] }
  create-issue: { temporary_id: aw_parent, title: A parent, body: This issue gets a sub-issue. }
  link-sub-issue: { parent_issue_number: aw_parent, sub_issue_number: *issue }
  submit-pull-request-review:
    { pull_request_number: &pull '{{pull-request.number}}', body: A review., event: COMMENT }
  update-pull-request: { pull_request_number: *pull, title: A new title }
  accept: { text: The handlers leave this call to its job. }

expect:
  add-comment:
    body: { matches: 'Author: @' }
  add-labels:
    labels: { matches: '`@e2e--nobody/team`' }
  jobs: { patched: skipped }
