export const id = 2353;
export const ids = [2353];
export const modules = {

/***/ 82353:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   watchCommand: () => (/* binding */ watchCommand)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var chokidar__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9518);
/* harmony import */ var _report_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67450);
/* harmony import */ var _suite_changes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95069);
/* harmony import */ var _suite_read_suite_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14112);
/* harmony import */ var _suite_select_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(25770);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(70017);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(91825);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(90575);












/** gh-aw reads sources and imports only from these. */
const WATCHED = /^(\.github|\.agents)(\/|$)/;
/** Swap, backup and lock files. */
const EDITORS_OWN = /(~|\.(sw.|tmp)|___jb_\w+)$|[/\\](\.?#[^/\\]*|\d+)$/;
/** One save can be several writes, and "save all" several files. */
const QUIET_MS = 200;
/** Rehearses the tests, and then those that each saved file affects, until the signal aborts. */
async function watchCommand(options, host, watcher) {
    const { signal, progress } = host;
    // Until a rehearsal has started, all tests are due. After that, those of the files not yet tried.
    let due;
    for await (const files of savedFiles(options, host)) {
        for (const file of files)
            due?.add(file);
        try {
            const narrowed = due ? narrowedTo(due, options) : options;
            if (narrowed) {
                (0,_report_files_js__WEBPACK_IMPORTED_MODULE_4__/* .removeReports */ .CU)(options.out);
                watcher.onResults(await (0,_run_js__WEBPACK_IMPORTED_MODULE_8__.runCommand)(narrowed, host));
            }
            else
                progress.phase(`No test depends on ${[...(due ?? [])].join(', ')}.`);
            due = new Set();
        }
        catch (error) {
            if (!signal.aborted)
                watcher.onError(error);
        }
        if (!signal.aborted)
            progress.phase('Watching for changes. Stop with Ctrl-C.');
    }
}
/** Yields no files once it is watching, and then those of each save, until the signal aborts. */
async function* savedFiles({ workingDirectory, out }, { signal, progress }) {
    const nameOf = (path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(workingDirectory, path).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
    const ignored = (path) => nameOf(path) !== '' && (!WATCHED.test(nameOf(path)) || path === out);
    const files = (0,chokidar__WEBPACK_IMPORTED_MODULE_10__/* .watch */ .wB)(workingDirectory, { ignoreInitial: true, ignored });
    const changed = [];
    const saved = new EventTarget();
    files.on('error', (error) => progress.warn(`A save may go unnoticed: ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .messageOf */ .bD)(error)}`));
    files.on('all', (event, path) => {
        if (event.endsWith('Dir') || EDITORS_OWN.test(path))
            return;
        changed.push(nameOf(path));
        saved.dispatchEvent(new Event('save'));
    });
    await new Promise((resolve) => files.once('ready', resolve));
    try {
        for (let seen = 0; !signal.aborted;) {
            if (seen === changed.length)
                yield changed.splice(0);
            if (changed.length === 0)
                await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(saved, 'save', { signal }).catch(() => undefined);
            seen = changed.length;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(QUIET_MS);
        }
    }
    finally {
        await files.close();
    }
}
function narrowedTo(files, options) {
    const suite = (0,_suite_read_suite_js__WEBPACK_IMPORTED_MODULE_6__/* .readSuite */ .x)(options.workingDirectory);
    const ofBases = (0,_selection_js__WEBPACK_IMPORTED_MODULE_9__/* .baseFilters */ .f)(options.filters);
    const tests = (0,_suite_changes_js__WEBPACK_IMPORTED_MODULE_5__/* .affectedTests */ .SH)(suite, (0,_suite_select_js__WEBPACK_IMPORTED_MODULE_7__/* .selectTests */ .M0)(suite, ofBases), files);
    if (tests.length === 0)
        return undefined;
    // Filters that name guardrails would be lost.
    const filters = (0,node_util__WEBPACK_IMPORTED_MODULE_3__.isDeepStrictEqual)(ofBases, options.filters) ? tests : options.filters;
    return { ...options, filters, changedSince: undefined, shard: undefined };
}


/***/ })

};
