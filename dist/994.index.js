export const id = 994;
export const ids = [994];
export const modules = {

/***/ 59994:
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
// EXTERNAL MODULE: ./src/runner/triage.ts + 4 modules
var triage = __webpack_require__(36846);
// EXTERNAL MODULE: ./src/steps/program.ts
var program = __webpack_require__(25307);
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

// EXTERNAL MODULE: ./src/report/verdict.ts
var verdict = __webpack_require__(90687);
;// CONCATENATED MODULE: ./src/cli/commands/coverage.ts



function handle({ options, answer }) {
    const coverage = coverageCommand(options);
    answer(coverage, renderCoverage(coverage));
    return verdict/* EXIT */.dc.success;
}


/***/ }),

/***/ 25307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ partsOf)
/* harmony export */ });
/** The plans of one trigger each that make up a test. */
function partsOf(plan) {
    if (!plan.program)
        return [plan];
    return plan.program.moves.flatMap(({ round }) => round?.parts.map((part) => part.plan) ?? []);
}


/***/ })

};
