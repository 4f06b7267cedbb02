# Settings for the suite in .github/workflows. Every key is optional.

# If given, only these repositories may be written to, even if others are marked as sandboxes.
# sandboxes:
#   - your-org/sandbox
#   - your-org/side-sandbox

# The siderepo test writes to the placeholder example/side-repo, and the fork test to
# example-forks/sandbox. Map each to a sandbox of your own.
# repositories:
#   example/side-repo: your-org/side-sandbox
#   example-forks/sandbox: you/fork-of-the-sandbox

# These are billed: the first starts two Copilot sessions, and the second a review by Copilot.
# allow-paid-work: [test-copilot-issues-for-copilot, test-copilot-review-by-copilot]

# Their workflows close older items. Each is still skipped if one of those is not its own.
allow-foreign-changes: [test-copilot-close-older-issues, test-copilot-close-older-key]
