export const id = 357;
export const ids = [357];
export const modules = {

/***/ 43220:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ currentRepositories)
/* harmony export */ });
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49623);
/* harmony import */ var _support_exec_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46894);


/** The repositories that the suite lives in: the job's, then those of the checkout's remotes. */
async function currentRepositories(directory, { job, clock, env }) {
    const { stdout } = await (0,_support_exec_js__WEBPACK_IMPORTED_MODULE_0__/* .exec */ .m)('git', ['remote', '--verbose'], {
        clock,
        env,
        cwd: directory,
    }).catch(() => ({ stdout: '' }));
    const remotes = stdout
        .split('\n')
        .map((line) => line.split(/\s+/))
        .toSorted(([one], [other]) => Number(other === 'origin') - Number(one === 'origin'))
        .filter(([, url = '']) => /^[\w+]+:\/\/.|^[^/]+:/.test(url))
        .flatMap(([, url = '']) => /([^/:]+\/[^/]+?)(?:\.git)?\/?$/.exec(url)?.[1] ?? []);
    return [...(job ? [job.repository] : []), ...remotes].filter(_github_repository_name_js__WEBPACK_IMPORTED_MODULE_1__/* .isRepositoryName */ .e);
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

/***/ 20101:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cc: () => (/* binding */ requireRepository),
/* harmony export */   Fw: () => (/* binding */ requireToken),
/* harmony export */   cs: () => (/* binding */ liveVenue)
/* harmony export */ });
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49623);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87700);


function liveVenue(options, host, repository) {
    const token = requireToken(options);
    const { githubToken, ghAwRef, out } = options;
    const runsInSandbox = host.job && (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_0__/* .sameName */ .q)(host.job.repository, repository);
    return {
        host,
        token,
        colleagueToken: runsInSandbox && githubToken !== token ? githubToken : undefined,
        journalFolder: out,
        compilerSource: { host, token: githubToken ?? token, ref: ghAwRef },
    };
}
function requireToken({ token }) {
    if (token)
        return token;
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('There is no token for the sandbox. Give a personal access token as the "token" input or in GH_AW_TEST_PAT, or log in with "gh auth login". To rehearse without one, use --offline.');
}
function requireRepository(repository) {
    if (repository)
        return repository;
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('The working directory has no remote on GitHub. Name the sandbox: --repository owner/repo');
}


/***/ }),

/***/ 3981:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gq: () => (/* binding */ getItem),
/* harmony export */   Nl: () => (/* binding */ addLabels),
/* harmony export */   OE: () => (/* binding */ closeItem),
/* harmony export */   OG: () => (/* binding */ itemsUpdatedSince),
/* harmony export */   SO: () => (/* binding */ mutateItem)
/* harmony export */ });
/* harmony import */ var _discussions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98274);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3351);
/* harmony import */ var _repository_name_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49623);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50957);




async function getItem(github, ref) {
    const { kind, repository, number } = ref;
    if (kind === 'discussion')
        return (0,_status_js__WEBPACK_IMPORTED_MODULE_0__/* .ifFound */ .MW)((0,_discussions_js__WEBPACK_IMPORTED_MODULE_1__/* .getDiscussion */ .Pu)(github, repository, number));
    if (kind === 'issue') {
        const reply = await (0,_status_js__WEBPACK_IMPORTED_MODULE_0__/* .ifFound */ .MW)(github.rest.issues.get({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(repository), issue_number: number }));
        return reply && (0,_items_js__WEBPACK_IMPORTED_MODULE_3__/* .fromIssue */ .ek)(repository, reply.data);
    }
    const reply = await (0,_status_js__WEBPACK_IMPORTED_MODULE_0__/* .ifFound */ .MW)(github.rest.pulls.get({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(repository), pull_number: number }));
    return reply && (0,_items_js__WEBPACK_IMPORTED_MODULE_3__/* .fromPull */ .OB)(repository, reply.data);
}
async function itemsUpdatedSince(github, repository, since) {
    const issues = await (0,_items_js__WEBPACK_IMPORTED_MODULE_3__/* .issuesUpdatedSince */ .Op)(github, repository.name, since);
    if (!repository.hasDiscussions)
        return issues;
    return [...issues, ...(await (0,_discussions_js__WEBPACK_IMPORTED_MODULE_1__/* .discussionsUpdatedSince */ .pE)(github, repository.name, since))];
}
async function closeItem(github, item) {
    const { kind, repository, number } = item;
    if (kind === 'discussion') {
        await mutateItem(github, item, 'closeDiscussion', { discussionId: item.nodeId });
    }
    else if (kind === 'issue') {
        await github.rest.issues.update({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(repository), issue_number: number, state: 'closed' });
    }
    else {
        await github.rest.pulls.update({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(repository), pull_number: number, state: 'closed' });
    }
}
async function addLabels(github, item, labels) {
    const repository = (0,_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(item.repository);
    if (item.kind !== 'discussion') {
        await github.rest.issues.addLabels({ ...repository, issue_number: item.number, labels });
        return;
    }
    const found = await Promise.all(labels.map((name) => github.rest.issues.getLabel({ ...repository, name })));
    const labelIds = found.map(({ data }) => data.node_id);
    await mutateItem(github, item, 'addLabelsToLabelable', { labelableId: item.nodeId, labelIds });
}
/** For mutations whose reply does not matter. */
async function mutateItem(github, item, mutation, input) {
    const inputType = `${mutation.charAt(0).toUpperCase()}${mutation.slice(1)}Input`;
    await github.mutate(item.repository, `mutation ($input: ${inputType}!) { ${mutation}(input: $input) { clientMutationId } }`, { input });
}


/***/ }),

/***/ 96978:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ createGitHub)
});

// EXTERNAL MODULE: ./node_modules/@actions/github/lib/utils.js + 19 modules
var utils = __webpack_require__(85555);
// EXTERNAL MODULE: ./src/support/errors.ts
var errors = __webpack_require__(87700);
;// CONCATENATED MODULE: ./src/github/etags.ts
/** Asks "has it changed?" where it can: GitHub does not charge for the answer "no". */
function conditional(next) {
    const replies = new Map();
    return async (request) => {
        if (request.method !== 'GET')
            return next(request);
        const key = `${request.headers.accept ?? ''} ${request.url.href}`;
        const known = replies.get(key);
        const etag = known?.headers.etag;
        const reply = await next(etag ? { ...request, headers: { ...request.headers, 'if-none-match': etag } } : request);
        if (known && reply.status === 304) {
            return { ...known, headers: { ...known.headers, date: reply.headers.date ?? '' } };
        }
        const worthKeeping = reply.status === 200 && reply.headers['content-type']?.includes('json');
        if (worthKeeping && reply.headers.etag)
            replies.set(key, reply);
        return reply;
    };
}

// EXTERNAL MODULE: ./src/github/guard.ts
var github_guard = __webpack_require__(16690);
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

// EXTERNAL MODULE: ./src/support/clock.ts
var support_clock = __webpack_require__(62309);
// EXTERNAL MODULE: ./src/github/exchange.ts
var exchange = __webpack_require__(93146);
;// CONCATENATED MODULE: ./src/github/pacing.ts



const CONCURRENT_READS = 10;
/** GitHub's advice for staying under its secondary limits: one write at a time, a second apart. */
function paced(clock, next) {
    const reads = pLimit(CONCURRENT_READS);
    const writes = pLimit(1);
    let nextWriteAt = 0;
    return (request) => {
        if (!(0,exchange/* isWrite */.ao)(request))
            return reads(next, request);
        return writes(async () => {
            request.signal.throwIfAborted();
            await clock.sleep(Math.max(0, nextWriteAt - clock.now()), request.signal);
            nextWriteAt = clock.now() + support_clock/* SECOND */.Z2;
            return next(request);
        });
    };
}

;// CONCATENATED MODULE: ./src/github/retry.ts



const TRANSIENT_RETRIES = 3;
/** Longer than the hour that any of GitHub's limits takes to reset. */
const LONGEST_WAIT = 65 * support_clock/* MINUTE */.pY;
/** Waits out rate limits, and repeats what failed in passing if repeating it can do no harm. */
function retrying(clock, warn, next) {
    return async (request) => {
        const repeatable = request.method !== 'POST' || !(0,exchange/* isWrite */.ao)(request);
        let failures = 0;
        let waited = 0;
        for (;;) {
            request.signal.throwIfAborted();
            const mayRepeat = repeatable && failures < TRANSIENT_RETRIES;
            const reply = await next(request).catch((error) => {
                if (!mayRepeat)
                    throw error;
            });
            if (!reply || (reply.status >= 500 && mayRepeat)) {
                await clock.sleep((++failures) ** 2 * support_clock/* SECOND */.Z2, request.signal);
                continue;
            }
            if (!isRateLimited(reply, (0,exchange/* isGraphql */.Mu)(request)))
                return reply;
            const wait = requestedWait(reply) ?? Math.max(support_clock/* MINUTE */.pY, Math.min(waited, 10 * support_clock/* MINUTE */.pY));
            waited += wait;
            if (waited > LONGEST_WAIT) {
                throw new errors/* AbortedError */.oM("GitHub's rate limit did not lift within an hour. Run fewer tests, or use a token that nothing else shares.");
            }
            warn(`GitHub's rate limit is reached: waiting ${Math.ceil(wait / support_clock/* SECOND */.Z2)} s.`);
            await clock.sleep(wait, request.signal);
        }
    };
}
function isRateLimited(reply, graphql) {
    if (reply.status === 429)
        return true;
    if (reply.status === 403)
        return 'retry-after' in reply.headers || saysRateLimit((0,exchange/* textOf */.b6)(reply));
    if (!graphql || reply.status !== 200)
        return false;
    const { errors } = JSON.parse((0,exchange/* textOf */.b6)(reply));
    return saysRateLimit(JSON.stringify(errors ?? []));
}
function saysRateLimit(text) {
    return /rate.limit|submitted too quickly/i.test(text);
}
function requestedWait({ headers }) {
    let wait = Number(headers['retry-after']) * support_clock/* SECOND */.Z2;
    if (Number.isNaN(wait) && headers['x-ratelimit-remaining'] === '0') {
        // Both ends of this interval are on GitHub's clock, which ours may not match.
        wait = Number(headers['x-ratelimit-reset']) * support_clock/* SECOND */.Z2 - Date.parse(headers.date ?? '');
    }
    return Number.isNaN(wait) ? undefined : Math.max(wait, 0) + support_clock/* SECOND */.Z2;
}

;// CONCATENATED MODULE: ./src/github/wire.ts



const MAX_REDIRECTS = 5;
const REQUEST_TIMEOUT = 5 * support_clock/* MINUTE */.pY;
/** Sends one request and reads its whole reply. */
function wire(clock) {
    return (request) => clock.busy(async () => {
        const { method, url, headers, body, signal } = request;
        const timeout = AbortSignal.timeout(REQUEST_TIMEOUT);
        const response = await fetchFor(url)(url.href, {
            method,
            headers,
            body,
            redirect: 'manual',
            // A write runs to its end, so that cleanup never races with it.
            signal: (0,exchange/* isWrite */.ao)(request) ? timeout : AbortSignal.any([signal, timeout]),
        });
        return {
            status: response.status,
            headers: Object.fromEntries(response.headers),
            body: new Uint8Array(await response.arrayBuffer()),
        };
    });
}
/** The toolkit's fetch honours the runner's proxy, which cannot reach our loopback. */
function fetchFor({ hostname }) {
    const loopback = hostname === 'localhost' || hostname.startsWith('127.');
    return loopback ? fetch : utils/* defaults */.NT.request?.fetch;
}
/** Only reads are redirected: a write would arrive somewhere that the guard has not seen. */
function following(next) {
    return async (first) => {
        let request = first;
        for (let hops = 0;; hops++) {
            const reply = await next(request);
            const { location } = reply.headers;
            const redirected = reply.status >= 300 && reply.status < 400 && location !== undefined;
            if (!redirected || hops === MAX_REDIRECTS)
                return reply;
            if (request.method !== 'GET') {
                throw new Error(`${request.url.pathname} has moved. Use the repository's new name.`);
            }
            const url = new URL(location, request.url);
            const { authorization, ...anonymous } = request.headers;
            const headers = url.origin === first.url.origin ? request.headers : anonymous;
            request = { ...request, url, headers };
        }
    };
}

;// CONCATENATED MODULE: ./src/github/client.ts







const API_VERSION = '2022-11-28';
const USER_AGENT = 'gh-aw-e2e';
function createGitHub(options) {
    const { apiUrl, clock, guard = new github_guard/* WriteGuard */.jF(), warn = () => undefined, observe } = options;
    const transmit = wire(clock);
    let time = 0;
    const observed = async (request) => {
        const reply = await transmit(request);
        // An error may come from a proxy, whose clock is not GitHub's.
        const fromApi = request.url.origin === new URL(apiUrl).origin && reply.status < 400;
        if (fromApi)
            time = Date.parse(reply.headers.date ?? '') || time;
        observe?.({ request, reply });
        return reply;
    };
    const send = retrying(clock, warn, paced(clock, conditional(following(observed))));
    return clientOver((0,github_guard/* guarded */.Nj)(guard, apiUrl, send), () => time, options);
}
function clientOver(send, time, options) {
    const { apiUrl, graphqlUrl, token, signal } = options;
    const octokit = new utils/* GitHub */.gq({
        auth: token,
        baseUrl: apiUrl,
        userAgent: USER_AGENT,
        request: { fetch: asFetch(send, signal) },
        log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
    });
    octokit.hook.before('request', ({ headers }) => {
        headers['x-github-api-version'] = API_VERSION;
    });
    // Octokit reports whatever its fetch throws as a 500, which would hide why we stopped.
    octokit.hook.error('request', (error) => {
        throw error.cause instanceof errors/* AbortedError */.oM ? error.cause : error;
    });
    const graphql = octokit.graphql.defaults({ baseUrl: graphqlUrl.replace(/\/graphql$/, '') });
    return {
        rest: octokit.rest,
        paginate: octokit.paginate,
        request: octokit.request,
        query: (document, variables) => graphql(document, variables),
        mutate: (repository, document, variables) => graphql(document, { ...variables, headers: { [github_guard/* MUTATION_TARGET */.M8]: repository } }),
        async download(address, accept = 'application/octet-stream') {
            const url = new URL(address);
            const headers = { accept, 'user-agent': USER_AGENT };
            if (token && url.origin === new URL(apiUrl).origin)
                headers.authorization = `token ${token}`;
            const { status, body } = await send({ method: 'GET', url, headers, signal });
            if (status === 200)
                return body;
            throw Object.assign(new Error(`GET ${url.origin}${url.pathname} answered ${status}`), {
                status,
            });
        },
        time() {
            if (time() > 0)
                return time();
            throw new errors/* AbortedError */.oM(`${apiUrl} sends no Date header, so old runs cannot be told from new.`);
        },
        withSignal: (other) => clientOver(send, time, { ...options, signal: other }),
    };
}
function asFetch(send, signal) {
    return async (url, init) => {
        const { method, headers, body } = init;
        const reply = await send({ method, url: new URL(url), headers, body, signal });
        const response = new Response(reply.body.length > 0 ? reply.body : null, reply);
        // Octokit's paging reads the address, which only a fetched response has.
        return Object.defineProperty(response, 'url', { value: url });
    };
}
function ignore() {
    // Octokit logs to the console, which belongs to the shells.
}


/***/ }),

/***/ 93146:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mu: () => (/* binding */ isGraphql),
/* harmony export */   ao: () => (/* binding */ isWrite),
/* harmony export */   b6: () => (/* binding */ textOf)
/* harmony export */ });
function isGraphql(request) {
    return request.url.pathname.endsWith('/graphql') && request.method === 'POST';
}
function isWrite(request) {
    if (!isGraphql(request))
        return request.method !== 'GET' && request.method !== 'HEAD';
    const { query } = JSON.parse(request.body ?? '{}');
    // Whatever is not plainly a query counts, so that nothing slips past the guard.
    return !/^\s*query\b/.test(query ?? '');
}
function textOf(reply) {
    return new TextDecoder().decode(reply.body);
}


/***/ }),

/***/ 16690:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M8: () => (/* binding */ MUTATION_TARGET),
/* harmony export */   Nj: () => (/* binding */ guarded),
/* harmony export */   jF: () => (/* binding */ WriteGuard)
/* harmony export */ });
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87700);
/* harmony import */ var _exchange_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93146);


/** A mutation names nodes, not repositories, so its sender declares the repository in this header. */
const MUTATION_TARGET = 'x-gh-aw-e2e-repository';
const ISSUE_PATH = /^\/issues(\/\d+(\/comments)?)?$/;
/** Knows where writing is allowed. It starts out allowing nothing. */
class WriteGuard {
    #sandboxes = new Set();
    #issueTrackers = new Set();
    #isShut = false;
    allowSandbox(repository) {
        this.#sandboxes.add(repository.toLowerCase());
    }
    allowReportIssues(repository) {
        this.#issueTrackers.add(repository.toLowerCase());
    }
    /** Allows nothing ever again. */
    shut() {
        this.#isShut = true;
    }
    /** `path` is what follows the repository in a REST route. */
    check(repository, action, path = '') {
        if (this.#isShut) {
            throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AbortedError */ .oM(`Refused to ${action}: the sandbox is no longer ours.`);
        }
        const name = repository?.toLowerCase() ?? '';
        if (this.#sandboxes.has(name))
            return;
        if (this.#issueTrackers.has(name) && ISSUE_PATH.test(path))
            return;
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AbortedError */ .oM(`Refused to ${action}: ${repository ?? 'its target'} is not a verified sandbox.`);
    }
}
function guarded(guard, apiUrl, next) {
    const base = new URL(apiUrl).pathname.replace(/\/$/, '');
    return async (request) => {
        const { [MUTATION_TARGET]: declared, ...headers } = request.headers;
        if ((0,_exchange_js__WEBPACK_IMPORTED_MODULE_1__/* .isWrite */ .ao)(request)) {
            const route = request.url.pathname.slice(base.length);
            const [, named, path] = /^\/repos\/([^/]+\/[^/]+)(.*)$/.exec(route) ?? [];
            guard.check((0,_exchange_js__WEBPACK_IMPORTED_MODULE_1__/* .isGraphql */ .Mu)(request) ? declared : named, `send ${request.method} ${route}`, path);
        }
        return next({ ...request, headers });
    };
}


/***/ }),

/***/ 17665:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mu: () => (/* binding */ workflowStates),
/* harmony export */   "in": () => (/* binding */ dispatchWorkflow),
/* harmony export */   xT: () => (/* binding */ setWorkflowEnabled)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _repository_name_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49623);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50957);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87700);




/** Whether each workflow that GitHub has registered is enabled, by its path. */
async function workflowStates(github, repository) {
    const workflows = await github.paginate(github.rest.actions.listRepoWorkflows, {
        ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(repository),
        per_page: 100,
    });
    return new Map(workflows
        .filter(({ state }) => state !== 'deleted')
        .map(({ path, state }) => [path, state === 'active']));
}
/** False if GitHub knows no such workflow. */
async function setWorkflowEnabled(github, repository, file, enabled) {
    const where = { ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(repository), workflow_id: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file) };
    const { getWorkflow, enableWorkflow, disableWorkflow } = github.rest.actions;
    const isEnabled = async () => {
        const workflow = await (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .ifFound */ .MW)(getWorkflow(where));
        return workflow ? workflow.data.state === 'active' : undefined;
    };
    // GitHub refuses to disable a workflow that is not active, so look first.
    const wasEnabled = await isEnabled();
    if (wasEnabled === undefined || wasEnabled === enabled)
        return wasEnabled !== undefined;
    try {
        await (enabled ? enableWorkflow(where) : disableWorkflow(where));
    }
    catch (error) {
        // So is a repeat of a request whose reply was lost.
        if ((0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c2)(error) !== 403 || (await isEnabled()) !== enabled)
            throw error;
    }
    return true;
}
/** Gives the run's id, where the server tells it. */
async function dispatchWorkflow(github, repository, file, request) {
    const send = async (extra) => {
        const reply = await github.rest.actions.createWorkflowDispatch({
            ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(repository),
            workflow_id: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file),
            ...request,
            ...extra,
        });
        return reply.data?.workflow_run_id;
    };
    try {
        return await send({ return_run_details: true });
    }
    catch (error) {
        const refusesFlag = [400, 422].includes((0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c2)(error) ?? 0) &&
            /return_run_details|not a permitted key/.test((0,_support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error));
        if (!refusesFlag)
            throw error;
        return send({});
    }
}


/***/ }),

/***/ 60987:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ Connection)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/github/client.ts + 6 modules
var client = __webpack_require__(96978);
// EXTERNAL MODULE: ./src/github/guard.ts
var guard = __webpack_require__(16690);
// EXTERNAL MODULE: ./src/sandbox/cleanup.ts + 1 modules
var cleanup = __webpack_require__(81867);
// EXTERNAL MODULE: ./src/sandbox/git.ts
var git = __webpack_require__(42279);
// EXTERNAL MODULE: ./src/sandbox/journal.ts
var journal = __webpack_require__(37416);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(49623);
// EXTERNAL MODULE: ./src/suite/values.ts
var values = __webpack_require__(96848);
// EXTERNAL MODULE: ./src/support/clock.ts
var support_clock = __webpack_require__(62309);
// EXTERNAL MODULE: ./src/support/errors.ts
var errors = __webpack_require__(87700);
// EXTERNAL MODULE: ./src/support/poll.ts
var poll = __webpack_require__(96442);
;// CONCATENATED MODULE: ./src/sandbox/lease.ts








const LEASE_REF = 'refs/gh-aw-e2e/lease';
const LEASE_VERSION = 1;
const LIFETIME = 6 * support_clock/* MINUTE */.pY;
const RENEW_EVERY = 2 * support_clock/* MINUTE */.pY;
const LONGEST_WAIT = 60 * support_clock/* MINUTE */.pY;
const termsSchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(LEASE_VERSION),
    session: schemas/* string */.YjP(),
    holder: schemas/* string */.YjP(),
    /** On GitHub's clock. */
    expiresAt: schemas/* number */.aig(),
    /** A copy of the journal, for a successor on another machine. */
    owed: schemas/* array */.YOg(journal/* entrySchema */.Oo),
});
/**
 * One run at a time in a sandbox, since each switches workflows off and on. The lease is a commit
 * message under a ref of its own: git compares and swaps it, and no event is raised.
 */
class Lease {
    #request;
    #over = new AbortController();
    #commit;
    #emptyTree;
    /** How far GitHub's clock was ahead of ours when we took the lease. */
    #skew = 0;
    #writing = Promise.resolve();
    constructor(request) {
        this.#request = request;
    }
    /** What a dead holder still owed goes into the journal. It is then renewed until it is released. */
    static async acquire(request) {
        const { clock, signal, clone } = request;
        const lease = new Lease(request);
        const polling = { clock, signal, every: 30 * support_clock/* SECOND */.Z2, atMost: LONGEST_WAIT };
        const holder = await (0,poll/* pollUntil */.g)(() => lease.#tryToTake(), (other) => other === undefined, polling);
        if (holder !== undefined) {
            throw new errors/* AbortedError */.oM(`${clone.repository.name} is still in use by ${holder}. Try later, or use another sandbox.`);
        }
        lease.#keepAlive().catch(() => undefined);
        return lease;
    }
    /** Also brings the copy of the journal up to date. */
    renew() {
        return this.#inTurn(() => this.#write(this.#now() + LIFETIME));
    }
    /** If something is still owed, the lease stays, expired, for the next run to find. */
    release() {
        const { clone, journal } = this.#request;
        return this.#inTurn(async () => {
            this.#over.abort();
            if (journal.pending().length > 0)
                await this.#write(this.#now());
            else
                await clone.push(LEASE_REF, { from: this.#commit });
        });
    }
    async #keepAlive() {
        const { clock, onTrouble } = this.#request;
        for (;;) {
            await clock.sleep(RENEW_EVERY, this.#over.signal);
            await this.renew().catch(onTrouble);
        }
    }
    /** Gives the holder, if there is a live one. */
    async #tryToTake() {
        const { clone, github, clock, journal, ended } = this.#request;
        const terms = await this.#read();
        // Any reply tells GitHub's time.
        await github.rest.repos.get((0,repository_name.at)(clone.repository.name));
        this.#skew = github.time() - clock.now();
        if (terms && terms.expiresAt > github.time() && !ended.includes(terms.session)) {
            this.#request.onWait(terms.holder);
            return terms.holder;
        }
        // Our journal is newer than the copy in its own session's lease. With any other lease, or none,
        // a run has taken over since, and what it has put right may have been changed on purpose.
        const isOurs = terms && journal.sessions().includes(terms.session);
        const kept = journal.pending().filter((entry) => isOurs === true || namesWhatWeMade(entry));
        const until = Math.min(terms?.expiresAt ?? Infinity, github.time());
        const owed = [...(isOurs ? [] : (terms?.owed ?? [])), ...kept].map((entry) => bounded(entry, until));
        try {
            await this.#write(github.time() + LIFETIME, owed);
        }
        catch (error) {
            if (isOvertaken(error))
                return 'another run';
            throw error;
        }
        journal.replace(owed);
        return undefined;
    }
    /** A rate limit can keep us from hearing GitHub's time for longer than the lease lasts. */
    #now() {
        const { github, clock } = this.#request;
        return Math.max(github.time(), clock.now() + this.#skew);
    }
    async #read() {
        const { clone } = this.#request;
        this.#commit = await clone.fetch(LEASE_REF);
        return this.#commit ? readTerms(clone, this.#commit) : undefined;
    }
    async #write(expiresAt, owed = this.#request.journal.pending()) {
        const { clone, session, holder } = this.#request;
        const terms = { version: LEASE_VERSION, session, holder, expiresAt, owed };
        this.#emptyTree ??= await clone.git(['write-tree']);
        const commit = await clone.commit(this.#emptyTree, JSON.stringify(terms));
        await clone.push(LEASE_REF, { from: this.#commit, to: commit });
        this.#commit = commit;
    }
    #inTurn(write) {
        const { session, journal, onLost } = this.#request;
        const turn = this.#writing.then(async () => {
            if (this.#over.signal.aborted)
                return;
            try {
                await write();
            }
            catch (error) {
                if (!isOvertaken(error))
                    throw error;
                // It may have been moved by a push of our own whose reply was lost.
                if ((await this.#read())?.session === session)
                    return write();
                this.#over.abort();
                journal.replace(journal.pending().filter(namesWhatWeMade));
                onLost();
            }
        });
        this.#writing = turn.catch(() => undefined);
        return turn;
    }
}
/** Such an undo is right however late it comes, and whoever has had the sandbox meanwhile. */
function namesWhatWeMade({ undo }) {
    return undo.kind === 'item' || undo.kind === 'file';
}
async function readTerms(clone, commit) {
    const value = (0,values/* parseJson */.qF)(await clone.git(['show', '--no-patch', '--no-show-signature', '--format=%B', commit]));
    const terms = termsSchema.safeParse(value).data;
    if (terms)
        return terms;
    const { name, cloneUrl } = clone.repository;
    throw new errors/* AbortedError */.oM(Number((0,values/* mappingOf */.GS)(value).version) > LEASE_VERSION
        ? `A newer gh-aw-e2e holds ${name}. Upgrade, or run its clean command.`
        : `${LEASE_REF} in ${name} is no lease. Remove it: git push ${cloneUrl} :${LEASE_REF}`);
}
/** Whatever happened after a run's end is not that run's to clean up. */
function bounded({ id, undo }, until) {
    return { id, undo: undo.kind === 'test' ? { ...undo, until: undo.until ?? until } : undo };
}
function isOvertaken(error) {
    return (error instanceof git/* GitError */.X &&
        /stale info|cannot lock ref|failed to (update|lock)/.test(error.message));
}

// EXTERNAL MODULE: ./src/sandbox/repositories.ts
var repositories = __webpack_require__(83415);
;// CONCATENATED MODULE: ./src/runner/connection.ts









/** Our line to one sandbox, which both running and cleaning need. */
class Connection {
    session = (0,external_node_crypto_.randomUUID)();
    github;
    cleaner;
    #options;
    #guard = new guard/* WriteGuard */.jF();
    constructor(options) {
        const { host, repository, token, listed, journalFolder } = options;
        this.#options = options;
        this.github = this.actingAs(token);
        const github = this.github.withSignal(new AbortController().signal);
        this.cleaner = {
            github,
            clock: host.clock,
            sandboxes: new repositories/* Sandboxes */.Y9(github, this.#guard, listed),
            journal: new journal/* Journal */.CQ(journalFolder, {
                server: host.github.apiUrl,
                sandbox: repository,
                session: this.session,
            }),
        };
    }
    /** Behind the same guard. */
    actingAs(token) {
        const { host, observe } = this.#options;
        const { clock, signal, progress } = host;
        return (0,client/* createGitHub */.C)({
            ...host.github,
            token,
            clock,
            signal,
            guard: this.#guard,
            observe,
            warn: (text) => progress.warn(text),
        });
    }
    sandbox() {
        return this.cleaner.sandboxes.admit(this.#options.repository);
    }
    async clone() {
        const { host, token } = this.#options;
        return git/* Clone */.i.create(await this.sandbox(), { ...host, token, guard: this.#guard });
    }
    /**
     * Runs `work` with the sandbox to itself. What an earlier run still owed is undone before it, and
     * all that the journal holds after it, however it ends.
     */
    async withLease(work, tenancy) {
        const { progress } = this.#options.host;
        const { journal } = this.cleaner;
        const lease = await this.#acquire(tenancy);
        try {
            if (journal.pending().length > 0)
                progress.phase('Cleaning up after an earlier run');
            await (0,cleanup/* undoAll */.w)(this.cleaner, journal.pending());
            await work(lease);
        }
        finally {
            progress.phase('Putting the sandbox back');
            // This finds out if we were taken over while the machine slept.
            await Promise.allSettled([lease.renew()]);
            const leftovers = await (0,cleanup/* undoAll */.w)(this.cleaner, journal.pending());
            await lease.release().catch((error) => {
                leftovers.push({
                    what: 'the lease, which expires within minutes',
                    reason: (0,errors/* messageOf */.bD)(error),
                });
            });
            journal.compact();
            tenancy.onLeftovers(leftovers);
        }
    }
    async #acquire({ ended = [], onLost }) {
        const { host, repository } = this.#options;
        const { clock, signal, progress, job } = host;
        const { journal, github } = this.cleaner;
        return Lease.acquire({
            clone: await this.clone(),
            github,
            clock,
            signal,
            journal,
            session: this.session,
            ended,
            holder: job?.runUrl ?? 'a run from a terminal',
            onWait: (holder) => progress.phase(`Waiting for the sandbox, which ${holder} is using`),
            onTrouble: (error) => progress.warn(`Could not renew the lease: ${(0,errors/* messageOf */.bD)(error)}`),
            onLost: () => {
                // Even our cleanup would now stop the other run's tests.
                this.#guard.shut();
                onLost(new errors/* AbortedError */.oM(`Another run has taken over ${repository}, and cleans up after this one.`));
            },
        });
    }
}


/***/ }),

/***/ 81867:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ undoAll)
});

// EXTERNAL MODULE: ./src/github/any-item.ts
var any_item = __webpack_require__(3981);
// EXTERNAL MODULE: ./src/github/files.ts
var files = __webpack_require__(55772);
// EXTERNAL MODULE: ./src/github/items.ts
var github_items = __webpack_require__(3351);
// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(49623);
// EXTERNAL MODULE: ./src/github/status.ts
var github_status = __webpack_require__(50957);
// EXTERNAL MODULE: ./src/github/workflows.ts
var workflows = __webpack_require__(17665);
// EXTERNAL MODULE: ./src/support/clock.ts
var support_clock = __webpack_require__(62309);
// EXTERNAL MODULE: ./src/support/errors.ts
var errors = __webpack_require__(87700);
// EXTERNAL MODULE: ./src/support/poll.ts
var poll = __webpack_require__(96442);
// EXTERNAL MODULE: ./src/sandbox/named.ts
var named = __webpack_require__(28330);
// EXTERNAL MODULE: ./src/github/analyses.ts
var analyses = __webpack_require__(93613);
// EXTERNAL MODULE: ./src/github/comments.ts
var github_comments = __webpack_require__(66645);
// EXTERNAL MODULE: ./src/github/runs.ts
var github_runs = __webpack_require__(1281);
// EXTERNAL MODULE: ./src/outputs/branch-names.ts
var branch_names = __webpack_require__(83473);
// EXTERNAL MODULE: ./src/outputs/markers.ts
var markers = __webpack_require__(29797);
// EXTERNAL MODULE: ./src/plan/draft.ts
var draft = __webpack_require__(88696);
;// CONCATENATED MODULE: ./src/sandbox/sweep.ts













const ACTIONS_BOT = 'github-actions[bot]';
/** Finds what one test made, by its tag and by the markers of its runs, and removes it. */
async function sweep(cleaner, undo, attempt) {
    const { github } = cleaner;
    const runs = [];
    // Callers come first, so that none starts a worker after we have looked for that one's runs.
    for (const { file } of undo.workflows) {
        runs.push(...(await stopRuns(cleaner, undo, file, attempt)));
    }
    const runIds = runs.filter(({ conclusion }) => conclusion !== 'skipped').map(({ id }) => id);
    for (const name of undo.repositories) {
        const items = await (0,any_item/* itemsUpdatedSince */.OG)(github, await cleaner.sandboxes.admit(name), undo.since);
        for (const item of items) {
            await attempt((0,github_items/* nameOf */.Vb)(item), () => sweepItem(github, item, undo, runIds));
        }
    }
    for (const repository of undo.fixtureBranches) {
        const branches = await (0,files/* branchesStartingWith */.LL)(github, repository, (0,draft/* fixtureBranchPrefix */.i)(undo.tag));
        for (const branch of branches.keys()) {
            await attempt(`branch ${branch} in ${repository}`, () => (0,files/* deleteRef */.jq)(github, repository, `heads/${branch}`));
        }
    }
    for (const branch of runIds.length > 0 ? undo.branches : []) {
        await attempt(`branch ${branch.name} in ${branch.repository}`, () => sweepBranches(github, branch));
    }
    for (const { repository, tag } of undo.releases) {
        await attempt(`release ${tag} in ${repository}`, () => sweepRelease(github, repository, tag, undo));
    }
    for (const { file } of undo.analyses && runIds.length > 0 ? undo.workflows : []) {
        await attempt(`code-scanning analyses of ${file}`, () => sweepAnalyses(github, undo, file));
    }
}
async function stopRuns({ github, clock }, { repository, since, until = Infinity, actor }, file, attempt) {
    const list = async () => (await (0,github_runs/* runsSince */.NV)(github, repository, file, since)).filter((run) => run.createdAt <= until && (!actor || [actor, ACTIONS_BOT].includes(run.actor)));
    const isActive = (run) => run.conclusion === undefined;
    const polling = {
        clock,
        every: 5 * support_clock/* SECOND */.Z2,
        atMost: support_clock/* MINUTE */.pY,
    };
    let runs = await list();
    for (const force of [false, true]) {
        if (!runs.some(isActive))
            return runs;
        for (const run of runs.filter(isActive)) {
            await attempt(`run ${run.url}`, () => (0,github_runs/* cancelRun */.Su)(github, run, force));
        }
        runs = await (0,poll/* pollUntil */.g)(list, (listed) => !listed.some(isActive), polling);
    }
    for (const run of runs.filter(isActive)) {
        await attempt(`run ${run.url}`, () => Promise.reject(new Error('It goes on though it was cancelled.')));
    }
    return runs;
}
async function sweepItem(github, item, undo, runIds) {
    const { since, until = Infinity, tag, actor } = undo;
    const workflows = runIds.length > 0 && item.createdAt <= until ? undo.workflows.map(({ name }) => name) : [];
    const isNew = item.createdAt >= since;
    if ((0,markers/* isOwnIssue */.S9)(item)) {
        const isOurs = (text) => runIds.some((id) => (0,markers/* linksToRun */.aI)(text, id));
        const comments = runIds.length > 0 ? await (0,github_comments/* listComments */.fg)(github, item) : [];
        const isOurGroup = workflows.some((name) => item.body.includes(`<!-- gh-aw-group: ${name} -->`));
        // The log of no-op runs names no run itself: whoever comments first has opened it.
        if (isNew && (isOurs(item.body) || isOurs(comments[0]?.body ?? '') || isOurGroup)) {
            if (item.state === 'open')
                await (0,any_item/* closeItem */.OE)(github, item);
            return;
        }
        for (const { id } of comments.filter(({ body }) => isOurs(body))) {
            await (0,github_status/* ifFound */.MW)(github.rest.issues.deleteComment({ ...(0,repository_name.at)(item.repository), comment_id: id }));
        }
        return;
    }
    const isFixture = isNew &&
        `${item.title} ${item.body}`.includes(tag) &&
        (!actor || item.author === actor || item.kind === 'pull request');
    if (!isFixture && !(0,markers/* isCreatedBy */.un)(item, { runIds, workflows, since }))
        return;
    if (item.state === 'open')
        await (0,any_item/* closeItem */.OE)(github, item);
    const pull = item.kind === 'pull request' && !isFixture ? (await (0,any_item/* getItem */.Gq)(github, item))?.pull : undefined;
    // Without gh-aw's random suffix, the branch may be older than the pull request.
    if (pull &&
        /-[\da-f]{16}$/.test(pull.head) &&
        (0,repository_name/* sameName */.q)(pull.headRepository ?? '', item.repository)) {
        await (0,files/* deleteRef */.jq)(github, item.repository, `heads/${pull.head}`);
    }
}
/** Assets, preserved names, and what was pushed for a pull request that was never opened. */
async function sweepBranches(github, { repository, name, exact, keep }) {
    const where = (0,repository_name.at)(repository);
    for (const branch of (await (0,files/* branchesStartingWith */.LL)(github, repository, name)).keys()) {
        if (keep.includes(branch) || !(0,branch_names/* isBranchOf */.S)(branch, { name, exact }))
            continue;
        const pulls = await github.rest.pulls.list({
            ...where,
            head: `${where.owner}:${branch}`,
            state: 'open',
        });
        if (pulls.data.length === 0)
            await (0,files/* deleteRef */.jq)(github, repository, `heads/${branch}`);
    }
}
async function sweepRelease(github, repository, tag, undo) {
    const where = (0,repository_name.at)(repository);
    const release = (await (0,github_status/* ifFound */.MW)(github.rest.repos.getReleaseByTag({ ...where, tag })))?.data;
    // A sample can fix the tag, which then does not tell whose release it is.
    if (!tag.includes(undo.tag) && !release?.name?.includes(undo.tag))
        return;
    if (release)
        await (0,github_status/* ifFound */.MW)(github.rest.repos.deleteRelease({ ...where, release_id: release.id }));
    await (0,files/* deleteRef */.jq)(github, repository, `tags/${tag}`);
}
/** Deleting the analysis removes its alerts. Dismissing them would hide the next run's too. */
async function sweepAnalyses(github, { repository, since, until = Infinity }, file) {
    for (const { id, createdAt } of await (0,analyses/* analysesSince */.N)(github, repository, file, since)) {
        if (createdAt > until)
            continue;
        await (0,github_status/* ifFound */.MW)(github.rest.codeScanning.deleteAnalysis({
            ...(0,repository_name.at)(repository),
            analysis_id: id,
            confirm_delete: 'true',
        }));
    }
}

// EXTERNAL MODULE: ./src/sandbox/undo.ts
var sandbox_undo = __webpack_require__(68901);
;// CONCATENATED MODULE: ./src/sandbox/cleanup.ts












const REGISTRATION_GRACE = 2 * support_clock/* MINUTE */.pY;
/** Undoes entries. Those that fail stay in the journal. */
async function undoAll(cleaner, entries) {
    const registeredBy = cleaner.clock.now() + REGISTRATION_GRACE;
    const undoOne = async (entry) => {
        const { undo } = entry;
        const failures = [];
        const attempt = async (what, step) => {
            await step().catch((error) => failures.push({ what, reason: (0,errors/* messageOf */.bD)(error) }));
        };
        await attempt(describe(undo), async () => {
            for (const name of (0,sandbox_undo/* repositoriesOf */.Ub)(undo))
                await cleaner.sandboxes.admit(name);
            if (undo.kind === 'test')
                await sweep(cleaner, undo, attempt);
            else if (undo.kind === 'workflow')
                await restoreWorkflow(cleaner, undo, registeredBy);
            else
                await perform(cleaner.github, undo);
        });
        if (failures.length === 0)
            cleaner.journal.settle(entry);
        return failures;
    };
    // Within a phase they go together, since a cancelled job has only five minutes left.
    const phase = async (...kinds) => (await Promise.all(entries.filter(({ undo }) => kinds.includes(undo.kind)).map(undoOne))).flat();
    const made = [...(await phase('test')), ...(await phase('item', 'file'))];
    // What was left open may still wear a label, which would then pass for somebody else's.
    const named = await (made.length === 0 ? phase('label', 'milestone') : phase('milestone'));
    // Workflows come last, so that none hears the rest.
    return [...made, ...named, ...(await phase('workflow'))];
}
/** One that was published a moment ago is not known to GitHub yet, but will be, and enabled. */
async function restoreWorkflow({ github, clock }, { repository, file, enabled }, deadline) {
    const restore = async () => (await (0,workflows/* setWorkflowEnabled */.xT)(github, repository, file, enabled)) ||
        enabled ||
        !(await (0,files/* getFile */.ly)(github, repository, file));
    if (await (0,poll/* pollUntil */.g)(restore, Boolean, { clock, every: 5 * support_clock/* SECOND */.Z2, atMost: deadline - clock.now() })) {
        return;
    }
    throw new Error('GitHub has not registered it yet, and will enable it when it does.');
}
async function perform(github, undo) {
    const { repository } = undo;
    const where = (0,repository_name.at)(repository);
    const { issues, repos } = github.rest;
    switch (undo.kind) {
        case 'item': {
            const item = await (0,any_item/* getItem */.Gq)(github, { ...undo, kind: undo.itemKind });
            if (item?.state === 'open')
                await (0,any_item/* closeItem */.OE)(github, item);
            return;
        }
        case 'label': {
            if (!(await (0,github_status/* ifFound */.MW)(issues.getLabel({ ...where, name: undo.name }))))
                return;
            // If an open item has it by now, it is no longer ours alone.
            const users = await issues.listForRepo({
                ...where,
                labels: undo.name,
                state: 'open',
                per_page: 1,
            });
            if (users.data.length === 0)
                await (0,github_status/* ifFound */.MW)(issues.deleteLabel({ ...where, name: undo.name }));
            return;
        }
        case 'milestone': {
            const number = await (0,named/* findMilestone */.s)(github, repository, undo.name);
            if (number)
                await (0,github_status/* ifFound */.MW)(issues.deleteMilestone({ ...where, milestone_number: number }));
            return;
        }
        case 'file': {
            const { path, branch } = undo;
            const file = await (0,files/* getFile */.ly)(github, repository, path, branch);
            const message = 'Remove the asset of an end-to-end test';
            if (file)
                await (0,github_status/* ifFound */.MW)(repos.deleteFile({ ...where, path, branch, sha: file.sha, message }));
        }
    }
}
function describe(undo) {
    switch (undo.kind) {
        case 'workflow':
            return `${undo.file} in ${undo.repository}, which should be ${undo.enabled ? 'enabled' : 'disabled'}`;
        case 'item':
            return (0,github_items/* nameOf */.Vb)({ ...undo, kind: undo.itemKind });
        case 'file':
            return `${undo.path} on ${undo.branch} in ${undo.repository}`;
        case 'test':
            return `what ${undo.name} made`;
        default:
            return `${undo.kind} "${undo.name}" in ${undo.repository}`;
    }
}


/***/ }),

/***/ 42279:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ GitError),
/* harmony export */   i: () => (/* binding */ Clone)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _support_exec_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46894);




class GitError extends Error {
    name = 'GitError';
}
/** A git hook that starts us sets these, and they would point every command at the user's checkout. */
const LOCATION_VARIABLE = /^GIT_(DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|COMMON_DIR|PREFIX|NAMESPACE)$/;
/** A temporary repository whose one remote is a sandbox. The token is never written to disk. */
class Clone {
    directory;
    repository;
    #access;
    constructor(repository, access) {
        this.directory = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(access.tempDirectory, 'clone-'));
        this.repository = repository;
        this.#access = access;
    }
    static async create(repository, access) {
        const clone = new Clone(repository, access);
        await clone.git(['init', '--quiet', '--template=']);
        await clone.git(['remote', 'add', 'origin', repository.cloneUrl]);
        return clone;
    }
    async git(args, { input, cwd = this.directory } = {}) {
        const env = this.#environment(cwd === this.directory);
        const { exitCode, stdout, stderr } = await (0,_support_exec_js__WEBPACK_IMPORTED_MODULE_3__/* .exec */ .m)('git', args, {
            clock: this.#access.clock,
            cwd,
            env,
            input,
        });
        if (exitCode !== 0)
            throw new GitError(`git ${args[0] ?? ''} failed: ${stderr.trim()}`);
        return stdout.replace(/\n$/, '');
    }
    /** Gives the commit that a remote ref points at, or nothing if there is no such ref. */
    async fetch(ref) {
        try {
            await this.git(['fetch', '--quiet', '--no-tags', '--depth=1', 'origin', ref]);
        }
        catch (error) {
            if (error instanceof GitError && error.message.includes("couldn't find remote ref")) {
                return undefined;
            }
            throw error;
        }
        return this.git(['rev-parse', 'FETCH_HEAD']);
    }
    /** Moves a remote ref only if it is still at `from`. An absent commit means an absent ref. */
    async push(ref, { from = '', to = '' }) {
        this.#access.guard.check(this.repository.name, `push ${ref}`);
        await this.git([
            'push',
            '--quiet',
            `--force-with-lease=${ref}:${from}`,
            'origin',
            `${to}:${ref}`,
        ]);
    }
    commit(tree, message, parent) {
        return this.git(['commit-tree', tree, ...(parent ? ['-p', parent] : [])], { input: message });
    }
    #environment(inClone) {
        const inherited = Object.entries(this.#access.env).filter(([name]) => !LOCATION_VARIABLE.test(name));
        if (!inClone)
            return Object.fromEntries(inherited);
        const credentials = Buffer.from(`x-access-token:${this.#access.token}`).toString('base64');
        const settings = [
            [`http.${this.repository.cloneUrl}.extraheader`, ''],
            [`http.${this.repository.cloneUrl}.extraheader`, `Authorization: Basic ${credentials}`],
            // The user's rewrites must not send a push anywhere but to the repository that was verified.
            [`url.${this.repository.cloneUrl}.insteadOf`, this.repository.cloneUrl],
            [`url.${this.repository.cloneUrl}.pushInsteadOf`, this.repository.cloneUrl],
            ['http.lowSpeedLimit', '1'],
            ['http.lowSpeedTime', '120'],
            ['credential.helper', ''],
            ['core.hooksPath', node_os__WEBPACK_IMPORTED_MODULE_1__.devNull],
            ['core.autocrlf', 'false'],
            ['commit.gpgSign', 'false'],
            ['push.gpgSign', 'false'],
            ['gc.auto', '0'],
            ['maintenance.auto', 'false'],
            ['user.name', 'gh-aw-e2e'],
            ['user.email', 'gh-aw-e2e@users.noreply.invalid'],
        ];
        return {
            ...Object.fromEntries(inherited),
            LC_ALL: 'C',
            GIT_TERMINAL_PROMPT: '0',
            GIT_LITERAL_PATHSPECS: '1',
            GIT_CONFIG_COUNT: String(settings.length),
            ...Object.fromEntries(settings.flatMap(([key, value], index) => [
                [`GIT_CONFIG_KEY_${index}`, key],
                [`GIT_CONFIG_VALUE_${index}`, value],
            ])),
        };
    }
}


/***/ }),

/***/ 37416:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ Journal),
/* harmony export */   Oo: () => (/* binding */ entrySchema)
/* harmony export */ });
/* unused harmony export JOURNAL_FILE */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2503);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49623);
/* harmony import */ var _suite_values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96848);
/* harmony import */ var _suite_yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70085);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(87700);
/* harmony import */ var _undo_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68901);









const JOURNAL_FILE = 'journal.jsonl';
const JOURNAL_VERSION = 1;
const entrySchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), undo: _undo_js__WEBPACK_IMPORTED_MODULE_4__/* .undoSchema */ .MN });
/** One folder can hold what is owed to several sandboxes. */
const scopeSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ server: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), sandbox: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), session: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() });
const version = zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(JOURNAL_VERSION);
const owedSchema = entrySchema.extend({ version, scope: scopeSchema });
const lineSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([owedSchema, zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ version, done: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() })]);
/** What must still be undone. Each line is on disk before the change that it undoes is made. */
class Journal {
    #path;
    #scope;
    #owed;
    constructor(folder, scope) {
        this.#path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, JOURNAL_FILE);
        this.#scope = scope;
        this.#owed = readOwed(this.#path);
        this.compact();
    }
    /** The sandboxes to which something is still owed. */
    static scopesIn(folder) {
        const scopes = [...readOwed((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, JOURNAL_FILE)).values()].map(({ scope }) => scope);
        return [...new Map(scopes.map((scope) => [JSON.stringify(scope), scope])).values()];
    }
    /** Oldest first, whichever run on this sandbox wrote them. */
    pending() {
        return this.#inScope().map(({ id, undo }) => ({ id, undo }));
    }
    /** The runs that wrote what is pending. */
    sessions() {
        return this.#inScope().map(({ scope }) => scope.session);
    }
    /** Makes these the pending entries. */
    replace(entries) {
        const dropped = this.pending().filter(({ id }) => !entries.some((entry) => entry.id === id));
        for (const { id, undo } of entries)
            this.add(undo, id);
        for (const entry of dropped)
            this.settle(entry);
    }
    /** With the id of an earlier entry, it takes that one's place. */
    add(undo, id = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()) {
        const line = { version: JOURNAL_VERSION, id, scope: this.#scope, undo };
        this.#append(line);
        this.#owed.set(id, line);
        return { id, undo };
    }
    settle({ id }) {
        if (this.#owed.delete(id))
            this.#append({ version: JOURNAL_VERSION, done: id });
    }
    /** Leaves only what is owed, and no file if that is nothing. */
    compact() {
        if (this.#owed.size === 0) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(this.#path, { force: true });
            return;
        }
        const lines = [...this.#owed.values()].map((line) => `${JSON.stringify(line)}\n`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(`${this.#path}.new`, lines.join(''));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(`${this.#path}.new`, this.#path);
    }
    #inScope() {
        const { server, sandbox } = this.#scope;
        return [...this.#owed.values()].filter(({ scope }) => scope.server === server && (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__/* .sameName */ .q)(scope.sandbox, sandbox));
    }
    #append(line) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(this.#path), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync)(this.#path, `${JSON.stringify(line)}\n`);
    }
}
function readOwed(path) {
    const owed = new Map();
    const lines = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(path) ? (0,_suite_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g7)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path)).split('\n') : [];
    for (const [index, text] of lines.entries()) {
        const value = (0,_suite_values_js__WEBPACK_IMPORTED_MODULE_7__/* .parseJson */ .qF)(text);
        // A kill can cut the last line short. Its change was then never made.
        if (text.trim() === '' || (value === undefined && index === lines.length - 1))
            continue;
        const line = lineSchema.safeParse(value).data;
        if (!line) {
            throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(Number((0,_suite_values_js__WEBPACK_IMPORTED_MODULE_7__/* .mappingOf */ .GS)(value).version) > JOURNAL_VERSION
                ? `${path}:${index + 1}: a newer gh-aw-e2e wrote this. Run its clean command, or upgrade.`
                : `${path}:${index + 1}: this is no journal entry. Repair or delete the line; the others still say what to clean up.`);
        }
        if ('done' in line)
            owed.delete(line.done);
        else
            owed.set(line.id, line);
    }
    return owed;
}


/***/ }),

/***/ 28330:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ provideNamed),
/* harmony export */   s: () => (/* binding */ findMilestone)
/* harmony export */ });
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49623);
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50957);


/**
 * Labels and milestones go by name, so tests share them, and they last as long as the whole run.
 * Those that do not exist yet are made, or left for a run to make, and removed in the end.
 */
async function provideNamed(github, journal, plans) {
    const wanted = plans.flatMap(({ labels, milestones }) => [
        ...labels.map((label) => ({ ...label, kind: 'label' })),
        ...milestones.map((milestone) => ({ ...milestone, kind: 'milestone' })),
    ]);
    const key = ({ kind, repository, name }) => `${kind} ${repository} ${name}`.toLowerCase();
    // If one test needs it beforehand, it is made beforehand.
    const needyLast = wanted.toSorted((one, other) => Number(other.createdByRun) - Number(one.createdByRun));
    for (const named of new Map(needyLast.map((one) => [key(one), one])).values()) {
        const { kind, repository, name, createdByRun } = named;
        if (await exists(github, named))
            continue;
        const entry = journal.add({ kind, repository, name });
        // Somebody was quicker, or the name is invalid, which its test will show.
        if (!createdByRun && !(await (0,_github_status_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([422], create(github, named))))
            journal.settle(entry);
    }
}
async function findMilestone(github, repository, title) {
    const milestones = await github.paginate(github.rest.issues.listMilestones, {
        ...(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository),
        state: 'all',
        per_page: 100,
    });
    return milestones.find((milestone) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_1__/* .sameName */ .q)(milestone.title, title))?.number;
}
function create(github, { kind, repository, name }) {
    const where = { ...(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository), description: 'Made by gh-aw-e2e for one run' };
    return kind === 'label'
        ? github.rest.issues.createLabel({ ...where, name })
        : github.rest.issues.createMilestone({ ...where, title: name });
}
async function exists(github, { kind, repository, name }) {
    if (kind === 'milestone')
        return (await findMilestone(github, repository, name)) !== undefined;
    const labels = await github.paginate(github.rest.issues.listLabelsForRepo, {
        ...(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository),
        per_page: 100,
    });
    return labels.some((label) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_1__/* .sameName */ .q)(label.name, name));
}


/***/ }),

/***/ 83415:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y9: () => (/* binding */ Sandboxes),
/* harmony export */   cu: () => (/* binding */ MARKER_FILE),
/* harmony export */   xE: () => (/* binding */ OutOfReach)
/* harmony export */ });
/* harmony import */ var _github_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55772);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49623);
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50957);
/* harmony import */ var _suite_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61048);
/* harmony import */ var _suite_yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70085);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87700);






const MARKER_FILE = '.github/e2e-sandbox';
/** The token cannot write to a repository at all, so whether it is a sandbox does not arise. */
class OutOfReach extends _support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AbortedError */ .oM {
}
/** The only way past the write guard: a repository must say itself that it is a sandbox. */
class Sandboxes {
    #github;
    #guard;
    #listed;
    #admitted = new Map();
    constructor(github, guard, listed) {
        this.#github = github;
        this.#guard = guard;
        this.#listed = listed ?? undefined;
    }
    admit(name) {
        const admitted = this.#admitted.get(name.toLowerCase()) ?? this.#verify(name);
        this.#admitted.set(name.toLowerCase(), admitted);
        return admitted;
    }
    async #verify(name) {
        const found = (await (0,_github_status_js__WEBPACK_IMPORTED_MODULE_1__/* .ifFound */ .MW)(this.#github.rest.repos.get((0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_5__.at)(name))))?.data;
        if (!found)
            throw new OutOfReach(`${name} does not exist, or the token cannot see it.`);
        if (!(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_5__/* .sameName */ .q)(found.full_name, name)) {
            throw new OutOfReach(`${name} is now ${found.full_name}. Use that name.`);
        }
        if (found.archived)
            throw new OutOfReach(`${name} is archived.`);
        // An App's token has every permission flag off, whatever it may do.
        if (found.permissions?.pull && !found.permissions.push) {
            throw new OutOfReach(`The token may not write to ${name}.`);
        }
        const marker = await (0,_github_files_js__WEBPACK_IMPORTED_MODULE_0__/* .getFile */ .ly)(this.#github, name, MARKER_FILE);
        const names = (0,_suite_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g7)(marker?.bytes ?? new Uint8Array())
            .split('\n')
            .map((line) => line.trim());
        if (!names.some((line) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_5__/* .sameName */ .q)(line, name))) {
            const problem = marker
                ? `its ${MARKER_FILE} names another repository`
                : `it has no ${MARKER_FILE}`;
            throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AbortedError */ .oM(`${name} is not a sandbox (${problem}), so nothing was written to it. Tests open and close issues, push branches and switch workflows off and on. To make it a sandbox, commit this to its ${found.default_branch} branch:\n  mkdir -p .github && echo ${name} > ${MARKER_FILE}`);
        }
        if (this.#listed && !this.#listed.some((listed) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_5__/* .sameName */ .q)(listed, name))) {
            throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AbortedError */ .oM(`${name} is not among the sandboxes in ${_suite_config_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_FILE */ .g2}, so nothing was written to it. Add it to that list.`);
        }
        this.#guard.allowSandbox(name);
        return {
            name,
            defaultBranch: found.default_branch,
            cloneUrl: found.clone_url,
            isPrivate: found.private,
            hasIssues: found.has_issues,
            hasDiscussions: found.has_discussions,
        };
    }
}


/***/ }),

/***/ 96442:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ pollUntil)
/* harmony export */ });
/**
 * Gives the first value that is `done`, or else the last one seen. It always looks once more after
 * the time is up, so that waiting out a rate limit cannot pass for a timeout.
 */
async function pollUntil(probe, done, { clock, signal, every, atMost }) {
    const deadline = clock.now() + atMost;
    for (;;) {
        const late = clock.now() >= deadline;
        const value = await probe();
        if (late || done(value))
            return value;
        await clock.sleep(every, signal);
    }
}


/***/ })

};
