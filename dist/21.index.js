export const id = 21;
export const ids = [21];
export const modules = {

/***/ 51852:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   handle: () => (/* binding */ handle)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _clean_cleanup_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21005);
/* harmony import */ var _clean_scope_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60581);
/* harmony import */ var _commands_clean_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7815);
/* harmony import */ var _report_verdict_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90687);
/* harmony import */ var _conclusion_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74667);
/* harmony import */ var _step_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(41700);







async function handle({ step, options, host }) {
    const cleanup = await (0,_commands_clean_js__WEBPACK_IMPORTED_MODULE_3__/* .cleanCommand */ .v)(options, host, (0,_clean_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .sweepOf */ .m)(step.source));
    for (const line of (0,_clean_cleanup_js__WEBPACK_IMPORTED_MODULE_1__/* .describeCleanup */ .E)(cleanup))
        _actions_core__WEBPACK_IMPORTED_MODULE_0__.info(step.hide(line));
    (0,_step_js__WEBPACK_IMPORTED_MODULE_6__/* .warnOfLeftovers */ .Ih)(host, cleanup.leftovers);
    (0,_conclusion_js__WEBPACK_IMPORTED_MODULE_5__/* .conclude */ .Ep)((0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .exitCodeOfCleanup */ .Ts)(cleanup.leftovers), (0,_clean_cleanup_js__WEBPACK_IMPORTED_MODULE_1__/* .headlineOfCleanup */ .m)(cleanup));
}


/***/ }),

/***/ 21005:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ describeCleanup),
/* harmony export */   m: () => (/* binding */ headlineOfCleanup)
/* harmony export */ });
/* harmony import */ var _report_plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80206);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15240);


const DONE = { close: 'Closed', delete: 'Deleted' };
/** Printable lines. The leftovers are not among them, since each shell has its way to warn. */
function describeCleanup({ dryRun, undone, removed, spared }) {
    return [
        ...undone.map((what) => `${dryRun ? 'Would put right' : 'Put right'} ${what}`),
        ...removed.map(({ action, what }) => `${dryRun ? `Would ${action}` : DONE[action]} ${what}`),
        ...spared.map(({ what, reason }) => `Spared ${what}: ${reason}`),
    ].flatMap((line) => (0,_report_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .labelled */ .wW)('', line));
}
function headlineOfCleanup({ dryRun, undone, removed, leftovers }) {
    if (leftovers.length > 0)
        return 'Cleanup could not undo everything.';
    const count = undone.length + removed.length;
    if (count === 0)
        return 'Nothing is left to clean up.';
    return `${dryRun ? 'Dry run: would clean' : 'Cleaned'} up ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(count, 'thing')}.`;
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
