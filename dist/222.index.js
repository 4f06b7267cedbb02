export const id = 222;
export const ids = [222];
export const modules = {

/***/ 77222:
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
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./src/options/resolve.ts
var resolve = __webpack_require__(37678);
// EXTERNAL MODULE: ./src/report/setting.ts
var setting = __webpack_require__(91634);
// EXTERNAL MODULE: ./src/report/summary.ts
var summary = __webpack_require__(57994);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(65655);
// EXTERNAL MODULE: ./src/report/verdict.ts
var report_verdict = __webpack_require__(90687);
// EXTERNAL MODULE: ./src/shell/errors.ts
var errors = __webpack_require__(9547);
// EXTERNAL MODULE: ./src/shell/run-log.ts
var run_log = __webpack_require__(39356);
// EXTERNAL MODULE: ./src/shell/signals.ts
var signals = __webpack_require__(59171);
// EXTERNAL MODULE: ./src/support/errors.ts
var support_errors = __webpack_require__(87700);
;// CONCATENATED MODULE: ./src/action/artifact.ts



/** Never throws: a report that could not be uploaded does not change what it says. */
async function uploadReports({ name, out, since }, progress) {
    try {
        const { DefaultArtifactClient } = await Promise.all(/* import() */[__webpack_require__.e(555), __webpack_require__.e(645)]).then(__webpack_require__.bind(__webpack_require__, 9645));
        await new DefaultArtifactClient().uploadArtifact(name, filesWritten(out, since), out);
    }
    catch (error) {
        progress.warn(`The artifact "${name}" was not uploaded: ${(0,support_errors/* messageOf */.bD)(error)}\n` +
            `The reports are in ${out}. In a matrix, give each job its own artifact-name.`);
    }
}
/** `out` may be a folder with other things in it, such as a checkout and its credentials. */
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

// EXTERNAL MODULE: ./src/report/files.ts + 1 modules
var files = __webpack_require__(98896);
;// CONCATENATED MODULE: ./src/action/outputs.ts





const OUTPUTS = {
    conclusion: '`success`, `failure` (exit code 1 or 2) or `aborted` (exit code 3)',
    passed: 'How many tests passed',
    failed: 'How many tests failed',
    skipped: 'How many tests were skipped',
    results: 'The path of `results.json`, or empty if the run did not get that far',
    ctrf: 'The path of `ctrf.json`, or empty if the run did not get that far',
};
const CONCLUSIONS = {
    [report_verdict/* EXIT */.dc.success]: 'success',
    [report_verdict/* EXIT */.dc.failed]: 'failure',
    [report_verdict/* EXIT */.dc.usage]: 'failure',
    [report_verdict/* EXIT */.dc.aborted]: 'aborted',
};
function setOutputs(code, run) {
    const count = (status) => (run ? (0,report_verdict/* testsWith */.s8)(status, run.results).length : 0);
    const path = (name) => run && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(run.out, name)) ? (0,external_node_path_.join)(run.out, name) : '';
    const outputs = {
        conclusion: CONCLUSIONS[code],
        passed: count('passed'),
        failed: count('failed'),
        skipped: count('skipped'),
        results: path(files/* RESULTS_FILE */.yG),
        ctrf: path(files/* CTRF_FILE */.rp),
    };
    for (const [name, value] of Object.entries(outputs))
        (0,core.setOutput)(name, value);
}

// EXTERNAL MODULE: ./src/action/state.ts
var state = __webpack_require__(33175);
// EXTERNAL MODULE: ./src/action/step.ts + 1 modules
var action_step = __webpack_require__(41700);
;// CONCATENATED MODULE: ./src/action/main.ts
















async function main(launcher) {
    const step = (0,action_step/* beginStep */.Uz)(launcher);
    const quit = (error) => {
        conclude(report_verdict/* EXIT */.dc.aborted, step.hide((0,errors/* explain */.W)(error)));
        process.exit();
    };
    process.on('uncaughtException', quit);
    const signal = (0,signals/* watchSignals */.R)(process, () => quit(new support_errors/* AbortedError */.oM('Cancelled during cleanup, which the post step will finish.')));
    try {
        const command = (0,resolve/* read */.LF)('command', step.source);
        const options = (0,resolve/* resolveOptions */.$i)(command, step.source);
        (0,run_log/* prepareOut */.od)(options.out, command);
        const host = (0,action_step/* hostFor */.c6)(step, options, signal);
        signal.addEventListener('abort', () => host.progress.phase('Stopping and cleaning up'));
        await (command === 'run' ? run(step, options, host) : clean(options, host));
    }
    catch (error) {
        await concludeWithError(error, step);
    }
}
async function run(step, options, host) {
    const { out } = options;
    const name = (0,resolve/* read */.LF)('artifact-name', step.source);
    const since = (0,external_node_fs_.statSync)((0,external_node_path_.join)(out, run_log/* LOG_FILE */.UP)).mtimeMs;
    if (!options.offline && !options.dryRun)
        (0,state/* saveCleanup */.M)(options);
    try {
        const { runCommand } = await Promise.all(/* import() */[__webpack_require__.e(555), __webpack_require__.e(599), __webpack_require__.e(432), __webpack_require__.e(857), __webpack_require__.e(213), __webpack_require__.e(357), __webpack_require__.e(410), __webpack_require__.e(315), __webpack_require__.e(894)]).then(__webpack_require__.bind(__webpack_require__, 28315));
        const results = await runCommand(options, host);
        logOutcome(results, host);
        const verdict = [(0,report_verdict/* headline */.Pl)(results), results.aborted].filter(Boolean).join('\n');
        conclude((0,report_verdict/* exitCodeOf */.FO)(results), verdict, { out, results });
        await writeSummary((0,summary/* renderSummary */.B)(results));
    }
    catch (error) {
        (0,run_log/* logError */.vV)(out, step.hide((0,errors/* explain */.W)(error)));
        await concludeWithError(error, step);
    }
    // Last, because a cancelled job has only seconds left and this is the slow part.
    await uploadReports({ name, out, since }, host.progress);
}
async function clean(options, host) {
    const { cleanCommand } = await Promise.all(/* import() */[__webpack_require__.e(555), __webpack_require__.e(599), __webpack_require__.e(213), __webpack_require__.e(357), __webpack_require__.e(436)]).then(__webpack_require__.bind(__webpack_require__, 99439));
    const leftovers = await cleanCommand(options, host);
    (0,action_step/* warnOfLeftovers */.Ih)(host, leftovers);
    const message = leftovers.length > 0 ? 'Cleanup could not undo everything.' : 'Nothing is left to clean up.';
    conclude((0,report_verdict/* exitCodeOfCleanup */.Ts)(leftovers), message);
}
function logOutcome(results, host) {
    const { progress } = host;
    if (results.offline)
        progress.phase(setting/* REHEARSAL */.Ce);
    for (const [label, text] of (0,setting/* settingOf */.y7)(results))
        progress.phase(`${label}: ${text}`);
    for (const { belief, evidence = '' } of (0,setting/* contradictions */.vM)(results)) {
        progress.warn(`Contradicted assumption: ${belief}\n${evidence}`);
    }
    (0,action_step/* warnOfLeftovers */.Ih)(host, results.leftovers);
}
/** Not `core.setFailed`, which knows only exit code 1. */
function conclude(code, message, run) {
    process.exitCode = code;
    (code === report_verdict/* EXIT */.dc.success ? core.info : core.error)((0,report_text/* printable */.g$)(message));
    setOutputs(code, run);
}
async function concludeWithError(error, { hide }) {
    const code = (0,report_verdict/* exitCodeOfError */.LL)(error);
    const message = hide((0,errors/* explain */.W)(error));
    conclude(code, message);
    await writeSummary((0,summary/* renderErrorSummary */.L)(code, message));
}
async function writeSummary(markdown) {
    try {
        await core.summary.addRaw(markdown).write();
    }
    catch (error) {
        core.warning((0,report_text/* printable */.g$)(`The job summary was not written: ${(0,support_errors/* messageOf */.bD)(error)}`));
    }
}


/***/ }),

/***/ 33175:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ saveCleanup),
/* harmony export */   W: () => (/* binding */ savedCleanup)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);


const STATE = 'cleanup';
const saved = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    out: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    'working-directory': zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    repository: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
});
/** The runner evaluates the inputs anew for post, and they may have changed. Tokens stay out. */
function saveCleanup({ out, workingDirectory, repository }) {
    const state = { out, 'working-directory': workingDirectory, repository };
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__.saveState)(STATE, state);
}
function savedCleanup() {
    const state = (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__.getState)(STATE);
    return state === '' ? undefined : saved.parse(JSON.parse(state));
}


/***/ }),

/***/ 41700:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Uz: () => (/* binding */ beginStep),
  c6: () => (/* binding */ hostFor),
  Ih: () => (/* binding */ warnOfLeftovers)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./node_modules/@actions/tool-cache/lib/tool-cache.js + 2 modules
var tool_cache = __webpack_require__(59805);
// EXTERNAL MODULE: ./src/options/resolve.ts
var resolve = __webpack_require__(37678);
// EXTERNAL MODULE: ./src/options/table.ts + 1 modules
var table = __webpack_require__(52647);
// EXTERNAL MODULE: ./src/shell/host.ts
var host = __webpack_require__(11730);
// EXTERNAL MODULE: ./src/shell/redact.ts
var redact = __webpack_require__(44029);
// EXTERNAL MODULE: ./src/shell/run-log.ts
var run_log = __webpack_require__(39356);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(80206);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(65655);
;// CONCATENATED MODULE: ./src/action/display.ts




/** A step shows ten error annotations, and the last is kept for the verdict. */
const ANNOTATED_FAILURES = 9;
/** Tests run side by side and groups cannot, so each test's lines wait until it has finished. */
function createDisplay({ offline, workingDirectory }, workspace) {
    const stages = new Map();
    let failures = 0;
    const annotate = (test) => {
        const path = (0,external_node_path_.relative)(workspace, (0,external_node_path_.resolve)(workingDirectory, test.file));
        const outside = path.startsWith(`..${external_node_path_.sep}`) || (0,external_node_path_.isAbsolute)(path);
        const checks = test.checks.filter(({ status }) => status === 'failed');
        core.error((0,plain/* detailsOf */.cz)({ ...test, checks, notes: [] }, offline).join('\n'), {
            title: (0,report_text/* printable */.g$)((0,report_text/* oneLine */.TN)(`${test.name} failed${offline ? ' in a rehearsal' : ''}`)),
            file: outside ? undefined : (0,report_text/* printable */.g$)(core.toPosixPath(path)),
        });
    };
    return {
        phase: (text) => core.info((0,report_text/* printable */.g$)(text)),
        detail: (text) => core.debug((0,report_text/* printable */.g$)(text)),
        warn: (text) => core.warning((0,report_text/* printable */.g$)(text)),
        selected: (names) => core.info(`Selected ${(0,report_text/* plural */.LS)(names.length, 'test')}`),
        stage(name, text) {
            stages.set(name, [...(stages.get(name) ?? []), ...(0,plain/* labelled */.wW)('', text)]);
        },
        finished(test) {
            core.startGroup((0,plain/* titleOf */.Gg)(test));
            for (const line of [...(stages.get(test.name) ?? []), ...(0,plain/* detailsOf */.cz)(test, offline)]) {
                core.info(line);
            }
            core.endGroup();
            if (test.status === 'failed' && ++failures <= ANNOTATED_FAILURES)
                annotate(test);
        },
    };
}

;// CONCATENATED MODULE: ./src/action/step.ts








/** Reads the inputs, and masks the tokens before anything can print one. */
function beginStep(launcher) {
    const given = Object.fromEntries(table/* INPUTS */.mc.map((name) => [name, core.getInput(name)]));
    const source = { shell: 'action', given, env: process.env, cwd: process.cwd() };
    const tokens = (0,resolve/* tokensOf */.k8)(source);
    for (const form of tokens.flatMap(redact/* formsOf */.X))
        core.setSecret(form);
    return { launcher, source, hide: (text) => (0,redact/* redact */.E)(text, tokens) };
}
function hostFor({ launcher, source, hide }, options, signal) {
    const display = createDisplay(options, source.env.GITHUB_WORKSPACE ?? source.cwd);
    return (0,host/* createHost */.D)(process, {
        launcher,
        signal,
        redact: hide,
        progress: (0,run_log/* logged */.Jb)(display, options, hide),
        toolCache: {
            find: (tool, version) => (0,tool_cache/* find */.I6)(tool, version) || undefined,
            add: (tool, version, file, name) => (0,tool_cache/* cacheFile */.NJ)(file, name, tool, version),
        },
    });
}
function warnOfLeftovers({ progress }, leftovers) {
    if (leftovers.length === 0)
        return;
    const lines = leftovers.map(({ what, reason }) => `${what}: ${reason}`);
    progress.warn(['Left behind in the sandbox:', ...lines].join('\n'));
}


/***/ }),

/***/ 9547:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ explain)
/* harmony export */ });
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87700);

/** Our own errors say what to do. Any other may be a bug, whose report needs the stack. */
function explain(error) {
    if (error instanceof _support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb || error instanceof _support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AbortedError */ .oM)
        return error.message;
    const stack = error instanceof Error ? error.stack : undefined;
    return `gh-aw-e2e stopped unexpectedly.\n${stack ?? (0,_support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`;
}


/***/ })

};
