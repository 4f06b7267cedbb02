export const id = 506;
export const ids = [506];
export const modules = {

/***/ 39506:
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
// EXTERNAL MODULE: ./src/plan/circumstances.ts
var plan_circumstances = __webpack_require__(91297);
// EXTERNAL MODULE: ./src/plan/hazards.ts
var hazards = __webpack_require__(39010);
// EXTERNAL MODULE: ./src/plan/plan.ts
var plan = __webpack_require__(48720);
// EXTERNAL MODULE: ./src/scenario/check.ts
var check = __webpack_require__(30806);
// EXTERNAL MODULE: ./src/scenario/read.ts + 4 modules
var read = __webpack_require__(16026);
// EXTERNAL MODULE: ./src/starter/compose.ts + 3 modules
var compose = __webpack_require__(64417);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./src/starter/render.ts

/** The text of a scenario's file, with a comment on each part for one who has not seen any. */
function renderStarter({ definition, leftOut }) {
    const { workflow, event, as, given, samples } = definition;
    const omissions = [...leftOut].map(([key, reason]) => comment(`No sample for ${key}. ${reason}`));
    return [
        yaml({ workflow, event, as }),
        given && comment('What starts it. Whatever is left out is derived.') + yaml({ given }),
        comment('What the agent asks for. All that is allowed must land, and nothing else.') +
            yaml({ samples }),
        omissions.join(''),
    ]
        .filter(Boolean)
        .join('\n');
}
function yaml(value) {
    return (0,dist/* stringify */.As)(value, { lineWidth: 0, singleQuote: true, aliasDuplicateObjects: false });
}
/** A reason may quote a condition of several lines. */
function comment(text) {
    return `# ${text.replace(/\s+/g, ' ')}\n`;
}

// EXTERNAL MODULE: ./src/suite/suite.ts
var suite_suite = __webpack_require__(60972);
// EXTERNAL MODULE: ./src/support/errors.ts
var errors = __webpack_require__(87700);
;// CONCATENATED MODULE: ./src/commands/new.ts











function newCommand(directory, name) {
    const suite = (0,suite_suite/* readWorkflows */.L9)(directory);
    // Shell completion gives a file's name.
    const test = (0,external_node_path_.basename)(name).replace(/\.(md|lock\.yml)$/, '');
    const workflow = suite.workflows.get(test);
    if (!workflow)
        throw new errors/* UsageError */.eb((0,check/* whyNoWorkflow */.Pg)(suite, test));
    // That name is the config's.
    const file = (0,read/* scenarioFileOf */.WY)(test === 'config' ? 'config-workflow' : test);
    // Nothing in a scenario depends on the sandbox, so any will do for planning it.
    const circumstances = (0,plan_circumstances/* usualCircumstances */.N)('new');
    const starter = (0,plan/* attempt */.CD)(() => (0,compose/* composeStarter */.M)({ suite, workflow, circumstances }));
    if (starter instanceof plan/* Untestable */.ok) {
        throw new errors/* UsageError */.eb(`${test} cannot be tested as it is. ${starter.message}`);
    }
    create(suite.directory, file, renderStarter(starter));
    const samples = Object.keys(starter.definition.samples ?? {});
    const sampled = starter.plan.scripts
        .flatMap(({ outputs }) => outputs)
        .filter((output) => output.samples.length > 0);
    return {
        test: (0,external_node_path_.basename)(file, '.yml'),
        file,
        event: starter.definition.event,
        samples,
        leftOut: Object.fromEntries(starter.leftOut),
        warnings: [
            ...(samples.includes('noop')
                ? ['Its only sample is a noop, so it proves no more than that the workflow starts.']
                : []),
            ...(0,hazards/* gatesOf */.og)(workflow),
            ...(0,hazards/* hazardsOf */.f6)(sampled),
        ],
    };
}
function create(directory, file, text) {
    const path = (0,external_node_path_.join)(directory, file);
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
        (0,external_node_fs_.writeFileSync)(path, text, { flag: 'wx' });
    }
    catch (error) {
        const { code, syscall } = error;
        throw new errors/* UsageError */.eb(code === 'EEXIST' && syscall === 'open'
            ? `${file} exists already. For a second scenario, rename it and run this again.`
            : `Could not write ${file}: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}

// EXTERNAL MODULE: ./src/options/read.ts + 1 modules
var options_read = __webpack_require__(69938);
// EXTERNAL MODULE: ./src/report/fold.ts
var fold = __webpack_require__(65715);
// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(80206);
// EXTERNAL MODULE: ./src/report/verdict.ts
var verdict = __webpack_require__(90687);
// EXTERNAL MODULE: ./src/cli/report.ts
var report = __webpack_require__(91086);
;// CONCATENATED MODULE: ./src/cli/commands/new.ts






function handle({ source, options, colors, columns, answer }) {
    const scenario = newCommand(options.workingDirectory, (0,options_read/* read */.LF)('workflow', source) ?? '');
    const { test, file, event, samples, leftOut, warnings } = scenario;
    const omissions = Object.entries(leftOut).map(([key, reason]) => `${key}. ${reason}`);
    const text = (0,report/* joinParagraphs */.ml)([
        [
            ...(0,plain/* labelled */.wW)('Wrote ', file).map(colors.bold),
            ...(0,plain/* labelled */.wW)('  fires     ', event),
            ...(0,plain/* labelled */.wW)('  samples   ', samples.join(', ')),
            ...omissions.flatMap((omission) => (0,plain/* labelled */.wW)('  left out  ', omission)),
            ...warnings.flatMap((warning) => (0,plain/* labelled */.wW)('  warning   ', warning)).map(colors.yellow),
        ],
        (0,plain/* labelled */.wW)('Rehearse it: ', `gh-aw-e2e run --offline ${test}`),
    ]);
    answer(scenario, (0,fold/* fold */.A)(text, columns));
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

/***/ 64417:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: () => (/* binding */ composeStarter)
});

// EXTERNAL MODULE: ./src/outputs/index.ts + 14 modules
var src_outputs = __webpack_require__(53589);
// EXTERNAL MODULE: ./src/plan/candidates.ts
var candidates = __webpack_require__(82929);
// EXTERNAL MODULE: ./src/plan/fitting.ts
var fitting = __webpack_require__(63296);
// EXTERNAL MODULE: ./src/plan/paths.ts
var plan_paths = __webpack_require__(43935);
// EXTERNAL MODULE: ./src/plan/plan.ts
var plan_plan = __webpack_require__(48720);
// EXTERNAL MODULE: ./src/scenario/given.ts
var scenario_given = __webpack_require__(83732);
// EXTERNAL MODULE: ./src/suite/demands.ts
var demands = __webpack_require__(90224);
// EXTERNAL MODULE: ./src/suite/expressions.ts
var expressions = __webpack_require__(8267);
// EXTERNAL MODULE: ./src/suite/safe-outputs.ts
var safe_outputs = __webpack_require__(57248);
// EXTERNAL MODULE: ./src/outputs/names.ts
var outputs_names = __webpack_require__(81342);
// EXTERNAL MODULE: ./src/support/values.ts
var values = __webpack_require__(22657);
;// CONCATENATED MODULE: ./src/starter/patch.ts





/** In the name of whatever a starter scenario has to name. */
const STEM = 'e2e-sample';
const ADDED_LINE = '+A sample change.';
/** A patch that adds one line to a file which the settings let the agent change. */
function patchFor(settings, stem, read) {
    const allowed = (0,values/* textsOf */.CB)(settings['allowed-files']);
    const protection = settings['protected-files'];
    const isUnprotected = ((0,values/* textOf */.b6)(protection) ?? (0,values/* mappingOf */.GS)(protection).policy) === 'allowed';
    const paths = (0,plan_paths/* pathsMatching */.OC)(allowed.length > 0 ? allowed : ['*.txt', 'docs/*.md'], (0,values/* textsOf */.CB)(settings['excluded-files']), stem).filter((path) => (0,scenario_given/* isFixturePath */.pE)(path) && (isUnprotected || !/^\.[^/]*\//.test(path)));
    // A name of ours is neither a manifest that gh-aw protects, nor a file that may change later.
    const path = paths.find((one) => one.includes(stem)) ?? paths[0];
    if (!path) {
        throw new plan_plan/* Untestable */.ok('Its patch needs a file that its settings allow and do not protect.');
    }
    return [`diff --git a/${path} b/${path}`, ...changeTo(path, read(path)), ''].join('\n');
}
function branchFor(settings, workflow) {
    const prefix = (0,values/* textOf */.b6)(settings['branch-prefix']) ?? '';
    const [allowed] = (0,plan_paths/* pathsMatching */.OC)((0,outputs_names/* settingNames */.H$)(settings['allowed-branches']), [], STEM);
    if (allowed === undefined)
        return `${STEM}/${workflow.replace(/\W+/g, '-')}`;
    return allowed.startsWith(prefix) ? allowed.slice(prefix.length) : allowed;
}
function changeTo(path, content) {
    if (content === undefined) {
        return ['new file mode 100644', '--- /dev/null', `+++ b/${path}`, '@@ -0,0 +1 @@', ADDED_LINE];
    }
    const names = [`--- a/${path}`, `+++ b/${path}`];
    if (content === '')
        return [...names, '@@ -0,0 +1 @@', ADDED_LINE];
    const [first = '', ...rest] = content.split('\n');
    const ending = rest.length === 0 ? ['\\ No newline at end of file'] : [];
    return [...names, '@@ -1 +1,2 @@', ADDED_LINE, ` ${first}`, ...ending];
}

// EXTERNAL MODULE: ./src/scenario/numbers.ts
var numbers = __webpack_require__(36344);
;// CONCATENATED MODULE: ./src/starter/samples.ts






const NEW_ISSUE_ID = 'aw_sample';
/** gh-aw wants at least 64 characters of a discussion. */
const samples_text = (what) => `A sample ${what}. It stands in for the one that the agent would write.`;
const created = (what, { workflow }) => ({
    title: `A sample ${what} from ${workflow}`,
    body: samples_text(what),
});
const STARTERS = {
    create_issue: (_, occasion) => ({
        ...created('issue', occasion),
        ...(occasion.types.includes('link_sub_issue') && { temporary_id: NEW_ISSUE_ID }),
    }),
    update_issue: (settings) => update(settings, { status: 'closed' }),
    close_issue: () => ({ body: samples_text('reason for closing') }),
    link_sub_issue: (_, { types }) => types.includes('create_issue')
        ? { parent_issue_number: NEW_ISSUE_ID, sub_issue_number: numberOf('issue') }
        : refuse('It needs two issues. Take their numbers from inputs.'),
    set_issue_type: ({ allowed }) => ({ issue_type: (0,values/* textsOf */.CB)(allowed)[0] ?? 'Bug' }),
    assign_milestone: ({ allowed }) => ({
        issue_number: numberOf('issue'),
        milestone_title: (0,values/* textsOf */.CB)(allowed)[0] ?? STEM,
    }),
    add_comment: () => ({ body: samples_text('comment') }),
    hide_comment: (settings, { candidate }) => candidate.event.endsWith('comment') && !candidate.routed
        ? {
            comment_id: '${{ github.event.comment.node_id }}',
            reason: ((0,values/* textsOf */.CB)(settings['allowed-reasons'])[0] ?? 'outdated').toUpperCase(),
        }
        : refuse('It needs a comment. Take its id from the event or an input.'),
    add_labels: (settings) => ({ labels: [labelsFor(settings)[0]] }),
    // Not the label that is added, since the two would cancel out.
    remove_labels: (settings) => ({ labels: [labelsFor(settings).at(-1)] }),
    replace_label: (settings) => ({
        label_to_remove: labelsFor({
            allowed: settings['allowed-remove'],
            blocked: settings.blocked,
        }).at(-1),
        label_to_add: labelsFor({ allowed: settings['allowed-add'], blocked: settings.blocked })[0],
    }),
    assign_to_user: (settings) => ({
        issue_number: numberOf('issue'),
        assignees: [userFor(settings)],
    }),
    unassign_from_user: (settings, { types }) => types.includes('assign_to_user')
        ? refuse('It would undo assign-to-user. Give it a scenario of its own.')
        : { assignees: [userFor(settings)] },
    create_discussion: (_, occasion) => created('discussion', occasion),
    update_discussion: (settings) => update({ body: false, title: false, ...settings }),
    close_discussion: () => ({ body: samples_text('reason for closing') }),
    create_pull_request: (settings, occasion) => ({
        ...created('pull request', occasion),
        branch: branchFor(settings, occasion.workflow),
        patch: patchFor(settings, `${STEM}-proposed`, occasion.read),
    }),
    update_pull_request: (settings) => update({ body: null, ...settings }),
    close_pull_request: () => ({ body: samples_text('reason for closing') }),
    mark_pull_request_as_ready_for_review: () => ({ reason: samples_text('reason') }),
    push_to_pull_request_branch: (settings, { read }) => ({
        message: 'A sample commit',
        patch: patchFor(settings, `${STEM}-pushed`, read),
    }),
    create_pull_request_review_comment: (_, { changedFile }) => ({
        path: changedFile,
        line: 1,
        body: samples_text('review comment'),
    }),
    submit_pull_request_review: (settings) => {
        const allowed = (0,values/* textsOf */.CB)(settings['allowed-events']);
        const event = allowed.length === 0 || allowed.includes('COMMENT') ? 'COMMENT' : allowed[0];
        return { event, body: samples_text('review') };
    },
    reply_to_pull_request_review_comment: (_, { candidate }) => candidate.event === 'pull_request_review_comment' && !candidate.routed
        ? { comment_id: '${{ github.event.comment.id }}', body: samples_text('reply') }
        : refuse('It needs a review comment. Take its id from the event or an input.'),
    create_check_run: () => ({
        conclusion: 'success',
        title: 'A sample check',
        summary: samples_text('summary'),
    }),
    create_code_scanning_alert: () => ({
        file: 'README.md',
        line: 1,
        severity: 'warning',
        message: samples_text('finding'),
    }),
    update_release: (_, { candidate }) => candidate.event === 'release'
        ? { tag: '${{ github.event.release.tag_name }}', operation: 'append', body: samples_text('note') }
        : refuse('It needs a release. Take its tag from the event or an input.'),
    noop: () => ({ message: samples_text('message') }),
};
/** Why we write no sample for a type, where there is more to say than that only its owner can. */
const BY_HAND = {
    assign_to_agent: 'It would start a coding agent, which costs money.',
    create_agent_session: 'It would start a coding agent, which costs money.',
    upload_asset: 'Its sample must name a file that the run has.',
    upload_artifact: 'Its sample must name a file that the run has.',
    dispatch_workflow: 'Its worker needs samples too, under "workflows:".',
    call_workflow: 'Its worker needs samples too, under "workflows:".',
};
/** Throws `Untestable` with the reason why there is none. */
function starterSample(declared, occasion) {
    const { type, settings } = declared;
    if (settings.custom)
        refuse('gh-aw replays no samples for a custom safe output.');
    const starter = STARTERS[type] ?? refuse(BY_HAND[type] ?? 'Its sample needs values that only you know.');
    return { ...targetOf(declared, occasion), ...starter(settings, occasion) };
}
/** With the target "*" the agent says which item it means, so a sample must too. */
function targetOf({ type, settings }, { workflow, candidate }) {
    const { subject } = (0,src_outputs/* outputType */.gf)(type);
    if (!subject || (0,values/* textOf */.b6)(settings.target) !== '*')
        return {};
    const kinds = subject.kinds({ workflow, type, settings, repository: '', args: {} });
    const kind = kinds.find((one) => one === candidate.kind) ?? kinds[0] ?? 'issue';
    // The tools that assign take a pull request's number as an issue's too.
    const field = /^(un)?assign_/.test(type) ? 'issue_number' : subject.fields[0];
    return { [field ?? '']: numberOf(kind) };
}
function numberOf(kind) {
    return `{{${(0,numbers/* numberVariable */.OC)(kind)}}}`;
}
/** Changes one field: the first that the settings name, or else that they do not forbid. */
function update(settings, others = {}) {
    const fields = Object.entries({ body: samples_text('update'), title: 'A sample title', ...others });
    const open = fields.filter(([field]) => (0,values/* flagOf */.iP)(settings[field]) !== false);
    const chosen = open.find(([field]) => field in settings) ?? open[0];
    return Object.fromEntries([chosen ?? refuse('Its settings let it change no text.')]);
}
function labelsFor({ allowed, blocked }) {
    const names = (0,outputs_names/* settingNames */.H$)(allowed).map((glob) => glob.replace(/\*+/g, STEM));
    const labels = (0,outputs_names/* permitted */.rg)(names.length > 0 ? names : [STEM, `${STEM}-old`], allowed, blocked);
    return labels.length > 0 ? labels : refuse('Its sample needs a label that the settings allow.');
}
function userFor({ allowed }) {
    return (0,outputs_names/* settingNames */.H$)(allowed).find((login) => !login.includes('*')) ?? '${{ github.actor }}';
}
function refuse(reason) {
    throw new plan_plan/* Untestable */.ok(reason);
}

// EXTERNAL MODULE: ./src/plan/derive.ts
var derive = __webpack_require__(49168);
// EXTERNAL MODULE: ./src/scenario/attach.ts + 2 modules
var attach = __webpack_require__(64978);
// EXTERNAL MODULE: ./src/scenario/read.ts + 4 modules
var read = __webpack_require__(16026);
;// CONCATENATED MODULE: ./src/starter/trial.ts




/** Plans a scenario that has no file, and leaves the suite as it was. Throws `Untestable`. */
function planOf(suite, definition, circumstances) {
    const name = definition.workflow ?? '';
    const scenario = {
        name,
        stem: name,
        file: (0,read/* scenarioFileOf */.WY)(name),
        definition,
        copies: new Map(),
        error: (_path, message) => new plan_plan/* Untestable */.ok(message),
    };
    const fork = {
        ...suite,
        workflows: new Map(suite.workflows),
        renamed: new Map(suite.renamed),
        originals: new Map(suite.originals),
        scenarios: new Map(),
        read: (path) => fork.renamed.get(path) ?? suite.read(path),
    };
    (0,attach/* attachScenarios */.x)(fork, [scenario]);
    const plan = (0,derive/* derivePlan */.f)(fork, name, circumstances);
    if (plan.obstacle)
        throw new plan_plan/* Untestable */.ok(plan.obstacle);
    return plan;
}

;// CONCATENATED MODULE: ./src/starter/compose.ts












const NOOP = { type: 'noop', settings: {}, samples: [] };
/**
 * Of the ways to start the workflow, takes the first with which the most safe outputs can have a
 * sample. Throws `Untestable` if there is none.
 */
function composeStarter(task) {
    const { workflow, circumstances } = task;
    if (workflow.problem)
        throw new plan_plan/* Untestable */.ok(workflow.problem);
    const outputs = workflow.outputs.filter(({ type, settings }) => (type in src_outputs/* OUTPUT_TYPES */.Qy || settings.custom) && !(type in src_outputs/* WITHOUT_EFFECT */.lI));
    let best;
    const refusals = [];
    for (const candidate of (0,candidates/* usableCandidates */.HU)(workflow, circumstances)) {
        const trial = (0,plan_plan/* attempt */.CD)(() => tryOutputs(task, candidate, outputs));
        if (trial instanceof plan_plan/* Untestable */.ok)
            refusals.push(trial);
        else if (!best || trial.sampled.length > best.sampled.length)
            best = trial;
        if (best?.leftOut.size === 0)
            break;
    }
    if (!best)
        throw refusals[0] ?? new plan_plan/* Untestable */.ok('Nothing can start it.');
    return { ...best, definition: { ...best.definition, given: givenOf(task, best) } };
}
/** Adds one output after another, as long as there is a plan. With none, a noop shows that it starts. */
function tryOutputs(task, candidate, outputs) {
    const leftOut = new Map();
    let trial = { ...trySamples(task, candidate, [NOOP]), candidate, sampled: [], leftOut };
    const rank = (output) => demandOnSandbox(output) ? 2 : Number(!src_outputs/* OUTPUT_TYPES */.Qy[output.type]?.creates);
    for (const output of outputs.toSorted((one, other) => rank(one) - rank(other))) {
        const sampled = [...trial.sampled, output];
        const demand = trial.sampled.length > 0 ? demandOnSandbox(output) : undefined;
        const next = demand
            ? new plan_plan/* Untestable */.ok(demand)
            : (0,plan_plan/* attempt */.CD)(() => trySamples(task, candidate, sampled));
        if (next instanceof plan_plan/* Untestable */.ok)
            leftOut.set((0,safe_outputs/* toolKey */._H)(output.type), next.message);
        else
            trial = { ...trial, ...next, sampled };
    }
    return trial;
}
/** Such a sample would have the whole test skipped in many a sandbox, so it is the last resort. */
function demandOnSandbox({ type, settings }) {
    if (settings['target-repo']) {
        return 'It writes to another repository, which must be a sandbox too.';
    }
    return type === 'set_issue_type'
        ? 'It needs a sandbox in an organisation with issue types.'
        : undefined;
}
function trySamples({ suite, workflow, circumstances }, candidate, outputs) {
    const occasion = {
        workflow: workflow.name,
        candidate,
        types: outputs.map(({ type }) => type),
        changedFile: fileHeardBy(candidate) ?? `${STEM}.txt`,
        read: suite.read,
    };
    const samples = outputs.map((output) => [
        (0,safe_outputs/* toolKey */._H)(output.type),
        output.samples.length > 0 ? output.samples : [starterSample(output, occasion)],
    ]);
    const { kind } = candidate;
    const definition = {
        workflow: workflow.name,
        event: (0,fitting/* nameOf */.V)(candidate),
        // The sandbox's token is nearly always an admin's.
        as: kind && workflow.triggers.skipRoles.includes('admin') ? 'outsider' : undefined,
        given: kind && { [scenario_given/* ITEM_KEYS */.nk[kind]]: {} },
        samples: Object.fromEntries(samples),
    };
    return { definition, plan: planOf(suite, definition, circumstances) };
}
/** Writes down what makes the event fit, so that the test fails if one day it no longer does. */
function givenOf({ workflow }, { candidate, plan }) {
    const [item] = plan.items;
    if (!candidate.kind || !item)
        return undefined;
    const asked = workflow.conditions
        .flatMap((condition) => (0,demands/* demandsOf */.w)((0,expressions/* parseCondition */.zB)(condition)))
        .map(({ literal }) => literal);
    const file = fileHeardBy(candidate);
    const given = {
        title: item.title.replace(/Fixture for .* \(\w+\)/, () => `A test of ${workflow.name}`),
        ...(item.labels.some((label) => asked.includes(label)) && { labels: item.labels }),
        ...(file && { files: [file] }),
    };
    return { [scenario_given/* ITEM_KEYS */.nk[candidate.kind]]: given, label: plan.trigger.label };
}
function fileHeardBy({ filter }) {
    return filter && (0,plan_paths/* pathHeardBy */.ry)(filter, STEM);
}


/***/ })

};
