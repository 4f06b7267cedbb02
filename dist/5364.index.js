export const id = 5364;
export const ids = [5364];
export const modules = {

/***/ 85364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rerunCommand: () => (/* binding */ rerunCommand)
/* harmony export */ });
/* harmony import */ var _plan_guardrails_derive_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62211);
/* harmony import */ var _plan_options_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8269);
/* harmony import */ var _report_fails_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69411);
/* harmony import */ var _suite_guardrails_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97416);
/* harmony import */ var _suite_read_suite_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14112);
/* harmony import */ var _suite_select_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25770);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70017);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91825);








async function rerunCommand(options, host) {
    const listed = [...(0,_report_fails_js__WEBPACK_IMPORTED_MODULE_1__/* .selectFails */ .wi)(options.failsFile, options.filters).keys()];
    const suite = (0,_suite_read_suite_js__WEBPACK_IMPORTED_MODULE_2__/* .readSuite */ .x)(options.workingDirectory);
    const gone = listed.filter((name) => !isTest(suite, name));
    const advice = `${_report_fails_js__WEBPACK_IMPORTED_MODULE_1__/* .FAILS_FILE */ .t} lists tests that the suite no longer has: ${gone.join(', ')}. Remove their lines.`;
    if (gone.length === listed.length)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(advice);
    if (gone.length > 0)
        host.progress.warn(advice);
    const filters = listed.filter((name) => !gone.includes(name));
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_4__.runCommand)({ ...options, filters, guardrails: false }, host);
}
function isTest(suite, name) {
    const base = (0,_suite_guardrails_js__WEBPACK_IMPORTED_MODULE_6__/* .baseOf */ .bx)(name);
    if (base !== undefined) {
        const planOptions = (0,_plan_options_js__WEBPACK_IMPORTED_MODULE_7__/* .defaultPlanOptions */ .$3)('rerun');
        const isIt = (one) => one === name;
        return isTest(suite, base) && (0,_plan_guardrails_derive_js__WEBPACK_IMPORTED_MODULE_0__/* .deriveGuardrails */ .w)(suite, base, planOptions, isIt).length > 0;
    }
    try {
        return (0,_suite_select_js__WEBPACK_IMPORTED_MODULE_3__/* .selectTests */ .M0)(suite, [name]).includes(name);
    }
    catch (error) {
        if (error instanceof _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb)
            return false;
        throw error;
    }
}


/***/ })

};
