description: A custom job gets its call, and the handlers leave that call to it.
workflow: test-copilot-custom-safe-outputs
calls:
  confirm: { word: lighthouse }
