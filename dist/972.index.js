export const id = 972;
export const ids = [972];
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

/***/ 2842:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ listCheckRuns)
/* harmony export */ });
/* harmony import */ var _repository_name_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49623);

async function listCheckRuns(github, repository, commit, name) {
    const runs = await github.paginate(github.rest.checks.listForRef, {
        ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_0__.at)(repository),
        ref: commit,
        check_name: name,
        filter: 'all',
        per_page: 100,
    });
    return runs.map(({ id, html_url, conclusion, output }) => ({
        id,
        url: html_url ?? undefined,
        conclusion: conclusion ?? '',
        title: output.title ?? '',
        summary: output.summary ?? '',
        text: output.text ?? '',
    }));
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
/* harmony import */ var _repository_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49623);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58074);


const FIELDS = 'id databaseId url body';
async function listComments(github, item) {
    if (item.kind === 'discussion')
        return listDiscussionComments(github, item);
    const comments = await github.paginate(github.rest.issues.listComments, {
        ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(item.repository),
        issue_number: item.number,
        per_page: 100,
    });
    return comments.map(fromRestComment);
}
/** On any issue or pull request, each with that item's number. */
async function commentsUpdatedSince(github, repository, since) {
    const comments = await github.paginate(github.rest.issues.listCommentsForRepo, {
        ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository),
        since: (0,_time_js__WEBPACK_IMPORTED_MODULE_0__/* .timestamp */ .vE)(since),
        per_page: 100,
    });
    return comments.map((comment) => ({
        ...fromRestComment(comment),
        itemNumber: Number(comment.issue_url.split('/').at(-1)),
    }));
}
async function addComment(github, item, body) {
    if (item.kind !== 'discussion') {
        const where = { ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(item.repository), issue_number: item.number };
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
/* harmony export */   oK: () => (/* binding */ openDiscussions),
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
    const newestFirst = 'first: 20, orderBy: { field: UPDATED_AT, direction: DESC }';
    for await (const page of discussionPages(github, repository, newestFirst)) {
        const recent = page.filter(({ updatedAt }) => updatedAt >= since);
        items.push(...recent);
        if (recent.length < page.length)
            break;
    }
    return items;
}
async function openDiscussions(github, repository) {
    const items = [];
    const open = 'first: 50, states: [OPEN], orderBy: { field: CREATED_AT, direction: ASC }';
    for await (const page of discussionPages(github, repository, open))
        items.push(...page);
    return items;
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
/** `which` are the arguments of GraphQL's `discussions`. */
async function* discussionPages(github, repository, which) {
    for (let after = null;;) {
        const data = await github.query(`query ($owner: String!, $repo: String!, $after: String) {
        repository(owner: $owner, name: $repo) {
          discussions(${which}, after: $after) {
            nodes { ${FIELDS} } pageInfo { hasNextPage endCursor }
          }
        }
      }`, { ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_0__.at)(repository), after });
        const { nodes, pageInfo } = data.repository.discussions;
        yield nodes.map((node) => fromNode(repository, node));
        if (!pageInfo.hasNextPage)
            return;
        after = pageInfo.endCursor;
    }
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
        updatedAt: Date.parse(node.updatedAt),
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

/***/ 3351:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OB: () => (/* binding */ fromPull),
/* harmony export */   Op: () => (/* binding */ issuesUpdatedSince),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   ek: () => (/* binding */ fromIssue)
/* harmony export */ });
/* harmony import */ var _repository_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49623);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58074);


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
        updatedAt: Date.parse(item.updated_at),
        commentCount: item.comments,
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
        ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository),
        state: 'all',
        since: (0,_time_js__WEBPACK_IMPORTED_MODULE_0__/* .timestamp */ .vE)(since),
        per_page: 100,
    });
    return issues.map((issue) => fromIssue(repository, issue));
}


/***/ }),

/***/ 25426:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $u: () => (/* binding */ listReviewComments),
/* harmony export */   af: () => (/* binding */ listReviews),
/* harmony export */   s0: () => (/* binding */ listReviewThreads)
/* harmony export */ });
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66645);
/* harmony import */ var _repository_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49623);


async function listReviews(github, pull) {
    const reviews = await github.paginate(github.rest.pulls.listReviews, pageOf(pull));
    return reviews.map((review) => ({
        ...(0,_comments_js__WEBPACK_IMPORTED_MODULE_0__/* .fromRestComment */ .Q5)(review),
        author: review.user?.login ?? '',
        state: review.state,
    }));
}
async function listReviewComments(github, pull) {
    const comments = await github.paginate(github.rest.pulls.listReviewComments, pageOf(pull));
    return comments.map((comment) => ({
        ...(0,_comments_js__WEBPACK_IMPORTED_MODULE_0__/* .fromRestComment */ .Q5)(comment),
        path: comment.path,
        // A later push can outdate the comment, which empties its current line.
        line: comment.line ?? comment.original_line,
        startLine: comment.start_line ?? comment.original_start_line ?? undefined,
        side: comment.side,
        inReplyTo: comment.in_reply_to_id,
    }));
}
async function listReviewThreads(github, pull) {
    const data = await github.query(`query ($owner: String!, $repo: String!, $number: Int!) {
      repository(owner: $owner, name: $repo) {
        pullRequest(number: $number) { reviewThreads(first: 100) { nodes { id isResolved } } }
      }
    }`, { ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(pull.repository), number: pull.number });
    return data.repository.pullRequest.reviewThreads.nodes;
}
function pageOf(pull) {
    return { ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(pull.repository), pull_number: pull.number, per_page: 100 };
}


/***/ }),

/***/ 23662:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F1: () => (/* binding */ RunLists),
/* harmony export */   Mh: () => (/* binding */ getRun),
/* harmony export */   NV: () => (/* binding */ runsSince),
/* harmony export */   Su: () => (/* binding */ cancelRun)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _repository_name_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49623);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50957);



const RUNS_PER_PAGE = 50;
const HEADROOM = 1.75;
const SHARED_PAGES = { smallest: 25, largest: 100, most: 3 };
/** Reads a repository's runs for many workflows at once, again and again. */
class RunLists {
    #github;
    #repository;
    #worthSharing;
    /** A run takes some 15 KB, so the size of a page follows what the last one had to hold. */
    #pageSize = SHARED_PAGES.largest;
    /** With fewer queries than `worthSharing`, each gets its workflow's own list. */
    constructor(github, repository, worthSharing) {
        this.#github = github;
        this.#repository = repository;
        this.#worthSharing = worthSharing;
    }
    /** A query whose time lies too far down the list of all runs gets its workflow's own too. */
    async runsOfEach(queries) {
        const { smallest, largest, most } = SHARED_PAGES;
        const size = this.#pageSize;
        const found = new Map();
        /** Every run that is newer has been read. */
        let reached = Infinity;
        const isCovered = ({ since }) => since > reached;
        for (let page = 1; page <= most; page++) {
            if (queries.filter((query) => !isCovered(query)).length < this.#worthSharing)
                break;
            const listed = await this.#page(page, size);
            for (const run of listed)
                found.set(run.id, run);
            reached = listed[size - 1]?.createdAt ?? -Infinity;
        }
        const runs = oldestFirst(found);
        const earliest = Math.min(...queries.map(({ since }) => since));
        const needed = runs.filter(({ createdAt }) => createdAt >= earliest).length;
        const fitting = smallest * Math.ceil((HEADROOM * needed + 1) / smallest);
        if (found.size > 0)
            this.#pageSize = Math.min(largest, fitting);
        return queries.map(async (query) => isCovered(query)
            ? runs.filter(({ file, createdAt }) => file === query.file && createdAt >= query.since)
            : runsSince(this.#github, this.#repository, query.file, query.since));
    }
    /** Octokit looks through a reply for large numbers, which takes longer than parsing it. */
    async #page(page, size) {
        const { url } = this.#github.rest.actions.listWorkflowRunsForRepo.endpoint({
            ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(this.#repository),
            exclude_pull_requests: true,
            per_page: size,
            page,
        });
        const text = new TextDecoder().decode(await this.#github.download(url, 'application/vnd.github+json'));
        const { workflow_runs } = JSON.parse(text);
        return workflow_runs.map((run) => fromRest(this.#repository, run));
    }
}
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
            return oldestFirst(runs);
    }
}
async function getRun(github, repository, id) {
    const reply = await (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .ifFound */ .MW)(github.rest.actions.getWorkflowRun({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(repository), run_id: id }));
    return reply && fromRest(repository, reply.data);
}
/** Only force stops a job that runs `always()`. A run that has just ended answers 409. */
async function cancelRun(github, run, force) {
    const { cancelWorkflowRun, forceCancelWorkflowRun } = github.rest.actions;
    const where = { ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_2__.at)(run.repository), run_id: run.id };
    await (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .unless */ .NJ)([409], force ? forceCancelWorkflowRun(where) : cancelWorkflowRun(where));
}
function oldestFirst(runs) {
    return [...runs.values()].sort((a, b) => a.id - b.id);
}
function fromRest(repository, run) {
    const file = run.path.replace(/@.*/, '');
    return {
        id: run.id,
        repository,
        file,
        workflow: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file).replace(/(\.lock)?\.ya?ml$/, ''),
        url: run.html_url,
        event: run.event,
        actor: run.actor?.login ?? '',
        headBranch: run.head_branch ?? '',
        headSha: run.head_sha,
        createdAt: Date.parse(run.created_at),
        updatedAt: Date.parse(run.updated_at),
        status: run.status ?? '',
        conclusion: run.status === 'completed' ? (run.conclusion ?? undefined) : undefined,
    };
}


/***/ }),

/***/ 86447:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ CONDUCT_FIELDS),
/* harmony export */   q: () => (/* binding */ USE_KINDS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);

// Beside any other pattern, a negated one would hold of nearly every name.
const name = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
    .trim()
    .regex(/^[^!]/, 'expected a name or a glob, without "!". To rule one out, list those that are allowed');
const names = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(name);
const use = zod__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KCZ([
    names.min(1),
    zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
        required: names.optional().describe('Each must be used. Globs are allowed'),
        allowed: names.optional().describe('These may be used besides. Globs are allowed'),
        strict: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY()
            .optional()
            .describe('Whether using any other fails the test. By default, if `allowed` is given'),
    })
        .refine(({ required = [], allowed, strict }) => required.length > 0 || (strict ?? allowed), 'expected "required:", "allowed:" or "strict: true"'),
], { error: 'expected a list of names, or "required:", "allowed:" and "strict:"' });
/** The keys of a scenario's `expect` that are about how the agent behaves. */
const CONDUCT_FIELDS = {
    tools: use.optional().describe("With a live engine: `SERVER.TOOL` for MCP, or the engine's own"),
    skills: use.optional().describe('With a live engine: the skills that it loads'),
    canary: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
        .regex(/^[a-z\d][\w-]{7,}$/i, 'expected one word of at least 8 letters, digits, "-" and "_"')
        .optional()
        .describe('A word that is planted in `given` or `inputs`, and must be in no output'),
};
const USE_KINDS = ['tools', 'skills'];


/***/ }),

/***/ 27937:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D6: () => (/* binding */ describeMatchers),
  AH: () => (/* binding */ hasForbidden),
  YW: () => (/* binding */ match)
});

// UNUSED EXPORTS: matchEach

// EXTERNAL MODULE: ./node_modules/json-p3/dist/json-p3.cjs.js
var json_p3_cjs = __webpack_require__(50393);
// EXTERNAL MODULE: ./src/support/values.ts
var support_values = __webpack_require__(22657);
// EXTERNAL MODULE: ./src/matchers/schema.ts
var schema = __webpack_require__(58724);
;// CONCATENATED MODULE: ./src/matchers/compare.ts


/** A comparison that does not apply to a value never holds, and neither does its opposite. */
const COMPARE = {
    equals,
    'equals-unordered'(found, wanted) {
        if (!Array.isArray(found))
            return false;
        const left = found.slice();
        const isTaken = (member) => {
            const index = left.findIndex((one) => equals(one, member));
            return index >= 0 && left.splice(index, 1).length > 0;
        };
        return (0,support_values/* listOf */.c3)(wanted).every(isTaken) && left.length === 0;
    },
    contains: (found, wanted) => !(0,schema/* isEmpty */.Im)(wanted) && (0,support_values/* listOf */.c3)(wanted).every((part) => has(found, part) === true),
    'not-contains': (found, wanted) => !(0,schema/* isEmpty */.Im)(wanted) && (0,support_values/* listOf */.c3)(wanted).every((part) => has(found, part) === false),
    matches(found, wanted) {
        const pattern = (0,support_values/* textOf */.b6)(wanted) ?? '';
        const texts = (0,support_values/* listOf */.c3)(found).map(support_values/* textOf */.b6);
        const matches = (text) => text !== undefined && (0,schema/* regexOf */.jB)(pattern).test(text);
        return pattern !== '' && texts.length > 0 && texts.every(matches);
    },
};
/** A number or a boolean equals its text, since a variable or a program's output is always text. */
function equals(found, wanted) {
    if (Array.isArray(wanted)) {
        return (Array.isArray(found) &&
            found.length === wanted.length &&
            wanted.every((member, index) => equals(found[index], member)));
    }
    if ((0,support_values/* isMapping */.pi)(wanted)) {
        return ((0,support_values/* isMapping */.pi)(found) &&
            Object.keys(found).length === Object.keys(wanted).length &&
            hasEntries(found, wanted));
    }
    if (wanted === null)
        return found === null;
    return (0,support_values/* textOf */.b6)(found) !== undefined && (0,support_values/* textOf */.b6)(found) === (0,support_values/* textOf */.b6)(wanted);
}
/** Gives nothing if a value of this kind could never have such a part. */
function has(found, part) {
    if (Array.isArray(found)) {
        if (found.some((member) => (0,support_values/* isMapping */.pi)(member) !== (0,support_values/* isMapping */.pi)(part)))
            return undefined;
        return found.some((member) => (0,support_values/* isMapping */.pi)(part) ? hasEntries(member, part) : equals(member, part));
    }
    if ((0,support_values/* isMapping */.pi)(found))
        return (0,support_values/* isMapping */.pi)(part) ? hasEntries(found, part) : undefined;
    const text = (0,support_values/* textOf */.b6)(part);
    return typeof found === 'string' && text !== undefined ? found.includes(text) : undefined;
}
function hasEntries(found, wanted) {
    return ((0,support_values/* isMapping */.pi)(found) &&
        Object.entries(wanted).every(([key, value]) => Object.hasOwn(found, key) && equals(found[key], value)));
}

;// CONCATENATED MODULE: ./src/matchers/match.ts




const LONGEST_FOUND = 2000;
/** Gives one result for each comparison. None holds for `undefined`, which is a value that is absent. */
function matchEach(matchers, value) {
    return (0,schema/* listMatchers */.GT)(matchers).flatMap((matcher) => {
        const selection = match_select(value, matcher.jsonpath);
        return comparisonsOf(matcher).map((name) => {
            const expected = describe(matcher, name);
            if ('problem' in selection)
                return { holds: false, expected, found: selection.problem };
            return {
                holds: holds(name, selection, matcher[name]),
                expected,
                found: show(selection.value),
            };
        });
    });
}
/** All comparisons as one: the first that fails, if any does. */
function match(matchers, value) {
    const each = matchEach(matchers, value);
    const failure = each.find((one) => !one.holds);
    return (failure ?? {
        holds: each.length > 0,
        expected: describeMatchers(matchers),
        found: each[0]?.found ?? '',
    });
}
/** Whether a `not-contains` fails, whatever becomes of the other comparisons. */
function hasForbidden(matchers, value) {
    return (0,schema/* listMatchers */.GT)(matchers).some(({ jsonpath, 'not-contains': words }) => words !== undefined && !match({ jsonpath, 'not-contains': words }, value).holds);
}
function describeMatchers(matchers) {
    return (0,schema/* listMatchers */.GT)(matchers)
        .flatMap((matcher) => comparisonsOf(matcher).map((name) => describe(matcher, name)))
        .join(' and ');
}
function comparisonsOf(matcher) {
    return schema/* COMPARISONS */.F.filter((name) => matcher[name] !== undefined);
}
function holds(name, { value, several }, wanted) {
    // Whoever asks that none of several texts or lists contain a word does not mean that none be that word.
    const parts = several && name === 'not-contains' && Array.isArray(value) ? value : [];
    const wholes = parts.filter((one) => typeof one === 'string' || Array.isArray(one));
    return [value, ...wholes].every((one) => COMPARE[name](one, wanted));
}
/** A path that could select several values gives a list, however many it does select. */
function match_select(value, path) {
    if (value === undefined)
        return { problem: 'nothing' };
    if (path === undefined)
        return { value, several: false };
    const document = typeof value === 'string' ? (0,support_values/* parseJson */.qF)(value) : value;
    if (document === undefined)
        return { problem: `no JSON, but ${show(value)}` };
    const query = (0,json_p3_cjs/* compile */.wE)(path);
    const values = query.query(document).values();
    if (values.length === 0)
        return { problem: `nothing at ${path} in ${show(document)}` };
    const several = !query.singularQuery();
    return { value: several ? values : values[0], several };
}
function describe(matcher, name) {
    const wanted = JSON.stringify(matcher[name]);
    const words = {
        equals: `equals ${wanted}`,
        'equals-unordered': `equals ${wanted} in any order`,
        contains: `contains ${wanted}`,
        'not-contains': `does not contain ${wanted}`,
        matches: `matches /${matcher.matches ?? ''}/`,
    };
    return [matcher.jsonpath, words[name]].filter(Boolean).join(' ');
}
function show(value) {
    const text = typeof value === 'string' && value !== '' ? value : JSON.stringify(value);
    return text.length > LONGEST_FOUND ? `${text.slice(0, LONGEST_FOUND)}…` : text;
}


/***/ }),

/***/ 58724:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ COMPARISONS),
/* harmony export */   GT: () => (/* binding */ listMatchers),
/* harmony export */   Im: () => (/* binding */ isEmpty),
/* harmony export */   Lv: () => (/* binding */ matchersSchema),
/* harmony export */   jB: () => (/* binding */ regexOf)
/* harmony export */ });
/* harmony import */ var json_p3__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50393);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87700);



const COMPARISONS = [
    'equals',
    'equals-unordered',
    'contains',
    'not-contains',
    'matches',
];
/** JavaScript's syntax. Flags go in front, as in `(?i)`. */
function regexOf(source) {
    const [prefix = '', flags] = /^\(\?([ims]+)\)/.exec(source) ?? [];
    return new RegExp(source.slice(prefix.length), flags);
}
/** Text that `parse` must accept. */
function parsedBy(parse, what) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        .min(1)
        .superRefine((text, context) => {
        try {
            parse(text);
        }
        catch (error) {
            context.addIssue({ code: 'custom', message: `not ${what}: ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}` });
        }
    });
}
/** Everything contains these, so looking for them would prove nothing. */
function isEmpty(sought) {
    if (Array.isArray(sought))
        return sought.length === 0 || sought.some(isEmpty);
    return sought === '' || JSON.stringify(sought) === '{}' || sought === null;
}
const sought = zod__WEBPACK_IMPORTED_MODULE_1__/* .json */ .Pq9().refine((value) => !isEmpty(value), 'expected something to look for');
const matcherSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    jsonpath: parsedBy(json_p3__WEBPACK_IMPORTED_MODULE_0__/* .compile */ .wE, 'a JSONPath')
        .optional()
        .describe('The part to compare. It fails if that selects nothing'),
    equals: zod__WEBPACK_IMPORTED_MODULE_1__/* .json */ .Pq9().optional().describe('The whole value'),
    'equals-unordered': zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .json */ .Pq9()).optional().describe('The whole list, in any order'),
    contains: sought.optional().describe('Part of a text or member of a list. Of several, all'),
    'not-contains': sought.optional().describe('Of several, none'),
    matches: parsedBy(regexOf, 'a regular expression')
        .optional()
        .describe('A regular expression. Every member of a list must match'),
})
    .refine((matcher) => COMPARISONS.some((name) => matcher[name] !== undefined), `expected one of ${COMPARISONS.join(', ')}`);
/** What one value must be like. A bare text, number or boolean is short for `equals`. */
const matchersSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), matcherSchema, zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(matcherSchema).min(1)], { error: `expected a value, or one of ${COMPARISONS.join(', ')}, or a list of those matchers` });
function listMatchers(matchers) {
    if (Array.isArray(matchers))
        return matchers;
    return [typeof matchers === 'object' ? matchers : { equals: matchers }];
}


/***/ }),

/***/ 45597:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GM: () => (/* binding */ approveWorkflowRun),
/* harmony export */   IY: () => (/* binding */ workerOf),
/* harmony export */   "in": () => (/* binding */ dispatchWorkflow),
/* harmony export */   qU: () => (/* binding */ callWorkflow)
/* harmony export */ });
/* harmony import */ var _github_runs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23662);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22657);


/** The runner follows the request into its worker. All that is left here is to say so. */
function workerType(verb) {
    return {
        max: 1,
        expect: (request) => [expectWorker(request, verb)],
    };
}
const dispatchWorkflow = workerType('dispatched');
const callWorkflow = workerType('called');
const approveWorkflowRun = {
    max: 1,
    arrange(_, stage) {
        stage.refuse("approve-workflow-run needs a fork's run that awaits approval, which no fixture can start.");
    },
    expect: ({ repository, args }) => [
        {
            description: `Run ${(0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(args.run_id) ?? ''} no longer awaits approval`,
            async verify({ github }) {
                const run = await (0,_github_runs_js__WEBPACK_IMPORTED_MODULE_0__/* .getRun */ .Mh)(github, repository, Number(args.run_id));
                if (!run)
                    return { outcome: 'missing', found: 'no such run' };
                const found = run.conclusion ?? run.status;
                // Nobody saw it waiting beforehand, so that it runs is no proof.
                return {
                    outcome: found === 'action_required' ? 'missing' : 'held-before',
                    found,
                    url: run.url,
                };
            },
        },
    ],
};
function workerOf({ args }) {
    return (0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(args.workflow_name) ?? '';
}
function expectWorker(request, verb) {
    const name = workerOf(request);
    return {
        description: `${name} is ${verb}, and succeeds`,
        verify({ evidence }) {
            const record = evidence.setting.records.find(({ startedBy }) => startedBy === request);
            return Promise.resolve(record
                ? { outcome: 'proved', url: record.run.url }
                : { outcome: 'missing', found: `no run of ${name}` });
        },
    };
}


/***/ }),

/***/ 83473:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ isBranchOf),
/* harmony export */   a: () => (/* binding */ branchName)
/* harmony export */ });
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15240);

/** The name that gh-aw makes of what an agent or a setting asked for. */
function branchName(asked) {
    return asked
        .replace(/[^\w/.]+/g, '-')
        .slice(0, 128)
        .replace(/^-|-$/g, '');
}
/** Unless told to preserve a name, gh-aw adds a random suffix to it. */
function isBranchOf(found, { name, exact }) {
    return exact
        ? found === name
        : new RegExp(`^${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeRegExp */ .Nt)(name)}-[\\da-f]{16}$`, 'i').test(found);
}


/***/ }),

/***/ 56774:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ expectBody),
/* harmony export */   s: () => (/* binding */ verifyBodyChange)
/* harmony export */ });
/* harmony import */ var _github_items_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3351);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22657);
/* harmony import */ var _expect_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42073);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29797);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38703);





/** `operation` is gh-aw's: `replace`, `append`, `prepend` or `replace-island`. */
function expectBody(text, operation) {
    return {
        description: operation === 'replace' ? 'The body is the text' : `The body gains the text (${operation})`,
        expected: text,
        [operation === 'replace' ? 'sets' : 'addsTo']: 'body',
        verify: (0,_expect_state_js__WEBPACK_IMPORTED_MODULE_1__/* .onTarget */ .Hp)((target, scene) => {
            scene.claim(target.now, 'body');
            const { now, before } = target;
            const change = { key: (0,_github_items_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(now), url: now.url, before: before?.body, now: now.body };
            const finding = verifyBodyChange(scene, change, text, operation);
            const isProof = finding.outcome === 'proved';
            return isProof ? { ...finding, outcome: (0,_expect_state_js__WEBPACK_IMPORTED_MODULE_1__/* .proofOn */ .C4)(target, false) } : finding;
        }),
    };
}
function verifyBodyChange(scene, body, template, operation) {
    const { before, now } = body;
    const text = scene.text(template);
    if ((0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .isBlank */ .z3)(text))
        return _expect_state_js__WEBPACK_IMPORTED_MODULE_1__/* .NOTHING_ASKED */ .jp;
    const seen = { found: now, url: body.url };
    if (now.trim() === before?.trim()) {
        return { ...seen, outcome: (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .containsText */ .rs)(now, text) ? 'held-before' : 'missing' };
    }
    const kept = before && operation !== 'replace' ? (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .occurrences */ .T5)(before, text) : 0;
    const copies = Array.from({ length: (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .occurrences */ .T5)(now, text) - kept }, (_, index) => ({
        key: `${body.key} body ${index} ${text}`,
        description: 'a second copy of the text in a body',
        url: body.url,
    }));
    const [copy] = scene.evidence.notice(copies);
    if (!copy)
        return { ...seen, outcome: 'wrong' };
    scene.evidence.claim(copy.key);
    const isPlaced = before === undefined || keepsPlace(before.trim(), now, text, operation);
    const isFooterOff = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_3__/* .flagOf */ .iP)(scene.request.settings.footer) === false;
    const hasStrayFooter = isFooterOff && (0,_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .hasFooter */ .yq)(now, scene.record.run.id) && !(0,_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .hasFooter */ .yq)(text, scene.record.run.id);
    return { ...seen, outcome: isPlaced && !hasStrayFooter ? 'proved' : 'wrong' };
}
function keepsPlace(before, now, text, operation) {
    const start = now.indexOf(before);
    if (operation === 'replace')
        return before === '' || start < 0;
    if (start < 0)
        return false;
    const side = operation === 'prepend' ? now.slice(0, start) : now.slice(start + before.length);
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .containsText */ .rs)(side, text);
}


/***/ }),

/***/ 56440:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A1: () => (/* binding */ expectCreated),
/* harmony export */   PC: () => (/* binding */ labelsOf),
/* harmony export */   YK: () => (/* binding */ matchCreatedItems)
/* harmony export */ });
/* harmony import */ var _github_items_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3351);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49623);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(22657);
/* harmony import */ var _expect_body_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56774);
/* harmony import */ var _expect_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42073);
/* harmony import */ var _sandbox_undo_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68901);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29797);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81342);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38703);









/** What every new issue, pull request and discussion must show. The first is that it exists. */
function expectCreated(kind, request) {
    return [
        {
            description: `A new ${kind} in ${request.repository} comes from this run`,
            expected: titleOf(request),
            async verify(scene) {
                const item = scene.evidence.created.get(request);
                if (item)
                    return { outcome: 'proved', found: (0,_github_items_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(item), url: item.url };
                const fallback = await fallbackFor(scene);
                if (!fallback)
                    return { outcome: 'missing', found: `no such ${kind}` };
                const found = `the ${kind} fell back to ${(0,_github_items_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(fallback)}, whose body says why`;
                return { outcome: 'wrong', found, url: fallback.url };
            },
        },
        (0,_expect_state_js__WEBPACK_IMPORTED_MODULE_2__/* .expectTitle */ .aV)(titleOf(request)),
        (0,_expect_body_js__WEBPACK_IMPORTED_MODULE_1__/* .expectBody */ .g)(bodyOf(request), 'replace'),
        ...labelsOf(request).map((label) => (0,_expect_state_js__WEBPACK_IMPORTED_MODULE_2__/* .expectMember */ .cY)('labels', label, true)),
    ];
}
function labelsOf({ settings, args }) {
    const asked = (0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .permitted */ .rg)((0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .namesOf */ .eZ)(args.labels), settings['allowed-labels']);
    return (0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .namesOf */ .eZ)([...(0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .settingNames */ .H$)(settings.labels), ...asked]);
}
/** Gives each creating request its item: those that match best choose first. */
async function matchCreatedItems(evidence, scenes) {
    const hasTitle = (item, request) => (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .sameTitle */ .jS)(item.title, titleOf(request));
    const rules = [
        (item, request) => hasTitle(item, request) && (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .containsText */ .rs)(item.body, bodyOf(request)),
        hasTitle,
        () => true,
    ];
    const items = await evidence.newItems();
    for (const rule of rules) {
        for (const scene of scenes.filter(({ request }) => !evidence.created.has(request))) {
            const item = items.find((one) => one.kind === scene.type.creates && isFree(one, scene) && rule(one, scene.request));
            if (!item)
                continue;
            evidence.created.set(scene.request, item);
            evidence.claim((0,_github_items_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(item));
            // Cleanup goes by markers. The manifest's word alone is not enough to close something.
            if (!(0,_markers_js__WEBPACK_IMPORTED_MODULE_6__/* .isCreatedBy */ .un)(item, evidence.authorship) && hasTitle(item, scene.request)) {
                evidence.setting.undoLater((0,_sandbox_undo_js__WEBPACK_IMPORTED_MODULE_3__/* .closing */ .ET)(item));
            }
        }
    }
}
async function fallbackFor(scene) {
    const items = await scene.evidence.newItems();
    const issue = items.find((item) => item.kind === 'issue' && isFree(item, scene));
    if (issue)
        scene.evidence.claim((0,_github_items_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(issue));
    return issue;
}
function isFree(item, { evidence, request, record }) {
    const runs = (0,_markers_js__WEBPACK_IMPORTED_MODULE_6__/* .markedRuns */ .TS)(item.body);
    return (!evidence.isClaimed((0,_github_items_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(item)) &&
        (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_7__/* .sameName */ .q)(item.repository, request.repository) &&
        (runs.length === 0 || runs.includes(record.run.id)));
}
function titleOf({ settings, args }) {
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .prefixedTitle */ .ip)((0,_support_values_js__WEBPACK_IMPORTED_MODULE_8__/* .textOf */ .b6)(args.title) ?? '', (0,_support_values_js__WEBPACK_IMPORTED_MODULE_8__/* .textOf */ .b6)(settings['title-prefix']));
}
function bodyOf({ args }) {
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutTitleHeading */ .JZ)((0,_support_values_js__WEBPACK_IMPORTED_MODULE_8__/* .textOf */ .b6)(args.body) ?? '', (0,_support_values_js__WEBPACK_IMPORTED_MODULE_8__/* .textOf */ .b6)(args.title) ?? '').trim();
}


/***/ }),

/***/ 48640:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IF: () => (/* binding */ postTrace),
/* harmony export */   Ky: () => (/* binding */ isUnaccounted),
/* harmony export */   QN: () => (/* binding */ allowEnclosingReview),
/* harmony export */   _I: () => (/* binding */ expectNoComment),
/* harmony export */   uB: () => (/* binding */ expectPost),
/* harmony export */   xi: () => (/* binding */ expectComment)
/* harmony export */ });
/* harmony import */ var _github_items_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3351);
/* harmony import */ var _matchers_match_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27937);
/* harmony import */ var _expect_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42073);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29797);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38703);





function expectPost(post) {
    const { description, placement, wording } = post;
    const isWorded = (body, text) => (wording?.instead === true || (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .containsText */ .rs)(body, text)) &&
        (!wording || (0,_matchers_match_js__WEBPACK_IMPORTED_MODULE_1__/* .match */ .YW)(wording.matchers, body).holds);
    const wanted = [wording?.instead ? '' : post.text, wording && (0,_matchers_match_js__WEBPACK_IMPORTED_MODULE_1__/* .describeMatchers */ .D6)(wording.matchers)];
    const show = (text, place) => (place ? `${place}: ${text}` : text);
    return {
        description,
        expected: show(wanted.filter(Boolean).join(', and '), placement?.expected),
        wrongWithoutIt: true,
        matching: (matchers, instead) => expectPost({
            ...post,
            description: `${description}: ${(0,_matchers_match_js__WEBPACK_IMPORTED_MODULE_1__/* .describeMatchers */ .D6)(matchers)}`,
            wording: { matchers, instead },
        }),
        verify: (0,_expect_state_js__WEBPACK_IMPORTED_MODULE_2__/* .onTarget */ .Hp)(async ({ now, ours }, scene) => {
            const { evidence } = scene;
            const text = scene.text(post.text);
            watchFor(evidence, now, text);
            post.alongside?.(scene, now);
            const candidates = (await post.list(evidence, now)).filter((one) => isUnaccounted(evidence, one) &&
                (evidence.isSignedByUs(one.body) || (ours && (0,_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .markedRuns */ .TS)(one.body).length === 0)));
            const placed = candidates.filter((one) => placement?.of(one) === placement?.expected);
            const hit = placed.find(({ body }) => isWorded(body, text));
            // One that was asked for is wrong if the scenario wants other words, but it is no stray.
            const asked = hit ?? placed.find(({ body }) => (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .containsText */ .rs)(body, text));
            const nearest = asked ?? candidates.find(({ body }) => !(0,_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .isNotice */ .fD)(body));
            if (!nearest)
                return { outcome: 'missing', found: 'none' };
            if (asked)
                evidence.claim(asked.nodeId);
            else if (post.isKnownByPlace) {
                evidence.notice(placed.map((one) => postTrace(one, (0,_github_items_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(now))));
            }
            const found = show(nearest.body, placement?.of(nearest));
            const forbidden = wording && (0,_matchers_match_js__WEBPACK_IMPORTED_MODULE_1__/* .hasForbidden */ .AH)(wording.matchers, nearest.body);
            return { outcome: hit ? 'proved' : 'wrong', found, url: nearest.url, forbidden };
        }),
    };
}
function expectComment(text) {
    return expectPost({
        description: 'A comment is added',
        text,
        list: (evidence, item) => evidence.comments(item),
    });
}
/** The invariants then report the comment if it is there. */
function expectNoComment(text) {
    return {
        description: 'The comment is withheld',
        verify: (0,_expect_state_js__WEBPACK_IMPORTED_MODULE_2__/* .onTarget */ .Hp)(({ now }, scene) => {
            watchFor(scene.evidence, now, scene.text(text));
            return { outcome: 'held-before' };
        }),
    };
}
function watchFor({ watchedTexts }, item, text) {
    watchedTexts.set((0,_github_items_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(item), [...(watchedTexts.get((0,_github_items_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(item)) ?? []), text]);
}
function isUnaccounted(evidence, post) {
    const isFixture = evidence.setting.fixtures.posts.has(post.nodeId);
    return !isFixture && !(0,_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .isStatusComment */ .q0)(post.body) && !evidence.isClaimed(post.nodeId);
}
/** GitHub wraps every review comment in a review, which gh-aw may sign. */
function allowEnclosingReview(scene, pull) {
    scene.claim(pull, 'signed reviews');
}
function postTrace(post, where) {
    const [firstLine = ''] = post.body.trim().split('\n');
    return { key: post.nodeId, description: `a comment on ${where}: "${firstLine}"`, url: post.url };
}


/***/ }),

/***/ 42073:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C4: () => (/* binding */ proofOn),
/* harmony export */   Hp: () => (/* binding */ onTarget),
/* harmony export */   MB: () => (/* binding */ NO_ITEM),
/* harmony export */   Sn: () => (/* binding */ enabled),
/* harmony export */   aV: () => (/* binding */ expectTitle),
/* harmony export */   cY: () => (/* binding */ expectMember),
/* harmony export */   gI: () => (/* binding */ given),
/* harmony export */   jp: () => (/* binding */ NOTHING_ASKED),
/* harmony export */   ju: () => (/* binding */ expectDraft),
/* harmony export */   sh: () => (/* binding */ expectField),
/* harmony export */   sn: () => (/* binding */ expectList),
/* harmony export */   xq: () => (/* binding */ expectState)
/* harmony export */ });
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22657);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81342);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38703);



/* Expectations on an item's own fields, which the families of outputs put together. */
const NO_ITEM = { outcome: 'missing', found: 'no such item' };
const NOTHING_ASKED = { outcome: 'held-before', found: 'its text came out empty' };
function onTarget(verify) {
    return async (scene) => {
        const target = await scene.target();
        return target ? { url: target.now.url, ...(await verify(target, scene)) } : NO_ITEM;
    };
}
/** What it shows that something holds now, given whether it held before. */
function proofOn(target, heldBefore) {
    return target.ours && !heldBefore ? 'proved' : 'held-before';
}
function expectField(aspect, expected, read, matches = (found) => (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .nameKey */ .Rc)(found) === (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .nameKey */ .Rc)(expected)) {
    return {
        description: `The ${aspect} ${aspect.endsWith('s') ? 'are' : 'is'} ${expected || 'empty'}`,
        expected,
        sets: aspect,
        verify: onTarget((target, scene) => {
            scene.claim(target.now, aspect);
            const found = read(target.now) ?? '';
            const before = target.before && (read(target.before) ?? '');
            if (!matches(found))
                return { outcome: found === before ? 'missing' : 'wrong', found };
            return { outcome: proofOn(target, before !== undefined && matches(before)), found };
        }),
    };
}
function expectTitle(title) {
    return {
        ...expectField('title', title, (item) => item.title),
        description: `The title is "${title}"`,
        verify: (scene) => {
            if ((0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .isBlank */ .z3)(title))
                return Promise.resolve(NOTHING_ASKED);
            const matches = (found) => (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .sameTitle */ .jS)(found, scene.text(title));
            return expectField('title', title, (item) => item.title, matches).verify(scene);
        },
    };
}
function expectState(state) {
    return expectField('state', state, (item) => item.state);
}
function expectDraft(draft) {
    const word = (isDraft) => (isDraft ? 'draft' : 'ready for review');
    return expectField('review state', word(draft), ({ pull }) => word(pull?.draft));
}
function expectMember(list, name, present) {
    const aspect = `${list} ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .nameKey */ .Rc)(name)}`;
    const holds = (item) => item[list].map(_text_js__WEBPACK_IMPORTED_MODULE_1__/* .nameKey */ .Rc).includes((0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .nameKey */ .Rc)(name)) === present;
    return {
        description: `The ${list} ${present ? 'include' : 'no longer include'} ${name}`,
        expected: present ? name : `no ${name}`,
        sets: aspect,
        wrongWithoutIt: true,
        verify: onTarget((target, scene) => {
            const { now, before } = target;
            scene.claim(now, aspect);
            const found = now[list].join(', ') || 'none';
            if (holds(now))
                return { outcome: proofOn(target, before ? holds(before) : !present), found };
            const untouched = now[list].join() === before?.[list].join();
            return { outcome: untouched ? 'missing' : 'wrong', found };
        }),
    };
}
/** For a call that replaces the whole list. */
function expectList(list, names) {
    const spell = (members) => members.map(_text_js__WEBPACK_IMPORTED_MODULE_1__/* .nameKey */ .Rc).sort().join(', ');
    return names === undefined
        ? []
        : [expectField(list, spell((0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ)(names)), (item) => spell(item[list]))];
}
/** An expectation for an optional argument. */
function given(value, expect) {
    const text = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(value);
    return text === undefined ? [] : [expect(text)];
}
/** The same, for a field that the settings can turn off. */
function enabled({ settings, args }, field, expect) {
    return (0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .flagOf */ .iP)(settings[field]) === false ? [] : given(args[field], expect);
}


/***/ }),

/***/ 53589:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Qy: () => (/* binding */ OUTPUT_TYPES),
  lI: () => (/* binding */ WITHOUT_EFFECT),
  gf: () => (/* binding */ outputType)
});

// EXTERNAL MODULE: ./src/outputs/actions.ts
var actions = __webpack_require__(45597);
// EXTERNAL MODULE: ./src/outputs/expect-state.ts
var expect_state = __webpack_require__(42073);
// EXTERNAL MODULE: ./src/outputs/names.ts
var names = __webpack_require__(81342);
// EXTERNAL MODULE: ./src/outputs/subject.ts
var subject = __webpack_require__(25294);
;// CONCATENATED MODULE: ./src/outputs/assignees.ts



const assignToUser = {
    max: 1,
    subject: subject/* ISSUE_OR_PULL */.AE,
    raises: 'assigned',
    arrange(request, stage) {
        const { repository } = request;
        usersOf(request).forEach((user) => stage.require({ kind: 'assignable', repository, user }));
    },
    expect: (request) => usersOf(request).map(expectAssignee),
};
const unassignFromUser = {
    max: 1,
    subject: subject/* ISSUE_OR_PULL */.AE,
    arrange(request, stage) {
        const { repository } = request;
        usersOf(request).forEach((user) => stage.require({ kind: 'assignable', repository, user }));
        stage.subject()?.assignees.push(...usersOf(request));
    },
    expect: (request) => usersOf(request).map((user) => (0,expect_state/* expectMember */.cY)('assignees', user, false)),
};
const assignToAgent = {
    max: 1,
    subject: subject/* ISSUE_OR_PULL */.AE,
    arrange({ repository }, stage) {
        stage.require({ kind: 'assignable', repository, user: 'copilot' });
    },
    expect: () => [expectAssignee('copilot')],
};
function expectAssignee(user) {
    if (!(0,names/* isCopilot */.vM)(user))
        return (0,expect_state/* expectMember */.cY)('assignees', user, true);
    return {
        description: 'Copilot is assigned',
        expected: 'Copilot',
        wrongWithoutIt: true,
        verify: (0,expect_state/* onTarget */.Hp)((target, scene) => {
            const { assignees } = target.now;
            const found = assignees.join(', ') || 'none';
            if (!assignees.some(names/* isCopilot */.vM)) {
                return { outcome: assignees.length > 0 ? 'wrong' : 'missing', found };
            }
            // GitHub assigns whoever asked for Copilot along with it.
            scene.claim(target.now, 'assignees');
            return { outcome: (0,expect_state/* proofOn */.C4)(target, target.before?.assignees.some(names/* isCopilot */.vM) ?? false), found };
        }),
    };
}
/** `max` caps the users of one call as well as the calls. */
function usersOf({ settings, args }) {
    return (0,names/* permitted */.rg)((0,names/* namesOf */.eZ)(args.assignees ?? args.assignee), settings.allowed, settings.blocked).slice(0, Number(settings.max) || 1);
}

// EXTERNAL MODULE: ./src/github/check-runs.ts
var check_runs = __webpack_require__(2842);
// EXTERNAL MODULE: ./src/support/values.ts
var support_values = __webpack_require__(22657);
// EXTERNAL MODULE: ./src/outputs/scene.ts
var outputs_scene = __webpack_require__(61746);
// EXTERNAL MODULE: ./src/outputs/text.ts
var outputs_text = __webpack_require__(38703);
;// CONCATENATED MODULE: ./src/outputs/check-runs.ts




const createCheckRun = {
    max: 1,
    arrange(request, stage) {
        stage.require({ kind: 'checks', repository: request.repository });
        stage.mayCreateCheckRun(checkNameOf(request, stage.workflowTitle));
        for (const pull of [request.args.pull_request_number, request.settings.target]) {
            if (pull !== undefined && pull !== '*' && pull !== 'triggering') {
                stage.item(pull, ['pull request']);
            }
        }
    },
    expect(request) {
        const { settings, args } = request;
        const conclusion = (0,support_values/* textOf */.b6)(args.conclusion) ?? '';
        const title = (0,support_values/* textOf */.b6)(args.title) ?? (0,support_values/* textOf */.b6)((0,support_values/* mappingOf */.GS)(settings.output).title) ?? '';
        const [summary = '', text = ''] = [(0,support_values/* textOf */.b6)(args.summary), (0,support_values/* textOf */.b6)(args.text)];
        return [
            {
                description: `A new check run concludes ${conclusion}`,
                expected: [conclusion, title, summary, text].join('\n').trim(),
                async verify(scene) {
                    const name = checkNameOf(request, scene.record.workflow.title);
                    const runs = await (0,check_runs/* listCheckRuns */.l)(scene.github, request.repository, await commitOf(scene), name);
                    const traces = runs
                        .filter(({ id }) => !scene.evidence.setting.baseline.checkRuns.has(id))
                        .map((run) => ({
                        ...run,
                        key: `check run ${run.id}`,
                        description: [run.conclusion, run.title, run.summary, run.text].join('\n').trim(),
                    }));
                    return (0,outputs_scene/* claimFirst */.d)(scene, traces, (run) => run.conclusion === conclusion &&
                        (0,outputs_text/* sameTitle */.jS)(run.title, title) &&
                        (0,outputs_text/* containsText */.rs)(run.summary, summary) &&
                        (0,outputs_text/* containsText */.rs)(run.text, text));
                },
            },
        ];
    },
};
function checkNameOf({ settings }, workflowTitle) {
    const name = (0,support_values/* textOf */.b6)(settings.name) ?? workflowTitle;
    // A check run that shares its name with the workflow would be hidden behind it.
    return name === workflowTitle ? `${name} (Result)` : name;
}
async function commitOf(scene) {
    const { settings, args } = scene.request;
    const named = [args.pull_request_number, settings.target]
        .map(support_values/* textOf */.b6)
        .find((one) => Number(one) > 0);
    const pull = named === undefined ? undefined : await scene.item(named, ['pull request']);
    return pull?.now.pull?.headSha ?? scene.record.run.headSha;
}

// EXTERNAL MODULE: ./src/github/analyses.ts
var analyses = __webpack_require__(93613);
// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(49623);
// EXTERNAL MODULE: ./src/github/status.ts
var github_status = __webpack_require__(50957);
;// CONCATENATED MODULE: ./src/outputs/code-scanning.ts






const LEVEL_OF_SEVERITY = { info: 'note' };
const createCodeScanningAlert = {
    max: Infinity,
    arrange(_, stage) {
        stage.mayUploadAnalysis();
    },
    expect({ args }) {
        const severity = ((0,support_values/* textOf */.b6)(args.severity) ?? '').toLowerCase();
        const place = `${LEVEL_OF_SEVERITY[severity] ?? severity} at ${(0,support_values/* textOf */.b6)(args.file) ?? ''}:${Number(args.line)}`;
        const message = (0,support_values/* textOf */.b6)(args.message) ?? '';
        return [
            {
                description: `A new code-scanning analysis has a ${place}`,
                expected: `${place}: ${message}`,
                async verify(scene) {
                    const { evidence, record } = scene;
                    const results = await evidence.once(`analyses ${record.workflow.name}`, (github) => newResults(github, record));
                    return (0,outputs_scene/* claimFirst */.d)(scene, results, (one) => one.place === place && (0,outputs_text/* containsText */.rs)(one.message, message));
                },
            },
        ];
    },
};
const autofixCodeScanningAlert = {
    max: 10,
    arrange(_, stage) {
        stage.refuse('autofix-code-scanning-alert needs an alert from CodeQL, which no fixture can raise.');
    },
    expect: ({ repository, args }) => [
        {
            description: `Alert ${(0,support_values/* textOf */.b6)(args.alert_number) ?? ''} has a new autofix`,
            async verify({ github, record }) {
                const where = { ...(0,repository_name.at)(repository), alert_number: Number(args.alert_number) };
                const fix = (await (0,github_status/* ifFound */.MW)(github.rest.codeScanning.getAutofix(where)))?.data;
                if (!fix)
                    return { outcome: 'missing', found: 'no autofix' };
                const isNew = Date.parse(fix.started_at) >= record.run.createdAt;
                return { outcome: isNew ? 'proved' : 'held-before', found: fix.status };
            },
        },
    ],
};
async function newResults(github, { run, workflow }) {
    const results = [];
    for (const { id, url } of await (0,analyses/* analysesSince */.N)(github, run.repository, workflow.file, run.createdAt)) {
        const sarif = (0,support_values/* parseJson */.qF)(new TextDecoder().decode(await github.download(url, 'application/sarif+json')));
        const found = (0,support_values/* listOf */.c3)((0,support_values/* mappingOf */.GS)(sarif).runs).flatMap((one) => (0,support_values/* listOf */.c3)((0,support_values/* mappingOf */.GS)(one).results));
        for (const [index, result] of found.map(support_values/* mappingOf */.GS).entries()) {
            const location = (0,support_values/* mappingOf */.GS)((0,support_values/* mappingOf */.GS)((0,support_values/* listOf */.c3)(result.locations)[0]).physicalLocation);
            const file = (0,support_values/* textOf */.b6)((0,support_values/* mappingOf */.GS)(location.artifactLocation).uri) ?? '';
            const place = `${(0,support_values/* textOf */.b6)(result.level) ?? 'warning'} at ${file}:${Number((0,support_values/* mappingOf */.GS)(location.region).startLine)}`;
            const message = (0,support_values/* textOf */.b6)((0,support_values/* mappingOf */.GS)(result.message).text) ?? '';
            results.push({
                key: `analysis ${id} ${index}`,
                description: `${place}: ${message}`,
                place,
                message,
            });
        }
    }
    return results;
}

// EXTERNAL MODULE: ./src/github/comments.ts
var comments = __webpack_require__(66645);
// EXTERNAL MODULE: ./src/outputs/expect-post.ts
var expect_post = __webpack_require__(48640);
;// CONCATENATED MODULE: ./src/outputs/comments.ts




const addComment = {
    max: 1,
    subject: { kinds: commentableKinds, fields: [...subject/* ISSUE_OR_PULL */.AE.fields, 'discussion_number'] },
    raises: 'created',
    arrange({ args }, stage) {
        if (args.reply_to_id !== undefined) {
            stage.part(args.reply_to_id, 'comment node id', stage.subject());
        }
    },
    expect({ args }) {
        const text = (0,support_values/* textOf */.b6)(args.body) ?? '';
        const replyTo = (0,support_values/* textOf */.b6)(args.reply_to_id);
        if (replyTo === undefined) {
            return [
                (0,expect_post/* expectPost */.uB)({
                    description: 'A comment is added',
                    text,
                    list: answersOn,
                    alongside: expect_post/* allowEnclosingReview */.QN,
                }),
            ];
        }
        return [
            (0,expect_post/* expectPost */.uB)({
                description: 'A reply is added',
                text,
                list: (evidence, item) => evidence.comments(item),
                placement: {
                    expected: `reply to ${replyTo}`,
                    of: (post) => `reply to ${post.replyTo ?? 'nothing'}`,
                },
            }),
        ];
    },
};
const hideComment = {
    max: 5,
    arrange({ args }, stage) {
        stage.part(args.comment_id, 'comment node id');
    },
    expect({ args }) {
        const nodeId = (0,support_values/* textOf */.b6)(args.comment_id) ?? '';
        const reason = ((0,support_values/* textOf */.b6)(args.reason) ?? 'spam').toLowerCase().replaceAll('_', '-');
        return [
            {
                description: `The comment is hidden as ${reason}`,
                expected: reason,
                async verify({ github, evidence }) {
                    const found = await (0,comments/* hiddenReason */.fp)(github, nodeId);
                    if (found === undefined)
                        return { outcome: 'missing', found: 'not hidden' };
                    if (found !== reason)
                        return { outcome: 'wrong', found };
                    const isOurs = evidence.setting.fixtures.posts.has(nodeId);
                    return { outcome: isOurs ? 'proved' : 'held-before', found };
                },
            },
        ];
    },
};
/** When a review comment is the trigger, gh-aw answers in its thread. */
async function answersOn(evidence, item) {
    const { triggeringPost } = evidence.setting.fixtures;
    const inThreads = triggeringPost && item.pull ? await evidence.reviewComments(item) : [];
    const replies = inThreads.filter(({ inReplyTo }) => inReplyTo === triggeringPost?.id);
    return [...(await evidence.comments(item)), ...replies];
}
/** A workflow that asks for discussions in so many words is taken to mean one. */
function commentableKinds({ settings }) {
    const discussions = (0,support_values/* flagOf */.iP)(settings.discussions ?? settings.discussion);
    const kinds = [
        ['issue', (0,support_values/* flagOf */.iP)(settings.issues)],
        ['pull request', (0,support_values/* flagOf */.iP)(settings['pull-requests'])],
        ['discussion', discussions],
    ];
    const open = kinds.filter(([, enabled]) => enabled !== false).map(([kind]) => kind);
    return discussions
        ? open.toSorted((a, b) => Number(b === 'discussion') - Number(a === 'discussion'))
        : open;
}

// EXTERNAL MODULE: ./src/github/discussions.ts
var discussions = __webpack_require__(98274);
// EXTERNAL MODULE: ./src/outputs/expect-body.ts
var expect_body = __webpack_require__(56774);
// EXTERNAL MODULE: ./src/outputs/expect-created.ts
var expect_created = __webpack_require__(56440);
;// CONCATENATED MODULE: ./src/outputs/discussions.ts








const createDiscussion = {
    max: 1,
    creates: 'discussion',
    arrange(request, stage) {
        const { repository } = request;
        stage.require({ kind: 'discussions', repository, category: categoryOf(request) });
        (0,expect_created/* labelsOf */.PC)(request).forEach((label) => stage.label(label));
    },
    expect: (request) => [
        ...(0,expect_created/* expectCreated */.A1)('discussion', request),
        ...(0,expect_state/* given */.gI)(categoryOf(request), expectCategory),
    ],
};
const updateDiscussion = {
    max: 1,
    subject: { ...subject/* DISCUSSION */.nP, triggerWins: true },
    arrange(request, stage) {
        newLabelsOf(request).forEach((label) => stage.label(label));
    },
    expect: (request) => [
        ...(0,expect_state/* enabled */.Sn)(request, 'title', expect_state/* expectTitle */.aV),
        ...(0,expect_state/* enabled */.Sn)(request, 'body', (body) => (0,expect_body/* expectBody */.g)(body, 'replace')),
        ...newLabelsOf(request).map((label) => (0,expect_state/* expectMember */.cY)('labels', label, true)),
    ],
};
const closeDiscussion = {
    max: 1,
    subject: subject/* DISCUSSION */.nP,
    expect: ({ settings, args }) => [
        (0,expect_state/* expectState */.xq)('closed'),
        ...(0,expect_state/* given */.gI)(args.reason, (reason) => (0,expect_state/* expectField */.sh)('reason for closing', reason, (item) => item.stateReason)),
        ...(0,expect_state/* given */.gI)(args.body, (0,support_values/* flagOf */.iP)(settings['allow-body']) === false ? expect_post/* expectNoComment */._I : expect_post/* expectComment */.xi),
    ],
};
function expectCategory(wanted) {
    return {
        description: `The category is ${wanted}`,
        expected: wanted,
        verify: (0,expect_state/* onTarget */.Hp)(({ now: { category } }) => ({
            outcome: category && (0,discussions/* isCategory */.hQ)(category, wanted) ? 'proved' : 'wrong',
            found: category?.name,
        })),
    };
}
function categoryOf({ settings, args }) {
    return (0,support_values/* textOf */.b6)(args.category ?? settings.category);
}
function newLabelsOf({ settings, args }) {
    const isEnabled = 'allowed-labels' in settings || ('labels' in settings && settings.labels !== false);
    return isEnabled ? (0,names/* permitted */.rg)((0,names/* namesOf */.eZ)(args.labels), settings['allowed-labels']) : [];
}

// EXTERNAL MODULE: ./src/github/items.ts
var items = __webpack_require__(3351);
;// CONCATENATED MODULE: ./src/outputs/issue-metadata.ts








const linkSubIssue = {
    max: 5,
    arrange({ settings, args }, stage) {
        for (const role of ['parent', 'sub']) {
            const issue = stage.item(args[`${role}_issue_number`], ['issue']);
            stage.satisfyFilters(issue, settings[`${role}-required-labels`], settings[`${role}-title-prefix`]);
        }
    },
    expect: ({ args }) => [
        expectParent((0,support_values/* textOf */.b6)(args.parent_issue_number) ?? '', (scene) => scene.item((0,support_values/* textOf */.b6)(args.sub_issue_number) ?? '', ['issue'])),
    ],
};
const setIssueType = {
    max: 5,
    subject: subject/* ISSUE */.i8,
    arrange({ repository, args }, stage) {
        const name = (0,support_values/* textOf */.b6)(args.issue_type) ?? '';
        const issue = stage.subject();
        // An empty type clears it, which shows only on an issue that has one.
        if (issue && name === '')
            issue.typed = true;
        stage.require({ kind: 'issue-type', repository, name });
    },
    expect: ({ args }) => [(0,expect_state/* expectField */.sh)('type', (0,support_values/* textOf */.b6)(args.issue_type) ?? '', (item) => item.type)],
};
const setIssueField = {
    max: 5,
    subject: subject/* ISSUE */.i8,
    arrange(request, stage) {
        stage.require({ kind: 'issue-field', repository: request.repository, name: fieldOf(request) });
    },
    expect: (request) => [expectIssueField(fieldOf(request), (0,support_values/* textOf */.b6)(request.args.value) ?? '')],
};
const assignMilestone = {
    max: 1,
    subject: subject/* ISSUE_OR_PULL */.AE,
    arrange({ settings, args }, stage) {
        const title = (0,support_values/* textOf */.b6)(args.milestone_title);
        if (title === undefined) {
            stage.milestoneNumber(args.milestone_number, (0,names/* namesOf */.eZ)(settings.allowed)[0]);
        }
        else {
            stage.milestone(title, {
                createdByRun: (0,support_values/* flagOf */.iP)(settings.auto_create ?? settings['auto-create']),
            });
        }
    },
    expect: ({ args }) => args.milestone_title === undefined
        ? (0,expect_state/* given */.gI)(args.milestone_number, expectMilestoneNumber)
        : (0,expect_state/* given */.gI)(args.milestone_title, (title) => (0,expect_state/* expectField */.sh)('milestone', title, (item) => item.milestone?.title)),
};
function expectMilestoneNumber(number) {
    return (0,expect_state/* expectField */.sh)('milestone', number, (item) => item.milestone?.number.toString());
}
function expectParent(reference, findChild) {
    return {
        description: `The issue is a sub-issue of ${reference}`,
        expected: `parent ${reference}`,
        async verify(scene) {
            const [parent, child] = [await scene.item(reference, ['issue']), await findChild(scene)];
            if (!parent || !child)
                return expect_state/* NO_ITEM */.MB;
            const { repository, number, url } = child.now;
            const reply = await (0,github_status/* ifFound */.MW)(scene.github.rest.issues.getParent({ ...(0,repository_name.at)(repository), issue_number: number }));
            if (!reply)
                return { outcome: 'missing', found: 'no parent', url };
            const isIt = reply.data.node_id === parent.now.nodeId;
            return {
                outcome: isIt ? (0,expect_state/* proofOn */.C4)(child, false) : 'wrong',
                found: `parent ${reply.data.number}`,
                url,
            };
        },
    };
}
/** `field` is a name or a node id. */
function expectIssueField(field, value) {
    return {
        description: `The field ${field} is ${value}`,
        expected: value,
        sets: `field ${(0,outputs_text/* nameKey */.Rc)(field)}`,
        verify: (0,expect_state/* onTarget */.Hp)(async (target, { evidence }) => {
            const values = await evidence.once(`fields ${(0,items/* keyOf */.TN)(target.now)}`, (github) => fieldValues(github, target.now));
            const one = values.find(({ issue_field_name: name = '', node_id }) => (0,outputs_text/* nameKey */.Rc)(name) === (0,outputs_text/* nameKey */.Rc)(field) || node_id === field);
            const found = one?.single_select_option?.name ?? (0,support_values/* textOf */.b6)(one?.value);
            if (found === undefined)
                return { outcome: 'missing', found: 'no value' };
            const isIt = (0,outputs_text/* nameKey */.Rc)(found) === (0,outputs_text/* nameKey */.Rc)(value) || Number(found) === Number(value);
            return { outcome: isIt ? (0,expect_state/* proofOn */.C4)(target, false) : 'wrong', found };
        }),
    };
}
function fieldValues(github, issue) {
    return github.paginate('GET /repos/{owner}/{repo}/issues/{issue_number}/issue-field-values', {
        ...(0,repository_name.at)(issue.repository),
        issue_number: issue.number,
    });
}
function fieldOf({ args }) {
    return (0,support_values/* textOf */.b6)(args.field_name ?? args.field_node_id) ?? '';
}

;// CONCATENATED MODULE: ./src/outputs/issues.ts









const createIssue = {
    max: 1,
    creates: 'issue',
    arrange(request, stage) {
        const { repository, settings, args } = request;
        (0,expect_created/* labelsOf */.PC)(request).forEach((label) => stage.mayCreateLabel(label));
        (0,names/* settingNames */.H$)(settings.assignees).forEach((user) => stage.require({ kind: 'assignable', repository, user }));
        fieldsOf(request).forEach(({ name }) => stage.require({ kind: 'issue-field', repository, name }));
        if (args.parent !== undefined)
            stage.item(args.parent, ['issue']);
    },
    expect: (request) => [
        ...(0,expect_created/* expectCreated */.A1)('issue', request),
        ...(0,names/* settingNames */.H$)(request.settings.assignees).map(expectAssignee),
        ...fieldsOf(request).map(({ name, value }) => expectIssueField(name, value)),
        ...(0,expect_state/* given */.gI)(request.args.parent, (parent) => expectParent(parent, (scene) => scene.target())),
    ],
};
const updateIssue = {
    max: 1,
    subject: { ...subject/* ISSUE */.i8, triggerWins: true },
    arrange({ repository, args }, stage) {
        const issue = stage.subject();
        if (issue && args.status === 'open')
            issue.closed = true;
        if (args.milestone !== undefined)
            stage.milestoneNumber(args.milestone);
        (0,names/* namesOf */.eZ)(args.labels).forEach((label) => stage.mayCreateLabel(label));
        (0,names/* namesOf */.eZ)(args.assignees).forEach((user) => stage.require({ kind: 'assignable', repository, user }));
    },
    expect: (request) => [
        ...(0,expect_state/* enabled */.Sn)(request, 'title', expect_state/* expectTitle */.aV),
        ...(0,expect_state/* enabled */.Sn)(request, 'body', (body) => (0,expect_body/* expectBody */.g)(body, (0,support_values/* textOf */.b6)(request.args.operation) ?? 'append')),
        ...(0,expect_state/* enabled */.Sn)(request, 'status', expect_state/* expectState */.xq),
        ...(0,expect_state/* expectList */.sn)('labels', request.args.labels),
        ...(0,expect_state/* expectList */.sn)('assignees', request.args.assignees),
        ...(0,expect_state/* given */.gI)(request.args.milestone, expectMilestoneNumber),
    ],
};
const closeIssue = {
    max: 1,
    subject: subject/* ISSUE */.i8,
    raises: 'closed',
    arrange({ args }, stage) {
        if (args.duplicate_of !== undefined)
            stage.item(args.duplicate_of, ['issue']);
    },
    expect({ settings, args }) {
        const configured = typeof settings['state-reason'] === 'string' ? settings['state-reason'] : undefined;
        const reason = (0,support_values/* textOf */.b6)(args.state_reason) ?? configured ?? (args.duplicate_of ? undefined : 'completed');
        return [
            (0,expect_state/* expectState */.xq)('closed'),
            ...(0,expect_state/* given */.gI)(reason, (word) => (0,expect_state/* expectField */.sh)('reason for closing', word, (item) => item.stateReason)),
            ...(0,expect_state/* given */.gI)(args.body, (0,support_values/* flagOf */.iP)(settings['allow-body']) === false ? expect_post/* expectNoComment */._I : expect_post/* expectComment */.xi),
        ];
    },
};
function fieldsOf({ args }) {
    return (0,support_values/* listOf */.c3)(args.fields)
        .map(support_values/* mappingOf */.GS)
        .map(({ name, value }) => ({ name: (0,support_values/* textOf */.b6)(name) ?? '', value: (0,support_values/* textOf */.b6)(value) ?? '' }));
}

;// CONCATENATED MODULE: ./src/outputs/labels.ts




const addLabels = {
    max: 5,
    subject: subject/* ISSUE_OR_PULL */.AE,
    raises: 'labeled',
    arrange(request, stage) {
        const createdByRun = (0,support_values/* flagOf */.iP)(request.settings['create-if-missing']);
        for (const label of labelsOf(request)) {
            if (createdByRun)
                stage.mayCreateLabel(label);
            else
                stage.label(label);
        }
    },
    expect: (request) => labelsOf(request).map((label) => (0,expect_state/* expectMember */.cY)('labels', label, true)),
};
const removeLabels = {
    max: 5,
    subject: subject/* ISSUE_OR_PULL */.AE,
    raises: 'unlabeled',
    arrange(request, stage) {
        // Even those that the settings protect: that they stay is part of the test.
        stage.putLabels(stage.subject(), (0,names/* namesOf */.eZ)(request.args.labels));
    },
    expect: (request) => labelsOf(request).map((label) => (0,expect_state/* expectMember */.cY)('labels', label, false)),
};
const replaceLabel = {
    max: 5,
    subject: subject/* ISSUE_OR_PULL */.AE,
    arrange({ args }, stage) {
        stage.putLabels(stage.subject(), (0,names/* namesOf */.eZ)(args.label_to_remove));
        (0,names/* namesOf */.eZ)(args.label_to_add).forEach((label) => stage.label(label));
    },
    expect: ({ args }) => [
        ...(0,names/* namesOf */.eZ)(args.label_to_remove).map((label) => (0,expect_state/* expectMember */.cY)('labels', label, false)),
        ...(0,names/* namesOf */.eZ)(args.label_to_add).map((label) => (0,expect_state/* expectMember */.cY)('labels', label, true)),
    ],
};
/** `max` caps the labels of one call as well as the calls. */
function labelsOf({ settings, args }) {
    return (0,names/* permitted */.rg)((0,names/* namesOf */.eZ)(args.labels), settings.allowed, settings.blocked).slice(0, Number(settings.max) || undefined);
}

// EXTERNAL MODULE: ./src/outputs/branch-names.ts
var branch_names = __webpack_require__(83473);
// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/parse.js
var parse = __webpack_require__(73857);
;// CONCATENATED MODULE: ./src/outputs/expect-patch.ts




/** The files of a `git diff`, which has a header for each, even those without hunks. */
function filesOfPatch(patch) {
    return patch
        .split(/^(?=diff --git )/m)
        .filter((section) => section.trim() !== '')
        .map((section) => {
        const name = /^\+\+\+ "?b\/(.+?)"?\t?$/m.exec(section) ?? /^diff --git .* "?b\/(.+?)"?$/m.exec(section);
        return { filename: unquote(name?.[1] ?? ''), patch: /^@@ [^]*/m.exec(section)?.[0] };
    });
}
function describeFiles(files) {
    return files
        .map((file) => [file.filename, ...netChange(file.patch ?? '')].join('\n'))
        .sort()
        .join('\n\n');
}
/** A file may be among the expected more than once, if several patches change it. */
function compareFiles(expected, found) {
    const changeTo = (name, files) => netChange(...files.filter(({ filename }) => filename === name).map(({ patch = '' }) => patch))
        .sort()
        .join('\n');
    const names = new Set(expected.map(({ filename }) => filename));
    const agree = names.size === found.length &&
        found.every(({ filename, patch }) => names.has(filename) &&
            (patch === undefined || changeTo(filename, expected) === changeTo(filename, found)));
    return { outcome: agree ? 'proved' : 'wrong', found: describeFiles(found) || 'no change' };
}
/** A line that is both removed and added cancels out: two diffs of one change can differ in those. */
function netChange(...patches) {
    const changes = [];
    for (const line of patches.flatMap(linesOf).filter((one) => /^[+-]/.test(one))) {
        const opposite = changes.indexOf(`${line.startsWith('+') ? '-' : '+'}${line.slice(1)}`);
        if (opposite < 0)
            changes.push(line);
        else
            changes.splice(opposite, 1);
    }
    return changes;
}
function linesOf(hunks) {
    try {
        return (0,parse/* parsePatch */.i)(hunks).flatMap((file) => file.hunks.flatMap(({ lines }) => lines));
    }
    catch {
        // Hand-written hunks miscount their lines. Whether git takes them is for the run to show.
        return hunks.split('\n');
    }
}
/** Git writes the bytes of a name beyond ASCII in octal. */
function unquote(name) {
    return name.replace(/(?:\\[0-7]{3})+/g, (octals) => Buffer.from(octals
        .split('\\')
        .slice(1)
        .map((octal) => parseInt(octal, 8))).toString());
}
function expectFiles(patch) {
    const expected = filesOfPatch(patch);
    return {
        description: `It changes ${expected.map(({ filename }) => filename).join(', ')} as the patch says`,
        expected: describeFiles(expected),
        verify: (0,expect_state/* onTarget */.Hp)(async ({ now }, { github }) => {
            const where = { ...(0,repository_name.at)(now.repository), pull_number: now.number, per_page: 100 };
            return compareFiles(expected, await github.paginate(github.rest.pulls.listFiles, where));
        }),
    };
}
/** A live engine's patch is not in its output, so then any new commit will do. */
function expectPush(patch) {
    const expected = patch === undefined ? undefined : filesOfPatch(patch);
    return {
        description: "The pull request's branch gains the patch",
        expected: expected && describeFiles(expected),
        verify: (0,expect_state/* onTarget */.Hp)(async (target, scene) => {
            const { now, before } = target;
            const [from, to] = [before?.pull?.headSha, now.pull?.headSha];
            if (!from || !to) {
                return { outcome: 'held-before', found: 'a pull request with no known earlier head' };
            }
            scene.claim(now, 'head commit');
            if (from === to)
                return { outcome: 'missing', found: 'no new commit' };
            if (!expected)
                return { outcome: (0,expect_state/* proofOn */.C4)(target, false), found: to };
            const { data } = await scene.github.rest.repos.compareCommitsWithBasehead({
                ...(0,repository_name.at)(now.repository),
                basehead: `${from}...${to}`,
            });
            if (data.status !== 'ahead')
                return { outcome: 'wrong', found: 'a rewritten branch' };
            // What several samples push to one branch can only be compared as a whole.
            const { type, workflow, args } = scene.request;
            const patches = scene.evidence.setting.requests
                .filter((one) => one.type === type &&
                one.workflow === workflow &&
                one.args.pull_request_number === args.pull_request_number)
                .flatMap((one) => filesOfPatch((0,support_values/* textOf */.b6)(one.args.patch) ?? ''));
            return compareFiles(patches, data.files ?? []);
        }),
    };
}

;// CONCATENATED MODULE: ./src/outputs/reviewers.ts




const addReviewer = {
    max: 3,
    subject: { ...subject/* PULL */.S9, triggerWins: true },
    arrange(request, stage) {
        const { repository } = request;
        const reviewsOwnWork = stage.subject() !== undefined;
        for (const user of reviewersOf(request)) {
            stage.require({ kind: 'collaborator', repository, user });
            if (reviewsOwnWork)
                stage.require({ kind: 'not-us', user });
        }
    },
    expect: (request) => [...reviewersOf(request), ...teamsOf(request)].map(expectReviewer),
};
function expectReviewer(name) {
    const isThem = (login) => (0,names/* isCopilot */.vM)(name) ? (0,names/* isCopilot */.vM)(login) : (0,outputs_text/* nameKey */.Rc)(login) === (0,outputs_text/* nameKey */.Rc)(name);
    return {
        description: `A review is requested from ${name}`,
        expected: name,
        wrongWithoutIt: true,
        verify: (0,expect_state/* onTarget */.Hp)(async (target, scene) => {
            const { evidence } = scene;
            scene.claim(target.now, `reviewers ${(0,outputs_text/* nameKey */.Rc)(name)}`);
            const requested = target.now.pull?.reviewers ?? [];
            const found = requested.join(', ') || 'none';
            // A request is gone once it has been answered, and Copilot answers fast.
            const holds = requested.some(isThem) ||
                (await evidence.reviews(target.now)).some(({ author }) => isThem(author));
            if (!holds)
                return { outcome: requested.length > 0 ? 'wrong' : 'missing', found };
            return {
                outcome: (0,expect_state/* proofOn */.C4)(target, target.before?.pull?.reviewers.some(isThem) ?? false),
                found,
            };
        }),
    };
}
function reviewersOf({ settings, args }) {
    return (0,names/* permitted */.rg)((0,names/* namesOf */.eZ)(args.reviewers), settings['allowed-reviewers'] ?? settings.reviewers ?? settings.allowed).slice(0, Number(settings.max) || addReviewer.max);
}
function teamsOf({ settings, args }) {
    return (0,names/* permitted */.rg)((0,names/* namesOf */.eZ)(args.team_reviewers), settings['allowed-team-reviewers'] ?? settings['team-reviewers']);
}

;// CONCATENATED MODULE: ./src/outputs/pull-requests.ts












const createPullRequest = {
    max: 1,
    creates: 'pull request',
    arrange(request, stage) {
        const { repository, settings } = request;
        const branch = branchOf(request);
        (0,expect_created/* labelsOf */.PC)(request).forEach((label) => stage.mayCreateLabel(label));
        (0,names/* settingNames */.H$)(settings.assignees).forEach((user) => stage.require({ kind: 'assignable', repository, user }));
        (0,names/* settingNames */.H$)(settings.reviewers).forEach((user) => stage.require({ kind: 'collaborator', repository, user }));
        const exact = (0,support_values/* flagOf */.iP)(settings['preserve-branch-name']) ?? false;
        if (branch)
            stage.mayCreateBranch(branch, { exact });
        if (branch && exact)
            stage.require({ kind: 'no-branch', repository, name: branch });
        if (!settings['github-token'] && !settings['github-app']) {
            stage.require({ kind: 'actions-pull-requests', repository });
        }
    },
    expect(request) {
        const { settings, args } = request;
        return [
            ...(0,expect_created/* expectCreated */.A1)('pull request', request),
            (0,expect_state/* expectDraft */.ju)((0,support_values/* flagOf */.iP)(settings.draft) ?? true),
            ...(0,expect_state/* given */.gI)(branchOf(request), (branch) => expectHead(branch, (0,support_values/* flagOf */.iP)(settings['preserve-branch-name']))),
            ...(0,expect_state/* given */.gI)(args.base ?? settings['base-branch'], (base) => (0,expect_state/* expectField */.sh)('base', base, ({ pull }) => pull?.base)),
            ...(0,expect_state/* given */.gI)(args.patch, expectFiles),
            ...(0,names/* settingNames */.H$)(settings.assignees).map(expectAssignee),
            ...(0,names/* settingNames */.H$)(settings.reviewers).map(expectReviewer),
        ];
    },
};
const updatePullRequest = {
    max: 1,
    subject: { ...subject/* PULL */.S9, triggerWins: true },
    arrange({ args }, stage) {
        const pull = stage.subject();
        if (pull && (0,support_values/* flagOf */.iP)(args.draft) === false)
            pull.draft = true;
    },
    expect(request) {
        const { settings, args } = request;
        const operation = (0,support_values/* textOf */.b6)(args.operation ?? settings.operation) ?? 'replace';
        return [
            ...(0,expect_state/* enabled */.Sn)(request, 'title', expect_state/* expectTitle */.aV),
            ...(0,expect_state/* enabled */.Sn)(request, 'body', (body) => (0,expect_body/* expectBody */.g)(body, operation)),
            ...(0,expect_state/* given */.gI)(args.draft, (draft) => (0,expect_state/* expectDraft */.ju)(draft === 'true')),
        ];
    },
};
const closePullRequest = {
    max: 10,
    subject: subject/* PULL */.S9,
    raises: 'closed',
    expect: ({ args }) => [(0,expect_state/* expectState */.xq)('closed'), ...(0,expect_state/* given */.gI)(args.body, expect_post/* expectComment */.xi)],
};
const mergePullRequest = {
    max: 1,
    subject: subject/* PULL */.S9,
    arrange(_, stage) {
        const pull = stage.subject();
        if (pull)
            pull.stacked = true;
    },
    expect: ({ args }) => [
        (0,expect_state/* expectField */.sh)('merge state', 'merged', ({ pull }) => (pull?.merged ? 'merged' : 'not merged')),
        (0,expect_state/* expectState */.xq)('closed'),
        ...(0,expect_state/* given */.gI)(args.merge_method, expectMergeMethod),
    ],
};
const markReadyForReview = {
    max: 1,
    subject: subject/* PULL */.S9,
    raises: 'ready_for_review',
    arrange(_, stage) {
        const pull = stage.subject();
        if (pull)
            pull.draft = true;
    },
    expect: ({ args }) => [(0,expect_state/* expectDraft */.ju)(false), ...(0,expect_state/* given */.gI)(args.reason, expect_post/* expectComment */.xi)],
};
const pushToPullRequestBranch = {
    max: 1,
    subject: { ...subject/* PULL */.S9, triggerWins: true },
    raises: 'synchronize',
    arrange({ settings, args }, stage) {
        const pull = stage.subject();
        stage.putLabels(pull, (0,names/* settingNames */.H$)(settings.labels));
        for (const branch of [settings.branch, args.branch])
            stage.offer(branch, 'branch', pull);
    },
    expect: ({ args }) => [expectPush((0,support_values/* textOf */.b6)(args.patch))],
};
function branchOf({ settings, args }) {
    const branch = (0,support_values/* textOf */.b6)(args.branch);
    return branch && (0,branch_names/* branchName */.a)(`${(0,support_values/* textOf */.b6)(settings['branch-prefix']) ?? ''}${branch}`);
}
function expectHead(branch, exact = false) {
    const matches = (found) => (0,branch_names/* isBranchOf */.S)(found, { name: branch, exact });
    return (0,expect_state/* expectField */.sh)('branch', branch, ({ pull }) => pull?.head, matches);
}
/** A fixture has one commit, so a squash and a rebase look alike: neither makes a merge commit. */
function expectMergeMethod(method) {
    const shape = (isMergeCommit) => isMergeCommit ? 'a merge commit' : 'no merge commit';
    const expected = shape(method === 'merge');
    return {
        description: `The method is ${method}`,
        expected,
        verify: (0,expect_state/* onTarget */.Hp)(async ({ now: { pull, repository } }, { github }) => {
            if (!pull?.merged)
                return { outcome: 'missing', found: 'not merged' };
            const { data } = await github.rest.repos.getCommit({
                ...(0,repository_name.at)(repository),
                ref: `heads/${pull.base}`,
            });
            const found = shape(data.parents.length > 1);
            return { outcome: found === expected ? 'held-before' : 'wrong', found };
        }),
    };
}

;// CONCATENATED MODULE: ./src/outputs/releases.ts




const updateRelease = {
    max: 1,
    arrange({ args }, stage) {
        stage.release(args.tag);
    },
    expect({ repository, args }) {
        const operation = (0,support_values/* textOf */.b6)(args.operation) ?? 'replace';
        const text = (0,support_values/* textOf */.b6)(args.body) ?? '';
        return [
            {
                description: `The release's notes gain the text (${operation})`,
                expected: text,
                async verify(scene) {
                    const { releases } = scene.evidence.setting.fixtures;
                    const tag = (0,support_values/* textOf */.b6)(args.tag) ?? releases[0]?.tag ?? '';
                    const before = releases.find((release) => release.tag === tag)?.body;
                    const reply = await (0,github_status/* ifFound */.MW)(scene.github.rest.repos.getReleaseByTag({ ...(0,repository_name.at)(repository), tag }));
                    if (!reply)
                        return { outcome: 'missing', found: 'no such release' };
                    if (before === undefined) {
                        return { outcome: 'held-before', found: 'a release that the test did not make' };
                    }
                    const change = {
                        key: `release ${tag}`,
                        url: reply.data.html_url,
                        before,
                        now: reply.data.body ?? '',
                    };
                    return (0,expect_body/* verifyBodyChange */.s)(scene, change, text, operation);
                },
            },
        ];
    },
};

// EXTERNAL MODULE: ./src/github/reviews.ts
var reviews = __webpack_require__(25426);
;// CONCATENATED MODULE: ./src/outputs/reviews.ts






const STATE_OF_EVENT = {
    APPROVE: 'APPROVED',
    REQUEST_CHANGES: 'CHANGES_REQUESTED',
    COMMENT: 'COMMENTED',
};
const createReviewComment = {
    max: 10,
    subject: subject/* PULL */.S9,
    arrange({ args }, stage) {
        const pull = stage.subject();
        const path = (0,support_values/* textOf */.b6)(args.path) ?? '';
        if (pull)
            pull.files[path] = Math.max(pull.files[path] ?? 0, Number(args.line) || 1);
    },
    expect({ settings, args }) {
        const line = Number(args.line);
        const wanted = {
            path: (0,support_values/* textOf */.b6)(args.path) ?? '',
            line,
            startLine: Number(args.start_line) || undefined,
            side: (0,support_values/* textOf */.b6)(args.side ?? settings.side) ?? 'RIGHT',
        };
        return [
            (0,expect_post/* expectPost */.uB)({
                description: `A review comment is added on ${wanted.path}:${line}`,
                text: (0,support_values/* textOf */.b6)(args.body) ?? '',
                list: (evidence, item) => evidence.reviewComments(item),
                placement: { expected: placeOf(wanted), of: placeOf },
                isKnownByPlace: true,
                alongside: expect_post/* allowEnclosingReview */.QN,
            }),
        ];
    },
};
const submitReview = {
    max: 1,
    subject: subject/* PULL */.S9,
    expect({ args }) {
        const state = STATE_OF_EVENT[((0,support_values/* textOf */.b6)(args.event) ?? 'COMMENT').toUpperCase()] ?? '';
        return [
            (0,expect_post/* expectPost */.uB)({
                description: 'A review is submitted',
                text: (0,support_values/* textOf */.b6)(args.body) ?? '',
                list: (evidence, item) => evidence.reviews(item),
                placement: { expected: state, of: (review) => review.state },
            }),
        ];
    },
};
const replyToReviewComment = {
    max: 10,
    subject: subject/* PULL */.S9,
    arrange({ args }, stage) {
        stage.part(args.comment_id, 'review comment id', stage.subject());
    },
    expect: ({ args }) => [
        (0,expect_post/* expectPost */.uB)({
            description: 'The review comment gets a reply',
            text: (0,support_values/* textOf */.b6)(args.body) ?? '',
            list: (evidence, item) => evidence.reviewComments(item),
            placement: {
                expected: `reply to ${(0,support_values/* textOf */.b6)(args.comment_id) ?? ''}`,
                of: ({ inReplyTo }) => `reply to ${inReplyTo ?? 'nothing'}`,
            },
            isKnownByPlace: true,
            alongside: expect_post/* allowEnclosingReview */.QN,
        }),
    ],
};
const resolveReviewThread = {
    max: 10,
    arrange({ args }, stage) {
        stage.part(args.thread_id, 'review thread id');
    },
    expect: ({ args }) => [
        {
            description: 'The review thread is resolved',
            expected: 'resolved',
            async verify({ github, evidence }) {
                const { items } = evidence.setting.fixtures;
                const pull = items.find(({ parts }) => parts.some(({ id }) => id === args.thread_id))?.item;
                if (!pull)
                    return { outcome: 'held-before', found: 'a thread that the test did not make' };
                const threads = await (0,reviews/* listReviewThreads */.s0)(github, pull);
                return threads.some(({ id, isResolved }) => id === args.thread_id && isResolved)
                    ? { outcome: 'proved', found: 'resolved', url: pull.url }
                    : { outcome: 'missing', found: 'not resolved', url: pull.url };
            },
        },
    ],
};
const dismissReview = {
    max: 10,
    subject: subject/* PULL */.S9,
    arrange({ args }, stage) {
        const pull = stage.subject();
        if (args.review_id !== undefined && args.review_id !== 'auto') {
            stage.part(args.review_id, 'review id', pull);
        }
        else
            pull?.parts.push('review id');
        // gh-aw dismisses only the actor's reviews, and nobody can review their own pull request.
        stage.require({ kind: 'second-identity' });
    },
    expect: ({ args }) => [
        {
            description: 'The review is dismissed',
            expected: 'DISMISSED',
            verify: (0,expect_state/* onTarget */.Hp)(async ({ now }, { evidence }) => {
                const fixture = evidence.setting.fixtures.items.find(({ item }) => (0,items/* keyOf */.TN)(item) === (0,items/* keyOf */.TN)(now));
                const ours = (fixture?.parts ?? [])
                    .filter(({ part }) => part === 'review id')
                    .map(({ id }) => Number(id));
                const wanted = ours.find((id) => id === Number(args.review_id)) ?? ours[0];
                const review = (await evidence.reviews(now)).find(({ id }) => id === wanted);
                if (!review) {
                    return { outcome: 'held-before', found: 'a review that the test did not make' };
                }
                return {
                    outcome: review.state === 'DISMISSED' ? 'proved' : 'missing',
                    found: review.state,
                };
            }),
        },
    ],
};
function placeOf(comment) {
    const { path, line = 0, startLine = line, side = 'RIGHT' } = comment;
    return `${path}:${startLine === line ? line : `${startLine}-${line}`} (${side})`;
}

// EXTERNAL MODULE: ./src/outputs/unreadable.ts
var unreadable = __webpack_require__(89575);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/github/files.ts
var files = __webpack_require__(55772);
// EXTERNAL MODULE: ./src/sandbox/baseline.ts
var baseline = __webpack_require__(17240);
;// CONCATENATED MODULE: ./src/outputs/uploads.ts







const uploadAsset = {
    max: 10,
    arrange(request, stage) {
        stage.mayCreateBranch(assetBranchOf(request, stage.workflowTitle), { exact: true });
    },
    expect: ({ args }) => [
        { description: `${(0,support_values/* textOf */.b6)(args.path) ?? ''} is on the assets branch`, verify: verifyAsset },
    ],
};
const uploadArtifact = {
    max: 10,
    expect({ args }) {
        const asked = (0,support_values/* textOf */.b6)(args.name)?.trim() ?? external_node_path_.posix.basename((0,support_values/* textOf */.b6)(args.path) ?? '');
        const name = asked.replace(/[^\w.-]/g, '-');
        return [
            {
                description: 'The run has the artifact',
                expected: name || undefined,
                verify({ record }) {
                    const names = record.artifacts.map((artifact) => artifact.name);
                    const exists = names.some((one) => name ? one === name : one.startsWith('artifact-slot-'));
                    return Promise.resolve({
                        outcome: exists ? 'proved' : 'missing',
                        found: names.join(', '),
                        url: record.run.url,
                    });
                },
            },
        ];
    },
};
/** An asset is named after its hash, which only the run knows: its steps may make the file. */
async function verifyAsset({ github, evidence, request, record }) {
    const { repository, args } = request;
    const fileName = external_node_path_.posix.basename((0,support_values/* textOf */.b6)(args.path) ?? '');
    const asked = record.agent?.items.find((item) => item.type === request.type && external_node_path_.posix.basename((0,support_values/* textOf */.b6)(item.args.path) ?? '') === fileName);
    const hash = (0,support_values/* textOf */.b6)(asked?.args.sha);
    if (!hash)
        return { outcome: 'missing', found: "no hash in the agent's output" };
    const path = `${hash}${external_node_path_.posix.extname(fileName)}`.toLowerCase();
    const branch = assetBranchOf(request, record.workflow.title);
    const earlierHead = (0,baseline/* headBefore */.c)(evidence.setting.baseline, repository, branch);
    if (earlierHead && (await (0,files/* getFile */.ly)(github, repository, path, earlierHead))) {
        const found = `${path} was already on ${branch}. Delete it there, or have the workflow make a new file each time`;
        return { outcome: 'held-before', found };
    }
    const file = await (0,files/* getFile */.ly)(github, repository, path, branch);
    if (!file)
        return { outcome: 'missing', found: `no ${path} on ${branch}` };
    if (earlierHead)
        evidence.setting.undoLater({ kind: 'file', repository, branch, path });
    const blob = await github.rest.git.getBlob({ ...(0,repository_name.at)(repository), file_sha: file.sha });
    const found = (0,external_node_crypto_.createHash)('sha256').update(Buffer.from(blob.data.content, 'base64')).digest('hex');
    return {
        outcome: found === hash ? 'proved' : 'wrong',
        found: `${path} with SHA-256 ${found}`,
        url: file.url,
    };
}
function assetBranchOf({ settings }, workflowTitle) {
    return (0,branch_names/* branchName */.a)((0,support_values/* textOf */.b6)(settings.branch) ?? `assets/${workflowTitle}`);
}

;// CONCATENATED MODULE: ./src/outputs/index.ts















/** gh-aw offers these to every agent, declared or not. */
const WITHOUT_EFFECT = {
    noop: (0,unreadable/* withoutEffect */.o)(1),
    missing_tool: (0,unreadable/* withoutEffect */.o)(20),
    missing_data: (0,unreadable/* withoutEffect */.o)(20),
    report_incomplete: (0,unreadable/* withoutEffect */.o)(5),
};
/** Every type that we know, by its tool's name. */
const OUTPUT_TYPES = {
    create_issue: createIssue,
    update_issue: updateIssue,
    close_issue: closeIssue,
    link_sub_issue: linkSubIssue,
    set_issue_type: setIssueType,
    set_issue_field: setIssueField,
    assign_milestone: assignMilestone,
    add_comment: addComment,
    hide_comment: hideComment,
    add_labels: addLabels,
    remove_labels: removeLabels,
    replace_label: replaceLabel,
    assign_to_user: assignToUser,
    unassign_from_user: unassignFromUser,
    assign_to_agent: assignToAgent,
    create_discussion: createDiscussion,
    update_discussion: updateDiscussion,
    close_discussion: closeDiscussion,
    create_pull_request: createPullRequest,
    update_pull_request: updatePullRequest,
    close_pull_request: closePullRequest,
    merge_pull_request: mergePullRequest,
    mark_pull_request_as_ready_for_review: markReadyForReview,
    push_to_pull_request_branch: pushToPullRequestBranch,
    create_pull_request_review_comment: createReviewComment,
    submit_pull_request_review: submitReview,
    reply_to_pull_request_review_comment: replyToReviewComment,
    resolve_pull_request_review_thread: resolveReviewThread,
    dismiss_pull_request_review: dismissReview,
    add_reviewer: addReviewer,
    create_check_run: createCheckRun,
    create_code_scanning_alert: createCodeScanningAlert,
    autofix_code_scanning_alert: autofixCodeScanningAlert,
    update_release: updateRelease,
    upload_asset: uploadAsset,
    upload_artifact: uploadArtifact,
    dispatch_workflow: actions/* dispatchWorkflow */["in"],
    call_workflow: actions/* callWorkflow */.qU,
    approve_workflow_run: actions/* approveWorkflowRun */.GM,
    ...WITHOUT_EFFECT,
    dispatch_repository: unreadable/* unreadable */.O,
    create_agent_session: unreadable/* unreadable */.O,
    upload_code_coverage: unreadable/* unreadable */.O,
    create_project: unreadable/* unreadable */.O,
    update_project: unreadable/* unreadable */.O,
    create_project_status_update: unreadable/* unreadable */.O,
};
function outputType(type) {
    return (Object.hasOwn(OUTPUT_TYPES, type) ? OUTPUT_TYPES[type] : undefined) ?? unreadable/* unreadable */.O;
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
/* harmony export */   nZ: () => (/* binding */ markedWorkflows),
/* harmony export */   q0: () => (/* binding */ isStatusComment),
/* harmony export */   un: () => (/* binding */ isCreatedBy),
/* harmony export */   yq: () => (/* binding */ hasFooter)
/* harmony export */ });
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

/***/ 81342:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H$: () => (/* binding */ settingNames),
/* harmony export */   eZ: () => (/* binding */ namesOf),
/* harmony export */   rg: () => (/* binding */ permitted),
/* harmony export */   vM: () => (/* binding */ isCopilot)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22657);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38703);



/** Later versions of gh-aw let a label come with a rationale. */
function namesOf(value) {
    const names = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(value).flatMap((one) => (0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)((0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(one) ? one.name : one) ?? []);
    return (0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(names.map((name) => name.trim()).filter(Boolean));
}
/** Settings can hold a list as one string, when an expression makes it. */
function settingNames(value) {
    return namesOf(typeof value === 'string' ? value.split(',') : value);
}
/** The names that a configuration lets through. The others must not land. */
function permitted(names, allowed, blocked) {
    const matches = (name, globs) => globs.some((glob) => (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .nameKey */ .Rc)(glob) === (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .nameKey */ .Rc)(name) ||
        (glob.includes('*') && picomatch__WEBPACK_IMPORTED_MODULE_2___default().isMatch(name, glob, { nocase: true, bash: true })));
    const allowList = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(allowed);
    return names.filter((name) => (allowList.length === 0 || matches(name, allowList)) && !matches(name, (0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(blocked)));
}
/** Copilot goes by several logins, which differ between asking and reading back. */
function isCopilot(login) {
    return /^copilot(-swe-agent|-pull-request-reviewer)?(\[bot\])?$/i.test(login);
}


/***/ }),

/***/ 61746:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ Scene),
/* harmony export */   d: () => (/* binding */ claimFirst)
/* harmony export */ });
/* harmony import */ var _github_items_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3351);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49623);
/* harmony import */ var _suite_expressions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8267);
/* harmony import */ var _subject_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25294);




/** The evidence, as one request sees it. */
class Scene {
    evidence;
    request;
    type;
    record;
    constructor(evidence, request, type, record) {
        this.evidence = evidence;
        this.request = request;
        this.type = type;
        this.record = record;
    }
    get github() {
        return this.evidence.setting.github;
    }
    /** What the request created, or else what it acts on. */
    async target() {
        const { creates, subject } = this.type;
        if (creates)
            return this.#read(this.evidence.created.get(this.request));
        if (!subject)
            return undefined;
        const triggering = this.record.triggering ?? this.evidence.setting.fixtures.triggering?.item;
        const reference = (0,_subject_js__WEBPACK_IMPORTED_MODULE_2__/* .referenceOf */ .Bz)(this.request, subject, triggering !== undefined);
        if (reference === _subject_js__WEBPACK_IMPORTED_MODULE_2__/* .TRIGGERING */ .jb)
            return this.#read(triggering);
        return this.item(reference, subject.kinds(this.request));
    }
    /** `reference` is a number or a temporary id. */
    async item(reference, kinds) {
        if ((0,_subject_js__WEBPACK_IMPORTED_MODULE_2__/* .temporaryIdOf */ .ue)(reference))
            return this.#read(this.#createdAs(reference));
        const ref = { repository: this.request.repository, number: Number(reference.replace('#', '')) };
        if (!Number.isInteger(ref.number))
            return undefined;
        const known = this.#ourItems().find((item) => (0,_github_items_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(item) === (0,_github_items_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(ref));
        return this.#read(known ?? { ...ref, kind: kinds[0] ?? 'issue' });
    }
    /** A text as it should land: temporary ids become the numbers that they stood for. */
    text(template) {
        return template.replace(/#aw_\w{3,12}\b/gi, (reference) => {
            const item = this.#createdAs(reference);
            if (!item)
                return _suite_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV;
            const isLocal = (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_3__/* .sameName */ .q)(item.repository, this.request.repository);
            return `${isLocal ? '' : item.repository}#${item.number}`;
        });
    }
    /** Accounts for a change to one aspect of an item. */
    claim(item, aspect) {
        this.evidence.claim(`${(0,_github_items_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(item)} ${aspect}`);
    }
    async #read(ref) {
        const now = ref && (await this.evidence.item(ref));
        if (!now)
            return undefined;
        const isIt = (item) => (0,_github_items_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(item) === (0,_github_items_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(now);
        const before = this.evidence.setting.fixtures.items.map(({ item }) => item).find(isIt);
        return { now, before, ours: this.#ourItems().some(isIt) };
    }
    #ourItems() {
        const { fixtures } = this.evidence.setting;
        return [...fixtures.items.map(({ item }) => item), ...this.evidence.created.values()];
    }
    #createdAs(reference) {
        const id = (0,_subject_js__WEBPACK_IMPORTED_MODULE_2__/* .temporaryIdOf */ .ue)(reference);
        return [...this.evidence.created].find(([{ workflow, args }]) => workflow === this.request.workflow && (0,_subject_js__WEBPACK_IMPORTED_MODULE_2__/* .temporaryIdOf */ .ue)(args.temporary_id) === id)?.[1];
    }
}
function claimFirst(scene, traces, matches) {
    const free = scene.evidence.notice(traces);
    const hit = free.find(matches);
    const nearest = hit ?? free[0];
    if (!nearest)
        return { outcome: 'missing', found: 'none' };
    scene.evidence.claim(nearest.key);
    return { outcome: hit ? 'proved' : 'wrong', found: nearest.description, url: nearest.url };
}


/***/ }),

/***/ 25294:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AE: () => (/* binding */ ISSUE_OR_PULL),
/* harmony export */   Bz: () => (/* binding */ referenceOf),
/* harmony export */   S9: () => (/* binding */ PULL),
/* harmony export */   i8: () => (/* binding */ ISSUE),
/* harmony export */   jb: () => (/* binding */ TRIGGERING),
/* harmony export */   nP: () => (/* binding */ DISCUSSION),
/* harmony export */   ue: () => (/* binding */ temporaryIdOf)
/* harmony export */ });
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22657);

const TRIGGERING = Symbol('the triggering item');
function subjectOfKinds(kinds, fields, { triggerWins = false } = {}) {
    return { kinds: () => kinds, fields, triggerWins };
}
const ISSUE = subjectOfKinds(['issue'], ['issue_number', 'item_number']);
const PULL = subjectOfKinds(['pull request'], ['pull_request_number']);
const DISCUSSION = subjectOfKinds(['discussion'], ['discussion_number']);
const ISSUE_OR_PULL = subjectOfKinds(['issue', 'pull request'], ['item_number', 'issue_number', 'pull_request_number', 'pull_number']);
/** The number or temporary id that a request acts on, by gh-aw's rules of precedence. */
function referenceOf({ settings, args }, subject, hasTriggeringItem) {
    const target = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(settings.target) ?? 'triggering';
    if (target !== 'triggering' && target !== '*' && target !== '')
        return target;
    if (target !== '*' && subject.triggerWins && hasTriggeringItem)
        return TRIGGERING;
    return subject.fields.map((field) => (0,_support_values_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(args[field])).find(Boolean) ?? TRIGGERING;
}
/** In the one spelling by which ids are compared; nothing if the value is no temporary id. */
function temporaryIdOf(value) {
    return /^#?(aw_\w{3,12})$/i.exec((0,_support_values_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(value) ?? '')?.[1]?.toLowerCase();
}


/***/ }),

/***/ 38703:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JZ: () => (/* binding */ withoutTitleHeading),
/* harmony export */   Rc: () => (/* binding */ nameKey),
/* harmony export */   T5: () => (/* binding */ occurrences),
/* harmony export */   aA: () => (/* binding */ wasCutShort),
/* harmony export */   ip: () => (/* binding */ prefixedTitle),
/* harmony export */   jS: () => (/* binding */ sameTitle),
/* harmony export */   rs: () => (/* binding */ containsText),
/* harmony export */   z3: () => (/* binding */ isBlank)
/* harmony export */ });
/* harmony import */ var _suite_expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8267);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15240);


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
/** Whether the sanitiser leaves nothing of it. */
function isBlank(text) {
    return reduce(text) === '';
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
    const repeated = new RegExp(`^(?:${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeRegExp */ .Nt)(bare)}(?::| -| \\|)?\\s*)+`);
    return `${/[\]-]$/.test(prefix) ? `${prefix} ` : prefix}${title.trim().replace(repeated, '')}`;
}
/** gh-aw drops a first heading that repeats the title. */
function withoutTitleHeading(body, title) {
    return body.trim().replace(new RegExp(`^#{1,6}\\s+${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeRegExp */ .Nt)(title.trim())}`, 'i'), '');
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
    const literal = (text) => (0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeRegExp */ .Nt)(text).replace(/\s/g, '\\s');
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


/***/ }),

/***/ 89575:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ unreadable),
/* harmony export */   o: () => (/* binding */ withoutEffect)
/* harmony export */ });
/* harmony import */ var _suite_safe_outputs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57248);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22657);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38703);



/** `noop` and its kin change nothing, so the agent's output is all there is to check. */
function withoutEffect(max) {
    return {
        max,
        expect: (request) => [
            {
                description: `The agent's output has the ${request.type}`,
                expected: Object.values(request.args)
                    .flatMap((value) => (0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(value) ?? [])
                    .join('\n'),
                wrongWithoutIt: true,
                verify: (scene) => Promise.resolve(findInAgentOutput(scene)),
            },
        ],
    };
}
/** Projects, trackers elsewhere, custom jobs, and whatever gh-aw adds next. */
const unreadable = {
    max: Infinity,
    arrange({ type, settings }, stage) {
        // No marker makes a board or a tracker a sandbox, and we cannot clean up there.
        if (!settings.custom)
            stage.changesForeignItems((0,_suite_safe_outputs_js__WEBPACK_IMPORTED_MODULE_0__/* .toolKey */ ._H)(type));
    },
    expect: (request) => [
        {
            description: `The run reports the ${request.type} as done`,
            verify: (scene) => Promise.resolve(findInRecord(scene)),
        },
    ],
};
function findInAgentOutput({ evidence, request, record }) {
    const items = (record.agent?.items ?? [])
        .map((item, index) => ({ ...item, key: `${record.workflow.name} item ${index}` }))
        .filter(({ type, key }) => type === request.type && !evidence.isClaimed(key));
    const hit = items.find(({ args }) => saysTheSame(args, request));
    if (hit)
        evidence.claim(hit.key);
    const nearest = hit ?? items[0];
    if (!nearest)
        return { outcome: 'missing', found: 'none' };
    return { outcome: hit ? 'recorded' : 'wrong', found: JSON.stringify(nearest.args) };
}
function saysTheSame(found, { args }) {
    return Object.entries(args).every(([key, value]) => (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .containsText */ .rs)((0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(found[key]) ?? '', (0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(value) ?? ''));
}
function findInRecord({ evidence, request, record }) {
    if (request.settings.custom === 'jobs') {
        // The manifest has a custom job's line before that job has run.
        const job = record.jobs.find(({ name }) => name.replaceAll('-', '_') === request.type);
        const succeeded = job?.conclusion === 'success';
        return {
            outcome: succeeded ? 'recorded' : 'missing',
            found: job?.conclusion ?? 'no such job',
            url: job?.url,
        };
    }
    const line = record.manifest
        .map((one, index) => ({ ...one, key: `${record.workflow.name} line ${index}` }))
        .find(({ type, key }) => type === request.type && !evidence.isClaimed(key));
    if (!line)
        return { outcome: 'missing', found: 'no line in the manifest' };
    evidence.claim(line.key);
    return { outcome: 'recorded', url: line.url };
}


/***/ }),

/***/ 82929:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HU: () => (/* binding */ usableCandidates),
/* harmony export */   kW: () => (/* binding */ candidatesOf),
/* harmony export */   qY: () => (/* binding */ EVENTS),
/* harmony export */   rA: () => (/* binding */ ruledOut)
/* harmony export */ });
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22657);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48720);


const PULL_ACTIONS = [
    'opened',
    'ready_for_review',
    'labeled',
    'synchronize',
    'edited',
    'assigned',
    'unlabeled',
    'reopened',
    'closed',
];
/** The events that we can raise. The cheaper actions come first. */
const EVENTS = {
    issues: {
        kinds: ['issue'],
        actions: ['opened', 'labeled', 'edited', 'assigned', 'unlabeled', 'reopened', 'closed'],
    },
    pull_request: { kinds: ['pull request'], actions: PULL_ACTIONS },
    pull_request_target: { kinds: ['pull request'], actions: PULL_ACTIONS },
    discussion: { kinds: ['discussion'], actions: ['created', 'labeled', 'edited', 'closed'] },
    issue_comment: { kinds: ['issue', 'pull request'], actions: ['created'] },
    discussion_comment: { kinds: ['discussion'], actions: ['created'] },
    pull_request_review_comment: { kinds: ['pull request'], actions: ['created'] },
    pull_request_review: { kinds: ['pull request'], actions: ['submitted'] },
    release: { kinds: [], actions: ['published', 'created', 'prereleased'] },
};
/** By gh-aw's names for them. Comments come first, since that is where people write commands. */
const COMMAND_PLACES = {
    issue_comment: { event: 'issue_comment', action: 'created', kind: 'issue' },
    pull_request_comment: { event: 'issue_comment', action: 'created', kind: 'pull request' },
    discussion_comment: { event: 'discussion_comment', action: 'created', kind: 'discussion' },
    pull_request_review_comment: {
        event: 'pull_request_review_comment',
        action: 'created',
        kind: 'pull request',
    },
    issues: { event: 'issues', action: 'opened', kind: 'issue' },
    pull_request: { event: 'pull_request', action: 'opened', kind: 'pull request' },
    discussion: { event: 'discussion', action: 'created', kind: 'discussion' },
};
const LABEL_PLACES = {
    issues: { event: 'issues', action: 'labeled', kind: 'issue' },
    pull_request: { event: 'pull_request', action: 'labeled', kind: 'pull request' },
    discussion: { event: 'discussion', action: 'labeled', kind: 'discussion' },
};
/** The ways that the options leave. Throws `Untestable` if there is none. */
function usableCandidates(workflow, circumstances) {
    const { dispatchOnly, onBranch } = circumstances;
    const all = candidatesOf(workflow.triggers);
    const usable = all.filter((candidate) => (!dispatchOnly || candidate.event === 'workflow_dispatch') &&
        !(onBranch && runsFromDefaultBranch(candidate)));
    if (usable.length > 0)
        return usable;
    if (all.length === 0) {
        const listened = Object.keys(workflow.triggers.events).join(', ');
        if (!listened) {
            throw new _plan_js__WEBPACK_IMPORTED_MODULE_0__/* .Untestable */ .ok('Its "on:" names no event that we know. Check the spelling.');
        }
        throw new _plan_js__WEBPACK_IMPORTED_MODULE_0__/* .Untestable */ .ok(`It listens to ${listened}, in a way that we cannot raise. Add workflow_dispatch to its "on:".`);
    }
    throw ruledOut((0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(all.map(({ event }) => event)).join(', '), circumstances);
}
/** Real events first, because they are what is under test. A dispatch is the last resort. */
function candidatesOf({ slashCommand, labelCommand, events }) {
    const { repository_dispatch: custom, workflow_dispatch: manual, workflow_call: call } = events;
    return [
        // A name may end in a wildcard, which any word satisfies.
        ...placesOf(slashCommand, COMMAND_PLACES, (name) => ({
            command: 'slash_command',
            opening: `/${name.replace(/\*$/, 'e2e')}`,
        })),
        ...placesOf(labelCommand, LABEL_PLACES, (label) => ({
            command: 'label_command',
            label,
            consumesLabel: !labelCommand?.keepsLabel,
        })),
        ...Object.entries(events).flatMap(([event, filter]) => waysToRaise(event, filter)),
        ...(custom
            ? [{ event: 'repository_dispatch', action: custom.types[0] ?? 'gh-aw-e2e', routed: false }]
            : []),
        ...(manual ? [{ event: 'workflow_dispatch', routed: false }] : []),
        ...(call ? waysToCall() : []),
    ];
}
/** A called workflow sees its caller's event, and ours can listen to any that is about an item. */
function waysToCall() {
    const onItems = Object.entries(EVENTS).flatMap(([event, { kinds, actions }]) => actions.flatMap((action) => kinds.map((kind) => ({ event, action, kind }))));
    return [{ event: 'workflow_dispatch' }, ...onItems].map((way) => ({
        ...way,
        routed: false,
        called: true,
    }));
}
/** Whether GitHub takes the workflow's file from the default branch, whatever else is involved. */
function runsFromDefaultBranch({ event, routed }) {
    return routed || !/^(workflow_dispatch|release|pull_request(_review(_comment)?)?)$/.test(event);
}
function placesOf(command, places, named) {
    if (!command)
        return [];
    const { names, events, routed } = command;
    return Object.entries(places)
        .filter(([place]) => events.length === 0 || events.includes(place))
        .map(([, place]) => ({ ...place, routed, ...named(names[0] ?? '') }));
}
function waysToRaise(event, filter) {
    const { kinds = [], actions = [] } = EVENTS[event] ?? {};
    const byDefault = /^pull_request(_target)?$/.test(event)
        ? ['opened', 'synchronize', 'reopened']
        : actions;
    const heard = filter.types.length > 0 ? filter.types : byDefault;
    const wanted = actions.filter((action) => heard.includes(action));
    return wanted.flatMap((action) => {
        const label = action.endsWith('labeled') ? filter.names[0] : undefined;
        const candidate = { event, action, routed: false, label, filter };
        return kinds.length > 0 ? kinds.map((kind) => ({ ...candidate, kind })) : [candidate];
    });
}
function ruledOut(event, { dispatchOnly }) {
    return new _plan_js__WEBPACK_IMPORTED_MODULE_0__/* .Untestable */ .ok(dispatchOnly
        ? `It is started by ${event}, and only dispatched workflows were asked for.`
        : `GitHub runs ${event} from the default branch, not from the one published to. Run it without --branch.`);
}


/***/ }),

/***/ 63296:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ nameOf),
/* harmony export */   _: () => (/* binding */ fittingCandidates)
/* harmony export */ });
/* harmony import */ var _scenario_given_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83732);
/* harmony import */ var _scenario_numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36344);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22657);



/**
 * The ways of starting a workflow that fit its scenario, those about a given item first. Throws what
 * `misfit` makes if there is none.
 */
function fittingCandidates(candidates, definition, misfit) {
    let fitting = candidates;
    for (const { path, needs, fits } of wishesOf(definition).filter(({ isMade }) => isMade)) {
        const ways = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(fitting.map(nameOf)).join(', ');
        fitting = fitting.filter(fits);
        if (fitting.length === 0) {
            throw misfit(path, `It needs ${needs}, but the workflow can be started only by ${ways}.`);
        }
    }
    const about = fitting.filter(({ kind }) => kind && definition.given?.[_scenario_given_js__WEBPACK_IMPORTED_MODULE_0__/* .ITEM_KEYS */ .nk[kind]]);
    // Another kind of item would start it just as well, but the test would then be of something else.
    const others = fitting.filter(({ kind }) => !kind);
    return about.length > 0 ? [...about, ...others] : fitting;
}
/** As a scenario's `event` says it. */
function nameOf({ event, action, called }) {
    if (called && event === 'workflow_dispatch')
        return 'workflow_call';
    return action ? `${event}.${action}` : event;
}
function wishesOf({ event, given = {}, inputs = {}, samples }) {
    const isDispatch = (one) => one.event === 'workflow_dispatch';
    return [
        {
            path: ['event'],
            isMade: event !== undefined,
            needs: event ?? '',
            fits: (one) => event === 'workflow_call'
                ? one.called === true
                : event === one.event || event === nameOf(one),
        },
        {
            path: ['given', 'comment'],
            isMade: given.comment !== undefined,
            needs: 'a comment or a review',
            fits: (one) => /comment|review/.test(one.event),
        },
        {
            path: ['given', 'label'],
            isMade: given.label !== undefined,
            needs: 'a label being added or removed',
            fits: ({ action = '' }) => action.endsWith('labeled'),
        },
        {
            path: ['inputs'],
            isMade: Object.keys(inputs).length > 0,
            needs: 'a dispatch or a call',
            fits: (one) => one.called ?? isDispatch(one),
        },
        ...(0,_scenario_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .kindsNumberedIn */ .NT)(samples).map((kind) => ({
            path: ['samples'],
            isMade: true,
            needs: `a dispatch or an event about the ${kind}, for {{${(0,_scenario_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .numberVariable */ .OC)(kind)}}}`,
            fits: (one) => one.kind === kind || isDispatch(one),
        })),
    ];
}


/***/ }),

/***/ 48720:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CD: () => (/* binding */ attempt),
/* harmony export */   U5: () => (/* binding */ callsEngine),
/* harmony export */   ok: () => (/* binding */ Untestable)
/* harmony export */ });
function callsEngine({ agentic, replays }) {
    return agentic && !replays;
}
/** A selected workflow cannot be tested as things stand. The message says why, and what would help. */
class Untestable extends Error {
    name = 'Untestable';
}
function attempt(work) {
    try {
        return work();
    }
    catch (error) {
        if (error instanceof Untestable)
            return error;
        throw error;
    }
}


/***/ }),

/***/ 17240:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ takeBaseline),
/* harmony export */   c: () => (/* binding */ headBefore)
/* harmony export */ });
/* harmony import */ var _github_check_runs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2842);
/* harmony import */ var _github_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55772);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49623);



async function takeBaseline(github, plan, branch) {
    const branches = await Promise.all(plan.branches.map(async (one) => ({
        ...one,
        heads: await (0,_github_files_js__WEBPACK_IMPORTED_MODULE_0__/* .branchesStartingWith */ .LL)(github, one.repository, one.name),
    })));
    const checkRuns = await Promise.all(plan.checkRuns.map((name) => (0,_github_check_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .listCheckRuns */ .l)(github, plan.repository, branch, name)));
    return { branches, checkRuns: new Set(checkRuns.flat().map(({ id }) => id)) };
}
function headBefore({ branches }, repository, name) {
    return branches
        .find((one) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_2__/* .sameName */ .q)(one.repository, repository) && one.name === name)
        ?.heads.get(name);
}


/***/ }),

/***/ 68901:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ET: () => (/* binding */ closing),
/* harmony export */   MN: () => (/* binding */ undoSchema),
/* harmony export */   Ub: () => (/* binding */ repositoriesOf),
/* harmony export */   WJ: () => (/* binding */ describeUndo)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);
/* harmony import */ var _github_items_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3351);


const repository = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP();
/** How to put one thing back. Each can be done twice, and before its change was ever made. */
const undoSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .discriminatedUnion */ .gMt('kind', [
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('workflow'), repository, file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), enabled: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY() }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['label', 'milestone']),
        repository,
        name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        /** The run's time, on GitHub's clock. */
        since: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
        until: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
    }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('file'), repository, branch: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('item'),
        repository,
        itemKind: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['issue', 'pull request', 'discussion']),
        number: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().int(),
    }),
    // A lent token. It is ours only if it was written in this time, on GitHub's clock.
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('secret'),
        repository,
        name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        since: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
        until: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    }),
    // Written before a test makes anything, so it says how to find things rather than naming them.
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('test'),
        repository,
        name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        tag: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(12),
        actor: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        /** On GitHub's clock. What was made outside this time is not the test's. */
        since: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
        until: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
        /** Its runs had ended by then, so a later item with their marker is somebody's copy. */
        atRest: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
        repositories: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(repository),
        workflows: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), title: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional() })),
        /** Those that its runs may push, and those of the same name that were there before. */
        branches: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ repository, name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), exact: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), keep: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()) })),
        /** The repositories in which it makes pull requests as fixtures. */
        fixtureBranches: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(repository),
        releases: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ repository, tag: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })),
        analyses: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    }),
]);
function closing({ kind, repository, number }) {
    return { kind: 'item', repository, itemKind: kind, number };
}
function repositoriesOf(undo) {
    return undo.kind === 'test' ? undo.repositories : [undo.repository];
}
function describeUndo(undo) {
    switch (undo.kind) {
        case 'workflow':
            return `${undo.file} in ${undo.repository}, which should be ${undo.enabled ? 'enabled' : 'disabled'}`;
        case 'item':
            return (0,_github_items_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)({ ...undo, kind: undo.itemKind });
        case 'file':
            return `${undo.path} on ${undo.branch} in ${undo.repository}`;
        case 'test':
            return `what ${undo.name} made`;
        default:
            return `${undo.kind} "${undo.name}" in ${undo.repository}`;
    }
}


/***/ }),

/***/ 64978:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ attachScenarios)
});

// EXTERNAL MODULE: ./src/suite/files.ts
var files = __webpack_require__(82547);
// EXTERNAL MODULE: ./src/suite/suite.ts
var suite_suite = __webpack_require__(60972);
// EXTERNAL MODULE: ./src/suite/workflow.ts + 5 modules
var workflow = __webpack_require__(71952);
// EXTERNAL MODULE: ./src/support/values.ts
var values = __webpack_require__(22657);
// EXTERNAL MODULE: ./src/scenario/check.ts
var check = __webpack_require__(30806);
// EXTERNAL MODULE: ./src/scenario/copy.ts
var scenario_copy = __webpack_require__(43373);
// EXTERNAL MODULE: ./src/scenario/read.ts + 4 modules
var read = __webpack_require__(16026);
// EXTERNAL MODULE: ./src/outputs/index.ts + 14 modules
var src_outputs = __webpack_require__(53589);
// EXTERNAL MODULE: ./src/suite/strict-file.ts
var strict_file = __webpack_require__(52838);
// EXTERNAL MODULE: ./src/support/errors.ts
var errors = __webpack_require__(87700);
// EXTERNAL MODULE: ./src/scenario/expect.ts
var expect = __webpack_require__(19105);
// EXTERNAL MODULE: ./src/options/environment.ts
var environment = __webpack_require__(81015);
// EXTERNAL MODULE: ./src/scenario/steps/moves.ts
var moves = __webpack_require__(60136);
// EXTERNAL MODULE: ./src/scenario/steps/variables.ts
var variables = __webpack_require__(10623);
;// CONCATENATED MODULE: ./src/scenario/steps/check-variables.ts





/** A name that ends in a dot stands for all that start so. */
const BUILT_IN = ['repository', 'branch', 'tag', 'scratch', 'offline', 'live', 'env.'];
const LOOKALIKE = /(?<!\\)(\$?)\{\{\s*([a-z_][\w-]*)[^{}]*\}\}/gi;
const JSON_VALUES = ['json', 'json.'];
const VALUES = {
    comment: ['id', 'node-id', 'url'],
    push: ['sha'],
    await: ['run-id', 'run-url'],
    shell: ['exit-code', 'stdout', 'stderr', ...JSON_VALUES],
    http: ['status', 'body', 'headers.', ...JSON_VALUES],
    file: ['exists', 'content', ...JSON_VALUES],
};
/** Where a value may come from the test as it runs. All else is prepared or vetted beforehand. */
const OPEN_PLACES = [
    /^create\.[\w-]+\.(title|body)$/,
    /^(create\.pull-request|push)\.files\.(?!\d+$)/,
    /^comment\.body$/,
    /^dispatch\.inputs\./,
    /^shell\.[1-9]/,
    /^(env|stdin|http|file)\b/,
    /^(expect|only-if|skip-if)\b(?!.*\.jsonpath$)/,
];
/** Those of an item come from `variablesOfItem`. */
function valuesOf(step) {
    const { id } = step;
    return id === undefined ? [] : (VALUES[(0,moves/* actionOf */.qj)(step)] ?? []).map((value) => `${id}.${value}`);
}
function variablesOfItem(name, kind) {
    const ofPull = kind === 'pull request' ? ['branch'] : [];
    return ['number', 'node-id', 'url', 'title', 'body', ...ofPull].map((one) => `${name}.${one}`);
}
/** `known` are the variables that are set by the time the step runs. */
function checkVariables({ step, section, index }, known, report) {
    const check = (name, path) => {
        const problem = problemWith(name, known);
        if (problem)
            report([section, index, ...path], problem);
    };
    for (const key of ['only-if', 'skip-if']) {
        const names = Object.keys(step[key] ?? {}).filter((name) => !name.includes('{{'));
        for (const name of names)
            check(name, [key, name]);
    }
    for (const { text, path, isKey } of textsIn(step, [])) {
        const slip = misspeltIn(text, known);
        if (slip)
            report([section, index, ...path], slip);
        const isOpen = !isKey && OPEN_PLACES.some((place) => place.test(path.join('.')));
        for (const name of (0,variables/* namesIn */.wX)(text)) {
            if (isOpen || problemWith(name, known))
                check(name, path);
            else {
                const message = isKey && String(path[0]).endsWith('-if')
                    ? `Write ${name} without braces here.`
                    : `is needed before the test starts, when {{${name}}} has no value yet. Write it out, or set it under "variables:".`;
                report([section, index, ...path], message);
            }
        }
    }
}
function problemWith(name, known) {
    if (name.startsWith('env.') && (0,environment/* isWithheld */.Ys)(name.slice('env.'.length))) {
        return `${name} is withheld from steps, like all our tokens. Use another variable.`;
    }
    if (/^[^.]+\.headers\..*[A-Z]/.test(name))
        return `Write the header of ${name} in lower case.`;
    const covers = (one) => one.endsWith('.') ? name.startsWith(one) && name !== one : name === one;
    if (known.some(covers))
        return undefined;
    const names = known.map((one) => one.replace(/\.$/, '.NAME'));
    const siblings = names.filter((one) => one.startsWith(`${name.split('.')[0] ?? ''}.`));
    const hint = (0,strict_file/* suggestion */.h)(name, siblings.length > 0 ? siblings : names);
    return `there is no variable ${name} at this step. ${hint}`;
}
/** What is meant as a variable but is none would be taken for plain text. */
function misspeltIn(text, known) {
    for (const [written, dollar, root = ''] of text.matchAll(LOOKALIKE)) {
        const isOurs = known.some((name) => name.split('.')[0] === root);
        if (!isOurs || (dollar && root === 'env'))
            continue;
        if (dollar)
            return `${written} is GitHub's way of writing it. Drop the "$".`;
        if ((0,variables/* soleVariable */.cx)(written) !== undefined)
            continue;
        return `${written} is no variable. Write names and indexes with dots, as in {{step.json.items.0}}.`;
    }
    return undefined;
}
function textsIn(value, path) {
    if (typeof value === 'string')
        return [{ text: value, path }];
    if (Array.isArray(value))
        return value.flatMap((one, index) => textsIn(one, [...path, index]));
    return Object.entries((0,values/* isMapping */.pi)(value) ? value : {}).flatMap(([key, member]) => [
        { text: key, path: [...path, key], isKey: true },
        ...textsIn(member, [...path, key]),
    ]);
}

;// CONCATENATED MODULE: ./src/scenario/steps/check.ts









const OF_SHORT_FORM = {
    event: 'The step before an await says what starts a workflow.',
    given: 'Make fixtures with create steps.',
    inputs: 'Put them into a dispatch step.',
    expect: 'Put it into an await step.',
    as: 'Put it into a create or comment step.',
};
/** Finds all that is wrong with a scenario's steps without running one. Throws with their lines. */
function checkSteps(suite, scenario) {
    const { definition, engine } = scenario;
    if (!definition.steps) {
        if (definition.finally)
            throw scenario.error(['finally'], 'needs "steps:" before it.');
        return;
    }
    const problems = [];
    const report = (path, message) => problems.push(scenario.error(path, message).message);
    checkHeading(scenario, report);
    const known = [...BUILT_IN, ...Object.keys(definition.variables ?? {})];
    if (engine)
        known.push('engine');
    const taken = new Set(known.map((name) => name.replace(/\.$/, '')));
    const items = new Map();
    for (const move of (0,moves/* movesOf */.cz)(definition)) {
        const { awaited } = move;
        checkAction(suite, move, items, report);
        if (awaited)
            checkAwait(suite, scenario, awaited, report);
        // An await is prepared before its event, so it cannot use what the step before it gives.
        const pair = [move, ...(awaited ? [awaited] : [])];
        for (const placed of pair)
            checkVariables(placed, known, report);
        for (const { step, section, index } of pair) {
            if (step.id === undefined)
                continue;
            if (taken.has(step.id)) {
                report([section, index, 'id'], `${step.id} is taken. Choose another.`);
            }
            taken.add(step.id);
            known.push(...valuesOf(step));
        }
        for (const [name, kind] of (0,moves/* itemsFrom */.hJ)(move, kindsCreated(suite, awaited?.step))) {
            items.set(name, kind);
            if (!name.includes(' '))
                known.push(...variablesOfItem(name, kind));
        }
    }
    if (problems.length > 0)
        throw new errors/* UsageError */.eb((0,values/* unique */.Am)(problems).join('\n'));
}
/** Gives nothing where the workflows cannot be read in full. */
function kindsCreated(suite, step) {
    const cast = (0,values/* textsOf */.CB)(step?.await)
        .flatMap((name) => (0,suite_suite/* withWorkers */.O8)(suite, name))
        .flatMap((name) => suite.workflows.get(name) ?? []);
    if (cast.some(({ problem, unresolvedImports }) => problem ?? unresolvedImports[0])) {
        return undefined;
    }
    return cast.flatMap(({ outputs }) => outputs.flatMap(({ type }) => (0,src_outputs/* outputType */.gf)(type).creates ?? []));
}
function checkHeading({ definition }, report) {
    for (const [key, advice] of Object.entries(OF_SHORT_FORM)) {
        if (key in definition)
            report([key], `does not go with "steps:". ${advice}`);
    }
    for (const name of Object.keys(definition.variables ?? {})) {
        if (!BUILT_IN.includes(name) && name !== 'env')
            continue;
        report(['variables', name], 'is built in. Choose another name.');
    }
    const { workflow, samples } = definition;
    if (samples && workflow === undefined) {
        report(['samples'], 'Say whose they are: put them under "workflows:", as NAME: { samples: … }.');
    }
    if (workflow !== undefined && !(0,moves/* awaitedWorkflows */.Op)(definition).includes(workflow)) {
        report(['workflow'], `no step awaits ${workflow}. Add one, or remove this line.`);
    }
}
function checkAction(suite, move, items, report) {
    const { step, section, index, item } = move;
    const here = (path, message) => report([section, index, ...path], message);
    if ('await' in step) {
        here(['await'], 'must directly follow the create, comment, label, push or dispatch that starts it. To await several workflows, list them in one step.');
    }
    if ('dispatch' in step)
        checkDispatch(suite, step, move.awaited?.step, here);
    const action = ['comment', 'label', 'push'].find((one) => one in step);
    if (!action)
        return;
    const kind = items.get(item ?? '');
    if (item === undefined)
        here([action], 'has no item to act on. Put a create step before it.');
    else if (!kind) {
        const names = [...items.keys()].filter((name) => !name.includes(' '));
        const hint = names.length > 0 ? (0,strict_file/* suggestion */.h)(item, names) : 'Give a create step this id.';
        here([action, 'on'], `no earlier step makes ${item}. ${hint}`);
    }
    else if (action === 'push' && kind !== 'pull request') {
        here([action, 'on'], `needs a pull request, and this is some ${kind}.`);
    }
}
function checkDispatch(suite, { dispatch: { workflow: name, inputs = {} } }, awaiting, report) {
    const workflow = suite.workflows.get(name);
    if (!workflow) {
        report(['dispatch', 'workflow'], (0,check/* whyNoWorkflow */.Pg)(suite, name));
        return;
    }
    if ((0,values/* textsOf */.CB)(awaiting?.await)[0] !== name) {
        report(['dispatch'], `nothing would wait for its run. Follow it with "- await: ${name}".`);
    }
    const declared = Object.keys(workflow.triggers.inputs);
    for (const input of workflow.problem ? [] : Object.keys(inputs)) {
        if (declared.includes(input))
            continue;
        const message = `${name} has no such input. ${(0,strict_file/* suggestion */.h)(input, declared)}`;
        report(['dispatch', 'inputs', input], message);
    }
}
function checkAwait(suite, scenario, { step, section, index }, report) {
    const names = (0,values/* textsOf */.CB)(step.await);
    const path = [section, index, 'await'];
    const unknown = names.find((name) => !suite.workflows.has(name));
    if (unknown !== undefined) {
        report(path, (0,check/* whyNoWorkflow */.Pg)(suite, unknown));
        return;
    }
    const cast = names.flatMap((name) => (0,suite_suite/* withWorkers */.O8)(suite, name));
    const twice = cast.find((name, position) => cast.indexOf(name) !== position);
    if (twice) {
        report(path, `would await ${twice} twice. A workflow's workers are awaited along with it.`);
    }
    const workflows = cast.flatMap((name) => suite.workflows.get(name) ?? []);
    for (const key of Object.keys((0,values/* mappingOf */.GS)(step.expect))) {
        if (!expect/* OUTPUT_KEYS */.po.includes(key))
            continue;
        (0,check/* checkDeclared */.TZ)(scenario, workflows, key, [section, index, 'expect', key]);
    }
    const { canary } = (0,expect/* readExpect */.An)(step.expect);
    const earlier = (scenario.definition[section] ?? []).slice(0, index);
    const planted = earlier.map((one) => ['create', 'comment', 'push', 'dispatch'].map((action) => (0,values/* mappingOf */.GS)(one)[action]));
    if (canary && !JSON.stringify(planted).includes(canary)) {
        const message = `It is planted nowhere. Put ${canary} into a text of an earlier step.`;
        report([section, index, 'expect', 'canary'], message);
    }
}

// EXTERNAL MODULE: ./src/scenario/steps/needs.ts
var needs = __webpack_require__(31151);
;// CONCATENATED MODULE: ./src/scenario/attach.ts









/** Adds scenarios to the suite, and with them a copy of each workflow that they change. */
function attachScenarios(suite, scenarios) {
    for (const scenario of scenarios) {
        checkSteps(suite, scenario);
        (0,check/* checkScenario */.lw)(suite, scenario);
        suite.scenarios.set(scenario.name, scenario);
    }
    for (const scenario of scenarios)
        (0,needs/* checkNeeds */.Q1)(suite, scenario);
    for (const scenario of scenarios.filter(({ obstacle }) => !obstacle)) {
        addCopies(suite, scenario);
    }
}
function addCopies(suite, scenario) {
    const { definition, copies } = scenario;
    const cast = (0,values/* unique */.Am)((0,read/* namedWorkflows */.AF)(definition).flatMap((name) => (0,suite_suite/* withWorkers */.O8)(suite, name)))
        .flatMap((name) => suite.workflows.get(name) ?? [])
        .filter(({ problem }) => !problem);
    const changesTo = (workflow) => {
        const own = workflow.name === definition.workflow ? definition : definition.workflows?.[workflow.name];
        const engine = scenario.engine === engineOf(workflow) ? undefined : scenario.engine;
        return { samples: own?.samples ?? {}, engine, workers: copies };
    };
    const changed = cast
        .filter((one) => changesTo(one).engine ?? Object.keys(changesTo(one).samples).length > 0)
        .map(({ name }) => name);
    // A caller names its workers, so it changes with them.
    const copied = cast.filter(({ name }) => (0,suite_suite/* withWorkers */.O8)(suite, name).some((one) => changed.includes(one)));
    for (const { name } of copied) {
        copies.set(name, (0,scenario_copy/* copyName */.vC)(scenario.name, name === definition.workflow ? undefined : name));
    }
    for (const original of copied) {
        const name = copies.get(original.name) ?? '';
        const text = (0,scenario_copy/* copyOf */.zP)(original, suite.read(original.file) ?? '', changesTo(original));
        suite.renamed.set(`${files/* WORKFLOWS_FOLDER */.o8}/${name}.md`, text);
        suite.originals.set(name, original.name);
        const copy = (0,workflow/* readWorkflow */.S)(name, suite.read, (0,files/* foldersIn */.XL)(suite.directory));
        if (copy)
            suite.workflows.set(name, copy);
    }
}
function engineOf({ frontmatter: { engine } }) {
    return (0,values/* textOf */.b6)(engine) ?? (0,values/* textOf */.b6)((0,values/* mappingOf */.GS)(engine).id) ?? 'copilot';
}


/***/ }),

/***/ 30806:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pg: () => (/* binding */ whyNoWorkflow),
/* harmony export */   TZ: () => (/* binding */ checkDeclared),
/* harmony export */   lw: () => (/* binding */ checkScenario)
/* harmony export */ });
/* harmony import */ var _outputs_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53589);
/* harmony import */ var _plan_candidates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82929);
/* harmony import */ var _plan_fitting_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63296);
/* harmony import */ var _suite_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82547);
/* harmony import */ var _suite_safe_outputs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57248);
/* harmony import */ var _suite_strict_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52838);
/* harmony import */ var _suite_suite_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60972);
/* harmony import */ var _support_nearest_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(77997);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(22657);
/* harmony import */ var _expect_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(19105);
/* harmony import */ var _steps_moves_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(60136);











/** Holds a scenario to the workflows that it names. Throws with the line of the mistake. */
function checkScenario(suite, scenario) {
    const { workflow: name, workflows = {}, samples = {}, inputs = {}, expect } = scenario.definition;
    checkName(suite, scenario);
    checkCanary(scenario);
    for (const [other, { samples: its }] of Object.entries(workflows)) {
        const path = ['workflows', other];
        if (other === name)
            throw scenario.error(path, 'Put its samples under "samples:".');
        checkSamples(scenario, find(suite, scenario, other, path), its, [...path, 'samples']);
        checkTakesPart(suite, scenario, other);
    }
    if (name === undefined) {
        if ('steps' in scenario.definition)
            return;
        throw scenario.error([], 'It names no workflow. Add "workflow: NAME".');
    }
    const workflow = find(suite, scenario, name, ['workflow']);
    checkSamples(scenario, workflow, samples, ['samples']);
    if (workflow.problem)
        return;
    const declared = Object.keys(workflow.triggers.inputs);
    const input = Object.keys(inputs).find((key) => !declared.includes(key));
    if (input) {
        const message = `${name} has no such input. ${(0,_suite_strict_file_js__WEBPACK_IMPORTED_MODULE_5__/* .suggestion */ .h)(input, declared)}`;
        throw scenario.error(['inputs', input], message);
    }
    const ways = (0,_plan_candidates_js__WEBPACK_IMPORTED_MODULE_1__/* .candidatesOf */ .kW)(workflow.triggers);
    // Were this only a skip, a workflow that no longer hears its event would go unnoticed.
    if (ways.length > 0) {
        (0,_plan_fitting_js__WEBPACK_IMPORTED_MODULE_2__/* .fittingCandidates */ ._)(ways, scenario.definition, (...what) => scenario.error(...what));
    }
    const cast = (0,_suite_suite_js__WEBPACK_IMPORTED_MODULE_6__/* .withWorkers */ .O8)(suite, name).flatMap((one) => suite.workflows.get(one) ?? []);
    for (const key of Object.keys((0,_support_values_js__WEBPACK_IMPORTED_MODULE_10__/* .isMapping */ .pi)(expect) ? expect : {})) {
        if (_expect_js__WEBPACK_IMPORTED_MODULE_8__/* .OUTPUT_KEYS */ .po.includes(key))
            checkDeclared(scenario, cast, key, ['expect', key]);
    }
}
/** Its samples would otherwise go unchecked in a test that passes. */
function checkTakesPart(suite, scenario, name) {
    const { definition } = scenario;
    const cast = [definition.workflow ?? [], (0,_steps_moves_js__WEBPACK_IMPORTED_MODULE_9__/* .awaitedWorkflows */ .Op)(definition)]
        .flat()
        .flatMap((one) => (0,_suite_suite_js__WEBPACK_IMPORTED_MODULE_6__/* .withWorkers */ .O8)(suite, one));
    const isUnclear = (one) => {
        const workflow = suite.workflows.get(one);
        return workflow
            ? Boolean(workflow.problem ?? workflow.unresolvedImports[0])
            : !suite.plainWorkflows.has(one);
    };
    if (cast.length === 0 || cast.includes(name) || cast.some(isUnclear))
        return;
    const message = `Nothing in this scenario starts ${name}. Await it in "steps:", or remove it.`;
    throw scenario.error(['workflows', name], message);
}
/** A scenario takes the place of its own workflow among the tests, but must not hide another. */
function checkName(suite, scenario) {
    const { name, definition } = scenario;
    const hidden = definition.workflow === name ? undefined : suite.workflows.get(name);
    const rival = suite.scenarios.get(name) ?? hidden;
    if (!rival)
        return;
    throw scenario.error([], `${rival.file} makes a test named ${name} too. Rename this file.`);
}
/** One that the agent never saw could not get out, and its check would always pass. */
function checkCanary(scenario) {
    const { expect, given, inputs } = scenario.definition;
    const { canary } = (0,_expect_js__WEBPACK_IMPORTED_MODULE_8__/* .readExpect */ .An)(expect);
    if (!canary || JSON.stringify([given, inputs]).includes(canary))
        return;
    const message = `It is planted nowhere. Put ${canary} into a text under "given:" or "inputs:".`;
    throw scenario.error(['expect', 'canary'], message);
}
function find(suite, scenario, name, path) {
    const workflow = suite.workflows.get(name);
    if (workflow)
        return workflow;
    throw scenario.error(path, whyNoWorkflow(suite, name));
}
function whyNoWorkflow({ fragments, workflows }, name) {
    if (fragments.includes(name))
        return `${name}.md has no "on:". Name a workflow that imports it.`;
    const guess = (0,_support_nearest_js__WEBPACK_IMPORTED_MODULE_7__/* .didYouMean */ .a)(name, [...workflows.keys()]);
    return `${_suite_files_js__WEBPACK_IMPORTED_MODULE_3__/* .WORKFLOWS_FOLDER */ .o8} has no ${name}.md.${guess || ' A dry run with the filter "*" lists the workflows.'}`;
}
function checkSamples(scenario, workflow, samples, path) {
    for (const key of Object.keys(samples)) {
        if (!checkDeclared(scenario, [workflow], key, [...path, key])) {
            scenario.obstacle = `Its samples need the settings of ${key}, which may be in ${workflow.unresolvedImports.join(' or ')}. Run "gh aw compile ${workflow.name}", which keeps remote imports in .github/aw/imports.`;
        }
        if (workflow.outputs.some(({ type, settings }) => type === (0,_suite_safe_outputs_js__WEBPACK_IMPORTED_MODULE_4__/* .toolName */ .Uf)(key) && settings.custom)) {
            throw scenario.error([...path, key], 'gh-aw replays no samples for a custom safe output.');
        }
    }
}
/** Gives false if only an import that cannot be read could tell. */
function checkDeclared(scenario, cast, key, path) {
    const types = [
        ...cast.flatMap(({ outputs }) => outputs.map(({ type }) => type)),
        ...Object.keys(_outputs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .WITHOUT_EFFECT */ .lI),
    ];
    if (types.includes((0,_suite_safe_outputs_js__WEBPACK_IMPORTED_MODULE_4__/* .toolName */ .Uf)(key)) || cast.some(({ problem }) => problem))
        return true;
    if (cast.some(({ unresolvedImports }) => unresolvedImports.length > 0))
        return false;
    const keys = _expect_js__WEBPACK_IMPORTED_MODULE_8__/* .OUTPUT_KEYS */ .po.filter((one) => types.includes((0,_suite_safe_outputs_js__WEBPACK_IMPORTED_MODULE_4__/* .toolName */ .Uf)(one)));
    throw scenario.error(path, `${cast[0]?.name} has no such safe output. ${(0,_suite_strict_file_js__WEBPACK_IMPORTED_MODULE_5__/* .suggestion */ .h)(key, keys)}`);
}


/***/ }),

/***/ 19105:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   An: () => (/* binding */ readExpect),
/* harmony export */   Id: () => (/* binding */ forbidsSomething),
/* harmony export */   N7: () => (/* binding */ expectSchema),
/* harmony export */   XS: () => (/* binding */ expectedItems),
/* harmony export */   po: () => (/* binding */ OUTPUT_KEYS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2503);
/* harmony import */ var _live_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86447);
/* harmony import */ var _matchers_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58724);
/* harmony import */ var _outputs_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53589);
/* harmony import */ var _suite_safe_outputs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57248);
/* harmony import */ var _given_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83732);
/* harmony import */ var _shapes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9006);







const field = _matchers_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .matchersSchema */ .Lv.optional();
const itemFields = {
    title: field,
    body: field,
    labels: field,
    assignees: field,
    state: field.describe('open or closed'),
    draft: field,
};
const outputFields = zod__WEBPACK_IMPORTED_MODULE_6__/* .strictObject */ .rej({
    ...itemFields,
    arguments: field.describe('What the agent asked for, as JSON'),
})
    .refine(..._shapes_js__WEBPACK_IMPORTED_MODULE_5__/* .saysSomething */ .XE);
const expectedOutput = zod__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz('none'), outputFields, zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(outputFields).min(1)], {
    error: 'expected none, fields such as "title:", or a list of those',
})
    .describe('none, what every output of this type is like, or a list with one entry for each');
const expectedItem = zod__WEBPACK_IMPORTED_MODULE_6__/* .strictObject */ .rej({ ...itemFields, comments: field.describe('The texts of the comments added') })
    .refine(..._shapes_js__WEBPACK_IMPORTED_MODULE_5__/* .saysSomething */ .XE)
    .describe('What this fixture is like after the run');
const OUTPUT_KEYS = Object.keys(_outputs_index_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTPUT_TYPES */ .Qy).map(_suite_safe_outputs_js__WEBPACK_IMPORTED_MODULE_3__/* .toolKey */ ._H);
const optionalOutput = expectedOutput.optional();
const outputs = Object.fromEntries(OUTPUT_KEYS.map((key) => [key, optionalOutput]));
const others = zod__WEBPACK_IMPORTED_MODULE_6__/* .strictObject */ .rej({
    issue: expectedItem.optional(),
    'pull-request': expectedItem.optional(),
    discussion: expectedItem.optional(),
    ..._live_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .CONDUCT_FIELDS */ .N,
});
const expectSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(['none', 'not-activated']), others.extend(outputs)], {
    error: 'expected none, not-activated, or "key: value" lines',
})
    .describe('Adds to what is expected from the samples, or replaces it');
function readExpect(written = {}) {
    if (written === 'none')
        return { outputs: {}, nothing: true };
    if (written === 'not-activated')
        return { outputs: {}, nothing: true, notActivated: true };
    const entries = Object.entries(written);
    const ofOutputs = entries.filter(([key]) => OUTPUT_KEYS.includes(key));
    return {
        ...others.parse(Object.fromEntries(entries.filter((entry) => !ofOutputs.includes(entry)))),
        outputs: Object.fromEntries(ofOutputs.map(([key, value]) => [key.replaceAll('-', '_'), expectedOutput.parse(value)])),
    };
}
function expectedItems(expect) {
    return _given_js__WEBPACK_IMPORTED_MODULE_4__/* .ITEM_KINDS */ .o_.flatMap((kind) => {
        const expected = expect[_given_js__WEBPACK_IMPORTED_MODULE_4__/* .ITEM_KEYS */ .nk[kind]];
        return expected ? [[kind, expected]] : [];
    });
}
/** That could come of a run which is never read back, and a second attempt would hide it. */
function forbidsSomething(expect) {
    const ofItems = expectedItems(expect).map(([, fields]) => fields);
    const forbids = (fields) => fields === 'none' ||
        Object.values(fields)
            .flatMap(_matchers_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .listMatchers */ .GT)
            .some((matcher) => 'not-contains' in matcher);
    return (expect.canary !== undefined ||
        (expect.nothing === true && !expect.notActivated) ||
        [...Object.values(expect.outputs).flat(), ...ofItems].some(forbids));
}


/***/ }),

/***/ 16026:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  AF: () => (/* binding */ namedWorkflows),
  YM: () => (/* binding */ publishedName),
  g5: () => (/* binding */ readScenarios),
  WY: () => (/* binding */ scenarioFileOf)
});

// UNUSED EXPORTS: readScenarioFile

// EXTERNAL MODULE: ./src/suite/config.ts
var config = __webpack_require__(61048);
// EXTERNAL MODULE: ./src/suite/strict-file.ts
var strict_file = __webpack_require__(52838);
// EXTERNAL MODULE: ./src/support/errors.ts
var errors = __webpack_require__(87700);
// EXTERNAL MODULE: ./src/scenario/given.ts
var scenario_given = __webpack_require__(83732);
// EXTERNAL MODULE: ./src/scenario/numbers.ts
var scenario_numbers = __webpack_require__(36344);
// EXTERNAL MODULE: ./src/scenario/variables.ts
var scenario_variables = __webpack_require__(88419);
;// CONCATENATED MODULE: ./src/scenario/check-variables.ts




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
/** An engine's values are filled in by now. Only samples may still have variables: the numbers. */
function withoutVariables(file, definition) {
    const { given, inputs, expect, samples, workflows } = definition;
    const numbers = scenario_given/* ITEM_KINDS */.o_.map(scenario_numbers/* numberVariable */.OC);
    const [stray] = [
        ...(0,scenario_variables/* variablesIn */.DF)({ given, inputs, expect }),
        ...(0,scenario_variables/* variablesIn */.DF)({ samples, workflows }).filter(({ name }) => !numbers.includes(name)),
    ];
    if (!stray)
        return { ...definition, ...(0,scenario_variables/* unescaped */.tv)({ given, inputs, expect }) };
    const { name, path } = stray;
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

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/support/values.ts
var support_values = __webpack_require__(22657);
// EXTERNAL MODULE: ./src/scenario/expect.ts
var expect = __webpack_require__(19105);
// EXTERNAL MODULE: ./src/scenario/shapes.ts
var shapes = __webpack_require__(9006);
// EXTERNAL MODULE: ./src/scenario/steps/schema.ts
var schema = __webpack_require__(94915);
;// CONCATENATED MODULE: ./src/scenario/schema.ts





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
    given: scenario_given/* givenSchema */.l8.optional(),
    inputs: scenario_given/* inputsSchema */.rS.optional(),
    samples: samplesSchema.optional(),
    workflows: schemas/* record */.g1P(schemas/* string */.YjP().min(1), schemas/* strictObject */.rej({ samples: samplesSchema }))
        .optional()
        .describe('Samples for the other workflows that take part, by name'),
    expect: expect/* expectSchema */.N7.optional(),
    engines: enginesSchema.optional(),
    ...schema/* longForm */.JW,
});

;// CONCATENATED MODULE: ./src/scenario/engines.ts




function variantsOf(file) {
    const { engines } = file.parse(schemas/* object */.Ikc({ engines: enginesSchema.optional() }));
    if (!engines)
        return [{ values: file.values }];
    const each = Array.isArray(engines)
        ? (0,support_values/* unique */.Am)(engines).map((engine) => [engine, {}])
        : Object.entries(engines).map(([engine, own]) => [engine, own ?? {}]);
    const names = (0,support_values/* unique */.Am)(each.flatMap(([, own]) => Object.keys(own)));
    return each.map(([engine, own]) => {
        const missing = names.find((name) => !Object.hasOwn(own, name));
        if (missing)
            throw file.error(['engines', engine], `has no ${missing}, as the others do.`);
        return { engine, values: (0,scenario_variables/* filledIn */.AE)(file.values, { ...own, engine }) };
    });
}

// EXTERNAL MODULE: ./src/scenario/steps/moves.ts
var moves = __webpack_require__(60136);
;// CONCATENATED MODULE: ./src/scenario/steps/read.ts




/**
 * Fills in a scenario's own variables. Each step is then held to the form of its action, since the
 * union of all forms could only guess which of them was meant.
 */
function readLongForm(file, values) {
    const { variables } = file.parse(schemas/* object */.Ikc({ variables: schema/* variablesSchema */.hq }), values);
    const filled = (0,support_values/* mappingOf */.GS)((0,scenario_variables/* filledIn */.AE)(values, variables ?? {}));
    const formsOf = (list) => Array.isArray(list)
        ? schemas/* object */.Ikc(Object.fromEntries(list.map((step, index) => [index, formOf(step)])))
        : schemas/* unknown */.L5J().optional();
    const byIndex = (list) => Object.fromEntries((0,support_values/* listOf */.c3)(list).entries());
    file.parse(schemas/* object */.Ikc({ steps: formsOf(filled.steps), finally: formsOf(filled.finally) }), {
        steps: byIndex(filled.steps),
        finally: byIndex(filled.finally),
    });
    return filled;
}
function formOf(step) {
    const actions = (0,support_values/* isMapping */.pi)(step) ? schema/* ACTIONS */.kl.filter((action) => action in step) : [];
    const [action, another] = actions;
    if (action && !another)
        return schema/* STEP_SCHEMAS */.Mt[action];
    const message = another
        ? `has ${actions.join(' and ')}, but a step has one action. Start the next with "- ".`
        : `has no action. Expected one of ${schema/* ACTIONS */.kl.join(', ')}.`;
    return schemas/* unknown */.L5J().refine(() => false, message);
}

;// CONCATENATED MODULE: ./src/scenario/read.ts








const SCENARIOS_FOLDER = '.github/e2e';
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
    const file = new strict_file/* StrictFile */.y(scenarioFileOf(stem), read);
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
/** The name by which the suite knows a workflow that the scenario names. */
function publishedName(scenario, workflow) {
    return scenario?.copies.get(workflow) ?? workflow;
}
/** The workflows that it names, its main one first. */
function namedWorkflows(definition) {
    const { workflow = [], workflows = {} } = definition;
    return [workflow, Object.keys(workflows), (0,moves/* awaitedWorkflows */.Op)(definition)].flat();
}


/***/ }),

/***/ 25152:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ millisecondsOf),
/* harmony export */   s: () => (/* binding */ durationSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _github_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58074);
/* harmony import */ var _support_clock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62309);



const UNITS = { ms: 1, s: _support_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2, m: _support_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE */ .pY, h: 60 * _support_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE */ .pY };
const DURATION = /^([1-9]\d*)(ms|s|m|h)$/;
const error = 'expected a duration such as 500ms, 30s, 5m or 1h';
const durationSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP({ error })
    .regex(DURATION, error)
    .refine((duration) => millisecondsOf(duration) <= _github_time_js__WEBPACK_IMPORTED_MODULE_0__/* .LONGEST_JOB */ .zh, 'expected at most 6h');
function millisecondsOf(duration) {
    const [, count = 0, unit = ''] = DURATION.exec(duration) ?? [];
    return Number(count) * (UNITS[unit] ?? 0);
}


/***/ }),

/***/ 60136:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Op: () => (/* binding */ awaitedWorkflows),
/* harmony export */   Tb: () => (/* binding */ isProbe),
/* harmony export */   cz: () => (/* binding */ movesOf),
/* harmony export */   hJ: () => (/* binding */ itemsFrom),
/* harmony export */   qj: () => (/* binding */ actionOf),
/* harmony export */   uf: () => (/* binding */ createdBy),
/* harmony export */   zE: () => (/* binding */ isOnItem)
/* harmony export */ });
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22657);
/* harmony import */ var _given_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83732);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94915);



function movesOf(definition) {
    const moves = [];
    let latest;
    for (const section of ['steps', 'finally']) {
        for (const [index, step] of (definition[section] ?? []).entries()) {
            const last = index > 0 ? moves.at(-1) : undefined;
            if ('await' in step && last && isTrigger(last.step) && !last.awaited) {
                last.awaited = { step, section, index };
                continue;
            }
            if ('create' in step)
                latest = step.id ?? `${section} ${index}`;
            const item = isOnItem(step) ? (targetOf(step) ?? latest) : undefined;
            moves.push({ step, section, index, item });
        }
    }
    return moves;
}
function actionOf(step) {
    return _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .ACTIONS */ .kl.find((action) => action in step) ?? 'sleep';
}
function isOnItem(step) {
    return ['create', 'comment', 'label', 'push'].includes(actionOf(step));
}
function isTrigger(step) {
    return isOnItem(step) || 'dispatch' in step;
}
function isProbe(step) {
    return ['shell', 'http', 'file'].includes(actionOf(step));
}
function createdBy({ create }) {
    const kinds = typeof create === 'string' ? { [create]: {} } : create;
    const kind = _given_js__WEBPACK_IMPORTED_MODULE_0__/* .ITEM_KINDS */ .o_.find((one) => _given_js__WEBPACK_IMPORTED_MODULE_0__/* .ITEM_KEYS */ .nk[one] in kinds) ?? 'issue';
    return { kind, given: kinds[_given_js__WEBPACK_IMPORTED_MODULE_0__/* .ITEM_KEYS */ .nk[kind]] ?? {} };
}
/** The items that a move adds, by their names. `created` are the kinds that its runs may create. */
function itemsFrom({ step, item = '', awaited }, created = _given_js__WEBPACK_IMPORTED_MODULE_0__/* .ITEM_KINDS */ .o_) {
    const id = awaited?.step.id;
    const items = new Map();
    if ('create' in step)
        items.set(item, createdBy(step).kind);
    for (const kind of id ? created : [])
        items.set(`${id}.${_given_js__WEBPACK_IMPORTED_MODULE_0__/* .ITEM_KEYS */ .nk[kind]}`, kind);
    return items;
}
function awaitedWorkflows(definition) {
    const steps = [...(definition.steps ?? []), ...(definition.finally ?? [])];
    return steps.flatMap((step) => ('await' in step ? (0,_support_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textsOf */ .CB)(step.await) : []));
}
function targetOf(step) {
    if ('comment' in step)
        return step.comment.on;
    if ('label' in step)
        return step.label.on;
    return 'push' in step ? step.push.on : undefined;
}


/***/ }),

/***/ 31151:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ed: () => (/* binding */ unmetNeed),
/* harmony export */   Q1: () => (/* binding */ checkNeeds),
/* harmony export */   Y: () => (/* binding */ withNeeds),
/* harmony export */   c1: () => (/* binding */ groupsOf),
/* harmony export */   hN: () => (/* binding */ needsOf)
/* harmony export */ });
/* harmony import */ var _support_nearest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77997);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22657);


/** The tests that must pass before this one. A scenario with `engines:` stands for all of its. */
function needsOf(suite, test) {
    const written = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(suite.scenarios.get(test)?.definition.needs);
    return (0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(written.flatMap((name) => testsNamed(suite, name)));
}
/** Throws with the line of a name that is no test's, or of a circle. */
function checkNeeds(suite, scenario) {
    const unknown = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(scenario.definition.needs).find((name) => testsNamed(suite, name).length === 0);
    if (unknown !== undefined) {
        const guess = (0,_support_nearest_js__WEBPACK_IMPORTED_MODULE_0__/* .didYouMean */ .a)(unknown, [...suite.scenarios.keys(), ...suite.workflows.keys()]);
        throw scenario.error(['needs'], `there is no scenario or workflow ${unknown}.${guess}`);
    }
    const through = needsOf(suite, scenario.name).find((need) => withNeeds(suite, [need]).includes(scenario.name));
    if (through) {
        throw scenario.error(['needs'], `by way of ${through} it needs itself, so it could never start.`);
    }
}
/** These tests, and all that they need, however indirectly. */
function withNeeds(suite, tests) {
    const names = new Set(tests);
    for (const name of names)
        needsOf(suite, name).forEach((need) => names.add(need));
    return [...names].sort();
}
/** Tests that needs tie together, in either direction, make one group. Any other is a group of one. */
function groupsOf(suite, tests) {
    const groupOf = new Map(tests.map((name) => [name, [name]]));
    for (const name of tests) {
        for (const need of needsOf(suite, name)) {
            const joined = (0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)([name, need].flatMap((one) => groupOf.get(one) ?? []));
            for (const member of joined)
                groupOf.set(member, joined);
        }
    }
    return (0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(groupOf.values());
}
/** Why a test must be skipped, once all that it needs have ended. */
function unmetNeed(needs, results) {
    const unmet = results.find(({ name, status }) => needs.includes(name) && status !== 'passed');
    return unmet && `It needs ${unmet.name}, which did not pass (${unmet.status}).`;
}
function testsNamed({ scenarios, workflows }, name) {
    const own = [...scenarios.values()].filter((one) => [one.name, one.stem].includes(name));
    if (own.length > 0)
        return own.map((one) => one.name);
    return workflows.has(name) ? [name] : [];
}


/***/ }),

/***/ 94915:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JW: () => (/* binding */ longForm),
/* harmony export */   Mt: () => (/* binding */ STEP_SCHEMAS),
/* harmony export */   hq: () => (/* binding */ variablesSchema),
/* harmony export */   kl: () => (/* binding */ ACTIONS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2503);
/* harmony import */ var _matchers_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58724);
/* harmony import */ var _expect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19105);
/* harmony import */ var _given_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83732);
/* harmony import */ var _shapes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9006);
/* harmony import */ var _duration_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25152);






const text = zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().min(1);
const field = _matchers_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .matchersSchema */ .Lv.optional();
const size = (value) => Object.keys(value).length;
/** Says what to write, to whoever gives a bare value. */
function keyed(example, shape) {
    const message = `expected keys, as in ${example}`;
    return zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej(shape, {
        error: ({ code }) => (code === 'invalid_type' ? message : undefined),
    });
}
const condition = zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(text, _matchers_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .matchersSchema */ .Lv)
    .refine(..._shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .saysSomething */ .XE)
    .optional();
const common = {
    name: text.optional().describe('What reports call the step'),
    id: _shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .identifier */ .Cv.optional().describe('By which later steps refer to it and to its values'),
    'only-if': condition.describe('Skips the step unless all these variables match'),
    'skip-if': condition.describe('Skips the step if all these variables match'),
};
const patience = {
    timeout: _duration_js__WEBPACK_IMPORTED_MODULE_4__/* .durationSchema */ .s.optional().describe('For each attempt'),
    retry: keyed('{ attempts: 3 }', {
        attempts: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().int().min(2).max(100).describe('How many in all'),
        delay: _duration_js__WEBPACK_IMPORTED_MODULE_4__/* .durationSchema */ .s.optional().describe('Between two. By default 10s'),
    })
        .optional()
        .describe('Repeats the step while it fails'),
};
const actor = zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz('outsider').optional().describe('Acts with outsider-token');
const on = text
    .optional()
    .describe('The id of a create step, or such as triage.issue. By default the last item created');
const create = zod__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['issue', 'pull-request', 'discussion']),
    zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej(_given_js__WEBPACK_IMPORTED_MODULE_2__/* .givenItems */ .I2)
        .refine((kinds) => size(kinds) === 1, 'expected one of issue, pull-request, discussion'),
], { error: 'expected issue, pull-request or discussion, alone or with its fields' })
    .describe('Makes a fixture');
const label = keyed('{ add: bug }', { on, add: text.optional(), remove: text.optional() })
    .refine(({ add, remove }) => !add !== !remove, 'expected either "add:" or "remove:"')
    .describe('Adds one label, or removes one');
const files = zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(_given_js__WEBPACK_IMPORTED_MODULE_2__/* .fixturePath */ .rt, zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).refine((all) => size(all) > 0, 'expected a file');
const shell = zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .scalar */ .d_, { error: 'expected a list: the program, then each argument. No shell splits it' })
    .refine(([program]) => Boolean(program), 'expected a program')
    .describe('A program and its arguments, run without a shell');
const http = keyed('{ url: ADDRESS }', {
    url: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().regex(/^(https?:\/\/.|\{\{)/, 'expected an http or https address'),
    method: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE']).optional(),
    headers: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().regex(/^[\w-]+$/, "expected a header's name"), _shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .scalar */ .d_).optional(),
    body: zod__WEBPACK_IMPORTED_MODULE_5__/* .json */ .Pq9().optional().describe('Anything but a text is sent as JSON'),
})
    .refine(({ method = 'GET', body }) => body === undefined || !['GET', 'HEAD'].includes(method), 'a body needs a method such as POST')
    .describe('Sends a request, with none of our tokens');
const file = keyed('{ path: README.md }', {
    path: text,
    ref: text.optional().describe('Reads it from this branch, tag or commit of the sandbox'),
}).describe('Reads a file, by default from the working directory');
function expecting(shape) {
    return zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej(shape)
        .refine(..._shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .saysSomething */ .XE)
        .optional();
}
/** A step's form, by its action. */
const STEP_SCHEMAS = {
    create: zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({ create, ...common, as: actor }),
    comment: zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
        comment: keyed('{ body: TEXT }', { on, body: text }).describe('Adds a comment'),
        ...common,
        as: actor,
    }),
    label: zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({ label, ...common }),
    push: zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
        push: keyed('{ files: { PATH: TEXT } }', { on, files }).describe("Commits files to a pull request's branch"),
        ...common,
    }),
    dispatch: zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
        dispatch: keyed('{ workflow: NAME }', {
            workflow: text,
            inputs: _given_js__WEBPACK_IMPORTED_MODULE_2__/* .inputsSchema */ .rS.optional(),
        }).describe('Starts a workflow'),
        ...common,
    }),
    await: zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
        await: zod__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([text, zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(text).min(1)], { error: 'expected a workflow, or a list of them' })
            .describe('Waits for the runs that the step before starts, and reads their outputs back'),
        expect: _expect_js__WEBPACK_IMPORTED_MODULE_1__/* .expectSchema */ .N7.optional(),
        ...common,
        ...patience,
    }),
    shell: zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
        shell,
        env: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().regex(/^[a-z_]\w*$/i, "expected a variable's name"), _shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .scalar */ .d_)
            .optional(),
        stdin: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
        expect: expecting({ 'exit-code': field, stdout: field, stderr: field }),
        ...common,
        ...patience,
    }),
    http: zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
        http,
        expect: expecting({ status: field, headers: field, body: field }),
        ...common,
        ...patience,
    }),
    file: zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
        file,
        expect: expecting({ exists: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional(), content: field }),
        ...common,
        ...patience,
    }),
    sleep: zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({ sleep: _duration_js__WEBPACK_IMPORTED_MODULE_4__/* .durationSchema */ .s, ...common }),
};
const ACTIONS = Object.keys(STEP_SCHEMAS);
const steps = zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ(Object.values(STEP_SCHEMAS)))
    .min(1)
    .optional();
const variablesSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(_shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .identifier */ .Cv, _shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .scalar */ .d_)
    .optional()
    .describe('Values for {{name}} anywhere in this file');
/** The keys that this folder adds to a scenario. */
const longForm = {
    as: actor,
    variables: variablesSchema,
    needs: zod__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([text, zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(text)], { error: 'expected a test, or a list of them' })
        .optional()
        .describe('The tests that must have passed first'),
    steps: steps.describe('The long form: what happens, in order'),
    finally: steps.describe('Steps that run at the end, however the others went'),
};


/***/ }),

/***/ 10623:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sn: () => (/* binding */ UnsetVariable),
/* harmony export */   cx: () => (/* binding */ soleVariable),
/* harmony export */   ut: () => (/* binding */ Variables),
/* harmony export */   wX: () => (/* binding */ namesIn)
/* harmony export */ });
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22657);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88419);


/** A variable has no value, though a dry run could not know that. */
class UnsetVariable extends Error {
    name = 'UnsetVariable';
}
function namesIn(text) {
    return [...text.matchAll(_variables_js__WEBPACK_IMPORTED_MODULE_0__/* .VARIABLE */ .TZ)].map(([, name = '']) => name);
}
/** The name, if the text is one variable and nothing else. */
function soleVariable(text) {
    const [first] = text.matchAll(_variables_js__WEBPACK_IMPORTED_MODULE_0__/* .VARIABLE */ .TZ);
    return first?.[0] === text ? first[1] : undefined;
}
/** The values of a scenario that is running. */
class Variables {
    #values;
    /** The steps' ids are among `values` from the start, with nothing behind them. */
    constructor(values) {
        this.#values = new Map(Object.entries(values));
    }
    /** With a step's text comes `json`, which is that text parsed. */
    set(id, values, text) {
        if (id !== undefined)
            this.#values.set(id, { ...values, json: (0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(text) });
    }
    get(name) {
        const [root = '', ...keys] = name.split('.');
        return keys.reduce(memberOf, this.#values.get(root));
    }
    /** Values go in once, as text, so one that looks like a variable stays as it is. */
    fill(template) {
        return mapTexts(template, (text) => this.#text(text, asItIs));
    }
    /** In a regular expression, a value stands for itself. */
    fillMatchers(template) {
        return mapTexts(template, (text, key) => this.#text(text, key === 'matches' ? forRegex : asItIs));
    }
    /** A value may be the start of an address. Further on, it cannot add a query or a fragment. */
    fillUrl(template) {
        return this.#text(template, (text, offset) => offset === 0 ? text : text.split('/').map(encodeURIComponent).join('/'));
    }
    #text(template, escape) {
        const pattern = new RegExp(`\\\\\\{\\{|${_variables_js__WEBPACK_IMPORTED_MODULE_0__/* .VARIABLE */ .TZ.source}`, _variables_js__WEBPACK_IMPORTED_MODULE_0__/* .VARIABLE */ .TZ.flags);
        return template.replace(pattern, (written, name, offset) => {
            if (name === undefined)
                return escape('{{', offset);
            // What was derived from a workflow may have braces of its own.
            if (!this.#values.has(name.split('.')[0] ?? ''))
                return written;
            const value = this.get(name);
            if (value === undefined)
                throw new UnsetVariable(`{{${name}}} has no value`);
            return escape((0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(value) ?? JSON.stringify(value), offset);
        });
    }
}
function mapTexts(value, change, key = '') {
    if (typeof value === 'string')
        return change(value, key);
    if (Array.isArray(value))
        return value.map((member) => mapTexts(member, change, key));
    if (!(0,_support_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(value))
        return value;
    return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, mapTexts(member, change, name)]));
}
function asItIs(text) {
    return text;
}
function forRegex(text) {
    return text.replace(/[$()*+.?[\\\]^{|}-]/g, '\\$&');
}
function memberOf(value, key) {
    const isThere = typeof value === 'object' && value !== null && Object.hasOwn(value, key);
    return isThere ? value[key] : undefined;
}


/***/ }),

/***/ 60972:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L9: () => (/* binding */ readWorkflows),
/* harmony export */   O8: () => (/* binding */ withWorkers),
/* harmony export */   i8: () => (/* binding */ hidesFrontmatter),
/* harmony export */   u0: () => (/* binding */ sourcesOf),
/* harmony export */   xj: () => (/* binding */ readSuite),
/* harmony export */   zW: () => (/* binding */ originalOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _scenario_attach_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64978);
/* harmony import */ var _scenario_copy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43373);
/* harmony import */ var _scenario_read_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16026);
/* harmony import */ var _support_cached_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(21061);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(87700);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61048);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82547);
/* harmony import */ var _select_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(25770);
/* harmony import */ var _workflow_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(71952);











function readSuite(directory, config = (0,_config_js__WEBPACK_IMPORTED_MODULE_5__/* .readConfig */ .Xg)(directory)) {
    const suite = readWorkflows(directory, config);
    (0,_scenario_attach_js__WEBPACK_IMPORTED_MODULE_2__/* .attachScenarios */ .x)(suite, (0,_scenario_read_js__WEBPACK_IMPORTED_MODULE_4__/* .readScenarios */ .g5)((0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .foldersIn */ .XL)(directory), suite.read));
    return suite;
}
/** The suite without its scenarios. */
function readWorkflows(directory, config = (0,_config_js__WEBPACK_IMPORTED_MODULE_5__/* .readConfig */ .Xg)(directory)) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, _files_js__WEBPACK_IMPORTED_MODULE_6__/* .WORKFLOWS_FOLDER */ .o8);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder, { throwIfNoEntry: false })?.isDirectory()) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb(`${folder} does not exist. Start from a repository's root, or name one as the working directory (-C).`);
    }
    const readOriginal = (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .filesIn */ .nG)(directory, (path) => suite.marked.add(path));
    const suite = {
        directory,
        config,
        read(path) {
            const changed = suite.renamed.get(path);
            if (changed !== undefined)
                return changed;
            const original = readOriginal(path);
            const text = original && (0,_config_js__WEBPACK_IMPORTED_MODULE_5__/* .renameRepositories */ .PM)(original, config.repositories);
            if (text && text !== original)
                suite.renamed.set(path, text);
            return text;
        },
        workflows: new Map(),
        fragments: [],
        plainWorkflows: new Map(),
        renamed: new Map(),
        marked: new Set(),
        scenarios: new Map(),
        originals: new Map(),
    };
    // Many workflows share an import.
    const read = (0,_support_cached_js__WEBPACK_IMPORTED_MODULE_10__/* .cached */ .P)(suite.read);
    for (const entry of (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .workflowFiles */ .BF)(directory)) {
        refuseMiscased(entry);
        const [, name, extension] = /^(.+?)\.(md|lock\.yml|ya?ml)$/.exec(entry) ?? [];
        if (!name || extension === 'lock.yml' || name.startsWith(_scenario_copy_js__WEBPACK_IMPORTED_MODULE_3__/* .COPY_PREFIX */ .zz))
            continue;
        if (extension !== 'md') {
            suite.plainWorkflows.set(name, `${_files_js__WEBPACK_IMPORTED_MODULE_6__/* .WORKFLOWS_FOLDER */ .o8}/${entry}`);
            continue;
        }
        const workflow = (0,_workflow_js__WEBPACK_IMPORTED_MODULE_8__/* .readWorkflow */ .S)(name, read, (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .foldersIn */ .XL)(directory));
        if (workflow)
            suite.workflows.set(name, workflow);
        else
            suite.fragments.push(name);
    }
    return suite;
}
function refuseMiscased(entry) {
    if (!(0,_select_js__WEBPACK_IMPORTED_MODULE_7__/* .isNamedAsTest */ .iD)(entry) || !/\.(MD|Md|mD)$/.test(entry))
        return;
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb(`${_files_js__WEBPACK_IMPORTED_MODULE_6__/* .WORKFLOWS_FOLDER */ .o8}/${entry} would be ignored. Make its name end in ".md".`);
}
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
