export const id = 526;
export const ids = [526];
export const modules = {

/***/ 9526:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  handle: () => (/* binding */ handle)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/suite/lock.ts
var lock = __webpack_require__(31821);
// EXTERNAL MODULE: ./src/support/values.ts
var values = __webpack_require__(22657);
;// CONCATENATED MODULE: ./src/doctor/engines.ts


/** The secrets of which gh-aw's activation job wants one, even to replay samples. */
const KEYS = new Map([
    ['copilot', ['COPILOT_GITHUB_TOKEN']],
    ['claude', ['ANTHROPIC_API_KEY']],
    ['codex', ['CODEX_API_KEY', 'OPENAI_API_KEY']],
    ['gemini', ['GEMINI_API_KEY']],
]);
/** A run learns these from the lock that it compiles. Without one, a committed lock comes closest. */
function engineSecrets(suite, { scripts }) {
    const names = scripts.filter(({ agentic }) => agentic).map(({ name }) => name);
    const { locks } = (0,lock/* readLocks */.nA)(suite.directory, names);
    return names
        .flatMap((name) => locks.get(name)?.validatedSecrets ?? usualKeys(suite.workflows.get(name)?.frontmatter))
        .map((anyOf) => ({ kind: 'secret', anyOf }));
}
function usualKeys({ engine, permissions } = {}) {
    const { id, env, auth, command } = (0,values/* mappingOf */.GS)(engine);
    const name = (0,values/* textOf */.b6)(id ?? engine) ?? 'copilot';
    const keys = KEYS.get(name);
    const hasOwnKey = [env, auth, command].some((setting) => setting !== undefined);
    const isKeyless = name === 'copilot' && (0,values/* mappingOf */.GS)(permissions)['copilot-requests'] === 'write';
    return keys && !hasOwnKey && !isKeyless ? [keys] : [];
}

;// CONCATENATED MODULE: ./src/doctor/merge.ts

/** Tells each thing once, with all the tests that it stops, and calls no troubled subject fine. */
function mergeFindings(findings) {
    const merged = new Map();
    for (const finding of findings) {
        const key = `${finding.subject}\n${finding.message}`;
        const earlier = merged.get(key);
        const tests = (0,values/* unique */.Am)([...(earlier?.tests ?? []), ...(finding.tests ?? [])]);
        merged.set(key, tests.length > 0 ? { ...finding, status: 'missing', tests } : finding);
    }
    const all = [...merged.values()];
    const lacks = (subject) => all.some((one) => one.subject === subject && one.status === 'missing');
    return all.filter(({ subject, status }) => status !== 'ok' || !lacks(subject));
}

;// CONCATENATED MODULE: ./src/doctor/needs.ts
const SUBJECTS = {
    issues: 'Issues',
    discussions: 'Discussions',
    'issue-type': 'Issue types',
    'issue-field': 'Issue fields',
    assignable: 'Assignees',
    collaborator: 'Reviewers',
    'not-us': 'Reviewers',
    'second-identity': 'Second identity',
    secret: 'Secrets',
    role: 'Roles',
    'actions-pull-requests': 'Pull requests',
    'code-scanning': 'Code scanning',
    checks: 'Check runs',
    'no-branch': 'Branches',
    'no-tag': 'Tags',
};
/** These are looked at even if no test needs them yet. */
const SETTINGS = {
    issues: 'On',
    discussions: 'On',
    'actions-pull-requests': 'Actions may create them',
    'code-scanning': 'On',
};
const UNKNOWN = 'The token may not look this up, so a run takes it to be in place. Give the token read access to Secrets and Administration to find out.';
/** Judges what the plans need as a run would. Equal findings are told once, with all their tests. */
async function examineNeeds(prerequisites, sandbox, plans) {
    const settings = Object.keys(SETTINGS);
    const needs = [
        ...settings.map((kind) => [{ kind, repository: sandbox }]),
        ...plans.flatMap(({ name, prerequisites: all }) => all.map((one) => [one, name])),
    ];
    const findings = [];
    for (const [need, test] of needs) {
        const [isMet, fix] = await prerequisites.answer(need);
        const subject = SUBJECTS[need.kind];
        if (isMet)
            findings.push({ subject, status: 'ok', message: whenMet(need) });
        else if (isMet === undefined)
            findings.push({ subject, status: 'note', message: UNKNOWN });
        else if (test === undefined)
            findings.push({ subject, status: 'note', message: fix });
        else
            findings.push({ subject, status: 'missing', message: fix, tests: [test] });
    }
    return findings;
}
function whenMet({ kind }) {
    const messages = SETTINGS;
    return messages[kind] ?? 'As the tests need';
}

// EXTERNAL MODULE: ./src/github/capabilities.ts
var capabilities = __webpack_require__(81165);
// EXTERNAL MODULE: ./src/plan/circumstances.ts
var plan_circumstances = __webpack_require__(91297);
// EXTERNAL MODULE: ./src/plan/triage.ts + 4 modules
var triage = __webpack_require__(37318);
// EXTERNAL MODULE: ./src/plan/variables.ts
var variables = __webpack_require__(76198);
// EXTERNAL MODULE: ./src/runner/admission.ts
var admission = __webpack_require__(80107);
// EXTERNAL MODULE: ./src/runner/connection.ts + 2 modules
var runner_connection = __webpack_require__(83886);
// EXTERNAL MODULE: ./src/runner/outsider.ts
var outsider = __webpack_require__(13431);
// EXTERNAL MODULE: ./src/sandbox/preflight.ts + 2 modules
var preflight = __webpack_require__(97226);
// EXTERNAL MODULE: ./src/sandbox/prerequisites.ts
var sandbox_prerequisites = __webpack_require__(7056);
// EXTERNAL MODULE: ./src/scenario/steps/needs.ts
var needs = __webpack_require__(31151);
// EXTERNAL MODULE: ./src/suite/config.ts
var config = __webpack_require__(61048);
// EXTERNAL MODULE: ./src/suite/files.ts
var files = __webpack_require__(82547);
// EXTERNAL MODULE: ./src/suite/select.ts
var suite_select = __webpack_require__(25770);
// EXTERNAL MODULE: ./src/suite/suite.ts
var suite_suite = __webpack_require__(60972);
// EXTERNAL MODULE: ./src/suite/tests.ts
var suite_tests = __webpack_require__(60109);
// EXTERNAL MODULE: ./src/support/errors.ts
var errors = __webpack_require__(87700);
// EXTERNAL MODULE: ./src/commands/current-repository.ts
var current_repository = __webpack_require__(43220);
// EXTERNAL MODULE: ./src/commands/scratch.ts
var scratch = __webpack_require__(47076);
// EXTERNAL MODULE: ./src/commands/venue.ts
var venue = __webpack_require__(20101);
;// CONCATENATED MODULE: ./src/commands/doctor.ts
























const NO_TESTS = {
    subject: 'Tests',
    status: 'note',
    message: 'There are none here, so only the sandbox was checked. Write one with "gh-aw-e2e new WORKFLOW".',
};
/** A run's preflight and prerequisites, but it looks on past an obstacle, and never writes. */
async function doctorCommand(options, outerHost) {
    const selection = selectionOf(options);
    const current = await (0,current_repository/* currentRepositories */.q)(options.workingDirectory, outerHost);
    const repository = (0,venue/* requireRepository */.Cc)(options.repository ?? current[0]);
    const { token, colleagueToken } = (0,venue/* liveVenue */.cs)(options, outerHost, repository);
    const listed = (0,config/* readConfig */.Xg)(options.workingDirectory).sandboxes;
    const tests = selection?.names.length ?? 0;
    const findings = [];
    const examiner = {
        found: (finding) => findings.push(finding),
        blocked: (subject, { message }) => findings.push({ subject, status: 'blocking', message }),
    };
    await (0,scratch/* withScratch */.h)(outerHost, async (host) => {
        const journalFolder = host.tempDirectory;
        const connection = new runner_connection/* Connection */.N({ host, repository, token, listed, journalFolder });
        const { github } = connection;
        const { sandboxes } = connection.cleaner;
        const published = selection && {
            suite: selection.suite,
            workflows: (0,suite_tests/* workflowsOf */.IN)(selection.suite, selection.names),
        };
        try {
            const flight = { github, sandboxes, repository, current, job: host.job, tests };
            const clearance = await (0,preflight/* preflight */.M)({ ...flight, ...published }, examiner);
            if (!selection)
                examiner.found(NO_TESTS);
            const plans = selection
                ? await plansOf(selection, { options, connection, clearance, examiner, current })
                : [];
            const prerequisites = new sandbox_prerequisites/* Prerequisites */.A({
                github,
                sandboxes,
                sandbox: repository,
                actor: clearance.actor,
                hasColleague: colleagueToken !== undefined,
            });
            findings.push(...(await examineNeeds(prerequisites, repository, plans)));
            // Meeting the outsider takes a verified sandbox.
            if (findings.some(({ status }) => status === 'blocking'))
                return;
            findings.push(...(await (0,outsider/* examineOutsider */.BR)((0,outsider/* outsiderOf */.bS)(connection, options.outsiderToken), plans)));
        }
        catch (error) {
            if (!(error instanceof errors/* AbortedError */.oM) || host.signal.aborted)
                throw error;
            examiner.blocked('Access', error);
        }
    });
    return { repository, tests, findings: mergeFindings(findings) };
}
/** Without filters, having no tests yet is no mistake. */
function selectionOf({ workingDirectory: directory, filters }) {
    const isOptional = filters.length === 0;
    if (isOptional && !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, files/* WORKFLOWS_FOLDER */.o8)))
        return undefined;
    const suite = (0,suite_suite/* readSuite */.xj)(directory);
    const hasTests = suite.scenarios.size > 0 || [...suite.workflows.keys()].some(suite_select/* isNamedAsTest */.iD);
    return isOptional && !hasTests
        ? undefined
        : { suite, names: (0,needs/* withNeeds */.Y)(suite, (0,suite_select/* selectTests */.M0)(suite, filters)) };
}
/** The plans that could run if their prerequisites hold. The examiner is told of the others. */
async function plansOf({ suite, names }, planning) {
    const { options, connection, clearance, examiner, current } = planning;
    const { actor, sandbox, selfHosted } = clearance;
    const outputs = (0,suite_tests/* workflowsOf */.IN)(suite, names).flatMap((one) => suite.workflows.get(one)?.outputs ?? []);
    const circumstances = {
        ...(0,plan_circumstances/* usualCircumstances */.N)(connection.session, sandbox.name),
        baseBranch: sandbox.defaultBranch,
        actor,
        selfHosted,
        homes: current,
        useSamples: options.useSamples,
        variables: (0,variables/* usesVariables */.e)(outputs)
            ? await (0,capabilities/* readVariables */.Ch)(connection.github, sandbox.name)
            : undefined,
    };
    const plans = [];
    for (const name of names) {
        const outcome = (0,triage/* triage */.N)(suite, name, circumstances);
        if ((0,triage/* isPlan */.q)(outcome)) {
            const prerequisites = [...outcome.prerequisites, ...engineSecrets(suite, outcome)];
            if (await isWithinReach(outcome, planning))
                plans.push({ ...outcome, prerequisites });
        }
        else {
            const message = outcome.message ?? '';
            examiner.found({ subject: 'Tests', status: 'missing', message, tests: [name] });
        }
    }
    return plans;
}
/** The preflight has already told what is wrong with the sandbox itself. */
async function isWithinReach(plan, { connection, examiner }) {
    const subject = 'Side repositories';
    const { [plan.repository]: own, ...sides } = plan.raises;
    if (Object.keys(sides).length === 0)
        return true;
    try {
        const { sandboxes } = connection.cleaner;
        const message = await (0,admission/* unreachableRepository */.R)({ ...plan, raises: sides }, sandboxes);
        examiner.found(message
            ? { subject, status: 'missing', message, tests: [plan.name] }
            : { subject, status: 'ok', message: `${Object.keys(sides).join(', ')}: marked` });
        return message === undefined;
    }
    catch (error) {
        if (!(error instanceof errors/* AbortedError */.oM))
            throw error;
        examiner.blocked(subject, error);
        return true;
    }
}

// EXTERNAL MODULE: ./src/report/fold.ts
var fold = __webpack_require__(65715);
// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(80206);
// EXTERNAL MODULE: ./src/report/verdict.ts
var verdict = __webpack_require__(90687);
// EXTERNAL MODULE: ./src/support/text.ts
var support_text = __webpack_require__(15240);
// EXTERNAL MODULE: ./src/cli/report.ts
var report = __webpack_require__(91086);
;// CONCATENATED MODULE: ./src/cli/commands/doctor.ts







const SYMBOLS = { ok: '✓', note: '·', warning: '!', missing: '-', blocking: '✗' };
const TESTS_NAMED = 5;
async function handle(invocation) {
    const { options, host, colors, columns, answer } = invocation;
    const diagnosis = await doctorCommand(options, host);
    const { findings } = diagnosis;
    const width = Math.max(...findings.map(({ subject }) => subject.length));
    const [code, headline] = conclusionOf(diagnosis);
    const lines = findings.flatMap((finding) => linesOf(finding, width, colors));
    answer(diagnosis, (0,fold/* fold */.A)((0,report/* joinParagraphs */.ml)([lines, [colors.bold(headline)]]), columns));
    return code;
}
function conclusionOf({ repository, tests, findings }) {
    if (findings.some(({ status }) => status === 'blocking')) {
        return [verdict/* EXIT */.dc.aborted, `No run could start in ${repository}.`];
    }
    const skipped = (0,values/* unique */.Am)(findings.flatMap((finding) => finding.tests ?? [])).length;
    return skipped > 0
        ? [verdict/* EXIT */.dc.failed, `${skipped} of ${(0,support_text/* plural */.LS)(tests, 'test')} could not run in ${repository}.`]
        : [verdict/* EXIT */.dc.success, `${repository} is ready${tests > 0 ? ` for ${(0,support_text/* plural */.LS)(tests, 'test')}` : ''}.`];
}
function linesOf(finding, width, { dim, yellow, red }) {
    const { subject, status, message, tests = [] } = finding;
    const more = tests.length > TESTS_NAMED ? ` and ${tests.length - TESTS_NAMED} more` : '';
    const stopped = tests.length > 0 ? `\nStops ${tests.slice(0, TESTS_NAMED).join(', ')}${more}` : '';
    const tone = { ok: String, note: dim, warning: yellow, missing: yellow, blocking: red }[status];
    const label = `${SYMBOLS[status]} ${subject.padEnd(width)}  `;
    return (0,plain/* labelled */.wW)(label, message + stopped).map((line) => tone(line));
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


/***/ })

};
