export const id = 461;
export const ids = [461];
export const modules = {

/***/ 39461:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   startRehearsal: () => (/* binding */ startRehearsal)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _offline_faults_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43490);
/* harmony import */ var _offline_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15369);
/* harmony import */ var _offline_simulated_clock_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39642);





/** All that `--offline` changes. From here on the harness cannot tell the difference. */
async function startRehearsal(options, host, repository) {
    (0,_offline_faults_js__WEBPACK_IMPORTED_MODULE_2__/* .checkFaultsApply */ .KH)(options.faults, options.workingDirectory);
    const clock = new _offline_simulated_clock_js__WEBPACK_IMPORTED_MODULE_4__/* .SimulatedClock */ .N(Math.floor(host.clock.now() / 1000) * 1000);
    const bypassed = [host.env.no_proxy ?? host.env.NO_PROXY, '127.0.0.1'].filter(Boolean).join(',');
    const env = { ...host.env, no_proxy: bypassed, NO_PROXY: bypassed };
    const { tempDirectory } = host;
    const world = await (0,_offline_index_js__WEBPACK_IMPORTED_MODULE_3__/* .startOfflineGitHub */ .X)({
        clock,
        repository,
        env,
        tempDirectory,
        directory: options.workingDirectory,
        faults: options.faults,
        lentSecret: options.lendToken,
        node: host.platform.node,
        runtime: options.runtime === undefined
            ? undefined
            : { directory: options.runtime, host: host.runtimeHost },
    });
    const { apiUrl, graphqlUrl, serverUrl, token, jobToken } = world;
    const inside = { ...host, clock, env, job: undefined, github: { apiUrl, graphqlUrl, serverUrl } };
    const wantsRealCompiler = options.ghAwRef !== undefined || options.ghAwBin !== undefined;
    return {
        host: inside,
        token,
        colleagueToken: jobToken,
        outsiderToken: world.outsiderToken,
        // A journal in `out` belongs to a real sandbox.
        journalFolder: tempDirectory,
        compilerSource: wantsRealCompiler
            ? { host: { ...host, clock }, token: options.githubToken, ref: options.ghAwRef }
            : { host: { ...inside, toolCache: throwawayCache(tempDirectory) }, token, ref: 'latest' },
        describeRun: (runId) => world.describeRun(runId),
        close: () => world.close(),
    };
}
/** The stand-in works only with the world that served it. */
function throwawayCache(tempDirectory) {
    return {
        find: () => undefined,
        async add(tool, _version, file, name) {
            const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(tempDirectory, `${tool}-`));
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.copyFile)(file, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
            return folder;
        },
    };
}


/***/ })

};
