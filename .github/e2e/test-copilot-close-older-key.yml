description: Each new item has the key by which the next run will find it, and names no parent.
workflow: test-copilot-close-older-key
expect:
  create-issue:
    body:
      contains: [test opened this issue., &key '<!-- gh-aw-close-key: e2e-key -->']
      not-contains: Related to
  create-discussion:
    body:
      contains: [test opened this discussion, *key]
