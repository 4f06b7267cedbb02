export const id = 8863;
export const ids = [8863];
export const modules = {

/***/ 73507:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ composeStarter)
/* harmony export */ });
/* harmony import */ var _model_expect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10480);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(67978);
/* harmony import */ var _outputs_definition_samples_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(63789);
/* harmony import */ var _outputs_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42451);
/* harmony import */ var _plan_needed_stubs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59758);
/* harmony import */ var _plan_starter_samples_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17114);
/* harmony import */ var _plan_triggers_item_events_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86782);
/* harmony import */ var _plan_triggers_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40209);
/* harmony import */ var _suite_expressions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8267);
/* harmony import */ var _suite_requirements_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(24174);
/* harmony import */ var _suite_scenario_fitting_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72352);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(7656);
/* harmony import */ var _literals_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(80975);
/* harmony import */ var _trial_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(81247);














const ONLY_NOOP = { type: _outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .NOOP */ .tE, settings: {}, samples: [] };
/**
 * Of the ways to start the workflow, takes the first with which the most safe outputs can have a
 * sample. Throws `Untestable` if there is none.
 */
function composeStarter(task) {
    const { workflow, planOptions } = task;
    if (workflow.problem)
        throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_11__/* .Untestable */ .ok(workflow.problem);
    const outputs = workflow.outputs.filter(({ type, settings }) => (type in _outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .OUTPUT_TYPES */ .Qy || settings.custom) && !(0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .outputType */ .gf)(type).reports);
    let best;
    const refusals = [];
    for (const candidate of (0,_plan_triggers_item_events_js__WEBPACK_IMPORTED_MODULE_4__/* .usableCandidates */ .HU)(workflow, planOptions)) {
        const trial = (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_11__/* .attempt */ .CD)(() => tryOutputs(task, candidate, outputs));
        if (trial instanceof _model_plan_js__WEBPACK_IMPORTED_MODULE_11__/* .Untestable */ .ok)
            refusals.push(trial);
        else if (!best || trial.sampled.length > best.sampled.length)
            best = trial;
        if (best?.leftOut.size === 0)
            break;
    }
    if (!best)
        throw refusals[0] ?? new _model_plan_js__WEBPACK_IMPORTED_MODULE_11__/* .Untestable */ .ok('Nothing can start it.');
    const definition = { ...best.definition, given: givenOf(task, best), expect: expectOf(best) };
    return { ...best, definition: withCommand(task, best, definition) };
}
/** Writes the command down, unless a condition asks for more of its text. */
function withCommand(task, { context, plan }, definition) {
    const { opening, kind } = context.candidate;
    if (!opening || !kind)
        return definition;
    const { given } = definition;
    const item = { [_model_expect_js__WEBPACK_IMPORTED_MODULE_0__/* .ITEM_KEYS */ .nk[kind]]: { ...given?.[_model_expect_js__WEBPACK_IMPORTED_MODULE_0__/* .ITEM_KEYS */ .nk[kind]], body: opening } };
    const text = plan.trigger.text === undefined ? item : { comment: opening };
    const commanded = { ...definition, given: { ...given, ...text } };
    const outcome = (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_11__/* .attempt */ .CD)(() => (0,_trial_js__WEBPACK_IMPORTED_MODULE_10__/* .planOf */ .X)(task.suite, commanded, task.planOptions));
    return outcome instanceof _model_plan_js__WEBPACK_IMPORTED_MODULE_11__/* .Untestable */ .ok ? definition : commanded;
}
/** Adds one output after another, as long as there is a plan. With none, a noop shows that it starts. */
function tryOutputs(task, candidate, outputs) {
    const leftOut = new Map();
    let trial = { ...trySamples(task, candidate, [ONLY_NOOP]), sampled: [], leftOut };
    const rank = (output) => specialRequirement(output) ? 2 : Number(!(0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .outputType */ .gf)(output.type).creates);
    for (const output of outputs.toSorted((one, other) => rank(one) - rank(other))) {
        const sampled = [...trial.sampled, output];
        const demand = trial.sampled.length > 0 ? specialRequirement(output) : undefined;
        const next = demand
            ? new _model_plan_js__WEBPACK_IMPORTED_MODULE_11__/* .Untestable */ .ok(demand)
            : (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_11__/* .attempt */ .CD)(() => trySamples(task, candidate, sampled));
        if (next instanceof _model_plan_js__WEBPACK_IMPORTED_MODULE_11__/* .Untestable */ .ok)
            leftOut.set((0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .toolKey */ ._H)(output.type), next.message);
        else
            trial = { ...trial, ...next, sampled };
    }
    return trial;
}
/** Such a sample would have the whole test skipped in many a sandbox, so it is the last resort. */
function specialRequirement({ type, settings }) {
    if (settings['target-repo']) {
        return 'It writes to another repository, which must be a sandbox too.';
    }
    return (0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .outputType */ .gf)(type).sampleDrawback;
}
function trySamples({ suite, workflow, planOptions }, candidate, outputs) {
    const context = {
        workflow: workflow.name,
        candidate,
        types: outputs.map(({ type }) => type),
        changedFile: fileMatching(candidate) ?? `${_outputs_definition_samples_js__WEBPACK_IMPORTED_MODULE_12__/* .STEM */ .Y5}.txt`,
        read: suite.read,
    };
    const samples = outputs.map((output) => [
        (0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .toolKey */ ._H)(output.type),
        output.samples.length > 0 ? output.samples : [(0,_plan_starter_samples_js__WEBPACK_IMPORTED_MODULE_3__/* .starterSample */ .A4)(output, context)],
    ]);
    const { kind } = candidate;
    const definition = {
        workflow: workflow.name,
        event: (0,_suite_scenario_fitting_js__WEBPACK_IMPORTED_MODULE_8__/* .nameOf */ .V)(candidate),
        // The sandbox's token is nearly always an admin's.
        as: kind && workflow.triggers.skipRoles.includes('admin') ? 'outsider' : undefined,
        given: kind && { [_model_expect_js__WEBPACK_IMPORTED_MODULE_0__/* .ITEM_KEYS */ .nk[kind]]: {} },
        samples: Object.fromEntries(samples),
        stubs: (0,_plan_needed_stubs_js__WEBPACK_IMPORTED_MODULE_2__/* .starterStubs */ .nL)(workflow),
    };
    return { definition, context, plan: (0,_trial_js__WEBPACK_IMPORTED_MODULE_10__/* .planOf */ .X)(suite, definition, planOptions) };
}
/** Writes down what makes the event fit, so that the test fails if one day it no longer does. */
function givenOf({ workflow }, { context, plan }) {
    const { candidate } = context;
    const [item] = plan.items;
    if (!candidate.kind || !item)
        return undefined;
    const asked = workflow.conditions
        .flatMap((condition) => (0,_suite_requirements_js__WEBPACK_IMPORTED_MODULE_7__/* .requirementsOf */ .C)((0,_suite_expressions_js__WEBPACK_IMPORTED_MODULE_6__/* .parseCondition */ .zB)(condition)))
        .map(({ literal }) => literal);
    const file = fileMatching(candidate);
    const given = {
        title: item.title.replace(/Fixture for .* \(\w+\)/, () => `A test of ${workflow.name}`),
        ...(item.labels.some((label) => asked.includes(label)) && { labels: item.labels }),
        ...(file && { files: [file] }),
    };
    return { [_model_expect_js__WEBPACK_IMPORTED_MODULE_0__/* .ITEM_KEYS */ .nk[candidate.kind]]: given, label: plan.trigger.label };
}
function expectOf({ definition, context, sampled }) {
    const entries = sampled.flatMap((output) => {
        const key = (0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .toolKey */ ._H)(output.type);
        const [sample, another] = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_13__/* .listOf */ .c3)(definition.samples?.[key]);
        const literals = (0,_literals_js__WEBPACK_IMPORTED_MODULE_9__/* .literalsOf */ .c)(output, (0,_util_values_js__WEBPACK_IMPORTED_MODULE_13__/* .mappingOf */ .GS)(sample), context.candidate.kind);
        return literals && !another ? [[key, literals]] : [];
    });
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
function fileMatching({ filter }) {
    return filter && (0,_plan_triggers_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .pathPassingFilter */ .Lg)(filter, _outputs_definition_samples_js__WEBPACK_IMPORTED_MODULE_12__/* .STEM */ .Y5);
}


/***/ }),

/***/ 78863:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FT: () => (/* binding */ writeScenario),
/* harmony export */   Ye: () => (/* binding */ newCommand),
/* harmony export */   cp: () => (/* binding */ adviceFor),
/* harmony export */   dA: () => (/* binding */ ONLY_STARTS)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(67978);
/* harmony import */ var _outputs_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42451);
/* harmony import */ var _plan_hazards_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39010);
/* harmony import */ var _plan_options_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(8269);
/* harmony import */ var _suite_contract_contract_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12357);
/* harmony import */ var _suite_read_suite_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14112);
/* harmony import */ var _suite_scenario_check_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13371);
/* harmony import */ var _suite_scenario_check_contract_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(60578);
/* harmony import */ var _suite_scenario_read_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(71339);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(70017);
/* harmony import */ var _compose_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(73507);
/* harmony import */ var _yaml_text_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(31066);














const ONLY_STARTS = 'Its only sample is a noop, so it proves no more than that the workflow starts.';
const HEADINGS = {
    stubs: 'These replace its own jobs and steps, in a rehearsal and on GitHub alike.',
    samples: 'What the agent asks for, and what must land. Nothing else may.',
    contract: 'What it may do. "new --update" accepts a change. Delete a section to leave it unchecked.',
};
function newCommand(directory, name) {
    const suite = (0,_suite_read_suite_js__WEBPACK_IMPORTED_MODULE_5__/* .readWorkflows */ .L)(directory);
    // Shell completion gives a file's name.
    const test = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(name).replace(/\.(md|lock\.yml)$/, '');
    const workflow = suite.workflows.get(test);
    if (!workflow)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .UsageError */ .eb((0,_suite_scenario_check_js__WEBPACK_IMPORTED_MODULE_6__/* .whyNoWorkflow */ .Pg)(suite, test));
    const scenario = (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .attempt */ .CD)(() => writeScenario(suite, workflow));
    if (!(scenario instanceof _model_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .Untestable */ .ok))
        return scenario;
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .UsageError */ .eb(`${test} cannot be tested as it is. ${scenario.message}`);
}
/** Throws `Untestable` if there can be none. */
function writeScenario(suite, workflow) {
    // That name is the config's.
    const file = (0,_suite_scenario_read_js__WEBPACK_IMPORTED_MODULE_8__/* .scenarioFileOf */ .WY)(workflow.name === 'config' ? 'config-workflow' : workflow.name);
    // Nothing in a scenario depends on the sandbox, so any will do for planning it.
    const starter = (0,_compose_js__WEBPACK_IMPORTED_MODULE_9__/* .composeStarter */ .M)({ suite, workflow, planOptions: (0,_plan_options_js__WEBPACK_IMPORTED_MODULE_13__/* .defaultPlanOptions */ .$3)('new') });
    create(suite.directory, file, renderStarter(starter, (0,_suite_contract_contract_js__WEBPACK_IMPORTED_MODULE_4__/* .contractOf */ .Qu)((0,_suite_scenario_check_contract_js__WEBPACK_IMPORTED_MODULE_7__/* .asWritten */ .qm)(suite, workflow))));
    const samples = Object.keys(starter.definition.samples ?? {});
    const sampled = starter.plan.workflows
        .flatMap(({ outputs }) => outputs)
        .filter((output) => output.samples.length > 0);
    return {
        test: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file, '.yml'),
        file,
        event: starter.definition.event,
        samples,
        leftOut: Object.fromEntries(starter.leftOut),
        warnings: [
            ...(samples.includes(_outputs_index_js__WEBPACK_IMPORTED_MODULE_2__/* .NOOP */ .tE) ? [ONLY_STARTS] : []),
            ...(0,_plan_hazards_js__WEBPACK_IMPORTED_MODULE_3__/* .gatesOf */ .og)(workflow, { isStubbed: true }),
            ...(0,_plan_hazards_js__WEBPACK_IMPORTED_MODULE_3__/* .hazardsOf */ .f6)(sampled),
        ],
    };
}
function create(directory, file, text) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, file);
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(path, text, { flag: 'wx' });
    }
    catch (error) {
        const { code, syscall } = error;
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .UsageError */ .eb(code === 'EEXIST' && syscall === 'open'
            ? `${file} exists already. Accept changes with --update. For a second scenario, rename it and run this again.`
            : `Could not write ${file}: ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .messageOf */ .bD)(error)}`);
    }
}
/** The text of a scenario's file, with a comment on each part for one who has not seen any. */
function renderStarter({ definition, leftOut }, contract) {
    const { workflow, event, as, given, stubs, samples, expect } = definition;
    const omissions = [...leftOut].map(([key, reason]) => comment(`No sample for ${key}. ${reason}`));
    const parts = [
        (0,_yaml_text_js__WEBPACK_IMPORTED_MODULE_10__/* .linesOf */ .D)({ workflow, event, as, given }),
        part(HEADINGS.stubs, { stubs }),
        [...part(HEADINGS.samples, { samples, expect }), ...omissions],
        part(HEADINGS.contract, { contract }),
    ];
    return parts.flatMap((lines) => (lines.length > 0 ? `${lines.join('\n')}\n` : [])).join('\n');
}
function part(heading, values) {
    const lines = (0,_yaml_text_js__WEBPACK_IMPORTED_MODULE_10__/* .linesOf */ .D)(values);
    return lines.length > 0 ? [comment(heading), ...lines] : [];
}
/** A reason may quote a condition of several lines. */
function comment(text) {
    return `# ${text.replace(/\s+/g, ' ')}`;
}
/** Says what `new` would do for a workflow without samples. It tries, so as not to advise it in vain. */
function adviceFor(suite, workflow, planOptions) {
    const compiling = { ...planOptions, selfHosted: false, compile: true, locks: undefined };
    const starter = (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .attempt */ .CD)(() => (0,_compose_js__WEBPACK_IMPORTED_MODULE_9__/* .composeStarter */ .M)({ suite, workflow, planOptions: compiling }));
    if (starter instanceof _model_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .Untestable */ .ok)
        return starter.message;
    const { event = '', samples = {} } = starter.definition;
    const command = `"gh-aw-e2e new ${workflow.name}" writes a scenario that fires ${event}`;
    if (!(_outputs_index_js__WEBPACK_IMPORTED_MODULE_2__/* .NOOP */ .tE in samples)) {
        return `It has no samples. ${command} and checks ${Object.keys(samples).join(', ')}.`;
    }
    const reasons = [...starter.leftOut].map(([key, reason]) => ` ${key}: ${reason}`).join('');
    return `It has no samples. ${command}, but checks only that it starts.${reasons}`;
}


/***/ }),

/***/ 80975:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ literalsOf)
/* harmony export */ });
/* harmony import */ var _model_expect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10480);
/* harmony import */ var _outputs_gh_aw_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11607);
/* harmony import */ var _outputs_gh_aw_request_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26678);
/* harmony import */ var _outputs_gh_aw_subject_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28335);
/* harmony import */ var _outputs_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42451);
/* harmony import */ var _suite_scenario_numbers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66661);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7656);







/**
 * What an output's settings say of all that lands. Nothing in it depends on the sample's wording, so
 * it holds for an engine too. `kind` is that of the item which starts the workflow.
 */
function literalsOf(output, args, kind) {
    const { type, settings } = output;
    const request = { workflow: '', repository: '', type, settings, args };
    const { creates } = (0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_3__/* .outputType */ .gf)(type);
    if ((0,_outputs_gh_aw_request_js__WEBPACK_IMPORTED_MODULE_5__/* .isStaged */ .Fl)(request) || (0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_3__/* .outputTypeOf */ .pK)(request).creates !== creates)
        return undefined;
    const isLiteral = (text) => text !== '' && !text.includes('{{');
    const prefix = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_6__/* .textOf */ .b6)(settings['title-prefix'])?.trim() ?? '';
    const labels = (0,_outputs_gh_aw_names_js__WEBPACK_IMPORTED_MODULE_1__/* .settingNames */ .H$)(settings.labels);
    const literals = creates
        ? {
            title: isLiteral(prefix) ? { 'starts-with': prefix } : undefined,
            labels: labels.length > 0 && labels.every(isLiteral) ? { contains: labels } : undefined,
            draft: creates === 'pull request' ? (0,_util_values_js__WEBPACK_IMPORTED_MODULE_6__/* .flagOf */ .iP)(settings.draft ?? true) : undefined,
        }
        : { target: targetOf(request, kind) };
    const stated = Object.entries(literals).filter(([, value]) => value !== undefined);
    return stated.length > 0 ? Object.fromEntries(stated) : undefined;
}
function targetOf(request, triggering) {
    const { subject } = (0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_3__/* .outputType */ .gf)(request.type);
    if (!subject)
        return undefined;
    const reference = (0,_outputs_gh_aw_subject_js__WEBPACK_IMPORTED_MODULE_2__/* .referenceOf */ .Bz)(request, subject, triggering !== undefined);
    const kind = reference === _outputs_gh_aw_subject_js__WEBPACK_IMPORTED_MODULE_2__/* .TRIGGERING */ .jb
        ? subject.kinds(request).find((one) => one === triggering)
        : _model_expect_js__WEBPACK_IMPORTED_MODULE_0__/* .ITEM_KINDS */ .o_.find((one) => reference === `{{${(0,_suite_scenario_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .numberVariable */ .OC)(one)}}}`);
    return kind && _model_expect_js__WEBPACK_IMPORTED_MODULE_0__/* .ITEM_KEYS */ .nk[kind];
}


/***/ }),

/***/ 81247:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ planOf)
/* harmony export */ });
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67978);
/* harmony import */ var _plan_steps_short_form_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12932);
/* harmony import */ var _suite_scenario_attach_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62367);
/* harmony import */ var _suite_scenario_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71339);




/** Plans a scenario that has no file, and leaves the suite as it was. Throws `Untestable`. */
function planOf(suite, definition, planOptions) {
    const name = definition.workflow ?? '';
    const scenario = {
        name,
        stem: name,
        file: (0,_suite_scenario_read_js__WEBPACK_IMPORTED_MODULE_2__/* .scenarioFileOf */ .WY)(name),
        definition,
        copies: new Map(),
        error: (_path, message) => new _model_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .Untestable */ .ok(message),
    };
    const fork = {
        ...suite,
        workflows: new Map(suite.workflows),
        renamed: new Map(suite.renamed),
        originals: new Map(suite.originals),
        scenarios: new Map(),
        read: (path) => fork.renamed.get(path) ?? suite.read(path),
    };
    (0,_suite_scenario_attach_js__WEBPACK_IMPORTED_MODULE_1__/* .attachScenarios */ .xP)(fork, [scenario]);
    const plan = (0,_plan_steps_short_form_js__WEBPACK_IMPORTED_MODULE_0__/* .deriveRun */ .LC)(fork, name, planOptions);
    if (plan.obstacle && !plan.expect.notActivated)
        throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .Untestable */ .ok(plan.obstacle);
    return plan;
}


/***/ }),

/***/ 31066:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ linesOf)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7656);


const WIDTH = 100;
/** More plain entries than this share lines, so that a list of permissions does not fill the screen. */
const MOST_LINES = 6;
const STYLE = { lineWidth: 0, singleQuote: true, aliasDuplicateObjects: false };
/** The lines of a mapping's entries. Whatever fits on one line is put on one. */
function linesOf(mapping, indent = 0) {
    return entriesOf(mapping).flatMap(([key, value]) => entryLines(key, value, indent));
}
function entryLines(key, value, indent) {
    const margin = ' '.repeat(indent);
    if (!isCollection(value)) {
        const lines = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)({ [key]: value }, STYLE).split('\n');
        return lines.slice(0, -1).map((line) => line && margin + line);
    }
    const head = `${margin}${flow(key)}:`;
    const parts = partsOf(value);
    const line = `${head} ${flow(value)}`;
    // The parts of a scenario start on lines of their own, so that a user can add to them.
    const mayFlow = indent > 0 || parts.length === 0 || !Object.values(value).some(isCollection);
    if (mayFlow && line.length <= WIDTH && !line.includes('\\n'))
        return [line];
    const isPlain = !Object.values(value).some(isCollection) && !line.includes('\\n');
    if (isPlain && (Array.isArray(value) || parts.length > MOST_LINES)) {
        return [head, ...filled(parts, Array.isArray(value) ? '[]' : '{}', `${margin}  `)];
    }
    if (!Array.isArray(value))
        return [head, ...linesOf(value, indent + 2)];
    return [head, ...value.flatMap((item) => itemLines(item, indent + 2))];
}
function itemLines(item, indent) {
    const [first = flow(item), ...rest] = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(item) ? linesOf(item, indent + 2) : [];
    return [`${' '.repeat(indent)}- ${first.trimStart()}`, ...rest];
}
function filled(parts, [opening, closing], margin) {
    const rows = [];
    for (const part of parts) {
        const row = rows.at(-1);
        if (row && margin.length + [...row, part].join(', ').length + 2 <= WIDTH)
            row.push(part);
        else
            rows.push([part]);
    }
    const text = rows.map((row) => row.join(', ')).join(`,\n${margin} `);
    return `${margin}${opening ?? ''}${text}${closing ?? ''}`.split('\n');
}
function flow(value) {
    if (Array.isArray(value))
        return `[${partsOf(value).join(', ')}]`;
    if ((0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(value))
        return `{ ${partsOf(value).join(', ')} }`.replace(/^\{ {2}\}$/, '{}');
    if (typeof value === 'string' && value.includes('\n'))
        return JSON.stringify(value);
    return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)([value], { ...STYLE, collectionStyle: 'flow' }).slice(2, -3);
}
function partsOf(value) {
    if (Array.isArray(value))
        return value.map(flow);
    return entriesOf(value).map(([key, member]) => `${flow(key)}: ${flow(member)}`);
}
function entriesOf(mapping) {
    return Object.entries(mapping).filter(([, value]) => value !== undefined);
}
function isCollection(value) {
    return typeof value === 'object' && value !== null;
}


/***/ }),

/***/ 39010:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BS: () => (/* binding */ requiredMatch),
/* harmony export */   f6: () => (/* binding */ hazardsOf),
/* harmony export */   og: () => (/* binding */ gatesOf)
/* harmony export */ });
/* harmony import */ var _outputs_gh_aw_older_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72117);
/* harmony import */ var _outputs_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42451);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7656);
/* harmony import */ var _consent_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22837);
/* harmony import */ var _needed_stubs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59758);





/** What these outputs could do beyond the test's own items, or at a price. */
function hazardsOf(outputs, { withEngine = false } = {}) {
    const known = outputs.filter(({ type }) => type in _outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .OUTPUT_TYPES */ .Qy);
    const keysOf = (some) => (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(some.map(({ type }) => (0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .toolKey */ ._H)(type))).join(', ');
    const closing = Object.values(_outputs_gh_aw_older_js__WEBPACK_IMPORTED_MODULE_0__/* .CLOSING_OLDER */ .L3).filter((key) => known.some(({ settings }) => (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .flagOf */ .iP)(settings[key])));
    const anyTarget = withEngine
        ? keysOf(known.filter(({ settings }) => settings.target === '*'))
        : '';
    const paid = keysOf(known.filter(_consent_js__WEBPACK_IMPORTED_MODULE_2__/* .startsPaidAgent */ .hb));
    return [
        ...closing.map((key) => `With ${key}, its test is skipped while the sandbox has an open item of an earlier run.`),
        anyTarget && `With --live, target: "*" lets the engine change any item (${anyTarget}).`,
        paid &&
            `It hands work to Copilot, which costs money even with samples (${paid}). On GitHub, list its test under allow-paid-work in the config.`,
    ].filter(Boolean);
}
/** The search that `skip-if-no-match` makes. */
function requiredMatch({ frontmatter, }) {
    const written = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(frontmatter.on)['skip-if-no-match'];
    const { query = written, min, scope } = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(written);
    const text = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(query);
    return text ? { query: text, min: Number(min) || 1, inRepository: scope !== 'none' } : undefined;
}
/** What may keep a workflow from activating, and is not ours to arrange. */
function gatesOf(workflow, { isStubbed = false } = {}) {
    const stubs = isStubbed ? {} : (0,_needed_stubs_js__WEBPACK_IMPORTED_MODULE_3__/* .gatingStubs */ .Wj)(workflow);
    const unstubbed = Object.keys({ ...stubs.jobs, ...stubs.steps }).join(' and ');
    const sought = requiredMatch(workflow)?.query ?? '';
    const roles = workflow.triggers.skipRoles.join(', ');
    return [
        unstubbed &&
            `Its "if:" depends on ${unstubbed}, which a rehearsal does not execute. A scenario can give "stubs:".`,
        sought && `It starts only while the sandbox has a match for "${sought}".`,
        roles &&
            `It turns away the roles ${roles}, so a test needs "as: outsider" and the outsider-token.`,
    ].filter(Boolean);
}


/***/ }),

/***/ 17114:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A4: () => (/* binding */ starterSample),
/* harmony export */   kL: () => (/* binding */ patchTo)
/* harmony export */ });
/* unused harmony export patchFor */
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(67978);
/* harmony import */ var _outputs_definition_samples_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(63789);
/* harmony import */ var _outputs_expect_protected_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34910);
/* harmony import */ var _outputs_gh_aw_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11607);
/* harmony import */ var _outputs_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42451);
/* harmony import */ var _suite_scenario_given_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14438);
/* harmony import */ var _suite_scenario_numbers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66661);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7656);
/* harmony import */ var _triggers_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40209);









/** Throws `Untestable` with the reason why there is none. */
function starterSample(declared, context) {
    const { type, settings } = declared;
    if (settings.custom)
        (0,_outputs_definition_samples_js__WEBPACK_IMPORTED_MODULE_6__/* .refuse */ .TR)('gh-aw replays no samples for a custom safe output.');
    const { sample = (0,_outputs_definition_samples_js__WEBPACK_IMPORTED_MODULE_6__/* .refuse */ .TR)('Its sample needs values that only you know.') } = (0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_2__/* .outputType */ .gf)(type);
    const { workflow, candidate, read } = context;
    const args = sample(settings, {
        ...context,
        event: candidate.routed ? 'workflow_dispatch' : candidate.event,
        numberOf,
        branch: () => branchFor(settings, workflow),
        patch: (name, policy) => patchFor(settings, `${_outputs_definition_samples_js__WEBPACK_IMPORTED_MODULE_6__/* .STEM */ .Y5}-${name}`, read, policy),
    });
    return { ...targetOf(declared, context), ...args };
}
/** With the target "*" the agent says which item it means, so a sample must too. */
function targetOf({ type, settings }, { workflow, candidate }) {
    const { subject } = (0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_2__/* .outputType */ .gf)(type);
    if (!subject || (0,_util_values_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(settings.target) !== '*')
        return {};
    const kinds = subject.kinds({ workflow, type, settings, repository: '', args: {} });
    const kind = kinds.find((one) => one === candidate.kind) ?? kinds[0] ?? 'issue';
    return { [subject.sampleField ?? subject.fields[0] ?? '']: numberOf(kind) };
}
function numberOf(kind) {
    return `{{${(0,_suite_scenario_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .numberVariable */ .OC)(kind)}}}`;
}
/** A patch that adds one line to a file which the settings let the agent change. */
function patchFor(settings, stem, read, defaultPolicy) {
    const allowed = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_7__/* .textsOf */ .CB)(settings['allowed-files']);
    const isBlocking = ((0,_outputs_expect_protected_files_js__WEBPACK_IMPORTED_MODULE_0__/* .protectionPolicy */ .Cm)(settings) ?? defaultPolicy) === 'blocked';
    const paths = (0,_triggers_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .pathsMatching */ .OC)(allowed.length > 0 ? asOrdinaryGlobs(allowed) : ['*.txt', 'docs/*.md'], (0,_util_values_js__WEBPACK_IMPORTED_MODULE_7__/* .textsOf */ .CB)(settings['excluded-files']), stem).filter(_suite_scenario_given_js__WEBPACK_IMPORTED_MODULE_3__/* .isFixturePath */ .pE);
    const unprotected = paths.filter((path) => !(0,_outputs_expect_protected_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isProtected */ .bz)(path, settings));
    const usable = unprotected.length > 0 || isBlocking ? unprotected : paths;
    // A file with a name of ours will not change later.
    const path = usable.find((one) => one.includes(stem)) ?? usable[0];
    if (!path) {
        throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_8__/* .Untestable */ .ok('Its patch needs a file that its settings allow and do not protect.');
    }
    return patchTo(path, read);
}
function patchTo(path, read, line = 'A sample change.') {
    return [`diff --git a/${path} b/${path}`, ...changeTo(path, read(path), `+${line}`), ''].join('\n');
}
function branchFor(settings, workflow) {
    const prefix = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(settings['branch-prefix']) ?? '';
    const [allowed] = (0,_triggers_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .pathsMatching */ .OC)(asOrdinaryGlobs((0,_outputs_gh_aw_names_js__WEBPACK_IMPORTED_MODULE_1__/* .settingNames */ .H$)(settings['allowed-branches'])), [], _outputs_definition_samples_js__WEBPACK_IMPORTED_MODULE_6__/* .STEM */ .Y5);
    if (allowed === undefined)
        return `${_outputs_definition_samples_js__WEBPACK_IMPORTED_MODULE_6__/* .STEM */ .Y5}/${workflow.replace(/\W+/g, '-')}`;
    return allowed.startsWith(prefix) ? allowed.slice(prefix.length) : allowed;
}
/** gh-aw takes braces, brackets and `?` literally, and `**` before a slash for at least one folder. */
function asOrdinaryGlobs(patterns) {
    return patterns.filter((one) => !/[{[?]/.test(one)).map((one) => one.replaceAll('**/', '*/'));
}
function changeTo(path, content, added) {
    if (content === undefined) {
        return ['new file mode 100644', '--- /dev/null', `+++ b/${path}`, '@@ -0,0 +1 @@', added];
    }
    const names = [`--- a/${path}`, `+++ b/${path}`];
    if (content === '')
        return [...names, '@@ -0,0 +1 @@', added];
    const [first = '', ...rest] = content.split('\n');
    const ending = rest.length === 0 ? ['\\ No newline at end of file'] : [];
    return [...names, '@@ -1 +1,2 @@', added, ` ${first}`, ...ending];
}


/***/ })

};
