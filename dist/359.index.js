export const id = 359;
export const ids = [359];
export const modules = {

/***/ 55772:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LL: () => (/* binding */ branchesStartingWith),
/* harmony export */   P: () => (/* binding */ branchHead),
/* harmony export */   jq: () => (/* binding */ deleteRef),
/* harmony export */   ly: () => (/* binding */ getFile),
/* harmony export */   oX: () => (/* binding */ hasRef),
/* harmony export */   zu: () => (/* binding */ commitFiles)
/* harmony export */ });
/* harmony import */ var _repository_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49623);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50957);


/** `ref` is by default the default branch. */
async function getFile(github, repository, path, ref) {
    const reply = await (0,_status_js__WEBPACK_IMPORTED_MODULE_0__/* .ifFound */ .MW)(github.rest.repos.getContent({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository), path, ref }));
    const file = reply?.data;
    if (!file || Array.isArray(file) || file.type !== 'file')
        return undefined;
    return { sha: file.sha, url: file.html_url ?? '', bytes: Buffer.from(file.content, 'base64') };
}
/** The commits of the branches that start with `prefix`, by branch. */
async function branchesStartingWith(github, repository, prefix) {
    const refs = await github.paginate(github.rest.git.listMatchingRefs, {
        ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository),
        ref: `heads/${prefix}`,
    });
    return new Map(refs.map(({ ref, object }) => [ref.slice('refs/heads/'.length), object.sha]));
}
async function branchHead(github, repository, branch) {
    const reply = await (0,_status_js__WEBPACK_IMPORTED_MODULE_0__/* .ifFound */ .MW)(github.rest.git.getRef({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository), ref: `heads/${branch}` }));
    return reply?.data.object.sha;
}
/** `ref` is such as `tags/v1`. */
async function hasRef(github, repository, ref) {
    return Boolean(await (0,_status_js__WEBPACK_IMPORTED_MODULE_0__/* .ifFound */ .MW)(github.rest.git.getRef({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository), ref })));
}
/** The ref need not exist. */
async function deleteRef(github, repository, ref) {
    if (!(await hasRef(github, repository, ref)))
        return;
    await github.rest.git.deleteRef({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository), ref }).catch(async (error) => {
        // A 422 means gone as well as protected, and GitHub deletes merged branches by itself.
        if (await hasRef(github, repository, ref))
            throw error;
    });
}
/** Gives the new commit, which no branch points at yet. */
async function commitFiles(github, repository, commit) {
    const where = (0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository);
    const parent = await github.rest.git.getCommit({ ...where, commit_sha: commit.parent });
    const tree = await github.rest.git.createTree({
        ...where,
        base_tree: parent.data.tree.sha,
        tree: Object.entries(commit.files).map(([path, content]) => ({
            path,
            content,
            mode: '100644',
            type: 'blob',
        })),
    });
    const created = await github.rest.git.createCommit({
        ...where,
        message: commit.message,
        tree: tree.data.sha,
        parents: [commit.parent],
    });
    return created.data.sha;
}


/***/ }),

/***/ 58074:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ CLOCK_SLACK),
/* harmony export */   TG: () => (/* binding */ EVENT_DELAY),
/* harmony export */   vE: () => (/* binding */ timestamp),
/* harmony export */   zh: () => (/* binding */ LONGEST_JOB)
/* harmony export */ });
/* harmony import */ var _support_clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62309);

/** GitHub's servers agree on the time only so far. */
const CLOCK_SLACK = 2 * _support_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2;
/** GitHub delivers events with a delay. */
const EVENT_DELAY = 5 * _support_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2;
/** No job on GitHub's runners lasts longer. */
const LONGEST_JOB = 360 * _support_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY;
function timestamp(time) {
    return new Date(time).toISOString().replace(/\.\d+Z$/, 'Z');
}


/***/ }),

/***/ 43373:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   vC: () => (/* binding */ copyName),
/* harmony export */   zP: () => (/* binding */ copyOf),
/* harmony export */   zz: () => (/* binding */ COPY_PREFIX)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38815);
/* harmony import */ var _suite_safe_outputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57248);
/* harmony import */ var _suite_shorthands_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22178);
/* harmony import */ var _suite_workflow_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71952);
/* harmony import */ var _suite_yaml_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56480);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(22657);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(36344);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(88419);









/** Workflows with names like this are ours, wherever they are found. */
const COPY_PREFIX = 'gh-aw-e2e-';
/** Any two scenarios get different ones, in characters that are safe in a URL, a ref and a job's id. */
function copyName(scenario, otherWorkflow) {
    const words = [scenario, ...(otherWorkflow === undefined ? [] : [otherWorkflow])];
    const isPlain = words.every((word) => /^[a-z\d]+(-[a-z\d]+)*$/.test(word));
    const joined = words.join('--');
    if (isPlain && joined.length <= 60)
        return `${COPY_PREFIX}${joined}`;
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(words.join('/')).digest('hex').slice(0, 8);
    const readable = joined.toLowerCase().match(/[a-z\d]+/g) ?? [];
    return `${COPY_PREFIX}${[...readable.slice(0, 5), hash].join('-')}`;
}
/** The text of the copy. What the changes do not concern stays as it was written. */
function copyOf(workflow, text, changes) {
    const { header, body } = (0,_suite_yaml_js__WEBPACK_IMPORTED_MODULE_5__/* .splitMarkdown */ .EI)(text, workflow.file);
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .parseDocument */ .Tp)(header, { merge: true });
    inlineAliases(document);
    const section = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_7__/* .mappingOf */ .GS)(workflow.frontmatter['safe-outputs']);
    const samples = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_7__/* .mappingOf */ .GS)((0,_variables_js__WEBPACK_IMPORTED_MODULE_8__/* .unescaped */ .tv)((0,_variables_js__WEBPACK_IMPORTED_MODULE_8__/* .filledIn */ .AE)(changes.samples, (0,_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .numberExpressions */ .TA)(workflow.triggers))));
    for (const [key, entry] of changedOutputs(section, samples, changes.workers)) {
        set(document, ['safe-outputs', key], entry);
    }
    if (changes.engine)
        document.set('engine', changes.engine);
    keepCommandNames(document, workflow);
    addInputs(document, workflow, (0,_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .kindsNumberedIn */ .NT)(changes.samples).map(_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .numberInput */ .QR));
    return `---\n${document.toString({ lineWidth: 0, doubleQuotedAsJSON: true })}---\n${body}`;
}
/** An entry in the workflow replaces an import's whole, so each is written out with its settings. */
function changedOutputs(section, samples, workers) {
    const keyOf = (key) => Object.keys(section).find((declared) => (0,_suite_safe_outputs_js__WEBPACK_IMPORTED_MODULE_2__/* .toolName */ .Uf)(declared) === (0,_suite_safe_outputs_js__WEBPACK_IMPORTED_MODULE_2__/* .toolName */ .Uf)(key)) ?? key;
    const given = new Map(Object.entries(samples).map(([key, list]) => [keyOf(key), (0,_support_values_js__WEBPACK_IMPORTED_MODULE_7__/* .listOf */ .c3)(list)]));
    const renamed = (name) => workers.get((0,_support_values_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(name) ?? '') ?? name;
    return Object.keys({ ...section, ...Object.fromEntries(given) }).flatMap((key) => {
        const value = section[key];
        const entry = Array.isArray(value) ? { workflows: value } : { ...(0,_support_values_js__WEBPACK_IMPORTED_MODULE_7__/* .mappingOf */ .GS)(value) };
        const redirects = _suite_workflow_js__WEBPACK_IMPORTED_MODULE_4__/* .WORKER_TYPES */ .L.includes((0,_suite_safe_outputs_js__WEBPACK_IMPORTED_MODULE_2__/* .toolName */ .Uf)(key)) &&
            (0,_support_values_js__WEBPACK_IMPORTED_MODULE_7__/* .textsOf */ .CB)(entry.workflows).some((worker) => workers.has(worker));
        if (!given.has(key) && !redirects)
            return [];
        let list = given.get(key) ?? (0,_support_values_js__WEBPACK_IMPORTED_MODULE_7__/* .listOf */ .c3)(entry.samples);
        if (redirects) {
            entry.workflows = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_7__/* .listOf */ .c3)(entry.workflows).map(renamed);
            list = list
                .map(_support_values_js__WEBPACK_IMPORTED_MODULE_7__/* .mappingOf */ .GS)
                .map((one) => ({ ...one, workflow_name: renamed(one.workflow_name) }));
        }
        delete entry.samples;
        return [[key, list.length > 0 ? { ...entry, samples: list } : entry]];
    });
}
/** A command without a name takes its file's, which for the copy is another. */
function keepCommandNames(document, { name }) {
    const on = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_7__/* .mappingOf */ .GS)((0,_support_values_js__WEBPACK_IMPORTED_MODULE_7__/* .mappingOf */ .GS)(document.toJS()).on);
    for (const key of ['slash_command', 'command', 'label_command'].filter((one) => one in on)) {
        const command = on[key];
        const names = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_7__/* .isMapping */ .pi)(command) ? (command.name ?? command.names) : command;
        if ((0,_support_values_js__WEBPACK_IMPORTED_MODULE_7__/* .textsOf */ .CB)(names).length === 0)
            set(document, ['on', key], { ...(0,_support_values_js__WEBPACK_IMPORTED_MODULE_7__/* .mappingOf */ .GS)(command), name });
    }
}
function addInputs(document, { triggers }, names) {
    const on = names.length > 0 ? longFormOf((0,_support_values_js__WEBPACK_IMPORTED_MODULE_7__/* .mappingOf */ .GS)(document.toJS()).on) : undefined;
    if (!on)
        return;
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(document.get('on')))
        document.set('on', nodeOf(document, on));
    const description = 'Set by gh-aw-e2e';
    const added = Object.fromEntries(names.map((name) => [name, { description, type: 'string' }]));
    for (const event of ['workflow_dispatch', 'workflow_call'].filter((e) => e in triggers.events)) {
        const trigger = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_7__/* .mappingOf */ .GS)(on[event]);
        set(document, ['on', event], {
            ...trigger,
            inputs: { ...(0,_support_values_js__WEBPACK_IMPORTED_MODULE_7__/* .mappingOf */ .GS)(trigger.inputs), ...added },
        });
    }
}
/** Gives nothing for a phrase about an event, which may say more than we could write out. */
function longFormOf(on) {
    if ((0,_support_values_js__WEBPACK_IMPORTED_MODULE_7__/* .isMapping */ .pi)(on))
        return on;
    if (typeof on !== 'string')
        return Object.fromEntries((0,_support_values_js__WEBPACK_IMPORTED_MODULE_7__/* .textsOf */ .CB)(on).map((event) => [event, null]));
    const spelled = (0,_suite_shorthands_js__WEBPACK_IMPORTED_MODULE_3__/* .expandShorthand */ .u)(on).on;
    return 'schedule' in spelled || /^(manual\b|\w+$)/.test(on) ? spelled : undefined;
}
/** An entry that is replaced may hold the anchor of an alias elsewhere. */
function inlineAliases(document) {
    (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .visit */ .YR)(document, { Alias: (_key, alias) => alias.resolve(document)?.clone() });
}
function set(document, [section, key], value) {
    const values = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_7__/* .mappingOf */ .GS)((0,_support_values_js__WEBPACK_IMPORTED_MODULE_7__/* .mappingOf */ .GS)(document.toJS())[section]);
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(document.get(section)))
        document.set(section, nodeOf(document, values));
    document.setIn([section, key], nodeOf(document, value));
}
/** gh-aw takes any line of three dashes for the end of the frontmatter, so a text stays on one. */
function nodeOf(document, value) {
    const node = document.createNode(value, { aliasDuplicateObjects: false });
    (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .visit */ .YR)(node, {
        Scalar(key, scalar) {
            if (key !== 'key' && typeof scalar.value === 'string')
                scalar.type = 'QUOTE_DOUBLE';
        },
    });
    return node;
}


/***/ }),

/***/ 83732:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ mergeGiven),
/* harmony export */   I2: () => (/* binding */ givenItems),
/* harmony export */   l8: () => (/* binding */ givenSchema),
/* harmony export */   nk: () => (/* binding */ ITEM_KEYS),
/* harmony export */   o_: () => (/* binding */ ITEM_KINDS),
/* harmony export */   pE: () => (/* binding */ isFixturePath),
/* harmony export */   rS: () => (/* binding */ inputsSchema),
/* harmony export */   rt: () => (/* binding */ fixturePath)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);
/* harmony import */ var _shapes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9006);


/** Any other could lead out of the repository, or add a workflow that nobody has checked. */
function isFixturePath(path) {
    const parts = path.toLowerCase().split('/');
    const isPlain = parts.every((part) => !['', '.', '..', '.git'].includes(part));
    return isPlain && !/\\|^\.github\/workflows\/[^/]*\.ya?ml$/i.test(path);
}
const fixturePath = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .refine(isFixturePath, 'expected a path from the root of the repository, and no Actions workflow');
const name = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1);
const item = {
    title: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().trim().min(1).max(256).optional(),
    body: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe('A hidden comment that names the test is added'),
    labels: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(name).optional(),
    locked: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional().describe('Whether its conversation is locked'),
    closed: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
};
const assignees = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(name).optional();
const givenIssue = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ ...item, assignees });
const givenPullRequest = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    ...item,
    assignees,
    draft: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    files: zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(fixturePath).min(1), zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(fixturePath, zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())], {
        error: 'expected a list of paths, or "path: content" lines',
    })
        .optional()
        .describe('The files that it changes: a list of paths, or each path with its content'),
});
const givenDiscussion = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ ...item, category: name.optional() });
const givenItems = {
    issue: givenIssue.optional(),
    'pull-request': givenPullRequest.optional(),
    discussion: givenDiscussion.optional(),
};
const givenSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    ...givenItems,
    comment: name.optional().describe('The text of the comment or review that starts the workflow'),
    label: name.optional().describe('The label whose adding or removal starts the workflow'),
})
    .describe('What the fixtures are like. Whatever is left out is derived from the workflow');
const inputsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(name, _shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .scalar */ .d_)
    .describe('Inputs of the dispatch or call. Those that are left out are derived');
const ITEM_KINDS = ['issue', 'pull request', 'discussion'];
/** The key for each kind of item, in `given` and in `expect`. */
const ITEM_KEYS = {
    issue: 'issue',
    'pull request': 'pull-request',
    discussion: 'discussion',
};
/** The later ones win, field by field. */
function mergeGiven(layers) {
    const merged = {};
    for (const layer of layers) {
        const items = Object.values(ITEM_KEYS)
            .filter((key) => layer?.[key])
            .map((key) => [key, { ...merged[key], ...layer?.[key] }]);
        Object.assign(merged, layer, Object.fromEntries(items));
    }
    return merged;
}


/***/ }),

/***/ 36344:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NT: () => (/* binding */ kindsNumberedIn),
/* harmony export */   OC: () => (/* binding */ numberVariable),
/* harmony export */   QR: () => (/* binding */ numberInput),
/* harmony export */   TA: () => (/* binding */ numberExpressions)
/* harmony export */ });
/* harmony import */ var _suite_triggers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46115);
/* harmony import */ var _given_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83732);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88419);



/*
 * Samples are compiled before any fixture exists. So `{{issue.number}}` and its kin become
 * expressions, which find the number in the event, or in an input that the copy gains.
 */
/** A comment on a pull request comes as an event of its issue. */
const IN_EVENT = {
    issue: ['github.event.issue.number'],
    'pull request': ['github.event.pull_request.number', 'github.event.issue.number'],
    discussion: ['github.event.discussion.number'],
};
const FROM_ROUTER = "fromJSON(github.event.inputs.aw_context || 'null').item_number";
function numberVariable(kind) {
    return `${_given_js__WEBPACK_IMPORTED_MODULE_1__/* .ITEM_KEYS */ .nk[kind]}.number`;
}
function numberInput(kind) {
    return `e2e_${kind.replace(' ', '_')}_number`;
}
/** The kinds of item whose numbers these samples ask for. */
function kindsNumberedIn(samples) {
    const names = (0,_variables_js__WEBPACK_IMPORTED_MODULE_2__/* .variablesIn */ .DF)(samples).map(({ name }) => name);
    return _given_js__WEBPACK_IMPORTED_MODULE_1__/* .ITEM_KINDS */ .o_.filter((kind) => names.includes(numberVariable(kind)));
}
/** The value of each variable that a sample may use. */
function numberExpressions(triggers) {
    const { events } = triggers;
    const takesInputs = 'workflow_dispatch' in events || 'workflow_call' in events;
    return Object.fromEntries(_given_js__WEBPACK_IMPORTED_MODULE_1__/* .ITEM_KINDS */ .o_.map((kind) => {
        const sources = [
            ...(takesInputs ? [`inputs.${numberInput(kind)}`] : []),
            ...IN_EVENT[kind],
            ...((0,_suite_triggers_js__WEBPACK_IMPORTED_MODULE_0__/* .isRouted */ .E)(triggers) ? [FROM_ROUTER] : []),
        ];
        return [numberVariable(kind), `\${{ ${sources.join(' || ')} }}`];
    }));
}


/***/ }),

/***/ 9006:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cv: () => (/* binding */ identifier),
/* harmony export */   XE: () => (/* binding */ saysSomething),
/* harmony export */   d_: () => (/* binding */ scalar)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);

/* The parts that the schemas of scenarios, steps and the config share. */
const scalar = zod__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY()], {
    error: 'expected a text, number or boolean',
});
const identifier = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
    .regex(/^[a-z_][\w-]*$/i, 'expected a name of letters, digits, "-" and "_"');
/** The arguments of a `refine` that refuses an empty mapping. */
const saysSomething = [
    (fields) => Object.keys(fields).length > 0,
    'expected at least one thing to check',
];


/***/ }),

/***/ 88419:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AE: () => (/* binding */ filledIn),
/* harmony export */   DF: () => (/* binding */ variablesIn),
/* harmony export */   TZ: () => (/* binding */ VARIABLE),
/* harmony export */   tv: () => (/* binding */ unescaped)
/* harmony export */ });
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22657);

/** `${{ }}` is GitHub's, and `\{{` is no variable. */
const VARIABLE = /(?<![$\\])\{\{\s*([a-z_][\w.-]*)\s*\}\}/gi;
/** A text that is one variable and nothing else takes that variable's type. */
function filledIn(value, known) {
    if (Array.isArray(value))
        return value.map((member) => filledIn(member, known));
    if ((0,_support_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .pi)(value)) {
        const entries = Object.entries(value).map(([key, member]) => [
            (0,_support_values_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(filledIn(key, known)),
            filledIn(member, known),
        ]);
        return Object.fromEntries(entries);
    }
    if (typeof value !== 'string')
        return value;
    const valueOf = (name = '') => (Object.hasOwn(known, name) ? known[name] : undefined);
    const [first] = value.matchAll(VARIABLE);
    if (first?.[0] === value)
        return valueOf(first[1]) ?? value;
    return value.replace(VARIABLE, (variable, name) => (0,_support_values_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(valueOf(name)) ?? variable);
}
/** Each use of a variable, with the place of the text or key that has it. */
function variablesIn(value, path = []) {
    if (typeof value === 'string') {
        return [...value.matchAll(VARIABLE)].map(([, name = '']) => ({ name, path }));
    }
    if (Array.isArray(value)) {
        return value.flatMap((member, index) => variablesIn(member, [...path, index]));
    }
    return Object.entries((0,_support_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .pi)(value) ? value : {}).flatMap(([key, member]) => [key, member].flatMap((part) => variablesIn(part, [...path, key])));
}
/** Takes the backslash off each `\{{name}}`. It comes last, once nothing is filled in any more. */
function unescaped(value) {
    const json = JSON.stringify(value);
    return json ? JSON.parse(json.replace(/\\\\(\{\{ *[a-z_][\w.-]* *\}\})/gi, '$1')) : value;
}


/***/ }),

/***/ 61048:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PM: () => (/* binding */ renameRepositories),
/* harmony export */   Xg: () => (/* binding */ readConfig),
/* harmony export */   g2: () => (/* binding */ CONFIG_FILE)
/* harmony export */ });
/* unused harmony export configSchema */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2503);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49623);
/* harmony import */ var _scenario_given_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83732);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87700);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(15240);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82547);
/* harmony import */ var _strict_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52838);









const CONFIG_FILE = '.github/e2e/config.yml';
const repository = zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().refine(_github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__/* .isRepositoryName */ .en, 'expected a name such as owner/repo');
const configSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
    sandboxes: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(repository).nullish().describe('If given, only these may be written to'),
    repositories: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(repository, repository)
        .nullish()
        .describe('New names for the repositories that workflows name')
        .transform((renames) => renames ?? {}),
    'allow-foreign-changes': zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().min(1))
        .nullish()
        .describe('Globs of tests that may change items they did not make, even when self-hosting')
        .transform((globs) => globs ?? []),
    'compile-command': zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
        .nullish()
        .describe('A shell command that patches the locks, run in the temporary clone once they are compiled'),
    tests: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().min(1), zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({ given: _scenario_given_js__WEBPACK_IMPORTED_MODULE_2__/* .givenSchema */ .l8.optional(), inputs: _scenario_given_js__WEBPACK_IMPORTED_MODULE_2__/* .inputsSchema */ .rS.optional() }))
        .nullish()
        .describe('Fixtures and inputs, by a glob of tests. Later globs win, and a scenario over all')
        .transform((globs) => globs ?? {}),
});
function readConfig(directory) {
    const misnamed = CONFIG_FILE.replace(/yml$/, 'yaml');
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, misnamed))) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb(`${misnamed} would be ignored. Rename it to ${CONFIG_FILE}.`);
    }
    return new _strict_file_js__WEBPACK_IMPORTED_MODULE_4__/* .StrictFile */ .y(CONFIG_FILE, (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .filesIn */ .nG)(directory)).parse(configSchema);
}
function renameRepositories(text, renames) {
    const names = new Map(Object.entries(renames).map(([old, name]) => [old.toLowerCase(), name]));
    if (names.size === 0)
        return text;
    const anyName = [...names.keys()].map(_support_text_js__WEBPACK_IMPORTED_MODULE_8__/* .escapeRegExp */ .Nt).join('|');
    const wholeName = new RegExp(`(?<![\\w.-])(?:${anyName})(?![\\w-]|\\.(?!git\\b)\\w)`, 'gi');
    return text.replace(wholeName, (old) => names.get(old.toLowerCase()) ?? old);
}


/***/ }),

/***/ 8267:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GW: () => (/* binding */ interpolate),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   LD: () => (/* binding */ decide),
/* harmony export */   Mr: () => (/* binding */ pathsIn),
/* harmony export */   XM: () => (/* binding */ pathOf),
/* harmony export */   Zc: () => (/* binding */ literalOf),
/* harmony export */   ep: () => (/* binding */ operandsOf),
/* harmony export */   l$: () => (/* binding */ expressionsIn),
/* harmony export */   zB: () => (/* binding */ parseCondition)
/* harmony export */ });
/* harmony import */ var _actions_expressions__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1281);
/* harmony import */ var _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12049);
/* harmony import */ var _actions_expressions_result__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96856);
/* harmony import */ var _support_cached_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21061);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22657);





/** Stands in a text for what only the run can know, such as a step's output. */
const UNKNOWN = '‹…›';
const CONTEXTS = 'github inputs vars secrets env needs steps job jobs runner strategy matrix';
const STATUS_FUNCTIONS = ['always', 'success', 'failure', 'cancelled'];
const PLACEHOLDER = /\$\{\{((?:'[^']*'|(?!\$\{\{)[^'])*?)\}\}/g;
const parseExpression = (0,_support_cached_js__WEBPACK_IMPORTED_MODULE_3__/* .cached */ .P)((source) => {
    const functions = STATUS_FUNCTIONS.map((name) => ({ name, minArgs: 0, maxArgs: 0 }));
    try {
        return new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .Parser */ .iX(new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG(source).lex().tokens, CONTEXTS.split(' '), functions).parse();
    }
    catch {
        // What is wrong with an expression is for the compiler and for Actions to say.
        return undefined;
    }
});
/** An `if:` may come with or without its braces. */
function parseCondition(condition) {
    return parseExpression(condition.trim().replace(/^\$\{\{([^]*)\}\}$/, '$1'));
}
function expressionsIn(text) {
    if (!text.includes('${{'))
        return [];
    return [...text.matchAll(PLACEHOLDER)].flatMap(([, source = '']) => parseExpression(source) ?? []);
}
/** Fills in every `${{ }}` in the strings of a mapping, however deep. */
function interpolate(mapping, context) {
    const fill = (value) => {
        if (Array.isArray(value))
            return value.map(fill);
        if ((0,_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(value))
            return interpolate(value, context);
        if (typeof value !== 'string')
            return value;
        return value.replace(PLACEHOLDER, (_, source) => {
            const expression = parseExpression(source);
            return (expression && evaluate(expression, context)?.coerceString()) ?? UNKNOWN;
        });
    };
    return Object.fromEntries(Object.entries(mapping).map(([key, value]) => [key, fill(value)]));
}
/**
 * Whether a condition holds, or `undefined` if that depends on something unknown. `assume` may settle
 * any of its comparisons instead of the context.
 */
function decide(expression, context, assume) {
    if (!expression)
        return undefined;
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Grouping */ .aU)
        return decide(expression.group, context, assume);
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Unary */ ._c) {
        const operand = decide(expression.expr, context, assume);
        return operand === undefined ? undefined : !operand;
    }
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Logical */ .oD) {
        const decisive = expression.operator.lexeme === '||';
        const operands = expression.args.map((operand) => decide(operand, context, assume));
        if (operands.includes(decisive))
            return decisive;
        return operands.includes(undefined) ? undefined : !decisive;
    }
    const assumed = assume?.(expression);
    if (assumed !== undefined)
        return assumed;
    const value = evaluate(expression, context);
    return value && (0,_actions_expressions_result__WEBPACK_IMPORTED_MODULE_2__/* .truthy */ .vN)(value);
}
function evaluate(expression, context) {
    if (!pathsIn(expression).every((path) => isKnown(path, context)))
        return undefined;
    try {
        const contexts = JSON.parse(JSON.stringify(context), _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.reviver */ .p.eD);
        return new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .Evaluator */ .oi(expression, contexts).evaluate();
    }
    catch {
        return undefined;
    }
}
function isKnown(path, context) {
    let value = context;
    for (const key of path.split('.')) {
        if (!(0,_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(value))
            break;
        value = Object.entries(value).find(([name]) => name.toLowerCase() === key.toLowerCase())?.[1];
    }
    return value !== undefined && value !== UNKNOWN;
}
/** Such as `github.event.issue.labels.*.name`, if the expression is no more than that. */
function pathOf(expression) {
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .ContextAccess */ .QC)
        return expression.name.lexeme;
    if (!(expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .IndexAccess */ .p_))
        return undefined;
    const { expr, index } = expression;
    const key = index instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Star */ .FE ? '*' : literalOf(index);
    const parent = pathOf(expr);
    return parent === undefined || key === undefined ? undefined : `${parent}.${key}`;
}
function literalOf(expression) {
    return expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Literal */ .uS ? expression.literal.coerceString() : undefined;
}
function pathsIn(expression) {
    const path = pathOf(expression);
    return path === undefined ? operandsOf(expression).flatMap(pathsIn) : [path];
}
function operandsOf(expression) {
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Grouping */ .aU)
        return [expression.group];
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Unary */ ._c)
        return [expression.expr];
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Binary */ .yI)
        return [expression.left, expression.right];
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .IndexAccess */ .p_)
        return [expression.expr, expression.index];
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Logical */ .oD)
        return expression.args;
    return expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .FunctionCall */ .R6 ? expression.args : [];
}


/***/ }),

/***/ 82547:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BF: () => (/* binding */ workflowFiles),
/* harmony export */   Jp: () => (/* binding */ readTolerantly),
/* harmony export */   XL: () => (/* binding */ foldersIn),
/* harmony export */   nG: () => (/* binding */ filesIn),
/* harmony export */   o8: () => (/* binding */ WORKFLOWS_FOLDER)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87700);
/* harmony import */ var _support_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8551);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56480);





const WORKFLOWS_FOLDER = '.github/workflows';
/**
 * Reads a repository's files. Throws a `SourceError` for one that must not or cannot be read.
 * `onMark` hears of each that starts with a byte order mark.
 */
function filesIn(directory, onMark) {
    let root;
    return (path) => {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, path);
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file) : undefined;
        if (!stats?.isFile())
            return undefined;
        root ??= node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(directory);
        checkLinks(root, path);
        if (stats.size > _support_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.fileBytes) {
            throw new _yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .SourceError */ .c8(`${path}:1: it has ${(0,_support_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .megabytes */ .i)(stats.size)}, and the limit for a file is ${(0,_support_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .megabytes */ .i)(_support_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.fileBytes)}. Split or shorten it.`);
        }
        try {
            const bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file);
            if ((0,_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .markedEncoding */ .C8)(bytes))
                onMark?.(path);
            return (0,_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g7)(bytes);
        }
        catch (error) {
            throw new _yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .SourceError */ .c8(`${path}:1: ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}. Make it readable.`);
        }
    };
}
/** Takes a file that `filesIn` refuses for one that is not there. */
function readTolerantly(directory, path) {
    try {
        return filesIn(directory)(path);
    }
    catch (error) {
        if (error instanceof _yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .SourceError */ .c8)
            return undefined;
        throw error;
    }
}
function foldersIn(directory) {
    return (path) => {
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, path);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder).isDirectory() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).sort() : [];
    };
}
/** The names of the files in the workflows' folder, in order. */
function workflowFiles(directory) {
    const names = foldersIn(directory)(WORKFLOWS_FOLDER);
    const count = names.filter((name) => name.endsWith('.md')).length;
    if (count <= _support_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.workflows)
        return names;
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${WORKFLOWS_FOLDER} has ${count} Markdown files, and the limit is ${_support_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.workflows} workflows. Split the suite over several repositories.`);
}
/** What is read gets published, so a link must not lead to `.git/config`, `.env` or a home folder. */
function checkLinks(root, path) {
    const real = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)));
    const target = real.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join('/');
    const isHidden = /(^|\/)\./.test(target.replace(/^\.(github|agents)\//, ''));
    const isLinked = target !== node_path__WEBPACK_IMPORTED_MODULE_1__.posix.normalize(path) || target.startsWith('../');
    if ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(real) || (isLinked && isHidden)) {
        throw new _yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .SourceError */ .c8(`${path}:1: it leads out of the repository or to a hidden file. Put the file itself there.`);
    }
}


/***/ }),

/***/ 40326:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tr: () => (/* binding */ IMPORT_CACHE),
/* harmony export */   aY: () => (/* binding */ mayBeStale),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82547);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56480);



/** Where gh-aw keeps what it fetched from other repositories. */
const IMPORT_CACHE = '.github/aw/imports';
const REMOTE = /^(?!shared\/)([\w-][\w.-]*\/(?!\.\.?\/)[\w.-]+)\/([^@]+)(?:@([\w./+-]+))?$/;
const FILE = /^[^@:$]+\.(md|ya?ml|txt|json)$/i;
/**
 * Finds the file that a reference means. `elsewhere` is what only gh-aw can get: a remote file
 * that is not cached, a whole repository, one of its built-in files.
 */
function locate(reference, importer, around) {
    const { kind, spec, optional, line } = reference;
    const remote = remoteOf(reference, importer);
    if (remote) {
        const path = cachedCopy(remote, around);
        return path ? { path, remote } : 'elsewhere';
    }
    const candidates = localPaths(reference, importer);
    const allowed = candidates.filter((path) => /^\.(github|agents)\//.test(path));
    const path = allowed.find((candidate) => exists(candidate, around));
    if (path)
        return { path };
    if (optional)
        return undefined;
    const refusal = (problem) => new _yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .SourceError */ .c8(`${importer.path}:${line()}: it imports ${spec}, which ${problem}`);
    if (allowed.length === 0)
        throw refusal('is outside .github and .agents. Move it into one.');
    if (FILE.test(spec))
        throw refusal(`does not exist as ${allowed[0]}. Add it, or correct that.`);
    return kind === 'import' ? 'elsewhere' : undefined;
}
/** A branch or a tag may have moved since its copy was cached. */
function mayBeStale({ remote }) {
    return remote !== undefined && !/^[\da-f]{7,40}$/.test(remote.ref);
}
function exists(path, { read, consulted }) {
    consulted.add(path);
    return read(path) !== undefined;
}
/** Three or more parts name another repository. A remote file's own imports lie beside it. */
function remoteOf({ kind, spec }, { remote }) {
    if (kind === 'runtime')
        return undefined;
    const [, repository, path = '', ref = 'main'] = REMOTE.exec(spec) ?? [];
    if (repository)
        return { repository, path, ref };
    if (!remote || kind !== 'import')
        return undefined;
    return { ...remote, path: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(remote.path), spec) };
}
/** The cache is kept by commit. Of several that a branch or a tag may mean, the lock names one. */
function cachedCopy(remote, around) {
    const { read, list, lockFile } = around;
    const folder = `${IMPORT_CACHE}/${remote.repository}`;
    const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(remote.path).replace(/[/\\]/g, '_');
    const copies = list(folder)
        .filter((commit) => mayBeStale({ path: folder, remote }) || commit.startsWith(remote.ref))
        .map((commit) => `${folder}/${commit}/${name}`)
        .filter((path) => exists(path, around));
    return copies.length > 1 ? copies.find((path) => read(lockFile)?.includes(path)) : copies[0];
}
/** Likeliest first: gh-aw's versions differ on where a nested import starts from. */
function localPaths({ kind, spec }, importer) {
    const path = spec.replaceAll('\\', '/');
    if (/^(\/|\.github\/|\.agents\/)/.test(path))
        return [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join('.', path)];
    const beside = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(importer.path);
    const isBeside = kind === 'include' || !path.includes('/') || path.startsWith('./');
    const nested = isBeside ? [beside, _files_js__WEBPACK_IMPORTED_MODULE_1__/* .WORKFLOWS_FOLDER */ .o8] : [_files_js__WEBPACK_IMPORTED_MODULE_1__/* .WORKFLOWS_FOLDER */ .o8, beside];
    const folders = kind === 'runtime' ? [_files_js__WEBPACK_IMPORTED_MODULE_1__/* .WORKFLOWS_FOLDER */ .o8, '.github'] : nested;
    return folders.map((folder) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, path));
}


/***/ }),

/***/ 31821:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LN: () => (/* binding */ lockFileOf),
/* harmony export */   fX: () => (/* binding */ compilerVersionOf),
/* harmony export */   lF: () => (/* binding */ ROUTER_FILE),
/* harmony export */   nA: () => (/* binding */ readLocks),
/* harmony export */   q6: () => (/* binding */ routedWorkflows)
/* harmony export */ });
/* unused harmony export parseLock */
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22657);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82547);
/* harmony import */ var _safe_outputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57248);
/* harmony import */ var _triggers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46115);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56480);





const ROUTER_FILE = `${_files_js__WEBPACK_IMPORTED_MODULE_0__/* .WORKFLOWS_FOLDER */ .o8}/agentic_commands.yml`;
function lockFileOf(name) {
    return `${_files_js__WEBPACK_IMPORTED_MODULE_0__/* .WORKFLOWS_FOLDER */ .o8}/${name}.lock.yml`;
}
function parseLock(text, file) {
    const workflow = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .parseMapping */ .KV)(text, file);
    const jobs = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(workflow.jobs);
    if (!jobs.agent) {
        throw new _yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .SourceError */ .c8(`${file} has no agent job, so it is no lock. Compile the workflow again.`);
    }
    const steps = Object.values(jobs).flatMap((job) => (0,_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)((0,_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(job).steps).map(_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS));
    const variable = (name) => steps.map((step) => (0,_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)((0,_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(step.env)[name])).find((value) => value !== undefined);
    const samples = variable('GH_AW_SAMPLES');
    return {
        title: (0,_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(workflow.name),
        compilerVersion: compilerVersionOf(text),
        events: (0,_triggers_js__WEBPACK_IMPORTED_MODULE_2__/* .readTriggers */ .k)(workflow.on, file).events,
        gates: [jobs.pre_activation, jobs.activation].flatMap((job) => (0,_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)((0,_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(job).if) ?? []),
        samples: samples === undefined ? undefined : (0,_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)((0,_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(samples)).map(readSample),
        settings: readSettings(variable('GH_AW_SAFE_OUTPUTS_HANDLER_CONFIG')),
        validatedSecrets: steps
            .filter((step) => step.id === 'validate-secret')
            .map((step) => [...JSON.stringify(step.env ?? {}).matchAll(/secrets\.(\w+)/g)])
            .map((matches) => matches.map(([, name = '']) => name))
            .filter((names) => names.length > 0),
        roles: variable('GH_AW_REQUIRED_ROLES')?.split(',').filter(Boolean) ?? [],
    };
}
function compilerVersionOf(lock) {
    return (0,_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(header(lock, 'metadata').compiler_version);
}
/** The workflows that the central router can dispatch. */
function routedWorkflows(router) {
    return (0,_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(header(router, 'commands').workflows).flatMap((name) => (0,_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(name) ?? []);
}
function header(text, name) {
    return (0,_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)((0,_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(new RegExp(`^# gh-aw-${name}: (.*)$`, 'm').exec(text)?.[1]));
}
function readSample(entry) {
    const { tool, arguments: args, sidecars } = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(entry);
    return {
        tool: (0,_safe_outputs_js__WEBPACK_IMPORTED_MODULE_1__/* .toolName */ .Uf)((0,_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(tool) ?? ''),
        args: { ...(0,_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(args), ...(0,_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(sidecars) },
    };
}
function readSettings(json) {
    const hyphenated = (settings) => Object.fromEntries(Object.entries((0,_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(settings)).map(([key, value]) => [key.replaceAll('_', '-'), value]));
    return Object.fromEntries(Object.entries((0,_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)((0,_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(json))).map(([tool, value]) => [tool, hyphenated(value)]));
}
/** Reads the locks of these workflows from a folder, where they were committed or compiled to. */
function readLocks(directory, names) {
    const read = (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .filesIn */ .nG)(directory);
    const compiled = { locks: new Map(), errors: new Map() };
    for (const name of names) {
        const file = lockFileOf(name);
        try {
            const text = read(file);
            if (text === undefined) {
                compiled.errors.set(name, `${file} does not exist. Compile the workflow, or drop --no-compile.`);
            }
            else
                compiled.locks.set(name, parseLock(text, file));
        }
        catch (error) {
            if (!(error instanceof _yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .SourceError */ .c8))
                throw error;
            compiled.errors.set(name, error.message);
        }
    }
    return compiled;
}


/***/ }),

/***/ 57248:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DS: () => (/* binding */ isTool),
/* harmony export */   Uf: () => (/* binding */ toolName),
/* harmony export */   _H: () => (/* binding */ toolKey),
/* harmony export */   _R: () => (/* binding */ readSafeOutputs)
/* harmony export */ });
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22657);

const ALIASES = {
    create_agent_task: 'create_agent_session',
    dismiss_review: 'dismiss_pull_request_review',
    report_missing_tool: 'missing_tool',
    report_missing_data: 'missing_data',
};
const INHERITED = ['staged', 'footer', 'github-token', 'github-app', 'failure-issue-repo'];
/** Under these keys, each entry is a tool of the user's own. */
const CUSTOM_GROUPS = ['jobs', 'scripts', 'actions'];
/** The section's own settings. Any other key is taken for a tool, since gh-aw keeps adding those. */
const SECTION_SETTINGS = new Set(`activation-comments allowed-domains allowed-github-references app authorization body-footer
   claim-adapters concurrency-group data env environment failure-issue-repo footer github-app
   github-token group-reports id-token linear-token max-bot-mentions max-patch-files max-patch-size
   mentions messages needs report-failed-jobs report-failure-as-issue require-agent-success runs-on
   staged steer steps threat-detection timeout-minutes token-broker urls`.split(/\s+/));
function isTool({ type, settings }) {
    return settings.custom !== undefined || !SECTION_SETTINGS.has(toolKey(type));
}
function toolName(key) {
    const name = key.replaceAll('-', '_');
    return ALIASES[name] ?? name;
}
/** As a source spells it, such as `create-issue`. */
function toolKey(name) {
    return name.replaceAll('_', '-');
}
/** Settings of the whole section come out as entries too, with no samples: see `isTool`. */
function readSafeOutputs(section) {
    const inherited = Object.fromEntries(Object.entries(section).filter(([key]) => INHERITED.includes(key)));
    const entries = Object.entries(section).flatMap(([key, value]) => {
        if (!CUSTOM_GROUPS.includes(key))
            return [[key, value]];
        return Object.keys((0,_support_values_js__WEBPACK_IMPORTED_MODULE_0__/* .mappingOf */ .GS)(value)).map((name) => [name, { custom: key }]);
    });
    return entries
        .filter(([, value]) => value !== false)
        .map(([key, value]) => {
        // `dispatch-workflow: [a, b]` is short for its `workflows`.
        const { samples, ...own } = Array.isArray(value) ? { workflows: value } : (0,_support_values_js__WEBPACK_IMPORTED_MODULE_0__/* .mappingOf */ .GS)(value);
        const settings = { ...inherited, ...own };
        if (inherited.staged === true)
            settings.staged = true;
        return { type: toolName(key), settings, samples: (0,_support_values_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(samples).filter(_support_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .pi) };
    });
}


/***/ }),

/***/ 25770:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jr: () => (/* binding */ isOnlyForTests),
/* harmony export */   M0: () => (/* binding */ selectTests),
/* harmony export */   iD: () => (/* binding */ isNamedAsTest),
/* harmony export */   kt: () => (/* binding */ matchesGlob),
/* harmony export */   xA: () => (/* binding */ asPattern)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _scenario_copy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43373);
/* harmony import */ var _support_cached_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21061);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87700);
/* harmony import */ var _support_nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77997);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22657);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82547);







const matcherOf = (0,_support_cached_js__WEBPACK_IMPORTED_MODULE_3__/* .cached */ .P)((glob) => picomatch__WEBPACK_IMPORTED_MODULE_4___default()(glob.normalize(), { dot: true }));
/** The engine keeps production agents such as `test-improver` from being taken for tests. */
const TEST_NAME = /^test-(copilot|claude|codex|gemini)-./;
function isNamedAsTest(name) {
    return TEST_NAME.test(name);
}
/** Of a workflow that is published already: a test, or what we made for one. */
function isOnlyForTests(name) {
    return isNamedAsTest(name) || name.startsWith(_scenario_copy_js__WEBPACK_IMPORTED_MODULE_0__/* .COPY_PREFIX */ .zz);
}
/** The names of the tests to run. One may lack `on:`, so that a slip there is not passed over. */
function selectTests(suite, filters) {
    const { scenarios, originals } = suite;
    const workflows = [...suite.workflows.values()].filter(({ name }) => !originals.has(name));
    const helpers = new Set(workflows.flatMap(({ name, workers }) => workers.filter((worker) => worker !== name)));
    const candidates = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)([
        ...workflows.map(({ name }) => name),
        ...suite.fragments.filter(isNamedAsTest),
        ...scenarios.keys(),
    ]).sort();
    // With `engines:`, a scenario's name stands for all its tests, and not for its workflow.
    const stemOf = (name) => scenarios.get(name)?.stem ?? name;
    const stems = new Set([...scenarios.keys()].map(stemOf));
    const tests = candidates.filter((name) => scenarios.has(name) || !(helpers.has(name) || stems.has(name)));
    const matches = (name, pattern) => [name, stemOf(name)].some((one) => one === pattern || matchesGlob(one, pattern));
    const excluded = filters.filter((filter) => filter.startsWith('!')).map((f) => f.slice(1));
    const included = filters.filter((filter) => !filter.startsWith('!')).map(asPattern);
    const matchesOf = (pattern) => {
        if (candidates.includes(pattern) && !stems.has(pattern))
            return [pattern];
        const matching = tests.filter((name) => matches(name, pattern));
        if (matching.length > 0)
            return matching;
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`The filter "${pattern}" matches no workflow in ${_files_js__WEBPACK_IMPORTED_MODULE_2__/* .WORKFLOWS_FOLDER */ .o8}, and no scenario.${(0,_support_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .a)(pattern, candidates)} A dry run with the filter "*" lists them.`);
    };
    const usual = tests.filter((name) => scenarios.has(name) || isNamedAsTest(name));
    const wanted = new Set(included.length > 0 ? included.flatMap(matchesOf) : usual);
    const selected = candidates.filter((name) => wanted.has(name) && !excluded.some((glob) => matches(name, asPattern(glob))));
    if (selected.length > 0)
        return selected;
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(wanted.size > 0
        ? `The filters "${filters.join(' ')}" exclude every test.`
        : `${_files_js__WEBPACK_IMPORTED_MODULE_2__/* .WORKFLOWS_FOLDER */ .o8} has no test-<engine>-<feature>.md, and there is no scenario. Write one with "gh-aw-e2e new WORKFLOW", or name workflows in a filter.`);
}
/** macOS may store an accent apart from its letter. */
function matchesGlob(name, glob) {
    return glob !== '' && matcherOf(glob)(name.normalize());
}
/** Shell completion gives file names. */
function asPattern(filter) {
    return filter
        .replace(/^(.*[/\\])?(workflows|e2e)[/\\]|^\.[/\\]/, '')
        .replace(/\.(md|(lock\.)?ya?ml)$/, '');
}


/***/ }),

/***/ 22178:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ expandShorthand)
/* harmony export */ });
const SCHEDULE = /^(daily|weekly|monthly|hourly|bi-weekly|tri-weekly|every|[\d*])/;
const EVENT_OF_NOUN = {
    issue: 'issues',
    pull: 'pull_request',
    'pull-request': 'pull_request',
    pull_request: 'pull_request',
    discussion: 'discussion',
    comment: 'issue_comment',
    release: 'release',
};
/** Spells out `on: <string>`. `condition` is what the phrase adds to the workflow's `if:`. */
function expandShorthand(phrase) {
    const words = phrase.trim().split(/\s+/);
    const [noun = '', verb, ...rest] = words;
    const dispatchable = (on, condition) => ({
        on: { workflow_dispatch: null, ...on },
        condition,
    });
    if (noun.startsWith('/'))
        return dispatchable({ slash_command: noun.slice(1) });
    if (noun === 'label-command')
        return dispatchable({ label_command: words.slice(1).join(' ') });
    if (SCHEDULE.test(noun))
        return dispatchable({ schedule: phrase });
    if (noun === 'manual') {
        return { on: { workflow_dispatch: { inputs: rest[1] ? { [rest[1]]: {} } : {} } } };
    }
    if (verb === undefined)
        return { on: { [noun]: null } };
    if (noun === 'workflow')
        return { on: { workflow_run: null } };
    if (noun === 'push')
        return dispatchable({ push: null });
    const event = EVENT_OF_NOUN[noun];
    // The remaining phrases name events that we cannot raise, and all of them add a dispatch.
    if (!event)
        return dispatchable({});
    const [qualifier, ...qualified] = rest;
    if (verb === 'labeled') {
        const names = rest.flatMap((word) => word.split(',')).filter(Boolean);
        return dispatchable({ [event]: { types: [verb], names } });
    }
    if (verb === 'affecting')
        return dispatchable({ [event]: { paths: [rest.join(' ')] } });
    if (verb === 'merged') {
        return dispatchable({ [event]: { types: ['closed'] } }, 'github.event.pull_request.merged');
    }
    if (qualifier === 'labeled') {
        const label = qualified.join(' ').replaceAll("'", "''");
        const condition = `contains(github.event.issue.labels.*.name, '${label}')`;
        return dispatchable({ [event]: { types: [verb] } }, condition);
    }
    const paths = qualifier === 'affecting' ? [qualified.join(' ')] : [];
    return dispatchable({ [event]: { types: [verb], paths } });
}


/***/ }),

/***/ 52838:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ suggestion),
/* harmony export */   y: () => (/* binding */ StrictFile)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2503);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87700);
/* harmony import */ var _support_nearest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77997);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22657);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56480);





/** A YAML file of our own, in which every mistake is reported with its line. */
class StrictFile {
    path;
    values;
    #text;
    /** A file that is not there counts as an empty one. */
    constructor(path, read) {
        this.path = path;
        try {
            this.#text = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .withPlainSpaces */ .um)(read(path) ?? '');
            this.values = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .parseMapping */ .KV)(this.#text, path);
        }
        catch (error) {
            throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb((0,_support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error));
        }
    }
    parse(schema, values = this.values) {
        // Only while it is being raised does an issue say which schema it comes from.
        const rightKeys = new Map();
        const parsed = schema.safeParse(values, {
            error(issue) {
                if (issue.code === 'unrecognized_keys' && issue.inst instanceof zod__WEBPACK_IMPORTED_MODULE_3__/* .ZodObject */ .bvH) {
                    rightKeys.set(issue.keys, Object.keys(issue.inst.shape));
                }
                return issue.code === 'invalid_type' ? wrongType(issue.expected, issue.input) : undefined;
            },
        });
        if (parsed.success)
            return parsed.data;
        const problems = parsed.error.issues.flatMap(narrowed).flatMap((issue) => {
            if (issue.code !== 'unrecognized_keys')
                return this.#describe(issue.path, issue.message);
            const known = rightKeys.get(issue.keys) ?? [];
            return issue.keys.map((key) => this.#describe([...issue.path, key], `unknown key. ${suggestion(key, known)}`));
        });
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb((0,_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(problems).join('\n'));
    }
    error(path, message) {
        return new _support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(this.#describe(path, message));
    }
    #describe(path, message) {
        const place = `${this.path}:${(0,_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .lineOf */ .cA)(this.#text, path)}`;
        return [place, path.map(String).join('.'), message].filter(Boolean).join(': ');
    }
}
function suggestion(word, known) {
    const guess = (0,_support_nearest_js__WEBPACK_IMPORTED_MODULE_0__/* .nearest */ .p)(word, known);
    if (guess)
        return `Did you mean "${guess}"?`;
    return known.length > 0 ? `Expected one of ${known.join(', ')}.` : 'Remove it.';
}
/** Of a value that fits none of several forms, what is wrong with the form that it resembles. */
function narrowed(issue) {
    const within = (inner) => inner.flatMap((one) => narrowed({ ...one, path: [...issue.path, ...one.path] }));
    if (issue.code === 'invalid_key')
        return within(issue.issues);
    if (issue.code !== 'invalid_union')
        return [issue];
    const [resembled] = issue.errors
        .filter((form) => !form.some(isOtherForm))
        .sort((one, other) => one.length - other.length);
    return resembled ? within(resembled) : [issue];
}
function isOtherForm(issue) {
    if (issue.path.length > 0)
        return false;
    if (issue.code === 'invalid_union')
        return issue.errors.every((form) => form.some(isOtherForm));
    return issue.code === 'invalid_type' || issue.code === 'invalid_value';
}
function wrongType(expected, found) {
    const words = {
        string: 'a text',
        array: 'a list',
        object: '"key: value" lines',
        record: '"key: value" lines',
        boolean: 'true or false',
    };
    const wanted = words[expected] ?? `a ${expected}`;
    if (found === undefined)
        return `is missing. Expected ${wanted}.`;
    const needsQuotes = expected === 'string' && found !== null && !Array.isArray(found);
    return `expected ${wanted}.${needsQuotes ? ' Put it in quotes.' : ''}`;
}


/***/ }),

/***/ 46115:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ isRouted),
/* harmony export */   k: () => (/* binding */ readTriggers)
/* harmony export */ });
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22657);
/* harmony import */ var _shorthands_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22178);


/** gh-aw keeps its own options in `on:` too. */
const GITHUB_EVENTS = new Set(`branch_protection_rule check_run check_suite code_scanning_alert create delete deployment
   deployment_status discussion discussion_comment fork gollum issue_comment issues label
   merge_group milestone page_build public pull_request pull_request_review
   pull_request_review_comment pull_request_target push registry_package release
   repository_dispatch schedule status watch workflow_call workflow_dispatch workflow_run`.split(/\s+/));
function readTriggers(value, workflowName) {
    const { on, condition } = spelledOut(value);
    const events = Object.entries(on).filter(([event]) => GITHUB_EVENTS.has(event));
    const inputs = [on.workflow_call, on.workflow_dispatch].flatMap((trigger) => Object.entries((0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .mappingOf */ .GS)((0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .mappingOf */ .GS)(trigger).inputs)));
    const slashKey = ['slash_command', 'command'].find((key) => key in on);
    const triggers = {
        events: Object.fromEntries(events.map(([event, filter]) => [event, readFilter(filter)])),
        inputs: Object.fromEntries(inputs.map(([name, input]) => [name, readInput(input)])),
        condition,
        needsApproval: 'manual-approval' in on,
        skipRoles: (0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(on['skip-roles']),
    };
    if (slashKey)
        triggers.slashCommand = readCommand(on[slashKey], workflowName, 'centralized');
    if ('label_command' in on) {
        triggers.labelCommand = readCommand(on.label_command, workflowName, 'decentralized');
    }
    if ('schedule' in on)
        triggers.events.workflow_dispatch = readFilter(on.workflow_dispatch);
    return triggers;
}
/** Whether one of its commands comes by way of the central router. */
function isRouted({ slashCommand, labelCommand } = {}) {
    return [slashCommand, labelCommand].some((command) => command?.routed);
}
function spelledOut(on) {
    if (typeof on === 'string')
        return (0,_shorthands_js__WEBPACK_IMPORTED_MODULE_0__/* .expandShorthand */ .u)(on);
    if ((0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(on))
        return { on };
    return { on: Object.fromEntries((0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(on).map((event) => [event, null])) };
}
function readFilter(value) {
    const { types, names, paths, 'paths-ignore': ignored, branches, draft } = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .mappingOf */ .GS)(value);
    return {
        types: (0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(types),
        names: (0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(names),
        paths: (0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(paths),
        pathsIgnore: (0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(ignored),
        branches: (0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(branches),
        draft: (0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .flagOf */ .iP)(draft),
    };
}
function readInput(value) {
    const input = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .mappingOf */ .GS)(value);
    return {
        type: (0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(input.type) ?? 'string',
        required: (0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .flagOf */ .iP)(input.required) ?? false,
        default: (0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(input.default),
        options: (0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(input.options),
    };
}
function readCommand(value, defaultName, routedStrategy) {
    const command = typeof value === 'string' ? { name: value } : (0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .mappingOf */ .GS)(value);
    const names = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(command.name ?? command.names).filter(Boolean);
    const events = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(command.events);
    return {
        names: names.length > 0 ? names : [defaultName],
        events: events.includes('*') ? [] : events,
        routed: command.strategy === routedStrategy,
        keepsLabel: (0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .flagOf */ .iP)(command.remove_label) === false,
    };
}


/***/ }),

/***/ 71952:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ WORKER_TYPES),
  S: () => (/* binding */ readWorkflow)
});

// EXTERNAL MODULE: ./src/support/values.ts
var support_values = __webpack_require__(22657);
// EXTERNAL MODULE: ./src/suite/files.ts
var files = __webpack_require__(82547);
// EXTERNAL MODULE: ./src/support/limits.ts
var limits = __webpack_require__(8551);
// EXTERNAL MODULE: ./src/suite/yaml.ts + 1 modules
var suite_yaml = __webpack_require__(56480);
;// CONCATENATED MODULE: ./src/suite/import-inputs.ts


const EXPRESSION = /\$\{\{([^{}]*github\.aw\.[^{}]*)\}\}/g;
const INPUT = /^github\.aw\.(?:import-)?inputs\.([\w.-]+)$/;
const LITERAL = /^'((?:[^']|'')*)'$|^(true|false|-?[\d.]+)$/;
/** Puts an import's parameters into its frontmatter, as text and before it is parsed, like gh-aw. */
function fillInputs(header, given) {
    if (!header.includes('github.aw.'))
        return header;
    const inputs = { ...defaultsIn(header), ...given };
    return header.replace(EXPRESSION, (expression, inner) => {
        const choices = inner.split('||').map((choice) => choice.trim());
        if (!choices.every((choice) => INPUT.test(choice) || LITERAL.test(choice)))
            return expression;
        const values = choices.map((choice) => import_inputs_valueOf(choice, inputs));
        const value = values.find(Boolean) ?? values.at(-1) ?? (choices.length > 1 ? '' : expression);
        return (0,support_values/* textOf */.b6)(value) ?? JSON.stringify(value);
    });
}
function import_inputs_valueOf(choice, inputs) {
    const path = INPUT.exec(choice)?.[1]?.split('.');
    if (path)
        return path.reduce((parent, key) => (0,support_values/* mappingOf */.GS)(parent)[key], inputs);
    const [, text, bare] = LITERAL.exec(choice) ?? [];
    return text?.replaceAll("''", "'") ?? bare;
}
function defaultsIn(header) {
    try {
        const schema = Object.entries((0,support_values/* mappingOf */.GS)((0,suite_yaml/* parseMapping */.KV)(header, '')['import-schema']));
        return Object.fromEntries(schema.map(([name, input]) => [name, (0,support_values/* mappingOf */.GS)(input).default]));
    }
    catch (error) {
        // It may become YAML only once it is filled in.
        if (error instanceof suite_yaml/* SourceError */.c8)
            return {};
        throw error;
    }
}

// EXTERNAL MODULE: ./src/suite/import-paths.ts
var import_paths = __webpack_require__(40326);
;// CONCATENATED MODULE: ./src/suite/import-references.ts


const DIRECTIVE = /\{\{#(runtime-)?import(\?)?[ \t:]([^{}]+)\}\}|^[ \t]*@(?:include|import)(\?)?[ \t](.+)$/g;
function importsIn(header, { imports }) {
    const at = (0,support_values/* isMapping */.pi)(imports) ? ['imports', 'aw'] : ['imports'];
    return (0,support_values/* listOf */.c3)((0,support_values/* isMapping */.pi)(imports) ? imports.aw : imports).map((entry, index) => {
        const { path, uses, inputs, with: given } = (0,support_values/* isMapping */.pi)(entry) ? entry : { path: entry };
        const written = (0,support_values/* textOf */.b6)(path ?? uses)?.trim() ?? '';
        return {
            kind: 'import',
            spec: written.replace(/#.*/, '').replace(/\?$/, ''),
            inputs: (0,support_values/* mappingOf */.GS)(inputs ?? given),
            optional: /\?(#|$)/.test(written),
            line: () => (0,suite_yaml/* lineOf */.cA)(header, [...at, index]) + 1,
        };
    });
}
function directivesIn({ body, bodyOffset }) {
    if (!/\{\{#|@(include|import)/.test(body))
        return [];
    let isQuoted = false;
    let isComment = false;
    return body.split('\n').flatMap((text, index) => {
        if (/^\s*(```|~~~)/.test(text))
            isQuoted = !isQuoted;
        const [opens, closes] = [text.lastIndexOf('<!--'), text.lastIndexOf('-->')];
        if (opens !== closes)
            isComment = opens > closes;
        return [...text.matchAll(DIRECTIVE)].map((match) => {
            const [whole, runtime, marked = match[4], written = match[5] ?? ''] = match;
            const standsAlone = whole.trim() === text.trim();
            return {
                kind: runtime || !standsAlone ? 'runtime' : 'include',
                spec: written
                    .replace(/^[\s:]+/, '')
                    .trimEnd()
                    .replace(/#.*|:\d+-\d+$/, ''),
                inputs: {},
                optional: marked !== undefined || !standsAlone || isQuoted || isComment,
                line: () => bodyOffset + index + 1,
            };
        });
    });
}

;// CONCATENATED MODULE: ./src/suite/imports.ts






/** Many workflows share an import, and parsing is most of what reading a suite costs. */
const parsedHeaders = new WeakMap();
function resolveImports(file, main, around) {
    const references = [...importsIn(main.header, main.frontmatter), ...directivesIn(main)];
    const root = { path: file, kind: 'import', frontmatter: {}, references, needs: new Map() };
    const unresolved = [];
    // A map is iterated as it grows: breadth first, and each file once in each role.
    const visits = new Map([[`import ${file}`, root]]);
    for (const importer of visits.values()) {
        for (const reference of importer.references) {
            const { kind, spec, optional } = reference;
            const place = (0,import_paths/* locate */.x5)(reference, importer, around);
            if (!place)
                continue;
            if (place === 'elsewhere' || (0,import_paths/* mayBeStale */.aY)(place))
                unresolved.push(spec);
            if (place === 'elsewhere')
                continue;
            const key = `${kind} ${place.path}`;
            const visit = visits.get(key) ?? imports_open(place, reference, importer === root, around);
            visits.set(key, visit);
            // gh-aw bears a circle of includes, and an optional directive may be only an example.
            if (kind === 'import' || (kind === 'runtime' && !optional)) {
                importer.needs.set(visit, reference);
            }
        }
    }
    checkChains(root, [], new Set());
    const all = [...visits.values()].slice(1);
    return {
        paths: (0,support_values/* unique */.Am)(all.map(({ path }) => path)).filter((path) => path !== file),
        parts: ['import', 'include']
            .flatMap((wanted) => all.filter(({ kind }) => kind === wanted))
            .map((visit) => ({ frontmatter: visit.frontmatter, mayBeStale: (0,import_paths/* mayBeStale */.aY)(visit) })),
        unresolved: (0,support_values/* unique */.Am)(unresolved),
    };
}
function imports_open(place, { kind, inputs }, isDirect, { read }) {
    const { path } = place;
    const text = read(path) ?? '';
    const parse = (yaml, linesBefore) => {
        const parsed = parsedHeaders.get(read) ?? new Map();
        parsedHeaders.set(read, parsed);
        const mapping = parsed.get(yaml) ?? (0,suite_yaml/* parseMapping */.KV)(yaml, path, linesBefore);
        parsed.set(yaml, mapping);
        return mapping;
    };
    const visit = { ...place, kind, frontmatter: {}, references: [], needs: new Map() };
    if (kind === 'import' && /\.ya?ml$/.test(path)) {
        return { ...visit, frontmatter: { jobs: parse(text, 0).jobs } };
    }
    // An agent's frontmatter is Copilot's, and means nothing to gh-aw.
    const isText = kind === 'runtime' || path.startsWith('.github/agents/');
    if (isText || (kind === 'include' && !isDirect)) {
        return { ...visit, references: directivesIn({ header: '', body: text, bodyOffset: 0 }) };
    }
    const markdown = (0,suite_yaml/* splitMarkdown */.EI)(text, path);
    const header = fillInputs(markdown.header, inputs);
    const frontmatter = parse(header, 1);
    const references = directivesIn(markdown);
    if (kind === 'import') {
        return {
            ...visit,
            frontmatter,
            references: [...importsIn(header, frontmatter), ...references],
        };
    }
    const { engine, 'safe-outputs': outputs } = frontmatter;
    return { ...visit, frontmatter: { engine, 'safe-outputs': outputs }, references };
}
function checkChains(visit, above, checked) {
    const chain = [...above, visit];
    for (const [needed, { line }] of visit.needs) {
        if (chain.includes(needed)) {
            const cycle = [...chain.slice(chain.indexOf(needed)), needed].map(({ path }) => path);
            throw new suite_yaml/* SourceError */.c8(`${visit.path}:${line()}: the imports form a cycle (${cycle.join(' → ')}). Remove one of them.`);
        }
        if (chain.length > limits/* LIMITS */.b.importDepth) {
            throw new suite_yaml/* SourceError */.c8(`${visit.path}:${line()}: imports are nested over ${limits/* LIMITS */.b.importDepth} deep. Flatten them.`);
        }
        if (!checked.has(needed))
            checkChains(needed, chain, checked);
    }
    checked.add(visit);
}

// EXTERNAL MODULE: ./src/suite/lock.ts
var lock = __webpack_require__(31821);
;// CONCATENATED MODULE: ./src/suite/merge.ts

/** Of `on:`, an import may set only these. */
const SHARED_LISTS = ['skip-roles', 'skip-bots'];
const SHARED_VALUES = ['skip-if-match', 'skip-if-no-match', 'github-token', 'github-app'];
/** Under `safe-outputs:`, the entries of these are merged one by one. */
const GROUPS = ['jobs', 'scripts', 'actions', 'messages'];
/** A file whose `on:` has nothing else is there to be imported. */
function hasTrigger({ on }) {
    if (!(0,support_values/* isMapping */.pi)(on) || Object.keys(on).length === 0)
        return on !== undefined;
    return Object.keys(on).some((key) => ![...SHARED_LISTS, ...SHARED_VALUES].includes(key));
}
/**
 * gh-aw's merge, for the keys that bear on a test. The nearer file wins. What gh-aw refuses, such
 * as one type in two imports, is left for the compiler to say.
 */
function mergeFrontmatter(own, imported) {
    if (imported.length === 0)
        return own;
    const all = [own, ...imported];
    return {
        ...own,
        ...byEntry(all, ['env', 'features', 'jobs']),
        ...first(all, ['engine', 'github-app']),
        on: (0,support_values/* isMapping */.pi)(own.on) ? mergeTriggers(own.on, sections(all, 'on')) : own.on,
        'safe-outputs': mergeOutputs(sections(all, 'safe-outputs')),
    };
}
function mergeTriggers(own, all) {
    const lists = SHARED_LISTS.filter((key) => all.some((on) => key in on)).map((key) => [key, (0,support_values/* unique */.Am)(all.flatMap((on) => (0,support_values/* textsOf */.CB)(on[key])))]);
    return { ...own, ...first(all, SHARED_VALUES), ...Object.fromEntries(lists) };
}
/** A type is replaced whole, except that every file's exceptions to the protected files count. */
function mergeOutputs(all) {
    const merged = { ...nearestWins(all), ...byEntry(all, GROUPS) };
    for (const type of ['create-pull-request', 'push-to-pull-request-branch']) {
        const exclude = sections(sections(all, type), 'protected-files').flatMap((files) => (0,support_values/* textsOf */.CB)(files.exclude));
        if (exclude.length === 0 || merged[type] === false)
            continue;
        const settings = (0,support_values/* mappingOf */.GS)(merged[type]);
        const files = settings['protected-files'];
        const own = typeof files === 'string' ? { policy: files } : (0,support_values/* mappingOf */.GS)(files);
        merged[type] = { ...settings, 'protected-files': { ...own, exclude: (0,support_values/* unique */.Am)(exclude) } };
    }
    return merged;
}
function sections(all, key) {
    return all.map((mapping) => (0,support_values/* mappingOf */.GS)(mapping[key]));
}
/** Keeps the nearer file's order too. */
function nearestWins(all) {
    const entries = all.flatMap((mapping) => Object.entries(mapping));
    return Object.fromEntries([...entries, ...entries.toReversed()]);
}
function byEntry(all, keys) {
    return Object.fromEntries(keys
        .filter((key) => all.some((mapping) => (0,support_values/* isMapping */.pi)(mapping[key])))
        .map((key) => [key, nearestWins(sections(all, key))]));
}
function first(all, keys) {
    return nearestWins(all.map((mapping) => Object.fromEntries(keys.filter((key) => mapping[key] !== undefined).map((key) => [key, mapping[key]]))));
}

// EXTERNAL MODULE: ./src/suite/safe-outputs.ts
var safe_outputs = __webpack_require__(57248);
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/ast.js
var ast = __webpack_require__(12049);
// EXTERNAL MODULE: ./src/suite/expressions.ts
var expressions = __webpack_require__(8267);
;// CONCATENATED MODULE: ./src/suite/secrets.ts



const TOKEN_KEY = /(^|-)(token|key)$/;
/** For each token that can come from nothing but secrets, the secrets of which one must be set. */
function secretsBehindTokens(value) {
    if (Array.isArray(value))
        return value.flatMap(secretsBehindTokens);
    if (!(0,support_values/* isMapping */.pi)(value))
        return [];
    return Object.entries(value).flatMap(([key, setting]) => {
        if (typeof setting !== 'string' || !TOKEN_KEY.test(key))
            return secretsBehindTokens(setting);
        return (0,expressions/* expressionsIn */.l$)(setting)
            .map((expression) => alternativesOf(expression).map((one) => (0,expressions/* pathOf */.XM)(one) ?? ''))
            .filter((paths) => paths.every((path) => /^secrets\.(?!GITHUB_TOKEN$)/i.test(path)))
            .map((paths) => paths.map((path) => path.slice('secrets.'.length)));
    });
}
function alternativesOf(expression) {
    const isChoice = expression instanceof ast/* Logical */.oD && expression.operator.lexeme === '||';
    return isChoice || expression instanceof ast/* Grouping */.aU
        ? (0,expressions/* operandsOf */.ep)(expression).flatMap(alternativesOf)
        : [expression];
}

// EXTERNAL MODULE: ./src/suite/triggers.ts
var suite_triggers = __webpack_require__(46115);
;// CONCATENATED MODULE: ./src/suite/workflow.ts









const WORKER_TYPES = ['dispatch_workflow', 'call_workflow'];
/** Frontmatter with a trigger, after blank lines or comments. */
const LATE_FRONTMATTER = /^((?:[ \t]*(?:(?:#|<!--).*)?\n){1,50})---[ \t]*\n(?:(?!---).*\n)*?on:/;
/** Gives nothing for a file without a trigger, which is there to be imported. */
function readWorkflow(name, read, list = () => []) {
    const file = `${files/* WORKFLOWS_FOLDER */.o8}/${name}.md`;
    const consulted = new Set();
    try {
        const text = read(file) ?? '';
        const main = (0,suite_yaml/* parseMarkdown */.Dd)(text, file);
        const preamble = LATE_FRONTMATTER.exec(text)?.[1];
        if (preamble) {
            throw new suite_yaml/* SourceError */.c8(`${file}:${preamble.split('\n').length}: gh-aw sees frontmatter only if its "---" is the first line. Remove the lines above.`);
        }
        if (!hasTrigger(main.frontmatter))
            return undefined;
        const imports = resolveImports(file, main, {
            read,
            list,
            lockFile: (0,lock/* lockFileOf */.LN)(name),
            consulted,
        });
        return { ...describe(name, main.frontmatter, imports), file, consulted: [...consulted] };
    }
    catch (error) {
        if (!(error instanceof suite_yaml/* SourceError */.c8))
            throw error;
        const nothing = describe(name, {}, { paths: [], parts: [], unresolved: [] });
        return { ...nothing, file, consulted: [...consulted], problem: error.message };
    }
}
function describe(name, own, imports) {
    const imported = imports.parts.map((part) => part.frontmatter);
    const frontmatter = mergeFrontmatter(own, imported);
    const triggers = (0,suite_triggers/* readTriggers */.k)(frontmatter.on, name);
    const outputs = outputsOf(frontmatter);
    const certain = [
        own,
        ...imports.parts.flatMap((part) => (part.mayBeStale ? [] : [part.frontmatter])),
    ]
        .flatMap(outputsOf)
        .map(({ type }) => type);
    return {
        name,
        frontmatter,
        triggers,
        conditions: [(0,support_values/* textOf */.b6)(frontmatter.if), triggers.condition].flatMap((text) => text ?? []),
        outputs,
        alwaysReplays: (0,support_values/* flagOf */.iP)((0,support_values/* mappingOf */.GS)(frontmatter.features).samples) ?? false,
        timeoutMinutes: Number(frontmatter['timeout-minutes']) || undefined,
        // The token of a type that was overridden is not needed.
        secrets: secretsBehindTokens([
            frontmatter,
            ...imported.map((part) => ({ ...part, 'safe-outputs': undefined, on: undefined })),
        ]),
        workers: (0,support_values/* unique */.Am)(outputs
            .filter(({ type }) => WORKER_TYPES.includes(type))
            .flatMap(({ settings }) => (0,support_values/* textsOf */.CB)(settings.workflows))),
        imports: imports.paths,
        unresolvedImports: imports.unresolved,
        provisionalTypes: outputs.map(({ type }) => type).filter((type) => !certain.includes(type)),
    };
}
function outputsOf(frontmatter) {
    return (0,safe_outputs/* readSafeOutputs */._R)((0,support_values/* mappingOf */.GS)(frontmatter['safe-outputs']));
}


/***/ }),

/***/ 21061:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ cached)
/* harmony export */ });
/** Works out the answer for each text once. Callers share it, so they must not change it. */
function cached(work) {
    const answers = new Map();
    return (text) => {
        if (!answers.has(text))
            answers.set(text, work(text));
        return answers.get(text);
    };
}


/***/ })

};
