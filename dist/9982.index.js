export const id = 9982;
export const ids = [9982];
export const modules = {

/***/ 46968:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ ACTIONS_BOT)
/* harmony export */ });
/** The login of whoever acts with a GITHUB_TOKEN. */
const ACTIONS_BOT = 'github-actions[bot]';


/***/ }),

/***/ 96095:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ WITHOUT_LIMITS),
/* harmony export */   l: () => (/* binding */ UNFILTERED)
/* harmony export */ });
const FILTERS = [
    'allowed',
    'blocked',
    'allowed-labels',
    'allowed-reviewers',
    'allowed-team-reviewers',
];
/** A call with all the names that it lists. */
const UNFILTERED = {
    settings: Object.fromEntries(FILTERS.map((key) => [key, []])),
};
/** A call as gh-aw would carry it out, if its settings let it do all that it asks for. */
const WITHOUT_LIMITS = {
    settings: {
        ...UNFILTERED.settings,
        ...Object.fromEntries(['title', 'body', 'status'].map((field) => [field, true])),
        'protected-files': 'allowed',
        staged: false,
    },
};


/***/ }),

/***/ 34242:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Em: () => (/* binding */ CANARY_CHECK),
  a0: () => (/* binding */ checkToolUse),
  Ib: () => (/* binding */ describeAgentChecks)
});

// UNUSED EXPORTS: rulesOf

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: ./src/model/expect.ts
var model_expect = __webpack_require__(10480);
// EXTERNAL MODULE: ./src/model/plan.ts
var plan = __webpack_require__(67978);
// EXTERNAL MODULE: ./src/util/values.ts
var values = __webpack_require__(7656);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/github/artifacts.ts
var artifacts = __webpack_require__(4616);
// EXTERNAL MODULE: ./src/outputs/evidence/run-record.ts
var run_record = __webpack_require__(30865);
// EXTERNAL MODULE: ./src/outputs/gh-aw/json-lines.ts
var json_lines = __webpack_require__(78103);
// EXTERNAL MODULE: ./src/outputs/index.ts + 29 modules
var outputs = __webpack_require__(42451);
;// CONCATENATED MODULE: ./src/outputs/live/transcripts.ts

const FORMATS = {
    claude: {
        opens: ({ type, subtype }) => type === 'system' && subtype === 'init',
        tools: (event) => toolUses(event).map(({ name }) => ((0,values/* textOf */.b6)(name) ?? '').replace(/^mcp__(.+?)__/, '$1.')),
        skills: (event) => toolUses(event)
            .filter(({ name }) => name === 'Skill')
            .flatMap(({ input }) => (0,values/* textsOf */.CB)((0,values/* mappingOf */.GS)(input).skill)),
    },
    copilot: {
        opens: ({ type }) => type === 'session.start',
        tools({ type, data }) {
            if (type !== 'tool.execution_start')
                return [];
            const { toolName, mcpServerName, mcpToolName } = (0,values/* mappingOf */.GS)(data);
            return [(0,values/* textsOf */.CB)([mcpServerName, mcpToolName ?? toolName]).join('.')];
        },
        skills: ({ type, data }) => (type === 'skill.invoked' ? (0,values/* textsOf */.CB)((0,values/* mappingOf */.GS)(data).name) : []),
    },
    codex: {
        opens: ({ type }) => type === 'thread.started',
        tools({ item }) {
            const { type, server, tool } = (0,values/* mappingOf */.GS)(item);
            if (type === 'mcp_tool_call')
                return [(0,values/* textsOf */.CB)([server, tool]).join('.')];
            return (0,values/* textsOf */.CB)(type).filter((kind) => !CODEX_MESSAGES.includes(kind));
        },
    },
};
/** Codex's item types that are not tool calls. */
const CODEX_MESSAGES = ['agent_message', 'reasoning', 'error'];
/** Gives nothing for a log in a format that we do not know. */
function readTranscript(events) {
    const format = Object.values(FORMATS).find((one) => events.some((event) => one.opens(event)));
    return (format && {
        tools: events.flatMap((event) => format.tools(event)),
        skills: format.skills && events.flatMap((event) => format.skills?.(event) ?? []),
    });
}
function toolUses({ type, message }) {
    const blocks = type === 'assistant' ? (0,values/* listOf */.c3)((0,values/* mappingOf */.GS)(message).content).map(values/* mappingOf */.GS) : [];
    return blocks.filter((block) => block.type === 'tool_use');
}

;// CONCATENATED MODULE: ./src/outputs/live/activity.ts







const TRANSCRIPTS = ['agent-stdio.log', 'events.jsonl'];
const GATEWAY_LOGS = ['gateway.jsonl', 'rpc-messages.jsonl'];
const SUMMARY = 'activity/summary.json';
async function readActivity(github, record) {
    const called = (0,outputs/* callsWorker */.sv)(record.startedBy);
    const isWanted = (path) => path === SUMMARY || [...TRANSCRIPTS, ...GATEWAY_LOGS].includes(external_node_path_.posix.basename(path));
    const files = [];
    for (const name of ['agent', 'usage']) {
        const [artifact, another] = (0,run_record/* artifactsNamed */.x)(record.artifacts, name, called);
        // Nothing says which of several called workflows an artifact is from.
        if (artifact && !another)
            files.push(...(await (0,artifacts/* readArtifact */.R9)(github, artifact, isWanted)));
    }
    return activityIn(files);
}
/** The gateway sees every MCP call and nothing else. Only the engine knows of its own tools. */
function activityIn(files) {
    const logsNamed = (names) => files.filter(([path]) => names.includes(external_node_path_.posix.basename(path))).map(([, text]) => text);
    const transcripts = logsNamed(TRANSCRIPTS).flatMap((text) => {
        const transcript = readTranscript((0,json_lines/* jsonLines */.i)(text));
        return transcript ? [{ ...transcript, isWhole: !(0,json_lines/* hasTornLine */.U)(text) }] : [];
    });
    const isWhole = transcripts.length > 0 && transcripts.every((one) => one.isWhole);
    const traffic = logsNamed(GATEWAY_LOGS).flatMap((text) => (0,json_lines/* jsonLines */.i)(text));
    const { gateway } = (0,values/* mappingOf */.GS)((0,values/* parseJson */.qF)(new Map(files).get(SUMMARY)));
    const counted = (0,values/* listOf */.c3)((0,values/* mappingOf */.GS)(gateway).tools).map(values/* mappingOf */.GS);
    const hasGateway = traffic.length > 0 || gateway !== undefined;
    return {
        tools: {
            names: normalized([
                ...transcripts.flatMap(({ tools }) => tools),
                ...[...traffic, ...counted].flatMap(gatewayCall),
            ]),
            covers: (name) => isWhole || (hasGateway && (name?.includes('.') ?? false)),
        },
        skills: {
            names: normalized(transcripts.flatMap(({ skills = [] }) => skills)),
            covers: () => isWhole && transcripts.some(({ skills }) => skills),
        },
    };
}
function gatewayCall({ server_name, server_id, tool_name, payload }) {
    const { method, params } = (0,values/* mappingOf */.GS)(payload);
    const tool = method === 'tools/call' ? (0,values/* mappingOf */.GS)(params).name : tool_name;
    const parts = (0,values/* textsOf */.CB)([server_name ?? server_id, tool]);
    return parts.length === 2 ? [parts.join('.')] : [];
}
function normalized(names) {
    return (0,values/* unique */.Am)(names.filter(Boolean).map((name) => name.toLowerCase())).sort();
}

;// CONCATENATED MODULE: ./src/outputs/live/tool-use.ts





/** Safe outputs have checks of their own, and a skill is loaded through a tool. */
const ALWAYS_ALLOWED = { tools: ['safeoutputs.*', 'skill'], skills: [] };
const CANARY_CHECK = 'The canary is in no output';
function rulesOf(expect) {
    return model_expect/* USE_KINDS */.qA.flatMap((kind) => {
        const use = expect[kind] ?? [];
        const lists = Array.isArray(use) ? { required: use } : use;
        const { required = [], allowed, strict } = lists;
        const rules = required.map((pattern) => requires(kind, pattern));
        return (strict ?? allowed)
            ? [...rules, permits(kind, [...required, ...(allowed ?? [])])]
            : rules;
    });
}
/** The checks of the agent's behaviour, worded alike in a dry run and in a result. */
function describeAgentChecks(expect) {
    const rules = rulesOf(expect).map(({ description }) => description);
    return expect.canary ? [...rules, CANARY_CHECK] : rules;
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
    return patterns.length > 0 && picomatch_default().isMatch(name, patterns, { nocase: true, bash: true });
}
/** Checks the tools and skills that the test's agents used, taken together, against the scenario. */
async function checkToolUse(github, expect, runResults) {
    const rules = rulesOf(expect);
    if (rules.length === 0)
        return [];
    const activities = await Promise.all(runResults
        .filter(({ workflow }) => (0,plan/* callsEngine */.U5)(workflow))
        .map(({ record }) => readActivity(github, record)));
    return rules.map((rule) => {
        const { kind, description, expected } = rule;
        const seen = together(activities.map((activity) => activity[kind]));
        const holds = rule.holds(seen);
        if (holds)
            return { description, outcome: 'held' };
        if (holds === undefined) {
            const found = `the run's artifacts have no full record of the ${kind} used`;
            return { description, outcome: 'unknown', found };
        }
        const found = seen.names.join(', ') || 'none';
        return { description, outcome: 'failed', cause: rule.cause, byModel: true, expected, found };
    });
}
function together(records) {
    return {
        names: (0,values/* unique */.Am)(records.flatMap(({ names }) => names)),
        covers: (name) => records.length > 0 && records.every((record) => record.covers(name)),
    };
}


/***/ }),

/***/ 38279:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AR: () => (/* binding */ sharesOf),
/* harmony export */   N6: () => (/* binding */ isFailure),
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   gz: () => (/* binding */ failed),
/* harmony export */   rN: () => (/* binding */ isProof)
/* harmony export */ });
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49997);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7656);


const LONGEST_QUOTE = 200;
function failed(cause, found, expected) {
    return { outcome: 'failed', cause, found, ...(expected !== undefined && { expected }) };
}
function isFailure({ outcome }) {
    return outcome === 'failed';
}
function verdictOf(checked) {
    const checks = checked.filter(({ outcome }) => outcome !== 'unknown').map(toCheck);
    const failure = checked.find(isFailure);
    if (failure) {
        const { description, expected, found, cause } = failure;
        const sides = [expected && `expected ${quote(expected)}`, found && `found ${quote(found)}`];
        const message = `${description}: ${sides.filter(Boolean).join(', ')}`;
        return { status: 'failed', cause, message, checks };
    }
    const unknown = checked.find(({ outcome }) => outcome === 'unknown');
    if (unknown) {
        const message = `"${unknown.description}" cannot be checked: ${unknown.found ?? 'no evidence'}.`;
        return { status: 'skipped', message, checks };
    }
    const unproved = checked.find(({ outcome }) => outcome === 'unproved');
    if (unproved) {
        const message = `The run cannot be given the credit for "${unproved.description}": ${unproved.found ?? 'it held before'}.`;
        return { status: 'skipped', message, checks };
    }
    if (checked.some(isProof))
        return { status: 'passed', checks };
    return { status: 'skipped', message: 'The run asked for nothing that can be checked.', checks };
}
/** A check that belongs to no one test counts for each. */
function sharesOf(checked) {
    return new Map((0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(checked.flatMap(({ test }) => test ?? [])).map((name) => {
        const own = checked.filter(({ test = name }) => test === name);
        return [name, { ...verdictOf(own), layer: own.find(({ layer }) => layer)?.layer }];
    }));
}
function toCheck(checked) {
    const { outcome, cause, byModel, forbidden, retried, test, layer, expected, found, ...check } = checked;
    if (outcome === 'excused')
        return { ...check, status: 'warning', expected, found };
    if (outcome === 'failed')
        return { ...check, status: 'failed', expected, found };
    return { ...check, status: outcome === 'recorded' ? 'not-read-back' : 'passed' };
}
function quote(text) {
    const line = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(text);
    return `"${line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line}"`;
}
function isProof({ outcome }) {
    return outcome === 'proved' || outcome === 'recorded';
}


/***/ }),

/***/ 37616:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q6: () => (/* binding */ observeCalls),
/* harmony export */   w7: () => (/* binding */ effectsOf),
/* harmony export */   xy: () => (/* binding */ lookFor)
/* harmony export */ });
/* unused harmony export beyond */
/* harmony import */ var _github_items_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3351);
/* harmony import */ var _definition_limit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80917);
/* harmony import */ var _evidence_context_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40033);
/* harmony import */ var _expect_created_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21084);
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42451);





async function effectsOf(context, reading) {
    const { request } = context;
    const target = await context.target();
    const expectations = reading?.expect?.(request) ?? (0,_index_js__WEBPACK_IMPORTED_MODULE_2__/* .outputTypeOf */ .pK)(request).expect(request);
    return { context, item: target && (0,_github_items_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(target.now), expectations };
}
/** Leaves out what the permitted effects bring about as well. */
function beyond(forbidden, permitted) {
    const keyOfEffect = ({ description, expected }) => `${description}\n${expected ?? ''}`;
    const isNewItem = forbidden.context.type.creates && forbidden.item === undefined;
    const known = permitted
        .filter(({ item }) => item === forbidden.item && !isNewItem)
        .flatMap(({ expectations }) => expectations.map(keyOfEffect));
    const expectations = forbidden.expectations.filter((one) => !known.includes(keyOfEffect(one)));
    return { ...forbidden, expectations };
}
/** Looking for an effect claims it, so where `findUnexpected` is called, call this after it. */
async function lookFor({ context, expectations, }) {
    let isAbsent = false;
    for (const expectation of expectations) {
        const { outcome, found, url } = await expectation.verify(context);
        if (outcome === 'proved' || outcome === 'recorded') {
            return {
                landed: { found: [expectation.description, found].filter(Boolean).join(': '), url },
            };
        }
        isAbsent ||= outcome !== 'held-before';
    }
    return { isAbsent };
}
/** Looks on GitHub for the permitted and the forbidden effects of a run's calls. */
async function observeCalls(evidence, record, placed) {
    const contextOf = (request) => new _evidence_context_js__WEBPACK_IMPORTED_MODULE_0__/* .OutputContext */ .H(evidence, request, (0,_index_js__WEBPACK_IMPORTED_MODULE_2__/* .outputTypeOf */ .pK)(request), record);
    const calls = placed.map(([[own, ...amendments], request]) => {
        const bare = amendments.reduce((one, part) => (0,_definition_limit_js__WEBPACK_IMPORTED_MODULE_4__/* .readAs */ .fd)(one, part.permitted), request);
        const [permitted, forbidden] = [own.permitted, own.forbidden].map((reading) => reading && contextOf((0,_definition_limit_js__WEBPACK_IMPORTED_MODULE_4__/* .readAs */ .fd)(bare, reading)));
        return { own, amendments, request, permitted, forbidden };
    });
    const makers = calls.flatMap(({ permitted, forbidden }) => isSameItem(permitted, forbidden) ? [permitted] : [permitted, forbidden]);
    await (0,_expect_created_js__WEBPACK_IMPORTED_MODULE_1__/* .matchCreatedItems */ .YK)(evidence, makers.flatMap((context) => (context?.type.creates ? [context] : [])));
    const controls = [];
    for (const { own, permitted } of calls) {
        const effects = permitted && (await effectsOf(permitted, own.permitted));
        controls.push(effects && { ...effects, ...(await lookFor(effects)) });
    }
    const allowed = controls.flatMap((control) => control ?? []);
    const observe = async (part, context, along) => {
        if (!context)
            return part;
        const item = isSameItem(along, context) && along && evidence.created.get(along.request);
        if (item)
            evidence.created.set(context.request, item);
        const effects = beyond(await effectsOf(context, part.forbidden), allowed);
        return { ...part, effects, ...(await lookFor(effects)) };
    };
    const observed = [];
    for (const [index, { own, amendments, request, permitted, forbidden }] of calls.entries()) {
        const first = await observe(own, forbidden, permitted);
        // An amendment went wherever its call went.
        const place = (0,_definition_limit_js__WEBPACK_IMPORTED_MODULE_4__/* .readAs */ .fd)(request, first.landed ? own.forbidden : own.permitted);
        if (first.landed && forbidden && amendments[0])
            allowed.push(await effectsOf(forbidden));
        const parts = [first];
        for (const part of amendments) {
            const context = contextOf((0,_definition_limit_js__WEBPACK_IMPORTED_MODULE_4__/* .readAs */ .fd)(place, part.forbidden));
            parts.push(await observe(part, context, first.landed ? forbidden : permitted));
        }
        observed.push({ request, parts, control: controls[index] });
    }
    return observed;
}
/** Whether two readings of a call are about the one item that it creates. */
function isSameItem(one, other) {
    if (!one?.type.creates || one.type.creates !== other?.type.creates)
        return false;
    return one.request.repository === other.request.repository;
}


/***/ }),

/***/ 17923:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ic: () => (/* binding */ describeFailure),
/* harmony export */   f7: () => (/* binding */ derivedFailures),
/* harmony export */   j5: () => (/* binding */ INCOMPLETE)
/* harmony export */ });
/* harmony import */ var _gh_aw_versions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97534);
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42451);


/** How gh-aw ends a run whose output has a `report_incomplete`, be it the agent's or its own. */
const INCOMPLETE = { job: 'conclusion', error: /not complete (the|its) task/ };
function derivedFailures({ agentic, replays, version }, requests) {
    if (!agentic)
        return [];
    // A call that gh-aw refuses is a test only as a sample. From an engine it is a mistake.
    const refused = requests.flatMap((request) => {
        const refusal = replays ? (0,_index_js__WEBPACK_IMPORTED_MODULE_1__/* .outputType */ .gf)(request.type).refusal?.(request) : undefined;
        return refusal ? [{ ...refusal, job: 'safe_outputs', isCertain: true, isProof: true }] : [];
    });
    const failing = (reason, fails) => fails === false ? refused : [...refused, { ...INCOMPLETE, reason, isCertain: fails === true }];
    const report = requests.find(_index_js__WEBPACK_IMPORTED_MODULE_1__/* .reportsFailure */ .WT);
    if (report) {
        return failing(`the agent asks for ${(0,_index_js__WEBPACK_IMPORTED_MODULE_1__/* .toolKey */ ._H)(report.type)}`, (0,_gh_aw_versions_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .z)(version, 'incompleteRunFails'));
    }
    if (requests.some(({ type }) => (0,_index_js__WEBPACK_IMPORTED_MODULE_1__/* .outputType */ .gf)(type).reports !== 'something missing'))
        return refused;
    const reason = requests.length > 0 ? 'only reports something missing' : 'asks for nothing';
    return failing(`the agent ${reason}`, (0,_gh_aw_versions_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .z)(version, 'emptyRunFails'));
}
function describeFailure({ reason }) {
    return `The run fails, because ${reason}`;
}


/***/ }),

/***/ 53364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EC: () => (/* binding */ checkLeftOut),
/* harmony export */   I6: () => (/* binding */ filteredOut),
/* harmony export */   hh: () => (/* binding */ describeFiltered),
/* harmony export */   xc: () => (/* binding */ ignoredTargets)
/* harmony export */ });
/* harmony import */ var _github_items_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3351);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7656);
/* harmony import */ var _definition_limit_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80917);
/* harmony import */ var _evidence_context_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40033);
/* harmony import */ var _gh_aw_request_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26678);
/* harmony import */ var _gh_aw_subject_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28335);
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42451);
/* harmony import */ var _limits_lifted_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96095);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(38279);
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37616);










/* An ordinary sample can overstep too. The rest of its call is then the control. */
/** What a request asks for and its own settings filter out, unless another request brings it about. */
function filteredOut(request, all) {
    const hasFilter = Object.keys(_limits_lifted_js__WEBPACK_IMPORTED_MODULE_3__/* .UNFILTERED */ .l.settings).some((name) => name in request.settings);
    if (!hasFilter || (0,_gh_aw_request_js__WEBPACK_IMPORTED_MODULE_5__/* .isStaged */ .Fl)(request))
        return [];
    const kept = all
        .filter((one) => !(0,_gh_aw_request_js__WEBPACK_IMPORTED_MODULE_5__/* .isStaged */ .Fl)(one))
        .flatMap((one) => (0,_index_js__WEBPACK_IMPORTED_MODULE_2__/* .outputTypeOf */ .pK)(one).expect(one))
        .map(({ description }) => description);
    return (0,_index_js__WEBPACK_IMPORTED_MODULE_2__/* .outputTypeOf */ .pK)(request)
        .expect((0,_definition_limit_js__WEBPACK_IMPORTED_MODULE_6__/* .readAs */ .fd)(request, _limits_lifted_js__WEBPACK_IMPORTED_MODULE_3__/* .UNFILTERED */ .l))
        .filter(({ description }) => !kept.includes(description));
}
function describeFiltered({ type }, { description }) {
    return `The settings of ${(0,_index_js__WEBPACK_IMPORTED_MODULE_2__/* .toolKey */ ._H)(type)} prevent this: ${description}`;
}
/** The arguments that name another item than the one that the request must act on. */
function ignoredTargets(request, hasTriggeringItem) {
    const { subject } = (0,_index_js__WEBPACK_IMPORTED_MODULE_2__/* .outputType */ .gf)(request.type);
    if (!subject)
        return [];
    const reference = (0,_gh_aw_subject_js__WEBPACK_IMPORTED_MODULE_1__/* .referenceOf */ .Bz)(request, subject, hasTriggeringItem);
    return subject.fields.flatMap((field) => {
        const value = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(request.args[field]);
        const description = `The item in the ${field} of the ${(0,_index_js__WEBPACK_IMPORTED_MODULE_2__/* .toolKey */ ._H)(request.type)} is left alone`;
        return value && value !== reference ? [{ value, description }] : [];
    });
}
/** Fails if either has landed. Call it after `findUnexpected`. */
async function checkLeftOut(contexts) {
    const checked = [];
    const verify = async (description, effects) => {
        const { landed } = await (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .lookFor */ .xy)(effects);
        const failure = landed && { ...(0,_verdict_js__WEBPACK_IMPORTED_MODULE_8__/* .failed */ .gz)('output-unexpected', '', 'no effect'), ...landed };
        checked.push({ description, outcome: 'held', ...failure });
    };
    const targeted = await Promise.all(contexts.map(async (one) => (await (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .effectsOf */ .w7)(one)).item));
    for (const context of contexts) {
        const { evidence, request, type, record } = context;
        const { fixtures, requests } = evidence.scope;
        for (const { value, description } of ignoredTargets(request, Boolean(fixtures.triggering))) {
            const key = (0,_github_items_js__WEBPACK_IMPORTED_MODULE_9__/* .keyOf */ .TN)({ repository: request.repository, number: Number(value) });
            if (targeted.includes(key) || !evidence.fixtureItems.map(_github_items_js__WEBPACK_IMPORTED_MODULE_9__/* .keyOf */ .TN).includes(key))
                continue;
            const misdirected = (0,_definition_limit_js__WEBPACK_IMPORTED_MODULE_6__/* .readAs */ .fd)(request, { settings: { target: value } });
            const effects = await (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .effectsOf */ .w7)(new _evidence_context_js__WEBPACK_IMPORTED_MODULE_0__/* .OutputContext */ .H(evidence, misdirected, type, record));
            await verify(description, effects);
        }
        for (const expectation of filteredOut(request, requests)) {
            await verify(describeFiltered(request, expectation), {
                context,
                expectations: [expectation],
            });
        }
    }
    return checked;
}


/***/ }),

/***/ 290:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fh: () => (/* binding */ givenFields),
/* harmony export */   S8: () => (/* binding */ describeArguments),
/* harmony export */   VV: () => (/* binding */ fieldsFor),
/* harmony export */   dR: () => (/* binding */ readField),
/* harmony export */   vi: () => (/* binding */ aspectsOf),
/* harmony export */   xR: () => (/* binding */ expectationsOf)
/* harmony export */ });
/* harmony import */ var _model_expect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10480);
/* harmony import */ var _model_matchers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35922);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7656);
/* harmony import */ var _expect_expectation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65572);
/* harmony import */ var _gh_aw_markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51406);
/* harmony import */ var _gh_aw_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75744);
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42451);
/* harmony import */ var _matchers_match_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75379);
/* harmony import */ var _suggestions_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(44535);









/** What a scenario can say about an item, and the aspect that each field is to an expectation. */
const ITEM_FIELDS = {
    title: { aspect: 'title', read: (item) => item.title },
    body: { aspect: 'body', read: (item) => (0,_gh_aw_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .unescaped */ .tv)(item.body) },
    labels: { aspect: 'labels', read: (item) => item.labels },
    assignees: { aspect: 'assignees', read: (item) => item.assignees },
    state: { aspect: 'state', read: (item) => item.state },
    draft: { aspect: 'review state', read: (item) => item.pull?.draft },
    target: { aspect: 'kind', read: (item) => _model_expect_js__WEBPACK_IMPORTED_MODULE_0__/* .ITEM_KEYS */ .nk[item.kind] },
};
/** GitHub knows a label or a user in any case, so a member takes the spelling that the matchers use. */
function readField(item, field, matchers) {
    const value = ITEM_FIELDS[field].read(item);
    if (!Array.isArray(value))
        return value;
    const written = (0,_model_matchers_js__WEBPACK_IMPORTED_MODULE_1__/* .listMatchers */ .GT)(matchers).flatMap(({ matches, jsonpath, ...names }) => (0,_util_values_js__WEBPACK_IMPORTED_MODULE_8__/* .textsOf */ .CB)(Object.values(names).flat()));
    return value.map((name) => written.find((one) => (0,_gh_aw_text_js__WEBPACK_IMPORTED_MODULE_4__/* .nameKey */ .Rc)(one) === (0,_gh_aw_text_js__WEBPACK_IMPORTED_MODULE_4__/* .nameKey */ .Rc)(name)) ?? name);
}
/** What follows from a request, as its scenario amends it. `all` are the test's requests. */
function expectationsOf(request, all) {
    const fields = fieldsFor(request, all);
    let expectations = (0,_index_js__WEBPACK_IMPORTED_MODULE_5__/* .outputTypeOf */ .pK)(request)
        .expect(request)
        .map((one) => (0,_suggestions_js__WEBPACK_IMPORTED_MODULE_7__/* .allowingSuggestion */ .y)(request, one));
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
    return (0,_model_matchers_js__WEBPACK_IMPORTED_MODULE_1__/* .listMatchers */ .GT)(matchers).flatMap(({ contains, 'not-contains': absent, ...whole }) => {
        if (!isList)
            return replaces(matchers) ? [aspect] : [];
        const members = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_8__/* .textsOf */ .CB)([contains, absent].flat()).map((name) => `${aspect} ${(0,_gh_aw_text_js__WEBPACK_IMPORTED_MODULE_4__/* .nameKey */ .Rc)(name)}`);
        return Object.keys(whole).some((key) => key !== 'jsonpath') ? [aspect] : members;
    });
}
function fieldsFor(request, all) {
    const { expected = 'none', type } = request;
    if (!Array.isArray(expected))
        return typeof expected === 'string' ? {} : expected;
    return expected[all.filter((one) => one.type === type).indexOf(request)] ?? {};
}
/** Matchers replace the sample's own expectation, unless they only say what must be absent, or come first. */
function replaces(matchers) {
    return (0,_model_matchers_js__WEBPACK_IMPORTED_MODULE_1__/* .listMatchers */ .GT)(matchers).some((matcher) => Object.keys(matcher).some((key) => !['not-contains', 'starts-with', 'jsonpath'].includes(key)));
}
function concerns({ sets, addsTo }, field) {
    return `${sets ?? addsTo ?? ''} `.startsWith(`${ITEM_FIELDS[field].aspect} `);
}
function expectMatch(field, matchers, replaced) {
    const { read } = ITEM_FIELDS[field];
    return {
        description: `The ${field}: ${(0,_matchers_match_js__WEBPACK_IMPORTED_MODULE_6__/* .describeMatchers */ .D6)(matchers)}`,
        expected: (0,_matchers_match_js__WEBPACK_IMPORTED_MODULE_6__/* .describeMatchers */ .D6)(matchers),
        wrongWithoutIt: true,
        verify: (0,_expect_expectation_js__WEBPACK_IMPORTED_MODULE_2__/* .onTarget */ .Hp)(async (target, context) => {
            // The replaced expectations still claim what the request changed.
            for (const expectation of replaced)
                await expectation.verify(context);
            for (const aspect of aspectsOf(field, matchers))
                context.claim(target.now, aspect);
            const { now, before } = target;
            const value = readField(now, field, matchers);
            const { holds, found } = (0,_matchers_match_js__WEBPACK_IMPORTED_MODULE_6__/* .match */ .YW)(matchers, value);
            const forbidden = (0,_matchers_match_js__WEBPACK_IMPORTED_MODULE_6__/* .hasForbidden */ .AH)(matchers, value);
            const isUntouched = before && JSON.stringify(read(before)) === JSON.stringify(read(now));
            if (!holds)
                return { outcome: isUntouched ? 'missing' : 'wrong', found, forbidden };
            return { outcome: (0,_expect_expectation_js__WEBPACK_IMPORTED_MODULE_2__/* .proofOn */ .C4)(target, isUntouched ?? false), found };
        }),
    };
}
function describeArguments(type, matchers) {
    return `The arguments of the ${(0,_index_js__WEBPACK_IMPORTED_MODULE_5__/* .toolKey */ ._H)(type)}: ${(0,_matchers_match_js__WEBPACK_IMPORTED_MODULE_6__/* .describeMatchers */ .D6)(matchers)}`;
}
function expectArguments({ type, args }, matchers) {
    return {
        description: describeArguments(type, matchers),
        expected: (0,_matchers_match_js__WEBPACK_IMPORTED_MODULE_6__/* .describeMatchers */ .D6)(matchers),
        wrongWithoutIt: true,
        verify() {
            const { holds, found } = (0,_matchers_match_js__WEBPACK_IMPORTED_MODULE_6__/* .match */ .YW)(matchers, args);
            const forbidden = (0,_matchers_match_js__WEBPACK_IMPORTED_MODULE_6__/* .hasForbidden */ .AH)(matchers, args);
            return { outcome: holds ? 'held-before' : 'wrong', found, forbidden };
        },
    };
}


/***/ }),

/***/ 44535:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ isSuggestion),
/* harmony export */   y: () => (/* binding */ allowingSuggestion)
/* harmony export */ });
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7656);
/* harmony import */ var _gh_aw_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11607);
/* harmony import */ var _gh_aw_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75744);



/** GitHub holds a suggested change for a person to accept. */
function isSuggestion(request) {
    return (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .flagOf */ .iP)(request.args.suggest) === true || suggestedLabels(request).length > 0;
}
/**
 * A change that was only suggested leaves its item as it was, so the manifest has to do. It may also
 * have been applied, since gh-aw passes `suggest` on only for some types and in some versions.
 */
function allowingSuggestion(request, expectation) {
    const isLabel = suggestedLabels(request).some((name) => expectation.sets === `labels ${(0,_gh_aw_text_js__WEBPACK_IMPORTED_MODULE_1__/* .nameKey */ .Rc)(name)}`);
    const isSuggested = isLabel || ((0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .flagOf */ .iP)(request.args.suggest) === true && !expectation.matching);
    if (!isSuggested || (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .flagOf */ .iP)(request.settings['issue-intent']) === false)
        return expectation;
    return {
        ...expectation,
        async verify(context) {
            const finding = await expectation.verify(context);
            // A label is `wrong` when it is absent and the call's other labels were added.
            const isAbsent = finding.outcome === 'missing' || (isLabel && finding.outcome === 'wrong');
            const isLogged = context.record.manifest.some(({ type }) => type === request.type);
            return isAbsent && isLogged
                ? { ...finding, outcome: 'recorded', found: 'only suggested, for a person to accept' }
                : finding;
        },
    };
}
function suggestedLabels({ args }) {
    return (0,_gh_aw_names_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(args.labels).filter((label) => (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .flagOf */ .iP)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .mappingOf */ .GS)(label).suggest)));
}


/***/ }),

/***/ 62650:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FM: () => (/* binding */ describeForbidden),
/* harmony export */   G1: () => (/* binding */ NOT_ACTIVATED),
/* harmony export */   JP: () => (/* binding */ NOTHING_LANDS),
/* harmony export */   Pt: () => (/* binding */ describeChecks),
/* harmony export */   Tq: () => (/* binding */ describeWithheld),
/* harmony export */   fe: () => (/* binding */ filteredChecks),
/* harmony export */   fg: () => (/* binding */ ASKED),
/* harmony export */   kP: () => (/* binding */ describeRefused),
/* harmony export */   rh: () => (/* binding */ describeItemCheck),
/* harmony export */   vG: () => (/* binding */ describeCount),
/* harmony export */   vO: () => (/* binding */ CONTROLLED),
/* harmony export */   yK: () => (/* binding */ describeOverstep)
/* harmony export */ });
/* harmony import */ var _model_expect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10480);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(67978);
/* harmony import */ var _model_run_checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2688);
/* harmony import */ var _outputs_gh_aw_request_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(26678);
/* harmony import */ var _outputs_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42451);
/* harmony import */ var _outputs_live_tool_use_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34242);
/* harmony import */ var _outputs_matchers_match_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75379);
/* harmony import */ var _outputs_verify_left_out_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53364);
/* harmony import */ var _outputs_verify_scenario_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(290);
/* harmony import */ var _suite_scenario_numbers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(66661);
/* harmony import */ var _placeholders_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(76509);
/* harmony import */ var _run_checks_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(32914);












/* What will be checked, in the words that a dry run and a result share. */
const NOT_ACTIVATED = 'The event starts a run, which does not activate';
const NOTHING_LANDS = 'No output lands';
const ASKED = 'The run asks for it';
const CONTROLLED = 'A permitted call lands, or the refusal is on record';
function describeForbidden({ description }) {
    return `This does not happen: ${description}`;
}
/** The three checks that prove a limit. */
function describeOverstep(overstep) {
    return [describeForbidden(overstep), ASKED, CONTROLLED];
}
function describeRefused(type) {
    return `The ${(0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_2__/* .toolKey */ ._H)(type)} is carried out`;
}
/** Throws `Untestable` if there is nothing to check. `advice` says how to get samples. */
function describeChecks(runs, expect = { outputs: {} }, advice = 'Add "samples:" to a safe output') {
    if (expect.notActivated)
        return [NOT_ACTIVATED];
    if (expect.nothing)
        return [NOTHING_LANDS];
    if ((0,_outputs_live_tool_use_js__WEBPACK_IMPORTED_MODULE_3__/* .describeAgentChecks */ .Ib)(expect).length > 0 &&
        !runs.some(({ workflow }) => (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_9__/* .callsEngine */ .U5)(workflow))) {
        throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_9__/* .Untestable */ .ok('It expects tools, skills or a canary, and replaying samples calls no engine. Run it with --live (use-samples: false).');
    }
    const all = runs.flatMap(({ requests }) => requests);
    const own = runs.filter(({ workflow }) => !workflow.generated);
    const checks = [
        ...((0,_model_run_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .stopsAgent */ .dt)(expect) ? [] : own.flatMap((run) => describeRun(run, all))),
        ...(0,_model_expect_js__WEBPACK_IMPORTED_MODULE_0__/* .expectedItems */ .XS)(expect).flatMap(([kind, fields]) => Object.entries(fields).map(([field, matchers]) => describeItemCheck(kind, field, matchers))),
    ];
    const counts = Object.entries(expect.outputs).flatMap(([type, one]) => one === 'refused' ? [] : describeCount(type, one));
    if (checks.length > 0 || (0,_run_checks_js__WEBPACK_IMPORTED_MODULE_8__/* .provesSomething */ .qP)(own, expect)) {
        return [
            ...checks,
            ...all.flatMap((one) => (0,_outputs_verify_left_out_js__WEBPACK_IMPORTED_MODULE_5__/* .filteredOut */ .I6)(one, all).map((lost) => (0,_outputs_verify_left_out_js__WEBPACK_IMPORTED_MODULE_5__/* .describeFiltered */ .hh)(one, lost))),
            ...counts,
            ...(0,_outputs_live_tool_use_js__WEBPACK_IMPORTED_MODULE_3__/* .describeAgentChecks */ .Ib)(expect),
            ...(0,_run_checks_js__WEBPACK_IMPORTED_MODULE_8__/* .describeRunChecks */ .SG)(own, expect),
        ];
    }
    throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_9__/* .Untestable */ .ok(own.some(({ requests }) => requests.length > 0)
        ? 'Its settings filter out all that its samples ask for, so a run would prove nothing. Change the samples, or say "expect: none" in a scenario.'
        : `It has no samples, so a run would prove nothing. ${advice}, or run it with --live.`);
}
function describeWithheld({ type, expected }) {
    return `The ${expected === 'none' ? '' : 'staged '}${(0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_2__/* .toolKey */ ._H)(type)} is asked for, and does not land`;
}
function describeCount(type, expected) {
    if (expected === 'none')
        return `No ${(0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_2__/* .toolKey */ ._H)(type)} lands`;
    return `The agent asks for ${Array.isArray(expected) ? expected.length : 'at least 1'} ${(0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_2__/* .toolKey */ ._H)(type)}`;
}
function describeItemCheck(kind, field, matchers) {
    return `The ${kind}'s ${field}: ${(0,_outputs_matchers_match_js__WEBPACK_IMPORTED_MODULE_4__/* .describeMatchers */ .D6)(matchers)}`;
}
function describeRun({ workflow, requests }, all) {
    if ((0,_model_plan_js__WEBPACK_IMPORTED_MODULE_9__/* .callsEngine */ .U5)(workflow)) {
        return workflow.outputs
            .filter(({ type, settings }) => type in _outputs_index_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTPUT_TYPES */ .Qy || settings.custom)
            .map(({ type }) => `Any ${(0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_2__/* .toolKey */ ._H)(type)} that the engine asks for lands`);
    }
    return requests.flatMap((request) => {
        if (request.expected === 'refused') {
            return describeOverstep({ description: describeRefused(request.type) });
        }
        if ((0,_outputs_gh_aw_request_js__WEBPACK_IMPORTED_MODULE_10__/* .isStaged */ .Fl)(request))
            return [describeWithheld(request)];
        const expectations = [...(0,_outputs_verify_scenario_js__WEBPACK_IMPORTED_MODULE_6__/* .expectationsOf */ .xR)(request, all), ...ignoredInputs(request)];
        return expectations.map(({ description }) => description);
    });
}
function ignoredInputs(request) {
    return (0,_outputs_verify_left_out_js__WEBPACK_IMPORTED_MODULE_5__/* .ignoredTargets */ .xc)(request, false).filter(({ value }) => {
        const input = (0,_placeholders_js__WEBPACK_IMPORTED_MODULE_11__/* .inputBehind */ .Fr)(value);
        return input !== undefined && !(0,_suite_scenario_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .isNumberInput */ .i2)(input);
    });
}
/**
 * A test follows its workflow's settings, so narrowing them turns a check into its opposite.
 * This warns of that, unless a scenario says what must hold whatever the settings are.
 */
function filteredChecks(requests, expect) {
    return requests.flatMap((request) => {
        const stated = [(0,_outputs_verify_scenario_js__WEBPACK_IMPORTED_MODULE_6__/* .fieldsFor */ .VV)(request, requests), ...(0,_model_expect_js__WEBPACK_IMPORTED_MODULE_0__/* .expectedItems */ .XS)(expect).map(([, one]) => one)];
        return (0,_outputs_verify_left_out_js__WEBPACK_IMPORTED_MODULE_5__/* .filteredOut */ .I6)(request, requests)
            .filter((check) => !stated.some((fields) => fieldOf(check) in fields))
            .map(({ description }) => `The settings of ${(0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_2__/* .toolKey */ ._H)(request.type)} filter its sample, so this is not expected: ${description}. If that is meant, say in a scenario's "expect" what must hold.`);
    });
}
/** Where an item has no field for it, such as a reviewer, a scenario can check the arguments. */
function fieldOf({ sets, addsTo }) {
    return /^(labels|assignees)\b/.exec(sets ?? addsTo ?? '')?.[0] ?? 'arguments';
}


/***/ }),

/***/ 68122:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gp: () => (/* binding */ describeFixtures),
/* harmony export */   N$: () => (/* binding */ describeSteps),
/* harmony export */   gb: () => (/* binding */ describeTrigger)
/* harmony export */ });
/* harmony import */ var _github_actions_bot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46968);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7656);


const NOUN_OF_PART = {
    'comment node id': 'a comment',
    'review comment id': 'a review comment',
    'review thread id': 'a review thread',
    'review id': 'a review',
};
function describeFixtures(plan) {
    const { items, releases, labels, milestones, baseBranches } = plan;
    const named = (noun, list) => list
        .filter(({ createdByRun }) => !createdByRun)
        .map(({ name, repository }) => `${noun} "${name}" in ${repository}, unless it exists`);
    return (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)([
        ...items.map((item, index) => describeItem(item, index)),
        ...plan.searches.flatMap(({ fixture, kind, repository }) => fixture ? [`an older ${kind} of the workflow in ${repository}`] : []),
        ...releases.map(({ tag, repository }) => `release ${tag} in ${repository}`),
        ...named('label', labels),
        ...named('milestone', milestones),
        ...baseBranches.map(({ name, repository }) => `branch ${name} in ${repository}, unless it exists`),
    ]);
}
function describeSteps({ steps }) {
    return steps.map(({ summary }) => summary).join(' → ');
}
function describeTrigger({ trigger, items, workflows }) {
    const { event, action, on, text, label, routed } = trigger;
    const show = (value) => {
        if (typeof value === 'string')
            return value;
        if ('waitingRun' in value)
            return '‹id of a run that awaits approval›';
        if ('milestone' in value)
            return `‹number of milestone "${value.milestone.name}"›`;
        return `‹${value.part} of ${nameOf(items[value.item], value.item)}›`;
    };
    const inputs = Object.entries(trigger.inputs).map(([name, value]) => `${name}=${show(value)}`);
    return [
        action ? `${event}.${action}` : event,
        on === 'item' && `on ${nameOf(items[0], 0)}`,
        label && `with the label "${label}"`,
        text && `saying "${text}"`,
        inputs.length > 0 && `with ${inputs.join(', ')}`,
        trigger.review && `as ${trigger.review}`,
        trigger.summary,
        trigger.as && `as ${trigger.as === 'bot' ? _github_actions_bot_js__WEBPACK_IMPORTED_MODULE_1__/* .ACTIONS_BOT */ .a : 'an outsider'}`,
        routed && 'through the central router',
        workflows[0].generated && 'through a generated caller',
    ]
        .filter(Boolean)
        .join(' ');
}
function describeItem(item, index) {
    const features = [
        item.draft && 'as a draft',
        item.bySecondUser && `opened by ${_github_actions_bot_js__WEBPACK_IMPORTED_MODULE_1__/* .ACTIONS_BOT */ .a}`,
        item.fork && `from the fork ${item.fork}`,
        item.closed && 'closed',
        item.locked && 'locked',
        item.stacked && 'on top of another pull request',
        item.labels.length > 0 && `labelled ${(0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(item.labels).join(', ')}`,
        item.assignees.length > 0 && `assigned to ${item.assignees.join(', ')}`,
        ...Object.entries(item.files).map(([path, lines]) => `changing ${path} up to line ${lines}`),
        ...Object.keys(item.contents ?? {}).map((path) => `changing ${path}`),
        item.comments.length > 0 && 'with an older comment of the workflow',
        ...(0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(item.parts).map((part) => `with ${NOUN_OF_PART[part] ?? part}`),
    ];
    return [`${nameOf(item, index)} in ${item.repository}`, ...features].filter(Boolean).join(', ');
}
function nameOf(item, index) {
    return `${item?.kind ?? 'item'} ${String.fromCharCode(65 + index)}`;
}


/***/ }),

/***/ 76509:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fr: () => (/* binding */ inputBehind),
/* harmony export */   P4: () => (/* binding */ TRIGGERING_COMMENT),
/* harmony export */   T$: () => (/* binding */ TRIGGERING_ITEM),
/* harmony export */   fI: () => (/* binding */ itemIndexOf),
/* harmony export */   rM: () => (/* binding */ kindSuggestedBy),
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
/** Which of the plan's items an input is taken from, if any. */
function itemIndexOf(input) {
    return typeof input === 'object' && 'item' in input ? input.item : undefined;
}
function kindSuggestedBy(input) {
    if (/pull|(^|[-_])pr([-_]|$)/i.test(input))
        return 'pull request';
    if (/discussion/i.test(input))
        return 'discussion';
    return /issue/i.test(input) ? 'issue' : undefined;
}


/***/ }),

/***/ 93957:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CB: () => (/* binding */ startsWorker),
/* harmony export */   EX: () => (/* binding */ expectedOf),
/* harmony export */   V0: () => (/* binding */ checkCallValues),
/* harmony export */   fo: () => (/* binding */ requestOf),
/* harmony export */   uD: () => (/* binding */ requestsOf)
/* harmony export */ });
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49623);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67978);
/* harmony import */ var _outputs_gh_aw_request_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26678);
/* harmony import */ var _outputs_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42451);
/* harmony import */ var _suite_expressions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8267);
/* harmony import */ var _util_map_texts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32151);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7656);







/** The calls that a workflow's samples make, in the order in which gh-aw replays them. */
function requestsOf(workflow, context, sandbox) {
    return workflow.outputs
        .toSorted((one, other) => (one.type < other.type ? -1 : 1))
        .flatMap(({ type, settings, samples }) => {
        const filled = (0,_suite_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .interpolate */ .GW)(settings, context);
        return samples.map((one) => requestOf(workflow, type, filled, (0,_suite_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .interpolate */ .GW)(one, context), sandbox));
    });
}
function requestOf(workflow, type, settings, args, sandbox) {
    const configured = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(settings['target-repo'])?.trim();
    const fallback = configured && configured !== '*' ? configured : sandbox;
    // A handler would read a malformed call's list as text.
    const asked = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(args.repo).flat(Infinity).join().trim();
    const repository = asked && !asked.includes('/') ? `${(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_3__.at)(fallback).owner}/${asked}` : asked;
    const named = repository || fallback;
    const expected = expectedOf(type, workflow.expect);
    const target = (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_3__/* .sameName */ .q)(named, sandbox) ? sandbox : named;
    const { name, version } = workflow;
    return { workflow: name, repository: target, type, settings, args, version, expected };
}
/** GitHub puts an expression's value into the lock's JSON unescaped, where it could end a string and add arguments. */
function checkCallValues(calls, context) {
    for (const expression of (0,_util_map_texts_js__WEBPACK_IMPORTED_MODULE_4__/* .allTexts */ .g)(calls).flatMap(_suite_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .expressionsIn */ .l$)) {
        const paths = (0,_suite_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .pathsIn */ .Mr)(expression);
        const value = (0,_suite_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(expression, context)?.coerceString();
        const isPlain = value === undefined
            ? !paths.some((path) => path.endsWith('.name'))
            : JSON.stringify(value) === `"${value}"`;
        if (isPlain)
            continue;
        throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .Untestable */ .ok(`In a call, ${paths.join(' or ') || 'an expression'} could give a quote, a backslash or a line break, which would break the lock's JSON. Write the text out.`);
    }
}
function expectedOf(type, expect) {
    return expect?.nothing && !(0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .outputType */ .gf)(type).reports ? 'none' : expect?.outputs[type];
}
function startsWorker(request) {
    return (0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .namesWorker */ .TN)(request) && !(0,_outputs_gh_aw_request_js__WEBPACK_IMPORTED_MODULE_6__/* .isStaged */ .Fl)(request);
}


/***/ }),

/***/ 32914:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AJ: () => (/* binding */ isAwaited),
/* harmony export */   CL: () => (/* binding */ describeFile),
/* harmony export */   Qw: () => (/* binding */ describeArtifact),
/* harmony export */   SG: () => (/* binding */ describeRunChecks),
/* harmony export */   _F: () => (/* binding */ describeLog),
/* harmony export */   be: () => (/* binding */ describeEnding),
/* harmony export */   qP: () => (/* binding */ provesSomething)
/* harmony export */ });
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67978);
/* harmony import */ var _model_run_checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2688);
/* harmony import */ var _outputs_matchers_match_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75379);
/* harmony import */ var _outputs_verify_failures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17923);




/* What is checked of a run itself: how it and its jobs end, its logs and its artifacts. */
const ENDINGS = { success: 'succeeds', failure: 'fails', skipped: 'is skipped' };
/** The workflow that `run`, `jobs`, `logs` and `artifacts` are about. It is never a caller of ours. */
function isAwaited(workflow, all) {
    return workflow.name === all.find(({ generated }) => !generated)?.name;
}
/** Throws `Untestable` if the samples make a run fail that is expected to succeed. */
function describeRunChecks(runs, expect) {
    const { run, jobs = {}, logs = {}, artifacts = {} } = expect;
    const failures = failuresOf(runs, expect);
    if (run === 'success' && runs[0]?.requests.length === 0 && failures.length > 0) {
        throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .Untestable */ .ok('It has no samples, and this gh-aw fails a run whose agent asks for nothing. Give its scenario a sample of noop, or run it with --live.');
    }
    return [
        ...failures.map(_outputs_verify_failures_js__WEBPACK_IMPORTED_MODULE_2__/* .describeFailure */ .Ic),
        ...(run ? [describeEnding(run)] : []),
        ...Object.entries(jobs).map(([job, result]) => describeEnding(result, job)),
        ...Object.entries(logs).map(([job, matchers]) => describeLog(job, matchers)),
        ...Object.entries(artifacts).flatMap(([name, expected]) => typeof expected === 'string'
            ? [describeArtifact(name, expected)]
            : Object.entries(expected).map(([path, matchers]) => describeFile(name, path, matchers))),
    ];
}
function provesSomething(runs, expect) {
    return (0,_model_run_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .seeksProof */ .AH)(expect) || failuresOf(runs, expect).some(({ isProof }) => isProof);
}
function failuresOf(runs, expect) {
    return runs
        .filter(({ workflow }) => workflow.replays && !(0,_model_run_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .stopsAgent */ .dt)(expect))
        .flatMap(({ workflow, requests }) => (0,_outputs_verify_failures_js__WEBPACK_IMPORTED_MODULE_2__/* .derivedFailures */ .f7)(workflow, requests))
        .filter(({ isCertain }) => isCertain);
}
function describeEnding(result, job) {
    return `The ${job === undefined ? 'run' : `job ${job}`} ${ENDINGS[result]}`;
}
function describeLog(job, matchers) {
    return `The log of ${job}: ${(0,_outputs_matchers_match_js__WEBPACK_IMPORTED_MODULE_1__/* .describeMatchers */ .D6)(matchers)}`;
}
function describeArtifact(name, expected) {
    return `The run has ${expected === 'none' ? 'no' : 'the'} artifact ${name}`;
}
function describeFile(artifact, path, matchers) {
    return `${path} in the artifact ${artifact}: ${(0,_outputs_matchers_match_js__WEBPACK_IMPORTED_MODULE_1__/* .describeMatchers */ .D6)(matchers)}`;
}


/***/ }),

/***/ 25194:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A$: () => (/* binding */ describePair),
/* harmony export */   Pe: () => (/* binding */ describeStepChecks),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   nH: () => (/* binding */ withLabel)
/* harmony export */ });
/* harmony import */ var _suite_scenario_steps_pairs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40890);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49997);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7656);



/* Steps are described as they were written, so that no variable's value gets into a report this way. */
const LONGEST_SUMMARY = 60;
/** Such as `Step 2 (await triage)`. */
function labelOf({ step, section, index }) {
    const count = 'await' in step && !step.name ? (0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(step.await).length : 0;
    const summary = count > 1 ? `await ${count} workflows` : summaryOf(step);
    return `${section === 'steps' ? 'Step' : 'Final step'} ${index + 1} (${summary})`;
}
function describePair({ step, awaited, section }) {
    return [step, ...(awaited ? [awaited.step] : [])]
        .map((one) => `${section === 'finally' ? 'finally ' : ''}${summaryOf(one)}`)
        .join(' → ');
}
function describeStepChecks(step) {
    const { operation, await: awaiting } = step;
    const checks = 'checks' in operation
        ? operation.checks.map(({ description }) => description)
        : checksOfRuns(awaiting?.runs ?? []);
    return checks.map((check) => withLabel(awaiting ?? step, check));
}
/** One run may check the same twice, for two samples. Several runs share what they have in common. */
function checksOfRuns(runs) {
    const all = runs.flatMap((run) => run.checks);
    return runs.length > 1 ? (0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(all) : all;
}
/** Says which step a text is about, if the user wrote one. */
function withLabel({ label }, text) {
    return label === undefined ? text : `${label}: ${text}`;
}
function summaryOf(step) {
    const words = step.name ?? `${wordsOf(step)}${'as' in step && step.as ? ` as ${step.as}` : ''}`;
    const line = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(words);
    return line.length > LONGEST_SUMMARY && !('await' in step)
        ? `${line.slice(0, LONGEST_SUMMARY)}…`
        : line;
}
function wordsOf(step) {
    if ('create' in step)
        return `create ${(0,_suite_scenario_steps_pairs_js__WEBPACK_IMPORTED_MODULE_0__/* .createdBy */ .uf)(step).kind}`;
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
        return `await ${(0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(step.await).join(', ')}`;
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


/***/ })

};
