export const id = 439;
export const ids = [439];
export const modules = {

/***/ 99439:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cleanCommand: () => (/* binding */ cleanCommand),
/* harmony export */   finishCleanup: () => (/* binding */ finishCleanup)
/* harmony export */ });
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49623);
/* harmony import */ var _runner_connection_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60987);
/* harmony import */ var _sandbox_journal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37416);
/* harmony import */ var _suite_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61048);
/* harmony import */ var _current_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43220);
/* harmony import */ var _scratch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47076);
/* harmony import */ var _venue_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20101);







/** Undoes what runs still owe: by the journal in `out`, and by a lease that a run has abandoned. */
async function cleanCommand(options, host) {
    const owed = owedHere(options, host);
    const named = options.repository ??
        owed[0]?.sandbox ??
        (await (0,_current_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .currentRepositories */ .q)(options.workingDirectory, host))[0];
    return clean(options, host, (0,_venue_js__WEBPACK_IMPORTED_MODULE_5__/* .requireRepository */ .Cc)(named), owed);
}
/** For the action's post step. It makes no request if the run cleaned up after itself. */
async function finishCleanup(options, host) {
    const owed = options.offline || options.dryRun ? [] : owedHere(options, host);
    const repository = owed.at(-1)?.sandbox;
    return repository ? clean(options, host, repository, owed) : [];
}
function owedHere({ out }, host) {
    return _sandbox_journal_js__WEBPACK_IMPORTED_MODULE_1__/* .Journal */ .CQ.scopesIn(out).filter(({ server }) => server === host.github.apiUrl);
}
function clean(options, outerHost, repository, owed) {
    const token = (0,_venue_js__WEBPACK_IMPORTED_MODULE_5__/* .requireToken */ .Fw)(options);
    const listed = (0,_suite_config_js__WEBPACK_IMPORTED_MODULE_2__/* .readConfig */ .Xg)(options.workingDirectory).sandboxes;
    // Asking to clean up after a run is as good as saying that it has ended.
    const ended = owed
        .filter(({ sandbox }) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__/* .sameName */ .q)(sandbox, repository))
        .map(({ session }) => session);
    return (0,_scratch_js__WEBPACK_IMPORTED_MODULE_4__/* .withScratch */ .h)(outerHost, async (host) => {
        const leftovers = [];
        await new _runner_connection_js__WEBPACK_IMPORTED_MODULE_0__/* .Connection */ .N({ host, repository, token, listed, journalFolder: options.out }).withLease(() => Promise.resolve(), {
            ended,
            onLost: (error) => host.progress.warn(error.message),
            onLeftovers: (remaining) => leftovers.push(...remaining),
        });
        return leftovers;
    });
}


/***/ })

};
