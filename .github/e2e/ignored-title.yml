description: An update with only a field that it may not change does nothing, and is no error.
workflow: test-copilot-limited-fields

samples:
  update-pull-request: []
calls:
  update-pull-request: { title: This title must never land }
