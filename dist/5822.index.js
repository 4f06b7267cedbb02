export const id = 5822;
export const ids = [5822];
export const modules = {

/***/ 43220:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OC: () => (/* binding */ readRemotes),
/* harmony export */   YI: () => (/* binding */ homesOf),
/* harmony export */   qD: () => (/* binding */ currentRepositories)
/* harmony export */ });
/* unused harmony export repositoryAt */
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49623);
/* harmony import */ var _sandbox_git_environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55085);
/* harmony import */ var _sandbox_repositories_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83415);
/* harmony import */ var _suite_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82547);
/* harmony import */ var _util_exec_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37895);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7656);






/** The repositories that the suite lives in: the job's, its remotes', then those its marker names. */
async function currentRepositories(directory, host) {
    return homesOf(await readRemotes(directory, host));
}
function homesOf({ onServer, marked }) {
    return (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)([...onServer, ...marked]);
}
async function readRemotes(directory, { job, clock, env, github }) {
    const { stdout } = await (0,_util_exec_js__WEBPACK_IMPORTED_MODULE_3__/* .exec */ .m0)('git', ['remote', '--verbose'], {
        clock,
        env: { ...(0,_sandbox_git_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .plainEnvironment */ .Ud)(env), LC_ALL: 'C' },
        cwd: directory,
    }).catch(() => ({ stdout: '' }));
    // Of each remote's URLs, the one that it fetches from comes first.
    const remotes = [...stdout.matchAll(/^(\S+)\t(.+) \((?:fetch|push)\)/gm)]
        .map(([, name = '', url = '']) => ({ name, repository: repositoryAt(url, github.serverUrl) }))
        .toSorted((one, other) => Number(other.name === 'origin') - Number(one.name === 'origin'));
    const ofJob = job ? [job] : [];
    const namesOf = (some) => (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(some.flatMap(({ repository }) => repository ?? []));
    return {
        // A job can check out a fork, or any other repository.
        own: namesOf([...remotes, ...ofJob].slice(0, 1)),
        onServer: namesOf([...ofJob, ...remotes]),
        elsewhere: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(remotes.filter(({ repository }) => !repository).map(({ name }) => name)),
        marked: namedByMarker(directory),
    };
}
/** The same name on another host is another repository. */
function repositoryAt(remote, serverUrl) {
    // Git's short form for SSH is `host:path`.
    const address = remote.replace(/^([^/:]+):(?!\/\/)\/?/, 'ssh://$1/');
    if (!URL.canParse(address))
        return undefined;
    const [url, server] = [new URL(address), new URL(serverUrl)];
    // GitHub serves SSH on port 443 from a subdomain, and redirects from `www`.
    const hostname = url.hostname.toLowerCase().replace(/^(ssh|www)\.(?=github\.com$)/, '');
    const isOnServer = hostname === server.hostname && (!url.protocol.startsWith('http') || url.port === server.port);
    const name = url.pathname.replace(/^\/|(\.git)?\/?$/g, '');
    return isOnServer && (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_5__/* .isRepositoryName */ .en)(name) ? name : undefined;
}
/** A download or a mirror of a repository has no remote that names it, but has its marker. */
function namedByMarker(directory) {
    const lines = (0,_suite_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readTolerantly */ .Jp)(directory, _sandbox_repositories_js__WEBPACK_IMPORTED_MODULE_1__/* .MARKER_FILE */ .cu)?.split('\n') ?? [];
    return lines.map((line) => line.trim()).filter(_github_repository_name_js__WEBPACK_IMPORTED_MODULE_5__/* .isRepositoryName */ .en);
}


/***/ }),

/***/ 91652:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ withTempDirectory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** Runs `work` with a host whose temporary folder is removed afterwards. */
async function withTempDirectory(host, work) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(host.tempDirectory, { recursive: true });
    const tempDirectory = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(host.tempDirectory, 'gh-aw-e2e-'));
    try {
        return await work({ ...host, tempDirectory });
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(tempDirectory, { recursive: true, force: true, maxRetries: 3 });
    }
}


/***/ }),

/***/ 28424:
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
// EXTERNAL MODULE: ./src/model/plan.ts
var plan = __webpack_require__(67978);
// EXTERNAL MODULE: ./src/plan/options.ts
var plan_options = __webpack_require__(8269);
// EXTERNAL MODULE: ./src/plan/plan-test.ts + 3 modules
var plan_test = __webpack_require__(50327);
// EXTERNAL MODULE: ./src/sandbox/preflight/preflight.ts
var preflight = __webpack_require__(7348);
// EXTERNAL MODULE: ./src/suite/files.ts
var files = __webpack_require__(82547);
// EXTERNAL MODULE: ./src/suite/read-suite.ts + 1 modules
var read_suite = __webpack_require__(14112);
// EXTERNAL MODULE: ./src/suite/scenario/steps/needs.ts
var needs = __webpack_require__(56058);
// EXTERNAL MODULE: ./src/suite/select.ts
var suite_select = __webpack_require__(25770);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/util/values.ts
var values = __webpack_require__(7656);
// EXTERNAL MODULE: ./src/commands/backend.ts
var backend = __webpack_require__(72606);
// EXTERNAL MODULE: ./src/commands/current-repository.ts
var current_repository = __webpack_require__(43220);
// EXTERNAL MODULE: ./src/commands/temp-directory.ts
var temp_directory = __webpack_require__(91652);
// EXTERNAL MODULE: ./src/sandbox/preflight/prerequisites.ts + 1 modules
var prerequisites = __webpack_require__(56500);
// EXTERNAL MODULE: ./src/suite/lock.ts
var lock = __webpack_require__(31821);
;// CONCATENATED MODULE: ./src/commands/doctor/prerequisites.ts



const SUBJECTS = {
    issues: 'Issues',
    discussions: 'Discussions',
    'issue-type': 'Issue types',
    'issue-field': 'Issue fields',
    assignable: 'Assignees',
    collaborator: 'Reviewers',
    'not-us': 'Reviewers',
    'second-identity': 'Second identity',
    bot: 'Second identity',
    wiki: 'Wiki',
    fork: 'Fork',
    secret: 'Secrets',
    role: 'Roles',
    'actions-pull-requests': 'Pull requests',
    'code-scanning': 'Code scanning',
    checks: 'Check runs',
    project: 'Projects',
    'new-project': 'Projects',
    tracker: 'Jira and Linear',
    'no-branch': 'Branches',
    'no-tag': 'Tags',
};
/** These are looked at even if no test needs them yet. */
const SETTINGS = {
    issues: 'On',
    discussions: 'On',
    'actions-pull-requests': 'Actions may create them',
    'code-scanning': 'On',
};
const UNKNOWN = 'The token may not look this up, so a run takes it to be in place. Give the token read access to Secrets and Administration to find out.';
/** The secrets of which gh-aw's activation job wants one, even to replay samples. */
const KEYS = new Map([
    ['copilot', ['COPILOT_GITHUB_TOKEN']],
    ['claude', ['ANTHROPIC_API_KEY']],
    ['codex', ['CODEX_API_KEY', 'OPENAI_API_KEY']],
    ['gemini', ['GEMINI_API_KEY']],
]);
/** Checks what the plans need, as a run would. */
async function checkPrerequisites(sandbox, actor, plans) {
    const settings = Object.keys(SETTINGS);
    const needs = [
        ...settings.map((kind) => ({ need: { kind, repository: sandbox.name }, test: undefined })),
        ...plans.flatMap((plan) => plan.prerequisites.map((need) => ({ need, test: plan.name }))),
    ];
    const check = (0,prerequisites/* prerequisiteChecker */.c)(sandbox, actor);
    const findings = [];
    for (const { need, test } of needs) {
        const [isMet, fix] = await check(need);
        const subject = SUBJECTS[need.kind];
        if (isMet)
            findings.push({ subject, status: 'ok', message: whenMet(need) });
        else if (isMet === undefined)
            findings.push({ subject, status: 'note', message: UNKNOWN });
        else if (test === undefined)
            findings.push({ subject, status: 'note', message: fix });
        else
            findings.push({ subject, status: 'missing', message: fix, tests: [test] });
    }
    return findings;
}
function whenMet({ kind }) {
    const messages = SETTINGS;
    return messages[kind] ?? 'As the tests need';
}
/** A run learns these from the lock that it compiles. Without one, a committed lock comes closest. */
function engineSecrets(suite, { workflows }) {
    const names = workflows.filter(({ agentic }) => agentic).map(({ name }) => name);
    const { locks } = (0,lock/* readLocks */.nA)(suite.directory, names);
    return names
        .flatMap((name) => locks.get(name)?.validatedSecrets ?? usualKeys(suite.workflows.get(name)?.frontmatter))
        .map((anyOf) => ({ kind: 'secret', anyOf }));
}
function usualKeys({ engine, permissions } = {}) {
    const { id, env, auth, command } = (0,values/* mappingOf */.GS)(engine);
    const name = (0,values/* textOf */.b6)(id ?? engine) ?? 'copilot';
    const keys = KEYS.get(name);
    const hasOwnKey = [env, auth, command].some((setting) => setting !== undefined);
    const isKeyless = name === 'copilot' && (0,values/* mappingOf */.GS)(permissions)['copilot-requests'] === 'write';
    return keys && !hasOwnKey && !isKeyless ? [keys] : [];
}

;// CONCATENATED MODULE: ./src/commands/doctor/index.ts
















const NO_TESTS = {
    subject: 'Tests',
    status: 'note',
    message: 'There are none here, so only the sandbox was checked. Write one with "gh-aw-e2e new WORKFLOW".',
};
/** Checks what a run would check, but goes on past an obstacle, and never writes. */
async function doctorCommand(options, outerHost) {
    const selection = selectionOf(options);
    const remotes = await (0,current_repository/* readRemotes */.OC)(options.workingDirectory, outerHost);
    const homes = (0,current_repository/* homesOf */.YI)(remotes);
    const repository = (0,backend/* requireRepository */.Cc)(options.repository ?? homes[0]);
    const findings = [];
    await (0,temp_directory/* withTempDirectory */.a)(outerHost, async (host) => {
        const sandbox = (0,backend/* openSandbox */.Ep)(options, host, { repository, journalFolder: host.tempDirectory });
        try {
            const checked = await (0,preflight/* preflight */.Mz)(sandbox, { remotes, selection }, (one) => findings.push(one));
            const plans = [];
            if (selection) {
                const planOptions = {
                    ...(0,plan_options/* defaultPlanOptions */.$3)(sandbox.runId, repository),
                    ...(await (0,preflight/* planOptionsFor */.TI)(sandbox, checked, selection)),
                    homes,
                    useSamples: options.useSamples,
                };
                plans.push(...(await runnablePlans(sandbox, selection, planOptions, findings)));
            }
            else
                findings.push(NO_TESTS);
            findings.push(...(await checkPrerequisites(sandbox, checked.actor, plans)));
            // The outsider's role means nothing until the sandbox itself is usable.
            if (findings.some(({ status }) => status === 'blocking'))
                return;
            findings.push(...(await checkOutsider(sandbox, plans)));
        }
        catch (error) {
            if (!(error instanceof errors/* AbortedError */.oM) || host.signal.aborted)
                throw error;
            findings.push({ subject: 'Access', status: 'blocking', message: error.message });
        }
    });
    return { repository, tests: selection?.tests.length ?? 0, findings: mergeFindings(findings) };
}
/** Without filters, having no tests yet is no mistake. */
function selectionOf(settings) {
    const { workingDirectory: directory, filters } = settings;
    const isOptional = filters.length === 0;
    if (isOptional && !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, files/* WORKFLOWS_FOLDER */.o8)))
        return undefined;
    const suite = (0,read_suite/* readSuite */.x)(directory);
    if (isOptional && !(0,suite_select/* hasTests */.uG)(suite))
        return undefined;
    return { suite, tests: (0,needs/* withNeeds */.Y)(suite, (0,suite_select/* selectTests */.M0)(suite, filters)), settings };
}
/** The plans that could run if their prerequisites hold. The other tests get a finding. */
async function runnablePlans(sandbox, { suite, tests }, planOptions, findings) {
    const plans = [];
    for (const name of tests) {
        const plan = (0,plan_test/* planTest */.w4)(suite, name, planOptions);
        if (!(0,plan_test/* isPlan */.q5)(plan)) {
            const message = plan.message ?? '';
            findings.push({ subject: 'Tests', status: 'missing', message, tests: [name] });
            continue;
        }
        const finding = await checkSideRepositories(sandbox, plan);
        if (finding)
            findings.push(finding);
        if (finding?.status === 'missing')
            continue;
        plans.push({ ...plan, prerequisites: [...plan.prerequisites, ...engineSecrets(suite, plan)] });
    }
    return plans;
}
async function checkSideRepositories(sandbox, plan) {
    const subject = 'Side repositories';
    const sides = Object.keys(plan.raises).filter((name) => name !== plan.repository);
    if (sides.length === 0)
        return undefined;
    try {
        const message = await (0,preflight/* whyUnreachable */.Lx)(sandbox, sides);
        return message
            ? { subject, status: 'missing', message, tests: [plan.name] }
            : { subject, status: 'ok', message: `${sides.join(', ')}: marked` };
    }
    catch (error) {
        if (!(error instanceof errors/* AbortedError */.oM))
            throw error;
        return { subject, status: 'blocking', message: error.message };
    }
}
/** Says nothing unless a test needs an outsider. */
async function checkOutsider(sandbox, plans) {
    const tests = plans.filter(plan/* needsOutsider */.LR).map(({ name }) => name);
    if (tests.length === 0)
        return [];
    const [subject, outsider] = ['Outsider', await sandbox.outsider()];
    return outsider.obstacle === undefined
        ? [{ subject, status: 'ok', message: `${outsider.login} can do no more than read` }]
        : [{ subject, status: 'missing', message: outsider.obstacle, tests }];
}
/** Merges equal findings and their tests, and drops "ok" for a subject that also lacks something. */
function mergeFindings(findings) {
    const merged = new Map();
    for (const finding of findings) {
        const key = `${finding.subject}\n${finding.message}`;
        const earlier = merged.get(key);
        const tests = (0,values/* unique */.Am)([...(earlier?.tests ?? []), ...(finding.tests ?? [])]);
        merged.set(key, tests.length > 0 ? { ...finding, status: 'missing', tests } : finding);
    }
    const all = [...merged.values()];
    const lacks = (subject) => all.some((one) => one.subject === subject && one.status === 'missing');
    return all.filter(({ subject, status }) => status !== 'ok' || !lacks(subject));
}

// EXTERNAL MODULE: ./src/report/console/terminal.ts
var terminal = __webpack_require__(57034);
// EXTERNAL MODULE: ./src/report/verdict.ts
var verdict = __webpack_require__(90687);
// EXTERNAL MODULE: ./src/util/printable.ts
var printable = __webpack_require__(41095);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
;// CONCATENATED MODULE: ./src/entry/cli/commands/doctor.ts






const SYMBOLS = { ok: '✓', note: '·', warning: '!', missing: '-', blocking: '✗' };
const TESTS_NAMED = 5;
async function handle(invocation) {
    const { options, host, colors, columns, answer } = invocation;
    const diagnosis = await doctorCommand(options, host);
    const { findings } = diagnosis;
    const width = Math.max(...findings.map(({ subject }) => subject.length));
    const [code, headline] = conclusionOf(diagnosis);
    const lines = findings.flatMap((finding) => linesOf(finding, width, colors));
    answer(diagnosis, (0,terminal/* fold */.AU)((0,terminal/* joinParagraphs */.ml)([lines, [colors.bold(headline)]]), columns));
    return code;
}
function conclusionOf({ repository, tests, findings }) {
    if (findings.some(({ status }) => status === 'blocking')) {
        return [verdict/* EXIT */.dc.aborted, `No run could start in ${repository}.`];
    }
    const skipped = (0,values/* unique */.Am)(findings.flatMap((finding) => finding.tests ?? [])).length;
    return skipped > 0
        ? [verdict/* EXIT */.dc.failed, `${skipped} of ${(0,util_text/* plural */.LS)(tests, 'test')} could not run in ${repository}.`]
        : [verdict/* EXIT */.dc.success, `${repository} is ready${tests > 0 ? ` for ${(0,util_text/* plural */.LS)(tests, 'test')}` : ''}.`];
}
function linesOf(finding, width, { dim, yellow, red }) {
    const { subject, status, message, tests = [] } = finding;
    const more = tests.length > TESTS_NAMED ? ` and ${tests.length - TESTS_NAMED} more` : '';
    const stopped = tests.length > 0 ? `\nStops ${tests.slice(0, TESTS_NAMED).join(', ')}${more}` : '';
    const tone = { ok: String, note: dim, warning: yellow, missing: yellow, blocking: red }[status];
    const label = `${SYMBOLS[status]} ${subject.padEnd(width)}  `;
    return (0,printable/* labelled */.wW)(label, message + stopped).map((line) => tone(line));
}


/***/ }),

/***/ 65176:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eq: () => (/* binding */ listFixturePages),
/* harmony export */   F$: () => (/* binding */ addWikiPage),
/* harmony export */   md: () => (/* binding */ removeWikiPage),
/* harmony export */   tF: () => (/* binding */ hasWiki)
/* harmony export */ });
/* harmony import */ var _plan_tag_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67075);
/* harmony import */ var _util_clock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97110);
/* harmony import */ var _git_clone_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20610);
/* harmony import */ var _git_environment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55085);
/* harmony import */ var _git_outages_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93428);
/* harmony import */ var _publish_commit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44418);






const TEXT = 'gh-aw-e2e made this page for one test, and removes it afterwards.';
async function hasWiki(sandbox, repository) {
    try {
        await defaultRefOf(sandbox, await sandbox.cloneWiki(repository));
        return true;
    }
    catch (error) {
        if (error instanceof _git_clone_js__WEBPACK_IMPORTED_MODULE_2__/* .GitError */ .XS && !(0,_git_outages_js__WEBPACK_IMPORTED_MODULE_4__/* .isOutage */ .u)(error))
            return false;
        throw error;
    }
}
async function addWikiPage(factory, name) {
    const { sandbox, undoLater } = factory;
    undoLater({ kind: 'wiki page', repository: sandbox.name, name });
    await sandbox.leases.saveJournal();
    await writePage(sandbox, sandbox.name, name, `${TEXT}\n`);
}
/** The pages that have a test's tag in their name, and our text alone. `time` is the wiki's last change. */
async function listFixturePages(sandbox, repository) {
    if (!(await hasWiki(sandbox, repository)))
        return [];
    const clone = await sandbox.cloneWiki(repository);
    const head = (await clone.fetch(await defaultRefOf(sandbox, clone))) ?? '';
    const time = Number(await clone.git(['log', '-1', '--format=%ct', head])) * _util_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2;
    const blob = await clone.git(['hash-object', '--stdin'], { input: `${TEXT}\n` });
    const files = (await clone.git(['ls-tree', head])).matchAll(/ (\w+)\t([\w-]+)\.md$/gm);
    return [...files].flatMap(([, id, name = '']) => id === blob && _plan_tag_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.test(name) ? { name, time } : []);
}
/** Removes it with a further commit, since the wiki's history is never rewritten. */
function removeWikiPage({ repository, name }, { sandbox }) {
    return writePage(sandbox, repository, name);
}
async function writePage(sandbox, repository, name, text) {
    const clone = await sandbox.cloneWiki(repository);
    const message = `${text ? 'Add' : 'Remove'} a fixture`;
    await (0,_publish_commit_js__WEBPACK_IMPORTED_MODULE_5__/* .pushEdit */ .t0)(clone, await defaultRefOf(sandbox, clone), message, [`${name}.md`], () => text);
}
async function defaultRefOf({ clock }, clone) {
    const args = ['ls-remote', '--symref', _git_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .SANDBOX_REMOTE */ .zY, 'HEAD'];
    const [, ref] = /^ref: (\S+)/.exec(await (0,_git_outages_js__WEBPACK_IMPORTED_MODULE_4__/* .retryOnOutage */ .L)({ clock }, () => clone.git(args))) ?? [];
    if (!ref)
        throw new _git_clone_js__WEBPACK_IMPORTED_MODULE_2__/* .GitError */ .XS(`The wiki of ${clone.repository.name} has no page.`);
    return ref;
}


/***/ }),

/***/ 75174:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ Checkout)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _suite_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82547);
/* harmony import */ var _suite_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76808);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(70017);
/* harmony import */ var _util_exec_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37895);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7656);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55085);








/** An entry of `git ls-files --stage -v` for a regular file whose edits `git status` does not show. */
const OVERLOOKED = /^[Sa-z] 100\d+ (\w+) 0\t(.+)$/s;
/** Asks git about the user's folder, which need not be a repository. It changes nothing there. */
class Checkout {
    #root;
    #host;
    #emptyRepository;
    constructor(directory, host) {
        this.#root = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(directory);
        this.#host = host;
    }
    async tracked() {
        return isInRepository(this.#root) ? (0,_util_values_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(await this.#list(['ls-files', '--cached'])) : [];
    }
    /** All that the folder's own `.gitignore` files let through. Nothing, if it is a repository. */
    async looseFiles() {
        if (hasRepository(this.#root))
            return [];
        return this.#list([...this.#asRepository(), 'ls-files', '--others', '--exclude-standard']);
    }
    /** What is checked out, and whether a tracked file other than `except` differs from it. */
    async status(except) {
        const args = ['--no-optional-locks', 'status', '--porcelain=v2', '--branch', '-uno'];
        const lines = (await this.#git([...args, '--', ':/', `:!${except}`])).trim().split('\n');
        const [commit = '', branch] = ['oid', 'head'].map((name) => lines.find((line) => line.startsWith(`# branch.${name} `))?.split(' ')[2]);
        return {
            commit,
            branch: branch === '(detached)' ? undefined : branch,
            isEdited: lines.some((line) => !line.startsWith('# ')),
        };
    }
    /** Those with edits that git was told to overlook, by `--skip-worktree` or `--assume-unchanged`. */
    async withHiddenEdits(files) {
        if (files.length === 0 || !isInRepository(this.#root))
            return [];
        const wanted = new Set(files);
        const edited = [];
        for (const entry of await this.#list(['ls-files', '--stage', '-v'])) {
            const [, blob, file = ''] = OVERLOOKED.exec(entry) ?? [];
            if (!wanted.has(file) || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#root, file)))
                continue;
            if ((await this.#git(['hash-object', '--', file])).trim() !== blob)
                edited.push(file);
        }
        return edited;
    }
    /** Those that are on disk and not in git, ignored or not. */
    async untrackedAmong(files) {
        if (files.length === 0)
            return [];
        // Thousands of files would not fit on a command line.
        const tops = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(files.map((file) => file.replace(/\/.*/, '')));
        const args = ['--literal-pathspecs', 'ls-files', '--others', '-z', '--', ...tops];
        const others = new Set((await this.#git(args)).split('\0'));
        return files.filter((file) => others.has(file));
    }
    /** The first commits of its history, or the oldest that a shallow clone has. */
    async roots() {
        if (!isInRepository(this.#root))
            return [];
        const args = ['rev-list', '--max-parents=0', '--ignore-missing', 'HEAD', '--'];
        return (await this.#git(args)).split('\n').filter(Boolean);
    }
    /** Those that git does not store as they are on disk, as with git-crypt and LFS. */
    async filtered(files) {
        if (files.length === 0)
            return new Set();
        const args = ['check-attr', 'filter', '--stdin'];
        const input = files.map((file) => `${file}\0`).join('');
        const asFolder = () => this.#list([...this.#asRepository(), ...args], input);
        // Git refuses a repository that another user owns.
        const listing = isInRepository(this.#root)
            ? this.#list(args, input).catch(asFolder)
            : asFolder();
        // Three fields for each file: its path, the attribute and the value.
        const fields = await listing;
        return new Set(files.filter((_, at) => !/^un(specified|set)$/.test(fields[at * 3 + 2] ?? '')));
    }
    /** Those that have a git filter, or are links to one that has. */
    async filteredOrLinked(files) {
        const root = this.#root;
        const targetOf = (file) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, file)))
            .split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)
            .join('/');
        const readable = files.filter((file) => (0,_suite_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readTolerantly */ .Jp)(root, file) !== undefined);
        const filtered = await this.filtered((0,_util_values_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)([...readable, ...readable.map(targetOf)]));
        return readable.filter((file) => filtered.has(file) || filtered.has(targetOf(file)));
    }
    /** Git reads a folder's dotfiles only on behalf of a repository. Returns the options for an empty one. */
    #asRepository() {
        if (!this.#emptyRepository) {
            this.#emptyRepository = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#host.tempDirectory, 'empty-'));
            for (const folder of ['objects', 'refs'])
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#emptyRepository, folder));
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#emptyRepository, 'HEAD'), 'ref: refs/heads/main\n');
        }
        // As `git init` would set them on macOS and Windows. Without them, `.gitignore` hides fewer files.
        const ignoresCase = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#emptyRepository, 'head'));
        const settings = ['-c', `core.ignoreCase=${ignoresCase}`, '-c', 'core.precomposeUnicode=true'];
        return [...settings, `--git-dir=${this.#emptyRepository}`, '--work-tree=.'];
    }
    async #list(args, input) {
        return (await this.#git([...args, '-z'], input)).split('\0').slice(0, -1);
    }
    async #git(args, input) {
        const { clock, env } = this.#host;
        const request = { clock, cwd: this.#root, env: (0,_environment_js__WEBPACK_IMPORTED_MODULE_5__/* .plainEnvironment */ .Ud)(env), input };
        const { exitCode, stdout, stderr } = await (0,_util_exec_js__WEBPACK_IMPORTED_MODULE_4__/* .exec */ .m0)('git', [..._suite_git_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_BARE_REPOSITORY */ .W, ...args], request);
        if (exitCode === 0)
            return stdout;
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb(`Git cannot read ${this.#root}: ${stderr.trim()}`);
    }
}
function hasRepository(directory) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, '.git'), { throwIfNoEntry: false }) !== undefined;
}
function isInRepository(directory) {
    const parent = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(directory);
    return hasRepository(directory) || (parent !== directory && isInRepository(parent));
}


/***/ }),

/***/ 8367:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ relationOf)
/* harmony export */ });
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49623);
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50957);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70017);



/**
 * Goes by names, which may be former ones, and by forks. Refuses a public sandbox for files that
 * are not shown to be public.
 */
async function relationOf(github, sandbox, { own, onServer, elsewhere, marked }) {
    const isSandbox = (name) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_1__/* .sameName */ .q)(name ?? '', sandbox.name);
    if (own.some(isSandbox))
        return 'own';
    const homes = await Promise.all(onServer.map(async (name) => ({
        name,
        found: (await (0,_github_status_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([403, 404], github.rest.repos.get((0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(name))))?.data,
    })));
    if (homes.some(({ name, found }) => own.includes(name) && isSandbox(found?.full_name))) {
        return 'own';
    }
    // Any token can see a public repository, so one that we cannot see is not.
    const hidden = homes.find(({ found }) => found?.private !== false)?.name;
    const [source] = [
        ...(hidden ? [`${hidden}, which is not`] : []),
        ...elsewhere.map((name) => `a checkout whose remote "${name}" is not on this server`),
        ...(homes.length > 0 ? [] : ['a folder that has no remote, and so may never have been public']),
    ];
    if (source && !sandbox.isPrivate) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${sandbox.name} is public, and would get the files of ${source}. Use a private sandbox.`);
    }
    const relatives = homes.flatMap(({ found }) => [found, found?.parent, found?.source]);
    const isCopy = marked.some(isSandbox) || relatives.some((one) => isSandbox(one?.full_name));
    return isCopy ? 'copy' : 'separate';
}


/***/ }),

/***/ 44418:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TR: () => (/* binding */ notOurs),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   mk: () => (/* binding */ publish),
/* harmony export */   t0: () => (/* binding */ pushEdit),
/* harmony export */   vm: () => (/* binding */ SKIP_CI),
/* harmony export */   zc: () => (/* binding */ PUBLISHING_SUBJECT)
/* harmony export */ });
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70017);
/* harmony import */ var _git_clone_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20610);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80502);



/** Later runs know by it which files of a separate sandbox are theirs to replace and delete. */
const PUBLISHING_SUBJECT = 'Publish workflows for end-to-end tests';
const SELF_HOSTED_SUBJECT = `${PUBLISHING_SUBJECT} of this repository`;
const SKIP_CI = ' [skip ci]';
/** Makes the destination the default branch plus the clone's `files`. Returns its commit. */
async function publish(workspace, publication) {
    const { clone, base, destination } = workspace;
    const { defaultBranch } = clone.repository;
    const { added } = publication;
    let { commit } = base;
    if (destination.branch !== defaultBranch && added.length > 0) {
        // GitHub runs a workflow from another branch only if the default branch has its file too.
        const onDefault = {
            ...workspace,
            destination: { branch: defaultBranch, head: commit },
            outdated: [],
        };
        commit = await commitAndPush(onDefault, commit, { ...publication, files: added });
    }
    return commitAndPush(workspace, commit, publication);
}
/** Makes no commit if nothing would change. */
async function commitAndPush(workspace, base, { files, skipCi }) {
    const { clone, outdated } = workspace;
    const { branch, head } = workspace.destination;
    const { name, defaultBranch } = clone.repository;
    const update = (options, paths) => clone.git(['update-index', ...options, '-z', '--stdin'], {
        input: paths.map((path) => `${path}\0`).join(''),
    });
    await clone.git(['read-tree', base]);
    if (outdated.length > 0)
        await update(['--force-remove'], outdated);
    await update(['--add', '--replace'], files);
    const tree = await clone.git(['write-tree']);
    if (head && tree === (await clone.git(['rev-parse', `${head}^{tree}`])))
        return head;
    if (branch === defaultBranch)
        await refuseReplacing(workspace, base, tree);
    await refuseToken(clone, tree, files);
    const message = [
        subjectOf(workspace, skipCi),
        ...(branch === defaultBranch ? [] : [(0,_workspace_js__WEBPACK_IMPORTED_MODULE_1__/* .branchTrailer */ .q)(branch)]),
    ];
    const commit = clone.commit(tree, `${message.join('\n\n')}\n`, head ?? base);
    try {
        await clone.push(`refs/heads/${branch}`, { from: head, to: commit });
    }
    catch (error) {
        if (!(error instanceof _git_clone_js__WEBPACK_IMPORTED_MODULE_0__/* .GitError */ .XS))
            throw error;
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AbortedError */ .oM(`Could not publish to ${branch} in ${name}. The token needs write access to contents and workflows, and the branch must accept its pushes.\n${error.message}`);
    }
    return commit;
}
function subjectOf({ selfHosted }, skipCi) {
    return `${selfHosted ? SELF_HOSTED_SUBJECT : PUBLISHING_SUBJECT}${skipCi ? SKIP_CI : ''}`;
}
async function refuseReplacing({ clone, replaceable, selfHosted }, base, tree) {
    if (!replaceable)
        return;
    const allButAdded = ['diff-tree', '-r', '--name-only', '--no-renames', '--diff-filter=a', '-z'];
    const changed = (await clone.git([...allButAdded, base, tree])).split('\0').slice(0, -1);
    const file = changed.find((one) => !replaceable.has(one));
    if (file === undefined)
        return;
    const { name } = clone.repository;
    throw selfHosted
        ? new _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Nothing was published, because this checkout is a copy of ${name} and would replace its ${file}. Run from a clone whose origin is ${name}, publish to a branch (--branch), or name a separate sandbox (--repository).`)
        : notOurs(name, file);
}
function notOurs(sandbox, file) {
    return new _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Nothing was published, because ${sandbox} has a ${file} that gh-aw-e2e did not put there, so it may be the project that this checkout came from. If it is, run from a clone whose origin it is. If it is only a sandbox, delete the file there, or make a new one: gh-aw-e2e setup --create --repository owner/repo`);
}
async function refuseToken(clone, tree, files) {
    const leaks = (await clone.filesWithToken(tree)).filter((file) => files.includes(file));
    if (leaks.length === 0)
        return;
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AbortedError */ .oM(`Nothing was published, because the token is in ${leaks.join(', ')}. Remove it, or stop tracking the file.`);
}
/** Rewrites files on a branch, or removes those that get no text. `textOf` is given `COMMIT:FILE`. */
async function pushEdit(clone, ref, message, files, textOf) {
    if (files.length === 0)
        return;
    const from = await clone.fetch(ref);
    if (!from)
        throw new _git_clone_js__WEBPACK_IMPORTED_MODULE_0__/* .GitError */ .XS(`${clone.repository.cloneUrl} has no ${ref}.`);
    await clone.git(['read-tree', from]);
    for (const file of files) {
        const input = await textOf(`${from}:${file}`);
        const blob = input !== undefined && (await clone.git(['hash-object', '-w', '--stdin'], { input }));
        const change = blob ? ['--add', '--cacheinfo', '100644', blob] : ['--force-remove', '--'];
        await clone.git(['update-index', ...change, file]);
    }
    const tree = await clone.git(['write-tree']);
    if (tree === (await clone.git(['rev-parse', `${from}^{tree}`])))
        return;
    await clone.push(ref, { from, to: clone.commit(tree, `${message}\n`, from) });
}


/***/ }),

/***/ 80502:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lw: () => (/* binding */ overlay),
/* harmony export */   OH: () => (/* binding */ openWorkspace),
/* harmony export */   Qh: () => (/* binding */ fetchDefaultBranch),
/* harmony export */   U6: () => (/* binding */ writeInto),
/* harmony export */   lZ: () => (/* binding */ mayChangeDefaultBranch),
/* harmony export */   q: () => (/* binding */ branchTrailer),
/* harmony export */   z1: () => (/* binding */ removeFrom)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _suite_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82547);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70017);




/** Checks out the default branch. Without a `branch`, that is the destination too. */
async function openWorkspace(clone, selfHosted, branch) {
    const { directory, repository } = clone;
    const commit = await fetchDefaultBranch(clone);
    await clone.git(['checkout', '--quiet', '--detach', commit]);
    // gh-aw compiles in the clone, and seeds fuzzy schedules from this remote.
    await clone.git(['remote', 'add', 'origin', repository.cloneUrl]);
    const listing = await clone.git(['ls-tree', '--name-only', '-z', commit, `${_suite_files_js__WEBPACK_IMPORTED_MODULE_2__/* .WORKFLOWS_FOLDER */ .o8}/`]);
    const files = listing.split('\0').slice(0, -1);
    const texts = new Map(files.map((file) => [file, (0,_suite_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readTolerantly */ .Jp)(directory, file)]));
    const base = { commit, files, read: (file) => texts.get(file) };
    const destination = branch === undefined
        ? { branch: repository.defaultBranch, head: commit }
        : { branch, head: await headOfOwnBranch(clone, branch) };
    return { clone, base, destination, selfHosted, extraFiles: [], outdated: [], withheld: [] };
}
async function fetchDefaultBranch(clone, { historyOnly = false } = {}) {
    const { name, defaultBranch } = clone.repository;
    const head = await clone.fetch(`refs/heads/${defaultBranch}`, { historyOnly });
    if (head)
        return head;
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AbortedError */ .oM(`${name} has no branch ${defaultBranch}. Push a first commit.`);
}
/** With `--branch`, a self-hosted run leaves the default branch alone. */
function mayChangeDefaultBranch({ selfHosted, destination, clone }) {
    return !selfHosted || destination.branch === clone.repository.defaultBranch;
}
/** The line in a commit message by which later runs know that a branch is theirs to publish to. */
function branchTrailer(branch) {
    return `Gh-Aw-E2e-Branch: ${branch}`;
}
async function headOfOwnBranch(clone, branch) {
    const { name, defaultBranch } = clone.repository;
    const head = await clone.fetch(`refs/heads/${branch}`);
    const message = head && (await clone.git(['show', '--no-patch', '--format=%B', head]));
    const isOurs = message === undefined || message.split('\n').includes(branchTrailer(branch));
    if (isOurs && branch !== defaultBranch)
        return head;
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${name} has a branch ${branch} that gh-aw-e2e did not make, or that others have added to. Name a new branch.`);
}
/** Copies files of the suite into the clone, renamed as the config says. Returns those that exist. */
function overlay(clone, suite, files, { followLinks = false } = {}) {
    return files.filter((file) => {
        const source = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(suite.directory, file);
        const renamed = suite.renamed.get(file);
        if (renamed !== undefined) {
            writeInto(clone, file, renamed);
            return true;
        }
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(source, { throwIfNoEntry: false });
        if (!stats || stats.isDirectory())
            return false;
        if (followLinks && (0,_suite_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readTolerantly */ .Jp)(suite.directory, file) === undefined)
            return false;
        const target = makeRoomFor(clone.directory, file);
        if (stats.isSymbolicLink() && !followLinks)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.symlinkSync)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(source), target);
        else
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(source, target);
        return true;
    });
}
function writeInto(clone, file, text) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(makeRoomFor(clone.directory, file), text);
}
function removeFrom({ directory }, files) {
    for (const file of files)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, file), { force: true });
}
/** A link that the sandbox has on the way there would lead the write out of the clone. */
function makeRoomFor(root, file) {
    let folder = root;
    for (const part of file.split('/').slice(0, -1)) {
        folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, part);
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(folder, { throwIfNoEntry: false })?.isDirectory() === false)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder);
    }
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, file), { force: true, recursive: true });
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, file);
}


/***/ }),

/***/ 76808:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ NO_BARE_REPOSITORY),
/* harmony export */   u: () => (/* binding */ gitIn)
/* harmony export */ });
/* harmony import */ var _util_encoding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42195);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70017);
/* harmony import */ var _util_exec_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37895);



/** A branch can add the files of a bare repository to a subfolder, with a config that runs commands. */
const NO_BARE_REPOSITORY = ['-c', 'safe.bareRepository=explicit'];
/** Runs git in the user's checkout. `problem` starts the message of any error. */
function gitIn(cwd, machine, problem) {
    const env = { ...machine.env, GIT_OPTIONAL_LOCKS: '0', GIT_TERMINAL_PROMPT: '0' };
    const run = async (args) => {
        const { exitCode, bytes, stderr } = await (0,_util_exec_js__WEBPACK_IMPORTED_MODULE_1__/* .exec */ .m0)('git', [...NO_BARE_REPOSITORY, ...args], {
            clock: machine.clock,
            env,
            cwd,
        });
        // Git exits with 1 for "no", and with a higher code for an error.
        if (exitCode === 0 || exitCode === 1)
            return exitCode === 0 ? bytes : undefined;
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${problem} in ${cwd}: ${stderr.trim()}`);
    };
    return Object.assign(async (...args) => (await run(args))?.toString(), {
        readFile: async (blob) => (0,_util_encoding_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeText */ .g)((await run(['cat-file', 'blob', blob])) ?? new Uint8Array()),
    });
}


/***/ })

};
