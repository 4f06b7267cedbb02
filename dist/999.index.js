export const id = 999;
export const ids = [999];
export const modules = {

/***/ 16101:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  handle: () => (/* binding */ handle)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/offline/index.ts + 242 modules
var offline = __webpack_require__(15369);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./src/offline/server/gh-config.ts






/** The limit on macOS, which is the lowest. Node.js may cut a longer path short in silence. */
const LONGEST_SOCKET_PATH = 103;
/**
 * Makes `folder` a GH_CONFIG_DIR that sends all of gh's requests to the server, until `signal`
 * aborts. For plain HTTP, gh knows only port 80 of github.localhost. A proxy variable would
 * redirect it too, but so it would every other program in the shell.
 */
async function configureGh(folder, apiUrl, signal) {
    const path = (0,external_node_path_.join)(folder, 'socket');
    if (Buffer.byteLength(path) > LONGEST_SOCKET_PATH) {
        throw new Error(`${path} is too long for a socket. Set TMPDIR to a shorter folder.`);
    }
    const { hostname, port } = new URL(apiUrl);
    const relay = (0,external_node_net_.createServer)((client) => {
        (0,external_node_stream_.pipeline)(client, (0,external_node_net_.connect)(Number(port), hostname), client, () => client.destroy());
    });
    await (0,external_node_events_.once)(relay.listen({ path, signal }), 'listening', { signal });
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'config.yml'), (0,dist/* stringify */.As)({ version: '1', http_unix_socket: path }));
}

// EXTERNAL MODULE: ./src/options/settings/sandbox.ts
var sandbox = __webpack_require__(25425);
// EXTERNAL MODULE: ./src/support/errors.ts
var errors = __webpack_require__(87700);
// EXTERNAL MODULE: ./src/commands/scratch.ts
var scratch = __webpack_require__(47076);
;// CONCATENATED MODULE: ./src/commands/serve.ts






/** Serves the offline GitHub until the host's signal aborts. */
async function serveCommand(options, host, { port, speed, announce }) {
    const { runtime, repository = sandbox/* SERVED_REPOSITORY */.B } = options;
    const github = await (0,offline/* startOfflineGitHub */.X)({
        clock: spedUp(host.clock, speed),
        directory: options.workingDirectory,
        repository,
        faults: options.faults,
        env: host.env,
        node: host.platform.node,
        tempDirectory: host.tempDirectory,
        port,
        runtime: runtime === undefined ? undefined : { directory: runtime, host: host.runtimeHost },
    });
    try {
        await (0,scratch/* withScratch */.h)(host, async ({ tempDirectory: folder, signal, progress }) => {
            await configureGh(folder, github.apiUrl, signal).catch((error) => {
                progress.warn(`gh will not reach this server: ${(0,errors/* messageOf */.bD)(error)}`);
            });
            announce({ ...github.env, GH_CONFIG_DIR: folder, GH_REPO: repository });
            progress.phase(`Serving ${repository} at ${github.apiUrl}. Stop it with Ctrl-C or kill.`);
            if (!signal.aborted)
                await (0,external_node_events_.once)(signal, 'abort');
        });
    }
    finally {
        await github.close();
    }
}
/** Clients live in real time, so this clock cannot jump as a rehearsal's does. */
function spedUp(clock, speed) {
    const start = clock.now();
    return {
        now: () => start + Math.floor((clock.now() - start) * speed),
        sleep: (milliseconds, signal) => clock.sleep(Math.ceil(milliseconds / speed), signal),
        busy: (work) => clock.busy(work),
    };
}

// EXTERNAL MODULE: ./src/options/read.ts + 1 modules
var read = __webpack_require__(69938);
// EXTERNAL MODULE: ./src/report/verdict.ts
var verdict = __webpack_require__(90687);
// EXTERNAL MODULE: ./src/support/text.ts
var support_text = __webpack_require__(15240);
;// CONCATENATED MODULE: ./src/cli/commands/serve.ts




async function handle({ source, options, host, answer }) {
    await serveCommand(options, host, {
        port: (0,read/* read */.LF)('port', source),
        speed: (0,read/* read */.LF)('speed', source),
        announce: (env) => answer(env, asExports(env)),
    });
    return verdict/* EXIT */.dc.success;
}
function asExports(env) {
    return Object.entries(env)
        .map(([name, value]) => `export ${name}=${(0,support_text/* shellQuoted */.x)(value)}\n`)
        .join('');
}


/***/ }),

/***/ 47076:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ withScratch)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** Lends `work` a host whose temporary folder is removed afterwards. */
async function withScratch(host, work) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(host.tempDirectory, { recursive: true });
    const tempDirectory = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(host.tempDirectory, 'gh-aw-e2e-'));
    try {
        return await work({ ...host, tempDirectory });
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(tempDirectory, { recursive: true, force: true, maxRetries: 3 });
    }
}


/***/ }),

/***/ 21061:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ cached)
/* harmony export */ });
/** Works out the answer for each text once. Callers share it, so they must not change it. */
function cached(work) {
    const answers = new Map();
    return (text) => {
        if (!answers.has(text))
            answers.set(text, work(text));
        return answers.get(text);
    };
}


/***/ }),

/***/ 31367:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ pipeThrough)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__);



/**
 * Like `exec`, for a program that is given input or answers in bytes. The toolkit decodes all
 * output, and takes our process down if a program stops reading.
 */
function pipeThrough(program, args, { clock, cwd, env, input }) {
    return clock.busy(async () => {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, { cwd, env });
        // Its exit code says why it stopped reading.
        child.stdin.on('error', () => undefined).end(input);
        const [stdout, stderr] = await Promise.all([
            (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__.buffer)(child.stdout),
            (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__.text)(child.stderr),
            (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'close'),
        ]);
        return { exitCode: child.exitCode, stdout, stderr };
    });
}


/***/ })

};
