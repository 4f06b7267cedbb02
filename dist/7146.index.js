export const id = 7146;
export const ids = [7146];
export const modules = {

/***/ 97146:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   coverageCommand: () => (/* binding */ coverageCommand)
/* harmony export */ });
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(67978);
/* harmony import */ var _outputs_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42451);
/* harmony import */ var _plan_options_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8269);
/* harmony import */ var _plan_plan_test_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50327);
/* harmony import */ var _suite_raisable_events_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50545);
/* harmony import */ var _suite_read_suite_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14112);
/* harmony import */ var _suite_select_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25770);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7656);








const TRIGGERS = [
    'workflow_dispatch',
    'schedule',
    ...Object.keys(_suite_raisable_events_js__WEBPACK_IMPORTED_MODULE_2__/* .EVENTS */ .q),
    'labeled',
    'repository_dispatch',
    'slash_command',
    'label_command',
    'central router',
];
/** Counts what a run would exercise: a test that would be skipped, or a type without samples, covers nothing. */
function coverageCommand(options) {
    const suite = (0,_suite_read_suite_js__WEBPACK_IMPORTED_MODULE_3__/* .readSuite */ .x)(options.workingDirectory);
    const planOptions = (0,_plan_options_js__WEBPACK_IMPORTED_MODULE_5__/* .defaultPlanOptions */ .$3)('coverage', options.repository);
    const plans = (0,_suite_select_js__WEBPACK_IMPORTED_MODULE_4__/* .selectTests */ .M0)(suite, options.filters)
        .map((name) => (0,_plan_plan_test_js__WEBPACK_IMPORTED_MODULE_1__/* .planTest */ .w4)(suite, name, planOptions))
        .filter(_plan_plan_test_js__WEBPACK_IMPORTED_MODULE_1__/* .isPlan */ .q5);
    const rows = (known, coveredBy) => (0,_util_values_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)([...known, ...plans.flatMap(_model_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .awaitedRuns */ .Q0).flatMap(coveredBy)]).map((name) => ({
        name,
        tests: plans
            .filter((plan) => (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .awaitedRuns */ .Q0)(plan).flatMap(coveredBy).includes(name))
            .map((plan) => plan.name),
    }));
    return {
        outputs: rows(Object.keys(_outputs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .OUTPUT_TYPES */ .Qy).map(_outputs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .toolKey */ ._H), outputsOf),
        triggers: rows(TRIGGERS, (plan) => triggersOf(plan, suite)),
    };
}
function outputsOf({ workflows }) {
    return (workflows.find(({ generated }) => !generated) ?? workflows[0]).outputs
        .filter(({ samples }) => samples.length > 0)
        .map(({ type }) => (0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .toolKey */ ._H)(type));
}
function triggersOf({ workflows: [{ name }], trigger }, suite) {
    const { event, action, command, routed } = trigger;
    if (command)
        return [command, ...(routed ? ['central router'] : [])];
    const isScheduled = event === 'workflow_dispatch' && suite.workflows.get(name)?.triggers.events.schedule;
    return [isScheduled ? 'schedule' : event, ...(action === 'labeled' ? ['labeled'] : [])];
}


/***/ })

};
