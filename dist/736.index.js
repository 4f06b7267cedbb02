export const id = 736;
export const ids = [736];
export const modules = {

/***/ 74667:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ep: () => (/* binding */ conclude),
  YO: () => (/* binding */ concludeWithError),
  Sy: () => (/* binding */ writeSummary)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./src/report/summary.ts
var summary = __webpack_require__(57994);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(65655);
// EXTERNAL MODULE: ./src/report/verdict.ts
var verdict = __webpack_require__(90687);
// EXTERNAL MODULE: ./src/shell/errors.ts
var errors = __webpack_require__(9547);
// EXTERNAL MODULE: ./src/support/errors.ts
var support_errors = __webpack_require__(87700);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/report/files.ts + 10 modules
var files = __webpack_require__(86393);
// EXTERNAL MODULE: ./src/report/read.ts
var read = __webpack_require__(95756);
;// CONCATENATED MODULE: ./src/action/outputs.ts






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
function setOutputs(code, run) {
    const count = (status) => run?.tests.filter((test) => test.status === status).length ?? 0;
    const path = (name) => run && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(run.out, name)) ? (0,external_node_path_.join)(run.out, name) : '';
    const outputs = {
        conclusion: CONCLUSIONS[code],
        passed: count('passed'),
        failed: count('failed'),
        skipped: count('skipped'),
        results: path(read/* RESULTS_FILE */.yG),
        ctrf: path(files/* CTRF_FILE */.rp),
    };
    for (const [name, value] of Object.entries(outputs))
        (0,core.setOutput)(name, value);
}

;// CONCATENATED MODULE: ./src/action/conclusion.ts







/** Not `core.setFailed`, which knows only exit code 1. */
function conclude(code, message, tested) {
    process.exitCode = code;
    (code === verdict/* EXIT */.dc.success ? core.info : core.error)((0,report_text/* printable */.g$)(message));
    setOutputs(code, tested);
}
async function concludeWithError(error, { hide }) {
    const code = (0,verdict/* exitCodeOfError */.LL)(error);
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

/***/ 6736:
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
// EXTERNAL MODULE: ./src/options/commands.ts
var commands = __webpack_require__(58566);
// EXTERNAL MODULE: ./src/options/read.ts + 1 modules
var read = __webpack_require__(69938);
// EXTERNAL MODULE: ./src/options/resolve.ts + 1 modules
var resolve = __webpack_require__(38357);
// EXTERNAL MODULE: ./src/support/errors.ts
var errors = __webpack_require__(87700);
// EXTERNAL MODULE: ./src/support/nearest.ts
var nearest = __webpack_require__(77997);
// EXTERNAL MODULE: ./src/options/table.ts + 5 modules
var table = __webpack_require__(3048);
;// CONCATENATED MODULE: ./src/options/unknown-inputs.ts



/** The runner only warns of a key that action.yml lacks, so `dry_run: true` would run for real. */
function refuseUnknownInputs(env) {
    const known = table/* INPUTS */.mc;
    const problems = Object.entries(env).flatMap(([variable, value]) => {
        const name = /^INPUT_(.+)$/.exec(variable)?.[1]?.toLowerCase();
        if (name === undefined || known.includes(name) || !value?.trim())
            return [];
        const remedy = (0,nearest/* didYouMean */.a)(name.replaceAll('_', '-'), known) ||
            ` Remove it from "with:". If it is the variable ${variable}, set that to "" for this step.`;
        return [`The action has no input "${name}".${remedy}`];
    });
    if (problems.length > 0)
        throw new errors/* UsageError */.eb(problems.join('\n'));
}

// EXTERNAL MODULE: ./src/report/verdict.ts
var verdict = __webpack_require__(90687);
// EXTERNAL MODULE: ./src/shell/errors.ts
var shell_errors = __webpack_require__(9547);
// EXTERNAL MODULE: ./src/shell/run-log.ts
var run_log = __webpack_require__(39356);
// EXTERNAL MODULE: ./src/shell/signals.ts
var signals = __webpack_require__(59171);
// EXTERNAL MODULE: ./src/action/conclusion.ts + 1 modules
var conclusion = __webpack_require__(74667);
// EXTERNAL MODULE: ./src/action/step.ts + 1 modules
var action_step = __webpack_require__(41700);
;// CONCATENATED MODULE: ./src/action/main.ts













const HANDLERS = {
    run: () => Promise.all(/* import() */[__webpack_require__.e(555), __webpack_require__.e(281), __webpack_require__.e(945), __webpack_require__.e(306), __webpack_require__.e(359), __webpack_require__.e(675), __webpack_require__.e(972), __webpack_require__.e(256), __webpack_require__.e(318), __webpack_require__.e(636), __webpack_require__.e(347), __webpack_require__.e(29), __webpack_require__.e(215), __webpack_require__.e(234), __webpack_require__.e(905)]).then(__webpack_require__.bind(__webpack_require__, 79632)),
    rerun: () => Promise.all(/* import() */[__webpack_require__.e(555), __webpack_require__.e(281), __webpack_require__.e(945), __webpack_require__.e(306), __webpack_require__.e(359), __webpack_require__.e(675), __webpack_require__.e(972), __webpack_require__.e(256), __webpack_require__.e(318), __webpack_require__.e(636), __webpack_require__.e(347), __webpack_require__.e(29), __webpack_require__.e(215), __webpack_require__.e(234), __webpack_require__.e(64)]).then(__webpack_require__.bind(__webpack_require__, 56299)),
    matrix: () => Promise.all(/* import() */[__webpack_require__.e(555), __webpack_require__.e(675), __webpack_require__.e(335)]).then(__webpack_require__.bind(__webpack_require__, 88348)),
    report: () => Promise.all(/* import() */[__webpack_require__.e(555), __webpack_require__.e(281), __webpack_require__.e(359), __webpack_require__.e(675), __webpack_require__.e(347), __webpack_require__.e(207)]).then(__webpack_require__.bind(__webpack_require__, 97207)),
    clean: () => Promise.all(/* import() */[__webpack_require__.e(555), __webpack_require__.e(281), __webpack_require__.e(945), __webpack_require__.e(359), __webpack_require__.e(675), __webpack_require__.e(972), __webpack_require__.e(256), __webpack_require__.e(318), __webpack_require__.e(636), __webpack_require__.e(815), __webpack_require__.e(21)]).then(__webpack_require__.bind(__webpack_require__, 51852)),
};
async function main(launcher) {
    const step = (0,action_step/* beginStep */.Uz)(launcher);
    const quit = (error) => {
        (0,conclusion/* conclude */.Ep)(verdict/* EXIT */.dc.aborted, step.hide((0,shell_errors/* explain */.W)(error)));
        process.exit();
    };
    process.on('uncaughtException', quit);
    const signal = (0,signals/* watchSignals */.R)(process, () => quit(new errors/* AbortedError */.oM('Cancelled during cleanup, which the post step will finish.')));
    try {
        refuseUnknownInputs(process.env);
        const command = (0,read/* read */.LF)('command', step.source);
        const options = (0,resolve/* resolveOptions */.$)(command, step.source);
        (0,run_log/* prepareOut */.od)(options.out, { afresh: (0,commands/* runsTests */.Ev)(command) });
        if (command === 'run')
            requireCheckout(options.workingDirectory);
        const host = (0,action_step/* hostFor */.c6)(step, options, signal);
        signal.addEventListener('abort', () => host.progress.phase('Stopping and cleaning up'));
        await (await HANDLERS[command]()).handle({ step, options, host });
    }
    catch (error) {
        await (0,conclusion/* concludeWithError */.YO)(error, step);
    }
}
function requireCheckout(directory) {
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, '.github')))
        return;
    throw new errors/* UsageError */.eb(`${directory} has no .github folder. Put actions/checkout before this step, or name the checkout in "working-directory".`);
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


/***/ }),

/***/ 50957:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MW: () => (/* binding */ ifFound),
/* harmony export */   NJ: () => (/* binding */ unless),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   dg: () => (/* binding */ isTransient)
/* harmony export */ });
const STATUS_OF_GRAPHQL_ERROR = { NOT_FOUND: 404, FORBIDDEN: 403 };
/** GraphQL refuses with a 200, so its errors are given the status that REST would use. */
function statusOf(error) {
    if (!(error instanceof Error))
        return undefined;
    const { status, errors } = error;
    return status ?? STATUS_OF_GRAPHQL_ERROR[errors?.[0]?.type ?? ''];
}
/** Turns the given refusals into `undefined`. */
async function unless(statuses, request) {
    try {
        return await request;
    }
    catch (error) {
        if (statuses.includes(statusOf(error) ?? 0))
            return undefined;
        throw error;
    }
}
function ifFound(request) {
    return unless([404, 410], request);
}
/** The request may or may not have taken effect. */
function isTransient(error) {
    return (statusOf(error) ?? 0) >= 500;
}


/***/ }),

/***/ 9547:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ explain)
/* harmony export */ });
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50957);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87700);


/** Our own errors say what to do. Any other may be a bug, whose report needs the stack. */
function explain(error) {
    if (error instanceof _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb || error instanceof _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AbortedError */ .oM)
        return error.message;
    if ((0,_github_status_js__WEBPACK_IMPORTED_MODULE_0__/* .isTransient */ .dg)(error)) {
        return `${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}\nCheck the connection to GitHub, and try again.`;
    }
    const stack = error instanceof Error ? error.stack : undefined;
    return `gh-aw-e2e stopped unexpectedly.\n${stack ?? (0,_support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`;
}


/***/ })

};
