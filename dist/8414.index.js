export const id = 8414;
export const ids = [8414];
export const modules = {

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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2503);
/* harmony import */ var _github_projects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91649);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(70017);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(49997);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82547);
/* harmony import */ var _scenario_expect_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72238);
/* harmony import */ var _scenario_given_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14438);
/* harmony import */ var _scenario_shapes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95061);
/* harmony import */ var _strict_file_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(52838);











const CONFIG_FILE = '.github/e2e/config.yml';
const project = zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()
    .refine(_github_projects_js__WEBPACK_IMPORTED_MODULE_2__/* .projectNameOf */ .Qr, 'expected an address such as https://github.com/orgs/acme/projects/1');
const globs = (description) => zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().min(1))
    .nullish()
    .describe(description)
    .transform((all) => all ?? []);
const configSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .strictObject */ .rej({
    sandboxes: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(_scenario_shapes_js__WEBPACK_IMPORTED_MODULE_6__/* .repository */ .Jk)
        .nullish()
        .describe('If given, only these repositories may be written to'),
    'sandbox-projects': zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(project)
        .nullish()
        .describe('The addresses of the projects that tests may add items and status updates to')
        .transform((urls) => (urls ?? []).flatMap((url) => (0,_github_projects_js__WEBPACK_IMPORTED_MODULE_2__/* .projectNameOf */ .Qr)(url) ?? [])),
    repositories: zod__WEBPACK_IMPORTED_MODULE_8__/* .record */ .g1P(_scenario_shapes_js__WEBPACK_IMPORTED_MODULE_6__/* .repository */ .Jk, _scenario_shapes_js__WEBPACK_IMPORTED_MODULE_6__/* .repository */ .Jk)
        .nullish()
        .describe('Replaces repositories that the workflows name, as old: new')
        .transform((renames) => renames ?? {}),
    'allow-foreign-changes': globs('Globs of tests that may change items they did not make, when self-hosting, or in a tracker or project'),
    'allow-paid-work': globs('Globs of tests that may hand work to Copilot. Workflows named as tests need it only for create-agent-session'),
    pause: globs('Globs of workflows that may be disabled while tests run, even when self-hosting'),
    'compile-command': zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()
        .nullish()
        .describe('A shell command that patches the locks, run in the temporary clone once they are compiled'),
    tests: zod__WEBPACK_IMPORTED_MODULE_8__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().min(1), zod__WEBPACK_IMPORTED_MODULE_8__/* .strictObject */ .rej({
        given: _scenario_given_js__WEBPACK_IMPORTED_MODULE_5__/* .givenSchema */ .l8.optional(),
        inputs: _scenario_given_js__WEBPACK_IMPORTED_MODULE_5__/* .inputsSchema */ .rS.optional(),
        expect: _scenario_expect_js__WEBPACK_IMPORTED_MODULE_4__/* .expectSchema */ .N7.optional(),
    }))
        .nullish()
        .describe('Fixtures, inputs and expectations, by a glob of tests. Later globs override earlier ones, and a scenario overrides both')
        .transform((globs) => globs ?? {}),
});
function readConfig(directory) {
    const misnamed = CONFIG_FILE.replace(/yml$/, 'yaml');
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, misnamed))) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb(`${misnamed} would be ignored. Rename it to ${CONFIG_FILE}.`);
    }
    return new _strict_file_js__WEBPACK_IMPORTED_MODULE_7__/* .StrictFile */ .y9(CONFIG_FILE, (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .filesIn */ .nG)(directory)).parse(configSchema);
}
function renameRepositories(text, renames) {
    const names = new Map(Object.entries(renames).map(([old, name]) => [old.toLowerCase(), name]));
    if (names.size === 0)
        return text;
    const anyName = [...names.keys()].map(_util_text_js__WEBPACK_IMPORTED_MODULE_10__/* .escapeRegExp */ .Nt).join('|');
    const wholeName = new RegExp(`(?<![\\w.-])(?:${anyName})(?![\\w-]|\\.(?!git\\b)\\w)`, 'gi');
    return text.replace(wholeName, (old) => names.get(old.toLowerCase()) ?? old);
}


/***/ }),

/***/ 59800:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ contractSchema),
/* harmony export */   _: () => (/* binding */ bySetting)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);

const settings = (description) => zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .json */ .Pq9()).nullish().describe(description);
const names = (description) => zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).nullish().describe(description);
const contractSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    on: settings('Its triggers and their conditions'),
    who: settings('Who may start it'),
    permissions: settings("The permissions of the agent's token"),
    network: settings('What the agent may reach'),
    tools: settings('Its tools and MCP servers'),
    secrets: names('The secrets that it uses'),
    'safe-outputs': settings('Each output with its limits'),
    steps: settings('A digest of each of its own steps and jobs'),
    imports: names('The files that it must go on importing'),
    settings: settings('All the rest of the frontmatter, such as the engine and the timeout'),
})
    .nullable()
    .describe('What the workflow may do, imports included. A section that is left out is not checked. "new --update" accepts a change, and fills in an empty contract');
/**
 * Makes a look-up from rows such as `'tools.*.allowed|blocked': value`. `*` stands for one key,
 * `**` for one or more, and `|` separates choices. The first row that matches counts.
 */
function bySetting(rows) {
    const wildcard = (stars) => (stars === '*' ? '[^\0]*' : '[^]+');
    const patterns = Object.entries(rows).map(([pattern, value]) => {
        const keys = pattern.split('.').map((key) => `(?:${key.replace(/\*+/g, wildcard)})`);
        return { regex: new RegExp(`^${keys.join('\0')}$`), value };
    });
    return (setting) => patterns.find(({ regex }) => regex.test(setting.join('\0')))?.value;
}


/***/ }),

/***/ 31821:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LN: () => (/* binding */ lockFileOf),
/* harmony export */   PG: () => (/* binding */ parseLock),
/* harmony export */   fX: () => (/* binding */ compilerVersionOf),
/* harmony export */   lF: () => (/* binding */ ROUTER_FILE),
/* harmony export */   n7: () => (/* binding */ withBareNumbers),
/* harmony export */   nA: () => (/* binding */ readLocks),
/* harmony export */   q6: () => (/* binding */ routedWorkflows)
/* harmony export */ });
/* harmony import */ var _outputs_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42451);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7656);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82547);
/* harmony import */ var _triggers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8593);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70085);





const ROUTER_FILE = `${_files_js__WEBPACK_IMPORTED_MODULE_1__/* .WORKFLOWS_FOLDER */ .o8}/agentic_commands.yml`;
const SETUP_ACTION = /actions\/setup(@|$)/;
const QUOTED_NUMBER = /(?<=_number":)"\$\{\{ ([^"}]*github\.event\.\w+\.number) \}\}"/g;
const BARE_NUMBER = /(?<=_number":)\$\{\{ ([^"}]*) \|\| 'null' \}\}/g;
function lockFileOf(name) {
    return `${_files_js__WEBPACK_IMPORTED_MODULE_1__/* .WORKFLOWS_FOLDER */ .o8}/${name}.lock.yml`;
}
function parseLock(text, file) {
    const workflow = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .parseActionsWorkflow */ ._X)(text, file);
    const jobs = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(workflow.jobs);
    if (!jobs.agent) {
        throw new _yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .SourceError */ .c8(`${file} has no agent job, so it is not a lock file. Compile the workflow again.`);
    }
    const steps = Object.values(jobs).flatMap((job) => (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(job).steps).map(_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS));
    const variable = (name) => steps.map((step) => (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(step.env)[name])).find((value) => value !== undefined);
    const versionCheck = steps.find((step) => (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(step.with).script)?.includes('check_version_updates.cjs'));
    const samples = variable('GH_AW_SAMPLES')?.replace(BARE_NUMBER, '"$${{ $1 }}"');
    const { frontmatter_hash: hash, body_hash: bodyHash } = header(text, 'metadata');
    return {
        document: workflow,
        hashes: {
            frontmatter: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(hash) ?? /^# frontmatter-hash: (\w+)/m.exec(text)?.[1],
            body: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(bodyHash),
        },
        title: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(workflow.name),
        compilerVersion: compilerVersionOf(text),
        checkedVersion: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(versionCheck?.env).GH_AW_COMPILED_VERSION),
        setupAction: steps
            .map(({ uses }) => (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(uses))
            .find((uses) => SETUP_ACTION.test(uses ?? '')),
        events: (0,_triggers_js__WEBPACK_IMPORTED_MODULE_2__/* .readTriggers */ .kb)(workflow.on, file).events,
        gates: [jobs.pre_activation, jobs.activation].flatMap((job) => (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(job).if) ?? []),
        samples: samples === undefined ? undefined : (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(samples)).map(readSample),
        settings: readSettings(variable('GH_AW_SAFE_OUTPUTS_HANDLER_CONFIG')),
        savesCaches: steps.some((step) => (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(step.with).key)?.startsWith('memory-')),
        validatedSecrets: steps
            .filter((step) => step.id === 'validate-secret')
            .map((step) => [...JSON.stringify(step.env ?? {}).matchAll(/secrets\.(\w+)/g)])
            .map((matches) => matches.map(([, name = '']) => name))
            .filter((names) => names.length > 0),
        roles: variable('GH_AW_REQUIRED_ROLES')?.split(',').filter(Boolean) ?? [],
    };
}
function compilerVersionOf(lock) {
    return (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(header(lock, 'metadata').compiler_version);
}
/** The workflows that the central router can dispatch. */
function routedWorkflows(router) {
    return (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(header(router, 'commands').workflows).flatMap((name) => (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(name) ?? []);
}
function header(text, name) {
    return (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(new RegExp(`^# gh-aw-${name}: (.*)$`, 'm').exec(text)?.[1]));
}
function readSample(entry) {
    const { tool, arguments: args, sidecars } = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(entry);
    return {
        tool: (0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .toolName */ .Uf)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(tool) ?? ''),
        args: { ...(0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(args), ...(0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(sidecars) },
    };
}
function readSettings(json) {
    const hyphenated = (settings) => Object.fromEntries(Object.entries((0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(settings)).map(([key, value]) => [
        key.replaceAll('_', '-'),
        // A bare number counts hours here, and days in frontmatter.
        key === 'expires' && typeof value === 'number' ? `${value}h` : value,
    ]));
    return (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mapValues */ .LG)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(json)), hyphenated);
}
/** Reads the locks of these workflows from a folder, where they were committed or compiled to. */
function readLocks(directory, names) {
    const read = (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .filesIn */ .nG)(directory);
    const compiled = { locks: new Map(), errors: new Map() };
    for (const name of names) {
        const file = lockFileOf(name);
        try {
            const text = read(file);
            const advice = 'Compile the workflow, or drop --no-compile.';
            if (text === undefined)
                throw new _yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .SourceError */ .c8(`${file} does not exist. ${advice}`);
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
/** Lets a call's JSON give an item's number as an agent does, and no sample can: as a number. */
function withBareNumbers(json) {
    return json.replace(QUOTED_NUMBER, "$${{ $1 || 'null' }}");
}


/***/ }),

/***/ 72238:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   An: () => (/* binding */ readExpect),
/* harmony export */   N7: () => (/* binding */ expectSchema),
/* harmony export */   e8: () => (/* binding */ namedOutputs),
/* harmony export */   po: () => (/* binding */ OUTPUT_KEYS),
/* harmony export */   sp: () => (/* binding */ reasonToRefuse)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _model_expect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10480);
/* harmony import */ var _outputs_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42451);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7656);




const OUTPUT_KEYS = Object.keys(_outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .OUTPUT_TYPES */ .Qy).map(_outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .toolKey */ ._H);
const optionalOutput = _model_expect_js__WEBPACK_IMPORTED_MODULE_0__/* .expectedOutput */ .us.optional();
const outputs = Object.fromEntries(OUTPUT_KEYS.map((key) => [key, optionalOutput]));
const expectSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['none', 'not-activated']), _model_expect_js__WEBPACK_IMPORTED_MODULE_0__/* .expectedBesides */ .Ok.extend(outputs)], {
    error: 'expected none, not-activated, or "key: value" lines',
})
    .describe('Adds to what is expected from the samples, or replaces it');
function readExpect(written) {
    if (written === undefined)
        return { outputs: {} };
    if (written === 'none')
        return { outputs: {}, nothing: true };
    if (written === 'not-activated')
        return { outputs: {}, nothing: true, notActivated: true };
    const ofOutputs = Object.entries((0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .pick */ .Up)(written, OUTPUT_KEYS));
    const besides = _model_expect_js__WEBPACK_IMPORTED_MODULE_0__/* .expectedBesides */ .Ok.parse((0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .omit */ .cJ)(written, OUTPUT_KEYS));
    const refused = Object.keys(besides.refused ?? {}).map((key) => [key, 'refused']);
    return {
        ...besides,
        outputs: Object.fromEntries([...ofOutputs, ...refused].map(([key, value]) => [
            (0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .toolName */ .Uf)(key),
            _model_expect_js__WEBPACK_IMPORTED_MODULE_0__/* .expectedOutput */ .us.parse(value),
        ])),
    };
}
/** The pattern that `refused:` has for an output. */
function reasonToRefuse(expect, type) {
    return Object.entries(expect?.refused ?? {}).find(([key]) => (0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .toolName */ .Uf)(key) === type)?.[1];
}
/** The safe outputs that an `expect` names, each with its path in it. */
function namedOutputs(written) {
    const expect = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .mappingOf */ .GS)(written);
    return [
        ...Object.keys((0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .pick */ .Up)(expect, OUTPUT_KEYS)).map((key) => [key]),
        ...Object.keys((0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .mappingOf */ .GS)(expect.refused)).map((key) => ['refused', key]),
    ];
}


/***/ }),

/***/ 14438:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ mergeGiven),
/* harmony export */   I2: () => (/* binding */ givenItems),
/* harmony export */   bM: () => (/* binding */ withoutFork),
/* harmony export */   l8: () => (/* binding */ givenSchema),
/* harmony export */   pE: () => (/* binding */ isFixturePath),
/* harmony export */   rS: () => (/* binding */ inputsSchema),
/* harmony export */   rt: () => (/* binding */ fixturePath)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _model_expect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10480);
/* harmony import */ var _shapes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95061);



/** Refuses paths that leave the repository, or that would add an unchecked workflow. */
function isFixturePath(path) {
    const parts = path.toLowerCase().split('/');
    const isPlain = parts.every((part) => !['', '.', '..', '.git'].includes(part));
    return isPlain && !/\\|^\.github\/workflows\/[^/]*\.ya?ml$/i.test(path);
}
const fixturePath = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
    .refine(isFixturePath, 'expected a path from the root of the repository, and no Actions workflow');
const name = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().min(1);
const item = {
    title: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().trim().min(1).max(256).optional(),
    body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('A hidden comment that names the test is added'),
    labels: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(name).optional(),
    locked: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional().describe('Whether its conversation is locked'),
    closed: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
};
const assignees = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(name).optional();
const givenIssue = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({ ...item, assignees });
const givenPullRequest = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    ...item,
    assignees,
    draft: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    fork: _shapes_js__WEBPACK_IMPORTED_MODULE_1__/* .repository */ .Jk.optional().describe('The fork that it comes from, which must be a sandbox too'),
    files: zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(fixturePath).min(1), zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(fixturePath, zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP())], {
        error: 'expected a list of paths, or "path: content" lines',
    })
        .optional()
        .describe('The files that it changes: a list of paths, or each path with its content'),
});
const givenDiscussion = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({ ...item, category: name.optional() });
const givenItems = {
    issue: givenIssue.optional(),
    'pull-request': givenPullRequest.optional(),
    discussion: givenDiscussion.optional(),
};
const givenSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    ...givenItems,
    comment: name.optional().describe('The text of the comment or review that starts the workflow'),
    label: name.optional().describe('The label whose adding or removal starts the workflow'),
    review: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['commented', 'approved', 'changes_requested'])
        .optional()
        .describe('The state of the review that starts the workflow'),
    payload: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(name, zod__WEBPACK_IMPORTED_MODULE_2__/* .json */ .Pq9())
        .optional()
        .describe('The client_payload of the repository_dispatch that starts the workflow'),
    push: zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
        message: name.optional(),
        files: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(fixturePath, zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
    })
        .optional()
        .describe('The commit whose push starts the workflow: its message, and each path with its content'),
    conclusion: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['success', 'failure'])
        .optional()
        .describe('How the run ends that starts the workflow by workflow_run'),
})
    .describe('What the fixtures are like. Whatever is left out is derived from the workflow');
const inputsSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(name, _shapes_js__WEBPACK_IMPORTED_MODULE_1__/* .scalar */ .d_)
    .describe('Inputs of the dispatch or call. Those that are left out are derived');
/** Later layers override earlier ones, field by field. */
function mergeGiven(layers) {
    const merged = {};
    for (const layer of layers) {
        const items = Object.values(_model_expect_js__WEBPACK_IMPORTED_MODULE_0__/* .ITEM_KEYS */ .nk)
            .filter((key) => layer?.[key])
            .map((key) => [key, { ...merged[key], ...layer?.[key] }]);
        Object.assign(merged, layer, Object.fromEntries(items));
    }
    return merged;
}
/** The same, with a pull request from the sandbox itself. */
function withoutFork(given) {
    if (!given?.['pull-request'])
        return given;
    const { fork, ...pull } = given['pull-request'];
    return { ...given, 'pull-request': pull };
}


/***/ }),

/***/ 71339:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  AF: () => (/* binding */ namedWorkflows),
  YM: () => (/* binding */ publishedName),
  t4: () => (/* binding */ readScenarioFile),
  g5: () => (/* binding */ readScenarios),
  WY: () => (/* binding */ scenarioFileOf)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/outputs/index.ts + 29 modules
var outputs = __webpack_require__(42451);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/util/values.ts
var util_values = __webpack_require__(7656);
// EXTERNAL MODULE: ./src/suite/config.ts
var config = __webpack_require__(61048);
// EXTERNAL MODULE: ./src/suite/strict-file.ts
var strict_file = __webpack_require__(52838);
// EXTERNAL MODULE: ./src/model/expect.ts
var model_expect = __webpack_require__(10480);
// EXTERNAL MODULE: ./src/suite/scenario/numbers.ts
var scenario_numbers = __webpack_require__(66661);
// EXTERNAL MODULE: ./src/suite/contract/schema.ts
var schema = __webpack_require__(59800);
// EXTERNAL MODULE: ./src/suite/scenario/expect.ts
var expect = __webpack_require__(72238);
// EXTERNAL MODULE: ./src/suite/scenario/given.ts
var given = __webpack_require__(14438);
// EXTERNAL MODULE: ./src/suite/scenario/shapes.ts
var shapes = __webpack_require__(95061);
// EXTERNAL MODULE: ./src/suite/scenario/steps/schema.ts
var steps_schema = __webpack_require__(87700);
// EXTERNAL MODULE: ./src/suite/scenario/stubs.ts
var stubs = __webpack_require__(33446);
;// CONCATENATED MODULE: ./src/suite/scenario/schema.ts







const ENGINES = ['copilot', 'claude', 'codex', 'gemini'];
const sample = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* json */.Pq9());
const samplesSchema = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* union */.KCZ([schemas/* array */.YOg(sample), sample], { error: "expected a list of the tool's arguments" }))
    .describe("What the agent asks for, by safe output. They replace that output's own samples");
const engineValues = schemas/* record */.g1P(shapes/* identifier */.Cv, shapes/* scalar */.d_);
const enginesSchema = schemas/* union */.KCZ([
    schemas/* array */.YOg(schemas/* enum */.k5n(ENGINES)).min(1),
    schemas/* strictObject */.rej(Object.fromEntries(ENGINES.map((name) => [name, engineValues.nullish()])))
        .refine((engines) => Object.keys(engines).length > 0, 'expected at least one engine'),
], { error: `expected a list of engines (${ENGINES.join(', ')}), or each with its values` })
    .describe('Repeats the scenario for each engine. {{engine}} and its values fill in any text');
/** A file in `.github/e2e`. */
const scenarioSchema = schemas/* strictObject */.rej({
    description: schemas/* string */.YjP().optional().describe('What it proves, for the reader'),
    workflow: schemas/* string */.YjP().min(1).optional().describe('The stem of a file in .github/workflows'),
    event: schemas/* string */.YjP()
        .regex(/^\w+(\.[\w-]+)?$/, 'expected an event such as issues or pull_request.labeled')
        .optional()
        .describe('Which of its events starts it, such as issues or pull_request.labeled'),
    given: given/* givenSchema */.l8.optional(),
    inputs: given/* inputsSchema */.rS.optional(),
    samples: samplesSchema.optional(),
    calls: samplesSchema
        .optional()
        .describe("Like samples, but not checked by the compiler: malformed calls, or a custom job's"),
    stubs: stubs/* stubsSchema */.L7.optional(),
    workflows: schemas/* record */.g1P(schemas/* string */.YjP().min(1), schemas/* strictObject */.rej({ samples: samplesSchema.optional(), stubs: stubs/* stubsSchema */.L7.optional() }))
        .optional()
        .describe('Samples and stubs for the other workflows that take part, by name'),
    expect: expect/* expectSchema */.N7.optional(),
    contract: schema/* contractSchema */.C.optional(),
    'live-only': schemas/* boolean */.zMY()
        .optional()
        .describe('It needs an engine, so it is skipped without --live'),
    engines: enginesSchema.optional(),
    ...steps_schema/* longForm */.JW,
});

// EXTERNAL MODULE: ./src/suite/scenario/variables.ts
var scenario_variables = __webpack_require__(56870);
;// CONCATENATED MODULE: ./src/suite/scenario/fill-variables.ts







/** To YAML, a bare `{{name}}` is a mapping whose key is a mapping. */
function checkQuotes(file, value = file.values, path = []) {
    if (typeof value !== 'object' || value === null)
        return;
    for (const [key, member] of Object.entries(value)) {
        const name = member === null ? /^\{ ?([\w.-]+) ?\}$/.exec(key)?.[1] : undefined;
        if (name)
            throw file.error(path, `Put it in quotes: '{{${name}}}'.`);
        checkQuotes(file, member, [...path, Array.isArray(value) ? Number(key) : key]);
    }
}
/** Refuses unfilled variables. Only item numbers in samples may remain at this point. */
function withoutVariables(file, definition) {
    const { given, inputs, expect, stubs, samples, calls, workflows } = definition;
    const numbers = model_expect/* ITEM_KINDS */.o_.map(scenario_numbers/* numberVariable */.OC);
    const [unfilled] = [
        ...(0,scenario_variables/* variablesIn */.DF)({ given, inputs, expect, stubs }),
        ...(0,scenario_variables/* variablesIn */.DF)({ samples, calls, workflows }).filter(({ name }) => !numbers.includes(name)),
    ];
    if (!unfilled)
        return { ...definition, ...(0,scenario_variables/* unescaped */.tv)({ given, inputs, expect }) };
    const { name, path } = unfilled;
    const known = [...numbers, 'engine', ...variablesOfEngines(definition)];
    const advice = numbers.includes(name)
        ? 'Only samples can use it.'
        : name === 'engine'
            ? 'Add "engines:".'
            : (0,strict_file/* suggestion */.h)(name, known);
    throw file.error(path, `{{${name}}} has no value here. ${advice} For the text itself, write \\{{${name}}}.`);
}
function variablesOfEngines({ engines = [] }) {
    return Array.isArray(engines) ? [] : Object.keys(Object.values(engines)[0] ?? {});
}
/** The scenario once for each of its engines, with that engine's values filled in. */
function variantsOf(file) {
    const { engines } = file.parse(schemas/* object */.Ikc({ engines: enginesSchema.optional() }));
    if (!engines)
        return [{ values: file.values }];
    const each = Array.isArray(engines)
        ? (0,util_values/* unique */.Am)(engines).map((engine) => [engine, {}])
        : Object.entries(engines).map(([engine, own]) => [engine, own ?? {}]);
    const names = (0,util_values/* unique */.Am)(each.flatMap(([, own]) => Object.keys(own)));
    return each.map(([engine, own]) => {
        const missing = names.find((name) => !Object.hasOwn(own, name));
        if (missing)
            throw file.error(['engines', engine], `has no ${missing}, as the others do.`);
        return { engine, values: (0,scenario_variables/* filledIn */.AE)(file.values, { ...own, engine }) };
    });
}

// EXTERNAL MODULE: ./src/suite/scenario/steps/pairs.ts
var pairs = __webpack_require__(40890);
;// CONCATENATED MODULE: ./src/suite/scenario/read.ts











const SCENARIOS_FOLDER = '.github/e2e';
/** The arguments of gh-aw's tools that take nothing but text. */
const TEXT_ARGUMENT = /^((\w+_)?(title|body|message|name|type)|text|summary|reason|tag|labels|branch|base|path|file|category)$/;
function readScenarios(list, read) {
    return list(SCENARIOS_FOLDER).flatMap((entry) => {
        const file = `${SCENARIOS_FOLDER}/${entry}`;
        const [, stem, extension] = /^([^.].*)\.(ya?ml)$/i.exec(entry) ?? [];
        if (!stem || file === config/* CONFIG_FILE */.g2)
            return [];
        if (extension === 'yml')
            return readScenarioFile(stem, read);
        throw new errors/* UsageError */.eb(`${file} would be ignored. Rename it to ${stem}.yml.`);
    });
}
function scenarioFileOf(stem) {
    return `${SCENARIOS_FOLDER}/${stem}.yml`;
}
function readScenarioFile(stem, read) {
    const file = new strict_file/* StrictFile */.y9(scenarioFileOf(stem), read, readScalar);
    checkQuotes(file);
    return variantsOf(file).map(({ engine, values }) => ({
        name: engine ? `${stem}-${engine}` : stem,
        stem,
        file: file.path,
        engine,
        definition: withoutVariables(file, file.parse(scenarioSchema, readLongForm(file, values))),
        copies: new Map(),
        error: (path, message) => file.error(path, message),
    }));
}
/** Decides the type of a scalar in a sample, a payload or a request body, which our schema leaves open. */
function readScalar(written, typed, keys) {
    if (keys[1] === 'http' && keys[2] === 'body' && keys.length > 3)
        return typed;
    if (keys[0] === 'calls' || (keys[0] === 'given' && keys[1] === 'payload'))
        return typed;
    if (keys[0] !== 'samples' && keys[0] !== 'workflows')
        return (0,strict_file/* asWritten */.qm)(written, typed);
    const [output = '', argument = ''] = keys.slice(-2);
    const isText = (0,outputs/* outputType */.gf)((0,outputs/* toolName */.Uf)(output)).textArguments?.includes(argument);
    if (isText || TEXT_ARGUMENT.test(argument))
        return written;
    return typeof typed === 'boolean' ? typed : (0,strict_file/* asWritten */.qm)(written, typed);
}
/** The name by which the suite knows a workflow that the scenario names. */
function publishedName(scenario, workflow) {
    return scenario?.copies.get(workflow) ?? workflow;
}
/** The workflows that it names, its main one first. */
function namedWorkflows(definition) {
    const { workflow = [], workflows = {} } = definition;
    return [workflow, Object.keys(workflows), (0,pairs/* awaitedWorkflows */.Op)(definition)].flat();
}
/**
 * Fills in a scenario's own variables. Each step is then held to the form of its action, since the
 * union of all forms could only guess which of them was meant.
 */
function readLongForm(file, values) {
    const { variables } = file.parse(schemas/* object */.Ikc({ variables: steps_schema/* variablesSchema */.hq }), values);
    const filled = (0,util_values/* mappingOf */.GS)((0,scenario_variables/* filledIn */.AE)(values, variables ?? {}));
    const formsOf = (list) => Array.isArray(list)
        ? schemas/* object */.Ikc(Object.fromEntries(list.map((step, index) => [index, formOf(step)])))
        : schemas/* unknown */.L5J().optional();
    const byIndex = (list) => Object.fromEntries((0,util_values/* listOf */.c3)(list).entries());
    file.parse(schemas/* object */.Ikc({ steps: formsOf(filled.steps), finally: formsOf(filled.finally) }), {
        steps: byIndex(filled.steps),
        finally: byIndex(filled.finally),
    });
    return filled;
}
function formOf(step) {
    const actions = (0,util_values/* isMapping */.pi)(step) ? steps_schema/* ACTIONS */.kl.filter((action) => action in step) : [];
    const [action, another] = actions;
    if (action && !another)
        return steps_schema/* STEP_SCHEMAS */.Mt[action];
    const message = another
        ? `has ${actions.join(' and ')}, but a step has one action. Start the next with "- ".`
        : `has no action. Expected one of ${steps_schema/* ACTIONS */.kl.join(', ')}.`;
    return schemas/* unknown */.L5J().refine(() => false, message);
}


/***/ }),

/***/ 40890:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G0: () => (/* binding */ pairSteps),
/* harmony export */   Op: () => (/* binding */ awaitedWorkflows),
/* harmony export */   Tb: () => (/* binding */ isProbe),
/* harmony export */   hJ: () => (/* binding */ itemsFrom),
/* harmony export */   qj: () => (/* binding */ actionOf),
/* harmony export */   uf: () => (/* binding */ createdBy),
/* harmony export */   zE: () => (/* binding */ isOnItem)
/* harmony export */ });
/* harmony import */ var _model_expect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10480);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7656);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87700);



function pairSteps(definition) {
    const pairs = [];
    let latest;
    for (const section of ['steps', 'finally']) {
        for (const [index, step] of (definition[section] ?? []).entries()) {
            const last = index > 0 ? pairs.at(-1) : undefined;
            const followsTrigger = last && (isOnItem(last.step) || 'dispatch' in last.step);
            if ('await' in step && followsTrigger && !last.awaited) {
                last.awaited = { step, section, index };
                continue;
            }
            if ('create' in step)
                latest = step.id ?? `${section} ${index}`;
            const item = isOnItem(step) ? (targetOf(step) ?? latest) : undefined;
            pairs.push({ step, section, index, item });
        }
    }
    return pairs;
}
function actionOf(step) {
    return _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .ACTIONS */ .kl.find((action) => action in step) ?? 'sleep';
}
function isOnItem(step) {
    return ['create', 'comment', 'label', 'push'].includes(actionOf(step));
}
function isProbe(step) {
    return ['shell', 'http', 'file'].includes(actionOf(step));
}
function createdBy({ create }) {
    const kinds = typeof create === 'string' ? { [create]: {} } : create;
    const kind = _model_expect_js__WEBPACK_IMPORTED_MODULE_0__/* .ITEM_KINDS */ .o_.find((one) => _model_expect_js__WEBPACK_IMPORTED_MODULE_0__/* .ITEM_KEYS */ .nk[one] in kinds) ?? 'issue';
    return { kind, given: kinds[_model_expect_js__WEBPACK_IMPORTED_MODULE_0__/* .ITEM_KEYS */ .nk[kind]] ?? {} };
}
/** The items that a pair adds, by their names. `created` are the kinds that its runs may create. */
function itemsFrom({ step, item = '', awaited }, created = _model_expect_js__WEBPACK_IMPORTED_MODULE_0__/* .ITEM_KINDS */ .o_) {
    const id = awaited?.step.id;
    const items = new Map();
    if ('create' in step)
        items.set(item, createdBy(step).kind);
    for (const kind of id ? created : [])
        items.set(`${id}.${_model_expect_js__WEBPACK_IMPORTED_MODULE_0__/* .ITEM_KEYS */ .nk[kind]}`, kind);
    return items;
}
function awaitedWorkflows(definition) {
    const steps = [...(definition.steps ?? []), ...(definition.finally ?? [])];
    return steps.flatMap((step) => ('await' in step ? (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textsOf */ .CB)(step.await) : []));
}
function targetOf(step) {
    if ('comment' in step)
        return step.comment.on;
    if ('label' in step)
        return step.label.on;
    return 'push' in step ? step.push.on : undefined;
}


/***/ }),

/***/ 87700:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JW: () => (/* binding */ longForm),
/* harmony export */   Mt: () => (/* binding */ STEP_SCHEMAS),
/* harmony export */   hq: () => (/* binding */ variablesSchema),
/* harmony export */   kl: () => (/* binding */ ACTIONS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2503);
/* harmony import */ var _model_matchers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35922);
/* harmony import */ var _expect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72238);
/* harmony import */ var _given_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14438);
/* harmony import */ var _shapes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95061);





const text = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().min(1);
const field = _model_matchers_js__WEBPACK_IMPORTED_MODULE_0__/* .matchersSchema */ .Lv.optional();
const size = (value) => Object.keys(value).length;
/** Says what to write, to whoever gives a bare value. */
function keyed(example, shape) {
    const message = `expected keys, as in ${example}`;
    return zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej(shape, {
        error: ({ code }) => (code === 'invalid_type' ? message : undefined),
    });
}
const condition = zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(text, _model_matchers_js__WEBPACK_IMPORTED_MODULE_0__/* .matchersSchema */ .Lv)
    .refine(..._model_matchers_js__WEBPACK_IMPORTED_MODULE_0__/* .saysSomething */ .XE)
    .optional();
const common = {
    name: text.optional().describe('What reports call the step'),
    id: _shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .identifier */ .Cv.optional().describe('By which later steps refer to it and to its values'),
    'only-if': condition.describe('Skips the step unless all these variables match'),
    'skip-if': condition.describe('Skips the step if all these variables match'),
};
const retryable = {
    timeout: _shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .durationSchema */ .sK.optional().describe('For each attempt'),
    retry: keyed('{ attempts: 3 }', {
        attempts: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().int().min(2).max(100).describe('How many in all'),
        delay: _shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .durationSchema */ .sK.optional().describe('Between two. By default 10s'),
    })
        .optional()
        .describe('Repeats the step while it fails'),
};
const actor = zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('outsider').optional().describe('Acts with outsider-token');
const on = text
    .optional()
    .describe('The id of a create step, or such as triage.issue. By default the last item created');
const create = zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['issue', 'pull-request', 'discussion']),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej(_given_js__WEBPACK_IMPORTED_MODULE_2__/* .givenItems */ .I2)
        .refine((kinds) => size(kinds) === 1, 'expected one of issue, pull-request, discussion'),
], { error: 'expected issue, pull-request or discussion, alone or with its fields' })
    .describe('Makes a fixture');
const label = keyed('{ add: bug }', { on, add: text.optional(), remove: text.optional() })
    .refine(({ add, remove }) => !add !== !remove, 'expected either "add:" or "remove:"')
    .describe('Adds one label, or removes one');
const files = zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(_given_js__WEBPACK_IMPORTED_MODULE_2__/* .fixturePath */ .rt, zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).refine((all) => size(all) > 0, 'expected a file');
const shell = zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .scalar */ .d_, { error: 'expected a list: the program, then each argument. No shell splits it' })
    .refine(([program]) => Boolean(program), 'expected a program')
    .describe('A program and its arguments, run without a shell');
const http = keyed('{ url: ADDRESS }', {
    url: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().regex(/^(https?:\/\/.|\{\{)/, 'expected an http or https address'),
    method: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE']).optional(),
    headers: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().regex(/^[\w-]+$/, "expected a header's name"), _shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .scalar */ .d_).optional(),
    body: zod__WEBPACK_IMPORTED_MODULE_4__/* .json */ .Pq9().optional().describe('Anything but a text is sent as JSON'),
})
    .refine(({ method = 'GET', body }) => body === undefined || !['GET', 'HEAD'].includes(method), 'a body needs a method such as POST')
    .describe('Sends a request, with none of our tokens');
const file = keyed('{ path: README.md }', {
    path: text,
    ref: text.optional().describe('Reads it from this branch, tag or commit of the sandbox'),
}).describe('Reads a file, by default from the working directory');
function expecting(shape) {
    return zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej(shape)
        .refine(..._model_matchers_js__WEBPACK_IMPORTED_MODULE_0__/* .saysSomething */ .XE)
        .optional();
}
/** A step's form, by its action. */
const STEP_SCHEMAS = {
    create: zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({ create, ...common, as: actor }),
    comment: zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
        comment: keyed('{ body: TEXT }', { on, body: text }).describe('Adds a comment'),
        ...common,
        as: actor,
    }),
    label: zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({ label, ...common }),
    push: zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
        push: keyed('{ files: { PATH: TEXT } }', { on, files }).describe("Commits files to a pull request's branch"),
        ...common,
    }),
    dispatch: zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
        dispatch: keyed('{ workflow: NAME }', {
            workflow: text,
            inputs: zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([_given_js__WEBPACK_IMPORTED_MODULE_2__/* .inputsSchema */ .rS, zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_given_js__WEBPACK_IMPORTED_MODULE_2__/* .inputsSchema */ .rS).min(1)], {
                error: 'expected "name: value" lines, or a list of those',
            })
                .optional()
                .describe('With a list, one run for each entry, all at the same time'),
        }).describe('Starts a workflow'),
        ...common,
    }),
    await: zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
        await: zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([text, zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(text).min(1)], { error: 'expected a workflow, or a list of them' })
            .describe('Waits for the runs that the step before starts, and reads their outputs back'),
        expect: _expect_js__WEBPACK_IMPORTED_MODULE_1__/* .expectSchema */ .N7.optional(),
        ...common,
        ...retryable,
    }),
    shell: zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
        shell,
        env: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().regex(/^[a-z_]\w*$/i, "expected a variable's name"), _shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .scalar */ .d_)
            .optional(),
        stdin: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
        expect: expecting({ 'exit-code': field, stdout: field, stderr: field }),
        ...common,
        ...retryable,
    }),
    http: zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
        http,
        expect: expecting({ status: field, headers: field, body: field }),
        ...common,
        ...retryable,
    }),
    file: zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
        file,
        expect: expecting({ exists: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional(), content: field }),
        ...common,
        ...retryable,
    }),
    sleep: zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({ sleep: _shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .durationSchema */ .sK, ...common }),
};
const ACTIONS = Object.keys(STEP_SCHEMAS);
const steps = zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ(Object.values(STEP_SCHEMAS)))
    .min(1)
    .optional();
const variablesSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(_shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .identifier */ .Cv, _shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .scalar */ .d_)
    .optional()
    .describe('Values for {{name}} anywhere in this file');
/** The keys that this folder adds to a scenario. */
const longForm = {
    as: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['outsider', 'bot'])
        .optional()
        .describe('Raises the event with outsider-token, or a repository_dispatch with github-token'),
    variables: variablesSchema,
    needs: zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([text, zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(text)], { error: 'expected a test, or a list of them' })
        .optional()
        .describe('The tests that must have passed first'),
    steps: steps.describe('The long form: what happens, in order'),
    finally: steps.describe('Steps that run at the end, however the others went'),
};


/***/ }),

/***/ 60972:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O8: () => (/* binding */ withWorkers),
/* harmony export */   i8: () => (/* binding */ hidesFrontmatter),
/* harmony export */   u0: () => (/* binding */ sourcesOf),
/* harmony export */   zW: () => (/* binding */ originalOf)
/* harmony export */ });
/** A workflow, then everything that it can start, however indirectly. */
function withWorkers(suite, name) {
    const names = new Set([name]);
    for (const caller of names)
        suite.workflows.get(caller)?.workers.forEach((w) => names.add(w));
    return [...names];
}
/** The user's name for a workflow, which may be a scenario's copy. */
function originalOf(suite, name) {
    return suite.originals.get(name) ?? name;
}
/** Whether the file has frontmatter that gh-aw would miss, because a byte order mark precedes it. */
function hidesFrontmatter({ marked, read }, file) {
    return marked.has(file) && file.endsWith('.md') && (read(file) ?? '').startsWith('---');
}
/** The files that a workflow is made from. */
function sourcesOf(suite, name) {
    const workflow = suite.workflows.get(name);
    if (workflow)
        return [workflow.file, ...workflow.imports];
    const plain = suite.plainWorkflows.get(name);
    return plain ? [plain] : [];
}


/***/ })

};
