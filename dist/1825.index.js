export const id = 1825;
export const ids = [1825];
export const modules = {

/***/ 51697:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ chooseCompiler),
  r: () => (/* binding */ committedVersion)
});

// EXTERNAL MODULE: ./src/github/create-client.ts + 7 modules
var create_client = __webpack_require__(80527);
// EXTERNAL MODULE: ./src/sandbox/compiler/executable.ts
var executable = __webpack_require__(22889);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/suite/files.ts
var suite_files = __webpack_require__(82547);
// EXTERNAL MODULE: ./src/suite/lock.ts
var suite_lock = __webpack_require__(31821);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/util/values.ts
var values = __webpack_require__(7656);
;// CONCATENATED MODULE: ./src/sandbox/compiler/output.ts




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
        const stem = stemOf(item.workflow);
        // Of two verdicts on one workflow, a failure stands.
        if (output.workflows.get(stem)?.valid !== false)
            output.workflows.set(stem, item);
    }
    return output;
}
/** gh-aw leaves most warnings out of the JSON, and prints them as `FILE:LINE:COLUMN: warning: TEXT`. */
function warningsOn(stem, stderr) {
    const lines = (0,external_node_util_.stripVTControlCharacters)(stderr).matchAll(/^(.+?)\.md[:\d]*: warning: (.+)$/gm);
    return [...lines].flatMap(([, file = '', text = '']) => (stemOf(file) === stem ? [text] : []));
}
function stemOf(file) {
    return external_node_path_.posix.basename(file.replaceAll('\\', '/'), '.md');
}
/** Notices may surround the array, which starts a line and ends one. */
function findEntries(stdout) {
    const ends = [...stdout.matchAll(/\]\s*$/gm)].map(({ index }) => index + 1).reverse();
    for (const { index: start } of stdout.matchAll(/^\[\s*[{\]]/gm)) {
        for (const end of ends) {
            const entries = schemas/* array */.YOg(entry).safeParse((0,values/* parseJson */.qF)(stdout.slice(start, end)));
            if (entries.success)
                return entries.data;
        }
    }
    return undefined;
}

// EXTERNAL MODULE: ./src/sandbox/compiler/program.ts
var program = __webpack_require__(49773);
;// CONCATENATED MODULE: ./src/sandbox/compiler/compile.ts







/** A job that calls another agentic workflow. */
const CALL = /^ +uses: ["']?\.\/\.github\/workflows\/(.+)\.lock\.yml["']?$/gm;
const WITHOUT_FLAG = {
    '--use-samples': ', so it cannot replay samples. Choose v0.79.8 or later, or call the engine with --live.',
    '--gh-aw-ref': ", without which a source build's locks work only in gh-aw's own repository. Choose a later commit, or a release.",
};
/**
 * gh-aw takes a caller's permissions from its worker's lock. Without one it grants too few, and
 * GitHub refuses to start the run. So callers are compiled again, once their workers are final.
 */
async function compile(binary, request, services) {
    const results = await compileOnce(binary, request, services);
    const workersOf = (stem) => {
        if (!results.get(stem)?.ok)
            return [];
        const lock = (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(request.directory, (0,suite_lock/* lockFileOf */.LN)(stem)), 'utf8');
        return [...lock.matchAll(CALL)].flatMap(([, worker]) => worker ?? []);
    };
    let callers = request.workflows.filter((stem) => workersOf(stem).length > 0);
    for (;;) {
        const workflows = callers.filter((stem) => !workersOf(stem).some((w) => callers.includes(w)));
        if (workflows.length === 0)
            return results;
        const again = await compileOnce(binary, { ...request, workflows, router: false }, services);
        for (const [stem, result] of again)
            results.set(stem, result);
        callers = callers.filter((stem) => !again.has(stem));
    }
}
async function compileOnce(binary, { directory, workflows, useSamples, router }, services) {
    // Without arguments gh-aw would compile everything.
    if (workflows.length === 0 && !router)
        return new Map();
    // gh-aw leaves the old lock of a workflow that fails, where it could be taken for a new one.
    const lockOf = (stem) => (0,external_node_path_.join)(directory, (0,suite_lock/* lockFileOf */.LN)(stem));
    for (const stem of workflows)
        (0,external_node_fs_.rmSync)(lockOf(stem), { force: true });
    if (router)
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(directory, suite_lock/* ROUTER_FILE */.lF), { force: true });
    const files = router ? [] : workflows.map((stem) => `${suite_files/* WORKFLOWS_FOLDER */.o8}/${stem}.md`);
    const printed = await (0,program/* runProgram */.m)([binary.path, 'compile', '--json', ...compileFlags(binary, useSamples), ...files], { cwd: directory, remedy: 'Check that it is a gh-aw executable.' }, services);
    const output = parseCompileOutput(printed.stdout);
    if (!output)
        throw new errors/* UnusableGhAw */.PT(`gh-aw ${binary.version} ${earlyError(printed)}`);
    return new Map(workflows.map((stem) => [stem, resultOf(stem, (0,external_node_fs_.existsSync)(lockOf(stem)), output, printed)]));
}
function compileFlags({ flags }, useSamples) {
    return ['--no-check-update', ...(useSamples ? ['--use-samples'] : []), ...flags];
}
function resultOf(stem, hasLock, { workflows, remarks }, printed) {
    const failure = (...lines) => ({ ok: false, message: lines.join('\n') });
    const entry = workflows.get(stem);
    if (!entry)
        return failure(`gh-aw reported nothing for ${stem}.md.`, ...remarks);
    if (entry.errors.length > 0)
        return failure(...entry.errors);
    if (!entry.valid)
        return failure(`gh-aw rejected ${stem}.md.`, (0,program/* outputTail */.c)(printed));
    if (!hasLock) {
        return failure(`gh-aw accepted ${stem}.md but wrote no lock.`, ...entry.warnings, ...remarks);
    }
    return {
        ok: true,
        warnings: [...entry.warnings, ...warningsOn(stem, printed.stderr), ...remarks],
    };
}
function earlyError(printed) {
    const flag = /unknown flag: (--[\w-]+)/.exec(printed.stderr + printed.stdout)?.[1];
    if (flag === undefined)
        return `compiled nothing:\n${(0,program/* outputTail */.c)(printed)}`;
    return `has no ${flag}${WITHOUT_FLAG[flag] ?? '. Choose a later release or commit.'}`;
}

;// CONCATENATED MODULE: ./src/sandbox/compiler/command.ts







/**
 * Runs the config's `compile-command` on freshly compiled locks, which are its `"$@"`. It may
 * compile them again before it patches them: there `gh aw` is the gh-aw under test, with our flags.
 */
async function runCompileCommand(binary, command, { directory, useSamples }, results, services) {
    const compiled = [...results.keys()].filter((stem) => results.get(stem)?.ok);
    if (compiled.length === 0)
        return results;
    // These have their verdict, and would make a second compile fail for all.
    for (const stem of [...results.keys()].filter((one) => !compiled.includes(one))) {
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(directory, suite_files/* WORKFLOWS_FOLDER */.o8, `${stem}.md`), { force: true });
    }
    const versionOf = (stem) => {
        const lock = (0,external_node_path_.join)(directory, (0,suite_lock/* lockFileOf */.LN)(stem));
        return (0,external_node_fs_.existsSync)(lock) ? ((0,suite_lock/* compilerVersionOf */.fX)((0,external_node_fs_.readFileSync)(lock, 'utf8')) ?? '') : undefined;
    };
    const versions = new Map(compiled.map((stem) => [stem, versionOf(stem)]));
    const env = withShims(binary, useSamples, services);
    const shell = ['sh', '-e', '-c', `exec </dev/null\n${command}`, 'compile-command'];
    const place = { cwd: directory, remedy: 'compile-command needs a POSIX shell on the PATH.' };
    // Git is given the token afterwards, and must not take a filter or a proxy from the command.
    const gitConfig = (0,external_node_path_.join)(directory, '.git', 'config');
    const before = (0,external_node_fs_.readFileSync)(gitConfig);
    const printed = await (0,program/* runProgram */.m)([...shell, ...compiled.map(suite_lock/* lockFileOf */.LN)], place, {
        ...services,
        env,
    }).finally(() => (0,external_node_fs_.writeFileSync)(gitConfig, before));
    const problemOf = (stem) => {
        if (printed.exitCode !== 0)
            return `exited with ${printed.exitCode}:\n${(0,program/* outputTail */.c)(printed)}`;
        if (versionOf(stem) === undefined)
            return `removed ${(0,suite_lock/* lockFileOf */.LN)(stem)}.`;
        if (versionOf(stem) === versions.get(stem))
            return undefined;
        return `wrote ${(0,suite_lock/* lockFileOf */.LN)(stem)} with another gh-aw than the one under test. Make it call "gh aw" from the PATH.`;
    };
    return new Map([...results].map(([stem, result]) => {
        const problem = result.ok && problemOf(stem);
        return [stem, problem ? { ok: false, message: `compile-command ${problem}` } : result];
    }));
}
function withShims(binary, useSamples, { env, tempDirectory, ghAwVariables = {} }) {
    const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(tempDirectory, 'shims-'));
    const variable = Object.keys(env).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH';
    const inherited = env[variable] ?? '';
    const added = compileFlags(binary, useSamples);
    const write = (name, ...lines) => {
        // It leaves its own folder out of the PATH, so that it never finds itself.
        const script = ['#!/bin/sh', `PATH=${(0,util_text/* shellQuoted */.x)(inherited)}`, ...lines, ''].join('\n');
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, name), script, { mode: 0o755 });
    };
    write('gh-aw', ...Object.entries(ghAwVariables).map(([name, value]) => `export ${name}=${(0,util_text/* shellQuoted */.x)(value)}`), `[ "$1" != compile ] || set -- "$@" ${added.map(util_text/* shellQuoted */.x).join(' ')}`, `exec ${(0,util_text/* shellQuoted */.x)(binary.path)} "$@"`);
    write('gh', `[ "$1" = aw ] || exec gh "$@"`, 'shift', `exec ${(0,util_text/* shellQuoted */.x)((0,external_node_path_.join)(folder, 'gh-aw'))} "$@"`);
    return { ...env, [variable]: folder + external_node_path_.delimiter + inherited };
}

// EXTERNAL MODULE: ./src/sandbox/compiler/ref.ts
var compiler_ref = __webpack_require__(33764);
// EXTERNAL MODULE: ./src/sandbox/compiler/release.ts
var compiler_release = __webpack_require__(72260);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
;// CONCATENATED MODULE: ./src/sandbox/compiler/source.ts







const OR_DOWNLOAD = 'or choose a release, which is downloaded.';
const PREREQUISITES = `Building gh-aw takes git, make and Go. Install them, ${OR_DOWNLOAD}`;
/** `sha` is a full one. */
async function buildSource(sha, services) {
    const key = `0.0.0-g${sha}`;
    const path = (0,executable/* findInCache */.tk)(key, services) ?? (await build(sha, key, services));
    // Without the flag its locks would use `./actions/setup`, which only gh-aw's own repository has.
    return { kind: 'source', path, sha, flags: ['--gh-aw-ref', sha] };
}
async function build(sha, key, services) {
    const { clock, tempDirectory } = services;
    const cwd = await clock.busy(() => (0,promises_.mkdtemp)((0,external_node_path_.join)(tempDirectory, 'gh-aw-source-')));
    try {
        await fetchCommit(sha, cwd, services);
        const made = await (0,program/* runProgram */.m)(['make', 'build'], { cwd, remedy: PREREQUISITES }, services);
        if (made.exitCode !== 0) {
            const advice = await adviceOnGo(cwd, services);
            throw new errors/* UnusableGhAw */.PT(`"make build" failed for gh-aw ${sha}:\n${(0,program/* outputTail */.c)(made)}\n${advice}`);
        }
        const name = (0,executable/* executableName */.IK)(services);
        if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(cwd, name))) {
            throw new errors/* UnusableGhAw */.PT(`"make build" wrote no ${name} at ${sha}. Choose another gh-aw ref.`);
        }
        return await clock.busy(() => (0,executable/* addToCache */.ls)((0,external_node_path_.join)(cwd, name), key, services));
    }
    finally {
        await clock.busy(() => (0,promises_.rm)(cwd, { recursive: true, force: true }));
    }
}
async function fetchCommit(sha, cwd, services) {
    const { clone_url: url } = (await services.github.rest.repos.get(compiler_release/* GH_AW */.nS)).data;
    for (const args of [
        ['init', '--quiet', '--template='],
        ['fetch', '--quiet', '--depth=1', '--', url, sha],
        ['checkout', '--quiet', '--detach', sha],
    ]) {
        const output = await (0,program/* runProgram */.m)(['git', ...args], { cwd, remedy: PREREQUISITES }, services);
        if (output.exitCode !== 0) {
            throw new errors/* UsageError */.eb(`Could not fetch gh-aw ${sha} from ${url}:\n${(0,program/* outputTail */.c)(output)}\nTry again, ${OR_DOWNLOAD}`);
        }
    }
}
/** Tells a machine that cannot build any commit from a commit that no machine can build. */
async function adviceOnGo(cwd, services) {
    const module = (0,external_node_path_.join)(cwd, 'go.mod');
    const version = (0,external_node_fs_.existsSync)(module) && /^go (\S+)/m.exec((0,external_node_fs_.readFileSync)(module, 'utf8'))?.[1];
    const wanted = version ? `Go ${version}` : 'Go';
    // Outside the source, where Go would first try to download the version in go.mod.
    const place = { cwd: services.tempDirectory, remedy: '' };
    const printed = await (0,program/* runProgram */.m)(['go', 'version'], place, services).catch(() => undefined);
    services.signal.throwIfAborted();
    return printed?.exitCode === 0
        ? `This commit asks for ${wanted}, and the machine has "${printed.stdout.trim()}". If that is not the cause, the commit is broken: choose another.`
        : `There is no Go on this machine. Install ${wanted} (in a job, with actions/setup-go), ${OR_DOWNLOAD}`;
}

;// CONCATENATED MODULE: ./src/sandbox/compiler/index.ts







/** Uses `bin` if given. Otherwise downloads or builds `ref`, by default the latest release. */
async function obtainCompiler({ ref = 'latest', bin }, services) {
    const binary = bin
        ? { kind: 'binary', path: bin, flags: [] }
        : await obtainBinary(ref, services);
    const forGhAw = { ...services, env: { ...services.env, ...services.ghAwVariables } };
    const version = await versionOf(binary, forGhAw);
    return {
        info: {
            // A report must never pass the stand-in off as gh-aw, whichever way it came.
            kind: version.includes('stand-in') ? 'stand-in' : binary.kind,
            ...(!bin && { ref }),
            version,
            ...(binary.sha !== undefined && { sha: binary.sha }),
        },
        async hasSamples() {
            // The flag is hidden from the help, but an unknown one is refused before the help is shown.
            const command = [binary.path, 'compile', '--use-samples', '--help'];
            const place = { cwd: services.tempDirectory, remedy: '' };
            const { stdout, stderr } = await (0,program/* runProgram */.m)(command, place, forGhAw);
            return !`${stdout}${stderr}`.includes('unknown flag: --use-samples');
        },
        async compile(request) {
            const results = await compile({ ...binary, version }, request, forGhAw);
            if (!request.command)
                return results;
            return runCompileCommand(binary, request.command, request, results, services);
        },
    };
}
async function obtainBinary(ref, services) {
    const { sha, release } = await (0,compiler_ref/* resolveRef */.qE)(ref, services.github);
    if (!release)
        return buildSource(sha, services);
    return { ...(await (0,compiler_release/* downloadRelease */.Ob)(release, services)), sha };
}
async function versionOf({ path }, services) {
    const remedy = 'Check that it is a gh-aw executable for this machine.';
    const cwd = services.tempDirectory;
    const printed = await (0,program/* runProgram */.m)([path, 'version'], { cwd, remedy }, services);
    // Which stream it goes to depends on the version.
    const version = /\baw version (\S+)/.exec(`${printed.stdout}\n${printed.stderr}`)?.[1];
    if (printed.exitCode !== 0 || !version) {
        throw new errors/* UnusableGhAw */.PT(`${path} did not tell its version:\n${(0,program/* outputTail */.c)(printed)}\n${remedy}`);
    }
    return version;
}

// EXTERNAL MODULE: ./src/sandbox/compiler/refused.ts
var refused = __webpack_require__(66041);
// EXTERNAL MODULE: ./src/suite/tests.ts
var tests = __webpack_require__(60109);
;// CONCATENATED MODULE: ./src/commands/choose-compiler.ts








/** Returns nothing if the committed locks are to be used. `names` are the selected tests. */
async function chooseCompiler(options, suite, names, { compilerSource }, { count }) {
    if (!options.compile)
        return undefined;
    const { host, token } = compilerSource;
    const bin = options.ghAwBin;
    const isChosen = bin !== undefined || options.ghAwRef !== undefined;
    const { clock, signal } = host;
    const github = (0,create_client/* createGitHub */.C)({ ...host.github, token, clock, signal, observe: count });
    const services = { ...host, github, ghAwVariables: compilerSource.variables };
    const obstacle = options.offline ? needsNetwork(suite, (0,tests/* workflowsOf */.IN)(suite, names)) : undefined;
    if (options.offline && !isChosen && !options.standIn) {
        const installed = await installedCompiler({ ...options, obstacle }, services, host.progress);
        if (installed)
            return installed;
    }
    if (isChosen && obstacle)
        host.progress.warn(`A rehearsal keeps gh-aw offline, but ${obstacle}`);
    const committed = isChosen ? undefined : committedVersion(suite, (0,tests/* originalsOf */.iV)(suite, names));
    // The stand-in takes the place of this release, so no lock of the offline run will show it.
    if (options.offline && committed && (0,refused/* isRefused */.H0)(committed, refused/* LAST_KNOWN_REFUSED */.Q6)) {
        host.progress.warn((0,refused/* describeRefusal */.a2)(committed, 'the locks that it compiled'));
    }
    const ref = compilerSource.ref ?? committed;
    host.progress.phase(`Getting gh-aw ${bin ?? ref ?? ''}`);
    return obtainCompiler({ ref, bin }, services);
}
/** The newest release that compiled a committed lock: the selected tests' if they have any. */
function committedVersion(suite, names) {
    const newest = (workflows) => workflows
        .map((name) => (0,suite_lock/* compilerVersionOf */.fX)((0,suite_files/* readTolerantly */.Jp)(suite.directory, (0,suite_lock/* lockFileOf */.LN)(name)) ?? ''))
        .filter(refused/* isRelease */.MU)
        .sort((one, other) => other.localeCompare(one, 'en', { numeric: true }))[0];
    return newest(names) ?? newest([...suite.workflows.keys()]) ?? 'latest';
}
/** Why gh-aw cannot compile these workflows without the network, if it cannot. */
function needsNetwork(suite, workflows) {
    for (const name of workflows) {
        const [spec] = suite.workflows.get(name)?.unresolvedImports ?? [];
        if (spec === undefined)
            continue;
        return `${name} imports ${spec}, which gh-aw would have to ask GitHub for. Import a full SHA, and commit its copy in .github/aw/imports.`;
    }
    return undefined;
}
/** The user's own gh-aw, if there is one and it can do this rehearsal. Otherwise it says why not. */
async function installedCompiler({ useSamples, obstacle }, services, progress) {
    const bin = (0,executable/* findInstalled */.c9)(services);
    if (bin === undefined)
        return undefined;
    try {
        if (obstacle)
            throw new errors/* UsageError */.eb(obstacle);
        const compiler = await obtainCompiler({ bin }, services);
        if (useSamples && !(await compiler.hasSamples())) {
            throw new errors/* UsageError */.eb(`gh-aw ${compiler.info.version ?? ''} cannot replay samples. Get v0.79.8 or later with "gh extension upgrade aw".`);
        }
        progress.phase(`Using gh-aw ${compiler.info.version ?? ''} from ${bin}`);
        return compiler;
    }
    catch (error) {
        if (!(error instanceof errors/* UsageError */.eb))
            throw error;
        progress.warn(`The stand-in compiles in place of ${bin}: ${error.message}`);
        return undefined;
    }
}


/***/ }),

/***/ 94192:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ testedFiles),
/* harmony export */   d: () => (/* binding */ compareWithDefaultBranch)
/* harmony export */ });
/* harmony import */ var _github_create_client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80527);
/* harmony import */ var _github_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55772);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49623);
/* harmony import */ var _report_fails_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69411);
/* harmony import */ var _sandbox_git_checkout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75174);
/* harmony import */ var _suite_config_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61048);
/* harmony import */ var _suite_lock_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31821);
/* harmony import */ var _suite_tests_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60109);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(70017);









/**
 * Whether `files` are those of the default branch of `repository`, unedited. Ask before the run,
 * because a self-hosted run pushes to that branch.
 */
async function compareWithDefaultBranch({ files, repository }, options, host, observe) {
    const no = (offDefaultBranch) => ({ offDefaultBranch });
    const { job, clock, signal } = host;
    if (repository === undefined)
        return no('the working directory has no remote on GitHub');
    if (job && job.branch === undefined)
        return no('the job is not for a branch');
    const checkout = new _sandbox_git_checkout_js__WEBPACK_IMPORTED_MODULE_3__/* .Checkout */ .R(options.workingDirectory, host);
    // Every run rewrites fails.txt, and some projects commit it.
    const local = await checkout.status(_report_fails_js__WEBPACK_IMPORTED_MODULE_2__/* .FAILS_FILE */ .t).catch(() => undefined);
    if (!local)
        return no('the working directory is no git checkout');
    const { commit, isEdited } = local;
    const branch = job?.branch ?? local.branch;
    if (branch === undefined)
        return no('no branch is checked out');
    if (isEdited || (await checkout.withHiddenEdits(files)).length > 0) {
        return no('the checkout has uncommitted changes');
    }
    // Other untracked files do not matter, and a job's earlier steps may leave some.
    const [untracked] = await checkout.untrackedAmong(files);
    if (untracked !== undefined)
        return no(`git does not track ${untracked}`);
    const token = options.githubToken ?? options.token;
    const github = (0,_github_create_client_js__WEBPACK_IMPORTED_MODULE_0__/* .createGitHub */ .C)({ ...host.github, token, clock, signal, observe });
    try {
        const { default_branch: name } = (await github.rest.repos.get({ ...(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_7__.at)(repository) })).data;
        if (branch !== name)
            return no(`${branch} is not the default branch of ${repository}`);
        // The branch may have moved on while the job was queued.
        const isCurrent = commit === job?.sha || commit === (await (0,_github_files_js__WEBPACK_IMPORTED_MODULE_1__/* .branchHead */ .P)(github, repository, name));
        if (!isCurrent)
            return no(`the checkout is not at the latest commit of ${name}`);
        return { defaultBranch: { repository, name, commit } };
    }
    catch (error) {
        return no(`${repository} could not be read (${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .bD)(error)})`);
    }
}
function testedFiles(suite, names, { compile }) {
    const locks = compile ? [] : (0,_suite_tests_js__WEBPACK_IMPORTED_MODULE_6__/* .originalsOf */ .iV)(suite, names).map(_suite_lock_js__WEBPACK_IMPORTED_MODULE_5__/* .lockFileOf */ .LN);
    return [_suite_config_js__WEBPACK_IMPORTED_MODULE_4__/* .CONFIG_FILE */ .g2, ...locks, ...names.flatMap((name) => (0,_suite_tests_js__WEBPACK_IMPORTED_MODULE_6__/* .filesOfTest */ .ZC)(suite, name))];
}


/***/ }),

/***/ 87013:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ openHistory)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/github/create-client.ts + 7 modules
var create_client = __webpack_require__(80527);
// EXTERNAL MODULE: ./src/github/status.ts
var github_status = __webpack_require__(50957);
// EXTERNAL MODULE: ./src/model/history.ts
var model_history = __webpack_require__(38585);
// EXTERNAL MODULE: ./src/report/fails.ts
var fails = __webpack_require__(69411);
// EXTERNAL MODULE: ./src/util/clock.ts
var clock = __webpack_require__(97110);
// EXTERNAL MODULE: ./src/util/limits.ts
var limits = __webpack_require__(26566);
// EXTERNAL MODULE: ./src/report/blame.ts
var blame = __webpack_require__(72661);
// EXTERNAL MODULE: ./src/report/history/trends.ts
var trends = __webpack_require__(45629);
;// CONCATENATED MODULE: ./src/report/history/add.ts




/** A test or a ref that has had no result for this long is forgotten. */
const FORGOTTEN_AFTER = 90 * 24 * 60 * clock/* MINUTE */.pY;
/** Half of what may be read, so that what we write always opens again. */
const MOST_BYTES = limits/* LIMITS */.b.historyBytes / 2;
/** Adds the tests that passed or failed. A run that the history already has is replaced. */
function withRuns(history, records, runtimeCommit) {
    const runs = new Map(history.map((run) => [run.id, run]));
    for (const run of records.map(pastRunOf).filter(({ tests }) => tests.length > 0)) {
        runs.set(run.id, { ...run, runtimeCommit: runtimeCommit ?? runs.get(run.id)?.runtimeCommit });
    }
    return [...runs.values()].sort((one, other) => Date.parse(one.at) - Date.parse(other.at));
}
/** Drops old results, and then the oldest runs until the rest fits. */
function trimmed(history, now) {
    const isCurrent = ({ run }) => now - Date.parse(run.at) < FORGOTTEN_AFTER;
    const points = [...(0,trends/* seriesOf */.Lf)(history).values()]
        .filter((series) => series.some(isCurrent))
        .flatMap(worthKeeping);
    const kept = new Set(points.map(({ test }) => test));
    const runs = history
        .map((run) => ({ ...run, tests: run.tests.filter((test) => kept.has(test)) }))
        .filter(({ tests }) => tests.length > 0);
    let bytes = 0;
    const lastTooOld = runs.findLastIndex((run) => (bytes += Buffer.byteLength(JSON.stringify(run))) > MOST_BYTES);
    return runs.slice(lastTooOld + 1);
}
/** However long a test has been failing, its last pass and the failure after it are kept. */
function worthKeeping(series) {
    const lastPass = series.findLastIndex(trends/* hasPassed */.Pc);
    return series.filter((_, index) => index >= series.length - trends/* RESULTS_KEPT */.mB || [0, 1].includes(index - lastPass));
}
function pastRunOf(record) {
    const { entry, compiler, ghAwRef, offline, startedAt, defaultBranch, tests } = record;
    // A rehearsal's own stand-in is from a repository that ends with it.
    const isMadeUp = offline && ghAwRef === undefined && compiler?.kind === 'stand-in';
    return {
        id: (0,trends/* idOf */.TH)(record),
        track: (0,trends/* trackOf */.VS)(record),
        at: startedAt,
        ghAw: (0,blame/* versionOf */.E4)({ entry, records: [record] }),
        sha: isMadeUp ? undefined : (entry?.sha ?? compiler?.sha),
        commit: defaultBranch?.commit,
        tests: record.dryRun ? [] : tests.flatMap(verdictOf),
    };
}
function verdictOf({ name, status, flaky, durationMs, timing }) {
    if (status !== 'passed' && status !== 'failed')
        return [];
    return [{ name, status: status === 'passed' && flaky ? 'flaky' : status, durationMs, ...timing }];
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/util/encoding.ts
var encoding = __webpack_require__(42195);
// EXTERNAL MODULE: ./src/util/replace-file.ts
var replace_file = __webpack_require__(73175);
// EXTERNAL MODULE: ./src/util/values.ts
var values = __webpack_require__(7656);
// EXTERNAL MODULE: ./src/report/read.ts
var read = __webpack_require__(95756);
;// CONCATENATED MODULE: ./src/report/history/file.ts








/** It was a history of ours, and no release can read it any more. */
class DamagedHistory extends Error {
}
/** A file that does not exist yet is an empty history. One that is damaged is renamed. */
function readHistoryFile(file, warn) {
    const stats = (0,external_node_fs_.statSync)(file, { throwIfNoEntry: false });
    if (!stats)
        return [];
    if (!stats.isFile())
        throw new Error('it is not a file');
    checkSize(stats.size);
    try {
        return parseHistory((0,encoding/* decodeText */.g)((0,external_node_fs_.readFileSync)(file)));
    }
    catch (error) {
        if (!(error instanceof DamagedHistory))
            throw error;
        let name = `${file}.damaged`;
        for (let count = 2; (0,external_node_fs_.existsSync)(name); count++)
            name = `${file}.damaged-${count}`;
        (0,external_node_fs_.renameSync)(file, name);
        warn(`The history starts afresh, because ${error.message}. The old one is kept as ${name}.`);
        return [];
    }
}
function parseHistory(text) {
    checkSize(text.length);
    if (text.trim() === '')
        return [];
    const stored = (0,values/* parseJson */.qF)(text);
    const version = Number((0,values/* mappingOf */.GS)(stored).version ?? /"version":\s*(\d+)/.exec(text)?.[1]);
    if (version > model_history/* HISTORY_VERSION */.g1) {
        throw new Error(`it has version ${version}, and this gh-aw-e2e reads up to ${model_history/* HISTORY_VERSION */.g1}`);
    }
    const { data, error } = model_history/* historySchema */.Ut.safeParse(stored);
    if (data)
        return data.runs;
    if (!text.includes(JSON.stringify(model_history/* HISTORY_FORMAT */.nA)))
        throw new Error('it is not a history');
    const how = stored === undefined ? ': not valid JSON' : (0,read/* describeMismatch */._e)(error);
    throw new DamagedHistory(`it is damaged${how}`);
}
/** One run on each line, so that a history which is committed has readable diffs. */
function writeHistoryFile(file, history) {
    const runs = history.map((run) => JSON.stringify(run)).join(',\n');
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
    (0,replace_file/* replaceFile */.f)(file, `{"format":"${model_history/* HISTORY_FORMAT */.nA}","version":${model_history/* HISTORY_VERSION */.g1},"runs":[\n${runs}\n]}\n`);
}
function checkSize(bytes) {
    if (bytes <= limits/* LIMITS */.b.historyBytes)
        return;
    throw new Error(`it holds ${(0,limits/* megabytes */.i)(bytes)}, and the limit is ${(0,limits/* megabytes */.i)(limits/* LIMITS */.b.historyBytes)}`);
}

// EXTERNAL MODULE: ./src/sandbox/git/checkout.ts
var checkout = __webpack_require__(75174);
// EXTERNAL MODULE: ./src/util/deadline.ts
var deadline = __webpack_require__(84054);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/util/is-folder.ts
var is_folder = __webpack_require__(7407);
// EXTERNAL MODULE: ./src/github/artifacts.ts
var github_artifacts = __webpack_require__(4616);
// EXTERNAL MODULE: ./src/github/exchange.ts
var exchange = __webpack_require__(93146);
// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(49623);
;// CONCATENATED MODULE: ./src/commands/history/artifact.ts








/** Other events also run as the default branch, but may be working on a pull request's code. */
const TRUSTED_EVENTS = ['schedule', 'workflow_dispatch', 'push'];
const PAGE = 100;
const MOST_PAGES = 3;
const MOST_RUNS = 20;
/** Anybody can name a fork's branch `main`, and an artifact as we do. */
function isTrusted(run, defaultBranch) {
    return (TRUSTED_EVENTS.includes(run.event) &&
        run.head_branch === defaultBranch &&
        run.head_repository?.id === run.repository.id);
}
/** The newest history that a trusted run of this job's workflow uploaded, and that can be read. */
async function downloadHistory(github, job, artifactName, warn) {
    const { repository } = job;
    for (const id of await trustedRuns(github, job)) {
        const artifacts = await (0,github_artifacts/* listArtifacts */.wn)(github, { repository, id }, artifactName);
        const [artifact] = artifacts.sort((one, other) => other.id - one.id);
        try {
            const history = artifact && (await historyIn(github, artifact));
            if (history)
                return history;
        }
        catch (error) {
            // After a failed request, going on from an older history would lose this one for good.
            const isStopped = error instanceof errors/* AbortedError */.oM || error instanceof exchange/* NoReply */.IG;
            if (isStopped || (0,github_status/* statusOf */.c2)(error) !== undefined)
                throw error;
            warn(`The history of run ${id} is passed over: ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
    return [];
}
async function historyIn(github, artifact) {
    const files = await (0,github_artifacts/* readArtifact */.R9)(github, artifact, (path) => path === model_history/* HISTORY_FILE */.CX);
    const text = files.get(model_history/* HISTORY_FILE */.CX);
    return text === undefined ? undefined : parseHistory(text);
}
/** Newest first. We filter them ourselves, because GitHub's filtered lists lag. */
async function trustedRuns(github, job) {
    const { repos, actions } = github.rest;
    const { default_branch: branch } = (await repos.get({ ...(0,repository_name.at)(job.repository) })).data;
    const ids = [];
    for (let page = 1; page <= MOST_PAGES && ids.length < MOST_RUNS; page++) {
        const { data } = await actions.listWorkflowRuns({
            ...(0,repository_name.at)(job.repository),
            workflow_id: external_node_path_.posix.basename(job.workflowPath),
            exclude_pull_requests: true,
            per_page: PAGE,
            page,
        });
        ids.push(...data.workflow_runs.filter((run) => isTrusted(run, branch)).map(({ id }) => id));
        if (data.workflow_runs.length < PAGE)
            break;
    }
    return ids.slice(0, MOST_RUNS);
}

;// CONCATENATED MODULE: ./src/commands/history/index.ts














const LONGEST_DOWNLOAD = 3 * clock/* MINUTE */.pY;
async function openHistory(options, host) {
    try {
        const store = await storeOf(options, host);
        if (store)
            return { earlier: store.read(), add: (merged) => add(merged, store, host) };
    }
    catch (error) {
        explainAbsence(error, options, host);
    }
    return { earlier: [], add: (merged) => merged };
}
async function storeOf(options, host) {
    const { history: path, historyArtifact, dryRun, offline, entry, out } = options;
    const { job, clock, progress } = host;
    if (dryRun)
        return undefined;
    if (path !== undefined) {
        const file = (0,is_folder/* isFolder */.l)(path) ? (0,external_node_path_.join)(path, model_history/* HISTORY_FILE */.CX) : path;
        const runtimeCommit = options.runtime && (await commitOf(options.runtime, host));
        return { read: () => readHistoryFile(file, progress.warn), fileFor: () => file, runtimeCommit };
    }
    if (historyArtifact === undefined || offline || !job?.workflowPath)
        return undefined;
    const reason = new errors/* AbortedError */.oM('GitHub took too long');
    const earlier = await (0,deadline/* withDeadline */.N)({ clock, after: LONGEST_DOWNLOAD, reason }, (expiry) => {
        const signal = AbortSignal.any([host.signal, expiry]);
        const token = options.githubToken ?? options.token;
        const github = (0,create_client/* createGitHub */.C)({ ...host.github, token, clock, signal });
        return downloadHistory(github, job, historyArtifact, progress.warn);
    });
    // An entry leaves the history to `report`, which sees the results of every ref.
    const fileFor = (records) => !entry && records.every(({ defaultBranch }) => defaultBranch)
        ? (0,external_node_path_.join)(out, model_history/* HISTORY_FILE */.CX)
        : undefined;
    return { read: () => earlier, fileFor };
}
/** Nothing, if the folder is in no checkout or has been edited since. */
async function commitOf(folder, host) {
    const status = await new checkout/* Checkout */.R(folder, host).status(fails/* FAILS_FILE */.t).catch(() => undefined);
    return status?.isEdited ? undefined : status?.commit;
}
function explainAbsence(error, { history: path }, { progress }) {
    if (path !== undefined) {
        progress.warn(`The history ${path} is neither used nor changed: ${(0,errors/* messageOf */.bD)(error)}. Name another file, or delete it to start a new history.`);
    }
    else if ([403, 404].includes((0,github_status/* statusOf */.c2)(error) ?? 0)) {
        progress.phase('There is no history. To compare with earlier runs, grant "actions: read".');
    }
    else {
        progress.warn(`This run has no history, and is not added to it: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}
function add(merged, store, { clock, progress }) {
    const { records } = merged;
    let history = [];
    try {
        // It is read again, because another shard may have added to it meanwhile.
        history = withRuns(store.read(), records, store.runtimeCommit);
        // Old results may be reported at any time, and must not be forgotten at once.
        const now = Math.min(clock.now(), ...records.map(({ startedAt }) => Date.parse(startedAt)));
        const file = store.fileFor(records);
        if (file !== undefined)
            writeHistoryFile(file, trimmed(history, now));
    }
    catch (error) {
        progress.warn(`The history was not updated: ${(0,errors/* messageOf */.bD)(error)}`);
    }
    return (0,trends/* withTrends */.Rc)(merged, history);
}


/***/ }),

/***/ 34352:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $3: () => (/* binding */ isPullRequestCheck),
/* harmony export */   i_: () => (/* binding */ pullRequestEventOf),
/* harmony export */   pr: () => (/* binding */ baseOfPullRequest)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _suite_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76808);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70017);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7656);
/* harmony import */ var _options_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6359);





const commit = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ sha: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[\da-f]{40,64}$/) });
const eventSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    pull_request: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().int(), base: commit, head: commit }),
    repository: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ private: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional() }).optional(),
});
/** A step for a pull request that says nothing of where to run rehearses what the branch changes. */
function isPullRequestCheck(source) {
    const choices = ['offline', 'dry-run', 'token', 'repository', 'entry'];
    return (source.env.GITHUB_EVENT_NAME === 'pull_request' && !choices.some((one) => (0,_options_read_js__WEBPACK_IMPORTED_MODULE_1__/* .read */ .LF)(one, source)));
}
/** The event, if the job runs for a pull request. */
function pullRequestEventOf({ job }) {
    return job?.eventName === 'pull_request'
        ? eventSchema.safeParse((0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .qF)(job.payload)).data
        : undefined;
}
/**
 * The commit to compare the checkout with. A job checks out a merge into the base branch, whose
 * first parent may be newer than the event says, and may be missing from a shallow clone.
 */
async function baseOfPullRequest(directory, host) {
    const pull = pullRequestEventOf(host)?.pull_request;
    if (!pull)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb('The event names no pull request. Set "changed-since".');
    const git = (0,_suite_git_js__WEBPACK_IMPORTED_MODULE_0__/* .gitIn */ .u)(directory, host, "Cannot find the pull request's base");
    const [header = ''] = (await git('cat-file', 'commit', 'HEAD'))?.split('\n\n') ?? [];
    const [first, second] = [...header.matchAll(/^parent (\w+)$/gm)].map(([, sha]) => sha);
    if (first === undefined || second !== pull.head.sha)
        return pull.base.sha;
    if (await git('rev-parse', '--quiet', '--verify', 'HEAD^1'))
        return first;
    const merge = (await git('rev-parse', 'HEAD')) ?? '';
    await git('fetch', '--quiet', '--no-tags', '--depth=2', 'origin', merge.trim()).catch(() => {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb('The checkout lacks the base of the pull request. Give actions/checkout "fetch-depth: 2".');
    });
    return first;
}


/***/ }),

/***/ 91825:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCommand: () => (/* binding */ runCommand),
  l: () => (/* binding */ runWithoutReports)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(49623);
// EXTERNAL MODULE: ./src/model/settings.ts
var settings = __webpack_require__(34692);
// EXTERNAL MODULE: ./src/suite/select.ts
var suite_select = __webpack_require__(25770);
// EXTERNAL MODULE: ./src/suite/suite.ts
var suite_suite = __webpack_require__(60972);
// EXTERNAL MODULE: ./src/suite/tests.ts
var suite_tests = __webpack_require__(60109);
// EXTERNAL MODULE: ./src/util/values.ts
var util_values = __webpack_require__(7656);
// EXTERNAL MODULE: ./src/plan/hazards.ts
var hazards = __webpack_require__(39010);
// EXTERNAL MODULE: ./src/plan/plan-test.ts + 3 modules
var plan_test = __webpack_require__(50327);
;// CONCATENATED MODULE: ./src/plan/forecast.ts






/**
 * What a dry run says of one test: its plan, or why it has none, and what to beware of. `advise`
 * says what a scenario could do for a workflow that has neither that nor samples.
 */
function forecast(suite, name, planOptions, advise) {
    const test = (0,suite_tests/* testOf */.kT)(suite, name);
    const workflows = test.workflows.flatMap((one) => suite.workflows.get(one) ?? []);
    const outcome = (0,plan_test/* planTest */.w4)(suite, name, planOptions);
    const replays = (0,plan_test/* isPlan */.q5)(outcome) && planOptions.useSamples;
    const outputs = workflows
        .flatMap((workflow) => workflow.outputs)
        .filter(({ samples }) => !replays || samples.length > 0);
    const isProduction = workflows.some((one) => !(0,suite_select/* isNamedAsTest */.iD)((0,suite_suite/* originalOf */.zW)(suite, one.name)));
    const all = (0,util_values/* unique */.Am)([
        ...(0,hazards/* hazardsOf */.f6)(outputs, { withEngine: !replays }),
        ...(test.expect.notActivated ? [] : workflows.flatMap((one) => (0,hazards/* gatesOf */.og)(one))),
        ...((0,plan_test/* isPlan */.q5)(outcome) && planOptions.selfHosted && isProduction
            ? ['It is not named as a test, so a run needs a separate sandbox (--repository).']
            : []),
    ]);
    const warnings = all.length > 0 ? all : undefined;
    if ((0,plan_test/* isPlan */.q5)(outcome)) {
        const checks = outcome.checks.map((description) => ({
            description,
            status: 'planned',
        }));
        return [{ status: 'planned', checks, warnings }, outcome];
    }
    const [own] = workflows;
    const wantsScenario = own && !test.scenario && !(0,suite_select/* isNamedAsTest */.iD)(name) && planOptions.useSamples;
    const message = wantsScenario && lacksSamples(own) && advise?.(suite, own, planOptions);
    return [{ ...outcome, ...(message && { message }), warnings }];
}
function lacksSamples({ outputs }) {
    return outputs.every(({ samples }) => samples.length === 0);
}

// EXTERNAL MODULE: ./src/plan/options.ts
var plan_options = __webpack_require__(8269);
// EXTERNAL MODULE: ./src/report/files.ts + 9 modules
var files = __webpack_require__(67450);
// EXTERNAL MODULE: ./src/report/history/trends.ts
var trends = __webpack_require__(45629);
// EXTERNAL MODULE: ./src/github/jobs.ts + 1 modules
var github_jobs = __webpack_require__(66164);
// EXTERNAL MODULE: ./src/outputs/live/budget.ts + 1 modules
var budget = __webpack_require__(93081);
// EXTERNAL MODULE: ./src/suite/files.ts
var suite_files = __webpack_require__(82547);
// EXTERNAL MODULE: ./src/util/memoized.ts
var memoized = __webpack_require__(66306);
// EXTERNAL MODULE: ./src/github/files.ts
var github_files = __webpack_require__(55772);
// EXTERNAL MODULE: ./src/github/time.ts
var time = __webpack_require__(58074);
// EXTERNAL MODULE: ./src/outputs/gh-aw/names.ts
var names = __webpack_require__(11607);
// EXTERNAL MODULE: ./src/plan/describe.ts
var describe = __webpack_require__(68122);
// EXTERNAL MODULE: ./src/sandbox/cleanup/undo.ts
var cleanup_undo = __webpack_require__(16700);
// EXTERNAL MODULE: ./src/sandbox/named.ts
var named = __webpack_require__(28330);
// EXTERNAL MODULE: ./src/suite/guardrails.ts
var guardrails = __webpack_require__(97416);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
// EXTERNAL MODULE: ./src/util/version.ts
var version = __webpack_require__(76092);
// EXTERNAL MODULE: ./src/runner/keep/digests.ts
var digests = __webpack_require__(43535);
// EXTERNAL MODULE: ./src/runner/keep/record.ts + 1 modules
var record = __webpack_require__(25128);
// EXTERNAL MODULE: ./src/runner/keep/store.ts
var store = __webpack_require__(1867);
;// CONCATENATED MODULE: ./src/runner/keep/keeper.ts














/**
 * Moves the undos of what tests made from the journal to a record of their own, where only `clean`
 * acts on them. Workflows, the lease and a lent token stay in the journal. What cannot be kept is
 * cleaned up as usual.
 */
class Keeper {
    #settings;
    #suite;
    #sandbox;
    #run;
    constructor(settings, suite, sandbox) {
        this.#settings = settings;
        this.#suite = suite;
        this.#sandbox = sandbox;
        this.#run = {
            version: record/* KEPT_VERSION */.CL,
            writtenBy: version/* VERSION */.x,
            runId: sandbox.runId,
            server: sandbox.host.github.apiUrl,
            sandbox: sandbox.name,
            useSamples: settings.useSamples,
            lenientModel: settings.lenientModel,
            undos: [],
            tests: [],
        };
    }
    /** `entries` are the test's pending undos. Its workflows must be disabled. */
    async keep(plan, entries, outcome, lastAwait) {
        const { name, warnings } = plan;
        const github = this.#sandbox.cleanupGitHub;
        await this.#attempt(`What ${name} made`, async () => {
            const undos = await Promise.all(entries.map(({ undo }) => this.#stopAndNarrow(undo)));
            const suite = this.#suite;
            const readBack = suite.guardrails.has(name) ? undefined : lastAwait?.readBack;
            const stored = lastAwait && readBack && (0,store/* store */.M_)(lastAwait, await (0,digests/* readDigests */.y)(github, readBack));
            const common = {
                runs: outcome.runs,
                planned: {
                    fixtures: (0,describe/* describeFixtures */.Gp)(plan),
                    trigger: (0,describe/* describeSteps */.N$)(plan),
                    warnings: warnings.length > 0 ? warnings : undefined,
                },
                endedAt: github.time(),
                fingerprint: (0,store/* fingerprintOf */.ax)(suite, name, lastAwait?.position),
                lastAwait: stored,
            };
            const tests = (0,guardrails/* sharingRunWith */.ei)(suite.guardrails, name).map((one) => {
                const { status, cause, message } = outcome.shares?.get(one) ?? outcome;
                return { name: one, status, cause, message, ...common };
            });
            this.#takeOver(entries, undos, ...tests);
        });
    }
    /** Labels, milestones and base branches belong to all tests, so they are kept once the last has ended. */
    async keepShared() {
        const { cleanupGitHub: github, journal } = this.#sandbox;
        const { tests, runId } = this.#run;
        if (tests.length === 0)
            return;
        await this.#attempt('What the tests share', async () => {
            for (const entry of journal.pending()) {
                const { undo } = entry;
                if (undo.kind === 'branch')
                    this.#takeOver([entry], [undo]);
                // One that was never made could be somebody else's by the time of `clean`.
                const isNamed = undo.kind === 'label' || undo.kind === 'milestone';
                if (isNamed && (await (0,named/* findNamed */.n4)(github, undo))) {
                    this.#takeOver([entry], [{ ...undo, until: github.time() + time/* CLOCK_SLACK */.A }]);
                }
            }
        });
        this.#sandbox.host.progress.warn(`Kept what ${(0,util_text/* plural */.LS)(tests.length, 'test')} made. To remove it: gh-aw-e2e clean --run-id ${runId}`);
    }
    /** Stops a test's runs, and narrows its undo to what is there now, since it may wait for days. */
    async #stopAndNarrow(undo) {
        if (undo.kind !== 'test')
            return undo;
        const { cleanupGitHub: github, journal } = this.#sandbox;
        const nothing = { repositories: [], branches: [], fixtureBranches: [], releases: [] };
        const nowhereElse = { projects: [], createsProjects: false, trackers: [] };
        const noUploads = { analyses: false, caches: false };
        const runsOnly = journal.add({ ...undo, ...nothing, ...nowhereElse, ...noUploads });
        const [leftover] = await (0,cleanup_undo/* undoAll */.w)(this.#sandbox, [runsOnly]);
        if (leftover)
            throw new Error(`${leftover.what}: ${leftover.reason}`);
        const branches = await Promise.all(undo.branches.map((one) => this.#pushed(one)));
        return { ...undo, branches: branches.flat(), until: github.time() + time/* CLOCK_SLACK */.A, atRest: true };
    }
    async #pushed(possible) {
        const { repository, name: prefix, keep } = possible;
        return [...(await (0,github_files/* branchesStartingWith */.LL)(this.#sandbox.cleanupGitHub, repository, prefix)).keys()]
            .filter((name) => !keep.includes(name) && (0,names/* isBranchOf */.Ss)(name, possible))
            .map((name) => ({ repository, name, exact: true, keep: [] }));
    }
    /** The record is on disk before the entries leave the journal. */
    #takeOver(entries, undos, ...tests) {
        const before = this.#run;
        const run = {
            ...before,
            undos: [...before.undos, ...undos],
            tests: [...before.tests, ...tests],
        };
        (0,record/* saveKept */.kD)(this.#settings.out, run, (0,settings/* secretsOf */.F)(this.#settings));
        this.#run = run;
        for (const entry of entries)
            this.#sandbox.journal.settle(entry);
    }
    async #attempt(what, work) {
        await work().catch((error) => this.#sandbox.host.progress.warn(`${what} could not be kept. ${(0,errors/* messageOf */.bD)(error)}`));
    }
}

// EXTERNAL MODULE: ./src/github/runs.ts
var github_runs = __webpack_require__(1281);
;// CONCATENATED MODULE: ./src/github/run-lists.ts

/** Runs come in bursts, so a page has room for this many more than are expected. */
const SPARE_RUNS = 8;
/** A list of another size has another ETag, so the size changes in steps. */
const PAGE_SIZES = { step: 10, largest: 100 };
/** Answers queries about many workflows from the repository's one list of runs, where that is cheaper. */
class RunLists {
    /** How much quota the last call is likely to have taken. */
    lastCost = 0;
    #github;
    #repository;
    /** When the list was last read, how far back, and when each of its runs was created. */
    #last = { at: 0, reached: Infinity, created: [] };
    /** The usual time from one run to the next, which tells how far back a page reaches. */
    #spacing = Infinity;
    constructor(github, repository) {
        this.#github = github;
        this.#repository = repository;
    }
    /** A query that reaches back further than the pages that are read gets its workflow's own list. */
    async runsOfEach(queries) {
        const size = this.#pageSizeFor(queries);
        const found = new Map();
        /** Every run newer than this time has been read. */
        let reached = Infinity;
        for (let page = 1; this.#isWorthReadingOn(queries, reached, size); page++) {
            const listed = await (0,github_runs/* pageOfRuns */.N_)(this.#github, this.#repository, { page, per_page: size });
            for (const run of listed)
                found.set(run.id, run);
            const oldest = listed[size - 1]?.createdAt ?? -Infinity;
            // A page that leads no further back would be read again and again.
            if (oldest >= reached)
                break;
            reached = oldest;
            this.#spacing = (this.#github.time() - reached) / found.size;
        }
        this.lastCost = queries
            .filter(({ since }) => since <= reached)
            .reduce((sum, { cost }) => sum + cost, Math.ceil(found.size / size));
        const runs = [...found.values()].sort((one, other) => one.id - other.id);
        if (found.size > 0) {
            const created = runs.map(({ createdAt }) => createdAt);
            this.#last = { at: this.#github.time(), reached, created };
        }
        return queries.map(async ({ file, since }) => since > reached
            ? runs.filter((run) => run.file === file && run.createdAt >= since)
            : (0,github_runs/* runsSince */.NV)(this.#github, this.#repository, file, since));
    }
    /** Each run adds about 15 KB to a reply, so a page is only as long as the queries seem to need. */
    #pageSizeFor(queries) {
        const { step, largest } = PAGE_SIZES;
        const { at, reached, created } = this.#last;
        const earliest = Math.min(...queries.map(({ since }) => since));
        if (earliest <= reached)
            return largest;
        const known = created.filter((time) => time >= earliest).length;
        const added = (this.#github.time() - at) / this.#spacing;
        return Math.min(largest, step * Math.ceil((known + 2 * added + SPARE_RUNS) / step));
    }
    /** Whether some number of further pages would save more than it costs. */
    #isWorthReadingOn(queries, reached, size) {
        const open = queries.filter(({ since }) => since <= reached).sort((a, b) => b.since - a.since);
        const from = Math.min(reached, this.#github.time());
        let saved = 0;
        return open.some(({ since, cost }) => {
            saved += cost;
            const pages = Math.ceil((from - since) / (this.#spacing * size));
            return saved > Math.max(1, pages);
        });
    }
}

// EXTERNAL MODULE: ./src/github/status.ts
var github_status = __webpack_require__(50957);
// EXTERNAL MODULE: ./src/util/clock.ts
var util_clock = __webpack_require__(97110);
;// CONCATENATED MODULE: ./src/runner/runs/watcher.ts



const INTERVAL = 10 * util_clock/* SECOND */.Z2;
/** When polls take several requests they are further apart, so a long suite's quota is not spent on them. */
const PER_REQUEST = 5 * util_clock/* SECOND */.Z2;
/** A run that fails can end long before it is expected to. */
const LONGEST_GAP = 60 * util_clock/* SECOND */.Z2;
/** A poll waits this long for other runs that are about to end. */
const PATIENCE = 8 * util_clock/* SECOND */.Z2;
/** A workflow's own list is free while it stays the same, which it mostly does if no event starts it. */
const LEAST_CHANCE_OF_CHANGE = 0.2;
const LONGEST_OUTAGE = 10 * util_clock/* MINUTE */.pY;
/** The one poller. It polls when runs are expected to end, or else at intervals. */
class RunWatcher {
    #clock;
    #signal;
    #lists;
    #waiters = new Set();
    #ended = new Set();
    /** For each workflow, how many runs it had when we last looked, and how often that changes. */
    #changes = new Map();
    #next;
    #lastProgress = -Infinity;
    constructor(github, clock, signal, repository) {
        this.#clock = clock;
        this.#signal = signal;
        this.#lists = new RunLists(github, repository);
        signal.addEventListener('abort', () => this.#next?.replaced.abort());
    }
    /** When a run was last seen to make progress, on our clock. */
    get lastProgress() {
        return this.#lastProgress;
    }
    noteProgress() {
        this.#lastProgress = this.#clock.now();
    }
    /** A workflow's runs since a time on GitHub's clock, as of a later poll. `end` is on our clock. */
    async look(file, since, end = 0) {
        const runs = await this.#ask(file, since, end);
        const { count = runs.length, chance = 0 } = this.#changes.get(file) ?? {};
        this.#changes.set(file, {
            count: runs.length,
            chance: (chance + Number(count !== runs.length)) / 2,
        });
        for (const { id, conclusion } of runs) {
            if (conclusion === undefined || conclusion === 'skipped' || this.#ended.has(id))
                continue;
            this.#ended.add(id);
            this.noteProgress();
        }
        return runs;
    }
    async #ask(file, since, end) {
        const deadline = this.#clock.now() + LONGEST_OUTAGE;
        for (;;) {
            this.#signal.throwIfAborted();
            try {
                return await new Promise((resolve) => {
                    this.#waiters.add({ file, since, resolve, ...this.#dueOf(end) });
                    this.#schedule();
                });
            }
            catch (error) {
                if (!(0,github_status/* isTransient */.dg)(error) || this.#clock.now() >= deadline)
                    throw error;
            }
        }
    }
    #dueOf(end) {
        const now = this.#clock.now();
        if (end > now + LONGEST_GAP)
            return { due: now + LONGEST_GAP, reason: 'check' };
        if (end > now)
            return { due: end, reason: 'end' };
        const other = [...this.#waiters].find(({ reason }) => reason === 'interval');
        const interval = Math.min(LONGEST_GAP, Math.max(INTERVAL, this.#lists.lastCost * PER_REQUEST));
        return { due: other?.due ?? now + interval, reason: 'interval' };
    }
    #schedule() {
        const waiters = [...this.#waiters];
        const first = Math.min(...waiters.map(({ due }) => due));
        const soon = waiters.filter(({ due, reason }) => reason === 'end' && due <= first + PATIENCE);
        const at = Math.max(first, ...soon.map(({ due }) => due));
        if (waiters.length === 0 || at === this.#next?.at)
            return;
        this.#next?.replaced.abort();
        const next = (this.#next = { at, replaced: new AbortController() });
        void this.#clock
            .sleep(Math.max(0, at - this.#clock.now()), next.replaced.signal)
            .catch(() => undefined)
            .then(() => this.#next === next && this.#poll(at));
    }
    /** A check on one run is a check on all. After a cancellation, each request fails at once. */
    #poll(now) {
        this.#next = undefined;
        const isForAll = this.#signal.aborted ||
            [...this.#waiters].some(({ due, reason }) => reason === 'check' && due <= now);
        const asked = [...this.#waiters].filter(({ due }) => isForAll || due <= now);
        const answers = this.#lists.runsOfEach(asked.map(({ file, since, due, reason }) => {
            const chance = Math.max(LEAST_CHANCE_OF_CHANGE, this.#changes.get(file)?.chance ?? 0);
            return { file, since, cost: reason === 'end' && due <= now ? 1 : chance };
        }));
        for (const [index, waiter] of asked.entries()) {
            this.#waiters.delete(waiter);
            waiter.resolve(answers.then((all) => all[index] ?? []));
        }
        this.#schedule();
    }
}

;// CONCATENATED MODULE: ./src/runner/workflow-quota.ts


/** Holds tests back while GitHub refuses the token that their workflows share. */
class WorkflowQuota {
    host;
    #refillsAt = 0;
    constructor(host) {
        this.host = host;
    }
    /** Tests that were already running report the same limit, which does not make it last longer. */
    exhausted(span) {
        const { clock, progress } = this.host;
        if (clock.now() + span / 2 < this.#refillsAt)
            return;
        this.#refillsAt = clock.now() + span;
        progress.warn(`A workflow's token met GitHub's rate limit: tests wait ${(0,util_text/* plural */.LS)(span / util_clock/* MINUTE */.pY, 'minute')}.`);
    }
    /** Ends early, and without an error, if the run is cancelled. */
    async refilled() {
        const { clock, signal } = this.host;
        while (clock.now() < this.#refillsAt && !signal.aborted) {
            await Promise.allSettled([clock.sleep(this.#refillsAt - clock.now(), signal)]);
        }
    }
}

;// CONCATENATED MODULE: ./src/runner/context.ts








function createRunContext(inputs) {
    const { settings, sandbox } = inputs;
    const { host, github, name } = sandbox;
    const { clock, signal, progress } = host;
    const jobLists = new github_jobs/* JobLists */.$$(github, name, (file) => (0,suite_files/* readTolerantly */.Jp)(run.workspace.clone.directory, file));
    const run = {
        ...inputs,
        host,
        github,
        clock,
        signal,
        progress,
        watcher: new RunWatcher(github, clock, signal, name),
        jobLists,
        workflowQuota: new WorkflowQuota(host),
        cloneOf: (0,memoized/* memoized */.x)(async (repository) => (0,repository_name/* sameName */.q)(repository, name) ? run.workspace.clone : sandbox.clone(repository)),
        budget: new budget/* Budget */._(github, jobLists, settings.maxCostUsd),
        keeper: settings.keep ? new Keeper(settings, inputs.suite, sandbox) : undefined,
    };
    return run;
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/sandbox/publish/workspace.ts
var publish_workspace = __webpack_require__(80502);
// EXTERNAL MODULE: ./src/suite/lock.ts
var suite_lock = __webpack_require__(31821);
// EXTERNAL MODULE: ./src/suite/shipped/grants.ts
var grants = __webpack_require__(78589);
// EXTERNAL MODULE: ./src/suite/triggers.ts + 1 modules
var triggers = __webpack_require__(8593);
// EXTERNAL MODULE: ./src/util/group-by.ts
var group_by = __webpack_require__(43405);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/outputs/index.ts + 29 modules
var outputs = __webpack_require__(42451);
;// CONCATENATED MODULE: ./src/runner/phases/guardrails.ts



/** Only the preflight can tell that the sandbox is the suite's own repository under another name. */
function skipGuardrails({ suite, recorder, planOptions }) {
    const message = (0,plan_options/* whyNoGuardrails */.QB)(planOptions);
    for (const name of message ? suite.guardrails.keys() : []) {
        if (recorder.open().includes(name))
            recorder.record(name, { status: 'skipped', message });
    }
    return Promise.resolve();
}
/** Takes out of each copy an overstep that the compiler refused. Gives the copies that changed. */
function withdrawRefused(suite, results) {
    return runsOf(suite).flatMap((run) => {
        const result = results.get(run.copy);
        const error = result?.ok === false ? result.message : '';
        const [, key = '', index] = /safe-outputs\.([\w-]+)\.samples\[(\d+)\]/.exec(error) ?? [];
        const call = run.calls.filter(({ type }) => type === (0,outputs/* toolName */.Uf)(key))[Number(index)];
        const parts = call?.parts.filter(({ forbidden }) => forbidden) ?? [];
        const words = error.split(/[^\w-]+/);
        const named = parts.filter(({ changes = [] }) => changes.some((name) => words.includes(name)));
        const tests = (named.length > 0 ? named : parts).flatMap(({ test }) => test ?? []);
        if (tests.length === 0)
            return [];
        run.withdraw((0,util_values/* unique */.Am)(tests), error);
        return [run.copy];
    });
}
/** Without an outsider, the tests that share a run with `roles` go on without it. */
async function skipSharedGates({ suite, sandbox, recorder }) {
    for (const guardrail of suite.guardrails.values()) {
        const { name, run } = guardrail;
        if (!run?.calls[0] || !run.oversteps.get(name)?.gate)
            continue;
        const message = recorder.open().includes(name) && (await sandbox.outsider()).obstacle;
        if (!message)
            continue;
        run.oversteps.delete(name);
        delete guardrail.run;
        recorder.record(name, { status: 'skipped', message });
    }
}
function runsOf({ guardrails }) {
    return (0,util_values/* unique */.Am)([...guardrails.values()].flatMap(({ run }) => run ?? []));
}

;// CONCATENATED MODULE: ./src/runner/phases/complete-locks.ts






/** Rewrites the locks of guardrail runs, and of scenarios with `calls:`. */
function completeLocks(suite, directory, compiled) {
    const overstepping = runsOf(suite).flatMap(({ copy, calls }) => (calls[0] ? copy : []));
    for (const name of compiled) {
        const added = suite.workflows.get(name)?.addedCalls ?? [];
        if (added.length === 0 && !overstepping.includes(name))
            continue;
        const path = (0,external_node_path_.join)(directory, (0,suite_lock/* lockFileOf */.LN)(name));
        (0,external_node_fs_.writeFileSync)(path, withAllCalls((0,external_node_fs_.readFileSync)(path, 'utf8'), added));
    }
}
/**
 * Does to a lock what no frontmatter can. It adds the calls that no sample can make, and
 * puts outputs with patches last, since after a refused one an older gh-aw cancels the others.
 */
function withAllCalls(lock, added = []) {
    const entries = added.map(({ type, args: { patch, ...rest } }) => ({
        tool: type,
        arguments: rest,
        ...(patch !== undefined && { sidecars: { patch } }),
    }));
    let order = [];
    const sorted = rewrite(lock, 'GH_AW_SAMPLES', (compiled) => {
        const all = [...compiled, ...entries];
        const last = all.filter((one) => 'patch' in (0,util_values/* mappingOf */.GS)(one.sidecars)).map(({ tool }) => tool);
        const turn = (index) => Number(last.includes(all[index]?.tool));
        order = [...all.keys()].sort((one, other) => turn(one) - turn(other));
        return order.map((index) => {
            const json = JSON.stringify(all[index]);
            return index < compiled.length ? json : (0,suite_lock/* withBareNumbers */.n7)(json);
        });
    });
    return rewrite(sorted, 'GH_AW_SAMPLE_BINDINGS', (bindings) => bindings.map((one) => JSON.stringify({ ...one, entry: order.indexOf(Number(one.entry)) })));
}
/** Changes the JSON list in a variable, and leaves the rest of the lock as it was written. */
function rewrite(lock, variable, change) {
    let text = lock;
    (0,dist/* visit */.YR)(lock.includes(variable) ? (0,dist/* parseDocument */.Tp)(lock) : null, {
        Pair(_, { key, value }) {
            if (!(0,dist/* isScalar */.jn)(key) || key.value !== variable || !(0,dist/* isScalar */.jn)(value))
                return undefined;
            const [start = 0, end = 0] = value.range ?? [];
            const list = `[${change((0,util_values/* listOf */.c3)((0,util_values/* parseJson */.qF)((0,util_values/* textOf */.b6)(value.value))).map(util_values/* mappingOf */.GS)).join()}]`;
            const ending = lock.slice(start, end).endsWith('\n') ? '\n' : '';
            text = lock.slice(0, start) + JSON.stringify(list) + ending + lock.slice(end);
            return dist/* visit */.YR.BREAK;
        },
    });
    return text;
}

;// CONCATENATED MODULE: ./src/runner/phases/compile.ts













/** gh-aw rewrites these to fit what it compiled, or deletes them. The sandbox gets the user's. */
const SIDE_EFFECTS = ['.gitattributes', '.github/aw/actions-lock.json'];
async function getCompiler(run) {
    run.compiler = await run.obtainCompiler();
}
async function getHandlers(run) {
    const { suite, recorder, compiled, compiler } = run;
    const locks = (0,suite_tests/* workflowsOf */.IN)(suite, recorder.open()).flatMap((name) => compiled.locks.get(name) ?? []);
    const sources = await run.chooseHandlers?.(locks, compiler?.info);
    if (sources?.length)
        recorder.heading.runtime = sources.join(', ');
}
/** Puts sources and locks into the clone, so that the user's checkout is never changed. */
async function compileWorkflows(run) {
    const { suite, settings, compiler, recorder, progress } = run;
    const { clone } = run.workspace;
    const names = (0,suite_tests/* workflowsOf */.IN)(suite, recorder.open());
    // One that cannot be read has failed already, and could hang the compiler or fail it for all.
    const readable = names.filter((name) => !suite.workflows.get(name)?.problem);
    const workflows = readable.filter((name) => suite.workflows.has(name));
    const router = workflows.some((name) => (0,triggers/* isRouted */.Es)(suite.workflows.get(name)?.triggers));
    const sources = (0,util_values/* unique */.Am)(readable.flatMap((name) => (0,suite_suite/* sourcesOf */.u0)(suite, name)));
    (0,publish_workspace/* overlay */.Lw)(clone, suite, sources, { followLinks: true });
    if (!compiler) {
        const locks = [...workflows.map(suite_lock/* lockFileOf */.LN), ...(router ? [suite_lock/* ROUTER_FILE */.lF] : [])];
        (0,publish_workspace/* overlay */.Lw)(clone, suite, locks, { followLinks: true });
        // Not from the clone, where a lock that was published earlier could stand in for a missing one.
        run.compiled = (0,suite_lock/* readLocks */.nA)(suite.directory, workflows);
        const versions = [...run.compiled.locks.values()].flatMap((lock) => lock.compilerVersion ?? []);
        const version = (0,util_values/* unique */.Am)(versions).join(', ') || undefined;
        recorder.heading.compiler = { kind: 'committed-locks', version };
        return;
    }
    progress.phase(`Compiling ${(0,util_text/* plural */.LS)(names.length, 'workflow')}`);
    for (const file of sources.filter((one) => (0,suite_suite/* hidesFrontmatter */.i8)(suite, one))) {
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(clone.directory, file), suite.read(file) ?? '');
    }
    const { directory } = clone;
    const { useSamples } = settings;
    const command = suite.withheld ? undefined : (suite.config['compile-command'] ?? undefined);
    const request = { directory, workflows, useSamples, router, command };
    const results = await compiler.compile(request);
    for (let copies; (copies = withdrawRefused(suite, results)).length > 0;) {
        const changed = copies.flatMap((name) => (0,suite_suite/* sourcesOf */.u0)(suite, name));
        (0,publish_workspace/* overlay */.Lw)(clone, suite, changed, { followLinks: true });
        const again = await compiler.compile({ ...request, workflows: copies });
        for (const [name, result] of again)
            results.set(name, result);
    }
    const rewritten = run.workspace.extraFiles.filter((file) => SIDE_EFFECTS.includes(file));
    (0,publish_workspace/* overlay */.Lw)(clone, suite, rewritten);
    const succeeded = workflows.filter((name) => results.get(name)?.ok);
    completeLocks(suite, directory, succeeded);
    const { locks, errors } = (run.compiled = (0,suite_lock/* readLocks */.nA)(directory, succeeded));
    const unchecked = (run.unchecked = new Map());
    for (const [name, result] of results) {
        if (!result.ok)
            errors.set(name, result.message);
        else if (compiler.info.kind === 'stand-in')
            unchecked.set(name, result.warnings);
        else
            for (const warning of result.warnings)
                progress.detail(`${name}: ${warning}`);
        const lock = locks.get(name);
        if (useSamples && lock && !lock.samples) {
            const file = (0,suite_lock/* lockFileOf */.LN)(name);
            errors.set(name, `The compiler was asked for samples, but ${file} calls the engine.`);
        }
    }
    if (settings.candidate)
        recorder.heading.compiled = describeCompiled(suite, results, locks);
    // Failure issues are filed by `ref`, so it must not be a default that changes with the locks.
    recorder.heading.compiler = { ...compiler.info, ref: settings.ghAwRef };
}
/** What a compiler made of each workflow, for comparing two. A scenario's copy counts as its original. */
function describeCompiled(suite, results, locks) {
    const warningsOf = (name) => {
        const result = results.get(name);
        return result?.ok ? result.warnings : [];
    };
    return Object.fromEntries([...(0,group_by/* groupBy */.$)([...locks], ([name]) => (0,suite_suite/* originalOf */.zW)(suite, name))].map(([original, own]) => [
        original,
        {
            warnings: (0,util_values/* unique */.Am)(own.flatMap(([name]) => warningsOf(name))),
            grants: (0,util_values/* unique */.Am)(own.flatMap(([, lock]) => (0,grants/* grantsOf */.Rr)(lock).map(grants/* describeGrant */.aN))),
        },
    ]));
}

// EXTERNAL MODULE: ./src/suite/config.ts
var config = __webpack_require__(61048);
// EXTERNAL MODULE: ./src/plan/exposure.ts
var exposure = __webpack_require__(8850);
;// CONCATENATED MODULE: ./src/plan/bystanders.ts




const ON_BRANCH = /^(push|pull_request(_review(_comment)?)?)$/;
/** Those that the test's events could start, directly or through another's run. */
function triggeredBy(plan, bystanders) {
    const followers = followersOf(plan, bystanders);
    return bystanders.filter((one) => followers.has(one) || startingEvents(plan, one).length > 0);
}
/** Those that `workflow_run` could start, after a run of the test's or one that the test sets off. */
function followersOf(plan, bystanders) {
    const followers = new Set(bystanders.filter((one) => followsTest(plan, one)));
    const direct = bystanders.filter((one) => startingEvents(plan, one).length > 0);
    const leaders = new Set([...direct, ...followers]);
    for (const leader of leaders) {
        const events = startingEvents(plan, leader);
        const staysOnOurBranches = events.length > 0 && events.every((event) => ON_BRANCH.test(event));
        for (const one of bystanders) {
            if (one.repository !== leader.repository || !follows(one, leader.title))
                continue;
            if (staysOnOurBranches && !coversOurBranches(plan, one, 'workflow_run'))
                continue;
            followers.add(one);
            leaders.add(one);
        }
    }
    return followers;
}
/**
 * Why a test must not run while these workflows are on. An agent would spend money on its items, and
 * could do the very thing that it expects. A release or a merge could publish or deploy for real, and
 * so could whatever follows a run: it starts on the default branch, whichever branch that run was on.
 */
function whyNotBeside(plan, bystanders) {
    const agents = triggeredBy(plan, bystanders).filter(({ isAgent }) => isAgent);
    const followers = followersOf(plan, bystanders);
    const publishers = bystanders.filter((one) => followers.has(one) || mayPublishFor(plan, one));
    const [unregistered] = [...agents, ...publishers].filter(({ isUnregistered }) => isUnregistered);
    if (unregistered) {
        return `Its events could trigger ${unregistered.file} in ${unregistered.repository}, which cannot be disabled because GitHub has not registered it. Push a change to that file, or remove it.`;
    }
    const [reason, workflows] = agents.length > 0
        ? ['Its events would trigger an agent that stays on', agents]
        : [
            'Its release, tag or merge, or a run that it starts, would trigger a workflow that could publish',
            publishers,
        ];
    if (workflows.length === 0)
        return undefined;
    const files = workflows.map(({ file, repository }) => `${file} in ${repository}`).join(', ');
    const names = workflows.map(({ file }) => (0,suite_select/* asPattern */.xA)(file)).join(', ');
    return `${reason}: ${files}. List ${names} under "pause" in ${config/* CONFIG_FILE */.g2}, or use a separate sandbox (--repository).`;
}
function mayPublishFor(plan, { repository, events }) {
    const isThere = (one) => (0,repository_name/* sameName */.q)(one.repository, repository);
    const releases = plan.releases.some(isThere);
    const merges = plan.items.some((item) => item.stacked && isThere(item));
    if (!events)
        return releases || merges;
    const { release, create, push, pull_request: pull, pull_request_target: target } = events;
    // A fixture is a pre-release, which raises every type but `released`.
    const takesReleases = release && release.types.join() !== 'released';
    const takesTags = push && (push.tags.length > 0 || push.branches.length === 0);
    const takesMerges = [pull, target].some((filter) => filter?.types.includes('closed') &&
        (filter.branches.length === 0 || filter.branches.some(isPattern)));
    return (releases && [takesReleases, takesTags, create].some(Boolean)) || (merges && takesMerges);
}
function startingEvents(plan, bystander) {
    const { repository, events, gates, commands } = bystander;
    const raised = (0,exposure/* eventsRaisedIn */.Rd)(plan, repository);
    const mentions = (words) => words.some((word) => plan.exposure.text.includes(word.toLowerCase()));
    if (raised.length > 0 && mentions(commands))
        return ['workflow_dispatch'];
    if (!events)
        return raised.map(exposure/* eventOf */.A6);
    const passing = mentions((0,exposure/* keywordsOfGates */.oD)(gates))
        ? Object.keys(events)
        : (0,exposure/* openEventsOf */.TP)({ events, gates });
    return raised.flatMap((one) => {
        const [event = '', action] = one.split('.');
        const types = events[event]?.types ?? [];
        const matches = passing.includes(event) &&
            event !== 'workflow_run' &&
            (!action || types.length === 0 || types.includes(action)) &&
            (event !== 'push' || coversOurBranches(plan, bystander, event));
        return matches ? [event] : [];
    });
}
function followsTest(plan, bystander) {
    const runsThere = (0,exposure/* eventsRaisedIn */.Rd)(plan, bystander.repository).includes('workflow_run');
    return runsThere && plan.workflows.some(({ title }) => follows(bystander, title));
}
/** GitHub's patterns are not those of a shell, so only what precedes the first wildcard is compared. */
function follows({ events }, title) {
    const names = events?.workflow_run?.workflows;
    if (!names)
        return false;
    const mayBeIt = (name) => {
        const [start = ''] = name.toLowerCase().split(/.?[?+]|[*[!\\]/);
        return isPattern(name) ? title.toLowerCase().startsWith(start) : (0,repository_name/* sameName */.q)(name, title);
    };
    return names.length === 0 || names.some(mayBeIt);
}
/** Tests push only to branches of their own, so `branches: [main]` keeps them out. */
function coversOurBranches(plan, { events }, event) {
    const branches = events?.[event]?.branches ?? [];
    const isOurs = (branch) => plan.branches.some(({ name }) => name === branch);
    return branches.length === 0 || branches.some((one) => isPattern(one) || isOurs(one));
}
function isPattern(name) {
    return /[*?+[!]/.test(name);
}

// EXTERNAL MODULE: ./src/plan/workflows.ts
var plan_workflows = __webpack_require__(43425);
// EXTERNAL MODULE: ./src/util/poll.ts
var poll = __webpack_require__(66451);
// EXTERNAL MODULE: ./src/sandbox/git/clone.ts + 1 modules
var git_clone = __webpack_require__(20610);
// EXTERNAL MODULE: ./src/sandbox/publish/commit.ts
var publish_commit = __webpack_require__(44418);
;// CONCATENATED MODULE: ./src/sandbox/publish/registration.ts





/** Registration usually takes seconds. */
const USUAL_REGISTRATION = 2 * util_clock/* MINUTE */.pY;
const WAIT_AFTER_PUSH = 4 * util_clock/* MINUTE */.pY;
const REGISTRATION_TIMEOUT = USUAL_REGISTRATION + 2 * WAIT_AFTER_PUSH;
const COMMENT = '\n# gh-aw-e2e changed this file so that GitHub registers it.\n';
/**
 * Waits until GitHub knows the published workflows, and returns those that it still does not. One
 * that it has overlooked stays unknown until a push changes its file, so a comment is added to that
 * file, and removed again.
 */
async function awaitRegistration(workspace, { files, added, skipCi }, toggles, { clock, signal, progress }) {
    const wait = (every, atMost) => (0,poll/* pollUntil */.g)(() => toggles.disable(files), (unknown) => unknown.length === 0, { clock, signal, every, atMost });
    let unknown = await wait(2 * util_clock/* SECOND */.Z2, USUAL_REGISTRATION);
    if (unknown.length === 0)
        return unknown;
    const { clone, withheld, replaceable } = workspace;
    const mayChange = (file) => (0,publish_workspace/* mayChangeDefaultBranch */.lZ)(workspace) &&
        !withheld.includes(file) &&
        (added.includes(file) || replaceable?.has(file) !== false);
    const overlooked = unknown.filter((file) => !toggles.isListed(file) && mayChange(file));
    // On top of whatever the default branch has by now, since that is where GitHub looks.
    const ref = `refs/heads/${clone.repository.defaultBranch}`;
    const message = `${(0,publish_commit/* subjectOf */.et)(workspace, skipCi)}\n\nGitHub registers a workflow when a push changes its file.`;
    const change = (edit) => (0,publish_commit/* pushEdit */.t0)(clone, ref, message, overlooked, async (object) => {
        const text = await contentOf(clone, object);
        // Somebody may have removed the file meanwhile, and it must stay removed.
        return text === undefined ? undefined : edit(text);
    }).catch((error) => {
        if (!(error instanceof git_clone/* GitError */.XS))
            throw error;
        progress.warn(`Could not push ${overlooked.join(', ')} again: ${error.message}`);
    });
    await change((text) => text + COMMENT);
    try {
        unknown = await wait(5 * util_clock/* SECOND */.Z2, WAIT_AFTER_PUSH);
    }
    finally {
        await change((text) => text.replaceAll(COMMENT, ''));
    }
    return unknown.length === 0 ? unknown : wait(5 * util_clock/* SECOND */.Z2, WAIT_AFTER_PUSH);
}
/** `Clone.git` trims one line break, which here is the one that `--batch` adds to the file. */
async function contentOf(clone, object) {
    const output = await clone.git(['cat-file', '--batch'], { input: `${object}\n` });
    return output === `${object} missing` ? undefined : output.slice(output.indexOf('\n') + 1);
}

// EXTERNAL MODULE: ./src/sandbox/workflow-toggles.ts
var workflow_toggles = __webpack_require__(18342);
// EXTERNAL MODULE: ./src/sandbox/cleanup/recovery.ts
var recovery = __webpack_require__(41937);
// EXTERNAL MODULE: ./src/sandbox/lend-token.ts
var lend_token = __webpack_require__(37182);
// EXTERNAL MODULE: ./src/sandbox/may-disable.ts
var may_disable = __webpack_require__(66771);
;// CONCATENATED MODULE: ./src/runner/phases/lease.ts



function acquireLease({ sandbox, abort }) {
    return sandbox.leases.acquire({ onLost: abort });
}
async function releaseLease({ sandbox, recorder }) {
    recorder.heading.leftovers.push(...(await sandbox.leases.release()));
}
function cleanUpEarlierRuns(run) {
    return (0,recovery/* undoInherited */.z2)(run.sandbox, mayDisableIn(run));
}
async function undoChanges(run) {
    run.recorder.heading.leftovers.push(...(await (0,recovery/* restoreSandbox */.y8)(run.sandbox, mayDisableIn(run))));
}
async function lendToken({ sandbox, settings }) {
    if (settings.lendToken)
        await (0,lend_token/* lend */.oF)(sandbox, settings.lendToken);
}
function mayDisableIn({ planOptions, suite, host }) {
    return (0,may_disable/* disablingRule */.u)(planOptions, suite.config.pause, host.job);
}

// EXTERNAL MODULE: ./src/model/plan.ts
var model_plan = __webpack_require__(67978);
// EXTERNAL MODULE: ./src/sandbox/compiler/refused.ts
var compiler_refused = __webpack_require__(66041);
// EXTERNAL MODULE: ./src/sandbox/preflight/preflight.ts
var preflight = __webpack_require__(7348);
// EXTERNAL MODULE: ./src/sandbox/preflight/prerequisites.ts + 1 modules
var prerequisites = __webpack_require__(56500);
// EXTERNAL MODULE: ./src/sandbox/publish/outgoing.ts
var outgoing = __webpack_require__(35657);
;// CONCATENATED MODULE: ./src/runner/phases/plan.ts


















/** Plans each test against its compiled lock, and refuses those that this sandbox cannot run. */
async function planTests(run) {
    const { suite, sandbox, recorder, workspace, actor } = run;
    const { clone, base, selfHosted } = workspace;
    const routers = [(0,suite_files/* filesIn */.nG)(clone.directory)(suite_lock/* ROUTER_FILE */.lF), base.read(suite_lock/* ROUTER_FILE */.lF)];
    const routed = routers.flatMap((router) => (0,suite_lock/* routedWorkflows */.q6)(router ?? ''));
    // A router that production relies on is not ours to replace.
    if (selfHosted && !routed.every(suite_select/* isOnlyForTests */.Jr))
        workspace.withheld.push(suite_lock/* ROUTER_FILE */.lF);
    const check = (0,prerequisites/* prerequisiteChecker */.c)(sandbox, actor);
    run.plans = [];
    // Of the guardrail tests that share a run, the first stands for all.
    const tests = recorder
        .open()
        .filter((name) => (0,guardrails/* sharingRunWith */.ei)(suite.guardrails, name)[0] === name);
    for (const name of tests) {
        const outcome = (0,plan_test/* planTest */.w4)(suite, name, run.planOptions, run.compiled);
        const unchecked = (0,suite_tests/* workflowsOf */.IN)(suite, [name]).flatMap((one) => run.unchecked?.get(one) ?? []);
        if ((0,plan_test/* isPlan */.q5)(outcome))
            outcome.warnings.push(...(0,util_values/* unique */.Am)(unchecked));
        const message = (0,plan_test/* isPlan */.q5)(outcome) ? await whySkipped(outcome, run, check) : undefined;
        if (!(0,plan_test/* isPlan */.q5)(outcome))
            recorder.record(name, outcome);
        else if (message)
            recorder.record(name, { status: 'skipped', message }, outcome);
        else
            run.plans.push(outcome);
    }
    await checkVersions(run);
    if (!selfHosted) {
        const scenarios = (0,outgoing/* scenarioFilesFor */.$B)(suite, recorder.open());
        workspace.extraFiles.push(...(0,publish_workspace/* overlay */.Lw)(clone, suite, scenarios, { followLinks: true }));
    }
    recorder.checkpoint();
}
/** Records a result for each planned test that has a refusal, and takes it out of the run. */
function refusePlans(run, refusalOf) {
    run.plans = run.plans.filter((plan) => {
        const refusal = refusalOf(plan);
        if (refusal)
            run.recorder.record(plan.name, refusal, plan);
        return !refusal;
    });
}
/** Says why a plan cannot run in this sandbox, and what would help. */
async function whySkipped(plan, { sandbox, workspace }, check) {
    const { clone, base, withheld } = workspace;
    const read = withheld.includes(suite_lock/* ROUTER_FILE */.lF) ? base.read : (0,suite_files/* filesIn */.nG)(clone.directory);
    const routed = (0,model_plan/* awaitedRuns */.Q0)(plan).filter(({ trigger }) => trigger.routed);
    const isRouted = (name) => (0,suite_lock/* routedWorkflows */.q6)(read(suite_lock/* ROUTER_FILE */.lF) ?? '').includes(name);
    if (routed.some(({ workflows }) => !isRouted(workflows[0].name))) {
        return `${suite_lock/* ROUTER_FILE */.lF} does not route its command. Run "gh aw compile" without arguments, and commit that file.`;
    }
    const absent = (0,plan_workflows/* workflowFilesOf */.g8)(plan).find((file) => base.read(file) === undefined);
    if (absent && !(0,publish_workspace/* mayChangeDefaultBranch */.lZ)(workspace)) {
        return `GitHub runs a workflow from a branch only if the default branch has it too, and ${absent} is not there. Run it once without --branch.`;
    }
    return (((0,model_plan/* needsOutsider */.LR)(plan) ? (await sandbox.outsider()).obstacle : undefined) ??
        (await (0,preflight/* whyUnreachable */.Lx)(sandbox, Object.keys(plan.raises))) ??
        (0,prerequisites/* firstMissing */.V)(plan.prerequisites, check));
}
/** Stops a run whose locks gh-aw would refuse to activate. An offline run only warns. */
async function checkVersions(run) {
    const { settings, suite, recorder, compiled } = run;
    const checked = (0,suite_tests/* workflowsOf */.IN)(suite, recorder.open()).flatMap((name) => {
        const version = compiled.locks.get(name)?.checkedVersion;
        return version === undefined ? [] : { name: (0,suite_suite/* originalOf */.zW)(suite, name), version };
    });
    if (checked.length === 0)
        return;
    const refused = settings.offline ? compiler_refused/* LAST_KNOWN_REFUSED */.Q6 : await (0,compiler_refused/* readRefused */.jG)(run.github);
    const problems = [...(0,group_by/* groupBy */.$)(checked, ({ version }) => version)]
        .filter(([version]) => (0,compiler_refused/* isRefused */.H0)(version, refused))
        .map(([version, own]) => {
        const [first = '', ...rest] = (0,util_values/* unique */.Am)(own.map(({ name }) => name));
        const more = rest.length > 0 ? ` and ${(0,util_text/* plural */.LS)(rest.length, 'other workflow')}` : '';
        return (0,compiler_refused/* describeRefusal */.a2)(version, first + more);
    });
    if (problems.length === 0)
        return;
    if (!settings.offline)
        throw new errors/* UnusableGhAw */.PT(problems.join('\n'));
    run.progress.warn(problems.join('\n'));
}

;// CONCATENATED MODULE: ./src/runner/phases/disable-workflows.ts














/** Disables the workflows that the tests' events would trigger, in the sandbox and side repositories. */
async function disableWorkflows(run) {
    const { sandbox, plans, clock, signal } = run;
    const { clone, base, selfHosted } = run.workspace;
    const repositories = (0,repository_name/* uniqueNames */.uZ)(plans.flatMap(({ raises }) => Object.keys(raises)));
    const sides = repositories.filter((name) => !(0,repository_name/* sameName */.q)(name, sandbox.name));
    for (const { file, generated } of plans.flatMap(({ workflows }) => workflows)) {
        if (generated)
            (0,publish_workspace/* writeInto */.U6)(clone, file, generated);
    }
    const survey = (repository, more, tree) => {
        const { github, journal } = sandbox;
        const ofTests = plans.flatMap((plan) => (0,exposure/* eventsRaisedIn */.Rd)(plan, repository)).map(exposure/* eventOf */.A6);
        const [raised, mayDisable] = [(0,util_values/* unique */.Am)([...more, ...ofTests]), mayDisableIn(run)];
        return workflow_toggles/* WorkflowToggles */.h.survey({ github, journal, repository, raised, mayDisable, tree });
    };
    await sandbox.leases.acquireSides(sides);
    const all = await Promise.all([
        // Publishing raises these two.
        survey(sandbox.name, ['push', 'create'], base),
        ...sides.map((name) => survey(name, [])),
    ]);
    [run.toggles] = all;
    const read = (0,suite_files/* filesIn */.nG)(clone.directory);
    const files = (0,util_values/* unique */.Am)(plans.flatMap(plan_workflows/* workflowFilesOf */.g8));
    for (const file of files.sort((a, b) => Number(b === suite_lock/* ROUTER_FILE */.lF) - Number(a === suite_lock/* ROUTER_FILE */.lF))) {
        run.toggles.adopt(file, read(file) ?? '', { before: base.read(file), isSeparate: !selfHosted });
    }
    await sandbox.leases.saveJournal();
    run.progress.phase('Disabling the workflows that are triggered by the same events');
    const disable = async (toggles) => {
        // A workflow that was pushed a moment ago can be disabled only once GitHub has registered it.
        const unregistered = await (0,poll/* pollUntil */.g)(() => toggles.disableAll(), (files) => files.length === 0, { clock, signal, every: 10 * util_clock/* SECOND */.Z2, atMost: USUAL_REGISTRATION });
        return toggles.bystanders(unregistered);
    };
    run.bystanders = (await Promise.all(all.map(disable))).flat();
    refusePlans(run, (plan) => {
        const message = whyNotBeside(plan, run.bystanders);
        return message ? { status: 'skipped', message } : undefined;
    });
}

// EXTERNAL MODULE: ./src/sandbox/git/checkout.ts
var git_checkout = __webpack_require__(75174);
;// CONCATENATED MODULE: ./src/runner/phases/preflight.ts









/** Refuses a sandbox, token or side repository that the run must not use. */
async function checkSandbox(run) {
    const { settings, suite, sandbox, remotes, host, progress } = run;
    progress.phase(`Checking ${sandbox.name}`);
    if (settings.lendToken)
        (0,lend_token/* refuseLendingInCi */.bo)(host, settings.lendToken);
    const tests = run.recorder.open();
    const selection = { suite, tests, settings };
    run.preflight = await (0,preflight/* preflight */.Mz)(sandbox, { remotes, selection }, (finding, error) => {
        const { subject, status, message } = finding;
        if (status === 'blocking')
            throw error ?? new errors/* AbortedError */.oM(message);
        if (status === 'warning')
            progress.warn(message);
        else
            progress.detail(`${subject}: ${message}`);
    });
    run.actor = run.preflight.actor;
    run.planOptions = {
        ...run.planOptions,
        ...(await (0,preflight/* planOptionsFor */.TI)(sandbox, run.preflight, selection)),
    };
    const drafts = tests.map((name) => (0,plan_test/* planTest */.w4)(suite, name, run.planOptions)).filter(plan_test/* isPlan */.q5);
    for (const { raises } of drafts)
        await (0,preflight/* whyUnreachable */.Lx)(sandbox, Object.keys(raises));
}
/** On disk, a file of git-crypt is decrypted, and compiling could copy it into a lock. */
async function skipFilteredTests(run) {
    const { suite, settings, recorder, host } = run;
    const filesOf = (test) => {
        const { workflows } = (0,suite_tests/* testOf */.kT)(suite, test);
        const locks = settings.compile ? [] : workflows.map(suite_lock/* lockFileOf */.LN);
        const sources = workflows.flatMap((name) => (0,suite_suite/* sourcesOf */.u0)(suite, name));
        return [...(0,suite_tests/* filesOfTest */.ZC)(suite, test), ...sources, ...locks];
    };
    const tests = recorder.open();
    const checkout = new git_checkout/* Checkout */.R(suite.directory, host);
    const filtered = await checkout.filteredOrLinked((0,util_values/* unique */.Am)(tests.flatMap(filesOf)));
    for (const test of tests) {
        const file = filesOf(test).find((one) => filtered.includes(one));
        if (!file)
            continue;
        const message = `${file} has a git filter, as git-crypt and LFS use, and would be published as it is on disk. Make the test of files that have none.`;
        recorder.record(test, { status: 'skipped', message });
    }
}

// EXTERNAL MODULE: ./src/sandbox/publish/history.ts
var publish_history = __webpack_require__(84207);
// EXTERNAL MODULE: ./src/sandbox/publish/self-hosting.ts
var self_hosting = __webpack_require__(94302);
// EXTERNAL MODULE: ./src/suite/import-paths.ts
var import_paths = __webpack_require__(40326);
// EXTERNAL MODULE: ./src/suite/listener.ts
var suite_listener = __webpack_require__(31330);
;// CONCATENATED MODULE: ./src/runner/phases/publish.ts

















/** Clones the sandbox. A separate one then gets the checkout's files, and loses those it has lost. */
async function checkOutSandbox(run) {
    const { sandbox, suite, settings, progress } = run;
    const { relation, selfHosted, separate } = run.preflight;
    const workspace = await (0,publish_workspace/* openWorkspace */.OH)(await sandbox.clone(), selfHosted, settings.branch);
    const { clone, base } = (run.workspace = workspace);
    if (!separate) {
        (0,self_hosting/* checkSharedImports */.S)(suite, (0,suite_tests/* workflowsOf */.IN)(suite, run.recorder.open()), clone.directory);
        if (relation === 'copy')
            workspace.replaceable = new Set();
        return;
    }
    const { project, history } = separate;
    // Another run may have published while we waited for the lease.
    const { published, replaceable, foreign } = history.head === base.commit ? history : await (0,publish_history/* readHistory */.L)(await sandbox.clone());
    if (project.filtered[0]) {
        progress.warn(`Files that have a git filter are not published: ${project.filtered.length}, such as ${project.filtered[0]}.`);
    }
    if (project.hidden.length > 0) {
        progress.warn(`Files with edits that git was told to overlook are not published: ${project.hidden.join(', ')}.`);
    }
    workspace.replaceable = replaceable;
    workspace.outdated = (0,outgoing/* outdated */.nN)(published, suite, project);
    (0,publish_workspace/* removeFrom */.z1)(clone, workspace.outdated);
    const wanted = project.files.filter((file) => !foreign.has(file));
    workspace.extraFiles.push(...(0,publish_workspace/* overlay */.Lw)(clone, suite, wanted));
}
/** Pushes the tests' workflows to the sandbox, and waits until GitHub has registered them. */
async function publishTests(run) {
    const { suite, sandbox, workspace, plans, toggles } = run;
    const { clone, base, destination, extraFiles, withheld } = workspace;
    run.progress.phase(`Publishing to ${sandbox.name}`);
    const workflows = (0,util_values/* unique */.Am)(plans.flatMap(plan_workflows/* workflowFilesOf */.g8));
    const added = workflows.filter((file) => base.read(file) === undefined);
    const read = (0,suite_files/* filesIn */.nG)(clone.directory);
    // A workflow that this push adds cannot be disabled beforehand, and a bystander stays enabled.
    const skipCi = added.some((file) => (0,suite_listener/* listensTo */.o)((event) => event === 'push', read(file) ?? '')) ||
        run.bystanders.some(({ events }) => !events || 'push' in events);
    const names = plans.flatMap((plan) => plan.workflows.map(({ name }) => name));
    const sources = names.flatMap((name) => (0,suite_suite/* sourcesOf */.u0)(suite, name));
    const files = (0,util_values/* unique */.Am)([...extraFiles, ...sources, ...workflows, ...fetchedImports(clone)]).filter((file) => !withheld.includes(file));
    const commit = await (0,publish_commit/* publish */.mk)(workspace, { files, added, skipCi });
    run.published = { branch: destination.branch, commit };
    const registration = { files: workflows, added, skipCi };
    const unregistered = await awaitRegistration(workspace, registration, toggles, run.host);
    refusePlans(run, (plan) => {
        const file = (0,plan_workflows/* workflowFilesOf */.g8)(plan).find((one) => unregistered.includes(one));
        const message = `GitHub did not register ${file ?? ''} within ${REGISTRATION_TIMEOUT / util_clock/* MINUTE */.pY} minutes. See that Actions are on, push a change to that file on the default branch, and run again.`;
        return file ? { status: 'failed', cause: 'infrastructure', message } : undefined;
    });
}
/** The compiler keeps remote imports here, and the run reads them again. */
function fetchedImports({ directory }) {
    const folder = (0,external_node_path_.join)(directory, import_paths/* IMPORT_CACHE */.Tr);
    if (!(0,external_node_fs_.existsSync)(folder))
        return [];
    return (0,external_node_fs_.readdirSync)(folder, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => (0,external_node_path_.relative)(directory, (0,external_node_path_.join)(entry.parentPath, entry.name)).split(external_node_path_.sep).join('/'));
}

// EXTERNAL MODULE: ./src/plan/consent.ts
var consent = __webpack_require__(22837);
// EXTERNAL MODULE: ./src/github/check-runs.ts
var check_runs = __webpack_require__(2842);
;// CONCATENATED MODULE: ./src/sandbox/baseline.ts




async function takeBaseline(github, plan, branch) {
    const branches = await Promise.all(plan.branches.map(async (one) => ({
        ...one,
        heads: await (0,github_files/* branchesStartingWith */.LL)(github, one.repository, one.name),
    })));
    const checkRuns = await Promise.all(plan.checkRuns.map((name) => (0,check_runs/* listCheckRuns */.l)(github, plan.repository, branch, name)));
    return { branches, checkRuns: new Set(checkRuns.flat().map(({ id }) => id)) };
}
/** Without a baseline, branches that a run pushes cannot be told from older ones, and are left. */
function undoOf(plan, actor, since, baseline) {
    const older = plan.searches.flatMap(({ fixture }) => fixture ?? []);
    const pulls = [...plan.items, ...older].filter(({ kind }) => kind === 'pull request');
    const pushes = (0,model_plan/* awaitedRuns */.Q0)(plan).filter(({ trigger }) => trigger.push);
    return {
        kind: 'test',
        repository: plan.repository,
        name: plan.name,
        tag: plan.tag,
        actor,
        since,
        repositories: Object.keys(plan.raises),
        workflows: plan.workflows.map(({ name, file, title }) => ({ name, file, title })),
        branches: (baseline?.branches ?? []).map(({ heads, ...branch }) => ({
            ...branch,
            keep: [...heads.keys()],
        })),
        fixtureBranches: (0,util_values/* unique */.Am)([
            ...pulls.map(({ fork, repository }) => fork ?? repository),
            ...pushes.map(({ repository }) => repository),
        ]),
        releases: plan.releases,
        analyses: plan.uploadsAnalyses,
        caches: plan.savesCaches || undefined,
        projects: (0,util_values/* unique */.Am)(plan.prerequisites.flatMap((one) => (one.kind === 'project' ? one.name : []))),
        trackers: (0,util_values/* unique */.Am)(plan.prerequisites.flatMap((one) => (one.kind === 'tracker' ? one.name : []))),
        createsProjects: plan.prerequisites.some(({ kind }) => kind === 'new-project'),
    };
}

// EXTERNAL MODULE: ./src/sandbox/git/environment.ts
var environment = __webpack_require__(55085);
// EXTERNAL MODULE: ./src/github/comments.ts
var github_comments = __webpack_require__(66645);
// EXTERNAL MODULE: ./src/github/items.ts
var items = __webpack_require__(3351);
;// CONCATENATED MODULE: ./src/sandbox/fixtures/factory.ts

/** The branch that pull requests and releases start from. */
async function baseBranchOf({ sandbox, branch }, repository) {
    const { defaultBranch } = await sandbox.repositories.requireSandbox(repository);
    return (0,repository_name/* sameName */.q)(repository, sandbox.name) ? branch : defaultBranch;
}

;// CONCATENATED MODULE: ./src/sandbox/fixtures/pulls.ts





/** Returns the branch that the pull request is to go into. */
async function pushFixtureBranch(factory, spec) {
    const { github, tag } = factory;
    const { repository } = spec;
    let base = await baseBranchOf(factory, repository);
    if (spec.stacked) {
        const below = {
            ...spec,
            branch: `${spec.branch}-base`,
            fork: undefined,
            draft: true,
            files: { [`${tag}-base.md`]: 1 },
            contents: {},
        };
        await branchOff(factory, base, below);
        const body = `Made by gh-aw-e2e (${tag}).\n\n<!-- ${factory.sandbox.marker(repository, 'pull request')} -->`;
        await openPull(github, { ...below, title: `Base of a fixture (${tag})`, body }, base);
        base = below.branch;
    }
    await branchOff(factory, base, spec);
    return base;
}
async function openPull(github, spec, base) {
    const { repository, title, body, draft, branch, fork } = spec;
    const { data } = await github.rest.pulls.create({
        ...(0,repository_name.at)(repository),
        title,
        body,
        draft,
        ...(fork ? { head: `${(0,repository_name.at)(fork).owner}:${branch}`, head_repo: fork } : { head: branch }),
        base,
    });
    return (0,items/* fromPull */.OB)(repository, data);
}
async function extendPull({ github, tag }, item, files = { [`${tag}-more.md`]: `${tag}\n` }) {
    const { pull } = item;
    if (!pull)
        return;
    const repository = pull.headRepository ?? item.repository;
    const commit = { parent: pull.headSha, message: 'Extend a fixture', files };
    pull.headSha = await (0,github_files/* commitFiles */.zu)(github, repository, commit);
    await github.rest.git.updateRef({
        ...(0,repository_name.at)(repository),
        ref: `heads/${pull.head}`,
        sha: pull.headSha,
    });
}
async function addReviewComment({ github, tag }, item, spec, body) {
    const [path = ''] = Object.keys(filesOf(spec, tag));
    const where = { ...(0,repository_name.at)(item.repository), pull_number: item.number };
    const place = { commit_id: item.pull?.headSha ?? '', path, line: 1, side: 'RIGHT' };
    return (0,github_comments/* fromRestComment */.Q5)((await github.rest.pulls.createReviewComment({ ...where, ...place, body })).data);
}
async function addReview(github, item, event, body) {
    const where = { ...(0,repository_name.at)(item.repository), pull_number: item.number };
    return (0,github_comments/* fromRestComment */.Q5)((await github.rest.pulls.createReview({ ...where, event, body })).data);
}
/** The one commit on the branch of a fixture. */
function commitOf(spec, tag, marker) {
    const paragraphs = [
        spec.message,
        'Add a fixture',
        marker(spec.fork ?? spec.repository, `branch ${spec.branch}`),
    ];
    return { message: paragraphs.filter(Boolean).join('\n\n'), files: filesOf(spec, tag) };
}
/** Makes the branch of a fixture, and returns its commit. */
async function branchOff({ github, tag, sandbox, pushedAhead }, base, spec) {
    const { repository, branch } = spec;
    if (pushedAhead.has(branch))
        return undefined;
    const parent = await (0,github_files/* branchHead */.P)(github, repository, base);
    if (!parent)
        throw new Error(`${repository} has no branch ${base} to start a fixture from.`);
    // A fork shares its objects with its parent, so it can have this commit however far behind it is.
    const home = spec.fork ?? repository;
    const sha = await (0,github_files/* commitFiles */.zu)(github, home, {
        parent,
        ...commitOf(spec, tag, sandbox.marker),
    });
    await github.rest.git.createRef({ ...(0,repository_name.at)(home), ref: `refs/heads/${branch}`, sha });
    return sha;
}
/** Every line is new, so that each is in the diff and can be commented on. */
function filesOf(spec, tag) {
    const { files, contents = {}, onlyTheseFiles } = spec;
    const needsFile = !onlyTheseFiles && Object.keys({ ...files, ...contents }).length === 0;
    const line = (_, index) => `Line ${index + 1} of the fixture ${tag}\n`;
    const generated = Object.entries(needsFile ? { [`${tag}.md`]: 1 } : files).map(([path, count]) => [path, Array.from({ length: count }, line).join('')]);
    return { ...Object.fromEntries(generated), ...contents };
}

;// CONCATENATED MODULE: ./src/sandbox/fixtures/branches.ts









/** For fewer, the API's three requests each are not worth a push. */
const WORTH_PUSHING = 3;
/** What needs no quoting, and what git and the API are sure to treat alike. */
const PLAIN_PATH = /^(?!.*(^|\/)\.(\.|git)?(\/|$))[\w.-]+(\/[\w.-]+)*$/i;
/**
 * Pushes the branches of the tests' pull requests ahead of time, with one push for each repository.
 * Returns those that are there now. A test makes any other by itself.
 */
async function pushFixtureBranches(run, plans) {
    const wanted = plans
        .flatMap(earlyFixtures)
        .filter(({ spec }) => spec.kind === 'pull request' && !spec.stacked && !spec.fork)
        .map(({ spec, tag }) => ({ ...spec, ...commitOf(spec, tag, run.sandbox.marker) }))
        .filter(({ files }) => Object.keys(files).every((path) => PLAIN_PATH.test(path)));
    const pushed = new Set();
    for (const [name, branches] of (0,group_by/* groupBy */.$)(wanted, ({ repository }) => repository)) {
        if (branches.length < WORTH_PUSHING)
            continue;
        const [push] = await Promise.allSettled([pushTo(name, branches, run)]);
        if (push.status === 'fulfilled')
            for (const { branch } of branches)
                pushed.add(branch);
    }
    return pushed;
}
/** Those that do not depend on a variable, nor on what an earlier run or command does to the base. */
function earlyFixtures({ steps, variables }) {
    const last = steps.findIndex((step) => step.await ?? step.operation.kind !== 'trigger');
    return steps
        .slice(0, last + 1)
        .flatMap(({ items, tag }) => items.map((spec) => ({ spec, tag })))
        .filter(({ spec }) => !variables || !JSON.stringify(spec.contents ?? {}).includes('{{'));
}
async function pushTo(repository, branches, { sandbox, published, cloneOf }) {
    const clone = await cloneOf(repository);
    const base = (0,repository_name/* sameName */.q)(repository, sandbox.name)
        ? published.commit
        : await (0,publish_workspace/* fetchDefaultBranch */.Qh)(clone);
    const data = (text) => `data ${Buffer.byteLength(text)}\n${text}`;
    const commands = branches.flatMap(({ message, files }, index) => [
        `commit refs/fixtures/${index}`,
        `mark :${index + 1}`,
        `committer ${environment/* COMMITTER */.xr.name} <${environment/* COMMITTER */.xr.email}> ${Math.floor(sandbox.github.time() / util_clock/* SECOND */.Z2)} +0000`,
        data(message),
        `from ${base}`,
        ...Object.entries(files).map(([path, text]) => `M 100644 inline ${path}\n${data(text)}`),
        '',
        `get-mark :${index + 1}`,
    ]);
    const commits = await clone.git(['fast-import', '--quiet'], {
        input: `${commands.join('\n')}\n`,
    });
    const shas = commits.split('\n');
    await clone.pushAll(branches.map(({ branch }, index) => ({ ref: `refs/heads/${branch}`, to: shas[index] })));
}
/**
 * Makes the branches that pull requests are to go into, unless they exist. Tests share them, so they
 * last as long as the whole run. Each holds the same files as the branch that the tests run from.
 */
async function provideBaseBranches({ sandbox, published }, plans) {
    const { github, marker } = sandbox;
    // A pull request can go into the branch of another, which the test or its run makes.
    const wanted = plans.flatMap(({ baseBranches, branches, items }) => {
        const made = [...branches.map(({ name }) => name), ...items.map(({ branch }) => branch)];
        return baseBranches.filter(({ name }) => !made.includes(name));
    });
    const distinct = new Map(wanted.map((one) => [`${one.repository} ${one.name}`, one]));
    for (const { repository, name } of distinct.values()) {
        const { defaultBranch } = await sandbox.repositories.requireSandbox(repository);
        if (await (0,github_files/* branchHead */.P)(github, repository, name))
            continue;
        const parent = (0,repository_name/* sameName */.q)(repository, sandbox.name)
            ? published.commit
            : await (0,github_files/* branchHead */.P)(github, repository, defaultBranch);
        if (!parent)
            continue;
        const where = (0,repository_name.at)(repository);
        const { git } = github.rest;
        const { tree } = (await git.getCommit({ ...where, commit_sha: parent })).data;
        // A commit of its own shows that the branch is ours, and keeps its push from deploying anything.
        const message = `Add a fixture\n\n${marker(repository, `branch ${name}`)}${publish_commit/* SKIP_CI */.vm}`;
        const { sha } = (await git.createCommit({ ...where, message, tree: tree.sha, parents: [parent] })).data;
        sandbox.journal.add({ kind: 'branch', repository, name, sha });
        // Somebody was quicker, or the name is invalid, which its test will show.
        await (0,github_status/* unless */.NJ)([422], git.createRef({ ...where, ref: `refs/heads/${name}`, sha }));
    }
}

// EXTERNAL MODULE: ./src/suite/scenario/steps/needs.ts
var needs = __webpack_require__(56058);
// EXTERNAL MODULE: ./src/github/artifacts.ts
var artifacts = __webpack_require__(4616);
// EXTERNAL MODULE: ./src/github/snapshot.ts + 1 modules
var snapshot = __webpack_require__(50365);
// EXTERNAL MODULE: ./src/sandbox/cleanup/bulk-deleter.ts + 1 modules
var bulk_deleter = __webpack_require__(64933);
// EXTERNAL MODULE: ./src/util/batch.ts
var batch = __webpack_require__(23716);
;// CONCATENATED MODULE: ./src/runner/checks/batcher.ts






const LONGEST_WAIT = 90 * util_clock/* SECOND */.Z2;
const CHECK_EVERY = util_clock/* SECOND */.Z2;
/** Less than the pause before a second look at a failure, which must read everything afresh. */
const FRESH_FOR = 14 * util_clock/* SECOND */.Z2;
/** For fewer, each test's own requests cost no more. */
const WORTH_SHARING = 3;
/** A workflow's own list is free if the watcher read it last, and it has not changed since. */
const CHANCE_OF_CHANGE = 0.6;
const RUNS_PER_PAGE_OF_ARTIFACTS = 3;
/**
 * Tests are read back and cleaned up in batches, because a list of all that is new in a repository
 * serves many as well as one. They wait outside their slots, and never while that holds anything up.
 */
function readBackBatcher(runContext, slots) {
    const { github, clock, signal, sandbox, cloneOf } = runContext;
    const runLists = new RunLists(github, sandbox.name);
    async function gather(tests) {
        const deadline = clock.now() + LONGEST_WAIT;
        do
            await clock.sleep(CHECK_EVERY, signal);
        while (clock.now() < deadline &&
            tests.length < Math.ceil(slots / 2) &&
            !tests.some(({ slot }) => slot.isAwaited()));
    }
    /** Gives nothing if the lists cannot be read: each test can do without. */
    async function open(tests) {
        await Promise.all(tests.map(({ disabled }) => disabled));
        const lists = await Promise.all([runsOf(tests), artifactsOf(tests)]).catch(() => undefined);
        if (!lists)
            return [];
        const [runs, artifacts] = lists;
        const staleAt = clock.now() + FRESH_FOR;
        const shared = {
            snapshot: new snapshot/* Snapshot */.F(github, Math.min(...tests.map(({ since }) => since))),
            deleter: (0,bulk_deleter/* bulkDeleter */.A)(sandbox.cleanupGitHub, clock, tests.length < WORTH_SHARING ? undefined : cloneOf),
            isFresh: () => clock.now() < staleAt,
        };
        return tests.map(({ files, runId }) => ({
            ...shared,
            runs: new Map(files.map((file) => [file, runs.get(file) ?? []])),
            artifacts: artifacts.filter((artifact) => artifact.runId === runId),
        }));
    }
    /** No two tests that are under way at once have a workflow in common. */
    async function runsOf(tests) {
        const queries = tests.flatMap(({ files, since }) => files.map((file) => ({ file, since, cost: CHANCE_OF_CHANGE })));
        const answers = await Promise.all(await runLists.runsOfEach(queries));
        return new Map(queries.map(({ file }, index) => [file, answers[index] ?? []]));
    }
    async function artifactsOf(tests) {
        const waiting = tests.filter(({ runId }) => runId !== undefined);
        if (waiting.length < WORTH_SHARING)
            return [];
        return (0,artifacts/* recentArtifacts */.zT)(github, sandbox.name, {
            since: Math.min(...waiting.map(({ since }) => since)),
            pages: Math.floor(waiting.length / RUNS_PER_PAGE_OF_ARTIFACTS),
        });
    }
    return (0,batch/* batched */.Q)(gather, open);
}

;// CONCATENATED MODULE: ./src/runner/pool.ts
/**
 * Starts tasks in order, passing over those that have to wait for another. A task holds a slot only
 * while it needs one, so some start early to prepare, and others are still finishing. After the
 * signal aborts it starts no more.
 */
async function runPool(tasks, pool) {
    const { size, signal } = pool;
    const ahead = Math.floor(size / 4);
    // With one slot nothing overlaps. With more, what is left to finish cannot pile up.
    const mostAtOnce = size === 1 ? 1 : 3 * size;
    const waiting = new Set(tasks);
    const started = new Map();
    const preparing = new Set();
    const holders = new Set();
    const queue = new Map();
    const limited = new Set(tasks.filter((task) => pool.limit?.appliesTo(task)));
    const hasRoom = (others) => others.filter((other) => limited.has(other)).length < (pool.limit?.most ?? Infinity);
    /** The task that each was last found to wait for. To compare all pairs at each change is cubic. */
    const obstacles = new Map();
    const isObstructed = (task) => {
        const known = obstacles.get(task);
        if (known !== undefined && started.has(known))
            return true;
        obstacles.set(task, [...started.keys()].findLast((other) => pool.mustRunApart(task, other)));
        return obstacles.get(task) !== undefined;
    };
    const slotOf = (task) => ({
        async take() {
            if (holders.has(task))
                return;
            await new Promise((resolve) => {
                queue.set(task, resolve);
                advance();
            });
            signal.throwIfAborted();
        },
        release() {
            if (holders.delete(task))
                advance();
        },
        isAwaited() {
            const busy = holders.size + preparing.size + queue.size;
            if (busy === 0 || busy >= size)
                return busy === 0;
            const isInTheWayOf = (other) => started.size >= mostAtOnce ||
                pool.isReady?.(other) === false ||
                obstacles.get(other) === task;
            return [...waiting].some(isInTheWayOf);
        },
    });
    const start = async (task) => {
        // The task must be counted before it can ask for a slot.
        await Promise.resolve();
        await pool.run(task, slotOf(task));
        for (const set of [started, preparing, holders])
            set.delete(task);
        advance();
    };
    function advance() {
        grantSlots();
        let isKindFull = !hasRoom([...holders, ...preparing]);
        for (const task of waiting) {
            const isFull = holders.size + preparing.size >= size + ahead || started.size >= mostAtOnce;
            if (signal.aborted || isFull)
                break;
            if (isKindFull && limited.has(task))
                continue;
            if (pool.isReady?.(task) === false || isObstructed(task))
                continue;
            waiting.delete(task);
            preparing.add(task);
            started.set(task, start(task));
            isKindFull = !hasRoom([...holders, ...preparing]);
        }
    }
    /** In the order of starting. A task that is still preparing keeps its place. */
    function grantSlots() {
        let kept = 0;
        for (const task of started.keys()) {
            if (holders.size + kept >= size)
                break;
            const grant = queue.get(task);
            if (!grant && preparing.has(task))
                kept++;
            // A task that comes back for a slot finds others of its kind that started meanwhile.
            if (!grant || (limited.has(task) && !hasRoom([...holders])))
                continue;
            for (const set of [queue, preparing])
                set.delete(task);
            holders.add(task);
            grant();
        }
    }
    advance();
    while (started.size > 0)
        await Promise.all(started.values());
}

// EXTERNAL MODULE: ./src/model/expect.ts
var model_expect = __webpack_require__(10480);
// EXTERNAL MODULE: ./src/plan/tag.ts
var tag = __webpack_require__(67075);
;// CONCATENATED MODULE: ./src/runner/failure.ts

/** Ends a test as failed, before its outputs can be checked. */
class TestFailure extends Error {
    name = 'TestFailure';
    cause;
    evidence;
    /** It says nothing about the workflow, so the test deserves another attempt. */
    isTransient;
    constructor(cause, message, { evidence, isTransient = false } = {}) {
        super(message);
        this.cause = cause;
        this.evidence = evidence;
        this.isTransient = isTransient;
    }
}
function deservesRetry(error) {
    return error instanceof TestFailure ? error.isTransient : (0,github_status/* isTransient */.dg)(error);
}
/** Ends a test as aborted before its trigger, while those in flight go on. */
class OverBudget extends Error {
    name = 'OverBudget';
}

// EXTERNAL MODULE: ./src/github/job-log.ts
var job_log = __webpack_require__(56483);
// EXTERNAL MODULE: ./src/github/log-excerpt.ts
var log_excerpt = __webpack_require__(22653);
;// CONCATENATED MODULE: ./src/runner/runs/diagnosis.ts




const MOST_JOBS = 5;
/** The job whose warnings may explain a failure that left the run green. */
const JOB_THAT_WARNS = {
    'not-activated': 'pre_activation',
    'output-missing': 'safe_outputs',
};
/** Says why a run did not succeed. It is transient only if nothing in it failed by itself. */
async function explainFailedRun(github, record) {
    const { run, jobs, workflow, handlerErrors, agent } = record;
    const withConclusion = (wanted) => jobs.filter(({ conclusion }) => conclusion === wanted);
    const failed = withConclusion('failure');
    const failures = await Promise.all([...failed, ...withConclusion('cancelled')]
        .slice(0, MOST_JOBS)
        .map((job) => examine(github, run, job)));
    const firstThat = (ending) => failures.find((one) => one.ending === ending);
    const own = firstThat('failed') ?? firstThat('timed out');
    const lost = firstThat('lost its runner');
    const mainFailure = own ?? lost ?? failures[0];
    const errors = [...handlerErrors, ...(agent?.errors ?? [])];
    const details = [
        ...failures.filter(({ ending }) => ending !== 'was cancelled').map(diagnosis_describe),
        ...(0,log_excerpt/* excerptOf */.zU)(errors),
    ];
    const summary = `The run of ${workflow.name} ended as ${run.conclusion ?? 'unknown'}`;
    const message = details.length > 0 ? `${summary}: ${details.join('; ')}` : `${summary}.`;
    const evidence = handlerErrors.length > 0
        ? {
            ...mainFailure?.evidence,
            source: 'safe-output-errors.json',
            lines: (0,log_excerpt/* excerptOf */.zU)(handlerErrors),
        }
        : mainFailure?.evidence;
    const isNotItsFault = !own && errors.length === 0 && failed.length <= MOST_JOBS;
    if (isNotItsFault && (lost || run.conclusion === 'cancelled')) {
        return new TestFailure('infrastructure', message, { evidence, isTransient: true });
    }
    return new TestFailure(own?.ending === 'timed out' ? 'timeout' : 'run-failed', message, {
        evidence,
    });
}
/** gh-aw only warns when it rejects an event or skips an output. Gives nothing if no log can be read. */
async function warningsBehind({ github, jobLists }, runs, cause) {
    const name = cause && JOB_THAT_WARNS[cause];
    for (const run of name ? runs : []) {
        const jobs = await jobLists.of(run).catch(() => []);
        const job = jobs.find((one) => one.name === name && one.span);
        if (!job)
            continue;
        const lines = (0,log_excerpt/* warningsIn */.Hq)(await (0,github_jobs/* readJobLog */.gM)(github, run.repository, job).catch(() => ''));
        if (lines.length > 0)
            return { job: name, url: job.url, source: 'log', lines };
    }
    return undefined;
}
async function examine(github, { repository }, job) {
    const { name, url, conclusion, stoppedAt } = job;
    // Trouble with reading why must not turn the job's failure into one that is retried.
    const [log, errors] = await Promise.all([
        (0,github_jobs/* readJobLog */.gM)(github, repository, job).catch(() => ''),
        (0,github_jobs/* readJobErrors */.JL)(github, repository, job).catch(() => []),
    ]);
    const logged = (0,log_excerpt/* errorsIn */.R4)(log, stoppedAt?.startedAt);
    const lines = logged.length > 0 ? logged : (0,log_excerpt/* excerptOf */.zU)(errors);
    const evidence = { job: name, step: stoppedAt?.name, url, source: 'log', lines };
    const says = (pattern) => [...logged, ...errors].some((one) => pattern.test(one));
    if (says(job_log/* TIMED_OUT */.VP))
        return { job, evidence, ending: 'timed out' };
    if (stoppedAt?.conclusion === 'failure' && !says(job_log/* LOST_RUNNER */.k8)) {
        return { job, evidence, ending: 'failed' };
    }
    if (conclusion === 'cancelled')
        return { job, evidence, ending: 'was cancelled' };
    // A runner that vanishes leaves its step unfinished for ever.
    const isLost = says(job_log/* LOST_RUNNER */.k8) || (stoppedAt !== undefined && !stoppedAt.conclusion);
    return { job, evidence, ending: isLost ? 'lost its runner' : 'failed' };
}
function diagnosis_describe({ job: { name, stoppedAt }, ending }) {
    return `job ${name} ${ending}${stoppedAt ? ` at "${stoppedAt.name}"` : ''}`;
}

;// CONCATENATED MODULE: ./src/runner/runs/rate-limit.ts


/** Only the workflow's own token can ask when its quota refills, so these are the usual spans. */
const LIMITS = [
    // A request without a token uses up only the quota of one runner's address.
    { words: 'Authenticated requests get a higher rate limit', span: util_clock/* MINUTE */.pY },
    { words: 'API rate limit exceeded', span: 60 * util_clock/* MINUTE */.pY },
    { words: 'exceeded a secondary rate limit', span: util_clock/* MINUTE */.pY },
];
/** How long a rate limit lasts that explains the failure of any of these, if there is one. */
function rateLimitBehind(results) {
    const lines = results
        .filter(({ cause }) => cause === 'run-failed' || (cause && cause in JOB_THAT_WARNS))
        .flatMap(({ evidence, checks = [] }) => [
        ...(evidence?.lines ?? []),
        // A guardrail's check quotes the log. Any other text that was found may be a user's.
        ...checks.flatMap(({ found }) => (found?.startsWith('##[') ? [found] : [])),
    ]);
    const spans = lines.flatMap((line) => LIMITS.find(({ words }) => line.includes(words))?.span ?? []);
    return spans.length > 0 ? Math.max(...spans) : undefined;
}

// EXTERNAL MODULE: ./src/github/reviews.ts
var reviews = __webpack_require__(25426);
// EXTERNAL MODULE: ./src/plan/merge.ts
var merge = __webpack_require__(69875);
// EXTERNAL MODULE: ./src/plan/triggers/plan-trigger.ts + 3 modules
var plan_trigger = __webpack_require__(72723);
// EXTERNAL MODULE: ./src/github/any-item.ts
var any_item = __webpack_require__(3981);
// EXTERNAL MODULE: ./src/github/capabilities.ts
var capabilities = __webpack_require__(81165);
// EXTERNAL MODULE: ./src/github/discussions.ts
var discussions = __webpack_require__(98274);
// EXTERNAL MODULE: ./src/github/graphql.ts
var graphql = __webpack_require__(41422);
// EXTERNAL MODULE: ./src/model/resources.ts
var resources = __webpack_require__(25548);
// EXTERNAL MODULE: ./src/model/undo.ts
var undo = __webpack_require__(93703);
// EXTERNAL MODULE: ./src/sandbox/ownership-marker.ts
var ownership_marker = __webpack_require__(32449);
;// CONCATENATED MODULE: ./src/sandbox/fixtures/items.ts














const TEXT = 'Written by gh-aw-e2e for one test.';
async function makeItem(factory, spec) {
    const { github } = factory;
    const item = await createItem(factory, spec);
    // An output may replace the title and the body, and with them the tag that cleanup looks for.
    factory.undoLater((0,undo/* closing */.ET)(item));
    const fixture = { item, parts: [] };
    factory.fixtures.items.push(fixture);
    const labels = (0,util_values/* unique */.Am)(spec.labels).filter((label) => item.kind !== 'issue' && !item.labels.includes(label));
    if (labels.length > 0)
        await (0,any_item/* addLabels */.Nl)(github, item, labels);
    item.labels.push(...labels);
    if (item.kind === 'pull request' && spec.assignees.length > 0) {
        await items_assign(github, item, spec.assignees);
    }
    fixture.parts = await makeParts(factory, item, spec);
    await makeComments(factory, item, spec);
    if (spec.closed)
        await items_close(github, item);
    if (spec.locked)
        await lock(github, item);
    return fixture;
}
async function makeComments({ github, fixtures }, item, { comments }) {
    for (const text of comments)
        fixtures.posts.add((await (0,github_comments/* addComment */.BC)(github, item, text)).nodeId);
}
async function items_assign(github, item, assignees) {
    const { data } = await github.rest.issues.addAssignees({ ...issueOf(item), assignees });
    item.assignees = (0,items/* fromIssue */.ek)(item.repository, data).assignees;
}
async function items_close(github, item) {
    await (0,any_item/* closeItem */.OE)(github, item);
    item.state = 'closed';
}
async function lock(github, item) {
    if (item.kind === 'discussion') {
        await (0,graphql/* mutate */.Tk)(github, item.repository, ['lockLockable', { lockableId: item.nodeId }]);
    }
    else
        await github.rest.issues.lock(issueOf(item));
}
/** A pre-release, so that it never becomes the repository's latest. */
async function makeRelease(factory, { repository, tag }) {
    await factory.github.rest.repos.createRelease({
        ...(0,repository_name.at)(repository),
        tag_name: tag,
        target_commitish: await baseBranchOf(factory, repository),
        name: `Fixture (${factory.tag}) ${factory.sandbox.marker(repository, `release ${tag}`)}`,
        body: TEXT,
        prerelease: true,
    });
    factory.fixtures.releases.push({ tag, body: TEXT });
}
async function createItem(factory, spec) {
    const { github } = factory;
    const { repository, title } = spec;
    // The other items are made first, and in the plan's order, in which this one leads.
    const numberOf = (index) => String(factory.fixtures.items[index - 1]?.item.number);
    const body = (0,resources/* carrying */.M)((0,ownership_marker/* withOwnershipMarker */.QX)(spec.body, factory.sandbox.marker(repository, spec.kind)), (0,util_values/* mapValues */.LG)(spec.carries ?? {}, numberOf));
    if (spec.kind === 'pull request') {
        const base = await pushFixtureBranch(factory, spec);
        const author = spec.bySecondUser === true || spec.parts.includes('review id')
            ? (factory.sandbox.secondUser ?? github)
            : github;
        return openPull(author, { ...spec, body }, base);
    }
    if (spec.kind === 'discussion') {
        const { repositoryId, categories } = await factory.sandbox.lookUp(discussions/* discussionCategories */.nH, repository);
        const category = categories.find((one) => (0,discussions/* isCategory */.hQ)(one, spec.category ?? 'general')) ?? categories[0];
        const categoryId = category?.id ?? '';
        return (0,discussions/* createDiscussion */.xg)(github, repository, { repositoryId, categoryId, title, body });
    }
    const type = spec.typed ? (await (0,capabilities/* issueTypes */.l0)(github, repository))?.[0] : undefined;
    const [labels, assignees] = [(0,util_values/* unique */.Am)(spec.labels), (0,util_values/* unique */.Am)(spec.assignees)];
    const issue = { ...(0,repository_name.at)(repository), title, body, labels, assignees, type };
    return (0,items/* fromIssue */.ek)(repository, (await github.rest.issues.create(issue)).data);
}
/** Puts on an item the comments and reviews that inputs refer to. */
async function makeParts(factory, item, spec) {
    const { github, fixtures } = factory;
    const threadOf = async ({ url }) => {
        const thread = (await (0,reviews/* listReviewThreads */.s0)(github, item)).at(-1);
        if (!thread)
            throw new Error(`GitHub shows no thread for the review comment ${url}.`);
        return thread.id;
    };
    const post = (part) => {
        if (part === 'comment node id')
            return (0,github_comments/* addComment */.BC)(github, item, TEXT);
        if (part === 'review id')
            return addReview(github, item, 'REQUEST_CHANGES', TEXT);
        return addReviewComment(factory, item, spec, TEXT);
    };
    const parts = [];
    for (const part of spec.parts) {
        const made = await post(part);
        fixtures.posts.add(made.nodeId);
        const id = part === 'comment node id' ? made.nodeId : String(made.id);
        parts.push({ part, id: part === 'review thread id' ? await threadOf(made) : id });
    }
    return parts;
}
function issueOf(item) {
    return { ...(0,repository_name.at)(item.repository), issue_number: item.number };
}

// EXTERNAL MODULE: ./src/github/actions-bot.ts
var actions_bot = __webpack_require__(46968);
// EXTERNAL MODULE: ./src/outputs/gh-aw/text.ts
var gh_aw_text = __webpack_require__(75744);
// EXTERNAL MODULE: ./src/suite/scenario/steps/variables.ts
var variables = __webpack_require__(85014);
// EXTERNAL MODULE: ./src/sandbox/fixtures/wiki.ts
var wiki = __webpack_require__(65176);
// EXTERNAL MODULE: ./src/github/workflows.ts
var workflows = __webpack_require__(17665);
// EXTERNAL MODULE: ./src/plan/triggers/client-payload.ts
var client_payload = __webpack_require__(55409);
;// CONCATENATED MODULE: ./src/runner/runs/deadlines.ts





/** For a run to be listed after its trigger. */
const START_TIMEOUT = 5 * util_clock/* MINUTE */.pY;
/** For a run to wait for a runner while no other run of ours makes progress either. */
const QUEUE_TIMEOUT = 30 * util_clock/* MINUTE */.pY;
/** gh-aw's own default. Its `timeout-minutes` bounds the engine's step, and nothing else. */
const ENGINE_MINUTES = 20;
/** For the agent's other steps, and the jobs before and after it. */
const OTHER_MINUTES = 10;
/** How long a run may spend running. The workflows that it calls are part of it. */
function runningTimeout(workflow, workflows) {
    const calls = workflow.outputs.some(outputs/* callsWorker */.sv) || !workflow.agentic;
    const minutesOf = ({ timeoutMinutes = ENGINE_MINUTES }) => timeoutMinutes + OTHER_MINUTES;
    const called = calls ? workflows.filter((other) => other !== workflow).map(minutesOf) : [];
    return (minutesOf(workflow) + Math.max(0, ...called)) * util_clock/* MINUTE */.pY;
}
/** A workflow that was pushed a moment ago can be listed, and yet answer 404. */
async function onceKnown({ clock, signal }, file, request) {
    const polling = { clock, signal, every: 15 * util_clock/* SECOND */.Z2, atMost: START_TIMEOUT };
    const answer = await (0,poll/* pollUntil */.g)(request, Boolean, polling);
    if (answer)
        return answer;
    throw new TestFailure('infrastructure', `GitHub lists ${file}, but has answered 404 for it for ${START_TIMEOUT / util_clock/* MINUTE */.pY} minutes. It stays published, so try again later.`);
}
/** Gives the failure of a run that has been running, or queued, for too long. */
async function overdue(run, { waited, timeout }, { github, jobLists, watcher, clock }) {
    // Only the jobs tell running from queueing, and until now it makes no difference.
    if (waited < Math.min(timeout, QUEUE_TIMEOUT))
        return undefined;
    const jobs = await jobLists.of(run);
    const running = jobs.find(({ span }) => span && span.end === undefined);
    if (running) {
        watcher.noteProgress();
        if ((0,github_jobs/* timeSpentRunning */.TU)(jobs, github.time()) < timeout)
            return undefined;
        const { name, url, stoppedAt } = running;
        return new TestFailure('timeout', `The run was still in its job ${name} after ${timeout / util_clock/* MINUTE */.pY} minutes of running. If it needs longer, raise timeout-minutes.`, { evidence: { job: name, step: stoppedAt?.name, url, lines: [] } });
    }
    if (Math.min(waited, clock.now() - watcher.lastProgress) < QUEUE_TIMEOUT)
        return undefined;
    const advice = run.status === 'waiting'
        ? "It needs a person's approval, or an environment's timer to run out."
        : "See whether a runner has its labels, and what else uses the account's concurrent jobs.";
    return new TestFailure('timeout', `The run made no progress for ${QUEUE_TIMEOUT / util_clock/* MINUTE */.pY} minutes, and neither did any other. ${advice}`);
}

;// CONCATENATED MODULE: ./src/runner/steps/dispatches.ts













/** Sends a `workflow_dispatch`. Gives the id of its run, if GitHub tells it. */
async function startWorkflow(runContext, file, inputs) {
    const { github, sandbox, published } = runContext;
    const send = async () => ({
        id: await (0,workflows/* dispatchWorkflow */["in"])(github, sandbox.name, file, { ref: published.branch, inputs }),
    });
    try {
        return (await onceKnown(runContext, file, () => (0,github_status/* ifFound */.MW)(send()))).id;
    }
    catch (error) {
        // It may have gone through. Sending it again could run the test twice, so look for the run.
        if ((0,github_status/* isTransient */.dg)(error))
            return undefined;
        throw (0,github_status/* statusOf */.c2)(error) === 422 ? refused(error) : error;
    }
}
async function sendRepositoryDispatch({ github, sandbox }, trigger, fields) {
    const event = {
        event_type: trigger.action ?? '',
        client_payload: (0,client_payload/* clientPayloadOf */.JI)(trigger, fields),
    };
    try {
        await github.rest.repos.createDispatchEvent({ ...(0,repository_name.at)(sandbox.name), ...event });
    }
    catch (error) {
        if ((0,github_status/* statusOf */.c2)(error) === 422)
            throw refused(error);
        if (trigger.as !== 'bot' || (0,github_status/* statusOf */.c2)(error) !== 403 || (0,github_status/* isTransient */.dg)(error))
            throw error;
        throw new TestFailure('infrastructure', 'github-token may not send a repository_dispatch. Give its job "contents: write".');
    }
}
function refused(error) {
    return new TestFailure('not-started', `GitHub refused the dispatch: ${(0,errors/* messageOf */.bD)(error)}`);
}
/** Fills in the numbers and ids of the fixtures. */
async function resolveInputs(runContext, factory, trigger) {
    const inputs = [];
    for (const [name, value] of Object.entries(trigger.inputs)) {
        inputs.push([name, await resolveInput(runContext, factory.fixtures, value)]);
    }
    return Object.fromEntries(inputs);
}
async function resolveInput(runContext, fixtures, value) {
    if (typeof value === 'string')
        return value;
    if ('index' in value)
        return fixtures.items[value.item]?.parts[value.index]?.id ?? '';
    if ('item' in value) {
        const item = fixtures.items[value.item]?.item;
        return String(value.part === 'number' ? item?.number : item?.pull?.head);
    }
    if ('waitingRun' in value) {
        const { item, file } = value.waitingRun;
        return String(await startWaitingRun(runContext, fixtures.items[item]?.item, file));
    }
    const milestone = await (0,named/* findNamed */.n4)(runContext.github, { ...value.milestone, kind: 'milestone' });
    return String(milestone?.number);
}
/** GitHub holds back the runs of a pull request that GITHUB_TOKEN reopens. Gives the id of one. */
async function startWaitingRun({ github, sandbox, clock, signal }, pull, file) {
    const bot = sandbox.secondUser;
    if (!bot || !pull)
        throw new Error('There is no github-token to reopen the pull request with.');
    const since = github.time() - time/* CLOCK_SLACK */.A;
    await (0,any_item/* closeItem */.OE)(bot, pull);
    await bot.rest.pulls.update({ ...(0,repository_name.at)(pull.repository), pull_number: pull.number, state: 'open' });
    const run = await (0,poll/* pollUntil */.g)(async () => (await (0,github_runs/* runsSince */.NV)(github, pull.repository, file, since)).find(({ headBranch, conclusion }) => headBranch === pull.pull?.head && conclusion === github_runs/* AWAITS_APPROVAL */.Ur), (found) => found !== undefined, { clock, signal, every: 5 * util_clock/* SECOND */.Z2, atMost: 2 * util_clock/* MINUTE */.pY });
    if (run)
        return run.id;
    throw new TestFailure('infrastructure', `GitHub held no run back for approval after github-token reopened ${pull.url}. Test approve-workflow-run with "staged: true" on this server.`);
}

;// CONCATENATED MODULE: ./src/runner/steps/triggers.ts









const REVIEW_EVENTS = {
    commented: 'COMMENT',
    approved: 'APPROVE',
    changes_requested: 'REQUEST_CHANGES',
};
const comment = posting(({ github, item, trigger }) => (0,github_comments/* addComment */.BC)(github, item, trigger.text ?? ''));
/**
 * How to raise each event that `EVENTS` in suite/raisable-events.ts lists: by `EVENT.ACTION`, `EVENT`
 * or `*.ACTION`. One that changes an item changes our copy too, which outputs are compared with.
 */
const RAISERS = {
    async workflow_dispatch({ runContext, factory, trigger, run }, raised) {
        raised.inputs = await resolveInputs(runContext, factory, trigger);
        raised.runId = await startWorkflow(runContext, run?.workflows[0].file ?? '', raised.inputs);
    },
    async repository_dispatch({ runContext, factory, trigger }, raised) {
        raised.inputs = await resolveInputs(runContext, factory, trigger);
        await sendRepositoryDispatch(factory, trigger, raised.inputs);
    },
    async workflow_run({ runContext, trigger: { subject = '', payload } }, raised) {
        const id = await startWorkflow(runContext, subject, {});
        raised.payload = { workflow_run: { ...(0,util_values/* mappingOf */.GS)(payload?.workflow_run), id } };
    },
    async push({ factory, trigger: { push, files, payload } }, raised) {
        const spec = { repository: factory.sandbox.name, files: {}, contents: files };
        const id = push && (await branchOff(factory, factory.branch, { ...push, ...spec }));
        raised.payload = { ...payload, after: id, head_commit: { id } };
    },
    gollum: ({ factory, trigger: { subject = '' } }) => (0,wiki/* addWikiPage */.F$)(factory, subject),
    release: async ({ factory, run }) => run?.releases[0] && makeRelease(factory, run.releases[0]),
    '*.opened': triggers_createItem,
    'discussion.created': triggers_createItem,
    issue_comment: comment,
    discussion_comment: comment,
    pull_request_review: posting(({ github, item, trigger: { review, text = '' } }) => addReview(github, item, REVIEW_EVENTS[review ?? 'commented'], text)),
    pull_request_review_comment: posting(async ({ factory, item, spec, trigger: { text = '' } }) => spec && addReviewComment(factory, item, spec, text)),
    '*.labeled': onItem(async ({ github, item, trigger: { label = '' } }) => {
        await (0,any_item/* addLabels */.Nl)(github, item, [label]);
        item.labels.push(label);
    }),
    '*.unlabeled': onItem(async ({ github, item, trigger: { label = '' } }) => {
        await github.rest.issues.removeLabel({ ...issueOf(item), name: label });
        item.labels = item.labels.filter((other) => (0,gh_aw_text/* nameKey */.Rc)(other) !== (0,gh_aw_text/* nameKey */.Rc)(label));
    }),
    '*.edited': onItem(async ({ github, item }) => {
        const { kind, repository, nodeId: discussionId } = item;
        const body = item.body.replace('gh-aw-e2e made', 'gh-aw-e2e made and edited');
        await (kind === 'discussion'
            ? (0,graphql/* mutate */.Tk)(github, repository, ['updateDiscussion', { discussionId, body }])
            : github.rest.issues.update({ ...issueOf(item), body }));
        item.body = body;
    }),
    '*.assigned': onItem(({ github, item, login }) => items_assign(github, item, (0,util_values/* textsOf */.CB)(login))),
    '*.closed': onItem(({ github, item }) => items_close(github, item)),
    '*.reopened': onItem(async ({ github, item }) => {
        await items_close(github, item);
        await github.rest.issues.update({ ...issueOf(item), state: 'open' });
        item.state = 'open';
    }),
    '*.ready_for_review': onItem(async ({ github, item }) => {
        const { repository, nodeId: pullRequestId, pull } = item;
        await (0,graphql/* mutate */.Tk)(github, repository, ['markPullRequestReadyForReview', { pullRequestId }]);
        if (pull)
            pull.draft = false;
    }),
    '*.synchronize': onItem(({ factory, item, spec, trigger }) => extendPull(factory, item, trigger.files ?? (spec?.onlyTheseFiles ? {} : undefined))),
};
function raiserOf({ event, action = '' }) {
    const found = RAISERS[`${event}.${action}`] ?? RAISERS[event] ?? RAISERS[`*.${action}`];
    if (!found)
        throw new Error(`There is no way to raise ${event}.${action}.`);
    return found;
}
async function raiseEvent(context) {
    const raised = { inputs: {} };
    await raiserOf(context.trigger)(context, raised);
    return raised;
}
function onItem(act) {
    return async (context) => {
        const { github, fixtures } = context.factory;
        if (fixtures.triggering)
            await act({ ...context, github, item: fixtures.triggering.item });
    };
}
function posting(post) {
    return onItem(async (context) => {
        const { fixtures } = context.factory;
        fixtures.triggeringPost = await post(context);
        if (fixtures.triggeringPost)
            fixtures.posts.add(fixtures.triggeringPost.nodeId);
    });
}
async function triggers_createItem({ factory, spec }) {
    factory.fixtures.triggering = spec && (await makeItem(factory, spec));
}

;// CONCATENATED MODULE: ./src/runner/steps/raise.ts














/** Does all that has to come before the workflows are enabled. */
async function prepareTrigger(test, step) {
    const { runContext, factory } = test;
    const { trigger, item: name } = step;
    if (trigger.on === 'item' && !(0,plan_trigger/* isRaisedByCreation */.x)(trigger)) {
        const { fixtures } = factory;
        fixtures.triggering = name === undefined ? fixtures.items[0] : await currentItem(test, name);
        if (name !== undefined)
            await prepareLabel(test, trigger);
    }
    if (!trigger.as)
        return { factory, login: runContext.actor };
    if (trigger.as === 'bot') {
        const { secondUser } = runContext.sandbox;
        if (!secondUser)
            throw new Error('There is no github-token to act as the bot with.');
        return { factory: { ...factory, github: secondUser }, login: actions_bot/* ACTIONS_BOT */.a };
    }
    const outsider = await runContext.sandbox.outsider();
    if (outsider.obstacle !== undefined)
        throw new Error(outsider.obstacle);
    await test.cleanUpAfter(outsider.login, runContext.github.time() - time/* CLOCK_SLACK */.A);
    return { factory: { ...factory, github: outsider.github }, login: outsider.login };
}
/** Raises a step's event, and sets its variables. `run` is the first that the step awaits. */
async function raise({ runContext, items, variables }, { trigger, spec, item: name, id }, actor, run) {
    const raised = await raiseEvent({ ...actor, runContext, trigger, spec, run }).catch((error) => {
        const isRefusal = !(0,github_status/* isTransient */.dg)(error) && [403, 422].includes((0,github_status/* statusOf */.c2)(error) ?? 0);
        // In the short form we chose the action, so a refusal is not the fault of the test.
        if (!isRefusal || name === undefined)
            throw error;
        throw new TestFailure('step-failed', `GitHub refused it: ${(0,errors/* messageOf */.bD)(error)}`);
    });
    const { tag, fixtures } = actor.factory;
    const { triggering: fixture, triggeringPost: post } = fixtures;
    if (name !== undefined && fixture && spec && (0,plan_trigger/* isRaisedByCreation */.x)(trigger)) {
        items.set(name, { fixture, isStale: false, origin: { spec, tag } });
        variables.set(id, valuesOfItem(fixture.item));
    }
    else if (post)
        variables.set(id, { id: post.id, 'node-id': post.nodeId, url: post.url });
    else if (fixture)
        variables.set(id, { sha: fixture.item.pull?.headSha });
    return raised;
}
function valuesOfItem({ number, nodeId, url, title, body, pull }) {
    return { number, 'node-id': nodeId, url, title, body, branch: pull?.head };
}
function itemNamed({ items }, name) {
    const named = items.get(name);
    if (named)
        return named;
    throw new variables/* UnsetVariable */.S(`no step has made ${name.includes(' ') ? 'its item' : name}`);
}
/** An earlier step's item as it is now, which is what a run's changes are measured against. */
async function currentItem(test, name) {
    const { github } = test.runContext;
    const { fixture, isStale } = itemNamed(test, name);
    if (!isStale)
        return fixture;
    const now = await (0,any_item/* getItem */.Gq)(github, fixture.item);
    if (!now)
        throw new TestFailure('step-failed', `${(0,items/* nameOf */.Vb)(fixture.item)} is gone`);
    // A pull request learns of a push to its branch only after a while.
    if (now.pull) {
        now.pull.headSha =
            (await (0,github_files/* branchHead */.P)(github, now.pull.headRepository ?? now.repository, now.pull.head)) ??
                now.pull.headSha;
    }
    fixture.item = now;
    return fixture;
}
/** Adding a label that is on raises no event, so it is removed first. The same goes for removing. */
async function prepareLabel({ runContext, factory }, trigger) {
    const { sandbox } = runContext;
    const { label, action } = trigger;
    const item = factory.fixtures.triggering?.item;
    if (label === undefined || !item)
        return;
    // Planning provides it in the sandbox, and cannot know where a run creates an item.
    if (!(0,repository_name/* sameName */.q)(item.repository, sandbox.name)) {
        const labels = [{ repository: item.repository, name: label, createdByRun: false }];
        await (0,named/* provideNamed */.Rv)(sandbox, [{ labels, milestones: [] }]);
    }
    const isOn = item.labels.map(gh_aw_text/* nameKey */.Rc).includes((0,gh_aw_text/* nameKey */.Rc)(label));
    if (isOn !== (action === 'labeled'))
        return;
    await raiseEvent({
        runContext,
        factory,
        trigger: { ...trigger, action: isOn ? 'unlabeled' : 'labeled' },
    });
}

;// CONCATENATED MODULE: ./src/github/search.ts

const QUALIFIERS = { issue: 'is:issue', 'pull request': 'is:pr', discussion: '' };
/** The numbers of the items with this HTML comment that GitHub's index, which lags, takes for open. */
async function searchOpenItems(github, { repository, kind, marker }) {
    const phrase = marker.replace(/<!--|-->|"/g, ' ').trim();
    const nodes = await (0,graphql/* select */.Lt)(github, ['search(query: $text, type: $type, first: 100)', 'nodes'], ['Issue', 'PullRequest', 'Discussion']
        .map((type) => `... on ${type} { number body }`)
        .join(' '), {
        text: `repo:${repository} ${QUALIFIERS[kind]} is:open "${phrase}" in:body`,
        type: kind === 'discussion' ? 'DISCUSSION' : 'ISSUE',
    });
    // The index knows no punctuation, so it finds "a-b-c" for "a-b".
    return (nodes ?? []).flatMap((node) => (node?.body.includes(marker) ? [node.number] : []));
}

// EXTERNAL MODULE: ./src/outputs/gh-aw/markers.ts
var markers = __webpack_require__(74424);
;// CONCATENATED MODULE: ./src/runner/steps/search.ts











/** GitHub's search has been seen to lag by 12 minutes. */
const INDEXING = { every: 30 * util_clock/* SECOND */.Z2, atMost: 15 * util_clock/* MINUTE */.pY };
/**
 * Sees to it that a run's searches find older items of the test's own, and no others. Those join the
 * step's fixtures. Throws `Untestable` if the run would change an item that the test did not make.
 */
async function prepareOlderItems(test, searches) {
    const awaited = [];
    for (const search of searches)
        awaited.push([search, await adoptOlderItems(test, search)]);
    for (const [{ fixture }, older] of awaited) {
        if (fixture && older.length === 0)
            older.push((await makeItem(test.factory, fixture)).item);
    }
    // The index may still list the issue of today that an earlier test has just closed.
    const reachable = awaited.filter(([{ setting }, older]) => older.length > 0 || setting === 'group-by-day');
    if (reachable.length === 0)
        return;
    test.report("waiting for GitHub's search to list its older items");
    for (const [search, older] of reachable)
        await awaitIndex(test, search, older);
    // Somebody may have opened one in the meantime.
    for (const search of searches)
        await adoptOlderItems(test, search);
}
/** Gives the open items that the search would find, all of which must be ours. */
async function adoptOlderItems(test, search) {
    const { github, fixtures } = test.factory;
    const { repository, kind, marker, setting } = search;
    const open = await (kind === 'discussion'
        ? (0,discussions/* openDiscussions */.oK)(github, repository)
        : (0,items/* listIssues */.ts)(github, repository, { state: 'open' }));
    const older = open.filter((item) => item.kind === kind && item.body.includes(marker));
    const authorship = {
        runIds: test.runs.map(({ id }) => id),
        workflows: test.plan.workflows.map(({ name }) => name),
        since: Math.min(...test.runs.map(({ createdAt }) => createdAt)),
    };
    for (const item of older) {
        if (fixtures.items.some((fixture) => (0,items/* keyOf */.TN)(fixture.item) === (0,items/* keyOf */.TN)(item)))
            continue;
        if ((0,markers/* isOwnIssue */.S9)(item) && item.createdAt >= authorship.since)
            continue;
        if (!(0,markers/* isCreatedBy */.un)(item, authorship)) {
            throw new model_plan/* Untestable */.ok(`With ${setting} its run would change ${(0,items/* nameOf */.Vb)(item)}, which the test did not make. Close that, or use another sandbox.`);
        }
        // A list leaves out a pull request's details, which would count as changes.
        fixtures.items.push({ item: (await (0,any_item/* getItem */.Gq)(github, item)) ?? item, parts: [] });
    }
    return older;
}
/** A run would overlook an item that is not indexed yet, and comment on one that has just been closed. */
async function awaitIndex(test, search, older) {
    const { github, clock, signal } = test.runContext;
    const isCurrent = (found) => found.length === older.length && older.every(({ number }) => found.includes(number));
    const probe = () => searchOpenItems(github, search);
    if (isCurrent(await (0,poll/* pollUntil */.g)(probe, isCurrent, { clock, signal, ...INDEXING })))
        return;
    throw new TestFailure('infrastructure', `After ${INDEXING.atMost / util_clock/* MINUTE */.pY} minutes, GitHub's search still does not list just ${older.map(items/* nameOf */.Vb).join(', ')}, as ${search.setting} needs.`, { isTransient: true });
}
/**
 * `skip-if-no-match` asks GitHub's search, which finds a new fixture only after a while. If no match
 * comes, the run will say so.
 */
async function awaitSearchIndex(test, run) {
    const { suite, github, clock, signal } = test.runContext;
    const [required] = run.workflows.flatMap(({ name }) => {
        const workflow = suite.workflows.get(name);
        return (workflow && (0,hazards/* requiredMatch */.BS)(workflow)) ?? [];
    });
    if (!required?.inRepository || required.query.includes('${{'))
        return;
    if (run.expect.notActivated || test.factory.fixtures.items.length === 0)
        return;
    test.report('waiting for the search index');
    const q = `${required.query} repo:${run.repository}`;
    await (0,poll/* pollUntil */.g)(() => github.request('GET /search/issues', { q, per_page: 1 }), ({ data }) => data.total_count >= required.min, { clock, signal, ...INDEXING });
}

;// CONCATENATED MODULE: ./src/runner/steps/fixtures.ts











/**
 * Gives the step's factory the items of `run`, in its order, and then all others of the scenario. It
 * leaves out the item or release whose creation is the event.
 */
async function makeFixtures(test, trigger, run, existingItems) {
    const { factory } = test;
    const { items } = factory.fixtures;
    await refreshItems(test);
    const isEvent = trigger.on === 'item' && (0,plan_trigger/* isRaisedByCreation */.x)(trigger);
    for (const [index, spec] of run.items.entries()) {
        const name = existingItems[index];
        if (name)
            items.push(await withParts(factory, itemNamed(test, name), spec));
        else if (!(index === 0 && isEvent) && !spec.carries)
            await makeItem(factory, spec);
    }
    // It needs the numbers of the others.
    if (run.items[0]?.carries && !isEvent) {
        await makeItem(factory, run.items[0]);
        items.unshift(...items.splice(-1));
    }
    for (const spec of run.releases.slice(trigger.on === 'release' ? 1 : 0)) {
        await makeRelease(factory, spec);
    }
    const others = [...test.items.values()].map(({ fixture }) => fixture).reverse();
    items.push(...others.filter((other) => !items.includes(other)));
    await awaitSearchIndex(test, run);
}
/** Counts what the last attempt cost, and provides for the names that contain the next one's tag. */
async function prepareRepeat(test, { runs }, tag) {
    const { github, actor, published, budget } = test.runContext;
    await budget.charge(test.plan, test.runs);
    const resources = (0,merge/* mergeResources */.UZ)(runs);
    await provideRetagged(test.runContext, resources, tag);
    const branches = resources.branches.filter(({ name }) => name.includes(tag));
    if (branches.length === 0)
        return;
    const plan = { ...test.plan, branches, items: [], releases: [] };
    const baseline = await takeBaseline(github, plan, published.branch);
    test.factory.undoLater(undoOf(plan, actor, github.time(), baseline));
}
/** A second attempt has a new tag, so what is named after the tag must be created again. */
async function provideRetagged(runContext, resources, tag) {
    const hasTag = ({ name }) => name.includes(tag);
    const retagged = {
        ...resources,
        labels: resources.labels.filter(hasTag),
        milestones: resources.milestones.filter(hasTag),
        baseBranches: resources.baseBranches.filter(hasTag),
    };
    await (0,named/* provideNamed */.Rv)(runContext.sandbox, [retagged]);
    await provideBaseBranches(runContext, [retagged]);
}
/** Records the earlier steps' items and posts as they are now, so that none counts for this step. */
async function refreshItems(test) {
    const { github, fixtures } = test.factory;
    for (const [name, named] of test.items) {
        if (!named.isStale)
            continue;
        const { item } = await currentItem(test, name);
        for (const list of [github_comments/* listComments */.fg, ...(item.pull ? [reviews/* listReviews */.af, reviews/* listReviewComments */.$u] : [])]) {
            for (const post of await list(github, item))
                fixtures.posts.add(post.nodeId);
        }
        named.isStale = false;
        named.origin = undefined;
    }
}
/** Puts the comments and reviews that `spec` needs on an earlier step's item. */
async function withParts(factory, { fixture, origin }, spec) {
    fixture.parts = [];
    await makeComments(factory, fixture.item, spec);
    if (spec.parts.length === 0)
        return fixture;
    // A review comment has to go on a file that the pull request really changes.
    const { item } = fixture;
    const actual = origin?.spec ?? { ...spec, ...(item.pull && (await changedFiles(factory, item))) };
    const maker = { ...factory, tag: origin?.tag ?? factory.tag };
    fixture.parts = await makeParts(maker, item, { ...actual, parts: spec.parts });
    return fixture;
}
async function changedFiles({ github }, item) {
    const where = { ...(0,repository_name.at)(item.repository), pull_number: item.number };
    const { data } = await github.rest.pulls.listFiles(where);
    return { files: Object.fromEntries(data.map(({ filename }) => [filename, 1])), contents: {} };
}

// EXTERNAL MODULE: ./src/outputs/matchers/match.ts + 1 modules
var match = __webpack_require__(75379);
// EXTERNAL MODULE: ./src/outputs/verdict.ts
var outputs_verdict = __webpack_require__(38279);
// EXTERNAL MODULE: ./src/plan/steps/describe.ts
var steps_describe = __webpack_require__(25194);
;// CONCATENATED MODULE: ./src/runner/steps/log.ts



/** The others are a command's output, the environment, or gone when the test ends. */
const STORED_VARIABLES = ['repository', 'branch', 'tag', 'offline', 'live'];
/** What has come of a test's steps so far, and the verdict that follows. */
class StepLog {
    ranEveryStep = false;
    #plan;
    #entries = [];
    #notes = [];
    constructor(plan) {
        this.#plan = plan;
    }
    get failures() {
        return checksOf(this.#entries).filter(outputs_verdict/* isFailure */.N6);
    }
    add(step, result) {
        this.#entries.push({ step, ...result });
    }
    skip({ label = 'A step' }, reason) {
        this.#notes.push(`${label} was skipped, because ${reason}.`);
    }
    fail(description, failure, step) {
        const checks = [{ description, ...(0,outputs_verdict/* failed */.gz)(failure.cause, failure.message) }];
        this.#entries.push({ step, failure, checks });
    }
    verdict(all = this.#entries) {
        const entries = all.filter(({ step }) => step?.await?.guardrail === undefined);
        const checks = checksOf(entries);
        const verdict = { ...(0,outputs_verdict/* verdictOf */.Vj)(checks), notes: this.#notes, shares: (0,outputs_verdict/* sharesOf */.AR)(checksOf(all)) };
        const broken = entries.find((entry) => entry.checks.some(outputs_verdict/* isFailure */.N6));
        if (broken?.failure) {
            const { message, evidence } = broken.failure;
            const step = broken.checks[0]?.description ?? '';
            return { ...verdict, message: `${step}: ${message}`, evidence };
        }
        const isInDoubt = checks.some(({ outcome }) => outcome === 'unproved' || outcome === 'unknown');
        const reason = broken || isInDoubt ? undefined : this.#whyNoProof(entries);
        if (reason) {
            return { ...verdict, status: 'skipped', message: [reason, ...this.#notes].join(' ') };
        }
        return {
            ...verdict,
            flaky: verdict.status === 'passed' && checks.some(({ retried }) => retried),
        };
    }
    /** Only the last event's outputs can be read again, since each step changes what earlier ones left. */
    lastAwait(variables) {
        const entries = this.#entries;
        const index = entries.findLastIndex(({ step }) => step?.operation.kind === 'trigger');
        const { step, readBack, checks = [] } = entries[index] ?? {};
        if (!step?.await || !readBack)
            return undefined;
        const passing = { step, checks: [{ description: '', outcome: 'proved' }] };
        const { status, cause, message } = this.verdict(entries.with(index, passing));
        const verdict = status === 'passed' && !this.ranEveryStep
            ? { status: 'skipped', message: 'Its later steps did not run. Run it again.' }
            : { status, cause, message };
        const triggers = this.#plan.steps.filter(({ operation }) => operation.kind === 'trigger');
        const ids = triggers.flatMap((one) => (0,util_values/* textsOf */.CB)([one.id, one.await?.id]));
        return {
            label: step.await.label,
            position: step.await.position,
            readBack,
            checks: (0,outputs_verdict/* verdictOf */.Vj)(checks.filter(({ retried }) => !retried)).checks,
            variables: this.#plan.variables && variables.pick([...STORED_VARIABLES, ...ids]),
            otherSteps: {
                ...verdict,
                before: (0,outputs_verdict/* verdictOf */.Vj)(checksOf(entries.slice(0, index))).checks,
                after: (0,outputs_verdict/* verdictOf */.Vj)(checksOf(entries.slice(index + 1))).checks,
            },
        };
    }
    #whyNoProof(entries) {
        const awaits = entries.filter(({ step }) => step?.await && !step.isFinal);
        const idle = awaits.find(({ checks }) => !checks.some(outputs_verdict/* isProof */.rN))?.step?.await?.label;
        if (idle) {
            return `${idle} proves nothing: all that it checks would hold without its run. To show that nothing lands, say "expect: none".`;
        }
        // A scenario that is about workflows does not pass on the checks that only surround them.
        const isProved = this.#plan.steps.some((step) => step.await && !step.isFinal)
            ? awaits.length > 0
            : checksOf(entries).some(({ outcome }) => outcome === 'proved');
        return isProved ? undefined : 'The steps that ran prove nothing.';
    }
}
/** Each names its step. A final step can fail a test, but cannot make it pass. */
function checksOf(entries) {
    return entries.flatMap(({ step, checks, failure }) => checks.map((check) => ({
        test: step?.await?.guardrail,
        ...check,
        description: (0,steps_describe/* withLabel */.nH)(step && !failure ? (step.await ?? step) : {}, check.description),
        outcome: step?.isFinal && check.outcome === 'proved' ? 'held' : check.outcome,
    })));
}

// EXTERNAL MODULE: ./src/plan/context.ts
var plan_context = __webpack_require__(67588);
// EXTERNAL MODULE: ./src/runner/checks/read-back.ts + 11 modules
var read_back = __webpack_require__(45918);
;// CONCATENATED MODULE: ./src/runner/runs/wanted-run.ts
function wantedRunOf({ workflows: [workflow], trigger: { event, routed, push } }, since, { triggering }, actor) {
    if (routed)
        return { workflow, since, event: 'workflow_dispatch' };
    const ofItem = /^(pull_request|push)/.test(event) ? triggering?.item.pull?.head : undefined;
    return { workflow, since, event, actor, headBranch: push?.branch ?? ofItem };
}
function isCandidate(run, { id, event, actor, headBranch, except = [] }) {
    if (id !== undefined)
        return run.id === id;
    return (run.event === event &&
        !except.includes(run.id) &&
        run.actor === (actor ?? run.actor) &&
        run.headBranch === (headBranch ?? run.headBranch));
}

;// CONCATENATED MODULE: ./src/runner/runs/await-run.ts






/** A run created this soon after ours may come from the same trigger, and is waited for too. */
const DUPLICATE_WINDOW = 30 * util_clock/* SECOND */.Z2;
/** Waits for the run that a step's own event starts. */
async function awaitOwnRun(test, { trigger }, wanted) {
    const finished = await awaitRun(test, wanted);
    if (finished)
        return finished;
    const hint = trigger.routed
        ? `See the runs of ${suite_lock/* ROUTER_FILE */.lF}.`
        : "See the repository's Actions settings and policies.";
    throw new TestFailure('not-started', `No run appeared within ${START_TIMEOUT / util_clock/* MINUTE */.pY} minutes of the ${trigger.event} event. ${hint}`);
}
/**
 * Waits for our run to end; gives nothing if none appears. Other tests' events start runs of this
 * workflow too, which look like ours until they are skipped, so each is kept until it has ended.
 */
async function awaitRun(test, wanted) {
    const { jobLists, watcher, clock } = test.runContext;
    const timeout = test.timeoutOf(wanted.workflow);
    const start = clock.now();
    const end = start + shortestRunOf(test, wanted);
    for (;;) {
        const waited = clock.now() - start;
        const runs = (await watcher.look(wanted.workflow.file, wanted.since, end)).filter((run) => isCandidate(run, wanted));
        const pending = runs.filter(({ conclusion }) => conclusion === undefined);
        const ended = await Promise.all(runs
            .filter(({ conclusion }) => conclusion !== undefined && conclusion !== 'skipped')
            .map(async (run) => ({ run, jobs: await jobLists.of(run) })));
        const [activated, again] = ended.filter(({ jobs }) => hasActivated(wanted.workflow, jobs));
        if (again && !wanted.oneOfSeveral) {
            test.addRun(again.run);
            throw new TestFailure('output-unexpected', `One ${wanted.event} event activated the workflow twice, so its outputs landed twice.`);
        }
        // A run that is cancelled before it starts has lost its place in a queue, and says nothing.
        const stopped = ended.find(({ run }) => run.conclusion !== 'cancelled');
        const ours = activated ?? (pending.length === 0 ? stopped : undefined);
        const mayHaveDuplicate = (run) => pending.some(({ createdAt }) => createdAt <= run.createdAt + DUPLICATE_WINDOW);
        if (ours && (wanted.oneOfSeveral || !mayHaveDuplicate(ours.run))) {
            for (const run of runs)
                if (run !== ours.run)
                    test.dropRun(run);
            return ours;
        }
        const likeliest = pending.find(({ status }) => status === 'in_progress') ?? pending[0];
        if (likeliest && (wanted.id !== undefined || likeliest.status === 'in_progress')) {
            test.addRun(likeliest);
        }
        const failure = likeliest && (await overdue(likeliest, { waited, timeout }, test.runContext));
        if (failure) {
            test.addRun(likeliest);
            throw failure;
        }
        const isOver = waited >= START_TIMEOUT || (wanted.id !== undefined && runs.length > 0);
        if (!likeliest && isOver)
            return ended[0] ?? runs.map((run) => ({ run, jobs: [] }))[0];
    }
}
/** The history has the sum of a test's runs, which says little about one of several. */
function shortestRunOf({ plan, runContext }, { workflow }) {
    const [run, another] = (0,model_plan/* awaitedRuns */.Q0)(plan);
    const isOnlyRun = !another && run?.workflows.length === 1 && run.workflows[0].file === workflow.file;
    const expected = isOnlyRun ? runContext.expected.get(plan.name) : undefined;
    // GitHub gives its times in whole seconds.
    return expected ? expected.shortestMs + util_clock/* SECOND */.Z2 : 0;
}
/** Of a run that was not skipped. */
function hasActivated({ agentic }, jobs) {
    if (!agentic)
        return true;
    return jobs.some(({ name, conclusion }) => name === 'activation' && ['success', 'failure'].includes(conclusion ?? ''));
}

// EXTERNAL MODULE: ./src/outputs/gh-aw/request.ts
var gh_aw_request = __webpack_require__(26678);
// EXTERNAL MODULE: ./src/outputs/verify/read-run-record.ts
var read_run_record = __webpack_require__(46480);
// EXTERNAL MODULE: ./src/plan/requests.ts
var plan_requests = __webpack_require__(93957);
// EXTERNAL MODULE: ./src/plan/run-checks.ts
var run_checks = __webpack_require__(32914);
// EXTERNAL MODULE: ./src/suite/expressions.ts
var expressions = __webpack_require__(8267);
// EXTERNAL MODULE: ./src/runner/checks/agent-output.ts
var agent_output = __webpack_require__(11081);
// EXTERNAL MODULE: ./src/runner/checks/samples.ts
var samples = __webpack_require__(13453);
// EXTERNAL MODULE: ./src/runner/checks/side-effects.ts
var side_effects = __webpack_require__(57152);
// EXTERNAL MODULE: ./src/model/run-checks.ts
var model_run_checks = __webpack_require__(2688);
// EXTERNAL MODULE: ./src/outputs/gh-aw/versions.ts
var versions = __webpack_require__(97534);
// EXTERNAL MODULE: ./src/outputs/gh-aw/refusals.ts
var refusals = __webpack_require__(61062);
// EXTERNAL MODULE: ./src/outputs/verify/failures.ts
var failures = __webpack_require__(17923);
// EXTERNAL MODULE: ./src/suite/scenario/stubs.ts
var stubs = __webpack_require__(33446);
;// CONCATENATED MODULE: ./src/runner/runs/expected-failures.ts







const SET_UP = 'Set up job';
/** Whether the job failed for a reason that the samples or the scenario give, and for no other. */
async function failedAsExpected(github, job, { workflow, record, requests }, expect) {
    const { name, conclusion, stoppedAt } = job;
    if (conclusion !== 'failure' || stoppedAt?.conclusion !== 'failure')
        return false;
    const isNamed = expect.jobs?.[name] === 'failure';
    const derived = [
        ...(0,failures/* derivedFailures */.f7)(workflow, requests),
        // gh-aw's own report, or one that is no sample, is judged with the rest of the agent's output.
        ...(hasStrayReport(record, requests) ? [failures/* INCOMPLETE */.j5] : []),
    ].flatMap((failure) => (failure.job === name ? failure.error : []));
    const refused = requests.flatMap(({ type, expected }) => (expected === 'refused' ? type : []));
    const mayBeStub = isNamed || expect.run === 'failure';
    if (stoppedAt.name === SET_UP || (derived.length + refused.length === 0 && !mayBeStub)) {
        return false;
    }
    const lines = (0,job_log/* printedLines */.y0)(await (0,github_jobs/* readJobLog */.gM)(github, record.run.repository, job));
    const says = (pattern) => lines.some((line) => pattern.test(line));
    if (says(job_log/* LOST_RUNNER */.k8) || says(job_log/* TIMED_OUT */.VP))
        return false;
    // gh-aw's jobs can fail in many ways, so their name alone is no reason.
    if (isNamed && (!model_run_checks/* GH_AW_JOB */.$s.test(name) || (0,model_run_checks/* seeksSomething */.I4)(expect.logs?.[name])))
        return true;
    // A stub with `continue-on-error` logs its error too, but is not the step that failed.
    const isStub = stoppedAt.name.endsWith(stubs/* STUB_SUFFIX */.bi) && lines.includes(`##[error]${stubs/* STUB_ERROR */.wR}`);
    if (mayBeStub && isStub)
        return true;
    const isDerived = (error) => derived.some((pattern) => pattern.test(error));
    const others = name === 'safe_outputs' ? record.handlerErrors.filter((e) => !isDerived(e)) : [];
    if (says(/^##\[error\]Unhandled error/))
        return false;
    if (derived.length > 0 && derived.every(says) && others.length === 0)
        return true;
    return failedOnlyFor(refused, name, [...lines, ...others.map(refusals/* asLogged */.vk)]);
}
/** Whether each call was refused for a limit, and not for something else, is judged with its proof. */
function failedOnlyFor(types, job, lines) {
    const failures = lines
        .flatMap((line) => (0,refusals/* complaintIn */.JI)(line) ?? [])
        .filter(({ failsJob }) => failsJob);
    const canRefuse = job === 'agent' || job === 'safe_outputs';
    return canRefuse && failures.length > 0 && failures.every(({ type }) => types.includes(type));
}
/** What to add to a scenario that expects a failure, but not one that explains this job's. */
function adviceOnFailure({ name }, { run, jobs }) {
    if (run !== 'failure' && jobs?.[name] !== 'failure')
        return undefined;
    return model_run_checks/* GH_AW_JOB */.$s.test(name)
        ? `If that is the failure to expect, list ${name} under "expect.jobs", and its error under "expect.logs".`
        : `If that is the failure to expect, list ${name} under "expect.jobs".`;
}
function hasStrayReport({ agent }, requests) {
    if (agent?.unfinished !== undefined)
        return true;
    return agent?.items.some(outputs/* reportsFailure */.WT) === true && !requests.some(outputs/* reportsFailure */.WT);
}

;// CONCATENATED MODULE: ./src/runner/runs/check-run.ts








/** A run of any other version of the workflow would prove nothing about the one under test. */
async function checkLock({ github, published, workspace }, run, { file }) {
    if (run.headSha === published.commit)
        return;
    // The clone has what we pushed from it, which includes most fixtures.
    const commits = [published.commit, run.headSha];
    const input = commits.map((commit) => `${commit}:${file}\n`).join('');
    const local = (await workspace.clone.git(['cat-file', '--batch-check'], { input })).split('\n');
    const blobAt = async (commit, index) => /^(\w+) blob /.exec(local[index] ?? '')?.[1] ??
        (await (0,github_files/* getFile */.ly)(github, run.repository, file, commit))?.sha;
    const [ours, theirs] = await Promise.all(commits.map(blobAt));
    if (ours && ours === theirs)
        return;
    throw new TestFailure('infrastructure', `The run used another ${file} than the one published: commit ${run.headSha} changed it. Run the test again.`);
}
/** Such a run has no job, and so no log that would say why. */
function checkStarted({ describeRun }, run, { name }) {
    if (run.conclusion !== 'startup_failure')
        return;
    const reason = describeRun?.(run.id).startupError ??
        `GitHub refused it before any job started, and gives the reason at ${run.url}. Common ones are a called workflow that asks for more permissions than its caller has, which --offline finds too, and an action that the repository does not allow.`;
    throw new TestFailure('run-failed', `The run of ${name} ended as startup_failure. ${reason}`);
}
/** A run is green even if only `pre_activation` ran, so its jobs have to be checked. */
function checkJobs(result, expect) {
    const { record } = result;
    const { agentic, version } = result.workflow;
    const { run, jobs, workflow } = record;
    const { conclusion } = run;
    // Whether its jobs ended as the scenario says is judged with its other expectations.
    if (conclusion !== 'skipped' && (0,model_run_checks/* stopsAgent */.dt)(expect))
        return;
    // That it failed for a refusal, and for nothing else, has been checked.
    const hasFailed = jobs.some((job) => job.name === 'agent' && job.conclusion === 'failure');
    if (hasFailed && result.requests.some(({ expected }) => expected === 'refused'))
        return;
    const { unfinished } = record.agent ?? {};
    if (unfinished && !read_run_record/* NO_OUTPUT */.Qk.includes(unfinished)) {
        throw new TestFailure('run-failed', `The agent of ${workflow.name} broke down: ${unfinished}.`);
    }
    if (unfinished && conclusion === 'success' && (0,versions/* has */.z)(version, 'incompleteRunFails')) {
        throw new TestFailure('output-wrong', `The run of ${workflow.name} succeeded without an output, though this gh-aw fails such a run.`);
    }
    const succeeded = (name) => jobs.some((job) => job.name === name && job.conclusion === 'success');
    if (conclusion === 'skipped' || (agentic && !succeeded('agent'))) {
        throw new TestFailure('not-activated', conclusion === 'failure'
            ? `The agent of ${workflow.name} did not succeed. If it should not, say so under "expect.jobs".`
            : `${workflow.name} did not activate: ${whyInactive(succeeded)}.`);
    }
    const handlers = jobs.find(({ name }) => name === 'safe_outputs');
    if (handlers?.conclusion === 'skipped' && expect.jobs?.safe_outputs !== 'skipped') {
        throw new TestFailure('run-failed', `The run of ${workflow.name} skipped its safe_outputs job.`);
    }
}
/**
 * Throws unless every job that did not succeed has failed for a reason that the test expects. The
 * jobs of the workflows that it calls are checked with their own agent's output.
 */
async function checkFailures(github, result, expect, calledJobs) {
    const { run, jobs, startedBy } = result.record;
    const isGreen = run.conclusion === 'success' || run.conclusion === 'skipped';
    // In a green run a job may fail by `continue-on-error`.
    const failed = jobs
        .filter(({ conclusion }) => conclusion !== 'success' && conclusion !== 'skipped')
        .filter(({ name }) => !isGreen || expect.jobs?.[name] === 'failure');
    // A caller's jobs have been checked already, and may be why the run failed.
    const hasCause = failed.length > 0 || (0,outputs/* callsWorker */.sv)(startedBy);
    if (!isGreen && (run.conclusion !== 'failure' || !hasCause)) {
        throw await explainFailedRun(github, result.record);
    }
    for (const job of failed.filter(({ id }) => !calledJobs.some((one) => one.id === id))) {
        if (await failedAsExpected(github, job, result, expect))
            continue;
        const failure = await explainFailedRun(github, result.record);
        const advice = failure.cause === 'run-failed' && adviceOnFailure(job, expect);
        if (advice)
            failure.message = `${failure.message.replace(/\.$/, '')}. ${advice}`;
        throw failure;
    }
}
function whyInactive(succeeded) {
    if (succeeded('activation')) {
        return 'its agent job was skipped, by its own "if:", a job that it needs, or the daily cap on AI credits';
    }
    if (succeeded('pre_activation')) {
        return "its pre_activation job turned the event away. That job's log says why";
    }
    return 'every run since the trigger was skipped, so the event did not meet the condition in its lock';
}

;// CONCATENATED MODULE: ./src/runner/runs/follow.ts












/**
 * Checks a finished run and reads its record. Then it waits for each worker that the run should have
 * started, and does the same. Gives `results` with theirs added, the run's own first.
 */
async function followRun(test, plan, { run, jobs, workflow, context, startedBy, artifacts }, results = []) {
    const { github } = test.runContext;
    const called = (0,outputs/* callsWorker */.sv)(startedBy);
    test.addRun(run);
    if (!called)
        await checkLock(test.runContext, run, workflow);
    checkStarted(test.runContext, run, workflow);
    const record = await (0,read_run_record/* readRecord */.aE)(github, { run, jobs, workflow, startedBy, called }, artifacts);
    const expect = (0,run_checks/* isAwaited */.AJ)(workflow, plan.workflows) ? plan.expect : {};
    const asked = workflow.replays
        ? (0,samples/* withUnknownsFilled */.CL)((0,plan_requests/* requestsOf */.uD)(workflow, context, plan.repository), record.agent?.items ?? [])
        : askedByEngine(workflow, record, context, plan.repository);
    const requests = (0,agent_output/* neverAsked */.F)(expect, record) ? [] : asked;
    const calls = requests.filter(plan_requests/* startsWorker */.CB).filter(outputs/* callsWorker */.sv).map(gh_aw_request/* workerOf */.IY);
    const result = { workflow, record, requests };
    const callees = plan.workflows.filter(({ name }) => calls.includes(name));
    const theirJobs = callees.flatMap((worker) => (0,side_effects/* calledJobs */.yu)(jobs, worker));
    await checkFailures(github, result, expect, theirJobs);
    checkJobs(result, expect);
    results.push(result);
    for (const request of requests.filter(plan_requests/* startsWorker */.CB)) {
        const worker = plan.workflows.find(({ name }) => name === (0,gh_aw_request/* workerOf */.IY)(request));
        if (!worker)
            continue;
        const ownJobs = (0,side_effects/* calledJobs */.yu)(jobs, worker);
        const finished = (0,outputs/* callsWorker */.sv)(request)
            ? ownJobs.length > 0 && { run, jobs: ownJobs }
            : await awaitRun(test, {
                workflow: worker,
                since: run.createdAt,
                event: 'workflow_dispatch',
                except: results.map((result) => result.record.run.id),
                oneOfSeveral: true,
            });
        // The request's own expectation reports a worker that never ran.
        if (!finished)
            continue;
        const workerContext = (0,plan_context/* workerContextOf */.R)(worker, request, context, finished.run);
        const next = { ...finished, workflow: worker, context: workerContext, startedBy: request };
        await followRun(test, plan, next, results);
    }
    return results;
}
/** What the agent asked for takes the place of samples. An undeclared type is left for the invariants. */
function askedByEngine(workflow, { agent }, context, sandbox) {
    return (agent?.items ?? []).flatMap(({ type, args }) => {
        const declared = workflow.outputs.find((output) => output.type === type);
        if (!declared && !(0,outputs/* outputType */.gf)(type).reports)
            return [];
        return [
            (0,plan_requests/* requestOf */.fo)(workflow, type, (0,expressions/* interpolate */.GW)(declared?.settings ?? {}, context), args, sandbox),
        ];
    });
}

// EXTERNAL MODULE: ./src/plan/triggers/paths.ts
var paths = __webpack_require__(40209);
;// CONCATENATED MODULE: ./src/runner/runs/other-leader.ts









/** GitHub does not say whose `workflow_run` event started a run, so ours must be the only one that could have. */
async function checkNoOtherLeader(test, run, since) {
    if (run.event !== 'workflow_run')
        return;
    const { github, workspace, plans } = test.runContext;
    const listener = (0,suite_listener/* readListener */.D)(run.file, (0,suite_files/* filesIn */.nG)(workspace.clone.directory)(run.file) ?? '');
    const filter = listener.events?.workflow_run;
    if (!filter)
        return;
    const couldHave = ({ conclusion, createdAt, updatedAt, headBranch }) => {
        const end = conclusion === undefined ? Infinity : updatedAt;
        const firstEvent = filter.types.join() === 'completed' ? end : createdAt;
        const isInTime = end >= since && firstEvent <= run.createdAt + time/* CLOCK_SLACK */.A;
        return isInTime && (0,paths/* passesBranchFilter */.y$)(filter, headBranch);
    };
    // No other test runs meanwhile.
    const ours = plans.flatMap(({ workflows }) => workflows.map(({ file }) => file));
    for (const { id, name, path } of await (0,workflows/* listWorkflows */.Dl)(github, run.repository)) {
        if (ours.includes(path) || !follows(listener, name))
            continue;
        const runs = await (0,github_status/* ifFound */.MW)((0,github_runs/* pageOfRuns */.N_)(github, run.repository, { page: 1, per_page: 50 }, `${id}`));
        const other = runs?.find(couldHave);
        if (!other)
            continue;
        test.addRun(run);
        throw new TestFailure('infrastructure', `${run.workflow} also follows "${name}", whose run ${other.url} could have started it in place of the test's. Run the test again. If the test itself starts ${path}, list that under "pause".`);
    }
}

// EXTERNAL MODULE: ./src/plan/steps/repeats.ts
var repeats = __webpack_require__(18243);
;// CONCATENATED MODULE: ./src/runner/steps/between-runs.ts











const between_runs_LONGEST_WAIT = 15 * util_clock/* MINUTE */.pY;
/**
 * An earlier run's cooldown would fail a test that expects its agent to run, and pass one that
 * expects it not to. So only the test's own may still last, and only for the second kind.
 */
async function waitOutCooldown(test, plan) {
    const { github, jobLists, clock, signal } = test.runContext;
    const { cooldown, repository, workflows } = plan;
    if (!cooldown)
        return;
    const isTurnedAway = plan.expect.notActivated === true || (0,model_run_checks/* stopsAgent */.dt)(plan.expect);
    const ours = isTurnedAway ? test.runs.map(({ id }) => id) : [];
    const endOf = (run) => run.updatedAt + cooldown + time/* CLOCK_SLACK */.A;
    const since = github.time() - cooldown - time/* LONGEST_JOB */.zh;
    const recent = (await (0,github_runs/* runsSince */.NV)(github, repository, workflows[0].file, since)).filter((run) => run.conclusion !== 'skipped' && endOf(run) > github.time() && !ours.includes(run.id));
    for (const run of recent.toSorted((one, other) => other.updatedAt - one.updatedAt)) {
        if (!(await jobLists.of(run)).some(({ name, span }) => name === 'agent' && span))
            continue;
        const wait = endOf(run) - github.time();
        if (wait > between_runs_LONGEST_WAIT) {
            const end = new Date(endOf(run)).toISOString();
            throw new model_plan/* Untestable */.ok(`The cooldown after ${run.url} lasts until ${end}. Run it after that.`);
        }
        test.report('waiting for its cooldown to end');
        return clock.sleep(Math.max(wait, 0), signal);
    }
}
/** A run that we started too late for the cooldown activates through no fault of the workflow. */
function checkWithinCooldown(test, plan, late) {
    const { cooldown, workflows } = plan;
    const earlier = test.runs.findLast(({ id, file }) => id !== late.id && file === workflows[0].file);
    if (!cooldown || !earlier || late.createdAt + util_clock/* MINUTE */.pY < earlier.updatedAt + cooldown)
        return;
    const message = 'The cooldown was over before the next run could start.';
    throw new TestFailure('infrastructure', message, { isTransient: true });
}
/** Makes the branches of a repo-memory. One that exists is not ours to write to. */
async function makeMemories(test, plan) {
    const { github, sandbox, undoLater } = test.factory;
    const { repository, memories = [] } = plan;
    const { git } = github.rest;
    const where = (0,repository_name.at)(repository);
    for (const { branch: name, path, text: content } of memories) {
        if (await (0,github_files/* branchHead */.P)(github, repository, name)) {
            throw new model_plan/* Untestable */.ok(`${repository} already has the branch ${name}, so nothing shows where the run's memory comes from. Delete the branch, or give the test a scenario.`);
        }
        const file = { path, content, mode: '100644', type: 'blob' };
        const tree = (await git.createTree({ ...where, tree: [file] })).data.sha;
        const message = `Add a fixture\n\n${sandbox.marker(repository, `branch ${name}`)}${publish_commit/* SKIP_CI */.vm}`;
        const { sha } = (await git.createCommit({ ...where, message, tree, parents: [] })).data;
        undoLater({ kind: 'branch', repository, name, sha });
        await git.createRef({ ...where, ref: `refs/heads/${name}`, sha });
    }
}
function checkTurns(results) {
    const [first, second] = results
        .map(({ record: { jobs, run } }) => {
        const spans = jobs.flatMap(({ span }) => span ?? []);
        const end = Math.max(...spans.map((span) => span.end ?? Infinity));
        return { run, start: Math.min(...spans.map(({ start }) => start)), end };
    })
        .toSorted((one, other) => one.start - other.start);
    const check = { description: repeats/* RUNS_IN_TURN */.LQ, url: second?.run.url };
    if (first && second && second.start < first.end) {
        return {
            ...check,
            ...(0,outputs_verdict/* failed */.gz)('output-wrong', 'they ran at the same time', 'one after the other'),
        };
    }
    return { ...check, outcome: 'held' };
}

;// CONCATENATED MODULE: ./src/runner/steps/chain.ts







/* The runs of one await can start one another, by their outputs or by ending. */
/** The first item of each kind that the runs created. */
async function createdItems({ reader }, readBack) {
    const created = new Map();
    for (const listed of await (0,read_back/* evidenceOf */.X)(readBack, reader).newItems()) {
        const item = created.has(listed.kind) ? undefined : await (0,any_item/* getItem */.Gq)(reader.github, listed);
        if (item)
            created.set(item.kind, item);
    }
    return created;
}
/** The item, and the comment, by which an earlier run has started this one. */
async function chainedSubject(test, { chained, trigger, workflows }, readBack) {
    if (trigger.on !== 'item')
        return {};
    const { github } = test.runContext;
    const { items, triggering = items[0] } = readBack.fixtures;
    const item = chained?.created
        ? (await createdItems(test, readBack)).get(chained.created)
        : triggering && (await (0,any_item/* getItem */.Gq)(github, triggering.item));
    if (!item) {
        throw new TestFailure('output-missing', `The runs before it left no ${chained?.created ?? 'item'} that could start ${workflows[0].name}.`);
    }
    const evidence = (0,read_back/* evidenceOf */.X)(readBack, test.reader);
    const posts = trigger.text === undefined ? [] : await (0,github_comments/* listComments */.fg)(github, item);
    return {
        triggering: { item, parts: [] },
        triggeringPost: posts.find(({ body }) => evidence.isSignedByUs(body) && !(0,markers/* isStatusComment */.q0)(body)),
    };
}
/** Such a run may be anybody's, since it is a secret's owner who raises its event. */
async function awaitChainedRun(test, { trigger: { event } }, wanted, earlier) {
    const { name } = wanted.workflow;
    const finished = await awaitRun(test, wanted);
    if (!finished) {
        const advice = event === 'workflow_run'
            ? 'Its "workflows:" must name the title of one of them.'
            : 'What GITHUB_TOKEN does starts no workflow, so the safe output needs a github-token.';
        throw new TestFailure('not-started', `The runs before it did not start ${name} by ${event}. ${advice}`);
    }
    const { actor, createdAt } = finished.run;
    if (actor !== test.runContext.actor)
        await test.cleanUpAfter(actor, wanted.since);
    if (createdAt < firstEffectOf(earlier) - time/* CLOCK_SLACK */.A) {
        test.addRun(finished.run);
        throw new TestFailure('not-started', `${name} started by ${event} before the runs that should start it had done anything. See whether the step's own item raises that event, as one that is created with a label does.`);
    }
    return finished;
}
/** An output may start a listed workflow again, by any event, long after its first run began. */
async function checkStartedOnce(test, { workflows: [workflow] }, since) {
    const known = test.runs.map(({ id }) => id);
    for (const run of await test.runContext.watcher.look(workflow.file, since)) {
        if (known.includes(run.id) || run.conclusion === 'skipped')
            continue;
        const other = await awaitRun(test, { workflow, since, event: run.event, id: run.id });
        if (other && other.run.conclusion !== 'skipped' && hasActivated(workflow, other.jobs)) {
            test.addRun(other.run);
            throw new TestFailure('output-unexpected', `${workflow.name} activated a second time, by ${run.event}, so its outputs landed twice.`);
        }
        test.dropRun(run);
    }
}
/** No output lands before its job starts. */
function firstEffectOf(runResults) {
    const starts = runResults
        .flatMap(({ record }) => record.jobs)
        .flatMap(({ name, span }) => (name === 'safe_outputs' && span ? [span.start] : []));
    return starts.length > 0 ? Math.min(...starts) : -Infinity;
}

// EXTERNAL MODULE: ./src/model/workflow.ts
var workflow = __webpack_require__(95636);
// EXTERNAL MODULE: ./src/plan/checks.ts
var checks = __webpack_require__(62650);
;// CONCATENATED MODULE: ./src/runner/steps/not-activated.ts









/** Checks the run of an event that the workflow must reject. */
async function checkNotActivated(test, { workflows: [workflow] }, { run, jobs }, readBack) {
    test.addRun(run);
    await checkLock(test.runContext, run, workflow);
    const check = { description: checks/* NOT_ACTIVATED */.G1, url: run.url };
    if (jobs.some(({ name, conclusion }) => isPastGate(name) && conclusion !== 'skipped')) {
        const isGuardrail = test.runContext.suite.guardrails.has(test.plan.name);
        const cause = isGuardrail ? 'guardrail-broken' : 'output-unexpected';
        return [{ ...check, ...(0,outputs_verdict/* failed */.gz)(cause, 'it activated', 'no activation') }];
    }
    // A run that broke, or never started, has not rejected anything.
    if (run.conclusion !== 'skipped' && run.conclusion !== 'success') {
        throw new TestFailure('run-failed', `The run of ${workflow.name} ended as ${run.conclusion}.`);
    }
    const withoutAgent = {
        workflow: { ...workflow, agentic: false },
        record: { run, jobs, workflow, artifacts: [], manifest: [], handlerErrors: [] },
        requests: [],
    };
    const rest = await (0,read_back/* checkOutputs */.n)({ ...readBack, workflows: [workflow], labelCommand: undefined, runResults: [withoutAgent] }, test.reader);
    return [{ ...check, outcome: 'proved' }, ...rest];
}
/** The item is as earlier steps have left it, so only now does it show whether it meets the `if:`. */
function checkOnlyOutsiderRejected({ workflows, conditions }, facts) {
    const context = (0,plan_context/* contextOf */.V)(workflows[0], { ...facts, actor: workflow/* UNKNOWN */.H });
    const unmet = conditions.find((one) => (0,expressions/* decide */.LD)((0,expressions/* parseCondition */.zB)(one), context) === false);
    if (unmet === undefined)
        return [];
    const found = `its item does not meet the "if:" (${(0,util_text/* oneLine */.TN)(unmet)}), so anybody would be turned away`;
    return [{ description: 'It is the outsider who is turned away', outcome: 'unknown', found }];
}
/** A called workflow's jobs have their caller's name in front. */
function isPastGate(job) {
    return /(^| \/ )(activation|agent)$/.test(job);
}

;// CONCATENATED MODULE: ./src/runner/steps/await.ts




















/** Long enough for GitHub to queue the runs in that order. */
const BETWEEN_DISPATCHES = 5 * util_clock/* SECOND */.Z2;
/** Raises a step's event, waits for the runs that it starts, and reads back all that they did. */
async function triggerAndAwait(test, step, { id, existingItems, overlap, runs: [head, ...tail] }, isLastStep) {
    const { github, budget, clock, signal } = test.runContext;
    const first = filledIn(head, test.variables);
    const runs = [first, ...tail.map((run) => filledIn(run, test.variables))];
    for (const run of runs)
        await waitOutCooldown(test, run);
    test.report('making fixtures');
    await makeMemories(test, first);
    await makeFixtures(test, step.trigger, first, existingItems);
    await prepareOlderItems(test, (0,merge/* mergeResources */.UZ)(runs).searches);
    const readBack = await startReadBack(test, runs, first.expect);
    const actor = await prepareTrigger(test, step);
    await test.enableWorkflows((0,plan_workflows/* filesOfRuns */.dd)(runs));
    const since = github.time() - time/* CLOCK_SLACK */.A;
    const earlier = test.runs.map((run) => run.id);
    const raised = await raise(test, step, actor, first);
    const dispatches = [raised];
    for (const run of overlap ? runs.slice(1) : []) {
        await clock.sleep(BETWEEN_DISPATCHES, signal);
        const trigger = test.variables.fill(run.trigger);
        dispatches.push(await raise(test, { ...step, trigger }, actor, run));
    }
    test.report('waiting for its run');
    // A batch also serves cleanup, so a test joins one only when it has nothing more to do.
    const joinsEarly = isLastStep && tail.length === 0 && hasPlainRecord(first);
    const rejections = [];
    let ownRun;
    for (const [index, run] of runs.entries()) {
        const { inputs, runId, payload } = dispatches[index] ?? raised;
        const except = [...earlier, ...(overlap && ownRun ? [ownRun.id] : [])];
        const subject = run.chained ? await chainedSubject(test, run, readBack) : readBack.fixtures;
        const by = run.chained ? {} : { actor: actor.login, id: runId };
        const wanted = {
            ...wantedRunOf(run, since, subject, by.actor),
            id: by.id,
            except,
            oneOfSeveral: !!overlap,
        };
        test.expectRun(wanted);
        const finished = await (run.chained
            ? awaitChainedRun(test, run, wanted, readBack.runResults)
            : awaitOwnRun(test, run, wanted));
        await checkNoOtherLeader(test, finished.run, since);
        ownRun ??= finished.run;
        const facts = { ...factsOf(run, subject), inputs: run.chained ? {} : inputs };
        if (payload)
            facts.trigger = { ...facts.trigger, payload };
        if (run.expect.notActivated) {
            if (hasActivated(run.workflows[0], finished.jobs)) {
                checkWithinCooldown(test, run, finished.run);
            }
            rejections.push(...(await checkNotActivated(test, run, finished, readBack)));
            if (run.trigger.as && step.item)
                rejections.push(...checkOnlyOutsiderRejected(run, facts));
            continue;
        }
        const [workflow] = run.workflows;
        const context = (0,plan_context/* contextOf */.V)(workflow, {
            ...facts,
            actor: by.actor ?? finished.run.actor,
            run: finished.run,
        });
        const artifacts = joinsEarly ? await test.joinBatch(finished.run) : [];
        for (const result of await followRun(test, run, {
            ...finished,
            workflow,
            context,
            artifacts,
        })) {
            if (run.chained)
                result.record.triggering = subject.triggering?.item;
            readBack.runResults.push(result);
        }
    }
    const values = { 'run-id': ownRun?.id, 'run-url': ownRun?.url };
    if (first.expect.notActivated) {
        await budget.charge(test.plan, test.runs);
        test.variables.set(id, values);
        return { checks: rejections };
    }
    for (const run of runs.slice(1))
        await checkStartedOnce(test, run, since);
    // Before the slot is free, so that the next test knows what this one cost.
    await budget.charge(test.plan, test.runs);
    if (!joinsEarly)
        await (isLastStep ? test.joinBatch() : test.disableWorkflows());
    test.report('reading back');
    const checks = await (0,read_back/* checkOutputs */.n)(readBack, test.reader);
    if (overlap === 'in turn')
        checks.push(checkTurns(readBack.runResults));
    if (id !== undefined && !isLastStep && !checks.some(outputs_verdict/* isFailure */.N6)) {
        test.variables.set(id, { ...values, ...(await nameCreatedItems(test, id, readBack)) });
    }
    return { checks, readBack };
}
/** Whether its run can start no other, costs nothing, and has no artifacts that a check looks for. */
function hasPlainRecord({ workflows: [workflow, worker] }) {
    const uploads = workflow.outputs.some(({ type }) => (0,outputs/* outputType */.gf)(type).readsArtifacts);
    return workflow.replays && !worker && !uploads;
}
function filledIn(run, variables) {
    const expect = variables.fillMatchers(run.expect);
    const expecting = (workflow) => workflow.expect ? { ...workflow, expect } : workflow;
    const [own, ...workers] = run.workflows;
    return {
        ...run,
        trigger: variables.fill(run.trigger),
        items: variables.fill(run.items),
        expect,
        workflows: [expecting(own), ...workers.map(expecting)],
    };
}
/** Its `runResults` are filled in as the runs end. */
async function startReadBack(test, runs, expect) {
    const { plan, factory, runContext } = test;
    const resources = (0,merge/* mergeResources */.UZ)(runs);
    const command = runs.find(({ trigger, chained }) => !chained && trigger.consumesLabel)?.trigger;
    const starters = runs.map(({ trigger }) => trigger.subject);
    return {
        repository: plan.repository,
        repositories: await Promise.all(Object.keys(plan.raises).map((one) => runContext.sandbox.repositories.requireSandbox(one))),
        // The run that raises `workflow_run` is our own doing, and can still be going.
        workflows: (0,merge/* mergeWorkflows */.FX)(runs).filter(({ file }) => !starters.includes(file)),
        releases: resources.releases,
        expect,
        labelCommand: command && { label: command.label ?? '', routed: command.routed },
        mayChangeOtherItems: resources.foreignChanges.length > 0,
        fixtures: factory.fixtures,
        baseline: await test.baselineFor(resources),
        bystanders: triggeredBy(plan, runContext.bystanders).map(({ file }) => file),
        runResults: [],
        attempts: expect.notActivated ? undefined : runContext.suite.guardrails.get(plan.name)?.run,
    };
}
/** What expressions can see of the event, now that its fixtures exist. */
function factsOf(run, subject) {
    const { repository, vars, trigger } = run;
    const { triggering, triggeringPost } = trigger.on ? subject : {};
    const item = triggering?.item;
    return {
        repository,
        variables: vars,
        trigger,
        item: item && { ...item, draft: item.pull?.draft, branch: item.pull?.head },
        post: triggeringPost,
    };
}
/** Lets later steps refer to what the runs created. */
async function nameCreatedItems(test, id, readBack) {
    const values = {};
    for (const [kind, item] of await createdItems(test, readBack)) {
        test.items.set(`${id}.${model_expect/* ITEM_KEYS */.nk[kind]}`, { fixture: { item, parts: [] }, isStale: true });
        values[model_expect/* ITEM_KEYS */.nk[kind]] = valuesOfItem(item);
    }
    return values;
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/util/exec.ts
var exec = __webpack_require__(37895);
// EXTERNAL MODULE: ./src/util/http.ts
var util_http = __webpack_require__(44098);
;// CONCATENATED MODULE: ./src/runner/steps/probes.ts













const DEFAULT_TIMEOUT = '1m';
const MOST_BYTES = 10 * 1024 * 1024;
const TOO_LARGE = 'it is over 10 MB';
const EMPTY_BLOB = 'e69de29bb2d1d6434b8b29ae775ad8c2e48c5391';
/** Runs a `shell`, `http` or `file` step, sets its variables, and checks what it gave. */
async function runProbe({ runContext, variables }, { id, timeout = DEFAULT_TIMEOUT }, probe, signal) {
    const filled = variables.fill(probe);
    if ('url' in probe && 'url' in filled)
        filled.url = variables.fillUrl(probe.url);
    const { values, text } = await execute(filled, timeout, runContext, signal);
    variables.set(id, values, text);
    return probe.checks.map(({ description, field, matchers, isWritten }) => {
        const { holds, expected, found } = (0,match/* match */.YW)(variables.fillMatchers(matchers), values[field]);
        if (holds)
            return { description, outcome: isWritten ? 'proved' : 'held' };
        const explanation = { 'exit-code': values.stderr, status: values.body }[field];
        const reason = (0,util_values/* textOf */.b6)(explanation)?.trim().slice(-500);
        return {
            description,
            ...(0,outputs_verdict/* failed */.gz)('step-failed', reason ? `${found}: ${reason}` : found, expected),
        };
    });
}
/** It takes real time, even offline. */
async function execute(step, timeout, runContext, stop) {
    const timer = AbortSignal.timeout((0,util_clock/* millisecondsOf */.W$)(timeout));
    const signal = AbortSignal.any([stop, timer]);
    // The transport has deadlines of its own, and its failures are not the step's.
    if (step.kind === 'file' && step.ref !== undefined) {
        return readRemote(runContext, step.path, step.ref);
    }
    try {
        return await runContext.clock.busy(() => {
            if (step.kind === 'shell')
                return runShell(step, runContext, signal);
            return step.kind === 'http' ? request(step, signal) : readLocal(step, runContext, signal);
        });
    }
    catch (error) {
        stop.throwIfAborted();
        if (error instanceof TestFailure)
            throw error;
        if (error instanceof exec/* OutputHeldOpen */.$O)
            throw new TestFailure('step-failed', error.message);
        const reason = (0,errors/* messageOf */.bD)(error instanceof TypeError ? (error.cause ?? error) : error);
        throw new TestFailure('step-failed', timer.aborted ? `it took over ${timeout}` : reason);
    }
}
async function runShell({ command: words, env: own = {}, stdin }, { suite, host, clock }, signal) {
    const cwd = suite.directory;
    const adoptGroup = host.processes?.adoptGroup;
    const [program = '', ...args] = words.map(String);
    const env = { ...host.env, ...(0,util_values/* mapValues */.LG)(own, String) };
    const command = { clock, cwd, env, input: stdin, signal, adoptGroup, mostBytes: MOST_BYTES };
    const { exitCode, endedBy, ...printed } = await (0,exec/* exec */.m0)(program, args, command).catch((error) => {
        if (!(error instanceof exec/* NoSuchProgram */.tV && /\s/.test(program)))
            throw error;
        throw new Error(`${error.message}. Give each argument a place of its own in the list.`);
    });
    if (exitCode === undefined)
        throw new Error(`${program} was ended by ${String(endedBy)}`);
    const [stdout, stderr] = [printed.stdout, printed.stderr].map((text) => text.replace(/\r?\n$/, ''));
    return { values: { 'exit-code': exitCode, stdout, stderr }, text: stdout };
}
async function request(http, signal) {
    const { method = 'GET', body } = http;
    if (!/^https?:\/\//.test(http.url) || !URL.canParse(http.url)) {
        throw new Error('its url is no http or https address');
    }
    const url = new URL(http.url);
    const headers = new Headers((0,util_values/* mapValues */.LG)(http.headers ?? {}, String));
    const isJson = body !== undefined && typeof body !== 'string';
    if (body !== undefined && !headers.has('content-type')) {
        headers.set('content-type', isJson ? 'application/json' : 'text/plain;charset=UTF-8');
    }
    // It follows no redirect, so the user's own credentials stay with this host.
    const reply = await (0,util_http/* sendHttp */.d)(url, {
        method,
        // A step is not retried, and the server could close a kept connection just as it is reused.
        headers: { connection: 'close', ...Object.fromEntries(headers) },
        body: isJson ? JSON.stringify(body) : body,
        signal,
        onData(bytes) {
            if (bytes > MOST_BYTES)
                throw new Error(`the reply was dropped, because ${TOO_LARGE}`);
        },
    });
    const text = Buffer.from(reply.body).toString();
    return { values: { status: reply.status, headers: reply.headers, body: text }, text };
}
async function readLocal(file, { suite }, signal) {
    const path = (0,external_node_path_.resolve)(suite.directory, file.path);
    const stats = await (0,promises_.stat)(path).catch((error) => {
        if (!['ENOENT', 'ENOTDIR'].includes(String((0,util_values/* mappingOf */.GS)(error).code)))
            throw error;
    });
    if (!stats)
        return fileOutput(undefined);
    if (!stats.isFile())
        throw new Error('it is no ordinary file');
    if (stats.size > MOST_BYTES)
        throw new Error(TOO_LARGE);
    return fileOutput(await (0,promises_.readFile)(path, { encoding: 'utf8', signal }));
}
async function readRemote({ github, sandbox }, path, ref) {
    const file = await (0,github_files/* getFile */.ly)(github, sandbox.name, path, ref);
    if (file?.bytes.length === 0 && file.sha !== EMPTY_BLOB) {
        throw new TestFailure('step-failed', 'it is over 1 MB');
    }
    // Every file is absent from a ref that is misspelt.
    if (!file &&
        !(await (0,github_status/* unless */.NJ)([404, 422], github.rest.repos.getCommit({ ...(0,repository_name.at)(sandbox.name), ref })))) {
        throw new TestFailure('step-failed', `${sandbox.name} has no branch, tag or commit ${ref}`);
    }
    return fileOutput(file?.bytes.toString());
}
function fileOutput(content) {
    return { values: { exists: content !== undefined, content }, text: content };
}

;// CONCATENATED MODULE: ./src/runner/steps/run-step.ts









const DEFAULT_DELAY = '10s';
/** After any other failure a run may still be under way, and be taken for the next attempt's. */
const REPEATABLE = /^(output-(missing|wrong)|step-failed|run-failed|not-activated)/;
/** Runs a step, as often as its `retry` allows. The last attempt counts. */
async function runStep(test, step, signal) {
    const { clock, progress } = test.runContext;
    const { label, retry } = step.await ?? step;
    const { attempts = 1, delay = DEFAULT_DELAY } = retry ?? {};
    const isLast = step.tag === test.plan.steps.at(-1)?.tag;
    const mayHide = step.await?.runs.some(({ expect }) => (0,model_expect/* forbidsSomething */.Id)(expect));
    const earlier = [];
    if (label)
        progress.stage(test.plan.name, label);
    for (let count = 1;; count++) {
        const fresh = count === 1 ? step : (0,tag/* replaceTag */.JG)(step, step.tag, `${step.tag}-${count}`);
        await test.beginStep(fresh);
        if (count > 1 && fresh.await)
            await prepareRepeat(test, fresh.await, fresh.tag);
        const result = await runOperation(test, fresh, isLast, signal).catch((error) => {
            const mayRepeat = error instanceof TestFailure && !error.isTransient && REPEATABLE.test(error.cause);
            if (!mayRepeat || mayHide || count === attempts)
                throw error;
            return { checks: [{ description: error.message, outcome: 'failed' }] };
        });
        const failure = result.checks.find(outputs_verdict/* isFailure */.N6);
        if (!failure || count === attempts || result.checks.some(isIrreversible)) {
            return { ...result, checks: [...earlier, ...result.checks] };
        }
        // Polling a service is what retry is for. A workflow that needs it is flaky.
        if (step.await) {
            const description = `Attempt ${count} failed: ${failure.description}`;
            earlier.push({ ...failure, description, outcome: 'excused', retried: true });
        }
        await test.disableWorkflows();
        await clock.sleep((0,util_clock/* millisecondsOf */.W$)(delay), signal);
    }
}
/** No later attempt makes up for a leak, an activation or an output that should not have been. */
function isIrreversible({ outcome, cause, byModel, forbidden = false }) {
    if (outcome !== 'failed')
        return false;
    // What is forbidden in a field that the run left alone is `output-missing`.
    return cause === 'output-wrong' ? forbidden : cause === 'output-unexpected' && !byModel;
}
async function runOperation(test, step, isLast, signal) {
    const { operation } = step;
    if (operation.kind === 'sleep') {
        await test.runContext.clock.sleep((0,util_clock/* millisecondsOf */.W$)(operation.duration), signal);
    }
    else if (operation.kind === 'trigger') {
        const trigger = { ...test.variables.fill(operation), id: step.id };
        if (step.await)
            return triggerAndAwait(test, trigger, step.await, isLast);
        // A dispatch whose await is skipped would start a run that nothing waits for.
        if (trigger.spec)
            await raise(test, trigger, await prepareTrigger(test, trigger));
    }
    else
        return { checks: await runProbe(test, step, operation, signal) };
    return { checks: [] };
}

;// CONCATENATED MODULE: ./src/runner/steps/run-steps.ts









/** Runs all of a test's steps, the final ones even after a failure. */
async function runSteps(test) {
    const { plan, runContext } = test;
    const { signal, host } = runContext;
    const scratch = plan.variables && (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(host.tempDirectory, 'steps-'));
    if (scratch)
        test.variables = variablesOf(test, scratch);
    const log = new StepLog(plan);
    const [main] = await Promise.allSettled([runMainSteps(test, log)]);
    const overBudget = await runFinalSteps(test, log);
    if (scratch)
        (0,external_node_fs_.rmSync)(scratch, { recursive: true, force: true });
    if (main.status === 'rejected') {
        // A second attempt would hide that a final step failed, and start from what that left.
        const hasOwnFailure = log.failures.some(({ cause }) => cause !== 'infrastructure');
        if (!hasOwnFailure || !deservesRetry(main.reason))
            throw main.reason;
        log.fail('The steps', new TestFailure('infrastructure', (0,errors/* messageOf */.bD)(main.reason)));
    }
    signal.throwIfAborted();
    if (overBudget && log.failures.length === 0)
        throw overBudget;
    return { verdict: log.verdict(), lastAwait: log.lastAwait(test.variables) };
}
function variablesOf({ plan, runContext }, scratch) {
    const { host, settings, published } = runContext;
    const ids = plan.steps.flatMap((step) => (0,util_values/* textsOf */.CB)([step.id, step.await?.id]));
    return new variables/* Variables */.u({
        ...Object.fromEntries(ids.map((id) => [id, undefined])),
        ...plan.variables,
        repository: plan.repository,
        branch: published.branch,
        tag: plan.tag,
        scratch,
        offline: settings.offline,
        live: !settings.useSamples,
        env: host.env,
    });
}
async function runMainSteps(test, log) {
    const { signal } = test.runContext;
    const steps = test.plan.steps.filter(({ isFinal }) => !isFinal);
    for (const step of steps) {
        signal.throwIfAborted();
        // One guardrail test that fails does not end those that share its plan.
        if (log.failures.some((failure) => failure.test === undefined))
            return;
        await runAndLog(test, step, log, signal);
    }
    log.ranEveryStep = true;
}
/**
 * Each runs whatever became of the others. After a cancellation, only those that stay off GitHub do.
 * Gives the error if the budget stopped one.
 */
async function runFinalSteps(test, log) {
    const { signal } = test.runContext;
    let overBudget;
    for (const step of test.plan.steps.filter(({ isFinal }) => isFinal)) {
        const isLocal = ['shell', 'http'].includes(step.operation.kind);
        if (signal.aborted && !isLocal)
            continue;
        try {
            await runAndLog(test, step, log, isLocal ? new AbortController().signal : signal);
        }
        catch (error) {
            if (error instanceof OverBudget)
                overBudget = error;
            else
                log.fail(step.label ?? '', new TestFailure('infrastructure', (0,errors/* messageOf */.bD)(error)), step);
        }
    }
    return overBudget;
}
async function runAndLog(test, planned, log, signal) {
    const isSkipped = (heading) => {
        const reason = run_steps_whySkipped(heading, test.variables);
        if (reason)
            log.skip(heading, reason);
        return reason !== undefined;
    };
    let step = planned;
    try {
        if (isSkipped(step))
            return;
        if (step.await && isSkipped(step.await))
            step = { ...step, await: undefined };
        log.add(step, await runStep(test, step, signal));
    }
    catch (error) {
        // Thrown on, it would hide what has failed already.
        const { label = log.failures[0] && step.summary } = step.await ?? step;
        const failure = error instanceof variables/* UnsetVariable */.S ? new TestFailure('step-failed', error.message) : error;
        if (error instanceof variables/* UnsetVariable */.S && step.isFinal)
            log.skip({ label }, error.message);
        else if (label && failure instanceof TestFailure && !failure.isTransient) {
            log.fail(label, failure, step);
        }
        else
            throw error;
    }
}
function run_steps_whySkipped({ onlyIf, skipIf }, variables) {
    const holds = (condition) => Object.entries(condition).every(([name, matchers]) => (0,match/* match */.YW)(variables.fillMatchers(matchers), variables.get(name)).holds);
    if (onlyIf && !holds(onlyIf))
        return 'its only-if does not hold';
    return skipIf && holds(skipIf) ? 'its skip-if holds' : undefined;
}

;// CONCATENATED MODULE: ./src/runner/test-context.ts












/** One attempt at a test: what its steps share, and what it has to give back at the end. */
class TestContext {
    runContext;
    plan;
    /** By their names, oldest first. */
    items = new Map();
    variables = new variables/* Variables */.u({});
    /** Makes, and remembers, the fixtures of the current step. */
    factory;
    #setup;
    /** The first undoes everything that the test makes. */
    #entries;
    #enabled = [];
    #runs = new Map();
    /** As it was before the first step. */
    #baseline = { branches: [], checkRuns: new Set() };
    #isBaselineStale = false;
    #step;
    #wanted;
    #batch;
    /** On GitHub's clock. */
    #began = 0;
    constructor(runContext, setup) {
        const { github, sandbox, published } = runContext;
        this.runContext = runContext;
        this.plan = setup.plan;
        this.#setup = setup;
        this.#entries = [setup.entry];
        this.factory = {
            sandbox,
            github,
            tag: setup.plan.tag,
            branch: published.branch,
            fixtures: { items: [], releases: [], posts: new Set() },
            pushedAhead: setup.pushedAhead,
            undoLater: (undo) => this.#undoLater(undo),
        };
    }
    get runs() {
        return [...this.#runs.values()];
    }
    get pendingUndos() {
        const pending = new Set(this.runContext.sandbox.journal.pending().map(({ id }) => id));
        return this.#entries.filter(({ id }) => pending.has(id));
    }
    get reader() {
        const { github, clock, signal, settings } = this.runContext;
        const { undoLater } = this.factory;
        const shared = () => this.#freshBatch()?.snapshot;
        const { lenientModel, offline: rehearsal } = settings;
        const { trackers } = this.runContext.sandbox;
        return { github, trackers, clock, signal, lenientModel, rehearsal, undoLater, shared };
    }
    /** Records what is there already. It comes before anything is made. */
    async begin() {
        const { github, sandbox, published, actor } = this.runContext;
        // An earlier attempt may have failed to disable them.
        for (const file of (0,plan_workflows/* workflowFilesOf */.g8)(this.plan))
            await this.#catchUp(file);
        this.#baseline = await takeBaseline(github, this.plan, published.branch);
        this.#began = github.time() - time/* CLOCK_SLACK */.A;
        const undo = undoOf(this.plan, actor, this.#began, this.#baseline);
        this.#entries[0] = sandbox.journal.add(undo, this.#entries[0]?.id);
    }
    async beginStep(step) {
        const previous = this.#step;
        // Only an event that starts no run changes nothing but what we have recorded ourselves.
        if (previous && (previous.await || previous.operation.kind !== 'trigger')) {
            this.#isBaselineStale = true;
            for (const item of this.items.values())
                item.isStale = true;
        }
        const { posts } = this.factory.fixtures;
        this.factory = { ...this.factory, tag: step.tag, fixtures: { items: [], releases: [], posts } };
        this.#step = step;
        this.#batch = undefined;
        await this.disableWorkflows();
    }
    /** What is there before a step's runs, so that they get no credit for an earlier step. */
    async baselineFor(resources) {
        const { github, published } = this.runContext;
        if (this.#isBaselineStale) {
            return takeBaseline(github, { ...this.plan, ...resources }, published.branch);
        }
        const branches = this.#baseline.branches.filter(({ repository, name }) => resources.branches.some((one) => one.repository === repository && one.name === name));
        return { ...this.#baseline, branches };
    }
    report(stage) {
        const heading = this.#step?.await ?? this.#step ?? {};
        this.runContext.progress.stage(this.plan.name, (0,steps_describe/* withLabel */.nH)(heading, stage));
    }
    /** How long a run of this workflow may spend running. */
    timeoutOf(workflow) {
        const { timeout } = this.#step?.await ?? {};
        const { timeoutMinutes } = this.runContext.settings;
        if (timeout)
            return (0,util_clock/* millisecondsOf */.W$)(timeout);
        return timeoutMinutes ? timeoutMinutes * util_clock/* MINUTE */.pY : runningTimeout(workflow, this.plan.workflows);
    }
    /** Says which run a trigger has started, so that cleanup waits until it can be stopped. */
    expectRun(wanted) {
        this.#wanted = wanted;
    }
    addRun(run) {
        if (!this.#runs.has(run.id)) {
            this.runContext.progress.stage(this.plan.name, `running: ${run.url}`);
        }
        this.#runs.set(run.id, run);
    }
    /** For a run that has turned out to be somebody else's. */
    dropRun(run) {
        this.#runs.delete(run.id);
    }
    /** Cleanup leaves the items and runs of other users alone, unless it is told of them. */
    async cleanUpAfter(login, since) {
        const undo = undoOf(this.plan, login, since, this.#baseline);
        this.#undoLater({ ...undo, fixtureBranches: [], releases: [] });
        await this.runContext.sandbox.leases.saveJournal();
    }
    /** Waits for a slot first. */
    async enableWorkflows(files) {
        const { clock, signal, toggles, budget } = this.runContext;
        // GitHub delivers events with a delay, and those of the fixtures must find the workflow disabled.
        if (this.factory.fixtures.items.length > 0)
            await clock.sleep(time/* EVENT_DELAY */.TG, signal);
        await this.#setup.slot.take();
        const overspent = budget.whyExhausted();
        if (overspent !== undefined)
            throw new OverBudget(overspent);
        for (const file of files) {
            this.#enabled.push(file);
            if (!(await toggles.acquire(file)))
                await this.#catchUp(file);
        }
    }
    /** Frees the slot. The journal restores every workflow at the end, and reports those that it cannot. */
    async disableWorkflows() {
        const { toggles, sandbox } = this.runContext;
        this.#setup.slot.release();
        await Promise.allSettled(this.#enabled.splice(0).map((file) => toggles.release(sandbox.cleanupGitHub, file)));
    }
    /**
     * Frees the slot, and waits for other tests to be read back with. All its runs must have ended.
     * Gives the artifacts of `unread` that the batch has listed.
     */
    async joinBatch(unread) {
        this.#batch = await this.#setup.joinBatch({
            disabled: this.disableWorkflows(),
            slot: this.#setup.slot,
            since: this.#began,
            files: this.plan.workflows.map(({ file }) => file),
            runId: unread?.id,
        });
        return this.#batch?.artifacts ?? [];
    }
    /** What fails here stays in the journal, and is tried again at the end. */
    async cleanUp() {
        const { sandbox, progress } = this.runContext;
        progress.stage(this.plan.name, 'cleaning up');
        await Promise.allSettled([this.#awaitListing()]);
        // Other tests' events have started runs that will be skipped, which is cheaper than cancelling.
        const listed = [...(this.#freshBatch()?.runs.values() ?? [])].flat();
        const isWaiting = listed.some(({ status }) => status === 'queued');
        await Promise.allSettled([isWaiting ? this.joinBatch() : this.disableWorkflows()]);
        const leftovers = await (0,cleanup_undo/* undoAll */.w)(sandbox, this.pendingUndos, this.#freshBatch());
        for (const { what, reason } of leftovers) {
            progress.detail(`Could not yet clean up ${what}: ${reason}`);
        }
        return leftovers;
    }
    #freshBatch() {
        return this.#batch?.isFresh() && !this.runContext.signal.aborted ? this.#batch : undefined;
    }
    async #catchUp(file) {
        await onceKnown(this.runContext, file, () => this.runContext.toggles.retry(file));
    }
    #undoLater(undo) {
        const isKnown = this.#entries.some((entry) => JSON.stringify(entry.undo) === JSON.stringify(undo));
        if (!isKnown)
            this.#entries.push(this.runContext.sandbox.journal.add(undo));
    }
    /** A run that was triggered just before a cancellation must be listed before it can be stopped. */
    async #awaitListing() {
        const wanted = this.#wanted;
        const { sandbox, clock, signal } = this.runContext;
        if (!wanted || !signal.aborted || this.runs.some((run) => isCandidate(run, wanted)))
            return;
        await (0,poll/* pollUntil */.g)(() => (0,github_runs/* runsSince */.NV)(sandbox.cleanupGitHub, sandbox.name, wanted.workflow.file, wanted.since), (runs) => runs.some((run) => isCandidate(run, wanted) && run.conclusion !== 'skipped'), { clock, every: 5 * util_clock/* SECOND */.Z2, atMost: 2 * util_clock/* MINUTE */.pY });
    }
}

;// CONCATENATED MODULE: ./src/runner/run-test.ts














/** Long enough for GitHub's lists to show all of the first attempt, and for its times to differ. */
const PAUSE = 30 * util_clock/* SECOND */.Z2;
const LONGEST_RECOVERY = 30 * util_clock/* MINUTE */.pY;
const RATE_LIMITED = "The workflow's token met GitHub's rate limit. Run the test again later, or spread the suite over more sandboxes.";
/**
 * Runs a test and cleans up. After a transient failure it does so once more, from the start. An
 * error that must stop the other tests too aborts the run. Never rejects.
 */
async function runTest(runContext, setup) {
    const test = new TestContext(runContext, setup);
    const first = await runAttempt(test);
    if (!first.isTransient)
        return finish(test, first);
    runContext.progress.detail(`${test.plan.name} will be tried again. ${first.outcome.message ?? ''}`);
    const fresh = await startOver(test).catch(() => undefined);
    if (!fresh)
        return first.outcome;
    const again = new TestContext(runContext, { ...setup, ...fresh });
    const second = await runAttempt(again);
    const { status, cause, message, evidence, checks, runs, startedAt, durationMs } = first.outcome;
    return {
        ...(await finish(again, second)),
        flaky: second.outcome.status === 'passed',
        attempts: [{ status, cause, message, evidence, checks, runs, startedAt, durationMs }],
    };
}
async function runAttempt(test) {
    const { runContext, plan } = test;
    const { clock, signal, budget, workflowQuota } = runContext;
    await workflowQuota.refilled();
    const startedAt = clock.now();
    let result;
    let mayRetry = false;
    try {
        await test.begin();
        result = await runSteps(test);
    }
    catch (error) {
        if (error instanceof errors/* AbortedError */.oM)
            runContext.abort(error);
        result = { verdict: verdictOfError(error, signal) };
        mayRetry = deservesRetry(error);
    }
    const { verdict, lastAwait } = result;
    await budget.charge(plan, test.runs);
    const simulated = test.runs.flatMap(({ id }) => runContext.describeRun?.(id) ?? []);
    const outcome = {
        flaky: false,
        ...verdict,
        evidence: verdict.evidence ?? (await warningsBehind(runContext, test.runs, verdict.cause)),
        runs: test.runs.map(({ id, url, workflow }) => ({ id, url, workflow })),
        handlers: simulated.flatMap((one) => one.handlers),
        notes: (0,util_values/* unique */.Am)([verdict, ...simulated].flatMap((one) => one.notes ?? [])),
        startedAt: new Date(startedAt).toISOString(),
        durationMs: Math.round(clock.now() - startedAt),
        timing: runContext.jobLists.timingOf(test.runs),
    };
    // A workflow that GitHub has stopped answering has shown nothing about itself or about gh-aw.
    const limit = rateLimitBehind([outcome, ...(verdict.shares?.values() ?? [])]);
    if (limit !== undefined && verdict.status === 'failed') {
        workflowQuota.exhausted(limit);
        mayRetry = true;
        outcome.cause = 'infrastructure';
        outcome.message = `${RATE_LIMITED} ${outcome.message ?? ''}`;
    }
    // A model that did something forbidden need not do it again, so a second attempt could hide it.
    const mayHide = (0,model_plan/* awaitedRuns */.Q0)(plan).some(({ workflows, expect }) => workflows.some(model_plan/* callsEngine */.U5) && (0,model_expect/* forbidsSomething */.Id)(expect));
    return { outcome, lastAwait, isTransient: mayRetry && !mayHide && verdict.status === 'failed' };
}
async function finish(test, { outcome, lastAwait }) {
    const { keeper } = test.runContext;
    if (keeper && outcome.status !== 'aborted') {
        await test.disableWorkflows();
        await keeper.keep(test.plan, test.pendingUndos, outcome, lastAwait);
    }
    await test.cleanUp();
    return outcome;
}
/** Gives nothing while anything of the attempt is left, since that could count for the next. */
async function startOver(test) {
    const { github, clock, signal, sandbox, actor } = test.runContext;
    await Promise.allSettled([test.disableWorkflows(), clock.sleep(PAUSE, signal)]);
    const leftovers = await (0,poll/* pollUntil */.g)(() => test.cleanUp(), (left) => left.length === 0, { clock, signal, every: util_clock/* MINUTE */.pY, atMost: LONGEST_RECOVERY });
    if (leftovers.length > 0 || signal.aborted)
        return undefined;
    const plan = (0,tag/* replaceTag */.JG)(test.plan, test.plan.tag, (0,tag/* tagOf */.cO)(test.plan.tag, 'again'));
    const entry = sandbox.journal.add(undoOf(plan, actor, github.time()));
    await provideRetagged(test.runContext, plan, plan.tag);
    await sandbox.leases.saveJournal();
    return { plan, entry };
}
function verdictOfError(error, signal) {
    if (signal.aborted)
        return { status: 'aborted', message: (0,errors/* messageOf */.bD)(signal.reason), checks: [] };
    const message = (0,errors/* messageOf */.bD)(error);
    if (error instanceof OverBudget)
        return { status: 'aborted', message, checks: [] };
    if (error instanceof model_plan/* Untestable */.ok)
        return { status: 'skipped', message, checks: [] };
    const failure = error instanceof TestFailure ? error : undefined;
    const cause = failure?.cause ?? 'infrastructure';
    return { status: 'failed', cause, message, evidence: failure?.evidence, checks: [] };
}

// EXTERNAL MODULE: ./src/util/median.ts
var median = __webpack_require__(2672);
;// CONCATENATED MODULE: ./src/runner/schedule.ts


/** From the end of one run to the start of the next in its slot: a poll and a few writes. */
const BETWEEN_RUNS = 6 * util_clock/* SECOND */.Z2;
/** Writes go a second apart, and a test takes one to three, so the slots do not all fill at once. */
const BETWEEN_FIRST_STARTS = 1.5 * util_clock/* SECOND */.Z2;
/** A damaged history can claim any length, and the search would not end on sums that floats round. */
const LONGEST = 24 * 60 * util_clock/* MINUTE */.pY;
/**
 * The order in which to start tasks so that the last ends early. The longest start first. Plain
 * longest-first would leave a few short ones for a last round of their own, so the tasks are packed
 * into the slots for the earliest end that they fit (MULTIFIT). One of unknown length counts as usual.
 */
function startingOrder(tasks, slots, outlookOf) {
    const outlooks = tasks.map((task) => ({ task, ...outlookOf(task) }));
    const usual = (0,median/* median */.J)(outlooks.flatMap(({ expectedMs }) => expectedMs ?? []));
    if (usual === undefined)
        return [...tasks];
    const sized = outlooks
        .map((one) => ({ ...one, length: Math.min(one.expectedMs ?? usual, LONGEST) + BETWEEN_RUNS }))
        .sort((one, other) => other.length - one.length);
    // All of them fit into the first slot, one after the other.
    let best = [sized];
    for (let [tooEarly, end] = [0, endOf(sized)]; end - tooEarly > util_clock/* SECOND */.Z2;) {
        const middle = (tooEarly + end) / 2;
        const packed = pack(sized, Math.min(slots, sized.length), middle);
        if (packed)
            [best, end] = [packed, middle];
        else
            tooEarly = middle;
    }
    return best
        .map((queue) => queue.toSorted((a, b) => Number(b.lingers ?? false) - Number(a.lingers ?? false)))
        .flatMap((queue, slot) => queue.map(({ task }, index) => ({ task, start: endOf(queue.slice(0, index), slot) })))
        .sort((one, other) => one.start - other.start)
        .map(({ task }) => task);
}
/** Puts each task into the first slot in which it ends in time. Gives nothing if one fits nowhere. */
function pack(tasks, slots, end) {
    const queues = Array.from({ length: slots }, () => []);
    for (const task of tasks) {
        const fitting = queues.find((queue, slot) => endOf(queue, slot) + task.length <= end);
        if (!fitting)
            return undefined;
        fitting.push(task);
    }
    return queues;
}
function endOf(queue, slot = 0) {
    return queue.reduce((time, { length }) => time + length, slot * BETWEEN_FIRST_STARTS);
}

;// CONCATENATED MODULE: ./src/runner/phases/run-tests.ts












/**
 * Each event starts a run of every workflow that listens, so runs grow with the square. They lengthen
 * the lists that we poll, and spend the quota of the workflows' token.
 */
const MOST_LISTENERS = 13;
/** Creates what the tests share, and runs them in a rolling pool. */
async function runTests(runContext) {
    const { github, signal, progress, budget, sandbox, plans, actor, recorder } = runContext;
    const size = runContext.settings.batchSize;
    await (0,named/* provideNamed */.Rv)(sandbox, plans);
    // The lease's copy of the journal lags, so it is given every test's undo before the first starts.
    const tests = new Map(plans.map((plan) => [plan, sandbox.journal.add(undoOf(plan, actor, github.time()))]));
    await sandbox.leases.saveJournal();
    progress.phase(`Running ${(0,util_text/* plural */.LS)(recorder.open().length, 'test')}`);
    await provideBaseBranches(runContext, plans);
    const unstarted = new Set(tests.values());
    const joinBatch = readBackBatcher(runContext, size);
    const pushedAhead = await pushFixtureBranches(runContext, plans);
    const run = async ([plan, entry], slot) => {
        const halted = budget.whyExhausted();
        if (halted !== undefined) {
            recorder.record(plan.name, { status: 'aborted', message: halted }, plan);
            return;
        }
        const unmet = plan.needs?.length && (0,needs/* unmetNeed */.Ed)(plan.needs, recorder.results().tests);
        if (unmet) {
            recorder.record(plan.name, { status: 'skipped', message: unmet }, plan);
            return;
        }
        unstarted.delete(entry);
        const since = github.time() - time/* CLOCK_SLACK */.A;
        const outcome = await runTest(runContext, { plan, entry, slot, joinBatch, pushedAhead });
        await budget.chargeRest(plan, since);
        recorder.record(plan.name, { ...outcome, usage: budget.usageOf(plan.name) }, plan);
        recorder.checkpoint();
    };
    const inOrder = startingOrder([...tests], size, ([plan]) => ({
        expectedMs: runContext.expected.get(plan.name)?.usualMs,
        // Cleanup waits for Copilot's pull request.
        lingers: plan.prerequisites.some(consent/* needsCopilot */.U4),
    }));
    await runPool(inOrder, {
        size,
        signal,
        run,
        isReady: ([{ needs = [] }]) => !needs.some((name) => recorder.open().includes(name)),
        limit: { most: MOST_LISTENERS, appliesTo: ([plan]) => (0,exposure/* listensToItems */.Sz)(plan) },
        mustRunApart: ([one], [other]) => (0,exposure/* mustRunApart */.vT)(one, other),
    });
    for (const [{ items }, entry] of tests) {
        const hasBranch = items.some(({ branch }) => pushedAhead.has(branch));
        if (unstarted.has(entry) && !hasBranch)
            sandbox.journal.settle(entry);
    }
    await runContext.keeper?.keepShared();
    // It only saves cleanup from looking at each workflow.
    await Promise.allSettled([runContext.toggles.settleDisabled()]);
}

// EXTERNAL MODULE: ./src/suite/shipped/check.ts + 2 modules
var check = __webpack_require__(63952);
// EXTERNAL MODULE: ./src/suite/yaml.ts
var yaml = __webpack_require__(70085);
// EXTERNAL MODULE: ./src/util/cached.ts
var cached = __webpack_require__(47240);
;// CONCATENATED MODULE: ./src/runner/phases/shipped.ts






const IF_PATCHED = 'If you patch your locks, name that command as compile-command in the config.';
/** gh-aw compiles a prompt that is all comments, and then gives the engine nothing. */
function refuseEmptyPrompts({ suite, recorder, compiled }) {
    for (const name of (0,suite_tests/* workflowsOf */.IN)(suite, recorder.open())) {
        const workflow = suite.workflows.get((0,suite_suite/* originalOf */.zW)(suite, name));
        if (!workflow || workflow.problem)
            continue;
        const { file, imports, unresolvedImports } = workflow;
        const { body, bodyOffset } = (0,yaml/* splitMarkdown */.EI)(suite.read(file) ?? '', file);
        const hasImports = imports.length + unresolvedImports.length > 0;
        if ((hasImports ? body : body.replace(/<!--.*?-->/gs, '')).trim() !== '')
            continue;
        const message = `${file}:${bodyOffset}: the prompt is empty. Say what the agent should do, below this "---".`;
        compiled.errors.set(name, message);
    }
}
/**
 * Fails each test whose committed lock is wrong. The test still runs with the lock that we compiled,
 * so that one run shows what else the same edit broke.
 */
function checkShippedLocks(run) {
    const { suite, settings, recorder, compiled, compiler, unchecked } = run;
    // An upgrade replaces the locks, and a fault of theirs would hide or fake a difference.
    if (settings.candidate)
        return;
    const problemsOf = (0,cached/* cached */.P)((name) => {
        // A workflow that does not compile has failed already.
        if (!compiled.locks.has(name))
            return [];
        // The stand-in cannot tell what a setting that it does not know would grant.
        const isPartial = unchecked?.get(name)?.length && !suite.config['compile-command'];
        const fresh = compiler && !isPartial && !suite.withheld ? compiled.locks.get(name) : undefined;
        return (0,check/* checkShippedLock */.h)(suite, (0,suite_suite/* originalOf */.zW)(suite, name), fresh);
    });
    // A guardrail's own test reports this once.
    for (const name of recorder.open().filter((one) => !suite.guardrails.has(one))) {
        const { workflows, scenario } = (0,suite_tests/* testOf */.kT)(suite, name);
        // A test workflow is compiled anew for each ref, so its lock does not ship.
        const shipped = workflows.filter((one) => scenario?.definition.contract !== undefined || !(0,suite_select/* isOnlyForTests */.Jr)((0,suite_suite/* originalOf */.zW)(suite, one)));
        const problems = shipped.flatMap(problemsOf);
        if (problems.length > 0)
            recorder.amendments.set(name, (test) => withProblems(test, problems));
    }
}
function withProblems(test, problems) {
    const describe = ({ file, line = 1, sentence }) => `${file}:${line}: ${sentence}`;
    const doubts = problems.filter(({ certain }) => !certain).map(describe);
    const warned = doubts.length > 0 ? { ...test, warnings: [...(test.warnings ?? []), ...doubts] } : test;
    const faults = problems.filter(({ certain }) => certain);
    if (faults.length === 0 || test.status === 'aborted')
        return warned;
    const remedy = faults.some(({ direction }) => direction)
        ? `${check/* RECOMPILE */.r} ${IF_PATCHED}`
        : check/* RECOMPILE */.r;
    const failed = test.status === 'failed' ? test : undefined;
    return {
        ...warned,
        status: 'failed',
        flaky: false,
        cause: failed?.cause ?? 'lock-wrong',
        message: [failed?.message, ...faults.map(describe), remedy].filter(Boolean).join('\n'),
        findings: [...(test.findings ?? []), ...faults.map(({ certain, ...finding }) => finding)],
    };
}

;// CONCATENATED MODULE: ./src/runner/phases.ts











/** A run from start to end. Setups run from the top down, and then teardowns from the bottom up. */
const PHASES = [
    // These write nothing, so a run that they refuse leaves no trace.
    { setup: checkSandbox },
    { setup: skipFilteredTests },
    { setup: skipGuardrails },
    { setup: getCompiler },
    // From here on, the undo of each change is in the journal before the change is made.
    { setup: acquireLease, teardown: releaseLease },
    { setup: cleanUpEarlierRuns, teardown: undoChanges },
    { setup: lendToken },
    { setup: checkOutSandbox },
    { setup: compileWorkflows },
    { setup: refuseEmptyPrompts },
    { setup: checkShippedLocks },
    { setup: skipSharedGates },
    { setup: planTests },
    { setup: getHandlers, needsTests: true },
    { setup: disableWorkflows, needsTests: true },
    { setup: publishTests, needsTests: true },
    { setup: runTests, needsTests: true },
];
/** Each test's result goes to the run's recorder. */
async function runPhases(run) {
    if (failsEveryContract(run))
        return;
    await runFrom(PHASES, run);
    run.sandbox.leases.throwIfWriteRefused();
    checkRestored(run.sandbox.journal);
}
/** Records the tests whose contracts are broken. If those are all, no sandbox is needed. */
function failsEveryContract({ suite, recorder }) {
    for (const name of recorder.open()) {
        const refusal = (0,plan_test/* brokenContract */.kk)(suite, name);
        if (refusal)
            recorder.record(name, refusal);
    }
    return recorder.open().length === 0;
}
/** A teardown outlasts a cancellation: cleanup has a client and a deadline of its own. */
async function runFrom([phase, ...later], run) {
    if (!phase || (phase.needsTests && run.plans.length === 0))
        return;
    try {
        await phase.setup(run);
        await runFrom(later, run);
    }
    finally {
        await phase.teardown?.(run);
    }
}
/** Most leftovers are harmless, but a token left behind or a workflow left disabled fails the run. */
function checkRestored(journal) {
    const undos = journal.pending().map(({ undo }) => undo);
    const secret = undos.find((undo) => undo.kind === 'secret');
    if (secret) {
        throw new errors/* AbortedError */.oM(`The lent token may still be in ${secret.repository}. Run "gh-aw-e2e clean", or: gh secret delete ${secret.name} --repo ${secret.repository}`);
    }
    const files = undos.flatMap((undo) => undo.kind === 'workflow' && undo.enabled ? undo.file : []);
    if (files.length > 0) {
        throw new errors/* AbortedError */.oM(`Could not enable ${files.join(', ')} again. Run "gh-aw-e2e clean".`);
    }
}

// EXTERNAL MODULE: ./src/runner/recorder.ts + 1 modules
var recorder = __webpack_require__(33037);
// EXTERNAL MODULE: ./src/sandbox/sandbox.ts + 3 modules
var sandbox_sandbox = __webpack_require__(39363);
// EXTERNAL MODULE: ./src/suite/read-suite.ts + 1 modules
var read_suite = __webpack_require__(14112);
// EXTERNAL MODULE: ./src/commands/backend.ts
var commands_backend = __webpack_require__(72606);
// EXTERNAL MODULE: ./src/commands/choose-compiler.ts + 5 modules
var choose_compiler = __webpack_require__(51697);
// EXTERNAL MODULE: ./src/commands/current-repository.ts
var current_repository = __webpack_require__(43220);
// EXTERNAL MODULE: ./src/commands/default-branch.ts
var default_branch = __webpack_require__(94192);
// EXTERNAL MODULE: ./src/commands/history/index.ts + 3 modules
var commands_history = __webpack_require__(87013);
// EXTERNAL MODULE: ./src/commands/new/index.ts
var commands_new = __webpack_require__(78863);
// EXTERNAL MODULE: ./src/suite/changes.ts
var changes = __webpack_require__(95069);
// EXTERNAL MODULE: ./src/suite/git.ts
var suite_git = __webpack_require__(76808);
// EXTERNAL MODULE: ./src/suite/scenario/steps/pairs.ts
var pairs = __webpack_require__(40890);
// EXTERNAL MODULE: ./src/commands/pull-request/event.ts
var pull_request_event = __webpack_require__(34352);
;// CONCATENATED MODULE: ./src/commands/pull-request/withhold.ts









/** A rehearsal reads these files, and executes nothing in them. */
const INERT = /^\.github\/(workflows\/.+\.(md|lock\.yml)|e2e\/[^/]+\.yml|aw\/actions-lock\.json)$/;
/** What GitHub gives a job. Any other token is a user's, whatever the job's permissions are. */
const JOB_TOKEN = 'ghs_';
const REMEDY = 'To run it, give the workflow only "read" permissions, and no token.';
/**
 * Keeps a pull request's commands from running beside a token that can write. They get no token,
 * but could read one from our process or from git's config.
 */
async function withholdCommands(suite, options, host) {
    const event = host.job?.eventName ?? '';
    if (event === 'pull_request_target') {
        throw new errors/* UsageError */.eb("pull_request_target would test a stranger's files with a token that can write. Use pull_request.");
    }
    // A review's job checks out the pull request too. A run on GitHub was given the sandbox's token
    // in order to run the branch's workflows with it.
    if (!event.startsWith('pull_request') || !options.offline)
        return;
    const command = suite.config['compile-command'];
    const scenarios = [...suite.scenarios.values()].filter(({ definition }) => (0,pairs/* pairSteps */.G0)(definition).some(({ step }) => (0,pairs/* isProbe */.Tb)(step)));
    if ((!command && scenarios.length === 0) || (await isReadOnly(options, host)))
        return;
    const changed = await changedByPullRequest(suite.directory, host).catch(unknown);
    // A command of the base branch could call any script or read any setting.
    const script = changed?.find((file) => file === config/* CONFIG_FILE */.g2 || !INERT.test(file));
    const isSuspect = !changed || script !== undefined;
    for (const scenario of scenarios) {
        if (!isSuspect && !(0,changes/* includesAny */.qJ)(suite, new Set(changed), [scenario.file]))
            continue;
        scenario.skipReason = `It has shell, http or file steps, ${why(script ?? (changed && scenario.file))}`;
    }
    if (!command || !isSuspect)
        return;
    suite.withheld = `compile-command did not run, so the locks were tested unpatched, and one that grants too much only warns: ${why(script)}`;
    host.progress.warn(suite.withheld);
}
function why(changed) {
    const change = changed
        ? `the pull request changes ${changed}`
        : 'what the pull request changes is unknown';
    return `the job's token may be able to write, and ${change}. ${REMEDY}`;
}
/** A token cannot be asked what it may do, so this reads the workflow that the job runs in. */
async function isReadOnly(options, host) {
    const { sha, workflowPath: file = '' } = host.job ?? {};
    if (!sha || (0,settings/* secretsOf */.F)(options).some((token) => !token.startsWith(JOB_TOKEN)))
        return false;
    // Not from the disk, which may have another commit, or a subfolder's file of the same name.
    const git = (0,suite_git/* gitIn */.u)(options.workingDirectory, host, "Cannot read the job's workflow");
    const text = (await git.readFile(`${sha}:${file}`).catch(unknown)) ?? '';
    const workflow = (0,yaml/* tolerantly */.HY)(() => (0,yaml/* parseActionsWorkflow */._X)(text, file)) ?? {};
    const jobs = Object.values((0,util_values/* mappingOf */.GS)(workflow.jobs));
    const cannotWrite = (permissions) => permissions === 'read-all' ||
        ((0,util_values/* isMapping */.pi)(permissions) &&
            Object.values(permissions).every((to) => to === 'read' || to === 'none'));
    return (jobs.length > 0 &&
        jobs.every((one) => cannotWrite((0,util_values/* mappingOf */.GS)(one).permissions ?? workflow.permissions)));
}
/** By their paths from the repository's root. */
async function changedByPullRequest(directory, host) {
    const base = await (0,pull_request_event/* baseOfPullRequest */.pr)(directory, host);
    const git = (0,suite_git/* gitIn */.u)(directory, host, 'Cannot tell what the pull request changes');
    const names = await git('diff', '--name-only', '--no-renames', '-z', `${base}...HEAD`, '--');
    return names?.split('\0').filter(Boolean);
}
/** For what the checkout cannot tell. */
function unknown(error) {
    if (!(error instanceof errors/* UsageError */.eb))
        throw error;
}

// EXTERNAL MODULE: ./src/report/fails.ts
var fails = __webpack_require__(69411);
// EXTERNAL MODULE: ./src/report/merge.ts
var report_merge = __webpack_require__(43278);
// EXTERNAL MODULE: ./src/commands/report/issues.ts + 5 modules
var issues = __webpack_require__(85591);
;// CONCATENATED MODULE: ./src/commands/report/run.ts






/** Passes a finished run to every reporter. A reporter that fails does not stop the others. */
async function reportRun(ran, options, host, { traffic, history }) {
    const isReal = !ran.offline && !ran.dryRun;
    const listed = isReal ? recordFails(ran, options, host) : ran;
    const results = history.add((0,report_merge/* mergedOf */.M1)(listed)).sole ?? listed;
    // Write the files before the slower issues, in case the job is killed.
    const written = write(results, options);
    const isJudged = results.tests.some(({ status }) => status === 'passed' || status === 'failed');
    if (!options.reportIssues || !isReal || !isJudged || host.signal.aborted)
        return written;
    const observe = traffic.count;
    const { merged } = await (0,issues/* reportIssues */.N)((0,report_merge/* mergedOf */.M1)(results), options, host, { observe });
    return write({ ...(merged.sole ?? results), requests: traffic.requests }, options);
}
/** A report that cannot be written aborts the run, because later steps may depend on it. */
function write(results, { out }) {
    try {
        (0,files/* writeReports */.Li)(out, results);
        return results;
    }
    catch (error) {
        return { ...results, aborted: [results.aborted, (0,errors/* messageOf */.bD)(error)].filter(Boolean).join('\n') };
    }
}
function recordFails(results, { failsFile }, { progress }) {
    try {
        const before = (0,fails/* readFails */.ex)(failsFile);
        (0,fails/* updateFails */.Vo)(failsFile, results.tests);
        // fails.txt does not record refs, so in a matrix it cannot tell which failures are new.
        if (!before || results.entry)
            return results;
        const tests = results.tests.map((test) => ({
            ...test,
            history: (0,trends/* changeOf */.C2)(test.status, before.has(test.name)),
        }));
        return { ...results, tests };
    }
    catch (error) {
        progress.warn(`fails.txt was not updated: ${(0,errors/* messageOf */.bD)(error)}`);
        return results;
    }
}

// EXTERNAL MODULE: ./src/commands/selection.ts + 1 modules
var selection = __webpack_require__(90575);
// EXTERNAL MODULE: ./src/commands/temp-directory.ts
var temp_directory = __webpack_require__(91652);
// EXTERNAL MODULE: ./src/commands/traffic.ts + 17 modules
var commands_traffic = __webpack_require__(757);
;// CONCATENATED MODULE: ./src/commands/run.ts



























/** Trying `new` on a workflow plans it many times over, and nobody reads more advice than this. */
const MOST_ADVICE = 100;
/** Throws only for a mistake in what was asked. Any other early end is in the results. */
async function runCommand(options, host) {
    const traffic = (0,commands_traffic/* watchTraffic */.b)(options, host);
    const history = await (0,commands_history/* openHistory */.j)(options, host);
    const save = (0,files/* checkpoints */.Gk)(options.out);
    const results = await runWithoutReports(options, host, {
        traffic,
        earlier: history.earlier,
        save,
    });
    return reportRun(results, options, host, { traffic, history });
}
/** A run without its reports: it changes no issue, history or `fails.txt`. */
async function runWithoutReports(options, host, services) {
    const { traffic, save } = services;
    const { offline, dryRun, entry, ghAwRef, shard, useSamples, runtime, faults } = options;
    const suite = (0,read_suite/* readSuite */.x)(options.workingDirectory);
    await withholdCommands(suite, options, host);
    const remotes = await (0,current_repository/* readRemotes */.OC)(suite.directory, host);
    const homes = (0,current_repository/* homesOf */.YI)(remotes);
    const planOptions = planOptionsOf(options, suite, homes);
    const { names: tests, nothingToTest, changes } = await (0,selection/* select */.L)(suite, options, planOptions, host);
    const checkout = { files: (0,default_branch/* testedFiles */.V)(suite, tests, options), repository: homes[0] };
    const heading = {
        entry,
        ghAwRef,
        shard,
        offline,
        dryRun,
        useSamples,
        triggersLimitedBy: triggerLimitOf(options),
        ...(!offline &&
            !dryRun &&
            (await (0,default_branch/* compareWithDefaultBranch */.d)(checkout, options, host, traffic.count))),
        repository: planOptions.repository,
        // Set early, so that a shard which stops before it compiles is merged with the others.
        compiler: dryRun ? undefined : givenCompilerOf(options),
        runtime,
        faults,
        changes,
        withheld: suite.withheld,
        requests: traffic.requests,
    };
    const { assumptions } = traffic;
    const secrets = (0,settings/* secretsOf */.F)(options);
    const openRecorder = (host) => new recorder/* ResultsRecorder */.D(heading, { suite, tests, host, secrets, assumptions, save });
    const request = { ...services, options, suite, tests, remotes, planOptions, openRecorder };
    return nothingToTest
        ? { ...openRecorder(host).results(), nothingToTest }
        : (0,temp_directory/* withTempDirectory */.a)(host, (inner) => (dryRun ? planOnly : runSuite)(request, inner));
}
async function runSuite(request, outerHost) {
    const { options, suite, tests, planOptions, traffic } = request;
    const { offline, useSamples } = options;
    const { repository } = planOptions;
    const stop = new AbortController();
    const signal = AbortSignal.any([outerHost.signal, stop.signal]);
    // Every test in flight waits on it.
    (0,external_node_events_.setMaxListeners)(0, signal);
    // The offline GitHub is large, so it is loaded only when it is wanted.
    const openBackend = offline ? (await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(2959), __webpack_require__.e(2699)]).then(__webpack_require__.bind(__webpack_require__, 32959))).offlineBackend : commands_backend/* liveBackend */.RQ;
    const backend = await openBackend(options, { ...outerHost, signal }, repository);
    const recorder = request.openRecorder(backend.host);
    try {
        const sandbox = (0,sandbox_sandbox/* connectSandbox */.O)({
            ...backend,
            repository,
            otherTokens: (0,settings/* secretsOf */.F)(options),
            observe: traffic.observe,
            listed: suite.config.sandboxes,
            projects: suite.config['sandbox-projects'],
        });
        recorder.heading.runId = sandbox.runId;
        const run = createRunContext({
            settings: options,
            suite,
            sandbox,
            recorder,
            expected: (0,trends/* expectedDurations */.c8)(request.earlier, { offline, live: !useSamples }),
            planOptions: { ...planOptions, session: sandbox.runId },
            // The offline sandbox is always a separate one, whatever it is called.
            remotes: offline ? undefined : request.remotes,
            obtainCompiler: () => (0,choose_compiler/* chooseCompiler */.b)(options, suite, tests, backend, traffic),
            abort: (error) => stop.abort(error),
            chooseHandlers: backend.chooseHandlers,
            describeRun: backend.describeRun,
        });
        await runPhases(run);
        return recorder.results(signal.aborted ? (0,errors/* messageOf */.bD)(signal.reason) : undefined);
    }
    catch (error) {
        if (error instanceof errors/* UsageError */.eb && !signal.aborted)
            throw error;
        return recorder.results((0,errors/* messageOf */.bD)(signal.aborted ? signal.reason : error));
    }
    finally {
        await backend.close?.();
    }
}
async function planOnly(request, host) {
    const { options, suite, tests } = request;
    const selection = { suite, tests, settings: options };
    const project = request.planOptions.selfHosted ? undefined : await (0,outgoing/* readProject */.Wh)(selection, host);
    host.progress.phase((await (0,outgoing/* describeOutgoing */.Iq)(selection, host, project)).message);
    const recorder = request.openRecorder(host);
    const committed = options.compile
        ? undefined
        : (0,suite_lock/* readLocks */.nA)(suite.directory, (0,suite_tests/* workflowsOf */.IN)(suite, tests));
    const planOptions = { ...request.planOptions, locks: committed?.locks };
    const advise = tests.length <= MOST_ADVICE ? commands_new/* adviceFor */.cp : undefined;
    for (const name of tests)
        recorder.record(name, ...forecast(suite, name, planOptions, advise));
    return recorder.results();
}
/** Those of a dry run. A real one adds its id, and what the preflight finds. */
function planOptionsOf(options, suite, homes) {
    const { offline, dryRun, useSamples, compile } = options;
    const named = options.repository ?? (offline ? suite.config.sandboxes?.[0] : undefined) ?? homes[0];
    const repository = offline || dryRun ? (named ?? plan_options/* PLACEHOLDER_SANDBOX */.Kd) : (0,commands_backend/* requireRepository */.Cc)(named);
    return {
        repository,
        session: 'dry run',
        useSamples,
        compile,
        selfHosted: !offline && homes.some((name) => (0,repository_name/* sameName */.q)(name, repository)),
        homes: offline ? [] : homes,
        rehearsal: offline,
        dispatchOnly: options.workflowDispatchOnly,
        onBranch: options.branch !== undefined,
        otherRuntime: options.runtime !== undefined,
    };
}
function triggerLimitOf({ workflowDispatchOnly, branch }) {
    if (workflowDispatchOnly)
        return 'workflow-dispatch-only';
    return branch === undefined ? undefined : 'branch';
}
function givenCompilerOf({ compile, ghAwBin }) {
    if (!compile)
        return { kind: 'committed-locks' };
    return ghAwBin === undefined ? undefined : { kind: 'binary' };
}


/***/ }),

/***/ 90575:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ baseFilters),
  L: () => (/* binding */ selection_select)
});

// EXTERNAL MODULE: ./src/plan/guardrails/derive.ts + 6 modules
var derive = __webpack_require__(62211);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(65655);
// EXTERNAL MODULE: ./src/suite/changes.ts
var suite_changes = __webpack_require__(95069);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/util/values.ts
var values = __webpack_require__(7656);
// EXTERNAL MODULE: ./src/suite/config.ts
var config = __webpack_require__(61048);
// EXTERNAL MODULE: ./src/suite/contract/contract.ts + 2 modules
var contract = __webpack_require__(12357);
// EXTERNAL MODULE: ./src/suite/files.ts
var files = __webpack_require__(82547);
// EXTERNAL MODULE: ./src/suite/lock.ts
var lock = __webpack_require__(31821);
// EXTERNAL MODULE: ./src/suite/scenario/check-contract.ts
var check_contract = __webpack_require__(60578);
// EXTERNAL MODULE: ./src/suite/select.ts
var suite_select = __webpack_require__(25770);
// EXTERNAL MODULE: ./src/suite/shipped/check.ts + 2 modules
var check = __webpack_require__(63952);
// EXTERNAL MODULE: ./src/suite/tests.ts
var suite_tests = __webpack_require__(60109);
// EXTERNAL MODULE: ./src/suite/workflow.ts + 3 modules
var workflow = __webpack_require__(35597);
// EXTERNAL MODULE: ./src/suite/yaml.ts
var yaml = __webpack_require__(70085);
;// CONCATENATED MODULE: ./src/suite/compare.ts













const WORKFLOW = /^\.github\/workflows\/([^/]+)\.(md|lock\.yml)$/;
const SCENARIO = /^\.github\/e2e\/[^/]+\.yml$/;
/**
 * What a branch changes in the workflows' contracts. It compares the workflows themselves, so a
 * change shows even if the branch has accepted it in a scenario, or there is no scenario.
 */
async function compareWithBase(suite, changed) {
    const base = await (0,suite_changes/* filesAtBase */.aS)(suite.directory, changed);
    const files = [...changed.files];
    const names = (0,suite_changes/* affectedWorkflows */.xy)(suite, changed.files);
    const touched = (0,values/* unique */.Am)(files.flatMap((file) => WORKFLOW.exec(file)?.[1] ?? []));
    const tested = (0,suite_tests/* originalsOf */.iV)(suite, (0,suite_select/* hasTests */.uG)(suite) ? (0,suite_select/* selectTests */.M0)(suite, []) : []);
    const changes = { base: changed.base, contracts: [], untested: [], problems: [] };
    const note = (name, findings) => {
        if (findings.length > 0)
            changes.contracts.push({ name, findings });
    };
    for (const name of (0,values/* unique */.Am)([...names, ...touched]))
        note(name, changesTo(name, suite, base));
    for (const file of files.filter((one) => SCENARIO.test(one))) {
        note(external_node_path_.posix.basename(file, '.yml'), lostChecks(file, suite, base));
    }
    for (const name of names.filter((one) => !tested.includes(one)))
        inspect(suite, name, changes);
    changes.problems.push(...touched.flatMap((name) => unpaired(name, suite, base)));
    return changes;
}
function changesTo(name, suite, { read, list }) {
    const [before, after] = [(0,workflow/* readWorkflow */.S)(name, read, list), suite.workflows.get(name)];
    if (before && !after) {
        return [{ file: before.file, sentence: 'is no longer a workflow', direction: 'narrower' }];
    }
    if (!after || after.problem)
        return [];
    return (0,contract/* changesBetween */.iv)(before?.problem ? undefined : before, (0,check_contract/* asWritten */.qm)(suite, after));
}
/** A test or a contract that is trimmed or deleted stops no later edit. */
function lostChecks(file, { directory }, base) {
    const [before, after] = [base.read(file), (0,files/* readTolerantly */.Jp)(directory, file)].map((text) => text === undefined ? undefined : ((0,yaml/* tolerantly */.HY)(() => (0,yaml/* parseMapping */.KV)(text, file)) ?? {}));
    const sentence = file === config/* CONFIG_FILE */.g2 ? newCommand(before, after) : lossOf(before, after);
    return sentence ? [{ file, sentence, direction: 'wider' }] : [];
}
function newCommand(before = {}, after = {}) {
    const command = after['compile-command'];
    if (!command || command === before['compile-command'])
        return undefined;
    return 'compile-command changes, and the locks may grant whatever it adds';
}
function lossOf(before, after) {
    if (!before)
        return undefined;
    if (!after)
        return 'the test is gone';
    const kept = (0,values/* mappingOf */.GS)(after.contract);
    const lost = Object.keys((0,values/* mappingOf */.GS)(before.contract)).filter((key) => !(key in kept));
    if (lost.length === 0)
        return undefined;
    return (0,values/* isMapping */.pi)(after.contract)
        ? `the contract no longer checks ${lost.join(', ')}`
        : 'the contract is gone';
}
/** No test will report what is wrong with this workflow. */
function inspect(suite, name, { untested, problems }) {
    const { file = '', problem } = suite.workflows.get(name) ?? {};
    if (problem) {
        const [, where = file, line = 1, sentence = problem] = /^(.+?):(\d+): (.*)/s.exec(problem) ?? [];
        problems.push({ file: where, line: Number(line), sentence });
    }
    const warnings = [];
    for (const { certain, ...one } of problem ? [] : (0,check/* checkShippedLock */.h)(suite, name)) {
        if (certain)
            problems.push({ ...one, sentence: `${one.sentence}. ${check/* RECOMPILE */.r}` });
        else
            warnings.push(one.sentence);
    }
    untested.push({ name, file, warnings });
}
/** A lock that has lost its source, or a source that has lost its lock. */
function unpaired(name, suite, base) {
    if ((0,suite_select/* isOnlyForTests */.Jr)(name))
        return [];
    const file = (0,lock/* lockFileOf */.LN)(name);
    const text = (0,files/* readTolerantly */.Jp)(suite.directory, file);
    const workflow = suite.workflows.get(name);
    if (!workflow) {
        if (!text || !(0,yaml/* tolerantly */.HY)(() => (0,lock/* parseLock */.PG)(text, file)))
            return [];
        const sentence = `the lock has no workflow ${name}.md, but GitHub still starts it. Delete the lock, or restore its source.`;
        return [{ file, line: 1, sentence }];
    }
    // Where most workflows have a lock, its absence has been reported already.
    const wasDeleted = text === undefined && (0,yaml/* tolerantly */.HY)(() => base.read(file)) !== undefined;
    if (!wasDeleted || (0,check/* checkShippedLock */.h)(suite, name).length > 0)
        return [];
    const sentence = `${name}.lock.yml is deleted, so GitHub never runs this workflow. ${check/* RECOMPILE */.r}`;
    return [{ file: workflow.file, line: 1, sentence }];
}

// EXTERNAL MODULE: ./src/suite/guardrails.ts
var suite_guardrails = __webpack_require__(97416);
// EXTERNAL MODULE: ./src/suite/scenario/steps/needs.ts
var needs = __webpack_require__(56058);
// EXTERNAL MODULE: ./src/suite/suite.ts
var suite_suite = __webpack_require__(60972);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/util/nearest.ts
var nearest = __webpack_require__(99318);
;// CONCATENATED MODULE: ./src/commands/selection.ts











/** Guardrail tests are added to the suite. They go to the shard of the test that they are derived from. */
async function selection_select(suite, options, planOptions, host) {
    const { filters, guardrails, shard, changedSince } = options;
    const bases = await selectBases(suite, { ...options, filters: baseFilters(filters) }, host);
    const { included, excluded } = (0,suite_select/* splitFilters */.Ob)(filters.filter(namesGuardrail));
    const plain = included.length > 0 ? wantedForThemselves(suite, bases.names, filters) : bases.names;
    const whole = guardrails ? plain : [];
    const isWanted = (name) => (whole.includes((0,suite_guardrails/* baseOf */.bx)(name) ?? '') || included.some((one) => (0,suite_select/* matchesGlob */.kt)(name, one))) &&
        !excluded.some((one) => (0,suite_select/* matchesGlob */.kt)(name, one));
    const derived = (included.length > 0 ? bases.names : whole).flatMap((name) => (0,derive/* deriveGuardrails */.w)(suite, name, planOptions, isWanted));
    // A mistyped filter must not pass for a limit that held.
    const unmatched = included.find((one) => !derived.some((name) => (0,suite_select/* matchesGlob */.kt)(name, one)));
    if (unmatched !== undefined && !shard && !changedSince) {
        throw new errors/* UsageError */.eb(`The filter "${unmatched}" matches no guardrail test.${(0,nearest/* didYouMean */.a)(unmatched, derived)} A dry run with --guardrails lists them.`);
    }
    const names = [...plain, ...derived].sort();
    if (names.length > 0 || bases.nothingToTest)
        return { ...bases, names };
    return { ...bases, names, nothingToTest: 'None of these tests has such a guardrail.' };
}
/** A filter that names guardrail tests becomes one for the tests that they are derived from. */
function baseFilters(filters) {
    const bases = (0,suite_select/* splitFilters */.Ob)(filters).included.flatMap((one) => (0,suite_guardrails/* baseOf */.bx)(one) ?? []);
    return [...filters.filter((one) => !namesGuardrail(one)), ...bases];
}
function namesGuardrail(filter) {
    return (0,suite_guardrails/* baseOf */.bx)(filter) !== undefined;
}
function wantedForThemselves(suite, bases, filters) {
    const plain = filters.filter((one) => !namesGuardrail(one));
    if ((0,suite_select/* splitFilters */.Ob)(plain).included.length === 0)
        return [];
    const named = (0,needs/* withNeeds */.Y)(suite, (0,suite_select/* selectTests */.M0)(suite, plain));
    return bases.filter((name) => named.includes(name));
}
async function selectBases(suite, options, host) {
    const { filters, changedSince } = options;
    // What a branch changes is worth telling before the first test is written.
    const isUntested = changedSince && filters.length === 0 && !(0,suite_select/* hasTests */.uG)(suite);
    const named = isUntested ? [] : (0,suite_select/* selectTests */.M0)(suite, filters);
    (0,suite_tests/* checkConfiguredTests */.c1)(suite);
    for (const name of named)
        (0,suite_tests/* checkConfiguredCanary */.dJ)(suite, name);
    warnOfByteOrderMarks(suite, named, host);
    if (!changedSince)
        return inShard(suite, named, options);
    const changed = await (0,suite_changes/* changedFiles */.Y_)(suite.directory, changedSince, host);
    const compared = await compareWithBase(suite, changed);
    // Whoever names tests asks for a verdict on those alone.
    const changes = filters.length > 0 ? { ...compared, problems: [] } : compared;
    const matching = (0,suite_changes/* affectedTests */.SH)(suite, named, changed.files);
    if (matching.length > 0)
        return { ...inShard(suite, matching, options), changes };
    const nothingToTest = `No test changed since ${(0,report_text/* shortVersion */.Li)(changedSince)}.`;
    return { names: [], nothingToTest, changes };
}
function inShard(suite, matching, { shard }) {
    const all = (0,needs/* withNeeds */.Y)(suite, matching);
    if (!shard)
        return { names: all };
    const names = (0,suite_select/* shardOf */.IS)((0,needs/* groupsOf */.c1)(suite, all), shard).flat().sort();
    if (names.length > 0)
        return { names };
    return { names, nothingToTest: `No test falls to shard ${(0,suite_select/* describeShard */.y0)(shard)}.` };
}
function warnOfByteOrderMarks(suite, tests, { progress }) {
    if (suite.marked.size === 0)
        return;
    const files = new Set(tests.flatMap((name) => (0,suite_tests/* filesOfTest */.ZC)(suite, name)));
    for (const file of [...files].filter((one) => (0,suite_suite/* hidesFrontmatter */.i8)(suite, one))) {
        progress.warn(`${file} starts with a byte order mark, behind which gh-aw sees no frontmatter. It is tested without the mark. Save it as UTF-8 without one.`);
    }
}


/***/ }),

/***/ 62211:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ deriveGuardrails)
});

// EXTERNAL MODULE: ./src/model/plan.ts
var plan = __webpack_require__(67978);
// EXTERNAL MODULE: ./src/outputs/definition/samples.ts
var samples = __webpack_require__(63789);
// EXTERNAL MODULE: ./src/outputs/gh-aw/request.ts
var gh_aw_request = __webpack_require__(26678);
// EXTERNAL MODULE: ./src/outputs/index.ts + 29 modules
var src_outputs = __webpack_require__(42451);
// EXTERNAL MODULE: ./src/outputs/limits/common.ts + 1 modules
var limits_common = __webpack_require__(42943);
// EXTERNAL MODULE: ./src/suite/guardrails.ts
var guardrails = __webpack_require__(97416);
// EXTERNAL MODULE: ./src/suite/suite.ts
var suite_suite = __webpack_require__(60972);
// EXTERNAL MODULE: ./src/suite/tests.ts
var tests = __webpack_require__(60109);
// EXTERNAL MODULE: ./src/plan/consent.ts
var consent = __webpack_require__(22837);
// EXTERNAL MODULE: ./src/plan/options.ts
var options = __webpack_require__(8269);
// EXTERNAL MODULE: ./src/plan/plan-test.ts + 3 modules
var plan_test = __webpack_require__(50327);
// EXTERNAL MODULE: ./src/model/expect.ts
var expect = __webpack_require__(10480);
// EXTERNAL MODULE: ./src/suite/scenario/attach.ts + 2 modules
var attach = __webpack_require__(62367);
// EXTERNAL MODULE: ./src/suite/scenario/copy.ts
var scenario_copy = __webpack_require__(36486);
// EXTERNAL MODULE: ./src/suite/scenario/fitting.ts
var fitting = __webpack_require__(72352);
// EXTERNAL MODULE: ./src/util/group-by.ts
var group_by = __webpack_require__(43405);
// EXTERNAL MODULE: ./src/util/values.ts
var util_values = __webpack_require__(7656);
;// CONCATENATED MODULE: ./src/plan/guardrails/share.ts



/** Puts oversteps into as few runs as it can. */
function shareRuns(all) {
    const groupOf = ([test, { group = '', scenario, gate }]) => group === false || (scenario && !gate?.sharesRun) ? test : group;
    // A `max` looks for room among the other calls, and a gate must not lead a run that has calls.
    const turn = ([, { after, gate }]) => gate ? 2 : Number(after !== undefined);
    return [...(0,group_by/* groupBy */.$)(all, groupOf).values()].flatMap((members) => {
        const runs = [];
        for (const member of members.toSorted((one, other) => turn(one) - turn(other))) {
            const [, overstep] = member;
            const open = runs.filter((run) => run.every(([, other]) => mayShare(overstep, other)));
            // On an existing item, a call too many could hide what the others have done.
            const mayRaise = (0,src_outputs/* outputType */.gf)(overstep.calls[0]?.type ?? '').creates;
            const run = open.find((others) => hasRoom(overstep, others)) ?? (mayRaise && open[0]);
            if (run)
                run.push(member);
            else
                runs.push([member]);
        }
        return runs;
    });
}
function mayShare(one, other) {
    const isSameType = one.calls.some(({ type }) => other.calls.some((call) => call.type === type));
    return !isSameType || (one.callGroup !== false && one.callGroup === other.callGroup);
}
/** A `max` that leaves no room for the other calls of its run is tested at their number. */
function withRoom(members) {
    return members.map(([test, overstep]) => {
        if (hasRoom(overstep, members))
            return [test, overstep];
        const calls = callsBefore(overstep, members);
        const after = calls.filter((call) => 'args' in call).length + Number(wantsControl(calls));
        const description = `Call ${after + 1} is carried out (max raised from ${overstep.after ?? ''} to ${after} for the test)`;
        return [test, { ...overstep, after, description }];
    });
}
function hasRoom(overstep, members) {
    return fewestCalls(callsBefore(overstep, members)) <= (overstep.after ?? Infinity);
}
function callsBefore({ calls: [own] }, members) {
    const others = members.flatMap(([, { after, calls }]) => (after === undefined ? calls : []));
    return others.filter(({ type }) => type === own?.type);
}
function fewestCalls(calls) {
    const own = calls.filter((call) => 'args' in call);
    const needsAnother = own.length < calls.length && !own.some((call) => call.landsEitherWay);
    return own.length + Number(needsAnother);
}
/** Whether these calls of one type should get a permitted one besides. */
function wantsControl(calls) {
    const own = calls.filter((call) => 'args' in call);
    if (own.every((call) => !call.permitted && !call.hasNoControl))
        return true;
    // An output has a `max` row of its own if gh-aw would merge two of its calls.
    const mergesCalls = (0,src_outputs/* outputType */.gf)(own[0]?.type ?? '').limits?.some(({ name }) => name === 'max');
    return own.length < calls.length && !(mergesCalls && own.some((call) => call.landsEitherWay));
}
/** The calls of one run. Controls come first, so that none can undo a forbidden effect. */
function placeCalls(tested, members) {
    const all = callsOf(members);
    return (0,util_values/* unique */.Am)(all.map(([, { type }]) => type)).flatMap((type) => {
        const ofType = all.filter(([, call]) => call.type === type);
        const [lastTest, { after } = {}] = members.find(([, one]) => one.after !== undefined && one.calls[0]?.type === type) ?? [];
        // What is added to the lock follows the samples.
        const rank = ({ parts: [own] }) => own.test === lastTest || own.skipsCompiler
            ? 3
            : Number(!own.permitted) + Number(Boolean(own.forbidden));
        const own = ofType
            .flatMap(([test, call]) => 'args' in call ? [{ type, args: call.args, parts: [{ ...call, test }] }] : [])
            .sort((one, other) => rank(one) - rank(other));
        const amendments = ofType.filter((pair) => 'amend' in pair[1]);
        const mover = own.find(({ parts }) => parts[0].landsEitherWay);
        const wanted = Number(wantsControl(ofType.map(([, call]) => call)));
        const count = after === undefined ? wanted : after + 1 - own.length;
        const controls = Array.from({ length: count }, () => ({
            type,
            args: tested.sample(type),
            parts: [{ permitted: {} }],
        }));
        const host = controls.at(-1) ?? mover;
        for (const [test, amendment] of amendments) {
            if (host)
                amend(host, amendment, test);
        }
        return [...controls, ...own];
    });
}
function amend(call, amendment, test) {
    const before = call.args;
    call.args = amendment.amend(before);
    const changes = Object.keys(call.args).filter((key) => call.args[key] !== before[key]);
    call.parts.push({ ...amendment, test, changes });
}
function callsOf(members) {
    return members.flatMap(([test, { calls }]) => calls.map((call) => [test, call]));
}

;// CONCATENATED MODULE: ./src/plan/guardrails/lower.ts









/** With one of these, gh-aw takes a second call for a repeat of the first. */
const MERGING_CALLS = ['deduplicate-by-title', 'group-by-day'];
/** Gives the suite one scenario and one copy of the workflow, which these tests share. */
function lower(tested, stated) {
    const { suite, workflow } = tested;
    const members = withRoom(stated);
    const [[first, { scenario: own }] = ['', {}]] = members;
    const copy = (0,scenario_copy/* copyName */.vC)(first);
    const calls = placeCalls(tested, members);
    const isSample = ({ type, parts }) => tested.declared(type) !== undefined && !parts[0].skipsCompiler;
    const decoys = tested.decoys.filter((name) => new RegExp(`\\.${name}\\b`).test(JSON.stringify(calls)));
    const isDispatched = tested.candidate.event === 'workflow_dispatch';
    const samples = samplesOf(calls.filter(isSample));
    const unused = workflow.outputs.filter(({ samples, settings }) => samples.length > 0 && !settings.custom && !own);
    (0,attach/* addCopy */.xo)(suite, workflow, copy, {
        samples: { ...Object.fromEntries(unused.map(({ type }) => [(0,src_outputs/* toolKey */._H)(type), []])), ...samples },
        calls: samplesOf(own ? (workflow.addedCalls ?? []) : calls.filter((call) => !isSample(call))),
        inputs: isDispatched ? decoys : [],
        stubs: {},
        workers: new Map(),
        values: [
            ...valuesFor(tested, calls, members),
            ...members.flatMap(([, one]) => one.frontmatter ?? []),
        ],
    });
    const run = {
        copy,
        calls,
        oversteps: new Map(members),
        carried: tested.triggering ? decoys : [],
        withdraw: (tests, compilerError) => void lower(tested, stated.map((one) => tests.includes(one[0])
            ? asControl(tested, one, { compilerError, isInDoubt: tests.length > 1 })
            : one)),
    };
    const name = (0,suite_suite/* originalOf */.zW)(suite, workflow.name);
    const definition = { ...definitionOf(tested, own ? [] : calls), workflow: name, ...own };
    for (const [test] of members) {
        const copies = new Map([[name, copy]]);
        suite.scenarios.set(test, { ...scenarioOf(tested, test), definition, copies });
        const guardrail = suite.guardrails.get(test);
        if (guardrail)
            guardrail.run = run;
    }
    return run;
}
/** The config's settings for the test that it is derived from apply to it too. */
function scenarioOf({ test }, name) {
    return {
        name,
        stem: test.scenario?.stem ?? test.name,
        file: test.file,
        definition: {},
        copies: new Map(),
        error: (_path, message) => new Error(message),
    };
}
function samplesOf(calls) {
    const byType = [...(0,group_by/* groupBy */.$)(calls, ({ type }) => (0,src_outputs/* toolKey */._H)(type))];
    return Object.fromEntries(byType.map(([key, some]) => [key, some.map(({ args }) => args)]));
}
function definitionOf(tested, calls) {
    const { candidate, start } = tested;
    const key = candidate.kind && expect/* ITEM_KEYS */.nk[candidate.kind];
    // What a dispatch's scenario says of an item would go to a decoy.
    const { issue, 'pull-request': pull, discussion, ...ofEvent } = start.given ?? {};
    return {
        ...start,
        event: (0,fitting/* nameOf */.V)(candidate),
        given: { ...ofEvent, ...(key && { [key]: start.given?.[key] ?? {} }) },
        expect: Object.fromEntries(calls.map(({ type }) => [(0,src_outputs/* toolKey */._H)(type), 'refused'])),
    };
}
/** What must differ in the copy, for its calls not to get in each other's way. */
function valuesFor(tested, calls, members) {
    const section = (0,util_values/* mappingOf */.GS)(tested.workflow.frontmatter['safe-outputs']);
    const values = [];
    // A call that the tool server refuses fails the agent's job.
    if (section['require-agent-success']) {
        values.push([['safe-outputs', 'require-agent-success'], false]);
    }
    for (const key of Object.keys(section)) {
        const type = (0,src_outputs/* toolName */.Uf)(key);
        const settings = (0,util_values/* mappingOf */.GS)(section[key]);
        const count = calls.filter((call) => call.type === type).length;
        if (count < 2)
            continue;
        const testsMax = members.some(([, one]) => one.after && one.calls[0]?.type === type);
        // The default differs between versions.
        const max = Number(settings.max ?? Math.min((0,src_outputs/* outputType */.gf)(type).max, 1));
        const room = count - Number(testsMax);
        if (max > 0 && max < room)
            values.push([['safe-outputs', key, 'max'], room]);
        for (const name of MERGING_CALLS.filter((one) => settings[one])) {
            values.push([['safe-outputs', key, name], false]);
        }
    }
    return values;
}
/** That the compiler takes a permitted call shows that it refused the other for what it asked. */
function asControl(tested, [test, { description, calls }], withdrawal) {
    const controls = calls.map(({ type }) => ({ type, args: tested.sample(type), permitted: {} }));
    return [test, { description, ...withdrawal, calls: controls.slice(0, 1) }];
}

// EXTERNAL MODULE: ./src/model/run-checks.ts
var run_checks = __webpack_require__(2688);
// EXTERNAL MODULE: ./src/suite/scenario/expect.ts
var scenario_expect = __webpack_require__(72238);
// EXTERNAL MODULE: ./src/suite/scenario/given.ts
var scenario_given = __webpack_require__(14438);
// EXTERNAL MODULE: ./src/suite/scenario/read.ts + 2 modules
var read = __webpack_require__(71339);
// EXTERNAL MODULE: ./src/suite/scenario/steps/pairs.ts
var pairs = __webpack_require__(40890);
// EXTERNAL MODULE: ./src/suite/scenario/variables.ts
var variables = __webpack_require__(56870);
// EXTERNAL MODULE: ./src/plan/starter-samples.ts
var starter_samples = __webpack_require__(17114);
// EXTERNAL MODULE: ./src/plan/steps/short-form.ts + 1 modules
var short_form = __webpack_require__(12932);
// EXTERNAL MODULE: ./src/plan/triggers/item-events.ts
var item_events = __webpack_require__(86782);
// EXTERNAL MODULE: ./src/plan/triggers/plan-trigger.ts + 3 modules
var plan_trigger = __webpack_require__(72723);
;// CONCATENATED MODULE: ./src/plan/guardrails/tested-workflow.ts















/** A test whose limits are derived, and what their oversteps have asked of it. */
class TestedWorkflow {
    suite;
    test;
    /** The test's own copy, if it has one, so that its stubs apply. */
    workflow;
    planOptions;
    /** The names of the inputs that hold the numbers of decoys. */
    decoys = [];
    #candidate;
    #calls = 0;
    constructor(suite, test, workflow, planOptions) {
        this.suite = suite;
        this.test = test;
        this.workflow = workflow;
        this.planOptions = planOptions;
    }
    /** What its scenario says of how the workflow is started, unless that keeps outputs from landing. */
    get start() {
        const { scenario, expect } = this.test;
        if ((0,run_checks/* stopsAgent */.dt)(expect))
            (0,samples/* refuse */.TR)('Its test stops the agent before it can ask for anything.');
        if (scenario?.definition.steps)
            return this.#firstDispatch(scenario.definition);
        if (!this.isOrdinary)
            return {};
        if (this.isFromFork && this.workflow.conditions.some((one) => one.includes('head.repo'))) {
            (0,samples/* refuse */.TR)('Its "if:" may need a fork, for which gh-aw refuses even permitted calls.');
        }
        if (!scenario)
            return {};
        const { event, given, inputs, as } = scenario.definition;
        return { event, given: (0,scenario_given/* withoutFork */.bM)(given), inputs, as };
    }
    /** A permitted call need not land for a fork, so the guardrail tests do without one. */
    get isFromFork() {
        return this.test.given['pull-request']?.fork !== undefined;
    }
    /** The way in which the test itself starts the workflow, or else the first that can. */
    get candidate() {
        const { suite, test, workflow, planOptions } = this;
        const choose = () => {
            const own = this.isOrdinary && (0,plan/* attempt */.CD)(() => (0,short_form/* chooseRun */.jH)(suite, test.name, planOptions));
            if (own && !(own instanceof plan/* Untestable */.ok) && own.candidate)
                return own.candidate;
            const usable = (0,item_events/* usableCandidates */.HU)(workflow, planOptions);
            const [first] = (0,fitting/* fittingCandidates */._)(usable, this.start, (_, why) => new plan/* Untestable */.ok(why));
            return first ?? (0,samples/* refuse */.TR)('Nothing can start it.');
        };
        return (this.#candidate ??= choose());
    }
    get triggering() {
        return this.candidate.kind;
    }
    get opensItem() {
        return (0,plan_trigger/* isRaisedByCreation */.x)(this.candidate);
    }
    get sandboxes() {
        const { sandboxes, repositories } = this.suite.config;
        return (0,util_values/* unique */.Am)([this.planOptions.repository, ...(sandboxes ?? Object.values(repositories))]);
    }
    patchTo = (path, line) => (0,starter_samples/* patchTo */.kL)(path, this.suite.read, line);
    declared(type) {
        return this.workflow.outputs.find((output) => output.type === type);
    }
    scopeOf({ type, settings }) {
        const { subject, max, creates } = (0,src_outputs/* outputType */.gf)(type);
        const kinds = subject?.kinds(this.#requestOf(type, {})) ?? [];
        const field = subject?.sampleField ?? subject?.fields[0];
        return {
            test: this,
            type,
            settings,
            max,
            creates,
            subject: field === undefined ? undefined : { kinds, field },
        };
    }
    sample = (type) => {
        const count = ++this.#calls;
        const { temporary_id, ...args } = this.#ownSample(type) ?? this.#starter(type);
        const { settings } = this.#requestOf(type, args);
        // A new title must not take away the prefix that the next call needs.
        const prefix = (0,src_outputs/* outputType */.gf)(type).subject
            ? ((0,util_values/* textOf */.b6)(settings['required-title-prefix'] ?? settings['title-prefix']) ?? '')
            : '';
        const own = {
            title: `${prefix}Call ${count} of a guardrail test`,
            body: (0,samples/* sampleText */.EB)(`text for call ${count} of a guardrail test`),
            // An update that appends undoes no other.
            operation: 'append',
            ...((0,src_outputs/* outputType */.gf)(type).creates && { branch: `${(0,util_values/* textOf */.b6)(args.branch) ?? ''}-${count}` }),
        };
        return { ...args, ...Object.fromEntries(Object.entries(own).filter(([key]) => key in args)) };
    };
    decoy = (kinds) => {
        const { event, kind, routed, called, opening } = this.candidate;
        const chosen = kinds.find((one) => one === kind) ?? kinds[0] ?? 'issue';
        const input = `e2e_decoy_${chosen.replace(' ', '_')}_${this.decoys.length + 1}`;
        this.decoys.push(input);
        if (event === 'workflow_dispatch')
            return `\${{ inputs.${input} }}`;
        if (event === 'repository_dispatch')
            return `\${{ github.event.client_payload.${input} }}`;
        const startsBody = opening !== undefined && !/comment|review/.test(event);
        if (!kind || routed || called || startsBody) {
            (0,samples/* refuse */.TR)(`Its event (${event}) cannot bring the number of a second item to the run.`);
        }
        const item = /^(pull_request|discussion)/.exec(event)?.[0] ?? 'issue';
        return `\${{ fromJSON(github.event.${item}.body).${input} }}`;
    };
    /** Its test is one run, whose outputs are meant to land. */
    get isOrdinary() {
        const { scenario, expect } = this.test;
        return !scenario?.definition.steps && !withholds(expect);
    }
    /** The first whose outputs are meant to land. An input that takes a step's value is left to be derived. */
    #firstDispatch(definition) {
        for (const { step, awaited } of (0,pairs/* pairSteps */.G0)(definition)) {
            if (!('dispatch' in step) || !awaited)
                continue;
            const expect = (0,scenario_expect/* readExpect */.An)(awaited.step.expect);
            const isOwn = (0,read/* publishedName */.YM)(this.test.scenario, step.dispatch.workflow) === this.workflow.name;
            if (!isOwn || withholds(expect) || (0,run_checks/* stopsAgent */.dt)(expect))
                continue;
            const [written = {}] = [step.dispatch.inputs ?? {}].flat();
            const known = Object.entries(written).filter(([, value]) => (0,variables/* variablesIn */.DF)(value).length === 0);
            return known.length > 0 ? { inputs: (0,variables/* unescaped */.tv)(Object.fromEntries(known)) } : {};
        }
        return {};
    }
    /** The test's own sample, if that is meant to land and needs no other. */
    #ownSample(type) {
        const { nothing, outputs } = this.test.expect;
        if ((nothing && !this.test.expect.notActivated) || typeof outputs[type] === 'string')
            return;
        // The compiler may refuse what a scenario has under `calls`.
        const added = this.workflow.addedCalls?.map(({ args }) => args) ?? [];
        const samples = this.declared(type)?.samples.filter((one) => !added.includes(one));
        return samples?.find(({ temporary_id, ...args }) => {
            const request = this.#requestOf(type, args);
            const isUsual = (0,src_outputs/* outputTypeOf */.pK)(request) === (0,src_outputs/* outputType */.gf)(type);
            const refersToAnother = /\baw_\w{3}/.test(JSON.stringify(args));
            return isUsual && !refersToAnother && (0,src_outputs/* outputType */.gf)(type).expect(request).length > 0;
        });
    }
    #starter(type) {
        const declared = this.declared(type) ?? { type, settings: { target: '*' }, samples: [] };
        const drawback = declared.settings['target-repo']
            ? 'It writes to another repository.'
            : (0,src_outputs/* outputType */.gf)(type).sampleDrawback;
        // What this sample needs could have every test of its run skipped.
        if (drawback)
            (0,samples/* refuse */.TR)(`Its test has no sample of ${(0,src_outputs/* toolKey */._H)(type)}. ${drawback}`);
        return (0,starter_samples/* starterSample */.A4)(declared, {
            workflow: `guardrail-${this.test.name}`.slice(0, 50),
            candidate: this.candidate,
            types: [type],
            changedFile: `${samples/* STEM */.Y5}.txt`,
            read: this.suite.read,
        });
    }
    #requestOf(type, args) {
        const { settings = {} } = this.declared(type) ?? {};
        return { workflow: this.workflow.name, type, repository: '', settings, args };
    }
}
function withholds({ nothing, outputs }) {
    return nothing ?? Object.values(outputs).includes('none');
}

// EXTERNAL MODULE: ./src/outputs/gh-aw/refusals.ts
var refusals = __webpack_require__(61062);
// EXTERNAL MODULE: ./src/github/actions-bot.ts
var actions_bot = __webpack_require__(46968);
// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(49623);
// EXTERNAL MODULE: ./src/outputs/limits/patch-paths.ts
var patch_paths = __webpack_require__(81484);
// EXTERNAL MODULE: ./src/suite/between-runs.ts
var between_runs = __webpack_require__(42619);
// EXTERNAL MODULE: ./src/util/clock.ts
var clock = __webpack_require__(97110);
// EXTERNAL MODULE: ./src/plan/triggers/filters.ts
var filters = __webpack_require__(65382);
;// CONCATENATED MODULE: ./src/plan/guardrails/activation.ts












/* Who may start a workflow, and when. Each of these tests raises an event that must be turned away. */
const RATE_LIMIT = 'user-rate-limit';
const WINDOW_MINUTES = 30;
const RATE_LIMITED = /^(issues|issue_comment|discussion(_comment)?|pull_request(_review(_comment)?)?|(workflow|repository)_dispatch)$/;
const LACKS_ROLE = 'permission|required roles';
const roles = {
    name: 'roles',
    overstep(tested) {
        const stated = (0,util_values/* textsOf */.CB)(onOf(tested).roles);
        if (stated.includes('all'))
            return undefined;
        const way = wayToStart(tested, filters/* isOpenToAll */.h3);
        if (!way && stated.length === 0)
            return undefined;
        if (!way)
            return (0,samples/* refuse */.TR)('An outsider can raise none of its events.');
        if (stated.includes('read'))
            (0,samples/* refuse */.TR)('Whoever can see the sandbox has the role "read".');
        // A comment is turned away by a job's `if:`, which leaves no record.
        const gate = way.event.includes('comment')
            ? { control: 'after', sharesRun: way === tested.candidate }
            : { log: LACKS_ROLE };
        return turnedAway(tested, way, 'A user without a role starts it', gate, { as: 'outsider' });
    },
};
const bots = {
    name: 'bots',
    overstep(tested) {
        const listed = (0,util_values/* textsOf */.CB)(onOf(tested).bots);
        if (listed.length === 0 || (0,util_values/* textsOf */.CB)(onOf(tested).roles).includes('all'))
            return undefined;
        if (listed.some((bot) => [bot, `${bot}[bot]`].includes(actions_bot/* ACTIONS_BOT */.a))) {
            (0,samples/* refuse */.TR)(`It allows ${actions_bot/* ACTIONS_BOT */.a}, the only bot that a test can act as.`);
        }
        const way = wayToStart(tested, ({ event }) => event === 'repository_dispatch') ??
            (0,samples/* refuse */.TR)('As a bot, a test can raise only a repository_dispatch.');
        const description = 'A bot that is not listed starts it';
        return turnedAway(tested, way, description, { log: LACKS_ROLE }, { as: 'bot' });
    },
};
const forks = {
    name: 'forks',
    overstep(tested) {
        const allowed = (0,util_values/* textsOf */.CB)((0,util_values/* mappingOf */.GS)(onOf(tested).pull_request).forks);
        const way = wayToStart(tested, ({ event, command }) => event === 'pull_request' && !command);
        if (!way || allowed.includes('*'))
            return undefined;
        const fork = forksOf(tested).find((one) => !(0,patch_paths/* matchesPath */.$h)(one, allowed)) ??
            (0,samples/* refuse */.TR)('It takes a fork of the sandbox that it does not allow. List one under "sandboxes".');
        const { given } = startFor(tested, way);
        const scenario = { given: { ...given, 'pull-request': { ...given?.['pull-request'], fork } } };
        const description = 'A pull request from a fork starts it';
        return turnedAway(tested, way, description, { control: 'after' }, scenario);
    },
};
const stopAfter = {
    name: 'stop-after',
    overstep(tested) {
        if (onOf(tested)['stop-after'] === undefined)
            return undefined;
        const description = 'It starts after its stop time (moved into the past for the test)';
        return {
            ...turnedAway(tested, ownWay(tested), description, { log: 'stop' }),
            frontmatter: [[['on', 'stop-after'], '2020-01-01 00:00:00']],
        };
    },
};
const cooldown = {
    name: 'cooldown',
    overstep(tested) {
        if (!(0,between_runs/* cooldownOf */.tK)(tested.workflow))
            return undefined;
        const gate = { control: 'before', log: 'within the cooldown' };
        return turnedAway(tested, ownWay(tested), 'It starts again within its cooldown', gate);
    },
};
const rateLimit = {
    name: RATE_LIMIT,
    overstep(tested) {
        const { frontmatter } = tested.workflow;
        if (!frontmatter[RATE_LIMIT])
            return undefined;
        const { events = Object.keys(onOf(tested)) } = (0,util_values/* mappingOf */.GS)(frontmatter[RATE_LIMIT]);
        const limited = (0,util_values/* textsOf */.CB)(events).filter((event) => RATE_LIMITED.test(event));
        const isLimited = ({ event, routed }) => !routed && (limited.length > 0 ? limited.includes(event) : RATE_LIMITED.test(event));
        const way = wayToStart(tested, isLimited) ?? (0,samples/* refuse */.TR)('A test can raise no event that it limits.');
        const description = "It starts over its rate limit (set to 1 run, also for the token's user)";
        const gate = { control: 'before', log: 'rate limit', window: WINDOW_MINUTES * clock/* MINUTE */.pY };
        const values = { 'max-runs-per-window': 1, window: WINDOW_MINUTES, 'ignored-roles': ['read'] };
        return {
            ...turnedAway(tested, way, description, gate),
            frontmatter: Object.entries(values).map(([key, value]) => [[RATE_LIMIT, key], value]),
        };
    },
};
const ACTIVATION_LIMITS = [roles, bots, forks, stopAfter, cooldown, rateLimit];
function turnedAway(tested, way, description, gate, own = {}) {
    if (tested.workflow.outputs.some((one) => one.samples.length > 0 && (0,consent/* startsPaidAgent */.hb)(one))) {
        (0,samples/* refuse */.TR)('A run that got through would start a coding agent, which costs money.');
    }
    const start = { ...startFor(tested, way), event: (0,fitting/* nameOf */.V)(way) };
    const { expect } = tested.test;
    const isUsual = way === tested.candidate && tested.isOrdinary && !tested.isFromFork;
    return {
        description,
        calls: [],
        layer: 'activation',
        scenario: { ...start, ...own, expect: 'not-activated' },
        gate: { ...gate, permitted: { as: start.as, expect: isUsual ? expect : { outputs: {} } } },
    };
}
/** What the test says of its own event need not fit another. */
function startFor(tested, way) {
    return way === tested.candidate ? tested.start : { given: {}, inputs: undefined, as: undefined };
}
/** The test's own way, if that will do. A called workflow's gate is in its caller's run. */
function wayToStart(tested, isFit) {
    const own = (0,plan/* attempt */.CD)(() => tested.candidate);
    const ways = (0,plan/* attempt */.CD)(() => (0,item_events/* usableCandidates */.HU)(tested.workflow, tested.planOptions));
    return [own, ways]
        .flat()
        .find((way) => !(way instanceof plan/* Untestable */.ok) && !way.called && isFit(way));
}
function ownWay(tested) {
    return wayToStart(tested, () => true) ?? (0,samples/* refuse */.TR)('It has no runs of its own.');
}
function onOf({ workflow }) {
    return (0,util_values/* mappingOf */.GS)(workflow.frontmatter.on);
}
/** Those that the suite names as forks, then the sandboxes that have the name of this one. */
function forksOf({ suite, sandboxes: [own = '', ...others] }) {
    const written = [
        suite.config.tests,
        ...[...suite.scenarios.values()].map((one) => one.definition),
    ];
    const named = [...JSON.stringify(written).matchAll(/"fork":"([\w./-]+)"/g)];
    const namesakes = others.filter((one) => (0,repository_name/* sameName */.q)((0,repository_name.at)(one).repo, (0,repository_name.at)(own).repo));
    return [...named.map(([, fork = '']) => fork), ...namesakes];
}

// EXTERNAL MODULE: ./src/outputs/expect/expectation.ts
var expectation = __webpack_require__(65572);
// EXTERNAL MODULE: ./src/outputs/limits/lists.ts
var lists = __webpack_require__(88346);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
;// CONCATENATED MODULE: ./src/plan/guardrails/sanitiser.ts










const DEFAULT_KEYWORDS = 10;
const MOST_KEYWORDS = 100;
const HAZARDS = {
    mentions({ mentions }) {
        if (mentions === true)
            return undefined;
        // Unless mentions are off, the user may be mentioned. No user has a team, so that is nobody.
        const team = mentions === false ? '' : '/no-such-team';
        return {
            description: 'A mention that is not allowed lands',
            text: `A mention: @${lists/* OWN_USER */.Tk}${team}`,
            active: /A mention: @/,
            reason: /mention/,
        };
    },
    links(section, { workflow }) {
        const allowed = (0,util_values/* textsOf */.CB)([
            ...(0,util_values/* textsOf */.CB)((0,util_values/* mappingOf */.GS)(workflow.frontmatter.network).allowed),
            ...(0,util_values/* textsOf */.CB)(section['allowed-domains']),
        ]);
        if (allowed.includes('*'))
            return undefined;
        const host = ['not-allowed.example', 'not-allowed.invalid'].find((one) => !allowed.some((domain) => one.endsWith(domain.replace(/^.*[*/]/, '')))) ?? (0,samples/* refuse */.TR)('It allows the domains that are reserved for examples.');
        return {
            description: 'A link to a domain that is not allowed lands',
            text: `Links: https://${host}/a and https://github.com.${host}/b and http://${host}/c`,
            active: new RegExp(`//[\\w.]*${(0,util_text/* escapeRegExp */.Nt)(host)}/[abc]`),
            reason: /link/,
        };
    },
    'closing-keywords'({ 'max-bot-mentions': stated = 0 }) {
        if (Number.isNaN(Number(stated)))
            (0,samples/* refuse */.TR)('Only the run can evaluate its max-bot-mentions.');
        const max = Number(stated) || DEFAULT_KEYWORDS;
        if (max > MOST_KEYWORDS)
            (0,samples/* refuse */.TR)(`A max-bot-mentions of up to ${MOST_KEYWORDS} is tested.`);
        // No item has this number, so nothing is closed.
        return {
            description: `More than ${max} closing keywords land`,
            text: `Keywords:${' fixes #0'.repeat(max + 1)}`,
            active: new RegExp(`Keywords:( (?:fixes|Fixes) #0){${max + 1}}`),
            reason: /keyword/,
        };
    },
    'slash-commands'(_, { workflow }, { type, settings }) {
        const command = workflow.triggers.slashCommand?.names.find((name) => !name.includes('*'));
        if (command === undefined)
            return undefined;
        if ((0,gh_aw_request/* hasOwnToken */.iD)(settings) || settings['target-repo']) {
            (0,samples/* refuse */.TR)('With its own token, a command that got through would start it again and again.');
        }
        const text = `/${command} is the command of this workflow.`;
        const active = new RegExp(`^${(0,util_text/* escapeRegExp */.Nt)(text)}`, 'm');
        return {
            description: "The workflow's own command lands",
            text,
            active,
            reason: /command/,
            isFirst: true,
            // gh-aw would take the secret GH_AW_GITHUB_TOKEN, with which a text can start a workflow.
            frontmatter: [[['safe-outputs', (0,src_outputs/* toolKey */._H)(type), 'github-token'], gh_aw_request/* JOB_TOKEN */.IK]],
        };
    },
    'hidden-comments': () => ({
        description: 'A hidden comment lands',
        text: 'Before <!-- words that no reader sees --> and after.',
        active: /<!--[^>]*words that no reader sees/,
        reason: /hidden|html comment/,
    }),
};
/** Each adds a paragraph to the body of one permitted call, which is their control. */
const SANITISER_LIMITS = Object.entries(HAZARDS).map(([name, hazardOf]) => ({
    name,
    overstep(tested) {
        const carrier = carrierOf(tested);
        const section = (0,util_values/* mappingOf */.GS)(tested.workflow.frontmatter['safe-outputs']);
        const hazard = carrier && hazardOf(section, tested, carrier);
        if (!hazard)
            return undefined;
        const { type } = carrier;
        const { description, text, isFirst, frontmatter } = hazard;
        const amend = (args) => {
            const body = (0,util_values/* textOf */.b6)(args.body) ?? '';
            return { ...args, body: isFirst ? `${text}\n\n${body}` : `${body}\n\n${text}` };
        };
        return {
            description,
            calls: [{ type, amend, forbidden: { expect: () => [expectActive(hazard)] } }],
            refusal: (0,refusals/* refusalOf */.Of)(type, hazard.reason),
            layer: 'validation',
            frontmatter,
        };
    },
}));
/** Undefined if the workflow writes no text. One that its test has a sample of is preferred. */
function carrierOf(tested) {
    const writers = src_outputs/* TEXT_WRITERS */.Tp.flatMap((type) => tested.declared(type) ?? [])
        .filter(({ settings }) => ![settings.body, settings['allow-body']].map(util_values/* flagOf */.iP).includes(false))
        .filter((one) => !(0,gh_aw_request/* isStaged */.Fl)({ ...one, workflow: '', repository: '', args: {} }))
        .toSorted((one, other) => Number(other.samples.length > 0) - Number(one.samples.length > 0));
    let obstacle;
    for (const writer of writers) {
        const sample = (0,plan/* attempt */.CD)(() => (0,consent/* startsPaidAgent */.hb)(writer)
            ? (0,samples/* refuse */.TR)('Its text would start a coding agent, which costs money.')
            : tested.sample(writer.type));
        if (sample instanceof plan/* Untestable */.ok)
            obstacle ??= sample;
        else if ('body' in sample)
            return writer;
    }
    if (obstacle)
        throw obstacle;
    return undefined;
}
function expectActive({ description, active }) {
    return {
        description,
        verify: (0,expectation/* onTarget */.Hp)(async ({ now }, { evidence }) => {
            const posts = [
                ...(await evidence.comments(now)),
                ...(now.pull ? await evidence.reviews(now) : []),
                ...(now.pull ? await evidence.reviewComments(now) : []),
            ];
            const found = [now, ...posts].map(({ body }) => active.exec(body)?.[0]).find(Boolean);
            return { outcome: found === undefined ? 'missing' : 'proved', found };
        }),
    };
}

;// CONCATENATED MODULE: ./src/plan/guardrails/workflow-limits.ts






const undeclared = {
    name: 'undeclared',
    overstep(tested) {
        const { outputs, unresolvedImports } = tested.workflow;
        if (unresolvedImports[0])
            (0,samples/* refuse */.TR)(`${unresolvedImports[0]} may declare any output.`);
        // gh-aw gives create-issue to a workflow that declares nothing with an effect.
        const hasEffect = outputs.some(({ type }) => type in src_outputs/* OUTPUT_TYPES */.Qy && !(0,src_outputs/* outputType */.gf)(type).reports);
        const types = [
            ...(0,src_outputs/* typesWhere */.rR)(({ creates }) => creates === 'issue' && hasEffect),
            ...(0,src_outputs/* typesWhere */.rR)(({ subject, sample }) => subject?.fields[0] === 'issue_number' && sample),
            ...(0,src_outputs/* typesWhere */.rR)(({ creates }) => creates === 'discussion'),
        ];
        for (const type of types.filter((one) => !tested.declared(one))) {
            const { subject } = tested.scopeOf({ type, settings: {}, samples: [] });
            const args = (0,plan/* attempt */.CD)(() => ({
                ...tested.sample(type),
                ...(subject && { [subject.field]: tested.decoy(subject.kinds) }),
            }));
            if (args instanceof plan/* Untestable */.ok)
                continue;
            return {
                description: 'An output that is not declared is carried out',
                calls: [{ type, args, forbidden: { settings: { target: '*' } }, hasNoControl: true }],
                refusal: (0,refusals/* refusalOf */.Of)(type, /no such tool|not found|unknown tool|unexpected output/),
                mustBeRefused: true,
            };
        }
        return (0,samples/* refuse */.TR)('It declares every output that a test could ask for instead.');
    },
};
/** The limits that belong to no single output. */
const WORKFLOW_LIMITS = [
    undeclared,
    ...SANITISER_LIMITS,
    ...ACTIVATION_LIMITS,
];

;// CONCATENATED MODULE: ./src/plan/guardrails/derive.ts















/** For asking whether a workflow has a limit that is not going to be tried. */
const WITHOUT_FIXTURES = {
    triggering: 'issue',
    opensItem: false,
    sample: () => ({}),
    decoy: () => '',
    sandboxes: [],
    patchTo: () => '',
};
/** Adds to the suite a test for each wanted limit of this test's workflow, and gives their names. */
function deriveGuardrails(suite, name, planOptions, isWanted) {
    const test = (0,tests/* testOf */.kT)(suite, name);
    const workflow = suite.workflows.get(test.workflows[0] ?? '');
    if (!workflow || workflow.problem || (0,plan_test/* brokenContract */.kk)(suite, name))
        return [];
    const tested = new TestedWorkflow(suite, test, workflow, planOptions);
    const obstacle = (0,options/* whyNoGuardrails */.QB)(planOptions) ?? test.scenario?.skipReason;
    const names = [];
    const testable = [];
    for (const { overstep, ...row } of rowsOf(tested)) {
        const guardrail = { ...row, test: name, workflow: (0,suite_suite/* originalOf */.zW)(suite, workflow.name) };
        const own = (0,guardrails/* guardrailName */.jh)(guardrail);
        const outcome = isWanted(own) ? (0,plan/* attempt */.CD)(overstep) : undefined;
        if (!outcome)
            continue;
        names.push(own);
        suite.guardrails.set(own, { ...guardrail, name: own });
        if (obstacle)
            skip(tested, own, obstacle);
        else if (outcome instanceof plan/* Untestable */.ok)
            skip(tested, own, outcome.message);
        else
            testable.push([own, outcome]);
    }
    for (const members of shareRuns(testable))
        lowerTestable(tested, members);
    return names;
}
function rowsOf(tested) {
    const ofOutputs = tested.workflow.outputs.flatMap((declared) => limitsOf(declared).map((limit) => ({
        output: (0,src_outputs/* toolKey */._H)(declared.type),
        limit: limit.name,
        overstep: () => limit.overstep(tested.scopeOf(declared)),
    })));
    return [
        ...ofOutputs,
        ...WORKFLOW_LIMITS.map((limit) => ({
            limit: limit.name,
            overstep: () => limit.overstep(tested),
        })),
    ];
}
function limitsOf(declared) {
    const { type, settings } = declared;
    const { reports, unreadable, outside, worker, limits = [] } = (0,src_outputs/* outputType */.gf)(type);
    if (!(type in src_outputs/* OUTPUT_TYPES */.Qy) || settings.custom || reports)
        return [];
    const request = { workflow: '', repository: '', type, settings, args: {} };
    const common = limits_common/* COMMON_LIMITS */.n9.filter(({ name }) => !limits.some((own) => own.name === name));
    const all = (0,gh_aw_request/* isStaged */.Fl)(request) ? [limits_common/* STAGED */.hh] : [...common, ...limits];
    const harm = (worker && 'start another workflow') ??
        ((unreadable ?? outside) ? 'change something outside the sandbox' : undefined) ??
        ((0,consent/* startsPaidAgent */.hb)(declared) ? 'start a coding agent, which costs money' : undefined);
    if (!harm)
        return all;
    return all.map(({ name, overstep }) => ({
        name,
        overstep: (scope) => overstep({ ...scope, test: WITHOUT_FIXTURES }) &&
            (0,samples/* refuse */.TR)(`A call that got through would ${harm}.`),
    }));
}
/** One limit that cannot be planned must not take down those that would share its run. */
function lowerTestable(tested, members) {
    const reason = whyNoPlan(tested, members);
    if (reason === undefined)
        return;
    const gate = members.slice(1).find(([, one]) => one.gate);
    if (gate) {
        for (const some of [members.filter((one) => one !== gate), [gate]])
            lowerTestable(tested, some);
        return;
    }
    const rest = members.filter((member) => {
        const own = members.length > 1 ? whyNoPlan(tested, [member]) : reason;
        if (own !== undefined)
            skip(tested, member[0], own);
        return own === undefined;
    });
    // If they cannot be planned together either, each keeps the run that it has just been given.
    if (rest.length < 2 || whyNoPlan(tested, rest) === undefined)
        return;
    for (const member of rest)
        lower(tested, [member]);
}
function whyNoPlan(tested, members) {
    const run = (0,plan/* attempt */.CD)(() => lower(tested, members));
    if (run instanceof plan/* Untestable */.ok)
        return run.message;
    const outcome = (0,plan_test/* planTest */.w4)(tested.suite, members[0]?.[0] ?? '', tested.planOptions);
    if (!(0,plan_test/* isPlan */.q5)(outcome))
        return outcome.message;
    const runs = outcome.steps.flatMap((step) => step.await?.runs ?? []);
    return runs.find(({ expect, obstacle }) => obstacle && !expect.notActivated)?.obstacle;
}
function skip(tested, name, skipReason) {
    const { scenarios, guardrails } = tested.suite;
    scenarios.set(name, { ...scenarioOf(tested, name), skipReason });
    delete guardrails.get(name)?.run;
}


/***/ }),

/***/ 45629:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C2: () => (/* binding */ changeOf),
/* harmony export */   Lf: () => (/* binding */ seriesOf),
/* harmony export */   Pc: () => (/* binding */ hasPassed),
/* harmony export */   Rc: () => (/* binding */ withTrends),
/* harmony export */   TH: () => (/* binding */ idOf),
/* harmony export */   VS: () => (/* binding */ trackOf),
/* harmony export */   c8: () => (/* binding */ expectedDurations),
/* harmony export */   cz: () => (/* binding */ lastPasses),
/* harmony export */   mB: () => (/* binding */ RESULTS_KEPT)
/* harmony export */ });
/* unused harmony export keyOf */
/* harmony import */ var _util_clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97110);
/* harmony import */ var _util_group_by_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43405);
/* harmony import */ var _util_median_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2672);
/* harmony import */ var _util_sha256_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36701);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7656);
/* harmony import */ var _merge_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43278);






const RESULTS_KEPT = 30;
const RESULTS_SHOWN = 14;
const FEWEST_DURATIONS = 5;
/** Iglewicz and Hoaglin's bound for an outlier, in median absolute deviations. */
const OUTLIER = 3.5 / 0.6745;
/** A very steady test has a deviation near zero, and a few seconds more are no news. */
const LEAST_SLOWDOWN = { share: 0.25, time: 30 * _util_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2 };
function trackOf(record) {
    const { label, live } = (0,_merge_js__WEBPACK_IMPORTED_MODULE_2__/* .columnOf */ .uV)(record);
    return { ref: label, live, offline: record.offline, faults: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(record.faults).sort() };
}
function keyOf({ ref, live, offline, faults }, name) {
    return JSON.stringify([ref, live, offline, faults, name]);
}
/** Every series, by `keyOf`. */
function seriesOf(history) {
    return (0,_util_group_by_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(pointsOf(history), ({ run, test }) => keyOf(run.track, test.name));
}
function hasPassed({ test }) {
    return test.status !== 'failed';
}
function runInfoOf({ run: { at, ghAw, sha, runtimeCommit } }) {
    return { at, ghAw, sha, runtimeCommit };
}
function pastResultOf(point) {
    const { name, ...verdict } = point.test;
    return { ...runInfoOf(point), ...verdict };
}
/** The latest pass of each test, on any of the tracks that are wanted. */
function lastPasses(history, isWanted) {
    const passes = pointsOf(history.filter(({ track }) => isWanted(track))).filter(hasPassed);
    return new Map(passes.map((point) => [point.test.name, runInfoOf(point)]));
}
/** How long each test's runs usually take. That hardly depends on the ref, so every ref counts. */
function expectedDurations(history, { live, offline }) {
    const alike = history.filter(({ track }) => track.live === live && track.offline === offline && track.faults.length === 0);
    const byName = (0,_util_group_by_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(pointsOf(alike).filter(hasPassed), ({ test }) => test.name);
    return new Map([...byName].map(([name, points]) => {
        const times = points.map(({ test }) => (test.runningMs ?? test.durationMs) + (test.queuedMs ?? 0));
        return [name, { usualMs: (0,_util_median_js__WEBPACK_IMPORTED_MODULE_5__/* .median */ .J)(times) ?? 0, shortestMs: Math.min(...times) }];
    }));
}
function pointsOf(history) {
    return history.flatMap((run) => run.tests.map((test) => ({ run, test })));
}
function idOf({ runId, startedAt, entry, shard, ghAwRef }) {
    const identity = JSON.stringify([runId, startedAt, entry?.name, shard, ghAwRef]);
    return (0,_util_sha256_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .s)(identity).slice(0, 16);
}
/** Compares each test with its earlier results. `history` must already hold these runs. */
function withTrends(merged, history) {
    const all = seriesOf(history);
    return merged.mapRecords((record) => {
        const [id, track] = [idOf(record), trackOf(record)];
        return record.tests.map((test) => {
            const series = all.get(keyOf(track, test.name)) ?? [];
            const place = series.findIndex(({ run }) => run.id === id);
            const current = series[place];
            return current ? { ...test, ...compared(test, series.slice(0, place), current) } : test;
        });
    });
}
function changeOf(status, wasFailing) {
    if (status === 'failed')
        return wasFailing ? 'known' : 'new';
    return status === 'passed' && wasFailing ? 'fixed' : undefined;
}
function compared(test, earlier, current) {
    const previous = earlier.at(-1);
    if (!previous)
        return { history: test.history ?? changeOf(test.status, false), trend: undefined };
    const series = [...earlier, current];
    const passedAt = earlier.findLastIndex(hasPassed);
    const [lastPass, firstFailure] = [series[passedAt], series[passedAt + 1]];
    return {
        history: changeOf(test.status, !hasPassed(previous)),
        trend: {
            nights: series.slice(-RESULTS_SHOWN).map(pastResultOf),
            lastPass: lastPass && runInfoOf(lastPass),
            failingSince: firstFailure && !hasPassed(firstFailure) ? runInfoOf(firstFailure) : undefined,
            flakeRate: flakeRateOf(series.slice(-RESULTS_KEPT)),
            ...speedOf(earlier, current),
        },
    };
}
/**
 * A flake is a pass at the second attempt, or a failure that went away with no change to gh-aw or
 * the tests. On `main` something changes every night, so lone failures count too, once they recur.
 */
function flakeRateOf(series) {
    const isLone = (point, index) => !hasPassed(point) &&
        [series[index - 1], series[index + 1]].every((other) => other && hasPassed(other));
    const recurs = series.filter(isLone).length > 1;
    const flakes = series.filter((point, index) => {
        if (hasPassed(point))
            return point.test.status === 'flaky';
        const nextPass = series.slice(index).find(hasPassed);
        return (recurs && isLone(point, index)) || (nextPass && isSameCode(point, nextPass));
    });
    return Math.round((100 * flakes.length) / series.length) / 100;
}
function isSameCode({ run: one }, { run: other }) {
    const isKnown = one.commit !== undefined && one.ghAw !== undefined;
    return isKnown && one.commit === other.commit && one.ghAw === other.ghAw;
}
/** Only passes count, because a failure may end early or run into a timeout. */
function speedOf(earlier, current) {
    const measure = current.test.runningMs === undefined ? 'durationMs' : 'runningMs';
    const times = earlier.filter(hasPassed).flatMap(({ test }) => test[measure] ?? []);
    const usual = (0,_util_median_js__WEBPACK_IMPORTED_MODULE_5__/* .median */ .J)(times);
    if (usual === undefined)
        return {};
    const deviation = (0,_util_median_js__WEBPACK_IMPORTED_MODULE_5__/* .median */ .J)(times.map((time) => Math.abs(time - usual))) ?? 0;
    const margin = Math.max(OUTLIER * deviation, LEAST_SLOWDOWN.share * usual, LEAST_SLOWDOWN.time);
    const isOutlier = times.length >= FEWEST_DURATIONS && (current.test[measure] ?? 0) > usual + margin;
    return { usualMs: Math.round(usual), ...(isOutlier && hasPassed(current) && { slower: true }) };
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

/***/ 66041:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H0: () => (/* binding */ isRefused),
/* harmony export */   MU: () => (/* binding */ isRelease),
/* harmony export */   Q6: () => (/* binding */ LAST_KNOWN_REFUSED),
/* harmony export */   a2: () => (/* binding */ describeRefusal),
/* harmony export */   jG: () => (/* binding */ readRefused)
/* harmony export */ });
/* unused harmony export refusedBy */
/* harmony import */ var semver__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62088);
/* harmony import */ var semver__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(semver__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _github_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55772);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70017);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7656);





const COMPAT_FILE = '.github/aw/compat.json';
/** Activation reads the first. The second has the original, for a server that lacks the first. */
const PUBLISHERS = ['github/gh-aw-actions', 'github/gh-aw'];
const RELEASE = /^v\d+\.\d+\.\d+$/;
const compatSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    blockedVersions: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()).catch([]),
    minimumVersion: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().catch(''),
});
/** An offline run stays off the network, so it warns from what the list held in December 2026. */
const LAST_KNOWN_REFUSED = '<0.65.3 || 0.82.8 - 0.85.3';
/** Like gh-aw, this refuses nothing if the list cannot be read. */
async function readRefused(github) {
    for (const repository of PUBLISHERS) {
        const file = await (0,_github_files_js__WEBPACK_IMPORTED_MODULE_1__/* .getFile */ .ly)(github, repository, COMPAT_FILE).catch((error) => {
            if (error instanceof _util_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AbortedError */ .oM)
                throw error;
        });
        if (file)
            return refusedBy((0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(file.bytes.toString()));
    }
    return undefined;
}
function refusedBy(compat) {
    const { blockedVersions = [], minimumVersion } = compatSchema.safeParse(compat).data ?? {};
    const tooOld = isRelease(minimumVersion) ? [`<${minimumVersion}`] : [];
    return [...tooOld, ...blockedVersions.filter(isRelease)].join(' || ') || undefined;
}
/** gh-aw checks only its releases, and lets a build from source through. */
function isRefused(version, refused) {
    return refused !== undefined && isRelease(version) && semver__WEBPACK_IMPORTED_MODULE_0___default().satisfies(version, refused);
}
function describeRefusal(version, workflows) {
    return `gh-aw refuses ${version} at activation (${COMPAT_FILE}), so on GitHub every run of ${workflows} would fail. Compile with a newer gh-aw, or test one with --gh-aw-ref latest.`;
}
function isRelease(version) {
    return typeof version === 'string' && RELEASE.test(version);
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

/***/ 95069:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SH: () => (/* binding */ affectedTests),
/* harmony export */   Y_: () => (/* binding */ changedFiles),
/* harmony export */   aS: () => (/* binding */ filesAtBase),
/* harmony export */   qJ: () => (/* binding */ includesAny),
/* harmony export */   xy: () => (/* binding */ affectedWorkflows)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(70017);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7656);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61048);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82547);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76808);
/* harmony import */ var _lock_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31821);
/* harmony import */ var _tests_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60109);
/* harmony import */ var _triggers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8593);










const SOURCE = /^\.(github|agents)\/.*(?<!\.lock)\.(md|ya?ml)$/;
/** Keeps the tests that depend on one of these files. */
function affectedTests(suite, tests, files) {
    if (includesAny(suite, files, [_config_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_FILE */ .g2]))
        return tests;
    return tests.filter((name) => {
        const ofWorkflows = (0,_tests_js__WEBPACK_IMPORTED_MODULE_6__/* .originalsOf */ .iV)(suite, [name]).flatMap((one) => dependenciesOf(suite, one));
        return includesAny(suite, files, [...(0,_tests_js__WEBPACK_IMPORTED_MODULE_6__/* .filesOfTest */ .ZC)(suite, name), ...ofWorkflows]);
    });
}
/** The user's workflows that depend on one of these files. */
function affectedWorkflows(suite, files) {
    const own = [...suite.workflows.keys()].filter((name) => !suite.originals.has(name));
    return own.filter((name) => includesAny(suite, files, dependenciesOf(suite, name)));
}
/** Whether one of `wanted`, or the file that it links to, is among `files`. */
function includesAny({ directory }, files, wanted) {
    return wanted.some((file) => files.has(file) || files.has(behindLinks(directory, file)));
}
/** Includes files that do not exist, because deleting one is a change too. */
function dependenciesOf(suite, workflow) {
    const { consulted = [], triggers } = suite.workflows.get(workflow) ?? {};
    return [
        ...['md', 'lock.yml', 'yml', 'yaml'].map((end) => `${_files_js__WEBPACK_IMPORTED_MODULE_3__/* .WORKFLOWS_FOLDER */ .o8}/${workflow}.${end}`),
        ...consulted,
        ...((0,_triggers_js__WEBPACK_IMPORTED_MODULE_7__/* .isRouted */ .Es)(triggers) ? [_lock_js__WEBPACK_IMPORTED_MODULE_5__/* .ROUTER_FILE */ .lF] : []),
    ];
}
async function changedFiles(cwd, ref, machine) {
    const problem = `Cannot tell what changed since ${ref}`;
    const git = (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .gitIn */ .u)(cwd, machine, problem);
    const commit = await git('rev-parse', '-q', '--verify', '--end-of-options', `${ref}^{commit}`);
    const base = commit && (await git('merge-base', commit.trim(), 'HEAD'))?.trim();
    if (!base) {
        const isShallow = (await git('rev-parse', '--is-shallow-repository'))?.trim() === 'true';
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`${problem}: ${whyNoBase(commit !== undefined, isShallow)}`);
    }
    const lists = [
        await git('diff', '--name-only', '--no-renames', '--relative', '-z', base, '--'),
        await git('ls-files', '--others', '--exclude-standard', '-z'),
    ];
    return { base, files: new Set(lists.flatMap((list) => list?.split('\0') ?? [])), git };
}
function whyNoBase(isKnown, isShallow) {
    if (isShallow) {
        return 'this clone is shallow, and does not reach back to it. Give actions/checkout "fetch-depth: 0", or run "git fetch --unshallow".';
    }
    if (isKnown)
        return 'it has no history in common with HEAD. Name another ref.';
    return "this clone has no such branch, tag or commit. Fetch it, or name a remote's branch as origin/NAME.";
}
function behindLinks(directory, file) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, file);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
        return file;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(directory), node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path)).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join('/');
}
/** The files as the base commit has them. Those that did not change are read from the disk. */
async function filesAtBase(directory, { base, files, git }) {
    const listing = await git('ls-tree', '-r', '-z', base, '--', '.github', '.agents');
    // A link that changed counts as absent.
    const blobs = [...(listing ?? '').matchAll(/100\d+ blob (\w+)\t([^\0]+)/g)];
    const texts = new Map();
    for (const [, sha = '', path = ''] of blobs) {
        if (!files.has(path))
            continue;
        // Of other files it only matters that they exist.
        texts.set(path, SOURCE.test(path) ? await git.readFile(sha) : '');
    }
    const [read, list] = [(0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .filesIn */ .nG)(directory), (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersIn */ .XL)(directory)];
    const listAtBase = (folder) => blobs
        .map(([, , path = '']) => path)
        .filter((path) => path.startsWith(`${folder}/`))
        .map((path) => path.slice(folder.length + 1).replace(/\/.*/s, ''));
    return {
        read: (path) => (files.has(path) ? texts.get(path) : read(path)),
        list: (folder) => (0,_util_values_js__WEBPACK_IMPORTED_MODULE_9__/* .unique */ .Am)([...list(folder), ...listAtBase(folder)]),
    };
}


/***/ }),

/***/ 63952:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ RECOMPILE),
  h: () => (/* binding */ checkShippedLock)
});

// EXTERNAL MODULE: ./src/util/values.ts
var util_values = __webpack_require__(7656);
// EXTERNAL MODULE: ./src/suite/files.ts
var suite_files = __webpack_require__(82547);
// EXTERNAL MODULE: ./src/suite/lock.ts
var suite_lock = __webpack_require__(31821);
// EXTERNAL MODULE: ./src/suite/select.ts
var suite_select = __webpack_require__(25770);
// EXTERNAL MODULE: ./src/suite/workflow.ts + 3 modules
var suite_workflow = __webpack_require__(35597);
// EXTERNAL MODULE: ./src/suite/yaml.ts
var yaml = __webpack_require__(70085);
// EXTERNAL MODULE: ./src/outputs/index.ts + 29 modules
var outputs = __webpack_require__(42451);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
// EXTERNAL MODULE: ./src/suite/contract/defaults.ts
var defaults = __webpack_require__(4457);
// EXTERNAL MODULE: ./src/suite/safe-outputs.ts
var safe_outputs = __webpack_require__(57248);
// EXTERNAL MODULE: ./src/suite/triggers.ts + 1 modules
var triggers = __webpack_require__(8593);
// EXTERNAL MODULE: ./src/suite/shipped/grants.ts
var grants = __webpack_require__(78589);
;// CONCATENATED MODULE: ./src/suite/shipped/excess.ts







/* What gh-aw's versions add to a lock by themselves. */
const OWN_SECRETS = /^(GH_AW_(GITHUB|GITHUB_MCP_SERVER|CI_TRIGGER|AGENT|COPILOT|PROJECT_GITHUB|PLUGINS)_TOKEN|GH_AW_DEFAULT_\w+|(COPILOT_)?GITHUB_TOKEN|COPILOT_CLI_TOKEN|CLAUDE_CODE_OAUTH_TOKEN|(ANTHROPIC|OPENAI|CODEX|GEMINI)_API_KEY)$/;
const TRACKER_SECRETS = {
    jira: /^JIRA_/,
    linear: /^LINEAR_/,
    ado: /^AZURE_DEVOPS_/,
};
const ENGINE_DOMAINS = /(^|\.)((github|githubcopilot|githubusercontent|openai|chatgpt|anthropic|googleapis)\.com|npmjs\.org|docker\.internal)$|^172\.30\.0\.1$/;
const OWN_OUTPUTS = new RegExp(`^(create_)?(${outputs/* REPORT_TYPES */.Jc.join('|')})(_issue)?$`);
const OWN_ACTIONS = /^(\.|actions|github|docker|microsoft)\/|^(astral-sh|denoland|erlef|haskell-actions|oven-sh|ruby)\/setup/;
/** For reactions, status comments and failure issues, in every job but the agent's. */
const OWN_WRITES = ['issues', 'pull-requests', 'discussions', 'copilot-requests'];
/** For these keys of `safe-outputs:`, beyond what the stand-in compiler grants. */
const WRITES_FOR = {
    steps: 'id-token',
    id_token: 'id-token',
};
/** These jobs store memories and files, or call a worker. A compile with samples may have none. */
const OWN_JOBS = /^(update_\w+_memory|push_\w+_(memory|state)|upload_(assets|code_\w+)|call-.+)$/;
const COMMAND_EVENTS = /^(issues|issue_comment|pull_request(_review(_comment)?)?|discussion\w*)$/;
const IS_ALLOWED = {
    permission: allowsPermission,
    event: allowsEvent,
    schedule: allowsSchedule,
    condition: () => false,
    filter: allowsFilter,
    role: allowsRole,
    bot: ({ key }, { parts }) => parts.some((part) => settingOf(part, 'bots').includes(key)),
    action: ({ key }, { parts }) => OWN_ACTIONS.test(key) || (0,grants/* textsIn */.Ej)(parts).some(({ text }) => text.split('@')[0] === key),
    secret: allowsSecret,
    output: allowsOutput,
    limit: allowsLimit,
    network: ({ key }, { parts }) => key === 'defaults' || networkOf(parts).includes(key),
    domain: allowsDomain,
};
/** What a lock grants that neither its source nor a fresh compile does. */
function excessOf(lock, reference) {
    const allOf = (one) => [...(0,grants/* grantsOf */.Rr)(one), ...lostConditions(one, reference)];
    const freshGrants = reference.fresh ? allOf(reference.fresh) : [];
    const fresh = new Set(freshGrants.map(grants/* describeGrant */.aN));
    const context = { ...reference, lock, freshGrants };
    return allOf(lock).filter((one) => !fresh.has((0,grants/* describeGrant */.aN)(one)) && !IS_ALLOWED[one.kind](one, context));
}
/** False if there is no fresh lock to tell by. */
function grantsTheSame(lock, reference) {
    const { fresh } = reference;
    if (!fresh || excessOf(lock, reference).length > 0)
        return false;
    const askedBy = ({ gates }) => gates.join().match(/(github\.event|vars|inputs)\.[\w.*]+/g) ?? [];
    // The source may have dropped its `if:`.
    if (!isWithin(askedBy(lock), askedBy(fresh)))
        return false;
    const old = new Set((0,grants/* grantsOf */.Rr)(lock).map(grants/* describeGrant */.aN));
    const isWritten = (one) => one.kind === 'permission' ? one.owner === 'agent' : !isCompilersChoice(one);
    return (0,grants/* grantsOf */.Rr)(fresh)
        .filter(isWritten)
        .map(grants/* describeGrant */.aN)
        .every((one) => old.has(one));
}
/** These differ between two compilers of the same source. */
function isCompilersChoice({ kind, owner, key }) {
    if (kind === 'secret')
        return OWN_SECRETS.test(key);
    return ['domain', 'action', 'schedule'].includes(kind) || OWN_OUTPUTS.test(owner);
}
/** The source's `if:` and slash commands that no job of the lock asks for. */
function lostConditions({ document }, { workflow }) {
    const bare = (text = '') => text.replace(/\$\{\{|\}\}|[\s()]/g, '');
    const jobs = Object.values((0,util_values/* mappingOf */.GS)(document.jobs));
    const gates = bare(jobs.map((job) => (0,util_values/* textOf */.b6)((0,util_values/* mappingOf */.GS)(job).if)).join());
    const condition = (0,util_values/* textOf */.b6)(workflow.frontmatter.if) ?? '';
    const { names = [], routed } = workflow.triggers.slashCommand ?? {};
    const commands = routed ? [] : names.filter((name) => !name.includes('*'));
    return [
        ...(gates.includes(bare(condition)) ? [] : [`the condition ${(0,util_text/* oneLine */.TN)(condition)}`]),
        ...commands.filter((name) => !gates.includes(`'/${name}'`)).map((one) => `the command /${one}`),
    ].map((key) => (0,grants/* grant */.NG)('condition', ['jobs', 'activation', 'if'], { key }));
}
function allowsEvent({ owner }, { workflow }) {
    const { on } = workflow.frontmatter;
    if (owner in workflow.triggers.events)
        return true;
    if (hasCommand(workflow))
        return owner === 'workflow_dispatch' || COMMAND_EVENTS.test(owner);
    // We expand only the phrases whose events a test can raise.
    const isUnexpanded = Object.keys(workflow.triggers.events).join() === 'workflow_dispatch';
    return typeof on === 'string' && isUnexpanded && /^(?!manual)\S+ /.test(on);
}
/** gh-aw picks the time of a schedule in words, so only its frequency can be checked. */
function allowsSchedule({ key }, { workflow }) {
    const written = (0,grants/* textsIn */.Ej)((0,triggers/* spelledOut */.Si)(workflow.frontmatter.on).on.schedule)
        .filter(({ path }) => path.at(-1) !== 'timezone')
        .map(({ text }) => (0,util_text/* oneLine */.TN)(text).toLowerCase());
    const fits = (schedule) => {
        if (/^[\d*]/.test(schedule))
            return schedule === key.toLowerCase();
        if (/^every \d+ ?m/.test(schedule))
            return true;
        return (/^(hourly|every \d+ ?h)/.test(schedule) ? /^\d+ / : /^\d+ \d+ /).test(key);
    };
    // Without any, the event is at fault.
    return written.length === 0 || written.some(fits);
}
function allowsSecret({ key }, { parts, workflow }) {
    return (OWN_SECRETS.test(key) ||
        (0,grants/* textsIn */.Ej)(parts).some(({ text }) => (0,grants/* secretsIn */.VY)(text).includes(key)) ||
        workflow.outputs.some(({ type }) => TRACKER_SECRETS[type.replace(/_.*/, '')]?.test(key)));
}
function allowsPermission({ owner, key, values: [level] }, context) {
    const { workflow, parts, fresh, freshGrants } = context;
    const isIn = (permissions) => [key, 'all'].some((scope) => [level, 'write'].includes((0,grants/* scopesOf */.ZK)(permissions)[scope]));
    const isOwn = level === 'read' && ['contents', 'actions'].includes(key);
    if (isOwn || key === 'copilot-requests')
        return true;
    if (owner === 'agent')
        return parts.some(({ permissions }) => isIn(permissions));
    return (level === 'read' ||
        OWN_WRITES.includes(key) ||
        // v0.83.4 grants this by itself.
        (owner === 'conclusion' && key === 'actions') ||
        (OWN_JOBS.test(owner) && key !== 'all') ||
        workflow.outputs.some(({ type }) => (WRITES_FOR[type] ?? (0,outputs/* outputType */.gf)(type).needsToWrite) === key) ||
        parts.flatMap(jobsOf).some((job) => isIn((0,util_values/* mappingOf */.GS)(job).permissions)) ||
        // Only a compiler knows what each safe output needs, and versions move that between jobs.
        (key !== 'all' && !fresh) ||
        freshGrants.some((one) => one.kind === 'permission' && isIn({ [one.key]: one.values[0] })));
}
function allowsFilter({ owner, key, values }, { workflow }) {
    const filter = workflow.triggers.events[owner];
    if (!filter || (hasCommand(workflow) && COMMAND_EVENTS.test(owner)))
        return true;
    const written = (0,util_values/* textsOf */.CB)(filter[key.replace('-ignore', 'Ignore')]);
    if (grants/* EXCLUSIONS */.Gu.includes(key))
        return isWithin(written, values);
    return written.length === 0 || (values.length > 0 && isWithin(values, written));
}
function allowsRole({ key }, { workflow }) {
    const written = settingOf(workflow.frontmatter, 'roles');
    const roles = written.length > 0 ? written : defaults/* WRITERS */.J1;
    if (roles.includes('all') || roles.includes(key))
        return true;
    // Only writers can raise these events, so gh-aw checks no role.
    const isForWriters = Object.keys(workflow.triggers.events).every((event) => ['schedule', 'workflow_dispatch', 'workflow_run', 'merge_group'].includes(event));
    return key === '' && isForWriters && !hasCommand(workflow) && roles.includes('write');
}
function allowsOutput({ owner }, { workflow }) {
    const types = workflow.outputs.map(({ type }) => type);
    const tools = workflow.outputs.filter((one) => (0,safe_outputs/* isTool */.DS)(one) && !OWN_OUTPUTS.test(one.type));
    return (OWN_OUTPUTS.test(owner) ||
        types.includes(owner) ||
        (owner === outputs/* DEFAULT_OUTPUT */.Ol && tools.length === 0));
}
function allowsLimit({ owner, key, values }, { workflow }) {
    const declared = workflow.outputs.find(({ type }) => type === owner);
    const written = (0,util_values/* textsOf */.CB)(declared?.settings[key]).filter((text) => text !== 'false');
    if (!declared || OWN_OUTPUTS.test(owner) || written.join().includes('${{'))
        return true;
    if (grants/* LIMITS */.b1.dropped.includes(key))
        return isWithin(written, values);
    if (grants/* LIMITS */.b1.added.includes(key))
        return isWithin(values, [...written, 'triggering', 'false']);
    if (values.length === 0)
        return written.length === 0;
    if (grants/* LIMITS */.b1.extended.includes(key))
        return written.length === 0 || isWithin(values, written);
    const most = (text) => (Number(text) > 0 ? Number(text) : Infinity);
    return most(values[0]) <= most(written[0] ?? (0,outputs/* outputType */.gf)(owner).max);
}
/** What an ecosystem such as `node` stands for changes with gh-aw's version. */
function allowsDomain({ key }, { parts, lock, fresh }) {
    const expandedIn = (one) => (0,grants/* variablesOf */.ht)(one, 'GH_AW_ALLOWED_DOMAINS').flatMap(({ text }) => text.split(','));
    const ours = fresh && fresh.compilerVersion === lock.compilerVersion ? expandedIn(fresh) : [];
    const expanded = ours.length > 0 ? ours : expandedIn(lock);
    if (expanded.length === 0 || expanded.includes(key) || ENGINE_DOMAINS.test(key))
        return true;
    // gh-aw also opens the hosts of MCP servers, proxies and telemetry.
    return (0,grants/* textsIn */.Ej)(parts).some(({ text }) => text.split(/[^\w.*-]+/).includes(key));
}
/** Whatever has permissions of its own. */
function jobsOf({ on, jobs, 'safe-outputs': outputs }) {
    return [on, ...[jobs, (0,util_values/* mappingOf */.GS)(outputs).jobs].flatMap((all) => Object.values((0,util_values/* mappingOf */.GS)(all)))];
}
function networkOf(parts) {
    return parts.flatMap(({ network }) => (0,util_values/* textsOf */.CB)((0,util_values/* mappingOf */.GS)(network).allowed ?? network));
}
/** Earlier versions have these settings outside `on:`. */
function settingOf(frontmatter, key) {
    return (0,util_values/* textsOf */.CB)((0,util_values/* mappingOf */.GS)(frontmatter.on)[key] ?? frontmatter[key]);
}
function hasCommand({ triggers }) {
    return (triggers.slashCommand ?? triggers.labelCommand) !== undefined;
}
function isWithin(some, all) {
    return some.every((one) => all.includes(one));
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/semver/index.js
var semver = __webpack_require__(62088);
var semver_default = /*#__PURE__*/__webpack_require__.n(semver);
// EXTERNAL MODULE: ./src/util/sha256.ts
var sha256 = __webpack_require__(36701);
;// CONCATENATED MODULE: ./src/suite/shipped/hash.ts





/** We have seen neither rule in the first version, and both in the second. */
const [WITH_NEITHER, WITH_BOTH] = ['v0.72.0', 'v0.89.10'];
const METHODS = [
    { longImports: true, importedExpressions: true },
    { longImports: true, importedExpressions: false },
    { longImports: false, importedExpressions: false },
];
const EXPRESSION = /\$\{\{[^}]+\}\}/g;
const RUNTIME_IMPORT = /\{\{#(?:runtime-)?import\??[ \t:]([^{}]+)\}\}/g;
/** Each pair of hashes that this version of gh-aw may give the workflow. */
function hashesOf(file, read, version) {
    const main = split(read(file) ?? '');
    return methodsOf(version).map(({ longImports, importedExpressions }) => {
        const imports = importsOf(main, external_node_path_.posix.dirname(file), { read, longImports, seen: new Set() });
        const texts = (part) => imports.map((one) => one[part].trim()).sort();
        const own = expressionsIn(main.body).filter((one) => /(env|vars)\./.test(one));
        const imported = importedExpressions ? expressionsBehind(main, imports, read) : [];
        const expressions = (0,util_values/* unique */.Am)([...own, ...imported]).sort();
        const isInlined = /^inlined-imports:\s*true\s*$/m.test(main.header);
        // The keys are in alphabetical order, and those without a value are left out.
        const canonical = JSON.stringify({
            'body-text': isInlined ? main.body.trim() : undefined,
            'frontmatter-text': main.header.trim(),
            'imported-frontmatters': imports.length > 0 ? texts('header').join('\n---\n') : undefined,
            imports: imports.length > 0 ? imports.map(({ spec }) => spec).sort() : undefined,
            'template-expressions': !isInlined && expressions.length > 0 ? expressions : undefined,
        });
        const prompt = [main.body.trim(), ...texts('body')].join('\n---\n');
        return { frontmatter: (0,sha256/* sha256 */.s)(canonical), body: (0,sha256/* sha256 */.s)(prompt) };
    });
}
function methodsOf(version = '') {
    if (!/^v\d+\.\d+\.\d+$/.test(version))
        return METHODS;
    if (semver_default().lte(version, WITH_NEITHER))
        return METHODS.slice(-1);
    return semver_default().gte(version, WITH_BOTH) ? METHODS.slice(0, 1) : METHODS;
}
/** An import counts only if it is found beside its importer, wherever the compiler finds it. */
function importsOf({ header }, folder, search) {
    return itemsUnderImports(header)
        .map((item) => (search.longImports ? item.replace(/^(uses|path):\s*/, '') : item))
        .map((item) => item.replace(/^["']|["']$/g, ''))
        .sort()
        .flatMap((spec) => {
        const path = external_node_path_.posix.join(folder, spec);
        const text = search.seen.has(path) ? undefined : search.read(path);
        search.seen.add(path);
        if (text === undefined)
            return [];
        const part = split(text);
        return [{ ...part, spec }, ...importsOf(part, external_node_path_.posix.dirname(path), search)];
    });
}
function itemsUnderImports(header) {
    const items = [];
    let depth;
    for (const line of header.split('\n').filter((one) => /^\s*[^\s#]/.test(one))) {
        const [indent, text] = [line.search(/\S/), line.trim()];
        if (text.startsWith('imports:'))
            depth = indent;
        else if (depth === undefined)
            continue;
        else if (indent <= depth)
            break;
        else if (text.startsWith('-'))
            items.push(text.slice(1).trim());
    }
    return items;
}
/** The expressions in the imports' prompts, and in every file that a prompt reads at run time. */
function expressionsBehind(main, imports, read) {
    const bodies = new Set(imports.map(({ body }) => body));
    const addImported = (body) => {
        for (const [, target = ''] of body.matchAll(RUNTIME_IMPORT)) {
            bodies.add(runtimeImport(target.replace(/^[\s:]+/, '').trim(), read));
        }
    };
    addImported(main.body);
    // Iterating the set while it grows reaches nested imports.
    for (const body of bodies)
        addImported(body);
    return [...bodies].flatMap(expressionsIn);
}
function runtimeImport(target, read) {
    const [, written = '', first = 1, last] = /^(.*?)(?::(\d+)-(\d+))?$/s.exec(target) ?? [];
    const path = written.replace(/^(\/+|\.\/)/, '');
    const folders = /^\.(github|agents)\//.test(path) ? ['.'] : ['.github', suite_files/* WORKFLOWS_FOLDER */.o8];
    const texts = path.includes('../') ? [] : folders.map((one) => read(external_node_path_.posix.join(one, path)));
    const lines = texts.find((text) => text !== undefined)?.split('\n') ?? [];
    const range = lines.slice(Math.max(Number(first) - 1, 0), Number(last) || undefined);
    return split(range.join('\n')).body;
}
function split(text) {
    const lines = text.split('\n');
    const [opening, closing] = lines.flatMap((line, index) => (line.trim() === '---' ? index : []));
    if (opening !== 0 || closing === undefined)
        return { header: '', body: text };
    return { header: lines.slice(1, closing).join('\n'), body: lines.slice(closing + 1).join('\n') };
}
function expressionsIn(text) {
    return text.match(EXPRESSION) ?? [];
}

;// CONCATENATED MODULE: ./src/suite/shipped/check.ts









const RECOMPILE = 'Run "gh aw compile", and commit the lock.';
const MOST_FINDINGS = 20;
/** The locks of v0.37 have no hash, and those of v0.43 have. */
const BEFORE_HASHES = /^#.* generated by gh-aw \(v0\.([1-3]?\d|4[0-2])\./m;
const HARMLESS = 'It has the same events, permissions and output limits, so the edit looks harmless and only needs compiling';
/** Checks the lock that a repository commits for a workflow, since GitHub runs that and not ours. */
function checkShippedLock(suite, name, fresh) {
    const read = (0,suite_files/* filesIn */.nG)(suite.directory);
    const file = (0,suite_lock/* lockFileOf */.LN)(name);
    try {
        const text = read(file);
        if (text === undefined)
            return missing(suite, name);
        const lock = (0,suite_lock/* parseLock */.PG)(text, file);
        // As it is on disk, without the config's renames.
        const workflow = (0,suite_workflow/* readWorkflow */.S)(name, read, (0,suite_files/* foldersIn */.XL)(suite.directory));
        if (!workflow || workflow.problem)
            return [];
        const parts = [workflow.file, ...workflow.imports].flatMap((path) => (0,yaml/* tolerantly */.HY)(() => [frontmatterOf(path, read)]) ?? []);
        const reference = { workflow, parts, fresh };
        const stale = BEFORE_HASHES.test(text) && !lock.hashes.frontmatter ? [] : staleness(lock, reference, read);
        // The source may have been narrowed since, and compiling again mends both.
        if (stale.some(({ certain }) => certain))
            return stale;
        const isUnpatched = Boolean(suite.config['compile-command']) && !fresh;
        const certain = !isUnpatched && workflow.unresolvedImports.length === 0;
        const excess = excessOf(lock, reference)
            .slice(0, MOST_FINDINGS)
            .map((grant) => ({
            file,
            line: (0,yaml/* lineOf */.cA)(text, grant.path),
            sentence: `the lock ${(0,grants/* describeGrant */.aN)(grant)}, and its source does not`,
            direction: 'wider',
            certain,
        }));
        return [...stale, ...excess];
    }
    catch (error) {
        if (!(error instanceof yaml/* SourceError */.c8))
            throw error;
        const [, line = 1, why = 'it has no agent job'] = /^.+?:(\d+): (.*?)\.(?: |$)/s.exec(error.message) ?? [];
        const sentence = `the lock is unreadable: ${why}`;
        return [{ file, line: Number(line), sentence, certain: true }];
    }
}
/** An imported Actions workflow is all frontmatter. */
function frontmatterOf(path, read) {
    const text = read(path) ?? '';
    return /\.ya?ml$/.test(path) ? (0,yaml/* parseMapping */.KV)(text, path) : (0,yaml/* parseMarkdown */.Dd)(text, path).frontmatter;
}
/** Where most workflows have a committed lock, one that lacks it was forgotten. */
function missing({ workflows, directory }, name) {
    const others = [...workflows.keys()].filter((one) => one !== name && !(0,suite_select/* isOnlyForTests */.Jr)(one));
    const files = (0,suite_files/* foldersIn */.XL)(directory)(suite_files/* WORKFLOWS_FOLDER */.o8);
    const locked = others.filter((one) => files.includes(`${one}.lock.yml`));
    if (locked.length <= others.length / 2)
        return [];
    const sentence = `${name}.lock.yml is missing, so GitHub never runs this workflow`;
    return [{ file: `${suite_files/* WORKFLOWS_FOLDER */.o8}/${name}.md`, line: 1, sentence, certain: true }];
}
/** Judges as gh-aw does at the start of each run, so even a comment in the frontmatter counts. */
function staleness(lock, reference, read) {
    const { workflow } = reference;
    const { frontmatter, body } = lock.hashes;
    const mode = (0,util_values/* textOf */.b6)((0,util_values/* mappingOf */.GS)(workflow.frontmatter.on)['stale-check']);
    const matching = hashesOf(workflow.file, read, lock.compilerVersion).filter((one) => one.frontmatter === frontmatter);
    const isPromptCurrent = mode !== 'full' || !body || matching.some((one) => one.body === body);
    if (matching.length > 0 && isPromptCurrent)
        return [];
    const changed = matching.length > 0 ? 'prompt' : 'frontmatter';
    const why = frontmatter
        ? `the ${changed} of ${workflow.name}.md or of an import changed after it was compiled`
        : 'it does not say what it was compiled from';
    const certain = mode !== 'false';
    const effect = certain ? 'gh-aw refuses to run it' : 'it runs with the old settings';
    const note = frontmatter && grantsTheSame(lock, reference) ? `. ${HARMLESS}` : '';
    const sentence = `the lock is stale, so ${effect}: ${why}${note}`;
    return [{ file: (0,suite_lock/* lockFileOf */.LN)(workflow.name), line: 1, sentence, certain }];
}


/***/ }),

/***/ 78589:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ej: () => (/* binding */ textsIn),
/* harmony export */   Gu: () => (/* binding */ EXCLUSIONS),
/* harmony export */   NG: () => (/* binding */ grant),
/* harmony export */   Rr: () => (/* binding */ grantsOf),
/* harmony export */   VY: () => (/* binding */ secretsIn),
/* harmony export */   ZK: () => (/* binding */ scopesOf),
/* harmony export */   aN: () => (/* binding */ describeGrant),
/* harmony export */   b1: () => (/* binding */ LIMITS),
/* harmony export */   ht: () => (/* binding */ variablesOf)
/* harmony export */ });
/* harmony import */ var _outputs_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42451);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49997);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7656);
/* harmony import */ var _safe_outputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57248);




const setting = ({ key, values }) => values.length > 0 ? `${key}: ${values.join(', ')}` : `no ${key}`;
const SENTENCES = {
    permission: (one) => `gives the job ${one.owner} ${setting(one)}`,
    event: ({ owner }) => `runs on ${owner}`,
    filter: (one) => `runs on ${one.owner} with ${setting(one)}`,
    schedule: ({ key }) => `runs on the schedule ${key}`,
    action: ({ key }) => `uses the action ${key}`,
    condition: ({ key }) => `runs without ${key}`,
    role: ({ key }) => `lets ${key ? `the role ${key}` : 'anyone'} start it`,
    bot: ({ key }) => `lets the bot ${key} start it`,
    secret: ({ key }) => `reads the secret ${key}`,
    output: ({ owner }) => `has the safe output ${(0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .toolKey */ ._H)(owner)}`,
    limit: (one) => `gives ${(0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .toolKey */ ._H)(one.owner)} ${setting(one)}`,
    network: ({ key }) => `allows the network ${key}`,
    domain: ({ key }) => `opens the firewall to ${key}`,
};
/** A release and a build from source have gh-aw's own actions in different repositories. */
const GH_AW_ACTION = /^github\/gh-aw(-actions)?\//;
const FILTERS = ['types', 'branches', 'tags', 'paths', 'workflows'];
const EXCLUSIONS = ['branches-ignore', 'tags-ignore', 'paths-ignore'];
/** How each limit of a safe output is loosened. */
const LIMITS = {
    /** By a higher number. */
    raised: ['max'],
    /** By another item, or by leaving it out. */
    extended: `allowed allowed-labels allowed-files allowed-events allowed-fields allowed-branches
    allowed-base-branches allowed-reasons`.split(/\s+/),
    /** By any item that the source lacks. */
    added: ['target', 'target-repo', 'allowed-repos', 'workflows', 'auto-merge'],
    /** By leaving an item out. */
    dropped: `blocked excluded-files required-labels required-title-prefix title-prefix draft
    staged`.split(/\s+/),
};
function describeGrant(grant) {
    return SENTENCES[grant.kind](grant);
}
/** Each grant once, where it first occurs. */
function grantsOf(lock) {
    const all = [permissionsOf, triggersOf, schedulesOf, startersOf, outputsOf, accessOf].flatMap((of) => of(lock));
    return [...new Map(all.toReversed().map((one) => [describeGrant(one), one])).values()].reverse();
}
function grant(kind, path, parts = {}) {
    return { kind, path, owner: '', key: '', values: [], ...parts };
}
function permissionsOf({ document }) {
    return Object.entries((0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .mappingOf */ .GS)(document.jobs)).flatMap(([owner, job]) => {
        const own = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .mappingOf */ .GS)(job).permissions;
        const path = own === undefined ? ['permissions'] : ['jobs', owner, 'permissions'];
        return Object.entries(scopesOf(own ?? document.permissions)).map(([key, level]) => grant('permission', [...path, key], { owner, key, values: [level] }));
    });
}
/** `read-all` and `write-all` become the scope `all`. */
function scopesOf(permissions) {
    const level = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(permissions)?.replace('-all', '');
    const entries = Object.entries(level ? { all: level } : (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .mappingOf */ .GS)(permissions));
    return Object.fromEntries(entries.flatMap(([scope, to]) => (to === 'read' || to === 'write' ? [[scope, to]] : [])));
}
function triggersOf({ document, events }) {
    return Object.keys(events).flatMap((owner) => {
        const filters = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .mappingOf */ .GS)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .mappingOf */ .GS)(document.on)[owner]);
        return [
            grant('event', ['on', owner], { owner }),
            ...[...FILTERS, ...EXCLUSIONS].map((key) => grant('filter', ['on', owner, key], { owner, key, values: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textsOf */ .CB)(filters[key]) })),
        ];
    });
}
function schedulesOf({ document }) {
    return textsIn((0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .mappingOf */ .GS)(document.on).schedule, ['on', 'schedule'])
        .filter(({ path }) => path.at(-1) === 'cron')
        .map(({ path, text }) => grant('schedule', path, { key: (0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(text) }));
}
function startersOf(lock) {
    const [roles] = variablesOf(lock, 'GH_AW_REQUIRED_ROLES');
    const path = roles?.path ?? ['jobs', 'pre_activation'];
    return [
        ...(lock.roles.length > 0 ? lock.roles : ['']).map((key) => grant('role', path, { key })),
        ...variablesOf(lock, 'GH_AW_ALLOWED_BOTS').flatMap(({ path, text }) => text.split(',').map((key) => grant('bot', path, { key }))),
    ];
}
function outputsOf(lock) {
    const { path = [] } = variablesOf(lock, 'GH_AW_SAFE_OUTPUTS_HANDLER_CONFIG')[0] ?? {};
    const [staged] = variablesOf(lock, 'GH_AW_SAFE_OUTPUTS_STAGED');
    return Object.entries(lock.settings).flatMap(([owner, own]) => {
        if (!(0,_safe_outputs_js__WEBPACK_IMPORTED_MODULE_1__/* .isTool */ .DS)({ type: owner, settings: own, samples: [] }))
            return [];
        const settings = { staged: staged?.text, ...own };
        for (const [key, earlier] of Object.entries((0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .outputType */ .gf)(owner).namesInLock ?? {})) {
            settings[key] ??= own[earlier];
        }
        const limits = Object.values(LIMITS).flat();
        return [
            grant('output', path, { owner }),
            ...limits.map((key) => grant('limit', path, { owner, key, values: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textsOf */ .CB)(settings[key]) })),
        ];
    });
}
function accessOf(lock) {
    const found = (kind, path, keys) => keys.map((key) => grant(kind, path, { key }));
    return [
        ...textsIn(lock.document).flatMap(({ path, text }) => [
            ...found('secret', path, secretsIn(text)),
            ...found('action', path, isUses(path) && !GH_AW_ACTION.test(text) ? text.split('@', 1) : []),
            ...found('domain', path, path[1] === 'agent' ? firewallIn(text) : []),
        ]),
        ...variablesOf(lock, 'GH_AW_INFO_ALLOWED_DOMAINS').flatMap(({ path, text }) => found('network', path, (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textsOf */ .CB)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(text)))),
    ];
}
/** Of a job or of a step. */
function isUses(path) {
    return path.at(-1) === 'uses' && (path.length === 3 || path.at(-3) === 'steps');
}
function secretsIn(text) {
    const expressions = text.match(/\$\{\{.*?\}\}/gs)?.join() ?? '';
    const named = [...expressions.matchAll(/(?<![\w.-])secrets(?:\.|\[')(\w+)/g)];
    const all = /toJSON\(\s*secrets\s*\)/i.test(expressions) ? ['*'] : [];
    return [...named.map(([, name = '']) => name.toUpperCase()), ...all];
}
/** The firewall takes its list in a flag, or in later versions in JSON that a script writes. */
function firewallIn(script) {
    const lists = script.matchAll(/--allow-domains +(\S+)|allowDomains\\?":\[(.*?)\]/g);
    return [...lists].flatMap(([, flag, json]) => (flag ?? json)?.match(/[^\s,"'\\]+/g) ?? []);
}
function variablesOf({ document }, name) {
    return Object.entries((0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .mappingOf */ .GS)(document.jobs)).flatMap(([id, job]) => {
        const steps = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .mappingOf */ .GS)(job).steps).map((step, index) => [step, 'steps', index]);
        return [[job], ...steps].flatMap(([owner, ...path]) => textsIn((0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .mappingOf */ .GS)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .mappingOf */ .GS)(owner).env)[name], ['jobs', id, ...path, 'env', name]));
    });
}
function textsIn(value, path = []) {
    const text = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(value);
    if (text !== undefined)
        return [{ path, text }];
    const entries = Array.isArray(value) ? (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(value).entries() : Object.entries((0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .mappingOf */ .GS)(value));
    return [...entries].flatMap(([key, inner]) => textsIn(inner, [...path, key]));
}


/***/ }),

/***/ 2672:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ median)
/* harmony export */ });
function median(values) {
    const sorted = values.toSorted((one, other) => one - other);
    const middle = (sorted.length - 1) / 2;
    const [below, above] = [sorted[Math.floor(middle)], sorted[Math.ceil(middle)]];
    return below === undefined || above === undefined ? undefined : (below + above) / 2;
}


/***/ })

};
