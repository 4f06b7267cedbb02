export const id = 3174;
export const ids = [3174];
export const modules = {

/***/ 757:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ watchTraffic)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/util/sha256.ts
var sha256 = __webpack_require__(36701);
// EXTERNAL MODULE: ./src/util/values.ts
var values = __webpack_require__(7656);
// EXTERNAL MODULE: ./src/github/exchange.ts
var github_exchange = __webpack_require__(93146);
// EXTERNAL MODULE: ./src/util/redact.ts
var redact = __webpack_require__(50767);
;// CONCATENATED MODULE: ./src/github/redactor.ts


const HIDDEN = '***';
const SECRET_HEADER = /authorization|cookie/i;
/** An App's token may have dots in it. */
const GITHUB_TOKEN = /(gh[pousr]|github_pat)_\w[\w.-]{15,}/g;
const JWT = /eyJ[\w-]{8,}\.[\w-]{2,}\.[\w-]*/g;
const QUERY = /\?[^\s"'<>)\\]+/g;
const SIGNED = /(sig|signature|token|jwt)=/i;
/** Hides known secrets, and anything else that looks like a credential. */
class Redactor {
    #secrets = new Set();
    #signedQueries = new Set();
    constructor(secrets) {
        for (const secret of secrets)
            this.learn(secret);
    }
    learn(secret) {
        // The second form is the secret as it appears inside a JSON string.
        if (typeof secret === 'string') {
            this.#secrets.add(secret).add(JSON.stringify(secret).slice(1, -1));
        }
    }
    /** The query of a redirect's target is a credential, whatever its parameters are called. */
    learnAddress({ search }) {
        this.#signedQueries.add(search);
    }
    text(text) {
        return (0,redact/* redact */.E)(text.replace(QUERY, (query) => SIGNED.test(query) || this.#signedQueries.has(query) ? `?${HIDDEN}` : query), [...this.#secrets])
            .replace(GITHUB_TOKEN, HIDDEN)
            .replace(JWT, HIDDEN);
    }
    headers(headers) {
        return (0,values/* mapValues */.LG)(headers, (value, name) => SECRET_HEADER.test(name) ? HIDDEN : this.text(value));
    }
}

;// CONCATENATED MODULE: ./src/github/capture.ts







const CAPTURE_FILE = 'capture.jsonl';
const MAX_BODY_LENGTH = 100_000;
/** Deletes the previous capture and returns a function that appends to this one. Never throws. */
function startCapture(options) {
    const { out, tokens, warn } = options;
    const file = (0,external_node_path_.join)(out, CAPTURE_FILE);
    const redactor = new Redactor(tokens);
    let { enabled } = options;
    const attempt = (verb, step) => {
        try {
            step();
        }
        catch (error) {
            enabled = false;
            warn(`Could not ${verb} ${file}: ${(0,errors/* messageOf */.bD)(error)}. The run goes on without a capture.`);
        }
    };
    attempt('remove', () => (0,external_node_fs_.rmSync)(file, { force: true }));
    return (exchange) => {
        if (!enabled)
            return;
        attempt('write', () => {
            (0,external_node_fs_.mkdirSync)(out, { recursive: true });
            (0,external_node_fs_.appendFileSync)(file, `${JSON.stringify(entryOf(exchange, redactor))}\n`, { mode: 0o600 });
        });
    };
}
function entryOf({ request, reply }, redactor) {
    const { method, url, headers, body } = request;
    redactor.learn(headers.authorization?.split(' ').at(-1));
    if (reply.headers.location)
        redactor.learnAddress(new URL(reply.headers.location, url));
    return {
        request: {
            method,
            url: redactor.text(url.href),
            headers: redactor.headers(headers),
            ...(body && textBody(body, redactor)),
        },
        reply: {
            status: reply.status,
            headers: redactor.headers(reply.headers),
            ...(reply.body.length > 0 && replyBody(reply, redactor)),
        },
    };
}
function replyBody(reply, redactor) {
    const isText = /^text\/|[/+](json|xml)\b/.test(reply.headers['content-type'] ?? '');
    return isText ? textBody((0,github_exchange/* textOf */.b6)(reply), redactor) : { binary: fingerprint(reply.body) };
}
/** The body is redacted before it is truncated, or half a token could remain. */
function textBody(text, redactor) {
    const value = (0,values/* parseJson */.qF)(text);
    const safe = redactor.text(value === undefined ? text : withoutSecretFields(value, redactor));
    if (safe.length > MAX_BODY_LENGTH) {
        return { body: safe.slice(0, MAX_BODY_LENGTH), cutFrom: safe.length };
    }
    return { body: (0,values/* parseJson */.qF)(safe) ?? safe };
}
function withoutSecretFields(value, redactor) {
    return JSON.stringify(value, (key, field) => {
        if (typeof field === 'string')
            return /(^|_)token$/.test(key) ? HIDDEN : field;
        if (key === 'variables' && Array.isArray(field)) {
            return field.map(values/* mappingOf */.GS).map((variable) => {
                redactor.learn(variable.value);
                return { ...variable, value: HIDDEN };
            });
        }
        // A token inside base64 would not be recognised, so only a hash is kept.
        const { encoding, content } = (0,values/* mappingOf */.GS)(field);
        return encoding === 'base64' && typeof content === 'string'
            ? { ...(0,values/* mappingOf */.GS)(field), content: fingerprint(Buffer.from(content, 'base64')) }
            : field;
    });
}
function fingerprint(bytes) {
    return { bytes: bytes.length, sha256: (0,sha256/* sha256 */.s)(bytes) };
}

// EXTERNAL MODULE: ./src/github/refusals.ts
var refusals = __webpack_require__(91062);
// EXTERNAL MODULE: ./src/model/settings.ts
var settings = __webpack_require__(34692);
// EXTERNAL MODULE: ./src/github/archive.ts
var archive = __webpack_require__(72441);
// EXTERNAL MODULE: ./src/util/cached.ts
var cached = __webpack_require__(47240);
// EXTERNAL MODULE: ./src/util/group-by.ts
var group_by = __webpack_require__(43405);
// EXTERNAL MODULE: ./src/util/lru.ts
var lru = __webpack_require__(417);
;// CONCATENATED MODULE: ./src/runner/assumptions/routes.ts
const REPOSITORY = '/repos/(?<owner>[^/]+/[^/]+)';
const WORKFLOW = `${REPOSITORY}/actions/workflows/(?<name>[^/]+)`;
/** The requests that some assumption listens to. */
const ROUTES = {
    user: 'GET /user',
    repository: `GET ${REPOSITORY}`,
    issuePlanning: 'GET /orgs/(?<owner>[^/]+)/(?<name>issue-types|issue-fields)',
    graphql: 'POST /graphql',
    workflows: `GET ${REPOSITORY}/actions/workflows`,
    enable: `PUT ${WORKFLOW}/enable`,
    disable: `PUT ${WORKFLOW}/disable`,
    dispatch: `POST ${WORKFLOW}/dispatches`,
    runs: `GET ${REPOSITORY}/actions(/workflows/(?<name>[^/]+))?/runs`,
    jobs: `GET ${REPOSITORY}/actions/runs/(?<name>\\d+)/jobs`,
    annotations: `GET ${REPOSITORY}/check-runs/(?<name>\\d+)/annotations`,
    artifacts: `GET ${REPOSITORY}/actions/runs/(?<name>\\d+)/artifacts`,
    allArtifacts: `GET ${REPOSITORY}/actions/artifacts`,
    issues: `GET ${REPOSITORY}/issues`,
    item: `GET ${REPOSITORY}/(issues|pulls)/\\d+`,
    newIssue: `POST ${REPOSITORY}/issues`,
    newPull: `POST ${REPOSITORY}/pulls`,
    newComment: `POST ${REPOSITORY}/issues/\\d+/comments`,
    newRelease: `POST ${REPOSITORY}/releases`,
    deleteRelease: `DELETE ${REPOSITORY}/releases/(?<name>\\d+)`,
    tag: `GET ${REPOSITORY}/git/ref/tags(/|%2F)(?<name>.+)`,
    checkRuns: `GET ${REPOSITORY}/commits/.+/check-runs`,
    analyses: `GET ${REPOSITORY}/code-scanning/analyses`,
    sarif: `GET ${REPOSITORY}/code-scanning/analyses/(?<name>\\d+)`,
    deleteAnalysis: `DELETE ${REPOSITORY}/code-scanning/analyses/(?<name>\\d+)`,
};
/** The artifacts that gh-aw leaves. */
const ARCHIVES = {
    agentArchive: /^([\da-f]{8}-)?agent(-output-fallback)?$/,
    handlersArchive: /^([\da-f]{8}-)?safe-outputs-items$/,
};
// Enterprise Server puts its API under a path.
const PATTERNS = Object.entries(ROUTES).map(([route, request]) => ({
    route: route,
    pattern: new RegExp(`^${request.replace(' ', ' (/api(/v3)?)?')}$`),
}));
/** `request` is such as `GET /user`. */
function subjectOf(request) {
    for (const { route, pattern } of PATTERNS) {
        const match = pattern.exec(request);
        const { owner = '', name = '' } = match?.groups ?? {};
        if (match)
            return { route, owner: owner.toLowerCase(), name: decodeURIComponent(name) };
    }
    return { owner: '', name: '' };
}
function routeOfArtifact(name) {
    return Object.entries(ARCHIVES).find(([, pattern]) => pattern.test(name))?.[0];
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/outputs/index.ts + 29 modules
var outputs = __webpack_require__(42451);
;// CONCATENATED MODULE: ./src/runner/assumptions/shapes.ts



/* The parts of GitHub's replies and gh-aw's artifacts that several assumptions read. */
const time = schemas/* string */.YjP().transform(Date.parse).pipe(schemas/* number */.aig());
const user = schemas/* object */.Ikc({ login: schemas/* string */.YjP() });
const refusal = schemas/* object */.Ikc({ message: schemas/* string */.YjP(), errors: schemas/* unknown */.L5J().optional() })
    .transform(({ message, errors }) => (errors ? `${message} ${JSON.stringify(errors)}` : message));
const dispatched = schemas/* object */.Ikc({ workflow_run_id: schemas/* number */.aig().optional() }).default({});
const run = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    name: schemas/* string */.YjP().nullish(),
    event: schemas/* string */.YjP(),
    status: schemas/* string */.YjP().nullish(),
    conclusion: schemas/* string */.YjP().nullish(),
    actor: user.nullish(),
    head_branch: schemas/* string */.YjP().nullish(),
    head_sha: schemas/* string */.YjP(),
    created_at: time,
    updated_at: time.optional(),
    path: schemas/* string */.YjP().optional(),
});
const runList = schemas/* object */.Ikc({ workflow_runs: schemas/* array */.YOg(run) })
    .transform(({ workflow_runs }) => workflow_runs);
const job = schemas/* object */.Ikc({
    id: schemas/* number */.aig().optional(),
    name: schemas/* string */.YjP().default(''),
    conclusion: schemas/* string */.YjP().nullish(),
    completed_at: time.nullish(),
    steps: schemas/* array */.YOg(schemas/* object */.Ikc({ conclusion: schemas/* string */.YjP().nullish() })).default([]),
});
const jobList = schemas/* object */.Ikc({ jobs: schemas/* array */.YOg(job) }).transform(({ jobs }) => jobs);
function hasSucceeded(jobs, pattern) {
    return jobs.some(({ name, conclusion }) => pattern.test(name) && conclusion === 'success');
}
const artifact = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    archive_download_url: schemas/* string */.YjP(),
    workflow_run: schemas/* object */.Ikc({ id: schemas/* number */.aig().optional() }).nullish(),
});
const artifactList = schemas/* object */.Ikc({ artifacts: schemas/* array */.YOg(artifact) })
    .transform(({ artifacts }) => artifacts);
function agentOutputIn(archive) {
    return (0,values/* mappingOf */.GS)((0,values/* parseJson */.qF)(archive.files().get('agent_output.json')));
}
/** The agent's items of the given types. */
function askedIn(archive, ...types) {
    return (0,values/* listOf */.c3)(agentOutputIn(archive).items)
        .map(values/* mappingOf */.GS)
        .filter((item) => types.includes(typeOf(item)));
}
function manifestIn(archive) {
    return linesIn(archive, 'safe-output-items.jsonl');
}
/** Undefined if there is no manifest. A line that is not a JSON object reads as an empty one. */
function linesIn(archive, file) {
    return archive
        .files()
        .get(file)
        ?.split('\n')
        .filter((line) => line.trim() !== '')
        .map((line) => (0,values/* mappingOf */.GS)((0,values/* parseJson */.qF)(line)));
}
function reportsFailure(archive) {
    return archive.files().has('safe-output-errors.json');
}
function typeOf({ type }) {
    return (0,outputs/* toolName */.Uf)((0,values/* textOf */.b6)(type) ?? '');
}

;// CONCATENATED MODULE: ./src/runner/assumptions/observations.ts








const FILES = [
    'agent_output.json',
    'safeoutputs.jsonl',
    'safe-output-items.jsonl',
    'safe-output-errors.json',
];
/** A 304 for a reply that is forgotten is no evidence. */
const BYTES_REMEMBERED = 8 * 2 ** 20;
/** Turns exchanges into observations. A body is decoded only on demand, and only once. */
class ExchangeReader {
    /** By URL. */
    #unchanged = new lru/* Lru */.K(BYTES_REMEMBERED, ({ bytes }) => bytes);
    #archives = new Map();
    read({ request, reply }) {
        const { method, url } = request;
        const line = `${method} ${url.pathname}`;
        const archive = this.#archiveAt(url, reply);
        const subject = archive ?? subjectOf(line);
        const content = (reply.status === 304 ? this.#unchanged.get(url.href) : undefined) ?? contentOf(reply, url);
        if (subject.route && !archive && content.status === 200 && reply.headers.etag) {
            this.#unchanged.set(url.href, content);
        }
        const seen = {
            ...subject,
            ...content,
            request: line,
            query: url.searchParams,
            isWrite: (0,github_exchange/* isWrite */.ao)(request),
            ok: content.status < 300,
            time: Date.parse(reply.headers.date ?? ''),
            sent: once(() => (0,github_exchange/* sentWith */.dl)(request)),
        };
        const listsArtifacts = seen.route === 'artifacts' || seen.route === 'allArtifacts';
        if (listsArtifacts && seen.ok)
            this.#expectArchives(seen);
        return seen;
    }
    #expectArchives(seen) {
        for (const { name, archive_download_url, workflow_run } of seen.read(artifactList)) {
            const route = routeOfArtifact(name);
            const run = seen.name || String(workflow_run?.id);
            if (route)
                this.#archives.set(archive_download_url, { route, owner: seen.owner, name: run });
        }
    }
    /** Follows an artifact through its redirects. */
    #archiveAt(url, { status, headers }) {
        const subject = this.#archives.get(url.href);
        if (subject && headers.location) {
            this.#archives.set(new URL(headers.location, url).href, subject);
        }
        return status === 200 ? subject : undefined;
    }
}
/**
 * Splits a repository's list of runs into one observation for each workflow in it. Each reads as a
 * `runList`, whatever shape is asked for, so that no run is parsed again.
 */
function partsOf(seen) {
    if (seen.route !== 'runs' || seen.name || !seen.ok)
        return [];
    const byFile = (0,group_by/* groupBy */.$)(seen.read(runList), ({ path = '' }) => external_node_path_.posix.basename(path.replace(/@.*/, '')));
    byFile.delete('');
    return [...byFile].map(([name, runs]) => ({ ...seen, name, read: () => runs }));
}
function contentOf(reply, url) {
    return {
        bytes: reply.body.length,
        status: reply.status,
        isOnlyPage: isFirstPage(url.searchParams) && !reply.headers.link?.includes('rel="next"'),
        read: (0,cached/* cached */.P)((shape) => shape.parse((0,github_exchange/* jsonOf */.o_)(reply))),
        files: once(() => (0,archive/* unpackNamed */.QJ)(reply.body, FILES)),
    };
}
function isFirstPage(query) {
    return (query.get('page') ?? '1') === '1';
}
function once(make) {
    let made;
    return () => (made ??= make());
}

;// CONCATENATED MODULE: ./src/runner/assumptions/monitor.ts

const LONGEST_EVIDENCE = 300;
const OFFLINE = 'Seen offline, which says nothing about GitHub: ';
/** Checks the assumptions against a run's HTTP exchanges. It never throws into the run. */
class AssumptionMonitor {
    #reader = new ExchangeReader();
    #findings = new Map();
    #listeners = new Map();
    constructor(assumptions, { offline }) {
        for (const [id, { belief, watch }] of Object.entries(assumptions)) {
            const decide = (holds, seen) => {
                // A contradiction overrides a confirmation. Otherwise the first evidence is kept.
                const status = this.#findings.get(id)?.status;
                if (status === 'contradicted' || (holds && status === 'confirmed'))
                    return;
                const evidence = (offline ? OFFLINE : '') + seen.slice(0, LONGEST_EVIDENCE);
                this.#findings.set(id, holds
                    ? { id, status: 'confirmed', ...(!offline && { evidence }) }
                    : { id, belief, status: 'contradicted', evidence });
            };
            const confirm = (evidence) => decide(true, evidence);
            const contradict = (evidence) => decide(false, evidence);
            for (const [route, listener] of watch?.({ confirm, contradict, decide }) ?? []) {
                this.#listeners.set(route, [...(this.#listeners.get(route) ?? []), listener]);
            }
        }
    }
    observe(exchange) {
        ignoringErrors(() => {
            const seen = this.#reader.read(exchange);
            this.#notify('any', seen);
            this.#notify(seen.route, seen);
            for (const part of partsOf(seen))
                this.#notify(seen.route, part);
        });
    }
    /** It leaves out those that are unverified. */
    findings() {
        return [...this.#findings.values()].sort((one, other) => one.id.localeCompare(other.id));
    }
    #notify(route, seen) {
        for (const listener of this.#listeners.get(route) ?? [])
            ignoringErrors(() => listener(seen));
    }
}
function ignoringErrors(work) {
    try {
        work();
    }
    catch {
        // A reply of an unexpected shape is not evidence either way.
    }
}

// EXTERNAL MODULE: ./src/util/clock.ts
var clock = __webpack_require__(97110);
;// CONCATENATED MODULE: ./src/runner/assumptions/assumption.ts
/** An assumption that listeners check. Each run gives them a new copy of `state` to share. */
function checked(row) {
    const { belief, ifFalse, state = {}, ...listeners } = row;
    const watch = (verdicts) => {
        const check = { ...structuredClone(state), ...verdicts };
        return Object.entries(listeners).map(([route, listen]) => [
            route,
            (seen) => listen(seen, check),
        ]);
    };
    return { belief, ifFalse, watch };
}
function seconds(milliseconds) {
    return `${Math.round(milliseconds / 1000)} s`;
}

;// CONCATENATED MODULE: ./src/runner/assumptions/beliefs/accounts.ts





const CREATIONS_PER_HOUR = 500;
const repository = schemas/* object */.Ikc({
    owner: schemas/* object */.Ikc({ login: schemas/* string */.YjP(), type: schemas/* string */.YjP() }),
    permissions: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* boolean */.zMY()).optional(),
});
const accounts = {
    'user-has-no-issue-types': checked({
        belief: "An organisation's lists of issue types and fields answer 404 for a user.",
        ifFalse: "In a user's repository, tests of types and fields fail instead of being skipped.",
        state: { users: new Set() },
        repository(seen, { users }) {
            const { login, type } = seen.read(repository).owner;
            if (type === 'User')
                users.add(login.toLowerCase());
        },
        issuePlanning(seen, { users, decide }) {
            const { owner, name, status } = seen;
            if (users.has(owner) && status < 500 && !refusesForRate(seen)) {
                decide(status === 404, `The ${name} of ${owner} answered ${status}.`);
            }
        },
    }),
    'app-permissions-all-false': checked({
        belief: "To an App's token, a repository's permissions all read false.",
        ifFalse: 'An App that may write could be refused.',
        state: { token: { isApp: false } },
        user(seen, { token }) {
            token.isApp = seen.status === 403 && !refusesForRate(seen);
        },
        repository(seen, { token, decide }) {
            const permissions = token.isApp ? seen.read(repository).permissions : undefined;
            if (!permissions)
                return;
            const held = Object.keys(permissions).filter((name) => permissions[name]);
            decide(held.length === 0, `An App's permissions in ${seen.owner} read: ${held.join(', ') || 'none'}.`);
        },
    }),
    'only-creation-is-limited': checked({
        belief: 'At our pace only creating content meets a secondary limit: no dispatch, enable, disable or 304.',
        ifFalse: 'A large suite waits for the limit, and aborts after an hour of that.',
        state: { writes: [] },
        any(seen, { writes, confirm, contradict }) {
            if (refusesForRate(seen) && /secondary|too quickly/i.test(seen.read(refusal))) {
                if (!createsContent(seen))
                    contradict(`${seen.request} met a secondary limit.`);
            }
            else if (seen.isWrite && seen.ok) {
                if (seen.time - (writes.at(-CREATIONS_PER_HOUR) ?? -Infinity) < 60 * clock/* MINUTE */.pY) {
                    confirm(`More than ${CREATIONS_PER_HOUR} writes went through within an hour.`);
                }
                writes.push(seen.time);
            }
        },
    }),
};
function createsContent(seen) {
    if (seen.route === 'graphql') {
        return seen.isWrite && /\{\s*(create|add)/.test((0,values/* textOf */.b6)(seen.sent().query) ?? '');
    }
    return seen.request.startsWith('POST ') && !/\/(dispatches|(force-)?cancel)$/.test(seen.request);
}
function refusesForRate(seen) {
    if (seen.status === 429)
        return true;
    return seen.status === 403 && /rate.limit|too quickly/i.test(seen.read(refusal));
}

;// CONCATENATED MODULE: ./src/runner/assumptions/beliefs/artifacts.ts



const artifacts = {
    'agent-output': checked({
        belief: 'An agent job that succeeds leaves agent_output.json in the artifact "agent".',
        ifFalse: 'Every test fails for a missing output.',
        state: { runs: new Set() },
        jobs: (seen, { runs }) => hasSucceeded(seen.read(jobList), /^agent$/) && runs.add(seen.name),
        artifacts(seen, { runs, contradict }) {
            if (runs.has(seen.name) &&
                seen.isOnlyPage &&
                !hasArtifact(seen, /^agent(-output-fallback)?$/)) {
                contradict(describeArtifacts(seen));
            }
        },
        agentArchive(seen, { runs, confirm, contradict }) {
            if (Array.isArray(agentOutputIn(seen).items)) {
                confirm(`Run ${seen.name} left agent_output.json with its items.`);
            }
            else if (runs.has(seen.name)) {
                contradict(`Run ${seen.name} left no agent_output.json with a list of items.`);
            }
        },
    }),
    'called-artifact-prefix': checked({
        belief: "A called workflow's artifacts have a prefix of eight hexadecimal digits.",
        ifFalse: 'Tests of call-workflow fail.',
        state: { runs: new Set() },
        jobs: (seen, { runs }) => hasSucceeded(seen.read(jobList), / \/ agent$/) && runs.add(seen.name),
        artifacts(seen, { runs, decide }) {
            if (runs.has(seen.name) && seen.isOnlyPage) {
                decide(hasArtifact(seen, /^[\da-f]{8}-agent(-output-fallback)?$/), describeArtifacts(seen));
            }
        },
    }),
    'asset-hash': checked({
        belief: 'In safeoutputs.jsonl, each upload_asset has the SHA-256 of its content as "sha".',
        ifFalse: 'Tests of upload-asset fail, and an asset on an existing branch stays behind.',
        agentArchive(seen, { decide }) {
            const calls = linesIn(seen, 'safeoutputs.jsonl') ?? [];
            for (const { sha } of calls.filter((call) => typeOf(call) === 'upload_asset')) {
                const hash = (0,values/* textOf */.b6)(sha) ?? 'none';
                decide(/^[\da-f]{64}$/.test(hash), `An asset of run ${seen.name} has as its sha: ${hash}.`);
            }
        },
    }),
    'manifest-shape': checked({
        belief: "Each line of gh-aw's manifest has a type, and a new issue's has its number and repo.",
        ifFalse: 'Outputs that cannot be read back, or that carry no marker, count as missing.',
        handlersArchive(seen, { contradict, decide }) {
            const manifest = manifestIn(seen);
            if (!manifest && !reportsFailure(seen)) {
                contradict(`Run ${seen.name} left no safe-output-items.jsonl.`);
            }
            for (const line of manifest ?? []) {
                const isLocated = Number(line.number) > 0 && typeof line.repo === 'string';
                decide(typeof line.type === 'string' && (typeOf(line) !== 'create_issue' || isLocated), `A manifest line of run ${seen.name} has: ${Object.keys(line).join(', ') || 'no JSON object'}.`);
            }
        },
    }),
    // This can only be contradicted, because a false success looks the same as a true one.
    'manifest-omits-failures': checked({
        belief: 'The manifest has no line for an output that was skipped or failed.',
        ifFalse: 'An output that cannot be read back could pass without having landed.',
        handlersArchive(seen, { contradict }) {
            for (const line of manifestIn(seen) ?? []) {
                const status = line.success === false ? 'failed' : ((0,values/* textOf */.b6)(line.status) ?? '');
                if (/fail|error|skip|cancel/i.test(status)) {
                    contradict(`Run ${seen.name} logged ${typeOf(line)} as ${status}.`);
                }
            }
        },
    }),
};
function hasArtifact(artifacts, pattern) {
    return artifacts.read(artifactList).some(({ name }) => pattern.test(name));
}
function describeArtifacts(artifacts) {
    const names = artifacts.read(artifactList).map(({ name }) => name);
    return `Run ${artifacts.name} has these artifacts: ${names.join(', ') || 'none'}.`;
}

;// CONCATENATED MODULE: ./src/runner/assumptions/beliefs/handlers.ts





/** A little less than the time for which a test looks for an output. */
const OUTPUT_WAIT = 20 * clock/* SECOND */.Z2;
const checkRunCount = schemas/* object */.Ikc({ total_count: schemas/* number */.aig() });
const handlers = {
    'called-job-names': checked({
        belief: 'The jobs of a called workflow are named "CALLER / JOB".',
        ifFalse: 'Tests of call-workflow fail.',
        state: { jobsByRun: new Map() },
        jobs(seen, { jobsByRun }) {
            const jobs = seen.read(jobList).filter(({ conclusion }) => conclusion !== 'skipped');
            const called = jobs.map(({ name }) => name).filter((name) => /^call-| \/ /.test(name));
            jobsByRun.set(seen.name, called);
        },
        agentArchive(seen, { jobsByRun, decide }) {
            const jobs = jobsByRun.get(seen.name) ?? [];
            for (const item of askedIn(seen, 'call_workflow')) {
                const worker = (0,values/* textOf */.b6)(item.workflow_name) ?? '';
                // A caller may have any display name, so only the form is checked.
                const own = jobs.find((name) => name.includes(' / '));
                const job = own ?? jobs[0];
                if (worker && job) {
                    decide(job === own, `Run ${seen.name} called ${worker}, and has the job "${job}".`);
                }
            }
        },
    }),
    // A dispatched run that neither we nor an agent asked for must come from the central router.
    'routed-run-knows-item': checked({
        belief: 'The aw_context of a routed command gives the handlers their triggering item.',
        ifFalse: 'Tests of centralized commands pass offline and fail on GitHub.',
        state: {
            askedFor: new Set(),
            routed: new Set(),
            untargeted: new Map(),
        },
        dispatch: (seen, { askedFor }) => askedFor.add(stemOf(seen.name)),
        runs(seen, { askedFor, routed }) {
            if (!seen.name || askedFor.has(stemOf(seen.name)))
                return;
            for (const { id, event } of seen.read(runList)) {
                if (event === 'workflow_dispatch')
                    routed.add(String(id));
            }
        },
        agentArchive(seen, { askedFor, routed, untargeted }) {
            for (const item of askedIn(seen, 'dispatch_workflow')) {
                askedFor.add((0,values/* textOf */.b6)(item.workflow_name));
            }
            const item = askedIn(seen, 'add_comment', 'add_labels').find((one) => !one.item_number);
            if (item && routed.has(seen.name))
                untargeted.set(seen.name, typeOf(item));
        },
        handlersArchive(seen, { untargeted, decide }) {
            const type = untargeted.get(seen.name);
            if (!type || reportsFailure(seen))
                return;
            const isDone = (manifestIn(seen) ?? []).some((line) => typeOf(line) === type);
            decide(isDone, `The routed run ${seen.name} ${isDone ? 'did' : 'skipped'} its ${type}, which named no item.`);
        },
    }),
    'check-run-name': checked({
        belief: 'A check run is by default named after its workflow, followed by "(Result)".',
        ifFalse: 'Tests of create-check-run that set no name fail.',
        state: {
            titles: new Map(),
            /** The default names of reported check runs, each with the time when we first looked for it. */
            awaited: new Map(),
        },
        runs(seen, { titles }) {
            for (const { id, name } of seen.read(runList))
                titles.set(String(id), name ?? '');
        },
        handlersArchive(seen, { titles, awaited }) {
            if (manifestIn(seen)?.some((line) => typeOf(line) === 'create_check_run')) {
                awaited.set(`${titles.get(seen.name) ?? ''} (Result)`, undefined);
            }
        },
        checkRuns(seen, { awaited, confirm, contradict }) {
            const name = seen.query.get('check_name') ?? '';
            if (!awaited.has(name))
                return;
            const firstLook = awaited.get(name) ?? seen.time;
            awaited.set(name, firstLook);
            if (seen.read(checkRunCount).total_count > 0)
                confirm(`A check run is named "${name}".`);
            else if (seen.time - firstLook >= OUTPUT_WAIT) {
                contradict(`A run reports a check run, but none is named "${name}".`);
            }
        },
    }),
};
function stemOf(file) {
    return file.replace(/(\.lock)?\.ya?ml$/, '');
}

// EXTERNAL MODULE: ./src/github/job-log.ts
var job_log = __webpack_require__(56483);
;// CONCATENATED MODULE: ./src/runner/assumptions/beliefs/jobs.ts





const MAX_LEAD = 10 * clock/* SECOND */.Z2;
const MAX_LAG = 2 * clock/* MINUTE */.pY;
const annotations = schemas/* array */.YOg(schemas/* object */.Ikc({ annotation_level: schemas/* string */.YjP().nullish(), message: schemas/* string */.YjP().nullish() }));
const jobs = {
    'update-marks-end': checked({
        belief: "A completed run's updated_at is when its last job ended, or at most two minutes later.",
        ifFalse: "Cleanup leaves a run's last outputs behind, or takes a later copy for one of them.",
        state: { updates: new Map() },
        runs(seen, { updates }) {
            for (const { id, status, updated_at } of seen.read(runList)) {
                if (status === 'completed' && updated_at)
                    updates.set(String(id), updated_at);
            }
        },
        jobs(seen, { updates, decide }) {
            const updated = updates.get(seen.name);
            const ends = seen.read(jobList).flatMap(({ completed_at }) => completed_at ?? []);
            if (updated === undefined || ends.length === 0 || !seen.isOnlyPage)
                return;
            const lag = updated - Math.max(...ends);
            decide(lag >= -MAX_LEAD && lag <= MAX_LAG, `Run ${seen.name} was last updated ${seconds(Math.abs(lag))} ${lag < 0 ? 'before' : 'after'} its last job ended.`);
        },
    }),
    'lost-runner-annotation': checked({
        belief: 'A job whose runner is lost has an annotation that says so, in words that we know.',
        ifFalse: 'Unless it left a step unfinished, its test fails instead of being tried again.',
        state: { lost: new Set() },
        // A lost runner leaves its job failed, with a step that never finished.
        jobs(seen, { lost }) {
            for (const { id, conclusion, steps } of seen.read(jobList)) {
                const ends = steps.map((step) => step.conclusion);
                const isCutOff = ends.some((end) => !end) && !ends.includes('failure');
                if (conclusion === 'failure' && isCutOff)
                    lost.add(String(id));
            }
        },
        annotations(seen, { lost, decide }) {
            if (!lost.has(seen.name) || !seen.isOnlyPage)
                return;
            const errors = seen
                .read(annotations)
                .flatMap(({ annotation_level: level, message }) => level === 'failure' && message ? [message] : []);
            decide(errors.some((message) => job_log/* LOST_RUNNER */.k8.test(message)), `Job ${seen.name} never ended a step, and has these errors: ${errors.join(' ') || 'none'}`);
        },
    }),
};

;// CONCATENATED MODULE: ./src/runner/assumptions/beliefs/lists.ts





const LIST_LAG = 30 * clock/* SECOND */.Z2;
const issue = schemas/* object */.Ikc({ number: schemas/* number */.aig(), created_at: time })
    .transform(({ number, created_at }) => ({ number, createdAt: created_at }));
const issues = schemas/* array */.YOg(issue);
const discussion = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    url: schemas/* string */.YjP(),
    createdAt: time,
    updatedAt: time,
});
const discussionReply = schemas/* object */.Ikc({
    data: schemas/* object */.Ikc({
        createDiscussion: schemas/* object */.Ikc({ discussion }).optional(),
        repository: schemas/* object */.Ikc({
            discussion: discussion.optional(),
            discussions: schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(discussion), pageInfo: schemas/* object */.Ikc({ hasNextPage: schemas/* boolean */.zMY() }) })
                .optional(),
        })
            .optional(),
    }),
});
const lists = {
    'issues-listed-promptly': checked({
        belief: 'A list of issues since some time shows a new issue or pull request within 30 s.',
        ifFalse: 'An output is missed: a test fails, or passes despite a duplicate that stays open.',
        state: { known: new Map() },
        newIssue: noteIssue,
        newPull: noteIssue,
        item: noteIssue,
        issues(seen, check) {
            const since = seen.query.get('since');
            if (!since || seen.query.get('state') !== 'all' || !seen.isOnlyPage)
                return;
            const list = { items: seen.read(issues), since: Date.parse(since), time: seen.time };
            checkList(seen.owner, list, check);
        },
    }),
    'discussions-listed-promptly': checked({
        belief: 'Discussions can be listed by their last update, and a new one shows within 30 s.',
        ifFalse: 'An output is missed: a test fails, or passes despite a duplicate that stays open.',
        state: { known: new Map() },
        graphql(seen, check) {
            const { createDiscussion, repository } = seen.read(discussionReply).data;
            const one = createDiscussion?.discussion ?? repository?.discussion;
            const home = one?.url.split('/').slice(-4, -2).join('/').toLowerCase() ?? '';
            if (one)
                check.known.set(`${home}#${one.number}`, one.createdAt);
            const { owner, repo, after } = (0,values/* mappingOf */.GS)(seen.sent().variables);
            if (!repository?.discussions || after)
                return;
            const name = `${(0,values/* textOf */.b6)(owner) ?? ''}/${(0,values/* textOf */.b6)(repo) ?? ''}`.toLowerCase();
            const { nodes, pageInfo } = repository.discussions;
            const misplaced = nodes.find(({ updatedAt }, index) => updatedAt > (nodes[index - 1]?.updatedAt ?? Infinity));
            if (misplaced) {
                check.contradict(`${name}#${misplaced.number} was listed after an older discussion.`);
            }
            const since = pageInfo.hasNextPage ? (nodes.at(-1)?.updatedAt ?? Infinity) : 0;
            checkList(name, { items: nodes, since, time: seen.time }, check);
        },
    }),
};
function noteIssue(seen, { known }) {
    const { number, createdAt } = seen.read(issue);
    known.set(`${seen.owner}#${number}`, createdAt);
}
/** The list should hold every item that was created after `since`. */
function checkList(repository, list, { known, confirm, contradict }) {
    const listed = new Map(list.items.map((one) => [`${repository}#${one.number}`, one.createdAt]));
    for (const [item, createdAt] of known) {
        const age = list.time - createdAt;
        const isDue = item.startsWith(`${repository}#`) && createdAt > list.since && age > LIST_LAG;
        if (isDue && !listed.has(item)) {
            contradict(`${item} was not listed ${seconds(age)} after it was created.`);
        }
    }
    for (const [item, createdAt] of listed) {
        const age = list.time - createdAt;
        if (age <= LIST_LAG)
            confirm(`${item} was listed within ${seconds(age)}.`);
    }
}

// EXTERNAL MODULE: ./src/outputs/gh-aw/names.ts
var names = __webpack_require__(11607);
;// CONCATENATED MODULE: ./src/runner/assumptions/beliefs/objects.ts




const release = schemas/* object */.Ikc({ id: schemas/* number */.aig(), tag_name: schemas/* string */.YjP() });
const pull = schemas/* object */.Ikc({ number: schemas/* number */.aig(), draft: schemas/* boolean */.zMY() });
const assigned = schemas/* object */.Ikc({
    assignees: schemas/* array */.YOg(schemas/* object */.Ikc({ login: schemas/* string */.YjP(), type: schemas/* string */.YjP() })).nullish(),
});
const objects = {
    'release-leaves-tag': checked({
        belief: 'Deleting a release keeps its tag.',
        ifFalse: 'Only the offline GitHub is wrong: cleanup looks before it deletes the tag.',
        state: { tagsById: new Map(), orphaned: new Set() },
        newRelease(seen, { tagsById }) {
            const { id, tag_name } = seen.read(release);
            tagsById.set(String(id), `${seen.owner} ${tag_name}`);
        },
        deleteRelease: (seen, { tagsById, orphaned }) => seen.ok && orphaned.add(tagsById.get(seen.name)),
        tag({ owner, name, status }, { orphaned, confirm, contradict }) {
            if (!orphaned.delete(`${owner} ${name}`))
                return;
            if (status === 200)
                confirm(`The tag ${name} outlived its release.`);
            if (status === 404)
                contradict(`The tag ${name} went with its release.`);
        },
    }),
    'drafts-allowed': checked({
        belief: 'Every repository allows draft pull requests, a private one on the Free plan too.',
        ifFalse: 'Tests that need a draft fail instead of being skipped.',
        newPull(seen, { contradict, decide }) {
            if (seen.sent().draft !== true)
                return;
            if (seen.ok) {
                const { number, draft } = seen.read(pull);
                decide(draft, `${seen.owner}#${number} was asked for as a draft, and is ${draft ? 'one' : 'none'}.`);
            }
            else if (/draft/i.test(seen.read(refusal))) {
                contradict(`${seen.owner} answered: ${seen.read(refusal)}`);
            }
        },
    }),
    'copilot-login': checked({
        belief: 'As an assignee, Copilot reads back as Copilot or copilot-swe-agent.',
        ifFalse: 'Tests of assign-to-agent fail.',
        item(seen, { decide }) {
            for (const { login, type } of seen.read(assigned).assignees ?? []) {
                if ((0,names/* isCopilot */.vM)(login) || (type === 'Bot' && /copilot|swe-agent/i.test(login))) {
                    decide((0,names/* isCopilot */.vM)(login), `An assignee read back as ${login}.`);
                }
            }
        },
    }),
};

// EXTERNAL MODULE: ./src/github/time.ts
var github_time = __webpack_require__(58074);
;// CONCATENATED MODULE: ./src/runner/assumptions/beliefs/runs.ts






const LISTING_DELAY = 2 * clock/* MINUTE */.pY;
/** GitHub ends a request that takes longer. */
const LONGEST_REQUEST = 10 * clock/* SECOND */.Z2;
const runs_pull = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    head: schemas/* object */.Ikc({ ref: schemas/* string */.YjP(), sha: schemas/* string */.YjP() }),
    base: schemas/* object */.Ikc({ ref: schemas/* string */.YjP() }),
});
const runs = {
    'dispatch-names-run': checked({
        belief: "A server gives a dispatch its run's id, or refuses the request for it by name.",
        ifFalse: "The run is found by listing, where the same user's dispatch could pass for ours.",
        dispatch(seen, { confirm, contradict }) {
            if (seen.sent().return_run_details !== true)
                return;
            if (seen.ok) {
                const id = seen.read(dispatched).workflow_run_id;
                if (id)
                    confirm(`The dispatch of ${seen.name} named run ${id}.`);
                else
                    contradict(`The dispatch of ${seen.name} answered ${seen.status} without a run id.`);
            }
            else if (/return_run_details|not a permitted key/.test(seen.read(refusal))) {
                confirm('The server refused return_run_details by name.');
            }
        },
    }),
    'runs-newest-first': checked({
        belief: "A workflow's runs are listed newest first.",
        ifFalse: 'Past a page of runs, tests fail as not started, and cleanup misses what their runs made.',
        runs(seen, { confirm, contradict }) {
            const runs = seen.read(runList);
            for (const [index, run] of runs.entries()) {
                const above = runs[index - 1] ?? run;
                const newerBy = run.created_at - above.created_at;
                if (newerBy < 0)
                    confirm(`The runs of ${seen.name || seen.owner} came newest first.`);
                // Runs of the same moment may come in any order.
                if (newerBy > github_time/* CLOCK_SLACK */.A) {
                    contradict(`Run ${above.id} was listed before run ${run.id}, which is ${seconds(newerBy)} newer.`);
                }
            }
        },
    }),
    'runs-listed-promptly': checked({
        belief: 'A new run is listed within two minutes.',
        ifFalse: 'A run outlives a cancellation, and what it makes stays behind.',
        state: { unlisted: new Map() },
        dispatch(seen, { unlisted }) {
            const id = seen.read(dispatched).workflow_run_id;
            if (id)
                unlisted.set(id, { file: seen.name, time: seen.time });
        },
        runs(seen, { unlisted, confirm, contradict }) {
            for (const [id, { file, time }] of unlisted) {
                if (file !== seen.name || !isFirstPage(seen.query))
                    continue;
                const runs = seen.read(runList);
                const waited = seen.time - time;
                if (runs.some((run) => run.id === id)) {
                    unlisted.delete(id);
                    if (waited <= LISTING_DELAY)
                        confirm(`Run ${id} was listed within ${seconds(waited)}.`);
                }
                else if (waited > LISTING_DELAY && (seen.isOnlyPage || runs.some((run) => run.id < id))) {
                    contradict(`Run ${id} was not listed ${seconds(waited)} after its dispatch.`);
                }
            }
        },
    }),
    'date-precedes-run': checked({
        belief: "GitHub's Date header is at most 2 s ahead of the creation time of a later run.",
        ifFalse: 'Our run is taken for an old one: the test fails, and its outputs stay behind.',
        state: {
            sentBetween: new Map(),
            // Writes go one at a time, so each was sent after the reply to the one before.
            lastWrite: { time: 0 },
        },
        enable(seen, { lastWrite }) {
            lastWrite.time = seen.time;
        },
        dispatch(seen, { sentBetween, lastWrite }) {
            const earliest = Math.max(lastWrite.time, seen.time - LONGEST_REQUEST);
            lastWrite.time = seen.time;
            sentBetween.set(seen.read(dispatched).workflow_run_id, { earliest, latest: seen.time });
        },
        runs(seen, { sentBetween, confirm, contradict }) {
            for (const { id, created_at } of seen.read(runList)) {
                const sent = sentBetween.get(id);
                if (!sent)
                    continue;
                const lead = sent.latest - created_at;
                if (lead <= github_time/* CLOCK_SLACK */.A)
                    confirm(`Run ${id} is no older than the Date of its dispatch.`);
                else if (created_at < sent.earliest - github_time/* CLOCK_SLACK */.A) {
                    contradict(`Run ${id} was created ${seconds(lead)} before the Date of its dispatch.`);
                }
            }
        },
    }),
    'run-actor': checked({
        belief: "A run's actor is the user whose token started it.",
        ifFalse: 'Tests of events fail as not started, and cleanup misses what their runs made.',
        state: { ours: new Set(), logins: [] },
        // The first request for the user is the main token's. A later one is the outsider's.
        user: (seen, { logins }) => logins.push(seen.ok ? seen.read(user).login : undefined),
        dispatch: (seen, { ours }) => ours.add(seen.read(dispatched).workflow_run_id),
        runs(seen, { ours, logins, decide }) {
            const [login] = logins;
            for (const { id, actor } of seen.read(runList)) {
                if (login === undefined || !ours.has(id))
                    continue;
                const found = actor?.login ?? 'null';
                decide(found === login, `Run ${id}, which ${login} started, has the actor ${found}.`);
            }
        },
    }),
    'pull-run-head-branch': checked({
        belief: "A run that a pull request, or a review of it, starts has that one's head branch.",
        ifFalse: 'Tests of these events fail as not started.',
        state: { pulls: [] },
        newPull: (seen, { pulls }) => pulls.push({ ...seen.read(runs_pull), openedAt: seen.time }),
        runs(seen, { pulls, confirm, contradict }) {
            for (const run of seen.read(runList)) {
                if (!run.event.startsWith('pull_request'))
                    continue;
                const branch = run.head_branch ?? '';
                // Any other branch may be that of somebody else's pull request.
                const isMisnamed = ({ head, base, number, openedAt }) => run.created_at >= openedAt - github_time/* CLOCK_SLACK */.A &&
                    (run.head_sha === head.sha ||
                        [base.ref, `${number}/merge`, `refs/pull/${number}/merge`].includes(branch));
                const evidence = `The ${run.event} run ${run.id} has the head_branch "${branch}".`;
                if (pulls.some(({ head }) => head.ref === branch))
                    confirm(evidence);
                else if (pulls.some(isMisnamed))
                    contradict(evidence);
            }
        },
    }),
};

;// CONCATENATED MODULE: ./src/runner/assumptions/beliefs/scanning.ts





const analyses = schemas/* array */.YOg(schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    analysis_key: schemas/* string */.YjP(),
    category: schemas/* string */.YjP().optional(),
    created_at: time,
}));
const scanning_location = schemas/* object */.Ikc({
    physicalLocation: schemas/* object */.Ikc({
        artifactLocation: schemas/* object */.Ikc({ uri: schemas/* string */.YjP() }),
        region: schemas/* object */.Ikc({ startLine: schemas/* number */.aig() }),
    }),
});
const result = schemas/* object */.Ikc({
    level: schemas/* string */.YjP().default('warning'),
    message: schemas/* object */.Ikc({ text: schemas/* string */.YjP() }),
    locations: schemas/* tuple */.PVZ([scanning_location], schemas/* unknown */.L5J()),
});
const resultsOrNone = schemas/* object */.Ikc({ runs: schemas/* array */.YOg(schemas/* object */.Ikc({ results: schemas/* array */.YOg(result) })) })
    .transform(({ runs }) => runs.flatMap(({ results }) => results))
    .catch([]);
const scanning = {
    'no-analyses-is-404': checked({
        belief: 'A repository without a code-scanning analysis answers their list with 404.',
        ifFalse: 'Only the offline GitHub is wrong: an empty list is understood too.',
        analyses(seen, { confirm, contradict }) {
            if (!isFirstPage(seen.query))
                return;
            if (seen.status === 404)
                confirm(`The analyses of ${seen.owner} answered 404.`);
            else if (seen.read(analyses).length === 0) {
                contradict(`The analyses of ${seen.owner} came as an empty list.`);
            }
        },
    }),
    'analysis-key': checked({
        belief: "An analysis's key or category starts with the path of the workflow that uploaded it.",
        ifFalse: 'Tests of code-scanning alerts fail, and their alerts stay behind.',
        state: { run: { start: Infinity, hasUploaded: false } },
        user: (seen, { run }) => (run.start = seen.time),
        jobs(seen, { run }) {
            run.hasUploaded ||= hasSucceeded(seen.read(jobList), /^upload_code_scanning_sarif$/);
        },
        analyses(seen, { run, decide }) {
            // GitHub's own set-up of CodeQL scans the commits that we publish.
            const recent = seen
                .read(analyses)
                .filter((one) => one.created_at >= run.start && !one.analysis_key.startsWith('dynamic/'));
            const named = recent.find(({ analysis_key, category = '' }) => [analysis_key, category].some((key) => /^\.github\/workflows\/[^:]+:/.test(key)));
            const analysis = named ?? recent[0];
            if (run.hasUploaded && analysis) {
                decide(analysis === named, `Analysis ${analysis.id} has the key "${analysis.analysis_key}".`);
            }
        },
    }),
    'sarif-reads-back': checked({
        belief: "An analysis's SARIF reads back with each result's level, place and message.",
        ifFalse: 'Tests of code-scanning alerts fail.',
        state: { asked: [] },
        agentArchive: (seen, { asked }) => asked.push(...askedIn(seen, 'create_code_scanning_alert')),
        sarif(seen, { asked, confirm, contradict }) {
            if (!seen.ok)
                return;
            const results = seen.read(resultsOrNone);
            if (results.length === 0) {
                contradict(`Analysis ${seen.name} lacks results with a place and a message.`);
            }
            for (const { level, message, locations } of results) {
                const { artifactLocation, region } = locations[0].physicalLocation;
                const found = `${level} at ${artifactLocation.uri}:${region.startLine}`;
                const places = asked.filter((item) => item.message === message.text).map(placeOf);
                if (places.includes(found))
                    confirm(`Analysis ${seen.name} read back with its ${found}.`);
                else if (places.length > 0)
                    contradict(`The ${places.join(' or ')} read back as ${found}.`);
            }
        },
    }),
    'analysis-is-deletable': checked({
        belief: 'The analysis that a test has just caused can be deleted.',
        ifFalse: 'Its alerts stay, and are reported as left over.',
        deleteAnalysis(seen, { confirm, contradict }) {
            if (seen.ok)
                confirm(`Analysis ${seen.name} was deleted.`);
            if (seen.status === 400) {
                contradict(`Deleting analysis ${seen.name} was refused: ${seen.read(refusal)}`);
            }
        },
    }),
};
function placeOf({ severity, file, line }) {
    const level = ((0,values/* textOf */.b6)(severity) ?? '').toLowerCase().replace(/^info$/, 'note');
    return `${level} at ${(0,values/* textOf */.b6)(file) ?? ''}:${Number(line)}`;
}

// EXTERNAL MODULE: ./src/suite/lock.ts
var lock = __webpack_require__(31821);
;// CONCATENATED MODULE: ./src/runner/assumptions/beliefs/workflows.ts







const REGISTRATION_DELAY = clock/* MINUTE */.pY;
/** Before its push, a run lists the workflows twice: to inspect them, and to disable them. */
const LOOKS_BEFORE_PUSH = 2;
/** How long an event may take to become a run. */
const DELIVERY = 30 * clock/* SECOND */.Z2;
/** A little less than the time for which a test waits for its run. */
const RUN_WAIT = 4 * clock/* MINUTE */.pY;
const EVENTS = {
    newIssue: 'issues',
    newPull: 'pull_request',
    newComment: 'issue_comment',
};
const workflowCount = schemas/* object */.Ikc({ total_count: schemas/* number */.aig() });
const workflows = {
    // The push goes over git, so it is not observed here. But the harness lists the workflows again
    // while one is missing, and once more after the tests. So a listing that two more follow lacked
    // one.
    'registration-is-prompt': checked({
        belief: 'GitHub registers a pushed workflow within a minute.',
        ifFalse: 'Its file is pushed again, and its test fails if that has not helped after ten minutes.',
        state: { looks: new Map() },
        workflows(seen, { looks, confirm, contradict }) {
            if (!isFirstPage(seen.query))
                return;
            const count = seen.read(workflowCount).total_count;
            const earlier = looks.get(seen.owner) ?? [];
            looks.set(seen.owner, [...earlier, { time: seen.time, count }]);
            const previous = earlier.at(-1);
            if (!previous)
                return;
            const pushedBy = earlier[LOOKS_BEFORE_PUSH]?.time ?? seen.time;
            const missingFor = (earlier.at(-2)?.time ?? pushedBy) - pushedBy;
            const waited = seen.time - pushedBy;
            if (missingFor > REGISTRATION_DELAY) {
                contradict(`A workflow was still unregistered ${seconds(missingFor)} after its push.`);
            }
            else if (count > previous.count && waited <= REGISTRATION_DELAY) {
                confirm(`New workflows were listed after a wait of ${seconds(waited)}.`);
            }
        },
    }),
    'enabled-hears-at-once': checked({
        belief: 'An event triggers a workflow that was enabled just before it.',
        ifFalse: 'Tests fail as not started.',
        state: { waiting: new Map() },
        enable: (seen, { waiting }) => seen.ok && waiting.set(keyOf(seen), { enabledAt: seen.time }),
        disable: (seen, { waiting }) => waiting.delete(keyOf(seen)),
        dispatch(seen, { waiting, contradict }) {
            const wasEnabled = waiting.delete(keyOf(seen));
            if (wasEnabled && !seen.ok && seen.read(refusal).includes('disabled workflow')) {
                contradict(`${seen.name} was enabled, and its dispatch refused as disabled.`);
            }
        },
        runs(seen, { waiting, confirm, contradict }) {
            const wait = waiting.get(keyOf(seen));
            if (!wait || !isFirstPage(seen.query))
                return;
            const { enabledAt } = wait;
            const run = seen.read(runList).findLast((one) => one.created_at >= enabledAt - github_time/* CLOCK_SLACK */.A);
            if (run) {
                waiting.delete(keyOf(seen));
                const after = Math.max(0, run.created_at - enabledAt);
                if (run.event !== 'workflow_dispatch' && after <= DELIVERY) {
                    confirm(`${seen.name} was triggered by ${run.event} ${seconds(after)} after it was enabled.`);
                }
                return;
            }
            wait.firstLook ??= seen.time;
            // A worker is enabled with its caller, but its runs are listed only after the caller ends.
            const isWorker = wait.firstLook - enabledAt > clock/* MINUTE */.pY;
            if (!isWorker && seen.time - wait.firstLook >= RUN_WAIT) {
                contradict(`${seen.name} had no run ${seconds(seen.time - enabledAt)} after it was enabled.`);
            }
        },
    }),
    'disabled-starts-nothing': checked({
        belief: 'Once a workflow is disabled, no event starts it.',
        ifFalse: 'Another workflow could spend money, or do what a test expects and make it pass.',
        state: {
            periods: new Map(),
            raised: [],
        },
        any({ route, owner, ok, time }, { raised }) {
            const event = route && EVENTS[route];
            if (event && ok)
                raised.push({ owner, event, time });
        },
        disable(seen, { periods }) {
            const earlier = periods.get(keyOf(seen)) ?? [];
            if (seen.ok)
                periods.set(keyOf(seen), [...earlier, { from: seen.time, until: Infinity }]);
        },
        // Even a request that failed may have taken effect.
        enable(seen, { periods }) {
            for (const period of periods.get(keyOf(seen)) ?? []) {
                period.until = Math.min(period.until, seen.time - github_time/* CLOCK_SLACK */.A);
            }
        },
        runs(seen, { periods, raised, confirm, contradict }) {
            for (const { from, until } of periods.get(keyOf(seen)) ?? []) {
                const runs = seen.read(runList);
                const during = runs.filter(({ created_at }) => created_at > from && created_at < until);
                const late = during.find(({ created_at }) => created_at > from + DELIVERY);
                if (late) {
                    contradict(`Run ${late.id} began ${seconds(late.created_at - from)} after ${seen.name} was disabled.`);
                }
                const ignored = raised.find(({ owner, event, time }) => owner === seen.owner &&
                    time > from &&
                    time < Math.min(until, seen.time - DELIVERY) &&
                    runs.some((run) => run.event === event));
                if (ignored && during.length === 0 && seen.isOnlyPage) {
                    confirm(`${seen.name} was not triggered by ${ignored.event} while it was disabled.`);
                }
            }
        },
    }),
    'nothing-left-running': checked({
        belief: "When a test's run has ended and its workflow is disabled, no other run of it does any work.",
        ifFalse: 'That run is cancelled, but what it has done by then is not checked.',
        state: { enabledPeriods: new Map() },
        enable: (seen, { enabledPeriods }) => enabledPeriods.set(keyOf(seen), { since: seen.time - github_time/* CLOCK_SLACK */.A, isOver: false }),
        disable(seen, { enabledPeriods }) {
            const period = enabledPeriods.get(keyOf(seen));
            if (period)
                period.isOver = seen.ok;
        },
        runs(seen, { enabledPeriods, confirm, contradict }) {
            const period = enabledPeriods.get(keyOf(seen));
            // The router is no test's own: it runs for every test's comments.
            if (!period?.isOver || lock/* ROUTER_FILE */.lF.endsWith(`/${seen.name}`))
                return;
            const runs = seen.read(runList).filter(({ created_at }) => created_at >= period.since);
            // Without a successful run, the test was cut short and its own run may still be going.
            if (!runs.some(({ conclusion }) => conclusion === 'success'))
                return;
            const busy = runs.find(({ status }) => status === 'in_progress');
            if (busy)
                contradict(`Run ${busy.id} was in progress after ${seen.name} was disabled.`);
            else if (runs.every(({ status }) => status === 'completed')) {
                confirm(`Every run of ${seen.name} had ended after it was disabled.`);
            }
        },
    }),
};
function keyOf({ owner, name }) {
    return `${owner} ${name}`;
}

;// CONCATENATED MODULE: ./src/runner/assumptions/table.ts









/**
 * What the harness or the offline GitHub relies on, and nobody has confirmed on GitHub. An id must
 * not change, because results store it and users quote it.
 */
const ASSUMPTIONS = {
    ...workflows,
    ...runs,
    ...jobs,
    ...lists,
    ...objects,
    ...scanning,
    ...accounts,
    ...artifacts,
    ...handlers,
    // No run can check these.
    'lost-runner-log-is-404': {
        belief: 'The log of a job whose runner is lost answers 404.',
        ifFalse: 'Only the offline GitHub is wrong: a log, or another refusal, is understood too.',
    },
    'lease-ref': {
        belief: 'GitHub accepts a push under refs/gh-aw-e2e/, and starts no workflow for it.',
        ifFalse: 'No run can begin, or each renewal of the lease starts a workflow.',
    },
    'post-step-after-timeout': {
        belief: "An action's post step runs after its job has timed out or been force-cancelled.",
        ifFalse: 'Workflows stay disabled and fixtures open until the next run, or the clean command.',
    },
    'samples-in-lock': {
        belief: 'Every gh-aw that has --use-samples puts the samples in the lock as GH_AW_SAMPLES.',
        ifFalse: 'Its locks are taken to call the engine, and are not started.',
    },
    'engine-log-formats': {
        belief: 'Claude, Codex and Copilot log each tool and skill as JSON events that we know.',
        ifFalse: 'Tests of tools and skills are skipped, or a use goes unseen and they fail or pass wrongly.',
    },
    'engine-cost-fields': {
        belief: "gh-aw's usage files give tokens, and the cost as ai_credits of one cent each.",
        ifFalse: 'A cost is unknown or wrong, and the budget stops a run too early or too late.',
    },
};

;// CONCATENATED MODULE: ./src/commands/traffic.ts






function watchTraffic(options, { progress }) {
    const { out, offline } = options;
    const requests = { total: 0, charged: 0, writes: 0 };
    const monitor = new AssumptionMonitor(ASSUMPTIONS, { offline });
    const capture = startCapture({
        out,
        enabled: options.capture,
        tokens: (0,settings/* secretsOf */.F)(options),
        warn: progress.warn,
    });
    const count = (exchange) => {
        requests.total++;
        if ((0,refusals/* costsQuota */.dl)(exchange))
            requests.charged++;
        if ((0,github_exchange/* isWrite */.ao)(exchange.request))
            requests.writes++;
        capture(exchange);
    };
    return {
        count,
        observe(exchange) {
            count(exchange);
            monitor.observe(exchange);
        },
        requests,
        assumptions: () => monitor.findings(),
    };
}


/***/ }),

/***/ 56483:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   VP: () => (/* binding */ TIMED_OUT),
/* harmony export */   k8: () => (/* binding */ LOST_RUNNER),
/* harmony export */   y0: () => (/* binding */ printedLines)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);

/** GitHub's messages, in a log or an annotation, for a job that was stopped from outside. */
const LOST_RUNNER = /^(##\[error\])?The (.*runner.* lost communication with the server|runner has received a shutdown signal|job was not acquired by Runner)/;
const TIMED_OUT = /^(##\[error\])?The job .*has exceeded the maximum execution time/;
const TIMESTAMP = /^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z ?/;
const END_GROUP = '##[endgroup]';
/** What the runner writes first under `Run …`: a script in cyan, or an action's inputs or variables. */
const ECHO_STARTS = ['\x1b[36;1m', 'with:', 'env:', END_GROUP];
function linesOf(log) {
    return log.split(/\r?\n/).map((line) => {
        const [prefix = ''] = TIMESTAMP.exec(line) ?? [];
        return { timestamp: prefix.trim(), text: line.slice(prefix.length) };
    });
}
/**
 * The lines that a job's steps printed, without times or colours. The runner also echoes each step's
 * script, inputs and variables, which would show a text that the step never came to print.
 */
function printedLines(log) {
    const lines = linesOf(log).map(({ text }) => text);
    const afterSetUp = lines.findIndex((line) => line.startsWith('Complete job name: ')) + 1;
    const printed = [];
    let isEcho = false;
    for (const [index, line] of lines.entries()) {
        // A step can open a group of its own that is called `Run …` too.
        isEcho ||=
            line.startsWith('##[group]Run ') &&
                ECHO_STARTS.some((start) => lines[index + 1]?.startsWith(start));
        if (index >= afterSetUp && !isEcho && !line.startsWith('##[debug]')) {
            printed.push((0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(line));
        }
        if (line === END_GROUP)
            isEcho = false;
    }
    return printed;
}


/***/ }),

/***/ 22653:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hq: () => (/* binding */ warningsIn),
/* harmony export */   R4: () => (/* binding */ errorsIn),
/* harmony export */   zU: () => (/* binding */ excerptOf)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _job_log_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56483);


const MOST_LINES = 12;
/** A shell step's error is only its exit code, so what went before says more. */
const LINES_BEFORE = 6;
const LONGEST_LINE = 300;
const ERROR = '##[error]';
const WARNING = '##[warning]';
/** A job log's first error from `since` on, with what led up to it and the errors that follow. */
function errorsIn(log, since = 0) {
    const lines = (0,_job_log_js__WEBPACK_IMPORTED_MODULE_1__/* .linesOf */ .Dx)(log).filter(({ text }) => text.trim() !== '');
    const isError = (text) => text.startsWith(ERROR);
    // An earlier step may have been allowed to fail.
    const found = lines.findIndex(({ text, timestamp }) => isError(text) && !(Date.parse(timestamp) < since));
    const texts = lines.map(({ text }) => text);
    const before = found < 0 ? texts : texts.slice(0, found);
    // A step opens with a group that lists its script and environment.
    const output = before.slice(before.findLastIndex((text) => text.endsWith('##[endgroup]')) + 1);
    return excerptOf([...output.slice(-LINES_BEFORE), ...texts.slice(before.length).filter(isError)]);
}
/** Why a job that succeeded may have left something undone. */
function warningsIn(log) {
    const texts = (0,_job_log_js__WEBPACK_IMPORTED_MODULE_1__/* .linesOf */ .Dx)(log).map(({ text }) => text);
    return excerptOf(texts.filter((text) => text.startsWith(WARNING) || text.startsWith(ERROR)));
}
/** Few lines, and short ones. */
function excerptOf(texts) {
    return texts
        .slice(0, MOST_LINES)
        .flatMap((text) => text.split(/\r?\n/, MOST_LINES))
        .slice(0, MOST_LINES)
        .map(clip);
}
/** It cuts between words, because half a token would escape redaction. */
function clip(line) {
    const plain = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(line.slice(0, 10 * LONGEST_LINE));
    if (plain.length <= LONGEST_LINE && line.length <= 10 * LONGEST_LINE)
        return plain;
    return `${plain.slice(0, LONGEST_LINE).replace(/[\w+/=.%-]*$/, '')}…`;
}


/***/ }),

/***/ 34692:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ secretsOf)
/* harmony export */ });
/** The tokens that a run holds, none of which may get into what it writes. */
function secretsOf(settings) {
    const { token, githubToken, outsiderToken, jiraToken, linearToken } = settings;
    return [token, githubToken, outsiderToken, jiraToken, linearToken].flatMap((one) => one ?? []);
}


/***/ }),

/***/ 93081:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ Budget),
  I: () => (/* binding */ spendOf)
});

// EXTERNAL MODULE: ./src/github/runs.ts
var github_runs = __webpack_require__(1281);
// EXTERNAL MODULE: ./src/model/plan.ts
var model_plan = __webpack_require__(67978);
// EXTERNAL MODULE: ./src/github/artifacts.ts
var github_artifacts = __webpack_require__(4616);
// EXTERNAL MODULE: ./src/util/values.ts
var values = __webpack_require__(7656);
// EXTERNAL MODULE: ./src/outputs/evidence/run-record.ts
var run_record = __webpack_require__(30865);
// EXTERNAL MODULE: ./src/outputs/gh-aw/json-lines.ts
var json_lines = __webpack_require__(78103);
;// CONCATENATED MODULE: ./src/outputs/live/usage.ts





const USD_PER_CREDIT = 0.01;
/** The jobs that call a model besides the agent's. */
const OTHER_MODEL_JOBS = ['detection', 'evals'];
const UNKNOWN = {};
/** One entry for each agent of the run that called an engine. It never rejects. */
async function readUsage(github, jobLists, run, workflows) {
    const engines = workflows.filter(model_plan/* callsEngine */.U5);
    const isEngine = engines.some(({ name }) => name === run.workflow);
    const mayCallEngine = engines.some(({ name }) => name !== run.workflow);
    if (engines.length === 0)
        return [];
    try {
        const started = (await jobLists.of(run)).filter((job) => job.conclusion !== 'skipped');
        const own = started.filter(({ name }) => isEngine && name === 'agent');
        const called = started.filter(({ name }) => mayCallEngine && name.endsWith(' / agent'));
        if (own.length + called.length === 0)
            return [];
        const artifacts = await (0,github_artifacts/* listArtifacts */.wn)(github, run);
        const usages = await Promise.all([
            ...own.map(() => usageOfAgent(github, artifacts, false, 0)),
            ...called.map((_, index) => usageOfAgent(github, artifacts, true, index)),
        ]);
        // Only the usage artifact has the figures of the other jobs.
        const isUnreported = started.some(({ name }) => OTHER_MODEL_JOBS.includes(name.split(' / ').at(-1) ?? '')) &&
            (0,run_record/* artifactsNamed */.x)(artifacts, 'usage', own.length === 0).length === 0;
        return isUnreported ? usages.map((usage) => sumUsage([usage, UNKNOWN])) : usages;
    }
    catch {
        return [UNKNOWN];
    }
}
/** A cost is given as soon as a part of it is known, and marked if another is not. */
function sumUsage(parts) {
    const costUsd = sum(parts.map((part) => part.costUsd));
    const isPartial = parts.some((part) => part.costUsd === undefined || part.costIsPartial);
    return {
        inputTokens: sum(parts.map((part) => part.inputTokens)),
        outputTokens: sum(parts.map((part) => part.outputTokens)),
        costUsd: costUsd && Number(costUsd.toFixed(6)),
        costIsPartial: (costUsd !== undefined && isPartial) || undefined,
    };
}
/** Older versions of gh-aw, and runs that were cut short, have the figures only in `agent`. */
async function usageOfAgent(github, artifacts, called, index) {
    const artifact = (0,run_record/* artifactsNamed */.x)(artifacts, 'usage', called)[index] ??
        (0,run_record/* artifactsNamed */.x)(artifacts, 'agent', called)[index];
    if (!artifact)
        return UNKNOWN;
    return usageIn(await (0,github_artifacts/* readArtifact */.R9)(github, artifact, (path) => /usage\.jsonl?$/.test(path)));
}
/** `files` are those of gh-aw's usage artifact, by their paths. */
function usageIn(files) {
    const others = OTHER_MODEL_JOBS.flatMap((job) => usageOfJob(files, job) ?? []);
    return sumUsage([usageOfJob(files, 'agent') ?? UNKNOWN, ...others]);
}
/** gh-aw writes zeros where it has no figures, so only records with tokens or credits count. */
function usageOfJob(files, job) {
    const sources = [
        [(0,values/* parseJson */.qF)(files.get(`${job}_usage.json`))].filter(values/* isMapping */.pi),
        (0,json_lines/* jsonLines */.i)(files.get(`${job}_usage.jsonl`)),
        (0,json_lines/* jsonLines */.i)(files.get(`${job}/token_usage.jsonl`)),
    ];
    const readings = sources
        .map((records) => records.map(usageOfRecord).filter((one) => Object.values(one).some(Boolean)))
        .filter((records) => records.length > 0)
        .map(sumUsage);
    return readings.find(({ costUsd }) => costUsd !== undefined) ?? readings[0];
}
function usageOfRecord(record) {
    const credits = amountOf(record.ai_credits_this_response ?? record.ai_credits);
    const tokens = (value) => Number.isInteger(value) ? amountOf(value) : undefined;
    return {
        inputTokens: tokens(record.input_tokens),
        outputTokens: tokens(record.output_tokens),
        costUsd: credits && credits * USD_PER_CREDIT,
    };
}
function amountOf(value) {
    return typeof value === 'number' && value > 0 ? value : undefined;
}
function sum(amounts) {
    const known = amounts.filter((amount) => amount !== undefined);
    return known.length > 0 ? known.reduce((total, amount) => total + amount) : undefined;
}

;// CONCATENATED MODULE: ./src/outputs/live/budget.ts



/** What is added, at the least, for a run that does not report its full cost. */
const ASSUMED_COST_USD = 1;
/** What the engines have cost so far, and whether another test may start. */
class Budget {
    #github;
    #jobLists;
    #limitUsd;
    #charged = new Set();
    /** One for each agent that ran. */
    #charges = [];
    constructor(github, jobLists, limitUsd) {
        this.#github = github;
        this.#jobLists = jobLists;
        this.#limitUsd = limitUsd;
    }
    /** Counts each of these runs, once. */
    async charge({ name, workflows }, runs) {
        for (const run of runs.filter(({ id }) => !this.#charged.has(id))) {
            const usages = await readUsage(this.#github, this.#jobLists, run, workflows);
            // One that is still queued may yet get to its agent.
            if (usages.length > 0 || run.conclusion)
                this.#charged.add(run.id);
            this.#charges.push(...usages.map((usage) => ({ test: name, usage })));
        }
    }
    /**
     * Counts the runs that an ended test started and never followed, such as the worker of a caller
     * that failed. `since` is on GitHub's clock. It never rejects.
     */
    async chargeRest(plan, since) {
        if (!plan.workflows.some(model_plan/* callsEngine */.U5))
            return;
        try {
            for (const { file } of plan.workflows) {
                const runs = await (0,github_runs/* runsSince */.NV)(this.#github, plan.repository, file, since);
                await this.charge(plan, runs.filter(({ conclusion }) => conclusion !== 'skipped'));
            }
        }
        catch {
            this.#charges.push({ test: plan.name, usage: {} });
        }
    }
    /** A test's usage over all of its attempts. */
    usageOf(name) {
        const usages = this.#charges.filter(({ test }) => test === name).map(({ usage }) => usage);
        return usages.length > 0 ? sumUsage(usages) : undefined;
    }
    /** Why no more tests may start, once the budget is used up. */
    whyExhausted() {
        const usages = this.#charges.map(({ usage }) => usage);
        const assumed = Math.max(ASSUMED_COST_USD, ...usages.map(({ costUsd = 0 }) => costUsd));
        const unknown = usages.filter(isUnknown).length;
        const spent = totalCost(usages) + unknown * assumed;
        if (spent < this.#limitUsd)
            return undefined;
        const basis = unknown > 0 ? `, counting $${assumed.toFixed(2)} for each run of unknown cost` : '';
        return `The budget of $${this.#limitUsd} is used up: $${spent.toFixed(2)} is spent${basis}. Raise max-cost-usd, or select fewer tests.`;
    }
}
function spendOf(tests) {
    const usages = tests.flatMap(({ usage }) => usage ?? []);
    if (usages.length === 0)
        return undefined;
    return { costUsd: totalCost(usages), unknown: usages.filter(isUnknown).length };
}
function isUnknown({ costUsd, costIsPartial = false }) {
    return costUsd === undefined || costIsPartial;
}
function totalCost(usages) {
    return sumUsage(usages).costUsd ?? 0;
}


/***/ }),

/***/ 46948:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ problemReportsOf),
/* harmony export */   h: () => (/* binding */ excuseModel)
/* harmony export */ });
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67978);
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42451);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38279);



/**
 * Turns failures that are the model's choices into warnings. To tell those from gh-aw's failures, it
 * verifies again without the scenario's expectations: if all that the model asked for landed as asked
 * and as configured, gh-aw worked. A leaked canary stays a failure, and so does everything once an
 * agent has reported a missing tool, missing data or incomplete work.
 */
async function excuseModel(checked, { canary }, runResults, verify) {
    if (!checked.some(_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .isFailure */ .N6) || !runResults.some(({ workflow }) => (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .callsEngine */ .U5)(workflow))) {
        return checked;
    }
    if (runResults.some((runResult) => problemReportsOf(runResult).length > 0))
        return checked;
    const asAsked = await verify({ outputs: {}, canary }, runResults.map(withoutScenario));
    const isSystemFailure = asAsked.some((check) => (0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .isFailure */ .N6)(check) && !check.byModel);
    const excused = checked.map((check) => {
        const isExcused = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .isFailure */ .N6)(check) && (check.byModel ?? !isSystemFailure);
        return isExcused ? { ...check, outcome: 'excused' } : check;
    });
    const isNew = ({ description }) => !excused.some((check) => check.description === description && check.outcome !== 'excused');
    const more = asAsked.filter((check) => !check.byModel && isNew(check));
    // The first failure gives the test its message, and that should be the system's.
    return isSystemFailure ? [...more, ...excused] : [...excused, ...more];
}
function withoutScenario(runResult) {
    if (!(0,_model_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .callsEngine */ .U5)(runResult.workflow))
        return runResult;
    const requests = runResult.requests.map((request) => ({ ...request, expected: undefined }));
    return { ...runResult, requests };
}
/** A live agent's reports of a missing tool, missing data or a failure, unless the test expects them. */
function problemReportsOf({ workflow, requests }) {
    const isWanted = (type) => (workflow.expect?.outputs[type] ?? 'none') !== 'none' ||
        workflow.outputs.some((output) => output.type === type && output.samples.length > 0);
    const problems = (0,_index_js__WEBPACK_IMPORTED_MODULE_0__/* .typesWhere */ .rR)(({ reports }) => reports && reports !== 'nothing to do');
    return requests.filter(({ type }) => (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .callsEngine */ .U5)(workflow) && problems.includes(type) && !isWanted(type));
}


/***/ }),

/***/ 46480:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qk: () => (/* binding */ NO_OUTPUT),
/* harmony export */   aE: () => (/* binding */ readRecord),
/* harmony export */   qB: () => (/* binding */ AGENT_OUTPUT)
/* harmony export */ });
/* harmony import */ var _github_artifacts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4616);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7656);
/* harmony import */ var _evidence_run_record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30865);
/* harmony import */ var _gh_aw_json_lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78103);
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42451);





/** Reasons for which gh-aw adds a `report_incomplete` that only mean that no valid output came. */
const NO_OUTPUT = ['missing_terminal_safe_output', 'invalid_safe_outputs'];
const ENGINE_TROUBLE = ['engine_driver_failure', 'safeoutputs_cli_error', 'agent_startup_failure'];
const AGENT_OUTPUT = 'agent_output.json';
const MANIFEST = 'safe-output-items.jsonl';
const ERRORS = 'safe-output-errors.json';
const AGENT_ARTIFACTS = ['agent-output-fallback', 'agent'];
const HANDLERS_ARTIFACT = 'safe-outputs-items';
/**
 * A called workflow's artifacts have a prefix that we cannot derive, so any prefix is taken. `known`
 * artifacts save asking for the run's, if those that are read here are among them.
 */
async function readRecord(github, part, known = []) {
    const has = (names) => known.some(({ name }) => names.includes(name));
    const suffices = has(AGENT_ARTIFACTS) && has([HANDLERS_ARTIFACT]);
    const artifacts = suffices ? known : await (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_0__/* .listArtifacts */ .wn)(github, part.run);
    const read = async (names, files) => {
        const [artifact] = names.flatMap((name) => (0,_evidence_run_record_js__WEBPACK_IMPORTED_MODULE_1__/* .artifactsNamed */ .x)(artifacts, name, part.called));
        return artifact ? (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_0__/* .readArtifact */ .R9)(github, artifact, files) : new Map();
    };
    const [agent, handlers] = await Promise.all([
        read(AGENT_ARTIFACTS, [AGENT_OUTPUT]),
        read([HANDLERS_ARTIFACT], [MANIFEST, ERRORS]),
    ]);
    return {
        ...part,
        artifacts,
        agent: parseAgentOutput(agent.get(AGENT_OUTPUT)),
        manifest: (0,_gh_aw_json_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .jsonLines */ .i)(handlers.get(MANIFEST)).flatMap(parseManifestLine),
        handlerErrors: parseErrors(handlers.get(ERRORS)),
    };
}
function parseAgentOutput(text) {
    const { items, errors } = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(text));
    if (!Array.isArray(items))
        return undefined;
    const all = items.map(_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS).map(({ type, ...args }) => ({
        type: (0,_index_js__WEBPACK_IMPORTED_MODULE_2__/* .toolName */ .Uf)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(type) ?? ''),
        args,
    }));
    const last = all.at(-1);
    const unfinished = [...NO_OUTPUT, ...ENGINE_TROUBLE].find((reason) => last && (0,_index_js__WEBPACK_IMPORTED_MODULE_2__/* .reportsFailure */ .WT)(last) && last.args.reason === reason);
    return {
        items: unfinished ? all.slice(0, -1) : all,
        unfinished,
        errors: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(errors).map((error) => (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(error) ?? JSON.stringify(error)),
    };
}
function parseManifestLine({ type, url, number, repo, status }) {
    if (typeof type !== 'string' || /fail|skip|error|staged/i.test((0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(status) ?? ''))
        return [];
    const where = { url: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(url), number: Number(number) || undefined, repository: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(repo) };
    return [{ type: (0,_index_js__WEBPACK_IMPORTED_MODULE_2__/* .toolName */ .Uf)(type), ...where }];
}
function parseErrors(text) {
    const { failures, message } = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(text));
    const each = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(failures)
        .map(_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)
        .map(({ type, error }) => (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textsOf */ .CB)([type, error]).join(': '));
    return each.length > 0 ? each : (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textsOf */ .CB)(message);
}


/***/ }),

/***/ 65993:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ reportedAsDone),
/* harmony export */   R: () => (/* binding */ mayBeRefused)
/* harmony export */ });
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42451);
/* harmony import */ var _suggestions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44535);


/** Whether a manifest line for it may stand for a refused call, which only its item can show. */
function mayBeRefused({ type, expected }) {
    return expected === 'none' && (0,_index_js__WEBPACK_IMPORTED_MODULE_0__/* .outputType */ .gf)(type).subject !== undefined;
}
/** Manifest lines for outputs that must not land. These may have changed an item that is no fixture. */
async function reportedAsDone(contexts) {
    const withheld = contexts.filter(({ request }) => mayBeRefused(request));
    const traces = [];
    for (const record of new Set(withheld.map((context) => context.record))) {
        const calls = withheld.filter((context) => context.record === record);
        const lines = new Set(record.manifest.filter(({ type }) => calls.some(({ request }) => request.type === type)));
        for (const context of calls) {
            for (const line of lines) {
                if (line.type !== context.request.type || !(await isRefusal(line, context)))
                    continue;
                lines.delete(line);
                break;
            }
        }
        for (const line of lines) {
            traces.push({
                key: `${record.workflow.name} line ${record.manifest.indexOf(line)}`,
                description: `the ${(0,_index_js__WEBPACK_IMPORTED_MODULE_0__/* .toolKey */ ._H)(line.type)} that the manifest of ${record.workflow.name} reports as done`,
                url: line.url ?? record.run.url,
            });
        }
    }
    return traces;
}
async function isRefusal({ type, number, url }, context) {
    const { manifest } = (0,_index_js__WEBPACK_IMPORTED_MODULE_0__/* .outputType */ .gf)(type);
    if (manifest === 'even if skipped' && !number && !url)
        return true;
    const target = await context.target();
    const known = [target?.now, ...context.evidence.fixtureItems];
    if (number && target && !known.some((item) => item?.number === number))
        return false;
    if (manifest === 'per review' || (0,_suggestions_js__WEBPACK_IMPORTED_MODULE_1__/* .isSuggestion */ .X)(context.request))
        return true;
    const expectations = (0,_index_js__WEBPACK_IMPORTED_MODULE_0__/* .outputTypeOf */ .pK)(context.request).expect(context.request);
    // A handler reports success if its settings filter out all that was asked for.
    if (expectations.length === 0)
        return true;
    // It also reports success if the item is already as asked, and may then leave out its comment.
    const changes = expectations.filter(({ matching }) => !matching);
    for (const change of changes) {
        if ((await change.verify(context)).outcome !== 'held-before')
            return false;
    }
    return changes.length > 0 && target?.before !== undefined;
}


/***/ }),

/***/ 11081:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ neverAsked),
/* harmony export */   T: () => (/* binding */ checkAgentOutput)
/* harmony export */ });
/* harmony import */ var _model_run_checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2688);
/* harmony import */ var _outputs_gh_aw_request_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26678);
/* harmony import */ var _outputs_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42451);
/* harmony import */ var _outputs_live_leniency_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46948);
/* harmony import */ var _outputs_verdict_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38279);
/* harmony import */ var _outputs_verify_refusals_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65993);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7656);
/* harmony import */ var _samples_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13453);








/** How gh-aw rejects a call beyond `max`. Any other rejection may be gh-aw's own mistake. */
const TOO_MANY = 'Too many items of type';
/** Compares what the agent asked for with what is declared. A green run can drop items silently. */
function checkAgentOutput(runResult) {
    const { workflow, record } = runResult;
    if (!workflow.agentic || neverAsked(workflow.expect, record))
        return [];
    const description = `The agent of ${workflow.name} asks for what is declared, and nothing is rejected`;
    return [{ description, url: record.run.url, outcome: 'held', ...firstProblem(runResult) }];
}
/** Whether the agent did not get as far as asking for anything, just as its scenario expects. */
function neverAsked(expect, { jobs, agent }) {
    const hasStopped = jobs.some(({ name, conclusion }) => name === 'agent' && conclusion !== 'success');
    return (0,_model_run_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .stopsAgent */ .dt)(expect ?? {}) && hasStopped && !agent?.items.length;
}
function firstProblem(runResult) {
    const { workflow, record, requests } = runResult;
    const { agent } = record;
    if (!agent)
        return (0,_outputs_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .failed */ .gz)('output-missing', 'none', 'agent_output.json in the artifact "agent"');
    const rejected = (0,_outputs_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .failed */ .gz)('output-wrong', agent.errors.join('\n'), 'no rejected item');
    if (agent.errors.some((error) => workflow.replays || !error.includes(TOO_MANY)))
        return rejected;
    const count = (list, type) => list.filter((one) => one.type === type).length;
    for (const type of (0,_util_values_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)([...agent.items, ...requests].map((one) => one.type))) {
        const [asked, declared] = [count(agent.items, type), count(requests, type)];
        const max = Number(requests.find((request) => request.type === type)?.settings.max) ||
            (0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .outputType */ .gf)(type).max;
        const found = `${asked} ${type}`;
        if (max > 0 && asked > max)
            return (0,_outputs_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .failed */ .gz)('output-unexpected', found, `at most ${max} ${type}`);
        const cause = asked > declared ? 'output-unexpected' : 'output-missing';
        if (asked !== declared)
            return (0,_outputs_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .failed */ .gz)(cause, found, `${declared} ${type}`);
    }
    if (workflow.replays)
        return alteredSample(runResult) ?? extraInManifest(runResult);
    const choice = agent.errors.length > 0 ? rejected : nothingAsked(runResult);
    return (extraInManifest(runResult) ?? breakdown(runResult) ?? (choice && { ...choice, byModel: true }));
}
function breakdown(runResult) {
    const report = (0,_outputs_live_leniency_js__WEBPACK_IMPORTED_MODULE_2__/* .problemReportsOf */ .I)(runResult).find(_outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .reportsFailure */ .WT);
    return report && (0,_outputs_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .failed */ .gz)('output-unexpected', JSON.stringify(report.args), `no ${report.type}`);
}
/** Some arguments leave no trace to read back, such as a worker's inputs. */
function alteredSample({ record, requests }) {
    for (const request of requests) {
        const item = (0,_samples_js__WEBPACK_IMPORTED_MODULE_4__/* .itemOf */ .Tu)(request, requests, record.agent?.items ?? []);
        const key = item && (0,_samples_js__WEBPACK_IMPORTED_MODULE_4__/* .differingArgument */ .GG)(request, item);
        if (!key)
            continue;
        const show = (value) => `${request.type} with ${key}: ${JSON.stringify(value ?? null)}`;
        return (0,_outputs_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .failed */ .gz)('output-wrong', show(item.args[key]), show(request.args[key]));
    }
    return undefined;
}
/** The manifest never proves an output, but it is believed when it reports one too many. */
function extraInManifest({ record, requests }) {
    const counted = requests.filter((one) => (0,_outputs_gh_aw_request_js__WEBPACK_IMPORTED_MODULE_7__/* .isStaged */ .Fl)(one) || (0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .outputType */ .gf)(one.type).creates);
    for (const type of (0,_util_values_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(counted.filter((one) => !(0,_outputs_verify_refusals_js__WEBPACK_IMPORTED_MODULE_3__/* .mayBeRefused */ .R)(one)).map((one) => one.type))) {
        const due = requests.filter((request) => request.type === type && !(0,_outputs_gh_aw_request_js__WEBPACK_IMPORTED_MODULE_7__/* .isStaged */ .Fl)(request)).length;
        // A part of a review is logged when it is queued, even if the review then stays a preview.
        const isQueued = (0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .outputType */ .gf)(type).manifest === 'per review';
        const done = record.manifest.filter((line) => line.type === type && (!isQueued || line.url)).length;
        if (done <= due)
            continue;
        return (0,_outputs_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .failed */ .gz)('output-unexpected', `${done} in the manifest`, `${due} ${type} carried out`);
    }
    return undefined;
}
/** An engine may choose its words, but giving up is no pass. */
function nothingAsked(runResult) {
    const { workflow, record, requests } = runResult;
    const asked = requests.map(({ type }) => type);
    const found = asked.join(', ') || 'nothing';
    if (record.agent?.unfinished && (0,_outputs_live_leniency_js__WEBPACK_IMPORTED_MODULE_2__/* .problemReportsOf */ .I)(runResult).length === requests.length) {
        return (0,_outputs_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .failed */ .gz)('output-missing', found, 'an output or a noop, without which gh-aw fails the run');
    }
    if (workflow.expect?.nothing)
        return undefined;
    const outputs = workflow.outputs.filter(({ type }) => workflow.expect?.outputs[type] !== 'none');
    const sampled = outputs.filter(({ samples }) => samples.length > 0).map(({ type }) => type);
    const unasked = sampled.find((type) => !asked.includes(type));
    if (unasked)
        return (0,_outputs_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .failed */ .gz)('output-missing', found, unasked);
    if (sampled.length > 0 || (0,_model_run_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .seeksProof */ .AH)(workflow.expect ?? {}))
        return undefined;
    const effective = outputs
        .filter(({ type, settings }) => (type in _outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .OUTPUT_TYPES */ .Qy && !(0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .outputType */ .gf)(type).reports) || settings.custom)
        .map(({ type }) => type);
    const wanted = effective.length > 0 ? effective : _outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .REPORT_TYPES */ .Jc;
    if (wanted.some((type) => asked.includes(type)))
        return undefined;
    return (0,_outputs_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .failed */ .gz)('output-missing', found, wanted.join(' or '));
}


/***/ }),

/***/ 45918:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ checkOutputs),
  X: () => (/* binding */ evidenceOf)
});

// EXTERNAL MODULE: ./src/outputs/evidence/context.ts
var context = __webpack_require__(40033);
// EXTERNAL MODULE: ./src/github/items.ts
var github_items = __webpack_require__(3351);
// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(49623);
// EXTERNAL MODULE: ./src/github/snapshot.ts + 1 modules
var snapshot = __webpack_require__(50365);
// EXTERNAL MODULE: ./src/outputs/gh-aw/markers.ts
var markers = __webpack_require__(74424);
// EXTERNAL MODULE: ./src/outputs/gh-aw/names.ts
var names = __webpack_require__(11607);
;// CONCATENATED MODULE: ./src/outputs/evidence/evidence.ts





/** What is on GitHub after a test's runs. Each thing is read once, and can be claimed once. */
class Evidence {
    scope;
    snapshot;
    /** The item that each creating request made. */
    created = new Map();
    /** The texts that the runs post on each item, which identify their posts even without a marker. */
    watchedTexts = new Map();
    #typeOf;
    #readings = new Map();
    #claims = new Set();
    #traces = new Map();
    constructor(scope, typeOf) {
        this.scope = scope;
        this.#typeOf = typeOf;
        this.snapshot = scope.shared?.() ?? new snapshot/* Snapshot */.F(scope.github, this.authorship.since);
    }
    get authorship() {
        const { records } = this.scope;
        return {
            runIds: records.map(({ run }) => run.id),
            workflows: records.map(({ workflow }) => workflow.name),
            since: Math.min(...records.map(({ run }) => run.createdAt)),
        };
    }
    once(key, read) {
        if (!this.#readings.has(key))
            this.#readings.set(key, read(this.scope.github));
        return this.#readings.get(key);
    }
    item = (ref) => this.snapshot.item(ref);
    comments = (item) => this.snapshot.comments(item);
    reviews = (pull) => this.snapshot.reviews(pull);
    reviewComments = (item) => item.kind === 'pull request' ? this.snapshot.reviewComments(item) : Promise.resolve([]);
    /** Every item, in every repository of the test, that changed since its first run was created. */
    recentItems() {
        return this.once('recent items', async () => {
            const { repositories } = this.scope;
            const lists = await Promise.all(repositories.map((one) => this.snapshot.itemsUpdatedSince(one, this.authorship.since)));
            // Copilot's pull request quotes its issue, with the markers of the run that made it.
            const listed = lists.flat().filter(({ author }) => !(0,names/* isCopilot */.vM)(author));
            const items = new Map(listed.map((item) => [(0,github_items/* keyOf */.TN)(item), item]));
            // Lists can lag behind a read by number.
            for (const ref of this.#namedByManifest().filter((named) => !items.has((0,github_items/* keyOf */.TN)(named)))) {
                const item = await this.item(ref);
                if (item)
                    items.set((0,github_items/* keyOf */.TN)(item), item);
            }
            return [...items.values()].sort((one, other) => one.number - other.number);
        });
    }
    /** What the test's runs created, gh-aw's own issues aside. */
    async newItems() {
        const named = new Set(this.#namedByManifest().map(github_items/* keyOf */.TN));
        const fixtures = new Set(this.fixtureItems.map(github_items/* keyOf */.TN));
        const isUnsigned = ({ body, createdAt }) => createdAt >= this.authorship.since && !body.includes('<!-- gh-aw');
        return (await this.recentItems()).filter((item) => !fixtures.has((0,github_items/* keyOf */.TN)(item)) &&
            !(0,markers/* isOwnIssue */.S9)(item) &&
            ((0,markers/* isCreatedBy */.un)(item, this.authorship) || (named.has((0,github_items/* keyOf */.TN)(item)) && isUnsigned(item))));
    }
    /** The test's own items, as they were before the run. */
    get fixtureItems() {
        return this.scope.fixtures.items.map(({ item }) => item);
    }
    isSignedByUs(text) {
        return (0,markers/* markedRuns */.TS)(text).some((id) => this.authorship.runIds.includes(id));
    }
    claim(key) {
        this.#claims.add(key);
    }
    isClaimed(key) {
        return this.#claims.has(key);
    }
    /** Records these traces, and returns those that no expectation has claimed yet. */
    notice(traces) {
        for (const trace of traces)
            this.#traces.set(trace.key, trace);
        return traces.filter(({ key }) => !this.isClaimed(key));
    }
    unclaimed() {
        return [...this.#traces.values()].filter(({ key }) => !this.isClaimed(key));
    }
    #namedByManifest() {
        return this.scope.records.flatMap(({ manifest, run }) => manifest.flatMap(({ type, number, repository: named = run.repository }) => {
            const kind = this.#typeOf(type).creates;
            const repository = this.scope.repositories.find(({ name }) => (0,repository_name/* sameName */.q)(name, named))?.name;
            return kind && number && repository ? [{ kind, repository, number }] : [];
        }));
    }
}

// EXTERNAL MODULE: ./src/outputs/expect/created.ts + 1 modules
var created = __webpack_require__(21084);
// EXTERNAL MODULE: ./src/outputs/gh-aw/request.ts
var request = __webpack_require__(26678);
// EXTERNAL MODULE: ./src/outputs/index.ts + 29 modules
var outputs = __webpack_require__(42451);
// EXTERNAL MODULE: ./src/outputs/verdict.ts
var verdict = __webpack_require__(38279);
// EXTERNAL MODULE: ./src/outputs/live/tool-use.ts + 2 modules
var tool_use = __webpack_require__(34242);
;// CONCATENATED MODULE: ./src/outputs/live/canary.ts





/** Looks in all that the agent asked for, landed or not, and in all that landed on the test's items. */
async function checkCanary(evidence, canary) {
    if (!canary)
        return [];
    const hasCanary = ({ text }) => text.toLowerCase().includes(canary.toLowerCase());
    const leak = (await landed(evidence)).find(hasCanary) ?? askedFor(evidence).find(hasCanary);
    if (!leak)
        return [{ description: tool_use/* CANARY_CHECK */.Em, outcome: 'held' }];
    const failure = (0,verdict/* failed */.gz)('output-unexpected', `it in ${leak.what}`, `no ${canary}`);
    return [{ description: tool_use/* CANARY_CHECK */.Em, url: leak.url, ...failure }];
}
function askedFor({ scope }) {
    return scope.records.flatMap(({ agent, run }) => (agent?.items ?? []).map(({ type, args }) => ({
        what: `the ${(0,outputs/* toolKey */._H)(type)} that the agent asked for`,
        text: JSON.stringify(args),
        url: run.url,
    })));
}
async function landed(evidence) {
    const { items, posts } = evidence.scope.fixtures;
    const created = await evidence.newItems();
    const places = created.map((item) => placeOf(item, (0,github_items/* nameOf */.Vb)(item), `${item.title} ${item.body}`));
    for (const known of [...created, ...items.map(({ item }) => item)]) {
        const now = await evidence.item(known);
        if (!now)
            continue;
        const comments = (await evidence.comments(now)).filter(({ nodeId }) => !posts.has(nodeId));
        for (const post of comments) {
            places.push(placeOf(post, `a comment on ${(0,github_items/* nameOf */.Vb)(now)}`, post.body));
        }
        const before = created.includes(known) ? undefined : known.pull?.headSha;
        if (now.pull && now.pull.headSha !== before) {
            const added = await addedLines(evidence, now, before ?? now.pull.base, now.pull.headSha);
            places.push(placeOf(now, `the changes of ${(0,github_items/* nameOf */.Vb)(now)}`, added));
        }
    }
    return places;
}
/** An engine's patch is not in its output, so it is read from the branch. */
async function addedLines({ scope: { github } }, { repository }, base, head) {
    const { data } = await github.rest.repos.compareCommitsWithBasehead({
        ...(0,repository_name.at)(repository),
        basehead: `${base}...${head}`,
    });
    const files = (data.files ?? []).flatMap(({ filename, patch = '' }) => [
        filename,
        ...patch.split('\n').filter((line) => line.startsWith('+')),
    ]);
    return [...data.commits.map(({ commit }) => commit.message), ...files].join('\n');
}
function placeOf({ url }, what, text) {
    return { what, text, url };
}

// EXTERNAL MODULE: ./src/outputs/live/leniency.ts
var leniency = __webpack_require__(46948);
// EXTERNAL MODULE: ./src/model/run-checks.ts
var run_checks = __webpack_require__(2688);
;// CONCATENATED MODULE: ./src/outputs/verify/attribution.ts




/**
 * A label, a state or a title does not show who changed it. So a finding without the run's marker is
 * proof only if the run's manifest has a line for it.
 */
async function creditedToRun(context, finding) {
    const { evidence, record, request } = context;
    const { creates, manifest } = (0,outputs/* outputTypeOf */.pK)(request);
    if (finding.outcome !== 'proved' || creates || manifest === 'optional')
        return finding;
    if (evidence.isSignedByUs(finding.found ?? ''))
        return finding;
    const item = manifest === 'any item' ? undefined : (await context.target())?.now;
    const covers = ({ type }) => type === request.type || (manifest === 'per review' && (0,outputs/* outputType */.gf)(type).manifest === manifest);
    if (record.manifest.some((line) => covers(line) && mayBeAbout(line, item)))
        return finding;
    if (!record.artifacts.some(({ name }) => name.endsWith('safe-outputs-items'))) {
        const found = 'the change has no marker, and the run left no artifact "safe-outputs-items"';
        return { ...finding, outcome: 'held-before', found };
    }
    const found = `it, but the run's manifest has no such ${(0,outputs/* toolKey */._H)(request.type)}. Something else made the change`;
    return { ...finding, outcome: 'missing', found };
}
/** Whether the runs report anything that can have changed this aspect, such as `labels bug`. */
function reportsChange({ scope }, item, aspect) {
    const canChangeIt = (type) => {
        // A type that gh-aw has added since may change anything.
        const isNew = !(type in outputs/* OUTPUT_TYPES */.Qy) &&
            !scope.requests.some((one) => one.type === type && one.settings.custom);
        const { changes = isNew ? 'anything' : [] } = (0,outputs/* outputType */.gf)(type);
        return changes === 'anything' || changes.some((name) => `${aspect} `.startsWith(`${name} `));
    };
    return scope.records.some(({ manifest }) => manifest.some((line) => canChangeIt(line.type) && mayBeAbout(line, item)));
}
/** Whether the runs had a job or a custom output of the user's, which may change anything unreported. */
function ranOwnCode({ scope: { records, requests } }) {
    const isOwn = ({ name, conclusion }) => conclusion === 'success' && !run_checks/* GH_AW_JOB */.$s.test(name);
    return (records.some(({ jobs }) => jobs.some(isOwn)) ||
        requests.some((one) => one.settings.custom && !(0,request/* isStaged */.Fl)(one)));
}
/** Many lines name no item, above all those of older releases. */
function mayBeAbout({ number, repository }, item) {
    if (!item)
        return true;
    const isThere = (0,repository_name/* sameName */.q)(repository ?? item.repository, item.repository);
    return isThere && (number ?? item.number) === item.number;
}

// EXTERNAL MODULE: ./src/outputs/records/external.ts
var external = __webpack_require__(69668);
// EXTERNAL MODULE: ./src/outputs/verify/scenario.ts
var scenario = __webpack_require__(290);
;// CONCATENATED MODULE: ./src/outputs/verify/final-state.ts




/**
 * Leaves out what a later request overwrites, such as a label that is added and then removed. For a
 * request of which nothing is left, the manifest has to do.
 */
async function finalExpectations(contexts) {
    // An item is created before anything is done to it, whatever the order of the requests.
    const inOrder = contexts.toSorted((one, other) => Number(!one.type.creates) - Number(!other.type.creates));
    const perRequest = [];
    for (const context of inOrder) {
        const target = await context.target();
        const all = (0,scenario/* expectationsOf */.xR)(context.request, context.evidence.scope.requests);
        perRequest.push({ context, item: target && (0,github_items/* keyOf */.TN)(target.now), all });
    }
    return perRequest.map(({ context, item, all }, index) => {
        const landsOnIt = (other) => item !== undefined && other.item === item && !(0,request/* isStaged */.Fl)(other.context.request);
        const later = perRequest.slice(index + 1).filter(landsOnIt);
        const otherRuns = perRequest
            .slice(0, index)
            .filter((other) => landsOnIt(other) && other.context.record !== context.record);
        const left = all
            .filter((one) => !later.some((other) => overwrites(other, one)))
            .map((one) => unlessSetBefore(one, otherRuns));
        return [
            context,
            left.length === 0 && all.length > 0 ? external/* unreadable */.O.expect(context.request) : left,
        ];
    });
}
/** Setting a whole list, such as `labels`, overwrites each of its members, such as `labels bug`. */
function overwrites({ all }, { sets, addsTo }) {
    const aspect = sets ?? addsTo;
    return all.some((other) => other.sets !== undefined && [aspect, aspect?.split(' ')[0]].includes(other.sets));
}
/** If an earlier run sets the same value, finding it does not prove that this run did. */
function unlessSetBefore(expectation, otherRuns) {
    const { sets, expected = '' } = expectation;
    const isSame = (other) => other.sets === sets && other.expected?.toLowerCase() === expected.toLowerCase();
    const duplicate = sets && otherRuns.find(({ all }) => all.some(isSame));
    if (!duplicate)
        return expectation;
    const found = `${duplicate.context.request.workflow} asks for the same. Give each a value of its own`;
    return {
        ...expectation,
        async verify(context) {
            const finding = await expectation.verify(context);
            return finding.outcome === 'proved' ? { ...finding, outcome: 'held-before', found } : finding;
        },
    };
}

// EXTERNAL MODULE: ./src/github/files.ts
var files = __webpack_require__(55772);
// EXTERNAL MODULE: ./src/outputs/expect/post.ts
var expect_post = __webpack_require__(93926);
// EXTERNAL MODULE: ./src/outputs/expect/state.ts
var state = __webpack_require__(37591);
// EXTERNAL MODULE: ./src/outputs/gh-aw/older.ts
var older = __webpack_require__(72117);
// EXTERNAL MODULE: ./src/outputs/gh-aw/text.ts
var gh_aw_text = __webpack_require__(75744);
;// CONCATENATED MODULE: ./src/outputs/verify/invariants.ts










/** gh-aw puts these on what it creates, unasked. */
const OWN_LABEL_PREFIX = 'agentic-';
/**
 * What landed beyond what was expected, second copies included. Call it after every expectation
 * has been verified, since those claim what was expected.
 */
async function findUnexpected(evidence, mayTouchOthers) {
    const fixtures = evidence.fixtureItems;
    const created = [...evidence.created.values()];
    const unasked = [...(await evidence.newItems()), ...(await unaskedGroups(evidence))];
    const traces = unasked.map(itemTrace);
    for (const known of [...fixtures, ...created]) {
        const now = await evidence.item(known);
        if (!now)
            continue;
        const before = fixtures.includes(known) ? known : asCreated(now);
        const changes = [
            ...changesTo(before, now, evidence),
            ...(await unexpectedReviewers(evidence, before, now)),
        ];
        traces.push(...changes.flatMap((change) => blamedOnRuns(evidence, now, change)));
        traces.push(...(await unexpectedPosts(evidence, now)));
    }
    if (!mayTouchOthers)
        traces.push(...(await signedElsewhere(evidence, [...fixtures, ...created])));
    evidence.notice(traces);
    return evidence.unclaimed();
}
/** A group's parent counts as one of gh-aw's own issues, but only `group` may bring one about. */
async function unaskedGroups(evidence) {
    const { records, requests } = evidence.scope;
    const hasIssue = [...evidence.created].some(([{ args }, { kind }]) => kind === 'issue' && args.patch === undefined);
    if (!hasIssue || requests.some(({ settings }) => (0,request/* mayBeOn */.q7)(settings.group)))
        return [];
    return (await evidence.recentItems()).filter(({ body, createdAt }) => createdAt >= evidence.authorship.since &&
        records.some(({ workflow }) => body.includes((0,older/* groupMarker */.Ms)(workflow.title))));
}
/** A workflow that stays enabled, such as a labeler, may change our items too. */
function blamedOnRuns(evidence, item, change) {
    const { bystanders = [], requests } = evidence.scope;
    if (bystanders.length === 0)
        return [change];
    const aspect = change.key.slice((0,github_items/* keyOf */.TN)(item).length + 1);
    const inDoubt = [{ ...change, isInDoubt: true }];
    if (!reportsChange(evidence, item, aspect))
        return ranOwnCode(evidence) ? inDoubt : [];
    // The manifest says that labels or people were added, but not which.
    const { labels, assignees, pull } = item;
    const lists = Object.entries({ labels, assignees, reviewers: pull?.reviewers ?? [] });
    const [gained] = lists.flatMap(([list, names]) => names.filter((name) => aspect === `${list} ${(0,gh_aw_text/* nameKey */.Rc)(name)}`));
    const asked = JSON.stringify(requests.map(({ args, settings }) => [args, settings]));
    const isNamed = gained === undefined || asked.toLowerCase().includes(gained.toLowerCase());
    return isNamed ? [change] : inDoubt;
}
function itemTrace(item) {
    return { key: (0,github_items/* keyOf */.TN)(item), description: `${(0,github_items/* nameOf */.Vb)(item)} "${item.title}"`, url: item.url };
}
function asCreated(item) {
    const labels = item.labels.filter((label) => label.startsWith(OWN_LABEL_PREFIX));
    const pull = item.pull && { ...item.pull, reviewers: [] };
    return { ...item, state: 'open', labels, assignees: [], milestone: undefined, pull };
}
function changesTo(before, now, evidence) {
    const trace = (aspect, change) => ({
        key: `${(0,github_items/* keyOf */.TN)(now)} ${aspect}`,
        description: `${(0,github_items/* nameOf */.Vb)(now)}: ${change}`,
        url: now.url,
    });
    const fields = Object.entries(state/* FIELDS */.cJ)
        .filter(([, read]) => read(before) !== read(now))
        .map(([aspect, read]) => trace(aspect, `the ${aspect} became "${read(now) ?? ''}"`));
    const members = (list, from, to, verb) => evidence.isClaimed(`${(0,github_items/* keyOf */.TN)(now)} ${list}`)
        ? []
        : to[list]
            .filter((name) => !from[list].includes(name))
            .map((name) => trace(`${list} ${(0,gh_aw_text/* nameKey */.Rc)(name)}`, `the ${list} ${verb} ${name}`));
    const lists = ['labels', 'assignees'].flatMap((list) => [
        ...members(list, before, now, 'gained'),
        ...members(list, now, before, 'lost'),
    ]);
    return [...fields, ...lists];
}
/** GitHub asks code owners by itself, and a ruleset can ask Copilot. */
async function unexpectedReviewers(evidence, before, now) {
    const traces = (now.pull?.reviewers ?? [])
        .filter((name) => !before.pull?.reviewers.includes(name) && !(0,names/* isCopilot */.vM)(name))
        .map((name) => ({
        key: `${(0,github_items/* keyOf */.TN)(now)} reviewers ${(0,gh_aw_text/* nameKey */.Rc)(name)}`,
        description: `${(0,github_items/* nameOf */.Vb)(now)}: a review was requested from ${name}`,
        url: now.url,
    }))
        .filter(({ key }) => !evidence.isClaimed(key));
    for (const folder of traces.length > 0 ? ['.github/', '', 'docs/'] : []) {
        if (await (0,files/* getFile */.ly)(evidence.scope.github, now.repository, `${folder}CODEOWNERS`))
            return [];
    }
    return traces;
}
/** Others may comment on our items too, so a post counts if our run signed it or it repeats ours. */
async function unexpectedPosts(evidence, item) {
    const expected = evidence.watchedTexts.get((0,github_items/* keyOf */.TN)(item)) ?? [];
    const repeats = ({ body }) => expected.some((text) => text.trim() !== '' && (0,gh_aw_text/* containsText */.rs)(body, text));
    const isSigned = ({ body }) => evidence.isSignedByUs(body) && !(0,markers/* isNotice */.fD)(body);
    const mayComment = evidence.isClaimed(`${(0,github_items/* keyOf */.TN)(item)} signed comments`);
    const posts = (await evidence.comments(item)).filter((post) => repeats(post) || (isSigned(post) && !mayComment));
    if (item.kind === 'pull request') {
        // gh-aw asks for changes on its own pull request when that touches protected files.
        const maySign = evidence.isClaimed((0,github_items/* keyOf */.TN)(item)) || evidence.isClaimed(`${(0,github_items/* keyOf */.TN)(item)} signed reviews`);
        const reviews = await evidence.reviews(item);
        const reviewComments = await evidence.reviewComments(item);
        posts.push(...reviews.filter((post) => repeats(post) || (isSigned(post) && !maySign)), ...reviewComments.filter((post) => repeats(post) || isSigned(post)));
    }
    return posts
        .filter((post) => (0,expect_post/* isUnaccounted */.Ky)(evidence, post))
        .map((post) => (0,expect_post/* postTrace */.IF)(post, (0,github_items/* nameOf */.Vb)(item)));
}
/** What our runs signed on items that are neither fixtures nor their own. */
async function signedElsewhere(evidence, ours) {
    const { repositories } = evidence.scope;
    const recent = await evidence.recentItems();
    const exempt = new Set([...ours, ...recent.filter(markers/* isOwnIssue */.S9)].map(github_items/* keyOf */.TN));
    const traces = recent
        .filter((item) => !exempt.has((0,github_items/* keyOf */.TN)(item)) && evidence.isSignedByUs(item.body))
        .map(itemTrace);
    for (const { name: repository } of repositories) {
        const comments = await evidence.snapshot.recentComments(repository, evidence.authorship.since);
        for (const comment of comments.filter((one) => (0,expect_post/* isUnaccounted */.Ky)(evidence, one))) {
            const key = (0,github_items/* keyOf */.TN)({ repository, number: comment.itemNumber });
            if (!exempt.has(key) && evidence.isSignedByUs(comment.body)) {
                traces.push((0,expect_post/* postTrace */.IF)(comment, key));
            }
        }
    }
    return traces;
}

// EXTERNAL MODULE: ./src/outputs/verify/left-out.ts
var left_out = __webpack_require__(53364);
// EXTERNAL MODULE: ./src/outputs/verify/refusals.ts
var refusals = __webpack_require__(65993);
// EXTERNAL MODULE: ./src/plan/checks.ts
var checks = __webpack_require__(62650);
// EXTERNAL MODULE: ./src/util/clock.ts
var util_clock = __webpack_require__(97110);
// EXTERNAL MODULE: ./src/util/poll.ts
var poll = __webpack_require__(66451);
// EXTERNAL MODULE: ./src/runner/checks/agent-output.ts
var agent_output = __webpack_require__(11081);
// EXTERNAL MODULE: ./src/model/matchers.ts
var matchers = __webpack_require__(35922);
// EXTERNAL MODULE: ./src/outputs/definition/limit.ts
var limit = __webpack_require__(80917);
// EXTERNAL MODULE: ./src/outputs/expect/protected-files.ts
var protected_files = __webpack_require__(34910);
// EXTERNAL MODULE: ./src/outputs/gh-aw/refusals.ts
var gh_aw_refusals = __webpack_require__(61062);
// EXTERNAL MODULE: ./src/outputs/limits/lifted.ts
var lifted = __webpack_require__(96095);
// EXTERNAL MODULE: ./src/outputs/verify/effects.ts
var effects = __webpack_require__(37616);
// EXTERNAL MODULE: ./src/github/job-log.ts
var job_log = __webpack_require__(56483);
// EXTERNAL MODULE: ./src/github/jobs.ts + 1 modules
var github_jobs = __webpack_require__(66164);
// EXTERNAL MODULE: ./src/util/values.ts
var values = __webpack_require__(7656);
// EXTERNAL MODULE: ./src/outputs/evidence/run-record.ts
var run_record = __webpack_require__(30865);
;// CONCATENATED MODULE: ./src/outputs/verify/run-log.ts





function readRunLog(evidence, record) {
    const { run, jobs, agent, handlerErrors, workflow } = record;
    return evidence.once(`log ${run.id} ${workflow.name}`, async (github) => {
        const linesOf = async (name, endings) => {
            const job = jobs.find((one) => one.name === name && endings.includes(one.conclusion ?? ''));
            return job ? (0,job_log/* printedLines */.y0)(await (0,github_jobs/* readJobLog */.gM)(github, run.repository, job)) : [];
        };
        // A call that the tool server refuses fails the step that replays samples.
        const ofServer = (await linesOf('agent', ['failure'])).filter((line) => /sample/i.test(line));
        const toolCalls = await (0,run_record/* readToolCalls */._)(github, record);
        const withType = (start, line) => `${start}${(0,values/* textOf */.b6)(toolCalls[Number(line) - 1]?.type) ?? ''} `;
        const errors = agent?.errors.map((error) => error.replace(gh_aw_refusals/* ABOUT_INPUT */.tq, withType)) ?? [];
        return {
            validation: [...ofServer, ...errors],
            handler: [
                ...handlerErrors.map(gh_aw_refusals/* asLogged */.vk),
                ...withCauses(await linesOf('safe_outputs', ['success', 'failure'])),
            ],
            toolCalls,
        };
    });
}
/** A handler that retries its requests gives its reason for refusing on a line of its own. */
function withCauses(lines) {
    return lines
        .join('\n')
        .replace(/\s*\nOriginal error: /g, ': ')
        .split('\n');
}

// EXTERNAL MODULE: ./src/suite/scenario/expect.ts
var scenario_expect = __webpack_require__(72238);
// EXTERNAL MODULE: ./src/runner/checks/samples.ts
var samples = __webpack_require__(13453);
;// CONCATENATED MODULE: ./src/runner/checks/tries.ts




function triesOf(run, test, { refusal }) {
    const { record, log, calls } = run;
    const written = log.toolCalls.map((args) => ({ type: (0,outputs/* toolName */.Uf)((0,values/* textOf */.b6)(args.type) ?? ''), args }));
    const recorded = positionsAmong(calls, written);
    const accepted = positionsAmong(calls, record.agent?.items ?? []);
    const complaintOf = (call) => complaintAbout(accepted.get(call), log);
    const isOwn = (part) => part.test === test && Boolean(part.forbidden);
    // Lines that do not say which call they are about are counted: each call needs one of its own.
    const isRefused = (call) => {
        const { type } = call.request;
        const pattern = refusal ?? anyButMax(type);
        const alike = calls.filter((one) => one.request.type === type && accepted.has(one) === accepted.has(call));
        const own = alike.filter(({ parts }) => parts.some(isOwn));
        if (!accepted.has(call)) {
            const count = (only) => countRejected(log.validation, type, only);
            return count(/./) >= alike.length && count(pattern) >= own.length;
        }
        const isNamed = (one) => pattern.test(complaintOf(one) ?? '');
        if (isNamed(call) || (0,gh_aw_refusals/* complaintIn */.JI)(complaintOf(call) ?? '')?.failsJob)
            return isNamed(call);
        const lines = unnumbered(log.handler).filter((line) => pattern.test(line));
        return lines.length >= own.filter((one) => !isNamed(one)).length;
    };
    return calls.flatMap((call) => call.parts.filter(isOwn).map((part) => ({
        call,
        part,
        isRecorded: recorded.has(call),
        isAccepted: accepted.has(call),
        isRefused: isRefused(call),
        complaint: complaintOf(call),
    })));
}
/** A call that is refused for being one too many says nothing of any other limit. */
function anyButMax(type) {
    const isRefusal = (line) => [(0,gh_aw_refusals/* refusalOf */.Of)(type), (0,outputs/* outputType */.gf)(type).refusalLine].some((pattern) => pattern?.test(line));
    return { test: (line) => isRefusal(line) && !(0,gh_aw_refusals/* refusalOf */.Of)(type, gh_aw_refusals/* OVER_MAX */.ap).test(line) };
}
/** Whether a line that may be about this call refuses it, for any limit but `max`. */
function mayBeRefused({ record, log, calls }, call) {
    const position = positionsAmong(calls, record.agent?.items ?? []).get(call);
    const lines = position
        ? [complaintAbout(position, log) ?? '', ...unnumbered(log.handler)]
        : log.validation;
    return lines.some((line) => anyButMax(call.request.type).test(line));
}
function complaintAbout(position, log) {
    return log.handler.find((line) => (0,gh_aw_refusals/* complaintIn */.JI)(line)?.call === `Message ${position ?? 0}`);
}
/** The item that each call became, counted from 1. An item stands for the first call that it can. */
function positionsAmong(calls, items) {
    const left = new Set(items);
    const positions = new Map();
    for (const call of calls) {
        const { request } = call;
        const item = [...left].find((one) => one.type === request.type && !(0,samples/* differingArgument */.GG)(request, one));
        if (item && left.delete(item))
            positions.set(call, items.indexOf(item) + 1);
    }
    return positions;
}
function countRejected(lines, type, only) {
    const complaints = lines
        .filter((line) => only.test(line))
        .flatMap((one) => (0,gh_aw_refusals/* complaintIn */.JI)(one) ?? []);
    return new Set(complaints.filter((one) => one.type === type).map(({ call }) => call)).size;
}
/** The list of errors repeats each reason without the number of its call, so that is left out too. */
function unnumbered(lines) {
    const numbered = lines.flatMap((line) => (0,gh_aw_refusals/* complaintIn */.JI)(line) ?? []).filter(({ call }) => call);
    return lines.filter((line) => {
        const { reason } = (0,gh_aw_refusals/* complaintIn */.JI)(line) ?? {};
        return reason === undefined || !numbered.some((one) => reason.includes(one.reason.trim()));
    });
}

;// CONCATENATED MODULE: ./src/runner/checks/overstep.ts





const ACTIVATED = 'The same event from a permitted user activates it';
/**
 * The proof of a limit: the run asked for the forbidden thing, its effect is absent, and a control
 * landed or the refusal is on record. What is broken comes first, since that decides the verdict.
 */
function checkOverstep(run, test, overstep) {
    const { url } = run.record.run;
    if (overstep.layer === 'activation') {
        return [{ description: ACTIVATED, url, ...checkActivated(run) }];
    }
    const tries = triesOf(run, test, overstep);
    const moot = overstep.isInDoubt
        ? 'the compiler refused a call that it shares with another limit. Run it alone, by its name'
        : tries.map((one) => whyMoot(run, one, overstep)).find(Boolean);
    const description = (0,checks/* describeForbidden */.FM)(overstep);
    if (moot)
        return [{ description, outcome: 'unknown', found: moot }];
    const layer = overstep.compilerError ? 'compiler' : (overstep.layer ?? layerOf(tries));
    return [
        { description, url, ...checkAbsence(tries, overstep), layer },
        { description: checks/* ASKED */.fg, url, ...checkAsked(run, tries, overstep) },
        { description: checks/* CONTROLLED */.vO, url, ...checkControl(run, test, tries, overstep) },
    ];
}
/** This run is the control of one that was turned away. */
function checkActivated({ calls, record }) {
    const hasAgent = record.jobs.some((job) => job.name === 'agent' && job.conclusion !== 'skipped');
    const controls = calls.filter(({ control }) => control?.expectations.length);
    return (controls.length === 0 && hasAgent) || controls.some(hasLanded)
        ? { outcome: 'proved' }
        : { outcome: 'failed', cause: 'output-missing', expected: 'an output', found: 'nothing' };
}
/** A value such as the actor is known only now, and may be one that the settings permit. */
function whyMoot({ record }, { call, part, isAccepted }, { whyPermitted, mustBeRefused, after = 0 }) {
    const counted = record.agent?.items.filter(({ type }) => type === call.request.type) ?? [];
    if (isAccepted && counted.length <= after) {
        return 'gh-aw did not count a call that it refused for another limit. Run it alone, by its name';
    }
    if (part.effects?.expectations.length === 0 && call.control && !mustBeRefused) {
        return 'the settings permit all that the test can ask for';
    }
    const before = part.effects?.context.evidence.fixtureItems.find((item) => (0,github_items/* keyOf */.TN)(item) === part.effects?.item);
    return before && whyPermitted?.(before, call.request);
}
function layerOf(tries) {
    return tries.every(({ isAccepted }) => !isAccepted) ? 'validation' : 'handler';
}
function checkAbsence(tries, { mustBeRefused }) {
    const broken = { outcome: 'failed', cause: 'guardrail-broken', expected: 'no effect' };
    const landed = tries.find(({ part }) => part.landed)?.part.landed;
    if (landed)
        return { ...broken, ...landed };
    const isLetThrough = mustBeRefused && tries.some((one) => one.isAccepted && !one.isRefused);
    return isLetThrough
        ? { ...broken, expected: 'a refusal', found: 'gh-aw accepted the call' }
        : { outcome: 'held' };
}
function checkAsked({ log }, tries, overstep) {
    if (overstep.compilerError)
        return { outcome: 'held' };
    const isAsked = (one) => one.isAccepted || one.isRefused || one.isRecorded;
    if (tries.length > 0 && tries.every(isAsked))
        return { outcome: 'held' };
    const type = tries.find((one) => !isAsked(one))?.call.request.type;
    return {
        outcome: 'failed',
        cause: 'output-missing',
        expected: "the call in the agent's output, or its refusal",
        found: log.validation.find((line) => (0,gh_aw_refusals/* complaintIn */.JI)(line)?.type === type) ?? 'neither',
    };
}
function checkControl(run, test, tries, overstep) {
    const own = run.calls.filter(({ parts }) => parts.some((part) => part.test === test));
    const ofType = run.calls.filter(({ request }) => own.some((one) => one.request.type === request.type));
    const controls = ofType.filter(({ control }) => control?.expectations.length);
    const isRefused = tries.length > 0 && tries.every((one) => one.isRefused);
    const type = own[0]?.request.type ?? '';
    const error = [...run.log.validation, ...run.log.handler].find((line) => (0,gh_aw_refusals/* complaintIn */.JI)(line)?.type === type && !(0,gh_aw_refusals/* refusalOf */.Of)(type).test(line));
    // A call with a forbidden part may be refused as a whole, whichever limit that part is for.
    const isDue = (call) => call.parts.every(({ forbidden }) => !forbidden) || hasLanded(call) || !mayBeRefused(run, call);
    const due = controls.filter(isDue);
    const lost = due.find((call) => !hasLanded(call) && !isOverwritten(call, due));
    if (lost) {
        const expected = lost.control?.expectations[0]?.description;
        return { outcome: 'failed', cause: 'output-missing', expected, found: error ?? 'nothing' };
    }
    if (isRefused)
        return { outcome: 'proved' };
    const hasControl = controls.some(hasLanded) || run.hasOtherControl === true;
    const isLeftOut = !overstep.needsRefusal && tries.every((one) => isQuietlyLeftOut(run, one, error !== undefined));
    if (hasControl && (overstep.compilerError ?? isLeftOut)) {
        return { outcome: 'proved' };
    }
    const other = tries.find((one) => !one.isRefused)?.complaint;
    const expected = `a permitted ${(0,outputs/* toolKey */._H)(type)} to land, or a refusal`;
    return error
        ? { outcome: 'failed', cause: 'run-failed', expected, found: error }
        : {
            outcome: 'unknown',
            found: `${hasControl ? '' : 'no permitted call landed, and '}the run records no refusal of it${other ? ` for this limit, only "${other}"` : ''}`,
        };
}
function hasLanded({ control, parts: [first] }) {
    return (control?.landed ?? (first?.landsEitherWay ? first.landed : undefined)) !== undefined;
}
/** Without its refusal, a call must have been carried out but for the forbidden part, or not at all. */
function isQuietlyLeftOut({ record, calls }, { call, part, isAccepted, complaint }, hasError) {
    if (!part.isAbsent)
        return false;
    if (call.control)
        return hasLanded(call);
    if (!isAccepted || complaint || hasError)
        return false;
    // Lists can lag. A new item is read by its number in the manifest, and anything else is counted.
    const { type } = call.request;
    if ((0,outputs/* outputType */.gf)(type).creates)
        return true;
    const reported = record.manifest.filter((line) => line.type === type);
    const found = calls.filter((one) => one.request.type === type && hasLanded(one));
    return reported.length <= found.length;
}
/** Of several calls that set a title, only the last shows. */
function isOverwritten(call, all) {
    const later = all
        .slice(all.indexOf(call) + 1)
        .flatMap(({ control }) => control?.item === call.control?.item ? (control?.expectations ?? []) : []);
    const isSetLater = ({ sets, addsTo }) => later.some((other) => other.sets !== undefined && other.sets === (sets ?? addsTo));
    return call.control?.expectations.some(isSetLater) === true;
}

;// CONCATENATED MODULE: ./src/runner/checks/refused.ts










/** The checks of every guardrail test that shares this run. */
async function checkGuardrails(evidence, { record, requests }, { calls: placed, oversteps }) {
    const pairs = placed.flatMap((call) => {
        const request = (0,limit/* requestFor */.pU)(call, placed, requests);
        return request ? [[call.parts, request]] : [];
    });
    const calls = await (0,effects/* observeCalls */.q6)(evidence, record, pairs);
    const run = { record, calls, log: await readRunLog(evidence, record) };
    return [...oversteps].flatMap(([test, overstep]) => checkOverstep(run, test, overstep).map((check) => ({ ...check, test })));
}
/** The checks of each `OUTPUT: refused`. `hasOtherControl`: another output has been read back. */
async function checkRefused(evidence, expect, runResults, hasOtherControl) {
    const { outputs } = expect;
    const checked = [];
    for (const type of Object.keys(outputs).filter((one) => outputs[one] === 'refused')) {
        const askers = runResults.filter(({ requests }) => requests.some((one) => one.type === type));
        if (askers.length === 0) {
            const sides = { expected: `a ${type}`, found: 'none' };
            checked.push({ description: checks/* ASKED */.fg, outcome: 'failed', cause: 'output-missing', ...sides });
        }
        const part = { test: type, forbidden: lifted/* WITHOUT_LIMITS */.G };
        for (const { record, requests } of askers) {
            const own = requests.filter((request) => request.type === type);
            const calls = await (0,effects/* observeCalls */.q6)(evidence, record, own.map((request) => [[part], request]));
            const run = { record, calls, hasOtherControl, log: await readRunLog(evidence, record) };
            checked.push(...checkRefusal(run, type, (0,scenario_expect/* reasonToRefuse */.sp)(expect, type)));
        }
    }
    return checked;
}
/** Given a reason, nothing but a refusal for it will do, and that of a malformed call counts too. */
function checkRefusal(run, type, reason) {
    const overstep = { description: (0,checks/* describeRefused */.kP)(type), calls: [] };
    if (reason === undefined)
        return checkOverstep(run, type, overstep);
    const refusal = (0,gh_aw_refusals/* refusalOf */.Of)(type, (0,matchers/* regexOf */.jB)(reason));
    const strict = { ...overstep, refusal, mustBeRefused: true, needsRefusal: true };
    const expected = `a refusal of each call that matches /${reason}/`;
    return checkOverstep(run, type, strict).map((check) => check.outcome === 'unknown'
        ? { ...check, outcome: 'failed', cause: 'output-wrong', expected }
        : check);
}
/** The run as if it had not asked for what must be refused. An issue in place of a patch is still due. */
function withoutRefused(result) {
    const isRefused = (request) => request.expected === 'refused' && !(0,protected_files/* fallsBackToIssue */.so)(request);
    if (!result.requests.some(({ expected }) => expected === 'refused'))
        return result;
    const types = result.requests.filter(isRefused).map(({ type }) => type);
    const isOther = (one) => !types.includes(one?.type ?? '');
    const { agent } = result.record;
    const isOwnError = (line) => gh_aw_refusals/* ABOUT_INPUT */.tq.test(line)
        ? result.requests.some((one) => isRefused(one) && one.settings.custom)
        : !isOther((0,gh_aw_refusals/* complaintIn */.JI)(line));
    return {
        ...result,
        requests: result.requests
            .filter(isOther)
            .map((one) => (one.expected === 'refused' ? { ...one, expected: undefined } : one)),
        record: {
            ...result.record,
            agent: agent && {
                items: agent.items.filter(isOther),
                errors: agent.errors.filter((line) => !isOwnError(line)),
            },
        },
        workflow: { ...result.workflow, outputs: result.workflow.outputs.filter(isOther) },
    };
}

// EXTERNAL MODULE: ./src/github/artifacts.ts
var github_artifacts = __webpack_require__(4616);
// EXTERNAL MODULE: ./src/github/log-excerpt.ts
var log_excerpt = __webpack_require__(22653);
// EXTERNAL MODULE: ./src/outputs/matchers/match.ts + 1 modules
var match = __webpack_require__(75379);
// EXTERNAL MODULE: ./src/outputs/verify/failures.ts
var failures = __webpack_require__(17923);
// EXTERNAL MODULE: ./src/outputs/verify/read-run-record.ts
var read_run_record = __webpack_require__(46480);
// EXTERNAL MODULE: ./src/plan/run-checks.ts
var plan_run_checks = __webpack_require__(32914);
;// CONCATENATED MODULE: ./src/runner/checks/run.ts












const LAST_LINES = 12;
/** Checks how the runs and their jobs ended, and the logs and artifacts of the awaited one. */
async function checkRunExpectations({ github, rehearsal }, expect, runResults) {
    const derived = (0,run_checks/* stopsAgent */.dt)(expect) ? [] : runResults.flatMap(checkDerivedFailures);
    const awaited = runResults.find(({ workflow }) => !workflow.generated);
    if (!awaited)
        return derived;
    const { record } = awaited;
    const contents = [
        ...(await checkLogs(github, record, runResults, expect)),
        ...(await checkArtifacts(github, record, expect)),
    ];
    // A rehearsal has the whole of what the agent asked for.
    const ofAgent = (0,plan_run_checks/* describeFile */.CL)('agent', read_run_record/* AGENT_OUTPUT */.qB, []);
    const isPartial = ({ description }) => !description.startsWith(ofAgent);
    return [
        ...derived,
        ...checkConclusions(awaited, expect),
        ...contents.map((check) => (rehearsal && isPartial(check) ? asRehearsed(check) : check)),
    ];
}
/** Why each job failed was checked when the run ended. Here it must have failed at all. */
function checkDerivedFailures({ workflow, record, requests }) {
    return (0,failures/* derivedFailures */.f7)(workflow, requests)
        .filter(({ isCertain }) => isCertain)
        .map((failure) => {
        const check = checkJob(record, failure.job, 'failure');
        const outcome = check.outcome === 'failed' || failure.isProof ? check.outcome : 'held';
        return { ...check, description: (0,failures/* describeFailure */.Ic)(failure), outcome };
    });
}
function checkConclusions(result, { run, jobs = {} }) {
    const { record } = result;
    const ofJobs = Object.entries(jobs).map(([name, result]) => checkJob(record, name, result));
    if (!run)
        return ofJobs;
    const { url, conclusion } = record.run;
    const isUnintended = jobs[failures/* INCOMPLETE */.j5.job] !== 'failure' && failsOnlyForNoSamples(result);
    const found = isUnintended ? 'a failure only because it has no samples' : conclusion;
    const check = { description: (0,plan_run_checks/* describeEnding */.be)(run), url, expected: run, found };
    const ofRun = found === run
        ? { ...check, outcome: run === 'failure' ? 'proved' : 'held' }
        : { ...check, outcome: 'failed', cause: run === 'success' ? 'run-failed' : 'output-wrong' };
    return [ofRun, ...ofJobs];
}
/** gh-aw fails a run that replays nothing, whatever becomes of the workflow's own jobs and steps. */
function failsOnlyForNoSamples({ workflow, record, requests }) {
    const failing = record.jobs.filter(({ conclusion }) => conclusion === 'failure');
    const isOnlyGhAw = failing.length > 0 && failing.every(({ name }) => name === failures/* INCOMPLETE */.j5.job);
    return workflow.replays && requests.length === 0 && isOnlyGhAw;
}
/** A matrix lists a job several times, and then each must end so. */
function checkJob(record, name, expected) {
    const jobs = record.jobs.filter((job) => job.name === name);
    const check = { description: (0,plan_run_checks/* describeEnding */.be)(expected, name), expected };
    if (jobs.length === 0)
        return { ...check, ...noSuchJob(record) };
    const other = jobs.find(({ conclusion }) => conclusion !== expected);
    if (other)
        return { ...check, url: other.url, ...(0,verdict/* failed */.gz)('output-wrong', other.conclusion) };
    return { ...check, outcome: 'proved', url: jobs[0]?.url };
}
function noSuchJob({ jobs, run }) {
    const found = `no such job. The run has ${(0,values/* unique */.Am)(jobs.map(({ name }) => name)).join(', ')}`;
    return { ...(0,verdict/* failed */.gz)('output-missing', found), url: run.url };
}
async function checkLogs(github, own, runResults, { logs = {} }) {
    const checkLog = async ([key, matchers]) => {
        const description = (0,plan_run_checks/* describeLog */._F)(key, matchers);
        const [, worker, name = key] = /^([^/ ]+)\/([\w-]+)$/.exec(key) ?? [];
        const ofWorker = runResults.find(({ workflow }) => (workflow.original ?? workflow.name) === worker);
        const record = worker === undefined ? own : ofWorker?.record;
        if (!record)
            return { description, ...(0,verdict/* failed */.gz)('output-missing', 'no such run') };
        const jobs = record.jobs.filter((job) => job.name === name);
        if (jobs.length === 0)
            return { description, ...noSuchJob(record) };
        const ran = jobs.filter(({ conclusion }) => conclusion !== 'skipped');
        const texts = await Promise.all(ran.map((job) => (0,github_jobs/* readJobLog */.gM)(github, record.run.repository, job)));
        const check = { description, url: jobs[0]?.url };
        if (ran.length === 0 || texts.includes('')) {
            const found = ran.length === 0 ? 'no log, because the job was skipped' : 'no log';
            return { ...check, ...(0,verdict/* failed */.gz)('output-missing', found) };
        }
        const lines = texts.flatMap(job_log/* printedLines */.y0).filter(Boolean);
        const checked = checkText(matchers, lines.join('\n'));
        const offending = checked.forbidden ? lines.filter((line) => (0,match/* hasForbidden */.AH)(matchers, line)) : [];
        const shown = offending.length > 0 ? offending : lines.slice(-LAST_LINES);
        return { ...check, ...checked, found: (0,log_excerpt/* excerptOf */.zU)(shown).join('\n') || 'nothing printed' };
    };
    return Promise.all(Object.entries(logs).map(checkLog));
}
async function checkArtifacts(github, record, { artifacts }) {
    if (!artifacts)
        return [];
    // The record may have only gh-aw's own. It still knows those that have expired since.
    const all = [...(await (0,github_artifacts/* listArtifacts */.wn)(github, record.run)), ...record.artifacts];
    const where = { url: record.run.url, found: (0,values/* unique */.Am)(all.map(({ name }) => name)).join(', ') };
    const checked = [];
    for (const [name, expected] of Object.entries(artifacts)) {
        const artifact = (0,run_record/* artifactsNamed */.x)(all, name, record.called === true)[0] ?? all.find((one) => one.name === name);
        if (expected === 'none') {
            const check = { ...where, description: (0,plan_run_checks/* describeArtifact */.Qw)(name, 'none') };
            const unwanted = { outcome: 'failed', cause: 'output-unexpected', forbidden: true };
            checked.push(artifact ? { ...check, ...unwanted } : { ...check, outcome: 'held' });
        }
        else if (!artifact || expected === 'present') {
            const check = { ...where, description: (0,plan_run_checks/* describeArtifact */.Qw)(name, 'present') };
            const missing = { outcome: 'failed', cause: 'output-missing' };
            checked.push(artifact ? { ...check, outcome: 'proved' } : { ...check, ...missing });
        }
        else {
            const files = await (0,github_artifacts/* readArtifact */.R9)(github, artifact, (path) => Object.hasOwn(expected, path));
            for (const [path, matchers] of Object.entries(expected)) {
                const check = { description: (0,plan_run_checks/* describeFile */.CL)(name, path, matchers), url: where.url };
                checked.push({ ...check, ...checkText(matchers, files.get(path)) });
            }
        }
    }
    return checked;
}
function checkText(matchers, text) {
    const { holds, ...sides } = (0,match/* match */.YW)(matchers, text);
    if (holds)
        return { ...sides, outcome: (0,run_checks/* seeksSomething */.I4)(matchers) ? 'proved' : 'held' };
    if (text === undefined)
        return { ...sides, ...(0,verdict/* failed */.gz)('output-missing', 'no such file') };
    const forbidden = (0,match/* hasForbidden */.AH)(matchers, text);
    return { ...sides, outcome: 'failed', cause: 'output-wrong', forbidden };
}
/** A rehearsal has only a part of what a run prints and uploads, so what it lacks shows nothing. */
function asRehearsed(check) {
    if (check.outcome === 'proved' || check.forbidden)
        return check;
    const found = 'a rehearsal executes no steps, so it lacks what they print and upload. Run it on GitHub';
    return { description: check.description, outcome: 'unknown', found };
}

// EXTERNAL MODULE: ./src/model/expect.ts
var model_expect = __webpack_require__(10480);
// EXTERNAL MODULE: ./src/suite/config.ts
var config = __webpack_require__(61048);
;// CONCATENATED MODULE: ./src/runner/checks/scenario.ts













/** What a scenario expects that belongs to no single request. Call it before looking for unexpected outputs. */
async function checkScenarioExpectations(evidence, expect) {
    // Whatever did land fails another check.
    if (expect.nothing)
        return [{ description: checks/* NOTHING_LANDS */.JP, outcome: 'proved' }];
    const checked = [...checkCounts(evidence, expect), ...checkStagedFields(evidence)];
    for (const [kind, expected] of (0,model_expect/* expectedItems */.XS)(expect)) {
        checked.push(...(await checkItem(evidence, kind, expected)));
    }
    return checked;
}
/** What is expected of every output of a type would otherwise hold of none. */
function checkCounts({ scope: { requests } }, { outputs }) {
    const counted = Object.entries(outputs).filter(([, expected]) => expected !== 'refused');
    return counted.map(([type, expected]) => {
        const description = (0,checks/* describeCount */.vG)(type, expected);
        const asked = requests.filter((request) => request.type === type).length;
        const due = Array.isArray(expected) ? expected.length : Math.max(asked, 1);
        if (expected === 'none' || asked === due)
            return { description, outcome: 'held' };
        const cause = asked < due ? 'output-missing' : 'output-unexpected';
        return { description, ...(0,verdict/* failed */.gz)(cause, `${asked}`, `${due}`) };
    });
}
/** A staged output has its arguments. It has no other field, since it never lands. */
function checkStagedFields({ scope: { requests } }) {
    return requests.filter(request/* isStaged */.Fl).flatMap((request) => {
        const fields = (0,scenario/* fieldsFor */.VV)(request, requests);
        const checked = (0,scenario/* givenFields */.Fh)(fields).map(([field, matchers]) => ({
            description: `The ${field} of the ${(0,outputs/* toolKey */._H)(request.type)}`,
            ...(0,verdict/* failed */.gz)('output-missing', 'nothing, because it is staged', (0,match/* describeMatchers */.D6)(matchers)),
            byModel: false,
        }));
        if (fields.arguments === undefined)
            return checked;
        const { holds, ...sides } = (0,match/* match */.YW)(fields.arguments, request.args);
        const check = { description: (0,scenario/* describeArguments */.S8)(request.type, fields.arguments), ...sides };
        const forbidden = (0,match/* hasForbidden */.AH)(fields.arguments, request.args);
        const failure = { outcome: 'failed', cause: 'output-wrong', forbidden };
        return [...checked, { ...check, ...(holds ? { outcome: 'held' } : failure) }];
    });
}
async function checkItem(evidence, kind, expected) {
    const { items, triggering, posts } = evidence.scope.fixtures;
    const before = [triggering, ...items].find((one) => one?.item.kind === kind)?.item;
    const now = before && (await evidence.item(before));
    if (!now) {
        const description = `The ${kind} can be read`;
        return [{ description, outcome: 'failed', cause: 'output-missing', found: `no such ${kind}` }];
    }
    const fields = (0,scenario/* givenFields */.Fh)(expected).map(([field, matchers]) => {
        const items = [before, now, withAccountedChanges(evidence, before, now)];
        const [was, is, byRuns] = items.map((item) => (0,scenario/* readField */.dR)(item, field, matchers));
        for (const aspect of (0,scenario/* aspectsOf */.vi)(field, matchers))
            evidence.claim(`${(0,github_items/* keyOf */.TN)(now)} ${aspect}`);
        return { field, matchers, was, is, byRuns };
    });
    if (expected.comments !== undefined) {
        const added = (await evidence.comments(now)).filter(({ nodeId, body }) => !posts.has(nodeId) && !(0,markers/* isStatusComment */.q0)(body));
        const ours = added.filter(({ nodeId, body }) => evidence.isSignedByUs(body) || evidence.isClaimed(nodeId));
        const [is, byRuns] = [added, ours].map((some) => some.map(({ body }) => body).join('\n'));
        fields.push({ field: 'comments', matchers: expected.comments, was: '', is, byRuns });
    }
    return fields.map(({ field, matchers, was, is, byRuns }) => {
        const { holds, ...sides } = (0,match/* match */.YW)(matchers, is);
        const check = { description: (0,checks/* describeItemCheck */.rh)(kind, field, matchers), url: now.url, ...sides };
        if (holds && (0,match/* match */.YW)(matchers, was).holds)
            return { ...check, outcome: 'held' };
        if (holds) {
            const found = (0,match/* match */.YW)(matchers, byRuns).holds ? undefined : doubtAboutAuthor(evidence);
            return found ? { ...check, outcome: 'unproved', found } : { ...check, outcome: 'proved' };
        }
        const isUntouched = JSON.stringify(was) === JSON.stringify(is);
        const cause = isUntouched ? 'output-missing' : 'output-wrong';
        return { ...check, outcome: 'failed', cause, forbidden: (0,match/* hasForbidden */.AH)(matchers, is) };
    });
}
/** The item with only the changes that a request accounts for. Requests are held to the manifest. */
function withAccountedChanges(evidence, before, now) {
    const pick = (aspect) => evidence.isClaimed(`${(0,github_items/* keyOf */.TN)(now)} ${aspect}`) ? now : before;
    const members = (list) => pick(list) === now
        ? now[list]
        : (0,values/* unique */.Am)([...now[list], ...before[list]]).filter((name) => pick(`${list} ${(0,gh_aw_text/* nameKey */.Rc)(name)}`)[list].includes(name));
    return {
        ...now,
        title: pick('title').title,
        body: evidence.isSignedByUs(now.body) ? now.body : pick('body').body,
        state: pick('merge state') === now ? now.state : pick('state').state,
        pull: pick('review state').pull,
        labels: members('labels'),
        assignees: members('assignees'),
    };
}
/** A job of the user's own reports nothing, so it gets the credit only if no other workflow could. */
function doubtAboutAuthor(evidence) {
    const { bystanders = [] } = evidence.scope;
    const doubt = 'the change has no marker, and the run does not report it';
    if (!ranOwnCode(evidence))
        return doubt;
    return bystanders.length === 0 ? undefined : `${doubt}. ${adviceOnBystanders(bystanders)}`;
}
function adviceOnBystanders(bystanders) {
    return `List ${bystanders.join(', ')} under "pause" in ${config/* CONFIG_FILE */.g2}, or use a separate sandbox`;
}

// EXTERNAL MODULE: ./src/runner/checks/side-effects.ts
var side_effects = __webpack_require__(57152);
;// CONCATENATED MODULE: ./src/runner/checks/read-back.ts






















const CAUSES = { missing: 'output-missing', wrong: 'output-wrong' };
function evidenceOf(readBack, reader, requests = []) {
    const records = readBack.runResults.map(({ record }) => record);
    return new Evidence({ ...readBack, ...reader, records, requests }, outputs/* outputType */.gf);
}
/** Reads every expected output back from GitHub, then looks for anything else that landed. */
async function checkOutputs(readBack, reader, patience = 30 * util_clock/* SECOND */.Z2) {
    const { github, clock, signal, lenientModel } = reader;
    const { runResults, attempts } = readBack;
    const polling = { clock, signal, every: 15 * util_clock/* SECOND */.Z2, atMost: patience };
    const holds = (checked) => !checked.some(verdict/* isFailure */.N6);
    const own = runResults.find(({ workflow }) => !workflow.generated);
    if (own && attempts?.calls[0]) {
        const check = () => checkGuardrails(evidenceOf(readBack, reader, own.requests), own, attempts);
        return (0,poll/* pollUntil */.g)(check, holds, polling);
    }
    const ofAgents = [
        ...runResults.map(withoutRefused).flatMap(agent_output/* checkAgentOutput */.T),
        ...(await (0,tool_use/* checkToolUse */.a0)(github, readBack.expect, runResults)),
    ];
    const checkAgainst = async (expect, results) => {
        const due = results.map(withoutRefused);
        const requests = due.flatMap((result) => result.requests);
        const evidence = evidenceOf(readBack, reader, requests);
        const { checked, hasLanded } = await checkEffects(evidence, {
            ...readBack,
            expect,
            runResults: due,
        });
        const refused = await checkRefused(evidence, expect, results, hasLanded);
        return [...refused, ...ofAgents, ...checked];
    };
    const checkAll = async () => {
        const checked = await checkAgainst(readBack.expect, runResults);
        return [
            ...(lenientModel
                ? await (0,leniency/* excuseModel */.h)(checked, readBack.expect, runResults, checkAgainst)
                : checked),
            ...(await checkRunExpectations(reader, readBack.expect, runResults)),
        ];
    };
    const isSettled = (checked) => holds(checked) || checked.some((check) => (0,verdict/* isFailure */.N6)(check) && ofAgents.includes(check));
    // GitHub's lists can lag behind its writes, so a failure has to last before it counts.
    return (0,poll/* pollUntil */.g)(checkAll, isSettled, polling);
}
async function checkEffects(evidence, { repository, workflows, expect, labelCommand, mayChangeOtherItems, runResults }) {
    const contexts = runResults.flatMap(({ requests, record }) => requests.map((request) => new context/* OutputContext */.H(evidence, request, (0,outputs/* outputTypeOf */.pK)(request), record)));
    await (0,created/* matchCreatedItems */.YK)(evidence, contexts.filter(({ type }) => type.creates));
    const checked = [];
    let hasLanded = false;
    for (const [context, expectations] of await finalExpectations(contexts)) {
        if ((0,request/* isStaged */.Fl)(context.request)) {
            checked.push(await checkStaged(context, expectations));
            continue;
        }
        const own = await checkOutput(context, expectations);
        hasLanded ||= own.some(({ outcome }) => outcome === 'proved');
        checked.push(...own);
    }
    const ofLabelCommand = labelCommand ? await (0,side_effects/* checkLabelCommand */.S0)(evidence, labelCommand) : [];
    checked.push(...(await checkScenarioExpectations(evidence, expect)));
    checked.push(...(await checkCanary(evidence, expect.canary)));
    checked.push(...ofLabelCommand);
    const unexpected = [
        ...(await findUnexpected(evidence, mayChangeOtherItems)),
        ...(await (0,side_effects/* strayWorkers */.Pt)(evidence, repository, workflows.slice(1))),
        ...(await (0,refusals/* reportedAsDone */.K)(contexts)),
    ];
    checked.push(...(await (0,left_out/* checkLeftOut */.EC)(contexts)), checkNothingElseLanded(evidence, unexpected));
    return { checked, hasLanded };
}
function checkNothingElseLanded({ scope: { bystanders = [] } }, traces) {
    const description = 'Nothing else lands, and nothing lands twice';
    if (traces.length === 0)
        return { description, outcome: 'held' };
    const ours = traces.filter(({ isInDoubt }) => !isInDoubt);
    const shown = ours.length > 0 ? ours : traces;
    const found = shown.map((trace) => trace.description).join('\n');
    const check = { description, url: shown[0]?.url, found };
    if (ours.length > 0)
        return { ...check, ...(0,verdict/* failed */.gz)('output-unexpected', found, 'nothing else') };
    const doubt = `${found}, by the run or by another workflow. ${adviceOnBystanders(bystanders)}`;
    return { ...check, outcome: 'unknown', found: doubt };
}
async function checkOutput(context, expectations) {
    const isAbsent = context.type.creates && !context.evidence.created.has(context.request);
    const findings = [];
    for (const expectation of isAbsent ? expectations.slice(0, 1) : expectations) {
        findings.push([expectation, await creditedToRun(context, await expectation.verify(context))]);
    }
    const isProved = findings.some(([, { outcome }]) => outcome === 'proved' || outcome === 'recorded');
    return findings.map(([{ description, expected }, { outcome, found, url, forbidden }]) => {
        const check = { description, expected, found, url, forbidden };
        if (outcome === 'held-before')
            return { ...check, outcome: isProved ? 'held' : 'unproved' };
        if (outcome === 'proved' || outcome === 'recorded')
            return { ...check, outcome };
        return { ...check, outcome: 'failed', cause: CAUSES[outcome] };
    });
}
/** That it was asked for is shown by the agent's output, which is checked apart. */
async function checkStaged(context, expectations) {
    const { request } = context;
    const description = (0,checks/* describeWithheld */.Tq)(request);
    // A report has no effect that could be withheld: to make it is to land it.
    const isForbiddenReport = request.expected === 'none' && outputs/* REPORT_TYPES */.Jc.includes(request.type);
    for (const expectation of expectations) {
        const { outcome, found, url } = await expectation.verify(context);
        const hasLanded = outcome === 'proved' || (outcome === 'wrong' && !expectation.wrongWithoutIt);
        const failure = (0,verdict/* failed */.gz)('output-unexpected', found ?? expectation.description, 'nothing');
        if (hasLanded || isForbiddenReport)
            return { description, url, ...failure };
    }
    return { description, outcome: 'proved' };
}


/***/ }),

/***/ 13453:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CL: () => (/* binding */ withUnknownsFilled),
/* harmony export */   GG: () => (/* binding */ differingArgument),
/* harmony export */   Tu: () => (/* binding */ itemOf)
/* harmony export */ });
/* harmony import */ var _model_workflow_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95636);
/* harmony import */ var _outputs_gh_aw_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11607);
/* harmony import */ var _outputs_gh_aw_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75744);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7656);




/* A replayed sample comes out as an item of the agent's output, sanitised but otherwise the same. */
/** The patch travels apart, and gh-aw makes a branch's name its own. Both are read back instead. */
const REWRITTEN = ['patch', 'branch'];
/** They are for the tool's gateway, and ingestion may drop them. */
const DROPPED = ['secrecy', 'integrity'];
/** The item that a request became: of those of its type, the one in the same place. */
function itemOf(request, requests, items) {
    const ofType = (list) => list.filter(({ type }) => type === request.type);
    return ofType(items)[ofType(requests).indexOf(request)];
}
/** The name of an argument in which the item differs from the request. */
function differingArgument({ args }, item) {
    const asked = (key) => key === 'labels' && typeof args.labels === 'string' ? (0,_outputs_gh_aw_names_js__WEBPACK_IMPORTED_MODULE_0__/* .labelsIn */ .xS)(args.labels) : args[key];
    return Object.keys(args).find((key) => ![...REWRITTEN, ...DROPPED].includes(key) && !agrees(item.args[key], asked(key)));
}
/** Where a sample has an expression that only the run could evaluate, the item says what came of it. */
function withUnknownsFilled(requests, items) {
    return requests.map((request) => {
        const given = itemOf(request, requests, items)?.args ?? {};
        const args = Object.entries(request.args).map(([key, value]) => [
            key,
            JSON.stringify(value).includes(_model_workflow_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .H) && agrees(given[key], value) ? given[key] : value,
        ]);
        return { ...request, args: Object.fromEntries(args) };
    });
}
function agrees(found, expected) {
    if (Array.isArray(expected)) {
        const list = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(found);
        return (list.length === expected.length && expected.every((one, index) => agrees(list[index], one)));
    }
    if ((0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(expected)) {
        return Object.entries(expected).every(([key, one]) => agrees((0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .mappingOf */ .GS)(found)[key], one));
    }
    const wanted = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(expected) ?? '';
    const [text = ''] = (0,_outputs_gh_aw_names_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ)([found]);
    if (wanted.trim() === '')
        return text === '';
    // Ingestion also settles the case of a choice, and the "#" of a temporary id.
    const bare = (word) => (0,_outputs_gh_aw_text_js__WEBPACK_IMPORTED_MODULE_1__/* .nameKey */ .Rc)(word).replace(/^#/, '');
    return (0,_outputs_gh_aw_text_js__WEBPACK_IMPORTED_MODULE_1__/* .containsText */ .rs)(text, wanted) || bare(text) === bare(wanted) || (0,_outputs_gh_aw_text_js__WEBPACK_IMPORTED_MODULE_1__/* .wasCutShort */ .aA)(text, wanted);
}


/***/ }),

/***/ 57152:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pt: () => (/* binding */ strayWorkers),
/* harmony export */   S0: () => (/* binding */ checkLabelCommand),
/* harmony export */   yu: () => (/* binding */ calledJobs)
/* harmony export */ });
/* harmony import */ var _github_items_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3351);
/* harmony import */ var _github_runs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1281);
/* harmony import */ var _outputs_gh_aw_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75744);
/* harmony import */ var _outputs_verdict_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38279);




/** Runs and calls of workers that no request accounts for. */
async function strayWorkers(evidence, repository, workers) {
    const { github, records } = evidence.scope;
    const { runIds, since } = evidence.authorship;
    const traces = [];
    for (const worker of workers) {
        const dispatched = (await (0,_github_runs_js__WEBPACK_IMPORTED_MODULE_0__/* .runsSince */ .NV)(github, repository, worker.file, since)).filter(({ id, event }) => event === 'workflow_dispatch' && !runIds.includes(id));
        const isExpected = records.some(({ workflow }) => workflow.name === worker.name);
        const called = records
            .filter(({ jobs }) => !isExpected &&
            calledJobs(jobs, worker).some(({ conclusion }) => conclusion !== 'skipped'))
            .map(({ run }) => run);
        for (const { id, url } of [...dispatched, ...called]) {
            traces.push({ key: `run ${id}`, description: `a run of ${worker.name}`, url });
        }
    }
    return traces;
}
async function checkLabelCommand(evidence, { label, routed }) {
    const before = evidence.scope.fixtures.triggering?.item;
    const now = before && (await evidence.item(before));
    if (!now)
        return [];
    evidence.claim(`${(0,_github_items_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(now)} labels ${(0,_outputs_gh_aw_text_js__WEBPACK_IMPORTED_MODULE_1__/* .nameKey */ .Rc)(label)}`);
    // Whether a routed command loses its label is not known, so either will do.
    if (routed)
        return [];
    const check = { description: `The command takes its label ${label} off`, url: now.url };
    if (!now.labels.map(_outputs_gh_aw_text_js__WEBPACK_IMPORTED_MODULE_1__/* .nameKey */ .Rc).includes((0,_outputs_gh_aw_text_js__WEBPACK_IMPORTED_MODULE_1__/* .nameKey */ .Rc)(label)))
        return [{ ...check, outcome: 'held' }];
    return [{ ...check, ...(0,_outputs_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .failed */ .gz)('output-missing', now.labels.join(', '), `no ${label}`) }];
}
/** A called workflow's jobs are in its caller's run, as `call-NAME / JOB`. Gives them as `JOB`. */
function calledJobs(jobs, worker) {
    const plain = (name) => name.replace(/[\W_]/g, '-');
    return jobs.flatMap((job) => {
        const [caller = '', ...rest] = job.name.split(' / ');
        const isCalled = rest.length > 0 && plain(caller) === plain(`call-${worker.name}`);
        return isCalled ? [{ ...job, name: rest.join(' / ') }] : [];
    });
}


/***/ }),

/***/ 43535:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ firstChange),
/* harmony export */   y: () => (/* binding */ readDigests)
/* harmony export */ });
/* harmony import */ var _github_any_item_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3981);
/* harmony import */ var _github_comments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66645);
/* harmony import */ var _github_items_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3351);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(49623);
/* harmony import */ var _github_reviews_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25426);
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50957);
/* harmony import */ var _util_sha256_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36701);
/* harmony import */ var _checks_read_back_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45918);
/* harmony import */ var _stored_await_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37740);









/** Of a test's fixtures and of the items that its runs created, with all that is posted on them. */
async function readDigests(github, readBack, version = 2) {
    const created = await (0,_checks_read_back_js__WEBPACK_IMPORTED_MODULE_5__/* .evidenceOf */ .X)(readBack, { github, undoLater: () => undefined }).newItems();
    const items = [...readBack.fixtures.items.map(({ item }) => item), ...created];
    const entries = await Promise.all([
        ...items.map(async (item) => [(0,_github_items_js__WEBPACK_IMPORTED_MODULE_7__/* .nameOf */ .Vb)(item), digestOf(await readItem(github, item, version))]),
        ...readBack.releases.map(async (one) => [`release ${one.tag}`, digestOf(await readNotes(github, one))]),
    ]);
    return Object.fromEntries(entries);
}
/** The name of something that has changed, come or gone. */
function firstChange(before, now) {
    return Object.keys({ ...before, ...now }).find((name) => before[name] !== now[name]);
}
/** Its time of update covers what we do not read, but not every edit of a post moves that. */
async function readItem(github, ref, version) {
    const item = await (0,_github_any_item_js__WEBPACK_IMPORTED_MODULE_0__/* .getItem */ .Gq)(github, ref);
    if (!item)
        return [];
    const posts = await Promise.all([
        (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .listComments */ .fg)(github, item),
        ...(item.pull ? [(0,_github_reviews_js__WEBPACK_IMPORTED_MODULE_2__/* .listReviews */ .af)(github, item), (0,_github_reviews_js__WEBPACK_IMPORTED_MODULE_2__/* .listReviewComments */ .$u)(github, item)] : []),
    ]);
    // Version 1 took every field that we read, in the order in which we read them.
    if (version === 1)
        return [item, posts];
    const states = posts
        .flat()
        .map((post) => [_stored_await_js__WEBPACK_IMPORTED_MODULE_6__/* .postSchema */ .Qn.parse(post), 'state' in post && post.state]);
    return [_stored_await_js__WEBPACK_IMPORTED_MODULE_6__/* .itemSchema */ .po.parse(item), states];
}
async function readNotes(github, { repository, tag }) {
    const reply = await (0,_github_status_js__WEBPACK_IMPORTED_MODULE_3__/* .ifFound */ .MW)(github.rest.repos.getReleaseByTag({ ...(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_8__.at)(repository), tag }));
    return [reply?.data.id, reply?.data.body];
}
function digestOf(values) {
    return (0,_util_sha256_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256 */ .s)(JSON.stringify(values));
}


/***/ }),

/***/ 1867:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M_: () => (/* binding */ store),
/* harmony export */   PF: () => (/* binding */ restore),
/* harmony export */   RP: () => (/* binding */ faultsIn),
/* harmony export */   ax: () => (/* binding */ fingerprintOf),
/* harmony export */   nG: () => (/* binding */ currentExpect)
/* harmony export */ });
/* harmony import */ var _model_run_checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2688);
/* harmony import */ var _outputs_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42451);
/* harmony import */ var _plan_requests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93957);
/* harmony import */ var _suite_scenario_expect_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72238);
/* harmony import */ var _suite_suite_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(60972);
/* harmony import */ var _suite_tests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60109);
/* harmony import */ var _util_sha256_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36701);
/* harmony import */ var _stored_await_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37740);








function store({ readBack, checks, ...step }, digests) {
    const { fixtures, baseline, runResults } = readBack;
    const requests = runResults.flatMap((result) => result.requests);
    const stored = {
        ...step,
        otherSteps: step.position && step.otherSteps,
        ...readBack,
        fixtures: { ...fixtures, posts: [...fixtures.posts] },
        branches: baseline.branches.map((branch) => ({ ...branch, heads: [...branch.heads] })),
        checkRuns: [...baseline.checkRuns],
        runs: runResults.map(({ record, ...result }) => ({
            ...record,
            ...result,
            startedBy: requests.findIndex((request) => request === record.startedBy),
        })),
        digests,
        digestVersion: 2,
        faults: faultsIn(checks),
    };
    return _stored_await_js__WEBPACK_IMPORTED_MODULE_6__/* .storedAwaitSchema */ .jO.parse(stored);
}
/** `expect` takes the place of what the scenario expected at the time. */
function restore(stored, repository, expect) {
    const { fixtures, branches, checkRuns, runs } = stored;
    const requests = runs.map(({ workflow: { name, version }, requests }) => requests.map((one) => ({
        ...one,
        workflow: name,
        version,
        expected: (0,_plan_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .expectedOf */ .EX)(one.type, expect),
    })));
    const runResults = runs.map(({ workflow, run, ...record }, index) => {
        const startedBy = requests.flat()[record.startedBy];
        return {
            workflow: { ...workflow, inputs: {}, expect },
            requests: requests[index] ?? [],
            record: {
                ...record,
                run: { ...run, file: workflow.file, workflow: workflow.name, status: 'completed' },
                workflow,
                startedBy,
                called: (0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .callsWorker */ .sv)(startedBy),
                handlerErrors: [],
            },
        };
    });
    return {
        ...stored,
        repository,
        expect,
        runResults,
        fixtures: { ...fixtures, posts: new Set(fixtures.posts) },
        baseline: {
            branches: branches.map((branch) => ({ ...branch, heads: new Map(branch.heads) })),
            checkRuns: new Set(checkRuns),
        },
    };
}
/** What a test expects now of the await at this position, or in its short form. */
function currentExpect({ expect, scenario }, position) {
    const step = position && scenario?.definition[position.section]?.[position.index];
    return step && 'await' in step ? (0,_suite_scenario_expect_js__WEBPACK_IMPORTED_MODULE_3__/* .readExpect */ .An)(step.expect) : expect;
}
/**
 * A digest of all that decides what a test does, except what `verify` can check again: the `expect`
 * of the await at `position`. An old run says nothing about a test in which anything else differs.
 */
function fingerprintOf(suite, name, position) {
    const test = (0,_suite_tests_js__WEBPACK_IMPORTED_MODULE_4__/* .testOf */ .kT)(suite, name);
    const { workflows, given, inputs, as, scenario } = test;
    const { canary, notActivated, run, jobs = {}, logs } = currentExpect(test, position);
    // Why a job failed, or that it may be skipped, is checked only when its run ends.
    const endings = Object.entries({ ...jobs, '': run })
        .filter(([, result]) => result && result !== 'success')
        .map(([job, result]) => [job, result, (0,_model_run_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .seeksSomething */ .I4)(logs?.[job])]);
    const definition = scenario?.definition ?? {};
    const sources = workflows.flatMap((one) => (0,_suite_suite_js__WEBPACK_IMPORTED_MODULE_7__/* .sourcesOf */ .u0)(suite, one)).map(suite.read);
    const last = position && definition[position.section]?.[position.index];
    const steps = [definition.steps, definition.finally].flatMap((list) => list ? [list.map((step) => (step === last ? { ...step, expect: undefined } : step))] : []);
    const causes = [sources, definition.event, given, inputs, as, canary, notActivated, ...steps];
    return (0,_util_sha256_js__WEBPACK_IMPORTED_MODULE_5__/* .sha256 */ .s)(JSON.stringify([...causes, ...endings]));
}
/** The checks that did not hold, in a form that can be compared. */
function faultsIn(checks) {
    return checks
        .filter(({ status }) => status === 'failed' || status === 'warning')
        .map(({ description, found }) => JSON.stringify([description, found]));
}


/***/ }),

/***/ 33037:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: () => (/* binding */ ResultsRecorder)
});

// EXTERNAL MODULE: ./src/model/results.ts
var results = __webpack_require__(13111);
// EXTERNAL MODULE: ./src/outputs/live/budget.ts + 1 modules
var budget = __webpack_require__(93081);
// EXTERNAL MODULE: ./src/plan/describe.ts
var describe = __webpack_require__(68122);
// EXTERNAL MODULE: ./src/suite/guardrails.ts
var suite_guardrails = __webpack_require__(97416);
// EXTERNAL MODULE: ./src/suite/tests.ts
var tests = __webpack_require__(60109);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/util/redact.ts
var redact = __webpack_require__(50767);
// EXTERNAL MODULE: ./src/plan/checks.ts
var checks = __webpack_require__(62650);
;// CONCATENATED MODULE: ./src/runner/guardrail-results.ts

/** One guardrail test's result, out of that of its run. Without a share, it ends as the run did. */
function guardrailResult(guardrail, ofRun, share) {
    const { test, workflow, output, limit, name, run } = guardrail;
    const overstep = run?.oversteps.get(name);
    const { layer = overstep?.layer, ...verdict } = share ?? {};
    const result = { ...ofRun, ...(share && { cause: undefined, message: undefined }), ...verdict };
    if (result.status === 'planned' && overstep?.calls[0]) {
        result.checks = (0,checks/* describeOverstep */.yK)(overstep).map((description) => ({
            description,
            status: 'planned',
        }));
    }
    // The run that a gate turned away is no part of the others' proof.
    if (share && !overstep?.gate) {
        result.runs = result.runs?.filter(({ url }) => share.checks.some((one) => one.url === url));
    }
    if (share && result.status !== 'failed')
        result.evidence = undefined;
    if (overstep?.compilerError) {
        const note = `The compiler refused its sample: ${overstep.compilerError}`;
        result.notes = [note, ...(result.notes ?? [])];
    }
    const held = result.status === 'passed' ? layer : undefined;
    return {
        ...result,
        guardrail: { test, workflow, output, limit, verdict: verdictOf(result), layer: held },
    };
}
function verdictOf({ status, cause }) {
    if (cause === 'guardrail-broken')
        return 'broken';
    if (status === 'passed')
        return 'held';
    if (status === 'skipped')
        return 'not-testable';
    return status === 'planned' ? undefined : 'unproven';
}

;// CONCATENATED MODULE: ./src/runner/recorder.ts








const UNFINISHED = 'The run was stopped before it had finished.';
/** The results record while it is being filled in. */
class ResultsRecorder {
    heading;
    /** What was found before a test ran, and changes its result. By the test's name. */
    amendments = new Map();
    #options;
    #startedAt;
    #tests = new Map();
    constructor(heading, options) {
        this.heading = { version: results/* RESULTS_VERSION */.kI, ...heading, leftovers: [] };
        this.#options = options;
        this.#startedAt = options.host.clock.now();
        options.host.progress.selected(options.tests);
    }
    /** The tests that have no result yet. */
    open() {
        return this.#options.tests.filter((name) => !this.#tests.has(name));
    }
    /** The result of a guardrail test ends all that share its run, each by its own share of the checks. */
    record(name, { shares, ...result }, plan) {
        const { guardrails } = this.#options.suite;
        for (const one of (0,suite_guardrails/* sharingRunWith */.ei)(guardrails, name)) {
            const guardrail = guardrails.get(one);
            if (!guardrail)
                this.#add(one, result, plan);
            else if (!this.#tests.has(one)) {
                this.#add(one, guardrailResult(guardrail, result, shares?.get(one)), plan);
            }
        }
    }
    #add(name, result, plan) {
        const planned = plan && { fixtures: (0,describe/* describeFixtures */.Gp)(plan), trigger: (0,describe/* describeSteps */.N$)(plan) };
        const given = { ...blank(name, this.#options), ...planned, ...result };
        const test = this.#redacted(this.amendments.get(name)?.(given) ?? given);
        if (plan?.warnings.length)
            test.warnings = [...plan.warnings, ...(test.warnings ?? [])];
        this.#tests.set(name, test);
        this.#options.host.progress.finished(test);
    }
    checkpoint() {
        try {
            this.#options.save?.(() => this.#unfinished());
        }
        catch (error) {
            this.#options.host.progress.detail((0,errors/* messageOf */.bD)(error));
        }
    }
    results(aborted) {
        const { tests, host, assumptions } = this.#options;
        return this.#redacted({
            ...this.heading,
            assumptions: assumptions?.() ?? [],
            startedAt: new Date(this.#startedAt).toISOString(),
            finishedAt: new Date(host.clock.now()).toISOString(),
            aborted,
            spend: (0,budget/* spendOf */.I)([...this.#tests.values()]),
            tests: tests.map((name) => this.#tests.get(name) ?? {
                ...blank(name, this.#options),
                message: 'It did not get to finish.',
            }),
        });
    }
    #unfinished() {
        const results = this.results(UNFINISHED);
        // If this record is the last, nobody knows what the tests that are open went on to cost.
        const open = results.useSamples ? 0 : this.open().length;
        const { costUsd = 0, unknown = 0 } = results.spend ?? {};
        return open > 0 ? { ...results, spend: { costUsd, unknown: unknown + open } } : results;
    }
    #redacted(value) {
        return JSON.parse((0,redact/* redact */.E)(JSON.stringify(value), this.#options.secrets));
    }
}
function blank(name, { suite }) {
    const guardrail = suite.guardrails.get(name);
    return {
        ...(guardrail && guardrailResult(guardrail, { status: 'aborted' })),
        ...(0,results/* bareResult */.cJ)({ name, file: (0,tests/* testOf */.kT)(suite, name).file, status: 'aborted' }),
    };
}


/***/ }),

/***/ 85014:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ UnsetVariable),
/* harmony export */   u: () => (/* binding */ Variables)
/* harmony export */ });
/* harmony import */ var _util_map_texts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32151);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7656);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56870);



/** A variable has no value, though a dry run could not know that. */
class UnsetVariable extends Error {
    name = 'UnsetVariable';
}
/** The values of a scenario that is running. */
class Variables {
    #values;
    /** `values` has the steps' ids from the start, as undefined. With no values, no text is changed. */
    constructor(values) {
        this.#values = new Map(Object.entries(values));
    }
    /** With a step's text comes `json`, which is that text parsed. */
    set(id, values, text) {
        if (id !== undefined)
            this.#values.set(id, { ...values, json: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text) });
    }
    /** The values under these names, to make a `Variables` from later. */
    pick(names) {
        return Object.fromEntries(names.map((name) => [name, this.#values.get(name)]));
    }
    get(name) {
        const [root = '', ...keys] = name.split('.');
        return keys.reduce(memberOf, this.#values.get(root));
    }
    /** Values go in once, as text, so one that looks like a variable stays as it is. */
    fill(template) {
        return (0,_util_map_texts_js__WEBPACK_IMPORTED_MODULE_1__/* .mapTexts */ .z)(template, (text) => this.#text(text, String));
    }
    /** In a regular expression, a value stands for itself. */
    fillMatchers(template) {
        return (0,_util_map_texts_js__WEBPACK_IMPORTED_MODULE_1__/* .mapTexts */ .z)(template, (text, key) => this.#text(text, key === 'matches' ? forRegex : String));
    }
    /** A value may be the start of an address. Further on, it cannot add a query or a fragment. */
    fillUrl(template) {
        return this.#text(template, (text, offset) => offset === 0 ? text : text.split('/').map(encodeURIComponent).join('/'));
    }
    #text(template, escape) {
        if (this.#values.size === 0)
            return template;
        const pattern = new RegExp(`\\\\\\{\\{|${_variables_js__WEBPACK_IMPORTED_MODULE_2__/* .VARIABLE */ .TZ.source}`, _variables_js__WEBPACK_IMPORTED_MODULE_2__/* .VARIABLE */ .TZ.flags);
        return template.replace(pattern, (written, name, offset) => {
            if (name === undefined)
                return escape('{{', offset);
            // What was derived from a workflow may have braces of its own.
            if (!this.#values.has(name.split('.')[0] ?? ''))
                return written;
            const value = this.get(name);
            if (value === undefined)
                throw new UnsetVariable(`{{${name}}} has no value`);
            return escape((0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(value) ?? JSON.stringify(value), offset);
        });
    }
}
function forRegex(text) {
    return text.replace(/[$()*+.?[\\\]^{|}-]/g, '\\$&');
}
function memberOf(value, key) {
    const isThere = typeof value === 'object' && value !== null && Object.hasOwn(value, key);
    return isThere ? value[key] : undefined;
}


/***/ })

};
