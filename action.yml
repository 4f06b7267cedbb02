name: gh-aw-e2e
description: Test GitHub Agentic Workflows end to end, on a sandbox repository or offline
branding:
  icon: check-circle
  color: purple

# npm run generate: interface
inputs:
  command:
    description: 'What to do: `run` the tests, or `clean` up after an interrupted run'
    default: run
  filters:
    description: Globs over test names, split at commas and white space; `!`
      excludes. By default every workflow that is named as a test
  gh-aw-ref:
    description: The gh-aw to test. `latest`, `prerelease` or a release tag is
      downloaded; a branch, a SHA or `REF:source` is built. By default the
      committed locks' version, else `latest`
  gh-aw-bin:
    description: 'A gh-aw executable to compile with: a path, or a name on `PATH`'
  use-samples:
    description: Replay each workflow's samples instead of calling its engine
    default: 'true'
  token:
    description: A user's personal access token, which acts in the sandbox. The
      job's token can neither push workflows nor fire events
  github-token:
    description: Reads gh-aw and writes report issues
    default: ${{ github.token }}
  repository:
    description: The sandbox, as `owner/repo`. By default the current repository;
      for `serve`, `example/sandbox`
  batch-size:
    description: How many workflow runs may be in flight
    default: '10'
  timeout-minutes:
    description: How long to wait for each workflow run
    default: '20'
  compile:
    description: Compile the workflows instead of using the committed lock files
    default: 'true'
  offline:
    description: Rehearse against an embedded GitHub, in seconds and with no token
    default: 'false'
  dry-run:
    description: Show what each test would create, fire and check, and do none of it
    default: 'false'
  workflow-dispatch-only:
    description: Skip the tests that a dispatch cannot start
    default: 'false'
  branch:
    description: Publish to this branch of the sandbox, and dispatch from it
  working-directory:
    description: The checkout that holds the suite
    default: .
  out:
    description: The folder for the reports, the log and the journal. It is not
      relative to the working directory
    default: e2e-results
  report-issues:
    description: Keep one issue open in the current repository for each failing
      test. Rehearsals and dry runs file none
    default: 'true'
  artifact-name:
    description: The artifact that receives the reports. Each job of a matrix needs
      its own name
    default: e2e-results
  fault:
    description: Faults for the offline GitHub to have, each as `NAME` or `NAME:GLOB`
  runtime:
    description: "Make the offline GitHub run gh-aw's own handlers from this folder:
      `setup/js` of github/gh-aw-actions, or `actions/setup/js` of github/gh-aw"
  capture:
    description: Save the exchanges with GitHub beside the reports, with tokens redacted
    default: 'false'
outputs:
  conclusion:
    description: '`success`, `failure` (exit code 1 or 2) or `aborted` (exit code 3)'
  passed:
    description: How many tests passed
  failed:
    description: How many tests failed
  skipped:
    description: How many tests were skipped
  results:
    description: The path of `results.json`, or empty if the run did not get that far
  ctrf:
    description: The path of `ctrf.json`, or empty if the run did not get that far
# end of interface

runs:
  using: node24
  main: dist/main.js
  post: dist/post.js
