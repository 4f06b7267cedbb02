description: gh-aw refuses each call for what is wrong with it.
workflow: test-copilot-refused-patches

calls:
  add-comment: { body: No item has started this run. }
  # One more than validation lets through by default.
  add-labels: [&label { labels: [e2e] }, *label, *label, *label, *label, *label]
  create-pull-request:
    # These two share a branch. It has six names, each of which a careless count takes for another.
    - title: Five files
      body: &never This pull request must never be opened.
      branch: e2e-many
      patch: |
        diff --git a/1-e2e.txt b/1-e2e.txt
        new file mode 100644
        --- /dev/null
        +++ b/1-e2e.txt
        @@ -0,0 +1 @@
        +Never proposed.
        diff --git "a/e2e \"file\" 1.txt" "b/e2e \"file\" 1.txt"
        new file mode 100644
        --- /dev/null
        +++ "b/e2e \"file\" 1.txt"
        @@ -0,0 +1 @@
        +Nor this.
        diff --git "a/e2e \"file\" 2.txt" "b/e2e \"file\" 2.txt"
        new file mode 100644
        --- /dev/null
        +++ "b/e2e \"file\" 2.txt"
        @@ -0,0 +1 @@
        +Nor that.
        diff --git a/e2e 11.txt b/e2e 11.txt
        new file mode 100644
        --- /dev/null
        +++ b/e2e 11.txt
        @@ -0,0 +1 @@
        +Nor the fourth.
        diff --git a/e2e 22.txt b/e2e 22.txt
        new file mode 100644
        --- /dev/null
        +++ b/e2e 22.txt
        @@ -0,0 +1 @@
        +Nor the fifth.
    - title: A sixth name
      body: *never
      branch: e2e-many
      patch: |
        diff --git a/1-e2e.txt b/2-e2e.txt
        similarity index 100%
        rename from 1-e2e.txt
        rename to 2-e2e.txt
    - title: A number for an id
      body: *never
      branch: e2e-id
      temporary_id: 1
      patch: &patch |
        diff --git a/e2e-refused.txt b/e2e-refused.txt
        new file mode 100644
        --- /dev/null
        +++ b/e2e-refused.txt
        @@ -0,0 +1 @@
        +Never proposed.
    - {
        title: A base with a plus,
        body: *never,
        branch: e2e-plus,
        base: e2e-release/1+1,
        patch: *patch,
      }
    - { title: A branch of nothing but plusses, body: *never, branch: +++, patch: *patch }
    - title: Too large
      body: *never
      branch: e2e-large
      patch: |
        diff --git a/e2e-refused.txt b/e2e-refused.txt
        new file mode 100644
        --- /dev/null
        +++ b/e2e-refused.txt
        @@ -0,0 +1,22 @@
        +These lines make this patch, and no other, larger than the two kilobytes that are allowed.
        +These lines make this patch, and no other, larger than the two kilobytes that are allowed.
        +These lines make this patch, and no other, larger than the two kilobytes that are allowed.
        +These lines make this patch, and no other, larger than the two kilobytes that are allowed.
        +These lines make this patch, and no other, larger than the two kilobytes that are allowed.
        +These lines make this patch, and no other, larger than the two kilobytes that are allowed.
        +These lines make this patch, and no other, larger than the two kilobytes that are allowed.
        +These lines make this patch, and no other, larger than the two kilobytes that are allowed.
        +These lines make this patch, and no other, larger than the two kilobytes that are allowed.
        +These lines make this patch, and no other, larger than the two kilobytes that are allowed.
        +These lines make this patch, and no other, larger than the two kilobytes that are allowed.
        +These lines make this patch, and no other, larger than the two kilobytes that are allowed.
        +These lines make this patch, and no other, larger than the two kilobytes that are allowed.
        +These lines make this patch, and no other, larger than the two kilobytes that are allowed.
        +These lines make this patch, and no other, larger than the two kilobytes that are allowed.
        +These lines make this patch, and no other, larger than the two kilobytes that are allowed.
        +These lines make this patch, and no other, larger than the two kilobytes that are allowed.
        +These lines make this patch, and no other, larger than the two kilobytes that are allowed.
        +These lines make this patch, and no other, larger than the two kilobytes that are allowed.
        +These lines make this patch, and no other, larger than the two kilobytes that are allowed.
        +These lines make this patch, and no other, larger than the two kilobytes that are allowed.
        +These lines make this patch, and no other, larger than the two kilobytes that are allowed.
    - title: An error for a patch
      body: *never
      branch: e2e-error
      patch: &error |
        diff --git a/e2e-refused.txt b/e2e-refused.txt
        new file mode 100644
        --- /dev/null
        +++ b/e2e-refused.txt
        @@ -0,0 +1 @@
        +Failed to generate patch
  push-to-pull-request-branch:
    pull_request_number: '{{pull-request.number}}'
    message: An error for a patch
    patch: *error
  update-discussion: { discussion_number: '{{discussion.number}}', labels: ['&'] }
  update-issue:
    { pull_request_number: '{{pull-request.number}}', title: A pull request is no issue }

expect:
  refused:
    add-comment: trigger|context
    add-labels: trigger|context|number available|too many items
    create-pull-request: more than 5 files|patch size|temporary_id|invalid (characters|branch)|error message
    push-to-pull-request-branch: error message
    update-discussion: no valid labels
    update-issue: issue_number
  artifacts:
    agent:
      agent_output.json: { jsonpath: '$.errors[0]', contains: Too many items }
