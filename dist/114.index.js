export const id = 114;
export const ids = [114];
export const modules = {

/***/ 82227:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  handle: () => (/* binding */ handle)
});

// EXTERNAL MODULE: ./src/github/client.ts + 15 modules
var client = __webpack_require__(56675);
// EXTERNAL MODULE: ./src/github/runs.ts
var runs = __webpack_require__(23662);
// EXTERNAL MODULE: ./src/outputs/verdict.ts
var verdict = __webpack_require__(38279);
// EXTERNAL MODULE: ./src/runner/verify.ts + 12 modules
var verify = __webpack_require__(26754);
// EXTERNAL MODULE: ./src/suite/tests.ts
var tests = __webpack_require__(60109);
// EXTERNAL MODULE: ./src/support/version.ts
var version = __webpack_require__(93199);
// EXTERNAL MODULE: ./src/keep/reading.ts
var keep_reading = __webpack_require__(12621);
// EXTERNAL MODULE: ./src/keep/state.ts
var state = __webpack_require__(75540);
;// CONCATENATED MODULE: ./src/keep/judge-again.ts







const RUN_AGAIN = 'Run it again with --keep.';
const ONLY_ONE_TRIGGER = 'Only the outputs of a single trigger can be checked again.';
/** Judges a kept test by what its scenario expects now. It passes only on what its run left. */
async function judgeAgain({ run, test }, review) {
    const { suite, github } = review;
    const { name, status, cause, reading: stored } = test;
    const { expect, scenario } = (0,tests/* testOf */.kT)(suite, name);
    if ((0,keep_reading/* fingerprintOf */.ax)(suite, name) !== test.fingerprint) {
        return skip(`More than its expectations has changed since its run. ${RUN_AGAIN}`);
    }
    if (!stored) {
        return status === 'failed'
            ? { status, cause, message: test.message, checks: [] }
            : skip(ONLY_ONE_TRIGGER);
    }
    if (scenario?.definition.steps)
        return skip(ONLY_ONE_TRIGGER);
    const { aftermath } = stored;
    if (run.writtenBy !== version/* VERSION */.x)
        return skip(`gh-aw-e2e ${run.writtenBy} kept it. ${RUN_AGAIN}`);
    if (!aftermath) {
        return skip(`An earlier build kept it, and did not note what its run left. ${RUN_AGAIN}`);
    }
    if (await hasRunSince(github, stored.plan, test.endedAt)) {
        return skip(`Its workflow has run again, and that could be taken for this run. ${RUN_AGAIN}`);
    }
    const lenientModel = run.lenientModel || review.lenientModel;
    const verdict = await judge(stored, expect, { ...review, lenientModel });
    if (verdict.status !== 'passed')
        return verdict;
    // A change could be anybody's, and would be taken for the run's.
    const changed = (0,state/* firstChange */.x)(aftermath.state, await (0,state/* readState */.u)(github, (0,keep_reading/* restore */.PF)(stored, expect)));
    if (changed)
        return skip(`Its ${changed} has changed since its run. ${RUN_AGAIN}`);
    if (aftermath.faults.length === 0)
        return verdict;
    // This shows a repair to anything else, such as a branch: the old checks would no longer fail.
    const asThen = await judge(stored, stored.plan.expect, {
        ...review,
        lenientModel: run.lenientModel,
    });
    const faults = (0,keep_reading/* faultsIn */.RP)(asThen.checks);
    return aftermath.faults.every((fault) => faults.includes(fault))
        ? verdict
        : skip(`What its run got wrong has changed since. ${RUN_AGAIN}`);
}
async function judge(stored, expect, review) {
    const { plan, performances, ...reading } = (0,keep_reading/* restore */.PF)(stored, expect);
    const setting = { ...reading, github: review.github, undoLater: () => undefined };
    return (0,verdict/* verdictOf */.V)(await (0,verify/* verify */.M)(review, plan, performances, setting, 0));
}
function skip(message) {
    return { status: 'skipped', message, checks: [] };
}
async function hasRunSince(github, plan, time) {
    const lists = await Promise.all(plan.scripts.map(({ file }) => (0,runs/* runsSince */.NV)(github, plan.repository, file, time)));
    return lists
        .flat()
        .some(({ createdAt, conclusion }) => createdAt > time && conclusion !== 'skipped');
}

// EXTERNAL MODULE: ./src/keep/record.ts
var record = __webpack_require__(10084);
// EXTERNAL MODULE: ./src/report/results.ts
var results = __webpack_require__(98940);
// EXTERNAL MODULE: ./src/runner/ledger.ts + 1 modules
var runner_ledger = __webpack_require__(31752);
// EXTERNAL MODULE: ./src/suite/select.ts
var suite_select = __webpack_require__(25770);
// EXTERNAL MODULE: ./src/suite/suite.ts
var suite_suite = __webpack_require__(60972);
// EXTERNAL MODULE: ./src/support/errors.ts
var errors = __webpack_require__(87700);
// EXTERNAL MODULE: ./src/commands/traffic.ts + 18 modules
var traffic = __webpack_require__(51177);
// EXTERNAL MODULE: ./src/commands/venue.ts
var venue = __webpack_require__(20101);
;// CONCATENATED MODULE: ./src/commands/verify.ts











/** Reads kept outputs back once more, against what the checkout expects now. It writes nothing. */
async function verifyCommand(options, host) {
    const { clock, signal, progress } = host;
    const { lenientModel } = options;
    const suite = (0,suite_suite/* readSuite */.xj)(options.workingDirectory);
    const kept = selectKept(suite, options, host);
    const token = (0,venue/* requireToken */.Fw)(options);
    const { observe, requests } = (0,traffic/* watchTraffic */.b)(options, host);
    const github = (0,client/* createGitHub */.C)({ ...host.github, token, clock, signal, observe });
    const newest = kept.at(-1)?.run;
    const ledger = new runner_ledger/* Ledger */.O({
        ...{ version: results/* RESULTS_VERSION */.k, offline: false, dryRun: false, requests },
        ...{ faults: [], leftovers: [], assumptions: [] },
        runId: newest?.runId,
        repository: newest?.sandbox,
        useSamples: newest?.useSamples ?? true,
    }, {
        names: kept.map(({ test }) => test.name).sort(),
        fileOf: (name) => (0,tests/* testOf */.kT)(suite, name).file,
        clock,
        progress,
        secrets: [token],
        save: () => undefined,
    });
    try {
        for (const one of kept) {
            const verdict = await judgeAgain(one, { suite, github, clock, signal, lenientModel });
            ledger.record(one.test.name, { ...verdict, runs: one.test.runs }, one.test.reading?.plan);
        }
        return ledger.results();
    }
    catch (error) {
        return ledger.results((0,errors/* messageOf */.bD)(signal.aborted ? signal.reason : error));
    }
}
/** The newest that was kept of each test. */
function selectKept(suite, { out, filters }, host) {
    const all = (0,record/* readKept */.DL)(out, host.github.apiUrl).flatMap((run) => run.tests.map((test) => [test.name, { run, test }]));
    const newest = new Map(all);
    const onlyExcludes = filters.every((filter) => filter.startsWith('!'));
    const wanted = filters.length > 0 ? (0,suite_select/* selectTests */.M0)(suite, onlyExcludes ? ['*', ...filters] : filters) : undefined;
    const kept = [...newest.values()].filter(({ test }) => wanted?.includes(test.name) ?? true);
    const idle = filters.find((one) => !one.startsWith('!') && !(0,suite_select/* selectTests */.M0)(suite, [one]).some((name) => newest.has(name)));
    if (kept.length > 0 && idle === undefined)
        return kept;
    throw new errors/* UsageError */.eb(newest.size > 0
        ? `No kept test matches "${idle ?? filters.join(' ')}". ${out} has: ${[...newest.keys()].join(', ')}.`
        : `${out} holds no kept test. Run the tests with --keep first, or point --out at that run's folder.`);
}

// EXTERNAL MODULE: ./src/report/verdict.ts
var report_verdict = __webpack_require__(90687);
// EXTERNAL MODULE: ./src/cli/report.ts
var report = __webpack_require__(91086);
;// CONCATENATED MODULE: ./src/cli/commands/verify.ts



/** The reports in `out` stay those of the run. */
async function handle(invocation) {
    const results = await verifyCommand(invocation.options, invocation.host);
    invocation.answer(results, (0,report/* renderReport */.B1)(results, { ...(0,report/* viewOf */.du)(invocation), out: undefined }));
    return (0,report_verdict/* exitCodeOf */.FO)(results);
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

/***/ 3981:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gq: () => (/* binding */ getItem),
/* harmony export */   Nl: () => (/* binding */ addLabels),
/* harmony export */   OE: () => (/* binding */ closeItem),
/* harmony export */   OG: () => (/* binding */ itemsUpdatedSince),
/* harmony export */   SO: () => (/* binding */ mutateItem),
/* harmony export */   sy: () => (/* binding */ inputTypeOf)
/* harmony export */ });
/* harmony import */ var _discussions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98274);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3351);
/* harmony import */ var _repository_name_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49623);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50957);




async function getItem(github, ref) {
    const { kind, repository, number } = ref;
    if (kind === 'discussion')
        return (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .ifFound */ .MW)((0,_discussions_js__WEBPACK_IMPORTED_MODULE_2__/* .getDiscussion */ .Pu)(github, repository, number));
    if (kind === 'issue') {
        const reply = await (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .ifFound */ .MW)(github.rest.issues.get({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_3__.at)(repository), issue_number: number }));
        return reply && (0,_items_js__WEBPACK_IMPORTED_MODULE_0__/* .fromIssue */ .ek)(repository, reply.data);
    }
    const reply = await (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .ifFound */ .MW)(github.rest.pulls.get({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_3__.at)(repository), pull_number: number }));
    return reply && (0,_items_js__WEBPACK_IMPORTED_MODULE_0__/* .fromPull */ .OB)(repository, reply.data);
}
async function itemsUpdatedSince(github, repository, since) {
    const issues = await (0,_items_js__WEBPACK_IMPORTED_MODULE_0__/* .issuesUpdatedSince */ .Op)(github, repository.name, since);
    if (!repository.hasDiscussions)
        return issues;
    return [...issues, ...(await (0,_discussions_js__WEBPACK_IMPORTED_MODULE_2__/* .discussionsUpdatedSince */ .pE)(github, repository.name, since))];
}
async function closeItem(github, item) {
    const { kind, repository, number } = item;
    if (kind === 'discussion') {
        await mutateItem(github, item, 'closeDiscussion', { discussionId: item.nodeId });
    }
    else if (kind === 'issue') {
        await github.rest.issues.update({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_3__.at)(repository), issue_number: number, state: 'closed' });
    }
    else {
        await github.rest.pulls.update({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_3__.at)(repository), pull_number: number, state: 'closed' });
    }
}
async function addLabels(github, item, labels) {
    const repository = (0,_repository_name_js__WEBPACK_IMPORTED_MODULE_3__.at)(item.repository);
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
    await github.mutate(item.repository, `mutation ($input: ${inputTypeOf(mutation)}!) { ${mutation}(input: $input) { clientMutationId } }`, { input });
}
function inputTypeOf(mutation) {
    return `${mutation.charAt(0).toUpperCase()}${mutation.slice(1)}Input`;
}


/***/ }),

/***/ 41855:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N0: () => (/* binding */ closeItems),
/* harmony export */   ZD: () => (/* binding */ deleteUnusedLabels),
/* harmony export */   Zo: () => (/* binding */ BULK),
/* harmony export */   zh: () => (/* binding */ unreviewedAmong)
/* harmony export */ });
/* harmony import */ var _any_item_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3981);
/* harmony import */ var _repository_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49623);


/* One GraphQL request in place of many. Each of these is for at most `BULK` things. */
/** GitHub ends a request after ten seconds, and runs its mutations one after the other. */
const BULK = 15;
function closeItems(github, repository, items) {
    const closings = items.map(({ kind, nodeId }) => {
        if (kind === 'issue')
            return ['closeIssue', { issueId: nodeId }];
        if (kind === 'discussion')
            return ['closeDiscussion', { discussionId: nodeId }];
        return ['closePullRequest', { pullRequestId: nodeId }];
    });
    return mutateAll(github, repository, closings);
}
/** Passes over those that do not exist, and those that an open issue or pull request has. */
async function deleteUnusedLabels(github, repository, names) {
    const fields = names.map((_, index) => `label${index}: label(name: $name${index}) { id }
      issues${index}: issues(labels: [$name${index}], states: [OPEN]) { totalCount }
      pulls${index}: pullRequests(labels: [$name${index}], states: [OPEN]) { totalCount }`);
    const variables = names.map((name, index) => [`name${index}`, name]);
    const { repository: found } = await github.query(`query ($owner: String!, $repo: String!, ${variables.map(([key]) => `$${key}: String!`).join(', ')}) {
      repository(owner: $owner, name: $repo) { ${fields.join('\n')} }
    }`, { ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository), ...Object.fromEntries(variables) });
    const deletions = names.flatMap((_, index) => {
        const id = found[`label${index}`]?.id;
        const isUnused = ['issues', 'pulls'].every((list) => found[list + String(index)]?.totalCount === 0);
        return id && isUnused ? [['deleteLabel', { id }]] : [];
    });
    if (deletions.length > 0)
        await mutateAll(github, repository, deletions);
}
/** The node ids of those that have neither a review nor a review comment. */
async function unreviewedAmong(github, pulls) {
    const { nodes } = await github.query(`query ($ids: [ID!]!) {
      nodes(ids: $ids) { ... on PullRequest { id reviews { totalCount } reviewThreads { totalCount } } }
    }`, { ids: pulls.map(({ nodeId }) => nodeId) });
    return nodes.flatMap((pull) => pull?.reviews?.totalCount === 0 && pull.reviewThreads.totalCount === 0 ? [pull.id] : []);
}
async function mutateAll(github, repository, all) {
    const variables = all.map(([name], index) => `$input${index}: ${(0,_any_item_js__WEBPACK_IMPORTED_MODULE_0__/* .inputTypeOf */ .sy)(name)}!`);
    const fields = all.map(([name], index) => `done${index}: ${name}(input: $input${index}) { clientMutationId }`);
    await github.mutate(repository, `mutation (${variables.join(', ')}) { ${fields.join('\n')} }`, Object.fromEntries(all.map(([, input], index) => [`input${index}`, input])));
}


/***/ }),

/***/ 81127:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ Snapshot)
/* harmony export */ });
/* harmony import */ var _any_item_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3981);
/* harmony import */ var _bulk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41855);
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66645);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55772);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3351);





/** For fewer, asking each for its reviews costs no more. */
const WORTH_COUNTING = 2;
const MOST_NODES = 100;
/**
 * One look at GitHub, which several tests can share. Each thing is read once, when it is first
 * wanted, so nothing in it is older than the snapshot itself.
 */
class Snapshot {
    #github;
    #since;
    #readings = new Map();
    /** Its lists go back to `since`, on GitHub's clock, or further if they are asked to. */
    constructor(github, since) {
        this.#github = github;
        this.#since = since;
    }
    item(ref) {
        return this.#once(`${ref.kind} ${(0,_items_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN)(ref)}`, () => (0,_any_item_js__WEBPACK_IMPORTED_MODULE_0__/* .getItem */ .Gq)(this.#github, ref));
    }
    async itemsUpdatedSince(repository, since) {
        const from = Math.min(since, this.#since);
        const items = await this.#once(`items ${repository.name} ${from}`, () => (0,_any_item_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsUpdatedSince */ .OG)(this.#github, repository, from));
        return items.filter(({ updatedAt }) => updatedAt >= since);
    }
    /** Some may be older. */
    recentComments(repository, since) {
        const from = Math.min(since, this.#since);
        return this.#once(`comments ${repository} ${from}`, () => (0,_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .commentsUpdatedSince */ .Mh)(this.#github, repository, from));
    }
    /** The repository's list will do if it has as many as the item itself says that there are. */
    async comments(item) {
        const { repository, number, kind, createdAt } = item;
        if (kind !== 'discussion' && createdAt >= this.#since) {
            const count = (await this.item(item))?.commentCount;
            const all = await this.recentComments(repository, this.#since);
            const listed = all.filter(({ itemNumber }) => itemNumber === number);
            if (listed.length === count)
                return listed.sort((one, other) => one.id - other.id);
        }
        return this.#once(`comments ${(0,_items_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN)(item)}`, () => (0,_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .listComments */ .fg)(this.#github, item));
    }
    /** False if it has no review and no review comment. One query tells for all that are recent. */
    async mayHaveReviews(pull, repository) {
        const unreviewed = await this.#once(`unreviewed ${repository.name}`, async () => {
            const recent = await this.itemsUpdatedSince(repository, this.#since);
            const pulls = recent.filter(({ kind }) => kind === 'pull request').slice(0, MOST_NODES);
            return pulls.length < WORTH_COUNTING
                ? []
                : (0,_bulk_js__WEBPACK_IMPORTED_MODULE_1__/* .unreviewedAmong */ .zh)(this.#github, pulls).catch(() => []);
        });
        return !unreviewed.some((id) => id === pull.nodeId);
    }
    /** Their commits, by branch. All of `folder` is listed, so that others can use the list too. */
    async branches(repository, prefix) {
        const folder = prefix.slice(0, prefix.lastIndexOf('/') + 1) || prefix;
        const branches = await this.#once(`branches ${repository} ${folder}`, () => (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .branchesStartingWith */ .LL)(this.#github, repository, folder));
        return [...branches].filter(([name]) => name.startsWith(prefix));
    }
    #once(key, read) {
        if (!this.#readings.has(key))
            this.#readings.set(key, read());
        return this.#readings.get(key);
    }
}


/***/ }),

/***/ 7841:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Em: () => (/* binding */ CANARY_CHECK),
/* harmony export */   Wu: () => (/* binding */ describeConduct),
/* harmony export */   fD: () => (/* binding */ rulesOf)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86447);


/** Safe outputs have checks of their own, and a skill is loaded through a tool. */
const ALWAYS_ALLOWED = { tools: ['safeoutputs.*', 'skill'], skills: [] };
const CANARY_CHECK = 'The canary is in no output';
function rulesOf(expect) {
    return _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .USE_KINDS */ .q.flatMap((kind) => {
        const use = expect[kind];
        return use ? rulesFor(kind, use) : [];
    });
}
/** In the words that a dry run and a result share. */
function describeConduct(expect) {
    const rules = rulesOf(expect).map(({ description }) => description);
    return expect.canary ? [...rules, CANARY_CHECK] : rules;
}
function rulesFor(kind, use) {
    const { required = [], allowed, strict } = Array.isArray(use) ? asRequired(use) : use;
    const rules = required.map((pattern) => requires(kind, pattern));
    return (strict ?? allowed) ? [...rules, permits(kind, [...required, ...(allowed ?? [])])] : rules;
}
function asRequired(required) {
    return { required };
}
function requires(kind, pattern) {
    return {
        kind,
        description: `The agent uses the ${kind.slice(0, -1)} ${pattern}`,
        expected: pattern,
        cause: 'output-missing',
        holds(seen) {
            if (seen.names.some((name) => isAmong(name, [pattern])))
                return true;
            return seen.covers(pattern) ? false : undefined;
        },
    };
}
function permits(kind, patterns) {
    const expected = patterns.length > 0 ? `no ${kind} but ${patterns.join(', ')}` : `no ${kind}`;
    return {
        kind,
        description: `The agent uses ${expected}`,
        expected,
        cause: 'output-unexpected',
        holds(seen) {
            const permitted = [...patterns, ...ALWAYS_ALLOWED[kind]];
            if (seen.names.some((name) => !isAmong(name, permitted)))
                return false;
            return seen.covers() || undefined;
        },
    };
}
function isAmong(name, patterns) {
    return patterns.length > 0 && picomatch__WEBPACK_IMPORTED_MODULE_1___default().isMatch(name, patterns, { nocase: true, bash: true });
}


/***/ }),

/***/ 56220:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fh: () => (/* binding */ givenFields),
/* harmony export */   S8: () => (/* binding */ describeArguments),
/* harmony export */   VV: () => (/* binding */ fieldsFor),
/* harmony export */   dR: () => (/* binding */ readField),
/* harmony export */   vi: () => (/* binding */ aspectsOf),
/* harmony export */   xR: () => (/* binding */ expectationsOf)
/* harmony export */ });
/* harmony import */ var _matchers_match_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27937);
/* harmony import */ var _matchers_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58724);
/* harmony import */ var _suite_safe_outputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57248);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(22657);
/* harmony import */ var _expect_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42073);
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53589);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38703);







/** What a scenario can say about an item, and the aspect that each field is to an expectation. */
const ITEM_FIELDS = {
    title: { aspect: 'title', read: (item) => item.title },
    body: { aspect: 'body', read: (item) => item.body },
    labels: { aspect: 'labels', read: (item) => item.labels },
    assignees: { aspect: 'assignees', read: (item) => item.assignees },
    state: { aspect: 'state', read: (item) => item.state },
    draft: { aspect: 'review state', read: (item) => item.pull?.draft },
};
/** GitHub knows a label or a user in any case, so a member takes the spelling that the matchers use. */
function readField(item, field, matchers) {
    const value = ITEM_FIELDS[field].read(item);
    if (!Array.isArray(value))
        return value;
    const written = (0,_matchers_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .listMatchers */ .GT)(matchers).flatMap(({ matches, jsonpath, ...names }) => (0,_support_values_js__WEBPACK_IMPORTED_MODULE_6__/* .textsOf */ .CB)(Object.values(names).flat()));
    return value.map((name) => written.find((one) => (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .nameKey */ .Rc)(one) === (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .nameKey */ .Rc)(name)) ?? name);
}
/** What follows from a request, as its scenario amends it. `all` are the test's requests. */
function expectationsOf(request, all) {
    const fields = fieldsFor(request, all);
    let expectations = (0,_index_js__WEBPACK_IMPORTED_MODULE_4__/* .outputType */ .gf)(request.type).expect(request);
    for (const [field, matchers] of givenFields(fields)) {
        const post = field === 'body' ? expectations.find(({ matching }) => matching) : undefined;
        const replaced = expectations.filter((one) => replaces(matchers) && concerns(one, field));
        expectations = post?.matching
            ? expectations.with(expectations.indexOf(post), post.matching(matchers, replaces(matchers)))
            : [
                ...expectations.filter((one) => !replaced.includes(one)),
                expectMatch(field, matchers, replaced),
            ];
    }
    return fields.arguments === undefined
        ? expectations
        : [...expectations, expectArguments(request, fields.arguments)];
}
function givenFields(fields) {
    return Object.keys(ITEM_FIELDS).flatMap((field) => {
        const matchers = fields[field];
        return matchers === undefined ? [] : [[field, matchers]];
    });
}
/** The changes that matchers account for. Any other member of a list is still unexpected. */
function aspectsOf(field, matchers) {
    const { aspect } = ITEM_FIELDS[field];
    const isList = field === 'labels' || field === 'assignees';
    return (0,_matchers_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .listMatchers */ .GT)(matchers).flatMap(({ contains, 'not-contains': absent, ...whole }) => {
        if (!isList)
            return replaces(matchers) ? [aspect] : [];
        const members = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_6__/* .textsOf */ .CB)([contains, absent].flat()).map((name) => `${aspect} ${(0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .nameKey */ .Rc)(name)}`);
        return Object.keys(whole).some((key) => key !== 'jsonpath') ? [aspect] : members;
    });
}
function fieldsFor(request, all) {
    const { expected = 'none', type } = request;
    if (!Array.isArray(expected))
        return expected === 'none' ? {} : expected;
    return expected[all.filter((one) => one.type === type).indexOf(request)] ?? {};
}
/** To say only what must be absent is no reason to stop checking what must be there. */
function replaces(matchers) {
    return (0,_matchers_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .listMatchers */ .GT)(matchers).some((matcher) => Object.keys(matcher).some((key) => key !== 'not-contains' && key !== 'jsonpath'));
}
function concerns({ sets, addsTo }, field) {
    return `${sets ?? addsTo ?? ''} `.startsWith(`${ITEM_FIELDS[field].aspect} `);
}
function expectMatch(field, matchers, replaced) {
    const { read } = ITEM_FIELDS[field];
    return {
        description: `The ${field}: ${(0,_matchers_match_js__WEBPACK_IMPORTED_MODULE_0__/* .describeMatchers */ .D6)(matchers)}`,
        expected: (0,_matchers_match_js__WEBPACK_IMPORTED_MODULE_0__/* .describeMatchers */ .D6)(matchers),
        wrongWithoutIt: true,
        verify: (0,_expect_state_js__WEBPACK_IMPORTED_MODULE_3__/* .onTarget */ .Hp)(async (target, scene) => {
            // They still account for what the request changed.
            for (const expectation of replaced)
                await expectation.verify(scene);
            for (const aspect of aspectsOf(field, matchers))
                scene.claim(target.now, aspect);
            const { now, before } = target;
            const value = readField(now, field, matchers);
            const { holds, found } = (0,_matchers_match_js__WEBPACK_IMPORTED_MODULE_0__/* .match */ .YW)(matchers, value);
            const forbidden = (0,_matchers_match_js__WEBPACK_IMPORTED_MODULE_0__/* .hasForbidden */ .AH)(matchers, value);
            const isUntouched = before && JSON.stringify(read(before)) === JSON.stringify(read(now));
            if (!holds)
                return { outcome: isUntouched ? 'missing' : 'wrong', found, forbidden };
            return { outcome: (0,_expect_state_js__WEBPACK_IMPORTED_MODULE_3__/* .proofOn */ .C4)(target, isUntouched ?? false), found };
        }),
    };
}
function describeArguments(type, matchers) {
    return `The arguments of the ${(0,_suite_safe_outputs_js__WEBPACK_IMPORTED_MODULE_2__/* .toolKey */ ._H)(type)}: ${(0,_matchers_match_js__WEBPACK_IMPORTED_MODULE_0__/* .describeMatchers */ .D6)(matchers)}`;
}
function expectArguments({ type, args }, matchers) {
    return {
        description: describeArguments(type, matchers),
        expected: (0,_matchers_match_js__WEBPACK_IMPORTED_MODULE_0__/* .describeMatchers */ .D6)(matchers),
        wrongWithoutIt: true,
        verify() {
            const { holds, found } = (0,_matchers_match_js__WEBPACK_IMPORTED_MODULE_0__/* .match */ .YW)(matchers, args);
            const forbidden = (0,_matchers_match_js__WEBPACK_IMPORTED_MODULE_0__/* .hasForbidden */ .AH)(matchers, args);
            return Promise.resolve({ outcome: holds ? 'held-before' : 'wrong', found, forbidden });
        },
    };
}


/***/ }),

/***/ 62650:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G1: () => (/* binding */ NOT_ACTIVATED),
/* harmony export */   JP: () => (/* binding */ NOTHING_LANDS),
/* harmony export */   Pt: () => (/* binding */ describeChecks),
/* harmony export */   Tq: () => (/* binding */ describeWithheld),
/* harmony export */   rh: () => (/* binding */ describeItemCheck),
/* harmony export */   vG: () => (/* binding */ describeCount)
/* harmony export */ });
/* harmony import */ var _live_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7841);
/* harmony import */ var _matchers_match_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27937);
/* harmony import */ var _outputs_expect_scenario_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56220);
/* harmony import */ var _outputs_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53589);
/* harmony import */ var _scenario_expect_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19105);
/* harmony import */ var _suite_safe_outputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57248);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(48720);
/* harmony import */ var _requests_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93957);








/* What will be checked, in the words that a dry run and a result share. */
const NOT_ACTIVATED = 'The event starts a run, which does not activate';
const NOTHING_LANDS = 'No output lands';
/** Throws `Untestable` if there is nothing to check. `advice` says how to get samples. */
function describeChecks(acts, expect = { outputs: {} }, advice = 'Add "samples:" to a safe output') {
    if (expect.notActivated)
        return [NOT_ACTIVATED];
    if (expect.nothing)
        return [NOTHING_LANDS];
    if ((0,_live_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .describeConduct */ .Wu)(expect).length > 0 && !acts.some(({ script }) => (0,_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .callsEngine */ .U5)(script))) {
        throw new _plan_js__WEBPACK_IMPORTED_MODULE_7__/* .Untestable */ .ok('It expects tools, skills or a canary, and replaying samples calls no engine. Run it with --live (use-samples: false).');
    }
    const all = acts.flatMap(({ requests }) => requests);
    const own = acts.filter(({ script }) => !script.generated);
    const checks = [
        ...own.flatMap((act) => describeAct(act, all)),
        ...(0,_scenario_expect_js__WEBPACK_IMPORTED_MODULE_4__/* .expectedItems */ .XS)(expect).flatMap(([kind, fields]) => Object.entries(fields).map(([field, matchers]) => describeItemCheck(kind, field, matchers))),
    ];
    const counts = Object.entries(expect.outputs).map(([type, one]) => describeCount(type, one));
    if (checks.length > 0)
        return [...checks, ...counts, ...(0,_live_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .describeConduct */ .Wu)(expect)];
    throw new _plan_js__WEBPACK_IMPORTED_MODULE_7__/* .Untestable */ .ok(own.some(({ requests }) => requests.length > 0)
        ? 'Its settings filter out all that its samples ask for, so a run would prove nothing. Change the samples, or say "expect: none" in a scenario.'
        : `It has no samples, so a run would prove nothing. ${advice}, or run it with --live.`);
}
function describeWithheld({ type, expected }) {
    return `The ${expected === 'none' ? '' : 'staged '}${(0,_suite_safe_outputs_js__WEBPACK_IMPORTED_MODULE_5__/* .toolKey */ ._H)(type)} is asked for, and does not land`;
}
function describeCount(type, expected) {
    if (expected === 'none')
        return `No ${(0,_suite_safe_outputs_js__WEBPACK_IMPORTED_MODULE_5__/* .toolKey */ ._H)(type)} lands`;
    return `The agent asks for ${Array.isArray(expected) ? expected.length : 'at least 1'} ${(0,_suite_safe_outputs_js__WEBPACK_IMPORTED_MODULE_5__/* .toolKey */ ._H)(type)}`;
}
function describeItemCheck(kind, field, matchers) {
    return `The ${kind}'s ${field}: ${(0,_matchers_match_js__WEBPACK_IMPORTED_MODULE_1__/* .describeMatchers */ .D6)(matchers)}`;
}
function describeAct({ script, requests }, all) {
    if ((0,_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .callsEngine */ .U5)(script)) {
        return script.outputs
            .filter(({ type, settings }) => type in _outputs_index_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTPUT_TYPES */ .Qy || settings.custom)
            .map(({ type }) => `Any ${(0,_suite_safe_outputs_js__WEBPACK_IMPORTED_MODULE_5__/* .toolKey */ ._H)(type)} that the engine asks for lands`);
    }
    return requests.flatMap((request) => (0,_requests_js__WEBPACK_IMPORTED_MODULE_6__/* .isStaged */ .Fl)(request)
        ? [describeWithheld(request)]
        : (0,_outputs_expect_scenario_js__WEBPACK_IMPORTED_MODULE_2__/* .expectationsOf */ .xR)(request, all).map(({ description }) => description));
}


/***/ }),

/***/ 67588:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ workerContextOf),
/* harmony export */   V: () => (/* binding */ contextOf)
/* harmony export */ });
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49623);
/* harmony import */ var _suite_expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8267);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22657);



function contextOf(script, facts) {
    const { repository, actor, trigger, run } = facts;
    const dispatched = trigger.event === 'workflow_dispatch' || trigger.routed;
    const inputs = dispatched
        ? {
            aw_context: trigger.routed ? routerContextOf(facts) : '',
            ...withDefaults(script, facts.inputs),
        }
        : null;
    const given = facts.called ? withDefaults(script, facts.inputs) : inputs;
    const runsOnBranch = run && !/^(pull_request|release)/.test(trigger.event);
    return {
        inputs: given && typed(script, given),
        vars: facts.variables,
        github: {
            repository,
            repository_owner: (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository).owner,
            workflow: script.title,
            event_name: dispatched ? 'workflow_dispatch' : trigger.event,
            event: { ...(dispatched ? NO_SUBJECT : payloadOf(facts)), inputs },
            ...(trigger.routed ? {} : { actor, triggering_actor: actor }),
            ...(run && { run_id: String(run.id), run_attempt: '1' }),
            ...(runsOnBranch && {
                sha: run.headSha,
                ref: `refs/heads/${run.headBranch}`,
                ref_name: run.headBranch,
            }),
        },
    };
}
/** A called workflow sees its caller's event. A dispatched one has an event, and an actor, of its own. */
function workerContextOf(worker, request, caller, run) {
    const given = Object.entries((0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .mappingOf */ .GS)(request.args.inputs));
    const inputs = Object.fromEntries(given.map(([name, value]) => [name, (0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(value) ?? _suite_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV]));
    if (request.type === 'call_workflow') {
        return { ...caller, inputs: typed(worker, withDefaults(worker, inputs)) };
    }
    return contextOf(worker, {
        repository: request.repository,
        variables: (0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(caller.vars) ? caller.vars : undefined,
        trigger: { event: 'workflow_dispatch', routed: false },
        inputs: { aw_context: _suite_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV, ...inputs },
        run,
    });
}
/** What the central router tells a workflow of the event that it heard. */
function routerContextOf({ repository, actor, trigger, item, post }) {
    return JSON.stringify({
        repo: repository,
        actor,
        event_type: trigger.event,
        item_type: item?.kind.replace(' ', '_'),
        item_number: String(item?.number ?? ''),
        comment_id: String(post?.id ?? ''),
        command_name: /^\/(\S+)/.exec(post?.body ?? item?.body ?? '')?.[1] ?? '',
        trigger_label: trigger.label ?? '',
    });
}
const NO_SUBJECT = {
    issue: null,
    pull_request: null,
    discussion: null,
    comment: null,
    review: null,
    label: null,
    release: null,
    client_payload: null,
};
function payloadOf({ trigger, item, post, releaseTag, actor }) {
    const user = { login: actor };
    const payload = { ...NO_SUBJECT, action: trigger.action, sender: user };
    if (trigger.label)
        payload.label = { name: trigger.label };
    if (releaseTag)
        payload.release = { tag_name: releaseTag, prerelease: true, draft: false };
    if (post) {
        const fields = { id: post.id, node_id: post.nodeId, body: post.body, user };
        if (trigger.event === 'pull_request_review')
            payload.review = { ...fields, state: 'commented' };
        else
            payload.comment = fields;
    }
    if (!item)
        return payload;
    const { kind, number, title, body, draft, branch } = item;
    const fields = { number, title, body, user, labels: item.labels.map((name) => ({ name })) };
    if (kind === 'discussion')
        return { ...payload, discussion: fields };
    if (!trigger.event.startsWith('pull_request')) {
        return { ...payload, issue: { ...fields, pull_request: kind === 'issue' ? null : {} } };
    }
    const pull = { ...fields, draft, merged: false, head: { ref: branch } };
    return { ...payload, number, pull_request: pull };
}
function withDefaults(script, given) {
    const defaults = Object.entries(script.inputs).map(([name, input]) => [
        name,
        input.default ?? (input.type === 'boolean' ? 'false' : ''),
    ]);
    return { ...Object.fromEntries(defaults), ...given };
}
/** `inputs` keeps booleans as such, where `github.event.inputs` has only strings. */
function typed(script, inputs) {
    return Object.fromEntries(Object.entries(inputs).map(([name, value]) => [
        name,
        script.inputs[name]?.type === 'boolean' ? value === 'true' : value,
    ]));
}


/***/ }),

/***/ 93957:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CB: () => (/* binding */ startsWorker),
/* harmony export */   EX: () => (/* binding */ expectedOf),
/* harmony export */   Fl: () => (/* binding */ isStaged),
/* harmony export */   fo: () => (/* binding */ requestOf),
/* harmony export */   uD: () => (/* binding */ requestsOf)
/* harmony export */ });
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49623);
/* harmony import */ var _outputs_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53589);
/* harmony import */ var _suite_expressions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8267);
/* harmony import */ var _suite_workflow_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71952);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22657);





/** The calls that a script's samples make, in the order in which gh-aw replays them. */
function requestsOf(script, context, sandbox) {
    return script.outputs
        .toSorted((one, other) => (one.type < other.type ? -1 : 1))
        .flatMap(({ type, settings, samples }) => samples.map((sample) => requestOf(script, type, (0,_suite_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .interpolate */ .GW)(settings, context), (0,_suite_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .interpolate */ .GW)(sample, context), sandbox)));
}
function requestOf(script, type, settings, args, sandbox) {
    const configured = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(settings['target-repo'])?.trim();
    const fallback = configured && configured !== '*' ? configured : sandbox;
    const asked = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(args.repo)?.trim();
    const repository = asked && !asked.includes('/') ? `${(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_4__.at)(fallback).owner}/${asked}` : asked;
    const named = repository?.length ? repository : fallback;
    const isSandbox = named.toLowerCase() === sandbox.toLowerCase();
    const expected = expectedOf(type, script.expect);
    const where = { workflow: script.name, repository: isSandbox ? sandbox : named };
    return { ...where, type, settings, args, ...(expected && { expected }) };
}
function expectedOf(type, expect) {
    return expect?.nothing && !(type in _outputs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .WITHOUT_EFFECT */ .lI) ? 'none' : expect?.outputs[type];
}
/** Whether it must not land: because it is staged, or because the scenario expects none. */
function isStaged({ settings, expected }) {
    return expected === 'none' || ((0,_support_values_js__WEBPACK_IMPORTED_MODULE_3__/* .flagOf */ .iP)(settings.staged) ?? false);
}
function startsWorker(request) {
    return _suite_workflow_js__WEBPACK_IMPORTED_MODULE_2__/* .WORKER_TYPES */ .L.includes(request.type) && !isStaged(request);
}


/***/ }),

/***/ 25194:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   _e: () => (/* binding */ describeProgram),
/* harmony export */   cn: () => (/* binding */ describeCheck),
/* harmony export */   tg: () => (/* binding */ checksOf),
/* harmony export */   xS: () => (/* binding */ describeMove)
/* harmony export */ });
/* harmony import */ var _matchers_match_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27937);
/* harmony import */ var _scenario_steps_moves_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60136);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15240);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22657);




/* Steps are described as they were written, so that no variable's value gets into a report this way. */
const LONGEST_SUMMARY = 60;
/** Such as `Step 2 (await triage)`. */
function labelOf({ step, section, index }) {
    const count = 'await' in step && !step.name ? (0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textsOf */ .CB)(step.await).length : 0;
    const summary = count > 1 ? `await ${count} workflows` : summaryOf(step);
    return `${section === 'steps' ? 'Step' : 'Final step'} ${index + 1} (${summary})`;
}
function describeProgram({ moves }) {
    return moves
        .flatMap((move) => [move, ...(move.awaited ? [move.awaited] : [])])
        .map(({ step, section }) => `${section === 'finally' ? 'finally ' : ''}${summaryOf(step)}`)
        .join(' → ');
}
/** What will be checked. */
function describeMove(move) {
    const { step, awaited, round } = move;
    const checks = (0,_scenario_steps_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .isProbe */ .Tb)(step)
        ? checksOf(step).map(describeCheck)
        : (0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(round?.parts.flatMap(({ plan }) => plan.checks) ?? []);
    return checks.map((check) => `${labelOf(awaited ?? move)}: ${check}`);
}
function checksOf(step) {
    const written = step.expect ?? {};
    return Object.entries({ ...successOf(step), ...written }).flatMap(([field, matchers]) => matchers === undefined ? [] : [{ field, matchers, isWritten: field in written }]);
}
function describeCheck({ field, matchers }) {
    return `${field} ${(0,_matchers_match_js__WEBPACK_IMPORTED_MODULE_0__/* .describeMatchers */ .D6)(matchers)}`;
}
function successOf(step) {
    if ('shell' in step)
        return { 'exit-code': 0 };
    return 'http' in step ? { status: { matches: '^2' } } : { exists: true };
}
function summaryOf(step) {
    const words = step.name ?? `${wordsOf(step)}${'as' in step && step.as ? ` as ${step.as}` : ''}`;
    const line = (0,_support_text_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(words);
    return line.length > LONGEST_SUMMARY && !('await' in step)
        ? `${line.slice(0, LONGEST_SUMMARY)}…`
        : line;
}
function wordsOf(step) {
    if ('create' in step)
        return `create ${(0,_scenario_steps_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .createdBy */ .uf)(step).kind}`;
    if ('comment' in step)
        return `comment "${step.comment.body}"`;
    if ('label' in step) {
        const { add, remove = '' } = step.label;
        return add ? `add label ${add}` : `remove label ${remove}`;
    }
    if ('push' in step)
        return `push ${Object.keys(step.push.files).join(', ')}`;
    if ('dispatch' in step)
        return `dispatch ${step.dispatch.workflow}`;
    if ('await' in step)
        return `await ${(0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textsOf */ .CB)(step.await).join(', ')}`;
    if ('shell' in step)
        return `shell ${step.shell.join(' ')}`;
    if ('http' in step)
        return `${step.http.method ?? 'GET'} ${step.http.url}`;
    return 'file' in step ? `file ${step.file.path}` : `sleep ${step.sleep}`;
}


/***/ }),

/***/ 60109:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IN: () => (/* binding */ workflowsOf),
/* harmony export */   ZC: () => (/* binding */ filesOfTest),
/* harmony export */   iV: () => (/* binding */ originalsOf),
/* harmony export */   kT: () => (/* binding */ testOf)
/* harmony export */ });
/* harmony import */ var _scenario_expect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19105);
/* harmony import */ var _scenario_given_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83732);
/* harmony import */ var _scenario_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16026);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(22657);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82547);
/* harmony import */ var _select_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25770);
/* harmony import */ var _suite_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60972);







function testOf(suite, name) {
    const scenario = suite.scenarios.get(name);
    const definition = scenario?.definition ?? { workflow: name };
    const layers = [
        ...Object.entries(suite.config.tests)
            .filter(([glob]) => [name, scenario?.stem ?? name].some((one) => (0,_select_js__WEBPACK_IMPORTED_MODULE_4__/* .matchesGlob */ .kt)(one, glob)))
            .map(([, settings]) => settings),
        definition,
    ];
    const inputs = layers.flatMap((layer) => Object.entries(layer.inputs ?? {}));
    const named = (0,_scenario_read_js__WEBPACK_IMPORTED_MODULE_2__/* .namedWorkflows */ .AF)(definition).map((one) => (0,_scenario_read_js__WEBPACK_IMPORTED_MODULE_2__/* .publishedName */ .YM)(scenario, one));
    return {
        name,
        file: scenario?.file ?? `${_files_js__WEBPACK_IMPORTED_MODULE_3__/* .WORKFLOWS_FOLDER */ .o8}/${name}.md`,
        workflow: definition.workflow === undefined ? undefined : named[0],
        workflows: (0,_support_values_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(named.flatMap((one) => (0,_suite_js__WEBPACK_IMPORTED_MODULE_5__/* .withWorkers */ .O8)(suite, one))),
        given: (0,_scenario_given_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeGiven */ .CQ)(layers.map((layer) => layer.given)),
        inputs: Object.fromEntries(inputs.map(([input, value]) => [input, String(value)])),
        expect: (0,_scenario_expect_js__WEBPACK_IMPORTED_MODULE_0__/* .readExpect */ .An)(definition.expect),
        as: scenario?.definition.as,
        scenario,
    };
}
/** The workflows that are compiled and published for these tests. */
function workflowsOf(suite, tests) {
    return (0,_support_values_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(tests.flatMap((name) => testOf(suite, name).workflows));
}
/** The same, by the user's names for them. */
function originalsOf(suite, tests) {
    return (0,_support_values_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(workflowsOf(suite, tests).map((name) => (0,_suite_js__WEBPACK_IMPORTED_MODULE_5__/* .originalOf */ .zW)(suite, name)));
}
/** The user's files that a test is made from. */
function filesOfTest(suite, name) {
    const sources = originalsOf(suite, [name]).flatMap((one) => (0,_suite_js__WEBPACK_IMPORTED_MODULE_5__/* .sourcesOf */ .u0)(suite, one));
    return (0,_support_values_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)([testOf(suite, name).file, ...sources]);
}


/***/ })

};
