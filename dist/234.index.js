export const id = 234;
export const ids = [234];
export const modules = {

/***/ 81234:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ runCommand)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(49623);
// EXTERNAL MODULE: ./src/options/options.ts
var options_options = __webpack_require__(87976);
// EXTERNAL MODULE: ./src/plan/circumstances.ts
var plan_circumstances = __webpack_require__(91297);
// EXTERNAL MODULE: ./src/suite/select.ts
var suite_select = __webpack_require__(25770);
// EXTERNAL MODULE: ./src/suite/suite.ts
var suite_suite = __webpack_require__(60972);
// EXTERNAL MODULE: ./src/suite/tests.ts
var suite_tests = __webpack_require__(60109);
// EXTERNAL MODULE: ./src/support/values.ts
var support_values = __webpack_require__(22657);
// EXTERNAL MODULE: ./src/plan/hazards.ts
var hazards = __webpack_require__(39010);
// EXTERNAL MODULE: ./src/plan/triage.ts + 4 modules
var triage = __webpack_require__(37318);
;// CONCATENATED MODULE: ./src/plan/forecast.ts






/**
 * What a dry run says of one test: its plan, or why it has none, and what to beware of. `advise`
 * says what a scenario could do for a workflow that has neither that nor samples.
 */
function forecast(suite, name, circumstances, advise) {
    const test = (0,suite_tests/* testOf */.kT)(suite, name);
    const cast = test.workflows.flatMap((one) => suite.workflows.get(one) ?? []);
    const outcome = (0,triage/* triage */.N)(suite, name, circumstances);
    const replays = (0,triage/* isPlan */.q)(outcome) && circumstances.useSamples;
    const outputs = cast
        .flatMap((workflow) => workflow.outputs)
        .filter(({ samples }) => !replays || samples.length > 0);
    const isProduction = cast.some((one) => !(0,suite_select/* isNamedAsTest */.iD)((0,suite_suite/* originalOf */.zW)(suite, one.name)));
    const all = (0,support_values/* unique */.Am)([
        ...(0,hazards/* hazardsOf */.f6)(outputs, { withEngine: !replays }),
        ...(test.expect.notActivated ? [] : cast.flatMap(hazards/* gatesOf */.og)),
        ...((0,triage/* isPlan */.q)(outcome) && circumstances.selfHosted && isProduction
            ? ['It is not named as a test, so a run needs a separate sandbox (--repository).']
            : []),
    ]);
    const warnings = all.length > 0 ? all : undefined;
    if ((0,triage/* isPlan */.q)(outcome)) {
        const checks = outcome.checks.map((description) => ({
            description,
            status: 'planned',
        }));
        return [{ status: 'planned', checks, warnings }, outcome];
    }
    const [own] = cast;
    const wantsScenario = own && !test.scenario && !(0,suite_select/* isNamedAsTest */.iD)(name) && circumstances.useSamples;
    const message = wantsScenario && lacksSamples(own) && advise?.(suite, own, circumstances);
    return [{ ...outcome, ...(message && { message }), warnings }];
}
function lacksSamples({ outputs }) {
    return outputs.every(({ samples }) => samples.length === 0);
}

// EXTERNAL MODULE: ./src/support/clock.ts
var support_clock = __webpack_require__(62309);
// EXTERNAL MODULE: ./src/report/files.ts + 10 modules
var files = __webpack_require__(86393);
;// CONCATENATED MODULE: ./src/report/checkpoints.ts


const ALLOWANCE = support_clock/* SECOND */.Z2;
const SHARE = 0.05;
/**
 * Rewrites the reports as tests finish, for at most a twentieth of the time: each rewrite covers
 * every test, so doing them all would be quadratic. On GitHub, tests finish too slowly to meet
 * that limit. `now` is real time, since it is real work that is rationed.
 */
function checkpoints(out, now = () => performance.now()) {
    const start = now();
    let spent = 0;
    return (results) => {
        const before = now();
        if (spent > ALLOWANCE + (before - start) * SHARE)
            return;
        try {
            (0,files/* writeReports */.Li)(out, results());
        }
        finally {
            spent += now() - before;
        }
    };
}

// EXTERNAL MODULE: ./src/report/results.ts
var results = __webpack_require__(98940);
// EXTERNAL MODULE: ./src/runner/connection.ts + 2 modules
var runner_connection = __webpack_require__(83886);
// EXTERNAL MODULE: ./src/runner/ledger.ts + 1 modules
var ledger = __webpack_require__(31752);
// EXTERNAL MODULE: ./src/runner/outsider.ts
var outsider = __webpack_require__(13431);
// EXTERNAL MODULE: ./src/github/capabilities.ts
var capabilities = __webpack_require__(81165);
// EXTERNAL MODULE: ./src/plan/variables.ts
var plan_variables = __webpack_require__(76198);
// EXTERNAL MODULE: ./src/sandbox/lending.ts
var lending = __webpack_require__(9428);
// EXTERNAL MODULE: ./src/sandbox/preflight.ts + 2 modules
var preflight = __webpack_require__(97226);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/suite/files.ts
var suite_files = __webpack_require__(82547);
// EXTERNAL MODULE: ./src/support/errors.ts
var errors = __webpack_require__(87700);
// EXTERNAL MODULE: ./src/sandbox/git.ts + 1 modules
var git = __webpack_require__(78917);
// EXTERNAL MODULE: ./src/sandbox/repositories.ts
var repositories = __webpack_require__(83415);
;// CONCATENATED MODULE: ./src/sandbox/workspace.ts







/** In a sandbox these would call for reviews and open pull requests of their own accord. */
const UNWANTED = /^(\.github\/|docs\/)?CODEOWNERS$|^\.github\/dependabot\.ya?ml$/;
/** Checks out the sandbox's default branch, and gives its commit. */
async function checkOut(clone) {
    const { name, defaultBranch } = clone.repository;
    const head = await clone.fetch(`refs/heads/${defaultBranch}`);
    if (!head)
        throw new errors/* AbortedError */.oM(`${name} has no branch ${defaultBranch}. Push a first commit.`);
    await clone.git(['checkout', '--quiet', '--detach', head]);
    return head;
}
/** The checked-out workflow files, as they are before anything is copied over them. */
function snapshotWorkflows({ directory }) {
    const files = (0,suite_files/* foldersIn */.XL)(directory)(suite_files/* WORKFLOWS_FOLDER */.o8).map((name) => `${suite_files/* WORKFLOWS_FOLDER */.o8}/${name}`);
    const texts = new Map(files.map((file) => [file, (0,suite_files/* readTolerantly */.Jp)(directory, file)]));
    return (file) => texts.get(file);
}
/**
 * What a separate sandbox gets besides the tests: the files that git does not ignore, but no
 * workflow. `filtered` are withheld because git does not store them as they are on disk: those of
 * git-crypt would be published decrypted. The clone must have nothing checked out yet, or git would
 * take the sandbox's files for the folder's own tracked ones.
 */
async function projectFiles(clone, suite, out) {
    const borrowed = isOutsideCheckout(suite.directory);
    const git = gitIn(suite, clone, borrowed);
    const results = (0,external_node_path_.relative)(suite.directory, out).split(external_node_path_.sep).join('/');
    const isResult = (file) => !(0,external_node_path_.isAbsolute)(results) && file.startsWith(`${results}/`);
    const isWorkflow = (file) => external_node_path_.posix.dirname(file) === suite_files/* WORKFLOWS_FOLDER */.o8 &&
        (/\.ya?ml$/.test(file) || suite.workflows.has(external_node_path_.posix.basename(file, '.md')));
    const wanted = (await git(['ls-files', '--others', '--exclude-standard', ...(borrowed ? [] : ['--cached'])])).filter((file) => file !== repositories/* MARKER_FILE */.cu && !UNWANTED.test(file) && !isWorkflow(file) && !isResult(file));
    const filtered = await withFilter(git, wanted);
    return { files: wanted.filter((file) => !filtered.has(file)), filtered: [...filtered] };
}
/** Those of the suite's files that have a git filter, or are links to one that has. */
async function filteredAmong(clone, suite, files) {
    const root = external_node_fs_.realpathSync.native(suite.directory);
    const targetOf = (file) => (0,external_node_path_.relative)(root, external_node_fs_.realpathSync.native((0,external_node_path_.join)(root, file)))
        .split(external_node_path_.sep)
        .join('/');
    const readable = files.filter((file) => (0,suite_files/* readTolerantly */.Jp)(root, file) !== undefined);
    const paths = (0,support_values/* unique */.Am)([...readable, ...readable.map(targetOf)]);
    const borrowed = isOutsideCheckout(root) || !(await isTrusted(clone, root));
    const filtered = await withFilter(gitIn(suite, clone, borrowed), paths);
    return readable.filter((file) => filtered.has(file) || filtered.has(targetOf(file)));
}
/** Git refuses to work in a checkout that another user owns. */
async function isTrusted(clone, cwd) {
    try {
        await clone.git(['rev-parse', '--git-dir'], { cwd });
        return true;
    }
    catch (error) {
        if (error instanceof git/* GitError */.X)
            return false;
        throw error;
    }
}
/** A folder that is no checkout borrows our repository, for git to read its dotfiles. */
function gitIn({ directory: cwd }, clone, borrowed) {
    const place = borrowed ? [`--git-dir=${(0,external_node_path_.join)(clone.directory, '.git')}`, '--work-tree=.'] : [];
    return async (args, input) => (await clone.git([...place, ...args, '-z'], { cwd, input })).split('\0').slice(0, -1);
}
async function withFilter(git, files) {
    // Three fields for each file: its path, the attribute and the value.
    const fields = await git(['check-attr', 'filter', '--stdin'], files.map((file) => `${file}\0`).join(''));
    return new Set(files.filter((_, at) => !/^un(specified|set)$/.test(fields[at * 3 + 2] ?? '')));
}
/** Copies files of the suite into the clone, renamed as the config says. Gives those that exist. */
function overlay(clone, suite, files, { followLinks = false } = {}) {
    return files.filter((file) => {
        const source = (0,external_node_path_.join)(suite.directory, file);
        const renamed = suite.renamed.get(file);
        if (renamed !== undefined) {
            writeInto(clone, file, renamed);
            return true;
        }
        const stats = (0,external_node_fs_.lstatSync)(source, { throwIfNoEntry: false });
        if (!stats || stats.isDirectory())
            return false;
        if (followLinks && (0,suite_files/* readTolerantly */.Jp)(suite.directory, file) === undefined)
            return false;
        const target = makeRoomFor(clone.directory, file);
        if (stats.isSymbolicLink() && !followLinks)
            (0,external_node_fs_.symlinkSync)((0,external_node_fs_.readlinkSync)(source), target);
        else
            (0,external_node_fs_.copyFileSync)(source, target);
        return true;
    });
}
function writeInto(clone, file, text) {
    (0,external_node_fs_.writeFileSync)(makeRoomFor(clone.directory, file), text);
}
/** A link that the sandbox has on the way there would lead the write out of the clone. */
function makeRoomFor(root, file) {
    let folder = root;
    for (const part of file.split('/').slice(0, -1)) {
        folder = (0,external_node_path_.join)(folder, part);
        if ((0,external_node_fs_.lstatSync)(folder, { throwIfNoEntry: false })?.isDirectory() === false)
            (0,external_node_fs_.rmSync)(folder);
    }
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    (0,external_node_fs_.rmSync)((0,external_node_path_.join)(root, file), { force: true, recursive: true });
    return (0,external_node_path_.join)(root, file);
}
function isOutsideCheckout(directory) {
    if ((0,external_node_fs_.lstatSync)((0,external_node_path_.join)(directory, '.git'), { throwIfNoEntry: false }))
        return false;
    return (0,external_node_path_.dirname)(directory) === directory || isOutsideCheckout((0,external_node_path_.dirname)(directory));
}

// EXTERNAL MODULE: ./src/suite/lock.ts
var suite_lock = __webpack_require__(31821);
// EXTERNAL MODULE: ./src/runner/admission.ts
var runner_admission = __webpack_require__(80107);
// EXTERNAL MODULE: ./src/github/files.ts
var github_files = __webpack_require__(55772);
// EXTERNAL MODULE: ./src/github/time.ts
var time = __webpack_require__(58074);
// EXTERNAL MODULE: ./src/outputs/branch-names.ts
var branch_names = __webpack_require__(83473);
// EXTERNAL MODULE: ./src/sandbox/cleanup.ts + 3 modules
var cleanup = __webpack_require__(78934);
// EXTERNAL MODULE: ./src/github/status.ts
var github_status = __webpack_require__(50957);
// EXTERNAL MODULE: ./src/sandbox/existing-named.ts
var existing_named = __webpack_require__(42034);
;// CONCATENATED MODULE: ./src/sandbox/named.ts



/**
 * Labels and milestones go by name, so tests share them, and they last as long as the whole run.
 * Those that do not exist yet are made, or left for a run to make, and removed in the end.
 */
async function provideNamed(github, journal, plans, stamp) {
    const wanted = plans.flatMap(({ labels, milestones }) => [
        ...labels.map((label) => ({ ...label, kind: 'label' })),
        ...milestones.map((milestone) => ({ ...milestone, kind: 'milestone' })),
    ]);
    const key = ({ kind, repository, name }) => `${kind} ${repository} ${name}`.toLowerCase();
    // If one test needs it beforehand, it is made beforehand.
    const needyLast = wanted.toSorted((one, other) => Number(other.createdByRun) - Number(one.createdByRun));
    for (const named of new Map(needyLast.map((one) => [key(one), one])).values()) {
        const { kind, repository, name, createdByRun } = named;
        if (await exists(github, named))
            continue;
        const entry = journal.add({ kind, repository, name, since: github.time() });
        // Somebody was quicker, or the name is invalid, which its test will show.
        if (!createdByRun && !(await (0,github_status/* unless */.NJ)([422], create(github, named, stamp)))) {
            journal.settle(entry);
        }
    }
}
function create(github, { kind, repository, name }, stamp) {
    const description = `For one test run. ${stamp(repository, `${kind} ${name}`)}`;
    const where = { ...(0,repository_name.at)(repository), description };
    return kind === 'label'
        ? github.rest.issues.createLabel({ ...where, name })
        : github.rest.issues.createMilestone({ ...where, title: name });
}
async function exists(github, { kind, repository, name }) {
    const all = await (kind === 'label' ? existing_named/* listLabels */.ME : existing_named/* listMilestones */.k4)(github, repository);
    return all.some((one) => (0,repository_name/* sameName */.q)(one.name, name));
}

// EXTERNAL MODULE: ./src/support/text.ts
var support_text = __webpack_require__(15240);
// EXTERNAL MODULE: ./src/support/version.ts
var version = __webpack_require__(93199);
// EXTERNAL MODULE: ./src/keep/reading.ts
var keep_reading = __webpack_require__(12621);
// EXTERNAL MODULE: ./src/keep/record.ts
var record = __webpack_require__(10084);
// EXTERNAL MODULE: ./src/keep/state.ts
var keep_state = __webpack_require__(75540);
;// CONCATENATED MODULE: ./src/keep/keeper.ts












/**
 * Moves the undos of what tests made from the journal to a record of their own, where only `clean`
 * acts on them. Workflows, the lease and a lent token stay in the journal. What cannot be kept is
 * cleaned up as usual.
 */
class Keeper {
    #keeping;
    #cleaner;
    #run;
    constructor(keeping, sandbox) {
        const { options, host, connection } = keeping;
        this.#keeping = keeping;
        this.#cleaner = connection.cleaner;
        this.#run = {
            version: record/* KEPT_VERSION */.CL,
            writtenBy: version/* VERSION */.x,
            runId: connection.session,
            server: host.github.apiUrl,
            sandbox,
            useSamples: options.useSamples,
            lenientModel: options.lenientModel,
            undos: [],
            tests: [],
        };
    }
    async keep(test, { status, cause, message, runs, checks }) {
        if (status === 'aborted')
            return;
        const { plan, performances } = test;
        await this.#attempt(`What ${plan.name} made`, async () => {
            await test.switchOff();
            const entries = test.owed;
            const undos = await Promise.all(entries.map(({ undo }) => this.#bringToRest(undo)));
            const { repositories, fixtures, baseline } = await test.surroundings();
            const reading = performances && { plan, performances, repositories, fixtures, baseline };
            const state = reading && (await (0,keep_state/* readState */.u)(this.#cleaner.github, reading));
            const aftermath = state && { state, faults: (0,keep_reading/* faultsIn */.RP)(checks) };
            this.#takeOver(entries, undos, {
                ...{ name: plan.name, status, cause, message, runs },
                endedAt: this.#cleaner.github.time(),
                fingerprint: (0,keep_reading/* fingerprintOf */.ax)(this.#keeping.suite, plan.name),
                reading: reading && { ...(0,keep_reading/* store */.M_)(reading), aftermath },
            });
        });
    }
    /** Labels and milestones belong to all tests, so they are kept once the last has ended. */
    async keepShared() {
        const { github, journal } = this.#cleaner;
        const { tests, runId } = this.#run;
        if (tests.length === 0)
            return;
        await this.#attempt("The tests' labels and milestones", async () => {
            for (const entry of journal.pending()) {
                const { undo } = entry;
                // One that was never made could be somebody else's by the time of `clean`.
                const isNamed = undo.kind === 'label' || undo.kind === 'milestone';
                if (isNamed && (await exists(github, undo))) {
                    this.#takeOver([entry], [{ ...undo, until: github.time() + time/* CLOCK_SLACK */.A }]);
                }
            }
        });
        this.#keeping.host.progress.warn(`Kept what ${(0,support_text/* plural */.LS)(tests.length, 'test')} made. To remove it: gh-aw-e2e clean --run-id ${runId}`);
    }
    /** Stops a test's runs, and narrows its undo to what is there now, since it may wait for days. */
    async #bringToRest(undo) {
        if (undo.kind !== 'test')
            return undo;
        const { github, journal } = this.#cleaner;
        const nothing = { repositories: [], branches: [], fixtureBranches: [], releases: [] };
        const runsOnly = journal.add({ ...undo, ...nothing, analyses: false });
        const [leftover] = await (0,cleanup/* undoAll */.w)(this.#cleaner, [runsOnly]);
        if (leftover)
            throw new Error(`${leftover.what}: ${leftover.reason}`);
        const branches = await Promise.all(undo.branches.map((one) => this.#pushed(one)));
        return { ...undo, branches: branches.flat(), until: github.time() + time/* CLOCK_SLACK */.A, atRest: true };
    }
    async #pushed(possible) {
        const { repository, name: prefix, keep } = possible;
        return [...(await (0,github_files/* branchesStartingWith */.LL)(this.#cleaner.github, repository, prefix)).keys()]
            .filter((name) => !keep.includes(name) && (0,branch_names/* isBranchOf */.S)(name, possible))
            .map((name) => ({ repository, name, exact: true, keep: [] }));
    }
    /** The record is on disk before the journal lets go. */
    #takeOver(entries, undos, ...tests) {
        const { options } = this.#keeping;
        const before = this.#run;
        const run = {
            ...before,
            undos: [...before.undos, ...undos],
            tests: [...before.tests, ...tests],
        };
        (0,record/* saveKept */.kD)(options.out, run, (0,options_options/* secretsOf */.F)(options));
        this.#run = run;
        for (const entry of entries)
            this.#cleaner.journal.settle(entry);
    }
    async #attempt(what, work) {
        await work().catch((error) => this.#keeping.host.progress.warn(`${what} could not be kept. ${(0,errors/* messageOf */.bD)(error)}`));
    }
}

// EXTERNAL MODULE: ./src/live/budget.ts + 1 modules
var budget = __webpack_require__(92401);
// EXTERNAL MODULE: ./src/plan/scripts.ts
var scripts = __webpack_require__(49895);
// EXTERNAL MODULE: ./src/support/memoized.ts
var memoized = __webpack_require__(10627);
// EXTERNAL MODULE: ./src/plan/exposure.ts
var exposure = __webpack_require__(8850);
// EXTERNAL MODULE: ./src/github/comments.ts
var comments = __webpack_require__(66645);
// EXTERNAL MODULE: ./src/github/items.ts
var items = __webpack_require__(3351);
;// CONCATENATED MODULE: ./src/sandbox/fixture-pulls.ts




/** Gives the branch that the pull request is to go into. */
async function pushFixtureBranch(workshop, spec) {
    const { github, tag } = workshop;
    const { repository } = spec;
    let base = workshop.baseOf(await workshop.repository(repository));
    if (spec.stacked) {
        const below = {
            ...spec,
            branch: `${spec.branch}-base`,
            draft: true,
            files: { [`${tag}-base.md`]: 1 },
            contents: {},
        };
        await branchOff(workshop, base, below);
        const body = `Made by gh-aw-e2e (${tag}).\n\n<!-- ${workshop.stamp(repository, 'pull request')} -->`;
        await openPull(github, { ...below, title: `Base of a fixture (${tag})`, body }, base);
        base = below.branch;
    }
    await branchOff(workshop, base, spec);
    return base;
}
async function openPull(github, spec, base) {
    const { repository, title, body, draft, branch } = spec;
    const { data } = await github.rest.pulls.create({
        ...(0,repository_name.at)(repository),
        title,
        body,
        draft,
        head: branch,
        base,
    });
    return (0,items/* fromPull */.OB)(repository, data);
}
async function pushAnotherCommit(github, { repository, pull }, tag, files = { [`${tag}-more.md`]: `${tag}\n` }) {
    if (!pull)
        return;
    const commit = { parent: pull.headSha, message: 'Extend a fixture', files };
    pull.headSha = await (0,github_files/* commitFiles */.zu)(github, repository, commit);
    await github.rest.git.updateRef({
        ...(0,repository_name.at)(repository),
        ref: `heads/${pull.head}`,
        sha: pull.headSha,
    });
}
async function addReviewComment(github, item, spec, tag, body) {
    const [path = ''] = Object.keys(filesOf(spec, tag));
    const where = { ...(0,repository_name.at)(item.repository), pull_number: item.number };
    const place = { commit_id: item.pull?.headSha ?? '', path, line: 1, side: 'RIGHT' };
    return (0,comments/* fromRestComment */.Q5)((await github.rest.pulls.createReviewComment({ ...where, ...place, body })).data);
}
async function addReview(github, item, event, body) {
    const where = { ...(0,repository_name.at)(item.repository), pull_number: item.number };
    return (0,comments/* fromRestComment */.Q5)((await github.rest.pulls.createReview({ ...where, event, body })).data);
}
/** The one commit on the branch of a fixture. */
function commitOf(spec, tag, stamp) {
    const message = `Add a fixture\n\n${stamp(spec.repository, `branch ${spec.branch}`)}`;
    return { message, files: filesOf(spec, tag) };
}
async function branchOff({ github, tag, stamp, pushedAhead }, base, spec) {
    const { repository, branch } = spec;
    if (pushedAhead.has(branch))
        return;
    const parent = await (0,github_files/* branchHead */.P)(github, repository, base);
    if (!parent)
        throw new Error(`${repository} has no branch ${base} to start a pull request from.`);
    const sha = await (0,github_files/* commitFiles */.zu)(github, repository, { parent, ...commitOf(spec, tag, stamp) });
    await github.rest.git.createRef({ ...(0,repository_name.at)(repository), ref: `refs/heads/${branch}`, sha });
}
/** Every line is new, so that each is in the diff and can be commented on. */
function filesOf({ files, contents = {} }, tag) {
    const isEmpty = Object.keys({ ...files, ...contents }).length === 0;
    const line = (_, index) => `Line ${index + 1} of the fixture ${tag}\n`;
    const generated = Object.entries(isEmpty ? { [`${tag}.md`]: 1 } : files).map(([path, count]) => [path, Array.from({ length: count }, line).join('')]);
    return { ...Object.fromEntries(generated), ...contents };
}

;// CONCATENATED MODULE: ./src/sandbox/fixture-branches.ts


/** For fewer, the API's three requests each are not worth a push. */
const WORTH_PUSHING = 3;
/** What needs no quoting, and what git and the API are sure to treat alike. */
const PLAIN_PATH = /^(?!.*(^|\/)\.(\.|git)?(\/|$))[\w.-]+(\/[\w.-]+)*$/i;
/**
 * Pushes the branches of the tests' pull requests ahead of time, with one push for each repository.
 * Gives those that are there now. A test makes any other by itself.
 */
async function pushFixtureBranches(plans, supplier) {
    // A step's files may hold variables, which have no value yet.
    const wanted = plans
        .filter(({ program }) => !program)
        .flatMap(({ items, tag }) => items
        .filter(({ kind, stacked }) => kind === 'pull request' && !stacked)
        .map((spec) => ({ ...spec, ...commitOf(spec, tag, supplier.stamp) }))
        .filter(({ files }) => Object.keys(files).every((path) => PLAIN_PATH.test(path))));
    const pushed = new Set();
    for (const name of new Set(wanted.map(({ repository }) => repository))) {
        const branches = wanted.filter(({ repository }) => repository === name);
        if (branches.length < WORTH_PUSHING)
            continue;
        const [push] = await Promise.allSettled([pushTo(name, branches, supplier)]);
        if (push.status === 'fulfilled')
            for (const { branch } of branches)
                pushed.add(branch);
    }
    return pushed;
}
async function pushTo(repository, branches, supplier) {
    const clone = await supplier.cloneOf(repository);
    const base = await supplier.baseOf(clone);
    if (!base)
        throw new Error(`${repository} has no branch to start a pull request from.`);
    const data = (text) => `data ${Buffer.byteLength(text)}\n${text}`;
    const script = branches.flatMap(({ message, files }, index) => [
        `commit refs/fixtures/${index}`,
        `mark :${index + 1}`,
        `committer gh-aw-e2e <gh-aw-e2e@users.noreply.invalid> ${Math.floor(supplier.time / support_clock/* SECOND */.Z2)} +0000`,
        data(message),
        `from ${base}`,
        ...Object.entries(files).map(([path, text]) => `M 100644 inline ${path}\n${data(text)}`),
        '',
        `get-mark :${index + 1}`,
    ]);
    const commits = await clone.git(['fast-import', '--quiet'], { input: `${script.join('\n')}\n` });
    const shas = commits.split('\n');
    await clone.pushAll(branches.map(({ branch }, index) => ({ ref: `refs/heads/${branch}`, to: shas[index] })));
}

// EXTERNAL MODULE: ./src/sandbox/lookups.ts
var lookups = __webpack_require__(77768);
// EXTERNAL MODULE: ./src/scenario/steps/needs.ts
var needs = __webpack_require__(31151);
;// CONCATENATED MODULE: ./src/runner/pool.ts
/**
 * Starts tasks in order, passing over those that have to wait for another. A task holds a slot only
 * while it needs one, so some start early to prepare, and others are still finishing. After the
 * signal aborts it starts no more.
 */
async function runPool(tasks, pool) {
    const { size, signal } = pool;
    const ahead = Math.floor(size / 4);
    // With one slot nothing overlaps. With more, what is left to finish cannot pile up.
    const mostAtOnce = size === 1 ? 1 : 3 * size;
    const waiting = new Set(tasks);
    const started = new Map();
    const preparing = new Set();
    const holders = new Set();
    const line = new Map();
    const slotOf = (task) => ({
        async take() {
            if (holders.has(task))
                return;
            await new Promise((resolve) => {
                line.set(task, resolve);
                advance();
            });
            signal.throwIfAborted();
        },
        release() {
            if (holders.delete(task))
                advance();
        },
        isAwaited() {
            const busy = holders.size + preparing.size + line.size;
            if (busy === 0 || busy >= size)
                return busy === 0;
            const isInTheWayOf = (other) => started.size >= mostAtOnce ||
                pool.isReady?.(other) === false ||
                pool.mustRunApart(other, task);
            return [...waiting].some(isInTheWayOf);
        },
    });
    const start = async (task) => {
        // The task must be counted before it can ask for a slot.
        await Promise.resolve();
        await pool.run(task, slotOf(task));
        for (const set of [started, preparing, holders])
            set.delete(task);
        advance();
    };
    function advance() {
        for (const [task, admit] of line) {
            if (holders.size >= size)
                break;
            // A task that comes back for a slot finds others of its kind that started meanwhile.
            if (pool.hasRoom?.(task, [...holders]) === false)
                continue;
            for (const set of [line, preparing])
                set.delete(task);
            holders.add(task);
            admit();
        }
        for (const task of waiting) {
            const isFull = holders.size + preparing.size >= size + ahead || started.size >= mostAtOnce;
            if (signal.aborted || isFull)
                break;
            if (pool.isReady?.(task) === false)
                continue;
            if (pool.hasRoom?.(task, [...holders, ...preparing]) === false)
                continue;
            if ([...started.keys()].some((other) => pool.mustRunApart(task, other)))
                continue;
            waiting.delete(task);
            preparing.add(task);
            started.set(task, start(task));
        }
    }
    advance();
    while (started.size > 0)
        await Promise.all(started.values());
}

// EXTERNAL MODULE: ./src/plan/tag.ts
var tag = __webpack_require__(67075);
// EXTERNAL MODULE: ./src/support/poll.ts
var poll = __webpack_require__(96442);
// EXTERNAL MODULE: ./src/plan/plan.ts
var plan = __webpack_require__(48720);
// EXTERNAL MODULE: ./src/plan/steps/program.ts
var program = __webpack_require__(20043);
// EXTERNAL MODULE: ./src/scenario/expect.ts
var scenario_expect = __webpack_require__(19105);
// EXTERNAL MODULE: ./src/runner/diagnosis.ts + 1 modules
var diagnosis = __webpack_require__(17605);
// EXTERNAL MODULE: ./src/runner/failure.ts
var runner_failure = __webpack_require__(7844);
// EXTERNAL MODULE: ./src/outputs/verdict.ts
var outputs_verdict = __webpack_require__(38279);
// EXTERNAL MODULE: ./src/plan/context.ts
var plan_context = __webpack_require__(67588);
// EXTERNAL MODULE: ./src/runner/await-run.ts
var await_run = __webpack_require__(60496);
// EXTERNAL MODULE: ./src/runner/deadlines.ts
var deadlines = __webpack_require__(89895);
// EXTERNAL MODULE: ./src/github/workflows.ts
var workflows = __webpack_require__(17665);
// EXTERNAL MODULE: ./src/plan/trigger.ts
var plan_trigger = __webpack_require__(35163);
// EXTERNAL MODULE: ./src/github/any-item.ts
var any_item = __webpack_require__(3981);
// EXTERNAL MODULE: ./src/github/discussions.ts
var discussions = __webpack_require__(98274);
// EXTERNAL MODULE: ./src/github/issue-types.ts
var issue_types = __webpack_require__(43860);
// EXTERNAL MODULE: ./src/github/reviews.ts
var reviews = __webpack_require__(25426);
// EXTERNAL MODULE: ./src/sandbox/stamp.ts
var stamp = __webpack_require__(34892);
// EXTERNAL MODULE: ./src/sandbox/undo.ts
var undo = __webpack_require__(68901);
;// CONCATENATED MODULE: ./src/sandbox/fixtures.ts













const TEXT = 'Written by gh-aw-e2e for one test.';
async function makeItem(workshop, spec) {
    const { github } = workshop;
    const item = await createOnce(workshop, spec, await prepare(workshop, spec));
    // An output may replace the title and the body, and with them the tag that cleanup looks for.
    workshop.undoLater((0,undo/* closing */.ET)(item));
    const fixture = { item, parts: [] };
    workshop.fixtures.items.push(fixture);
    const labels = (0,support_values/* unique */.Am)(spec.labels).filter((label) => item.kind !== 'issue' && !item.labels.includes(label));
    if (labels.length > 0)
        await (0,any_item/* addLabels */.Nl)(github, item, labels);
    item.labels.push(...labels);
    if (item.kind === 'pull request' && spec.assignees.length > 0) {
        await fixtures_assign(github, item, spec.assignees);
    }
    for (const part of spec.parts) {
        fixture.parts.push({ part, id: await makePart(workshop, item, spec, part) });
    }
    if (spec.closed)
        await fixtures_close(github, item);
    if (spec.locked)
        await lock(github, item);
    return fixture;
}
async function fixtures_assign(github, item, assignees) {
    const where = { ...(0,repository_name.at)(item.repository), issue_number: item.number };
    const { data } = await github.rest.issues.addAssignees({ ...where, assignees });
    item.assignees = (0,items/* fromIssue */.ek)(item.repository, data).assignees;
}
async function fixtures_close(github, item) {
    await (0,any_item/* closeItem */.OE)(github, item);
    item.state = 'closed';
}
async function lock(github, item) {
    if (item.kind === 'discussion') {
        await (0,any_item/* mutateItem */.SO)(github, item, 'lockLockable', { lockableId: item.nodeId });
    }
    else
        await github.rest.issues.lock({ ...(0,repository_name.at)(item.repository), issue_number: item.number });
}
/** A pre-release, so that it never becomes the repository's latest. */
async function makeRelease(workshop, { repository, tag }) {
    await workshop.github.rest.repos.createRelease({
        ...(0,repository_name.at)(repository),
        tag_name: tag,
        target_commitish: workshop.baseOf(await workshop.repository(repository)),
        name: `Fixture (${workshop.tag}) ${workshop.stamp(repository, `release ${tag}`)}`,
        body: TEXT,
        prerelease: true,
    });
    workshop.fixtures.releases.push({ tag, body: TEXT });
}
/** Gives the one request that brings the item into being. */
async function prepare(workshop, spec) {
    const { github } = workshop;
    const { repository, title } = spec;
    const body = (0,stamp/* stampedBody */.H1)(spec.body, workshop.stamp(repository, spec.kind));
    if (spec.kind === 'pull request') {
        const base = await pushFixtureBranch(workshop, spec);
        const author = spec.parts.includes('review id') ? (workshop.colleague ?? github) : github;
        return () => openPull(author, { ...spec, body }, base);
    }
    if (spec.kind === 'discussion') {
        const { repositoryId, categories } = await workshop.categoriesOf(repository);
        const category = categories.find((one) => (0,discussions/* isCategory */.hQ)(one, spec.category ?? 'general')) ?? categories[0];
        return () => (0,discussions/* createDiscussion */.xg)(github, repository, {
            repositoryId,
            categoryId: category?.id ?? '',
            title,
            body,
        });
    }
    const type = spec.typed ? (await (0,issue_types/* issueTypes */.l)(github, repository))?.[0] : undefined;
    const issue = {
        title,
        body,
        labels: (0,support_values/* unique */.Am)(spec.labels),
        assignees: (0,support_values/* unique */.Am)(spec.assignees),
        type,
    };
    return async () => (0,items/* fromIssue */.ek)(repository, (await github.rest.issues.create({ ...(0,repository_name.at)(repository), ...issue })).data);
}
/** A request that failed in passing may have worked all the same, so look before repeating it. */
async function createOnce(workshop, spec, create) {
    const { github, clock, signal, fixtures } = workshop;
    const since = github.time();
    try {
        return await create();
    }
    catch (error) {
        if (!(0,github_status/* isTransient */.dg)(error))
            throw error;
    }
    await clock.sleep(10 * support_clock/* SECOND */.Z2, signal);
    const recent = await (0,any_item/* itemsUpdatedSince */.OG)(github, await workshop.repository(spec.repository), since);
    const made = recent.find(({ kind, title, nodeId }) => kind === spec.kind &&
        title === spec.title &&
        !fixtures.items.some(({ item }) => item.nodeId === nodeId));
    return (made && (await (0,any_item/* getItem */.Gq)(github, made))) ?? create();
}
async function makePart({ github, fixtures, tag }, item, spec, part) {
    const keep = (post) => {
        fixtures.posts.add(post.nodeId);
        return post;
    };
    if (part === 'comment node id')
        return keep(await (0,comments/* addComment */.BC)(github, item, TEXT)).nodeId;
    if (part === 'review id') {
        return String(keep(await addReview(github, item, 'REQUEST_CHANGES', TEXT)).id);
    }
    const comment = keep(await addReviewComment(github, item, spec, tag, TEXT));
    if (part === 'review comment id')
        return String(comment.id);
    const thread = (await (0,reviews/* listReviewThreads */.s0)(github, item)).at(-1);
    if (!thread)
        throw new Error(`GitHub shows no thread for the review comment ${comment.url}.`);
    return thread.id;
}

;// CONCATENATED MODULE: ./src/runner/item-events.ts






/** What raises each action on an item that exists. Each keeps our record of the item up to date. */
const ACTS = {
    async labeled({ workshop, item, plan: { trigger } }) {
        const label = trigger.label ?? '';
        await (0,any_item/* addLabels */.Nl)(workshop.github, item, [label]);
        item.labels.push(label);
    },
    async unlabeled({ workshop, item, plan: { trigger } }) {
        await workshop.github.rest.issues.removeLabel({ ...issueOf(item), name: trigger.label ?? '' });
        item.labels = item.labels.filter((label) => label !== trigger.label);
    },
    async edited({ workshop: { github }, item }) {
        const body = item.body.replace('gh-aw-e2e made', 'gh-aw-e2e made and edited');
        if (item.kind === 'discussion') {
            await (0,any_item/* mutateItem */.SO)(github, item, 'updateDiscussion', { discussionId: item.nodeId, body });
        }
        else
            await github.rest.issues.update({ ...issueOf(item), body });
        item.body = body;
    },
    assigned: ({ workshop, item, actor }) => fixtures_assign(workshop.github, item, actor ? [actor] : []),
    closed: ({ workshop, item }) => fixtures_close(workshop.github, item),
    async reopened({ workshop: { github }, item }) {
        await fixtures_close(github, item);
        await github.rest.issues.update({ ...issueOf(item), state: 'open' });
        item.state = 'open';
    },
    async ready_for_review({ workshop, item }) {
        await (0,any_item/* mutateItem */.SO)(workshop.github, item, 'markPullRequestReadyForReview', {
            pullRequestId: item.nodeId,
        });
        if (item.pull)
            item.pull.draft = false;
    },
    synchronize: ({ workshop, item, plan: { trigger } }) => pushAnotherCommit(workshop.github, item, workshop.tag, trigger.files),
};
async function fireOnItem(workshop, plan, spec, actor) {
    const { github, fixtures, tag } = workshop;
    const { event, action = '', text } = plan.trigger;
    if ((0,plan_trigger/* firesOnCreation */.K9)(plan.trigger)) {
        fixtures.triggering = await makeItem(workshop, spec);
        return;
    }
    const item = (fixtures.triggering = fixtures.items[0])?.item;
    if (!item)
        return;
    if (text === undefined) {
        await ACTS[action]?.({ workshop, item, spec, plan, actor });
        return;
    }
    if (event === 'pull_request_review') {
        fixtures.triggeringPost = await addReview(github, item, 'COMMENT', text);
    }
    else if (event === 'pull_request_review_comment') {
        fixtures.triggeringPost = await addReviewComment(github, item, spec, tag, text);
    }
    else
        fixtures.triggeringPost = await (0,comments/* addComment */.BC)(github, item, text);
    fixtures.posts.add(fixtures.triggeringPost.nodeId);
}
function issueOf({ repository, number }) {
    return { ...(0,repository_name.at)(repository), issue_number: number };
}

;// CONCATENATED MODULE: ./src/runner/fire.ts











/** Makes the fixtures that can be made while the workflow is still switched off. */
async function makeFixtures(workshop, { trigger, items, releases }) {
    const later = trigger.on === 'item' && (0,plan_trigger/* firesOnCreation */.K9)(trigger) ? 1 : 0;
    for (const spec of items.slice(later))
        await makeItem(workshop, spec);
    for (const spec of releases.slice(trigger.on === 'release' ? 1 : 0)) {
        await makeRelease(workshop, spec);
    }
}
async function fire(workshop, plan, session) {
    const { github, actor } = session;
    const { trigger, repository } = plan;
    const [spec, release] = [plan.items[0], plan.releases[0]];
    const sought = soughtOf(plan, {
        since: github.time() - time/* CLOCK_SLACK */.A,
        actor,
        branch: spec?.branch,
    });
    if (trigger.event === 'workflow_dispatch') {
        const inputs = await resolveInputs(workshop, plan);
        return { sought: { ...sought, id: await dispatch(plan, inputs, session) }, inputs };
    }
    if (trigger.on === 'item' && spec)
        await fireOnItem(workshop, plan, spec, actor);
    else if (trigger.on === 'release' && release)
        await makeRelease(workshop, release);
    else {
        await github.rest.repos.createDispatchEvent({
            ...(0,repository_name.at)(repository),
            event_type: trigger.action ?? '',
        });
    }
    return { sought, inputs: {} };
}
/** What the run of a plan's trigger will look like. `branch` is that of the event's item. */
function soughtOf({ scripts: [script], trigger: { event, routed } }, { since, actor, branch }) {
    if (routed)
        return { script, since, event: 'workflow_dispatch' };
    const headBranch = /^(pull_request|push)/.test(event) ? branch : undefined;
    return { script, since, event, actor, headBranch };
}
async function dispatch(plan, inputs, session) {
    const { github, published } = session;
    const { file } = plan.scripts[0];
    const send = async () => ({
        id: await (0,workflows/* dispatchWorkflow */["in"])(github, plan.repository, file, { ref: published.branch, inputs }),
    });
    try {
        return (await (0,deadlines/* onceKnown */.tH)(session, file, () => (0,github_status/* ifFound */.MW)(send()))).id;
    }
    catch (error) {
        // It may have gone through. Sending it again could run the test twice, so look for the run.
        if ((0,github_status/* isTransient */.dg)(error))
            return undefined;
        if ((0,github_status/* statusOf */.c2)(error) !== 422)
            throw error;
        throw new runner_failure/* TestFailure */.p2('not-started', `GitHub refused the dispatch: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}
async function resolveInputs({ github, fixtures }, { trigger }) {
    const resolve = async (value) => {
        if (typeof value === 'string')
            return value;
        if ('index' in value)
            return fixtures.items[value.item]?.parts[value.index]?.id ?? '';
        if ('item' in value) {
            const item = fixtures.items[value.item]?.item;
            return String(value.part === 'number' ? item?.number : item?.pull?.head);
        }
        const milestone = await (0,existing_named/* findMilestone */.sR)(github, value.milestone.repository, value.milestone.name);
        return String(milestone?.number);
    };
    const inputs = {};
    for (const [name, value] of Object.entries(trigger.inputs))
        inputs[name] = await resolve(value);
    return inputs;
}

// EXTERNAL MODULE: ./src/runner/follow.ts
var follow = __webpack_require__(55365);
// EXTERNAL MODULE: ./src/plan/checks.ts
var checks = __webpack_require__(62650);
// EXTERNAL MODULE: ./src/runner/judge-run.ts
var judge_run = __webpack_require__(89313);
// EXTERNAL MODULE: ./src/runner/verify.ts + 12 modules
var verify = __webpack_require__(26754);
;// CONCATENATED MODULE: ./src/runner/inactive.ts




/** Judges the run of an event that must be turned away. */
async function judgeInactive(test, { run, jobs }) {
    const { plan } = test;
    const [script] = plan.scripts;
    test.waiting.onSeen(run);
    await (0,judge_run/* checkLock */.s)(test.session, run, script);
    const check = { description: checks/* NOT_ACTIVATED */.G1, url: run.url };
    if (jobs.some(({ name, conclusion }) => isPastGate(name) && conclusion !== 'skipped')) {
        const sides = { expected: 'no activation', found: 'it activated' };
        return [{ ...check, outcome: 'failed', cause: 'output-unexpected', ...sides }];
    }
    // A gate that broke, or never got its turn, has not turned anything away.
    if (run.conclusion !== 'skipped' && run.conclusion !== 'success') {
        throw new runner_failure/* TestFailure */.p2('run-failed', `The run of ${script.name} ended as ${run.conclusion}.`);
    }
    const silent = {
        script: { ...script, agentic: false },
        record: { run, jobs, workflow: script, artifacts: [], manifest: [], handlerErrors: [] },
        requests: [],
    };
    const unmoved = {
        ...plan,
        trigger: { ...plan.trigger, consumesLabel: false },
        scripts: [script],
    };
    const rest = await (0,verify/* verify */.M)(test.session, unmoved, [silent], await test.surroundings());
    return [{ ...check, outcome: 'proved' }, ...rest];
}
/** A called workflow's jobs have their caller's name in front. */
function isPastGate(job) {
    return /(^| \/ )(activation|agent)$/.test(job);
}

;// CONCATENATED MODULE: ./src/runner/perform.ts













/** A test of one trigger, from its fixtures to its verdict. */
async function perform(test, plan) {
    const { session, workshop, waiting } = test;
    const playing = { session, plan, workshop, waiting, surroundings: () => test.surroundings() };
    const { progress } = session;
    progress.stage(plan.name, 'making fixtures');
    await makeFixtures(workshop, plan);
    const actor = await (0,outsider/* actingAs */.J6)(playing, plan.trigger.as);
    await test.switchOn((0,scripts/* workflowFilesOf */.g8)(plan));
    const fired = await fire(actor.workshop, plan, actor.session);
    test.fired(fired.sought);
    progress.stage(plan.name, 'waiting for its run');
    const finished = await awaitOwnRun(playing, fired);
    if (!plan.activates)
        return (0,outputs_verdict/* verdictOf */.V)(await judgeInactive(playing, finished));
    const isPlain = hasPlainRecord(plan);
    const artifacts = isPlain ? await test.joinRound(finished.run) : [];
    const performances = await followRuns(actor, fired, { ...finished, artifacts });
    // Before the slot is free, so that the next test knows what this one cost.
    await session.budget.charge(plan, test.runs);
    if (!isPlain)
        await test.joinRound();
    progress.stage(plan.name, 'reading back');
    test.performances = performances;
    return (0,outputs_verdict/* verdictOf */.V)(await (0,verify/* verify */.M)(session, plan, performances, await test.surroundings()));
}
/** Whether its run can start no other, costs nothing, and has no artifacts that a check looks for. */
function hasPlainRecord({ scripts: [script, worker] }) {
    const uploads = script.outputs.some(({ type }) => type === 'upload_artifact');
    return script.replays && !worker && !uploads;
}
async function awaitOwnRun({ plan, waiting }, { sought }) {
    const finished = await (0,await_run/* awaitRun */.Ig)(sought, waiting);
    if (!finished) {
        const hint = plan.trigger.routed
            ? ` See the runs of ${suite_lock/* ROUTER_FILE */.lF}.`
            : " See the repository's Actions settings and policies.";
        throw new runner_failure/* TestFailure */.p2('not-started', `No run appeared within ${deadlines/* START_TIMEOUT */.xt / support_clock/* MINUTE */.pY} minutes of the ${plan.trigger.event} event.${hint}`);
    }
    return finished;
}
async function followRuns(test, { sought, inputs }, finished) {
    const { session, plan, waiting } = test;
    const context = (0,plan_context/* contextOf */.V)(sought.script, {
        ...factsOf(plan, test.workshop.fixtures),
        actor: session.actor,
        inputs,
        run: finished.run,
    });
    const performances = [];
    await (0,follow/* follow */.e)({ session, plan, waiting, performances }, { ...finished, script: sought.script, context });
    return performances;
}
/** What expressions can see of the event, now that its fixtures exist. */
function factsOf(plan, fixtures) {
    const item = fixtures.triggering?.item;
    return {
        repository: plan.repository,
        variables: plan.variables,
        trigger: plan.trigger,
        item: item && { ...item, draft: item.pull?.draft, branch: item.pull?.head },
        post: fixtures.triggeringPost,
        releaseTag: plan.trigger.on === 'release' ? plan.releases[0]?.tag : undefined,
    };
}

// EXTERNAL MODULE: ./src/plan/steps/describe.ts
var describe = __webpack_require__(25194);
// EXTERNAL MODULE: ./src/scenario/steps/moves.ts
var steps_moves = __webpack_require__(60136);
// EXTERNAL MODULE: ./src/scenario/steps/variables.ts
var steps_variables = __webpack_require__(10623);
// EXTERNAL MODULE: ./src/matchers/match.ts + 1 modules
var match = __webpack_require__(27937);
// EXTERNAL MODULE: ./src/scenario/steps/duration.ts
var duration = __webpack_require__(25152);
// EXTERNAL MODULE: ./src/outputs/text.ts
var outputs_text = __webpack_require__(38703);
;// CONCATENATED MODULE: ./src/runner/steps/deed.ts












function valuesOfItem({ number, nodeId, url, title, body, pull }) {
    return { number, 'node-id': nodeId, url, title, body, branch: pull?.head };
}
/** The test must know of it too, since it lets the events of its fixtures die down before a trigger. */
function adopt({ test, items }, name, fixture) {
    items.set(name, fixture);
    test.workshop.fixtures.items.push(fixture);
}
function itemNamed({ items }, name) {
    const fixture = items.get(name);
    if (fixture)
        return fixture;
    throw new steps_variables/* UnsetVariable */.Sn(`no step has made ${name.includes(' ') ? 'its item' : name}`);
}
/** Brings our record of an item up to date, which is what a run's changes are measured against. */
async function refresh({ test }, fixture) {
    const { github } = test.session;
    const now = await (0,any_item/* getItem */.Gq)(github, fixture.item);
    if (!now)
        throw new runner_failure/* TestFailure */.p2('step-failed', `${(0,items/* nameOf */.Vb)(fixture.item)} is gone`);
    // A pull request learns of a push to its branch only after a while.
    if (now.pull) {
        now.pull.headSha =
            (await (0,github_files/* branchHead */.P)(github, now.repository, now.pull.head)) ?? now.pull.headSha;
    }
    fixture.item = now;
}
/** A label raises its event only if it changes, so one that is as wanted is first made otherwise. */
async function prepareDeed(story, move, deed) {
    if ((0,plan_trigger/* firesOnCreation */.K9)(deed.trigger))
        return;
    const fixture = itemNamed(story, move.item ?? '');
    await refresh(story, fixture);
    const { label, action } = deed.trigger;
    if (label === undefined)
        return;
    const { repository } = fixture.item;
    // Planning provides it in the sandbox, and cannot know where a run creates an item.
    if (!(0,repository_name/* sameName */.q)(repository, story.test.plan.repository)) {
        const { github, cleaner, stamp } = story.test.session;
        const labels = [{ repository, name: label, createdByRun: false }];
        await provideNamed(github, cleaner.journal, [{ labels, milestones: [] }], stamp);
    }
    const isOn = fixture.item.labels.map(outputs_text/* nameKey */.Rc).includes((0,outputs_text/* nameKey */.Rc)(label));
    if (isOn !== (action === 'labeled'))
        return;
    const trigger = { ...deed.trigger, action: isOn ? 'unlabeled' : 'labeled' };
    await fireOnItem(workshopFor(story.test, move, [fixture]), { trigger }, deed.spec);
}
async function doDeed(story, move, { trigger, spec }, actor) {
    const { step, item: name = '' } = move;
    const workshop = workshopFor(actor, move, 'create' in step ? [] : [itemNamed(story, name)]);
    try {
        await fireOnItem(workshop, { trigger }, spec);
    }
    catch (error) {
        if ((0,github_status/* isTransient */.dg)(error) || ![403, 422].includes((0,github_status/* statusOf */.c2)(error) ?? 0))
            throw error;
        throw new runner_failure/* TestFailure */.p2('step-failed', `GitHub refused it: ${(0,errors/* messageOf */.bD)(error)}`);
    }
    const { triggering, triggeringPost: post } = workshop.fixtures;
    if (triggering && 'create' in step) {
        adopt(story, name, triggering);
        story.variables.set(step.id, valuesOfItem(triggering.item));
    }
    else if (post) {
        story.variables.set(step.id, { id: post.id, 'node-id': post.nodeId, url: post.url });
    }
    else
        story.variables.set(step.id, { sha: triggering?.item.pull?.headSha });
    return { triggering, triggeringPost: post };
}
/** The test's workshop, narrowed to one step and these items. */
function workshopFor({ workshop }, { tag }, items) {
    return { ...workshop, tag, fixtures: { items, releases: [], posts: workshop.fixtures.posts } };
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/github/wire.ts
var wire = __webpack_require__(4054);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
;// CONCATENATED MODULE: ./src/runner/steps/shell.ts



/**
 * Runs a program to its end. If it is cut short, so is all that it has started. Otherwise that goes
 * on, since it may be a service for later steps. No error repeats the arguments, which may be secret.
 */
function runProgram(command, signal) {
    const { program, args, cwd, env, stdin, mostBytes, adoptGroup } = command;
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
        // A detached child leads a process group of its own.
        const child = (0,external_node_child_process_.spawn)(program, args, { cwd, env, detached: adoptGroup !== undefined });
        const group = child.pid === undefined ? undefined : adoptGroup?.(child.pid);
        const cutShort = (error) => {
            signal.removeEventListener('abort', onAbort);
            group?.end();
            child.kill('SIGKILL');
            // Whatever has left the group may still hold them open.
            for (const pipe of child.stdio)
                pipe?.destroy();
            reject(error);
        };
        const onAbort = () => {
            const message = `${program} has ended, but something that it started holds its output open. Redirect that output.`;
            cutShort(child.exitCode === null
                ? new Error(`${program} was stopped`)
                : new runner_failure/* TestFailure */.p2('step-failed', message));
        };
        const tooMuch = () => cutShort(new Error(`${program} printed over ${mostBytes / 2 ** 20} MB`));
        signal.addEventListener('abort', onAbort);
        child.on('error', (error) => cutShort(new Error(whyNotStarted(program, error))));
        const stdout = collect(child.stdout, mostBytes, tooMuch);
        const stderr = collect(child.stderr, mostBytes, tooMuch);
        child.on('close', (exitCode, endedBy) => {
            signal.removeEventListener('abort', onAbort);
            group?.release();
            if (exitCode === null)
                reject(new Error(`${program} was ended by ${String(endedBy)}`));
            else
                resolve({ exitCode, stdout: stdout(), stderr: stderr() });
        });
        // A program need not read its input.
        child.stdin.on('error', () => undefined).end(stdin);
    });
}
/** Gives what has come so far, without its last line break. */
function collect(pipe, mostBytes, onExcess) {
    const chunks = [];
    let size = 0;
    pipe.on('data', (chunk) => {
        size += chunk.length;
        if (size > mostBytes)
            onExcess();
        else
            chunks.push(chunk);
    });
    return () => Buffer.concat(chunks)
        .toString()
        .replace(/\r?\n$/, '');
}
function whyNotStarted(program, error) {
    const { code } = (0,support_values/* mappingOf */.GS)(error);
    if (code !== 'ENOENT')
        return `${program} could not be run: ${String(code)}`;
    const hint = /\s/.test(program) ? ' Give each argument a place of its own in the list.' : '';
    return `there is no program "${program}".${hint}`;
}

;// CONCATENATED MODULE: ./src/runner/steps/probes.ts











const DEFAULT_TIMEOUT = '1m';
const MOST_BYTES = 10 * 1024 * 1024;
const TOO_LARGE = 'it is over 10 MB';
const EMPTY_BLOB = 'e69de29bb2d1d6434b8b29ae775ad8c2e48c5391';
/** Runs a step whose variables are filled in. Its time is real even in a rehearsal. */
async function probe(step, session, stop) {
    const { timeout = DEFAULT_TIMEOUT } = step;
    const timer = AbortSignal.timeout((0,duration/* millisecondsOf */.W)(timeout));
    const signal = AbortSignal.any([stop, timer]);
    // The transport has deadlines of its own, and its failures are not the step's.
    if ('file' in step && step.file.ref !== undefined) {
        return readRemote(session, step.file.path, step.file.ref);
    }
    try {
        return await session.clock.busy(() => {
            if ('shell' in step)
                return runShell(step, session, signal);
            return 'http' in step ? request(step, signal) : readLocal(step, session, signal);
        });
    }
    catch (error) {
        stop.throwIfAborted();
        if (error instanceof runner_failure/* TestFailure */.p2)
            throw error;
        const reason = (0,errors/* messageOf */.bD)(error instanceof TypeError ? (error.cause ?? error) : error);
        throw new runner_failure/* TestFailure */.p2('step-failed', timer.aborted ? `it took over ${timeout}` : reason);
    }
}
async function runShell({ shell, env: own = {}, stdin }, { workplace }, signal) {
    const { directory: cwd, adoptGroup } = workplace;
    const [program = '', ...args] = shell.map(String);
    const env = { ...workplace.env, ...asTexts(own) };
    const command = { program, args, cwd, env, stdin, adoptGroup, mostBytes: MOST_BYTES };
    const { exitCode, stdout, stderr } = await runProgram(command, signal);
    return { values: { 'exit-code': exitCode, stdout, stderr }, text: stdout };
}
async function request({ http }, signal) {
    const { method = 'GET', body } = http;
    if (!/^https?:\/\//.test(http.url) || !URL.canParse(http.url)) {
        throw new Error('its url is no http or https address');
    }
    const url = new URL(http.url);
    const headers = new Headers(asTexts(http.headers ?? {}));
    const isJson = body !== undefined && typeof body !== 'string';
    if (isJson && !headers.has('content-type'))
        headers.set('content-type', 'application/json');
    const response = await (0,wire/* fetchFor */.Gt)(url)(url.href, {
        method,
        headers: Object.fromEntries(headers),
        body: isJson ? JSON.stringify(body) : body,
        // The user's own credentials must not follow a redirect.
        redirect: 'manual',
        signal,
    });
    const chunks = [];
    let size = 0;
    for await (const chunk of (response.body ?? [])) {
        size += chunk.length;
        if (size > MOST_BYTES)
            throw new Error(`the reply was dropped, because ${TOO_LARGE}`);
        chunks.push(chunk);
    }
    const text = Buffer.concat(chunks).toString();
    const values = { status: response.status, headers: Object.fromEntries(response.headers) };
    return { values: { ...values, body: text }, text };
}
async function readLocal({ file }, { workplace }, signal) {
    const path = (0,external_node_path_.resolve)(workplace.directory, file.path);
    const stats = await (0,promises_.stat)(path).catch((error) => {
        if (!['ENOENT', 'ENOTDIR'].includes(String((0,support_values/* mappingOf */.GS)(error).code)))
            throw error;
    });
    if (!stats)
        return readingOf(undefined);
    if (!stats.isFile())
        throw new Error('it is no ordinary file');
    if (stats.size > MOST_BYTES)
        throw new Error(TOO_LARGE);
    return readingOf(await (0,promises_.readFile)(path, { encoding: 'utf8', signal }));
}
async function readRemote({ github, sandbox }, path, ref) {
    const file = await (0,github_files/* getFile */.ly)(github, sandbox.name, path, ref);
    if (file?.bytes.length === 0 && file.sha !== EMPTY_BLOB) {
        throw new runner_failure/* TestFailure */.p2('step-failed', 'it is over 1 MB');
    }
    // Every file is absent from a ref that is misspelt.
    if (!file &&
        !(await (0,github_status/* unless */.NJ)([404, 422], github.rest.repos.getCommit({ ...(0,repository_name.at)(sandbox.name), ref })))) {
        throw new runner_failure/* TestFailure */.p2('step-failed', `${sandbox.name} has no branch, tag or commit ${ref}`);
    }
    return readingOf(file?.bytes.toString());
}
function readingOf(content) {
    return { values: { exists: content !== undefined, content }, text: content };
}
function asTexts(values) {
    return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, String(value)]));
}

// EXTERNAL MODULE: ./src/scenario/given.ts
var given = __webpack_require__(83732);
// EXTERNAL MODULE: ./src/suite/expressions.ts
var expressions = __webpack_require__(8267);
// EXTERNAL MODULE: ./src/outputs/evidence.ts
var evidence = __webpack_require__(72221);
// EXTERNAL MODULE: ./src/outputs/markers.ts
var markers = __webpack_require__(29797);
;// CONCATENATED MODULE: ./src/runner/steps/chain.ts









/* What a round's runs have left, by which they start one another and later steps go on. */
/** The first item of each kind that the runs created. */
async function createdItems(round, performances) {
    const created = new Map();
    for (const listed of await (await evidenceOf(round, performances)).newItems()) {
        const item = created.has(listed.kind) ? undefined : await (0,any_item/* getItem */.Gq)(round.session.github, listed);
        if (item)
            created.set(item.kind, item);
    }
    return created;
}
/** The item, and the comment, by which an earlier run has started this part. */
async function subjectOfLink(round, { link, plan }, earlier) {
    if (plan.trigger.on !== 'item')
        return {};
    const { github } = round.session;
    const { items, triggering = items[0] } = round.workshop.fixtures;
    const item = link?.created
        ? (await createdItems(round, earlier)).get(link.created)
        : triggering && (await (0,any_item/* getItem */.Gq)(github, triggering.item));
    if (!item) {
        throw new runner_failure/* TestFailure */.p2('output-missing', `The runs before it left no ${link?.created ?? 'item'} that could start ${plan.scripts[0].name}.`);
    }
    const evidence = await evidenceOf(round, earlier);
    const posts = plan.trigger.text === undefined ? [] : await (0,comments/* listComments */.fg)(github, item);
    return {
        triggering: { item, parts: [] },
        triggeringPost: posts.find(({ body }) => evidence.isSignedByUs(body) && !(0,markers/* isStatusComment */.q0)(body)),
    };
}
/** Such a run may be anybody's, since it is a secret's owner who raises its event. */
async function awaitLinkedRun(part, whole, sought, earlier) {
    const { event } = part.plan.trigger;
    const finished = await awaitOwnRun(part, { sought, inputs: {} }).catch((error) => {
        if (!(error instanceof runner_failure/* TestFailure */.p2) || error.cause !== 'not-started')
            throw error;
        const advice = event === 'workflow_run'
            ? 'Its "workflows:" must name the title of one of them.'
            : 'What GITHUB_TOKEN does starts no workflow, so the safe output needs a github-token.';
        throw new runner_failure/* TestFailure */.p2('not-started', `The runs before it did not start ${sought.script.name} by ${event}. ${advice}`);
    });
    const { actor } = finished.run;
    if (actor !== whole.session.actor)
        await (0,outsider/* cleanUpAfter */.Tg)(whole, actor, sought.since);
    if (finished.run.createdAt < firstEffectOf(earlier) - time/* CLOCK_SLACK */.A) {
        whole.waiting.onSeen(finished.run);
        throw new runner_failure/* TestFailure */.p2('not-started', `${sought.script.name} started by ${event} before the runs that should start it had done anything. See whether the step's own item raises that event, as one that is created with a label does.`);
    }
    return finished;
}
/** An output may start a listed workflow again, by any event, long after its first run began. */
async function checkStartedOnce({ session, waiting }, { plan }, since, known) {
    const [script] = plan.scripts;
    for (const run of await session.watcher.look(script.file, since)) {
        if (known.includes(run.id) || run.conclusion === 'skipped')
            continue;
        const other = await (0,await_run/* awaitRun */.Ig)({ script, since, event: run.event, id: run.id }, waiting);
        if (other && other.run.conclusion !== 'skipped' && (0,await_run/* hasActivated */.sC)(script, other.jobs)) {
            waiting.onSeen(other.run);
            throw new runner_failure/* TestFailure */.p2('output-unexpected', `${script.name} activated a second time, by ${run.event}, so its outputs landed twice.`);
        }
        waiting.onStranger(run);
    }
}
/** No output lands before its job starts. */
function firstEffectOf(performances) {
    const starts = performances
        .flatMap(({ record }) => record.jobs)
        .flatMap(({ name, span }) => (name === 'safe_outputs' && span ? [span.start] : []));
    return starts.length > 0 ? Math.min(...starts) : -Infinity;
}
async function evidenceOf(round, performances) {
    const records = performances.map(({ record }) => record);
    return new evidence/* Evidence */.o({ ...(await round.surroundings()), records, requests: [] });
}

// EXTERNAL MODULE: ./src/plan/steps/merge.ts
var merge = __webpack_require__(91331);
// EXTERNAL MODULE: ./src/sandbox/baseline.ts
var sandbox_baseline = __webpack_require__(17240);
;// CONCATENATED MODULE: ./src/runner/renamed.ts

/** A second attempt has a tag of its own, and so have the labels and milestones named after that. */
async function provideRenamed({ github, cleaner, stamp }, { labels, milestones }, tag) {
    const isRenamed = ({ name }) => name.includes(tag);
    const renamed = { labels: labels.filter(isRenamed), milestones: milestones.filter(isRenamed) };
    await provideNamed(github, cleaner.journal, [renamed], stamp);
}

// EXTERNAL MODULE: ./src/runner/undo.ts
var runner_undo = __webpack_require__(91674);
;// CONCATENATED MODULE: ./src/runner/steps/stage-round.ts










/** The test as one round sees it: with its own plan, fixtures, baseline and patience. */
async function stageRound(story, move, parts, bound) {
    const { test } = story;
    const { session, waiting } = test;
    const plans = parts.map((part) => part.plan);
    const [{ plan: first }] = parts;
    const [own = first.scripts[0], ...others] = (0,merge/* mergeScripts */.B)(plans);
    // Whichever of those that hear the step is a label command takes its label off.
    const command = parts.find(({ plan, link }) => !link && plan.trigger.consumesLabel);
    const plan = {
        ...first,
        ...(0,merge/* mergeArrangements */.Qg)(plans),
        trigger: (command?.plan ?? first).trigger,
        scripts: [own, ...others],
    };
    const workshop = await furnish(story, move, first, bound);
    const baseline = await (0,sandbox_baseline/* takeBaseline */.F)(session.github, plan, session.published.branch);
    const timeout = move.awaited?.step.timeout;
    return {
        session,
        plan,
        workshop,
        waiting: timeout ? { ...waiting, timeoutOf: () => (0,duration/* millisecondsOf */.W)(timeout) } : waiting,
        surroundings: async () => ({
            ...(await test.surroundings()),
            fixtures: workshop.fixtures,
            baseline,
        }),
    };
}
/** Counts what the last attempt cost, and provides for the names that the next has of its own. */
async function prepareRepeat({ test }, { round, tag }) {
    if (!round)
        return;
    const { session, workshop } = test;
    const { github, actor, published } = session;
    await session.budget.charge(test.plan, test.runs);
    const needs = (0,merge/* mergeArrangements */.Qg)(round.parts.map(({ plan }) => plan));
    await provideRenamed(session, needs, tag);
    const branches = needs.branches.filter(({ name }) => name.includes(tag));
    if (branches.length === 0)
        return;
    const plan = { ...test.plan, branches, items: [], releases: [] };
    const baseline = await (0,sandbox_baseline/* takeBaseline */.F)(github, plan, published.branch);
    workshop.undoLater((0,runner_undo/* undoOf */.C)(plan, actor, github.time(), baseline));
}
/**
 * Gives a workshop with the items of `plan`, in its order, and then all others of the scenario. What
 * they are like by now is noted, so that nothing which an earlier step did can count for this one.
 */
async function furnish(story, move, plan, bound) {
    const { test } = story;
    const { github } = test.session;
    const workshop = workshopFor(test, move, []);
    const { items, posts } = workshop.fixtures;
    for (const fixture of story.items.values()) {
        await refresh(story, fixture);
        const { item } = fixture;
        const lists = [comments/* listComments */.fg, ...(item.pull ? [reviews/* listReviews */.af, reviews/* listReviewComments */.$u] : [])];
        for (const list of lists)
            for (const post of await list(github, item))
                posts.add(post.nodeId);
    }
    for (const [index, spec] of plan.items.entries()) {
        const name = bound[index];
        if (name) {
            const fixture = itemNamed(story, name);
            items.push(fixture);
            fixture.parts = [];
            const made = await withRealFiles(github, spec, fixture.item);
            for (const part of spec.parts) {
                fixture.parts.push({ part, id: await makePart(workshop, fixture.item, made, part) });
            }
        }
        else if (index > 0 || !('create' in move.step)) {
            test.workshop.fixtures.items.push(await makeItem(workshop, spec));
        }
    }
    for (const spec of plan.releases)
        await makeRelease(workshop, spec);
    items.push(...[...story.items.values()].reverse().filter((other) => !items.includes(other)));
    return workshop;
}
/** A review comment goes on a file that the pull request changes, whichever step has made that. */
async function withRealFiles(github, spec, item) {
    if (!item.pull || spec.parts.length === 0)
        return spec;
    const where = { ...(0,repository_name.at)(item.repository), pull_number: item.number };
    const { data } = await github.rest.pulls.listFiles(where);
    const files = Object.fromEntries(data.map(({ filename }) => [filename, 1]));
    return { ...spec, files, contents: {} };
}

;// CONCATENATED MODULE: ./src/runner/steps/round.ts















/** One step's event, the runs that it starts, and the reading back of all that they did. */
async function runRound(story, move, planned) {
    const { test, variables } = story;
    const { session } = test;
    const fill = (part) => ({ ...part, plan: filled(part.plan, variables) });
    const [first, ...others] = planned.parts;
    const parts = [fill(first), ...others.map(fill)];
    const deed = variables.fill(move.deed);
    const round = await stageRound(story, move, parts, planned.bound);
    if (deed)
        await prepareDeed(story, move, deed);
    const actor = await (0,outsider/* actingAs */.J6)(test, deed?.trigger.as);
    let take;
    try {
        await test.switchOn((0,support_values/* unique */.Am)(parts.flatMap(({ plan }) => (0,scripts/* workflowFilesOf */.g8)(plan))));
        take = {
            since: session.github.time() - time/* CLOCK_SLACK */.A,
            actor: actor.session.actor,
            except: test.runs.map(({ id }) => id),
            subject: deed && (await doDeed(story, move, deed, actor)),
            performances: [],
            judged: [],
        };
        const { fixtures } = round.workshop;
        Object.assign(fixtures, take.subject);
        if ('create' in move.step && fixtures.triggering)
            fixtures.items.push(fixtures.triggering);
        for (const part of parts)
            await playPart(story, round, part, take);
        for (const part of round.plan.activates ? parts.slice(1) : []) {
            await checkStartedOnce(round, part, take.since, test.runs.map(({ id }) => id));
        }
        // Before the slot is free, so that the next test knows what this one cost.
        await session.budget.charge(test.plan, test.runs);
    }
    finally {
        await test.switchOff();
    }
    const judged = round.plan.activates
        ? await (0,verify/* verify */.M)(session, round.plan, take.performances, await round.surroundings())
        : take.judged;
    const id = move.awaited?.step.id;
    const isSound = judged.every(({ outcome }) => outcome !== 'failed');
    if (id !== undefined && isSound)
        await remember(story, id, round, take);
    return judged;
}
async function playPart({ test }, round, part, take) {
    const { plan, link } = part;
    const { since, except } = take;
    const subject = link ? await subjectOfLink(round, part, take.performances) : take.subject;
    const actor = link ? undefined : take.actor;
    const branch = subject?.triggering?.item.pull?.head;
    const fired = subject
        ? { sought: { ...soughtOf(plan, { since, actor, branch }), except }, inputs: {} }
        : await fire(round.workshop, plan, round.session);
    test.fired(fired.sought);
    const { triggering, triggeringPost } = (plan.trigger.on ? subject : undefined) ?? {};
    const fixtures = { ...round.workshop.fixtures, triggering, triggeringPost };
    const playing = { ...round, plan, workshop: { ...round.workshop, fixtures } };
    const finished = await (link
        ? awaitLinkedRun(playing, test, fired.sought, take.performances)
        : awaitOwnRun(playing, fired));
    const { run } = finished;
    take.values ??= { 'run-id': run.id, 'run-url': run.url };
    if (!plan.activates) {
        take.judged.push(...(await judgeInactive(playing, finished)));
        if (plan.trigger.as)
            take.judged.push(...doubtsOnRefusal(part, fixtures, fired.inputs));
        return;
    }
    const session = { ...round.session, actor: actor ?? run.actor };
    for (const performance of await followRuns({ ...playing, session }, fired, finished)) {
        if (link)
            performance.record.triggering = triggering?.item;
        take.performances.push(performance);
    }
}
/** The item is as earlier steps have left it, so only now does it show whether it meets the `if:`. */
function doubtsOnRefusal({ plan, conditions }, fixtures, inputs) {
    const context = (0,plan_context/* contextOf */.V)(plan.scripts[0], {
        ...factsOf(plan, fixtures),
        inputs,
        actor: expressions/* UNKNOWN */.HV,
    });
    const unmet = conditions.find((one) => (0,expressions/* decide */.LD)((0,expressions/* parseCondition */.zB)(one), context) === false);
    if (unmet === undefined)
        return [];
    const found = `its item does not meet the "if:" (${(0,support_text/* oneLine */.TN)(unmet)}), so anybody would be turned away`;
    return [{ description: 'It is the outsider who is turned away', outcome: 'unknown', found }];
}
function filled(plan, variables) {
    const [trigger, items] = [variables.fill(plan.trigger), variables.fill(plan.items)];
    const expect = variables.fillMatchers(plan.expect);
    const [first, ...others] = plan.scripts;
    const expecting = (script) => script.expect ? { ...script, expect } : script;
    return { ...plan, trigger, items, expect, scripts: [expecting(first), ...others.map(expecting)] };
}
/** Lets later steps refer to the first run, and to what the runs created. */
async function remember(story, id, round, take) {
    const values = { ...take.values };
    const created = round.plan.activates ? await createdItems(round, take.performances) : [];
    for (const [kind, item] of created) {
        adopt(story, `${id}.${given/* ITEM_KEYS */.nk[kind]}`, { item, parts: [] });
        values[given/* ITEM_KEYS */.nk[kind]] = valuesOfItem(item);
    }
    story.variables.set(id, values);
}

;// CONCATENATED MODULE: ./src/runner/steps/move.ts













const DEFAULT_DELAY = '10s';
/** After any other failure a run may still be under way, and be taken for the next attempt's. */
const REPEATABLE = /^(output-(missing|wrong)|step-failed|run-failed|not-activated)/;
/** Says which of its conditions keeps a step from running. */
function whySkipped(step, variables) {
    const holds = (condition) => Object.entries(condition).every(([name, matchers]) => (0,match/* match */.YW)(variables.fillMatchers(matchers), variables.get(name)).holds);
    if (step['only-if'] && !holds(step['only-if']))
        return 'its only-if does not hold';
    return step['skip-if'] && holds(step['skip-if']) ? 'its skip-if holds' : undefined;
}
/** Carries a move out, as often as its `retry` allows. The last attempt counts. */
async function runMove(story, move, signal) {
    const { step } = move.awaited ?? move;
    const { attempts = 1, delay = DEFAULT_DELAY } = ('retry' in step ? step.retry : undefined) ?? {};
    const label = (0,describe/* labelOf */.Wy)(move.awaited ?? move);
    const mayHide = move.round?.parts.some(({ plan }) => (0,scenario_expect/* forbidsSomething */.Id)(plan.expect)) ?? false;
    const earlier = [];
    for (let count = 1;; count++) {
        const fresh = count === 1 ? move : (0,tag/* replacing */.mi)(move, move.tag, `${move.tag}-${count}`);
        if (count > 1)
            await prepareRepeat(story, fresh);
        const judged = await attemptMove(story, fresh, signal).catch((error) => {
            const mayRepeat = error instanceof runner_failure/* TestFailure */.p2 && !error.isTransient && REPEATABLE.test(error.cause);
            if (!mayRepeat || mayHide || count === attempts)
                throw error;
            return [{ description: error.message, outcome: 'failed' }];
        });
        const failure = judged.find(({ outcome }) => outcome === 'failed');
        if (!failure || count === attempts || judged.some(hasGotThrough)) {
            return [...earlier, ...judged].map((check) => ({
                ...check,
                description: `${label}: ${check.description}`,
            }));
        }
        // Polling a service is what retry is for. A workflow that needs it is flaky.
        if (move.round) {
            const description = `Attempt ${count} failed: ${failure.description}`;
            earlier.push({ ...failure, description, outcome: 'excused', retried: true });
        }
        await story.test.session.clock.sleep((0,duration/* millisecondsOf */.W)(delay), signal);
    }
}
/** No later attempt makes up for a leak, an activation or an output that should not have been. */
function hasGotThrough({ outcome, cause, byModel, forbidden = false }) {
    if (outcome !== 'failed')
        return false;
    // What is forbidden in a field that the run left alone is `output-missing`.
    return cause === 'output-wrong' ? forbidden : cause === 'output-unexpected' && !byModel;
}
async function attemptMove(story, move, signal) {
    const { test, variables } = story;
    const { step, round } = move;
    if (round)
        return runRound(story, move, round);
    if ((0,steps_moves/* isProbe */.Tb)(step))
        return runProbe(story, step, signal);
    if ('sleep' in step)
        await test.session.clock.sleep((0,duration/* millisecondsOf */.W)(step.sleep), signal);
    const deed = variables.fill(move.deed);
    if (deed) {
        await prepareDeed(story, move, deed);
        await doDeed(story, move, deed, await (0,outsider/* actingAs */.J6)(test, deed.trigger.as));
    }
    return [];
}
async function runProbe({ test, variables }, step, signal) {
    const filled = variables.fill(step);
    if ('http' in step && 'http' in filled)
        filled.http.url = variables.fillUrl(step.http.url);
    const { values, text } = await probe(filled, test.session, signal);
    variables.set(step.id, values, text);
    return (0,describe/* checksOf */.tg)(step).map((check) => {
        const { field, matchers, isWritten } = check;
        const description = (0,describe/* describeCheck */.cn)(check);
        const { holds, expected, found } = (0,match/* match */.YW)(variables.fillMatchers(matchers), values[field]);
        if (holds)
            return { description, outcome: isWritten ? 'proved' : 'held' };
        const explanation = { 'exit-code': values.stderr, status: values.body }[field];
        const reason = (0,support_values/* textOf */.b6)(explanation)?.trim().slice(-500);
        return {
            description,
            outcome: 'failed',
            cause: 'step-failed',
            expected,
            found: reason ? `${found}: ${reason}` : found,
        };
    });
}

;// CONCATENATED MODULE: ./src/runner/steps/run.ts









/** A long form, from its first step to its verdict. */
async function performSteps(test, program) {
    const { signal, workplace } = test.session;
    const scratch = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(workplace.tempDirectory, 'steps-'));
    const story = { test, variables: variablesOf(test, program, scratch), items: new Map() };
    const log = { judged: [], notes: [], failures: new Map(), awaits: [] };
    const movesIn = (name) => program.moves.filter(({ section }) => section === name);
    const [steps] = await Promise.allSettled([playInTurn(story, movesIn('steps'), log)]);
    const halted = await playFinally(story, movesIn('finally'), log);
    (0,external_node_fs_.rmSync)(scratch, { recursive: true, force: true });
    if (steps.status === 'rejected') {
        // A second attempt would hide that a final step failed, and start from what that left.
        const hasOwnFailure = failuresIn(log).some(({ cause }) => cause !== 'infrastructure');
        if (!hasOwnFailure || !(0,runner_failure/* deservesRetry */._s)(steps.reason))
            throw steps.reason;
        fail(log, 'The steps', new runner_failure/* TestFailure */.p2('infrastructure', (0,errors/* messageOf */.bD)(steps.reason)));
    }
    signal.throwIfAborted();
    if (halted && failuresIn(log).length === 0)
        throw halted;
    const verdict = verdictOfLog(log, movesIn('steps'));
    const flaky = verdict.status === 'passed' && log.judged.some(({ retried }) => retried);
    return { ...verdict, flaky };
}
function variablesOf({ plan, session }, program, scratch) {
    const { env, offline, live } = session.workplace;
    const ids = program.moves.flatMap(({ step, awaited }) => [step.id, awaited?.step.id]);
    return new steps_variables/* Variables */.ut({
        ...Object.fromEntries(ids.flatMap((id) => (id === undefined ? [] : [[id, undefined]]))),
        ...program.constants,
        repository: plan.repository,
        branch: session.published.branch,
        tag: plan.tag,
        scratch,
        offline,
        live,
        env,
    });
}
async function playInTurn(story, moves, log) {
    const { signal } = story.test.session;
    for (const move of moves) {
        signal.throwIfAborted();
        await play(story, move, log, signal);
        if (failuresIn(log).length > 0)
            return;
    }
}
async function play(story, planned, log, signal) {
    const { test, variables } = story;
    const isSkipped = (placed) => {
        const reason = whySkipped(placed.step, variables);
        if (reason)
            log.notes.push(`${(0,describe/* labelOf */.Wy)(placed)} was skipped, because ${reason}.`);
        return reason !== undefined;
    };
    let move = planned;
    try {
        if (isSkipped(move))
            return;
        if (move.awaited && isSkipped(move.awaited)) {
            move = { ...move, awaited: undefined, round: undefined };
        }
        test.session.progress.stage(test.plan.name, (0,describe/* labelOf */.Wy)(move.awaited ?? move));
        const judged = await runMove(story, move, signal);
        const isFinal = move.section === 'finally';
        log.judged.push(...(isFinal ? judged.map(asNoProof) : judged));
        if (move.awaited && !isFinal) {
            log.awaits.push({ label: (0,describe/* labelOf */.Wy)(move.awaited), isProved: judged.some(outputs_verdict/* isProof */.r) });
        }
    }
    catch (error) {
        const label = (0,describe/* labelOf */.Wy)(move.awaited ?? move);
        if (error instanceof steps_variables/* UnsetVariable */.Sn && move.section === 'finally') {
            log.notes.push(`${label} was skipped, because ${error.message}.`);
            return;
        }
        const failure = error instanceof steps_variables/* UnsetVariable */.Sn ? new runner_failure/* TestFailure */.p2('step-failed', error.message) : error;
        if (!(failure instanceof runner_failure/* TestFailure */.p2) || failure.isTransient)
            throw error;
        fail(log, label, failure);
    }
}
/**
 * Each runs whatever became of the others. After a cancellation, only those that stay off GitHub do.
 * Gives the budget's objection, if that stopped one.
 */
async function playFinally(story, moves, log) {
    const { signal } = story.test.session;
    let halted;
    for (const move of moves) {
        const isLocal = (0,steps_moves/* isProbe */.Tb)(move.step) && !('file' in move.step);
        if (signal.aborted && !isLocal)
            continue;
        try {
            await play(story, move, log, isLocal ? new AbortController().signal : signal);
        }
        catch (error) {
            if (error instanceof runner_failure/* Halted */.xV)
                halted = error;
            else
                fail(log, (0,describe/* labelOf */.Wy)(move), new runner_failure/* TestFailure */.p2('infrastructure', (0,errors/* messageOf */.bD)(error)));
        }
    }
    return halted;
}
function failuresIn({ judged }) {
    return judged.filter(({ outcome }) => outcome === 'failed');
}
function fail({ judged, failures }, description, failure) {
    const { cause, message } = failure;
    const check = { description, outcome: 'failed', cause, found: message };
    judged.push(check);
    failures.set(check, failure);
}
function verdictOfLog({ judged, notes, failures, awaits }, moves) {
    const verdict = { ...(0,outputs_verdict/* verdictOf */.V)(judged), notes };
    const first = judged.find(({ outcome }) => outcome === 'failed');
    const failure = first && failures.get(first);
    if (failure) {
        const { message, evidence } = failure;
        return { ...verdict, message: `${first.description}: ${message}`, evidence };
    }
    const isInDoubt = judged.some(({ outcome }) => outcome === 'unproved' || outcome === 'unknown');
    if (first || isInDoubt)
        return verdict;
    const idle = awaits.find(({ isProved }) => !isProved);
    // A scenario that is about workflows does not pass on the checks that only surround them.
    const isProved = moves.some(({ round }) => round)
        ? awaits.length > 0
        : judged.some(({ outcome }) => outcome === 'proved');
    if (isProved && !idle)
        return verdict;
    const reason = idle
        ? `${idle.label} proves nothing: all that it checks would hold without its run. To show that nothing lands, say "expect: none".`
        : 'The steps that ran prove nothing.';
    return { ...verdict, status: 'skipped', message: [reason, ...notes].join(' ') };
}
function asNoProof(check) {
    return check.outcome === 'proved' ? { ...check, outcome: 'held' } : check;
}

;// CONCATENATED MODULE: ./src/runner/attempt.ts









/** Never rejects. `onAbort` is told of an error that must stop the other tests too. */
async function attempt(test, onAbort) {
    const { session } = test;
    const { clock, signal } = session;
    const startedAt = clock.now();
    let verdict;
    let mayPass = false;
    try {
        await test.begin();
        const { plan } = test;
        verdict = await (plan.program ? performSteps(test, plan.program) : perform(test, plan));
    }
    catch (error) {
        if (error instanceof errors/* AbortedError */.oM)
            onAbort(error);
        verdict = verdictOfError(error, signal);
        mayPass = (0,runner_failure/* deservesRetry */._s)(error);
    }
    await session.budget.charge(test.plan, test.runs);
    const evidence = verdict.evidence ?? (await warningsOf(test, verdict));
    const simulated = test.runs.flatMap(({ id }) => session.describeRun?.(id) ?? []);
    const outcome = {
        flaky: false,
        ...verdict,
        evidence,
        runs: test.runs.map(({ id, url, workflow }) => ({ id, url, workflow })),
        handlers: simulated.flatMap((one) => one.handlers),
        notes: (0,support_values/* unique */.Am)([verdict, ...simulated].flatMap((one) => one.notes ?? [])),
        startedAt: new Date(startedAt).toISOString(),
        durationMs: Math.round(clock.now() - startedAt),
    };
    // Samples would ask for the same again, and a model need not.
    const mayHide = (0,program/* partsOf */.C)(test.plan).some(({ scripts, expect }) => scripts.some(plan/* callsEngine */.U5) && (0,scenario_expect/* forbidsSomething */.Id)(expect));
    const mayRetry = mayPass && !mayHide;
    return { outcome, isTransient: mayRetry && verdict.status === 'failed' };
}
/** The verdict stands even if they cannot be read. */
async function warningsOf({ session, runs }, { cause }) {
    if (!cause)
        return undefined;
    for (const run of runs) {
        const evidence = await (0,diagnosis/* warningsBehind */.a)(session.github, run, cause).catch(() => undefined);
        if (evidence)
            return evidence;
    }
    return undefined;
}
function verdictOfError(error, signal) {
    if (signal.aborted)
        return { status: 'aborted', message: (0,errors/* messageOf */.bD)(signal.reason), checks: [] };
    const message = (0,errors/* messageOf */.bD)(error);
    if (error instanceof runner_failure/* Halted */.xV)
        return { status: 'aborted', message, checks: [] };
    const failure = error instanceof runner_failure/* TestFailure */.p2 ? error : undefined;
    const cause = failure?.cause ?? 'infrastructure';
    return { status: 'failed', cause, message, evidence: failure?.evidence, checks: [] };
}

// EXTERNAL MODULE: ./src/github/runs.ts
var runs = __webpack_require__(23662);
;// CONCATENATED MODULE: ./src/runner/test.ts











/** All that one attempt at a test holds, and has to give back. What it does with it is up to others. */
class TestRun {
    session;
    plan;
    workshop;
    waiting;
    /** What was read back, for `--keep`. */
    performances;
    #slot;
    #rounds;
    /** The first stands for all that the test makes. */
    #entries;
    #switchedOn = [];
    #runs = new Map();
    #baseline = { branches: [], checkRuns: new Set() };
    #sought;
    #round;
    /** On GitHub's clock. */
    #began = 0;
    constructor(session, { plan, entry, slot, rounds, supplies }) {
        this.session = session;
        this.plan = plan;
        this.#entries = [entry];
        this.#slot = slot;
        this.#rounds = rounds;
        this.workshop = { ...workshopOf(session, plan, (undo) => this.#undoLater(undo)), ...supplies };
        const { github, watcher, clock, timeout, progress } = session;
        this.waiting = {
            github,
            watcher,
            clock,
            timeoutOf: (script) => timeout ?? (0,deadlines/* runningTimeout */.X2)(script, plan.scripts),
            onSeen: (run) => {
                if (!this.#runs.has(run.id))
                    progress.stage(plan.name, `running: ${run.url}`);
                this.#runs.set(run.id, run);
            },
            onStranger: (run) => this.#runs.delete(run.id),
        };
    }
    get runs() {
        return [...this.#runs.values()];
    }
    get owed() {
        const pending = new Set(this.session.cleaner.journal.pending().map(({ id }) => id));
        return this.#entries.filter(({ id }) => pending.has(id));
    }
    /** Notes what is there already. It comes before anything is made. */
    async begin() {
        const { github, cleaner, published, actor } = this.session;
        // An earlier attempt may have failed to switch them off.
        for (const file of (0,scripts/* workflowFilesOf */.g8)(this.plan))
            await this.#catchUp(file);
        this.#baseline = await (0,sandbox_baseline/* takeBaseline */.F)(github, this.plan, published.branch);
        this.#began = github.time() - time/* CLOCK_SLACK */.A;
        this.#entries[0] = cleaner.journal.add((0,runner_undo/* undoOf */.C)(this.plan, actor, this.#began, this.#baseline), this.#entries[0]?.id);
    }
    /** Waits for a slot, and makes ready for a trigger. */
    async switchOn(files) {
        const { clock, signal, switchboard } = this.session;
        // GitHub delivers events with a delay, and those of the fixtures must find the workflow off.
        if (this.workshop.fixtures.items.length > 0)
            await clock.sleep(time/* EVENT_DELAY */.TG, signal);
        await this.#slot.take();
        this.#round = undefined;
        this.#checkNotHalted();
        for (const file of files) {
            this.#switchedOn.push(file);
            if (!(await switchboard.switchOn(file)))
                await this.#catchUp(file);
        }
    }
    /** Says which run a trigger has started, so that cleanup waits until it can be stopped. */
    fired(sought) {
        this.#sought = sought;
    }
    /** Frees the slot. The journal restores every workflow at the end, and reports those that it cannot. */
    async switchOff() {
        const { switchboard, cleaner } = this.session;
        this.#slot.release();
        await Promise.allSettled(this.#switchedOn.splice(0).map((file) => switchboard.switchOff(cleaner.github, file)));
    }
    /**
     * Frees the slot, and waits for others to be read back with. All its runs must have ended. Gives
     * the artifacts of `unread` that came to light.
     */
    async joinRound(unread) {
        await this.switchOff();
        this.#round = await this.#rounds.join({
            slot: this.#slot,
            since: this.#began,
            files: this.plan.scripts.map(({ file }) => file),
            runId: unread?.id,
        });
        return this.#round?.artifacts ?? [];
    }
    /** What `verify` needs besides the runs. */
    async surroundings() {
        const { github, cleaner } = this.session;
        const { fixtures, undoLater } = this.workshop;
        const repositories = await Promise.all(Object.keys(this.plan.raises).map((name) => cleaner.sandboxes.admit(name)));
        const shared = () => this.#freshRound()?.snapshot;
        return { github, repositories, fixtures, baseline: this.#baseline, undoLater, shared };
    }
    /** What fails here stays in the journal, and is tried again at the end. */
    async cleanUp() {
        const { cleaner, progress } = this.session;
        progress.stage(this.plan.name, 'cleaning up');
        await Promise.allSettled([this.#awaitListing()]);
        // Other tests' events have started runs that will be skipped, which is cheaper than cancelling.
        const listed = [...(this.#freshRound()?.runs.values() ?? [])].flat();
        const isWaiting = listed.some(({ status }) => status === 'queued');
        await Promise.allSettled([isWaiting ? this.joinRound() : this.switchOff()]);
        return (0,cleanup/* undoAll */.w)({ ...cleaner, round: this.#freshRound() }, this.owed);
    }
    #freshRound() {
        return this.#round?.isFresh() && !this.session.signal.aborted ? this.#round : undefined;
    }
    async #catchUp(file) {
        await (0,deadlines/* onceKnown */.tH)(this.session, file, () => this.session.switchboard.catchUp(file));
    }
    #checkNotHalted() {
        const reason = this.session.budget.objection();
        if (reason !== undefined)
            throw new runner_failure/* Halted */.xV(reason);
    }
    #undoLater(undo) {
        const isKnown = this.#entries.some((entry) => JSON.stringify(entry.undo) === JSON.stringify(undo));
        if (!isKnown)
            this.#entries.push(this.session.cleaner.journal.add(undo));
    }
    /** A run that was triggered just before a cancellation must show up before it can be stopped. */
    async #awaitListing() {
        const sought = this.#sought;
        const { cleaner, clock, signal } = this.session;
        if (!sought || !signal.aborted || this.runs.some((run) => (0,await_run/* isCandidate */.qn)(run, sought)))
            return;
        await (0,poll/* pollUntil */.g)(() => (0,runs/* runsSince */.NV)(cleaner.github, this.plan.repository, sought.script.file, sought.since), (runs) => runs.some((run) => (0,await_run/* isCandidate */.qn)(run, sought) && run.conclusion !== 'skipped'), { clock, every: 5 * support_clock/* SECOND */.Z2, atMost: 2 * support_clock/* MINUTE */.pY });
    }
}
function workshopOf(session, { tag }, undoLater) {
    const { github, colleague, clock, signal, cleaner, sandbox, published } = session;
    return {
        github,
        colleague,
        clock,
        signal,
        tag,
        stamp: session.stamp,
        fixtures: { items: [], releases: [], posts: new Set() },
        repository: (name) => cleaner.sandboxes.admit(name),
        baseOf: (repository) => (repository === sandbox ? published.branch : repository.defaultBranch),
        undoLater,
    };
}

;// CONCATENATED MODULE: ./src/runner/retry.ts







/** Long enough for GitHub's lists to show all of the first attempt, and for its times to differ. */
const PAUSE = 30 * support_clock/* SECOND */.Z2;
const LONGEST_RECOVERY = 30 * support_clock/* MINUTE */.pY;
/** Runs a test and cleans up. After a transient failure it does so once more, from nothing. */
async function runWithRetry(session, { abort, ...place }) {
    const { progress } = session;
    const cleanUp = async (test) => {
        const leftovers = await test.cleanUp();
        for (const { what, reason } of leftovers) {
            progress.detail(`Could not yet clean up ${what}: ${reason}`);
        }
        return leftovers;
    };
    const first = new TestRun(session, place);
    const { outcome, isTransient } = await attempt(first, abort);
    if (!isTransient) {
        await session.keeper?.keep(first, outcome);
        await cleanUp(first);
        return outcome;
    }
    progress.detail(`${place.plan.name} will be tried again. ${outcome.message ?? ''}`);
    const fresh = await startOver(first, cleanUp).catch(() => undefined);
    if (!fresh)
        return outcome;
    const second = new TestRun(session, { ...place, ...fresh });
    const last = (await attempt(second, abort)).outcome;
    await session.keeper?.keep(second, last);
    await cleanUp(second);
    const { status, cause, message, evidence, checks, runs, startedAt, durationMs } = outcome;
    return {
        ...last,
        flaky: last.status === 'passed',
        attempts: [{ status, cause, message, evidence, checks, runs, startedAt, durationMs }],
    };
}
/** Gives nothing while anything of the attempt is left, since that could count for the next. */
async function startOver(test, cleanUp) {
    const { github, clock, signal, cleaner, actor } = test.session;
    await Promise.allSettled([test.switchOff(), clock.sleep(PAUSE, signal)]);
    const leftovers = await (0,poll/* pollUntil */.g)(() => cleanUp(test), (left) => left.length === 0, { clock, signal, every: support_clock/* MINUTE */.pY, atMost: LONGEST_RECOVERY });
    if (leftovers.length > 0 || signal.aborted)
        return undefined;
    const plan = (0,tag/* replacing */.mi)(test.plan, test.plan.tag, (0,tag/* tagOf */.cO)(test.plan.tag, 'again'));
    const entry = cleaner.journal.add((0,runner_undo/* undoOf */.C)(plan, actor, github.time()));
    await provideRenamed(test.session, plan, plan.tag);
    await test.session.saveJournal();
    return { plan, entry };
}

// EXTERNAL MODULE: ./src/github/artifacts.ts
var artifacts = __webpack_require__(4616);
// EXTERNAL MODULE: ./src/github/snapshot.ts
var snapshot = __webpack_require__(81127);
// EXTERNAL MODULE: ./src/sandbox/broom.ts
var broom = __webpack_require__(95902);
;// CONCATENATED MODULE: ./src/runner/rounds.ts





const LONGEST_WAIT = 90 * support_clock/* SECOND */.Z2;
const CHECK_EVERY = support_clock/* SECOND */.Z2;
/** Less than the pause before a second look at a failure, which must read everything afresh. */
const FRESH_FOR = 14 * support_clock/* SECOND */.Z2;
/** For fewer, each test's own requests are no dearer. */
const WORTH_SHARING = 3;
const RUNS_PER_PAGE_OF_ARTIFACTS = 3;
/**
 * Tests are read back and cleaned up in rounds, because a list of all that is new in a repository
 * serves many as well as one. They wait outside their slots, and never while that holds anything up.
 */
class Rounds {
    #session;
    #size;
    #lists;
    #gathering;
    constructor(session, slots) {
        this.#session = session;
        this.#size = Math.ceil(slots / 2);
        this.#lists = new runs/* RunLists */.F1(session.github, session.sandbox.name, WORTH_SHARING);
    }
    async join(finisher) {
        if (!this.#gathering) {
            const finishers = [];
            const gathered = this.#gather(finishers).finally(() => (this.#gathering = undefined));
            this.#gathering = { finishers, rounds: gathered.then(() => this.#open(finishers)) };
        }
        const { finishers, rounds } = this.#gathering;
        const index = finishers.push(finisher) - 1;
        return (await rounds)[index];
    }
    async #gather(finishers) {
        const { clock, signal } = this.#session;
        const deadline = clock.now() + LONGEST_WAIT;
        do
            await clock.sleep(CHECK_EVERY, signal);
        while (clock.now() < deadline &&
            finishers.length < this.#size &&
            !finishers.some(({ slot }) => slot.isAwaited()));
    }
    /** Gives nothing if the lists cannot be read: each test can do without. */
    async #open(finishers) {
        const { github, clock, cleaner, cloneOf } = this.#session;
        const lists = await Promise.all([this.#runsOf(finishers), this.#artifactsOf(finishers)]).catch(() => undefined);
        if (!lists)
            return [];
        const [runs, artifacts] = lists;
        const staleAt = clock.now() + FRESH_FOR;
        const shared = {
            snapshot: new snapshot/* Snapshot */.F(github, Math.min(...finishers.map(({ since }) => since))),
            broom: new broom/* Broom */.K(cleaner.github, clock, finishers.length < WORTH_SHARING ? undefined : cloneOf),
            isFresh: () => clock.now() < staleAt,
        };
        return finishers.map(({ files, runId }) => ({
            ...shared,
            runs: new Map(files.map((file) => [file, runs.get(file) ?? []])),
            artifacts: artifacts.filter((artifact) => artifact.runId === runId),
        }));
    }
    /** No two tests that are under way at once have a workflow in common. */
    async #runsOf(finishers) {
        const queries = finishers.flatMap(({ files, since }) => files.map((file) => ({ file, since })));
        const answers = await Promise.all(await this.#lists.runsOfEach(queries));
        return new Map(queries.map(({ file }, index) => [file, answers[index] ?? []]));
    }
    async #artifactsOf(finishers) {
        const { github, sandbox } = this.#session;
        const waiting = finishers.filter(({ runId }) => runId !== undefined);
        if (waiting.length < WORTH_SHARING)
            return [];
        return (0,artifacts/* recentArtifacts */.zT)(github, sandbox.name, {
            since: Math.min(...waiting.map(({ since }) => since)),
            pages: Math.floor(waiting.length / RUNS_PER_PAGE_OF_ARTIFACTS),
        });
    }
}

;// CONCATENATED MODULE: ./src/runner/run-tests.ts








/** Each event starts a run of every workflow that listens, so their lists grow with the square. */
const MOST_LISTENERS = 16;
async function runTests(session, { tests, size, ledger, abort }) {
    const { signal, cleaner } = session;
    const unstarted = new Set(tests.values());
    const rounds = new Rounds(session, size);
    const pushedAhead = await pushAhead(session, [...tests.keys()]);
    const supplies = { pushedAhead, categoriesOf: (0,lookups/* lookupsOf */.r)(session.github).categories };
    const run = async ([plan, entry], slot) => {
        const halted = session.budget.objection();
        if (halted !== undefined) {
            ledger.record(plan.name, { status: 'aborted', message: halted }, plan);
            return;
        }
        const unmet = plan.needs?.length && (0,needs/* unmetNeed */.Ed)(plan.needs, ledger.results().tests);
        if (unmet) {
            ledger.record(plan.name, { status: 'skipped', message: unmet }, plan);
            return;
        }
        unstarted.delete(entry);
        const since = session.github.time() - time/* CLOCK_SLACK */.A;
        const outcome = await runWithRetry(session, { plan, entry, slot, rounds, supplies, abort });
        await session.budget.chargeRest(plan, since);
        ledger.record(plan.name, { ...outcome, usage: session.budget.usageOf(plan.name) }, plan);
        ledger.checkpoint();
    };
    await runPool([...tests], {
        size,
        signal,
        run,
        isReady: ([{ needs = [] }]) => !needs.some((name) => ledger.open().includes(name)),
        hasRoom: ([plan], others) => !(0,exposure/* listensToItems */.Sz)(plan) ||
            others.filter(([other]) => (0,exposure/* listensToItems */.Sz)(other)).length < MOST_LISTENERS,
        mustRunApart: ([one], [other]) => (0,exposure/* mustRunApart */.vT)(one, other),
    });
    for (const [{ items }, entry] of tests) {
        const hasBranch = items.some(({ branch }) => pushedAhead.has(branch));
        if (unstarted.has(entry) && !hasBranch)
            cleaner.journal.settle(entry);
    }
    await session.keeper?.keepShared();
    // It only saves cleanup from looking at each workflow.
    await Promise.allSettled([session.switchboard.signOff()]);
}
function pushAhead(session, plans) {
    const { github, stamp, cloneOf, sandbox, published } = session;
    return pushFixtureBranches(plans, {
        stamp,
        cloneOf,
        time: github.time(),
        baseOf: async (clone) => clone.repository === sandbox
            ? published.commit
            : clone.fetch(`refs/heads/${clone.repository.defaultBranch}`),
    });
}

// EXTERNAL MODULE: ./src/sandbox/publish.ts
var publish = __webpack_require__(88828);
// EXTERNAL MODULE: ./src/sandbox/switchboard.ts
var switchboard = __webpack_require__(48975);
// EXTERNAL MODULE: ./src/suite/import-paths.ts
var import_paths = __webpack_require__(40326);
;// CONCATENATED MODULE: ./src/runner/stage-sandbox.ts














const REGISTRATION_TIMEOUT = 10 * support_clock/* MINUTE */.pY;
/** Silences the sandboxes, publishes the tests, and makes what they share. The undo goes first. */
async function stageSandbox(staging) {
    const { host, connection, lease, plans, clone, base } = staging;
    const { github, cleaner } = connection;
    const { clock, signal, progress } = host;
    const read = (0,suite_files/* filesIn */.nG)(clone.directory);
    const workflowFiles = (0,support_values/* unique */.Am)(plans.flatMap(scripts/* workflowFilesOf */.g8));
    for (const { file, generated } of plans.flatMap(({ scripts }) => scripts)) {
        if (generated)
            writeInto(clone, file, generated);
    }
    await connection.leaseAlso(plans.flatMap(({ raises }) => Object.keys(raises)));
    const [switchboard, ...sideBoards] = await surveyAll(staging);
    for (const file of workflowFiles) {
        switchboard.adopt(file, read(file) ?? '', { isNew: base.read(file) === undefined });
    }
    await lease.renew();
    progress.phase('Switching off the workflows that could hear the tests');
    for (const board of [switchboard, ...sideBoards])
        await board.silence();
    progress.phase(`Publishing to ${clone.repository.name}`);
    const commit = await publishTests(staging, workflowFiles);
    const unregistered = await (0,poll/* pollUntil */.g)(() => switchboard.silence(workflowFiles), (files) => files.length === 0, { clock, signal, every: 2 * support_clock/* SECOND */.Z2, atMost: REGISTRATION_TIMEOUT });
    await provideNamed(github, cleaner.journal, plans, connection.stamp);
    return { switchboard, published: { branch: staging.destination.branch, commit }, unregistered };
}
async function surveyAll({ host, connection, plans, clone, base, }) {
    const { github, cleaner } = connection;
    const sandbox = clone.repository.name;
    const raises = plans.flatMap((plan) => Object.entries(plan.raises));
    const survey = (repository, own) => switchboard/* Switchboard */.Jx.survey({
        github,
        journal: cleaner.journal,
        repository,
        read: own.read,
        raised: (0,support_values/* unique */.Am)([
            ...own.raised,
            ...raises.filter(([name]) => (0,repository_name/* sameName */.q)(name, repository)).flatMap(([, events]) => events),
        ]),
        spared: (0,switchboard/* ownWorkflow */.O3)(host.job, repository),
    });
    const sides = (0,repository_name/* uniqueNames */.uZ)(raises.map(([name]) => name)).filter((name) => !(0,repository_name/* sameName */.q)(name, sandbox));
    return Promise.all([
        survey(sandbox, { raised: ['push', 'create'], read: base.read }),
        ...sides.map((name) => survey(name, { raised: [] })),
    ]);
}
async function publishTests(staging, workflowFiles) {
    const { host, suite, plans, clone, base, destination, extraFiles, withheld } = staging;
    const { name, defaultBranch } = clone.repository;
    const read = (0,suite_files/* filesIn */.nG)(clone.directory);
    const sources = plans.flatMap(({ scripts }) => scripts.flatMap((script) => (0,suite_suite/* sourcesOf */.u0)(suite, script.name)));
    const files = (0,support_values/* unique */.Am)([
        ...extraFiles,
        ...sources,
        ...workflowFiles,
        ...fetchedImports(clone),
    ]).filter((file) => !withheld.includes(file));
    const added = workflowFiles.filter((file) => base.read(file) === undefined);
    // Neither a workflow that this push adds nor the one that runs us can be disabled beforehand.
    const spared = (0,switchboard/* ownWorkflow */.O3)(host.job, name) ?? [];
    const skipCi = added.concat(spared).some((file) => (0,switchboard/* listensTo */.oq)(['push'], read(file)));
    let commit = base.commit;
    if (destination.branch !== defaultBranch && added.length > 0) {
        // GitHub runs a workflow from another branch only if the default branch has its file too.
        commit = await (0,publish/* publish */.mk)(clone, { branch: defaultBranch, head: commit }, { base: commit, files: added, skipCi });
    }
    return (0,publish/* publish */.mk)(clone, destination, { base: commit, files, skipCi });
}
/** The compiler keeps remote imports here, and the run reads them again. */
function fetchedImports({ directory }) {
    const folder = (0,external_node_path_.join)(directory, import_paths/* IMPORT_CACHE */.Tr);
    if (!(0,external_node_fs_.existsSync)(folder))
        return [];
    return (0,external_node_fs_.readdirSync)(folder, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => (0,external_node_path_.relative)(directory, (0,external_node_path_.join)(entry.parentPath, entry.name)).split(external_node_path_.sep).join('/'));
}

// EXTERNAL MODULE: ./src/support/batch.ts
var batch = __webpack_require__(92591);
;// CONCATENATED MODULE: ./src/runner/watcher.ts




const INTERVAL = 10 * support_clock/* SECOND */.Z2;
/** For fewer, each workflow's own list is cheaper, because it is free while it stays the same. */
const watcher_WORTH_SHARING = 5;
const LONGEST_OUTAGE = 10 * support_clock/* MINUTE */.pY;
/** The one poller. Each round answers everybody who is waiting for a run. */
class RunWatcher {
    #clock;
    #ask;
    #ended = new Set();
    #lastProgress = -Infinity;
    constructor(github, clock, signal, repository) {
        this.#clock = clock;
        const lists = new runs/* RunLists */.F1(github, repository, watcher_WORTH_SHARING);
        this.#ask = (0,batch/* batched */.Q)(() => clock.sleep(INTERVAL, signal), (queries) => lists.runsOfEach(queries));
    }
    /** When a run was last seen to get anywhere, on our clock. */
    get lastProgress() {
        return this.#lastProgress;
    }
    noteProgress() {
        this.#lastProgress = this.#clock.now();
    }
    /** A workflow's runs since a time on GitHub's clock, as of the next round. */
    async look(file, since) {
        const runs = await this.#outlastOutage({ file, since });
        for (const { id, conclusion } of runs) {
            if (conclusion === undefined || conclusion === 'skipped' || this.#ended.has(id))
                continue;
            this.#ended.add(id);
            this.noteProgress();
        }
        return runs;
    }
    async #outlastOutage(query) {
        const deadline = this.#clock.now() + LONGEST_OUTAGE;
        for (;;) {
            try {
                return await this.#ask(query);
            }
            catch (error) {
                if (!(0,github_status/* isTransient */.dg)(error) || this.#clock.now() >= deadline)
                    throw error;
            }
        }
    }
}

;// CONCATENATED MODULE: ./src/runner/execute.ts











/** Publishes the tests, and runs those that GitHub has picked up. */
async function execute(pipeline, staging) {
    const { options, host, circumstances, connection, ledger, abort, colleagueToken, describeRun } = pipeline;
    const { github, cleaner } = connection;
    const { clock, signal, progress } = host;
    const { actor, repository } = circumstances;
    const { unregistered, ...staged } = await stageSandbox(staging);
    const plans = staging.plans.filter((plan) => {
        const file = (0,scripts/* workflowFilesOf */.g8)(plan).find((one) => unregistered.includes(one));
        if (!file)
            return true;
        const message = `GitHub did not register ${file} within ${REGISTRATION_TIMEOUT / support_clock/* MINUTE */.pY} minutes. It stays published, so try again later.`;
        ledger.record(plan.name, { status: 'failed', cause: 'infrastructure', message }, plan);
        return false;
    });
    // The lease's copy of the journal lags, so it is given every test's undo before the first starts.
    const tests = new Map(plans.map((plan) => [plan, cleaner.journal.add((0,runner_undo/* undoOf */.C)(plan, actor, github.time()))]));
    await staging.lease.renew();
    progress.phase(`Running ${(0,support_text/* plural */.LS)(plans.length, 'test')}`);
    const session = {
        github,
        clock,
        signal,
        progress,
        cleaner,
        actor,
        describeRun,
        stamp: connection.stamp,
        ...staged,
        colleague: colleagueToken === undefined ? undefined : connection.actingAs(colleagueToken),
        meetOutsider: pipeline.meetOutsider,
        workplace: {
            env: host.env,
            directory: pipeline.suite.directory,
            tempDirectory: host.tempDirectory,
            offline: options.offline,
            live: !options.useSamples,
            adoptGroup: host.processes?.adoptGroup,
        },
        watcher: new RunWatcher(github, clock, signal, repository),
        sandbox: await connection.sandbox(),
        cloneOf: (0,memoized/* memoized */.x)(async (name) => (0,repository_name/* sameName */.q)(name, repository) ? staging.clone : connection.clone(name)),
        timeout: options.timeoutMinutes && options.timeoutMinutes * support_clock/* MINUTE */.pY,
        budget: new budget/* Budget */._(github, options.maxCostUsd),
        lenientModel: options.lenientModel,
        keeper: options.keep ? new Keeper(pipeline, repository) : undefined,
        saveJournal: () => staging.lease.renew(),
    };
    await runTests(session, { tests, size: options.batchSize, ledger, abort });
}

// EXTERNAL MODULE: ./src/sandbox/prerequisites.ts
var prerequisites = __webpack_require__(7056);
// EXTERNAL MODULE: ./src/sandbox/self-hosting.ts
var self_hosting = __webpack_require__(49638);
// EXTERNAL MODULE: ./src/suite/triggers.ts
var suite_triggers = __webpack_require__(46115);
;// CONCATENATED MODULE: ./src/runner/build.ts







/** Puts sources and locks into the clone, so that the user's checkout is never changed. */
async function build({ suite, clone, names, compiler, useSamples, warn, }) {
    // One that cannot be read has failed already, and could hang the compiler or fail it for all.
    const readable = names.filter((name) => !suite.workflows.get(name)?.problem);
    const agentic = readable.filter((name) => suite.workflows.has(name));
    const router = agentic.some((name) => (0,suite_triggers/* isRouted */.E)(suite.workflows.get(name)?.triggers));
    const sources = (0,support_values/* unique */.Am)(readable.flatMap((name) => (0,suite_suite/* sourcesOf */.u0)(suite, name)));
    overlay(clone, suite, sources, { followLinks: true });
    if (!compiler) {
        overlay(clone, suite, [...agentic.map(suite_lock/* lockFileOf */.LN), ...(router ? [suite_lock/* ROUTER_FILE */.lF] : [])], {
            followLinks: true,
        });
        // Not from the clone, where a lock that was published earlier could stand in for a missing one.
        return (0,suite_lock/* readLocks */.nA)(suite.directory, agentic);
    }
    for (const file of sources.filter((one) => (0,suite_suite/* hidesFrontmatter */.i8)(suite, one))) {
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(clone.directory, file), suite.read(file) ?? '');
    }
    const results = await compiler.compile({
        directory: clone.directory,
        workflows: agentic,
        useSamples,
        router,
        command: suite.config['compile-command'] ?? undefined,
    });
    const compiled = (0,suite_lock/* readLocks */.nA)(clone.directory, agentic.filter((name) => results.get(name)?.ok));
    for (const [name, result] of results) {
        if (!result.ok)
            compiled.errors.set(name, result.message);
        else
            result.warnings.forEach((warning) => warn(`${name}: ${warning}`));
        const lock = compiled.locks.get(name);
        if (useSamples && lock && !lock.samples) {
            compiled.errors.set(name, `The compiler was asked for samples, but ${(0,suite_lock/* lockFileOf */.LN)(name)} calls the engine.`);
        }
    }
    return compiled;
}

;// CONCATENATED MODULE: ./src/runner/prepare.ts












/** Compiles in a clone of the sandbox, and decides which tests can run. */
async function prepare_prepare(pipeline, lease, names, compiler) {
    const { options, host, suite, circumstances, connection, ledger, colleagueToken } = pipeline;
    const { selfHosted, actor, repository } = circumstances;
    const { github, cleaner } = connection;
    const clone = await connection.clone();
    const project = selfHosted ? undefined : await projectFiles(clone, suite, options.out);
    const base = { commit: await checkOut(clone), read: snapshotWorkflows(clone) };
    const destination = await (0,publish/* findDestination */.Ye)(clone, base.commit, options.branch);
    if (selfHosted)
        (0,self_hosting/* checkSharedImports */.S)(suite, names, clone.directory);
    const extraFiles = overlay(clone, suite, project?.files ?? []);
    if (project?.filtered[0]) {
        host.progress.warn(`Files that have a git filter are not published: ${project.filtered.length}, such as ${project.filtered[0]}.`);
    }
    if (compiler)
        host.progress.phase(`Compiling ${(0,support_text/* plural */.LS)(names.length, 'workflow')}`);
    const warn = (text) => host.progress.detail(text);
    const compiled = await build({
        suite,
        clone,
        names,
        compiler,
        useSamples: options.useSamples,
        warn,
    });
    ledger.heading.compiler = compilerInfo(compiler, compiled, options.ghAwRef);
    // A router that production relies on is not ours to replace.
    const ownRouter = (0,suite_files/* filesIn */.nG)(clone.directory)(suite_lock/* ROUTER_FILE */.lF);
    const routed = [ownRouter, base.read(suite_lock/* ROUTER_FILE */.lF)].flatMap((router) => (0,suite_lock/* routedWorkflows */.q6)(router ?? ''));
    const keepsRouter = selfHosted && !routed.every(suite_select/* isOnlyForTests */.Jr);
    const admission = {
        sandboxes: cleaner.sandboxes,
        prerequisites: new prerequisites/* Prerequisites */.A({
            github,
            sandboxes: cleaner.sandboxes,
            sandbox: repository,
            actor,
            hasColleague: colleagueToken !== undefined,
        }),
        meetOutsider: pipeline.meetOutsider,
        router: keepsRouter ? base.read(suite_lock/* ROUTER_FILE */.lF) : ownRouter,
        frozenDefaultBranch: selfHosted && options.branch !== undefined ? base.read : undefined,
    };
    const plans = [];
    for (const name of ledger.open()) {
        const outcome = (0,triage/* triage */.N)(suite, name, circumstances, compiled);
        const message = (0,triage/* isPlan */.q)(outcome) ? await (0,runner_admission/* obstacleTo */.z)(outcome, admission) : undefined;
        if (!(0,triage/* isPlan */.q)(outcome))
            ledger.record(name, outcome);
        else if (message)
            ledger.record(name, { status: 'skipped', message }, outcome);
        else
            plans.push(outcome);
    }
    return {
        host,
        connection,
        lease,
        suite,
        plans,
        clone,
        base,
        destination,
        extraFiles,
        withheld: keepsRouter ? [suite_lock/* ROUTER_FILE */.lF] : [],
    };
}
/** Failure issues are kept apart by `ref`, so a default that moves with the locks must not be one. */
function compilerInfo(compiler, { locks }, ref) {
    if (compiler)
        return { ...compiler.info, ref };
    const versions = (0,support_values/* unique */.Am)([...locks.values()].flatMap((lock) => lock.compilerVersion ?? []));
    return { kind: 'committed-locks', version: versions.join(', ') || undefined };
}

;// CONCATENATED MODULE: ./src/runner/pipeline.ts














/** Everything that can refuse the run comes before the lease, which is the first write. */
async function runPipeline(pipeline) {
    const { suite, connection, ledger, abort } = pipeline;
    const { journal } = connection.cleaner;
    const { lendToken } = pipeline.options;
    const circumstances = await examine(pipeline, (0,suite_tests/* workflowsOf */.IN)(suite, ledger.open()));
    await skipFiltered(pipeline);
    const names = (0,suite_tests/* workflowsOf */.IN)(suite, ledger.open());
    const compiler = await pipeline.obtainCompiler();
    const work = async (lease) => {
        if (lendToken)
            await connection.lendToken(lendToken, lease);
        const prepared = { ...pipeline, circumstances };
        const staging = await prepare_prepare(prepared, lease, names, compiler);
        ledger.checkpoint();
        if (staging.plans.length > 0)
            await execute(prepared, staging);
    };
    await connection.withLease(work, {
        onLost: abort,
        onLeftovers: (leftovers) => (ledger.heading.leftovers = leftovers),
    });
    (0,lending/* checkTakenBack */.fR)(journal);
    checkEnabledAgain(journal);
}
/** Writes nothing. Gives the circumstances as the sandbox has shown them to be. */
async function examine(pipeline, names) {
    const { host, suite, connection, ledger } = pipeline;
    const { github, cleaner } = connection;
    host.progress.phase(`Checking ${pipeline.circumstances.repository}`);
    const { lendToken } = pipeline.options;
    if (lendToken)
        (0,lending/* refuseLendingInCi */.bo)(host, lendToken);
    const { actor, sandbox, selfHosted } = await (0,preflight/* preflight */.M)({
        github,
        sandboxes: cleaner.sandboxes,
        repository: pipeline.circumstances.repository,
        current: pipeline.current,
        job: host.job,
        suite,
        workflows: names,
        tests: ledger.open().length,
    }, (0,preflight/* runExaminer */.Z)(host.progress));
    const outputs = names.flatMap((name) => suite.workflows.get(name)?.outputs ?? []);
    const variables = (0,plan_variables/* usesVariables */.e)(outputs) ? await (0,capabilities/* readVariables */.Ch)(github, sandbox.name) : undefined;
    const circumstances = {
        ...pipeline.circumstances,
        selfHosted,
        actor,
        variables,
        baseBranch: pipeline.options.branch ?? sandbox.defaultBranch,
    };
    const drafts = ledger.open().map((name) => (0,triage/* triage */.N)(suite, name, circumstances));
    for (const plan of drafts.filter(triage/* isPlan */.q))
        await (0,runner_admission/* unreachableRepository */.R)(plan, cleaner.sandboxes);
    return circumstances;
}
/** On disk, a file of git-crypt is decrypted. Compiling could copy it into a lock, so this is first. */
async function skipFiltered({ suite, circumstances, connection, ledger }) {
    const filesOf = (test) => {
        const { workflows } = (0,suite_tests/* testOf */.kT)(suite, test);
        const locks = circumstances.compile ? [] : workflows.map(suite_lock/* lockFileOf */.LN);
        const sources = workflows.flatMap((name) => (0,suite_suite/* sourcesOf */.u0)(suite, name));
        return [...(0,suite_tests/* filesOfTest */.ZC)(suite, test), ...sources, ...locks];
    };
    const tests = ledger.open();
    const clone = await connection.clone();
    const filtered = await filteredAmong(clone, suite, (0,support_values/* unique */.Am)(tests.flatMap(filesOf)));
    for (const test of tests) {
        const file = filesOf(test).find((one) => filtered.includes(one));
        if (!file)
            continue;
        const message = `${file} has a git filter, as git-crypt and LFS use, and would be published as it is on disk. Make the test of files that have none.`;
        ledger.record(test, { status: 'skipped', message });
    }
}
/** Other leftovers are litter, but this one stops somebody's work, so it must not end green. */
function checkEnabledAgain(journal) {
    const stillOff = journal
        .pending()
        .flatMap(({ undo }) => (undo.kind === 'workflow' && undo.enabled ? [undo.file] : []));
    if (stillOff.length === 0)
        return;
    throw new errors/* AbortedError */.oM(`Could not enable ${stillOff.join(', ')} again. Run "gh-aw-e2e clean".`);
}

// EXTERNAL MODULE: ./src/starter/compose.ts + 3 modules
var compose = __webpack_require__(64417);
;// CONCATENATED MODULE: ./src/starter/outlook.ts


/** To advise `new` is honest only if it would help, so it is tried. */
function outlook(suite, workflow, circumstances) {
    const compiling = { ...circumstances, selfHosted: false, compile: true, locks: undefined };
    const starter = (0,plan/* attempt */.CD)(() => (0,compose/* composeStarter */.M)({ suite, workflow, circumstances: compiling }));
    if (starter instanceof plan/* Untestable */.ok)
        return starter.message;
    const { event = '', samples = {} } = starter.definition;
    const command = `"gh-aw-e2e new ${workflow.name}" writes a scenario that fires ${event}`;
    if (!('noop' in samples)) {
        return `It has no samples. ${command} and checks ${Object.keys(samples).join(', ')}.`;
    }
    const reasons = [...starter.leftOut].map(([key, reason]) => ` ${key}: ${reason}`).join('');
    return `It has no samples. ${command}, but checks only that it starts.${reasons}`;
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/sandbox/git-environment.ts
var git_environment = __webpack_require__(51015);
// EXTERNAL MODULE: ./src/support/exec.ts
var exec = __webpack_require__(46894);
;// CONCATENATED MODULE: ./src/compiler/program.ts




const LINES_SHOWN = 20;
/** Runs a program of the user's machine. `remedy` is what to do if it cannot be started. */
async function program_runProgram([program, ...args], { cwd, remedy }, { clock, env, signal }) {
    signal.throwIfAborted();
    try {
        return await (0,exec/* exec */.m)(program, args, {
            clock,
            cwd,
            env: { ...outsideAnyCheckout(env), GIT_TERMINAL_PROMPT: '0' },
        });
    }
    catch (error) {
        const [reason] = (0,errors/* messageOf */.bD)(error).split('. ');
        throw new errors/* UsageError */.eb(`Could not run ${program} (${reason ?? ''}). ${remedy}`, { cause: error });
    }
    finally {
        // Ctrl-C reaches the child too, and its death must not be blamed on it.
        signal.throwIfAborted();
    }
}
function outsideAnyCheckout(env) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => !git_environment/* LOCATION_VARIABLE */.h1.test(name)));
}
/** The end of what a program printed, which is where it says why it stopped. */
function lastWords({ stdout, stderr, exitCode }) {
    const text = (0,external_node_util_.stripVTControlCharacters)(stderr.trim() || stdout.trim());
    return text.split(/\r?\n/).slice(-LINES_SHOWN).join('\n') || `exit code ${exitCode}, no message`;
}

;// CONCATENATED MODULE: ./src/compiler/command.ts






/**
 * Runs the config's `compile-command` on freshly compiled locks, which are its `"$@"`. It may
 * compile them again before it patches them: there `gh aw` is the gh-aw under test, with our flags.
 */
async function runCompileCommand(binary, command, { directory, useSamples }, results, services) {
    const compiled = [...results.keys()].filter((stem) => results.get(stem)?.ok);
    if (compiled.length === 0)
        return results;
    // These have their verdict, and would make a second compile fail for all.
    for (const stem of [...results.keys()].filter((one) => !compiled.includes(one))) {
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(directory, suite_files/* WORKFLOWS_FOLDER */.o8, `${stem}.md`), { force: true });
    }
    const versionOf = (stem) => {
        const lock = (0,external_node_path_.join)(directory, (0,suite_lock/* lockFileOf */.LN)(stem));
        return (0,external_node_fs_.existsSync)(lock) ? ((0,suite_lock/* compilerVersionOf */.fX)((0,external_node_fs_.readFileSync)(lock, 'utf8')) ?? '') : undefined;
    };
    const versions = new Map(compiled.map((stem) => [stem, versionOf(stem)]));
    const env = withShims(binary, useSamples, services);
    const printed = await keepingGitConfig(directory, () => program_runProgram([
        'sh',
        '-e',
        '-c',
        `exec </dev/null\n${command}`,
        'compile-command',
        ...compiled.map(suite_lock/* lockFileOf */.LN),
    ], { cwd: directory, remedy: 'compile-command needs a POSIX shell on the PATH.' }, { ...services, env }));
    const problemOf = (stem) => {
        if (printed.exitCode !== 0)
            return `exited with ${printed.exitCode}:\n${lastWords(printed)}`;
        if (versionOf(stem) === undefined)
            return `removed ${(0,suite_lock/* lockFileOf */.LN)(stem)}.`;
        if (versionOf(stem) === versions.get(stem))
            return undefined;
        return `wrote ${(0,suite_lock/* lockFileOf */.LN)(stem)} with another gh-aw than the one under test. Make it call "gh aw" from the PATH.`;
    };
    return new Map([...results].map(([stem, result]) => {
        const problem = result.ok && problemOf(stem);
        return [stem, problem ? { ok: false, message: `compile-command ${problem}` } : result];
    }));
}
function withShims({ path, flags }, useSamples, { env, tempDirectory }) {
    const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(tempDirectory, 'shims-'));
    const variable = Object.keys(env).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH';
    const inherited = env[variable] ?? '';
    const added = ['--no-check-update', ...(useSamples ? ['--use-samples'] : []), ...flags];
    const write = (name, ...lines) => {
        // It leaves its own folder out of the PATH, so that it never finds itself.
        const script = ['#!/bin/sh', `PATH=${(0,support_text/* shellQuoted */.x)(inherited)}`, ...lines, ''].join('\n');
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, name), script, { mode: 0o755 });
    };
    write('gh-aw', `[ "$1" != compile ] || set -- "$@" ${added.map(support_text/* shellQuoted */.x).join(' ')}`, `exec ${(0,support_text/* shellQuoted */.x)(path)} "$@"`);
    write('gh', `[ "$1" = aw ] || exec gh "$@"`, 'shift', `exec ${(0,support_text/* shellQuoted */.x)((0,external_node_path_.join)(folder, 'gh-aw'))} "$@"`);
    return { ...env, [variable]: folder + external_node_path_.delimiter + inherited };
}
/** Git is given the token afterwards, and must not take a filter or a proxy from the command. */
async function keepingGitConfig(directory, work) {
    const file = (0,external_node_path_.join)(directory, '.git', 'config');
    const config = (0,external_node_fs_.readFileSync)(file);
    try {
        return await work();
    }
    finally {
        (0,external_node_fs_.writeFileSync)(file, config);
    }
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
;// CONCATENATED MODULE: ./src/compiler/output.ts




const diagnostic = schemas/* union */.KCZ([
    schemas/* string */.YjP(),
    schemas/* object */.Ikc({ message: schemas/* string */.YjP(), line: schemas/* number */.aig().nullish() })
        .transform(({ message, line }) => (line ? `line ${line}: ${message}` : message)),
    schemas/* unknown */.L5J().transform((value) => JSON.stringify(value)),
])
    .transform((text) => (0,external_node_util_.stripVTControlCharacters)(text).trim());
// Go writes an empty list as null.
const diagnostics = schemas/* array */.YOg(diagnostic).catch([]);
const entry = schemas/* object */.Ikc({
    workflow: schemas/* string */.YjP().catch(''),
    scope: schemas/* string */.YjP().optional().catch(undefined),
    valid: schemas/* boolean */.zMY().catch(false),
    errors: diagnostics,
    warnings: diagnostics,
});
/** Reads what `compile --json` printed, or returns nothing if that holds no results. */
function parseCompileOutput(stdout) {
    const entries = findEntries(stdout);
    if (!entries)
        return undefined;
    const output = { workflows: new Map(), remarks: [] };
    for (const item of entries) {
        if (item.scope === 'batch' || !item.workflow) {
            output.remarks.push(...item.errors, ...item.warnings);
            continue;
        }
        const stem = external_node_path_.posix.basename(item.workflow.replaceAll('\\', '/'), '.md');
        // Of two verdicts on one workflow, a failure stands.
        if (output.workflows.get(stem)?.valid !== false)
            output.workflows.set(stem, item);
    }
    return output;
}
/** Notices may surround the array, which starts a line and ends one. */
function findEntries(stdout) {
    const ends = [...stdout.matchAll(/\]\s*$/gm)].map(({ index }) => index + 1).reverse();
    for (const { index: start } of stdout.matchAll(/^\[\s*[{\]]/gm)) {
        for (const end of ends) {
            const entries = schemas/* array */.YOg(entry).safeParse((0,support_values/* parseJson */.qF)(stdout.slice(start, end)));
            if (entries.success)
                return entries.data;
        }
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/compiler/compile.ts







async function compile(binary, { directory, workflows, useSamples, router }, services) {
    // Without arguments gh-aw would compile everything.
    if (workflows.length === 0 && !router)
        return new Map();
    // gh-aw leaves the old lock of a workflow that fails, where it could be taken for a new one.
    const lockOf = (stem) => (0,external_node_path_.join)(directory, (0,suite_lock/* lockFileOf */.LN)(stem));
    for (const stem of workflows)
        (0,external_node_fs_.rmSync)(lockOf(stem), { force: true });
    if (router)
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(directory, suite_lock/* ROUTER_FILE */.lF), { force: true });
    const printed = await program_runProgram([
        binary.path,
        'compile',
        '--json',
        '--no-check-update',
        ...(useSamples ? ['--use-samples'] : []),
        ...binary.flags,
        ...(router ? [] : workflows.map((stem) => `${suite_files/* WORKFLOWS_FOLDER */.o8}/${stem}.md`)),
    ], { cwd: directory, remedy: 'Check that it is a gh-aw executable.' }, services);
    const output = parseCompileOutput(printed.stdout);
    if (!output)
        throw earlyError(binary.version, printed);
    return new Map(workflows.map((stem) => [stem, judge(stem, (0,external_node_fs_.existsSync)(lockOf(stem)), output, printed)]));
}
function judge(stem, hasLock, { workflows, remarks }, printed) {
    const failure = (...lines) => ({ ok: false, message: lines.join('\n') });
    const entry = workflows.get(stem);
    if (!entry)
        return failure(`gh-aw reported nothing for ${stem}.md.`, ...remarks);
    if (entry.errors.length > 0)
        return failure(...entry.errors);
    if (!entry.valid)
        return failure(`gh-aw rejected ${stem}.md.`, lastWords(printed));
    if (!hasLock) {
        return failure(`gh-aw accepted ${stem}.md but wrote no lock.`, ...entry.warnings, ...remarks);
    }
    return { ok: true, warnings: [...entry.warnings, ...remarks] };
}
function earlyError(version, printed) {
    const flag = /unknown flag: (--[\w-]+)/.exec(printed.stderr + printed.stdout)?.[1];
    switch (flag) {
        case '--use-samples':
            return new errors/* UsageError */.eb(`gh-aw ${version} has no --use-samples, so it cannot replay samples. Choose v0.79.8 or later, or call the engine with --live.`);
        case '--gh-aw-ref':
            return new errors/* UsageError */.eb(`gh-aw ${version} has no --gh-aw-ref, without which a source build's locks work only in gh-aw's own repository. Choose a later commit, or a release.`);
        case undefined:
            return new errors/* UsageError */.eb(`gh-aw ${version} compiled nothing:\n${lastWords(printed)}`);
        default:
            return new errors/* UsageError */.eb(`gh-aw ${version} has no ${flag}. Choose a later release or commit.`);
    }
}

// EXTERNAL MODULE: ./src/compiler/release.ts
var compiler_release = __webpack_require__(76920);
// EXTERNAL MODULE: ./src/compiler/resolve.ts
var resolve = __webpack_require__(17097);
// EXTERNAL MODULE: ./src/compiler/upstream.ts
var upstream = __webpack_require__(61296);
;// CONCATENATED MODULE: ./src/compiler/source.ts






const OR_DOWNLOAD = 'or choose a release, which is downloaded.';
const PREREQUISITES = `Building gh-aw takes git, make and Go. Install them, ${OR_DOWNLOAD}`;
/** `sha` is a full one. */
async function buildSource(sha, services) {
    const key = `0.0.0-g${sha}`;
    const folder = services.toolCache.find(upstream/* TOOL */.js, key) ?? (await source_build(sha, key, services));
    return {
        kind: 'source',
        path: (0,external_node_path_.join)(folder, (0,upstream/* executableName */.IK)(services)),
        sha,
        // Otherwise its locks would use `./actions/setup`, which only gh-aw's own repository has.
        flags: ['--gh-aw-ref', sha],
    };
}
async function source_build(sha, key, services) {
    const { clock, tempDirectory, toolCache } = services;
    const cwd = await clock.busy(() => (0,promises_.mkdtemp)((0,external_node_path_.join)(tempDirectory, 'gh-aw-source-')));
    try {
        await fetchCommit(sha, cwd, services);
        const made = await program_runProgram(['make', 'build'], { cwd, remedy: PREREQUISITES }, services);
        if (made.exitCode !== 0) {
            const advice = await adviceOnGo(cwd, services);
            throw new errors/* UsageError */.eb(`"make build" failed for gh-aw ${sha}:\n${lastWords(made)}\n${advice}`);
        }
        const name = (0,upstream/* executableName */.IK)(services);
        if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(cwd, name))) {
            throw new errors/* UsageError */.eb(`"make build" wrote no ${name} at ${sha}. Choose another gh-aw ref.`);
        }
        return await clock.busy(async () => {
            const folder = await toolCache.add(upstream/* TOOL */.js, key, (0,external_node_path_.join)(cwd, name), name);
            await (0,promises_.chmod)((0,external_node_path_.join)(folder, name), 0o755);
            return folder;
        });
    }
    finally {
        await clock.busy(() => (0,promises_.rm)(cwd, { recursive: true, force: true }));
    }
}
async function fetchCommit(sha, cwd, services) {
    const { clone_url: url } = (await services.github.rest.repos.get(upstream/* GH_AW */.nS)).data;
    for (const args of [
        ['init', '--quiet', '--template='],
        ['fetch', '--quiet', '--depth=1', '--', url, sha],
        ['checkout', '--quiet', '--detach', sha],
    ]) {
        const output = await program_runProgram(['git', ...args], { cwd, remedy: PREREQUISITES }, services);
        if (output.exitCode !== 0) {
            throw new errors/* UsageError */.eb(`Could not fetch gh-aw ${sha} from ${url}:\n${lastWords(output)}\nTry again, ${OR_DOWNLOAD}`);
        }
    }
}
/** Tells a machine that cannot build any commit from a commit that no machine can build. */
async function adviceOnGo(cwd, services) {
    const module = (0,external_node_path_.join)(cwd, 'go.mod');
    const version = (0,external_node_fs_.existsSync)(module) && /^go (\S+)/m.exec((0,external_node_fs_.readFileSync)(module, 'utf8'))?.[1];
    const wanted = version ? `Go ${version}` : 'Go';
    // Outside the source, where Go would first try to download the version in go.mod.
    const place = { cwd: services.tempDirectory, remedy: '' };
    const printed = await program_runProgram(['go', 'version'], place, services).catch(() => undefined);
    services.signal.throwIfAborted();
    return printed?.exitCode === 0
        ? `This commit asks for ${wanted}, and the machine has "${printed.stdout.trim()}". If that is not the cause, the commit is broken: choose another.`
        : `There is no Go on this machine. Install ${wanted} (in a job, with actions/setup-go), ${OR_DOWNLOAD}`;
}

;// CONCATENATED MODULE: ./src/compiler/index.ts







/** Uses `bin` if given. Otherwise downloads or builds `ref`, by default the latest release. */
async function obtainCompiler({ ref = 'latest', bin }, services) {
    const binary = bin
        ? { kind: 'binary', path: bin, flags: [] }
        : await obtainBinary(ref, services);
    const version = await versionOf(binary, services);
    return {
        info: {
            // A report must never pass the stand-in off as gh-aw, whichever way it came.
            kind: version.includes('stand-in') ? 'stand-in' : binary.kind,
            ...(!bin && { ref }),
            version,
            ...(binary.sha !== undefined && { sha: binary.sha }),
        },
        async compile(request) {
            const results = await compile({ ...binary, version }, request, services);
            if (!request.command)
                return results;
            return runCompileCommand(binary, request.command, request, results, services);
        },
    };
}
async function obtainBinary(ref, services) {
    const { sha, release } = await (0,resolve/* resolveRef */.q)(ref, services.github);
    if (!release)
        return buildSource(sha, services);
    return { ...(await (0,compiler_release/* downloadRelease */.Ob)(release, services)), sha };
}
async function versionOf({ path }, services) {
    const remedy = 'Check that it is a gh-aw executable for this machine.';
    const cwd = services.tempDirectory;
    const printed = await program_runProgram([path, 'version'], { cwd, remedy }, services);
    // Which stream it goes to depends on the version.
    const version = /\baw version (\S+)/.exec(`${printed.stdout}\n${printed.stderr}`)?.[1];
    if (printed.exitCode !== 0 || !version) {
        throw new errors/* UsageError */.eb(`${path} did not tell its version:\n${lastWords(printed)}\n${remedy}`);
    }
    return version;
}

// EXTERNAL MODULE: ./src/github/client.ts + 15 modules
var client = __webpack_require__(56675);
;// CONCATENATED MODULE: ./src/commands/choose-compiler.ts






/** Gives nothing if the committed locks are to be used. `names` are the selected tests. */
async function chooseCompiler(options, suite, names, { compilerSource }) {
    if (!options.compile)
        return undefined;
    const { host, token } = compilerSource;
    const bin = options.ghAwBin;
    const ref = compilerSource.ref ?? (bin ? undefined : committedVersion(suite, (0,suite_tests/* originalsOf */.iV)(suite, names)));
    host.progress.phase(`Getting gh-aw ${bin ?? ref ?? ''}`);
    const github = (0,client/* createGitHub */.C)({ ...host.github, token, clock: host.clock, signal: host.signal });
    return obtainCompiler({ ref, bin }, { ...host, github });
}
/** The newest release that compiled a committed lock: the selected tests' if they have any. */
function committedVersion(suite, names) {
    const newest = (workflows) => (0,support_values/* unique */.Am)(workflows.map((name) => (0,suite_lock/* compilerVersionOf */.fX)((0,suite_files/* readTolerantly */.Jp)(suite.directory, (0,suite_lock/* lockFileOf */.LN)(name)) ?? '') ?? ''))
        .filter((version) => /^v\d+\.\d+\.\d+$/.test(version))
        .sort((one, other) => other.localeCompare(one, 'en', { numeric: true }))[0];
    return newest(names) ?? newest([...suite.workflows.keys()]) ?? 'latest';
}

// EXTERNAL MODULE: ./src/commands/current-repository.ts
var current_repository = __webpack_require__(43220);
// EXTERNAL MODULE: ./src/report/fails.ts
var fails = __webpack_require__(69411);
// EXTERNAL MODULE: ./src/report/merge.ts
var report_merge = __webpack_require__(43278);
// EXTERNAL MODULE: ./src/report/night.ts
var report_night = __webpack_require__(48728);
// EXTERNAL MODULE: ./src/commands/report-issues.ts + 6 modules
var report_issues = __webpack_require__(91347);
;// CONCATENATED MODULE: ./src/commands/report-run.ts






/** Hands a finished run to every reporter. None of them can stop another. */
async function reportRun(ran, options, host) {
    const isReal = !ran.offline && !ran.dryRun;
    const results = isReal ? keepFails(ran, options, host) : ran;
    // Before the issues, which take a while, in case the job is killed.
    const written = write(results, options);
    const isJudged = ({ status }) => status === 'passed' || status === 'failed';
    const files = options.reportIssues && (0,report_issues/* mayFileIssues */.O)((0,report_merge/* nightOf */.k)(results), host);
    if (!files || host.signal.aborted || !results.tests.some(isJudged)) {
        return written;
    }
    const { night } = await (0,report_issues/* reportIssues */.N)((0,report_merge/* nightOf */.k)(results), options, host);
    return write((0,report_night/* soleRecord */.ho)(night) ?? results, options);
}
/** Someone waits for a report that is missing, so the run does not end as a success. */
function write(results, { out }) {
    try {
        (0,files/* writeReports */.Li)(out, results);
        return results;
    }
    catch (error) {
        return { ...results, aborted: [results.aborted, (0,errors/* messageOf */.bD)(error)].filter(Boolean).join('\n') };
    }
}
function keepFails(results, { failsFile }, { progress }) {
    try {
        const before = (0,fails/* readFails */.ex)(failsFile);
        (0,fails/* updateFails */.Vo)(failsFile, results.tests);
        // The file knows no refs, so in a matrix it cannot say what is new.
        if (!before || results.entry)
            return results;
        const tests = results.tests.map((test) => ({ ...test, history: historyOf(test, before) }));
        return { ...results, tests };
    }
    catch (error) {
        progress.warn(`fails.txt was not updated: ${(0,errors/* messageOf */.bD)(error)}`);
        return results;
    }
}
function historyOf({ name, status }, before) {
    if (status === 'failed')
        return before.has(name) ? 'known' : 'new';
    return status === 'passed' && before.has(name) ? 'fixed' : undefined;
}

// EXTERNAL MODULE: ./src/commands/scratch.ts
var scratch = __webpack_require__(47076);
// EXTERNAL MODULE: ./src/suite/config.ts
var config = __webpack_require__(61048);
;// CONCATENATED MODULE: ./src/suite/changes.ts









/** Those of the tests that depend on a file which changed since the branch left `ref`. */
async function changedTests(suite, tests, ref, machine) {
    const changed = await changedFiles(suite.directory, ref, machine);
    const hasChanged = (file) => changed.has(file) || changed.has(behindLinks(suite.directory, file));
    if (hasChanged(config/* CONFIG_FILE */.g2))
        return tests;
    return tests.filter((name) => dependenciesOf(suite, name).some(hasChanged));
}
/** Also files that are not there, because deleting one is a change too. */
function dependenciesOf(suite, test) {
    const ofWorkflows = (0,suite_tests/* originalsOf */.iV)(suite, [test]).flatMap((name) => {
        const { consulted = [], triggers } = suite.workflows.get(name) ?? {};
        return [
            ...['md', 'lock.yml', 'yml', 'yaml'].map((end) => `${suite_files/* WORKFLOWS_FOLDER */.o8}/${name}.${end}`),
            ...consulted,
            ...((0,suite_triggers/* isRouted */.E)(triggers) ? [suite_lock/* ROUTER_FILE */.lF] : []),
        ];
    });
    return [...(0,suite_tests/* filesOfTest */.ZC)(suite, test), ...ofWorkflows];
}
/** Committed or not, by their paths from `cwd`. */
async function changedFiles(cwd, ref, machine) {
    const git = async (...args) => {
        const env = { ...machine.env, GIT_OPTIONAL_LOCKS: '0' };
        const { exitCode, stdout, stderr } = await (0,exec/* exec */.m)('git', args, {
            clock: machine.clock,
            env,
            cwd,
        });
        // Git answers "no" with 1, and "I cannot tell" with more.
        if (exitCode <= 1)
            return exitCode === 0 ? stdout : undefined;
        throw new errors/* UsageError */.eb(`Cannot tell what changed since ${ref} in ${cwd}: ${stderr.trim()}`);
    };
    const isShallow = (await git('rev-parse', '--is-shallow-repository'))?.trim() === 'true';
    const commit = await git('rev-parse', '--quiet', '--verify', '--end-of-options', `${ref}^{commit}`);
    const base = commit && (await git('merge-base', commit.trim(), 'HEAD'));
    if (!base)
        throw new errors/* UsageError */.eb(whyNoBase(ref, { isKnown: commit !== undefined, isShallow }));
    const lists = [
        await git('diff', '--name-only', '--no-renames', '--relative', '-z', base.trim(), '--'),
        await git('ls-files', '--others', '--exclude-standard', '-z'),
    ];
    return new Set(lists.flatMap((list) => list?.split('\0') ?? []));
}
function whyNoBase(ref, { isKnown, isShallow }) {
    const problem = `Cannot tell what changed since ${ref}`;
    if (isShallow) {
        return `${problem}: this clone is shallow, and does not reach back to it. Give actions/checkout "fetch-depth: 0", or run "git fetch --unshallow".`;
    }
    if (isKnown)
        return `${problem}: it has no history in common with HEAD. Name another ref.`;
    return `${problem}: this clone has no such branch, tag or commit. Fetch it, or name a remote's branch as origin/NAME.`;
}
function behindLinks(directory, file) {
    const path = (0,external_node_path_.join)(directory, file);
    if (!(0,external_node_fs_.existsSync)(path))
        return file;
    return (0,external_node_path_.relative)(external_node_fs_.realpathSync.native(directory), external_node_fs_.realpathSync.native(path)).split(external_node_path_.sep).join('/');
}

// EXTERNAL MODULE: ./src/support/nearest.ts
var nearest = __webpack_require__(77997);
// EXTERNAL MODULE: ./src/suite/strict-file.ts
var strict_file = __webpack_require__(52838);
;// CONCATENATED MODULE: ./src/suite/check-config.ts





/** A misspelt glob or input under `tests:` would leave its tests running with other fixtures. */
function checkConfiguredTests(suite) {
    const refusal = (path, message) => new strict_file/* StrictFile */.y(config/* CONFIG_FILE */.g2, suite.read).error(['tests', ...path], message);
    const tests = [
        ...[...suite.workflows.keys(), ...suite.fragments].map((name) => ({ name, workflow: name })),
        ...[...suite.scenarios.values()].flatMap(({ name, stem, definition: { workflow } }) => [
            { name, workflow },
            { name: stem, workflow },
        ]),
    ];
    for (const [glob, { inputs = {} }] of Object.entries(suite.config.tests)) {
        const matching = tests.filter(({ name }) => (0,suite_select/* matchesGlob */.kt)(name, glob));
        if (matching.length === 0) {
            const names = tests.map(({ name }) => name);
            throw refusal([glob], `it matches no test.${(0,nearest/* didYouMean */.a)(glob, names) || ' Remove it.'}`);
        }
        const workflows = matching.map(({ workflow = '' }) => suite.workflows.get(workflow));
        if (workflows.some((workflow) => !workflow || workflow.problem))
            continue;
        const declared = (0,support_values/* unique */.Am)(workflows.flatMap((one) => Object.keys(one?.triggers.inputs ?? {})));
        const unknown = Object.keys(inputs).find((input) => !declared.includes(input));
        if (unknown) {
            const advice = (0,strict_file/* suggestion */.h)(unknown, declared);
            throw refusal([glob, 'inputs', unknown], `none of these tests has that input. ${advice}`);
        }
    }
}

// EXTERNAL MODULE: ./src/suite/shard.ts
var suite_shard = __webpack_require__(46404);
// EXTERNAL MODULE: ./src/suite/yaml.ts + 1 modules
var yaml = __webpack_require__(56480);
;// CONCATENATED MODULE: ./src/commands/selection.ts









async function selection_select(suite, options, host) {
    const { filters, changedSince, shard } = options;
    const named = (0,suite_select/* selectTests */.M0)(suite, filters);
    checkConfiguredTests(suite);
    warnOfMarks(suite, named, host);
    warnOfNumbers(suite, named, host);
    const matching = changedSince ? await changedTests(suite, named, changedSince, host) : named;
    if (changedSince && matching.length === 0) {
        return { names: [], nothingToTest: `No test changed since ${changedSince}.` };
    }
    const all = (0,needs/* withNeeds */.Y)(suite, matching);
    if (!shard)
        return { names: all };
    const names = (0,suite_shard/* shardOf */.I)((0,needs/* groupsOf */.c1)(suite, all), shard).flat().sort();
    if (names.length > 0)
        return { names };
    return { names, nothingToTest: `No test falls to shard ${(0,suite_shard/* describeShard */.y)(shard)}.` };
}
function warnOfMarks(suite, tests, { progress }) {
    if (suite.marked.size === 0)
        return;
    const files = new Set(tests.flatMap((name) => (0,suite_tests/* filesOfTest */.ZC)(suite, name)));
    for (const file of [...files].filter((one) => (0,suite_suite/* hidesFrontmatter */.i8)(suite, one))) {
        progress.warn(`${file} starts with a byte order mark, behind which gh-aw sees no frontmatter. It is tested without the mark. Save it as UTF-8 without one.`);
    }
}
function warnOfNumbers(suite, tests, { progress }) {
    const scenarios = tests.flatMap((name) => suite.scenarios.get(name)?.file ?? []);
    for (const file of new Set([config/* CONFIG_FILE */.g2, ...scenarios])) {
        for (const { line, written, read } of (0,yaml/* respeltNumbers */.G6)(suite.read(file) ?? '')) {
            progress.warn(`${file}:${line}: ${written} is read as the number ${read}. Put it in quotes, or write ${read}.`);
        }
    }
}

// EXTERNAL MODULE: ./src/commands/traffic.ts + 18 modules
var commands_traffic = __webpack_require__(51177);
// EXTERNAL MODULE: ./src/commands/venue.ts
var commands_venue = __webpack_require__(20101);
;// CONCATENATED MODULE: ./src/commands/run.ts























/** An outlook plans a workflow many times over, and nobody reads more of them than this. */
const MOST_OUTLOOKS = 100;
/** Throws only for a mistake in what was asked. Any other early end is in the results. */
async function runCommand(options, host) {
    const { offline, dryRun, useSamples, compile } = options;
    const traffic = (0,commands_traffic/* watchTraffic */.b)(options, host);
    const suite = (0,suite_suite/* readSuite */.xj)(options.workingDirectory);
    const { names, nothingToTest } = await selection_select(suite, options, host);
    const current = await (0,current_repository/* currentRepositories */.q)(suite.directory, host);
    const named = options.repository ?? (offline ? suite.config.sandboxes?.[0] : undefined) ?? current[0];
    const repository = offline || dryRun ? (named ?? plan_circumstances/* PLACEHOLDER_SANDBOX */.K) : (0,commands_venue/* requireRepository */.Cc)(named);
    const circumstances = {
        repository,
        useSamples,
        compile,
        selfHosted: !offline && current.some((name) => (0,repository_name/* sameName */.q)(name, repository)),
        homes: offline ? [] : current,
        dispatchOnly: options.workflowDispatchOnly,
        onBranch: options.branch !== undefined,
    };
    const assignment = { options, suite, names, circumstances, current, traffic };
    const results = dryRun || nothingToTest
        ? { ...planOnly(assignment, host), nothingToTest }
        : await (0,scratch/* withScratch */.h)(host, (lent) => runAt(assignment, lent));
    return reportRun(results, options, host);
}
function planOnly(assignment, host) {
    const { options, suite, names } = assignment;
    const ledger = openLedger(assignment, host);
    const locks = options.compile
        ? undefined
        : (0,suite_lock/* readLocks */.nA)(suite.directory, (0,suite_tests/* workflowsOf */.IN)(suite, names)).locks;
    const circumstances = { ...assignment.circumstances, session: 'dry run', locks };
    const advise = names.length <= MOST_OUTLOOKS ? outlook : undefined;
    for (const name of names)
        ledger.record(name, ...forecast(suite, name, circumstances, advise));
    return ledger.results();
}
async function runAt(assignment, outerHost) {
    const { options, suite } = assignment;
    const { repository } = assignment.circumstances;
    const stop = new AbortController();
    const signal = AbortSignal.any([outerHost.signal, stop.signal]);
    // Every test in flight waits on it.
    (0,external_node_events_.setMaxListeners)(0, signal);
    // The offline GitHub is large, so it is loaded only when it is wanted.
    const openVenue = options.offline ? (await Promise.all(/* import() */[__webpack_require__.e(978), __webpack_require__.e(369), __webpack_require__.e(461)]).then(__webpack_require__.bind(__webpack_require__, 39461))).startRehearsal : commands_venue/* liveVenue */.cs;
    const venue = await openVenue(options, { ...outerHost, signal }, repository);
    const { host, token, journalFolder, colleagueToken, describeRun } = venue;
    const ledger = openLedger(assignment, host);
    try {
        const connection = new runner_connection/* Connection */.N({
            host,
            repository,
            token,
            otherTokens: [options.githubToken, options.outsiderToken],
            journalFolder,
            observe: assignment.traffic.observe,
            listed: suite.config.sandboxes,
        });
        ledger.heading.runId = connection.session;
        await runPipeline({
            options,
            host,
            suite,
            connection,
            ledger,
            colleagueToken,
            meetOutsider: (0,outsider/* outsiderOf */.bS)(connection, venue.outsiderToken),
            describeRun,
            // A rehearsal's sandbox is always a separate one, whatever it is called.
            current: options.offline ? undefined : assignment.current,
            circumstances: { ...assignment.circumstances, session: connection.session },
            abort: (error) => stop.abort(error),
            obtainCompiler: () => chooseCompiler(options, suite, assignment.names, venue),
        });
        return ledger.results(signal.aborted ? (0,errors/* messageOf */.bD)(signal.reason) : undefined);
    }
    catch (error) {
        if (error instanceof errors/* UsageError */.eb && !signal.aborted)
            throw error;
        return ledger.results((0,errors/* messageOf */.bD)(signal.aborted ? signal.reason : error));
    }
    finally {
        await venue.close?.();
    }
}
function openLedger({ options, suite, names, circumstances, traffic }, { clock, progress }) {
    const { offline, dryRun, useSamples, runtime, faults, out } = options;
    const checkpoint = checkpoints(out);
    return new ledger/* Ledger */.O({
        version: results/* RESULTS_VERSION */.k,
        entry: options.entry,
        ghAwRef: options.ghAwRef,
        shard: options.shard,
        offline,
        dryRun,
        useSamples,
        repository: circumstances.repository,
        runtime,
        faults,
        requests: traffic.requests,
        leftovers: [],
        get assumptions() {
            return traffic.assumptions();
        },
    }, {
        names,
        fileOf: (name) => (0,suite_tests/* testOf */.kT)(suite, name).file,
        clock,
        progress,
        secrets: (0,options_options/* secretsOf */.F)(options),
        save(results) {
            try {
                checkpoint(results);
            }
            catch (error) {
                progress.detail((0,errors/* messageOf */.bD)(error));
            }
        },
    });
}


/***/ }),

/***/ 89544:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ isAlias),
/* harmony export */   r: () => (/* binding */ parseRef)
/* harmony export */ });
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87700);

const SOURCE_SUFFIX = /:source$/;
const RELEASE = /^(latest|prerelease|v\d+\.\d+\.\d+(-[\w.-]+)?)$/;
/** The version that a source build gives itself, as in `v0.80.4-9-gd47a0379bf-dirty`. */
const DESCRIBED_COMMIT = /^v\d.*-\d+-g([0-9a-f]{7,40})(?:-dirty)?$/;
function parseRef(ref) {
    const written = ref.replace(SOURCE_SUFFIX, '');
    if (!/^[^\s:~^?*[\\-][^\s:~^?*[\\]*$/.test(written) || written.includes('..')) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`"${ref}" is no gh-aw ref. Use latest, prerelease, a release tag, a branch, a SHA or REF:source.`);
    }
    const name = DESCRIBED_COMMIT.exec(written)?.[1] ?? written;
    return { name, build: written !== ref || !RELEASE.test(name) };
}
/** Stands for a release that changes with time. */
function isAlias(name) {
    return name === 'latest' || name === 'prerelease';
}


/***/ }),

/***/ 76920:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ob: () => (/* binding */ downloadRelease),
/* harmony export */   dv: () => (/* binding */ findRelease),
/* harmony export */   im: () => (/* binding */ NoPrerelease)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87700);
/* harmony import */ var _upstream_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61296);





class NoPrerelease extends _support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb {
}
const CHECKSUMS = 'checksums.txt';
const GO_NAMES = { win32: 'windows', x64: 'amd64', ia32: '386' };
/** `name` is `latest`, `prerelease` or a tag. */
async function findRelease(name, { rest }) {
    const advice = `github/gh-aw has no release "${name}". Name one that exists, or build a branch or tag with REF:source.`;
    if (name === 'latest') {
        return (await (0,_upstream_js__WEBPACK_IMPORTED_MODULE_3__/* .orUsageError */ .ji)(rest.repos.getLatestRelease(_upstream_js__WEBPACK_IMPORTED_MODULE_3__/* .GH_AW */ .nS), advice)).data;
    }
    if (name !== 'prerelease') {
        return (await (0,_upstream_js__WEBPACK_IMPORTED_MODULE_3__/* .orUsageError */ .ji)(rest.repos.getReleaseByTag({ ..._upstream_js__WEBPACK_IMPORTED_MODULE_3__/* .GH_AW */ .nS, tag: name }), advice)).data;
    }
    // Pre-releases have plain version tags, so only the flag tells them apart.
    const { data } = await (0,_upstream_js__WEBPACK_IMPORTED_MODULE_3__/* .orUsageError */ .ji)(rest.repos.listReleases({ ..._upstream_js__WEBPACK_IMPORTED_MODULE_3__/* .GH_AW */ .nS, per_page: 100 }), advice);
    const release = data.find(({ prerelease, draft }) => prerelease && !draft);
    if (!release)
        throw new NoPrerelease(advice);
    return release;
}
async function downloadRelease(release, services) {
    const { clock, github, toolCache } = services;
    const asset = assetName(services.platform);
    const url = assetUrl(release, asset);
    const expected = await publishedChecksum(release, asset, github);
    // With the checksum in the key, two servers' releases of one tag cannot be mistaken for each other.
    const key = `${release.tag_name.replace(/^v/, '')}-sha${expected.slice(0, 16)}`;
    const cached = toolCache.find(_upstream_js__WEBPACK_IMPORTED_MODULE_3__/* .TOOL */ .js, key);
    if (cached) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cached, (0,_upstream_js__WEBPACK_IMPORTED_MODULE_3__/* .executableName */ .IK)(services));
        const bytes = await clock.busy(() => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(path).catch(() => undefined));
        if (bytes && sha256(bytes) === expected)
            return { kind: 'release', path, flags: [] };
    }
    const bytes = await download(url, github);
    if (sha256(bytes) !== expected) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${asset} of gh-aw ${release.tag_name} has the SHA-256 ${sha256(bytes)}, but ${CHECKSUMS} says ${expected}. It was not run. Try again, or choose another release.`);
    }
    return { kind: 'release', path: await clock.busy(() => keep(bytes, key, services)), flags: [] };
}
function assetName({ os, arch }) {
    return `${GO_NAMES[os] ?? os}-${GO_NAMES[arch] ?? arch}${os === 'win32' ? '.exe' : ''}`;
}
function assetUrl({ assets, tag_name: tag }, name) {
    const asset = assets.find((candidate) => candidate.name === name);
    if (!asset) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`gh-aw ${tag} has no ${name}. Choose another release, or build this one with ${tag}:source.`);
    }
    return asset.browser_download_url;
}
async function publishedChecksum(release, asset, github) {
    const text = new TextDecoder().decode(await download(assetUrl(release, CHECKSUMS), github));
    for (const [, checksum, name] of text.matchAll(/^([0-9a-f]{64}) [ *](\S+)\s*$/gim)) {
        if (checksum && name === asset)
            return checksum.toLowerCase();
    }
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${CHECKSUMS} of gh-aw ${release.tag_name} does not list ${asset}, so it cannot be verified. Choose another release, or build this one with ${release.tag_name}:source.`);
}
async function download(url, github) {
    return (0,_upstream_js__WEBPACK_IMPORTED_MODULE_3__/* .orUsageError */ .ji)(github.download(url), `${url} is gone. Choose another release of gh-aw.`);
}
async function keep(bytes, key, services) {
    const name = (0,_upstream_js__WEBPACK_IMPORTED_MODULE_3__/* .executableName */ .IK)(services);
    const scratch = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(services.tempDirectory, 'gh-aw-release-'));
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, name), bytes);
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(await services.toolCache.add(_upstream_js__WEBPACK_IMPORTED_MODULE_3__/* .TOOL */ .js, key, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, name), name), name);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.chmod)(path, 0o755);
        return path;
    }
    catch (error) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`Could not put gh-aw in the tool cache: ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`, {
            cause: error,
        });
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(scratch, { recursive: true, force: true });
    }
}
function sha256(bytes) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(bytes).digest('hex');
}


/***/ }),

/***/ 17097:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ resolveRef)
/* harmony export */ });
/* harmony import */ var _ref_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89544);
/* harmony import */ var _release_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76920);
/* harmony import */ var _upstream_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61296);



/** Pins a ref, which may move, to what it stands for now. */
async function resolveRef(ref, github) {
    const { name, build } = (0,_ref_js__WEBPACK_IMPORTED_MODULE_2__/* .parseRef */ .r)(ref);
    if (build && !(0,_ref_js__WEBPACK_IMPORTED_MODULE_2__/* .isAlias */ .V)(name))
        return { name, sha: await commitOf(name, github) };
    const release = await (0,_release_js__WEBPACK_IMPORTED_MODULE_0__/* .findRelease */ .dv)(name, github);
    // Qualified, because a branch may have the same name.
    const sha = await commitOf(`tags/${release.tag_name}`, github);
    return { name: release.tag_name, sha, ...(!build && { release }) };
}
async function commitOf(ref, { rest }) {
    const { data } = await (0,_upstream_js__WEBPACK_IMPORTED_MODULE_1__/* .orUsageError */ .ji)(rest.repos.getCommit({ ..._upstream_js__WEBPACK_IMPORTED_MODULE_1__/* .GH_AW */ .nS, ref, per_page: 1 }), `github/gh-aw has no branch, tag or commit "${ref}". Check the gh-aw ref.`);
    return data.sha;
}


/***/ }),

/***/ 61296:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IK: () => (/* binding */ executableName),
/* harmony export */   ji: () => (/* binding */ orUsageError),
/* harmony export */   js: () => (/* binding */ TOOL),
/* harmony export */   nS: () => (/* binding */ GH_AW)
/* harmony export */ });
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50957);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87700);


const GH_AW = { owner: 'github', repo: 'gh-aw' };
/** The name under which the tool cache keeps it. */
const TOOL = 'gh-aw';
function executableName({ platform }) {
    return platform.os === 'win32' ? 'gh-aw.exe' : 'gh-aw';
}
/** Turns GitHub's ways of saying that a name is unknown into advice. */
async function orUsageError(request, advice) {
    try {
        return await request;
    }
    catch (error) {
        const status = (0,_github_status_js__WEBPACK_IMPORTED_MODULE_0__/* .statusOf */ .c2)(error);
        if (status === 404 || status === 422)
            throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(advice, { cause: error });
        throw error;
    }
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
