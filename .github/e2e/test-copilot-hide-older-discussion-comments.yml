description: The author may be mentioned, and the comment has its header and markers.
workflow: test-copilot-hide-older-discussion-comments
expect:
  add-comment:
    body:
      matches: '^A header from the workflow\.\s+Thank you, @[\w-]+, for this discussion\.[^]*type=discussions'
      contains:
        - '<!-- gh-aw-tracker-id: e2e-tracked -->'
        - '/test-copilot-hide-older-discussion-comments -->'
