export const id = 9012;
export const ids = [9012];
export const modules = {

/***/ 43220:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OC: () => (/* binding */ readRemotes),
/* harmony export */   YI: () => (/* binding */ homesOf),
/* harmony export */   qD: () => (/* binding */ currentRepositories)
/* harmony export */ });
/* unused harmony export repositoryAt */
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49623);
/* harmony import */ var _sandbox_git_environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55085);
/* harmony import */ var _sandbox_repositories_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83415);
/* harmony import */ var _suite_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82547);
/* harmony import */ var _util_exec_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37895);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7656);






/** The repositories that the suite lives in: the job's, its remotes', then those its marker names. */
async function currentRepositories(directory, host) {
    return homesOf(await readRemotes(directory, host));
}
function homesOf({ onServer, marked }) {
    return (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)([...onServer, ...marked]);
}
async function readRemotes(directory, { job, clock, env, github }) {
    const { stdout } = await (0,_util_exec_js__WEBPACK_IMPORTED_MODULE_3__/* .exec */ .m0)('git', ['remote', '--verbose'], {
        clock,
        env: { ...(0,_sandbox_git_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .plainEnvironment */ .Ud)(env), LC_ALL: 'C' },
        cwd: directory,
    }).catch(() => ({ stdout: '' }));
    // Of each remote's URLs, the one that it fetches from comes first.
    const remotes = [...stdout.matchAll(/^(\S+)\t(.+) \((?:fetch|push)\)/gm)]
        .map(([, name = '', url = '']) => ({ name, repository: repositoryAt(url, github.serverUrl) }))
        .toSorted((one, other) => Number(other.name === 'origin') - Number(one.name === 'origin'));
    const ofJob = job ? [job] : [];
    const namesOf = (some) => (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(some.flatMap(({ repository }) => repository ?? []));
    return {
        // A job can check out a fork, or any other repository.
        own: namesOf([...remotes, ...ofJob].slice(0, 1)),
        onServer: namesOf([...ofJob, ...remotes]),
        elsewhere: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(remotes.filter(({ repository }) => !repository).map(({ name }) => name)),
        marked: namedByMarker(directory),
    };
}
/** The same name on another host is another repository. */
function repositoryAt(remote, serverUrl) {
    // Git's short form for SSH is `host:path`.
    const address = remote.replace(/^([^/:]+):(?!\/\/)\/?/, 'ssh://$1/');
    if (!URL.canParse(address))
        return undefined;
    const [url, server] = [new URL(address), new URL(serverUrl)];
    // GitHub serves SSH on port 443 from a subdomain, and redirects from `www`.
    const hostname = url.hostname.toLowerCase().replace(/^(ssh|www)\.(?=github\.com$)/, '');
    const isOnServer = hostname === server.hostname && (!url.protocol.startsWith('http') || url.port === server.port);
    const name = url.pathname.replace(/^\/|(\.git)?\/?$/g, '');
    return isOnServer && (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_5__/* .isRepositoryName */ .en)(name) ? name : undefined;
}
/** A download or a mirror of a repository has no remote that names it, but has its marker. */
function namedByMarker(directory) {
    const lines = (0,_suite_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readTolerantly */ .Jp)(directory, _sandbox_repositories_js__WEBPACK_IMPORTED_MODULE_1__/* .MARKER_FILE */ .cu)?.split('\n') ?? [];
    return lines.map((line) => line.trim()).filter(_github_repository_name_js__WEBPACK_IMPORTED_MODULE_5__/* .isRepositoryName */ .en);
}


/***/ }),

/***/ 9012:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  handle: () => (/* binding */ handle)
});

// EXTERNAL MODULE: ./src/github/create-client.ts + 7 modules
var create_client = __webpack_require__(80527);
// EXTERNAL MODULE: ./src/github/guard.ts
var github_guard = __webpack_require__(16690);
// EXTERNAL MODULE: ./src/sandbox/preflight/token.ts
var preflight_token = __webpack_require__(60962);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/commands/backend.ts
var backend = __webpack_require__(72606);
// EXTERNAL MODULE: ./src/commands/current-repository.ts
var current_repository = __webpack_require__(43220);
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
// EXTERNAL MODULE: ./src/suite/read-suite.ts + 1 modules
var read_suite = __webpack_require__(14112);
// EXTERNAL MODULE: ./src/suite/select.ts
var suite_select = __webpack_require__(25770);
// EXTERNAL MODULE: ./src/util/encoding.ts
var encoding = __webpack_require__(42195);
;// CONCATENATED MODULE: ./src/commands/setup/templates.ts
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
      actions: read # The history is in an earlier run's artifact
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

;// CONCATENATED MODULE: ./src/commands/setup/local.ts










const STARTER_TEST_FILE = `${files/* WORKFLOWS_FOLDER */.o8}/test-copilot-create-issue.md`;
const JOB_FILE = `${files/* WORKFLOWS_FOLDER */.o8}/e2e.yml`;
/** Whether starter files belong in a folder. A home folder, say, gets none. */
function isCheckout(directory) {
    return ['.git', '.github'].some((entry) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, entry)));
}
/** The starter files that the checkout lacks. One that exists is never replaced. */
function localChanges(directory, sandbox, action) {
    const newFile = (file, purpose, text) => {
        const path = (0,external_node_path_.join)(directory, file);
        if ((0,external_node_fs_.existsSync)(path))
            return [];
        const apply = () => {
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
            (0,external_node_fs_.writeFileSync)(path, text, { flag: 'wx' });
        };
        return [{ what: `Write ${file}, ${purpose}`, apply }];
    };
    const isTested = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, files/* WORKFLOWS_FOLDER */.o8)) && (0,suite_select/* hasTests */.uG)((0,read_suite/* readSuite */.x)(directory));
    return [
        ...listInConfig(directory, sandbox),
        ...newFile(config/* CONFIG_FILE */.g2, 'a starter config', starterConfig(sandbox)),
        ...(isTested ? [] : newFile(STARTER_TEST_FILE, 'a first test', STARTER_TEST)),
        ...(action
            ? newFile(JOB_FILE, 'which runs the tests nightly', starterJob(sandbox, action))
            : []),
    ];
}
/** A config that lists sandboxes must list this one. Its comments stay. */
function listInConfig(directory, sandbox) {
    const { sandboxes } = (0,config/* readConfig */.Xg)(directory);
    if (!sandboxes || sandboxes.some((name) => (0,repository_name/* sameName */.q)(name, sandbox)))
        return [];
    const apply = () => {
        const path = (0,external_node_path_.join)(directory, config/* CONFIG_FILE */.g2);
        const document = (0,dist/* parseDocument */.Tp)((0,encoding/* decodeText */.g)((0,external_node_fs_.readFileSync)(path)));
        document.addIn(['sandboxes'], sandbox);
        (0,external_node_fs_.writeFileSync)(path, document.toString({ lineWidth: 0 }));
    };
    return [{ what: `Add ${sandbox} to the sandboxes in ${config/* CONFIG_FILE */.g2}`, apply }];
}

// EXTERNAL MODULE: ./src/github/capabilities.ts
var capabilities = __webpack_require__(81165);
// EXTERNAL MODULE: ./src/github/files.ts
var github_files = __webpack_require__(55772);
// EXTERNAL MODULE: ./src/github/graphql.ts
var graphql = __webpack_require__(41422);
// EXTERNAL MODULE: ./src/github/status.ts
var github_status = __webpack_require__(50957);
// EXTERNAL MODULE: ./src/sandbox/preflight/relation.ts
var relation = __webpack_require__(8367);
// EXTERNAL MODULE: ./src/sandbox/repositories.ts
var repositories = __webpack_require__(83415);
// EXTERNAL MODULE: ./src/util/clock.ts
var util_clock = __webpack_require__(97110);
// EXTERNAL MODULE: ./src/util/poll.ts
var poll = __webpack_require__(66451);
;// CONCATENATED MODULE: ./src/commands/setup/remote.ts











/** What a repository lacks to be a sandbox. With `create`, it need not exist. */
async function remoteChanges(target, create) {
    const { github, guard, name, remotes } = target;
    const { features, actions, pullRequests } = settingsOf(target);
    if (create && !(await (0,github_status/* ifFound */.MW)(github.rest.repos.get((0,repository_name.at)(name))))) {
        const changes = [createRepository(target), commitMarker(target), features, pullRequests];
        return { changes, isSelfHosted: remotes.own.some((one) => (0,repository_name/* sameName */.q)(one, name)) };
    }
    const repository = await new repositories/* Repositories */.PB(github, guard).describe(name);
    const isSelfHosted = (await (0,relation/* relationOf */.K)(github, repository, remotes)) !== 'separate';
    const marker = await (0,github_files/* getFile */.ly)(github, name, repositories/* MARKER_FILE */.cu);
    // With --create, the user expects a new repository, and not one that is in use.
    if (create && !(0,repositories/* marks */.Z8)(marker, name)) {
        throw new errors/* UsageError */.eb(`${name} exists already, and is no sandbox. Choose another name, or drop --create to make it one.`);
    }
    const changes = [
        !(0,repositories/* marks */.Z8)(marker, name) && commitMarker(target, marker),
        !(repository.hasIssues && repository.hasDiscussions) && features,
        (await (0,capabilities/* actionsAreOn */.Xk)(github, name)) === false && actions,
        !(await (0,capabilities/* actionsMayOpenPullRequests */.G_)(github, name)) && pullRequests,
    ];
    return { changes: changes.filter((change) => change !== false), isSelfHosted };
}
/** Private, because it will get a copy of the checkout. */
function createRepository({ github, guard, name, actor = '' }) {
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
function commitMarker({ github, guard, clock, signal, name }, marker) {
    const lines = [marker ? (0,encoding/* decodeText */.g)(marker.bytes).trim() : '', name].filter(Boolean);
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
            await (0,poll/* pollUntil */.g)(() => (0,github_files/* getFile */.ly)(github, name, repositories/* MARKER_FILE */.cu), (file) => (0,repositories/* marks */.Z8)(file, name), { clock, signal, every: 2 * util_clock/* SECOND */.Z2, atMost: util_clock/* MINUTE */.pY });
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
function settingsOf({ github, guard, name }) {
    const { actions, repos } = github.rest;
    // Settings pass the guard as any write does: only once the repository says it is a sandbox.
    const inSandbox = (write) => () => new repositories/* Repositories */.PB(github, guard).requireSandbox(name).then(write);
    return {
        features: {
            what: `Turn on issues and discussions in ${name}`,
            byHand: `gh repo edit ${name} --enable-issues --enable-discussions`,
            // REST has no documented way to turn on discussions.
            apply: inSandbox(async () => {
                const { node_id: repositoryId } = (await repos.get((0,repository_name.at)(name))).data;
                const input = { repositoryId, hasIssuesEnabled: true, hasDiscussionsEnabled: true };
                await (0,graphql/* mutate */.Tk)(github, name, ['updateRepository', input]);
            }),
        },
        actions: {
            what: `Turn on Actions in ${name}`,
            byHand: 'Settings, Actions, General, Actions permissions',
            apply: inSandbox(() => actions.setGithubActionsPermissionsRepository({ ...(0,repository_name.at)(name), enabled: true })),
        },
        pullRequests: {
            what: `Allow Actions to create and approve pull requests in ${name}`,
            byHand: 'Settings, Actions, General, Workflow permissions. An organisation must allow it in its own settings first',
            apply: inSandbox(() => actions.setGithubActionsDefaultWorkflowPermissionsRepository({
                ...(0,repository_name.at)(name),
                can_approve_pull_request_reviews: true,
            })),
        },
    };
}

;// CONCATENATED MODULE: ./src/commands/setup/index.ts








const SELF_HOSTING = 'This is the repository that you work in. Tests will commit their workflows to its default branch, and their issues, branches and releases will start its other workflows. For a separate sandbox, use --create --repository owner/repo.';
/** Makes only the changes that are missing, so a second time it asks nothing and writes nothing. */
async function setupCommand(options, host) {
    const { workingDirectory: directory, create, yes, action } = options;
    const { clock, signal, progress } = host;
    if (create && options.repository === undefined) {
        throw new errors/* UsageError */.eb('--create needs the name of the new repository: --repository owner/repo');
    }
    if (action !== undefined && !isCheckout(directory)) {
        throw new errors/* UsageError */.eb(`--action writes a workflow, and ${directory} is no repository's root.`);
    }
    const remotes = await (0,current_repository/* readRemotes */.OC)(directory, host);
    const name = (0,backend/* requireRepository */.Cc)(options.repository ?? (0,current_repository/* homesOf */.YI)(remotes)[0]);
    const local = isCheckout(directory) ? localChanges(directory, name, action) : [];
    const guard = new github_guard/* WriteGuard */.jF();
    const { warn } = progress;
    const token = (0,backend/* requireToken */.Fw)(options);
    const github = (0,create_client/* createGitHub */.C)({ ...host.github, token, clock, signal, guard, warn });
    const { actor } = await (0,preflight_token/* readIdentity */.xN)(github);
    const remote = await remoteChanges({ github, guard, clock, signal, name, actor, remotes }, create);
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

// EXTERNAL MODULE: ./src/report/console/terminal.ts
var terminal = __webpack_require__(57034);
// EXTERNAL MODULE: ./src/report/verdict.ts
var verdict = __webpack_require__(90687);
// EXTERNAL MODULE: ./src/util/printable.ts
var printable = __webpack_require__(41095);
;// CONCATENATED MODULE: ./src/entry/cli/commands/setup.ts






async function handle(invocation) {
    const { options, host, colors, columns, answer } = invocation;
    const setup = await setupCommand(options, host);
    const { repository, done, failed } = setup;
    const changes = [
        ...done.flatMap((what) => (0,printable/* labelled */.wW)('✓ ', what)),
        ...failed.flatMap(({ what, reason, byHand }) => (0,printable/* labelled */.wW)('✗ ', `${what}\n${reason}\nBy hand: ${byHand}`).map(colors.red)),
    ];
    const next = [
        colors.bold(`${repository} is ${changes.length > 0 ? 'now' : 'already'} a sandbox. Next:`),
        `  gh-aw-e2e doctor --repository ${repository}`,
        `  gh-aw-e2e run --repository ${repository}`,
        ...(options.action ? [`  gh secret set ${TOKEN_SECRET}    # for ${JOB_FILE}`] : []),
    ];
    answer(setup, (0,terminal/* fold */.AU)((0,terminal/* joinParagraphs */.ml)([changes]), columns) + (0,terminal/* joinParagraphs */.ml)([next]));
    return failed.length > 0 ? verdict/* EXIT */.dc.failed : verdict/* EXIT */.dc.success;
}


/***/ }),

/***/ 8367:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ relationOf)
/* harmony export */ });
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49623);
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50957);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70017);



/**
 * Goes by names, which may be former ones, and by forks. Refuses a public sandbox for files that
 * are not shown to be public.
 */
async function relationOf(github, sandbox, { own, onServer, elsewhere, marked }) {
    const isSandbox = (name) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_1__/* .sameName */ .q)(name ?? '', sandbox.name);
    if (own.some(isSandbox))
        return 'own';
    const homes = await Promise.all(onServer.map(async (name) => ({
        name,
        found: (await (0,_github_status_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([403, 404], github.rest.repos.get((0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(name))))?.data,
    })));
    if (homes.some(({ name, found }) => own.includes(name) && isSandbox(found?.full_name))) {
        return 'own';
    }
    // Any token can see a public repository, so one that we cannot see is not.
    const hidden = homes.find(({ found }) => found?.private !== false)?.name;
    const [source] = [
        ...(hidden ? [`${hidden}, which is not`] : []),
        ...elsewhere.map((name) => `a checkout whose remote "${name}" is not on this server`),
        ...(homes.length > 0 ? [] : ['a folder that has no remote, and so may never have been public']),
    ];
    if (source && !sandbox.isPrivate) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${sandbox.name} is public, and would get the files of ${source}. Use a private sandbox.`);
    }
    const relatives = homes.flatMap(({ found }) => [found, found?.parent, found?.source]);
    const isCopy = marked.some(isSandbox) || relatives.some((one) => isSandbox(one?.full_name));
    return isCopy ? 'copy' : 'separate';
}


/***/ }),

/***/ 60962:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   IK: () => (/* binding */ JOB_TOKEN),
/* harmony export */   Ot: () => (/* binding */ quotaOf),
/* harmony export */   Pl: () => (/* binding */ isJobToken),
/* harmony export */   ZK: () => (/* binding */ scopesOf),
/* harmony export */   p1: () => (/* binding */ expiryOf),
/* harmony export */   xN: () => (/* binding */ readIdentity)
/* harmony export */ });
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50957);
/* harmony import */ var _util_clock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97110);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70017);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49997);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7656);





const DAY = 24 * 60 * _util_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE */ .pY;
const EXPIRY_NOTICE = 7 * DAY;
/** Rounded up from what the suites in docs/offline.md take. */
const REQUESTS_PER_TEST = 30;
/** Takes one request. */
async function readIdentity(github) {
    try {
        const { data, headers } = await github.rest.users.getAuthenticated();
        return { actor: data.login, ...fromHeaders(headers) };
    }
    catch (error) {
        if ((0,_github_status_js__WEBPACK_IMPORTED_MODULE_0__/* .statusOf */ .c2)(error) === 403) {
            return fromHeaders((0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .mappingOf */ .GS)(error.response?.headers));
        }
        if ((0,_github_status_js__WEBPACK_IMPORTED_MODULE_0__/* .statusOf */ .c2)(error) !== 401)
            throw error;
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AbortedError */ .oM('GitHub does not accept the token. It may have expired: make a new one.');
    }
}
/** For a token without a user: whether it is a job's GITHUB_TOKEN, and not another App's. */
async function isJobToken(github) {
    const query = github.query('query { viewer { login } }', {});
    return /^github-actions(\[bot])?$/.test((await (0,_github_status_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([403], query))?.viewer.login ?? '');
}
function fromHeaders(headers) {
    const scopes = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(headers['x-oauth-scopes']);
    const remaining = Number(headers['x-ratelimit-remaining']);
    const resetsAt = Number(headers['x-ratelimit-reset']) * _util_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2;
    return {
        scopes: scopes ? scopes.split(/,\s*/) : undefined,
        expiresAt: Date.parse((0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(headers['github-authentication-token-expiration']) ?? '') || undefined,
        quota: Number.isNaN(remaining + resetsAt) ? undefined : { remaining, resetsAt },
    };
}
function kindOf({ actor, scopes }) {
    const subject = 'Token';
    if (!actor) {
        const message = "It is an App's: it expires within an hour, and tests that check the actor's role are skipped. Prefer a personal access token.";
        return { subject, status: 'note', message };
    }
    if (scopes)
        return { subject, status: 'ok', message: `A classic token of ${actor}` };
    const message = `A fine-grained token of ${actor}, whose permissions GitHub does not tell. It needs write access to Actions, Contents, Workflows, Issues, Pull requests and Discussions.`;
    return { subject, status: 'note', message };
}
/** Before the sandbox is known to be private, `public_repo` may do. */
function scopesOf({ scopes }, isPrivate) {
    if (!scopes)
        return [];
    const has = (...anyOf) => anyOf.some((scope) => scopes.includes(scope));
    const lacking = (status, scope, use) => ({
        subject: 'Scopes',
        status,
        message: `The token lacks the "${scope}" scope, which ${use}. Add it in the token's settings, or: gh auth refresh --scopes ${scope}`,
    });
    const findings = [
        !has('repo') &&
            (isPrivate || !has('public_repo')) &&
            lacking('blocking', 'repo', 'every test needs'),
        !has('workflow') && lacking('blocking', 'workflow', 'publishing needs'),
        !has('read:org', 'write:org', 'admin:org') &&
            lacking('note', 'read:org', 'issue types and fields need'),
    ].filter((finding) => finding !== false);
    return findings.length > 0
        ? findings
        : [{ subject: 'Scopes', status: 'ok', message: scopes.join(', ') }];
}
function expiryOf({ actor, expiresAt }, now) {
    if (!actor || expiresAt === undefined || expiresAt - now > EXPIRY_NOTICE)
        return [];
    const message = `The token expires within ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(Math.ceil((expiresAt - now) / DAY), 'day')}. Make a new one.`;
    return [{ subject: 'Token', status: 'warning', message }];
}
function quotaOf({ quota }, tests, now) {
    if (!quota)
        return [];
    const needed = tests * REQUESTS_PER_TEST;
    const left = `The token has ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(quota.remaining, 'request')} left this hour`;
    if (quota.remaining >= needed)
        return [{ subject: 'Quota', status: 'ok', message: left }];
    const wait = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(Math.ceil((quota.resetsAt - now) / _util_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE */ .pY), 'minute');
    const message = `${left}, and the tests take about ${needed}. They will pause until it refills, in ${wait}. Run fewer, or use a token that nothing else shares.`;
    return [{ subject: 'Quota', status: 'warning', message }];
}
const JOB_TOKEN = {
    subject: 'Token',
    status: 'blocking',
    message: 'The token is the job\'s GITHUB_TOKEN, which can neither push workflows nor fire events. Give a personal access token as the "token" input.',
};


/***/ })

};
