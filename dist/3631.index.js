export const id = 3631;
export const ids = [3631,5364];
export const modules = {

/***/ 33145:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cleanCommand: () => (/* binding */ cleanCommand),
  finishCleanup: () => (/* binding */ finishCleanup)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(49623);
// EXTERNAL MODULE: ./src/model/undo.ts
var model_undo = __webpack_require__(93703);
// EXTERNAL MODULE: ./src/plan/options.ts
var options = __webpack_require__(8269);
// EXTERNAL MODULE: ./src/plan/plan-test.ts + 3 modules
var plan_test = __webpack_require__(50327);
// EXTERNAL MODULE: ./src/runner/keep/record.ts + 1 modules
var record = __webpack_require__(25128);
// EXTERNAL MODULE: ./src/model/results.ts
var model_results = __webpack_require__(13111);
// EXTERNAL MODULE: ./src/util/encoding.ts
var encoding = __webpack_require__(42195);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/util/values.ts
var values = __webpack_require__(7656);
;// CONCATENATED MODULE: ./src/sandbox/cleanup/filter.ts






const RUN_ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
/** Returns nothing if the filter is empty. */
function compileFilter(filter, out) {
    const { all = false, olderThan } = filter;
    const runId = filter.runId?.toLowerCase();
    if (runId !== undefined && all) {
        throw new errors/* UsageError */.eb('--run-id contradicts --all, which covers every run. Remove one of them.');
    }
    if (runId !== undefined && !RUN_ID.test(runId)) {
        throw new errors/* UsageError */.eb(`"${runId}" is not the id of a gh-aw-e2e run. Use the UUID that the run printed, which is "runId" in its ${model_results/* RESULTS_FILE */.yG}.`);
    }
    if (runId === undefined && !all && olderThan === undefined)
        return undefined;
    const workflowRuns = runId === undefined ? undefined : workflowRunsOf(runId, out);
    return (origin, now) => {
        if (olderThan !== undefined && origin.time > now - olderThan)
            return false;
        if (runId === undefined)
            return true;
        if (origin.runId !== undefined)
            return origin.runId === runId;
        if (workflowRuns)
            return workflowRuns.has(origin.workflowRun?.id ?? NaN);
        return `A test made it, but only that run's ${model_results/* RESULTS_FILE */.yG} can tell in which run. Point --out at its folder, or use --all.`;
    };
}
function workflowRunsOf(runId, out) {
    const path = (0,external_node_path_.join)(out, model_results/* RESULTS_FILE */.yG);
    const text = (0,external_node_fs_.existsSync)(path) ? (0,encoding/* decodeText */.g)((0,external_node_fs_.readFileSync)(path)) : undefined;
    const results = model_results/* resultsSchema */.sy.safeParse((0,values/* parseJson */.qF)(text)).data;
    if (results?.runId !== runId)
        return undefined;
    const attempts = results.tests.flatMap((test) => [test, ...(test.attempts ?? [])]);
    return new Set(attempts.flatMap(({ runs }) => runs.map(({ id }) => id)));
}

// EXTERNAL MODULE: ./src/sandbox/cleanup/recovery.ts
var recovery = __webpack_require__(41937);
// EXTERNAL MODULE: ./src/github/discussions.ts
var discussions = __webpack_require__(98274);
// EXTERNAL MODULE: ./src/github/items.ts
var items = __webpack_require__(3351);
// EXTERNAL MODULE: ./src/sandbox/ownership-marker.ts
var ownership_marker = __webpack_require__(32449);
// EXTERNAL MODULE: ./src/sandbox/cleanup/bulk-deleter.ts + 1 modules
var bulk_deleter = __webpack_require__(64933);
// EXTERNAL MODULE: ./src/sandbox/cleanup/clean-up.ts + 7 modules
var clean_up = __webpack_require__(85187);
// EXTERNAL MODULE: ./src/sandbox/cleanup/run-history.ts
var run_history = __webpack_require__(88404);
// EXTERNAL MODULE: ./src/sandbox/cleanup/undo-kinds.ts + 1 modules
var undo_kinds = __webpack_require__(93592);
;// CONCATENATED MODULE: ./src/sandbox/cleanup/repository-scope.ts










const EVENTS = [...undo_kinds/* ITEM_EVENTS */.E6, 'delete', 'release', 'label', 'milestone', 'code_scanning_alert'];
/** Removes what provably came from any test, and adds it to `cleanup`. */
async function cleanUpRepositories(sandbox, { plans, covers, mayDisable }, cleanup) {
    const { github, clock, projects, trackers, cloneWiki } = sandbox;
    const { progress, signal } = sandbox.host;
    const attempt = async (what, step) => {
        await step().catch((error) => {
            signal.throwIfAborted();
            if (error instanceof errors/* AbortedError */.oM)
                throw error;
            cleanup.leftovers.push({ what, reason: (0,errors/* messageOf */.bD)(error) });
        });
    };
    const history = new run_history/* RunHistory */.gu(github, sandbox.name);
    const coversNamedRun = async (text, time, jobs) => {
        const workflowRun = await history.namedIn(text, time, jobs);
        return workflowRun !== undefined && covers({ time, workflowRun });
    };
    const sides = plans.flatMap(({ raises }) => Object.keys(raises));
    const needed = plans.flatMap(({ prerequisites }) => prerequisites);
    for (const name of (0,repository_name/* uniqueNames */.uZ)([sandbox.name, ...sides])) {
        await attempt(`whatever is in ${name}`, async () => {
            const repository = await sandbox.repositories.requireSandbox(name).catch((error) => {
                // A checkout may name repositories that no test has ever been able to write to.
                if (!(error instanceof errors/* AbortedError */.oM))
                    throw error;
                progress.detail(`Skipped ${name}: it is not a sandbox that the token can write to.`);
            });
            if (!repository)
                return;
            await sandbox.leases.acquireSides([name]);
            progress.phase(`Looking through ${name}`);
            const scope = {
                ...{ kind: 'repository', github, clock, attempt, repository, history, plans, covers },
                ...{ projects, trackers, cloneWiki, coversNamedRun, sandbox: sandbox.name },
                needed: name === sandbox.name ? needed : [],
                deleter: (0,bulk_deleter/* singleDeleter */.O)(github),
                open: new Set([
                    ...(await (0,items/* listIssues */.ts)(github, name, { state: 'open', direction: 'asc' })),
                    ...(repository.hasDiscussions ? await (0,discussions/* openDiscussions */.oK)(github, name) : []),
                ]),
                keep: (what, reason) => cleanup.spared.push({ what, reason }),
                markerIn: (text, subject) => (0,ownership_marker/* readOwnershipMarker */.cN)(text ?? '', { sandbox: sandbox.name, repository: name, subject }),
            };
            // All is found before anything is removed, so that a dry run finds the same.
            const removals = [];
            await (0,clean_up/* cleanUp */.n)(scope, (removal) => removals.push(removal));
            if (!cleanup.dryRun && removals.length > 0) {
                await (0,recovery/* disableWorkflows */.Vd)(sandbox, { github, repository: name, raised: EVENTS, mayDisable });
            }
            for (const { run, ...removed } of removals) {
                await attempt(removed.what, async () => {
                    if (!cleanup.dryRun)
                        await run();
                    cleanup.removed.push(removed);
                    // The log then tells what was done even if we are stopped.
                    if (!cleanup.dryRun)
                        progress.detail(`Removed ${removed.what}`);
                });
            }
        });
    }
}

// EXTERNAL MODULE: ./src/sandbox/journal.ts
var journal = __webpack_require__(37416);
// EXTERNAL MODULE: ./src/sandbox/lease/terms.ts
var lease_terms = __webpack_require__(60761);
// EXTERNAL MODULE: ./src/sandbox/may-disable.ts
var may_disable = __webpack_require__(66771);
// EXTERNAL MODULE: ./src/sandbox/preflight/relation.ts
var preflight_relation = __webpack_require__(8367);
// EXTERNAL MODULE: ./src/suite/config.ts
var config = __webpack_require__(61048);
// EXTERNAL MODULE: ./src/suite/files.ts
var files = __webpack_require__(82547);
// EXTERNAL MODULE: ./src/suite/read-suite.ts + 1 modules
var read_suite = __webpack_require__(14112);
// EXTERNAL MODULE: ./src/commands/backend.ts
var backend = __webpack_require__(72606);
// EXTERNAL MODULE: ./src/commands/current-repository.ts
var current_repository = __webpack_require__(43220);
// EXTERNAL MODULE: ./src/commands/temp-directory.ts
var temp_directory = __webpack_require__(91652);
;// CONCATENATED MODULE: ./src/commands/clean.ts






















/**
 * Undoes what runs have left or kept, according to the records in `out` and to an abandoned lease.
 * With `runId`, `all` or `olderThan`, it then searches the sandbox for what no record lists.
 */
async function cleanCommand(options, host) {
    const covers = compileFilter(options, options.out);
    const [unfinished] = unfinishedRuns(options, host);
    const kept = (0,record/* readKept */.DL)(options.out, host.github.apiUrl);
    const repository = (0,backend/* requireRepository */.Cc)(options.repository ??
        (unfinished ?? kept.find(({ runId }) => runId === options.runId) ?? kept.at(-1))?.sandbox ??
        (await (0,current_repository/* currentRepositories */.qD)(options.workingDirectory, host))[0]);
    const plans = covers ? plansOfCheckout(options.workingDirectory, repository) : [];
    return clean(options, host, { repository }, async (cleaning) => {
        const { sandbox, mayDisable, cleanup } = cleaning;
        const now = sandbox.github.time();
        const isWanted = (run) => (0,repository_name/* sameName */.q)(run.sandbox, repository) &&
            covers?.({ time: (0,record/* endOf */.pJ)(run), runId: run.runId }, now) !== false;
        await removeKept(options, cleaning, kept.filter(isWanted));
        if (!covers)
            return;
        await cleanUpRepositories(sandbox, { plans, mayDisable, covers: (origin) => covers(origin, now) }, cleanup);
    });
}
/** For the action's post step. It makes no request if the run cleaned up after itself. */
async function finishCleanup(options, host) {
    if (options.offline || options.dryRun)
        return [];
    // A bisection may have been using several sandboxes at once.
    const runs = unfinishedRuns(options, host);
    const last = runs.filter(({ pid }) => pid === runs.at(-1)?.pid);
    const cleanups = await Promise.all((0,values/* unique */.Am)(last.map(({ sandbox }) => sandbox)).map((repository) => clean(options, host, { repository, hurried: true })));
    return cleanups.flatMap(({ leftovers }) => leftovers);
}
function unfinishedRuns({ out }, host) {
    return journal/* Journal */.C.scopesIn(out).filter(({ server }) => server === host.github.apiUrl);
}
function clean(options, outerHost, { repository, hurried }, more) {
    const { dryRun, out: journalFolder } = options;
    // The lease of a run whose process is gone need not expire first. A post step follows its run.
    const ended = unfinishedRuns(options, outerHost)
        .filter(({ sandbox }) => (0,repository_name/* sameName */.q)(sandbox, repository))
        .filter(({ pid }) => hurried === true || !pid || !outerHost.processes?.isRunning(pid))
        .map(({ session }) => session);
    return (0,temp_directory/* withTempDirectory */.a)(outerHost, async (host) => {
        const sandbox = (0,backend/* openSandbox */.Ep)(options, host, { repository, journalFolder, hurried });
        const { pause } = (0,config/* readConfig */.Xg)(options.workingDirectory);
        const cleanup = { dryRun, undone: [], removed: [], spared: [], leftovers: [] };
        const mayDisable = (0,may_disable/* disablingRule */.u)(await hostingOf(options, sandbox), pause, host.job);
        const entries = dryRun ? await previewInherited(sandbox, ended) : [];
        const work = async () => more?.({ sandbox, mayDisable, entries, cleanup });
        if (dryRun)
            await work();
        else {
            const { leases } = sandbox;
            await leases.acquire({ ended, onLost: (error) => host.progress.warn(error.message) });
            try {
                entries.push(...leases.inherited);
                await (0,recovery/* undoInherited */.z2)(sandbox, mayDisable);
                await work();
            }
            finally {
                const leftovers = await (0,recovery/* restoreSandbox */.y8)(sandbox, mayDisable);
                cleanup.leftovers.push(...leftovers, ...(await leases.release()));
            }
            leases.throwIfWriteRefused();
        }
        const failed = dryRun ? [] : sandbox.journal.pending().map(({ id }) => id);
        const undone = entries.filter(({ id }) => !failed.includes(id));
        return { ...cleanup, undone: (0,values/* unique */.Am)(undone.map(({ undo }) => (0,model_undo/* describeUndo */.WJ)(undo))) };
    });
}
/** Unless the checkout shows the sandbox to be a separate one, people may be working in it. */
async function hostingOf({ workingDirectory }, sandbox) {
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(workingDirectory, files/* WORKFLOWS_FOLDER */.o8)))
        return { selfHosted: true };
    const remotes = await (0,current_repository/* readRemotes */.OC)(workingDirectory, sandbox.host);
    const repository = await sandbox.repositories.requireSandbox(sandbox.name);
    const relation = await (0,preflight_relation/* relationOf */.K)(sandbox.github, repository, remotes).catch((error) => {
        if (!(error instanceof errors/* UsageError */.eb))
            throw error;
    });
    return { selfHosted: relation !== 'separate', homes: (0,current_repository/* homesOf */.YI)(remotes) };
}
/** Taking the lease would be a write, so a dry run only reads it. */
async function previewInherited(sandbox, ended) {
    const terms = await (0,lease_terms/* readLease */.zR)(await sandbox.clone());
    const now = sandbox.github.time();
    if (terms && terms.expiresAt > now && !ended.includes(terms.session)) {
        sandbox.host.progress.warn(`${sandbox.name} is in use by ${terms.holder}. Without --dry-run, clean would wait for it, and then find less.`);
    }
    return (0,lease_terms/* inheritedUndos */.a0)(sandbox.journal, terms, now);
}
/** What `--keep` kept goes back into the journal, and is undone like anything else. */
async function removeKept({ dryRun, out }, cleaning, runs) {
    const { sandbox, mayDisable } = cleaning;
    const undos = runs.flatMap((run) => run.undos);
    await sandbox.leases.acquireSides(undos.flatMap(model_undo/* repositoriesOf */.Ub));
    const entries = undos.map((undo) => (dryRun ? { id: '', undo } : sandbox.journal.add(undo)));
    cleaning.entries.push(...entries);
    if (dryRun || entries.length === 0)
        return;
    for (const run of runs)
        (0,record/* forgetKept */.Go)(out, run);
    sandbox.host.progress.phase('Removing what was kept');
    await (0,recovery/* undoJournal */.gk)(sandbox, entries, mayDisable);
}
/** They name the side repositories. Without a checkout, only the sandbox itself is searched. */
function plansOfCheckout(directory, repository) {
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, files/* WORKFLOWS_FOLDER */.o8)))
        return [];
    const suite = (0,read_suite/* readSuite */.x)(directory);
    const planOptions = (0,options/* defaultPlanOptions */.$3)('clean', repository);
    return (0,values/* unique */.Am)([...suite.workflows.keys(), ...suite.scenarios.keys()])
        .filter((name) => !suite.originals.has(name))
        .map((name) => (0,plan_test/* planTest */.w4)(suite, name, planOptions))
        .filter(plan_test/* isPlan */.q5);
}


/***/ }),

/***/ 54693:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   matrixCommand: () => (/* binding */ matrixCommand)
/* harmony export */ });
/* unused harmony export layOut */
/* harmony import */ var _github_create_client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80527);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49623);
/* harmony import */ var _sandbox_compiler_ref_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33764);
/* harmony import */ var _sandbox_compiler_release_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72260);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70017);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7656);






const SELECTIONS = {
    quick: ['main'],
    release: ['latest'],
    prerelease: ['prerelease'],
    full: ['main', 'prerelease', 'latest'],
};
/** GitHub's limit for one matrix. */
const MOST_JOBS = 256;
const LONGEST_LABEL = 60;
/** It only reads github/gh-aw, so it needs no token for a sandbox. */
async function matrixCommand(options, host) {
    const { clock, signal } = host;
    const { warn } = host.progress;
    const github = (0,_github_create_client_js__WEBPACK_IMPORTED_MODULE_0__/* .createGitHub */ .C)({ ...host.github, token: options.githubToken, clock, signal, warn });
    return layOut(await pinRefs(options, github, warn), options);
}
/** Resolves each ref once, so that no job sees another commit than the rest. */
async function pinRefs({ selection, refs }, github, warn) {
    const waiting = new Set((refs.length > 0 ? refs : SELECTIONS[selection]).map(labelOf));
    const pinned = new Map();
    for (const label of waiting) {
        try {
            const { name, sha, release } = await (0,_sandbox_compiler_ref_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveRef */ .qE)(label, github);
            // A release and a build of its commit differ: their locks use different actions.
            const ref = release ? name : sha;
            if (!pinned.has(ref))
                pinned.set(ref, { label, ref, sha });
        }
        catch (error) {
            if (refs.length > 0 || !(error instanceof _sandbox_compiler_release_js__WEBPACK_IMPORTED_MODULE_2__/* .NoPrerelease */ .im))
                throw error;
            warn('gh-aw has no pre-release, so the latest release takes its place.');
            waiting.add('latest');
        }
    }
    return [...pinned.values()];
}
/** `main:source` is `main`, and must share its failure issues. */
function labelOf(ref) {
    const { name, build } = (0,_sandbox_compiler_ref_js__WEBPACK_IMPORTED_MODULE_1__/* .parseRef */ .rd)(ref);
    return build === (0,_sandbox_compiler_ref_js__WEBPACK_IMPORTED_MODULE_1__/* .parseRef */ .rd)(name).build ? name : ref;
}
/** Crosses refs with modes and shards, and spreads the entries over the sandboxes. */
function layOut(refs, { modes, shards, sandboxes, guardrails }) {
    const parts = Array.from({ length: shards }, (_, index) => `${index + 1}/${shards}`);
    const cells = refs.flatMap((ref) => (0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(modes).flatMap((mode) => parts.map((shard) => ({
        ...ref,
        mode,
        ...(guardrails && mode === 'samples' && { guardrails }),
        ...(shards > 1 && { shard }),
    }))));
    if (cells.length === 0)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb('There is no mode. Name samples, live or both.');
    if (cells.length > MOST_JOBS) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`The matrix would have ${cells.length} jobs, and GitHub allows ${MOST_JOBS}. Use fewer refs or shards.`);
    }
    const distinct = (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_5__/* .uniqueNames */ .uZ)(sandboxes);
    // Actions starts jobs in this order, so neighbours must not share a sandbox.
    const include = cells.map((cell, index) => {
        const repository = distinct[index % distinct.length];
        return { name: nameOf(cell), ...cell, ...(repository !== undefined && { repository }) };
    });
    const maxParallel = new Set(include.map(({ repository }) => repository)).size;
    return { matrix: { include }, maxParallel };
}
/** Such as `e2e-main-1a2b3c4d5e6f-samples-1-of-3` and `e2e-latest-v0.90.3-live`. */
function nameOf({ label, ref, sha, mode, shard }) {
    const exact = ref === sha ? sha.slice(0, 12) : ref;
    const asked = ref.startsWith(label) ? undefined : label.slice(0, LONGEST_LABEL);
    const words = ['e2e', asked, exact, mode, shard?.replace('/', '-of-')].filter(Boolean);
    return words.join('-').replace(/[^\w.-]+/g, '-');
}


/***/ }),

/***/ 76600:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   reportFailsCommand: () => (/* binding */ reportFailsCommand)
/* harmony export */ });
/* harmony import */ var _model_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13111);
/* harmony import */ var _report_fails_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69411);
/* harmony import */ var _report_merge_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43278);
/* harmony import */ var _report_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95756);
/* harmony import */ var _suite_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82547);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(70017);
/* harmony import */ var _backend_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72606);
/* harmony import */ var _current_repository_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43220);
/* harmony import */ var _default_branch_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(94192);
/* harmony import */ var _issues_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(85591);










const FOLDER_HINT = ' To merge results instead, name folders that exist.';
/** Files issues for tests in `fails.txt`, with the details of the last run where it has them. */
async function reportFailsCommand(filters, options, host) {
    const fails = (0,_report_fails_js__WEBPACK_IMPORTED_MODULE_1__/* .selectFails */ .wi)(options.failsFile, filters, FOLDER_HINT);
    const last = (0,_report_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastRunIn */ .BG)(options.out);
    const [current] = await (0,_current_repository_js__WEBPACK_IMPORTED_MODULE_6__/* .currentRepositories */ .qD)(options.workingDirectory, host);
    const repository = (0,_backend_js__WEBPACK_IMPORTED_MODULE_5__/* .requireRepository */ .Cc)(options.repository ?? last?.repository ?? current);
    const runsUrl = `${host.github.serverUrl}/${repository}/actions/runs`;
    const tests = [...fails].map(([name, runs]) => last?.tests.find((test) => test.name === name && test.status === 'failed') ??
        listed(name, runs.at(-1), runsUrl));
    // fails.txt does not say what was checked out. The last run does, or else the checkout itself.
    const run = last ?? {
        ...unknownRun(host),
        ...(await (0,_default_branch_js__WEBPACK_IMPORTED_MODULE_7__/* .compareWithDefaultBranch */ .d)({ files: [], repository: current }, options, host)),
    };
    const results = { ...run, repository, tests };
    // These are only some of the tests, so the status issue is not updated.
    const { changes, problems, declined } = await (0,_issues_js__WEBPACK_IMPORTED_MODULE_8__/* .reportIssues */ .N)((0,_report_merge_js__WEBPACK_IMPORTED_MODULE_2__/* .mergedOf */ .M1)(results), options, host, {
        withStatus: false,
    });
    if (declined !== undefined) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb(`No issues were filed, because ${declined}. Run the tests on the default branch first.`);
    }
    if (problems.length > 0)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .AbortedError */ .oM('Not every failure was filed as an issue.');
    return changes;
}
function listed(name, run, runsUrl) {
    return {
        ...(0,_model_results_js__WEBPACK_IMPORTED_MODULE_0__/* .bareResult */ .cJ)({ name, file: `${_suite_files_js__WEBPACK_IMPORTED_MODULE_4__/* .WORKFLOWS_FOLDER */ .o8}/${name}.md`, status: 'failed' }),
        message: `${_report_fails_js__WEBPACK_IMPORTED_MODULE_1__/* .FAILS_FILE */ .t} lists this test, and does not say why it failed.`,
        runs: run === undefined ? [] : [{ id: Number(run), workflow: name, url: `${runsUrl}/${run}` }],
    };
}
function unknownRun({ clock }) {
    const now = new Date(clock.now()).toISOString();
    return {
        version: _model_results_js__WEBPACK_IMPORTED_MODULE_0__/* .RESULTS_VERSION */ .kI,
        offline: false,
        dryRun: false,
        useSamples: true,
        faults: [],
        startedAt: now,
        finishedAt: now,
        requests: { total: 0, charged: 0, writes: 0 },
        leftovers: [],
        assumptions: [],
    };
}


/***/ }),

/***/ 85364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rerunCommand: () => (/* binding */ rerunCommand)
/* harmony export */ });
/* harmony import */ var _plan_guardrails_derive_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62211);
/* harmony import */ var _plan_options_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8269);
/* harmony import */ var _report_fails_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69411);
/* harmony import */ var _suite_guardrails_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97416);
/* harmony import */ var _suite_read_suite_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14112);
/* harmony import */ var _suite_select_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25770);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70017);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91825);








async function rerunCommand(options, host) {
    const listed = [...(0,_report_fails_js__WEBPACK_IMPORTED_MODULE_1__/* .selectFails */ .wi)(options.failsFile, options.filters).keys()];
    const suite = (0,_suite_read_suite_js__WEBPACK_IMPORTED_MODULE_2__/* .readSuite */ .x)(options.workingDirectory);
    const gone = listed.filter((name) => !isTest(suite, name));
    const advice = `${_report_fails_js__WEBPACK_IMPORTED_MODULE_1__/* .FAILS_FILE */ .t} lists tests that the suite no longer has: ${gone.join(', ')}. Remove their lines.`;
    if (gone.length === listed.length)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(advice);
    if (gone.length > 0)
        host.progress.warn(advice);
    const filters = listed.filter((name) => !gone.includes(name));
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_4__.runCommand)({ ...options, filters, guardrails: false }, host);
}
function isTest(suite, name) {
    const base = (0,_suite_guardrails_js__WEBPACK_IMPORTED_MODULE_6__/* .baseOf */ .bx)(name);
    if (base !== undefined) {
        const planOptions = (0,_plan_options_js__WEBPACK_IMPORTED_MODULE_7__/* .defaultPlanOptions */ .$3)('rerun');
        const isIt = (one) => one === name;
        return isTest(suite, base) && (0,_plan_guardrails_derive_js__WEBPACK_IMPORTED_MODULE_0__/* .deriveGuardrails */ .w)(suite, base, planOptions, isIt).length > 0;
    }
    try {
        return (0,_suite_select_js__WEBPACK_IMPORTED_MODULE_3__/* .selectTests */ .M0)(suite, [name]).includes(name);
    }
    catch (error) {
        if (error instanceof _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb)
            return false;
        throw error;
    }
}


/***/ }),

/***/ 13469:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XH: () => (/* binding */ createDisplay),
/* harmony export */   fz: () => (/* binding */ annotate),
/* harmony export */   pW: () => (/* binding */ annotationsOfChanges)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33838);
/* harmony import */ var _model_results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13111);
/* harmony import */ var _report_changes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59059);
/* harmony import */ var _report_plain_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80206);
/* harmony import */ var _util_printable_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41095);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49997);







/** A step shows ten error annotations, and the last is kept for the verdict. */
const ANNOTATED_FAILURES = 9;
/** How our messages about a file start. */
const LOCATION = /^(\.(?:github|agents)\/[^\n:]+):(\d+): /;
/** Log groups cannot interleave, so each test's lines are buffered until it has finished. */
function createDisplay({ offline, workingDirectory }, workspace) {
    const stages = new Map();
    let failures = 0;
    return {
        phase: (text) => _actions_core__WEBPACK_IMPORTED_MODULE_1__.info((0,_util_printable_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g$)(text)),
        detail: (text) => _actions_core__WEBPACK_IMPORTED_MODULE_1__.debug((0,_util_printable_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g$)(text)),
        warn: (text) => _actions_core__WEBPACK_IMPORTED_MODULE_1__.warning((0,_util_printable_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g$)(text)),
        selected: (names) => _actions_core__WEBPACK_IMPORTED_MODULE_1__.info(`Selected ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(names.length, 'test')}`),
        stage(name, text) {
            stages.set(name, [...(stages.get(name) ?? []), ...(0,_util_printable_js__WEBPACK_IMPORTED_MODULE_5__/* .labelled */ .wW)('', text)]);
        },
        finished(test) {
            _actions_core__WEBPACK_IMPORTED_MODULE_1__.startGroup((0,_report_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .titleOf */ .Gg)(test));
            for (const line of [...(stages.get(test.name) ?? []), ...(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .detailsOf */ .cz)(test, offline)]) {
                _actions_core__WEBPACK_IMPORTED_MODULE_1__.info(line);
            }
            _actions_core__WEBPACK_IMPORTED_MODULE_1__.endGroup();
            for (const one of test.status === 'failed' ? annotationsOfFailure(test, offline) : []) {
                if (++failures <= ANNOTATED_FAILURES)
                    annotate(one, { workingDirectory }, workspace);
            }
        },
    };
}
function annotate({ level, title, text, file, line }, { workingDirectory }, workspace) {
    const path = file && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(workspace, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(workingDirectory, file));
    const isInside = path && !path.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_0__.sep}`) && !(0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(path);
    _actions_core__WEBPACK_IMPORTED_MODULE_1__[level]((0,_util_printable_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g$)(text), {
        title: (0,_util_printable_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g$)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .oneLine */ .TN)(title)),
        ...(isInside && { file: (0,_util_printable_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g$)(_actions_core__WEBPACK_IMPORTED_MODULE_1__.toPosixPath(path)), startLine: line }),
    });
}
/** One for each line that is to blame, or else one for the test. */
function annotationsOfFailure(test, offline) {
    const { name, findings = [], message = '', cause } = test;
    const base = {
        level: 'error',
        title: `${name} failed${offline ? ' in a rehearsal' : ''}`,
    };
    const lines = findings.map((one) => ({ ...base, ...one, text: sentenceOf(one) }));
    if (lines.length > 0 && (cause === 'contract-changed' || cause === 'lock-wrong')) {
        // The message lists the findings, and ends with what to do.
        const remedy = message.split('\n').at(-1) ?? '';
        return lines.map((one) => ({ ...one, text: `${one.text}\n${remedy}` }));
    }
    const checks = test.checks.filter(({ status }) => status === 'failed');
    const text = (0,_report_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .detailsOf */ .cz)({ ...test, checks, notes: [] }, offline).join('\n');
    const [, file = test.file, line] = LOCATION.exec(message) ?? [];
    return [{ ...base, text, file, line: Number(line) || undefined }, ...lines];
}
/** What a reviewer should see besides the tests' failures. */
function annotationsOfChanges({ changes, tests }) {
    const failed = new Set(tests.flatMap(({ findings = [] }) => findings.map(_model_results_js__WEBPACK_IMPORTED_MODULE_2__/* .describeFinding */ .jb)));
    return [
        ...(changes?.problems ?? []).map((one) => ({
            ...one,
            level: 'error',
            title: 'This change breaks a workflow',
            text: one.sentence,
        })),
        ...(changes?.contracts ?? []).flatMap(({ name, findings }) => findings
            .filter((one) => !failed.has((0,_model_results_js__WEBPACK_IMPORTED_MODULE_2__/* .describeFinding */ .jb)(one)))
            .map((one) => ({
            ...one,
            level: one.direction === 'wider' ? 'warning' : 'notice',
            title: `The contract of ${name} changes`,
            text: sentenceOf(one),
        }))),
        ...(changes?.untested ?? []).map((one) => ({
            level: 'warning',
            title: `${one.name} has no test`,
            text: (0,_report_changes_js__WEBPACK_IMPORTED_MODULE_3__/* .describeUntested */ .K5)(one),
            file: one.file,
        })),
    ];
}
function sentenceOf({ sentence, direction }) {
    return direction ? `${sentence} (${direction})` : sentence;
}


/***/ }),

/***/ 57609:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/commands/options/commands.ts
var commands = __webpack_require__(70557);
// EXTERNAL MODULE: ./src/commands/options/conflicts.ts
var conflicts = __webpack_require__(65444);
// EXTERNAL MODULE: ./src/commands/options/read.ts
var read = __webpack_require__(6359);
// EXTERNAL MODULE: ./src/commands/options/resolve.ts
var resolve = __webpack_require__(15583);
// EXTERNAL MODULE: ./src/commands/pull-request/event.ts
var pull_request_event = __webpack_require__(34352);
// EXTERNAL MODULE: ./src/report/verdict.ts
var verdict = __webpack_require__(90687);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/entry/errors.ts
var entry_errors = __webpack_require__(15093);
// EXTERNAL MODULE: ./src/entry/processes.ts
var processes = __webpack_require__(56889);
// EXTERNAL MODULE: ./src/entry/run-log.ts
var run_log = __webpack_require__(20966);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./src/commands/bisect/index.ts + 10 modules
var bisect = __webpack_require__(38143);
// EXTERNAL MODULE: ./src/commands/clean.ts + 2 modules
var clean = __webpack_require__(33145);
// EXTERNAL MODULE: ./src/commands/matrix.ts
var matrix = __webpack_require__(54693);
// EXTERNAL MODULE: ./src/github/create-client.ts + 7 modules
var create_client = __webpack_require__(80527);
// EXTERNAL MODULE: ./src/github/guard.ts
var github_guard = __webpack_require__(16690);
// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(49623);
// EXTERNAL MODULE: ./src/github/status.ts
var github_status = __webpack_require__(50957);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
;// CONCATENATED MODULE: ./src/commands/pull-request/comment.ts







/** Who a job's token writes as. */
const JOB_LOGIN = 'github-actions[bot]';
/** Keeps one comment on the job's pull request up to date. It never throws, since the summary says the same. */
async function updateComment(render, { githubToken: token, changedSince, artifactName, shard, entry, dryRun }, host) {
    const { job, clock, signal, progress } = host;
    const event = (0,pull_request_event/* pullRequestEventOf */.i_)(host);
    // The jobs of a matrix would overwrite each other, and a cancelled job its successor.
    if (!job || !event || !token || !changedSince || shard || entry || dryRun || signal.aborted) {
        return;
    }
    const { number, head } = event.pull_request;
    const { text, isWorthAdding } = render(event.repository?.private === true);
    const marker = `<!-- gh-aw-e2e pull request check: ${encodeURIComponent(artifactName)} -->`;
    const body = `${marker}\n${text}\nFor ${head.sha}. ${(0,markdown/* link */.nf)('Details', job.runUrl)}\n`;
    const guard = new github_guard/* WriteGuard */.jF();
    guard.allowPullRequestComment(job.repository, number);
    const { rest, paginate } = (0,create_client/* createGitHub */.C)({ ...host.github, token, clock, signal, guard });
    const pull = { ...(0,repository_name.at)(job.repository), issue_number: number };
    try {
        // Anyone can paste the marker. A job's token may not ask who it is.
        const login = (await (0,github_status/* unless */.NJ)([403], rest.users.getAuthenticated()))?.data.login ?? JOB_LOGIN;
        const comments = await paginate(rest.issues.listComments, { ...pull, per_page: 100 });
        const own = comments.find((one) => one.user?.login === login && one.body?.startsWith(marker));
        if (own)
            await rest.issues.updateComment({ ...(0,repository_name.at)(job.repository), comment_id: own.id, body });
        else if (isWorthAdding)
            await rest.issues.createComment({ ...pull, body });
    }
    catch (error) {
        if ([403, 404].includes((0,github_status/* statusOf */.c2)(error) ?? 0)) {
            progress.phase('The token may not comment on this pull request. See the job summary.');
        }
        else
            progress.warn(`The comment on the pull request was not updated: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}

// EXTERNAL MODULE: ./src/commands/report/fails.ts
var fails = __webpack_require__(76600);
// EXTERNAL MODULE: ./src/commands/report/index.ts
var report = __webpack_require__(83297);
// EXTERNAL MODULE: ./src/commands/rerun.ts
var rerun = __webpack_require__(85364);
// EXTERNAL MODULE: ./src/commands/run.ts + 55 modules
var run = __webpack_require__(91825);
// EXTERNAL MODULE: ./src/commands/temp-directory.ts
var temp_directory = __webpack_require__(91652);
// EXTERNAL MODULE: ./src/model/results.ts
var results = __webpack_require__(13111);
// EXTERNAL MODULE: ./src/report/bisection.ts
var bisection = __webpack_require__(70202);
// EXTERNAL MODULE: ./src/report/blame.ts
var blame = __webpack_require__(72661);
// EXTERNAL MODULE: ./src/report/causes.ts
var causes = __webpack_require__(40304);
// EXTERNAL MODULE: ./src/report/cleanup.ts
var report_cleanup = __webpack_require__(48010);
// EXTERNAL MODULE: ./src/report/changes.ts
var changes = __webpack_require__(59059);
// EXTERNAL MODULE: ./src/report/failure.ts
var failure = __webpack_require__(3304);
// EXTERNAL MODULE: ./src/report/issues/guardrails.ts
var guardrails = __webpack_require__(2169);
// EXTERNAL MODULE: ./src/report/merge.ts
var merge = __webpack_require__(43278);
// EXTERNAL MODULE: ./src/report/sections.ts
var report_sections = __webpack_require__(43844);
// EXTERNAL MODULE: ./src/report/summary.ts
var summary = __webpack_require__(57994);
;// CONCATENATED MODULE: ./src/report/comment.ts









/** GitHub refuses a comment of over 65,536 characters. */
const COMMENT_BYTES = 60_000;
/** What a reviewer needs of the summary. */
function renderComment(results, isPrivate) {
    const merged = (0,guardrails/* foldGuardrails */.Cg)((0,merge/* mergedOf */.M1)(results), isPrivate);
    const skipped = merged.cells('skipped').map(({ test }) => `${test.name}: ${test.message ?? ''}`);
    const sections = [
        ...(0,changes/* changeSections */.dk)(results.changes),
        { title: 'Failed', items: (0,causes/* groupsOf */.c1)((0,causes/* failuresOf */.dJ)(merged)).map((one) => (0,failure/* renderGroup */.sx)(one, false)) },
        { title: 'Not run', items: [results.withheld ?? [], skipped].flat().map(markdown/* inline */.mG), minor: true },
    ];
    const head = [(0,summary/* renderTitle */.zF)((0,merge/* mergedOf */.M1)(results)), results.aborted && (0,markdown/* paragraph */.FY)(results.aborted)];
    return {
        text: (0,report_sections/* renderPage */.C)({ head: head.filter(Boolean).join('\n\n'), sections }, COMMENT_BYTES),
        isWorthAdding: (0,verdict/* exitCodeOf */.FO)(results) !== verdict/* EXIT */.dc.success || sections.some(({ items }) => items.length > 0),
    };
}

// EXTERNAL MODULE: ./src/report/matrix-layout.ts
var matrix_layout = __webpack_require__(79168);
// EXTERNAL MODULE: ./src/report/merged-results.ts
var merged_results = __webpack_require__(66427);
// EXTERNAL MODULE: ./src/report/read.ts
var report_read = __webpack_require__(95756);
// EXTERNAL MODULE: ./src/report/run-facts.ts
var run_facts = __webpack_require__(31381);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
// EXTERNAL MODULE: ./src/report/files.ts + 9 modules
var files = __webpack_require__(67450);
;// CONCATENATED MODULE: ./src/entry/action/artifact.ts




/** How the name of an entry's artifact starts. */
const PREFIX = 'e2e-';
/** Added to that name for the artifact of its bisection. */
const BISECTED = '-bisect';
/** Returns a function that uploads what is written to `out` from now on. That never throws. */
function prepareUpload({ artifactName: name, out }, progress) {
    // The log was just written, so this is the present by the file system's clock.
    const since = (0,external_node_fs_.statSync)((0,external_node_path_.join)(out, files/* LOG_FILE */.UP)).mtimeMs;
    return async () => {
        try {
            const { DefaultArtifactClient } = await Promise.all(/* import() */[__webpack_require__.e(1351), __webpack_require__.e(9645)]).then(__webpack_require__.bind(__webpack_require__, 9645));
            await new DefaultArtifactClient().uploadArtifact(name, filesWritten(out, since), out);
        }
        catch (error) {
            const advice = isUnsupported(error)
                ? 'To keep them beyond this job, upload that folder with actions/upload-artifact@v3.'
                : 'In a matrix, give each job its own artifact-name.';
            progress.warn(`The artifact "${name}" was not uploaded: ${(0,errors/* messageOf */.bD)(error)}\n` +
                `The reports are kept in ${out}. ${advice}`);
        }
    };
}
/** Unpacks each of this run's results into a folder of its own in `target`. */
async function downloadResults(target, matrix, progress) {
    const { DefaultArtifactClient } = await Promise.all(/* import() */[__webpack_require__.e(1351), __webpack_require__.e(9645)]).then(__webpack_require__.bind(__webpack_require__, 9645));
    const client = new DefaultArtifactClient();
    // A job that was run again leaves a second artifact of the same name.
    const { artifacts } = await client.listArtifacts({ latest: true }).catch((error) => {
        throw new errors/* AbortedError */.oM(`The artifacts of this run could not be listed: ${(0,errors/* messageOf */.bD)(error)}\n` +
            'Download them in an earlier step, and name their folder in "sources".');
    });
    const isWanted = (name) => matrix?.include.some((entry) => [entry.name, entry.name + BISECTED].includes(name)) ??
        name.startsWith(PREFIX);
    for (const { id, name } of artifacts.filter((artifact) => isWanted(artifact.name))) {
        try {
            await client.downloadArtifact(id, { path: (0,external_node_path_.join)(target, name) });
        }
        catch (error) {
            const problem = `The artifact "${name}" could not be downloaded: ${(0,errors/* messageOf */.bD)(error)}`;
            // Without the matrix, the report could not show that these results are missing.
            if (!matrix)
                throw new errors/* AbortedError */.oM(problem);
            progress.warn(problem);
        }
    }
}
function isUnsupported(error) {
    return error instanceof Error && error.name === 'GHESNotSupportedError';
}
/** Only files written by this run, because `out` may also hold a checkout or credentials. */
function filesWritten(folder, since) {
    return (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true })
        .filter(({ name }) => !name.startsWith('.'))
        .flatMap((entry) => {
        const path = (0,external_node_path_.join)(folder, entry.name);
        if (entry.isDirectory())
            return filesWritten(path, since);
        return entry.isFile() && (0,external_node_fs_.lstatSync)(path).mtimeMs >= since ? [path] : [];
    });
}

// EXTERNAL MODULE: ./src/util/printable.ts
var printable = __webpack_require__(41095);
;// CONCATENATED MODULE: ./src/entry/action/conclusion.ts











const OUTPUTS = {
    conclusion: '`success`, `failure` (exit code 1 or 2) or `aborted` (exit code 3)',
    passed: 'How many tests passed',
    failed: 'How many tests failed',
    skipped: 'How many tests were skipped',
    results: 'The path of `results.json`, or empty if the run did not get that far',
    ctrf: 'The path of `ctrf.json`, or empty if the run did not get that far',
    matrix: 'From `matrix`: the entries, as JSON for `strategy.matrix`',
    'max-parallel': 'From `matrix`: how many entries can run side by side',
};
const CONCLUSIONS = {
    [verdict/* EXIT */.dc.success]: 'success',
    [verdict/* EXIT */.dc.failed]: 'failure',
    [verdict/* EXIT */.dc.usage]: 'failure',
    [verdict/* EXIT */.dc.aborted]: 'aborted',
};
/** Avoids `core.setFailed`, which always sets exit code 1. */
function conclude(code, message, tested) {
    process.exitCode = code;
    (code === verdict/* EXIT */.dc.success ? core.info : core.error)((0,printable/* printable */.g$)(message));
    core.setOutput('conclusion', CONCLUSIONS[code]);
    for (const status of ['passed', 'failed', 'skipped']) {
        core.setOutput(status, tested?.tests.filter((test) => test.status === status).length ?? 0);
    }
    for (const [name, file] of Object.entries({ results: results/* RESULTS_FILE */.yG, ctrf: files/* CTRF_FILE */.rp })) {
        const path = tested && (0,external_node_path_.join)(tested.out, file);
        core.setOutput(name, path && (0,external_node_fs_.existsSync)(path) ? path : '');
    }
}
async function concludeWithResults(merged, code, out) {
    const verdict = [merged.headline, ...merged.columns.flatMap(merged_results/* gapsOf */.dc)].join('\n');
    conclude(code, verdict, { out, tests: merged.outcome.tests });
    await writeSummary((0,summary/* renderSummary */.Br)(merged));
}
async function concludeWithError(error, { hide }) {
    const code = (0,verdict/* exitCodeOfError */.LL)(error);
    const message = hide((0,entry_errors/* explain */.W)(error));
    conclude(code, message);
    await writeSummary((0,summary/* renderErrorSummary */.L)(code, message));
}
async function writeSummary(markdown) {
    try {
        await core.summary.addRaw(markdown).write();
    }
    catch (error) {
        core.warning((0,printable/* printable */.g$)(`The job summary was not written: ${(0,errors/* messageOf */.bD)(error)}`));
    }
}

// EXTERNAL MODULE: ./src/entry/action/display.ts
var display = __webpack_require__(13469);
// EXTERNAL MODULE: ./src/entry/action/step.ts
var action_step = __webpack_require__(79933);
;// CONCATENATED MODULE: ./src/entry/action/commands.ts































const HANDLERS = {
    run: handlerOf(run.runCommand),
    rerun: handlerOf(rerun.rerunCommand),
    report: commands_report,
    async bisect(options, host) {
        const name = (0,report_read/* lastRunIn */.BG)(options.out)?.entry?.name ?? options.artifactName;
        const upload = prepareUpload({ ...options, artifactName: name + BISECTED }, host.progress);
        if (!options.offline)
            (0,action_step/* saveCleanup */.Mz)(options);
        const answer = await (0,bisect.bisectCommand)(options, host);
        const { code, headline, paragraphs, markdown } = (0,bisection/* presentBisection */.SI)(answer);
        for (const line of paragraphs.flat())
            host.progress.phase(line);
        conclude(code, headline);
        await writeSummary(markdown);
        if (answer.nothingToBisect === undefined)
            await upload();
    },
    async matrix(options, host) {
        const layout = await (0,matrix.matrixCommand)(options, host);
        core.setOutput('matrix', layout.matrix);
        core.setOutput('max-parallel', layout.maxParallel);
        conclude(verdict/* EXIT */.dc.success, (0,matrix_layout/* matrixAsText */.v)(layout));
        await writeSummary((0,matrix_layout/* matrixAsMarkdown */.J)(layout));
    },
    async clean(options, host, { hide }) {
        const cleanup = await (0,clean.cleanCommand)(options, host);
        const { code, headline, lines } = (0,report_cleanup/* presentCleanup */.q)(cleanup);
        for (const line of lines)
            core.info(hide(line));
        (0,action_step/* warnOfLeftovers */.Ih)(host, cleanup.leftovers);
        conclude(code, headline);
    },
};
function handlerOf(command) {
    return async (options, host, step) => {
        const upload = prepareUpload(options, host.progress);
        if (!options.offline && !options.dryRun)
            (0,action_step/* saveCleanup */.Mz)(options);
        try {
            const results = await command(options, host);
            logRun(results, host);
            for (const one of (0,display/* annotationsOfChanges */.pW)(results))
                (0,display/* annotate */.fz)(one, options, step.workspace);
            await concludeWithResults((0,merge/* mergedOf */.M1)(results), (0,verdict/* exitCodeOf */.FO)(results), options.out);
            await updateComment((isPrivate) => renderComment(results, isPrivate), options, host);
        }
        catch (error) {
            const message = step.hide((0,entry_errors/* explain */.W)(error));
            (0,run_log/* logError */.vV)(options.out, message);
            await concludeWithError(error, step);
            const text = (0,summary/* renderErrorSummary */.L)((0,verdict/* exitCodeOfError */.LL)(error), message);
            await updateComment(() => ({ text, isWorthAdding: false }), options, host);
        }
        // Last, because a cancelled job has only seconds left and this is the slow part.
        await upload();
    };
}
function logRun(results, host) {
    const { progress } = host;
    if (results.offline)
        progress.phase(run_facts/* REHEARSAL */.Ce);
    for (const [label, text] of (0,run_facts/* runFactsOf */.sl)(results))
        progress.phase(`${label}: ${text}`);
    for (const { belief, evidence = '' } of (0,run_facts/* contradictions */.vM)(results)) {
        progress.warn(`Contradicted assumption: ${belief}\n${evidence}`);
    }
    (0,action_step/* warnOfLeftovers */.Ih)(host, results.leftovers);
}
async function commands_report(options, host, { source }) {
    const { progress } = host;
    const folders = (0,report.asFolders)(options, source.cwd);
    if (!folders && options.sources.length > 0)
        return reportFails(options, host);
    progress.phase('Merging the results');
    const upload = prepareUpload(options, progress);
    const { merged, code } = await (folders
        ? (0,report.reportCommand)(folders, options, host)
        : reportArtifacts(options, host));
    if (merged.isRehearsal)
        progress.phase(run_facts/* REHEARSAL */.Ce);
    for (const one of merged.columns)
        progress.phase(`${(0,blame/* nameOf */.Vb)(one)}: ${(0,merged_results/* verdictOf */.Vj)(one).text}`);
    for (const { message } of (0,causes/* blamesOf */.gR)((0,causes/* failuresOf */.dJ)(merged)))
        progress.phase(message);
    await concludeWithResults(merged, code, options.out);
    await upload();
}
function reportArtifacts(options, host) {
    return (0,temp_directory/* withTempDirectory */.a)(host, async ({ tempDirectory: folder }) => {
        await downloadResults(folder, options.matrix, host.progress);
        if (options.matrix || (0,report_read/* filesNamed */.hK)(results/* RESULTS_FILE */.yG, folder).length > 0) {
            return (0,report.reportCommand)([folder], options, host);
        }
        throw new errors/* UsageError */.eb('This run has no artifact of results whose name starts with "e2e-". Run this job after the tests, and give it "matrix" or "sources".');
    });
}
async function reportFails(options, host) {
    if (!options.reportIssues) {
        throw new errors/* UsageError */.eb('With tests as "sources", report only files issues. Turn report-issues on.');
    }
    const changes = await (0,fails.reportFailsCommand)(options.sources, options, host);
    conclude(verdict/* EXIT */.dc.success, `Filed ${(0,util_text/* plural */.LS)(changes.length, 'issue')}.`);
}

;// CONCATENATED MODULE: ./src/entry/action/main.ts















async function main(launcher) {
    const step = (0,action_step/* beginStep */.Uz)(launcher);
    const quit = (error) => {
        conclude(verdict/* EXIT */.dc.aborted, step.hide((0,entry_errors/* explain */.W)(error)));
        process.exit();
    };
    process.on('uncaughtException', quit);
    const signal = (0,processes/* watchSignals */.R)(process, () => quit(new errors/* AbortedError */.oM('Cancelled during cleanup, which the post step will finish.')));
    try {
        (0,conflicts/* refuseUnknownInputs */.QZ)(process.env);
        const command = (0,read/* read */.LF)('command', step.source);
        const isCheck = command === 'run' && (0,pull_request_event/* isPullRequestCheck */.$3)(step.source);
        const given = { ...step.source.given, ...(isCheck && { offline: 'true' }) };
        const options = (0,resolve/* resolveOptions */.$)(command, { ...step.source, given });
        (0,run_log/* prepareOut */.od)(options.out, { afresh: (0,commands/* runsTests */.Ev)(command) });
        if (command === 'run')
            requireCheckout(options.workingDirectory);
        const host = (0,action_step/* hostFor */.c6)(step, options, signal);
        signal.addEventListener('abort', () => host.progress.phase('Stopping and cleaning up'));
        if (isCheck)
            options.changedSince ??= await (0,pull_request_event/* baseOfPullRequest */.pr)(options.workingDirectory, host);
        await HANDLERS[command](options, host, step);
    }
    catch (error) {
        await concludeWithError(error, step);
    }
}
function requireCheckout(directory) {
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, '.github')))
        return;
    throw new errors/* UsageError */.eb(`${directory} has no .github folder. Put actions/checkout before this step, or name the checkout in "working-directory".`);
}


/***/ }),

/***/ 79933:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ih: () => (/* binding */ warnOfLeftovers),
/* harmony export */   Mz: () => (/* binding */ saveCleanup),
/* harmony export */   Uz: () => (/* binding */ beginStep),
/* harmony export */   We: () => (/* binding */ savedCleanup),
/* harmony export */   c6: () => (/* binding */ hostFor)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _actions_tool_cache__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59805);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2503);
/* harmony import */ var _commands_options_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6359);
/* harmony import */ var _commands_options_table_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27176);
/* harmony import */ var _util_redact_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(50767);
/* harmony import */ var _host_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77472);
/* harmony import */ var _run_log_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20966);
/* harmony import */ var _display_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13469);









const STATE = 'cleanup';
const saved = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    out: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    'working-directory': zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    repository: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
});
/** Reads the inputs, and masks the tokens before anything can print one. */
function beginStep(launcher) {
    const given = Object.fromEntries(_commands_options_table_js__WEBPACK_IMPORTED_MODULE_3__/* .INPUTS */ .mc.map((name) => [name, _actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput(name)]));
    const source = { shell: 'action', given, env: process.env, cwd: process.cwd() };
    const tokens = (0,_commands_options_read_js__WEBPACK_IMPORTED_MODULE_2__/* .tokensOf */ .k8)(source);
    for (const form of tokens.flatMap(_util_redact_js__WEBPACK_IMPORTED_MODULE_8__/* .formsOf */ .X))
        _actions_core__WEBPACK_IMPORTED_MODULE_0__.setSecret(form);
    const workspace = source.env.GITHUB_WORKSPACE ?? source.cwd;
    return { launcher, source, workspace, hide: (text) => (0,_util_redact_js__WEBPACK_IMPORTED_MODULE_8__/* .redact */ .E)(text, tokens) };
}
function hostFor({ launcher, workspace, hide }, options, signal) {
    const display = (0,_display_js__WEBPACK_IMPORTED_MODULE_6__/* .createDisplay */ .XH)(options, workspace);
    return (0,_host_js__WEBPACK_IMPORTED_MODULE_4__/* .createHost */ .D)(process, {
        launcher,
        signal,
        redact: hide,
        progress: (0,_run_log_js__WEBPACK_IMPORTED_MODULE_5__/* .logged */ .Jb)(display, options, hide),
        toolCache: {
            find: (tool, version) => (0,_actions_tool_cache__WEBPACK_IMPORTED_MODULE_1__/* .find */ .I6)(tool, version) || undefined,
            add: (tool, version, file, name) => (0,_actions_tool_cache__WEBPACK_IMPORTED_MODULE_1__/* .cacheFile */ .NJ)(file, name, tool, version),
        },
    });
}
function warnOfLeftovers({ progress }, leftovers) {
    if (leftovers.length === 0)
        return;
    const lines = leftovers.map(({ what, reason }) => `${what}: ${reason}`);
    progress.warn(['Left behind in the sandbox:', ...lines].join('\n'));
}
/** Saves what post needs, except tokens. The runner re-evaluates inputs, which may have changed. */
function saveCleanup({ out, workingDirectory, repository }) {
    const state = { out, 'working-directory': workingDirectory, repository };
    _actions_core__WEBPACK_IMPORTED_MODULE_0__.saveState(STATE, state);
}
function savedCleanup() {
    const state = _actions_core__WEBPACK_IMPORTED_MODULE_0__.getState(STATE);
    return state === '' ? undefined : saved.parse(JSON.parse(state));
}


/***/ }),

/***/ 15093:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ explain)
/* harmony export */ });
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50957);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70017);


/** Our own errors already say what to do. Any other may be a bug, so its stack is shown. */
function explain(error) {
    if (error instanceof _util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb || error instanceof _util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AbortedError */ .oM)
        return error.message;
    if ((0,_github_status_js__WEBPACK_IMPORTED_MODULE_0__/* .isTransient */ .dg)(error)) {
        return `${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}\nCheck the connection to GitHub, and try again.`;
    }
    const stack = error instanceof Error ? error.stack : undefined;
    return `gh-aw-e2e stopped unexpectedly.\n${stack ?? (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`;
}


/***/ }),

/***/ 70202:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KH: () => (/* binding */ isAbout),
/* harmony export */   SI: () => (/* binding */ presentBisection),
/* harmony export */   g$: () => (/* binding */ publishable),
/* harmony export */   my: () => (/* binding */ withBisections),
/* harmony export */   rA: () => (/* binding */ bisectionsIn),
/* harmony export */   ye: () => (/* binding */ shaOf)
/* harmony export */ });
/* unused harmony export exitCodeOfBisection */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_bisection_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15957);
/* harmony import */ var _util_encoding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42195);
/* harmony import */ var _util_printable_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41095);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(49997);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(7656);
/* harmony import */ var _issues_guardrails_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2169);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(54285);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95756);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(790);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(65655);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(90687);












const LINE_LIMIT = 200;
const SUMMARY_LIMIT = 100_000;
const TITLES = {
    range: 'No single commit',
    'not-reproducible': 'Not reproducible',
    unfinished: 'Unfinished',
};
function exitCodeOfBisection({ unresolved }) {
    if (unresolved.some(({ outcome }) => outcome === 'unfinished'))
        return _verdict_js__WEBPACK_IMPORTED_MODULE_8__/* .EXIT */ .dc.aborted;
    return unresolved.length > 0 ? _verdict_js__WEBPACK_IMPORTED_MODULE_8__/* .EXIT */ .dc.failed : _verdict_js__WEBPACK_IMPORTED_MODULE_8__/* .EXIT */ .dc.success;
}
function presentBisection(answer) {
    const [code, headline] = [exitCodeOfBisection(answer), headlineOf(answer)];
    const paragraphs = linesOfBisection(answer);
    const text = (0,_text_js__WEBPACK_IMPORTED_MODULE_9__/* .joinGiven */ ._Z)('\n\n', paragraphs.map((lines) => lines.join('\n')));
    const title = `## ${_table_js__WEBPACK_IMPORTED_MODULE_7__/* .ICONS */ .Ze[code]} gh-aw-e2e bisect · ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .inline */ .mG)(headline)}`;
    const markdown = `${title}\n${text && `\n${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .block */ .om)(text, SUMMARY_LIMIT)}\n`}`;
    return { code, headline, paragraphs, markdown };
}
/** Such as "1 culprit, in 12 probes (21 runs)". */
function headlineOf(answer) {
    const { culprits, unresolved, probes, runs, rehearsals, nothingToBisect } = answer;
    if (nothingToBisect !== undefined)
        return `Nothing to bisect. ${nothingToBisect}`;
    const found = culprits.length > 0 ? (0,_util_text_js__WEBPACK_IMPORTED_MODULE_10__/* .plural */ .LS)(culprits.length, 'culprit') : 'No culprit';
    const others = unresolved.flatMap(({ tests }) => tests).length;
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_9__/* .joinGiven */ ._Z)(' ', [
        `${found}${others > 0 ? `, ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_10__/* .plural */ .LS)(others, 'test')} without one,` : ''}`,
        `in ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_10__/* .plural */ .LS)(probes, 'probe')} (${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_10__/* .plural */ .LS)(runs, 'run')}${rehearsals?.runs ? `, after ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_10__/* .plural */ .LS)(rehearsals.runs, 'rehearsal')}` : ''}).`,
        exitCodeOfBisection(answer) === _verdict_js__WEBPACK_IMPORTED_MODULE_8__/* .EXIT */ .dc.aborted && 'Run the same command again to resume.',
    ]);
}
/** Paragraphs of printable lines. */
function linesOfBisection({ culprits, unresolved, steppedOver }) {
    return [
        steppedOver.flatMap(({ commit, reason }) => (0,_util_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)(`Stepped over ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_10__/* .shortSha */ .Fu)(commit)}: `, brief(reason))),
        ...culprits.map((culprit) => [
            ...(0,_util_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)(culprit.isFix ? 'Fixed by: ' : 'Culprit: ', culprit.commit),
            ...(0,_util_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .indent */ .pZ)([
                ...(0,_util_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)('subject    ', culprit.subject),
                ...(0,_util_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)('pull       ', culprit.pullRequest?.toString()),
                ...(0,_util_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)('release    ', culprit.release),
                ...(0,_util_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)('see        ', culprit.url),
                ...culprit.changes.flatMap(({ test, cause, check, expected, found }) => [
                    ...(0,_util_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)('changes    ', `${test} (${cause}): ${check}`),
                    ...(0,_util_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)('  expected ', expected),
                    ...(0,_util_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)('  found    ', found),
                ]),
                ...(0,_util_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)('reproduce  ', culprit.reproduce),
            ]),
        ]),
        ...unresolved.map(({ outcome, tests, reason, range }) => [
            ...(0,_util_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)(`${TITLES[outcome]}: `, tests.join(', ')),
            ...(0,_util_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .indent */ .pZ)([reason, range?.url].flatMap((text) => (0,_util_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)('', text))),
        ]),
    ];
}
function describeCulprit({ commit, subject, pullRequest, changes }) {
    const pull = pullRequest === undefined ? '' : ` (pull request ${pullRequest})`;
    const [change] = publishable(changes).map(({ test, check }) => ` What changed in ${test}: ${brief(check)}`);
    return `Bisected to gh-aw commit ${commit}${pull}, ${JSON.stringify(brief(subject))}.${change ?? ''}`;
}
function describeUnresolved({ outcome, reason }) {
    return `Bisection: ${TITLES[outcome].toLowerCase()}. ${brief(reason)}`;
}
/** An issue withholds what a guardrail test found, so the issue of another test must not tell it. */
function publishable(changes) {
    const others = changes.filter(({ test, cause }) => !(0,_issues_guardrails_js__WEBPACK_IMPORTED_MODULE_4__/* .parentOf */ .gN)({ name: test }) && cause !== 'guardrail-broken');
    return others.length > 0 ? others : changes;
}
function brief(text) {
    return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_10__/* .clip */ .$Q)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_10__/* .oneLine */ .TN)(text), LINE_LIMIT);
}
/** Finds answers in a folder and its subfolders. One that cannot be read must not stop a report. */
function bisectionsIn(folder, { warn }) {
    return (0,_read_js__WEBPACK_IMPORTED_MODULE_6__/* .filesNamed */ .hK)(_model_bisection_js__WEBPACK_IMPORTED_MODULE_1__/* .BISECTION_FILE */ .EK, folder).flatMap((file) => {
        const { data } = _model_bisection_js__WEBPACK_IMPORTED_MODULE_1__/* .bisectionSchema */ .y_.safeParse((0,_util_values_js__WEBPACK_IMPORTED_MODULE_11__/* .parseJson */ .qF)((0,_util_encoding_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file))));
        if (!data)
            warn(`${file} is left out, because it is damaged or from a newer gh-aw-e2e.`);
        return data ?? [];
    });
}
/** Gives each failed test what a bisection of that very commit found. */
function withBisections(merged, answers) {
    return merged.mapTests(({ column, test }) => {
        const [bisected] = answers
            .filter((answer) => column.records.some((record) => isAbout(answer, record)))
            .flatMap((answer) => bisectedIn(answer, test.name));
        return bisected && test.status === 'failed' ? { ...test, bisected } : test;
    });
}
function isAbout({ bad, offline, useSamples }, results) {
    return bad === shaOf(results) && offline === results.offline && useSamples === results.useSamples;
}
/** The commit of gh-aw that a run tested. */
function shaOf({ entry, compiler }) {
    return compiler?.sha ?? entry?.sha;
}
function bisectedIn({ culprits, unresolved }, test) {
    return [
        ...culprits
            .filter(({ tests, isFix }) => !isFix && tests.includes(test))
            .map((culprit) => {
            const { commit, url, reproduce } = culprit;
            return { message: describeCulprit(culprit), commit, url, reproduce };
        }),
        ...unresolved
            .filter(({ tests }) => tests.includes(test))
            .map((one) => ({ message: describeUnresolved(one), url: one.range?.url })),
    ];
}


/***/ }),

/***/ 48010:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ presentCleanup)
/* harmony export */ });
/* harmony import */ var _util_printable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41095);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49997);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90687);



const DONE = { close: 'Closed', delete: 'Deleted' };
/** The lines omit the leftovers, because the action and the CLI each warn in their own way. */
function presentCleanup(cleanup) {
    const { dryRun, undone, removed, spared, leftovers } = cleanup;
    const lines = [
        ...undone.map((what) => `${dryRun ? 'Would clean' : 'Cleaned'} up ${what}`),
        ...removed.map(({ action, what }) => `${dryRun ? `Would ${action}` : DONE[action]} ${what}`),
        ...spared.map(({ what, reason }) => `Kept ${what}: ${reason}`),
    ].flatMap((line) => (0,_util_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .labelled */ .wW)('', line));
    // Leftovers fail only `clean`. They do not change the verdict of a run.
    if (leftovers.length > 0) {
        return { code: _verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT */ .dc.failed, headline: 'Cleanup could not undo everything.', lines };
    }
    const count = undone.length + removed.length;
    const done = `${dryRun ? 'Dry run: would clean' : 'Cleaned'} up ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(count, 'thing')}.`;
    return { code: _verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT */ .dc.success, headline: count > 0 ? done : 'Nothing is left to clean up.', lines };
}


/***/ }),

/***/ 2169:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cg: () => (/* binding */ foldGuardrails),
/* harmony export */   Dr: () => (/* binding */ hasGuardrails),
/* harmony export */   gN: () => (/* binding */ parentOf),
/* harmony export */   nW: () => (/* binding */ unfoldGuardrails)
/* harmony export */ });
/* harmony import */ var _model_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13111);
/* harmony import */ var _util_group_by_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43405);
/* harmony import */ var _causes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40304);
/* harmony import */ var _merged_results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66427);




/** `fails.txt` has only names, so this goes by the name and not by the field `guardrail`. */
const GUARDRAIL_NAME = /^(.+?)\/guardrail(?:\/|$)/;
const WITHHELD = 'The details are left out, because anyone may be able to read this issue. To see them, run the test.';
/** The test from which a guardrail test is derived. */
function parentOf({ name }) {
    return GUARDRAIL_NAME.exec(name)?.[1];
}
function hasGuardrails(merged) {
    return merged.cells().some(({ test }) => parentOf(test) !== undefined || (0,_causes_js__WEBPACK_IMPORTED_MODULE_1__/* .isBroken */ .Qr)(test));
}
/**
 * The results as issues show and store them: the guardrails of a test are one test, named
 * `TEST/guardrail`. A limit's name gives the hole away, and so does a hash of it, or a list of
 * those that held. The name does not depend on `isPrivate`, so an issue outlasts a change of that.
 */
function foldGuardrails(merged, isPrivate) {
    const shown = (test) => !isPrivate && test.status === 'failed' && ((0,_causes_js__WEBPACK_IMPORTED_MODULE_1__/* .isBroken */ .Qr)(test) || parentOf(test))
        ? withoutDetails(test)
        : test;
    return merged.mapRecords((record, column) => {
        const folded = record === column.records[0] ? foldedIn(column) : [];
        return [...record.tests.filter((test) => !parentOf(test)), ...folded].map(shown);
    });
}
/** Gives the tests of `merged` the history and issues that their folded forms got. */
function unfoldGuardrails(folded, merged) {
    const byName = folded.columns.map((one) => (0,_util_group_by_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$)((0,_merged_results_js__WEBPACK_IMPORTED_MODULE_2__/* .testsOf */ .Vh)(one), ({ name }) => name));
    return merged.mapTests(({ column, test }) => {
        const parent = parentOf(test);
        const name = parent ? foldedName(parent) : test.name;
        // The issue does not record which of the limits were broken, and so which are fixed.
        const isKnown = !parent || test.status === 'failed';
        const filed = isKnown ? byName[merged.columns.indexOf(column)]?.get(name)?.at(-1) : undefined;
        return { ...test, history: filed?.history, issue: filed?.issue };
    });
}
function foldedName(parent) {
    return `${parent}/guardrail`;
}
function foldedIn(column) {
    const tests = (0,_merged_results_js__WEBPACK_IMPORTED_MODULE_2__/* .testsOf */ .Vh)(column);
    const names = new Set(tests.map(({ name }) => name));
    const families = (0,_util_group_by_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$)(tests.filter(parentOf), (test) => parentOf(test) ?? '');
    return [...families].map(([parent, members]) => {
        const name = foldedName(parent);
        const has = (status) => members.some((test) => test.status === status);
        const failed = members.filter(({ status }) => status === 'failed');
        const worst = failed.find(_causes_js__WEBPACK_IMPORTED_MODULE_1__/* .isBroken */ .Qr) ?? failed[0];
        if (worst) {
            const message = failed.map((test) => `${test.name}: ${test.message ?? ''}`).join('\n');
            return { ...worst, name, message };
        }
        // Without their parent, only some limits may have been selected, and that fixes nothing.
        const status = has('passed') && names.has(parent) ? 'passed' : 'skipped';
        return { ...bare(members[0]), name, status: has('aborted') ? 'aborted' : status };
    });
}
function withoutDetails(test) {
    const what = (0,_causes_js__WEBPACK_IMPORTED_MODULE_1__/* .isBroken */ .Qr)(test) ? 'A guardrail is broken.' : 'A guardrail test failed.';
    return { ...bare(test), cause: test.cause, message: `${what} ${WITHHELD}` };
}
/** Names what it keeps, so that a field that is added to the results later cannot leak. */
function bare(test) {
    return { ...(0,_model_results_js__WEBPACK_IMPORTED_MODULE_0__/* .bareResult */ .cJ)(test), durationMs: test.durationMs };
}


/***/ }),

/***/ 79168:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ matrixAsMarkdown),
/* harmony export */   v: () => (/* binding */ matrixAsText)
/* harmony export */ });
/* harmony import */ var _util_printable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41095);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54285);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65655);



const SHORT_SHA = 12;
const TITLES = ['gh-aw', 'Resolved to', 'Mode', 'Shard', 'Sandbox'];
function headlineOf({ matrix: { include }, maxParallel }) {
    const count = `${include.length} ${include.length === 1 ? 'entry' : 'entries'}`;
    return `${count}, ${maxParallel} at a time`;
}
function matrixAsText(layout) {
    const rows = [TITLES, ...layout.matrix.include.map(cellsOf)];
    const lines = (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .aligned */ .b6)(rows).map((cells) => cells.join('  '));
    return (0,_util_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)([...lines, headlineOf(layout)].join('\n'));
}
function matrixAsMarkdown(layout) {
    const rows = layout.matrix.include.map((entry) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .row */ .nM)(cellsOf(entry).map(_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)));
    return [`## ${headlineOf(layout)}\n`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .tableHead */ .PP)(TITLES), ...rows, ''].join('\n');
}
function cellsOf({ label, ref, sha, mode, shard, repository }) {
    const resolved = ref === sha ? `${sha.slice(0, SHORT_SHA)}, built` : ref;
    return [label, resolved, mode, shard ?? 'all', repository ?? "the job's"];
}


/***/ }),

/***/ 95756:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BG: () => (/* binding */ lastRunIn),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   _e: () => (/* binding */ describeMismatch),
/* harmony export */   hK: () => (/* binding */ filesNamed),
/* harmony export */   yw: () => (/* binding */ readAll)
/* harmony export */ });
/* unused harmony export readResults */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37428);
/* harmony import */ var _model_results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13111);
/* harmony import */ var _util_encoding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42195);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70017);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7656);







function entriesOf(folder) {
    return ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder) : []).sort().map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
}
/** Reads each file once. With `onUnreadable`, a bad file is reported and skipped. */
function readAll(files, onUnreadable) {
    return (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(files.map((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(file))).flatMap((file) => {
        try {
            return { source: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)), results: readResults(file) };
        }
        catch (error) {
            if (!onUnreadable)
                throw error;
            onUnreadable((0,_util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error));
            return [];
        }
    });
}
function readResults(file) {
    let record;
    try {
        record = JSON.parse((0,_util_encoding_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file)));
    }
    catch (error) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`Cannot read ${file}: ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}. Run its tests again.`);
    }
    const version = Number((0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(record).version);
    if (version > _model_results_js__WEBPACK_IMPORTED_MODULE_2__/* .RESULTS_VERSION */ .kI) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${file} has version ${version}, and this gh-aw-e2e reads up to ${_model_results_js__WEBPACK_IMPORTED_MODULE_2__/* .RESULTS_VERSION */ .kI}. Report with the release that ran the tests, or a newer one.`);
    }
    const { data, error } = _model_results_js__WEBPACK_IMPORTED_MODULE_2__/* .resultsSchema */ .sy.safeParse(record);
    if (data)
        return data;
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${file} is not a results record${describeMismatch(error)}. Name the "out" folder of a run.`);
}
/** The results of a run on GitHub. Those of a rehearsal may name commits that only it had. */
function lastRunIn(out) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, _model_results_js__WEBPACK_IMPORTED_MODULE_2__/* .RESULTS_FILE */ .yG);
    const results = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? readResults(file) : undefined;
    return results?.offline || results?.dryRun ? undefined : results;
}
/** Finds a file in a folder and its subfolders, which is where downloaded artifacts go. */
function filesNamed(name, folder) {
    return [folder, ...entriesOf(folder)].map((each) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(each, name)).filter(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync);
}
/** Such as " at tests.0.name: Invalid input". */
function describeMismatch({ issues: [issue], message }) {
    const place = issue?.path.length ? ` at ${zod__WEBPACK_IMPORTED_MODULE_6__/* .toDotPath */ .sR(issue.path)}` : '';
    return `${place}: ${issue?.message ?? message}`;
}


/***/ }),

/***/ 37895:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $O: () => (/* binding */ OutputHeldOpen),
/* harmony export */   m0: () => (/* binding */ exec),
/* harmony export */   pJ: () => (/* binding */ endOf),
/* harmony export */   tV: () => (/* binding */ NoSuchProgram)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var cross_spawn__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80546);
/* harmony import */ var cross_spawn__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(cross_spawn__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26566);



class NoSuchProgram extends Error {
}
class OutputHeldOpen extends Error {
}
/**
 * Runs a program without a shell, and leaves the exit code to the caller. An abort also kills its
 * children. After a normal exit they keep running, because one may be a service for later steps.
 */
function exec(program, args, { clock, cwd, env, input, signal, mostBytes = Infinity, adoptGroup }) {
    return clock.busy(async () => {
        signal?.throwIfAborted();
        // It then leads a process group. On Windows it would get a window instead.
        const detached = adoptGroup !== undefined && (0,node_os__WEBPACK_IMPORTED_MODULE_0__.platform)() !== 'win32';
        const child = start(program, args, { cwd, env, detached });
        const ended = endOf(child);
        if (child.pid === undefined)
            throw notStarted(program, (await ended).error);
        const group = adoptGroup?.(child.pid);
        let failure;
        const cutShort = (error) => {
            failure ??= error;
            group?.end();
            child.kill('SIGKILL');
            // A descendant that escaped the kill may still hold the pipes open.
            for (const pipe of child.stdio)
                pipe?.destroy();
        };
        const onAbort = () => {
            const held = `${program} has ended, but something that it started holds its output open. Redirect that output.`;
            cutShort(child.exitCode === null ? new Error(`${program} was stopped`) : new OutputHeldOpen(held));
        };
        signal?.addEventListener('abort', onAbort);
        const onExcess = () => cutShort(new Error(`${program} printed over ${(0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .megabytes */ .i)(mostBytes)}`));
        const output = collect(child.stdout, mostBytes, onExcess);
        const errors = collect(child.stderr, mostBytes, onExcess);
        // A program need not read its input.
        child.stdin.on('error', () => undefined).end(input);
        const { error, exitCode, endedBy } = await ended;
        signal?.removeEventListener('abort', onAbort);
        group?.release();
        if (failure)
            throw failure;
        if (error)
            throw notStarted(program, error);
        const bytes = Buffer.concat(output);
        return {
            exitCode,
            endedBy,
            bytes,
            stderr: Buffer.concat(errors).toString(),
            // Decoded on demand, because the output may be a binary git pack.
            get stdout() {
                return bytes.toString();
            },
        };
    });
}
/** Waits for a child to end, and for its pipes to close. With `error`, it never started. */
function endOf(child) {
    return new Promise((resolve) => {
        child.on('error', (error) => resolve({ error }));
        child.on('close', (code, signal) => resolve({ exitCode: code ?? undefined, endedBy: signal ?? undefined }));
    });
}
/** Node.js throws some reasons for not starting, and its message can show a secret argument. */
function start(...[program, ...rest]) {
    try {
        return cross_spawn__WEBPACK_IMPORTED_MODULE_1___default()(program, ...rest);
    }
    catch (error) {
        throw notStarted(program, error);
    }
}
function collect(pipe, mostBytes, onExcess) {
    const chunks = [];
    let size = 0;
    pipe.on('data', (chunk) => {
        chunks.push(chunk);
        size += chunk.length;
        if (size > mostBytes)
            onExcess();
    });
    return chunks;
}
function notStarted(program, error) {
    const { code } = error;
    return code === 'ENOENT'
        ? new NoSuchProgram(`there is no program "${program}"`)
        : new Error(`${program} could not be run: ${String(code)}`);
}


/***/ })

};
