name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions: {}

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  check:
    name: Check on Node.js ${{ matrix.node }}
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - name: Allow the network namespace in which act runs
        run: sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0
      - run: bash .ci/run

  action:
    name: Use the action, offline
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false

      - name: Rehearse our suite
        id: sound
        uses: ./
        with:
          offline: true
      - name: It passes
        env:
          CONCLUSION: ${{ steps.sound.outputs.conclusion }}
          PASSED: ${{ steps.sound.outputs.passed }}
          FAILED: ${{ steps.sound.outputs.failed }}
          RESULTS: ${{ steps.sound.outputs.results }}
          CTRF: ${{ steps.sound.outputs.ctrf }}
        run: |
          set -x
          test "$CONCLUSION" = success
          test "$PASSED" -gt 0
          test "$FAILED" -eq 0
          jq --exit-status '.offline and .leftovers == []' "$RESULTS"
          jq --exit-status --argjson passed "$PASSED" '.results.summary.passed == $passed' "$CTRF"

      - name: Rehearse a green run that does nothing
        id: faulty
        uses: ./
        continue-on-error: true
        with:
          offline: true
          filters: test-copilot-create-issue
          fault: no-effects
          out: e2e-results/faulty
          artifact-name: e2e-results-faulty
      - name: It fails
        env:
          OUTCOME: ${{ steps.faulty.outcome }}
          CONCLUSION: ${{ steps.faulty.outputs.conclusion }}
          FAILED: ${{ steps.faulty.outputs.failed }}
          RESULTS: ${{ steps.faulty.outputs.results }}
        run: |
          set -x
          test "$OUTCOME" = failure
          test "$CONCLUSION" = failure
          test "$FAILED" -eq 1
          jq --exit-status '.tests[0].cause == "output-missing"' "$RESULTS"
