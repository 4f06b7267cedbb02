export const id = 527;
export const ids = [527];
export const modules = {

/***/ 80527:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ createGitHub)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/util/octokit.ts
var util_octokit = __webpack_require__(93489);
// EXTERNAL MODULE: ./src/util/redact.ts
var redact = __webpack_require__(50767);
// EXTERNAL MODULE: ./src/util/clock.ts
var util_clock = __webpack_require__(97110);
// EXTERNAL MODULE: ./src/util/deadline.ts
var util_deadline = __webpack_require__(84054);
// EXTERNAL MODULE: ./src/util/poll.ts
var util_poll = __webpack_require__(66451);
// EXTERNAL MODULE: ./src/util/values.ts
var values = __webpack_require__(7656);
// EXTERNAL MODULE: ./src/github/exchange.ts
var exchange = __webpack_require__(93146);
// EXTERNAL MODULE: ./src/github/creates/mutations.ts
var mutations = __webpack_require__(36813);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/github/runs.ts
var github_runs = __webpack_require__(1281);
// EXTERNAL MODULE: ./src/github/status.ts
var github_status = __webpack_require__(50957);
// EXTERNAL MODULE: ./src/github/time.ts
var github_time = __webpack_require__(58074);
// EXTERNAL MODULE: ./src/github/creates/search.ts
var creates_search = __webpack_require__(55469);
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
        // A head in a fork names its owner already.
        const head = String(sent.head).replace(/^(?!.*:)/, `${where.owner}:`);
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
        // A release's `created_at` is the date of its commit, so it cannot be used here.
        return (0,creates_search/* hasFields */.s6)(data, sent, ['name', 'body']) && data;
    }),
    [`POST ${REPOSITORY}/labels`]: named(async ({ github, where, sent }) => {
        const { data } = await github.rest.issues.getLabel({ ...where, name: String(sent.name) });
        return (0,creates_search/* hasFields */.s6)(data, sent, ['description']) && data;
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
        lag: creates_search/* LAG */.pJ.run,
        look: lookForRun,
    },
    [`POST ${REPOSITORY}/dispatches`]: { lag: creates_search/* LAG */.pJ.run, look: lookForRun },
    [`POST ${REPOSITORY}/issues/{number}/labels`]: creates_search/* REPEATABLE */.UY,
    [`POST ${REPOSITORY}/issues/{number}/assignees`]: creates_search/* REPEATABLE */.UY,
    [`POST ${REPOSITORY}/actions/runs/{run}/cancel`]: creates_search/* REPEATABLE */.UY,
    [`POST ${REPOSITORY}/actions/runs/{run}/force-cancel`]: creates_search/* REPEATABLE */.UY,
    // A duplicate git object is harmless, because no ref points at it.
    [`POST ${REPOSITORY}/git/blobs`]: creates_search/* REPEATABLE */.UY,
    [`POST ${REPOSITORY}/git/trees`]: creates_search/* REPEATABLE */.UY,
    [`POST ${REPOSITORY}/git/commits`]: creates_search/* REPEATABLE */.UY,
};
/** For a thing that is found in `list`, by the `fields` that were sent. */
function listed(fields, list) {
    async function look(search) {
        const alike = (await list(search)).filter((one) => (0,creates_search/* hasFields */.s6)(one, search.sent, fields));
        const [found] = await (0,creates_search/* ours */.Od)(search, alike, (one) => ({
            id: one.node_id,
            createdAt: one.created_at ?? one.submitted_at,
            author: one.user?.login,
        }));
        return found && (0,exchange/* replyWith */.v0)(201, found);
    }
    return { lag: creates_search/* LAG */.pJ.inList, look };
}
/** For a thing with a unique name. `get` returns false if somebody else created it. */
function named(get) {
    async function look(search) {
        const found = await (0,github_status/* ifFound */.MW)(get(search));
        return found ? (0,exchange/* replyWith */.v0)(201, found) : undefined;
    }
    return { lag: creates_search/* LAG */.pJ.byName, look };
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
/** A dispatch creates nothing but the run that it starts, so that is what to look for. */
async function lookForRun(search) {
    const { github, request, where, sent, subject: workflow, since, created } = search;
    const event = workflow ? 'workflow_dispatch' : 'repository_dispatch';
    const ref = (0,values/* textOf */.b6)(sent.ref)?.replace(/^refs\/(heads|tags)\//, '');
    const recent = await (0,github_runs/* runsSince */.NV)(github, `${where.owner}/${where.repo}`, workflow, since);
    const alike = recent.filter((run) => run.event === event && run.headBranch === (ref ?? run.headBranch));
    const runs = await (0,creates_search/* ours */.Od)(search, alike, (run) => ({ id: run.id, author: run.actor }));
    const [run, another] = runs;
    const earlier = created.withoutId.filter(({ path, at }) => path === request.url.pathname && at >= since);
    if (!run || runs.length <= earlier.length)
        return undefined;
    return sent.return_run_details && !another
        ? (0,exchange/* replyWith */.v0)(200, { workflow_run_id: run.id })
        : (0,exchange/* replyWith */.v0)(204);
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
 * Returns how to tell whether a request took effect, or undefined if it is safe to resend. Throws
 * for a create that the tables lack, so that the first test to send one fails.
 */
function rowFor(request, apiUrl) {
    if (!(0,exchange/* isWrite */.ao)(request))
        return undefined;
    const { create, ...terms } = (0,exchange/* isGraphql */.Mu)(request) ? mutationRow(request) : restRow(request, apiUrl);
    if (create === undefined && request.method === 'POST') {
        const name = (0,mutations/* mutationsIn */.k)((0,exchange/* documentOf */.lM)(request)).join(' with ') || `POST ${request.url.pathname}`;
        throw new Error(`${name} needs a row in src/github/creates/, for when its reply is lost.`);
    }
    return create === undefined || create === creates_search/* REPEATABLE */.UY ? undefined : { create, ...terms };
}
function restRow(request, apiUrl) {
    const line = `${request.method} ${(0,exchange/* restPathOf */.dq)(request, apiUrl) ?? ''}`;
    const route = ROUTES.find(({ pattern }) => pattern.test(line));
    const { owner = '', repo = '', subject = '' } = route?.pattern.exec(line)?.groups ?? {};
    return {
        create: route?.create,
        sent: (0,exchange/* sentWith */.dl)(request),
        where: { owner, repo },
        subject: decodeURIComponent(subject),
    };
}
function mutationRow(request) {
    const document = (0,exchange/* documentOf */.lM)(request);
    const creates = (0,mutations/* mutationsIn */.k)(document).map((name) => mutations/* MUTATIONS */.L[name]);
    const isAlone = creates.length === 1 && /\{\s*\w+\s*\(\s*input:\s*\$input\b/.test(document);
    const isHarmless = creates.length > 0 && creates.every((one) => one === creates_search/* REPEATABLE */.UY || one?.setsState);
    return {
        create: isAlone ? creates[0] : isHarmless ? creates_search/* REPEATABLE */.UY : undefined,
        sent: (0,values/* mappingOf */.GS)((0,values/* mappingOf */.GS)((0,exchange/* sentWith */.dl)(request).variables).input),
        where: { owner: '', repo: '' },
        subject: '',
    };
}

;// CONCATENATED MODULE: ./src/github/create-once.ts








const LOOK_EVERY = 5 * util_clock/* SECOND */.Z2;
const AFTER_CANCELLATION = 30 * util_clock/* SECOND */.Z2;
/**
 * A create whose reply was lost may have succeeded. This searches for its result, and resends it
 * only if that stays missing for longer than GitHub's lists can lag.
 */
function creatingOnce({ apiUrl, clock, time, reader }, next) {
    const created = { ids: new Set(), withoutId: [] };
    async function lookFor({ lag, look }, sought) {
        const { signal } = sought.request;
        const poll = (under) => {
            const github = reader(under);
            const polling = { clock, signal: under, every: LOOK_EVERY, atMost: lag };
            return (0,util_poll/* pollUntil */.g)(() => look({ ...sought, github }), Boolean, polling);
        };
        try {
            return await poll(signal);
        }
        catch (error) {
            if (!signal.aborted)
                throw error;
            // Keep searching after a cancellation, because cleanup must know of a run to stop it.
            const deadline = { clock, after: AFTER_CANCELLATION, reason: new errors/* AbortedError */.oM() };
            return (0,util_deadline/* withDeadline */.N)(deadline, poll).catch(() => undefined);
        }
    }
    return async (request) => {
        const row = rowFor(request, apiUrl);
        if (!row)
            return next(request);
        const sought = { ...row, request, created, since: Math.max(0, time() - github_time/* CLOCK_SLACK */.A) };
        const reply = await next({ ...request, findLostReply: () => lookFor(row.create, sought) });
        if (reply.status >= 300)
            return reply;
        const id = idIn(reply);
        if (id === undefined)
            created.withoutId.push({ path: request.url.pathname, at: time() });
        else
            created.ids.add(id);
        return reply;
    };
}
function idIn(reply) {
    const { node_id: nodeId, workflow_run_id: runId, data } = (0,values/* mappingOf */.GS)((0,exchange/* jsonOf */.o_)(reply));
    const nodes = Object.values((0,values/* mappingOf */.GS)(data)).flatMap((one) => Object.values((0,values/* mappingOf */.GS)(one)));
    return nodeId ?? runId ?? nodes.map((node) => (0,values/* mappingOf */.GS)(node).id).find(Boolean);
}

// EXTERNAL MODULE: ./src/util/lru.ts
var lru = __webpack_require__(417);
;// CONCATENATED MODULE: ./src/github/etags.ts

/** The cache can be small: most URLs are read once, and polled ones stay recently used. */
const MAX_BYTES = 16 * 2 ** 20;
const UNCACHED_HEADER = /^(date|x-ratelimit-.*)$/;
/** Makes GET requests conditional, because a 304 does not count against the rate limit. */
function conditional(next) {
    const replies = new lru/* Lru */.K(MAX_BYTES, ({ body }) => body.length);
    return async (request) => {
        if (request.method !== 'GET')
            return next(request);
        const key = `${request.headers.accept ?? ''} ${request.url.href}`;
        const known = replies.get(key);
        const etag = known?.headers.etag;
        const reply = await next(etag ? { ...request, headers: { ...request.headers, 'if-none-match': etag } } : request);
        if (known && reply.status === 304) {
            const fresh = Object.entries(reply.headers).filter(([name]) => UNCACHED_HEADER.test(name));
            return { ...known, headers: { ...known.headers, date: '', ...Object.fromEntries(fresh) } };
        }
        const worthKeeping = reply.status === 200 && reply.headers['content-type']?.includes('json');
        if (worthKeeping && reply.headers.etag)
            replies.set(key, reply);
        return reply;
    };
}

// EXTERNAL MODULE: ./src/github/guard.ts
var github_guard = __webpack_require__(16690);
// EXTERNAL MODULE: ./src/github/http.ts
var http = __webpack_require__(78003);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
;// CONCATENATED MODULE: ./src/github/quotas.ts


/** A query may cost several points. */
const GRAPHQL_POINTS = 10;
const LONGEST_WINDOW = 61 * util_clock/* MINUTE */.pY;
/** Sends a request once the hourly quota is sure to cover it. Others may be spending that too. */
function withinQuota(clock, warn, next) {
    const quotas = new Map();
    const inFlight = new Map();
    let warnedUntil = 0;
    function waitFor(key, cost) {
        const { remaining = Infinity, renewsAt = 0 } = quotas.get(key) ?? {};
        const wait = renewsAt - clock.now();
        if (wait <= 0 || remaining >= (inFlight.get(key) ?? 0) + cost)
            return 0;
        // The requests in flight may turn out to be free 304s, so check again soon.
        if (remaining >= cost)
            return util_clock/* SECOND */.Z2;
        if (renewsAt > warnedUntil + util_clock/* MINUTE */.pY) {
            warnedUntil = renewsAt;
            warn(`GitHub's rate limit is reached: waiting ${Math.ceil(wait / util_clock/* SECOND */.Z2)} s.`);
        }
        return wait;
    }
    /** Records the remaining quota. Refusals are ignored, because the retry layer waits for those. */
    function note(key, { status, headers }) {
        const remaining = Number(headers['x-ratelimit-remaining']);
        const reset = Number(headers['x-ratelimit-reset']);
        // Both ends of this interval are on GitHub's clock, which ours may not match.
        const left = reset * util_clock/* SECOND */.Z2 - Date.parse(headers.date ?? '') + util_clock/* SECOND */.Z2;
        if ([403, 429].includes(status) || !(remaining >= 0 && left <= LONGEST_WINDOW))
            return;
        const known = quotas.get(key);
        // Replies can overtake each other.
        if (known?.reset === reset && known.remaining < remaining)
            return;
        quotas.set(key, { remaining, reset, renewsAt: clock.now() + left });
    }
    return async (request) => {
        const [resource, cost] = (0,exchange/* isGraphql */.Mu)(request) ? ['graphql', GRAPHQL_POINTS] : ['core', 1];
        const key = `${request.url.origin} ${resource}`;
        const book = (points) => inFlight.set(key, (inFlight.get(key) ?? 0) + points);
        for (let wait = waitFor(key, cost); wait > 0; wait = waitFor(key, cost)) {
            await clock.sleep(wait, request.signal);
        }
        book(cost);
        const reply = await next(request).finally(() => book(-cost));
        if (reply.headers['x-ratelimit-resource'] === resource)
            note(key, reply);
        return reply;
    };
}

;// CONCATENATED MODULE: ./src/github/pacing.ts




const CONCURRENT_READS = 10;
/** GitHub allows 80 a minute and 500 an hour. At 26 a minute, three runs can share a token. */
const CREATION_LIMITS = [
    { span: util_clock/* MINUTE */.pY + util_clock/* SECOND */.Z2, most: 26 },
    { span: 60 * util_clock/* MINUTE */.pY + util_clock/* SECOND */.Z2, most: 500 },
];
const CREATING_PATH = /\/(issues|pulls|comments|replies|reviews|requested_reviewers|releases)$/;
const CREATING_MUTATION = /\b(createDiscussion|addDiscussionComment)\(/;
const STARTING_OR_STOPPING_PATH = /\/(dispatches|cancel|force-cancel)$/;
const CLEANUP_MUTATION = /\b(close[A-Z]\w+|deleteLabel)\(/;
/** Keeps within GitHub's rate limits, so that no request has to be refused. */
function paced(clock, next, warn) {
    const read = (0,p_limit/* default */.A)(CONCURRENT_READS);
    const write = queued(clock, warn, next);
    return withinQuota(clock, warn, (request) => (0,exchange/* isWrite */.ao)(request) ? write(request) : read(next, request));
}
/**
 * Sends one write at a time, a second apart, as GitHub advises for its secondary limits. Writes
 * that start or stop a run go first, because runs take longest. Then come fixtures, which may
 * be triggers too, then enabling, so that one test is under way before the next, and then cleanup.
 */
function queued(clock, warn, next) {
    const waiting = new Set();
    const creations = [];
    let isWorking = false;
    let nextWriteAt = 0;
    let warnedUntil = 0;
    function mayCreateAt(now) {
        const from = Math.max(...CREATION_LIMITS.map(({ span, most }) => (creations.at(-most) ?? -Infinity) + span));
        if (from - now > 2 * util_clock/* MINUTE */.pY && now >= warnedUntil) {
            warnedUntil = from;
            const seconds = Math.ceil((from - now) / util_clock/* SECOND */.Z2);
            warn(`GitHub's hourly limit on new content is reached: waiting ${seconds} s.`);
        }
        return now >= from;
    }
    async function work() {
        isWorking = true;
        while (waiting.size > 0) {
            await clock.sleep(Math.max(0, nextWriteAt - clock.now()));
            const now = clock.now();
            const mayCreate = mayCreateAt(now);
            const [write] = [...waiting]
                .filter(({ creates }) => mayCreate || !creates)
                .sort((one, other) => one.rank - other.rank);
            nextWriteAt = now + util_clock/* SECOND */.Z2;
            if (write?.creates)
                creations.push(now);
            await write?.send();
        }
        isWorking = false;
    }
    return (request) => new Promise((resolve, reject) => {
        const { signal } = request;
        signal.throwIfAborted();
        const cancel = () => {
            waiting.delete(write);
            reject(signal.reason);
        };
        const send = () => {
            waiting.delete(write);
            signal.removeEventListener('abort', cancel);
            return next(request).then(resolve, reject);
        };
        const write = { rank: rankOf(request), creates: createsContent(request), send };
        signal.addEventListener('abort', cancel);
        waiting.add(write);
        if (!isWorking)
            void work();
    });
}
function createsContent(request) {
    if ((0,exchange/* isGraphql */.Mu)(request))
        return CREATING_MUTATION.test(request.body ?? '');
    return request.method === 'POST' && CREATING_PATH.test(request.url.pathname);
}
function rankOf(request) {
    const { method, url, body = '' } = request;
    if (STARTING_OR_STOPPING_PATH.test(url.pathname))
        return 0;
    if (url.pathname.endsWith('/enable'))
        return 2;
    const isCleanup = (0,exchange/* isGraphql */.Mu)(request)
        ? CLEANUP_MUTATION.test(body)
        : method === 'DELETE' || url.pathname.endsWith('/disable') || body === '{"state":"closed"}';
    return isCleanup ? 3 : 1;
}

// EXTERNAL MODULE: ./src/util/backoff.ts
var backoff = __webpack_require__(59360);
// EXTERNAL MODULE: ./src/github/refusals.ts
var refusals = __webpack_require__(91062);
;// CONCATENATED MODULE: ./src/github/retry.ts






/** Longer than the hour that any of GitHub's limits takes to reset. */
const LONGEST_WAIT = 65 * util_clock/* MINUTE */.pY;
/** A shorter wait is not worth a warning. */
const NOTABLE_WAIT = 30 * util_clock/* SECOND */.Z2;
/** Few retries, because a server that has never answered is more likely misconfigured than down. */
const FIRST_CONTACT_RETRIES = 3;
const BROKEN_CONNECTION = ['ECONNRESET', 'EPIPE'];
/** Waits out rate limits and outages. */
function retrying(clock, warn, next) {
    let hasAnswered = false;
    let warnedUntil = 0;
    const pause = async (wait, why, signal) => {
        // All requests in flight hit the same problem, so warn only once.
        if (wait >= NOTABLE_WAIT && clock.now() >= warnedUntil) {
            warnedUntil = clock.now() + wait;
            warn(`${why}: waiting ${Math.ceil(wait / util_clock/* SECOND */.Z2)} s.`);
        }
        await clock.sleep(wait, signal);
    };
    return async (request) => {
        let failures = 0;
        let limitedFor = 0;
        for (;;) {
            request.signal.throwIfAborted();
            const reply = await next(request).catch((error) => {
                if (error instanceof exchange/* NoReply */.IG)
                    return error;
                throw error;
            });
            hasAnswered ||= reachedServer(reply);
            if (reply instanceof exchange/* NoReply */.IG || (0,refusals/* isServerError */.GQ)({ request, reply })) {
                const found = await request.findLostReply?.();
                if (found)
                    return found;
                const wait = hasAnswered || failures < FIRST_CONTACT_RETRIES ? (0,backoff/* backoff */.J)(++failures) : undefined;
                if (wait === undefined)
                    return reply instanceof exchange/* NoReply */.IG ? Promise.reject(reply) : reply;
                await pause(wait, 'GitHub is failing to answer', request.signal);
                continue;
            }
            if (failures > 0 && request.method === 'DELETE' && saysGone(reply))
                return (0,exchange/* replyWith */.v0)(204);
            if (!(0,refusals/* isRateLimited */.Jz)({ request, reply }))
                return reply;
            const wait = (0,refusals/* requestedWait */.S7)(reply) ?? Math.max(util_clock/* MINUTE */.pY, Math.min(limitedFor, 10 * util_clock/* MINUTE */.pY));
            limitedFor += wait;
            if (limitedFor > LONGEST_WAIT) {
                throw new errors/* AbortedError */.oM("GitHub's rate limit did not lift within an hour. Run fewer tests, or use a token that nothing else shares.");
            }
            await pause(wait, "GitHub's rate limit is reached", request.signal);
        }
    };
}
function reachedServer(outcome) {
    if (!(outcome instanceof exchange/* NoReply */.IG))
        return true;
    // The proxy's agent gives every failure the code of a broken connection.
    if (outcome.message.includes('tunneling socket could not be established'))
        return false;
    return BROKEN_CONNECTION.includes(String((0,values/* mappingOf */.GS)(outcome.cause).code));
}
/** A retried DELETE gets such a reply if the first try succeeded and its reply was lost. */
function saysGone(reply) {
    if (reply.status === 422)
        return (0,exchange/* textOf */.b6)(reply).includes('Reference does not exist');
    return reply.status === 404 || reply.status === 410;
}

;// CONCATENATED MODULE: ./src/github/create-client.ts











const API_VERSION = '2022-11-28';
const USER_AGENT = 'gh-aw-e2e';
/** Carries a mutation's repository through Octokit, and is never sent. */
const MUTATION_TARGET = 'x-gh-aw-e2e-repository';
function createGitHub(options) {
    const { apiUrl, clock, guard = new github_guard/* WriteGuard */.jF(), warn = () => undefined, observe } = options;
    const transmit = (0,http/* overHttp */.jU)(clock, options.silenceLimit);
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
    const direct = (0,github_guard/* unlessRevoked */.jk)(guard, conditional((0,http/* following */.CQ)(observed)));
    const withRetries = retrying(clock, warn, paced(clock, direct, warn));
    const once = creatingOnce({ apiUrl, clock, time: () => time, reader: (signal) => github.withSignal(signal) }, withRetries);
    const send = (0,github_guard/* guarded */.Nj)(guard, options, async (request) => {
        if ((0,exchange/* isWrite */.ao)(request))
            await options.beforeWrite?.();
        return once(request);
    });
    const github = clientOver(send, () => time, options);
    return github;
}
function clientOver(send, time, options) {
    const { apiUrl, graphqlUrl, token, signal } = options;
    // Every queued request adds a listener to this signal.
    (0,external_node_events_.setMaxListeners)(0, signal);
    const octokit = new util_octokit/* Octokit */.E({
        auth: token,
        baseUrl: apiUrl,
        userAgent: USER_AGENT,
        request: requestOption(send, options),
        log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
    });
    octokit.hook.before('request', ({ headers }) => {
        headers['x-github-api-version'] = API_VERSION;
    });
    // Octokit reports whatever its fetch throws as a 500, which would hide why we stopped.
    octokit.hook.error('request', (error) => {
        throw error.cause instanceof Error && !(error.cause instanceof exchange/* NoReply */.IG) ? error.cause : error;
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
function requestOption(send, { signal, token }) {
    return (0,util_octokit/* requestsThrough */.q)((url, { method, ...message }) => {
        const { [MUTATION_TARGET]: repository, ...headers } = message.headers;
        // Whatever text a caller passes on, the token never ends up in an issue.
        const body = message.body && (0,redact/* redact */.E)(message.body, token ? [token] : []);
        return send({ method, url, headers, body, signal, repository });
    });
}
function ignore() {
    // Octokit logs to the console, which belongs to the shells.
}


/***/ }),

/***/ 36813:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ MUTATIONS),
/* harmony export */   k: () => (/* binding */ mutationsIn)
/* harmony export */ });
/* harmony import */ var _exchange_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93146);
/* harmony import */ var _graphql_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41422);
/* harmony import */ var _search_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55469);



const POST = 'id body createdAt author { login }';
const NEW_NODE = /\$input\) \{ (\w+) \{(.*)\} \} \}$/s;
/** Every mutation that we send. A create must be sent by `mutate` in graphql.ts. */
const MUTATIONS = {
    createDiscussion: posted({
        type: 'Discussion',
        same: ['title', 'body'],
        parent: 'repositoryId',
        list: [
            '... on Repository',
            'discussions(first: 50, orderBy: { field: CREATED_AT, direction: DESC })',
        ],
        fields: `${POST} title`,
    }),
    addDiscussionComment: posted({
        type: 'DiscussionComment',
        same: ['body'],
        parent: 'discussionId',
        list: ['... on Discussion', 'comments(last: 50)'],
        fields: `${POST} replies(last: 10) { nodes { ${POST} } }`,
    }),
    // GitHub does not document whether these fail for an item that is already in that state.
    closeDiscussion: stateChange('discussionId', 'Discussion { state: closed }', true),
    markPullRequestReadyForReview: stateChange('pullRequestId', 'PullRequest { state: isDraft }', false),
    deleteLabel: _search_js__WEBPACK_IMPORTED_MODULE_2__/* .REPEATABLE */ .UY,
    deleteProjectV2: _search_js__WEBPACK_IMPORTED_MODULE_2__/* .REPEATABLE */ .UY,
    deleteProjectV2Item: _search_js__WEBPACK_IMPORTED_MODULE_2__/* .REPEATABLE */ .UY,
    deleteProjectV2StatusUpdate: _search_js__WEBPACK_IMPORTED_MODULE_2__/* .REPEATABLE */ .UY,
    closeIssue: _search_js__WEBPACK_IMPORTED_MODULE_2__/* .REPEATABLE */ .UY,
    closePullRequest: _search_js__WEBPACK_IMPORTED_MODULE_2__/* .REPEATABLE */ .UY,
    updateDiscussion: _search_js__WEBPACK_IMPORTED_MODULE_2__/* .REPEATABLE */ .UY,
    updateRepository: _search_js__WEBPACK_IMPORTED_MODULE_2__/* .REPEATABLE */ .UY,
    addLabelsToLabelable: _search_js__WEBPACK_IMPORTED_MODULE_2__/* .REPEATABLE */ .UY,
    removeLabelsFromLabelable: _search_js__WEBPACK_IMPORTED_MODULE_2__/* .REPEATABLE */ .UY,
    replaceActorsForAssignable: _search_js__WEBPACK_IMPORTED_MODULE_2__/* .REPEATABLE */ .UY,
    lockLockable: _search_js__WEBPACK_IMPORTED_MODULE_2__/* .REPEATABLE */ .UY,
    unlockLockable: _search_js__WEBPACK_IMPORTED_MODULE_2__/* .REPEATABLE */ .UY,
};
function mutationsIn(document) {
    return document.match(/\w+(?=\s*\(\s*input\s*:)/g) ?? [];
}
function posted({ type, same, parent, list, fields }) {
    async function look(search) {
        const { github, sent, request } = search;
        const newest = await (0,_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .select */ .Lt)(github, [_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .NODE */ .NW, ...list, 'nodes'], fields, {
            id: sent[parent],
        });
        const alike = (newest ?? [])
            .flatMap((post) => [post, ...(post.replies?.nodes ?? [])])
            .filter((post) => (0,_search_js__WEBPACK_IMPORTED_MODULE_2__/* .hasFields */ .s6)(post, sent, same));
        const [found] = await (0,_search_js__WEBPACK_IMPORTED_MODULE_2__/* .ours */ .Od)(search, alike, (post) => ({ ...post, author: post.author?.login }));
        if (!found)
            return undefined;
        // The caller expects the fields that it selected on the new node.
        const [, field = '', wanted] = NEW_NODE.exec((0,_exchange_js__WEBPACK_IMPORTED_MODULE_0__/* .documentOf */ .lM)(request)) ?? [];
        const node = await (0,_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .select */ .Lt)(github, [_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .NODE */ .NW, `... on ${type}`], `id ${wanted ?? ''}`, {
            id: found.id,
        });
        return payload(search, { [field]: node });
    }
    return { lag: _search_js__WEBPACK_IMPORTED_MODULE_2__/* .LAG */ .pJ.inList, look };
}
function stateChange(subject, selection, wanted) {
    async function look(search) {
        const id = search.sent[subject];
        const node = await (0,_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .select */ .Lt)(search.github, [_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .NODE */ .NW], `... on ${selection}`, {
            id,
        });
        return node?.state === wanted ? payload(search, {}) : undefined;
    }
    return { lag: _search_js__WEBPACK_IMPORTED_MODULE_2__/* .LAG */ .pJ.byName, setsState: true, look };
}
function payload({ request }, fields) {
    const [mutation = ''] = mutationsIn((0,_exchange_js__WEBPACK_IMPORTED_MODULE_0__/* .documentOf */ .lM)(request));
    return (0,_exchange_js__WEBPACK_IMPORTED_MODULE_0__/* .replyWith */ .v0)(200, { data: { [mutation]: { clientMutationId: null, ...fields } } });
}


/***/ }),

/***/ 55469:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Od: () => (/* binding */ ours),
/* harmony export */   UY: () => (/* binding */ REPEATABLE),
/* harmony export */   pJ: () => (/* binding */ LAG),
/* harmony export */   s6: () => (/* binding */ hasFields)
/* harmony export */ });
/* harmony import */ var _util_clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97110);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49997);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7656);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50957);




/** How long after its creation a thing may still be missing from GitHub's replies. */
const LAG = { byName: 5 * _util_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2, inList: 30 * _util_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2, run: 3 * _util_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY };
/** Marks a request that has the same effect however often it is sent. */
const REPEATABLE = 'repeatable';
/** Keeps the things that are new, were made by our user, and belong to no other request. */
async function ours({ github, since, created }, things, describe) {
    const fresh = things.filter((thing) => {
        const { id, createdAt } = describe(thing);
        return !created.ids.has(id) && (!createdAt || Date.parse(createdAt) >= since);
    });
    if (fresh.length === 0)
        return [];
    // An App's token cannot ask who it is.
    const login = (await (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .unless */ .NJ)([403], github.rest.users.getAuthenticated()))?.data.login;
    const isOurs = (author) => !login || !author || author === login;
    return fresh.filter((thing) => isOurs(describe(thing).author));
}
/** GitHub trims texts, and may change their line ends. */
function hasFields(thing, sent, fields) {
    const plain = (value) => (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(value) ?? '');
    return fields.every((field) => plain(thing[field]) === plain(sent[field]));
}


/***/ }),

/***/ 16690:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nj: () => (/* binding */ guarded),
/* harmony export */   jF: () => (/* binding */ WriteGuard),
/* harmony export */   jk: () => (/* binding */ unlessRevoked)
/* harmony export */ });
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70017);
/* harmony import */ var _creates_mutations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36813);
/* harmony import */ var _exchange_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93146);
/* harmony import */ var _repository_name_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49623);




/** These name a ref by its node, which does not tell whether it is the default branch. */
const REF_MUTATION = /\b(deleteRef|updateRefs?)\b/;
const PROJECT_CLEANUP = {
    contents: ['deleteProjectV2Item', 'deleteProjectV2StatusUpdate'],
    whole: ['deleteProjectV2'],
};
/** Decides which writes are allowed. A new guard allows none. */
class WriteGuard {
    /** Maps each sandbox to its default branch. */
    #sandboxes = new Map();
    /** What may be sent to other repositories, as the method and the path after the repository. */
    #allowed = [];
    /** Maps each project to the mutations that it may get. */
    #projects = new Map();
    #exceptions = new Set();
    #refusals = new AbortController();
    #isRevoked = false;
    /** Aborts at the first refused write, which ends the run even if the caller catches the error. */
    get refused() {
        return this.#refusals.signal;
    }
    allowSandbox(repository, defaultBranch = 'main') {
        this.#sandboxes.set(repository.toLowerCase(), defaultBranch);
    }
    allowReportIssues(repository) {
        this.#allowed.push({ repository, request: /^\w+ \/issues(\/\d+(\/(comments|assignees))?)?$/ });
    }
    /** Allows adding a comment to this pull request, and editing one. */
    allowPullRequestComment(repository, number) {
        const request = new RegExp(`^(POST /issues/${number}/comments|PATCH /issues/comments/\\d+)$`);
        this.#allowed.push({ repository, request });
    }
    /** Allows deleting a project, or what is in it, and no other change. */
    allowProjectCleanup(project, extent) {
        this.#projects.set(project, PROJECT_CLEANUP[extent]);
    }
    /** Allows one REST request, such as the one that creates a sandbox. `route` is not encoded. */
    allowOnce(method, route) {
        this.#exceptions.add(`${method} ${route}`);
    }
    /** Refuses every write from now on. */
    revokeAll() {
        this.#isRevoked = true;
    }
    checkNotRevoked(action) {
        if (this.#isRevoked)
            this.#refuse(action, 'the sandbox is no longer ours');
    }
    /** A push `rewrites` a ref if it deletes it, or moves it anywhere but forward. */
    checkPush(repository, ref, { rewrites }) {
        const branch = this.#defaultBranchOf(repository, `push ${ref}`);
        if (rewrites && namesBranch(ref, branch)) {
            this.#protectBranch(branch, `force-push or delete ${ref}`);
        }
    }
    checkMutation(request) {
        // A project is in no repository, so being about a sandbox allows no change to one.
        if ((0,_exchange_js__WEBPACK_IMPORTED_MODULE_1__/* .documentOf */ .lM)(request).includes('ProjectV2')) {
            this.#checkProjectMutation(request);
            return;
        }
        const branch = this.#defaultBranchOf(request.repository, 'send a mutation');
        const [mutation] = REF_MUTATION.exec((0,_exchange_js__WEBPACK_IMPORTED_MODULE_1__/* .documentOf */ .lM)(request)) ?? [];
        if (mutation)
            this.#protectBranch(branch, `send ${mutation}`);
    }
    /** `route` is undefined for a URL outside the API. */
    checkRest(request, route) {
        const action = `send ${request.method} ${route ?? request.url.origin}`;
        this.checkNotRevoked(action);
        if (this.#exceptions.delete(`${request.method} ${route ?? ''}`))
            return;
        const [, repository, path = ''] = /^\/repos\/([^/]+\/[^/]+)(.*)$/s.exec(route ?? '') ?? [];
        const here = this.#allowed.filter((one) => (0,_repository_name_js__WEBPACK_IMPORTED_MODULE_2__/* .sameName */ .q)(one.repository, repository ?? ''));
        if (here.some((one) => one.request.test(`${request.method} ${path}`)))
            return;
        const branch = this.#defaultBranchOf(repository, action);
        if (rewritesBranch(branch, request, path.replace(/\/+$/, ''))) {
            this.#protectBranch(branch, action);
        }
    }
    #checkProjectMutation(request) {
        const sent = (0,_creates_mutations_js__WEBPACK_IMPORTED_MODULE_0__/* .mutationsIn */ .k)((0,_exchange_js__WEBPACK_IMPORTED_MODULE_1__/* .documentOf */ .lM)(request));
        const action = `send ${sent.join(', ') || 'a mutation'}`;
        this.checkNotRevoked(action);
        const allowed = this.#projects.get(request.repository ?? '') ?? [];
        if (sent.length > 0 && sent.every((name) => allowed.includes(name)))
            return;
        this.#refuse(action, `that is no cleanup of a sandbox project, or of one that a test made`);
    }
    #defaultBranchOf(repository, action) {
        this.checkNotRevoked(action);
        return (this.#sandboxes.get(repository?.toLowerCase() ?? '') ??
            this.#refuse(action, `${repository ?? 'its target'} is not a verified sandbox`));
    }
    #protectBranch(branch, action) {
        this.#refuse(action, `that could cost the default branch, ${branch}, its history`);
    }
    #refuse(action, reason) {
        const error = new _util_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AbortedError */ .oM(`Refused to ${action}: ${reason}.`);
        this.#refusals.abort(error);
        throw error;
    }
}
function guarded(guard, { apiUrl, graphqlUrl }, next) {
    return async (request) => {
        if (!(0,_exchange_js__WEBPACK_IMPORTED_MODULE_1__/* .isWrite */ .ao)(request))
            return next(request);
        if ((0,_exchange_js__WEBPACK_IMPORTED_MODULE_1__/* .isGraphql */ .Mu)(request) && request.url.href === new URL(graphqlUrl).href) {
            guard.checkMutation(request);
        }
        else {
            const route = (0,_exchange_js__WEBPACK_IMPORTED_MODULE_1__/* .restPathOf */ .dq)(request, apiUrl);
            guard.checkRest(request, route && decodeURIComponent(route));
        }
        return next(request);
    };
}
/** The lease can be lost while a write waits for its turn, or for a rate limit to lift. */
function unlessRevoked(guard, next) {
    return async (request) => {
        if ((0,_exchange_js__WEBPACK_IMPORTED_MODULE_1__/* .isWrite */ .ao)(request))
            guard.checkNotRevoked(`send ${request.method} ${request.url.pathname}`);
        return next(request);
    };
}
/** `path` is what follows the repository in a REST route. */
function rewritesBranch(branch, request, path) {
    const sent = (0,_exchange_js__WEBPACK_IMPORTED_MODULE_1__/* .sentWith */ .dl)(request);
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

/***/ 91062:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GQ: () => (/* binding */ isServerError),
/* harmony export */   Jz: () => (/* binding */ isRateLimited),
/* harmony export */   S7: () => (/* binding */ requestedWait),
/* harmony export */   dl: () => (/* binding */ costsQuota)
/* harmony export */ });
/* harmony import */ var _util_clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97110);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7656);
/* harmony import */ var _exchange_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93146);



/** Matches GitHub's exact wording, because an error may also quote a name that a user chose. */
const RATE_LIMIT = /^RATE_LIMIT|(API|secondary) rate limit|was submitted too quickly/im;
const GRAPHQL_TIMEOUT = /^Something went wrong while executing your query/m;
/** A rate-limited request had no effect. */
function isRateLimited(exchange) {
    const { status, headers } = exchange.reply;
    if (status === 429 || (status === 403 && 'retry-after' in headers))
        return true;
    if (status === 403 || status === 422)
        return RATE_LIMIT.test((0,_exchange_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(exchange.reply));
    return RATE_LIMIT.test(graphqlErrors(exchange));
}
/** After a server error, the request may or may not have taken effect. */
function isServerError(exchange) {
    const { status } = exchange.reply;
    return status >= 500 || status === 408 || GRAPHQL_TIMEOUT.test(graphqlErrors(exchange));
}
/** Only the API reports a quota. Artifact storage and release downloads have none. */
function costsQuota(exchange) {
    const { request, reply } = exchange;
    const remaining = reply.headers['x-ratelimit-remaining'];
    if (remaining === undefined || (remaining === '0' && isRateLimited(exchange)))
        return false;
    return reply.status !== 304 || !('authorization' in request.headers);
}
function requestedWait({ headers }) {
    let wait = Number(headers['retry-after']) * _util_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2;
    if (Number.isNaN(wait) && headers['x-ratelimit-remaining'] === '0') {
        // Both ends of this interval are on GitHub's clock, which ours may not match.
        wait = Number(headers['x-ratelimit-reset']) * _util_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2 - Date.parse(headers.date ?? '');
    }
    return Number.isNaN(wait) ? undefined : Math.max(wait, 0) + _util_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2;
}
/** GraphQL reports errors with a 200. Returns each error's type and message, one per line. */
function graphqlErrors({ request, reply }) {
    if (reply.status !== 200 || !(0,_exchange_js__WEBPACK_IMPORTED_MODULE_1__/* .isGraphql */ .Mu)(request))
        return '';
    return (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .mappingOf */ .GS)((0,_exchange_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonOf */ .o_)(reply)).errors)
        .map(_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .mappingOf */ .GS)
        .flatMap(({ type, message }) => (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textsOf */ .CB)([type, message]))
        .join('\n');
}


/***/ }),

/***/ 59360:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ backoff)
/* harmony export */ });
/* harmony import */ var _clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97110);

/**
 * How long to wait after this many failures in a row, or undefined when it is time to give up. The
 * waits add up to about five minutes.
 */
function backoff(failures) {
    return failures > 10 ? undefined : Math.min(2 ** (failures - 1) * _clock_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2, _clock_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY);
}


/***/ }),

/***/ 84054:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ withDeadline)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);

/** Passes `work` a signal that aborts with `reason` once the time is up. */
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

/***/ 93489:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ Octokit),
/* harmony export */   q: () => (/* binding */ requestsThrough)
/* harmony export */ });
/* harmony import */ var _octokit_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14730);
/* harmony import */ var _octokit_plugin_paginate_rest__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93779);
/* harmony import */ var _octokit_plugin_rest_endpoint_methods__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49210);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7656);




/** As in `@actions/github`, which also loads an HTTP client that we do not use. */
const Octokit = _octokit_core__WEBPACK_IMPORTED_MODULE_0__/* .Octokit */ .E.plugin(_octokit_plugin_rest_endpoint_methods__WEBPACK_IMPORTED_MODULE_1__/* .restEndpointMethods */ ._, _octokit_plugin_paginate_rest__WEBPACK_IMPORTED_MODULE_2__/* .paginateRest */ .ud);
/**
 * Octokit's `request` option. The `fetch` gives only what Octokit reads of a `Response`, which is
 * costly to build. It also parses the body, because Octokit's scan for big integers is slow.
 */
function requestsThrough(send) {
    const fetch = async (url, message) => {
        const { status, headers, body } = await send(new URL(url), message);
        const text = () => new TextDecoder().decode(body);
        const bytes = () => new Uint8Array(body).buffer;
        const type = headers['content-type'] ?? 'text/plain';
        return {
            url,
            status,
            headers: new Map(Object.entries(headers)),
            text: () => Promise.resolve(text()),
            arrayBuffer: () => Promise.resolve(bytes()),
            get body() {
                if (/^application\/json\b/i.test(type))
                    return (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .qF)(text()) ?? text();
                return /^text\/|^(?!application\/octet-stream).*charset=utf-8/i.test(type)
                    ? text()
                    : bytes();
            },
        };
    };
    return { fetch, parseSuccessResponseBody: false };
}


/***/ }),

/***/ 66451:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ pollUntil)
/* harmony export */ });
/**
 * Returns the first value that is `done`, or else the last one seen. It always probes once more
 * after the deadline, so that waiting out a rate limit is not mistaken for a timeout.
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
