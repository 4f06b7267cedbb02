export const id = 213;
export const ids = [213];
export const modules = {

/***/ 93613:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ analysesSince)
/* harmony export */ });
/* harmony import */ var _repository_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49623);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50957);


/** The code-scanning analyses that a workflow has uploaded since a time, newest first. */
async function analysesSince(github, repository, workflowFile, since) {
    const analyses = [];
    for (let page = 1;; page++) {
        // A repository without any analysis answers 404.
        const reply = await (0,_status_js__WEBPACK_IMPORTED_MODULE_0__/* .ifFound */ .MW)(github.rest.codeScanning.listRecentAnalyses({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository), per_page: 50, page }));
        const recent = (reply?.data ?? []).filter(({ created_at }) => Date.parse(created_at) >= since);
        analyses.push(...recent
            .filter((one) => [one.analysis_key, one.category].some((key) => key?.startsWith(`${workflowFile}:`)))
            .map(({ id, url, created_at }) => ({ id, url, createdAt: Date.parse(created_at) })));
        if (recent.length < 50)
            return analyses;
    }
}


/***/ }),

/***/ 66645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ addComment),
/* harmony export */   Mh: () => (/* binding */ commentsUpdatedSince),
/* harmony export */   Q5: () => (/* binding */ fromRestComment),
/* harmony export */   fg: () => (/* binding */ listComments),
/* harmony export */   fp: () => (/* binding */ hiddenReason)
/* harmony export */ });
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3351);
/* harmony import */ var _repository_name_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49623);


const FIELDS = 'id databaseId url body';
async function listComments(github, item) {
    if (item.kind === 'discussion')
        return listDiscussionComments(github, item);
    const comments = await github.paginate(github.rest.issues.listComments, {
        ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_0__.at)(item.repository),
        issue_number: item.number,
        per_page: 100,
    });
    return comments.map(fromRestComment);
}
/** On any issue or pull request, each with that item's number. */
async function commentsUpdatedSince(github, repository, since) {
    const comments = await github.paginate(github.rest.issues.listCommentsForRepo, {
        ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_0__.at)(repository),
        since: (0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .timestamp */ .vE)(since),
        per_page: 100,
    });
    return comments.map((comment) => ({
        ...fromRestComment(comment),
        itemNumber: Number(comment.issue_url.split('/').at(-1)),
    }));
}
async function addComment(github, item, body) {
    if (item.kind !== 'discussion') {
        const where = { ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_0__.at)(item.repository), issue_number: item.number };
        return fromRestComment((await github.rest.issues.createComment({ ...where, body })).data);
    }
    const data = await github.mutate(item.repository, `mutation ($input: AddDiscussionCommentInput!) {
      addDiscussionComment(input: $input) { comment { ${FIELDS} } }
    }`, { input: { discussionId: item.nodeId, body } });
    return fromNode(data.addDiscussionComment.comment);
}
/** Why a comment is hidden, in lower case with hyphens; nothing if it is not. */
async function hiddenReason(github, nodeId) {
    const { node } = await github.query(`query ($id: ID!) { node(id: $id) { ... on Minimizable { isMinimized minimizedReason } } }`, {
        id: nodeId,
    });
    return node?.isMinimized
        ? (node.minimizedReason ?? '').toLowerCase().replaceAll('_', '-')
        : undefined;
}
function fromRestComment(comment) {
    const { id, node_id, html_url, body = '' } = comment;
    return { id, nodeId: node_id, url: html_url, body };
}
async function listDiscussionComments(github, item) {
    const comments = [];
    for (let after = null;;) {
        const data = await github.query(`query ($id: ID!, $after: String) {
        node(id: $id) {
          ... on Discussion {
            comments(first: 50, after: $after) {
              nodes { ${FIELDS} replies(last: 50) { nodes { ${FIELDS} } } }
              pageInfo { hasNextPage endCursor }
            }
          }
        }
      }`, { id: item.nodeId, after });
        const { nodes, pageInfo } = data.node.comments;
        for (const thread of nodes) {
            const replies = thread.replies.nodes.map((node) => ({
                ...fromNode(node),
                replyTo: thread.id,
            }));
            comments.push(fromNode(thread), ...replies);
        }
        if (!pageInfo.hasNextPage)
            return comments;
        after = pageInfo.endCursor;
    }
}
function fromNode({ id, databaseId, url, body }) {
    return { nodeId: id, id: databaseId, url, body };
}


/***/ }),

/***/ 98274:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pu: () => (/* binding */ getDiscussion),
/* harmony export */   hQ: () => (/* binding */ isCategory),
/* harmony export */   nH: () => (/* binding */ discussionCategories),
/* harmony export */   pE: () => (/* binding */ discussionsUpdatedSince),
/* harmony export */   xg: () => (/* binding */ createDiscussion)
/* harmony export */ });
/* harmony import */ var _repository_name_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49623);

const FIELDS = `id number url title body closed stateReason createdAt updatedAt
  author { login } category { id name slug } labels(first: 100) { nodes { name } }`;
async function getDiscussion(github, repository, number) {
    const data = await github.query(`query ($owner: String!, $repo: String!, $number: Int!) {
      repository(owner: $owner, name: $repo) { discussion(number: $number) { ${FIELDS} } }
    }`, { ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_0__.at)(repository), number });
    const { discussion } = data.repository;
    return discussion ? fromNode(repository, discussion) : undefined;
}
async function discussionsUpdatedSince(github, repository, since) {
    const items = [];
    for (let after = null;;) {
        const data = await github.query(`query ($owner: String!, $repo: String!, $after: String) {
        repository(owner: $owner, name: $repo) {
          discussions(first: 20, after: $after, orderBy: { field: UPDATED_AT, direction: DESC }) {
            nodes { ${FIELDS} } pageInfo { hasNextPage endCursor }
          }
        }
      }`, { ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_0__.at)(repository), after });
        const { nodes, pageInfo } = data.repository.discussions;
        const recent = nodes.filter(({ updatedAt }) => Date.parse(updatedAt) >= since);
        items.push(...recent.map((node) => fromNode(repository, node)));
        if (recent.length < nodes.length || !pageInfo.hasNextPage)
            return items;
        after = pageInfo.endCursor;
    }
}
async function discussionCategories(github, repository) {
    const data = await github.query(`query ($owner: String!, $repo: String!) {
      repository(owner: $owner, name: $repo) {
        id discussionCategories(first: 100) { nodes { id name slug } }
      }
    }`, (0,_repository_name_js__WEBPACK_IMPORTED_MODULE_0__.at)(repository));
    const { id, discussionCategories } = data.repository;
    return { repositoryId: id, categories: discussionCategories.nodes };
}
/** gh-aw takes a category's id, name or slug. */
function isCategory(category, wanted) {
    const names = [category.name.toLowerCase(), category.slug.toLowerCase()];
    return category.id === wanted || names.includes(wanted.toLowerCase());
}
async function createDiscussion(github, repository, input) {
    const data = await github.mutate(repository, `mutation ($input: CreateDiscussionInput!) {
      createDiscussion(input: $input) { discussion { ${FIELDS} } }
    }`, { input });
    return fromNode(repository, data.createDiscussion.discussion);
}
function fromNode(repository, node) {
    return {
        kind: 'discussion',
        repository,
        number: node.number,
        nodeId: node.id,
        url: node.url,
        author: node.author?.login ?? '',
        createdAt: Date.parse(node.createdAt),
        title: node.title,
        body: node.body,
        state: node.closed ? 'closed' : 'open',
        stateReason: node.stateReason?.toLowerCase(),
        labels: node.labels?.nodes.map(({ name }) => name) ?? [],
        assignees: [],
        category: node.category,
    };
}


/***/ }),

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

/***/ 3351:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OB: () => (/* binding */ fromPull),
/* harmony export */   Op: () => (/* binding */ issuesUpdatedSince),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   ek: () => (/* binding */ fromIssue),
/* harmony export */   vE: () => (/* binding */ timestamp)
/* harmony export */ });
/* harmony import */ var _repository_name_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49623);

function nameOf({ kind, repository, number }) {
    return `${kind} ${repository}#${number}`;
}
function keyOf({ repository, number }) {
    return `${repository.toLowerCase()}#${number}`;
}
function fromIssue(repository, issue) {
    return {
        ...common(repository, issue),
        kind: issue.pull_request ? 'pull request' : 'issue',
        stateReason: issue.state_reason ?? undefined,
        type: issue.type?.name,
    };
}
function fromPull(repository, pull) {
    // The types do not say so, but a deleted fork leaves no repository.
    const headRepository = pull.head.repo;
    return {
        ...common(repository, pull),
        kind: 'pull request',
        pull: {
            draft: pull.draft ?? false,
            merged: pull.merged,
            head: pull.head.ref,
            headSha: pull.head.sha,
            headRepository: headRepository?.full_name,
            base: pull.base.ref,
            reviewers: [
                ...(pull.requested_reviewers ?? []).map(({ login }) => login),
                ...(pull.requested_teams ?? []).map(({ slug }) => slug),
            ],
        },
    };
}
function common(repository, item) {
    const { milestone } = item;
    return {
        repository,
        number: item.number,
        nodeId: item.node_id,
        url: item.html_url,
        author: item.user?.login ?? '',
        createdAt: Date.parse(item.created_at),
        title: item.title,
        body: item.body ?? '',
        state: item.state === 'open' ? 'open' : 'closed',
        labels: item.labels.map((label) => (typeof label === 'string' ? label : (label.name ?? ''))),
        assignees: (item.assignees ?? []).map(({ login }) => login),
        milestone: milestone ? { number: milestone.number, title: milestone.title } : undefined,
    };
}
/** Pull requests come along, as GitHub lists them. `since` is on GitHub's clock. */
async function issuesUpdatedSince(github, repository, since) {
    const issues = await github.paginate(github.rest.issues.listForRepo, {
        ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_0__.at)(repository),
        state: 'all',
        since: timestamp(since),
        per_page: 100,
    });
    return issues.map((issue) => fromIssue(repository, issue));
}
function timestamp(time) {
    return new Date(time).toISOString().replace(/\.\d+Z$/, 'Z');
}


/***/ }),

/***/ 1281:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mh: () => (/* binding */ getRun),
/* harmony export */   N6: () => (/* binding */ listJobs),
/* harmony export */   NV: () => (/* binding */ runsSince),
/* harmony export */   Su: () => (/* binding */ cancelRun)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _repository_name_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49623);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50957);



const RUNS_PER_PAGE = 20;
/** Oldest first. Filters stay on our side, because GitHub serves filtered lists from an index that lags. */
async function runsSince(github, repository, workflowFile, since) {
    const runs = new Map();
    for (let page = 1;; page++) {
        const reply = await (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .ifFound */ .MW)(github.rest.actions.listWorkflowRuns({
            ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(repository),
            workflow_id: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(workflowFile),
            exclude_pull_requests: true,
            per_page: RUNS_PER_PAGE,
            page,
        }));
        const recent = (reply?.data.workflow_runs ?? [])
            .map((run) => fromRest(repository, run))
            .filter(({ createdAt }) => createdAt >= since);
        for (const run of recent)
            runs.set(run.id, run);
        if (recent.length < RUNS_PER_PAGE)
            return [...runs.values()].sort((a, b) => a.id - b.id);
    }
}
async function getRun(github, repository, id) {
    const reply = await (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .ifFound */ .MW)(github.rest.actions.getWorkflowRun({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(repository), run_id: id }));
    return reply && fromRest(repository, reply.data);
}
async function listJobs(github, run) {
    const jobs = await github.paginate(github.rest.actions.listJobsForWorkflowRun, {
        ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(run.repository),
        run_id: run.id,
        per_page: 100,
    });
    return jobs.map((job) => ({
        name: job.name,
        url: job.html_url ?? run.url,
        conclusion: job.conclusion ?? undefined,
        failedStep: job.steps?.find(({ conclusion }) => conclusion === 'failure')?.name,
    }));
}
/** Only force stops a job that runs `always()`. A run that has just ended answers 409. */
async function cancelRun(github, run, force) {
    const { cancelWorkflowRun, forceCancelWorkflowRun } = github.rest.actions;
    const where = { ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(run.repository), run_id: run.id };
    await (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .unless */ .NJ)([409], force ? forceCancelWorkflowRun(where) : cancelWorkflowRun(where));
}
function fromRest(repository, run) {
    return {
        id: run.id,
        repository,
        workflow: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(run.path.replace(/@.*/, '')).replace(/(\.lock)?\.ya?ml$/, ''),
        url: run.html_url,
        event: run.event,
        actor: run.actor?.login ?? '',
        headBranch: run.head_branch ?? '',
        headSha: run.head_sha,
        createdAt: Date.parse(run.created_at),
        status: run.status ?? '',
        conclusion: run.status === 'completed' ? (run.conclusion ?? undefined) : undefined,
    };
}


/***/ }),

/***/ 50957:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MW: () => (/* binding */ ifFound),
/* harmony export */   NJ: () => (/* binding */ unless),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   dg: () => (/* binding */ isTransient)
/* harmony export */ });
const STATUS_OF_GRAPHQL_ERROR = { NOT_FOUND: 404, FORBIDDEN: 403 };
/** GraphQL refuses with a 200, so its errors are given the status that REST would use. */
function statusOf(error) {
    if (!(error instanceof Error))
        return undefined;
    const { status, errors } = error;
    return status ?? STATUS_OF_GRAPHQL_ERROR[errors?.[0]?.type ?? ''];
}
/** Turns the given refusals into `undefined`. */
async function unless(statuses, request) {
    try {
        return await request;
    }
    catch (error) {
        if (statuses.includes(statusOf(error) ?? 0))
            return undefined;
        throw error;
    }
}
function ifFound(request) {
    return unless([404, 410], request);
}
/** The request may or may not have taken effect. */
function isTransient(error) {
    return (statusOf(error) ?? 0) >= 500;
}


/***/ }),

/***/ 83473:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ isBranchOf),
/* harmony export */   a: () => (/* binding */ branchName)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38703);

/** The name that gh-aw makes of what an agent or a setting asked for. */
function branchName(asked) {
    return asked
        .replace(/[^\w/.]+/g, '-')
        .slice(0, 128)
        .replace(/^-|-$/g, '');
}
/** Unless told to preserve a name, gh-aw adds a random suffix to it. */
function isBranchOf(found, { name, exact }) {
    return exact ? found === name : new RegExp(`^${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .escape */ .ih)(name)}-[\\da-f]{16}$`, 'i').test(found);
}


/***/ }),

/***/ 29797:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S9: () => (/* binding */ isOwnIssue),
/* harmony export */   TS: () => (/* binding */ markedRuns),
/* harmony export */   aI: () => (/* binding */ linksToRun),
/* harmony export */   fD: () => (/* binding */ isNotice),
/* harmony export */   iX: () => (/* binding */ OWN_ISSUE_LABEL),
/* harmony export */   q0: () => (/* binding */ isStatusComment),
/* harmony export */   un: () => (/* binding */ isCreatedBy),
/* harmony export */   yq: () => (/* binding */ hasFooter)
/* harmony export */ });
/* unused harmony export markedWorkflows */
/* gh-aw signs what it writes with HTML comments, which it strips from whatever an agent says. */
const RUN_MARKER = /<!-- gh-aw-agentic-workflow: .*?-->/g;
const WORKFLOW_MARKER = /<!-- gh-aw-workflow-id: (.+?) -->/g;
const OWN_ISSUE_TITLE = /^\[(aw|agentics|missing tool|missing data|incomplete)\] /;
/** What gh-aw tells the triggering item when there is no status comment to add it to. */
const NOTICE = /^\W*(Pull request created|Issue created|Commit pushed|Created related issue): /;
const OWN_ISSUE_LABEL = 'agentic-workflows';
function markedRuns(text) {
    return (text.match(RUN_MARKER) ?? []).flatMap((marker) => {
        const id = /, id: (\d+),/.exec(marker)?.[1] ?? /\/actions\/runs\/(\d+)/.exec(marker)?.[1];
        return id === undefined ? [] : [Number(id)];
    });
}
/** With `footer: false`, this is all that is left. */
function markedWorkflows(text) {
    return [...text.matchAll(WORKFLOW_MARKER)].map(([, name = '']) => name);
}
function linksToRun(text, runId) {
    return new RegExp(`/actions/runs/${runId}(?!\\d)`).test(text);
}
/** The visible line that credits a run. */
function hasFooter(text, runId) {
    return text.split('\n').some((line) => line.startsWith('> ') && linksToRun(line, runId));
}
/** Failure reports, the no-op log and group parents: gh-aw's own doing, and no agent's output. */
function isOwnIssue({ kind, title, body, labels }) {
    if (kind !== 'issue')
        return false;
    const isReport = OWN_ISSUE_TITLE.test(title) && labels.includes(OWN_ISSUE_LABEL);
    return isReport || body.includes('<!-- gh-aw-group: ');
}
function isStatusComment(body) {
    return body.includes('<!-- gh-aw-comment-type: reaction -->');
}
function isNotice(body) {
    return NOTICE.test(body);
}
/** Whether one of these runs created the item, by its markers. */
function isCreatedBy(item, { runIds, workflows, since }) {
    if (item.createdAt < since)
        return false;
    const runs = markedRuns(item.body);
    if (runs.length > 0)
        return runs.some((id) => runIds.includes(id));
    return markedWorkflows(item.body).some((name) => workflows.includes(name));
}


/***/ }),

/***/ 38703:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JZ: () => (/* binding */ withoutTitleHeading),
/* harmony export */   Rc: () => (/* binding */ nameKey),
/* harmony export */   T5: () => (/* binding */ occurrences),
/* harmony export */   aA: () => (/* binding */ wasCutShort),
/* harmony export */   ih: () => (/* binding */ escape),
/* harmony export */   ip: () => (/* binding */ prefixedTitle),
/* harmony export */   jS: () => (/* binding */ sameTitle),
/* harmony export */   rs: () => (/* binding */ containsText)
/* harmony export */ });
/* harmony import */ var _suite_expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8267);

/*
 * gh-aw sanitises what an agent writes, in ways that vary with its version and configuration. So we
 * do not predict the result: both texts are reduced to a form that the sanitiser does not change.
 */
const LOOK_ALIKES = 'АВЕКМНОРСТХЅІаеорсхуіѕјΑΒΕΖΗΙΚΜΝΟΡΤΥΧονι';
const LATIN_TWINS = 'ABEKMHOPCTXSIaeopcxyisjABEZHIKMNOPTYXovi';
const ENTITIES = { commat: '@', gt: '>', lt: '<', amp: '&' };
const LINK = /(?:\b(?:https?|ftp|file|ssh|git):\/\/|(?<=^|[\s([{"'])\/\/(?=\w)|\b(?:data|javascript|vbscript|about|mailto|tel):)\S+/i;
const REDACTED = String.raw `\((?:[^\s()/]+/)?redacted\)\S*`;
const TRUNCATION_NOTE = /\s*\[Content truncated due to [^\]]*\]/;
const TITLE_LIMIT = 128;
const BODY_LIMIT = 65_000;
/** How often `found` holds `expected` on lines of its own. Headers and footers may surround it. */
function occurrences(found, expected) {
    const pattern = patternOf(cutLikeFound(expected, found, BODY_LIMIT));
    if (pattern === '')
        return 1;
    return [...reduce(found).matchAll(new RegExp(`(?<=^|\\n)${pattern}(?=$|\\n)`, 'g'))].length;
}
function containsText(found, expected) {
    return occurrences(found, expected) > 0;
}
function sameTitle(found, expected) {
    return new RegExp(`^${patternOf(cutLikeFound(expected, found, TITLE_LIMIT))}$`).test(reduce(found));
}
/** For a field whose limit we do not know. */
function wasCutShort(found, expected) {
    return (TRUNCATION_NOTE.test(found) && containsText(found, cutLikeFound(expected, found, found.length)));
}
/** The prefix comes once, even if the agent wrote it too. */
function prefixedTitle(title, prefix = '') {
    const bare = prefix.trim();
    if (bare === '')
        return title.trim();
    const repeated = new RegExp(`^(?:${escape(bare)}(?::| -| \\|)?\\s*)+`);
    return `${/[\]-]$/.test(prefix) ? `${prefix} ` : prefix}${title.trim().replace(repeated, '')}`;
}
/** gh-aw drops a first heading that repeats the title. */
function withoutTitleHeading(body, title) {
    return body.trim().replace(new RegExp(`^#{1,6}\\s+${escape(title.trim())}`, 'i'), '');
}
/** Labels and logins: GitHub ignores their case, and gh-aw strips some punctuation. */
function nameKey(name) {
    return reduce(name.replace(/[<>&'"]/g, '')).toLowerCase();
}
function cutLikeFound(expected, found, limit) {
    const wasCut = TRUNCATION_NOTE.test(found) && expected.length > limit * 0.75;
    // Sanitising moves the cut a little, so only what lies well before it is compared.
    return wasCut ? `${expected.slice(0, limit * 0.5).replace(/\s\S*$/, '')}${_suite_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV}` : expected;
}
function patternOf(expected) {
    const gap = reduce(_suite_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV);
    const anyLink = new RegExp(`(${LINK.source})`, 'i');
    const literal = (text) => escape(text).replace(/\s/g, '\\s');
    const withLinks = (part) => part
        .split(anyLink)
        .map((piece, index) => (index % 2 ? `(?:${literal(piece)}|${REDACTED})` : literal(piece)))
        .join('');
    return reduce(expected).split(gap).map(withLinks).join('[^]*?');
}
function reduce(text) {
    return text
        .replace(/&(?:amp;)?(commat|gt|lt|amp|#\d{1,7}|#x[\da-f]{1,6});/gi, decodeEntity)
        .normalize('NFKC')
        .replace(/\p{Cc}\[[\d;]*[mGKH]/gu, '')
        .replace(/\p{Cf}|\u034f|(?![\t\n\r])\p{Cc}/gu, '')
        .replace(/[\u0391-\u0458]/g, (letter) => LATIN_TWINS[LOOK_ALIKES.indexOf(letter)] ?? letter)
        .replace(/<!--[^]*?--!?>/g, '')
        .replace(/\[([^\]]*)\]\(([^\s)]+)\s+(?:"([^"]*)"|'([^']*)')\s*\)/g, '[$1 ($3$4)]($2)')
        .replace(/<[a-z][^>]*>/gi, (tag) => tag.replace(/\s(?:on\w+|style)=("[^"]*"|'[^']*'|[^\s>]*)/gi, ''))
        .replace(/%3a/gi, ':')
        .replace(/[`\\]|~{3,}/g, '')
        .replaceAll('<', '(')
        .replaceAll('>', ')')
        .replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' '))
        .trim();
}
function decodeEntity(entity, name) {
    const code = Number(name.replace(/^#x/i, '0x').replace('#', ''));
    if (Number.isNaN(code))
        return ENTITIES[name.toLowerCase()] ?? entity;
    return code <= 0x10ffff ? String.fromCodePoint(code) : entity;
}
function escape(text) {
    return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}


/***/ }),

/***/ 88696:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ Draft),
/* harmony export */   i: () => (/* binding */ fixtureBranchPrefix)
/* harmony export */ });
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49623);
/* harmony import */ var _outputs_markers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29797);
/* harmony import */ var _suite_expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8267);
/* harmony import */ var _suite_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96848);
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
        if (!(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_2__/* .isRepositoryName */ .e)(repository)) {
            throw new _plan_js__WEBPACK_IMPORTED_MODULE_3__/* .Untestable */ .o(`It writes to "${repository}", which cannot be checked for being a sandbox. Name the repository in full.`);
        }
        const { raises } = this.arrangement;
        const key = Object.keys(raises).find((known) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_2__/* .sameName */ .q)(known, repository)) ?? repository;
        raises[key] = (0,_suite_values_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)([...(raises[key] ?? []), ...EVENTS_OF[thing]]);
        if (thing === 'issue')
            this.require({ kind: 'issues', repository });
        if (thing === 'discussion')
            this.require({ kind: 'discussions', repository });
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
            body: `gh-aw-e2e made this for one test, and closes it afterwards.\n\n<!-- gh-aw-e2e fixture: ${this.tag} -->`,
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
}
function fixtureBranchPrefix(tag) {
    return `gh-aw-e2e/${tag}-`;
}
function mustBeKnown(value, what) {
    if (!value.includes(_suite_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV))
        return;
    throw new _plan_js__WEBPACK_IMPORTED_MODULE_3__/* .Untestable */ .o(`${what} comes from an expression that only the run can evaluate, so it cannot be prepared. Use a literal, an input or a variable.`);
}


/***/ }),

/***/ 48720:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ Untestable)
/* harmony export */ });
/** A selected workflow cannot be tested as things stand. The message says why, and what would help. */
class Untestable extends Error {
    name = 'Untestable';
}


/***/ }),

/***/ 68901:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ET: () => (/* binding */ closing),
/* harmony export */   MN: () => (/* binding */ undoSchema),
/* harmony export */   Ub: () => (/* binding */ repositoriesOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);

const repository = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP();
/** How to put one thing back. Each can be done twice, and before its change was ever made. */
const undoSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .discriminatedUnion */ .gMt('kind', [
    zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('workflow'), repository, file: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), enabled: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY() }),
    zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['label', 'milestone']), repository, name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }),
    zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('file'), repository, branch: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), path: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }),
    zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('item'),
        repository,
        itemKind: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['issue', 'pull request', 'discussion']),
        number: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().int(),
    }),
    // Written before a test makes anything, so it says how to find things rather than naming them.
    zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('test'),
        repository,
        name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
        tag: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().min(12),
        actor: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
        /** On GitHub's clock. What was made outside this time is not the test's. */
        since: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
        until: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
        repositories: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(repository),
        workflows: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), file: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() })),
        /** Those that its runs may push, and those of the same name that were there before. */
        branches: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ repository, name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), exact: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(), keep: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()) })),
        /** The repositories in which it makes pull requests as fixtures. */
        fixtureBranches: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(repository),
        releases: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ repository, tag: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() })),
        analyses: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    }),
]);
function closing({ kind, repository, number }) {
    return { kind: 'item', repository, itemKind: kind, number };
}
function repositoriesOf(undo) {
    return undo.kind === 'test' ? undo.repositories : [undo.repository];
}


/***/ }),

/***/ 61048:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PM: () => (/* binding */ renameRepositories),
/* harmony export */   Xg: () => (/* binding */ readConfig),
/* harmony export */   g2: () => (/* binding */ CONFIG_FILE)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2503);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49623);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87700);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70085);






const CONFIG_FILE = '.github/e2e/config.yml';
const repository = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().refine(_github_repository_name_js__WEBPACK_IMPORTED_MODULE_4__/* .isRepositoryName */ .e, 'expected a name such as owner/repo');
const configSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
    /** If given, only these may be written to. */
    sandboxes: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(repository).nullish(),
    /** New names for the repositories that workflows name. */
    repositories: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(repository, repository)
        .nullish()
        .transform((renames) => renames ?? {}),
    /** Tests that may change items they did not make, even when self-hosting. */
    'allow-foreign-changes': zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().min(1))
        .nullish()
        .transform((globs) => globs ?? []),
});
function readConfig(directory) {
    const misnamed = CONFIG_FILE.replace(/yml$/, 'yaml');
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, misnamed))) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${misnamed} would be ignored. Rename it to ${CONFIG_FILE}.`);
    }
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, CONFIG_FILE);
    let values;
    try {
        values = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .parseMapping */ .KV)((0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path)), CONFIG_FILE) : {};
    }
    catch (error) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb((0,_support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error));
    }
    const parsed = configSchema.safeParse(values);
    if (parsed.success)
        return parsed.data;
    const problems = parsed.error.issues.map(({ path, message }) => [CONFIG_FILE, path.join('.'), message].filter(Boolean).join(': '));
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${problems.join('\n')}\nIts keys are sandboxes (a list of owner/repo), repositories (old/name: new/name) and allow-foreign-changes (a list of test names).`);
}
function renameRepositories(text, renames) {
    const names = new Map(Object.entries(renames).map(([old, name]) => [old.toLowerCase(), name]));
    if (names.size === 0)
        return text;
    const anyName = [...names.keys()].map((name) => name.replaceAll('.', '\\.')).join('|');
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
/* unused harmony export parseExpression */
/* harmony import */ var _actions_expressions__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23662);
/* harmony import */ var _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12049);
/* harmony import */ var _actions_expressions_result__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96856);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96848);




/** Stands in a text for what only the run can know, such as a step's output. */
const UNKNOWN = '‹…›';
const CONTEXTS = 'github inputs vars secrets env needs steps job jobs runner strategy matrix';
const STATUS_FUNCTIONS = ['always', 'success', 'failure', 'cancelled'];
const PLACEHOLDER = /\$\{\{((?:'[^']*'|[^'])*?)\}\}/g;
function parseExpression(source) {
    const functions = STATUS_FUNCTIONS.map((name) => ({ name, minArgs: 0, maxArgs: 0 }));
    try {
        return new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .Parser */ .iX(new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG(source).lex().tokens, CONTEXTS.split(' '), functions).parse();
    }
    catch {
        // What is wrong with an expression is for the compiler and for Actions to say.
        return undefined;
    }
}
/** An `if:` may come with or without its braces. */
function parseCondition(condition) {
    return parseExpression(condition.trim().replace(/^\$\{\{([^]*)\}\}$/, '$1'));
}
function expressionsIn(text) {
    return [...text.matchAll(PLACEHOLDER)].flatMap(([, source = '']) => parseExpression(source) ?? []);
}
/** Fills in every `${{ }}` in the strings of a mapping, however deep. */
function interpolate(mapping, context) {
    const fill = (value) => {
        if (Array.isArray(value))
            return value.map(fill);
        if ((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(value))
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
        if (!(0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(value))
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

/***/ 96848:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Am: () => (/* binding */ unique),
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   GS: () => (/* binding */ mappingOf),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   iP: () => (/* binding */ flagOf),
/* harmony export */   pi: () => (/* binding */ isMapping),
/* harmony export */   qF: () => (/* binding */ parseJson)
/* harmony export */ });
function isMapping(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function mappingOf(value) {
    return isMapping(value) ? value : {};
}
function textOf(value) {
    if (typeof value === 'string')
        return value;
    return typeof value === 'number' || typeof value === 'boolean' ? String(value) : undefined;
}
/** Takes one value as a list of one. */
function listOf(value) {
    if (value === undefined || value === null)
        return [];
    return Array.isArray(value) ? value : [value];
}
function textsOf(value) {
    return listOf(value).flatMap((item) => textOf(item) ?? []);
}
/** An expression yields a string, so `"true"` counts. */
function flagOf(value) {
    const text = textOf(value);
    return text === 'true' || text === 'false' ? text === 'true' : undefined;
}
function unique(values) {
    return [...new Set(values)];
}
function parseJson(text) {
    try {
        return JSON.parse(text ?? '');
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 70085:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dd: () => (/* binding */ parseMarkdown),
/* harmony export */   KV: () => (/* binding */ parseMapping),
/* harmony export */   c8: () => (/* binding */ SourceError),
/* harmony export */   g7: () => (/* binding */ decodeText)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96848);


/** A file that cannot be read. The message starts with the file and the line. */
class SourceError extends Error {
    name = 'SourceError';
}
/** Accepts what Windows editors save: a byte order mark, UTF-16 and CRLF. */
function decodeText(bytes) {
    const mark = Buffer.from(bytes.subarray(0, 2)).toString('hex');
    const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[mark] ?? 'utf-8';
    return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, '\n');
}
function parseMapping(text, file, linesBefore = 0) {
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text, { lineCounter, prettyErrors: false, merge: true });
    const [error] = document.errors;
    if (error) {
        const line = lineCounter.linePos(error.pos[0]).line + linesBefore;
        throw new SourceError(`${file}:${line}: ${error.message}. Correct the YAML.`);
    }
    let value;
    try {
        value = document.toJS() ?? {};
    }
    catch (cause) {
        throw new SourceError(`${file}: ${String(cause)}. Correct the YAML.`);
    }
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(value))
        return value;
    throw new SourceError(`${file}:${linesBefore + 1}: expected "key: value" lines.`);
}
function parseMarkdown(text, file) {
    const lines = text.split('\n');
    if (lines[0]?.trim() !== '---')
        return { frontmatter: {}, body: text };
    const end = lines.findIndex((line, index) => index > 0 && line.trimEnd() === '---');
    if (end < 0) {
        throw new SourceError(`${file}:1: the frontmatter never ends. Close it with a "---" line.`);
    }
    return {
        frontmatter: parseMapping(`${lines.slice(1, end).join('\n')}\n`, file, 1),
        body: lines.slice(end + 1).join('\n'),
    };
}


/***/ })

};
