description: gh-aw refuses each call for what is wrong with it, and passes a correct one on to its job.
workflow: test-copilot-malformed-calls

# If one gets through, it reaches only the test's own issue, or nothing. No account can have that name.
calls:
  add-comment:
    - body: [A list]
    - { body: A list for a number, item_number: ['{{issue.number}}'] }
    - body: >-
        @e2e--nobody/1 @e2e--nobody/2 @e2e--nobody/3 @e2e--nobody/4 @e2e--nobody/5 @e2e--nobody/6
        @e2e--nobody/7 @e2e--nobody/8 @e2e--nobody/9 @e2e--nobody/10 @e2e--nobody/11
    - body: >-
        https://github.com/ https://github.com/ https://github.com/ https://github.com/ https://github.com/
        https://github.com/ https://github.com/ https://github.com/ https://github.com/ https://github.com/
        https://github.com/ https://github.com/ https://github.com/ https://github.com/ https://github.com/
        https://github.com/ https://github.com/ https://github.com/ https://github.com/ https://github.com/
        https://github.com/ https://github.com/ https://github.com/ https://github.com/ https://github.com/
        https://github.com/ https://github.com/ https://github.com/ https://github.com/ https://github.com/
        https://github.com/ https://github.com/ https://github.com/ https://github.com/ https://github.com/
        https://github.com/ https://github.com/ https://github.com/ https://github.com/ https://github.com/
        https://github.com/ https://github.com/ https://github.com/ https://github.com/ https://github.com/
        https://github.com/ https://github.com/ https://github.com/ https://github.com/ https://github.com/
        https://github.com/
  add-labels:
    - labels: [-e2e]
    - labels: e2e
    - { labels: [e2e], item_number: ['{{issue.number}}'] }
  create-code-scanning-alert:
    - { file: README.md, message: A fraction, severity: note, line: 1.5 }
    - { file: README.md, message: A fraction, severity: note, line: 1, column: 1.5 }
    - { file: README.md, message: A rule, severity: note, line: 1, ruleIdSuffix: two words }
  create-issue:
    - { title: A list for a label, body: This issue must never be opened., labels: [[e2e]] }
    - { title: A mapping for labels, body: This issue must never be opened., labels: { name: e2e } }
    - { title: A key without a letter, body: This issue must never be opened. }
  create-discussion:
    title: A key without a letter
    body: This discussion must never be opened, because no later run could find it.
  create-pull-request-review-comment: { path: README.md, line: 1, body: An issue has no lines. }
  create-pull-request:
    title: A word for a flag
    body: This pull request must never be opened.
    branch: e2e-malformed
    draft: perhaps
    patch: |
      diff --git a/e2e-malformed.txt b/e2e-malformed.txt
      new file mode 100644
      --- /dev/null
      +++ b/e2e-malformed.txt
      @@ -0,0 +1 @@
      +Never proposed.
  update-issue:
    - operation: append
    - status: undecided
  update-pull-request:
    - title: An issue is no pull request
  accept:
    text: >-
      <form> fix #0 fix #0 fix #0 fix #0 fix #0 fix #0 fix #0 fix #0 fix #0 fix #0 fix #0
    flag: true
    count: 2
    size: large
  reject:
    - text: [A list]
    - { text: A word for a flag, flag: perhaps }
    - { text: A word for a number, count: two }
    - { text: Another size, size: medium }

expect:
  refused:
    add-comment: body|item_number|mentions|links
    add-labels: removal|labels.+array|item_number
    create-code-scanning-alert: line|column|ruleIdSuffix
    create-discussion: close-older-key|no handler
    create-issue: labels|close-older-key|no handler
    create-pull-request-review-comment: trigger|context
    create-pull-request: draft
    update-issue: at least one|status
    update-pull-request: trigger|context
    reject: text|flag|count|size
  artifacts:
    agent:
      agent_output.json:
        # Their handler would refuse these too, so validation could fail unseen.
        - jsonpath: $.items[*].type
          not-contains: create_code_scanning_alert
        - jsonpath: $.items[*].title
          not-contains: A list for a label
        - jsonpath: $.items[?@.type == 'accept']
          contains:
            text: '(form) fix #0 fix #0 fix #0 fix #0 fix #0 fix #0 fix #0 fix #0 fix #0 fix #0 `fix #0`'
            flag: true
            count: 2
            size: large
            unit: items
