export const id = 636;
export const ids = [636];
export const modules = {

/***/ 43220:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ currentBranch),
/* harmony export */   q: () => (/* binding */ currentRepositories)
/* harmony export */ });
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49623);
/* harmony import */ var _sandbox_repositories_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83415);
/* harmony import */ var _suite_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82547);
/* harmony import */ var _support_exec_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46894);




/** The repositories that the suite lives in: the job's, then those of the checkout's remotes. */
async function currentRepositories(directory, { job, clock, env }) {
    const { stdout } = await (0,_support_exec_js__WEBPACK_IMPORTED_MODULE_2__/* .exec */ .m)('git', ['remote', '--verbose'], {
        clock,
        env,
        cwd: directory,
    }).catch(() => ({ stdout: '' }));
    const remotes = stdout
        .split('\n')
        .map((line) => line.split(/\s+/))
        .toSorted(([one], [other]) => Number(other === 'origin') - Number(one === 'origin'))
        .filter(([, url = '']) => /^[\w+]+:\/\/.|^[^/]+:/.test(url))
        .flatMap(([, url = '']) => /([^/:]+\/[^/]+?)(?:\.git)?\/?$/.exec(url)?.[1] ?? []);
    const known = [...(job ? [job.repository] : []), ...remotes].filter(_github_repository_name_js__WEBPACK_IMPORTED_MODULE_3__/* .isRepositoryName */ .en);
    return known.length > 0 ? known : namedByMarker(directory);
}
/** Nothing for a detached head, or for a folder that is no checkout. */
async function currentBranch(directory, { clock, env }) {
    const { stdout } = await (0,_support_exec_js__WEBPACK_IMPORTED_MODULE_2__/* .exec */ .m)('git', ['branch', '--show-current'], {
        clock,
        env,
        cwd: directory,
    }).catch(() => ({ stdout: '' }));
    return stdout.trim() || undefined;
}
/** A download of a repository has no remote, and must not be taken for a stranger to it. */
function namedByMarker(directory) {
    const lines = (0,_suite_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readTolerantly */ .Jp)(directory, _sandbox_repositories_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKER_FILE */ .cu)?.split('\n') ?? [];
    return lines.map((line) => line.trim()).filter(_github_repository_name_js__WEBPACK_IMPORTED_MODULE_3__/* .isRepositoryName */ .en);
}


/***/ }),

/***/ 47076:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ withScratch)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** Lends `work` a host whose temporary folder is removed afterwards. */
async function withScratch(host, work) {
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

/***/ 20101:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cc: () => (/* binding */ requireRepository),
/* harmony export */   Fw: () => (/* binding */ requireToken),
/* harmony export */   cs: () => (/* binding */ liveVenue)
/* harmony export */ });
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49623);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87700);


function liveVenue(options, host, repository) {
    const token = requireToken(options);
    const { githubToken, ghAwRef, out } = options;
    const runsInSandbox = host.job && (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_0__/* .sameName */ .q)(host.job.repository, repository);
    return {
        host,
        token,
        colleagueToken: runsInSandbox && githubToken !== token ? githubToken : undefined,
        outsiderToken: options.outsiderToken,
        journalFolder: out,
        compilerSource: { host, token: githubToken ?? token, ref: ghAwRef },
    };
}
function requireToken({ token }) {
    if (token)
        return token;
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('There is no token for the sandbox. Give a personal access token as the "token" input or in GH_AW_TEST_PAT, or log in with "gh auth login". To rehearse without one, use --offline.');
}
function requireRepository(repository) {
    if (repository)
        return repository;
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('The working directory has no remote on GitHub. Name the sandbox: --repository owner/repo');
}


/***/ }),

/***/ 3981:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gq: () => (/* binding */ getItem),
/* harmony export */   Nl: () => (/* binding */ addLabels),
/* harmony export */   OE: () => (/* binding */ closeItem),
/* harmony export */   OG: () => (/* binding */ itemsUpdatedSince),
/* harmony export */   SO: () => (/* binding */ mutateItem),
/* harmony export */   sy: () => (/* binding */ inputTypeOf)
/* harmony export */ });
/* harmony import */ var _discussions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98274);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3351);
/* harmony import */ var _repository_name_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49623);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50957);




async function getItem(github, ref) {
    const { kind, repository, number } = ref;
    if (kind === 'discussion')
        return (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .ifFound */ .MW)((0,_discussions_js__WEBPACK_IMPORTED_MODULE_2__/* .getDiscussion */ .Pu)(github, repository, number));
    if (kind === 'issue') {
        const reply = await (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .ifFound */ .MW)(github.rest.issues.get({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_3__.at)(repository), issue_number: number }));
        return reply && (0,_items_js__WEBPACK_IMPORTED_MODULE_0__/* .fromIssue */ .ek)(repository, reply.data);
    }
    const reply = await (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .ifFound */ .MW)(github.rest.pulls.get({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_3__.at)(repository), pull_number: number }));
    return reply && (0,_items_js__WEBPACK_IMPORTED_MODULE_0__/* .fromPull */ .OB)(repository, reply.data);
}
async function itemsUpdatedSince(github, repository, since) {
    const issues = await (0,_items_js__WEBPACK_IMPORTED_MODULE_0__/* .issuesUpdatedSince */ .Op)(github, repository.name, since);
    if (!repository.hasDiscussions)
        return issues;
    return [...issues, ...(await (0,_discussions_js__WEBPACK_IMPORTED_MODULE_2__/* .discussionsUpdatedSince */ .pE)(github, repository.name, since))];
}
async function closeItem(github, item) {
    const { kind, repository, number } = item;
    if (kind === 'discussion') {
        await mutateItem(github, item, 'closeDiscussion', { discussionId: item.nodeId });
    }
    else if (kind === 'issue') {
        await github.rest.issues.update({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_3__.at)(repository), issue_number: number, state: 'closed' });
    }
    else {
        await github.rest.pulls.update({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_3__.at)(repository), pull_number: number, state: 'closed' });
    }
}
async function addLabels(github, item, labels) {
    const repository = (0,_repository_name_js__WEBPACK_IMPORTED_MODULE_3__.at)(item.repository);
    if (item.kind !== 'discussion') {
        await github.rest.issues.addLabels({ ...repository, issue_number: item.number, labels });
        return;
    }
    const found = await Promise.all(labels.map((name) => github.rest.issues.getLabel({ ...repository, name })));
    const labelIds = found.map(({ data }) => data.node_id);
    await mutateItem(github, item, 'addLabelsToLabelable', { labelableId: item.nodeId, labelIds });
}
/** For mutations whose reply does not matter. */
async function mutateItem(github, item, mutation, input) {
    await github.mutate(item.repository, `mutation ($input: ${inputTypeOf(mutation)}!) { ${mutation}(input: $input) { clientMutationId } }`, { input });
}
function inputTypeOf(mutation) {
    return `${mutation.charAt(0).toUpperCase()}${mutation.slice(1)}Input`;
}


/***/ }),

/***/ 41855:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N0: () => (/* binding */ closeItems),
/* harmony export */   ZD: () => (/* binding */ deleteUnusedLabels),
/* harmony export */   Zo: () => (/* binding */ BULK),
/* harmony export */   zh: () => (/* binding */ unreviewedAmong)
/* harmony export */ });
/* harmony import */ var _any_item_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3981);
/* harmony import */ var _repository_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49623);


/* One GraphQL request in place of many. Each of these is for at most `BULK` things. */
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
/** Passes over those that do not exist, and those that an open issue or pull request has. */
async function deleteUnusedLabels(github, repository, names) {
    const fields = names.map((_, index) => `label${index}: label(name: $name${index}) { id }
      issues${index}: issues(labels: [$name${index}], states: [OPEN]) { totalCount }
      pulls${index}: pullRequests(labels: [$name${index}], states: [OPEN]) { totalCount }`);
    const variables = names.map((name, index) => [`name${index}`, name]);
    const { repository: found } = await github.query(`query ($owner: String!, $repo: String!, ${variables.map(([key]) => `$${key}: String!`).join(', ')}) {
      repository(owner: $owner, name: $repo) { ${fields.join('\n')} }
    }`, { ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository), ...Object.fromEntries(variables) });
    const deletions = names.flatMap((_, index) => {
        const id = found[`label${index}`]?.id;
        const isUnused = ['issues', 'pulls'].every((list) => found[list + String(index)]?.totalCount === 0);
        return id && isUnused ? [['deleteLabel', { id }]] : [];
    });
    if (deletions.length > 0)
        await mutateAll(github, repository, deletions);
}
/** The node ids of those that have neither a review nor a review comment. */
async function unreviewedAmong(github, pulls) {
    const { nodes } = await github.query(`query ($ids: [ID!]!) {
      nodes(ids: $ids) { ... on PullRequest { id reviews { totalCount } reviewThreads { totalCount } } }
    }`, { ids: pulls.map(({ nodeId }) => nodeId) });
    return nodes.flatMap((pull) => pull?.reviews?.totalCount === 0 && pull.reviewThreads.totalCount === 0 ? [pull.id] : []);
}
async function mutateAll(github, repository, all) {
    const variables = all.map(([name], index) => `$input${index}: ${(0,_any_item_js__WEBPACK_IMPORTED_MODULE_0__/* .inputTypeOf */ .sy)(name)}!`);
    const fields = all.map(([name], index) => `done${index}: ${name}(input: $input${index}) { clientMutationId }`);
    await github.mutate(repository, `mutation (${variables.join(', ')}) { ${fields.join('\n')} }`, Object.fromEntries(all.map(([, input], index) => [`input${index}`, input])));
}


/***/ }),

/***/ 81165:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ch: () => (/* binding */ readVariables),
/* harmony export */   G_: () => (/* binding */ actionsMayOpenPullRequests),
/* harmony export */   Pq: () => (/* binding */ mayUseCodeScanning),
/* harmony export */   R7: () => (/* binding */ rolesOf),
/* harmony export */   We: () => (/* binding */ canBeAssigned),
/* harmony export */   XG: () => (/* binding */ secretNames),
/* harmony export */   Xk: () => (/* binding */ actionsAreOn),
/* harmony export */   f4: () => (/* binding */ mayReadChecks),
/* harmony export */   ge: () => (/* binding */ assignableActors),
/* harmony export */   lc: () => (/* binding */ isCollaborator)
/* harmony export */ });
/* harmony import */ var _repository_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49623);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50957);


/* What a repository and a token can do. Each gives nothing if the token may not ask. */
function canBeAssigned(github, repository, assignee) {
    return exists(github.rest.issues.checkUserCanBeAssigned({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository), assignee }));
}
function isCollaborator(github, repository, username) {
    return exists(github.rest.repos.checkCollaborator({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository), username }));
}
/** Bots such as Copilot are listed only here. */
async function assignableActors(github, repository) {
    const data = await (0,_status_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([403], github.query(`query ($owner: String!, $repo: String!) {
        repository(owner: $owner, name: $repo) {
          suggestedActors(capabilities: [CAN_BE_ASSIGNED], first: 100) { nodes { login } }
        }
      }`, (0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository)));
    return data?.repository.suggestedActors.nodes.map(({ login }) => login);
}
/** A user's role, and the base permission that it includes. */
async function rolesOf(github, repository, username) {
    const request = github.rest.repos.getCollaboratorPermissionLevel({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository), username });
    const reply = await (0,_status_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([403, 404], request);
    return reply && [reply.data.role_name, reply.data.permission];
}
/** The repository's own and its organisation's, in upper case. */
async function secretNames(github, repository) {
    const where = { ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository), per_page: 100 };
    const { listRepoSecrets, listRepoOrganizationSecrets } = github.rest.actions;
    const own = await (0,_status_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([403, 404], github.paginate(listRepoSecrets, where));
    // A user's repository has no organisation to ask.
    const ofOrganisation = (0,_status_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([404, 422], github.paginate(listRepoOrganizationSecrets, where));
    const shared = await (0,_status_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([403], ofOrganisation.then((list) => list ?? []));
    return own && shared && [...own, ...shared].map(({ name }) => name.toUpperCase());
}
async function actionsAreOn(github, repository) {
    const request = github.rest.actions.getGithubActionsPermissionsRepository((0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository));
    return (await (0,_status_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([403, 404], request))?.data.enabled;
}
async function actionsMayOpenPullRequests(github, repository) {
    const request = github.rest.actions.getGithubActionsDefaultWorkflowPermissionsRepository((0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository));
    return (await (0,_status_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([403, 404], request))?.data.can_approve_pull_request_reviews;
}
function mayUseCodeScanning(github, repository) {
    return isAllowed(github.rest.codeScanning.listRecentAnalyses({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository), per_page: 1 }));
}
function mayReadChecks(github, repository, ref) {
    return isAllowed(github.rest.checks.listForRef({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository), ref, per_page: 1 }));
}
function exists(request) {
    return (0,_status_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([403], (0,_status_js__WEBPACK_IMPORTED_MODULE_0__/* .ifFound */ .MW)(request).then(Boolean));
}
async function isAllowed(request) {
    return (await exists(request)) !== undefined;
}
/** The repository's variables over the organisation's; nothing if the token may not list them. */
async function readVariables(github, repository) {
    const where = { ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository), per_page: 30 };
    const { listRepoVariables, listRepoOrganizationVariables } = github.rest.actions;
    const own = await (0,_status_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([403, 404], github.paginate(listRepoVariables, where));
    const shared = await (0,_status_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([403, 404, 422], github.paginate(listRepoOrganizationVariables, where));
    return (own &&
        Object.fromEntries([...(shared ?? []), ...own].map(({ name, value }) => [name.toUpperCase(), value])));
}


/***/ }),

/***/ 81127:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ Snapshot)
/* harmony export */ });
/* harmony import */ var _any_item_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3981);
/* harmony import */ var _bulk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41855);
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66645);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55772);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3351);





/** For fewer, asking each for its reviews costs no more. */
const WORTH_COUNTING = 2;
const MOST_NODES = 100;
/**
 * One look at GitHub, which several tests can share. Each thing is read once, when it is first
 * wanted, so nothing in it is older than the snapshot itself.
 */
class Snapshot {
    #github;
    #since;
    #readings = new Map();
    /** Its lists go back to `since`, on GitHub's clock, or further if they are asked to. */
    constructor(github, since) {
        this.#github = github;
        this.#since = since;
    }
    item(ref) {
        return this.#once(`${ref.kind} ${(0,_items_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN)(ref)}`, () => (0,_any_item_js__WEBPACK_IMPORTED_MODULE_0__/* .getItem */ .Gq)(this.#github, ref));
    }
    async itemsUpdatedSince(repository, since) {
        const from = Math.min(since, this.#since);
        const items = await this.#once(`items ${repository.name} ${from}`, () => (0,_any_item_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsUpdatedSince */ .OG)(this.#github, repository, from));
        return items.filter(({ updatedAt }) => updatedAt >= since);
    }
    /** Some may be older. */
    recentComments(repository, since) {
        const from = Math.min(since, this.#since);
        return this.#once(`comments ${repository} ${from}`, () => (0,_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .commentsUpdatedSince */ .Mh)(this.#github, repository, from));
    }
    /** The repository's list will do if it has as many as the item itself says that there are. */
    async comments(item) {
        const { repository, number, kind, createdAt } = item;
        if (kind !== 'discussion' && createdAt >= this.#since) {
            const count = (await this.item(item))?.commentCount;
            const all = await this.recentComments(repository, this.#since);
            const listed = all.filter(({ itemNumber }) => itemNumber === number);
            if (listed.length === count)
                return listed.sort((one, other) => one.id - other.id);
        }
        return this.#once(`comments ${(0,_items_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN)(item)}`, () => (0,_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .listComments */ .fg)(this.#github, item));
    }
    /** False if it has no review and no review comment. One query tells for all that are recent. */
    async mayHaveReviews(pull, repository) {
        const unreviewed = await this.#once(`unreviewed ${repository.name}`, async () => {
            const recent = await this.itemsUpdatedSince(repository, this.#since);
            const pulls = recent.filter(({ kind }) => kind === 'pull request').slice(0, MOST_NODES);
            return pulls.length < WORTH_COUNTING
                ? []
                : (0,_bulk_js__WEBPACK_IMPORTED_MODULE_1__/* .unreviewedAmong */ .zh)(this.#github, pulls).catch(() => []);
        });
        return !unreviewed.some((id) => id === pull.nodeId);
    }
    /** Their commits, by branch. All of `folder` is listed, so that others can use the list too. */
    async branches(repository, prefix) {
        const folder = prefix.slice(0, prefix.lastIndexOf('/') + 1) || prefix;
        const branches = await this.#once(`branches ${repository} ${folder}`, () => (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .branchesStartingWith */ .LL)(this.#github, repository, folder));
        return [...branches].filter(([name]) => name.startsWith(prefix));
    }
    #once(key, read) {
        if (!this.#readings.has(key))
            this.#readings.set(key, read());
        return this.#readings.get(key);
    }
}


/***/ }),

/***/ 17665:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mu: () => (/* binding */ workflowStates),
/* harmony export */   WI: () => (/* binding */ switchWorkflow),
/* harmony export */   "in": () => (/* binding */ dispatchWorkflow),
/* harmony export */   xT: () => (/* binding */ setWorkflowEnabled)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _repository_name_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49623);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50957);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87700);




/** Whether each workflow that GitHub has registered is enabled, by its path. */
async function workflowStates(github, repository) {
    const workflows = await github.paginate(github.rest.actions.listRepoWorkflows, {
        ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(repository),
        per_page: 100,
    });
    return new Map(workflows
        .filter(({ state }) => state !== 'deleted')
        .map(({ path, state }) => [path, state === 'active']));
}
/** Writes only if it must. False if GitHub knows no such workflow. */
async function setWorkflowEnabled(github, repository, file, enabled) {
    const wasEnabled = await isEnabled(github, repository, file);
    if (wasEnabled === undefined)
        return false;
    return wasEnabled === enabled || switchWorkflow(github, repository, file, enabled);
}
/** For a workflow that is believed to be in the other state. False if GitHub does not know it. */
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
async function isEnabled(github, repository, file) {
    const where = { ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(repository), workflow_id: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file) };
    const workflow = await (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .ifFound */ .MW)(github.rest.actions.getWorkflow(where));
    return workflow ? workflow.data.state === 'active' : undefined;
}
/** Gives the run's id, where the server tells it. */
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
            /return_run_details|not a permitted key/.test((0,_support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error));
        if (!refusesFlag)
            throw error;
        return send({});
    }
}


/***/ }),

/***/ 83886:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ Connection)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/github/client.ts + 15 modules
var client = __webpack_require__(56675);
// EXTERNAL MODULE: ./src/github/guard.ts
var guard = __webpack_require__(16690);
// EXTERNAL MODULE: ./src/github/time.ts
var time = __webpack_require__(58074);
// EXTERNAL MODULE: ./src/sandbox/git.ts + 1 modules
var git = __webpack_require__(78917);
// EXTERNAL MODULE: ./src/sandbox/journal.ts
var sandbox_journal = __webpack_require__(37416);
// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(49623);
// EXTERNAL MODULE: ./src/support/clock.ts
var support_clock = __webpack_require__(62309);
// EXTERNAL MODULE: ./src/support/errors.ts
var errors = __webpack_require__(87700);
// EXTERNAL MODULE: ./src/support/poll.ts
var poll = __webpack_require__(96442);
// EXTERNAL MODULE: ./src/sandbox/lease-terms.ts
var lease_terms = __webpack_require__(69447);
;// CONCATENATED MODULE: ./src/sandbox/lease.ts






const LIFETIME = 6 * support_clock/* MINUTE */.pY;
const RENEW_EVERY = 2 * support_clock/* MINUTE */.pY;
/** Sooner than any run has outputs, which is when the undos that can wait begin to matter. */
const COPY_EVERY = 30 * support_clock/* SECOND */.Z2;
/** An event that a run raised as it died still starts a workflow run. */
const LAST_WORDS = 10 * support_clock/* SECOND */.Z2;
/**
 * One run at a time in a sandbox, since each switches workflows off and on. The lease is a commit
 * message under a ref of its own: git compares and swaps it, and no event is raised.
 */
class Lease {
    #request;
    #over = new AbortController();
    #commit;
    #emptyTree;
    #sides = [];
    /** How far GitHub's clock was ahead of ours when we took the lease. */
    #skew = 0;
    #writing = Promise.resolve();
    /** What the last renewal set out to copy, and when, on our clock. */
    #copy = { owed: new Set(), at: 0 };
    #catchingUp = Promise.resolve();
    constructor(request) {
        this.#request = request;
    }
    /** What a dead holder still owed goes into the journal. It is then renewed until it is released. */
    static async acquire(request) {
        const { clock, signal, clone, patience } = request;
        const lease = new Lease(request);
        const polling = { clock, signal, every: 30 * support_clock/* SECOND */.Z2, atMost: patience };
        const holder = await (0,poll/* pollUntil */.g)(() => lease.#tryToTake(), (other) => other === undefined, polling);
        if (holder !== undefined) {
            throw new errors/* AbortedError */.oM(`${clone.repository.name} is still in use by ${holder}. Try later, or use another sandbox.`);
        }
        lease.#keepAlive().catch(() => undefined);
        return lease;
    }
    /** Those of a dead holder too. */
    get sides() {
        return this.#sides;
    }
    async listSides(names) {
        const added = names.filter((name) => !this.#sides.includes(name));
        if (added.length === 0)
            return;
        this.#sides = [...this.#sides, ...added];
        await this.renew();
    }
    /** Also brings the copy of the journal up to date. */
    renew() {
        this.#noteCopy(this.#request.journal.pending());
        return this.#inTurn(() => this.#write(this.#now() + LIFETIME));
    }
    /**
     * Comes before each write. An undo that no successor could work out is copied first, and after a
     * long silence we find out whether the sandbox is still ours.
     */
    catchUp() {
        const { clock, onTrouble } = this.#request;
        const isUrgent = this.#uncopied().some(({ undo }) => !canBeWorkedOut(undo));
        if (isUrgent || clock.now() >= this.#copy.at + LIFETIME - support_clock/* MINUTE */.pY) {
            this.#catchingUp = this.renew().catch(onTrouble);
        }
        return this.#catchingUp;
    }
    /** If something is still owed, the lease stays, expired, for the next run to find. */
    async release() {
        const { clone, journal } = this.#request;
        try {
            await this.#inTurn(async () => {
                this.#over.abort();
                if (journal.pending().length > 0)
                    await this.#write(this.#now());
                else
                    await clone.push(lease_terms/* LEASE_REF */.j8, { from: this.#commit });
            });
            journal.noteLease(false);
            return [];
        }
        catch (error) {
            const what = `the lease on ${clone.repository.name}, which expires within minutes`;
            return [{ what, reason: (0,errors/* messageOf */.bD)(error) }];
        }
    }
    async #keepAlive() {
        const { clock, onTrouble } = this.#request;
        for (;;) {
            await clock.sleep(COPY_EVERY, this.#over.signal);
            if (this.#uncopied().length > 0 || clock.now() >= this.#copy.at + RENEW_EVERY) {
                await this.renew().catch(onTrouble);
            }
        }
    }
    #noteCopy(owed) {
        const at = this.#request.clock.now();
        this.#copy = { owed: new Set(owed.map(({ undo }) => undo)), at };
    }
    #uncopied() {
        const pending = this.#request.journal.pending();
        return pending.filter(({ undo }) => !this.#copy.owed.has(undo));
    }
    /** Gives the holder, if there is a live one. */
    async #tryToTake() {
        const { clone, github, clock, journal, ended } = this.#request;
        const terms = await this.#read();
        // Any reply tells GitHub's time.
        await github.rest.repos.get((0,repository_name.at)(clone.repository.name));
        this.#skew = github.time() - clock.now();
        if (terms && terms.expiresAt > github.time() && !ended.includes(terms.session)) {
            this.#request.onWait(terms);
            return terms.holder;
        }
        // The holder may have used the same folder while we waited.
        journal.compact();
        const until = Math.min(terms?.expiresAt ?? Infinity, github.time() + LAST_WORDS);
        const owed = (0,lease_terms/* inheritance */.HW)(journal, terms, until);
        this.#sides = terms?.sides ?? [];
        journal.noteLease(true);
        try {
            await this.#write(this.#now() + LIFETIME, owed);
        }
        catch (error) {
            if (!isOvertaken(error))
                throw error;
            journal.noteLease(false);
            return 'another run';
        }
        journal.replace(owed);
        this.#noteCopy(owed);
        return undefined;
    }
    /** A rate limit can keep us from hearing GitHub's time for longer than the lease lasts. */
    #now() {
        const { github, clock } = this.#request;
        return Math.max(github.time(), clock.now() + this.#skew);
    }
    async #read() {
        const terms = await (0,lease_terms/* peekLease */.EP)(this.#request.clone);
        this.#commit = terms?.commit;
        return terms;
    }
    async #write(expiresAt, owed = this.#request.journal.pending()) {
        const { clone, session, holder } = this.#request;
        const sides = this.#sides;
        const terms = { version: lease_terms/* LEASE_VERSION */.wU, session, holder, expiresAt, owed, sides };
        this.#emptyTree ??= await clone.git(['write-tree']);
        const commit = await clone.commit(this.#emptyTree, JSON.stringify(terms));
        await clone.push(lease_terms/* LEASE_REF */.j8, { from: this.#commit, to: commit });
        this.#commit = commit;
    }
    #inTurn(write) {
        const { session, journal, onLost } = this.#request;
        const isOver = () => this.#over.signal.aborted;
        const turn = this.#writing.then(async () => {
            if (isOver())
                return;
            try {
                await write();
            }
            catch (error) {
                if (!isOvertaken(error))
                    throw error;
                // It may have been moved by a push of our own whose reply was lost.
                if ((await this.#read())?.session === session)
                    return write();
                // A release that got through can be followed at once by the next run's lease.
                if (isOver() && journal.pending().length === 0)
                    return;
                this.#over.abort();
                journal.replace(journal.pending().filter(lease_terms/* namesWhatWeMade */.Ad));
                onLost();
            }
        });
        this.#writing = turn.catch(() => undefined);
        return turn;
    }
}
/** A test's tag finds its items, but only its baseline tells its branches from older ones. */
function canBeWorkedOut(undo) {
    return undo.kind === 'item' || (undo.kind === 'test' && undo.branches.length === 0);
}
function isOvertaken(error) {
    return (error instanceof git/* GitError */.X &&
        /stale info|cannot lock ref|failed to (update|lock)/.test(error.message));
}

// EXTERNAL MODULE: ./src/sandbox/lending.ts
var lending = __webpack_require__(9428);
// EXTERNAL MODULE: ./src/sandbox/recovery.ts
var recovery = __webpack_require__(43480);
// EXTERNAL MODULE: ./src/sandbox/repositories.ts
var repositories = __webpack_require__(83415);
// EXTERNAL MODULE: ./src/support/values.ts
var values = __webpack_require__(22657);
// EXTERNAL MODULE: ./src/sandbox/undo.ts
var sandbox_undo = __webpack_require__(68901);
;// CONCATENATED MODULE: ./src/sandbox/side-leases.ts



/** Sandboxes may share a side repository, in which each run switches workflows and makes labels. */
class SideLeases {
    #tenancy;
    #sandbox;
    #held = new Map();
    /** Those that we could not get, or have lost, and why. */
    #barred = new Map();
    constructor(tenancy) {
        this.#tenancy = tenancy;
        this.#sandbox = tenancy.sandbox.toLowerCase();
    }
    async hold(repositories, patience) {
        for (const name of await this.#announce(repositories))
            await this.#take(name, patience);
    }
    /** For cleanup, which does what it can without those that another run has. */
    async holdWhatIsFree(repositories, patience) {
        for (const name of await this.#announce(repositories)) {
            await this.#take(name, patience).catch((error) => {
                this.#barred.set(name, (0,errors/* messageOf */.bD)(error));
            });
        }
    }
    obstacleTo(undo) {
        return (0,sandbox_undo/* repositoriesOf */.Ub)(undo)
            .map((name) => this.#barred.get(name.toLowerCase()))
            .find(Boolean);
    }
    async catchUp() {
        for (const lease of this.#held.values())
            await lease.catchUp();
    }
    async release() {
        const leftovers = await Promise.all([...this.#held.values()].map((lease) => lease.release()));
        return leftovers.flat();
    }
    /** Gives those still to be taken, in the order that all runs keep to, lest two block each other. */
    async #announce(repositories) {
        const names = (0,values/* unique */.Am)(repositories.map((name) => name.toLowerCase()))
            .filter((name) => name !== this.#sandbox && !this.#held.has(name))
            .sort();
        await this.#tenancy.lease.listSides(names);
        return names;
    }
    async #take(name, patience) {
        const { acquire, onWait, onLost } = this.#tenancy;
        const lease = await acquire(name, {
            patience,
            onWait: (terms) => {
                this.#giveWayTo(terms, name);
                onWait(name, terms.holder);
            },
            onLost: () => {
                const reason = `Another run has taken over ${name}.`;
                this.#held.delete(name);
                this.#barred.set(name, reason);
                onLost(new errors/* AbortedError */.oM(reason));
            },
        });
        this.#held.set(name, lease);
        this.#barred.delete(name);
    }
    /** If each run's sandbox is the other's side repository, one of the two has to give up. */
    #giveWayTo({ holder, sides }, name) {
        if (!sides.includes(this.#sandbox) || name > this.#sandbox)
            return;
        throw new errors/* AbortedError */.oM(`${name} is in use by ${holder}, which is waiting for ${this.#tenancy.sandbox}. Try again when it has finished.`);
    }
}

// EXTERNAL MODULE: ./src/sandbox/stamp.ts
var stamp = __webpack_require__(34892);
;// CONCATENATED MODULE: ./src/runner/connection.ts















const LONGEST_WAIT = 60 * support_clock/* MINUTE */.pY;
/** Our line to one sandbox, which both running and cleaning need. */
class Connection {
    session = (0,external_node_crypto_.randomUUID)();
    github;
    cleaner;
    stamp;
    #options;
    #guard = new guard/* WriteGuard */.jF();
    #leases;
    constructor(options) {
        const { host, repository, token, listed, journalFolder } = options;
        this.#options = options;
        this.github = this.actingAs(token);
        this.stamp = (0,stamp/* stamper */.D6)(this.github, repository, this.session);
        const github = this.github.withSignal(new AbortController().signal);
        this.cleaner = {
            github,
            clock: host.clock,
            hurry: options.hurried ? AbortSignal.abort() : host.signal,
            obstacleTo: (undo) => this.#leases?.sides.obstacleTo(undo),
            onSpared: (what, reason) => host.progress.warn(`Spared ${what}: ${reason}`),
            bareTags: new Set(),
            sandboxes: new repositories/* Sandboxes */.Y9(github, this.#guard, listed),
            journal: new sandbox_journal/* Journal */.C(journalFolder, {
                server: host.github.apiUrl,
                sandbox: repository,
                session: this.session,
                pid: host.processes?.own,
            }),
        };
    }
    /** Behind the same guard. */
    actingAs(token) {
        const { host, observe } = this.#options;
        const { clock, signal, progress } = host;
        return (0,client/* createGitHub */.C)({
            ...host.github,
            token,
            clock,
            signal,
            guard: this.#guard,
            observe,
            beforeWrite: async () => {
                await this.#leases?.lease.catchUp();
                await this.#leases?.sides.catchUp();
            },
            warn: (text) => progress.warn(text),
        });
    }
    sandbox() {
        return this.cleaner.sandboxes.admit(this.#options.repository);
    }
    lendToken(name, lease) {
        const { host: { signal }, repository, token, } = this.#options;
        const share = () => lease.renew();
        return (0,lending/* lend */.oF)({ ...this.cleaner, github: this.github, signal, share, repository, name, token });
    }
    clone(repository = this.#options.repository) {
        return this.#cloneOf(repository, this.#options.host.signal);
    }
    /**
     * Runs `work` with the sandbox to itself. What an earlier run still owed is undone before it, and
     * all that the journal holds after it, however it ends.
     */
    async withLease(work, tenancy) {
        const { host, hurried } = this.#options;
        const { journal } = this.cleaner;
        const { refused } = this.#guard;
        refused.addEventListener('abort', () => tenancy.onLost(refused.reason));
        const { lease, sides } = (this.#leases = await this.#moveIn(tenancy));
        const inherited = journal.pending();
        try {
            tenancy.onInherited?.(inherited);
            const used = [...lease.sides, ...inherited.flatMap(({ undo }) => (0,sandbox_undo/* repositoriesOf */.Ub)(undo))];
            await sides.holdWhatIsFree(used, hurried ? 0 : LIFETIME);
            if (inherited.length > 0) {
                host.progress.phase('Cleaning up after an earlier run');
                await (0,recovery/* putBack */.p)(this.cleaner, inherited, host.job);
            }
            await work(lease);
        }
        finally {
            host.progress.phase('Putting the sandbox back');
            // This finds out if we were taken over while the machine slept.
            await Promise.allSettled([lease.renew(), sides.catchUp()]);
            const leftovers = await (0,recovery/* putBack */.p)(this.cleaner, inherited, host.job);
            leftovers.push(...(await sides.release()), ...(await lease.release()));
            journal.compact();
            tenancy.onLeftovers(leftovers);
        }
        refused.throwIfAborted();
    }
    /** Within `withLease`, waits until these repositories are ours alone too. */
    async leaseAlso(repositories) {
        await this.#leases?.sides.hold(repositories, this.#patience());
    }
    /** The entries of a matrix queue for the lease, so a job waits for as long as it can last. */
    #patience() {
        const { hurried, host } = this.#options;
        if (hurried)
            return 0;
        return host.job ? time/* LONGEST_JOB */.zh : LONGEST_WAIT;
    }
    /** Without a signal it waits out outages even after a cancellation. */
    async #cloneOf(name, signal) {
        const { host, token, otherTokens } = this.#options;
        const repository = await this.cleaner.sandboxes.admit(name);
        return git/* Clone */.i.create(repository, { ...host, signal, token, otherTokens, guard: this.#guard });
    }
    async #moveIn({ ended = [], onLost }) {
        const { host, repository: sandbox } = this.#options;
        const { clock, signal, progress, job } = host;
        const { session } = this;
        const onWait = (name, holder) => progress.phase(`Waiting for ${name}, which ${holder} is using`);
        const common = {
            ...{ github: this.cleaner.github, clock, signal, session, ended },
            holder: job?.runUrl ?? 'a run from a terminal',
            onTrouble: (error) => progress.warn(`Could not renew the lease: ${(0,errors/* messageOf */.bD)(error)}`),
        };
        const lease = await Lease.acquire({
            ...common,
            clone: await this.#cloneOf(sandbox),
            journal: this.cleaner.journal,
            patience: this.#patience(),
            onWait: ({ holder }) => onWait('the sandbox', holder),
            onLost: () => {
                // Even our cleanup would now stop the other run's tests.
                this.#guard.shut();
                const message = `Another run has taken over ${sandbox}, and cleans up after this one.`;
                onLost(new errors/* AbortedError */.oM(message));
            },
        });
        const acquire = async (name, request) => {
            const clone = await this.#cloneOf(name);
            // It may be another suite's sandbox. What a dead run owes there is only handed on.
            const scope = { server: host.github.apiUrl, sandbox: name, session };
            const journal = new sandbox_journal/* Journal */.C(clone.directory, scope);
            return Lease.acquire({ ...common, ...request, clone, journal });
        };
        return { lease, sides: new SideLeases({ sandbox, lease, acquire, onWait, onLost }) };
    }
}


/***/ }),

/***/ 95902:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ Broom)
/* harmony export */ });
/* harmony import */ var _github_any_item_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3981);
/* harmony import */ var _github_bulk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41855);
/* harmony import */ var _github_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55772);
/* harmony import */ var _github_items_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3351);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49623);
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50957);
/* harmony import */ var _support_batch_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(92591);
/* harmony import */ var _support_clock_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62309);








/** Removes with one request what cleanup asks it to remove within one second. */
class Broom {
    deleteLabel;
    deleteBranch;
    #close;
    #closed = new Map();
    /** Without clones, each branch takes requests of its own. */
    constructor(github, clock, cloneOf) {
        this.#close = inBulk(clock, {
            fewest: 2,
            most: _github_bulk_js__WEBPACK_IMPORTED_MODULE_1__/* .BULK */ .Zo,
            all: (repository, items) => (0,_github_bulk_js__WEBPACK_IMPORTED_MODULE_1__/* .closeItems */ .N0)(github, repository, items),
            one: (item) => (0,_github_any_item_js__WEBPACK_IMPORTED_MODULE_0__/* .closeItem */ .OE)(github, item),
        });
        this.deleteLabel = inBulk(clock, {
            fewest: 2,
            most: _github_bulk_js__WEBPACK_IMPORTED_MODULE_1__/* .BULK */ .Zo,
            all: (repository, labels) => (0,_github_bulk_js__WEBPACK_IMPORTED_MODULE_1__/* .deleteUnusedLabels */ .ZD)(github, repository, labels.map(({ name }) => name)),
            one: (label) => deleteUnusedLabel(github, label),
        });
        this.deleteBranch = inBulk(clock, {
            fewest: cloneOf ? 1 : Infinity,
            most: 100,
            async all(repository, branches) {
                const updates = branches.map(({ name, sha }) => ({ ref: `refs/heads/${name}`, from: sha }));
                await (await cloneOf?.(repository))?.pushAll(updates);
            },
            one: ({ repository, name }) => (0,_github_files_js__WEBPACK_IMPORTED_MODULE_2__/* .deleteRef */ .jq)(github, repository, `heads/${name}`),
        });
    }
    /** Closes an item once, however often it is asked to. */
    close(item) {
        const closing = this.#closed.get((0,_github_items_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(item)) ?? this.#close(item);
        this.#closed.set((0,_github_items_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(item), closing);
        return closing;
    }
}
/** If a bulk request fails, each thing gets its own, and so its own error. */
function inBulk(clock, ways) {
    const removeAll = async (repository, things) => things.length >= ways.fewest &&
        (await ways.all(repository, things).then(() => true, () => false));
    return (0,_support_batch_js__WEBPACK_IMPORTED_MODULE_6__/* .batched */ .Q)(() => clock.sleep(_support_clock_js__WEBPACK_IMPORTED_MODULE_5__/* .SECOND */ .Z2), (things) => {
        const isGone = new Map();
        for (const name of new Set(things.map(({ repository }) => repository))) {
            const there = things.filter(({ repository }) => repository === name);
            while (there.length > 0) {
                const part = there.splice(0, ways.most);
                const removed = removeAll(name, part);
                for (const thing of part)
                    isGone.set(thing, removed);
            }
        }
        return Promise.resolve(things.map(async (thing) => {
            if (!(await isGone.get(thing)))
                await ways.one(thing);
            return undefined;
        }));
    });
}
/** If an open item has it by now, it is no longer ours alone. */
async function deleteUnusedLabel(github, { repository, name }) {
    const { issues } = github.rest;
    const where = (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_7__.at)(repository);
    if (!(await (0,_github_status_js__WEBPACK_IMPORTED_MODULE_4__/* .ifFound */ .MW)(issues.getLabel({ ...where, name }))))
        return;
    const users = await issues.listForRepo({ ...where, labels: name, state: 'open', per_page: 1 });
    if (users.data.length === 0)
        await (0,_github_status_js__WEBPACK_IMPORTED_MODULE_4__/* .ifFound */ .MW)(issues.deleteLabel({ ...where, name }));
}


/***/ }),

/***/ 78934:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ undoAll)
});

// EXTERNAL MODULE: ./src/github/time.ts
var time = __webpack_require__(58074);
// EXTERNAL MODULE: ./src/support/clock.ts
var support_clock = __webpack_require__(62309);
// EXTERNAL MODULE: ./src/support/deadline.ts
var support_deadline = __webpack_require__(88643);
// EXTERNAL MODULE: ./src/support/errors.ts
var errors = __webpack_require__(87700);
// EXTERNAL MODULE: ./src/sandbox/broom.ts
var sandbox_broom = __webpack_require__(95902);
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
// EXTERNAL MODULE: ./src/support/poll.ts
var poll = __webpack_require__(96442);
// EXTERNAL MODULE: ./src/sandbox/lending.ts
var lending = __webpack_require__(9428);
// EXTERNAL MODULE: ./src/github/items.ts
var items = __webpack_require__(3351);
// EXTERNAL MODULE: ./src/outputs/markers.ts
var markers = __webpack_require__(29797);
// EXTERNAL MODULE: ./src/suite/select.ts
var suite_select = __webpack_require__(25770);
// EXTERNAL MODULE: ./src/sandbox/existing-named.ts
var existing_named = __webpack_require__(42034);
// EXTERNAL MODULE: ./src/sandbox/stamp.ts
var stamp = __webpack_require__(34892);
// EXTERNAL MODULE: ./src/sandbox/undo.ts
var sandbox_undo = __webpack_require__(68901);
;// CONCATENATED MODULE: ./src/sandbox/sweep-named.ts






/**
 * Deletes a label or a milestone that did not exist when the run began. By now its name may stand
 * for somebody else's, or somebody's item may have it, and would lose it for good.
 */
async function sweepNamed({ github, broom, onSpared }, undo) {
    // A run has many labels, and at its own end the broom's look at the open items will do.
    if (undo.kind === 'label' && undo.until === undefined)
        return broom.deleteLabel(undo);
    const find = undo.kind === 'label' ? existing_named/* findLabel */.E7 : existing_named/* findMilestone */.sR;
    const found = await find(github, undo.repository, undo.name);
    if (!found)
        return;
    const objection = await objectionTo(undo, found);
    if (objection === undefined)
        await found.remove();
    else
        onSpared?.((0,sandbox_undo/* describeUndo */.WJ)(undo), objection);
}
async function objectionTo({ since = 0, until = Infinity }, found) {
    const users = await found.users('all');
    const isOfTest = (item) => (0,stamp/* isFixtureLike */.NU)(item) ||
        (0,markers/* markedWorkflows */.nZ)(item.body).some(suite_select/* isOnlyForTests */.Jr) ||
        (item.state === 'closed' && item.createdAt >= since && item.createdAt <= until);
    const user = users.find((one) => !isOfTest(one));
    if (user)
        return `${(0,items/* nameOf */.Vb)(user)} has it.`;
    // A workflow makes one only to put it on an item.
    const isOurs = (0,stamp/* hasStamp */.eN)(found.description ?? '') || users.length > 0 || until === Infinity;
    return isOurs ? undefined : 'It has no stamp, and no item of a test has it.';
}

;// CONCATENATED MODULE: ./src/sandbox/revert.ts









/** One that was published a moment ago is not known to GitHub yet, but will be, and enabled. */
async function restoreWorkflow({ github, clock }, { repository, file, enabled }, deadline) {
    const restore = async () => (await (0,workflows/* setWorkflowEnabled */.xT)(github, repository, file, enabled)) ||
        enabled ||
        !(await (0,files/* getFile */.ly)(github, repository, file));
    if (await (0,poll/* pollUntil */.g)(restore, Boolean, { clock, every: 5 * support_clock/* SECOND */.Z2, atMost: deadline - clock.now() })) {
        return;
    }
    throw new Error('GitHub has not registered it yet, and will enable it when it does.');
}
/** Undoes one thing that is known by its name or number. */
async function revert(cleaner, undo) {
    const { github, round, broom } = cleaner;
    const { repository } = undo;
    const where = (0,repository_name.at)(repository);
    const { repos } = github.rest;
    switch (undo.kind) {
        case 'item': {
            const ref = { ...undo, kind: undo.itemKind };
            const item = await (round?.snapshot.item(ref) ?? (0,any_item/* getItem */.Gq)(github, ref));
            if (item?.state === 'open')
                await (round?.broom ?? broom).close(item);
            return;
        }
        case 'label':
        case 'milestone':
            return sweepNamed(cleaner, undo);
        case 'secret':
            return (0,lending/* takeBack */.zH)(github, undo);
        case 'file': {
            const { path, branch } = undo;
            const file = await (0,files/* getFile */.ly)(github, repository, path, branch);
            const message = 'Remove the asset of an end-to-end test';
            if (file)
                await (0,github_status/* ifFound */.MW)(repos.deleteFile({ ...where, path, branch, sha: file.sha, message }));
        }
    }
}

// EXTERNAL MODULE: ./src/github/analyses.ts
var analyses = __webpack_require__(93613);
// EXTERNAL MODULE: ./src/github/runs.ts
var github_runs = __webpack_require__(23662);
// EXTERNAL MODULE: ./src/github/snapshot.ts
var github_snapshot = __webpack_require__(81127);
// EXTERNAL MODULE: ./src/sandbox/sweep-branches.ts
var sweep_branches = __webpack_require__(86536);
// EXTERNAL MODULE: ./src/sandbox/sweep-items.ts
var sweep_items = __webpack_require__(23182);
;// CONCATENATED MODULE: ./src/sandbox/sweep.ts










const ACTIONS_BOT = 'github-actions[bot]';
/** How long after a run's end GitHub may date what the run wrote. */
const LAST_WRITE = 10 * support_clock/* SECOND */.Z2;
/** Finds what one test made, by its stamps and by the markers of its runs, and removes it. */
async function sweep(cleaner, undo, attempt) {
    const { github, round, broom, sandboxes } = cleaner;
    const listed = [...(round?.runs.values() ?? [])].flat().filter((run) => mayBeOurs(run, undo));
    // A run that was active then may have made something that the round's snapshot lacks.
    const isAtRest = round !== undefined && !listed.some(isActive);
    const runs = isAtRest ? listed : [];
    // Callers come first, so that none starts a worker after we have looked for that one's runs.
    for (const { file } of isAtRest ? [] : undo.workflows) {
        runs.push(...(await stopRuns(cleaner, undo, file, attempt)));
    }
    const worked = runs.filter(({ conclusion }) => conclusion !== 'skipped');
    const snapshot = isAtRest ? round.snapshot : new github_snapshot/* Snapshot */.F(github, undo.since);
    const spared = new Map();
    const tools = {
        ...{ github, snapshot, undo, attempt },
        broom: round?.broom ?? broom,
        runIds: worked.map(({ id }) => id),
        runsEnded: Math.min(Math.max(...worked.map((run) => (isActive(run) ? Infinity : run.updatedAt + LAST_WRITE))), undo.atRest ? (undo.until ?? Infinity) : Infinity),
        spare: (what, reason) => spared.set(what, reason),
    };
    for (const name of undo.repositories) {
        const repository = await sandboxes.admit(name);
        await (0,sweep_items/* sweepItems */.N)(tools, await snapshot.itemsUpdatedSince(repository, undo.since));
    }
    for (const repository of undo.fixtureBranches)
        await (0,sweep_branches/* sweepFixtureBranches */._o)(tools, repository);
    for (const branch of worked.length > 0 ? undo.branches : []) {
        await attempt((0,sweep_branches/* describeBranch */.A9)(branch), () => (0,sweep_branches/* sweepNamedBranches */.a8)(tools, branch));
    }
    for (const release of undo.releases) {
        await attempt(`release and tag ${release.tag} in ${release.repository}`, () => sweepRelease(tools, release, cleaner.bareTags));
    }
    for (const [what, reason] of spared)
        cleaner.onSpared?.(what, reason);
    for (const { file } of undo.analyses && worked.length > 0 ? undo.workflows : []) {
        await attempt(`code-scanning analyses of ${file}`, () => sweepAnalyses(tools, file));
    }
}
function mayBeOurs(run, { until = Infinity, actor }) {
    return run.createdAt <= until && (!actor || [actor, ACTIONS_BOT].includes(run.actor));
}
function isActive(run) {
    return run.conclusion === undefined;
}
async function stopRuns({ github, clock }, undo, file, attempt) {
    const list = async () => (await (0,github_runs/* runsSince */.NV)(github, undo.repository, file, undo.since)).filter((run) => mayBeOurs(run, undo));
    const polling = { clock, every: 5 * support_clock/* SECOND */.Z2, atMost: support_clock/* MINUTE */.pY };
    let runs = await list();
    for (const force of [false, true]) {
        if (!runs.some(isActive))
            return runs;
        for (const run of runs.filter(isActive)) {
            await attempt(`run ${run.url}`, () => (0,github_runs/* cancelRun */.Su)(github, run, force));
        }
        runs = await (0,poll/* pollUntil */.g)(list, (listed) => !listed.some(isActive), polling);
    }
    for (const run of runs.filter(isActive)) {
        await attempt(`run ${run.url}`, () => Promise.reject(new Error('It goes on though it was cancelled.')));
    }
    return runs;
}
/** The release goes first, since an immutable one protects its tag. */
async function sweepRelease({ github, undo, spare }, { repository, tag }, bareTags = new Set()) {
    const where = (0,repository_name.at)(repository);
    const [ref, key] = [`tags/${tag}`, `${undo.tag} ${repository} ${tag}`];
    const release = (await (0,github_status/* ifFound */.MW)(github.rest.repos.getReleaseByTag({ ...where, tag })))?.data;
    // A sample can fix the tag, which then does not tell whose it is.
    const isOurs = tag.includes(undo.tag) || (release ? release.name?.includes(undo.tag) : bareTags.has(key));
    if (isOurs) {
        bareTags.add(key);
        if (release) {
            await (0,github_status/* ifFound */.MW)(github.rest.repos.deleteRelease({ ...where, release_id: release.id }));
        }
        await (0,files/* deleteRef */.jq)(github, repository, ref);
        bareTags.delete(key);
    }
    else if (!release && (await (0,files/* hasRef */.oX)(github, repository, ref))) {
        spare(`tag ${tag} in ${repository}`, 'Without its release, nothing says whose it is.');
    }
}
/** Deleting the analysis removes its alerts. Dismissing them would hide the next run's too. */
async function sweepAnalyses({ github, undo, runsEnded }, file) {
    const { repository, since, until = Infinity } = undo;
    for (const { id, createdAt } of await (0,analyses/* analysesSince */.N)(github, repository, file, since)) {
        // A dead run's workflow goes on without it.
        if (createdAt > Math.max(until, runsEnded))
            continue;
        await (0,github_status/* ifFound */.MW)(github.rest.codeScanning.deleteAnalysis({
            ...(0,repository_name.at)(repository),
            analysis_id: id,
            confirm_delete: 'true',
        }));
    }
}

;// CONCATENATED MODULE: ./src/sandbox/cleanup.ts








const REGISTRATION_GRACE = 2 * support_clock/* MINUTE */.pY;
/** Long enough for any rate limit to lift. */
const DEADLINE = 70 * support_clock/* MINUTE */.pY;
/** A cancelled job has five minutes left, and its workflows matter more than its litter. */
const HURRIED_DEADLINE = 3 * support_clock/* MINUTE */.pY;
/** Undoes entries. Those that fail, or do not make the deadline, stay in the journal. */
async function undoAll(cleaner, entries) {
    const { clock, hurry, journal } = cleaner;
    const ofKind = (...kinds) => entries.filter(({ undo }) => kinds.includes(undo.kind));
    const ample = { clock, after: DEADLINE, reason: new Error('Cleanup ran out of time.') };
    const tight = { ...ample, hurry: hurry && { signal: hurry, after: HURRIED_DEADLINE } };
    // A lent token must not wait for runs to stop.
    const lent = await within(ample, cleaner, (timed) => undoTogether(timed, ofKind('secret')));
    const litter = await within(tight, cleaner, async (timed) => {
        const made = [
            ...(await undoTogether(timed, ofKind('test'))),
            ...(await undoTogether(timed, ofKind('item', 'file'))),
        ];
        // What was left open may still wear a label, which would then pass for somebody else's.
        const named = made.length === 0 ? ofKind('label', 'milestone') : ofKind('milestone');
        return [...made, ...(await undoTogether(timed, named))];
    });
    // Workflows come last, so that none hears the rest.
    const workflows = ofKind('workflow');
    for (const entry of workflows.filter((one) => isSuperseded(one, workflows))) {
        journal.settle(entry);
    }
    const states = workflows.filter((one) => !isSuperseded(one, workflows));
    if (states.some(({ undo }) => undo.kind === 'workflow' && undo.enabled)) {
        await clock.sleep(time/* EVENT_DELAY */.TG);
    }
    const stuck = await within(ample, cleaner, (timed) => undoTogether(timed, states));
    return [...lent, ...litter, ...stuck];
}
function within(deadline, cleaner, work) {
    return (0,support_deadline/* withDeadline */.N)(deadline, (signal) => work({ ...cleaner, github: cleaner.github.withSignal(signal) }));
}
async function undoTogether(cleaner, entries) {
    const registeredBy = cleaner.clock.now() + REGISTRATION_GRACE;
    const broom = new sandbox_broom/* Broom */.K(cleaner.github, cleaner.clock);
    const undoOne = async (entry) => {
        const { undo } = entry;
        const failures = [];
        const attempt = async (what, step) => {
            await step().catch((error) => failures.push({ what, reason: (0,errors/* messageOf */.bD)(error) }));
        };
        await attempt((0,sandbox_undo/* describeUndo */.WJ)(undo), async () => {
            for (const name of (0,sandbox_undo/* repositoriesOf */.Ub)(undo))
                await cleaner.sandboxes.admit(name);
            if (undo.kind === 'test')
                await sweep({ ...cleaner, broom }, undo, attempt);
            else if (undo.kind === 'workflow')
                await restoreWorkflow(cleaner, undo, registeredBy);
            else
                await revert({ ...cleaner, broom }, undo);
        });
        if (failures.length === 0)
            cleaner.journal.settle(entry);
        return failures;
    };
    return (await Promise.all(entries.map(undoOne))).flat();
}
/** Of several states noted for one workflow, only the oldest is not of our own making. */
function isSuperseded(entry, all) {
    const key = ({ undo }) => `${undo.repository.toLowerCase()} ${undo.kind === 'workflow' ? undo.file : ''}`;
    return all.find((other) => key(other) === key(entry)) !== entry;
}


/***/ }),

/***/ 42034:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E7: () => (/* binding */ findLabel),
/* harmony export */   ME: () => (/* binding */ listLabels),
/* harmony export */   k4: () => (/* binding */ listMilestones),
/* harmony export */   sR: () => (/* binding */ findMilestone)
/* harmony export */ });
/* harmony import */ var _github_items_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3351);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49623);
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50957);



async function listLabels(github, repository) {
    const where = { ...(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(repository), per_page: 100 };
    const labels = await github.paginate(github.rest.issues.listLabelsForRepo, where);
    return labels.map((label) => fromLabel(github, repository, label));
}
async function findLabel(github, repository, name) {
    const reply = await (0,_github_status_js__WEBPACK_IMPORTED_MODULE_1__/* .ifFound */ .MW)(github.rest.issues.getLabel({ ...(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(repository), name }));
    return reply && fromLabel(github, repository, reply.data);
}
async function listMilestones(github, repository) {
    const { issues } = github.rest;
    const where = (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(repository);
    const all = await github.paginate(issues.listMilestones, {
        ...where,
        state: 'all',
        per_page: 100,
    });
    return all.map(({ title, description, number }) => ({
        kind: 'milestone',
        name: title,
        number,
        description,
        isOn: (item) => item.milestone?.number === number,
        users: (state) => itemsWith(github, repository, { milestone: String(number), state }),
        remove: () => (0,_github_status_js__WEBPACK_IMPORTED_MODULE_1__/* .ifFound */ .MW)(issues.deleteMilestone({ ...where, milestone_number: number })),
    }));
}
async function findMilestone(github, repository, title) {
    return (await listMilestones(github, repository)).find(({ name }) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_2__/* .sameName */ .q)(name, title));
}
function fromLabel(github, repository, { name, description }) {
    return {
        kind: 'label',
        name,
        description,
        isOn: (item) => item.labels.some((label) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_2__/* .sameName */ .q)(label, name)),
        users: (state) => itemsWith(github, repository, { labels: name, state }),
        remove: () => (0,_github_status_js__WEBPACK_IMPORTED_MODULE_1__/* .ifFound */ .MW)(github.rest.issues.deleteLabel({ ...(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(repository), name })),
    };
}
async function itemsWith(github, repository, filter) {
    const request = { ...(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(repository), ...filter, per_page: 100 };
    const issues = await github.paginate(github.rest.issues.listForRepo, request);
    return issues.map((issue) => (0,_github_items_js__WEBPACK_IMPORTED_MODULE_0__/* .fromIssue */ .ek)(repository, issue));
}


/***/ }),

/***/ 51015:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F9: () => (/* binding */ cloneEnvironment),
/* harmony export */   Ud: () => (/* binding */ plainEnvironment),
/* harmony export */   h1: () => (/* binding */ LOCATION_VARIABLE),
/* harmony export */   zY: () => (/* binding */ SANDBOX_REMOTE)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);

/** A git hook that starts us sets these, and they would point every command at the user's checkout. */
const LOCATION_VARIABLE = /^GIT_(DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|COMMON_DIR|PREFIX|NAMESPACE)$/;
/** These can make git write its settings and headers, and so the token, to a file. */
const TRACE_VARIABLE = /^GIT_(TRACE|CURL_VERBOSE)/;
/**
 * What commands call the sandbox. The user's git config could lead `origin`, or the URL itself,
 * away from the repository that was verified. It has no rule for this, and git rewrites only once.
 */
const SANDBOX_REMOTE = 'gh-aw-e2e:sandbox';
function plainEnvironment(env) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => !LOCATION_VARIABLE.test(name) && !TRACE_VARIABLE.test(name)));
}
/** The token travels in the environment, which keeps it out of arguments and config files. */
function cloneEnvironment(env, url, token) {
    const credentials = Buffer.from(`x-access-token:${token}`).toString('base64');
    const settings = [
        [`http.${url}.extraheader`, ''],
        [`http.${url}.extraheader`, `Authorization: Basic ${credentials}`],
        [`url.${url}.insteadOf`, SANDBOX_REMOTE],
        [`url.${url}.pushInsteadOf`, SANDBOX_REMOTE],
        ['http.lowSpeedLimit', '1'],
        ['http.lowSpeedTime', '120'],
        ['credential.helper', ''],
        ['core.hooksPath', node_os__WEBPACK_IMPORTED_MODULE_0__.devNull],
        ['core.autocrlf', 'false'],
        ['commit.gpgSign', 'false'],
        ['push.gpgSign', 'false'],
        ['push.followTags', 'false'],
        // With `only`, a push would send nothing and still succeed.
        ['push.recurseSubmodules', 'no'],
        ['push.pushOption', ''],
        ['gc.auto', '0'],
        ['maintenance.auto', 'false'],
        ['user.name', 'gh-aw-e2e'],
        ['user.email', 'gh-aw-e2e@users.noreply.invalid'],
    ];
    return {
        ...plainEnvironment(env),
        LC_ALL: 'C',
        GIT_TERMINAL_PROMPT: '0',
        GIT_LITERAL_PATHSPECS: '1',
        // The user's own config can switch these on too, and only the environment overrides that.
        GIT_TRACE2: '0',
        GIT_TRACE2_EVENT: '0',
        GIT_TRACE2_PERF: '0',
        GIT_CONFIG_COUNT: String(settings.length),
        ...Object.fromEntries(settings.flatMap(([key, value], index) => [
            [`GIT_CONFIG_KEY_${index}`, key],
            [`GIT_CONFIG_VALUE_${index}`, value],
        ])),
    };
}


/***/ }),

/***/ 78917:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ Clone),
  X: () => (/* binding */ GitError)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/@actions/io/lib/io.js
var io = __webpack_require__(88701);
// EXTERNAL MODULE: ./src/support/pipe.ts
var pipe = __webpack_require__(31367);
// EXTERNAL MODULE: ./src/support/redact.ts
var redact = __webpack_require__(50742);
// EXTERNAL MODULE: ./src/sandbox/git-environment.ts
var git_environment = __webpack_require__(51015);
// EXTERNAL MODULE: ./src/support/backoff.ts
var backoff = __webpack_require__(28295);
// EXTERNAL MODULE: ./src/support/errors.ts
var errors = __webpack_require__(87700);
;// CONCATENATED MODULE: ./src/sandbox/git-outages.ts


/** What git and curl say, with `LC_ALL=C`, of a server that fails, throttles or hangs up. */
const OUTAGE = new RegExp([
    String.raw `(returned error:|HTTP) (5\d\d|408|429)`,
    'Internal Server Error',
    'RPC failed; curl',
    'Empty reply from server',
    '(Recv|Send) failure',
    'Connection (was )?reset',
    'Failed to connect',
    'Could not resolve host',
    'timed out',
    'Operation too slow',
    'transfer closed',
    'early EOF',
    'unexpected disconnect while reading',
    'TLS connection was non-properly terminated',
].join('|'), 'i');
/** Git follows these with words of a broken connection too. */
const REFUSAL = /(returned error:|HTTP) (40[0-7]|41\d|422)/;
function isOutage(error) {
    return OUTAGE.test((0,errors/* messageOf */.bD)(error)) && !REFUSAL.test((0,errors/* messageOf */.bD)(error));
}
/** Repeats a git command that talks to a server until an outage is over, or has lasted too long. */
async function outlastingOutages({ clock, signal }, command) {
    for (let failures = 0;;) {
        try {
            return await command(failures > 0);
        }
        catch (error) {
            const wait = isOutage(error) ? (0,backoff/* backoff */.J)(++failures) : undefined;
            if (wait === undefined)
                throw error;
            await clock.sleep(wait, signal);
        }
    }
}

;// CONCATENATED MODULE: ./src/sandbox/git.ts







/** So that a second fetch of a branch brings only what has changed. */
const TRACK_BRANCHES = '--refmap=+refs/heads/*:refs/remotes/origin/*';
class GitError extends Error {
    name = 'GitError';
}
/** A temporary repository whose one remote is a sandbox. The token is never written to disk. */
class Clone {
    directory;
    repository;
    #access;
    #program;
    constructor(repository, access, program) {
        this.directory = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(access.tempDirectory, 'clone-'));
        this.repository = repository;
        this.#access = access;
        this.#program = program;
    }
    static async create(repository, access) {
        // Or else the whole PATH would be searched for each command.
        const program = await access.clock.busy(() => (0,io.which)('git', true));
        const clone = new Clone(repository, access, program);
        await clone.git(['init', '--quiet', '--template=']);
        // gh-aw compiles in the clone, and seeds fuzzy schedules from this remote.
        await clone.git(['remote', 'add', 'origin', repository.cloneUrl]);
        return clone;
    }
    async git(args, invocation) {
        if (args[0] === 'push')
            throw new Error('Only Clone.push may push, since it asks the guard.');
        return this.#run(args, invocation);
    }
    /** Gives the commit that a remote ref points at, or nothing if there is no such ref. */
    async fetch(ref) {
        const options = ['--quiet', '--no-tags', '--depth=1', TRACK_BRANCHES];
        const args = ['fetch', ...options, git_environment/* SANDBOX_REMOTE */.zY, ref];
        try {
            await outlastingOutages(this.#access, () => this.#run(args));
        }
        catch (error) {
            if (error instanceof GitError && error.message.includes("couldn't find remote ref")) {
                return undefined;
            }
            throw error;
        }
        return this.#run(['rev-parse', 'FETCH_HEAD']);
    }
    push(ref, commits) {
        return this.pushAll([{ ref, ...commits }]);
    }
    /** Moves all the remote refs, or none. */
    async pushAll(updates) {
        // Without a ref, git would choose what to push.
        if (updates.length === 0)
            return;
        const rewrites = await Promise.all(updates.map((update) => this.#rewrites(update)));
        const args = [
            ...['push', '--quiet', ...(updates.length > 1 ? ['--atomic'] : [])],
            ...updates.map(({ ref, from = '' }) => `--force-with-lease=${ref}:${from}`),
            ...[git_environment/* SANDBOX_REMOTE */.zY, ...updates.map(({ ref, to = '' }) => `${to}:${ref}`)],
        ];
        await outlastingOutages(this.#access, async (isRepeat) => {
            for (const [index, { ref }] of updates.entries()) {
                this.#access.guard.checkPush(this.repository.name, ref, {
                    rewrites: rewrites[index] !== false,
                });
            }
            await this.#run(args).catch(async (error) => {
                // An earlier try may have worked, though its reply was lost.
                if (!isRepeat || isOutage(error) || !(await this.#haveArrived(updates)))
                    throw error;
            });
        });
    }
    commit(tree, message, parent) {
        return this.git(['commit-tree', tree, ...(parent ? ['-p', parent] : [])], { input: message });
    }
    /** The files of a tree that hold one of our tokens, in any of its forms. */
    async filesWithToken(tree) {
        const { token, otherTokens = [] } = this.#access;
        const input = [token, ...otherTokens].flatMap((one) => (0,redact/* formsOf */.X)(one ?? '')).join('\n');
        const args = ['grep', '--files-with-matches', '-z', '--fixed-strings', '-f', '-', tree];
        const found = await this.#run(args, { input, mayDecline: true });
        return found.split('\0').flatMap((line) => line.slice(tree.length + 1) || []);
    }
    async #rewrites({ ref, from, to }) {
        if (!to || !ref.startsWith('refs/heads/'))
            return true;
        if (!from)
            return false;
        return (await this.#run(['rev-list', '--max-count=1', from, `^${to}`])) !== '';
    }
    async #haveArrived(updates) {
        const refs = updates.map(({ ref }) => ref);
        const listing = await this.#run(['ls-remote', git_environment/* SANDBOX_REMOTE */.zY, ...refs]);
        const lines = listing.split('\n').map((line) => line.split('\t'));
        return updates.every(({ ref, to }) => lines.find(([, name]) => name === ref)?.[0] === to);
    }
    async #run(args, invocation = {}) {
        const { input, cwd = this.directory, mayDecline } = invocation;
        const { clock, env: inherited, token } = this.#access;
        const env = cwd === this.directory
            ? (0,git_environment/* cloneEnvironment */.F9)(inherited, this.repository.cloneUrl, token)
            : (0,git_environment/* plainEnvironment */.Ud)(inherited);
        const { exitCode, stdout, stderr } = await (0,pipe/* pipeThrough */.W)(this.#program, args, {
            clock,
            cwd,
            env,
            input,
        });
        if (exitCode === 0 || (exitCode === 1 && mayDecline)) {
            return stdout.toString().replace(/\n$/, '');
        }
        throw new GitError(`git ${args[0] ?? ''} failed: ${(0,redact/* redact */.E)(stderr.trim(), [token])}`);
    }
}


/***/ }),

/***/ 37416:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ Journal),
/* harmony export */   O: () => (/* binding */ entrySchema)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2503);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49623);
/* harmony import */ var _suite_yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56480);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(87700);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(22657);
/* harmony import */ var _undo_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68901);









const JOURNAL_FILE = 'journal.jsonl';
const JOURNAL_VERSION = 1;
const entrySchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), undo: _undo_js__WEBPACK_IMPORTED_MODULE_4__/* .undoSchema */ .MN });
/** One folder can hold what is owed to several sandboxes. */
const scopeSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    server: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    sandbox: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    session: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    /** The id of the session's process. */
    pid: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().int().positive().optional(),
});
const version = zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(JOURNAL_VERSION);
const owedSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([
    entrySchema.extend({ version, scope: scopeSchema }),
    // So that the post step gives the lease back even if nothing else is owed.
    zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ version, id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), scope: scopeSchema, lease: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(true) }),
]);
const lineSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([owedSchema, zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ version, done: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() })]);
/** What must still be undone. Each line is on disk before the change that it undoes is made. */
class Journal {
    #path;
    #scope;
    #owed = new Map();
    constructor(folder, scope) {
        this.#path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, JOURNAL_FILE);
        this.#scope = scope;
        this.compact();
    }
    /** The sandboxes to which something is still owed. */
    static scopesIn(folder) {
        const scopes = [...readOwed((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, JOURNAL_FILE)).values()].map(({ scope }) => scope);
        return [...new Map(scopes.map((scope) => [JSON.stringify(scope), scope])).values()];
    }
    /** Oldest first, whichever run on this sandbox wrote them. */
    pending() {
        return this.#undos().map(({ id, undo }) => ({ id, undo }));
    }
    /** The runs that wrote what is pending. */
    sessions() {
        return this.#undos().map(({ scope }) => scope.session);
    }
    /** Makes these the pending entries. */
    replace(entries) {
        const dropped = this.pending().filter(({ id }) => !entries.some((entry) => entry.id === id));
        for (const { id, undo } of entries)
            this.add(undo, id);
        for (const entry of dropped)
            this.settle(entry);
    }
    /** With the id of an earlier entry, it takes that one's place. */
    add(undo, id = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()) {
        this.#owe({ version: JOURNAL_VERSION, id, scope: this.#scope, undo });
        return { id, undo };
    }
    /** Says whether this session may be holding the lease. If it is not, no earlier one is. */
    noteLease(held) {
        const scope = this.#scope;
        if (held)
            this.#owe({ version: JOURNAL_VERSION, id: scope.session, scope, lease: true });
        else
            for (const line of this.#inScope().filter((one) => 'lease' in one))
                this.settle(line);
    }
    settle({ id }) {
        if (this.#owed.delete(id))
            this.#append({ version: JOURNAL_VERSION, done: id });
    }
    /** Leaves only what is owed, and no file if that is nothing. Others may have written to it too. */
    compact() {
        const own = [...this.#owed].filter(([, { scope }]) => scope.session === this.#scope.session);
        this.#owed = new Map([...readOwed(this.#path), ...own]);
        if (this.#owed.size === 0) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(this.#path, { force: true });
            return;
        }
        const lines = [...this.#owed.values()].map((line) => `${JSON.stringify(line)}\n`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(this.#path), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(`${this.#path}.new`, lines.join(''));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(`${this.#path}.new`, this.#path);
    }
    #inScope() {
        const { server, sandbox } = this.#scope;
        return [...this.#owed.values()].filter(({ scope }) => scope.server === server && (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__/* .sameName */ .q)(scope.sandbox, sandbox));
    }
    #undos() {
        return this.#inScope().filter((line) => 'undo' in line);
    }
    #owe(line) {
        this.#append(line);
        this.#owed.set(line.id, line);
    }
    #append(line) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(this.#path), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync)(this.#path, `${JSON.stringify(line)}\n`);
    }
}
function readOwed(path) {
    const owed = new Map();
    const lines = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(path) ? (0,_suite_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g7)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path)).split('\n') : [];
    for (const [index, text] of lines.entries()) {
        const value = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_7__/* .parseJson */ .qF)(text);
        // A kill can cut the last line short. Its change was then never made.
        if (text.trim() === '' || (value === undefined && index === lines.length - 1))
            continue;
        const line = lineSchema.safeParse(value).data;
        if (!line) {
            throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(Number((0,_support_values_js__WEBPACK_IMPORTED_MODULE_7__/* .mappingOf */ .GS)(value).version) > JOURNAL_VERSION
                ? `${path}:${index + 1}: a newer gh-aw-e2e wrote this. Run its clean command, or upgrade.`
                : `${path}:${index + 1}: this is no journal entry. Repair or delete the line; the others still say what to clean up.`);
        }
        if ('done' in line)
            owed.delete(line.done);
        else
            owed.set(line.id, line);
    }
    return owed;
}


/***/ }),

/***/ 69447:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ad: () => (/* binding */ namesWhatWeMade),
/* harmony export */   EP: () => (/* binding */ peekLease),
/* harmony export */   HW: () => (/* binding */ inheritance),
/* harmony export */   j8: () => (/* binding */ LEASE_REF),
/* harmony export */   wU: () => (/* binding */ LEASE_VERSION)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87700);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22657);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37416);




const LEASE_REF = 'refs/gh-aw-e2e/lease';
const LEASE_VERSION = 1;
const termsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(LEASE_VERSION),
    session: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    holder: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** On GitHub's clock. */
    expiresAt: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    /** A copy of the journal, for a successor on another machine. */
    owed: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_journal_js__WEBPACK_IMPORTED_MODULE_0__/* .entrySchema */ .O),
    /** The side repositories whose leases it holds, or is about to take. */
    sides: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).default([]),
});
/** Reads the lease, if there is one, without taking it. */
async function peekLease(clone) {
    const commit = await clone.fetch(LEASE_REF);
    return commit === undefined ? undefined : { ...(await readTerms(clone, commit)), commit };
}
/** What falls to whoever takes over from `terms`. The dead run's time ends at `until`. */
function inheritance(journal, terms, until) {
    // Our journal is newer than the copy in its own session's lease. With any other lease, or none,
    // a run has taken over since, and what it has put right may have been changed on purpose.
    const isOurs = terms !== undefined && journal.sessions().includes(terms.session);
    const local = journal.pending().filter((entry) => isOurs || namesWhatWeMade(entry));
    return [...(isOurs ? [] : (terms?.owed ?? [])), ...local].map((entry) => bounded(entry, until));
}
/** Such an undo is right however late it comes, and whoever has had the sandbox meanwhile. */
function namesWhatWeMade({ undo }) {
    return undo.kind === 'item' || undo.kind === 'file' || undo.kind === 'secret';
}
async function readTerms(clone, commit) {
    const value = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(await clone.git(['show', '--no-patch', '--no-show-signature', '--format=%B', commit]));
    const terms = termsSchema.safeParse(value).data;
    if (terms)
        return terms;
    const { name, cloneUrl } = clone.repository;
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AbortedError */ .oM(Number((0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .mappingOf */ .GS)(value).version) > LEASE_VERSION
        ? `A newer gh-aw-e2e holds ${name}. Upgrade, or run its clean command.`
        : `${LEASE_REF} in ${name} is no lease. Remove it: git push ${cloneUrl} :${LEASE_REF}`);
}
/** Whatever happened after a run's end is not that run's to clean up. */
function bounded({ id, undo }, until) {
    const hasEnd = undo.kind === 'test' || undo.kind === 'label' || undo.kind === 'milestone';
    return { id, undo: hasEnd ? { ...undo, until: undo.until ?? until } : undo };
}


/***/ }),

/***/ 9428:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bo: () => (/* binding */ refuseLendingInCi),
/* harmony export */   fR: () => (/* binding */ checkTakenBack),
/* harmony export */   oF: () => (/* binding */ lend),
/* harmony export */   zH: () => (/* binding */ takeBack)
/* harmony export */ });
/* harmony import */ var _github_capabilities_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81165);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49623);
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50957);
/* harmony import */ var _github_time_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58074);
/* harmony import */ var _support_clock_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62309);
/* harmony import */ var _support_deadline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88643);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87700);







/** How long after its undo was written a secret is taken for ours, if we died in between. */
const LONGEST_DELIVERY = 5 * _support_clock_js__WEBPACK_IMPORTED_MODULE_3__/* .MINUTE */ .pY;
function refuseLendingInCi({ job, env }, name) {
    if (!job && /^(|0|false)$/i.test(env.CI ?? ''))
        return;
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`--lend-token is for a laptop, and this is CI, where a lost runner would leave the token behind. Set the secret once instead: gh secret set ${name}`);
}
/** Stores the token as a secret of the sandbox. The journal takes it back. */
async function lend(loan) {
    const { github, clock, signal, journal, repository, name } = loan;
    // Before the undo is written, which could otherwise take a secret that was set a moment ago.
    await refuseToOverwrite(loan);
    const box = await seal(loan);
    const since = github.time() - _github_time_js__WEBPACK_IMPORTED_MODULE_2__/* .CLOCK_SLACK */ .A;
    const undo = { kind: 'secret', repository, name, since };
    const entry = journal.add({ ...undo, until: since + LONGEST_DELIVERY });
    // No retry may get through after the time that the undo covers.
    const reason = new _support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .AbortedError */ .oM(`GitHub did not confirm the secret ${name} in time. Try again.`);
    await (0,_support_deadline_js__WEBPACK_IMPORTED_MODULE_4__/* .withDeadline */ .N)({ clock, after: LONGEST_DELIVERY - _support_clock_js__WEBPACK_IMPORTED_MODULE_3__/* .MINUTE */ .pY, reason }, async (deadline) => {
        await loan.share();
        const { actions } = github.withSignal(AbortSignal.any([deadline, signal])).rest;
        const request = actions.createOrUpdateRepoSecret({
            ...(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__.at)(repository),
            secret_name: name,
            ...box,
        });
        if (!(await (0,_github_status_js__WEBPACK_IMPORTED_MODULE_1__/* .unless */ .NJ)([403], request)))
            throw mayNotLend(repository);
    });
    journal.add({ ...undo, until: github.time() + _github_time_js__WEBPACK_IMPORTED_MODULE_2__/* .CLOCK_SLACK */ .A }, entry.id);
    await loan.share();
}
/** A secret that was written at any other time is somebody else's, and stays. */
async function takeBack(github, { repository, name, since, until }) {
    const where = { ...(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__.at)(repository), secret_name: name };
    const secret = await (0,_github_status_js__WEBPACK_IMPORTED_MODULE_1__/* .ifFound */ .MW)(github.rest.actions.getRepoSecret(where));
    const written = Date.parse(secret?.data.updated_at ?? '');
    if (written >= since && written <= until) {
        await (0,_github_status_js__WEBPACK_IMPORTED_MODULE_1__/* .ifFound */ .MW)(github.rest.actions.deleteRepoSecret(where));
    }
}
/** Other leftovers are litter. A run that leaves the token behind must not end green. */
function checkTakenBack(journal) {
    for (const { undo } of journal.pending()) {
        if (undo.kind !== 'secret')
            continue;
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .AbortedError */ .oM(`The lent token may still be in ${undo.repository}. Run "gh-aw-e2e clean", or: gh secret delete ${undo.name} --repo ${undo.repository}`);
    }
}
/** An organisation's secret counts, since ours would hide it. */
async function refuseToOverwrite({ github, repository, name }) {
    const names = await (0,_github_capabilities_js__WEBPACK_IMPORTED_MODULE_0__/* .secretNames */ .XG)(github, repository);
    if (!names)
        throw mayNotLend(repository);
    if (!names.includes(name.toUpperCase()))
        return;
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${repository} already has the secret ${name}, and it was left as it is. Drop --lend-token to use it.`);
}
async function seal({ github, clock, repository, token, }) {
    const key = await (0,_github_status_js__WEBPACK_IMPORTED_MODULE_1__/* .unless */ .NJ)([403, 404], github.rest.actions.getRepoPublicKey((0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__.at)(repository)));
    if (!key)
        throw mayNotLend(repository);
    // It is large, and only lending needs it.
    const { default: sodium } = await clock.busy(() => __webpack_require__.e(/* import() */ 768).then(__webpack_require__.bind(__webpack_require__, 54768)));
    await clock.busy(() => sodium.ready);
    const box = sodium.crypto_box_seal(token, Buffer.from(key.data.key, 'base64'));
    return { key_id: key.data.key_id, encrypted_value: Buffer.from(box).toString('base64') };
}
function mayNotLend(repository) {
    return new _support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .AbortedError */ .oM(`The token may not list and set the secrets of ${repository}, so it was not lent. Give it write access to secrets, or drop --lend-token.`);
}


/***/ }),

/***/ 43480:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ putBack)
/* harmony export */ });
/* harmony import */ var _support_clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62309);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87700);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22657);
/* harmony import */ var _cleanup_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78934);
/* harmony import */ var _switchboard_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48975);
/* harmony import */ var _undo_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68901);






/** How long after its creation a run may still be missing from the list. */
const LISTING_DELAY = 20 * _support_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2;
const ITEM_EVENTS = ['issues', 'pull_request', 'pull_request_target', 'discussion'];
const EVENTS_OF_UNDOING = {
    test: [...ITEM_EVENTS, 'issue_comment', 'push', 'delete', 'release'],
    item: ITEM_EVENTS,
    file: ['push'],
    label: [...ITEM_EVENTS, 'label'],
    milestone: [...ITEM_EVENTS, 'milestone'],
    secret: [],
    workflow: [],
};
/**
 * Undoes all that the journal holds. For the `inherited` entries, which an earlier run left, the
 * workflows that listen may be on again, so those are switched off first.
 */
async function putBack(cleaner, inherited, job) {
    const { journal } = cleaner;
    const setAside = new Set();
    const due = () => journal.pending().filter(({ id }) => !setAside.has(id));
    const secrets = due().filter(({ undo }) => undo.kind === 'secret');
    const leftovers = await (0,_cleanup_js__WEBPACK_IMPORTED_MODULE_1__/* .undoAll */ .w)(cleaner, secrets);
    for (const { id } of secrets)
        setAside.add(id);
    const postpone = ({ id, undo }, reason) => {
        if (reason === undefined || setAside.has(id))
            return;
        setAside.add(id);
        leftovers.push({ what: (0,_undo_js__WEBPACK_IMPORTED_MODULE_3__/* .describeUndo */ .WJ)(undo), reason });
    };
    for (const entry of due())
        postpone(entry, cleaner.obstacleTo?.(entry.undo));
    const loud = due().filter(({ id, undo }) => inherited.some((one) => one.id === id) && EVENTS_OF_UNDOING[undo.kind].length > 0);
    for (const repository of (0,_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(loud.flatMap(({ undo }) => (0,_undo_js__WEBPACK_IMPORTED_MODULE_3__/* .repositoriesOf */ .Ub)(undo)))) {
        const there = loud.filter(({ undo }) => (0,_undo_js__WEBPACK_IMPORTED_MODULE_3__/* .repositoriesOf */ .Ub)(undo).includes(repository));
        const raised = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(there.flatMap(({ undo }) => EVENTS_OF_UNDOING[undo.kind]));
        await silence(cleaner, { repository, raised, job }).catch((error) => {
            const reason = `The workflows that would hear its removal could not be disabled: ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}`;
            for (const entry of there)
                postpone(entry, reason);
        });
    }
    await awaitLastRuns(cleaner, loud);
    return [...leftovers, ...(await (0,_cleanup_js__WEBPACK_IMPORTED_MODULE_1__/* .undoAll */ .w)(cleaner, due()))];
}
/** A run that was triggered at the last moment must be listed before it can be stopped. */
async function awaitLastRuns({ github, clock }, entries) {
    const ends = entries.map(({ undo }) => (undo.kind === 'test' ? (undo.until ?? 0) : 0));
    const wait = Math.max(...ends) + LISTING_DELAY - github.time();
    if (wait > 0)
        await clock.sleep(wait);
}
/** The journal enables them again. */
async function silence({ github, journal, sandboxes }, { repository, raised, job }) {
    await sandboxes.admit(repository);
    const spared = (0,_switchboard_js__WEBPACK_IMPORTED_MODULE_2__/* .ownWorkflow */ .O3)(job, repository);
    const switchboard = await _switchboard_js__WEBPACK_IMPORTED_MODULE_2__/* .Switchboard */ .Jx.survey({ github, journal, repository, raised, spared });
    await switchboard.silence();
}


/***/ }),

/***/ 83415:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y9: () => (/* binding */ Sandboxes),
/* harmony export */   Z8: () => (/* binding */ marks),
/* harmony export */   cu: () => (/* binding */ MARKER_FILE),
/* harmony export */   u_: () => (/* binding */ markByHand),
/* harmony export */   xE: () => (/* binding */ OutOfReach)
/* harmony export */ });
/* harmony import */ var _github_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55772);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49623);
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50957);
/* harmony import */ var _suite_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61048);
/* harmony import */ var _suite_yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56480);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87700);
/* harmony import */ var _support_memoized_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(10627);







const MARKER_FILE = '.github/e2e-sandbox';
/** The token cannot write to a repository at all, so whether it is a sandbox does not arise. */
class OutOfReach extends _support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AbortedError */ .oM {
}
/** The only way past the write guard: a repository must say itself that it is a sandbox. */
class Sandboxes {
    #github;
    #guard;
    #listed;
    /** Describes a repository, whether or not it is a sandbox, and allows nothing. */
    look = (0,_support_memoized_js__WEBPACK_IMPORTED_MODULE_5__/* .memoized */ .x)((name) => this.#describe(name), (error) => error instanceof OutOfReach);
    admit = (0,_support_memoized_js__WEBPACK_IMPORTED_MODULE_5__/* .memoized */ .x)((name) => this.#verify(name));
    constructor(github, guard, listed) {
        this.#github = github;
        this.#guard = guard;
        this.#listed = listed ?? undefined;
    }
    async #describe(name) {
        const found = (await (0,_github_status_js__WEBPACK_IMPORTED_MODULE_1__/* .ifFound */ .MW)(this.#github.rest.repos.get((0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__.at)(name))))?.data;
        if (!found) {
            throw new OutOfReach(`${name} does not exist, or the token cannot see it. If it is yours to make: gh-aw-e2e setup --create --repository ${name}`);
        }
        if (!(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__/* .sameName */ .q)(found.full_name, name)) {
            throw new OutOfReach(`${name} is now ${found.full_name}. Use that name.`);
        }
        if (found.archived)
            throw new OutOfReach(`${name} is archived.`);
        // An App's token has every permission flag off, whatever it may do.
        if (found.permissions?.pull && !found.permissions.push) {
            throw new OutOfReach(`The token may not write to ${name}.`);
        }
        return {
            name,
            defaultBranch: found.default_branch,
            cloneUrl: found.clone_url,
            isPrivate: found.private,
            hasIssues: found.has_issues,
            hasDiscussions: found.has_discussions,
        };
    }
    async #verify(name) {
        const repository = await this.look(name);
        const marker = await (0,_github_files_js__WEBPACK_IMPORTED_MODULE_0__/* .getFile */ .ly)(this.#github, name, MARKER_FILE);
        if (!marks(marker, name)) {
            const problem = marker
                ? `its ${MARKER_FILE} names another repository`
                : `it has no ${MARKER_FILE}`;
            throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AbortedError */ .oM(`${name} is not a sandbox (${problem}), so nothing was written to it. Tests open and close issues, push branches and switch workflows off and on. To make it a sandbox:\n  gh-aw-e2e setup --repository ${name}\nOr commit this to its ${repository.defaultBranch} branch:\n  ${markByHand(name)}`);
        }
        checkListed(name, this.#listed);
        this.#guard.allowSandbox(name, repository.defaultBranch);
        return repository;
    }
}
function marks(marker, name) {
    const lines = (0,_suite_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g7)(marker?.bytes ?? new Uint8Array()).split('\n');
    return lines.some((line) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__/* .sameName */ .q)(line.trim(), name));
}
function markByHand(name) {
    return `mkdir -p .github && echo ${name} > ${MARKER_FILE}`;
}
/** `listed` is the config's `sandboxes`. */
function checkListed(name, listed) {
    if (!listed || listed.some((one) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__/* .sameName */ .q)(one, name)))
        return;
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AbortedError */ .oM(`${name} is not among the sandboxes in ${_suite_config_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_FILE */ .g2}, so nothing was written to it. Add it to that list.`);
}


/***/ }),

/***/ 34892:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ stamper),
/* harmony export */   H1: () => (/* binding */ stampedBody),
/* harmony export */   NU: () => (/* binding */ isFixtureLike),
/* harmony export */   UL: () => (/* binding */ readStamp),
/* harmony export */   eN: () => (/* binding */ hasStamp),
/* harmony export */   ls: () => (/* binding */ firstBearers)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _support_clock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62309);


/*
 * A stamp lets `clean` know a fixture without the journal. Its seal covers the thing that it was made
 * for, so a copy on anything else is void. It guards against accidents, and is no secret.
 */
const STAMP = /gh-aw-e2e:([\w-]+):(\d{1,12}):([\da-f]{4})([\da-f]{8})\b/g;
const FIXTURE_MARKER = /<!-- gh-aw-e2e fixture: .*?-->/;
const FIXTURE_LIKE = /\(e2e[\da-f]{12}\)|<!-- gh-aw-e2e fixture: /;
function stamper(github, sandbox, runId) {
    return (repository, subject) => {
        const fields = [
            runId,
            String(Math.floor(github.time() / _support_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2)),
            (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(2).toString('hex'),
        ];
        return `gh-aw-e2e:${fields.join(':')}${seal([sandbox, repository, subject, ...fields])}`;
    };
}
/** The stamp goes beside the fixture's marker, since a condition may look at either end of a body. */
function stampedBody(body, stamp) {
    return body.replace(FIXTURE_MARKER, (marker) => `${marker}\n<!-- ${stamp} -->`);
}
/** The stamp in `text` that a run in this sandbox made for this subject. */
function readStamp(text, place) {
    const { sandbox, repository, subject } = place;
    for (const [whole, runId = '', seconds = '', salt = '', sealed] of text.matchAll(STAMP)) {
        if (sealed !== seal([sandbox, repository, subject, runId, seconds, salt]))
            continue;
        return { text: whole, runId, time: Number(seconds) * _support_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2 };
    }
    return undefined;
}
/** A stamp is new to the world, so the first item created with it is the fixture. Others are copies. */
function firstBearers(items, stampOf) {
    const firsts = new Map();
    for (const item of items.toSorted((one, other) => other.number - one.number)) {
        const stamp = stampOf(item);
        if (stamp)
            firsts.set(stamp.text, [item, stamp]);
    }
    return new Map(firsts.values());
}
/** Whatever it was made for. */
function hasStamp(text) {
    return text.search(STAMP) >= 0;
}
function isFixtureLike({ title, body }) {
    return FIXTURE_LIKE.test(`${title}\n${body}`);
}
function seal(fields) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(fields.join('\n').toLowerCase()).digest('hex').slice(0, 8);
}


/***/ }),

/***/ 86536:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A9: () => (/* binding */ describeBranch),
/* harmony export */   TX: () => (/* binding */ BOT_ADDRESS),
/* harmony export */   _o: () => (/* binding */ sweepFixtureBranches),
/* harmony export */   a8: () => (/* binding */ sweepNamedBranches),
/* harmony export */   aB: () => (/* binding */ deleteUnlessTakenUp),
/* harmony export */   kO: () => (/* binding */ FIXTURE_COMMIT)
/* harmony export */ });
/* harmony import */ var _github_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55772);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49623);
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50957);
/* harmony import */ var _outputs_branch_names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83473);
/* harmony import */ var _plan_draft_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88696);
/* harmony import */ var _support_clock_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62309);






const FIXTURE_COMMIT = /^(Add|Extend) a fixture$/m;
const BOT_ADDRESS = 'github-actions[bot]@';
/** What follows the tag in a fixture's branch. */
const FIXTURE_SUFFIX = /^\d+(-\d+)*(-base)?$/;
/** A commit's date is by the clock of the runner that made it. */
const RUNNER_SKEW = _support_clock_js__WEBPACK_IMPORTED_MODULE_3__/* .MINUTE */ .pY;
async function sweepFixtureBranches(sweep, repository) {
    const prefix = (0,_plan_draft_js__WEBPACK_IMPORTED_MODULE_2__/* .fixtureBranchPrefix */ .id)(sweep.undo.tag);
    const branches = (await sweep.snapshot.branches(repository, prefix))
        .filter(([name]) => FIXTURE_SUFFIX.test(name.slice(prefix.length)))
        .map(([name, sha]) => ({ repository, name, sha }));
    await Promise.all(branches.map((branch) => sweep.attempt(describeBranch(branch), () => deleteUnlessTakenUp(sweep, branch))));
}
/** Assets, preserved names, and what was pushed for a pull request that was never opened. */
async function sweepNamedBranches(sweep, { repository, keep, ...wanted }) {
    const { github } = sweep;
    const where = (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_4__.at)(repository);
    for (const [name, sha] of await (0,_github_files_js__WEBPACK_IMPORTED_MODULE_0__/* .branchesStartingWith */ .LL)(github, repository, wanted.name)) {
        if (keep.includes(name) || !(0,_outputs_branch_names_js__WEBPACK_IMPORTED_MODULE_5__/* .isBranchOf */ .S)(name, wanted))
            continue;
        const head = `${where.owner}:${name}`;
        const pulls = await github.rest.pulls.list({ ...where, head, state: 'open' });
        if (pulls.data.length > 0)
            continue;
        // Anybody can have had the same idea for a name, so these are always looked into.
        if (await mayDelete(sweep, { repository, name, sha })) {
            await (0,_github_files_js__WEBPACK_IMPORTED_MODULE_0__/* .deleteRef */ .jq)(github, repository, `heads/${name}`);
        }
    }
}
/** For a branch that the test is known to have made. After its end, somebody may have found it. */
async function deleteUnlessTakenUp(sweep, branch) {
    if (sweep.undo.until === undefined || (await mayDelete(sweep, branch))) {
        await sweep.broom.deleteBranch(branch);
    }
}
function describeBranch({ repository, name }) {
    return `branch ${name} in ${repository}`;
}
async function mayDelete(sweep, branch) {
    const { github, spare } = sweep;
    const where = { ...(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_4__.at)(branch.repository), ref: `heads/${branch.name}` };
    // A closed pull request goes on naming the commit that its branch had then.
    const head = (await (0,_github_status_js__WEBPACK_IMPORTED_MODULE_1__/* .ifFound */ .MW)(github.rest.git.getRef(where)))?.data.object.sha;
    if (head === undefined)
        return false;
    const objection = (await foreignCommit(sweep, { ...branch, sha: head })) ?? (await laterPull(sweep, branch));
    if (objection !== undefined)
        spare(describeBranch(branch), objection);
    return objection === undefined;
}
async function foreignCommit({ github, undo, runsEnded }, { repository, sha }) {
    const { data } = await github.rest.git.getCommit({ ...(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_4__.at)(repository), commit_sha: sha });
    const time = Date.parse(data.committer.date);
    // The runs of a dead test can go on for hours, in which people commit too.
    const isInTime = time <= (undo.until ?? Infinity) || data.author.email.includes(BOT_ADDRESS);
    // A fixture's branch is pushed before its test begins.
    const isOurs = FIXTURE_COMMIT.test(data.message) ||
        (isInTime && time >= undo.since - RUNNER_SKEW && time <= runsEnded + RUNNER_SKEW);
    return isOurs ? undefined : 'Its newest commit was not made by the test.';
}
async function laterPull({ github, undo: { until }, runsEnded }, { repository, name }) {
    if (until === undefined)
        return undefined;
    const where = { ...(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_4__.at)(repository), state: 'open', per_page: 100 };
    const pulls = [
        ...(await github.paginate(github.rest.pulls.list, { ...where, base: name })),
        ...(await github.paginate(github.rest.pulls.list, {
            ...where,
            head: `${where.owner}:${name}`,
        })),
    ];
    const later = pulls.find(({ created_at }) => Date.parse(created_at) > Math.max(until, runsEnded));
    return later && `Deleting it would close pull request #${later.number}.`;
}


/***/ }),

/***/ 23182:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ sweepItems),
/* harmony export */   W: () => (/* binding */ BOT)
/* harmony export */ });
/* harmony import */ var _github_items_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3351);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49623);
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50957);
/* harmony import */ var _outputs_markers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29797);
/* harmony import */ var _stamp_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34892);
/* harmony import */ var _sweep_branches_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86536);






const BOT = /^github-actions$|\[bot]$/;
/**
 * Closes a test's fixtures and outputs. People quote tags and paste markers when they report a
 * failure, so a text alone proves nothing: the item must also have been made at the right time.
 */
async function sweepItems(sweep, items) {
    const fixtures = fixturesAmong(items, sweep);
    const sweepOne = async (item) => {
        if (fixtures.has(item))
            await close(sweep, item);
        else if ((0,_outputs_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .isOwnIssue */ .S9)(item))
            await sweepReport(sweep, item);
        else if (isOutput(item, sweep))
            await sweepOutput(sweep, item);
    };
    await Promise.all(items.map((item) => sweep.attempt((0,_github_items_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(item), () => sweepOne(item))));
}
function fixturesAmong(items, { undo }) {
    const { repository: sandbox, tag, actor, since, until = Infinity } = undo;
    const candidates = items.filter(({ title, body, createdAt, author, kind }) => createdAt >= since &&
        createdAt <= until &&
        `${title} ${body}`.includes(tag) &&
        // A pull request that we are to review is opened by the job's token.
        (!actor || author === actor || (kind === 'pull request' && BOT.test(author))));
    const stamped = (0,_stamp_js__WEBPACK_IMPORTED_MODULE_2__/* .firstBearers */ .ls)(candidates, ({ body, repository, kind }) => (0,_stamp_js__WEBPACK_IMPORTED_MODULE_2__/* .readStamp */ .UL)(body, { sandbox, repository, subject: kind }));
    return new Set(stamped.keys());
}
function isOutput(item, { undo, runIds, runsEnded }) {
    const workflows = undo.workflows.map(({ name }) => name);
    return item.createdAt <= runsEnded && (0,_outputs_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .isCreatedBy */ .un)(item, { runIds, workflows, since: undo.since });
}
async function sweepOutput(sweep, item) {
    await close(sweep, item);
    const { repository, kind } = item;
    const pull = kind === 'pull request' ? (await sweep.snapshot.item(item))?.pull : undefined;
    // Without gh-aw's random suffix, the branch may be older than the pull request.
    if (pull && /-[\da-f]{16}$/.test(pull.head) && (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_5__/* .sameName */ .q)(pull.headRepository ?? '', repository)) {
        await (0,_sweep_branches_js__WEBPACK_IMPORTED_MODULE_3__/* .deleteUnlessTakenUp */ .aB)(sweep, { repository, name: pull.head, sha: pull.headSha });
    }
}
/** gh-aw's own issues are shared with production. In one that was there, only our comments go. */
async function sweepReport(sweep, item) {
    const { github, snapshot, undo, runIds } = sweep;
    if (runIds.length === 0)
        return;
    const comments = await snapshot.comments(item);
    const ours = [];
    for (const comment of comments.filter(({ body }) => runIds.some((id) => (0,_outputs_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .linksToRun */ .aI)(body, id)))) {
        const post = await postOf(github, item, comment);
        if (post && isReportOfRuns(post, sweep))
            ours.push(comment);
    }
    const isOurGroup = undo.workflows.some(({ name, title = name }) => item.body.includes(`<!-- gh-aw-group: ${title} -->`));
    // The log of no-op runs names no run itself: whoever comments first has opened it.
    const hasOpened = isOurGroup || (ours.length > 0 && ours[0] === comments[0]);
    if (isReportOfRuns(item, sweep) || (hasOpened && isOfTheTime(item, sweep))) {
        await close(sweep, item);
        return;
    }
    for (const { id } of ours) {
        await (0,_github_status_js__WEBPACK_IMPORTED_MODULE_1__/* .ifFound */ .MW)(github.rest.issues.deleteComment({ ...(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_5__.at)(item.repository), comment_id: id }));
    }
}
async function postOf(github, item, comment) {
    const where = { ...(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_5__.at)(item.repository), comment_id: comment.id };
    const found = (await (0,_github_status_js__WEBPACK_IMPORTED_MODULE_1__/* .ifFound */ .MW)(github.rest.issues.getComment(where)))?.data;
    const author = found?.user?.login ?? '';
    return found && { body: comment.body, author, createdAt: Date.parse(found.created_at) };
}
/** A workflow may write with a user's token, and then only its signature tells it from that user. */
function isReportOfRuns(post, sweep) {
    const { body, author } = post;
    const isOfRun = (id) => BOT.test(author) ? (0,_outputs_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .linksToRun */ .aI)(body, id) : (0,_outputs_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .hasFooter */ .yq)(body, id) || (0,_outputs_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .markedRuns */ .TS)(body).includes(id);
    return isOfTheTime(post, sweep) && sweep.runIds.some(isOfRun);
}
function isOfTheTime({ createdAt }, { undo, runsEnded }) {
    return createdAt >= undo.since && createdAt <= runsEnded;
}
async function close({ broom }, item) {
    if (item.state === 'open')
        await broom.close(item);
}


/***/ }),

/***/ 48975:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jx: () => (/* binding */ Switchboard),
/* harmony export */   O3: () => (/* binding */ ownWorkflow),
/* harmony export */   oq: () => (/* binding */ listensTo)
/* harmony export */ });
/* harmony import */ var _github_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55772);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49623);
/* harmony import */ var _github_workflows_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17665);
/* harmony import */ var _suite_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82547);
/* harmony import */ var _suite_lock_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31821);
/* harmony import */ var _suite_triggers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46115);
/* harmony import */ var _suite_yaml_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56480);







const ON_REQUEST = ['workflow_dispatch', 'workflow_call'];
/**
 * Keeps off every workflow that our events would start: it could spend money, or do the very thing
 * that a test expects. A test's own workflows are on only while it runs.
 */
class Switchboard {
    #wiring;
    #found;
    /** The workflows that are switched off whenever their last test has ended. */
    #keptOff = new Map();
    /** Those among them that nothing but a test can start, and that may be on until then. */
    #deaf = new Set();
    #routed = new Set();
    /** As far as we know. */
    #isOn = new Map();
    #users = new Map();
    #switching = new Map();
    constructor(wiring, found) {
        this.#wiring = wiring;
        this.#found = found;
    }
    /** Reads the states, and writes down how to restore those that will change. */
    static async survey(wiring) {
        const board = new Switchboard(wiring, await (0,_github_workflows_js__WEBPACK_IMPORTED_MODULE_1__/* .workflowStates */ .Mu)(wiring.github, wiring.repository));
        const router = board.#found.has(_suite_lock_js__WEBPACK_IMPORTED_MODULE_3__/* .ROUTER_FILE */ .lF) ? await board.#text(_suite_lock_js__WEBPACK_IMPORTED_MODULE_3__/* .ROUTER_FILE */ .lF) : undefined;
        board.#noteRoutes(router);
        for (const [file, enabled] of board.#found) {
            if (!enabled || file === wiring.spared || !file.startsWith(`${_suite_files_js__WEBPACK_IMPORTED_MODULE_2__/* .WORKFLOWS_FOLDER */ .o8}/`))
                continue;
            if (board.#routed.has(file) || listensTo(wiring.raised, await board.#text(file))) {
                board.#keepOff(file);
            }
        }
        return board;
    }
    /** Takes on the tests' own workflows, before they are published. One that is new ends disabled. */
    adopt(file, text, { isNew }) {
        if (!this.#found.has(file))
            this.#found.set(file, !isNew);
        if (file === _suite_lock_js__WEBPACK_IMPORTED_MODULE_3__/* .ROUTER_FILE */ .lF)
            this.#noteRoutes(text);
        const isDeaf = !hears(text, (event) => !ON_REQUEST.includes(event));
        if (isDeaf)
            this.#deaf.add(file);
        if (this.#found.get(file) === false || (!isDeaf && listensTo(this.#wiring.raised, text))) {
            this.#keepOff(file);
        }
    }
    /** Switches off all that could hear us. Gives those that GitHub does not know yet. */
    async silence(files = [...this.#keptOff.keys()]) {
        const { github, repository } = this.#wiring;
        this.#isOn = await (0,_github_workflows_js__WEBPACK_IMPORTED_MODULE_1__/* .workflowStates */ .Mu)(github, repository);
        const unknown = files.filter((file) => !this.#isOn.has(file));
        for (const file of files) {
            const couldHear = !this.#deaf.has(file) || this.#routed.has(file);
            if (!couldHear || !this.#isOn.get(file))
                continue;
            if (!(await this.#settle(github, file)))
                unknown.push(file);
        }
        return unknown;
    }
    /** False if GitHub does not know it, for the time being. It must be switched off all the same. */
    switchOn(file) {
        this.#users.set(file, (this.#users.get(file) ?? 0) + 1);
        return this.#settle(this.#wiring.github, file);
    }
    /** `github` is cleanup's, which still works after a cancellation. */
    async switchOff(github, file) {
        this.#users.set(file, (this.#users.get(file) ?? 1) - 1);
        await this.#settle(github, file);
    }
    /** Tries again after a switch that has failed. False if GitHub does not know the workflow. */
    async catchUp(file) {
        return this.#isOn.has(file) || this.#settle(this.#wiring.github, file);
    }
    /** Strikes off the journal those that are to end disabled, and are. One list tells for all. */
    async signOff() {
        const { github, repository, journal } = this.#wiring;
        const states = await (0,_github_workflows_js__WEBPACK_IMPORTED_MODULE_1__/* .workflowStates */ .Mu)(github, repository);
        for (const [file, entry] of this.#keptOff) {
            if (!this.#found.get(file) && states.get(file) === false)
                journal.settle(entry);
        }
    }
    /** One switch of a file at a time, because tests share the router and may come and go at once. */
    #settle(github, file) {
        const turn = Promise.allSettled([this.#switching.get(file)]).then(async () => {
            const wanted = (this.#users.get(file) ?? 0) > 0;
            if (!this.#keptOff.has(file) || this.#isOn.get(file) === wanted)
                return true;
            this.#isOn.delete(file);
            const isKnown = await (0,_github_workflows_js__WEBPACK_IMPORTED_MODULE_1__/* .switchWorkflow */ .WI)(github, this.#wiring.repository, file, wanted);
            if (isKnown)
                this.#isOn.set(file, wanted);
            return isKnown;
        });
        this.#switching.set(file, turn);
        return turn;
    }
    #keepOff(file) {
        if (this.#keptOff.has(file))
            return;
        const { journal, repository } = this.#wiring;
        const enabled = this.#found.get(file) ?? false;
        this.#keptOff.set(file, journal.add({ kind: 'workflow', repository, file, enabled }));
    }
    #noteRoutes(router = '') {
        for (const name of (0,_suite_lock_js__WEBPACK_IMPORTED_MODULE_3__/* .routedWorkflows */ .q6)(router))
            this.#routed.add((0,_suite_lock_js__WEBPACK_IMPORTED_MODULE_3__/* .lockFileOf */ .LN)(name));
    }
    async #text(file) {
        const { github, repository, read } = this.#wiring;
        if (read)
            return read(file);
        const remote = await (0,_github_files_js__WEBPACK_IMPORTED_MODULE_0__/* .getFile */ .ly)(github, repository, file);
        return remote && (0,_suite_yaml_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeText */ .g7)(remote.bytes);
    }
}
/** The workflow that runs us, if it is in this repository. */
function ownWorkflow(job, repository) {
    return job && (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_6__/* .sameName */ .q)(job.repository, repository) ? job.workflowPath : undefined;
}
function listensTo(events, workflow = '') {
    return hears(workflow, (event) => events.includes(event));
}
function hears(workflow, isMeant) {
    try {
        // Nearly all of a lock is its jobs, and they come last.
        const [head = ''] = workflow.split(/^jobs:/m, 1);
        const { on = (0,_suite_yaml_js__WEBPACK_IMPORTED_MODULE_5__/* .parseMapping */ .KV)(workflow, '').on } = (0,_suite_yaml_js__WEBPACK_IMPORTED_MODULE_5__/* .parseMapping */ .KV)(head, '');
        return Object.keys((0,_suite_triggers_js__WEBPACK_IMPORTED_MODULE_4__/* .readTriggers */ .k)(on, '').events).some(isMeant);
    }
    catch (error) {
        // GitHub may make sense of what we cannot.
        if (error instanceof _suite_yaml_js__WEBPACK_IMPORTED_MODULE_5__/* .SourceError */ .c8)
            return true;
        throw error;
    }
}


/***/ }),

/***/ 92591:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ batched)
/* harmony export */ });
/**
 * Lets callers ask one by one what is cheaper to answer for many. The first question starts `wait`,
 * and all that are asked until it is over are answered together, in order.
 */
function batched(wait, answer) {
    let open;
    const begin = () => {
        const questions = [];
        const closed = wait().finally(() => (open = undefined));
        return { questions, answers: closed.then(() => answer(questions)) };
    };
    return async (question) => {
        const { questions, answers } = (open ??= begin());
        const index = questions.push(question) - 1;
        return (await answers)[index];
    };
}


/***/ }),

/***/ 10627:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ memoized)
/* harmony export */ });
/** Asks once for each name, whatever its case. A failure may pass, so it is kept only if final. */
function memoized(ask, isFinal = () => false) {
    const answers = new Map();
    return (name) => {
        const key = name.toLowerCase();
        const answer = answers.get(key) ??
            ask(name).catch((error) => {
                if (!isFinal(error))
                    answers.delete(key);
                throw error;
            });
        answers.set(key, answer);
        return answer;
    };
}


/***/ }),

/***/ 31367:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ pipeThrough)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__);



/**
 * Like `exec`, for a program that is given input or answers in bytes. The toolkit decodes all
 * output, and takes our process down if a program stops reading.
 */
function pipeThrough(program, args, { clock, cwd, env, input }) {
    return clock.busy(async () => {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, { cwd, env });
        // Its exit code says why it stopped reading.
        child.stdin.on('error', () => undefined).end(input);
        const [stdout, stderr] = await Promise.all([
            (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__.buffer)(child.stdout),
            (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__.text)(child.stderr),
            (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'close'),
        ]);
        return { exitCode: child.exitCode, stdout, stderr };
    });
}


/***/ })

};
