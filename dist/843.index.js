export const id = 843;
export const ids = [843];
export const modules = {

/***/ 63488:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   handle: () => (/* binding */ handle)
/* harmony export */ });
/* harmony import */ var _commands_matrix_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42439);
/* harmony import */ var _report_layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91894);
/* harmony import */ var _report_verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90687);



async function handle({ source, options, host, answer }) {
    const layout = await (0,_commands_matrix_js__WEBPACK_IMPORTED_MODULE_0__/* .matrixCommand */ .B)(options, host, (0,_commands_matrix_js__WEBPACK_IMPORTED_MODULE_0__/* .readMatrixRequest */ .d)(source));
    answer(layout.matrix, `${(0,_report_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .matrixAsText */ .v)(layout)}\n`);
    return _report_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .EXIT */ .dc.success;
}


/***/ }),

/***/ 42439:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ matrixCommand),
  d: () => (/* binding */ readMatrixRequest)
});

// EXTERNAL MODULE: ./src/github/client.ts + 15 modules
var client = __webpack_require__(56675);
// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(49623);
// EXTERNAL MODULE: ./src/support/errors.ts
var errors = __webpack_require__(87700);
// EXTERNAL MODULE: ./src/support/values.ts
var values = __webpack_require__(22657);
;// CONCATENATED MODULE: ./src/matrix/layout.ts



/** GitHub's limit for one matrix. */
const MOST_JOBS = 256;
const LONGEST_LABEL = 60;
/** Crosses refs with modes and shards, and deals the entries out to the sandboxes. */
function layOut(refs, { modes, shards, sandboxes }) {
    const parts = Array.from({ length: shards }, (_, index) => `${index + 1}/${shards}`);
    const cells = refs.flatMap((ref) => (0,values/* unique */.Am)(modes).flatMap((mode) => parts.map((shard) => ({ ...ref, mode, ...(shards > 1 && { shard }) }))));
    if (cells.length === 0)
        throw new errors/* UsageError */.eb('There is no mode. Name samples, live or both.');
    if (cells.length > MOST_JOBS) {
        throw new errors/* UsageError */.eb(`The matrix would have ${cells.length} jobs, and GitHub allows ${MOST_JOBS}. Use fewer refs or shards.`);
    }
    const distinct = (0,repository_name/* uniqueNames */.uZ)(sandboxes);
    // Actions starts jobs in this order, so neighbours must not share a sandbox.
    const include = cells.map((cell, index) => {
        const repository = distinct[index % distinct.length];
        return { name: nameOf(cell), ...cell, ...(repository !== undefined && { repository }) };
    });
    const maxParallel = new Set(include.map(({ repository }) => repository)).size;
    return { matrix: { include }, maxParallel };
}
/** Such as `e2e-main-1a2b3c4d5e6f-samples-1-of-3` and `e2e-latest-v0.85.0-live`. */
function nameOf({ label, ref, sha, mode, shard }) {
    const exact = ref === sha ? sha.slice(0, 12) : ref;
    const asked = ref.startsWith(label) ? undefined : label.slice(0, LONGEST_LABEL);
    const words = ['e2e', asked, exact, mode, shard?.replace('/', '-of-')].filter(Boolean);
    return words.join('-').replace(/[^\w.-]+/g, '-');
}

// EXTERNAL MODULE: ./src/compiler/ref.ts
var compiler_ref = __webpack_require__(89544);
// EXTERNAL MODULE: ./src/compiler/release.ts
var release = __webpack_require__(76920);
// EXTERNAL MODULE: ./src/compiler/resolve.ts
var resolve = __webpack_require__(17097);
;// CONCATENATED MODULE: ./src/matrix/refs.ts



const SELECTIONS = {
    quick: ['main'],
    release: ['latest'],
    prerelease: ['prerelease'],
    full: ['main', 'prerelease', 'latest'],
};
/** Resolves each ref once, so that no job sees another commit than the rest. */
async function pinRefs({ selection, refs }, github, warn) {
    const waiting = new Set((refs.length > 0 ? refs : SELECTIONS[selection]).map(labelOf));
    const pinned = new Map();
    for (const label of waiting) {
        try {
            const { name, sha, release } = await (0,resolve/* resolveRef */.q)(label, github);
            // A release and a build of its commit differ: their locks use different actions.
            const ref = release ? name : sha;
            if (!pinned.has(ref))
                pinned.set(ref, { label, ref, sha });
        }
        catch (error) {
            if (refs.length > 0 || !(error instanceof release/* NoPrerelease */.im))
                throw error;
            warn('gh-aw has no pre-release, so the latest release takes its place.');
            waiting.add('latest');
        }
    }
    return [...pinned.values()];
}
/** `main:source` is `main`, and must share its failure issues. */
function labelOf(ref) {
    const { name, build } = (0,compiler_ref/* parseRef */.r)(ref);
    return build === (0,compiler_ref/* parseRef */.r)(name).build ? name : ref;
}

// EXTERNAL MODULE: ./src/options/read.ts + 1 modules
var read = __webpack_require__(69938);
;// CONCATENATED MODULE: ./src/commands/matrix.ts




function readMatrixRequest(source) {
    return {
        selection: (0,read/* read */.LF)('selection', source),
        refs: (0,read/* read */.LF)('refs', source),
        modes: (0,read/* read */.LF)('modes', source),
        shards: (0,read/* read */.LF)('shards', source),
        sandboxes: (0,read/* read */.LF)('sandboxes', source),
    };
}
/** It only reads github/gh-aw, so it needs no token for a sandbox. */
async function matrixCommand({ githubToken: token }, { github: server, clock, signal, progress }, request) {
    const warn = (text) => progress.warn(text);
    const github = (0,client/* createGitHub */.C)({ ...server, token, clock, signal, warn });
    return layOut(await pinRefs(request, github, warn), request);
}


/***/ }),

/***/ 89544:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ isAlias),
/* harmony export */   r: () => (/* binding */ parseRef)
/* harmony export */ });
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87700);

const SOURCE_SUFFIX = /:source$/;
const RELEASE = /^(latest|prerelease|v\d+\.\d+\.\d+(-[\w.-]+)?)$/;
/** The version that a source build gives itself, as in `v0.80.4-9-gd47a0379bf-dirty`. */
const DESCRIBED_COMMIT = /^v\d.*-\d+-g([0-9a-f]{7,40})(?:-dirty)?$/;
function parseRef(ref) {
    const written = ref.replace(SOURCE_SUFFIX, '');
    if (!/^[^\s:~^?*[\\-][^\s:~^?*[\\]*$/.test(written) || written.includes('..')) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`"${ref}" is no gh-aw ref. Use latest, prerelease, a release tag, a branch, a SHA or REF:source.`);
    }
    const name = DESCRIBED_COMMIT.exec(written)?.[1] ?? written;
    return { name, build: written !== ref || !RELEASE.test(name) };
}
/** Stands for a release that changes with time. */
function isAlias(name) {
    return name === 'latest' || name === 'prerelease';
}


/***/ }),

/***/ 76920:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ob: () => (/* binding */ downloadRelease),
/* harmony export */   dv: () => (/* binding */ findRelease),
/* harmony export */   im: () => (/* binding */ NoPrerelease)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87700);
/* harmony import */ var _upstream_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61296);





class NoPrerelease extends _support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb {
}
const CHECKSUMS = 'checksums.txt';
const GO_NAMES = { win32: 'windows', x64: 'amd64', ia32: '386' };
/** `name` is `latest`, `prerelease` or a tag. */
async function findRelease(name, { rest }) {
    const advice = `github/gh-aw has no release "${name}". Name one that exists, or build a branch or tag with REF:source.`;
    if (name === 'latest') {
        return (await (0,_upstream_js__WEBPACK_IMPORTED_MODULE_3__/* .orUsageError */ .ji)(rest.repos.getLatestRelease(_upstream_js__WEBPACK_IMPORTED_MODULE_3__/* .GH_AW */ .nS), advice)).data;
    }
    if (name !== 'prerelease') {
        return (await (0,_upstream_js__WEBPACK_IMPORTED_MODULE_3__/* .orUsageError */ .ji)(rest.repos.getReleaseByTag({ ..._upstream_js__WEBPACK_IMPORTED_MODULE_3__/* .GH_AW */ .nS, tag: name }), advice)).data;
    }
    // Pre-releases have plain version tags, so only the flag tells them apart.
    const { data } = await (0,_upstream_js__WEBPACK_IMPORTED_MODULE_3__/* .orUsageError */ .ji)(rest.repos.listReleases({ ..._upstream_js__WEBPACK_IMPORTED_MODULE_3__/* .GH_AW */ .nS, per_page: 100 }), advice);
    const release = data.find(({ prerelease, draft }) => prerelease && !draft);
    if (!release)
        throw new NoPrerelease(advice);
    return release;
}
async function downloadRelease(release, services) {
    const { clock, github, toolCache } = services;
    const asset = assetName(services.platform);
    const url = assetUrl(release, asset);
    const expected = await publishedChecksum(release, asset, github);
    // With the checksum in the key, two servers' releases of one tag cannot be mistaken for each other.
    const key = `${release.tag_name.replace(/^v/, '')}-sha${expected.slice(0, 16)}`;
    const cached = toolCache.find(_upstream_js__WEBPACK_IMPORTED_MODULE_3__/* .TOOL */ .js, key);
    if (cached) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cached, (0,_upstream_js__WEBPACK_IMPORTED_MODULE_3__/* .executableName */ .IK)(services));
        const bytes = await clock.busy(() => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(path).catch(() => undefined));
        if (bytes && sha256(bytes) === expected)
            return { kind: 'release', path, flags: [] };
    }
    const bytes = await download(url, github);
    if (sha256(bytes) !== expected) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${asset} of gh-aw ${release.tag_name} has the SHA-256 ${sha256(bytes)}, but ${CHECKSUMS} says ${expected}. It was not run. Try again, or choose another release.`);
    }
    return { kind: 'release', path: await clock.busy(() => keep(bytes, key, services)), flags: [] };
}
function assetName({ os, arch }) {
    return `${GO_NAMES[os] ?? os}-${GO_NAMES[arch] ?? arch}${os === 'win32' ? '.exe' : ''}`;
}
function assetUrl({ assets, tag_name: tag }, name) {
    const asset = assets.find((candidate) => candidate.name === name);
    if (!asset) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`gh-aw ${tag} has no ${name}. Choose another release, or build this one with ${tag}:source.`);
    }
    return asset.browser_download_url;
}
async function publishedChecksum(release, asset, github) {
    const text = new TextDecoder().decode(await download(assetUrl(release, CHECKSUMS), github));
    for (const [, checksum, name] of text.matchAll(/^([0-9a-f]{64}) [ *](\S+)\s*$/gim)) {
        if (checksum && name === asset)
            return checksum.toLowerCase();
    }
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${CHECKSUMS} of gh-aw ${release.tag_name} does not list ${asset}, so it cannot be verified. Choose another release, or build this one with ${release.tag_name}:source.`);
}
async function download(url, github) {
    return (0,_upstream_js__WEBPACK_IMPORTED_MODULE_3__/* .orUsageError */ .ji)(github.download(url), `${url} is gone. Choose another release of gh-aw.`);
}
async function keep(bytes, key, services) {
    const name = (0,_upstream_js__WEBPACK_IMPORTED_MODULE_3__/* .executableName */ .IK)(services);
    const scratch = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(services.tempDirectory, 'gh-aw-release-'));
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, name), bytes);
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(await services.toolCache.add(_upstream_js__WEBPACK_IMPORTED_MODULE_3__/* .TOOL */ .js, key, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, name), name), name);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.chmod)(path, 0o755);
        return path;
    }
    catch (error) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`Could not put gh-aw in the tool cache: ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`, {
            cause: error,
        });
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(scratch, { recursive: true, force: true });
    }
}
function sha256(bytes) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(bytes).digest('hex');
}


/***/ }),

/***/ 17097:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ resolveRef)
/* harmony export */ });
/* harmony import */ var _ref_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89544);
/* harmony import */ var _release_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76920);
/* harmony import */ var _upstream_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61296);



/** Pins a ref, which may move, to what it stands for now. */
async function resolveRef(ref, github) {
    const { name, build } = (0,_ref_js__WEBPACK_IMPORTED_MODULE_2__/* .parseRef */ .r)(ref);
    if (build && !(0,_ref_js__WEBPACK_IMPORTED_MODULE_2__/* .isAlias */ .V)(name))
        return { name, sha: await commitOf(name, github) };
    const release = await (0,_release_js__WEBPACK_IMPORTED_MODULE_0__/* .findRelease */ .dv)(name, github);
    // Qualified, because a branch may have the same name.
    const sha = await commitOf(`tags/${release.tag_name}`, github);
    return { name: release.tag_name, sha, ...(!build && { release }) };
}
async function commitOf(ref, { rest }) {
    const { data } = await (0,_upstream_js__WEBPACK_IMPORTED_MODULE_1__/* .orUsageError */ .ji)(rest.repos.getCommit({ ..._upstream_js__WEBPACK_IMPORTED_MODULE_1__/* .GH_AW */ .nS, ref, per_page: 1 }), `github/gh-aw has no branch, tag or commit "${ref}". Check the gh-aw ref.`);
    return data.sha;
}


/***/ }),

/***/ 61296:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IK: () => (/* binding */ executableName),
/* harmony export */   ji: () => (/* binding */ orUsageError),
/* harmony export */   js: () => (/* binding */ TOOL),
/* harmony export */   nS: () => (/* binding */ GH_AW)
/* harmony export */ });
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50957);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87700);


const GH_AW = { owner: 'github', repo: 'gh-aw' };
/** The name under which the tool cache keeps it. */
const TOOL = 'gh-aw';
function executableName({ platform }) {
    return platform.os === 'win32' ? 'gh-aw.exe' : 'gh-aw';
}
/** Turns GitHub's ways of saying that a name is unknown into advice. */
async function orUsageError(request, advice) {
    try {
        return await request;
    }
    catch (error) {
        const status = (0,_github_status_js__WEBPACK_IMPORTED_MODULE_0__/* .statusOf */ .c2)(error);
        if (status === 404 || status === 422)
            throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(advice, { cause: error });
        throw error;
    }
}


/***/ }),

/***/ 58074:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ CLOCK_SLACK),
/* harmony export */   TG: () => (/* binding */ EVENT_DELAY),
/* harmony export */   vE: () => (/* binding */ timestamp),
/* harmony export */   zh: () => (/* binding */ LONGEST_JOB)
/* harmony export */ });
/* harmony import */ var _support_clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62309);

/** GitHub's servers agree on the time only so far. */
const CLOCK_SLACK = 2 * _support_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2;
/** GitHub delivers events with a delay. */
const EVENT_DELAY = 5 * _support_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2;
/** No job on GitHub's runners lasts longer. */
const LONGEST_JOB = 360 * _support_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY;
function timestamp(time) {
    return new Date(time).toISOString().replace(/\.\d+Z$/, 'Z');
}


/***/ }),

/***/ 91894:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ matrixAsMarkdown),
/* harmony export */   v: () => (/* binding */ matrixAsText)
/* harmony export */ });
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54285);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65655);


const SHORT_SHA = 12;
const TITLES = ['gh-aw', 'Resolved to', 'Mode', 'Shard', 'Sandbox'];
function headlineOf({ matrix: { include }, maxParallel }) {
    const count = `${include.length} ${include.length === 1 ? 'entry' : 'entries'}`;
    return `${count}, ${maxParallel} at a time`;
}
function matrixAsText(layout) {
    const rows = [TITLES, ...layout.matrix.include.map(cellsOf)];
    const widths = TITLES.map((_, column) => Math.max(...rows.map((cells) => cells[column]?.length ?? 0)));
    const lines = rows.map((cells) => cells
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd());
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)([...lines, headlineOf(layout)].join('\n'));
}
function matrixAsMarkdown(layout) {
    const rows = layout.matrix.include.map((entry) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .row */ .nM)(cellsOf(entry).map(_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)));
    return [`## ${headlineOf(layout)}\n`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .tableHead */ .PP)(TITLES), ...rows, ''].join('\n');
}
function cellsOf({ label, ref, sha, mode, shard, repository }) {
    const resolved = ref === sha ? `${sha.slice(0, SHORT_SHA)}, built` : ref;
    return [label, resolved, mode, shard ?? 'all', repository ?? "the job's"];
}


/***/ })

};
