export const id = 815;
export const ids = [815];
export const modules = {

/***/ 60581:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ scopeOf),
/* harmony export */   m: () => (/* binding */ sweepOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _options_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69938);
/* harmony import */ var _report_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95756);
/* harmony import */ var _report_results_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98940);
/* harmony import */ var _suite_yaml_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56480);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87700);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(22657);








const RUN_ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
function sweepOf(source) {
    return {
        runId: (0,_options_read_js__WEBPACK_IMPORTED_MODULE_2__/* .read */ .LF)('run-id', source),
        all: (0,_options_read_js__WEBPACK_IMPORTED_MODULE_2__/* .read */ .LF)('all', source),
        olderThan: (0,_options_read_js__WEBPACK_IMPORTED_MODULE_2__/* .read */ .LF)('older-than', source),
    };
}
/** Gives nothing if no sweep was asked for. `now` reads GitHub's clock. */
function scopeOf(sweep, out) {
    const { all = false, olderThan } = sweep;
    const runId = sweep.runId?.toLowerCase();
    if (runId !== undefined && all) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb('--run-id contradicts --all, which covers every run. Remove one of them.');
    }
    if (runId !== undefined && !RUN_ID.test(runId)) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`"${runId}" is no id of a gh-aw-e2e run. That is the UUID that the run printed, which is "runId" in its ${_report_read_js__WEBPACK_IMPORTED_MODULE_3__/* .RESULTS_FILE */ .yG}.`);
    }
    if (runId === undefined && !all && olderThan === undefined)
        return undefined;
    const workflowRuns = runId === undefined ? undefined : workflowRunsOf(runId, out);
    return (now) => ({
        covers(origin) {
            if (olderThan !== undefined && origin.time > now - olderThan)
                return false;
            if (runId === undefined)
                return true;
            if (origin.runId !== undefined)
                return origin.runId === runId;
            if (workflowRuns)
                return workflowRuns.has(origin.workflowRun ?? NaN);
            return `A test made it, but only that run's ${_report_read_js__WEBPACK_IMPORTED_MODULE_3__/* .RESULTS_FILE */ .yG} can tell in which run. Point --out at its folder, or use --all.`;
        },
    });
}
function workflowRunsOf(runId, out) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, _report_read_js__WEBPACK_IMPORTED_MODULE_3__/* .RESULTS_FILE */ .yG);
    const text = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? (0,_suite_yaml_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeText */ .g7)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path)) : undefined;
    const results = _report_results_js__WEBPACK_IMPORTED_MODULE_4__/* .resultsSchema */ .s.safeParse((0,_support_values_js__WEBPACK_IMPORTED_MODULE_7__/* .parseJson */ .qF)(text)).data;
    if (results?.runId !== runId)
        return undefined;
    const attempts = results.tests.flatMap((test) => [test, ...(test.attempts ?? [])]);
    return new Set(attempts.flatMap(({ runs }) => runs.map(({ id }) => id)));
}


/***/ }),

/***/ 7815:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v: () => (/* binding */ cleanCommand),
  finishCleanup: () => (/* binding */ finishCleanup)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(49623);
// EXTERNAL MODULE: ./src/sandbox/switchboard.ts
var switchboard = __webpack_require__(48975);
// EXTERNAL MODULE: ./src/support/errors.ts
var errors = __webpack_require__(87700);
// EXTERNAL MODULE: ./src/github/status.ts
var github_status = __webpack_require__(50957);
// EXTERNAL MODULE: ./src/github/files.ts
var files = __webpack_require__(55772);
// EXTERNAL MODULE: ./src/github/time.ts
var github_time = __webpack_require__(58074);
// EXTERNAL MODULE: ./src/suite/lock.ts
var suite_lock = __webpack_require__(31821);
// EXTERNAL MODULE: ./src/suite/select.ts
var suite_select = __webpack_require__(25770);
// EXTERNAL MODULE: ./src/support/memoized.ts
var memoized = __webpack_require__(10627);
;// CONCATENATED MODULE: ./src/clean/test-runs.ts








const PAGE_SIZE = 100;
const REPLAYS_SAMPLES = /^\s+GH_AW_SAMPLES:/m;
/** The jobs in which gh-aw writes. A called workflow's have its caller's name in front. */
const OUTPUT_JOBS = /(^|\/ )(safe_outputs|upload_\w+)$/;
const REPORTING_JOBS = /(^|\/ )(safe_outputs|conclusion)$/;
const ANY_JOB = /./;
/** GitHub's own record of the sandbox's runs, which nobody can paste or quote. */
class TestRuns {
    #github;
    #sandbox;
    #run = (0,memoized/* memoized */.x)(async (id) => {
        const where = { ...(0,repository_name.at)(this.#sandbox), run_id: Number(id) };
        return (await (0,github_status/* ifFound */.MW)(this.#github.rest.actions.getWorkflowRun(where)))?.data;
    });
    #jobs = (0,memoized/* memoized */.x)((id) => this.#github.paginate(this.#github.rest.actions.listJobsForWorkflowRun, {
        ...(0,repository_name.at)(this.#sandbox),
        run_id: Number(id),
        filter: 'all',
        per_page: PAGE_SIZE,
    }));
    /** Unfiltered, because filtered lists come from an index that lags. */
    #page = (0,memoized/* memoized */.x)(async (key) => {
        const [page, workflow = ''] = key.split(/ (.*)/);
        const request = this.#github.rest.actions.listWorkflowRuns({
            ...(0,repository_name.at)(this.#sandbox),
            workflow_id: external_node_path_.posix.basename((0,suite_lock/* lockFileOf */.LN)(workflow)),
            exclude_pull_requests: true,
            per_page: PAGE_SIZE,
            page: Number(page),
        });
        return (await (0,github_status/* ifFound */.MW)(request))?.data.workflow_runs ?? [];
    });
    #replaysSamples = (0,memoized/* memoized */.x)(async (key) => {
        const [commit, workflow = ''] = key.split(/ (.*)/);
        const lock = await (0,files/* getFile */.ly)(this.#github, this.#sandbox, (0,suite_lock/* lockFileOf */.LN)(workflow), commit);
        return REPLAYS_SAMPLES.test(lock?.bytes.toString() ?? '');
    });
    constructor(github, sandbox) {
        this.#github = github;
        this.#sandbox = sandbox;
    }
    byId(id) {
        return this.#run(String(id));
    }
    /** By its name, or because its lock replayed samples, which is of no use in production. */
    async isTest(workflow, commit) {
        return (0,suite_select/* isOnlyForTests */.Jr)(workflow) || this.#replaysSamples(`${commit ?? 'HEAD'} ${workflow}`);
    }
    async isOfTest({ path, head_sha: commit }) {
        const workflow = workflowOfLock(path);
        return workflow !== undefined && this.isTest(workflow, commit);
    }
    /** Whether one of these jobs of the run was going at a time. */
    async wasAtWork(run, names, time) {
        return (await this.#jobs(String(run.id))).some(({ name, conclusion, started_at: start, completed_at: end }) => names.test(name) &&
            conclusion !== 'skipped' &&
            time >= Date.parse(start) - github_time/* CLOCK_SLACK */.A &&
            (end === null || time <= Date.parse(end) + github_time/* CLOCK_SLACK */.A));
    }
    /** The run in which a workflow was being tested, and was writing its outputs at a time. */
    async writingAt(workflow, time) {
        for (let page = 1;; page++) {
            const runs = await this.#page(`${page} ${workflow}`);
            for (const run of runs.filter((one) => spans(one, time))) {
                if ((await this.isOfTest(run)) && (await this.wasAtWork(run, OUTPUT_JOBS, time))) {
                    return run;
                }
            }
            const oldest = Date.parse(runs.at(-1)?.created_at ?? '');
            if (runs.length < PAGE_SIZE || oldest < time - github_time/* LONGEST_JOB */.zh)
                return undefined;
        }
    }
}
/** From a run's path, or an analysis's key. */
function workflowOfLock(path) {
    return /^\.github\/workflows\/([^/]+)\.lock\.yml(?:$|[@:])/.exec(path)?.[1];
}
function spans({ status, conclusion, created_at, updated_at }, time) {
    if (conclusion === 'skipped' || Date.parse(created_at) > time)
        return false;
    return status !== 'completed' || Date.parse(updated_at) + github_time/* CLOCK_SLACK */.A >= time;
}

;// CONCATENATED MODULE: ./src/clean/analyses.ts



/** Deleting an analysis removes its alerts. Its key names the workflow that uploaded it. */
async function surveyAnalyses(survey) {
    const { github, runs } = survey.ground;
    const { name } = survey.repository;
    const { listRecentAnalyses, deleteAnalysis } = github.rest.codeScanning;
    // 403 where code scanning is off, and 404 before the first analysis.
    const newestFirst = await (0,github_status/* unless */.NJ)([403, 404], github.paginate(listRecentAnalyses, { ...(0,repository_name.at)(name), per_page: 100 }));
    // GitHub deletes only the newest of a set, so one that stays keeps all before it.
    const staying = new Set();
    for (const { id, url, ref, tool, category, ...analysis } of newestFirst ?? []) {
        const set = JSON.stringify([ref, tool.name, category]);
        if (staying.has(set))
            continue;
        const workflow = workflowOfLock(analysis.analysis_key);
        const what = `code-scanning analysis ${id} in ${name}, with its alerts`;
        const time = Date.parse(analysis.created_at);
        const isWanted = workflow !== undefined &&
            (await runs.isTest(workflow, analysis.commit_sha)) &&
            survey.wants(what, { time, workflowRun: (await runs.writingAt(workflow, time))?.id });
        if (!isWanted) {
            staying.add(set);
            continue;
        }
        const where = { ...(0,repository_name.at)(name), analysis_id: id, confirm_delete: 'true' };
        survey.litter.push({
            action: 'delete',
            what,
            url,
            remove: () => (0,github_status/* ifFound */.MW)(deleteAnalysis(where)),
        });
    }
}

// EXTERNAL MODULE: ./src/github/any-item.ts
var any_item = __webpack_require__(3981);
// EXTERNAL MODULE: ./src/sandbox/sweep-branches.ts
var sweep_branches = __webpack_require__(86536);
// EXTERNAL MODULE: ./src/outputs/branch-names.ts
var branch_names = __webpack_require__(83473);
// EXTERNAL MODULE: ./src/support/values.ts
var values = __webpack_require__(22657);
;// CONCATENATED MODULE: ./src/clean/assets.ts




const ASSET_COMMIT = /^\[skip-ci] Add \d+ asset/;
/** gh-aw starts an assets branch from nothing, so it is a test's if every commit is. */
async function assetOrigins(survey, branch, head) {
    const { github } = survey.ground;
    const uploaders = await testsThatUploadTo(survey, branch);
    if (uploaders.length === 0)
        return undefined;
    const commits = await github.paginate(github.rest.repos.listCommits, {
        ...(0,repository_name.at)(survey.repository.name),
        sha: head,
        per_page: 100,
    });
    const origins = [];
    for (const { message, committer } of commits.map(({ commit }) => commit)) {
        const time = Date.parse(committer?.date ?? '');
        const origin = ASSET_COMMIT.test(message) && (await uploadAt(survey, uploaders, time));
        if (!origin)
            return 'It has a commit that no test made.';
        origins.push(origin);
    }
    return origins;
}
async function uploadAt({ ground }, workflows, time) {
    for (const workflow of workflows) {
        const run = await ground.runs.writingAt(workflow, time);
        if (run)
            return { time, workflowRun: run.id };
    }
    return undefined;
}
/** By the setting in the checkout, or by gh-aw's default, which is named after the workflow. */
async function testsThatUploadTo({ ground }, branch) {
    const { github, sandbox, plans, runs } = ground;
    const registered = await github.paginate(github.rest.actions.listRepoWorkflows, {
        ...(0,repository_name.at)(sandbox),
        per_page: 100,
    });
    const workflows = (0,values/* unique */.Am)([
        ...plans
            .filter(({ branches }) => branches.some(({ name }) => name === branch))
            .flatMap(({ scripts }) => scripts.map(({ name }) => name)),
        ...registered
            .filter(({ name }) => (0,repository_name/* sameName */.q)((0,branch_names/* branchName */.a)(`assets/${name}`), branch))
            .flatMap(({ path }) => workflowOfLock(path) ?? []),
    ]);
    const areTests = await Promise.all(workflows.map((workflow) => runs.isTest(workflow)));
    return workflows.filter((_, index) => areTests[index]);
}

// EXTERNAL MODULE: ./src/outputs/markers.ts
var markers = __webpack_require__(29797);
// EXTERNAL MODULE: ./src/sandbox/sweep-items.ts
var sweep_items = __webpack_require__(23182);
;// CONCATENATED MODULE: ./src/clean/outputs.ts





const FENCED = /^ {0,3}(`{3,}|~{3,})[^]*?(?:^ {0,3}\1|$(?![^]))/gm;
/**
 * Markers only say where to look. The proof is that the run was a test's, and was writing its
 * outputs at the moment when the item was created, as its author.
 */
async function authorshipOf(item, runs) {
    const signature = signatureOf(item.body);
    const [runIds, workflows] = [(0,values/* unique */.Am)((0,markers/* markedRuns */.TS)(signature)), (0,values/* unique */.Am)((0,markers/* markedWorkflows */.nZ)(signature))];
    const unproven = (doubt) => workflows.some(suite_select/* isOnlyForTests */.Jr) ? { doubt } : undefined;
    if (runIds.length > 1 || workflows.length > 1)
        return unproven('Several runs have signed it.');
    const [[runId], [workflow]] = [runIds, workflows];
    if (runId === undefined) {
        // With `footer: false`, the workflow's name is all there is.
        if (workflow === undefined || !(await runs.isTest(workflow)))
            return undefined;
        const run = sweep_items/* BOT */.W.test(item.author) && (await runs.writingAt(workflow, item.createdAt));
        return run ? { run } : { doubt: `It names ${workflow}, but no run of that created it.` };
    }
    const run = await runs.byId(runId);
    if (!run)
        return unproven(`It names run ${runId}, which the sandbox no longer has.`);
    if (!(await runs.isOfTest(run)))
        return undefined;
    // gh-aw's logs are shared with production. Only a report on this one workflow is the test's.
    const isReport = (0,markers/* isOwnIssue */.S9)(item) && Boolean(run.name && item.title.includes(run.name));
    // An update leaves the run's marker, but not the workflow's.
    const isCreation = isReport || (workflow !== undefined && !(0,markers/* isOwnIssue */.S9)(item));
    const isAuthor = sweep_items/* BOT */.W.test(item.author) || item.author === run.actor?.login;
    const jobs = isReport ? REPORTING_JOBS : OUTPUT_JOBS;
    return isCreation && isAuthor && (await runs.wasAtWork(run, jobs, item.createdAt))
        ? { run }
        : { doubt: `It names the test run ${runId}, which did not create it.` };
}
/** The lines that are nothing but a comment, as gh-aw and we write them. Quotes and code are not. */
function signatureOf(body) {
    return body
        .replaceAll('\r\n', '\n')
        .replace(FENCED, '')
        .split('\n')
        .filter((line) => /^<!--.*-->\s*$/.test(line))
        .join('\n');
}

;// CONCATENATED MODULE: ./src/clean/branches.ts







const FIXTURE_BRANCH = /^gh-aw-e2e\/e2e[\da-f]{12}-/;
/** Without gh-aw's random suffix, a branch may be older than its pull request. */
const OUTPUT_BRANCH = /-[\da-f]{16}$/;
const CHANGED = 'A test made it, but somebody has committed to it since.';
/** `staying` are the items that will stay open. */
async function surveyBranches(survey, staying) {
    const { github } = survey.ground;
    const { name, defaultBranch } = survey.repository;
    for (const [branch, head] of await (0,files/* branchesStartingWith */.LL)(github, name, '')) {
        const what = `branch ${branch} in ${name}`;
        const pedigree = branch === defaultBranch ? undefined : await pedigreeOf(survey, branch, head);
        if (typeof pedigree === 'string')
            survey.spare(what, pedigree);
        if (!Array.isArray(pedigree) || !pedigree.every((origin) => survey.wants(what, origin))) {
            continue;
        }
        const user = await pullThatUses(survey, branch, staying);
        if (user)
            survey.spare(what, `Deleting it would close pull request #${user}.`);
        else {
            const remove = () => (0,files/* deleteRef */.jq)(github, name, `heads/${branch}`);
            survey.litter.push({ action: 'delete', what, remove });
        }
    }
}
async function pedigreeOf(survey, branch, head) {
    if (FIXTURE_BRANCH.test(branch))
        return fixtureOrigin(survey, branch, head);
    if (OUTPUT_BRANCH.test(branch))
        return outputOrigin(survey, branch, head);
    return branch.startsWith('assets/') ? assetOrigins(survey, branch, head) : undefined;
}
/** Its first commit is stamped for it, and the later ones are ours or a workflow's. */
async function fixtureOrigin(survey, branch, head) {
    const { data: commits } = await survey.ground.github.rest.repos.listCommits({
        ...(0,repository_name.at)(survey.repository.name),
        sha: head,
        per_page: 30,
    });
    let isUntouched = true;
    for (const { message, author } of commits.map(({ commit }) => commit)) {
        const stamp = survey.stampIn(message, `branch ${branch}`);
        if (stamp)
            return isUntouched ? [stamp] : CHANGED;
        isUntouched &&= sweep_branches/* FIXTURE_COMMIT */.kO.test(message) || (author?.email ?? '').includes(sweep_branches/* BOT_ADDRESS */.TX);
    }
    return 'It has no stamp of its own.';
}
/** A test's run opened a pull request from it, and made its newest commit. */
async function outputOrigin(survey, branch, head) {
    const { github, runs } = survey.ground;
    const repository = survey.repository.name;
    const where = (0,repository_name.at)(repository);
    const pulls = await github.paginate(github.rest.pulls.list, {
        ...where,
        head: `${where.owner}:${branch}`,
        state: 'all',
        per_page: 100,
    });
    for (const { number } of pulls) {
        const item = await (0,any_item/* getItem */.Gq)(github, { kind: 'pull request', repository, number });
        if (!item || !(0,repository_name/* sameName */.q)(item.pull?.headRepository ?? '', repository))
            continue;
        const authorship = await authorshipOf(item, runs);
        if (!authorship || !('run' in authorship))
            continue;
        const { data } = await github.rest.git.getCommit({ ...where, commit_sha: head });
        return (await runs.wasAtWork(authorship.run, ANY_JOB, Date.parse(data.committer.date)))
            ? [{ time: item.createdAt, workflowRun: authorship.run.id }]
            : CHANGED;
    }
    return undefined;
}
async function pullThatUses({ ground: { github }, repository }, branch, staying) {
    if (!staying.some(({ kind }) => kind === 'pull request'))
        return undefined;
    const where = { ...(0,repository_name.at)(repository.name), state: 'open', per_page: 100 };
    const pulls = [
        ...(await github.paginate(github.rest.pulls.list, { ...where, base: branch })),
        ...(await github.paginate(github.rest.pulls.list, {
            ...where,
            head: `${where.owner}:${branch}`,
        })),
    ];
    return pulls.find(({ number }) => staying.some((item) => item.number === number))?.number;
}

// EXTERNAL MODULE: ./src/github/discussions.ts
var discussions = __webpack_require__(98274);
// EXTERNAL MODULE: ./src/github/items.ts
var items = __webpack_require__(3351);
// EXTERNAL MODULE: ./src/sandbox/stamp.ts
var sandbox_stamp = __webpack_require__(34892);
// EXTERNAL MODULE: ./src/support/clock.ts
var clock = __webpack_require__(62309);
;// CONCATENATED MODULE: ./src/clean/items.ts








/** How long a fixture may wait its turn between being stamped and being created. */
const LONGEST_QUEUE = 5 * clock/* MINUTE */.pY;
/** Finds the open issues, pull requests and discussions of tests. Gives those that will stay open. */
async function surveyItems(survey) {
    const { github, runs } = survey.ground;
    const open = await openItems(survey);
    const fixtures = await stampedFixtures(survey, open);
    const originOf = async (item) => {
        const stamp = fixtures.get(item.number);
        if (stamp)
            return stamp;
        const authorship = await authorshipOf(item, runs);
        if (authorship && 'run' in authorship) {
            return { time: item.createdAt, workflowRun: authorship.run.id };
        }
        if (authorship)
            survey.spare(describe(item), authorship.doubt);
        else if ((0,sandbox_stamp/* isFixtureLike */.NU)(item))
            survey.spare(describe(item), 'It has no stamp of its own.');
        return undefined;
    };
    const staying = [];
    for (const item of open) {
        const [what, origin] = [describe(item), await originOf(item)];
        if (origin && survey.wants(what, origin)) {
            survey.litter.push({
                action: 'close',
                what,
                url: item.url,
                remove: () => (0,any_item/* closeItem */.OE)(github, item),
            });
        }
        else
            staying.push(item);
    }
    return staying;
}
/** All pages are read before anything is closed, which would shift them. */
async function openItems({ ground: { github }, repository }) {
    const { name, hasDiscussions } = repository;
    const issues = await github.paginate(github.rest.issues.listForRepo, {
        ...(0,repository_name.at)(name),
        state: 'open',
        direction: 'asc',
        per_page: 100,
    });
    return [
        ...issues.map((issue) => (0,items/* fromIssue */.ek)(name, issue)),
        ...(hasDiscussions ? await (0,discussions/* openDiscussions */.oK)(github, name) : []),
    ];
}
/** By their numbers. A copy's original may be closed by now. */
async function stampedFixtures(survey, open) {
    const stampOf = (item) => {
        const stamp = survey.stampIn(signatureOf(item.body), item.kind);
        const delay = item.createdAt - (stamp?.time ?? NaN);
        return delay >= -github_time/* CLOCK_SLACK */.A && delay <= LONGEST_QUEUE ? stamp : undefined;
    };
    const times = open.flatMap((item) => stampOf(item)?.time ?? []);
    if (times.length === 0)
        return new Map();
    const since = Math.min(...times) - github_time/* CLOCK_SLACK */.A;
    const items = await (0,any_item/* itemsUpdatedSince */.OG)(survey.ground.github, survey.repository, since);
    return new Map([...(0,sandbox_stamp/* firstBearers */.ls)(items, stampOf)].map(([{ number }, stamp]) => [number, stamp]));
}
function describe(item) {
    return `${(0,items/* nameOf */.Vb)(item)} "${item.title}"`;
}

// EXTERNAL MODULE: ./src/sandbox/existing-named.ts
var existing_named = __webpack_require__(42034);
;// CONCATENATED MODULE: ./src/clean/named.ts




/** Labels and milestones. `staying` are the items that will stay open. */
async function surveyNamed(survey, staying) {
    for (const named of await listNamed(survey)) {
        const { kind, name, description, remove } = named;
        const what = `${kind} "${name}" in ${survey.repository.name}`;
        const stamp = survey.stampIn(description, `${kind} ${name}`);
        if (!stamp || !survey.wants(what, stamp))
            continue;
        const user = staying.find((item) => named.isOn(item)) ?? (await closedUser(survey, named));
        if (user)
            survey.spare(what, `A test made it, but ${(0,items/* nameOf */.Vb)(user)} has it.`);
        else
            survey.litter.push({ action: 'delete', what, remove });
    }
}
async function listNamed({ ground: { github }, repository: { name }, }) {
    return [...(await (0,existing_named/* listLabels */.ME)(github, name)), ...(await (0,existing_named/* listMilestones */.k4)(github, name))];
}
/** Somebody's closed item would lose it for good. */
async function closedUser({ ground: { runs } }, named) {
    for (const item of await named.users('closed')) {
        if (!(0,sandbox_stamp/* isFixtureLike */.NU)(item) && !('run' in ((await authorshipOf(item, runs)) ?? {})))
            return item;
    }
    return undefined;
}

// EXTERNAL MODULE: ./src/plan/tag.ts
var plan_tag = __webpack_require__(67075);
;// CONCATENATED MODULE: ./src/clean/releases.ts




/** A tag holds no stamp, so it is known only by the release that made it. */
async function surveyReleases(survey) {
    const { github } = survey.ground;
    const { name } = survey.repository;
    const where = { ...(0,repository_name.at)(name), per_page: 100 };
    const releases = await github.paginate(github.rest.repos.listReleases, where);
    for (const { id, name: title, tag_name: tag, html_url: url } of releases) {
        const what = `release and tag ${tag} in ${name}`;
        const stamp = survey.stampIn(title, `release ${tag}`);
        if (!stamp && plan_tag/* TAG */.Dk.test(tag))
            survey.spare(what, 'It has no stamp of its own.');
        if (!stamp || !survey.wants(what, stamp))
            continue;
        survey.litter.push({
            action: 'delete',
            what,
            url,
            async remove() {
                await (0,github_status/* ifFound */.MW)(github.rest.repos.deleteRelease({ ...(0,repository_name.at)(name), release_id: id }));
                await (0,files/* deleteRef */.jq)(github, name, `tags/${tag}`);
            },
        });
    }
    const refs = await github.paginate(github.rest.git.listMatchingRefs, {
        ...(0,repository_name.at)(name),
        ref: 'tags/e2e',
    });
    for (const tag of refs.map(({ ref }) => ref.slice('refs/tags/'.length))) {
        if (!plan_tag/* TAG */.Dk.test(tag) || releases.some((release) => release.tag_name === tag))
            continue;
        survey.spare(`tag ${tag} in ${name}`, 'Without its release, only its name says whose it is.');
    }
}

;// CONCATENATED MODULE: ./src/clean/survey.ts

/** What a look through one repository has turned up so far. Looking writes nothing. */
class Survey {
    ground;
    repository;
    /** In the order in which to remove it. */
    litter = [];
    /** What looks like a test's, and why it stays all the same. */
    spared = [];
    constructor(ground, repository) {
        this.ground = ground;
        this.repository = repository;
    }
    stampIn(text, subject) {
        const place = { sandbox: this.ground.sandbox, repository: this.repository.name, subject };
        return (0,sandbox_stamp/* readStamp */.UL)(text ?? '', place);
    }
    /** Whether something with this origin was asked for. */
    wants(what, origin) {
        const verdict = this.ground.scope.covers(origin);
        if (typeof verdict === 'string')
            this.spare(what, verdict);
        return verdict === true;
    }
    spare(what, reason) {
        this.spared.push({ what, reason });
    }
}

;// CONCATENATED MODULE: ./src/clean/index.ts









const EVENTS_OF_REMOVAL = [
    ...['issues', 'pull_request', 'pull_request_target', 'discussion'],
    ...['delete', 'release', 'label', 'milestone', 'code_scanning_alert'],
];
/** Removes what provably came from a test, and adds it to `cleanup`. It carries on past errors. */
async function sweepSandboxes(sweeper, cleanup) {
    const { sandbox, sideRepositories, progress, signal } = sweeper;
    const attempt = async (what, step) => {
        try {
            await step();
        }
        catch (error) {
            signal.throwIfAborted();
            if (error instanceof errors/* AbortedError */.oM)
                throw error;
            cleanup.leftovers.push({ what, reason: (0,errors/* messageOf */.bD)(error) });
        }
    };
    for (const name of [sandbox, ...sideRepositories.filter((side) => !(0,repository_name/* sameName */.q)(side, sandbox))]) {
        await attempt(`whatever is in ${name}`, async () => {
            const repository = await admit(sweeper, name);
            if (!repository)
                return;
            await sweeper.lease(name);
            progress.phase(`Looking through ${name}`);
            const { litter, spared } = await look(new Survey(sweeper, repository));
            cleanup.spared.push(...spared);
            if (!cleanup.dryRun && litter.length > 0)
                await silence(sweeper, name);
            for (const { remove, ...thing } of litter) {
                await attempt(thing.what, async () => {
                    if (!cleanup.dryRun)
                        await remove();
                    cleanup.removed.push(thing);
                    // The log then tells what was done even if we are stopped.
                    if (!cleanup.dryRun)
                        progress.detail(`Removed ${thing.what}`);
                });
            }
        });
    }
}
/** A checkout may name repositories that no test has ever been able to write to. */
async function admit({ sandboxes, progress }, name) {
    try {
        return await sandboxes.admit(name);
    }
    catch (error) {
        if (!(error instanceof errors/* AbortedError */.oM))
            throw error;
        progress.detail(`${name} is no sandbox that the token can clean, so it is passed over.`);
        return undefined;
    }
}
/** Items come first, because what stays open keeps its branch, labels and milestone. */
async function look(survey) {
    const staying = await surveyItems(survey);
    await surveyBranches(survey, staying);
    await surveyReleases(survey);
    await surveyAnalyses(survey);
    await surveyNamed(survey, staying);
    return survey;
}
/** A workflow that heard an issue close could spend money. The journal enables it again. */
async function silence({ github, journal, job }, repository) {
    const spared = (0,switchboard/* ownWorkflow */.O3)(job, repository);
    const wiring = { github, journal, repository, raised: EVENTS_OF_REMOVAL, spared };
    await (await switchboard/* Switchboard */.Jx.survey(wiring)).silence();
}

// EXTERNAL MODULE: ./src/clean/scope.ts
var scope = __webpack_require__(60581);
// EXTERNAL MODULE: ./src/keep/record.ts
var record = __webpack_require__(10084);
// EXTERNAL MODULE: ./src/plan/circumstances.ts
var plan_circumstances = __webpack_require__(91297);
// EXTERNAL MODULE: ./src/plan/triage.ts + 4 modules
var triage = __webpack_require__(37318);
// EXTERNAL MODULE: ./src/runner/connection.ts + 2 modules
var runner_connection = __webpack_require__(83886);
// EXTERNAL MODULE: ./src/sandbox/journal.ts
var journal = __webpack_require__(37416);
// EXTERNAL MODULE: ./src/sandbox/lease-terms.ts
var lease_terms = __webpack_require__(69447);
// EXTERNAL MODULE: ./src/sandbox/recovery.ts
var recovery = __webpack_require__(43480);
// EXTERNAL MODULE: ./src/sandbox/undo.ts
var sandbox_undo = __webpack_require__(68901);
// EXTERNAL MODULE: ./src/suite/config.ts
var config = __webpack_require__(61048);
// EXTERNAL MODULE: ./src/suite/files.ts
var suite_files = __webpack_require__(82547);
// EXTERNAL MODULE: ./src/suite/suite.ts
var suite_suite = __webpack_require__(60972);
// EXTERNAL MODULE: ./src/commands/current-repository.ts
var current_repository = __webpack_require__(43220);
// EXTERNAL MODULE: ./src/commands/scratch.ts
var scratch = __webpack_require__(47076);
// EXTERNAL MODULE: ./src/commands/venue.ts
var venue = __webpack_require__(20101);
;// CONCATENATED MODULE: ./src/commands/clean.ts





















/**
 * Undoes what runs still owe or have kept, by the records in `out` and by a lease that a run has
 * abandoned. With a `sweep` it then looks through the sandbox for what nobody wrote down.
 */
async function cleanCommand(options, host, sweep = {}) {
    const reachAt = (0,scope/* scopeOf */.O)(sweep, options.out);
    const owed = owedHere(options, host);
    const kept = (0,record/* readKept */.DL)(options.out, host.github.apiUrl);
    const repository = (0,venue/* requireRepository */.Cc)(options.repository ??
        (owed[0] ?? kept.find(({ runId }) => runId === sweep.runId) ?? kept.at(-1))?.sandbox ??
        (await (0,current_repository/* currentRepositories */.q)(options.workingDirectory, host))[0]);
    const plans = reachAt ? plansOfCheckout(options.workingDirectory, repository) : [];
    return clean(options, host, { repository }, async (errand) => {
        const reach = reachAt?.(errand.connection.github.time());
        const isWanted = (run) => (0,repository_name/* sameName */.q)(run.sandbox, repository) &&
            reach?.covers({ time: (0,record/* endOf */.pJ)(run), runId: run.runId }) !== false;
        await releaseKept(errand, kept.filter(isWanted));
        if (reach)
            await sweepAll(errand, reach, plans);
    });
}
/** For the action's post step. It makes no request if the run cleaned up after itself. */
async function finishCleanup(options, host) {
    const owed = options.offline || options.dryRun ? [] : owedHere(options, host);
    const repository = owed.at(-1)?.sandbox;
    return repository ? (await clean(options, host, { repository, hurried: true })).leftovers : [];
}
function owedHere({ out }, host) {
    return journal/* Journal */.C.scopesIn(out).filter(({ server }) => server === host.github.apiUrl);
}
function clean(options, outerHost, { repository, hurried }, more) {
    const { dryRun, out: journalFolder } = options;
    const token = (0,venue/* requireToken */.Fw)(options);
    const listed = (0,config/* readConfig */.Xg)(options.workingDirectory).sandboxes;
    const ended = owedHere(options, outerHost)
        .filter(({ sandbox }) => (0,repository_name/* sameName */.q)(sandbox, repository))
        // A post step comes after its run, whatever has become of that process.
        .filter(({ pid }) => hurried === true || !pid || !outerHost.processes?.isRunning(pid))
        .map(({ session }) => session);
    return (0,scratch/* withScratch */.h)(outerHost, async (host) => {
        const connection = new runner_connection/* Connection */.N({ host, repository, token, listed, journalFolder, hurried });
        const cleanup = { dryRun, undone: [], removed: [], spared: [], leftovers: [] };
        const errand = { options, host, repository, connection, owed: [], ended, cleanup };
        await (dryRun ? rehearse : perform)(errand, async () => more?.(errand));
        const failed = dryRun ? [] : connection.cleaner.journal.pending().map(({ id }) => id);
        const undone = errand.owed.filter(({ id }) => !failed.includes(id));
        cleanup.undone = (0,values/* unique */.Am)(undone.map(({ undo }) => (0,sandbox_undo/* describeUndo */.WJ)(undo)));
        return cleanup;
    });
}
function perform(errand, work) {
    const { host, connection, owed, ended, cleanup } = errand;
    return connection.withLease(work, {
        ended,
        onInherited: (entries) => owed.push(...entries),
        onLost: (error) => host.progress.warn(error.message),
        onLeftovers: (leftovers) => cleanup.leftovers.push(...leftovers),
    });
}
/** Taking the lease would be a write, so it is only read. */
async function rehearse(errand, work) {
    const { host, repository, connection, owed, ended } = errand;
    const terms = await (0,lease_terms/* peekLease */.EP)(await connection.clone());
    const now = connection.github.time();
    if (terms && terms.expiresAt > now && !ended.includes(terms.session)) {
        host.progress.warn(`${repository} is in use by ${terms.holder}. Without --dry-run, clean would wait for it, and then find less.`);
    }
    owed.push(...(0,lease_terms/* inheritance */.HW)(connection.cleaner.journal, terms, now));
    await work();
}
/** Back in the journal, what was kept is owed like anything else. */
async function releaseKept(errand, runs) {
    const { options, host, connection, owed } = errand;
    const { cleaner } = connection;
    const undos = runs.flatMap((run) => run.undos);
    await connection.leaseAlso((0,values/* unique */.Am)(undos.flatMap(sandbox_undo/* repositoriesOf */.Ub)));
    const entries = undos.map((undo) => options.dryRun ? { id: '', undo } : cleaner.journal.add(undo));
    owed.push(...entries);
    if (options.dryRun || entries.length === 0)
        return;
    for (const run of runs)
        (0,record/* forgetKept */.Go)(options.out, run);
    host.progress.phase('Removing what was kept');
    await (0,recovery/* putBack */.p)(cleaner, entries, host.job);
}
function sweepAll(errand, scope, plans) {
    const { host, repository: sandbox, connection, cleanup } = errand;
    const { github, cleaner } = connection;
    const { progress, signal, job } = host;
    const ground = { github, sandbox, scope, plans, runs: new TestRuns(github, sandbox) };
    const lease = (name) => connection.leaseAlso([name]);
    const sideRepositories = (0,values/* unique */.Am)(plans.flatMap(({ raises }) => Object.keys(raises)));
    return sweepSandboxes({ ...cleaner, ...ground, sideRepositories, lease, progress, signal, job }, cleanup);
}
/** They name the side repositories. Without a checkout, only the sandbox itself is looked through. */
function plansOfCheckout(directory, repository) {
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, suite_files/* WORKFLOWS_FOLDER */.o8)))
        return [];
    const suite = (0,suite_suite/* readSuite */.xj)(directory);
    const circumstances = (0,plan_circumstances/* usualCircumstances */.N)('clean', repository);
    return (0,values/* unique */.Am)([...suite.workflows.keys(), ...suite.scenarios.keys()])
        .filter((name) => !suite.originals.has(name))
        .map((name) => (0,triage/* triage */.N)(suite, name, circumstances))
        .filter(triage/* isPlan */.q);
}


/***/ }),

/***/ 10084:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CL: () => (/* binding */ KEPT_VERSION),
/* harmony export */   DL: () => (/* binding */ readKept),
/* harmony export */   Go: () => (/* binding */ forgetKept),
/* harmony export */   kD: () => (/* binding */ saveKept),
/* harmony export */   pJ: () => (/* binding */ endOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2503);
/* harmony import */ var _report_results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98940);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65655);
/* harmony import */ var _sandbox_undo_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68901);
/* harmony import */ var _suite_yaml_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56480);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(87700);
/* harmony import */ var _support_redact_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(50742);
/* harmony import */ var _support_replace_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38222);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(22657);











const KEPT_FOLDER = 'kept';
const KEPT_VERSION = 1;
const keptTestSchema = _report_results_js__WEBPACK_IMPORTED_MODULE_2__/* .resultsSchema */ .s.shape.tests.element
    .pick({ name: true, status: true, cause: true, message: true, runs: true })
    .extend({
    /** On GitHub's clock. */
    endedAt: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(),
    fingerprint: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    /** Absent if the test never got to reading back. Its shape is private to `writtenBy`. */
    reading: zod__WEBPACK_IMPORTED_MODULE_7__/* .custom */ .IeY((value) => typeof value === 'object').optional(),
});
const keptRunSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz(KEPT_VERSION),
    /** The version of gh-aw-e2e. */
    writtenBy: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    runId: zod__WEBPACK_IMPORTED_MODULE_7__/* .uuid */ .uRe(),
    server: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    sandbox: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    useSamples: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY(),
    lenientModel: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY(),
    /** What the journal would have undone. */
    undos: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(_sandbox_undo_js__WEBPACK_IMPORTED_MODULE_4__/* .undoSchema */ .MN),
    tests: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(keptTestSchema),
});
function saveKept(out, run, tokens) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, KEPT_FOLDER), { recursive: true });
    (0,_support_replace_file_js__WEBPACK_IMPORTED_MODULE_6__/* .replaceFile */ .f)(pathOf(out, run), (0,_support_redact_js__WEBPACK_IMPORTED_MODULE_8__/* .redact */ .E)((0,_report_text_js__WEBPACK_IMPORTED_MODULE_3__/* .json */ .Pq)(run), tokens));
}
/** Those on one server, oldest first. */
function readKept(out, server) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, KEPT_FOLDER);
    return ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder) : [])
        .filter((file) => file.endsWith('.json'))
        .map((file) => readOne((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, file)))
        .filter((run) => run.server === server)
        .sort((one, other) => endOf(one) - endOf(other));
}
function forgetKept(out, run) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(pathOf(out, run), { force: true });
}
function endOf({ tests }) {
    return Math.max(...tests.map(({ endedAt }) => endedAt));
}
function pathOf(out, { runId }) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, KEPT_FOLDER, `${runId}.json`);
}
function readOne(path) {
    const value = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_9__/* .parseJson */ .qF)((0,_suite_yaml_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeText */ .g7)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path)));
    const run = keptRunSchema.safeParse(value).data;
    if (run)
        return run;
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UsageError */ .eb(Number((0,_support_values_js__WEBPACK_IMPORTED_MODULE_9__/* .mappingOf */ .GS)(value).version) > KEPT_VERSION
        ? `${path}: a newer gh-aw-e2e wrote this. Run its clean command, or upgrade.`
        : `${path} is no record of a kept run. Delete it. "gh-aw-e2e clean --all" does without.`);
}


/***/ })

};
