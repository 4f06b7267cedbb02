export const id = 5697;
export const ids = [5697];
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

/***/ 87013:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ openHistory)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/github/create-client.ts + 7 modules
var create_client = __webpack_require__(80527);
// EXTERNAL MODULE: ./src/github/status.ts
var github_status = __webpack_require__(50957);
// EXTERNAL MODULE: ./src/model/history.ts
var model_history = __webpack_require__(38585);
// EXTERNAL MODULE: ./src/report/fails.ts
var fails = __webpack_require__(69411);
// EXTERNAL MODULE: ./src/util/clock.ts
var clock = __webpack_require__(97110);
// EXTERNAL MODULE: ./src/util/limits.ts
var limits = __webpack_require__(26566);
// EXTERNAL MODULE: ./src/report/blame.ts
var blame = __webpack_require__(72661);
// EXTERNAL MODULE: ./src/report/history/trends.ts
var trends = __webpack_require__(45629);
;// CONCATENATED MODULE: ./src/report/history/add.ts




/** A test or a ref that has had no result for this long is forgotten. */
const FORGOTTEN_AFTER = 90 * 24 * 60 * clock/* MINUTE */.pY;
/** Half of what may be read, so that what we write always opens again. */
const MOST_BYTES = limits/* LIMITS */.b.historyBytes / 2;
/** Adds the tests that passed or failed. A run that the history already has is replaced. */
function withRuns(history, records, runtimeCommit) {
    const runs = new Map(history.map((run) => [run.id, run]));
    for (const run of records.map(pastRunOf).filter(({ tests }) => tests.length > 0)) {
        runs.set(run.id, { ...run, runtimeCommit: runtimeCommit ?? runs.get(run.id)?.runtimeCommit });
    }
    return [...runs.values()].sort((one, other) => Date.parse(one.at) - Date.parse(other.at));
}
/** Drops old results, and then the oldest runs until the rest fits. */
function trimmed(history, now) {
    const isCurrent = ({ run }) => now - Date.parse(run.at) < FORGOTTEN_AFTER;
    const points = [...(0,trends/* seriesOf */.Lf)(history).values()]
        .filter((series) => series.some(isCurrent))
        .flatMap(worthKeeping);
    const kept = new Set(points.map(({ test }) => test));
    const runs = history
        .map((run) => ({ ...run, tests: run.tests.filter((test) => kept.has(test)) }))
        .filter(({ tests }) => tests.length > 0);
    let bytes = 0;
    const lastTooOld = runs.findLastIndex((run) => (bytes += Buffer.byteLength(JSON.stringify(run))) > MOST_BYTES);
    return runs.slice(lastTooOld + 1);
}
/** However long a test has been failing, its last pass and the failure after it are kept. */
function worthKeeping(series) {
    const lastPass = series.findLastIndex(trends/* hasPassed */.Pc);
    return series.filter((_, index) => index >= series.length - trends/* RESULTS_KEPT */.mB || [0, 1].includes(index - lastPass));
}
function pastRunOf(record) {
    const { entry, compiler, ghAwRef, offline, startedAt, defaultBranch, tests } = record;
    // A rehearsal's own stand-in is from a repository that ends with it.
    const isMadeUp = offline && ghAwRef === undefined && compiler?.kind === 'stand-in';
    return {
        id: (0,trends/* idOf */.TH)(record),
        track: (0,trends/* trackOf */.VS)(record),
        at: startedAt,
        ghAw: (0,blame/* versionOf */.E4)({ entry, records: [record] }),
        sha: isMadeUp ? undefined : (entry?.sha ?? compiler?.sha),
        commit: defaultBranch?.commit,
        tests: record.dryRun ? [] : tests.flatMap(verdictOf),
    };
}
function verdictOf({ name, status, flaky, durationMs, timing }) {
    if (status !== 'passed' && status !== 'failed')
        return [];
    return [{ name, status: status === 'passed' && flaky ? 'flaky' : status, durationMs, ...timing }];
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/util/encoding.ts
var encoding = __webpack_require__(42195);
// EXTERNAL MODULE: ./src/util/replace-file.ts
var replace_file = __webpack_require__(73175);
// EXTERNAL MODULE: ./src/util/values.ts
var values = __webpack_require__(7656);
// EXTERNAL MODULE: ./src/report/read.ts
var read = __webpack_require__(95756);
;// CONCATENATED MODULE: ./src/report/history/file.ts








/** It was a history of ours, and no release can read it any more. */
class DamagedHistory extends Error {
}
/** A file that does not exist yet is an empty history. One that is damaged is renamed. */
function readHistoryFile(file, warn) {
    const stats = (0,external_node_fs_.statSync)(file, { throwIfNoEntry: false });
    if (!stats)
        return [];
    if (!stats.isFile())
        throw new Error('it is not a file');
    checkSize(stats.size);
    try {
        return parseHistory((0,encoding/* decodeText */.g)((0,external_node_fs_.readFileSync)(file)));
    }
    catch (error) {
        if (!(error instanceof DamagedHistory))
            throw error;
        let name = `${file}.damaged`;
        for (let count = 2; (0,external_node_fs_.existsSync)(name); count++)
            name = `${file}.damaged-${count}`;
        (0,external_node_fs_.renameSync)(file, name);
        warn(`The history starts afresh, because ${error.message}. The old one is kept as ${name}.`);
        return [];
    }
}
function parseHistory(text) {
    checkSize(text.length);
    if (text.trim() === '')
        return [];
    const stored = (0,values/* parseJson */.qF)(text);
    const version = Number((0,values/* mappingOf */.GS)(stored).version ?? /"version":\s*(\d+)/.exec(text)?.[1]);
    if (version > model_history/* HISTORY_VERSION */.g1) {
        throw new Error(`it has version ${version}, and this gh-aw-e2e reads up to ${model_history/* HISTORY_VERSION */.g1}`);
    }
    const { data, error } = model_history/* historySchema */.Ut.safeParse(stored);
    if (data)
        return data.runs;
    if (!text.includes(JSON.stringify(model_history/* HISTORY_FORMAT */.nA)))
        throw new Error('it is not a history');
    const how = stored === undefined ? ': not valid JSON' : (0,read/* describeMismatch */._e)(error);
    throw new DamagedHistory(`it is damaged${how}`);
}
/** One run on each line, so that a history which is committed has readable diffs. */
function writeHistoryFile(file, history) {
    const runs = history.map((run) => JSON.stringify(run)).join(',\n');
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
    (0,replace_file/* replaceFile */.f)(file, `{"format":"${model_history/* HISTORY_FORMAT */.nA}","version":${model_history/* HISTORY_VERSION */.g1},"runs":[\n${runs}\n]}\n`);
}
function checkSize(bytes) {
    if (bytes <= limits/* LIMITS */.b.historyBytes)
        return;
    throw new Error(`it holds ${(0,limits/* megabytes */.i)(bytes)}, and the limit is ${(0,limits/* megabytes */.i)(limits/* LIMITS */.b.historyBytes)}`);
}

// EXTERNAL MODULE: ./src/sandbox/git/checkout.ts
var checkout = __webpack_require__(75174);
// EXTERNAL MODULE: ./src/util/deadline.ts
var deadline = __webpack_require__(84054);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/util/is-folder.ts
var is_folder = __webpack_require__(7407);
// EXTERNAL MODULE: ./src/github/artifacts.ts
var github_artifacts = __webpack_require__(4616);
// EXTERNAL MODULE: ./src/github/exchange.ts
var exchange = __webpack_require__(93146);
// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(49623);
;// CONCATENATED MODULE: ./src/commands/history/artifact.ts








/** Other events also run as the default branch, but may be working on a pull request's code. */
const TRUSTED_EVENTS = ['schedule', 'workflow_dispatch', 'push'];
const PAGE = 100;
const MOST_PAGES = 3;
const MOST_RUNS = 20;
/** Anybody can name a fork's branch `main`, and an artifact as we do. */
function isTrusted(run, defaultBranch) {
    return (TRUSTED_EVENTS.includes(run.event) &&
        run.head_branch === defaultBranch &&
        run.head_repository?.id === run.repository.id);
}
/** The newest history that a trusted run of this job's workflow uploaded, and that can be read. */
async function downloadHistory(github, job, artifactName, warn) {
    const { repository } = job;
    for (const id of await trustedRuns(github, job)) {
        const artifacts = await (0,github_artifacts/* listArtifacts */.wn)(github, { repository, id }, artifactName);
        const [artifact] = artifacts.sort((one, other) => other.id - one.id);
        try {
            const history = artifact && (await historyIn(github, artifact));
            if (history)
                return history;
        }
        catch (error) {
            // After a failed request, going on from an older history would lose this one for good.
            const isStopped = error instanceof errors/* AbortedError */.oM || error instanceof exchange/* NoReply */.IG;
            if (isStopped || (0,github_status/* statusOf */.c2)(error) !== undefined)
                throw error;
            warn(`The history of run ${id} is passed over: ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
    return [];
}
async function historyIn(github, artifact) {
    const files = await (0,github_artifacts/* readArtifact */.R9)(github, artifact, (path) => path === model_history/* HISTORY_FILE */.CX);
    const text = files.get(model_history/* HISTORY_FILE */.CX);
    return text === undefined ? undefined : parseHistory(text);
}
/** Newest first. We filter them ourselves, because GitHub's filtered lists lag. */
async function trustedRuns(github, job) {
    const { repos, actions } = github.rest;
    const { default_branch: branch } = (await repos.get({ ...(0,repository_name.at)(job.repository) })).data;
    const ids = [];
    for (let page = 1; page <= MOST_PAGES && ids.length < MOST_RUNS; page++) {
        const { data } = await actions.listWorkflowRuns({
            ...(0,repository_name.at)(job.repository),
            workflow_id: external_node_path_.posix.basename(job.workflowPath),
            exclude_pull_requests: true,
            per_page: PAGE,
            page,
        });
        ids.push(...data.workflow_runs.filter((run) => isTrusted(run, branch)).map(({ id }) => id));
        if (data.workflow_runs.length < PAGE)
            break;
    }
    return ids.slice(0, MOST_RUNS);
}

;// CONCATENATED MODULE: ./src/commands/history/index.ts














const LONGEST_DOWNLOAD = 3 * clock/* MINUTE */.pY;
async function openHistory(options, host) {
    try {
        const store = await storeOf(options, host);
        if (store)
            return { earlier: store.read(), add: (merged) => add(merged, store, host) };
    }
    catch (error) {
        explainAbsence(error, options, host);
    }
    return { earlier: [], add: (merged) => merged };
}
async function storeOf(options, host) {
    const { history: path, historyArtifact, dryRun, offline, entry, out } = options;
    const { job, clock, progress } = host;
    if (dryRun)
        return undefined;
    if (path !== undefined) {
        const file = (0,is_folder/* isFolder */.l)(path) ? (0,external_node_path_.join)(path, model_history/* HISTORY_FILE */.CX) : path;
        const runtimeCommit = options.runtime && (await commitOf(options.runtime, host));
        return { read: () => readHistoryFile(file, progress.warn), fileFor: () => file, runtimeCommit };
    }
    if (historyArtifact === undefined || offline || !job?.workflowPath)
        return undefined;
    const reason = new errors/* AbortedError */.oM('GitHub took too long');
    const earlier = await (0,deadline/* withDeadline */.N)({ clock, after: LONGEST_DOWNLOAD, reason }, (expiry) => {
        const signal = AbortSignal.any([host.signal, expiry]);
        const token = options.githubToken ?? options.token;
        const github = (0,create_client/* createGitHub */.C)({ ...host.github, token, clock, signal });
        return downloadHistory(github, job, historyArtifact, progress.warn);
    });
    // An entry leaves the history to `report`, which sees the results of every ref.
    const fileFor = (records) => !entry && records.every(({ defaultBranch }) => defaultBranch)
        ? (0,external_node_path_.join)(out, model_history/* HISTORY_FILE */.CX)
        : undefined;
    return { read: () => earlier, fileFor };
}
/** Nothing, if the folder is in no checkout or has been edited since. */
async function commitOf(folder, host) {
    const status = await new checkout/* Checkout */.R(folder, host).status(fails/* FAILS_FILE */.t).catch(() => undefined);
    return status?.isEdited ? undefined : status?.commit;
}
function explainAbsence(error, { history: path }, { progress }) {
    if (path !== undefined) {
        progress.warn(`The history ${path} is neither used nor changed: ${(0,errors/* messageOf */.bD)(error)}. Name another file, or delete it to start a new history.`);
    }
    else if ([403, 404].includes((0,github_status/* statusOf */.c2)(error) ?? 0)) {
        progress.phase('There is no history. To compare with earlier runs, grant "actions: read".');
    }
    else {
        progress.warn(`This run has no history, and is not added to it: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}
function add(merged, store, { clock, progress }) {
    const { records } = merged;
    let history = [];
    try {
        // It is read again, because another shard may have added to it meanwhile.
        history = withRuns(store.read(), records, store.runtimeCommit);
        // Old results may be reported at any time, and must not be forgotten at once.
        const now = Math.min(clock.now(), ...records.map(({ startedAt }) => Date.parse(startedAt)));
        const file = store.fileFor(records);
        if (file !== undefined)
            writeHistoryFile(file, trimmed(history, now));
    }
    catch (error) {
        progress.warn(`The history was not updated: ${(0,errors/* messageOf */.bD)(error)}`);
    }
    return (0,trends/* withTrends */.Rc)(merged, history);
}


/***/ }),

/***/ 83297:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   asFolders: () => (/* binding */ asFolders),
/* harmony export */   reportCommand: () => (/* binding */ reportCommand)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_bisection_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15957);
/* harmony import */ var _model_results_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13111);
/* harmony import */ var _report_bisection_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70202);
/* harmony import */ var _report_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67450);
/* harmony import */ var _report_merge_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43278);
/* harmony import */ var _report_read_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95756);
/* harmony import */ var _report_verdict_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(90687);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(70017);
/* harmony import */ var _util_is_folder_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7407);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(7656);
/* harmony import */ var _history_index_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(87013);
/* harmony import */ var _issues_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(85591);














/** `folders` are absolute. */
async function reportCommand(folders, options, host) {
    const expected = options.matrix?.include ?? [];
    // With a matrix the report itself names what is missing, so one entry cannot stop it.
    const onUnreadable = expected.length > 0 ? host.progress.warn : undefined;
    const files = folders.flatMap((folder) => {
        const found = (0,_util_is_folder_js__WEBPACK_IMPORTED_MODULE_9__/* .isFolder */ .l)(folder) ? (0,_report_read_js__WEBPACK_IMPORTED_MODULE_7__/* .filesNamed */ .hK)(_model_results_js__WEBPACK_IMPORTED_MODULE_3__/* .RESULTS_FILE */ .yG, folder) : [];
        if (found.length > 0 || onUnreadable)
            return found;
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .UsageError */ .eb(`${folder} holds no ${_model_results_js__WEBPACK_IMPORTED_MODULE_3__/* .RESULTS_FILE */ .yG}. Name the "out" folder of a run.`);
    });
    const lost = onUnreadable ? [] : lostRunsIn(folders, options.out);
    let merged = (0,_report_merge_js__WEBPACK_IMPORTED_MODULE_6__/* .merge */ .h1)((0,_report_read_js__WEBPACK_IMPORTED_MODULE_7__/* .readAll */ .yw)(files, onUnreadable), expected, lost);
    if (merged.columns.length === 0)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .UsageError */ .eb('There are no results to report.');
    merged = (await (0,_history_index_js__WEBPACK_IMPORTED_MODULE_10__/* .openHistory */ .j)(options, host)).add(merged);
    const answers = folders.filter(_util_is_folder_js__WEBPACK_IMPORTED_MODULE_9__/* .isFolder */ .l).flatMap((one) => (0,_report_bisection_js__WEBPACK_IMPORTED_MODULE_4__/* .bisectionsIn */ .rA)(one, host.progress));
    merged = (0,_report_bisection_js__WEBPACK_IMPORTED_MODULE_4__/* .withBisections */ .my)(merged, answers);
    if (options.reportIssues)
        ({ merged } = await (0,_issues_js__WEBPACK_IMPORTED_MODULE_11__/* .reportIssues */ .N)(merged, options, host));
    try {
        (0,_report_files_js__WEBPACK_IMPORTED_MODULE_5__/* .writeMergedReports */ .Te)(options.out, merged);
        return { merged, code: merged.exitCode };
    }
    catch (error) {
        host.progress.warn((0,_util_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .messageOf */ .bD)(error));
        return { merged, code: _report_verdict_js__WEBPACK_IMPORTED_MODULE_8__/* .EXIT */ .dc.aborted };
    }
}
/** The folders with a log but no results. One with a report or a bisection holds no run. */
function lostRunsIn(folders, out) {
    const isLost = (folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _report_files_js__WEBPACK_IMPORTED_MODULE_5__/* .LOG_FILE */ .UP)) &&
        ![_model_results_js__WEBPACK_IMPORTED_MODULE_3__/* .RESULTS_FILE */ .yG, _report_files_js__WEBPACK_IMPORTED_MODULE_5__/* .OVERVIEW_FILE */ .XJ, _model_bisection_js__WEBPACK_IMPORTED_MODULE_2__/* .BISECTION_FILE */ .EK].some((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)));
    return (0,_util_values_js__WEBPACK_IMPORTED_MODULE_13__/* .unique */ .Am)(folders.flatMap(_report_read_js__WEBPACK_IMPORTED_MODULE_7__/* .entriesOf */ .Mc))
        .filter((folder) => folder !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(out) && isLost(folder))
        .map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(folder));
}
/** Resolves the arguments of `report` as folders. Returns undefined if they are test names. */
function asFolders({ sources, matrix }, cwd) {
    const isPath = (source) => matrix !== undefined || /[/\\]/.test(source) || (0,_util_is_folder_js__WEBPACK_IMPORTED_MODULE_9__/* .isFolder */ .l)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, source));
    return sources.some(isPath) ? sources.map((source) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, source)) : undefined;
}


/***/ }),

/***/ 45629:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C2: () => (/* binding */ changeOf),
/* harmony export */   Lf: () => (/* binding */ seriesOf),
/* harmony export */   Pc: () => (/* binding */ hasPassed),
/* harmony export */   Rc: () => (/* binding */ withTrends),
/* harmony export */   TH: () => (/* binding */ idOf),
/* harmony export */   VS: () => (/* binding */ trackOf),
/* harmony export */   c8: () => (/* binding */ expectedDurations),
/* harmony export */   cz: () => (/* binding */ lastPasses),
/* harmony export */   mB: () => (/* binding */ RESULTS_KEPT)
/* harmony export */ });
/* unused harmony export keyOf */
/* harmony import */ var _util_clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97110);
/* harmony import */ var _util_group_by_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43405);
/* harmony import */ var _util_median_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2672);
/* harmony import */ var _util_sha256_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36701);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7656);
/* harmony import */ var _merge_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43278);






const RESULTS_KEPT = 30;
const RESULTS_SHOWN = 14;
const FEWEST_DURATIONS = 5;
/** Iglewicz and Hoaglin's bound for an outlier, in median absolute deviations. */
const OUTLIER = 3.5 / 0.6745;
/** A very steady test has a deviation near zero, and a few seconds more are no news. */
const LEAST_SLOWDOWN = { share: 0.25, time: 30 * _util_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2 };
function trackOf(record) {
    const { label, live } = (0,_merge_js__WEBPACK_IMPORTED_MODULE_2__/* .columnOf */ .uV)(record);
    return { ref: label, live, offline: record.offline, faults: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(record.faults).sort() };
}
function keyOf({ ref, live, offline, faults }, name) {
    return JSON.stringify([ref, live, offline, faults, name]);
}
/** Every series, by `keyOf`. */
function seriesOf(history) {
    return (0,_util_group_by_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(pointsOf(history), ({ run, test }) => keyOf(run.track, test.name));
}
function hasPassed({ test }) {
    return test.status !== 'failed';
}
function runInfoOf({ run: { at, ghAw, sha, runtimeCommit } }) {
    return { at, ghAw, sha, runtimeCommit };
}
function pastResultOf(point) {
    const { name, ...verdict } = point.test;
    return { ...runInfoOf(point), ...verdict };
}
/** The latest pass of each test, on any of the tracks that are wanted. */
function lastPasses(history, isWanted) {
    const passes = pointsOf(history.filter(({ track }) => isWanted(track))).filter(hasPassed);
    return new Map(passes.map((point) => [point.test.name, runInfoOf(point)]));
}
/** How long each test's runs usually take. That hardly depends on the ref, so every ref counts. */
function expectedDurations(history, { live, offline }) {
    const alike = history.filter(({ track }) => track.live === live && track.offline === offline && track.faults.length === 0);
    const byName = (0,_util_group_by_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(pointsOf(alike).filter(hasPassed), ({ test }) => test.name);
    return new Map([...byName].map(([name, points]) => {
        const times = points.map(({ test }) => (test.runningMs ?? test.durationMs) + (test.queuedMs ?? 0));
        return [name, { usualMs: (0,_util_median_js__WEBPACK_IMPORTED_MODULE_5__/* .median */ .J)(times) ?? 0, shortestMs: Math.min(...times) }];
    }));
}
function pointsOf(history) {
    return history.flatMap((run) => run.tests.map((test) => ({ run, test })));
}
function idOf({ runId, startedAt, entry, shard, ghAwRef }) {
    const identity = JSON.stringify([runId, startedAt, entry?.name, shard, ghAwRef]);
    return (0,_util_sha256_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .s)(identity).slice(0, 16);
}
/** Compares each test with its earlier results. `history` must already hold these runs. */
function withTrends(merged, history) {
    const all = seriesOf(history);
    return merged.mapRecords((record) => {
        const [id, track] = [idOf(record), trackOf(record)];
        return record.tests.map((test) => {
            const series = all.get(keyOf(track, test.name)) ?? [];
            const place = series.findIndex(({ run }) => run.id === id);
            const current = series[place];
            return current ? { ...test, ...compared(test, series.slice(0, place), current) } : test;
        });
    });
}
function changeOf(status, wasFailing) {
    if (status === 'failed')
        return wasFailing ? 'known' : 'new';
    return status === 'passed' && wasFailing ? 'fixed' : undefined;
}
function compared(test, earlier, current) {
    const previous = earlier.at(-1);
    if (!previous)
        return { history: test.history ?? changeOf(test.status, false), trend: undefined };
    const series = [...earlier, current];
    const passedAt = earlier.findLastIndex(hasPassed);
    const [lastPass, firstFailure] = [series[passedAt], series[passedAt + 1]];
    return {
        history: changeOf(test.status, !hasPassed(previous)),
        trend: {
            nights: series.slice(-RESULTS_SHOWN).map(pastResultOf),
            lastPass: lastPass && runInfoOf(lastPass),
            failingSince: firstFailure && !hasPassed(firstFailure) ? runInfoOf(firstFailure) : undefined,
            flakeRate: flakeRateOf(series.slice(-RESULTS_KEPT)),
            ...speedOf(earlier, current),
        },
    };
}
/**
 * A flake is a pass at the second attempt, or a failure that went away with no change to gh-aw or
 * the tests. On `main` something changes every night, so lone failures count too, once they recur.
 */
function flakeRateOf(series) {
    const isLone = (point, index) => !hasPassed(point) &&
        [series[index - 1], series[index + 1]].every((other) => other && hasPassed(other));
    const recurs = series.filter(isLone).length > 1;
    const flakes = series.filter((point, index) => {
        if (hasPassed(point))
            return point.test.status === 'flaky';
        const nextPass = series.slice(index).find(hasPassed);
        return (recurs && isLone(point, index)) || (nextPass && isSameCode(point, nextPass));
    });
    return Math.round((100 * flakes.length) / series.length) / 100;
}
function isSameCode({ run: one }, { run: other }) {
    const isKnown = one.commit !== undefined && one.ghAw !== undefined;
    return isKnown && one.commit === other.commit && one.ghAw === other.ghAw;
}
/** Only passes count, because a failure may end early or run into a timeout. */
function speedOf(earlier, current) {
    const measure = current.test.runningMs === undefined ? 'durationMs' : 'runningMs';
    const times = earlier.filter(hasPassed).flatMap(({ test }) => test[measure] ?? []);
    const usual = (0,_util_median_js__WEBPACK_IMPORTED_MODULE_5__/* .median */ .J)(times);
    if (usual === undefined)
        return {};
    const deviation = (0,_util_median_js__WEBPACK_IMPORTED_MODULE_5__/* .median */ .J)(times.map((time) => Math.abs(time - usual))) ?? 0;
    const margin = Math.max(OUTLIER * deviation, LEAST_SLOWDOWN.share * usual, LEAST_SLOWDOWN.time);
    const isOutlier = times.length >= FEWEST_DURATIONS && (current.test[measure] ?? 0) > usual + margin;
    return { usualMs: Math.round(usual), ...(isOutlier && hasPassed(current) && { slower: true }) };
}


/***/ }),

/***/ 55085:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F9: () => (/* binding */ cloneEnvironment),
/* harmony export */   P_: () => (/* binding */ authorizationOf),
/* harmony export */   Ud: () => (/* binding */ plainEnvironment),
/* harmony export */   xr: () => (/* binding */ COMMITTER),
/* harmony export */   zY: () => (/* binding */ SANDBOX_REMOTE)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);

/** A git hook that starts us sets these, and they would point every command at the user's checkout. */
const LOCATION_VARIABLE = /^GIT_(DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|COMMON_DIR|PREFIX|NAMESPACE)$/;
/** These can make git write its settings and headers, and so the token, to a file. */
const TRACE_VARIABLE = /^GIT_(TRACE|CURL_VERBOSE)/;
/**
 * What commands call the sandbox. The user's git config could lead `origin`, or the URL itself,
 * away from the repository that was verified. It has no rule for this, and git rewrites only once.
 */
const SANDBOX_REMOTE = 'gh-aw-e2e:sandbox';
const COMMITTER = { name: 'gh-aw-e2e', email: 'gh-aw-e2e@users.noreply.invalid' };
function plainEnvironment(env) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => !LOCATION_VARIABLE.test(name) && !TRACE_VARIABLE.test(name)));
}
function authorizationOf(token) {
    return `Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
}
/** The token travels in the environment, which keeps it out of arguments and config files. */
function cloneEnvironment(env, url, token) {
    const settings = [
        [`http.${url}.extraheader`, ''],
        [`http.${url}.extraheader`, `Authorization: ${authorizationOf(token)}`],
        [`url.${url}.insteadOf`, SANDBOX_REMOTE],
        [`url.${url}.pushInsteadOf`, SANDBOX_REMOTE],
        ['http.lowSpeedLimit', '1'],
        ['http.lowSpeedTime', '120'],
        ['credential.helper', ''],
        ['core.hooksPath', node_os__WEBPACK_IMPORTED_MODULE_0__.devNull],
        ['core.autocrlf', 'false'],
        ['push.gpgSign', 'false'],
        ['push.followTags', 'false'],
        // With `only`, a push would send nothing and still succeed.
        ['push.recurseSubmodules', 'no'],
        ['push.pushOption', ''],
        ['gc.auto', '0'],
        ['maintenance.auto', 'false'],
        // A clone is deleted when the run ends, so it need not survive a power cut.
        ['core.fsync', 'none'],
        ['user.name', COMMITTER.name],
        ['user.email', COMMITTER.email],
    ];
    return {
        ...plainEnvironment(env),
        LC_ALL: 'C',
        GIT_TERMINAL_PROMPT: '0',
        GIT_LITERAL_PATHSPECS: '1',
        // The user's own config can switch these on too, and only the environment overrides that.
        GIT_TRACE2: '0',
        GIT_TRACE2_EVENT: '0',
        GIT_TRACE2_PERF: '0',
        GIT_CONFIG_COUNT: String(settings.length),
        ...Object.fromEntries(settings.flatMap(([key, value], index) => [
            [`GIT_CONFIG_KEY_${index}`, key],
            [`GIT_CONFIG_VALUE_${index}`, value],
        ])),
    };
}


/***/ }),

/***/ 83415:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PB: () => (/* binding */ Repositories),
/* harmony export */   Z8: () => (/* binding */ marks),
/* harmony export */   cu: () => (/* binding */ MARKER_FILE),
/* harmony export */   u_: () => (/* binding */ markByHand),
/* harmony export */   xE: () => (/* binding */ OutOfReach)
/* harmony export */ });
/* harmony import */ var _github_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55772);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49623);
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50957);
/* harmony import */ var _suite_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61048);
/* harmony import */ var _util_encoding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42195);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70017);
/* harmony import */ var _util_memoized_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66306);







const MARKER_FILE = '.github/e2e-sandbox';
/** The token cannot write to a repository at all, so whether it is a sandbox does not arise. */
class OutOfReach extends _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AbortedError */ .oM {
}
/** The only way past the write guard: a repository must say itself that it is a sandbox. */
class Repositories {
    #github;
    #guard;
    /** The config's `sandboxes`. */
    #listed;
    /** Describes a repository, whether or not it is a sandbox, and allows nothing. */
    describe = (0,_util_memoized_js__WEBPACK_IMPORTED_MODULE_5__/* .memoized */ .x)((name) => this.#read(name), (error) => error instanceof OutOfReach);
    requireSandbox = (0,_util_memoized_js__WEBPACK_IMPORTED_MODULE_5__/* .memoized */ .x)((name) => this.#verify(name));
    constructor(github, guard, listed) {
        this.#github = github;
        this.#guard = guard;
        this.#listed = listed;
    }
    async #read(name) {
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
            parent: found.parent?.full_name,
            hasIssues: found.has_issues,
            hasDiscussions: found.has_discussions,
        };
    }
    async #verify(name) {
        const repository = await this.describe(name);
        const marker = await (0,_github_files_js__WEBPACK_IMPORTED_MODULE_0__/* .getFile */ .ly)(this.#github, name, MARKER_FILE);
        if (!marks(marker, name)) {
            const problem = marker
                ? `its ${MARKER_FILE} names another repository`
                : `it has no ${MARKER_FILE}`;
            throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AbortedError */ .oM(`${name} is not a sandbox (${problem}), so nothing was written to it. Tests open and close issues, push branches and disable and enable workflows. To make it a sandbox:\n  gh-aw-e2e setup --repository ${name}\nOr commit this to its ${repository.defaultBranch} branch:\n  ${markByHand(name)}`);
        }
        if (this.#listed?.some((one) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__/* .sameName */ .q)(one, name)) === false) {
            throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AbortedError */ .oM(`${name} is not among the sandboxes in ${_suite_config_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_FILE */ .g2}, so nothing was written to it. Add it to that list.`);
        }
        this.#guard.allowSandbox(name, repository.defaultBranch);
        return repository;
    }
}
function marks(marker, name) {
    const lines = (0,_util_encoding_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g)(marker?.bytes ?? new Uint8Array()).split('\n');
    return lines.some((line) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__/* .sameName */ .q)(line.trim(), name));
}
function markByHand(name) {
    return `mkdir -p .github && echo ${name} > ${MARKER_FILE}`;
}


/***/ }),

/***/ 61048:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PM: () => (/* binding */ renameRepositories),
/* harmony export */   Xg: () => (/* binding */ readConfig),
/* harmony export */   g2: () => (/* binding */ CONFIG_FILE)
/* harmony export */ });
/* unused harmony export configSchema */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2503);
/* harmony import */ var _github_projects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91649);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(70017);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(49997);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82547);
/* harmony import */ var _scenario_expect_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72238);
/* harmony import */ var _scenario_given_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14438);
/* harmony import */ var _scenario_shapes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95061);
/* harmony import */ var _strict_file_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(52838);











const CONFIG_FILE = '.github/e2e/config.yml';
const project = zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()
    .refine(_github_projects_js__WEBPACK_IMPORTED_MODULE_2__/* .projectNameOf */ .Qr, 'expected an address such as https://github.com/orgs/acme/projects/1');
const globs = (description) => zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().min(1))
    .nullish()
    .describe(description)
    .transform((all) => all ?? []);
const configSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .strictObject */ .rej({
    sandboxes: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(_scenario_shapes_js__WEBPACK_IMPORTED_MODULE_6__/* .repository */ .Jk)
        .nullish()
        .describe('If given, only these repositories may be written to'),
    'sandbox-projects': zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(project)
        .nullish()
        .describe('The addresses of the projects that tests may add items and status updates to')
        .transform((urls) => (urls ?? []).flatMap((url) => (0,_github_projects_js__WEBPACK_IMPORTED_MODULE_2__/* .projectNameOf */ .Qr)(url) ?? [])),
    repositories: zod__WEBPACK_IMPORTED_MODULE_8__/* .record */ .g1P(_scenario_shapes_js__WEBPACK_IMPORTED_MODULE_6__/* .repository */ .Jk, _scenario_shapes_js__WEBPACK_IMPORTED_MODULE_6__/* .repository */ .Jk)
        .nullish()
        .describe('Replaces repositories that the workflows name, as old: new')
        .transform((renames) => renames ?? {}),
    'allow-foreign-changes': globs('Globs of tests that may change items they did not make, when self-hosting, or in a tracker or project'),
    'allow-paid-work': globs('Globs of tests that may hand work to Copilot. Workflows named as tests need it only for create-agent-session'),
    pause: globs('Globs of workflows that may be disabled while tests run, even when self-hosting'),
    'compile-command': zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()
        .nullish()
        .describe('A shell command that patches the locks, run in the temporary clone once they are compiled'),
    tests: zod__WEBPACK_IMPORTED_MODULE_8__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().min(1), zod__WEBPACK_IMPORTED_MODULE_8__/* .strictObject */ .rej({
        given: _scenario_given_js__WEBPACK_IMPORTED_MODULE_5__/* .givenSchema */ .l8.optional(),
        inputs: _scenario_given_js__WEBPACK_IMPORTED_MODULE_5__/* .inputsSchema */ .rS.optional(),
        expect: _scenario_expect_js__WEBPACK_IMPORTED_MODULE_4__/* .expectSchema */ .N7.optional(),
    }))
        .nullish()
        .describe('Fixtures, inputs and expectations, by a glob of tests. Later globs override earlier ones, and a scenario overrides both')
        .transform((globs) => globs ?? {}),
});
function readConfig(directory) {
    const misnamed = CONFIG_FILE.replace(/yml$/, 'yaml');
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, misnamed))) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb(`${misnamed} would be ignored. Rename it to ${CONFIG_FILE}.`);
    }
    return new _strict_file_js__WEBPACK_IMPORTED_MODULE_7__/* .StrictFile */ .y9(CONFIG_FILE, (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .filesIn */ .nG)(directory)).parse(configSchema);
}
function renameRepositories(text, renames) {
    const names = new Map(Object.entries(renames).map(([old, name]) => [old.toLowerCase(), name]));
    if (names.size === 0)
        return text;
    const anyName = [...names.keys()].map(_util_text_js__WEBPACK_IMPORTED_MODULE_10__/* .escapeRegExp */ .Nt).join('|');
    const wholeName = new RegExp(`(?<![\\w.-])(?:${anyName})(?![\\w-]|\\.(?!git\\b)\\w)`, 'gi');
    return text.replace(wholeName, (old) => names.get(old.toLowerCase()) ?? old);
}


/***/ }),

/***/ 72238:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   An: () => (/* binding */ readExpect),
/* harmony export */   N7: () => (/* binding */ expectSchema),
/* harmony export */   e8: () => (/* binding */ namedOutputs),
/* harmony export */   po: () => (/* binding */ OUTPUT_KEYS),
/* harmony export */   sp: () => (/* binding */ reasonToRefuse)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _model_expect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10480);
/* harmony import */ var _outputs_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42451);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7656);




const OUTPUT_KEYS = Object.keys(_outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .OUTPUT_TYPES */ .Qy).map(_outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .toolKey */ ._H);
const optionalOutput = _model_expect_js__WEBPACK_IMPORTED_MODULE_0__/* .expectedOutput */ .us.optional();
const outputs = Object.fromEntries(OUTPUT_KEYS.map((key) => [key, optionalOutput]));
const expectSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['none', 'not-activated']), _model_expect_js__WEBPACK_IMPORTED_MODULE_0__/* .expectedBesides */ .Ok.extend(outputs)], {
    error: 'expected none, not-activated, or "key: value" lines',
})
    .describe('Adds to what is expected from the samples, or replaces it');
function readExpect(written) {
    if (written === undefined)
        return { outputs: {} };
    if (written === 'none')
        return { outputs: {}, nothing: true };
    if (written === 'not-activated')
        return { outputs: {}, nothing: true, notActivated: true };
    const ofOutputs = Object.entries((0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .pick */ .Up)(written, OUTPUT_KEYS));
    const besides = _model_expect_js__WEBPACK_IMPORTED_MODULE_0__/* .expectedBesides */ .Ok.parse((0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .omit */ .cJ)(written, OUTPUT_KEYS));
    const refused = Object.keys(besides.refused ?? {}).map((key) => [key, 'refused']);
    return {
        ...besides,
        outputs: Object.fromEntries([...ofOutputs, ...refused].map(([key, value]) => [
            (0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .toolName */ .Uf)(key),
            _model_expect_js__WEBPACK_IMPORTED_MODULE_0__/* .expectedOutput */ .us.parse(value),
        ])),
    };
}
/** The pattern that `refused:` has for an output. */
function reasonToRefuse(expect, type) {
    return Object.entries(expect?.refused ?? {}).find(([key]) => (0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .toolName */ .Uf)(key) === type)?.[1];
}
/** The safe outputs that an `expect` names, each with its path in it. */
function namedOutputs(written) {
    const expect = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .mappingOf */ .GS)(written);
    return [
        ...Object.keys((0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .pick */ .Up)(expect, OUTPUT_KEYS)).map((key) => [key]),
        ...Object.keys((0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .mappingOf */ .GS)(expect.refused)).map((key) => ['refused', key]),
    ];
}


/***/ }),

/***/ 14438:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ mergeGiven),
/* harmony export */   I2: () => (/* binding */ givenItems),
/* harmony export */   bM: () => (/* binding */ withoutFork),
/* harmony export */   l8: () => (/* binding */ givenSchema),
/* harmony export */   pE: () => (/* binding */ isFixturePath),
/* harmony export */   rS: () => (/* binding */ inputsSchema),
/* harmony export */   rt: () => (/* binding */ fixturePath)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _model_expect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10480);
/* harmony import */ var _shapes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95061);



/** Refuses paths that leave the repository, or that would add an unchecked workflow. */
function isFixturePath(path) {
    const parts = path.toLowerCase().split('/');
    const isPlain = parts.every((part) => !['', '.', '..', '.git'].includes(part));
    return isPlain && !/\\|^\.github\/workflows\/[^/]*\.ya?ml$/i.test(path);
}
const fixturePath = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
    .refine(isFixturePath, 'expected a path from the root of the repository, and no Actions workflow');
const name = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().min(1);
const item = {
    title: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().trim().min(1).max(256).optional(),
    body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('A hidden comment that names the test is added'),
    labels: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(name).optional(),
    locked: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional().describe('Whether its conversation is locked'),
    closed: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
};
const assignees = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(name).optional();
const givenIssue = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({ ...item, assignees });
const givenPullRequest = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    ...item,
    assignees,
    draft: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    fork: _shapes_js__WEBPACK_IMPORTED_MODULE_1__/* .repository */ .Jk.optional().describe('The fork that it comes from, which must be a sandbox too'),
    files: zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(fixturePath).min(1), zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(fixturePath, zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP())], {
        error: 'expected a list of paths, or "path: content" lines',
    })
        .optional()
        .describe('The files that it changes: a list of paths, or each path with its content'),
});
const givenDiscussion = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({ ...item, category: name.optional() });
const givenItems = {
    issue: givenIssue.optional(),
    'pull-request': givenPullRequest.optional(),
    discussion: givenDiscussion.optional(),
};
const givenSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    ...givenItems,
    comment: name.optional().describe('The text of the comment or review that starts the workflow'),
    label: name.optional().describe('The label whose adding or removal starts the workflow'),
    review: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['commented', 'approved', 'changes_requested'])
        .optional()
        .describe('The state of the review that starts the workflow'),
    payload: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(name, zod__WEBPACK_IMPORTED_MODULE_2__/* .json */ .Pq9())
        .optional()
        .describe('The client_payload of the repository_dispatch that starts the workflow'),
    push: zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
        message: name.optional(),
        files: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(fixturePath, zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
    })
        .optional()
        .describe('The commit whose push starts the workflow: its message, and each path with its content'),
    conclusion: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['success', 'failure'])
        .optional()
        .describe('How the run ends that starts the workflow by workflow_run'),
})
    .describe('What the fixtures are like. Whatever is left out is derived from the workflow');
const inputsSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(name, _shapes_js__WEBPACK_IMPORTED_MODULE_1__/* .scalar */ .d_)
    .describe('Inputs of the dispatch or call. Those that are left out are derived');
/** Later layers override earlier ones, field by field. */
function mergeGiven(layers) {
    const merged = {};
    for (const layer of layers) {
        const items = Object.values(_model_expect_js__WEBPACK_IMPORTED_MODULE_0__/* .ITEM_KEYS */ .nk)
            .filter((key) => layer?.[key])
            .map((key) => [key, { ...merged[key], ...layer?.[key] }]);
        Object.assign(merged, layer, Object.fromEntries(items));
    }
    return merged;
}
/** The same, with a pull request from the sandbox itself. */
function withoutFork(given) {
    if (!given?.['pull-request'])
        return given;
    const { fork, ...pull } = given['pull-request'];
    return { ...given, 'pull-request': pull };
}


/***/ }),

/***/ 2672:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ median)
/* harmony export */ });
function median(values) {
    const sorted = values.toSorted((one, other) => one - other);
    const middle = (sorted.length - 1) / 2;
    const [below, above] = [sorted[Math.floor(middle)], sorted[Math.ceil(middle)]];
    return below === undefined || above === undefined ? undefined : (below + above) / 2;
}


/***/ }),

/***/ 66306:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ memoized)
/* harmony export */ });
/** Caches `ask` by name, ignoring case. A rejection is cached only if `isFinal` says so. */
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


/***/ }),

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
