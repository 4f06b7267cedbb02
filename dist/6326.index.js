export const id = 6326;
export const ids = [6326,8702,6321];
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

/***/ 90:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $1: () => (/* binding */ lstat),
/* harmony export */   $w: () => (/* binding */ rename),
/* harmony export */   Ck: () => (/* binding */ mkdir),
/* harmony export */   Cy: () => (/* binding */ readdir),
/* harmony export */   H8: () => (/* binding */ IS_WINDOWS),
/* harmony export */   Qh: () => (/* binding */ isRooted),
/* harmony export */   YN: () => (/* binding */ symlink),
/* harmony export */   dJ: () => (/* binding */ stat),
/* harmony export */   h_: () => (/* binding */ readlink),
/* harmony export */   k6: () => (/* binding */ chmod),
/* harmony export */   m3: () => (/* binding */ copyFile),
/* harmony export */   rm: () => (/* binding */ rm),
/* harmony export */   t2: () => (/* binding */ exists),
/* harmony export */   vr: () => (/* binding */ tryGetExecutablePath),
/* harmony export */   wd: () => (/* binding */ isDirectory),
/* harmony export */   y1: () => (/* binding */ unlink)
/* harmony export */ });
/* unused harmony exports open, rmdir, UV_FS_O_EXLOCK, READONLY, getCmdPath */
/* harmony import */ var fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79896);
/* harmony import */ var path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16928);
var __awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};


const { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs__WEBPACK_IMPORTED_MODULE_0__.promises;
// export const {open} = 'fs'
const IS_WINDOWS = process.platform === 'win32';
/**
 * Custom implementation of readlink to ensure Windows junctions
 * maintain trailing backslash for backward compatibility with Node.js < 24
 *
 * In Node.js 20, Windows junctions (directory symlinks) always returned paths
 * with trailing backslashes. Node.js 24 removed this behavior, which breaks
 * code that relied on this format for path operations.
 *
 * This implementation restores the Node 20 behavior by adding a trailing
 * backslash to all junction results on Windows.
 */
function readlink(fsPath) {
    return __awaiter(this, void 0, void 0, function* () {
        const result = yield fs__WEBPACK_IMPORTED_MODULE_0__.promises.readlink(fsPath);
        // On Windows, restore Node 20 behavior: add trailing backslash to all results
        // since junctions on Windows are always directory links
        if (IS_WINDOWS && !result.endsWith('\\')) {
            return `${result}\\`;
        }
        return result;
    });
}
// See https://github.com/nodejs/node/blob/d0153aee367422d0858105abec186da4dff0a0c5/deps/uv/include/uv/win.h#L691
const UV_FS_O_EXLOCK = 0x10000000;
const READONLY = fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_RDONLY;
function exists(fsPath) {
    return __awaiter(this, void 0, void 0, function* () {
        try {
            yield stat(fsPath);
        }
        catch (err) {
            if (err.code === 'ENOENT') {
                return false;
            }
            throw err;
        }
        return true;
    });
}
function isDirectory(fsPath_1) {
    return __awaiter(this, arguments, void 0, function* (fsPath, useStat = false) {
        const stats = useStat ? yield stat(fsPath) : yield lstat(fsPath);
        return stats.isDirectory();
    });
}
/**
 * On OSX/Linux, true if path starts with '/'. On Windows, true for paths like:
 * \, \hello, \\hello\share, C:, and C:\hello (and corresponding alternate separator cases).
 */
function isRooted(p) {
    p = normalizeSeparators(p);
    if (!p) {
        throw new Error('isRooted() parameter "p" cannot be empty');
    }
    if (IS_WINDOWS) {
        return (p.startsWith('\\') || /^[A-Z]:/i.test(p) // e.g. \ or \hello or \\hello
        ); // e.g. C: or C:\hello
    }
    return p.startsWith('/');
}
/**
 * Best effort attempt to determine whether a file exists and is executable.
 * @param filePath    file path to check
 * @param extensions  additional file extensions to try
 * @return if file exists and is executable, returns the file path. otherwise empty string.
 */
function tryGetExecutablePath(filePath, extensions) {
    return __awaiter(this, void 0, void 0, function* () {
        let stats = undefined;
        try {
            // test file exists
            stats = yield stat(filePath);
        }
        catch (err) {
            if (err.code !== 'ENOENT') {
                // eslint-disable-next-line no-console
                console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
            }
        }
        if (stats && stats.isFile()) {
            if (IS_WINDOWS) {
                // on Windows, test for valid extension
                const upperExt = path__WEBPACK_IMPORTED_MODULE_1__.extname(filePath).toUpperCase();
                if (extensions.some(validExt => validExt.toUpperCase() === upperExt)) {
                    return filePath;
                }
            }
            else {
                if (isUnixExecutable(stats)) {
                    return filePath;
                }
            }
        }
        // try each extension
        const originalFilePath = filePath;
        for (const extension of extensions) {
            filePath = originalFilePath + extension;
            stats = undefined;
            try {
                stats = yield stat(filePath);
            }
            catch (err) {
                if (err.code !== 'ENOENT') {
                    // eslint-disable-next-line no-console
                    console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
                }
            }
            if (stats && stats.isFile()) {
                if (IS_WINDOWS) {
                    // preserve the case of the actual file (since an extension was appended)
                    try {
                        const directory = path__WEBPACK_IMPORTED_MODULE_1__.dirname(filePath);
                        const upperName = path__WEBPACK_IMPORTED_MODULE_1__.basename(filePath).toUpperCase();
                        for (const actualName of yield readdir(directory)) {
                            if (upperName === actualName.toUpperCase()) {
                                filePath = path__WEBPACK_IMPORTED_MODULE_1__.join(directory, actualName);
                                break;
                            }
                        }
                    }
                    catch (err) {
                        // eslint-disable-next-line no-console
                        console.log(`Unexpected error attempting to determine the actual case of the file '${filePath}': ${err}`);
                    }
                    return filePath;
                }
                else {
                    if (isUnixExecutable(stats)) {
                        return filePath;
                    }
                }
            }
        }
        return '';
    });
}
function normalizeSeparators(p) {
    p = p || '';
    if (IS_WINDOWS) {
        // convert slashes on Windows
        p = p.replace(/\//g, '\\');
        // remove redundant slashes
        return p.replace(/\\\\+/g, '\\');
    }
    // remove redundant slashes
    return p.replace(/\/\/+/g, '/');
}
// on Mac/Linux, test the execute bit
//     R   W  X  R  W X R W X
//   256 128 64 32 16 8 4 2 1
function isUnixExecutable(stats) {
    return ((stats.mode & 1) > 0 ||
        ((stats.mode & 8) > 0 &&
            process.getgid !== undefined &&
            stats.gid === process.getgid()) ||
        ((stats.mode & 64) > 0 &&
            process.getuid !== undefined &&
            stats.uid === process.getuid()));
}
// Get the path of cmd.exe in windows
function getCmdPath() {
    var _a;
    return (_a = process.env['COMSPEC']) !== null && _a !== void 0 ? _a : `cmd.exe`;
}
//# sourceMappingURL=io-util.js.map

/***/ }),

/***/ 88701:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cp: () => (/* binding */ cp),
/* harmony export */   findInPath: () => (/* binding */ findInPath),
/* harmony export */   mkdirP: () => (/* binding */ mkdirP),
/* harmony export */   mv: () => (/* binding */ mv),
/* harmony export */   rmRF: () => (/* binding */ rmRF),
/* harmony export */   which: () => (/* binding */ which)
/* harmony export */ });
/* harmony import */ var assert__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42613);
/* harmony import */ var path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16928);
/* harmony import */ var _io_util_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90);
var __awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};



/**
 * Copies a file or folder.
 * Based off of shelljs - https://github.com/shelljs/shelljs/blob/9237f66c52e5daa40458f94f9565e18e8132f5a6/src/cp.js
 *
 * @param     source    source path
 * @param     dest      destination path
 * @param     options   optional. See CopyOptions.
 */
function cp(source_1, dest_1) {
    return __awaiter(this, arguments, void 0, function* (source, dest, options = {}) {
        const { force, recursive, copySourceDirectory } = readCopyOptions(options);
        const destStat = (yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2(dest)) ? yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .stat */ .dJ(dest) : null;
        // Dest is an existing file, but not forcing
        if (destStat && destStat.isFile() && !force) {
            return;
        }
        // If dest is an existing directory, should copy inside.
        const newDest = destStat && destStat.isDirectory() && copySourceDirectory
            ? path__WEBPACK_IMPORTED_MODULE_1__.join(dest, path__WEBPACK_IMPORTED_MODULE_1__.basename(source))
            : dest;
        if (!(yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2(source))) {
            throw new Error(`no such file or directory: ${source}`);
        }
        const sourceStat = yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .stat */ .dJ(source);
        if (sourceStat.isDirectory()) {
            if (!recursive) {
                throw new Error(`Failed to copy. ${source} is a directory, but tried to copy without recursive flag.`);
            }
            else {
                yield cpDirRecursive(source, newDest, 0, force);
            }
        }
        else {
            if (path__WEBPACK_IMPORTED_MODULE_1__.relative(source, newDest) === '') {
                // a file cannot be copied to itself
                throw new Error(`'${newDest}' and '${source}' are the same file`);
            }
            yield copyFile(source, newDest, force);
        }
    });
}
/**
 * Moves a path.
 *
 * @param     source    source path
 * @param     dest      destination path
 * @param     options   optional. See MoveOptions.
 */
function mv(source_1, dest_1) {
    return __awaiter(this, arguments, void 0, function* (source, dest, options = {}) {
        if (yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2(dest)) {
            let destExists = true;
            if (yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .isDirectory */ .wd(dest)) {
                // If dest is directory copy src into dest
                dest = path__WEBPACK_IMPORTED_MODULE_1__.join(dest, path__WEBPACK_IMPORTED_MODULE_1__.basename(source));
                destExists = yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2(dest);
            }
            if (destExists) {
                if (options.force == null || options.force) {
                    yield rmRF(dest);
                }
                else {
                    throw new Error('Destination already exists');
                }
            }
        }
        yield mkdirP(path__WEBPACK_IMPORTED_MODULE_1__.dirname(dest));
        yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .rename */ .$w(source, dest);
    });
}
/**
 * Remove a path recursively with force
 *
 * @param inputPath path to remove
 */
function rmRF(inputPath) {
    return __awaiter(this, void 0, void 0, function* () {
        if (_io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .IS_WINDOWS */ .H8) {
            // Check for invalid characters
            // https://docs.microsoft.com/en-us/windows/win32/fileio/naming-a-file
            if (/[*"<>|]/.test(inputPath)) {
                throw new Error('File path must not contain `*`, `"`, `<`, `>` or `|` on Windows');
            }
        }
        try {
            // note if path does not exist, error is silent
            yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__.rm(inputPath, {
                force: true,
                maxRetries: 3,
                recursive: true,
                retryDelay: 300
            });
        }
        catch (err) {
            throw new Error(`File was unable to be removed ${err}`);
        }
    });
}
/**
 * Make a directory.  Creates the full path with folders in between
 * Will throw if it fails
 *
 * @param   fsPath        path to create
 * @returns Promise<void>
 */
function mkdirP(fsPath) {
    return __awaiter(this, void 0, void 0, function* () {
        (0,assert__WEBPACK_IMPORTED_MODULE_0__.ok)(fsPath, 'a path argument must be provided');
        yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .mkdir */ .Ck(fsPath, { recursive: true });
    });
}
/**
 * Returns path of a tool had the tool actually been invoked.  Resolves via paths.
 * If you check and the tool does not exist, it will throw.
 *
 * @param     tool              name of the tool
 * @param     check             whether to check if tool exists
 * @returns   Promise<string>   path to tool
 */
function which(tool, check) {
    return __awaiter(this, void 0, void 0, function* () {
        if (!tool) {
            throw new Error("parameter 'tool' is required");
        }
        // recursive when check=true
        if (check) {
            const result = yield which(tool, false);
            if (!result) {
                if (_io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .IS_WINDOWS */ .H8) {
                    throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also verify the file has a valid extension for an executable file.`);
                }
                else {
                    throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also check the file mode to verify the file is executable.`);
                }
            }
            return result;
        }
        const matches = yield findInPath(tool);
        if (matches && matches.length > 0) {
            return matches[0];
        }
        return '';
    });
}
/**
 * Returns a list of all occurrences of the given tool on the system path.
 *
 * @returns   Promise<string[]>  the paths of the tool
 */
function findInPath(tool) {
    return __awaiter(this, void 0, void 0, function* () {
        if (!tool) {
            throw new Error("parameter 'tool' is required");
        }
        // build the list of extensions to try
        const extensions = [];
        if (_io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .IS_WINDOWS */ .H8 && process.env['PATHEXT']) {
            for (const extension of process.env['PATHEXT'].split(path__WEBPACK_IMPORTED_MODULE_1__.delimiter)) {
                if (extension) {
                    extensions.push(extension);
                }
            }
        }
        // if it's rooted, return it if exists. otherwise return empty.
        if (_io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .isRooted */ .Qh(tool)) {
            const filePath = yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .tryGetExecutablePath */ .vr(tool, extensions);
            if (filePath) {
                return [filePath];
            }
            return [];
        }
        // if any path separators, return empty
        if (tool.includes(path__WEBPACK_IMPORTED_MODULE_1__.sep)) {
            return [];
        }
        // build the list of directories
        //
        // Note, technically "where" checks the current directory on Windows. From a toolkit perspective,
        // it feels like we should not do this. Checking the current directory seems like more of a use
        // case of a shell, and the which() function exposed by the toolkit should strive for consistency
        // across platforms.
        const directories = [];
        if (process.env.PATH) {
            for (const p of process.env.PATH.split(path__WEBPACK_IMPORTED_MODULE_1__.delimiter)) {
                if (p) {
                    directories.push(p);
                }
            }
        }
        // find all matches
        const matches = [];
        for (const directory of directories) {
            const filePath = yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .tryGetExecutablePath */ .vr(path__WEBPACK_IMPORTED_MODULE_1__.join(directory, tool), extensions);
            if (filePath) {
                matches.push(filePath);
            }
        }
        return matches;
    });
}
function readCopyOptions(options) {
    const force = options.force == null ? true : options.force;
    const recursive = Boolean(options.recursive);
    const copySourceDirectory = options.copySourceDirectory == null
        ? true
        : Boolean(options.copySourceDirectory);
    return { force, recursive, copySourceDirectory };
}
function cpDirRecursive(sourceDir, destDir, currentDepth, force) {
    return __awaiter(this, void 0, void 0, function* () {
        // Ensure there is not a run away recursive copy
        if (currentDepth >= 255)
            return;
        currentDepth++;
        yield mkdirP(destDir);
        const files = yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .readdir */ .Cy(sourceDir);
        for (const fileName of files) {
            const srcFile = `${sourceDir}/${fileName}`;
            const destFile = `${destDir}/${fileName}`;
            const srcFileStat = yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .lstat */ .$1(srcFile);
            if (srcFileStat.isDirectory()) {
                // Recurse
                yield cpDirRecursive(srcFile, destFile, currentDepth, force);
            }
            else {
                yield copyFile(srcFile, destFile, force);
            }
        }
        // Change the mode for the newly created directory
        yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .chmod */ .k6(destDir, (yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .stat */ .dJ(sourceDir)).mode);
    });
}
// Buffered file copy
function copyFile(srcFile, destFile, force) {
    return __awaiter(this, void 0, void 0, function* () {
        if ((yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .lstat */ .$1(srcFile)).isSymbolicLink()) {
            // unlink/re-link it
            try {
                yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .lstat */ .$1(destFile);
                yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .unlink */ .y1(destFile);
            }
            catch (e) {
                // Try to override file permission
                if (e.code === 'EPERM') {
                    yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .chmod */ .k6(destFile, '0666');
                    yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .unlink */ .y1(destFile);
                }
                // other errors = it doesn't exist, no work to do
            }
            // Copy over symlink
            const symlinkFull = yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .readlink */ .h_(srcFile);
            yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .symlink */ .YN(symlinkFull, destFile, _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .IS_WINDOWS */ .H8 ? 'junction' : null);
        }
        else if (!(yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2(destFile)) || force) {
            yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .copyFile */ .m3(srcFile, destFile);
        }
    });
}
//# sourceMappingURL=io.js.map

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
