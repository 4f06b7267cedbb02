export const id = 732;
export const ids = [732];
export const modules = {

/***/ 49623:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   at: () => (/* binding */ at),
/* harmony export */   e: () => (/* binding */ isRepositoryName),
/* harmony export */   q: () => (/* binding */ sameName)
/* harmony export */ });
function isRepositoryName(text) {
    return /^[\w-][\w.-]*\/(?!\.\.?$)[\w.-]+$/.test(text);
}
/** The parameters by which REST routes name `owner/repo`. */
function at(repository) {
    const [owner = '', repo = ''] = repository.split('/');
    return { owner, repo };
}
function sameName(one, other) {
    return one.toLowerCase() === other.toLowerCase();
}


/***/ }),

/***/ 43490:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ parseFaults)
/* harmony export */ });
/* unused harmony export FAULTS */
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87700);


/** `scoped` faults can be narrowed to some workflows, as `NAME:GLOB`. */
const FAULTS = {
    'no-effects': { scoped: true, effect: 'Runs are green and claim success, but nothing lands' },
    'wrong-effects': { scoped: true, effect: 'Outputs land with wrong content or on the wrong item' },
    'double-effects': { scoped: true, effect: 'Outputs land twice' },
    'run-fails': { scoped: true, effect: 'Outputs land, then the run fails' },
    'run-hangs': { scoped: true, effect: 'The agent job runs until it is cancelled' },
    'slow-listing': { scoped: true, effect: 'A run is listed 90 s after its trigger' },
    leftovers: { scoped: true, effect: "An earlier run's identical outputs are in the repository" },
    'no-dispatch-id': { scoped: false, effect: 'The server refuses return_run_details' },
    'no-discussions': { scoped: false, effect: 'Discussions are off' },
    'no-issue-types': { scoped: false, effect: 'The owner has no issue types and no issue fields' },
    'no-code-scanning': { scoped: false, effect: 'Code scanning is off' },
    'no-actions-pull-requests': { scoped: false, effect: 'Actions may not create pull requests' },
    'no-secrets': { scoped: false, effect: 'No secret or variable is set' },
    'org-secrets': { scoped: false, effect: 'Secrets belong to the organisation' },
    'secrets-unlisted': { scoped: false, effect: 'The token may not list secrets' },
    'no-marker': { scoped: false, effect: 'No repository is marked as a sandbox' },
};
function parseFaults(specs) {
    const faults = specs.map(parseFault);
    return {
        has: (name, workflow = '') => faults.some((fault) => fault.name === name && fault.covers(workflow)),
    };
}
function parseFault(spec) {
    const [name = '', glob] = spec.split(/:(.*)/);
    if (!isFaultName(name)) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`Unknown fault "${name}". Use one of: ${Object.keys(FAULTS).join(', ')}.`);
    }
    if (!glob)
        return { name, covers: () => true };
    if (!FAULTS[name].scoped) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`The fault "${name}" affects every workflow. Remove ":${glob}".`);
    }
    return { name, covers: picomatch__WEBPACK_IMPORTED_MODULE_1___default()(glob) };
}
function isFaultName(name) {
    return Object.hasOwn(FAULTS, name);
}


/***/ }),

/***/ 81015:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FN: () => (/* binding */ serverOf),
/* harmony export */   Qc: () => (/* binding */ childEnvironment),
/* harmony export */   Zw: () => (/* binding */ jobOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87700);


/** Tokens, the action's inputs and state, and the files through which a step steers its job. */
const WITHHELD = /^(INPUT_|ACTIONS_|STATE_)|^GH_AW_TEST_PAT$|^(GH|GITHUB)(_ENTERPRISE)?_TOKEN$|^GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$/i;
/** What a compiler, a build or git may see. `redact` finds our tokens under any other name. */
function childEnvironment(env, redact) {
    return Object.fromEntries(Object.entries(env).flatMap(([name, value]) => value === undefined || WITHHELD.test(name) || redact(value) !== value ? [] : [[name, value]]));
}
/** An address that is not set follows those that are, so that none falls back to github.com. */
function serverOf(env) {
    const [api, graphql, server] = ['GITHUB_API_URL', 'GITHUB_GRAPHQL_URL', 'GITHUB_SERVER_URL'].map((name) => addressIn(env, name));
    const known = api ?? graphql;
    const serverUrl = server ?? (known === undefined ? 'https://github.com' : serverBeside(known));
    const apiUrl = api ?? apiBeside(serverUrl);
    const graphqlUrl = graphql ?? `${apiUrl.replace(/\/api\/v3$/, '/api')}/graphql`;
    return { apiUrl, graphqlUrl, serverUrl };
}
function jobOf(env, serverUrl) {
    const { GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: runId, GITHUB_EVENT_PATH: eventFile } = env;
    if (!repository || !runId)
        return undefined;
    return {
        repository,
        eventName: env.GITHUB_EVENT_NAME ?? '',
        payload: eventFile && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(eventFile) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(eventFile, 'utf8') : undefined,
        // The whole is `owner/repo/.github/workflows/nightly.yml@refs/heads/main`.
        workflowPath: /^[^/]+\/[^/]+\/(.+?\.ya?ml)@/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[1] ?? '',
        runId: Number(runId),
        runUrl: `${serverUrl}/${repository}/actions/runs/${runId}`,
    };
}
function addressIn(env, name) {
    const address = env[name]?.trim();
    if (!address)
        return undefined;
    if (/^https?:\/\//.test(address) && URL.canParse(address))
        return address.replace(/\/+$/, '');
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${name} must be an http or https address, not "${address}".`);
}
function serverBeside(apiUrl) {
    const { origin } = new URL(apiUrl);
    const bare = origin.replace('://api.', '://');
    return hasApiHost(bare) ? bare : origin;
}
function apiBeside(serverUrl) {
    return hasApiHost(serverUrl) ? serverUrl.replace('://', '://api.') : `${serverUrl}/api/v3`;
}
/** Enterprise Server has its API under a path instead. */
function hasApiHost(serverUrl) {
    return /^github\.com$|\.ghe\.com$/.test(new URL(serverUrl).hostname);
}


/***/ }),

/***/ 37678:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $i: () => (/* binding */ resolveOptions),
/* harmony export */   LF: () => (/* binding */ read),
/* harmony export */   k8: () => (/* binding */ tokensOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _offline_faults_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43490);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87700);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52647);





function read(name, source) {
    const written = textOf(name, source);
    const parsed = _table_js__WEBPACK_IMPORTED_MODULE_3__/* .SETTINGS */ .yy[name].schema.safeParse(written);
    if (parsed.success)
        return parsed.data;
    const expected = parsed.error.issues[0]?.message ?? 'valid';
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${spell(name, source)} must be ${expected}, not "${written ?? ''}".`);
}
function resolveOptions(command, source) {
    // Also those that only a shell uses, so that every mistake shows before anything happens.
    for (const name of _table_js__WEBPACK_IMPORTED_MODULE_3__/* .NAMES */ .Xk)
        read(name, source);
    const get = (name) => read(name, source);
    const path = (name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(source.cwd, name);
    const bin = get('gh-aw-bin');
    const runtime = get('runtime');
    const options = {
        ghAwRef: get('gh-aw-ref'),
        ghAwBin: bin === undefined || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(bin) === bin ? bin : path(bin),
        filters: get('filters'),
        useSamples: get('use-samples'),
        token: get('token'),
        githubToken: get('github-token'),
        repository: get('repository'),
        batchSize: get('batch-size'),
        timeoutMinutes: get('timeout-minutes'),
        compile: get('compile'),
        offline: get('offline'),
        dryRun: get('dry-run'),
        workflowDispatchOnly: get('workflow-dispatch-only'),
        branch: get('branch'),
        workingDirectory: path(get('working-directory')),
        out: path(get('out')),
        faults: get('fault'),
        runtime: runtime === undefined ? undefined : path(runtime),
        capture: get('capture'),
        reportIssues: get('report-issues'),
    };
    refuseInapplicable(command, source);
    if (command === 'run')
        refuseContradictions(options, source);
    (0,_offline_faults_js__WEBPACK_IMPORTED_MODULE_2__/* .parseFaults */ .b)(options.faults);
    requireFolder(options.workingDirectory, spell('working-directory', source));
    if (options.runtime !== undefined)
        requireFolder(options.runtime, spell('runtime', source));
    return options;
}
/** Every token within reach, used or not. It never throws, so masking can come before all else. */
function tokensOf({ given, env }) {
    const tokens = _table_js__WEBPACK_IMPORTED_MODULE_3__/* .NAMES */ .Xk.flatMap((name) => {
        const { variables } = _table_js__WEBPACK_IMPORTED_MODULE_3__/* .SETTINGS */ .yy[name];
        return variables ? [given[name], ...variables.map((variable) => env[variable])] : [];
    });
    return [...new Set(tokens.map((token) => token?.trim() ?? ''))].filter(Boolean);
}
function textOf(name, source) {
    const variables = (_table_js__WEBPACK_IMPORTED_MODULE_3__/* .SETTINGS */ .yy[name].variables ?? []).map((variable) => source.env[variable]);
    const written = [source.given[name], ...variables].map((text) => text?.trim()).find(Boolean);
    return written ?? defaultOf(name, source);
}
function defaultOf(name, { shell }) {
    const { default: common, actionDefault } = _table_js__WEBPACK_IMPORTED_MODULE_3__/* .SETTINGS */ .yy[name];
    // Only the runner can evaluate an expression, and it has already had its turn.
    const usable = shell === 'action' && !actionDefault?.startsWith('${{');
    return (usable ? actionDefault : undefined) ?? common;
}
/** The action takes every input with every command, and `clean` must not ignore a `dry-run`. */
function refuseInapplicable(command, source) {
    const untouched = { ...source, given: {} };
    const changed = (name) => String(read(name, source)) !== String(read(name, untouched));
    const stray = _table_js__WEBPACK_IMPORTED_MODULE_3__/* .NAMES */ .Xk.find((name) => !_table_js__WEBPACK_IMPORTED_MODULE_3__/* .SETTINGS */ .yy[name].commands.includes(command) && changed(name));
    if (stray) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${spell(stray, source)} does not apply to ${command}. Remove it.`);
    }
}
function refuseContradictions(options, source) {
    const needs = (name, other) => `${spell(name, source)} only works with ${spell(other, source)}. Add that, or remove this.`;
    const clash = (name, other, why) => `${spell(name, source)} contradicts ${spell(other, source)}: ${why}. Remove one of them.`;
    const { ghAwRef, ghAwBin, compile, offline, dryRun } = options;
    const unused = 'nothing would be compiled with it';
    // The action reports by default, so there it cannot be told from a request.
    const wantsIssues = options.reportIssues && source.shell === 'cli';
    const problem = [
        options.faults.length > 0 && !offline && needs('fault', 'offline'),
        options.runtime && !offline && needs('runtime', 'offline'),
        ghAwRef && ghAwBin && clash('gh-aw-ref', 'gh-aw-bin', 'each names a compiler'),
        ghAwRef && !compile && clash('gh-aw-ref', 'compile', unused),
        ghAwBin && !compile && clash('gh-aw-bin', 'compile', unused),
        wantsIssues && offline && clash('report-issues', 'offline', 'a rehearsal files no issues'),
        wantsIssues && dryRun && clash('report-issues', 'dry-run', 'a dry run files no issues'),
    ].find(Boolean);
    if (problem)
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(problem);
}
function requireFolder(path, setting) {
    try {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isDirectory())
            return;
    }
    catch {
        // Missing and unreadable call for the same remedy.
    }
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${setting} must name a folder, and ${path} is not one.`);
}
/** A setting as its user wrote it. */
function spell(name, { shell }) {
    const flag = /--[\w-]+/.exec(_table_js__WEBPACK_IMPORTED_MODULE_3__/* .SETTINGS */ .yy[name].flags?.[0]?.syntax ?? '')?.[0];
    return shell === 'cli' && flag ? flag : `input "${name}"`;
}


/***/ }),

/***/ 52647:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Lo: () => (/* binding */ COMMANDS),
  mc: () => (/* binding */ INPUTS),
  Xk: () => (/* binding */ NAMES),
  BY: () => (/* binding */ SERVED_REPOSITORY),
  yy: () => (/* binding */ SETTINGS)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(49623);
;// CONCATENATED MODULE: ./src/options/values.ts


// Each of these reads a trimmed string. Its message completes "NAME must be …".
const values_text = schemas/* string */.YjP();
const optionalText = schemas/* string */.YjP().optional();
/** The spellings of YAML, as in the toolkit. Anything else is a mistake, not a false. */
const values_boolean = schemas/* stringbool */.uEf({
    truthy: ['true', 'True', 'TRUE'],
    falsy: ['false', 'False', 'FALSE'],
    case: 'sensitive',
    error: 'true or false',
});
/** Split at white space, and at commas other than those of a glob's `{a,b}`. */
const list = schemas/* string */.YjP()
    .default('')
    .transform((value) => value.match(/(?:\{[^{}\s]*\}|[^\s,])+/g) ?? []);
const repositoryName = schemas/* string */.YjP().refine(repository_name/* isRepositoryName */.e, 'OWNER/REPO');
/** What `git check-ref-format --branch` refuses. */
const NOT_A_BRANCH = /^[-/]|^(HEAD|@)$|(^|\/)\.|\.lock(\/|$)|[/.]$|\.\.|\/\/|@\{|[\p{Cc} ~^:?*[\\]/u;
const branchName = schemas/* string */.YjP().refine((name) => !NOT_A_BRANCH.test(name), 'a branch name');
const artifactName = schemas/* string */.YjP().regex(/^[^":<>|*?\\/\r\n]+$/, 'free of " : < > | * ? \\ /');
function wholeNumber(least, most) {
    const error = `a whole number from ${least} to ${most}`;
    const range = schemas/* number */.aig(error).min(least, error).max(most, error);
    return schemas/* string */.YjP().regex(/^\d+$/, error).transform(Number).pipe(range);
}
function positiveNumber(most) {
    const error = `a number above 0 and up to ${most}`;
    const range = schemas/* number */.aig(error).positive(error).max(most, error);
    return schemas/* string */.YjP()
        .regex(/^\d+(\.\d+)?$/, error)
        .transform(Number)
        .pipe(range);
}

;// CONCATENATED MODULE: ./src/options/table.ts


const COMMANDS = {
    run: 'Run the tests',
    clean: 'Undo what an interrupted run left in the sandbox',
    coverage: 'Show which safe outputs and triggers have a test',
    serve: 'Start the offline GitHub, and print the environment that points a client at it',
};
const SERVED_REPOSITORY = 'example/sandbox';
const toggle = (syntax) => ({ schema: values_boolean, default: 'false', flags: [{ syntax, sets: 'true' }] });
/** Every input and flag, by the input's name. action.yml and the reference page follow it. */
const TABLE = {
    command: {
        description: 'What to do: `run` the tests, or `clean` up after an interrupted run',
        schema: schemas/* enum */.k5n(['run', 'clean'], 'run or clean'),
        commands: ['run', 'clean'],
        default: 'run',
    },
    filters: {
        description: 'Globs over test names, split at commas and white space; `!` excludes. By default every workflow that is named as a test',
        schema: list,
        commands: ['run'],
    },
    'gh-aw-ref': {
        description: "The gh-aw to test. `latest`, `prerelease` or a release tag is downloaded; a branch, a SHA or `REF:source` is built. By default the committed locks' version, else `latest`",
        schema: optionalText,
        commands: ['run'],
        flags: [{ syntax: '--gh-aw-ref <ref>' }],
    },
    'gh-aw-bin': {
        description: 'A gh-aw executable to compile with: a path, or a name on `PATH`',
        schema: optionalText,
        commands: ['run'],
        flags: [{ syntax: '--gh-aw-bin <path>' }],
    },
    'use-samples': {
        description: "Replay each workflow's samples instead of calling its engine",
        schema: values_boolean,
        commands: ['run'],
        default: 'true',
        flags: [
            { syntax: '--use-samples', sets: 'true' },
            { syntax: '--live', sets: 'false', description: 'Call the engine, which costs money' },
        ],
    },
    token: {
        description: "A user's personal access token, which acts in the sandbox. The job's token can neither push workflows nor fire events",
        schema: optionalText,
        commands: ['run', 'clean'],
        variables: ['GH_AW_TEST_PAT', 'GH_TOKEN'],
    },
    'github-token': {
        description: 'Reads gh-aw and writes report issues',
        schema: optionalText,
        commands: ['run', 'clean'],
        actionDefault: '${{ github.token }}',
        variables: ['GITHUB_TOKEN'],
    },
    repository: {
        description: `The sandbox, as \`owner/repo\`. By default the current repository; for \`serve\`, \`${SERVED_REPOSITORY}\``,
        schema: repositoryName.optional(),
        commands: ['run', 'clean', 'serve'],
        flags: [{ syntax: '--repository <owner/repo>' }],
    },
    'batch-size': {
        description: 'How many workflow runs may be in flight',
        schema: wholeNumber(1, 500),
        commands: ['run'],
        default: '10',
        flags: [
            { syntax: '--batch-size <count>' },
            { syntax: '--no-parallel', sets: '1', description: 'Run one test at a time' },
        ],
    },
    'timeout-minutes': {
        description: 'How long to wait for each workflow run',
        schema: positiveNumber(1440),
        commands: ['run'],
        default: '20',
        flags: [{ syntax: '--timeout-minutes <minutes>' }],
    },
    compile: {
        description: 'Compile the workflows instead of using the committed lock files',
        schema: values_boolean,
        commands: ['run'],
        default: 'true',
        flags: [{ syntax: '--no-compile', sets: 'false', description: 'Use the committed lock files' }],
    },
    offline: {
        description: 'Rehearse against an embedded GitHub, in seconds and with no token',
        commands: ['run'],
        ...toggle('--offline'),
    },
    'dry-run': {
        description: 'Show what each test would create, fire and check, and do none of it',
        commands: ['run'],
        ...toggle('-n, --dry-run'),
    },
    'workflow-dispatch-only': {
        description: 'Skip the tests that a dispatch cannot start',
        commands: ['run'],
        ...toggle('--workflow-dispatch-only'),
    },
    branch: {
        description: 'Publish to this branch of the sandbox, and dispatch from it',
        schema: branchName.optional(),
        commands: ['run'],
        flags: [{ syntax: '--branch <name>' }],
    },
    'working-directory': {
        description: 'The checkout that holds the suite',
        schema: values_text,
        commands: ['run', 'clean', 'coverage', 'serve'],
        default: '.',
        flags: [{ syntax: '-C, --working-directory <folder>' }],
    },
    out: {
        description: 'The folder for the reports, the log and the journal. It is not relative to the working directory',
        schema: values_text,
        commands: ['run', 'clean'],
        default: 'e2e-results',
        flags: [{ syntax: '--out <folder>' }],
    },
    'report-issues': {
        description: 'Keep one issue open in the current repository for each failing test. Rehearsals and dry runs file none',
        commands: ['run'],
        ...toggle('--report-issues'),
        actionDefault: 'true',
    },
    'artifact-name': {
        description: 'The artifact that receives the reports. Each job of a matrix needs its own name',
        schema: artifactName,
        commands: ['run'],
        default: 'e2e-results',
    },
    fault: {
        description: 'Faults for the offline GitHub to have, each as `NAME` or `NAME:GLOB`',
        schema: list,
        commands: ['run', 'serve'],
        flags: [{ syntax: '--fault <name>', repeatable: true }],
    },
    runtime: {
        description: "Make the offline GitHub run gh-aw's own handlers from this folder: `setup/js` of github/gh-aw-actions, or `actions/setup/js` of github/gh-aw",
        schema: optionalText,
        commands: ['run', 'serve'],
        flags: [{ syntax: '--runtime <folder>' }],
    },
    capture: {
        description: 'Save the exchanges with GitHub beside the reports, with tokens redacted',
        commands: ['run'],
        ...toggle('--capture'),
    },
    port: {
        description: 'The port to listen on, on loopback. By default a free one',
        schema: wholeNumber(1, 65_535).optional(),
        commands: ['serve'],
        cliOnly: true,
        flags: [{ syntax: '--port <number>' }],
    },
    speed: {
        description: "How many times as fast as real time the offline GitHub's clock runs",
        schema: positiveNumber(10_000),
        commands: ['serve'],
        default: '30',
        cliOnly: true,
        flags: [{ syntax: '--speed <factor>' }],
    },
    json: {
        description: 'Print JSON, and nothing else, on standard output',
        commands: ['run', 'clean', 'coverage', 'serve'],
        cliOnly: true,
        ...toggle('--json'),
    },
    verbose: {
        description: 'Show every step, and the checks of the tests that pass',
        commands: ['run', 'clean'],
        cliOnly: true,
        ...toggle('--verbose'),
    },
};
const SETTINGS = TABLE;
const NAMES = Object.keys(TABLE);
const INPUTS = NAMES.filter((name) => !SETTINGS[name].cliOnly);


/***/ }),

/***/ 3304:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ renderRuns),
/* harmony export */   z: () => (/* binding */ renderFailure)
/* harmony export */ });
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54285);

/** Well inside the 65,536 characters of an issue's body. */
const CHECKS_BYTES = 30_000;
const LISTED = 10;
/** The Markdown that explains one failure, in the summary and in its issue. */
function renderFailure(test, { offline }) {
    const failed = test.checks.filter(({ status }) => status === 'failed');
    const facts = [
        `**Cause:** \`${test.cause ?? 'unknown'}\``,
        `**Source:** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(test.file)}`,
        test.runs.length > 0 && `**Run:** ${renderRuns(test, offline)}`,
    ];
    return [
        facts.filter(Boolean).join(' · '),
        test.message && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .block */ .om)(test.message),
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .fit */ .Uj)(failed.map((check) => renderCheck(check, offline)), '\n\n', CHECKS_BYTES),
    ]
        .filter(Boolean)
        .join('\n\n');
}
/** An offline run's addresses died with its server, so they are never linked. */
function renderRuns({ runs }, offline) {
    return runs
        .slice(0, LISTED)
        .map(({ id, url }) => (offline ? `${id} (simulated)` : (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .link */ .nf)(String(id), url)))
        .join(', ');
}
function renderCheck({ description, expected, found, url }, offline) {
    return [
        `❌ ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .link */ .nf)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(description), offline ? undefined : url)}`,
        expected !== undefined && `Expected:\n\n${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .block */ .om)(expected)}`,
        found !== undefined && `Found:\n\n${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .block */ .om)(found)}`,
    ]
        .filter(Boolean)
        .join('\n\n');
}


/***/ }),

/***/ 98896:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rp: () => (/* binding */ CTRF_FILE),
  yG: () => (/* binding */ RESULTS_FILE),
  CU: () => (/* binding */ removeReports),
  Li: () => (/* binding */ writeReports)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/support/errors.ts
var errors = __webpack_require__(87700);
// EXTERNAL MODULE: ./src/support/version.ts
var version = __webpack_require__(93199);
// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(80206);
// EXTERNAL MODULE: ./src/report/setting.ts
var setting = __webpack_require__(91634);
;// CONCATENATED MODULE: ./src/report/ctrf.ts



/** The newest version whose every key the `ctrf` package accepts. */
const SPEC_VERSION = '0.1.0';
const STATUSES = {
    passed: 'passed',
    failed: 'failed',
    skipped: 'skipped',
    planned: 'pending',
    aborted: 'other',
    'not-read-back': 'other',
};
function toCtrf(results) {
    const tests = results.tests.map((test) => toTest(test, results.offline));
    const count = (status) => tests.filter((test) => test.status === status).length;
    const start = Date.parse(results.startedAt);
    const stop = Date.parse(results.finishedAt);
    return {
        reportFormat: 'CTRF',
        specVersion: SPEC_VERSION,
        timestamp: results.finishedAt,
        generatedBy: 'gh-aw-e2e',
        results: {
            tool: { name: 'gh-aw-e2e', version: version/* VERSION */.x },
            summary: {
                tests: tests.length,
                passed: count('passed'),
                failed: count('failed'),
                skipped: count('skipped'),
                pending: count('pending'),
                other: count('other'),
                flaky: tests.filter(({ flaky }) => flaky).length,
                start,
                stop,
                duration: stop - start,
            },
            tests,
            environment: {
                appName: 'gh-aw',
                appVersion: results.compiler?.version,
                repositoryName: results.repository,
                testEnvironment: results.offline ? 'offline rehearsal' : 'GitHub',
            },
            extra: {
                rehearsal: results.offline ? setting/* REHEARSAL */.Ce : undefined,
                setting: Object.fromEntries((0,setting/* settingOf */.y7)(results)),
                aborted: results.aborted,
                leftovers: results.leftovers,
                contradictedAssumptions: (0,setting/* contradictions */.vM)(results),
            },
        },
    };
}
function toTest(test, offline) {
    const start = test.startedAt === undefined ? undefined : Date.parse(test.startedAt);
    return {
        name: test.name,
        status: STATUSES[test.status],
        rawStatus: test.status,
        duration: test.durationMs,
        start,
        stop: start === undefined ? undefined : start + test.durationMs,
        type: 'e2e',
        filePath: test.file,
        message: test.message,
        trace: test.status === 'failed' ? (0,plain/* detailsOf */.cz)(test, offline).join('\n') : undefined,
        flaky: test.flaky,
        steps: test.checks.map(({ description, status }) => ({
            name: status === 'not-read-back' ? `${description} (not read back)` : description,
            status: STATUSES[status],
        })),
        extra: {
            cause: test.cause,
            runs: offline ? undefined : test.runs.map(({ url }) => url),
            notes: test.notes,
        },
    };
}

// EXTERNAL MODULE: ./src/report/summary.ts
var summary = __webpack_require__(57994);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(65655);
;// CONCATENATED MODULE: ./src/report/files.ts






const RESULTS_FILE = 'results.json';
const CTRF_FILE = 'ctrf.json';
const RENDERERS = {
    [RESULTS_FILE]: report_text/* json */.Pq,
    [CTRF_FILE]: (results) => (0,report_text/* json */.Pq)(toCtrf(results)),
    'summary.md': summary/* renderSummary */.B,
};
/** Writes every report that it can, and only then throws for those that it could not. */
function writeReports(out, results) {
    (0,external_node_fs_.mkdirSync)(out, { recursive: true });
    const problems = Object.entries(RENDERERS).flatMap(([name, render]) => {
        try {
            replaceFile((0,external_node_path_.join)(out, name), render(results));
            return [];
        }
        catch (error) {
            return [`${name}: ${(0,errors/* messageOf */.bD)(error)}`];
        }
    });
    if (problems.length > 0) {
        throw new Error(`Could not write every report in ${out}.\n${problems.join('\n')}`);
    }
}
/** So that a run that stops early does not leave an earlier run's verdict standing. */
function removeReports(out) {
    for (const name of Object.keys(RENDERERS))
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(out, name), { force: true });
}
/** A reader, or a kill, never meets half a file. */
function replaceFile(path, content) {
    const draft = `${path}.tmp`;
    try {
        (0,external_node_fs_.writeFileSync)(draft, content);
        (0,external_node_fs_.renameSync)(draft, path);
    }
    finally {
        (0,external_node_fs_.rmSync)(draft, { force: true });
    }
}


/***/ }),

/***/ 54285:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PP: () => (/* binding */ tableHead),
/* harmony export */   Uj: () => (/* binding */ fit),
/* harmony export */   mG: () => (/* binding */ inline),
/* harmony export */   nM: () => (/* binding */ row),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   om: () => (/* binding */ block)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65655);

const INLINE_LIMIT = 1000;
const BLOCK_LIMIT = 3000;
const ZERO_WIDTH_SPACE = '&#8203;';
/** The colons by which gh-aw's markers are recognised in a raw body, rendered or not. */
const MARKER_COLON = /(?<=gh-aw-[\w-]{1,40}|\bid):/gi;
/** Foreign text for a sentence, a heading or a table cell: no markup, link, mention or marker. */
function inline(text) {
    return (escapeHtml((0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)((0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)((0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(text)), INLINE_LIMIT))
        .replace(/[\\`*_[\]|~$]|:(?! |$)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)]/gi, '\\$&')
        // GitHub looks for mentions and references after rendering, so escaping does not stop them.
        .replace(/@|(?<!&)#|\bGH-(?=\d)/gi, `$&${ZERO_WIDTH_SPACE}`));
}
/** Foreign text with its lines kept. A fence would leave markers intact in the raw body. */
function block(text) {
    return `<pre>\n${escapeHtml((0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)((0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(text), BLOCK_LIMIT))}\n</pre>`;
}
/** `label` is Markdown. Anything but a web address leaves it unlinked. */
function link(label, url) {
    if (url === undefined || !/^https?:\/\//.test(url) || !URL.canParse(url))
        return label;
    const encode = (character) => `%${character.charCodeAt(0).toString(16)}`;
    return `[${label}](${new URL(url).href.replace(/[()<>|\\`]/g, encode)})`;
}
function row(cells) {
    return `| ${cells.join(' | ')} |`;
}
function tableHead(titles) {
    return `${row(titles)}\n${row(titles.map(() => '---'))}`;
}
/** As many items as fit in `bytes`, each whole, then a paragraph that counts the rest. */
function fit(items, separator, bytes) {
    const omission = (count) => `\n\n… and ${count} more, in \`results.json\`.`;
    let left = bytes - Buffer.byteLength(omission(items.length));
    const cut = items.findIndex((item) => (left -= Buffer.byteLength(item + separator)) < 0);
    if (cut === -1)
        return items.join(separator);
    return items.slice(0, cut).join(separator) + omission(items.length - cut);
}
function escapeHtml(text) {
    return text
        .replaceAll('&', '&amp;')
        .replaceAll('<', '&lt;')
        .replaceAll('>', '&gt;')
        .replace(MARKER_COLON, '&#58;');
}


/***/ }),

/***/ 80206:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   cz: () => (/* binding */ detailsOf),
/* harmony export */   pZ: () => (/* binding */ indent),
/* harmony export */   wW: () => (/* binding */ labelled)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65655);

const TEXT_LIMIT = 3000;
const SYMBOLS = {
    passed: '✓',
    failed: '✗',
    skipped: '-',
    aborted: '!',
    planned: '·',
    'not-read-back': '~',
};
/** Such as "✗ test-copilot-add-labels failed (output-wrong, 2m 5s)". */
function titleOf({ name, status, cause, flaky, durationMs }) {
    const remarks = [cause, flaky && 'flaky', durationMs > 0 && (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(durationMs)].filter(Boolean);
    const suffix = remarks.length > 0 ? ` (${remarks.join(', ')})` : '';
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(`${SYMBOLS[status]} ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(name)} ${status}${suffix}`);
}
/** What is known about a test, one printable line each. */
function detailsOf(test, offline) {
    const planned = test.status === 'planned';
    return [
        ...labelled('', test.message),
        ...(planned ? test.fixtures.flatMap((fixture) => labelled('creates  ', fixture)) : []),
        ...(planned ? labelled('fires    ', test.trigger) : []),
        ...test.checks.flatMap((check) => checkLines(check, offline)),
        ...test.notes.flatMap((note) => labelled('note     ', note)),
        // An offline run's addresses died with its server.
        ...test.runs.flatMap(({ id, url }) => labelled('run      ', offline ? `${id} (simulated)` : url)),
    ];
}
/** `text` after `label`, with its further lines aligned under its first. */
function labelled(label, text) {
    if (text === undefined)
        return [];
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)((0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(text, TEXT_LIMIT))
        .split('\n')
        .map((line, index) => ((index === 0 ? label : ' '.repeat(label.length)) + line).trimEnd());
}
function indent(lines) {
    return lines.map((line) => (line === '' ? line : `  ${line}`));
}
function checkLines(check, offline) {
    const { status, description } = check;
    if (status === 'planned')
        return labelled('checks   ', description);
    const remark = status === 'not-read-back' ? ' (not read back)' : '';
    const title = labelled(`${SYMBOLS[status]} `, description + remark);
    if (status !== 'failed')
        return title;
    return [
        ...title,
        ...indent([
            ...labelled('expected ', check.expected),
            ...labelled('found    ', check.found),
            ...labelled('see      ', offline ? undefined : check.url),
        ]),
    ];
}


/***/ }),

/***/ 91634:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ce: () => (/* binding */ REHEARSAL),
/* harmony export */   Fp: () => (/* binding */ renderSetting),
/* harmony export */   vM: () => (/* binding */ contradictions),
/* harmony export */   y7: () => (/* binding */ settingOf)
/* harmony export */ });
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54285);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65655);


const COMPILERS = {
    release: 'gh-aw release',
    source: 'gh-aw built from source',
    binary: 'local gh-aw binary',
    'stand-in': 'the stand-in, not gh-aw',
    'committed-locks': 'none, the committed lock files',
};
const REHEARSAL = 'This is a rehearsal against an offline GitHub: nothing ran on the real one, and times are simulated.';
/** What the verdicts depend on, as pairs of a label and plain text. */
function settingOf(results) {
    const { repository, compiler, offline, dryRun, faults, requests } = results;
    const elapsed = Date.parse(results.finishedAt) - Date.parse(results.startedAt);
    const facts = [
        ['Sandbox', repository],
        ['Compiler', compiler && describeCompiler(compiler)],
        ['Agent', results.useSamples ? 'samples replayed' : 'live engine'],
        ['Handlers', offline && !dryRun && describeHandlers(results)],
        ['Faults', faults.join(', ')],
        ['Took', !dryRun && `${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(elapsed)}, ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(requests.total, 'request')}`],
    ];
    return facts.flatMap(([label, text]) => (text ? [[label, text]] : []));
}
function renderSetting(results) {
    return settingOf(results)
        .map(([label, text]) => `- **${label}:** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(text)}`)
        .join('\n');
}
/** A rehearsal can only contradict itself, which tells its reader nothing about GitHub. */
function contradictions({ offline, assumptions }) {
    return offline ? [] : assumptions.filter(({ status }) => status === 'contradicted');
}
function describeCompiler({ kind, ref, version }) {
    const versions = [...new Set([ref, version])].filter((name) => name !== undefined);
    return versions.length > 0 ? `${COMPILERS[kind]} (${versions.join(' = ')})` : COMPILERS[kind];
}
function describeHandlers({ runtime, tests }) {
    if (runtime === undefined)
        return "built-in, not gh-aw's own";
    const builtIn = tests
        .flatMap(({ handlers }) => handlers)
        .filter(({ handler }) => handler === 'built-in')
        .map(({ type }) => type);
    const own = `gh-aw's own, from ${runtime}`;
    if (builtIn.length === 0)
        return own;
    return `${own}; built-in for ${[...new Set(builtIn)].sort().join(', ')}`;
}


/***/ }),

/***/ 57994:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ renderSummary),
/* harmony export */   L: () => (/* binding */ renderErrorSummary)
/* harmony export */ });
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3304);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54285);
/* harmony import */ var _setting_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91634);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65655);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90687);





/** GitHub drops a step's whole summary when it is over 1 MiB. */
const SUMMARY_BYTES = 1_000_000;
/** Held back for each later section, so that a flood of failures cannot hide the leftovers. */
const RESERVE_BYTES = 40_000;
const ICONS = {
    [_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .dc.success]: '✅',
    [_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .dc.failed]: '❌',
    [_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .dc.usage]: '⚠️',
    [_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .dc.aborted]: '🛑',
};
function renderSummary(results) {
    let summary = renderHeader(results);
    const sections = sectionsOf(results).filter(({ items }) => items.length > 0);
    for (const [index, { title, columns, items }] of sections.entries()) {
        summary += `\n\n### ${title}\n\n${columns ? `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .tableHead */ .PP)(columns)}\n` : ''}`;
        const reserved = (sections.length - index - 1) * RESERVE_BYTES;
        const room = SUMMARY_BYTES - Buffer.byteLength(summary) - reserved;
        summary += (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .fit */ .Uj)(items, columns ? '\n' : '\n\n', room);
    }
    return `${summary}\n`;
}
/** For a command that stopped before it had any results. */
function renderErrorSummary(code, message) {
    return `## ${ICONS[code]} gh-aw-e2e could not run\n\n${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .block */ .om)(message)}\n`;
}
function renderHeader(results) {
    const name = results.offline ? 'gh-aw-e2e rehearsal' : 'gh-aw-e2e';
    return [
        `## ${ICONS[(0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .exitCodeOf */ .FO)(results)]} ${name} · ${(0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .headline */ .Pl)(results)}`,
        results.offline && `> [!NOTE]\n> ${_setting_js__WEBPACK_IMPORTED_MODULE_2__/* .REHEARSAL */ .Ce}`,
        results.aborted && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .block */ .om)(results.aborted),
        (0,_setting_js__WEBPACK_IMPORTED_MODULE_2__/* .renderSetting */ .Fp)(results),
    ]
        .filter(Boolean)
        .join('\n\n');
}
function sectionsOf(results) {
    const texts = (...cells) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .row */ .nM)(cells.map(_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG));
    const reason = ({ name, message = '' }) => texts(name, message);
    return [
        {
            title: 'Failed',
            items: (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .testsWith */ .s8)('failed', results).map((test) => `#### ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(test.name)}\n\n${(0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .renderFailure */ .z)(test, results)}`),
        },
        {
            title: 'Left behind',
            columns: ['What', 'Why'],
            items: results.leftovers.map(({ what, reason }) => texts(what, reason)),
        },
        {
            title: 'Contradicted assumptions',
            columns: ['Assumption', 'Believed', 'Seen'],
            items: (0,_setting_js__WEBPACK_IMPORTED_MODULE_2__/* .contradictions */ .vM)(results).map(({ id, belief, evidence = '' }) => texts(id, belief, evidence)),
        },
        {
            title: 'Aborted',
            columns: ['Test', 'Why'],
            items: (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .testsWith */ .s8)('aborted', results).map(reason),
        },
        {
            title: 'Skipped',
            columns: ['Test', 'Why'],
            items: (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .testsWith */ .s8)('skipped', results).map(reason),
        },
        {
            title: 'Planned',
            columns: ['Test', 'Creates', 'Fires', 'Checks'],
            items: (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .testsWith */ .s8)('planned', results).map((test) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .row */ .nM)([(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(test.name), lines(test.fixtures), (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(test.trigger ?? ''), checks(test)])),
        },
        {
            title: 'Passed',
            columns: ['Test', 'Checks', 'Run', 'Took'],
            items: (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .testsWith */ .s8)('passed', results).map((test) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .row */ .nM)([
                (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(test.name) + (test.flaky ? ' (flaky)' : ''),
                checks(test),
                (0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .renderRuns */ .J)(test, results.offline),
                (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)(test.durationMs),
            ])),
        },
    ];
}
function lines(texts) {
    return texts.map(_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG).join('<br>');
}
function checks(test) {
    return [
        ...test.checks.map(({ description, status }) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(description) + (status === 'not-read-back' ? ' **(not read back)**' : '')),
        ...test.notes.map((note) => `Note: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(note)}`),
    ].join('<br>');
}


/***/ }),

/***/ 65655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   Pq: () => (/* binding */ json),
/* harmony export */   RK: () => (/* binding */ visible),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   p0: () => (/* binding */ duration)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);

/** Control and format characters, except the line feed, the tab and the joiner inside an emoji. */
const INVISIBLE = /(?![\n\t]|\u200d\p{Extended_Pictographic})[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
/** Drops terminal escapes, and spells out what could move a cursor or hide a difference. */
function visible(text) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
        .replaceAll('\r\n', '\n')
        .replace(INVISIBLE, (character) => `\\u{${(character.codePointAt(0) ?? 0).toString(16)}}`);
}
/**
 * Text that neither a terminal nor the Actions runner acts on. The runner obeys `::` at the start
 * of a line and `##[` anywhere, also when the CLI prints them.
 */
function printable(text) {
    return visible(text)
        .replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
        .replaceAll('##[', '## [');
}
function oneLine(text) {
    return text.trim().replace(/\s+/g, ' ');
}
function clip(text, limit) {
    if (text.length <= limit)
        return text;
    return `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
function plural(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
function duration(milliseconds) {
    const seconds = Math.round(milliseconds / 1000);
    return seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m ${seconds % 60}s`;
}
function json(value) {
    // JSON.stringify leaves the C1 controls, which terminals obey, and `##[`, which the runner does.
    const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
    return `${JSON.stringify(value, null, 2).replace(/[\x7f-\x9f]|#(?=#\[)/g, escape)}\n`;
}


/***/ }),

/***/ 90687:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FO: () => (/* binding */ exitCodeOf),
/* harmony export */   LL: () => (/* binding */ exitCodeOfError),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   Ts: () => (/* binding */ exitCodeOfCleanup),
/* harmony export */   dc: () => (/* binding */ EXIT),
/* harmony export */   s8: () => (/* binding */ testsWith)
/* harmony export */ });
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87700);

const EXIT = { success: 0, failed: 1, usage: 2, aborted: 3 };
function testsWith(status, { tests }) {
    return tests.filter((test) => test.status === status);
}
function exitCodeOf(results) {
    const any = (status) => testsWith(status, results).length > 0;
    if (results.aborted !== undefined || any('aborted'))
        return EXIT.aborted;
    if (any('failed'))
        return EXIT.failed;
    return any(results.dryRun ? 'planned' : 'passed') ? EXIT.success : EXIT.usage;
}
function exitCodeOfError(error) {
    return error instanceof _support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb ? EXIT.usage : EXIT.aborted;
}
/** Only for `clean`, whose one job this is. A run's leftovers do not change its verdict. */
function exitCodeOfCleanup(leftovers) {
    return leftovers.length > 0 ? EXIT.failed : EXIT.success;
}
/** Such as "Failed: 1 failed, 20 passed". */
function headline(results) {
    const verdict = {
        [EXIT.success]: results.dryRun ? 'Dry run' : 'Passed',
        [EXIT.failed]: 'Failed',
        [EXIT.usage]: 'Nothing was tested',
        [EXIT.aborted]: 'Aborted',
    }[exitCodeOf(results)];
    const totals = ['failed', 'aborted', 'passed', 'planned', 'skipped']
        .map((status) => ({ status, count: testsWith(status, results).length }))
        .filter(({ count }) => count > 0)
        .map(({ status, count }) => `${count} ${status}`);
    return totals.length > 0 ? `${verdict}: ${totals.join(', ')}` : verdict;
}


/***/ }),

/***/ 11730:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ createHost)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _options_environment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81015);
/* harmony import */ var _support_clock_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62309);





function createHost(process, { launcher, redact, ...parts }) {
    const { env, platform, arch, execPath } = process;
    const github = (0,_options_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .serverOf */ .FN)(env);
    return {
        ...parts,
        clock: _support_clock_js__WEBPACK_IMPORTED_MODULE_4__/* .systemClock */ .ml,
        env: (0,_options_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .childEnvironment */ .Qc)(env, redact),
        github,
        job: (0,_options_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .jobOf */ .Zw)(env, github.serverUrl),
        platform: { os: platform, arch, node: execPath },
        // The runner empties its own after every job, also after one that was killed.
        tempDirectory: [env.RUNNER_TEMP].find(Boolean) ?? (0,node_os__WEBPACK_IMPORTED_MODULE_0__.tmpdir)(),
        runtimeHost: [execPath, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(launcher)), 'runtime-host.js')],
    };
}


/***/ }),

/***/ 44029:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ redact),
/* harmony export */   X: () => (/* binding */ formsOf)
/* harmony export */ });
/** No real token is shorter, and hiding a dummy such as `x` would garble everything. */
const SHORTEST_TOKEN = 8;
/** A token as it is, and as git and HTTP clients pass it on. */
function formsOf(token) {
    const base64 = (text) => Buffer.from(text).toString('base64').replace(/=+$/, '');
    return [base64(`x-access-token:${token}`), base64(token), token];
}
function redact(text, tokens) {
    return tokens
        .filter((token) => token.length >= SHORTEST_TOKEN)
        .flatMap(formsOf)
        .sort((one, other) => other.length - one.length)
        .reduce((safe, form) => safe.replaceAll(form, '***'), text);
}


/***/ }),

/***/ 39356:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jb: () => (/* binding */ logged),
/* harmony export */   UP: () => (/* binding */ LOG_FILE),
/* harmony export */   od: () => (/* binding */ prepareOut),
/* harmony export */   vV: () => (/* binding */ logError)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _report_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98896);
/* harmony import */ var _report_plain_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80206);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65655);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87700);






const LOG_FILE = 'run.log';
/** A run starts the folder afresh. Cleanup adds to the log of the run that it follows. */
function prepareOut(out, command) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(out, { recursive: true });
        if (command === 'run')
            (0,_report_files_js__WEBPACK_IMPORTED_MODULE_2__/* .removeReports */ .CU)(out);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, LOG_FILE), '', { flag: command === 'run' ? 'w' : 'a' });
    }
    catch (error) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`Cannot write to ${out} (${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}). Choose another "out".`);
    }
}
/** Writes all progress to the log, whatever `display` shows of it. Neither sees a token. */
function logged(display, { out, offline }, redact) {
    const pass = (label, text) => {
        const safe = redact(text);
        append(out, (0,_report_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)(label, safe));
        return safe;
    };
    return {
        phase: (text) => display.phase(pass('', text)),
        detail: (text) => display.detail(pass('  ', text)),
        warn: (text) => display.warn(pass('Warning: ', text)),
        selected(names) {
            pass('', `Selected ${(0,_report_text_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(names.length, 'test')}`);
            display.selected(names);
        },
        stage(name, text) {
            pass('  ', `${name}: ${text}`);
            display.stage(name, redact(text));
        },
        finished(result) {
            const safe = JSON.parse(JSON.stringify(result), (_key, value) => typeof value === 'string' ? redact(value) : value);
            append(out, [(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .titleOf */ .Gg)(safe), ...(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .indent */ .pZ)((0,_report_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .detailsOf */ .cz)(safe, offline))]);
            display.finished(safe);
        },
    };
}
function logError(out, message) {
    append(out, (0,_report_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)('Error: ', message));
}
function append(out, lines) {
    const time = new Date().toISOString();
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, LOG_FILE), lines.map((line) => `${time} ${line}\n`).join(''));
    }
    catch {
        // A full disk must not stop the cleanup that is being logged.
    }
}


/***/ }),

/***/ 59171:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ watchSignals)
/* harmony export */ });
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87700);

/** A terminal signals the whole process group, and npm then passes the same signal on. */
const ECHO_MS = 200;
/** The first signal aborts, so that cleanup runs. The second calls `giveUp`. */
function watchSignals(process, giveUp) {
    const controller = new AbortController();
    let first;
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
        process.on(name, () => {
            if (!first) {
                first = { name, at: performance.now() };
                controller.abort(new _support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AbortedError */ .oM(`Interrupted by ${name}.`));
            }
            else if (name !== first.name || performance.now() - first.at > ECHO_MS) {
                giveUp();
            }
        });
    }
    return controller.signal;
}


/***/ }),

/***/ 62309:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z2: () => (/* binding */ SECOND),
/* harmony export */   ml: () => (/* binding */ systemClock),
/* harmony export */   pY: () => (/* binding */ MINUTE)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const systemClock = {
    now: () => Date.now(),
    async sleep(milliseconds, signal) {
        try {
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(milliseconds, undefined, { signal });
        }
        catch (error) {
            signal?.throwIfAborted();
            throw error;
        }
    },
    busy: (work) => work(),
};


/***/ }),

/***/ 87700:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   eb: () => (/* binding */ UsageError),
/* harmony export */   oM: () => (/* binding */ AbortedError)
/* harmony export */ });
/** The command cannot do what it was asked as it was asked. Exit code 2. */
class UsageError extends Error {
    name = 'UsageError';
}
/** The run had to stop before it could judge every test. Exit code 3. */
class AbortedError extends Error {
    name = 'AbortedError';
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}


/***/ }),

/***/ 93199:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
/** The bundle cannot read package.json, so a test keeps the two in step. */
const VERSION = '0.1.0';


/***/ })

};
