export const id = 64;
export const ids = [64,905];
export const modules = {

/***/ 48338:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ downloadResults),
/* harmony export */   h: () => (/* binding */ uploadReports)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87700);



/** How the name of an entry's artifact starts. */
const PREFIX = 'e2e-';
/** Never throws: a report that could not be uploaded does not change what it says. */
async function uploadReports({ name, out, since }, progress) {
    try {
        const { DefaultArtifactClient } = await __webpack_require__.e(/* import() */ 645).then(__webpack_require__.bind(__webpack_require__, 9645));
        await new DefaultArtifactClient().uploadArtifact(name, filesWritten(out, since), out);
    }
    catch (error) {
        const advice = isUnsupported(error)
            ? 'To keep them beyond this job, upload that folder with actions/upload-artifact@v3.'
            : 'In a matrix, give each job its own artifact-name.';
        progress.warn(`The artifact "${name}" was not uploaded: ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}\n` +
            `The reports are kept in ${out}. ${advice}`);
    }
}
/** Unpacks each of this run's results into a folder of its own in `target`. */
async function downloadResults(target, matrix, progress) {
    const { DefaultArtifactClient } = await __webpack_require__.e(/* import() */ 645).then(__webpack_require__.bind(__webpack_require__, 9645));
    const client = new DefaultArtifactClient();
    // A job that was run again leaves a second artifact of the same name.
    const { artifacts } = await client.listArtifacts({ latest: true }).catch((error) => {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AbortedError */ .oM(`The artifacts of this run could not be listed: ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}\n` +
            'Download them in an earlier step, and name their folder in "sources".');
    });
    const isWanted = (name) => matrix?.include.some((entry) => entry.name === name) ?? name.startsWith(PREFIX);
    for (const { id, name } of artifacts.filter((artifact) => isWanted(artifact.name))) {
        try {
            await client.downloadArtifact(id, { path: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(target, name) });
        }
        catch (error) {
            const problem = `The artifact "${name}" could not be downloaded: ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`;
            // Only the matrix can make the report say that it is missing.
            if (!matrix)
                throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AbortedError */ .oM(problem);
            progress.warn(problem);
        }
    }
}
function isUnsupported(error) {
    return error instanceof Error && error.name === 'GHESNotSupportedError';
}
/** `out` may be a folder with other things in it, such as a checkout and its credentials. */
function filesWritten(folder, since) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true })
        .filter(({ name }) => !name.startsWith('.'))
        .flatMap((entry) => {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry.name);
        if (entry.isDirectory())
            return filesWritten(path, since);
        return entry.isFile() && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path).mtimeMs >= since ? [path] : [];
    });
}


/***/ }),

/***/ 56299:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   handle: () => (/* binding */ handle)
/* harmony export */ });
/* harmony import */ var _commands_rerun_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85364);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79632);


function handle(invocation) {
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_1__.runAndPresent)(_commands_rerun_js__WEBPACK_IMPORTED_MODULE_0__/* .rerunCommand */ .w, invocation);
}


/***/ }),

/***/ 79632:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   handle: () => (/* binding */ handle),
/* harmony export */   runAndPresent: () => (/* binding */ runAndPresent)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _commands_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81234);
/* harmony import */ var _options_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69938);
/* harmony import */ var _report_merge_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(43278);
/* harmony import */ var _report_setting_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91634);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57994);
/* harmony import */ var _report_verdict_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90687);
/* harmony import */ var _shell_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9547);
/* harmony import */ var _shell_run_log_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(39356);
/* harmony import */ var _artifact_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(48338);
/* harmony import */ var _conclusion_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(74667);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(33175);
/* harmony import */ var _step_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(41700);














function handle(invocation) {
    return runAndPresent(_commands_run_js__WEBPACK_IMPORTED_MODULE_2__/* .runCommand */ .d, invocation);
}
async function runAndPresent(command, { step, options, host }) {
    const { out } = options;
    const name = (0,_options_read_js__WEBPACK_IMPORTED_MODULE_3__/* .read */ .LF)('artifact-name', step.source);
    const since = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, _shell_run_log_js__WEBPACK_IMPORTED_MODULE_8__/* .LOG_FILE */ .UP)).mtimeMs;
    if (!options.offline && !options.dryRun)
        (0,_state_js__WEBPACK_IMPORTED_MODULE_11__/* .saveCleanup */ .M)(options);
    try {
        const results = await command(options, host);
        logOutcome(results, host);
        const verdict = [(0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_6__/* .headline */ .Pl)(results), results.aborted].filter(Boolean).join('\n');
        (0,_conclusion_js__WEBPACK_IMPORTED_MODULE_10__/* .conclude */ .Ep)((0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_6__/* .exitCodeOf */ .FO)(results), verdict, { out, tests: results.tests });
        await (0,_conclusion_js__WEBPACK_IMPORTED_MODULE_10__/* .writeSummary */ .Sy)((0,_report_summary_js__WEBPACK_IMPORTED_MODULE_5__/* .renderSummary */ .Br)((0,_report_merge_js__WEBPACK_IMPORTED_MODULE_13__/* .nightOf */ .k)(results)));
    }
    catch (error) {
        (0,_shell_run_log_js__WEBPACK_IMPORTED_MODULE_8__/* .logError */ .vV)(out, step.hide((0,_shell_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .explain */ .W)(error)));
        await (0,_conclusion_js__WEBPACK_IMPORTED_MODULE_10__/* .concludeWithError */ .YO)(error, step);
    }
    // Last, because a cancelled job has only seconds left and this is the slow part.
    await (0,_artifact_js__WEBPACK_IMPORTED_MODULE_9__/* .uploadReports */ .h)({ name, out, since }, host.progress);
}
function logOutcome(results, host) {
    const { progress } = host;
    if (results.offline)
        progress.phase(_report_setting_js__WEBPACK_IMPORTED_MODULE_4__/* .REHEARSAL */ .Ce);
    for (const [label, text] of (0,_report_setting_js__WEBPACK_IMPORTED_MODULE_4__/* .settingOf */ .y7)(results))
        progress.phase(`${label}: ${text}`);
    for (const { belief, evidence = '' } of (0,_report_setting_js__WEBPACK_IMPORTED_MODULE_4__/* .contradictions */ .vM)(results)) {
        progress.warn(`Contradicted assumption: ${belief}\n${evidence}`);
    }
    (0,_step_js__WEBPACK_IMPORTED_MODULE_12__/* .warnOfLeftovers */ .Ih)(host, results.leftovers);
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

/***/ 28597:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ selectFails)
/* harmony export */ });
/* harmony import */ var _report_fails_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69411);
/* harmony import */ var _suite_select_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25770);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87700);
/* harmony import */ var _support_nearest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77997);




/** The entries of `fails.txt` that `filters` select. Never none. `hint` ends an error. */
function selectFails(path, filters, hint = '') {
    const fails = (0,_report_fails_js__WEBPACK_IMPORTED_MODULE_0__/* .readFails */ .ex)(path);
    if (!fails?.size) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${path} ${fails ? 'lists no test' : 'does not exist'}, so nothing is known to fail. A run on GitHub writes it when a test fails.${hint}`);
    }
    const names = [...fails.keys()];
    const matches = (name, glob) => name === (0,_suite_select_js__WEBPACK_IMPORTED_MODULE_1__/* .asPattern */ .xA)(glob) || (0,_suite_select_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesGlob */ .kt)(name, (0,_suite_select_js__WEBPACK_IMPORTED_MODULE_1__/* .asPattern */ .xA)(glob));
    const included = filters.filter((filter) => !filter.startsWith('!'));
    const excluded = filters.filter((filter) => filter.startsWith('!')).map((glob) => glob.slice(1));
    const idle = included.find((glob) => !names.some((name) => matches(name, glob)));
    if (idle !== undefined) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`"${idle}" matches no test in ${path}.${(0,_support_nearest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(idle, names) || hint}`);
    }
    const selected = [...fails].filter(([name]) => (included.length === 0 || included.some((glob) => matches(name, glob))) &&
        !excluded.some((glob) => matches(name, glob)));
    if (selected.length > 0)
        return new Map(selected);
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`The filters "${filters.join(' ')}" exclude every test in ${path}.`);
}


/***/ }),

/***/ 85364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ rerunCommand)
/* harmony export */ });
/* harmony import */ var _report_fails_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69411);
/* harmony import */ var _suite_select_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25770);
/* harmony import */ var _suite_suite_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60972);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87700);
/* harmony import */ var _listed_failures_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28597);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81234);






async function rerunCommand(options, host) {
    const listed = [...(0,_listed_failures_js__WEBPACK_IMPORTED_MODULE_3__/* .selectFails */ .w)(options.failsFile, options.filters).keys()];
    const suite = (0,_suite_suite_js__WEBPACK_IMPORTED_MODULE_2__/* .readSuite */ .xj)(options.workingDirectory);
    const gone = listed.filter((name) => !isTest(suite, name));
    const advice = `${_report_fails_js__WEBPACK_IMPORTED_MODULE_0__/* .FAILS_FILE */ .t} lists tests that the suite no longer has: ${gone.join(', ')}. Remove their lines.`;
    if (gone.length === listed.length)
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(advice);
    if (gone.length > 0)
        host.progress.warn(advice);
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .runCommand */ .d)({ ...options, filters: listed.filter((name) => !gone.includes(name)) }, host);
}
function isTest(suite, name) {
    try {
        return (0,_suite_select_js__WEBPACK_IMPORTED_MODULE_1__/* .selectTests */ .M0)(suite, [name]).includes(name);
    }
    catch (error) {
        if (error instanceof _support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb)
            return false;
        throw error;
    }
}


/***/ }),

/***/ 46894:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ exec)
/* harmony export */ });
/* harmony import */ var _actions_exec__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41955);

/** Runs a program without a shell and without echo. The caller judges the exit code. */
function exec(program, args, { clock, cwd, env }) {
    // The toolkit splits its first argument at spaces unless it is quoted.
    const quoted = `"${program.replaceAll('"', '\\"')}"`;
    return clock.busy(() => (0,_actions_exec__WEBPACK_IMPORTED_MODULE_0__.getExecOutput)(quoted, [...args], {
        cwd,
        env: { ...env },
        silent: true,
        ignoreReturnCode: true,
    }));
}


/***/ })

};
