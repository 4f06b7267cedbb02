export const id = 7245;
export const ids = [7245];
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

/***/ 17665:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dl: () => (/* binding */ listWorkflows),
/* harmony export */   JL: () => (/* binding */ filesInFolder),
/* harmony export */   Mu: () => (/* binding */ workflowStates),
/* harmony export */   Ol: () => (/* binding */ isEnabled),
/* harmony export */   WI: () => (/* binding */ switchWorkflow),
/* harmony export */   "in": () => (/* binding */ dispatchWorkflow),
/* harmony export */   xT: () => (/* binding */ setWorkflowEnabled)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70017);
/* harmony import */ var _repository_name_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49623);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50957);




/** Those that GitHub has registered. */
async function listWorkflows(github, repository) {
    const query = { ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(repository), per_page: 100 };
    const workflows = await github.paginate(github.rest.actions.listRepoWorkflows, query);
    return workflows.filter(({ state }) => state !== 'deleted');
}
/** Whether each of those is enabled, by its path. */
async function workflowStates(github, repository) {
    const workflows = await listWorkflows(github, repository);
    return new Map(workflows.map(({ path, state }) => [path, state === 'active']));
}
/** The paths in a folder of the default branch. GitHub gives the first 1,000. */
async function filesInFolder(github, repository, path) {
    const reply = await (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .ifFound */ .MW)(github.rest.repos.getContent({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(repository), path }));
    return Array.isArray(reply?.data) ? reply.data.map((entry) => entry.path) : [];
}
/** Skips the write if the state is already right. False if GitHub knows no such workflow. */
async function setWorkflowEnabled(github, repository, file, enabled) {
    const wasEnabled = await isEnabled(github, repository, file);
    if (wasEnabled === undefined)
        return false;
    return wasEnabled === enabled || switchWorkflow(github, repository, file, enabled);
}
/** Writes without reading the state first. False if GitHub knows no such workflow. */
async function switchWorkflow(github, repository, file, enabled) {
    const where = { ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(repository), workflow_id: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file) };
    const { enableWorkflow, disableWorkflow } = github.rest.actions;
    try {
        return Boolean(await (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .ifFound */ .MW)(enabled ? enableWorkflow(where) : disableWorkflow(where)));
    }
    catch (error) {
        // GitHub refuses to disable a workflow that is not active.
        if ((0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c2)(error) === 403 && (await isEnabled(github, repository, file)) === enabled) {
            return true;
        }
        throw error;
    }
}
/** Undefined if GitHub knows no such workflow. */
async function isEnabled(github, repository, file) {
    const where = { ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(repository), workflow_id: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file) };
    const workflow = await (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .ifFound */ .MW)(github.rest.actions.getWorkflow(where));
    return workflow ? workflow.data.state === 'active' : undefined;
}
/** Returns the id of the new run, if the server reports it. */
async function dispatchWorkflow(github, repository, file, request) {
    const send = async (extra) => {
        const reply = await github.rest.actions.createWorkflowDispatch({
            ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(repository),
            workflow_id: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file),
            ...request,
            ...extra,
        });
        return reply.data?.workflow_run_id;
    };
    try {
        return await send({ return_run_details: true });
    }
    catch (error) {
        const refusesFlag = [400, 422].includes((0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c2)(error) ?? 0) &&
            /return_run_details|not a permitted key/.test((0,_util_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error));
        if (!refusesFlag)
            throw error;
        return send({});
    }
}


/***/ }),

/***/ 64933:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ bulkDeleter),
  O: () => (/* binding */ singleDeleter)
});

// EXTERNAL MODULE: ./src/github/any-item.ts
var any_item = __webpack_require__(3981);
// EXTERNAL MODULE: ./src/github/graphql.ts
var graphql = __webpack_require__(41422);
// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(49623);
;// CONCATENATED MODULE: ./src/github/bulk.ts


/* Each function here handles up to `BULK` things in one GraphQL request. */
/** GitHub ends a request after ten seconds, and runs its mutations one after the other. */
const BULK = 15;
function closeItems(github, repository, items) {
    const closings = items.map(({ kind, nodeId }) => {
        if (kind === 'issue')
            return ['closeIssue', { issueId: nodeId }];
        if (kind === 'discussion')
            return ['closeDiscussion', { discussionId: nodeId }];
        return ['closePullRequest', { pullRequestId: nodeId }];
    });
    return mutateAll(github, repository, closings);
}
/** Skips labels that do not exist, or that an open issue or pull request still has. */
async function deleteUnusedLabels(github, repository, names) {
    const fields = names.map((_, index) => `label${index}: label(name: $name${index}) { id }
      issues${index}: issues(labels: [$name${index}], states: [OPEN]) { totalCount }
      pulls${index}: pullRequests(labels: [$name${index}], states: [OPEN]) { totalCount }`);
    const variables = names.map((name, index) => [`name${index}`, name]);
    const found = await (0,graphql/* select */.Lt)(github, [graphql/* REPOSITORY */.Bw], fields.join('\n'), { ...(0,repository_name.at)(repository), ...Object.fromEntries(variables) });
    const deletions = names.flatMap((_, index) => {
        const id = found?.[`label${index}`]?.id;
        const isUnused = ['issues', 'pulls'].every((list) => found?.[list + String(index)]?.totalCount === 0);
        return id && isUnused ? [['deleteLabel', { id }]] : [];
    });
    if (deletions.length > 0)
        await mutateAll(github, repository, deletions);
}
async function mutateAll(github, repository, all) {
    const variables = all.map(([name], index) => `$input${index}: ${(0,graphql/* inputTypeOf */.sy)(name)}!`);
    const fields = all.map(([name], index) => `done${index}: ${name}(input: $input${index}) { clientMutationId }`);
    await github.mutate(repository, `mutation (${variables.join(', ')}) { ${fields.join('\n')} }`, Object.fromEntries(all.map(([, input], index) => [`input${index}`, input])));
}

// EXTERNAL MODULE: ./src/github/files.ts
var files = __webpack_require__(55772);
// EXTERNAL MODULE: ./src/github/items.ts
var items = __webpack_require__(3351);
// EXTERNAL MODULE: ./src/github/status.ts
var github_status = __webpack_require__(50957);
// EXTERNAL MODULE: ./src/util/batch.ts
var batch = __webpack_require__(23716);
// EXTERNAL MODULE: ./src/util/clock.ts
var util_clock = __webpack_require__(97110);
// EXTERNAL MODULE: ./src/util/group-by.ts
var group_by = __webpack_require__(43405);
;// CONCATENATED MODULE: ./src/sandbox/cleanup/bulk-deleter.ts









function singleDeleter(github) {
    const { issues } = github.rest;
    return {
        close: (item) => (0,any_item/* closeItem */.OE)(github, item),
        deleteBranch: ({ repository, name }) => (0,files/* deleteRef */.jq)(github, repository, `heads/${name}`),
        async deleteLabel({ repository, name }) {
            const where = (0,repository_name.at)(repository);
            if (!(await (0,github_status/* ifFound */.MW)(issues.getLabel({ ...where, name }))))
                return;
            const users = await issues.listForRepo({
                ...where,
                labels: name,
                state: 'open',
                per_page: 1,
            });
            if (users.data.length === 0)
                await (0,github_status/* ifFound */.MW)(issues.deleteLabel({ ...where, name }));
        },
    };
}
/** Removes with one request all that it is given within a second. Branches need a clone for that. */
function bulkDeleter(github, clock, cloneOf) {
    const single = singleDeleter(github);
    const close = inBulk(clock, [2, BULK], single.close, (repository, items) => closeItems(github, repository, items));
    const closing = new Map();
    return {
        async close(item) {
            if (item.state !== 'open')
                return;
            // An item can be both in a test's scope and in an entry of its own.
            if (!closing.has((0,items/* keyOf */.TN)(item)))
                closing.set((0,items/* keyOf */.TN)(item), close(item));
            await closing.get((0,items/* keyOf */.TN)(item));
        },
        deleteLabel: inBulk(clock, [2, BULK], single.deleteLabel, (repository, labels) => deleteUnusedLabels(github, repository, labels.map(({ name }) => name))),
        deleteBranch: inBulk(clock, [cloneOf ? 1 : Infinity, 100], single.deleteBranch, async (repository, branches) => {
            const updates = branches.map(({ name, sha }) => ({ ref: `refs/heads/${name}`, from: sha }));
            await (await cloneOf?.(repository))?.pushAll(updates);
        }),
    };
}
/** If a bulk request fails, or has too few things to save anything, each gets a request of its own. */
function inBulk(clock, [fewest, most], removeOne, removeAll) {
    const remove = (things) => {
        const results = new Map();
        for (const [name, there] of (0,group_by/* groupBy */.$)(things, ({ repository }) => repository)) {
            while (there.length > 0) {
                const part = there.splice(0, most);
                const bulk = part.length < fewest ? undefined : removeAll(name, part);
                for (const thing of part) {
                    results.set(thing, bulk?.catch(() => removeOne(thing)) ?? removeOne(thing));
                }
            }
        }
        return Promise.resolve(things.map((thing) => results.get(thing)));
    };
    return (0,batch/* batched */.Q)(() => clock.sleep(util_clock/* SECOND */.Z2), remove);
}


/***/ }),

/***/ 85187:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ cleanUp)
});

// EXTERNAL MODULE: ./src/github/analyses.ts
var analyses = __webpack_require__(93613);
// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(49623);
// EXTERNAL MODULE: ./src/github/status.ts
var github_status = __webpack_require__(50957);
// EXTERNAL MODULE: ./src/sandbox/cleanup/run-history.ts
var run_history = __webpack_require__(88404);
;// CONCATENATED MODULE: ./src/sandbox/cleanup/resources/analyses.ts




/** Deleting an analysis removes its alerts. Dismissing them would hide the next run's too. */
const analyses_analyses = {
    name: 'code-scanning analyses',
    // GitHub deletes only the newest analysis of a set.
    inOrder: true,
    describe,
    remove({ repository, id }, { github }) {
        const where = { ...(0,repository_name.at)(repository), analysis_id: id, confirm_delete: 'true' };
        return (0,github_status/* ifFound */.MW)(github.rest.codeScanning.deleteAnalysis(where));
    },
    test: {
        async list({ github, undo, runIds }) {
            const { repository, since } = undo;
            const files = undo.analyses && runIds.length > 0 ? undo.workflows : [];
            const lists = files.map(({ file }) => (0,analyses/* analysesSince */.N)(github, repository, file, since));
            return (await Promise.all(lists)).flat().map((analysis) => ({ ...analysis, repository }));
        },
        // After a killed test, its workflow may have run again for somebody else.
        isOurs: ({ createdAt }, { undo: { until = Infinity }, runsEnded }) => createdAt <= Math.max(until, runsEnded),
    },
    repository: {
        async list({ github, history, covers, keep, repository: { name: repository } }) {
            const query = { ...(0,repository_name.at)(repository), per_page: 100 };
            // 403 where code scanning is off, and 404 before the first analysis.
            const newestFirst = await (0,github_status/* unless */.NJ)([403, 404], github.paginate(github.rest.codeScanning.listRecentAnalyses, query));
            const ours = [];
            // An analysis that stays keeps all the older ones of its set.
            const staying = new Set();
            for (const { id, url, ref, tool, category, ...rest } of newestFirst ?? []) {
                const set = JSON.stringify([ref, tool.name, category]);
                if (staying.has(set))
                    continue;
                const [workflow, time] = [(0,run_history/* workflowOfLock */.yx)(rest.analysis_key), Date.parse(rest.created_at)];
                const analysis = { repository, id, url, createdAt: time };
                const verdict = workflow !== undefined &&
                    (await history.isTest(workflow, rest.commit_sha)) &&
                    covers({ time, workflowRun: await history.writingAt(workflow, time) });
                if (typeof verdict === 'string')
                    keep(describe(analysis).what, verdict);
                if (verdict === true)
                    ours.push(analysis);
                else
                    staying.add(set);
            }
            return ours;
        },
    },
};
function describe({ repository, id, url }) {
    return { what: `code-scanning analysis ${id} in ${repository}, with its alerts`, url };
}

// EXTERNAL MODULE: ./src/sandbox/cleanup/resources/branches.ts + 1 modules
var branches = __webpack_require__(77674);
;// CONCATENATED MODULE: ./src/sandbox/cleanup/resources/caches.ts



/** The next run restores the newest, so deleting a test's own brings back the memory from before it. */
const caches = {
    name: 'caches',
    describe: ({ repository, key }) => ({ what: `cache ${key} in ${repository}` }),
    remove: ({ repository, id }, { github }) => (0,github_status/* ifFound */.MW)(github.rest.actions.deleteActionsCacheById({ ...(0,repository_name.at)(repository), cache_id: id })),
    test: {
        list: ({ github, undo: { repository, caches: maySave }, runIds }) => maySave && runIds.length > 0 ? listMemories(github, repository) : [],
        isOurs: ({ key }, { runIds }) => runIds.some((id) => key.endsWith(`-${id}`)),
    },
    repository: {
        list: ({ github, repository: { name }, sandbox }) => name === sandbox ? listMemories(github, name) : [],
        isOurs: ({ key, createdAt }, { coversNamedRun }) => coversNamedRun(key.replace(/.*-/, ''), createdAt, run_history/* ANY_JOB */.b$),
    },
};
async function listMemories(github, repository) {
    const query = { ...(0,repository_name.at)(repository), key: 'memory-', per_page: 100 };
    const all = await github.paginate(github.rest.actions.getActionsCacheList, query);
    return all.map(({ id = 0, key = '', created_at: time = '' }) => ({
        repository,
        id,
        key,
        createdAt: Date.parse(time),
    }));
}

// EXTERNAL MODULE: ./src/github/any-item.ts
var any_item = __webpack_require__(3981);
// EXTERNAL MODULE: ./src/github/files.ts
var files = __webpack_require__(55772);
// EXTERNAL MODULE: ./src/github/items.ts
var github_items = __webpack_require__(3351);
// EXTERNAL MODULE: ./src/outputs/gh-aw/names.ts
var names = __webpack_require__(11607);
// EXTERNAL MODULE: ./src/util/clock.ts
var clock = __webpack_require__(97110);
// EXTERNAL MODULE: ./src/util/poll.ts
var poll = __webpack_require__(66451);
// EXTERNAL MODULE: ./src/sandbox/cleanup/resources/items.ts
var resources_items = __webpack_require__(98634);
;// CONCATENATED MODULE: ./src/sandbox/cleanup/resources/copilot.ts









/** Copilot's link to its issue. Lines that it quotes from the issue start with ">". */
const ISSUE_LINK = /^(?:- )?Fixes ([\w.-]+\/[\w.-]+)?#(\d+)\.?\s*$/gm;
const BRANCH_PREFIX = 'copilot/';
/** Copilot usually opens its pull request within seconds. */
const POLLING = { every: 10 * clock/* SECOND */.Z2, atMost: 10 * clock/* MINUTE */.pY };
/** The pull requests that Copilot opened for a test's issues, with their branches. */
const copilotPulls = {
    name: "Copilot's pull requests",
    action: 'close',
    describe: (item) => ({ what: (0,github_items/* nameOf */.Vb)(item) }),
    async remove(item, scope) {
        await scope.deleter.close(item);
        await removeBranch(item, scope);
    },
    test: { list },
};
async function list(scope) {
    const { github, clock, snapshot, repositories, items, undo } = scope;
    const fixtures = (0,resources_items/* fixturesOfTest */.ST)(scope);
    const issues = items.filter((item) => item.kind === 'issue' && (fixtures.has(item) || (0,resources_items/* isOutputOfTest */.Pj)(item, scope)));
    const isForOurs = (item) => {
        const linked = issuesLinkedBy(item);
        return linked.length > 0 && linked.every((key) => issues.map(github_items/* keyOf */.TN).includes(key));
    };
    // If an issue is closed already, an earlier cleanup has waited for its pull request.
    const awaited = issues.filter((one) => one.state === 'open' && one.assignees.some(names/* isCopilot */.vM));
    const isComplete = (pulls) => awaited.every((issue) => pulls.flatMap(issuesLinkedBy).includes((0,github_items/* keyOf */.TN)(issue)));
    const readAgain = async () => {
        const lists = repositories.map((one) => (0,any_item/* itemsUpdatedSince */.OG)(github, one, undo.since));
        return (await Promise.all(lists)).flat().filter(isForOurs);
    };
    let pulls = items.filter(isForOurs);
    if (!isComplete(pulls))
        pulls = await (0,poll/* pollUntil */.g)(readAgain, isComplete, { clock, ...POLLING });
    for (const issue of awaited) {
        if (pulls.flatMap(issuesLinkedBy).includes((0,github_items/* keyOf */.TN)(issue)))
            continue;
        scope.keep(`Copilot's task for ${(0,github_items/* nameOf */.Vb)(issue)}`, 'It has opened no pull request yet. If it opens one, close that and delete its branch.');
    }
    // A list does not name a pull request's branch.
    return Promise.all(pulls.map(async (pull) => ({ ...pull, pull: (await snapshot.item(pull))?.pull })));
}
function issuesLinkedBy({ kind, author, body, repository: home }) {
    if (kind !== 'pull request' || !(0,names/* isCopilot */.vM)(author))
        return [];
    return [...body.matchAll(ISSUE_LINK)].map(([, repository = home, number]) => (0,github_items/* keyOf */.TN)({ repository, number: Number(number) }));
}
async function removeBranch({ repository, number, pull }, scope) {
    const { github, deleter, keep } = scope;
    if (!pull?.head.startsWith(BRANCH_PREFIX) || !(0,repository_name/* sameName */.q)(pull.headRepository ?? '', repository)) {
        return;
    }
    const sha = await (0,files/* branchHead */.P)(github, repository, pull.head);
    if (sha === undefined)
        return;
    const branch = { repository, name: pull.head, sha };
    const { data: commit } = await github.rest.git.getCommit({ ...(0,repository_name.at)(repository), commit_sha: sha });
    // Copilot names a branch after the task, so a later task can have the same name.
    const open = await (0,branches/* openPulls */.Dw)(github, branch, 'head');
    if ((0,names/* isCopilot */.vM)(commit.author.name) && open.every((one) => one.number === number)) {
        await deleter.deleteBranch(branch);
    }
    else
        keep((0,branches/* describeBranch */.A9)(branch).what, 'Somebody else has begun to use it.');
}

// EXTERNAL MODULE: ./src/sandbox/cleanup/resources/labels.ts
var labels = __webpack_require__(59471);
// EXTERNAL MODULE: ./src/github/graphql.ts
var graphql = __webpack_require__(41422);
// EXTERNAL MODULE: ./src/github/projects.ts
var projects = __webpack_require__(91649);
// EXTERNAL MODULE: ./src/outputs/expect/outside.ts
var outside = __webpack_require__(66445);
// EXTERNAL MODULE: ./src/plan/builder.ts
var builder = __webpack_require__(64548);
// EXTERNAL MODULE: ./src/suite/config.ts
var config = __webpack_require__(61048);
;// CONCATENATED MODULE: ./src/sandbox/cleanup/resources/projects.ts







/** The projects that a test's runs created, and what they added to those that the config lists. */
const projects_projects = {
    name: 'projects',
    describe: ({ what, project }) => ({ what, url: project.url }),
    remove({ project, type, input }, scope) {
        if (type === 'ProjectV2')
            scope.projects.allowDeletion(project.name);
        return (0,github_status/* ifFound */.MW)((0,graphql/* mutate */.Tk)(scope.github, project.name, [`delete${type}`, input]));
    },
    test: {
        async list(scope) {
            const { github, undo, runIds } = scope;
            const mayCreate = undo.createsProjects && runIds.length > 0;
            const added = (undo.projects ?? []).map(async (name) => {
                if (scope.projects.listed.includes(name))
                    return partsOf(github, name, undo.since);
                throw new Error(`The project ${name} is not under "sandbox-projects" in ${config/* CONFIG_FILE */.g2}.`);
            });
            const created = mayCreate ? wholeProjects(github, undo.repository, undo.since) : [];
            return (await Promise.all([created, ...added])).flat();
        },
        // Somebody may have written about the run since.
        isOurs: ({ text, createdAt }, { undo, runIds, runsEnded }) => createdAt >= undo.since &&
            createdAt <= runsEnded &&
            ((0,outside/* namesRun */.gZ)(text, runIds) || text.includes((0,builder/* fixtureMarker */.uo)(undo.tag))),
    },
    repository: {
        async list({ github, repository, sandbox, needed, projects: { listed } }) {
            if (repository.name !== sandbox)
                return [];
            const lists = listed.map((name) => partsOf(github, name, 0));
            const mayCreate = needed.some(({ kind }) => kind === 'new-project');
            if (mayCreate)
                lists.push(wholeProjects(github, sandbox, 0));
            // No test has used projects with a token that may not read them.
            return (await Promise.all(lists.map(github_status/* unlessRefused */.J0))).flatMap((parts) => parts ?? []);
        },
        isOurs: ({ text, createdAt }, { coversNamedRun }) => coversNamedRun(text, createdAt),
    },
};
async function wholeProjects(github, sandbox, since) {
    return (await (0,projects/* projectsSince */.Vv)(github, (0,repository_name.at)(sandbox).owner, since)).map((project) => {
        const { name, id: projectId, title: text, createdAt } = project;
        const what = `project ${name} "${text}"`;
        return { project, what, text, createdAt, type: 'ProjectV2', input: { projectId } };
    });
}
async function partsOf(github, name, since) {
    const project = await (0,github_status/* ifFound */.MW)((0,projects/* getProject */.U1)(github, name));
    if (!project)
        return [];
    const items = (await (0,projects/* listProjectItems */.U2)(github, project)).map(({ id, title, body, createdAt }) => ({
        ...{ project, createdAt, text: `${title}\n${body}`, type: 'ProjectV2Item' },
        what: `item "${title}" in project ${name}`,
        input: { projectId: project.id, itemId: id },
    }));
    const updates = (await (0,projects/* statusUpdatesSince */.BJ)(github, project, since)).map(({ id, body, createdAt }) => ({
        ...{ project, createdAt: Date.parse(createdAt), text: body ?? '' },
        what: `status update ${id} in project ${name}`,
        type: 'ProjectV2StatusUpdate',
        input: { statusUpdateId: id },
    }));
    return [...items, ...updates];
}

// EXTERNAL MODULE: ./src/plan/tag.ts
var plan_tag = __webpack_require__(67075);
// EXTERNAL MODULE: ./src/sandbox/ownership-marker.ts
var ownership_marker = __webpack_require__(32449);
;// CONCATENATED MODULE: ./src/sandbox/cleanup/resources/releases.ts





const NO_RELEASE = 'It has no release to show that a test made it.';
/** A tag holds no ownership marker, so it is known by its release. */
const releases = {
    name: 'releases',
    describe: ({ repository, tag, release }) => ({
        what: `${release ? 'release and tag' : 'tag'} ${tag} in ${repository}`,
        url: release?.html_url,
    }),
    // The release goes first, because an immutable one protects its tag.
    async remove({ repository, tag, release, onDeleted }, { github }) {
        if (release) {
            await (0,github_status/* ifFound */.MW)(github.rest.repos.deleteRelease({ ...(0,repository_name.at)(repository), release_id: release.id }));
        }
        await (0,files/* deleteRef */.jq)(github, repository, `tags/${tag}`);
        onDeleted?.();
    },
    test: {
        list({ github, undo }) {
            const read = async ({ repository, tag }) => {
                const reply = await (0,github_status/* ifFound */.MW)(github.rest.repos.getReleaseByTag({ ...(0,repository_name.at)(repository), tag }));
                return { repository, tag, release: reply?.data };
            };
            return Promise.all(undo.releases.map(read));
        },
        async isOurs(found, { github, undo, releaseTags }) {
            const { repository, tag, release } = found;
            const key = `${undo.tag} ${repository} ${tag}`;
            // A sample can fix the tag's name, which then does not say whose it is.
            if (tag.includes(undo.tag) ||
                (release ? release.name?.includes(undo.tag) : releaseTags.has(key))) {
                releaseTags.add(key);
                found.onDeleted = () => releaseTags.delete(key);
                return true;
            }
            return !release && (await (0,files/* hasRef */.oX)(github, repository, `tags/${tag}`)) && NO_RELEASE;
        },
    },
    repository: {
        async list({ github, repository: { name: repository } }) {
            const where = (0,repository_name.at)(repository);
            const all = await github.paginate(github.rest.repos.listReleases, {
                ...where,
                per_page: 100,
            });
            const refs = await github.paginate(github.rest.git.listMatchingRefs, {
                ...where,
                ref: 'tags/e2e',
            });
            const bare = refs
                .map(({ ref }) => ({ repository, tag: ref.slice('refs/tags/'.length) }))
                .filter(({ tag }) => !all.some((release) => release.tag_name === tag));
            return [...all.map((release) => ({ repository, tag: release.tag_name, release })), ...bare];
        },
        isOurs({ tag, release }, { markerIn, covers }) {
            const marker = release && markerIn(release.name, `release ${tag}`);
            return marker ? covers(marker) : plan_tag/* TAG */.Dk.test(tag) && (release ? ownership_marker/* NO_MARKER */.BA : NO_RELEASE);
        },
    },
};

// EXTERNAL MODULE: ./src/outputs/trackers/index.ts + 3 modules
var outputs_trackers = __webpack_require__(31719);
// EXTERNAL MODULE: ./src/util/values.ts
var values = __webpack_require__(7656);
;// CONCATENATED MODULE: ./src/sandbox/cleanup/resources/trackers.ts




/** How far back `clean --all` looks in an account, which may have many other issues. */
const LOOK_BACK = 90 * 24 * 60 * clock/* MINUTE */.pY;
/** What the workflows' own account created in Jira or Linear, with the id of a test's run in it. */
const trackerIssues = {
    name: 'issues outside GitHub',
    describe: ({ name, issue }) => ({ what: `issue ${issue.key} in ${name}`, url: issue.url }),
    remove: ({ tracker, issue }) => tracker.remove(issue),
    test: {
        list: ({ undo, trackers, runIds }) => issuesIn(trackers, runIds.length > 0 ? (undo.trackers ?? []) : [], undo.since),
        // Somebody may have filed an issue about the run since.
        isOurs: ({ issue }, { runIds, runsEnded }) => (0,outside/* namesRun */.gZ)(`${issue.title}\n${issue.body}`, runIds) && issue.createdAt <= runsEnded + clock/* MINUTE */.pY,
    },
    repository: {
        // Each long number in an issue is sent to GitHub as a run's id, so no other tracker is read.
        list({ github, trackers, needed }) {
            const names = needed.flatMap((one) => (one.kind === 'tracker' ? one.name : []));
            const reachable = (0,values/* unique */.Am)(names).filter((name) => trackers[name]);
            return issuesIn(trackers, reachable, github.time() - LOOK_BACK);
        },
        isOurs: ({ issue }, { coversNamedRun }) => coversNamedRun(`${issue.title}\n${issue.body}`, issue.createdAt),
    },
};
async function issuesIn(trackers, names, since) {
    const lists = names.map(async (name) => {
        const tracker = trackers[name];
        if (!tracker)
            throw new Error((0,outputs_trackers/* lackOf */.Z)(name));
        return (await tracker.issuesSince(since)).map((issue) => ({ name, tracker, issue }));
    });
    return (await Promise.all(lists)).flat();
}

// EXTERNAL MODULE: ./src/sandbox/fixtures/wiki.ts
var wiki = __webpack_require__(65176);
;// CONCATENATED MODULE: ./src/sandbox/cleanup/resources/wiki-pages.ts

/** A test's own page has an entry in the journal, so only those of unrecorded tests are looked for. */
const wikiPages = {
    name: 'wiki pages',
    inOrder: true,
    describe: ({ what }) => ({ what }),
    remove: ({ remove }) => remove(),
    repository: {
        async list({ cloneWiki, clock, needed, repository: { name: repository } }) {
            if (!needed.some(({ kind }) => kind === 'wiki'))
                return [];
            const sandbox = { cloneWiki, clock };
            return (await (0,wiki/* listFixturePages */.Eq)(sandbox, repository)).map(({ name, time }) => ({
                what: `wiki page ${name} in ${repository}`,
                time,
                remove: () => (0,wiki/* removeWikiPage */.md)({ repository, name }, { sandbox }),
            }));
        },
        isOurs: ({ time }, { covers }) => covers({ time }),
    },
};

;// CONCATENATED MODULE: ./src/sandbox/cleanup/clean-up.ts










/** Items come first, because one that stays open keeps its branch, labels and milestone. */
const RESOURCES = [
    resources_items/* items */.ld,
    resources_items/* comments */.nK,
    branches/* branches */.J0,
    branches/* namedBranches */.er,
    releases,
    copilotPulls,
    analyses_analyses,
    caches,
    projects_projects,
    trackerIssues,
    wikiPages,
    labels/* labelsAndMilestones */.y,
];
/** Finds all that is ours in a scope and passes it to `remove`. It carries on past errors. */
async function cleanUp(scope, remove) {
    const where = scope.kind === 'test' ? `of ${scope.undo.name}` : `in ${scope.repository.name}`;
    for (const resource of RESOURCES) {
        await scope.attempt(`${resource.name} ${where}`, async () => {
            const removals = await (scope.kind === 'test'
                ? findOurs(resource, resource.test, scope)
                : findOurs(resource, resource.repository, scope));
            if (resource.inOrder)
                for (const removal of removals)
                    await remove(removal);
            else
                await Promise.all(removals.map(remove));
        });
    }
}
async function findOurs(resource, finder, scope) {
    const removals = [];
    for (const thing of (await finder?.list(scope)) ?? []) {
        const found = { action: resource.action ?? 'delete', ...resource.describe(thing) };
        await scope.attempt(found.what, async () => {
            const verdict = finder?.isOurs ? await finder.isOurs(thing, scope) : true;
            if (verdict === true)
                removals.push({ ...found, run: () => resource.remove(thing, scope) });
            else if (verdict)
                scope.keep(found.what, verdict);
        });
    }
    return removals;
}


/***/ }),

/***/ 41937:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vd: () => (/* binding */ disableWorkflows),
/* harmony export */   gk: () => (/* binding */ undoJournal),
/* harmony export */   y8: () => (/* binding */ restoreSandbox),
/* harmony export */   z2: () => (/* binding */ undoInherited)
/* harmony export */ });
/* harmony import */ var _model_undo_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93703);
/* harmony import */ var _util_clock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97110);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70017);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7656);
/* harmony import */ var _workflow_toggles_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18342);
/* harmony import */ var _undo_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16700);
/* harmony import */ var _undo_kinds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93592);







/** How long after its creation a run may still be missing from the list. */
const LISTING_DELAY = 20 * _util_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2;
/** Undoes what earlier runs left behind. It needs the lease. */
async function undoInherited(sandbox, mayDisable) {
    const { host, leases } = sandbox;
    await leases.acquireInheritedSides();
    if (leases.inherited.length === 0)
        return;
    host.progress.phase('Cleaning up after an earlier run');
    await undoJournal(sandbox, leases.inherited, mayDisable);
}
/** Undoes all that the journal holds. It needs the lease. */
async function restoreSandbox(sandbox, mayDisable) {
    const { host, leases } = sandbox;
    host.progress.phase('Restoring the sandbox');
    await leases.refresh();
    return undoJournal(sandbox, leases.inherited, mayDisable);
}
/**
 * Undoes all that the journal holds. The `inherited` entries are an earlier run's, so the workflows
 * that undoing them would trigger may be enabled again, and are disabled first.
 */
async function undoJournal(sandbox, inherited, mayDisable) {
    const { cleanupGitHub: github, clock, journal, leases } = sandbox;
    const secrets = journal.pending().filter(({ undo }) => undo.kind === 'secret');
    const leftovers = await (0,_undo_js__WEBPACK_IMPORTED_MODULE_3__/* .undoAll */ .w)(sandbox, secrets);
    const skipped = new Set(secrets.map(({ id }) => id));
    const due = () => journal.pending().filter(({ id }) => !skipped.has(id));
    const postpone = ({ id, undo }, reason) => {
        if (reason === undefined || skipped.has(id))
            return;
        skipped.add(id);
        leftovers.push({ what: (0,_model_undo_js__WEBPACK_IMPORTED_MODULE_0__/* .describeUndo */ .WJ)(undo), reason });
    };
    for (const entry of due())
        postpone(entry, leases.obstacleTo(entry.undo));
    const triggering = due().filter(({ id, undo }) => inherited.some((one) => one.id === id) && _undo_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .UNDOS */ .eS[undo.kind].raises.length > 0);
    for (const repository of (0,_util_values_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(triggering.flatMap(({ undo }) => (0,_model_undo_js__WEBPACK_IMPORTED_MODULE_0__/* .repositoriesOf */ .Ub)(undo)))) {
        const there = triggering.filter(({ undo }) => (0,_model_undo_js__WEBPACK_IMPORTED_MODULE_0__/* .repositoriesOf */ .Ub)(undo).includes(repository));
        const raised = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(there.flatMap(({ undo }) => _undo_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .UNDOS */ .eS[undo.kind].raises));
        await disableWorkflows(sandbox, { github, repository, raised, mayDisable }).catch((error) => {
            const reason = `Could not disable the workflows that removing it would trigger: ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)}`;
            for (const entry of there)
                postpone(entry, reason);
        });
    }
    // A run that was triggered at the last moment must be listed before it can be stopped.
    const ends = triggering.map(({ undo }) => (undo.kind === 'test' ? (undo.until ?? 0) : 0));
    const wait = Math.max(...ends) + LISTING_DELAY - github.time();
    if (wait > 0)
        await clock.sleep(wait);
    return [...leftovers, ...(await (0,_undo_js__WEBPACK_IMPORTED_MODULE_3__/* .undoAll */ .w)(sandbox, due()))];
}
/** A workflow that cleanup triggers could spend money. The journal enables it again. */
async function disableWorkflows({ journal, repositories }, where) {
    await repositories.requireSandbox(where.repository);
    await (await _workflow_toggles_js__WEBPACK_IMPORTED_MODULE_2__/* .WorkflowToggles */ .h.survey({ journal, ...where })).disableAll();
}


/***/ }),

/***/ 77674:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J0: () => (/* binding */ branches),
  A9: () => (/* binding */ describeBranch),
  er: () => (/* binding */ namedBranches),
  Dw: () => (/* binding */ openPulls),
  Om: () => (/* binding */ removeBaseBranch)
});

// EXTERNAL MODULE: ./src/github/files.ts
var files = __webpack_require__(55772);
// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(49623);
// EXTERNAL MODULE: ./src/outputs/gh-aw/names.ts
var names = __webpack_require__(11607);
// EXTERNAL MODULE: ./src/plan/builder.ts
var builder = __webpack_require__(64548);
// EXTERNAL MODULE: ./src/util/clock.ts
var clock = __webpack_require__(97110);
// EXTERNAL MODULE: ./src/github/any-item.ts
var any_item = __webpack_require__(3981);
// EXTERNAL MODULE: ./src/util/values.ts
var values = __webpack_require__(7656);
// EXTERNAL MODULE: ./src/sandbox/ownership-marker.ts
var ownership_marker = __webpack_require__(32449);
// EXTERNAL MODULE: ./src/sandbox/cleanup/run-history.ts
var run_history = __webpack_require__(88404);
;// CONCATENATED MODULE: ./src/sandbox/cleanup/resources/branch-origins.ts






const FIXTURE_BRANCH = /^gh-aw-e2e\/e2e[\da-f]{12}-/;
const FIXTURE_COMMIT = /^(Add|Extend) a fixture$/m;
/** Without gh-aw's random suffix, a branch may be older than its pull request. */
const OUTPUT_BRANCH = /-[\da-f]{16}$/;
const BOT_ADDRESS = 'github-actions[bot]@';
const CHANGED = 'A test made it, but somebody has committed to it since.';
const ASSET_COMMIT = /^\[skip-ci] Add \d+ asset/;
/** Whether a test made a branch, by its name and its commits alone. */
async function isOfAnyTest(branch, scope) {
    if (FIXTURE_BRANCH.test(branch.name))
        return isFixtureBranch(branch, scope);
    if (OUTPUT_BRANCH.test(branch.name))
        return isOutputBranch(branch, scope);
    if (branch.name.startsWith('memory/')) {
        // Without our marker it is a workflow's own memory, which needs no mention.
        const verdict = await isFixtureBranch(branch, scope);
        return verdict !== ownership_marker/* NO_MARKER */.BA && verdict;
    }
    return branch.name.startsWith('assets/') && isAssetsBranch(branch, scope);
}
/** Its first commit has a marker for it, and the later ones are ours or a workflow's. */
async function isFixtureBranch({ repository, name, sha }, scope) {
    const { data } = await scope.github.rest.repos.listCommits({
        ...(0,repository_name.at)(repository),
        sha,
        per_page: 30,
    });
    let isUntouched = true;
    for (const { message, author } of data.map(({ commit }) => commit)) {
        const marker = scope.markerIn(message, `branch ${name}`);
        if (marker)
            return isUntouched ? scope.covers(marker) : CHANGED;
        isUntouched &&= FIXTURE_COMMIT.test(message) || (author?.email ?? '').includes(BOT_ADDRESS);
    }
    return ownership_marker/* NO_MARKER */.BA;
}
/** A test's run opened a pull request from it, and made its newest commit. */
async function isOutputBranch({ repository, name, sha }, scope) {
    const { github, history } = scope;
    const where = (0,repository_name.at)(repository);
    const query = { ...where, head: `${where.owner}:${name}`, state: 'all', per_page: 100 };
    for (const { number } of await github.paginate(github.rest.pulls.list, query)) {
        const item = await (0,any_item/* getItem */.Gq)(github, { kind: 'pull request', repository, number });
        if (!item || !(0,repository_name/* sameName */.q)(item.pull?.headRepository ?? '', repository))
            continue;
        const run = await (0,run_history/* creatorOf */.Oz)(item, history);
        if (typeof run !== 'object')
            continue;
        const { data } = await github.rest.git.getCommit({ ...where, commit_sha: sha });
        const isByRun = await history.wasRunning(run, run_history/* ANY_JOB */.b$, Date.parse(data.committer.date));
        return isByRun ? scope.covers({ time: item.createdAt, workflowRun: run }) : CHANGED;
    }
    return false;
}
/** gh-aw starts an assets branch with no history, so it is a test's if every commit is. */
async function isAssetsBranch({ repository, name, sha }, scope) {
    const { github, history } = scope;
    const uploaders = await testsThatUploadTo(name, scope);
    if (uploaders.length === 0)
        return false;
    const query = { ...(0,repository_name.at)(repository), sha, per_page: 100 };
    let verdict = true;
    for (const { commit } of await github.paginate(github.rest.repos.listCommits, query)) {
        const time = Date.parse(commit.committer?.date ?? '');
        let workflowRun;
        for (const workflow of ASSET_COMMIT.test(commit.message) ? uploaders : []) {
            workflowRun ??= await history.writingAt(workflow, time);
        }
        if (!workflowRun)
            return 'It has a commit that no test made.';
        if (verdict === true)
            verdict = scope.covers({ time, workflowRun });
    }
    return verdict;
}
/** By the setting in the checkout, or by gh-aw's default, which is named after the workflow. */
async function testsThatUploadTo(branch, scope) {
    const { github, sandbox, plans, history } = scope;
    const query = { ...(0,repository_name.at)(sandbox), per_page: 100 };
    const registered = await github.paginate(github.rest.actions.listRepoWorkflows, query);
    const workflows = (0,values/* unique */.Am)([
        ...plans
            .filter(({ branches }) => branches.some(({ name }) => name === branch))
            .flatMap(({ workflows }) => workflows.map(({ name }) => name)),
        ...registered
            .filter(({ name }) => (0,repository_name/* sameName */.q)((0,names/* branchName */.at)(`assets/${name}`), branch))
            .flatMap(({ path }) => (0,run_history/* workflowOfLock */.yx)(path) ?? []),
    ]);
    const areTests = await Promise.all(workflows.map((workflow) => history.isTest(workflow)));
    return workflows.filter((_, index) => areTests[index]);
}

// EXTERNAL MODULE: ./src/sandbox/cleanup/resources/items.ts
var items = __webpack_require__(98634);
;// CONCATENATED MODULE: ./src/sandbox/cleanup/resources/branches.ts







/** What follows the tag in a fixture's branch. */
const FIXTURE_SUFFIX = /^\d+(-\d+)*(-base)?$/;
/** A commit is dated by the clock of the runner that made it. */
const RUNNER_SKEW = clock/* MINUTE */.pY;
/** The branches of fixtures, of pull requests that runs opened, and of assets. */
const branches = {
    name: 'branches',
    describe: describeBranch,
    remove: (branch, { deleter }) => deleter.deleteBranch(branch),
    test: {
        list: async (scope) => [...(await outputBranches(scope)), ...(await fixtureBranches(scope))],
        // Only after the test has ended can somebody else have begun to use one.
        isOurs: (branch, scope) => scope.undo.until === undefined || isOnlyUsedByTest(branch, scope),
    },
    repository: {
        list: async ({ github, repository }) => (await listBranches(github, repository.name, '')).filter(({ name }) => name !== repository.defaultBranch),
        async isOurs(branch, scope) {
            const verdict = await isOfAnyTest(branch, scope);
            const staying = [...scope.open].filter(({ kind }) => kind === 'pull request');
            if (verdict !== true || staying.length === 0)
                return verdict;
            const pulls = await pullsUsing(scope.github, branch);
            return unlessItCloses(pulls.find(({ number }) => staying.some((one) => one.number === number)));
        },
    },
};
/** Assets, preserved names, and what was pushed for a pull request that was never opened. */
const namedBranches = {
    name: 'named branches',
    describe: describeBranch,
    remove: ({ repository, name }, { github }) => (0,files/* deleteRef */.jq)(github, repository, `heads/${name}`),
    test: {
        async list({ github, undo, runIds }) {
            const found = new Map();
            for (const wanted of runIds.length > 0 ? undo.branches : []) {
                for (const branch of await listBranches(github, wanted.repository, wanted.name)) {
                    if (wanted.keep.includes(branch.name) || !(0,names/* isBranchOf */.Ss)(branch.name, wanted))
                        continue;
                    found.set(describeBranch(branch).what, branch);
                }
            }
            return [...found.values()];
        },
        // Anybody can have chosen the same name, so these are always checked.
        isOurs: async (branch, scope) => (await openPulls(scope.github, branch, 'head')).length === 0 &&
            isOnlyUsedByTest(branch, scope),
    },
};
/** A base for pull requests is ours only while it is at the commit that we gave it. */
async function removeBaseBranch(branch, { github, keep }) {
    const head = await (0,files/* branchHead */.P)(github, branch.repository, branch.name);
    if (head === undefined)
        return;
    const verdict = head === branch.sha ? unlessItCloses((await openPulls(github, branch, 'base'))[0]) : CHANGED;
    if (verdict === true)
        await (0,files/* deleteRef */.jq)(github, branch.repository, `heads/${branch.name}`);
    else
        keep(describeBranch(branch).what, verdict);
}
function describeBranch({ repository, name }) {
    return { what: `branch ${name} in ${repository}` };
}
function openPulls(github, { repository, name }, end) {
    const where = { ...(0,repository_name.at)(repository), state: 'open', per_page: 100 };
    const filter = end === 'head' ? { head: `${where.owner}:${name}` } : { base: name };
    return github.paginate(github.rest.pulls.list, { ...where, ...filter });
}
async function pullsUsing(github, branch) {
    return [
        ...(await openPulls(github, branch, 'base')),
        ...(await openPulls(github, branch, 'head')),
    ];
}
function unlessItCloses(pull) {
    return pull ? `Deleting it would close pull request #${pull.number}.` : true;
}
async function listBranches(github, repository, prefix) {
    const heads = await (0,files/* branchesStartingWith */.LL)(github, repository, prefix);
    return [...heads].map(([name, sha]) => ({ repository, name, sha }));
}
async function outputBranches(scope) {
    const fixtures = (0,items/* fixturesOfTest */.ST)(scope);
    const found = [];
    for (const item of scope.items) {
        if (item.kind !== 'pull request' || fixtures.has(item) || !(0,items/* isOutputOfTest */.Pj)(item, scope)) {
            continue;
        }
        const { repository } = item;
        const pull = (await scope.snapshot.item(item))?.pull;
        if (pull && OUTPUT_BRANCH.test(pull.head) && (0,repository_name/* sameName */.q)(pull.headRepository ?? '', repository)) {
            found.push({ repository, name: pull.head, sha: pull.headSha });
        }
    }
    return found;
}
async function fixtureBranches({ snapshot, undo }) {
    const prefix = (0,builder/* fixtureBranchPrefix */.id)(undo.tag);
    const found = [];
    for (const repository of undo.fixtureBranches) {
        for (const [name, sha] of await snapshot.branches(repository, prefix)) {
            if (FIXTURE_SUFFIX.test(name.slice(prefix.length)))
                found.push({ repository, name, sha });
        }
    }
    return found;
}
/** The test made its newest commit, and no pull request has been opened with it since. */
async function isOnlyUsedByTest(branch, scope) {
    const { github, undo, runsEnded } = scope;
    const { since, until = Infinity } = undo;
    // A closed pull request still names the commit that its branch had then.
    const head = await (0,files/* branchHead */.P)(github, branch.repository, branch.name);
    if (head === undefined)
        return false;
    const { data } = await github.rest.git.getCommit({ ...(0,repository_name.at)(branch.repository), commit_sha: head });
    const time = Date.parse(data.committer.date);
    // The runs of a killed test can go on for hours, in which people commit too.
    const isInTime = time <= until || data.author.email.includes(BOT_ADDRESS);
    // A fixture's branch is pushed before its test begins.
    const isOurs = FIXTURE_COMMIT.test(data.message) ||
        (isInTime && time >= since - RUNNER_SKEW && time <= runsEnded + RUNNER_SKEW);
    if (!isOurs)
        return 'Its newest commit was not made by the test.';
    const pulls = until === Infinity ? [] : await pullsUsing(github, branch);
    return unlessItCloses(pulls.find(({ created_at }) => Date.parse(created_at) > Math.max(until, runsEnded)));
}


/***/ }),

/***/ 98634:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pj: () => (/* binding */ isOutputOfTest),
/* harmony export */   ST: () => (/* binding */ fixturesOfTest),
/* harmony export */   ld: () => (/* binding */ items),
/* harmony export */   nK: () => (/* binding */ comments)
/* harmony export */ });
/* harmony import */ var _github_any_item_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3981);
/* harmony import */ var _github_items_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3351);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(49623);
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50957);
/* harmony import */ var _github_time_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58074);
/* harmony import */ var _outputs_gh_aw_markers_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(74424);
/* harmony import */ var _outputs_gh_aw_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11607);
/* harmony import */ var _outputs_gh_aw_older_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72117);
/* harmony import */ var _util_clock_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97110);
/* harmony import */ var _ownership_marker_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32449);
/* harmony import */ var _run_history_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88404);











/** The longest time between making a fixture's marker and creating the fixture. */
const LONGEST_QUEUE = 5 * _util_clock_js__WEBPACK_IMPORTED_MODULE_5__/* .MINUTE */ .pY;
/**
 * Issues, pull requests and discussions. People paste tags and markers when they report a failure,
 * so text alone proves nothing: the item must also have been created at the right time.
 */
const items = {
    name: 'issues, pull requests and discussions',
    action: 'close',
    describe: ({ item }) => ({ what: `${(0,_github_items_js__WEBPACK_IMPORTED_MODULE_8__/* .nameOf */ .Vb)(item)} "${item.title}"`, url: item.url }),
    remove: ({ item }, { deleter }) => deleter.close(item),
    test: {
        list(scope) {
            const markers = fixturesOfTest(scope);
            return scope.items.map((item) => ({ item, marker: markers.get(item) }));
        },
        isOurs({ item, marker }, scope) {
            if (marker)
                return true;
            return (0,_outputs_gh_aw_markers_js__WEBPACK_IMPORTED_MODULE_9__/* .isOwnIssue */ .S9)(item) ? isReportOfTest(item, scope) : isOutputOfTest(item, scope);
        },
    },
    repository: {
        async list(scope) {
            const markers = await fixturesOfAnyTest(scope);
            return [...scope.open].map((item) => ({ item, marker: markers.get(item.number) }));
        },
        async isOurs({ item, marker }, scope) {
            const verdict = marker ? scope.covers(marker) : await isOutputOfAnyTest(item, scope);
            if (verdict === true)
                scope.open.delete(item);
            return verdict;
        },
    },
};
/** gh-aw's own issues are shared with production. In an older one, only our comments are removed. */
const comments = {
    name: 'comments',
    describe: ({ item, id }) => ({ what: `comment ${id} on ${(0,_github_items_js__WEBPACK_IMPORTED_MODULE_8__/* .nameOf */ .Vb)(item)}` }),
    remove: ({ item, id }, { github }) => (0,_github_status_js__WEBPACK_IMPORTED_MODULE_1__/* .ifFound */ .MW)(github.rest.issues.deleteComment({ ...(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_10__.at)(item.repository), comment_id: id })),
    test: { list: (scope) => scope.comments },
};
function fixturesOfTest({ items, undo }) {
    const { repository: sandbox, tag, actor, since, until = Infinity } = undo;
    const candidates = items.filter(({ title, body, createdAt, author, kind }) => createdAt >= since &&
        createdAt <= until &&
        `${title} ${body}`.includes(tag) &&
        // A pull request that we are to review is opened by the job's token.
        (!actor || author === actor || (kind === 'pull request' && _run_history_js__WEBPACK_IMPORTED_MODULE_7__/* .BOT */ .WN.test(author))));
    return (0,_ownership_marker_js__WEBPACK_IMPORTED_MODULE_6__/* .originalsOf */ .iV)(candidates, ({ body, repository, kind }) => (0,_ownership_marker_js__WEBPACK_IMPORTED_MODULE_6__/* .readOwnershipMarker */ .cN)(body, { sandbox, repository, subject: kind }));
}
/** By their numbers. Closed items are read too, because one may be the original of an open copy. */
async function fixturesOfAnyTest(scope) {
    const markerOf = (item) => {
        const marker = scope.markerIn((0,_run_history_js__WEBPACK_IMPORTED_MODULE_7__/* .markerLinesOf */ .hZ)(item.body), item.kind);
        const delay = item.createdAt - (marker?.time ?? NaN);
        return delay >= -_github_time_js__WEBPACK_IMPORTED_MODULE_2__/* .CLOCK_SLACK */ .A && delay <= LONGEST_QUEUE ? marker : undefined;
    };
    const times = [...scope.open].flatMap((item) => markerOf(item)?.time ?? []);
    if (times.length === 0)
        return new Map();
    const since = Math.min(...times) - _github_time_js__WEBPACK_IMPORTED_MODULE_2__/* .CLOCK_SLACK */ .A;
    const all = await (0,_github_any_item_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsUpdatedSince */ .OG)(scope.github, scope.repository, since);
    return new Map([...(0,_ownership_marker_js__WEBPACK_IMPORTED_MODULE_6__/* .originalsOf */ .iV)(all, markerOf)].map(([{ number }, marker]) => [number, marker]));
}
function isOutputOfTest(item, { undo, runIds, runsEnded }) {
    const workflows = undo.workflows.map(({ name }) => name);
    // Copilot's pull request quotes its issue, with the markers.
    if ((0,_outputs_gh_aw_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isCopilot */ .vM)(item.author))
        return false;
    return item.createdAt <= runsEnded && (0,_outputs_gh_aw_markers_js__WEBPACK_IMPORTED_MODULE_9__/* .isCreatedBy */ .un)(item, { runIds, workflows, since: undo.since });
}
async function isOutputOfAnyTest(item, scope) {
    const run = await (0,_run_history_js__WEBPACK_IMPORTED_MODULE_7__/* .creatorOf */ .Oz)(item, scope.history);
    if (typeof run === 'object')
        return scope.covers({ time: item.createdAt, workflowRun: run });
    return run ?? ((0,_ownership_marker_js__WEBPACK_IMPORTED_MODULE_6__/* .isFixtureLike */ .NU)(item) && _ownership_marker_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_MARKER */ .BA);
}
/** Whether the test's runs opened one of gh-aw's own issues. If not, it notes their comments. */
async function isReportOfTest(item, scope) {
    const { github, snapshot, undo, runIds, runsEnded } = scope;
    if (runIds.length === 0)
        return false;
    const isInTime = ({ createdAt }) => createdAt >= undo.since && createdAt <= runsEnded;
    const isOurs = (post) => isInTime(post) && runIds.some((id) => isByRun(post, id));
    const all = await snapshot.comments(item);
    const ours = [];
    for (const { id, body } of all) {
        if (!runIds.some((runId) => (0,_outputs_gh_aw_markers_js__WEBPACK_IMPORTED_MODULE_9__/* .linksToRun */ .aI)(body, runId)))
            continue;
        const where = { ...(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_10__.at)(item.repository), comment_id: id };
        const { user, created_at = '' } = (await (0,_github_status_js__WEBPACK_IMPORTED_MODULE_1__/* .ifFound */ .MW)(github.rest.issues.getComment(where)))?.data ?? {};
        if (isOurs({ body, author: user?.login ?? '', createdAt: Date.parse(created_at) })) {
            ours.push(id);
        }
    }
    const isOurGroup = undo.workflows.some(({ name, title = name }) => item.body.includes((0,_outputs_gh_aw_older_js__WEBPACK_IMPORTED_MODULE_4__/* .groupMarker */ .Ms)(title)));
    // The log of no-op runs names no run itself: whoever comments first has opened it.
    const hasOpened = isOurGroup || (ours.length > 0 && ours[0] === all[0]?.id);
    if (isOurs(item) || (hasOpened && isInTime(item)))
        return true;
    scope.comments.push(...ours.map((id) => ({ item, id })));
    return false;
}
/** A workflow may write with a user's token. Then only its footer or marker tells it from the user. */
function isByRun({ body, author }, id) {
    return _run_history_js__WEBPACK_IMPORTED_MODULE_7__/* .BOT */ .WN.test(author)
        ? (0,_outputs_gh_aw_markers_js__WEBPACK_IMPORTED_MODULE_9__/* .linksToRun */ .aI)(body, id)
        : (0,_outputs_gh_aw_markers_js__WEBPACK_IMPORTED_MODULE_9__/* .hasFooter */ .yq)(body, id) || (0,_outputs_gh_aw_markers_js__WEBPACK_IMPORTED_MODULE_9__/* .markedRuns */ .TS)(body).includes(id);
}


/***/ }),

/***/ 59471:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ removeNamed),
/* harmony export */   y: () => (/* binding */ labelsAndMilestones)
/* harmony export */ });
/* harmony import */ var _github_items_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3351);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49623);
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50957);
/* harmony import */ var _model_undo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93703);
/* harmony import */ var _outputs_gh_aw_markers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74424);
/* harmony import */ var _suite_select_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25770);
/* harmony import */ var _named_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28330);
/* harmony import */ var _ownership_marker_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32449);
/* harmony import */ var _run_history_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88404);









/** Deleting one takes it off every item for good, so it stays if somebody else's item has it. */
const labelsAndMilestones = {
    name: 'labels and milestones',
    describe: (named) => ({ what: (0,_model_undo_js__WEBPACK_IMPORTED_MODULE_1__/* .describeUndo */ .WJ)(named) }),
    remove({ repository, name, number }, { github }) {
        const { deleteLabel, deleteMilestone } = github.rest.issues;
        return number === undefined
            ? (0,_github_status_js__WEBPACK_IMPORTED_MODULE_0__/* .ifFound */ .MW)(deleteLabel({ ...(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__.at)(repository), name }))
            : (0,_github_status_js__WEBPACK_IMPORTED_MODULE_0__/* .ifFound */ .MW)(deleteMilestone({ ...(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__.at)(repository), milestone_number: number }));
    },
    repository: {
        list: async ({ github, repository }) => [
            ...(await (0,_named_js__WEBPACK_IMPORTED_MODULE_3__/* .listNamed */ .SB)(github, 'label', repository.name)),
            ...(await (0,_named_js__WEBPACK_IMPORTED_MODULE_3__/* .listNamed */ .SB)(github, 'milestone', repository.name)),
        ],
        async isOurs(named, { github, history, open, markerIn, covers }) {
            const marker = markerIn(named.description, `${named.kind} ${named.name}`);
            const verdict = marker ? covers(marker) : false;
            if (verdict !== true)
                return verdict;
            const user = [...open].find((item) => isOn(item, named));
            if (user)
                return usedBy(user);
            for (const item of await itemsWith(github, named, 'closed')) {
                if (!(0,_ownership_marker_js__WEBPACK_IMPORTED_MODULE_4__/* .isFixtureLike */ .NU)(item) && typeof (await (0,_run_history_js__WEBPACK_IMPORTED_MODULE_5__/* .creatorOf */ .Oz)(item, history)) !== 'object') {
                    return usedBy(item);
                }
            }
            return true;
        },
    },
};
/** For one that did not exist when its run began. By now the name may be somebody else's. */
async function removeNamed(undo, scope) {
    const { since = 0, until = Infinity } = undo;
    // A run has many labels. At its own end, the deleter's check for open items is enough.
    if (undo.kind === 'label' && until === Infinity)
        return scope.deleter.deleteLabel(undo);
    const found = await find(scope.github, undo);
    if (!found)
        return;
    const users = await itemsWith(scope.github, found, 'all');
    const isOfTest = (item) => (0,_ownership_marker_js__WEBPACK_IMPORTED_MODULE_4__/* .isFixtureLike */ .NU)(item) ||
        (0,_outputs_gh_aw_markers_js__WEBPACK_IMPORTED_MODULE_7__/* .markedWorkflows */ .nZ)(item.body).some(_suite_select_js__WEBPACK_IMPORTED_MODULE_2__/* .isOnlyForTests */ .Jr) ||
        (item.state === 'closed' && item.createdAt >= since && item.createdAt <= until);
    const user = users.find((one) => !isOfTest(one));
    // A workflow creates one only to put it on an item.
    const isOurs = (0,_ownership_marker_js__WEBPACK_IMPORTED_MODULE_4__/* .hasOwnershipMarker */ .kC)(found.description ?? '') || users.length > 0 || until === Infinity;
    if (user)
        scope.keep((0,_model_undo_js__WEBPACK_IMPORTED_MODULE_1__/* .describeUndo */ .WJ)(undo), usedBy(user));
    else if (isOurs)
        await labelsAndMilestones.remove(found, scope);
    else
        scope.keep((0,_model_undo_js__WEBPACK_IMPORTED_MODULE_1__/* .describeUndo */ .WJ)(undo), "It has no ownership marker, and no test's item has it.");
}
/** A label is read by its name, because deleting others meanwhile would shift the pages of a list. */
async function find(github, undo) {
    if (undo.kind === 'milestone')
        return (0,_named_js__WEBPACK_IMPORTED_MODULE_3__/* .findNamed */ .n4)(github, undo);
    const reply = await (0,_github_status_js__WEBPACK_IMPORTED_MODULE_0__/* .ifFound */ .MW)(github.rest.issues.getLabel({ ...(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__.at)(undo.repository), name: undo.name }));
    return reply && { ...undo, description: reply.data.description };
}
function usedBy(item) {
    return `It is used by ${(0,_github_items_js__WEBPACK_IMPORTED_MODULE_8__/* .nameOf */ .Vb)(item)}.`;
}
function isOn({ labels, milestone }, { name, number }) {
    return number === undefined
        ? labels.some((label) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__/* .sameName */ .q)(label, name))
        : milestone?.number === number;
}
function itemsWith(github, { repository, name, number }, state) {
    const filter = number === undefined ? { labels: name } : { milestone: String(number) };
    return (0,_github_items_js__WEBPACK_IMPORTED_MODULE_8__/* .listIssues */ .ts)(github, repository, { ...filter, state });
}


/***/ }),

/***/ 88404:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oz: () => (/* binding */ creatorOf),
/* harmony export */   WN: () => (/* binding */ BOT),
/* harmony export */   b$: () => (/* binding */ ANY_JOB),
/* harmony export */   gu: () => (/* binding */ RunHistory),
/* harmony export */   hZ: () => (/* binding */ markerLinesOf),
/* harmony export */   yx: () => (/* binding */ workflowOfLock)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _github_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55772);
/* harmony import */ var _github_jobs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66164);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(49623);
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50957);
/* harmony import */ var _github_time_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58074);
/* harmony import */ var _outputs_gh_aw_markers_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(74424);
/* harmony import */ var _suite_lock_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31821);
/* harmony import */ var _suite_select_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25770);
/* harmony import */ var _util_memoized_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(66306);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7656);











const BOT = /^github-actions$|\[bot]$/;
const FENCED = /^ {0,3}(`{3,}|~{3,})[^]*?(?:^ {0,3}\1|$(?![^]))/gm;
/** Shorter numbers are too common to look each up. */
const RUN_ID = /(?<!\d)\d{7,15}(?!\d)/g;
const PAGE_SIZE = 100;
const REPLAYS_SAMPLES = /^\s+GH_AW_SAMPLES:/m;
/** The jobs in which gh-aw writes. A called workflow's have its caller's name in front. */
const OUTPUT_JOBS = /(^|\/ )(safe_outputs|upload_\w+)$/;
const REPORTING_JOBS = /(^|\/ )(safe_outputs|conclusion)$/;
const ANY_JOB = /./;
/** GitHub's record of the sandbox's runs. Unlike a marker, it cannot be copied. */
class RunHistory {
    #github;
    #sandbox;
    byId = (0,_util_memoized_js__WEBPACK_IMPORTED_MODULE_7__/* .memoized */ .x)(async (id) => {
        const where = { ...(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_8__.at)(this.#sandbox), run_id: Number(id) };
        return (await (0,_github_status_js__WEBPACK_IMPORTED_MODULE_3__/* .ifFound */ .MW)(this.#github.rest.actions.getWorkflowRun(where)))?.data;
    });
    #jobLists;
    #jobs = new Map();
    /** Unfiltered, because filtered lists come from an index that lags. */
    #page = (0,_util_memoized_js__WEBPACK_IMPORTED_MODULE_7__/* .memoized */ .x)(async (key) => {
        const [page, workflow = ''] = key.split(/ (.*)/);
        const request = this.#github.rest.actions.listWorkflowRuns({
            ...(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_8__.at)(this.#sandbox),
            workflow_id: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename((0,_suite_lock_js__WEBPACK_IMPORTED_MODULE_5__/* .lockFileOf */ .LN)(workflow)),
            exclude_pull_requests: true,
            per_page: PAGE_SIZE,
            page: Number(page),
        });
        return (await (0,_github_status_js__WEBPACK_IMPORTED_MODULE_3__/* .ifFound */ .MW)(request))?.data.workflow_runs ?? [];
    });
    #replaysSamples = (0,_util_memoized_js__WEBPACK_IMPORTED_MODULE_7__/* .memoized */ .x)(async (key) => {
        const [commit, workflow = ''] = key.split(/ (.*)/);
        const lock = await (0,_github_files_js__WEBPACK_IMPORTED_MODULE_1__/* .getFile */ .ly)(this.#github, this.#sandbox, (0,_suite_lock_js__WEBPACK_IMPORTED_MODULE_5__/* .lockFileOf */ .LN)(workflow), commit);
        return REPLAYS_SAMPLES.test(lock?.bytes.toString() ?? '');
    });
    constructor(github, sandbox) {
        this.#github = github;
        this.#sandbox = sandbox;
        this.#jobLists = new _github_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .JobLists */ .$$(github, sandbox);
    }
    /** A workflow is a test if it is named like one, or if its lock replays samples. */
    async isTest(workflow, commit) {
        return (0,_suite_select_js__WEBPACK_IMPORTED_MODULE_6__/* .isOnlyForTests */ .Jr)(workflow) || this.#replaysSamples(`${commit ?? 'HEAD'} ${workflow}`);
    }
    async isOfTest({ path, head_sha: commit }) {
        const workflow = workflowOfLock(path);
        return workflow !== undefined && this.isTest(workflow, commit);
    }
    /** Whether one of these jobs of the run was running at a time. */
    async wasRunning(run, names, time) {
        const { id, html_url: url, path, head_sha: headSha } = run;
        const jobs = this.#jobs.get(id) ??
            (await this.#jobLists.of({ id, url, file: path.replace(/@.*/, ''), headSha }, 'all'));
        this.#jobs.set(id, jobs);
        return jobs.some(({ name, span }) => names.test(name) &&
            span !== undefined &&
            time >= span.start - _github_time_js__WEBPACK_IMPORTED_MODULE_4__/* .CLOCK_SLACK */ .A &&
            time <= (span.end ?? Infinity) + _github_time_js__WEBPACK_IMPORTED_MODULE_4__/* .CLOCK_SLACK */ .A);
    }
    /** The test run whose id is in a text, if one of these jobs of it was running when that was written. */
    async namedIn(text, time, jobs = OUTPUT_JOBS) {
        for (const id of (0,_util_values_js__WEBPACK_IMPORTED_MODULE_9__/* .unique */ .Am)(text.match(RUN_ID) ?? [])) {
            const run = await this.byId(id);
            if (run && (await this.isOfTest(run)) && (await this.wasRunning(run, jobs, time)))
                return run;
        }
        return undefined;
    }
    /** The run in which a workflow was being tested, and was writing its outputs at a time. */
    async writingAt(workflow, time) {
        for (let page = 1;; page++) {
            const runs = await this.#page(`${page} ${workflow}`);
            for (const run of runs.filter((one) => spans(one, time))) {
                if ((await this.isOfTest(run)) && (await this.wasRunning(run, OUTPUT_JOBS, time))) {
                    return run;
                }
            }
            const oldest = Date.parse(runs.at(-1)?.created_at ?? '');
            if (runs.length < PAGE_SIZE || oldest < time - _github_time_js__WEBPACK_IMPORTED_MODULE_4__/* .LONGEST_JOB */ .zh)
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
    return status !== 'completed' || Date.parse(updated_at) + _github_time_js__WEBPACK_IMPORTED_MODULE_4__/* .CLOCK_SLACK */ .A >= time;
}
/**
 * The test run that created an item, or the reason to doubt the item's markers. Markers can be
 * copied, so the run must have been writing its outputs when the item was created, as its author.
 */
async function creatorOf(item, runs) {
    const markers = markerLinesOf(item.body);
    const [runIds, workflows] = [(0,_util_values_js__WEBPACK_IMPORTED_MODULE_9__/* .unique */ .Am)((0,_outputs_gh_aw_markers_js__WEBPACK_IMPORTED_MODULE_10__/* .markedRuns */ .TS)(markers)), (0,_util_values_js__WEBPACK_IMPORTED_MODULE_9__/* .unique */ .Am)((0,_outputs_gh_aw_markers_js__WEBPACK_IMPORTED_MODULE_10__/* .markedWorkflows */ .nZ)(markers))];
    const unproven = (doubt) => workflows.some(_suite_select_js__WEBPACK_IMPORTED_MODULE_6__/* .isOnlyForTests */ .Jr) ? doubt : undefined;
    if (runIds.length > 1 || workflows.length > 1)
        return unproven('It names several runs.');
    const [[runId], [workflow]] = [runIds, workflows];
    if (runId === undefined) {
        // With `footer: false`, the workflow's name is all there is.
        if (workflow === undefined || !(await runs.isTest(workflow)))
            return undefined;
        const run = BOT.test(item.author) ? await runs.writingAt(workflow, item.createdAt) : undefined;
        return run ?? `It names ${workflow}, but no run of that workflow created it.`;
    }
    const run = await runs.byId(String(runId));
    if (!run)
        return unproven(`It names run ${runId}, which the sandbox no longer has.`);
    if (!(await runs.isOfTest(run)))
        return undefined;
    // gh-aw's own issues are shared with production. Only a report on this one workflow is the test's.
    const isReport = (0,_outputs_gh_aw_markers_js__WEBPACK_IMPORTED_MODULE_10__/* .isOwnIssue */ .S9)(item) && Boolean(run.name && item.title.includes(run.name));
    // An update leaves the run's marker, but not the workflow's.
    const isCreation = isReport || (workflow !== undefined && !(0,_outputs_gh_aw_markers_js__WEBPACK_IMPORTED_MODULE_10__/* .isOwnIssue */ .S9)(item));
    const isAuthor = BOT.test(item.author) || item.author === run.actor?.login;
    const jobs = isReport ? REPORTING_JOBS : OUTPUT_JOBS;
    return isCreation && isAuthor && (await runs.wasRunning(run, jobs, item.createdAt))
        ? run
        : `It names the test run ${runId}, which did not create it.`;
}
/** The lines that hold only an HTML comment, which leaves out markers in quotes and code blocks. */
function markerLinesOf(body) {
    return body
        .replaceAll('\r\n', '\n')
        .replace(FENCED, '')
        .split('\n')
        .filter((line) => /^<!--.*-->\s*$/.test(line))
        .join('\n');
}


/***/ }),

/***/ 93592:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E6: () => (/* binding */ ITEM_EVENTS),
  eS: () => (/* binding */ UNDOS),
  ru: () => (/* binding */ revert)
});

// EXTERNAL MODULE: ./src/github/any-item.ts
var any_item = __webpack_require__(3981);
// EXTERNAL MODULE: ./src/github/files.ts
var files = __webpack_require__(55772);
// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(49623);
// EXTERNAL MODULE: ./src/github/status.ts
var github_status = __webpack_require__(50957);
// EXTERNAL MODULE: ./src/github/workflows.ts
var workflows = __webpack_require__(17665);
// EXTERNAL MODULE: ./src/util/clock.ts
var util_clock = __webpack_require__(97110);
// EXTERNAL MODULE: ./src/util/poll.ts
var poll = __webpack_require__(66451);
// EXTERNAL MODULE: ./src/sandbox/fixtures/wiki.ts
var wiki = __webpack_require__(65176);
// EXTERNAL MODULE: ./src/sandbox/lend-token.ts
var lend_token = __webpack_require__(37182);
// EXTERNAL MODULE: ./src/sandbox/cleanup/resources/branches.ts + 1 modules
var branches = __webpack_require__(77674);
// EXTERNAL MODULE: ./src/sandbox/cleanup/resources/labels.ts
var labels = __webpack_require__(59471);
// EXTERNAL MODULE: ./src/github/actions-bot.ts
var actions_bot = __webpack_require__(46968);
// EXTERNAL MODULE: ./src/github/jobs.ts + 1 modules
var github_jobs = __webpack_require__(66164);
// EXTERNAL MODULE: ./src/github/runs.ts
var github_runs = __webpack_require__(1281);
// EXTERNAL MODULE: ./src/github/snapshot.ts + 1 modules
var github_snapshot = __webpack_require__(50365);
// EXTERNAL MODULE: ./src/sandbox/cleanup/clean-up.ts + 7 modules
var clean_up = __webpack_require__(85187);
;// CONCATENATED MODULE: ./src/sandbox/cleanup/test-scope.ts







/** How long after a run's end GitHub may date what the run wrote. */
const LAST_WRITE = 10 * util_clock/* SECOND */.Z2;
/** GitHub drops a job that has been queued for this long. */
const LONGEST_QUEUE = 24 * 60 * util_clock/* MINUTE */.pY;
/** Stops a test's runs, and then removes what the test and those runs made. */
async function cleanUpTest(sandbox, base, undo, prefetched) {
    const listed = [...(prefetched?.runs.values() ?? [])]
        .flat()
        .filter((run) => mayBeOurs(run, undo));
    // A run that was still active may have made something that the snapshot lacks.
    const isComplete = prefetched !== undefined && !listed.some(isActive);
    const runs = isComplete ? listed : [];
    // Callers come first, so that none starts a worker after we have stopped that worker's runs.
    for (const { file } of isComplete ? [] : undo.workflows) {
        runs.push(...(await stopRuns(base, undo, file)));
    }
    const worked = runs.filter(({ conclusion }) => conclusion !== 'skipped');
    const ends = worked.map((run) => (isActive(run) ? Infinity : run.updatedAt + LAST_WRITE));
    const snapshot = isComplete ? prefetched.snapshot : new github_snapshot/* Snapshot */.F(base.github, undo.since);
    const repositories = await Promise.all(undo.repositories.map((name) => sandbox.repositories.requireSandbox(name)));
    const lists = repositories.map((one) => snapshot.itemsUpdatedSince(one, undo.since));
    const scope = {
        ...base,
        kind: 'test',
        undo,
        snapshot,
        repositories,
        items: (await Promise.all(lists)).flat(),
        runIds: worked.map(({ id }) => id),
        runsEnded: Math.min(Math.max(...ends), undo.atRest ? (undo.until ?? Infinity) : Infinity),
        releaseTags: sandbox.releaseTags,
        trackers: sandbox.trackers,
        comments: [],
    };
    await (0,clean_up/* cleanUp */.n)(scope, ({ what, run }) => scope.attempt(what, run));
}
/** Cancels a test's runs of one workflow, and returns them all. */
async function stopRuns(scope, undo, file) {
    const { github, clock, attempt, keep } = scope;
    const list = async () => (await (0,github_runs/* runsSince */.NV)(github, undo.repository, file, undo.since)).filter((run) => mayBeOurs(run, undo));
    const polling = { clock, every: 5 * util_clock/* SECOND */.Z2, atMost: util_clock/* MINUTE */.pY };
    const errors = new Map();
    let runs = await list();
    for (const force of [false, true]) {
        if (!runs.some(isActive))
            return runs;
        for (const run of runs.filter(isActive)) {
            await (0,github_runs/* cancelRun */.Su)(github, run, force).catch((error) => errors.set(run.id, error));
        }
        runs = await (0,poll/* pollUntil */.g)(list, (listed) => !listed.some(isActive), polling);
    }
    // GitHub lists some runs as unfinished for ever, though nothing more will happen in them.
    for (const run of runs.filter(isActive)) {
        await attempt(`run ${run.url}`, async () => {
            if (github.time() - run.updatedAt < LONGEST_QUEUE) {
                if (errors.has(run.id))
                    throw errors.get(run.id);
                const jobs = await new github_jobs/* JobLists */.$$(github, run.repository).of(run);
                if (jobs.some(({ conclusion }) => conclusion === undefined)) {
                    throw new Error('It is still running, although it was cancelled.');
                }
            }
            run.conclusion = 'cancelled';
            keep(`run ${run.url}`, 'GitHub cannot cancel it, and nothing in it is running.');
        });
    }
    return runs;
}
function mayBeOurs(run, { until = Infinity, actor }) {
    return run.createdAt <= until && (!actor || [actor, actions_bot/* ACTIONS_BOT */.a].includes(run.actor));
}
function isActive(run) {
    return run.conclusion === undefined;
}

;// CONCATENATED MODULE: ./src/sandbox/cleanup/undo-kinds.ts












const ITEM_EVENTS = ['issues', 'pull_request', 'pull_request_target', 'discussion'];
const REGISTRATION = { every: 5 * util_clock/* SECOND */.Z2, atMost: 2 * util_clock/* MINUTE */.pY };
/** How to undo each kind of journal entry that model/undo.ts lists. */
const UNDOS = {
    secret: { stage: 'secrets', raises: [], revert: lend_token/* takeBack */.zH },
    test: {
        stage: 'tests',
        raises: [...ITEM_EVENTS, 'issue_comment', 'push', 'delete', 'release'],
        revert: (undo, scope) => cleanUpTest(scope.sandbox, scope, undo, scope.prefetched),
    },
    item: {
        stage: 'fixtures',
        raises: ITEM_EVENTS,
        async revert(undo, { github, deleter, prefetched }) {
            const ref = { ...undo, kind: undo.itemKind };
            const item = await (prefetched?.snapshot.item(ref) ?? (0,any_item/* getItem */.Gq)(github, ref));
            if (item)
                await deleter.close(item);
        },
    },
    file: {
        stage: 'fixtures',
        raises: ['push'],
        async revert({ repository, path, branch }, { github }) {
            const file = await (0,files/* getFile */.ly)(github, repository, path, branch);
            const message = 'Remove the asset of an end-to-end test';
            const commit = { ...(0,repository_name.at)(repository), branch, message, path };
            if (file)
                await (0,github_status/* ifFound */.MW)(github.rest.repos.deleteFile({ ...commit, sha: file.sha }));
        },
    },
    'wiki page': { stage: 'fixtures', raises: [], revert: wiki/* removeWikiPage */.md },
    milestone: { stage: 'milestones', raises: [...ITEM_EVENTS, 'milestone'], revert: labels/* removeNamed */.w },
    label: { stage: 'shared', raises: [...ITEM_EVENTS, 'label'], revert: labels/* removeNamed */.w },
    branch: { stage: 'shared', raises: ['push', 'delete'], revert: branches/* removeBaseBranch */.Om },
    workflow: {
        stage: 'workflows',
        raises: [],
        async revert({ repository, file, enabled }, { github, clock }) {
            // GitHub does not know a workflow that was just published, and enables it once it does.
            const restore = async () => (await (0,workflows/* setWorkflowEnabled */.xT)(github, repository, file, enabled)) ||
                enabled ||
                !(await (0,files/* getFile */.ly)(github, repository, file));
            if (await (0,poll/* pollUntil */.g)(restore, Boolean, { clock, ...REGISTRATION }))
                return;
            throw new Error('GitHub has not registered it yet, and will enable it when it does.');
        },
    },
};
function revert(kind, undo, scope) {
    return UNDOS[kind].revert(undo, scope);
}


/***/ }),

/***/ 16700:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ undoAll)
/* harmony export */ });
/* harmony import */ var _github_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58074);
/* harmony import */ var _model_undo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93703);
/* harmony import */ var _util_clock_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97110);
/* harmony import */ var _util_deadline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84054);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70017);
/* harmony import */ var _bulk_deleter_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64933);
/* harmony import */ var _undo_kinds_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93592);







/** Long enough for any rate limit to lift. */
const DEADLINE = 70 * _util_clock_js__WEBPACK_IMPORTED_MODULE_2__/* .MINUTE */ .pY;
/** A cancelled job has five minutes left, and restoring its workflows matters most. */
const HURRIED_DEADLINE = 3 * _util_clock_js__WEBPACK_IMPORTED_MODULE_2__/* .MINUTE */ .pY;
/** Undoes journal entries. Those that fail, or miss the deadline, stay in the journal. */
async function undoAll(sandbox, entries, prefetched) {
    const { clock, journal } = sandbox;
    const leftovers = [];
    const undoStage = async (signal, ...stages) => {
        const due = entries.filter(({ undo }) => stages.includes(_undo_kinds_js__WEBPACK_IMPORTED_MODULE_5__/* .UNDOS */ .eS[undo.kind].stage));
        const failed = await undoTogether(sandbox, due, signal, prefetched);
        leftovers.push(...failed);
        return failed.length;
    };
    const deadline = { clock, after: DEADLINE, reason: new Error('Cleanup ran out of time.') };
    // A lent token must not wait for runs to stop.
    await (0,_util_deadline_js__WEBPACK_IMPORTED_MODULE_3__/* .withDeadline */ .N)(deadline, (signal) => undoStage(signal, 'secrets'));
    const hurry = { signal: sandbox.hurry, after: HURRIED_DEADLINE };
    await (0,_util_deadline_js__WEBPACK_IMPORTED_MODULE_3__/* .withDeadline */ .N)({ ...deadline, hurry }, async (signal) => {
        const failures = (await undoStage(signal, 'tests')) + (await undoStage(signal, 'fixtures'));
        // An item that is left open would make its labels and base branch look like somebody else's.
        await undoStage(signal, 'milestones', ...(failures ? [] : ['shared']));
    });
    // Workflows come last, so that the rest triggers none. Only the oldest entry has the user's state.
    const oldest = new Map();
    for (const entry of entries) {
        if (entry.undo.kind !== 'workflow')
            continue;
        const key = `${entry.undo.repository.toLowerCase()} ${entry.undo.file}`;
        if (oldest.has(key))
            journal.settle(entry);
        else
            oldest.set(key, entry);
    }
    const states = [...oldest.values()];
    if (states.some(({ undo }) => undo.kind === 'workflow' && undo.enabled)) {
        await clock.sleep(_github_time_js__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_DELAY */ .TG);
    }
    const stuck = await (0,_util_deadline_js__WEBPACK_IMPORTED_MODULE_3__/* .withDeadline */ .N)(deadline, (signal) => undoTogether(sandbox, states, signal));
    return [...leftovers, ...stuck];
}
async function undoTogether(sandbox, entries, signal, prefetched) {
    const { clock, host, journal, repositories, projects } = sandbox;
    const github = sandbox.cleanupGitHub.withSignal(signal);
    const deleter = prefetched?.deleter ?? (0,_bulk_deleter_js__WEBPACK_IMPORTED_MODULE_4__/* .bulkDeleter */ .A)(github, clock);
    const undoOne = async (entry) => {
        const { undo } = entry;
        const failures = [];
        const attempt = async (what, step) => {
            await step().catch((error) => failures.push({ what, reason: (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error) }));
        };
        // Two searches can find the same branch.
        const kept = new Map();
        const keep = (what, reason) => kept.set(what, reason);
        await attempt((0,_model_undo_js__WEBPACK_IMPORTED_MODULE_1__/* .describeUndo */ .WJ)(undo), async () => {
            for (const name of (0,_model_undo_js__WEBPACK_IMPORTED_MODULE_1__/* .repositoriesOf */ .Ub)(undo))
                await repositories.requireSandbox(name);
            const scope = { github, clock, deleter, attempt, keep, projects, sandbox, prefetched };
            await (0,_undo_kinds_js__WEBPACK_IMPORTED_MODULE_5__/* .revert */ .ru)(undo.kind, undo, scope);
        });
        for (const [what, reason] of kept)
            host.progress.warn(`Kept ${what}: ${reason}`);
        if (failures.length === 0)
            journal.settle(entry);
        return failures;
    };
    return (await Promise.all(entries.map(undoOne))).flat();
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

/***/ 37182:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bo: () => (/* binding */ refuseLendingInCi),
/* harmony export */   oF: () => (/* binding */ lend),
/* harmony export */   zH: () => (/* binding */ takeBack)
/* harmony export */ });
/* harmony import */ var _github_capabilities_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81165);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49623);
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50957);
/* harmony import */ var _github_time_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58074);
/* harmony import */ var _util_clock_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97110);
/* harmony import */ var _util_deadline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84054);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70017);







/** How long after its undo was written a secret is taken for ours, if we died in between. */
const LONGEST_DELIVERY = 5 * _util_clock_js__WEBPACK_IMPORTED_MODULE_3__/* .MINUTE */ .pY;
function refuseLendingInCi({ job, env }, name) {
    if (!job && /^(|0|false)$/i.test(env.CI ?? ''))
        return;
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`--lend-token is for a laptop, and this is CI, where a lost runner would leave the token behind. Set the secret once instead: gh secret set ${name}`);
}
/** Stores the token as a secret of the sandbox. Its undo deletes the secret. */
async function lend(sandbox, name) {
    const { github, clock, host, journal, leases, name: repository } = sandbox;
    // Before the undo is written, which could otherwise take a secret that was set a moment ago.
    await refuseToOverwrite(sandbox, name);
    const box = await encryptToken(sandbox);
    const since = github.time() - _github_time_js__WEBPACK_IMPORTED_MODULE_2__/* .CLOCK_SLACK */ .A;
    const undo = { kind: 'secret', repository, name, since };
    const entry = journal.add({ ...undo, until: since + LONGEST_DELIVERY });
    // No retry may get through after the time that the undo covers.
    const reason = new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .AbortedError */ .oM(`GitHub did not confirm the secret ${name} in time. Try again.`);
    await (0,_util_deadline_js__WEBPACK_IMPORTED_MODULE_4__/* .withDeadline */ .N)({ clock, after: LONGEST_DELIVERY - _util_clock_js__WEBPACK_IMPORTED_MODULE_3__/* .MINUTE */ .pY, reason }, async (deadline) => {
        await leases.saveJournal();
        const { actions } = github.withSignal(AbortSignal.any([deadline, host.signal])).rest;
        const request = actions.createOrUpdateRepoSecret({
            ...(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__.at)(repository),
            secret_name: name,
            ...box,
        });
        if (!(await (0,_github_status_js__WEBPACK_IMPORTED_MODULE_1__/* .unless */ .NJ)([403], request)))
            throw mayNotLend(repository);
    });
    journal.add({ ...undo, until: github.time() + _github_time_js__WEBPACK_IMPORTED_MODULE_2__/* .CLOCK_SLACK */ .A }, entry.id);
    await leases.saveJournal();
}
/** A secret that was written at any other time is somebody else's, and stays. */
async function takeBack({ repository, name, since, until }, { github }) {
    const where = { ...(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__.at)(repository), secret_name: name };
    const secret = await (0,_github_status_js__WEBPACK_IMPORTED_MODULE_1__/* .ifFound */ .MW)(github.rest.actions.getRepoSecret(where));
    const written = Date.parse(secret?.data.updated_at ?? '');
    if (written >= since && written <= until) {
        await (0,_github_status_js__WEBPACK_IMPORTED_MODULE_1__/* .ifFound */ .MW)(github.rest.actions.deleteRepoSecret(where));
    }
}
/** An organisation's secret counts, since ours would hide it. */
async function refuseToOverwrite({ github, name: repository }, name) {
    const names = await (0,_github_capabilities_js__WEBPACK_IMPORTED_MODULE_0__/* .secretNames */ .XG)(github, repository);
    if (!names)
        throw mayNotLend(repository);
    if (!names.includes(name.toUpperCase()))
        return;
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${repository} already has the secret ${name}, and it was left as it is. Drop --lend-token to use it.`);
}
async function encryptToken({ github, clock, name: repository, token, }) {
    const key = await (0,_github_status_js__WEBPACK_IMPORTED_MODULE_1__/* .unless */ .NJ)([403, 404], github.rest.actions.getRepoPublicKey((0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__.at)(repository)));
    if (!key)
        throw mayNotLend(repository);
    // It is large, and only lending needs it.
    const { default: sodium } = await clock.busy(() => __webpack_require__.e(/* import() */ 4768).then(__webpack_require__.bind(__webpack_require__, 54768)));
    await clock.busy(() => sodium.ready);
    const box = sodium.crypto_box_seal(token, Buffer.from(key.data.key, 'base64'));
    return { key_id: key.data.key_id, encrypted_value: Buffer.from(box).toString('base64') };
}
function mayNotLend(repository) {
    return new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .AbortedError */ .oM(`The token may not list and set the secrets of ${repository}, so it was not lent. Give it write access to secrets, or drop --lend-token.`);
}


/***/ }),

/***/ 66771:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ disablingRule)
/* harmony export */ });
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49623);
/* harmony import */ var _suite_select_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25770);


/**
 * Where people work, only tests and what the config lists under `pause` may be disabled, or a pull
 * request that is opened meanwhile would never be checked. The workflow that runs us always stays enabled.
 */
function disablingRule({ selfHosted, homes = [] }, pause, job) {
    return (repository, file) => {
        if (job?.workflowPath === file && (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_1__/* .sameName */ .q)(job.repository, repository))
            return false;
        if (!selfHosted && !homes.some((home) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_1__/* .sameName */ .q)(home, repository)))
            return true;
        const name = (0,_suite_select_js__WEBPACK_IMPORTED_MODULE_0__/* .asPattern */ .xA)(file);
        return (0,_suite_select_js__WEBPACK_IMPORTED_MODULE_0__/* .isOnlyForTests */ .Jr)(name) || pause.some((glob) => (0,_suite_select_js__WEBPACK_IMPORTED_MODULE_0__/* .matchesGlob */ .kt)(name, (0,_suite_select_js__WEBPACK_IMPORTED_MODULE_0__/* .asPattern */ .xA)(glob)));
    };
}


/***/ }),

/***/ 28330:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rv: () => (/* binding */ provideNamed),
/* harmony export */   SB: () => (/* binding */ listNamed),
/* harmony export */   n4: () => (/* binding */ findNamed)
/* harmony export */ });
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49623);
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50957);


/**
 * Tests share labels and milestones, which therefore last as long as the whole run. Those that do
 * not exist yet are created, here or by a workflow, and are removed in the end.
 */
async function provideNamed({ github, journal, marker }, plans) {
    const wanted = plans.flatMap(({ labels, milestones }) => [
        ...labels.map((label) => ({ ...label, kind: 'label' })),
        ...milestones.map((milestone) => ({ ...milestone, kind: 'milestone' })),
    ]);
    const key = ({ kind, repository, name }) => `${kind} ${repository} ${name}`.toLowerCase();
    // If one test needs it beforehand, it is made beforehand.
    const prerequisitesLast = wanted.toSorted((one, other) => Number(other.createdByRun) - Number(one.createdByRun));
    const lists = new Map();
    for (const named of new Map(prerequisitesLast.map((one) => [key(one), one])).values()) {
        const { kind, repository, name, createdByRun } = named;
        const place = `${kind} ${repository}`;
        if (!lists.has(place))
            lists.set(place, await listNamed(github, kind, repository));
        if (lists.get(place)?.some((one) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_1__/* .sameName */ .q)(one.name, name)))
            continue;
        const entry = journal.add({ kind, repository, name, since: github.time() });
        if (createdByRun)
            continue;
        const description = `For one test run. ${marker(repository, `${kind} ${name}`)}`;
        const where = { ...(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository), description };
        const creation = kind === 'label'
            ? github.rest.issues.createLabel({ ...where, name })
            : github.rest.issues.createMilestone({ ...where, title: name });
        // Somebody else has just created it, or the name is invalid, which its test will show.
        if (!(await (0,_github_status_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([422], creation)))
            journal.settle(entry);
    }
}
async function listNamed(github, kind, repository) {
    const { listLabelsForRepo, listMilestones } = github.rest.issues;
    const where = { ...(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository), per_page: 100 };
    if (kind === 'label') {
        const labels = await github.paginate(listLabelsForRepo, where);
        return labels.map(({ name, description }) => ({ kind, repository, name, description }));
    }
    const milestones = await github.paginate(listMilestones, { ...where, state: 'all' });
    return milestones.map(({ title: name, description, number }) => ({
        kind,
        repository,
        name,
        description,
        number,
    }));
}
async function findNamed(github, { kind, repository, name }) {
    return (await listNamed(github, kind, repository)).find((one) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_1__/* .sameName */ .q)(one.name, name));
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

/***/ 18342:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ WorkflowToggles)
/* harmony export */ });
/* harmony import */ var _github_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55772);
/* harmony import */ var _github_workflows_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17665);
/* harmony import */ var _suite_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82547);
/* harmony import */ var _suite_listener_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31330);
/* harmony import */ var _suite_lock_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31821);
/* harmony import */ var _util_encoding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42195);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7656);







const ON_REQUEST = ['workflow_dispatch', 'workflow_call'];
const WORKFLOW_FILE = /^\.github\/workflows\/[^/]+\.ya?ml$/;
/**
 * Keeps disabled the workflows that our events would start, as far as it may: they could spend money, or
 * do the very thing that a test expects. A test's own workflows are enabled only while it runs.
 */
class WorkflowToggles {
    #options;
    /** Whether each workflow was enabled before the run. */
    #original;
    /** The workflows that are disabled whenever no test is using them, each with its undo. */
    #keptDisabled = new Map();
    /** Those among them that nothing but a test can start, and that may stay enabled until it has. */
    #onRequestOnly = new Set();
    #routed = new Set();
    /** The texts of the workflows that were found enabled, and are no selected test's. */
    #others = new Map();
    /** Those that were in the tree but not in the list, and whether GitHub knew each by name. */
    #unlisted = new Map();
    #listed = new Set();
    /** The current states, as far as we know them. */
    #isOn = new Map();
    /** How many running tests need each workflow. */
    #users = new Map();
    #switching = new Map();
    constructor(options, original) {
        this.#options = options;
        this.#original = original;
    }
    /**
     * Reads the states, and writes down how to restore those that will change. The workflows come from
     * the git tree, because GitHub's list lags behind it.
     */
    static async survey(options) {
        const { github, repository, tree } = options;
        const toggles = new WorkflowToggles(options, await (0,_github_workflows_js__WEBPACK_IMPORTED_MODULE_1__/* .workflowStates */ .Mu)(github, repository));
        const paths = tree?.files ?? [
            ...(await (0,_github_workflows_js__WEBPACK_IMPORTED_MODULE_1__/* .filesInFolder */ .JL)(github, repository, _suite_files_js__WEBPACK_IMPORTED_MODULE_2__/* .WORKFLOWS_FOLDER */ .o8)),
            ...toggles.#original.keys(),
        ];
        const files = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(paths).filter((path) => WORKFLOW_FILE.test(path));
        if (files.includes(_suite_lock_js__WEBPACK_IMPORTED_MODULE_4__/* .ROUTER_FILE */ .lF))
            toggles.#noteRoutes(await toggles.#text(_suite_lock_js__WEBPACK_IMPORTED_MODULE_4__/* .ROUTER_FILE */ .lF));
        for (const file of files)
            await toggles.#surveyOne(file);
        return toggles;
    }
    /**
     * Adds one of the tests' own workflows, before it is published, and the router first. One that is
     * new ends disabled. In a separate sandbox, one that only a request can start is left enabled, which
     * saves every later run two writes, until a version comes that something else starts.
     */
    adopt(file, text, { before, isSeparate }) {
        if (file === _suite_lock_js__WEBPACK_IMPORTED_MODULE_4__/* .ROUTER_FILE */ .lF)
            this.#noteRoutes(text);
        const isOnRequestOnly = takesOnlyRequests(text);
        const mayStayOn = isSeparate && isOnRequestOnly && !this.#routed.has(file);
        if (!this.#original.has(file))
            this.#original.set(file, before !== undefined || mayStayOn);
        const wasLeftOn = isSeparate && before !== undefined && takesOnlyRequests(before);
        if (wasLeftOn && !mayStayOn && this.#mayDisable(file) && !this.#keptDisabled.has(file)) {
            this.#original.set(file, false);
        }
        // To ask by name for each of a whole suite, again and again, would use up the quota.
        if (this.#unlisted.get(file) === false)
            this.#unlisted.delete(file);
        this.#others.delete(file);
        if (isOnRequestOnly)
            this.#onRequestOnly.add(file);
        const mustBeOff = !isOnRequestOnly && this.#listens(text) && this.#mayDisable(file);
        if (this.#original.get(file) === false || mustBeOff)
            this.#keepDisabled(file);
    }
    /** Disables all that our events would trigger. Returns those of others that GitHub does not know yet. */
    async disableAll() {
        const unknown = await this.disable([...this.#keptDisabled.keys()]);
        return unknown.filter((file) => this.#others.has(file));
    }
    /** The others' workflows that stay enabled: those that we may not disable, and the `unknown` ones. */
    async bystanders(unknown) {
        const { repository } = this.#options;
        const bystanders = [];
        for (const [file, text] of this.#others) {
            const isUnregistered = unknown.includes(file);
            if (!isUnregistered && this.#mayDisable(file))
                continue;
            const source = this.#routed.has(file)
                ? await this.#text(file.replace(/lock\.yml$/, 'md'))
                : undefined;
            bystanders.push({ ...(0,_suite_listener_js__WEBPACK_IMPORTED_MODULE_3__/* .readListener */ .D)(file, text, source), repository, isUnregistered });
        }
        return bystanders;
    }
    /** As of the last `disable`. */
    isListed(file) {
        return this.#listed.has(file);
    }
    /** Disables those of the files that our events would trigger. Returns any that GitHub does not know. */
    async disable(files) {
        const { github, repository } = this.#options;
        this.#isOn = await (0,_github_workflows_js__WEBPACK_IMPORTED_MODULE_1__/* .workflowStates */ .Mu)(github, repository);
        this.#listed = new Set(this.#isOn.keys());
        for (const file of files.filter((one) => this.#unlisted.has(one) && !this.isListed(one))) {
            const enabled = await (0,_github_workflows_js__WEBPACK_IMPORTED_MODULE_1__/* .isEnabled */ .Ol)(github, repository, file);
            if (enabled !== undefined)
                this.#isOn.set(file, enabled);
        }
        const unknown = files.filter((file) => !this.#isOn.has(file));
        for (const file of files) {
            const isTriggered = !this.#onRequestOnly.has(file) || this.#routed.has(file);
            if (!isTriggered || !this.#isOn.get(file))
                continue;
            if (!(await this.#apply(github, file)))
                unknown.push(file);
        }
        return unknown;
    }
    /** Enables a workflow for a test. False if GitHub does not know it yet. Release it either way. */
    acquire(file) {
        // One that we took for new can turn out disabled: before its file was removed, or since the survey.
        if (this.#onRequestOnly.has(file) && this.#isOn.get(file) === false) {
            if (!this.#keptDisabled.has(file))
                this.#original.set(file, false);
            this.#keepDisabled(file);
        }
        this.#users.set(file, (this.#users.get(file) ?? 0) + 1);
        return this.#apply(this.#options.github, file);
    }
    /** Disables it once no test needs it. `github` is cleanup's, which works after a cancellation. */
    async release(github, file) {
        this.#users.set(file, (this.#users.get(file) ?? 1) - 1);
        await this.#apply(github, file);
    }
    /** Tries again after a switch that has failed. False if GitHub does not know the workflow. */
    async retry(file) {
        return this.#isOn.has(file) || this.#apply(this.#options.github, file);
    }
    /** Settles the undos of workflows that are to end disabled and already are, with one request. */
    async settleDisabled() {
        const { github, repository, journal } = this.#options;
        const states = await (0,_github_workflows_js__WEBPACK_IMPORTED_MODULE_1__/* .workflowStates */ .Mu)(github, repository);
        for (const [file, entry] of this.#keptDisabled) {
            if (!this.#original.get(file) && states.get(file) === false)
                journal.settle(entry);
        }
    }
    /** One switch of a file at a time, because tests share the router and may come and go at once. */
    #apply(github, file) {
        const turn = Promise.allSettled([this.#switching.get(file)]).then(async () => {
            const wanted = (this.#users.get(file) ?? 0) > 0;
            if (!this.#keptDisabled.has(file) || this.#isOn.get(file) === wanted)
                return true;
            this.#isOn.delete(file);
            const isKnown = await (0,_github_workflows_js__WEBPACK_IMPORTED_MODULE_1__/* .switchWorkflow */ .WI)(github, this.#options.repository, file, wanted);
            if (isKnown)
                this.#isOn.set(file, wanted);
            return isKnown;
        });
        this.#switching.set(file, turn);
        return turn;
    }
    async #surveyOne(file) {
        const { github, repository, tree } = this.#options;
        if (!this.#original.has(file)) {
            const enabled = await (0,_github_workflows_js__WEBPACK_IMPORTED_MODULE_1__/* .isEnabled */ .Ol)(github, repository, file);
            this.#unlisted.set(file, enabled !== undefined);
            this.#original.set(file, enabled ?? true);
        }
        if (!this.#original.get(file))
            return;
        // The list also has files of other branches. One in the tree may be too large to read.
        const text = (await this.#text(file)) ?? (tree && '');
        if (text === undefined)
            return;
        this.#others.set(file, text);
        if (this.#mayDisable(file) && (this.#routed.has(file) || this.#listens(text))) {
            this.#keepDisabled(file);
        }
    }
    /** A router is ours if all that it routes is. */
    #mayDisable(file) {
        const { mayDisable, repository } = this.#options;
        const may = (one) => mayDisable(repository, one);
        const routed = file === _suite_lock_js__WEBPACK_IMPORTED_MODULE_4__/* .ROUTER_FILE */ .lF ? [...this.#routed] : [];
        return may(file) || (routed.length > 0 && routed.every(may));
    }
    #listens(text) {
        return (0,_suite_listener_js__WEBPACK_IMPORTED_MODULE_3__/* .listensTo */ .o)((event) => this.#options.raised.includes(event), text);
    }
    #keepDisabled(file) {
        if (this.#keptDisabled.has(file))
            return;
        const { journal, repository } = this.#options;
        const enabled = this.#original.get(file) ?? false;
        this.#keptDisabled.set(file, journal.add({ kind: 'workflow', repository, file, enabled }));
    }
    #noteRoutes(router = '') {
        for (const name of (0,_suite_lock_js__WEBPACK_IMPORTED_MODULE_4__/* .routedWorkflows */ .q6)(router))
            this.#routed.add((0,_suite_lock_js__WEBPACK_IMPORTED_MODULE_4__/* .lockFileOf */ .LN)(name));
    }
    async #text(file) {
        const { github, repository, tree } = this.#options;
        if (tree)
            return tree.read(file);
        const remote = await (0,_github_files_js__WEBPACK_IMPORTED_MODULE_0__/* .getFile */ .ly)(github, repository, file);
        return remote && (0,_util_encoding_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeText */ .g)(remote.bytes);
    }
}
function takesOnlyRequests(text) {
    return !(0,_suite_listener_js__WEBPACK_IMPORTED_MODULE_3__/* .listensTo */ .o)((event) => !ON_REQUEST.includes(event), text);
}


/***/ }),

/***/ 23716:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ batched)
/* harmony export */ });
/**
 * Collects single calls into batches. The first call starts `wait`, and all calls made until it
 * ends are passed to `answer` together, in order.
 */
function batched(wait, answer) {
    let open;
    const begin = () => {
        const questions = [];
        const closed = wait(questions).finally(() => (open = undefined));
        return { questions, answers: closed.then(() => answer(questions)) };
    };
    return async (question) => {
        const { questions, answers } = (open ??= begin());
        const index = questions.push(question) - 1;
        return (await answers)[index];
    };
}


/***/ })

};
