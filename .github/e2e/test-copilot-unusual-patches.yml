description: A file counts once however many commits change it, and gaps in a call are filled in.
workflow: test-copilot-unusual-patches

stubs:
  jobs: { patched: {} }

# The first two share a branch, so both pull requests have both commits.
calls:
  create-pull-request:
    - title: The first of two commits
      body: 'This already fixes #{{issue.number}}.'
      branch: e2e-commits
      labels: ['<!-- The sanitiser removes this. -->']
      patch: |
        diff --git a/e2e/go.sum b/e2e/go.sum
        new file mode 100644
        --- /dev/null
        +++ b/e2e/go.sum
        @@ -0,0 +1 @@
        +The first line.
        diff --git "a/e2e/\303\251.txt" "b/e2e/\303\251.txt"
        new file mode 100644
        --- /dev/null
        +++ "b/e2e/\303\251.txt"
        @@ -0,0 +1 @@
        +The first line.
    - title: The second of two commits
      body: |
        # The second of two commits

        /e2e-propose comes first once that title is gone.
      branch: e2e-commits
      patch: |
        diff --git a/e2e/go.sum b/e2e/go.sum
        --- a/e2e/go.sum
        +++ b/e2e/go.sum
        @@ -1 +1,2 @@
         The first line.
        +The second line.
        diff --git "a/e2e/\303\251.txt" "b/e2e/\303\251.txt"
        --- "a/e2e/\303\251.txt"
        +++ "b/e2e/\303\251.txt"
        @@ -1 +1,2 @@
         The first line.
        +The second line.
    - title: '<!-- The sanitiser removes this. -->'
      body: A star alone allows a base with a slash too.
      branch: e2e-untitled
      base: e2e-any/base
      patch: |
        diff --git a/e2e-untitled.txt b/e2e-untitled.txt
        new file mode 100644
        --- /dev/null
        +++ b/e2e-untitled.txt
        @@ -0,0 +1 @@
        +A line.

expect:
  jobs: { patched: success }
  create-pull-request:
    - body: { not-contains: 'Fixes #' }
    - body: { contains: '`/e2e-propose` comes first' }
    - title: Agent Output
