export const id = 160;
export const ids = [160];
export const modules = {

/***/ 99160:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  handle: () => (/* binding */ handle)
});

// EXTERNAL MODULE: ./src/github/client.ts + 15 modules
var client = __webpack_require__(56675);
// EXTERNAL MODULE: ./src/github/guard.ts
var github_guard = __webpack_require__(16690);
// EXTERNAL MODULE: ./src/sandbox/identity.ts
var identity = __webpack_require__(60213);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(49623);
// EXTERNAL MODULE: ./src/suite/config.ts
var config = __webpack_require__(61048);
// EXTERNAL MODULE: ./src/suite/files.ts
var files = __webpack_require__(82547);
// EXTERNAL MODULE: ./src/suite/select.ts
var suite_select = __webpack_require__(25770);
// EXTERNAL MODULE: ./src/suite/suite.ts
var suite = __webpack_require__(60972);
// EXTERNAL MODULE: ./src/suite/yaml.ts + 1 modules
var yaml = __webpack_require__(56480);
;// CONCATENATED MODULE: ./src/setup/templates.ts
const TOKEN_SECRET = 'GH_AW_TEST_PAT';
function starterConfig(sandbox) {
    return `# Settings for gh-aw-e2e. Every key is optional.
# The other files in this folder are scenarios.

# If given, only these repositories may be written to, even if others are marked as sandboxes.
# sandboxes:
#   - ${sandbox}

# A workflow that writes to another repository is tested against a sandbox in its place.
# repositories:
#   my-org/production: my-org/side-sandbox
`;
}
const STARTER_TEST = `---
description: A first end-to-end test. Its sample is replayed, so it calls no engine.

on:
  workflow_dispatch:

permissions:
  contents: read
  issues: read
  pull-requests: read
  copilot-requests: write

engine: copilot

safe-outputs:
  create-issue:
    title-prefix: "[e2e] "
    samples:
      - title: The sandbox works
        body: A first end-to-end test opened this issue, and will close it again.
---

Create one issue with the title "The sandbox works" and the body
"A first end-to-end test opened this issue, and will close it again."
`;
/** `action` is as `owner/repo@ref`. */
function starterJob(sandbox, action) {
    return `name: End-to-end tests

on:
  schedule:
    - cron: '17 3 * * *'
  workflow_dispatch:

permissions: {}

jobs:
  test:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      issues: write # Failures are filed as issues
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ${action}
        with:
          repository: ${sandbox}
          token: \${{ secrets.${TOKEN_SECRET} }}
`;
}

;// CONCATENATED MODULE: ./src/setup/local.ts










const STARTER_TEST_FILE = `${files/* WORKFLOWS_FOLDER */.o8}/test-copilot-create-issue.md`;
const JOB_FILE = `${files/* WORKFLOWS_FOLDER */.o8}/e2e.yml`;
/** Whether starter files belong in a folder. A home folder, say, gets none. */
function isCheckout(directory) {
    return ['.git', '.github'].some((entry) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, entry)));
}
/** The starter files that the checkout lacks. One that exists is never replaced. */
function localChanges(directory, sandbox, action) {
    const writing = (file, purpose, text) => {
        const path = (0,external_node_path_.join)(directory, file);
        if ((0,external_node_fs_.existsSync)(path))
            return [];
        const apply = () => {
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
            (0,external_node_fs_.writeFileSync)(path, text, { flag: 'wx' });
        };
        return [{ what: `Write ${file}, ${purpose}`, apply }];
    };
    return [
        ...listing(directory, sandbox),
        ...writing(config/* CONFIG_FILE */.g2, 'a starter config', starterConfig(sandbox)),
        ...(hasTests(directory) ? [] : writing(STARTER_TEST_FILE, 'a first test', STARTER_TEST)),
        ...(action
            ? writing(JOB_FILE, 'which runs the tests nightly', starterJob(sandbox, action))
            : []),
    ];
}
/** A config that lists sandboxes must list this one. Its comments stay. */
function listing(directory, sandbox) {
    const { sandboxes } = (0,config/* readConfig */.Xg)(directory);
    if (!sandboxes || sandboxes.some((name) => (0,repository_name/* sameName */.q)(name, sandbox)))
        return [];
    const apply = () => {
        const path = (0,external_node_path_.join)(directory, config/* CONFIG_FILE */.g2);
        const document = (0,dist/* parseDocument */.Tp)((0,yaml/* decodeText */.g7)((0,external_node_fs_.readFileSync)(path)));
        document.addIn(['sandboxes'], sandbox);
        (0,external_node_fs_.writeFileSync)(path, document.toString({ lineWidth: 0 }));
    };
    return [{ what: `Add ${sandbox} to the sandboxes in ${config/* CONFIG_FILE */.g2}`, apply }];
}
function hasTests(directory) {
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, files/* WORKFLOWS_FOLDER */.o8)))
        return false;
    const { workflows, scenarios } = (0,suite/* readSuite */.xj)(directory);
    return scenarios.size > 0 || [...workflows.keys()].some(suite_select/* isNamedAsTest */.iD);
}

// EXTERNAL MODULE: ./src/github/capabilities.ts
var capabilities = __webpack_require__(81165);
// EXTERNAL MODULE: ./src/github/files.ts
var github_files = __webpack_require__(55772);
// EXTERNAL MODULE: ./src/github/status.ts
var github_status = __webpack_require__(50957);
// EXTERNAL MODULE: ./src/sandbox/kinship.ts
var kinship = __webpack_require__(88079);
// EXTERNAL MODULE: ./src/sandbox/repositories.ts
var repositories = __webpack_require__(83415);
// EXTERNAL MODULE: ./src/support/clock.ts
var support_clock = __webpack_require__(62309);
// EXTERNAL MODULE: ./src/support/errors.ts
var errors = __webpack_require__(87700);
// EXTERNAL MODULE: ./src/support/poll.ts
var poll = __webpack_require__(96442);
;// CONCATENATED MODULE: ./src/setup/remote.ts










/** What a repository lacks to be a sandbox. With `create`, it need not exist. */
async function remoteChanges(site, create) {
    const { github, guard, name, current } = site;
    if (create && !(await (0,github_status/* ifFound */.MW)(github.rest.repos.get((0,repository_name.at)(name))))) {
        const changes = [creation(site), marking(site), features(site), pullRequests(site)];
        return { changes, isSelfHosted: current.some((one) => (0,repository_name/* sameName */.q)(one, name)) };
    }
    const repository = await new repositories/* Sandboxes */.Y9(github, guard).look(name);
    const isSelfHosted = await (0,kinship/* isOwnRepository */.n)(github, repository, current);
    const marker = await (0,github_files/* getFile */.ly)(github, name, repositories/* MARKER_FILE */.cu);
    // Whoever asks for a new repository does not mean one that is in use.
    if (create && !(0,repositories/* marks */.Z8)(marker, name)) {
        throw new errors/* UsageError */.eb(`${name} exists already, and is no sandbox. Choose another name, or drop --create to make it one.`);
    }
    const changes = [
        !(0,repositories/* marks */.Z8)(marker, name) && marking(site, marker),
        !(repository.hasIssues && repository.hasDiscussions) && features(site),
        (await (0,capabilities/* actionsAreOn */.Xk)(github, name)) === false && actions(site),
        !(await (0,capabilities/* actionsMayOpenPullRequests */.G_)(github, name)) && pullRequests(site),
    ];
    return { changes: changes.filter((change) => change !== false), isSelfHosted };
}
/** Private, because it will get a copy of the checkout. */
function creation({ github, guard, name, actor = '' }) {
    const { owner, repo } = (0,repository_name.at)(name);
    const draft = {
        name: repo,
        description: 'A sandbox for end-to-end tests of agentic workflows. Keep nothing here.',
        private: true,
        auto_init: true,
    };
    const isPersonal = (0,repository_name/* sameName */.q)(owner, actor);
    return {
        what: `Create the private repository ${name}`,
        async apply() {
            guard.allowOnce('POST', isPersonal ? '/user/repos' : `/orgs/${owner}/repos`);
            const { createForAuthenticatedUser, createInOrg } = github.rest.repos;
            await orExplain(isPersonal ? createForAuthenticatedUser(draft) : createInOrg({ org: owner, ...draft }), `Could not create ${name}. The owner must be the token's user, or an organisation in which that user may create repositories.`);
        },
    };
}
/** A marker that names other repositories, as a fork's does, keeps them. */
function marking({ github, guard, clock, signal, name }, marker) {
    const lines = [marker ? (0,yaml/* decodeText */.g7)(marker.bytes).trim() : '', name].filter(Boolean);
    return {
        what: `Commit ${repositories/* MARKER_FILE */.cu} to the default branch of ${name}, which lets tests write there`,
        async apply() {
            guard.allowOnce('PUT', `/repos/${name}/contents/${repositories/* MARKER_FILE */.cu}`);
            await orExplain(github.rest.repos.createOrUpdateFileContents({
                ...(0,repository_name.at)(name),
                path: repositories/* MARKER_FILE */.cu,
                message: 'Mark this repository as a sandbox for gh-aw-e2e',
                content: Buffer.from(`${lines.join('\n')}\n`).toString('base64'),
                sha: marker?.sha,
            }), `Could not commit the marker to ${name}. Tests push to its default branch too, so that must not be protected. To commit it yourself: ${(0,repositories/* markByHand */.u_)(name)}`);
            await (0,poll/* pollUntil */.g)(() => (0,github_files/* getFile */.ly)(github, name, repositories/* MARKER_FILE */.cu), (file) => (0,repositories/* marks */.Z8)(file, name), { clock, signal, every: 2 * support_clock/* SECOND */.Z2, atMost: support_clock/* MINUTE */.pY });
        },
    };
}
/** REST has no documented way to turn on discussions. */
function features(site) {
    const { github, name } = site;
    return setting(site, {
        what: `Turn on issues and discussions in ${name}`,
        byHand: `gh repo edit ${name} --enable-issues --enable-discussions`,
        async apply() {
            const { data } = await github.rest.repos.get((0,repository_name.at)(name));
            await github.mutate(name, 'mutation ($input: UpdateRepositoryInput!) { updateRepository(input: $input) { clientMutationId } }', {
                input: {
                    repositoryId: data.node_id,
                    hasIssuesEnabled: true,
                    hasDiscussionsEnabled: true,
                },
            });
        },
    });
}
function actions(site) {
    const { github, name } = site;
    return setting(site, {
        what: `Turn on Actions in ${name}`,
        byHand: 'Settings, Actions, General, Actions permissions',
        apply: () => github.rest.actions.setGithubActionsPermissionsRepository({ ...(0,repository_name.at)(name), enabled: true }),
    });
}
function pullRequests(site) {
    const { github, name } = site;
    return setting(site, {
        what: `Allow Actions to create and approve pull requests in ${name}`,
        byHand: 'Settings, Actions, General, Workflow permissions. An organisation must allow it in its own settings first',
        apply: () => github.rest.actions.setGithubActionsDefaultWorkflowPermissionsRepository({
            ...(0,repository_name.at)(name),
            can_approve_pull_request_reviews: true,
        }),
    });
}
/** Settings pass the guard as any write does: only once the repository says it is a sandbox. */
function setting({ github, guard, name }, change) {
    return {
        ...change,
        async apply() {
            await new repositories/* Sandboxes */.Y9(github, guard).admit(name);
            await change.apply();
        },
    };
}
async function orExplain(request, explanation) {
    await request.catch((error) => {
        if (error instanceof errors/* AbortedError */.oM)
            throw error;
        throw new errors/* AbortedError */.oM(`${explanation}\nGitHub said: ${(0,errors/* messageOf */.bD)(error)}`);
    });
}

// EXTERNAL MODULE: ./src/commands/current-repository.ts
var current_repository = __webpack_require__(43220);
// EXTERNAL MODULE: ./src/commands/venue.ts
var venue = __webpack_require__(20101);
;// CONCATENATED MODULE: ./src/commands/setup.ts








const SELF_HOSTING = 'This is the repository that you work in. Tests will open issues in it, commit their workflows to its default branch, and switch its other workflows off while they run. For a separate sandbox, use --create --repository owner/repo.';
/** Makes only the changes that are missing, so a second time it asks nothing and writes nothing. */
async function setupCommand(options, host, { create = false, yes = false, action }) {
    const { workingDirectory: directory } = options;
    const { clock, signal, progress } = host;
    if (create && options.repository === undefined) {
        throw new errors/* UsageError */.eb('--create needs the name of the new repository: --repository owner/repo');
    }
    if (action !== undefined && !isCheckout(directory)) {
        throw new errors/* UsageError */.eb(`--action writes a workflow, and ${directory} is no repository's root.`);
    }
    const current = await (0,current_repository/* currentRepositories */.q)(directory, host);
    const name = (0,venue/* requireRepository */.Cc)(options.repository ?? current[0]);
    const local = isCheckout(directory) ? localChanges(directory, name, action) : [];
    const guard = new github_guard/* WriteGuard */.jF();
    const warn = (text) => progress.warn(text);
    const token = (0,venue/* requireToken */.Fw)(options);
    const github = (0,client/* createGitHub */.C)({ ...host.github, token, clock, signal, guard, warn });
    const { actor } = await (0,identity/* readIdentity */.x)(github);
    const remote = await remoteChanges({ github, guard, clock, signal, name, actor, current }, create);
    const changes = [...remote.changes, ...local];
    if (remote.isSelfHosted && remote.changes.length > 0)
        warn(SELF_HOSTING);
    if (changes.length > 0 && !yes)
        await askFor(changes, host);
    return { repository: name, ...(await applyAll(changes, host)) };
}
async function askFor(changes, { confirm }) {
    const list = ['setup would:', ...changes.map(({ what }) => `- ${what}`)].join('\n');
    if (!confirm) {
        throw new errors/* UsageError */.eb(`${list}\nThere is no terminal to ask in. To agree, add --yes.`);
    }
    if (!(await confirm(`${list}\nGo ahead?`)))
        throw new errors/* AbortedError */.oM('Nothing was changed.');
}
/** A setting that the token may not change keeps none of the others from being made. */
async function applyAll(changes, { signal }) {
    const outcome = { done: [], failed: [] };
    for (const change of changes) {
        const { what, byHand } = change;
        try {
            await change.apply();
            outcome.done.push(what);
        }
        catch (error) {
            if (byHand === undefined || signal.aborted || error instanceof errors/* AbortedError */.oM)
                throw error;
            outcome.failed.push({ what, reason: (0,errors/* messageOf */.bD)(error), byHand });
        }
    }
    return outcome;
}

// EXTERNAL MODULE: ./src/options/read.ts + 1 modules
var read = __webpack_require__(69938);
// EXTERNAL MODULE: ./src/report/fold.ts
var fold = __webpack_require__(65715);
// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(80206);
// EXTERNAL MODULE: ./src/report/verdict.ts
var verdict = __webpack_require__(90687);
// EXTERNAL MODULE: ./src/cli/report.ts
var report = __webpack_require__(91086);
;// CONCATENATED MODULE: ./src/cli/commands/setup.ts








async function handle(invocation) {
    const { source, options, host, colors, columns, answer } = invocation;
    const action = (0,read/* read */.LF)('action', source);
    const request = { create: (0,read/* read */.LF)('create', source), yes: (0,read/* read */.LF)('yes', source), action };
    const setup = await setupCommand(options, host, request);
    const { repository, done, failed } = setup;
    const changes = [
        ...done.flatMap((what) => (0,plain/* labelled */.wW)('✓ ', what)),
        ...failed.flatMap(({ what, reason, byHand }) => (0,plain/* labelled */.wW)('✗ ', `${what}\n${reason}\nBy hand: ${byHand}`).map(colors.red)),
    ];
    const next = [
        colors.bold(`${repository} is ${changes.length > 0 ? 'now' : 'already'} a sandbox. Next:`),
        `  gh-aw-e2e doctor --repository ${repository}`,
        `  gh-aw-e2e run --repository ${repository}`,
        ...(action ? [`  gh secret set ${TOKEN_SECRET}    # for ${JOB_FILE}`] : []),
    ];
    answer(setup, (0,fold/* fold */.A)((0,report/* joinParagraphs */.ml)([changes]), columns) + (0,report/* joinParagraphs */.ml)([next]));
    return failed.length > 0 ? verdict/* EXIT */.dc.failed : verdict/* EXIT */.dc.success;
}


/***/ }),

/***/ 91086:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B1: () => (/* binding */ renderReport),
/* harmony export */   ZS: () => (/* binding */ contradictionLines),
/* harmony export */   du: () => (/* binding */ viewOf),
/* harmony export */   ml: () => (/* binding */ joinParagraphs),
/* harmony export */   zh: () => (/* binding */ leftoverLines)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _options_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69938);
/* harmony import */ var _report_fold_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65715);
/* harmony import */ var _report_plain_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80206);
/* harmony import */ var _report_setting_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91634);
/* harmony import */ var _report_verdict_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(90687);
/* harmony import */ var _support_group_by_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(35140);
/* harmony import */ var _colors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(92068);








const LABEL_WIDTH = 10;
const ABORTED_LISTED = 5;
function viewOf({ source, options, colors, columns }) {
    const nearby = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(source.cwd, options.out);
    const out = nearby === '' || nearby.startsWith('..') ? options.out : nearby;
    return { colors, verbose: (0,_options_read_js__WEBPACK_IMPORTED_MODULE_1__/* .read */ .LF)('verbose', source), out, columns };
}
function renderReport(results, view) {
    const { colors, verbose, out } = view;
    const describe = (test) => [
        (0,_colors_js__WEBPACK_IMPORTED_MODULE_6__/* .paint */ .nI)(test.status, (0,_report_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .titleOf */ .Gg)(test), colors),
        ...(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .indent */ .pZ)((0,_report_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .indent */ .pZ)((0,_report_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .detailsOf */ .cz)(test, results.offline))),
    ];
    // A plain pass needs no words, but one with a catch does.
    const passed = (0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .testsWith */ .s8)('passed', results).flatMap((test) => {
        if (verbose)
            return describe(test);
        const checks = test.checks.filter(({ status }) => status !== 'passed');
        const isRemarkable = (0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .tagsOf */ .Fg)(test).length > 0 || test.usage !== undefined;
        return checks.length > 0 || isRemarkable
            ? describe({ ...test, checks, notes: [], runs: [] })
            : [];
    });
    const tone = (0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .exitCodeOf */ .FO)(results) === _report_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .EXIT */ .dc.success ? colors.green : colors.red;
    const aborted = [
        ...(0,_support_group_by_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$)((0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .testsWith */ .s8)('aborted', results), ({ message = '' }) => message),
    ].flatMap(([message, tests]) => verbose || tests.length <= ABORTED_LISTED
        ? tests.flatMap(describe)
        : [colors.red(`! ${tests.length} tests aborted`), ...(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)('    ', message)]);
    const facts = [...(0,_report_setting_js__WEBPACK_IMPORTED_MODULE_4__/* .settingOf */ .y7)(results), ['Reports', out]];
    if (out && !results.offline && !results.dryRun && (0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .testsWith */ .s8)('failed', results).length > 0) {
        facts.push(['Next', '"gh-aw-e2e rerun" runs the failed tests again']);
    }
    const paragraphs = [
        ...(0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .testsWith */ .s8)('failed', results).map(describe),
        aborted,
        ...(0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .testsWith */ .s8)('planned', results).map(describe),
        (0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .testsWith */ .s8)('skipped', results).flatMap(describe),
        passed,
        leftoverLines(results.leftovers, colors),
        contradictionLines(results, colors),
        [
            ...(results.offline ? [colors.cyan(_report_setting_js__WEBPACK_IMPORTED_MODULE_4__/* .REHEARSAL */ .Ce)] : []),
            ...facts
                .flatMap(([label, text]) => (0,_report_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)(label.padEnd(LABEL_WIDTH), text))
                .map(colors.dim),
        ],
        [...(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)('', results.aborted).map(colors.red), colors.bold(tone((0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .headline */ .Pl)(results)))],
    ];
    return (0,_report_fold_js__WEBPACK_IMPORTED_MODULE_2__/* .fold */ .A)(joinParagraphs(paragraphs), view.columns);
}
function joinParagraphs(paragraphs) {
    return paragraphs
        .filter((lines) => lines.length > 0)
        .map((lines) => `\n${lines.join('\n')}\n`)
        .join('');
}
function contradictionLines(results, colors) {
    return (0,_report_setting_js__WEBPACK_IMPORTED_MODULE_4__/* .contradictions */ .vM)(results).flatMap(({ id, belief, evidence }) => [
        ...(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)('Contradicted assumption: ', id).map(colors.yellow),
        ...(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .indent */ .pZ)([...(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)('believed  ', belief), ...(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)('seen      ', evidence)]),
    ]);
}
function leftoverLines(leftovers, colors) {
    if (leftovers.length === 0)
        return [];
    return [
        colors.yellow('Left behind in the sandbox:'),
        ...leftovers.flatMap(({ what, reason }) => (0,_report_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)('  ', `${what}: ${reason}`)),
    ];
}


/***/ }),

/***/ 43220:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ currentBranch),
/* harmony export */   q: () => (/* binding */ currentRepositories)
/* harmony export */ });
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49623);
/* harmony import */ var _sandbox_repositories_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83415);
/* harmony import */ var _suite_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82547);
/* harmony import */ var _support_exec_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46894);




/** The repositories that the suite lives in: the job's, then those of the checkout's remotes. */
async function currentRepositories(directory, { job, clock, env }) {
    const { stdout } = await (0,_support_exec_js__WEBPACK_IMPORTED_MODULE_2__/* .exec */ .m)('git', ['remote', '--verbose'], {
        clock,
        env,
        cwd: directory,
    }).catch(() => ({ stdout: '' }));
    const remotes = stdout
        .split('\n')
        .map((line) => line.split(/\s+/))
        .toSorted(([one], [other]) => Number(other === 'origin') - Number(one === 'origin'))
        .filter(([, url = '']) => /^[\w+]+:\/\/.|^[^/]+:/.test(url))
        .flatMap(([, url = '']) => /([^/:]+\/[^/]+?)(?:\.git)?\/?$/.exec(url)?.[1] ?? []);
    const known = [...(job ? [job.repository] : []), ...remotes].filter(_github_repository_name_js__WEBPACK_IMPORTED_MODULE_3__/* .isRepositoryName */ .en);
    return known.length > 0 ? known : namedByMarker(directory);
}
/** Nothing for a detached head, or for a folder that is no checkout. */
async function currentBranch(directory, { clock, env }) {
    const { stdout } = await (0,_support_exec_js__WEBPACK_IMPORTED_MODULE_2__/* .exec */ .m)('git', ['branch', '--show-current'], {
        clock,
        env,
        cwd: directory,
    }).catch(() => ({ stdout: '' }));
    return stdout.trim() || undefined;
}
/** A download of a repository has no remote, and must not be taken for a stranger to it. */
function namedByMarker(directory) {
    const lines = (0,_suite_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readTolerantly */ .Jp)(directory, _sandbox_repositories_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKER_FILE */ .cu)?.split('\n') ?? [];
    return lines.map((line) => line.trim()).filter(_github_repository_name_js__WEBPACK_IMPORTED_MODULE_3__/* .isRepositoryName */ .en);
}


/***/ }),

/***/ 20101:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cc: () => (/* binding */ requireRepository),
/* harmony export */   Fw: () => (/* binding */ requireToken),
/* harmony export */   cs: () => (/* binding */ liveVenue)
/* harmony export */ });
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49623);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87700);


function liveVenue(options, host, repository) {
    const token = requireToken(options);
    const { githubToken, ghAwRef, out } = options;
    const runsInSandbox = host.job && (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_0__/* .sameName */ .q)(host.job.repository, repository);
    return {
        host,
        token,
        colleagueToken: runsInSandbox && githubToken !== token ? githubToken : undefined,
        outsiderToken: options.outsiderToken,
        journalFolder: out,
        compilerSource: { host, token: githubToken ?? token, ref: ghAwRef },
    };
}
function requireToken({ token }) {
    if (token)
        return token;
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('There is no token for the sandbox. Give a personal access token as the "token" input or in GH_AW_TEST_PAT, or log in with "gh auth login". To rehearse without one, use --offline.');
}
function requireRepository(repository) {
    if (repository)
        return repository;
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('The working directory has no remote on GitHub. Name the sandbox: --repository owner/repo');
}


/***/ }),

/***/ 81165:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ch: () => (/* binding */ readVariables),
/* harmony export */   G_: () => (/* binding */ actionsMayOpenPullRequests),
/* harmony export */   Pq: () => (/* binding */ mayUseCodeScanning),
/* harmony export */   R7: () => (/* binding */ rolesOf),
/* harmony export */   We: () => (/* binding */ canBeAssigned),
/* harmony export */   XG: () => (/* binding */ secretNames),
/* harmony export */   Xk: () => (/* binding */ actionsAreOn),
/* harmony export */   f4: () => (/* binding */ mayReadChecks),
/* harmony export */   ge: () => (/* binding */ assignableActors),
/* harmony export */   lc: () => (/* binding */ isCollaborator)
/* harmony export */ });
/* harmony import */ var _repository_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49623);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50957);


/* What a repository and a token can do. Each gives nothing if the token may not ask. */
function canBeAssigned(github, repository, assignee) {
    return exists(github.rest.issues.checkUserCanBeAssigned({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository), assignee }));
}
function isCollaborator(github, repository, username) {
    return exists(github.rest.repos.checkCollaborator({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository), username }));
}
/** Bots such as Copilot are listed only here. */
async function assignableActors(github, repository) {
    const data = await (0,_status_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([403], github.query(`query ($owner: String!, $repo: String!) {
        repository(owner: $owner, name: $repo) {
          suggestedActors(capabilities: [CAN_BE_ASSIGNED], first: 100) { nodes { login } }
        }
      }`, (0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository)));
    return data?.repository.suggestedActors.nodes.map(({ login }) => login);
}
/** A user's role, and the base permission that it includes. */
async function rolesOf(github, repository, username) {
    const request = github.rest.repos.getCollaboratorPermissionLevel({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository), username });
    const reply = await (0,_status_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([403, 404], request);
    return reply && [reply.data.role_name, reply.data.permission];
}
/** The repository's own and its organisation's, in upper case. */
async function secretNames(github, repository) {
    const where = { ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository), per_page: 100 };
    const { listRepoSecrets, listRepoOrganizationSecrets } = github.rest.actions;
    const own = await (0,_status_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([403, 404], github.paginate(listRepoSecrets, where));
    // A user's repository has no organisation to ask.
    const ofOrganisation = (0,_status_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([404, 422], github.paginate(listRepoOrganizationSecrets, where));
    const shared = await (0,_status_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([403], ofOrganisation.then((list) => list ?? []));
    return own && shared && [...own, ...shared].map(({ name }) => name.toUpperCase());
}
async function actionsAreOn(github, repository) {
    const request = github.rest.actions.getGithubActionsPermissionsRepository((0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository));
    return (await (0,_status_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([403, 404], request))?.data.enabled;
}
async function actionsMayOpenPullRequests(github, repository) {
    const request = github.rest.actions.getGithubActionsDefaultWorkflowPermissionsRepository((0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository));
    return (await (0,_status_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([403, 404], request))?.data.can_approve_pull_request_reviews;
}
function mayUseCodeScanning(github, repository) {
    return isAllowed(github.rest.codeScanning.listRecentAnalyses({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository), per_page: 1 }));
}
function mayReadChecks(github, repository, ref) {
    return isAllowed(github.rest.checks.listForRef({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository), ref, per_page: 1 }));
}
function exists(request) {
    return (0,_status_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([403], (0,_status_js__WEBPACK_IMPORTED_MODULE_0__/* .ifFound */ .MW)(request).then(Boolean));
}
async function isAllowed(request) {
    return (await exists(request)) !== undefined;
}
/** The repository's variables over the organisation's; nothing if the token may not list them. */
async function readVariables(github, repository) {
    const where = { ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository), per_page: 30 };
    const { listRepoVariables, listRepoOrganizationVariables } = github.rest.actions;
    const own = await (0,_status_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([403, 404], github.paginate(listRepoVariables, where));
    const shared = await (0,_status_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([403, 404, 422], github.paginate(listRepoOrganizationVariables, where));
    return (own &&
        Object.fromEntries([...(shared ?? []), ...own].map(({ name, value }) => [name.toUpperCase(), value])));
}


/***/ }),

/***/ 60213:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ isJobToken),
/* harmony export */   x: () => (/* binding */ readIdentity)
/* harmony export */ });
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50957);
/* harmony import */ var _support_clock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62309);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87700);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22657);




/** One request tells it all. */
async function readIdentity(github) {
    try {
        const { data, headers } = await github.rest.users.getAuthenticated();
        return { actor: data.login, ...fromHeaders(headers) };
    }
    catch (error) {
        if ((0,_github_status_js__WEBPACK_IMPORTED_MODULE_0__/* .statusOf */ .c2)(error) === 403) {
            return fromHeaders((0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .mappingOf */ .GS)(error.response?.headers));
        }
        if ((0,_github_status_js__WEBPACK_IMPORTED_MODULE_0__/* .statusOf */ .c2)(error) !== 401)
            throw error;
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AbortedError */ .oM('GitHub does not accept the token. It may have expired: make a new one.');
    }
}
/** For a token without a user: whether it is a job's GITHUB_TOKEN, and not another App's. */
async function isJobToken(github) {
    const query = github.query('query { viewer { login } }', {});
    return /^github-actions(\[bot])?$/.test((await (0,_github_status_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([403], query))?.viewer.login ?? '');
}
function fromHeaders(headers) {
    const scopes = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(headers['x-oauth-scopes']);
    const remaining = Number(headers['x-ratelimit-remaining']);
    const resetsAt = Number(headers['x-ratelimit-reset']) * _support_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2;
    return {
        scopes: scopes ? scopes.split(/,\s*/) : undefined,
        expiresAt: Date.parse((0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(headers['github-authentication-token-expiration']) ?? '') || undefined,
        quota: Number.isNaN(remaining + resetsAt) ? undefined : { remaining, resetsAt },
    };
}


/***/ }),

/***/ 88079:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ isOwnRepository)
/* harmony export */ });
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49623);
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50957);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87700);



/**
 * Whether the sandbox is the repository that the suite lives in. Names do not settle that: a remote
 * can be a former name of it, or a fork. If it is not, it will get the suite's files.
 */
async function isOwnRepository(github, sandbox, current) {
    if (current.some((name) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_1__/* .sameName */ .q)(name, sandbox.name)))
        return true;
    const replies = await Promise.all(current.map((name) => (0,_github_status_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([403, 404], github.rest.repos.get((0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(name)))));
    const homes = replies.flatMap((reply) => reply?.data ?? []);
    const names = homes.flatMap(({ full_name, parent, source }) => [
        full_name,
        parent?.full_name,
        source?.full_name,
    ]);
    if (names.some((name) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_1__/* .sameName */ .q)(name ?? '', sandbox.name)))
        return true;
    // Any token can see a public repository, so one that we cannot see is not.
    const secret = current.find((_, index) => replies[index]?.data.private !== false);
    if (sandbox.isPrivate || (current.length > 0 && !secret))
        return false;
    const source = secret
        ? `${secret}, which is not`
        : 'a folder that has no remote, and so may never have been public';
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${sandbox.name} is public, and would get the files of ${source}. Use a private sandbox.`);
}


/***/ }),

/***/ 83415:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y9: () => (/* binding */ Sandboxes),
/* harmony export */   Z8: () => (/* binding */ marks),
/* harmony export */   cu: () => (/* binding */ MARKER_FILE),
/* harmony export */   u_: () => (/* binding */ markByHand),
/* harmony export */   xE: () => (/* binding */ OutOfReach)
/* harmony export */ });
/* harmony import */ var _github_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55772);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49623);
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50957);
/* harmony import */ var _suite_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61048);
/* harmony import */ var _suite_yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56480);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87700);
/* harmony import */ var _support_memoized_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(10627);







const MARKER_FILE = '.github/e2e-sandbox';
/** The token cannot write to a repository at all, so whether it is a sandbox does not arise. */
class OutOfReach extends _support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AbortedError */ .oM {
}
/** The only way past the write guard: a repository must say itself that it is a sandbox. */
class Sandboxes {
    #github;
    #guard;
    #listed;
    /** Describes a repository, whether or not it is a sandbox, and allows nothing. */
    look = (0,_support_memoized_js__WEBPACK_IMPORTED_MODULE_5__/* .memoized */ .x)((name) => this.#describe(name), (error) => error instanceof OutOfReach);
    admit = (0,_support_memoized_js__WEBPACK_IMPORTED_MODULE_5__/* .memoized */ .x)((name) => this.#verify(name));
    constructor(github, guard, listed) {
        this.#github = github;
        this.#guard = guard;
        this.#listed = listed ?? undefined;
    }
    async #describe(name) {
        const found = (await (0,_github_status_js__WEBPACK_IMPORTED_MODULE_1__/* .ifFound */ .MW)(this.#github.rest.repos.get((0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__.at)(name))))?.data;
        if (!found) {
            throw new OutOfReach(`${name} does not exist, or the token cannot see it. If it is yours to make: gh-aw-e2e setup --create --repository ${name}`);
        }
        if (!(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__/* .sameName */ .q)(found.full_name, name)) {
            throw new OutOfReach(`${name} is now ${found.full_name}. Use that name.`);
        }
        if (found.archived)
            throw new OutOfReach(`${name} is archived.`);
        // An App's token has every permission flag off, whatever it may do.
        if (found.permissions?.pull && !found.permissions.push) {
            throw new OutOfReach(`The token may not write to ${name}.`);
        }
        return {
            name,
            defaultBranch: found.default_branch,
            cloneUrl: found.clone_url,
            isPrivate: found.private,
            hasIssues: found.has_issues,
            hasDiscussions: found.has_discussions,
        };
    }
    async #verify(name) {
        const repository = await this.look(name);
        const marker = await (0,_github_files_js__WEBPACK_IMPORTED_MODULE_0__/* .getFile */ .ly)(this.#github, name, MARKER_FILE);
        if (!marks(marker, name)) {
            const problem = marker
                ? `its ${MARKER_FILE} names another repository`
                : `it has no ${MARKER_FILE}`;
            throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AbortedError */ .oM(`${name} is not a sandbox (${problem}), so nothing was written to it. Tests open and close issues, push branches and switch workflows off and on. To make it a sandbox:\n  gh-aw-e2e setup --repository ${name}\nOr commit this to its ${repository.defaultBranch} branch:\n  ${markByHand(name)}`);
        }
        checkListed(name, this.#listed);
        this.#guard.allowSandbox(name, repository.defaultBranch);
        return repository;
    }
}
function marks(marker, name) {
    const lines = (0,_suite_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g7)(marker?.bytes ?? new Uint8Array()).split('\n');
    return lines.some((line) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__/* .sameName */ .q)(line.trim(), name));
}
function markByHand(name) {
    return `mkdir -p .github && echo ${name} > ${MARKER_FILE}`;
}
/** `listed` is the config's `sandboxes`. */
function checkListed(name, listed) {
    if (!listed || listed.some((one) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__/* .sameName */ .q)(one, name)))
        return;
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AbortedError */ .oM(`${name} is not among the sandboxes in ${_suite_config_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_FILE */ .g2}, so nothing was written to it. Add it to that list.`);
}


/***/ }),

/***/ 10627:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ memoized)
/* harmony export */ });
/** Asks once for each name, whatever its case. A failure may pass, so it is kept only if final. */
function memoized(ask, isFinal = () => false) {
    const answers = new Map();
    return (name) => {
        const key = name.toLowerCase();
        const answer = answers.get(key) ??
            ask(name).catch((error) => {
                if (!isFinal(error))
                    answers.delete(key);
                throw error;
            });
        answers.set(key, answer);
        return answer;
    };
}


/***/ })

};
