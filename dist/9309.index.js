export const id = 9309;
export const ids = [9309];
export const modules = {

/***/ 13469:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XH: () => (/* binding */ createDisplay),
/* harmony export */   fz: () => (/* binding */ annotate),
/* harmony export */   pW: () => (/* binding */ annotationsOfChanges)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33838);
/* harmony import */ var _model_results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13111);
/* harmony import */ var _report_changes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59059);
/* harmony import */ var _report_plain_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80206);
/* harmony import */ var _util_printable_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41095);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49997);







/** A step shows ten error annotations, and the last is kept for the verdict. */
const ANNOTATED_FAILURES = 9;
/** How our messages about a file start. */
const LOCATION = /^(\.(?:github|agents)\/[^\n:]+):(\d+): /;
/** Log groups cannot interleave, so each test's lines are buffered until it has finished. */
function createDisplay({ offline, workingDirectory }, workspace) {
    const stages = new Map();
    let failures = 0;
    return {
        phase: (text) => _actions_core__WEBPACK_IMPORTED_MODULE_1__.info((0,_util_printable_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g$)(text)),
        detail: (text) => _actions_core__WEBPACK_IMPORTED_MODULE_1__.debug((0,_util_printable_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g$)(text)),
        warn: (text) => _actions_core__WEBPACK_IMPORTED_MODULE_1__.warning((0,_util_printable_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g$)(text)),
        selected: (names) => _actions_core__WEBPACK_IMPORTED_MODULE_1__.info(`Selected ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(names.length, 'test')}`),
        stage(name, text) {
            stages.set(name, [...(stages.get(name) ?? []), ...(0,_util_printable_js__WEBPACK_IMPORTED_MODULE_5__/* .labelled */ .wW)('', text)]);
        },
        finished(test) {
            _actions_core__WEBPACK_IMPORTED_MODULE_1__.startGroup((0,_report_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .titleOf */ .Gg)(test));
            for (const line of [...(stages.get(test.name) ?? []), ...(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .detailsOf */ .cz)(test, offline)]) {
                _actions_core__WEBPACK_IMPORTED_MODULE_1__.info(line);
            }
            _actions_core__WEBPACK_IMPORTED_MODULE_1__.endGroup();
            for (const one of test.status === 'failed' ? annotationsOfFailure(test, offline) : []) {
                if (++failures <= ANNOTATED_FAILURES)
                    annotate(one, { workingDirectory }, workspace);
            }
        },
    };
}
function annotate({ level, title, text, file, line }, { workingDirectory }, workspace) {
    const path = file && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(workspace, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(workingDirectory, file));
    const isInside = path && !path.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_0__.sep}`) && !(0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(path);
    _actions_core__WEBPACK_IMPORTED_MODULE_1__[level]((0,_util_printable_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g$)(text), {
        title: (0,_util_printable_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g$)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .oneLine */ .TN)(title)),
        ...(isInside && { file: (0,_util_printable_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g$)(_actions_core__WEBPACK_IMPORTED_MODULE_1__.toPosixPath(path)), startLine: line }),
    });
}
/** One for each line that is to blame, or else one for the test. */
function annotationsOfFailure(test, offline) {
    const { name, findings = [], message = '', cause } = test;
    const base = {
        level: 'error',
        title: `${name} failed${offline ? ' in a rehearsal' : ''}`,
    };
    const lines = findings.map((one) => ({ ...base, ...one, text: sentenceOf(one) }));
    if (lines.length > 0 && (cause === 'contract-changed' || cause === 'lock-wrong')) {
        // The message lists the findings, and ends with what to do.
        const remedy = message.split('\n').at(-1) ?? '';
        return lines.map((one) => ({ ...one, text: `${one.text}\n${remedy}` }));
    }
    const checks = test.checks.filter(({ status }) => status === 'failed');
    const text = (0,_report_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .detailsOf */ .cz)({ ...test, checks, notes: [] }, offline).join('\n');
    const [, file = test.file, line] = LOCATION.exec(message) ?? [];
    return [{ ...base, text, file, line: Number(line) || undefined }, ...lines];
}
/** What a reviewer should see besides the tests' failures. */
function annotationsOfChanges({ changes, tests }) {
    const failed = new Set(tests.flatMap(({ findings = [] }) => findings.map(_model_results_js__WEBPACK_IMPORTED_MODULE_2__/* .describeFinding */ .jb)));
    return [
        ...(changes?.problems ?? []).map((one) => ({
            ...one,
            level: 'error',
            title: 'This change breaks a workflow',
            text: one.sentence,
        })),
        ...(changes?.contracts ?? []).flatMap(({ name, findings }) => findings
            .filter((one) => !failed.has((0,_model_results_js__WEBPACK_IMPORTED_MODULE_2__/* .describeFinding */ .jb)(one)))
            .map((one) => ({
            ...one,
            level: one.direction === 'wider' ? 'warning' : 'notice',
            title: `The contract of ${name} changes`,
            text: sentenceOf(one),
        }))),
        ...(changes?.untested ?? []).map((one) => ({
            level: 'warning',
            title: `${one.name} has no test`,
            text: (0,_report_changes_js__WEBPACK_IMPORTED_MODULE_3__/* .describeUntested */ .K5)(one),
            file: one.file,
        })),
    ];
}
function sentenceOf({ sentence, direction }) {
    return direction ? `${sentence} (${direction})` : sentence;
}


/***/ }),

/***/ 89265:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _commands_options_resolve_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15583);
/* harmony import */ var _report_verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90687);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70017);
/* harmony import */ var _util_printable_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41095);
/* harmony import */ var _processes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56889);
/* harmony import */ var _step_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79933);







/** Finishes the cleanup of a main step that was killed. It only warns, and keeps the verdict. */
async function main(launcher) {
    const step = (0,_step_js__WEBPACK_IMPORTED_MODULE_5__/* .beginStep */ .Uz)(launcher);
    try {
        const saved = (0,_step_js__WEBPACK_IMPORTED_MODULE_5__/* .savedCleanup */ .We)();
        if (!saved)
            return;
        const { token, 'github-token': githubToken } = step.source.given;
        const given = { ...saved, token, 'github-token': githubToken };
        const options = (0,_commands_options_resolve_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveOptions */ .$)('clean', { ...step.source, given });
        const signal = (0,_processes_js__WEBPACK_IMPORTED_MODULE_4__/* .watchSignals */ .R)(process, () => process.exit(_report_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .EXIT */ .dc.aborted));
        const host = (0,_step_js__WEBPACK_IMPORTED_MODULE_5__/* .hostFor */ .c6)(step, options, signal);
        const { finishCleanup } = await Promise.all(/* import() */[__webpack_require__.e(8439), __webpack_require__.e(1281), __webpack_require__.e(546), __webpack_require__.e(527), __webpack_require__.e(8414), __webpack_require__.e(4112), __webpack_require__.e(2606), __webpack_require__.e(9982), __webpack_require__.e(7835), __webpack_require__.e(123), __webpack_require__.e(7245), __webpack_require__.e(2912)]).then(__webpack_require__.bind(__webpack_require__, 33145));
        (0,_step_js__WEBPACK_IMPORTED_MODULE_5__/* .warnOfLeftovers */ .Ih)(host, await finishCleanup(options, host));
    }
    catch (error) {
        const remedy = 'The next run will finish it, as will "command: clean".';
        _actions_core__WEBPACK_IMPORTED_MODULE_0__.warning((0,_util_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .printable */ .g$)(step.hide(`Cleanup did not finish: ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)}\n${remedy}`)));
    }
}


/***/ }),

/***/ 79933:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ih: () => (/* binding */ warnOfLeftovers),
/* harmony export */   Mz: () => (/* binding */ saveCleanup),
/* harmony export */   Uz: () => (/* binding */ beginStep),
/* harmony export */   We: () => (/* binding */ savedCleanup),
/* harmony export */   c6: () => (/* binding */ hostFor)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _actions_tool_cache__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59805);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2503);
/* harmony import */ var _commands_options_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6359);
/* harmony import */ var _commands_options_table_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27176);
/* harmony import */ var _util_redact_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(50767);
/* harmony import */ var _host_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77472);
/* harmony import */ var _run_log_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20966);
/* harmony import */ var _display_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13469);









const STATE = 'cleanup';
const saved = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    out: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    'working-directory': zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    repository: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
});
/** Reads the inputs, and masks the tokens before anything can print one. */
function beginStep(launcher) {
    const given = Object.fromEntries(_commands_options_table_js__WEBPACK_IMPORTED_MODULE_3__/* .INPUTS */ .mc.map((name) => [name, _actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput(name)]));
    const source = { shell: 'action', given, env: process.env, cwd: process.cwd() };
    const tokens = (0,_commands_options_read_js__WEBPACK_IMPORTED_MODULE_2__/* .tokensOf */ .k8)(source);
    for (const form of tokens.flatMap(_util_redact_js__WEBPACK_IMPORTED_MODULE_8__/* .formsOf */ .X))
        _actions_core__WEBPACK_IMPORTED_MODULE_0__.setSecret(form);
    const workspace = source.env.GITHUB_WORKSPACE ?? source.cwd;
    return { launcher, source, workspace, hide: (text) => (0,_util_redact_js__WEBPACK_IMPORTED_MODULE_8__/* .redact */ .E)(text, tokens) };
}
function hostFor({ launcher, workspace, hide }, options, signal) {
    const display = (0,_display_js__WEBPACK_IMPORTED_MODULE_6__/* .createDisplay */ .XH)(options, workspace);
    return (0,_host_js__WEBPACK_IMPORTED_MODULE_4__/* .createHost */ .D)(process, {
        launcher,
        signal,
        redact: hide,
        progress: (0,_run_log_js__WEBPACK_IMPORTED_MODULE_5__/* .logged */ .Jb)(display, options, hide),
        toolCache: {
            find: (tool, version) => (0,_actions_tool_cache__WEBPACK_IMPORTED_MODULE_1__/* .find */ .I6)(tool, version) || undefined,
            add: (tool, version, file, name) => (0,_actions_tool_cache__WEBPACK_IMPORTED_MODULE_1__/* .cacheFile */ .NJ)(file, name, tool, version),
        },
    });
}
function warnOfLeftovers({ progress }, leftovers) {
    if (leftovers.length === 0)
        return;
    const lines = leftovers.map(({ what, reason }) => `${what}: ${reason}`);
    progress.warn(['Left behind in the sandbox:', ...lines].join('\n'));
}
/** Saves what post needs, except tokens. The runner re-evaluates inputs, which may have changed. */
function saveCleanup({ out, workingDirectory, repository }) {
    const state = { out, 'working-directory': workingDirectory, repository };
    _actions_core__WEBPACK_IMPORTED_MODULE_0__.saveState(STATE, state);
}
function savedCleanup() {
    const state = _actions_core__WEBPACK_IMPORTED_MODULE_0__.getState(STATE);
    return state === '' ? undefined : saved.parse(JSON.parse(state));
}


/***/ }),

/***/ 90:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $1: () => (/* binding */ lstat),
/* harmony export */   $w: () => (/* binding */ rename),
/* harmony export */   Ck: () => (/* binding */ mkdir),
/* harmony export */   Cy: () => (/* binding */ readdir),
/* harmony export */   H8: () => (/* binding */ IS_WINDOWS),
/* harmony export */   Qh: () => (/* binding */ isRooted),
/* harmony export */   YN: () => (/* binding */ symlink),
/* harmony export */   dJ: () => (/* binding */ stat),
/* harmony export */   h_: () => (/* binding */ readlink),
/* harmony export */   k6: () => (/* binding */ chmod),
/* harmony export */   m3: () => (/* binding */ copyFile),
/* harmony export */   rm: () => (/* binding */ rm),
/* harmony export */   t2: () => (/* binding */ exists),
/* harmony export */   vr: () => (/* binding */ tryGetExecutablePath),
/* harmony export */   wd: () => (/* binding */ isDirectory),
/* harmony export */   y1: () => (/* binding */ unlink)
/* harmony export */ });
/* unused harmony exports open, rmdir, UV_FS_O_EXLOCK, READONLY, getCmdPath */
/* harmony import */ var fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79896);
/* harmony import */ var path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16928);
var __awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};


const { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs__WEBPACK_IMPORTED_MODULE_0__.promises;
// export const {open} = 'fs'
const IS_WINDOWS = process.platform === 'win32';
/**
 * Custom implementation of readlink to ensure Windows junctions
 * maintain trailing backslash for backward compatibility with Node.js < 24
 *
 * In Node.js 20, Windows junctions (directory symlinks) always returned paths
 * with trailing backslashes. Node.js 24 removed this behavior, which breaks
 * code that relied on this format for path operations.
 *
 * This implementation restores the Node 20 behavior by adding a trailing
 * backslash to all junction results on Windows.
 */
function readlink(fsPath) {
    return __awaiter(this, void 0, void 0, function* () {
        const result = yield fs__WEBPACK_IMPORTED_MODULE_0__.promises.readlink(fsPath);
        // On Windows, restore Node 20 behavior: add trailing backslash to all results
        // since junctions on Windows are always directory links
        if (IS_WINDOWS && !result.endsWith('\\')) {
            return `${result}\\`;
        }
        return result;
    });
}
// See https://github.com/nodejs/node/blob/d0153aee367422d0858105abec186da4dff0a0c5/deps/uv/include/uv/win.h#L691
const UV_FS_O_EXLOCK = 0x10000000;
const READONLY = fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_RDONLY;
function exists(fsPath) {
    return __awaiter(this, void 0, void 0, function* () {
        try {
            yield stat(fsPath);
        }
        catch (err) {
            if (err.code === 'ENOENT') {
                return false;
            }
            throw err;
        }
        return true;
    });
}
function isDirectory(fsPath_1) {
    return __awaiter(this, arguments, void 0, function* (fsPath, useStat = false) {
        const stats = useStat ? yield stat(fsPath) : yield lstat(fsPath);
        return stats.isDirectory();
    });
}
/**
 * On OSX/Linux, true if path starts with '/'. On Windows, true for paths like:
 * \, \hello, \\hello\share, C:, and C:\hello (and corresponding alternate separator cases).
 */
function isRooted(p) {
    p = normalizeSeparators(p);
    if (!p) {
        throw new Error('isRooted() parameter "p" cannot be empty');
    }
    if (IS_WINDOWS) {
        return (p.startsWith('\\') || /^[A-Z]:/i.test(p) // e.g. \ or \hello or \\hello
        ); // e.g. C: or C:\hello
    }
    return p.startsWith('/');
}
/**
 * Best effort attempt to determine whether a file exists and is executable.
 * @param filePath    file path to check
 * @param extensions  additional file extensions to try
 * @return if file exists and is executable, returns the file path. otherwise empty string.
 */
function tryGetExecutablePath(filePath, extensions) {
    return __awaiter(this, void 0, void 0, function* () {
        let stats = undefined;
        try {
            // test file exists
            stats = yield stat(filePath);
        }
        catch (err) {
            if (err.code !== 'ENOENT') {
                // eslint-disable-next-line no-console
                console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
            }
        }
        if (stats && stats.isFile()) {
            if (IS_WINDOWS) {
                // on Windows, test for valid extension
                const upperExt = path__WEBPACK_IMPORTED_MODULE_1__.extname(filePath).toUpperCase();
                if (extensions.some(validExt => validExt.toUpperCase() === upperExt)) {
                    return filePath;
                }
            }
            else {
                if (isUnixExecutable(stats)) {
                    return filePath;
                }
            }
        }
        // try each extension
        const originalFilePath = filePath;
        for (const extension of extensions) {
            filePath = originalFilePath + extension;
            stats = undefined;
            try {
                stats = yield stat(filePath);
            }
            catch (err) {
                if (err.code !== 'ENOENT') {
                    // eslint-disable-next-line no-console
                    console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
                }
            }
            if (stats && stats.isFile()) {
                if (IS_WINDOWS) {
                    // preserve the case of the actual file (since an extension was appended)
                    try {
                        const directory = path__WEBPACK_IMPORTED_MODULE_1__.dirname(filePath);
                        const upperName = path__WEBPACK_IMPORTED_MODULE_1__.basename(filePath).toUpperCase();
                        for (const actualName of yield readdir(directory)) {
                            if (upperName === actualName.toUpperCase()) {
                                filePath = path__WEBPACK_IMPORTED_MODULE_1__.join(directory, actualName);
                                break;
                            }
                        }
                    }
                    catch (err) {
                        // eslint-disable-next-line no-console
                        console.log(`Unexpected error attempting to determine the actual case of the file '${filePath}': ${err}`);
                    }
                    return filePath;
                }
                else {
                    if (isUnixExecutable(stats)) {
                        return filePath;
                    }
                }
            }
        }
        return '';
    });
}
function normalizeSeparators(p) {
    p = p || '';
    if (IS_WINDOWS) {
        // convert slashes on Windows
        p = p.replace(/\//g, '\\');
        // remove redundant slashes
        return p.replace(/\\\\+/g, '\\');
    }
    // remove redundant slashes
    return p.replace(/\/\/+/g, '/');
}
// on Mac/Linux, test the execute bit
//     R   W  X  R  W X R W X
//   256 128 64 32 16 8 4 2 1
function isUnixExecutable(stats) {
    return ((stats.mode & 1) > 0 ||
        ((stats.mode & 8) > 0 &&
            process.getgid !== undefined &&
            stats.gid === process.getgid()) ||
        ((stats.mode & 64) > 0 &&
            process.getuid !== undefined &&
            stats.uid === process.getuid()));
}
// Get the path of cmd.exe in windows
function getCmdPath() {
    var _a;
    return (_a = process.env['COMSPEC']) !== null && _a !== void 0 ? _a : `cmd.exe`;
}
//# sourceMappingURL=io-util.js.map

/***/ }),

/***/ 88701:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cp: () => (/* binding */ cp),
/* harmony export */   findInPath: () => (/* binding */ findInPath),
/* harmony export */   mkdirP: () => (/* binding */ mkdirP),
/* harmony export */   mv: () => (/* binding */ mv),
/* harmony export */   rmRF: () => (/* binding */ rmRF),
/* harmony export */   which: () => (/* binding */ which)
/* harmony export */ });
/* harmony import */ var assert__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42613);
/* harmony import */ var path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16928);
/* harmony import */ var _io_util_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90);
var __awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};



/**
 * Copies a file or folder.
 * Based off of shelljs - https://github.com/shelljs/shelljs/blob/9237f66c52e5daa40458f94f9565e18e8132f5a6/src/cp.js
 *
 * @param     source    source path
 * @param     dest      destination path
 * @param     options   optional. See CopyOptions.
 */
function cp(source_1, dest_1) {
    return __awaiter(this, arguments, void 0, function* (source, dest, options = {}) {
        const { force, recursive, copySourceDirectory } = readCopyOptions(options);
        const destStat = (yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2(dest)) ? yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .stat */ .dJ(dest) : null;
        // Dest is an existing file, but not forcing
        if (destStat && destStat.isFile() && !force) {
            return;
        }
        // If dest is an existing directory, should copy inside.
        const newDest = destStat && destStat.isDirectory() && copySourceDirectory
            ? path__WEBPACK_IMPORTED_MODULE_1__.join(dest, path__WEBPACK_IMPORTED_MODULE_1__.basename(source))
            : dest;
        if (!(yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2(source))) {
            throw new Error(`no such file or directory: ${source}`);
        }
        const sourceStat = yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .stat */ .dJ(source);
        if (sourceStat.isDirectory()) {
            if (!recursive) {
                throw new Error(`Failed to copy. ${source} is a directory, but tried to copy without recursive flag.`);
            }
            else {
                yield cpDirRecursive(source, newDest, 0, force);
            }
        }
        else {
            if (path__WEBPACK_IMPORTED_MODULE_1__.relative(source, newDest) === '') {
                // a file cannot be copied to itself
                throw new Error(`'${newDest}' and '${source}' are the same file`);
            }
            yield copyFile(source, newDest, force);
        }
    });
}
/**
 * Moves a path.
 *
 * @param     source    source path
 * @param     dest      destination path
 * @param     options   optional. See MoveOptions.
 */
function mv(source_1, dest_1) {
    return __awaiter(this, arguments, void 0, function* (source, dest, options = {}) {
        if (yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2(dest)) {
            let destExists = true;
            if (yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .isDirectory */ .wd(dest)) {
                // If dest is directory copy src into dest
                dest = path__WEBPACK_IMPORTED_MODULE_1__.join(dest, path__WEBPACK_IMPORTED_MODULE_1__.basename(source));
                destExists = yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2(dest);
            }
            if (destExists) {
                if (options.force == null || options.force) {
                    yield rmRF(dest);
                }
                else {
                    throw new Error('Destination already exists');
                }
            }
        }
        yield mkdirP(path__WEBPACK_IMPORTED_MODULE_1__.dirname(dest));
        yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .rename */ .$w(source, dest);
    });
}
/**
 * Remove a path recursively with force
 *
 * @param inputPath path to remove
 */
function rmRF(inputPath) {
    return __awaiter(this, void 0, void 0, function* () {
        if (_io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .IS_WINDOWS */ .H8) {
            // Check for invalid characters
            // https://docs.microsoft.com/en-us/windows/win32/fileio/naming-a-file
            if (/[*"<>|]/.test(inputPath)) {
                throw new Error('File path must not contain `*`, `"`, `<`, `>` or `|` on Windows');
            }
        }
        try {
            // note if path does not exist, error is silent
            yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__.rm(inputPath, {
                force: true,
                maxRetries: 3,
                recursive: true,
                retryDelay: 300
            });
        }
        catch (err) {
            throw new Error(`File was unable to be removed ${err}`);
        }
    });
}
/**
 * Make a directory.  Creates the full path with folders in between
 * Will throw if it fails
 *
 * @param   fsPath        path to create
 * @returns Promise<void>
 */
function mkdirP(fsPath) {
    return __awaiter(this, void 0, void 0, function* () {
        (0,assert__WEBPACK_IMPORTED_MODULE_0__.ok)(fsPath, 'a path argument must be provided');
        yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .mkdir */ .Ck(fsPath, { recursive: true });
    });
}
/**
 * Returns path of a tool had the tool actually been invoked.  Resolves via paths.
 * If you check and the tool does not exist, it will throw.
 *
 * @param     tool              name of the tool
 * @param     check             whether to check if tool exists
 * @returns   Promise<string>   path to tool
 */
function which(tool, check) {
    return __awaiter(this, void 0, void 0, function* () {
        if (!tool) {
            throw new Error("parameter 'tool' is required");
        }
        // recursive when check=true
        if (check) {
            const result = yield which(tool, false);
            if (!result) {
                if (_io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .IS_WINDOWS */ .H8) {
                    throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also verify the file has a valid extension for an executable file.`);
                }
                else {
                    throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also check the file mode to verify the file is executable.`);
                }
            }
            return result;
        }
        const matches = yield findInPath(tool);
        if (matches && matches.length > 0) {
            return matches[0];
        }
        return '';
    });
}
/**
 * Returns a list of all occurrences of the given tool on the system path.
 *
 * @returns   Promise<string[]>  the paths of the tool
 */
function findInPath(tool) {
    return __awaiter(this, void 0, void 0, function* () {
        if (!tool) {
            throw new Error("parameter 'tool' is required");
        }
        // build the list of extensions to try
        const extensions = [];
        if (_io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .IS_WINDOWS */ .H8 && process.env['PATHEXT']) {
            for (const extension of process.env['PATHEXT'].split(path__WEBPACK_IMPORTED_MODULE_1__.delimiter)) {
                if (extension) {
                    extensions.push(extension);
                }
            }
        }
        // if it's rooted, return it if exists. otherwise return empty.
        if (_io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .isRooted */ .Qh(tool)) {
            const filePath = yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .tryGetExecutablePath */ .vr(tool, extensions);
            if (filePath) {
                return [filePath];
            }
            return [];
        }
        // if any path separators, return empty
        if (tool.includes(path__WEBPACK_IMPORTED_MODULE_1__.sep)) {
            return [];
        }
        // build the list of directories
        //
        // Note, technically "where" checks the current directory on Windows. From a toolkit perspective,
        // it feels like we should not do this. Checking the current directory seems like more of a use
        // case of a shell, and the which() function exposed by the toolkit should strive for consistency
        // across platforms.
        const directories = [];
        if (process.env.PATH) {
            for (const p of process.env.PATH.split(path__WEBPACK_IMPORTED_MODULE_1__.delimiter)) {
                if (p) {
                    directories.push(p);
                }
            }
        }
        // find all matches
        const matches = [];
        for (const directory of directories) {
            const filePath = yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .tryGetExecutablePath */ .vr(path__WEBPACK_IMPORTED_MODULE_1__.join(directory, tool), extensions);
            if (filePath) {
                matches.push(filePath);
            }
        }
        return matches;
    });
}
function readCopyOptions(options) {
    const force = options.force == null ? true : options.force;
    const recursive = Boolean(options.recursive);
    const copySourceDirectory = options.copySourceDirectory == null
        ? true
        : Boolean(options.copySourceDirectory);
    return { force, recursive, copySourceDirectory };
}
function cpDirRecursive(sourceDir, destDir, currentDepth, force) {
    return __awaiter(this, void 0, void 0, function* () {
        // Ensure there is not a run away recursive copy
        if (currentDepth >= 255)
            return;
        currentDepth++;
        yield mkdirP(destDir);
        const files = yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .readdir */ .Cy(sourceDir);
        for (const fileName of files) {
            const srcFile = `${sourceDir}/${fileName}`;
            const destFile = `${destDir}/${fileName}`;
            const srcFileStat = yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .lstat */ .$1(srcFile);
            if (srcFileStat.isDirectory()) {
                // Recurse
                yield cpDirRecursive(srcFile, destFile, currentDepth, force);
            }
            else {
                yield copyFile(srcFile, destFile, force);
            }
        }
        // Change the mode for the newly created directory
        yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .chmod */ .k6(destDir, (yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .stat */ .dJ(sourceDir)).mode);
    });
}
// Buffered file copy
function copyFile(srcFile, destFile, force) {
    return __awaiter(this, void 0, void 0, function* () {
        if ((yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .lstat */ .$1(srcFile)).isSymbolicLink()) {
            // unlink/re-link it
            try {
                yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .lstat */ .$1(destFile);
                yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .unlink */ .y1(destFile);
            }
            catch (e) {
                // Try to override file permission
                if (e.code === 'EPERM') {
                    yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .chmod */ .k6(destFile, '0666');
                    yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .unlink */ .y1(destFile);
                }
                // other errors = it doesn't exist, no work to do
            }
            // Copy over symlink
            const symlinkFull = yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .readlink */ .h_(srcFile);
            yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .symlink */ .YN(symlinkFull, destFile, _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .IS_WINDOWS */ .H8 ? 'junction' : null);
        }
        else if (!(yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2(destFile)) || force) {
            yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .copyFile */ .m3(srcFile, destFile);
        }
    });
}
//# sourceMappingURL=io.js.map

/***/ })

};
