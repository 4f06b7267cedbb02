export const id = 642;
export const ids = [642];
export const modules = {

/***/ 50957:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MW: () => (/* binding */ ifFound),
/* harmony export */   NJ: () => (/* binding */ unless),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   dg: () => (/* binding */ isTransient)
/* harmony export */ });
const STATUS_OF_GRAPHQL_ERROR = { NOT_FOUND: 404, FORBIDDEN: 403 };
/** GraphQL refuses with a 200, so its errors are given the status that REST would use. */
function statusOf(error) {
    if (!(error instanceof Error))
        return undefined;
    const { status, errors } = error;
    return status ?? STATUS_OF_GRAPHQL_ERROR[errors?.[0]?.type ?? ''];
}
/** Turns the given refusals into `undefined`. */
async function unless(statuses, request) {
    try {
        return await request;
    }
    catch (error) {
        if (statuses.includes(statusOf(error) ?? 0))
            return undefined;
        throw error;
    }
}
function ifFound(request) {
    return unless([404, 410], request);
}
/** The request may or may not have taken effect. */
function isTransient(error) {
    return (statusOf(error) ?? 0) >= 500;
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
