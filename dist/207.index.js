export const id = 207;
export const ids = [207];
export const modules = {

/***/ 48338:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ downloadResults),
/* harmony export */   h: () => (/* binding */ uploadReports)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87700);



/** How the name of an entry's artifact starts. */
const PREFIX = 'e2e-';
/** Never throws: a report that could not be uploaded does not change what it says. */
async function uploadReports({ name, out, since }, progress) {
    try {
        const { DefaultArtifactClient } = await __webpack_require__.e(/* import() */ 645).then(__webpack_require__.bind(__webpack_require__, 9645));
        await new DefaultArtifactClient().uploadArtifact(name, filesWritten(out, since), out);
    }
    catch (error) {
        const advice = isUnsupported(error)
            ? 'To keep them beyond this job, upload that folder with actions/upload-artifact@v3.'
            : 'In a matrix, give each job its own artifact-name.';
        progress.warn(`The artifact "${name}" was not uploaded: ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}\n` +
            `The reports are kept in ${out}. ${advice}`);
    }
}
/** Unpacks each of this run's results into a folder of its own in `target`. */
async function downloadResults(target, matrix, progress) {
    const { DefaultArtifactClient } = await __webpack_require__.e(/* import() */ 645).then(__webpack_require__.bind(__webpack_require__, 9645));
    const client = new DefaultArtifactClient();
    // A job that was run again leaves a second artifact of the same name.
    const { artifacts } = await client.listArtifacts({ latest: true }).catch((error) => {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AbortedError */ .oM(`The artifacts of this run could not be listed: ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}\n` +
            'Download them in an earlier step, and name their folder in "sources".');
    });
    const isWanted = (name) => matrix?.include.some((entry) => entry.name === name) ?? name.startsWith(PREFIX);
    for (const { id, name } of artifacts.filter((artifact) => isWanted(artifact.name))) {
        try {
            await client.downloadArtifact(id, { path: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(target, name) });
        }
        catch (error) {
            const problem = `The artifact "${name}" could not be downloaded: ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`;
            // Only the matrix can make the report say that it is missing.
            if (!matrix)
                throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AbortedError */ .oM(problem);
            progress.warn(problem);
        }
    }
}
function isUnsupported(error) {
    return error instanceof Error && error.name === 'GHESNotSupportedError';
}
/** `out` may be a folder with other things in it, such as a checkout and its credentials. */
function filesWritten(folder, since) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true })
        .filter(({ name }) => !name.startsWith('.'))
        .flatMap((entry) => {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry.name);
        if (entry.isDirectory())
            return filesWritten(path, since);
        return entry.isFile() && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path).mtimeMs >= since ? [path] : [];
    });
}


/***/ }),

/***/ 97207:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   handle: () => (/* binding */ handle)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _commands_report_fails_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94578);
/* harmony import */ var _commands_report_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8938);
/* harmony import */ var _commands_scratch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47076);
/* harmony import */ var _options_read_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69938);
/* harmony import */ var _report_blame_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(72661);
/* harmony import */ var _report_causes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(40304);
/* harmony import */ var _report_night_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(48728);
/* harmony import */ var _report_read_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(95756);
/* harmony import */ var _report_setting_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(91634);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(57994);
/* harmony import */ var _report_verdict_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(90687);
/* harmony import */ var _shell_run_log_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(39356);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(87700);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(15240);
/* harmony import */ var _artifact_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(48338);
/* harmony import */ var _conclusion_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(74667);


















async function handle({ step: { source }, options, host }) {
    const { out } = options;
    const sources = (0,_options_read_js__WEBPACK_IMPORTED_MODULE_5__/* .read */ .LF)('sources', source);
    const matrix = (0,_options_read_js__WEBPACK_IMPORTED_MODULE_5__/* .read */ .LF)('matrix', source);
    const folders = (0,_commands_report_js__WEBPACK_IMPORTED_MODULE_3__/* .asFolders */ .S)(sources, source.cwd, matrix);
    if (!folders && sources.length > 0)
        return reportFails(sources, options, host);
    host.progress.phase('Merging the results');
    const since = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, _shell_run_log_js__WEBPACK_IMPORTED_MODULE_12__/* .LOG_FILE */ .UP)).mtimeMs;
    const { night, code } = await (folders
        ? (0,_commands_report_js__WEBPACK_IMPORTED_MODULE_3__/* .reportCommand */ .E)({ folders, matrix }, options, host)
        : reportArtifacts(matrix, options, host));
    logOutcome(night, host);
    const verdict = [(0,_report_night_js__WEBPACK_IMPORTED_MODULE_7__/* .headlineOfNight */ .IE)(night), ...night.flatMap(_report_night_js__WEBPACK_IMPORTED_MODULE_7__/* .gapsOf */ .dc)].join('\n');
    (0,_conclusion_js__WEBPACK_IMPORTED_MODULE_14__/* .conclude */ .Ep)(code, verdict, { out, tests: (0,_report_night_js__WEBPACK_IMPORTED_MODULE_7__/* .outcomeOf */ .sG)(night).tests });
    await (0,_conclusion_js__WEBPACK_IMPORTED_MODULE_14__/* .writeSummary */ .Sy)((0,_report_summary_js__WEBPACK_IMPORTED_MODULE_10__/* .renderSummary */ .Br)(night));
    await (0,_artifact_js__WEBPACK_IMPORTED_MODULE_13__/* .uploadReports */ .h)({ name: (0,_options_read_js__WEBPACK_IMPORTED_MODULE_5__/* .read */ .LF)('artifact-name', source), out, since }, host.progress);
}
function reportArtifacts(matrix, options, host) {
    return (0,_commands_scratch_js__WEBPACK_IMPORTED_MODULE_4__/* .withScratch */ .h)(host, async ({ tempDirectory: folder }) => {
        await (0,_artifact_js__WEBPACK_IMPORTED_MODULE_13__/* .downloadResults */ .X)(folder, matrix, host.progress);
        if (matrix || (0,_report_read_js__WEBPACK_IMPORTED_MODULE_8__/* .resultsFilesIn */ .lR)(folder).length > 0) {
            return (0,_commands_report_js__WEBPACK_IMPORTED_MODULE_3__/* .reportCommand */ .E)({ folders: [folder], matrix }, options, host);
        }
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_15__/* .UsageError */ .eb('This run has no artifact of results whose name starts with "e2e-". Run this job after the tests, and give it "matrix" or "sources".');
    });
}
async function reportFails(tests, options, host) {
    if (!options.reportIssues) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_15__/* .UsageError */ .eb('With tests as "sources", report only files issues. Turn report-issues on.');
    }
    const changes = await (0,_commands_report_fails_js__WEBPACK_IMPORTED_MODULE_2__/* .reportFailsCommand */ .d)(tests, options, host);
    (0,_conclusion_js__WEBPACK_IMPORTED_MODULE_14__/* .conclude */ .Ep)(_report_verdict_js__WEBPACK_IMPORTED_MODULE_11__/* .EXIT */ .dc.success, `Filed ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_16__/* .plural */ .LS)(changes.length, 'issue')}.`);
}
function logOutcome(night, { progress }) {
    if ((0,_report_night_js__WEBPACK_IMPORTED_MODULE_7__/* .isRehearsal */ .SK)(night))
        progress.phase(_report_setting_js__WEBPACK_IMPORTED_MODULE_9__/* .REHEARSAL */ .Ce);
    for (const column of night)
        progress.phase(`${(0,_report_blame_js__WEBPACK_IMPORTED_MODULE_17__/* .nameOf */ .Vb)(column)}: ${(0,_report_night_js__WEBPACK_IMPORTED_MODULE_7__/* .verdictOf */ .Vj)(column)}`);
    for (const blame of (0,_report_causes_js__WEBPACK_IMPORTED_MODULE_6__/* .blamesOf */ .gR)((0,_report_causes_js__WEBPACK_IMPORTED_MODULE_6__/* .failuresOf */ .dJ)(night)))
        progress.phase((0,_report_blame_js__WEBPACK_IMPORTED_MODULE_17__/* .explainBlame */ .Hy)(blame));
}


/***/ }),

/***/ 43220:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ currentBranch),
/* harmony export */   q: () => (/* binding */ currentRepositories)
/* harmony export */ });
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49623);
/* harmony import */ var _sandbox_repositories_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83415);
/* harmony import */ var _suite_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82547);
/* harmony import */ var _support_exec_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46894);




/** The repositories that the suite lives in: the job's, then those of the checkout's remotes. */
async function currentRepositories(directory, { job, clock, env }) {
    const { stdout } = await (0,_support_exec_js__WEBPACK_IMPORTED_MODULE_2__/* .exec */ .m)('git', ['remote', '--verbose'], {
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
    const known = [...(job ? [job.repository] : []), ...remotes].filter(_github_repository_name_js__WEBPACK_IMPORTED_MODULE_3__/* .isRepositoryName */ .en);
    return known.length > 0 ? known : namedByMarker(directory);
}
/** Nothing for a detached head, or for a folder that is no checkout. */
async function currentBranch(directory, { clock, env }) {
    const { stdout } = await (0,_support_exec_js__WEBPACK_IMPORTED_MODULE_2__/* .exec */ .m)('git', ['branch', '--show-current'], {
        clock,
        env,
        cwd: directory,
    }).catch(() => ({ stdout: '' }));
    return stdout.trim() || undefined;
}
/** A download of a repository has no remote, and must not be taken for a stranger to it. */
function namedByMarker(directory) {
    const lines = (0,_suite_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readTolerantly */ .Jp)(directory, _sandbox_repositories_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKER_FILE */ .cu)?.split('\n') ?? [];
    return lines.map((line) => line.trim()).filter(_github_repository_name_js__WEBPACK_IMPORTED_MODULE_3__/* .isRepositoryName */ .en);
}


/***/ }),

/***/ 28597:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ selectFails)
/* harmony export */ });
/* harmony import */ var _report_fails_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69411);
/* harmony import */ var _suite_select_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25770);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87700);
/* harmony import */ var _support_nearest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77997);




/** The entries of `fails.txt` that `filters` select. Never none. `hint` ends an error. */
function selectFails(path, filters, hint = '') {
    const fails = (0,_report_fails_js__WEBPACK_IMPORTED_MODULE_0__/* .readFails */ .ex)(path);
    if (!fails?.size) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${path} ${fails ? 'lists no test' : 'does not exist'}, so nothing is known to fail. A run on GitHub writes it when a test fails.${hint}`);
    }
    const names = [...fails.keys()];
    const matches = (name, glob) => name === (0,_suite_select_js__WEBPACK_IMPORTED_MODULE_1__/* .asPattern */ .xA)(glob) || (0,_suite_select_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesGlob */ .kt)(name, (0,_suite_select_js__WEBPACK_IMPORTED_MODULE_1__/* .asPattern */ .xA)(glob));
    const included = filters.filter((filter) => !filter.startsWith('!'));
    const excluded = filters.filter((filter) => filter.startsWith('!')).map((glob) => glob.slice(1));
    const idle = included.find((glob) => !names.some((name) => matches(name, glob)));
    if (idle !== undefined) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`"${idle}" matches no test in ${path}.${(0,_support_nearest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(idle, names) || hint}`);
    }
    const selected = [...fails].filter(([name]) => (included.length === 0 || included.some((glob) => matches(name, glob))) &&
        !excluded.some((glob) => matches(name, glob)));
    if (selected.length > 0)
        return new Map(selected);
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`The filters "${filters.join(' ')}" exclude every test in ${path}.`);
}


/***/ }),

/***/ 94578:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ reportFailsCommand)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _report_fails_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69411);
/* harmony import */ var _report_merge_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(43278);
/* harmony import */ var _report_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95756);
/* harmony import */ var _report_results_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98940);
/* harmony import */ var _suite_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82547);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(87700);
/* harmony import */ var _current_repository_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43220);
/* harmony import */ var _listed_failures_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(28597);
/* harmony import */ var _report_issues_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(91347);
/* harmony import */ var _venue_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(20101);












const FOLDER_HINT = ' To merge results instead, name folders that exist.';
/** Files issues for tests in `fails.txt`, with the details of the last run where it has them. */
async function reportFailsCommand(filters, options, host) {
    const fails = (0,_listed_failures_js__WEBPACK_IMPORTED_MODULE_7__/* .selectFails */ .w)(options.failsFile, filters, FOLDER_HINT);
    const last = lastRun(options.out);
    const [current] = await (0,_current_repository_js__WEBPACK_IMPORTED_MODULE_6__/* .currentRepositories */ .q)(options.workingDirectory, host);
    const repository = (0,_venue_js__WEBPACK_IMPORTED_MODULE_9__/* .requireRepository */ .Cc)(options.repository ?? last?.repository ?? current);
    const runsUrl = `${host.github.serverUrl}/${repository}/actions/runs`;
    const tests = [...fails].map(([name, runs]) => last?.tests.find((test) => test.name === name && test.status === 'failed') ??
        listed(name, runs.at(-1), runsUrl));
    const results = { ...(last ?? unknownRun(host)), repository, tests };
    // These few tests are not the current table, so the status issue stays as it is.
    const { changes, problems } = await (0,_report_issues_js__WEBPACK_IMPORTED_MODULE_8__/* .reportIssues */ .N)((0,_report_merge_js__WEBPACK_IMPORTED_MODULE_10__/* .nightOf */ .k)(results), options, host, {
        withStatus: false,
    });
    if (problems.length > 0)
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .AbortedError */ .oM('Not every failure was filed as an issue.');
    return changes;
}
function lastRun(out) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, _report_read_js__WEBPACK_IMPORTED_MODULE_3__/* .RESULTS_FILE */ .yG);
    const results = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (0,_report_read_js__WEBPACK_IMPORTED_MODULE_3__/* .readResults */ .x8)(file) : undefined;
    return results?.offline || results?.dryRun ? undefined : results;
}
function listed(name, run, runsUrl) {
    return {
        name,
        file: `${_suite_files_js__WEBPACK_IMPORTED_MODULE_5__/* .WORKFLOWS_FOLDER */ .o8}/${name}.md`,
        status: 'failed',
        message: `${_report_fails_js__WEBPACK_IMPORTED_MODULE_2__/* .FAILS_FILE */ .t} lists this test, and does not say why it failed.`,
        flaky: false,
        fixtures: [],
        checks: [],
        runs: run === undefined ? [] : [{ id: Number(run), workflow: name, url: `${runsUrl}/${run}` }],
        handlers: [],
        notes: [],
        durationMs: 0,
    };
}
function unknownRun({ clock }) {
    const now = new Date(clock.now()).toISOString();
    return {
        version: _report_results_js__WEBPACK_IMPORTED_MODULE_4__/* .RESULTS_VERSION */ .k,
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

/***/ 8938:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ reportCommand),
/* harmony export */   S: () => (/* binding */ asFolders)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _report_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86393);
/* harmony import */ var _report_merge_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(43278);
/* harmony import */ var _report_night_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48728);
/* harmony import */ var _report_read_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95756);
/* harmony import */ var _report_verdict_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(90687);
/* harmony import */ var _shell_run_log_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(39356);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(87700);
/* harmony import */ var _support_is_folder_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(79232);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(22657);
/* harmony import */ var _report_issues_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(91347);












async function reportCommand({ folders, matrix }, options, host) {
    const expected = matrix?.include ?? [];
    // With a matrix the report itself names what is missing, so one entry cannot stop it.
    const excuse = expected.length > 0 ? (text) => host.progress.warn(text) : undefined;
    const files = folders.flatMap((folder) => {
        const found = (0,_support_is_folder_js__WEBPACK_IMPORTED_MODULE_7__/* .isFolder */ .l)(folder) ? (0,_report_read_js__WEBPACK_IMPORTED_MODULE_4__/* .resultsFilesIn */ .lR)(folder) : [];
        if (found.length > 0 || excuse)
            return found;
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb(`${folder} holds no ${_report_read_js__WEBPACK_IMPORTED_MODULE_4__/* .RESULTS_FILE */ .yG}. Name the "out" folder of a run.`);
    });
    const lost = excuse ? [] : lostRunsIn(folders, options.out);
    let night = (0,_report_merge_js__WEBPACK_IMPORTED_MODULE_10__/* .merge */ .h)((0,_report_read_js__WEBPACK_IMPORTED_MODULE_4__/* .readAll */ .yw)(files, excuse), expected, lost);
    if (night.length === 0)
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb('There are no results to report.');
    if (options.reportIssues && (0,_report_issues_js__WEBPACK_IMPORTED_MODULE_8__/* .mayFileIssues */ .O)(night, host)) {
        ({ night } = await (0,_report_issues_js__WEBPACK_IMPORTED_MODULE_8__/* .reportIssues */ .N)(night, options, host));
    }
    else if (options.reportIssues) {
        host.progress.phase('No issues are filed for a rehearsal, a dry run or a pull request.');
    }
    try {
        (0,_report_files_js__WEBPACK_IMPORTED_MODULE_2__/* .writeMergedReports */ .Te)(options.out, night);
        return { night, code: (0,_report_night_js__WEBPACK_IMPORTED_MODULE_3__/* .exitCodeOfNight */ .P3)(night) };
    }
    catch (error) {
        host.progress.warn((0,_support_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOf */ .bD)(error));
        return { night, code: _report_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .EXIT */ .dc.aborted };
    }
}
/** The names of the folders in which a run left its log and no results. A report leaves a log too. */
function lostRunsIn(folders, out) {
    const isLost = (folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _shell_run_log_js__WEBPACK_IMPORTED_MODULE_6__/* .LOG_FILE */ .UP)) &&
        ![_report_read_js__WEBPACK_IMPORTED_MODULE_4__/* .RESULTS_FILE */ .yG, _report_files_js__WEBPACK_IMPORTED_MODULE_2__/* .OVERVIEW_FILE */ .XJ].some((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)));
    return (0,_support_values_js__WEBPACK_IMPORTED_MODULE_11__/* .unique */ .Am)(folders.flatMap(_report_read_js__WEBPACK_IMPORTED_MODULE_4__/* .entriesOf */ .Mc))
        .filter((folder) => folder !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(out) && isLost(folder))
        .map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(folder));
}
/** The arguments of `report` as folders, or nothing if they are tests: those have no slash. */
function asFolders(sources, cwd, matrix) {
    const isPath = (source) => matrix !== undefined || /[/\\]/.test(source) || (0,_support_is_folder_js__WEBPACK_IMPORTED_MODULE_7__/* .isFolder */ .l)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, source));
    return sources.some(isPath) ? sources.map((source) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, source)) : undefined;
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
        outsiderToken: options.outsiderToken,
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

/***/ 83415:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y9: () => (/* binding */ Sandboxes),
/* harmony export */   Z8: () => (/* binding */ marks),
/* harmony export */   cu: () => (/* binding */ MARKER_FILE),
/* harmony export */   u_: () => (/* binding */ markByHand),
/* harmony export */   xE: () => (/* binding */ OutOfReach)
/* harmony export */ });
/* harmony import */ var _github_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55772);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49623);
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50957);
/* harmony import */ var _suite_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61048);
/* harmony import */ var _suite_yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56480);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87700);
/* harmony import */ var _support_memoized_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(10627);







const MARKER_FILE = '.github/e2e-sandbox';
/** The token cannot write to a repository at all, so whether it is a sandbox does not arise. */
class OutOfReach extends _support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AbortedError */ .oM {
}
/** The only way past the write guard: a repository must say itself that it is a sandbox. */
class Sandboxes {
    #github;
    #guard;
    #listed;
    /** Describes a repository, whether or not it is a sandbox, and allows nothing. */
    look = (0,_support_memoized_js__WEBPACK_IMPORTED_MODULE_5__/* .memoized */ .x)((name) => this.#describe(name), (error) => error instanceof OutOfReach);
    admit = (0,_support_memoized_js__WEBPACK_IMPORTED_MODULE_5__/* .memoized */ .x)((name) => this.#verify(name));
    constructor(github, guard, listed) {
        this.#github = github;
        this.#guard = guard;
        this.#listed = listed ?? undefined;
    }
    async #describe(name) {
        const found = (await (0,_github_status_js__WEBPACK_IMPORTED_MODULE_1__/* .ifFound */ .MW)(this.#github.rest.repos.get((0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__.at)(name))))?.data;
        if (!found) {
            throw new OutOfReach(`${name} does not exist, or the token cannot see it. If it is yours to make: gh-aw-e2e setup --create --repository ${name}`);
        }
        if (!(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__/* .sameName */ .q)(found.full_name, name)) {
            throw new OutOfReach(`${name} is now ${found.full_name}. Use that name.`);
        }
        if (found.archived)
            throw new OutOfReach(`${name} is archived.`);
        // An App's token has every permission flag off, whatever it may do.
        if (found.permissions?.pull && !found.permissions.push) {
            throw new OutOfReach(`The token may not write to ${name}.`);
        }
        return {
            name,
            defaultBranch: found.default_branch,
            cloneUrl: found.clone_url,
            isPrivate: found.private,
            hasIssues: found.has_issues,
            hasDiscussions: found.has_discussions,
        };
    }
    async #verify(name) {
        const repository = await this.look(name);
        const marker = await (0,_github_files_js__WEBPACK_IMPORTED_MODULE_0__/* .getFile */ .ly)(this.#github, name, MARKER_FILE);
        if (!marks(marker, name)) {
            const problem = marker
                ? `its ${MARKER_FILE} names another repository`
                : `it has no ${MARKER_FILE}`;
            throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AbortedError */ .oM(`${name} is not a sandbox (${problem}), so nothing was written to it. Tests open and close issues, push branches and switch workflows off and on. To make it a sandbox:\n  gh-aw-e2e setup --repository ${name}\nOr commit this to its ${repository.defaultBranch} branch:\n  ${markByHand(name)}`);
        }
        checkListed(name, this.#listed);
        this.#guard.allowSandbox(name, repository.defaultBranch);
        return repository;
    }
}
function marks(marker, name) {
    const lines = (0,_suite_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g7)(marker?.bytes ?? new Uint8Array()).split('\n');
    return lines.some((line) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__/* .sameName */ .q)(line.trim(), name));
}
function markByHand(name) {
    return `mkdir -p .github && echo ${name} > ${MARKER_FILE}`;
}
/** `listed` is the config's `sandboxes`. */
function checkListed(name, listed) {
    if (!listed || listed.some((one) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__/* .sameName */ .q)(one, name)))
        return;
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AbortedError */ .oM(`${name} is not among the sandboxes in ${_suite_config_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_FILE */ .g2}, so nothing was written to it. Add it to that list.`);
}


/***/ }),

/***/ 46894:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ exec)
/* harmony export */ });
/* harmony import */ var _actions_exec__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41955);

/** Runs a program without a shell and without echo. The caller judges the exit code. */
function exec(program, args, { clock, cwd, env }) {
    // The toolkit splits its first argument at spaces unless it is quoted.
    const quoted = `"${program.replaceAll('"', '\\"')}"`;
    return clock.busy(() => (0,_actions_exec__WEBPACK_IMPORTED_MODULE_0__.getExecOutput)(quoted, [...args], {
        cwd,
        env: { ...env },
        silent: true,
        ignoreReturnCode: true,
    }));
}


/***/ }),

/***/ 10627:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ memoized)
/* harmony export */ });
/** Asks once for each name, whatever its case. A failure may pass, so it is kept only if final. */
function memoized(ask, isFinal = () => false) {
    const answers = new Map();
    return (name) => {
        const key = name.toLowerCase();
        const answer = answers.get(key) ??
            ask(name).catch((error) => {
                if (!isFinal(error))
                    answers.delete(key);
                throw error;
            });
        answers.set(key, answer);
        return answer;
    };
}


/***/ })

};
