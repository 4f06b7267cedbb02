export const id = 2912;
export const ids = [2912];
export const modules = {

/***/ 33145:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cleanCommand: () => (/* binding */ cleanCommand),
  finishCleanup: () => (/* binding */ finishCleanup)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(49623);
// EXTERNAL MODULE: ./src/model/undo.ts
var model_undo = __webpack_require__(93703);
// EXTERNAL MODULE: ./src/plan/options.ts
var options = __webpack_require__(8269);
// EXTERNAL MODULE: ./src/plan/plan-test.ts + 3 modules
var plan_test = __webpack_require__(50327);
// EXTERNAL MODULE: ./src/runner/keep/record.ts + 1 modules
var record = __webpack_require__(25128);
// EXTERNAL MODULE: ./src/model/results.ts
var model_results = __webpack_require__(13111);
// EXTERNAL MODULE: ./src/util/encoding.ts
var encoding = __webpack_require__(42195);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/util/values.ts
var values = __webpack_require__(7656);
;// CONCATENATED MODULE: ./src/sandbox/cleanup/filter.ts






const RUN_ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
/** Returns nothing if the filter is empty. */
function compileFilter(filter, out) {
    const { all = false, olderThan } = filter;
    const runId = filter.runId?.toLowerCase();
    if (runId !== undefined && all) {
        throw new errors/* UsageError */.eb('--run-id contradicts --all, which covers every run. Remove one of them.');
    }
    if (runId !== undefined && !RUN_ID.test(runId)) {
        throw new errors/* UsageError */.eb(`"${runId}" is not the id of a gh-aw-e2e run. Use the UUID that the run printed, which is "runId" in its ${model_results/* RESULTS_FILE */.yG}.`);
    }
    if (runId === undefined && !all && olderThan === undefined)
        return undefined;
    const workflowRuns = runId === undefined ? undefined : workflowRunsOf(runId, out);
    return (origin, now) => {
        if (olderThan !== undefined && origin.time > now - olderThan)
            return false;
        if (runId === undefined)
            return true;
        if (origin.runId !== undefined)
            return origin.runId === runId;
        if (workflowRuns)
            return workflowRuns.has(origin.workflowRun?.id ?? NaN);
        return `A test made it, but only that run's ${model_results/* RESULTS_FILE */.yG} can tell in which run. Point --out at its folder, or use --all.`;
    };
}
function workflowRunsOf(runId, out) {
    const path = (0,external_node_path_.join)(out, model_results/* RESULTS_FILE */.yG);
    const text = (0,external_node_fs_.existsSync)(path) ? (0,encoding/* decodeText */.g)((0,external_node_fs_.readFileSync)(path)) : undefined;
    const results = model_results/* resultsSchema */.sy.safeParse((0,values/* parseJson */.qF)(text)).data;
    if (results?.runId !== runId)
        return undefined;
    const attempts = results.tests.flatMap((test) => [test, ...(test.attempts ?? [])]);
    return new Set(attempts.flatMap(({ runs }) => runs.map(({ id }) => id)));
}

// EXTERNAL MODULE: ./src/sandbox/cleanup/recovery.ts
var recovery = __webpack_require__(41937);
// EXTERNAL MODULE: ./src/github/discussions.ts
var discussions = __webpack_require__(98274);
// EXTERNAL MODULE: ./src/github/items.ts
var items = __webpack_require__(3351);
// EXTERNAL MODULE: ./src/sandbox/ownership-marker.ts
var ownership_marker = __webpack_require__(32449);
// EXTERNAL MODULE: ./src/sandbox/cleanup/bulk-deleter.ts + 1 modules
var bulk_deleter = __webpack_require__(64933);
// EXTERNAL MODULE: ./src/sandbox/cleanup/clean-up.ts + 7 modules
var clean_up = __webpack_require__(85187);
// EXTERNAL MODULE: ./src/sandbox/cleanup/run-history.ts
var run_history = __webpack_require__(88404);
// EXTERNAL MODULE: ./src/sandbox/cleanup/undo-kinds.ts + 1 modules
var undo_kinds = __webpack_require__(93592);
;// CONCATENATED MODULE: ./src/sandbox/cleanup/repository-scope.ts










const EVENTS = [...undo_kinds/* ITEM_EVENTS */.E6, 'delete', 'release', 'label', 'milestone', 'code_scanning_alert'];
/** Removes what provably came from any test, and adds it to `cleanup`. */
async function cleanUpRepositories(sandbox, { plans, covers, mayDisable }, cleanup) {
    const { github, clock, projects, trackers, cloneWiki } = sandbox;
    const { progress, signal } = sandbox.host;
    const attempt = async (what, step) => {
        await step().catch((error) => {
            signal.throwIfAborted();
            if (error instanceof errors/* AbortedError */.oM)
                throw error;
            cleanup.leftovers.push({ what, reason: (0,errors/* messageOf */.bD)(error) });
        });
    };
    const history = new run_history/* RunHistory */.gu(github, sandbox.name);
    const coversNamedRun = async (text, time, jobs) => {
        const workflowRun = await history.namedIn(text, time, jobs);
        return workflowRun !== undefined && covers({ time, workflowRun });
    };
    const sides = plans.flatMap(({ raises }) => Object.keys(raises));
    const needed = plans.flatMap(({ prerequisites }) => prerequisites);
    for (const name of (0,repository_name/* uniqueNames */.uZ)([sandbox.name, ...sides])) {
        await attempt(`whatever is in ${name}`, async () => {
            const repository = await sandbox.repositories.requireSandbox(name).catch((error) => {
                // A checkout may name repositories that no test has ever been able to write to.
                if (!(error instanceof errors/* AbortedError */.oM))
                    throw error;
                progress.detail(`Skipped ${name}: it is not a sandbox that the token can write to.`);
            });
            if (!repository)
                return;
            await sandbox.leases.acquireSides([name]);
            progress.phase(`Looking through ${name}`);
            const scope = {
                ...{ kind: 'repository', github, clock, attempt, repository, history, plans, covers },
                ...{ projects, trackers, cloneWiki, coversNamedRun, sandbox: sandbox.name },
                needed: name === sandbox.name ? needed : [],
                deleter: (0,bulk_deleter/* singleDeleter */.O)(github),
                open: new Set([
                    ...(await (0,items/* listIssues */.ts)(github, name, { state: 'open', direction: 'asc' })),
                    ...(repository.hasDiscussions ? await (0,discussions/* openDiscussions */.oK)(github, name) : []),
                ]),
                keep: (what, reason) => cleanup.spared.push({ what, reason }),
                markerIn: (text, subject) => (0,ownership_marker/* readOwnershipMarker */.cN)(text ?? '', { sandbox: sandbox.name, repository: name, subject }),
            };
            // All is found before anything is removed, so that a dry run finds the same.
            const removals = [];
            await (0,clean_up/* cleanUp */.n)(scope, (removal) => removals.push(removal));
            if (!cleanup.dryRun && removals.length > 0) {
                await (0,recovery/* disableWorkflows */.Vd)(sandbox, { github, repository: name, raised: EVENTS, mayDisable });
            }
            for (const { run, ...removed } of removals) {
                await attempt(removed.what, async () => {
                    if (!cleanup.dryRun)
                        await run();
                    cleanup.removed.push(removed);
                    // The log then tells what was done even if we are stopped.
                    if (!cleanup.dryRun)
                        progress.detail(`Removed ${removed.what}`);
                });
            }
        });
    }
}

// EXTERNAL MODULE: ./src/sandbox/journal.ts
var journal = __webpack_require__(37416);
// EXTERNAL MODULE: ./src/sandbox/lease/terms.ts
var lease_terms = __webpack_require__(60761);
// EXTERNAL MODULE: ./src/sandbox/may-disable.ts
var may_disable = __webpack_require__(66771);
// EXTERNAL MODULE: ./src/sandbox/preflight/relation.ts
var preflight_relation = __webpack_require__(8367);
// EXTERNAL MODULE: ./src/suite/config.ts
var config = __webpack_require__(61048);
// EXTERNAL MODULE: ./src/suite/files.ts
var files = __webpack_require__(82547);
// EXTERNAL MODULE: ./src/suite/read-suite.ts + 1 modules
var read_suite = __webpack_require__(14112);
// EXTERNAL MODULE: ./src/commands/backend.ts
var backend = __webpack_require__(72606);
// EXTERNAL MODULE: ./src/commands/current-repository.ts
var current_repository = __webpack_require__(43220);
// EXTERNAL MODULE: ./src/commands/temp-directory.ts
var temp_directory = __webpack_require__(91652);
;// CONCATENATED MODULE: ./src/commands/clean.ts






















/**
 * Undoes what runs have left or kept, according to the records in `out` and to an abandoned lease.
 * With `runId`, `all` or `olderThan`, it then searches the sandbox for what no record lists.
 */
async function cleanCommand(options, host) {
    const covers = compileFilter(options, options.out);
    const [unfinished] = unfinishedRuns(options, host);
    const kept = (0,record/* readKept */.DL)(options.out, host.github.apiUrl);
    const repository = (0,backend/* requireRepository */.Cc)(options.repository ??
        (unfinished ?? kept.find(({ runId }) => runId === options.runId) ?? kept.at(-1))?.sandbox ??
        (await (0,current_repository/* currentRepositories */.qD)(options.workingDirectory, host))[0]);
    const plans = covers ? plansOfCheckout(options.workingDirectory, repository) : [];
    return clean(options, host, { repository }, async (cleaning) => {
        const { sandbox, mayDisable, cleanup } = cleaning;
        const now = sandbox.github.time();
        const isWanted = (run) => (0,repository_name/* sameName */.q)(run.sandbox, repository) &&
            covers?.({ time: (0,record/* endOf */.pJ)(run), runId: run.runId }, now) !== false;
        await removeKept(options, cleaning, kept.filter(isWanted));
        if (!covers)
            return;
        await cleanUpRepositories(sandbox, { plans, mayDisable, covers: (origin) => covers(origin, now) }, cleanup);
    });
}
/** For the action's post step. It makes no request if the run cleaned up after itself. */
async function finishCleanup(options, host) {
    if (options.offline || options.dryRun)
        return [];
    // A bisection may have been using several sandboxes at once.
    const runs = unfinishedRuns(options, host);
    const last = runs.filter(({ pid }) => pid === runs.at(-1)?.pid);
    const cleanups = await Promise.all((0,values/* unique */.Am)(last.map(({ sandbox }) => sandbox)).map((repository) => clean(options, host, { repository, hurried: true })));
    return cleanups.flatMap(({ leftovers }) => leftovers);
}
function unfinishedRuns({ out }, host) {
    return journal/* Journal */.C.scopesIn(out).filter(({ server }) => server === host.github.apiUrl);
}
function clean(options, outerHost, { repository, hurried }, more) {
    const { dryRun, out: journalFolder } = options;
    // The lease of a run whose process is gone need not expire first. A post step follows its run.
    const ended = unfinishedRuns(options, outerHost)
        .filter(({ sandbox }) => (0,repository_name/* sameName */.q)(sandbox, repository))
        .filter(({ pid }) => hurried === true || !pid || !outerHost.processes?.isRunning(pid))
        .map(({ session }) => session);
    return (0,temp_directory/* withTempDirectory */.a)(outerHost, async (host) => {
        const sandbox = (0,backend/* openSandbox */.Ep)(options, host, { repository, journalFolder, hurried });
        const { pause } = (0,config/* readConfig */.Xg)(options.workingDirectory);
        const cleanup = { dryRun, undone: [], removed: [], spared: [], leftovers: [] };
        const mayDisable = (0,may_disable/* disablingRule */.u)(await hostingOf(options, sandbox), pause, host.job);
        const entries = dryRun ? await previewInherited(sandbox, ended) : [];
        const work = async () => more?.({ sandbox, mayDisable, entries, cleanup });
        if (dryRun)
            await work();
        else {
            const { leases } = sandbox;
            await leases.acquire({ ended, onLost: (error) => host.progress.warn(error.message) });
            try {
                entries.push(...leases.inherited);
                await (0,recovery/* undoInherited */.z2)(sandbox, mayDisable);
                await work();
            }
            finally {
                const leftovers = await (0,recovery/* restoreSandbox */.y8)(sandbox, mayDisable);
                cleanup.leftovers.push(...leftovers, ...(await leases.release()));
            }
            leases.throwIfWriteRefused();
        }
        const failed = dryRun ? [] : sandbox.journal.pending().map(({ id }) => id);
        const undone = entries.filter(({ id }) => !failed.includes(id));
        return { ...cleanup, undone: (0,values/* unique */.Am)(undone.map(({ undo }) => (0,model_undo/* describeUndo */.WJ)(undo))) };
    });
}
/** Unless the checkout shows the sandbox to be a separate one, people may be working in it. */
async function hostingOf({ workingDirectory }, sandbox) {
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(workingDirectory, files/* WORKFLOWS_FOLDER */.o8)))
        return { selfHosted: true };
    const remotes = await (0,current_repository/* readRemotes */.OC)(workingDirectory, sandbox.host);
    const repository = await sandbox.repositories.requireSandbox(sandbox.name);
    const relation = await (0,preflight_relation/* relationOf */.K)(sandbox.github, repository, remotes).catch((error) => {
        if (!(error instanceof errors/* UsageError */.eb))
            throw error;
    });
    return { selfHosted: relation !== 'separate', homes: (0,current_repository/* homesOf */.YI)(remotes) };
}
/** Taking the lease would be a write, so a dry run only reads it. */
async function previewInherited(sandbox, ended) {
    const terms = await (0,lease_terms/* readLease */.zR)(await sandbox.clone());
    const now = sandbox.github.time();
    if (terms && terms.expiresAt > now && !ended.includes(terms.session)) {
        sandbox.host.progress.warn(`${sandbox.name} is in use by ${terms.holder}. Without --dry-run, clean would wait for it, and then find less.`);
    }
    return (0,lease_terms/* inheritedUndos */.a0)(sandbox.journal, terms, now);
}
/** What `--keep` kept goes back into the journal, and is undone like anything else. */
async function removeKept({ dryRun, out }, cleaning, runs) {
    const { sandbox, mayDisable } = cleaning;
    const undos = runs.flatMap((run) => run.undos);
    await sandbox.leases.acquireSides(undos.flatMap(model_undo/* repositoriesOf */.Ub));
    const entries = undos.map((undo) => (dryRun ? { id: '', undo } : sandbox.journal.add(undo)));
    cleaning.entries.push(...entries);
    if (dryRun || entries.length === 0)
        return;
    for (const run of runs)
        (0,record/* forgetKept */.Go)(out, run);
    sandbox.host.progress.phase('Removing what was kept');
    await (0,recovery/* undoJournal */.gk)(sandbox, entries, mayDisable);
}
/** They name the side repositories. Without a checkout, only the sandbox itself is searched. */
function plansOfCheckout(directory, repository) {
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, files/* WORKFLOWS_FOLDER */.o8)))
        return [];
    const suite = (0,read_suite/* readSuite */.x)(directory);
    const planOptions = (0,options/* defaultPlanOptions */.$3)('clean', repository);
    return (0,values/* unique */.Am)([...suite.workflows.keys(), ...suite.scenarios.keys()])
        .filter((name) => !suite.originals.has(name))
        .map((name) => (0,plan_test/* planTest */.w4)(suite, name, planOptions))
        .filter(plan_test/* isPlan */.q5);
}


/***/ }),

/***/ 37895:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $O: () => (/* binding */ OutputHeldOpen),
/* harmony export */   m0: () => (/* binding */ exec),
/* harmony export */   pJ: () => (/* binding */ endOf),
/* harmony export */   tV: () => (/* binding */ NoSuchProgram)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var cross_spawn__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80546);
/* harmony import */ var cross_spawn__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(cross_spawn__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26566);



class NoSuchProgram extends Error {
}
class OutputHeldOpen extends Error {
}
/**
 * Runs a program without a shell, and leaves the exit code to the caller. An abort also kills its
 * children. After a normal exit they keep running, because one may be a service for later steps.
 */
function exec(program, args, { clock, cwd, env, input, signal, mostBytes = Infinity, adoptGroup }) {
    return clock.busy(async () => {
        signal?.throwIfAborted();
        // It then leads a process group. On Windows it would get a window instead.
        const detached = adoptGroup !== undefined && (0,node_os__WEBPACK_IMPORTED_MODULE_0__.platform)() !== 'win32';
        const child = start(program, args, { cwd, env, detached });
        const ended = endOf(child);
        if (child.pid === undefined)
            throw notStarted(program, (await ended).error);
        const group = adoptGroup?.(child.pid);
        let failure;
        const cutShort = (error) => {
            failure ??= error;
            group?.end();
            child.kill('SIGKILL');
            // A descendant that escaped the kill may still hold the pipes open.
            for (const pipe of child.stdio)
                pipe?.destroy();
        };
        const onAbort = () => {
            const held = `${program} has ended, but something that it started holds its output open. Redirect that output.`;
            cutShort(child.exitCode === null ? new Error(`${program} was stopped`) : new OutputHeldOpen(held));
        };
        signal?.addEventListener('abort', onAbort);
        const onExcess = () => cutShort(new Error(`${program} printed over ${(0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .megabytes */ .i)(mostBytes)}`));
        const output = collect(child.stdout, mostBytes, onExcess);
        const errors = collect(child.stderr, mostBytes, onExcess);
        // A program need not read its input.
        child.stdin.on('error', () => undefined).end(input);
        const { error, exitCode, endedBy } = await ended;
        signal?.removeEventListener('abort', onAbort);
        group?.release();
        if (failure)
            throw failure;
        if (error)
            throw notStarted(program, error);
        const bytes = Buffer.concat(output);
        return {
            exitCode,
            endedBy,
            bytes,
            stderr: Buffer.concat(errors).toString(),
            // Decoded on demand, because the output may be a binary git pack.
            get stdout() {
                return bytes.toString();
            },
        };
    });
}
/** Waits for a child to end, and for its pipes to close. With `error`, it never started. */
function endOf(child) {
    return new Promise((resolve) => {
        child.on('error', (error) => resolve({ error }));
        child.on('close', (code, signal) => resolve({ exitCode: code ?? undefined, endedBy: signal ?? undefined }));
    });
}
/** Node.js throws some reasons for not starting, and its message can show a secret argument. */
function start(...[program, ...rest]) {
    try {
        return cross_spawn__WEBPACK_IMPORTED_MODULE_1___default()(program, ...rest);
    }
    catch (error) {
        throw notStarted(program, error);
    }
}
function collect(pipe, mostBytes, onExcess) {
    const chunks = [];
    let size = 0;
    pipe.on('data', (chunk) => {
        chunks.push(chunk);
        size += chunk.length;
        if (size > mostBytes)
            onExcess();
    });
    return chunks;
}
function notStarted(program, error) {
    const { code } = error;
    return code === 'ENOENT'
        ? new NoSuchProgram(`there is no program "${program}"`)
        : new Error(`${program} could not be run: ${String(code)}`);
}


/***/ }),

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
