export const id = 387;
export const ids = [387];
export const modules = {

/***/ 91387:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  handle: () => (/* binding */ handle)
});

// EXTERNAL MODULE: ./src/commands/report-fails.ts
var report_fails = __webpack_require__(94578);
// EXTERNAL MODULE: ./src/commands/report.ts
var report = __webpack_require__(8938);
// EXTERNAL MODULE: ./src/options/read.ts + 1 modules
var read = __webpack_require__(69938);
// EXTERNAL MODULE: ./src/report/overview.ts
var overview = __webpack_require__(24707);
// EXTERNAL MODULE: ./src/report/verdict.ts
var verdict = __webpack_require__(90687);
// EXTERNAL MODULE: ./src/support/errors.ts
var errors = __webpack_require__(87700);
// EXTERNAL MODULE: ./src/support/text.ts
var support_text = __webpack_require__(15240);
// EXTERNAL MODULE: ./src/report/blame.ts
var report_blame = __webpack_require__(72661);
// EXTERNAL MODULE: ./src/report/causes.ts
var causes = __webpack_require__(40304);
// EXTERNAL MODULE: ./src/report/fold.ts
var fold = __webpack_require__(65715);
// EXTERNAL MODULE: ./src/report/night.ts
var report_night = __webpack_require__(48728);
// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(80206);
// EXTERNAL MODULE: ./src/report/prompt.ts
var report_prompt = __webpack_require__(99682);
// EXTERNAL MODULE: ./src/report/setting.ts
var setting = __webpack_require__(91634);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(65655);
// EXTERNAL MODULE: ./src/report/usage.ts
var usage = __webpack_require__(22281);
// EXTERNAL MODULE: ./src/cli/colors.ts
var cli_colors = __webpack_require__(92068);
// EXTERNAL MODULE: ./src/cli/report.ts
var cli_report = __webpack_require__(91086);
;// CONCATENATED MODULE: ./src/cli/merged-report.ts













function renderMergedReport(night, view) {
    const { colors, out } = view;
    const groups = (0,causes/* groupsOf */.c1)((0,causes/* failuresOf */.dJ)(night));
    const prompt = groups.length > 0 ? (0,report_text/* printable */.g$)((0,report_prompt/* triagePrompt */.l)(groups)).split('\n') : [];
    const leftovers = (0,report_night/* recordsOf */.M$)(night).flatMap((record) => record.leftovers);
    const tone = (0,report_night/* exitCodeOfNight */.P3)(night) === verdict/* EXIT */.dc.success ? colors.green : colors.red;
    const text = (0,cli_report/* joinParagraphs */.ml)([
        tableLines(night, view),
        ...groups.map((group) => groupLines(group, colors)),
        (0,cli_report/* leftoverLines */.zh)(leftovers, colors),
        (0,report_night/* recordsOf */.M$)(night).flatMap((record) => (0,cli_report/* contradictionLines */.ZS)(record, colors)),
        prompt.length > 0 ? [colors.bold('Prompt for a coding agent:'), ...(0,plain/* indent */.pZ)(prompt)] : [],
        night.flatMap((column) => [
            ...(0,plain/* labelled */.wW)('', `${(0,report_blame/* nameOf */.Vb)(column)}: ${(0,report_night/* verdictOf */.Vj)(column)}`),
            ...(0,report_night/* gapsOf */.dc)(column).flatMap((gap) => (0,plain/* labelled */.wW)('  ', gap).map(colors.red)),
        ]),
        [
            ...((0,report_night/* isRehearsal */.SK)(night) ? [colors.cyan(setting/* REHEARSAL */.Ce)] : []),
            ...(0,plain/* labelled */.wW)('Spent     ', (0,usage/* describeSpend */.E)((0,report_night/* recordsOf */.M$)(night))).map(colors.dim),
            ...(0,plain/* labelled */.wW)('Reports   ', out).map(colors.dim),
        ],
        [colors.bold(tone((0,report_text/* printable */.g$)((0,report_night/* headlineOfNight */.IE)(night))))],
    ]);
    return (0,fold/* fold */.A)(text, view.columns);
}
/** Names come last, since they can be long. Without `verbose`, plain passes take no line. */
function tableLines(night, { colors, verbose }) {
    const isPlain = (cell) => !cell || markOf(cell) === plain/* SYMBOLS */.Am.passed;
    const rows = (0,report_night/* rowsOf */.RO)(night).filter(({ cells }) => verbose || !cells.every(isPlain));
    if (rows.length === 0)
        return [];
    const table = [
        [...night.map(({ title }) => title), 'Test'],
        ...rows.map(({ name, cells }) => [...cells.map((cell) => (cell ? markOf(cell) : '')), name]),
    ].map((texts) => texts.map((text) => (0,report_text/* printable */.g$)((0,support_text/* oneLine */.TN)(text))));
    const widths = (table[0] ?? []).map((_, index) => Math.max(...table.map((texts) => texts[index]?.length ?? 0)));
    return table.map((texts, line) => texts
        .map((text, index) => {
        const padded = index < night.length ? text.padEnd(widths[index] ?? 0) : text;
        const status = rows[line - 1]?.cells[index]?.test.status;
        return status ? (0,cli_colors/* paint */.nI)(status, padded, colors) : padded;
    })
        .join('  '));
}
function markOf({ test }) {
    return [plain/* SYMBOLS */.Am[test.status], ...(0,verdict/* tagsOf */.Fg)(test)].join(' ');
}
function groupLines({ failures, names }, colors) {
    const [{ test, column }] = failures;
    const blames = (0,causes/* blamesOf */.gR)(failures).flatMap((blame) => [
        ...(0,plain/* labelled */.wW)('', (0,report_blame/* explainBlame */.Hy)(blame)),
        ...(0,plain/* labelled */.wW)('', blame.kind === 'regression' ? blame.compare : undefined),
    ]);
    return [
        (0,cli_colors/* paint */.nI)('failed', `${(0,plain/* titleOf */.Gg)(test)} on ${(0,report_text/* printable */.g$)((0,support_text/* oneLine */.TN)(column.title))}`, colors),
        ...(0,plain/* indent */.pZ)((0,plain/* indent */.pZ)([
            ...blames.map(colors.bold),
            ...(0,plain/* detailsOf */.cz)(test, (0,report_night/* isRehearsal */.SK)([column])),
            ...(0,plain/* labelled */.wW)('also     ', names.slice(1).join(', ') || undefined),
        ])),
    ];
}

;// CONCATENATED MODULE: ./src/cli/commands/report.ts









async function handle(invocation) {
    const { source, options, host, answer } = invocation;
    const sources = (0,read/* read */.LF)('sources', source);
    const matrix = (0,read/* read */.LF)('matrix', source);
    const folders = (0,report/* asFolders */.S)(sources, source.cwd, matrix);
    if (folders) {
        const { night, code } = await (0,report/* reportCommand */.E)({ folders, matrix }, options, host);
        answer((0,overview/* overviewOf */.b)(night), renderMergedReport(night, (0,cli_report/* viewOf */.du)(invocation)));
        return code;
    }
    if (matrix)
        throw new errors/* UsageError */.eb("--matrix needs the folders that hold the entries' results.");
    const changes = await (0,report_fails/* reportFailsCommand */.d)(sources, options, host);
    const issues = changes.map(({ action, issue }) => ({ action, url: issue.url }));
    answer({ issues }, `Filed ${(0,support_text/* plural */.LS)(issues.length, 'issue')}.\n`);
    return verdict/* EXIT */.dc.success;
}


/***/ }),

/***/ 91086:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B1: () => (/* binding */ renderReport),
/* harmony export */   ZS: () => (/* binding */ contradictionLines),
/* harmony export */   du: () => (/* binding */ viewOf),
/* harmony export */   ml: () => (/* binding */ joinParagraphs),
/* harmony export */   zh: () => (/* binding */ leftoverLines)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _options_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69938);
/* harmony import */ var _report_fold_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65715);
/* harmony import */ var _report_plain_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80206);
/* harmony import */ var _report_setting_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91634);
/* harmony import */ var _report_verdict_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(90687);
/* harmony import */ var _support_group_by_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(35140);
/* harmony import */ var _colors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(92068);








const LABEL_WIDTH = 10;
const ABORTED_LISTED = 5;
function viewOf({ source, options, colors, columns }) {
    const nearby = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(source.cwd, options.out);
    const out = nearby === '' || nearby.startsWith('..') ? options.out : nearby;
    return { colors, verbose: (0,_options_read_js__WEBPACK_IMPORTED_MODULE_1__/* .read */ .LF)('verbose', source), out, columns };
}
function renderReport(results, view) {
    const { colors, verbose, out } = view;
    const describe = (test) => [
        (0,_colors_js__WEBPACK_IMPORTED_MODULE_6__/* .paint */ .nI)(test.status, (0,_report_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .titleOf */ .Gg)(test), colors),
        ...(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .indent */ .pZ)((0,_report_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .indent */ .pZ)((0,_report_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .detailsOf */ .cz)(test, results.offline))),
    ];
    // A plain pass needs no words, but one with a catch does.
    const passed = (0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .testsWith */ .s8)('passed', results).flatMap((test) => {
        if (verbose)
            return describe(test);
        const checks = test.checks.filter(({ status }) => status !== 'passed');
        const isRemarkable = (0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .tagsOf */ .Fg)(test).length > 0 || test.usage !== undefined;
        return checks.length > 0 || isRemarkable
            ? describe({ ...test, checks, notes: [], runs: [] })
            : [];
    });
    const tone = (0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .exitCodeOf */ .FO)(results) === _report_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .EXIT */ .dc.success ? colors.green : colors.red;
    const aborted = [
        ...(0,_support_group_by_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$)((0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .testsWith */ .s8)('aborted', results), ({ message = '' }) => message),
    ].flatMap(([message, tests]) => verbose || tests.length <= ABORTED_LISTED
        ? tests.flatMap(describe)
        : [colors.red(`! ${tests.length} tests aborted`), ...(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)('    ', message)]);
    const facts = [...(0,_report_setting_js__WEBPACK_IMPORTED_MODULE_4__/* .settingOf */ .y7)(results), ['Reports', out]];
    if (out && !results.offline && !results.dryRun && (0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .testsWith */ .s8)('failed', results).length > 0) {
        facts.push(['Next', '"gh-aw-e2e rerun" runs the failed tests again']);
    }
    const paragraphs = [
        ...(0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .testsWith */ .s8)('failed', results).map(describe),
        aborted,
        ...(0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .testsWith */ .s8)('planned', results).map(describe),
        (0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .testsWith */ .s8)('skipped', results).flatMap(describe),
        passed,
        leftoverLines(results.leftovers, colors),
        contradictionLines(results, colors),
        [
            ...(results.offline ? [colors.cyan(_report_setting_js__WEBPACK_IMPORTED_MODULE_4__/* .REHEARSAL */ .Ce)] : []),
            ...facts
                .flatMap(([label, text]) => (0,_report_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)(label.padEnd(LABEL_WIDTH), text))
                .map(colors.dim),
        ],
        [...(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)('', results.aborted).map(colors.red), colors.bold(tone((0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .headline */ .Pl)(results)))],
    ];
    return (0,_report_fold_js__WEBPACK_IMPORTED_MODULE_2__/* .fold */ .A)(joinParagraphs(paragraphs), view.columns);
}
function joinParagraphs(paragraphs) {
    return paragraphs
        .filter((lines) => lines.length > 0)
        .map((lines) => `\n${lines.join('\n')}\n`)
        .join('');
}
function contradictionLines(results, colors) {
    return (0,_report_setting_js__WEBPACK_IMPORTED_MODULE_4__/* .contradictions */ .vM)(results).flatMap(({ id, belief, evidence }) => [
        ...(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)('Contradicted assumption: ', id).map(colors.yellow),
        ...(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .indent */ .pZ)([...(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)('believed  ', belief), ...(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)('seen      ', evidence)]),
    ]);
}
function leftoverLines(leftovers, colors) {
    if (leftovers.length === 0)
        return [];
    return [
        colors.yellow('Left behind in the sandbox:'),
        ...leftovers.flatMap(({ what, reason }) => (0,_report_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .labelled */ .wW)('  ', `${what}: ${reason}`)),
    ];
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
