export const id = 960;
export const ids = [960];
export const modules = {

/***/ 56638:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ SCRIPTS),
/* harmony export */   n: () => (/* binding */ readRuntimeFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87700);



const SCRIPTS = {
    globals: 'setup_globals.cjs',
    sanitiser: 'sanitize_content.cjs',
    ingestion: 'collect_ndjson_output.cjs',
    manager: 'safe_output_handler_manager.cjs',
    /** Later versions start the manager through this one. */
    processor: 'process_safe_outputs.cjs',
    assets: 'upload_assets.cjs',
    noop: 'handle_noop_message.cjs',
};
/** A row of the manager's table of handlers, which it does not export. */
const HANDLER_ROW = /^[\s[]*["']?(\w+)["']?\s*[:,]\s*["']\.\/[\w/-]+\.cjs["']/gm;
const REMEDY = 'Give --runtime the folder setup/js of github/gh-aw-actions, or actions/setup/js of github/gh-aw.';
function readRuntimeFolder(given) {
    const has = (script) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(given, script));
    const missing = [SCRIPTS.globals, SCRIPTS.ingestion, SCRIPTS.manager].filter((one) => !has(one));
    if (missing.length > 0) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${given} is no gh-aw runtime: it lacks ${missing.join(', ')}. ${REMEDY}`);
    }
    const directory = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(given);
    const rows = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, SCRIPTS.manager), 'utf8').matchAll(HANDLER_ROW);
    const types = new Set([...rows].map(([, type = '']) => type));
    if (types.size === 0) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(given, SCRIPTS.manager)} lists no handlers. ${REMEDY}`);
    }
    if (has(SCRIPTS.assets))
        types.add('upload_asset');
    // It needs @actions/artifact, which gh-aw installs on the runner, and a runner's artifact service.
    types.delete('upload_artifact');
    return {
        directory,
        templates: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, '../md'),
        entry: has(SCRIPTS.processor) ? SCRIPTS.processor : SCRIPTS.manager,
        types,
        has,
    };
}


/***/ }),

/***/ 960:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/support/errors.ts
var support_errors = __webpack_require__(87700);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
;// CONCATENATED MODULE: ./src/offline/runtime/host/network.ts

/** Lets this process connect to one address only. `fetch`, `http` and `tls` all come through here. */
function confineTo(origin) {
    // eslint-disable-next-line @typescript-eslint/unbound-method -- it is applied to a socket below
    const { connect } = external_node_net_.Socket.prototype;
    external_node_net_.Socket.prototype.connect = function (...args) {
        const address = addressIn(args);
        if (address === origin.host)
            return Reflect.apply(connect, this, args);
        const refusal = new Error(`A rehearsal may reach only ${origin.host}, and not ${address}.`);
        // As after any other failure to connect, the caller first gets to listen and to write.
        this.cork();
        process.nextTick(() => this.destroy(refusal));
        return this;
    };
}
function addressIn(args) {
    // `net.connect` passes its arguments on as one array.
    const [first, second] = args.flat();
    if (typeof first !== 'object' || !first) {
        return `${typeof second === 'string' ? second : 'localhost'}:${String(first)}`;
    }
    const { path, host = 'localhost', port } = first;
    return [path].find(Boolean) ?? `${host}:${String(port)}`;
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./node_modules/@actions/exec/lib/exec.js + 1 modules
var exec = __webpack_require__(41955);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js
var github = __webpack_require__(61351);
// EXTERNAL MODULE: ./node_modules/@actions/io/lib/io.js
var io = __webpack_require__(88701);
// EXTERNAL MODULE: ./src/offline/runtime/folder.ts
var folder = __webpack_require__(56638);
;// CONCATENATED MODULE: ./src/offline/runtime/host/links.ts
/**
 * gh-aw redacts every link that is not https, as those to the offline GitHub are, and so would
 * lose its own links to runs and commits. Its sanitiser is shown them as GitHub's would be.
 */
function spareLinks(sanitiser, serverUrl) {
    const exported = sanitiser;
    const { sanitizeContent } = exported;
    if (!sanitizeContent)
        return;
    const secure = serverUrl.replace(/^http:/, 'https:');
    exported.sanitizeContent = (text, ...options) => {
        const shown = typeof text === 'string' ? text.replaceAll(serverUrl, secure) : text;
        return sanitizeContent(shown, ...options).replaceAll(secure, serverUrl);
    };
}

// EXTERNAL MODULE: external "node:module"
var external_node_module_ = __webpack_require__(98995);
var external_node_module_default = /*#__PURE__*/__webpack_require__.n(external_node_module_);
// EXTERNAL MODULE: external "node:vm"
var external_node_vm_ = __webpack_require__(30714);
// EXTERNAL MODULE: ./src/offline/runtime/protocol.ts
var protocol = __webpack_require__(96926);
;// CONCATENATED MODULE: ./src/offline/runtime/host/modules.ts





const PARAMETERS = ['exports', 'require', 'module', '__filename', '__dirname'];
/**
 * Makes a loader of `.cjs` files that differs from Node's in three ways. Its cache starts empty,
 * because the scripts keep state in their modules. They see `globals` in place of the real ones.
 * And the folder that they spell out in dozens of places becomes `scratch`.
 */
function createLoader(scratch, globals) {
    const modules = new Map();
    const folder = forAnyLiteral(scratch);
    function load(file) {
        const loaded = modules.get(file);
        if (loaded)
            return loaded.exports;
        // The bundler takes over a `createRequire` that is imported by name.
        const native = external_node_module_default().createRequire(file);
        const require = (id) => {
            const path = native.resolve(id);
            return path.endsWith('.cjs') ? load(path) : native(id);
        };
        const source = (0,external_node_fs_.readFileSync)(file, 'utf8').replaceAll(protocol/* FIXED_FOLDER */.E, folder);
        const module = { exports: {} };
        modules.set(file, module);
        try {
            (0,external_node_vm_.compileFunction)(source, PARAMETERS, { filename: file, contextExtensions: [globals] }).call(module.exports, ...[module.exports, Object.assign(require, native), module, file, (0,external_node_path_.dirname)(file)]);
        }
        catch (error) {
            modules.delete(file);
            throw error;
        }
        return module.exports;
    }
    return load;
}
/** Spells a text so that it can stand between any kind of quotes. */
function forAnyLiteral(text) {
    return text.replace(/[^\w/.-]/g, (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./src/offline/runtime/host/time.ts


/**
 * The time that the scripts see. It starts at the world's, and skips their sleeps and back-offs.
 * It jumps only when nothing else is going on, so a timeout cannot overtake the work that it guards.
 */
class StepTime {
    #offset;
    #waits = new Map();
    constructor(start) {
        this.#offset = start - Date.now();
    }
    /** What takes the place of the globals of these names. */
    get globals() {
        const now = () => this.#now();
        return {
            Date: new Proxy(Date, {
                construct: (target, args, newTarget) => Reflect.construct(target, args.length > 0 ? args : [now()], newTarget),
                get: (target, key) => (key === 'now' ? now : Reflect.get(target, key)),
            }),
            setTimeout: (callback, delay = 0, ...args) => this.#wait(() => callback(...args), delay),
            clearTimeout: (handle) => this.#cancel(handle),
        };
    }
    /** Returns when a process would exit: nothing is going on, and nothing is waited for. */
    async runOut(isFinished) {
        for (;;) {
            await (0,promises_.setImmediate)();
            await (0,external_node_events_.once)(process, 'beforeExit');
            const [next] = [...this.#waits.values()].sort((one, other) => one.due - other.due);
            if (!next || isFinished())
                break;
            this.#offset += Math.max(0, next.due - this.#now());
            next.fire();
        }
        for (const handle of this.#waits.keys())
            this.#cancel(handle);
    }
    #now() {
        return Date.now() + this.#offset;
    }
    #wait(callback, delay) {
        const fire = () => {
            this.#cancel(handle);
            callback();
        };
        const handle = setTimeout(fire, delay).unref();
        this.#waits.set(handle, { due: this.#now() + delay, fire });
        return handle;
    }
    #cancel(handle) {
        clearTimeout(handle);
        this.#waits.delete(handle);
    }
}

;// CONCATENATED MODULE: ./src/offline/runtime/host/step.ts












/** The toolkit exports only an instance, which has read the environment that it was loaded in. */
const Context = github/* context */._.constructor;
/** Does what `actions/github-script` does with the four lines that a lock gives it. */
async function runStep(request) {
    const { directory, script, token, env, cwd, scratch, now } = request;
    const result = { outputs: {}, errors: [] };
    const time = new StepTime(now);
    const load = createLoader(scratch, time.globals);
    const call = (file, name, ...args) => {
        const exported = Reflect.get(Object(load((0,external_node_path_.join)(directory, file))), name);
        if (typeof exported !== 'function')
            throw new Error(`${file} exports no ${name}().`);
        return Reflect.apply(exported, undefined, args);
    };
    const home = process.cwd();
    replaceEnvironment(env);
    process.chdir(cwd);
    const progress = { isFinished: false };
    void (async () => {
        try {
            const toolkit = [recording(result), (0,github/* getOctokit */.Q)(token), new Context(), exec, io, github/* getOctokit */.Q];
            call(folder/* SCRIPTS */.d.globals, 'setupGlobals', ...toolkit);
            const sanitiser = (0,external_node_path_.join)(directory, folder/* SCRIPTS */.d.sanitiser);
            if ((0,external_node_fs_.existsSync)(sanitiser))
                spareLinks(load(sanitiser), env.GITHUB_SERVER_URL ?? '');
            await call(script, 'main');
        }
        catch (error) {
            core.error((0,external_node_util_.inspect)(error));
            result.errors.push(`${script} threw: ${(0,support_errors/* messageOf */.bD)(error)}`);
        }
        progress.isFinished = true;
    })();
    await time.runOut(() => progress.isFinished);
    if (!progress.isFinished)
        result.errors.push(`${script} waits for something that cannot happen.`);
    process.chdir(home);
    return result;
}
function recording({ outputs, errors }) {
    return {
        ...core,
        setOutput(name, value) {
            const text = value ?? '';
            outputs[name] = typeof text === 'string' ? text : JSON.stringify(text);
        },
        setFailed(message) {
            errors.push((0,support_errors/* messageOf */.bD)(message));
        },
    };
}
function replaceEnvironment(env) {
    for (const name of Object.keys(process.env))
        Reflect.deleteProperty(process.env, name);
    Object.assign(process.env, env);
}

;// CONCATENATED MODULE: ./src/offline/runtime/host/main.ts




/** The child process that hosts gh-aw's scripts. It runs one step at a time, until it is let go. */
async function main() {
    const { GITHUB_API_URL: origin } = process.env;
    if (!process.send || !origin) {
        throw new support_errors/* UsageError */.eb('This file is started by --runtime, and cannot be run by hand.');
    }
    confineTo(new URL(origin));
    while (process.connected) {
        // Only a listener keeps the channel from letting the event loop run dry, as a step needs it to.
        const [request] = (await (0,external_node_events_.once)(process, 'message'));
        process.send(await runStep(request));
    }
}


/***/ }),

/***/ 96926:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ FIXED_FOLDER)
/* harmony export */ });
/** The folder that gh-aw's scripts take for their own, whoever else runs on the machine. */
const FIXED_FOLDER = '/tmp/gh-aw';


/***/ }),

/***/ 87700:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   eb: () => (/* binding */ UsageError),
/* harmony export */   oM: () => (/* binding */ AbortedError)
/* harmony export */ });
/** The command cannot do what it was asked as it was asked. Exit code 2. */
class UsageError extends Error {
    name = 'UsageError';
}
/** The run had to stop before it could judge every test. Exit code 3. */
class AbortedError extends Error {
    name = 'AbortedError';
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}


/***/ }),

/***/ 61351:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ getOctokit),
/* harmony export */   _: () => (/* binding */ context)
/* harmony export */ });
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37157);
/* harmony import */ var _utils_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85555);


const context = new _context_js__WEBPACK_IMPORTED_MODULE_0__/* .Context */ .o();
/**
 * Returns a hydrated octokit ready to use for GitHub Actions
 *
 * @param     token    the repo PAT or GITHUB_TOKEN
 * @param     options  other options to set
 */
function getOctokit(token, options, ...additionalPlugins) {
    const GitHubWithPlugins = _utils_js__WEBPACK_IMPORTED_MODULE_1__/* .GitHub */ .gq.plugin(...additionalPlugins);
    return new GitHubWithPlugins((0,_utils_js__WEBPACK_IMPORTED_MODULE_1__/* .getOctokitOptions */ .EG)(token, options));
}
//# sourceMappingURL=github.js.map

/***/ })

};
