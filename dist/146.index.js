export const id = 146;
export const ids = [146];
export const modules = {

/***/ 97146:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   coverageCommand: () => (/* binding */ coverageCommand)
/* harmony export */ });
/* harmony import */ var _outputs_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95238);
/* harmony import */ var _plan_candidates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82929);
/* harmony import */ var _runner_triage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13410);
/* harmony import */ var _suite_select_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25770);
/* harmony import */ var _suite_suite_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60972);
/* harmony import */ var _suite_values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96848);






const TRIGGERS = [
    'workflow_dispatch',
    'schedule',
    ...Object.keys(_plan_candidates_js__WEBPACK_IMPORTED_MODULE_1__/* .EVENTS */ .q),
    'labeled',
    'repository_dispatch',
    'slash_command',
    'label_command',
    'central router',
];
/** Counts what a run would exercise: a test that would be skipped, or a type without samples, covers nothing. */
function coverageCommand(options) {
    const suite = (0,_suite_suite_js__WEBPACK_IMPORTED_MODULE_4__/* .readSuite */ .xj)(options.workingDirectory);
    const circumstances = {
        repository: options.repository ?? 'example/sandbox',
        session: 'coverage',
        useSamples: true,
        compile: true,
        selfHosted: false,
        dispatchOnly: false,
        onBranch: false,
    };
    const plans = (0,_suite_select_js__WEBPACK_IMPORTED_MODULE_3__/* .selectTests */ .M0)(suite, options.filters)
        .map((name) => (0,_runner_triage_js__WEBPACK_IMPORTED_MODULE_2__/* .triage */ .NA)(suite, name, circumstances))
        .filter(_runner_triage_js__WEBPACK_IMPORTED_MODULE_2__/* .isPlan */ .q5);
    const rows = (known, coveredBy) => (0,_suite_values_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)([...known, ...plans.flatMap(coveredBy)]).map((name) => ({
        name,
        tests: plans.filter((plan) => coveredBy(plan).includes(name)).map((plan) => plan.name),
    }));
    return {
        outputs: rows(Object.keys(_outputs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .OUTPUT_TYPES */ .Qy).map(keyOf), outputsOf),
        triggers: rows(TRIGGERS, (plan) => triggersOf(plan, suite)),
    };
}
function outputsOf({ scripts }) {
    return scripts[0].outputs
        .filter(({ samples }) => samples.length > 0)
        .map(({ type }) => keyOf(type));
}
function triggersOf({ name, trigger }, suite) {
    const { event, action, command, routed } = trigger;
    if (command)
        return [command, ...(routed ? ['central router'] : [])];
    const isScheduled = event === 'workflow_dispatch' && suite.workflows.get(name)?.triggers.events.schedule;
    return [isScheduled ? 'schedule' : event, ...(action === 'labeled' ? ['labeled'] : [])];
}
function keyOf(tool) {
    return tool.replaceAll('_', '-');
}


/***/ })

};
