export const id = 18;
export const ids = [18];
export const modules = {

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
        verify: (0,_expect_state_js__WEBPACK_IMPORTED_MODULE_3__/* .onTarget */ .Hp)(async (target, scene) => {
            // They still account for what the request changed.
            for (const expectation of replaced)
                await expectation.verify(scene);
            for (const aspect of aspectsOf(field, matchers))
                scene.claim(target.now, aspect);
            const { now, before } = target;
            const { holds, found } = (0,_matchers_match_js__WEBPACK_IMPORTED_MODULE_0__/* .match */ .YW)(matchers, readField(now, field, matchers));
            const isUntouched = before && JSON.stringify(read(before)) === JSON.stringify(read(now));
            if (!holds)
                return { outcome: isUntouched ? 'missing' : 'wrong', found };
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
        verify() {
            const { holds, found } = (0,_matchers_match_js__WEBPACK_IMPORTED_MODULE_0__/* .match */ .YW)(matchers, args);
            return Promise.resolve({ outcome: holds ? 'held-before' : 'wrong', found });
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
/* harmony import */ var _outputs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(19567);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(48720);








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
    return requests.flatMap((request) => (0,_outputs_js__WEBPACK_IMPORTED_MODULE_6__/* .isStaged */ .Fl)(request)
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

/***/ 19567:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Df: () => (/* binding */ actsOf),
  tn: () => (/* binding */ arrangeOutputs),
  Fl: () => (/* binding */ isStaged),
  CB: () => (/* binding */ startsWorker)
});

// EXTERNAL MODULE: ./src/outputs/actions.ts
var actions = __webpack_require__(45597);
// EXTERNAL MODULE: ./src/outputs/index.ts + 14 modules
var outputs = __webpack_require__(53589);
// EXTERNAL MODULE: ./src/suite/expressions.ts
var expressions = __webpack_require__(8267);
// EXTERNAL MODULE: ./src/suite/workflow.ts + 5 modules
var workflow = __webpack_require__(71952);
// EXTERNAL MODULE: ./src/support/values.ts
var values = __webpack_require__(22657);
// EXTERNAL MODULE: ./src/plan/context.ts
var plan_context = __webpack_require__(67588);
// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(49623);
// EXTERNAL MODULE: ./src/outputs/names.ts
var names = __webpack_require__(81342);
// EXTERNAL MODULE: ./src/plan/plan.ts
var plan = __webpack_require__(48720);
;// CONCATENATED MODULE: ./src/plan/destinations.ts





const REPOSITORY_SETTINGS = [
    'target-repo',
    'allowed-repos',
    'pull-request-repo',
    'allowed-pull-request-repos',
    'failure-issue-repo',
];
/**
 * The write guard cannot bind a workflow's own writes. So every repository that its settings let it
 * write to joins the plan, and has to be a sandbox.
 */
function arrangeDestinations(draft, script, context) {
    for (const declared of script.outputs) {
        const settings = (0,expressions/* interpolate */.GW)(declared.settings, context);
        const dispatches = declared.type === 'dispatch_repository';
        const named = dispatches
            ? Object.values(settings)
                .filter(values/* isMapping */.pi)
                .flatMap((tool) => [
                tool.repository,
                tool.allowed_repositories,
                tool['allowed-repositories'],
            ])
            : REPOSITORY_SETTINGS.map((key) => settings[key]);
        for (const name of named.flatMap(names/* settingNames */.H$)) {
            if (!name.includes('*')) {
                const repository = name.includes('/') ? name : `${(0,repository_name.at)(draft.sandbox).owner}/${name}`;
                draft.touch(repository, dispatches ? 'dispatch' : 'nothing');
            }
            else if (!script.replays) {
                // Samples name their destinations, and those are checked one by one.
                throw new plan/* Untestable */.ok(`An engine could write to any of "${name}". List the sandboxes by name.`);
            }
        }
    }
}

// EXTERNAL MODULE: ./src/plan/placeholders.ts
var placeholders = __webpack_require__(76509);
// EXTERNAL MODULE: ./src/plan/requests.ts
var plan_requests = __webpack_require__(93957);
// EXTERNAL MODULE: ./src/plan/stage.ts
var plan_stage = __webpack_require__(74445);
;// CONCATENATED MODULE: ./src/plan/outputs.ts











/** Follows samples into the workers that they start. */
function actsOf(scripts, first, sandbox) {
    const acts = [];
    const follow = (act, callers) => {
        if (callers.includes(act.script)) {
            throw new plan/* Untestable */.ok(`${act.script.name} starts itself, so its runs would never end.`);
        }
        const requests = (0,plan_requests/* requestsOf */.uD)(act.script, act.context, sandbox);
        checkWorkers(scripts, act, sandbox);
        acts.push({ ...act, requests });
        for (const request of requests.filter(startsWorker)) {
            const script = scripts.find(({ name }) => name === (0,actions/* workerOf */.IY)(request));
            // gh-aw refuses one that the settings do not list, and the run will show that.
            if (!script)
                continue;
            const context = (0,plan_context/* workerContextOf */.R)(script, request, act.context);
            const seesTrigger = act.seesTrigger && request.type === 'call_workflow';
            follow({ script, context, seesTrigger }, [...callers, act.script]);
        }
    };
    follow(first, []);
    return acts;
}
/** A worker may only run as we published it. Any other lock of it might call an engine. */
function checkWorkers(scripts, { script, context }, sandbox) {
    for (const declared of script.outputs.filter(({ type }) => workflow/* WORKER_TYPES */.L.includes(type))) {
        const settings = (0,expressions/* interpolate */.GW)(declared.settings, context);
        const unknown = (0,values/* textsOf */.CB)(settings.workflows).find((worker) => !scripts.some(({ name }) => name === worker));
        if (unknown) {
            throw new plan/* Untestable */.ok(`Only a remote import names its worker ${unknown}. Declare that in the workflow itself.`);
        }
        const [elsewhere] = [{}, ...declared.samples].flatMap((sample) => {
            const { repository, args } = (0,plan_requests/* requestOf */.fo)(script, declared.type, settings, (0,expressions/* interpolate */.GW)(sample, context), sandbox);
            return (0,values/* textsOf */.CB)([
                repository === sandbox ? undefined : repository,
                settings['target-ref'],
                args.ref,
            ]);
        });
        if (elsewhere) {
            throw new plan/* Untestable */.ok(`It dispatches from ${elsewhere}, where the worker need not be the one under test.`);
        }
    }
}
/** Whether it must not land: because it is staged, or because the scenario expects none. */
function isStaged({ settings, expected }) {
    return expected === 'none' || ((0,values/* flagOf */.iP)(settings.staged) ?? false);
}
function startsWorker(request) {
    return workflow/* WORKER_TYPES */.L.includes(request.type) && !isStaged(request);
}
/** Lets each request say what it needs. */
function arrangeOutputs(draft, act) {
    arrangeDestinations(draft, act.script, act.context);
    // The choosiest first, so that an item which several share is of a kind that suits them all.
    const choice = (request) => (0,outputs/* outputType */.gf)(request.type).subject?.kinds(request).length ?? 9;
    for (const request of act.requests.toSorted((one, other) => choice(one) - choice(other))) {
        arrange(draft, act, request);
    }
    if (!act.script.replays)
        arrangeForEngine(draft, act);
}
function arrange(draft, { script, seesTrigger }, request) {
    const type = (0,outputs/* outputType */.gf)(request.type);
    const triggering = seesTrigger ? draft.triggering : undefined;
    const stage = new plan_stage/* Stage */.B(draft, request, type, { title: script.title, triggering });
    const { repository, settings } = request;
    draft.touch(repository, type.creates ?? 'nothing');
    const titlePrefix = settings['required-title-prefix'] ?? settings['title-prefix'];
    stage.satisfyFilters(stage.subject(), settings['required-labels'], titlePrefix);
    type.arrange?.(request, stage);
}
/** An engine may ask for any declared type, or not. So each is prepared for as far as it can be. */
function arrangeForEngine(draft, act) {
    for (const { type, settings: declared, samples } of act.script.outputs) {
        const settings = (0,expressions/* interpolate */.GW)(declared, act.context);
        const target = (0,values/* textOf */.b6)(settings.target) ?? 'triggering';
        const isOurs = target === 'triggering' || target === placeholders/* TRIGGERING_ITEM */.T$ || (0,placeholders/* inputBehind */.Fr)(target);
        if (!isOurs)
            draft.arrangement.foreignChanges.push(`target: "${target}"`);
        if (samples.length > 0 || !(type in outputs/* OUTPUT_TYPES */.Qy))
            continue;
        try {
            arrange(draft, act, (0,plan_requests/* requestOf */.fo)(act.script, type, settings, {}, draft.sandbox));
        }
        catch (error) {
            if (!(error instanceof plan/* Untestable */.ok))
                throw error;
        }
    }
}


/***/ }),

/***/ 76509:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fr: () => (/* binding */ inputBehind),
/* harmony export */   P4: () => (/* binding */ TRIGGERING_COMMENT),
/* harmony export */   T$: () => (/* binding */ TRIGGERING_ITEM),
/* harmony export */   wR: () => (/* binding */ inputPlaceholder)
/* harmony export */ });
/*
 * Planning evaluates a workflow's expressions before there is anything for them to refer to. These
 * stand in for the values to come, so that each shows where it ends up.
 */
const TRIGGERING_ITEM = '‹triggering item›';
const TRIGGERING_COMMENT = '‹triggering comment›';
function inputPlaceholder(name) {
    return `‹input ${name}›`;
}
function inputBehind(value) {
    return typeof value === 'string' ? /^‹input (.+)›$/.exec(value)?.[1] : undefined;
}


/***/ }),

/***/ 93957:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EX: () => (/* binding */ expectedOf),
/* harmony export */   fo: () => (/* binding */ requestOf),
/* harmony export */   uD: () => (/* binding */ requestsOf)
/* harmony export */ });
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49623);
/* harmony import */ var _outputs_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53589);
/* harmony import */ var _suite_expressions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8267);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22657);




/** The calls that a script's samples make, in the order in which gh-aw replays them. */
function requestsOf(script, context, sandbox) {
    return script.outputs
        .toSorted((one, other) => (one.type < other.type ? -1 : 1))
        .flatMap(({ type, settings, samples }) => samples.map((sample) => requestOf(script, type, (0,_suite_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .interpolate */ .GW)(settings, context), (0,_suite_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .interpolate */ .GW)(sample, context), sandbox)));
}
function requestOf(script, type, settings, args, sandbox) {
    const configured = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(settings['target-repo'])?.trim();
    const fallback = configured && configured !== '*' ? configured : sandbox;
    const asked = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(args.repo)?.trim();
    const repository = asked && !asked.includes('/') ? `${(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_3__.at)(fallback).owner}/${asked}` : asked;
    const named = repository?.length ? repository : fallback;
    const isSandbox = named.toLowerCase() === sandbox.toLowerCase();
    const expected = expectedOf(type, script.expect);
    const where = { workflow: script.name, repository: isSandbox ? sandbox : named };
    return { ...where, type, settings, args, ...(expected && { expected }) };
}
function expectedOf(type, expect) {
    return expect?.nothing && !(type in _outputs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .WITHOUT_EFFECT */ .lI) ? 'none' : expect?.outputs[type];
}


/***/ }),

/***/ 74445:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ Stage),
/* harmony export */   r: () => (/* binding */ kindSuggestedBy)
/* harmony export */ });
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49623);
/* harmony import */ var _outputs_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81342);
/* harmony import */ var _outputs_subject_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25294);
/* harmony import */ var _suite_safe_outputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57248);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22657);
/* harmony import */ var _placeholders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76509);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(48720);







/** What one request may ask of the plan. Fixtures follow from these calls, and from nothing else. */
class Stage {
    workflowTitle;
    #draft;
    #request;
    #type;
    /** A dispatched worker has no triggering item, even if its caller has. */
    #triggering;
    constructor(draft, request, type, workflow) {
        this.#draft = draft;
        this.#request = request;
        this.#type = type;
        this.workflowTitle = workflow.title;
        this.#triggering = workflow.triggering;
    }
    /** The fixture that the request acts on; nothing if the run itself creates that item. */
    subject() {
        const { subject } = this.#type;
        if (!subject)
            return undefined;
        const reference = (0,_outputs_subject_js__WEBPACK_IMPORTED_MODULE_1__/* .referenceOf */ .Bz)(this.#request, subject, this.#triggering !== undefined);
        const kinds = subject.kinds(this.#request);
        return reference === _outputs_subject_js__WEBPACK_IMPORTED_MODULE_1__/* .TRIGGERING */ .jb
            ? this.#triggeringItem(this.#triggering, kinds)
            : this.item(reference, kinds);
    }
    /** The fixture whose number an argument holds. */
    item(value, kinds) {
        if ((0,_outputs_subject_js__WEBPACK_IMPORTED_MODULE_1__/* .temporaryIdOf */ .ue)(value))
            return undefined;
        if (value === _placeholders_js__WEBPACK_IMPORTED_MODULE_3__/* .TRIGGERING_ITEM */ .T$)
            return this.#triggeringItem(this.#draft.triggering, kinds);
        const input = this.#inputOf(value);
        const bound = this.#draft.inputs.get(input);
        const known = typeof bound === 'object' && 'item' in bound
            ? this.#draft.arrangement.items[bound.item]
            : undefined;
        if (known)
            return this.#suitable(known, kinds);
        const kind = kinds.find((one) => one === kindSuggestedBy(input)) ?? kinds[0] ?? 'issue';
        const item = this.#draft.addItem(kind, this.#request.repository);
        this.offer(value, 'number', item);
        return item;
    }
    /** A comment, a thread or a review whose id an argument holds, by default on any fixture that suits. */
    part(value, part, on) {
        if (value === _placeholders_js__WEBPACK_IMPORTED_MODULE_3__/* .TRIGGERING_COMMENT */ .P4)
            return;
        const input = this.#inputOf(value);
        if (this.#draft.inputs.has(input))
            return;
        const { repository } = this.#request;
        const kind = part === 'comment node id' ? undefined : 'pull request';
        const item = on ??
            this.#draft.arrangement.items.find((one) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_4__/* .sameName */ .q)(one.repository, repository) && (kind ?? one.kind) === one.kind) ??
            this.#draft.addItem(kind ?? 'issue', repository);
        const index = item.parts.push(part) - 1;
        this.#draft.inputs.set(input, {
            item: this.#draft.arrangement.items.indexOf(item),
            part,
            index,
        });
    }
    /** If `value` comes from an input, that input gets this part of the fixture. */
    offer(value, part, item) {
        const input = (0,_placeholders_js__WEBPACK_IMPORTED_MODULE_3__/* .inputBehind */ .Fr)(value);
        if (!input || !item)
            return;
        this.#draft.inputs.set(input, { item: this.#draft.arrangement.items.indexOf(item), part });
    }
    release(tag) {
        const { repository } = this.#request;
        const { releases } = this.#draft.arrangement;
        const input = (0,_placeholders_js__WEBPACK_IMPORTED_MODULE_3__/* .inputBehind */ .Fr)(tag);
        if (input) {
            if (!this.#draft.inputs.has(input)) {
                this.#draft.inputs.set(input, this.#draft.addRelease(repository));
            }
        }
        else if (!releases.some((release) => tag === undefined || release.tag === tag)) {
            this.#draft.addRelease(repository, (0,_support_values_js__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(tag) ?? this.refuse(`${this.#name} names no tag.`));
        }
    }
    label(name) {
        this.#draft.addNamed('label', {
            repository: this.#request.repository,
            name,
            createdByRun: false,
        });
    }
    mayCreateLabel(name) {
        this.#draft.addNamed('label', {
            repository: this.#request.repository,
            name,
            createdByRun: true,
        });
    }
    putLabels(item, names) {
        names.forEach((name) => this.label(name));
        item?.labels.push(...names);
    }
    /** Makes a fixture one that the `required-*` settings let the request act on. */
    satisfyFilters(item, labels, titlePrefix) {
        if (!item)
            return;
        this.putLabels(item, (0,_outputs_names_js__WEBPACK_IMPORTED_MODULE_0__/* .settingNames */ .H$)(labels));
        const prefix = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(titlePrefix) ?? '';
        if (!item.title.startsWith(prefix))
            item.title = `${prefix}${item.title}`;
    }
    milestone(name, { createdByRun = false } = {}) {
        this.#draft.addNamed('milestone', { repository: this.#request.repository, name, createdByRun });
    }
    milestoneNumber(value, name = this.#draft.tag) {
        this.milestone(name);
        this.#draft.inputs.set(this.#inputOf(value), {
            milestone: { repository: this.#request.repository, name },
        });
    }
    mayCreateBranch(name, { exact }) {
        const { repository } = this.#request;
        this.#draft.touch(repository, 'branch');
        this.#draft.arrangement.branches.push({ repository, name, exact });
    }
    mayCreateCheckRun(name) {
        this.#draft.touch(this.#draft.sandbox, 'check');
        this.#draft.arrangement.checkRuns.push(name);
    }
    mayUploadAnalysis() {
        this.#draft.touch(this.#draft.sandbox, 'check');
        this.#draft.arrangement.uploadsAnalyses = true;
        this.require({ kind: 'code-scanning', repository: this.#draft.sandbox });
    }
    changesForeignItems(setting) {
        this.#draft.arrangement.foreignChanges.push(setting);
    }
    require(prerequisite) {
        this.#draft.require(prerequisite);
    }
    refuse(reason) {
        throw new _plan_js__WEBPACK_IMPORTED_MODULE_6__/* .Untestable */ .ok(reason);
    }
    get #name() {
        return (0,_suite_safe_outputs_js__WEBPACK_IMPORTED_MODULE_2__/* .toolKey */ ._H)(this.#request.type);
    }
    #triggeringItem(item, kinds) {
        if (item)
            return this.#suitable(item, kinds);
        return this.refuse(`${this.#name} acts on the triggering ${kinds.join(' or ')}, and this trigger has none. Give it an event, or take the number from an input.`);
    }
    #suitable(item, kinds) {
        const { repository } = this.#request;
        if (kinds.includes(item.kind) && (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_4__/* .sameName */ .q)(item.repository, repository))
            return item;
        return this.refuse(`${this.#name} needs the number of some ${kinds.join(' or ')} in ${repository}, but gets that of the ${item.kind} in ${item.repository}.`);
    }
    #inputOf(value) {
        return ((0,_placeholders_js__WEBPACK_IMPORTED_MODULE_3__/* .inputBehind */ .Fr)(value) ??
            this.refuse(`${this.#name} acts on "${(0,_support_values_js__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(value) ?? ''}", which is nothing that the test made. Take it from the event, an input or a temporary id.`));
    }
}
function kindSuggestedBy(input) {
    if (/pull|(^|[-_])pr([-_]|$)/i.test(input))
        return 'pull request';
    if (/discussion/i.test(input))
        return 'discussion';
    return /issue/i.test(input) ? 'issue' : undefined;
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
