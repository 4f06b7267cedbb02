# Tests gh-aw's main, its latest pre-release and its latest release: see docs/nightly.md.
# It is skipped without the repository variable E2E_SANDBOXES, such as ["my-org/sandbox"].
name: E2E

on:
  schedule:
    - cron: '0 3 * * *'
  workflow_dispatch:
    inputs:
      selection:
        description: quick is main; full is main, the latest pre-release and the latest release
        type: choice
        options: [quick, release, prerelease, full]
        default: quick
      ref:
        description: gh-aw refs to test instead, such as my-branch, v0.90.3 or v0.90.3:source
        type: string
      filters:
        description: Globs over test names. By default every test
        type: string
      use-samples:
        description: Replay samples. Without them the engines are called, which costs money
        type: boolean
        default: true

permissions: {}

concurrency:
  group: e2e

jobs:
  nightly:
    name: Nightly
    if: vars.E2E_SANDBOXES != ''
    uses: ./.github/workflows/nightly.yml
    permissions:
      actions: read # The history, in an earlier night's artifact
      contents: read
      issues: write # The failure issues and the status issue
    with:
      sandboxes: ${{ join(fromJSON(vars.E2E_SANDBOXES), ',') }}
      selection: ${{ inputs.selection || 'full' }}
      refs: ${{ inputs.ref }}
      modes: ${{ github.event_name == 'workflow_dispatch' && !inputs.use-samples && 'live' || 'samples' }}
      filters: ${{ inputs.filters }}
      guardrails: true
      # With guardrails the whole suite takes over five hours, and a job may last six.
      shards: ${{ inputs.filters && 1 || 3 }}
      # An issue closes when its ref passes, and no night would test this ref again.
      report-issues: ${{ !inputs.ref }}
    # The environment holds them, but a called workflow gets only the names that are passed.
    secrets:
      GH_AW_TEST_PAT: ${{ secrets.GH_AW_TEST_PAT }}
      GH_AW_OUTSIDER_PAT: ${{ secrets.GH_AW_OUTSIDER_PAT }}
