description: An update waits for the issue that a later call creates.
workflow: test-copilot-temporary-ids
samples: { create-issue: [], add-comment: [], add-labels: [], update-issue: [] }
calls:
  update-issue: { issue_number: aw_late, body: This update came before its issue. }
  create-issue:
    { temporary_id: aw_late, title: A late issue, body: An earlier call updates this issue. }
