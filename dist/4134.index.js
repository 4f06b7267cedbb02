export const id = 4134;
export const ids = [4134];
export const modules = {

/***/ 54693:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   matrixCommand: () => (/* binding */ matrixCommand)
/* harmony export */ });
/* unused harmony export layOut */
/* harmony import */ var _github_create_client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80527);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49623);
/* harmony import */ var _sandbox_compiler_ref_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33764);
/* harmony import */ var _sandbox_compiler_release_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72260);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70017);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7656);






const SELECTIONS = {
    quick: ['main'],
    release: ['latest'],
    prerelease: ['prerelease'],
    full: ['main', 'prerelease', 'latest'],
};
/** GitHub's limit for one matrix. */
const MOST_JOBS = 256;
const LONGEST_LABEL = 60;
/** It only reads github/gh-aw, so it needs no token for a sandbox. */
async function matrixCommand(options, host) {
    const { clock, signal } = host;
    const { warn } = host.progress;
    const github = (0,_github_create_client_js__WEBPACK_IMPORTED_MODULE_0__/* .createGitHub */ .C)({ ...host.github, token: options.githubToken, clock, signal, warn });
    return layOut(await pinRefs(options, github, warn), options);
}
/** Resolves each ref once, so that no job sees another commit than the rest. */
async function pinRefs({ selection, refs }, github, warn) {
    const waiting = new Set((refs.length > 0 ? refs : SELECTIONS[selection]).map(labelOf));
    const pinned = new Map();
    for (const label of waiting) {
        try {
            const { name, sha, release } = await (0,_sandbox_compiler_ref_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveRef */ .qE)(label, github);
            // A release and a build of its commit differ: their locks use different actions.
            const ref = release ? name : sha;
            if (!pinned.has(ref))
                pinned.set(ref, { label, ref, sha });
        }
        catch (error) {
            if (refs.length > 0 || !(error instanceof _sandbox_compiler_release_js__WEBPACK_IMPORTED_MODULE_2__/* .NoPrerelease */ .im))
                throw error;
            warn('gh-aw has no pre-release, so the latest release takes its place.');
            waiting.add('latest');
        }
    }
    return [...pinned.values()];
}
/** `main:source` is `main`, and must share its failure issues. */
function labelOf(ref) {
    const { name, build } = (0,_sandbox_compiler_ref_js__WEBPACK_IMPORTED_MODULE_1__/* .parseRef */ .rd)(ref);
    return build === (0,_sandbox_compiler_ref_js__WEBPACK_IMPORTED_MODULE_1__/* .parseRef */ .rd)(name).build ? name : ref;
}
/** Crosses refs with modes and shards, and spreads the entries over the sandboxes. */
function layOut(refs, { modes, shards, sandboxes, guardrails }) {
    const parts = Array.from({ length: shards }, (_, index) => `${index + 1}/${shards}`);
    const cells = refs.flatMap((ref) => (0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(modes).flatMap((mode) => parts.map((shard) => ({
        ...ref,
        mode,
        ...(guardrails && mode === 'samples' && { guardrails }),
        ...(shards > 1 && { shard }),
    }))));
    if (cells.length === 0)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb('There is no mode. Name samples, live or both.');
    if (cells.length > MOST_JOBS) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`The matrix would have ${cells.length} jobs, and GitHub allows ${MOST_JOBS}. Use fewer refs or shards.`);
    }
    const distinct = (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_5__/* .uniqueNames */ .uZ)(sandboxes);
    // Actions starts jobs in this order, so neighbours must not share a sandbox.
    const include = cells.map((cell, index) => {
        const repository = distinct[index % distinct.length];
        return { name: nameOf(cell), ...cell, ...(repository !== undefined && { repository }) };
    });
    const maxParallel = new Set(include.map(({ repository }) => repository)).size;
    return { matrix: { include }, maxParallel };
}
/** Such as `e2e-main-1a2b3c4d5e6f-samples-1-of-3` and `e2e-latest-v0.90.3-live`. */
function nameOf({ label, ref, sha, mode, shard }) {
    const exact = ref === sha ? sha.slice(0, 12) : ref;
    const asked = ref.startsWith(label) ? undefined : label.slice(0, LONGEST_LABEL);
    const words = ['e2e', asked, exact, mode, shard?.replace('/', '-of-')].filter(Boolean);
    return words.join('-').replace(/[^\w.-]+/g, '-');
}


/***/ }),

/***/ 22889:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IK: () => (/* binding */ executableName),
/* harmony export */   c9: () => (/* binding */ findInstalled),
/* harmony export */   ls: () => (/* binding */ addToCache),
/* harmony export */   tk: () => (/* binding */ findInCache)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);



/** The name under which the tool cache keeps it. */
const TOOL = 'gh-aw';
function executableName({ platform }) {
    return platform.os === 'win32' ? 'gh-aw.exe' : 'gh-aw';
}
/** Copies an executable into the tool cache, and returns its path there. */
async function addToCache(file, key, services) {
    const name = executableName(services);
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(await services.toolCache.add(TOOL, key, file, name), name);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.chmod)(path, 0o755);
    return path;
}
function findInCache(key, services) {
    const folder = services.toolCache.find(TOOL, key);
    return folder && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, executableName(services));
}
/** The user's own gh-aw: the extension that `gh aw` runs, or else the first on `PATH`. */
function findInstalled(services) {
    const path = Object.entries(services.env).find(([name]) => name.toUpperCase() === 'PATH')?.[1];
    return ([(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(ghDataFolder(services), 'extensions', 'gh-aw'), ...(path?.split(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter) ?? [])]
        // A relative folder would lead into the checkout, which may be a stranger's pull request.
        .filter((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(folder))
        .map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, executableName(services)))
        .find(isExecutable));
}
function ghDataFolder({ env, platform }) {
    if (env.XDG_DATA_HOME)
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(env.XDG_DATA_HOME, 'gh');
    if (platform.os === 'win32' && env.LOCALAPPDATA)
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(env.LOCALAPPDATA, 'GitHub CLI');
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(env.HOME ?? '', '.local', 'share', 'gh');
}
function isExecutable(path) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFile();
    }
    catch {
        return false;
    }
}


/***/ }),

/***/ 33764:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   qE: () => (/* binding */ resolveRef),
/* harmony export */   rd: () => (/* binding */ parseRef)
/* harmony export */ });
/* unused harmony export isAlias */
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70017);
/* harmony import */ var _release_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72260);


const SOURCE_SUFFIX = /:source$/;
const RELEASE = /^(latest|prerelease|v\d+\.\d+\.\d+(-[\w.-]+)?)$/;
/** The version that a source build gives itself, as in `v0.80.4-9-gd47a0379bf-dirty`. */
const DESCRIBED_COMMIT = /^v\d.*-\d+-g([0-9a-f]{7,40})(?:-dirty)?$/;
function parseRef(ref) {
    const written = ref.replace(SOURCE_SUFFIX, '');
    if (!/^[^\s:~^?*[\\-][^\s:~^?*[\\]*$/.test(written) || written.includes('..')) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`"${ref}" is no gh-aw ref. Use latest, prerelease, a release tag, a branch, a SHA or REF:source.`);
    }
    const name = DESCRIBED_COMMIT.exec(written)?.[1] ?? written;
    return { name, build: written !== ref || !RELEASE.test(name) };
}
/** Stands for a release that changes with time. */
function isAlias(name) {
    return name === 'latest' || name === 'prerelease';
}
/** Pins a ref, which may move, to what it stands for now. */
async function resolveRef(ref, github) {
    const { name, build } = parseRef(ref);
    if (build && !isAlias(name))
        return { name, sha: await commitOf(name, github) };
    const release = await (0,_release_js__WEBPACK_IMPORTED_MODULE_0__/* .findRelease */ .dv)(name, github);
    // Qualified, because a branch may have the same name.
    const sha = await commitOf(`tags/${release.tag_name}`, github);
    return { name: release.tag_name, sha, ...(!build && { release }) };
}
async function commitOf(ref, { rest }) {
    const { data } = await (0,_release_js__WEBPACK_IMPORTED_MODULE_0__/* .orUsageError */ .ji)(rest.repos.getCommit({ ..._release_js__WEBPACK_IMPORTED_MODULE_0__/* .GH_AW */ .nS, ref, per_page: 1 }), `github/gh-aw has no branch, tag or commit "${ref}". Check the gh-aw ref.`);
    return data.sha;
}


/***/ }),

/***/ 72260:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ob: () => (/* binding */ downloadRelease),
/* harmony export */   dv: () => (/* binding */ findRelease),
/* harmony export */   im: () => (/* binding */ NoPrerelease),
/* harmony export */   ji: () => (/* binding */ orUsageError),
/* harmony export */   nS: () => (/* binding */ GH_AW)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50957);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70017);
/* harmony import */ var _util_sha256_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36701);
/* harmony import */ var _executable_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22889);






class NoPrerelease extends _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb {
}
const GH_AW = { owner: 'github', repo: 'gh-aw' };
const CHECKSUMS = 'checksums.txt';
const GO_NAMES = { win32: 'windows', x64: 'amd64', ia32: '386' };
/** `name` is `latest`, `prerelease` or a tag. */
async function findRelease(name, { rest }) {
    const advice = `github/gh-aw has no release "${name}". Name one that exists, or build a branch or tag with REF:source.`;
    if (name === 'latest') {
        return (await orUsageError(rest.repos.getLatestRelease(GH_AW), advice)).data;
    }
    if (name !== 'prerelease') {
        return (await orUsageError(rest.repos.getReleaseByTag({ ...GH_AW, tag: name }), advice)).data;
    }
    // Pre-releases have plain version tags, so only the flag tells them apart.
    const { data } = await orUsageError(rest.repos.listReleases({ ...GH_AW, per_page: 100 }), advice);
    const release = data.find(({ prerelease, draft }) => prerelease && !draft);
    if (!release)
        throw new NoPrerelease(advice);
    return release;
}
async function downloadRelease(release, services) {
    const { clock, github } = services;
    const asset = assetName(services.platform);
    const url = assetUrl(release, asset);
    const expected = await publishedChecksum(release, asset, github);
    // With the checksum in the key, two servers' releases of one tag cannot be mistaken for each other.
    const key = `${release.tag_name.replace(/^v/, '')}-sha${expected.slice(0, 16)}`;
    const path = (0,_executable_js__WEBPACK_IMPORTED_MODULE_4__/* .findInCache */ .tk)(key, services);
    const cached = path && (await clock.busy(() => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path).catch(() => undefined)));
    if (cached && (0,_util_sha256_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .s)(cached) === expected)
        return { kind: 'release', path, flags: [] };
    const bytes = await download(url, github);
    if ((0,_util_sha256_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .s)(bytes) !== expected) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${asset} of gh-aw ${release.tag_name} has the SHA-256 ${(0,_util_sha256_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .s)(bytes)}, but ${CHECKSUMS} says ${expected}. It was not run. Try again, or choose another release.`);
    }
    return { kind: 'release', path: await clock.busy(() => store(bytes, key, services)), flags: [] };
}
function assetName({ os, arch }) {
    return `${GO_NAMES[os] ?? os}-${GO_NAMES[arch] ?? arch}${os === 'win32' ? '.exe' : ''}`;
}
function assetUrl({ assets, tag_name: tag }, name) {
    const asset = assets.find((candidate) => candidate.name === name);
    if (!asset) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`gh-aw ${tag} has no ${name}. Choose another release, or build this one with ${tag}:source.`);
    }
    return asset.browser_download_url;
}
async function publishedChecksum(release, asset, github) {
    const text = new TextDecoder().decode(await download(assetUrl(release, CHECKSUMS), github));
    for (const [, checksum, name] of text.matchAll(/^([0-9a-f]{64}) [ *](\S+)\s*$/gim)) {
        if (checksum && name === asset)
            return checksum.toLowerCase();
    }
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${CHECKSUMS} of gh-aw ${release.tag_name} does not list ${asset}, so it cannot be verified. Choose another release, or build this one with ${release.tag_name}:source.`);
}
function download(url, github) {
    return orUsageError(github.download(url), `${url} is gone. Choose another release of gh-aw.`);
}
async function store(bytes, key, services) {
    const name = (0,_executable_js__WEBPACK_IMPORTED_MODULE_4__/* .executableName */ .IK)(services);
    const scratch = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(services.tempDirectory, 'gh-aw-release-'));
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, name), bytes);
        return await (0,_executable_js__WEBPACK_IMPORTED_MODULE_4__/* .addToCache */ .ls)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, name), key, services);
    }
    catch (error) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`Could not put gh-aw in the tool cache: ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}`, {
            cause: error,
        });
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(scratch, { recursive: true, force: true });
    }
}
/** Turns GitHub's ways of saying that a name is unknown into advice. */
async function orUsageError(request, advice) {
    try {
        return await request;
    }
    catch (error) {
        const status = (0,_github_status_js__WEBPACK_IMPORTED_MODULE_2__/* .statusOf */ .c2)(error);
        if (status === 404 || status === 422)
            throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(advice, { cause: error });
        throw error;
    }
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
