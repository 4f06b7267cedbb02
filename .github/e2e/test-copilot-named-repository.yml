description: A call lands in the repository that it names, if the settings allow that one.
workflow: test-copilot-named-repository

# gh-aw offers `repo` only at run time, so no sample can have it.
calls:
  add-comment:
    repo: &own ${{ github.repository }}
    item_number: &issue '{{issue.number}}'
    body: This call named its repository.
  add-labels: { repo: *own, item_number: *issue, labels: [e2e-added] }
  assign-to-user: { repo: *own, issue_number: *issue, assignee: '${{ github.actor }}' }
  create-issue:
    - temporary_id: aw_side
      title: No named repository
      body: The settings chose this repository.
    - repo: *own
      parent: aw_side
      title: A named repository
      body: This call named its repository.
  remove-labels: { repo: '${{ github.event.repository.name }}', labels: [e2e-removed] }
  update-issue: { repo: *own, issue_number: *issue, body: This text must never land. }

expect:
  create-issue:
    # The trigger is no parent in another repository, and a parent there is only mentioned.
    - body: { not-contains: Related to }
    - body: { matches: '(?s)named its repository\..*Related to \[?[\w.-]+/[\w.-]+#\d+' }
  refused:
    update-issue: allowed
