description: The text is sanitised alike in an issue and in a comment, whose author may be mentioned.
workflow: test-copilot-sanitiser

# No prompt can make a model write these characters, so only samples are tested.
steps:
  - create:
      issue:
        body: e2e-marker:test-copilot-sanitiser
    skip-if: { live: true }
  - await: test-copilot-sanitiser
    skip-if: { live: true }
    expect:
      create-issue:
        title: { starts-with: A title to sanitise, not-contains: its end }
        body:
          contains: &landed
            - '/e2e-no-command stays.'
            - 'Hidden: zero, tag, bidi, colour, bell.'
            - 'Disguised: wide, fine, cyrillic, decimal, hex, (textarea).'
            - 'Markup: (form)form(/form), '
            - ', abc, (!DOCTYPE x), (![CDATA[(kbd)data]]).'
            - '[one (double)]'
            - '[two (single)]'
            - '[three (round)]'
            - four (angled)
            - https://github.com/four
            - https://github.com/a
            - https://gist.github.com/b
            - https://avatars.githubusercontent.com/c
            - https://www.e2e.example/d
            - 'Hosts: (plain.invalid/redacted) (secure.invalid/redacted) (relative.invalid/redacted) (dotted.invalid/redacted)'
            - 'Nameless: (redacted) (redacted) (redacted) (redacted) (redacted) end.'
            - '`#0`'
            - 'Code: `<form> \{{ inline }}` then (input), ``<form> ` \{{ double }}`` then (label).'
            - '<form> \{{ fenced }}'
            - '<form> \{{ tildes }}'
            - '<form> \{{ unclosed }}'
            - 'After: (button).'
          not-contains: [onclick, unseen]
      add-comment:
        body:
          contains: *landed
          matches: 'Mention: @[\w-]+ stays in a comment, but not `+@'
          not-contains: [onclick, unseen]
      # Newer gh-aw prints a body anew, so escapes and fences are compared before that.
      artifacts:
        agent:
          agent_output.json:
            - jsonpath: $.items[?@.type == 'create_issue'].title
              not-contains: its end
            - jsonpath: $.items[0].body
              contains:
                - 'Entities: a@b, c & d, greek, '
                - <kbd>key</kbd>
                - '(a.host.whose.name.is.muc…o.be.shown.whole.invalid/redacted)'
                - 'Templates: \{\{ a }}, \<%= b %>, \$\{c}, \{\# d #}, \{\% e %}.'
                - "```\n(select) after a fence, and a lone ` before (option)."
                - "unclosed }}\n```"
