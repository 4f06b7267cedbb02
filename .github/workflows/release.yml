# Keeps the tag that users name, such as v1, on the highest stable release of its major version.
name: Release

on:
  release:
    types: [released]

permissions: {}

concurrency:
  group: release

jobs:
  major:
    name: Move the major tag
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write # To move the tag
    steps:
      - name: Move the major tag
        shell: bash
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          RELEASED: ${{ github.event.release.tag_name }}
        run: |
          if [[ ! $RELEASED =~ ^(v[0-9]+)\.[0-9]+\.[0-9]+$ ]]; then
            echo '::error::No major tag was moved. Tag a release as vMAJOR.MINOR.PATCH.'
            exit 1
          fi
          major=${BASH_REMATCH[1]}
          # A fix to an older minor version must not move the tag back.
          highest=$(
            gh api --paginate 'repos/{owner}/{repo}/releases' \
              --jq '.[] | select((.draft or .prerelease) | not) | .tag_name' |
              grep -Ex "$major\.[0-9]+\.[0-9]+" | sort --version-sort | tail -n 1
          )
          sha=$(gh api "repos/{owner}/{repo}/commits/tags/$highest" --jq .sha)
          if gh api "repos/{owner}/{repo}/git/ref/tags/$major" --silent 2>/dev/null; then
            gh api --method PATCH "repos/{owner}/{repo}/git/refs/tags/$major" -f sha="$sha" -F force=true --silent
          else
            gh api 'repos/{owner}/{repo}/git/refs' -f ref="refs/tags/$major" -f sha="$sha" --silent
          fi
          echo "$major is at $highest ($sha)."
