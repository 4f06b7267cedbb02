# Runs our suite on GitHub. It is skipped without the repository variable E2E_SANDBOX (owner/repo),
# and needs the secret GH_AW_TEST_PAT, best kept in the environment "e2e".
name: Nightly

on:
  schedule:
    - cron: '0 3 * * *'
  workflow_dispatch:
    inputs:
      filters:
        description: Globs over test names. By default every test
        type: string

permissions: {}

concurrency:
  group: nightly

jobs:
  e2e:
    name: gh-aw ${{ matrix.gh-aw-ref }}
    if: vars.E2E_SANDBOX != ''
    runs-on: ubuntu-latest
    timeout-minutes: 120
    environment: e2e
    permissions:
      contents: read
      issues: write # One issue for each failing test
    strategy:
      fail-fast: false
      # The jobs share one sandbox, which holds one set of lock files at a time.
      max-parallel: 1
      matrix:
        gh-aw-ref: [latest, prerelease, main]
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      # `main` is built with the runner's Go, which fetches the toolchain that gh-aw asks for.
      - uses: ./
        with:
          gh-aw-ref: ${{ matrix.gh-aw-ref }}
          filters: ${{ inputs.filters }}
          repository: ${{ vars.E2E_SANDBOX }}
          token: ${{ secrets.GH_AW_TEST_PAT }}
          artifact-name: e2e-results-${{ matrix.gh-aw-ref }}
