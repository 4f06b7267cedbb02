export const id = 675;
export const ids = [675];
export const modules = {

/***/ 56675:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ createGitHub)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/utils.js + 19 modules
var utils = __webpack_require__(85555);
// EXTERNAL MODULE: ./src/support/errors.ts
var errors = __webpack_require__(87700);
// EXTERNAL MODULE: ./src/support/redact.ts
var redact = __webpack_require__(50742);
;// CONCATENATED MODULE: ./src/github/etags.ts
/** Most addresses are read once, and those that are polled stay among the most recent. */
const MOST_BYTES = 16 * 2 ** 20;
const OF_THE_MOMENT = /^(date|x-ratelimit-.*)$/;
/** Asks "has it changed?" where it can: GitHub does not charge for the answer "no". */
function conditional(next) {
    /** The least recently used first. */
    const replies = new Map();
    let bytes = 0;
    const forget = (key) => {
        bytes -= replies.get(key)?.body.length ?? 0;
        replies.delete(key);
    };
    const keep = (key, reply) => {
        forget(key);
        replies.set(key, reply);
        bytes += reply.body.length;
        for (const oldest of replies.keys()) {
            if (bytes <= MOST_BYTES)
                break;
            forget(oldest);
        }
    };
    return async (request) => {
        if (request.method !== 'GET')
            return next(request);
        const key = `${request.headers.accept ?? ''} ${request.url.href}`;
        const known = replies.get(key);
        const etag = known?.headers.etag;
        const reply = await next(etag ? { ...request, headers: { ...request.headers, 'if-none-match': etag } } : request);
        if (known && reply.status === 304) {
            keep(key, known);
            const fresh = Object.entries(reply.headers).filter(([name]) => OF_THE_MOMENT.test(name));
            return { ...known, headers: { ...known.headers, date: '', ...Object.fromEntries(fresh) } };
        }
        const worthKeeping = reply.status === 200 && reply.headers['content-type']?.includes('json');
        if (worthKeeping && reply.headers.etag)
            keep(key, reply);
        return reply;
    };
}

// EXTERNAL MODULE: ./src/github/exchange.ts
var github_exchange = __webpack_require__(93146);
// EXTERNAL MODULE: ./src/github/guard.ts
var github_guard = __webpack_require__(16690);
// EXTERNAL MODULE: ./src/support/backoff.ts
var backoff = __webpack_require__(28295);
// EXTERNAL MODULE: ./src/support/clock.ts
var support_clock = __webpack_require__(62309);
// EXTERNAL MODULE: ./src/support/deadline.ts
var support_deadline = __webpack_require__(88643);
// EXTERNAL MODULE: ./src/support/poll.ts
var support_poll = __webpack_require__(96442);
// EXTERNAL MODULE: ./src/support/values.ts
var values = __webpack_require__(22657);
// EXTERNAL MODULE: ./src/support/text.ts
var support_text = __webpack_require__(15240);
// EXTERNAL MODULE: ./src/github/status.ts
var github_status = __webpack_require__(50957);
;// CONCATENATED MODULE: ./src/github/creates/search.ts




/** How long a thing may exist before it shows. */
const LAG = { byName: 5 * support_clock/* SECOND */.Z2, inList: 30 * support_clock/* SECOND */.Z2, run: 3 * support_clock/* MINUTE */.pY };
/** Sending it twice does no more than sending it once. */
const REPEATABLE = 'repeatable';
/** Those that are new, by us, and not accounted for by another request. */
async function ours({ github, since, receipts }, things, describe) {
    const fresh = things.filter((thing) => {
        const { id, createdAt } = describe(thing);
        return !receipts.has(id) && (!createdAt || Date.parse(createdAt) >= since);
    });
    if (fresh.length === 0)
        return [];
    // An App's token cannot ask who it is.
    const login = (await (0,github_status/* unless */.NJ)([403], github.rest.users.getAuthenticated()))?.data.login;
    const isOurs = (author) => !login || !author || author === login;
    return fresh.filter((thing) => isOurs(describe(thing).author));
}
/** GitHub trims texts, and may change their line ends. */
function hasFields(thing, sent, fields) {
    const plain = (value) => (0,support_text/* oneLine */.TN)((0,values/* textOf */.b6)(value) ?? '');
    return fields.every((field) => plain(thing[field]) === plain(sent[field]));
}

;// CONCATENATED MODULE: ./src/github/creates/mutations.ts


const POST = 'id body createdAt author { login }';
/** Every mutation that we send. One that creates is alone in its document, with the variable `$input`. */
const MUTATIONS = {
    createDiscussion: posted({
        field: 'discussion',
        type: 'Discussion',
        same: ['title', 'body'],
        parent: 'repositoryId',
        list: `... on Repository {
      posts: discussions(first: 50, orderBy: { field: CREATED_AT, direction: DESC }) { nodes { ${POST} title } }
    }`,
    }),
    addDiscussionComment: posted({
        field: 'comment',
        type: 'DiscussionComment',
        same: ['body'],
        parent: 'discussionId',
        list: `... on Discussion {
      posts: comments(last: 50) { nodes { ${POST} replies(last: 10) { nodes { ${POST} } } } }
    }`,
    }),
    // GitHub does not say whether these may be sent for an item that is in that state already.
    closeDiscussion: leaving('discussionId', 'Discussion { state: closed }', true),
    markPullRequestReadyForReview: leaving('pullRequestId', 'PullRequest { state: isDraft }', false),
    deleteLabel: REPEATABLE,
    closeIssue: REPEATABLE,
    closePullRequest: REPEATABLE,
    updateDiscussion: REPEATABLE,
    updateRepository: REPEATABLE,
    addLabelsToLabelable: REPEATABLE,
    removeLabelsFromLabelable: REPEATABLE,
    replaceActorsForAssignable: REPEATABLE,
    lockLockable: REPEATABLE,
    unlockLockable: REPEATABLE,
};
function mutationsIn(document) {
    return document.match(/\w+(?=\s*\(\s*input\s*:)/g) ?? [];
}
function posted({ field, type, same, parent, list }) {
    async function look(search) {
        const { sent, request } = search;
        const { posts } = await mutations_select(search, sent[parent], list);
        const alike = posts.nodes
            .flatMap((post) => [post, ...(post.replies?.nodes ?? [])])
            .filter((post) => hasFields(post, sent, same));
        const [found] = await ours(search, alike, (post) => ({ ...post, author: post.author?.login }));
        if (!found)
            return undefined;
        const wanted = selectionOf(field, (0,github_exchange/* documentOf */.lM)(request));
        return payload(search, {
            [field]: await mutations_select(search, found.id, `... on ${type} { id ${wanted} }`),
        });
    }
    return { lag: LAG.inList, look };
}
function leaving(subject, selection, wanted) {
    async function look(search) {
        const id = search.sent[subject];
        const { state } = await mutations_select(search, id, `... on ${selection}`);
        return state === wanted ? payload(search, {}) : undefined;
    }
    return { lag: LAG.byName, setsState: true, look };
}
async function mutations_select({ github }, id, selection) {
    const document = `query ($id: ID!) { node(id: $id) { ${selection} } }`;
    return (await github.query(document, { id })).node;
}
function payload({ request }, fields) {
    const [mutation = ''] = mutationsIn((0,github_exchange/* documentOf */.lM)(request));
    return (0,github_exchange/* replyWith */.v0)(200, { data: { [mutation]: { clientMutationId: null, ...fields } } });
}
/** What stands between the braces after `field`, which is what the caller expects to be told. */
function selectionOf(field, document) {
    const [, rest = ''] = new RegExp(`\\b${field}\\s*\\{(.*)`, 's').exec(document) ?? [];
    let depth = 1;
    for (const { 0: brace, index } of rest.matchAll(/[{}]/g)) {
        depth += brace === '{' ? 1 : -1;
        if (depth === 0)
            return rest.slice(0, index);
    }
    return '';
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/github/time.ts
var github_time = __webpack_require__(58074);
;// CONCATENATED MODULE: ./src/github/creates/runs.ts




const PAGE_SIZE = 100;
/** A dispatch leaves nothing behind but the run that it starts. */
async function lookForRun(search) {
    const { request, sent, subject, since, receipts } = search;
    const event = subject === '' ? 'repository_dispatch' : 'workflow_dispatch';
    const ref = (0,values/* textOf */.b6)(sent.ref)?.replace(/^refs\/(heads|tags)\//, '');
    const alike = (await recentRuns(search)).filter((run) => run.event === event && (ref === undefined || run.head_branch === ref));
    const runs = await ours(search, alike, ({ id, created_at: createdAt, actor }) => ({
        id,
        createdAt,
        author: actor?.login,
    }));
    const [run, another] = runs;
    if (!run || runs.length <= receipts.namelessSince(request.url.pathname, since))
        return undefined;
    return sent.return_run_details && !another
        ? (0,github_exchange/* replyWith */.v0)(200, { workflow_run_id: run.id, run_url: run.url, html_url: run.html_url })
        : (0,github_exchange/* replyWith */.v0)(204);
}
/** Unfiltered, because GitHub serves filtered lists from an index that lags far more. */
async function recentRuns({ github, where, subject, since }) {
    const { listWorkflowRuns, listWorkflowRunsForRepo } = github.rest.actions;
    const runs = new Map();
    for (let page = 1;; page++) {
        const query = { ...where, exclude_pull_requests: true, per_page: PAGE_SIZE, page };
        const reply = await (0,github_status/* ifFound */.MW)(subject === ''
            ? listWorkflowRunsForRepo(query)
            : listWorkflowRuns({ ...query, workflow_id: subject }));
        const listed = reply?.data.workflow_runs ?? [];
        const recent = listed.filter((run) => Date.parse(run.created_at) >= since);
        for (const run of recent)
            runs.set(run.id, run);
        if (recent.length < PAGE_SIZE)
            return [...runs.values()];
    }
}

;// CONCATENATED MODULE: ./src/github/creates/rest.ts







const REPOSITORY = '/repos/{owner}/{repo}';
const PAGE = { per_page: 100 };
const NEWEST = { ...PAGE, state: 'all', sort: 'created', direction: 'desc' };
/** Every POST that we send, and every PUT that cannot be repeated. */
const REST_CREATES = {
    [`POST ${REPOSITORY}/issues`]: listed(['title', 'body'], async ({ github, where }) => {
        const { data } = await github.rest.issues.listForRepo({ ...where, ...NEWEST });
        return data.filter((issue) => !issue.pull_request);
    }),
    [`POST ${REPOSITORY}/pulls`]: listed(['title'], async ({ github, where, sent }) => {
        const head = `${where.owner}:${String(sent.head)}`;
        const [pull] = (await github.rest.pulls.list({ ...where, ...NEWEST, head })).data;
        // The list leaves out fields that a create answers with.
        return pull ? [(await github.rest.pulls.get({ ...where, pull_number: pull.number })).data] : [];
    }),
    [`POST ${REPOSITORY}/issues/{number}/comments`]: listed(['body'], (search) => search.github.paginate(search.github.rest.issues.listComments, {
        ...search.where,
        ...PAGE,
        issue_number: Number(search.subject),
        since: (0,github_time/* timestamp */.vE)(search.since),
    })),
    [`POST ${REPOSITORY}/pulls/{number}/comments`]: listed(['body', 'path'], (search) => search.github.paginate(search.github.rest.pulls.listReviewComments, onPull(search))),
    [`POST ${REPOSITORY}/pulls/{number}/reviews`]: listed(['body'], (search) => search.github.paginate(search.github.rest.pulls.listReviews, onPull(search))),
    [`POST ${REPOSITORY}/milestones`]: listed(['title', 'description'], ({ github, where }) => github.paginate(github.rest.issues.listMilestones, { ...where, ...PAGE, state: 'all' })),
    [`POST ${REPOSITORY}/releases`]: named(async ({ github, where, sent }) => {
        const tag = String(sent.tag_name);
        const { data } = await github.rest.repos.getReleaseByTag({ ...where, tag });
        // Its `created_at` is that of its commit.
        return hasFields(data, sent, ['name', 'body']) && data;
    }),
    [`POST ${REPOSITORY}/labels`]: named(async ({ github, where, sent }) => {
        const { data } = await github.rest.issues.getLabel({ ...where, name: String(sent.name) });
        return hasFields(data, sent, ['description']) && data;
    }),
    [`POST ${REPOSITORY}/git/refs`]: named(async ({ github, where, sent }) => {
        const ref = String(sent.ref).replace(/^refs\//, '');
        const { data } = await github.rest.git.getRef({ ...where, ref });
        return data.object.sha === sent.sha && data;
    }),
    [`PUT ${REPOSITORY}/contents/{+path}`]: named(async ({ github, where, subject: path, sent }) => {
        const ref = (0,values/* textOf */.b6)(sent.branch);
        const { data } = await github.rest.repos.getContent({ ...where, path, ref });
        return 'sha' in data && data.sha === blobSha(String(sent.content)) && { content: data };
    }),
    'POST /user/repos': named(async (search) => newRepository(search, (await search.github.rest.users.getAuthenticated()).data.login)),
    'POST /orgs/{org}/repos': named((search) => newRepository(search, search.subject)),
    [`POST ${REPOSITORY}/actions/workflows/{workflow}/dispatches`]: {
        lag: LAG.run,
        look: lookForRun,
    },
    [`POST ${REPOSITORY}/dispatches`]: { lag: LAG.run, look: lookForRun },
    [`POST ${REPOSITORY}/issues/{number}/labels`]: REPEATABLE,
    [`POST ${REPOSITORY}/issues/{number}/assignees`]: REPEATABLE,
    [`POST ${REPOSITORY}/actions/runs/{run}/cancel`]: REPEATABLE,
    [`POST ${REPOSITORY}/actions/runs/{run}/force-cancel`]: REPEATABLE,
    // An object that no ref points at is seen by nobody.
    [`POST ${REPOSITORY}/git/blobs`]: REPEATABLE,
    [`POST ${REPOSITORY}/git/trees`]: REPEATABLE,
    [`POST ${REPOSITORY}/git/commits`]: REPEATABLE,
};
/** It is in `list`, and has the `fields` that were sent. */
function listed(fields, list) {
    async function look(search) {
        const alike = (await list(search)).filter((one) => hasFields(one, search.sent, fields));
        const [found] = await ours(search, alike, (one) => ({
            id: one.node_id,
            createdAt: one.created_at ?? one.submitted_at,
            author: one.user?.login,
        }));
        return found && (0,github_exchange/* replyWith */.v0)(201, found);
    }
    return { lag: LAG.inList, look };
}
/** There can be only one of its name. `get` gives false if that is somebody else's. */
function named(get) {
    async function look(search) {
        const found = await (0,github_status/* ifFound */.MW)(get(search));
        return found ? (0,github_exchange/* replyWith */.v0)(201, found) : undefined;
    }
    return { lag: LAG.byName, look };
}
function onPull({ where, subject }) {
    return { ...where, ...PAGE, pull_number: Number(subject) };
}
async function newRepository({ github, sent, since }, owner) {
    const { data } = await github.rest.repos.get({ owner, repo: String(sent.name) });
    return Date.parse(data.created_at) >= since && data;
}
function blobSha(base64) {
    const bytes = Buffer.from(base64, 'base64');
    return (0,external_node_crypto_.createHash)('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}

;// CONCATENATED MODULE: ./src/github/creates/index.ts





const ROUTES = Object.entries(REST_CREATES).map(([route, create]) => {
    const pattern = route
        .replace(/\{(owner|repo)\}/g, '(?<$1>[^/]+)')
        .replace(/\{\+\w+\}/, '(?<subject>.+)')
        .replace(/\{\w+\}/, '(?<subject>[^/]+)');
    return { pattern: new RegExp(`^${pattern}$`), create };
});
/**
 * How to tell whether a request took effect, or nothing if it can simply be sent again. A create
 * that the tables lack is never sent, so the first test that tries one fails.
 */
function lookupFor(request, apiUrl) {
    if (!(0,github_exchange/* isWrite */.ao)(request))
        return undefined;
    const { create, ...terms } = (0,github_exchange/* isGraphql */.Mu)(request) ? mutationRow(request) : restRow(request, apiUrl);
    if (create === undefined && request.method === 'POST') {
        const name = mutationsIn((0,github_exchange/* documentOf */.lM)(request)).join(' with ') || `POST ${request.url.pathname}`;
        throw new Error(`${name} needs a row in src/github/creates/, for when its reply is lost.`);
    }
    if (create === undefined || create === REPEATABLE)
        return undefined;
    return { lag: create.lag, look: (search) => create.look({ ...search, ...terms, request }) };
}
function restRow(request, apiUrl) {
    const line = `${request.method} ${(0,github_exchange/* restPathOf */.dq)(request, apiUrl) ?? ''}`;
    const route = ROUTES.find(({ pattern }) => pattern.test(line));
    const { owner = '', repo = '', subject = '' } = route?.pattern.exec(line)?.groups ?? {};
    return {
        create: route?.create,
        sent: (0,github_exchange/* sentWith */.dl)(request),
        where: { owner, repo },
        subject: decodeURIComponent(subject),
    };
}
function mutationRow(request) {
    const document = (0,github_exchange/* documentOf */.lM)(request);
    const creates = mutationsIn(document).map((name) => MUTATIONS[name]);
    const isAlone = creates.length === 1 && /\{\s*\w+\s*\(\s*input:\s*\$input\b/.test(document);
    const isHarmless = creates.length > 0 && creates.every((one) => one === REPEATABLE || one?.setsState);
    return {
        create: isAlone ? creates[0] : isHarmless ? REPEATABLE : undefined,
        sent: (0,values/* mappingOf */.GS)((0,values/* mappingOf */.GS)((0,github_exchange/* sentWith */.dl)(request).variables).input),
        where: { owner: '', repo: '' },
        subject: '',
    };
}

;// CONCATENATED MODULE: ./src/github/creates/receipts.ts


/** What this client's creates have made so far, so that none is taken for a later, equal one. */
class Receipts {
    #ids = new Set();
    #nameless = [];
    /** `at` is on GitHub's clock. */
    keep({ request, reply }, at) {
        if (reply.status >= 300)
            return;
        const { node_id: nodeId, workflow_run_id: runId, data } = (0,values/* mappingOf */.GS)((0,github_exchange/* jsonOf */.o_)(reply));
        const nodes = Object.values((0,values/* mappingOf */.GS)(data)).flatMap((one) => Object.values((0,values/* mappingOf */.GS)(one)));
        const id = nodeId ?? runId ?? nodes.map((node) => (0,values/* mappingOf */.GS)(node).id).find(Boolean);
        if (id === undefined)
            this.#nameless.push({ path: request.url.pathname, at });
        else
            this.#ids.add(id);
    }
    has(id) {
        return this.#ids.has(id);
    }
    /** How many requests to this path were granted without being told what they made. */
    namelessSince(path, since) {
        return this.#nameless.filter((one) => one.path === path && one.at >= since).length;
    }
}

;// CONCATENATED MODULE: ./src/github/refusals.ts



/** In GitHub's own words, since a refusal may quote a user's name for something. */
const RATE_LIMIT = /^RATE_LIMIT|(API|secondary) rate limit|was submitted too quickly/im;
const GRAPHQL_TIMEOUT = /^Something went wrong while executing your query/m;
/** Such a request had no effect. */
function isRateLimited(exchange) {
    const { status, headers } = exchange.reply;
    if (status === 429 || (status === 403 && 'retry-after' in headers))
        return true;
    if (status === 403 || status === 422)
        return RATE_LIMIT.test((0,github_exchange/* textOf */.b6)(exchange.reply));
    return RATE_LIMIT.test(graphqlErrors(exchange));
}
/** Such a request may or may not have taken effect. */
function isServerError(exchange) {
    const { status } = exchange.reply;
    return status >= 500 || status === 408 || GRAPHQL_TIMEOUT.test(graphqlErrors(exchange));
}
function requestedWait({ headers }) {
    let wait = Number(headers['retry-after']) * support_clock/* SECOND */.Z2;
    if (Number.isNaN(wait) && headers['x-ratelimit-remaining'] === '0') {
        // Both ends of this interval are on GitHub's clock, which ours may not match.
        wait = Number(headers['x-ratelimit-reset']) * support_clock/* SECOND */.Z2 - Date.parse(headers.date ?? '');
    }
    return Number.isNaN(wait) ? undefined : Math.max(wait, 0) + support_clock/* SECOND */.Z2;
}
/** GraphQL refuses with a 200. Gives each error's type and message on a line of its own. */
function graphqlErrors({ request, reply }) {
    if (reply.status !== 200 || !(0,github_exchange/* isGraphql */.Mu)(request))
        return '';
    return (0,values/* listOf */.c3)((0,values/* mappingOf */.GS)((0,github_exchange/* jsonOf */.o_)(reply)).errors)
        .map(values/* mappingOf */.GS)
        .flatMap(({ type, message }) => (0,values/* textsOf */.CB)([type, message]))
        .join('\n');
}

;// CONCATENATED MODULE: ./src/github/retry.ts






/** Longer than the hour that any of GitHub's limits takes to reset. */
const LONGEST_WAIT = 65 * support_clock/* MINUTE */.pY;
/** A shorter wait is not worth a warning. */
const NOTABLE_WAIT = 30 * support_clock/* SECOND */.Z2;
/** An address that has never answered is likelier wrong than down. */
const FIRST_CONTACT_RETRIES = 3;
const BROKEN_CONNECTION = ['ECONNRESET', 'EPIPE', 'UND_ERR_SOCKET'];
function attempt(send, request) {
    return send(request).catch((error) => {
        if (error instanceof github_exchange/* NoReply */.IG)
            return error;
        throw error;
    });
}
function isInconclusive(request, outcome) {
    return outcome instanceof github_exchange/* NoReply */.IG || isServerError({ request, reply: outcome });
}
function replyOf(outcome) {
    if (outcome instanceof github_exchange/* NoReply */.IG)
        throw outcome;
    return outcome;
}
/** Waits out rate limits, and outages too unless the request is unrepeatable. */
function retrying(clock, warn, next) {
    let hasAnswered = false;
    let warnedUntil = 0;
    const pause = async (wait, why, signal) => {
        // Every request in flight meets the same trouble, and one warning will do.
        if (wait >= NOTABLE_WAIT && clock.now() >= warnedUntil) {
            warnedUntil = clock.now() + wait;
            warn(`${why}: waiting ${Math.ceil(wait / support_clock/* SECOND */.Z2)} s.`);
        }
        await clock.sleep(wait, signal);
    };
    return async (request) => {
        let failures = 0;
        let limitedFor = 0;
        for (;;) {
            request.signal.throwIfAborted();
            const outcome = await attempt(next, request);
            hasAnswered ||= showsAServer(outcome);
            if (isInconclusive(request, outcome)) {
                const wait = (0,backoff/* backoff */.J)(++failures);
                const isHopeless = !hasAnswered && failures > FIRST_CONTACT_RETRIES;
                if (request.unrepeatable || isHopeless || wait === undefined)
                    return replyOf(outcome);
                await pause(wait, 'GitHub is failing to answer', request.signal);
                continue;
            }
            const reply = replyOf(outcome);
            if (failures > 0 && request.method === 'DELETE' && saysGone(reply))
                return (0,github_exchange/* replyWith */.v0)(204);
            if (!isRateLimited({ request, reply }))
                return reply;
            const wait = requestedWait(reply) ?? Math.max(support_clock/* MINUTE */.pY, Math.min(limitedFor, 10 * support_clock/* MINUTE */.pY));
            limitedFor += wait;
            if (limitedFor > LONGEST_WAIT) {
                throw new errors/* AbortedError */.oM("GitHub's rate limit did not lift within an hour. Run fewer tests, or use a token that nothing else shares.");
            }
            await pause(wait, "GitHub's rate limit is reached", request.signal);
        }
    };
}
function showsAServer(outcome) {
    if (!(outcome instanceof github_exchange/* NoReply */.IG))
        return true;
    return BROKEN_CONNECTION.includes(String((0,values/* mappingOf */.GS)(outcome.cause).code));
}
/** It is what a deletion is told when its first try, whose reply was lost, has worked. */
function saysGone(reply) {
    if (reply.status === 422)
        return (0,github_exchange/* textOf */.b6)(reply).includes('Reference does not exist');
    return reply.status === 404 || reply.status === 410;
}

;// CONCATENATED MODULE: ./src/github/once.ts









const MOST_SENDS = 8;
const LOOK_EVERY = 5 * support_clock/* SECOND */.Z2;
const AFTER_CANCELLATION = 30 * support_clock/* SECOND */.Z2;
/**
 * A create whose reply was lost may have worked. So it is looked for, and sent again only if it
 * stays absent for longer than GitHub's lists lag. The caller gets a reply either way.
 */
function creatingOnce({ apiUrl, clock, time, reader }, next) {
    const receipts = new Receipts();
    async function lookFor({ lag, look }, { signal }, since) {
        const poll = (under) => {
            const github = reader(under);
            const polling = { clock, signal: under, every: LOOK_EVERY, atMost: lag };
            return (0,support_poll/* pollUntil */.g)(() => look({ github, since, receipts }), Boolean, polling);
        };
        try {
            return await poll(signal);
        }
        catch (error) {
            if (!signal.aborted)
                throw error;
            // Cleanup cannot stop a run that nobody knows of.
            const deadline = { clock, after: AFTER_CANCELLATION, reason: new errors/* AbortedError */.oM() };
            return (0,support_deadline/* withDeadline */.N)(deadline, poll).catch(() => undefined);
        }
    }
    return async (request) => {
        const lookup = lookupFor(request, apiUrl);
        if (!lookup)
            return next(request);
        const since = Math.max(0, time() - github_time/* CLOCK_SLACK */.A);
        for (let sends = 1;; sends++) {
            const outcome = await attempt(next, { ...request, unrepeatable: true });
            const reply = isInconclusive(request, outcome)
                ? await lookFor(lookup, request, since)
                : replyOf(outcome);
            if (reply) {
                receipts.keep({ request, reply }, time());
                return reply;
            }
            if (sends === MOST_SENDS)
                return replyOf(outcome);
            await clock.sleep((0,backoff/* backoff */.J)(sends) ?? 0, request.signal);
        }
    };
}

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}

;// CONCATENATED MODULE: ./src/github/quotas.ts


/** A query may cost several points. */
const GRAPHQL_POINTS = 10;
const LONGEST_WINDOW = 61 * support_clock/* MINUTE */.pY;
/** The hourly quotas, as GitHub's replies report them. Others may be spending them too. */
class Quotas {
    #clock;
    #warn;
    #quotas = new Map();
    #underway = new Map();
    #warnedUntil = 0;
    constructor(clock, warn) {
        this.#clock = clock;
        this.#warn = warn;
    }
    /** Sends a request once its quota is sure to cover it. */
    async spend(request, send) {
        const [resource, cost] = (0,github_exchange/* isGraphql */.Mu)(request) ? ['graphql', GRAPHQL_POINTS] : ['core', 1];
        const key = `${request.url.origin} ${resource}`;
        const book = (points) => this.#underway.set(key, (this.#underway.get(key) ?? 0) + points);
        for (let wait = this.#waitFor(key, cost); wait > 0; wait = this.#waitFor(key, cost)) {
            await this.#clock.sleep(wait, request.signal);
        }
        book(cost);
        const reply = await send().finally(() => book(-cost));
        if (reply.headers['x-ratelimit-resource'] === resource)
            this.#note(key, reply);
        return reply;
    }
    #waitFor(key, cost) {
        const { remaining = Infinity, renewsAt = 0 } = this.#quotas.get(key) ?? {};
        const wait = renewsAt - this.#clock.now();
        if (wait <= 0 || remaining >= (this.#underway.get(key) ?? 0) + cost)
            return 0;
        // Those that are underway may turn out to be free.
        if (remaining >= cost)
            return support_clock/* SECOND */.Z2;
        if (renewsAt > this.#warnedUntil + support_clock/* MINUTE */.pY) {
            this.#warnedUntil = renewsAt;
            this.#warn(`GitHub's rate limit is reached: waiting ${Math.ceil(wait / support_clock/* SECOND */.Z2)} s.`);
        }
        return wait;
    }
    /** Whoever is refused is told how long to wait, so only other replies are of interest here. */
    #note(key, { status, headers }) {
        const remaining = Number(headers['x-ratelimit-remaining']);
        const reset = Number(headers['x-ratelimit-reset']);
        // Both ends of this interval are on GitHub's clock, which ours may not match.
        const left = reset * support_clock/* SECOND */.Z2 - Date.parse(headers.date ?? '') + support_clock/* SECOND */.Z2;
        if ([403, 429].includes(status) || !(remaining >= 0 && left <= LONGEST_WINDOW))
            return;
        const known = this.#quotas.get(key);
        // Replies can overtake each other.
        if (known?.reset === reset && known.remaining < remaining)
            return;
        this.#quotas.set(key, { remaining, reset, renewsAt: this.#clock.now() + left });
    }
}

;// CONCATENATED MODULE: ./src/github/write-queue.ts



/** GitHub allows a user 80 a minute and 500 an hour. A third of the first lets three runs share one. */
const CREATION_LIMITS = [
    { span: support_clock/* MINUTE */.pY + support_clock/* SECOND */.Z2, most: 26 },
    { span: 60 * support_clock/* MINUTE */.pY + support_clock/* SECOND */.Z2, most: 500 },
];
const CREATING_PATH = /\/(issues|pulls|comments|replies|reviews|requested_reviewers|releases)$/;
const CREATING_MUTATION = /\b(createDiscussion|addDiscussionComment)\(/;
const STARTING_OR_STOPPING_PATH = /\/(dispatches|enable|cancel|force-cancel)$/;
const TIDYING_MUTATION = /\b(close[A-Z]\w+|deleteLabel)\(/;
/**
 * GitHub's advice for staying under its secondary limits: one write at a time, a second apart. What
 * starts a run goes before fixtures, and those before cleanup, because only runs take long.
 */
class WriteQueue {
    #clock;
    #warn;
    #waiting = new Set();
    #creations = [];
    #isWorking = false;
    #nextWriteAt = 0;
    #warnedUntil = 0;
    constructor(clock, warn) {
        this.#clock = clock;
        this.#warn = warn;
    }
    async send(request, next) {
        const { signal } = request;
        signal.throwIfAborted();
        // Any number of writes may be waiting on it.
        (0,external_node_events_.setMaxListeners)(0, signal);
        let ended = () => undefined;
        await new Promise((proceed) => {
            const leave = () => {
                signal.removeEventListener('abort', leave);
                this.#waiting.delete(write);
                proceed();
            };
            const write = {
                rank: rankOf(request),
                creates: createsContent(request),
                go() {
                    leave();
                    return new Promise((resolve) => (ended = resolve));
                },
            };
            signal.addEventListener('abort', leave);
            this.#waiting.add(write);
            if (!this.#isWorking)
                void this.#work();
        });
        try {
            signal.throwIfAborted();
            return await next(request);
        }
        finally {
            ended();
        }
    }
    async #work() {
        this.#isWorking = true;
        while (this.#waiting.size > 0) {
            await this.#clock.sleep(Math.max(0, this.#nextWriteAt - this.#clock.now()));
            const now = this.#clock.now();
            const mayCreate = this.#mayCreate(now);
            const [write] = [...this.#waiting]
                .filter(({ creates }) => mayCreate || !creates)
                .sort((one, other) => one.rank - other.rank);
            this.#nextWriteAt = now + support_clock/* SECOND */.Z2;
            if (write?.creates)
                this.#creations.push(now);
            await write?.go();
        }
        this.#isWorking = false;
    }
    #mayCreate(now) {
        const from = Math.max(...CREATION_LIMITS.map(({ span, most }) => (this.#creations.at(-most) ?? -Infinity) + span));
        if (from - now > 2 * support_clock/* MINUTE */.pY && now >= this.#warnedUntil) {
            this.#warnedUntil = from;
            const seconds = Math.ceil((from - now) / support_clock/* SECOND */.Z2);
            this.#warn(`GitHub's hourly limit on new content is reached: waiting ${seconds} s.`);
        }
        return now >= from;
    }
}
function createsContent(request) {
    if ((0,github_exchange/* isGraphql */.Mu)(request))
        return CREATING_MUTATION.test(request.body ?? '');
    return request.method === 'POST' && CREATING_PATH.test(request.url.pathname);
}
function rankOf(request) {
    const { method, url, body = '' } = request;
    if (STARTING_OR_STOPPING_PATH.test(url.pathname))
        return 0;
    const tidies = (0,github_exchange/* isGraphql */.Mu)(request)
        ? TIDYING_MUTATION.test(body)
        : method === 'DELETE' || url.pathname.endsWith('/disable') || body === '{"state":"closed"}';
    return tidies ? 2 : 1;
}

;// CONCATENATED MODULE: ./src/github/pacing.ts




const CONCURRENT_READS = 10;
/** Keeps within GitHub's rate limits, so that no request has to be refused. */
function paced(clock, next, warn) {
    const reads = pLimit(CONCURRENT_READS);
    const writes = new WriteQueue(clock, warn);
    const quotas = new Quotas(clock, warn);
    return (request) => quotas.spend(request, () => (0,github_exchange/* isWrite */.ao)(request) ? writes.send(request, next) : reads(next, request));
}

// EXTERNAL MODULE: ./src/github/wire.ts
var wire = __webpack_require__(4054);
;// CONCATENATED MODULE: ./src/github/client.ts











const API_VERSION = '2022-11-28';
const USER_AGENT = 'gh-aw-e2e';
/** Carries a mutation's repository through Octokit, and is never sent. */
const MUTATION_TARGET = 'x-gh-aw-e2e-repository';
function createGitHub(options) {
    const { apiUrl, clock, guard = new github_guard/* WriteGuard */.jF(), warn = () => undefined, observe } = options;
    const transmit = (0,wire/* wire */.O4)(clock, options.silenceLimit);
    let time = 0;
    const observed = async (request) => {
        const reply = await transmit(request);
        // An error may come from a proxy, whose clock is not GitHub's.
        const fromApi = request.url.origin === new URL(apiUrl).origin && reply.status < 400;
        if (fromApi)
            time = Date.parse(reply.headers.date ?? '') || time;
        observe?.({ request, reply });
        return reply;
    };
    const direct = (0,github_guard/* unlessShut */.Hx)(guard, conditional((0,wire/* following */.CQ)(observed)));
    const patient = retrying(clock, warn, paced(clock, direct, warn));
    const once = creatingOnce({ apiUrl, clock, time: () => time, reader: (signal) => github.withSignal(signal) }, patient);
    const send = (0,github_guard/* guarded */.Nj)(guard, options, async (request) => {
        if ((0,github_exchange/* isWrite */.ao)(request))
            await options.beforeWrite?.();
        return once(request);
    });
    const github = clientOver(send, () => time, options);
    return github;
}
function clientOver(send, time, options) {
    const { apiUrl, graphqlUrl, token, signal } = options;
    // Every request that waits for its turn listens to it.
    (0,external_node_events_.setMaxListeners)(0, signal);
    const octokit = new utils/* GitHub */.gq({
        auth: token,
        baseUrl: apiUrl,
        userAgent: USER_AGENT,
        request: { fetch: asFetch(send, options) },
        log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
    });
    octokit.hook.before('request', ({ headers }) => {
        headers['x-github-api-version'] = API_VERSION;
    });
    // Octokit reports whatever its fetch throws as a 500, which would hide why we stopped.
    octokit.hook.error('request', (error) => {
        throw error.cause instanceof Error && !(error.cause instanceof github_exchange/* NoReply */.IG) ? error.cause : error;
    });
    const graphql = octokit.graphql.defaults({ baseUrl: graphqlUrl.replace(/\/graphql$/, '') });
    return {
        rest: octokit.rest,
        paginate: octokit.paginate,
        request: octokit.request,
        query: (document, variables) => graphql(document, variables),
        mutate: (repository, document, variables) => graphql(document, { ...variables, headers: { [MUTATION_TARGET]: repository } }),
        async download(address, accept = 'application/octet-stream') {
            const url = new URL(address);
            const headers = { accept, 'user-agent': USER_AGENT };
            if (token && url.origin === new URL(apiUrl).origin)
                headers.authorization = `token ${token}`;
            const { status, body } = await send({ method: 'GET', url, headers, signal });
            if (status === 200)
                return body;
            throw Object.assign(new Error(`GET ${url.origin}${url.pathname} answered ${status}`), {
                status,
            });
        },
        time() {
            if (time() > 0)
                return time();
            throw new errors/* AbortedError */.oM(`${apiUrl} sends no Date header, so old runs cannot be told from new.`);
        },
        withSignal: (other) => clientOver(send, time, { ...options, signal: other }),
    };
}
function asFetch(send, { signal, token }) {
    return async (url, init) => {
        const { method } = init;
        const { [MUTATION_TARGET]: repository, ...headers } = init.headers;
        // Whatever text a caller passes on, the token never ends up in an issue.
        const body = init.body && (0,redact/* redact */.E)(init.body, token ? [token] : []);
        const reply = await send({ method, url: new URL(url), headers, body, signal, repository });
        const response = new Response(reply.body.length > 0 ? reply.body : null, reply);
        // Octokit's paging reads the address, which only a fetched response has.
        return Object.defineProperty(response, 'url', { value: url });
    };
}
function ignore() {
    // Octokit logs to the console, which belongs to the shells.
}


/***/ }),

/***/ 93146:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IG: () => (/* binding */ NoReply),
/* harmony export */   Mu: () => (/* binding */ isGraphql),
/* harmony export */   ao: () => (/* binding */ isWrite),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   dl: () => (/* binding */ sentWith),
/* harmony export */   dq: () => (/* binding */ restPathOf),
/* harmony export */   lM: () => (/* binding */ documentOf),
/* harmony export */   o_: () => (/* binding */ jsonOf),
/* harmony export */   v0: () => (/* binding */ replyWith)
/* harmony export */ });
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22657);

/** The connection failed, broke or fell silent. The request may or may not have taken effect. */
class NoReply extends Error {
    name = 'NoReply';
}
function isGraphql(request) {
    return request.url.pathname.endsWith('/graphql') && request.method === 'POST';
}
function isWrite(request) {
    if (!isGraphql(request))
        return request.method !== 'GET' && request.method !== 'HEAD';
    const document = documentOf(request);
    // Whatever is not plainly a query counts, so that nothing slips past the guard.
    return !/^\s*query\b/.test(document) || /\bmutation\b/.test(document);
}
function sentWith({ body }) {
    return (0,_support_values_js__WEBPACK_IMPORTED_MODULE_0__/* .mappingOf */ .GS)((0,_support_values_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(body));
}
function documentOf(request) {
    return (0,_support_values_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(sentWith(request).query) ?? '';
}
/** The path within the REST API, which on Enterprise Server does not start at the root. */
function restPathOf({ url }, apiUrl) {
    const api = new URL(apiUrl);
    const base = api.pathname.replace(/\/$/, '');
    const isInside = url.origin === api.origin && url.pathname.startsWith(`${base}/`);
    return isInside ? url.pathname.slice(base.length) : undefined;
}
function textOf(reply) {
    return new TextDecoder().decode(reply.body);
}
function jsonOf(reply) {
    return (0,_support_values_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(textOf(reply));
}
/** Stands in for a reply that was lost. */
function replyWith(status, value) {
    const body = new TextEncoder().encode(value === undefined ? '' : JSON.stringify(value));
    return { status, headers: { 'content-type': 'application/json' }, body };
}


/***/ }),

/***/ 16690:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hx: () => (/* binding */ unlessShut),
/* harmony export */   Nj: () => (/* binding */ guarded),
/* harmony export */   jF: () => (/* binding */ WriteGuard)
/* harmony export */ });
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87700);
/* harmony import */ var _exchange_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93146);


const ISSUE_PATH = /^\/issues(\/\d+(\/(comments|assignees))?)?$/;
/** These name a ref by its node, which does not tell whether it is the default branch. */
const REF_MUTATION = /\b(deleteRef|updateRefs?)\b/;
/** Knows where writing is allowed. It starts out allowing nothing. */
class WriteGuard {
    /** Each with its default branch. */
    #sandboxes = new Map();
    #issueTrackers = new Set();
    #exceptions = new Set();
    #refusals = new AbortController();
    #isShut = false;
    /** Aborts at the first refusal, so that it ends the run even if its caller carries on. */
    get refused() {
        return this.#refusals.signal;
    }
    allowSandbox(repository, defaultBranch = 'main') {
        this.#sandboxes.set(repository.toLowerCase(), defaultBranch);
    }
    allowReportIssues(repository) {
        this.#issueTrackers.add(repository.toLowerCase());
    }
    /** Lets one REST request through, such as that which makes a sandbox. `route` is not encoded. */
    allowOnce(method, route) {
        this.#exceptions.add(`${method} ${route}`);
    }
    /** Allows nothing ever again. */
    shut() {
        this.#isShut = true;
    }
    checkOpen(action) {
        if (this.#isShut)
            this.#refuse(action, 'the sandbox is no longer ours');
    }
    /** A push `rewrites` a ref if it deletes it, or moves it anywhere but forward. */
    checkPush(repository, ref, { rewrites }) {
        const branch = this.#defaultBranchOf(repository, `push ${ref}`);
        if (rewrites && namesBranch(ref, branch))
            this.#spare(branch, `force-push or delete ${ref}`);
    }
    checkMutation(request) {
        const branch = this.#defaultBranchOf(request.repository, 'send a mutation');
        const [mutation] = REF_MUTATION.exec((0,_exchange_js__WEBPACK_IMPORTED_MODULE_0__/* .documentOf */ .lM)(request)) ?? [];
        if (mutation)
            this.#spare(branch, `send ${mutation}`);
    }
    /** Without a `route`, the request is not for the API at all. */
    checkRest(request, route) {
        const action = `send ${request.method} ${route ?? request.url.origin}`;
        this.checkOpen(action);
        if (this.#exceptions.delete(`${request.method} ${route ?? ''}`))
            return;
        const [, repository, path = ''] = /^\/repos\/([^/]+\/[^/]+)(.*)$/s.exec(route ?? '') ?? [];
        if (this.#issueTrackers.has(repository?.toLowerCase() ?? '') && ISSUE_PATH.test(path))
            return;
        const branch = this.#defaultBranchOf(repository, action);
        if (endangers(branch, request, path.replace(/\/+$/, '')))
            this.#spare(branch, action);
    }
    #defaultBranchOf(repository, action) {
        this.checkOpen(action);
        return (this.#sandboxes.get(repository?.toLowerCase() ?? '') ??
            this.#refuse(action, `${repository ?? 'its target'} is not a verified sandbox`));
    }
    #spare(branch, action) {
        this.#refuse(action, `that could cost the default branch, ${branch}, its history`);
    }
    #refuse(action, reason) {
        const error = new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AbortedError */ .oM(`Refused to ${action}: ${reason}.`);
        this.#refusals.abort(error);
        throw error;
    }
}
function guarded(guard, { apiUrl, graphqlUrl }, next) {
    return async (request) => {
        if (!(0,_exchange_js__WEBPACK_IMPORTED_MODULE_0__/* .isWrite */ .ao)(request))
            return next(request);
        if ((0,_exchange_js__WEBPACK_IMPORTED_MODULE_0__/* .isGraphql */ .Mu)(request) && request.url.href === new URL(graphqlUrl).href) {
            guard.checkMutation(request);
        }
        else {
            const route = (0,_exchange_js__WEBPACK_IMPORTED_MODULE_0__/* .restPathOf */ .dq)(request, apiUrl);
            guard.checkRest(request, route && decodeURIComponent(route));
        }
        return next(request);
    };
}
/** The lease can be lost while a write waits for its turn, or for a rate limit to lift. */
function unlessShut(guard, next) {
    return async (request) => {
        if ((0,_exchange_js__WEBPACK_IMPORTED_MODULE_0__/* .isWrite */ .ao)(request))
            guard.checkOpen(`send ${request.method} ${request.url.pathname}`);
        return next(request);
    };
}
/** `path` is what follows the repository in a REST route. */
function endangers(branch, request, path) {
    const sent = (0,_exchange_js__WEBPACK_IMPORTED_MODULE_0__/* .sentWith */ .dl)(request);
    const deletes = request.method === 'DELETE';
    if (path === '')
        return deletes || 'default_branch' in sent;
    const [, ref] = /^\/git\/refs\/(.+)$/s.exec(path) ?? [];
    if (ref)
        return namesBranch(ref, branch) && (deletes || Boolean(sent.force));
    return path === `/branches/${branch}/rename`;
}
function namesBranch(ref, branch) {
    return [branch, `heads/${branch}`, `refs/heads/${branch}`, 'HEAD'].includes(ref);
}


/***/ }),

/***/ 4054:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ following),
/* harmony export */   Gt: () => (/* binding */ fetchFor),
/* harmony export */   O4: () => (/* binding */ wire)
/* harmony export */ });
/* harmony import */ var _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85555);
/* harmony import */ var _support_clock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62309);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87700);
/* harmony import */ var _exchange_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93146);




const MAX_REDIRECTS = 5;
/** GitHub itself gives up on a request after ten seconds. */
const SILENCE_LIMIT = _support_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE */ .pY;
/** Sends one request and reads its whole reply, for as long as that keeps coming. */
function wire(clock, silenceLimit = SILENCE_LIMIT) {
    return (request) => clock.busy(async () => {
        const { method, url, headers, body, signal } = request;
        const silence = new AbortController();
        const timer = setTimeout(() => silence.abort(new Error('it stopped answering')), silenceLimit);
        try {
            const response = await fetchFor(url)(url.href, {
                method,
                headers,
                body,
                redirect: 'manual',
                // A write runs to its end, so that cleanup never races with it.
                signal: (0,_exchange_js__WEBPACK_IMPORTED_MODULE_2__/* .isWrite */ .ao)(request) ? silence.signal : AbortSignal.any([signal, silence.signal]),
            });
            const chunks = [];
            for await (const chunk of response.body ?? []) {
                chunks.push(chunk);
                timer.refresh();
            }
            return {
                status: response.status,
                headers: Object.fromEntries(response.headers),
                body: Buffer.concat(chunks),
            };
        }
        catch (error) {
            if (!(0,_exchange_js__WEBPACK_IMPORTED_MODULE_2__/* .isWrite */ .ao)(request))
                signal.throwIfAborted();
            const cause = error instanceof Error ? (error.cause ?? error) : error;
            throw new _exchange_js__WEBPACK_IMPORTED_MODULE_2__/* .NoReply */ .IG(`Could not reach ${url.origin}: ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(cause)}`, { cause });
        }
        finally {
            clearTimeout(timer);
        }
    });
}
/** The toolkit's fetch honours the runner's proxy, which cannot reach our loopback. */
function fetchFor({ hostname }) {
    const loopback = hostname === 'localhost' || hostname.startsWith('127.');
    return loopback ? fetch : _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_0__/* .defaults */ .NT.request?.fetch;
}
/** Only reads are redirected: a write would arrive somewhere that the guard has not seen. */
function following(next) {
    return async (first) => {
        let request = first;
        for (let hops = 0;; hops++) {
            const reply = await next(request);
            const { location } = reply.headers;
            const redirected = reply.status >= 300 && reply.status < 400 && location !== undefined;
            if (!redirected || hops === MAX_REDIRECTS)
                return reply;
            if (request.method !== 'GET') {
                throw new Error(`${request.url.pathname} has moved. Use the repository's new name.`);
            }
            const url = new URL(location, request.url);
            const { authorization, ...anonymous } = request.headers;
            const headers = url.origin === first.url.origin ? request.headers : anonymous;
            request = { ...request, url, headers };
        }
    };
}


/***/ }),

/***/ 28295:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ backoff)
/* harmony export */ });
/* harmony import */ var _clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62309);

/**
 * How long to wait after so many failures in a row, or nothing once it is time to give up. The
 * waits add up to about five minutes.
 */
function backoff(failures) {
    return failures > 10 ? undefined : Math.min(2 ** (failures - 1) * _clock_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2, _clock_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY);
}


/***/ }),

/***/ 88643:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ withDeadline)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);

/** Lends `work` a signal that aborts, with `reason`, once the time is up. */
async function withDeadline({ clock, after, reason, hurry }, work) {
    const deadline = new AbortController();
    const done = new AbortController();
    (0,node_events__WEBPACK_IMPORTED_MODULE_0__.setMaxListeners)(0, deadline.signal);
    const expireIn = (time) => {
        clock.sleep(time, done.signal).then(() => deadline.abort(reason), () => undefined);
    };
    expireIn(after);
    if (hurry?.signal.aborted)
        expireIn(hurry.after);
    hurry?.signal.addEventListener('abort', () => expireIn(hurry.after), { signal: done.signal });
    try {
        return await work(deadline.signal);
    }
    finally {
        done.abort();
    }
}


/***/ }),

/***/ 96442:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ pollUntil)
/* harmony export */ });
/**
 * Gives the first value that is `done`, or else the last one seen. It always looks once more after
 * the time is up, so that waiting out a rate limit cannot pass for a timeout.
 */
async function pollUntil(probe, done, { clock, signal, every, atMost }) {
    const deadline = clock.now() + atMost;
    for (;;) {
        const late = clock.now() >= deadline;
        const value = await probe();
        if (late || done(value))
            return value;
        await clock.sleep(every, signal);
    }
}


/***/ })

};
