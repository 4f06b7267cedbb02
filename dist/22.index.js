export const id = 22;
export const ids = [22];
export const modules = {

/***/ 40022:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   upgradeCommand: () => (/* binding */ upgradeCommand)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _report_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67450);
/* harmony import */ var _report_merge_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43278);
/* harmony import */ var _report_upgrade_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47198);
/* harmony import */ var _suite_read_suite_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14112);
/* harmony import */ var _suite_select_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25770);
/* harmony import */ var _suite_tests_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(60109);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(70017);
/* harmony import */ var _choose_compiler_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(51697);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(91825);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(90575);












/** Rehearses the tests with two versions of gh-aw, and compares. It changes no file of the user's. */
async function upgradeCommand(options, host, cwd) {
    const { candidate = 'latest' } = options;
    const isFile = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, candidate), { throwIfNoEntry: false })?.isFile();
    const rehearse = (source, compiler) => {
        const out = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(options.out, source);
        (0,_report_files_js__WEBPACK_IMPORTED_MODULE_2__/* .removeReports */ .CU)(out);
        return (0,_run_js__WEBPACK_IMPORTED_MODULE_9__.runCommand)({ ...options, ...compiler, candidate, out }, host);
    };
    const pinned = await rehearse('pinned', pinnedCompiler(options));
    host.signal.throwIfAborted();
    const next = await rehearse('candidate', isFile
        ? { ghAwRef: undefined, ghAwBin: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, candidate) }
        : { ghAwRef: candidate, ghAwBin: undefined });
    const found = Object.entries({ pinned, candidate: next });
    (0,_report_files_js__WEBPACK_IMPORTED_MODULE_2__/* .writeMergedReports */ .Te)(options.out, (0,_report_merge_js__WEBPACK_IMPORTED_MODULE_3__/* .merge */ .h1)(found.map(([source, results]) => ({ source, results }))));
    return (0,_report_upgrade_js__WEBPACK_IMPORTED_MODULE_4__/* .compareUpgrade */ .s)(pinned, next);
}
function pinnedCompiler({ ghAwRef, ghAwBin, workingDirectory, filters }) {
    if (ghAwRef ?? ghAwBin)
        return { ghAwRef, ghAwBin };
    const suite = (0,_suite_read_suite_js__WEBPACK_IMPORTED_MODULE_5__/* .readSuite */ .x)(workingDirectory);
    const tests = (0,_suite_select_js__WEBPACK_IMPORTED_MODULE_6__/* .selectTests */ .M0)(suite, (0,_selection_js__WEBPACK_IMPORTED_MODULE_10__/* .baseFilters */ .f)(filters));
    const version = (0,_choose_compiler_js__WEBPACK_IMPORTED_MODULE_8__/* .committedVersion */ .r)(suite, (0,_suite_tests_js__WEBPACK_IMPORTED_MODULE_7__/* .originalsOf */ .iV)(suite, tests));
    if (version !== 'latest')
        return { ghAwRef: version, ghAwBin };
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .UsageError */ .eb('No committed lock says which gh-aw you use today. Name it with --gh-aw-ref or --gh-aw-bin.');
}


/***/ })

};
