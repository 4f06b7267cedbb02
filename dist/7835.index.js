export const id = 7835;
export const ids = [7835];
export const modules = {

/***/ 64548:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LR: () => (/* binding */ PlanBuilder),
/* harmony export */   id: () => (/* binding */ fixtureBranchPrefix),
/* harmony export */   kY: () => (/* binding */ FIXTURE_MARK),
/* harmony export */   uo: () => (/* binding */ fixtureMarker)
/* harmony export */ });
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49623);
/* harmony import */ var _model_expect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10480);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67978);
/* harmony import */ var _model_workflow_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95636);
/* harmony import */ var _outputs_gh_aw_markers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74424);
/* harmony import */ var _outputs_gh_aw_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11607);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7656);
/* harmony import */ var _merge_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69875);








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
    // Any run can make gh-aw open or comment on an issue of its own, which cleanup then undoes.
    run: ['workflow_run', 'issues.closed', 'issue_comment.deleted'],
    nothing: [],
};
/** Collects what one step needs: its fixtures, its prerequisites and the events that it raises. */
class PlanBuilder {
    resources = (0,_merge_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeResources */ .UZ)([]);
    /** The dispatch inputs that refer to fixtures. */
    inputs = new Map();
    /** These need permission like `foreignChanges`, but a change to somebody else's item still fails. */
    risks = [];
    /** The workflows that we write in order to raise the event. */
    generated = [];
    triggering;
    test;
    tag;
    sandbox;
    constructor(test, tag, sandbox) {
        this.test = test;
        this.tag = tag;
        this.sandbox = sandbox;
        this.touch(sandbox, 'run');
        this.addNamed('label', sandbox, _outputs_gh_aw_markers_js__WEBPACK_IMPORTED_MODULE_3__/* .OWN_ISSUE_LABEL */ .iX, { createdByRun: true });
    }
    /** Notes that the test writes such a thing there, and so raises its events. */
    touch(repository, thing) {
        // A dry run does not read the variables. A run does, and checks the name then.
        if (!(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_4__/* .isRepositoryName */ .en)(repository) && !repository.includes('‹vars.')) {
            throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .Untestable */ .ok(`It writes to "${repository}", which cannot be checked for being a sandbox. Name the repository in full.`);
        }
        this.raises(repository, EVENTS_OF[thing]);
        if (thing === 'issue')
            this.require({ kind: 'issues', repository });
        if (thing === 'discussion')
            this.require({ kind: 'discussions', repository });
    }
    /** For a repository in which an engine chooses what to make or change. It needs nothing there. */
    mayRaiseAnything(repository) {
        for (const kind of _model_expect_js__WEBPACK_IMPORTED_MODULE_0__/* .ITEM_KINDS */ .o_)
            this.raises(repository, EVENTS_OF[kind]);
    }
    require(prerequisite) {
        const wording = JSON.stringify(prerequisite);
        mustBeKnown(wording, `Its ${prerequisite.kind}`);
        const { prerequisites } = this.resources;
        if (!prerequisites.some((known) => JSON.stringify(known) === wording)) {
            prerequisites.push(prerequisite);
        }
        // Copilot answers an assignment with a branch and a pull request.
        if (prerequisite.kind === 'assignable' && (0,_outputs_gh_aw_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isCopilot */ .vM)(prerequisite.user)) {
            this.touch(prerequisite.repository, 'pull request');
        }
    }
    addItem(kind, repository) {
        const { items } = this.resources;
        const item = this.newItem(kind, repository, String(items.length + 1));
        items.push(item);
        return item;
    }
    /** `id` keeps a pull request's branch apart from the others. */
    newItem(kind, repository, id) {
        this.touch(repository, kind);
        return {
            kind,
            repository,
            title: `Fixture for ${this.test} (${this.tag})`,
            body: `gh-aw-e2e made this for one test, and closes it afterwards.\n\n${fixtureMarker(this.tag)}`,
            labels: [],
            assignees: [],
            parts: [],
            comments: [],
            closed: false,
            typed: false,
            branch: `${fixtureBranchPrefix(this.tag)}${id}`,
            draft: false,
            stacked: false,
            files: {},
        };
    }
    addNamed(kind, repository, name, { createdByRun = false } = {}) {
        mustBeKnown(name, `The name of a ${kind}`);
        this.touch(repository, kind);
        this.resources[`${kind}s`].push({ repository, name, createdByRun });
    }
    /** One that a run may push. */
    addBranch(repository, name, exact) {
        this.touch(repository, 'branch');
        this.resources.branches.push({ repository, name, exact });
    }
    addBaseBranch(repository, name) {
        // What only the run or a step can evaluate names a branch that the event brings along.
        if (!name || /‹|\{\{/.test(name))
            return;
        this.touch(repository, 'branch');
        this.resources.baseBranches.push({ repository, name });
    }
    addRelease(repository, tag = `${this.tag}-${this.resources.releases.length + 1}`) {
        mustBeKnown(tag, "The release's tag");
        this.touch(repository, 'release');
        this.resources.releases.push({ repository, tag });
        // Cleanup deletes the tag, so it must be ours.
        if (!tag.startsWith(this.tag))
            this.require({ kind: 'no-tag', repository, name: tag });
        return tag;
    }
    raises(repository, events) {
        const { raises } = this.resources;
        const key = Object.keys(raises).find((known) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_4__/* .sameName */ .q)(known, repository)) ?? repository;
        raises[key] = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)([...(raises[key] ?? []), ...events]);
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
    if (!value.includes(_model_workflow_js__WEBPACK_IMPORTED_MODULE_7__/* .UNKNOWN */ .H))
        return;
    throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .Untestable */ .ok(`${what} comes from an expression that only the run can evaluate, so it cannot be prepared. Use a literal, an input or a variable.`);
}


/***/ }),

/***/ 22837:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OP: () => (/* binding */ checkForeignChanges),
/* harmony export */   U4: () => (/* binding */ needsCopilot),
/* harmony export */   Yq: () => (/* binding */ checkTrackers),
/* harmony export */   hb: () => (/* binding */ startsPaidAgent),
/* harmony export */   qw: () => (/* binding */ checkPaidWork)
/* harmony export */ });
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(49623);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(67978);
/* harmony import */ var _outputs_gh_aw_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11607);
/* harmony import */ var _outputs_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42451);
/* harmony import */ var _suite_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61048);
/* harmony import */ var _suite_safe_outputs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57248);
/* harmony import */ var _suite_select_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25770);
/* harmony import */ var _suite_tests_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60109);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7656);









/* What a test may do only if the config allows it: change what is not its own, or spend money. */
/** The outputs for Jira, Linear and Azure DevOps. */
const TRACKER_OUTPUT = /^(jira|linear|ado)_/;
/** A tracker or a project is no sandbox, even if the repository is one. */
function checkTrackers(plan, suite, { rehearsal }) {
    if (rehearsal)
        return;
    const isAllowed = suite.config['allow-foreign-changes'].some((one) => (0,_suite_select_js__WEBPACK_IMPORTED_MODULE_4__/* .matchesGlob */ .kt)(plan.name, one));
    for (const workflow of plan.workflows) {
        const types = possibleOutputsOf(workflow);
        if (types.some((type) => type.startsWith('jira_')) && !namesJiraSite(suite, workflow)) {
            throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_6__/* .Untestable */ .ok("It names no Jira site, so gh-aw would send the Jira credentials to its default, which is somebody else's. Set JIRA_BASE_URL under safe-outputs.env.");
        }
        if (isAllowed)
            continue;
        const lasting = types.find((type) => TRACKER_OUTPUT.test(type) && (0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .outputType */ .gf)(type).unreadable);
        if (lasting) {
            throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_6__/* .Untestable */ .ok(`Its ${(0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .toolKey */ ._H)(lasting)} changes a tracker outside GitHub, and nothing undoes that. Set "staged: true", or list it under allow-foreign-changes in ${_suite_config_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_FILE */ .g2}.`);
        }
        const unbound = (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_6__/* .callsEngine */ .U5)(workflow) && types.find((type) => (0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .outputType */ .gf)(type).namesProject);
        if (unbound) {
            throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_6__/* .Untestable */ .ok(`An engine can aim its ${(0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .toolKey */ ._H)(unbound)} at any project that the token reaches, whichever the workflow names. Use samples, set "staged: true", or list it under allow-foreign-changes in ${_suite_config_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_FILE */ .g2}.`);
        }
    }
}
/** Those that a run may carry out. */
function possibleOutputsOf(workflow) {
    return workflow.outputs
        .filter(({ samples }) => samples.length > 0 || (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_6__/* .callsEngine */ .U5)(workflow))
        .filter((one) => (0,_suite_safe_outputs_js__WEBPACK_IMPORTED_MODULE_3__/* .isTool */ .DS)(one) && !one.settings.custom && !(0,_util_values_js__WEBPACK_IMPORTED_MODULE_7__/* .flagOf */ .iP)(one.settings.staged))
        .map(({ type }) => type);
}
function namesJiraSite({ workflows }, { name }) {
    const { env } = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_7__/* .mappingOf */ .GS)(workflows.get(name)?.frontmatter['safe-outputs']);
    return Boolean((0,_util_values_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_7__/* .mappingOf */ .GS)(env).JIRA_BASE_URL));
}
function checkForeignChanges({ builder, suite: { config }, planOptions }) {
    const { selfHosted, homes = [] } = planOptions;
    const [setting] = [...builder.resources.foreignChanges, ...builder.risks];
    const written = Object.keys(builder.resources.raises);
    const isAtHome = selfHosted || homes.some((home) => written.some((one) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_8__/* .sameName */ .q)(one, home)));
    if (!setting || !isAtHome)
        return;
    if (config['allow-foreign-changes'].some((glob) => (0,_suite_select_js__WEBPACK_IMPORTED_MODULE_4__/* .matchesGlob */ .kt)(builder.test, glob)))
        return;
    throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_6__/* .Untestable */ .ok(`With ${setting} it can change items that it did not make. Use a separate sandbox, or list it under allow-foreign-changes in ${_suite_config_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_FILE */ .g2}.`);
}
/** Samples stand in for the engine, but not for the Copilot that an output hands work to. */
function checkPaidWork(plan, suite, { rehearsal }) {
    const paid = plan.workflows.flatMap((workflow) => workflow.outputs.filter((output) => (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_6__/* .callsEngine */ .U5)(workflow)
        ? startsPaidAgent(output) || mayChooseCopilot(output)
        : startsPaidAgent(output) && output.samples.length > 0));
    if (rehearsal || (paid.length === 0 && !plan.prerequisites.some(needsCopilot)))
        return;
    const workflows = (0,_suite_tests_js__WEBPACK_IMPORTED_MODULE_5__/* .originalsOf */ .iV)(suite, [plan.name]);
    // A test's name does not cover a setting such as `assignees`, which is easily copied unnoticed, nor
    // an agent session, which nothing ties to its test for cleanup.
    const isCovered = paid
        .map(({ type }) => (0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .outputType */ .gf)(type))
        .every(({ startsCopilot, unreadable }) => startsCopilot && !unreadable);
    if (isCovered && workflows.length > 0 && workflows.every(_suite_select_js__WEBPACK_IMPORTED_MODULE_4__/* .isNamedAsTest */ .iD))
        return;
    const names = [plan.name, suite.scenarios.get(plan.name)?.stem ?? plan.name];
    const globs = suite.config['allow-paid-work'];
    if (globs.some((glob) => names.some((name) => (0,_suite_select_js__WEBPACK_IMPORTED_MODULE_4__/* .matchesGlob */ .kt)(name, glob))))
        return;
    const how = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_7__/* .unique */ .Am)(paid.map(({ type }) => (0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .toolKey */ ._H)(type))).join(', ') || 'as assignee or reviewer';
    throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_6__/* .Untestable */ .ok(`It can hand work to Copilot (${how}), which costs money even with samples. List it under allow-paid-work in ${_suite_config_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_FILE */ .g2}, or rehearse it with --offline.`);
}
function startsPaidAgent({ type, settings }) {
    const people = [settings.assignees, settings.reviewers].flatMap(_outputs_gh_aw_names_js__WEBPACK_IMPORTED_MODULE_0__/* .settingNames */ .H$);
    return (0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .outputType */ .gf)(type).startsCopilot === 'always' || people.some(_outputs_gh_aw_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isCopilot */ .vM);
}
function needsCopilot(prerequisite) {
    return 'user' in prerequisite && (0,_outputs_gh_aw_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isCopilot */ .vM)(prerequisite.user);
}
function mayChooseCopilot({ type, settings }) {
    const allowed = settings['allowed-reviewers'] ?? settings.reviewers ?? settings.allowed;
    const names = (0,_outputs_gh_aw_names_js__WEBPACK_IMPORTED_MODULE_0__/* .permitted */ .rg)(['copilot', ...(0,_outputs_gh_aw_names_js__WEBPACK_IMPORTED_MODULE_0__/* .settingNames */ .H$)(allowed)], allowed, settings.blocked);
    return (0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .outputType */ .gf)(type).startsCopilot === 'if chosen' && names.some(_outputs_gh_aw_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isCopilot */ .vM);
}


/***/ }),

/***/ 67588:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ workerContextOf),
/* harmony export */   V: () => (/* binding */ contextOf)
/* harmony export */ });
/* harmony import */ var _github_actions_bot_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46968);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49623);
/* harmony import */ var _model_workflow_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95636);
/* harmony import */ var _outputs_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42451);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7656);
/* harmony import */ var _triggers_client_payload_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55409);






function contextOf(workflow, facts) {
    const { repository, actor, trigger, run } = facts;
    const dispatched = trigger.event === 'workflow_dispatch' || trigger.routed;
    const inputs = dispatched
        ? {
            aw_context: trigger.routed ? routerContextOf(facts) : '',
            ...withDefaults(workflow, facts.inputs),
        }
        : null;
    const given = facts.called ? withDefaults(workflow, facts.inputs) : inputs;
    const runsOnBranch = run && !/^(pull_request|release)/.test(trigger.event);
    return {
        inputs: given && typed(workflow, given),
        vars: facts.variables,
        github: {
            repository,
            repository_owner: (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(repository).owner,
            workflow: workflow.title,
            event_name: dispatched ? 'workflow_dispatch' : trigger.event,
            event: {
                ...(dispatched ? NO_SUBJECT : payloadOf(facts)),
                inputs,
                repository: { name: (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(repository).repo },
            },
            ...(trigger.routed ? {} : { actor, triggering_actor: actor }),
            ...(run && { run_id: String(run.id), run_attempt: '1' }),
            ...(trigger.push && {
                ref: `refs/heads/${trigger.push.branch}`,
                ref_name: trigger.push.branch,
            }),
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
    const inputs = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .mapValues */ .LG)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .mappingOf */ .GS)(request.args.inputs), (value) => (0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(value) ?? _model_workflow_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .H);
    if ((0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .callsWorker */ .sv)(request)) {
        return { ...caller, inputs: typed(worker, withDefaults(worker, inputs)) };
    }
    return contextOf(worker, {
        repository: request.repository,
        variables: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(caller.vars) ? caller.vars : undefined,
        trigger: { event: 'workflow_dispatch', routed: false },
        inputs: { aw_context: _model_workflow_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .H, ...inputs },
        run,
    });
}
/** What the central router tells a workflow about the event that started it. */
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
function payloadOf({ trigger, item, post, actor, inputs }) {
    const user = { login: actor };
    const payload = {
        ...NO_SUBJECT,
        ...trigger.payload,
        action: trigger.action,
        sender: user,
    };
    if (trigger.event === 'repository_dispatch') {
        payload.client_payload = (0,_triggers_client_payload_js__WEBPACK_IMPORTED_MODULE_1__/* .clientPayloadOf */ .JI)(trigger, inputs) ?? null;
    }
    if (trigger.label)
        payload.label = { name: trigger.label };
    if (post) {
        const fields = { id: post.id, node_id: post.nodeId, body: post.body, user };
        if (trigger.event === 'pull_request_review') {
            payload.review = { ...fields, state: trigger.review ?? 'commented' };
        }
        else
            payload.comment = fields;
    }
    if (!item)
        return payload;
    const { kind, number, title, body, draft, branch } = item;
    const fields = { number, title, body, user, labels: item.labels.map((name) => ({ name })) };
    if (kind === 'discussion') {
        const category = item.category && { category: { node_id: item.category.id } };
        return { ...payload, discussion: { ...fields, ...category } };
    }
    if (!trigger.event.startsWith('pull_request')) {
        return { ...payload, issue: { ...fields, pull_request: kind === 'issue' ? null : {} } };
    }
    const author = trigger.review ? { login: _github_actions_bot_js__WEBPACK_IMPORTED_MODULE_5__/* .ACTIONS_BOT */ .a } : user;
    const pull = { ...fields, user: author, draft, merged: false, head: { ref: branch } };
    return { ...payload, number, pull_request: pull };
}
function withDefaults(workflow, given) {
    const defaults = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .mapValues */ .LG)(workflow.inputs, (input) => input.default ?? (input.type === 'boolean' ? 'false' : ''));
    return { ...defaults, ...given };
}
/** `inputs` keeps booleans as such, where `github.event.inputs` has only strings. */
function typed(workflow, inputs) {
    return (0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .mapValues */ .LG)(inputs, (value, name) => workflow.inputs[name]?.type === 'boolean' ? value === 'true' : value);
}


/***/ }),

/***/ 8850:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A6: () => (/* binding */ eventOf),
/* harmony export */   Rd: () => (/* binding */ eventsRaisedIn),
/* harmony export */   Sz: () => (/* binding */ listensToItems),
/* harmony export */   TP: () => (/* binding */ openEventsOf),
/* harmony export */   Xl: () => (/* binding */ exposureOf),
/* harmony export */   oD: () => (/* binding */ keywordsOfGates),
/* harmony export */   vT: () => (/* binding */ mustRunApart)
/* harmony export */ });
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49623);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67978);
/* harmony import */ var _outputs_gh_aw_older_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72117);
/* harmony import */ var _suite_expressions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8267);
/* harmony import */ var _suite_requirements_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24174);
/* harmony import */ var _util_map_texts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32151);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7656);







const EVENTS_NO_TEST_RAISES = ['workflow_dispatch', 'workflow_call', 'schedule'];
/** The texts that `Exposure.text` covers, which a dispatch's payload is not among. */
const TEXT_PATH = /^github\.event\.(?!client_payload\.)(\w+\.(title|body|labels\.\*\.name)|label\.name)$/;
function exposureOf(plan, requests, locks, routedBy, 
/** A copy has its original's title, and with that its concurrency groups. */
originals = []) {
    const { trigger, workflows, items, branches, checkRuns, releases } = plan;
    const written = [
        items.map(({ title, body, labels }) => [title, body, labels]),
        [trigger.text, trigger.label],
        workflows.map(({ name, title }) => [name, title]),
        requests.map(({ args, settings }) => [args, settings['title-prefix'], settings.labels]),
    ];
    const callerEvents = workflows[0]?.generated && trigger.on ? [trigger.event] : [];
    const keywords = keywordsOfGates(locks.flatMap(({ gates }) => gates));
    return {
        claims: [
            // Workflows of one title share their concurrency groups, and so cancel each other's runs.
            ...workflows.flatMap(({ file, title }) => [file, `title ${title}`]),
            ...originals.map((name) => `workflow ${name}`),
            ...branches.map(({ repository, name }) => `branch ${repository}:${name}`),
            ...releases.map(({ repository, tag }) => `tag ${repository}:${tag}`),
            ...checkRuns.map((name) => `check ${name}`),
            // Workflows that share a key close each other's items.
            ...requests.flatMap((request) => (0,_outputs_gh_aw_older_js__WEBPACK_IMPORTED_MODULE_0__/* .closeKeyMarker */ .Qb)(request) ?? []),
            ...plan.searches.map(({ marker }) => marker),
        ].map((claim) => claim.toLowerCase()),
        text: (0,_util_map_texts_js__WEBPACK_IMPORTED_MODULE_3__/* .allTexts */ .g)(written).join('\n').toLowerCase(),
        openEvents: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)([...locks.flatMap(openEventsOf), ...callerEvents]),
        keywords: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)([...keywords, ...routedBy].map((word) => word.toLowerCase())),
    };
}
/** Whether two tests could be mistaken for each other, or get in each other's way. */
function mustRunApart(one, other) {
    const sharesClaim = one.exposure.claims.some((claim) => other.exposure.claims.includes(claim));
    const changesOtherItems = one.foreignChanges.length + other.foreignChanges.length > 0;
    return (sharesClaim ||
        changesOtherItems ||
        needsQuiet(one) ||
        needsQuiet(other) ||
        wouldStart(one, other) ||
        wouldStart(other, one));
}
/** Whether it has a workflow enabled of which other tests' fixtures start runs too. */
function listensToItems(plan) {
    return (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .awaitedRuns */ .Q0)(plan).some(({ trigger }) => trigger.on === 'item' && trigger.event !== 'workflow_dispatch');
}
/** Each is an event with any action, or with one, as `issues.closed`. */
function eventsRaisedIn({ raises }, repository) {
    return Object.entries(raises).find(([name]) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__/* .sameName */ .q)(name, repository))?.[1] ?? [];
}
function eventOf(raised) {
    return raised.replace(/\..*/, '');
}
function keywordsOfGates(gates) {
    return gates.flatMap((gate) => (0,_suite_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .parseCondition */ .zB)(gate) ?? []).flatMap(keywordsIn);
}
/** A run that must not activate looks like the skipped runs that other tests' events start. */
function needsQuiet({ steps }) {
    return steps.some((step) => step.await?.runs.some(({ expect }) => expect.notActivated));
}
function wouldStart(actor, listener) {
    const { openEvents, keywords } = listener.exposure;
    const isOpen = (raised) => openEvents.includes(eventOf(raised));
    return ((openEvents.length > 0 && eventsRaisedIn(actor, listener.repository).some(isOpen)) ||
        keywords.some((keyword) => actor.exposure.text.includes(keyword)));
}
/** The events that the lock is not sure to reject when none of its keywords is in them. */
function openEventsOf({ events, gates }) {
    const conditions = gates.map(_suite_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .parseCondition */ .zB);
    const noKeyword = (comparison) => keywordsOf(comparison).length > 0 ? false : undefined;
    const isRejected = (event, action) => {
        const label = action?.endsWith('labeled') ? {} : null;
        const context = { github: { event_name: event, event: { action, label } } };
        return conditions.some((condition) => (0,_suite_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .decide */ .LD)(condition, context, noKeyword) === false);
    };
    return Object.entries(events)
        .filter(([event]) => !EVENTS_NO_TEST_RAISES.includes(event))
        .filter(([event, { types }]) => !(types.length > 0 ? types : [undefined, 'labeled']).every((action) => isRejected(event, action)))
        .map(([event]) => event);
}
/** The words of which one must be in an event's texts or labels for a comparison to hold. */
function keywordsOf(comparison) {
    if ((0,_suite_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .pathOf */ .XM)(comparison))
        return [];
    const demands = (0,_suite_requirements_js__WEBPACK_IMPORTED_MODULE_2__/* .requirementsOf */ .C)(comparison).filter(({ path }) => TEXT_PATH.test(path));
    return demands.map(({ literal }) => literal.trim());
}
function keywordsIn(expression) {
    return [...keywordsOf(expression), ...(0,_suite_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .operandsOf */ .ep)(expression).flatMap(keywordsIn)];
}


/***/ }),

/***/ 33898:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CE: () => (/* binding */ dispatchListeners),
/* harmony export */   LM: () => (/* binding */ generatedWorkflow),
/* harmony export */   uF: () => (/* binding */ idleWorkflow)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _outputs_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42451);
/* harmony import */ var _suite_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82547);
/* harmony import */ var _suite_scenario_copy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36486);




/**
 * A repository_dispatch leaves no trace but the runs that it starts. So a test that sends one to
 * the sandbox gets a workflow whose runs execute nothing, and have the event in their title.
 */
function dispatchListeners(test, workflows, raisedInSandbox = []) {
    const outputs = workflows
        .flatMap((workflow) => workflow.outputs)
        .filter(({ type }) => (0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .outputType */ .gf)(type).listenerTitle !== undefined);
    const all = outputs.map(({ settings }) => settings);
    const title = outputs[0] && (0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .outputType */ .gf)(outputs[0].type).listenerTitle?.(all);
    if (!title || !raisedInSandbox.includes('repository_dispatch'))
        return [];
    return [
        idleWorkflow((0,_suite_scenario_copy_js__WEBPACK_IMPORTED_MODULE_3__/* .copyName */ .vC)(test, 'listener'), { 'run-name': title, on: 'repository_dispatch' }),
    ];
}
/** A workflow whose runs execute nothing. */
function idleWorkflow(name, heading) {
    const nothing = { if: '${{ false }}', 'runs-on': 'ubuntu-latest', steps: [{ run: 'exit 0' }] };
    return generatedWorkflow(name, { ...heading, permissions: {}, jobs: { nothing } });
}
/** An ordinary Actions workflow that we write for one test. */
function generatedWorkflow(name, keys, title = name) {
    const text = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)({ name: title, ...keys }, { lineWidth: 0 });
    return {
        name,
        file: `${_suite_files_js__WEBPACK_IMPORTED_MODULE_2__/* .WORKFLOWS_FOLDER */ .o8}/${name}.yml`,
        title,
        agentic: false,
        replays: true,
        inputs: {},
        outputs: [],
        generated: `# Written by gh-aw-e2e for one test.\n${text}`,
    };
}


/***/ }),

/***/ 64582:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ arrangeGiven),
/* harmony export */   a: () => (/* binding */ applyGiven)
/* harmony export */ });
/* harmony import */ var _model_expect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10480);
/* harmony import */ var _builder_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64548);


/** What is given is taken as written, even if the workflow then rejects the event. */
function applyGiven(builder, item, given = {}) {
    const { body, files, ...fields } = given;
    const { labels = [], assignees = [], category } = fields;
    const { repository } = item;
    Object.assign(item, structuredClone(fields));
    // The title may be the user's, so cleanup recognises the item by a marker in its body.
    if (body !== undefined) {
        item.body =
            `${body.trimEnd()}\n\n<!-- gh-aw-e2e made this. -->\n${(0,_builder_js__WEBPACK_IMPORTED_MODULE_1__/* .fixtureMarker */ .uo)(builder.tag)}`.trimStart();
    }
    if (Array.isArray(files))
        for (const path of files)
            item.files[path] ??= 1;
    else if (files)
        item.contents = files;
    for (const name of labels)
        builder.addNamed('label', repository, name);
    for (const user of assignees)
        builder.require({ kind: 'assignable', repository, user });
    if (given.fork) {
        builder.touch(given.fork, 'branch');
        builder.require({ kind: 'fork', repository: given.fork });
    }
    if (category)
        builder.require({ kind: 'discussions', repository, category });
}
/**
 * Applies `given` to the first fixture of each kind. What a scenario describes is made even if nothing else
 * asks for it, whereas the config covers many tests and adds no fixture to any.
 */
function arrangeGiven(builder, { given, expect, scenario }) {
    for (const kind of _model_expect_js__WEBPACK_IMPORTED_MODULE_0__/* .ITEM_KINDS */ .o_) {
        const key = _model_expect_js__WEBPACK_IMPORTED_MODULE_0__/* .ITEM_KEYS */ .nk[kind];
        const item = builder.resources.items.find((one) => one.kind === kind) ??
            ((scenario?.definition.given?.[key] ?? expect[key]) &&
                builder.addItem(kind, builder.sandbox));
        if (item)
            applyGiven(builder, item, given[key]);
    }
}


/***/ }),

/***/ 69875:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FX: () => (/* binding */ mergeWorkflows),
/* harmony export */   UZ: () => (/* binding */ mergeResources),
/* harmony export */   XC: () => (/* binding */ planOf)
/* harmony export */ });
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67978);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7656);
/* harmony import */ var _steps_describe_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25194);



/** What several runs or steps need between them. */
function mergeResources(all) {
    const raises = {};
    for (const [repository, events] of all.flatMap((one) => Object.entries(one.raises))) {
        raises[repository] = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)([...(raises[repository] ?? []), ...events]);
    }
    return {
        items: all.flatMap(({ items }) => items),
        releases: all.flatMap(({ releases }) => releases),
        labels: all.flatMap(({ labels }) => labels),
        milestones: all.flatMap(({ milestones }) => milestones),
        branches: all.flatMap(({ branches }) => branches),
        baseBranches: all.flatMap(({ baseBranches }) => baseBranches),
        checkRuns: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(all.flatMap(({ checkRuns }) => checkRuns)),
        uploadsAnalyses: all.some(({ uploadsAnalyses }) => uploadsAnalyses),
        savesCaches: all.some(({ savesCaches }) => savesCaches),
        prerequisites: all.flatMap(({ prerequisites }) => prerequisites),
        searches: all.flatMap(({ searches }) => searches),
        raises,
        foreignChanges: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(all.flatMap(({ foreignChanges }) => foreignChanges)),
    };
}
/** Each once, in the order in which they first come. */
function mergeWorkflows(runs) {
    const workflows = runs.flatMap((run) => run.workflows);
    return [...new Map(workflows.map((workflow) => [workflow.file, workflow])).values()];
}
/** Puts a test's steps together. `texts` are what the steps themselves write. */
function planOf(name, { repository, tag }, steps, resources, texts = []) {
    const runs = (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .awaitedRuns */ .Q0)({ steps });
    const exposures = runs.map(({ exposure }) => exposure);
    return {
        name,
        repository,
        tag,
        steps,
        ...mergeResources(resources),
        workflows: mergeWorkflows(runs),
        checks: steps.flatMap(_steps_describe_js__WEBPACK_IMPORTED_MODULE_0__/* .describeStepChecks */ .Pe),
        warnings: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(runs.flatMap(({ warnings }) => warnings)),
        exposure: {
            claims: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(exposures.flatMap(({ claims }) => claims)),
            text: [...texts, ...exposures.map(({ text }) => text)].join('\n').toLowerCase(),
            openEvents: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(exposures.flatMap(({ openEvents }) => openEvents)),
            keywords: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(exposures.flatMap(({ keywords }) => keywords)),
        },
    };
}


/***/ }),

/***/ 59758:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wj: () => (/* binding */ gatingStubs),
/* harmony export */   jt: () => (/* binding */ requireStubs),
/* harmony export */   nL: () => (/* binding */ starterStubs)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(67978);
/* harmony import */ var _outputs_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42451);
/* harmony import */ var _suite_custom_steps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6699);
/* harmony import */ var _suite_expressions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8267);
/* harmony import */ var _suite_requirements_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24174);
/* harmony import */ var _suite_scenario_stubs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(33446);
/* harmony import */ var _util_map_texts_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(32151);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7656);









/** For an output that no condition constrains, only its author knows a value. */
const TO_FILL_IN = 'VALUE';
/** Throws `Untestable` if a rehearsal could not reach the verdict that GitHub would. */
function requireStubs(workflow, expect, section) {
    const custom = workflow.outputs.filter(({ settings }) => settings.custom === 'jobs');
    const tool = Object.keys(expect.jobs ?? {}).find((job) => expect.jobs?.[job] !== 'skipped' && custom.some(({ type }) => type === (0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .toolName */ .Uf)(job)));
    if (tool)
        throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_6__/* .Untestable */ .ok(`A rehearsal does not execute the job ${tool}. Run it on GitHub.`);
    const stubs = merged([
        ...gatingNeeds(workflow),
        ...sampledNeeds(workflow),
        ...expectedNeeds(workflow.frontmatter, expect),
    ]);
    if (!(0,_suite_scenario_stubs_js__WEBPACK_IMPORTED_MODULE_5__/* .hasStubs */ .Oy)(stubs))
        return;
    const names = Object.keys({ ...stubs.jobs, ...stubs.steps }).join(' and ');
    const text = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)(stubs, { collectionStyle: 'flow', lineWidth: 0 }).trim();
    throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_6__/* .Untestable */ .ok(`Its verdict depends on ${names}, which a rehearsal does not execute. Run it on GitHub, or add to ${section}: stubs: ${text}`);
}
function gatingStubs(workflow) {
    return merged(gatingNeeds(workflow));
}
/** The stubs that let a workflow activate, and those for the steps that rely on a stubbed job. */
function starterStubs(workflow) {
    const needs = gatingNeeds(workflow);
    const jobs = needs.flatMap(([kind, name]) => (kind === 'jobs' ? name : []));
    const reliesOnJob = ({ job, step }) => job === 'agent' &&
        jobs.some((id) => JSON.stringify(step).includes(`needs.${id}.`) ||
            (0,_util_values_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(step.uses)?.startsWith('actions/download-artifact'));
    const reliant = (0,_suite_custom_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .customStepsOf */ .sv)(workflow.frontmatter)
        .filter(reliesOnJob)
        .flatMap((step) => needOfStep(step, {}));
    return needs.length > 0 ? merged([...needs, ...reliant]) : undefined;
}
/** What its `if:` reads, with values that meet it. */
function gatingNeeds({ conditions, frontmatter }) {
    const pending = new Set([...conditions, ...(0,_suite_custom_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .addedConditionsOf */ .e$)(frontmatter)]);
    const chosen = new Map();
    for (const text of pending) {
        const condition = (0,_suite_expressions_js__WEBPACK_IMPORTED_MODULE_3__/* .parseCondition */ .zB)(text);
        for (const path of condition ? (0,_suite_expressions_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsIn */ .Mr)(condition) : []) {
            if (!condition || !path.startsWith('needs.') || chosen.has(path))
                continue;
            chosen.set(path, valueMeeting(condition, path, chosen));
            // A stub keeps its job's condition.
            const gate = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)((0,_suite_custom_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .customJobsOf */ .hv)(frontmatter).get(path.split('.')[1] ?? '')?.if);
            if (gate)
                pending.add(gate);
        }
    }
    return [...chosen].flatMap(([path, value]) => needsBehind(frontmatter, path, value));
}
function valueMeeting(condition, path, chosen) {
    const asked = (0,_suite_requirements_js__WEBPACK_IMPORTED_MODULE_4__/* .requirementsOf */ .C)(condition).flatMap((one) => (one.path === path ? one.literal : []));
    const isResult = /[._]result$/.test(path);
    const values = isResult ? ['success', ...asked, 'failure'] : [...asked, 'false', 'true', '', '1'];
    const meets = (value) => {
        const context = {};
        for (const [known, text] of [...chosen, [path, value]]) {
            const keys = known.split('.');
            const parent = keys
                .slice(0, -1)
                .reduce((outer, key) => (outer[key] = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_7__/* .mappingOf */ .GS)(outer[key])), context);
            parent[keys.at(-1) ?? ''] = text;
        }
        return (0,_suite_expressions_js__WEBPACK_IMPORTED_MODULE_3__/* .decide */ .LD)(condition, context) !== false;
    };
    return values.find(meets) ?? TO_FILL_IN;
}
/** What its samples say, and where they land. */
function sampledNeeds({ outputs, frontmatter }) {
    const texts = outputs
        .filter(({ samples }) => samples.length > 0)
        .flatMap(({ samples, settings }) => (0,_util_map_texts_js__WEBPACK_IMPORTED_MODULE_8__/* .allTexts */ .g)([samples, settings.target]));
    return (0,_util_values_js__WEBPACK_IMPORTED_MODULE_7__/* .unique */ .Am)(texts.flatMap(_suite_expressions_js__WEBPACK_IMPORTED_MODULE_3__/* .expressionsIn */ .l$).flatMap(_suite_expressions_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsIn */ .Mr))
        .filter((path) => path.includes('.outputs.') && !path.endsWith('_result'))
        .flatMap((path) => needsBehind(frontmatter, path, TO_FILL_IN));
}
function expectedNeeds(frontmatter, { jobs = {} }) {
    return Object.entries(jobs).flatMap(([id, result]) => {
        const job = (0,_suite_custom_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .customJobsOf */ .hv)(frontmatter).get(id);
        if (job) {
            return result === 'skipped' || isStubbed(job, result) ? [] : [['jobs', id, { result }]];
        }
        // A handler can fail safe_outputs in a rehearsal too. Only a stub fails another of gh-aw's jobs.
        const steps = (0,_suite_custom_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .customStepsOf */ .sv)(frontmatter).filter((one) => one.job === id);
        const hasStub = steps.some(({ step }) => (0,_suite_scenario_stubs_js__WEBPACK_IMPORTED_MODULE_5__/* .isStub */ .DB)(step));
        if (result !== 'failure' || id === 'safe_outputs' || hasStub)
            return [];
        return steps.flatMap((step) => needOfStep(step, { result })).slice(0, 1);
    });
}
/** Follows a path such as `needs.JOB.outputs.NAME` to the job or step that sets it. */
function needsBehind(frontmatter, path, value, inJob) {
    const [context, id = '', field, name = ''] = path.split('.');
    const ofStep = (job, step, stub) => (0,_suite_custom_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .customStepsOf */ .sv)(frontmatter)
        .filter((one) => one.step.id === step && (job ?? one.job) === one.job)
        .flatMap((one) => needOfStep(one, stub));
    const ending = value === 'failure' || value === 'skipped' ? { result: value } : {};
    if (context === 'steps') {
        if (field === 'outputs')
            return ofStep(inJob, id, { outputs: { [name]: value } });
        return ofStep(inJob, id, ending);
    }
    if (context !== 'needs')
        return [];
    const custom = (0,_suite_custom_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .customJobsOf */ .hv)(frontmatter).get(id);
    if (field !== 'outputs') {
        return custom && !isStubbed(custom, value) ? [['jobs', id, ending]] : [];
    }
    const [, job] = Object.entries((0,_util_values_js__WEBPACK_IMPORTED_MODULE_7__/* .mappingOf */ .GS)(frontmatter.jobs)).find(([key]) => (0,_suite_custom_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .lockIdOf */ .mx)(key) === id) ?? [];
    const source = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_7__/* .mappingOf */ .GS)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_7__/* .mappingOf */ .GS)(job).outputs)[name]);
    if (source === undefined && !custom) {
        // gh-aw puts out how each of `on.steps` ended.
        return name.endsWith('_result') ? ofStep(id, name.replace(/_result$/, ''), ending) : [];
    }
    const steps = (0,_suite_expressions_js__WEBPACK_IMPORTED_MODULE_3__/* .expressionsIn */ .l$)(source ?? '')
        .flatMap(_suite_expressions_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsIn */ .Mr)
        .filter((one) => one.startsWith('steps.'))
        .flatMap((one) => needsBehind(frontmatter, one, value, id));
    if (!custom)
        return steps;
    return steps.length > 0 || custom.uses ? [['jobs', id, { outputs: { [name]: value } }]] : [];
}
function needOfStep(step, stub) {
    const [name] = (0,_suite_custom_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .namesOfStep */ .Y1)(step);
    return name === undefined || (0,_suite_scenario_stubs_js__WEBPACK_IMPORTED_MODULE_5__/* .isStub */ .DB)(step.step) ? [] : [['steps', name, stub]];
}
/** One stub is enough to fail a job. To succeed, all of its steps must be stubs. */
function isStubbed(job, result) {
    const stubs = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_7__/* .listOf */ .c3)(job.steps).map(_util_values_js__WEBPACK_IMPORTED_MODULE_7__/* .mappingOf */ .GS).map(_suite_scenario_stubs_js__WEBPACK_IMPORTED_MODULE_5__/* .isStub */ .DB);
    return stubs.includes(true) && (result === 'failure' || !stubs.includes(false));
}
function merged(needs) {
    const stubs = {};
    for (const [kind, name, stub] of needs) {
        const earlier = stubs[kind]?.[name];
        const outputs = earlier?.outputs && { outputs: { ...earlier.outputs, ...stub.outputs } };
        stubs[kind] = { ...stubs[kind], [name]: { ...earlier, ...stub, ...outputs } };
    }
    return stubs;
}


/***/ }),

/***/ 8269:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $3: () => (/* binding */ defaultPlanOptions),
/* harmony export */   Kd: () => (/* binding */ PLACEHOLDER_SANDBOX),
/* harmony export */   QB: () => (/* binding */ whyNoGuardrails)
/* harmony export */ });
/** Why no guardrail test can run like this, if none can. */
function whyNoGuardrails({ selfHosted, useSamples, compile, }) {
    if (selfHosted)
        return 'Only a separate sandbox runs guardrail tests. Name one (--repository).';
    if (!useSamples)
        return 'A guardrail test replays samples. Run it without --live.';
    return compile
        ? undefined
        : 'A guardrail test runs a copy of its workflow. Run it without --no-compile.';
}
/** For when no repository is named, and none is needed. */
const PLACEHOLDER_SANDBOX = 'example/sandbox';
/** Those of a run with no option set, for a command that plans tests and runs none. */
function defaultPlanOptions(session, repository = PLACEHOLDER_SANDBOX) {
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

/***/ 12826:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ LOGINS),
  n: () => (/* binding */ planRun)
});

// EXTERNAL MODULE: ./src/github/actions-bot.ts
var actions_bot = __webpack_require__(46968);
// EXTERNAL MODULE: ./src/model/workflow.ts
var model_workflow = __webpack_require__(95636);
// EXTERNAL MODULE: ./src/outputs/definition/samples.ts
var definition_samples = __webpack_require__(63789);
// EXTERNAL MODULE: ./src/suite/between-runs.ts
var between_runs = __webpack_require__(42619);
// EXTERNAL MODULE: ./src/suite/expressions.ts
var expressions = __webpack_require__(8267);
// EXTERNAL MODULE: ./src/suite/requirements.ts
var suite_requirements = __webpack_require__(24174);
// EXTERNAL MODULE: ./src/suite/select.ts
var suite_select = __webpack_require__(25770);
// EXTERNAL MODULE: ./src/suite/suite.ts
var suite_suite = __webpack_require__(60972);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
// EXTERNAL MODULE: ./src/util/values.ts
var values = __webpack_require__(7656);
// EXTERNAL MODULE: ./src/plan/builder.ts
var plan_builder = __webpack_require__(64548);
// EXTERNAL MODULE: ./src/plan/checks.ts
var plan_checks = __webpack_require__(62650);
// EXTERNAL MODULE: ./src/plan/consent.ts
var consent = __webpack_require__(22837);
// EXTERNAL MODULE: ./src/plan/context.ts
var plan_context = __webpack_require__(67588);
// EXTERNAL MODULE: ./src/model/plan.ts
var plan = __webpack_require__(67978);
// EXTERNAL MODULE: ./src/outputs/gh-aw/request.ts
var gh_aw_request = __webpack_require__(26678);
// EXTERNAL MODULE: ./src/outputs/index.ts + 29 modules
var outputs = __webpack_require__(42451);
// EXTERNAL MODULE: ./src/plan/requests.ts
var plan_requests = __webpack_require__(93957);
;// CONCATENATED MODULE: ./src/plan/expected-runs.ts








/** Follows samples into the workers that they start, and an engine into all that it may start. */
function expectedRunsOf(workflows, context, sandbox) {
    const runs = [];
    const follow = (start, callers) => {
        if (callers.includes(start.workflow)) {
            if (!start.isExpected)
                return;
            throw new plan/* Untestable */.ok(`${start.workflow.name} starts itself, so its runs would never end.`);
        }
        const hasSamples = start.isExpected || start.workflow.replays;
        const requests = hasSamples ? (0,plan_requests/* requestsOf */.uD)(start.workflow, start.context, sandbox) : [];
        checkWorkers(workflows, start, sandbox);
        const run = { ...start, requests };
        runs.push(run);
        const sampled = requests.filter(outputs/* namesWorker */.TN);
        for (const request of [...sampled, ...unsampledStarts(workflows, run, sandbox)]) {
            const workflow = workflows.find(({ name }) => name === (0,gh_aw_request/* workerOf */.IY)(request));
            // gh-aw refuses one that the settings do not list, and the run will show that.
            if (!workflow)
                continue;
            const own = (0,plan_context/* workerContextOf */.R)(workflow, request, start.context);
            const seesTrigger = start.seesTrigger && (0,outputs/* callsWorker */.sv)(request);
            const isExpected = start.isExpected && sampled.includes(request) && (0,plan_requests/* startsWorker */.CB)(request);
            follow({ workflow, context: own, seesTrigger, isExpected }, [...callers, start.workflow]);
        }
    };
    follow({ workflow: workflows[0], context, seesTrigger: true, isExpected: true }, []);
    return runs;
}
/** An engine may start any worker that the settings list, with inputs of its own choosing. */
function unsampledStarts(workflows, { workflow, context, requests }, sandbox) {
    if (workflow.replays)
        return [];
    return workflow.outputs.filter(outputs/* namesWorker */.TN).flatMap(({ type, settings: declared }) => {
        const settings = (0,expressions/* interpolate */.GW)(declared, context);
        return workflows
            .filter(({ name }) => (0,values/* textsOf */.CB)(settings.workflows).includes(name))
            .filter(({ name }) => !requests.some((one) => one.type === type && (0,gh_aw_request/* workerOf */.IY)(one) === name))
            .map((worker) => {
            const inputs = (0,values/* mapValues */.LG)(worker.inputs, () => model_workflow/* UNKNOWN */.H);
            return (0,plan_requests/* requestOf */.fo)(workflow, type, settings, { workflow_name: worker.name, inputs }, sandbox);
        });
    });
}
/** A worker may only run as we published it. Any other lock of it might call an engine. */
function checkWorkers(workflows, { workflow, context }, sandbox) {
    for (const declared of workflow.outputs.filter(outputs/* namesWorker */.TN)) {
        const settings = (0,expressions/* interpolate */.GW)(declared.settings, context);
        const unknown = (0,values/* textsOf */.CB)(settings.workflows).find((worker) => !workflows.some(({ name }) => name === worker));
        if (unknown) {
            throw new plan/* Untestable */.ok(`Only a remote import names its worker ${unknown}. Declare that in the workflow itself.`);
        }
        const [elsewhere] = [{}, ...declared.samples].flatMap((sample) => {
            const given = (0,expressions/* interpolate */.GW)(sample, context);
            const { repository, args } = (0,plan_requests/* requestOf */.fo)(workflow, declared.type, settings, given, sandbox);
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

// EXTERNAL MODULE: ./src/plan/exposure.ts
var exposure = __webpack_require__(8850);
// EXTERNAL MODULE: ./src/plan/generated.ts
var generated = __webpack_require__(33898);
// EXTERNAL MODULE: ./src/plan/given.ts
var given = __webpack_require__(64582);
// EXTERNAL MODULE: ./src/outputs/definition/limit.ts
var limit = __webpack_require__(80917);
// EXTERNAL MODULE: ./src/outputs/expect/protected-files.ts
var protected_files = __webpack_require__(34910);
// EXTERNAL MODULE: ./src/outputs/limits/lifted.ts
var lifted = __webpack_require__(96095);
;// CONCATENATED MODULE: ./src/plan/guardrails/readings.ts



/**
 * The requests to plan fixtures for. A forbidden call gets all that it would need in order to land,
 * so that nothing but the limit is in its way, and so that cleanup knows of it.
 */
function readingsOf(requests, calls) {
    if (!calls) {
        return requests.flatMap((request) => {
            if (request.expected !== 'refused')
                return [request];
            return [...((0,protected_files/* fallsBackToIssue */.so)(request) ? [request] : []), (0,limit/* readAs */.fd)(request, lifted/* WITHOUT_LIMITS */.G)];
        });
    }
    return calls.flatMap((call) => {
        const request = (0,limit/* requestFor */.pU)(call, calls, requests);
        if (!request)
            return [];
        const [own, ...amendments] = call.parts;
        const read = (one, reading) => reading ? [{ ...(0,limit/* readAs */.fd)(one, reading), arrange: reading.arrange }] : [];
        const places = [...read(request, own.permitted), ...read(request, own.forbidden)];
        return [
            ...places,
            ...places.flatMap((place) => amendments.flatMap(({ forbidden }) => read(place, forbidden))),
        ];
    });
}

// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(49623);
;// CONCATENATED MODULE: ./src/plan/memory.ts




/** Records what the runs may remember, so that cleanup makes the sandbox forget it. */
function arrangeMemory({ builder, suite, planOptions: { locks } }, workflows) {
    for (const { name, replays } of workflows) {
        const workflow = suite.workflows.get(name);
        if (!workflow)
            continue;
        // Only the lock shows the memory of a remote import.
        builder.resources.savesCaches ||= (0,between_runs/* savesCacheMemory */.Gv)(workflow) || !!locks?.get(name)?.savesCaches;
        const memories = (0,between_runs/* repoMemoriesOf */.NP)(workflow);
        const isUnreachable = (0,between_runs/* hasWikiMemory */.Yz)(workflow) || memories.some(({ branch }) => branch.includes('${{'));
        if (!replays && isUnreachable) {
            throw new plan/* Untestable */.ok('Its repo-memory is in a wiki, or on a branch that only the run can name, so what an engine writes there could not be undone. Test it with samples.');
        }
        for (const { branch, settings } of memories) {
            const repository = (0,values/* textOf */.b6)(settings['target-repo']) ?? builder.sandbox;
            // Samples write no memory, so they need no leave for another repository.
            if (replays && !(0,repository_name/* sameName */.q)(repository, builder.sandbox))
                continue;
            builder.addBranch(repository, branch, true);
            // What an engine writes is undone by deleting the branch, so that must be ours.
            if (!replays)
                builder.require({ kind: 'no-branch', repository, name: branch });
        }
    }
}

// EXTERNAL MODULE: ./src/plan/needed-stubs.ts
var needed_stubs = __webpack_require__(59758);
// EXTERNAL MODULE: ./src/outputs/gh-aw/names.ts
var names = __webpack_require__(11607);
// EXTERNAL MODULE: ./src/outputs/gh-aw/older.ts
var older = __webpack_require__(72117);
// EXTERNAL MODULE: ./src/outputs/verify/left-out.ts
var left_out = __webpack_require__(53364);
// EXTERNAL MODULE: ./src/suite/safe-outputs.ts
var safe_outputs = __webpack_require__(57248);
// EXTERNAL MODULE: ./src/suite/scenario/numbers.ts
var numbers = __webpack_require__(66661);
// EXTERNAL MODULE: ./src/outputs/gh-aw/markers.ts
var markers = __webpack_require__(74424);
// EXTERNAL MODULE: ./src/outputs/gh-aw/subject.ts
var gh_aw_subject = __webpack_require__(28335);
// EXTERNAL MODULE: ./src/suite/scenario/copy.ts
var copy = __webpack_require__(36486);
// EXTERNAL MODULE: ./src/suite/scenario/expect.ts
var expect = __webpack_require__(72238);
// EXTERNAL MODULE: ./src/plan/placeholders.ts
var plan_placeholders = __webpack_require__(76509);
;// CONCATENATED MODULE: ./src/plan/fixture-planner.ts














/** Writes what one request needs into a plan. */
function fixturePlanner(builder, { workflow, seesTrigger }, request) {
    const { repository } = request;
    const { resources, inputs, sandbox } = builder;
    const output = (0,outputs/* toolKey */._H)(request.type);
    // A dispatched worker has no triggering item, even if its caller has.
    const triggering = seesTrigger ? builder.triggering : undefined;
    const searchFor = (kind, marker) => resources.searches.find((one) => one.kind === kind && one.marker === marker && (0,repository_name/* sameName */.q)(one.repository, repository));
    const fixtures = {
        workflowTitle: workflow.title,
        subject() {
            const { subject } = (0,outputs/* outputType */.gf)(request.type);
            if (!subject)
                return undefined;
            const reference = (0,gh_aw_subject/* referenceOf */.Bz)(request, subject, triggering !== undefined);
            const kinds = subject.kinds(request);
            if (reference !== gh_aw_subject/* TRIGGERING */.jb)
                return fixtures.item(reference, kinds);
            // A scenario may expect a refusal because the event has no such item.
            const fits = kinds.some((kind) => kind === triggering?.kind);
            if (!fits && (0,expect/* reasonToRefuse */.sp)(workflow.expect, request.type))
                return undefined;
            return suitable(request, triggering, kinds);
        },
        item(value, kinds) {
            if ((0,gh_aw_subject/* temporaryIdOf */.ue)(value))
                return undefined;
            if (value === plan_placeholders/* TRIGGERING_ITEM */.T$)
                return suitable(request, builder.triggering, kinds);
            const input = inputOf(request, value);
            const known = resources.items[(0,plan_placeholders/* itemIndexOf */.fI)(inputs.get(input)) ?? -1];
            if (known)
                return suitable(request, known, kinds);
            const kind = kinds.find((one) => one === (0,plan_placeholders/* kindSuggestedBy */.rM)(input)) ?? kinds[0] ?? 'issue';
            const item = builder.addItem(kind, repository);
            fixtures.bindInput(value, 'number', item);
            return item;
        },
        part(value, part, on) {
            if (value === plan_placeholders/* TRIGGERING_COMMENT */.P4)
                return undefined;
            const input = inputOf(request, value);
            if (inputs.has(input))
                return undefined;
            const kind = part === 'comment node id' ? undefined : 'pull request';
            const suits = (one) => (0,repository_name/* sameName */.q)(one.repository, repository) && (kind ?? one.kind) === one.kind;
            const item = on ?? resources.items.find(suits) ?? builder.addItem(kind ?? 'issue', repository);
            const index = item.parts.push(part) - 1;
            inputs.set(input, { item: resources.items.indexOf(item), part, index });
            return item;
        },
        bindInput(value, part, item) {
            const input = (0,plan_placeholders/* inputBehind */.Fr)(value);
            if (input && item)
                inputs.set(input, { item: resources.items.indexOf(item), part });
        },
        waitingRun(value, pull, allowedWorkflows) {
            const input = inputOf(request, value);
            if (inputs.has(input))
                return;
            if (builder.generated.length > 0)
                (0,definition_samples/* refuse */.TR)(`A test can have only one run for ${output}.`);
            const on = { pull_request: { types: ['reopened'] } };
            const waiting = (0,generated/* idleWorkflow */.uF)((0,copy/* copyName */.vC)(builder.test, 'waiting'), { on });
            if ((0,names/* permitted */.rg)([`${waiting.name}.yml`], allowedWorkflows, []).length === 0) {
                (0,definition_samples/* refuse */.TR)(`Its allowed-workflows leave out the test's own. Add "${copy/* COPY_PREFIX */.zz}*", or stage it.`);
            }
            builder.generated.push(waiting);
            const item = resources.items.indexOf(pull);
            inputs.set(input, { waitingRun: { item, file: waiting.file } });
            builder.require({ kind: 'second-identity' });
        },
        release(tag) {
            const input = (0,plan_placeholders/* inputBehind */.Fr)(tag);
            if (input) {
                if (!inputs.has(input))
                    inputs.set(input, builder.addRelease(repository));
            }
            else if (!resources.releases.some((release) => tag === undefined || release.tag === tag)) {
                builder.addRelease(repository, (0,values/* textOf */.b6)(tag) ?? (0,definition_samples/* refuse */.TR)(`${output} names no tag.`));
            }
        },
        labels(names, options) {
            for (const name of names)
                builder.addNamed('label', repository, name, options);
        },
        baseBranch: (name) => builder.addBaseBranch(repository, name),
        putLabels(item, names) {
            fixtures.labels(names);
            item?.labels.push(...names);
        },
        satisfyFilters(item, labels, titlePrefix) {
            if (!item)
                return;
            fixtures.putLabels(item, (0,names/* settingNames */.H$)(labels));
            const prefix = (0,values/* textOf */.b6)(titlePrefix) ?? '';
            if (!item.title.startsWith(prefix))
                item.title = `${prefix}${item.title}`;
        },
        milestone: (name, options) => builder.addNamed('milestone', repository, name, options),
        milestoneNumber(value, name = builder.tag) {
            fixtures.milestone(name);
            inputs.set(inputOf(request, value), { milestone: { repository, name } });
        },
        maySearch(kind, setting, marker) {
            if (!searchFor(kind, marker))
                resources.searches.push({ repository, kind, marker, setting });
        },
        olderItem(kind, category) {
            const search = searchFor(kind, (0,older/* searchedMarker */.yP)(request));
            // A key with the number of a fixture is not known yet.
            const isUnknown = (0,values/* textOf */.b6)(request.settings['close-older-key'])?.includes('‹');
            if (!search || search.fixture || isUnknown)
                return;
            const item = builder.newItem(kind, repository, `0-${resources.searches.indexOf(search) + 1}`);
            const caller = (0,older/* closeKeyMarker */.Qb)(request) ? '' : (0,older/* callerMarker */.Y5)(sandbox, request.workflow);
            search.fixture = { ...item, category, body: `${item.body}\n\n${search.marker}\n${caller}` };
        },
        island(item) {
            if (!item || (0,markers/* islandIn */.fg)(item.body, request.workflow))
                return;
            const [inside, below] = ['\nThe run is to replace this line.\n', '\n\nThis line stays.\n\n'];
            const island = (0,markers/* withIsland */.YX)(request.workflow, { above: '', inside, below });
            // A condition may look at either end of the body.
            item.body = item.body.replace(plan_builder/* FIXTURE_MARK */.kY, () => `${island}${plan_builder/* FIXTURE_MARK */.kY}`);
        },
        mayCreateBranch: (name, { exact }) => builder.addBranch(repository, name, exact),
        mayOpenFallbackIssue() {
            builder.touch(repository, 'issue');
            fixtures.labels([markers/* OWN_ISSUE_LABEL */.iX], { createdByRun: true });
        },
        mayCreateCheckRun(name) {
            builder.touch(sandbox, 'check');
            resources.checkRuns.push(name);
        },
        mayUploadAnalysis() {
            builder.touch(sandbox, 'check');
            resources.uploadsAnalyses = true;
            builder.require({ kind: 'code-scanning', repository: sandbox });
        },
        requireRunId(text, what) {
            const samples = workflow.outputs.find(({ type }) => type === request.type)?.samples ?? [];
            if (text.includes(model_workflow/* UNKNOWN */.H) && JSON.stringify(samples).includes('github.run_id'))
                return;
            (0,definition_samples/* refuse */.TR)(`Nothing would show that ${what} is the test's, to credit and to remove. Put \${{ github.run_id }} in its text, in the sample of ${output}.`);
        },
        require: (prerequisite) => builder.require(prerequisite),
        requireUsers(kind, users) {
            for (const user of users)
                builder.require({ kind, repository, user });
        },
    };
    return fixtures;
}
/** Only the triggering item can be absent. */
function suitable({ type, repository }, item, kinds) {
    if (item && kinds.includes(item.kind) && (0,repository_name/* sameName */.q)(item.repository, repository))
        return item;
    const [output, wanted] = [(0,outputs/* toolKey */._H)(type), kinds.join(' or ')];
    return (0,definition_samples/* refuse */.TR)(item
        ? `${output} needs the number of some ${wanted} in ${repository}, but gets that of the ${item.kind} in ${item.repository}.`
        : `${output} acts on the triggering ${wanted}, and this trigger has none. Give it an event, or take the number from an input.`);
}
function inputOf({ type }, value) {
    const input = (0,plan_placeholders/* inputBehind */.Fr)(value);
    if (input)
        return input;
    return (0,definition_samples/* refuse */.TR)(`${(0,outputs/* toolKey */._H)(type)} acts on "${(0,values/* textOf */.b6)(value) ?? ''}", which is nothing that the test made. Take it from the event, an input or a temporary id.`);
}

;// CONCATENATED MODULE: ./src/plan/outputs.ts














const REPOSITORY_SETTINGS = [
    'target-repo',
    'allowed-repos',
    'pull-request-repo',
    'allowed-pull-request-repos',
    'failure-issue-repo',
];
/** The names under which one handler or another reads an item's number. */
const NUMBER_ARGUMENT = /^(?=.)(item|issue|pr|pull([-_]?request)?|discussion)?[-_]?(num|number)?$/i;
/** Lets each request say what it needs. */
function arrangeOutputs(builder, run) {
    arrangeDestinations(builder, run);
    // Those that accept the fewest kinds of item go first, so that a shared item suits them all.
    const choice = (request) => (0,outputs/* outputType */.gf)(request.type).subject?.kinds(request).length ?? 9;
    for (const request of run.requests.toSorted((one, other) => choice(one) - choice(other))) {
        checkOtherNumbers(request);
        guard(builder, run, request);
        arrange(builder, run, request);
    }
    for (const request of run.requests)
        arrangeIgnoredTargets(builder, run, request);
    if (!run.workflow.replays)
        arrangeForEngine(builder, run);
}
/** A scenario's call can name its item twice, or by an alias, and a handler may prefer either. */
function checkOtherNumbers({ type, args }) {
    const { subject } = (0,outputs/* outputType */.gf)(type);
    if (!subject)
        return;
    const planned = subject.fields.find((field) => (0,values/* textsOf */.CB)(args[field]).some(Boolean));
    for (const [key, value] of Object.entries(args)) {
        if (key === planned || !NUMBER_ARGUMENT.test(key))
            continue;
        if (/^\W*\d/.test(JSON.stringify(value ?? ''))) {
            throw new plan/* Untestable */.ok(`The ${key} of ${(0,outputs/* toolKey */._H)(type)} names an item that the test did not make. Leave it out.`);
        }
    }
}
/** An input that the request must ignore gets a copy of its item, on which a mistake would show. */
function arrangeIgnoredTargets(builder, run, request) {
    const fixtures = fixturePlanner(builder, run, request);
    const hasTriggeringItem = run.seesTrigger && builder.triggering !== undefined;
    for (const { value } of (0,left_out/* ignoredTargets */.xc)(request, hasTriggeringItem)) {
        const input = (0,plan_placeholders/* inputBehind */.Fr)(value);
        if (!input || (0,numbers/* isNumberInput */.i2)(input) || builder.inputs.has(input))
            continue;
        const target = fixtures.subject();
        const copy = builder.addItem(target?.kind ?? 'issue', request.repository);
        Object.assign(copy, structuredClone(target), { branch: copy.branch, parts: [] });
        fixtures.bindInput(value, 'number', copy);
    }
}
/** Records or refuses what a request's settings let it do, whether or not it can be prepared for. */
function guard(builder, run, request) {
    const { repository, settings } = request;
    const type = (0,outputs/* outputType */.gf)(request.type);
    builder.touch(repository, type.creates ?? 'nothing');
    const mayStray = type.unreadable ?? (type.outside && !run.workflow.replays);
    if (mayStray && !settings.custom)
        builder.risks.push((0,outputs/* toolKey */._H)(request.type));
    type.guard?.(request, fixturePlanner(builder, run, request));
    // Somebody may open such an item while the run is under way.
    builder.risks.push(...Object.values(older/* CLOSING_OLDER */.L3).filter((key) => (0,gh_aw_request/* mayBeOn */.q7)(settings[key])));
}
function arrange(builder, run, request) {
    const fixtures = fixturePlanner(builder, run, request);
    const { settings } = request;
    const titlePrefix = settings['required-title-prefix'] ?? settings['title-prefix'];
    fixtures.satisfyFilters(fixtures.subject(), settings['required-labels'], titlePrefix);
    const type = (0,outputs/* outputTypeOf */.pK)(request);
    if (request.arrange)
        request.arrange(request, fixtures);
    else
        type.arrange?.(request, fixtures);
    // No marker makes a board or a tracker a sandbox, and we cannot clean up there.
    if (type.unreadable && !settings.custom) {
        builder.resources.foreignChanges.push((0,outputs/* toolKey */._H)(request.type));
    }
}
/** An engine may ask for any declared type, or not. So each is prepared for as far as it can be. */
function arrangeForEngine(builder, run) {
    for (const { type, settings: declared } of run.workflow.outputs.filter(safe_outputs/* isTool */.DS)) {
        const settings = (0,expressions/* interpolate */.GW)(declared, run.context);
        const target = (0,values/* textOf */.b6)(settings.target) ?? 'triggering';
        const isOurs = target === 'triggering' || target === plan_placeholders/* TRIGGERING_ITEM */.T$ || (0,plan_placeholders/* inputBehind */.Fr)(target);
        if (!isOurs) {
            builder.resources.foreignChanges.push(`target: "${(0,values/* textOf */.b6)(declared.target) ?? ''}"`);
        }
        const request = (0,plan_requests/* requestOf */.fo)(run.workflow, type, settings, {}, builder.sandbox);
        guard(builder, run, request);
        const isArranged = run.requests.some((one) => one.type === type);
        if (!isArranged && type in outputs/* OUTPUT_TYPES */.Qy)
            (0,plan/* attempt */.CD)(() => arrange(builder, run, request));
    }
}
/**
 * The write guard cannot bind a workflow's own writes. So every repository that its settings let it
 * write to joins the plan, and has to be a sandbox.
 */
function arrangeDestinations(builder, { workflow, context }) {
    for (const declared of workflow.outputs) {
        const settings = (0,expressions/* interpolate */.GW)(declared.settings, context);
        const dispatches = (0,outputs/* outputType */.gf)(declared.type).dispatchesTo?.(settings);
        const named = dispatches ?? REPOSITORY_SETTINGS.map((key) => settings[key]);
        for (const name of named.flatMap(names/* settingNames */.H$)) {
            if (!name.includes('*')) {
                const repository = name.includes('/') ? name : `${(0,repository_name.at)(builder.sandbox).owner}/${name}`;
                builder.touch(repository, dispatches ? 'dispatch' : 'nothing');
                // No sample says what lands there, and it must not trigger a workflow there.
                if ((0,names/* settingNames */.H$)(settings['failure-issue-repo']).includes(name)) {
                    builder.touch(repository, 'run');
                }
                if (!workflow.replays && !dispatches)
                    builder.mayRaiseAnything(repository);
            }
            else if (!workflow.replays) {
                // Samples name their destinations, and those are checked one by one.
                throw new plan/* Untestable */.ok(`An engine could write to any of "${name}". List the sandboxes by name.`);
            }
        }
    }
}

;// CONCATENATED MODULE: ./src/plan/triggers/caller.ts








const TEXT_INPUT = { type: 'string', required: false, options: [] };
/**
 * An ordinary Actions workflow that the event starts, and that calls `callee`. To the runner it is a
 * workflow with one sample, a call-workflow.
 */
function callerOf(test, callee, candidate, inputs) {
    const { event, action } = candidate;
    const isDispatch = event === 'workflow_dispatch';
    const name = (0,copy/* copyName */.vC)(test, 'caller');
    const item = `github.event.${/^(issue|pull_request|discussion)/.exec(event)?.[1] ?? 'issue'}`;
    const expressionOf = (value, input) => {
        if (isDispatch)
            return `inputs['${input}']`;
        if (value === plan_placeholders/* TRIGGERING_ITEM */.T$)
            return `format('{0}', ${item}.number)`;
        return `'${value.replaceAll("'", "''")}'`;
    };
    const isText = (input) => !['boolean', 'number'].includes(callee.inputs[input]?.type ?? '');
    const workflow = {
        on: {
            [event]: isDispatch
                ? { inputs: (0,values/* mapValues */.LG)(inputs, () => ({ type: 'string' })) }
                : { types: [action] },
        },
        jobs: {
            [`call-${callee.name.replace(/\W/g, '-')}`]: {
                if: isDispatch ? undefined : `contains(${item}.body, '${plan_builder/* FIXTURE_MARK */.kY}')`,
                // Only a ceiling: each job of a lock names the permissions that it gets.
                permissions: 'write-all',
                uses: `./${callee.file}`,
                with: (0,values/* mapValues */.LG)(inputs, (value, input) => {
                    const text = expressionOf(value, input);
                    return `\${{ ${isText(input) ? text : `fromJSON(${text})`} }}`;
                }),
                secrets: 'inherit',
            },
        },
    };
    const passed = (0,values/* mapValues */.LG)(inputs, (value, input) => `\${{ ${expressionOf(value, input)} }}`);
    return {
        ...(0,generated/* generatedWorkflow */.LM)(name, workflow),
        inputs: isDispatch ? (0,values/* mapValues */.LG)(inputs, () => TEXT_INPUT) : {},
        outputs: [
            {
                type: outputs/* CALL_WORKFLOW */.ZX,
                settings: { workflows: [callee.name] },
                samples: [{ workflow_name: callee.name, inputs: passed }],
            },
        ],
    };
}
/** A caller is published before the fixtures exist, so the only one it can name is its event's. */
function inputsOfEventCall(inputs, { triggering }) {
    // The event has one item, and different inputs must get different items.
    const first = Object.keys(inputs).find((name) => (0,plan_placeholders/* inputBehind */.Fr)(inputs[name]) && !(0,numbers/* isNumberInput */.i2)(name));
    const settled = (name) => {
        const kind = (0,plan_placeholders/* kindSuggestedBy */.rM)(name) ?? triggering?.kind;
        const isFree = name === first || (0,numbers/* isNumberInput */.i2)(name);
        if (isFree && /number/i.test(name) && kind === triggering?.kind)
            return plan_placeholders/* TRIGGERING_ITEM */.T$;
        throw new plan/* Untestable */.ok(`Its input ${name} needs a fixture other than the one that starts it. Say "event: workflow_call" and no more, so that the caller is dispatched.`);
    };
    return (0,values/* mapValues */.LG)(inputs, (value, name) => ((0,plan_placeholders/* inputBehind */.Fr)(value) ? settled(name) : value));
}

// EXTERNAL MODULE: ./src/plan/triggers/client-payload.ts
var client_payload = __webpack_require__(55409);
// EXTERNAL MODULE: ./src/plan/triggers/filters.ts
var filters = __webpack_require__(65382);
;// CONCATENATED MODULE: ./src/plan/triggers/inputs.ts





const REFERRING_ARGUMENT = /(_number|_id)$|^(tag|parent|duplicate_of|blocked_by|milestone|pr)$/;
const FAR_AHEAD = '2099-12-31 23:59:59';
/**
 * Gives each input its value, except that one which refers to a fixture keeps its placeholder.
 * `uses` are the requests as they come out with every input a placeholder.
 */
function provisionalInputs({ builder, requirements, test, workflow: source }, workflow, uses) {
    const given = { ...stopTimeInputs(source), ...test.inputs };
    const referring = new Set(uses.flatMap(referringValues).map(plan_placeholders/* inputBehind */.Fr));
    const repositories = new Set(uses.flatMap(({ args, settings }) => [args.repo, settings['target-repo']]).map(plan_placeholders/* inputBehind */.Fr));
    const everything = JSON.stringify(uses);
    const valueOf = (name, input) => {
        if (Object.hasOwn(given, name))
            return spelledFor(input, given[name] ?? '');
        if (referring.has(name) || namesAnItem(name, input))
            return (0,plan_placeholders/* inputPlaceholder */.wR)(name);
        const required = requirements.find(({ path }) => [`inputs.${name}`, `github.event.inputs.${name}`, client_payload/* CLIENT_PAYLOAD */.fg + name].includes(path));
        if (required)
            return required.literal;
        if (input.default)
            return input.default;
        if (repositories.has(name))
            return builder.sandbox;
        return input.required || everything.includes((0,plan_placeholders/* inputPlaceholder */.wR)(name))
            ? madeUp(input, builder.tag)
            : undefined;
    };
    return Object.fromEntries(Object.entries(workflow.inputs).flatMap(([name, input]) => {
        const value = valueOf(name, input);
        return value === undefined ? [] : [[name, value]];
    }));
}
/** Replaces the remaining placeholders, now that the outputs have asked for their fixtures. */
function finalInputs(workflow, provisional, builder) {
    const settle = (name) => {
        const bound = builder.inputs.get(name);
        if (bound)
            return bound;
        // No sample uses it, but the prompt or a step does. Any other number would be somebody else's item.
        const kind = /number/i.test(name) ? ((0,plan_placeholders/* kindSuggestedBy */.rM)(name) ?? 'issue') : undefined;
        if (!kind)
            return madeUp(workflow.inputs[name], builder.tag);
        const { items } = builder.resources;
        const taken = [...builder.inputs]
            .filter(([other]) => !(0,numbers/* isNumberInput */.i2)(other))
            .map(([, one]) => typeof one === 'object' && 'part' in one && one.part === 'number' && items[one.item]);
        const item = items.find((one) => one.kind === kind && ((0,numbers/* isNumberInput */.i2)(name) || !taken.includes(one))) ??
            builder.addItem(kind, builder.sandbox);
        const reference = { item: items.indexOf(item), part: 'number' };
        builder.inputs.set(name, reference);
        return reference;
    };
    return (0,values/* mapValues */.LG)(provisional, (value, name) => ((0,plan_placeholders/* inputBehind */.Fr)(value) ? settle(name) : value));
}
function referringValues(request) {
    const { type, settings, args } = request;
    const inArguments = Object.entries(args).filter(([key]) => REFERRING_ARGUMENT.test(key) && key !== 'temporary_id');
    const others = (0,outputs/* outputType */.gf)(type).references?.(request) ?? [];
    return [...inArguments.flatMap(([, value]) => value), settings.target, ...others];
}
function namesAnItem(name, { required }) {
    if ((0,numbers/* isNumberInput */.i2)(name))
        return true;
    return (required && /number/i.test(name) && ((0,plan_placeholders/* kindSuggestedBy */.rM)(name) !== undefined || /item/i.test(name)));
}
/** A scenario keeps `True` or `0x10` as written, which suits only an input that takes text. */
function spelledFor({ type }, value) {
    if (type === 'boolean' && /^(true|false)$/i.test(value))
        return value.toLowerCase();
    const isNumber = type === 'number' && value.trim() !== '' && Number.isFinite(Number(value));
    return isNumber ? String(Number(value)) : value;
}
function madeUp(input, tag) {
    if (input?.type === 'boolean')
        return 'false';
    return input?.options[0] ?? (input?.type === 'number' ? '1' : tag);
}
/** gh-aw refuses a `stop-after` that is not a time, and does not activate after one that has passed. */
function stopTimeInputs({ frontmatter, triggers }) {
    const expression = (0,values/* textOf */.b6)((0,values/* mappingOf */.GS)(frontmatter.on)['stop-after']) ?? '';
    const [, name = ''] = /^\$\{\{\s*(?:github\.event\.)?inputs\.([\w-]+)/.exec(expression) ?? [];
    return triggers.inputs[name]?.options.length === 0 ? { [name]: FAR_AHEAD } : {};
}

// EXTERNAL MODULE: ./src/plan/triggers/plan-trigger.ts + 3 modules
var plan_trigger = __webpack_require__(72723);
// EXTERNAL MODULE: ./src/plan/variables.ts
var plan_variables = __webpack_require__(76198);
// EXTERNAL MODULE: ./src/plan/workflows.ts
var plan_workflows = __webpack_require__(43425);
;// CONCATENATED MODULE: ./src/plan/plan-run.ts































const LOGINS = { outsider: '‹outsider›', bot: actions_bot/* ACTIONS_BOT */.a };
/** Plans one way of starting a workflow. Throws `Untestable` if its outputs cannot be tested so. */
function planRun(candidate, awaited) {
    const { suite, test, workflow, planOptions, tag, callerName = test.name } = awaited;
    const workflows = (0,plan_workflows/* plannedWorkflowsOf */.Oo)(suite, workflow.name, planOptions, test.expect);
    const { called } = candidate;
    const { repository } = planOptions;
    const { name, expect } = test;
    const [planned] = workflows;
    const builder = new plan_builder/* PlanBuilder */.LR(name, tag, repository);
    const conditions = workflow.conditions.map(expressions/* parseCondition */.zB);
    const requirements = conditions.flatMap((condition) => (0,suite_requirements/* requirementsOf */.C)(condition));
    const planning = { ...awaited, candidate, builder, requirements };
    const trigger = (0,plan_trigger/* planTrigger */.SN)(planning);
    const declared = workflows.flatMap(({ outputs }) => outputs);
    const variables = (0,plan_variables/* variablesFor */.j)(declared, planOptions.variables);
    const login = test.as ? LOGINS[test.as] : (planOptions.actor ?? '‹you›');
    const known = { repository, actor: login, variables, trigger, called };
    const guardrails = suite.guardrails.get(name)?.run;
    const carried = guardrails?.carried ?? [];
    const contextWith = (inputs, actor = known.actor) => (0,plan_context/* contextOf */.V)(planned, { ...known, actor, inputs, ...(0,plan_trigger/* plannedEvent */.$m)(builder, trigger, carried) });
    const runsWith = (inputs) => expectedRunsOf(workflows, contextWith(inputs), repository);
    // A first pass, with every input a placeholder, shows where each ends up.
    const hasPayload = trigger.event === 'repository_dispatch';
    const receiver = hasPayload ? { ...planned, inputs: (0,client_payload/* payloadFieldsOf */.Xz)(workflow) } : planned;
    const placeholders = (0,values/* mapValues */.LG)(receiver.inputs, (_, input) => (0,plan_placeholders/* inputPlaceholder */.wR)(input));
    const uses = runsWith(placeholders).flatMap((run) => run.requests);
    const isDispatch = hasPayload || trigger.event === 'workflow_dispatch';
    const wanted = isDispatch || called ? provisionalInputs(planning, receiver, uses) : {};
    const inputs = isDispatch ? wanted : inputsOfEventCall(wanted, builder);
    const runs = runsWith(inputs);
    const expected = runs.filter(({ isExpected }) => isExpected);
    const calls = guardrails?.calls[0] && guardrails.calls;
    const checks = calls && !expect.notActivated ? [] : (0,plan_checks/* describeChecks */.Pt)(expected, expect, adviceOnSamples(test));
    if (planOptions.rehearsal)
        requireAllStubs(awaited, expected);
    for (const run of runs) {
        (0,plan_requests/* checkCallValues */.V0)(suite.workflows.get(run.workflow.name)?.addedCalls, run.context);
        arrangeOutputs(builder, { ...run, requests: readingsOf(run.requests, calls) });
    }
    (0,plan_trigger/* carryNumbers */.K1)(builder, carried);
    arrangeMemory(planning, workflows);
    if (isDispatch)
        trigger.inputs = finalInputs(receiver, inputs, builder);
    // Once more, because planning the outputs has changed the fixtures.
    (0,given/* arrangeGiven */.M)(builder, test);
    if (builder.triggering)
        (0,plan_trigger/* readyForEvent */.b$)(builder.triggering, trigger);
    keepLinesForComments(builder, trigger);
    const refuses = (by) => conditions.some((one) => (0,expressions/* decide */.LD)(one, contextWith(inputs, by)) === false);
    const rejection = refuses(known.actor)
        ? `No ${trigger.event} event that we can raise meets its "if:" (${(0,util_text/* oneLine */.TN)(workflow.conditions.join(', '))}). If a title, text or label would, give it in a scenario. Otherwise let a workflow_dispatch through.`
        : undefined;
    (0,filters/* checkStartsOnce */.VT)(planning, trigger);
    (0,filters/* checkCommentStartsNothing */.yT)(planning, trigger);
    (0,filters/* checkOutsiderCan */.g)(trigger, builder.triggering);
    if (trigger.as === 'outsider' && expect.notActivated) {
        const text = trigger.text ?? builder.triggering?.body;
        const reason = refuses(model_workflow/* UNKNOWN */.H) ? rejection : (0,filters/* missingCommand */.c$)(text, candidate, workflow);
        if (reason) {
            (0,definition_samples/* refuse */.TR)(`It would turn anybody away, so a run would prove nothing about outsiders. ${reason}`);
        }
    }
    if (expect.notActivated)
        (0,filters/* checkRouterDispatches */.w3)(planning, trigger);
    (0,consent/* checkForeignChanges */.OP)(planning);
    const locks = workflows.flatMap((one) => planOptions.locks?.get(one.name) ?? []);
    const sources = workflows.flatMap((one) => suite.workflows.get(one.name) ?? []);
    const secrets = [
        ...sources.map((one) => one.secrets),
        ...locks.map((one) => one.validatedSecrets),
    ];
    for (const anyOf of secrets.flat())
        builder.require({ kind: 'secret', anyOf });
    requireRole(planning, trigger);
    workflows.push(...builder.generated);
    workflows.push(...(0,generated/* dispatchListeners */.CE)(name, workflows, builder.resources.raises[repository]));
    if (called)
        workflows.unshift(callerOf(callerName, planned, candidate, inputs));
    const arranged = { ...builder.resources, trigger, workflows };
    const requests = expected.flatMap((run) => run.requests);
    const routedBy = trigger.routed ? [candidate.opening ?? candidate.label ?? ''] : [];
    const originals = workflows.slice(called ? 1 : 0).map((one) => (0,suite_suite/* originalOf */.zW)(suite, one.name));
    const missed = (0,filters/* missedPaths */.IR)(planning);
    return {
        ...arranged,
        repository,
        tag,
        vars: variables,
        cooldown: called ? undefined : (0,between_runs/* cooldownOf */.tK)(workflow),
        conditions: workflow.conditions,
        checks,
        expect,
        rejection,
        obstacle: rejection ?? missed[0],
        warnings: [...missed, ...(0,plan_checks/* filteredChecks */.fe)(requests, expect)],
        exposure: (0,exposure/* exposureOf */.Xl)(arranged, requests, locks, routedBy, originals),
    };
}
/** A review comment needs a line of a diff, so its pull request cannot be empty. */
function keepLinesForComments({ resources, triggering }, { event }) {
    for (const item of resources.items) {
        const isCommented = (item === triggering && event === 'pull_request_review_comment') ||
            item.parts.some((part) => part === 'review comment id' || part === 'review thread id');
        if (isCommented)
            delete item.onlyTheseFiles;
    }
}
function requireRole({ builder, workflow, planOptions }, { as, event }) {
    if (as === 'bot')
        builder.require({ kind: 'bot' });
    const roles = event === 'workflow_dispatch' ? [] : planOptions.locks?.get(workflow.name)?.roles;
    const [anyOf = [], noneOf] = [roles, workflow.triggers.skipRoles];
    if (!as && anyOf.length + noneOf.length > 0)
        builder.require({ kind: 'role', anyOf, noneOf });
}
function requireAllStubs({ suite, test, workflow }, runs) {
    for (const one of runs.flatMap((run) => suite.workflows.get(run.workflow.name) ?? [])) {
        const name = (0,suite_suite/* originalOf */.zW)(suite, one.name);
        const { file = `a scenario, as "gh-aw-e2e new ${name}" does`, definition } = test.scenario ?? {};
        const isOwn = !definition || definition.workflow === name;
        const section = isOwn ? file : `${file}, under workflows.${name}`;
        (0,needed_stubs/* requireStubs */.jt)(one, one === workflow ? test.expect : {}, section);
    }
}
function adviceOnSamples({ name, scenario }) {
    if (scenario)
        return `Add "samples:" to ${scenario.file}`;
    return (0,suite_select/* isNamedAsTest */.iD)(name)
        ? 'Add "samples:" to a safe output'
        : `Write a scenario with "gh-aw-e2e new ${name}"`;
}


/***/ }),

/***/ 50327:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  kk: () => (/* binding */ brokenContract),
  q5: () => (/* binding */ isPlan),
  w4: () => (/* binding */ planTest)
});

// EXTERNAL MODULE: ./src/model/plan.ts
var plan = __webpack_require__(67978);
// EXTERNAL MODULE: ./src/model/results.ts
var results = __webpack_require__(13111);
// EXTERNAL MODULE: ./src/suite/scenario/steps/needs.ts
var needs = __webpack_require__(56058);
// EXTERNAL MODULE: ./src/suite/suite.ts
var suite_suite = __webpack_require__(60972);
// EXTERNAL MODULE: ./src/suite/tests.ts
var tests = __webpack_require__(60109);
// EXTERNAL MODULE: ./src/plan/consent.ts
var consent = __webpack_require__(22837);
// EXTERNAL MODULE: ./src/model/expect.ts
var model_expect = __webpack_require__(10480);
// EXTERNAL MODULE: ./src/outputs/matchers/match.ts + 1 modules
var match = __webpack_require__(75379);
// EXTERNAL MODULE: ./src/suite/scenario/steps/pairs.ts
var steps_pairs = __webpack_require__(40890);
// EXTERNAL MODULE: ./src/suite/scenario/variables.ts
var variables = __webpack_require__(56870);
// EXTERNAL MODULE: ./src/util/values.ts
var values = __webpack_require__(7656);
// EXTERNAL MODULE: ./src/plan/builder.ts
var plan_builder = __webpack_require__(64548);
// EXTERNAL MODULE: ./src/plan/given.ts
var given = __webpack_require__(64582);
// EXTERNAL MODULE: ./src/plan/merge.ts
var merge = __webpack_require__(69875);
// EXTERNAL MODULE: ./src/plan/tag.ts
var plan_tag = __webpack_require__(67075);
// EXTERNAL MODULE: ./src/plan/triggers/filters.ts
var filters = __webpack_require__(65382);
// EXTERNAL MODULE: ./src/plan/triggers/item-events.ts
var item_events = __webpack_require__(86782);
// EXTERNAL MODULE: ./src/model/run-checks.ts
var run_checks = __webpack_require__(2688);
// EXTERNAL MODULE: ./src/suite/scenario/expect.ts
var scenario_expect = __webpack_require__(72238);
// EXTERNAL MODULE: ./src/suite/scenario/given.ts
var scenario_given = __webpack_require__(14438);
// EXTERNAL MODULE: ./src/suite/scenario/read.ts + 2 modules
var read = __webpack_require__(71339);
// EXTERNAL MODULE: ./src/plan/placeholders.ts
var placeholders = __webpack_require__(76509);
// EXTERNAL MODULE: ./src/suite/candidates.ts
var candidates = __webpack_require__(47100);
// EXTERNAL MODULE: ./src/suite/scenario/fitting.ts
var fitting = __webpack_require__(72352);
// EXTERNAL MODULE: ./src/plan/plan-run.ts + 7 modules
var plan_run = __webpack_require__(12826);
;// CONCATENATED MODULE: ./src/plan/steps/awaited-run.ts






const WITHOUT_STEP = { as: undefined, given: {}, inputs: {} };
function withTest(listed, changes) {
    return { ...listed, test: { ...listed.test, ...changes } };
}
function planDispatched(listed) {
    const options = (0,candidates/* candidatesOf */.k)(listed.workflow.triggers)
        .filter(({ event }) => event === 'workflow_dispatch')
        .map((candidate) => (0,plan/* attempt */.CD)(() => (0,plan_run/* planRun */.n)(candidate, listed)));
    return choose(options, listed, 'has no workflow_dispatch in its "on:"');
}
/**
 * Plans a workflow that the step's event starts, or else one of the `earlier` runs. A dispatch step
 * has no `event`, since it reaches one workflow only.
 */
function planStarted(listed, event, earlier) {
    const { test, workflow, planOptions } = listed;
    const sources = test.expect.notActivated ? [] : earlier;
    const optionsFor = (one) => {
        const candidates = (0,plan/* attempt */.CD)(() => (0,item_events/* candidatesFor */._j)(workflow, one, planOptions));
        if (candidates instanceof plan/* Untestable */.ok)
            return [candidates];
        return candidates
            .filter(({ called }) => !(called && one.chained))
            .map((candidate) => (0,plan/* attempt */.CD)(() => planOnEvent(candidate, one, listed)));
    };
    const followsRuns = sources.length > 0 && workflow.triggers.events.workflow_run;
    const options = [
        ...(event ? optionsFor(event) : []),
        ...(followsRuns ? [(0,plan/* attempt */.CD)(() => planAfterRun(listed))] : []),
        ...sources.flatMap(item_events/* eventsOfOutputs */.ZQ).flatMap(optionsFor),
    ];
    const ignored = [
        event && (0,fitting/* nameOf */.V)((0,item_events/* triggerOf */.ix)(event)),
        sources.length > 0 && 'anything that the workflows before it in the list do',
    ].filter(Boolean);
    const reason = `does not listen to ${ignored.join(', or to ') || "another's dispatch"}`;
    return choose(options, listed, reason);
}
function planAfterRun(listed) {
    const candidate = { event: 'workflow_run', action: 'completed', routed: false, indirect: true };
    if (listed.planOptions.onBranch)
        throw (0,item_events/* ruledOut */.rA)(candidate.event, listed.planOptions);
    return { ...(0,plan_run/* planRun */.n)(candidate, withTest(listed, WITHOUT_STEP)), chained: {} };
}
function planOnEvent(candidate, event, listed) {
    const { text, label, chained } = event;
    const given = { ...(chained?.created ? {} : listed.test.given), comment: text, label };
    const run = (0,plan_run/* planRun */.n)(candidate, withTest(listed, { ...(chained && WITHOUT_STEP), given }));
    const rejection = (0,item_events/* whyIgnored */.vz)(event, candidate, listed.workflow) ?? run.rejection;
    return { ...run, rejection, chained };
}
/** A scenario says that the workflow starts. If it no longer does, that must not pass as a skip. */
function choose(options, { suite, test, workflow, path, isOneOfSeveral }, whyNoOption) {
    const name = (0,suite_suite/* originalOf */.zW)(suite, workflow.name);
    const runs = options.filter((one) => !(one instanceof plan/* Untestable */.ok));
    const best = runs.find(({ rejection }) => !rejection) ?? runs[0];
    if (!best) {
        const [reason] = options;
        if (reason instanceof plan/* Untestable */.ok) {
            throw isOneOfSeveral ? new plan/* Untestable */.ok(`${name}: ${reason.message}`) : reason;
        }
        const message = `${name} ${whyNoOption}.`;
        const isCertain = test.workflows.every((one) => !suite.workflows.get(one)?.unresolvedImports[0]);
        throw (isCertain ? test.scenario?.error(path, message) : undefined) ?? new plan/* Untestable */.ok(message);
    }
    if (!best.rejection || test.expect.notActivated)
        return best;
    return { ...best, warnings: [`${name} will not activate. ${best.rejection}`, ...best.warnings] };
}

// EXTERNAL MODULE: ./src/plan/steps/repeats.ts
var repeats = __webpack_require__(18243);
;// CONCATENATED MODULE: ./src/plan/steps/await.ts













/** Plans the runs that a step starts. `kind` is that of the item which the step acts on. */
function planAwait(scope, { step, item = '', awaited }, tag, kind) {
    const { suite, planOptions } = scope;
    const { section, index } = awaited;
    const as = 'as' in step ? step.as : undefined;
    const test = { ...scope.test, expect: (0,scenario_expect/* readExpect */.An)(awaited.step.expect), as };
    const [first, ...others] = (0,values/* textsOf */.CB)(awaited.step.await)
        .flatMap((name) => suite.workflows.get((0,read/* publishedName */.YM)(test.scenario, name)) ?? [])
        .map((workflow, _, all) => {
        const callerName = `${test.name}${tag.replace(/^\w+/, '')}-${workflow.name}`;
        const listed = { path: [section, index, 'await'], isOneOfSeveral: all.length > 1 };
        return { suite, planOptions, test, workflow, tag, callerName, ...listed };
    });
    if (!first)
        throw new plan/* Untestable */.ok('It awaits no workflow.');
    const event = kind && (0,steps_pairs/* isOnItem */.zE)(step) ? (0,item_events/* eventOfStep */.MV)(step, kind) : undefined;
    let spec = scope.items.get(item)?.spec;
    let run;
    let named = [];
    if ('dispatch' in step) {
        const [inputs = {}, ...more] = [step.dispatch.inputs ?? {}].flat();
        [run, named] = planDispatch(scope, first, inputs);
        if (more.length > 0) {
            const later = more.map((one) => planDispatch(scope, first, one)[0]);
            return { ...atOnce(first, [run, ...later]), position: { section, index } };
        }
    }
    else if ('create' in step) {
        const created = (0,steps_pairs/* createdBy */.uf)(step);
        const given = (0,scenario_given/* mergeGiven */.CQ)([test.given, { [model_expect/* ITEM_KEYS */.nk[created.kind]]: created.given }]);
        run = planStarted(withTest(first, { given }), event, []);
        [spec] = run.items;
    }
    else {
        run = planStarted(withTest(first, { given: textsOfItem(spec) }), event, []);
        const subject = run.items.find((one) => one.kind === kind);
        named = run.items.map((one) => (one === subject ? item : undefined));
    }
    const runs = [run];
    // What is expected of a run itself is about the first.
    const expect = { ...test.expect, ...run_checks/* NO_RUN_CHECKS */.yY };
    for (const other of others) {
        runs.push(planStarted(withTest(other, { given: textsOfItem(spec), expect }), event, runs));
    }
    if (awaited.step.retry && run.releases.length > 0) {
        throw new plan/* Untestable */.ok('Its release can be made only once. Remove "retry:".');
    }
    const existingItems = withLatestItems(scope, run, named, 'create' in step);
    checkExpectedItemsExist(run, existingItems);
    checkCanBeMerged(scope, run, existingItems);
    return { runs, existingItems, position: { section, index } };
}
function atOnce({ isOneOfSeveral }, runs) {
    if (!isOneOfSeveral && runs.every(repeats/* canOverlap */.Af)) {
        return { runs, existingItems: [], overlap: 'in any order' };
    }
    throw new plan/* Untestable */.ok('Runs at the same time can be told apart only if they are of one workflow, need no fixture, and create issues or discussions. Dispatch them one by one.');
}
/** Its labels are left to be derived, since runs change them in ways that we do not follow here. */
function textsOfItem(spec) {
    return spec ? { [model_expect/* ITEM_KEYS */.nk[spec.kind]]: { title: spec.title, body: spec.body } } : {};
}
/**
 * Planning lets an output act only on a fixture that it has derived itself. So an input such as
 * `{{bug.number}}` is left for it to derive, and `bug` then serves as that fixture.
 */
function planDispatch({ items }, listed, given) {
    const written = Object.entries(given).map(([name, value]) => {
        const [, item = '', part] = /^(.+)\.(number|branch)$/.exec((0,variables/* soleVariable */.cx)(String(value)) ?? '') ?? [];
        return { name, value: String(value), item: items.has(item) ? item : undefined, part };
    });
    const planWithout = (left) => {
        const kept = written
            .filter((input) => !left.includes(input))
            .map(({ name, value }) => [name, value]);
        const inputs = { ...listed.test.inputs, ...Object.fromEntries(kept) };
        return planDispatched(withTest(listed, { inputs }));
    };
    const indexOf = ({ trigger }, { name, part }) => {
        const derived = trigger.inputs[name];
        return typeof derived === 'object' && 'part' in derived && derived.part === part
            ? derived.item
            : -1;
    };
    const trial = planWithout(written.filter(({ item }) => item));
    const referring = written.filter((input) => input.item && indexOf(trial, input) >= 0);
    const run = planWithout(referring);
    const named = run.items.map(({ repository }, index) => {
        const input = referring.find((one) => indexOf(run, one) === index);
        if (!input || repository === run.repository)
            return input?.item;
        throw new plan/* Untestable */.ok(`Its input ${input.name} needs an item in ${repository}. Leave it out.`);
    });
    for (const { name, value } of referring)
        run.trigger.inputs[name] = value;
    return [run, named];
}
/** Where a run needs some item and the scenario has created one of that kind, it gets the last. */
function withLatestItems({ items }, run, named, createsFirst) {
    const existing = run.items.map((_, index) => named[index]);
    for (const [index, { kind, repository }] of run.items.entries()) {
        if (existing[index] || (createsFirst && index === 0) || repository !== run.repository)
            continue;
        const latest = [...items].findLast(([, item]) => item.spec?.kind === kind)?.[0];
        if (!existing.includes(latest))
            existing[index] = latest;
    }
    return existing;
}
/** The short form makes an item for `expect` alone. Here that could only be a misunderstanding. */
function checkExpectedItemsExist({ items, trigger, expect }, existing) {
    const used = Object.values(trigger.inputs).map(placeholders/* itemIndexOf */.fI);
    if (trigger.on === 'item')
        used.push(0);
    for (const [index, { kind }] of items.entries()) {
        const key = model_expect/* ITEM_KEYS */.nk[kind];
        if (!expect[key] || existing[index] || used.includes(index))
            continue;
        throw new plan/* Untestable */.ok(`No step has made the ${kind} of "expect.${key}". To check one that a run creates, use "expect.create-${key}".`);
    }
}
function checkCanBeMerged({ items }, run, existing) {
    const isUnfit = (name, index) => name !== undefined && run.items[index]?.stacked === true && !items.get(name)?.spec?.stacked;
    if (run.expect.notActivated || !existing.some(isUnfit))
        return;
    throw new plan/* Untestable */.ok('It merges a pull request that an earlier step made, and gh-aw merges none into the default branch. Test the merge in the short form, which stacks its own.');
}

// EXTERNAL MODULE: ./src/plan/steps/describe.ts
var describe = __webpack_require__(25194);
;// CONCATENATED MODULE: ./src/plan/steps/long-form.ts















/** Plans a scenario's `steps:` and `finally:`. Throws `Untestable` with the reason to skip the test. */
function planLongForm(suite, name, planOptions) {
    const test = (0,tests/* testOf */.kT)(suite, name);
    const { scenario } = test;
    if (scenario?.skipReason)
        throw new plan/* Untestable */.ok(scenario.skipReason);
    const { repository, session } = planOptions;
    const tag = (0,plan_tag/* tagOf */.cO)(session, name);
    const pairs = (0,steps_pairs/* pairSteps */.G0)(scenario?.definition ?? {});
    checkProvesSomething(pairs);
    const scope = { suite, test, planOptions, items: new Map() };
    const planned = pairs.map((pair, index) => {
        const outcome = (0,plan/* attempt */.CD)(() => planStep(scope, pair, `${tag}-${index + 1}`));
        if (!(outcome instanceof plan/* Untestable */.ok))
            return outcome;
        throw new plan/* Untestable */.ok(`${(0,describe/* labelOf */.Wy)(pair.awaited ?? pair)}: ${outcome.message}`);
    });
    const steps = planned.map(({ step }) => step);
    const resources = planned.map((one) => one.resources);
    return {
        ...(0,merge/* planOf */.XC)(name, { repository, tag }, steps, resources, steps.flatMap(textsWrittenBy)),
        variables: { ...scenario?.definition.variables, engine: scenario?.engine },
    };
}
function checkProvesSomething(pairs) {
    const checks = ({ step, awaited, section }) => section === 'steps' && (awaited !== undefined || ((0,steps_pairs/* isProbe */.Tb)(step) && step.expect !== undefined));
    if (pairs.some(checks))
        return;
    throw new plan/* Untestable */.ok('None of its steps awaits a workflow or has "expect:", so it would prove nothing.');
}
function planStep(scope, pair, tag) {
    const { step, awaited, item } = pair;
    const builder = new plan_builder/* PlanBuilder */.LR(scope.test.name, tag, scope.planOptions.repository);
    const onItem = (0,steps_pairs/* isOnItem */.zE)(step) ? planItemOperation(scope, step, item, builder) : undefined;
    const awaiting = awaited && planAwait(scope, { ...pair, awaited }, tag, onItem?.spec.kind);
    const [first] = awaiting?.runs ?? [];
    // An awaited workflow shapes the fixture that starts it, as in the short form.
    if (onItem && 'create' in step)
        onItem.spec = first?.items[0] ?? onItem.spec;
    if (onItem)
        (0,filters/* checkOutsiderCan */.g)(onItem.trigger, onItem.spec);
    for (const [name, kind] of (0,steps_pairs/* itemsFrom */.hJ)(pair)) {
        scope.items.set(name, { kind, spec: name === item ? onItem?.spec : undefined });
    }
    const created = onItem && 'create' in step ? [onItem.spec] : [];
    const items = first?.items.filter((_, at) => !awaiting?.existingItems[at]) ?? created;
    const resources = { ...(0,merge/* mergeResources */.UZ)([builder.resources, ...(awaiting?.runs ?? [])]), items };
    checkNamesAreKnown(resources);
    return {
        resources,
        step: {
            ...headingOf(pair),
            summary: (0,describe/* describePair */.A$)(pair),
            isFinal: pair.section === 'finally',
            tag,
            operation: onItem ?? (first ? { kind: 'trigger', trigger: first.trigger } : probeOrSleep(step)),
            await: awaited && awaiting && { ...headingOf(awaited), ...awaiting },
            items,
        },
    };
}
function headingOf(located) {
    const { step } = located;
    return {
        label: (0,describe/* labelOf */.Wy)(located),
        id: step.id,
        onlyIf: step['only-if'],
        skipIf: step['skip-if'],
        retry: 'retry' in step ? step.retry : undefined,
        timeout: 'timeout' in step ? step.timeout : undefined,
    };
}
function planItemOperation({ test, items }, step, item, builder) {
    const created = 'create' in step ? (0,steps_pairs/* createdBy */.uf)(step) : undefined;
    const kind = created?.kind ?? items.get(item ?? '')?.kind ?? 'issue';
    const spec = builder.addItem(kind, builder.sandbox);
    if (created)
        (0,given/* applyGiven */.a)(builder, spec, { ...test.given[model_expect/* ITEM_KEYS */.nk[kind]], ...created.given });
    const trigger = {
        ...(0,item_events/* triggerOf */.ix)((0,item_events/* eventOfStep */.MV)(step, kind)),
        as: 'as' in step ? step.as : undefined,
        files: 'push' in step ? step.push.files : undefined,
    };
    if (trigger.label !== undefined)
        builder.addNamed('label', builder.sandbox, trigger.label);
    return { kind: 'trigger', trigger, spec, item };
}
function probeOrSleep(step) {
    if ('sleep' in step)
        return { kind: 'sleep', duration: step.sleep };
    if (!(0,steps_pairs/* isProbe */.Tb)(step))
        throw new plan/* Untestable */.ok('Nothing waits for its run.');
    const checksWith = (defaults) => {
        const written = step.expect ?? {};
        return Object.entries({ ...defaults, ...written }).flatMap(([field, matchers]) => {
            if (matchers === undefined)
                return [];
            const description = `${field} ${(0,match/* describeMatchers */.D6)(matchers)}`;
            return [{ description, field, matchers, isWritten: field in written }];
        });
    };
    if ('shell' in step) {
        const { shell: command, env, stdin } = step;
        return { kind: 'shell', command, env, stdin, checks: checksWith({ 'exit-code': 0 }) };
    }
    return 'http' in step
        ? { kind: 'http', ...step.http, checks: checksWith({ status: { matches: '^2' } }) }
        : { kind: 'file', ...step.file, checks: checksWith({ exists: true }) };
}
function textsWrittenBy({ operation }) {
    if (operation.kind !== 'trigger' || !operation.spec)
        return [];
    const { spec, trigger } = operation;
    return (0,values/* textsOf */.CB)([spec.title, spec.body, ...spec.labels, trigger.text, trigger.label]);
}
/** Whatever has a name is created, or entered in the journal, before the first step. */
function checkNamesAreKnown(resources) {
    const { labels, milestones, branches, releases, checkRuns, prerequisites } = resources;
    const names = [labels, milestones, branches, releases, prerequisites]
        .flat()
        .flatMap((named) => Object.values((0,values/* mappingOf */.GS)(named)));
    const [variable] = (0,variables/* namesIn */.wX)([...names, ...checkRuns].join('\n'));
    if (variable === undefined)
        return;
    throw new plan/* Untestable */.ok(`An input makes {{${variable}}} the name of something that has to be prepared beforehand. Write it out.`);
}

// EXTERNAL MODULE: ./src/plan/steps/short-form.ts + 1 modules
var short_form = __webpack_require__(12932);
// EXTERNAL MODULE: ./src/plan/workflows.ts
var plan_workflows = __webpack_require__(43425);
;// CONCATENATED MODULE: ./src/plan/plan-test.ts









/** A test either has a plan, or ends before it starts. */
function planTest(suite, name, planOptions, compiled) {
    const skip = (message) => ({ status: 'skipped', message });
    const { scenario, workflows } = (0,tests/* testOf */.kT)(suite, name);
    if (suite.guardrails.has(name) && scenario?.skipReason)
        return skip(scenario.skipReason);
    const broken = brokenContract(suite, name);
    if (broken)
        return broken;
    if (!planOptions.compile && workflows.some((one) => suite.originals.has(one))) {
        const reason = scenario
            ? 'Its scenario changes a workflow'
            : 'The numbers in its samples must be replaced';
        return skip(`${reason}, so no committed lock will do. Run it without --no-compile.`);
    }
    if (planOptions.useSamples && scenario?.definition['live-only']) {
        return skip('It needs an engine. Run it with --live (use-samples: false).');
    }
    if (!planOptions.useSamples && scenario?.definition.calls) {
        return skip('No engine would make its "calls". Run it without --live.');
    }
    const sources = workflows.flatMap((one) => suite.workflows.get(one) ?? []);
    const problem = sources.find((one) => one.problem)?.problem;
    if (problem && !compiled)
        return skip(problem);
    const error = problem ?? (compiled && compileError(suite, name, compiled));
    const remoteImports = problem ? [] : sources.flatMap((one) => one.unresolvedImports);
    if (planOptions.rehearsal && remoteImports.some((spec) => error?.includes(spec))) {
        return skip('It imports from another repository, which a rehearsal cannot reach. Run "gh aw compile" and commit .github/aw/imports, or run it on GitHub.');
    }
    if (error)
        return { status: 'failed', cause: 'compile', message: error };
    const outcome = (0,plan/* attempt */.CD)(() => {
        const known = { ...planOptions, locks: compiled?.locks ?? planOptions.locks };
        const plan = (scenario?.definition.steps ? planLongForm : short_form/* planShortForm */._7)(suite, name, known);
        (0,consent/* checkPaidWork */.qw)(plan, suite, planOptions);
        (0,consent/* checkTrackers */.Yq)(plan, suite, planOptions);
        return { ...plan, needs: (0,needs/* needsOf */.hN)(suite, name) };
    });
    return outcome instanceof plan/* Untestable */.ok ? skip(outcome.message) : outcome;
}
/** A contract fails its test wherever and however that would have run, or have been skipped. */
function brokenContract(suite, name) {
    const { contractChanges: findings, definition } = suite.scenarios.get(name) ?? {};
    if (definition?.contract === undefined)
        return undefined;
    const { workflow = '' } = definition;
    const problem = suite.workflows.get(workflow)?.problem;
    if (problem)
        return { status: 'failed', cause: 'compile', message: problem };
    if (!findings)
        return undefined;
    const remedy = suite.workflows.has(workflow)
        ? `run "gh-aw-e2e new --update ${workflow}"`
        : 'correct or delete the scenario';
    const message = [...findings.map(results/* describeFinding */.jb), `If that is meant, ${remedy}.`].join('\n');
    return { status: 'failed', cause: 'contract-changed', message, findings };
}
function isPlan(outcome) {
    return 'steps' in outcome;
}
function compileError(suite, test, { locks, errors }) {
    const { workflow: own, workflows, scenario } = (0,tests/* testOf */.kT)(suite, test);
    for (const name of workflows) {
        const [workflow, lock] = [suite.workflows.get(name), locks.get(name)];
        const error = errors.get(name) ?? (workflow && lock && (0,plan_workflows/* droppedSamples */.Qh)(workflow, lock));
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
/** The compiler names a copy that the user never sees, so a refused sample is traced to its line. */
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


/***/ }),

/***/ 18243:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Af: () => (/* binding */ canOverlap),
/* harmony export */   LQ: () => (/* binding */ RUNS_IN_TURN),
/* harmony export */   lW: () => (/* binding */ deriveAwaits)
/* harmony export */ });
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67978);
/* harmony import */ var _outputs_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42451);
/* harmony import */ var _suite_between_runs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42619);
/* harmony import */ var _suite_safe_outputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57248);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7656);
/* harmony import */ var _consent_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22837);






const FIRST = 'first-run';
const MEMORY_FILE = 'gh-aw-e2e.md';
/** With one of these, a memory may be elsewhere, or may not take our file. */
const MEMORY_LIMITS = ['target-repo', 'file-glob', 'allowed-extensions'];
/** With one of these, a second run rightly does something else than the first. */
const ONCE_ONLY = ['deduplicate-by-title', 'group-by-day', 'preserve-branch-name'];
const RUNS_IN_TURN = 'The second of two runs waits until the first has ended';
/** The awaits that a workflow's frontmatter asks for. What cannot be checked becomes a warning. */
function deriveAwaits(workflow, run, replan) {
    const warnings = [];
    const unlessUntestable = (what, plan) => {
        const planned = (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .attempt */ .CD)(plan);
        if (!(planned instanceof _model_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .Untestable */ .ok))
            return planned;
        warnings.push(`Its ${what} is not checked. ${planned.message}`);
        return undefined;
    };
    const first = unlessUntestable('repo-memory', () => withMemory(workflow, run, replan)) ?? run;
    const tag = `${run.tag}-2`;
    const second = run.cooldown
        ? unlessUntestable('cooldown', () => withinCooldown(workflow, run, replan, tag))
        : unlessUntestable('effect on a later run', () => afterFirst(workflow, run, replan, tag));
    const head = { runs: [{ ...first, warnings: [...first.warnings, ...warnings] }] };
    return second ? [{ ...head, id: FIRST }, second] : [head];
}
/** Samples write no memory, so a fixture stands for what an earlier run left. */
function withMemory(workflow, run, replan) {
    const memories = (0,_suite_between_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .repoMemoriesOf */ .NP)(workflow);
    if (memories.length === 0)
        return run;
    // The fixture would count as proof, and so pass an engine that did nothing.
    if (run.workflows.some(_model_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .callsEngine */ .U5))
        throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .Untestable */ .ok('That takes samples.');
    const limit = MEMORY_LIMITS.find((key) => memories.some(({ settings }) => key in settings));
    if (limit)
        throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .Untestable */ .ok(`With ${limit}, the run may not see a fixture.`);
    const text = `gh-aw-e2e wrote this for one test (${run.tag}).`;
    const holdsIt = { [MEMORY_FILE]: { contains: text } };
    const artifacts = Object.fromEntries(memories.map(({ artifact }) => [artifact, holdsIt]));
    return {
        ...replan({ artifacts }, run.tag),
        memories: memories.map(({ branch }) => ({ branch, path: MEMORY_FILE, text })),
    };
}
function withinCooldown({ frontmatter }, run, replan, tag) {
    if (run.workflows[0].generated)
        throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .Untestable */ .ok('A called workflow has no runs of its own.');
    const gate = otherGateOf(frontmatter);
    if (gate)
        throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .Untestable */ .ok(`A second run could be turned away by ${gate} as well.`);
    checkHasNoFixedTag(run);
    const runs = [replan({ notActivated: true, jobs: { agent: 'skipped' } }, tag)];
    return { label: 'Within the cooldown', runs };
}
function afterFirst(workflow, run, replan, tag) {
    const hasCache = (0,_suite_between_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .savesCacheMemory */ .Gv)(workflow);
    const overlap = overlapOf(workflow, run);
    if (!hasCache && !overlap)
        return undefined;
    checkRepeatable(workflow, run);
    // A cache's key ends in the id of the run that saved it, so no earlier night's can pass for it.
    const restores = { matches: `Cache restored from key: memory-.*-{{${FIRST}.run-id}}\\b` };
    const again = replan(hasCache ? { logs: { agent: restores } } : {}, tag);
    if (!overlap)
        return { label: 'Second run', runs: [again] };
    const checks = [...again.checks, ...(overlap === 'in turn' ? [RUNS_IN_TURN] : [])];
    return { label: 'Two runs at once', runs: [{ ...again, checks }, again], overlap };
}
/** Two runs can be told apart only by what they create. */
function canOverlap({ workflows, items, searches, trigger }) {
    const onlyCreates = workflows.every((workflow) => workflow.outputs
        .filter((one) => one.samples.length > 0 || ((0,_model_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .callsEngine */ .U5)(workflow) && hasEffect(one)))
        .every(({ type }) => ['issue', 'discussion'].includes((0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .outputType */ .gf)(type).creates ?? '')));
    return (onlyCreates && items.length + searches.length === 0 && trigger.event === 'workflow_dispatch');
}
function hasEffect(output) {
    return (0,_suite_safe_outputs_js__WEBPACK_IMPORTED_MODULE_2__/* .isTool */ .DS)(output) && !(0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .outputType */ .gf)(output.type).reports;
}
/** A run that is cancelled shows nothing. */
function overlapOf({ frontmatter }, run) {
    const { concurrency } = frontmatter;
    const { group = concurrency, 'cancel-in-progress': cancels = false } = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_5__/* .mappingOf */ .GS)(concurrency);
    if (!concurrency || cancels !== false || !canOverlap(run))
        return undefined;
    const shared = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(group)?.replace(/\$\{\{\s*github\.(workflow|repository|ref)\s*\}\}/g, '');
    return shared === undefined || shared.includes('${{') ? 'in any order' : 'in turn';
}
function checkRepeatable({ frontmatter }, run) {
    const [own, ...others] = run.workflows;
    const outputs = run.workflows.flatMap((one) => one.outputs);
    // A cache belongs to one ref, which a pull request does not share with the next.
    if (run.trigger.event !== 'workflow_dispatch' || own.generated) {
        throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .Untestable */ .ok('That takes a workflow_dispatch.');
    }
    if (![own, ...others].every(({ replays }) => replays) || outputs.some(_consent_js__WEBPACK_IMPORTED_MODULE_3__/* .startsPaidAgent */ .hb)) {
        throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .Untestable */ .ok('Another run would cost money. Ask for it with "steps:" in a scenario.');
    }
    const once = otherGateOf(frontmatter) ??
        ONCE_ONLY.find((key) => outputs.some(({ settings }) => settings[key]));
    if (once)
        throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .Untestable */ .ok(`With ${once}, another run would not do the same.`);
    checkHasNoFixedTag(run);
}
/** What else, besides a cooldown, may turn a run away because of an earlier one. */
function otherGateOf(frontmatter) {
    if ((0,_util_values_js__WEBPACK_IMPORTED_MODULE_5__/* .mappingOf */ .GS)(frontmatter.on)['skip-if-match'])
        return 'skip-if-match';
    return frontmatter['user-rate-limit'] ? 'user-rate-limit' : undefined;
}
function checkHasNoFixedTag({ releases, tag }) {
    if (releases.every((release) => release.tag.startsWith(tag)))
        return;
    throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .Untestable */ .ok('Its release can be made only once.');
}


/***/ }),

/***/ 12932:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  jH: () => (/* binding */ chooseRun),
  LC: () => (/* binding */ deriveRun),
  _7: () => (/* binding */ planShortForm)
});

// EXTERNAL MODULE: ./src/model/plan.ts
var plan = __webpack_require__(67978);
// EXTERNAL MODULE: ./src/suite/scenario/fitting.ts
var fitting = __webpack_require__(72352);
// EXTERNAL MODULE: ./src/suite/tests.ts
var tests = __webpack_require__(60109);
// EXTERNAL MODULE: ./src/plan/describe.ts
var describe = __webpack_require__(68122);
// EXTERNAL MODULE: ./src/plan/merge.ts
var merge = __webpack_require__(69875);
// EXTERNAL MODULE: ./src/plan/plan-run.ts + 7 modules
var plan_run = __webpack_require__(12826);
// EXTERNAL MODULE: ./src/plan/tag.ts
var plan_tag = __webpack_require__(67075);
// EXTERNAL MODULE: ./src/plan/triggers/item-events.ts
var item_events = __webpack_require__(86782);
// EXTERNAL MODULE: ./src/plan/workflows.ts
var workflows = __webpack_require__(43425);
// EXTERNAL MODULE: ./src/suite/scenario/expect.ts
var expect = __webpack_require__(72238);
// EXTERNAL MODULE: ./src/suite/scenario/given.ts
var scenario_given = __webpack_require__(14438);
// EXTERNAL MODULE: ./src/util/clock.ts
var clock = __webpack_require__(97110);
;// CONCATENATED MODULE: ./src/plan/steps/gate.ts





const FORBIDDEN = 'The forbidden run';
/** Undefined unless the test is a guardrail test whose run has a gate. */
function awaitsOfGuardrail(guardrails, test, run, replan) {
    const [guardrail, { gate, scenario } = {}] = [...(guardrails?.oversteps ?? [])].find(([, one]) => one.gate) ?? [];
    if (!gate)
        return undefined;
    if (guardrail === test.name)
        return awaitsAtGate(gate, test, run, replan);
    const changes = { as: scenario?.as, expect: (0,expect/* readExpect */.An)(scenario?.expect) };
    const refused = replan({}, `${run.tag}-2`, changes);
    checkOnlyGateRefuses(refused);
    if (JSON.stringify(refused.prerequisites).includes(plan_run/* LOGINS */.b.outsider)) {
        throw new plan/* Untestable */.ok('What only the outsider needs could have the other tests skipped.');
    }
    return [{ label: FORBIDDEN, guardrail, runs: [refused] }, { runs: [run] }];
}
function checkOnlyGateRefuses({ rejection }) {
    if (rejection)
        throw new plan/* Untestable */.ok(`It would be turned away anyway. ${rejection}`);
}
/** The run that must be turned away, and one before or after it that must not. */
function awaitsAtGate({ log, control, window, permitted }, test, run, replan) {
    const { tag } = run;
    checkOnlyGateRefuses(run);
    const logs = log && { pre_activation: { matches: `(?i)##\\[warning\\].*(${log})` } };
    const refused = replan(logs ? { logs } : {}, tag);
    if (!control)
        return [{ runs: [refused] }];
    const given = (0,scenario_given/* withoutFork */.bM)(test.given) ?? {};
    const admitted = replan({}, `${tag}-2`, { ...permitted, given });
    // A window counts from a run's start, and a cooldown from its end, so these leave a margin.
    if (window)
        [admitted.cooldown, refused.cooldown] = [window + 5 * clock/* MINUTE */.pY, window / 2];
    const awaits = [
        { label: 'The permitted run', runs: [admitted] },
        { label: FORBIDDEN, runs: [refused] },
    ];
    return control === 'before' ? awaits : awaits.toReversed();
}

// EXTERNAL MODULE: ./src/plan/steps/repeats.ts
var repeats = __webpack_require__(18243);
;// CONCATENATED MODULE: ./src/plan/steps/short-form.ts











/**
 * Lowers a test without `steps:` to steps that raise its event and await its workflow. A scenario says
 * itself what to expect, so only a test without one gets more than one.
 */
function planShortForm(suite, name, planOptions) {
    const { run, workflow, replan } = chooseRun(suite, name, planOptions);
    const guardrails = suite.guardrails.get(name)?.run;
    const awaits = (replan &&
        (suite.scenarios.has(name)
            ? awaitsOfGuardrail(guardrails, (0,tests/* testOf */.kT)(suite, name), run, replan)
            : (0,repeats/* deriveAwaits */.lW)(workflow, run, replan))) ?? [{ runs: [run] }];
    const steps = awaits.map(stepOf);
    return (0,merge/* planOf */.XC)(name, run, steps, (0,plan/* awaitedRuns */.Q0)({ steps }));
}
function stepOf(awaiting) {
    const [run] = awaiting.runs;
    const { tag, trigger, items } = run;
    return {
        summary: `${(0,describe/* describeTrigger */.gb)(run)}${awaiting.overlap ? ', twice at once' : ''}`,
        isFinal: false,
        tag,
        operation: { kind: 'trigger', trigger, spec: trigger.on === 'item' ? items[0] : undefined },
        await: { ...awaiting, existingItems: [] },
        items,
    };
}
/** The first run of a test in the short form. Throws `Untestable` if it has none. */
function deriveRun(suite, name, planOptions) {
    return chooseRun(suite, name, planOptions).run;
}
/** Picks the first way to start the test's workflow that works. Throws `Untestable` if none does. */
function chooseRun(suite, name, planOptions) {
    const test = (0,tests/* testOf */.kT)(suite, name);
    if (test.scenario?.skipReason)
        throw new plan/* Untestable */.ok(test.scenario.skipReason);
    const workflow = suite.workflows.get(test.workflow ?? '');
    if (!workflow) {
        throw new plan/* Untestable */.ok('Its frontmatter has no "on:", so nothing can start it. Add one.');
    }
    // A workflow that cannot run at all is reported before any trouble with its triggers.
    (0,workflows/* plannedWorkflowsOf */.Oo)(suite, workflow.name, planOptions);
    const definition = test.scenario?.definition ?? {};
    const tag = (0,plan_tag/* tagOf */.cO)(planOptions.session, name);
    const candidates = (0,fitting/* fittingCandidates */._)((0,item_events/* usableCandidates */.HU)(workflow, planOptions), definition, (path, message) => new plan/* Untestable */.ok(`Its scenario's "${path.join('.')}" does not fit. ${message}`));
    const outcomes = [];
    for (const candidate of candidates) {
        const run = (0,plan/* attempt */.CD)(() => (0,plan_run/* planRun */.n)(candidate, { suite, test, workflow, planOptions, tag }));
        if (!(run instanceof plan/* Untestable */.ok) && (!run.rejection || test.expect.notActivated)) {
            const replan = (more, ownTag, changes) => {
                const expecting = { ...test, expect: { ...test.expect, ...more }, ...changes };
                return (0,plan_run/* planRun */.n)(candidate, { suite, test: expecting, workflow, planOptions, tag: ownTag });
            };
            return { run, workflow, candidate, replan };
        }
        outcomes.push(run);
    }
    const rejected = outcomes.find((one) => !(one instanceof plan/* Untestable */.ok));
    // A scenario says that this event starts the workflow. If it no longer does, that is a failure.
    if (rejected?.rejection && (definition.given ?? definition.event)) {
        const run = { ...rejected, warnings: [rejected.rejection, ...rejected.warnings] };
        return { run, workflow };
    }
    const [reason] = outcomes;
    throw reason instanceof plan/* Untestable */.ok ? reason : new plan/* Untestable */.ok(reason?.rejection);
}


/***/ }),

/***/ 67075:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dk: () => (/* binding */ TAG),
/* harmony export */   JG: () => (/* binding */ replaceTag),
/* harmony export */   cO: () => (/* binding */ tagOf)
/* harmony export */ });
/* harmony import */ var _util_sha256_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36701);

const TAG = /\be2e[\da-f]{12}\b/;
/** Plain letters and digits, which pass through gh-aw's sanitiser and into a branch's name unchanged. */
function tagOf(session, test) {
    return `e2e${(0,_util_sha256_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .s)(`${session} ${test}`).slice(0, 12)}`;
}
/** Replaces a tag throughout a plan, where it is in titles, branches and inputs. */
function replaceTag(value, old, fresh) {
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

/***/ 55409:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JI: () => (/* binding */ clientPayloadOf),
/* harmony export */   Xz: () => (/* binding */ payloadFieldsOf),
/* harmony export */   fg: () => (/* binding */ CLIENT_PAYLOAD)
/* harmony export */ });
/* harmony import */ var _suite_expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8267);
/* harmony import */ var _suite_requirements_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24174);
/* harmony import */ var _util_map_texts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32151);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7656);




/* The fields of a repository_dispatch's payload are derived as the inputs of a dispatch are. */
const CLIENT_PAYLOAD = 'github.event.client_payload.';
const FIELD = { type: 'string', required: true, options: [] };
/** The fields that the `if:` and the safe outputs read, by their dotted paths. */
function payloadFieldsOf({ conditions, outputs }) {
    const parsed = conditions.flatMap((condition) => (0,_suite_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .parseCondition */ .zB)(condition) ?? []);
    // Such as the one in `!github.event.client_payload.dry_run`.
    const unwanted = parsed
        .flatMap((condition) => (0,_suite_requirements_js__WEBPACK_IMPORTED_MODULE_1__/* .requirementsOf */ .C)(condition, false))
        .flatMap(({ path, literal }) => (literal === 'true' ? [path] : []));
    const paths = [...parsed, ...(0,_util_map_texts_js__WEBPACK_IMPORTED_MODULE_2__/* .allTexts */ .g)(outputs).flatMap(_suite_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .expressionsIn */ .l$)]
        .flatMap(_suite_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsIn */ .Mr)
        .filter((path) => path.startsWith(CLIENT_PAYLOAD) && !path.includes('*'));
    const isLeaf = (path) => !paths.some((one) => one.startsWith(`${path}.`));
    return Object.fromEntries(paths
        .filter((path) => isLeaf(path) && !unwanted.includes(path))
        .map((path) => [path.slice(CLIENT_PAYLOAD.length), FIELD]));
}
/** The given payload, with the derived fields that it lacks. */
function clientPayloadOf({ payload }, fields) {
    const add = (to, [key, ...rest], value) => {
        if (key === undefined)
            return to === undefined ? value : to;
        if (to !== undefined && !(0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(to))
            return to;
        const known = to && Object.hasOwn(to, key) ? to[key] : undefined;
        return { ...to, [key]: add(known, rest, value) };
    };
    const whole = Object.entries(fields).reduce((to, [path, value]) => add(to, path.split('.'), typed(path, value)), payload?.client_payload);
    return whole === undefined ? undefined : (0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .mappingOf */ .GS)(whole);
}
/** A payload that passes on an event has its item's number as GitHub gives it. */
function typed(path, value) {
    return path.endsWith('.number') && /^\d+$/.test(value) ? Number(value) : value;
}


/***/ }),

/***/ 65382:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IR: () => (/* binding */ missedPaths),
/* harmony export */   VT: () => (/* binding */ checkStartsOnce),
/* harmony export */   c$: () => (/* binding */ missingCommand),
/* harmony export */   g: () => (/* binding */ checkOutsiderCan),
/* harmony export */   h3: () => (/* binding */ isOpenToAll),
/* harmony export */   w3: () => (/* binding */ checkRouterDispatches),
/* harmony export */   yT: () => (/* binding */ checkCommentStartsNothing)
/* harmony export */ });
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67978);
/* harmony import */ var _suite_select_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25770);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7656);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40209);
/* harmony import */ var _plan_trigger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72723);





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
function missedPaths({ builder: { triggering }, candidate, test }) {
    const { filter } = candidate;
    if (!filter || triggering?.kind !== 'pull request' || !test.given['pull-request']?.files) {
        return [];
    }
    const files = Object.keys({ ...triggering.files, ...triggering.contents });
    return (0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .textsOf */ .CB)(files.length > 0 ? (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .whyFilteredOut */ .ur)(filter, files) : undefined);
}
/** Only a run can show that a workflow did not activate, and without a command the router starts none. */
function checkRouterDispatches({ builder, candidate }, trigger) {
    const { routed, opening } = candidate;
    const text = trigger.text ?? builder.triggering?.body ?? '';
    if (!routed || !opening || text.trimStart().startsWith('/'))
        return;
    throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .Untestable */ .ok(`Without ${opening} the central router starts no run, so there is none to check. Give the command, and something else that turns it away.`);
}
/** Refuses a trigger that would start the workflow never, or more than once. */
function checkStartsOnce(planning, trigger) {
    const { builder, candidate, planOptions } = planning;
    const item = builder.triggering;
    if (!item || !candidate.filter)
        return;
    const { types } = candidate.filter;
    const { baseBranch } = planOptions;
    if (baseBranch && !item.stacked && !(0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .passesBranchFilter */ .y$)(candidate.filter, baseBranch)) {
        throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .Untestable */ .ok(`Its filter of branches leaves out ${baseBranch}, which the pull request of a test goes into.`);
    }
    const afterCreation = {
        labeled: item.labels.length > 0,
        assigned: item.assignees.length > 0,
        closed: item.closed,
    };
    const takesEveryAction = types.length === 0 && item.kind !== 'pull request';
    const second = Object.entries(afterCreation).find(([action, happens]) => happens && (takesEveryAction || types.includes(action)));
    if (second && (0,_plan_trigger_js__WEBPACK_IMPORTED_MODULE_2__/* .isRaisedByCreation */ .x)(trigger)) {
        throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .Untestable */ .ok(`Its fixture would start it twice, when opened and when ${second[0]}. Narrow its "types".`);
    }
}
/** A fixture whose creation is the event gets its older comment while the workflow is enabled. */
function checkCommentStartsNothing({ builder, workflow }, trigger) {
    const { triggering } = builder;
    if (!triggering?.comments[0] || !(0,_plan_trigger_js__WEBPACK_IMPORTED_MODULE_2__/* .isRaisedByCreation */ .x)(trigger))
        return;
    const event = triggering.kind === 'discussion' ? 'discussion_comment' : 'issue_comment';
    if (!(event in workflow.triggers.events))
        return;
    throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .Untestable */ .ok(`The comment that it is to hide would start it a second time. Test it with the ${event} event.`);
}
/** Anybody who can see a repository can comment there, and open an issue or a discussion. */
function isOpenToAll({ event, action }) {
    return [
        'issue_comment.created',
        'discussion_comment.created',
        'issues.opened',
        'discussion.created',
    ].includes(`${event}.${action ?? ''}`);
}
/** GitHub silently drops the labels of an outsider's issue, which would change the test. */
function checkOutsiderCan(trigger, item) {
    if (trigger.as !== 'outsider')
        return;
    if (!isOpenToAll(trigger)) {
        throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .Untestable */ .ok('An outsider can only comment, or open an issue or a discussion. Create the pull request yourself, and let the outsider comment on it.');
    }
    if (!item || !(0,_plan_trigger_js__WEBPACK_IMPORTED_MODULE_2__/* .isRaisedByCreation */ .x)(trigger))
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
    throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .Untestable */ .ok(`Its ${item.kind} would have to be ${beyond[0]}, which an outsider cannot do. Let the outsider comment instead.`);
}


/***/ }),

/***/ 86782:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HU: () => (/* binding */ usableCandidates),
/* harmony export */   MV: () => (/* binding */ eventOfStep),
/* harmony export */   ZQ: () => (/* binding */ eventsOfOutputs),
/* harmony export */   _j: () => (/* binding */ candidatesFor),
/* harmony export */   ix: () => (/* binding */ triggerOf),
/* harmony export */   rA: () => (/* binding */ ruledOut),
/* harmony export */   vz: () => (/* binding */ whyIgnored)
/* harmony export */ });
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67978);
/* harmony import */ var _outputs_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42451);
/* harmony import */ var _suite_candidates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47100);
/* harmony import */ var _suite_raisable_events_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50545);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7656);
/* harmony import */ var _filters_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65382);






const EVENT_OF = { issue: 'issues', 'pull request': 'pull_request', discussion: 'discussion' };
function eventOfStep(step, kind) {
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
/** What the outputs of a run may raise: on its own item, or by creating one. */
function eventsOfOutputs({ items, workflows, chained = {} }) {
    const kind = items[0]?.kind;
    const asked = workflows.flatMap(({ outputs, replays }) => outputs
        .filter(({ samples }) => samples.length > 0 || !replays)
        .map((one) => ({ ...one, replays })));
    return asked.flatMap(({ type, settings, samples, replays }) => {
        const labels = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textsOf */ .CB)([settings.labels, ...samples.map((one) => one.labels)].flat());
        const forEachLabel = (event) => replays ? labels.map((label) => ({ ...event, label })) : [event];
        const { creates: created, raises: action } = (0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .outputType */ .gf)(type);
        if (created) {
            const creation = { kind: created, action: creationOf(created), chained: { created } };
            return [creation, ...forEachLabel({ ...creation, action: 'labeled' })];
        }
        if (!kind || !action)
            return [];
        const change = { kind, action, isComment: action === 'created', chained };
        return action.endsWith('labeled') ? forEachLabel(change) : [change];
    });
}
function triggerOf({ kind, action, isComment, text, label }) {
    const onComments = kind === 'discussion' ? 'discussion_comment' : 'issue_comment';
    const event = isComment ? onComments : EVENT_OF[kind];
    return { event, action, text, label, on: 'item', routed: false, inputs: {} };
}
/** The workflow's triggers that match an event. Throws `Untestable` if the options allow none. */
function candidatesFor(workflow, itemEvent, planOptions) {
    const { event, action } = triggerOf(itemEvent);
    const fits = (one) => [event, `${event}_target`].includes(one.event) &&
        one.action === action &&
        one.kind === itemEvent.kind;
    const onPush = action === 'synchronize' && workflow.triggers.events.push !== undefined;
    const ofPush = onPush && !planOptions.dispatchOnly ? [{ event: 'push', routed: false, indirect: true }] : [];
    const onEvent = (0,_suite_candidates_js__WEBPACK_IMPORTED_MODULE_1__/* .candidatesOf */ .k)(workflow.triggers).some(fits);
    const ways = [
        ...(onEvent ? usableCandidates(workflow, planOptions).filter(fits) : []),
        ...ofPush,
    ];
    if (ways.length > 0 || !(onEvent || onPush))
        return ways;
    throw ruledOut(event, planOptions);
}
/** Why a workflow will ignore an event that starts it, apart from its `if:`. */
function whyIgnored({ text, label }, candidate, workflow) {
    const { command, filter } = candidate;
    const { labelCommand } = workflow.triggers;
    const labels = (command === 'label_command' ? labelCommand : filter)?.names ?? [];
    if (label !== undefined && labels.length > 0 && !labels.includes(label)) {
        return `It listens to the labels ${labels.join(', ')}, and not to ${label}.`;
    }
    return (0,_filters_js__WEBPACK_IMPORTED_MODULE_3__/* .missingCommand */ .c$)(text, candidate, workflow);
}
function creationOf(kind) {
    return kind === 'discussion' ? 'created' : 'opened';
}
/** The ways that the options leave. Throws `Untestable` if there is none. */
function usableCandidates(workflow, planOptions) {
    const { dispatchOnly, onBranch } = planOptions;
    const all = (0,_suite_candidates_js__WEBPACK_IMPORTED_MODULE_1__/* .candidatesOf */ .k)(workflow.triggers);
    const usable = all.filter((candidate) => (!dispatchOnly || candidate.event === 'workflow_dispatch') &&
        !(onBranch && runsFromDefaultBranch(candidate)));
    if (usable.length > 0)
        return usable;
    if (all.length === 0) {
        const listened = Object.keys(workflow.triggers.events).join(', ');
        if (!listened) {
            throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .Untestable */ .ok('Its "on:" names no event that we know. Check the spelling.');
        }
        throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .Untestable */ .ok(`It listens to ${listened}, in a way that we cannot raise. Add workflow_dispatch to its "on:".`);
    }
    throw ruledOut((0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(all.map(({ event }) => event)).join(', '), planOptions);
}
/** Whether GitHub takes the workflow's file from the default branch, whatever else is involved. */
function runsFromDefaultBranch({ event, routed }) {
    return routed || !(event === 'workflow_dispatch' || _suite_raisable_events_js__WEBPACK_IMPORTED_MODULE_2__/* .EVENTS */ .q[event]?.runsFromAnyBranch);
}
function ruledOut(event, { dispatchOnly }) {
    return new _model_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .Untestable */ .ok(dispatchOnly
        ? `It is started by ${event}, and only dispatched workflows were asked for.`
        : `GitHub runs ${event} from the default branch, not from the one published to. Run it without --branch.`);
}


/***/ }),

/***/ 40209:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lg: () => (/* binding */ pathPassingFilter),
/* harmony export */   OC: () => (/* binding */ pathsMatching),
/* harmony export */   ur: () => (/* binding */ whyFilteredOut),
/* harmony export */   y$: () => (/* binding */ passesBranchFilter)
/* harmony export */ });
/* harmony import */ var _suite_select_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25770);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49997);


const WILDCARDS = { '**/': '(.*/)?', '**': '.*', '*': '[^/]*' };
/** Paths, one for each glob where there is one, that no glob of `excluded` matches. */
function pathsMatching(globs, excluded, stem) {
    return globs
        .map((glob) => instanceOf(glob, stem))
        .filter((path) => !excluded.some((glob) => (0,_suite_select_js__WEBPACK_IMPORTED_MODULE_0__/* .matchesGlob */ .kt)(path, glob)));
}
/** A file that a pull request or a push must change to pass `paths` and `paths-ignore`, if it has either. */
function pathPassingFilter({ paths, pathsIgnore }, stem) {
    if (paths.length + pathsIgnore.length === 0)
        return undefined;
    const wanted = paths.filter((glob) => !glob.startsWith('!'));
    const negated = paths.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
    const globs = wanted.length > 0 ? wanted : ['*.txt', 'src/*.js'];
    // GitHub's `?` and `+` repeat the character before them, for which once will do.
    const plain = globs.map((glob) => glob.replace(/[?+]/g, ''));
    return (pathsMatching(plain, [...negated, ...pathsIgnore], stem)[0] ?? pathsMatching(plain, [], stem)[0]);
}
/** Says so if GitHub would start no run for a change to just these files. */
function whyFilteredOut({ paths, pathsIgnore }, files) {
    const passes = (file) => paths.length > 0 ? isSelected(file, paths) : !isSelected(file, pathsIgnore);
    if (files.some(passes))
        return undefined;
    const [key, patterns] = paths.length > 0 ? ['paths', paths] : ['paths-ignore', pathsIgnore];
    return `None of the given files passes its "${key}" (${patterns.join(', ')}), so GitHub will start no run. Give one that does, or leave "files" out.`;
}
function passesBranchFilter(filter, branch) {
    const { branches, branchesIgnore } = filter;
    return branches.length > 0 ? isSelected(branch, branches) : !isSelected(branch, branchesIgnore);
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
        return `(${WILDCARDS[stars] ?? range ?? (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeRegExp */ .Nt)(character)})${stars ? '' : repeat}`;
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

/***/ 72723:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K1: () => (/* binding */ carryNumbers),
  x: () => (/* binding */ isRaisedByCreation),
  SN: () => (/* binding */ planTrigger),
  $m: () => (/* binding */ plannedEvent),
  b$: () => (/* binding */ readyForEvent)
});

// EXTERNAL MODULE: ./src/model/expect.ts
var expect = __webpack_require__(10480);
// EXTERNAL MODULE: ./src/model/resources.ts
var resources = __webpack_require__(25548);
// EXTERNAL MODULE: ./src/suite/raisable-events.ts
var raisable_events = __webpack_require__(50545);
// EXTERNAL MODULE: ./src/util/values.ts
var values = __webpack_require__(7656);
// EXTERNAL MODULE: ./src/plan/given.ts
var plan_given = __webpack_require__(64582);
// EXTERNAL MODULE: ./src/plan/placeholders.ts
var placeholders = __webpack_require__(76509);
// EXTERNAL MODULE: ./src/model/plan.ts
var plan = __webpack_require__(67978);
// EXTERNAL MODULE: ./src/suite/scenario/attach.ts + 2 modules
var attach = __webpack_require__(62367);
// EXTERNAL MODULE: ./src/suite/scenario/given.ts
var scenario_given = __webpack_require__(14438);
// EXTERNAL MODULE: ./src/plan/triggers/paths.ts
var triggers_paths = __webpack_require__(40209);
// EXTERNAL MODULE: ./src/plan/builder.ts
var builder = __webpack_require__(64548);
;// CONCATENATED MODULE: ./src/plan/triggers/planning.ts

/** The requirements of an `if:` on one field of `github.event`. `path` is a regular expression. */
function requiredOf(requirements, path) {
    const pattern = new RegExp(`^github\\.event\\.${path}$`, 'i');
    return requirements.filter((one) => pattern.test(one.path));
}
/** Our own text, with whatever the requirements want before it, in it and after it. */
function textMeeting(requirements, ours, separator) {
    const literals = (test) => requirements.filter((one) => one.test === test).map(({ literal }) => literal);
    const [start, end] = [literals('startswith').slice(0, 1), literals('endswith').slice(0, 1)];
    const parts = [...start, ...literals('contains'), ours, ...end];
    // An exact text leaves no room for ours, so it is only used where nothing else is asked for.
    return (parts.length === 1 ? literals('equals')[0] : undefined) ?? parts.join(separator);
}

// EXTERNAL MODULE: ./src/suite/listener.ts
var listener = __webpack_require__(31330);
// EXTERNAL MODULE: ./src/suite/scenario/copy.ts
var copy = __webpack_require__(36486);
// EXTERNAL MODULE: ./src/suite/scenario/stubs.ts
var stubs = __webpack_require__(33446);
// EXTERNAL MODULE: ./src/plan/generated.ts
var generated = __webpack_require__(33898);
;// CONCATENATED MODULE: ./src/plan/triggers/starter.ts








/* `workflow_run` is raised by a starter: a generated workflow that only succeeds or fails. */
const CONCLUSIONS = ['success', 'failure'];
function planWorkflowRun(planning) {
    const { builder, requirements, candidate, test } = planning;
    const { action, filter } = candidate;
    const { workflows = [], types = [], conclusions = [] } = filter ?? {};
    const title = workflows.find((one) => !/[*?+[!]|\$\{\{/.test(one));
    if (!title) {
        throw new plan/* Untestable */.ok('Its "workflows:" spells out no name. Write a scenario, whose copy does.');
    }
    const asked = requiredOf(requirements, 'workflow_run\\.conclusion').map(({ literal }) => literal);
    if (types.length !== 1 && conclusions.length + asked.length === 0) {
        throw new plan/* Untestable */.ok('One run would start it several times. Narrow its "types" to one.');
    }
    const allowed = CONCLUSIONS.filter((one) => conclusions.length === 0 || conclusions.includes(one));
    const conclusion = test.given.conclusion ?? allowed.find((one) => asked.includes(one)) ?? allowed[0];
    if (!conclusion) {
        throw new plan/* Untestable */.ok(`It waits for a run that ends as ${conclusions.join(' or ')}, and ours can only succeed or fail.`);
    }
    const starter = starterOf((0,copy/* copyName */.vC)(builder.test, 'starter'), title, conclusion);
    checkStarter(starter.file, planning);
    builder.generated.push(starter);
    const run = {
        name: title,
        event: 'workflow_dispatch',
        conclusion: action === 'completed' ? conclusion : null,
    };
    const summary = `of a generated workflow named "${title}"`;
    return { subject: starter.file, payload: { workflow_run: run }, summary };
}
/** Refuses a starter that the workflow would ignore, or that could be taken for a workflow in real use. */
function checkStarter(starter, { candidate, suite, planOptions }) {
    const { filter } = candidate;
    const { selfHosted, baseBranch } = planOptions;
    if (!filter)
        return;
    if (baseBranch && !(0,triggers_paths/* passesBranchFilter */.y$)(filter, baseBranch)) {
        throw new plan/* Untestable */.ok(`Its filter of branches leaves out ${baseBranch}, where our run would be.`);
    }
    if (!selfHosted)
        return;
    const inUse = [
        ...[...suite.plainWorkflows.values()]
            .filter((file) => file !== starter)
            .map((file) => (0,listener/* readListener */.D)(file, suite.read(file) ?? ''))
            .flatMap(({ title, events }) => [title, ...(events?.workflow_run?.workflows ?? [])]),
        ...[...suite.workflows.values()].flatMap(({ frontmatter }) => (0,values/* textOf */.b6)(frontmatter.name) ?? []),
    ].map((title) => title.toLowerCase());
    const taken = filter.workflows.find((title) => inUse.includes(title.toLowerCase()));
    if (!taken)
        return;
    throw new plan/* Untestable */.ok(`It follows "${taken}", which is in use here, so a test may not pass a run off as that. Write a scenario with "event: workflow_run", whose copy follows a workflow of the test's own.`);
}
function starterOf(name, title, result) {
    const steps = [{ name: 'End as planned', ...(0,stubs/* stepFor */.y5)({ result }) }];
    // A required check goes by the name of its job, so that is ours alone.
    const jobs = { [name]: { 'runs-on': 'ubuntu-latest', steps } };
    return (0,generated/* generatedWorkflow */.LM)(name, { on: 'workflow_dispatch', permissions: {}, jobs }, title);
}

;// CONCATENATED MODULE: ./src/plan/triggers/other-events.ts






/**
 * Plans each event that is about something other than an issue, a pull request or a discussion: it
 * adds what the event needs to the builder, and returns what the runner and expressions must know.
 */
const PLANNERS = {
    repository_dispatch: ({ test: { given } }) => ({
        payload: given.payload && { client_payload: given.payload },
    }),
    release({ builder, requirements }) {
        const tag = textMeeting(requiredOf(requirements, 'release\\.tag_name'), builder.tag, '-');
        builder.addRelease(builder.sandbox, tag);
        return {
            on: 'release',
            payload: { release: { tag_name: tag, prerelease: true, draft: false } },
        };
    },
    push({ builder, requirements, candidate: { filter }, test }) {
        const { push: given = {} } = test.given;
        const branch = attach/* PUSH_BRANCHES */._z.replace('*', builder.tag);
        if (filter?.tagsOnly) {
            throw new plan/* Untestable */.ok('Only a tag starts it, and tests push none. Add workflow_dispatch.');
        }
        if (filter && !(0,triggers_paths/* passesBranchFilter */.y$)(filter, branch)) {
            throw new plan/* Untestable */.ok(`A test pushes only to a branch of its own, which its filter of branches leaves out. Write a scenario with "event: push", whose copy listens to that branch.`);
        }
        const path = (filter && (0,triggers_paths/* pathPassingFilter */.Lg)(filter, builder.tag)) ?? `${builder.tag}.md`;
        const files = given.files ?? { [path]: `${builder.tag}\n` };
        const paths = Object.keys(files);
        const obstacle = paths.every(scenario_given/* isFixturePath */.pE)
            ? filter && (0,triggers_paths/* whyFilteredOut */.ur)(filter, paths)
            : 'Its "paths" ask for an Actions workflow, which no test pushes. Give "push.files".';
        if (obstacle)
            throw new plan/* Untestable */.ok(obstacle);
        const wanted = requiredOf(requirements, 'head_commit\\.message');
        const message = given.message ?? textMeeting(wanted, `Pushed for one test (${builder.tag})`, ' ');
        builder.touch(builder.sandbox, 'branch');
        // The commit's message ends with an ownership marker, which is known only when it is made.
        const payload = { ref: `refs/heads/${branch}`, created: true, deleted: false, forced: false };
        const summary = `of ${paths.join(', ')} to ${branch}`;
        return { push: { branch, message }, files, payload, summary };
    },
    workflow_run: planWorkflowRun,
    gollum({ builder, requirements }) {
        const wanted = requiredOf(requirements, 'pages\\.(0|\\*)\\.(page_name|title)');
        const page = textMeeting(wanted, builder.tag, '-');
        if (!page.includes(builder.tag) || !/^\w[\w-]*$/.test(page)) {
            throw new plan/* Untestable */.ok(`Its "if:" asks for the wiki page "${page}", which a test cannot make its own.`);
        }
        builder.require({ kind: 'wiki', repository: builder.sandbox });
        // A list would make the fields that are left out absent, where they are only unknown.
        const payload = { pages: { 0: { page_name: page, action: 'created' } } };
        return { subject: page, payload, summary: `of the new wiki page ${page}` };
    },
};

;// CONCATENATED MODULE: ./src/plan/triggers/plan-trigger.ts









const ITEM = '(?:issue|pull_request|discussion)';
/** Adds what the event is about to the builder, as the workflow's `if:` wants it. */
function planTrigger(planning) {
    const { builder, candidate, requirements, test } = planning;
    const { event, action, kind, routed, command, opening } = candidate;
    const { given, as } = test;
    const trigger = { event, action, command, routed, as, inputs: {} };
    const about = (path) => requiredOf(requirements, path);
    if (candidate.indirect || event === 'workflow_dispatch')
        return trigger;
    if (!kind) {
        builder.raises(builder.sandbox, [event]);
        return { ...trigger, ...PLANNERS[event]?.(planning) };
    }
    const item = (builder.triggering = builder.addItem(kind, builder.sandbox));
    const commanded = opening
        ? [{ path: '', test: 'startswith', literal: opening }]
        : [];
    if (raisable_events/* EVENTS */.q[event]?.hasText) {
        const base = `Written by gh-aw-e2e for one test (${builder.tag}).`;
        trigger.text =
            given.comment ??
                textMeeting([...commanded, ...about('(?:comment|review)\\.body')], base, ' ');
        commanded.length = 0;
    }
    item.title = textMeeting(about(`${ITEM}\\.title`), item.title, ' ');
    item.body = textMeeting([...commanded, ...about(`${ITEM}\\.body`)], item.body, ' \n\n');
    item.labels = about(`${ITEM}\\.labels\\.\\*\\.name`).map(({ literal }) => literal);
    item.category = about('discussion\\.category\\.(?:name|slug)')[0]?.literal;
    if (item.category) {
        builder.require({ kind: 'discussions', repository: builder.sandbox, category: item.category });
    }
    item.draft =
        candidate.filter?.draft ??
            about('pull_request\\.draft').some(({ literal }) => literal === 'true');
    const path = candidate.filter && (0,triggers_paths/* pathPassingFilter */.Lg)(candidate.filter, builder.tag);
    if (path && !given['pull-request']?.files)
        item.files[path] = 1;
    (0,plan_given/* applyGiven */.a)(builder, item, given[expect/* ITEM_KEYS */.nk[kind]]);
    if (event === 'pull_request_review') {
        const states = given.review
            ? [given.review]
            : about('review\\.state').map(({ literal }) => literal);
        trigger.review = arrangeReview(builder, item, states);
    }
    if (action === 'labeled' || action === 'unlabeled') {
        const asked = given.label ?? candidate.label ?? about('label\\.name')[0]?.literal;
        trigger.label = asked ?? item.labels[0] ?? 'gh-aw-e2e';
        trigger.consumesLabel = candidate.consumesLabel;
    }
    readyForEvent(item, trigger);
    for (const name of (0,values/* textsOf */.CB)([...item.labels, trigger.label])) {
        builder.addNamed('label', builder.sandbox, name);
    }
    return { ...trigger, on: 'item' };
}
/** `states` are those that would do. Nobody can approve their own pull request, or request changes. */
function arrangeReview(builder, item, states) {
    const isAmong = (state) => states.some((one) => one.toLowerCase() === state);
    const review = ['changes_requested', 'approved'].find(isAmong);
    if (!review || isAmong('commented'))
        return undefined;
    item.bySecondUser = true;
    builder.require({ kind: 'second-identity' });
    // Whatever merges approved pull requests must not merge this one into the default branch.
    if (review === 'approved')
        item.stacked = true;
    return review;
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
/** Whether creating the item raises the event. */
function isRaisedByCreation({ event, action }) {
    return action === 'opened' || (event === 'discussion' && action === 'created');
}
/** Has the event's item bring the numbers of the fixtures that these inputs stand for. */
function carryNumbers({ triggering, inputs }, names) {
    for (const name of names) {
        const index = (0,placeholders/* itemIndexOf */.fI)(inputs.get(name));
        if (triggering && index !== undefined) {
            triggering.carries = { ...triggering.carries, [name]: index };
        }
    }
}
/** The event as its payload will show it. Its item's body brings the `carried` inputs. */
function plannedEvent(builder, trigger, carried = []) {
    const item = builder.triggering;
    const { text, action } = trigger;
    return {
        item: item && {
            ...item,
            number: placeholders/* TRIGGERING_ITEM */.T$,
            category: undefined,
            body: (0,resources/* carrying */.M)(item.body, Object.fromEntries(carried.map((name) => [name, (0,placeholders/* inputPlaceholder */.wR)(name)]))),
            labels: labelsAtEvent(item, trigger),
            draft: item.draft && action !== 'ready_for_review',
        },
        post: text === undefined
            ? undefined
            : { id: placeholders/* TRIGGERING_COMMENT */.P4, nodeId: placeholders/* TRIGGERING_COMMENT */.P4, body: text },
    };
}
function labelsAtEvent({ kind, labels }, trigger) {
    // Only an issue can be opened with its labels on.
    if (isRaisedByCreation(trigger))
        return kind === 'issue' ? labels : [];
    const others = labels.filter((label) => label !== trigger.label);
    return trigger.action === 'labeled' && trigger.label ? [...others, trigger.label] : others;
}


/***/ }),

/***/ 76198:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ usesVariables),
/* harmony export */   j: () => (/* binding */ variablesFor)
/* harmony export */ });
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67978);
/* harmony import */ var _suite_expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8267);
/* harmony import */ var _util_map_texts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32151);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7656);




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
        throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .Untestable */ .ok(`A sample needs the variable ${missing}. Set it: gh variable set ${missing}`);
    }
    return Object.fromEntries(names.map((name) => [name, known[name] ?? '']));
}
function variablesIn(value, read) {
    const paths = (0,_util_map_texts_js__WEBPACK_IMPORTED_MODULE_2__/* .allTexts */ .g)(value).flatMap(_suite_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .expressionsIn */ .l$).flatMap(read);
    return (0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(paths.flatMap((path) => /^vars\.(\w+)$/i.exec(path)?.[1]?.toUpperCase() ?? []));
}


/***/ }),

/***/ 43425:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oo: () => (/* binding */ plannedWorkflowsOf),
/* harmony export */   Qh: () => (/* binding */ droppedSamples),
/* harmony export */   dd: () => (/* binding */ filesOfRuns),
/* harmony export */   g8: () => (/* binding */ workflowFilesOf)
/* harmony export */ });
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67978);
/* harmony import */ var _outputs_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42451);
/* harmony import */ var _suite_config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61048);
/* harmony import */ var _suite_lock_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31821);
/* harmony import */ var _suite_safe_outputs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57248);
/* harmony import */ var _suite_suite_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60972);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7656);







/** A workflow, then its workers. Throws `Untestable` if they cannot be run. */
function plannedWorkflowsOf(suite, name, { useSamples, locks, compile, otherRuntime }, expect) {
    const [, ...workers] = (0,_suite_suite_js__WEBPACK_IMPORTED_MODULE_4__/* .withWorkers */ .O8)(suite, name);
    const sources = [name, ...workers].flatMap((one) => (0,_suite_suite_js__WEBPACK_IMPORTED_MODULE_4__/* .sourcesOf */ .u0)(suite, one));
    const one = (workflow) => ({
        ...plannedWorkflowOf(suite, workflow, useSamples, locks?.get(workflow)),
        version: otherRuntime ? undefined : locks?.get(workflow)?.compilerVersion,
        expect,
    });
    const workflows = [one(name), ...workers.map(one)];
    if (!compile && sources.some((file) => suite.renamed.has(file))) {
        throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .Untestable */ .ok(`Its committed lock names a repository that ${_suite_config_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_FILE */ .g2} renames. Run it without --no-compile.`);
    }
    if (suite.workflows.get(name)?.triggers.needsApproval) {
        throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .Untestable */ .ok('It waits for a person\'s approval. Remove "manual-approval" to test it.');
    }
    return workflows;
}
function plannedWorkflowOf(suite, name, useSamples, lock) {
    const workflow = suite.workflows.get(name);
    if (!workflow) {
        const file = suite.plainWorkflows.get(name);
        if (!file) {
            throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .Untestable */ .ok(`Its worker ${name} is not in .github/workflows. Add it there.`);
        }
        return { name, file, title: name, agentic: false, replays: false, inputs: {}, outputs: [] };
    }
    const replays = lock ? lock.samples !== undefined : useSamples || workflow.alwaysReplays;
    if (useSamples && !replays) {
        throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .Untestable */ .ok(`${(0,_suite_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .lockFileOf */ .LN)(name)} would call the engine. Compile it with samples, or allow that with --live (use-samples: false).`);
    }
    if (!useSamples && replays && !workflow.alwaysReplays) {
        throw new _model_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .Untestable */ .ok(`${(0,_suite_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .lockFileOf */ .LN)(name)} replays samples, so no engine would be called. Compile it without samples, or drop --live.`);
    }
    return {
        name,
        original: suite.originals.get(name),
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
        const workers = (0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .outputType */ .gf)(type).worker
            ? samples.map((sample) => (0,_util_values_js__WEBPACK_IMPORTED_MODULE_6__/* .textOf */ .b6)(sample.workflow_name))
            : [];
        const tools = [type, ...workers.map((worker) => worker?.replace(/[-.]/g, '_'))];
        const missing = samples.length - compiled.filter(({ tool }) => tools.includes(tool)).length;
        return missing > 0 ? [`${missing} of ${samples.length} ${(0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .toolKey */ ._H)(type)}`] : [];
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
function workflowFilesOf(plan) {
    return filesOfRuns((0,_model_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .awaitedRuns */ .Q0)(plan));
}
/** The files that must be enabled for the runs' triggers to reach their workflows. */
function filesOfRuns(runs) {
    return (0,_util_values_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)([
        ...runs.flatMap(({ workflows }) => workflows.map(({ file }) => file)),
        ...(runs.some(({ trigger }) => trigger.routed) ? [_suite_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .ROUTER_FILE */ .lF] : []),
    ]);
}


/***/ }),

/***/ 42619:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gv: () => (/* binding */ savesCacheMemory),
/* harmony export */   NP: () => (/* binding */ repoMemoriesOf),
/* harmony export */   Yz: () => (/* binding */ hasWikiMemory),
/* harmony export */   tK: () => (/* binding */ cooldownOf)
/* harmony export */ });
/* harmony import */ var _util_clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97110);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7656);


/** In milliseconds. It is written as in Go, such as `1h30m`. */
function cooldownOf({ frontmatter }) {
    return (0,_util_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .millisecondsOf */ .W$)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .mappingOf */ .GS)(frontmatter.on).cooldown) ?? '') || undefined;
}
function savesCacheMemory(workflow) {
    return entriesOf(workflow, 'cache-memory').some((entry) => entry['restore-only'] !== true);
}
function hasWikiMemory(workflow) {
    return entriesOf(workflow, 'repo-memory').some(({ wiki }) => wiki === true);
}
/** A memory in a wiki is left out, since no request can reach that. */
function repoMemoriesOf(workflow) {
    const entries = entriesOf(workflow, 'repo-memory');
    const prefix = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(entries[0]?.['branch-prefix']) ?? 'memory';
    return entries
        .filter(({ wiki }) => wiki !== true)
        .map((settings) => {
        const id = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(settings.id);
        return {
            branch: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(settings['branch-name']) ?? `${prefix}/${id ?? workflow.name}`,
            artifact: `repo-memory-${(id ?? 'default').toLowerCase().replaceAll('-', '')}`,
            settings,
        };
    });
}
/** A memory is turned on by its bare key, `true`, its settings, or a list of those. */
function entriesOf({ frontmatter }, tool) {
    const value = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .mappingOf */ .GS)(frontmatter.tools)[tool];
    return value === null || value === true ? [{}] : (0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(value).filter(_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi);
}


/***/ }),

/***/ 31330:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ readListener),
/* harmony export */   o: () => (/* binding */ listensTo)
/* harmony export */ });
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7656);
/* harmony import */ var _select_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25770);
/* harmony import */ var _triggers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8593);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70085);




/** `source` is the Markdown of a lock that the central router dispatches. */
function readListener(file, text, source) {
    const workflow = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .tolerantly */ .HY)(() => (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .parseActionsWorkflow */ ._X)(text, file)) ?? {};
    const jobs = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .mappingOf */ .GS)(workflow.jobs);
    const called = Object.values(jobs).flatMap((job) => (0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .textsOf */ .CB)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .mappingOf */ .GS)(job).uses));
    const { slashCommand, labelCommand } = (0,_triggers_js__WEBPACK_IMPORTED_MODULE_1__/* .readTriggers */ .kb)((0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .tolerantly */ .HY)(() => (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .parseMarkdown */ .Dd)(source ?? '', file).frontmatter.on), (0,_select_js__WEBPACK_IMPORTED_MODULE_0__/* .asPattern */ .xA)(file));
    return {
        file,
        title: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(workflow.name) ?? file,
        isAgent: [file, ...called].some((one) => /\.lock\.yml(@|$)/.test(one)),
        events: eventsIn(text),
        gates: [jobs.pre_activation, jobs.activation].flatMap((job) => (0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .mappingOf */ .GS)(job).if) ?? []),
        commands: [
            ...(slashCommand?.names ?? []).map((name) => `/${name.replace(/\*$/, '')}`),
            ...(labelCommand?.names ?? []),
        ],
    };
}
/** A workflow that we cannot parse is assumed to be triggered by every event. */
function listensTo(isMeant, workflow) {
    const events = eventsIn(workflow);
    return !events || Object.keys(events).some(isMeant);
}
function eventsIn(workflow) {
    return (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .tolerantly */ .HY)(() => {
        // Parsing only what precedes `jobs:` skips nearly all of a lock.
        const [head = ''] = workflow.split(/^jobs:/m, 1);
        const { on = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .parseActionsWorkflow */ ._X)(workflow, '').on } = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .parseActionsWorkflow */ ._X)(head, '');
        return on === undefined ? undefined : (0,_triggers_js__WEBPACK_IMPORTED_MODULE_1__/* .readTriggers */ .kb)(on, '').events;
    });
}


/***/ }),

/***/ 24174:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ requirementsOf)
/* harmony export */ });
/* harmony import */ var _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12049);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7656);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8267);



const TEXT_TESTS = ['contains', 'startswith', 'endswith'];
/** Lists what would help to make a condition true. Negative requirements are left out. */
function requirementsOf(expression, wanted = true) {
    if (!expression)
        return [];
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .Unary */ ._c)
        return requirementsOf(expression.expr, !wanted);
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .Grouping */ .aU || expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .Logical */ .oD) {
        return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .operandsOf */ .ep)(expression).flatMap((operand) => requirementsOf(operand, wanted));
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
        return requirementsOfCall(expression);
    const path = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .pathOf */ .XM)(expression);
    return path ? [{ path, test: 'equals', literal: 'true' }] : [];
}
function requirementsOfCall({ functionName, args: [first, second], }) {
    const test = TEXT_TESTS.find((name) => name === functionName.lexeme.toLowerCase());
    if (!test || !first || !second)
        return [];
    const path = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .pathOf */ .XM)(second);
    if (path && first instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .FunctionCall */ .R6 && first.args[0]) {
        // contains(fromJSON('["a", "b"]'), path)
        const choices = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textsOf */ .CB)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)((0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .literalOf */ .Zc)(first.args[0])));
        return choices.map((literal) => ({ path, test: 'equals', literal }));
    }
    return demand(first, test, second);
}
function demand(subject, test, value) {
    const path = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .pathOf */ .XM)(subject);
    const literal = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .literalOf */ .Zc)(value);
    return path && literal ? [{ path, test, literal }] : [];
}


/***/ })

};
