export const id = 318;
export const ids = [318];
export const modules = {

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

/***/ 91331:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ mergeScripts),
/* harmony export */   Dq: () => (/* binding */ mergeExposures),
/* harmony export */   Qg: () => (/* binding */ mergeArrangements)
/* harmony export */ });
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22657);

/** What several arrangements need between them. */
function mergeArrangements(all) {
    const raises = {};
    for (const [repository, events] of all.flatMap((one) => Object.entries(one.raises))) {
        raises[repository] = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)([...(raises[repository] ?? []), ...events]);
    }
    return {
        items: all.flatMap(({ items }) => items),
        releases: all.flatMap(({ releases }) => releases),
        labels: all.flatMap(({ labels }) => labels),
        milestones: all.flatMap(({ milestones }) => milestones),
        branches: all.flatMap(({ branches }) => branches),
        checkRuns: (0,_support_values_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(all.flatMap(({ checkRuns }) => checkRuns)),
        uploadsAnalyses: all.some(({ uploadsAnalyses }) => uploadsAnalyses),
        prerequisites: all.flatMap(({ prerequisites }) => prerequisites),
        raises,
        foreignChanges: (0,_support_values_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(all.flatMap(({ foreignChanges }) => foreignChanges)),
    };
}
/** `text` is what the steps themselves write. */
function mergeExposures(all, text) {
    return {
        claims: (0,_support_values_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(all.flatMap(({ claims }) => claims)),
        text: [text.toLowerCase(), ...all.map((one) => one.text)].join('\n'),
        openEvents: (0,_support_values_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(all.flatMap(({ openEvents }) => openEvents)),
        keywords: (0,_support_values_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(all.flatMap(({ keywords }) => keywords)),
    };
}
/** Each once, in the order in which they first come. */
function mergeScripts(plans) {
    const scripts = plans.flatMap((plan) => plan.scripts);
    return [...new Map(scripts.map((script) => [script.file, script])).values()];
}


/***/ }),

/***/ 37318:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ isPlan),
  N: () => (/* binding */ triage)
});

// EXTERNAL MODULE: ./src/scenario/steps/needs.ts
var needs = __webpack_require__(31151);
// EXTERNAL MODULE: ./src/suite/suite.ts
var suite_suite = __webpack_require__(60972);
// EXTERNAL MODULE: ./src/suite/tests.ts
var tests = __webpack_require__(60109);
// EXTERNAL MODULE: ./src/plan/derive.ts
var derive = __webpack_require__(49168);
// EXTERNAL MODULE: ./src/plan/plan.ts
var plan_plan = __webpack_require__(48720);
// EXTERNAL MODULE: ./src/plan/scripts.ts
var plan_scripts = __webpack_require__(49895);
// EXTERNAL MODULE: ./src/scenario/given.ts
var scenario_given = __webpack_require__(83732);
// EXTERNAL MODULE: ./src/scenario/steps/moves.ts
var steps_moves = __webpack_require__(60136);
// EXTERNAL MODULE: ./src/scenario/steps/variables.ts
var variables = __webpack_require__(10623);
// EXTERNAL MODULE: ./src/support/values.ts
var values = __webpack_require__(22657);
// EXTERNAL MODULE: ./src/plan/draft.ts
var plan_draft = __webpack_require__(88696);
// EXTERNAL MODULE: ./src/plan/given.ts
var given = __webpack_require__(64582);
// EXTERNAL MODULE: ./src/plan/outsider.ts
var outsider = __webpack_require__(48524);
// EXTERNAL MODULE: ./src/plan/tag.ts
var plan_tag = __webpack_require__(67075);
// EXTERNAL MODULE: ./src/plan/steps/describe.ts
var describe = __webpack_require__(25194);
// EXTERNAL MODULE: ./src/outputs/index.ts + 14 modules
var outputs = __webpack_require__(53589);
// EXTERNAL MODULE: ./src/plan/candidates.ts
var candidates = __webpack_require__(82929);
// EXTERNAL MODULE: ./src/plan/hearing.ts
var hearing = __webpack_require__(85795);
;// CONCATENATED MODULE: ./src/plan/steps/happenings.ts




const EVENT_OF = { issue: 'issues', 'pull request': 'pull_request', discussion: 'discussion' };
function happeningOf(step, kind) {
    if ('create' in step)
        return { kind, action: creationOf(kind) };
    if ('comment' in step) {
        return { kind, action: 'created', isComment: true, text: step.comment.body };
    }
    if ('push' in step)
        return { kind, action: 'synchronize' };
    const { add, remove } = step.label;
    return { kind, action: add ? 'labeled' : 'unlabeled', label: add ?? remove };
}
/** What the outputs of a part may raise: on its own item, or by creating one. */
function happeningsOf({ plan, link = {} }) {
    const kind = plan.items[0]?.kind;
    const asked = plan.scripts.flatMap(({ outputs, replays }) => outputs
        .filter(({ samples }) => samples.length > 0 || !replays)
        .map((one) => ({ ...one, replays })));
    return asked.flatMap(({ type, settings, samples, replays }) => {
        const labels = (0,values/* textsOf */.CB)([settings.labels, ...samples.map((one) => one.labels)].flat());
        const forEachLabel = (happening) => replays ? labels.map((label) => ({ ...happening, label })) : [happening];
        const { creates: created, raises: action } = (0,outputs/* outputType */.gf)(type);
        if (created) {
            const birth = { kind: created, action: creationOf(created), link: { created } };
            return [birth, ...forEachLabel({ ...birth, action: 'labeled' })];
        }
        if (!kind || !action)
            return [];
        const change = { kind, action, isComment: type === 'add_comment', link };
        return action.endsWith('labeled') ? forEachLabel(change) : [change];
    });
}
function triggerOf({ kind, action, isComment, text, label }) {
    const onComments = kind === 'discussion' ? 'discussion_comment' : 'issue_comment';
    const event = isComment ? onComments : EVENT_OF[kind];
    return { event, action, text, label, on: 'item', routed: false, inputs: {} };
}
/** The ways in which a workflow hears of a happening. Throws `Untestable` if the options allow none. */
function waysToHear(workflow, happening, circumstances) {
    const { event, action } = triggerOf(happening);
    const fits = (one) => [event, `${event}_target`].includes(one.event) &&
        one.action === action &&
        one.kind === happening.kind;
    const hearsPush = action === 'synchronize' && workflow.triggers.events.push !== undefined;
    const ofPush = hearsPush && !circumstances.dispatchOnly ? [{ event: 'push', routed: false }] : [];
    const hearsEvent = (0,candidates/* candidatesOf */.kW)(workflow.triggers).some(fits);
    const ways = [
        ...(hearsEvent ? (0,candidates/* usableCandidates */.HU)(workflow, circumstances).filter(fits) : []),
        ...ofPush,
    ];
    if (ways.length > 0 || !(hearsEvent || hearsPush))
        return ways;
    throw (0,candidates/* ruledOut */.rA)(event, circumstances);
}
/** Why a workflow will ignore a happening that it hears of, apart from its `if:`. */
function objectionTo({ text, label }, candidate, workflow) {
    const { command, filter } = candidate;
    const { labelCommand } = workflow.triggers;
    const labels = (command === 'label_command' ? labelCommand : filter)?.names ?? [];
    if (label !== undefined && labels.length > 0 && !labels.includes(label)) {
        return `It listens to the labels ${labels.join(', ')}, and not to ${label}.`;
    }
    return (0,hearing/* missingCommand */.c$)(text, candidate, workflow);
}
function creationOf(kind) {
    return kind === 'discussion' ? 'created' : 'opened';
}

// EXTERNAL MODULE: ./src/plan/steps/merge.ts
var merge = __webpack_require__(91331);
// EXTERNAL MODULE: ./src/scenario/expect.ts
var expect = __webpack_require__(19105);
// EXTERNAL MODULE: ./src/scenario/read.ts + 4 modules
var read = __webpack_require__(16026);
// EXTERNAL MODULE: ./src/plan/attempt.ts + 9 modules
var attempt = __webpack_require__(88542);
// EXTERNAL MODULE: ./src/plan/fitting.ts
var fitting = __webpack_require__(63296);
;// CONCATENATED MODULE: ./src/plan/steps/part.ts







function planDispatched(role) {
    const ways = (0,candidates/* candidatesOf */.kW)(role.workflow.triggers).filter(({ event }) => event === 'workflow_dispatch');
    const options = ways.map((candidate) => (0,plan_plan/* attempt */.CD)(() => planAs(candidate, role)));
    return choose(options, role, 'has no workflow_dispatch in its "on:"');
}
/**
 * Plans a workflow that the step's happening starts, or else one of the `earlier` runs. A dispatch
 * is no happening, since it reaches one workflow only.
 */
function planStarted(role, happening, earlier) {
    const { test, workflow, circumstances } = role;
    const sources = test.expect.notActivated ? [] : earlier;
    const hearing = (one) => {
        const ways = (0,plan_plan/* attempt */.CD)(() => waysToHear(workflow, one, circumstances));
        if (ways instanceof plan_plan/* Untestable */.ok)
            return [ways];
        return ways
            .filter(({ called }) => !(called && one.link))
            .map((candidate) => (0,plan_plan/* attempt */.CD)(() => planHeard(candidate, one, role)));
    };
    const followsRuns = sources.length > 0 && workflow.triggers.events.workflow_run;
    const options = [
        ...(happening ? hearing(happening) : []),
        ...(followsRuns ? [(0,plan_plan/* attempt */.CD)(() => planAfterRun(role))] : []),
        ...sources.flatMap(happeningsOf).flatMap(hearing),
    ];
    const unheard = [
        happening && (0,fitting/* nameOf */.V)(triggerOf(happening)),
        sources.length > 0 && 'anything that the workflows before it in the list do',
    ].filter(Boolean);
    return choose(options, role, `does not listen to ${unheard.join(', or to ') || "another's dispatch"}`);
}
function planAfterRun(role) {
    const candidate = { event: 'workflow_run', action: 'completed', routed: false };
    if (role.circumstances.onBranch)
        throw (0,candidates/* ruledOut */.rA)(candidate.event, role.circumstances);
    return { ...planAs(candidate, withoutStep(role)), link: {} };
}
function planHeard(candidate, happening, own) {
    const { text, label, link } = happening;
    const role = link ? withoutStep(own) : own;
    const given = { ...(link?.created ? {} : own.test.given), comment: text, label };
    const planned = planAs(candidate, { ...role, test: { ...role.test, given } });
    const objection = objectionTo(happening, candidate, role.workflow) ?? planned.objection;
    return { ...planned, objection, link };
}
function planAs(candidate, role) {
    const { suite, circumstances, test, workflow, tag } = role;
    const callerName = `${test.name}${tag.replace(/^\w+/, '')}-${workflow.name}`;
    const scripts = (0,plan_scripts/* scriptsOf */.Sf)(suite, workflow.name, circumstances, test.expect);
    return (0,attempt/* planWith */.a)(candidate, { suite, test, workflow, scripts, circumstances, tag, callerName });
}
function withoutStep(role) {
    return { ...role, test: { ...role.test, as: undefined, given: {}, inputs: {} } };
}
/** A scenario says that the workflow starts. If it no longer does, that must not pass as a skip. */
function choose(options, role, deafness) {
    const name = (0,suite_suite/* originalOf */.zW)(role.suite, role.workflow.name);
    const planned = options.filter((one) => !(one instanceof plan_plan/* Untestable */.ok));
    const best = planned.find(({ objection }) => !objection) ?? planned[0];
    if (!best) {
        const { suite, test, path } = role;
        const [reason] = options;
        if (reason instanceof plan_plan/* Untestable */.ok) {
            throw role.isOneOfSeveral ? new plan_plan/* Untestable */.ok(`${name}: ${reason.message}`) : reason;
        }
        const message = `${name} ${deafness}.`;
        const isCertain = test.workflows.every((one) => !suite.workflows.get(one)?.unresolvedImports[0]);
        throw (isCertain ? test.scenario?.error(path, message) : undefined) ?? new plan_plan/* Untestable */.ok(message);
    }
    const { plan, link, objection } = best;
    const { conditions } = role.workflow;
    if (!objection || !plan.activates)
        return { plan, link, conditions };
    const warning = `${name} will not activate. ${objection}`;
    return { plan: { ...plan, warnings: [warning, ...plan.warnings] }, link, conditions };
}

;// CONCATENATED MODULE: ./src/plan/steps/round.ts









function planRound(planning, move, awaiting) {
    const { step, deed, item = '' } = move;
    const happening = deed && (0,steps_moves/* isOnItem */.zE)(step) ? happeningOf(step, deed.spec.kind) : undefined;
    const [first, ...others] = rolesOf(planning, move, awaiting);
    if (!first)
        throw new plan_plan/* Untestable */.ok('It awaits no workflow.');
    let spec = planning.items.get(item)?.spec;
    const facing = (role) => ({
        ...role,
        test: { ...role.test, given: spec ? textsGivenBy(spec) : {} },
    });
    let round;
    if ('dispatch' in step)
        round = planDispatch(planning, first, step);
    else if ('create' in step) {
        const { kind, given } = (0,steps_moves/* createdBy */.uf)(step);
        const test = {
            ...first.test,
            given: (0,scenario_given/* mergeGiven */.CQ)([first.test.given, { [scenario_given/* ITEM_KEYS */.nk[kind]]: given }]),
        };
        round = { parts: [planStarted({ ...first, test }, happening, [])], bound: [null] };
        spec = round.parts[0].plan.items[0];
    }
    else {
        const part = planStarted(facing(first), happening, []);
        const isAboutIt = (one) => one.kind === deed?.spec.kind;
        const index = part.plan.items.findIndex(isAboutIt);
        round = { parts: [part], bound: part.plan.items.map((_, at) => (at === index ? item : null)) };
    }
    for (const role of others)
        round.parts.push(planStarted(facing(role), happening, round.parts));
    const [{ plan }] = round.parts;
    if (awaiting.retry && plan.releases.length > 0) {
        throw new plan_plan/* Untestable */.ok('Its release can be made only once. Remove "retry:".');
    }
    const bound = withLatestItems(planning, plan, round.bound, 'create' in step);
    checkExpectedItemsExist(plan, bound);
    checkCanBeMerged(planning, plan, bound);
    return { ...round, bound };
}
/** The short form makes an item for `expect` alone. Here that could only be a misunderstanding. */
function checkExpectedItemsExist({ items, trigger, expect }, bound) {
    const used = Object.values(trigger.inputs).flatMap((input) => typeof input === 'object' && 'item' in input ? [input.item] : []);
    if (trigger.on === 'item')
        used.push(0);
    for (const [index, { kind }] of items.entries()) {
        const key = scenario_given/* ITEM_KEYS */.nk[kind];
        if (!expect[key] || bound[index] || used.includes(index))
            continue;
        throw new plan_plan/* Untestable */.ok(`No step has made the ${kind} of "expect.${key}". To check one that a run creates, use "expect.create-${key}".`);
    }
}
function checkCanBeMerged({ items }, plan, bound) {
    const isUnfit = (name, index) => name !== null && plan.items[index]?.stacked === true && !items.get(name)?.spec?.stacked;
    if (!plan.activates || !bound.some(isUnfit))
        return;
    throw new plan_plan/* Untestable */.ok('It merges a pull request that an earlier step made, and gh-aw merges none into the default branch. Test the merge in the short form, which stacks its own.');
}
function rolesOf(planning, { step, tag, section, index }, awaiting) {
    const { suite, circumstances } = planning;
    const as = 'as' in step ? step.as : undefined;
    const test = { ...planning.test, expect: (0,expect/* readExpect */.An)(awaiting.expect), as };
    return (0,values/* textsOf */.CB)(awaiting.await)
        .flatMap((name) => suite.workflows.get((0,read/* publishedName */.YM)(test.scenario, name)) ?? [])
        .map((workflow, _, all) => ({
        isOneOfSeveral: all.length > 1,
        suite,
        circumstances,
        test,
        workflow,
        tag,
        path: [section, index + 1, 'await'],
    }));
}
/** Its labels are left to be derived, since runs change them in ways that we do not follow here. */
function textsGivenBy({ kind, title, body }) {
    return { [scenario_given/* ITEM_KEYS */.nk[kind]]: { title, body } };
}
/**
 * Planning lets an output act only on a fixture that it has derived itself. So an input such as
 * `{{bug.number}}` is left for it to derive, and that fixture is then bound to `bug`.
 */
function planDispatch({ items }, role, { dispatch }) {
    const written = Object.entries(dispatch.inputs ?? {}).map(([name, value]) => {
        const [, item = '', part] = /^(.+)\.(number|branch)$/.exec((0,variables/* soleVariable */.cx)(String(value)) ?? '') ?? [];
        return { name, value: String(value), item: items.has(item) ? item : undefined, part };
    });
    const planWithout = (left) => {
        const given = written
            .filter((input) => !left.includes(input))
            .map(({ name, value }) => [name, value]);
        const inputs = { ...role.test.inputs, ...Object.fromEntries(given) };
        return planDispatched({ ...role, test: { ...role.test, inputs } });
    };
    const indexOf = ({ plan }, { name, part }) => {
        const derived = plan.trigger.inputs[name];
        return typeof derived === 'object' && 'part' in derived && derived.part === part
            ? derived.item
            : -1;
    };
    const trial = planWithout(written.filter(({ item }) => item));
    const referring = written.filter((input) => input.item && indexOf(trial, input) >= 0);
    const part = planWithout(referring);
    const bound = part.plan.items.map(({ repository }, index) => {
        const input = referring.find((one) => indexOf(part, one) === index);
        if (!input || repository === part.plan.repository)
            return input?.item ?? null;
        throw new plan_plan/* Untestable */.ok(`Its input ${input.name} needs an item in ${repository}. Leave it out.`);
    });
    for (const { name, value } of referring)
        part.plan.trigger.inputs[name] = value;
    return { parts: [part], bound };
}
/** Where a plan needs some item and the scenario has created one of that kind, it gets the last. */
function withLatestItems({ items }, plan, given, createsFirst) {
    const bound = plan.items.map((_, index) => given[index] ?? null);
    for (const [index, { kind, repository }] of plan.items.entries()) {
        if (bound[index] || (createsFirst && index === 0) || repository !== plan.repository)
            continue;
        const latest = [...items].findLast(([, item]) => item.spec?.kind === kind)?.[0];
        if (latest !== undefined && !bound.includes(latest))
            bound[index] = latest;
    }
    return bound;
}

;// CONCATENATED MODULE: ./src/plan/steps/plan.ts














/** The plan of a long form. Pure. Throws `Untestable` with the reason to skip the test. */
function planSteps(suite, name, circumstances) {
    const test = (0,tests/* testOf */.kT)(suite, name);
    const { scenario } = test;
    if (scenario?.obstacle)
        throw new plan_plan/* Untestable */.ok(scenario.obstacle);
    const { repository, session } = circumstances;
    const tag = (0,plan_tag/* tagOf */.cO)(session, name);
    const written = (0,steps_moves/* movesOf */.cz)(scenario?.definition ?? {});
    checkProvesSomething(written);
    const planning = { suite, test, circumstances, items: new Map() };
    const arrangements = [new plan_draft/* Draft */.KO(name, tag, repository).arrangement];
    const moves = written.map((move, index) => {
        try {
            const planned = planMove(planning, { ...move, tag: `${tag}-${index + 1}` });
            arrangements.push(...planned.arrangements);
            return planned.move;
        }
        catch (error) {
            if (!(error instanceof plan_plan/* Untestable */.ok))
                throw error;
            throw new plan_plan/* Untestable */.ok(`${(0,describe/* labelOf */.Wy)(move.awaited ?? move)}: ${error.message}`);
        }
    });
    const parts = moves.flatMap(({ round }) => round?.parts.map(({ plan }) => plan) ?? []);
    const deeds = moves.flatMap(({ deed }) => deed ?? []);
    const texts = deeds.flatMap(({ spec, trigger }) => [
        spec.title,
        spec.body,
        ...spec.labels,
        trigger.text,
        trigger.label,
    ]);
    return {
        ...(0,merge/* mergeArrangements */.Qg)(arrangements),
        name,
        repository,
        tag,
        trigger: {
            event: 'steps',
            routed: parts.some(({ trigger }) => trigger.routed),
            as: deeds.find(({ trigger }) => trigger.as)?.trigger.as,
            inputs: {},
        },
        scripts: (0,merge/* mergeScripts */.B)(parts),
        variables: {},
        checks: moves.flatMap(describe/* describeMove */.xS),
        expect: { outputs: {} },
        activates: parts.every(({ activates }) => activates),
        warnings: (0,values/* unique */.Am)(parts.flatMap(({ warnings }) => warnings)),
        exposure: (0,merge/* mergeExposures */.Dq)(parts.map(({ exposure }) => exposure), texts.join('\n')),
        program: { moves, constants: { ...scenario?.definition.variables, engine: scenario?.engine } },
    };
}
function checkProvesSomething(moves) {
    const checks = ({ step, awaited, section }) => section === 'steps' && (awaited !== undefined || ((0,steps_moves/* isProbe */.Tb)(step) && step.expect !== undefined));
    if (moves.some(checks))
        return;
    throw new plan_plan/* Untestable */.ok('None of its steps awaits a workflow or has "expect:", so it would prove nothing.');
}
function planMove(planning, written) {
    const { test, circumstances, items } = planning;
    const draft = new plan_draft/* Draft */.KO(test.name, written.tag, circumstances.repository);
    const move = { ...written, deed: planDeed(planning, written, draft) };
    const { step, deed, awaited } = move;
    const round = (move.round = awaited && planRound(planning, move, awaited.step));
    const [first, ...others] = round?.parts.map(({ plan }) => plan) ?? [];
    // An awaited workflow has a say in the fixture that starts it, as in the short form.
    if (deed && 'create' in step)
        deed.spec = first?.items[0] ?? deed.spec;
    if (deed)
        (0,outsider/* checkOutsiderCan */.g)(deed.trigger, deed.spec);
    for (const [name, kind] of (0,steps_moves/* itemsFrom */.hJ)(move)) {
        items.set(name, { kind, spec: name === move.item ? deed?.spec : undefined });
    }
    const alone = !first && 'create' in step ? draft.arrangement.items : [];
    const arrangements = [
        { ...draft.arrangement, items: alone },
        ...(first ? [{ ...first, items: first.items.filter((_, at) => !round?.bound[at]) }] : []),
        ...others.map((plan) => ({ ...plan, items: [] })),
    ];
    checkNamesAreKnown((0,merge/* mergeArrangements */.Qg)(arrangements));
    return { move, arrangements };
}
function planDeed({ test, items }, { step, item = '' }, draft) {
    if (!(0,steps_moves/* isOnItem */.zE)(step))
        return undefined;
    const created = 'create' in step ? (0,steps_moves/* createdBy */.uf)(step) : undefined;
    const kind = created?.kind ?? items.get(item)?.kind ?? 'issue';
    const spec = draft.addItem(kind, draft.sandbox);
    if (created)
        (0,given/* applyGiven */.a)(draft, spec, { ...test.given[scenario_given/* ITEM_KEYS */.nk[kind]], ...created.given });
    const trigger = {
        ...triggerOf(happeningOf(step, kind)),
        as: 'as' in step ? step.as : undefined,
        files: 'push' in step ? step.push.files : undefined,
    };
    if (trigger.label !== undefined) {
        draft.addNamed('label', {
            repository: draft.sandbox,
            name: trigger.label,
            createdByRun: false,
        });
    }
    return { trigger, spec };
}
/** What goes by name is made, or written down for cleanup, before the first step. */
function checkNamesAreKnown({ labels, milestones, branches, releases, checkRuns, prerequisites, }) {
    const names = [labels, milestones, branches, releases, prerequisites]
        .flat()
        .flatMap((named) => Object.values((0,values/* mappingOf */.GS)(named)));
    const [variable] = (0,variables/* namesIn */.wX)([...names, ...checkRuns].join('\n'));
    if (variable === undefined)
        return;
    throw new plan_plan/* Untestable */.ok(`An input makes {{${variable}}} the name of something that has to be prepared beforehand. Write it out.`);
}

;// CONCATENATED MODULE: ./src/plan/triage.ts







/** A test either has a plan, or ends before it starts. */
function triage(suite, name, circumstances, compiled) {
    if (!circumstances.compile && suite.scenarios.get(name)?.copies.size) {
        const message = 'Its scenario changes a workflow, so no committed lock will do. Run it without --no-compile.';
        return { status: 'skipped', message };
    }
    const problem = (0,tests/* testOf */.kT)(suite, name)
        .workflows.map((one) => suite.workflows.get(one)?.problem)
        .find(Boolean);
    if (problem) {
        return compiled
            ? { status: 'failed', cause: 'compile', message: problem }
            : { status: 'skipped', message: problem };
    }
    const error = compiled ? compileError(suite, name, compiled) : undefined;
    if (error)
        return { status: 'failed', cause: 'compile', message: error };
    try {
        const known = { ...circumstances, locks: compiled?.locks ?? circumstances.locks };
        const planOf = suite.scenarios.get(name)?.definition.steps ? planSteps : derive/* derivePlan */.f;
        return { ...planOf(suite, name, known), needs: (0,needs/* needsOf */.hN)(suite, name) };
    }
    catch (thrown) {
        if (thrown instanceof plan_plan/* Untestable */.ok)
            return { status: 'skipped', message: thrown.message };
        throw thrown;
    }
}
function isPlan(outcome) {
    return 'trigger' in outcome;
}
function compileError(suite, test, { locks, errors }) {
    const { workflow: own, workflows, scenario } = (0,tests/* testOf */.kT)(suite, test);
    for (const name of workflows) {
        const [workflow, lock] = [suite.workflows.get(name), locks.get(name)];
        const error = errors.get(name) ?? (workflow && lock && (0,plan_scripts/* droppedSamples */.Qh)(workflow, lock));
        if (!error)
            continue;
        const located = scenario && inScenario(scenario, (0,suite_suite/* originalOf */.zW)(suite, name), error);
        if (located)
            return located;
        return name === own
            ? error
            : `Its worker ${(0,suite_suite/* originalOf */.zW)(suite, name)} does not compile. ${error}`;
    }
    return undefined;
}
/** The compiler speaks of a copy that the user never sees, so a refused sample is traced to its line. */
function inScenario(scenario, workflow, error) {
    const { definition } = scenario;
    const [, key = '', index] = /safe-outputs\.([\w-]+)\.samples\[(\d+)\]/.exec(error) ?? [];
    const isOwn = workflow === definition.workflow;
    const samples = (isOwn ? definition : definition.workflows?.[workflow])?.samples?.[key];
    if (!samples)
        return undefined;
    const section = [...(isOwn ? [] : ['workflows', workflow]), 'samples', key];
    const path = Array.isArray(samples) ? [...section, Number(index)] : section;
    return scenario.error(path, `The compiler refuses this sample. ${error}`).message;
}


/***/ })

};
