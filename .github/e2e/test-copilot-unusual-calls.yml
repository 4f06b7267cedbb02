description: Numbers may be texts or temporary ids, a path is no mention, and a pull request is no issue.
workflow: test-copilot-unusual-calls

calls:
  create-issue:
    temporary_id: aw_new
    title: &blank '<!-- The sanitiser removes this. -->'
    body: &issue Another call labels this issue by its temporary id.
    # Repeats do not count towards the limits.
    labels: &labels [e2e, e2e, e2e, e2e, e2e, e2e, e2e, e2e, e2e, e2e, e2e]
    assignees: [&user '${{ github.actor }}', *user, *user, *user, *user]
  create-discussion:
    title: *blank
    body: 'This discussion takes its title from its body, and it follows on from #aw_new.'
    labels: *labels
    # gh-aw falls back to Announcements.
    category: none-${{ github.run_id }}
  add-comment: { body: 'Thank you, @${{ github.actor }}, for this pull request.' }
  add-labels:
    - { item_number: aw_new, labels: [e2e-added] }
    # Nothing is left of this label, which is no error.
    - { item_number: aw_new, labels: ['&'] }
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
  create-issue:
    title: *issue
  create-discussion:
    title: { matches: ^This discussion takes its title }
  add-comment:
    body: { matches: 'Thank you, @[\w-]+, for this pull request\.' }
  update-pull-request:
    title: { starts-with: A title that goes on, not-contains: its end }
  refused:
    update-issue: trigger|context
