export const id = 608;
export const ids = [608];
export const modules = {

/***/ 35608:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  handle: () => (/* binding */ handle)
});

// EXTERNAL MODULE: ./src/outputs/index.ts + 14 modules
var outputs = __webpack_require__(53589);
// EXTERNAL MODULE: ./src/plan/candidates.ts
var candidates = __webpack_require__(82929);
// EXTERNAL MODULE: ./src/plan/circumstances.ts
var plan_circumstances = __webpack_require__(91297);
// EXTERNAL MODULE: ./src/plan/steps/program.ts
var program = __webpack_require__(20043);
// EXTERNAL MODULE: ./src/plan/triage.ts + 4 modules
var triage = __webpack_require__(37318);
// EXTERNAL MODULE: ./src/suite/safe-outputs.ts
var safe_outputs = __webpack_require__(57248);
// EXTERNAL MODULE: ./src/suite/select.ts
var suite_select = __webpack_require__(25770);
// EXTERNAL MODULE: ./src/suite/suite.ts
var suite_suite = __webpack_require__(60972);
// EXTERNAL MODULE: ./src/support/values.ts
var values = __webpack_require__(22657);
;// CONCATENATED MODULE: ./src/commands/coverage.ts









const TRIGGERS = [
    'workflow_dispatch',
    'schedule',
    ...Object.keys(candidates/* EVENTS */.qY),
    'labeled',
    'repository_dispatch',
    'slash_command',
    'label_command',
    'central router',
];
/** Counts what a run would exercise: a test that would be skipped, or a type without samples, covers nothing. */
function coverageCommand(options) {
    const suite = (0,suite_suite/* readSuite */.xj)(options.workingDirectory);
    const circumstances = (0,plan_circumstances/* usualCircumstances */.N)('coverage', options.repository);
    const plans = (0,suite_select/* selectTests */.M0)(suite, options.filters)
        .map((name) => (0,triage/* triage */.N)(suite, name, circumstances))
        .filter(triage/* isPlan */.q)
        .flatMap(program/* partsOf */.C);
    const rows = (known, coveredBy) => (0,values/* unique */.Am)([...known, ...plans.flatMap(coveredBy)]).map((name) => ({
        name,
        tests: (0,values/* unique */.Am)(plans.filter((plan) => coveredBy(plan).includes(name)).map((plan) => plan.name)),
    }));
    return {
        outputs: rows(Object.keys(outputs/* OUTPUT_TYPES */.Qy).map(safe_outputs/* toolKey */._H), outputsOf),
        triggers: rows(TRIGGERS, (plan) => triggersOf(plan, suite)),
    };
}
function outputsOf({ scripts }) {
    return (scripts.find(({ generated }) => !generated) ?? scripts[0]).outputs
        .filter(({ samples }) => samples.length > 0)
        .map(({ type }) => (0,safe_outputs/* toolKey */._H)(type));
}
function triggersOf({ scripts: [{ name }], trigger }, suite) {
    const { event, action, command, routed } = trigger;
    if (command)
        return [command, ...(routed ? ['central router'] : [])];
    const isScheduled = event === 'workflow_dispatch' && suite.workflows.get(name)?.triggers.events.schedule;
    return [isScheduled ? 'schedule' : event, ...(action === 'labeled' ? ['labeled'] : [])];
}

// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
;// CONCATENATED MODULE: ./src/report/coverage.ts

function renderCoverage({ outputs, triggers }) {
    return `${renderTable('Safe output', outputs)}\n\n${renderTable('Trigger', triggers)}\n`;
}
function renderTable(subject, rows) {
    const covered = rows.filter(({ tests }) => tests.length > 0);
    return [
        `## ${subject}s: ${covered.length} of ${rows.length} covered\n`,
        (0,markdown/* tableHead */.PP)([subject, 'Tests']),
        ...rows.map(({ name, tests }) => (0,markdown/* row */.nM)([(0,markdown/* inline */.mG)(name), tests.length > 0 ? tests.map(markdown/* inline */.mG).join(', ') : '**not covered**'])),
    ].join('\n');
}

// EXTERNAL MODULE: ./src/report/fold.ts
var fold = __webpack_require__(65715);
// EXTERNAL MODULE: ./src/report/verdict.ts
var verdict = __webpack_require__(90687);
// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(80206);
// EXTERNAL MODULE: ./src/support/text.ts
var support_text = __webpack_require__(15240);
// EXTERNAL MODULE: ./src/cli/report.ts
var report = __webpack_require__(91086);
;// CONCATENATED MODULE: ./src/cli/coverage.ts



const TESTS_NAMED = 3;
/** For a terminal. Anywhere else it is Markdown, which names every test. */
function renderPlainCoverage({ outputs, triggers }, colors) {
    return (0,report/* joinParagraphs */.ml)([
        linesOf('Safe outputs', outputs, colors),
        linesOf('Triggers', triggers, colors),
    ]);
}
function linesOf(title, rows, { bold, yellow }) {
    const covered = rows.filter(({ tests }) => tests.length > 0);
    const others = rows.filter(({ tests }) => tests.length === 0).map(({ name }) => name);
    return [
        bold(`${title}: ${covered.length} of ${rows.length} covered`),
        ...covered.flatMap(({ name, tests }) => {
            const which = tests.length > TESTS_NAMED ? (0,support_text/* plural */.LS)(tests.length, 'test') : tests.join(', ');
            return (0,plain/* labelled */.wW)('✓ ', `${name}: ${which}`);
        }),
        ...(others.length > 0 ? (0,plain/* labelled */.wW)('- ', `Not covered: ${others.join(', ')}`).map(yellow) : []),
    ];
}

;// CONCATENATED MODULE: ./src/cli/commands/coverage.ts





function handle({ options, colors, columns, answer }) {
    const coverage = coverageCommand(options);
    const text = columns
        ? (0,fold/* fold */.A)(renderPlainCoverage(coverage, colors), columns)
        : renderCoverage(coverage);
    answer(coverage, text);
    return verdict/* EXIT */.dc.success;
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


/***/ })

};
