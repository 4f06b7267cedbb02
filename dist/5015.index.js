export const id = 5015;
export const ids = [5015];
export const modules = {

/***/ 38019:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  serveCommand: () => (/* binding */ serveCommand)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/offline/index.ts + 239 modules
var offline = __webpack_require__(3653);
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

// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/commands/offline-backend.ts + 3 modules
var offline_backend = __webpack_require__(32959);
// EXTERNAL MODULE: ./src/commands/options/settings/sandbox.ts
var sandbox = __webpack_require__(2186);
// EXTERNAL MODULE: ./src/commands/temp-directory.ts
var temp_directory = __webpack_require__(91652);
;// CONCATENATED MODULE: ./src/commands/serve.ts







/** Serves the offline GitHub until the host's signal aborts. Calls `announce` once it listens. */
async function serveCommand(options, host, announce) {
    const { port, speed, repository = sandbox/* SERVED_REPOSITORY */.B } = options;
    const clock = fasterClock(host.clock, speed);
    const github = await (0,offline/* startOfflineGitHub */.X)({
        ...(0,offline_backend.offlineOptions)(options, { ...host, clock }),
        repository,
        port,
    });
    try {
        await (0,temp_directory/* withTempDirectory */.a)(host, async ({ tempDirectory: folder, signal, progress }) => {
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
/** Clients live in real time, so this clock cannot jump as that of `--offline` does. */
function fasterClock(clock, speed) {
    const start = clock.now();
    return {
        now: () => start + Math.floor((clock.now() - start) * speed),
        sleep: (milliseconds, signal) => clock.sleep(Math.ceil(milliseconds / speed), signal),
        busy: (work) => clock.busy(work),
    };
}


/***/ }),

/***/ 91652:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ withTempDirectory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** Runs `work` with a host whose temporary folder is removed afterwards. */
async function withTempDirectory(host, work) {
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

/***/ 49773:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ outputTail),
/* harmony export */   m: () => (/* binding */ runProgram)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70017);
/* harmony import */ var _util_exec_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37895);
/* harmony import */ var _git_environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55085);




const LINES_SHOWN = 20;
/** Runs a program of the user's machine. `remedy` is what to do if it cannot be started. */
async function runProgram([program, ...args], { cwd, remedy }, { clock, env, signal }) {
    signal.throwIfAborted();
    try {
        return await (0,_util_exec_js__WEBPACK_IMPORTED_MODULE_1__/* .exec */ .m0)(program, args, {
            clock,
            cwd,
            env: { ...(0,_git_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .plainEnvironment */ .Ud)(env), GIT_TERMINAL_PROMPT: '0' },
        });
    }
    catch (error) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`Could not run ${program} (${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}). ${remedy}`, {
            cause: error,
        });
    }
    finally {
        // Ctrl-C reaches the child too, and its death must not be blamed on it.
        signal.throwIfAborted();
    }
}
/** The end of what a program printed, which is where it says why it stopped. */
function outputTail({ stdout, stderr, exitCode, endedBy }) {
    const text = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(stderr.trim() || stdout.trim());
    return (text.split(/\r?\n/).slice(-LINES_SHOWN).join('\n') ||
        `${endedBy ?? `exit code ${String(exitCode)}`}, no message`);
}


/***/ }),

/***/ 55085:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F9: () => (/* binding */ cloneEnvironment),
/* harmony export */   P_: () => (/* binding */ authorizationOf),
/* harmony export */   Ud: () => (/* binding */ plainEnvironment),
/* harmony export */   xr: () => (/* binding */ COMMITTER),
/* harmony export */   zY: () => (/* binding */ SANDBOX_REMOTE)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);

/** A git hook that starts us sets these, and they would point every command at the user's checkout. */
const LOCATION_VARIABLE = /^GIT_(DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|COMMON_DIR|PREFIX|NAMESPACE)$/;
/** These can make git write its settings and headers, and so the token, to a file. */
const TRACE_VARIABLE = /^GIT_(TRACE|CURL_VERBOSE)/;
/**
 * What commands call the sandbox. The user's git config could lead `origin`, or the URL itself,
 * away from the repository that was verified. It has no rule for this, and git rewrites only once.
 */
const SANDBOX_REMOTE = 'gh-aw-e2e:sandbox';
const COMMITTER = { name: 'gh-aw-e2e', email: 'gh-aw-e2e@users.noreply.invalid' };
function plainEnvironment(env) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => !LOCATION_VARIABLE.test(name) && !TRACE_VARIABLE.test(name)));
}
function authorizationOf(token) {
    return `Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
}
/** The token travels in the environment, which keeps it out of arguments and config files. */
function cloneEnvironment(env, url, token) {
    const settings = [
        [`http.${url}.extraheader`, ''],
        [`http.${url}.extraheader`, `Authorization: ${authorizationOf(token)}`],
        [`url.${url}.insteadOf`, SANDBOX_REMOTE],
        [`url.${url}.pushInsteadOf`, SANDBOX_REMOTE],
        ['http.lowSpeedLimit', '1'],
        ['http.lowSpeedTime', '120'],
        ['credential.helper', ''],
        ['core.hooksPath', node_os__WEBPACK_IMPORTED_MODULE_0__.devNull],
        ['core.autocrlf', 'false'],
        ['push.gpgSign', 'false'],
        ['push.followTags', 'false'],
        // With `only`, a push would send nothing and still succeed.
        ['push.recurseSubmodules', 'no'],
        ['push.pushOption', ''],
        ['gc.auto', '0'],
        ['maintenance.auto', 'false'],
        // A clone is deleted when the run ends, so it need not survive a power cut.
        ['core.fsync', 'none'],
        ['user.name', COMMITTER.name],
        ['user.email', COMMITTER.email],
    ];
    return {
        ...plainEnvironment(env),
        LC_ALL: 'C',
        GIT_TERMINAL_PROMPT: '0',
        GIT_LITERAL_PATHSPECS: '1',
        // The user's own config can switch these on too, and only the environment overrides that.
        GIT_TRACE2: '0',
        GIT_TRACE2_EVENT: '0',
        GIT_TRACE2_PERF: '0',
        GIT_CONFIG_COUNT: String(settings.length),
        ...Object.fromEntries(settings.flatMap(([key, value], index) => [
            [`GIT_CONFIG_KEY_${index}`, key],
            [`GIT_CONFIG_VALUE_${index}`, value],
        ])),
    };
}


/***/ }),

/***/ 87961:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D3: () => (/* binding */ commitOf),
/* harmony export */   LI: () => (/* binding */ ObjectStore),
/* harmony export */   TH: () => (/* binding */ idOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _clock_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97110);
/* harmony import */ var _lru_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(417);






/** A long run pushes thousands of large commits, each of which is soon forgotten. */
const BYTES_CACHED = 4 * 2 ** 20;
/**
 * Reads and writes a repository's loose objects, which is far cheaper than starting git for each.
 * It does not see objects that are in a pack.
 */
class ObjectStore {
    #directory;
    #cache = new _lru_js__WEBPACK_IMPORTED_MODULE_5__/* .Lru */ .K(BYTES_CACHED, ({ content }) => content.length);
    constructor(directory) {
        this.#directory = directory;
    }
    has(sha) {
        return (this.#cache.get(sha) !== undefined ||
            (/^[\da-f]{40}$/.test(sha) && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(this.#pathOf(sha))));
    }
    /** The SHAs that begin with an abbreviation. */
    expand(prefix) {
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(this.#pathOf(prefix));
        if (!/^[\da-f]{4,40}$/.test(prefix) || !(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(folder))
            return [];
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(folder)
            .map((rest) => prefix.slice(0, 2) + rest)
            .filter((sha) => sha.startsWith(prefix));
    }
    read(sha) {
        const cached = this.#cache.get(sha);
        if (cached || !this.has(sha))
            return cached;
        const raw = (0,node_zlib__WEBPACK_IMPORTED_MODULE_3__.inflateSync)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(this.#pathOf(sha)));
        const type = raw.toString('latin1', 0, raw.indexOf(' '));
        return this.#cache.set(sha, { type, content: raw.subarray(raw.indexOf(0) + 1) });
    }
    write(type, content) {
        const sha = idOf(type, content);
        if (!this.has(sha)) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(this.#pathOf(sha)), { recursive: true });
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(this.#pathOf(sha), (0,node_zlib__WEBPACK_IMPORTED_MODULE_3__.deflateSync)(rawOf(type, content), { level: 1 }));
            this.#cache.set(sha, { type, content });
        }
        return sha;
    }
    #pathOf(sha) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.#directory, sha.slice(0, 2), sha.slice(2));
    }
}
function idOf(type, content) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1').update(rawOf(type, content)).digest('hex');
}
/** The content of a commit object. */
function commitOf({ tree, parent, message, by, time }) {
    const signature = `${by.name} <${by.email}> ${Math.floor(time / _clock_js__WEBPACK_IMPORTED_MODULE_4__/* .SECOND */ .Z2)} +0000`;
    const headers = [
        `tree ${tree}`,
        ...(parent ? [`parent ${parent}`] : []),
        `author ${signature}`,
        `committer ${signature}`,
    ];
    return Buffer.from(`${headers.join('\n')}\n\n${message}`);
}
function rawOf(type, content) {
    return Buffer.concat([Buffer.from(`${type} ${content.length}\0`), content]);
}


/***/ }),

/***/ 93489:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ Octokit),
/* harmony export */   q: () => (/* binding */ requestsThrough)
/* harmony export */ });
/* harmony import */ var _octokit_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14730);
/* harmony import */ var _octokit_plugin_paginate_rest__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93779);
/* harmony import */ var _octokit_plugin_rest_endpoint_methods__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49210);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7656);




/** As in `@actions/github`, which also loads an HTTP client that we do not use. */
const Octokit = _octokit_core__WEBPACK_IMPORTED_MODULE_0__/* .Octokit */ .E.plugin(_octokit_plugin_rest_endpoint_methods__WEBPACK_IMPORTED_MODULE_1__/* .restEndpointMethods */ ._, _octokit_plugin_paginate_rest__WEBPACK_IMPORTED_MODULE_2__/* .paginateRest */ .ud);
/**
 * Octokit's `request` option. The `fetch` gives only what Octokit reads of a `Response`, which is
 * costly to build. It also parses the body, because Octokit's scan for big integers is slow.
 */
function requestsThrough(send) {
    const fetch = async (url, message) => {
        const { status, headers, body } = await send(new URL(url), message);
        const text = () => new TextDecoder().decode(body);
        const bytes = () => new Uint8Array(body).buffer;
        const type = headers['content-type'] ?? 'text/plain';
        return {
            url,
            status,
            headers: new Map(Object.entries(headers)),
            text: () => Promise.resolve(text()),
            arrayBuffer: () => Promise.resolve(bytes()),
            get body() {
                if (/^application\/json\b/i.test(type))
                    return (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .qF)(text()) ?? text();
                return /^text\/|^(?!application\/octet-stream).*charset=utf-8/i.test(type)
                    ? text()
                    : bytes();
            },
        };
    };
    return { fetch, parseSuccessResponseBody: false };
}


/***/ })

};
