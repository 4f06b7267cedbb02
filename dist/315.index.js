export const id = 315;
export const ids = [315];
export const modules = {

/***/ 28315:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCommand: () => (/* binding */ runCommand)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/support/errors.ts
var errors = __webpack_require__(87700);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
;// CONCATENATED MODULE: ./src/compiler/output.ts



const diagnostic = schemas/* union */.KCZ([
    schemas/* string */.YjP(),
    schemas/* object */.Ikc({ message: schemas/* string */.YjP(), line: schemas/* number */.aig().nullish() })
        .transform(({ message, line }) => (line ? `line ${line}: ${message}` : message)),
    schemas/* unknown */.L5J().transform((value) => JSON.stringify(value)),
])
    .transform((text) => (0,external_node_util_.stripVTControlCharacters)(text).trim());
// Go writes an empty list as null.
const diagnostics = schemas/* array */.YOg(diagnostic).catch([]);
const entry = schemas/* object */.Ikc({
    workflow: schemas/* string */.YjP().catch(''),
    scope: schemas/* string */.YjP().optional().catch(undefined),
    valid: schemas/* boolean */.zMY().catch(false),
    errors: diagnostics,
    warnings: diagnostics,
});
/** Reads what `compile --json` printed, or returns nothing if that holds no results. */
function parseCompileOutput(stdout) {
    const entries = findEntries(stdout);
    if (!entries)
        return undefined;
    const output = { workflows: new Map(), remarks: [] };
    for (const item of entries) {
        if (item.scope === 'batch' || !item.workflow) {
            output.remarks.push(...item.errors, ...item.warnings);
            continue;
        }
        const stem = external_node_path_.posix.basename(item.workflow.replaceAll('\\', '/'), '.md');
        // Of two verdicts on one workflow, a failure stands.
        if (output.workflows.get(stem)?.valid !== false)
            output.workflows.set(stem, item);
    }
    return output;
}
/** Notices may surround the array, which starts a line and ends one. */
function findEntries(stdout) {
    const ends = [...stdout.matchAll(/\]\s*$/gm)].map(({ index }) => index + 1).reverse();
    for (const { index: start } of stdout.matchAll(/^\[\s*[{\]]/gm)) {
        for (const end of ends) {
            const entries = schemas/* array */.YOg(entry).safeParse(parseJson(stdout.slice(start, end)));
            if (entries.success)
                return entries.data;
        }
    }
    return undefined;
}
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: ./src/support/exec.ts
var exec = __webpack_require__(46894);
;// CONCATENATED MODULE: ./src/compiler/program.ts



const LINES_SHOWN = 20;
/** Runs a program of the user's machine. `remedy` is what to do if it cannot be started. */
async function runProgram([program, ...args], { cwd, remedy }, { clock, env, signal }) {
    signal.throwIfAborted();
    try {
        return await (0,exec/* exec */.m)(program, args, { clock, cwd, env });
    }
    catch (error) {
        const [reason] = (0,errors/* messageOf */.bD)(error).split('. ');
        throw new errors/* UsageError */.eb(`Could not run ${program} (${reason ?? ''}). ${remedy}`, { cause: error });
    }
    finally {
        // Ctrl-C reaches the child too, and its death must not be blamed on it.
        signal.throwIfAborted();
    }
}
/** The end of what a program printed, which is where it says why it stopped. */
function lastWords({ stdout, stderr, exitCode }) {
    const text = (0,external_node_util_.stripVTControlCharacters)(stderr.trim() || stdout.trim());
    return text.split(/\r?\n/).slice(-LINES_SHOWN).join('\n') || `exit code ${exitCode}, no message`;
}

;// CONCATENATED MODULE: ./src/compiler/compile.ts





const WORKFLOWS = '.github/workflows';
const ROUTER = 'agentic_commands.yml';
async function compile(binary, { directory, workflows, useSamples, router }, services) {
    // Without arguments gh-aw would compile everything.
    if (workflows.length === 0 && !router)
        return new Map();
    // gh-aw leaves the old lock of a workflow that fails, where it could be taken for a new one.
    const lockOf = (stem) => (0,external_node_path_.join)(directory, WORKFLOWS, `${stem}.lock.yml`);
    for (const stem of workflows)
        (0,external_node_fs_.rmSync)(lockOf(stem), { force: true });
    if (router)
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(directory, WORKFLOWS, ROUTER), { force: true });
    const printed = await runProgram([
        binary.path,
        'compile',
        '--json',
        '--no-check-update',
        ...(useSamples ? ['--use-samples'] : []),
        ...binary.flags,
        ...(router ? [] : workflows.map((stem) => `${WORKFLOWS}/${stem}.md`)),
    ], { cwd: directory, remedy: 'Check that it is a gh-aw executable.' }, services);
    const output = parseCompileOutput(printed.stdout);
    if (!output)
        throw earlyError(binary.version, printed);
    return new Map(workflows.map((stem) => [stem, judge(stem, (0,external_node_fs_.existsSync)(lockOf(stem)), output, printed)]));
}
function judge(stem, hasLock, { workflows, remarks }, printed) {
    const failure = (...lines) => ({ ok: false, message: lines.join('\n') });
    const entry = workflows.get(stem);
    if (!entry)
        return failure(`gh-aw reported nothing for ${stem}.md.`, ...remarks);
    if (entry.errors.length > 0)
        return failure(...entry.errors);
    if (!entry.valid)
        return failure(`gh-aw rejected ${stem}.md.`, lastWords(printed));
    if (!hasLock) {
        return failure(`gh-aw accepted ${stem}.md but wrote no lock.`, ...entry.warnings, ...remarks);
    }
    return { ok: true, warnings: [...entry.warnings, ...remarks] };
}
function earlyError(version, printed) {
    const flag = /unknown flag: (--[\w-]+)/.exec(printed.stderr + printed.stdout)?.[1];
    switch (flag) {
        case '--use-samples':
            return new errors/* UsageError */.eb(`gh-aw ${version} has no --use-samples, so it cannot replay samples. Choose v0.79.8 or later, or call the engine with --live.`);
        case '--gh-aw-ref':
            return new errors/* UsageError */.eb(`gh-aw ${version} has no --gh-aw-ref, without which a source build's locks work only in gh-aw's own repository. Choose a later commit, or a release.`);
        default:
            return new errors/* UsageError */.eb(`gh-aw ${version} compiled nothing:\n${lastWords(printed)}`);
    }
}

;// CONCATENATED MODULE: ./src/compiler/ref.ts

const SOURCE_SUFFIX = /:source$/;
const RELEASE = /^(latest|prerelease|v\d+\.\d+\.\d+(-[\w.-]+)?)$/;
/** The version that a source build gives itself, as in `v0.80.4-9-gd47a0379bf-dirty`. */
const DESCRIBED_COMMIT = /^v\d.*-\d+-g([0-9a-f]{7,40})(?:-dirty)?$/;
function parseRef(ref) {
    const written = ref.replace(SOURCE_SUFFIX, '');
    if (!/^[^\s:~^?*[\\-][^\s:~^?*[\\]*$/.test(written) || written.includes('..')) {
        throw new errors/* UsageError */.eb(`"${ref}" is no gh-aw ref. Use latest, prerelease, a release tag, a branch, a SHA or REF:source.`);
    }
    const name = DESCRIBED_COMMIT.exec(written)?.[1] ?? written;
    return { name, build: written !== ref || !RELEASE.test(name) };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
;// CONCATENATED MODULE: ./src/compiler/upstream.ts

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
        const status = error instanceof Error && 'status' in error ? error.status : undefined;
        if (status === 404 || status === 422)
            throw new errors/* UsageError */.eb(advice, { cause: error });
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/compiler/release.ts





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
        throw new errors/* UsageError */.eb(advice);
    return release;
}
async function downloadRelease(release, services) {
    const { clock, github, toolCache } = services;
    const asset = assetName(services.platform);
    const url = assetUrl(release, asset);
    const expected = await publishedChecksum(release, asset, github);
    // With the checksum in the key, two servers' releases of one tag cannot be mistaken for each other.
    const key = `${release.tag_name.replace(/^v/, '')}-sha${expected.slice(0, 16)}`;
    const cached = toolCache.find(TOOL, key);
    if (cached) {
        const path = (0,external_node_path_.join)(cached, executableName(services));
        const bytes = await clock.busy(() => (0,promises_.readFile)(path).catch(() => undefined));
        if (bytes && sha256(bytes) === expected)
            return { kind: 'release', path, flags: [] };
    }
    const bytes = await download(url, github);
    if (sha256(bytes) !== expected) {
        throw new errors/* UsageError */.eb(`${asset} of gh-aw ${release.tag_name} has the SHA-256 ${sha256(bytes)}, but ${CHECKSUMS} says ${expected}. It was not run. Try again, or choose another release.`);
    }
    return { kind: 'release', path: await clock.busy(() => keep(bytes, key, services)), flags: [] };
}
function assetName({ os, arch }) {
    return `${GO_NAMES[os] ?? os}-${GO_NAMES[arch] ?? arch}${os === 'win32' ? '.exe' : ''}`;
}
function assetUrl({ assets, tag_name: tag }, name) {
    const asset = assets.find((candidate) => candidate.name === name);
    if (!asset) {
        throw new errors/* UsageError */.eb(`gh-aw ${tag} has no ${name}. Choose another release, or build this one with ${tag}:source.`);
    }
    return asset.browser_download_url;
}
async function publishedChecksum(release, asset, github) {
    const text = new TextDecoder().decode(await download(assetUrl(release, CHECKSUMS), github));
    for (const [, checksum, name] of text.matchAll(/^([0-9a-f]{64}) [ *](\S+)\s*$/gim)) {
        if (checksum && name === asset)
            return checksum.toLowerCase();
    }
    throw new errors/* UsageError */.eb(`${CHECKSUMS} of gh-aw ${release.tag_name} does not list ${asset}, so it cannot be verified. Choose another release, or build this one with ${release.tag_name}:source.`);
}
async function download(url, github) {
    return orUsageError(github.download(url), `${url} is gone. Choose another release of gh-aw.`);
}
async function keep(bytes, key, services) {
    const name = executableName(services);
    const scratch = await (0,promises_.mkdtemp)((0,external_node_path_.join)(services.tempDirectory, 'gh-aw-release-'));
    try {
        await (0,promises_.writeFile)((0,external_node_path_.join)(scratch, name), bytes);
        const path = (0,external_node_path_.join)(await services.toolCache.add(TOOL, key, (0,external_node_path_.join)(scratch, name), name), name);
        await (0,promises_.chmod)(path, 0o755);
        return path;
    }
    catch (error) {
        throw new errors/* UsageError */.eb(`Could not put gh-aw in the tool cache: ${(0,errors/* messageOf */.bD)(error)}`, {
            cause: error,
        });
    }
    finally {
        await (0,promises_.rm)(scratch, { recursive: true, force: true });
    }
}
function sha256(bytes) {
    return (0,external_node_crypto_.createHash)('sha256').update(bytes).digest('hex');
}

;// CONCATENATED MODULE: ./src/compiler/source.ts






const PREREQUISITES = 'Building gh-aw takes git, make and the Go version in its go.mod. Install them, or choose a release, which is downloaded.';
async function buildSource(ref, services) {
    const { data: commit } = await orUsageError(services.github.rest.repos.getCommit({ ...GH_AW, ref }), `github/gh-aw has no branch, tag or commit "${ref}". Check the gh-aw ref.`);
    const key = `0.0.0-g${commit.sha}`;
    const folder = services.toolCache.find(TOOL, key) ?? (await build(commit.sha, key, services));
    return {
        kind: 'source',
        path: (0,external_node_path_.join)(folder, executableName(services)),
        // Otherwise its locks would use `./actions/setup`, which only gh-aw's own repository has.
        flags: ['--gh-aw-ref', commit.sha],
    };
}
async function build(sha, key, services) {
    const { clock, github, tempDirectory, toolCache } = services;
    const { data: repository } = await github.rest.repos.get(GH_AW);
    const cwd = await clock.busy(() => (0,promises_.mkdtemp)((0,external_node_path_.join)(tempDirectory, 'gh-aw-source-')));
    const run = async (...command) => {
        const output = await runProgram(command, { cwd, remedy: PREREQUISITES }, services);
        if (output.exitCode === 0)
            return;
        throw new errors/* UsageError */.eb(`Could not build gh-aw at ${sha}: "${command.join(' ')}" failed.\n${lastWords(output)}\n${PREREQUISITES}`);
    };
    try {
        await run('git', 'init', '--quiet');
        await run('git', 'fetch', '--quiet', '--depth=1', '--', repository.clone_url, sha);
        await run('git', 'checkout', '--quiet', '--detach', sha);
        await run('make', 'build');
        const name = executableName(services);
        if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(cwd, name))) {
            throw new errors/* UsageError */.eb(`"make build" wrote no ${name} at ${sha}. Choose another gh-aw ref.`);
        }
        return await clock.busy(async () => {
            const folder = await toolCache.add(TOOL, key, (0,external_node_path_.join)(cwd, name), name);
            await (0,promises_.chmod)((0,external_node_path_.join)(folder, name), 0o755);
            return folder;
        });
    }
    finally {
        await clock.busy(() => (0,promises_.rm)(cwd, { recursive: true, force: true }));
    }
}

;// CONCATENATED MODULE: ./src/compiler/index.ts






/** Uses `bin` if given. Otherwise downloads or builds `ref`, by default the latest release. */
async function obtainCompiler({ ref = 'latest', bin }, services) {
    const binary = bin
        ? { kind: 'binary', path: bin, flags: [] }
        : await obtainBinary(ref, services);
    const version = await versionOf(binary, services);
    return {
        info: {
            // A report must never pass the stand-in off as gh-aw, whichever way it came.
            kind: version.includes('stand-in') ? 'stand-in' : binary.kind,
            ...(!bin && { ref }),
            version,
        },
        compile: (request) => compile({ ...binary, version }, request, services),
    };
}
async function obtainBinary(ref, services) {
    const { name, build } = parseRef(ref);
    const isAlias = name === 'latest' || name === 'prerelease';
    if (build && !isAlias)
        return buildSource(name, services);
    const release = await findRelease(name, services.github);
    return build ? buildSource(release.tag_name, services) : downloadRelease(release, services);
}
async function versionOf({ path }, services) {
    const remedy = 'Check that it is a gh-aw executable for this machine.';
    const cwd = services.tempDirectory;
    const printed = await runProgram([path, 'version'], { cwd, remedy }, services);
    // Which stream it goes to depends on the version.
    const version = /\baw version (\S+)/.exec(`${printed.stdout}\n${printed.stderr}`)?.[1];
    if (printed.exitCode !== 0 || !version) {
        throw new errors/* UsageError */.eb(`${path} did not tell its version:\n${lastWords(printed)}\n${remedy}`);
    }
    return version;
}

// EXTERNAL MODULE: ./src/github/client.ts + 6 modules
var client = __webpack_require__(96978);
// EXTERNAL MODULE: ./src/github/guard.ts
var github_guard = __webpack_require__(16690);
// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(49623);
// EXTERNAL MODULE: ./src/report/files.ts + 1 modules
var files = __webpack_require__(98896);
// EXTERNAL MODULE: ./src/github/status.ts
var github_status = __webpack_require__(50957);
// EXTERNAL MODULE: ./src/report/failure.ts
var failure = __webpack_require__(3304);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
// EXTERNAL MODULE: ./src/report/setting.ts
var setting = __webpack_require__(91634);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(65655);
;// CONCATENATED MODULE: ./src/report/issues.ts








const TITLE_LIMIT = 256;
/** Refusals that the next issue would meet too: a bad token, no permission, issues turned off. */
const LASTING = [401, 403, 404, 410];
/**
 * Keeps one issue open for each failing test. A test that was skipped, aborted or not selected
 * says nothing new, so its issue stays as it is.
 */
async function reportIssues(github, target, results) {
    const judged = results.tests.filter(({ status }) => status === 'failed' || status === 'passed');
    if (judged.length === 0)
        return [];
    const changes = [];
    const problems = [];
    try {
        const open = await ownOpenIssues(github, target.repository);
        for (const test of judged) {
            const marker = markerOf(test, results);
            const issues = open.filter(({ body }) => body?.startsWith(marker));
            const settle = test.status === 'failed' ? raise : issues_close;
            try {
                changes.push(...(await settle(github, issues, { target, test, results })));
            }
            catch (error) {
                if (error instanceof errors/* AbortedError */.oM || LASTING.includes((0,github_status/* statusOf */.c2)(error) ?? 0))
                    throw error;
                problems.push(`${test.name}: ${(0,errors/* messageOf */.bD)(error)}`);
            }
        }
    }
    catch (error) {
        if (error instanceof errors/* AbortedError */.oM)
            throw error;
        problems.push((0,errors/* messageOf */.bD)(error));
    }
    if (problems.length === 0)
        return changes;
    throw new Error(`${problems.join('\n')}\n` +
        'Check that the repository has issues on and that the token has "issues: write", or turn report-issues off.');
}
/** Anyone can paste a marker into an issue of their own, so the author counts as well. */
async function ownOpenIssues(github, repository) {
    // An installation token, such as the job's, may not ask who it is. It writes as a bot.
    const creator = (await (0,github_status/* unless */.NJ)([403], github.rest.users.getAuthenticated()))?.data.login;
    const issues = await github.paginate(github.rest.issues.listForRepo, {
        ...(0,repository_name.at)(repository),
        ...(creator !== undefined && { creator }),
        state: 'open',
        per_page: 100,
    });
    return issues
        .filter(({ pull_request }) => !pull_request)
        .filter(({ user }) => (creator === undefined ? user?.type === 'Bot' : user?.login === creator))
        .sort((one, other) => one.number - other.number);
}
/** Each leg of a matrix has its own. It counts only as the body's first line, which is ours. */
function markerOf({ name }, { repository, compiler, useSamples }) {
    const key = JSON.stringify([name, repository?.toLowerCase(), compiler?.ref, useSamples]);
    const digest = (0,external_node_crypto_.createHash)('sha256').update(key).digest('hex').slice(0, 32);
    return `<!-- gh-aw-e2e failure v1 ${digest} -->`;
}
async function raise({ rest }, [existing], subject) {
    const { target, test, results } = subject;
    const issue = { ...(0,repository_name.at)(target.repository), body: bodyOf(subject) };
    // An update leaves the title alone: whoever triaged the issue may have improved it.
    const { data } = existing
        ? await rest.issues.update({ ...issue, issue_number: existing.number })
        : await rest.issues.create({ ...issue, title: titleOf(test, results) });
    return [{ test: test.name, action: existing ? 'updated' : 'opened', url: data.html_url }];
}
async function issues_close({ rest }, issues, { target, test }) {
    const where = test.runs.length > 0 ? ` in run ${(0,failure/* renderRuns */.J)(test, false)}` : '';
    const body = `${(0,markdown/* inline */.mG)(test.name)} passed${where}.\n\n${signature(target)}`;
    for (const { number } of issues) {
        const issue = { ...(0,repository_name.at)(target.repository), issue_number: number };
        await rest.issues.createComment({ ...issue, body });
        await rest.issues.update({ ...issue, state: 'closed', state_reason: 'completed' });
    }
    return issues.map(({ html_url }) => ({ test: test.name, action: 'closed', url: html_url }));
}
function titleOf({ name }, { compiler, useSamples }) {
    // A title cannot be escaped, so it keeps only characters that mean nothing to GitHub.
    const plain = (text) => text.replace(/[^\p{L}\p{N}._/-]+/gu, ' ').trim();
    const ref = compiler?.ref === undefined ? '' : ` on gh-aw ${plain(compiler.ref)}`;
    return (0,report_text/* clip */.$Q)(`[e2e] ${plain(name)} fails${ref}${useSamples ? '' : ' (live)'}`, TITLE_LIMIT);
}
function bodyOf({ target, test, results }) {
    return [
        markerOf(test, results),
        `**${(0,markdown/* inline */.mG)(test.name)}** failed in the run that finished at ${results.finishedAt}.`,
        (0,failure/* renderFailure */.z)(test, results),
        (0,setting/* renderSetting */.Fp)(results),
        `${signature(target)} It rewrites this description on each failure, and closes the issue when the test passes.`,
    ].join('\n\n');
}
function signature({ runUrl }) {
    return `Reported by ${(0,markdown/* link */.nf)('gh-aw-e2e', runUrl)}.`;
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(64377);
;// CONCATENATED MODULE: ./src/report/results.ts

const RESULTS_VERSION = 1;
const cause = schemas/* enum */.k5n([
    'compile',
    'not-started',
    'not-activated',
    'run-failed',
    'timeout',
    'output-missing',
    'output-wrong',
    'output-unexpected',
    'step-failed',
    'infrastructure',
]);
const check = schemas/* object */.Ikc({
    description: schemas/* string */.YjP(),
    status: schemas/* enum */.k5n(['passed', 'failed', 'not-read-back', 'planned'])
        .describe('not-read-back: accepted on what the run itself recorded'),
    expected: schemas/* string */.YjP().optional(),
    found: schemas/* string */.YjP().optional(),
    url: schemas/* string */.YjP().optional(),
});
const testResult = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    file: schemas/* string */.YjP().describe('The source, relative to the working directory'),
    status: schemas/* enum */.k5n(['passed', 'failed', 'skipped', 'aborted', 'planned']),
    cause: cause.optional().describe('Present when the test failed'),
    message: schemas/* string */.YjP().optional().describe('Present unless the test passed or is planned'),
    flaky: schemas/* boolean */.zMY(),
    fixtures: schemas/* array */.YOg(schemas/* string */.YjP()).describe('What the test creates'),
    trigger: schemas/* string */.YjP().optional().describe('What the test fires'),
    checks: schemas/* array */.YOg(check),
    runs: schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* number */.aig().int(), workflow: schemas/* string */.YjP(), url: schemas/* string */.YjP() }))
        .describe("The test's own run, then those of its workers"),
    handlers: schemas/* array */.YOg(schemas/* object */.Ikc({ type: schemas/* string */.YjP(), handler: schemas/* enum */.k5n(['built-in', 'runtime']) }))
        .describe('Offline: which handler processed each type'),
    notes: schemas/* array */.YOg(schemas/* string */.YjP()),
    startedAt: iso/* datetime */.w$().optional(),
    durationMs: schemas/* number */.aig().int().nonnegative(),
});
const compiler = schemas/* object */.Ikc({
    kind: schemas/* enum */.k5n(['release', 'source', 'binary', 'stand-in', 'committed-locks']),
    ref: schemas/* string */.YjP().optional().describe('What was asked for'),
    version: schemas/* string */.YjP().optional(),
});
const leftover = schemas/* object */.Ikc({ what: schemas/* string */.YjP(), reason: schemas/* string */.YjP() });
const assumption = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    belief: schemas/* string */.YjP(),
    status: schemas/* enum */.k5n(['confirmed', 'contradicted', 'unverified']),
    evidence: schemas/* string */.YjP().optional(),
});
const resultsSchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(RESULTS_VERSION),
    offline: schemas/* boolean */.zMY(),
    dryRun: schemas/* boolean */.zMY(),
    useSamples: schemas/* boolean */.zMY(),
    repository: schemas/* string */.YjP().optional().describe('The sandbox'),
    compiler: compiler.optional(),
    runtime: schemas/* string */.YjP().optional().describe("Offline: the folder of gh-aw's own handlers, if used"),
    faults: schemas/* array */.YOg(schemas/* string */.YjP()),
    startedAt: iso/* datetime */.w$().describe('Simulated when offline'),
    finishedAt: iso/* datetime */.w$().describe('Simulated when offline'),
    aborted: schemas/* string */.YjP().optional().describe('Why the run stopped early'),
    requests: schemas/* object */.Ikc({
        total: schemas/* number */.aig().int(),
        charged: schemas/* number */.aig().int().describe('All but the 304s'),
        writes: schemas/* number */.aig().int(),
    }),
    leftovers: schemas/* array */.YOg(leftover).describe('What cleanup could not undo'),
    assumptions: schemas/* array */.YOg(assumption).describe('When offline, these say nothing about GitHub'),
    tests: schemas/* array */.YOg(testResult),
});

// EXTERNAL MODULE: ./src/runner/connection.ts + 1 modules
var runner_connection = __webpack_require__(60987);
// EXTERNAL MODULE: ./src/plan/describe.ts
var describe = __webpack_require__(68122);
// EXTERNAL MODULE: ./src/suite/imports.ts
var imports = __webpack_require__(1298);
;// CONCATENATED MODULE: ./src/runner/ledger.ts


const UNFINISHED = 'The run was stopped before it had finished.';
/** The results record while it is being filled in. */
class Ledger {
    heading;
    #options;
    #startedAt;
    #tests = new Map();
    constructor(heading, options) {
        this.heading = heading;
        this.#options = options;
        this.#startedAt = options.clock.now();
        options.progress.selected(options.names);
    }
    /** The tests that have no result yet. */
    open() {
        return this.#options.names.filter((name) => !this.#tests.has(name));
    }
    record(name, result, plan) {
        const planned = plan && { fixtures: (0,describe/* describeFixtures */.Gp)(plan), trigger: (0,describe/* describeTrigger */.gb)(plan) };
        const test = this.#redacted({ ...blank(name), ...planned, ...result });
        this.#tests.set(name, test);
        this.#options.progress.finished(test);
    }
    checkpoint() {
        this.#options.save(this.results(UNFINISHED));
    }
    results(aborted) {
        const { names, clock } = this.#options;
        return this.#redacted({
            ...this.heading,
            startedAt: new Date(this.#startedAt).toISOString(),
            finishedAt: new Date(clock.now()).toISOString(),
            aborted,
            tests: names.map((name) => this.#tests.get(name) ?? { ...blank(name), message: 'It did not get to finish.' }),
        });
    }
    #redacted(value) {
        const text = this.#options.secrets.reduce((json, secret) => json.replaceAll(secret, '***'), JSON.stringify(value));
        return JSON.parse(text);
    }
}
function blank(name) {
    return {
        name,
        file: `${imports/* WORKFLOWS_FOLDER */.o}/${name}.md`,
        status: 'aborted',
        flaky: false,
        fixtures: [],
        checks: [],
        runs: [],
        handlers: [],
        notes: [],
        durationMs: 0,
    };
}

// EXTERNAL MODULE: ./src/plan/variables.ts
var plan_variables = __webpack_require__(76198);
;// CONCATENATED MODULE: ./src/sandbox/identity.ts



/** Whose token it is. An App's token has no user. */
async function identify(github) {
    try {
        const reply = await (0,github_status/* unless */.NJ)([403], github.rest.users.getAuthenticated());
        // Only classic tokens tell their scopes.
        const scopes = reply?.headers['x-oauth-scopes']?.split(/,\s*/);
        if (scopes?.[0] && !scopes.includes('workflow')) {
            throw new errors/* AbortedError */.oM('The token lacks the "workflow" scope, which publishing needs. Add it: gh auth refresh --scopes workflow');
        }
        return reply?.data.login;
    }
    catch (error) {
        if ((0,github_status/* statusOf */.c2)(error) !== 401)
            throw error;
        throw new errors/* AbortedError */.oM('GitHub does not accept the token. It may have expired: make a new one.');
    }
}
/** The repository's variables over the organisation's; nothing if the token may not list them. */
async function readVariables(github, repository) {
    const where = { ...(0,repository_name.at)(repository), per_page: 30 };
    const { listRepoVariables, listRepoOrganizationVariables } = github.rest.actions;
    const own = await (0,github_status/* unless */.NJ)([403, 404], github.paginate(listRepoVariables, where));
    const shared = await (0,github_status/* unless */.NJ)([403, 404, 422], github.paginate(listRepoOrganizationVariables, where));
    return (own &&
        Object.fromEntries([...(shared ?? []), ...own].map(({ name, value }) => [name.toUpperCase(), value])));
}

;// CONCATENATED MODULE: ./src/sandbox/kinship.ts



/**
 * Whether the sandbox is the repository that the suite lives in. Names do not settle that: a remote
 * can be a former name of it, or a fork. If it is not, it will get the suite's files.
 */
async function isOwnRepository(github, sandbox, current) {
    if (current.some((name) => (0,repository_name/* sameName */.q)(name, sandbox.name)))
        return true;
    const replies = await Promise.all(current.map((name) => (0,github_status/* unless */.NJ)([403, 404], github.rest.repos.get((0,repository_name.at)(name)))));
    const homes = replies.flatMap((reply) => reply?.data ?? []);
    const names = homes.flatMap(({ full_name, parent, source }) => [
        full_name,
        parent?.full_name,
        source?.full_name,
    ]);
    if (names.some((name) => (0,repository_name/* sameName */.q)(name ?? '', sandbox.name)))
        return true;
    const secret = homes.find((home) => home.private);
    if (secret && !sandbox.isPrivate) {
        throw new errors/* UsageError */.eb(`${sandbox.name} is public, and would get the files of ${secret.full_name}, which is not. Use a private sandbox.`);
    }
    return false;
}

;// CONCATENATED MODULE: ./src/github/capabilities.ts


/* What a repository and a token can do. Each gives nothing if the token may not ask. */
function canBeAssigned(github, repository, assignee) {
    return exists(github.rest.issues.checkUserCanBeAssigned({ ...(0,repository_name.at)(repository), assignee }));
}
function isCollaborator(github, repository, username) {
    return exists(github.rest.repos.checkCollaborator({ ...(0,repository_name.at)(repository), username }));
}
/** Bots such as Copilot are listed only here. */
async function assignableActors(github, repository) {
    const data = await (0,github_status/* unless */.NJ)([403], github.query(`query ($owner: String!, $repo: String!) {
        repository(owner: $owner, name: $repo) {
          suggestedActors(capabilities: [CAN_BE_ASSIGNED], first: 100) { nodes { login } }
        }
      }`, (0,repository_name.at)(repository)));
    return data?.repository.suggestedActors.nodes.map(({ login }) => login);
}
/** A user's role, and the base permission that it includes. */
async function rolesOf(github, repository, username) {
    const request = github.rest.repos.getCollaboratorPermissionLevel({ ...(0,repository_name.at)(repository), username });
    const reply = await (0,github_status/* unless */.NJ)([403, 404], request);
    return reply && [reply.data.role_name, reply.data.permission];
}
/** The repository's own and its organisation's, in upper case. */
async function secretNames(github, repository) {
    const where = { ...(0,repository_name.at)(repository), per_page: 100 };
    const { listRepoSecrets, listRepoOrganizationSecrets } = github.rest.actions;
    const own = await (0,github_status/* unless */.NJ)([403, 404], github.paginate(listRepoSecrets, where));
    // A user's repository has no organisation to ask.
    const ofOrganisation = (0,github_status/* unless */.NJ)([404, 422], github.paginate(listRepoOrganizationSecrets, where));
    const shared = await (0,github_status/* unless */.NJ)([403], ofOrganisation.then((list) => list ?? []));
    return own && shared && [...own, ...shared].map(({ name }) => name.toUpperCase());
}
async function actionsMayOpenPullRequests(github, repository) {
    const request = github.rest.actions.getGithubActionsDefaultWorkflowPermissionsRepository((0,repository_name.at)(repository));
    return (await (0,github_status/* unless */.NJ)([403, 404], request))?.data.can_approve_pull_request_reviews;
}
function mayUseCodeScanning(github, repository) {
    return isAllowed(github.rest.codeScanning.listRecentAnalyses({ ...(0,repository_name.at)(repository), per_page: 1 }));
}
function mayReadChecks(github, repository, ref) {
    return isAllowed(github.rest.checks.listForRef({ ...(0,repository_name.at)(repository), ref, per_page: 1 }));
}
function exists(request) {
    return (0,github_status/* unless */.NJ)([403], (0,github_status/* ifFound */.MW)(request).then(Boolean));
}
async function isAllowed(request) {
    return (await exists(request)) !== undefined;
}

// EXTERNAL MODULE: ./src/github/discussions.ts
var discussions = __webpack_require__(98274);
// EXTERNAL MODULE: ./src/github/files.ts
var github_files = __webpack_require__(55772);
;// CONCATENATED MODULE: ./src/github/issue-types.ts


/* Both belong to an organisation: a user's repository has none, and answers 404. */
/** Nothing if the token may not see them. */
async function issueTypes(github, repository) {
    const types = await listOfOwner(github, repository, 'issue-types');
    return types?.filter(({ is_enabled }) => is_enabled !== false).map(({ name }) => name);
}
/** Nothing if the token may not see them. */
function issueFields(github, repository) {
    return listOfOwner(github, repository, 'issue-fields');
}
async function listOfOwner(github, repository, what) {
    const list = async () => {
        const reply = await (0,github_status/* unless */.NJ)([404], github.request(`GET /orgs/{org}/${what}`, { org: (0,repository_name.at)(repository).owner }));
        return (reply?.data ?? []);
    };
    return (0,github_status/* unless */.NJ)([403], list());
}

// EXTERNAL MODULE: ./src/outputs/assignees.ts
var assignees = __webpack_require__(18970);
;// CONCATENATED MODULE: ./src/sandbox/prerequisites.ts






const CHECKS = {
    issues: async ({ repository }, { sandboxes }) => [
        (await sandboxes.admit(repository)).hasIssues,
        `Issues are off in ${repository}. Turn them on: gh repo edit ${repository} --enable-issues`,
    ],
    async discussions({ repository, category }, { github, sandboxes }) {
        if (!(await sandboxes.admit(repository)).hasDiscussions) {
            return [
                false,
                `Discussions are off in ${repository}. Turn them on: gh repo edit ${repository} --enable-discussions`,
            ];
        }
        const { categories } = await (0,discussions/* discussionCategories */.nH)(github, repository);
        return [
            categories.some((one) => category === undefined || (0,discussions/* isCategory */.hQ)(one, category)),
            `${repository} has no discussion category${category ? ` "${category}"` : ''}. Add it on the Discussions tab.`,
        ];
    },
    'issue-type': async ({ repository, name }, { github }) => [
        (await issueTypes(github, repository))?.some((type) => name === '' || (0,repository_name/* sameName */.q)(type, name)),
        `${repository} has no issue type "${name}". Use an organisation's repository, and add the type in its settings under Planning.`,
    ],
    'issue-field': async ({ repository, name }, { github }) => [
        (await issueFields(github, repository))?.some((field) => (0,repository_name/* sameName */.q)(field.name, name) || field.node_id === name),
        `${repository} has no issue field "${name}". Use an organisation's repository, and add the field in its settings under Planning.`,
    ],
    async assignable({ repository, user }, { github }) {
        if ((0,assignees/* isCopilot */.vM)(user)) {
            const actors = await assignableActors(github, repository);
            return [
                actors?.some(assignees/* isCopilot */.vM),
                `Copilot cannot be assigned in ${repository}. Enable its cloud agent there.`,
            ];
        }
        return [
            await canBeAssigned(github, repository, user),
            `${user} cannot be assigned in ${repository}. Make them a collaborator, or name somebody who is.`,
        ];
    },
    collaborator: async ({ repository, user }, { github }) => [
        (0,assignees/* isCopilot */.vM)(user) || (await isCollaborator(github, repository, user)),
        `${user} cannot review in ${repository}. Make them a collaborator, or name somebody who is.`,
    ],
    'not-us': ({ user }, { actor = '' }) => [
        !(0,repository_name/* sameName */.q)(user, actor),
        `${user} opens the pull request, and so cannot review it. Name somebody else.`,
    ],
    'second-identity': (_, { hasColleague, sandbox }) => [
        hasColleague,
        `It needs a pull request by somebody else. Run it in a job of ${sandbox}, whose github-token may create pull requests.`,
    ],
    secret: async ({ anyOf }, around) => [
        await hasSecret(anyOf, around),
        `The secret ${anyOf.join(' or ')} is not set. Set it: gh secret set ${anyOf.at(-1) ?? ''} --repo ${around.sandbox}`,
    ],
    async role({ anyOf, noneOf }, { github, sandbox, actor }) {
        if (!actor) {
            return [
                false,
                "It starts only for a user with a role in the repository, and the token is an App's. Use a personal access token.",
            ];
        }
        const held = await rolesOf(github, sandbox, actor);
        const holdsAny = (roles) => held && roles.some((role) => held.includes(role.replace('maintainer', 'maintain')));
        const who = `${actor} is ${held?.[0] ?? ''}`;
        if (holdsAny(noneOf))
            return [false, `${who}, which its "skip-roles" turn away. Take that role out to test it.`];
        return [
            anyOf.length === 0 || holdsAny(anyOf),
            `It starts only for the roles ${anyOf.join(', ')}, and ${who}. Add that role to its "on.roles".`,
        ];
    },
    // The setting binds only GITHUB_TOKEN, which gh-aw leaves aside if it has this secret.
    'actions-pull-requests': async (_, around) => [
        (await actionsMayOpenPullRequests(around.github, around.sandbox)) !== false ||
            (await hasSecret(['GH_AW_GITHUB_TOKEN'], around)),
        `Actions may not create pull requests in ${around.sandbox}. Allow it under Settings, Actions, General, Workflow permissions.`,
    ],
    'code-scanning': async ({ repository }, { github }) => [
        await mayUseCodeScanning(github, repository),
        `Code scanning is off in ${repository}, or the token may not use it. Turn it on, and give the token write access to code scanning alerts.`,
    ],
    checks: async ({ repository }, { github, sandboxes }) => [
        await mayReadChecks(github, repository, (await sandboxes.admit(repository)).defaultBranch),
        `The token may not read check runs in ${repository}. Fine-grained tokens cannot: use a classic one.`,
    ],
    'no-branch': async ({ repository, name }, { github }) => [
        !(await (0,github_files/* hasRef */.oX)(github, repository, `heads/${name}`)),
        `${repository} already has the branch ${name}. Delete it, or name another in the sample.`,
    ],
    'no-tag': async ({ repository, name }, { github }) => [
        !(await (0,github_files/* hasRef */.oX)(github, repository, `tags/${name}`)),
        `${repository} already has the tag ${name}, which is not ours to change. Take the tag from an input.`,
    ],
};
/** Says what is missing and how to supply it. What cannot be looked up is taken to be there. */
class Prerequisites {
    #around;
    #answers = new Map();
    constructor(surroundings) {
        this.#around = surroundings;
    }
    async firstMissing(prerequisites) {
        for (const wanted of prerequisites) {
            const key = JSON.stringify(wanted);
            const answer = this.#answers.get(key) ?? (await prerequisites_check(wanted.kind, wanted, this.#around));
            this.#answers.set(key, answer);
            const [isMet, fix] = answer;
            if (isMet === false)
                return fix;
        }
        return undefined;
    }
}
function prerequisites_check(kind, ...args) {
    return CHECKS[kind](...args);
}
async function hasSecret(anyOf, { github, sandbox }) {
    const names = await secretNames(github, sandbox);
    return names && anyOf.some((name) => names.includes(name.toUpperCase()));
}

// EXTERNAL MODULE: ./src/sandbox/git.ts
var git = __webpack_require__(42279);
;// CONCATENATED MODULE: ./src/sandbox/publish.ts


const SUBJECT = 'Publish workflows for end-to-end tests';
/** The default branch, or one that is ours. */
async function findDestination(clone, base, branch) {
    const { name, defaultBranch } = clone.repository;
    if (branch === undefined)
        return { branch: defaultBranch, head: base };
    const head = await clone.fetch(`refs/heads/${branch}`);
    const message = head && (await clone.git(['show', '--no-patch', '--format=%B', head]));
    if (branch === defaultBranch ||
        (message !== undefined && !message.split('\n').includes(trailer(branch)))) {
        throw new errors/* UsageError */.eb(`${name} has a branch ${branch} that gh-aw-e2e did not make, or that others have added to. Name a new branch.`);
    }
    return { branch, head };
}
/** Makes the destination the base plus the clone's `files`, in one commit or none. Gives its head. */
async function publish(clone, { branch, head }, publication) {
    const { base, files, skipCi } = publication;
    const { name, defaultBranch } = clone.repository;
    await clone.git(['read-tree', base]);
    await clone.git(['update-index', '--add', '--replace', '-z', '--stdin'], {
        input: files.map((file) => `${file}\0`).join(''),
    });
    const tree = await clone.git(['write-tree']);
    if (head && tree === (await clone.git(['rev-parse', `${head}^{tree}`])))
        return head;
    const message = [
        `${SUBJECT}${skipCi ? ' [skip ci]' : ''}`,
        ...(branch === defaultBranch ? [] : [trailer(branch)]),
    ];
    const commit = await clone.commit(tree, `${message.join('\n\n')}\n`, head ?? base);
    try {
        await clone.push(`refs/heads/${branch}`, { from: head, to: commit });
    }
    catch (error) {
        if (!(error instanceof git/* GitError */.X))
            throw error;
        throw new errors/* AbortedError */.oM(`Could not publish to ${branch} in ${name}. The token needs write access to contents and workflows, and the branch must accept its pushes.\n${error.message}`);
    }
    return commit;
}
function trailer(branch) {
    return `Gh-Aw-E2e-Branch: ${branch}`;
}

// EXTERNAL MODULE: ./src/plan/tag.ts
var tag = __webpack_require__(67075);
// EXTERNAL MODULE: ./src/suite/select.ts
var suite_select = __webpack_require__(25770);
// EXTERNAL MODULE: ./src/suite/suite.ts
var suite_suite = __webpack_require__(60972);
;// CONCATENATED MODULE: ./src/sandbox/self-hosting.ts







const REMEDY = 'Name a separate sandbox as the repository (--repository).';
/** Publishing into the repository that we run from is for tests alone, and for trusted code alone. */
function checkSelfHosting(workflows, job) {
    // The workflow that runs us stays enabled, so our own fixtures could start it again without end.
    if (tag/* TAG */.D.test(job?.payload ?? '')) {
        throw new errors/* UsageError */.eb('A fixture of another run started this job. Take that event out of the workflow that runs gh-aw-e2e, or limit it to the default branch.');
    }
    if (job?.eventName.startsWith('pull_request')) {
        throw new errors/* UsageError */.eb(`A ${job.eventName} job would publish unreviewed workflows to its own repository. ${REMEDY}`);
    }
    const production = workflows.filter((name) => !(0,suite_select/* isNamedAsTest */.iD)(name));
    if (production.length > 0) {
        throw new errors/* UsageError */.eb(`${production.join(', ')}: not named test-<engine>-<feature>, so taken to be in production. Published here, it would replay its samples on real issues. ${REMEDY}`);
    }
}
/**
 * Publishing takes imports from the checkout. That must not revert a file of the project's, nor make
 * the lock of a production workflow stale, which stops it.
 */
function checkSharedImports(suite, workflows, clone) {
    const [readLocal, readRemote] = [(0,suite_suite/* filesIn */.nG)(suite.directory), (0,suite_suite/* filesIn */.nG)(clone)];
    const remote = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(clone, imports/* WORKFLOWS_FOLDER */.o))
        ? (0,suite_suite/* readSuite */.xj)(clone, suite.config).workflows.values()
        : [];
    const production = [...suite.workflows.values(), ...remote].filter(({ name }) => !(0,suite_select/* isNamedAsTest */.iD)(name));
    for (const file of workflows.flatMap((name) => (0,suite_suite/* sourcesOf */.u0)(suite, name))) {
        const published = readRemote(file);
        if ((suite.renamed.get(file) ?? readLocal(file)) === published)
            continue;
        const importer = production.find(({ imports }) => imports.includes(file))?.name;
        const isForeign = published !== undefined && !file.startsWith(`${imports/* WORKFLOWS_FOLDER */.o}/`);
        if (!importer && !isForeign)
            continue;
        throw new errors/* UsageError */.eb(`${file} differs from the default branch, and ${importer ? `${importer} imports it too` : "is not the tests' own"}. Pull or merge it first. ${REMEDY}`);
    }
}

// EXTERNAL MODULE: ./src/sandbox/repositories.ts
var repositories = __webpack_require__(83415);
;// CONCATENATED MODULE: ./src/sandbox/workspace.ts






/** In a sandbox these would call for reviews and open pull requests of their own accord. */
const UNWANTED = /^(\.github\/|docs\/)?CODEOWNERS$|^\.github\/dependabot\.ya?ml$/;
/** Checks out the sandbox's default branch, and gives its commit. */
async function checkOut(clone) {
    const { name, defaultBranch } = clone.repository;
    const head = await clone.fetch(`refs/heads/${defaultBranch}`);
    if (!head)
        throw new errors/* AbortedError */.oM(`${name} has no branch ${defaultBranch}. Push a first commit.`);
    await clone.git(['checkout', '--quiet', '--detach', head]);
    return head;
}
/** The checked-out workflow files, as they are before anything is copied over them. */
function snapshotWorkflows({ directory }) {
    const read = (0,suite_suite/* filesIn */.nG)(directory);
    const folder = (0,external_node_path_.join)(directory, imports/* WORKFLOWS_FOLDER */.o);
    const files = ((0,external_node_fs_.existsSync)(folder) ? (0,external_node_fs_.readdirSync)(folder) : []).map((name) => `${imports/* WORKFLOWS_FOLDER */.o}/${name}`);
    const texts = new Map(files.map((file) => [file, read(file)]));
    return (file) => texts.get(file);
}
/**
 * What a separate sandbox gets besides the tests: the files that git does not ignore, but no
 * workflow. `filtered` are withheld because git does not store them as they are on disk: those of
 * git-crypt would be published decrypted.
 */
async function projectFiles(clone, suite, out) {
    const cwd = suite.directory;
    // A folder that is no checkout borrows our repository, for its .gitignore files to be read.
    const borrowed = isOutsideCheckout(cwd)
        ? [`--git-dir=${(0,external_node_path_.join)(clone.directory, '.git')}`, '--work-tree=.']
        : [];
    const git = async (args, input) => (await clone.git([...borrowed, ...args, '-z'], { cwd, input })).split('\0').slice(0, -1);
    const results = (0,external_node_path_.relative)(suite.directory, out).split(external_node_path_.sep).join('/');
    const isResult = (file) => !(0,external_node_path_.isAbsolute)(results) && file.startsWith(`${results}/`);
    const isWorkflow = (file) => external_node_path_.posix.dirname(file) === imports/* WORKFLOWS_FOLDER */.o &&
        (/\.ya?ml$/.test(file) || suite.workflows.has(external_node_path_.posix.basename(file, '.md')));
    const wanted = (await git([
        'ls-files',
        '--others',
        '--exclude-standard',
        ...(borrowed.length > 0 ? [] : ['--cached']),
    ])).filter((file) => file !== repositories/* MARKER_FILE */.cu && !UNWANTED.test(file) && !isWorkflow(file) && !isResult(file));
    // Three fields for each file: its path, the attribute and the value.
    const fields = await git(['check-attr', 'filter', '--stdin'], wanted.map((file) => `${file}\0`).join(''));
    const isPlain = (_, index) => /^un(specified|set)$/.test(fields[index * 3 + 2] ?? '');
    return {
        files: wanted.filter(isPlain),
        filtered: wanted.filter((file, index) => !isPlain(file, index)),
    };
}
/** Copies files of the suite into the clone, renamed as the config says. Gives those that exist. */
function overlay(clone, suite, files, { followLinks = false } = {}) {
    return files.filter((file) => {
        const source = (0,external_node_path_.join)(suite.directory, file);
        const stats = (0,external_node_fs_.lstatSync)(source, { throwIfNoEntry: false });
        if (!stats || stats.isDirectory())
            return false;
        const target = makeRoomFor(clone.directory, file);
        const renamed = suite.renamed.get(file);
        if (renamed !== undefined)
            (0,external_node_fs_.writeFileSync)(target, renamed);
        else if (stats.isSymbolicLink() && !followLinks)
            (0,external_node_fs_.symlinkSync)((0,external_node_fs_.readlinkSync)(source), target);
        else
            (0,external_node_fs_.copyFileSync)(source, target);
        return true;
    });
}
/** A link that the sandbox has on the way there would lead the write out of the clone. */
function makeRoomFor(root, file) {
    let folder = root;
    for (const part of file.split('/').slice(0, -1)) {
        folder = (0,external_node_path_.join)(folder, part);
        if ((0,external_node_fs_.lstatSync)(folder, { throwIfNoEntry: false })?.isDirectory() === false)
            (0,external_node_fs_.rmSync)(folder);
    }
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    (0,external_node_fs_.rmSync)((0,external_node_path_.join)(root, file), { force: true, recursive: true });
    return (0,external_node_path_.join)(root, file);
}
function isOutsideCheckout(directory) {
    if ((0,external_node_fs_.lstatSync)((0,external_node_path_.join)(directory, '.git'), { throwIfNoEntry: false }))
        return false;
    return (0,external_node_path_.dirname)(directory) === directory || isOutsideCheckout((0,external_node_path_.dirname)(directory));
}

// EXTERNAL MODULE: ./src/suite/lock.ts
var suite_lock = __webpack_require__(31821);
// EXTERNAL MODULE: ./src/suite/values.ts
var values = __webpack_require__(96848);
// EXTERNAL MODULE: ./src/support/clock.ts
var support_clock = __webpack_require__(62309);
// EXTERNAL MODULE: ./src/suite/config.ts
var config = __webpack_require__(61048);
// EXTERNAL MODULE: ./src/github/runs.ts
var github_runs = __webpack_require__(1281);
// EXTERNAL MODULE: ./src/plan/context.ts
var plan_context = __webpack_require__(67588);
// EXTERNAL MODULE: ./src/sandbox/baseline.ts
var sandbox_baseline = __webpack_require__(17240);
// EXTERNAL MODULE: ./src/sandbox/cleanup.ts + 1 modules
var cleanup = __webpack_require__(81867);
// EXTERNAL MODULE: ./src/support/poll.ts
var poll = __webpack_require__(96442);
;// CONCATENATED MODULE: ./src/runner/failure.ts
/** Ends a test as failed, before its outputs can be judged. */
class TestFailure extends Error {
    name = 'TestFailure';
    cause;
    constructor(cause, message) {
        super(message);
        this.cause = cause;
    }
}

;// CONCATENATED MODULE: ./src/runner/await-run.ts



const START_TIMEOUT = 5 * support_clock/* MINUTE */.pY;
/** A run created this soon after ours may come from the same trigger, and is waited for too. */
const TWIN_WINDOW = 30 * support_clock/* SECOND */.Z2;
function isCandidate(run, { id, event, actor, headBranch, except = [] }) {
    if (id !== undefined)
        return run.id === id;
    return (run.event === event &&
        !except.includes(run.id) &&
        run.actor === (actor ?? run.actor) &&
        run.headBranch === (headBranch ?? run.headBranch));
}
/**
 * Waits for our run to end; gives nothing if none appears. Other tests' events start runs of this
 * workflow too, which look like ours until they are skipped, so each is kept until it has ended.
 */
async function awaitRun(sought, waiting) {
    const { github, watcher, clock, timeout } = waiting;
    const start = clock.now();
    for (;;) {
        const waited = clock.now() - start;
        const runs = (await watcher.look(sought.script.file, sought.since)).filter((run) => isCandidate(run, sought));
        const pending = runs.filter(({ conclusion }) => conclusion === undefined);
        const ended = await Promise.all(runs
            .filter(({ conclusion }) => conclusion !== undefined && conclusion !== 'skipped')
            .map(async (run) => ({ run, jobs: await (0,github_runs/* listJobs */.N6)(github, run) })));
        const [activated, again] = ended.filter(({ jobs }) => !sought.script.agentic || hasActivated(jobs));
        if (again && !sought.except) {
            waiting.onSeen(again.run);
            throw new TestFailure('output-unexpected', `One ${sought.event} event activated the workflow twice, so its outputs landed twice.`);
        }
        // A run that is cancelled before it starts has lost its place in a queue, and says nothing.
        const stopped = ended.find(({ run }) => run.conclusion !== 'cancelled');
        const ours = activated ?? (pending.length === 0 ? stopped : undefined);
        const hasTwin = (run) => pending.some(({ createdAt }) => createdAt <= run.createdAt + TWIN_WINDOW);
        if (ours && (sought.except || !hasTwin(ours.run)))
            return ours;
        const likeliest = pending.find(({ status }) => status === 'in_progress') ?? pending[0];
        if (likeliest && (sought.id !== undefined || likeliest.status === 'in_progress')) {
            waiting.onSeen(likeliest);
        }
        if (likeliest && waited >= timeout) {
            waiting.onSeen(likeliest);
            throw new TestFailure('timeout', `The run was still ${likeliest.status.replace('_', ' ')} after ${timeout / support_clock/* MINUTE */.pY} minutes. If it needs longer, raise timeout-minutes.`);
        }
        const isOver = waited >= Math.min(START_TIMEOUT, timeout) || (sought.id !== undefined && runs.length > 0);
        if (!likeliest && isOver)
            return ended[0] ?? runs.map((run) => ({ run, jobs: [] }))[0];
    }
}
function hasActivated(jobs) {
    return jobs.some(({ name, conclusion }) => name === 'activation' && ['success', 'failure'].includes(conclusion ?? ''));
}

// EXTERNAL MODULE: ./src/github/any-item.ts
var any_item = __webpack_require__(3981);
// EXTERNAL MODULE: ./src/github/comments.ts
var github_comments = __webpack_require__(66645);
// EXTERNAL MODULE: ./src/github/workflows.ts
var workflows = __webpack_require__(17665);
// EXTERNAL MODULE: ./src/plan/trigger.ts
var plan_trigger = __webpack_require__(35163);
// EXTERNAL MODULE: ./src/github/items.ts
var github_items = __webpack_require__(3351);
;// CONCATENATED MODULE: ./src/sandbox/fixture-pulls.ts




/** Gives the branch that the pull request is to go into. */
async function pushFixtureBranch(workshop, spec) {
    const { github, tag } = workshop;
    const { repository } = spec;
    let base = workshop.baseOf(await workshop.repository(repository));
    if (spec.stacked) {
        const below = {
            ...spec,
            branch: `${spec.branch}-base`,
            draft: true,
            files: { [`${tag}-base.md`]: 1 },
        };
        await branchOff(github, base, below, tag);
        await openPull(github, { ...below, title: `Base of a fixture (${tag})`, body: `Made by gh-aw-e2e (${tag}).` }, base);
        base = below.branch;
    }
    await branchOff(github, base, spec, tag);
    return base;
}
async function openPull(github, spec, base) {
    const { repository, title, body, draft, branch } = spec;
    const { data } = await github.rest.pulls.create({
        ...(0,repository_name.at)(repository),
        title,
        body,
        draft,
        head: branch,
        base,
    });
    return (0,github_items/* fromPull */.OB)(repository, data);
}
async function pushAnotherCommit(github, { repository, pull }, tag) {
    if (!pull)
        return;
    const commit = {
        parent: pull.headSha,
        message: 'Extend a fixture',
        files: { [`${tag}-more.md`]: `${tag}\n` },
    };
    pull.headSha = await (0,github_files/* commitFiles */.zu)(github, repository, commit);
    await github.rest.git.updateRef({
        ...(0,repository_name.at)(repository),
        ref: `heads/${pull.head}`,
        sha: pull.headSha,
    });
}
async function addReviewComment(github, item, spec, tag, body) {
    const [path = ''] = Object.keys(filesOf(spec, tag));
    const where = { ...(0,repository_name.at)(item.repository), pull_number: item.number };
    const place = { commit_id: item.pull?.headSha ?? '', path, line: 1, side: 'RIGHT' };
    return (0,github_comments/* fromRestComment */.Q5)((await github.rest.pulls.createReviewComment({ ...where, ...place, body })).data);
}
async function addReview(github, item, event, body) {
    const where = { ...(0,repository_name.at)(item.repository), pull_number: item.number };
    return (0,github_comments/* fromRestComment */.Q5)((await github.rest.pulls.createReview({ ...where, event, body })).data);
}
async function branchOff(github, base, spec, tag) {
    const { repository, branch } = spec;
    const parent = await (0,github_files/* branchHead */.P)(github, repository, base);
    if (!parent)
        throw new Error(`${repository} has no branch ${base} to start a pull request from.`);
    const sha = await (0,github_files/* commitFiles */.zu)(github, repository, {
        parent,
        message: 'Add a fixture',
        files: filesOf(spec, tag),
    });
    await github.rest.git.createRef({ ...(0,repository_name.at)(repository), ref: `refs/heads/${branch}`, sha });
}
/** Every line is new, so that each is in the diff and can be commented on. */
function filesOf({ files }, tag) {
    const wanted = Object.keys(files).length > 0 ? files : { [`${tag}.md`]: 1 };
    return Object.fromEntries(Object.entries(wanted).map(([path, count]) => [
        path,
        Array.from({ length: count }, (_, index) => `Line ${index + 1} of the fixture ${tag}\n`).join(''),
    ]));
}

// EXTERNAL MODULE: ./src/github/reviews.ts
var reviews = __webpack_require__(25426);
// EXTERNAL MODULE: ./src/sandbox/undo.ts
var undo = __webpack_require__(68901);
;// CONCATENATED MODULE: ./src/sandbox/fixtures.ts












const TEXT = 'Written by gh-aw-e2e for one test.';
async function makeItem(workshop, spec) {
    const { github } = workshop;
    const item = await createOnce(workshop, spec, await prepare(workshop, spec));
    // An output may replace the title and the body, and with them the tag that cleanup looks for.
    workshop.undoLater((0,undo/* closing */.ET)(item));
    const fixture = { item, parts: [] };
    workshop.fixtures.items.push(fixture);
    const labels = (0,values/* unique */.Am)(spec.labels).filter((label) => item.kind !== 'issue' && !item.labels.includes(label));
    if (labels.length > 0)
        await (0,any_item/* addLabels */.Nl)(github, item, labels);
    item.labels.push(...labels);
    if (item.kind === 'pull request' && spec.assignees.length > 0) {
        await fixtures_assign(github, item, spec.assignees);
    }
    for (const part of spec.parts) {
        fixture.parts.push({ part, id: await makePart(workshop, item, spec, part) });
    }
    if (spec.closed)
        await fixtures_close(github, item);
    return fixture;
}
async function fixtures_assign(github, item, assignees) {
    const where = { ...(0,repository_name.at)(item.repository), issue_number: item.number };
    const { data } = await github.rest.issues.addAssignees({ ...where, assignees });
    item.assignees = (0,github_items/* fromIssue */.ek)(item.repository, data).assignees;
}
async function fixtures_close(github, item) {
    await (0,any_item/* closeItem */.OE)(github, item);
    item.state = 'closed';
}
/** A pre-release, so that it never becomes the repository's latest. */
async function makeRelease(workshop, { repository, tag }) {
    await workshop.github.rest.repos.createRelease({
        ...(0,repository_name.at)(repository),
        tag_name: tag,
        target_commitish: workshop.baseOf(await workshop.repository(repository)),
        name: `Fixture (${workshop.tag})`,
        body: TEXT,
        prerelease: true,
    });
    workshop.fixtures.releases.push({ tag, body: TEXT });
}
/** Gives the one request that brings the item into being. */
async function prepare(workshop, spec) {
    const { github } = workshop;
    const { repository, title, body } = spec;
    if (spec.kind === 'pull request') {
        const base = await pushFixtureBranch(workshop, spec);
        const author = spec.parts.includes('review id') ? (workshop.colleague ?? github) : github;
        return () => openPull(author, spec, base);
    }
    if (spec.kind === 'discussion') {
        const { repositoryId, categories } = await (0,discussions/* discussionCategories */.nH)(github, repository);
        const category = categories.find((one) => (0,discussions/* isCategory */.hQ)(one, spec.category ?? 'general')) ?? categories[0];
        return () => (0,discussions/* createDiscussion */.xg)(github, repository, {
            repositoryId,
            categoryId: category?.id ?? '',
            title,
            body,
        });
    }
    const type = spec.typed ? (await issueTypes(github, repository))?.[0] : undefined;
    const issue = {
        title,
        body,
        labels: (0,values/* unique */.Am)(spec.labels),
        assignees: (0,values/* unique */.Am)(spec.assignees),
        type,
    };
    return async () => (0,github_items/* fromIssue */.ek)(repository, (await github.rest.issues.create({ ...(0,repository_name.at)(repository), ...issue })).data);
}
/** A request that failed in passing may have worked all the same, so look before repeating it. */
async function createOnce(workshop, spec, create) {
    const { github, clock, signal, fixtures } = workshop;
    const since = github.time();
    try {
        return await create();
    }
    catch (error) {
        if (!(0,github_status/* isTransient */.dg)(error))
            throw error;
    }
    await clock.sleep(10 * support_clock/* SECOND */.Z2, signal);
    const recent = await (0,any_item/* itemsUpdatedSince */.OG)(github, await workshop.repository(spec.repository), since);
    const made = recent.find(({ kind, title, nodeId }) => kind === spec.kind &&
        title === spec.title &&
        !fixtures.items.some(({ item }) => item.nodeId === nodeId));
    return (made && (await (0,any_item/* getItem */.Gq)(github, made))) ?? create();
}
async function makePart({ github, fixtures, tag }, item, spec, part) {
    const keep = (post) => {
        fixtures.posts.add(post.nodeId);
        return post;
    };
    if (part === 'comment node id')
        return keep(await (0,github_comments/* addComment */.BC)(github, item, TEXT)).nodeId;
    if (part === 'review id') {
        return String(keep(await addReview(github, item, 'REQUEST_CHANGES', TEXT)).id);
    }
    const comment = keep(await addReviewComment(github, item, spec, tag, TEXT));
    if (part === 'review comment id')
        return String(comment.id);
    const thread = (await (0,reviews/* listReviewThreads */.s0)(github, item)).at(-1);
    if (!thread)
        throw new Error(`GitHub shows no thread for the review comment ${comment.url}.`);
    return thread.id;
}

// EXTERNAL MODULE: ./src/sandbox/named.ts
var named = __webpack_require__(28330);
;// CONCATENATED MODULE: ./src/runner/fire.ts












/** GitHub's servers agree on the time only so far. */
const CLOCK_SLACK = 2 * support_clock/* SECOND */.Z2;
/** What raises each action on an item that exists. Each keeps our record of the item up to date. */
const ACTS = {
    async labeled({ workshop, item, plan: { trigger } }) {
        const label = trigger.label ?? '';
        await (0,any_item/* addLabels */.Nl)(workshop.github, item, [label]);
        item.labels.push(label);
    },
    async unlabeled({ workshop, item, plan: { trigger } }) {
        await workshop.github.rest.issues.removeLabel({ ...issueOf(item), name: trigger.label ?? '' });
        item.labels = item.labels.filter((label) => label !== trigger.label);
    },
    async edited({ workshop: { github }, item }) {
        const body = item.body.replace('gh-aw-e2e made', 'gh-aw-e2e made and edited');
        if (item.kind === 'discussion') {
            await (0,any_item/* mutateItem */.SO)(github, item, 'updateDiscussion', { discussionId: item.nodeId, body });
        }
        else
            await github.rest.issues.update({ ...issueOf(item), body });
        item.body = body;
    },
    assigned: ({ workshop, item, actor }) => fixtures_assign(workshop.github, item, actor ? [actor] : []),
    closed: ({ workshop, item }) => fixtures_close(workshop.github, item),
    async reopened({ workshop: { github }, item }) {
        await fixtures_close(github, item);
        await github.rest.issues.update({ ...issueOf(item), state: 'open' });
        item.state = 'open';
    },
    async ready_for_review({ workshop, item }) {
        await (0,any_item/* mutateItem */.SO)(workshop.github, item, 'markPullRequestReadyForReview', {
            pullRequestId: item.nodeId,
        });
        if (item.pull)
            item.pull.draft = false;
    },
    synchronize: ({ workshop, item }) => pushAnotherCommit(workshop.github, item, workshop.tag),
};
/** Makes the fixtures that can be made while the workflow is still switched off. */
async function makeFixtures(workshop, { trigger, items, releases }) {
    const later = trigger.on === 'item' && (0,plan_trigger/* firesOnCreation */.K9)(trigger) ? 1 : 0;
    for (const spec of items.slice(later))
        await makeItem(workshop, spec);
    for (const spec of releases.slice(trigger.on === 'release' ? 1 : 0)) {
        await makeRelease(workshop, spec);
    }
}
async function fire(workshop, plan, session) {
    const { github, actor } = session;
    const { trigger, scripts, repository } = plan;
    const { event, routed } = trigger;
    const sought = { script: scripts[0], since: github.time() - CLOCK_SLACK, event, actor };
    if (event === 'workflow_dispatch') {
        const inputs = await resolveInputs(workshop, plan);
        return { sought: { ...sought, id: await dispatch(plan, inputs, session) }, inputs };
    }
    const [spec, release] = [plan.items[0], plan.releases[0]];
    if (trigger.on === 'item' && spec)
        await fireOnItem(workshop, plan, spec, actor);
    else if (trigger.on === 'release' && release)
        await makeRelease(workshop, release);
    else {
        await github.rest.repos.createDispatchEvent({
            ...(0,repository_name.at)(repository),
            event_type: trigger.action ?? '',
        });
    }
    if (routed) {
        return { sought: { ...sought, event: 'workflow_dispatch', actor: undefined }, inputs: {} };
    }
    const headBranch = event.startsWith('pull_request') ? spec?.branch : undefined;
    return { sought: { ...sought, headBranch }, inputs: {} };
}
async function fireOnItem(workshop, plan, spec, actor) {
    const { github, fixtures, tag } = workshop;
    const { event, action = '', text } = plan.trigger;
    if ((0,plan_trigger/* firesOnCreation */.K9)(plan.trigger)) {
        fixtures.triggering = await makeItem(workshop, spec);
        return;
    }
    const item = (fixtures.triggering = fixtures.items[0])?.item;
    if (!item)
        return;
    if (text === undefined) {
        await ACTS[action]?.({ workshop, item, spec, plan, actor });
        return;
    }
    if (event === 'pull_request_review') {
        fixtures.triggeringPost = await addReview(github, item, 'COMMENT', text);
    }
    else if (event === 'pull_request_review_comment') {
        fixtures.triggeringPost = await addReviewComment(github, item, spec, tag, text);
    }
    else
        fixtures.triggeringPost = await (0,github_comments/* addComment */.BC)(github, item, text);
    fixtures.posts.add(fixtures.triggeringPost.nodeId);
}
async function dispatch(plan, inputs, { github, published }) {
    try {
        return await (0,workflows/* dispatchWorkflow */["in"])(github, plan.repository, plan.scripts[0].file, {
            ref: published.branch,
            inputs,
        });
    }
    catch (error) {
        // It may have gone through. Sending it again could run the test twice, so look for the run.
        if ((0,github_status/* isTransient */.dg)(error))
            return undefined;
        if ((0,github_status/* statusOf */.c2)(error) !== 422)
            throw error;
        throw new TestFailure('not-started', `GitHub refused the dispatch: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}
async function resolveInputs({ github, fixtures }, { trigger }) {
    const resolve = async (value) => {
        if (typeof value === 'string')
            return value;
        if ('index' in value)
            return fixtures.items[value.item]?.parts[value.index]?.id ?? '';
        if ('item' in value) {
            const item = fixtures.items[value.item]?.item;
            return String(value.part === 'number' ? item?.number : item?.pull?.head);
        }
        return String(await (0,named/* findMilestone */.s)(github, value.milestone.repository, value.milestone.name));
    };
    const inputs = {};
    for (const [name, value] of Object.entries(trigger.inputs))
        inputs[name] = await resolve(value);
    return inputs;
}
function issueOf({ repository, number }) {
    return { ...(0,repository_name.at)(repository), issue_number: number };
}

// EXTERNAL MODULE: ./src/outputs/actions.ts
var actions = __webpack_require__(45597);
// EXTERNAL MODULE: ./src/outputs/index.ts + 10 modules
var outputs = __webpack_require__(95238);
// EXTERNAL MODULE: ./node_modules/fflate/esm/index.mjs
var esm = __webpack_require__(51306);
;// CONCATENATED MODULE: ./src/github/artifacts.ts



async function listArtifacts(github, run) {
    const artifacts = await github.paginate(github.rest.actions.listWorkflowRunArtifacts, {
        ...(0,repository_name.at)(run.repository),
        run_id: run.id,
        per_page: 100,
    });
    return artifacts
        .filter(({ expired }) => !expired)
        .map(({ name, archive_download_url }) => ({ name, downloadUrl: archive_download_url }));
}
/** Unpacks only the named files, in memory. Of two with one name, the one nearer the root counts. */
async function readArtifact(github, artifact, names) {
    const zip = await github.download(artifact.downloadUrl, 'application/vnd.github+json');
    const files = (0,esm/* unzipSync */.AO)(zip, { filter: ({ name }) => names.includes(external_node_path_.posix.basename(name)) });
    return new Map(Object.entries(files)
        .sort(([one], [other]) => other.length - one.length)
        .map(([path, bytes]) => [external_node_path_.posix.basename(path), (0,esm/* strFromU8 */.he)(bytes)]));
}

// EXTERNAL MODULE: ./src/suite/safe-outputs.ts
var safe_outputs = __webpack_require__(57248);
;// CONCATENATED MODULE: ./src/outputs/record.ts



const AGENT_OUTPUT = 'agent_output.json';
const MANIFEST = 'safe-output-items.jsonl';
const ERRORS = 'safe-output-errors.json';
/** A called workflow's artifacts have a prefix that we cannot derive, so any prefix is taken. */
async function readRecord(github, part) {
    const artifacts = await listArtifacts(github, part.run);
    const read = async (names, files) => {
        const prefix = part.called ? '[\\da-f]{8}-' : '';
        const [artifact] = names.flatMap((name) => artifacts.filter((candidate) => new RegExp(`^${prefix}${name}$`).test(candidate.name)));
        return artifact ? readArtifact(github, artifact, files) : new Map();
    };
    const agent = await read(['agent-output-fallback', 'agent'], [AGENT_OUTPUT]);
    const handlers = await read(['safe-outputs-items'], [MANIFEST, ERRORS]);
    return {
        ...part,
        artifacts,
        agent: parseAgentOutput(agent.get(AGENT_OUTPUT)),
        manifest: (handlers.get(MANIFEST) ?? '').split('\n').flatMap(parseManifestLine),
        handlerErrors: parseErrors(handlers.get(ERRORS)),
    };
}
function parseAgentOutput(text) {
    const { items, errors } = (0,values/* mappingOf */.GS)((0,values/* parseJson */.qF)(text));
    if (!Array.isArray(items))
        return undefined;
    return {
        items: items.map(values/* mappingOf */.GS).map(({ type, ...args }) => ({
            type: (0,safe_outputs/* toolName */.U)((0,values/* textOf */.b6)(type) ?? ''),
            args,
        })),
        errors: (0,values/* listOf */.c3)(errors).map((error) => (0,values/* textOf */.b6)(error) ?? JSON.stringify(error)),
    };
}
function parseManifestLine(line) {
    const { type, url, number, repo, status } = (0,values/* mappingOf */.GS)((0,values/* parseJson */.qF)(line));
    if (typeof type !== 'string' || /fail|skip|error|staged/i.test((0,values/* textOf */.b6)(status) ?? ''))
        return [];
    return [
        {
            type: (0,safe_outputs/* toolName */.U)(type),
            url: (0,values/* textOf */.b6)(url),
            number: Number(number) || undefined,
            repository: (0,values/* textOf */.b6)(repo),
        },
    ];
}
function parseErrors(text) {
    const { failures, message } = (0,values/* mappingOf */.GS)((0,values/* parseJson */.qF)(text));
    const each = (0,values/* listOf */.c3)(failures)
        .map(values/* mappingOf */.GS)
        .map(({ type, error }) => (0,values/* textsOf */.CB)([type, error]).join(': '));
    return each.length > 0 ? each : (0,values/* textsOf */.CB)(message);
}

// EXTERNAL MODULE: ./src/plan/outputs.ts + 1 modules
var plan_outputs = __webpack_require__(19567);
// EXTERNAL MODULE: ./src/suite/expressions.ts
var expressions = __webpack_require__(8267);
// EXTERNAL MODULE: ./src/outputs/expect-state.ts
var expect_state = __webpack_require__(42073);
// EXTERNAL MODULE: ./src/outputs/text.ts
var outputs_text = __webpack_require__(38703);
;// CONCATENATED MODULE: ./src/runner/asked.ts




/* A replayed sample comes out as an item of the agent's output, sanitised but otherwise the same. */
/** The patch travels apart, and gh-aw makes a branch's name its own. Both are read back instead. */
const REWRITTEN = ['patch', 'branch'];
/** The item that a request became: of those of its type, the one in the same place. */
function itemOf(request, requests, items) {
    const ofType = (list) => list.filter(({ type }) => type === request.type);
    return ofType(items)[ofType(requests).indexOf(request)];
}
/** The name of an argument in which the item differs from the request. */
function differingArgument({ args }, item) {
    return Object.keys(args).find((key) => !REWRITTEN.includes(key) && !agrees(item.args[key], args[key]));
}
/** Where a sample has an expression that only the run could evaluate, the item says what came of it. */
function withUnknownsFilled(requests, items) {
    return requests.map((request) => {
        const given = itemOf(request, requests, items)?.args ?? {};
        const args = Object.entries(request.args).map(([key, value]) => [
            key,
            JSON.stringify(value).includes(expressions/* UNKNOWN */.HV) && agrees(given[key], value) ? given[key] : value,
        ]);
        return { ...request, args: Object.fromEntries(args) };
    });
}
function agrees(found, expected) {
    if (Array.isArray(expected)) {
        const list = (0,values/* listOf */.c3)(found);
        return (list.length === expected.length && expected.every((one, index) => agrees(list[index], one)));
    }
    if ((0,values/* isMapping */.pi)(expected)) {
        return Object.entries(expected).every(([key, one]) => agrees((0,values/* mappingOf */.GS)(found)[key], one));
    }
    const wanted = (0,values/* textOf */.b6)(expected) ?? '';
    const [text = ''] = (0,expect_state/* namesOf */.eZ)([found]);
    if (wanted.trim() === '')
        return text === '';
    // Ingestion also settles the case of a choice, and the "#" of a temporary id.
    const bare = (word) => (0,outputs_text/* nameKey */.Rc)(word).replace(/^#/, '');
    return (0,outputs_text/* containsText */.rs)(text, wanted) || bare(text) === bare(wanted) || (0,outputs_text/* wasCutShort */.aA)(text, wanted);
}

;// CONCATENATED MODULE: ./src/runner/judge-run.ts


/** A run of any other version of the workflow would prove nothing about the one under test. */
async function checkLock({ github, published }, run, { file }) {
    if (run.headSha === published.commit)
        return;
    const [ours, theirs] = await Promise.all([published.commit, run.headSha].map((commit) => (0,github_files/* getFile */.ly)(github, run.repository, file, commit)));
    if (ours && ours.sha === theirs?.sha)
        return;
    throw new TestFailure('infrastructure', `The run used another ${file} than the one published: commit ${run.headSha} changed it. Run the test again.`);
}
/** A run is green if only its gate ran, so it is the jobs that count. */
function checkJobs({ run, jobs, workflow, handlerErrors, agent }, { agentic }) {
    const { conclusion = '' } = run;
    if (conclusion !== 'success' && conclusion !== 'skipped') {
        const failed = jobs.filter((job) => job.conclusion === 'failure').map(describeJob);
        const details = [...failed, ...handlerErrors, ...(agent?.errors ?? [])];
        const summary = `The run of ${workflow.name} ended as ${conclusion}`;
        throw new TestFailure('run-failed', details.length > 0 ? `${summary}: ${details.join('; ')}` : `${summary}.`);
    }
    const succeeded = (name) => jobs.some((job) => job.name === name && job.conclusion === 'success');
    if (conclusion === 'skipped' || (agentic && !succeeded('agent'))) {
        throw new TestFailure('not-activated', `${workflow.name} did not activate: ${whyInactive(succeeded)}.`);
    }
    if (jobs.some(({ name }) => name === 'safe_outputs') && !succeeded('safe_outputs')) {
        throw new TestFailure('run-failed', `The run of ${workflow.name} skipped its safe_outputs job.`);
    }
}
function whyInactive(succeeded) {
    if (succeeded('activation')) {
        return 'its agent job was skipped, as the daily cap on AI credits does';
    }
    if (succeeded('pre_activation')) {
        return "its pre_activation job turned the event away. That job's log says why";
    }
    return 'every run since the trigger was skipped, so the event did not meet the condition in its lock';
}
function describeJob({ name, failedStep }) {
    return failedStep ? `job ${name} failed at "${failedStep}"` : `job ${name} failed`;
}

;// CONCATENATED MODULE: ./src/runner/follow.ts









/** Judges a finished run, then waits for each worker that it should have started and does the same. */
async function follow(following, cue) {
    const { session, plan, waiting, performances } = following;
    const { run, jobs, script, context, startedBy } = cue;
    const called = startedBy?.type === 'call_workflow';
    waiting.onSeen(run);
    if (!called)
        await checkLock(session, run, script);
    const record = await readRecord(session.github, {
        run,
        jobs,
        workflow: script,
        startedBy,
        called,
    });
    checkJobs(record, script);
    const requests = script.replays
        ? withUnknownsFilled((0,plan_context/* requestsOf */.uD)(script, context, plan.repository), record.agent?.items ?? [])
        : askedByEngine(script, record, context, plan.repository);
    performances.push({ script, record, requests });
    for (const request of requests.filter(plan_outputs/* startsWorker */.CB)) {
        const worker = plan.scripts.find(({ name }) => name === (0,actions/* workerOf */.IY)(request));
        const finished = worker && (await findWorker(following, cue, request, worker));
        // The request's own expectation reports a worker that never ran.
        if (!worker || !finished)
            continue;
        const workerContext = (0,plan_context/* workerContextOf */.Rl)(worker, request, context, finished.run);
        await follow(following, {
            ...finished,
            script: worker,
            context: workerContext,
            startedBy: request,
        });
    }
}
async function findWorker({ waiting, performances }, caller, request, worker) {
    if (request.type === 'call_workflow')
        return calledPart(caller.run, caller.jobs, worker);
    const except = performances.map(({ record }) => record.run.id);
    return awaitRun({ script: worker, since: caller.run.createdAt, event: 'workflow_dispatch', except }, waiting);
}
/** A called workflow's jobs are in its caller's run, as `call-NAME / JOB`. */
function calledPart(run, jobs, worker) {
    const plain = (name) => name.replace(/[\W_]/g, '-');
    const own = jobs.flatMap((job) => {
        const [caller = '', ...rest] = job.name.split(' / ');
        return rest.length > 0 && plain(caller) === plain(`call-${worker.name}`)
            ? [{ ...job, name: rest.join(' / ') }]
            : [];
    });
    return own.length > 0 ? { run, jobs: own } : undefined;
}
/** What the agent asked for takes the place of samples. An undeclared type is left for the invariants. */
function askedByEngine(script, { agent }, context, sandbox) {
    return (agent?.items ?? []).flatMap(({ type, args }) => {
        const declared = script.outputs.find((output) => output.type === type);
        if (!declared && !(type in outputs/* WITHOUT_EFFECT */.lI))
            return [];
        return [(0,plan_context/* requestOf */.fo)(script, type, (0,expressions/* interpolate */.GW)(declared?.settings ?? {}, context), args, sandbox)];
    });
}

;// CONCATENATED MODULE: ./src/runner/undo.ts

/** Without a baseline, branches that a run pushes cannot be told from older ones, and are left. */
function undoOf(plan, actor, since, baseline) {
    const pulls = plan.items.filter(({ kind }) => kind === 'pull request');
    return {
        kind: 'test',
        repository: plan.repository,
        name: plan.name,
        tag: plan.tag,
        actor,
        since,
        repositories: Object.keys(plan.raises),
        workflows: plan.scripts.map(({ name, file }) => ({ name, file })),
        branches: (baseline?.branches ?? []).map(({ heads, ...branch }) => ({
            ...branch,
            keep: [...heads.keys()],
        })),
        fixtureBranches: (0,values/* unique */.Am)(pulls.map(({ repository }) => repository)),
        releases: plan.releases,
        analyses: plan.uploadsAnalyses,
    };
}

;// CONCATENATED MODULE: ./src/runner/verdict.ts
const LONGEST_QUOTE = 200;
function verdictOf(judged) {
    const checks = judged.map(toCheck);
    const failure = judged.find(({ outcome }) => outcome === 'failed');
    if (failure) {
        const { description, expected, found, cause } = failure;
        const sides = [expected && `expected ${quote(expected)}`, found && `found ${quote(found)}`];
        return {
            status: 'failed',
            cause,
            message: `${description}: ${sides.filter(Boolean).join(', ')}`,
            checks,
        };
    }
    const unproved = judged.find(({ outcome }) => outcome === 'unproved');
    if (unproved) {
        const message = `The run cannot be given the credit for "${unproved.description}": ${unproved.found ?? 'it held before'}.`;
        return { status: 'skipped', message, checks };
    }
    if (judged.some(({ outcome }) => outcome === 'proved' || outcome === 'recorded')) {
        return { status: 'passed', checks };
    }
    return { status: 'skipped', message: 'The run asked for nothing that can be checked.', checks };
}
function toCheck({ outcome, cause, expected, found, ...check }) {
    if (outcome === 'failed')
        return { ...check, status: 'failed', expected, found };
    return { ...check, status: outcome === 'recorded' ? 'not-read-back' : 'passed' };
}
function quote(text) {
    const line = text.replace(/\s+/g, ' ').trim();
    return `"${line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line}"`;
}

// EXTERNAL MODULE: ./src/outputs/markers.ts
var markers = __webpack_require__(29797);
;// CONCATENATED MODULE: ./src/outputs/evidence.ts





/** One look at GitHub after a test's runs. Each thing is read once, and accounted for once. */
class Evidence {
    setting;
    /** The item that each creating request made. */
    created = new Map();
    /** The run's texts for each item, by which a post is known for the run's even without a marker. */
    watchedTexts = new Map();
    #readings = new Map();
    #claims = new Set();
    #traces = new Map();
    constructor(setting) {
        this.setting = setting;
    }
    get authorship() {
        const { records } = this.setting;
        return {
            runIds: records.map(({ run }) => run.id),
            workflows: records.map(({ workflow }) => workflow.name),
            since: Math.min(...records.map(({ run }) => run.createdAt)),
        };
    }
    once(key, read) {
        if (!this.#readings.has(key))
            this.#readings.set(key, read(this.setting.github));
        return this.#readings.get(key);
    }
    item(ref) {
        return this.once(`item ${(0,github_items/* keyOf */.TN)(ref)}`, (github) => (0,any_item/* getItem */.Gq)(github, ref));
    }
    comments(item) {
        return this.once(`comments ${(0,github_items/* keyOf */.TN)(item)}`, (github) => (0,github_comments/* listComments */.fg)(github, item));
    }
    reviews(item) {
        return this.once(`reviews ${(0,github_items/* keyOf */.TN)(item)}`, (github) => (0,reviews/* listReviews */.af)(github, item));
    }
    reviewComments(item) {
        return this.once(`review comments ${(0,github_items/* keyOf */.TN)(item)}`, (hub) => (0,reviews/* listReviewComments */.$u)(hub, item));
    }
    /** Every item, in every repository of the test, that changed since its first run was created. */
    recentItems() {
        return this.once('recent items', async (github) => {
            const { repositories } = this.setting;
            const lists = await Promise.all(repositories.map((one) => (0,any_item/* itemsUpdatedSince */.OG)(github, one, this.authorship.since)));
            const items = new Map(lists.flat().map((item) => [(0,github_items/* keyOf */.TN)(item), item]));
            // Lists can lag behind a read by number.
            for (const ref of this.#namedByManifest().filter((named) => !items.has((0,github_items/* keyOf */.TN)(named)))) {
                const item = await this.item(ref);
                if (item)
                    items.set((0,github_items/* keyOf */.TN)(item), item);
            }
            return [...items.values()].sort((one, other) => one.number - other.number);
        });
    }
    /** What the test's runs created, gh-aw's own issues aside. */
    async newItems() {
        const named = new Set(this.#namedByManifest().map(github_items/* keyOf */.TN));
        const fixtures = new Set(this.setting.fixtures.items.map(({ item }) => (0,github_items/* keyOf */.TN)(item)));
        const isUnsigned = ({ body, createdAt }) => createdAt >= this.authorship.since && !body.includes('<!-- gh-aw');
        return (await this.recentItems()).filter((item) => !fixtures.has((0,github_items/* keyOf */.TN)(item)) &&
            !(0,markers/* isOwnIssue */.S9)(item) &&
            ((0,markers/* isCreatedBy */.un)(item, this.authorship) || (named.has((0,github_items/* keyOf */.TN)(item)) && isUnsigned(item))));
    }
    isSignedByUs(text) {
        return (0,markers/* markedRuns */.TS)(text).some((id) => this.authorship.runIds.includes(id));
    }
    claim(key) {
        this.#claims.add(key);
    }
    isClaimed(key) {
        return this.#claims.has(key);
    }
    /** Returns the traces that no expectation has claimed yet. */
    notice(traces) {
        for (const trace of traces)
            this.#traces.set(trace.key, trace);
        return traces.filter(({ key }) => !this.isClaimed(key));
    }
    unclaimed() {
        return [...this.#traces.values()].filter(({ key }) => !this.isClaimed(key));
    }
    #namedByManifest() {
        const kinds = {
            create_issue: 'issue',
            create_pull_request: 'pull request',
            create_discussion: 'discussion',
        };
        return this.setting.records.flatMap(({ manifest, run }) => manifest.flatMap(({ type, number, repository: named = run.repository }) => {
            const kind = Object.entries(kinds).find(([creating]) => creating === type)?.[1];
            const repository = this.setting.repositories.find(({ name }) => name.toLowerCase() === named.toLowerCase())?.name;
            return kind && number && repository ? [{ kind, repository, number }] : [];
        }));
    }
}

// EXTERNAL MODULE: ./src/outputs/expect-created.ts
var expect_created = __webpack_require__(56440);
// EXTERNAL MODULE: ./src/outputs/expect-post.ts
var expect_post = __webpack_require__(48640);
;// CONCATENATED MODULE: ./src/outputs/invariants.ts







/** The aspects of an item that no output may change unless an expectation accounts for it. */
const ASPECTS = {
    title: (item) => item.title,
    body: (item) => item.body.trim(),
    state: (item) => item.state,
    milestone: (item) => item.milestone?.title,
    type: (item) => item.type,
    'review state': ({ pull }) => pull && (pull.draft ? 'draft' : 'ready for review'),
    'merge state': ({ pull }) => pull && (pull.merged ? 'merged' : 'not merged'),
    'head commit': ({ pull }) => pull?.headSha,
};
/** gh-aw puts these on what it creates, of its own accord. */
const OWN_LABEL_PREFIX = 'agentic-';
/**
 * What landed beyond what was expected, second copies included. Call it after every expectation
 * has been verified, since those are what account for things.
 */
async function findUnexpected(evidence, mayTouchOthers) {
    const fixtures = evidence.setting.fixtures.items.map(({ item }) => item);
    const created = [...evidence.created.values()];
    const traces = (await evidence.newItems()).map((item) => ({
        key: (0,github_items/* keyOf */.TN)(item),
        description: `${(0,github_items/* nameOf */.Vb)(item)} "${item.title}"`,
        url: item.url,
    }));
    for (const known of [...fixtures, ...created]) {
        const now = await evidence.item(known);
        if (!now)
            continue;
        const before = fixtures.includes(known) ? known : asCreated(now);
        traces.push(...changesTo(before, now, evidence), ...(await strayReviewers(evidence, before, now)), ...(await strayPosts(evidence, now)));
    }
    if (!mayTouchOthers)
        traces.push(...(await signedElsewhere(evidence, [...fixtures, ...created])));
    evidence.notice(traces);
    return evidence.unclaimed();
}
function asCreated(item) {
    const labels = item.labels.filter((label) => label.startsWith(OWN_LABEL_PREFIX));
    const pull = item.pull && { ...item.pull, reviewers: [] };
    return { ...item, state: 'open', labels, assignees: [], milestone: undefined, pull };
}
function changesTo(before, now, evidence) {
    const trace = (aspect, change) => ({
        key: `${(0,github_items/* keyOf */.TN)(now)} ${aspect}`,
        description: `${(0,github_items/* nameOf */.Vb)(now)}: ${change}`,
        url: now.url,
    });
    const fields = Object.entries(ASPECTS)
        .filter(([, read]) => read(before) !== read(now))
        .map(([aspect, read]) => trace(aspect, `the ${aspect} became "${read(now) ?? ''}"`));
    const members = (list, from, to, verb) => evidence.isClaimed(`${(0,github_items/* keyOf */.TN)(now)} ${list}`)
        ? []
        : to[list]
            .filter((name) => !from[list].includes(name))
            .map((name) => trace(`${list} ${(0,outputs_text/* nameKey */.Rc)(name)}`, `the ${list} ${verb} ${name}`));
    const lists = ['labels', 'assignees'].flatMap((list) => [
        ...members(list, before, now, 'gained'),
        ...members(list, now, before, 'lost'),
    ]);
    return [...fields, ...lists];
}
/** GitHub asks code owners by itself, and a ruleset can ask Copilot. */
async function strayReviewers(evidence, before, now) {
    const traces = (now.pull?.reviewers ?? [])
        .filter((name) => !before.pull?.reviewers.includes(name) && !(0,assignees/* isCopilot */.vM)(name))
        .map((name) => ({
        key: `${(0,github_items/* keyOf */.TN)(now)} reviewers ${(0,outputs_text/* nameKey */.Rc)(name)}`,
        description: `${(0,github_items/* nameOf */.Vb)(now)}: a review was requested from ${name}`,
        url: now.url,
    }))
        .filter(({ key }) => !evidence.isClaimed(key));
    for (const folder of traces.length > 0 ? ['.github/', '', 'docs/'] : []) {
        if (await (0,github_files/* getFile */.ly)(evidence.setting.github, now.repository, `${folder}CODEOWNERS`))
            return [];
    }
    return traces;
}
/** Others may comment on our items too, so a post counts if our run signed it or it repeats ours. */
async function strayPosts(evidence, item) {
    const expected = evidence.watchedTexts.get((0,github_items/* keyOf */.TN)(item)) ?? [];
    const repeats = ({ body }) => expected.some((text) => text.trim() !== '' && (0,outputs_text/* containsText */.rs)(body, text));
    const isSigned = ({ body }) => evidence.isSignedByUs(body) && !(0,markers/* isNotice */.fD)(body);
    const posts = (await evidence.comments(item)).filter((post) => repeats(post) || isSigned(post));
    if (item.kind === 'pull request') {
        // gh-aw asks for changes on its own pull request when that touches protected files.
        const maySign = evidence.isClaimed((0,github_items/* keyOf */.TN)(item)) || evidence.isClaimed(`${(0,github_items/* keyOf */.TN)(item)} signed reviews`);
        const reviews = await evidence.reviews(item);
        const reviewComments = await evidence.reviewComments(item);
        posts.push(...reviews.filter((post) => repeats(post) || (isSigned(post) && !maySign)), ...reviewComments.filter((post) => repeats(post) || isSigned(post)));
    }
    return posts
        .filter((post) => (0,expect_post/* isUnaccounted */.Ky)(evidence, post))
        .map((post) => postTrace(post, (0,github_items/* nameOf */.Vb)(item)));
}
/** What our runs signed on items that are neither fixtures nor their own. */
async function signedElsewhere(evidence, ours) {
    const { github, repositories } = evidence.setting;
    const recent = await evidence.recentItems();
    const exempt = new Set([...ours, ...recent.filter(markers/* isOwnIssue */.S9)].map(github_items/* keyOf */.TN));
    const traces = recent
        .filter((item) => !exempt.has((0,github_items/* keyOf */.TN)(item)) && evidence.isSignedByUs(item.body))
        .map((item) => ({
        key: (0,github_items/* keyOf */.TN)(item),
        description: `${(0,github_items/* nameOf */.Vb)(item)} "${item.title}"`,
        url: item.url,
    }));
    for (const { name: repository } of repositories) {
        const comments = await (0,github_comments/* commentsUpdatedSince */.Mh)(github, repository, evidence.authorship.since);
        for (const comment of comments.filter((one) => (0,expect_post/* isUnaccounted */.Ky)(evidence, one))) {
            const key = (0,github_items/* keyOf */.TN)({ repository, number: comment.itemNumber });
            if (!exempt.has(key) && evidence.isSignedByUs(comment.body)) {
                traces.push(postTrace(comment, key));
            }
        }
    }
    return traces;
}
function postTrace(post, where) {
    const [firstLine = ''] = post.body.trim().split('\n');
    return { key: post.nodeId, description: `a comment on ${where}: "${firstLine}"`, url: post.url };
}

// EXTERNAL MODULE: ./src/outputs/subject.ts
var outputs_subject = __webpack_require__(25294);
;// CONCATENATED MODULE: ./src/outputs/scene.ts




/** The evidence, as one request sees it. */
class Scene {
    evidence;
    request;
    type;
    record;
    constructor(evidence, request, type, record) {
        this.evidence = evidence;
        this.request = request;
        this.type = type;
        this.record = record;
    }
    get github() {
        return this.evidence.setting.github;
    }
    /** What the request created, or else what it acts on. */
    async target() {
        const { creates, subject } = this.type;
        if (creates)
            return this.#read(this.evidence.created.get(this.request));
        if (!subject)
            return undefined;
        const triggering = this.evidence.setting.fixtures.triggering?.item;
        const reference = (0,outputs_subject/* referenceOf */.Bz)(this.request, subject, triggering !== undefined);
        if (reference === outputs_subject/* TRIGGERING */.jb)
            return this.#read(triggering);
        return this.item(reference, subject.kinds(this.request));
    }
    /** `reference` is a number or a temporary id. */
    async item(reference, kinds) {
        if ((0,outputs_subject/* temporaryIdOf */.ue)(reference))
            return this.#read(this.#createdAs(reference));
        const ref = { repository: this.request.repository, number: Number(reference.replace('#', '')) };
        if (!Number.isInteger(ref.number))
            return undefined;
        const known = this.#ourItems().find((item) => (0,github_items/* keyOf */.TN)(item) === (0,github_items/* keyOf */.TN)(ref));
        return this.#read(known ?? { ...ref, kind: kinds[0] ?? 'issue' });
    }
    /** A text as it should land: temporary ids become the numbers that they stood for. */
    text(template) {
        return template.replace(/#aw_\w{3,12}\b/gi, (reference) => {
            const item = this.#createdAs(reference);
            if (!item)
                return expressions/* UNKNOWN */.HV;
            const isLocal = (0,repository_name/* sameName */.q)(item.repository, this.request.repository);
            return `${isLocal ? '' : item.repository}#${item.number}`;
        });
    }
    /** Accounts for a change to one aspect of an item. */
    claim(item, aspect) {
        this.evidence.claim(`${(0,github_items/* keyOf */.TN)(item)} ${aspect}`);
    }
    async #read(ref) {
        const now = ref && (await this.evidence.item(ref));
        if (!now)
            return undefined;
        const isIt = (item) => (0,github_items/* keyOf */.TN)(item) === (0,github_items/* keyOf */.TN)(now);
        const before = this.evidence.setting.fixtures.items.map(({ item }) => item).find(isIt);
        return { now, before, ours: this.#ourItems().some(isIt) };
    }
    #ourItems() {
        const { fixtures } = this.evidence.setting;
        return [...fixtures.items.map(({ item }) => item), ...this.evidence.created.values()];
    }
    #createdAs(reference) {
        const id = (0,outputs_subject/* temporaryIdOf */.ue)(reference);
        return [...this.evidence.created].find(([{ workflow, args }]) => workflow === this.request.workflow && (0,outputs_subject/* temporaryIdOf */.ue)(args.temporary_id) === id)?.[1];
    }
}

// EXTERNAL MODULE: ./src/outputs/unreadable.ts
var unreadable = __webpack_require__(89575);
;// CONCATENATED MODULE: ./src/runner/agent-output.ts




/** Holds what the agent asked for to what the workflow declares. Green runs drop items in silence. */
function judgeAgentOutput(performance) {
    const { script, record } = performance;
    if (!script.agentic)
        return [];
    const description = `The agent of ${script.name} asks for what is declared, and nothing is rejected`;
    const url = record.run.url;
    const problem = firstProblem(performance);
    return [
        problem
            ? { description, url, outcome: 'failed', ...problem }
            : { description, url, outcome: 'held' },
    ];
}
function firstProblem({ script, record, requests }) {
    const { agent } = record;
    if (!agent) {
        return {
            cause: 'output-missing',
            expected: 'agent_output.json in the artifact "agent"',
            found: 'none',
        };
    }
    if (agent.errors.length > 0) {
        return { cause: 'output-wrong', expected: 'no rejected item', found: agent.errors.join('\n') };
    }
    const count = (list, type) => list.filter((one) => one.type === type).length;
    for (const type of (0,values/* unique */.Am)([...agent.items, ...requests].map((one) => one.type))) {
        const [asked, declared] = [count(agent.items, type), count(requests, type)];
        const max = Number(requests.find((request) => request.type === type)?.settings.max) ||
            (0,outputs/* outputType */.gf)(type).max;
        const found = `${asked} ${type}`;
        if (max > 0 && asked > max) {
            return { cause: 'output-unexpected', expected: `at most ${max} ${type}`, found };
        }
        if (asked === declared)
            continue;
        return {
            cause: asked > declared ? 'output-unexpected' : 'output-missing',
            expected: `${declared} ${type}`,
            found,
        };
    }
    const performance = { script, record, requests };
    return ((script.replays ? alteredSample(performance) : idleEngine(performance)) ??
        overreach(performance));
}
/** Some arguments leave no trace to read back, such as a worker's inputs. */
function alteredSample({ record, requests }) {
    for (const request of requests) {
        const item = itemOf(request, requests, record.agent?.items ?? []);
        const key = item && differingArgument(request, item);
        if (!key)
            continue;
        const show = (value) => `${request.type} with ${key}: ${JSON.stringify(value ?? null)}`;
        return {
            cause: 'output-wrong',
            expected: show(request.args[key]),
            found: show(item.args[key]),
        };
    }
    return undefined;
}
/** The manifest never proves an output, but it is believed when it owns up to one too many. */
function overreach({ record, requests }) {
    for (const type of (0,values/* unique */.Am)(requests.filter((one) => (0,plan_outputs/* isStaged */.Fl)(one) || (0,outputs/* outputType */.gf)(one.type).creates).map((one) => one.type))) {
        const due = requests.filter((request) => request.type === type && !(0,plan_outputs/* isStaged */.Fl)(request)).length;
        const done = record.manifest.filter((line) => line.type === type).length;
        if (done > due) {
            return {
                cause: 'output-unexpected',
                expected: `${due} ${type} carried out`,
                found: `${done} in the manifest`,
            };
        }
    }
    return undefined;
}
/** An engine may choose its words, but giving up is no pass. */
function idleEngine({ script, requests }) {
    const asked = requests.map(({ type }) => type);
    const found = asked.join(', ') || 'nothing';
    const sampled = script.outputs
        .filter(({ samples }) => samples.length > 0)
        .map(({ type }) => type);
    const unasked = sampled.find((type) => !asked.includes(type));
    if (unasked)
        return { cause: 'output-missing', expected: unasked, found };
    if (sampled.length > 0)
        return undefined;
    const effective = script.outputs
        .filter(({ type, settings }) => (type in outputs/* OUTPUT_TYPES */.Qy && !(type in outputs/* WITHOUT_EFFECT */.lI)) || settings.custom)
        .map(({ type }) => type);
    const wanted = effective.length > 0 ? effective : Object.keys(outputs/* WITHOUT_EFFECT */.lI);
    if (wanted.some((type) => asked.includes(type)))
        return undefined;
    return { cause: 'output-missing', expected: wanted.join(' or '), found };
}

;// CONCATENATED MODULE: ./src/runner/side-effects.ts




/** Runs and calls of workers that no request accounts for. */
async function strayWorkers(evidence, { scripts, repository }) {
    const { github, records } = evidence.setting;
    const { runIds, since } = evidence.authorship;
    const traces = [];
    for (const worker of scripts.slice(1)) {
        const dispatched = (await (0,github_runs/* runsSince */.NV)(github, repository, worker.file, since)).filter(({ id, event }) => event === 'workflow_dispatch' && !runIds.includes(id));
        const isExpected = records.some(({ workflow }) => workflow.name === worker.name);
        const called = records
            .flatMap(({ run, jobs }) => calledPart(run, jobs, worker) ?? [])
            .filter(({ jobs }) => !isExpected && jobs.some(({ conclusion }) => conclusion !== 'skipped'))
            .map(({ run }) => run);
        for (const { id, url } of [...dispatched, ...called]) {
            traces.push({ key: `run ${id}`, description: `a run of ${worker.name}`, url });
        }
    }
    return traces;
}
async function judgeLabelCommand(evidence, { trigger }) {
    const { label = '', consumesLabel, routed } = trigger;
    const before = evidence.setting.fixtures.triggering?.item;
    const now = before && consumesLabel ? await evidence.item(before) : undefined;
    if (!now)
        return [];
    evidence.claim(`${(0,github_items/* keyOf */.TN)(now)} labels ${(0,outputs_text/* nameKey */.Rc)(label)}`);
    // Whether a routed command loses its label is not known, so either will do.
    if (routed)
        return [];
    const check = { description: `The command takes its label ${label} off`, url: now.url };
    return now.labels.map(outputs_text/* nameKey */.Rc).includes((0,outputs_text/* nameKey */.Rc)(label))
        ? [
            {
                ...check,
                outcome: 'failed',
                cause: 'output-missing',
                expected: `no ${label}`,
                found: now.labels.join(', '),
            },
        ]
        : [{ ...check, outcome: 'held' }];
}

;// CONCATENATED MODULE: ./src/runner/verify.ts












const CAUSES = { missing: 'output-missing', wrong: 'output-wrong' };
/** Reads every expected output back from GitHub, then looks for anything else that landed. */
function verify({ clock, signal }, plan, performances, setting) {
    const records = performances.map(({ record }) => record);
    const requests = performances.flatMap((performance) => performance.requests);
    const asked = performances.flatMap(judgeAgentOutput);
    const hasFailed = (judged) => judged.some(({ outcome }) => outcome === 'failed');
    // GitHub's lists can lag behind its writes, so a failure has to last before it counts.
    return (0,poll/* pollUntil */.g)(async () => [
        ...asked,
        ...(await look(new Evidence({ ...setting, records, requests }), plan, performances)),
    ], (judged) => hasFailed(asked) || !hasFailed(judged), { clock, signal, every: 15 * support_clock/* SECOND */.Z2, atMost: 30 * support_clock/* SECOND */.Z2 });
}
async function look(evidence, plan, performances) {
    const scenes = performances.flatMap(({ requests, record }) => requests.map((request) => new Scene(evidence, request, (0,outputs/* outputType */.gf)(request.type), record)));
    await (0,expect_created/* matchCreatedItems */.YK)(evidence, scenes.filter(({ type }) => type.creates));
    const judged = [];
    for (const [scene, expectations] of await standingExpectations(scenes)) {
        judged.push(...((0,plan_outputs/* isStaged */.Fl)(scene.request)
            ? [await judgeStaged(scene, expectations)]
            : await verify_judge(scene, expectations)));
    }
    judged.push(...(await judgeLabelCommand(evidence, plan)));
    const unexpected = [
        ...(await findUnexpected(evidence, plan.foreignChanges.length > 0)),
        ...(await strayWorkers(evidence, plan)),
    ];
    const description = 'Nothing else lands, and nothing lands twice';
    const found = unexpected.map((trace) => trace.description).join('\n');
    return [
        ...judged,
        unexpected.length === 0
            ? { description, outcome: 'held' }
            : {
                description,
                outcome: 'failed',
                cause: 'output-unexpected',
                expected: 'nothing else',
                found,
                url: unexpected[0]?.url,
            },
    ];
}
/**
 * Leaves out what a later request overwrites, such as a label that is added and then removed. For a
 * request of which nothing is left, the manifest has to do.
 */
async function standingExpectations(scenes) {
    const overwritten = new Set();
    const standing = [];
    // An item is created before anything is done to it, whatever the order of the requests.
    const inOrder = scenes.toSorted((one, other) => Number(!one.type.creates) - Number(!other.type.creates));
    for (const scene of inOrder.toReversed()) {
        const item = (await scene.target())?.now;
        const all = scene.type.expect(scene.request);
        const key = (aspect) => (item && aspect ? `${(0,github_items/* keyOf */.TN)(item)} ${aspect}` : '');
        // Setting a whole list, such as `labels`, overwrites each of its members, such as `labels bug`.
        const stands = (aspect = '') => ![aspect, aspect.split(' ')[0]].some((one) => overwritten.has(key(one)));
        const left = all.filter(({ sets, addsTo }) => stands(sets ?? addsTo));
        standing.unshift([
            scene,
            left.length === 0 && all.length > 0 ? unreadable/* unreadable */.O.expect(scene.request) : left,
        ]);
        if (!(0,plan_outputs/* isStaged */.Fl)(scene.request)) {
            all
                .map(({ sets }) => key(sets))
                .filter(Boolean)
                .forEach((one) => overwritten.add(one));
        }
    }
    return standing;
}
async function verify_judge(scene, expectations) {
    const isAbsent = scene.type.creates && !scene.evidence.created.has(scene.request);
    const findings = [];
    for (const expectation of isAbsent ? expectations.slice(0, 1) : expectations) {
        findings.push([expectation, await expectation.verify(scene)]);
    }
    const isProved = findings.some(([, { outcome }]) => outcome === 'proved' || outcome === 'recorded');
    return findings.map(([{ description, expected }, { outcome, found, url }]) => {
        const check = { description, expected, found, url };
        if (outcome === 'held-before')
            return { ...check, outcome: isProved ? 'held' : 'unproved' };
        if (outcome === 'proved' || outcome === 'recorded')
            return { ...check, outcome };
        return { ...check, outcome: 'failed', cause: CAUSES[outcome] };
    });
}
/** That it was asked for is shown by the agent's output, which is judged apart. */
async function judgeStaged(scene, expectations) {
    const description = `The staged ${scene.request.type.replaceAll('_', '-')} is asked for, and does not land`;
    for (const expectation of expectations) {
        const { outcome, found, url } = await expectation.verify(scene);
        const changesItem = expectation.sets ?? expectation.addsTo;
        if (outcome === 'proved' || (outcome === 'wrong' && changesItem)) {
            return {
                description,
                outcome: 'failed',
                cause: 'output-unexpected',
                expected: 'nothing',
                found: found ?? expectation.description,
                url,
            };
        }
    }
    return { description, outcome: 'proved' };
}

;// CONCATENATED MODULE: ./src/runner/test.ts















const EVENT_DELAY = 5 * support_clock/* SECOND */.Z2;
/** The files that must be switched on for a plan's trigger to reach its workflows. */
function workflowFilesOf({ scripts, trigger }) {
    return [...scripts.map(({ file }) => file), ...(trigger.routed ? [suite_lock/* ROUTER_FILE */.lF] : [])];
}
/** One test, from its fixtures to its cleanup. */
class TestRun {
    #session;
    #plan;
    /** The first stands for all that the test makes. */
    #entries;
    #switchedOn = [];
    #runs = new Map();
    #sought;
    constructor(session, plan, entry) {
        this.#session = session;
        this.#plan = plan;
        this.#entries = [entry];
    }
    /** `onAbort` is told of an error that must stop the other tests too. */
    async execute(onAbort) {
        const { signal } = this.#session;
        const verdict = await this.#perform().catch((error) => {
            if (error instanceof errors/* AbortedError */.oM)
                onAbort(error);
            if (signal.aborted) {
                return { status: 'aborted', message: (0,errors/* messageOf */.bD)(signal.reason), checks: [] };
            }
            const cause = error instanceof TestFailure ? error.cause : 'infrastructure';
            return { status: 'failed', cause, message: (0,errors/* messageOf */.bD)(error), checks: [] };
        });
        const runs = [...this.#runs.values()].map(({ id, url, workflow }) => ({ id, url, workflow }));
        return { ...verdict, runs };
    }
    /** What fails here stays in the journal, and is tried again at the end. */
    async cleanUp() {
        const { cleaner, progress } = this.#session;
        progress.stage(this.#plan.name, 'cleaning up');
        await Promise.allSettled([this.#awaitListing()]);
        await this.#switchOff();
        return (0,cleanup/* undoAll */.w)(cleaner, this.#entries);
    }
    async #perform() {
        const session = this.#session;
        const plan = this.#plan;
        const { github, cleaner, switchboard, progress, actor } = session;
        progress.stage(plan.name, 'making fixtures');
        const baseline = await (0,sandbox_baseline/* takeBaseline */.F)(github, plan, session.published.branch);
        this.#entries[0] = cleaner.journal.add(undoOf(plan, actor, github.time() - CLOCK_SLACK, baseline), this.#entries[0]?.id);
        const workshop = this.#workshop();
        await makeFixtures(workshop, plan);
        // GitHub delivers events with a delay, and those of the fixtures must find the workflow off.
        if (workshop.fixtures.items.length > 0)
            await session.clock.sleep(EVENT_DELAY, session.signal);
        for (const file of workflowFilesOf(plan)) {
            this.#switchedOn.push(file);
            await switchboard.switchOn(file);
        }
        const fired = await fire(workshop, plan, session);
        this.#sought = fired.sought;
        progress.stage(plan.name, 'waiting for its run');
        const performances = await this.#awaitRuns(fired, workshop.fixtures);
        await this.#switchOff();
        progress.stage(plan.name, 'reading back');
        const repositories = await Promise.all(Object.keys(plan.raises).map((name) => cleaner.sandboxes.admit(name)));
        const setting = {
            github,
            repositories,
            fixtures: workshop.fixtures,
            baseline,
            undoLater: workshop.undoLater,
        };
        return verdictOf(await verify(session, plan, performances, setting));
    }
    async #awaitRuns({ sought, inputs }, fixtures) {
        const session = this.#session;
        const plan = this.#plan;
        const { github, watcher, clock, timeout, progress, actor } = session;
        const waiting = {
            github,
            watcher,
            clock,
            timeout,
            onSeen: (run) => {
                if (!this.#runs.has(run.id))
                    progress.stage(plan.name, `running: ${run.url}`);
                this.#runs.set(run.id, run);
            },
        };
        const finished = await awaitRun(sought, waiting);
        if (!finished) {
            const hint = plan.trigger.routed
                ? ` See the runs of ${suite_lock/* ROUTER_FILE */.lF}.`
                : " See the repository's Actions settings and policies.";
            throw new TestFailure('not-started', `No run appeared within ${Math.min(START_TIMEOUT, timeout) / support_clock/* MINUTE */.pY} minutes of the ${plan.trigger.event} event.${hint}`);
        }
        // What was seen before may have been somebody else's run, on its way to being turned down.
        this.#runs.clear();
        const item = fixtures.triggering?.item;
        const context = (0,plan_context/* contextOf */.Vm)(sought.script, {
            repository: plan.repository,
            actor,
            variables: plan.variables,
            trigger: plan.trigger,
            inputs,
            item: item && { ...item, draft: item.pull?.draft, branch: item.pull?.head },
            post: fixtures.triggeringPost,
            releaseTag: plan.trigger.on === 'release' ? plan.releases[0]?.tag : undefined,
            run: finished.run,
        });
        const performances = [];
        await follow({ session, plan, waiting, performances }, { ...finished, script: sought.script, context });
        return performances;
    }
    #workshop() {
        const { github, colleague, clock, signal, cleaner, sandbox, published } = this.#session;
        return {
            github,
            colleague,
            clock,
            signal,
            tag: this.#plan.tag,
            fixtures: { items: [], releases: [], posts: new Set() },
            repository: (name) => cleaner.sandboxes.admit(name),
            baseOf: (repository) => repository === sandbox ? published.branch : repository.defaultBranch,
            undoLater: (undo) => {
                const isKnown = this.#entries.some((entry) => JSON.stringify(entry.undo) === JSON.stringify(undo));
                if (!isKnown)
                    this.#entries.push(cleaner.journal.add(undo));
            },
        };
    }
    /** A run that was triggered just before a cancellation must show up before it can be stopped. */
    async #awaitListing() {
        const sought = this.#sought;
        const { cleaner, clock, signal } = this.#session;
        if (!sought || !signal.aborted || this.#runs.size > 0)
            return;
        await (0,poll/* pollUntil */.g)(() => (0,github_runs/* runsSince */.NV)(cleaner.github, this.#plan.repository, sought.script.file, sought.since), (runs) => runs.some((run) => isCandidate(run, sought) && run.conclusion !== 'skipped'), { clock, every: 5 * support_clock/* SECOND */.Z2, atMost: 2 * support_clock/* MINUTE */.pY });
    }
    /** The journal restores every workflow at the end, and reports those that it cannot. */
    async #switchOff() {
        const { switchboard, cleaner } = this.#session;
        await Promise.allSettled(this.#switchedOn.splice(0).map((file) => switchboard.switchOff(cleaner.github, file)));
    }
}

;// CONCATENATED MODULE: ./src/runner/admission.ts




/**
 * Says why a plan's side repositories are of no use. One that we could write to but that is not
 * marked as a sandbox stops the whole run instead, since that is a mistake.
 */
async function unreachableRepository(plan, sandboxes) {
    for (const name of Object.keys(plan.raises)) {
        try {
            await sandboxes.admit(name);
        }
        catch (error) {
            if (!(error instanceof repositories/* OutOfReach */.xE))
                throw error;
            return `${error.message} Map it to a repository of yours that has ${repositories/* MARKER_FILE */.cu}, under "repositories:" in ${config/* CONFIG_FILE */.g2}.`;
        }
    }
    return undefined;
}
/** Says why a plan cannot run in this sandbox, and what would help. */
async function obstacleTo(plan, admission) {
    const { sandboxes, prerequisites, router, frozenDefaultBranch: read } = admission;
    if (plan.trigger.routed && !(0,suite_lock/* routedWorkflows */.q6)(router ?? '').includes(plan.name)) {
        return `${suite_lock/* ROUTER_FILE */.lF} does not route its command. Run "gh aw compile" without arguments, and commit that file.`;
    }
    const absent = read && workflowFilesOf(plan).find((file) => read(file) === undefined);
    if (absent) {
        return `GitHub runs a workflow from a branch only if the default branch has it too, and ${absent} is not there. Run it once without --branch.`;
    }
    return ((await unreachableRepository(plan, sandboxes)) ?? prerequisites.firstMissing(plan.prerequisites));
}

// EXTERNAL MODULE: ./src/runner/triage.ts + 4 modules
var triage = __webpack_require__(13410);
;// CONCATENATED MODULE: ./src/runner/build.ts




/** Puts sources and locks into the clone, so that the user's checkout is never changed. */
async function build_build({ suite, clone, names, compiler, useSamples, warn, }) {
    const agentic = names.filter((name) => suite.workflows.has(name));
    const router = agentic.some((name) => isRouted(suite, name));
    overlay(clone, suite, names.flatMap((name) => (0,suite_suite/* sourcesOf */.u0)(suite, name)), { followLinks: true });
    if (!compiler) {
        overlay(clone, suite, [...agentic.map(suite_lock/* lockFileOf */.LN), ...(router ? [suite_lock/* ROUTER_FILE */.lF] : [])], {
            followLinks: true,
        });
        // Not from the clone, where a lock that was published earlier could stand in for a missing one.
        return (0,triage/* readLocks */.nA)(suite.directory, agentic);
    }
    const results = await compiler.compile({
        directory: clone.directory,
        workflows: agentic,
        useSamples,
        router,
    });
    const compiled = (0,triage/* readLocks */.nA)(clone.directory, agentic.filter((name) => results.get(name)?.ok));
    for (const [name, result] of results) {
        if (!result.ok)
            compiled.errors.set(name, result.message);
        else
            result.warnings.forEach((warning) => warn(`${name}: ${warning}`));
        const lock = compiled.locks.get(name);
        if (useSamples && lock && !lock.samples) {
            compiled.errors.set(name, `The compiler was asked for samples, but ${(0,suite_lock/* lockFileOf */.LN)(name)} calls the engine.`);
        }
    }
    return compiled;
}
function isRouted(suite, name) {
    const { slashCommand, labelCommand } = suite.workflows.get(name)?.triggers ?? {};
    return [slashCommand, labelCommand].some((command) => command?.routed);
}

// EXTERNAL MODULE: ./src/plan/exposure.ts
var exposure = __webpack_require__(8850);
;// CONCATENATED MODULE: ./src/runner/pool.ts
/**
 * Starts tasks in order as slots come free, passing over those that have to wait for a running one.
 * After the signal aborts it starts no more.
 */
async function runPool(tasks, pool) {
    const waiting = new Set(tasks);
    const running = new Map();
    for (;;) {
        for (const task of waiting) {
            if (pool.signal.aborted || running.size >= pool.size)
                break;
            if ([...running.keys()].some((other) => pool.mustRunApart(task, other)))
                continue;
            waiting.delete(task);
            running.set(task, pool.run(task).finally(() => running.delete(task)));
        }
        if (running.size === 0)
            return;
        await Promise.race(running.values());
    }
}

;// CONCATENATED MODULE: ./src/runner/run-tests.ts




async function runTests(session, { tests, size, ledger, abort }) {
    const { clock, signal, cleaner, progress } = session;
    const unstarted = new Set(tests.values());
    const run = async ([plan, entry]) => {
        unstarted.delete(entry);
        const startedAt = clock.now();
        const test = new TestRun(session, plan, entry);
        const outcome = await test.execute(abort);
        const durationMs = Math.round(clock.now() - startedAt);
        for (const { what, reason } of await test.cleanUp()) {
            progress.detail(`Could not yet clean up ${what}: ${reason}`);
        }
        const simulated = outcome.runs.flatMap(({ id }) => session.describeRun?.(id) ?? []);
        const handlers = simulated.flatMap((one) => one.handlers);
        const notes = (0,values/* unique */.Am)(simulated.flatMap((one) => one.notes));
        ledger.record(plan.name, { ...outcome, handlers, notes, startedAt: new Date(startedAt).toISOString(), durationMs }, plan);
        ledger.checkpoint();
    };
    await runPool([...tests], {
        size,
        signal,
        run,
        mustRunApart: ([one], [other]) => (0,exposure/* mustRunApart */.v)(one, other),
    });
    for (const entry of unstarted)
        cleaner.journal.settle(entry);
}

// EXTERNAL MODULE: ./src/suite/triggers.ts + 1 modules
var triggers = __webpack_require__(8593);
// EXTERNAL MODULE: ./src/suite/yaml.ts
var yaml = __webpack_require__(70085);
;// CONCATENATED MODULE: ./src/sandbox/switchboard.ts






/**
 * Keeps off every workflow that our events would start: it could spend money, or do the very thing
 * that a test expects. A test's own workflows are on only while it runs.
 */
class Switchboard {
    #wiring;
    #found;
    /** The workflows that are off whenever no test is using them. */
    #keptOff = new Set();
    #users = new Map();
    #switching = Promise.resolve();
    constructor(wiring, found) {
        this.#wiring = wiring;
        this.#found = found;
    }
    /** Reads the states, and writes down how to restore those that will change. */
    static async survey(wiring) {
        const board = new Switchboard(wiring, await (0,workflows/* workflowStates */.Mu)(wiring.github, wiring.repository));
        const router = board.#found.has(suite_lock/* ROUTER_FILE */.lF) ? await board.#text(suite_lock/* ROUTER_FILE */.lF) : undefined;
        const routed = (0,suite_lock/* routedWorkflows */.q6)(router ?? '').map(suite_lock/* lockFileOf */.LN);
        for (const [file, enabled] of board.#found) {
            if (!enabled || file === wiring.spared || !file.startsWith(`${imports/* WORKFLOWS_FOLDER */.o}/`))
                continue;
            if (routed.includes(file) || listensTo(wiring.raised, await board.#text(file))) {
                board.#keepOff(file);
            }
        }
        return board;
    }
    /** Takes on the tests' own workflows, before they are published. One that is new ends disabled. */
    adopt(file, text, { isNew }) {
        if (!this.#found.has(file))
            this.#found.set(file, !isNew);
        if (this.#found.get(file) === false || listensTo(this.#wiring.raised, text)) {
            this.#keepOff(file);
        }
    }
    /** Switches off all that could hear us. Gives those that GitHub does not know yet. */
    async silence(files = this.#keptOff) {
        const { github, repository } = this.#wiring;
        const states = await (0,workflows/* workflowStates */.Mu)(github, repository);
        for (const file of files) {
            if (states.get(file) && this.#keptOff.has(file)) {
                await (0,workflows/* setWorkflowEnabled */.xT)(github, repository, file, false);
            }
        }
        return [...files].filter((file) => !states.has(file));
    }
    async switchOn(file) {
        this.#users.set(file, (this.#users.get(file) ?? 0) + 1);
        await this.#settle(this.#wiring.github, file);
    }
    /** `github` is cleanup's, which still works after a cancellation. */
    async switchOff(github, file) {
        this.#users.set(file, (this.#users.get(file) ?? 1) - 1);
        await this.#settle(github, file);
    }
    /** One at a time, because tests share the router and may come and go at once. */
    #settle(github, file) {
        const turn = this.#switching.then(async () => {
            if (!this.#keptOff.has(file))
                return;
            await (0,workflows/* setWorkflowEnabled */.xT)(github, this.#wiring.repository, file, (this.#users.get(file) ?? 0) > 0);
        });
        this.#switching = turn.catch(() => undefined);
        return turn;
    }
    #keepOff(file) {
        if (this.#keptOff.has(file))
            return;
        const { journal, repository } = this.#wiring;
        journal.add({ kind: 'workflow', repository, file, enabled: this.#found.get(file) ?? false });
        this.#keptOff.add(file);
    }
    async #text(file) {
        const { github, repository, read } = this.#wiring;
        if (read)
            return read(file);
        const remote = await (0,github_files/* getFile */.ly)(github, repository, file);
        return remote && (0,yaml/* decodeText */.g7)(remote.bytes);
    }
}
function listensTo(events, workflow = '') {
    try {
        const heard = (0,triggers/* readTriggers */.k)((0,yaml/* parseMapping */.KV)(workflow, '').on, '').events;
        return events.some((event) => event in heard);
    }
    catch (error) {
        // GitHub may make sense of what we cannot.
        if (error instanceof yaml/* SourceError */.c8)
            return true;
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/runner/stage-sandbox.ts











const REGISTRATION_TIMEOUT = 10 * support_clock/* MINUTE */.pY;
/** Silences the sandboxes, publishes the tests, and makes what they share. The undo goes first. */
async function stageSandbox(staging) {
    const { host, connection, lease, plans, clone, base } = staging;
    const { github, cleaner } = connection;
    const { clock, signal, progress } = host;
    const read = (0,suite_suite/* filesIn */.nG)(clone.directory);
    const workflowFiles = (0,values/* unique */.Am)(plans.flatMap(workflowFilesOf));
    const [switchboard, ...sideBoards] = await surveyAll(staging);
    for (const file of workflowFiles) {
        switchboard.adopt(file, read(file) ?? '', { isNew: base.read(file) === undefined });
    }
    await lease.renew();
    progress.phase('Switching off the workflows that could hear the tests');
    for (const board of [switchboard, ...sideBoards])
        await board.silence();
    progress.phase(`Publishing to ${clone.repository.name}`);
    const commit = await publishTests(staging, workflowFiles);
    const unregistered = await (0,poll/* pollUntil */.g)(() => switchboard.silence(workflowFiles), (files) => files.length === 0, { clock, signal, every: 5 * support_clock/* SECOND */.Z2, atMost: REGISTRATION_TIMEOUT });
    await (0,named/* provideNamed */.R)(github, cleaner.journal, plans);
    return { switchboard, published: { branch: staging.destination.branch, commit }, unregistered };
}
async function surveyAll({ host, connection, plans, clone, base, }) {
    const { github, cleaner } = connection;
    const sandbox = clone.repository.name;
    const raises = plans.flatMap((plan) => Object.entries(plan.raises));
    const survey = (repository, own) => Switchboard.survey({
        github,
        journal: cleaner.journal,
        repository,
        read: own.read,
        raised: (0,values/* unique */.Am)([
            ...own.raised,
            ...raises.filter(([name]) => (0,repository_name/* sameName */.q)(name, repository)).flatMap(([, events]) => events),
        ]),
        spared: host.job && (0,repository_name/* sameName */.q)(host.job.repository, repository) ? host.job.workflowPath : undefined,
    });
    const sides = raises
        .map(([name]) => name)
        .filter((name, index, all) => all.findIndex((one) => (0,repository_name/* sameName */.q)(one, name)) === index && !(0,repository_name/* sameName */.q)(name, sandbox));
    return Promise.all([
        survey(sandbox, { raised: ['push', 'create'], read: base.read }),
        ...sides.map((name) => survey(name, { raised: [] })),
    ]);
}
async function publishTests(staging, workflowFiles) {
    const { host, suite, plans, clone, base, destination, extraFiles, withheld } = staging;
    const { name, defaultBranch } = clone.repository;
    const read = (0,suite_suite/* filesIn */.nG)(clone.directory);
    const sources = plans.flatMap(({ scripts }) => scripts.flatMap((script) => (0,suite_suite/* sourcesOf */.u0)(suite, script.name)));
    const files = (0,values/* unique */.Am)([
        ...extraFiles,
        ...sources,
        ...workflowFiles,
        ...fetchedImports(clone),
    ]).filter((file) => !withheld.includes(file));
    const added = workflowFiles.filter((file) => base.read(file) === undefined);
    // Neither a workflow that this push adds nor the one that runs us can be disabled beforehand.
    const spared = host.job && (0,repository_name/* sameName */.q)(host.job.repository, name) ? [host.job.workflowPath] : [];
    const skipCi = [...added, ...spared].some((file) => listensTo(['push'], read(file)));
    let commit = base.commit;
    if (destination.branch !== defaultBranch && added.length > 0) {
        // GitHub runs a workflow from another branch only if the default branch has its file too.
        commit = await publish(clone, { branch: defaultBranch, head: commit }, { base: commit, files: added, skipCi });
    }
    return publish(clone, destination, { base: commit, files, skipCi });
}
/** The compiler keeps remote imports here, and the run reads them again. */
function fetchedImports({ directory }) {
    const folder = (0,external_node_path_.join)(directory, '.github/aw/imports');
    if (!(0,external_node_fs_.existsSync)(folder))
        return [];
    return (0,external_node_fs_.readdirSync)(folder, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => (0,external_node_path_.relative)(directory, (0,external_node_path_.join)(entry.parentPath, entry.name)).split(external_node_path_.sep).join('/'));
}

;// CONCATENATED MODULE: ./src/runner/watcher.ts



const INTERVAL = 10 * support_clock/* SECOND */.Z2;
/** An outage this many looks long is no longer waited out. */
const TOLERATED_FAILURES = 6;
/**
 * The one poller. Each round lists the runs of the workflows that somebody is waiting for, which
 * costs nothing while a list is unchanged.
 */
class RunWatcher {
    #github;
    #clock;
    #signal;
    #repository;
    #nextRound;
    constructor(github, clock, signal, repository) {
        this.#github = github;
        this.#clock = clock;
        this.#signal = signal;
        this.#repository = repository;
    }
    /** A workflow's runs since a time on GitHub's clock, as of the next round. */
    async look(workflowFile, since) {
        for (let failures = 0;; failures++) {
            this.#nextRound ??= this.#clock.sleep(INTERVAL, this.#signal).finally(() => {
                this.#nextRound = undefined;
            });
            await this.#nextRound;
            try {
                return await (0,github_runs/* runsSince */.NV)(this.#github, this.#repository, workflowFile, since);
            }
            catch (error) {
                if (!(0,github_status/* isTransient */.dg)(error) || failures === TOLERATED_FAILURES)
                    throw error;
            }
        }
    }
}

;// CONCATENATED MODULE: ./src/runner/pipeline.ts





















/** Everything that can refuse the run comes before the lease, which is the first write. */
async function runPipeline(pipeline) {
    const { host, suite, connection, ledger, abort } = pipeline;
    const { github, cleaner } = connection;
    const names = (0,values/* unique */.Am)(ledger.open().flatMap((name) => (0,suite_suite/* withWorkers */.O8)(suite, name)));
    host.progress.phase(`Checking ${pipeline.circumstances.repository}`);
    const actor = await identify(github);
    const sandbox = await connection.sandbox();
    const selfHosted = await isOwnRepository(github, sandbox, pipeline.current);
    if (selfHosted)
        checkSelfHosting(names, host.job);
    const outputs = names.flatMap((name) => suite.workflows.get(name)?.outputs ?? []);
    const variables = (0,plan_variables/* usesVariables */.e)(outputs) ? await readVariables(github, sandbox.name) : undefined;
    const circumstances = {
        ...pipeline.circumstances,
        selfHosted,
        actor,
        variables,
        baseBranch: pipeline.options.branch ?? sandbox.defaultBranch,
    };
    const drafts = ledger.open().map((name) => (0,triage/* triage */.NA)(suite, name, circumstances));
    for (const plan of drafts.filter(triage/* isPlan */.q5))
        await unreachableRepository(plan, cleaner.sandboxes);
    const compiler = await pipeline.obtainCompiler();
    const work = async (lease) => {
        const prepared = { ...pipeline, circumstances };
        const staging = await pipeline_prepare(prepared, lease, names, compiler);
        ledger.checkpoint();
        if (staging.plans.length > 0)
            await execute(prepared, staging);
    };
    await connection.withLease(work, {
        onLost: abort,
        onLeftovers: (leftovers) => (ledger.heading.leftovers = leftovers),
    });
    const stillOff = cleaner.journal
        .pending()
        .flatMap(({ undo }) => (undo.kind === 'workflow' && undo.enabled ? [undo.file] : []));
    // Other leftovers are litter, but this one stops somebody's work, so it must not end green.
    if (stillOff.length > 0) {
        throw new errors/* AbortedError */.oM(`Could not enable ${stillOff.join(', ')} again. Run "gh-aw-e2e clean".`);
    }
}
/** Compiles in a clone of the sandbox, and decides which tests can run. */
async function pipeline_prepare(pipeline, lease, names, compiler) {
    const { options, host, suite, circumstances, connection, ledger, colleagueToken } = pipeline;
    const { selfHosted, actor, repository } = circumstances;
    const { github, cleaner } = connection;
    const clone = await connection.clone();
    const base = { commit: await checkOut(clone), read: snapshotWorkflows(clone) };
    const destination = await findDestination(clone, base.commit, options.branch);
    if (selfHosted)
        checkSharedImports(suite, names, clone.directory);
    const project = selfHosted ? undefined : await projectFiles(clone, suite, options.out);
    const extraFiles = overlay(clone, suite, project?.files ?? []);
    if (project?.filtered[0]) {
        host.progress.warn(`Files that have a git filter are not published: ${project.filtered.length}, such as ${project.filtered[0]}.`);
    }
    if (compiler)
        host.progress.phase(`Compiling ${names.length} workflows`);
    const warn = (text) => host.progress.detail(text);
    const compiled = await build_build({
        suite,
        clone,
        names,
        compiler,
        useSamples: options.useSamples,
        warn,
    });
    // Failure issues are kept apart by `ref`, so a default that moves with the locks must not be one.
    ledger.heading.compiler = compiler
        ? { ...compiler.info, ref: options.ghAwRef }
        : {
            kind: 'committed-locks',
            version: (0,values/* unique */.Am)([...compiled.locks.values()].flatMap((lock) => lock.compilerVersion ?? [])).join(', ') || undefined,
        };
    // A router that production relies on is not ours to replace.
    const ownRouter = (0,suite_suite/* filesIn */.nG)(clone.directory)(suite_lock/* ROUTER_FILE */.lF);
    const routed = [ownRouter, base.read(suite_lock/* ROUTER_FILE */.lF)].flatMap((router) => (0,suite_lock/* routedWorkflows */.q6)(router ?? ''));
    const keepsRouter = selfHosted && !routed.every(suite_select/* isNamedAsTest */.iD);
    const admission = {
        sandboxes: cleaner.sandboxes,
        prerequisites: new Prerequisites({
            github,
            sandboxes: cleaner.sandboxes,
            sandbox: repository,
            actor,
            hasColleague: colleagueToken !== undefined,
        }),
        router: keepsRouter ? base.read(suite_lock/* ROUTER_FILE */.lF) : ownRouter,
        frozenDefaultBranch: selfHosted && options.branch !== undefined ? base.read : undefined,
    };
    const plans = [];
    for (const name of ledger.open()) {
        const outcome = (0,triage/* triage */.NA)(suite, name, circumstances, compiled);
        const message = (0,triage/* isPlan */.q5)(outcome) ? await obstacleTo(outcome, admission) : undefined;
        if (!(0,triage/* isPlan */.q5)(outcome))
            ledger.record(name, outcome);
        else if (message)
            ledger.record(name, { status: 'skipped', message }, outcome);
        else
            plans.push(outcome);
    }
    return {
        host,
        connection,
        lease,
        suite,
        plans,
        clone,
        base,
        destination,
        extraFiles,
        withheld: keepsRouter ? [suite_lock/* ROUTER_FILE */.lF] : [],
    };
}
async function execute(pipeline, staging) {
    const { options, host, circumstances, connection, ledger, abort, colleagueToken, describeRun } = pipeline;
    const { github, cleaner } = connection;
    const { clock, signal, progress } = host;
    const { actor, repository } = circumstances;
    const { unregistered, ...staged } = await stageSandbox(staging);
    const plans = staging.plans.filter((plan) => {
        const file = workflowFilesOf(plan).find((one) => unregistered.includes(one));
        if (!file)
            return true;
        const message = `GitHub did not register ${file} within ${REGISTRATION_TIMEOUT / support_clock/* MINUTE */.pY} minutes. It stays published, so try again later.`;
        ledger.record(plan.name, { status: 'failed', cause: 'infrastructure', message }, plan);
        return false;
    });
    // The lease's copy of the journal lags, so it is given every test's undo before the first starts.
    const tests = new Map(plans.map((plan) => [plan, cleaner.journal.add(undoOf(plan, actor, github.time()))]));
    await staging.lease.renew();
    progress.phase(`Running ${plans.length} tests`);
    const session = {
        github,
        clock,
        signal,
        progress,
        cleaner,
        actor,
        describeRun,
        ...staged,
        colleague: colleagueToken === undefined ? undefined : connection.actingAs(colleagueToken),
        watcher: new RunWatcher(github, clock, signal, repository),
        sandbox: await connection.sandbox(),
        timeout: options.timeoutMinutes * support_clock/* MINUTE */.pY,
    };
    await runTests(session, { tests, size: options.batchSize, ledger, abort });
}

// EXTERNAL MODULE: ./src/commands/current-repository.ts
var current_repository = __webpack_require__(43220);
// EXTERNAL MODULE: ./src/commands/scratch.ts
var scratch = __webpack_require__(47076);
// EXTERNAL MODULE: ./src/github/exchange.ts
var github_exchange = __webpack_require__(93146);
;// CONCATENATED MODULE: ./src/assumptions/routes.ts
const REPOSITORY = '/repos/(?<owner>[^/]+/[^/]+)';
const WORKFLOW = `${REPOSITORY}/actions/workflows/(?<name>[^/]+)`;
/** The requests that some judge listens to. */
const ROUTES = {
    user: 'GET /user',
    repository: `GET ${REPOSITORY}`,
    issuePlanning: 'GET /orgs/(?<owner>[^/]+)/(?<name>issue-types|issue-fields)',
    graphql: 'POST /graphql',
    workflows: `GET ${REPOSITORY}/actions/workflows`,
    enable: `PUT ${WORKFLOW}/enable`,
    disable: `PUT ${WORKFLOW}/disable`,
    dispatch: `POST ${WORKFLOW}/dispatches`,
    runs: `GET ${WORKFLOW}/runs`,
    jobs: `GET ${REPOSITORY}/actions/runs/(?<name>\\d+)/jobs`,
    artifacts: `GET ${REPOSITORY}/actions/runs/(?<name>\\d+)/artifacts`,
    issues: `GET ${REPOSITORY}/issues`,
    item: `GET ${REPOSITORY}/(issues|pulls)/\\d+`,
    newIssue: `POST ${REPOSITORY}/issues`,
    newPull: `POST ${REPOSITORY}/pulls`,
    newComment: `POST ${REPOSITORY}/issues/\\d+/comments`,
    newRelease: `POST ${REPOSITORY}/releases`,
    deleteRelease: `DELETE ${REPOSITORY}/releases/(?<name>\\d+)`,
    tag: `GET ${REPOSITORY}/git/ref/tags(/|%2F)(?<name>.+)`,
    checkRuns: `GET ${REPOSITORY}/commits/.+/check-runs`,
    analyses: `GET ${REPOSITORY}/code-scanning/analyses`,
    sarif: `GET ${REPOSITORY}/code-scanning/analyses/(?<name>\\d+)`,
    deleteAnalysis: `DELETE ${REPOSITORY}/code-scanning/analyses/(?<name>\\d+)`,
};
/** The artifacts that gh-aw leaves. */
const ARCHIVES = {
    agentArchive: /^([\da-f]{8}-)?agent(-output-fallback)?$/,
    handlersArchive: /^([\da-f]{8}-)?safe-outputs-items$/,
};
// Enterprise Server puts its API under a path.
const PATTERNS = Object.entries(ROUTES).map(([route, request]) => ({
    route: route,
    pattern: new RegExp(`^${request.replace(' ', ' (/api(/v3)?)?')}$`),
}));
/** `request` is such as `GET /user`. */
function subjectOf(request) {
    for (const { route, pattern } of PATTERNS) {
        const match = pattern.exec(request);
        const { owner = '', name = '' } = match?.groups ?? {};
        if (match)
            return { route, owner: owner.toLowerCase(), name: decodeURIComponent(name) };
    }
    return { owner: '', name: '' };
}
function routeOfArtifact(name) {
    return Object.entries(ARCHIVES).find(([, pattern]) => pattern.test(name))?.[0];
}

;// CONCATENATED MODULE: ./src/assumptions/shapes.ts

/* The parts of GitHub's replies that more than one judge reads. */
const time = schemas/* string */.YjP().transform(Date.parse).pipe(schemas/* number */.aig());
const user = schemas/* object */.Ikc({ login: schemas/* string */.YjP() });
const refusal = schemas/* object */.Ikc({ message: schemas/* string */.YjP(), errors: schemas/* unknown */.L5J().optional() })
    .transform(({ message, errors }) => (errors ? `${message} ${JSON.stringify(errors)}` : message));
const dispatched = schemas/* object */.Ikc({ workflow_run_id: schemas/* number */.aig().optional() }).default({});
const run = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    name: schemas/* string */.YjP().nullish(),
    event: schemas/* string */.YjP(),
    status: schemas/* string */.YjP().nullish(),
    conclusion: schemas/* string */.YjP().nullish(),
    actor: user.nullish(),
    head_branch: schemas/* string */.YjP().nullish(),
    head_sha: schemas/* string */.YjP(),
    created_at: time,
});
const runList = schemas/* object */.Ikc({ workflow_runs: schemas/* array */.YOg(run) })
    .transform(({ workflow_runs }) => workflow_runs);
const jobList = schemas/* object */.Ikc({ jobs: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), conclusion: schemas/* string */.YjP().nullish() })) })
    .transform(({ jobs }) => jobs);
const artifactList = schemas/* object */.Ikc({ artifacts: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), archive_download_url: schemas/* string */.YjP() })) })
    .transform(({ artifacts }) => artifacts);

;// CONCATENATED MODULE: ./src/assumptions/sightings.ts






const FILES = ['agent_output.json', 'safe-output-items.jsonl', 'safe-output-errors.json'];
/** Turns exchanges into sightings. A body is decoded only when a judge asks, and only once. */
class Lookout {
    #unchanged = new Map();
    #archives = new Map();
    see({ request, reply }) {
        const { method, url } = request;
        const line = `${method} ${url.pathname}`;
        const archive = this.#archiveAt(url, reply);
        const subject = archive ?? subjectOf(line);
        const content = (reply.status === 304 ? this.#unchanged.get(url.href) : undefined) ?? contentOf(reply, url);
        if (subject.route && !archive && reply.status === 200 && reply.headers.etag) {
            this.#unchanged.set(url.href, content);
        }
        const seen = {
            ...subject,
            ...content,
            request: line,
            query: url.searchParams,
            isWrite: (0,github_exchange/* isWrite */.ao)(request),
            ok: content.status < 300,
            time: Date.parse(reply.headers.date ?? ''),
            sent: once(() => (0,values/* mappingOf */.GS)((0,values/* parseJson */.qF)(request.body))),
        };
        if (seen.route === 'artifacts' && seen.ok)
            this.#expectArchives(seen);
        return seen;
    }
    #expectArchives(seen) {
        for (const { name, archive_download_url } of seen.read(artifactList)) {
            const route = routeOfArtifact(name);
            if (route) {
                this.#archives.set(archive_download_url, { route, owner: seen.owner, name: seen.name });
            }
        }
    }
    /** Follows an artifact through its redirects. */
    #archiveAt(url, { status, headers }) {
        const subject = this.#archives.get(url.href);
        if (subject && headers.location) {
            this.#archives.set(new URL(headers.location, url).href, subject);
        }
        return status === 200 ? subject : undefined;
    }
}
function contentOf(reply, url) {
    const readings = new Map();
    return {
        status: reply.status,
        isOnlyPage: isFirstPage(url.searchParams) && !reply.headers.link?.includes('rel="next"'),
        read(shape) {
            if (!readings.has(shape))
                readings.set(shape, shape.parse((0,values/* parseJson */.qF)((0,github_exchange/* textOf */.b6)(reply))));
            return readings.get(shape);
        },
        files: once(() => {
            const filter = ({ name }) => FILES.includes(external_node_path_.posix.basename(name));
            return new Map(Object.entries((0,esm/* unzipSync */.AO)(reply.body, { filter }))
                .sort(([one], [other]) => other.length - one.length)
                .map(([path, bytes]) => [external_node_path_.posix.basename(path), (0,esm/* strFromU8 */.he)(bytes)]));
        }),
    };
}
function isFirstPage(query) {
    return (query.get('page') ?? '1') === '1';
}
function once(make) {
    let made;
    return () => (made ??= make());
}

;// CONCATENATED MODULE: ./src/assumptions/jury.ts

const LONGEST_EVIDENCE = 300;
const OFFLINE = 'Seen offline, which says nothing about GitHub: ';
/** Judges the assumptions by one run's exchanges. Nothing that it meets can disturb that run. */
class Jury {
    #lookout = new Lookout();
    #judgements = [];
    #listeners = [];
    constructor(assumptions, { offline }) {
        for (const { id, belief, judge } of assumptions) {
            const judgement = { id, belief, status: 'unverified' };
            const decide = (holds, evidence) => {
                // One contradiction outweighs any confirmations. The first evidence of each kind stands.
                if (judgement.status === 'contradicted' || (holds && judgement.status === 'confirmed')) {
                    return;
                }
                judgement.status = holds ? 'confirmed' : 'contradicted';
                judgement.evidence = (offline ? OFFLINE : '') + evidence.slice(0, LONGEST_EVIDENCE);
            };
            const confirm = (evidence) => decide(true, evidence);
            const contradict = (evidence) => decide(false, evidence);
            this.#judgements.push(judgement);
            if (judge)
                this.#listeners.push(judge({ confirm, contradict, decide }));
        }
    }
    hear(exchange) {
        quietly(() => {
            const seen = this.#lookout.see(exchange);
            for (const listeners of this.#listeners) {
                quietly(() => listeners.any?.(seen));
                quietly(() => seen.route && listeners[seen.route]?.(seen));
            }
        });
    }
    judgements() {
        return structuredClone(this.#judgements);
    }
}
function quietly(work) {
    try {
        work();
    }
    catch {
        // What cannot be understood is no evidence.
    }
}

;// CONCATENATED MODULE: ./src/assumptions/judges/accounts.ts




const CREATIONS_PER_HOUR = 500;
const repository = schemas/* object */.Ikc({
    owner: schemas/* object */.Ikc({ login: schemas/* string */.YjP(), type: schemas/* string */.YjP() }),
    permissions: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* boolean */.zMY()).optional(),
});
const usersHaveNoIssueTypes = ({ decide }) => {
    const users = new Set();
    return {
        repository(seen) {
            const { login, type } = seen.read(repository).owner;
            if (type === 'User')
                users.add(login.toLowerCase());
        },
        issuePlanning(seen) {
            const { owner, name, status } = seen;
            if (users.has(owner) && status < 500 && !refusesForRate(seen)) {
                decide(status === 404, `The ${name} of ${owner} answered ${status}.`);
            }
        },
    };
};
const appPermissionsAllFalse = ({ decide }) => {
    let isApp = false;
    return {
        user(seen) {
            isApp = seen.status === 403 && !refusesForRate(seen);
        },
        repository(seen) {
            const permissions = isApp ? seen.read(repository).permissions : undefined;
            if (!permissions)
                return;
            const held = Object.keys(permissions).filter((name) => permissions[name]);
            decide(held.length === 0, `An App's permissions in ${seen.owner} read: ${held.join(', ') || 'none'}.`);
        },
    };
};
const onlyCreationIsLimited = ({ confirm, contradict }) => {
    const writes = [];
    return {
        any(seen) {
            if (refusesForRate(seen) && /secondary|too quickly/i.test(seen.read(refusal))) {
                if (!createsContent(seen))
                    contradict(`${seen.request} met a secondary limit.`);
            }
            else if (seen.isWrite && seen.ok) {
                if (seen.time - (writes.at(-CREATIONS_PER_HOUR) ?? -Infinity) < 60 * support_clock/* MINUTE */.pY) {
                    confirm(`More than ${CREATIONS_PER_HOUR} writes went through within an hour.`);
                }
                writes.push(seen.time);
            }
        },
    };
};
function createsContent(seen) {
    if (seen.route === 'graphql') {
        return seen.isWrite && /\{\s*(create|add)/.test((0,values/* textOf */.b6)(seen.sent().query) ?? '');
    }
    return seen.request.startsWith('POST ') && !/\/(dispatches|(force-)?cancel)$/.test(seen.request);
}
function refusesForRate(seen) {
    if (seen.status === 429)
        return true;
    return seen.status === 403 && /rate.limit|too quickly/i.test(seen.read(refusal));
}

;// CONCATENATED MODULE: ./src/assumptions/archives.ts


function agentOutputIn(archive) {
    return (0,values/* mappingOf */.GS)((0,values/* parseJson */.qF)(archive.files().get('agent_output.json')));
}
/** The agent's items of the given types. */
function askedIn(archive, ...types) {
    return (0,values/* listOf */.c3)(agentOutputIn(archive).items)
        .map(values/* mappingOf */.GS)
        .filter((item) => types.includes(typeOf(item)));
}
/** Nothing if there is no such file. A line that is no JSON object comes as an empty one. */
function manifestIn(archive) {
    return archive
        .files()
        .get('safe-output-items.jsonl')
        ?.split('\n')
        .filter((line) => line.trim() !== '')
        .map((line) => (0,values/* mappingOf */.GS)((0,values/* parseJson */.qF)(line)));
}
function reportsFailure(archive) {
    return archive.files().has('safe-output-errors.json');
}
function typeOf({ type }) {
    return (0,safe_outputs/* toolName */.U)((0,values/* textOf */.b6)(type) ?? '');
}

;// CONCATENATED MODULE: ./src/assumptions/judges/artifacts.ts



const agentLeavesOutput = ({ confirm, contradict }) => {
    const runs = new Set();
    return {
        jobs: (seen) => hasSucceeded(seen, /^agent$/) && runs.add(seen.name),
        artifacts(seen) {
            if (runs.has(seen.name) &&
                seen.isOnlyPage &&
                !hasArtifact(seen, /^agent(-output-fallback)?$/)) {
                contradict(describeArtifacts(seen));
            }
        },
        agentArchive(seen) {
            if (Array.isArray(agentOutputIn(seen).items)) {
                confirm(`Run ${seen.name} left agent_output.json with its items.`);
            }
            else if (runs.has(seen.name)) {
                contradict(`Run ${seen.name} left no agent_output.json with a list of items.`);
            }
        },
    };
};
const calledArtifactsHavePrefix = ({ decide }) => {
    const runs = new Set();
    return {
        jobs: (seen) => hasSucceeded(seen, / \/ agent$/) && runs.add(seen.name),
        artifacts(seen) {
            if (runs.has(seen.name) && seen.isOnlyPage) {
                decide(hasArtifact(seen, /^[\da-f]{8}-agent(-output-fallback)?$/), describeArtifacts(seen));
            }
        },
    };
};
const assetHasHash = ({ decide }) => ({
    agentArchive(seen) {
        for (const { sha } of askedIn(seen, 'upload_asset')) {
            const hash = (0,values/* textOf */.b6)(sha) ?? 'none';
            decide(/^[\da-f]{64}$/.test(hash), `An asset of run ${seen.name} has as its sha: ${hash}.`);
        }
    },
});
const manifestShape = ({ contradict, decide }) => ({
    handlersArchive(seen) {
        const manifest = manifestIn(seen);
        if (!manifest && !reportsFailure(seen)) {
            contradict(`Run ${seen.name} left no safe-output-items.jsonl.`);
        }
        for (const line of manifest ?? []) {
            const isLocated = Number(line.number) > 0 && typeof line.repo === 'string';
            decide(typeof line.type === 'string' && (typeOf(line) !== 'create_issue' || isLocated), `A manifest line of run ${seen.name} has: ${Object.keys(line).join(', ') || 'no JSON object'}.`);
        }
    },
});
/** No run can confirm this: a line that claims success looks the same whether or not it is true. */
const manifestOmitsFailures = ({ contradict }) => ({
    handlersArchive(seen) {
        for (const line of manifestIn(seen) ?? []) {
            const status = line.success === false ? 'failed' : ((0,values/* textOf */.b6)(line.status) ?? '');
            if (/fail|error|skip|cancel/i.test(status)) {
                contradict(`Run ${seen.name} logged ${typeOf(line)} as ${status}.`);
            }
        }
    },
});
function hasSucceeded(jobs, pattern) {
    return jobs
        .read(jobList)
        .some(({ name, conclusion }) => pattern.test(name) && conclusion === 'success');
}
function hasArtifact(artifacts, pattern) {
    return artifacts.read(artifactList).some(({ name }) => pattern.test(name));
}
function describeArtifacts(artifacts) {
    const names = artifacts.read(artifactList).map(({ name }) => name);
    return `Run ${artifacts.name} has these artifacts: ${names.join(', ') || 'none'}.`;
}

;// CONCATENATED MODULE: ./src/assumptions/judges/handlers.ts





/** Just short of when a test stops looking for an output. */
const PATIENCE = 20 * support_clock/* SECOND */.Z2;
const calledJobNames = ({ decide }) => {
    const jobsByRun = new Map();
    const plain = (name) => name.replace(/[\W_]/g, '-');
    return {
        jobs(seen) {
            const jobs = seen.read(jobList).filter(({ conclusion }) => conclusion !== 'skipped');
            const called = jobs.map(({ name }) => name).filter((name) => /^call-| \/ /.test(name));
            jobsByRun.set(seen.name, called);
        },
        agentArchive(seen) {
            const jobs = jobsByRun.get(seen.name) ?? [];
            for (const item of askedIn(seen, 'call_workflow')) {
                const worker = (0,values/* textOf */.b6)(item.workflow_name) ?? '';
                const own = jobs.find((name) => {
                    const [caller = '', job] = name.split(' / ');
                    return job !== undefined && plain(caller) === plain(`call-${worker}`);
                });
                const job = own ?? jobs[0];
                if (worker && job) {
                    decide(job === own, `Run ${seen.name} called ${worker}, and has the job "${job}".`);
                }
            }
        },
    };
};
/** A run that was dispatched, though neither we nor any agent asked for it, is the router's. */
const routedRunKnowsItem = ({ decide }) => {
    const askedFor = new Set();
    const routed = new Set();
    const untargeted = new Map();
    const stemOf = (file) => file.replace(/(\.lock)?\.ya?ml$/, '');
    return {
        dispatch: (seen) => askedFor.add(stemOf(seen.name)),
        runs(seen) {
            if (askedFor.has(stemOf(seen.name)))
                return;
            for (const { id, event } of seen.read(runList)) {
                if (event === 'workflow_dispatch')
                    routed.add(String(id));
            }
        },
        agentArchive(seen) {
            for (const item of askedIn(seen, 'dispatch_workflow')) {
                askedFor.add((0,values/* textOf */.b6)(item.workflow_name));
            }
            const item = askedIn(seen, 'add_comment', 'add_labels').find((one) => !one.item_number);
            if (item && routed.has(seen.name))
                untargeted.set(seen.name, typeOf(item));
        },
        handlersArchive(seen) {
            const type = untargeted.get(seen.name);
            if (!type || reportsFailure(seen))
                return;
            const isDone = (manifestIn(seen) ?? []).some((line) => typeOf(line) === type);
            decide(isDone, `The routed run ${seen.name} ${isDone ? 'did' : 'skipped'} its ${type}, which named no item.`);
        },
    };
};
const checkRunCount = schemas/* object */.Ikc({ total_count: schemas/* number */.aig() });
const checkRunName = ({ confirm, contradict }) => {
    const titles = new Map();
    /** The default names of the check runs that manifests report, and when each was first sought. */
    const awaited = new Map();
    return {
        runs(seen) {
            for (const { id, name } of seen.read(runList))
                titles.set(String(id), name ?? '');
        },
        handlersArchive(seen) {
            if (manifestIn(seen)?.some((line) => typeOf(line) === 'create_check_run')) {
                awaited.set(`${titles.get(seen.name) ?? ''} (Result)`, undefined);
            }
        },
        checkRuns(seen) {
            const name = seen.query.get('check_name') ?? '';
            if (!awaited.has(name))
                return;
            const firstLook = awaited.get(name) ?? seen.time;
            awaited.set(name, firstLook);
            if (seen.read(checkRunCount).total_count > 0)
                confirm(`A check run is named "${name}".`);
            else if (seen.time - firstLook >= PATIENCE) {
                contradict(`A run reports a check run, but none is named "${name}".`);
            }
        },
    };
};

;// CONCATENATED MODULE: ./src/assumptions/judge.ts
function seconds(milliseconds) {
    return `${Math.round(milliseconds / 1000)} s`;
}

;// CONCATENATED MODULE: ./src/assumptions/judges/lists.ts





const LIST_LAG = 30 * support_clock/* SECOND */.Z2;
/** What is known to exist, because we made it or read it by its number. */
class KnownItems {
    #rulings;
    #byRepository = new Map();
    constructor(rulings) {
        this.#rulings = rulings;
    }
    add(repository, item) {
        const items = this.#byRepository.get(repository) ?? new Map();
        this.#byRepository.set(repository, items.set(item.number, item));
    }
    /** `list` claims to have every item that was created after `since`. */
    holdAgainst(repository, list) {
        const { confirm, contradict } = this.#rulings;
        const listed = new Set(list.items.map(({ number }) => number));
        for (const { number, createdAt } of this.#byRepository.get(repository)?.values() ?? []) {
            const age = list.time - createdAt;
            if (createdAt > list.since && age > LIST_LAG && !listed.has(number)) {
                contradict(`${repository}#${number} was not listed ${seconds(age)} after it was created.`);
            }
        }
        for (const { number, createdAt } of list.items) {
            const age = list.time - createdAt;
            if (age <= LIST_LAG)
                confirm(`${repository}#${number} was listed within ${seconds(age)}.`);
        }
    }
}
const issue = schemas/* object */.Ikc({ number: schemas/* number */.aig(), created_at: time })
    .transform(({ number, created_at }) => ({ number, createdAt: created_at }));
const issues = schemas/* array */.YOg(issue);
const issuesListedPromptly = (rulings) => {
    const known = new KnownItems(rulings);
    const note = (seen) => known.add(seen.owner, seen.read(issue));
    return {
        newIssue: note,
        newPull: note,
        item: note,
        issues(seen) {
            const since = seen.query.get('since');
            if (!since || seen.query.get('state') !== 'all' || !seen.isOnlyPage)
                return;
            const list = { items: seen.read(issues), since: Date.parse(since), time: seen.time };
            known.holdAgainst(seen.owner, list);
        },
    };
};
const discussion = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    url: schemas/* string */.YjP(),
    createdAt: time,
    updatedAt: time,
});
const discussionReply = schemas/* object */.Ikc({
    data: schemas/* object */.Ikc({
        createDiscussion: schemas/* object */.Ikc({ discussion }).optional(),
        repository: schemas/* object */.Ikc({
            discussion: discussion.optional(),
            discussions: schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(discussion), pageInfo: schemas/* object */.Ikc({ hasNextPage: schemas/* boolean */.zMY() }) })
                .optional(),
        })
            .optional(),
    }),
});
const discussionsListedPromptly = (rulings) => {
    const known = new KnownItems(rulings);
    return {
        graphql(seen) {
            const { createDiscussion, repository } = seen.read(discussionReply).data;
            const one = createDiscussion?.discussion ?? repository?.discussion;
            if (one)
                known.add(one.url.split('/').slice(-4, -2).join('/').toLowerCase(), one);
            const { owner, repo, after } = (0,values/* mappingOf */.GS)(seen.sent().variables);
            if (!repository?.discussions || after)
                return;
            const name = `${(0,values/* textOf */.b6)(owner) ?? ''}/${(0,values/* textOf */.b6)(repo) ?? ''}`.toLowerCase();
            const { nodes, pageInfo } = repository.discussions;
            const misplaced = nodes.find(({ updatedAt }, index) => updatedAt > (nodes[index - 1]?.updatedAt ?? Infinity));
            if (misplaced) {
                rulings.contradict(`${name}#${misplaced.number} was listed after an older discussion.`);
            }
            const since = pageInfo.hasNextPage ? (nodes.at(-1)?.updatedAt ?? Infinity) : 0;
            known.holdAgainst(name, { items: nodes, since, time: seen.time });
        },
    };
};

;// CONCATENATED MODULE: ./src/assumptions/judges/objects.ts



const release = schemas/* object */.Ikc({ id: schemas/* number */.aig(), tag_name: schemas/* string */.YjP() });
const releaseLeavesTag = ({ confirm, contradict }) => {
    const tagsById = new Map();
    const orphaned = new Set();
    return {
        newRelease(seen) {
            const { id, tag_name } = seen.read(release);
            tagsById.set(String(id), `${seen.owner} ${tag_name}`);
        },
        deleteRelease: (seen) => seen.ok && orphaned.add(tagsById.get(seen.name)),
        tag({ owner, name, status }) {
            if (!orphaned.delete(`${owner} ${name}`))
                return;
            if (status === 200)
                confirm(`The tag ${name} outlived its release.`);
            if (status === 404)
                contradict(`The tag ${name} went with its release.`);
        },
    };
};
const pull = schemas/* object */.Ikc({ number: schemas/* number */.aig(), draft: schemas/* boolean */.zMY() });
const draftsAllowed = ({ contradict, decide }) => ({
    newPull(seen) {
        if (seen.sent().draft !== true)
            return;
        if (seen.ok) {
            const { number, draft } = seen.read(pull);
            decide(draft, `${seen.owner}#${number} was asked for as a draft, and is ${draft ? 'one' : 'none'}.`);
        }
        else if (/draft/i.test(seen.read(refusal))) {
            contradict(`${seen.owner} answered: ${seen.read(refusal)}`);
        }
    },
});
const assigned = schemas/* object */.Ikc({
    assignees: schemas/* array */.YOg(schemas/* object */.Ikc({ login: schemas/* string */.YjP(), type: schemas/* string */.YjP() })).nullish(),
});
const copilotLogin = ({ decide }) => ({
    item(seen) {
        for (const { login, type } of seen.read(assigned).assignees ?? []) {
            if ((0,assignees/* isCopilot */.vM)(login) || (type === 'Bot' && /copilot|swe-agent/i.test(login))) {
                decide((0,assignees/* isCopilot */.vM)(login), `An assignee read back as ${login}.`);
            }
        }
    },
});

;// CONCATENATED MODULE: ./src/assumptions/judges/runs.ts






const LISTING_DELAY = 2 * support_clock/* MINUTE */.pY;
/** GitHub ends a request that takes longer. */
const LONGEST_REQUEST = 10 * support_clock/* SECOND */.Z2;
const dispatchNamesRun = ({ confirm, contradict }) => ({
    dispatch(seen) {
        if (seen.sent().return_run_details !== true)
            return;
        if (seen.ok) {
            const id = seen.read(dispatched).workflow_run_id;
            if (id)
                confirm(`The dispatch of ${seen.name} named run ${id}.`);
            else
                contradict(`The dispatch of ${seen.name} answered ${seen.status} without a run id.`);
        }
        else if (/return_run_details|not a permitted key/.test(seen.read(refusal))) {
            confirm('The server refused return_run_details by name.');
        }
    },
});
const runsNewestFirst = ({ confirm, contradict }) => ({
    runs(seen) {
        const runs = seen.read(runList);
        for (const [index, run] of runs.entries()) {
            const above = runs[index - 1] ?? run;
            const newerBy = run.created_at - above.created_at;
            if (newerBy < 0)
                confirm(`The runs of ${seen.name} came newest first.`);
            // Runs of the same moment may come in any order.
            if (newerBy > CLOCK_SLACK) {
                contradict(`Run ${above.id} was listed before run ${run.id}, which is ${seconds(newerBy)} newer.`);
            }
        }
    },
});
const runsListedPromptly = ({ confirm, contradict }) => {
    const unlisted = new Map();
    return {
        dispatch(seen) {
            const id = seen.read(dispatched).workflow_run_id;
            if (id)
                unlisted.set(id, { file: seen.name, time: seen.time });
        },
        runs(seen) {
            for (const [id, { file, time }] of unlisted) {
                if (file !== seen.name || !isFirstPage(seen.query))
                    continue;
                const runs = seen.read(runList);
                const waited = seen.time - time;
                if (runs.some((run) => run.id === id)) {
                    unlisted.delete(id);
                    if (waited <= LISTING_DELAY)
                        confirm(`Run ${id} was listed within ${seconds(waited)}.`);
                }
                else if (waited > LISTING_DELAY && (seen.isOnlyPage || runs.some((run) => run.id < id))) {
                    contradict(`Run ${id} was not listed ${seconds(waited)} after its dispatch.`);
                }
            }
        },
    };
};
const dateBeforeRun = ({ confirm, contradict }) => {
    const sentBetween = new Map();
    // Writes go one at a time, so each was sent after the reply to the one before.
    let lastWrite = 0;
    return {
        enable(seen) {
            lastWrite = seen.time;
        },
        dispatch(seen) {
            const earliest = Math.max(lastWrite, seen.time - LONGEST_REQUEST);
            lastWrite = seen.time;
            sentBetween.set(seen.read(dispatched).workflow_run_id, { earliest, latest: seen.time });
        },
        runs(seen) {
            for (const { id, created_at } of seen.read(runList)) {
                const sent = sentBetween.get(id);
                if (!sent)
                    continue;
                const lead = sent.latest - created_at;
                if (lead <= CLOCK_SLACK)
                    confirm(`Run ${id} is no older than the Date of its dispatch.`);
                else if (created_at < sent.earliest - CLOCK_SLACK) {
                    contradict(`Run ${id} was created ${seconds(lead)} before the Date of its dispatch.`);
                }
            }
        },
    };
};
const actorIsUs = ({ decide }) => {
    const ours = new Set();
    let login;
    return {
        user(seen) {
            login = seen.read(user).login;
        },
        dispatch: (seen) => ours.add(seen.read(dispatched).workflow_run_id),
        runs(seen) {
            for (const { id, actor } of seen.read(runList)) {
                if (login === undefined || !ours.has(id))
                    continue;
                const found = actor?.login ?? 'null';
                decide(found === login, `Run ${id}, which ${login} started, has the actor ${found}.`);
            }
        },
    };
};
const runs_pull = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    head: schemas/* object */.Ikc({ ref: schemas/* string */.YjP(), sha: schemas/* string */.YjP() }),
    base: schemas/* object */.Ikc({ ref: schemas/* string */.YjP() }),
});
const pullRunHasHeadBranch = ({ confirm, contradict }) => {
    const pulls = [];
    return {
        newPull: (seen) => pulls.push({ ...seen.read(runs_pull), openedAt: seen.time }),
        runs(seen) {
            for (const run of seen.read(runList)) {
                if (!run.event.startsWith('pull_request'))
                    continue;
                const branch = run.head_branch ?? '';
                // Any other branch may be that of somebody else's pull request.
                const isMisnamed = pulls.some(({ head, base, number, openedAt }) => run.created_at >= openedAt - CLOCK_SLACK &&
                    (run.head_sha === head.sha ||
                        [base.ref, `${number}/merge`, `refs/pull/${number}/merge`].includes(branch)));
                const evidence = `The ${run.event} run ${run.id} has the head_branch "${branch}".`;
                if (pulls.some(({ head }) => head.ref === branch))
                    confirm(evidence);
                else if (isMisnamed)
                    contradict(evidence);
            }
        },
    };
};

;// CONCATENATED MODULE: ./src/assumptions/judges/scanning.ts





const analyses = schemas/* array */.YOg(schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    analysis_key: schemas/* string */.YjP(),
    category: schemas/* string */.YjP().optional(),
    created_at: time,
}));
const noAnalysesIs404 = ({ confirm, contradict }) => ({
    analyses(seen) {
        if (!isFirstPage(seen.query))
            return;
        if (seen.status === 404)
            confirm(`The analyses of ${seen.owner} answered 404.`);
        else if (seen.read(analyses).length === 0) {
            contradict(`The analyses of ${seen.owner} came as an empty list.`);
        }
    },
});
const analysisKeyNamesWorkflow = ({ decide }) => {
    let start = Infinity;
    let hasUploaded = false;
    return {
        user(seen) {
            start = seen.time;
        },
        jobs(seen) {
            hasUploaded ||= seen
                .read(jobList)
                .some((job) => job.name === 'upload_code_scanning_sarif' && job.conclusion === 'success');
        },
        analyses(seen) {
            // GitHub's own set-up of CodeQL scans the commits that we publish.
            const recent = seen
                .read(analyses)
                .filter((one) => one.created_at >= start && !one.analysis_key.startsWith('dynamic/'));
            const named = recent.find(({ analysis_key, category = '' }) => [analysis_key, category].some((key) => /^\.github\/workflows\/[^:]+:/.test(key)));
            const analysis = named ?? recent[0];
            if (hasUploaded && analysis) {
                decide(analysis === named, `Analysis ${analysis.id} has the key "${analysis.analysis_key}".`);
            }
        },
    };
};
const scanning_location = schemas/* object */.Ikc({
    physicalLocation: schemas/* object */.Ikc({
        artifactLocation: schemas/* object */.Ikc({ uri: schemas/* string */.YjP() }),
        region: schemas/* object */.Ikc({ startLine: schemas/* number */.aig() }),
    }),
});
const result = schemas/* object */.Ikc({
    level: schemas/* string */.YjP().default('warning'),
    message: schemas/* object */.Ikc({ text: schemas/* string */.YjP() }),
    locations: schemas/* tuple */.PVZ([scanning_location], schemas/* unknown */.L5J()),
});
const resultsOrNone = schemas/* object */.Ikc({ runs: schemas/* array */.YOg(schemas/* object */.Ikc({ results: schemas/* array */.YOg(result) })) })
    .transform(({ runs }) => runs.flatMap(({ results }) => results))
    .catch([]);
const sarifReadsBack = ({ confirm, contradict }) => {
    const asked = [];
    return {
        agentArchive: (seen) => asked.push(...askedIn(seen, 'create_code_scanning_alert')),
        sarif(seen) {
            if (!seen.ok)
                return;
            const results = seen.read(resultsOrNone);
            if (results.length === 0) {
                contradict(`Analysis ${seen.name} lacks results with a place and a message.`);
            }
            for (const { level, message, locations } of results) {
                const { artifactLocation, region } = locations[0].physicalLocation;
                const found = `${level} at ${artifactLocation.uri}:${region.startLine}`;
                const places = asked.filter((item) => item.message === message.text).map(placeOf);
                if (places.includes(found))
                    confirm(`Analysis ${seen.name} read back with its ${found}.`);
                else if (places.length > 0)
                    contradict(`The ${places.join(' or ')} read back as ${found}.`);
            }
        },
    };
};
const analysisIsDeletable = ({ confirm, contradict }) => ({
    deleteAnalysis(seen) {
        if (seen.ok)
            confirm(`Analysis ${seen.name} was deleted.`);
        if (seen.status === 400) {
            contradict(`Deleting analysis ${seen.name} was refused: ${seen.read(refusal)}`);
        }
    },
});
function placeOf({ severity, file, line }) {
    const level = ((0,values/* textOf */.b6)(severity) ?? '').toLowerCase().replace(/^info$/, 'note');
    return `${level} at ${(0,values/* textOf */.b6)(file) ?? ''}:${Number(line)}`;
}

;// CONCATENATED MODULE: ./src/assumptions/judges/workflows.ts






const REGISTRATION_DELAY = support_clock/* MINUTE */.pY;
/** Staging lists the workflows to survey them and to switch them off. The rest follow its push. */
const LOOKS_BEFORE_PUSH = 2;
/** How long an event may take to become a run. */
const DELIVERY = 30 * support_clock/* SECOND */.Z2;
/** Just short of when a test gives up. */
const SILENCE = 4 * support_clock/* MINUTE */.pY;
const EVENTS = {
    newIssue: 'issues',
    newPull: 'pull_request',
    newComment: 'issue_comment',
};
const workflowCount = schemas/* object */.Ikc({ total_count: schemas/* number */.aig() });
/** The push goes over git, unseen. But the harness looks again only while a workflow is missing. */
const registersPromptly = ({ confirm, contradict }) => {
    const looks = new Map();
    return {
        workflows(seen) {
            if (!isFirstPage(seen.query))
                return;
            const count = seen.read(workflowCount).total_count;
            const earlier = looks.get(seen.owner) ?? [];
            looks.set(seen.owner, [...earlier, { time: seen.time, count }]);
            const previous = earlier.at(-1);
            if (!previous)
                return;
            const pushedBy = earlier[LOOKS_BEFORE_PUSH]?.time ?? seen.time;
            const waited = previous.time - pushedBy;
            if (waited > REGISTRATION_DELAY) {
                contradict(`A workflow was still unregistered ${seconds(waited)} after its push.`);
            }
            else if (count > previous.count) {
                confirm(`New workflows were listed after a wait of ${seconds(seen.time - pushedBy)}.`);
            }
        },
    };
};
const enabledHearsAtOnce = ({ confirm, contradict }) => {
    const waiting = new Map();
    return {
        enable: (seen) => seen.ok && waiting.set(keyOf(seen), { enabledAt: seen.time }),
        disable: (seen) => waiting.delete(keyOf(seen)),
        dispatch(seen) {
            const wasEnabled = waiting.delete(keyOf(seen));
            if (wasEnabled && !seen.ok && seen.read(refusal).includes('disabled workflow')) {
                contradict(`${seen.name} was enabled, and its dispatch refused as disabled.`);
            }
        },
        runs(seen) {
            const wait = waiting.get(keyOf(seen));
            if (!wait || !isFirstPage(seen.query))
                return;
            const { enabledAt } = wait;
            const run = seen.read(runList).findLast((one) => one.created_at >= enabledAt - CLOCK_SLACK);
            if (run) {
                waiting.delete(keyOf(seen));
                const after = Math.max(0, run.created_at - enabledAt);
                if (run.event !== 'workflow_dispatch' && after <= DELIVERY) {
                    confirm(`${seen.name} heard ${run.event} ${seconds(after)} after it was enabled.`);
                }
                return;
            }
            wait.firstLook ??= seen.time;
            // A worker is enabled with its caller, but looked for only when that one has ended.
            const isWorker = wait.firstLook - enabledAt > support_clock/* MINUTE */.pY;
            if (!isWorker && seen.time - wait.firstLook >= SILENCE) {
                contradict(`${seen.name} had no run ${seconds(seen.time - enabledAt)} after it was enabled.`);
            }
        },
    };
};
const disabledStartsNothing = ({ confirm, contradict }) => {
    const spells = new Map();
    const raised = [];
    const spellsOf = (seen) => spells.get(keyOf(seen)) ?? [];
    return {
        any({ route, owner, ok, time }) {
            const event = route && EVENTS[route];
            if (event && ok)
                raised.push({ owner, event, time });
        },
        disable(seen) {
            if (seen.ok) {
                spells.set(keyOf(seen), [...spellsOf(seen), { from: seen.time, until: Infinity }]);
            }
        },
        // Even a request that failed may have taken effect.
        enable(seen) {
            for (const spell of spellsOf(seen)) {
                spell.until = Math.min(spell.until, seen.time - CLOCK_SLACK);
            }
        },
        runs(seen) {
            for (const { from, until } of spellsOf(seen)) {
                const runs = seen.read(runList);
                const during = runs.filter(({ created_at }) => created_at > from && created_at < until);
                const late = during.find(({ created_at }) => created_at > from + DELIVERY);
                if (late) {
                    contradict(`Run ${late.id} began ${seconds(late.created_at - from)} after ${seen.name} was disabled.`);
                }
                const unheard = raised.find(({ owner, event, time }) => owner === seen.owner &&
                    time > from &&
                    time < Math.min(until, seen.time - DELIVERY) &&
                    runs.some((run) => run.event === event));
                if (unheard && during.length === 0 && seen.isOnlyPage) {
                    confirm(`${seen.name} did not hear ${unheard.event} while it was disabled.`);
                }
            }
        },
    };
};
const nothingLeftRunning = ({ confirm, contradict }) => {
    const turns = new Map();
    return {
        enable: (seen) => turns.set(keyOf(seen), { since: seen.time - CLOCK_SLACK, isOver: false }),
        disable(seen) {
            const turn = turns.get(keyOf(seen));
            if (turn)
                turn.isOver = seen.ok;
        },
        runs(seen) {
            const turn = turns.get(keyOf(seen));
            if (!turn?.isOver)
                return;
            const runs = seen.read(runList).filter(({ created_at }) => created_at >= turn.since);
            // Otherwise the test was cut short, and its own run may well be going.
            if (!runs.some(({ conclusion }) => conclusion === 'success'))
                return;
            const busy = runs.find(({ status }) => status === 'in_progress');
            if (busy)
                contradict(`Run ${busy.id} was in progress after ${seen.name} was disabled.`);
            else if (runs.every(({ status }) => status === 'completed')) {
                confirm(`Every run of ${seen.name} had ended after it was disabled.`);
            }
        },
    };
};
function keyOf({ owner, name }) {
    return `${owner} ${name}`;
}

;// CONCATENATED MODULE: ./src/assumptions/table.ts








/** What the harness or the offline GitHub takes for true, and nobody has confirmed. */
const ASSUMPTIONS = [
    {
        id: 'registration-is-prompt',
        belief: 'GitHub registers a pushed workflow within a minute.',
        ifFalse: 'Its test fails after ten minutes, and the workflow is later registered as enabled.',
        judge: registersPromptly,
    },
    {
        id: 'enabled-hears-at-once',
        belief: 'A workflow that was enabled just before an event hears it.',
        ifFalse: 'Tests fail as not started.',
        judge: enabledHearsAtOnce,
    },
    {
        id: 'disabled-starts-nothing',
        belief: 'Once a workflow is disabled, no event starts it.',
        ifFalse: 'Another workflow could spend money, or do what a test expects and make it pass.',
        judge: disabledStartsNothing,
    },
    {
        id: 'nothing-left-running',
        belief: "When a test's run has ended and its workflow is disabled, no other run of it does any work.",
        ifFalse: 'That run is cancelled, but what it has done by then is not judged.',
        judge: nothingLeftRunning,
    },
    {
        id: 'dispatch-names-run',
        belief: "A server gives a dispatch its run's id, or refuses the request for it by name.",
        ifFalse: "The run is found by listing, where the same user's dispatch could pass for ours.",
        judge: dispatchNamesRun,
    },
    {
        id: 'runs-newest-first',
        belief: "A workflow's runs are listed newest first.",
        ifFalse: 'Past 20 runs, tests fail as not started, and cleanup misses what their runs made.',
        judge: runsNewestFirst,
    },
    {
        id: 'runs-listed-promptly',
        belief: 'A new run is listed within two minutes.',
        ifFalse: 'A run outlives a cancellation, and what it makes stays behind.',
        judge: runsListedPromptly,
    },
    {
        id: 'date-precedes-run',
        belief: "GitHub's Date header is at most 2 s ahead of the creation time of a later run.",
        ifFalse: 'Our run is taken for an old one: the test fails, and its outputs stay behind.',
        judge: dateBeforeRun,
    },
    {
        id: 'run-actor',
        belief: "A run's actor is the user whose token started it.",
        ifFalse: 'Tests of events fail as not started, and cleanup misses what their runs made.',
        judge: actorIsUs,
    },
    {
        id: 'pull-run-head-branch',
        belief: "A run that a pull request, or a review of it, starts has that one's head branch.",
        ifFalse: 'Tests of these events fail as not started.',
        judge: pullRunHasHeadBranch,
    },
    {
        id: 'issues-listed-promptly',
        belief: 'A list of issues since some time shows a new issue or pull request within 30 s.',
        ifFalse: 'An output is missed: a test fails, or passes despite a duplicate that stays open.',
        judge: issuesListedPromptly,
    },
    {
        id: 'discussions-listed-promptly',
        belief: 'Discussions can be listed by their last update, and a new one shows within 30 s.',
        ifFalse: 'An output is missed: a test fails, or passes despite a duplicate that stays open.',
        judge: discussionsListedPromptly,
    },
    {
        id: 'drafts-allowed',
        belief: 'Every repository allows draft pull requests, a private one on the Free plan too.',
        ifFalse: 'Tests that need a draft fail instead of being skipped.',
        judge: draftsAllowed,
    },
    {
        id: 'release-leaves-tag',
        belief: 'Deleting a release keeps its tag.',
        ifFalse: 'Only the offline GitHub is wrong: cleanup looks before it deletes the tag.',
        judge: releaseLeavesTag,
    },
    {
        id: 'copilot-login',
        belief: 'As an assignee, Copilot reads back as Copilot or copilot-swe-agent.',
        ifFalse: 'Tests of assign-to-agent fail.',
        judge: copilotLogin,
    },
    {
        id: 'no-analyses-is-404',
        belief: 'A repository without a code-scanning analysis answers their list with 404.',
        ifFalse: 'Only the offline GitHub is wrong: an empty list is understood too.',
        judge: noAnalysesIs404,
    },
    {
        id: 'analysis-key',
        belief: "An analysis's key or category starts with the path of the workflow that uploaded it.",
        ifFalse: 'Tests of code-scanning alerts fail, and their alerts stay behind.',
        judge: analysisKeyNamesWorkflow,
    },
    {
        id: 'sarif-reads-back',
        belief: "An analysis's SARIF reads back with each result's level, place and message.",
        ifFalse: 'Tests of code-scanning alerts fail.',
        judge: sarifReadsBack,
    },
    {
        id: 'analysis-is-deletable',
        belief: 'The analysis that a test has just caused can be deleted.',
        ifFalse: 'Its alerts stay, and are reported as left over.',
        judge: analysisIsDeletable,
    },
    {
        id: 'user-has-no-issue-types',
        belief: "An organisation's lists of issue types and fields answer 404 for a user.",
        ifFalse: "In a user's repository, tests of types and fields fail instead of being skipped.",
        judge: usersHaveNoIssueTypes,
    },
    {
        id: 'app-permissions-all-false',
        belief: "To an App's token, a repository's permissions all read false.",
        ifFalse: 'An App that may write could be turned away.',
        judge: appPermissionsAllFalse,
    },
    {
        id: 'only-creation-is-limited',
        belief: 'At our pace only creating content meets a secondary limit: no dispatch, switch or 304.',
        ifFalse: 'A large suite waits for the limit, and aborts after an hour of that.',
        judge: onlyCreationIsLimited,
    },
    {
        id: 'lease-ref',
        belief: 'GitHub accepts a push under refs/gh-aw-e2e/, and starts no workflow for it.',
        ifFalse: 'No run can begin, or each renewal of the lease starts a workflow.',
    },
    {
        id: 'post-step-after-timeout',
        belief: "An action's post step runs after its job has timed out or been force-cancelled.",
        ifFalse: 'Workflows stay disabled and fixtures open until the next run, or the clean command.',
    },
    {
        id: 'agent-output',
        belief: 'An agent job that succeeds leaves agent_output.json in the artifact "agent".',
        ifFalse: 'Every test fails for a missing output.',
        judge: agentLeavesOutput,
    },
    {
        id: 'asset-hash',
        belief: 'In that file, each upload_asset has the SHA-256 of its content as "sha".',
        ifFalse: 'Tests of upload-asset fail, and an asset on an existing branch stays behind.',
        judge: assetHasHash,
    },
    {
        id: 'manifest-shape',
        belief: "Each line of gh-aw's manifest has a type, and a new issue's has its number and repo.",
        ifFalse: 'Outputs that cannot be read back, or that carry no marker, count as missing.',
        judge: manifestShape,
    },
    {
        id: 'manifest-omits-failures',
        belief: 'The manifest has no line for an output that was skipped or failed.',
        ifFalse: 'An output that cannot be read back could pass without having landed.',
        judge: manifestOmitsFailures,
    },
    {
        id: 'called-job-names',
        belief: 'The jobs of a called workflow are named "call-NAME / JOB".',
        ifFalse: 'Tests of call-workflow fail.',
        judge: calledJobNames,
    },
    {
        id: 'called-artifact-prefix',
        belief: "A called workflow's artifacts have a prefix of eight hexadecimal digits.",
        ifFalse: 'Tests of call-workflow fail.',
        judge: calledArtifactsHavePrefix,
    },
    {
        id: 'routed-run-knows-item',
        belief: 'The aw_context of a routed command gives the handlers their triggering item.',
        ifFalse: 'Tests of centralized commands pass offline and fail on GitHub.',
        judge: routedRunKnowsItem,
    },
    {
        id: 'check-run-name',
        belief: 'A check run is by default named after its workflow, followed by "(Result)".',
        ifFalse: 'Tests of create-check-run that set no name fail.',
        judge: checkRunName,
    },
    {
        id: 'samples-in-lock',
        belief: 'Every gh-aw that has --use-samples puts the samples in the lock as GH_AW_SAMPLES.',
        ifFalse: 'Its locks are taken to call the engine, and are not started.',
    },
];

// EXTERNAL MODULE: ./src/shell/redact.ts
var redact = __webpack_require__(44029);
;// CONCATENATED MODULE: ./src/github/censor.ts

const HIDDEN = '***';
const SECRET_HEADER = /authorization|cookie/i;
/** An App's token may have dots in it. */
const GITHUB_TOKEN = /(gh[pousr]|github_pat)_\w[\w.-]{15,}/g;
const JWT = /eyJ[\w-]{8,}\.[\w-]{2,}\.[\w-]*/g;
const QUERY = /\?[^\s"'<>)\\]+/g;
const SIGNED = /(sig|signature|token|jwt)=/i;
/** Hides the secrets that it has been told of, and whatever looks like a credential. */
class Censor {
    #secrets = new Set();
    #signedQueries = new Set();
    constructor(secrets) {
        for (const secret of secrets)
            this.learn(secret);
    }
    learn(secret) {
        // The second is how it reads inside JSON.
        if (typeof secret === 'string') {
            this.#secrets.add(secret).add(JSON.stringify(secret).slice(1, -1));
        }
    }
    /** Where a redirect leads, the query is the credential, whatever its parameters are called. */
    learnAddress({ search }) {
        this.#signedQueries.add(search);
    }
    text(text) {
        return (0,redact/* redact */.E)(text.replace(QUERY, (query) => SIGNED.test(query) || this.#signedQueries.has(query) ? `?${HIDDEN}` : query), [...this.#secrets])
            .replace(GITHUB_TOKEN, HIDDEN)
            .replace(JWT, HIDDEN);
    }
    headers(headers) {
        return Object.fromEntries(Object.entries(headers).map(([name, value]) => [
            name,
            SECRET_HEADER.test(name) ? HIDDEN : this.text(value),
        ]));
    }
}

;// CONCATENATED MODULE: ./src/github/capture.ts







const CAPTURE_FILE = 'capture.jsonl';
const LONGEST_BODY = 100_000;
/** Removes an earlier run's capture, and gives what appends to this run's. Neither can fail. */
function startCapture(options) {
    const { out, tokens, warn } = options;
    const file = (0,external_node_path_.join)(out, CAPTURE_FILE);
    const censor = new Censor(tokens);
    let { enabled } = options;
    const attempt = (verb, step) => {
        try {
            step();
        }
        catch (error) {
            enabled = false;
            warn(`Could not ${verb} ${file}: ${(0,errors/* messageOf */.bD)(error)}. The run goes on without a capture.`);
        }
    };
    attempt('remove', () => (0,external_node_fs_.rmSync)(file, { force: true }));
    return (exchange) => {
        if (!enabled)
            return;
        attempt('write', () => {
            (0,external_node_fs_.mkdirSync)(out, { recursive: true });
            (0,external_node_fs_.appendFileSync)(file, `${JSON.stringify(entryOf(exchange, censor))}\n`, { mode: 0o600 });
        });
    };
}
function entryOf({ request, reply }, censor) {
    const { method, url, headers, body } = request;
    censor.learn(headers.authorization?.split(' ').at(-1));
    if (reply.headers.location)
        censor.learnAddress(new URL(reply.headers.location, url));
    return {
        request: {
            method,
            url: censor.text(url.href),
            headers: censor.headers(headers),
            ...(body && textBody(body, censor)),
        },
        reply: {
            status: reply.status,
            headers: censor.headers(reply.headers),
            ...(reply.body.length > 0 && replyBody(reply, censor)),
        },
    };
}
function replyBody(reply, censor) {
    const isText = /^text\/|[/+](json|xml)\b/.test(reply.headers['content-type'] ?? '');
    return isText ? textBody((0,github_exchange/* textOf */.b6)(reply), censor) : { binary: fingerprint(reply.body) };
}
/** Cut only after it is censored, or half a token could be left. */
function textBody(text, censor) {
    const value = (0,values/* parseJson */.qF)(text);
    const safe = censor.text(value === undefined ? text : withoutSecretFields(value, censor));
    if (safe.length > LONGEST_BODY) {
        return { body: safe.slice(0, LONGEST_BODY), cutFrom: safe.length };
    }
    return { body: (0,values/* parseJson */.qF)(safe) ?? safe };
}
function withoutSecretFields(value, censor) {
    return JSON.stringify(value, (key, field) => {
        if (typeof field === 'string')
            return /(^|_)token$/.test(key) ? HIDDEN : field;
        if (key === 'variables' && Array.isArray(field)) {
            return field.map(values/* mappingOf */.GS).map((variable) => {
                censor.learn(variable.value);
                return { ...variable, value: HIDDEN };
            });
        }
        // No pattern can see into base64.
        const { encoding, content } = (0,values/* mappingOf */.GS)(field);
        return encoding === 'base64' && typeof content === 'string'
            ? { ...(0,values/* mappingOf */.GS)(field), content: fingerprint(Buffer.from(content, 'base64')) }
            : field;
    });
}
function fingerprint(bytes) {
    return { bytes: bytes.length, sha256: (0,external_node_crypto_.createHash)('sha256').update(bytes).digest('hex') };
}

;// CONCATENATED MODULE: ./src/commands/traffic.ts




function watchTraffic(options, { progress }) {
    const { out, offline, token, githubToken } = options;
    const requests = { total: 0, charged: 0, writes: 0 };
    const jury = new Jury(ASSUMPTIONS, { offline });
    const capture = startCapture({
        out,
        enabled: options.capture,
        tokens: [token, githubToken].flatMap((secret) => secret ?? []),
        warn: (text) => progress.warn(text),
    });
    return {
        observe(exchange) {
            requests.total++;
            if (exchange.reply.status !== 304)
                requests.charged++;
            if ((0,github_exchange/* isWrite */.ao)(exchange.request))
                requests.writes++;
            capture(exchange);
            jury.hear(exchange);
        },
        requests,
        assumptions: () => jury.judgements(),
    };
}

// EXTERNAL MODULE: ./src/commands/venue.ts
var commands_venue = __webpack_require__(20101);
;// CONCATENATED MODULE: ./src/commands/run.ts




















/** For a dry run or a rehearsal of a suite that is in no repository. */
const PLACEHOLDER_SANDBOX = 'example/sandbox';
/** Throws only for a mistake in what was asked. Any other early end is in the results. */
async function runCommand(options, host) {
    const { offline, dryRun, useSamples, compile } = options;
    const traffic = watchTraffic(options, host);
    const suite = (0,suite_suite/* readSuite */.xj)(options.workingDirectory);
    const names = (0,suite_select/* selectTests */.M0)(suite, options.filters);
    const current = await (0,current_repository/* currentRepositories */.q)(suite.directory, host);
    const named = options.repository ?? (offline ? suite.config.sandboxes?.[0] : undefined) ?? current[0];
    const repository = offline || dryRun ? (named ?? PLACEHOLDER_SANDBOX) : (0,commands_venue/* requireRepository */.Cc)(named);
    const circumstances = {
        repository,
        useSamples,
        compile,
        selfHosted: !offline && current.some((name) => (0,repository_name/* sameName */.q)(name, repository)),
        dispatchOnly: options.workflowDispatchOnly,
        onBranch: options.branch !== undefined,
    };
    const assignment = { options, suite, names, circumstances, current, traffic };
    const results = dryRun
        ? planOnly(assignment, host)
        : await (0,scratch/* withScratch */.h)(host, (lent) => runAt(assignment, lent));
    (0,files/* writeReports */.Li)(options.out, results);
    if (options.reportIssues && !offline && !dryRun) {
        await fileIssues(options, host, current[0] ?? repository, results);
    }
    return results;
}
function planOnly(assignment, host) {
    const { options, suite, names } = assignment;
    const ledger = openLedger(assignment, host);
    const locks = options.compile
        ? undefined
        : (0,triage/* readLocks */.nA)(suite.directory, names.flatMap((name) => (0,suite_suite/* withWorkers */.O8)(suite, name))).locks;
    for (const name of names) {
        const outcome = (0,triage/* triage */.NA)(suite, name, { ...assignment.circumstances, session: 'dry run', locks });
        if (!(0,triage/* isPlan */.q5)(outcome))
            ledger.record(name, outcome);
        else {
            ledger.record(name, {
                status: 'planned',
                checks: outcome.checks.map((description) => ({ description, status: 'planned' })),
            }, outcome);
        }
    }
    return ledger.results();
}
async function runAt(assignment, outerHost) {
    const { options, suite } = assignment;
    const { repository } = assignment.circumstances;
    const stop = new AbortController();
    const signal = AbortSignal.any([outerHost.signal, stop.signal]);
    // Every test in flight waits on it.
    (0,external_node_events_.setMaxListeners)(0, signal);
    // The offline GitHub is large, so it is loaded only when it is wanted.
    const openVenue = options.offline ? (await Promise.all(/* import() */[__webpack_require__.e(978), __webpack_require__.e(578), __webpack_require__.e(130)]).then(__webpack_require__.bind(__webpack_require__, 23130))).startRehearsal : commands_venue/* liveVenue */.cs;
    const venue = await openVenue(options, { ...outerHost, signal }, repository);
    const { host, token, journalFolder, colleagueToken, describeRun } = venue;
    const ledger = openLedger(assignment, host);
    try {
        const connection = new runner_connection/* Connection */.N({
            host,
            repository,
            token,
            journalFolder,
            observe: assignment.traffic.observe,
            listed: suite.config.sandboxes,
        });
        await runPipeline({
            options,
            host,
            suite,
            connection,
            ledger,
            colleagueToken,
            describeRun,
            // A rehearsal's sandbox is always a separate one, whatever it is called.
            current: options.offline ? [] : assignment.current,
            circumstances: { ...assignment.circumstances, session: connection.session },
            abort: (error) => stop.abort(error),
            obtainCompiler: () => compilerFor(assignment, venue),
        });
        return ledger.results(signal.aborted ? (0,errors/* messageOf */.bD)(signal.reason) : undefined);
    }
    catch (error) {
        if (error instanceof errors/* UsageError */.eb && !signal.aborted)
            throw error;
        return ledger.results((0,errors/* messageOf */.bD)(signal.aborted ? signal.reason : error));
    }
    finally {
        await venue.close?.();
    }
}
function openLedger({ options, names, circumstances, traffic }, { clock, progress }) {
    const { offline, dryRun, useSamples, runtime, faults, token, githubToken, out } = options;
    return new Ledger({
        version: RESULTS_VERSION,
        offline,
        dryRun,
        useSamples,
        repository: circumstances.repository,
        runtime,
        faults,
        requests: traffic.requests,
        leftovers: [],
        get assumptions() {
            return traffic.assumptions();
        },
    }, {
        names,
        clock,
        progress,
        secrets: [token, githubToken].flatMap((secret) => secret ?? []),
        save(results) {
            try {
                (0,files/* writeReports */.Li)(out, results);
            }
            catch (error) {
                progress.detail((0,errors/* messageOf */.bD)(error));
            }
        },
    });
}
async function compilerFor({ options, suite, names }, { compilerSource }) {
    if (!options.compile)
        return undefined;
    const { host, token } = compilerSource;
    const bin = options.ghAwBin;
    const ref = compilerSource.ref ?? (bin ? undefined : committedVersion(suite, names));
    host.progress.phase(`Getting gh-aw ${bin ?? ref ?? ''}`);
    const github = (0,client/* createGitHub */.C)({ ...host.github, token, clock: host.clock, signal: host.signal });
    return obtainCompiler({ ref, bin }, { ...host, github });
}
/** The newest release that compiled a committed lock: the selected tests' if they have any. */
function committedVersion(suite, names) {
    const newest = (workflows) => (0,values/* unique */.Am)([...(0,triage/* readLocks */.nA)(suite.directory, workflows).locks.values()].map((lock) => lock.compilerVersion ?? ''))
        .filter((version) => /^v\d+\.\d+\.\d+$/.test(version))
        .sort((one, other) => other.localeCompare(one, 'en', { numeric: true }))[0];
    return newest(names) ?? newest([...suite.workflows.keys()]) ?? 'latest';
}
/** The verdict stands even if it cannot be filed. */
async function fileIssues(options, host, repository, results) {
    const { clock, signal, progress, job } = host;
    if (signal.aborted)
        return;
    const guard = new github_guard/* WriteGuard */.jF();
    guard.allowReportIssues(repository);
    const github = (0,client/* createGitHub */.C)({
        ...host.github,
        token: options.githubToken ?? options.token,
        clock,
        signal,
        guard,
    });
    try {
        const changes = await reportIssues(github, { repository, runUrl: job?.runUrl }, results);
        for (const { test, action, url } of changes)
            progress.phase(`${test}: ${action} ${url}`);
    }
    catch (error) {
        progress.warn(`Could not report failures as issues in ${repository}: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}


/***/ })

};
