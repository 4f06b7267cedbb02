export const id = 123;
export const ids = [123];
export const modules = {

/***/ 3981:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gq: () => (/* binding */ getItem),
/* harmony export */   Nl: () => (/* binding */ addLabels),
/* harmony export */   OE: () => (/* binding */ closeItem),
/* harmony export */   OG: () => (/* binding */ itemsUpdatedSince)
/* harmony export */ });
/* harmony import */ var _discussions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98274);
/* harmony import */ var _graphql_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41422);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3351);
/* harmony import */ var _repository_name_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49623);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50957);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58074);






async function getItem(github, ref) {
    const { kind, repository, number } = ref;
    if (kind === 'discussion')
        return (0,_status_js__WEBPACK_IMPORTED_MODULE_2__/* .ifFound */ .MW)((0,_discussions_js__WEBPACK_IMPORTED_MODULE_0__/* .getDiscussion */ .Pu)(github, repository, number));
    if (kind === 'issue') {
        const reply = await (0,_status_js__WEBPACK_IMPORTED_MODULE_2__/* .ifFound */ .MW)(github.rest.issues.get({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_4__.at)(repository), issue_number: number }));
        return reply && (0,_items_js__WEBPACK_IMPORTED_MODULE_5__/* .fromIssue */ .ek)(repository, reply.data);
    }
    const reply = await (0,_status_js__WEBPACK_IMPORTED_MODULE_2__/* .ifFound */ .MW)(github.rest.pulls.get({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_4__.at)(repository), pull_number: number }));
    return reply && (0,_items_js__WEBPACK_IMPORTED_MODULE_5__/* .fromPull */ .OB)(repository, reply.data);
}
async function itemsUpdatedSince(github, repository, since) {
    const issues = await (0,_items_js__WEBPACK_IMPORTED_MODULE_5__/* .listIssues */ .ts)(github, repository.name, {
        state: 'all',
        since: (0,_time_js__WEBPACK_IMPORTED_MODULE_3__/* .timestamp */ .vE)(since),
    });
    if (!repository.hasDiscussions)
        return issues;
    return [...issues, ...(await (0,_discussions_js__WEBPACK_IMPORTED_MODULE_0__/* .discussionsUpdatedSince */ .pE)(github, repository.name, since))];
}
async function closeItem(github, item) {
    const { kind, repository, number } = item;
    if (kind === 'discussion') {
        await (0,_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .mutate */ .Tk)(github, repository, ['closeDiscussion', { discussionId: item.nodeId }]);
    }
    else if (kind === 'issue') {
        await github.rest.issues.update({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_4__.at)(repository), issue_number: number, state: 'closed' });
    }
    else {
        await github.rest.pulls.update({ ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_4__.at)(repository), pull_number: number, state: 'closed' });
    }
}
async function addLabels(github, item, labels) {
    const repository = (0,_repository_name_js__WEBPACK_IMPORTED_MODULE_4__.at)(item.repository);
    if (item.kind !== 'discussion') {
        await github.rest.issues.addLabels({ ...repository, issue_number: item.number, labels });
        return;
    }
    const found = await Promise.all(labels.map((name) => github.rest.issues.getLabel({ ...repository, name })));
    const labelIds = found.map(({ data }) => data.node_id);
    const input = { labelableId: item.nodeId, labelIds };
    await (0,_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .mutate */ .Tk)(github, item.repository, ['addLabelsToLabelable', input]);
}


/***/ }),

/***/ 66164:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $$: () => (/* binding */ JobLists),
  JL: () => (/* binding */ readJobErrors),
  gM: () => (/* binding */ readJobLog),
  TU: () => (/* binding */ timeSpentRunning)
});

// EXTERNAL MODULE: ./src/util/memoized.ts
var memoized = __webpack_require__(66306);
// EXTERNAL MODULE: ./src/github/files.ts
var files = __webpack_require__(55772);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
// EXTERNAL MODULE: ./src/util/values.ts
var values = __webpack_require__(7656);
// EXTERNAL MODULE: ./src/util/workflow-yaml.ts
var workflow_yaml = __webpack_require__(59919);
;// CONCATENATED MODULE: ./src/github/job-ids.ts



/* GitHub lists a job under its display name alone. Only the workflow's file has its id. */
const EXPRESSION = /\$\{\{.*?\}\}/s;
/** GitHub's limit on nested reusable workflows. */
const MAX_NESTING = 10;
/** The jobs of a workflow and of those that it calls, each after those that it needs. */
async function declaredJobs(file, read, nesting = 0) {
    const text = nesting < MAX_NESTING ? await read(file) : undefined;
    const jobs = jobsIn(text ?? '');
    const declared = [];
    for (const id of inOrderOfNeeds(jobs)) {
        const job = (0,values/* mappingOf */.GS)(jobs[id]);
        const own = declare(id, job);
        declared.push(own);
        const uses = (0,values/* textOf */.b6)(job.uses);
        if (!uses)
            continue;
        const called = uses.startsWith('./')
            ? await declaredJobs(uses.slice(2), read, nesting + 1)
            : [];
        const unknown = { id: '', pattern: '(.+)', known: 0, steps: [], repeats: true };
        for (const inner of called.length > 0 ? called : [unknown]) {
            declared.push({
                id: `${id} / ${inner.id}`,
                pattern: `${own.pattern} / ${inner.pattern}`,
                known: own.known + ' / '.length + inner.known,
                steps: inner.steps,
                repeats: own.repeats || inner.repeats,
            });
        }
    }
    return declared;
}
/**
 * Returns the id of each listed job. If several declared jobs match its name, the steps decide,
 * then the more exact name, then the order (GitHub creates a job after those that it needs).
 */
function idsOf(listed, declared) {
    const fits = declared
        .flatMap((one) => {
        const pattern = new RegExp(`^${one.pattern}$`, 's');
        return listed.flatMap((job) => {
            const match = pattern.exec(job.name);
            if (!match)
                return [];
            const hasSteps = one.steps.every((step) => job.steps?.some(({ name }) => name === step));
            return { job, one, id: one.id + (match[1] ?? ''), steps: hasSteps ? one.steps.length : 0 };
        });
    })
        .sort((a, b) => b.steps - a.steps || b.one.known - a.one.known || a.job.id - b.job.id);
    const ids = new Map();
    const taken = new Set();
    for (const { job, one, id } of fits) {
        if (ids.has(job) || taken.has(one))
            continue;
        ids.set(job, id);
        if (!one.repeats)
            taken.add(one);
    }
    // Each attempt of a run lists the job again.
    return listed.map((job) => ids.get(job) ?? fits.find((fit) => fit.job === job)?.id ?? job.name);
}
/** A name such as `1.10` is listed as it is written. */
function jobsIn(text) {
    try {
        return (0,values/* mappingOf */.GS)((0,values/* mappingOf */.GS)((0,workflow_yaml/* parseWorkflowYaml */.W)(text, { asWritten: true })).jobs);
    }
    catch {
        return {};
    }
}
function declare(id, job) {
    const name = (0,values/* textOf */.b6)(job.name)?.trim() ?? '';
    const parts = (name === '' ? id : name).split(EXPRESSION);
    const repeats = (0,values/* mappingOf */.GS)(job.strategy).matrix !== undefined;
    return {
        id,
        // A matrix adds its values, and GitHub may cut them short.
        pattern: parts.map(util_text/* escapeRegExp */.Nt).join('.*') + (repeats ? '(?: \\(.*)?' : ''),
        known: parts.join('').length,
        steps: (0,values/* listOf */.c3)(job.steps)
            .flatMap((step) => (0,values/* textOf */.b6)((0,values/* mappingOf */.GS)(step).name) ?? [])
            .filter((step) => !EXPRESSION.test(step)),
        repeats,
    };
}
function inOrderOfNeeds(jobs) {
    const seen = new Set();
    const withNeeds = (id) => {
        if (seen.has(id) || !Object.hasOwn(jobs, id))
            return [];
        seen.add(id);
        return [...(0,values/* textsOf */.CB)((0,values/* mappingOf */.GS)(jobs[id]).needs).flatMap(withNeeds), id];
    };
    return Object.keys(jobs).flatMap(withNeeds);
}

// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(49623);
// EXTERNAL MODULE: ./src/github/status.ts
var github_status = __webpack_require__(50957);
;// CONCATENATED MODULE: ./src/github/jobs.ts





/** Lists the jobs of a repository's runs, under the ids that their workflows give them. */
class JobLists {
    #github;
    #repository;
    #readLocal;
    #timings = new Map();
    #declared = (0,memoized/* memoized */.x)((key) => {
        const [commit, workflow = ''] = key.split(/ (.*)/);
        return declaredJobs(workflow, async (file) => this.#readLocal(file) ??
            (await (0,files/* getFile */.ly)(this.#github, this.#repository, file, commit))?.bytes.toString());
    });
    /** `readLocal` saves a request for each workflow that we have published ourselves. */
    constructor(github, repository, readLocal = () => undefined) {
        this.#github = github;
        this.#repository = repository;
        this.#readLocal = readLocal;
    }
    /** `all` includes the jobs of the run's earlier attempts. */
    async of(run, filter) {
        const jobs = await this.#github.paginate(this.#github.rest.actions.listJobsForWorkflowRun, {
            ...(0,repository_name.at)(this.#repository),
            run_id: run.id,
            filter,
            per_page: 100,
        });
        const ids = idsOf(jobs, await this.#declared(`${run.headSha} ${run.file}`));
        const listed = jobs.map((job, index) => fromRest(job, ids[index] ?? job.name, run.url));
        const lastEnd = Math.max(0, ...listed.map(({ span }) => span?.end ?? 0));
        this.#timings.set(run.id, { runningMs: timeSpentRunning(listed, lastEnd), lastEnd });
        return listed;
    }
    /** The sum over those of these runs whose jobs have been listed. It needs no request. */
    timingOf(runs) {
        const sum = { runningMs: 0, queuedMs: 0 };
        for (const { id, createdAt } of runs) {
            const { runningMs = 0, lastEnd = 0 } = this.#timings.get(id) ?? {};
            sum.runningMs += runningMs;
            sum.queuedMs += Math.max(0, lastEnd - createdAt - runningMs);
        }
        return sum.runningMs > 0 ? sum : undefined;
    }
}
function fromRest(job, name, runUrl) {
    // A job that is queued or skipped has a starting time too.
    const hasRun = ['in_progress', 'completed'].includes(job.status) && job.conclusion !== 'skipped';
    const step = job.steps?.find(({ conclusion }) => conclusion === 'failure') ??
        job.steps?.find(({ conclusion }) => conclusion === null || conclusion === 'cancelled');
    return {
        id: job.id,
        name,
        url: job.html_url ?? runUrl,
        conclusion: job.conclusion ?? undefined,
        span: hasRun ? { start: Date.parse(job.started_at), end: timeOf(job.completed_at) } : undefined,
        stoppedAt: step && {
            name: step.name,
            conclusion: step.conclusion ?? undefined,
            startedAt: timeOf(step.started_at),
        },
    };
}
/** Jobs that run side by side count once. */
function timeSpentRunning(jobs, now) {
    const spans = jobs.flatMap(({ span }) => span ?? []).sort((a, b) => a.start - b.start);
    let total = 0;
    let counted = -Infinity;
    for (const { start, end = now } of spans) {
        total += Math.max(0, end - Math.max(start, counted));
        counted = Math.max(counted, end);
    }
    return total;
}
/** Returns an empty text if the job has no log, as when its runner was lost. */
async function readJobLog(github, repository, { id }) {
    const { url } = github.rest.actions.downloadJobLogsForWorkflowRun.endpoint({
        ...(0,repository_name.at)(repository),
        job_id: id,
    });
    const bytes = await (0,github_status/* ifFound */.MW)(github.download(url, 'application/vnd.github+json'));
    return new TextDecoder().decode(bytes);
}
/** The failure annotations of a job. A fine-grained token may not be able to read them. */
async function readJobErrors(github, repository, { id }) {
    const reply = await (0,github_status/* unless */.NJ)([403, 404], github.rest.checks.listAnnotations({ ...(0,repository_name.at)(repository), check_run_id: id }));
    return (reply?.data ?? []).flatMap(({ annotation_level, message }) => annotation_level === 'failure' && message ? [message] : []);
}
function timeOf(timestamp) {
    return timestamp ? Date.parse(timestamp) : undefined;
}


/***/ }),

/***/ 50365:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ Snapshot)
});

// EXTERNAL MODULE: ./src/github/any-item.ts
var any_item = __webpack_require__(3981);
// EXTERNAL MODULE: ./src/github/comments.ts
var comments = __webpack_require__(66645);
// EXTERNAL MODULE: ./src/github/files.ts
var files = __webpack_require__(55772);
// EXTERNAL MODULE: ./src/github/items.ts
var github_items = __webpack_require__(3351);
// EXTERNAL MODULE: ./src/github/graphql.ts
var graphql = __webpack_require__(41422);
;// CONCATENATED MODULE: ./src/github/reread.ts

const COMMON = 'title body closed updatedAt labels(first: 100) { nodes { name } } comments { totalCount }';
/** `assignees` leaves bots out. A reviewer is only counted, since a team's name needs `read:org`. */
const ASSIGNABLE = `${COMMON} milestone { number title }
  assignedActors(first: 100) { nodes { ... on User { login } } }`;
const FIELDS = `... on Issue { ${ASSIGNABLE} stateReason issueType { name } }
  ... on Discussion { ${COMMON} discussionReason: stateReason category { id name slug } }
  ... on PullRequest {
    ${ASSIGNABLE} isDraft merged headRefName headRefOid baseRefName headRepository { nameWithOwner }
    reviewRequests { totalCount } reviews { totalCount } reviewThreads { totalCount }
  }`;
/** Reads items by their ids in one query. It fails if one is gone, or the server lacks a field. */
async function reread(github, listed) {
    const ids = listed.map(({ nodeId }) => nodeId);
    const nodes = await (0,graphql/* select */.Lt)(github, ['nodes(ids: $ids)'], FIELDS, {
        ids,
    });
    return listed.map((one, index) => {
        const node = nodes?.[index];
        const item = node ? updated(one, node) : undefined;
        if (!node || !('isDraft' in node))
            return { item };
        const pull = {
            draft: node.isDraft,
            merged: node.merged,
            head: node.headRefName,
            headSha: node.headRefOid,
            headRepository: node.headRepository?.nameWithOwner,
            base: node.baseRefName,
            reviewers: [],
        };
        return {
            item: item && node.reviewRequests?.totalCount === 0 ? { ...item, pull } : undefined,
            reviewCount: node.reviews?.totalCount,
            threadCount: node.reviewThreads.totalCount,
        };
    });
}
function updated(listed, node) {
    const assignees = node.assignedActors?.nodes.map((actor) => actor?.login) ?? [];
    if (!node.labels || !assignees.every((login) => login !== undefined))
        return undefined;
    return {
        ...listed,
        updatedAt: Date.parse(node.updatedAt),
        title: node.title,
        body: node.body,
        state: node.closed ? 'closed' : 'open',
        stateReason: (node.stateReason ?? node.discussionReason)?.toLowerCase(),
        labels: node.labels.nodes.map(({ name }) => name),
        assignees,
        milestone: node.milestone ?? undefined,
        type: node.issueType?.name,
        category: node.category,
        commentCount: node.comments.totalCount,
    };
}

// EXTERNAL MODULE: ./src/github/reviews.ts
var reviews = __webpack_require__(25426);
;// CONCATENATED MODULE: ./src/github/snapshot.ts






/** GitHub ends a request after ten seconds. */
const ITEMS_PER_QUERY = 50;
/**
 * A cache of reads that several tests share. Each thing is read once, on first use, so nothing in
 * it is older than the snapshot itself.
 */
class Snapshot {
    #github;
    #since;
    #readings = new Map();
    #listed = new Map();
    #rereads = new Map();
    /** Lists reach back to `since` (on GitHub's clock), or further if a caller asks for that. */
    constructor(github, since) {
        this.#github = github;
        this.#since = since;
    }
    /** Never takes an item's state from a list. */
    async item(ref) {
        const { item } = (await this.#reread(ref)) ?? {};
        return item ?? this.#once((0,github_items/* nameOf */.Vb)(ref), () => (0,any_item/* getItem */.Gq)(this.#github, ref));
    }
    async itemsUpdatedSince(repository, since) {
        const from = Math.min(since, this.#since);
        const items = await this.#once(`items ${repository.name} ${from}`, () => (0,any_item/* itemsUpdatedSince */.OG)(this.#github, repository, from));
        for (const item of items)
            this.#listed.set((0,github_items/* keyOf */.TN)(item), item);
        return items.filter(({ updatedAt }) => updatedAt >= since);
    }
    /** May include comments older than `since`. */
    recentComments(repository, since) {
        const from = Math.min(since, this.#since);
        return this.#once(`comments ${repository} ${from}`, () => (0,comments/* commentsUpdatedSince */.Mh)(this.#github, repository, from));
    }
    /** Uses the repository's shared list, if that has as many comments as the item reports. */
    async comments(item) {
        const { repository, number, kind, createdAt } = item;
        if (kind === 'discussion') {
            if ((await this.#reread(item))?.item?.commentCount === 0)
                return [];
        }
        else if (createdAt >= this.#since) {
            const count = (await this.item(item))?.commentCount;
            const all = await this.recentComments(repository, this.#since);
            const listed = all.filter(({ itemNumber }) => itemNumber === number);
            if (listed.length === count)
                return listed.sort((one, other) => one.id - other.id);
        }
        return this.#once(`comments ${(0,github_items/* keyOf */.TN)(item)}`, () => (0,comments/* listComments */.fg)(this.#github, item));
    }
    async reviews(pull) {
        if ((await this.#reread(pull))?.reviewCount === 0)
            return [];
        return this.#once(`reviews ${(0,github_items/* keyOf */.TN)(pull)}`, () => (0,reviews/* listReviews */.af)(this.#github, pull));
    }
    async reviewComments(pull) {
        if ((await this.#reread(pull))?.threadCount === 0)
            return [];
        return this.#once(`threads ${(0,github_items/* keyOf */.TN)(pull)}`, () => (0,reviews/* listReviewComments */.$u)(this.#github, pull));
    }
    /** Returns branches with their commits. The whole folder is listed, so that tests share it. */
    async branches(repository, prefix) {
        const folder = prefix.slice(0, prefix.lastIndexOf('/') + 1) || prefix;
        const branches = await this.#once(`branches ${repository} ${folder}`, () => (0,files/* branchesStartingWith */.LL)(this.#github, repository, folder));
        return [...branches].filter(([name]) => name.startsWith(prefix));
    }
    /** The first to ask for a listed item has the others read with it, open ones first. */
    #reread(ref) {
        const wanted = this.#listed.get((0,github_items/* keyOf */.TN)(ref));
        if (wanted?.kind !== ref.kind)
            return undefined;
        const isUnread = (item) => !this.#rereads.has((0,github_items/* keyOf */.TN)(item));
        if (isUnread(wanted)) {
            const unread = [...this.#listed.values()].filter(isUnread);
            const open = unread.filter(({ state }) => state === 'open');
            const items = [...new Set([wanted, ...open, ...unread])].slice(0, ITEMS_PER_QUERY);
            // Enterprise Server may lack a field. Each item is then read by its number.
            const all = reread(this.#github, items).catch(() => []);
            for (const [index, item] of items.entries()) {
                this.#rereads.set((0,github_items/* keyOf */.TN)(item), all.then((found) => found[index]));
            }
        }
        return this.#rereads.get((0,github_items/* keyOf */.TN)(ref));
    }
    #once(key, read) {
        if (!this.#readings.has(key))
            this.#readings.set(key, read());
        return this.#readings.get(key);
    }
}


/***/ }),

/***/ 25128:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CL: () => (/* binding */ KEPT_VERSION),
  pJ: () => (/* binding */ endOf),
  Go: () => (/* binding */ forgetKept),
  DL: () => (/* binding */ readKept),
  kD: () => (/* binding */ saveKept)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/model/results.ts
var results = __webpack_require__(13111);
// EXTERNAL MODULE: ./src/model/undo.ts
var undo = __webpack_require__(93703);
// EXTERNAL MODULE: ./src/util/encoding.ts
var encoding = __webpack_require__(42195);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/util/printable.ts
var printable = __webpack_require__(41095);
// EXTERNAL MODULE: ./src/util/redact.ts
var redact = __webpack_require__(50767);
// EXTERNAL MODULE: ./src/util/replace-file.ts
var replace_file = __webpack_require__(73175);
// EXTERNAL MODULE: ./src/util/values.ts
var values = __webpack_require__(7656);
// EXTERNAL MODULE: ./src/runner/keep/stored-await.ts
var stored_await = __webpack_require__(37740);
;// CONCATENATED MODULE: ./src/runner/keep/migrate.ts


/** Turns a record of version 1 into one of version 2. The result is yet to be validated. */
function fromVersion1(record) {
    const tests = (0,values/* listOf */.c3)(record.tests).map(values/* mappingOf */.GS);
    return {
        ...record,
        version: 2,
        tests: tests.map(({ reading, ...test }) => ({
            ...test,
            // `clean` needs none of it, so one that cannot be read must not spoil the record.
            lastAwait: stored_await/* storedAwaitSchema */.jO.safeParse(awaitOf((0,values/* mappingOf */.GS)(reading))).data,
        })),
    };
}
function awaitOf(reading) {
    const plan = (0,values/* mappingOf */.GS)(reading.plan);
    const { consumesLabel, label, routed } = (0,values/* mappingOf */.GS)(plan.trigger);
    const { state, faults } = (0,values/* mappingOf */.GS)(reading.aftermath);
    return {
        ...reading,
        expect: plan.expect,
        workflows: plan.scripts,
        releases: plan.releases,
        labelCommand: consumesLabel ? { label, routed } : undefined,
        mayChangeOtherItems: (0,values/* listOf */.c3)(plan.foreignChanges).length > 0,
        runs: (0,values/* listOf */.c3)(reading.performances)
            .map(values/* mappingOf */.GS)
            .map(({ script, record, requests }, index) => ({
            ...(0,values/* mappingOf */.GS)(record),
            workflow: script,
            requests,
            startedBy: (0,values/* listOf */.c3)(reading.starters)[index],
        })),
        digests: state,
        digestVersion: 1,
        faults,
    };
}

;// CONCATENATED MODULE: ./src/runner/keep/record.ts













const KEPT_FOLDER = 'kept';
const KEPT_VERSION = 2;
const keptTestSchema = results/* resultsSchema */.sy.shape.tests.element
    .pick({ name: true, status: true, cause: true, message: true, runs: true })
    .extend({
    /** For the report. */
    planned: results/* resultsSchema */.sy.shape.tests.element
        .pick({ fixtures: true, trigger: true, warnings: true })
        .optional(),
    /** On GitHub's clock. */
    endedAt: schemas/* number */.aig(),
    fingerprint: schemas/* string */.YjP(),
    /** Absent if the test's last event was not followed by reading outputs back. */
    lastAwait: stored_await/* storedAwaitSchema */.jO.optional(),
});
const keptRunSchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(KEPT_VERSION),
    /** The version of gh-aw-e2e, for whoever reads the file. Nothing depends on it. */
    writtenBy: schemas/* string */.YjP(),
    runId: schemas/* uuid */.uRe(),
    server: schemas/* string */.YjP(),
    sandbox: schemas/* string */.YjP(),
    useSamples: schemas/* boolean */.zMY(),
    lenientModel: schemas/* boolean */.zMY(),
    /** What the journal would have undone. */
    undos: schemas/* array */.YOg(undo/* undoSchema */.MN),
    tests: schemas/* array */.YOg(keptTestSchema),
});
function saveKept(out, run, tokens) {
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(out, KEPT_FOLDER), { recursive: true });
    (0,replace_file/* replaceFile */.f)(pathOf(out, run), (0,redact/* redact */.E)((0,printable/* json */.Pq)(run), tokens));
}
/** Those on one server, oldest first. */
function readKept(out, server) {
    const folder = (0,external_node_path_.join)(out, KEPT_FOLDER);
    return ((0,external_node_fs_.existsSync)(folder) ? (0,external_node_fs_.readdirSync)(folder) : [])
        .filter((file) => file.endsWith('.json'))
        .map((file) => readOne((0,external_node_path_.join)(folder, file)))
        .filter((run) => run.server === server)
        .sort((one, other) => endOf(one) - endOf(other));
}
function forgetKept(out, run) {
    (0,external_node_fs_.rmSync)(pathOf(out, run), { force: true });
}
function endOf({ tests }) {
    return Math.max(...tests.map(({ endedAt }) => endedAt));
}
function pathOf(out, { runId }) {
    return (0,external_node_path_.join)(out, KEPT_FOLDER, `${runId}.json`);
}
function readOne(path) {
    const value = (0,values/* mappingOf */.GS)((0,values/* parseJson */.qF)((0,encoding/* decodeText */.g)((0,external_node_fs_.readFileSync)(path))));
    const run = keptRunSchema.safeParse(value.version === 1 ? fromVersion1(value) : value).data;
    if (run)
        return run;
    throw new errors/* UsageError */.eb(Number(value.version) > KEPT_VERSION
        ? `${path}: a newer gh-aw-e2e wrote this. Run its clean command, or upgrade.`
        : `${path} is no record of a kept run. Delete it. "gh-aw-e2e clean --all" does without.`);
}


/***/ }),

/***/ 37740:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qn: () => (/* binding */ postSchema),
/* harmony export */   jO: () => (/* binding */ storedAwaitSchema),
/* harmony export */   po: () => (/* binding */ itemSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _model_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13111);
/* harmony import */ var _model_run_checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2688);



/*
 * How a kept record stores the await that `verify` reads back again. Parsing drops every field that
 * is not listed here, and the compiler holds `restore` to our own types. So a change to those types
 * cannot change the format unnoticed. A change here needs a new KEPT_VERSION, and a migration.
 */
const text = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP();
const texts = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(text);
const number = zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig();
const mapping = zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(text, zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J());
const itemSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['issue', 'pull request', 'discussion']),
    repository: text,
    number,
    nodeId: text,
    url: text,
    author: text,
    createdAt: number,
    updatedAt: number,
    title: text,
    body: text,
    state: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['open', 'closed']),
    stateReason: text.optional(),
    labels: texts,
    assignees: texts,
    milestone: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ number, title: text }).optional(),
    type: text.optional(),
    category: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: text, name: text, slug: text }).optional(),
    pull: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        draft: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
        merged: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
        head: text,
        headSha: text,
        headRepository: text.optional(),
        base: text,
        reviewers: texts,
    })
        .optional(),
});
const postSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ nodeId: text, id: number, url: text, body: text });
const part = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['comment node id', 'review comment id', 'review thread id', 'review id']);
const fixture = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ item: itemSchema, parts: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ part, id: text })) });
/** Matchers and lists of tools are stored as a scenario writes them. */
const fields = zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(text, zod__WEBPACK_IMPORTED_MODULE_2__/* .custom */ .IeY());
const expectSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    outputs: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(text, zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['none', 'refused']), zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(fields), fields])),
    refused: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(text, text).optional(),
    issue: fields.optional(),
    'pull-request': fields.optional(),
    discussion: fields.optional(),
    tools: zod__WEBPACK_IMPORTED_MODULE_2__/* .custom */ .IeY().optional(),
    skills: zod__WEBPACK_IMPORTED_MODULE_2__/* .custom */ .IeY().optional(),
    canary: text.optional(),
    nothing: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    ..._model_run_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .RUN_FIELDS */ .Qu,
});
const runSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    workflow: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        name: text,
        file: text,
        title: text,
        agentic: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
        replays: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
        version: text.optional(),
        original: text.optional(),
        generated: text.optional(),
        outputs: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ type: text, settings: mapping, samples: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(mapping) })),
    }),
    run: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        id: number,
        repository: text,
        url: text,
        event: text,
        actor: text,
        headBranch: text,
        headSha: text,
        createdAt: number,
        updatedAt: number,
        conclusion: text.optional(),
    }),
    jobs: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: number, name: text, url: text, conclusion: text.optional() })),
    artifacts: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: text, downloadUrl: text, bytes: number })),
    agent: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        items: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ type: text, args: mapping })),
        errors: texts,
        unfinished: text.optional(),
    })
        .optional(),
    manifest: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        type: text,
        url: text.optional(),
        number: number.optional(),
        repository: text.optional(),
    })),
    requests: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ type: text, repository: text, settings: mapping, args: mapping })),
    /** Which of the requests of all runs started it, or -1. */
    startedBy: number,
    triggering: itemSchema.optional(),
});
const result = _model_results_js__WEBPACK_IMPORTED_MODULE_0__/* .resultsSchema */ .sy.shape.tests.element;
const storedAwaitSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    /** These four are absent in the short form. */
    label: text.optional(),
    position: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ section: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['steps', 'finally']), index: number }).optional(),
    variables: mapping.optional(),
    otherSteps: result
        .pick({ status: true, cause: true, message: true })
        .extend({ before: result.shape.checks, after: result.shape.checks })
        .optional(),
    /** What the scenario expected at the time. */
    expect: expectSchema,
    workflows: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: text, file: text })),
    releases: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ repository: text, tag: text })),
    labelCommand: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ label: text, routed: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY() }).optional(),
    mayChangeOtherItems: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    bystanders: texts.optional(),
    repositories: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        name: text,
        defaultBranch: text,
        cloneUrl: text,
        isPrivate: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
        hasIssues: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
        hasDiscussions: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    })),
    fixtures: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        items: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(fixture),
        triggering: fixture.optional(),
        triggeringPost: postSchema.optional(),
        releases: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ tag: text, body: text })),
        posts: texts,
    }),
    /** The baseline. */
    branches: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        repository: text,
        name: text,
        exact: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
        heads: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .tuple */ .PVZ([text, text])),
    })),
    checkRuns: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(number),
    runs: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(runSchema),
    /** When the test ended: a digest of each item and release, and the checks that did not hold. */
    digests: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(text, text),
    digestVersion: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz([1, 2]),
    faults: texts,
});


/***/ })

};
