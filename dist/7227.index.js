export const id = 7227;
export const ids = [7227,8702,6321];
export const modules = {

/***/ 43220:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OC: () => (/* binding */ readRemotes),
/* harmony export */   YI: () => (/* binding */ homesOf),
/* harmony export */   qD: () => (/* binding */ currentRepositories)
/* harmony export */ });
/* unused harmony export repositoryAt */
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49623);
/* harmony import */ var _sandbox_git_environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55085);
/* harmony import */ var _sandbox_repositories_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83415);
/* harmony import */ var _suite_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82547);
/* harmony import */ var _util_exec_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37895);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7656);






/** The repositories that the suite lives in: the job's, its remotes', then those its marker names. */
async function currentRepositories(directory, host) {
    return homesOf(await readRemotes(directory, host));
}
function homesOf({ onServer, marked }) {
    return (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)([...onServer, ...marked]);
}
async function readRemotes(directory, { job, clock, env, github }) {
    const { stdout } = await (0,_util_exec_js__WEBPACK_IMPORTED_MODULE_3__/* .exec */ .m0)('git', ['remote', '--verbose'], {
        clock,
        env: { ...(0,_sandbox_git_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .plainEnvironment */ .Ud)(env), LC_ALL: 'C' },
        cwd: directory,
    }).catch(() => ({ stdout: '' }));
    // Of each remote's URLs, the one that it fetches from comes first.
    const remotes = [...stdout.matchAll(/^(\S+)\t(.+) \((?:fetch|push)\)/gm)]
        .map(([, name = '', url = '']) => ({ name, repository: repositoryAt(url, github.serverUrl) }))
        .toSorted((one, other) => Number(other.name === 'origin') - Number(one.name === 'origin'));
    const ofJob = job ? [job] : [];
    const namesOf = (some) => (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(some.flatMap(({ repository }) => repository ?? []));
    return {
        // A job can check out a fork, or any other repository.
        own: namesOf([...remotes, ...ofJob].slice(0, 1)),
        onServer: namesOf([...ofJob, ...remotes]),
        elsewhere: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(remotes.filter(({ repository }) => !repository).map(({ name }) => name)),
        marked: namedByMarker(directory),
    };
}
/** The same name on another host is another repository. */
function repositoryAt(remote, serverUrl) {
    // Git's short form for SSH is `host:path`.
    const address = remote.replace(/^([^/:]+):(?!\/\/)\/?/, 'ssh://$1/');
    if (!URL.canParse(address))
        return undefined;
    const [url, server] = [new URL(address), new URL(serverUrl)];
    // GitHub serves SSH on port 443 from a subdomain, and redirects from `www`.
    const hostname = url.hostname.toLowerCase().replace(/^(ssh|www)\.(?=github\.com$)/, '');
    const isOnServer = hostname === server.hostname && (!url.protocol.startsWith('http') || url.port === server.port);
    const name = url.pathname.replace(/^\/|(\.git)?\/?$/g, '');
    return isOnServer && (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_5__/* .isRepositoryName */ .en)(name) ? name : undefined;
}
/** A download or a mirror of a repository has no remote that names it, but has its marker. */
function namedByMarker(directory) {
    const lines = (0,_suite_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readTolerantly */ .Jp)(directory, _sandbox_repositories_js__WEBPACK_IMPORTED_MODULE_1__/* .MARKER_FILE */ .cu)?.split('\n') ?? [];
    return lines.map((line) => line.trim()).filter(_github_repository_name_js__WEBPACK_IMPORTED_MODULE_5__/* .isRepositoryName */ .en);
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

/***/ 76600:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   reportFailsCommand: () => (/* binding */ reportFailsCommand)
/* harmony export */ });
/* harmony import */ var _model_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13111);
/* harmony import */ var _report_fails_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69411);
/* harmony import */ var _report_merge_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43278);
/* harmony import */ var _report_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95756);
/* harmony import */ var _suite_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82547);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(70017);
/* harmony import */ var _backend_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72606);
/* harmony import */ var _current_repository_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43220);
/* harmony import */ var _default_branch_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(94192);
/* harmony import */ var _issues_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(85591);










const FOLDER_HINT = ' To merge results instead, name folders that exist.';
/** Files issues for tests in `fails.txt`, with the details of the last run where it has them. */
async function reportFailsCommand(filters, options, host) {
    const fails = (0,_report_fails_js__WEBPACK_IMPORTED_MODULE_1__/* .selectFails */ .wi)(options.failsFile, filters, FOLDER_HINT);
    const last = (0,_report_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastRunIn */ .BG)(options.out);
    const [current] = await (0,_current_repository_js__WEBPACK_IMPORTED_MODULE_6__/* .currentRepositories */ .qD)(options.workingDirectory, host);
    const repository = (0,_backend_js__WEBPACK_IMPORTED_MODULE_5__/* .requireRepository */ .Cc)(options.repository ?? last?.repository ?? current);
    const runsUrl = `${host.github.serverUrl}/${repository}/actions/runs`;
    const tests = [...fails].map(([name, runs]) => last?.tests.find((test) => test.name === name && test.status === 'failed') ??
        listed(name, runs.at(-1), runsUrl));
    // fails.txt does not say what was checked out. The last run does, or else the checkout itself.
    const run = last ?? {
        ...unknownRun(host),
        ...(await (0,_default_branch_js__WEBPACK_IMPORTED_MODULE_7__/* .compareWithDefaultBranch */ .d)({ files: [], repository: current }, options, host)),
    };
    const results = { ...run, repository, tests };
    // These are only some of the tests, so the status issue is not updated.
    const { changes, problems, declined } = await (0,_issues_js__WEBPACK_IMPORTED_MODULE_8__/* .reportIssues */ .N)((0,_report_merge_js__WEBPACK_IMPORTED_MODULE_2__/* .mergedOf */ .M1)(results), options, host, {
        withStatus: false,
    });
    if (declined !== undefined) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb(`No issues were filed, because ${declined}. Run the tests on the default branch first.`);
    }
    if (problems.length > 0)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .AbortedError */ .oM('Not every failure was filed as an issue.');
    return changes;
}
function listed(name, run, runsUrl) {
    return {
        ...(0,_model_results_js__WEBPACK_IMPORTED_MODULE_0__/* .bareResult */ .cJ)({ name, file: `${_suite_files_js__WEBPACK_IMPORTED_MODULE_4__/* .WORKFLOWS_FOLDER */ .o8}/${name}.md`, status: 'failed' }),
        message: `${_report_fails_js__WEBPACK_IMPORTED_MODULE_1__/* .FAILS_FILE */ .t} lists this test, and does not say why it failed.`,
        runs: run === undefined ? [] : [{ id: Number(run), workflow: name, url: `${runsUrl}/${run}` }],
    };
}
function unknownRun({ clock }) {
    const now = new Date(clock.now()).toISOString();
    return {
        version: _model_results_js__WEBPACK_IMPORTED_MODULE_0__/* .RESULTS_VERSION */ .kI,
        offline: false,
        dryRun: false,
        useSamples: true,
        faults: [],
        startedAt: now,
        finishedAt: now,
        requests: { total: 0, charged: 0, writes: 0 },
        leftovers: [],
        assumptions: [],
    };
}


/***/ }),

/***/ 60109:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IN: () => (/* binding */ workflowsOf),
/* harmony export */   ZC: () => (/* binding */ filesOfTest),
/* harmony export */   c1: () => (/* binding */ checkConfiguredTests),
/* harmony export */   dJ: () => (/* binding */ checkConfiguredCanary),
/* harmony export */   iV: () => (/* binding */ originalsOf),
/* harmony export */   kT: () => (/* binding */ testOf)
/* harmony export */ });
/* harmony import */ var _util_nearest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99318);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7656);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61048);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82547);
/* harmony import */ var _scenario_copy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36486);
/* harmony import */ var _scenario_expect_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72238);
/* harmony import */ var _scenario_given_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14438);
/* harmony import */ var _scenario_read_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71339);
/* harmony import */ var _select_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(25770);
/* harmony import */ var _strict_file_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(52838);
/* harmony import */ var _suite_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(60972);











function testOf(suite, name) {
    const scenario = suite.scenarios.get(name);
    // It has a copy without a scenario if its samples name items by their numbers.
    const own = suite.originals.get((0,_scenario_copy_js__WEBPACK_IMPORTED_MODULE_3__/* .copyName */ .vC)(name)) === name ? (0,_scenario_copy_js__WEBPACK_IMPORTED_MODULE_3__/* .copyName */ .vC)(name) : name;
    const definition = scenario?.definition ?? { workflow: own };
    // A guardrail test has a fork only if that is the limit which it tries.
    const configured = settingsFor(suite, name).map(([, settings]) => suite.guardrails.has(name) ? { ...settings, given: (0,_scenario_given_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutFork */ .bM)(settings.given) } : settings);
    const layers = [...configured, definition];
    const inputs = layers.flatMap((layer) => Object.entries(layer.inputs ?? {}));
    const named = (0,_scenario_read_js__WEBPACK_IMPORTED_MODULE_6__/* .namedWorkflows */ .AF)(definition).map((one) => (0,_scenario_read_js__WEBPACK_IMPORTED_MODULE_6__/* .publishedName */ .YM)(scenario, one));
    return {
        name,
        file: scenario?.file ?? `${_files_js__WEBPACK_IMPORTED_MODULE_2__/* .WORKFLOWS_FOLDER */ .o8}/${name}.md`,
        workflow: definition.workflow === undefined ? undefined : named[0],
        workflows: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_9__/* .unique */ .Am)(named.flatMap((one) => (0,_suite_js__WEBPACK_IMPORTED_MODULE_10__/* .withWorkers */ .O8)(suite, one))),
        given: (0,_scenario_given_js__WEBPACK_IMPORTED_MODULE_5__/* .mergeGiven */ .CQ)(layers.map((layer) => layer.given)),
        inputs: Object.fromEntries(inputs.map(([input, value]) => [input, String(value)])),
        expect: (0,_scenario_expect_js__WEBPACK_IMPORTED_MODULE_4__/* .readExpect */ .An)(layers.findLast((layer) => layer.expect)?.expect),
        as: scenario?.definition.as,
        scenario,
    };
}
/** The workflows that are compiled and published for these tests. */
function workflowsOf(suite, tests) {
    return (0,_util_values_js__WEBPACK_IMPORTED_MODULE_9__/* .unique */ .Am)(tests.flatMap((name) => testOf(suite, name).workflows));
}
/** Like `workflowsOf`, with each copy replaced by its original. */
function originalsOf(suite, tests) {
    return (0,_util_values_js__WEBPACK_IMPORTED_MODULE_9__/* .unique */ .Am)(workflowsOf(suite, tests).map((name) => (0,_suite_js__WEBPACK_IMPORTED_MODULE_10__/* .originalOf */ .zW)(suite, name)));
}
/** The user's files that a test is made from. */
function filesOfTest(suite, name) {
    const sources = originalsOf(suite, [name]).flatMap((one) => (0,_suite_js__WEBPACK_IMPORTED_MODULE_10__/* .sourcesOf */ .u0)(suite, one));
    return (0,_util_values_js__WEBPACK_IMPORTED_MODULE_9__/* .unique */ .Am)([testOf(suite, name).file, ...sources]);
}
/** A misspelt glob or input under `tests:` would leave its tests running with other fixtures. */
function checkConfiguredTests(suite) {
    const tests = [
        ...[...suite.workflows.keys(), ...suite.fragments].map((name) => ({ name, workflow: name })),
        ...[...suite.scenarios.values()].flatMap(({ name, stem, definition: { workflow } }) => [
            { name, workflow },
            { name: stem, workflow },
        ]),
    ];
    for (const [glob, { inputs = {} }] of Object.entries(suite.config.tests)) {
        const matching = tests.filter(({ name }) => (0,_select_js__WEBPACK_IMPORTED_MODULE_7__/* .matchesGlob */ .kt)(name, glob));
        if (matching.length === 0) {
            const names = tests.map(({ name }) => name);
            throw configError(suite, [glob], `it matches no test.${(0,_util_nearest_js__WEBPACK_IMPORTED_MODULE_0__/* .didYouMean */ .a)(glob, names) || ' Remove it.'}`);
        }
        const workflows = matching.map(({ workflow = '' }) => suite.workflows.get(workflow));
        if (workflows.some((workflow) => !workflow || workflow.problem))
            continue;
        const declared = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_9__/* .unique */ .Am)(workflows.flatMap((one) => Object.keys(one?.triggers.inputs ?? {})));
        const unknown = Object.keys(inputs).find((input) => !declared.includes(input));
        if (unknown) {
            const message = `none of these tests has that input. ${(0,_strict_file_js__WEBPACK_IMPORTED_MODULE_8__/* .suggestion */ .h)(unknown, declared)}`;
            throw configError(suite, [glob, 'inputs', unknown], message);
        }
    }
}
/** A canary that the agent never sees cannot leak. That of a scenario was checked when it was read. */
function checkConfiguredCanary(suite, name) {
    const { given, inputs, expect, scenario } = testOf(suite, name);
    const { canary } = expect;
    if (!canary || scenario?.definition.steps)
        return;
    const texts = filesOfTest(suite, name).map(suite.read);
    if (JSON.stringify([given, inputs, texts]).includes(canary))
        return;
    const [glob = ''] = settingsFor(suite, name).findLast(([, one]) => one.expect) ?? [];
    const message = `It is planted nowhere for ${name}. Put ${canary} into a text under "given:" or "inputs:".`;
    throw configError(suite, [glob, 'expect', 'canary'], message);
}
/** The entries under the config's `tests:` that apply to a test. */
function settingsFor({ config, scenarios }, name) {
    const names = [name, scenarios.get(name)?.stem ?? name];
    return Object.entries(config.tests).filter(([glob]) => names.some((one) => (0,_select_js__WEBPACK_IMPORTED_MODULE_7__/* .matchesGlob */ .kt)(one, glob)));
}
function configError({ read }, path, message) {
    return new _strict_file_js__WEBPACK_IMPORTED_MODULE_8__/* .StrictFile */ .y9(_config_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_FILE */ .g2, read).error(['tests', ...path], message);
}


/***/ }),

/***/ 90:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $1: () => (/* binding */ lstat),
/* harmony export */   $w: () => (/* binding */ rename),
/* harmony export */   Ck: () => (/* binding */ mkdir),
/* harmony export */   Cy: () => (/* binding */ readdir),
/* harmony export */   H8: () => (/* binding */ IS_WINDOWS),
/* harmony export */   Qh: () => (/* binding */ isRooted),
/* harmony export */   YN: () => (/* binding */ symlink),
/* harmony export */   dJ: () => (/* binding */ stat),
/* harmony export */   h_: () => (/* binding */ readlink),
/* harmony export */   k6: () => (/* binding */ chmod),
/* harmony export */   m3: () => (/* binding */ copyFile),
/* harmony export */   rm: () => (/* binding */ rm),
/* harmony export */   t2: () => (/* binding */ exists),
/* harmony export */   vr: () => (/* binding */ tryGetExecutablePath),
/* harmony export */   wd: () => (/* binding */ isDirectory),
/* harmony export */   y1: () => (/* binding */ unlink)
/* harmony export */ });
/* unused harmony exports open, rmdir, UV_FS_O_EXLOCK, READONLY, getCmdPath */
/* harmony import */ var fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79896);
/* harmony import */ var path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16928);
var __awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};


const { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs__WEBPACK_IMPORTED_MODULE_0__.promises;
// export const {open} = 'fs'
const IS_WINDOWS = process.platform === 'win32';
/**
 * Custom implementation of readlink to ensure Windows junctions
 * maintain trailing backslash for backward compatibility with Node.js < 24
 *
 * In Node.js 20, Windows junctions (directory symlinks) always returned paths
 * with trailing backslashes. Node.js 24 removed this behavior, which breaks
 * code that relied on this format for path operations.
 *
 * This implementation restores the Node 20 behavior by adding a trailing
 * backslash to all junction results on Windows.
 */
function readlink(fsPath) {
    return __awaiter(this, void 0, void 0, function* () {
        const result = yield fs__WEBPACK_IMPORTED_MODULE_0__.promises.readlink(fsPath);
        // On Windows, restore Node 20 behavior: add trailing backslash to all results
        // since junctions on Windows are always directory links
        if (IS_WINDOWS && !result.endsWith('\\')) {
            return `${result}\\`;
        }
        return result;
    });
}
// See https://github.com/nodejs/node/blob/d0153aee367422d0858105abec186da4dff0a0c5/deps/uv/include/uv/win.h#L691
const UV_FS_O_EXLOCK = 0x10000000;
const READONLY = fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_RDONLY;
function exists(fsPath) {
    return __awaiter(this, void 0, void 0, function* () {
        try {
            yield stat(fsPath);
        }
        catch (err) {
            if (err.code === 'ENOENT') {
                return false;
            }
            throw err;
        }
        return true;
    });
}
function isDirectory(fsPath_1) {
    return __awaiter(this, arguments, void 0, function* (fsPath, useStat = false) {
        const stats = useStat ? yield stat(fsPath) : yield lstat(fsPath);
        return stats.isDirectory();
    });
}
/**
 * On OSX/Linux, true if path starts with '/'. On Windows, true for paths like:
 * \, \hello, \\hello\share, C:, and C:\hello (and corresponding alternate separator cases).
 */
function isRooted(p) {
    p = normalizeSeparators(p);
    if (!p) {
        throw new Error('isRooted() parameter "p" cannot be empty');
    }
    if (IS_WINDOWS) {
        return (p.startsWith('\\') || /^[A-Z]:/i.test(p) // e.g. \ or \hello or \\hello
        ); // e.g. C: or C:\hello
    }
    return p.startsWith('/');
}
/**
 * Best effort attempt to determine whether a file exists and is executable.
 * @param filePath    file path to check
 * @param extensions  additional file extensions to try
 * @return if file exists and is executable, returns the file path. otherwise empty string.
 */
function tryGetExecutablePath(filePath, extensions) {
    return __awaiter(this, void 0, void 0, function* () {
        let stats = undefined;
        try {
            // test file exists
            stats = yield stat(filePath);
        }
        catch (err) {
            if (err.code !== 'ENOENT') {
                // eslint-disable-next-line no-console
                console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
            }
        }
        if (stats && stats.isFile()) {
            if (IS_WINDOWS) {
                // on Windows, test for valid extension
                const upperExt = path__WEBPACK_IMPORTED_MODULE_1__.extname(filePath).toUpperCase();
                if (extensions.some(validExt => validExt.toUpperCase() === upperExt)) {
                    return filePath;
                }
            }
            else {
                if (isUnixExecutable(stats)) {
                    return filePath;
                }
            }
        }
        // try each extension
        const originalFilePath = filePath;
        for (const extension of extensions) {
            filePath = originalFilePath + extension;
            stats = undefined;
            try {
                stats = yield stat(filePath);
            }
            catch (err) {
                if (err.code !== 'ENOENT') {
                    // eslint-disable-next-line no-console
                    console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
                }
            }
            if (stats && stats.isFile()) {
                if (IS_WINDOWS) {
                    // preserve the case of the actual file (since an extension was appended)
                    try {
                        const directory = path__WEBPACK_IMPORTED_MODULE_1__.dirname(filePath);
                        const upperName = path__WEBPACK_IMPORTED_MODULE_1__.basename(filePath).toUpperCase();
                        for (const actualName of yield readdir(directory)) {
                            if (upperName === actualName.toUpperCase()) {
                                filePath = path__WEBPACK_IMPORTED_MODULE_1__.join(directory, actualName);
                                break;
                            }
                        }
                    }
                    catch (err) {
                        // eslint-disable-next-line no-console
                        console.log(`Unexpected error attempting to determine the actual case of the file '${filePath}': ${err}`);
                    }
                    return filePath;
                }
                else {
                    if (isUnixExecutable(stats)) {
                        return filePath;
                    }
                }
            }
        }
        return '';
    });
}
function normalizeSeparators(p) {
    p = p || '';
    if (IS_WINDOWS) {
        // convert slashes on Windows
        p = p.replace(/\//g, '\\');
        // remove redundant slashes
        return p.replace(/\\\\+/g, '\\');
    }
    // remove redundant slashes
    return p.replace(/\/\/+/g, '/');
}
// on Mac/Linux, test the execute bit
//     R   W  X  R  W X R W X
//   256 128 64 32 16 8 4 2 1
function isUnixExecutable(stats) {
    return ((stats.mode & 1) > 0 ||
        ((stats.mode & 8) > 0 &&
            process.getgid !== undefined &&
            stats.gid === process.getgid()) ||
        ((stats.mode & 64) > 0 &&
            process.getuid !== undefined &&
            stats.uid === process.getuid()));
}
// Get the path of cmd.exe in windows
function getCmdPath() {
    var _a;
    return (_a = process.env['COMSPEC']) !== null && _a !== void 0 ? _a : `cmd.exe`;
}
//# sourceMappingURL=io-util.js.map

/***/ }),

/***/ 88701:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cp: () => (/* binding */ cp),
/* harmony export */   findInPath: () => (/* binding */ findInPath),
/* harmony export */   mkdirP: () => (/* binding */ mkdirP),
/* harmony export */   mv: () => (/* binding */ mv),
/* harmony export */   rmRF: () => (/* binding */ rmRF),
/* harmony export */   which: () => (/* binding */ which)
/* harmony export */ });
/* harmony import */ var assert__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42613);
/* harmony import */ var path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16928);
/* harmony import */ var _io_util_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90);
var __awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};



/**
 * Copies a file or folder.
 * Based off of shelljs - https://github.com/shelljs/shelljs/blob/9237f66c52e5daa40458f94f9565e18e8132f5a6/src/cp.js
 *
 * @param     source    source path
 * @param     dest      destination path
 * @param     options   optional. See CopyOptions.
 */
function cp(source_1, dest_1) {
    return __awaiter(this, arguments, void 0, function* (source, dest, options = {}) {
        const { force, recursive, copySourceDirectory } = readCopyOptions(options);
        const destStat = (yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2(dest)) ? yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .stat */ .dJ(dest) : null;
        // Dest is an existing file, but not forcing
        if (destStat && destStat.isFile() && !force) {
            return;
        }
        // If dest is an existing directory, should copy inside.
        const newDest = destStat && destStat.isDirectory() && copySourceDirectory
            ? path__WEBPACK_IMPORTED_MODULE_1__.join(dest, path__WEBPACK_IMPORTED_MODULE_1__.basename(source))
            : dest;
        if (!(yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2(source))) {
            throw new Error(`no such file or directory: ${source}`);
        }
        const sourceStat = yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .stat */ .dJ(source);
        if (sourceStat.isDirectory()) {
            if (!recursive) {
                throw new Error(`Failed to copy. ${source} is a directory, but tried to copy without recursive flag.`);
            }
            else {
                yield cpDirRecursive(source, newDest, 0, force);
            }
        }
        else {
            if (path__WEBPACK_IMPORTED_MODULE_1__.relative(source, newDest) === '') {
                // a file cannot be copied to itself
                throw new Error(`'${newDest}' and '${source}' are the same file`);
            }
            yield copyFile(source, newDest, force);
        }
    });
}
/**
 * Moves a path.
 *
 * @param     source    source path
 * @param     dest      destination path
 * @param     options   optional. See MoveOptions.
 */
function mv(source_1, dest_1) {
    return __awaiter(this, arguments, void 0, function* (source, dest, options = {}) {
        if (yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2(dest)) {
            let destExists = true;
            if (yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .isDirectory */ .wd(dest)) {
                // If dest is directory copy src into dest
                dest = path__WEBPACK_IMPORTED_MODULE_1__.join(dest, path__WEBPACK_IMPORTED_MODULE_1__.basename(source));
                destExists = yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2(dest);
            }
            if (destExists) {
                if (options.force == null || options.force) {
                    yield rmRF(dest);
                }
                else {
                    throw new Error('Destination already exists');
                }
            }
        }
        yield mkdirP(path__WEBPACK_IMPORTED_MODULE_1__.dirname(dest));
        yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .rename */ .$w(source, dest);
    });
}
/**
 * Remove a path recursively with force
 *
 * @param inputPath path to remove
 */
function rmRF(inputPath) {
    return __awaiter(this, void 0, void 0, function* () {
        if (_io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .IS_WINDOWS */ .H8) {
            // Check for invalid characters
            // https://docs.microsoft.com/en-us/windows/win32/fileio/naming-a-file
            if (/[*"<>|]/.test(inputPath)) {
                throw new Error('File path must not contain `*`, `"`, `<`, `>` or `|` on Windows');
            }
        }
        try {
            // note if path does not exist, error is silent
            yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__.rm(inputPath, {
                force: true,
                maxRetries: 3,
                recursive: true,
                retryDelay: 300
            });
        }
        catch (err) {
            throw new Error(`File was unable to be removed ${err}`);
        }
    });
}
/**
 * Make a directory.  Creates the full path with folders in between
 * Will throw if it fails
 *
 * @param   fsPath        path to create
 * @returns Promise<void>
 */
function mkdirP(fsPath) {
    return __awaiter(this, void 0, void 0, function* () {
        (0,assert__WEBPACK_IMPORTED_MODULE_0__.ok)(fsPath, 'a path argument must be provided');
        yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .mkdir */ .Ck(fsPath, { recursive: true });
    });
}
/**
 * Returns path of a tool had the tool actually been invoked.  Resolves via paths.
 * If you check and the tool does not exist, it will throw.
 *
 * @param     tool              name of the tool
 * @param     check             whether to check if tool exists
 * @returns   Promise<string>   path to tool
 */
function which(tool, check) {
    return __awaiter(this, void 0, void 0, function* () {
        if (!tool) {
            throw new Error("parameter 'tool' is required");
        }
        // recursive when check=true
        if (check) {
            const result = yield which(tool, false);
            if (!result) {
                if (_io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .IS_WINDOWS */ .H8) {
                    throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also verify the file has a valid extension for an executable file.`);
                }
                else {
                    throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also check the file mode to verify the file is executable.`);
                }
            }
            return result;
        }
        const matches = yield findInPath(tool);
        if (matches && matches.length > 0) {
            return matches[0];
        }
        return '';
    });
}
/**
 * Returns a list of all occurrences of the given tool on the system path.
 *
 * @returns   Promise<string[]>  the paths of the tool
 */
function findInPath(tool) {
    return __awaiter(this, void 0, void 0, function* () {
        if (!tool) {
            throw new Error("parameter 'tool' is required");
        }
        // build the list of extensions to try
        const extensions = [];
        if (_io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .IS_WINDOWS */ .H8 && process.env['PATHEXT']) {
            for (const extension of process.env['PATHEXT'].split(path__WEBPACK_IMPORTED_MODULE_1__.delimiter)) {
                if (extension) {
                    extensions.push(extension);
                }
            }
        }
        // if it's rooted, return it if exists. otherwise return empty.
        if (_io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .isRooted */ .Qh(tool)) {
            const filePath = yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .tryGetExecutablePath */ .vr(tool, extensions);
            if (filePath) {
                return [filePath];
            }
            return [];
        }
        // if any path separators, return empty
        if (tool.includes(path__WEBPACK_IMPORTED_MODULE_1__.sep)) {
            return [];
        }
        // build the list of directories
        //
        // Note, technically "where" checks the current directory on Windows. From a toolkit perspective,
        // it feels like we should not do this. Checking the current directory seems like more of a use
        // case of a shell, and the which() function exposed by the toolkit should strive for consistency
        // across platforms.
        const directories = [];
        if (process.env.PATH) {
            for (const p of process.env.PATH.split(path__WEBPACK_IMPORTED_MODULE_1__.delimiter)) {
                if (p) {
                    directories.push(p);
                }
            }
        }
        // find all matches
        const matches = [];
        for (const directory of directories) {
            const filePath = yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .tryGetExecutablePath */ .vr(path__WEBPACK_IMPORTED_MODULE_1__.join(directory, tool), extensions);
            if (filePath) {
                matches.push(filePath);
            }
        }
        return matches;
    });
}
function readCopyOptions(options) {
    const force = options.force == null ? true : options.force;
    const recursive = Boolean(options.recursive);
    const copySourceDirectory = options.copySourceDirectory == null
        ? true
        : Boolean(options.copySourceDirectory);
    return { force, recursive, copySourceDirectory };
}
function cpDirRecursive(sourceDir, destDir, currentDepth, force) {
    return __awaiter(this, void 0, void 0, function* () {
        // Ensure there is not a run away recursive copy
        if (currentDepth >= 255)
            return;
        currentDepth++;
        yield mkdirP(destDir);
        const files = yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .readdir */ .Cy(sourceDir);
        for (const fileName of files) {
            const srcFile = `${sourceDir}/${fileName}`;
            const destFile = `${destDir}/${fileName}`;
            const srcFileStat = yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .lstat */ .$1(srcFile);
            if (srcFileStat.isDirectory()) {
                // Recurse
                yield cpDirRecursive(srcFile, destFile, currentDepth, force);
            }
            else {
                yield copyFile(srcFile, destFile, force);
            }
        }
        // Change the mode for the newly created directory
        yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .chmod */ .k6(destDir, (yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .stat */ .dJ(sourceDir)).mode);
    });
}
// Buffered file copy
function copyFile(srcFile, destFile, force) {
    return __awaiter(this, void 0, void 0, function* () {
        if ((yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .lstat */ .$1(srcFile)).isSymbolicLink()) {
            // unlink/re-link it
            try {
                yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .lstat */ .$1(destFile);
                yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .unlink */ .y1(destFile);
            }
            catch (e) {
                // Try to override file permission
                if (e.code === 'EPERM') {
                    yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .chmod */ .k6(destFile, '0666');
                    yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .unlink */ .y1(destFile);
                }
                // other errors = it doesn't exist, no work to do
            }
            // Copy over symlink
            const symlinkFull = yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .readlink */ .h_(srcFile);
            yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .symlink */ .YN(symlinkFull, destFile, _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .IS_WINDOWS */ .H8 ? 'junction' : null);
        }
        else if (!(yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2(destFile)) || force) {
            yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .copyFile */ .m3(srcFile, destFile);
        }
    });
}
//# sourceMappingURL=io.js.map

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
