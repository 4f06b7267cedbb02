export const id = 130;
export const ids = [130];
export const modules = {

/***/ 23130:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  startRehearsal: () => (/* binding */ startRehearsal)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/offline/index.ts + 206 modules
var offline = __webpack_require__(45578);
;// CONCATENATED MODULE: ./src/offline/simulated-clock.ts
/** Jumps to the next timer whenever nothing is busy, so that waiting costs no real time. */
class SimulatedClock {
    #now;
    #busy = 0;
    #stepQueued = false;
    /** Ordered by due time, then by arrival. */
    #timers = [];
    constructor(start) {
        this.#now = start;
    }
    now() {
        return this.#now;
    }
    async sleep(milliseconds, signal) {
        signal?.throwIfAborted();
        await new Promise((resolve) => {
            const fire = () => {
                signal?.removeEventListener('abort', fire);
                this.#timers = this.#timers.filter((other) => other !== timer);
                resolve();
            };
            const timer = { due: this.#now + Math.max(0, milliseconds), fire };
            signal?.addEventListener('abort', fire);
            this.#timers.splice(this.#timers.findLastIndex(({ due }) => due <= timer.due) + 1, 0, timer);
            this.#queueStep();
        });
        signal?.throwIfAborted();
    }
    async busy(work) {
        this.#busy++;
        try {
            return await work();
        }
        finally {
            this.#busy--;
            this.#queueStep();
        }
    }
    /** Steps between turns of the event loop, when whatever the last timer woke has had its say. */
    #queueStep() {
        if (this.#stepQueued)
            return;
        this.#stepQueued = true;
        setImmediate(() => {
            this.#stepQueued = false;
            const next = this.#timers[0];
            if (this.#busy > 0 || !next)
                return;
            this.#now = next.due;
            next.fire();
            this.#queueStep();
        });
    }
}

;// CONCATENATED MODULE: ./src/commands/rehearsal.ts




/** All that `--offline` changes. From here on the harness cannot tell the difference. */
async function startRehearsal(options, host, repository) {
    const clock = new SimulatedClock(Math.floor(host.clock.now() / 1000) * 1000);
    const bypassed = [host.env.no_proxy ?? host.env.NO_PROXY, '127.0.0.1'].filter(Boolean).join(',');
    const env = { ...host.env, no_proxy: bypassed, NO_PROXY: bypassed };
    const { tempDirectory } = host;
    const world = await (0,offline/* startOfflineGitHub */.X)({
        clock,
        repository,
        env,
        tempDirectory,
        directory: options.workingDirectory,
        faults: options.faults,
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
            const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)(tempDirectory, `${tool}-`));
            await (0,promises_.copyFile)(file, (0,external_node_path_.join)(folder, name));
            return folder;
        },
    };
}


/***/ })

};
