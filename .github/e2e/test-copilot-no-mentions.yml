description: Nobody is mentioned, a title has its prefix once, and only allowed references stay.
workflow: test-copilot-no-mentions

# No prompt can make a model write these characters, so only samples are tested.
steps:
  - create: { issue: {} }
    skip-if: { live: true }
  - comment: { body: /e2e-sanitise }
    skip-if: { live: true }
  - await: test-copilot-no-mentions
    skip-if: { live: true }
    expect:
      add-comment:
        body: { matches: 'Author: `+@' }
      create-issue:
        - title: '[e2e] `/e2e-sanitise` in a title'
          body:
            - contains:
                - 'Hidden: zero, colour, bell, ab, (form), [one (title)]'
                - 'Links: (plain.invalid/redacted) (secure.invalid/redacted)'
            - matches: 'Mention: a_`+@'
            - matches: 'References: [\w./-]+#0 e2e--nobody/allowed#0 `+e2e--nobody/other#0`'
            - matches: '(?i)Keywords: fixes #0, closes #0, `+resolves #0`'
        - title: { starts-with: '[e2e] A repeated prefix', not-contains: its end }
        - title: '[e2e] A prefix with a colon'
      # Newer gh-aw prints a body anew, so escapes and fences are compared before that.
      artifacts:
        agent:
          agent_output.json:
            jsonpath: $.items[1].body
            contains: ['Template: \{\{ a }}', "unclosed\n```"]
