export const id = 256;
export const ids = [256];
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

/***/ 88542:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ planWith)
});

// EXTERNAL MODULE: ./src/suite/demands.ts
var suite_demands = __webpack_require__(90224);
// EXTERNAL MODULE: ./src/suite/expressions.ts
var expressions = __webpack_require__(8267);
// EXTERNAL MODULE: ./src/suite/select.ts
var suite_select = __webpack_require__(25770);
// EXTERNAL MODULE: ./src/suite/suite.ts
var suite_suite = __webpack_require__(60972);
// EXTERNAL MODULE: ./src/support/text.ts
var support_text = __webpack_require__(15240);
// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(49623);
// EXTERNAL MODULE: ./src/suite/config.ts
var suite_config = __webpack_require__(61048);
// EXTERNAL MODULE: ./src/plan/plan.ts
var plan = __webpack_require__(48720);
;// CONCATENATED MODULE: ./src/plan/access.ts




function checkForeignChanges(draft, { config }, { selfHosted, homes = [] }) {
    const [setting] = [...draft.arrangement.foreignChanges, ...draft.risks];
    const written = Object.keys(draft.arrangement.raises);
    const isAtHome = selfHosted || homes.some((home) => written.some((one) => (0,repository_name/* sameName */.q)(one, home)));
    if (!setting || !isAtHome)
        return;
    if (config['allow-foreign-changes'].some((glob) => (0,suite_select/* matchesGlob */.kt)(draft.test, glob)))
        return;
    throw new plan/* Untestable */.ok(`With ${setting} it can change items that it did not make. Use a separate sandbox, or list it under allow-foreign-changes in ${suite_config/* CONFIG_FILE */.g2}.`);
}
function requireSecrets(draft, suite, scripts, locks) {
    const secrets = [
        ...scripts.flatMap(({ name }) => suite.workflows.get(name)?.secrets ?? []),
        ...locks.flatMap(({ validatedSecrets }) => validatedSecrets),
    ];
    for (const anyOf of secrets)
        draft.require({ kind: 'secret', anyOf });
}
function requireRole(draft, trigger, skipRoles, lock) {
    if (trigger.as)
        return;
    const anyOf = trigger.event === 'workflow_dispatch' ? [] : (lock?.roles ?? []);
    if (anyOf.length + skipRoles.length > 0) {
        draft.require({ kind: 'role', anyOf, noneOf: skipRoles });
    }
}

// EXTERNAL MODULE: ./src/outputs/actions.ts
var actions = __webpack_require__(45597);
// EXTERNAL MODULE: ./src/suite/workflow.ts + 5 modules
var workflow = __webpack_require__(71952);
// EXTERNAL MODULE: ./src/support/values.ts
var values = __webpack_require__(22657);
// EXTERNAL MODULE: ./src/plan/context.ts
var plan_context = __webpack_require__(67588);
// EXTERNAL MODULE: ./src/plan/requests.ts
var plan_requests = __webpack_require__(93957);
;// CONCATENATED MODULE: ./src/plan/acts.ts







/** Follows samples into the workers that they start, and an engine into all that it may start. */
function actsOf(scripts, first, sandbox) {
    const acts = [];
    const follow = (cue, callers) => {
        if (callers.includes(cue.script)) {
            if (!cue.isDue)
                return;
            throw new plan/* Untestable */.ok(`${cue.script.name} starts itself, so its runs would never end.`);
        }
        const hasSamples = cue.isDue || cue.script.replays;
        const requests = hasSamples ? (0,plan_requests/* requestsOf */.uD)(cue.script, cue.context, sandbox) : [];
        checkWorkers(scripts, cue, sandbox);
        const act = { ...cue, requests };
        acts.push(act);
        const sampled = requests.filter(({ type }) => workflow/* WORKER_TYPES */.L.includes(type));
        for (const request of [...sampled, ...unsampledStarts(scripts, act, sandbox)]) {
            const script = scripts.find(({ name }) => name === (0,actions/* workerOf */.IY)(request));
            // gh-aw refuses one that the settings do not list, and the run will show that.
            if (!script)
                continue;
            const context = (0,plan_context/* workerContextOf */.R)(script, request, cue.context);
            const seesTrigger = cue.seesTrigger && request.type === 'call_workflow';
            const isDue = cue.isDue && sampled.includes(request) && (0,plan_requests/* startsWorker */.CB)(request);
            follow({ script, context, seesTrigger, isDue }, [...callers, cue.script]);
        }
    };
    follow({ ...first, isDue: true }, []);
    return acts;
}
/** An engine may start any worker that the settings list, with inputs of its own choosing. */
function unsampledStarts(scripts, { script, context, requests }, sandbox) {
    if (script.replays)
        return [];
    return script.outputs
        .filter(({ type }) => workflow/* WORKER_TYPES */.L.includes(type))
        .flatMap(({ type, settings: declared }) => {
        const settings = (0,expressions/* interpolate */.GW)(declared, context);
        return scripts
            .filter(({ name }) => (0,values/* textsOf */.CB)(settings.workflows).includes(name))
            .filter(({ name }) => !requests.some((one) => one.type === type && (0,actions/* workerOf */.IY)(one) === name))
            .map((worker) => {
            const inputs = Object.fromEntries(Object.keys(worker.inputs).map((key) => [key, expressions/* UNKNOWN */.HV]));
            return (0,plan_requests/* requestOf */.fo)(script, type, settings, { workflow_name: worker.name, inputs }, sandbox);
        });
    });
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

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/scenario/copy.ts
var copy = __webpack_require__(43373);
// EXTERNAL MODULE: ./src/suite/files.ts
var files = __webpack_require__(82547);
// EXTERNAL MODULE: ./src/plan/draft.ts
var plan_draft = __webpack_require__(88696);
// EXTERNAL MODULE: ./src/plan/placeholders.ts
var placeholders = __webpack_require__(76509);
// EXTERNAL MODULE: ./src/outputs/names.ts
var names = __webpack_require__(81342);
// EXTERNAL MODULE: ./src/outputs/subject.ts
var outputs_subject = __webpack_require__(25294);
// EXTERNAL MODULE: ./src/suite/safe-outputs.ts
var safe_outputs = __webpack_require__(57248);
;// CONCATENATED MODULE: ./src/plan/stage.ts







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
        const reference = (0,outputs_subject/* referenceOf */.Bz)(this.#request, subject, this.#triggering !== undefined);
        const kinds = subject.kinds(this.#request);
        return reference === outputs_subject/* TRIGGERING */.jb
            ? this.#triggeringItem(this.#triggering, kinds)
            : this.item(reference, kinds);
    }
    /** The fixture whose number an argument holds. */
    item(value, kinds) {
        if ((0,outputs_subject/* temporaryIdOf */.ue)(value))
            return undefined;
        if (value === placeholders/* TRIGGERING_ITEM */.T$)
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
        if (value === placeholders/* TRIGGERING_COMMENT */.P4)
            return;
        const input = this.#inputOf(value);
        if (this.#draft.inputs.has(input))
            return;
        const { repository } = this.#request;
        const kind = part === 'comment node id' ? undefined : 'pull request';
        const item = on ??
            this.#draft.arrangement.items.find((one) => (0,repository_name/* sameName */.q)(one.repository, repository) && (kind ?? one.kind) === one.kind) ??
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
        const input = (0,placeholders/* inputBehind */.Fr)(value);
        if (!input || !item)
            return;
        this.#draft.inputs.set(input, { item: this.#draft.arrangement.items.indexOf(item), part });
    }
    release(tag) {
        const { repository } = this.#request;
        const { releases } = this.#draft.arrangement;
        const input = (0,placeholders/* inputBehind */.Fr)(tag);
        if (input) {
            if (!this.#draft.inputs.has(input)) {
                this.#draft.inputs.set(input, this.#draft.addRelease(repository));
            }
        }
        else if (!releases.some((release) => tag === undefined || release.tag === tag)) {
            this.#draft.addRelease(repository, (0,values/* textOf */.b6)(tag) ?? this.refuse(`${this.#name} names no tag.`));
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
        this.putLabels(item, (0,names/* settingNames */.H$)(labels));
        const prefix = (0,values/* textOf */.b6)(titlePrefix) ?? '';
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
        throw new plan/* Untestable */.ok(reason);
    }
    get #name() {
        return (0,safe_outputs/* toolKey */._H)(this.#request.type);
    }
    #triggeringItem(item, kinds) {
        if (item)
            return this.#suitable(item, kinds);
        return this.refuse(`${this.#name} acts on the triggering ${kinds.join(' or ')}, and this trigger has none. Give it an event, or take the number from an input.`);
    }
    #suitable(item, kinds) {
        const { repository } = this.#request;
        if (kinds.includes(item.kind) && (0,repository_name/* sameName */.q)(item.repository, repository))
            return item;
        return this.refuse(`${this.#name} needs the number of some ${kinds.join(' or ')} in ${repository}, but gets that of the ${item.kind} in ${item.repository}.`);
    }
    #inputOf(value) {
        return ((0,placeholders/* inputBehind */.Fr)(value) ??
            this.refuse(`${this.#name} acts on "${(0,values/* textOf */.b6)(value) ?? ''}", which is nothing that the test made. Take it from the event, an input or a temporary id.`));
    }
}
function kindSuggestedBy(input) {
    if (/pull|(^|[-_])pr([-_]|$)/i.test(input))
        return 'pull request';
    if (/discussion/i.test(input))
        return 'discussion';
    return /issue/i.test(input) ? 'issue' : undefined;
}

;// CONCATENATED MODULE: ./src/plan/caller.ts







const TEXT_INPUT = { type: 'string', required: false, options: [] };
/**
 * An ordinary Actions workflow that hears the event and calls `callee`. To the runner it is a
 * workflow with one sample, a call-workflow.
 */
function callerOf(test, callee, candidate, inputs) {
    const { event, action } = candidate;
    const isDispatch = event === 'workflow_dispatch';
    const name = (0,copy/* copyName */.vC)(test, 'caller');
    const item = `github.event.${payloadKeyOf(event)}`;
    const forEachInput = (make) => Object.fromEntries(Object.entries(inputs).map(([key, value]) => [key, make(key, value)]));
    const expressionOf = (input, value) => {
        if (isDispatch)
            return `inputs['${input}']`;
        if (value === placeholders/* TRIGGERING_ITEM */.T$)
            return `format('{0}', ${item}.number)`;
        return `'${value.replaceAll("'", "''")}'`;
    };
    const isText = (input) => !['boolean', 'number'].includes(callee.inputs[input]?.type ?? '');
    const workflow = {
        name,
        on: {
            [event]: isDispatch
                ? { inputs: forEachInput(() => ({ type: 'string' })) }
                : { types: [action] },
        },
        jobs: {
            [`call-${callee.name.replace(/\W/g, '-')}`]: {
                if: isDispatch ? undefined : `contains(${item}.body, '${plan_draft/* FIXTURE_MARK */.kY}')`,
                // Only a ceiling: each job of a lock names the permissions that it gets.
                permissions: 'write-all',
                uses: `./${callee.file}`,
                with: forEachInput((input, value) => {
                    const text = expressionOf(input, value);
                    return `\${{ ${isText(input) ? text : `fromJSON(${text})`} }}`;
                }),
                secrets: 'inherit',
            },
        },
    };
    const passed = forEachInput((input, value) => `\${{ ${expressionOf(input, value)} }}`);
    return {
        name,
        file: `${files/* WORKFLOWS_FOLDER */.o8}/${name}.yml`,
        title: name,
        agentic: false,
        replays: true,
        inputs: isDispatch ? forEachInput(() => TEXT_INPUT) : {},
        outputs: [
            {
                type: 'call_workflow',
                settings: { workflows: [callee.name] },
                samples: [{ workflow_name: callee.name, inputs: passed }],
            },
        ],
        generated: `# Written by gh-aw-e2e for one test.\n${(0,dist/* stringify */.As)(workflow, { lineWidth: 0 })}`,
    };
}
/** A caller is published before the fixtures exist, so the only one it can name is its event's. */
function inputsOfEventCall(inputs, { triggering }) {
    const settled = (name) => {
        const kind = kindSuggestedBy(name) ?? triggering?.kind;
        if (/number/i.test(name) && kind === triggering?.kind)
            return placeholders/* TRIGGERING_ITEM */.T$;
        throw new plan/* Untestable */.ok(`Its input ${name} needs a fixture other than the one that starts it. Say "event: workflow_call" and no more, so that the caller is dispatched.`);
    };
    return Object.fromEntries(Object.entries(inputs).map(([name, value]) => [
        name,
        (0,placeholders/* inputBehind */.Fr)(value) ? settled(name) : value,
    ]));
}
function payloadKeyOf(event) {
    return /^(issue|pull_request|discussion)/.exec(event)?.[1] ?? 'issue';
}

// EXTERNAL MODULE: ./src/plan/checks.ts
var plan_checks = __webpack_require__(62650);
// EXTERNAL MODULE: ./src/plan/exposure.ts
var plan_exposure = __webpack_require__(8850);
// EXTERNAL MODULE: ./src/outputs/expect-scenario.ts
var expect_scenario = __webpack_require__(56220);
// EXTERNAL MODULE: ./src/outputs/index.ts + 14 modules
var outputs = __webpack_require__(53589);
// EXTERNAL MODULE: ./src/scenario/expect.ts
var scenario_expect = __webpack_require__(19105);
;// CONCATENATED MODULE: ./src/plan/filtered.ts





const FILTER = /^(allowed|blocked)(-|$)/;
/**
 * A test follows its workflow's settings, so narrowing them takes a check away, and the test still
 * passes. That is told, unless a scenario says what must hold whatever the settings are.
 */
function filteredChecks(requests, expect) {
    return requests
        .filter((request) => !(0,plan_requests/* isStaged */.Fl)(request))
        .flatMap((request) => {
        const stated = [(0,expect_scenario/* fieldsFor */.VV)(request, requests), ...(0,scenario_expect/* expectedItems */.XS)(expect).map(([, one]) => one)];
        return checksLostTo(request)
            .filter((check) => !stated.some((fields) => fieldOf(check) in fields))
            .map(({ description }) => `The settings of ${(0,safe_outputs/* toolKey */._H)(request.type)} filter its sample, so this is not expected: ${description}. If that is meant, say in a scenario's "expect" what must hold.`);
    });
}
function checksLostTo(request) {
    const settings = Object.entries(request.settings);
    const others = settings.filter(([name]) => !FILTER.test(name));
    if (others.length === settings.length)
        return [];
    const type = (0,outputs/* outputType */.gf)(request.type);
    const kept = type.expect(request).map(({ description }) => description);
    return type
        .expect({ ...request, settings: Object.fromEntries(others) })
        .filter(({ description }) => !kept.includes(description));
}
/** Where an item has no field for it, such as a reviewer, a scenario can speak of the arguments. */
function fieldOf({ sets, addsTo }) {
    return /^(labels|assignees)\b/.exec(sets ?? addsTo ?? '')?.[0] ?? 'arguments';
}

// EXTERNAL MODULE: ./src/plan/given.ts
var given = __webpack_require__(64582);
// EXTERNAL MODULE: ./src/plan/hearing.ts
var hearing = __webpack_require__(85795);
// EXTERNAL MODULE: ./src/scenario/given.ts
var scenario_given = __webpack_require__(83732);
// EXTERNAL MODULE: ./src/scenario/numbers.ts
var numbers = __webpack_require__(36344);
;// CONCATENATED MODULE: ./src/plan/inputs.ts




const REFERRING_ARGUMENT = /(_number|_id)$|^(tag|parent|duplicate_of|milestone)$/;
function placeholdersFor(script) {
    return Object.fromEntries(Object.keys(script.inputs).map((name) => [name, (0,placeholders/* inputPlaceholder */.wR)(name)]));
}
/**
 * Gives each input its value, except that one which refers to a fixture keeps its placeholder.
 * `uses` are the requests as they come out with every input a placeholder.
 */
function provisionalInputs(script, uses, demands, draft, given = {}) {
    const referring = new Set(uses.flatMap(referringValues).map(placeholders/* inputBehind */.Fr));
    const repositories = new Set(uses.flatMap(({ args, settings }) => [args.repo, settings['target-repo']]).map(placeholders/* inputBehind */.Fr));
    const everything = JSON.stringify(uses);
    const valueOf = (name, input) => {
        if (Object.hasOwn(given, name))
            return given[name];
        if (referring.has(name) || namesAnItem(name, input))
            return (0,placeholders/* inputPlaceholder */.wR)(name);
        const demanded = demands.find(({ path }) => [`inputs.${name}`, `github.event.inputs.${name}`].includes(path));
        if (demanded)
            return demanded.literal;
        if (input.default)
            return input.default;
        if (repositories.has(name))
            return draft.sandbox;
        return input.required || everything.includes((0,placeholders/* inputPlaceholder */.wR)(name))
            ? madeUp(input, draft.tag)
            : undefined;
    };
    return Object.fromEntries(Object.entries(script.inputs).flatMap(([name, input]) => {
        const value = valueOf(name, input);
        return value === undefined ? [] : [[name, value]];
    }));
}
/** Replaces the remaining placeholders, now that the outputs have asked for their fixtures. */
function finalInputs(script, provisional, draft) {
    const settle = (name) => {
        const bound = draft.inputs.get(name);
        if (bound)
            return bound;
        // No sample uses it, but the prompt or a step does. Any other number would be a stranger's item.
        const kind = /number/i.test(name) ? (kindSuggestedBy(name) ?? 'issue') : undefined;
        if (!kind)
            return madeUp(script.inputs[name], draft.tag);
        const { items } = draft.arrangement;
        const item = items.find((one) => one.kind === kind) ?? draft.addItem(kind, draft.sandbox);
        return { item: items.indexOf(item), part: 'number' };
    };
    return Object.fromEntries(Object.entries(provisional).map(([name, value]) => [
        name,
        (0,placeholders/* inputBehind */.Fr)(value) ? settle(name) : value,
    ]));
}
function referringValues({ type, settings, args }) {
    const inArguments = Object.entries(args).filter(([key]) => REFERRING_ARGUMENT.test(key) && key !== 'temporary_id');
    const branches = type === 'push_to_pull_request_branch' ? [settings.branch, args.branch] : [];
    return [...inArguments.map(([, value]) => value), settings.target, ...branches];
}
function namesAnItem(name, { required }) {
    if (scenario_given/* ITEM_KINDS */.o_.map(numbers/* numberInput */.QR).includes(name))
        return true;
    return (required && /number/i.test(name) && (kindSuggestedBy(name) !== undefined || /item/i.test(name)));
}
function madeUp(input, tag) {
    if (input?.type === 'boolean')
        return 'false';
    return input?.options[0] ?? (input?.type === 'number' ? '1' : tag);
}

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
                // No sample says what lands there, and a workflow that listens there must not hear it.
                if ((0,names/* settingNames */.H$)(settings['failure-issue-repo']).includes(name)) {
                    draft.touch(repository, 'run');
                }
                if (!script.replays && !dispatches)
                    draft.mayRaiseAnything(repository);
            }
            else if (!script.replays) {
                // Samples name their destinations, and those are checked one by one.
                throw new plan/* Untestable */.ok(`An engine could write to any of "${name}". List the sandboxes by name.`);
            }
        }
    }
}

// EXTERNAL MODULE: ./src/outputs/unreadable.ts
var unreadable = __webpack_require__(89575);
// EXTERNAL MODULE: ./src/plan/hazards.ts
var hazards = __webpack_require__(39010);
;// CONCATENATED MODULE: ./src/plan/reach.ts






/** Records or refuses what a request's settings let it do, whether or not it can be prepared for. */
function arrangeReach(draft, { type, repository, settings }) {
    draft.touch(repository, (0,outputs/* outputType */.gf)(type).creates ?? 'nothing');
    if (type === 'create_pull_request' && mayBeOn(settings['auto-merge'])) {
        throw new plan/* Untestable */.ok('With auto-merge its patch would land on the base branch for good. Turn that off to test it.');
    }
    draft.arrangement.foreignChanges.push(...hazards/* CLOSING_OLDER */.L3.filter((key) => mayBeOn(settings[key])));
    if ((0,outputs/* outputType */.gf)(type) === unreadable/* unreadable */.O && !settings.custom)
        draft.risks.push((0,safe_outputs/* toolKey */._H)(type));
}
/** gh-aw takes all but "false" for on, as in `auto-merge: squash`. A dry run reads no variables. */
function mayBeOn(setting) {
    const text = (0,values/* textOf */.b6)(setting) ?? 'false';
    return text !== 'false' && !text.includes('‹vars.');
}

;// CONCATENATED MODULE: ./src/plan/outputs.ts










/** Lets each request say what it needs. */
function arrangeOutputs(draft, act) {
    arrangeDestinations(draft, act.script, act.context);
    // The choosiest first, so that an item which several share is of a kind that suits them all.
    const choice = (request) => (0,outputs/* outputType */.gf)(request.type).subject?.kinds(request).length ?? 9;
    for (const request of act.requests.toSorted((one, other) => choice(one) - choice(other))) {
        arrangeReach(draft, request);
        arrange(draft, act, request);
    }
    if (!act.script.replays)
        arrangeForEngine(draft, act);
}
function arrange(draft, { script, seesTrigger }, request) {
    const type = (0,outputs/* outputType */.gf)(request.type);
    const triggering = seesTrigger ? draft.triggering : undefined;
    const stage = new Stage(draft, request, type, { title: script.title, triggering });
    const { settings } = request;
    const titlePrefix = settings['required-title-prefix'] ?? settings['title-prefix'];
    stage.satisfyFilters(stage.subject(), settings['required-labels'], titlePrefix);
    type.arrange?.(request, stage);
}
/** An engine may ask for any declared type, or not. So each is prepared for as far as it can be. */
function arrangeForEngine(draft, act) {
    for (const { type, settings: declared } of act.script.outputs.filter(safe_outputs/* isTool */.DS)) {
        const settings = (0,expressions/* interpolate */.GW)(declared, act.context);
        const target = (0,values/* textOf */.b6)(settings.target) ?? 'triggering';
        const isOurs = target === 'triggering' || target === placeholders/* TRIGGERING_ITEM */.T$ || (0,placeholders/* inputBehind */.Fr)(target);
        if (!isOurs) {
            draft.arrangement.foreignChanges.push(`target: "${(0,values/* textOf */.b6)(declared.target) ?? ''}"`);
        }
        const request = (0,plan_requests/* requestOf */.fo)(act.script, type, settings, {}, draft.sandbox);
        arrangeReach(draft, request);
        const isArranged = act.requests.some((one) => one.type === type);
        if (!isArranged && type in outputs/* OUTPUT_TYPES */.Qy)
            (0,plan/* attempt */.CD)(() => arrange(draft, act, request));
    }
}

// EXTERNAL MODULE: ./src/plan/outsider.ts
var outsider = __webpack_require__(48524);
// EXTERNAL MODULE: ./src/plan/tag.ts
var plan_tag = __webpack_require__(67075);
// EXTERNAL MODULE: ./src/plan/trigger.ts
var plan_trigger = __webpack_require__(35163);
// EXTERNAL MODULE: ./src/plan/variables.ts
var plan_variables = __webpack_require__(76198);
;// CONCATENATED MODULE: ./src/plan/attempt.ts





















/** Throws `Untestable` if the outputs cannot be tested this way. */
function planWith(candidate, subject) {
    const { suite, test, workflow, scripts, circumstances } = subject;
    const { called } = candidate;
    const { repository, actor = '‹you›', session, baseBranch } = circumstances;
    const { name, expect } = test;
    const [script] = scripts;
    const tag = subject.tag ?? (0,plan_tag/* tagOf */.cO)(session, name);
    const draft = new plan_draft/* Draft */.KO(name, tag, repository);
    const conditions = workflow.conditions.map(expressions/* parseCondition */.zB);
    const demands = conditions.flatMap((condition) => (0,suite_demands/* demandsOf */.w)(condition));
    const trigger = { ...(0,plan_trigger/* arrangeTrigger */.j7)(draft, candidate, demands, test.given), as: test.as };
    const declared = scripts.flatMap(({ outputs }) => outputs);
    const variables = (0,plan_variables/* variablesFor */.j)(declared, circumstances.variables);
    const known = { repository, actor: test.as ? '‹outsider›' : actor, variables, trigger };
    const contextWith = (inputs, by = known.actor) => (0,plan_context/* contextOf */.V)(script, { ...known, actor: by, inputs, called, ...(0,plan_trigger/* plannedEvent */.$m)(draft, trigger) });
    const actsWith = (inputs) => actsOf(scripts, { script, context: contextWith(inputs), seesTrigger: true }, repository);
    // A first pass, with every input a placeholder, shows where each ends up.
    const uses = actsWith(placeholdersFor(script)).flatMap((act) => act.requests);
    const isDispatch = trigger.event === 'workflow_dispatch';
    const wanted = isDispatch || called ? provisionalInputs(script, uses, demands, draft, test.inputs) : {};
    const inputs = isDispatch ? wanted : inputsOfEventCall(wanted, draft);
    const acts = actsWith(inputs);
    const due = acts.filter(({ isDue }) => isDue);
    const checks = (0,plan_checks/* describeChecks */.Pt)(due, expect, adviceOnSamples(test));
    for (const act of acts)
        arrangeOutputs(draft, act);
    if (isDispatch)
        trigger.inputs = finalInputs(script, inputs, draft);
    // Once more, since the outputs dress their fixtures too.
    (0,given/* arrangeGiven */.M)(draft, test);
    if (draft.triggering)
        (0,plan_trigger/* readyForEvent */.b$)(draft.triggering, trigger);
    const refuses = (by) => conditions.some((one) => (0,expressions/* decide */.LD)(one, contextWith(inputs, by)) === false);
    const objection = refuses(known.actor)
        ? `No ${trigger.event} event that we can raise meets its "if:" (${(0,support_text/* oneLine */.TN)(workflow.conditions.join(', '))}). If a title, text or label would, give it in a scenario. Otherwise let a workflow_dispatch through.`
        : undefined;
    (0,hearing/* checkHeardOnce */.Go)(draft, trigger, candidate, baseBranch);
    (0,outsider/* checkOutsiderCan */.g)(trigger, draft.triggering);
    if (trigger.as && expect.notActivated) {
        const text = trigger.text ?? draft.triggering?.body;
        (0,outsider/* checkOnlyOutsiderIsRefused */.c)(refuses(expressions/* UNKNOWN */.HV) ? objection : (0,hearing/* missingCommand */.c$)(text, candidate, workflow));
    }
    if (expect.notActivated)
        (0,hearing/* checkRouterDispatches */.w3)(draft, trigger, candidate);
    checkForeignChanges(draft, suite, circumstances);
    const locks = scripts.flatMap((one) => circumstances.locks?.get(one.name) ?? []);
    requireSecrets(draft, suite, scripts, locks);
    requireRole(draft, trigger, workflow.triggers.skipRoles, circumstances.locks?.get(workflow.name));
    const cast = called
        ? [callerOf(subject.callerName ?? name, script, candidate, inputs), ...scripts]
        : scripts;
    const arranged = {
        ...draft.arrangement,
        name,
        repository,
        tag,
        trigger,
        scripts: cast,
        variables,
    };
    const requests = due.flatMap((act) => act.requests);
    const routedBy = trigger.routed ? [candidate.opening ?? candidate.label ?? ''] : [];
    const originals = scripts.map((one) => (0,suite_suite/* originalOf */.zW)(suite, one.name));
    const exposure = (0,plan_exposure/* exposureOf */.Xl)(arranged, requests, locks, routedBy, originals);
    const activates = !expect.notActivated;
    const missed = (0,hearing/* missedPaths */.IR)(draft, candidate, test.given);
    const warnings = [...missed, ...filteredChecks(requests, expect)];
    const plan = { ...arranged, checks, expect, activates, warnings, exposure };
    return { plan: { ...plan, obstacle: objection ?? missed[0] }, objection };
}
function adviceOnSamples({ name, scenario }) {
    if (scenario)
        return `Add "samples:" to ${scenario.file}`;
    return (0,suite_select/* isNamedAsTest */.iD)(name)
        ? 'Add "samples:" to a safe output'
        : `Write a scenario with "gh-aw-e2e new ${name}"`;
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

/***/ 91297:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ PLACEHOLDER_SANDBOX),
/* harmony export */   N: () => (/* binding */ usualCircumstances)
/* harmony export */ });
/** For when no repository is named, and none is needed. */
const PLACEHOLDER_SANDBOX = 'example/sandbox';
/** Those of a run with no option set, for a command that plans tests and runs none. */
function usualCircumstances(session, repository = PLACEHOLDER_SANDBOX) {
    return {
        repository,
        session,
        selfHosted: false,
        useSamples: true,
        compile: true,
        dispatchOnly: false,
        onBranch: false,
    };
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

/***/ 49168:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ derivePlan)
/* harmony export */ });
/* harmony import */ var _suite_tests_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60109);
/* harmony import */ var _attempt_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88542);
/* harmony import */ var _candidates_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82929);
/* harmony import */ var _fitting_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63296);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48720);
/* harmony import */ var _scripts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49895);






/** Pure. Throws `Untestable` with the reason to skip the test. */
function derivePlan(suite, name, circumstances) {
    const test = (0,_suite_tests_js__WEBPACK_IMPORTED_MODULE_0__/* .testOf */ .kT)(suite, name);
    if (test.scenario?.obstacle)
        throw new _plan_js__WEBPACK_IMPORTED_MODULE_5__/* .Untestable */ .ok(test.scenario.obstacle);
    const workflow = suite.workflows.get(test.workflow ?? '');
    if (!workflow) {
        throw new _plan_js__WEBPACK_IMPORTED_MODULE_5__/* .Untestable */ .ok('Its frontmatter has no "on:", so nothing can start it. Add one.');
    }
    const scripts = (0,_scripts_js__WEBPACK_IMPORTED_MODULE_4__/* .scriptsOf */ .Sf)(suite, workflow.name, circumstances, test.expect);
    const subject = { suite, test, workflow, scripts, circumstances };
    const candidates = (0,_fitting_js__WEBPACK_IMPORTED_MODULE_3__/* .fittingCandidates */ ._)((0,_candidates_js__WEBPACK_IMPORTED_MODULE_2__/* .usableCandidates */ .HU)(workflow, circumstances), test.scenario?.definition ?? {}, (path, message) => new _plan_js__WEBPACK_IMPORTED_MODULE_5__/* .Untestable */ .ok(`Its scenario's "${path.join('.')}" does not fit. ${message}`));
    const outcomes = [];
    for (const candidate of candidates) {
        const outcome = (0,_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .attempt */ .CD)(() => (0,_attempt_js__WEBPACK_IMPORTED_MODULE_1__/* .planWith */ .a)(candidate, subject));
        const fits = !(outcome instanceof _plan_js__WEBPACK_IMPORTED_MODULE_5__/* .Untestable */ .ok) && !(outcome.objection && outcome.plan.activates);
        if (fits)
            return outcome.plan;
        outcomes.push(outcome);
    }
    const first = outcomes.find((one) => !(one instanceof _plan_js__WEBPACK_IMPORTED_MODULE_5__/* .Untestable */ .ok));
    // A scenario says that this event starts the workflow. If it no longer does, that is a failure.
    const { given, event } = test.scenario?.definition ?? {};
    if (first?.objection && (given ?? event)) {
        return { ...first.plan, warnings: [first.objection, ...first.plan.warnings] };
    }
    const [reason] = outcomes;
    throw reason instanceof _plan_js__WEBPACK_IMPORTED_MODULE_5__/* .Untestable */ .ok ? reason : new _plan_js__WEBPACK_IMPORTED_MODULE_5__/* .Untestable */ .ok(reason?.objection);
}


/***/ }),

/***/ 88696:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KO: () => (/* binding */ Draft),
/* harmony export */   id: () => (/* binding */ fixtureBranchPrefix),
/* harmony export */   kY: () => (/* binding */ FIXTURE_MARK),
/* harmony export */   uo: () => (/* binding */ fixtureMarker)
/* harmony export */ });
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49623);
/* harmony import */ var _outputs_markers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29797);
/* harmony import */ var _suite_expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8267);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22657);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48720);





const BRANCH_EVENTS = ['push', 'create', 'delete'];
/** The events that making, changing and removing each kind of thing can raise. */
const EVENTS_OF = {
    issue: ['issues', 'issue_comment'],
    'pull request': [
        ...BRANCH_EVENTS,
        'pull_request',
        'pull_request_target',
        'pull_request_review',
        'pull_request_review_comment',
        'issue_comment',
        'check_suite',
        'check_run',
        'status',
    ],
    discussion: ['discussion', 'discussion_comment'],
    release: ['release', ...BRANCH_EVENTS],
    branch: BRANCH_EVENTS,
    label: ['label'],
    milestone: ['milestone'],
    check: ['check_run', 'check_suite', 'code_scanning_alert'],
    dispatch: ['repository_dispatch'],
    // Any run can make gh-aw open or comment on an issue of its own.
    run: ['workflow_run', 'issues', 'issue_comment'],
    nothing: [],
};
/** A plan's arrangement while it is being worked out. */
class Draft {
    arrangement = {
        items: [],
        releases: [],
        labels: [],
        milestones: [],
        branches: [],
        checkRuns: [],
        uploadsAnalyses: false,
        prerequisites: [],
        raises: {},
        foreignChanges: [],
    };
    /** The dispatch inputs that refer to fixtures. */
    inputs = new Map();
    /** These need permission as `foreignChanges` do, but excuse no trace on somebody else's item. */
    risks = [];
    triggering;
    test;
    tag;
    sandbox;
    constructor(test, tag, sandbox) {
        this.test = test;
        this.tag = tag;
        this.sandbox = sandbox;
        this.touch(sandbox, 'run');
        this.addNamed('label', { repository: sandbox, name: _outputs_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .OWN_ISSUE_LABEL */ .iX, createdByRun: true });
    }
    touch(repository, thing) {
        // A dry run does not read the variables. A run does, and checks the name then.
        if (!(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_2__/* .isRepositoryName */ .en)(repository) && !repository.includes('‹vars.')) {
            throw new _plan_js__WEBPACK_IMPORTED_MODULE_3__/* .Untestable */ .ok(`It writes to "${repository}", which cannot be checked for being a sandbox. Name the repository in full.`);
        }
        this.#raise(repository, EVENTS_OF[thing]);
        if (thing === 'issue')
            this.require({ kind: 'issues', repository });
        if (thing === 'discussion')
            this.require({ kind: 'discussions', repository });
    }
    /** For a repository in which an engine chooses what to make or change. It needs nothing there. */
    mayRaiseAnything(repository) {
        this.#raise(repository, [EVENTS_OF.issue, EVENTS_OF['pull request'], EVENTS_OF.discussion].flat());
    }
    require(prerequisite) {
        const wording = JSON.stringify(prerequisite);
        mustBeKnown(wording, `Its ${prerequisite.kind}`);
        const { prerequisites } = this.arrangement;
        if (!prerequisites.some((known) => JSON.stringify(known) === wording)) {
            prerequisites.push(prerequisite);
        }
    }
    addItem(kind, repository) {
        this.touch(repository, kind);
        const { items } = this.arrangement;
        const item = {
            kind,
            repository,
            title: `Fixture for ${this.test} (${this.tag})`,
            body: `gh-aw-e2e made this for one test, and closes it afterwards.\n\n${fixtureMarker(this.tag)}`,
            labels: [],
            assignees: [],
            parts: [],
            closed: false,
            typed: false,
            branch: `${fixtureBranchPrefix(this.tag)}${items.length + 1}`,
            draft: false,
            stacked: false,
            files: {},
        };
        items.push(item);
        return item;
    }
    addNamed(kind, named) {
        mustBeKnown(named.name, `The name of a ${kind}`);
        this.touch(named.repository, kind);
        this.arrangement[`${kind}s`].push(named);
    }
    addRelease(repository, tag = `${this.tag}-${this.arrangement.releases.length + 1}`) {
        mustBeKnown(tag, "The release's tag");
        this.touch(repository, 'release');
        this.arrangement.releases.push({ repository, tag });
        // Cleanup deletes the tag, so it must be ours.
        if (!tag.startsWith(this.tag))
            this.require({ kind: 'no-tag', repository, name: tag });
        return tag;
    }
    #raise(repository, events) {
        const { raises } = this.arrangement;
        const key = Object.keys(raises).find((known) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_2__/* .sameName */ .q)(known, repository)) ?? repository;
        raises[key] = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)([...(raises[key] ?? []), ...events]);
    }
}
const FIXTURE_MARK = '<!-- gh-aw-e2e fixture:';
function fixtureMarker(tag) {
    return `${FIXTURE_MARK} ${tag} -->`;
}
function fixtureBranchPrefix(tag) {
    return `gh-aw-e2e/${tag}-`;
}
function mustBeKnown(value, what) {
    if (!value.includes(_suite_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV))
        return;
    throw new _plan_js__WEBPACK_IMPORTED_MODULE_3__/* .Untestable */ .ok(`${what} comes from an expression that only the run can evaluate, so it cannot be prepared. Use a literal, an input or a variable.`);
}


/***/ }),

/***/ 8850:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sz: () => (/* binding */ listensToItems),
/* harmony export */   Xl: () => (/* binding */ exposureOf),
/* harmony export */   vT: () => (/* binding */ mustRunApart)
/* harmony export */ });
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49623);
/* harmony import */ var _suite_demands_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90224);
/* harmony import */ var _suite_expressions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8267);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22657);
/* harmony import */ var _steps_program_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20043);





const UNPROVOKED_EVENTS = ['workflow_dispatch', 'workflow_call', 'schedule'];
const TEXT_PATH = /^github\.event\.(\w+\.(title|body|labels\.\*\.name)|label\.name)$/;
function exposureOf(plan, requests, locks, routedBy, 
/** A copy has its original's title, and with that its concurrency groups. */
originals = []) {
    const { trigger, scripts, items, branches, checkRuns, releases } = plan;
    const written = [
        items.map(({ title, body, labels }) => [title, body, labels]),
        [trigger.text, trigger.label],
        scripts.map(({ name, title }) => [name, title]),
        requests.map(({ args, settings }) => [args, settings['title-prefix'], settings.labels]),
    ];
    const heardByCaller = scripts[0]?.generated && trigger.on ? [trigger.event] : [];
    const gates = locks.flatMap((lock) => lock.gates.flatMap((gate) => (0,_suite_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .parseCondition */ .zB)(gate) ?? []));
    return {
        claims: [
            ...scripts.map(({ file }) => file),
            ...originals.map((name) => `workflow ${name}`),
            ...branches.map(({ repository, name }) => `branch ${repository}:${name}`),
            ...releases.map(({ repository, tag }) => `tag ${repository}:${tag}`),
            ...checkRuns.map((name) => `check ${name}`),
        ].map((claim) => claim.toLowerCase()),
        text: stringsIn(written).join('\n').toLowerCase(),
        openEvents: (0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)([...locks.flatMap(openEventsOf), ...heardByCaller]),
        keywords: (0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)([...gates.flatMap(keywordsIn), ...routedBy].map((word) => word.toLowerCase())),
    };
}
/** Whether two tests could be mistaken for each other, or get in each other's way. */
function mustRunApart(one, other) {
    const sharesClaim = one.exposure.claims.some((claim) => other.exposure.claims.includes(claim));
    const roams = one.foreignChanges.length + other.foreignChanges.length > 0;
    // Its run is told from those that other tests' events start only by there being no others.
    const needsQuiet = !one.activates || !other.activates;
    return sharesClaim || roams || needsQuiet || wouldStart(one, other) || wouldStart(other, one);
}
/** Whether it has a workflow enabled of which other tests' fixtures start runs too. */
function listensToItems(plan) {
    return (0,_steps_program_js__WEBPACK_IMPORTED_MODULE_3__/* .partsOf */ .C)(plan).some(({ trigger }) => trigger.on === 'item' && trigger.event !== 'workflow_dispatch');
}
function wouldStart(actor, listener) {
    const { openEvents, keywords } = listener.exposure;
    const raised = Object.entries(actor.raises).find(([name]) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_4__/* .sameName */ .q)(name, listener.repository))?.[1] ?? [];
    return (openEvents.some((event) => raised.includes(event)) ||
        keywords.some((keyword) => actor.exposure.text.includes(keyword)));
}
/** The events that the lock is not sure to turn away when none of its keywords is in them. */
function openEventsOf({ events, gates }) {
    const conditions = gates.map(_suite_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .parseCondition */ .zB);
    const noKeyword = (comparison) => keywordsOf(comparison).length > 0 ? false : undefined;
    const isShut = (event, action) => {
        const label = action?.endsWith('labeled') ? {} : null;
        const context = { github: { event_name: event, event: { action, label } } };
        return conditions.some((condition) => (0,_suite_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .decide */ .LD)(condition, context, noKeyword) === false);
    };
    return Object.entries(events)
        .filter(([event]) => !UNPROVOKED_EVENTS.includes(event))
        .filter(([event, { types }]) => !(types.length > 0 ? types : [undefined, 'labeled']).every((action) => isShut(event, action)))
        .map(([event]) => event);
}
/** The words of which one must be in an event's texts or labels for a comparison to hold. */
function keywordsOf(comparison) {
    if ((0,_suite_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .pathOf */ .XM)(comparison))
        return [];
    const demands = (0,_suite_demands_js__WEBPACK_IMPORTED_MODULE_0__/* .demandsOf */ .w)(comparison).filter(({ path }) => TEXT_PATH.test(path));
    return demands.map(({ literal }) => literal.trim());
}
function keywordsIn(expression) {
    return [...keywordsOf(expression), ...(0,_suite_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .operandsOf */ .ep)(expression).flatMap(keywordsIn)];
}
function stringsIn(value) {
    if (Array.isArray(value))
        return value.flatMap(stringsIn);
    if ((0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(value))
        return Object.values(value).flatMap(stringsIn);
    return typeof value === 'string' ? [value] : [];
}


/***/ }),

/***/ 64582:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ arrangeGiven),
/* harmony export */   a: () => (/* binding */ applyGiven)
/* harmony export */ });
/* harmony import */ var _scenario_given_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83732);
/* harmony import */ var _draft_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88696);


/** What is given is taken as written, even if the workflow then turns the event away. */
function applyGiven(draft, item, given = {}) {
    const { body, files, ...fields } = given;
    const { repository } = item;
    Object.assign(item, structuredClone(fields));
    // The title is no longer ours to choose, so it is by the body that cleanup knows the item.
    if (body !== undefined) {
        item.body =
            `${body.trimEnd()}\n\n<!-- gh-aw-e2e made this. -->\n${(0,_draft_js__WEBPACK_IMPORTED_MODULE_1__/* .fixtureMarker */ .uo)(draft.tag)}`.trimStart();
    }
    if (Array.isArray(files))
        for (const path of files)
            item.files[path] ??= 1;
    else if (files)
        item.contents = files;
    for (const name of given.labels ?? []) {
        draft.addNamed('label', { repository, name, createdByRun: false });
    }
    for (const user of given.assignees ?? [])
        draft.require({ kind: 'assignable', repository, user });
    if (given.category)
        draft.require({ kind: 'discussions', repository, category: given.category });
}
/**
 * Dresses the first fixture of each kind. What a scenario describes is made even if nothing else
 * asks for it, whereas the config speaks of many tests and adds no fixture to any.
 */
function arrangeGiven(draft, { given, expect, scenario }) {
    for (const kind of _scenario_given_js__WEBPACK_IMPORTED_MODULE_0__/* .ITEM_KINDS */ .o_) {
        const key = _scenario_given_js__WEBPACK_IMPORTED_MODULE_0__/* .ITEM_KEYS */ .nk[kind];
        const item = draft.arrangement.items.find((one) => one.kind === kind) ??
            ((scenario?.definition.given?.[key] ?? expect[key]) && draft.addItem(kind, draft.sandbox));
        if (item)
            applyGiven(draft, item, given[key]);
    }
}


/***/ }),

/***/ 39010:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L3: () => (/* binding */ CLOSING_OLDER),
/* harmony export */   f6: () => (/* binding */ hazardsOf),
/* harmony export */   og: () => (/* binding */ gatesOf)
/* harmony export */ });
/* harmony import */ var _outputs_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53589);
/* harmony import */ var _outputs_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81342);
/* harmony import */ var _suite_expressions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8267);
/* harmony import */ var _suite_safe_outputs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57248);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22657);





const CLOSING_OLDER = ['issues', 'discussions', 'pull-requests'].map((one) => `close-older-${one}`);
const AGENT_TYPES = ['assign_to_agent', 'create_agent_session'];
/** gh-aw gives every run the first, and the second for each of `on.steps`. */
const SUCCEEDS_UNAIDED = /^needs\.(pre_activation\.outputs\.(activated|.+_result)|[^.]+\.result)$/;
/** What these outputs could do beyond the test's own items, or at a price. */
function hazardsOf(outputs, { withEngine = false } = {}) {
    const known = outputs.filter(({ type }) => type in _outputs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .OUTPUT_TYPES */ .Qy);
    const keysOf = (some) => (0,_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(some.map(({ type }) => (0,_suite_safe_outputs_js__WEBPACK_IMPORTED_MODULE_3__/* .toolKey */ ._H)(type))).join(', ');
    const closing = CLOSING_OLDER.filter((key) => known.some(({ settings }) => (0,_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .flagOf */ .iP)(settings[key])));
    const roaming = withEngine ? keysOf(known.filter(({ settings }) => settings.target === '*')) : '';
    const paid = keysOf(known.filter(startsPaidAgent));
    return [
        ...closing.map((key) => `With ${key}, a run closes what earlier runs opened, whoever started them.`),
        roaming && `With --live, target: "*" lets the engine change any item (${roaming}).`,
        paid && `It hands work to Copilot, which costs money even with samples (${paid}).`,
    ].filter(Boolean);
}
/** What may keep a workflow from activating, and is not ours to arrange. */
function gatesOf({ conditions, triggers, frontmatter }) {
    const outputs = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(conditions
        .flatMap((condition) => (0,_suite_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .parseCondition */ .zB)(condition) ?? [])
        .flatMap(_suite_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsIn */ .Mr)
        .filter((path) => path.startsWith('needs.') && !SUCCEEDS_UNAIDED.test(path))).join(' and ');
    const query = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(frontmatter.on)['skip-if-no-match'];
    const sought = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(query) ?? (0,_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)((0,_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(query).query) ?? '';
    const roles = triggers.skipRoles.join(', ');
    return [
        outputs &&
            `Its "if:" reads ${outputs}, which its own steps set. A rehearsal does not execute them.`,
        sought && `It starts only while the sandbox has a match for "${sought}".`,
        roles &&
            `It turns away the roles ${roles}, so a test needs "as: outsider" and the outsider-token.`,
    ].filter(Boolean);
}
function startsPaidAgent({ type, settings }) {
    const people = [settings.assignees, settings.reviewers].flatMap(_outputs_names_js__WEBPACK_IMPORTED_MODULE_1__/* .settingNames */ .H$);
    return AGENT_TYPES.includes(type) || people.some(_outputs_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isCopilot */ .vM);
}


/***/ }),

/***/ 85795:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Go: () => (/* binding */ checkHeardOnce),
/* harmony export */   IR: () => (/* binding */ missedPaths),
/* harmony export */   c$: () => (/* binding */ missingCommand),
/* harmony export */   w3: () => (/* binding */ checkRouterDispatches)
/* harmony export */ });
/* harmony import */ var _suite_select_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25770);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22657);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43935);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48720);
/* harmony import */ var _trigger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35163);





/** Says so if a text lacks the slash command that the workflow waits for. */
function missingCommand(text, { command }, { triggers: { slashCommand } }) {
    const commands = command === 'slash_command' ? (slashCommand?.names ?? []) : [];
    const [word = ''] = text?.trim().split(/\s/) ?? [];
    if (text === undefined || commands.length === 0 || word.includes('{{'))
        return undefined;
    if (commands.some((name) => (0,_suite_select_js__WEBPACK_IMPORTED_MODULE_0__/* .matchesGlob */ .kt)(word, `/${name}`)))
        return undefined;
    return `The text does not start with its command /${commands.join(' or /')}.`;
}
/** Files that we choose pass the workflow's filter of paths. Given ones need not. */
function missedPaths({ triggering }, { filter }, given) {
    if (!filter || triggering?.kind !== 'pull request' || !given['pull-request']?.files)
        return [];
    const files = Object.keys({ ...triggering.files, ...triggering.contents });
    return (0,_support_values_js__WEBPACK_IMPORTED_MODULE_3__/* .textsOf */ .CB)(files.length > 0 ? (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .whyUnheard */ .GT)(filter, files) : undefined);
}
/** That a workflow did not activate shows only in a run of it, and the router starts none in vain. */
function checkRouterDispatches(draft, trigger, candidate) {
    const { routed, opening } = candidate;
    const text = trigger.text ?? draft.triggering?.body ?? '';
    if (!routed || !opening || text.trimStart().startsWith('/'))
        return;
    throw new _plan_js__WEBPACK_IMPORTED_MODULE_4__/* .Untestable */ .ok(`Without ${opening} the central router starts no run, so there is none to judge. Give the command, and something else that turns it away.`);
}
/** Refuses a way of firing that the workflow would not hear, or would hear more than once. */
function checkHeardOnce(draft, trigger, { filter }, baseBranch) {
    const item = draft.triggering;
    if (!item || !filter)
        return;
    const { types, branches } = filter;
    if (baseBranch &&
        !item.stacked &&
        branches.length > 0 &&
        !branches.some((glob) => (0,_suite_select_js__WEBPACK_IMPORTED_MODULE_0__/* .matchesGlob */ .kt)(baseBranch, glob))) {
        throw new _plan_js__WEBPACK_IMPORTED_MODULE_4__/* .Untestable */ .ok(`It listens to pull requests into ${branches.join(', ')}, and fixtures go into ${baseBranch}.`);
    }
    const furnishing = {
        labeled: item.labels.length > 0,
        assigned: item.assignees.length > 0,
        closed: item.closed,
    };
    const hearsAll = types.length === 0 && item.kind !== 'pull request';
    const echo = Object.entries(furnishing).find(([action, happens]) => happens && (hearsAll || types.includes(action)));
    if (echo && (0,_trigger_js__WEBPACK_IMPORTED_MODULE_2__/* .firesOnCreation */ .K9)(trigger)) {
        throw new _plan_js__WEBPACK_IMPORTED_MODULE_4__/* .Untestable */ .ok(`Its fixture would start it twice, when opened and when ${echo[0]}. Narrow its "types".`);
    }
}


/***/ }),

/***/ 48524:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ checkOnlyOutsiderIsRefused),
/* harmony export */   g: () => (/* binding */ checkOutsiderCan)
/* harmony export */ });
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48720);
/* harmony import */ var _trigger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35163);


/** Anybody who can see a repository can comment there, and open an issue or a discussion. */
function isOpenToAll({ event, action }) {
    return [
        'issue_comment.created',
        'discussion_comment.created',
        'issues.opened',
        'discussion.created',
    ].includes(`${event}.${action ?? ''}`);
}
/** GitHub drops the labels of a stranger's issue in silence, which would change the test. */
function checkOutsiderCan(trigger, item) {
    if (!trigger.as)
        return;
    if (!isOpenToAll(trigger)) {
        throw new _plan_js__WEBPACK_IMPORTED_MODULE_1__/* .Untestable */ .ok('An outsider can only comment, or open an issue or a discussion. Create the pull request yourself, and let the outsider comment on it.');
    }
    if (!item || !(0,_trigger_js__WEBPACK_IMPORTED_MODULE_0__/* .firesOnCreation */ .K9)(trigger))
        return;
    const { labels, assignees, typed, closed, locked } = item;
    const beyond = Object.entries({
        labelled: labels.length > 0,
        assigned: assignees.length > 0,
        'given a type': typed,
        closed,
        locked,
    }).find(([, isWanted]) => isWanted);
    if (!beyond)
        return;
    throw new _plan_js__WEBPACK_IMPORTED_MODULE_1__/* .Untestable */ .ok(`Its ${item.kind} would have to be ${beyond[0]}, which an outsider cannot do. Let the outsider comment instead.`);
}
/** `objection` is one that the workflow has to the event, whoever raises it. */
function checkOnlyOutsiderIsRefused(objection) {
    if (objection === undefined)
        return;
    throw new _plan_js__WEBPACK_IMPORTED_MODULE_1__/* .Untestable */ .ok(`It would turn anybody away, so a run would prove nothing about outsiders. ${objection}`);
}


/***/ }),

/***/ 43935:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GT: () => (/* binding */ whyUnheard),
/* harmony export */   OC: () => (/* binding */ pathsMatching),
/* harmony export */   ry: () => (/* binding */ pathHeardBy)
/* harmony export */ });
/* harmony import */ var _suite_select_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25770);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15240);


const WILDCARDS = { '**/': '(.*/)?', '**': '.*', '*': '[^/]*' };
/** Paths, one for each glob where there is one, that no glob of `excluded` matches. */
function pathsMatching(globs, excluded, stem) {
    return globs
        .map((glob) => instanceOf(glob, stem))
        .filter((path) => !excluded.some((glob) => (0,_suite_select_js__WEBPACK_IMPORTED_MODULE_0__/* .matchesGlob */ .kt)(path, glob)));
}
/** A file that a pull request must change to pass `paths` and `paths-ignore`, if it has either. */
function pathHeardBy({ paths, pathsIgnore }, stem) {
    if (paths.length + pathsIgnore.length === 0)
        return undefined;
    const wanted = paths.filter((glob) => !glob.startsWith('!'));
    const negated = paths.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
    const globs = wanted.length > 0 ? wanted : ['*.txt', 'src/*.js'];
    // GitHub's `?` and `+` repeat the character before them, for which once will do.
    const plain = globs.map((glob) => glob.replace(/[?+]/g, ''));
    return (pathsMatching(plain, [...negated, ...pathsIgnore], stem)[0] ?? pathsMatching(plain, [], stem)[0]);
}
/** Says so if GitHub would start no run for a pull request that changes just these files. */
function whyUnheard({ paths, pathsIgnore }, files) {
    const isHeard = (file) => paths.length > 0 ? isSelected(file, paths) : !isSelected(file, pathsIgnore);
    if (files.some(isHeard))
        return undefined;
    const [key, patterns] = paths.length > 0 ? ['paths', paths] : ['paths-ignore', pathsIgnore];
    return `None of the given files passes its "${key}" (${patterns.join(', ')}), so GitHub will start no run. Give one that does, or leave "files" out.`;
}
/** The last pattern that matches decides. */
function isSelected(file, patterns) {
    const last = patterns.findLast((pattern) => regexOf(pattern.replace(/^!/, '')).test(file));
    return last?.startsWith('!') === false;
}
/** A filter's pattern is no glob: `?` and `+` are as in a regular expression. */
function regexOf(pattern) {
    const parts = pattern.matchAll(/(?:(\*\*\/?|\*)|(\[(?:\w-\w|\w)+\])|\\?(.))([?+]?)/g);
    const source = [...parts].map(([, stars = '', range, character = '', repeat = '']) => {
        return `(${WILDCARDS[stars] ?? range ?? (0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeRegExp */ .Nt)(character)})${stars ? '' : repeat}`;
    });
    try {
        return new RegExp(`^${source.join('')}$`);
    }
    catch {
        // A range that runs backwards matches nothing.
        return /$./;
    }
}
function instanceOf(glob, stem) {
    return glob
        .replace(/(^|\/)\*\*\/(?=.)/g, '$1')
        .replace(/\*+/g, stem)
        .replace(/\[(.)[^\]]*\]/g, '$1')
        .replace(/\{([^,}]*)[^}]*\}/g, '$1')
        .replaceAll('?', 'x');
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

/***/ 49895:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qh: () => (/* binding */ droppedSamples),
/* harmony export */   Sf: () => (/* binding */ scriptsOf),
/* harmony export */   g8: () => (/* binding */ workflowFilesOf)
/* harmony export */ });
/* harmony import */ var _outputs_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53589);
/* harmony import */ var _suite_config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61048);
/* harmony import */ var _suite_lock_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31821);
/* harmony import */ var _suite_safe_outputs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57248);
/* harmony import */ var _suite_suite_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60972);
/* harmony import */ var _suite_workflow_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71952);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(22657);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(48720);








/** A workflow's script, then those of its workers. Throws `Untestable` if they cannot be run. */
function scriptsOf(suite, name, { useSamples, locks, compile }, expect) {
    const [, ...workers] = (0,_suite_suite_js__WEBPACK_IMPORTED_MODULE_4__/* .withWorkers */ .O8)(suite, name);
    const sources = [name, ...workers].flatMap((one) => (0,_suite_suite_js__WEBPACK_IMPORTED_MODULE_4__/* .sourcesOf */ .u0)(suite, one));
    const one = (workflow) => ({
        ...scriptOf(suite, workflow, useSamples, locks?.get(workflow)),
        expect,
    });
    const scripts = [one(name), ...workers.map(one)];
    if (!compile && sources.some((file) => suite.renamed.has(file))) {
        throw new _plan_js__WEBPACK_IMPORTED_MODULE_6__/* .Untestable */ .ok(`Its committed lock names a repository that ${_suite_config_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_FILE */ .g2} renames. Run it without --no-compile.`);
    }
    if (suite.workflows.get(name)?.triggers.needsApproval) {
        throw new _plan_js__WEBPACK_IMPORTED_MODULE_6__/* .Untestable */ .ok('It waits for a person\'s approval. Remove "manual-approval" to test it.');
    }
    return scripts;
}
function scriptOf(suite, name, useSamples, lock) {
    const workflow = suite.workflows.get(name);
    if (!workflow) {
        const file = suite.plainWorkflows.get(name);
        if (!file) {
            throw new _plan_js__WEBPACK_IMPORTED_MODULE_6__/* .Untestable */ .ok(`Its worker ${name} is not in .github/workflows. Add it there.`);
        }
        return { name, file, title: name, agentic: false, replays: false, inputs: {}, outputs: [] };
    }
    const replays = lock ? lock.samples !== undefined : useSamples || workflow.alwaysReplays;
    if (useSamples && !replays) {
        throw new _plan_js__WEBPACK_IMPORTED_MODULE_6__/* .Untestable */ .ok(`${(0,_suite_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .lockFileOf */ .LN)(name)} would call the engine. Compile it with samples, or allow that with --live (use-samples: false).`);
    }
    if (!useSamples && replays && !workflow.alwaysReplays) {
        throw new _plan_js__WEBPACK_IMPORTED_MODULE_6__/* .Untestable */ .ok(`${(0,_suite_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .lockFileOf */ .LN)(name)} replays samples, so no engine would be called. Compile it without samples, or drop --live.`);
    }
    return {
        name,
        file: (0,_suite_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .lockFileOf */ .LN)(name),
        title: lock?.title ?? name,
        agentic: true,
        timeoutMinutes: workflow.timeoutMinutes,
        replays,
        inputs: workflow.triggers.inputs,
        outputs: lock ? [...certainOutputs(workflow), ...filledInBy(lock, workflow)] : workflow.outputs,
    };
}
/** Says which declared samples the compiler left out of a lock that replays samples. */
function droppedSamples(workflow, { samples: compiled }) {
    if (!compiled)
        return undefined;
    const dropped = certainOutputs(workflow).flatMap(({ type, samples }) => {
        // Later versions give each worker a tool of its own.
        const workers = _suite_workflow_js__WEBPACK_IMPORTED_MODULE_5__/* .WORKER_TYPES */ .L.includes(type)
            ? samples.map((sample) => (0,_support_values_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(sample.workflow_name))
            : [];
        const tools = [type, ...workers.map((worker) => worker?.replace(/[-.]/g, '_'))];
        const missing = samples.length - compiled.filter(({ tool }) => tools.includes(tool)).length;
        return missing > 0 ? [`${missing} of ${samples.length} ${(0,_suite_safe_outputs_js__WEBPACK_IMPORTED_MODULE_3__/* .toolKey */ ._H)(type)}`] : [];
    });
    if (dropped.length === 0)
        return undefined;
    return `The compiler dropped declared samples (${dropped.join(', ')}): ${(0,_suite_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .lockFileOf */ .LN)(workflow.name)} does not replay them.`;
}
/** A remote branch may have moved since its import was cached, and then only the lock knows. */
function certainOutputs({ outputs, provisionalTypes }) {
    return outputs.filter(({ type }) => !provisionalTypes.includes(type));
}
/** What the source cannot show: a remote import's outputs, and for an engine those that gh-aw adds. */
function filledInBy(lock, workflow) {
    if (lock.samples && workflow.unresolvedImports.length === 0)
        return [];
    const mayBeImported = (output) => !lock.samples &&
        workflow.unresolvedImports.length > 0 &&
        (0,_suite_safe_outputs_js__WEBPACK_IMPORTED_MODULE_3__/* .isTool */ .DS)(output) &&
        // gh-aw's own handler for report-incomplete.
        output.type !== 'create_report_incomplete_issue';
    return Object.entries(lock.settings)
        .filter(([type]) => !certainOutputs(workflow).some((declared) => declared.type === type))
        .map(([type, settings]) => ({
        type,
        settings,
        samples: (lock.samples ?? []).filter(({ tool }) => tool === type).map(({ args }) => args),
    }))
        .filter((one) => one.type in _outputs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .OUTPUT_TYPES */ .Qy || one.samples.length > 0 || mayBeImported(one));
}
/** The files that must be switched on for a plan's trigger to reach its workflows. */
function workflowFilesOf({ scripts, trigger }) {
    return [...scripts.map(({ file }) => file), ...(trigger.routed ? [_suite_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .ROUTER_FILE */ .lF] : [])];
}


/***/ }),

/***/ 20043:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ partsOf)
/* harmony export */ });
/** The plans of one trigger each that make up a test. */
function partsOf(plan) {
    if (!plan.program)
        return [plan];
    return plan.program.moves.flatMap(({ round }) => round?.parts.map((part) => part.plan) ?? []);
}


/***/ }),

/***/ 67075:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dk: () => (/* binding */ TAG),
/* harmony export */   cO: () => (/* binding */ tagOf),
/* harmony export */   mi: () => (/* binding */ replacing)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

const TAG = /\be2e[\da-f]{12}\b/;
/** Plain letters and digits, which pass through gh-aw's sanitiser and into a branch's name unchanged. */
function tagOf(session, test) {
    return `e2e${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(`${session} ${test}`).digest('hex').slice(0, 12)}`;
}
/** A plan is data, and its tag is in the titles, branches and inputs of all that it makes. */
function replacing(value, old, fresh) {
    const within = (part) => {
        if (typeof part === 'string')
            return part.replaceAll(old, fresh);
        if (Array.isArray(part))
            return part.map(within);
        if (!part || Object.getPrototypeOf(part) !== Object.prototype)
            return part;
        return Object.fromEntries(Object.entries(part).map((pair) => pair.map(within)));
    };
    return within(value);
}


/***/ }),

/***/ 35163:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $m: () => (/* binding */ plannedEvent),
/* harmony export */   K9: () => (/* binding */ firesOnCreation),
/* harmony export */   b$: () => (/* binding */ readyForEvent),
/* harmony export */   j7: () => (/* binding */ arrangeTrigger)
/* harmony export */ });
/* harmony import */ var _scenario_given_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83732);
/* harmony import */ var _given_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64582);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43935);
/* harmony import */ var _placeholders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76509);




const ITEM = '(?:issue|pull_request|discussion)';
/** Adds the event's subject to the draft, dressed in whatever the workflow's `if:` looks for. */
function arrangeTrigger(draft, candidate, demands, given = {}) {
    const { event, action, kind, routed, command, opening } = candidate;
    const trigger = { event, action, command, routed, inputs: {} };
    const about = (path) => demands.filter((demand) => new RegExp(`^github\\.event\\.${path}$`, 'i').test(demand.path));
    if (event === 'repository_dispatch')
        draft.touch(draft.sandbox, 'dispatch');
    if (event === 'release') {
        draft.addRelease(draft.sandbox, compose(draft.tag, about('release\\.tag_name'), '-'));
        return { ...trigger, on: 'release' };
    }
    if (!kind)
        return trigger;
    const item = (draft.triggering = draft.addItem(kind, draft.sandbox));
    const commanded = opening ? [{ path: '', test: 'startswith', literal: opening }] : [];
    if (/comment|review/.test(event)) {
        const base = `Written by gh-aw-e2e for one test (${draft.tag}).`;
        trigger.text =
            given.comment ?? compose(base, [...commanded, ...about('(?:comment|review)\\.body')], ' ');
        commanded.length = 0;
    }
    item.title = compose(item.title, about(`${ITEM}\\.title`), ' ');
    item.body = compose(item.body, [...commanded, ...about(`${ITEM}\\.body`)], ' \n\n');
    item.labels = about(`${ITEM}\\.labels\\.\\*\\.name`).map(({ literal }) => literal);
    item.category = about('discussion\\.category\\.(?:name|slug)')[0]?.literal;
    if (item.category) {
        draft.require({ kind: 'discussions', repository: draft.sandbox, category: item.category });
    }
    item.draft =
        candidate.filter?.draft ??
            about('pull_request\\.draft').some(({ literal }) => literal === 'true');
    const path = candidate.filter && (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .pathHeardBy */ .ry)(candidate.filter, draft.tag);
    if (path && !given['pull-request']?.files)
        item.files[path] = 1;
    (0,_given_js__WEBPACK_IMPORTED_MODULE_1__/* .applyGiven */ .a)(draft, item, given[_scenario_given_js__WEBPACK_IMPORTED_MODULE_0__/* .ITEM_KEYS */ .nk[kind]]);
    if (action === 'labeled' || action === 'unlabeled') {
        const label = given.label ??
            candidate.label ??
            about('label\\.name')[0]?.literal ??
            item.labels[0] ??
            'gh-aw-e2e';
        trigger.label = label;
        trigger.consumesLabel = candidate.consumesLabel;
    }
    readyForEvent(item, trigger);
    for (const name of [...item.labels, ...(trigger.label ? [trigger.label] : [])]) {
        draft.addNamed('label', { repository: draft.sandbox, name, createdByRun: false });
    }
    return { ...trigger, on: 'item' };
}
/** Whatever else is asked of the event's subject, the event must be one that can happen to it. */
function readyForEvent(item, { action, label }) {
    if (action === 'ready_for_review')
        item.draft = true;
    if (label === undefined)
        return;
    const others = item.labels.filter((name) => name !== label);
    item.labels = action === 'unlabeled' ? [...others, label] : others;
}
/** Whether it is the making of the item that fires the event. */
function firesOnCreation({ event, action }) {
    return action === 'opened' || (event === 'discussion' && action === 'created');
}
/** The event as its payload will show it. */
function plannedEvent(draft, trigger) {
    const item = draft.triggering;
    const { text, action, on } = trigger;
    return {
        item: item && {
            ...item,
            number: _placeholders_js__WEBPACK_IMPORTED_MODULE_3__/* .TRIGGERING_ITEM */ .T$,
            labels: labelsAtEvent(item, trigger),
            draft: item.draft && action !== 'ready_for_review',
        },
        post: text === undefined
            ? undefined
            : { id: _placeholders_js__WEBPACK_IMPORTED_MODULE_3__/* .TRIGGERING_COMMENT */ .P4, nodeId: _placeholders_js__WEBPACK_IMPORTED_MODULE_3__/* .TRIGGERING_COMMENT */ .P4, body: text },
        releaseTag: on === 'release' ? draft.arrangement.releases[0]?.tag : undefined,
    };
}
function labelsAtEvent({ kind, labels }, trigger) {
    // Only an issue can be opened with its labels on.
    if (firesOnCreation(trigger))
        return kind === 'issue' ? labels : [];
    const others = labels.filter((label) => label !== trigger.label);
    return trigger.action === 'labeled' && trigger.label ? [...others, trigger.label] : others;
}
function compose(base, demands, separator) {
    const literals = (test) => demands.filter((demand) => demand.test === test).map(({ literal }) => literal);
    const [start, end] = [literals('startswith').slice(0, 1), literals('endswith').slice(0, 1)];
    const parts = [...start, ...literals('contains'), base, ...end];
    // An exact text leaves no room for ours, so it is only used where nothing else is asked for.
    return (parts.length === 1 ? literals('equals')[0] : undefined) ?? parts.join(separator);
}


/***/ }),

/***/ 76198:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ usesVariables),
/* harmony export */   j: () => (/* binding */ variablesFor)
/* harmony export */ });
/* harmony import */ var _suite_expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8267);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22657);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48720);



function usesVariables(outputs) {
    return variablesIn(outputs, _suite_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsIn */ .Mr).length > 0;
}
/**
 * The `vars` that a test's outputs see. `known` is absent if they were not read; a placeholder then
 * keeps the plan readable.
 */
function variablesFor(outputs, known) {
    const names = variablesIn(outputs, _suite_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsIn */ .Mr);
    if (!known)
        return Object.fromEntries(names.map((name) => [name, `‹vars.${name}›`]));
    const withoutFallback = variablesIn(outputs.filter(({ samples }) => samples.length > 0).map(({ samples }) => samples), (expression) => [(0,_suite_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .pathOf */ .XM)(expression) ?? '']);
    const missing = withoutFallback.find((name) => !(name in known));
    if (missing) {
        throw new _plan_js__WEBPACK_IMPORTED_MODULE_1__/* .Untestable */ .ok(`A sample needs the variable ${missing}. Set it: gh variable set ${missing}`);
    }
    return Object.fromEntries(names.map((name) => [name, known[name] ?? '']));
}
function variablesIn(value, read) {
    if (Array.isArray(value))
        return (0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(value.flatMap((item) => variablesIn(item, read)));
    if ((0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(value))
        return variablesIn(Object.values(value), read);
    if (typeof value !== 'string')
        return [];
    return (0,_suite_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .expressionsIn */ .l$)(value)
        .flatMap(read)
        .flatMap((path) => /^vars\.(\w+)$/i.exec(path)?.[1]?.toUpperCase() ?? []);
}


/***/ }),

/***/ 90224:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ demandsOf)
/* harmony export */ });
/* harmony import */ var _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12049);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22657);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8267);



const TEXT_TESTS = ['contains', 'startswith', 'endswith'];
/** What would help to make a condition true. What it wants to be absent is left out. */
function demandsOf(expression, wanted = true) {
    if (!expression)
        return [];
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .Unary */ ._c)
        return demandsOf(expression.expr, !wanted);
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .Grouping */ .aU || expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .Logical */ .oD) {
        return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .operandsOf */ .ep)(expression).flatMap((operand) => demandsOf(operand, wanted));
    }
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .Binary */ .yI) {
        if (expression.operator.lexeme !== (wanted ? '==' : '!='))
            return [];
        const { left, right } = expression;
        return [...demand(left, 'equals', right), ...demand(right, 'equals', left)];
    }
    if (!wanted)
        return [];
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .FunctionCall */ .R6)
        return demandsOfCall(expression);
    const path = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .pathOf */ .XM)(expression);
    return path ? [{ path, test: 'equals', literal: 'true' }] : [];
}
function demandsOfCall({ functionName, args: [first, second] }) {
    const test = TEXT_TESTS.find((name) => name === functionName.lexeme.toLowerCase());
    if (!test || !first || !second)
        return [];
    const path = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .pathOf */ .XM)(second);
    if (path && first instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .FunctionCall */ .R6 && first.args[0]) {
        // contains(fromJSON('["a", "b"]'), path)
        const choices = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textsOf */ .CB)((0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)((0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .literalOf */ .Zc)(first.args[0])));
        return choices.map((literal) => ({ path, test: 'equals', literal }));
    }
    return demand(first, test, second);
}
function demand(subject, test, value) {
    const path = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .pathOf */ .XM)(subject);
    const literal = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .literalOf */ .Zc)(value);
    return path && literal ? [{ path, test, literal }] : [];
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
