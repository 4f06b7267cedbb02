export const BODY =
  'A body that is long enough for every one of the tools that insist on a length.';

export const DISPATCH = { workflow_dispatch: null };

export function createIssue(settings: object = {}, sample: object = {}) {
  return { 'create-issue': { ...settings, samples: [{ title: 'Hello', body: BODY, ...sample }] } };
}

export function createPullRequest(settings: object = {}) {
  const patch = newFile('docs/new.md', 'new');
  return {
    'create-pull-request': {
      ...settings,
      samples: [{ title: 'Hello', body: BODY, branch: 'topic', patch }],
    },
  };
}

export const ADD_COMMENT = { 'add-comment': { samples: [{ body: 'Heard.' }] } };

export function addLabel(label: string) {
  return { 'add-labels': { samples: [{ labels: [label] }] } };
}

export function newFile(path: string, line: string): string {
  return `diff --git a/${path} b/${path}\nnew file mode 100644\n--- /dev/null\n+++ b/${path}\n@@ -0,0 +1 @@\n+${line}\n`;
}

/** A workflow that is started by hand and creates one issue. */
export const SIMPLE = { on: DISPATCH, 'safe-outputs': createIssue() };

/** Starts on an issue whose body has the marker. */
export function onIssue(marker: string) {
  return {
    on: { issues: { types: ['opened'] } },
    if: `contains(github.event.issue.body, '${marker}')`,
  };
}

/** An ordinary Actions workflow. */
export function plainWorkflow(on: string): string {
  return `on: ${on}\njobs:\n  a:\n    runs-on: ubuntu-latest\n    steps:\n      - run: "true"\n`;
}
