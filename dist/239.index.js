export const id = 239;
export const ids = [239,948];
export const modules = {

/***/ 90239:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   handle: () => (/* binding */ handle)
/* harmony export */ });
/* harmony import */ var _commands_rerun_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85364);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57948);


async function handle(invocation) {
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_1__.present)(await (0,_commands_rerun_js__WEBPACK_IMPORTED_MODULE_0__/* .rerunCommand */ .w)(invocation.options, invocation.host), invocation);
}


/***/ }),

/***/ 57948:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   handle: () => (/* binding */ handle),
/* harmony export */   present: () => (/* binding */ present)
/* harmony export */ });
/* harmony import */ var _commands_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81234);
/* harmony import */ var _report_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90687);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91086);



async function handle(invocation) {
    return present(await (0,_commands_run_js__WEBPACK_IMPORTED_MODULE_0__/* .runCommand */ .d)(invocation.options, invocation.host), invocation);
}
function present(results, invocation) {
    invocation.answer(results, (0,_report_js__WEBPACK_IMPORTED_MODULE_2__/* .renderReport */ .B1)(results, (0,_report_js__WEBPACK_IMPORTED_MODULE_2__/* .viewOf */ .du)(invocation)));
    return (0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .exitCodeOf */ .FO)(results);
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


/***/ })

};
