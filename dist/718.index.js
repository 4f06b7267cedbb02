export const id = 718;
export const ids = [718];
export const modules = {

/***/ 27718:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _options_resolve_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38357);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65655);
/* harmony import */ var _report_verdict_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90687);
/* harmony import */ var _shell_signals_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59171);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87700);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33175);
/* harmony import */ var _step_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41700);








/** Finishes the cleanup of a main step that was killed. Main has the verdict, so this only warns. */
async function main(launcher) {
    const step = (0,_step_js__WEBPACK_IMPORTED_MODULE_5__/* .beginStep */ .Uz)(launcher);
    try {
        const saved = (0,_state_js__WEBPACK_IMPORTED_MODULE_4__/* .savedCleanup */ .W)();
        if (!saved)
            return;
        const { token, 'github-token': githubToken } = step.source.given;
        const given = { ...saved, token, 'github-token': githubToken };
        const options = (0,_options_resolve_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveOptions */ .$)('clean', { ...step.source, given });
        const signal = (0,_shell_signals_js__WEBPACK_IMPORTED_MODULE_6__/* .watchSignals */ .R)(process, () => process.exit(_report_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .EXIT */ .dc.aborted));
        const host = (0,_step_js__WEBPACK_IMPORTED_MODULE_5__/* .hostFor */ .c6)(step, options, signal);
        const { finishCleanup } = await Promise.all(/* import() */[__webpack_require__.e(555), __webpack_require__.e(281), __webpack_require__.e(945), __webpack_require__.e(359), __webpack_require__.e(675), __webpack_require__.e(972), __webpack_require__.e(256), __webpack_require__.e(318), __webpack_require__.e(636), __webpack_require__.e(815), __webpack_require__.e(642)]).then(__webpack_require__.bind(__webpack_require__, 7815));
        (0,_step_js__WEBPACK_IMPORTED_MODULE_5__/* .warnOfLeftovers */ .Ih)(host, await finishCleanup(options, host));
    }
    catch (error) {
        const remedy = 'The next run will finish it, as will "command: clean".';
        _actions_core__WEBPACK_IMPORTED_MODULE_0__.warning((0,_report_text_js__WEBPACK_IMPORTED_MODULE_2__/* .printable */ .g$)(step.hide(`Cleanup did not finish: ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)}\n${remedy}`)));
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
// EXTERNAL MODULE: ./src/options/read.ts + 1 modules
var read = __webpack_require__(69938);
// EXTERNAL MODULE: ./src/options/table.ts + 5 modules
var table = __webpack_require__(3048);
// EXTERNAL MODULE: ./src/shell/host.ts
var host = __webpack_require__(11730);
// EXTERNAL MODULE: ./src/shell/run-log.ts
var run_log = __webpack_require__(39356);
// EXTERNAL MODULE: ./src/support/redact.ts
var redact = __webpack_require__(50742);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(80206);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(65655);
// EXTERNAL MODULE: ./src/support/text.ts
var support_text = __webpack_require__(15240);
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
            title: (0,report_text/* printable */.g$)((0,support_text/* oneLine */.TN)(`${test.name} failed${offline ? ' in a rehearsal' : ''}`)),
            file: outside ? undefined : (0,report_text/* printable */.g$)(core.toPosixPath(path)),
        });
    };
    return {
        phase: (text) => core.info((0,report_text/* printable */.g$)(text)),
        detail: (text) => core.debug((0,report_text/* printable */.g$)(text)),
        warn: (text) => core.warning((0,report_text/* printable */.g$)(text)),
        selected: (names) => core.info(`Selected ${(0,support_text/* plural */.LS)(names.length, 'test')}`),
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
    const tokens = (0,read/* tokensOf */.k8)(source);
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


/***/ })

};
