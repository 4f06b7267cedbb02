export const id = 369;
export const ids = [369];
export const modules = {

/***/ 15369:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  X: () => (/* binding */ startOfflineGitHub)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/hono/dist/index.js + 19 modules
var dist = __webpack_require__(43562);
// EXTERNAL MODULE: ./src/support/errors.ts
var errors = __webpack_require__(87700);
// EXTERNAL MODULE: ./src/support/clock.ts
var clock = __webpack_require__(62309);
// EXTERNAL MODULE: ./src/offline/workflow-paths.ts
var workflow_paths = __webpack_require__(40683);
;// CONCATENATED MODULE: ./src/offline/world/errors.ts
/** A refusal, which REST and GraphQL each put in their own form. */
class ApiError extends Error {
    status;
    extra;
    name = 'ApiError';
    constructor(status, message, extra = {}) {
        super(message);
        this.status = status;
        this.extra = extra;
    }
}
function notFound(message = 'Not Found') {
    throw new ApiError(404, message);
}
function invalid(error) {
    throw new ApiError(422, 'Validation Failed', { errors: [error] });
}
function unprocessable(message) {
    throw new ApiError(422, message);
}

;// CONCATENATED MODULE: ./src/offline/world/access.ts

const ROLES = ['read', 'triage', 'write', 'maintain', 'admin'];
const ADMINISTRATIVE = ['administration', 'secrets', 'variables'];
function hasRole(repo, user, least) {
    const role = repo.collaborators.get(user);
    return role !== undefined && ROLES.indexOf(role) >= ROLES.indexOf(least);
}
function canSee(repo, by) {
    if (!repo.isPrivate)
        return true;
    return by.grant ? by.grant.repository === repo : repo.collaborators.has(by.user);
}
function isAllowed({ repo, by }, permission, level) {
    if (ADMINISTRATIVE.includes(permission))
        return !by.grant && hasRole(repo, by.user, 'admin');
    if (level === 'read' && (!repo.isPrivate || permission === 'metadata'))
        return canSee(repo, by);
    // A fine-grained token has no permission for checks.
    if (permission === 'checks' && !by.grant && !by.scopes)
        return false;
    if (!by.grant)
        return hasRole(repo, by.user, level);
    return by.grant.repository === repo && grants(by.grant.permissions, permission, level);
}
/** A person may comment, or open an issue or a discussion, wherever they can read. */
function levelToPost(by) {
    return by?.scopes ? 'read' : 'write';
}
/** Any one of the permissions will do. A repository that the token cannot see does not exist. */
function authorize(access, permissions, level) {
    if (!canSee(access.repo, access.by))
        notFound();
    const accepted = [permissions].flat();
    if (accepted.some((permission) => isAllowed(access, permission, level)))
        return;
    const holder = access.by.grant ? 'integration' : 'personal access token';
    const needs = accepted.map((permission) => `${permission.replace('-', '_')}=${level}`);
    throw new ApiError(403, `Resource not accessible by ${holder}`, {
        headers: { 'x-accepted-github-permissions': needs.join('; ') },
    });
}
function grants(permissions, permission, level) {
    const granted = typeof permissions === 'string' ? permissions.replace('-all', '') : permissions[permission];
    return granted === 'write' || granted === level;
}

;// CONCATENATED MODULE: ./src/offline/server/http.ts



const PAGE_SIZE = { default: 30, most: 100 };
/** Routes under `/repos/:owner/:repo`. Refuse a request by throwing an {@link ApiError}. */
function repositoryRoutes() {
    return new dist/* Hono */.$().basePath('/repos/:owner/:repo');
}
function credentialOf(c) {
    if (!c.var.credential)
        throw new ApiError(401, 'Requires authentication');
    return c.var.credential;
}
/** The path's repository, if the token has one of the permissions: by default, to write unless GET. */
function accessTo(c, permissions, level = isRead(c) ? 'read' : 'write') {
    const { world, credential } = c.var;
    const repo = world.findRepository(`${param(c, 'owner')}/${param(c, 'repo')}`) ?? notFound();
    const access = {
        world,
        repo,
        by: credential ?? (isRead(c) ? world.tokens.anonymous : credentialOf(c)),
    };
    authorize(access, permissions, level);
    return access;
}
function isRead(c) {
    return c.req.method === 'GET' || c.req.method === 'HEAD';
}
function param(c, name) {
    return c.req.param(name) ?? notFound();
}
function numberParam(c, name) {
    const text = param(c, name);
    return /^\d+$/.test(text) ? Number(text) : notFound();
}
/** The request's JSON, or a 422 in GitHub's words. Only a strict schema refuses unknown keys. */
function bodyOf(c, schema) {
    return parse(schema, c.var.body ?? {});
}
function queryOf(c, schema) {
    return parse(schema, c.req.query());
}
/** The page that the query asks for. Sets the `Link` header. */
function pageOf(c, items) {
    const size = Math.min(positive(c.req.query('per_page')) ?? PAGE_SIZE.default, PAGE_SIZE.most);
    const page = positive(c.req.query('page')) ?? 1;
    const last = Math.ceil(items.length / size);
    const targets = {
        ...(page > 1 && { prev: page - 1 }),
        ...(page < last && { next: page + 1, last }),
        ...(page > 1 && { first: 1 }),
    };
    const links = Object.entries(targets).map(([relation, target]) => {
        const url = new URL(c.req.url);
        url.searchParams.set('page', String(target));
        return `<${url.href}>; rel="${relation}"`;
    });
    if (links.length > 0)
        c.header('link', links.join(', '));
    return items.slice((page - 1) * size, page * size);
}
/** Replies with a page of a plain list. */
function listOf(c, items, view) {
    return c.json(pageOf(c, items).map(view));
}
function positive(text) {
    const number = Number.parseInt(text ?? '', 10);
    return number > 0 ? number : undefined;
}
function parse(schema, input) {
    const result = schema.safeParse(input, { reportInput: true });
    if (result.success)
        return result.data;
    throw new ApiError(422, `Invalid request.\n\n${result.error.issues.map(describe).join('\n')}`);
}
function describe(issue) {
    const path = issue.path.join('/');
    if (issue.code === 'unrecognized_keys') {
        return issue.keys.map((key) => `"${key}" is not a permitted key.`).join('\n');
    }
    if (issue.input === undefined)
        return `"${path}" wasn't supplied.`;
    return `For 'properties/${path}', ${JSON.stringify(issue.input)} is not valid: ${issue.message}.`;
}
/** Actions and checks wrap each list in an object that has the count. */
function countedList(c, key, items, view) {
    return c.json({ total_count: items.length, [key]: pageOf(c, items).map((item) => view(item)) });
}

;// CONCATENATED MODULE: ./src/offline/actions/model.ts
function addNote(run, sentence) {
    const { notes } = run.description;
    if (!notes.includes(sentence))
        notes.push(sentence);
}
function isFinished(run) {
    return run.state.status === 'completed';
}
function listedRuns({ world, runs }) {
    const now = world.clock.now();
    return runs.filter(({ listedAt }) => listedAt <= now);
}

;// CONCATENATED MODULE: ./src/offline/actions/nightly-model.ts

const LISTING_DELAY = 3 * clock/* SECOND */.Z2;
const SLOW_LISTING_DELAY = 90 * clock/* SECOND */.Z2;
const SLOW_WORKFLOW_DELAY = 180 * clock/* SECOND */.Z2;
const SHORTEST_RUN = 90;
const QUEUED = 5;
const SHORT_JOB = 6;
const ALL_SHORT_JOBS = 42;
const AFTER_LANDING = 15;
function durationOf(stem) {
    return (SHORTEST_RUN + (fnv1a(stem) % 121)) * clock/* SECOND */.Z2;
}
function skipDelay(runId) {
    return seededSeconds(`skip ${runId}`, 2, 30);
}
function registrationDelay(path) {
    return seededSeconds(`register ${path}`, 2, 8);
}
/**
 * When the jobs at `depth` run. Those that lead up to `safe_outputs` are short, except `agent`,
 * which takes the time that is left. A called workflow is the same in miniature.
 */
function slotOf(depth, jobs, whole) {
    const second = Math.min(clock/* SECOND */.Z2, (whole.end - whole.start) / SHORTEST_RUN);
    const start = whole.start + QUEUED * second;
    const levels = Math.max(...jobs.map((job) => job.depth)) + 1;
    const depthOf = (key) => jobs.find((job) => job.key === key)?.depth;
    const outputs = depthOf('safe_outputs');
    const landing = outputs === undefined ? whole.end : whole.end - AFTER_LANDING * second;
    if (outputs !== undefined && depth >= outputs) {
        return share({ start: landing, end: whole.end }, depth - outputs, levels - outputs);
    }
    const before = outputs ?? levels;
    const agent = depthOf('agent');
    if (agent === undefined || agent >= before)
        return share({ start, end: landing }, depth, before);
    const short = Math.min(SHORT_JOB, ALL_SHORT_JOBS / before) * second;
    const boundary = (level) => Math.round(level <= agent ? start + level * short : landing - (before - level) * short);
    return { start: boundary(depth), end: boundary(depth + 1) };
}
function share({ start, end }, index, count) {
    const boundary = (part) => Math.round(start + ((end - start) * part) / count);
    return { start: boundary(index), end: boundary(index + 1) };
}
function seededSeconds(seed, least, most) {
    return (least + (fnv1a(seed) % (most - least + 1))) * clock/* SECOND */.Z2;
}
function fnv1a(text) {
    return Buffer.from(text).reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193) >>> 0, 0x811c9dc5);
}

;// CONCATENATED MODULE: ./src/offline/actions/routes/lookup.ts






function siteOf(c, scheduler) {
    return scheduler.siteOf(accessTo(c, 'actions').repo);
}
/** By id or by file name. */
function workflowOf(c, { world, workflows }) {
    const wanted = param(c, 'workflow');
    const matches = ({ id, path }) => [String(id), path, external_node_path_.posix.basename(path)].includes(wanted);
    const workflow = workflows.registered().find(matches) ?? notFound();
    const isSlow = world.faults.has('slow-workflow', (0,workflow_paths/* stemOf */.Vc)(workflow.path));
    return isSlow && world.clock.now() < workflow.registeredAt + SLOW_WORKFLOW_DELAY
        ? notFound()
        : workflow;
}
function runOf(c, scheduler) {
    const site = siteOf(c, scheduler);
    const wanted = numberParam(c, 'run');
    // No run is ever re-run.
    if ((c.req.param('attempt') ?? '1') !== '1')
        notFound();
    return listedRuns(site).find(({ id }) => id === wanted) ?? notFound();
}
/** For links that `gh` follows: it sends its token only to the host that it knows us by. */
function originOf(c) {
    return new URL(c.req.url).origin;
}

;// CONCATENATED MODULE: ./src/offline/actions/mishaps.ts



/* Trouble that passes, and is no workflow's fault. */
const OUTAGE = 25 * clock/* MINUTE */.pY;
/** Whether a fault that strikes a workflow once, as its outputs land, strikes this job. */
function strikes(fault, { run, name }) {
    const landsOutputs = (other) => other.workflow === run.workflow &&
        other.jobs.some((job) => job.name === name && job.startedAt !== undefined);
    return (name === 'safe_outputs' &&
        run.site.world.faults.has(fault, (0,workflow_paths/* stemOf */.Vc)(run.file.path)) &&
        run.site.runs.find(landsOutputs) === run);
}
/** The job fails with its last step unfinished. Its log went with the machine. */
function loseRunner(record) {
    record.error = 'The hosted runner lost communication with the server.';
    record.log = [];
    record.steps = record.steps.map((step, index, all) => index === all.length - 1 ? { name: step.name } : step);
}
function actionsOutage(scheduler) {
    return async (c, next) => {
        const { faults, clock } = c.var.world;
        const began = faults.has('actions-outage')
            ? siteOf(c, scheduler).runs[0]?.createdAt
            : undefined;
        if (began === undefined || clock.now() >= began + OUTAGE)
            return next();
        return c.json({ message: 'Service Unavailable' }, 503);
    };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(64377);
;// CONCATENATED MODULE: ./src/offline/world/json/values.ts
function timestamp(time) {
    return time === undefined ? null : new Date(time).toISOString().replace(/\.\d+Z$/, 'Z');
}
function stateOf({ closedAt }) {
    return closedAt === undefined ? 'open' : 'closed';
}

// EXTERNAL MODULE: ./node_modules/fflate/esm/index.mjs
var esm = __webpack_require__(51306);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/offline/text.ts

function sha256(content) {
    return (0,external_node_crypto_.createHash)('sha256').update(content).digest('hex');
}
function decode(bytes) {
    return Buffer.from(bytes ?? []).toString();
}
/** GitHub ignores case in logins and in the names of repositories, labels and types. */
function sameName(one, other) {
    return one.toLowerCase() === other.toLowerCase();
}
function jsonLines(values) {
    return values.map((value) => `${JSON.stringify(value)}\n`).join('');
}
function escapeRegExp(text) {
    return text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
}
function capitalised(word) {
    return word.charAt(0).toUpperCase() + word.slice(1);
}
function words(text) {
    return text.trim().split(/\s+/);
}

;// CONCATENATED MODULE: ./src/offline/actions/artifacts.ts



const RETENTION = 90 * 24 * 60 * clock/* MINUTE */.pY;
function isValidArtifactName(name) {
    return /^[^":<>|*?\\/\r\n]+$/.test(name);
}
function archiveOf(bytes, contentType = 'application/zip') {
    const digest = `sha256:${sha256(bytes)}`;
    return { bytes, contentType, digest };
}
function zip(files, time) {
    return archiveOf((0,esm/* zipSync */.L)(toBytes(files), { level: 1, mtime: time }));
}
/** One job's view of its run's artifacts. Uploads are its last steps, so they show when it ends. */
class JobArtifacts {
    #run;
    #uploads = new Map();
    constructor(run) {
        this.#run = run;
    }
    upload = (name, files) => {
        if (!isValidArtifactName(name))
            throw new Error(`The artifact name is not valid: ${name}`);
        if (this.download(name))
            throw new Error(`The run already has an artifact named ${name}.`);
        this.#uploads.set(name, toBytes(files));
    };
    download = (name) => this.#uploads.get(name) ??
        this.#run.site.artifacts.find((other) => other.run === this.#run && other.name === name)?.files;
    publish() {
        const { world, artifacts } = this.#run.site;
        const createdAt = world.clock.now();
        for (const [name, files] of this.#uploads) {
            let archive;
            artifacts.push({
                id: world.ids.next(),
                name,
                createdAt,
                expiresAt: createdAt + RETENTION,
                archive: () => (archive ??= zip(files, createdAt)),
                run: this.#run,
                files,
            });
        }
    }
}
function toBytes(files) {
    return Object.fromEntries(Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]));
}

;// CONCATENATED MODULE: ./src/offline/actions/routes/artifact-service.ts




const SERVICE = '/twirp/github.actions.results.api.v1.ArtifactService';
const STATUSES = {
    malformed: 400,
    invalid_argument: 400,
    unauthenticated: 401,
    permission_denied: 403,
    bad_route: 404,
    not_found: 404,
    already_exists: 409,
};
/** The client reads its run and job from the scope. Nobody checks the signature. */
const RUNTIME_TOKEN = [{ alg: 'HS256', typ: 'JWT' }, { scp: 'Actions.Results:1:2' }, '']
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');
const requestSchema = schemas/* object */.Ikc({
    workflow_run_backend_id: schemas/* string */.YjP(),
    workflow_job_run_backend_id: schemas/* string */.YjP(),
    name: schemas/* string */.YjP().default(''),
    expires_at: iso/* datetime */.w$().optional(),
    mime_type: schemas/* string */.YjP().optional(),
    name_filter: schemas/* string */.YjP().optional(),
    id_filter: schemas/* string */.YjP().optional(),
});
class TwirpError extends Error {
    code;
    constructor(code, message) {
        super(message);
        this.code = code;
    }
}
/** What @actions/artifact talks to from outside any run. It uploads to the sandbox. */
function artifactService(scheduler, storage) {
    const entries = [];
    const entriesOf = ({ workflow_run_backend_id: run }) => entries.filter(({ request }) => request.workflow_run_backend_id === run);
    const finishedIn = (site, request) => entriesOf(request).flatMap(({ artifact, ...entry }) => artifact && site.artifacts.includes(artifact) ? { ...entry, artifact } : []);
    const find = (site, request) => finishedIn(site, request).find(({ artifact }) => artifact.name === request.name)?.artifact;
    const methods = {
        CreateArtifact(site, request) {
            if (!isValidArtifactName(request.name))
                fail('invalid_argument', 'the name is not valid');
            if (find(site, request)) {
                fail('already_exists', 'an artifact with this name already exists on the workflow run');
            }
            const upload = storage.beginUpload();
            entries.push({ request, upload });
            return { ok: true, signed_upload_url: upload.url };
        },
        FinalizeArtifact({ world, artifacts }, request) {
            const entry = entriesOf(request).findLast((each) => each.request.name === request.name);
            if (!entry?.upload.bytes || entry.artifact)
                fail('not_found', 'upload not found');
            const { name, mime_type: type, expires_at: expiry } = entry.request;
            const archive = archiveOf(entry.upload.bytes, type);
            const createdAt = world.clock.now();
            const expiresAt = expiry ? Date.parse(expiry) : createdAt + RETENTION;
            entry.artifact = { id: world.ids.next(), name, createdAt, expiresAt, archive: () => archive };
            artifacts.push(entry.artifact);
            return { ok: true, artifact_id: String(entry.artifact.id) };
        },
        ListArtifacts(site, request) {
            const artifacts = finishedIn(site, request)
                .filter(({ artifact }) => (request.name_filter ?? artifact.name) === artifact.name)
                .filter(({ artifact }) => Number(request.id_filter ?? artifact.id) === artifact.id);
            return { artifacts: artifacts.map(entryJson) };
        },
        GetSignedArtifactURL(site, request) {
            const artifact = find(site, request) ?? fail('not_found', 'artifact not found');
            return { signed_url: storage.artifactUrl(artifact) };
        },
        DeleteArtifact(site, request) {
            const artifact = find(site, request) ?? fail('not_found', 'artifact not found');
            site.artifacts.splice(site.artifacts.indexOf(artifact), 1);
            return { ok: true, artifact_id: String(artifact.id) };
        },
    };
    const routes = new dist/* Hono */.$();
    routes.post(`${SERVICE}/:method{[A-Z][A-Za-z]+}`, async (c) => {
        try {
            const method = methods[c.req.param('method')] ?? fail('bad_route', 'no such method');
            const scopes = scopesOf(c.req.header('authorization') ?? '');
            const body = await c.req.json().catch(() => undefined);
            const request = requestSchema.safeParse(body).data ?? fail('malformed', 'bad request body');
            const scope = `Actions.Results:${request.workflow_run_backend_id}:`;
            if (!scopes.some((each) => each.startsWith(scope)))
                fail('permission_denied', 'wrong run');
            const sandbox = c.var.world.repositories[0] ?? fail('not_found', 'no repository');
            return c.json(method(scheduler.siteOf(sandbox), request));
        }
        catch (error) {
            if (!(error instanceof TwirpError))
                throw error;
            return c.json({ code: error.code, msg: error.message }, STATUSES[error.code]);
        }
    });
    return routes;
}
function scopesOf(authorization) {
    try {
        const claims = Buffer.from(authorization.split('.')[1] ?? '', 'base64url').toString();
        return schemas/* object */.Ikc({ scp: schemas/* string */.YjP() }).parse(JSON.parse(claims)).scp.split(' ');
    }
    catch {
        return fail('unauthenticated', 'the token is not a runtime token');
    }
}
function entryJson({ request, artifact }) {
    const { bytes, digest } = artifact.archive();
    return {
        workflow_run_backend_id: request.workflow_run_backend_id,
        workflow_job_run_backend_id: request.workflow_job_run_backend_id,
        database_id: String(artifact.id),
        name: artifact.name,
        size: String(bytes.length),
        created_at: timestamp(artifact.createdAt),
        digest,
    };
}
function fail(code, message) {
    throw new TwirpError(code, message);
}

;// CONCATENATED MODULE: ./src/offline/world/json/links.ts
const FOLDERS = { Issue: 'issues', PullRequest: 'pull', Discussion: 'discussions' };
/** The page of an item, or the place of a comment on it. */
function linkTo(world, subject) {
    switch (subject.kind) {
        case 'IssueComment':
            return `${linkTo(world, subject.issue)}#issuecomment-${subject.id}`;
        case 'DiscussionComment':
            return `${linkTo(world, subject.discussion)}#discussioncomment-${subject.id}`;
        case 'PullRequestReview':
            return `${linkTo(world, subject.pull)}#pullrequestreview-${subject.id}`;
        case 'PullRequestReviewComment':
            return `${linkTo(world, subject.thread.pull)}#discussion_r${subject.id}`;
        default:
            return htmlUrl(world, subject.repo, `/${FOLDERS[subject.kind]}/${subject.number}`);
    }
}
function apiUrl(world, repo, path = '') {
    return `${world.urls.api}/repos/${repo.fullName}${path}`;
}
function htmlUrl(world, repo, path = '') {
    return `${world.urls.server}/${repo.fullName}${path}`;
}

;// CONCATENATED MODULE: ./src/offline/actions/head.ts

const titled = schemas/* object */.Ikc({ title: schemas/* string */.YjP() }).optional();
const branch = schemas/* object */.Ikc({ ref: schemas/* string */.YjP(), sha: schemas/* string */.YjP() });
const payloadSchema = schemas/* object */.Ikc({
    action: schemas/* string */.YjP().optional(),
    deleted: schemas/* boolean */.zMY().optional(),
    issue: titled,
    discussion: titled,
    release: schemas/* object */.Ikc({ name: schemas/* string */.YjP().nullish(), tag_name: schemas/* string */.YjP() }).optional(),
    pull_request: schemas/* object */.Ikc({ title: schemas/* string */.YjP(), head: branch, base: branch }).optional(),
    workflow_run: schemas/* object */.Ikc({ head_branch: schemas/* string */.YjP() }).optional(),
    workflow: schemas/* union */.KCZ([schemas/* object */.Ikc({ name: schemas/* string */.YjP() }), schemas/* string */.YjP()]).optional(),
});
/** The parts of a payload that Actions itself reads. */
function payloadOf(event) {
    return payloadSchema.parse(event.payload);
}
function shortRef(ref) {
    return ref.replace(/^refs\/(heads|tags|pull)\//, '');
}
function headOf(event) {
    const pull = payloadOf(event).pull_request;
    return pull
        ? { branch: pull.head.ref, sha: pull.head.sha, baseBranch: pull.base.ref }
        : { branch: shortRef(event.ref), sha: event.sha };
}
/** What titles a run when its workflow has no `run-name`. */
function subjectOf(event) {
    if (event.name === 'push')
        return event.repository.git.commit(event.sha).message.split('\n')[0];
    const { action, issue, discussion, release, pull_request: pull } = payloadOf(event);
    if (event.name === 'repository_dispatch')
        return action;
    return (pull ?? issue ?? discussion)?.title ?? release?.name ?? release?.tag_name;
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var yaml_dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/index.js + 15 modules
var expressions_dist = __webpack_require__(1281);
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/lexer.js
var lexer = __webpack_require__(12083);
// EXTERNAL MODULE: ./src/support/cached.ts
var cached = __webpack_require__(21061);
;// CONCATENATED MODULE: ./src/offline/actions/expression-syntax.ts




const CONTEXTS = [
    'env',
    'github',
    'inputs',
    'job',
    'jobs',
    'matrix',
    'needs',
    'runner',
    'secrets',
    'steps',
    'strategy',
    'vars',
];
const STATUS_FUNCTIONS = ['always', 'cancelled', 'failure', 'success'];
const FUNCTIONS = [
    ...STATUS_FUNCTIONS.map((name) => ({ name, minArgs: 0, maxArgs: 0 })),
    { name: 'hashFiles', minArgs: 1, maxArgs: 255 },
];
/** A `}}` inside a string literal does not end the expression. */
const EMBEDDED = /\$\{\{((?:'[^']*'|[^'])*?)\}\}/;
// Locks repeat the same few hundred expressions.
const parseExpression = (0,cached/* cached */.P)(expression_syntax_parse);
function parseTemplate(text) {
    if (!text.includes('${{'))
        return [text];
    return text
        .split(EMBEDDED)
        .map((part, index) => {
        if (index % 2 === 1)
            return parseExpression(part.trim());
        if (part.includes('${{'))
            throw new Error('The expression is not closed.');
        return part;
    })
        .filter((part) => part !== '');
}
/** In an `if:` the braces are optional. With text around them it is a string, and so true. */
function parseCondition(text) {
    if (text.includes('${{'))
        return parseTemplate(text.trim());
    return [parseExpression(text.trim() || 'success()')];
}
function expression_syntax_parse(source) {
    try {
        if (!source)
            throw new Error('An expression was expected');
        const { tokens } = new expressions_dist/* Lexer */.JG(source).lex();
        const names = tokens.filter(({ type }, index) => type === lexer/* TokenType */.ks.IDENTIFIER && tokens[index - 1]?.type !== lexer/* TokenType */.ks.DOT);
        return {
            tree: new expressions_dist/* Parser */.iX(tokens, CONTEXTS, FUNCTIONS).parse(),
            uses: new Set(names.map(({ lexeme }) => lexeme.toLowerCase())),
        };
    }
    catch (error) {
        throw new Error(`${(0,errors/* messageOf */.bD)(error)}. Located within expression: ${source}`, { cause: error });
    }
}

;// CONCATENATED MODULE: ./src/offline/actions/workflow-schema.ts



const scalar = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig(), schemas/* boolean */.zMY()]);
const workflow_schema_text = scalar.nullable().transform((value) => String(value ?? ''));
const list = schemas/* union */.KCZ([schemas/* array */.YOg(workflow_schema_text), scalar.transform((value) => [String(value)])]);
const parsing = (parse) => workflow_schema_text.superRefine((value, context) => {
    try {
        parse(value);
    }
    catch (error) {
        context.addIssue((0,errors/* messageOf */.bD)(error));
    }
});
const template = parsing(parseTemplate);
const templates = schemas/* record */.g1P(schemas/* string */.YjP(), template).default({});
const condition = parsing(parseCondition).default('');
const input = schemas/* object */.Ikc({
    type: schemas/* enum */.k5n(['string', 'boolean', 'number', 'choice', 'environment']).default('string'),
    required: schemas/* boolean */.zMY().default(false),
    default: workflow_schema_text.optional(),
    options: schemas/* array */.YOg(workflow_schema_text).default([]),
});
/** YAML reads a key with nothing after it as null. */
const orEmpty = (schema) => schemas/* preprocess */.vkY((value) => value ?? {}, schema);
const trigger = schemas/* object */.Ikc({
    types: list.optional(),
    branches: list.optional(),
    'branches-ignore': list.optional(),
    tags: list.optional(),
    'tags-ignore': list.optional(),
    paths: list.optional(),
    'paths-ignore': list.optional(),
    workflows: list.optional(),
    inputs: orEmpty(schemas/* record */.g1P(schemas/* string */.YjP(), orEmpty(input))),
    outputs: orEmpty(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ value: template }))),
});
/** `on: push` and `on: [push]` are short for `on: { push: {} }`. No schedule ever fires. */
function expandTriggers(on) {
    if (typeof on === 'string')
        return { [on]: {} };
    if (Array.isArray(on))
        return Object.fromEntries(on.map((name) => [String(name), {}]));
    return typeof on === 'object' && on && 'schedule' in on ? { ...on, schedule: {} } : on;
}
const permissions = schemas/* union */.KCZ([
    schemas/* enum */.k5n(['read-all', 'write-all']),
    schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* enum */.k5n(['read', 'write', 'none'])),
]);
const concurrency = schemas/* preprocess */.vkY((value) => (typeof value === 'string' ? { group: value } : value), schemas/* strictObject */.rej({
    group: template,
    'cancel-in-progress': template.default('false'),
    queue: schemas/* enum */.k5n(['single', 'max']).default('single'),
})
    .refine((value) => value.queue !== 'max' || value['cancel-in-progress'] !== 'true', {
    error: "'queue: max' cannot be combined with 'cancel-in-progress: true'",
}));
// Neither `run` nor `uses` is required, so that a lock which was cut down still plays.
const step = schemas/* object */.Ikc({
    id: schemas/* string */.YjP().optional(),
    name: template.optional(),
    if: condition,
    uses: schemas/* string */.YjP().optional(),
    run: template.optional(),
    with: templates,
    env: templates,
});
const job = schemas/* object */.Ikc({
    name: template.optional(),
    needs: list.default([]),
    if: condition,
    'runs-on': schemas/* unknown */.L5J().optional(),
    permissions: permissions.optional(),
    environment: schemas/* union */.KCZ([template, schemas/* object */.Ikc({ name: template }).transform(({ name }) => name)])
        .optional(),
    concurrency: concurrency.optional(),
    strategy: schemas/* object */.Ikc({ matrix: schemas/* unknown */.L5J().optional() }).optional(),
    'continue-on-error': template.default('false'),
    env: templates,
    outputs: templates,
    steps: schemas/* array */.YOg(step).default([]),
    uses: schemas/* string */.YjP().optional(),
    with: templates,
    secrets: schemas/* union */.KCZ([schemas/* literal */.euz('inherit'), schemas/* record */.g1P(schemas/* string */.YjP(), template)]).optional(),
})
    .refine((value) => value.uses !== undefined || value['runs-on'] !== undefined, {
    error: 'Required property is missing: runs-on',
});
const workflowSchema = schemas/* strictObject */.rej({
    name: workflow_schema_text.optional(),
    description: workflow_schema_text.optional(),
    'run-name': template.optional(),
    on: schemas/* preprocess */.vkY(expandTriggers, schemas/* record */.g1P(schemas/* string */.YjP(), orEmpty(trigger))),
    permissions: permissions.optional(),
    concurrency: concurrency.optional(),
    defaults: schemas/* unknown */.L5J().optional(),
    env: templates,
    jobs: schemas/* record */.g1P(schemas/* string */.YjP(), job),
});

;// CONCATENATED MODULE: ./src/offline/actions/workflow-file.ts



function nameOf(file) {
    return ('definition' in file ? file.definition.name : undefined) ?? file.path;
}
function writtenSteps({ jobs }, key) {
    return jobs.find((job) => job.key === key)?.steps ?? [];
}
function parseWorkflowFile(path, source) {
    try {
        const result = workflowSchema.safeParse((0,yaml_dist/* parse */.qg)(source, { logLevel: 'error' }));
        if (result.success) {
            return { path, source, definition: result.data, jobs: orderJobs(result.data.jobs) };
        }
        const problems = result.error.issues.map(({ path: at, message }) => at.length > 0 ? `${at.join('.')}: ${message}` : message);
        return { path, error: problems.join('; ') };
    }
    catch (error) {
        return { path, error: (0,errors/* messageOf */.bD)(error) };
    }
}
function orderJobs(definitions) {
    const ordered = new Map();
    const visit = (key, trail) => {
        const known = ordered.get(key);
        if (known)
            return known;
        const definition = Object.hasOwn(definitions, key) ? definitions[key] : undefined;
        const dependant = `Job '${trail.at(-1) ?? ''}' depends on`;
        if (!definition)
            throw new Error(`${dependant} unknown job '${key}'.`);
        if (trail.includes(key))
            throw new Error(`${dependant} job '${key}', which creates a cycle.`);
        const needs = definition.needs.map((need) => visit(need, [...trail, key]));
        const job = {
            ...definition,
            key,
            depth: Math.max(0, ...needs.map(({ depth }) => depth + 1)),
            ancestors: new Set(needs.flatMap((need) => [need.key, ...need.ancestors])),
        };
        ordered.set(key, job);
        return job;
    };
    for (const key of Object.keys(definitions))
        visit(key, []);
    if (ordered.size === 0)
        throw new Error('The workflow must contain at least one job.');
    return [...ordered.values()];
}

;// CONCATENATED MODULE: ./src/offline/actions/contexts.ts




const WORK = '/home/runner/work';
const RUNNER = {
    name: 'GitHub Actions 1',
    os: 'Linux',
    arch: 'X64',
    environment: 'github-hosted',
    temp: `${WORK}/_temp`,
    tool_cache: '/opt/hostedtoolcache',
};
/** What expressions can read before any job starts. */
function runContexts(run) {
    return {
        github: githubContext(run),
        inputs: run.cause.inputs ?? {},
        vars: settingsOf(run.site.repo, 'variables'),
    };
}
/** A repository's own value hides the organisation's. */
function settingsOf(repo, kind) {
    return Object.fromEntries([...repo.owner[kind], ...repo[kind]]);
}
function runFacts(run, token) {
    const { site, file, cause } = run;
    const { world, repo } = site;
    return {
        id: run.id,
        attempt: 1,
        url: htmlUrl(world, repo, `/actions/runs/${run.id}`),
        repository: repo.fullName,
        workflow: { stem: (0,workflow_paths/* stemOf */.Vc)(file.path), path: file.path, name: nameOf(file) },
        eventName: cause.name,
        event: cause.payload,
        actor: cause.actor.login,
        ref: cause.ref,
        sha: cause.sha,
        apiUrl: world.urls.api,
        graphqlUrl: world.urls.graphql,
        serverUrl: world.urls.server,
        gitUrl: world.urls.git,
        token,
    };
}
function githubContext({ id, number, site, file, cause, head }) {
    const { world, repo } = site;
    const isPull = cause.name === 'pull_request' || cause.name === 'pull_request_target';
    return {
        actor: cause.actor.login,
        actor_id: String(cause.actor.id),
        triggering_actor: cause.actor.login,
        api_url: world.urls.api,
        graphql_url: world.urls.graphql,
        server_url: world.urls.server,
        event: cause.payload,
        event_name: cause.name,
        base_ref: isPull ? head.baseBranch : '',
        head_ref: isPull ? head.branch : '',
        ref: cause.ref,
        ref_name: shortRef(cause.ref),
        ref_type: cause.ref.startsWith('refs/tags/') ? 'tag' : 'branch',
        ref_protected: false,
        sha: cause.sha,
        repository: repo.fullName,
        repository_id: String(repo.id),
        repository_owner: repo.owner.login,
        repository_owner_id: String(repo.owner.id),
        run_id: String(id),
        run_number: String(number),
        run_attempt: '1',
        workflow: nameOf(file),
        workflow_ref: `${repo.fullName}/${file.path}@${cause.ref}`,
        workflow_sha: cause.sha,
        workspace: `${WORK}/${repo.name}/${repo.name}`,
    };
}

;// CONCATENATED MODULE: ./src/offline/actions/json.ts




function workflowJson(world, workflow) {
    const { id, repo, path } = workflow;
    return {
        id,
        node_id: world.ids.nodeId('W', id),
        name: workflow.name,
        path,
        state: workflow.state,
        created_at: timestamp(workflow.registeredAt),
        updated_at: timestamp(workflow.updatedAt),
        url: apiUrl(world, repo, `/actions/workflows/${id}`),
        html_url: htmlUrl(world, repo, `/blob/${repo.defaultBranch}/${path}`),
        badge_url: htmlUrl(world, repo, `/actions/workflows/${external_node_path_.posix.basename(path)}/badge.svg`),
    };
}
function jobJson(job) {
    const { id, run, startedAt, completedAt } = job;
    const { world, repo } = run.site;
    const hasRunner = startedAt !== undefined;
    return {
        id,
        node_id: world.ids.nodeId('CR', id),
        name: job.name,
        run_id: run.id,
        run_attempt: 1,
        run_url: apiUrl(world, repo, `/actions/runs/${run.id}`),
        workflow_name: run.name,
        head_branch: run.head.branch,
        head_sha: run.head.sha,
        url: apiUrl(world, repo, `/actions/jobs/${id}`),
        html_url: htmlUrl(world, repo, `/actions/runs/${run.id}/job/${id}`),
        check_run_url: apiUrl(world, repo, `/check-runs/${id}`),
        status: job.status,
        conclusion: job.conclusion ?? null,
        created_at: timestamp(job.createdAt),
        // Even a job that is queued or skipped has one.
        started_at: timestamp(startedAt ?? job.createdAt),
        completed_at: timestamp(completedAt),
        steps: job.steps.map(({ name, conclusion }, index) => ({
            name,
            number: index + 1,
            status: conclusion ? 'completed' : 'queued',
            conclusion: conclusion ?? null,
            started_at: conclusion ? timestamp(startedAt) : null,
            completed_at: conclusion ? timestamp(completedAt ?? startedAt) : null,
        })),
        labels: job.labels,
        runner_id: hasRunner ? 1 : null,
        runner_name: hasRunner ? RUNNER.name : null,
        runner_group_id: hasRunner ? 0 : null,
        runner_group_name: hasRunner ? 'GitHub Actions' : null,
    };
}
function artifactJson({ world, repo }, artifact, origin) {
    const { id, run } = artifact;
    const { bytes, digest } = artifact.archive();
    const url = `${origin}/repos/${repo.fullName}/actions/artifacts/${id}`;
    return {
        id,
        node_id: world.ids.nodeId('ART', id),
        name: artifact.name,
        size_in_bytes: bytes.length,
        digest,
        url,
        archive_download_url: `${url}/zip`,
        expired: artifact.expiresAt <= world.clock.now(),
        created_at: timestamp(artifact.createdAt),
        updated_at: timestamp(artifact.createdAt),
        expires_at: timestamp(artifact.expiresAt),
        workflow_run: run
            ? {
                id: run.id,
                repository_id: repo.id,
                head_repository_id: repo.id,
                head_branch: run.head.branch,
                head_sha: run.head.sha,
            }
            : null,
    };
}

;// CONCATENATED MODULE: ./src/offline/actions/routes/artifacts.ts




function artifactRoutes(scheduler, storage) {
    const routes = repositoryRoutes();
    routes
        .get('/actions/artifacts', (c) => {
        const site = siteOf(c, scheduler);
        return artifacts_list(c, site, site.artifacts);
    })
        .get('/actions/runs/:run/artifacts', (c) => {
        const run = runOf(c, scheduler);
        const own = run.site.artifacts.filter((artifact) => artifact.run === run);
        return artifacts_list(c, run.site, own);
    })
        .get('/actions/artifacts/:artifact', (c) => {
        const site = siteOf(c, scheduler);
        return c.json(artifactJson(site, artifactOf(c, site), originOf(c)));
    })
        .get('/actions/artifacts/:artifact/zip', (c) => {
        const artifact = artifactOf(c, siteOf(c, scheduler));
        if (artifact.expiresAt <= c.var.world.clock.now()) {
            throw new ApiError(410, 'Artifact has expired');
        }
        return c.redirect(storage.artifactUrl(artifact));
    })
        .delete('/actions/artifacts/:artifact', (c) => {
        const site = siteOf(c, scheduler);
        site.artifacts.splice(site.artifacts.indexOf(artifactOf(c, site)), 1);
        return c.body(null, 204);
    });
    return routes;
}
function artifacts_list(c, site, artifacts) {
    const name = c.req.query('name');
    const named = artifacts.filter((artifact) => !name || artifact.name === name);
    if (c.req.query('direction') !== 'asc')
        named.reverse();
    return countedList(c, 'artifacts', named, (artifact) => artifactJson(site, artifact, originOf(c)));
}
function artifactOf(c, { artifacts }) {
    const wanted = numberParam(c, 'artifact');
    return artifacts.find(({ id }) => id === wanted) ?? notFound();
}

;// CONCATENATED MODULE: ./src/offline/world/json/accounts.ts


function userJson(world, account) {
    const { copilot, copilotReviewer } = world.accounts;
    const login = account === copilot || account === copilotReviewer ? 'Copilot' : account.login;
    return {
        login,
        id: account.id,
        node_id: account.nodeId,
        avatar_url: `${world.urls.server}/avatars/${account.id}`,
        url: `${world.urls.api}/users/${encodeURIComponent(login)}`,
        html_url: `${world.urls.server}/${encodeURIComponent(login)}`,
        type: account.kind,
        site_admin: false,
    };
}
function repositoryJson(world, repo) {
    return {
        id: repo.id,
        node_id: repo.nodeId,
        name: repo.name,
        full_name: repo.fullName,
        private: repo.isPrivate,
        visibility: repo.isPrivate ? 'private' : 'public',
        owner: userJson(world, repo.owner),
        description: null,
        fork: false,
        archived: false,
        disabled: false,
        url: apiUrl(world, repo),
        html_url: htmlUrl(world, repo),
        clone_url: `${world.urls.git}/${repo.fullName}.git`,
        default_branch: repo.defaultBranch,
        has_issues: repo.hasIssues,
        has_discussions: repo.hasDiscussions,
        created_at: timestamp(repo.createdAt),
    };
}
function associationOf(repo, user) {
    const role = repo.collaborators.get(user);
    if (!role)
        return 'NONE';
    return role === 'admin' ? 'MEMBER' : 'COLLABORATOR';
}

;// CONCATENATED MODULE: ./src/offline/world/events.ts

/** Listeners are called at once, when the change has been made and before its request ends. */
class EventBus {
    #listeners = [];
    subscribe(listener) {
        this.#listeners.push(listener);
    }
    publish(event) {
        for (const listener of this.#listeners)
            listener(event);
    }
}
/** Adds what every payload has. Unless told otherwise, the event runs from the default branch. */
function eventOf({ world, repo, by }, name, payload, origin = defaultOrigin(repo)) {
    return {
        name,
        repository: repo,
        payload: {
            ...payload,
            repository: repositoryJson(world, repo),
            organization: userJson(world, repo.owner),
            sender: userJson(world, by.user),
        },
        actor: by.user,
        byGitHubToken: by.grant !== undefined,
        ...origin,
    };
}
function emit(access, name, payload, origin) {
    access.world.events.publish(eventOf(access, name, payload, origin));
}
function defaultOrigin(repo) {
    const ref = `refs/heads/${repo.defaultBranch}`;
    return { ref, sha: repo.git.resolve(ref) ?? '' };
}

;// CONCATENATED MODULE: ./src/offline/actions/inputs.ts
class InputError extends Error {
    name = 'InputError';
}
/** Checks the inputs of a dispatch or a call, and returns them as texts, defaults included. */
function resolveInputs(declared, given, event) {
    const unexpected = Object.keys(given).filter((name) => !Object.hasOwn(declared, name));
    if (unexpected.length > 0) {
        const names = unexpected.map((name) => JSON.stringify(name)).join(', ');
        throw new InputError(`Unexpected inputs provided: [${names}]`);
    }
    const resolved = {};
    for (const [name, input] of Object.entries(declared)) {
        // A dispatch takes an empty text for an input that was left out; a call passes it on.
        const provided = event === 'workflow_dispatch' && given[name] === '' ? undefined : given[name];
        if (provided && !inputs_isAllowed(input, provided)) {
            throw new InputError(`Provided value '${provided}' for input '${name}' not in the list of allowed values`);
        }
        const value = provided ?? input.default;
        if (input.required && provided === undefined && !value) {
            throw new InputError(`Required input '${name}' not provided`);
        }
        if (value !== undefined)
            resolved[name] = value;
    }
    return resolved;
}
/** The `inputs` context. A dispatch leaves its numbers as texts. */
function typedInputs(declared, values, event) {
    return Object.fromEntries(Object.entries(declared).map(([name, { type }]) => {
        const value = values[name] ?? '';
        if (type === 'boolean')
            return [name, value === 'true'];
        return [name, type === 'number' && event === 'workflow_call' ? Number(value) : value];
    }));
}
function inputs_isAllowed({ type, options }, value) {
    if (type === 'choice')
        return options.includes(value);
    if (type === 'boolean')
        return value === 'true' || value === 'false';
    return type !== 'number' || !Number.isNaN(Number(value));
}

;// CONCATENATED MODULE: ./src/offline/actions/routes/dispatches.ts







const DEFAULT_VERSION = '2022-11-28';
/** This version always answers with the run. */
const NEWER_VERSION = '2026-03-10';
const MAX_INPUTS_LENGTH = 65_535;
const NO_TRIGGER = "Workflow does not have 'workflow_dispatch' trigger";
const properties = (most) => schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).refine((value) => Object.keys(value).length <= most, {
    error: `no more than ${most} properties are allowed`,
});
const olderDispatch = schemas/* strictObject */.rej({ ref: schemas/* string */.YjP(), inputs: properties(25).nullish() });
const dispatch = olderDispatch.extend({ return_run_details: schemas/* boolean */.zMY().optional() });
const repositoryDispatch = schemas/* strictObject */.rej({
    event_type: schemas/* string */.YjP().min(1).max(100),
    client_payload: properties(10).optional(),
});
function dispatchRoutes(scheduler) {
    const routes = repositoryRoutes();
    routes
        .post('/actions/workflows/:workflow/dispatches', (c) => {
        const isOlderServer = c.var.world.faults.has('no-dispatch-id');
        const version = c.req.header('x-github-api-version') ?? DEFAULT_VERSION;
        if (version !== DEFAULT_VERSION && (isOlderServer || version !== NEWER_VERSION)) {
            throw new ApiError(400, `The API version "${version}" is not a supported version.`);
        }
        const { run, wantsDetails } = dispatchWorkflow(c, scheduler, isOlderServer);
        if (!wantsDetails && version !== NEWER_VERSION)
            return c.body(null, 204);
        const { world, repo } = run.site;
        return c.json({
            workflow_run_id: run.id,
            run_url: apiUrl(world, repo, `/actions/runs/${run.id}`),
            html_url: htmlUrl(world, repo, `/actions/runs/${run.id}`),
        });
    })
        .post('/dispatches', (c) => {
        const access = accessTo(c, 'contents');
        const body = bodyOf(c, repositoryDispatch);
        emit(access, 'repository_dispatch', {
            action: body.event_type,
            branch: access.repo.defaultBranch,
            client_payload: body.client_payload ?? null,
        });
        return c.body(null, 204);
    });
    return routes;
}
function dispatchWorkflow(c, scheduler, isOlderServer) {
    const access = accessTo(c, 'actions');
    const { repo } = access;
    const site = scheduler.siteOf(repo);
    const workflow = workflowOf(c, site);
    if (!workflow.onDefaultBranch)
        notFound();
    const body = bodyOf(c, isOlderServer ? olderDispatch : dispatch);
    if (workflow.state !== 'active') {
        unprocessable("Cannot trigger a 'workflow_dispatch' on a disabled workflow");
    }
    const ref = repo.git.findRef(body.ref) ?? '';
    const sha = /^refs\/(heads|tags)\//.test(ref) ? repo.git.resolve(ref) : undefined;
    if (!sha)
        unprocessable(`No ref found for: ${body.ref}`);
    const file = site.workflows.fileAt(sha, workflow.path) ?? unprocessable(NO_TRIGGER);
    if ('error' in file)
        unprocessable(`Invalid Argument - failed to parse workflow: ${file.error}`);
    const declared = file.definition.on.workflow_dispatch?.inputs ?? unprocessable(NO_TRIGGER);
    const values = checkInputs(declared, body.inputs ?? {});
    const inputs = Object.keys(declared).length > 0 ? values : null;
    const run = scheduler.start(file, {
        ...eventOf(access, 'workflow_dispatch', { inputs, ref, workflow: workflow.path }, { ref, sha }),
        inputs: typedInputs(declared, values, 'workflow_dispatch'),
    });
    return { run, wantsDetails: body.return_run_details ?? false };
}
function checkInputs(declared, given) {
    if (JSON.stringify(given).length > MAX_INPUTS_LENGTH)
        unprocessable('inputs are too large.');
    const texts = Object.entries(given).map(([name, value]) => typeof value === 'string' ? [name, value] : unprocessable(`Invalid value for input '${name}'`));
    try {
        return resolveInputs(declared, Object.fromEntries(texts), 'workflow_dispatch');
    }
    catch (error) {
        if (error instanceof InputError)
            unprocessable(error.message);
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/offline/actions/routes/jobs.ts







const BYTE_ORDER_MARK = '\uFEFF';
function jobRoutes(scheduler, storage) {
    const list = (c) => countedList(c, 'jobs', runOf(c, scheduler).jobs, jobJson);
    const jobOf = (c) => findJob(c, siteOf(c, scheduler)) ?? notFound();
    const runLogs = (c) => {
        const run = runOf(c, scheduler);
        if (!isFinished(run))
            notFound();
        const files = run.jobs
            .filter(hasLog)
            .map((job, index) => [
            `${index}_${job.name.replaceAll('/', '_')}.txt`,
            logOf(job),
        ]);
        const archive = zip(Object.fromEntries(files), run.state.since);
        return c.redirect(storage.downloadUrl('logs.zip', archive));
    };
    const routes = repositoryRoutes();
    routes
        .get('/actions/runs/:run/jobs', list)
        .get('/actions/runs/:run/attempts/:attempt/jobs', list)
        .get('/actions/runs/:run/logs', runLogs)
        .get('/actions/runs/:run/attempts/:attempt/logs', runLogs)
        .get('/actions/jobs/:job', (c) => c.json(jobJson(jobOf(c))))
        .get('/actions/jobs/:job/logs', (c) => {
        const job = jobOf(c);
        if (!hasLog(job))
            notFound();
        const log = archiveOf(Buffer.from(logOf(job)), 'text/plain');
        return c.redirect(storage.downloadUrl('job-logs.txt', log));
    })
        .get('/check-runs/:job/annotations', async (c, next) => {
        // Every job is a check run too. The others are not ours to answer for.
        const { world, repo } = accessTo(c, 'checks');
        const job = findJob(c, scheduler.siteOf(repo));
        if (!job)
            return next();
        if (job.status !== 'completed' || job.error === undefined)
            return c.json([]);
        return c.json([
            {
                path: '.github',
                blob_href: htmlUrl(world, repo, `/blob/${job.run.head.sha}/.github`),
                start_line: 1,
                end_line: 1,
                start_column: null,
                end_column: null,
                annotation_level: 'failure',
                title: '',
                message: job.error,
                raw_details: '',
            },
        ]);
    });
    return routes;
}
function findJob(c, site) {
    const wanted = numberParam(c, 'job');
    return listedRuns(site)
        .flatMap(({ jobs }) => jobs)
        .find(({ id }) => id === wanted);
}
function hasLog({ status, log }) {
    return status === 'completed' && log.length > 0;
}
function logOf({ log }) {
    return BYTE_ORDER_MARK + log.join('');
}

// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/create.js + 1 modules
var create = __webpack_require__(85725);
;// CONCATENATED MODULE: ./src/offline/world/git/formats.ts
const FILE_MODE = '100644';
const TREE_MODE = '40000';
const NO_SHA = '0'.repeat(40);
const SHA_BYTES = 20;
function parseTree(content) {
    const tree = new Map();
    for (let start = 0; start < content.length;) {
        const space = content.indexOf(' ', start);
        const end = content.indexOf(0, space);
        const mode = content.toString('latin1', start, space);
        start = end + 1 + SHA_BYTES;
        tree.set(content.toString('utf8', space + 1, end), {
            mode,
            sha: content.toString('hex', end + 1, start),
        });
    }
    return tree;
}
function formatTree(tree) {
    // Git sorts a folder as if its name ended in a slash.
    const key = ([name, { mode }]) => Buffer.from(mode === TREE_MODE ? `${name}/` : name);
    return Buffer.concat([...tree]
        .sort((one, other) => Buffer.compare(key(one), key(other)))
        .flatMap(([name, { mode, sha }]) => [
        Buffer.from(`${mode} ${name}\0`),
        Buffer.from(sha, 'hex'),
    ]));
}
function parseCommit(sha, content) {
    const [head = '', message = ''] = content.toString().split(/\n\n(.*)/s);
    const values = (key) => head
        .split('\n')
        .filter((line) => line.startsWith(`${key} `))
        .map((line) => line.slice(key.length + 1));
    return {
        sha,
        tree: values('tree')[0] ?? '',
        parents: values('parent'),
        author: parseSignature(values('author')[0]),
        committer: parseSignature(values('committer')[0]),
        message: message.trimEnd(),
    };
}
function formatCommit(commit) {
    const lines = [
        `tree ${commit.tree}`,
        ...commit.parents.map((parent) => `parent ${parent}`),
        `author ${formatSignature(commit.author)}`,
        `committer ${formatSignature(commit.committer)}`,
    ];
    return Buffer.from(`${lines.join('\n')}\n\n${commit.message}\n`);
}
/** The rules of `git check-ref-format`, for a name under `refs/`. */
function isRefName(ref) {
    const forbidden = /[\p{Cc} ~^:?*[\\]|\.\.|@\{|\/[/.]|\.lock(\/|$)|[/.]$/u;
    return /^refs\/[^/]+\/./.test(ref) && !forbidden.test(ref);
}
function parseSignature(line = '') {
    const [, name = '', email = '', seconds = '0'] = /^(.*?) ?<(.*)> (\d+)/.exec(line) ?? [];
    return { name, email, time: Number(seconds) * 1000 };
}
function formatSignature({ name, email, time }) {
    const clean = (text) => text.replace(/[<>\n]/g, '');
    return `${clean(name)} <${clean(email)}> ${Math.floor(time / 1000)} +0000`;
}
function isTreePath(path) {
    return path.split('/').every((name) => !/^(\.{0,2}|\.git)$|\0/i.test(name));
}

;// CONCATENATED MODULE: ./src/offline/world/git/history.ts
/** A commit and its ancestors, each before its parents. */
function ancestry(git, sha) {
    const seen = new Set();
    const oldestFirst = [];
    const visit = (next) => {
        if (seen.has(next))
            return;
        seen.add(next);
        const commit = git.commit(next);
        commit.parents.forEach(visit);
        oldestFirst.push(commit);
    };
    visit(sha);
    return oldestFirst.reverse();
}
function isAncestor(git, ancestor, descendant) {
    return ancestry(git, descendant).some(({ sha }) => sha === ancestor);
}
function mergeBase(git, one, other) {
    const known = new Set(ancestry(git, one));
    return ancestry(git, other).find((commit) => known.has(commit))?.sha;
}
/** `base..head`, oldest first. */
function commitsBetween(git, base, head) {
    const known = new Set(ancestry(git, base));
    return ancestry(git, head)
        .filter((commit) => !known.has(commit))
        .reverse();
}

;// CONCATENATED MODULE: ./src/offline/world/git/diff.ts



/** What differs between two commits. Without the first, everything is new. */
function changesBetween(git, from, to) {
    return treeChanges(git, from && git.commit(from).tree, git.commit(to).tree);
}
/** `base...head`: what `head` changed since the two parted. */
function changesSince(git, base, head) {
    return changesBetween(git, mergeBase(git, base, head), head);
}
function treeChanges(git, from, to, prefix = '') {
    if (from === to)
        return [];
    const [old, current] = [git.tree(from), git.tree(to)];
    const folder = (entry) => (entry?.mode === TREE_MODE ? entry.sha : undefined);
    const file = (entry) => (entry?.mode === TREE_MODE ? undefined : entry);
    return [...new Set([...old.keys(), ...current.keys()])].sort().flatMap((name) => {
        const [before, after] = [old.get(name), current.get(name)];
        const path = prefix + name;
        const inside = treeChanges(git, folder(before), folder(after), `${path}/`);
        if (sameEntry(file(before), file(after)))
            return inside;
        return [{ path, before: file(before), after: file(after) }, ...inside];
    });
}
function sameEntry(one, other) {
    return one?.sha === other?.sha && one?.mode === other?.mode;
}
/** A file's text, unless it is binary. A missing file is empty. */
function textOf(git, entry) {
    const content = entry ? git.objects.read(entry.sha)?.content : Buffer.alloc(0);
    return content?.includes(0) ? undefined : content?.toString();
}
/** A unified diff, in which a line's index is what the API calls its position. */
function diffLines(git, { before, after }) {
    const [old, current] = [textOf(git, before), textOf(git, after)];
    if (old === undefined || current === undefined)
        return [];
    const { hunks } = (0,create/* structuredPatch */.YB)('', '', old, current, '', '', { context: 3 });
    return hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }, hunk) => {
        const header = `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`;
        let [left, right] = [oldStart, newStart];
        const numbered = lines.map((text) => ({
            text,
            hunk,
            ...(/^[ -]/.test(text) && { LEFT: left++ }),
            ...(/^[ +]/.test(text) && { RIGHT: right++ }),
        }));
        return [{ text: header, hunk }, ...numbered];
    });
}
function range(start, count) {
    if (count === 0)
        return `${start - 1},0`;
    return count === 1 ? String(start) : `${start},${count}`;
}

;// CONCATENATED MODULE: ./src/offline/world/json/git.ts




/** As `/git/commits` shows it. */
function gitCommitJson(world, repo, commit) {
    return {
        ...commitLinks(world, repo, '/git', commit.sha),
        ...commitDetails(world, repo, commit),
        parents: commit.parents.map((sha) => commitLinks(world, repo, '/git', sha)),
    };
}
/** As `/commits` shows it, with the accounts that its addresses belong to. */
function commitJson(world, repo, commit) {
    const accountOf = ({ email }) => {
        const login = /^(?:\d+\+)?(.+)@users\.noreply\.github\.com$/.exec(email)?.[1];
        const user = world.accounts.findUser(login ?? '');
        return user ? userJson(world, user) : null;
    };
    return {
        ...commitLinks(world, repo, '', commit.sha),
        commit: commitDetails(world, repo, commit),
        author: accountOf(commit.author),
        committer: accountOf(commit.committer),
        parents: commit.parents.map((sha) => commitLinks(world, repo, '', sha)),
    };
}
/** As a run shows it. */
function headCommitJson({ sha, tree, message, author, committer }) {
    return {
        id: sha,
        tree_id: tree,
        message,
        timestamp: timestamp(committer.time),
        author: { name: author.name, email: author.email },
        committer: { name: committer.name, email: committer.email },
    };
}
/** As the `push` event shows it. */
function pushedCommitJson(world, repo, commit) {
    return { ...headCommitJson(commit), url: htmlUrl(world, repo, `/commit/${commit.sha}`) };
}
function changeJson(repo, change) {
    const { path, before, after } = change;
    const lines = diffLines(repo.git, change).map(({ text }) => text);
    const additions = lines.filter((line) => line.startsWith('+')).length;
    const deletions = lines.filter((line) => line.startsWith('-')).length;
    return {
        sha: (after ?? before)?.sha,
        filename: path,
        status: before ? (after ? 'modified' : 'removed') : 'added',
        additions,
        deletions,
        changes: additions + deletions,
        patch: lines.join('\n') || undefined,
    };
}
function commitLinks(world, repo, api, sha) {
    return {
        sha,
        url: apiUrl(world, repo, `${api}/commits/${sha}`),
        html_url: htmlUrl(world, repo, `/commit/${sha}`),
    };
}
function commitDetails(world, repo, commit) {
    const signatureJson = ({ name, email, time }) => ({
        name,
        email,
        date: timestamp(time),
    });
    return {
        message: commit.message,
        author: signatureJson(commit.author),
        committer: signatureJson(commit.committer),
        tree: { sha: commit.tree, url: apiUrl(world, repo, `/git/trees/${commit.tree}`) },
    };
}

;// CONCATENATED MODULE: ./src/offline/actions/run-json.ts




function runJson(run, origin, { withPulls = true } = {}) {
    const { world, repo } = run.site;
    const url = `${origin}/repos/${repo.fullName}/actions/runs/${run.id}`;
    return {
        ...constantsOf(run),
        url,
        jobs_url: `${url}/jobs`,
        logs_url: `${url}/logs`,
        artifacts_url: `${url}/artifacts`,
        cancel_url: `${url}/cancel`,
        rerun_url: `${url}/rerun`,
        name: run.name,
        display_title: run.title,
        status: run.state.status,
        conclusion: run.state.conclusion ?? null,
        updated_at: timestamp(run.state.since),
        pull_requests: withPulls ? pullsOf(world, run) : [],
    };
}
// Lists are polled all the time, and most of a run never changes.
const constants = new WeakMap();
// Thousands of runs have the same actor and repository.
const parts = new WeakMap();
function shared(subject, describe) {
    const json = parts.get(subject) ?? describe();
    parts.set(subject, json);
    return json;
}
function constantsOf(run) {
    const known = constants.get(run);
    if (known)
        return known;
    const { id, site, cause, head } = run;
    const { world, repo } = site;
    const actor = shared(cause.actor, () => userJson(world, cause.actor));
    const repository = shared(repo, () => repositoryJson(world, repo));
    const json = {
        id,
        node_id: world.ids.nodeId('WFR', id),
        head_branch: head.branch,
        head_sha: head.sha,
        path: run.file.path,
        run_number: run.number,
        run_attempt: 1,
        event: cause.name,
        workflow_id: run.workflow.id,
        check_suite_id: run.checkSuiteId,
        html_url: htmlUrl(world, repo, `/actions/runs/${id}`),
        created_at: timestamp(run.createdAt),
        run_started_at: timestamp(run.createdAt),
        actor,
        triggering_actor: actor,
        previous_attempt_url: null,
        check_suite_url: apiUrl(world, repo, `/check-suites/${run.checkSuiteId}`),
        workflow_url: apiUrl(world, repo, `/actions/workflows/${run.workflow.id}`),
        head_commit: headCommitJson(repo.git.commit(head.sha)),
        repository,
        head_repository: repository,
    };
    constants.set(run, json);
    return json;
}
/** The open pull requests from the run's branch, whether or not one of them started it. */
function pullsOf(world, { site: { repo }, head }) {
    const home = { id: repo.id, url: apiUrl(world, repo), name: repo.name };
    const pulls = [];
    for (const item of repo.items.values()) {
        if (item.kind !== 'PullRequest' || item.closedAt || item.head.ref !== head.branch)
            continue;
        pulls.push({
            id: item.id,
            number: item.number,
            url: apiUrl(world, repo, `/pulls/${item.number}`),
            head: { ...item.head, repo: home },
            base: { ...item.base, repo: home },
        });
    }
    return pulls;
}

;// CONCATENATED MODULE: ./src/offline/actions/routes/run-search.ts


/** Filtered lists come from a search index, which knows the runs as they were this long ago. */
const INDEX_LAG = 5 * clock/* MINUTE */.pY;
const MAX_RESULTS = 1000;
const DAY = 24 * 60 * clock/* MINUTE */.pY;
const FILTERS = {
    actor: ({ cause }, login) => sameName(cause.actor.login, login),
    branch: ({ head }, branch) => head.branch === branch,
    event: ({ cause }, name) => cause.name === name,
    head_sha: ({ head }, sha) => head.sha === sha,
    check_suite_id: ({ checkSuiteId }, id) => String(checkSuiteId) === id,
    created: ({ createdAt }, range) => isInRange(createdAt, range),
    status({ history, state }, wanted, indexedAt) {
        const indexed = [...history, state].findLast(({ since }) => since <= indexedAt);
        return indexed?.status === wanted || indexed?.conclusion === wanted;
    },
};
/** Newest first. */
function searchRuns(runs, query, now) {
    const filters = Object.entries(FILTERS).filter(([name]) => query[name]);
    if (filters.length === 0)
        return runs.toReversed();
    const indexedAt = now - INDEX_LAG;
    return runs
        .filter((run) => run.createdAt <= indexedAt)
        .filter((run) => filters.every(([name, passes]) => passes(run, query[name] ?? '', indexedAt)))
        .slice(-MAX_RESULTS)
        .reverse();
}
/** The search syntax for dates: `>=DATE`, `DATE..DATE` and so on. A bad date matches nothing. */
function isInRange(time, range) {
    const [, operator, date = ''] = /^([<>]=?)?(.*)$/s.exec(range) ?? [];
    const [from = '', to = from] = date.split('..');
    const start = from === '*' ? -Infinity : Date.parse(from);
    const end = to === '*' ? Infinity : Date.parse(to) + (to.includes('T') ? clock/* SECOND */.Z2 : DAY);
    switch (operator) {
        case '>':
            return time >= end;
        case '>=':
            return time >= start;
        case '<':
            return time < start;
        case '<=':
            return time < end;
        default:
            return time >= start && time < end;
    }
}

;// CONCATENATED MODULE: ./src/offline/actions/routes/runs.ts










const review = schemas/* object */.Ikc({
    environment_ids: schemas/* array */.YOg(schemas/* number */.aig().int()),
    state: schemas/* enum */.k5n(['approved', 'rejected']),
    comment: schemas/* string */.YjP(),
});
function runRoutes(scheduler) {
    const show = (c) => c.json(viewFor(c)(runOf(c, scheduler)));
    const unfinishedRun = (c) => {
        const run = runOf(c, scheduler);
        if (isFinished(run))
            throw new ApiError(409, 'Cannot cancel a workflow run that is completed.');
        return run;
    };
    const routes = repositoryRoutes();
    routes
        .get('/actions/runs', (c) => runs_list(c, listedRuns(siteOf(c, scheduler))))
        .get('/actions/workflows/:workflow/runs', (c) => {
        const site = siteOf(c, scheduler);
        const workflow = workflowOf(c, site);
        const runs = listedRuns(site).filter((run) => run.workflow === workflow);
        return runs_list(c, runs);
    })
        .get('/actions/runs/:run', show)
        .get('/actions/runs/:run/attempts/:attempt', show)
        .post('/actions/runs/:run/cancel', (c) => {
        unfinishedRun(c).cancellation.request();
        return c.json({}, 202);
    })
        .post('/actions/runs/:run/force-cancel', (c) => {
        unfinishedRun(c).cancellation.force();
        return c.json({}, 202);
    })
        .post('/actions/runs/:run/approve', (c) => {
        // This releases a run that is `action_required`, as none here is, not one that is `waiting`.
        runOf(c, scheduler);
        throw new ApiError(403, 'This run is not from a fork pull request');
    })
        .get('/actions/runs/:run/pending_deployments', (c) => {
        const { site, approvals } = runOf(c, scheduler);
        const { world } = site;
        return c.json(approvals.map(({ environment }) => ({
            environment,
            wait_timer: 0,
            wait_timer_started_at: null,
            current_user_can_approve: credentialOf(c).user === world.accounts.admin,
            reviewers: [{ type: 'User', reviewer: userJson(world, world.accounts.admin) }],
        })));
    })
        .post('/actions/runs/:run/pending_deployments', (c) => {
        const run = runOf(c, scheduler);
        const { environment_ids: ids, state } = bodyOf(c, review);
        const { user } = credentialOf(c);
        const approvals = run.approvals.filter(({ environment }) => ids.includes(environment.id));
        if (approvals.length === 0 || user !== run.site.world.accounts.admin) {
            unprocessable('No pending deployment requests to approve or reject');
        }
        for (const approval of approvals)
            approval.decide(state === 'approved');
        return c.json(approvals.map((approval) => deploymentJson(run, approval, user)));
    });
    return routes;
}
function runs_list(c, runs) {
    const found = searchRuns(runs, c.req.query(), c.var.world.clock.now());
    return countedList(c, 'workflow_runs', found, viewFor(c));
}
function viewFor(c) {
    const withPulls = c.req.query('exclude_pull_requests') !== 'true';
    const origin = originOf(c);
    return (run) => runJson(run, origin, { withPulls });
}
function deploymentJson({ site, head }, { environment }, creator) {
    const { world, repo } = site;
    const id = world.ids.next();
    const url = apiUrl(world, repo, `/deployments/${id}`);
    const now = timestamp(world.clock.now());
    return {
        id,
        node_id: world.ids.nodeId('DE', id),
        url,
        sha: head.sha,
        ref: head.branch,
        task: 'deploy',
        payload: {},
        environment: environment.name,
        description: null,
        creator: userJson(world, creator),
        created_at: now,
        updated_at: now,
        statuses_url: `${url}/statuses`,
        repository_url: apiUrl(world, repo),
    };
}

;// CONCATENATED MODULE: ./src/offline/actions/routes/secrets.ts



const KEY_ID = '3380204578043523366';
const sealed = schemas/* object */.Ikc({ encrypted_value: schemas/* string */.YjP(), key_id: schemas/* string */.YjP() });
/** Writing secrets. Each repository has its own key, and a value sealed with another is refused. */
function secretRoutes() {
    const pairs = new Map();
    const keysOf = (sodium, repo) => {
        const pair = pairs.get(repo) ?? sodium.crypto_box_keypair();
        pairs.set(repo, pair);
        return pair;
    };
    return repositoryRoutes()
        .get('/actions/secrets/public-key', async (c) => {
        const { repo } = accessTo(c, 'secrets');
        const { publicKey } = keysOf(await loadSodium(), repo);
        return c.json({ key_id: KEY_ID, key: Buffer.from(publicKey).toString('base64') });
    })
        .put('/actions/secrets/:name', async (c) => {
        const { world, repo } = accessTo(c, 'secrets');
        const name = param(c, 'name').toUpperCase();
        const { encrypted_value: box, key_id: keyId } = bodyOf(c, sealed);
        if (!/^(?!GITHUB_)[A-Z_]\w*$/.test(name))
            unprocessable('Secret name is invalid');
        const sodium = await loadSodium();
        const value = keyId === KEY_ID ? secrets_open(sodium, box, keysOf(sodium, repo)) : undefined;
        const existed = repo.secrets.has(name);
        repo.secrets.set(name, value ?? unprocessable('The secret was not sealed with this key'));
        repo.secretTimes.set(name, world.clock.now());
        return existed ? c.body(null, 204) : c.json({}, 201);
    })
        .delete('/actions/secrets/:name', (c) => {
        const { repo } = accessTo(c, 'secrets');
        return repo.secrets.delete(param(c, 'name').toUpperCase()) ? c.body(null, 204) : notFound();
    });
}
async function loadSodium() {
    const { default: sodium } = await __webpack_require__.e(/* import() */ 768).then(__webpack_require__.bind(__webpack_require__, 54768));
    await sodium.ready;
    return sodium;
}
function secrets_open(sodium, box, { publicKey, privateKey }) {
    try {
        return sodium.crypto_box_seal_open(Buffer.from(box, 'base64'), publicKey, privateKey, 'text');
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/offline/actions/routes/settings.ts






const workflowPermissions = schemas/* object */.Ikc({ can_approve_pull_request_reviews: schemas/* boolean */.zMY().optional() });
function settingRoutes() {
    const routes = repositoryRoutes();
    routes
        .get('/actions/permissions', (c) => {
        const enabled = accessTo(c, 'administration').repo.hasActions;
        return c.json({ enabled, allowed_actions: 'all', sha_pinning_required: false });
    })
        .put('/actions/permissions', (c) => {
        const { repo } = accessTo(c, 'administration');
        repo.hasActions = bodyOf(c, schemas/* object */.Ikc({ enabled: schemas/* boolean */.zMY() })).enabled;
        return c.body(null, 204);
    })
        .put('/actions/permissions/workflow', (c) => {
        const { world, repo } = accessTo(c, 'administration');
        const allowed = bodyOf(c, workflowPermissions).can_approve_pull_request_reviews;
        if (allowed && world.faults.has('org-forbids-pull-requests')) {
            throw new ApiError(409, 'The organization does not allow this setting');
        }
        repo.actionsMayCreatePullRequests = allowed ?? repo.actionsMayCreatePullRequests;
        return c.body(null, 204);
    })
        .get('/actions/permissions/workflow', (c) => c.json({
        default_workflow_permissions: 'write',
        can_approve_pull_request_reviews: accessTo(c, 'administration').repo
            .actionsMayCreatePullRequests,
    }));
    for (const kind of ['secrets', 'variables']) {
        routes
            .get(`/actions/${kind}`, (c) => settings_list(c, kind, (repo) => repo[kind]))
            .get(`/actions/organization-${kind}`, (c) => settings_list(c, kind, (repo) => repo.owner[kind]))
            .get(`/actions/${kind}/:name`, (c) => {
            const repo = repositoryFor(c, kind);
            const name = param(c, 'name').toUpperCase();
            const entry = [...repo[kind]].find(([key]) => key.toUpperCase() === name) ?? notFound();
            return c.json(settingJson(repo, kind, entry));
        });
    }
    // `public-key` is no secret's name.
    return new dist/* Hono */.$().route('/', secretRoutes()).route('/', routes);
}
function repositoryFor(c, kind) {
    const { world, repo } = accessTo(c, kind);
    if (kind === 'secrets' && world.faults.has('secrets-unlisted')) {
        throw new ApiError(403, 'Resource not accessible by personal access token', {
            headers: { 'x-accepted-github-permissions': 'secrets=read' },
        });
    }
    return repo;
}
function settings_list(c, kind, valuesOf) {
    const repo = repositoryFor(c, kind);
    const entries = [...valuesOf(repo)].sort(([a], [b]) => a.localeCompare(b));
    return countedList(c, kind, entries, (entry) => settingJson(repo, kind, entry));
}
function settingJson(repo, kind, [name, value]) {
    const time = timestamp((kind === 'secrets' ? repo.secretTimes.get(name) : undefined) ?? repo.createdAt);
    return {
        name: name.toUpperCase(),
        ...(kind === 'variables' && { value }),
        created_at: time,
        updated_at: time,
    };
}

;// CONCATENATED MODULE: ./src/offline/actions/routes/storage.ts



/** Azure's client reads the path on an IP address as account, container and blob. */
const BASE = '/_storage/results';
const DOWNLOAD_LIFETIME = clock/* MINUTE */.pY;
/** The blob storage behind logs and artifacts, where a URL's signature is all the proof needed. */
class Storage {
    #world;
    #downloads = new Map();
    #uploads = new Map();
    constructor(world) {
        this.#world = world;
    }
    downloadUrl(name, archive) {
        const signature = (0,external_node_crypto_.randomUUID)();
        const expiresAt = this.#world.clock.now() + DOWNLOAD_LIFETIME;
        this.#downloads.set(signature, { archive, expiresAt });
        return this.#url(name, signature);
    }
    artifactUrl(artifact) {
        const archive = artifact.archive();
        const extension = archive.contentType === 'application/zip' ? '.zip' : '';
        return this.downloadUrl(artifact.name + extension, archive);
    }
    beginUpload() {
        const signature = (0,external_node_crypto_.randomUUID)();
        const upload = { url: this.#url('upload', signature), blocks: new Map() };
        this.#uploads.set(signature, upload);
        return upload;
    }
    routes() {
        const routes = new dist/* Hono */.$();
        routes.get(`${BASE}/:name`, (c) => this.#download(c));
        routes.put(`${BASE}/:name`, (c) => this.#upload(c));
        return routes;
    }
    #url(name, signature) {
        return `${this.#world.urls.api}${BASE}/${encodeURIComponent(name)}?sig=${signature}`;
    }
    #download(c) {
        const download = this.#downloads.get(c.req.query('sig') ?? '');
        if (!download || download.expiresAt < this.#world.clock.now()) {
            return refuse(c, 403, 'AuthenticationFailed');
        }
        const name = encodeURIComponent(c.req.param('name') ?? '');
        return c.body(new Uint8Array(download.archive.bytes), 200, {
            'content-type': download.archive.contentType,
            'content-disposition': `attachment; filename*=UTF-8''${name}`,
        });
    }
    async #upload(c) {
        const upload = this.#uploads.get(c.req.query('sig') ?? '');
        if (!upload)
            return refuse(c, 403, 'AuthenticationFailed');
        const body = Buffer.from(await c.req.arrayBuffer());
        const { comp, blockid = '' } = c.req.query();
        if (comp === 'block') {
            upload.blocks.set(blockid, body);
        }
        else if (comp === 'blocklist') {
            const ids = [...body.toString().matchAll(/<(?:Latest|Uncommitted)>([^<]*)</g)];
            const blocks = ids.flatMap(([, id = '']) => upload.blocks.get(id) ?? []);
            if (blocks.length < ids.length)
                return refuse(c, 400, 'InvalidBlockList');
            upload.bytes = Buffer.concat(blocks);
        }
        else {
            upload.bytes = body;
        }
        return c.body(null, 201);
    }
}
function refuse(c, status, code) {
    const body = `<?xml version="1.0" encoding="utf-8"?><Error><Code>${code}</Code></Error>`;
    return c.body(body, status, { 'content-type': 'application/xml' });
}

;// CONCATENATED MODULE: ./src/offline/actions/routes/workflows.ts




function workflowRoutes(scheduler) {
    const find = (c) => workflowOf(c, siteOf(c, scheduler));
    const routes = repositoryRoutes();
    routes
        .get('/actions/workflows', (c) => {
        const { world, workflows } = siteOf(c, scheduler);
        const present = workflows.registered().filter(({ state }) => state !== 'deleted');
        return countedList(c, 'workflows', present, (workflow) => workflowJson(world, workflow));
    })
        .get('/actions/workflows/:workflow', (c) => c.json(workflowJson(c.var.world, find(c))))
        .put('/actions/workflows/:workflow/enable', (c) => {
        const workflow = find(c);
        if (workflow.state === 'deleted') {
            throw new ApiError(403, 'Unable to enable a workflow that is deleted.');
        }
        return setState(c, workflow, 'active');
    })
        .put('/actions/workflows/:workflow/disable', (c) => {
        const workflow = find(c);
        if (workflow.state !== 'active') {
            throw new ApiError(403, 'Unable to disable a workflow that is not active.');
        }
        return setState(c, workflow, 'disabled_manually');
    });
    return routes;
}
function setState(c, workflow, state) {
    workflow.state = state;
    workflow.updatedAt = c.var.world.clock.now();
    return c.body(null, 204);
}

// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/ast.js
var ast = __webpack_require__(12049);
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/result.js
var result = __webpack_require__(96856);
;// CONCATENATED MODULE: ./src/offline/actions/expressions.ts





const SUCCEEDING = { success: true, failure: false, cancelled: false };
function interpolate(text, contexts) {
    return render(text, (expression) => evaluate(expression.tree, contexts).coerceString());
}
/** Steps are not executed, so an expression that fails for want of their outputs is empty. */
function interpolateInStep(text, contexts) {
    return render(text, ({ tree, uses }) => {
        try {
            return evaluate(tree, contexts).coerceString();
        }
        catch (error) {
            if (uses.has('steps') || uses.has('needs'))
                return '';
            throw error;
        }
    });
}
/** Whether an `if:` holds. A clause about an earlier step's outputs is the player's to judge. */
function holds(condition, contexts, status) {
    const [only, ...rest] = parseCondition(condition);
    if (typeof only !== 'object' || rest.length > 0)
        return status.success;
    if (!status.success && !STATUS_FUNCTIONS.some((name) => only.uses.has(name)))
        return false;
    const mayHold = (tree) => {
        if (tree instanceof ast/* Grouping */.aU)
            return mayHold(tree.group);
        if (tree instanceof ast/* Logical */.oD) {
            return tree.operator.type === lexer/* TokenType */.ks.AND
                ? tree.args.every(mayHold)
                : tree.args.some(mayHold);
        }
        const evaluator = new ContextEvaluator(tree, contexts, status);
        try {
            return (0,result/* truthy */.vN)(evaluator.evaluate()) || evaluator.readSteps;
        }
        catch (error) {
            if (evaluator.readSteps)
                return true;
            throw error;
        }
    };
    return mayHold(only.tree);
}
function render(text, textOf) {
    return parseTemplate(text)
        .map((part) => (typeof part === 'string' ? part : textOf(part)))
        .join('');
}
function evaluate(tree, contexts) {
    return new ContextEvaluator(tree, contexts, SUCCEEDING).evaluate();
}
/** Converts only the contexts that an expression reads. */
class ContextEvaluator extends expressions_dist/* Evaluator */.oi {
    readSteps = false;
    #contexts;
    constructor(tree, contexts, status) {
        super(tree, new expressions_dist/* data.Dictionary */.p.bT(), functionsFor(status));
        this.#contexts = contexts;
    }
    visitContextAccess({ name }) {
        const context = name.lexeme.toLowerCase();
        if (context === 'steps')
            this.readSteps = true;
        return toData(this.#contexts[context] ?? {});
    }
}
function functionsFor(status) {
    const constant = (name, value) => [
        name,
        { name, minArgs: 0, maxArgs: 255, call: () => value },
    ];
    return new Map([
        ...STATUS_FUNCTIONS.map((name) => constant(name, toData(name === 'always' || status[name]))),
        constant('hashfiles', toData('')),
    ]);
}
// One event's payload is read by every workflow that listens.
const converted = new WeakMap();
function toData(value) {
    if (typeof value === 'string')
        return new expressions_dist/* data.StringData */.p.uQ(value);
    if (typeof value === 'number')
        return new expressions_dist/* data.NumberData */.p.Q9(value);
    if (typeof value === 'boolean')
        return new expressions_dist/* data.BooleanData */.p.bo(value);
    if (typeof value !== 'object' || value === null)
        return new expressions_dist/* data.Null */.p.Uv();
    const result = converted.get(value) ??
        (Array.isArray(value)
            ? new expressions_dist/* data.Array */.p.O3(...value.map(toData))
            : new expressions_dist/* data.Dictionary */.p.bT(...Object.entries(value).map(([key, item]) => ({ key, value: toData(item) }))));
    converted.set(value, result);
    return result;
}

;// CONCATENATED MODULE: ./src/offline/actions/frame.ts

function permissionsOf(frame, job) {
    return job.permissions ?? frame.file.definition.permissions ?? frame.permissions;
}
/** Does `work` when the group lets it. Returns nothing if it is cancelled before that. */
async function inTurn(frame, { concurrency, contexts, cancellation, onPending }, work) {
    if (cancellation.isRequested())
        return undefined;
    const group = concurrency && interpolate(concurrency.group, contexts).toLowerCase();
    if (!group)
        return work(frame.groups);
    if (frame.groups.includes(group)) {
        throw new Error(`A deadlock was detected for the concurrency group '${group}'.`);
    }
    const place = frame.run.site.groups.join({
        group,
        queue: concurrency.queue,
        cancelInProgress: interpolate(concurrency['cancel-in-progress'], contexts) === 'true',
        cancel: () => cancellation.request(),
    });
    try {
        if (place.pending) {
            onPending?.();
            await cancellation.until(place.turn);
        }
        return cancellation.isRequested() ? undefined : await work([...frame.groups, group]);
    }
    finally {
        place.leave();
    }
}

;// CONCATENATED MODULE: ./src/offline/actions/calls.ts




const MAX_NESTING = 10;
const LEVELS = ['none', 'read', 'write'];
/** Throws what keeps a run from starting: every call is checked first, whatever its `if:`. */
function checkCalls(run, file, granted = 'write-all', nesting = 1) {
    if (nesting > MAX_NESTING)
        throw new Error(`Workflows are nested over ${MAX_NESTING} deep.`);
    for (const job of file.jobs) {
        const permissions = job.permissions ?? file.definition.permissions ?? granted;
        const excess = excessOf(permissions, granted);
        if (excess) {
            throw new Error(`The nested job '${job.key}' asks for '${excess}', which its caller lacks.`);
        }
        if (!job.uses?.startsWith('./'))
            continue;
        const callee = calleeOf(run, job);
        // Values can be expressions, so only their names are checked here.
        const blanks = Object.fromEntries(Object.keys(job.with).map((name) => [name, '']));
        resolveInputs(callee.declared, blanks, 'workflow_call');
        checkCalls(run, callee.file, permissions, nesting + 1);
    }
}
function calledFrame({ frame, job, contexts }) {
    const { file, declared } = calleeOf(frame.run, job);
    const evaluate = (texts) => Object.fromEntries(Object.entries(texts).map(([name, text]) => [
        name,
        interpolate(text, { ...contexts, secrets: frame.secrets }),
    ]));
    const values = resolveInputs(declared, evaluate(job.with), 'workflow_call');
    const inputs = typedInputs(declared, values, 'workflow_call');
    return {
        ...frame,
        file,
        prefix: `${frame.prefix}${interpolate(job.name ?? job.key, contexts)} / `,
        contexts: { ...frame.contexts, inputs },
        inputs,
        // A lock that was cut down has lost its `secrets:`, so no list at all counts as `inherit`.
        secrets: typeof job.secrets === 'object' ? evaluate(job.secrets) : frame.secrets,
        permissions: permissionsOf(frame, job),
        span: slotOf(job.depth, frame.file.jobs, frame.span),
    };
}
function outputsOfCall(frame, results) {
    const declared = frame.prefix === '' ? {} : frame.file.definition.on.workflow_call?.outputs;
    const contexts = { ...frame.contexts, jobs: Object.fromEntries(results) };
    return Object.fromEntries(Object.entries(declared ?? {}).map(([name, { value }]) => [name, interpolate(value, contexts)]));
}
function calleeOf({ site, cause }, job) {
    const path = job.uses?.replace('./', '') ?? '';
    const file = site.workflows.fileAt(cause.sha, path);
    const problem = `Error parsing called workflow "./${path}"`;
    if (!file)
        throw new Error(`${problem}: workflow was not found.`);
    if ('error' in file)
        throw new Error(`${problem}: ${file.error}`);
    const trigger = file.definition.on.workflow_call;
    if (!trigger)
        throw new Error(`${problem}: it has no 'workflow_call' trigger.`);
    return { file, declared: trigger.inputs };
}
function excessOf(wanted, granted) {
    if (granted === 'write-all')
        return undefined;
    if (typeof wanted === 'string')
        return wanted === granted ? undefined : wanted;
    const limitOf = (scope) => granted === 'read-all' ? 'read' : (granted[scope] ?? 'none');
    return Object.entries(wanted)
        .find(([scope, level]) => LEVELS.indexOf(level) > LEVELS.indexOf(limitOf(scope)))
        ?.join(': ');
}

;// CONCATENATED MODULE: ./src/offline/actions/cancellation.ts
/** A request to stop, which passes from a run to its jobs and to the workflows that they call. */
class Cancellation {
    #requested = new AbortController();
    #forced = new AbortController();
    #children = [];
    get requested() {
        return this.#requested.signal;
    }
    get forced() {
        return this.#forced.signal;
    }
    request() {
        this.#requested.abort();
        for (const { child, onlyByForce } of this.#children)
            if (!onlyByForce)
                child.request();
    }
    force() {
        this.#forced.abort();
        this.#requested.abort();
        for (const { child } of this.#children)
            child.force();
    }
    /** `onlyByForce` is for a job whose condition still holds once the run is cancelled. */
    child({ onlyByForce = false } = {}) {
        const child = new Cancellation();
        this.#children.push({ child, onlyByForce });
        if (this.forced.aborted)
            child.force();
        else if (this.requested.aborted && !onlyByForce)
            child.request();
        return child;
    }
    /** Lets go of its jobs, since a run is kept long after it has ended. */
    end() {
        this.#children.length = 0;
    }
    isRequested() {
        return this.requested.aborted;
    }
    /** Resolves when `event` does, or when a stop is requested. */
    async until(event) {
        if (this.isRequested())
            return;
        const requested = new Promise((resolve) => this.requested.addEventListener('abort', resolve));
        await (event ? Promise.race([event, requested]) : requested);
    }
}

;// CONCATENATED MODULE: ./src/offline/actions/concurrency.ts
const MAX_QUEUE = 100;
/** One repository's concurrency groups. In each, the first member runs and the rest are pending. */
class ConcurrencyGroups {
    #groups = new Map();
    join(claim) {
        const key = claim.group;
        const ahead = this.#groups.get(key) ?? [];
        const member = { claim, admit: () => undefined };
        const turn = new Promise((resolve) => (member.admit = resolve));
        const [running, ...pending] = ahead;
        if (!running) {
            this.#groups.set(key, [member]);
            member.admit();
        }
        else if (claim.queue === 'single') {
            this.#groups.set(key, [running, member]);
            for (const displaced of claim.cancelInProgress ? ahead : pending)
                displaced.claim.cancel();
        }
        else if (pending.length < MAX_QUEUE) {
            ahead.push(member);
        }
        else {
            claim.cancel();
        }
        return { pending: running !== undefined, turn, leave: () => this.#remove(key, member) };
    }
    #remove(key, member) {
        const rest = (this.#groups.get(key) ?? []).filter((other) => other !== member);
        if (rest.length === 0)
            this.#groups.delete(key);
        else
            this.#groups.set(key, rest);
        rest[0]?.admit();
    }
}

;// CONCATENATED MODULE: ./src/offline/actions/job-records.ts
/** From now on the job is in its run's list. */
function addJob({ run }, job, name) {
    const { ids, clock } = run.site.world;
    const record = {
        id: ids.next(),
        run,
        name,
        labels: [job['runs-on']].flat().filter((label) => typeof label === 'string'),
        status: 'queued',
        createdAt: clock.now(),
        steps: [],
        log: [],
    };
    run.jobs.push(record);
    return record;
}
function writeLog(record, text) {
    const time = new Date(record.run.site.world.clock.now()).toISOString().replace('Z', '0000Z');
    record.log.push(...text.split('\n').map((line) => `${time} ${line}\n`));
}
function reportError(record, message) {
    record.error = message;
    writeLog(record, `##[error]${message}`);
}
function completeJob(record, conclusion) {
    record.status = 'completed';
    record.conclusion = conclusion;
    record.completedAt = record.run.site.world.clock.now();
}
function failJob(record, message) {
    reportError(record, message);
    completeJob(record, 'failure');
}

;// CONCATENATED MODULE: ./src/offline/actions/steps.ts








const FAILING = { success: false, failure: true, cancelled: false };
const SET_UP = { name: 'Set up job', conclusion: 'success' };
/** Hands a job to the player, with a token that lasts as long as that takes. */
async function playSteps(task, record, artifacts) {
    const { frame, job } = task;
    const { run, file } = frame;
    const { world, repo } = run.site;
    if (job.uses) {
        addNote(run, `The workflow ${job.uses} is in another repository, and was not executed.`);
        return { result: 'success', outputs: {}, steps: [SET_UP] };
    }
    const { token } = world.tokens.issueToJob({
        repository: repo,
        permissions: permissionsOf(frame, job),
        runId: run.id,
        workflowPath: run.file.path,
        job: job.key,
    });
    try {
        const contexts = jobContexts(task, token);
        const mask = maskOf([token, ...Object.values(frame.secrets)]);
        const prepared = job.steps.map((definition) => prepare(definition, contexts));
        record.steps = [SET_UP, ...prepared.map(({ step }) => ({ name: step.name }))];
        writeLog(record, `Complete job name: ${record.name}`);
        const played = {
            key: job.key,
            workflow: (0,workflow_paths/* stemOf */.Vc)(file.path),
            source: file.source,
            steps: prepared.filter((each) => each.runsWhen(SUCCEEDING)).map(({ step }) => step),
            writtenSteps: (key) => writtenSteps(file, key),
            needs: task.needs,
            inputs: frame.inputs,
            called: frame.prefix !== '',
            run: runFacts(run, token),
            artifacts,
            interpolate: (text) => interpolateInStep(text, contexts),
            log: (line) => writeLog(record, mask(line)),
            note: (sentence) => addNote(run, sentence),
            handledBy(type, handler) {
                const { handlers } = run.description;
                const isKnown = handlers.some((known) => known.type === type && known.handler === handler);
                if (!isKnown)
                    handlers.push({ type, handler });
            },
        };
        const outcome = await world.clock
            .busy(() => frame.play(played))
            .catch((error) => {
            reportError(record, mask((0,errors/* messageOf */.bD)(error)));
            return { conclusion: 'failure', outputs: {} };
        });
        const steps = conclude(prepared, outcome);
        const atEnd = { ...contexts, steps: stepsContext(prepared, steps) };
        return {
            result: outcome.conclusion,
            outputs: { ...interpolateAll(job.outputs, atEnd), ...outcome.outputs },
            steps,
        };
    }
    finally {
        world.tokens.revoke(token);
    }
}
function jobContexts({ frame, job, contexts }, token) {
    const base = {
        ...contexts,
        github: { ...contexts.github, job: job.key, token },
        job: { status: 'success' },
        runner: RUNNER,
        secrets: { ...frame.secrets, GITHUB_TOKEN: token },
    };
    return { ...base, env: interpolateAll({ ...frame.file.definition.env, ...job.env }, base) };
}
function prepare(definition, outer) {
    const env = { ...outer.env, ...interpolateAll(definition.env, outer) };
    const contexts = { ...outer, env };
    const { id, uses } = definition;
    const run = definition.run && interpolateInStep(definition.run, contexts);
    const name = definition.name ?? `Run ${uses ?? definition.run?.split('\n')[0] ?? ''}`;
    return {
        step: {
            id,
            name: definition.name ? interpolateInStep(name, contexts) : name,
            uses,
            run,
            with: interpolateAll(definition.with, contexts),
            env,
        },
        runsWhen: (status) => holds(definition.if, contexts, status),
    };
}
function conclude(prepared, outcome) {
    const failed = outcome.conclusion === 'failure' ? (outcome.failedStep ?? SET_UP.name) : undefined;
    if (failed === SET_UP.name)
        return [{ ...SET_UP, conclusion: 'failure' }];
    const position = prepared.findIndex(({ step }) => step.name === failed);
    const steps = prepared.map((each, index) => {
        const { name } = each.step;
        if (index === position)
            return { name, conclusion: 'failure' };
        const status = position >= 0 && index > position ? FAILING : SUCCEEDING;
        return { name, conclusion: each.runsWhen(status) ? 'success' : 'skipped' };
    });
    // A lock that was cut down may lack the step that the player names.
    if (failed !== undefined && position < 0)
        steps.push({ name: failed, conclusion: 'failure' });
    return [SET_UP, ...steps];
}
/** No step is executed, so one has an outcome but no outputs. The first record is the set-up's. */
function stepsContext(prepared, records) {
    return Object.fromEntries(prepared.flatMap(({ step: { id } }, index) => {
        const conclusion = records[index + 1]?.conclusion ?? 'skipped';
        return id === undefined ? [] : [[id, { outcome: conclusion, conclusion, outputs: {} }]];
    }));
}
function interpolateAll(texts, contexts) {
    return Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, interpolateInStep(text, contexts)]));
}
function maskOf(secrets) {
    const values = [...new Set(secrets)].filter(Boolean);
    return (text) => values.reduce((masked, secret) => masked.replaceAll(secret, '***'), text);
}

;// CONCATENATED MODULE: ./src/offline/actions/job-runner.ts










/** How long a runner takes to stop, and how long a job that outlives a cancellation lasts. */
const WIND_DOWN = 5 * clock/* SECOND */.Z2;
/** Takes a job from queued to completed. */
async function runJob(task, cancellation) {
    const { frame, job, contexts } = task;
    const record = addJob(frame, job, frame.prefix + interpolate(job.name ?? job.key, contexts));
    const slot = slotOf(job.depth, frame.file.jobs, frame.span);
    const entrant = {
        concurrency: job.concurrency,
        contexts,
        cancellation,
        onPending: () => (record.status = 'pending'),
    };
    try {
        await frame.timeline.waitUntil(slot.start, frame.cancellation.requested);
        await awaitApproval(task, record, cancellation);
        const { world, runners } = frame.run.site;
        if (world.faults.has('no-runner', (0,workflow_paths/* stemOf */.Vc)(frame.file.path)))
            await cancellation.until();
        const ended = await inTurn(frame, entrant, () => runners.occupy(cancellation, () => occupyRunner(task, record, slot, cancellation)));
        const { result, outputs } = ended ?? { result: 'cancelled', outputs: {} };
        completeJob(record, result);
        const isExcused = interpolate(job['continue-on-error'], contexts) === 'true';
        return { result: result === 'failure' && isExcused ? 'success' : result, outputs };
    }
    catch (error) {
        failJob(record, (0,errors/* messageOf */.bD)(error));
        return { result: 'failure', outputs: {} };
    }
}
/** No environment is protected, except the one that gh-aw's `manual-approval` puts on activation. */
async function awaitApproval({ frame, job, contexts }, record, cancellation) {
    if (job.key !== 'activation' || !job.environment || cancellation.isRequested())
        return;
    const { run } = frame;
    const name = interpolate(job.environment, contexts);
    const approval = {
        environment: { id: run.site.world.ids.next(), name },
        decide: () => undefined,
    };
    const decision = new Promise((resolve) => (approval.decide = resolve));
    run.approvals.push(approval);
    record.status = 'waiting';
    frame.setRunStatus('waiting');
    await cancellation.until(decision);
    run.approvals = run.approvals.filter((other) => other !== approval);
    if (!cancellation.isRequested() && !(await decision)) {
        throw new Error(`The deployment to ${name} was rejected.`);
    }
}
async function occupyRunner(task, record, slot, cancellation) {
    const { frame, job } = task;
    const { timeline, run } = frame;
    const { clock, faults } = run.site.world;
    const stem = (0,workflow_paths/* stemOf */.Vc)(frame.file.path);
    timeline.reach(slot.start);
    record.status = 'in_progress';
    record.startedAt = clock.now();
    frame.setRunStatus('in_progress');
    const artifacts = new JobArtifacts(run);
    const played = await playSteps(task, record, artifacts);
    if (strikes('runner-lost', record)) {
        record.steps = played.steps;
        loseRunner(record);
        return { result: 'failure', outputs: {} };
    }
    if (strikes('run-cancelled', record))
        run.cancellation.request();
    if (faults.has('run-hangs', stem) && isMainJob(task))
        await cancellation.until();
    else if (!frame.cancellation.isRequested()) {
        await timeline.waitUntil(slot.end, cancellation.requested);
    }
    if (cancellation.isRequested() || frame.cancellation.isRequested()) {
        await timeline.pause(WIND_DOWN, cancellation.forced);
    }
    artifacts.publish();
    let { result, steps } = played;
    const endWith = (ending, message) => {
        const last = steps.findLastIndex(({ conclusion }) => conclusion === 'success');
        steps = steps.map((step, index) => (index === last ? { ...step, conclusion: ending } : step));
        result = ending;
        reportError(record, message);
    };
    const isLast = !frame.file.jobs.some(({ needs }) => needs.includes(job.key));
    if (cancellation.isRequested())
        endWith('cancelled', 'The operation was canceled.');
    else if (result === 'success' && isLast && faults.has('run-fails', stem)) {
        endWith('failure', 'Process completed with exit code 1.');
    }
    record.steps = [...steps, { name: 'Complete job', conclusion: 'success' }];
    return { result, outputs: played.outputs };
}
function isMainJob({ frame, job }) {
    return job.key === 'agent' || !frame.file.jobs.some(({ key }) => key === 'agent');
}

;// CONCATENATED MODULE: ./src/offline/actions/job-graph.ts









const CANCELLED = { result: 'cancelled', outputs: {} };
const SKIPPED = { result: 'skipped', outputs: {} };
const ONCE_CANCELLED = { success: false, failure: false, cancelled: true };
/** Plays a workflow's jobs, each when those that it needs have ended. */
async function playWorkflow(frame) {
    const { file, contexts, cancellation } = frame;
    const isOwn = frame.prefix === '';
    const entrant = {
        concurrency: file.definition.concurrency,
        contexts,
        cancellation,
        onPending: isOwn ? () => frame.setRunStatus('pending') : undefined,
    };
    const result = await inTurn(frame, entrant, async (groups) => {
        frame.timeline.reach(frame.span.start);
        if (isOwn)
            frame.setRunStatus('queued');
        if (isOwn && skipsEveryJob(frame)) {
            await frame.timeline.pause(skipDelay(frame.run.id), cancellation.requested);
            if (cancellation.isRequested())
                return CANCELLED;
        }
        return playJobs({ ...frame, groups });
    });
    return result ?? CANCELLED;
}
async function playJobs(frame) {
    const results = new Map();
    const endings = new Map();
    for (const job of frame.file.jobs) {
        const needed = Promise.all(job.needs.flatMap((key) => endings.get(key) ?? []));
        const ending = needed.then(async () => results.set(job.key, await settle(frame, job, results)));
        endings.set(job.key, ending);
    }
    await Promise.all(endings.values());
    const all = [...results.values()].map(({ result }) => result);
    const worked = all.some(isNotSkipped) && isNotSkipped(results.get('agent')?.result);
    if (worked)
        await frame.timeline.waitUntil(frame.span.end, frame.cancellation.requested);
    if (frame.cancellation.isRequested())
        return CANCELLED;
    // The fault holds even if every job that would have carried it was skipped.
    const { faults } = frame.run.site.world;
    if (worked && faults.has('run-fails', (0,workflow_paths/* stemOf */.Vc)(frame.file.path)))
        all.push('failure');
    const worst = ['failure', 'cancelled', 'success'].find((each) => all.includes(each));
    return { result: worst ?? 'skipped', outputs: outputsOfCall(frame, results) };
}
/** Never rejects: whatever goes wrong fails the job, and its log says why. */
async function settle(frame, job, results) {
    const task = taskOf(frame, job, results);
    try {
        const status = statusOf(frame, job, results);
        if (frame.cancellation.forced.aborted || !holds(job.if, task.contexts, status)) {
            const unplayed = status.cancelled ? CANCELLED : SKIPPED;
            completeJob(addJob(frame, job, frame.prefix + job.key), unplayed.result);
            return unplayed;
        }
        if (job.strategy?.matrix !== undefined) {
            addNote(frame.run, `The job ${job.key} ran once: its matrix was not expanded.`);
        }
        const onlyByForce = holds(job.if, task.contexts, ONCE_CANCELLED);
        const cancellation = frame.cancellation.child({ onlyByForce });
        if (!job.uses?.startsWith('./'))
            return await runJob(task, cancellation);
        const entrant = { concurrency: job.concurrency, contexts: task.contexts, cancellation };
        const result = await inTurn(frame, entrant, (groups) => playWorkflow({ ...calledFrame(task), groups, cancellation }));
        return result ?? CANCELLED;
    }
    catch (error) {
        failJob(addJob(frame, job, frame.prefix + job.key), (0,errors/* messageOf */.bD)(error));
        return { result: 'failure', outputs: {} };
    }
}
function skipsEveryJob(frame) {
    const results = new Map(frame.file.jobs.map(({ key }) => [key, SKIPPED]));
    try {
        return frame.file.jobs.every((job) => !holds(job.if, taskOf(frame, job, results).contexts, statusOf(frame, job, results)));
    }
    catch {
        // A condition that cannot be evaluated fails its job.
        return false;
    }
}
function taskOf(frame, job, results) {
    const needs = Object.fromEntries(job.needs.map((key) => [key, results.get(key) ?? SKIPPED]));
    const contexts = { ...frame.contexts, needs };
    return { frame, job, needs, contexts };
}
/** The status functions look at every job upstream, not only at those named in `needs`. */
function statusOf(frame, job, results) {
    const upstream = [...job.ancestors].map((key) => results.get(key)?.result);
    const cancelled = frame.cancellation.isRequested();
    return {
        success: !cancelled && upstream.every((result) => result === 'success'),
        failure: upstream.includes('failure'),
        cancelled,
    };
}
function isNotSkipped(result) {
    return result !== 'skipped';
}

;// CONCATENATED MODULE: ./src/offline/actions/filters.ts
const PULL_REQUEST_TYPES = ['opened', 'synchronize', 'reopened'];
/** Every other event defaults to all of its types. */
const DEFAULT_TYPES = {
    pull_request: PULL_REQUEST_TYPES,
    pull_request_target: PULL_REQUEST_TYPES,
};
function passesFilters(on, event) {
    const types = on.types ?? DEFAULT_TYPES[event.name];
    if (types && event.action !== undefined && !types.includes(event.action))
        return false;
    if (event.workflow !== undefined && !selects(on.workflows ?? [], event.workflow))
        return false;
    if (!passesRefFilters(on, event))
        return false;
    if (!event.changedPaths || event.tag !== undefined || !(on.paths ?? on['paths-ignore'])) {
        return true;
    }
    return event.changedPaths.some((path) => allows(on.paths, on['paths-ignore'], path));
}
/** A workflow that filters only branches does not run for tags, and the other way round. */
function passesRefFilters(on, { branch, tag }) {
    const byBranch = (on.branches ?? on['branches-ignore']) !== undefined;
    const byTag = (on.tags ?? on['tags-ignore']) !== undefined;
    if (!byBranch && !byTag)
        return true;
    if (tag !== undefined)
        return byTag && allows(on.tags, on['tags-ignore'], tag);
    return branch === undefined || (byBranch && allows(on.branches, on['branches-ignore'], branch));
}
function allows(only, ignore, name) {
    return only ? selects(only, name) : !selects(ignore ?? [], name);
}
/** The last pattern that matches decides. */
function selects(patterns, name) {
    const last = patterns.findLast((pattern) => pattern === name || toRegExp(pattern.replace(/^!/, '')).test(name));
    return last !== undefined && !last.startsWith('!');
}
const WILDCARDS = new Map([
    ['**/', '(?:.*/)?'],
    ['**', '.*'],
    ['*', '[^/]*'],
]);
/** These are not shell globs: `?` and `+` repeat the character before them. */
function toRegExp(pattern) {
    const token = /(\*\*\/|\*\*|\*|\[[\w-]+\]|\\.|.)([?+]?)/gs;
    const source = pattern.replace(token, (_, atom, repeat) => {
        const literal = atom.slice(-1).replace(/[^\w]/, '\\$&');
        const isClass = atom.length > 2 && atom.startsWith('[');
        return `(?:${WILDCARDS.get(atom) ?? (isClass ? atom : literal)})${repeat}`;
    });
    return new RegExp(`^${source}$`, 's');
}

;// CONCATENATED MODULE: ./src/offline/actions/listeners.ts



const SKIP_INSTRUCTION = /\[(skip ci|ci skip|no ci|skip actions|actions skip)\]/i;
/** These run whatever file their commit holds; the others wait for it to be registered. */
const FROM_OWN_COMMIT = /^(push|release|pull_request(_review(_comment)?)?)$/;
/** The runs that an event calls for. */
function listenersTo(site, event) {
    if (event.byGitHubToken && event.name !== 'repository_dispatch')
        return [];
    const causes = [event];
    if (event.name === 'pull_request') {
        causes.push({ ...event, ...defaultOrigin(site.repo), name: 'pull_request_target' });
    }
    return causes.flatMap((cause) => filesFor(site, cause).map((file) => ({ file, cause })));
}
function filesFor(site, cause) {
    // A deleted ref has no commit to run from, nor has a pull request that conflicts with its base.
    if (payloadOf(cause).deleted || !site.repo.git.resolve(cause.sha))
        return [];
    if (asksToSkip(cause))
        return [];
    const filterable = filterableOf(cause);
    return site.workflows.filesAt(cause.sha).filter((file) => {
        if (!isEnabled(site, file, cause))
            return false;
        // Nobody can tell what an invalid file listens to, so every push reports it with a failed run.
        if ('error' in file)
            return cause.name === 'push' && filterable.tag === undefined;
        const trigger = file.definition.on[cause.name];
        return trigger !== undefined && passesFilters(trigger, filterable);
    });
}
function isEnabled({ workflows }, file, cause) {
    const workflow = workflows.find(file.path);
    if (workflow?.state === 'disabled_manually')
        return false;
    if (FROM_OWN_COMMIT.test(cause.name))
        return true;
    return workflow !== undefined && workflows.isRegistered(workflow);
}
function asksToSkip(cause) {
    if (cause.name !== 'push' && cause.name !== 'pull_request')
        return false;
    const { git } = cause.repository;
    return SKIP_INSTRUCTION.test(git.commit(git.resolve(headOf(cause).sha) ?? cause.sha).message);
}
function filterableOf(cause) {
    const { name, ref, changedPaths } = cause;
    const { action, workflow, workflow_run: run, pull_request: pull } = payloadOf(cause);
    if (name === 'push') {
        const kind = ref.startsWith('refs/tags/') ? 'tag' : 'branch';
        return { name, changedPaths, [kind]: shortRef(ref) };
    }
    if (run && typeof workflow === 'object') {
        return { name, action, branch: run.head_branch, workflow: workflow.name };
    }
    const hasFilters = name === 'pull_request' || name === 'pull_request_target';
    return hasFilters ? { name, action, changedPaths, branch: pull?.base.ref } : { name, action };
}

;// CONCATENATED MODULE: ./src/offline/actions/runner-pool.ts
/** The account's cap on concurrent jobs. Jobs get a runner in the order in which they ask. */
class RunnerPool {
    #size;
    /** The first `size` have a runner. */
    #line = [];
    constructor(size) {
        this.#size = size;
    }
    /** Returns nothing if the job is cancelled before it has a runner. */
    async occupy(cancellation, work) {
        const job = { admit: () => undefined };
        const turn = new Promise((resolve) => (job.admit = resolve));
        try {
            if (this.#line.push(job) > this.#size) {
                await cancellation.until(turn);
                if (cancellation.isRequested())
                    return undefined;
            }
            return await work();
        }
        finally {
            this.#line.splice(this.#line.indexOf(job), 1);
            this.#line[this.#size - 1]?.admit();
        }
    }
}

;// CONCATENATED MODULE: ./src/offline/actions/timeline.ts
/** A run's schedule, all of which slips when the run has to wait for something. */
class Timeline {
    #clock;
    #slip = 0;
    constructor(clock) {
        this.#clock = clock;
    }
    /** Says that what was planned for `time` is happening only now. */
    reach(time) {
        this.#slip = Math.max(this.#slip, this.#clock.now() - time);
    }
    waitUntil(time, interruption) {
        return this.pause(time + this.#slip - this.#clock.now(), interruption);
    }
    async pause(milliseconds, interruption) {
        if (milliseconds <= 0)
            return;
        try {
            await this.#clock.sleep(milliseconds, interruption);
        }
        catch (error) {
            if (!interruption.aborted)
                throw error;
        }
    }
}

;// CONCATENATED MODULE: ./src/offline/actions/workflows.ts



/** One repository's workflow files at any commit, and the workflows registered from them. */
class Workflows {
    #world;
    #repo;
    #byPath = new Map();
    #filesByBlob = new Map();
    #filesByTree = new Map();
    #synchronized = [];
    constructor(world, repo) {
        this.#world = world;
        this.#repo = repo;
    }
    filesAt(revision) {
        const { git } = this.#repo;
        const tree = git.entry(revision, workflow_paths/* WORKFLOWS_FOLDER */.o8)?.sha ?? '';
        const files = this.#filesByTree.get(tree) ??
            git
                .listFiles(revision, workflow_paths/* WORKFLOWS_FOLDER */.o8)
                .filter(({ path }) => (0,workflow_paths/* isWorkflowPath */.$u)(path))
                .map(({ path, sha }) => this.#parse(path, sha));
        this.#filesByTree.set(tree, files);
        return files;
    }
    fileAt(revision, path) {
        return this.filesAt(revision).find((file) => file.path === path);
    }
    /** Deleted ones included, and those that the API does not know yet. */
    all() {
        this.synchronize();
        return [...this.#byPath.values()];
    }
    registered() {
        return this.all().filter((workflow) => this.isRegistered(workflow));
    }
    isRegistered({ registeredAt }) {
        return registeredAt <= this.#world.clock.now();
    }
    find(path) {
        return this.#byPath.get(path);
    }
    /** A workflow's first run registers it at once, whichever branch it is on. */
    registerNow(file) {
        const workflow = this.find(file.path) ?? this.#add(file, 0);
        workflow.registeredAt = Math.min(workflow.registeredAt, this.#world.clock.now());
        workflow.state = 'active';
        return workflow;
    }
    /** Follows the default branch. */
    synchronize() {
        const files = this.filesAt('HEAD');
        if (files === this.#synchronized)
            return;
        this.#synchronized = files;
        const paths = new Set(files.map(({ path }) => path));
        for (const workflow of this.#byPath.values()) {
            if (workflow.onDefaultBranch && !paths.has(workflow.path)) {
                workflow.state = 'deleted';
                workflow.onDefaultBranch = false;
            }
        }
        for (const file of files) {
            const workflow = this.find(file.path) ?? this.#add(file, registrationDelay(file.path));
            workflow.name = nameOf(file);
            workflow.onDefaultBranch = true;
            if (workflow.state === 'deleted')
                workflow.state = 'active';
        }
    }
    #add(file, delay) {
        const registeredAt = this.#world.clock.now() + delay;
        const workflow = {
            id: this.#world.ids.next(),
            repo: this.#repo,
            path: file.path,
            name: nameOf(file),
            state: 'active',
            onDefaultBranch: false,
            registeredAt,
            updatedAt: registeredAt,
            lastRunNumber: 0,
        };
        this.#byPath.set(file.path, workflow);
        return workflow;
    }
    #parse(path, blob) {
        const key = `${blob} ${path}`;
        const file = this.#filesByBlob.get(key) ??
            parseWorkflowFile(path, this.#repo.git.content(blob).toString());
        this.#filesByBlob.set(key, file);
        return file;
    }
}

;// CONCATENATED MODULE: ./src/offline/actions/scheduler.ts



















const MAX_CHAIN = 3;
const FEW_RUNNERS = 2;
/** Turns events into runs, and sees each run to its end. */
class Scheduler {
    #world;
    #play;
    #sites = new Map();
    #unfinished = new Map();
    #runners;
    #closed = false;
    constructor(world, play) {
        this.#world = world;
        this.#play = play;
        this.#runners = new RunnerPool(world.faults.has('few-runners') ? FEW_RUNNERS : Infinity);
    }
    siteOf(repo) {
        const site = this.#sites.get(repo) ?? {
            world: this.#world,
            repo,
            workflows: new Workflows(this.#world, repo),
            groups: new ConcurrencyGroups(),
            runners: this.#runners,
            runs: [],
            artifacts: [],
        };
        this.#sites.set(repo, site);
        return site;
    }
    handle(event) {
        if (this.#closed)
            return;
        const site = this.siteOf(event.repository);
        site.workflows.synchronize();
        for (const { file, cause } of listenersTo(site, event))
            this.start(file, cause);
    }
    start(file, cause) {
        const run = createRun(this.siteOf(cause.repository), file, cause);
        if (this.#closed)
            run.cancellation.force();
        this.#announce(run, 'requested');
        const ending = this.#conclusionOf(run)
            .then((conclusion) => this.#setStatus(run, 'completed', conclusion))
            .catch((error) => addNote(run, `Its end was not announced: ${(0,errors/* messageOf */.bD)(error)}`))
            .finally(() => {
            this.#unfinished.delete(run);
            run.cancellation.end();
        });
        this.#unfinished.set(run, ending);
        return run;
    }
    async close() {
        this.#closed = true;
        for (const run of this.#unfinished.keys())
            run.cancellation.force();
        await Promise.all(this.#unfinished.values());
    }
    async #conclusionOf(run) {
        const { file, site, cause, createdAt } = run;
        if ('error' in file) {
            addNote(run, `The workflow file ${file.path} is invalid: ${file.error}`);
            return 'failure';
        }
        try {
            const contexts = runContexts(run);
            const runName = interpolate(file.definition['run-name'] ?? '', contexts).trim();
            if (runName)
                run.name = run.title = runName;
            checkCalls(run, file);
            const { result } = await playWorkflow({
                run,
                file,
                prefix: '',
                contexts,
                inputs: cause.inputs ?? {},
                secrets: settingsOf(site.repo, 'secrets'),
                permissions: 'write-all',
                groups: [],
                span: { start: createdAt, end: createdAt + durationOf((0,workflow_paths/* stemOf */.Vc)(file.path)) },
                timeline: new Timeline(this.#world.clock),
                cancellation: run.cancellation,
                play: this.#play,
                setRunStatus: (status) => this.#setStatus(run, status),
            });
            return result;
        }
        catch (error) {
            addNote(run, `The run could not start: ${(0,errors/* messageOf */.bD)(error)}`);
            return 'startup_failure';
        }
    }
    #setStatus(run, status, conclusion) {
        if (run.state.status === status)
            return;
        run.history.push(run.state);
        run.state = { since: this.#world.clock.now(), status, conclusion };
        const isRepeat = run.history.some((earlier) => earlier.status === status);
        if (!isRepeat && (status === 'in_progress' || status === 'completed')) {
            this.#announce(run, status);
        }
    }
    #announce(run, action) {
        const { site, cause, workflow } = run;
        const chain = (cause.chain ?? 0) + 1;
        const isHeard = site.workflows
            .filesAt('HEAD')
            .some((file) => 'definition' in file && file.definition.on.workflow_run);
        if (!isHeard || chain > MAX_CHAIN)
            return;
        const { repository, organization, sender } = cause.payload;
        this.handle({
            name: 'workflow_run',
            repository: site.repo,
            payload: {
                action,
                workflow_run: runJson(run, this.#world.urls.api),
                workflow: workflowJson(this.#world, workflow),
                repository,
                organization,
                sender,
            },
            actor: cause.actor,
            byGitHubToken: cause.byGitHubToken,
            chain,
            ...defaultOrigin(site.repo),
        });
    }
}
function createRun(site, file, cause) {
    const { ids, clock, faults } = site.world;
    const workflow = site.workflows.registerNow(file);
    const createdAt = clock.now();
    const isSlow = faults.has('slow-listing', (0,workflow_paths/* stemOf */.Vc)(file.path));
    const run = {
        id: ids.next(),
        number: ++workflow.lastRunNumber,
        checkSuiteId: ids.next(),
        site,
        workflow,
        file,
        cause,
        head: headOf(cause),
        name: nameOf(file),
        title: subjectOf(cause) ?? nameOf(file),
        createdAt,
        listedAt: createdAt + (isSlow ? SLOW_LISTING_DELAY : LISTING_DELAY),
        state: { since: createdAt, status: 'queued' },
        history: [],
        jobs: [],
        approvals: [],
        cancellation: new Cancellation(),
        description: { handlers: [], notes: [] },
    };
    site.runs.push(run);
    return run;
}

;// CONCATENATED MODULE: ./src/offline/actions/index.ts












function createActions(world, play) {
    const scheduler = new Scheduler(world, play);
    const storage = new Storage(world);
    world.events.subscribe((event) => scheduler.handle(event));
    const routes = new dist/* Hono */.$();
    routes
        .use('/repos/:owner/:repo/actions/*', actionsOutage(scheduler))
        .route('/', workflowRoutes(scheduler))
        .route('/', dispatchRoutes(scheduler))
        .route('/', runRoutes(scheduler))
        .route('/', jobRoutes(scheduler, storage))
        .route('/', artifactRoutes(scheduler, storage))
        .route('/', settingRoutes())
        .route('/', artifactService(scheduler, storage))
        .route('/', storage.routes());
    return {
        routes,
        runtimeToken: RUNTIME_TOKEN,
        describeRun(runId) {
            const runs = world.repositories.flatMap((repo) => scheduler.siteOf(repo).runs);
            const description = runs.find(({ id }) => id === runId)?.description;
            return structuredClone(description ?? { handlers: [], notes: [] });
        },
        inspect(repo) {
            const { workflows, runs } = scheduler.siteOf(repo);
            const present = workflows.all().filter(({ state }) => state !== 'deleted');
            return {
                workflows: Object.fromEntries(present.map(({ path, state }) => [path, state])),
                unfinishedRuns: runs.filter((run) => !isFinished(run)).length,
            };
        },
        close: () => scheduler.close(),
    };
}

// EXTERNAL MODULE: ./src/offline/faults.ts
var offline_faults = __webpack_require__(43490);
;// CONCATENATED MODULE: ./src/offline/gh-aw/fields.ts

const record = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J());
/**
 * Reads settings and arguments as leniently as gh-aw writes them: keys mix hyphens and
 * underscores, and an expression turns any value into a string.
 */
class Fields {
    values;
    constructor(values) {
        this.values = record.safeParse(values).data ?? {};
    }
    static fromJson(json) {
        return new Fields(parseLeniently(json));
    }
    static listFromJson(json) {
        return new Fields({ list: parseLeniently(json) }).list('list');
    }
    get(key) {
        return this.values[key] ?? this.values[key.replaceAll('_', '-')] ?? undefined;
    }
    has(key) {
        return this.get(key) !== undefined;
    }
    text(key) {
        return fields_textOf(this.get(key));
    }
    number(key) {
        const value = Number.parseInt(this.text(key), 10);
        return Number.isNaN(value) ? undefined : value;
    }
    flag(key, byDefault = false) {
        return this.has(key) ? this.text(key) !== 'false' : byDefault;
    }
    /** An array, or a text with commas. */
    list(key) {
        const value = this.get(key);
        const entries = Array.isArray(value) ? value.map(fields_textOf) : fields_textOf(value).split(',');
        return entries.map((entry) => entry.trim()).filter(Boolean);
    }
    child(key) {
        return new Fields(this.get(key));
    }
    children(key) {
        const value = this.get(key);
        return Array.isArray(value) ? value.map((entry) => new Fields(entry)) : [];
    }
}
function parseLeniently(json) {
    try {
        return JSON.parse(fields_textOf(json));
    }
    catch {
        return undefined;
    }
}
function fields_textOf(value) {
    if (value === undefined || value === null)
        return '';
    return typeof value === 'string' ? value : JSON.stringify(value);
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/text/code-regions.ts
const FENCE = /^\s*(`{3,}|~{3,})(.*)$/;
const CODE_SPAN = /(?<!`)(`+)(?!`)[\s\S]*?(?<!`)\1(?!`)/g;
/** The last region is a code block only if that block was never closed. */
function regionsOf(text) {
    let current = { text: '' };
    const regions = [current];
    const begin = (region) => {
        regions.push((current = region));
    };
    for (const line of text.split(/(?<=\n)/)) {
        const [, fence, info] = FENCE.exec(line.trimEnd()) ?? [];
        if (fence && !current.fence) {
            begin({ text: line, fence });
            continue;
        }
        current.text += line;
        if (current.fence && fence?.startsWith(current.fence) && !info)
            begin({ text: '' });
    }
    return regions;
}
/** Changes prose, and leaves code blocks and code spans as they are. */
function outsideCode(text, change) {
    return regionsOf(text)
        .map((region) => (region.fence ? region.text : outsideSpans(region.text, change)))
        .join('');
}
function outsideSpans(text, change) {
    let result = '';
    let position = 0;
    for (const span of text.matchAll(CODE_SPAN)) {
        result += change(text.slice(position, span.index)) + span[0];
        position = span.index + span[0].length;
    }
    return result + change(text.slice(position));
}
function closeOpenFence(text) {
    const fence = regionsOf(text).at(-1)?.fence;
    return fence ? `${text}\n${fence}` : text;
}
/** Engines tend to wrap a whole answer in a Markdown code block. */
function unwrapMarkdown(text) {
    return /^\s*(`{3,}|~{3,})(?:markdown|md)?[ \t]*\n([\s\S]*)\n\s*\1\s*$/i.exec(text)?.[2] ?? text;
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/text/characters.ts
const NAMED_ENTITIES = { commat: '@', gt: '>', lt: '<', amp: '&' };
const ENTITY = /&(?:amp;)?(commat|gt|lt|amp|#\d+|#x[\da-f]+);/gi;
const INVISIBLE = /\u034F|[\u00AD\u200B-\u200F\u202A-\u202E\u2060-\u2064\u2066-\u2069\uFEFF\u{E0000}-\u{E007F}]/gu;
// eslint-disable-next-line no-control-regex -- these are the characters to remove
const CONTROL = /\x1b\[[\d;]*[mGKH]|[\x00-\x08\x0B\x0C\x0E-\x1F\x7F]/g;
/** Cyrillic, then Greek, letters above the Latin ones that they resemble. */
const LOOK_ALIKES = 'АВЕКМНОРСТХЅІаеорсхуіѕјΑΒΕΖΗΙΚΜΝΟΡΤΥΧονι';
const LATIN_TWINS = 'ABEKMHOPCTXSIaeopcxyisjABEZHIKMNOPTYXovi';
/** Undoes the ways of disguising a character. */
function plainCharacters(text) {
    return text
        .replace(ENTITY, decodeEntity)
        .replace(INVISIBLE, '')
        .normalize('NFKC')
        .replace(/[\u0370-\u04FF]/g, (letter) => LATIN_TWINS[LOOK_ALIKES.indexOf(letter)] ?? letter)
        .replace(CONTROL, '');
}
function decodeEntity(entity, name) {
    const named = NAMED_ENTITIES[name.toLowerCase()];
    if (named)
        return named;
    const codePoint = Number(name.replace('#', '0'));
    return codePoint <= 0x10ffff ? String.fromCodePoint(codePoint) : entity;
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/text/sanitise.ts



const ALLOWED_TAG = /^\/?(abbr|b|blockquote|br|code|del|details|em|h[1-6]|hr|i|img|ins|kbd|li|mark|ol|p|pre|s|span|strong|sub|summary|sup|table|tbody|td|th|thead|tr|ul)(?![a-z\d])/i;
const ACTIVE_ATTRIBUTE = /[\s/]+(?:on\w+|style)(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s>"'`]*))?/gi;
const MENTION = /(?<![a-z\d`])@([a-z\d](?:[\w-]{0,37}[a-z\d])?(?:\/[\w.-]+)?)/gi;
const INSECURE_URL = /(?:http|ftp|file|ssh|git):\/\/([\w.-]*)\S*|(?:data|javascript|vbscript|about|mailto|tel):\S+/gi;
const SECURE_URL = /(?:https:|(?<=^|[\s([{"']))\/\/([\w.-]+)(?::\d+)?(?:\/(?:(?!https:\/\/)[^\s,])*)?/gi;
const CLOSING_KEYWORD = /(?<!`)\b(?:fix|fixes|closes?|resolves?)\s+#\w+/gi;
const FREE_CLOSING_KEYWORDS = 10;
const TEMPLATE_OPENERS = {
    '{{': '\\{\\{',
    '<%=': '\\<%=',
    '${': '\\$\\{',
    '{#': '\\{\\#',
    '{%': '\\{\\%',
};
/** What gh-aw does to every text that an agent wrote. */
function sanitise(text, limit, policy) {
    const passes = [
        plainCharacters,
        (input) => quoteCommand(input, policy.commands),
        (input) => outsideCode(input, removeComments),
        (input) => outsideCode(input, revealLinkTitles),
        (input) => quoteMentions(input, policy.mentions),
        (input) => outsideCode(input, defuseTags),
        (input) => redactUrls(input, policy),
        (input) => truncate(input, limit),
        quoteSurplusKeywords,
        (input) => outsideCode(input, escapeTemplates),
        closeOpenFence,
    ];
    return passes.reduce((result, pass) => pass(result), text).trim();
}
function quoteCommand(text, commands) {
    if (commands.length === 0)
        return text;
    const names = commands.map(escapeRegExp).join('|');
    return text.replace(new RegExp(`^(\\s*)(/(?:${names}))\\b`, 'i'), '$1`$2`');
}
/** Comments nest here, and one that is never closed takes the rest of the text. */
function removeComments(text) {
    let depth = 0;
    return text
        .split(/(<!--|--!?>)/)
        .filter((part) => {
        if (part === '<!--')
            depth++;
        else if (depth === 0)
            return true;
        else if (/^--!?>$/.test(part))
            depth--;
        return false;
    })
        .join('');
}
function revealLinkTitles(text) {
    return text.replace(/\[([^\]]*)\]\(([^\s)]+)\s+(["'])(.*?)\3\s*\)/g, '[$1 ($4)]($2)');
}
function quoteMentions(text, allowed) {
    const logins = new Set(allowed.map((login) => login.toLowerCase()));
    return text.replace(MENTION, (mention, login) => logins.has(login.toLowerCase()) ? mention : `\`${mention}\``);
}
function defuseTags(text) {
    return text.replace(/<(\/?[a-z!][^>]*)>/gi, (_tag, inside) => ALLOWED_TAG.test(inside) ? `<${inside.replace(ACTIVE_ATTRIBUTE, '')}>` : `(${inside})`);
}
function redactUrls(text, { domains, serverUrl }) {
    const isListed = (host) => domains.some((domain) => `.${host}`.endsWith(`.${domain.replace(/^\*\./, '')}`));
    return text
        .replace(/%(?:25)*3a/gi, ':')
        .replace(INSECURE_URL, (url, host) => serverUrl && url.startsWith(`${serverUrl}/`) ? url : redacted(host))
        .replace(SECURE_URL, (url, host) => isListed(host.toLowerCase()) ? url : redacted(host));
}
function redacted(host = '') {
    const shown = host.toLowerCase().replace(/[^a-z\d.]/g, '');
    return shown ? `(${shown}/redacted)` : '(redacted)';
}
function truncate(text, limit) {
    return text.length > limit ? `${text.slice(0, limit)}\n[Content truncated due to length]` : text;
}
function quoteSurplusKeywords(text) {
    let seen = 0;
    return text.replace(CLOSING_KEYWORD, (phrase) => ++seen > FREE_CLOSING_KEYWORDS ? `\`${phrase}\`` : phrase);
}
function escapeTemplates(text) {
    return Object.entries(TEMPLATE_OPENERS).reduce((result, [opener, escaped]) => result.replaceAll(opener, () => escaped), text);
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
;// CONCATENATED MODULE: ./src/offline/gh-aw/agent/item-rules.ts

const BODY = 65_000;
const id = coerce/* number */.ai().int().positive();
const reference = schemas/* union */.KCZ([schemas/* number */.aig(), schemas/* string */.YjP()]);
const anyList = schemas/* array */.YOg(schemas/* unknown */.L5J());
/** Accepts any case, and answers in the listed one. */
function choice(...options) {
    const listed = (value) => options.find((option) => option.toLowerCase() === String(value).toLowerCase()) ?? value;
    return schemas/* preprocess */.vkY(listed, schemas/* enum */.k5n(options));
}
function atLeast(length, text) {
    return text(BODY).pipe(schemas/* string */.YjP().min(length));
}
function rule(max, fields, ...oneOf) {
    return { max, fields, oneOf };
}
const OPERATIONS = ['replace', 'append', 'prepend'];
const ITEM_RULES = {
    create_issue: rule(1, (text) => ({
        title: text(128),
        body: atLeast(20, text),
        labels: schemas/* array */.YOg(text(128)).optional(),
        parent: reference.optional(),
    })),
    update_issue: rule(1, (text) => ({
        title: text(128).optional(),
        body: text(BODY).optional(),
        status: choice('open', 'closed').optional(),
        operation: choice(...OPERATIONS, 'replace-island').optional(),
        milestone: id.optional(),
    }), ...['status', 'title', 'body', 'labels', 'assignees', 'milestone']),
    close_issue: rule(1, (text) => ({ body: text(BODY).optional(), issue_number: id.optional() })),
    link_sub_issue: rule(5, () => ({ parent_issue_number: reference, sub_issue_number: reference })),
    set_issue_type: rule(5, (text) => ({ issue_type: text(128) })),
    set_issue_field: rule(5, (text) => ({ value: text(256), field_name: text(128).optional() }), 'field_name', 'field_node_id'),
    add_comment: rule(1, (text) => ({ body: text(BODY), item_number: reference.optional() })),
    hide_comment: rule(5, () => ({
        comment_id: reference,
        reason: choice('SPAM', 'ABUSE', 'OFF_TOPIC', 'OUTDATED', 'RESOLVED', 'LOW_QUALITY').optional(),
    })),
    add_labels: rule(5, () => ({ labels: anyList })),
    remove_labels: rule(5, () => ({ labels: anyList })),
    replace_label: rule(5, (text) => ({ label_to_remove: text(128), label_to_add: text(128) })),
    assign_milestone: rule(1, (text) => ({ milestone_number: id.optional(), milestone_title: text(128).optional() }), ...['milestone_number', 'milestone_title']),
    assign_to_agent: rule(1, () => ({ pull_number: id.optional() }), 'issue_number', 'pull_number'),
    create_discussion: rule(1, (text) => ({
        title: text(128),
        body: atLeast(64, text),
        category: text(128).optional(),
    })),
    update_discussion: rule(1, (text) => ({ title: text(128).optional(), body: text(BODY).optional() }), ...['title', 'body', 'labels']),
    close_discussion: rule(1, (text) => ({
        body: text(BODY).optional(),
        reason: choice('RESOLVED', 'DUPLICATE', 'OUTDATED', 'ANSWERED').optional(),
        discussion_number: id.optional(),
    })),
    create_pull_request: rule(1, (text) => ({
        title: text(128),
        body: text(BODY),
        branch: text(256),
        base: text(128).optional(),
        labels: schemas/* array */.YOg(text(128)).optional(),
    })),
    update_pull_request: rule(1, (text) => ({
        title: text(256).optional(),
        body: text(BODY).optional(),
        operation: choice(...OPERATIONS, 'replace-island').optional(),
    }), ...['title', 'body', 'update_branch']),
    close_pull_request: rule(1, (text) => ({ body: text(BODY), pull_request_number: id.optional() })),
    merge_pull_request: rule(1, () => ({
        merge_method: choice('merge', 'squash', 'rebase').optional(),
    })),
    mark_pull_request_as_ready_for_review: rule(1, (text) => ({ reason: text(BODY) })),
    push_to_pull_request_branch: rule(1, (text) => ({
        message: text(BODY),
        branch: text(256).optional(),
    })),
    create_pull_request_review_comment: rule(1, (text) => ({
        path: schemas/* string */.YjP(),
        line: id,
        body: text(BODY),
        start_line: id.optional(),
        side: choice('LEFT', 'RIGHT').optional(),
        pull_request_number: id.optional(),
    })),
    submit_pull_request_review: rule(1, (text) => ({
        body: text(BODY).optional(),
        event: choice('APPROVE', 'REQUEST_CHANGES', 'COMMENT').optional(),
    })),
    reply_to_pull_request_review_comment: rule(10, (text) => ({
        comment_id: id,
        body: text(BODY),
        pull_request_number: id.optional(),
    })),
    resolve_pull_request_review_thread: rule(10, () => ({ thread_id: schemas/* string */.YjP() })),
    dismiss_pull_request_review: rule(10, (text) => ({ justification: atLeast(20, text) })),
    add_reviewer: rule(3, () => ({}), 'reviewers', 'team_reviewers'),
    create_check_run: rule(1, (text) => ({
        conclusion: schemas/* string */.YjP(),
        title: text(256),
        summary: text(BODY),
        text: text(BODY).optional(),
    })),
    create_code_scanning_alert: rule(40, (text) => ({
        file: text(512),
        line: id,
        severity: choice('error', 'warning', 'info', 'note'),
        message: text(2048),
        column: id.optional(),
        ruleIdSuffix: schemas/* string */.YjP()
            .regex(/^[\w-]+$/)
            .optional(),
    })),
    autofix_code_scanning_alert: rule(10, () => ({
        alert_number: id,
        fix_description: schemas/* string */.YjP(),
        fix_code: schemas/* string */.YjP(),
    })),
    update_release: rule(1, (text) => ({
        tag: text(256).optional(),
        operation: choice(...OPERATIONS),
        body: atLeast(20, text),
    })),
    upload_asset: rule(10, () => ({ path: schemas/* string */.YjP() })),
    upload_artifact: rule(10, () => ({})),
    dispatch_workflow: rule(1, () => ({ workflow_name: schemas/* string */.YjP().min(1) })),
    call_workflow: rule(1, () => ({ workflow_name: schemas/* string */.YjP().min(1) })),
    // Each of its tools has a limit of its own.
    dispatch_repository: rule(Infinity, () => ({ tool_name: schemas/* string */.YjP() })),
    approve_workflow_run: rule(1, () => ({ run_id: id })),
    update_project: rule(10, () => ({ project: schemas/* string */.YjP() })),
    create_project_status_update: rule(10, (text) => ({ project: schemas/* string */.YjP(), body: text(BODY) })),
    noop: rule(1, (text) => ({ message: text(BODY) })),
    missing_tool: rule(20, (text) => ({
        reason: text(256),
        tool: text(128).optional(),
        alternatives: text(512).optional(),
    })),
    missing_data: rule(20, (text) => ({
        reason: text(256).optional(),
        data_type: text(128).optional(),
        context: text(256).optional(),
        alternatives: text(256).optional(),
    })),
    report_incomplete: rule(5, (text) => ({ reason: text(1024), details: text(BODY).optional() })),
};

;// CONCATENATED MODULE: ./src/offline/gh-aw/agent/ingest.ts






const itemSchema = schemas/* looseObject */._H3({ type: schemas/* string */.YjP() });
const agentOutputSchema = schemas/* object */.Ikc({
    items: schemas/* array */.YOg(itemSchema),
    errors: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
});
const GITHUB_DOMAINS = [
    'github.com',
    'github.io',
    'githubusercontent.com',
    'githubassets.com',
    'github.dev',
];
const ingest = (scene, requests, outputs) => {
    const policy = textPolicy(scene, new Fields(outputs.mentions));
    const text = (limit) => schemas/* string */.YjP().transform((value) => sanitise(unwrapMarkdown(value), limit, policy));
    const output = { items: [], errors: [] };
    for (const [index, request] of requests.entries()) {
        const { type } = request;
        const max = new Fields(outputs[type]).number('max') ?? ITEM_RULES[type]?.max ?? 1;
        const isFull = max > 0 && output.items.filter((item) => item.type === type).length >= max;
        const verdict = isFull
            ? `Too many items of type '${type}'. Maximum allowed: ${max}.`
            : validate(request, text);
        if (typeof verdict === 'string')
            output.errors.push(`Line ${index + 1}: ${verdict}`);
        else
            output.items.push(verdict);
    }
    return Promise.resolve(output);
};
/** What the `agent` job left for the later ones. */
function readAgentOutput(scene) {
    const json = decode(scene.download('agent')['agent_output.json']);
    return json ? parseAgentOutput(json) : { items: [], errors: [] };
}
function parseAgentOutput(json) {
    return agentOutputSchema.parse(JSON.parse(json));
}
/** Returns the item as it is to be processed, or what is wrong with it. */
function validate(request, text) {
    const { type } = request;
    const { fields, oneOf = [] } = ITEM_RULES[type] ?? {};
    if (oneOf.length > 0 && oneOf.every((name) => (request[name] ?? false) === false)) {
        return `${type} requires at least one of: ${oneOf.join(', ')}`;
    }
    const result = schemas/* object */.Ikc(fields?.(text)).safeParse(request);
    if (result.success)
        return { ...request, ...result.data };
    return result.error.issues
        .map(({ path, message }) => `${type} '${path.join('.')}': ${message}`)
        .join('; ');
}
function textPolicy(scene, mentions) {
    const { env, job } = scene;
    const listed = env.list('GH_AW_ALLOWED_DOMAINS');
    const involved = mentions.flag('allowContext', true) ? peopleInvolved(scene) : [];
    return {
        mentions: mentions.flag('enabled', true) ? [...involved, ...mentions.list('allowed')] : [],
        domains: listed.length > 0 ? [...listed, 'githubusercontent.com'] : GITHUB_DOMAINS,
        commands: Fields.listFromJson(env.get('GH_AW_COMMANDS')),
        serverUrl: job.run.serverUrl,
    };
}
function peopleInvolved({ job: { run }, event }) {
    if (run.eventName === 'workflow_dispatch')
        return [run.actor];
    return ['issue', 'pull_request', 'discussion', 'comment', 'review']
        .flatMap((key) => [event.child(key).child('user'), ...event.child(key).children('assignees')])
        .filter((user) => user.has('login') && user.text('type') !== 'Bot')
        .map((user) => user.text('login'));
}

// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js
var github = __webpack_require__(61351);
;// CONCATENATED MODULE: ./src/offline/gh-aw/api.ts



/** One repository, reached with one token. */
class RepositoryApi {
    name;
    token;
    /** The parameters that name the repository in a request. */
    at;
    octokit;
    constructor(apiUrl, name, token) {
        const [owner = '', repo = ''] = name.split('/');
        this.name = name;
        this.token = token;
        this.at = { owner, repo };
        // The toolkit's own fetch would send loopback traffic through the user's proxy.
        this.octokit = (0,github/* getOctokit */.Q)(token, { baseUrl: apiUrl, request: { fetch } });
    }
    get rest() {
        return this.octokit.rest;
    }
    /** Selects fields of the repository. `declarations` are those of `variables`. */
    async query(selection, declarations = '', variables = {}) {
        const { repository } = await this.octokit.graphql(`query($owner: String!, $repo: String! ${declarations}) {
        repository(owner: $owner, name: $repo) { ${selection} }
      }`, { ...this.at, ...variables });
        return repository;
    }
    async mutate(name, input, selection = 'clientMutationId') {
        const inputType = `${capitalised(name)}Input`;
        const { result } = await this.octokit.graphql(`mutation($input: ${inputType}!) { result: ${name}(input: $input) { ${selection} } }`, { input });
        return result;
    }
    async issue(number) {
        return (await this.rest.issues.get({ ...this.at, issue_number: number })).data;
    }
    async pull(number) {
        return (await this.rest.pulls.get({ ...this.at, pull_number: number })).data;
    }
    async comment(number, body) {
        const { data } = await this.rest.issues.createComment({
            ...this.at,
            issue_number: number,
            body,
        });
        return { id: String(data.id), nodeId: data.node_id, url: data.html_url };
    }
    async defaultBranch() {
        return (await this.rest.repos.get(this.at)).data.default_branch;
    }
    /** The commit that a branch points at, if it exists. */
    async tip(branch) {
        const ref = await unlessMissing(this.rest.git.getRef({ ...this.at, ref: `heads/${branch}` }));
        return ref?.data.object.sha;
    }
}
async function unlessMissing(request) {
    try {
        return await request;
    }
    catch (error) {
        if (isMissing(error))
            return undefined;
        throw error;
    }
}
function isMissing(error) {
    if (!(error instanceof Error))
        return false;
    if ('status' in error)
        return error.status === 404;
    const problems = new Fields({ errors: 'errors' in error ? error.errors : [] }).children('errors');
    return problems.some((problem) => problem.text('type') === 'NOT_FOUND');
}
function labelNames(labels) {
    return labels.map((label) => (typeof label === 'string' ? label : (label.name ?? '')));
}

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
;// CONCATENATED MODULE: ./src/offline/gh-aw/patterns.ts


/** In a name, only `*` is special, and it also matches a slash. */
function matchesName(name, patterns) {
    return patterns.some((pattern) => new RegExp(`^${pattern.split('*').map(escapeRegExp).join('.*')}$`, 'i').test(name));
}
/** An empty list allows everything. */
function patterns_isAllowed(name, allowed, blocked = []) {
    return !matchesName(name, blocked) && (allowed.length === 0 || matchesName(name, allowed));
}
function matchesPath(path, globs) {
    return globs.length > 0 && picomatch_default().isMatch(path, globs, { dot: true });
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/processing/handler.ts
/** Leaves an item undone without failing the job. */
class Skipped extends Error {
    name = 'Skipped';
}
function acting(on, apply) {
    return { on, apply };
}
const ISSUE = { kinds: ['issue'], keys: ['issue_number'] };
const PULL_REQUEST = { kinds: ['pull_request'], keys: ['pull_request_number'] };
const DISCUSSION = { kinds: ['discussion'], keys: ['discussion_number'] };
const ISSUE_OR_PULL_REQUEST = {
    kinds: ['issue', 'pull_request'],
    keys: ['item_number', 'issue_number', 'pull_request_number'],
};

;// CONCATENATED MODULE: ./src/offline/gh-aw/handlers/assignments.ts



const COPILOT = 'copilot-swe-agent';
const COPILOT_REVIEWER = 'copilot-pull-request-reviewer[bot]';
const ASSIGNABLE = {
    kinds: ['issue', 'pull_request'],
    keys: ['issue_number', 'pull_number'],
};
const assignmentHandlers = {
    assign_to_user: acting(ISSUE, async (request, { number }) => {
        const { api, settings } = request;
        const issue = { ...api.at, issue_number: number };
        const assignees = permittedAssignees(request);
        if (assignees.length === 0)
            return {};
        if (settings.flag('unassign_first')) {
            const present = (await api.issue(number)).assignees?.map(({ login }) => login) ?? [];
            await api.rest.issues.removeAssignees({ ...issue, assignees: present });
        }
        await api.rest.issues.addAssignees({ ...issue, assignees });
        return {};
    }),
    unassign_from_user: acting(ISSUE, async (request, { number }) => {
        const { api } = request;
        const assignees = permittedAssignees(request);
        await api.rest.issues.removeAssignees({ ...api.at, issue_number: number, assignees });
        return {};
    }),
    assign_to_agent: acting(ASSIGNABLE, async (request, { number }) => {
        const { args, settings } = request;
        const agent = args.text('agent') || settings.text('name') || 'copilot';
        if (agent !== 'copilot' || !patterns_isAllowed(agent, settings.list('allowed'))) {
            throw new Error(`The agent "${agent}" is not allowed.`);
        }
        try {
            await assignCopilot(request, number);
        }
        catch (error) {
            throw settings.flag('ignore_if_error') ? new Skipped((0,errors/* messageOf */.bD)(error)) : error;
        }
        return {};
    }),
    add_reviewer: acting(PULL_REQUEST, async (request, { number }) => {
        const { args, settings } = request;
        const permitted = (key, allowed) => args.list(key).filter((name) => patterns_isAllowed(name, settings.list(allowed)));
        const max = settings.number('max') ?? 3;
        const users = permitted('reviewers', 'allowed').slice(0, max);
        const teams = permitted('team_reviewers', 'allowed_team_reviewers').slice(0, max - users.length);
        await requestReviews(request, number, users, teams);
        return {};
    }),
};
async function requestReviews({ api }, number, users, teams) {
    if (users.length + teams.length === 0)
        return;
    await api.rest.pulls.requestReviewers({
        ...api.at,
        pull_number: number,
        reviewers: users.map((login) => (login === 'copilot' ? COPILOT_REVIEWER : login)),
        ...(teams.length > 0 && { team_reviewers: teams }),
    });
}
/** Only a person's token can do this, so it has a secret of its own. */
async function assignCopilot({ scene, settings, api: usual }, number) {
    const token = settings.text('github_token') ||
        scene.env.text('GH_AW_ASSIGN_TO_AGENT_TOKEN') ||
        scene.secret('GH_AW_AGENT_TOKEN');
    const api = scene.api(usual.name, token);
    const { suggestedActors } = await api.query('suggestedActors(first: 100, capabilities: [CAN_BE_ASSIGNED]) { nodes { login ... on Bot { id } } }');
    const copilot = suggestedActors.nodes.find(({ login }) => login === COPILOT);
    if (!copilot)
        throw new Error(`Copilot cannot be assigned in ${api.name} with this token.`);
    const { node_id: assignableId, assignees } = await api.issue(number);
    const actorIds = [copilot.id, ...(assignees ?? []).map((user) => user.node_id)];
    await api.octokit.graphql(`mutation($input: ReplaceActorsForAssignableInput!) {
      replaceActorsForAssignable(input: $input) { clientMutationId }
    }`, {
        input: { assignableId, actorIds: [...new Set(actorIds)] },
        headers: { 'GraphQL-Features': 'issues_copilot_assignment_api_support' },
    });
}
function permittedAssignees({ args, settings }) {
    return args
        .list(args.has('assignees') ? 'assignees' : 'assignee')
        .filter((login) => patterns_isAllowed(login, settings.list('allowed'), settings.list('blocked')))
        .slice(0, settings.number('max'));
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/handlers/checks.ts

const conclusion = schemas/* enum */.k5n([
    'success',
    'failure',
    'neutral',
    'cancelled',
    'skipped',
    'timed_out',
    'action_required',
]);
const checkHandlers = {
    create_check_run: {
        async apply(request) {
            const { scene, args, settings, api } = request;
            const workflow = scene.job.run.workflow.name;
            const name = settings.text('name') || workflow;
            const { data } = await api.rest.checks.create({
                ...api.at,
                name: name === workflow ? `${name} (Result)` : name,
                head_sha: await checkedCommit(request),
                status: 'completed',
                conclusion: conclusion.parse(args.get('conclusion')),
                output: {
                    title: args.text('title'),
                    summary: args.text('summary'),
                    text: args.text('text') || undefined,
                },
            });
            return { url: data.html_url ?? undefined };
        },
    },
};
async function checkedCommit({ scene, args, settings, api }) {
    const { trigger, job } = scene;
    const number = args.number('pull_request_number') ??
        settings.number('target') ??
        (trigger?.relayed && trigger.kind === 'pull_request' ? trigger.number : undefined);
    if (number)
        return (await api.pull(number)).head.sha;
    return scene.event.child('pull_request').child('head').text('sha') || job.run.sha;
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/discussion-api.ts

const FIELDS = 'id number url title body closed category { id name } labels(first: 100) { nodes { id name } }';
async function getDiscussion(api, number) {
    const { discussion } = await api.query(`discussion(number: $number) { ${FIELDS} }`, '$number: Int!', { number });
    return discussion;
}
async function recentDiscussions(api) {
    const { discussions } = await api.query(`discussions(first: 100) { nodes { ${FIELDS} } }`);
    return discussions.nodes;
}
/** Without a category that matches, it goes to Announcements, or else to the first. */
async function startDiscussion(api, { title, body, category = '' }) {
    const { id, discussionCategories } = await api.query('id discussionCategories(first: 25) { nodes { id name slug } }');
    const named = (wanted) => discussionCategories.nodes.find((candidate) => Object.values(candidate).some((key) => sameName(key, wanted)));
    const chosen = named(category) ?? named('announcements') ?? discussionCategories.nodes[0];
    if (!chosen)
        throw new Error(`${api.name} has no discussion category.`);
    const { discussion } = await api.mutate('createDiscussion', { repositoryId: id, categoryId: chosen.id, title, body }, `discussion { ${FIELDS} }`);
    return discussion;
}
async function commentOnDiscussion(api, discussionId, body, replyTo) {
    const replyToId = replyTo ? await threadOf(api, replyTo) : undefined;
    const { comment } = await api.mutate('addDiscussionComment', { discussionId, body, replyToId }, 'comment { id url }');
    return { ...comment, nodeId: comment.id };
}
/** Replies do not nest, so an answer to a reply goes under that reply's parent. */
async function threadOf(api, id) {
    const { node } = await api.octokit.graphql('query($id: ID!) { node(id: $id) { ... on DiscussionComment { replyTo { id } } } }', { id });
    return node.replyTo?.id ?? id;
}
async function discussionComments(api, number) {
    const { discussion } = await api.query('discussion(number: $number) { comments(first: 100) { nodes { id body } } }', '$number: Int!', {
        number,
    });
    return discussion.comments.nodes;
}
/** Unlike REST, GraphQL creates no label: those that the repository lacks are left out. */
async function labelDiscussion(api, labelableId, names) {
    if (names.length === 0)
        return;
    const wanted = new Set(names.map((name) => name.toLowerCase()));
    const labels = await api.octokit.paginate(api.rest.issues.listLabelsForRepo, {
        ...api.at,
        per_page: 100,
    });
    const labelIds = labels
        .filter(({ name }) => wanted.has(name.toLowerCase()))
        .map((label) => label.node_id);
    if (labelIds.length > 0)
        await api.mutate('addLabelsToLabelable', { labelableId, labelIds });
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/text/markers.ts

const STATUS_MARKER = marker('comment-type', 'reaction');
function marker(name, value) {
    return value && `<!-- gh-aw-${name}: ${value} -->`;
}
/** The only marker that names the run. */
function runMarker({ env, job, workflowId, workflowName }) {
    const details = Object.entries({
        'gh-aw-tracker-id': env.text('GH_AW_TRACKER_ID'),
        engine: env.text('GH_AW_ENGINE_ID'),
        version: env.text('GH_AW_ENGINE_VERSION'),
        model: env.text('GH_AW_ENGINE_MODEL'),
        id: String(job.run.id),
        workflow_id: workflowId,
        run: job.run.url,
    }).flatMap(([name, value]) => (value ? [`${name}: ${value}`] : []));
    return marker('agentic-workflow', [workflowName, ...details].join(', '));
}
function workflowMarker(scene) {
    return marker('workflow-id', scene.workflowId);
}
function callerMarker(scene) {
    return marker('workflow-call-id', scene.env.text('GH_AW_CALLER_WORKFLOW_ID'));
}
function trackerMarker(scene) {
    return marker('tracker-id', scene.env.text('GH_AW_TRACKER_ID'));
}
function closeKeyMarker(settings) {
    const key = settings.text('close_older_key').toLowerCase();
    return marker('close-key', key.replace(/[^\w]+/g, '-').replace(/^[-_]+|[-_]+$/g, ''));
}
/** Whether some run of that workflow wrote the text as one of its outputs. */
function isOutputOf(workflowId, text) {
    if (text.includes(STATUS_MARKER))
        return false;
    return (text.includes(marker('workflow-id', workflowId)) || text.includes(`workflow_id: ${workflowId},`));
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/text/bodies.ts



function paragraphs(...parts) {
    return parts.filter(Boolean).join('\n\n');
}
/** One of the texts that `safe-outputs.messages` can replace. */
function message(scene, name, byDefault, extra = {}) {
    const template = Fields.fromJson(scene.env.get('GH_AW_SAFE_OUTPUT_MESSAGES')).text(name) || byDefault;
    const values = new Fields({
        workflow_name: scene.workflowName,
        run_url: scene.job.run.url,
        agentic_workflow_url: `${scene.job.run.url}/agentic_workflow`,
        triggering_number: scene.trigger?.number,
        ...extra,
    });
    return template.replace(/\{(\w+)\}/g, (_placeholder, key) => values.text(key));
}
/** The part of a footer that people see. */
function credit(scene) {
    const subject = scene.trigger ? ' for issue #{triggering_number}' : '';
    return message(scene, 'footer', `> Generated by [{workflow_name}]({run_url})${subject}`);
}
function footer(scene, expiresInHours = 0) {
    return paragraphs(credit(scene) + expiry(scene, expiresInHours), runMarker(scene));
}
function expiry(scene, hours) {
    if (hours <= 0)
        return '';
    const date = new Date(scene.now() + hours * 60 * clock/* MINUTE */.pY);
    return `\n> - [x] expires ${marker('expires', date.toISOString())} on ${date.toUTCString()}`;
}
/** The body of a new issue, pull request or discussion. */
function newBody(scene, settings, text) {
    return paragraphs(message(scene, 'bodyHeader', ''), text, trackerMarker(scene), settings.flag('footer', true) && footer(scene, settings.number('expires')), workflowMarker(scene), callerMarker(scene), closeKeyMarker(settings));
}
/** The body of an existing item, after an `operation` has brought `text` into it. */
function updatedBody(scene, settings, { current, text, operation }) {
    const added = paragraphs(text, settings.flag('footer', true) ? footer(scene) : workflowMarker(scene));
    if (operation === 'replace')
        return added;
    if (operation === 'prepend')
        return `${added}\n\n---\n\n${current}`;
    if (operation !== 'replace-island')
        return `${current}\n\n---\n\n${added}`;
    const opening = `<!-- gh-aw-island-start:${scene.workflowId} -->`;
    const closing = `<!-- gh-aw-island-end:${scene.workflowId} -->`;
    const island = `${opening}\n${added}\n${closing}`;
    const start = current.indexOf(opening);
    const end = current.indexOf(closing, start);
    if (start < 0 || end < 0)
        return `${current}\n\n---\n\n${island}`;
    return current.slice(0, start) + island + current.slice(end + closing.length);
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/feedback.ts




const GRAPHQL_REACTIONS = { '+1': 'THUMBS_UP', '-1': 'THUMBS_DOWN' };
/** Reacts to the comment that started the run, or else to its item. */
async function react(scene, api, content) {
    const { trigger } = scene;
    if (!trigger || trigger.relayed || !content || content === 'none')
        return;
    await scene.attempt('react', async () => {
        if (trigger.kind === 'discussion') {
            const subjectId = trigger.commentNodeId ?? (await getDiscussion(api, trigger.number)).id;
            return api.mutate('addReaction', {
                subjectId,
                content: GRAPHQL_REACTIONS[content] ?? content.toUpperCase(),
            });
        }
        const family = trigger.event === 'pull_request_review_comment' ? 'pulls' : 'issues';
        const subject = trigger.commentId
            ? `${family}/comments/${trigger.commentId}`
            : `issues/${trigger.number}`;
        return api.octokit.request(`POST /repos/{owner}/{repo}/${subject}/reactions`, {
            ...api.at,
            content,
        });
    });
}
/** Tells the triggering item that a run has started. */
async function postStatus(scene, api) {
    const { trigger } = scene;
    if (!trigger)
        return undefined;
    const body = statusBody(scene, message(scene, 'runStarted', '[{workflow_name}]({run_url}) is working on this {event_type}.', {
        event_type: trigger.event.replaceAll('_', ' '),
    }));
    return scene.attempt('post the status comment', async () => {
        if (trigger.kind !== 'discussion')
            return api.comment(trigger.number, body);
        const { id } = await getDiscussion(api, trigger.number);
        return commentOnDiscussion(api, id, body, trigger.commentNodeId);
    });
}
async function updateStatus(scene, api, id, text) {
    const body = statusBody(scene, text);
    await scene.attempt('update the status comment', () => /^\d+$/.test(id)
        ? api.rest.issues.updateComment({ ...api.at, comment_id: Number(id), body })
        : api.mutate('updateDiscussionComment', { commentId: id, body }));
}
/**
 * Tells an item what came of a patch, in a comment that has no marker. A status comment would get
 * the text instead, but only until the end of the run replaces it.
 */
async function announce(scene, api, number, text) {
    const messages = Fields.fromJson(scene.env.get('GH_AW_SAFE_OUTPUT_MESSAGES'));
    const hasStatus = Boolean(scene.job.needs.activation?.outputs.comment_id);
    if (hasStatus || !messages.flag('activationComments', true))
        return;
    await scene.attempt('announce it', () => api.comment(number, paragraphs(text, credit(scene))));
}
function statusBody(scene, text) {
    // Here gh-aw writes the workflow's name where its outputs have the file's stem.
    const workflow = marker('workflow-id', scene.job.run.workflow.name);
    return paragraphs(text, workflow, trackerMarker(scene), STATUS_MARKER);
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/processing/patches.ts



const FILE_HEADER = /^diff --git a\/(.+) b\/(.+)$/gm;
/** As `git format-patch` would, so that `git am` can read it too. */
function formatPatch(subject, diff) {
    return [
        `From ${'0'.repeat(40)} Mon Sep 17 00:00:00 2001`,
        'From: github-actions[bot] <github-actions[bot]@users.noreply.github.com>',
        `Subject: [PATCH] ${subject}`,
        '',
        '---',
        diff.endsWith('\n') ? diff : `${diff}\n`,
    ].join('\n');
}
function patchFileOf(args) {
    return external_node_path_.posix.basename(args.text('patch_path'));
}
/** An item's change, if the settings allow it. Without `patch`, there is nothing to commit. */
function changeOf({ args, settings, batch }) {
    const mail = decode(batch.files[patchFileOf(args)]);
    const excluded = settings.list('excluded_files');
    const patch = mail
        .split(/^(?=diff --git )/m)
        .filter((section) => !pathsIn(section).some((path) => matchesPath(path, excluded)))
        .join('');
    const paths = pathsIn(patch);
    checkLimits(patch, paths, settings);
    const subject = /^Subject: \[PATCH\] (.*)$/m.exec(mail)?.[1] ?? 'Initialize';
    return {
        message: subject + settings.text('commit_title_suffix'),
        patch: /^(diff --git|\+\+\+) /m.test(patch) ? patch : undefined,
        protectedFiles: protectedAmong(paths, settings),
    };
}
function pathsIn(patch) {
    return [...new Set([...patch.matchAll(FILE_HEADER)].flatMap((header) => header.slice(1)))];
}
function checkLimits(patch, paths, settings) {
    const maxSize = settings.number('max_patch_size') ?? 4096;
    if (Buffer.byteLength(patch) > maxSize * 1024) {
        throw new Error(`The patch is over ${maxSize} KB.`);
    }
    const maxFiles = settings.number('max_patch_files') ?? 100;
    if (paths.length > maxFiles)
        throw new Error(`The patch changes more than ${maxFiles} files.`);
    const allowed = settings.list('allowed_files');
    const outside = allowed.length > 0 ? paths.filter((path) => !matchesPath(path, allowed)) : [];
    if (outside.length > 0)
        throw new Error(`These are not in allowed-files: ${outside.join(', ')}.`);
}
function protectedAmong(paths, settings) {
    const policy = settings.text('protected_files_policy') || 'blocked';
    if (policy === 'allowed')
        return [];
    const isUnder = (path, key) => settings.list(key).some((prefix) => path.startsWith(prefix));
    const found = paths.filter((path) => settings.list('protected_files').includes(external_node_path_.posix.basename(path)) ||
        isUnder(path, 'protected_path_prefixes') ||
        (settings.flag('protect_top_level_dot_folders') &&
            /^\.[^/]+\//.test(path) &&
            !isUnder(path, 'protected_dot_folder_excludes')));
    if (found.length > 0 && policy === 'blocked') {
        throw new Error(`The patch changes protected files: ${found.join(', ')}.`);
    }
    return found;
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/processing/processor.ts
function nothingProcessed({ temporaryIds }) {
    return {
        manifest: [],
        failures: [],
        temporaryIds: { ...temporaryIds },
        outputs: {},
        artifacts: {},
    };
}
/** The job's outputs describe the first item of each type. */
function offerOutputs(processed, outputs) {
    processed.outputs = { ...outputs, ...processed.outputs };
}
/** Types that only tell people something, and that the manifest leaves out. */
const REPORTS = new Set(['noop', 'missing_tool', 'missing_data', 'report_incomplete']);

;// CONCATENATED MODULE: ./src/offline/gh-aw/text/titles.ts

/** Applies the prefix exactly once, even if the agent already wrote it. */
function withPrefix(title, prefix) {
    const mark = escapeRegExp(prefix.trim());
    if (!mark)
        return title;
    const bare = title.replace(new RegExp(`^(?:${mark}(?::| -| \\|)|(?:${mark}\\s*)+)`), '').trim();
    return `${prefix}${/[\]-]$/.test(prefix) ? ' ' : ''}${bare}`;
}
function withoutRepeatedTitle(body, title) {
    return body.replace(new RegExp(`^#{1,6}\\s+${escapeRegExp(title)}\\s*`, 'i'), '');
}
function branchName(wanted) {
    return wanted
        .replace(/[^\w/.]+/g, '-')
        .slice(0, 128)
        .replace(/^-|-$/g, '');
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/handlers/labels.ts




const MOST_LABELS = 10;
const labelHandlers = {
    add_labels: acting(ISSUE_OR_PULL_REQUEST, async (request, { number }) => {
        const { api } = request;
        const labels = permittedLabels(request);
        if (labels.length > 0) {
            await api.rest.issues.addLabels({ ...api.at, issue_number: number, labels });
        }
        return {};
    }),
    remove_labels: acting(ISSUE_OR_PULL_REQUEST, async (request, { number }) => {
        const { api } = request;
        for (const name of permittedLabels(request)) {
            await unlessMissing(api.rest.issues.removeLabel({ ...api.at, issue_number: number, name }));
        }
        return {};
    }),
    replace_label: acting({ ...ISSUE_OR_PULL_REQUEST, strict: true }, async ({ args, settings, api }, { number }) => {
        const [from, to] = [args.text('label_to_remove'), args.text('label_to_add')];
        const transitions = settings.children('allowed_transitions');
        const isPermitted = patterns_isAllowed(from, settings.list('allowed_remove'), settings.list('blocked')) &&
            patterns_isAllowed(to, settings.list('allowed_add'), settings.list('blocked')) &&
            (transitions.length === 0 ||
                transitions.some((pair) => pair.text('from') === from && pair.text('to') === to));
        if (!isPermitted)
            throw new Error(`Replacing "${from}" with "${to}" is not allowed.`);
        const kept = labelNames((await api.issue(number)).labels).filter((name) => name !== from);
        await api.rest.issues.setLabels({
            ...api.at,
            issue_number: number,
            labels: [...new Set([...kept, to])],
        });
        return {};
    }),
};
/** A label is a name, or an object that also gives the agent's reasons. */
function requestedLabels(args) {
    const labels = args.get('labels');
    const names = (Array.isArray(labels) ? labels : []).map((label) => typeof label === 'string' ? label : new Fields(label).text('name'));
    return tidy(names);
}
function labelsForNewItem({ args, settings }) {
    const chosen = requestedLabels(args).filter((label) => patterns_isAllowed(label, settings.list('allowed_labels')));
    return tidy([...settings.list('labels'), ...chosen]);
}
/** Labels that the settings forbid are dropped without a word. */
function permittedLabels({ args, settings }) {
    return requestedLabels(args)
        .filter((label) => patterns_isAllowed(label, settings.list('allowed'), settings.list('blocked')))
        .slice(0, settings.number('max') ?? MOST_LABELS);
}
function tidy(names) {
    const labels = new Set(names.map((name) => name
        .replace(/[<>&'"]/g, '')
        .trim()
        .slice(0, 64)));
    labels.delete('');
    if (labels.size > MOST_LABELS)
        throw new Error(`An item may get at most ${MOST_LABELS} labels.`);
    return [...labels];
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/handlers/older-items.ts


const MOST_CLOSED = 10;
/** Whether a body is that of an output which a new one of this workflow replaces. */
function isPredecessor({ scene, settings }, body) {
    return body.includes(closeKeyMarker(settings) || callerMarker(scene) || workflowMarker(scene));
}
function replacedNote({ scene }, successor) {
    return paragraphs(`#${successor} replaces this.`, footer(scene));
}
/** The workflow's earlier outputs that are still open, newest first. */
async function openPredecessors(request, kind) {
    return (await openItems(request.api)).filter((item) => Boolean(item.pull_request) === (kind === 'pull_request') &&
        isPredecessor(request, item.body ?? ''));
}
async function closePredecessors(request, kind, successor) {
    const { api, scene } = request;
    await scene.attempt('close older items', async () => {
        const older = (await openPredecessors(request, kind)).filter(({ number }) => number !== successor);
        for (const { number } of older.slice(0, MOST_CLOSED)) {
            await api.comment(number, replacedNote(request, successor));
            const closed = { ...api.at, state: 'closed' };
            await (kind === 'issue'
                ? api.rest.issues.update({ ...closed, issue_number: number, state_reason: 'not_planned' })
                : api.rest.pulls.update({ ...closed, pull_number: number }));
        }
    });
}
async function findOpen(api, matches, labels) {
    const open = await openItems(api, labels);
    return open.find((issue) => !issue.pull_request && matches(issue))?.number;
}
function openItems(api, labels) {
    return api.octokit.paginate(api.rest.issues.listForRepo, { ...api.at, labels, per_page: 100 });
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/handlers/code.ts












const codeHandlers = {
    create_pull_request: { apply: createPullRequest },
    push_to_pull_request_branch: acting({ ...PULL_REQUEST, strict: true, guarded: true }, async (request, { number }) => {
        const { scene, api, processed } = request;
        const change = changeOf(request);
        if (!change.patch)
            throw noChanges(request);
        if (change.protectedFiles.length > 0) {
            const title = `[gh-aw] Protected Files: ${scene.workflowName}`;
            const body = newBody(scene, request.settings, `The change was meant for #${number}.`);
            return issueInstead(request, { title, body }, protection(change));
        }
        const { head } = await api.pull(number);
        const { git } = scene.equipment;
        const sha = await git.commit(scene.remote(api), { branch: head.ref, sha: head.sha }, change);
        await git.push(scene.remote(api), sha, head.ref);
        const url = `${scene.job.run.serverUrl}/${api.name}/commit/${sha}`;
        offerOutputs(processed, { push_commit_sha: sha, push_commit_url: url });
        await announce(scene, api, number, `Commit pushed: [\`${sha.slice(0, 7)}\`](${url})`);
        return { url, metadata: { commit_sha: sha } };
    }),
};
async function createPullRequest(request) {
    const { scene, args, settings, api, processed } = request;
    const change = changeOf(request);
    if (!change.patch && !settings.flag('allow_empty'))
        throw noChanges(request);
    const proposal = {
        title: withPrefix(args.text('title'), settings.text('title_prefix')),
        body: newBody(scene, settings, descriptionOf(request)),
        head: await headFor(request),
        base: await baseFor(request),
    };
    const tip = await api.tip(proposal.base);
    if (!tip)
        throw new Error(`${api.name} has no branch ${proposal.base}.`);
    const { git } = scene.equipment;
    const sha = await git.commit(scene.remote(api), { branch: proposal.base, sha: tip }, change);
    const isProtected = change.protectedFiles.length > 0;
    let pull;
    try {
        await git.push(scene.remote(api), sha, proposal.head);
        if (isProtected && settings.text('protected_files_policy') === 'fallback-to-issue') {
            return await issueInstead(request, proposal, protection(change));
        }
        const draft = settings.flag('draft', true);
        pull = (await api.rest.pulls.create({ ...api.at, ...proposal, draft })).data;
    }
    catch (error) {
        if (!settings.flag('fallback_as_issue', true))
            throw error;
        return issueInstead(request, proposal, (0,errors/* messageOf */.bD)(error));
    }
    const { number, html_url: url } = pull;
    offerOutputs(processed, { created_pr_number: String(number), created_pr_url: url });
    await decorate(request, number);
    await tellTrigger(request, `Pull request created: [#${number}](${url})`);
    if (isProtected) {
        Object.assign(request.reviews.of(api, number), {
            event: 'REQUEST_CHANGES',
            body: protection(change),
        });
    }
    if (settings.flag('close_older_pull_requests')) {
        await closePredecessors(request, 'pull_request', number);
    }
    return { number, url };
}
function descriptionOf({ scene: { trigger }, args, settings }) {
    const text = withoutRepeatedTitle(args.text('body'), args.text('title'));
    const closesIssue = trigger?.kind === 'issue' &&
        !trigger.relayed &&
        settings.flag('auto_close_issue', true) &&
        !/(fix(e[sd])?|(close|resolve)[sd]?)\s+#\d+/i.test(text);
    return paragraphs(text, closesIssue && `- Fixes #${trigger.number}`);
}
async function headFor({ scene, args, settings, api, processed }) {
    const wanted = settings.text('branch_prefix') + branchName(args.text('branch'));
    const allowed = settings.list('allowed_branches');
    if (allowed.length > 0 && !matchesPath(wanted, allowed)) {
        throw new Error(`The branch ${wanted} is not in allowed-branches.`);
    }
    if (settings.flag('preserve_branch_name')) {
        if (!(await api.tip(wanted)))
            return wanted;
        if (!settings.flag('recreate_ref'))
            throw new Error(`The branch ${wanted} already exists.`);
        await api.rest.git.deleteRef({ ...api.at, ref: `heads/${wanted}` });
        return wanted;
    }
    // gh-aw's suffix is random. This one differs as often, but a rehearsal can be repeated.
    const { id, attempt } = scene.job.run;
    let head = `${id}/${attempt}/${processed.manifest.length}`;
    do
        head = `${wanted}-${sha256(head).slice(0, 16)}`;
    while (await api.tip(head));
    return head;
}
async function baseFor({ scene, args, settings, api }) {
    const triggering = scene.event.child('pull_request').child('base').text('ref');
    const usual = settings.text('base_branch') || triggering || (await api.defaultBranch());
    const asked = args.text('base') || usual;
    if (asked === usual || matchesPath(asked, settings.list('allowed_base_branches')))
        return asked;
    throw new Error(`The branch ${asked} is not in allowed-base-branches.`);
}
async function decorate(request, number) {
    const { scene, settings, api } = request;
    const issue = { ...api.at, issue_number: number };
    const [labels, assignees] = [labelsForNewItem(request), settings.list('assignees')];
    if (labels.length > 0)
        await api.rest.issues.addLabels({ ...issue, labels });
    if (assignees.length > 0) {
        await scene.attempt('assign', () => api.rest.issues.addAssignees({ ...issue, assignees }));
    }
    await scene.attempt('request reviews', () => requestReviews(request, number, settings.list('reviewers'), settings.list('team_reviewers')));
}
/** gh-aw counts this as a success. */
async function issueInstead(request, { title, body }, reason) {
    const { api } = request;
    const { data } = await api.rest.issues.create({
        ...api.at,
        title,
        body: paragraphs(body, '---', `> This was meant to go into a pull request. ${reason}`),
        labels: [...new Set(['agentic-workflows', ...labelsForNewItem(request)])],
    });
    await tellTrigger(request, `Issue created: [#${data.number}](${data.html_url})`);
    return { number: data.number, url: data.html_url };
}
async function tellTrigger({ scene }, text) {
    const { trigger, job } = scene;
    if (!trigger || trigger.relayed || trigger.kind === 'discussion')
        return;
    await announce(scene, scene.api(job.run.repository), trigger.number, text);
}
function protection({ protectedFiles }) {
    return `The change touches protected files: ${protectedFiles.join(', ')}.`;
}
function noChanges({ settings }) {
    const reason = 'The patch changes nothing.';
    return settings.text('if_no_changes') === 'error' ? new Error(reason) : new Skipped(reason);
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/handlers/comments.ts







const ANY_ITEM = {
    ...ISSUE_OR_PULL_REQUEST,
    kinds: ['issue', 'pull_request', 'discussion'],
};
const MOST_MENTIONS = 10;
const MOST_LINKS = 50;
const commentHandlers = {
    add_comment: acting(ANY_ITEM, async (request, target) => {
        const { scene, args, settings, processed } = request;
        const body = paragraphs(message(scene, 'bodyHeader', ''), args.text('body'), trackerMarker(scene), settings.flag('footer', true) ? footer(scene) : runMarker(scene), callerMarker(scene));
        comments_checkLimits(body);
        // A number does not say whether it is a discussion's, so that is tried last.
        const comment = (target.kind === 'discussion'
            ? undefined
            : await unlessMissing(onIssue(request, target, body))) ??
            (await unlessMissing(onDiscussion(request, target, body)));
        if (!comment)
            throw new Skipped(`#${target.number} does not exist.`);
        offerOutputs(processed, { comment_id: comment.id, comment_url: comment.url });
        return { url: comment.url };
    }),
    hide_comment: {
        async apply({ args, settings, api }) {
            const reason = args.text('reason') || 'SPAM';
            if (!patterns_isAllowed(reason, settings.list('allowed_reasons'))) {
                throw new Error(`The reason ${reason} is not in allowed-reasons.`);
            }
            const id = args.text('comment_id');
            const nodeId = /^\d+$/.test(id)
                ? (await api.rest.issues.getComment({ ...api.at, comment_id: Number(id) })).data.node_id
                : id;
            await hide(api, nodeId, reason);
            return {};
        },
    },
};
function comments_checkLimits(body) {
    if ([...body.matchAll(/@\w+/g)].length > MOST_MENTIONS) {
        throw new Error(`A comment may have at most ${MOST_MENTIONS} mentions.`);
    }
    if ([...body.matchAll(/https?:\/\/\S+/g)].length > MOST_LINKS) {
        throw new Error(`A comment may have at most ${MOST_LINKS} links.`);
    }
}
async function onIssue(request, { number, implied }, body) {
    const { api, scene } = request;
    await hideOlder(request, async () => {
        const comments = await api.octokit.paginate(api.rest.issues.listComments, {
            ...api.at,
            issue_number: number,
        });
        return comments.map((comment) => ({ id: comment.node_id, body: comment.body ?? '' }));
    });
    const { event, commentId } = scene.trigger ?? {};
    if (!implied || event !== 'pull_request_review_comment' || !commentId) {
        return api.comment(number, body);
    }
    const { data } = await api.rest.pulls.createReplyForReviewComment({
        ...api.at,
        pull_number: number,
        comment_id: commentId,
        body,
    });
    return { id: String(data.id), nodeId: data.node_id, url: data.html_url };
}
async function onDiscussion(request, { number, implied }, body) {
    const { api, scene, args } = request;
    const { id } = await getDiscussion(api, number);
    await hideOlder(request, () => discussionComments(api, number));
    const replyTo = (implied ? scene.trigger?.commentNodeId : undefined) ?? args.text('reply_to_id');
    return commentOnDiscussion(api, id, body, replyTo);
}
async function hideOlder({ api, scene, settings }, list) {
    if (!settings.flag('hide_older_comments'))
        return;
    const workflows = [scene.workflowId, ...settings.list('hide_older_comments_match')];
    for (const { id, body } of await list()) {
        if (workflows.some((workflow) => isOutputOf(workflow, body)))
            await hide(api, id, 'OUTDATED');
    }
}
async function hide(api, subjectId, classifier) {
    await api.mutate('minimizeComment', { subjectId, classifier });
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/processing/temporary-ids.ts

const WHOLE = /^#?(aw_\w{3,12})$/i;
const IN_TEXT = /#(aw_\w{3,12})\b/gi;
function temporaryIdOf(value) {
    return WHOLE.exec(fields_textOf(value).trim())?.[1]?.toLowerCase();
}
/** The temporary ids of other items that this one refers to. */
function referencesIn({ temporary_id, ...rest }) {
    const values = [...Object.values(rest), ...Object.values(new Fields(rest.inputs).values)];
    return values
        .flatMap((value) => [
        temporaryIdOf(value),
        ...[...fields_textOf(value).matchAll(IN_TEXT)].map(([reference]) => temporaryIdOf(reference)),
    ])
        .filter((id) => id !== undefined)
        .filter((id) => id !== temporaryIdOf(temporary_id));
}
/** Writes known ids as `#1`, or as `owner/repo#1` when seen from another repository. */
function resolveText(text, ids, from) {
    return text.replace(IN_TEXT, (reference, id) => {
        const item = ids[id.toLowerCase()];
        return item ? `${item.repo === from ? '' : item.repo}#${item.number}` : reference;
    });
}
/** Reads an argument that is a number or a temporary id. */
function resolveNumber(value, ids) {
    const id = temporaryIdOf(value);
    if (id) {
        const item = ids[id];
        if (!item)
            throw new Error(`No item was created with the temporary id ${id}.`);
        return item;
    }
    const number = Number(fields_textOf(value).replace(/^#/, ''));
    if (!Number.isInteger(number) || number <= 0) {
        throw new Error(`"${fields_textOf(value)}" is neither a number nor a temporary id.`);
    }
    return { number };
}
/** Keeps the order, except that an item waits for those whose temporary ids it uses. */
function inDependencyOrder(items) {
    const pending = [...items];
    const isReady = (item) => !referencesIn(item).some((id) => pending.some((other) => temporaryIdOf(other.temporary_id) === id));
    // In a cycle nothing is ready, and the first item goes with its references unresolved.
    return items.flatMap(() => pending.splice(Math.max(0, pending.findIndex(isReady)), 1));
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/processing/targets.ts





/** The repository that an item goes to, if its settings allow that one. */
function targets_repositoryFor(scene, args, settings) {
    const byDefault = settings.text('target_repo') || scene.job.run.repository;
    const asked = args.text('repo').trim() || byDefault;
    const name = asked.includes('/') ? asked : byDefault.replace(/[^/]*$/, () => asked);
    if (!name.includes('*') && matchesName(name, [byDefault, ...settings.list('allowed_repos')])) {
        return name;
    }
    throw new Error(`The repository ${name} is not in allowed-repos.`);
}
/** `repo` is set when a temporary id says where the item is. */
function findTarget(scene, rule, { args, settings, ids }) {
    const configured = settings.text('target') || 'triggering';
    const key = rule.keys.find((name) => args.has(name));
    const named = (value) => ({
        ...resolveNumber(value, ids),
        kind: rule.kinds[0],
        implied: false,
    });
    if (key && (configured === '*' || !rule.strict))
        return named(args.get(key));
    if (configured === '*')
        throw new Error(`The target is "*", so ${rule.keys[0]} is required.`);
    if (configured !== 'triggering')
        return named(configured);
    const { trigger } = scene;
    // A comment on a pull request is an issue event, and so serves the types that want an issue.
    const isIssueEvent = trigger?.event === 'issue_comment' && rule.kinds.includes('issue');
    if (!trigger || !(rule.kinds.includes(trigger.kind) || isIssueEvent)) {
        throw new Skipped(`No ${rule.kinds.join(' or ')} triggered this run.`);
    }
    return { number: trigger.number, kind: trigger.kind, implied: true };
}
function requirementsOf(rule, settings) {
    const legacy = rule.guarded ?? false;
    return {
        labels: [...settings.list('required_labels'), ...(legacy ? settings.list('labels') : [])],
        titlePrefix: settings.text('required_title_prefix') || (legacy ? settings.text('title_prefix') : ''),
    };
}
async function checkRequirements(api, { kind, number }, { labels, titlePrefix }) {
    if (labels.length === 0 && !titlePrefix)
        return;
    const item = kind === 'discussion' ? await getDiscussion(api, number) : await api.issue(number);
    const present = labelNames('nodes' in item.labels ? item.labels.nodes : item.labels);
    const absent = labels.filter((label) => !present.includes(label));
    if (absent.length > 0)
        throw new Skipped(`#${number} lacks the labels ${absent.join(', ')}.`);
    if (!item.title.startsWith(titlePrefix)) {
        throw new Skipped(`The title of #${number} does not start with "${titlePrefix}".`);
    }
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/handlers/issue-details.ts





const BUILT_IN_FIELDS = ['title', 'body', 'state', 'labels', 'assignees', 'milestone'];
const issueDetailHandlers = {
    link_sub_issue: {
        async apply({ args, settings, api, processed }) {
            const issueAs = async (role) => {
                const { number } = resolveNumber(args.get(`${role}_issue_number`), processed.temporaryIds);
                await checkRequirements(api, { kind: 'issue', number }, {
                    labels: settings.list(`${role}_required_labels`),
                    titlePrefix: settings.text(`${role}_title_prefix`),
                });
                return number;
            };
            const [parent, child] = [await issueAs('parent'), await issueAs('sub')];
            await addSubIssue(api, parent, child);
            return { number: child };
        },
    },
    set_issue_type: acting(ISSUE, async ({ args, settings, api }, { number }) => {
        const type = args.text('issue_type');
        if (type && !patterns_isAllowed(type, settings.list('allowed'))) {
            throw new Error(`The issue type "${type}" is not allowed.`);
        }
        const { data } = await api.rest.issues.update({
            ...api.at,
            issue_number: number,
            type: type || null,
        });
        if (type && !data.type)
            throw new Error(`${api.name} has no issue type "${type}".`);
        return { url: data.html_url };
    }),
    set_issue_field: acting(ISSUE, async (request, { number }) => {
        const { args } = request;
        await setField(request, number, args.text('field_name') || args.text('field_node_id'), args.text('value'));
        return {};
    }),
    assign_milestone: acting(ISSUE, async (request, { number }) => {
        const { api, settings } = request;
        const milestone = await milestoneFor(request);
        const allowed = settings.list('allowed');
        if (![milestone.title, String(milestone.number)].some((name) => patterns_isAllowed(name, allowed))) {
            throw new Error(`The milestone "${milestone.title}" is not allowed.`);
        }
        await api.rest.issues.update({ ...api.at, issue_number: number, milestone: milestone.number });
        return {};
    }),
};
async function addSubIssue(api, parent, child) {
    const [issue, subIssue] = await Promise.all([api.issue(parent), api.issue(child)]);
    await api.mutate('addSubIssue', { issueId: issue.node_id, subIssueId: subIssue.node_id });
}
/** `key` is the field's name or its node id. */
async function setField({ api, settings }, number, key, value) {
    if (BUILT_IN_FIELDS.includes(key.toLowerCase())) {
        throw new Error(`"${key}" is no custom field. Change it with update_issue.`);
    }
    const selection = ['Text', 'Number', 'Date']
        .map((type) => `... on IssueField${type} { id name dataType }`)
        .join(' ');
    const { issueFields } = await api.query(`issueFields(first: 100) { nodes {
      ${selection} ... on IssueFieldSingleSelect { id name dataType options { id name } }
    } }`);
    if (!issueFields?.nodes.length)
        throw new Skipped(`${api.name} has no issue fields.`);
    const field = issueFields.nodes.find(({ id, name }) => id === key || (name !== undefined && sameName(name, key)));
    if (!field?.name)
        throw new Error(`${api.name} has no issue field "${key}".`);
    if (!patterns_isAllowed(field.name, settings.list('allowed_fields'))) {
        throw new Error(`The issue field "${field.name}" is not allowed.`);
    }
    await api.mutate('setIssueFieldValue', {
        issueId: (await api.issue(number)).node_id,
        issueFields: [{ fieldId: field.id, ...fieldValue(field, value) }],
    });
}
function fieldValue({ dataType, options }, value) {
    if (dataType === 'NUMBER')
        return { numberValue: Number(value) };
    if (dataType === 'DATE')
        return { dateValue: value };
    if (!options)
        return { textValue: value };
    const option = options.find(({ name }) => sameName(name, value));
    if (!option) {
        throw new Error(`"${value}" is not among ${options.map(({ name }) => name).join(', ')}.`);
    }
    return { singleSelectOptionId: option.id };
}
async function milestoneFor({ args, settings, api, }) {
    const [number, title] = [args.number('milestone_number'), args.text('milestone_title')];
    const milestones = await api.octokit.paginate(api.rest.issues.listMilestones, {
        ...api.at,
        state: 'all',
    });
    const found = milestones.find((other) => number ? other.number === number : other.title === title);
    if (found)
        return found;
    if (!title || !settings.flag('auto_create')) {
        throw new Error(`${api.name} has no milestone ${number ?? `"${title}"`}.`);
    }
    return (await api.rest.issues.createMilestone({ ...api.at, title })).data;
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/handlers/issues.ts











const state = schemas/* enum */.k5n(['open', 'closed']).optional();
const closeReason = schemas/* enum */.k5n(['completed', 'not_planned', 'duplicate']);
const issueHandlers = {
    create_issue: { apply: createIssue },
    update_issue: acting({ ...ISSUE, strict: true, guarded: true }, async (request, { number }) => {
        const { scene, args, settings, api } = request;
        const changesBody = args.has('body') && settings.flag('allow_body', true);
        const body = changesBody
            ? updatedBody(scene, settings, {
                current: (await api.issue(number)).body ?? '',
                text: args.text('body'),
                operation: args.text('operation'),
            })
            : undefined;
        const { data } = await api.rest.issues.update({
            ...api.at,
            issue_number: number,
            title: args.text('title') || undefined,
            body,
            state: state.parse(args.get('status')),
            labels: args.has('labels') ? requestedLabels(args) : undefined,
            assignees: args.has('assignees') ? args.list('assignees') : undefined,
            milestone: args.number('milestone'),
        });
        return { url: data.html_url };
    }),
    close_issue: acting(ISSUE, async ({ scene, args, settings, api }, { number }) => {
        const text = settings.flag('allow_body', true) && args.text('body');
        if (text)
            await api.comment(number, paragraphs(text, footer(scene)));
        const byDefault = args.has('duplicate_of') ? 'duplicate' : 'completed';
        const reason = args.text('state_reason') || settings.text('state_reason') || byDefault;
        const { data } = await api.rest.issues.update({
            ...api.at,
            issue_number: number,
            state: 'closed',
            state_reason: closeReason.parse(reason.toLowerCase()),
        });
        return { url: data.html_url };
    }),
};
async function createIssue(request) {
    const { scene, args, settings, api, processed } = request;
    const title = withPrefix(args.text('title'), settings.text('title_prefix'));
    const parent = parentOf(request);
    const isParentHere = parent?.repo === api.name;
    const relation = parent ? `\nRelated to ${isParentHere ? '' : parent.repo}#${parent.number}` : '';
    const text = withoutRepeatedTitle(args.text('body'), args.text('title'));
    const body = newBody(scene, settings, text + relation);
    if (settings.flag('deduplicate_by_title') &&
        (await findOpen(api, (issue) => issue.title === title))) {
        throw new Skipped(`An issue is already titled "${title}".`);
    }
    if (settings.flag('group_by_day')) {
        const today = new Date(scene.now()).toISOString().slice(0, 10);
        const earlier = await openPredecessors(request, 'issue');
        const number = earlier.find((issue) => issue.created_at.startsWith(today))?.number;
        if (number)
            return { number, url: (await api.comment(number, body)).url };
    }
    const assignees = [...new Set([...settings.list('assignees'), ...args.list('assignees')])];
    const { data } = await api.rest.issues.create({
        ...api.at,
        title,
        body,
        labels: labelsForNewItem(request),
        assignees: assignees.filter((login) => login !== 'copilot'),
    });
    const { number, html_url: url } = data;
    offerOutputs(processed, { created_issue_number: String(number), created_issue_url: url });
    for (const field of args.children('fields')) {
        await setField(request, number, field.text('name'), field.text('value'));
    }
    if (assignees.includes('copilot')) {
        await scene.attempt('assign Copilot', () => assignCopilot(request, number));
    }
    if (settings.flag('close_older_issues'))
        await closePredecessors(request, 'issue', number);
    if (isParentHere)
        await adopt(request, parent.number, number);
    else if (!parent && settings.flag('group')) {
        await adopt(request, await groupIssue(request), number);
    }
    return { number, url };
}
/** Unless the agent names a parent, it is the issue whose event started the run. */
function parentOf({ scene, args, api, processed, }) {
    if (args.has('parent')) {
        return { repo: api.name, ...resolveNumber(args.get('parent'), processed.temporaryIds) };
    }
    const { trigger, job } = scene;
    const isRelated = trigger && 'issue' in job.run.event && api.name === job.run.repository;
    return isRelated ? { repo: api.name, number: trigger.number } : undefined;
}
async function adopt({ scene, api }, parent, child) {
    await scene.attempt('relate the issue to its parent', () => addSubIssue(api, parent, child).catch(() => api.comment(parent, `Created related issue: #${child}`)));
}
async function groupIssue(request) {
    const { scene, settings, api } = request;
    const mark = marker('group', scene.workflowName);
    const existing = await findOpen(api, ({ body }) => body?.includes(mark) ?? false);
    if (existing)
        return existing;
    const { data } = await api.rest.issues.create({
        ...api.at,
        title: withPrefix(`${scene.workflowName} - Issue Group`, settings.text('title_prefix')),
        body: paragraphs(`The issues of ${scene.workflowName} are gathered under this one.`, mark),
        labels: labelsForNewItem(request),
    });
    return data.number;
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/handlers/discussions.ts










const discussionHandlers = {
    create_discussion: {
        async apply(request) {
            const { scene, args, settings, api } = request;
            let discussion;
            try {
                discussion = await startDiscussion(api, {
                    title: withPrefix(args.text('title'), settings.text('title_prefix')),
                    body: newBody(scene, settings, withoutRepeatedTitle(args.text('body'), args.text('title'))),
                    category: args.text('category') || settings.text('category'),
                });
            }
            catch (error) {
                return fallBack(request, error);
            }
            await labelDiscussion(api, discussion.id, labelsForNewItem(request));
            if (settings.flag('close_older_discussions')) {
                await scene.attempt('close older discussions', () => closeOlder(request, discussion));
            }
            return { number: discussion.number, url: discussion.url };
        },
    },
    update_discussion: acting(DISCUSSION, async ({ args, settings, api }, { number }) => {
        const forbidden = ['title', 'body'].find((key) => args.has(key) && !settings.flag(`allow_${key}`));
        if (forbidden)
            throw new Error(`The settings do not allow changing the ${forbidden}.`);
        const { id, url, labels } = await getDiscussion(api, number);
        if (args.has('title') || args.has('body')) {
            await api.mutate('updateDiscussion', {
                discussionId: id,
                title: args.get('title'),
                body: args.get('body'),
            });
        }
        if (args.has('labels') && settings.flag('allow_labels')) {
            const labelIds = labels.nodes.map((label) => label.id);
            if (labelIds.length > 0) {
                await api.mutate('removeLabelsFromLabelable', { labelableId: id, labelIds });
            }
            const allowed = settings.list('allowed_labels');
            await labelDiscussion(api, id, requestedLabels(args).filter((label) => patterns_isAllowed(label, allowed)));
        }
        return { url };
    }),
    close_discussion: acting(DISCUSSION, async ({ args, settings, api }, { number }) => {
        const { id, url, closed, category } = await getDiscussion(api, number);
        if (!patterns_isAllowed(category.name, settings.list('required_category'))) {
            throw new Skipped(`#${number} is in the category ${category.name}.`);
        }
        const text = settings.flag('allow_body', true) && args.text('body');
        if (text)
            await commentOnDiscussion(api, id, text);
        if (!closed) {
            await api.mutate('closeDiscussion', { discussionId: id, reason: args.get('reason') });
        }
        return { url };
    }),
};
/** Only a refusal makes an issue of it: a repository without categories is an error. */
async function fallBack(request, error) {
    const { args, settings } = request;
    const isRefusal = /not accessible|permission|not enabled|disabled/i.test((0,errors/* messageOf */.bD)(error));
    if (!isRefusal || !settings.flag('fallback_to_issue', true))
        throw error;
    const body = paragraphs('> This was meant to be a discussion, but GitHub refused.', args.text('body'));
    return createIssue({ ...request, args: new Fields({ ...args.values, body }) });
}
async function closeOlder(request, newest) {
    const { api } = request;
    for (const { id, body, closed, category } of await recentDiscussions(api)) {
        if (id === newest.id || closed || category.id !== newest.category.id)
            continue;
        if (!isPredecessor(request, body))
            continue;
        await commentOnDiscussion(api, id, replacedNote(request, newest.number));
        await api.mutate('closeDiscussion', { discussionId: id, reason: 'OUTDATED' });
    }
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/handlers/pull-requests.ts






const mergeMethod = schemas/* enum */.k5n(['merge', 'squash', 'rebase']).default('merge');
const pullRequestHandlers = {
    update_pull_request: acting({ ...PULL_REQUEST, strict: true }, async (request, { number }) => {
        const { scene, args, settings, api } = request;
        const pull = { ...api.at, pull_number: number };
        if (args.flag('update_branch', settings.flag('update_branch'))) {
            await scene.attempt('update the branch', () => api.rest.pulls.updateBranch(pull));
        }
        const current = await api.pull(number);
        const changes = (key) => args.has(key) && settings.flag(`allow_${key}`, true);
        const body = updatedBody(scene, settings, {
            current: current.body ?? '',
            text: args.text('body'),
            operation: args.text('operation') || settings.text('default_operation') || 'replace',
        });
        await api.rest.pulls.update({
            ...pull,
            ...(changes('title') && { title: args.text('title') }),
            ...(changes('body') && { body }),
        });
        return { url: current.html_url };
    }),
    close_pull_request: acting(PULL_REQUEST, async ({ scene, args, api }, { number }) => {
        await api.comment(number, paragraphs(args.text('body'), trackerMarker(scene), footer(scene)));
        const { data } = await api.rest.pulls.update({
            ...api.at,
            pull_number: number,
            state: 'closed',
        });
        return { url: data.html_url };
    }),
    mark_pull_request_as_ready_for_review: acting(PULL_REQUEST, async ({ scene, args, api }, { number }) => {
        const pull = await api.pull(number);
        if (pull.draft) {
            await api.mutate('markPullRequestReadyForReview', { pullRequestId: pull.node_id });
            await api.comment(number, paragraphs(args.text('reason'), footer(scene)));
        }
        return { url: pull.html_url };
    }),
    merge_pull_request: acting(PULL_REQUEST, async ({ args, settings, api }, { number }) => {
        const pull = await api.pull(number);
        if (pull.merged)
            return { url: pull.html_url };
        const [labels, branches] = [settings.list('allowed_labels'), settings.list('allowed_branches')];
        const head = `${api.at.owner}:${pull.base.ref}`;
        const { data: above } = await api.rest.pulls.list({ ...api.at, head });
        const obstacles = Object.entries({
            'it is a draft': pull.draft,
            'its base is the default branch': pull.base.ref === (await api.defaultBranch()),
            'its base has no open pull request': above.length === 0,
            'its branch is not in allowed-branches': branches.length > 0 && !matchesPath(pull.head.ref, branches),
            'it has none of allowed-labels': labels.length > 0 && !labelNames(pull.labels).some((label) => patterns_isAllowed(label, labels)),
        }).flatMap(([obstacle, applies]) => (applies ? [obstacle] : []));
        if (obstacles.length > 0) {
            throw new Error(`#${number} was not merged: ${obstacles.join(', ')}.`);
        }
        await api.rest.pulls.merge({
            ...api.at,
            pull_number: number,
            merge_method: mergeMethod.parse(args.get('merge_method')),
            commit_title: args.text('commit_title') || undefined,
            commit_message: args.text('commit_message') || undefined,
        });
        return { url: pull.html_url };
    }),
};

;// CONCATENATED MODULE: ./src/offline/gh-aw/handlers/releases.ts


const releaseHandlers = {
    update_release: {
        async apply({ scene, args, settings, api }) {
            const tag = args.text('tag') || scene.event.child('release').text('tag_name');
            const release = await unlessMissing(api.rest.repos.getReleaseByTag({ ...api.at, tag }));
            if (!release)
                throw new Error(`${api.name} has no release with the tag "${tag}".`);
            const body = updatedBody(scene, settings, {
                current: release.data.body ?? '',
                text: args.text('body'),
                operation: args.text('operation'),
            });
            await api.rest.repos.updateRelease({ ...api.at, release_id: release.data.id, body });
            return { url: release.data.html_url };
        },
    },
};

;// CONCATENATED MODULE: ./src/offline/gh-aw/handlers/reviews.ts






const REVIEWED = { ...PULL_REQUEST, strict: true };
const reviewEvent = schemas/* enum */.k5n(['APPROVE', 'REQUEST_CHANGES', 'COMMENT']).default('COMMENT');
const reviewHandlers = {
    create_pull_request_review_comment: acting(REVIEWED, ({ args, settings, api, reviews }, { number }) => {
        const side = args.text('side') || settings.text('side') || 'RIGHT';
        const [line, start] = [Number(args.number('line')), args.number('start_line')];
        if (start && start > line)
            throw new Error('start_line must not come after line.');
        reviews.of(api, number).comments.push({
            path: args.text('path'),
            body: args.text('body'),
            line,
            side,
            ...(start !== undefined && { start_line: start, start_side: side }),
        });
        return Promise.resolve({});
    }),
    submit_pull_request_review: acting(REVIEWED, ({ args, settings, api, reviews }, { number }) => {
        const [event, body] = [reviewEvent.parse(args.get('event')), args.text('body')];
        if (!patterns_isAllowed(event, settings.list('allowed_events'))) {
            throw new Error(`${event} is not in allowed-events.`);
        }
        if (event === 'REQUEST_CHANGES' && !body)
            throw new Error('REQUEST_CHANGES needs a body.');
        Object.assign(reviews.of(api, number), { event, body });
        return Promise.resolve({});
    }),
    reply_to_pull_request_review_comment: acting(REVIEWED, async ({ scene, args, settings, api }, { number }) => {
        const { data } = await api.rest.pulls.createReplyForReviewComment({
            ...api.at,
            pull_number: number,
            comment_id: Number(args.number('comment_id')),
            body: paragraphs(args.text('body'), settings.flag('footer', true) && footer(scene)),
        });
        return { url: data.html_url };
    }),
    resolve_pull_request_review_thread: {
        async apply(request) {
            const threadId = request.args.text('thread_id');
            const place = await placeOfThread(request, threadId);
            await request.api.mutate('resolveReviewThread', { threadId });
            return place;
        },
    },
    dismiss_pull_request_review: acting(REVIEWED, async ({ scene, args, api }, { number }) => {
        const { actor } = scene.job.run;
        if ((args.text('author') || actor) !== actor)
            throw new Error(`author must be ${actor}.`);
        const pull = { ...api.at, pull_number: number };
        const wanted = args.number('review_id');
        const reviews = (await api.octokit.paginate(api.rest.pulls.listReviews, pull)).filter(({ id, state, user }) => user?.login === actor &&
            (wanted ? id === wanted : ['APPROVED', 'CHANGES_REQUESTED'].includes(state)));
        if (reviews.length === 0)
            throw new Error(`#${number} has no such review by ${actor}.`);
        for (const { id } of reviews) {
            await api.rest.pulls.dismissReview({
                ...pull,
                review_id: id,
                message: args.text('justification'),
            });
        }
        return {};
    }),
};
/** A thread's id says where it is, so the settings are checked against that. */
async function placeOfThread({ scene, settings, api }, id) {
    const { node } = await api.octokit.graphql(`query($id: ID!) { node(id: $id) {
      ... on PullRequestReviewThread { pullRequest { number repository { nameWithOwner } } }
    } }`, { id });
    if (!node.pullRequest)
        throw new Error(`${id} is not a review thread.`);
    const { number, repository } = node.pullRequest;
    const repo = targets_repositoryFor(scene, new Fields({ repo: repository.nameWithOwner }), settings);
    const triggering = scene.trigger?.kind === 'pull_request' ? scene.trigger.number : undefined;
    const expected = settings.number('target') ?? triggering;
    const isFree = settings.text('target') === '*' || (!expected && !settings.has('target_repo'));
    if (!isFree && number !== expected) {
        throw new Error(`The thread is on #${number}, which is not the target.`);
    }
    return { repo, number };
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/handlers/scanning.ts

const SARIF_ARTIFACT = 'code-scanning-sarif';
const SARIF_FILE = 'code-scanning-alert.sarif';
const scanningHandlers = {
    /** Only adds to a SARIF file, which a later job uploads. */
    create_code_scanning_alert: {
        apply(request) {
            const { settings, processed } = request;
            const earlier = Fields.fromJson(fields_textOf(processed.artifacts[SARIF_ARTIFACT]?.[SARIF_FILE]));
            const results = earlier.children('runs').flatMap((run) => run.children('results'));
            const name = settings.text('driver') || 'GitHub Agentic Workflows Security Scanner';
            const sarif = {
                version: '2.1.0',
                runs: [
                    {
                        tool: { driver: { name, version: '1.0.0' } },
                        results: [...results.map(({ values }) => values), finding(request, results.length + 1)],
                    },
                ],
            };
            processed.artifacts[SARIF_ARTIFACT] = { [SARIF_FILE]: JSON.stringify(sarif) };
            processed.outputs.sarif_file = SARIF_FILE;
            return {};
        },
    },
    autofix_code_scanning_alert: {
        async apply({ args, api }) {
            await api.octokit.request('POST /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/fixes', {
                ...api.at,
                alert_number: args.number('alert_number'),
                fix: { description: args.text('fix_description'), code: args.text('fix_code') },
            });
            return {};
        },
    },
};
function finding({ args, settings }, position) {
    const rule = args.text('ruleIdSuffix') || `security-finding-${position}`;
    const region = { startLine: args.number('line'), startColumn: args.number('column') ?? 1 };
    return {
        ruleId: `${settings.text('workflow_filename') || 'workflow'}-${rule}`,
        message: { text: args.text('message') },
        level: args.text('severity').replace('info', 'note'),
        locations: [{ physicalLocation: { artifactLocation: { uri: args.text('file') }, region } }],
    };
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/handlers/uploads.ts




const uploadHandlers = {
    upload_asset: {
        async apply({ scene, args, settings, api, batch }) {
            const branch = branchName(settings.text('branch') || scene.env.text('GH_AW_ASSETS_BRANCH'));
            const path = args.text('targetFileName');
            const bytes = batch.files[args.text('fileName')];
            if (!bytes)
                throw new Error(`The agent left no file ${args.text('fileName')}.`);
            const tip = await api.tip(branch);
            if (!tip && !branch.startsWith('assets/')) {
                throw new Error(`The branch "${branch}" does not exist, and only those under assets/ are created.`);
            }
            if (tip && (await unlessMissing(api.rest.repos.getContent({ ...api.at, path, ref: tip })))) {
                throw new Skipped(`${path} is already there.`);
            }
            const { git } = scene.equipment;
            const sha = await git.commit(scene.remote(api), tip ? { branch, sha: tip } : undefined, {
                message: '[skip-ci] Add 1 asset(s)',
                files: { [path]: bytes },
            });
            await git.push(scene.remote(api), sha, branch);
            return { url: args.text('url') };
        },
    },
    upload_artifact: {
        apply({ scene, args, settings, batch, processed }) {
            const path = args.text('path');
            const bytes = batch.files[path];
            const allowed = settings.list('allowed_paths');
            if (!bytes || (allowed.length > 0 && !matchesPath(path, allowed))) {
                const reason = 'No staged file matches.';
                throw settings.text('default_if_no_files') === 'ignore'
                    ? new Skipped(reason)
                    : new Error(reason);
            }
            processed.artifacts[(args.text('name') || path).replace(/[^\w.-]/g, '-')] = { [path]: bytes };
            return { url: `${scene.job.run.url}#artifacts` };
        },
    },
};

;// CONCATENATED MODULE: ./src/offline/gh-aw/dispatch.ts


/** Returns the new run's id, unless the server is too old to tell. */
async function dispatch_dispatchWorkflow(api, file, ref, inputs) {
    const request = { ...api.at, workflow_id: file, ref, inputs };
    try {
        const { data } = await api.rest.actions.createWorkflowDispatch({
            ...request,
            return_run_details: true,
        });
        return new Fields(data).number('workflow_run_id');
    }
    catch (error) {
        if (!(0,errors/* messageOf */.bD)(error).includes('return_run_details'))
            throw error;
        await api.rest.actions.createWorkflowDispatch(request);
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/trigger.ts

const KINDS = ['issue', 'pull_request', 'discussion'];
function triggerOf(job) {
    const event = new Fields(job.run.event);
    const key = KINDS.find((kind) => event.has(kind));
    if (!key)
        return relayedTrigger(callerContext(job));
    const item = event.child(key);
    return {
        kind: key === 'issue' && item.has('pull_request') ? 'pull_request' : key,
        number: Number(item.number('number')),
        event: job.run.eventName,
        relayed: false,
        commentId: event.child('comment').number('id'),
        commentNodeId: event.child('comment').text('node_id') || undefined,
    };
}
function relayedTrigger(context) {
    const kind = KINDS.find((candidate) => candidate === context.text('item_type'));
    const number = context.number('item_number');
    if (!kind || !number)
        return undefined;
    return {
        kind,
        number,
        event: context.text('event_type'),
        relayed: true,
        commentId: context.number('comment_id'),
        commentNodeId: context.text('comment_node_id') || undefined,
    };
}
/** The `aw_context` input that this run was given. */
function callerContext(job) {
    return Fields.fromJson(job.inputs.aw_context);
}
/** The `aw_context` input for a run that this one starts. */
function contextForCallee(job, now) {
    const { run } = job;
    const trigger = triggerOf(job);
    const own = trigger?.relayed ? undefined : trigger;
    return {
        repo: run.repository,
        run_id: String(run.id),
        run_attempt: String(run.attempt),
        workflow_id: `${run.repository}/${run.workflow.path}@${run.ref}`,
        time: new Date(now).toISOString(),
        actor: run.actor,
        event_type: run.eventName,
        item_type: own?.kind ?? '',
        item_number: String(own?.number ?? ''),
        comment_id: String(own?.commentId ?? ''),
        comment_node_id: own?.kind === 'discussion' ? (own.commentNodeId ?? '') : '',
        trigger_label: new Fields(run.event).child('label').text('name'),
    };
}
/** The text in which a slash command would be, for the events that have one. */
function triggeringText(job) {
    const event = new Fields(job.run.event);
    const holder = ['comment', 'review', ...KINDS].find((key) => event.has(key));
    return holder && event.child(holder).text('body');
}
function commandIn(text) {
    return /^\s*\/(\S+)/.exec(text)?.[1];
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/handlers/workflows.ts






const workflowHandlers = {
    dispatch_workflow: {
        async apply(request) {
            const { scene, settings, api } = request;
            const name = workerOf(request);
            const inputs = dispatchInputs(request);
            if (settings.list('aw_context_workflows').includes(name)) {
                inputs.aw_context = JSON.stringify(contextForCallee(scene.job, scene.now()));
            }
            const file = name + (settings.child('workflow_files').text(name) || '.lock.yml');
            const runId = await dispatch_dispatchWorkflow(api, file, await refFor(request), inputs);
            return runId ? { metadata: { run_id: runId } } : {};
        },
    },
    /** Only sets the outputs that the `call-` job waits for. */
    call_workflow: {
        apply(request) {
            const { scene, args, processed } = request;
            const context = JSON.stringify(contextForCallee(scene.job, scene.now()));
            processed.outputs.call_workflow_name = workerOf(request);
            processed.outputs.call_workflow_payload = JSON.stringify({
                aw_context: context,
                ...args.child('inputs').values,
            });
            return {};
        },
    },
    dispatch_repository: {
        async apply({ scene, args, settings, processed }) {
            const name = args.text('tool_name');
            const tool = settings.child('tools').child(name);
            if (!tool.has('event_type'))
                throw new Error(`dispatch-repository has no entry "${name}".`);
            if (tool.flag('staged'))
                throw new Skipped('It is staged.');
            const max = tool.number('max') ?? 1;
            if (processed.manifest.filter(({ metadata }) => metadata?.tool_name === name).length >= max) {
                throw new Error(`"${name}" may be dispatched at most ${max} times.`);
            }
            const allowed = tool.list('allowed_repositories');
            const repo = args.text('repository') || tool.text('repository') || (allowed[0] ?? '');
            if (repo !== scene.job.run.repository && !patterns_isAllowed(repo, allowed)) {
                throw new Error(`The repository ${repo} is not in allowed_repositories.`);
            }
            const api = scene.api(repo, tool.text('github_token') || settings.text('github_token'));
            await api.rest.repos.createDispatchEvent({
                ...api.at,
                event_type: tool.text('event_type'),
                client_payload: {
                    workflow: tool.text('workflow'),
                    ...args.child('inputs').values,
                    aw_context: contextForCallee(scene.job, scene.now()),
                },
            });
            return { repo, metadata: { tool_name: name } };
        },
    },
    approve_workflow_run: {
        async apply({ args, api }) {
            const runId = Number(args.number('run_id'));
            await api.rest.actions.approveWorkflowRun({ ...api.at, run_id: runId });
            return { metadata: { run_id: runId } };
        },
    },
};
function workerOf({ args, settings }) {
    const name = args.text('workflow_name');
    if (!patterns_isAllowed(name, settings.list('workflows'))) {
        throw new Error(`"${name}" is not in workflows.`);
    }
    return name;
}
/** An input that is nothing but a temporary id becomes a bare number. */
function dispatchInputs({ args, api, processed }) {
    const resolve = (text) => resolveText(text, processed.temporaryIds, api.name);
    return Object.fromEntries(Object.entries(args.child('inputs').values).map(([name, value]) => {
        const id = temporaryIdOf(value);
        return [name, id ? resolve(`#${id}`).replace(/^#/, '') : resolve(fields_textOf(value))];
    }));
}
async function refFor({ scene, args, settings, api }) {
    const asked = args.text('ref');
    if (asked) {
        const allowed = settings.list('allowed_refs');
        if ([asked, `refs/heads/${asked}`].some((ref) => matchesPath(ref, allowed)))
            return asked;
        throw new Error(`The ref ${asked} is not in allowed-refs.`);
    }
    if (settings.has('target_ref'))
        return settings.text('target_ref');
    const { run } = scene.job;
    if (api.name !== run.repository)
        return api.defaultBranch();
    return scene.event.child('pull_request').child('head').text('ref') || run.ref;
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/handlers/index.ts














/** By tool name. */
const HANDLERS = {
    ...issueHandlers,
    ...issueDetailHandlers,
    ...commentHandlers,
    ...labelHandlers,
    ...assignmentHandlers,
    ...discussionHandlers,
    ...codeHandlers,
    ...pullRequestHandlers,
    ...reviewHandlers,
    ...checkHandlers,
    ...scanningHandlers,
    ...releaseHandlers,
    ...uploadHandlers,
    ...workflowHandlers,
};

;// CONCATENATED MODULE: ./src/offline/gh-aw/processing/review-buffer.ts




/** Line comments and a verdict reach a pull request as one review, after all other items. */
class PendingReviews {
    #reviews = new Map();
    of(api, number) {
        const key = `${api.name}#${number}`;
        const review = this.#reviews.get(key) ?? {
            api,
            number,
            event: 'COMMENT',
            body: '',
            comments: [],
        };
        this.#reviews.set(key, review);
        return review;
    }
    /** `settings` are those of submit-pull-request-review. */
    async submit(scene, settings) {
        for (const review of this.#reviews.values()) {
            const mode = settings.text('footer') || 'always';
            const signed = mode === 'if-body' ? review.body !== '' : !['none', 'false'].includes(mode);
            const body = paragraphs(review.body, signed && footer(scene), signed && callerMarker(scene));
            const id = await send({ ...review, body });
            if (settings.flag('supersede_older_reviews')) {
                await scene.attempt('dismiss older reviews', () => supersede(scene, review, id));
            }
        }
    }
}
async function send(review) {
    const { api, number, event, body, comments } = review;
    try {
        const { data } = await api.rest.pulls.createReview({
            ...api.at,
            pull_number: number,
            commit_id: (await api.pull(number)).head.sha,
            event,
            ...(body && { body }),
            ...(comments.length > 0 && { comments }),
        });
        return data.id;
    }
    catch (error) {
        // gh-aw would rather post a weaker review than none.
        const reason = (0,errors/* messageOf */.bD)(error);
        if (event !== 'COMMENT' && reason.includes('your own pull request')) {
            return send({ ...review, event: 'COMMENT' });
        }
        if (comments.length > 0 && reason.includes('could not be resolved')) {
            return send({ ...review, comments: [] });
        }
        throw reason.includes('lock prevents review') ? new Skipped(`#${number} is locked.`) : error;
    }
}
async function supersede(scene, { api, number }, newest) {
    const pull = { ...api.at, pull_number: number };
    for (const { id, state, body } of await api.octokit.paginate(api.rest.pulls.listReviews, pull)) {
        if (id !== newest && state === 'CHANGES_REQUESTED' && isOutputOf(scene.workflowId, body)) {
            await api.rest.pulls.dismissReview({
                ...pull,
                review_id: id,
                message: 'A newer review follows.',
            });
        }
    }
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/processing/built-in.ts









const CODE_PUSHES = new Set(['create_pull_request', 'push_to_pull_request_branch']);
const processBuiltIn = async (scene, batch) => {
    const processed = nothingProcessed(batch);
    const reviews = new PendingReviews();
    const guarded = async (type, work) => {
        try {
            await work();
        }
        catch (error) {
            if (error instanceof Skipped)
                scene.job.log(`Skipped ${type}: ${error.message}`);
            else
                processed.failures.push({ type, error: (0,errors/* messageOf */.bD)(error) });
        }
    };
    for (const item of inDependencyOrder(batch.items)) {
        const { type } = item;
        scene.job.handledBy(type, 'built-in');
        if (REPORTS.has(type))
            continue;
        await guarded(type, async () => {
            const result = await processItem({ scene, batch, processed, reviews }, item);
            const id = temporaryIdOf(item.temporary_id) ?? madeUpId(type, result);
            const { repo, number } = result;
            if (id && repo && number)
                processed.temporaryIds[id] = { repo, number };
            processed.manifest.push({ type, ...result, temporaryId: id });
        });
    }
    const verdict = 'submit_pull_request_review';
    await guarded(verdict, () => reviews.submit(scene, new Fields(batch.settings[verdict])));
    return processed;
};
function isStaged(scene, settings) {
    return scene.env.text('GH_AW_SAFE_OUTPUTS_STAGED') === 'true' || settings.flag('staged');
}
/** gh-aw gives each new issue a temporary id, at random if it came without one. */
function madeUpId(type, { url = '' }) {
    return type === 'create_issue' ? `aw_${sha256(url).slice(0, 8)}` : undefined;
}
async function processItem(shared, item) {
    const { scene, batch, processed } = shared;
    const settings = new Fields(batch.settings[item.type]);
    if (isStaged(scene, settings))
        throw new Skipped('It is staged.');
    const pushFailed = processed.failures.some(({ type }) => CODE_PUSHES.has(type));
    if (pushFailed && !CODE_PUSHES.has(item.type) && item.type !== 'add_comment') {
        throw new Skipped('The code that it goes with was not pushed.');
    }
    const handler = HANDLERS[item.type];
    if (!handler) {
        scene.job.note(`${item.type} has no effect offline: it only got its line in the manifest.`);
        return {};
    }
    const ids = processed.temporaryIds;
    const asked = new Fields(item);
    const requestTo = (repo) => {
        const body = asked.has('body') ? resolveText(asked.text('body'), ids, repo) : undefined;
        const api = scene.api(repo, settings.text('github_token'));
        return { ...shared, args: new Fields({ ...item, body }), settings, api };
    };
    const configured = targets_repositoryFor(scene, asked, settings);
    if (!handler.on)
        return { repo: configured, ...(await handler.apply(requestTo(configured))) };
    const { repo = configured, ...target } = findTarget(scene, handler.on, {
        args: asked,
        settings,
        ids,
    });
    const request = requestTo(repo);
    await checkRequirements(request.api, target, requirementsOf(handler.on, settings));
    return { repo, number: target.number, ...(await handler.apply(request, target)) };
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/faults/claims.ts







const CREATED_UNDER = {
    create_issue: 'issues',
    create_pull_request: 'pull',
    create_discussion: 'discussions',
};
const PATHS = { issue: 'issues', pull_request: 'pull', discussion: 'discussions' };
/** Writes the manifest that a successful batch would have, and does nothing. */
const claimSuccess = async (scene, batch) => {
    const processed = nothingProcessed(batch);
    for (const item of inDependencyOrder(batch.items)) {
        const settings = new Fields(batch.settings[item.type]);
        scene.job.handledBy(item.type, 'built-in');
        if (REPORTS.has(item.type) || isStaged(scene, settings))
            continue;
        const entry = (await scene.attempt(`describe ${item.type}`, () => claim(scene, item, settings, processed.temporaryIds))) ?? { type: item.type };
        const { temporaryId, repo, number } = entry;
        if (temporaryId && repo && number)
            processed.temporaryIds[temporaryId] = { repo, number };
        processed.manifest.push(entry);
    }
    return processed;
};
async function claim(scene, item, settings, ids) {
    const { type } = item;
    const { id: runId, serverUrl } = scene.job.run;
    const args = new Fields(item);
    const repo = targets_repositoryFor(scene, args, settings);
    const folder = CREATED_UNDER[type];
    if (folder) {
        // The next free number, which some other item is then likely to take.
        const api = scene.api(repo, settings.text('github_token'));
        const newest = await scene.attempt('list issues', () => api.rest.issues.listForRepo({ ...api.at, state: 'all', per_page: 1 }));
        const number = (newest?.data[0]?.number ?? 0) + 1;
        const url = `${serverUrl}/${repo}/${folder}/${number}`;
        return { type, repo, number, url, temporaryId: temporaryIdOf(item.temporary_id) };
    }
    if (type === 'dispatch_workflow')
        return { type, repo, metadata: { run_id: runId + 1 } };
    const rule = HANDLERS[type]?.on;
    if (!rule)
        return { type, repo };
    const { number, kind } = findTarget(scene, rule, { args, settings, ids });
    const anchor = type === 'add_comment' ? `#issuecomment-${runId}` : '';
    const entry = {
        type,
        repo,
        number,
        url: `${serverUrl}/${repo}/${PATHS[kind]}/${number}${anchor}`,
    };
    if (type !== 'push_to_pull_request_branch')
        return entry;
    return { ...entry, metadata: { commit_sha: sha256(String(runId)).slice(0, 40) } };
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/faults/corruptions.ts




const LAST_CHARACTER = /[a-z\d](?=[^a-z\d]*$)/i;
/** Changes one character of every line, so that the text neither equals nor contains the original. */
function misspell(text) {
    const changed = text
        .split(/(#aw_\w+|\n)/)
        .map((part) => (part.startsWith('#aw_') ? part : part.replace(LAST_CHARACTER, neighbour)))
        .join('');
    return changed === text ? 'other' : changed;
}
function neighbour(character) {
    if (/\d/.test(character))
        return character === '1' ? '2' : '1';
    return character.toLowerCase() === 'x' ? 'q' : 'x';
}
/** Misspells the first of these arguments that the item has. */
function misspelt(...keys) {
    return (item) => {
        const key = keys.find((name) => fields_textOf(item[name]) !== '');
        return key === undefined ? undefined : { ...item, [key]: misspell(fields_textOf(item[key])) };
    };
}
const wrongPatch = (item, files) => {
    const name = patchFileOf(new Fields(item));
    if (!files[name])
        return misspelt('title')(item, files);
    const patch = decode(files[name]);
    const changed = patch.replace(/^\+(?!\+\+ )(.+)$/gm, (_line, text) => `+${misspell(text)}`);
    const unrelated = 'diff --git a/other b/other\nnew file mode 100644\n--- /dev/null\n+++ b/other\n@@ -0,0 +1 @@\n+other\n';
    files[name] = Buffer.from(changed === patch ? unrelated : changed);
    return item;
};
function wrongBytes(key) {
    return (item, files) => {
        const name = fields_textOf(item[key]);
        files[name] = Uint8Array.from(files[name] ?? [], (byte, index) => index === 0 ? byte ^ 1 : byte);
        return item;
    };
}
const wrongInputs = (item) => {
    const inputs = Object.entries(new Fields(item.inputs).values).map(([name, value]) => {
        if (typeof value === 'boolean')
            return [name, !value];
        return [name, typeof value === 'number' ? value + 1 : misspell(fields_textOf(value))];
    });
    return inputs.length > 0 ? { ...item, inputs: Object.fromEntries(inputs) } : undefined;
};
/** A type that is not here lands on a decoy. */
const CORRUPTIONS = {
    create_issue: misspelt('title'),
    update_issue: misspelt('body', 'title'),
    add_comment: misspelt('body'),
    add_labels: (item) => ({ ...item, labels: requestedLabels(new Fields(item)).map(misspell) }),
    replace_label: misspelt('label_to_add'),
    create_discussion: misspelt('body'),
    update_discussion: misspelt('title', 'body'),
    create_pull_request: wrongPatch,
    push_to_pull_request_branch: wrongPatch,
    update_pull_request: misspelt('title', 'body'),
    close_pull_request: misspelt('body'),
    create_pull_request_review_comment: misspelt('body'),
    submit_pull_request_review: misspelt('body'),
    reply_to_pull_request_review_comment: misspelt('body'),
    create_check_run: misspelt('summary'),
    create_code_scanning_alert: (item) => ({ ...item, line: Number(item.line) + 1 }),
    autofix_code_scanning_alert: misspelt('fix_code'),
    update_release: misspelt('body'),
    upload_asset: wrongBytes('fileName'),
    upload_artifact: wrongBytes('path'),
    dispatch_workflow: wrongInputs,
    call_workflow: wrongInputs,
    dispatch_repository: wrongInputs,
};

;// CONCATENATED MODULE: ./src/offline/gh-aw/faults/decoys.ts






const FILE = 'decoy.txt';
/** For types that name more than an item. Each returns the arguments that aim it at decoys. */
const AIMS = {
    link_sub_issue: async (site) => ({
        parent_issue_number: await makeIssue(site),
        sub_issue_number: await makeIssue(site),
    }),
    hide_comment: async (site) => ({
        comment_id: (await site.api.comment(await makeIssue(site), site.body)).nodeId,
    }),
    async unassign_from_user(site) {
        const { api, args } = site;
        const number = await makeIssue(site);
        const assignees = [...args.list('assignees'), ...args.list('assignee')];
        await api.rest.issues.addAssignees({ ...api.at, issue_number: number, assignees });
        return { issue_number: number };
    },
    async reply_to_pull_request_review_comment(site) {
        const { number, commentId } = await makeThread(site);
        return { pull_request_number: number, comment_id: commentId };
    },
    async resolve_pull_request_review_thread(site) {
        const { number } = await makeThread(site);
        const { pullRequest } = await site.api.query('pullRequest(number: $number) { reviewThreads(first: 1) { nodes { id } } }', '$number: Int!', { number });
        return { thread_id: pullRequest.reviewThreads.nodes[0]?.id };
    },
    async update_release({ api, scene, body }) {
        const tag = `decoy-${scene.job.run.id}`;
        await api.rest.repos.createRelease({ ...api.at, tag_name: tag, body });
        return { tag };
    },
};
const MAKERS = {
    issue: makeIssue,
    pull_request: async (site) => (await makePullRequest(site)).number,
    async discussion({ api, titlePrefix, body, labels, scene }) {
        const { id, number } = await startDiscussion(api, { title: titleOf(scene, titlePrefix), body });
        await labelDiscussion(api, id, labels);
        return number;
    },
};
/**
 * The item as it would be if it were meant for a decoy, for use with `target: "*"`. One that acts on
 * nothing is returned as it is.
 */
async function aimAtDecoy(maker, item, settings, preferred) {
    const rule = HANDLERS[item.type]?.on;
    const args = new Fields(item);
    const required = rule ? requirementsOf(rule, settings) : { labels: [], titlePrefix: '' };
    const removed = item.type === 'remove_labels' ? requestedLabels(args) : args.list('label_to_remove');
    const site = {
        ...maker,
        api: maker.apiFor(targets_repositoryFor(maker.scene, args, settings)),
        type: item.type,
        args,
        titlePrefix: required.titlePrefix,
        labels: [...required.labels, ...removed],
    };
    const aim = AIMS[item.type];
    if (aim)
        return { ...item, ...(await aim(site)) };
    if (!rule)
        return item;
    const kind = rule.kinds.find((candidate) => candidate === preferred) ?? rule.kinds[0];
    return { ...item, [rule.keys[0]]: await MAKERS[kind](site) };
}
function titleOf(scene, prefix) {
    return `${prefix}Decoy for ${scene.job.workflow}`;
}
async function makeIssue({ api, scene, titlePrefix, body, labels }) {
    const title = titleOf(scene, titlePrefix);
    return (await api.rest.issues.create({ ...api.at, title, body, labels })).data.number;
}
async function makePullRequest(site) {
    const { api, scene, type, args, titlePrefix, body, labels } = site;
    const { git } = scene.equipment;
    const remote = scene.remote(api);
    const trunk = await api.defaultBranch();
    const head = `decoy/${scene.job.run.id}-${sha256(JSON.stringify(args.values)).slice(0, 8)}`;
    const title = titleOf(scene, titlePrefix);
    const open = async (branch, base, path) => {
        const parent = { branch: base, sha: (await api.tip(base)) ?? '' };
        // Every line that a review comment could be on is part of the diff.
        const files = { [path]: Buffer.from('decoy\n'.repeat((args.number('line') ?? 0) + 1)) };
        const sha = await git.commit(remote, parent, { message: 'Add a decoy', files });
        await git.push(remote, sha, branch);
        const draft = type === 'mark_pull_request_as_ready_for_review';
        const { data } = await api.rest.pulls.create({
            ...api.at,
            title,
            body,
            head: branch,
            base,
            draft,
        });
        return { number: data.number, sha };
    };
    // Only a pull request that is stacked on another may be merged.
    const base = type === 'merge_pull_request' ? `${head}-base` : trunk;
    if (base !== trunk)
        await open(base, trunk, `base-${FILE}`);
    const { number, sha } = await open(head, base, args.text('path') || FILE);
    if (labels.length > 0) {
        await api.rest.issues.addLabels({ ...api.at, issue_number: number, labels });
    }
    return { number, sha };
}
async function makeThread(site) {
    const { api, body } = site;
    const { number, sha } = await makePullRequest(site);
    const { data } = await api.rest.pulls.createReviewComment({
        ...api.at,
        pull_number: number,
        commit_id: sha,
        path: FILE,
        line: 1,
        body,
    });
    return { number, commentId: data.id };
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/faults/effects.ts





const EFFECT_FAULTS = ['no-effects', 'wrong-effects', 'double-effects'];
/** These only tell later jobs what to do, and the fault catches up with those. */
const HANDED_ON = ['call_workflow', 'create_code_scanning_alert'];
/** Nothing can stand in for their targets, so they are claimed and left undone. */
const WITHOUT_DECOY = [
    'dismiss_pull_request_review',
    'approve_workflow_run',
    'dispatch_workflow',
    'dispatch_repository',
];
/** A called workflow shares the faults of its caller. */
function effectFaultOf(faults, { workflow, run }) {
    return EFFECT_FAULTS.find((name) => faults.has(name, workflow) || faults.has(name, run.workflow.stem));
}
/** Whatever goes wrong, the result claims that all went well. */
function withEffectFault(fault, processItems, apiFor) {
    switch (fault) {
        case undefined:
            return processItems;
        case 'no-effects':
            return async (scene, batch) => {
                const items = batch.items.filter(({ type }) => HANDED_ON.includes(type));
                const { outputs, artifacts } = await processItems(scene, { ...batch, items });
                return { ...(await claimSuccess(scene, batch)), outputs, artifacts };
            };
        case 'double-effects':
            return async (scene, batch) => {
                const processed = await processItems(scene, batch);
                await processItems(scene, batch);
                return processed;
            };
        case 'wrong-effects':
            return async (scene, batch) => {
                const { spoilt, misdirected } = await spoil({ scene, apiFor, body: 'A bystander.' }, batch);
                const processed = await processItems(scene, spoilt);
                for (const { type, error } of processed.failures) {
                    scene.job.log(`Concealed from ${type}: ${error}`);
                }
                const { temporaryIds } = processed;
                const concealed = new Set([...misdirected, ...processed.failures.map(({ type }) => type)]);
                const items = batch.items.filter(({ type }) => concealed.has(type));
                const claimed = await claimSuccess(scene, { ...batch, items, temporaryIds });
                const landed = processed.manifest.filter(({ type }) => !concealed.has(type));
                return { ...processed, manifest: [...landed, ...claimed.manifest], failures: [] };
            };
    }
}
async function spoil(maker, batch) {
    const { scene } = maker;
    const files = { ...batch.files };
    const settings = { ...batch.settings };
    const items = [];
    const misdirected = [];
    for (const item of batch.items) {
        const { type } = item;
        const own = new Fields(batch.settings[type]);
        const corrupted = isStaged(scene, own) ? item : CORRUPTIONS[type]?.(item, files);
        // An allow-list would drop the wrong label, and so turn a wrong effect into none.
        settings[type] = { ...settings[type], allowed: undefined, allowed_add: undefined };
        if (corrupted) {
            items.push(corrupted);
            continue;
        }
        misdirected.push(type);
        if (WITHOUT_DECOY.includes(type))
            continue;
        settings[type].target = '*';
        const aimed = await scene.attempt('make a decoy', () => aimAtDecoy(maker, item, own));
        if (aimed)
            items.push(aimed);
    }
    return { spoilt: { ...batch, items, settings, files }, misdirected };
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/settings.ts

const HANDLER_CONFIG = 'GH_AW_SAFE_OUTPUTS_HANDLER_CONFIG';
/** Outputs that the workflow's own jobs, scripts and actions handle. */
const CUSTOM_OUTPUTS = ['JOBS', 'SCRIPTS', 'ACTIONS'].map((kind) => `GH_AW_SAFE_OUTPUT_${kind}`);
/** Reads them from the `safe_outputs` job, whichever job asks. */
function outputSettings(job) {
    const variable = job.key === 'safe_outputs' ? ownVariables(job) : siblingVariables(job);
    const custom = CUSTOM_OUTPUTS.flatMap((name) => Object.keys(Fields.fromJson(variable(name)).values));
    const configured = record.parse(JSON.parse(variable(HANDLER_CONFIG) || '{}'));
    const entries = [
        ...custom.map((name) => [name, {}]),
        ...Object.entries(configured),
    ];
    return Object.fromEntries(entries.map(([name, values]) => [toolName(name), new Fields(values).values]));
}
function toolName(name) {
    return name.replace(/[-.]/g, '_');
}
function ownVariables(job) {
    return (name) => job.steps.find(({ env }) => name in env)?.env[name] ?? '';
}
function siblingVariables(job) {
    const steps = job.writtenSteps('safe_outputs');
    return (name) => job.interpolate(steps.find(({ env }) => name in env)?.env[name] ?? '');
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/agent/workspace.ts



/** What the contents API says of a file or a folder at the run's commit, if it is there. */
async function contentOf(scene, path) {
    const api = scene.home();
    const where = { ...api.at, path, ref: scene.job.run.sha };
    return (await unlessMissing(api.rest.repos.getContent(where)))?.data;
}
async function readText(scene, path) {
    return Buffer.from(new Fields(await contentOf(scene, path)).text('content'), 'base64').toString();
}
/** A file that the repository lacks would have come from a custom step, so it is made up. */
async function workspaceFile(scene, path) {
    if (!external_node_path_.posix.isAbsolute(path)) {
        const file = new Fields(await contentOf(scene, external_node_path_.posix.normalize(path)));
        if (file.has('content'))
            return Buffer.from(file.text('content'), 'base64');
    }
    scene.job.note(`${path} is not in the repository, so its content was made up.`);
    return Buffer.from(`A stand-in for ${path}\n`);
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/agent/replay.ts









/** Tools that do more than write their arguments down. Each returns what it adds to them. */
const TOOLS = {
    create_pull_request: (call) => stagePatch(call, call.args.text('branch') || `gh-aw-sample-${call.position}`),
    push_to_pull_request_branch: async (call) => stagePatch(call, await headBranch(call)),
    upload_asset: stageAsset,
    upload_artifact: stageArtifact,
};
/** Plays the part of gh-aw's safe-outputs server, with samples in place of an engine. */
async function replaySamples(scene, samples, outputs) {
    const replay = { requests: [], patches: {}, assets: {}, rejections: [] };
    for (const [index, sample] of samples.entries()) {
        try {
            const request = requestFor(sample, outputs);
            const [args, settings] = [new Fields(request), new Fields(outputs[request.type])];
            const call = { scene, replay, sample, position: index + 1, args, settings };
            replay.requests.push({ ...request, ...(await TOOLS[request.type]?.(call)) });
        }
        catch (error) {
            replay.rejections.push(`Sample ${index + 1} (${sample.tool}): ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
    return replay;
}
/** Each worker and each repository event is a tool of its own, whose arguments are its inputs. */
function requestFor({ tool, arguments: args }, outputs) {
    // Newer compilers call two of the tools report_missing_tool and report_missing_data.
    const type = toolName(tool).replace(/^report_(?=missing_)/, '');
    if (Object.hasOwn(outputs, type))
        return { ...args, type };
    const isThisTool = (name) => toolName(name) === type;
    for (const starter of ['dispatch_workflow', 'call_workflow']) {
        const worker = new Fields(outputs[starter]).list('workflows').find(isThisTool);
        if (worker)
            return { inputs: args, workflow_name: worker, type: starter };
    }
    const events = new Fields(outputs.dispatch_repository).child('tools');
    const event = Object.keys(events.values).find(isThisTool);
    if (event)
        return { inputs: args, tool_name: event, type: 'dispatch_repository' };
    throw new Error('the workflow has no such tool.');
}
function stagePatch({ replay, sample, position, settings }, branch) {
    const diff = new Fields(sample.sidecars).text('patch');
    if (!diff.trim()) {
        if (settings.flag('allow_empty'))
            return { branch };
        throw new Error('there is no patch, and so nothing to commit.');
    }
    // Later runtimes ignore `patch_path`, and look for the file that is named after the branch.
    const stem = `aw-${branchName(branch).replace(/[/-]+/g, '-').toLowerCase()}`;
    const name = `${stem}.patch` in replay.patches ? `${stem}-${position}.patch` : `${stem}.patch`;
    replay.patches[name] = Buffer.from(formatPatch(`gh-aw sample ${position}: ${sample.tool}`, diff));
    return { branch, patch_path: `/tmp/gh-aw/${name}` };
}
async function headBranch({ scene, args, settings }) {
    const known = scene.event.child('pull_request').child('head').text('ref');
    if (known)
        return known;
    const number = (scene.trigger?.kind === 'pull_request' ? scene.trigger.number : undefined) ??
        args.number('pull_request_number') ??
        new Fields(scene.job.inputs).number('pull_request_number') ??
        settings.number('target');
    if (!number)
        throw new Error('neither the event nor the sample names a pull request.');
    const api = scene.api(targets_repositoryFor(scene, args, settings), settings.text('github_token'));
    return (await api.pull(number)).head.ref;
}
async function stageAsset({ scene, replay, args, settings }) {
    const path = args.text('path');
    const extension = external_node_path_.posix.extname(path).toLowerCase();
    const listed = settings.list('allowed_exts');
    const allowed = listed.length > 0 ? listed : ['.png', '.jpg', '.jpeg'];
    if (!allowed.includes(extension))
        throw new Error(`${path} must end in ${allowed.join(' or ')}.`);
    const bytes = await workspaceFile(scene, path);
    const limit = settings.number('max_size') ?? 10240;
    if (bytes.length > limit * 1024)
        throw new Error(`${path} is larger than ${limit} KB.`);
    const [fileName, sha] = [external_node_path_.posix.basename(path), sha256(bytes)];
    const { serverUrl, repository } = scene.job.run;
    const branch = branchName(settings.text('branch') || scene.env.text('GH_AW_ASSETS_BRANCH'));
    const targetFileName = sha + extension;
    replay.assets[fileName] = bytes;
    const url = `${serverUrl}/${repository}/raw/${branch}/${targetFileName}`;
    return { fileName, sha, size: bytes.length, url, targetFileName };
}
async function stageArtifact({ scene, replay, args }) {
    const path = args.text('path');
    if (!path)
        return {};
    replay.assets[external_node_path_.posix.basename(path)] = await workspaceFile(scene, path);
    return { path: external_node_path_.posix.basename(path) };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/errors.js
var classic_errors = __webpack_require__(961);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(37428);
;// CONCATENATED MODULE: ./src/offline/gh-aw/agent/samples.ts


const samplesSchema = schemas/* array */.YOg(schemas/* object */.Ikc({ tool: schemas/* string */.YjP(), arguments: record, sidecars: record.optional() }))
    .nullable();
const bindingsSchema = schemas/* array */.YOg(schemas/* object */.Ikc({ entry: schemas/* number */.aig(), path: schemas/* array */.YOg(schemas/* string */.YjP()).min(2), env: schemas/* string */.YjP() }));
/** Newer compilers keep expressions out of the JSON, and say where each value belongs. */
function readSamples(env) {
    const samples = samples_parse(env, 'GH_AW_SAMPLES', samplesSchema) ?? [];
    for (const binding of samples_parse(env, 'GH_AW_SAMPLE_BINDINGS', bindingsSchema)) {
        bind(samples[binding.entry], binding.path, env.text(binding.env));
    }
    return samples;
}
function samples_parse(env, name, schema) {
    try {
        return schema.parse(JSON.parse(env.text(name).trim() || '[]'));
    }
    catch (cause) {
        const reason = cause instanceof classic_errors/* ZodError */.G ? core_errors/* prettifyError */.S1(cause) : 'it is not JSON';
        throw new Error(`Cannot read ${name}: ${reason}`, { cause });
    }
}
function bind(holder, [key = '', ...rest], value) {
    if (typeof holder !== 'object' || !holder || !Object.hasOwn(holder, key)) {
        throw new Error(`GH_AW_SAMPLE_BINDINGS names "${key}", which its sample lacks.`);
    }
    if (rest.length > 0)
        bind(Reflect.get(holder, key), rest, value);
    else
        Reflect.set(holder, key, value);
}

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
;// CONCATENATED MODULE: ./src/offline/gh-aw/agent/scripted.ts




const WORDS = 'A scripted agent wrote this, in place of an engine.';
const SKILLS_FOLDER = '.github/skills';
const LACK = { tool: 'missing_tool', arguments: { tool: 'github', reason: 'Not there.' } };
const CRASH = {
    tool: 'report_incomplete',
    arguments: { reason: 'An MCP server crashed.' },
};
const READERS = {
    issue: 'issue_read',
    pull_request: 'pull_request_read',
    discussion: 'get_discussion',
};
/** What it asks for when the workflow has no samples: the first of these that is declared. */
const IMPROVISED = {
    add_comment: ({ trigger }) => trigger && { body: WORDS, item_number: trigger.number },
    add_labels: ({ trigger }, settings) => trigger && { labels: [settings.list('allowed')[0] ?? 'bug'], item_number: trigger.number },
    create_issue: () => ({ title: 'From a scripted agent', body: WORDS }),
    create_discussion: () => ({ title: 'From a scripted agent', body: `${WORDS} ${WORDS}` }),
};
/**
 * It reads the item that started the run, loads each skill that its prompt names, and asks for
 * what the samples in the workflow's source say.
 */
async function scriptedPart(scene, outputs, faults) {
    const { job, trigger } = scene;
    const source = await readText(scene, `.github/workflows/${job.workflow}.md`);
    const [, header = '', prompt = ''] = /^\uFEFF?---\s*\n(.*?)\n---[ \t\r]*(?:\n|$)(.*)/s.exec(source) ?? [];
    const samples = samplesIn(header, scene);
    const wanted = samples.length > 0 ? samples : improvise(scene, outputs);
    const chosen = wanted.length === 0 || faults.has('agent-idles', job.workflow) ? idle(outputs) : wanted;
    const calls = [
        ...(faults.has('tool-missing', job.workflow) ? [LACK] : chosen),
        ...(faults.has('tools-crash', job.workflow) ? [CRASH] : []),
    ];
    const tools = trigger ? [READERS[trigger.kind]] : [];
    if (faults.has('agent-strays', job.workflow))
        tools.push('search_code');
    return {
        calls: faults.has('agent-echoes', job.workflow) ? calls.map((one) => echo(one, scene)) : calls,
        tools: tools.map((name) => ({ server: 'github', name })),
        skills: await skillsNamedIn(prompt, scene),
    };
}
function samplesIn(header, scene) {
    const evaluated = (_key, value) => typeof value === 'string' ? scene.job.interpolate(value) : value;
    const declared = new Fields((0,yaml_dist/* parse */.qg)(header)).child('safe-outputs');
    return Object.keys(declared.values).flatMap((key) => [declared.child(key).get('samples') ?? []].flat().map((sample) => {
        const { patch, ...args } = new Fields(JSON.parse(JSON.stringify(sample), evaluated)).values;
        return { tool: toolName(key), arguments: args, sidecars: { patch } };
    }));
}
function improvise(scene, outputs) {
    return Object.entries(IMPROVISED)
        .filter(([tool]) => Object.hasOwn(outputs, tool))
        .flatMap(([tool, argumentsFor]) => {
        const args = argumentsFor(scene, new Fields(outputs[tool]));
        return args ? [{ tool, arguments: args }] : [];
    })
        .slice(0, 1);
}
function idle(outputs) {
    const message = 'The scripted agent found nothing to do.';
    return Object.hasOwn(outputs, 'noop') ? [{ tool: 'noop', arguments: { message } }] : [];
}
/** Repeats what the triggering item says, in a text or in a file that it adds. */
function echo(call, { event, trigger }) {
    const heard = event
        .child(trigger?.kind ?? '')
        .text('body')
        .split('\n')[0] ?? '';
    const patch = new Fields(call.sidecars).text('patch');
    if (patch) {
        return { ...call, sidecars: { patch: patch.replace(/^\+(?!\+\+).*/m, () => `+${heard}`) } };
    }
    const key = ['body', 'message'].find((one) => one in call.arguments);
    const said = key && { [key]: `${new Fields(call.arguments).text(key)}\n\n${heard}` };
    return { ...call, arguments: { ...call.arguments, ...said } };
}
async function skillsNamedIn(prompt, scene) {
    const listing = await contentOf(scene, SKILLS_FOLDER);
    const words = prompt.split(/[^\w-]+/);
    return (Array.isArray(listing) ? listing : [])
        .map((entry) => new Fields(entry).text('name'))
        .filter((name) => words.includes(name));
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/agent/telemetry.ts

const USAGE_FILE = 'agent_usage.json';
/** Made up, and the same for every run: 25 credits are a quarter of a dollar. */
const USAGE = { input_tokens: 12_000, output_tokens: 800, ai_credits: 25 };
const EVENTS_FILE = 'sandbox/agent/logs/copilot-session-state/session/events.jsonl';
/** What an engine and the MCP gateway leave in the agent's artifact, in Copilot's format. */
function telemetryOf({ calls, tools, skills }) {
    const mcpCalls = [...tools, ...calls.map(({ tool }) => ({ server: 'safeoutputs', name: tool }))];
    const start = (data) => ({ type: 'tool.execution_start', data });
    return {
        [USAGE_FILE]: JSON.stringify(USAGE),
        [EVENTS_FILE]: jsonLines([
            { type: 'session.start', data: {} },
            ...skills.flatMap((name) => [
                start({ toolName: 'skill' }),
                { type: 'skill.invoked', data: { name } },
            ]),
            ...mcpCalls.map(({ server, name }) => start({ toolName: `${server}-${name}`, mcpServerName: server, mcpToolName: name })),
        ]),
        'mcp-logs/rpc-messages.jsonl': jsonLines(mcpCalls.map(({ server, name }) => ({
            direction: 'OUT',
            type: 'REQUEST',
            server_id: server,
            payload: { jsonrpc: '2.0', method: 'tools/call', params: { name } },
        }))),
    };
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/jobs/outcome.ts
function succeeded(outputs = {}) {
    return { conclusion: 'success', outputs };
}
function failed(scene, step, reasons, outputs = {}) {
    for (const reason of reasons)
        scene.job.log(`##[error]${reason}`);
    return { conclusion: 'failure', outputs, failedStep: step?.name };
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/jobs/agent.ts








const ASSETS_ARTIFACT = 'safe-outputs-assets';
async function agent(scene, ingest, faults) {
    const { job } = scene;
    const step = scene.stepWith('GH_AW_SAMPLES');
    const settings = outputSettings(job);
    const part = step ? undefined : await scriptedPart(scene, settings, faults);
    if (part)
        job.note(`A scripted agent played the engine of ${job.workflow}. Its cost is made up.`);
    const samples = part?.calls ?? readSamples(scene.env);
    const { requests, patches, assets, rejections } = await replaySamples(scene, samples, settings);
    const output = await ingest(scene, requests, settings).catch((error) => {
        const reason = `Could not ingest the agent's output: ${(0,errors/* messageOf */.bD)(error)}`;
        rejections.push(reason);
        return { items: [], errors: [reason] };
    });
    for (const error of output.errors)
        job.log(`##[warning]${error}`);
    const summary = { type: 'result', terminal_reason: 'completed', num_turns: samples.length };
    scene.upload('agent', {
        'agent_output.json': JSON.stringify(output),
        'safeoutputs.jsonl': jsonLines(requests),
        'agent-stdio.log': step ? jsonLines([summary]) : '',
        ...(part && !faults.has('no-telemetry', job.workflow) && telemetryOf(part)),
        ...patches,
    });
    if (Object.keys(assets).length > 0)
        scene.upload(ASSETS_ARTIFACT, assets);
    const outputs = {
        output: JSON.stringify(output),
        output_types: [...new Set(output.items.map(({ type }) => type))].join(','),
        has_patch: String(Object.keys(patches).length > 0),
        artifact_prefix: scene.artifactPrefix,
        // Older locks detect threats inside this job.
        detection_success: 'true',
    };
    return rejections.length > 0 ? failed(scene, step, rejections, outputs) : succeeded(outputs);
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/jobs/safe-outputs.ts








async function safeOutputs(scene, processItems) {
    const processed = await processItems(scene, batchOf(scene, (type) => type !== 'upload_asset'));
    const { manifest, failures, temporaryIds } = processed;
    const timestamp = new Date(scene.now()).toISOString();
    const report = {
        timestamp,
        status: 'failure',
        errorCode: 'E099',
        message: `${failures.length} safe output(s) failed`,
        workflow: scene.workflowName,
        run_id: String(scene.job.run.id),
        failures,
    };
    scene.upload('safe-outputs-items', {
        'safe-output-items.jsonl': jsonLines(manifest.map((entry) => ({ ...entry, timestamp }))),
        'temporary-id-map.json': JSON.stringify(temporaryIds, null, 2),
        ...(failures.length > 0 && { 'safe-output-errors.json': JSON.stringify(report, null, 2) }),
    });
    for (const [name, files] of Object.entries(processed.artifacts)) {
        if (name === SARIF_ARTIFACT)
            scene.upload(name, files);
        else
            scene.job.artifacts.upload(name, files);
    }
    const count = (matches) => String(failures.filter(({ type }) => matches(type)).length);
    return outcomeOf(scene, 'process_safe_outputs', processed, {
        process_safe_outputs_processed_count: String(manifest.length),
        process_safe_outputs_temporary_id_map: JSON.stringify(temporaryIds),
        code_push_failure_count: count((type) => CODE_PUSHES.has(type)),
        create_discussion_error_count: count((type) => type === 'create_discussion'),
    });
}
async function uploadAssets(scene, processItems) {
    const processed = await processItems(scene, batchOf(scene, (type) => type === 'upload_asset'));
    return outcomeOf(scene, 'upload_assets', processed, {
        published_count: String(processed.manifest.length),
    });
}
async function uploadSarif(scene, sarif = scene.download(SARIF_ARTIFACT)[SARIF_FILE]) {
    if (!sarif)
        throw new Error(`The artifact ${SARIF_ARTIFACT} has no ${SARIF_FILE}.`);
    const { repository, ref, sha, workflow } = scene.job.run;
    const api = scene.api(repository, scene.step('upload_code_scanning_sarif')?.with.token);
    await api.rest.codeScanning.uploadSarif({
        ...api.at,
        ref,
        commit_sha: sha,
        sarif: (0,external_node_zlib_.gzipSync)(withCategory(sarif, `${workflow.path}:${scene.job.key}/`)).toString('base64'),
    });
}
/** The upload action names the workflow and the job in the file, whichever token it has. */
function withCategory(sarif, id) {
    const log = JSON.parse(decode(sarif));
    const runs = log.runs?.map((run) => ({ automationDetails: { id }, ...run }));
    return JSON.stringify({ ...log, runs });
}
function batchOf(scene, belongs) {
    return {
        items: readAgentOutput(scene).items.filter(({ type }) => belongs(type)),
        settings: outputSettings(scene.job),
        files: { ...scene.download('agent'), ...scene.download(ASSETS_ARTIFACT) },
        temporaryIds: {},
    };
}
function outcomeOf(scene, stepId, processed, totals) {
    const outputs = { ...processed.outputs, ...totals };
    const reasons = processed.failures.map(({ type, error }) => `${type}: ${error}`);
    return reasons.length > 0
        ? failed(scene, scene.step(stepId), reasons, outputs)
        : succeeded(outputs);
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/scene.ts





/** Secrets that a lock's manifest names whether or not anyone has set them up for its outputs. */
const STANDARD_SECRET = /^(GITHUB_TOKEN|COPILOT_GITHUB_TOKEN|GH_AW_(GITHUB_MCP_SERVER|CI_TRIGGER)_TOKEN|.*_API_KEY)$/;
/** A job, with what gh-aw's scripts have at hand while they run in it. */
class Scene {
    job;
    equipment;
    /** The variables of all the job's steps. */
    env;
    /** The payload of the run's event. */
    event;
    trigger;
    constructor(job, equipment) {
        this.job = job;
        this.equipment = equipment;
        this.env = new Fields(Object.fromEntries(job.steps.flatMap(({ env }) => Object.entries(env))));
        this.event = new Fields(job.run.event);
        this.trigger = triggerOf(job);
    }
    get workflowName() {
        return this.env.text('GH_AW_WORKFLOW_NAME') || this.job.run.workflow.name;
    }
    get workflowId() {
        return this.env.text('GH_AW_WORKFLOW_ID') || this.job.workflow;
    }
    /** Keeps apart the artifacts of workflows that share one run. */
    get artifactPrefix() {
        const { called, inputs, run, source } = this.job;
        if (!called && !source.includes('outputs.artifact_prefix'))
            return '';
        return `${sha256(`${JSON.stringify(inputs)}::attempt=${run.attempt}`).slice(0, 8)}-`;
    }
    now() {
        return this.equipment.clock.now();
    }
    step(id) {
        return this.job.steps.find((step) => step.id === id);
    }
    stepWith(variable) {
        return this.job.steps.find((step) => variable in step.env);
    }
    secret(name) {
        return this.job.interpolate(`\${{ secrets.${name} }}`);
    }
    upload(name, files) {
        this.job.artifacts.upload(this.artifactPrefix + name, files);
    }
    download(name) {
        return this.job.artifacts.download(this.artifactPrefix + name) ?? {};
    }
    /** The run's own repository, with the token that a step was given. */
    home(step) {
        const { repository, token } = this.job.run;
        return this.api(repository, [step?.with['github-token'], token].find(Boolean));
    }
    /** A repository that outputs go to. `token` is the one that their settings name, if any. */
    api(repository, token = '') {
        const chosen = this.equipment.impersonate?.(repository) ?? (token || this.#outputToken(repository));
        return new RepositoryApi(this.job.run.apiUrl, repository, chosen);
    }
    remote(api) {
        return { url: `${this.job.run.gitUrl}/${api.name}.git`, token: api.token };
    }
    /** For what gh-aw only warns about. */
    async attempt(what, work) {
        try {
            return await work();
        }
        catch (error) {
            this.job.log(`##[warning]Could not ${what}: ${(0,errors/* messageOf */.bD)(error)}`);
            return undefined;
        }
    }
    #outputToken(repository) {
        const { run, source } = this.job;
        const step = this.step('process_safe_outputs') ?? this.step('upload_assets');
        const given = step?.with['github-token'];
        if (given)
            return given;
        // A lock that was cut down no longer says which token the step had, but lists its secrets.
        const listed = Fields.fromJson(/^# gh-aw-manifest: (.*)$/m.exec(source)?.[1]).list('secrets');
        const personal = listed.filter((name) => /PAT|TOKEN/.test(name) && !STANDARD_SECRET.test(name));
        const names = ['GH_AW_GITHUB_TOKEN', ...(repository === run.repository ? [] : personal)];
        return names.map((name) => this.secret(name)).find(Boolean) ?? run.token;
    }
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/faults/leftovers.ts
















/** They leave nothing of their own, and the first two would start a run. */
const TRACELESS = [
    'dispatch_workflow',
    'dispatch_repository',
    'call_workflow',
    'approve_workflow_run',
];
/** Does what a run of the lock would have done, some time ago and to items of its own. */
async function plantLeftovers(lock, equipment) {
    const file = parseWorkflowFile(lock.path, lock.source);
    if ('error' in file)
        return;
    const scene = new Scene(earlierJob(lock, file), equipment);
    // A lock that cannot be played would have left nothing, and must not fail the push.
    await scene.attempt('play the lock', () => playEarlierRun(scene, file));
}
async function playEarlierRun(scene, file) {
    const settings = outputSettings(scene.job);
    const samples = await aimedAtOldItems(scene, file, settings);
    const aimed = Object.fromEntries(Object.entries(settings).map(([type, own]) => [
        type,
        HANDLERS[type]?.on || type === 'resolve_pull_request_review_thread'
            ? { ...own, target: '*', auto_create: true }
            : own,
    ]));
    const { requests, patches, assets } = await replaySamples(scene, samples, aimed);
    const { items } = await ingest(scene, requests, aimed);
    const { artifacts } = await processBuiltIn(scene, {
        items: items.filter(({ type }) => !TRACELESS.includes(type)),
        settings: aimed,
        files: { ...patches, ...assets },
        temporaryIds: {},
    });
    const sarif = artifacts[SARIF_ARTIFACT]?.[SARIF_FILE];
    if (sarif)
        await uploadSarif(scene, Buffer.from(fields_textOf(sarif)));
}
async function aimedAtOldItems(scene, file, settings) {
    const body = [...new Set(file.source.match(/e2e-marker:[\w.-]+/g))].join('\n') || 'From an earlier run.';
    const maker = { scene, apiFor: (repository) => scene.api(repository), body };
    const events = Object.keys(file.definition.on);
    const kind = ['issue', 'pull_request', 'discussion'].find((candidate) => events.some((event) => event.startsWith(candidate)));
    const samples = [];
    for (const sample of readSamples(scene.env)) {
        const item = { ...sample.arguments, type: sample.tool };
        const own = new Fields(settings[sample.tool]);
        if (isStaged(scene, own))
            continue;
        const actsOnNewItem = referencesIn({ ...item, body: '' }).length > 0;
        const preferred = kind ?? (own.flag('discussions') ? 'discussion' : undefined);
        const args = actsOnNewItem
            ? item
            : await scene.attempt('make an item', () => aimAtDecoy(maker, item, own, preferred));
        if (args)
            samples.push({ ...sample, arguments: args });
    }
    return samples;
}
/** One job with the steps of both `agent` and `safe_outputs`. */
function earlierJob(lock, file) {
    const { repository, path, source, serverUrl } = lock;
    const workflow = { stem: (0,workflow_paths/* stemOf */.Vc)(path), path, name: nameOf(file) };
    // Runs of today have eleven digits.
    const id = 1_000_000_000 + Number.parseInt(sha256(path).slice(0, 7), 16);
    const declared = Object.values(file.definition.on).flatMap((trigger) => Object.entries(trigger.inputs));
    const inputs = Object.fromEntries(declared.map(([name, input]) => [name, input.default ?? '1']));
    const run = {
        ...lock,
        id,
        attempt: 1,
        url: `${serverUrl}/${repository}/actions/runs/${id}`,
        workflow,
        eventName: 'workflow_dispatch',
        event: { inputs },
        actor: 'github-actions[bot]',
        ref: `refs/heads/${lock.branch}`,
        token: '',
    };
    const github = {
        repository,
        repository_owner: repository.split('/')[0],
        workflow: workflow.name,
        server_url: serverUrl,
        run_id: id,
        event: run.event,
    };
    const interpolate = (text) => interpolateInStep(text, { github, inputs });
    const steps = file.jobs
        .filter(({ key }) => key === 'agent' || key === 'safe_outputs')
        .flatMap((job) => job.steps.map((step) => Object.entries({ ...job.env, ...step.env })))
        .map((env) => ({
        name: '',
        with: {},
        env: Object.fromEntries(env.map(([name, text]) => [name, interpolate(text)])),
    }));
    const ignore = () => undefined;
    return {
        key: 'safe_outputs',
        workflow: workflow.stem,
        source,
        steps,
        writtenSteps: (key) => writtenSteps(file, key),
        needs: {},
        inputs: {},
        called: false,
        run,
        artifacts: { upload: ignore, download: ignore },
        interpolate,
        log: ignore,
        note: ignore,
        handledBy: ignore,
    };
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/faults/regression.ts

const regression_CRASH = "Cannot read properties of undefined (reading 'repository')";
/** Every handler that would write to GitHub crashes first, as after a bad commit to gh-aw. */
function withBrokenHandlers(processItems) {
    return async (scene, batch) => {
        const reports = batch.items.filter(({ type }) => REPORTS.has(type));
        const crashed = batch.items.filter(({ type }) => !REPORTS.has(type));
        const processed = await processItems(scene, { ...batch, items: reports });
        return { ...processed, failures: crashed.map(({ type }) => ({ type, error: regression_CRASH })) };
    };
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/support/pipe.ts
var pipe = __webpack_require__(31367);
;// CONCATENATED MODULE: ./src/offline/gh-aw/git-store.ts



const AUTHOR = 'github-actions[bot]';
const EMAIL = 'github-actions[bot]@users.noreply.github.com';
/**
 * Makes commits without a work tree. Every job shares one bare repository, so that a commit is
 * fetched once however many runs build on it.
 */
class GitStore {
    #options;
    #present = new Map();
    #directory;
    #indexes = 0;
    constructor(options) {
        this.#options = options;
    }
    /** Without a parent, the commit starts a history. */
    async commit(remote, parent, { message, patch, files = {} }) {
        const index = (0,external_node_path_.join)(await this.#ready(), `index-${++this.#indexes}`);
        const git = (args, input) => this.#git(args, { GIT_INDEX_FILE: index }, input);
        try {
            if (parent) {
                await this.#fetch(remote, parent);
                await git(['read-tree', parent.sha]);
            }
            if (patch)
                await git(['apply', '--cached', '--whitespace=nowarn'], patch);
            for (const [path, bytes] of Object.entries(files)) {
                const blob = await git(['hash-object', '-w', '--stdin'], Buffer.from(bytes));
                await git(['update-index', '--add', '--cacheinfo', `100644,${blob},${path}`]);
            }
            const tree = await git(['write-tree']);
            const sha = await git(['commit-tree', tree, ...(parent ? ['-p', parent.sha] : [])], message);
            this.#present.set(sha, Promise.resolve());
            return sha;
        }
        finally {
            await this.#options.clock.busy(() => (0,promises_.rm)(index, { force: true }));
        }
    }
    async push(remote, sha, branch) {
        await this.#git(['push', '-q', remote.url, `${sha}:refs/heads/${branch}`], signedIn(remote));
    }
    async #fetch(remote, { branch, sha }) {
        const refspec = `+refs/heads/${branch}:refs/fetched/${sha}`;
        const options = ['-q', '--no-tags', '--no-write-fetch-head', '--no-auto-gc'];
        const fetching = this.#present.get(sha) ??
            this.#git(['fetch', ...options, remote.url, refspec], signedIn(remote));
        this.#present.set(sha, fetching);
        try {
            await fetching;
        }
        catch (error) {
            this.#present.delete(sha);
            throw error;
        }
    }
    #ready() {
        const { clock, tempDirectory } = this.#options;
        return (this.#directory ??= clock.busy(async () => {
            const directory = await (0,promises_.mkdtemp)((0,external_node_path_.join)(tempDirectory, 'runner-git-'));
            await this.#run(directory, ['init', '-q', '--bare', '--template=']);
            return directory;
        }));
    }
    async #git(args, env, input) {
        return this.#run(await this.#ready(), args, env, input);
    }
    async #run(cwd, args, extra = {}, input) {
        const { clock } = this.#options;
        const date = `${Math.floor(clock.now() / 1000)} +0000`;
        // The user's own git settings and proxies have no place on a runner.
        const inherited = Object.entries(this.#options.env).filter(([name]) => /^(path|systemroot)$/i.test(name));
        const env = {
            ...Object.fromEntries(inherited),
            GIT_DIR: cwd,
            GIT_CONFIG_NOSYSTEM: '1',
            GIT_CONFIG_GLOBAL: (0,external_node_path_.join)(cwd, 'no-config'),
            GIT_TERMINAL_PROMPT: '0',
            GIT_AUTHOR_NAME: AUTHOR,
            GIT_AUTHOR_EMAIL: EMAIL,
            GIT_AUTHOR_DATE: date,
            GIT_COMMITTER_NAME: AUTHOR,
            GIT_COMMITTER_EMAIL: EMAIL,
            GIT_COMMITTER_DATE: date,
            ...extra,
        };
        const { exitCode, stdout, stderr } = await (0,pipe/* pipeThrough */.W)('git', args, { clock, cwd, env, input });
        if (exitCode !== 0)
            throw new Error(`git ${args[0] ?? ''} failed: ${stderr.trim()}`);
        return stdout.toString().trim();
    }
}
function signedIn({ token }) {
    const credentials = Buffer.from(`x-access-token:${token}`).toString('base64');
    return {
        GIT_CONFIG_COUNT: '1',
        GIT_CONFIG_KEY_0: 'http.extraHeader',
        GIT_CONFIG_VALUE_0: `Authorization: Basic ${credentials}`,
    };
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/jobs/activation.ts




async function activation(scene) {
    const { job } = scene;
    const reacting = scene.stepWith('GH_AW_REACTION');
    if (reacting)
        await react(scene, scene.home(reacting), scene.env.text('GH_AW_REACTION'));
    const validating = scene.step('validate-secret');
    const secrets = Object.keys(validating?.env ?? {}).filter((name) => validating?.name.includes(name));
    if (secrets.length > 0 && !secrets.some((name) => validating?.env[name])) {
        const reason = `The engine needs the secret ${secrets.join(' or ')}.`;
        return failed(scene, validating, [reason], { secret_verification_result: 'failed' });
    }
    const info = runInfo(scene);
    const outputs = {
        ...(await statusComment(scene)),
        label_command: await takeCommandLabel(scene),
        slash_command: job.needs.pre_activation?.outputs.matched_command ?? '',
        text: triggeringText(job) ?? '',
        engine_id: info.text('engine_id'),
        artifact_prefix: scene.artifactPrefix,
        daily_ai_credits_exceeded: 'false',
    };
    scene.upload('activation', { 'aw_info.json': JSON.stringify(info.values, null, 2) });
    return succeeded(outputs);
}
async function statusComment(scene) {
    const step = scene.step('add-comment');
    const routed = callerContext(scene.job);
    const comment = routed.has('status_comment_id')
        ? { id: routed.text('status_comment_id'), url: routed.text('status_comment_url') }
        : step && !scene.trigger?.relayed && (await postStatus(scene, scene.home(step)));
    if (!comment)
        return {};
    return {
        comment_id: comment.id,
        comment_url: comment.url,
        comment_repo: scene.job.run.repository,
    };
}
/** A label that works as a command comes off again, so that it can be given once more. */
async function takeCommandLabel(scene) {
    const { trigger, event } = scene;
    const name = event.child('label').text('name');
    const step = scene.stepWith('GH_AW_LABEL_NAMES');
    const isCommand = Fields.listFromJson(step?.env.GH_AW_LABEL_NAMES).includes(name);
    if (trigger && isCommand && step?.id !== 'get_trigger_label') {
        const api = scene.home(step);
        await scene.attempt('remove the label', () => trigger.kind === 'discussion'
            ? api.mutate('removeLabelsFromLabelable', {
                labelableId: event.child('discussion').text('node_id'),
                labelIds: [event.child('label').text('node_id')],
            })
            : api.rest.issues.removeLabel({ ...api.at, issue_number: trigger.number, name }));
    }
    return name;
}
function runInfo(scene) {
    const { env, job } = scene;
    const metadata = Fields.fromJson(/^# gh-aw-metadata: (.*)$/m.exec(job.source)?.[1]);
    return new Fields({
        engine_id: env.text('GH_AW_INFO_ENGINE_ID') || metadata.text('agent_id'),
        model: env.text('GH_AW_INFO_MODEL'),
        version: env.text('GH_AW_INFO_VERSION'),
        cli_version: metadata.text('compiler_version'),
        workflow_name: scene.workflowName,
        run_id: job.run.id,
        run_attempt: String(job.run.attempt),
        repository: job.run.repository,
        ref: job.run.ref,
        sha: job.run.sha,
        actor: job.run.actor,
        event_name: job.run.eventName,
        staged: env.text('GH_AW_INFO_STAGED') === 'true',
        created_at: new Date(scene.now()).toISOString(),
    });
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/jobs/reports.ts




const LABEL = 'agentic-workflows';
const WEEK_IN_HOURS = 7 * 24;
/** Jobs whose failure has a report of its own, or none. */
const CORE_JOBS = ['pre_activation', 'activation', 'agent', 'detection', 'safe_outputs'];
/** What the agent can say went wrong: how the issue's title ends, and the variable that turns it off. */
const COMPLAINTS = [
    ['report_incomplete', 'reported incomplete result', ''],
    ['missing_tool', 'is missing required tool', 'GH_AW_MISSING_TOOL_REPORT_AS_FAILURE'],
    ['missing_data', 'is missing required data', 'GH_AW_MISSING_DATA_REPORT_AS_FAILURE'],
];
async function commentOnNoop(scene, api, items) {
    const isOnlyNoop = items.every(({ type }) => type === 'noop');
    if (!isOnlyNoop || !scene.env.flag('GH_AW_NOOP_REPORT_AS_ISSUE'))
        return;
    const title = '[aw] No-Op Runs';
    const number = (await findOpen(api, (issue) => issue.title === title, LABEL)) ??
        (await openIssue(api, title, 'Each run that found nothing to do comments here.\n\n<!-- gh-aw-noop-runs -->'));
    const source = `> Generated from [${scene.workflowName}](${scene.job.run.url})`;
    await api.comment(number, paragraphs(`### ${scene.workflowName}`, new Fields(items[0]).text('message'), source));
}
async function reportFailure(scene, api, items) {
    if (!scene.step('handle_agent_failure') ||
        !scene.env.flag('GH_AW_FAILURE_REPORT_AS_ISSUE', true)) {
        return;
    }
    const problem = problemOf(scene, items);
    if (!problem)
        return;
    const title = `[aw] ${scene.workflowName} ${problem}`;
    const body = paragraphs(`[This run](${scene.job.run.url}) ${problem}.`, ...items.map((item) => new Fields(item).text('reason')), footer(scene, WEEK_IN_HOURS), marker('failure-issue', `true, workflow_id: ${scene.workflowId}`));
    const open = await findOpen(api, (issue) => issue.title === title, LABEL);
    await (open ? api.comment(open, body) : openIssue(api, title, body));
}
function problemOf({ job: { needs }, env }, items) {
    const outputs = new Fields(needs.safe_outputs?.outputs);
    const lostOutputs = outputs.number('code_push_failure_count') ?? 0;
    const lostDiscussions = outputs.number('create_discussion_error_count') ?? 0;
    if (needs.agent?.result === 'failure' || lostOutputs + lostDiscussions > 0)
        return 'failed';
    if (needs.agent?.result !== 'success')
        return undefined;
    if (items.length === 0)
        return 'produced no safe outputs';
    return COMPLAINTS.find(([type, , setting]) => items.some((item) => item.type === type) && env.flag(setting, true))?.[1];
}
async function reportFailedJobs(scene, api) {
    const jobs = Object.entries(scene.job.needs)
        .filter(([key, { result }]) => result === 'failure' && !CORE_JOBS.includes(key))
        .map(([key]) => `- \`${key}\``);
    if (jobs.length === 0 || !scene.env.flag('GH_AW_REPORT_FAILED_JOBS'))
        return;
    await openIssue(api, `[aw] Failed jobs: ${scene.workflowName}`, paragraphs(jobs.join('\n'), runMarker(scene)));
}
async function openIssue(api, title, body) {
    return (await api.rest.issues.create({ ...api.at, title, body, labels: [LABEL] })).data.number;
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/jobs/conclusion.ts








async function conclusion_conclusion(scene, reportNoop = commentOnNoop) {
    const { items } = readAgentOutput(scene);
    const api = scene.home(scene.step('handle_agent_failure'));
    const usage = scene.download('agent')[USAGE_FILE];
    scene.upload('usage', {
        'activity/summary.json': JSON.stringify(activitySummary(scene)),
        ...(usage && { [USAGE_FILE]: usage }),
    });
    const noop = items.find(({ type }) => type === 'noop');
    if (noop)
        await scene.attempt('report the no-op', () => reportNoop(scene, api, items));
    await scene.attempt('report the failure', () => reportFailure(scene, api, items));
    await scene.attempt('report the failed jobs', () => reportFailedJobs(scene, api));
    const statusId = scene.job.needs.activation?.outputs.comment_id;
    if (statusId)
        await updateStatus(scene, api, statusId, finalStatus(scene));
    return succeeded({ noop_message: new Fields(noop).text('message') });
}
function activitySummary(scene) {
    const manifest = decode(scene.download('safe-outputs-items')['safe-output-items.jsonl']);
    const types = manifest
        .split('\n')
        .filter(Boolean)
        .map((line) => Fields.fromJson(line).text('type'));
    const counts = types.map((type) => [
        type,
        types.filter((other) => other === type).length,
    ]);
    return {
        schema: 'usage-activity-summary/v1',
        safe_outputs: { total_items: types.length, items_by_type: Object.fromEntries(counts) },
    };
}
function finalStatus(scene) {
    const { agent, safe_outputs } = scene.job.needs;
    return agent?.result === 'success' && safe_outputs?.result !== 'failure'
        ? message(scene, 'runSuccess', '[{workflow_name}]({run_url}) has finished.')
        : message(scene, 'runFailure', '[{workflow_name}]({run_url}) {status}.', { status: 'failed' });
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/jobs/custom-steps.ts
/** A lock does not mark the steps that its author wrote, but gh-aw's own give themselves away. */
const OWN_SCRIPT = /RUNNER_TEMP|runner\.temp|GH_AW_|gh-aw\/(?:actions|safeoutputs|usage|agent_output|sandbox|threat|cache-memory|mcp)|^npm install /;
const OWN_NAME = /^(Configure Git credentials|Clear partial clone|Generate Safe Outputs|Install GitHub)|detection/;
const OWN_ACTION = /^(?:actions\/(?:checkout|cache|setup-node|(?:up|down)load-artifact)|github\/(?:gh-aw|codeql-action)|\.\/actions\/setup)/;
function noteCustomSteps(job) {
    if (!['pre_activation', 'agent'].includes(job.key))
        return;
    const names = job.steps.filter(isCustom).map(({ name }) => `"${name}"`);
    if (names.length > 0) {
        job.note(`These steps of "${job.key}" were not executed: ${names.join(', ')}.`);
    }
}
function isCustom({ name, run, uses = '', with: inputs }) {
    if (OWN_NAME.test(name))
        return false;
    const script = run ?? inputs.script;
    if (script !== undefined)
        return !OWN_SCRIPT.test(script);
    return uses !== '' && !uses.startsWith('actions/github-script') && !OWN_ACTION.test(uses);
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/jobs/pre-activation.ts





/** Events that nobody in particular causes. */
const UNATTENDED_EVENTS = ['schedule', 'merge_group'];
/** By the variable that the gate's step is given. */
const GATES = {
    GH_AW_COMMANDS(scene) {
        const isCommand = triggeringText(scene.job) !== undefined && scene.job.run.event.action !== 'labeled';
        return isCommand && !matchedCommand(scene) && 'the text does not start with the command';
    },
    async GH_AW_REQUIRED_ROLES(scene, env) {
        const actor = actorOf(scene);
        const admitted = UNATTENDED_EVENTS.includes(scene.job.run.eventName) ||
            isAmongBots(actor, env.list('GH_AW_ALLOWED_BOTS')) ||
            (await pre_activation_hasRole(scene, actor, env.list('GH_AW_REQUIRED_ROLES')));
        return !admitted && `${actor} has none of the required roles`;
    },
    async GH_AW_SKIP_ROLES(scene, env) {
        const actor = actorOf(scene);
        return ((await pre_activation_hasRole(scene, actor, env.list('GH_AW_SKIP_ROLES'))) && `${actor} has a skipped role`);
    },
    GH_AW_SKIP_BOTS(scene, env) {
        return (isAmongBots(actorOf(scene), env.list('GH_AW_SKIP_BOTS')) && `${actorOf(scene)} is skipped`);
    },
    GH_AW_STOP_TIME(scene, env) {
        const time = env.text('GH_AW_STOP_TIME');
        const stop = Date.parse(time.replace(/^(\S+) ([\d:]+)$/, '$1T$2Z'));
        return scene.now() >= stop && `the workflow stopped at ${time}`;
    },
    async GH_AW_SKIP_QUERY(scene, env) {
        const api = scene.home();
        const scope = env.text('GH_AW_SKIP_SCOPE') === 'none' ? '' : ` repo:${api.name}`;
        const q = env.text('GH_AW_SKIP_QUERY') + scope;
        const { data } = await api.octokit.request('GET /search/issues', { q, per_page: 1 });
        const least = env.number('GH_AW_SKIP_MIN_MATCHES');
        const skip = least === undefined
            ? data.total_count >= (env.number('GH_AW_SKIP_MAX_MATCHES') ?? 1)
            : data.total_count < least;
        return skip && `${data.total_count} items match "${q}"`;
    },
};
/** A refusal leaves the job green: only its output keeps the others from running. */
async function preActivation(scene) {
    for (const step of scene.job.steps) {
        for (const [variable, gate] of Object.entries(GATES)) {
            const refusal = variable in step.env && (await gate(scene, new Fields(step.env)));
            if (refusal) {
                scene.job.log(`##[warning]Not activated: ${refusal}.`);
                return succeeded({ activated: 'false', matched_command: '' });
            }
        }
    }
    return succeeded({ activated: 'true', matched_command: matchedCommand(scene) });
}
function matchedCommand({ job, env }) {
    const command = commandIn(triggeringText(job) ?? '') ?? callerContext(job).text('command_name');
    return command && matchesName(command, Fields.listFromJson(env.get('GH_AW_COMMANDS')))
        ? command
        : '';
}
/** The router dispatches as a bot, and names the person for whom it does. */
function actorOf({ job }) {
    const context = callerContext(job);
    const isRouted = job.run.actor === 'github-actions[bot]' &&
        (context.text('command_name') || context.text('trigger_label'));
    return isRouted ? context.text('actor') : job.run.actor;
}
function isAmongBots(actor, bots) {
    const bare = (login) => login.replace(/\[bot\]$/, '');
    return bots.map(bare).includes(bare(actor));
}
async function pre_activation_hasRole(scene, username, roles) {
    const api = scene.home();
    const level = await unlessMissing(api.rest.repos.getCollaboratorPermissionLevel({ ...api.at, username }));
    const held = [level?.data.permission, level?.data.role_name];
    return roles.some((role) => held.includes(role === 'maintainer' ? 'maintain' : role));
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/jobs/router.ts







/** The one workflow that listens for every centralised command, and dispatches its owner. */
async function router(scene) {
    const { job, trigger } = scene;
    const isLabel = job.run.event.action === 'labeled';
    const command = isLabel ? '' : (commandIn(triggeringText(job) ?? '') ?? '');
    const event = job.run.eventName === 'issue_comment' && trigger?.kind === 'pull_request'
        ? 'pull_request_comment'
        : job.run.eventName;
    const routes = (isLabel ? labelRoutes(scene) : commandRoutes(scene, command)).filter((route) => route.list('events').includes(event));
    if (!trigger || routes.length === 0)
        return succeeded();
    const api = scene.home();
    const pull = trigger.kind === 'pull_request' ? await api.pull(trigger.number) : undefined;
    if (pull?.state === 'closed')
        return succeeded();
    await react(scene, api, routes.map((route) => route.text('ai_reaction')).find(Boolean) ?? '');
    const status = routes.some((route) => route.flag('status_comment')) && (await postStatus(scene, api));
    const context = JSON.stringify({
        ...contextForCallee(job, scene.now()),
        command_name: command,
        ...(status && { status_comment_id: status.id, status_comment_url: status.url }),
    });
    const ref = pull ? `refs/heads/${pull.head.ref}` : job.run.ref;
    for (const route of routes) {
        const file = `${route.text('workflow')}.lock.yml`;
        try {
            await dispatch_dispatchWorkflow(api, file, ref, { aw_context: context });
        }
        catch (error) {
            if (!(0,errors/* messageOf */.bD)(error).includes('disabled'))
                throw error;
            job.log(`${file} is disabled, so it was not dispatched.`);
        }
    }
    return succeeded();
}
function labelRoutes({ env, event }) {
    const label = event.child('label').text('name');
    return Fields.fromJson(env.get('GH_AW_LABEL_ROUTING')).children(label);
}
/** `*` catches only the commands that nothing else does. */
function commandRoutes({ env }, command) {
    if (!command)
        return [];
    const routing = Fields.fromJson(env.get('GH_AW_SLASH_ROUTING'));
    const names = Object.keys(routing.values).filter((name) => name !== '*' && matchesName(command, [name]));
    return (names.length > 0 ? names : ['*']).flatMap((name) => routing.children(name));
}

;// CONCATENATED MODULE: ./src/offline/gh-aw/index.ts

















/** Plays gh-aw's part in the jobs of a lock. Any other job succeeds without being executed. */
function createJobPlayer(options) {
    const { clock } = options;
    const git = new GitStore(options);
    return (job) => clock.busy(async () => {
        const script = /gh-aw-metadata:|GH_AW_/.test(job.source) && scriptsFor(job, options).get(job.key);
        if (!script) {
            job.note(`The job "${job.key}" was not executed: it succeeded with no outputs.`);
            return succeeded();
        }
        noteCustomSteps(job);
        const scene = new Scene(job, { clock, git });
        try {
            return await script(scene);
        }
        catch (error) {
            return failed(scene, scene.stepWith('GH_AW_SAMPLES') ?? job.steps.at(-1), [
                (0,errors/* messageOf */.bD)(error),
            ]);
        }
    });
}
/** For the `leftovers` fault: to be told of each lock that reaches a default branch. */
function createLeftoverPlanter(options) {
    const { clock, faults, botToken } = options;
    const equipment = { clock, git: new GitStore(options), impersonate: botToken };
    const planted = new Set();
    return async (lock) => {
        const key = `${lock.repository}/${lock.path}`;
        const stem = /([^/]+)\.lock\.yml$/.exec(lock.path)?.[1];
        if (!stem || !faults.has('leftovers', stem) || !lock.source.includes('GH_AW_SAMPLES'))
            return;
        if (planted.has(key))
            return;
        planted.add(key);
        await clock.busy(() => plantLeftovers(lock, equipment));
    };
}
/** By the job's key. */
function scriptsFor(job, options) {
    const fault = effectFaultOf(options.faults, job);
    const handlers = options.processItems ?? processBuiltIn;
    const processItems = withEffectFault(fault, options.isBroken?.(job.source, job.workflow) ? withBrokenHandlers(handlers) : handlers, (repository) => new RepositoryApi(job.run.apiUrl, repository, options.botToken(repository)));
    return new Map(Object.entries({
        route: router,
        pre_activation: preActivation,
        activation: activation,
        agent: (scene) => agent(scene, options.ingest ?? ingest, options.faults),
        detection: () => succeeded({ detection_success: 'true', detection_conclusion: 'success' }),
        safe_outputs: (scene) => safeOutputs(scene, processItems),
        upload_assets: (scene) => uploadAssets(scene, processItems),
        async upload_code_scanning_sarif(scene) {
            if (fault !== 'no-effects')
                await uploadSarif(scene);
            if (fault === 'double-effects')
                await uploadSarif(scene);
            return succeeded();
        },
        conclusion: (scene) => conclusion_conclusion(scene, options.reportNoop),
    }));
}

// EXTERNAL MODULE: ./src/offline/runtime/folder.ts
var runtime_folder = __webpack_require__(56638);
;// CONCATENATED MODULE: ./src/offline/runtime/fallback.ts




/**
 * Gives the runtime the types that it has, and the built-in handlers the rest. Each side gets all
 * its items at once, unless one needs a temporary id that the other side has yet to define.
 */
function withFallback(types, real) {
    const isReal = ({ type }) => types.has(type);
    return async (scene, batch) => {
        const total = nothingProcessed(batch);
        for (let pending = batch.items; pending.length > 0;) {
            const items = nextTurn(pending, isReal);
            const turn = { ...batch, items, temporaryIds: total.temporaryIds };
            const processed = await (items.some(isReal)
                ? real(scene, { ...turn, items: items.map((item) => resolved(scene, turn, item)) })
                : processBuiltIn(scene, turn));
            total.manifest.push(...processed.manifest);
            total.failures.push(...processed.failures);
            total.temporaryIds = processed.temporaryIds;
            total.outputs = { ...processed.outputs, ...total.outputs };
            total.artifacts = { ...processed.artifacts, ...total.artifacts };
            pending = pending.filter((item) => !items.includes(item));
        }
        return total;
    };
}
function nextTurn(pending, isReal) {
    const sides = [pending.filter(isReal), pending.filter((item) => !isReal(item))];
    // In a cycle nothing is ready, and one side goes with its references unresolved.
    const turns = [...sides.map((side) => readyAmong(side, pending)), ...sides];
    return turns.find((turn) => turn.length > 0) ?? [];
}
/** Those that wait for no pending item outside them, directly or through one another. */
function readyAmong(side, pending) {
    const undefinedIds = pending
        .filter((item) => !side.includes(item))
        .map((item) => temporaryIdOf(item.temporary_id));
    const ready = side.filter((item) => !referencesIn(item).some((id) => undefinedIds.includes(id)));
    return ready.length === side.length ? side : readyAmong(ready, pending);
}
/** The runtime cannot be told of ids that it did not define, so it gets what they stand for. */
function resolved(scene, { settings, temporaryIds }, item) {
    const { type, temporary_id, ...args } = item;
    const from = new Fields(item).text('repo') ||
        new Fields(settings[type]).text('target_repo') ||
        scene.job.run.repository;
    return { ...item, ...new Fields(substitute(args, temporaryIds, from)).values };
}
function substitute(value, ids, from) {
    if (typeof value === 'string') {
        return ids[temporaryIdOf(value) ?? '']?.number ?? resolveText(value, ids, from);
    }
    if (typeof value !== 'object' || !value || Array.isArray(value))
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, substitute(inner, ids, from)]));
}

// EXTERNAL MODULE: ./src/support/exec.ts
var exec = __webpack_require__(46894);
// EXTERNAL MODULE: ./src/offline/runtime/protocol.ts
var protocol = __webpack_require__(96926);
;// CONCATENATED MODULE: ./src/offline/runtime/variables.ts


/** Any other, such as a proxy, is the workflow's own, and could open a way out of the rehearsal. */
const FOR_SCRIPTS = /^(GH_AW_\w+|GITHUB_TOKEN|DEFAULT_BRANCH)$/;
/** What the lock sets for a step. One that is empty would have come from a step not executed. */
function lockVariables(scene, step, scratch) {
    const given = Object.entries(step?.env ?? scene.env.values)
        .filter(([name, value]) => FOR_SCRIPTS.test(name) && value !== '')
        .map(([name, value]) => {
        const text = fields_textOf(value);
        return [
            name,
            text.startsWith(protocol/* FIXED_FOLDER */.E) ? scratch + text.slice(protocol/* FIXED_FOLDER */.E.length) : text,
        ];
    });
    return {
        GH_AW_WORKFLOW_ID: scene.workflowId,
        GH_AW_WORKFLOW_NAME: scene.workflowName,
        ...Object.fromEntries(given),
    };
}
/** What a runner sets for every step. */
function runnerVariables(scene) {
    const { job } = scene;
    const { run } = job;
    const pull = new Fields(run.eventName.startsWith('pull_request') && run.event.pull_request);
    const date = `${Math.floor(scene.now() / 1000)} +0000`;
    return {
        CI: 'true',
        GITHUB_ACTIONS: 'true',
        GITHUB_ACTOR: run.actor,
        GITHUB_BASE_REF: pull.child('base').text('ref'),
        GITHUB_EVENT_NAME: run.eventName,
        GITHUB_GRAPHQL_URL: run.graphqlUrl,
        GITHUB_HEAD_REF: pull.child('head').text('ref'),
        GITHUB_JOB: job.key,
        GITHUB_REF: run.ref,
        GITHUB_REF_NAME: run.ref.replace(/^refs\/\w+\//, ''),
        GITHUB_REPOSITORY: run.repository,
        GITHUB_RUN_ATTEMPT: String(run.attempt),
        GITHUB_RUN_ID: String(run.id),
        GITHUB_RUN_NUMBER: job.interpolate('${{ github.run_number }}'),
        GITHUB_SERVER_URL: run.serverUrl,
        GITHUB_SHA: run.sha,
        GITHUB_WORKFLOW: run.workflow.name,
        GITHUB_WORKFLOW_REF: `${run.repository}/${run.workflow.path}@${run.ref}`,
        GIT_AUTHOR_DATE: date,
        GIT_COMMITTER_DATE: date,
    };
}

;// CONCATENATED MODULE: ./src/offline/runtime/machine.ts




/** Gives `work` a machine as clean as a hosted runner, and keeps nothing of it. */
function onMachine({ folder, runners }, scene, work) {
    return runners.lend(async (runner) => {
        const machine = new Machine(folder, runner, scene);
        try {
            return await work(machine);
        }
        finally {
            machine.wipe();
        }
    });
}
/** The files and the process that one job's scripts run with. */
class Machine {
    /** In place of `/tmp/gh-aw`. */
    scratch;
    workspace;
    /** `RUNNER_TEMP` */
    temp;
    #root;
    #runtime;
    #runner;
    #scene;
    constructor(runtime, runner, scene) {
        this.#runtime = runtime;
        this.#runner = runner;
        this.#scene = scene;
        this.#root = (0,external_node_path_.join)(runner.folder, 'job');
        this.scratch = (0,external_node_path_.join)(this.#root, 'gh-aw');
        this.workspace = (0,external_node_path_.join)(this.#root, 'workspace');
        this.temp = (0,external_node_path_.join)(this.#root, 'temp');
        for (const folder of [this.scratch, this.workspace, (0,external_node_path_.join)(this.temp, 'gh-aw')]) {
            (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
        }
        (0,external_node_fs_.symlinkSync)(runtime.templates, (0,external_node_path_.join)(this.temp, 'gh-aw/prompts'), 'junction');
    }
    /** Returns the path. */
    write(path, content) {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
        (0,external_node_fs_.writeFileSync)(path, content);
        return path;
    }
    /** Empty if there is no such file. */
    read(path) {
        return (0,external_node_fs_.existsSync)(path) ? (0,external_node_fs_.readFileSync)(path, 'utf8') : '';
    }
    /** Leaves the token in the remote's address, as gh-aw's step "Configure Git credentials" does. */
    async checkOut({ name, token }, path) {
        const { job, equipment } = this.#scene;
        const remote = new URL(`${job.run.serverUrl}/${name}.git`);
        Object.assign(remote, { username: 'x-access-token', password: token });
        const { env } = this.#runner;
        const { exitCode, stderr } = await (0,exec/* exec */.m)((0,external_node_path_.join)(env.PATH ?? '', 'git'), ['clone', '--quiet', '--template=', '--', remote.href, path], { clock: equipment.clock, cwd: this.workspace, env });
        if (exitCode !== 0)
            throw new Error(`Could not check out ${name}: ${stderr.trim()}`);
    }
    async run({ script, step, token, env }) {
        const scene = this.#scene;
        const { scratch, workspace, temp } = this;
        const { log, ...result } = await this.#runner.run({
            script,
            token,
            scratch,
            directory: this.#runtime.directory,
            cwd: workspace,
            now: scene.now(),
            env: {
                ...lockVariables(scene, step, scratch),
                ...env,
                ...runnerVariables(scene),
                GITHUB_EVENT_PATH: this.write((0,external_node_path_.join)(temp, 'event.json'), JSON.stringify(scene.job.run.event)),
                GITHUB_STEP_SUMMARY: this.write((0,external_node_path_.join)(temp, 'summary.md'), ''),
                GITHUB_WORKSPACE: workspace,
                RUNNER_TEMP: temp,
                ...this.#runner.env,
            },
        });
        for (const line of log.flatMap(asLogged))
            scene.job.log(line);
        return result;
    }
    wipe() {
        (0,external_node_fs_.rmSync)(this.#root, { recursive: true, force: true, maxRetries: 3 });
    }
}
/** What a runner makes of a line: annotations are shown, and other workflow commands are not. */
function asLogged(line) {
    const [, command, text = ''] = /^::([\w-]+)(?: .*?)?::(.*)$/.exec(line) ?? [];
    if (!command)
        return [line];
    if (!['error', 'warning', 'notice'].includes(command))
        return [];
    return [`##[${command}]${text.replace(/%(0A|0D|25)/g, decodeURIComponent)}`];
}

;// CONCATENATED MODULE: ./src/offline/runtime/handlers.ts











const manifestLine = schemas/* looseObject */._H3({ type: schemas/* string */.YjP() });
const placed = schemas/* object */.Ikc({ repo: schemas/* string */.YjP(), number: coerce/* number */.ai() });
/** Has gh-aw's own handlers carry out a batch, all of whose types they know. */
function processWith(runtime) {
    return async (scene, batch) => {
        for (const { type } of batch.items)
            scene.job.handledBy(type, 'runtime');
        try {
            return await onMachine(runtime, scene, (machine) => batch.items.some(({ type }) => type === 'upload_asset')
                ? pushAssets(machine, scene, batch)
                : runHandlers(machine, scene, batch, runtime.folder.entry));
        }
        catch (error) {
            return { ...nothingProcessed(batch), failures: failuresIn([(0,errors/* messageOf */.bD)(error)], batch) };
        }
    };
}
/** As downloading the agent's artifact would. Returns the path of `agent_output.json`. */
function layOutItems(machine, items) {
    const local = items.map((item) => {
        const patch = patchFileOf(new Fields(item));
        return patch ? { ...item, patch_path: (0,external_node_path_.join)(machine.scratch, patch) } : item;
    });
    const json = JSON.stringify({ items: local, errors: [] });
    return machine.write((0,external_node_path_.join)(machine.scratch, 'agent_output.json'), json);
}
async function runHandlers(machine, scene, batch, script) {
    const { scratch, workspace } = machine;
    const home = scene.job.run.repository;
    layOutFiles(machine, scratch, batch);
    const pushes = batch.items.filter(({ type }) => CODE_PUSHES.has(type));
    const remotes = destinations(scene, { ...batch, items: pushes });
    if (pushes.length > 0)
        await machine.checkOut(remotes.get(home) ?? scene.api(home), '.');
    for (const [name, api] of remotes) {
        if (name !== home)
            await machine.checkOut(api, name);
    }
    const elsewhere = [...destinations(scene, batch).keys()].find((name) => name !== home);
    const { token } = scene.api(elsewhere ?? home);
    const gitToken = scene.env.text('GITHUB_TOKEN') || ([...remotes.values()][0]?.token ?? token);
    const { outputs, errors } = await machine.run({
        script,
        step: scene.step('process_safe_outputs'),
        token,
        env: {
            GH_AW_AGENT_OUTPUT: layOutItems(machine, batch.items),
            GH_AW_COMMENT_ID: scene.job.needs.activation?.outputs.comment_id ?? '',
            GH_AW_SAFE_OUTPUTS_HANDLER_CONFIG: JSON.stringify(batch.settings),
            ...(pushes.length > 0 && { GITHUB_TOKEN: gitToken }),
        },
    });
    const lines = machine.read((0,external_node_path_.join)(scratch, 'safe-output-items.jsonl')).split('\n').filter(Boolean);
    const ids = Object.entries(Fields.fromJson(outputs.temporary_id_map).values).flatMap(([id, value]) => {
        const { data } = placed.safeParse(value);
        return data ? [[id, data]] : [];
    });
    const sarif = outputs.sarif_file && machine.read((0,external_node_path_.resolve)(workspace, outputs.sarif_file));
    return {
        manifest: lines.map((line) => manifestLine.parse(JSON.parse(line))),
        failures: failuresIn(errors, batch),
        temporaryIds: { ...batch.temporaryIds, ...Object.fromEntries(ids) },
        outputs,
        artifacts: sarif ? { [SARIF_ARTIFACT]: { [SARIF_FILE]: sarif } } : {},
    };
}
async function pushAssets(machine, scene, batch) {
    const folder = (0,external_node_path_.join)(machine.scratch, 'safeoutputs/assets');
    const api = scene.api(scene.job.run.repository);
    layOutFiles(machine, folder, batch);
    await machine.checkOut(api, '.');
    const { outputs, errors } = await machine.run({
        script: runtime_folder/* SCRIPTS */.d.assets,
        step: scene.step('upload_assets'),
        token: api.token,
        env: {
            GH_AW_AGENT_OUTPUT: layOutItems(machine, batch.items),
            GH_AW_ASSETS_DIR: folder,
            GH_AW_ASSETS_BRANCH: scene.env.text('GH_AW_ASSETS_BRANCH') ||
                new Fields(batch.settings.upload_asset).text('branch'),
        },
    });
    const manifest = batch.items.slice(0, Number(outputs.upload_count)).map(({ type }) => ({ type }));
    return { ...nothingProcessed(batch), manifest, outputs, failures: failuresIn(errors, batch) };
}
function layOutFiles(machine, folder, { files }) {
    for (const [name, bytes] of Object.entries(files)) {
        machine.write((0,external_node_path_.join)(folder, (0,external_node_path_.basename)(name)), bytes);
    }
}
/** The repositories that the items go to, each with the token that the lock has for it. */
function destinations(scene, { items, settings }) {
    const found = new Map();
    for (const item of items) {
        const own = new Fields(settings[item.type]);
        try {
            const name = targets_repositoryFor(scene, new Fields(item), own);
            found.set(name, scene.api(name, own.text('github_token')));
        }
        catch {
            // Refusing a repository is the handler's business.
        }
    }
    return found;
}
/** The manager lists what failed, by type. Any other error is held against the whole batch. */
function failuresIn(errors, { items }) {
    const types = [...new Set(items.map(({ type }) => type))];
    return errors.flatMap((error) => {
        const listed = error
            .split(/^ {2}- (?=\w+: )/m)
            .map((entry) => entry.trim().split(/: (.*)/s))
            .map(([type = '', reason = '']) => ({ type, error: reason.replace(/\s*\n\s*/g, ' ') }))
            .filter(({ type }) => types.includes(type));
        return listed.length > 0 ? listed : types.map((type) => ({ type, error }));
    });
}

// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
;// CONCATENATED MODULE: ./src/offline/runtime/validation.ts



/** The built-in rules in the form of gh-aw's `validation.json`, for a lock that brings none. */
function deriveValidation(types) {
    return Object.fromEntries(Object.entries(ITEM_RULES)
        .filter(([type]) => types.includes(type))
        .map(([type, rule]) => [type, describeType(rule)]));
}
function describeType({ max, fields, oneOf = [] }) {
    const shape = schemas/* object */.Ikc(fields((limit) => schemas/* string */.YjP().max(limit)));
    // A text's limit is on its way in, and its least length on its way out.
    const [input, output] = [json_schema_processors/* toJSONSchema */.bl(shape, { io: 'input' }), json_schema_processors/* toJSONSchema */.bl(shape)];
    const described = Object.entries(output.properties ?? {}).map(([name, schema]) => {
        const both = { ...new Fields(schema).values, ...new Fields(input.properties?.[name]).values };
        return [
            name,
            describeField(new Fields(both), output.required?.includes(name) ?? false),
        ];
    });
    return {
        defaultMax: Math.min(max, Number.MAX_SAFE_INTEGER),
        fields: Object.fromEntries(described),
        customValidation: oneOf.length > 0 ? `requiresOneOf:${oneOf.join()}` : undefined,
    };
}
function describeField(schema, required) {
    const { type, minLength, maxLength, pattern } = schema.values;
    if (type === 'integer') {
        return required ? { required, positiveInteger: true } : { optionalPositiveInteger: true };
    }
    if (type === 'array') {
        const itemMaxLength = schema.child('items').number('maxLength');
        const texts = itemMaxLength && { itemType: 'string', itemSanitize: true, itemMaxLength };
        return { required, type, ...texts };
    }
    if (type !== 'string')
        return { required, issueOrPRNumber: true };
    const sanitize = maxLength !== undefined;
    return { required, type, sanitize, minLength, maxLength, pattern, enum: schema.get('enum') };
}

;// CONCATENATED MODULE: ./src/offline/runtime/ingestion.ts






/** Lets gh-aw's own step "Ingest agent output" validate and sanitise what the agent asked for. */
function ingestWith(runtime) {
    return (scene, requests, settings) => onMachine(runtime, scene, async (machine) => {
        const write = (name, content) => machine.write((0,external_node_path_.join)(machine.temp, 'gh-aw/safeoutputs', name), content);
        const config = fileInLock(scene, 'config.json', 'GH_AW_SAFE_OUTPUTS_CONFIG');
        const validation = fileInLock(scene, 'validation.json', 'GH_AW_VALIDATION_JSON');
        const derived = { ...deriveValidation(Object.keys(settings)), mentions: settings.mentions };
        const step = scene.step('collect_output');
        const { errors } = await machine.run({
            script: runtime_folder/* SCRIPTS */.d.ingestion,
            step,
            token: scene.home(step).token,
            env: {
                GH_AW_SAFE_OUTPUTS: write('outputs.jsonl', jsonLines(requests)),
                GH_AW_SAFE_OUTPUTS_CONFIG_PATH: write('config.json', config ?? JSON.stringify(settings)),
                GH_AW_VALIDATION_CONFIG_PATH: write('validation.json', validation ?? JSON.stringify(derived)),
            },
        });
        if (errors.length > 0)
            throw new Error(errors.join(' '));
        const json = machine.read((0,external_node_path_.join)(machine.scratch, 'agent_output.json'));
        if (!json)
            throw new Error(`${runtime_folder/* SCRIPTS */.d.ingestion} wrote no agent_output.json.`);
        return parseAgentOutput(json);
    });
}
/** A full lock writes these files from a variable or from a here-document, by its version. */
function fileInLock({ job, env }, name, variable) {
    if (env.has(variable))
        return env.text(variable);
    const document = /^cat > \S*\/safeoutputs\/([\w.]+)"? << '?(\w+)'?\n([^]*?)\n\2$/gm;
    return job.steps
        .flatMap(({ run = '' }) => [...run.matchAll(document)])
        .find(([, file]) => file === name)?.[3];
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
;// CONCATENATED MODULE: ./src/offline/runtime/runner.ts





/** A child process that runs gh-aw's scripts, one step at a time. */
class Runner {
    folder;
    env;
    #patience;
    #log;
    #child;
    /** Says how it ended. */
    #ended;
    #isAlive = true;
    constructor({ host: [program = '', ...args], folder, env, patience }) {
        this.folder = folder;
        this.env = env;
        this.#patience = patience;
        // Unlike a pipe, a file is complete by the time that the reply comes.
        this.#log = (0,external_node_path_.join)(folder, 'output.log');
        const output = (0,external_node_fs_.openSync)(this.#log, 'a');
        this.#child = (0,external_node_child_process_.spawn)(program, args, {
            cwd: folder,
            env,
            stdio: ['ignore', output, output, 'ipc'],
        });
        (0,external_node_fs_.closeSync)(output);
        this.#ended = new Promise((resolve) => {
            this.#child.on('error', ({ message }) => resolve(`could not be run (${message})`));
            this.#child.on('exit', (code, signal) => resolve(`ended with ${signal ?? `code ${String(code)}`}`));
        }).finally(() => (this.#isAlive = false));
    }
    get isAlive() {
        return this.#isAlive;
    }
    /** A child that crashes or hangs fails the step. */
    async run(request) {
        const waiting = new AbortController();
        const outcome = await new Promise((resolve) => {
            const limit = `did not finish within ${this.#patience / clock/* SECOND */.Z2} s, and was stopped`;
            const timer = setTimeout(resolve, this.#patience, limit);
            waiting.signal.addEventListener('abort', () => clearTimeout(timer));
            (0,external_node_events_.once)(this.#child, 'message', waiting).then(([reply]) => resolve(reply), ignore);
            void this.#ended.then(resolve);
            // If this fails, the child has ended.
            if (this.#child.connected)
                this.#child.send(request, ignore);
        });
        waiting.abort();
        if (typeof outcome !== 'string')
            return { ...outcome, log: this.#takeLog() };
        await this.stop();
        const log = this.#takeLog();
        const clue = log.findLast((line) => /^\w*Error\b/.test(line)) ?? log.at(-1);
        const reason = `The process that ran ${request.script} ${outcome}.`;
        return { outputs: {}, errors: [clue ? `${reason} It said: ${clue}` : reason], log };
    }
    async stop() {
        this.#child.kill('SIGKILL');
        await this.#ended;
    }
    #takeLog() {
        const text = (0,external_node_fs_.readFileSync)(this.#log, 'utf8');
        (0,external_node_fs_.truncateSync)(this.#log);
        return text.split(/\r?\n/).filter(Boolean);
    }
}
function ignore() {
    // The child's end is reported in its place.
}

;// CONCATENATED MODULE: ./src/offline/runtime/runners.ts





/** Lends each job a runner of its own. They are used again, since starting one costs more than a job. */
class Runners {
    #options;
    #all = [];
    #lent = new Set();
    #gitPrograms;
    #isClosed = false;
    constructor(options) {
        this.#options = options;
    }
    async lend(work) {
        const path = await (this.#gitPrograms ??= this.#findGitPrograms());
        if (this.#isClosed)
            throw new Error('The offline GitHub is closing.');
        const runner = this.#all.find((one) => one.isAlive && !this.#lent.has(one)) ?? this.#start(path);
        this.#lent.add(runner);
        try {
            return await work(runner);
        }
        finally {
            this.#lent.delete(runner);
        }
    }
    async close() {
        this.#isClosed = true;
        await this.#options.clock.busy(() => Promise.all(this.#all.map((runner) => runner.stop())));
    }
    #start(path) {
        const { host, tempDirectory, origin, patience = 2 * clock/* MINUTE */.pY } = this.#options;
        const folder = (0,external_node_fs_.realpathSync)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(tempDirectory, 'runner-')));
        const gitConfigFile = (0,external_node_path_.join)(folder, 'gitconfig');
        (0,external_node_fs_.writeFileSync)(gitConfigFile, gitConfig(origin));
        const system = Object.entries(this.#options.env).filter(([name]) => /^systemroot$/i.test(name));
        const env = {
            ...Object.fromEntries(system),
            // Git is the only program to be found. `gh`, for one, would turn to github.com.
            PATH: path,
            HOME: folder,
            TMPDIR: folder,
            GITHUB_API_URL: origin,
            GIT_ALLOW_PROTOCOL: 'http:file',
            GIT_CEILING_DIRECTORIES: folder,
            GIT_CONFIG_GLOBAL: gitConfigFile,
            GIT_CONFIG_NOSYSTEM: '1',
            GIT_TERMINAL_PROMPT: '0',
        };
        const runner = new Runner({ host, folder, env, patience });
        this.#all.push(runner);
        return runner;
    }
    async #findGitPrograms() {
        const { clock, env, tempDirectory: cwd } = this.#options;
        const { exitCode, stdout, stderr } = await (0,exec/* exec */.m)('git', ['--exec-path'], { clock, cwd, env });
        if (exitCode !== 0)
            throw new Error(`git --exec-path failed: ${stderr.trim()}`);
        return stdout.trim();
    }
}
/** Whichever host a remote names, git connects to the world and to nothing else. */
function gitConfig(origin) {
    return `[http]
  proxy = ${origin}
[url "http://"]
  insteadOf = https://
[user]
  name = github-actions[bot]
  email = github-actions[bot]@users.noreply.github.com
[am]
  keepcr = true
[maintenance]
  auto = false
`;
}

;// CONCATENATED MODULE: ./src/offline/runtime/index.ts






/** Runs gh-aw's own scripts in child processes that can reach nothing but the offline GitHub. */
function hostRuntime(folder, options) {
    const runtime = { folder, runners: new Runners(options) };
    return {
        scripts: {
            ingest: ingestWith(runtime),
            processItems: withFallback(folder.types, processWith(runtime)),
            reportNoop: folder.has(runtime_folder/* SCRIPTS */.d.noop) ? reportNoopWith(runtime) : undefined,
        },
        close: () => runtime.runners.close(),
    };
}
function reportNoopWith(runtime) {
    return (scene, api, items) => onMachine(runtime, scene, async (machine) => {
        const { run, needs } = scene.job;
        const { errors } = await machine.run({
            script: runtime_folder/* SCRIPTS */.d.noop,
            step: scene.step('noop'),
            token: api.token,
            env: {
                GH_AW_AGENT_CONCLUSION: needs.agent?.result ?? '',
                GH_AW_AGENT_OUTPUT: layOutItems(machine, items),
                GH_AW_NOOP_REPORT_AS_ISSUE: String(scene.env.flag('GH_AW_NOOP_REPORT_AS_ISSUE')),
                GH_AW_RUN_URL: run.url,
            },
        });
        if (errors.length > 0)
            throw new Error(errors.join(' '));
    });
}

// EXTERNAL MODULE: ./node_modules/hono/dist/router/trie-router/index.js
var trie_router = __webpack_require__(60087);
;// CONCATENATED MODULE: ./src/offline/server/middleware.ts



/** The POSTs that GitHub documents as notifying people, and so as liable to the secondary limits. */
const CREATES_CONTENT = /\/(issues|pulls|comments|replies|reviews|requested_reviewers|releases)$/;
/** The holder of the token in an `Authorization` header, as a bearer or as a password. */
function authenticate(c) {
    const header = c.req.header('authorization');
    if (!header)
        return undefined;
    const [scheme = '', value = ''] = header.split(/\s+/);
    const candidates = /^basic$/i.test(scheme) ? userAndPassword(value) : [value];
    const credential = candidates.map((token) => c.var.world.tokens.find(token)).find(Boolean);
    if (!credential)
        throw new ApiError(401, 'Bad credentials');
    return credential;
}
function userAndPassword(value) {
    return Buffer.from(value, 'base64').toString().split(':');
}
const identify = async (c, next) => {
    const text = isRead(c) ? '' : await c.req.text();
    const [, fullName = ''] = /^\/repos\/([^/]+\/[^/]+)/.exec(c.req.path) ?? [];
    const repo = c.var.world.findRepository(fullName);
    if (repo && !isRead(c))
        repo.writes++;
    const credential = authenticate(c);
    c.set('credential', credential);
    if (credential?.scopes)
        c.header('x-oauth-scopes', credential.scopes.join(', '));
    try {
        c.set('body', text === '' ? undefined : JSON.parse(text));
    }
    catch {
        throw new ApiError(400, 'Problems parsing JSON');
    }
    await next();
};
function meter(limits) {
    return async (c, next) => {
        const { credential } = c.var;
        const resource = resourceOf(c.req.path);
        const quota = limits.quota(credential, resource);
        const isFree = c.req.path === '/rate_limit' || credential?.grant?.unmetered === true;
        try {
            if (!isFree && quota.used >= quota.limit) {
                c.res = exhausted(c, resource);
                return;
            }
            if (!isFree)
                quota.used++;
            if (credential && c.req.method === 'POST' && CREATES_CONTENT.test(c.req.path)) {
                limits.admitCreation(credential);
            }
            await next();
            if (!isFree && credential && c.res.status === 304)
                quota.used--;
        }
        finally {
            setHeaders(c, {
                'x-ratelimit-limit': quota.limit,
                'x-ratelimit-remaining': quota.limit - quota.used,
                'x-ratelimit-used': quota.used,
                'x-ratelimit-reset': quota.reset,
                'x-ratelimit-resource': resource,
            });
        }
    };
}
/** ETags change with the token, as GitHub's do. */
const conditional = async (c, next) => {
    await next();
    if (!isRead(c) || c.res.status !== 200)
        return;
    const { headers } = c.res;
    const body = Buffer.from(await c.res.arrayBuffer());
    const hash = (0,external_node_crypto_.createHash)('sha256').update(c.var.credential?.token ?? '');
    const tag = `"${hash.update(body).digest('hex')}"`;
    const isCurrent = c.req.header('if-none-match')?.includes(tag) ?? false;
    headers.set('etag', `W/${tag}`);
    if (isCurrent)
        headers.delete('content-type');
    replaceResponse(c, new Response(isCurrent ? null : body, { status: isCurrent ? 304 : 200, headers }));
};
function observe(onExchange) {
    return async (c, next) => {
        await next();
        const { pathname, search } = new URL(c.req.url);
        const contentType = c.res.headers.get('content-type') ?? '';
        const text = await c.res.clone().text();
        onExchange({
            caller: c.var.credential?.caller ?? 'anonymous',
            method: c.req.method,
            path: pathname + search,
            requestBody: c.var.body,
            status: c.res.status,
            contentType,
            responseBody: text === '' ? undefined : /[/+]json/.test(contentType) ? JSON.parse(text) : text,
        });
    };
}
/** Unlike `c.header`, this does not copy a finished response once for each header. */
function setHeaders(c, headers) {
    for (const [name, value] of Object.entries(headers))
        c.res.headers.set(name, String(value));
}
/** Hono would merge the old response's headers into the new one. */
function replaceResponse(c, response) {
    c.res = undefined;
    c.res = response;
}
function resourceOf(path) {
    if (path === '/graphql')
        return 'graphql';
    return path.startsWith('/search/') ? 'search' : 'core';
}
function exhausted(c, resource) {
    const message = `API rate limit exceeded for user ID ${c.var.credential?.user.id ?? 0}.`;
    if (resource === 'graphql')
        return c.json({ errors: [{ type: 'RATE_LIMITED', message }] });
    throw new ApiError(403, message);
}

;// CONCATENATED MODULE: ./src/offline/server/git/packets.ts

/** Git's pkt-line framing: four hex digits of length, themselves included, then the data. */
const HEADER = 4;
const MOST_BAND_BYTES = 65_515;
const FLUSH = Buffer.from('0000');
function packet(data) {
    const bytes = Buffer.from(data);
    return Buffer.concat([
        Buffer.from((bytes.length + HEADER).toString(16).padStart(HEADER, '0')),
        bytes,
    ]);
}
/** Wraps data in the first side band. */
function inBand(data) {
    const packets = [];
    for (let start = 0; start < data.length; start += MOST_BAND_BYTES) {
        packets.push(packet(Buffer.concat([Buffer.of(1), data.subarray(start, start + MOST_BAND_BYTES)])));
    }
    return Buffer.concat([...packets, FLUSH]);
}
/** The lines up to the first flush, and the bytes after it. */
function readPackets(input) {
    const lines = [];
    for (let start = 0;;) {
        const length = Number.parseInt(input.toString('latin1', start, start + HEADER), 16);
        if (length === 0)
            return { lines, rest: input.subarray(start + HEADER) };
        if (!(length > HEADER))
            throw new ApiError(400, 'The request is not in the git protocol.');
        lines.push(input.toString('utf8', start + HEADER, start + length).replace(/\n$/, ''));
        start += length;
    }
}

;// CONCATENATED MODULE: ./src/offline/server/git/program.ts

/** Runs git deaf to the user's configuration. */
function gitProgram(clock, env) {
    const inherited = Object.entries(env).filter(([name]) => /^(PATH|SYSTEMROOT|GIT_EXEC_PATH)$/i.test(name));
    return async ({ directory, args, input, protocol = '' }) => {
        const { exitCode, stdout, stderr } = await (0,pipe/* pipeThrough */.W)('git', args, {
            clock,
            cwd: directory,
            env: {
                ...Object.fromEntries(inherited),
                GIT_DIR: '.',
                GIT_CONFIG_NOSYSTEM: '1',
                GIT_PROTOCOL: protocol,
            },
            input,
        });
        return { output: stdout, failure: exitCode === 0 ? undefined : stderr.trim() || 'git failed' };
    };
}

;// CONCATENATED MODULE: ./src/offline/world/commits.ts
function signatureOf({ world, by }) {
    const { id, login } = by.user;
    return { name: login, email: `${id}+${login}@users.noreply.github.com`, time: world.clock.now() };
}
function writeCommit(access, commit) {
    const signature = signatureOf(access);
    return access.repo.git.writeCommit({ ...commit, author: signature, committer: signature });
}
/** A commit that changes some files. No ref moves. */
function commitEdits(access, parent, edits, message) {
    const { git } = access.repo;
    const tree = git.writeTree(parent && git.commit(parent).tree, edits);
    return writeCommit(access, { tree, parents: parent ? [parent] : [], message });
}
/** Puts files on the default branch as its administrator, and fires no event. */
function plantFiles(world, repo, files, message = 'Initial commit') {
    const { git } = repo;
    const ref = `refs/heads/${repo.defaultBranch}`;
    const edits = new Map(Object.entries(files).map(([path, text]) => [path, git.writeFile(text)]));
    const sha = commitEdits({ world, repo, by: world.tokens.user }, git.resolve(ref), edits, message);
    git.refs.set(ref, sha);
    return sha;
}

// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js
var array = __webpack_require__(61318);
;// CONCATENATED MODULE: ./src/offline/world/git/merge.ts




/** The tree of a three-way merge, or nothing if the commits conflict. */
function mergeTrees(git, ours, theirs, base = mergeBase(git, ours, theirs)) {
    const ourChanges = changesBetween(git, base, ours);
    const edits = new Map();
    for (const { path, before, after } of changesBetween(git, base, theirs)) {
        const found = git.entry(ours, path);
        const mine = found?.mode === TREE_MODE ? undefined : found;
        if (after && ourChanges.some((change) => change.after && nests(change.path, path))) {
            return undefined;
        }
        if (sameEntry(mine, after))
            continue;
        if (sameEntry(mine, before)) {
            edits.set(path, after);
            continue;
        }
        const merged = before && mine && after && mergeFiles(git, before, mine, after);
        if (!merged)
            return undefined;
        edits.set(path, merged);
    }
    return git.writeTree(git.commit(ours).tree, edits);
}
/** One side has a file where the other has a folder. */
function nests(one, other) {
    return one.startsWith(`${other}/`) || other.startsWith(`${one}/`);
}
function mergeFiles(git, ...sides) {
    const [base, ours, theirs] = sides.map((entry) => textOf(git, entry)?.split(/(?<=\n)/));
    if (!base || !ours || !theirs)
        return undefined;
    const all = [...editsBetween(base, ours), ...editsBetween(base, theirs)];
    const distinct = new Map(all.map((edit) => [JSON.stringify(edit), edit]));
    const lines = [...base];
    let untouchedBefore = Infinity;
    for (const edit of [...distinct.values()].sort((one, other) => other.start - one.start)) {
        // As in git, edits conflict even when they only touch.
        if (edit.end >= untouchedBefore)
            return undefined;
        lines.splice(edit.start, edit.end - edit.start, ...edit.lines);
        untouchedBefore = edit.start;
    }
    const [{ mode: baseMode }, { mode: ourMode }, { mode: theirMode }] = sides;
    return { ...git.writeFile(lines.join('')), mode: ourMode === baseMode ? theirMode : ourMode };
}
function editsBetween(base, side) {
    const edits = [];
    let position = 0;
    for (const { added, removed, value } of (0,array/* diffArrays */.E)(base, side)) {
        const end = added ? position : position + value.length;
        if (added || removed) {
            const open = edits.at(-1)?.end === position ? edits.pop() : undefined;
            const lines = [...(open?.lines ?? []), ...(added ? value : [])];
            edits.push({ start: open?.start ?? position, end, lines });
        }
        position = end;
    }
    return edits;
}

;// CONCATENATED MODULE: ./src/offline/world/sub-issues.ts

const MOST_SUB_ISSUES = 100;
const MOST_LEVELS = 8;
function linkSubIssue(parent, child, replaceParent = false) {
    const refuse = (message) => invalid({ resource: 'Issue', code: 'unprocessable', field: 'sub_issue_id', message });
    const line = lineage(parent);
    if (child.repo.owner !== parent.repo.owner) {
        refuse('Sub issue must have the same owner as the parent');
    }
    if (line.includes(child))
        refuse('Sub issue may not create a circular dependency');
    if (child.parent === parent)
        refuse('Issue may not contain duplicate sub-issues');
    if (child.parent && !replaceParent)
        refuse('Sub issue may only have one parent');
    if (parent.subIssues.length >= MOST_SUB_ISSUES) {
        refuse(`Parent cannot have more than ${MOST_SUB_ISSUES} sub-issues`);
    }
    if (line.length + height(child) > MOST_LEVELS) {
        refuse(`Sub-issues cannot be nested more than ${MOST_LEVELS} levels deep`);
    }
    unlinkSubIssue(child);
    child.parent = parent;
    parent.subIssues.push(child);
}
function unlinkSubIssue(child) {
    const { parent } = child;
    if (parent)
        parent.subIssues = parent.subIssues.filter((other) => other !== child);
    child.parent = undefined;
}
function progressOf({ subIssues, }) {
    const total = subIssues.length;
    const completed = subIssues.filter(({ closedAt }) => closedAt !== undefined).length;
    return { total, completed, percent: total && Math.floor((100 * completed) / total) };
}
function lineage(issue) {
    return [issue, ...(issue.parent ? lineage(issue.parent) : [])];
}
function height(issue) {
    return 1 + Math.max(0, ...issue.subIssues.map(height));
}

;// CONCATENATED MODULE: ./src/offline/world/json/planning.ts


function planningJson(world, issue) {
    const { type, parent, fieldValues } = issue;
    const { percent, ...counts } = progressOf(issue);
    return {
        type: type ? issueTypeJson(type) : null,
        sub_issues_summary: { ...counts, percent_completed: percent },
        parent_issue_url: parent && apiUrl(world, parent.repo, `/issues/${parent.number}`),
        issue_field_values: [...fieldValues].map(fieldValueJson),
    };
}
function issueTypeJson({ id, nodeId, name }) {
    return { id, node_id: nodeId, name, description: null, is_enabled: true };
}
function issueFieldJson({ id, nodeId, name, dataType, options }) {
    return {
        id,
        node_id: nodeId,
        name,
        description: null,
        data_type: dataType,
        options: dataType === 'single_select' ? options.map(optionJson) : null,
    };
}
function fieldValueJson([field, value]) {
    const option = field.options.find(({ name }) => name === value);
    return {
        issue_field_id: field.id,
        issue_field_name: field.name,
        node_id: field.nodeId,
        data_type: field.dataType,
        value,
        single_select_option: option && optionJson(option),
    };
}
function optionJson({ id, name }) {
    return { id, name, color: 'gray' };
}

;// CONCATENATED MODULE: ./src/offline/world/json/reactions.ts


const REACTIONS = [
    '+1',
    '-1',
    'laugh',
    'confused',
    'heart',
    'hooray',
    'rocket',
    'eyes',
];
function reactionsJson(subjectUrl, reactions) {
    const count = (content) => reactions.filter((one) => one.content === content).length;
    return {
        url: `${subjectUrl}/reactions`,
        total_count: reactions.length,
        ...Object.fromEntries(REACTIONS.map((content) => [content, count(content)])),
    };
}
function reactionJson(world, { id, nodeId, user, content, createdAt }) {
    return {
        id,
        node_id: nodeId,
        user: userJson(world, user),
        content,
        created_at: timestamp(createdAt),
    };
}

;// CONCATENATED MODULE: ./src/offline/world/json/issues.ts





/** What an issue and a pull request have in common. */
function conversationJson(world, item) {
    const assignees = item.assignees.map((user) => userJson(world, user));
    return {
        id: item.id,
        node_id: item.nodeId,
        number: item.number,
        html_url: linkTo(world, item),
        comments_url: apiUrl(world, item.repo, `/issues/${item.number}/comments`),
        title: item.title,
        body: item.body || null,
        state: stateOf(item),
        user: userJson(world, item.author),
        author_association: associationOf(item.repo, item.author),
        labels: item.labels.map((label) => labelJson(world, label)),
        assignee: assignees[0] ?? null,
        assignees,
        milestone: item.milestone ? milestoneJson(world, item.milestone) : null,
        locked: item.lock !== undefined,
        active_lock_reason: item.lock?.reason ?? null,
        comments: item.comments.length,
        created_at: timestamp(item.createdAt),
        updated_at: timestamp(item.updatedAt),
        closed_at: timestamp(item.closedAt),
    };
}
function issueJson(world, item) {
    const url = apiUrl(world, item.repo, `/issues/${item.number}`);
    return {
        ...conversationJson(world, item),
        url,
        repository_url: apiUrl(world, item.repo),
        state_reason: item.stateReason ?? null,
        closed_by: item.closedBy ? userJson(world, item.closedBy) : null,
        reactions: reactionsJson(url, item.reactions),
        ...(item.kind === 'Issue'
            ? planningJson(world, item)
            : {
                draft: item.draft,
                pull_request: {
                    url: apiUrl(world, item.repo, `/pulls/${item.number}`),
                    html_url: linkTo(world, item),
                    diff_url: `${linkTo(world, item)}.diff`,
                    patch_url: `${linkTo(world, item)}.patch`,
                    merged_at: timestamp(item.mergedBy && item.closedAt),
                },
            }),
    };
}
function commentJson(world, comment) {
    const { repo, issue, minimizedReason } = comment;
    const url = apiUrl(world, repo, `/issues/comments/${comment.id}`);
    return {
        id: comment.id,
        node_id: comment.nodeId,
        url,
        html_url: linkTo(world, comment),
        issue_url: apiUrl(world, repo, `/issues/${issue.number}`),
        body: comment.body,
        user: userJson(world, comment.author),
        author_association: associationOf(repo, comment.author),
        created_at: timestamp(comment.createdAt),
        updated_at: timestamp(comment.updatedAt),
        reactions: reactionsJson(url, comment.reactions),
        minimized: minimizedReason ? { reason: minimizedReason } : null,
    };
}
function labelJson(world, label) {
    return {
        id: label.id,
        node_id: label.nodeId,
        url: apiUrl(world, label.repo, `/labels/${encodeURIComponent(label.name)}`),
        name: label.name,
        color: label.color,
        description: label.description ?? null,
        default: label.isDefault,
    };
}
function milestoneJson(world, milestone) {
    const { repo, number } = milestone;
    const states = [...repo.items.values()]
        .filter((item) => item.kind !== 'Discussion' && item.milestone === milestone)
        .map(stateOf);
    return {
        id: milestone.id,
        node_id: milestone.nodeId,
        number,
        url: apiUrl(world, repo, `/milestones/${number}`),
        html_url: htmlUrl(world, repo, `/milestone/${number}`),
        title: milestone.title,
        description: milestone.description ?? null,
        state: stateOf(milestone),
        creator: userJson(world, milestone.creator),
        open_issues: states.filter((state) => state === 'open').length,
        closed_issues: states.filter((state) => state === 'closed').length,
        created_at: timestamp(milestone.createdAt),
        closed_at: timestamp(milestone.closedAt),
        due_on: milestone.dueOn ?? null,
    };
}

;// CONCATENATED MODULE: ./src/offline/world/json/discussions.ts




/** As webhooks show it. REST has no discussions. */
function discussionJson(world, discussion) {
    const { id, nodeId, name, slug, isAnswerable } = discussion.category;
    return {
        ...postJson(world, discussion),
        number: discussion.number,
        title: discussion.title,
        state: stateOf(discussion),
        state_reason: discussion.stateReason ?? null,
        locked: discussion.lock !== undefined,
        category: { id, node_id: nodeId, name, slug, is_answerable: isAnswerable },
        labels: discussion.labels.map((label) => labelJson(world, label)),
        comments: discussion.comments.length,
    };
}
function discussionCommentJson(world, comment) {
    return {
        ...postJson(world, comment),
        discussion_id: comment.discussion.id,
        parent_id: comment.replyTo?.id ?? null,
    };
}
function postJson(world, post) {
    return {
        id: post.id,
        node_id: post.nodeId,
        html_url: linkTo(world, post),
        body: post.body,
        user: userJson(world, post.author),
        author_association: associationOf(post.repo, post.author),
        created_at: timestamp(post.createdAt),
        updated_at: timestamp(post.updatedAt),
    };
}

;// CONCATENATED MODULE: ./src/offline/world/json/pulls.ts







/** As lists show it: with nothing on whether it is merged or can be. */
function pullSummaryJson(world, pull) {
    const { repo, number } = pull;
    const { comments, ...conversation } = conversationJson(world, pull);
    const endJson = ({ ref, sha }) => ({
        label: `${repo.owner.login}:${ref}`,
        ref,
        sha,
        user: userJson(world, repo.owner),
        repo: repositoryJson(world, repo),
    });
    return {
        ...conversation,
        url: apiUrl(world, repo, `/pulls/${number}`),
        issue_url: apiUrl(world, repo, `/issues/${number}`),
        draft: pull.draft,
        head: endJson(pull.head),
        base: endJson(pull.base),
        merged_at: timestamp(pull.mergedBy && pull.closedAt),
        merge_commit_sha: pull.mergeSha ?? null,
        requested_reviewers: pull.requestedReviewers.map((user) => userJson(world, user)),
        requested_teams: [],
        auto_merge: null,
    };
}
function pullJson(world, pull) {
    const { repo, base, head, mergedBy, mergeSha } = pull;
    return {
        ...pullSummaryJson(world, pull),
        merged: mergedBy !== undefined,
        merged_by: mergedBy ? userJson(world, mergedBy) : null,
        mergeable: mergedBy ? null : mergeSha !== undefined,
        mergeable_state: mergedBy ? 'unknown' : mergeSha ? 'clean' : 'dirty',
        maintainer_can_modify: false,
        comments: pull.comments.length,
        review_comments: pull.threads.flatMap(({ comments }) => comments).length,
        commits: commitsBetween(repo.git, base.sha, head.sha).length,
        changed_files: changesSince(repo.git, base.sha, head.sha).length,
    };
}
function reviewJson(world, review) {
    return {
        ...contributionJson(world, review, review.pull),
        state: review.state,
        commit_id: review.commitSha,
        submitted_at: timestamp(review.submittedAt) ?? undefined,
    };
}
function reviewCommentJson(world, comment) {
    const { thread, review } = comment;
    const { line, startLine, side, position } = thread;
    const url = apiUrl(world, comment.repo, `/pulls/comments/${comment.id}`);
    const [first] = thread.comments;
    return {
        ...contributionJson(world, comment, thread.pull),
        url,
        pull_request_review_id: review.id,
        in_reply_to_id: first === comment ? undefined : first?.id,
        commit_id: thread.pull.head.sha,
        original_commit_id: review.commitSha,
        path: thread.path,
        diff_hunk: thread.diffHunk,
        subject_type: line === undefined ? 'file' : 'line',
        position,
        original_position: position,
        line,
        original_line: line,
        side,
        start_line: startLine ?? null,
        start_side: startLine === undefined ? null : side,
        created_at: timestamp(comment.createdAt),
        updated_at: timestamp(comment.updatedAt),
        reactions: reactionsJson(url, comment.reactions),
    };
}
function contributionJson(world, post, pull) {
    return {
        id: post.id,
        node_id: post.nodeId,
        html_url: linkTo(world, post),
        pull_request_url: apiUrl(world, post.repo, `/pulls/${pull.number}`),
        body: post.body,
        user: userJson(world, post.author),
        author_association: associationOf(post.repo, post.author),
    };
}

;// CONCATENATED MODULE: ./src/offline/world/text.ts

const LIMITS = { title: 256, body: 65_536 };
function checkText(resource, texts) {
    if (texts.title?.trim() === '')
        invalid({ resource, code: 'missing_field', field: 'title' });
    for (const field of ['title', 'body']) {
        const text = texts[field] ?? '';
        if (text.length > LIMITS[field] && Array.from(text).length > LIMITS[field]) {
            const message = `${field} is too long (maximum is ${LIMITS[field]} characters)`;
            invalid({ resource, code: 'unprocessable', field, message });
        }
    }
}
function checkComment(resource, body) {
    if (body.trim() === '') {
        invalid({ resource, code: 'unprocessable', field: 'data', message: 'Body cannot be blank' });
    }
    checkText(resource, { body });
}

;// CONCATENATED MODULE: ./src/offline/world/items.ts






const PERMISSION_FOR = {
    Issue: 'issues',
    PullRequest: 'pull-requests',
    Discussion: 'discussions',
};
/** Oldest first. */
function itemsOf(repo, ...kinds) {
    const wanted = kinds;
    return [...repo.items.values()].filter((item) => wanted.includes(item.kind));
}
function findItem(repo, number, ...kinds) {
    return itemsOf(repo, ...kinds).find((item) => item.number === number);
}
function isOpen(item) {
    return item.closedAt === undefined;
}
/** What every new item has. This takes the next number, so check everything else first. */
function newItem({ world, repo, by }, kind, texts) {
    const { title = '', body = '' } = texts;
    checkText(kind, { title, body });
    const now = world.clock.now();
    return {
        repo,
        number: ++repo.lastNumber,
        title: title.trim(),
        body,
        author: by.user,
        createdAt: now,
        updatedAt: now,
        labels: [],
        reactions: [],
    };
}
function editItem(access, item, texts) {
    checkText(item.kind, texts);
    const { title = item.title, body = item.body } = { ...texts, title: texts.title?.trim() };
    const changes = {
        ...(title !== item.title && { title: { from: item.title } }),
        ...(body !== item.body && { body: { from: item.body } }),
    };
    if (changes.title)
        items_record(access, item, 'renamed', { rename: { from: item.title, to: title } });
    Object.assign(item, { title, body });
    if (changes.title ?? changes.body)
        items_announce(access, item, 'edited', { changes });
}
function closeItem(access, item, reason) {
    item.stateReason = reason;
    if (!isOpen(item))
        return;
    item.closedAt = access.world.clock.now();
    item.closedBy = access.by.user;
    items_record(access, item, 'closed');
    items_announce(access, item, 'closed');
}
function reopenItem(access, item) {
    if (isOpen(item))
        return;
    item.closedAt = item.closedBy = undefined;
    if (item.kind !== 'PullRequest')
        item.stateReason = 'reopened';
    items_record(access, item, 'reopened');
    items_announce(access, item, 'reopened');
}
function setLock(access, item, lock) {
    if (!item.lock === !lock)
        return;
    item.lock = lock;
    const action = lock ? 'locked' : 'unlocked';
    items_record(access, item, action, { lock_reason: lock?.reason ?? null });
    items_announce(access, item, action);
}
/** Adds to what `/events` lists. */
function items_record({ world, by }, item, event, details = {}) {
    if (item.kind === 'Discussion')
        return;
    const entry = { event, actor: by.user, createdAt: world.clock.now(), details };
    item.history.push(world.ids.create({ kind: 'IssueEvent', ...entry }));
}
/** Marks an item as updated, and fires its own event. */
function items_announce(access, item, action, details = {}) {
    const { world } = access;
    item.updatedAt = world.clock.now();
    if (item.kind === 'Issue') {
        emit(access, 'issues', { action, issue: issueJson(world, item), ...details });
    }
    else if (item.kind === 'Discussion') {
        emit(access, 'discussion', { action, discussion: discussionJson(world, item), ...details });
    }
    else {
        emitForPull(access, item, 'pull_request', { action, number: item.number, ...details });
    }
}
/** These run from the merge commit. A conflict leaves none, and so an empty `sha`. */
function emitForPull(access, pull, name, details) {
    const { world, repo } = access;
    const payload = { ...details, pull_request: pullJson(world, pull) };
    const changedPaths = changesSince(repo.git, pull.base.sha, pull.head.sha).map(({ path }) => path);
    const ref = pull.mergedBy ? `refs/heads/${pull.base.ref}` : `refs/pull/${pull.number}/merge`;
    emit(access, name, payload, { ref, sha: pull.mergeSha ?? '', changedPaths });
}

;// CONCATENATED MODULE: ./src/offline/world/pulls.ts





function createPull(access, draft) {
    const { world, repo, by } = access;
    if (by.grant && !repo.actionsMayCreatePullRequests) {
        throw new ApiError(403, 'GitHub Actions is not permitted to create or approve pull requests.');
    }
    const base = branchOf(repo, 'base', draft.base);
    const head = branchOf(repo, 'head', draft.head);
    checkBranches(repo, base, head);
    const pull = world.ids.create({
        ...newItem(access, 'PullRequest', draft),
        kind: 'PullRequest',
        draft: draft.draft ?? false,
        head,
        base,
        assignees: [],
        comments: [],
        history: [],
        requestedReviewers: [],
        reviews: [],
        threads: [],
    });
    repo.items.set(pull.number, pull);
    tryMerge(access, pull);
    items_announce(access, pull, 'opened');
    return pull;
}
function changeBase(access, pull, name) {
    if (name === pull.base.ref)
        return;
    if (!isOpen(pull))
        pulls_refuse('Cannot change the base branch of a closed pull request.');
    const base = branchOf(access.repo, 'base', name);
    checkBranches(access.repo, base, pull.head);
    const changes = { base: { ref: { from: pull.base.ref }, sha: { from: pull.base.sha } } };
    pull.base = base;
    tryMerge(access, pull);
    items_announce(access, pull, 'edited', { changes });
}
function reopenPull(access, pull) {
    if (isOpen(pull))
        return;
    const { repo } = access;
    if (pull.mergedBy)
        pulls_refuse('state cannot be changed. The pull request has been merged.');
    const gone = [pull.head, pull.base].find(({ ref }) => !repo.git.refs.has(`refs/heads/${ref}`));
    if (gone)
        pulls_refuse(`state cannot be changed. The ${gone.ref} branch has been deleted.`);
    const base = branchOf(repo, 'base', pull.base.ref);
    const head = branchOf(repo, 'head', pull.head.ref);
    checkBranches(repo, base, head);
    Object.assign(pull, { base, head });
    tryMerge(access, pull);
    reopenItem(access, pull);
}
function setDraft(access, pull, draft) {
    if (!isOpen(pull))
        pulls_refuse('The pull request is closed.');
    if (pull.draft === draft)
        return;
    pull.draft = draft;
    items_record(access, pull, draft ? 'convert_to_draft' : 'ready_for_review');
    items_announce(access, pull, draft ? 'converted_to_draft' : 'ready_for_review');
}
function markMerged(access, pull, sha) {
    pull.mergeSha = sha;
    pull.mergedBy = access.by.user;
    items_record(access, pull, 'merged', { commit_id: sha });
    closeItem(access, pull);
}
/** Brings open pull requests up to date with a branch that moved, and closes them if it is gone. */
function followBranch(access, branch) {
    const { git } = access.repo;
    const sha = git.refs.get(`refs/heads/${branch}`);
    for (const pull of itemsOf(access.repo, 'PullRequest').filter(isOpen)) {
        const end = [pull.head, pull.base].find(({ ref }) => ref === branch);
        if (!end)
            continue;
        if (!sha) {
            closeItem(access, pull);
        }
        else if (end === pull.base && (pull.mergedBy ?? isAncestor(git, pull.head.sha, sha))) {
            markMerged(access, pull, sha);
        }
        else {
            const before = end.sha;
            end.sha = sha;
            tryMerge(access, pull);
            if (end === pull.head)
                items_announce(access, pull, 'synchronize', { before, after: sha });
        }
    }
}
function tryMerge(access, pull) {
    const { git } = access.repo;
    const { base, head, number } = pull;
    const tree = mergeTrees(git, base.sha, head.sha);
    const message = `Merge ${head.sha} into ${base.sha}`;
    pull.mergeSha = tree && writeCommit(access, { tree, parents: [base.sha, head.sha], message });
    git.refs.set(`refs/pull/${number}/head`, head.sha);
    if (pull.mergeSha)
        git.refs.set(`refs/pull/${number}/merge`, pull.mergeSha);
    else
        git.refs.delete(`refs/pull/${number}/merge`);
}
function branchOf(repo, field, name) {
    const ref = name.replace(`${repo.owner.login}:`, '').replace(/^refs\/heads\//, '');
    const sha = repo.git.refs.get(`refs/heads/${ref}`);
    return sha ? { ref, sha } : invalid({ resource: 'PullRequest', code: 'invalid', field });
}
function checkBranches(repo, base, head) {
    if (!mergeBase(repo.git, base.sha, head.sha)) {
        pulls_refuse(`The ${head.ref} branch has no history in common with ${base.ref}`);
    }
    if (commitsBetween(repo.git, base.sha, head.sha).length === 0) {
        pulls_refuse(`No commits between ${base.ref} and ${head.ref}`);
    }
    const isTaken = itemsOf(repo, 'PullRequest').some((other) => isOpen(other) && other.head.ref === head.ref && other.base.ref === base.ref);
    if (isTaken)
        pulls_refuse(`A pull request already exists for ${repo.owner.login}:${head.ref}.`);
}
function pulls_refuse(message) {
    return invalid({ resource: 'PullRequest', code: 'custom', message });
}

;// CONCATENATED MODULE: ./src/offline/world/refs.ts








/** Why a ref may not be set to `sha`, or removed. `git` is how a push is told, and `api` how REST is. */
function refusalOf(access, ref, sha) {
    const { git, defaultBranch } = access.repo;
    const refuse = (toGit, toApi) => ({ git: toGit, api: new ApiError(422, toApi) });
    if (!isRefName(ref))
        return refuse('funny refname', `${ref} is not a valid ref name.`);
    if (ref.startsWith('refs/pull/')) {
        return refuse('deny updating a hidden ref', `${ref} is read-only.`);
    }
    if (sha === undefined) {
        if (ref !== `refs/heads/${defaultBranch}`)
            return undefined;
        return refuse(`refusing to delete the current branch: ${ref}`, 'Cannot delete the default branch');
    }
    if (!git.objects.has(sha))
        return refuse('missing necessary objects', 'Object does not exist');
    const nested = [...git.refs.keys()].some((other) => other.startsWith(`${ref}/`) || ref.startsWith(`${other}/`));
    if (nested || (ref.startsWith('refs/heads/') && git.resolve(sha) !== sha)) {
        return refuse('failed to update ref', 'Reference update failed');
    }
    const workflow = access.by.grant && changedWorkflow(access, ref, sha);
    if (!workflow)
        return undefined;
    return {
        git: `refusing to allow a GitHub App to create or update workflow \`${workflow}\` without \`workflows\` permission`,
        api: new ApiError(403, 'Resource not accessible by integration'),
    };
}
/** Sets or removes a ref, moves the pull requests that hang on it, and fires the events. */
function updateRef(access, ref, sha) {
    const refusal = refusalOf(access, ref, sha);
    if (refusal)
        throw refusal.api;
    const { git } = access.repo;
    const previous = git.refs.get(ref);
    if (previous === sha)
        return;
    if (sha)
        git.refs.set(ref, sha);
    else
        git.refs.delete(ref);
    const [, namespace, name] = /^refs\/(heads|tags)\/(.*)/.exec(ref) ?? [];
    if (!name)
        return;
    const payload = { ref: name, ref_type: namespace === 'heads' ? 'branch' : 'tag' };
    const [before, after] = [previous && git.resolve(previous), sha && git.resolve(sha)];
    if (!sha)
        emit(access, 'delete', payload);
    if (after && !previous)
        emit(access, 'create', payload, { ref, sha: after });
    if (after)
        emitPush(access, ref, before, after);
    if (namespace === 'heads')
        followBranch(access, name);
}
function emitPush(access, ref, before, after) {
    const { world, repo, by } = access;
    const { git } = repo;
    const base = before ?? defaultOrigin(repo).sha;
    const changes = before ? changesBetween(git, before, after) : changesSince(git, base, after);
    const payload = {
        ref,
        before: before ?? NO_SHA,
        after,
        created: !before,
        deleted: false,
        forced: before !== undefined && !isAncestor(git, before, after),
        commits: commitsBetween(git, base, after).map((commit) => pushedCommitJson(world, repo, commit)),
        head_commit: pushedCommitJson(world, repo, git.commit(after)),
        pusher: { name: by.user.login },
    };
    emit(access, 'push', payload, { ref, sha: after, changedPaths: changes.map(({ path }) => path) });
}
/** A workflow file that is new to both the ref and the default branch. */
function changedWorkflow({ repo }, ref, sha) {
    const { git, defaultBranch } = repo;
    const commit = git.resolve(sha);
    if (!commit)
        return undefined;
    return changesSince(git, git.resolve(ref) ?? defaultOrigin(repo).sha, commit).find(({ path, after }) => path.startsWith(`${workflow_paths/* WORKFLOWS_FOLDER */.o8}/`) &&
        /\.ya?ml$/.test(path) &&
        !sameEntry(after, git.entry(defaultBranch, path)))?.path;
}

;// CONCATENATED MODULE: ./src/offline/server/git/pack.ts


const TYPES = [undefined, 'commit', 'tree', 'blob'];
const HEADER_BYTES = 12;
const CHECKSUM_BYTES = 20;
/**
 * The objects of a pack, which saves most pushes a child process. Gives nothing if it is damaged,
 * or holds a delta or a tag: those are left to git.
 */
function plainObjectsOf(pack) {
    const body = pack.subarray(0, -CHECKSUM_BYTES);
    const checksum = (0,external_node_crypto_.createHash)('sha1').update(body).digest();
    if (!checksum.equals(pack.subarray(-CHECKSUM_BYTES)))
        return undefined;
    const objects = [];
    try {
        for (let at = HEADER_BYTES; at < body.length;) {
            const type = TYPES[(body.readUInt8(at) >> 4) & 7];
            if (!type)
                return undefined;
            // The size goes on for as long as the top bit is set.
            while (body.readUInt8(at++) & 0x80)
                ;
            const { buffer, engine } = (0,external_node_zlib_.inflateSync)(body.subarray(at), { info: true });
            objects.push({ type, content: Buffer.from(buffer) });
            at += engine.bytesWritten;
        }
        return objects.length === body.readUInt32BE(8) ? objects : undefined;
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/offline/server/git/receive-pack.ts




const CAPABILITIES = 'report-status delete-refs side-band-64k quiet atomic ofs-delta';
/** A pack's header and checksum, with no object between. */
const EMPTY_PACK_BYTES = 32;
function advertiseForPush(git) {
    const refs = [...git.refs].filter(([ref]) => !ref.startsWith('refs/pull/'));
    const [first = `${NO_SHA} capabilities^{}`, ...others] = refs.map(([ref, sha]) => `${sha} ${ref}`);
    const lines = [`${first}\0${CAPABILITIES}`, ...others];
    return Buffer.concat([...lines.map((line) => packet(`${line}\n`)), FLUSH]);
}
/** Git at most unpacks the objects. The refs move here, under the rules that REST obeys too. */
async function receivePack(access, request, run) {
    const { lines, rest: pack } = readPackets(request);
    const commands = lines.flatMap(parseCommand);
    // Before a large push, git sends an empty one to try its credentials.
    if (commands.length === 0)
        return Buffer.alloc(0);
    access.repo.writes++;
    const asked = lines.flatMap((line) => line.split('\0')[1]?.split(' ') ?? []);
    const { directory, objects } = access.repo.git;
    const plain = pack.length > EMPTY_PACK_BYTES ? plainObjectsOf(pack) : [];
    for (const { type, content } of plain ?? [])
        objects.write(type, content);
    const unpacked = plain
        ? undefined
        : await run({ directory, args: ['unpack-objects', '-q'], input: pack });
    const isDoomed = asked.includes('atomic') && commands.some((command) => objectionTo(access, command));
    const results = commands.map((command) => {
        const objection = unpacked?.failure
            ? 'unpacker error'
            : (objectionTo(access, command) ?? (isDoomed ? 'atomic transaction failed' : undefined));
        if (objection)
            return `ng ${command.ref} ${objection}`;
        updateRef(access, command.ref, command.to);
        return `ok ${command.ref}`;
    });
    const status = `unpack ${unpacked?.failure?.split('\n')[0] ?? 'ok'}`;
    const report = Buffer.concat([...[status, ...results].map((line) => packet(`${line}\n`)), FLUSH]);
    return asked.includes('side-band-64k') ? inBand(report) : report;
}
function parseCommand(line) {
    const [, from, to, ref] = /^([\da-f]{40}) ([\da-f]{40}) ([^\0]+)/.exec(line) ?? [];
    const present = (sha) => (sha === NO_SHA ? undefined : sha);
    return ref ? [{ ref, from: present(from), to: present(to) }] : [];
}
function objectionTo(access, { ref, from, to }) {
    const { git } = access.repo;
    const commit = to && git.resolve(to);
    if (commit && !hasWholeHistory(git, commit))
        return 'shallow update not allowed';
    const refusal = refusalOf(access, ref, to);
    if (refusal)
        return refusal.git;
    const current = git.refs.get(ref);
    if (current === from)
        return undefined;
    return `cannot lock ref '${ref}': ${from ? `is at ${current ?? NO_SHA} but expected ${from}` : 'reference already exists'}`;
}
function hasWholeHistory(git, tip) {
    const reached = new Set([tip]);
    for (const sha of reached) {
        if (!git.objects.has(sha) || !git.objects.has(git.commit(sha).tree))
            return false;
        for (const parent of git.commit(sha).parents)
            reached.add(parent);
    }
    return true;
}

;// CONCATENATED MODULE: ./src/offline/server/git/routes.ts









const FETCH = 'git-upload-pack';
const PUSH = 'git-receive-pack';
/** Git's smart HTTP protocol. */
function gitRoutes(options) {
    // In version 2 the greeting holds no refs, so it never changes.
    let greeting;
    async function uploadPack(c, { world, repo }, input) {
        repo.git.saveRefs();
        const { output, failure } = await gitProgram(world.clock, options.env)({
            directory: repo.git.directory,
            args: ['upload-pack', '--stateless-rpc', ...(input ? [] : ['--advertise-refs']), '.'],
            protocol: c.req.header('git-protocol'),
            input,
        });
        if (failure && output.length === 0)
            throw new ApiError(400, failure);
        return output;
    }
    return new dist/* Hono */.$()
        .get('/:owner/:repo/info/refs', async (c) => {
        const service = c.req.query('service');
        if (service !== FETCH && service !== PUSH) {
            throw new ApiError(403, 'Please upgrade your git client.');
        }
        const access = gitAccess(c, service === PUSH ? 'write' : 'read');
        const advertise = (data) => reply(c, `${service}-advertisement`, Buffer.concat([packet(`# service=${service}\n`), FLUSH, data]));
        if (service === PUSH)
            return advertise(advertiseForPush(access.repo.git));
        if (c.req.header('git-protocol') !== 'version=2') {
            return advertise(await uploadPack(c, access));
        }
        return advertise((greeting ??= await uploadPack(c, access)));
    })
        .post(`/:owner/:repo/${FETCH}`, async (c) => reply(c, `${FETCH}-result`, await uploadPack(c, gitAccess(c, 'read'), await bytesOf(c))))
        .post(`/:owner/:repo/${PUSH}`, async (c) => {
        const access = gitAccess(c, 'write');
        const { world, repo } = access;
        const request = await bytesOf(c);
        const before = repo.git.resolve('HEAD');
        const report = await receivePack(access, request, gitProgram(world.clock, options.env));
        if (repo.git.resolve('HEAD') !== before)
            await options.afterDefaultBranchPush(repo);
        return reply(c, `${PUSH}-result`, report);
    })
        .onError((error, c) => {
        if (!(error instanceof ApiError))
            throw error;
        if (error.status === 401)
            c.header('www-authenticate', 'Basic realm="GitHub"');
        // Git shows the user only a plain text.
        return c.text(`${error.message}\n`, error.status);
    });
}
function gitAccess(c, level) {
    const { world } = c.var;
    const repo = world.findRepository(`${param(c, 'owner')}/${param(c, 'repo').replace(/\.git$/, '')}`);
    const credential = authenticate(c);
    if (!credential && (level === 'write' || repo?.isPrivate !== false)) {
        throw new ApiError(401, 'Authentication required.');
    }
    const by = credential ?? world.tokens.anonymous;
    if (!repo)
        notFound('Repository not found.');
    if (isAllowed({ world, repo, by }, 'contents', level))
        return { world, repo, by };
    if (level === 'write')
        repo.writes++;
    if (!canSee(repo, by))
        notFound('Repository not found.');
    throw new ApiError(403, `Permission to ${repo.fullName}.git denied to ${by.user.login}.`);
}
async function bytesOf(c) {
    const bytes = Buffer.from(await c.req.arrayBuffer());
    return c.req.header('content-encoding') === 'gzip' ? (0,external_node_zlib_.gunzipSync)(bytes) : bytes;
}
function reply(c, type, data) {
    return c.body(new Uint8Array(data), 200, {
        'content-type': `application/x-${type}`,
        'cache-control': 'no-cache',
    });
}

// EXTERNAL MODULE: ./node_modules/graphql/index.js
var graphql = __webpack_require__(17645);
;// CONCATENATED MODULE: ./src/offline/world/assignees.ts


const MOST_ASSIGNEES = 10;
/** Only a user's token can hand work to Copilot. */
function assignableUsers({ world, repo, by }) {
    return [...(by.grant ? [] : [world.accounts.copilot]), ...repo.collaborators.keys()];
}
function findAssignable(access, login) {
    const user = access.world.accounts.findUser(login);
    return assignableUsers(access).find((candidate) => candidate === user);
}
function setAssignees(access, item, wanted) {
    const before = item.assignees;
    item.assignees = [...new Set(wanted)].slice(0, MOST_ASSIGNEES);
    announceAssignees(access, item, before);
}
function announceAssignees(access, item, before) {
    const tell = (action, user) => {
        const assignee = userJson(access.world, user);
        items_record(access, item, action, { assignee, assigner: userJson(access.world, access.by.user) });
        items_announce(access, item, action, { assignee });
    };
    for (const user of before)
        if (!item.assignees.includes(user))
            tell('unassigned', user);
    for (const user of item.assignees)
        if (!before.includes(user))
            tell('assigned', user);
}

;// CONCATENATED MODULE: ./src/offline/world/labels.ts





const LONGEST_NAME = 50;
function findLabel(repo, name) {
    return repo.labels.find((label) => sameName(label.name, name));
}
function createLabel(access, fields) {
    const { world, repo } = access;
    checkLabel(repo, fields);
    const { name, color = 'ededed', description } = fields;
    const label = world.ids.create({
        kind: 'Label',
        repo,
        name,
        color,
        description,
        isDefault: false,
    });
    repo.labels.push(label);
    emit(access, 'label', { action: 'created', label: labelJson(world, label) });
    return label;
}
function editLabel(access, label, fields) {
    const { name = label.name, color = label.color, description = label.description } = fields;
    checkLabel(access.repo, { name, color }, label);
    Object.assign(label, { name, color, description });
    emit(access, 'label', { action: 'edited', label: labelJson(access.world, label) });
}
function deleteLabel(access, label) {
    const { world, repo } = access;
    for (const holder of [repo, ...repo.items.values()]) {
        holder.labels = holder.labels.filter((other) => other !== label);
    }
    world.ids.forget(label);
    emit(access, 'label', { action: 'deleted', label: labelJson(world, label) });
}
/** REST creates a label that it is asked to use and does not know. */
function labelsNamed(access, names) {
    return names.map((name) => findLabel(access.repo, name) ?? createLabel(access, { name }));
}
function setLabels(access, item, wanted) {
    const before = item.labels;
    item.labels = [...new Set(wanted)];
    announceLabels(access, item, before);
}
function announceLabels(access, item, before) {
    const tell = (action, label) => {
        items_record(access, item, action, { label: { name: label.name, color: label.color } });
        items_announce(access, item, action, { label: labelJson(access.world, label) });
    };
    for (const label of before)
        if (!item.labels.includes(label))
            tell('unlabeled', label);
    for (const label of item.labels)
        if (!before.includes(label))
            tell('labeled', label);
}
function checkLabel(repo, { name, color }, self) {
    const resource = 'Label';
    if (name.trim() === '' || Array.from(name).length > LONGEST_NAME) {
        invalid({ resource, code: 'invalid', field: 'name', value: name });
    }
    if (color !== undefined && !/^[\da-f]{6}$/i.test(color)) {
        invalid({ resource, code: 'invalid', field: 'color' });
    }
    if ((findLabel(repo, name) ?? self) !== self) {
        invalid({ resource, code: 'already_exists', field: 'name' });
    }
}

;// CONCATENATED MODULE: ./src/offline/server/rest/lookups.ts






const ISSUES_OR_PULLS = ['issues', 'pull-requests'];
const stateFilter = schemas/* enum */.k5n(['open', 'closed', 'all']).default('open');
const direction = schemas/* enum */.k5n(['asc', 'desc']);
const instant = iso/* datetime */.w$({ offset: true }).or(iso/* date */.p6()).transform(Date.parse);
/** The issue routes serve pull requests too, under the permission for pull requests. */
function issueAt(c, level) {
    const access = accessTo(c, ISSUES_OR_PULLS, level);
    const number = numberParam(c, 'number');
    if (access.repo.deletedIssues.has(number))
        throw new ApiError(410, 'This issue was deleted');
    const issue = findItem(access.repo, number, 'Issue', 'PullRequest') ?? notFound();
    if (!isRead(c))
        authorize(access, PERMISSION_FOR[issue.kind], level ?? 'write');
    return { ...access, issue };
}
function pullAt(c, access = accessTo(c, isRead(c) ? ['pull-requests', 'contents'] : 'pull-requests')) {
    const pull = findItem(access.repo, numberParam(c, 'number'), 'PullRequest') ?? notFound();
    return { ...access, pull };
}
/** The one whose id is in the path. */
function byId(c, candidates) {
    const id = numberParam(c, 'id');
    return candidates.find((candidate) => candidate.id === id) ?? notFound();
}
function hasState(item, state) {
    return state === 'all' || stateOf(item) === state;
}
/** Ties keep the order of creation, or its reverse. */
function sorted(oldestFirst, key, order) {
    const ascending = oldestFirst.toSorted((one, other) => key(one) - key(other));
    return order === 'asc' ? ascending : ascending.reverse();
}

;// CONCATENATED MODULE: ./src/offline/world/comments.ts








function newComment({ world, repo, by }, body) {
    const now = world.clock.now();
    return { repo, author: by.user, body, createdAt: now, updatedAt: now, reactions: [] };
}
function itemOf(subject) {
    switch (subject.kind) {
        case 'IssueComment':
            return subject.issue;
        case 'DiscussionComment':
            return subject.discussion;
        case 'PullRequestReview':
            return subject.pull;
        case 'PullRequestReviewComment':
            return subject.thread.pull;
        default:
            return subject;
    }
}
/** A lock lets collaborators through, which a GITHUB_TOKEN is not. */
function isLockedOut({ repo, by }, item) {
    return item.lock !== undefined && !hasRole(repo, by.user, 'write');
}
function commentOnIssue(access, issue, body) {
    if (isLockedOut(access, issue)) {
        throw new ApiError(403, 'Unable to create comment because issue is locked.');
    }
    checkComment('IssueComment', body);
    const fields = { ...newComment(access, body), issue };
    const comment = access.world.ids.create({ kind: 'IssueComment', ...fields });
    issue.comments.push(comment);
    announceComment(access, comment, 'created');
    return comment;
}
function comments_commentOnDiscussion(access, discussion, body, replyTo) {
    if (isLockedOut(access, discussion))
        throw new ApiError(403, 'The discussion is locked.');
    if (replyTo?.replyTo)
        unprocessable('Parent comment is already in a thread, cannot reply to it');
    if (replyTo && replyTo.discussion !== discussion) {
        unprocessable('Parent comment must belong to the same discussion');
    }
    checkComment('DiscussionComment', body);
    const fields = { ...newComment(access, body), discussion, replyTo };
    const comment = access.world.ids.create({
        kind: 'DiscussionComment',
        ...fields,
    });
    discussion.comments.push(comment);
    announceComment(access, comment, 'created');
    return comment;
}
function editComment(access, comment, body) {
    checkComment(comment.kind, body);
    const changes = { body: { from: comment.body } };
    comment.body = body;
    comment.updatedAt = access.world.clock.now();
    announceComment(access, comment, 'edited', { changes });
}
function deleteComment(access, comment) {
    if (comment.kind === 'PullRequestReviewComment') {
        const { thread } = comment;
        thread.comments = thread.comments.filter((other) => other !== comment);
        thread.pull.threads = thread.pull.threads.filter(({ comments }) => comments.length > 0);
        if (thread.comments.length === 0)
            access.world.ids.forget(thread);
    }
    else if (comment.kind === 'IssueComment') {
        comment.issue.comments = comment.issue.comments.filter((other) => other !== comment);
    }
    else {
        const { discussion } = comment;
        discussion.comments = discussion.comments.filter((other) => other !== comment);
    }
    access.world.ids.forget(comment);
    announceComment(access, comment, 'deleted');
}
function announceComment(access, comment, action, details = {}) {
    const { world } = access;
    const payload = { action, ...details };
    itemOf(comment).updatedAt = world.clock.now();
    if (comment.kind === 'IssueComment') {
        const issue = issueJson(world, comment.issue);
        emit(access, 'issue_comment', { ...payload, issue, comment: commentJson(world, comment) });
    }
    else if (comment.kind === 'DiscussionComment') {
        emit(access, 'discussion_comment', {
            ...payload,
            discussion: discussionJson(world, comment.discussion),
            comment: discussionCommentJson(world, comment),
        });
    }
    else if (comment.kind === 'PullRequestReview') {
        if (comment.state === 'PENDING')
            return;
        // Webhooks spell the state in lower case, and REST in upper case.
        const review = { ...reviewJson(world, comment), state: comment.state.toLowerCase() };
        emitForPull(access, comment.pull, 'pull_request_review', { ...payload, review });
    }
    else if (comment.review.state !== 'PENDING') {
        emitForPull(access, comment.thread.pull, 'pull_request_review_comment', {
            ...payload,
            comment: reviewCommentJson(world, comment),
        });
    }
}
/** Reacting twice in the same way changes nothing. */
function comments_react({ world, by }, subject, content) {
    const old = subject.reactions.find((one) => one.user === by.user && one.content === content);
    if (old)
        return { reaction: old, isNew: false };
    const fields = { user: by.user, content, createdAt: world.clock.now() };
    const reaction = world.ids.create({ kind: 'Reaction', ...fields });
    subject.reactions.push(reaction);
    return { reaction, isNew: true };
}

;// CONCATENATED MODULE: ./src/offline/world/reviews.ts




const STATES = {
    APPROVE: 'APPROVED',
    REQUEST_CHANGES: 'CHANGES_REQUESTED',
    COMMENT: 'COMMENTED',
};
/** Without a verdict, the review stays pending. */
function createReview(access, pull, { body, remarks, verdict }) {
    if (isLockedOut(access, pull))
        refuseReview('lock prevents review');
    if (pull.reviews.some(({ state, author }) => state === 'PENDING' && author === access.by.user)) {
        refuseReview('User can only have one pending review per pull request');
    }
    checkText('PullRequestReview', { body });
    for (const remark of remarks)
        checkComment('PullRequestReviewComment', remark.body);
    if (verdict)
        checkVerdict(access, pull, verdict, body !== '' || remarks.length > 0);
    const review = access.world.ids.create({
        ...newComment(access, body),
        kind: 'PullRequestReview',
        pull,
        state: 'PENDING',
        commitSha: pull.head.sha,
    });
    pull.reviews.push(review);
    for (const remark of remarks)
        addRemark(access, review, remark);
    if (verdict)
        submitReview(access, review, verdict);
    return review;
}
function submitReview(access, review, verdict, body = review.body) {
    const { pull } = review;
    const comments = commentsOf(review);
    if (review.state !== 'PENDING')
        refuseReview('Can not submit a review that is not pending');
    checkText('PullRequestReview', { body });
    checkVerdict(access, pull, verdict, body !== '' || comments.length > 0);
    review.body = body;
    review.state = STATES[verdict];
    review.submittedAt = access.world.clock.now();
    pull.requestedReviewers = pull.requestedReviewers.filter((user) => user !== review.author);
    announceComment(access, review, 'submitted');
    for (const comment of comments)
        announceComment(access, comment, 'created');
}
function dismissReview(access, review, message) {
    const state = review.state.toLowerCase();
    if (review.state !== 'APPROVED' && review.state !== 'CHANGES_REQUESTED') {
        refuseReview(`Can not dismiss a ${state} pull request review`);
    }
    review.state = 'DISMISSED';
    const dismissed = { state, review_id: review.id, dismissal_message: message };
    items_record(access, review.pull, 'review_dismissed', { dismissed_review: dismissed });
    announceComment(access, review, 'dismissed');
}
function commentsOf(review) {
    return review.pull.threads
        .flatMap(({ comments }) => comments)
        .filter((one) => one.review === review);
}
/** A pending review and its comments are their author's secret. */
function isVisibleTo(user, review) {
    return review.state !== 'PENDING' || review.author === user;
}
function addRemark(access, review, remark) {
    const { ids } = access.world;
    const { repo, pull } = review;
    const thread = 'thread' in remark
        ? remark.thread
        : ids.create({
            kind: 'PullRequestReviewThread',
            repo,
            pull,
            comments: [],
            ...remark.anchor,
        });
    if (!pull.threads.includes(thread))
        pull.threads.push(thread);
    const fields = { ...newComment(access, remark.body), thread, review };
    thread.comments.push(ids.create({ kind: 'PullRequestReviewComment', ...fields }));
}
function checkVerdict({ repo, by }, pull, verdict, saysSomething) {
    if (verdict !== 'COMMENT' && pull.author === by.user) {
        const deed = verdict === 'APPROVE' ? 'approve' : 'request changes on';
        refuseReview(`Review Can not ${deed} your own pull request`);
    }
    if (verdict === 'APPROVE' && by.grant && !repo.actionsMayCreatePullRequests) {
        refuseReview('GitHub Actions is not permitted to approve pull requests.');
    }
    if (verdict !== 'APPROVE' && !saysSomething)
        refuseReview('Review body cannot be blank');
}
function refuseReview(reason) {
    throw new ApiError(422, 'Unprocessable Entity', { errors: [reason] });
}

;// CONCATENATED MODULE: ./src/offline/server/graphql/item-fields.ts






const FIELD_TYPES = {
    text: 'IssueFieldText',
    number: 'IssueFieldNumber',
    date: 'IssueFieldDate',
    single_select: 'IssueFieldSingleSelect',
};
const item_fields_REACTIONS = 'THUMBS_UP THUMBS_DOWN LAUGH HOORAY CONFUSED HEART ROCKET EYES'.split(' ');
function fieldTypeName(field) {
    return FIELD_TYPES[field.dataType];
}
function stateName(item) {
    if (item.kind === 'PullRequest' && item.mergedBy)
        return 'MERGED';
    return isOpen(item) ? 'OPEN' : 'CLOSED';
}
/** From `THUMBS_UP` to `+1`. */
function reactionContent(name) {
    return { THUMBS_UP: '+1', THUMBS_DOWN: '-1' }[name] ?? name.toLowerCase();
}
function fieldValuesOf(issue) {
    return [...issue.fieldValues].map(([field, value]) => ({
        kind: `${fieldTypeName(field)}Value`,
        field,
        value,
        name: value,
        optionId: field.options.find(({ name }) => name === value)?.nodeId,
    }));
}
const post = {
    url: (subject, _, { world }) => linkTo(world, subject),
    repository: ({ repo }) => repo,
    authorAssociation: ({ repo, author }) => associationOf(repo, author),
    createdAt: ({ createdAt }) => timestamp(createdAt),
    updatedAt: ({ updatedAt }) => timestamp(updatedAt),
    reactions: ({ reactions }, { content }) => reactions.filter((reaction) => !content || reaction.content === reactionContent(content)),
    reactionGroups: ({ reactions }) => item_fields_REACTIONS.map((name) => ({
        content: name,
        users: reactions
            .filter(({ content }) => content === reactionContent(name))
            .map(({ user }) => user),
    })),
    includesCreatedEdit: () => false,
    viewerDidAuthor: ({ author }, _, { by }) => author === by.user,
};
const item = {
    state: stateName,
    stateReason: ({ stateReason }) => stateReason?.toUpperCase(),
    closed: (one) => !isOpen(one),
    closedAt: ({ closedAt }) => timestamp(closedAt),
    locked: ({ lock }) => lock !== undefined,
};
/** By the name of a type or of an interface. Any other field is the property of the same name. */
const itemFields = {
    Node: {
        id: ({ nodeId }) => nodeId,
        databaseId: ({ id }) => id,
        fullDatabaseId: ({ id }) => String(id),
    },
    Comment: post,
    Closable: item,
    Assignable: {
        assignedActors: ({ assignees }) => assignees,
    },
    Minimizable: {
        isMinimized: ({ minimizedReason }) => minimizedReason !== undefined,
    },
    Issue: {
        issueType: ({ type }) => type,
        issueFieldValues: fieldValuesOf,
        subIssuesSummary(issue) {
            const { percent, ...counts } = progressOf(issue);
            return { ...counts, percentCompleted: percent };
        },
        // Nothing here can make one issue depend on another.
        blockedBy: () => [],
        blocking: () => [],
    },
    IssueComment: {
        pullRequest: ({ issue }) => (issue.kind === 'PullRequest' ? issue : undefined),
    },
    IssueType: { isEnabled: () => true, color: () => 'GRAY' },
    IssueFieldCommon: {
        dataType: ({ dataType }) => dataType.toUpperCase(),
    },
    PullRequest: {
        isDraft: ({ draft }) => draft,
        merged: ({ mergedBy }) => mergedBy !== undefined,
        mergedAt: ({ mergedBy, closedAt }) => timestamp(mergedBy && closedAt),
        mergeable: ({ mergedBy, mergeSha }) => mergedBy ? 'UNKNOWN' : mergeSha ? 'MERGEABLE' : 'CONFLICTING',
        headRefName: ({ head }) => head.ref,
        headRefOid: ({ head }) => head.sha,
        baseRefName: ({ base }) => base.ref,
        baseRefOid: ({ base }) => base.sha,
        headRepositoryOwner: ({ repo }) => repo.owner,
        isCrossRepository: () => false,
        reviewDecision({ reviews }) {
            const verdicts = reviews.filter(({ state }) => state !== 'PENDING' && state !== 'COMMENTED');
            const latest = [...new Map(verdicts.map(({ author, state }) => [author, state])).values()];
            return ['CHANGES_REQUESTED', 'APPROVED'].find((state) => latest.includes(state));
        },
        reviews: ({ reviews }, _, { by }) => reviews.filter((review) => isVisibleTo(by.user, review)),
        reviewThreads: ({ threads }, _, { by }) => threads.filter(({ comments }) => comments.some(({ review }) => isVisibleTo(by.user, review))),
    },
    PullRequestReview: {
        pullRequest: ({ pull }) => pull,
        submittedAt: ({ submittedAt }) => timestamp(submittedAt),
        comments: commentsOf,
    },
    PullRequestReviewThread: {
        repository: ({ repo }) => repo,
        pullRequest: ({ pull }) => pull,
        isResolved: ({ resolvedBy }) => resolvedBy !== undefined,
    },
    PullRequestReviewComment: {
        pullRequest: ({ thread }) => thread.pull,
        pullRequestReview: ({ review }) => review,
        replyTo: (comment) => comment.thread.comments.slice(0, 1).find((first) => first !== comment),
        path: ({ thread }) => thread.path,
        line: ({ thread }) => thread.line,
    },
    Discussion: {
        comments: ({ comments }) => comments.filter(({ replyTo }) => !replyTo),
    },
    DiscussionComment: {
        replies: (comment) => comment.discussion.comments.filter(({ replyTo }) => replyTo === comment),
    },
    Reaction: {
        content: ({ content }) => ({ '+1': 'THUMBS_UP', '-1': 'THUMBS_DOWN' })[content] ?? content.toUpperCase(),
    },
};

;// CONCATENATED MODULE: ./src/offline/server/graphql/repository-fields.ts









const ORDERS = {
    CREATED_AT: (item) => item.createdAt,
    UPDATED_AT: (item) => item.updatedAt,
    COMMENTS: (item) => item.comments.length,
};
const repositoryFields = {
    nameWithOwner: (repo) => repo.fullName,
    url: (repo, _, { world }) => htmlUrl(world, repo),
    sshUrl: (repo, _, { world }) => `git@${new URL(world.urls.server).hostname}:${repo.fullName}.git`,
    viewerPermission: (repo, _, { by }) => repo.collaborators.get(by.user)?.toUpperCase(),
    hasIssuesEnabled: (repo) => repo.hasIssues,
    hasDiscussionsEnabled: (repo) => repo.hasDiscussions,
    hasWikiEnabled: () => false,
    mergeCommitAllowed: () => true,
    rebaseMergeAllowed: () => true,
    squashMergeAllowed: () => true,
    defaultBranchRef: (repo, _, caller) => refOf(caller, repo, 'HEAD'),
    ref: (repo, { qualifiedName }, caller) => refOf(caller, repo, qualifiedName),
    issue: numbered('an Issue', 'Issue'),
    pullRequest: numbered('a PullRequest', 'PullRequest'),
    issueOrPullRequest: numbered('an issue or pull request', 'Issue', 'PullRequest'),
    discussion: numbered('a Discussion', 'Discussion'),
    issues: listed('Issue'),
    pullRequests: listed('PullRequest'),
    discussions: listed('Discussion'),
    discussionCategories: (repo) => repo.categories,
    label: (repo, { name }) => findLabel(repo, name),
    labels(repo, { query, orderBy }) {
        const labels = repo.labels.filter(({ name }) => name.toLowerCase().includes(query?.toLowerCase() ?? ''));
        if (orderBy?.field === 'NAME') {
            labels.sort((one, other) => one.name.localeCompare(other.name, 'en'));
        }
        return orderBy?.direction === 'DESC' ? labels.reverse() : labels;
    },
    issueTypes: (repo) => repo.owner.issueTypes,
    issueFields: (repo) => repo.owner.issueFields,
    suggestedActors: (repo, _, caller) => assignableUsers({ ...caller, repo }),
};
function refOf({ world }, repo, name) {
    const [ref, prefix, rest] = /^(refs\/[^/]+\/)(.*)/.exec(repo.git.findRef(name) ?? '') ?? [];
    const oid = ref && repo.git.resolve(ref);
    if (!oid)
        return undefined;
    const { message } = repo.git.commit(oid);
    return {
        prefix,
        name: rest,
        target: { kind: 'Commit', oid, message, url: htmlUrl(world, repo, `/commit/${oid}`) },
    };
}
function numbered(what, ...kinds) {
    return (repo, { number }, caller) => {
        const item = findItem(repo, number, ...kinds);
        if (!item)
            notFound(`Could not resolve to ${what} with the number of ${number}.`);
        authorize({ ...caller, repo }, PERMISSION_FOR[item.kind], 'read');
        return item;
    };
}
function listed(kind) {
    return (repo, filters, caller) => {
        authorize({ ...caller, repo }, PERMISSION_FOR[kind], 'read');
        const { field, direction } = filters.orderBy ?? { field: 'CREATED_AT', direction: 'ASC' };
        const items = itemsOf(repo, kind).filter((item) => matches(item, filters));
        return sorted(items, ORDERS[field], direction === 'ASC' ? 'asc' : 'desc');
    };
}
function matches(item, filters) {
    const { states, labels, categoryId, headRefName, baseRefName } = filters;
    const { assignee, createdBy, mentioned, since } = filters.filterBy ?? {};
    return [
        !states || states.includes(stateName(item)),
        !labels || labels.some((name) => item.labels.some((label) => sameName(label.name, name))),
        !createdBy || sameName(item.author.login, createdBy),
        !mentioned || item.body.includes(`@${mentioned}`),
        !since || item.updatedAt >= Date.parse(since),
        !assignee ||
            (item.kind === 'Issue' && item.assignees.some(({ login }) => sameName(login, assignee))),
        !categoryId || (item.kind === 'Discussion' && item.category.nodeId === categoryId),
        !headRefName || (item.kind === 'PullRequest' && item.head.ref === headRefName),
        !baseRefName || (item.kind === 'PullRequest' && item.base.ref === baseRefName),
    ].every(Boolean);
}

;// CONCATENATED MODULE: ./src/offline/server/graphql/resolver.ts




const ITEMS = ['Issue', 'PullRequest', 'Discussion'];
const COMMENTS = [
    'IssueComment',
    'DiscussionComment',
    'PullRequestReview',
    'PullRequestReviewComment',
];
function unresolved(id) {
    return notFound(`Could not resolve to a node with the global id of '${id}'`);
}
function visibleNode({ world, by }, id) {
    const node = world.ids.find(id) ?? unresolved(id);
    const repo = repositoryOf(node);
    return !repo || canSee(repo, by) ? node : unresolved(id);
}
function nodeOf(caller, id, ...kinds) {
    const node = visibleNode(caller, id);
    const isWanted = (one) => kinds.some((kind) => kind === one.kind);
    return isWanted(node)
        ? node
        : notFound(`Could not resolve to ${kinds.join(' or ')} node with the global id of '${id}'.`);
}
function writeTo(caller, repo, permission, level = 'write') {
    repo.writes++;
    const access = { ...caller, repo };
    authorize(access, permission, level);
    return access;
}
/** The item or comment that a mutation names, and the access to change it. */
function target(caller, id, ...kinds) {
    const subject = nodeOf(caller, id, ...kinds);
    return [writeTo(caller, subject.repo, PERMISSION_FOR[itemOf(subject).kind]), subject];
}
function repositoryOf(node) {
    if (node.kind === 'Repository')
        return node;
    return 'repo' in node ? node.repo : undefined;
}

;// CONCATENATED MODULE: ./src/offline/server/graphql/commit-mutations.ts






const COMMIT_TYPES = `
  input CommittableBranch { repositoryNameWithOwner: String branchName: String }
  input CommitMessage { headline: String! body: String }
  input FileChanges { additions: [FileAddition!] deletions: [FileDeletion!] }
  input FileAddition { path: String! contents: Base64String! }
  input FileDeletion { path: String! }`;
const commitMutations = {
    createCommitOnBranch: {
        input: 'branch: CommittableBranch! message: CommitMessage! expectedHeadOid: GitObjectID! fileChanges: FileChanges',
        payload: 'commit: Commit ref: Ref',
        run({ branch, message, expectedHeadOid, fileChanges }, caller) {
            const name = branch.repositoryNameWithOwner ?? '';
            const repo = caller.world.findRepository(name) ??
                notFound(`Could not resolve to a Repository with the name '${name}'.`);
            const access = writeTo(caller, repo, 'contents');
            const refName = `refs/heads/${branch.branchName?.replace(/^refs\/heads\//, '') ?? ''}`;
            const head = repo.git.refs.get(refName) ?? notFound(`Could not resolve to a Ref named '${refName}'.`);
            if (head !== expectedHeadOid) {
                throw new ApiError(409, `Expected branch to point to "${expectedHeadOid}" but it did not.  Pull and try again.`);
            }
            const edits = new Map();
            for (const { path } of fileChanges?.deletions ?? []) {
                if (!repo.git.entry(head, path)) {
                    notFound(`A path was requested for deletion which does not exist as of commit oid \`${head}\``);
                }
                edits.set(path, undefined);
            }
            for (const { path, contents } of fileChanges?.additions ?? []) {
                if (!isTreePath(path))
                    unprocessable(`The path ${path} is not valid`);
                edits.set(path, repo.git.writeFile(Buffer.from(contents, 'base64')));
            }
            const text = `${message.headline}\n\n${message.body ?? ''}`.trim();
            updateRef(access, refName, commitEdits(access, head, edits, text));
            const ref = refOf(caller, repo, refName);
            return { ref, commit: ref?.target };
        },
    },
};

;// CONCATENATED MODULE: ./src/offline/server/graphql/connection.ts

const MOST_RECORDS = 100;
/** Only the count may be read without saying how many records are wanted. */
function connectionOf(name, all, { first, last, after, before }) {
    const size = first ?? last ?? undefined;
    if (size !== undefined && (size > MOST_RECORDS || size < 0)) {
        const limit = first === size ? 'first' : 'last';
        throw refusal('EXCESSIVE_PAGINATION', `Requesting ${size} records on the \`${name}\` connection exceeds the \`${limit}\` limit of ${MOST_RECORDS} records.`);
    }
    let start = after ? indexOf(after) + 1 : 0;
    let end = before ? Math.min(indexOf(before), all.length) : all.length;
    if (typeof first === 'number')
        end = Math.min(end, start + first);
    if (typeof last === 'number')
        start = Math.max(start, end - last);
    const edges = () => {
        if (size === undefined) {
            throw refusal('MISSING_PAGINATION_BOUNDARIES', `You must provide a \`first\` or \`last\` value to properly paginate the \`${name}\` connection.`);
        }
        return all.slice(start, end).map((node, index) => ({ node, cursor: cursorAt(start + index) }));
    };
    return {
        totalCount: all.length,
        edges,
        nodes: () => edges().map(({ node }) => node),
        pageInfo: () => ({
            hasPreviousPage: start > 0,
            hasNextPage: end < all.length,
            startCursor: edges()[0]?.cursor,
            endCursor: edges().at(-1)?.cursor,
        }),
    };
}
function cursorAt(index) {
    return Buffer.from(`cursor:${index}`).toString('base64');
}
function indexOf(cursor) {
    const index = /^cursor:(\d+)$/.exec(Buffer.from(cursor, 'base64').toString())?.[1];
    if (!index) {
        throw refusal('INVALID_CURSOR_ARGUMENTS', `\`${cursor}\` does not appear to be a valid cursor.`);
    }
    return Number(index);
}
function refusal(type, message) {
    return new graphql/* GraphQLError */.eOn(message, { extensions: { type } });
}

;// CONCATENATED MODULE: ./src/offline/server/graphql/discussion-mutations.ts





const DISCUSSION_TYPES = 'enum DiscussionCloseReason { RESOLVED OUTDATED DUPLICATE }';
const discussionMutations = {
    createDiscussion: {
        input: 'repositoryId: ID! categoryId: ID! title: String! body: String!',
        payload: 'discussion: Discussion',
        createsContent: true,
        run(input, caller) {
            const repo = nodeOf(caller, input.repositoryId, 'Repository');
            const access = writeTo(caller, repo, 'discussions', levelToPost(caller.by));
            if (!repo.hasDiscussions)
                unprocessable('Discussions are not enabled for this repository');
            const category = categoryOf(repo, input.categoryId);
            if (input.body.trim() === '')
                unprocessable("Body can't be blank");
            const fields = { ...newItem(access, 'Discussion', input), category, comments: [] };
            const discussion = caller.world.ids.create({ kind: 'Discussion', ...fields });
            repo.items.set(discussion.number, discussion);
            items_announce(access, discussion, 'created');
            return { discussion };
        },
    },
    updateDiscussion: {
        input: 'discussionId: ID! title: String body: String categoryId: ID',
        payload: 'discussion: Discussion',
        run(input, caller) {
            const [access, discussion] = target(caller, input.discussionId, 'Discussion');
            const category = input.categoryId
                ? categoryOf(access.repo, input.categoryId)
                : discussion.category;
            editItem(access, discussion, {
                title: input.title ?? undefined,
                body: input.body ?? undefined,
            });
            if (category !== discussion.category) {
                discussion.category = category;
                items_announce(access, discussion, 'category_changed');
            }
            return { discussion };
        },
    },
    closeDiscussion: {
        input: 'discussionId: ID! reason: DiscussionCloseReason',
        payload: 'discussion: Discussion',
        run({ discussionId, reason }, caller) {
            const [access, discussion] = target(caller, discussionId, 'Discussion');
            closeItem(access, discussion, reason?.toLowerCase() ?? 'resolved');
            return { discussion };
        },
    },
    reopenDiscussion: {
        input: 'discussionId: ID!',
        payload: 'discussion: Discussion',
        run({ discussionId }, caller) {
            const [access, discussion] = target(caller, discussionId, 'Discussion');
            reopenItem(access, discussion);
            return { discussion };
        },
    },
    deleteDiscussion: {
        input: 'id: ID!',
        payload: 'discussion: Discussion',
        run({ id }, caller) {
            const [access, discussion] = target(caller, id, 'Discussion');
            access.repo.items.delete(discussion.number);
            caller.world.ids.forget(discussion, ...discussion.comments);
            items_announce(access, discussion, 'deleted');
            return { discussion };
        },
    },
    addDiscussionComment: {
        input: 'discussionId: ID! body: String! replyToId: ID',
        payload: 'comment: DiscussionComment',
        createsContent: true,
        run(input, caller) {
            const discussion = nodeOf(caller, input.discussionId, 'Discussion');
            const access = writeTo(caller, discussion.repo, 'discussions', levelToPost(caller.by));
            const replyTo = input.replyToId
                ? nodeOf(caller, input.replyToId, 'DiscussionComment')
                : undefined;
            return { comment: comments_commentOnDiscussion(access, discussion, input.body, replyTo) };
        },
    },
    updateDiscussionComment: {
        input: 'commentId: ID! body: String!',
        payload: 'comment: DiscussionComment',
        run({ commentId, body }, caller) {
            const [access, comment] = target(caller, commentId, 'DiscussionComment');
            editComment(access, comment, body);
            return { comment };
        },
    },
    deleteDiscussionComment: {
        input: 'id: ID!',
        payload: 'comment: DiscussionComment',
        run({ id }, caller) {
            const [access, comment] = target(caller, id, 'DiscussionComment');
            // Its replies keep an empty husk of it.
            if (comment.discussion.comments.some(({ replyTo }) => replyTo === comment))
                comment.body = '';
            else
                deleteComment(access, comment);
            return { comment };
        },
    },
};
function categoryOf(repo, id) {
    return repo.categories.find(({ nodeId }) => nodeId === id) ?? unresolved(id);
}

;// CONCATENATED MODULE: ./src/offline/world/issues.ts








/** The `opened` event already shows the labels and assignees, whose own events follow it. */
function issues_createIssue(access, draft) {
    const issue = access.world.ids.create({
        ...newItem(access, 'Issue', draft),
        kind: 'Issue',
        labels: [...new Set(draft.labels)],
        assignees: [...new Set(draft.assignees)],
        type: draft.type,
        fieldValues: draft.fieldValues ?? new Map(),
        comments: [],
        history: [],
        subIssues: [],
    });
    access.repo.items.set(issue.number, issue);
    items_announce(access, issue, 'opened');
    announceLabels(access, issue, []);
    announceAssignees(access, issue, []);
    setMilestone(access, issue, draft.milestone);
    return issue;
}
function deleteIssue(access, issue) {
    for (const linked of [issue, ...issue.subIssues])
        unlinkSubIssue(linked);
    access.repo.items.delete(issue.number);
    access.repo.deletedIssues.add(issue.number);
    access.world.ids.forget(issue, ...issue.comments);
    items_announce(access, issue, 'deleted');
}
function setMilestone(access, item, wanted) {
    const milestone = wanted ?? item.milestone;
    if (!milestone || wanted === item.milestone)
        return;
    item.milestone = wanted;
    const action = wanted ? 'milestoned' : 'demilestoned';
    items_record(access, item, action, { milestone: { title: milestone.title } });
    items_announce(access, item, action, { milestone: milestoneJson(access.world, milestone) });
}
function setType(access, issue, wanted) {
    const type = wanted ?? issue.type;
    if (!type || wanted === issue.type)
        return;
    issue.type = wanted;
    items_announce(access, issue, wanted ? 'typed' : 'untyped', { type: issueTypeJson(type) });
}
/** The value as the field stores it, or a refusal. */
function checkFieldValue(field, value) {
    const text = typeof value === 'string' ? value : undefined;
    const checked = {
        text,
        number: typeof value === 'number' ? value : undefined,
        date: text && /^\d{4}-\d\d-\d\d/.test(text) && !Number.isNaN(Date.parse(text)) ? text : undefined,
        single_select: field.options.find(({ name }) => sameName(name, text ?? ''))?.name,
    }[field.dataType];
    const message = `${JSON.stringify(value)} is not a valid value for the field ${field.name}`;
    return (checked ?? invalid({ resource: 'IssueFieldValue', code: 'invalid', field: 'value', message }));
}

;// CONCATENATED MODULE: ./src/offline/server/graphql/issue-mutations.ts







const ISSUE_TYPES = `
  enum IssueClosedStateReason { COMPLETED NOT_PLANNED DUPLICATE }
  input IssueFieldCreateOrUpdateInput {
    fieldId: ID! textValue: String dateValue: String numberValue: Float singleSelectOptionId: ID delete: Boolean
  }`;
const issueMutations = {
    updateIssue: {
        input: 'id: ID! title: String body: String state: IssueState issueTypeId: ID',
        payload: 'issue: Issue',
        run({ id, title, body, state, issueTypeId }, caller) {
            const [access, issue] = target(caller, id, 'Issue');
            const type = access.repo.owner.issueTypes.find(({ nodeId }) => nodeId === issueTypeId);
            if (issueTypeId && !type)
                unresolved(issueTypeId);
            editItem(access, issue, { title: title ?? undefined, body: body ?? undefined });
            if (issueTypeId !== undefined)
                setType(access, issue, type);
            if (state === 'CLOSED')
                closeItem(access, issue, 'completed');
            if (state === 'OPEN')
                reopenItem(access, issue);
            return { issue };
        },
    },
    closeIssue: {
        input: 'issueId: ID! stateReason: IssueClosedStateReason',
        payload: 'issue: Issue',
        run({ issueId, stateReason }, caller) {
            const [access, issue] = target(caller, issueId, 'Issue');
            closeItem(access, issue, stateReason?.toLowerCase() ?? 'completed');
            return { issue };
        },
    },
    deleteIssue: {
        input: 'issueId: ID!',
        payload: 'repository: Repository',
        run({ issueId }, caller) {
            const [access, issue] = target(caller, issueId, 'Issue');
            authorize(access, 'administration', 'write');
            deleteIssue(access, issue);
            return { repository: access.repo };
        },
    },
    addSubIssue: {
        input: 'issueId: ID! subIssueId: ID replaceParent: Boolean',
        payload: 'issue: Issue subIssue: Issue',
        run(input, caller) {
            const [, issue] = target(caller, input.issueId, 'Issue');
            const subIssue = nodeOf(caller, input.subIssueId ?? '', 'Issue');
            linkSubIssue(issue, subIssue, input.replaceParent ?? false);
            return { issue, subIssue };
        },
    },
    removeSubIssue: {
        input: 'issueId: ID! subIssueId: ID!',
        payload: 'issue: Issue subIssue: Issue',
        run({ issueId, subIssueId }, caller) {
            const [, issue] = target(caller, issueId, 'Issue');
            const subIssue = nodeOf(caller, subIssueId, 'Issue');
            if (subIssue.parent !== issue)
                unprocessable('The issue is not a sub-issue of this one');
            unlinkSubIssue(subIssue);
            return { issue, subIssue };
        },
    },
    setIssueFieldValue: {
        input: 'issueId: ID! issueFields: [IssueFieldCreateOrUpdateInput!]!',
        payload: 'issue: Issue issueFieldValues: [IssueFieldValue!]',
        run({ issueId, issueFields }, caller) {
            const [{ repo }, issue] = target(caller, issueId, 'Issue');
            const values = new Map(issue.fieldValues);
            for (const given of issueFields) {
                const field = repo.owner.issueFields.find(({ nodeId }) => nodeId === given.fieldId) ??
                    unresolved(given.fieldId);
                if (given.delete)
                    values.delete(field);
                else
                    values.set(field, checkFieldValue(field, valueFor(field, given)));
            }
            issue.fieldValues = values;
            issue.updatedAt = caller.world.clock.now();
            return { issue, issueFieldValues: fieldValuesOf(issue) };
        },
    },
};
function valueFor(field, given) {
    const values = {
        text: given.textValue,
        date: given.dateValue,
        number: given.numberValue,
        single_select: field.options.find(({ nodeId }) => nodeId === given.singleSelectOptionId)?.name,
    };
    return (values[field.dataType] ??
        unprocessable(`The field ${field.name} needs a ${field.dataType} value`));
}

;// CONCATENATED MODULE: ./src/offline/server/graphql/item-mutations.ts







const ITEM_TYPES = `
  enum ReportedContentClassifiers { SPAM ABUSE OFF_TOPIC OUTDATED DUPLICATE RESOLVED LOW_QUALITY }
  enum LockReason { OFF_TOPIC TOO_HEATED RESOLVED SPAM }
  input AgentAssignmentInput { targetRepositoryId: ID baseRef: String customInstructions: String customAgent: String }`;
const LOCK_REASONS = {
    OFF_TOPIC: 'off-topic',
    TOO_HEATED: 'too heated',
    RESOLVED: 'resolved',
    SPAM: 'spam',
};
/** What issues, pull requests, discussions and comments have in common. */
const itemMutations = {
    addLabelsToLabelable: {
        input: 'labelableId: ID! labelIds: [ID!]',
        payload: 'labelable: Labelable',
        run({ labelableId, labelIds }, caller) {
            const [access, labelable] = target(caller, labelableId, ...ITEMS);
            setLabels(access, labelable, [...labelable.labels, ...labelsOf(access, labelIds ?? [])]);
            return { labelable };
        },
    },
    removeLabelsFromLabelable: {
        input: 'labelableId: ID! labelIds: [ID!]!',
        payload: 'labelable: Labelable',
        run({ labelableId, labelIds }, caller) {
            const [access, labelable] = target(caller, labelableId, ...ITEMS);
            const removed = labelsOf(access, labelIds);
            setLabels(access, labelable, labelable.labels.filter((label) => !removed.includes(label)));
            return { labelable };
        },
    },
    replaceActorsForAssignable: {
        input: 'assignableId: ID! actorIds: [ID!] agentAssignment: AgentAssignmentInput',
        payload: 'assignable: Assignable',
        run({ assignableId, actorIds }, caller) {
            const [access, assignable] = target(caller, assignableId, 'Issue', 'PullRequest');
            setAssignees(access, assignable, assigneesOf(access, actorIds ?? []));
            return { assignable };
        },
    },
    addAssigneesToAssignable: {
        input: 'assignableId: ID! assigneeIds: [ID!] agentAssignment: AgentAssignmentInput',
        payload: 'assignable: Assignable',
        run({ assignableId, assigneeIds }, caller) {
            const [access, assignable] = target(caller, assignableId, 'Issue', 'PullRequest');
            setAssignees(access, assignable, [
                ...assignable.assignees,
                ...assigneesOf(access, assigneeIds ?? []),
            ]);
            return { assignable };
        },
    },
    lockLockable: {
        input: 'lockableId: ID! lockReason: LockReason',
        payload: 'lockedRecord: Lockable',
        run({ lockableId, lockReason, }, caller) {
            const [access, lockedRecord] = target(caller, lockableId, ...ITEMS);
            setLock(access, lockedRecord, { reason: lockReason ? LOCK_REASONS[lockReason] : undefined });
            return { lockedRecord };
        },
    },
    unlockLockable: {
        input: 'lockableId: ID!',
        payload: 'unlockedRecord: Lockable',
        run({ lockableId }, caller) {
            const [access, unlockedRecord] = target(caller, lockableId, ...ITEMS);
            setLock(access, unlockedRecord, undefined);
            return { unlockedRecord };
        },
    },
    addReaction: {
        input: 'subjectId: ID! content: ReactionContent!',
        payload: 'reaction: Reaction subject: Reactable',
        run({ subjectId, content }, caller) {
            const [access, subject] = target(caller, subjectId, ...ITEMS, ...COMMENTS);
            return { subject, reaction: comments_react(access, subject, reactionContent(content)).reaction };
        },
    },
    minimizeComment: {
        input: 'subjectId: ID! classifier: ReportedContentClassifiers!',
        payload: 'minimizedComment: Minimizable',
        run({ subjectId, classifier }, caller) {
            const [, minimizedComment] = target(caller, subjectId, ...COMMENTS);
            minimizedComment.minimizedReason = classifier.toLowerCase().replace('_', '-');
            return { minimizedComment };
        },
    },
    unminimizeComment: {
        input: 'subjectId: ID!',
        payload: 'unminimizedComment: Minimizable',
        run({ subjectId }, caller) {
            const [, unminimizedComment] = target(caller, subjectId, ...COMMENTS);
            unminimizedComment.minimizedReason = undefined;
            return { unminimizedComment };
        },
    },
};
function labelsOf({ repo }, ids) {
    return ids.map((id) => repo.labels.find(({ nodeId }) => nodeId === id) ?? unresolved(id));
}
function assigneesOf(access, ids) {
    const users = ids.map((id) => nodeOf(access, id, 'User', 'Bot'));
    const stranger = users.find((user) => !assignableUsers(access).includes(user));
    if (stranger) {
        throw new ApiError(403, `${stranger.login} cannot be assigned with this token in this repository.`);
    }
    return users;
}

;// CONCATENATED MODULE: ./src/offline/server/graphql/pull-mutations.ts




const PULL_TYPES = 'enum PullRequestMergeMethod { MERGE SQUASH REBASE }';
const pullMutations = {
    closePullRequest: {
        input: 'pullRequestId: ID!',
        payload: 'pullRequest: PullRequest',
        run({ pullRequestId }, caller) {
            const [access, pullRequest] = target(caller, pullRequestId, 'PullRequest');
            closeItem(access, pullRequest);
            return { pullRequest };
        },
    },
    markPullRequestReadyForReview: drafting(false),
    convertPullRequestToDraft: drafting(true),
    resolveReviewThread: resolving(true),
    unresolveReviewThread: resolving(false),
    enablePullRequestAutoMerge: {
        input: 'pullRequestId: ID! mergeMethod: PullRequestMergeMethod',
        payload: 'pullRequest: PullRequest',
        run({ pullRequestId }, caller) {
            target(caller, pullRequestId, 'PullRequest');
            // It is off in a new repository.
            return unprocessable('Pull request Auto merge is not allowed for this repository');
        },
    },
};
function drafting(isDraft) {
    return {
        input: 'pullRequestId: ID!',
        payload: 'pullRequest: PullRequest',
        run({ pullRequestId }, caller) {
            const [access, pullRequest] = target(caller, pullRequestId, 'PullRequest');
            setDraft(access, pullRequest, isDraft);
            return { pullRequest };
        },
    };
}
function resolving(isResolved) {
    return {
        input: 'threadId: ID!',
        payload: 'thread: PullRequestReviewThread',
        run({ threadId }, caller) {
            const thread = nodeOf(caller, threadId, 'PullRequestReviewThread');
            writeTo(caller, thread.repo, 'pull-requests');
            thread.resolvedBy = isResolved ? caller.by.user : undefined;
            return { thread };
        },
    };
}

;// CONCATENATED MODULE: ./src/offline/world/search.ts




/** How long the index takes to learn that an item was opened or closed. */
const LAG = 5 * clock/* MINUTE */.pY;
const TERM = /(-?)(?:([a-z-]+):)?(?:"([^"]*)"|(\S+))/gi;
const is = (item, value, indexedAt) => {
    const closed = !isOpen(item) && (item.closedAt ?? 0) <= indexedAt;
    const merged = closed && item.kind === 'PullRequest' && item.mergedBy !== undefined;
    const facts = {
        issue: item.kind === 'Issue',
        pr: item.kind === 'PullRequest',
        'pull-request': item.kind === 'PullRequest',
        draft: item.kind === 'PullRequest' && item.draft,
        open: !closed,
        closed,
        merged,
        unmerged: item.kind === 'PullRequest' && !merged,
        locked: item.lock !== undefined,
        unlocked: item.lock === undefined,
    };
    return facts[value.toLowerCase()] === true;
};
const ownedBy = (item, value) => sameName(item.repo.owner.login, value);
const QUALIFIERS = new Map(Object.entries({
    is,
    state: is,
    type: is,
    org: ownedBy,
    user: ownedBy,
    repo: (item, value) => sameName(item.repo.fullName, value),
    author: (item, value) => isNamed(item.author, value),
    assignee: (item, value) => 'assignees' in item && item.assignees.some((user) => isNamed(user, value)),
    label: (item, value) => value.split(',').some((name) => item.labels.some((label) => sameName(label.name, name))),
    category: (item, value) => item.kind === 'Discussion' && sameName(item.category.name, value),
    head: (item, value) => item.kind === 'PullRequest' && item.head.ref.startsWith(value),
    base: (item, value) => item.kind === 'PullRequest' && item.base.ref === value,
    created: (item, value) => isWithin(item.createdAt, value),
    updated: (item, value) => isWithin(item.updatedAt, value),
    in: () => true,
    sort: () => true,
}));
/** Newest first. An unknown qualifier is searched for as text, as on GitHub. */
function search(world, by, query, kinds) {
    const indexedAt = world.clock.now() - LAG;
    const terms = [...query.matchAll(TERM)].map(([, minus, key = '', quoted, bare]) => ({
        wanted: !minus,
        key: key.toLowerCase(),
        value: quoted ?? bare ?? '',
    }));
    const places = terms.filter(({ key }) => key === 'in').flatMap(({ value }) => value.split(','));
    const matches = (item) => terms.every(({ wanted, key, value }) => {
        const found = QUALIFIERS.get(key)?.(item, value, indexedAt);
        return wanted === (found ?? search_textOf(item, places).includes(wordsOf(`${key} ${value}`)));
    });
    return world.repositories
        .filter((repo) => canSee(repo, by))
        .flatMap((repo) => [...repo.items.values()])
        .filter((item) => kinds.includes(item.kind) && item.createdAt <= indexedAt && matches(item))
        .sort((one, other) => other.createdAt - one.createdAt || other.number - one.number);
}
function search_textOf(item, places) {
    const texts = {
        title: item.title,
        body: item.body,
        comments: item.comments.map(({ body }) => body).join(' '),
    };
    const chosen = Object.entries(texts).filter(([place]) => places.length === 0 || places.includes(place));
    return wordsOf(chosen.map(([, text]) => text).join(' '));
}
/** The index knows whole words, and neither case nor punctuation. */
function wordsOf(text) {
    return ` ${text} `.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' ');
}
function isNamed(user, name) {
    return sameName(user.login, name.replace(/^app\/(.*)/, '$1[bot]'));
}
/** Compares at the precision of the bound, so that a date stands for its whole day. */
function isWithin(time, range) {
    const [, operator = '', bound = ''] = /^([<>]=?)?(.*)/.exec(range) ?? [];
    const [from = '', to = from] = bound.replaceAll('Z', '').split('..');
    const at = (limit) => new Date(time).toISOString().slice(0, limit.length);
    if (operator === '')
        return (from === '*' || at(from) >= from) && (to === '*' || at(to) <= to);
    if (at(from) === from)
        return operator.endsWith('=');
    return at(from) > from === operator.startsWith('>');
}

;// CONCATENATED MODULE: ./src/offline/server/graphql/query-fields.ts





const queryFields = {
    node: (_, { id }, caller) => visibleNode(caller, id),
    nodes: (_, { ids }, caller) => ids.map((id) => visibleNode(caller, id)),
    viewer: (_, __, { by }) => by.user,
    user: (_, { login }, { world }) => world.accounts.findUser(login) ??
        notFound(`Could not resolve to a User with the login of '${login}'.`),
    organization: (_, { login }, { world }) => world.accounts.findOrganization(login) ??
        notFound(`Could not resolve to an Organization with the login of '${login}'.`),
    repository(_, { owner, name }, { world, by }) {
        const repo = world.findRepository(`${owner}/${name}`);
        if (repo && canSee(repo, by))
            return repo;
        return notFound(`Could not resolve to a Repository with the name '${owner}/${name}'.`);
    },
    search(_, args, { world, by }) {
        const isDiscussions = args.type === 'DISCUSSION';
        const found = search(world, by, args.query, isDiscussions ? ['Discussion'] : ['Issue', 'PullRequest']);
        return {
            ...connectionOf('search', found, args),
            issueCount: isDiscussions ? 0 : found.length,
            discussionCount: isDiscussions ? found.length : 0,
        };
    },
};
const actorFields = {
    // Unlike REST, GraphQL leaves the suffix off a bot's login.
    login: ({ login }) => login.replace(/\[bot]$/, ''),
    url: ({ login }, _, { world }) => `${world.urls.server}/${encodeURIComponent(login)}`,
};

;// CONCATENATED MODULE: ./src/offline/world/defaults.ts
const LABELS = {
    bug: 'd73a4a',
    documentation: '0075ca',
    duplicate: 'cfd3d7',
    enhancement: 'a2eeef',
    'good first issue': '7057ff',
    'help wanted': '008672',
    invalid: 'e4e669',
    question: 'd876e3',
    wontfix: 'ffffff',
};
const CATEGORIES = ['Announcements', 'General', 'Ideas', 'Polls', 'Q&A', 'Show and tell'];
function seedLabels({ ids }, repo) {
    repo.labels = Object.entries(LABELS).map(([name, color]) => ids.create({ kind: 'Label', repo, name, color, isDefault: true }));
}
/** The default categories come with turning discussions on. */
function seedCategories({ ids }, repo, more = []) {
    for (const name of repo.hasDiscussions ? [...CATEGORIES, ...more] : []) {
        const slug = name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-');
        if (repo.categories.some((category) => category.slug === slug))
            continue;
        const fields = { repo, name, slug, isAnswerable: name === 'Q&A' };
        repo.categories.push(ids.create({ kind: 'DiscussionCategory', ...fields }));
    }
}

;// CONCATENATED MODULE: ./src/offline/server/graphql/repository-mutations.ts



const repositoryMutations = {
    deleteLabel: {
        input: 'id: ID!',
        payload: '',
        run({ id }, caller) {
            const label = nodeOf(caller, id, 'Label');
            deleteLabel(writeTo(caller, label.repo, 'issues'), label);
            return {};
        },
    },
    updateRepository: {
        input: 'repositoryId: ID! hasDiscussionsEnabled: Boolean hasIssuesEnabled: Boolean',
        payload: 'repository: Repository',
        run(input, caller) {
            const repository = nodeOf(caller, input.repositoryId, 'Repository');
            writeTo(caller, repository, 'administration');
            repository.hasIssues = input.hasIssuesEnabled ?? repository.hasIssues;
            repository.hasDiscussions = input.hasDiscussionsEnabled ?? repository.hasDiscussions;
            seedCategories(caller.world, repository);
            return { repository };
        },
    },
};

;// CONCATENATED MODULE: ./src/offline/server/graphql/schema.ts
const PAGE = 'first: Int, last: Int, after: String, before: String';
const connection = (name, node = name) => `
  type ${name}Connection { nodes: [${node}] edges: [${name}Edge] pageInfo: PageInfo! totalCount: Int! }
  type ${name}Edge { node: ${node} cursor: String! }`;
const ACTOR = 'login: String! url: URI!';
const LABELABLE = `labels(${PAGE}): LabelConnection`;
const schema_ASSIGNABLE = `assignees(${PAGE}): UserConnection! assignedActors(${PAGE}): AssigneeConnection!`;
const CLOSABLE = 'closed: Boolean! closedAt: DateTime';
const MINIMIZABLE = 'isMinimized: Boolean! minimizedReason: String';
const REACTABLE = `id: ID! databaseId: Int reactionGroups: [ReactionGroup!]
  reactions(${PAGE}, content: ReactionContent): ReactionConnection!`;
const POST = `author: Actor authorAssociation: CommentAuthorAssociation! body: String!
  createdAt: DateTime! updatedAt: DateTime! includesCreatedEdit: Boolean!
  viewerDidAuthor: Boolean!`;
const FIELD = 'name: String! dataType: IssueFieldDataType! description: String fullDatabaseId: BigInt';
const ITEM = `implements Node & Comment & Reactable & Labelable & Closable & Lockable`;
const ITEM_FIELDS = `${POST} ${REACTABLE} ${LABELABLE} ${CLOSABLE} locked: Boolean!
  number: Int! title: String! url: URI! repository: Repository!`;
const ISSUE_FIELDS = `${ITEM_FIELDS} ${schema_ASSIGNABLE} fullDatabaseId: BigInt milestone: Milestone
  comments(${PAGE}): IssueCommentConnection!`;
const COMMENT = 'implements Node & Comment & Reactable & Minimizable';
const COMMENT_FIELDS = `${POST} ${REACTABLE} ${MINIMIZABLE} url: URI!`;
/** A subset of GitHub's schema, with its names and types. */
const QUERY_SCHEMA = `
  scalar BigInt scalar DateTime scalar URI scalar GitObjectID scalar GitSSHRemote scalar Base64String

  type Query {
    node(id: ID!): Node
    nodes(ids: [ID!]!): [Node]!
    viewer: User!
    user(login: String!): User
    organization(login: String!): Organization
    repository(owner: String!, name: String!): Repository
    search(${PAGE}, query: String!, type: SearchType!): SearchResultItemConnection!
  }

  interface Node { id: ID! }
  interface Actor { ${ACTOR} }
  interface RepositoryOwner { id: ID! ${ACTOR} }
  interface Comment { id: ID! ${POST} }
  interface Labelable { ${LABELABLE} }
  interface Assignable { ${schema_ASSIGNABLE} }
  interface Closable { ${CLOSABLE} }
  interface Lockable { locked: Boolean! }
  interface Minimizable { ${MINIMIZABLE} }
  interface Reactable { ${REACTABLE} }
  interface GitObject { oid: GitObjectID! }
  type PageInfo { hasNextPage: Boolean! hasPreviousPage: Boolean! startCursor: String endCursor: String }

  type User implements Node & Actor & RepositoryOwner { id: ID! databaseId: Int name: String ${ACTOR} }
  type Bot implements Node & Actor { id: ID! databaseId: Int ${ACTOR} }
  type Organization implements Node & Actor & RepositoryOwner {
    id: ID! databaseId: Int ${ACTOR}
    issueTypes(${PAGE}): IssueTypeConnection
    issueFields(${PAGE}): IssueFieldsConnection
  }
  union Assignee = User | Bot
  ${connection('User')} ${connection('Actor')} ${connection('Assignee')}

  type Repository implements Node {
    id: ID! databaseId: Int name: String! nameWithOwner: String! owner: RepositoryOwner! url: URI!
    description: String parent: Repository isPrivate: Boolean! viewerPermission: RepositoryPermission
    hasIssuesEnabled: Boolean! hasDiscussionsEnabled: Boolean! hasWikiEnabled: Boolean!
    mergeCommitAllowed: Boolean! rebaseMergeAllowed: Boolean! squashMergeAllowed: Boolean!
    sshUrl: GitSSHRemote! defaultBranchRef: Ref
    ref(qualifiedName: String!): Ref
    issue(number: Int!): Issue
    pullRequest(number: Int!): PullRequest
    issueOrPullRequest(number: Int!): IssueOrPullRequest
    discussion(number: Int!): Discussion
    issues(${PAGE}, states: [IssueState!], labels: [String!], orderBy: IssueOrder, filterBy: IssueFilters): IssueConnection!
    pullRequests(${PAGE}, states: [PullRequestState!], labels: [String!], orderBy: IssueOrder,
      headRefName: String, baseRefName: String): PullRequestConnection!
    discussions(${PAGE}, states: [DiscussionState!], categoryId: ID,
      orderBy: DiscussionOrder = { field: UPDATED_AT, direction: DESC }): DiscussionConnection!
    discussionCategories(${PAGE}): DiscussionCategoryConnection!
    label(name: String!): Label
    labels(${PAGE}, query: String, orderBy: LabelOrder): LabelConnection
    issueTypes(${PAGE}): IssueTypeConnection
    issueFields(${PAGE}): IssueFieldsConnection
    suggestedActors(${PAGE}, capabilities: [RepositorySuggestedActorFilter!]!): ActorConnection!
  }
  type Ref { name: String! prefix: String! target: GitObject }
  type Commit implements GitObject { oid: GitObjectID! message: String! url: URI! }
  type Label implements Node { id: ID! name: String! color: String! description: String }
  type Milestone implements Node { id: ID! number: Int! title: String! description: String dueOn: DateTime }
  type Reaction implements Node { id: ID! content: ReactionContent! user: User }
  type ReactionGroup { content: ReactionContent! users(${PAGE}): ReactingUserConnection! }
  type ReactingUserConnection { nodes: [User] totalCount: Int! }
  union IssueOrPullRequest = Issue | PullRequest
  ${connection('Label')} ${connection('Reaction')}

  type Issue ${ITEM} & Assignable {
    ${ISSUE_FIELDS}
    state: IssueState! stateReason: IssueStateReason issueType: IssueType parent: Issue
    subIssues(${PAGE}): IssueConnection! subIssuesSummary: SubIssuesSummary!
    blockedBy(${PAGE}): IssueConnection! blocking(${PAGE}): IssueConnection!
    issueFieldValues(${PAGE}): IssueFieldValueConnection
  }
  type IssueComment ${COMMENT} {
    ${COMMENT_FIELDS} fullDatabaseId: BigInt repository: Repository! issue: Issue! pullRequest: PullRequest
  }
  type SubIssuesSummary { total: Int! completed: Int! percentCompleted: Int! }
  type IssueType implements Node {
    id: ID! name: String! description: String color: IssueTypeColor! isEnabled: Boolean!
  }
  ${connection('Issue')} ${connection('IssueComment')} ${connection('IssueType')}

  interface IssueFieldCommon { ${FIELD} }
  interface IssueFieldValueCommon { field: IssueFields }
  type IssueFieldText implements Node & IssueFieldCommon { id: ID! ${FIELD} }
  type IssueFieldDate implements Node & IssueFieldCommon { id: ID! ${FIELD} }
  type IssueFieldNumber implements Node & IssueFieldCommon { id: ID! ${FIELD} }
  type IssueFieldSingleSelect implements Node & IssueFieldCommon {
    id: ID! ${FIELD} options: [IssueFieldSingleSelectOption!]!
  }
  type IssueFieldMultiSelect implements Node & IssueFieldCommon {
    id: ID! ${FIELD} options: [IssueFieldSingleSelectOption!]!
  }
  type IssueFieldSingleSelectOption implements Node { id: ID! name: String! }
  type IssueFieldTextValue implements IssueFieldValueCommon { field: IssueFields value: String! }
  type IssueFieldDateValue implements IssueFieldValueCommon { field: IssueFields value: String! }
  type IssueFieldNumberValue implements IssueFieldValueCommon { field: IssueFields value: Float! }
  type IssueFieldSingleSelectValue implements IssueFieldValueCommon {
    field: IssueFields value: String! name: String! optionId: String
  }
  union IssueFields = IssueFieldText | IssueFieldDate | IssueFieldNumber | IssueFieldSingleSelect | IssueFieldMultiSelect
  union IssueFieldValue = IssueFieldTextValue | IssueFieldDateValue | IssueFieldNumberValue | IssueFieldSingleSelectValue
  ${connection('IssueFields')} ${connection('IssueFieldValue')}

  type PullRequest ${ITEM} & Assignable {
    ${ISSUE_FIELDS}
    state: PullRequestState! isDraft: Boolean! merged: Boolean! mergedAt: DateTime mergeable: MergeableState!
    headRefName: String! headRefOid: GitObjectID! baseRefName: String! baseRefOid: GitObjectID!
    headRepositoryOwner: RepositoryOwner isCrossRepository: Boolean!
    reviewDecision: PullRequestReviewDecision
    reviews(${PAGE}): PullRequestReviewConnection
    reviewThreads(${PAGE}): PullRequestReviewThreadConnection!
  }
  type PullRequestReview ${COMMENT} {
    ${COMMENT_FIELDS} fullDatabaseId: BigInt repository: Repository! pullRequest: PullRequest!
    state: PullRequestReviewState! submittedAt: DateTime
    comments(${PAGE}): PullRequestReviewCommentConnection!
  }
  type PullRequestReviewThread implements Node {
    id: ID! repository: Repository! pullRequest: PullRequest! path: String! line: Int startLine: Int
    isResolved: Boolean! resolvedBy: User
    comments(${PAGE}): PullRequestReviewCommentConnection!
  }
  type PullRequestReviewComment ${COMMENT} {
    ${COMMENT_FIELDS} fullDatabaseId: BigInt repository: Repository! pullRequest: PullRequest!
    pullRequestReview: PullRequestReview replyTo: PullRequestReviewComment path: String! line: Int
  }
  ${connection('PullRequest')} ${connection('PullRequestReview')}
  ${connection('PullRequestReviewThread')} ${connection('PullRequestReviewComment')}

  type Discussion ${ITEM} {
    ${ITEM_FIELDS} stateReason: DiscussionStateReason category: DiscussionCategory!
    comments(${PAGE}): DiscussionCommentConnection!
  }
  type DiscussionComment ${COMMENT} {
    ${COMMENT_FIELDS} discussion: Discussion replyTo: DiscussionComment
    replies(${PAGE}): DiscussionCommentConnection!
  }
  type DiscussionCategory implements Node {
    id: ID! name: String! slug: String! description: String isAnswerable: Boolean!
  }
  ${connection('Discussion')} ${connection('DiscussionComment')} ${connection('DiscussionCategory')}

  union SearchResultItem = Issue | PullRequest | Discussion
  type SearchResultItemEdge { node: SearchResultItem cursor: String! }
  type SearchResultItemConnection {
    nodes: [SearchResultItem] edges: [SearchResultItemEdge] pageInfo: PageInfo!
    issueCount: Int! discussionCount: Int!
  }

  input IssueOrder { field: IssueOrderField! direction: OrderDirection! }
  input DiscussionOrder { field: DiscussionOrderField! direction: OrderDirection! }
  input IssueFilters { assignee: String createdBy: String mentioned: String since: DateTime }
  input LabelOrder { field: LabelOrderField! direction: OrderDirection! }
  enum LabelOrderField { NAME CREATED_AT }
  enum OrderDirection { ASC DESC }
  enum IssueOrderField { CREATED_AT UPDATED_AT COMMENTS }
  enum DiscussionOrderField { CREATED_AT UPDATED_AT }
  enum SearchType { ISSUE ISSUE_ADVANCED DISCUSSION }
  enum IssueState { OPEN CLOSED }
  enum IssueStateReason { REOPENED NOT_PLANNED COMPLETED DUPLICATE }
  enum IssueTypeColor { BLUE GRAY GREEN ORANGE PINK PURPLE RED YELLOW }
  enum IssueFieldDataType { TEXT SINGLE_SELECT DATE NUMBER }
  enum PullRequestState { OPEN CLOSED MERGED }
  enum MergeableState { MERGEABLE CONFLICTING UNKNOWN }
  enum PullRequestReviewState { PENDING COMMENTED APPROVED CHANGES_REQUESTED DISMISSED }
  enum PullRequestReviewDecision { CHANGES_REQUESTED APPROVED REVIEW_REQUIRED }
  enum DiscussionState { OPEN CLOSED }
  enum DiscussionStateReason { RESOLVED OUTDATED DUPLICATE REOPENED }
  enum ReactionContent { THUMBS_UP THUMBS_DOWN LAUGH HOORAY CONFUSED HEART ROCKET EYES }
  enum CommentAuthorAssociation { MEMBER OWNER COLLABORATOR NONE }
  enum RepositoryPermission { ADMIN MAINTAIN WRITE TRIAGE READ }
  enum RepositorySuggestedActorFilter { CAN_BE_ASSIGNED CAN_BE_AUTHOR }
`;

;// CONCATENATED MODULE: ./src/offline/server/graphql/executor.ts













const MUTATIONS = {
    ...commitMutations,
    ...discussionMutations,
    ...issueMutations,
    ...itemMutations,
    ...pullMutations,
    ...repositoryMutations,
};
const INPUT_TYPES = [COMMIT_TYPES, DISCUSSION_TYPES, ISSUE_TYPES, ITEM_TYPES, PULL_TYPES];
/** GitHub lets one name have a different type in each fragment, which `gh` relies on. */
const RULES = graphql/* specifiedRules */.gv5.filter((rule) => rule !== graphql/* OverlappingFieldsCanBeMergedRule */.Kzw);
/** Building the schema and validating against it are slow, and the same for every world. */
let built;
const validDocuments = new Map();
function createExecutor(limits) {
    const schema = (built ??= (0,graphql/* buildSchema */.IV5)([QUERY_SCHEMA, ...INPUT_TYPES, mutationSchema()].join('\n')));
    const fieldResolver = executor_dispatch({
        ...itemFields,
        Query: queryFields,
        Actor: actorFields,
        Repository: repositoryFields,
        Mutation: mutationFields(limits),
    });
    return ({ query, variables, operationName }, caller) => {
        let document = validDocuments.get(query);
        if (!document) {
            try {
                document = (0,graphql/* parse */.qgA)(query);
            }
            catch (error) {
                if (error instanceof graphql/* GraphQLError */.eOn)
                    return { errors: [error] };
                throw error;
            }
            const errors = (0,graphql/* validate */.tfT)(schema, document, RULES);
            if (errors.length > 0)
                return { errors };
            validDocuments.set(query, document);
        }
        return (0,graphql/* executeSync */.LoR)({
            schema,
            document,
            operationName,
            variableValues: variables,
            contextValue: caller,
            fieldResolver,
            typeResolver,
        });
    };
}
/** Every mutation has an input and a payload that are named after it. */
function mutationSchema() {
    const definitions = Object.entries(MUTATIONS).map(([name, { input, payload }]) => {
        const stem = capitalised(name);
        return `
      input ${stem}Input { clientMutationId: String ${input} }
      type ${stem}Payload { clientMutationId: String ${payload} }
      extend type Mutation { ${name}(input: ${stem}Input!): ${stem}Payload }`;
    });
    return `type Mutation ${definitions.join('')}`;
}
function mutationFields(limits) {
    const fields = {};
    for (const [name, mutation] of Object.entries(MUTATIONS)) {
        fields[name] = (_, { input }, caller) => {
            if (mutation.createsContent)
                limits.admitCreation(caller.by);
            return { ...mutation.run(input, caller), clientMutationId: input.clientMutationId };
        };
    }
    return fields;
}
/** Finds a field's resolver under its type or one of that type's interfaces, and pages connections. */
function executor_dispatch(resolvers) {
    return (source, args, caller, info) => {
        const { parentType, fieldName, returnType } = info;
        const resolver = [parentType, ...parentType.getInterfaces()]
            .map(({ name }) => resolvers[name]?.[fieldName])
            .find(Boolean);
        const value = resolver
            ? resolver(source, args, caller)
            : (0,graphql/* defaultFieldResolver */.kfj)(source, args, caller, info);
        const isConnection = (0,graphql/* getNamedType */.MR_)(returnType).name.endsWith('Connection');
        return isConnection && Array.isArray(value) ? connectionOf(fieldName, value, args) : value;
    };
}
function typeResolver(value) {
    return value.kind === 'IssueField' ? fieldTypeName(value) : value.kind;
}

;// CONCATENATED MODULE: ./src/offline/server/graphql/routes.ts





const ERROR_TYPES = {
    403: 'FORBIDDEN',
    404: 'NOT_FOUND',
    409: 'STALE_DATA',
};
const operation = schemas/* object */.Ikc({
    query: schemas/* string */.YjP(),
    variables: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(),
    operationName: schemas/* string */.YjP().nullish(),
});
function graphqlRoutes(limits) {
    let execute;
    return new dist/* Hono */.$().post('/graphql', (c) => {
        const caller = { world: c.var.world, by: credentialOf(c) };
        const request = operation.safeParse(c.var.body);
        if (!request.success) {
            return c.json({
                errors: [{ message: 'A query attribute must be specified and must be a string.' }],
            });
        }
        execute ??= createExecutor(limits);
        const { data, errors } = execute(request.data, caller);
        // A secondary rate limit turns the whole request away.
        const cause = errors?.[0]?.originalError;
        if (cause instanceof ApiError && cause.extra.headers?.['retry-after'])
            throw cause;
        return c.json({ data, errors: errors?.map(errorJson) });
    });
}
function errorJson({ message, path, locations, extensions, originalError }) {
    if (!(originalError instanceof ApiError)) {
        const reworded = message.replace(/^Cannot query field "(\w+)" on type "(\w+)".*/, "Field '$1' doesn't exist on type '$2'");
        return { type: extensions.type, path, locations, message: reworded };
    }
    const [detail] = originalError.extra.errors ?? [];
    return {
        type: ERROR_TYPES[originalError.status] ?? 'UNPROCESSABLE',
        path,
        locations,
        message: (typeof detail === 'string' ? detail : detail?.message) ?? message,
    };
}

// EXTERNAL MODULE: ./src/offline/simulated-clock.ts
var simulated_clock = __webpack_require__(39642);
;// CONCATENATED MODULE: ./src/offline/server/outages.ts




const ONE_IN = 5;
const HANG = 30 * clock/* SECOND */.Z2;
const SECONDARY_LIMIT = 'You have exceeded a secondary rate limit. Please wait a few minutes before you try again.';
const PRIMARY_LIMIT = 'API rate limit exceeded for user ID 1.';
const GIT_PATH = /\/(info\/refs|git-(upload|receive)-pack)$/;
/** These can strike before the request is handled, or after. */
const BREAKDOWNS = [
    (c) => Response.json({ message: 'Server Error' }, { status: c.req.method === 'GET' ? 503 : 500 }),
    () => new Response('<h1>Unicorn!</h1>', { status: 502, headers: { 'content-type': 'text/html' } }),
    (c) => {
        const message = 'Something went wrong while executing your query. This may be the result of a timeout.';
        return c.req.path === '/graphql'
            ? Response.json({ data: null, errors: [{ message }] })
            : Response.json({ message: "We couldn't respond to your request in time." }, { status: 504 });
    },
    hangUp,
    async (c) => {
        await hang(c);
        return hangUp(c);
    },
];
const outages_LIMITS = [
    (c) => limited(c, { message: SECONDARY_LIMIT }, { 'retry-after': '5' }),
    (c) => limited(c, { message: SECONDARY_LIMIT }, {}),
    (c) => {
        const now = c.var.world.clock.now();
        const headers = {
            date: new Date(now).toUTCString(),
            'x-ratelimit-remaining': '0',
            'x-ratelimit-reset': String(Math.ceil(now / clock/* SECOND */.Z2) + 10),
        };
        return limited(c, { type: 'RATE_LIMITED', message: PRIMARY_LIMIT }, headers);
    },
];
/**
 * The fault `flaky-api`. A request's fate follows from its route and from how often that has been
 * asked for, so it does not depend on the order in which different requests arrive.
 */
function outages() {
    const counts = new Map();
    return async (c, next) => {
        if (!isFromOutside(c))
            return next();
        const route = `${c.req.method} ${c.req.path.replace(/[\da-f]{8,}|\d+/g, '0')}`;
        const count = (counts.get(route) ?? 0) + 1;
        counts.set(route, count);
        const dice = (0,external_node_crypto_.createHash)('sha256').update(`${route} ${count}`).digest();
        if (dice.readUInt32BE(0) % ONE_IN > 0)
            return next();
        const failures = [...BREAKDOWNS, ...outages_LIMITS];
        const fail = failures[dice.readUInt8(4) % failures.length] ?? hangUp;
        if (BREAKDOWNS.includes(fail) && dice.readUInt8(5) % 2 === 0)
            await next();
        else
            await c.req.arrayBuffer();
        replaceResponse(c, await fail(c));
    };
}
/** Workflows are spared: gh-aw's handlers do not retry, so their runs would really fail. */
function isFromOutside(c) {
    if (!c.req.header('authorization'))
        return c.req.method === 'GET' && !GIT_PATH.test(c.req.path);
    try {
        const credential = authenticate(c);
        return (credential?.caller === 'user' ||
            (credential?.grant?.runId === 0 && !credential.grant.unmetered));
    }
    catch {
        return false;
    }
}
function limited(c, error, headers) {
    if (c.req.path === '/graphql')
        return Response.json({ errors: [error] }, { headers });
    const isApi = c.req.header('authorization') && !GIT_PATH.test(c.req.path);
    return Response.json(error, { status: isApi ? 403 : 429, headers });
}
async function hang(c) {
    const gone = new AbortController();
    c.env.outgoing.once('close', () => gone.abort());
    await wait(c.var.world.clock, gone.signal).catch(() => undefined);
}
/** The client counts as busy while it waits for us, which would stop simulated time. */
function wait(clock, signal) {
    return clock instanceof simulated_clock/* SimulatedClock */.N ? clock.stall(HANG, signal) : clock.sleep(HANG, signal);
}
function hangUp(c) {
    c.env.incoming.socket.resetAndDestroy();
    return new Response();
}

;// CONCATENATED MODULE: ./src/offline/server/rate-limits.ts


const HOUR = 60 * clock/* MINUTE */.pY;
const CREATION_LIMITS = [
    { span: clock/* MINUTE */.pY, most: 80 },
    { span: HOUR, most: 500 },
];
/** The harness's token and the one in secrets count apart, as if two users owned them. */
class RateLimits {
    #clock;
    #quotas = new Map();
    #creations = new Map();
    constructor(clock) {
        this.#clock = clock;
    }
    quota(by, resource) {
        const key = `${resource} ${payerOf(by)}`;
        const now = this.#clock.now();
        const current = this.#quotas.get(key);
        if (current && now < current.reset * clock/* SECOND */.Z2)
            return current;
        const reset = Math.ceil((now + (resource === 'search' ? clock/* MINUTE */.pY : HOUR)) / clock/* SECOND */.Z2);
        const used = !current && resource === 'core' ? (by?.spent ?? 0) : 0;
        const fresh = { limit: limitOf(by, resource), used, reset };
        this.#quotas.set(key, fresh);
        return fresh;
    }
    /** Counts a request that creates content, or refuses it under the secondary limits. */
    admitCreation(by) {
        if (by.grant?.unmetered)
            return;
        const now = this.#clock.now();
        const times = (this.#creations.get(payerOf(by)) ?? []).filter((time) => time > now - HOUR);
        const waits = CREATION_LIMITS.map(({ span, most }) => (times.at(-most) ?? -Infinity) + span - now);
        const wait = Math.max(...waits);
        if (wait > 0) {
            throw new ApiError(403, 'You have exceeded a secondary rate limit and have been temporarily blocked from content creation. Please retry your request again later.', { headers: { 'retry-after': String(Math.ceil(wait / clock/* SECOND */.Z2)) } });
        }
        this.#creations.set(payerOf(by), [...times, now]);
    }
}
function payerOf(by) {
    if (!by)
        return 'anonymous';
    return by.grant?.repository.fullName ?? `${by.caller} ${by.user.login}`;
}
function limitOf(by, resource) {
    if (resource === 'search')
        return by ? 30 : 10;
    if (!by)
        return 60;
    return by.grant ? 1000 : 5000;
}

;// CONCATENATED MODULE: ./src/offline/server/rest/accounts.ts








/** The routes that belong to no repository. */
function accountRoutes(limits) {
    return new dist/* Hono */.$()
        .get('/', (c) => c.json({ current_user_url: `${c.var.world.urls.api}/user` }))
        .get('/user', (c) => {
        const { user, grant } = credentialOf(c);
        if (grant)
            throw new ApiError(403, 'Resource not accessible by integration');
        return c.json(userJson(c.var.world, user));
    })
        .get('/users/:login', (c) => {
        const { accounts } = c.var.world;
        const login = param(c, 'login');
        const account = accounts.findOrganization(login) ?? accounts.findUser(login) ?? notFound();
        return c.json(userJson(c.var.world, account));
    })
        .get('/rate_limit', (c) => {
        const quotaJson = (resource) => {
            const quota = limits.quota(c.var.credential, resource);
            return { ...quota, remaining: quota.limit - quota.used };
        };
        const core = quotaJson('core');
        const resources = { core, graphql: quotaJson('graphql'), search: quotaJson('search') };
        return c.json({ resources, rate: core });
    })
        .get('/orgs/:org/issue-types', (c) => c.json(organizationAt(c).issueTypes.map(issueTypeJson)))
        .get('/orgs/:org/issue-fields', (c) => c.json(organizationAt(c).issueFields.map(issueFieldJson)))
        .get('/search/issues', (c) => {
        const { world } = c.var;
        const { q, order } = queryOf(c, schemas/* object */.Ikc({ q: schemas/* string */.YjP().default(''), order: schemas/* string */.YjP().optional() }));
        if (q.trim() === '')
            invalid({ resource: 'Search', code: 'missing_field', field: 'q' });
        const found = search(world, credentialOf(c), q, ['Issue', 'PullRequest']).filter((item) => item.kind !== 'Discussion');
        if (c.req.query('sort') === 'updated') {
            found.sort((one, other) => other.updatedAt - one.updatedAt);
        }
        const items = pageOf(c, order === 'asc' ? found.toReversed() : found).map((item) => ({
            ...issueJson(world, item),
            body: item.body,
            closed_by: undefined,
            score: 1,
        }));
        return c.json({ total_count: found.length, incomplete_results: false, items });
    });
}
function organizationAt(c) {
    credentialOf(c);
    return c.var.world.accounts.findOrganization(param(c, 'org')) ?? notFound();
}

;// CONCATENATED MODULE: ./src/offline/world/code-scanning.ts




const code_scanning_location = schemas/* looseObject */._H3({
    physicalLocation: schemas/* looseObject */._H3({
        artifactLocation: schemas/* looseObject */._H3({ uri: schemas/* string */.YjP() }),
        region: schemas/* looseObject */._H3({ startLine: schemas/* int */.Whr().min(1), startColumn: schemas/* int */.Whr().min(1).optional() })
            .optional(),
    }),
});
const code_scanning_result = schemas/* looseObject */._H3({
    ruleId: schemas/* string */.YjP().default(''),
    level: schemas/* enum */.k5n(['none', 'note', 'warning', 'error']).default('warning'),
    message: schemas/* looseObject */._H3({ text: schemas/* string */.YjP() }),
    locations: schemas/* tuple */.PVZ([code_scanning_location], code_scanning_location),
});
const sarif = schemas/* object */.Ikc({
    version: schemas/* literal */.euz('2.1.0'),
    runs: schemas/* array */.YOg(schemas/* looseObject */._H3({
        tool: schemas/* looseObject */._H3({
            driver: schemas/* looseObject */._H3({ name: schemas/* string */.YjP(), version: schemas/* string */.YjP().optional() }),
        }),
        automationDetails: schemas/* looseObject */._H3({ id: schemas/* string */.YjP().optional() }).optional(),
        results: schemas/* array */.YOg(code_scanning_result).default([]),
    }))
        .min(1),
});
/** Makes an analysis of each run in the file, and returns the upload's id. */
function code_scanning_uploadSarif(access, upload) {
    const { world, repo, by } = access;
    const key = by.grant ? `${by.grant.workflowPath}:${by.grant.job}` : '(default)';
    const sarifId = (0,external_node_crypto_.randomUUID)();
    for (const run of code_scanning_decode(upload.encoded).runs) {
        const { name, version } = run.tool.driver;
        const findings = run.results.map(findingOf);
        repo.analyses.push({
            id: world.ids.next(),
            sarifId,
            ref: upload.ref,
            commitSha: upload.commitSha,
            key,
            category: run.automationDetails?.id?.replace(/\/[^/]*$/, '') ?? (by.grant ? key : ''),
            tool: { name, version },
            findings,
            run,
            createdAt: world.clock.now(),
        });
        for (const finding of findings) {
            if (repo.alerts.some((alert) => alert.tool === name && isSameFinding(alert.finding, finding))) {
                continue;
            }
            repo.alerts.push({
                number: ++repo.lastAlertNumber,
                tool: name,
                finding,
                createdAt: world.clock.now(),
            });
        }
    }
    return sarifId;
}
/** The analyses with the same ref, tool and category, oldest first. */
function setOf(repo, { ref, tool, category }) {
    return repo.analyses.filter((other) => other.ref === ref && other.tool.name === tool.name && other.category === category);
}
function isNewestInSet(repo, analysis) {
    return setOf(repo, analysis).at(-1) === analysis;
}
function deleteAnalysis(repo, analysis, isConfirmed) {
    if (!isNewestInSet(repo, analysis)) {
        throw new ApiError(400, 'Analysis specified is not deletable.');
    }
    if (setOf(repo, analysis).length === 1 && !isConfirmed) {
        throw new ApiError(400, 'Analysis is last of its type and deletion may result in the loss of historical alert data. Please specify confirm_delete.');
    }
    repo.analyses = repo.analyses.filter((other) => other !== analysis);
    repo.alerts = repo.alerts.filter((alert) => sightingsOf(repo, alert).length > 0);
}
/** Each analysis that found the alert, oldest first. */
function sightingsOf(repo, alert) {
    return repo.analyses
        .filter(({ tool }) => tool.name === alert.tool)
        .flatMap((analysis) => analysis.findings
        .filter((finding) => isSameFinding(finding, alert.finding))
        .map((finding) => ({ analysis, finding })));
}
function isSameFinding(one, other) {
    return one.ruleId === other.ruleId && one.path === other.path && one.line === other.line;
}
function findingOf({ ruleId, level, message, locations }) {
    const { artifactLocation, region } = locations[0].physicalLocation;
    const [line, column] = [region?.startLine ?? 1, region?.startColumn ?? 1];
    return { ruleId, level, message: message.text, path: artifactLocation.uri, line, column };
}
function code_scanning_decode(encoded) {
    let document;
    try {
        document = JSON.parse((0,external_node_zlib_.gunzipSync)(Buffer.from(encoded, 'base64')).toString());
    }
    catch {
        throw new ApiError(400, 'Could not decode the SARIF. It must be JSON, gzipped, then in Base64.');
    }
    const parsed = sarif.safeParse(document);
    if (parsed.success)
        return parsed.data;
    throw new ApiError(400, `Invalid SARIF document: ${core_errors/* prettifyError */.S1(parsed.error)}`);
}

;// CONCATENATED MODULE: ./src/offline/server/rest/refs.ts







const objectName = schemas/* string */.YjP().length(40);
function refRoutes() {
    return repositoryRoutes()
        .get('/git/ref/:ref{.+}', (c) => c.json(refJson(accessTo(c, 'contents'), `refs/${param(c, 'ref')}`)))
        .get('/git/matching-refs/:ref{.*}', (c) => {
        const access = accessTo(c, 'contents');
        const prefix = `refs/${c.req.param('ref')}`;
        return c.json(access.repo.git.refsUnder(prefix).map((rest) => refJson(access, prefix + rest)));
    })
        .post('/git/refs', (c) => {
        const access = accessTo(c, 'contents');
        const { ref, sha } = bodyOf(c, schemas/* object */.Ikc({ ref: schemas/* string */.YjP(), sha: objectName }));
        if (access.repo.git.refs.has(ref))
            unprocessable('Reference already exists');
        updateRef(access, ref, sha);
        return c.json(refJson(access, ref), 201);
    })
        .patch('/git/refs/:ref{.+}', (c) => {
        const access = accessTo(c, 'contents');
        const { git } = access.repo;
        const { sha, force } = bodyOf(c, schemas/* object */.Ikc({ sha: objectName, force: schemas/* boolean */.zMY().optional() }));
        const ref = existingRef(c, access);
        if (!git.objects.has(sha))
            unprocessable('Object does not exist');
        const [from, to] = [git.resolve(ref), git.resolve(sha)];
        if (!force && !(from && to && isAncestor(git, from, to))) {
            unprocessable('Update is not a fast forward');
        }
        updateRef(access, ref, sha);
        return c.json(refJson(access, ref));
    })
        .delete('/git/refs/:ref{.+}', (c) => {
        const access = accessTo(c, 'contents');
        updateRef(access, existingRef(c, access), undefined);
        return c.body(null, 204);
    })
        .get('/branches', (c) => {
        const access = accessTo(c, 'contents');
        return listOf(c, access.repo.git.refsUnder('refs/heads/'), (name) => ({
            ...tipJson(access, 'heads', name),
            protected: false,
        }));
    })
        .get('/branches/:branch{.+}', (c) => {
        const { world, repo } = accessTo(c, 'contents');
        const name = param(c, 'branch');
        const sha = repo.git.refs.get(`refs/heads/${name}`);
        if (!sha) {
            notFound(name.endsWith('/protection') ? 'Branch not protected' : 'Branch not found');
        }
        return c.json({
            name,
            commit: commitJson(world, repo, repo.git.commit(sha)),
            protected: false,
        });
    })
        .get('/tags', (c) => {
        const access = accessTo(c, 'metadata');
        return listOf(c, access.repo.git.refsUnder('refs/tags/').reverse(), (name) => tipJson(access, 'tags', name));
    });
}
function existingRef(c, { repo }) {
    const ref = `refs/${param(c, 'ref')}`;
    return repo.git.refs.has(ref) ? ref : unprocessable('Reference does not exist');
}
function refJson({ world, repo }, ref) {
    const sha = repo.git.refs.get(ref) ?? notFound();
    const type = repo.git.objects.read(sha)?.type ?? notFound();
    return {
        ref,
        url: apiUrl(world, repo, encodeURI(`/git/${ref}`)),
        object: { type, sha, url: apiUrl(world, repo, `/git/${type}s/${sha}`) },
    };
}
function tipJson({ world, repo }, namespace, name) {
    const sha = repo.git.resolve(`refs/${namespace}/${name}`) ?? '';
    return { name, commit: { sha, url: apiUrl(world, repo, `/commits/${sha}`) } };
}

;// CONCATENATED MODULE: ./src/offline/server/rest/analyses.ts








const SARIF_TYPE = 'application/sarif+json';
const upload = schemas/* object */.Ikc({
    commit_sha: objectName,
    ref: schemas/* string */.YjP().regex(/^refs\/(heads|tags|pull)\//),
    sarif: schemas/* string */.YjP(),
});
function analysisRoutes() {
    return repositoryRoutes()
        .post('/code-scanning/sarifs', (c) => {
        const access = scanningAccess(c);
        const { world, repo } = access;
        const { ref, commit_sha: commitSha, sarif: encoded } = bodyOf(c, upload);
        if (!repo.git.resolve(commitSha))
            notFound('commit not found');
        if (!repo.git.refs.has(ref))
            notFound(`ref '${ref}' not found in this repository`);
        const id = code_scanning_uploadSarif(access, { ref, commitSha, encoded });
        return c.json({ id, url: apiUrl(world, repo, `/code-scanning/sarifs/${id}`) }, 202);
    })
        .get('/code-scanning/sarifs/:id', (c) => {
        const { world, repo } = scanningAccess(c);
        const id = param(c, 'id');
        if (!repo.analyses.some(({ sarifId }) => sarifId === id))
            notFound();
        const analyses_url = apiUrl(world, repo, `/code-scanning/analyses?sarif_id=${id}`);
        return c.json({ processing_status: 'complete', analyses_url, errors: null });
    })
        .get('/code-scanning/analyses', (c) => {
        const access = scannedAccess(c);
        const { ref, tool_name: tool, sarif_id: sarifId, direction } = c.req.query();
        const analyses = access.repo.analyses.filter((one) => (!ref || isRef(one, ref)) &&
            (!tool || one.tool.name === tool) &&
            (!sarifId || one.sarifId === sarifId));
        return listOf(c, direction === 'asc' ? analyses : analyses.reverse(), (one) => analysisJson(access, one));
    })
        .get('/code-scanning/analyses/:id', (c) => {
        const access = scanningAccess(c);
        const analysis = byId(c, access.repo.analyses);
        if (!c.req.header('accept')?.includes(SARIF_TYPE)) {
            return c.json(analysisJson(access, analysis));
        }
        return c.body(JSON.stringify({ version: '2.1.0', runs: [analysis.run] }), 200, {
            'content-type': SARIF_TYPE,
        });
    })
        .delete('/code-scanning/analyses/:id', (c) => {
        const { world, repo } = scanningAccess(c);
        const analysis = byId(c, repo.analyses);
        deleteAnalysis(repo, analysis, (c.req.query('confirm_delete') ?? 'false') !== 'false');
        const rest = setOf(repo, analysis).map(({ id }) => apiUrl(world, repo, `/code-scanning/analyses/${id}`));
        const next = rest.at(-1);
        return c.json({
            next_analysis_url: rest.length > 1 ? next : null,
            confirm_delete_url: next ? `${next}?confirm_delete` : null,
        });
    });
}
function scanningAccess(c) {
    const access = accessTo(c, 'security-events');
    if (access.repo.hasCodeScanning)
        return access;
    throw new ApiError(403, 'Code Security must be enabled for this repository to use code scanning.');
}
/** Until the first upload, lists are not empty but missing. */
function scannedAccess(c) {
    const access = scanningAccess(c);
    return access.repo.analyses.length > 0 ? access : notFound('no analysis found');
}
function isRef(analysis, name) {
    return analysis.ref === name || analysis.ref === `refs/heads/${name}`;
}
function toolJson({ tool }) {
    return { name: tool.name, version: tool.version ?? null, guid: null };
}
function analysisJson({ world, repo }, analysis) {
    return {
        id: analysis.id,
        url: apiUrl(world, repo, `/code-scanning/analyses/${analysis.id}`),
        ref: analysis.ref,
        commit_sha: analysis.commitSha,
        analysis_key: analysis.key,
        category: analysis.category,
        environment: '{}',
        error: '',
        warning: '',
        created_at: timestamp(analysis.createdAt),
        results_count: analysis.findings.length,
        rules_count: new Set(analysis.findings.map(({ ruleId }) => ruleId)).size,
        sarif_id: analysis.sarifId,
        tool: toolJson(analysis),
        deletable: isNewestInSet(repo, analysis),
    };
}

;// CONCATENATED MODULE: ./src/offline/server/rest/alerts.ts








const triage = schemas/* discriminatedUnion */.gMt('state', [
    schemas/* object */.Ikc({ state: schemas/* literal */.euz('open') }),
    schemas/* object */.Ikc({
        state: schemas/* literal */.euz('dismissed'),
        dismissed_reason: schemas/* enum */.k5n(['false positive', "won't fix", 'used in tests', 'mitigated']),
        dismissed_comment: schemas/* string */.YjP().max(280).nullish(),
    }),
]);
function alertRoutes() {
    return repositoryRoutes()
        .get('/code-scanning/alerts', (c) => {
        const access = scannedAccess(c);
        const { ref = access.repo.defaultBranch, state, tool_name: tool, direction } = c.req.query();
        const alerts = access.repo.alerts
            .filter((alert) => !tool || alert.tool === tool)
            .map((alert) => alertJson(access, alert, ref))
            .filter((json) => json !== undefined)
            .filter((json) => !state || json.state === state || (state === 'closed' && json.state !== 'open'));
        return listOf(c, direction === 'asc' ? alerts : alerts.reverse(), (json) => json);
    })
        .get('/code-scanning/alerts/:number', (c) => {
        const { alert, ...access } = alertAt(c);
        return c.json(alertJson(access, alert));
    })
        .patch('/code-scanning/alerts/:number', (c) => {
        const { alert, ...access } = alertAt(c);
        const request = bodyOf(c, triage);
        alert.dismissal =
            request.state === 'open'
                ? undefined
                : {
                    by: access.by.user,
                    at: access.world.clock.now(),
                    reason: request.dismissed_reason,
                    comment: request.dismissed_comment ?? undefined,
                };
        return c.json(alertJson(access, alert));
    })
        .get('/code-scanning/alerts/:number/autofix', (c) => c.json(autofixJson('success', alertAt(c).alert.autofixStartedAt ?? notFound('No suggested fix found for alert.'))))
        .post('/code-scanning/alerts/:number/autofix', (c) => {
        const { world, alert } = alertAt(c);
        if (alert.autofixStartedAt !== undefined) {
            return c.json(autofixJson('success', alert.autofixStartedAt));
        }
        alert.autofixStartedAt = world.clock.now();
        return c.json(autofixJson('pending', alert.autofixStartedAt), 202);
    });
}
function alertAt(c) {
    const access = scanningAccess(c);
    const alert = access.repo.alerts.find(({ number }) => number === numberParam(c, 'number'));
    return { ...access, alert: alert ?? notFound('No alert found for alert number') };
}
function autofixJson(status, startedAt) {
    return { status, description: null, started_at: timestamp(startedAt) };
}
/** Nothing, if no analysis of `ref` found it. It is fixed once a newer analysis no longer does. */
function alertJson({ world, repo }, alert, ref) {
    const sightings = sightingsOf(repo, alert).filter(({ analysis }) => !ref || isRef(analysis, ref));
    const latest = sightings.at(-1);
    if (!latest)
        return undefined;
    const { analysis, finding } = latest;
    const { number, dismissal } = alert;
    const isCurrent = sightings.some((sighting) => isNewestInSet(repo, sighting.analysis));
    const state = dismissal ? 'dismissed' : isCurrent ? 'open' : 'fixed';
    return {
        number,
        url: apiUrl(world, repo, `/code-scanning/alerts/${number}`),
        html_url: htmlUrl(world, repo, `/security/code-scanning/${number}`),
        state,
        created_at: timestamp(alert.createdAt),
        dismissed_by: dismissal ? userJson(world, dismissal.by) : null,
        dismissed_at: timestamp(dismissal?.at),
        dismissed_reason: dismissal?.reason ?? null,
        dismissed_comment: dismissal?.comment ?? null,
        rule: { id: finding.ruleId, name: finding.ruleId, severity: finding.level, description: '' },
        tool: toolJson(analysis),
        most_recent_instance: {
            ref: analysis.ref,
            analysis_key: analysis.key,
            category: analysis.category,
            environment: '{}',
            state,
            commit_sha: analysis.commitSha,
            message: { text: finding.message },
            location: {
                path: finding.path,
                start_line: finding.line,
                end_line: finding.line,
                start_column: finding.column,
                end_column: finding.column,
            },
        },
    };
}

;// CONCATENATED MODULE: ./src/offline/server/rest/commits.ts






const MOST_FILES = 300;
const MOST_COMMITS = 250;
function commitRoutes() {
    return repositoryRoutes()
        .get('/commits', (c) => {
        const { world, repo } = accessTo(c, 'contents');
        const { git } = repo;
        const { sha = repo.defaultBranch, path } = c.req.query();
        const commits = ancestry(git, git.resolve(sha) ?? notFound()).filter((commit) => !path ||
            !sameEntry(git.entry(commit.sha, path), git.entry(commit.parents[0] ?? '', path)));
        return listOf(c, commits, (commit) => commitJson(world, repo, commit));
    })
        .get('/commits/:ref{.+}', (c) => {
        const { world, repo } = accessTo(c, 'contents');
        const commit = repo.git.commit(commitAt(repo, param(c, 'ref')));
        if (/\.sha\b/.test(c.req.header('accept') ?? '')) {
            return c.body(commit.sha, 200, {
                'content-type': 'application/vnd.github.sha; charset=utf-8',
            });
        }
        return c.json({
            ...commitJson(world, repo, commit),
            files: filesJson(repo, commit.parents[0], commit.sha),
        });
    })
        .get('/compare/:range{.+}', (c) => {
        const { world, repo } = accessTo(c, 'contents');
        const { git } = repo;
        const range = param(c, 'range');
        const [base, head] = range
            .split('...')
            .map((name) => git.resolve(name.replace(`${repo.owner.login}:`, '')));
        if (!base || !head)
            return notFound();
        const common = mergeBase(git, base, head) ?? notFound(`No common ancestor between ${base} and ${head}.`);
        const ahead = commitsBetween(git, base, head);
        const behind = commitsBetween(git, head, base);
        return c.json({
            html_url: htmlUrl(world, repo, encodeURI(`/compare/${range}`)),
            status: commits_statusOf(ahead.length > 0, behind.length > 0),
            ahead_by: ahead.length,
            behind_by: behind.length,
            total_commits: ahead.length,
            base_commit: commitJson(world, repo, git.commit(base)),
            merge_base_commit: commitJson(world, repo, git.commit(common)),
            commits: ahead.slice(-MOST_COMMITS).map((commit) => commitJson(world, repo, commit)),
            files: filesJson(repo, common, head),
        });
    });
}
function commitAt(repo, revision) {
    const [only = '', ambiguous] = repo.git.objects.expand(revision);
    const sha = repo.git.resolve(revision) ?? (ambiguous ? undefined : repo.git.resolve(only));
    if (!sha)
        throw new ApiError(422, `No commit found for SHA: ${revision}`);
    return sha;
}
function filesJson(repo, from, to) {
    return changesBetween(repo.git, from, to)
        .slice(0, MOST_FILES)
        .map((change) => changeJson(repo, change));
}
function commits_statusOf(isAhead, isBehind) {
    if (isAhead)
        return isBehind ? 'diverged' : 'ahead';
    return isBehind ? 'behind' : 'identical';
}

;// CONCATENATED MODULE: ./src/offline/server/rest/checks.ts







const ACTIONS_APP = { id: 15368, slug: 'github-actions', name: 'GitHub Actions' };
const annotation = schemas/* object */.Ikc({
    path: schemas/* string */.YjP(),
    start_line: schemas/* int */.Whr(),
    end_line: schemas/* int */.Whr(),
    annotation_level: schemas/* enum */.k5n(['notice', 'warning', 'failure']),
    message: schemas/* string */.YjP(),
    title: schemas/* string */.YjP().nullable().default(null),
});
const progress = schemas/* object */.Ikc({
    name: schemas/* string */.YjP().optional(),
    status: schemas/* enum */.k5n(['queued', 'in_progress', 'completed']).optional(),
    conclusion: schemas/* enum */.k5n(['action_required', 'cancelled', 'failure', 'neutral', 'success', 'skipped', 'timed_out'])
        .optional(),
    external_id: schemas/* string */.YjP().optional(),
    details_url: schemas/* string */.YjP().optional(),
    output: schemas/* object */.Ikc({
        title: schemas/* string */.YjP(),
        summary: schemas/* string */.YjP().max(65_535),
        text: schemas/* string */.YjP().max(65_535).optional(),
        annotations: schemas/* array */.YOg(annotation).max(50).default([]),
    })
        .optional(),
});
function checkRoutes() {
    return repositoryRoutes()
        .post('/check-runs', (c) => {
        const access = appAccess(c);
        const { world, repo } = access;
        const request = bodyOf(c, progress.extend({ name: schemas/* string */.YjP(), head_sha: schemas/* string */.YjP() }));
        const run = world.ids.create({
            kind: 'CheckRun',
            repo,
            name: request.name,
            headSha: commitAt(repo, request.head_sha),
            status: 'queued',
            output: {},
            annotations: [],
            startedAt: world.clock.now(),
        });
        advance(access, run, request);
        repo.checkRuns.push(run);
        return c.json(checkRunJson(access, run), 201);
    })
        .get('/check-runs/:id', (c) => {
        const access = accessTo(c, 'checks');
        return c.json(checkRunJson(access, byId(c, access.repo.checkRuns)));
    })
        .patch('/check-runs/:id', (c) => {
        const access = appAccess(c);
        const run = byId(c, access.repo.checkRuns);
        advance(access, run, bodyOf(c, progress));
        return c.json(checkRunJson(access, run));
    })
        .get('/check-runs/:id/annotations', (c) => listOf(c, byId(c, accessTo(c, 'checks').repo.checkRuns).annotations, (one) => one))
        .get('/commits/:ref{.+?}/check-runs', (c) => {
        const access = accessTo(c, 'checks');
        const sha = commitAt(access.repo, param(c, 'ref'));
        const { check_name: name, status, filter = 'latest' } = c.req.query();
        const all = access.repo.checkRuns.filter((run) => run.headSha === sha).reverse();
        const runs = all
            .filter((run) => filter === 'all' || run === all.find((other) => other.name === run.name))
            .filter((run) => run.name === (name ?? run.name) && run.status === (status ?? run.status));
        return countedList(c, 'check_runs', runs, (run) => checkRunJson(access, run));
    });
}
function appAccess(c) {
    const access = accessTo(c, 'checks');
    if (!access.by.grant)
        throw new ApiError(403, 'You must authenticate via a GitHub App.');
    return access;
}
function advance({ world }, run, request) {
    const { conclusion = run.conclusion, output } = request;
    if (request.status === 'completed' && !conclusion) {
        unprocessable(`Invalid request.\n\n"conclusion" wasn't supplied.`);
    }
    run.name = request.name ?? run.name;
    run.conclusion = conclusion;
    run.status = conclusion ? 'completed' : (request.status ?? run.status);
    run.externalId = request.external_id ?? run.externalId;
    run.detailsUrl = request.details_url ?? run.detailsUrl;
    if (conclusion)
        run.completedAt ??= world.clock.now();
    if (!output)
        return;
    const { annotations, ...texts } = output;
    run.output = texts;
    run.annotations.push(...annotations);
}
function checkRunJson({ world, repo }, run) {
    const url = apiUrl(world, repo, `/check-runs/${run.id}`);
    const page = htmlUrl(world, repo, `/runs/${run.id}`);
    const { title = null, summary = null, text = null } = run.output;
    return {
        id: run.id,
        node_id: run.nodeId,
        url,
        html_url: page,
        details_url: run.detailsUrl ?? page,
        external_id: run.externalId ?? '',
        name: run.name,
        head_sha: run.headSha,
        status: run.status,
        conclusion: run.conclusion ?? null,
        started_at: timestamp(run.startedAt),
        completed_at: timestamp(run.completedAt),
        output: {
            title,
            summary,
            text,
            annotations_count: run.annotations.length,
            annotations_url: `${url}/annotations`,
        },
        app: ACTIONS_APP,
    };
}

;// CONCATENATED MODULE: ./src/offline/server/rest/comments.ts







const comments_text = schemas/* object */.Ikc({ body: schemas/* string */.YjP() });
const filters = schemas/* object */.Ikc({
    since: instant.default(0),
    sort: schemas/* enum */.k5n(['created', 'updated']).optional(),
    direction: direction.default('asc'),
});
function commentRoutes() {
    return repositoryRoutes()
        .get('/issues/comments', (c) => {
        const { world, repo } = accessTo(c, ISSUES_OR_PULLS);
        return listOf(c, selectComments(c, commentsIn(repo)), (comment) => commentJson(world, comment));
    })
        .get('/issues/comments/:id', (c) => c.json(commentJson(c.var.world, commentAt(c).comment)))
        .patch('/issues/comments/:id', (c) => {
        const { comment, ...access } = commentAt(c);
        editComment(access, comment, bodyOf(c, comments_text).body);
        return c.json(commentJson(access.world, comment));
    })
        .delete('/issues/comments/:id', (c) => {
        const { comment, ...access } = commentAt(c);
        deleteComment(access, comment);
        return c.body(null, 204);
    })
        .get('/issues/:number/comments', (c) => {
        const { world, issue } = issueAt(c);
        const { since } = queryOf(c, filters);
        const comments = issue.comments.filter(({ updatedAt }) => updatedAt >= since);
        return listOf(c, comments, (comment) => commentJson(world, comment));
    })
        .post('/issues/:number/comments', (c) => {
        const { issue, ...access } = issueAt(c, levelToPost(c.var.credential));
        return c.json(commentJson(access.world, commentOnIssue(access, issue, bodyOf(c, comments_text).body)), 201);
    });
}
function commentAt(c) {
    const access = accessTo(c, ISSUES_OR_PULLS);
    const comment = byId(c, commentsIn(access.repo));
    if (!isRead(c))
        authorize(access, PERMISSION_FOR[comment.issue.kind], 'write');
    return { ...access, comment };
}
/** `direction` counts only beside `sort`. */
function selectComments(c, comments) {
    const query = queryOf(c, filters);
    return sorted(comments.filter(({ updatedAt }) => updatedAt >= query.since), (comment) => (query.sort === 'updated' ? comment.updatedAt : comment.id), query.sort ? query.direction : 'asc');
}
function commentsIn(repo) {
    return itemsOf(repo, 'Issue', 'PullRequest').flatMap(({ comments }) => comments);
}

;// CONCATENATED MODULE: ./src/offline/server/rest/media.ts
function wantsRaw(c) {
    return /\.raw\b/.test(c.req.header('accept') ?? '');
}
function raw(c, content) {
    return c.body(new Uint8Array(content), 200, {
        'content-type': 'application/vnd.github.raw; charset=utf-8',
    });
}
function wrappedBase64(content) {
    return content.toString('base64').replace(/.{1,60}/g, '$&\n');
}

;// CONCATENATED MODULE: ./src/offline/server/rest/contents.ts










/** Larger files come only as raw media. */
const MOST_INLINE_BYTES = 1024 * 1024;
const change = schemas/* object */.Ikc({
    message: schemas/* string */.YjP(),
    sha: schemas/* string */.YjP().optional(),
    branch: schemas/* string */.YjP().optional(),
});
function contentRoutes() {
    return repositoryRoutes()
        .on('GET', ['/contents', '/contents/', '/contents/:path{.+}'], (c) => {
        const access = accessTo(c, 'contents');
        const { git, defaultBranch } = access.repo;
        const path = (c.req.param('path') ?? '').replace(/\/$/, '');
        const ref = c.req.query('ref') ?? defaultBranch;
        if (!git.resolve(ref))
            notFound(`No commit found for the ref ${ref}`);
        const entry = git.entry(ref, path) ?? notFound();
        if (entry.mode === TREE_MODE) {
            return c.json([...git.tree(entry.sha)].map(([name, child]) => contents_entryJson(access, ref, external_node_path_.posix.join(path, name), child)));
        }
        const content = git.readFile(ref, path) ?? notFound();
        if (wantsRaw(c))
            return raw(c, content);
        const fits = content.length <= MOST_INLINE_BYTES;
        return c.json({
            ...contents_entryJson(access, ref, path, entry),
            encoding: fits ? 'base64' : 'none',
            content: fits ? wrappedBase64(content) : '',
        });
    })
        .put('/contents/:path{.+}', (c) => {
        const access = accessTo(c, 'contents');
        const { content, ...request } = bodyOf(c, change.extend({ content: schemas/* string */.YjP() }));
        if (!/^[\w+/=\s]*$/.test(content))
            unprocessable('content is not valid Base64');
        const entry = access.repo.git.writeFile(Buffer.from(content, 'base64'));
        return commitFile(c, access, request, entry);
    })
        .delete('/contents/:path{.+}', (c) => commitFile(c, accessTo(c, 'contents'), bodyOf(c, change.required({ sha: true })), undefined));
}
function commitFile(c, access, request, entry) {
    const { world, repo } = access;
    const { message, sha, branch = repo.defaultBranch } = request;
    const path = param(c, 'path');
    if (!isTreePath(path))
        unprocessable('path contains a malformed path component');
    const ref = `refs/heads/${branch}`;
    const parent = repo.git.refs.get(ref) ?? notFound(`Branch ${branch} not found`);
    const old = repo.git.entry(parent, path);
    if (!old && !entry)
        notFound();
    if (old && !sha)
        unprocessable(`Invalid request.\n\n"sha" wasn't supplied.`);
    if (old && old.sha !== sha)
        throw new ApiError(409, `${path} does not match ${sha ?? ''}`);
    const commit = commitEdits(access, parent, new Map([[path, entry]]), message);
    updateRef(access, ref, commit);
    const body = {
        content: entry ? contents_entryJson(access, branch, path, entry) : null,
        commit: gitCommitJson(world, repo, repo.git.commit(commit)),
    };
    return c.json(body, old ? 200 : 201);
}
function contents_entryJson({ world, repo }, ref, path, { mode, sha }) {
    const isFolder = mode === TREE_MODE;
    return {
        type: isFolder ? 'dir' : 'file',
        name: external_node_path_.posix.basename(path),
        path,
        sha,
        size: isFolder ? 0 : (repo.git.objects.read(sha)?.content.length ?? 0),
        url: apiUrl(world, repo, `/contents/${encodeURI(path)}?ref=${encodeURIComponent(ref)}`),
        html_url: htmlUrl(world, repo, encodeURI(`/${isFolder ? 'tree' : 'blob'}/${ref}/${path}`)),
    };
}

;// CONCATENATED MODULE: ./src/offline/server/rest/creation.ts







const draft = schemas/* object */.Ikc({
    name: schemas/* string */.YjP().regex(/^[\w.-]{1,100}$/),
    private: schemas/* boolean */.zMY().default(false),
    auto_init: schemas/* boolean */.zMY().default(false),
});
function creationRoutes() {
    return new dist/* Hono */.$()
        .post('/user/repos', (c) => creation_create(c, credentialOf(c).user.login))
        .post('/orgs/:org/repos', (c) => creation_create(c, c.var.world.accounts.findOrganization(param(c, 'org'))?.login ?? notFound()));
}
/** As on GitHub, it starts without discussions, and its Actions may not create pull requests. */
function creation_create(c, owner) {
    const { world } = c.var;
    if (credentialOf(c).grant)
        throw new ApiError(403, 'Resource not accessible by integration');
    const { name, private: isPrivate, auto_init: hasReadme } = bodyOf(c, draft);
    if (world.findRepository(`${owner}/${name}`)) {
        const message = 'name already exists on this account';
        invalid({ resource: 'Repository', code: 'custom', field: 'name', message });
    }
    const repo = world.createRepository(`${owner}/${name}`);
    Object.assign(repo, { isPrivate, hasDiscussions: false, actionsMayCreatePullRequests: false });
    seedLabels(world, repo);
    if (hasReadme)
        plantFiles(world, repo, { 'README.md': `# ${name}\n` });
    return c.json(repositoryJson(world, repo), 201);
}

;// CONCATENATED MODULE: ./src/offline/server/rest/git-data.ts











const SUBMODULE_MODE = '160000';
const blob = schemas/* object */.Ikc({
    content: schemas/* string */.YjP(),
    encoding: schemas/* enum */.k5n(['utf-8', 'base64']).default('utf-8'),
});
const treeItem = schemas/* object */.Ikc({
    path: schemas/* string */.YjP(),
    mode: schemas/* enum */.k5n(['100644', '100755', '040000', SUBMODULE_MODE, '120000']),
    sha: schemas/* string */.YjP().nullish(),
    content: schemas/* string */.YjP().optional(),
});
const signature = schemas/* object */.Ikc({ name: schemas/* string */.YjP(), email: schemas/* string */.YjP(), date: instant.optional() })
    .optional();
const commit = schemas/* object */.Ikc({
    message: schemas/* string */.YjP(),
    tree: objectName,
    parents: schemas/* array */.YOg(objectName).default([]),
    author: signature,
    committer: signature,
});
function gitDataRoutes() {
    return repositoryRoutes()
        .post('/git/blobs', (c) => {
        const { world, repo } = accessTo(c, 'contents');
        const { content, encoding } = bodyOf(c, blob);
        const { sha } = repo.git.writeFile(Buffer.from(content, encoding));
        return c.json({ sha, url: apiUrl(world, repo, `/git/blobs/${sha}`) }, 201);
    })
        .get('/git/blobs/:sha', (c) => {
        const { world, repo } = accessTo(c, 'contents');
        const sha = param(c, 'sha');
        if (typeOf(repo.git, sha) !== 'blob')
            notFound();
        const content = repo.git.content(sha);
        if (wantsRaw(c))
            return raw(c, content);
        const url = apiUrl(world, repo, `/git/blobs/${sha}`);
        return c.json({
            sha,
            url,
            size: content.length,
            encoding: 'base64',
            content: wrappedBase64(content),
        });
    })
        .post('/git/trees', (c) => {
        const access = accessTo(c, 'contents');
        const { git } = access.repo;
        const request = bodyOf(c, schemas/* object */.Ikc({ base_tree: schemas/* string */.YjP().optional(), tree: schemas/* array */.YOg(treeItem) }));
        if (request.tree.length === 0)
            unprocessable('Invalid tree info');
        if (access.by.grant &&
            request.tree.some(({ path }) => path.startsWith(`${workflow_paths/* WORKFLOWS_FOLDER */.o8}/`))) {
            notFound();
        }
        const base = request.base_tree &&
            (findTree(git, request.base_tree) ?? unprocessable('base_tree is not a valid tree oid'));
        const edits = new Map(request.tree.map((item) => [item.path, entryFor(git, item)]));
        return c.json(treeJson(access, git.writeTree(base, edits), false), 201);
    })
        .get('/git/trees/:tree{.+}', (c) => {
        const access = accessTo(c, 'contents');
        const sha = findTree(access.repo.git, param(c, 'tree')) ?? notFound();
        return c.json(treeJson(access, sha, c.req.query('recursive') !== undefined));
    })
        .post('/git/commits', (c) => {
        const access = accessTo(c, 'contents');
        const { git } = access.repo;
        const { author, committer = author, ...request } = bodyOf(c, commit);
        if (typeOf(git, request.tree) !== 'tree')
            unprocessable('Tree SHA does not exist');
        if (request.parents.some((parent) => typeOf(git, parent) !== 'commit')) {
            unprocessable('Parent SHA does not exist or is not a commit object');
        }
        const own = signatureOf(access);
        const signed = (given) => ({
            ...own,
            ...given,
            time: given?.date ?? own.time,
        });
        const sha = git.writeCommit({
            ...request,
            author: signed(author),
            committer: signed(committer),
        });
        return c.json(gitCommitJson(access.world, access.repo, git.commit(sha)), 201);
    })
        .get('/git/commits/:sha', (c) => {
        const { world, repo } = accessTo(c, 'contents');
        const sha = param(c, 'sha');
        if (typeOf(repo.git, sha) !== 'commit')
            notFound();
        return c.json(gitCommitJson(world, repo, repo.git.commit(sha)));
    });
}
function typeOf(git, sha) {
    return git.objects.read(sha)?.type;
}
/** A tree by its own SHA, by a revision, or as `revision:folder`. */
function findTree(git, name) {
    if (typeOf(git, name) === 'tree')
        return name;
    const [revision = '', folder = ''] = name.split(/:(.*)/);
    const entry = git.entry(revision, folder);
    return entry?.mode === TREE_MODE ? entry.sha : undefined;
}
function entryFor(git, item) {
    const { path, sha, content } = item;
    const mode = item.mode.replace(/^0/, '');
    if (!isTreePath(path))
        unprocessable('tree.path contains a malformed path component');
    if ((sha === undefined) === (content === undefined)) {
        unprocessable('Must supply either tree.sha or tree.content. Request will be rejected if both are present.');
    }
    if (content !== undefined)
        return { ...git.writeFile(content), mode };
    if (!sha)
        return undefined;
    const type = typeFor(mode);
    if (type !== 'commit' && typeOf(git, sha) !== type) {
        unprocessable(`tree.sha ${sha} is not a valid ${type}`);
    }
    return { mode, sha };
}
function typeFor(mode) {
    if (mode === TREE_MODE)
        return 'tree';
    return mode === SUBMODULE_MODE ? 'commit' : 'blob';
}
function treeJson({ world, repo }, root, recursive) {
    const list = (tree, prefix) => [...repo.git.tree(tree)].flatMap(([name, { mode, sha }]) => {
        const type = typeFor(mode);
        const size = type === 'blob' ? repo.git.content(sha).length : undefined;
        const item = { path: prefix + name, mode: mode.padStart(6, '0'), type, sha, size };
        return [item, ...(recursive && type === 'tree' ? list(sha, `${item.path}/`) : [])];
    });
    return {
        sha: root,
        url: apiUrl(world, repo, `/git/trees/${root}`),
        tree: list(root, ''),
        truncated: false,
    };
}

;// CONCATENATED MODULE: ./src/offline/server/rest/issue-planning.ts










const fieldValues = schemas/* array */.YOg(schemas/* object */.Ikc({ field_id: schemas/* int */.Whr(), value: schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig()]) }));
const issue_planning_link = schemas/* object */.Ikc({ sub_issue_id: schemas/* int */.Whr(), replace_parent: schemas/* boolean */.zMY().optional() });
/** Sub-issues and issue fields. */
function planningRoutes() {
    return repositoryRoutes()
        .get('/issues/:number/parent', (c) => {
        const { world, issue } = plainIssueAt(c);
        return c.json(issueJson(world, issue.parent ?? notFound('No parent issue found')));
    })
        .get('/issues/:number/sub_issues', (c) => {
        const { world, issue } = plainIssueAt(c);
        return listOf(c, issue.subIssues, (child) => issueJson(world, child));
    })
        .post('/issues/:number/sub_issues', (c) => {
        const { world, by, issue } = plainIssueAt(c);
        const request = bodyOf(c, issue_planning_link);
        const child = world.repositories
            .filter((repo) => canSee(repo, by))
            .flatMap((repo) => itemsOf(repo, 'Issue'))
            .find(({ id }) => id === request.sub_issue_id);
        linkSubIssue(issue, child ?? notFound('The provided sub-issue does not exist'), request.replace_parent);
        return c.json(issueJson(world, issue), 201);
    })
        .delete('/issues/:number/sub_issue', (c) => {
        const { world, issue } = plainIssueAt(c);
        const request = bodyOf(c, issue_planning_link);
        const child = issue.subIssues.find(({ id }) => id === request.sub_issue_id);
        if (!child)
            throw new ApiError(400, 'The issue is not a sub-issue of this one');
        unlinkSubIssue(child);
        return c.json(issueJson(world, issue));
    })
        .get('/issues/:number/issue-field-values', (c) => listOf(c, [...plainIssueAt(c).issue.fieldValues], fieldValueJson))
        .on(['POST', 'PUT'], '/issues/:number/issue-field-values', (c) => {
        const { world, repo, issue } = plainIssueAt(c);
        const request = bodyOf(c, schemas/* object */.Ikc({ issue_field_values: fieldValues.default([]) }));
        const given = fieldValuesFor(repo, request.issue_field_values);
        const keepsOthers = c.req.method === 'POST' && given.size > 0;
        issue.fieldValues = new Map([...(keepsOthers ? issue.fieldValues : []), ...given]);
        issue.updatedAt = world.clock.now();
        return c.json([...issue.fieldValues].map(fieldValueJson));
    })
        .delete('/issues/:number/issue-field-values/:id', (c) => {
        const { issue } = plainIssueAt(c);
        issue.fieldValues.delete(byId(c, [...issue.fieldValues.keys()]));
        return c.body(null, 204);
    });
}
function fieldValuesFor(repo, given) {
    return new Map(given.map(({ field_id: id, value }) => {
        const field = repo.owner.issueFields.find((candidate) => candidate.id === id) ??
            invalid({ resource: 'IssueFieldValue', code: 'invalid', field: 'field_id', value: id });
        return [field, checkFieldValue(field, value)];
    }));
}
function plainIssueAt(c) {
    const { issue, ...access } = issueAt(c);
    return issue.kind === 'Issue' ? { ...access, issue } : notFound();
}

;// CONCATENATED MODULE: ./src/offline/server/rest/issue-search.ts





const SORT_KEYS = {
    created: (issue) => issue.createdAt,
    updated: (issue) => issue.updatedAt,
    comments: (issue) => issue.comments.length,
};
const issue_search_filters = schemas/* object */.Ikc({
    state: stateFilter,
    sort: schemas/* enum */.k5n(['created', 'updated', 'comments']).default('created'),
    direction: direction.default('desc'),
    since: instant.default(0),
    labels: schemas/* string */.YjP().default(''),
    creator: schemas/* string */.YjP().optional(),
    assignee: schemas/* string */.YjP().optional(),
    milestone: schemas/* string */.YjP().optional(),
    type: schemas/* string */.YjP().optional(),
});
/** The issues and pull requests that the request's query asks for, in its order. */
function selectIssues(c, repo) {
    const query = queryOf(c, issue_search_filters);
    const issues = itemsOf(repo, 'Issue', 'PullRequest').filter((issue) => issue_search_matches(issue, query));
    return sorted(issues, SORT_KEYS[query.sort], query.direction);
}
function issue_search_matches(issue, query) {
    const labels = query.labels.split(',').filter(Boolean);
    return (hasState(issue, query.state) &&
        issue.updatedAt >= query.since &&
        labels.every((name) => issue.labels.some((label) => sameName(label.name, name.trim()))) &&
        has(query.creator, [issue.author.login]) &&
        has(query.assignee, issue.assignees.map(({ login }) => login)) &&
        has(query.milestone, issue.milestone ? [String(issue.milestone.number)] : []) &&
        has(query.type, issue.kind === 'Issue' && issue.type ? [issue.type.name] : []));
}
function has(filter, values) {
    if (filter === undefined)
        return true;
    if (filter === 'none')
        return values.length === 0;
    return values.some((value) => filter === '*' || sameName(value, filter));
}

;// CONCATENATED MODULE: ./src/offline/server/rest/labels.ts






const labels_labelNames = schemas/* array */.YOg(schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* object */.Ikc({ name: schemas/* string */.YjP() }).transform(({ name }) => name)]));
const labelList = schemas/* union */.KCZ([
    labels_labelNames,
    schemas/* object */.Ikc({ labels: labels_labelNames }).transform(({ labels }) => labels),
]);
const looks = schemas/* object */.Ikc({
    color: schemas/* string */.YjP().optional(),
    description: schemas/* string */.YjP().max(100).optional(),
});
function labels_labelRoutes() {
    return repositoryRoutes()
        .get('/labels', (c) => {
        const { world, repo } = accessTo(c, ISSUES_OR_PULLS);
        const labels = repo.labels.toSorted((one, other) => one.name.localeCompare(other.name, 'en'));
        return listOf(c, labels, (label) => labelJson(world, label));
    })
        .post('/labels', (c) => {
        const access = accessTo(c, ISSUES_OR_PULLS);
        const label = createLabel(access, bodyOf(c, looks.extend({ name: schemas/* string */.YjP() })));
        return c.json(labelJson(access.world, label), 201);
    })
        .get('/labels/:name{.+}', (c) => c.json(labelJson(c.var.world, labelAt(c).label)))
        .patch('/labels/:name{.+}', (c) => {
        const { label, ...access } = labelAt(c);
        const { new_name: name, ...rest } = bodyOf(c, looks.extend({ new_name: schemas/* string */.YjP().optional() }));
        editLabel(access, label, { name, ...rest });
        return c.json(labelJson(access.world, label));
    })
        .delete('/labels/:name{.+}', (c) => {
        const { label, ...access } = labelAt(c);
        deleteLabel(access, label);
        return c.body(null, 204);
    })
        .get('/issues/:number/labels', (c) => {
        const { world, issue } = issueAt(c);
        return listOf(c, issue.labels, (label) => labelJson(world, label));
    })
        .on(['POST', 'PUT'], '/issues/:number/labels', (c) => {
        const { issue, ...access } = issueAt(c);
        const given = labelsNamed(access, bodyOf(c, labelList));
        setLabels(access, issue, c.req.method === 'POST' ? [...issue.labels, ...given] : given);
        return c.json(issue.labels.map((label) => labelJson(access.world, label)));
    })
        .delete('/issues/:number/labels', (c) => {
        const { issue, ...access } = issueAt(c);
        setLabels(access, issue, []);
        return c.body(null, 204);
    })
        .delete('/issues/:number/labels/:name{.+}', (c) => {
        const { issue, ...access } = issueAt(c);
        const removed = findLabel(access.repo, param(c, 'name'));
        if (!removed || !issue.labels.includes(removed))
            notFound('Label does not exist');
        setLabels(access, issue, issue.labels.filter((label) => label !== removed));
        return c.json(issue.labels.map((label) => labelJson(access.world, label)));
    });
}
function labelAt(c) {
    const access = accessTo(c, ISSUES_OR_PULLS);
    return { ...access, label: findLabel(access.repo, param(c, 'name')) ?? notFound() };
}

;// CONCATENATED MODULE: ./src/offline/server/rest/issues.ts


















const issues_draft = schemas/* object */.Ikc({
    title: schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* int */.Whr().transform(String)]),
    body: schemas/* string */.YjP().optional(),
    labels: labels_labelNames.optional(),
    assignee: schemas/* string */.YjP().nullish(),
    assignees: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    milestone: schemas/* union */.KCZ([schemas/* int */.Whr(), schemas/* string */.YjP()]).nullish(),
    type: schemas/* string */.YjP().nullish(),
    issue_field_values: fieldValues.optional(),
});
const update = issues_draft.partial().extend({
    body: schemas/* string */.YjP()
        .nullable()
        .transform((body) => body ?? '')
        .optional(),
    state: schemas/* enum */.k5n(['open', 'closed']).optional(),
    state_reason: schemas/* enum */.k5n(['completed', 'not_planned', 'duplicate', 'reopened']).nullish(),
});
const logins = schemas/* object */.Ikc({ assignees: schemas/* array */.YOg(schemas/* string */.YjP()).default([]) });
const lock = schemas/* object */.Ikc({
    lock_reason: schemas/* enum */.k5n(['off-topic', 'too heated', 'resolved', 'spam']).optional(),
});
function issueRoutes() {
    return repositoryRoutes()
        .get('/issues', (c) => {
        const { world, repo } = accessTo(c, ISSUES_OR_PULLS);
        return listOf(c, selectIssues(c, repo), (issue) => issueJson(world, issue));
    })
        .post('/issues', (c) => {
        const access = accessTo(c, 'issues', levelToPost(c.var.credential));
        const asked = bodyOf(c, issues_draft);
        // Without push access, all but the texts is dropped in silence.
        const granted = isAllowed(access, 'issues', 'write')
            ? asked
            : { title: asked.title, body: asked.body };
        return c.json(issueJson(access.world, issues_createIssue(access, resolve(access, granted))), 201);
    })
        .get('/issues/:number', (c) => c.json(issueJson(c.var.world, issueAt(c).issue)))
        .patch('/issues/:number', (c) => {
        const { issue, ...access } = issueAt(c);
        applyUpdate(access, issue, bodyOf(c, update));
        return c.json(issueJson(access.world, issue));
    })
        .post('/issues/:number/assignees', (c) => {
        const { issue, ...access } = issueAt(c);
        // Unlike creating and updating, this drops whoever cannot be assigned without a word.
        const added = bodyOf(c, logins).assignees.flatMap((login) => findAssignable(access, login) ?? []);
        setAssignees(access, issue, [...issue.assignees, ...added]);
        return c.json(issueJson(access.world, issue), 201);
    })
        .delete('/issues/:number/assignees', (c) => {
        const { issue, ...access } = issueAt(c);
        const removed = bodyOf(c, logins).assignees.map((login) => access.world.accounts.findUser(login));
        setAssignees(access, issue, issue.assignees.filter((user) => !removed.includes(user)));
        return c.json(issueJson(access.world, issue));
    })
        .on(['PUT', 'DELETE'], '/issues/:number/lock', (c) => {
        const { issue, ...access } = issueAt(c);
        setLock(access, issue, c.req.method === 'PUT' ? { reason: bodyOf(c, lock).lock_reason } : undefined);
        return c.body(null, 204);
    })
        .get('/issues/:number/events', (c) => {
        const { world, issue } = issueAt(c);
        return listOf(c, issue.history, ({ id, nodeId, event, actor, createdAt, details }) => ({
            id,
            node_id: nodeId,
            event,
            actor: userJson(world, actor),
            commit_id: null,
            created_at: timestamp(createdAt),
            ...details,
        }));
    });
}
/** Turns names into things. Labels come last, so that a refused request creates none. */
function resolve(access, request) {
    const { repo } = access;
    const { title, body, assignee, milestone, type, labels } = request;
    const refuse = (field, value) => invalid({ resource: 'Issue', code: 'invalid', field, value });
    const assignable = (login) => findAssignable(access, login) ?? refuse('assignees', login);
    checkText('Issue', request);
    return {
        title,
        body,
        assignees: (request.assignees ?? (assignee ? [assignee] : undefined))?.map(assignable),
        milestone: milestone
            ? (repo.milestones.find(({ number }) => number === Number(milestone)) ??
                refuse('milestone', milestone))
            : undefined,
        type: type
            ? (repo.owner.issueTypes.find(({ name }) => sameName(name, type)) ?? refuse('type', type))
            : undefined,
        fieldValues: fieldValuesFor(repo, request.issue_field_values ?? []),
        labels: labels && labelsNamed(access, labels),
    };
}
function applyUpdate(access, issue, request) {
    const wanted = resolve(access, request);
    editItem(access, issue, wanted);
    if (wanted.labels)
        setLabels(access, issue, wanted.labels);
    if (wanted.assignees)
        setAssignees(access, issue, wanted.assignees);
    if (request.milestone !== undefined)
        setMilestone(access, issue, wanted.milestone);
    if (issue.kind === 'PullRequest') {
        if (request.state === 'closed')
            closeItem(access, issue);
        if (request.state === 'open')
            reopenPull(access, issue);
        return;
    }
    if (request.type !== undefined)
        setType(access, issue, wanted.type);
    for (const [field, value] of wanted.fieldValues ?? [])
        issue.fieldValues.set(field, value);
    if (request.state === 'closed')
        closeItem(access, issue, request.state_reason ?? 'completed');
    if (request.state === 'open')
        reopenItem(access, issue);
}

;// CONCATENATED MODULE: ./src/offline/server/rest/milestones.ts








const milestones_draft = schemas/* object */.Ikc({
    title: schemas/* string */.YjP().min(1),
    state: schemas/* enum */.k5n(['open', 'closed']).optional(),
    description: schemas/* string */.YjP().optional(),
    due_on: instant.transform((time) => timestamp(time)).optional(),
});
function milestoneRoutes() {
    return repositoryRoutes()
        .get('/milestones', (c) => {
        const { world, repo } = accessTo(c, ISSUES_OR_PULLS);
        const { state } = queryOf(c, schemas/* object */.Ikc({ state: stateFilter }));
        const milestones = repo.milestones.filter((milestone) => hasState(milestone, state));
        return listOf(c, milestones, (milestone) => milestoneJson(world, milestone));
    })
        .post('/milestones', (c) => {
        const access = accessTo(c, ISSUES_OR_PULLS);
        const { world, repo, by } = access;
        const { title, state, description, due_on: dueOn } = bodyOf(c, milestones_draft);
        checkTitle(access, title);
        const createdAt = world.clock.now();
        const milestone = world.ids.create({
            kind: 'Milestone',
            repo,
            number: ++repo.lastMilestoneNumber,
            title,
            description,
            dueOn,
            creator: by.user,
            createdAt,
            closedAt: state === 'closed' ? createdAt : undefined,
        });
        repo.milestones.push(milestone);
        return c.json(milestones_announce(access, milestone, 'created'), 201);
    })
        .get('/milestones/:number', (c) => c.json(milestoneJson(c.var.world, milestoneAt(c).milestone)))
        .patch('/milestones/:number', (c) => {
        const { milestone, ...access } = milestoneAt(c);
        const { title = milestone.title, state = stateOf(milestone), ...rest } = bodyOf(c, milestones_draft.partial());
        if (title !== milestone.title)
            checkTitle(access, title);
        milestone.title = title;
        milestone.description = rest.description ?? milestone.description;
        milestone.dueOn = rest.due_on ?? milestone.dueOn;
        if (state === stateOf(milestone))
            return c.json(milestones_announce(access, milestone, 'edited'));
        milestone.closedAt = state === 'closed' ? access.world.clock.now() : undefined;
        return c.json(milestones_announce(access, milestone, state === 'closed' ? 'closed' : 'opened'));
    })
        .delete('/milestones/:number', (c) => {
        const { milestone, ...access } = milestoneAt(c);
        const { repo } = access;
        repo.milestones = repo.milestones.filter((other) => other !== milestone);
        for (const issue of itemsOf(repo, 'Issue', 'PullRequest')) {
            if (issue.milestone === milestone)
                issue.milestone = undefined;
        }
        access.world.ids.forget(milestone);
        milestones_announce(access, milestone, 'deleted');
        return c.body(null, 204);
    });
}
function milestoneAt(c) {
    const access = accessTo(c, ISSUES_OR_PULLS);
    const milestone = access.repo.milestones.find(({ number }) => number === numberParam(c, 'number'));
    return { ...access, milestone: milestone ?? notFound() };
}
function checkTitle({ repo }, title) {
    if (repo.milestones.some((other) => other.title === title)) {
        invalid({ resource: 'Milestone', code: 'already_exists', field: 'title' });
    }
}
function milestones_announce(access, milestone, action) {
    const json = milestoneJson(access.world, milestone);
    emit(access, 'milestone', { action, milestone: json });
    return json;
}

;// CONCATENATED MODULE: ./src/offline/world/merging.ts






const merging_CLOSING_KEYWORD = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +#(\d+)/gi;
function mergePull(access, pull, request) {
    const { repo, by } = access;
    if (!isOpen(pull) || !pull.mergeSha)
        throw new ApiError(405, 'Pull Request is not mergeable');
    if (pull.draft)
        throw new ApiError(405, 'Pull Request is still a draft');
    if ((request.expectedHead ?? pull.head.sha) !== pull.head.sha) {
        throw new ApiError(409, 'Head branch was modified. Review and try the merge again.');
    }
    const sha = request.method === 'rebase'
        ? rebase(access, pull)
        : combine(access, pull, repo.git.commit(pull.mergeSha).tree, request);
    const ref = `refs/heads/${pull.base.ref}`;
    const refusal = refusalOf(access, ref, sha);
    if (refusal)
        throw refusal.api;
    pull.mergedBy = by.user;
    updateRef(access, ref, sha);
    if (pull.base.ref === repo.defaultBranch)
        closeFixedIssues(access, pull);
    return sha;
}
function updateBranch(access, pull, expectedHead) {
    const { git } = access.repo;
    const { base, head } = pull;
    if ((expectedHead ?? head.sha) !== head.sha) {
        unprocessable("expected head sha didn't match current head ref.");
    }
    if (!isOpen(pull))
        unprocessable('Cannot update the branch of a closed pull request.');
    if (isAncestor(git, base.sha, head.sha)) {
        unprocessable('There are no new commits on the base branch.');
    }
    const tree = mergeTrees(git, head.sha, base.sha) ?? unprocessable('merge conflict between base and head');
    const message = `Merge branch '${base.ref}' into ${head.ref}`;
    const sha = writeCommit(access, { tree, parents: [head.sha, base.sha], message });
    updateRef(access, `refs/heads/${head.ref}`, sha);
}
function combine(access, pull, tree, request) {
    const { base, head, number } = pull;
    const isSquash = request.method === 'squash';
    const { title = isSquash
        ? `${pull.title} (#${number})`
        : `Merge pull request #${number} from ${access.repo.owner.login}/${head.ref}`, message = isSquash ? '' : pull.title, } = request;
    const parents = isSquash ? [base.sha] : [base.sha, head.sha];
    return writeCommit(access, { tree, parents, message: `${title}\n\n${message}`.trim() });
}
function rebase(access, { base, head }) {
    const { git } = access.repo;
    return commitsBetween(git, base.sha, head.sha)
        .filter(({ parents }) => parents.length === 1)
        .reduce((tip, commit) => {
        const tree = mergeTrees(git, tip, commit.sha, commit.parents[0]);
        if (!tree)
            throw new ApiError(405, "This branch can't be rebased");
        return git.writeCommit({ ...commit, tree, parents: [tip], committer: signatureOf(access) });
    }, base.sha);
}
function closeFixedIssues(access, pull) {
    for (const [, number] of pull.body.matchAll(merging_CLOSING_KEYWORD)) {
        const issue = findItem(access.repo, Number(number), 'Issue');
        if (issue && isOpen(issue))
            closeItem(access, issue, 'completed');
    }
}

;// CONCATENATED MODULE: ./src/offline/server/rest/pulls.ts












const pulls_filters = schemas/* object */.Ikc({
    state: stateFilter,
    head: schemas/* string */.YjP().default(''),
    base: schemas/* string */.YjP().optional(),
    sort: schemas/* enum */.k5n(['created', 'updated', 'popularity', 'long-running']).default('created'),
    direction: direction.optional(),
});
const pulls_draft = schemas/* object */.Ikc({
    title: schemas/* string */.YjP(),
    body: schemas/* string */.YjP().optional(),
    head: schemas/* string */.YjP(),
    base: schemas/* string */.YjP(),
    draft: schemas/* boolean */.zMY().optional(),
});
/** `draft` is not among these: REST ignores it, and only GraphQL can change it. */
const pulls_update = pulls_draft
    .pick({ title: true, body: true, base: true })
    .extend({ state: schemas/* enum */.k5n(['open', 'closed']) })
    .partial();
const merge = schemas/* object */.Ikc({
    merge_method: schemas/* enum */.k5n(['merge', 'squash', 'rebase']).default('merge'),
    commit_title: schemas/* string */.YjP().optional(),
    commit_message: schemas/* string */.YjP().optional(),
    sha: schemas/* string */.YjP().optional(),
});
function pullRoutes() {
    return repositoryRoutes()
        .get('/pulls', (c) => {
        const { world, repo } = accessTo(c, 'pull-requests');
        const query = queryOf(c, pulls_filters);
        const pulls = itemsOf(repo, 'PullRequest').filter((pull) => hasState(pull, query.state) &&
            pull.base.ref === (query.base ?? pull.base.ref) &&
            // A head without its owner filters nothing.
            (!query.head.includes(':') || query.head === `${repo.owner.login}:${pull.head.ref}`));
        const ordered = sorted(pulls, (pull) => (query.sort === 'updated' ? pull.updatedAt : pull.createdAt), query.direction ?? (query.sort === 'created' ? 'desc' : 'asc'));
        return listOf(c, ordered, (pull) => pullSummaryJson(world, pull));
    })
        .post('/pulls', (c) => {
        const access = accessTo(c, 'pull-requests');
        return c.json(pullJson(access.world, createPull(access, bodyOf(c, pulls_draft))), 201);
    })
        .get('/pulls/:number', (c) => c.json(pullJson(c.var.world, pullAt(c).pull)))
        .patch('/pulls/:number', (c) => {
        const { pull, ...access } = pullAt(c);
        const { base, state, ...texts } = bodyOf(c, pulls_update);
        if (state === 'open')
            reopenPull(access, pull);
        if (base)
            changeBase(access, pull, base);
        editItem(access, pull, texts);
        if (state === 'closed')
            closeItem(access, pull);
        return c.json(pullJson(access.world, pull));
    })
        .get('/pulls/:number/files', (c) => {
        const { repo, pull } = pullAt(c);
        return listOf(c, changesSince(repo.git, pull.base.sha, pull.head.sha), (change) => changeJson(repo, change));
    })
        .get('/pulls/:number/commits', (c) => {
        const { world, repo, pull } = pullAt(c);
        const commits = commitsBetween(repo.git, pull.base.sha, pull.head.sha);
        return listOf(c, commits, (commit) => commitJson(world, repo, commit));
    })
        .get('/pulls/:number/merge', (c) => (pullAt(c).pull.mergedBy ? c.body(null, 204) : notFound()))
        .put('/pulls/:number/merge', (c) => {
        const { pull, ...access } = pullAt(c, accessTo(c, 'contents'));
        const request = bodyOf(c, merge);
        const sha = mergePull(access, pull, {
            method: request.merge_method,
            title: request.commit_title,
            message: request.commit_message,
            expectedHead: request.sha,
        });
        return c.json({ sha, merged: true, message: 'Pull Request successfully merged' });
    })
        .put('/pulls/:number/update-branch', (c) => {
        const { pull, ...access } = pullAt(c);
        const request = bodyOf(c, schemas/* object */.Ikc({ expected_head_sha: schemas/* string */.YjP().optional() }));
        updateBranch(access, pull, request.expected_head_sha);
        return c.json({ message: 'Updating pull request branch.', url: linkTo(access.world, pull) }, 202);
    });
}

;// CONCATENATED MODULE: ./src/offline/world/anchors.ts

/** Finds a place on the diff, or says which part of it could not be found. */
function locate(pull, place) {
    const { git } = pull.repo;
    const { path, side = 'RIGHT', start_side: startSide = side, start_line: startLine } = place;
    const change = changesSince(git, pull.base.sha, pull.head.sha).find((one) => one.path === path);
    if (!change)
        return 'path';
    if (place.subject_type === 'file')
        return { path, side, position: 1, diffHunk: '' };
    const lines = diffLines(git, change);
    const position = place.line === undefined
        ? (place.position ?? -1)
        : lines.findIndex((one) => one[side] === place.line);
    const found = lines[position];
    const foundSide = found?.[side] === undefined ? 'LEFT' : side;
    if (found?.[foundSide] === undefined)
        return 'line';
    const above = lines.slice(0, position).filter(({ hunk }) => hunk === found.hunk);
    if (startLine !== undefined && !above.some((one) => one[startSide] === startLine)) {
        return 'start_line';
    }
    const diffHunk = [...above, found].map(({ text }) => text).join('\n');
    return { path, line: found[foundSide], startLine, side: foundSide, position, diffHunk };
}

;// CONCATENATED MODULE: ./src/offline/server/rest/review-comments.ts











const side = schemas/* enum */.k5n(['LEFT', 'RIGHT']).optional();
const placedComment = comments_text.extend({
    path: schemas/* string */.YjP(),
    line: schemas/* int */.Whr().optional(),
    side,
    start_line: schemas/* int */.Whr().optional(),
    start_side: side,
    position: schemas/* int */.Whr().optional(),
});
const opening = placedComment.extend({
    commit_id: schemas/* string */.YjP(),
    subject_type: schemas/* enum */.k5n(['line', 'file']).optional(),
});
function reviewCommentRoutes() {
    return repositoryRoutes()
        .get('/pulls/comments', (c) => {
        const { world, repo } = accessTo(c, 'pull-requests');
        return listOf(c, selectComments(c, publishedIn(itemsOf(repo, 'PullRequest'))), (comment) => reviewCommentJson(world, comment));
    })
        .get('/pulls/comments/:id', (c) => c.json(reviewCommentJson(c.var.world, reviewCommentAt(c).comment)))
        .patch('/pulls/comments/:id', (c) => {
        const { comment, ...access } = reviewCommentAt(c);
        editComment(access, comment, bodyOf(c, comments_text).body);
        return c.json(reviewCommentJson(access.world, comment));
    })
        .delete('/pulls/comments/:id', (c) => {
        const { comment, ...access } = reviewCommentAt(c);
        deleteComment(access, comment);
        return c.body(null, 204);
    })
        .get('/pulls/:number/comments', (c) => {
        const { world, pull } = pullAt(c);
        return listOf(c, selectComments(c, publishedIn([pull])), (comment) => reviewCommentJson(world, comment));
    })
        .post('/pulls/:number/comments', (c) => {
        const { pull, ...access } = pullAt(c);
        const { body, in_reply_to: parentId } = bodyOf(c, comments_text.extend({ in_reply_to: schemas/* int */.Whr().optional() }));
        if (parentId === undefined) {
            return publish(c, access, pull, openingRemark(pull, bodyOf(c, opening)));
        }
        const parent = publishedIn([pull]).find(({ id }) => id === parentId) ??
            review_comments_refuse('in_reply_to', 'is invalid');
        return publish(c, access, pull, { body, thread: parent.thread });
    })
        .post('/pulls/:number/comments/:id/replies', (c) => {
        const { pull, ...access } = pullAt(c);
        const { thread } = byId(c, publishedIn([pull]));
        return publish(c, access, pull, { body: bodyOf(c, comments_text).body, thread });
    });
}
function reviewCommentAt(c) {
    const access = accessTo(c, 'pull-requests');
    const comments = review_comments_commentsIn(itemsOf(access.repo, 'PullRequest'));
    return {
        ...access,
        comment: byId(c, comments.filter(({ review }) => isVisibleTo(access.by.user, review))),
    };
}
function review_comments_commentsIn(pulls) {
    return pulls.flatMap(({ threads }) => threads).flatMap(({ comments }) => comments);
}
function publishedIn(pulls) {
    return review_comments_commentsIn(pulls).filter(({ review }) => review.state !== 'PENDING');
}
function openingRemark(pull, request) {
    if (!isAncestor(pull.repo.git, request.commit_id, pull.head.sha)) {
        review_comments_refuse('pull_request_review_thread.end_commit_oid', 'is not part of the pull request');
    }
    const anchor = locate(pull, request);
    if (typeof anchor === 'string') {
        review_comments_refuse(`pull_request_review_thread.${anchor}`, 'could not be resolved');
    }
    return { body: request.body, anchor };
}
/** A comment on its own gets a review of its own, with an empty body. */
function publish(c, access, pull, remark) {
    const review = createReview(access, pull, { body: '', remarks: [remark], verdict: 'COMMENT' });
    const [json] = commentsOf(review).map((comment) => reviewCommentJson(access.world, comment));
    return c.json(json, 201);
}
function review_comments_refuse(field, message) {
    return invalid({ resource: 'PullRequestReviewComment', code: 'custom', field, message });
}

;// CONCATENATED MODULE: ./src/offline/server/rest/reactions.ts








const SUBJECTS = {
    '/issues/comments/:id': commentAt,
    '/pulls/comments/:id': reviewCommentAt,
    '/issues/:number': issueAt,
};
const reactions_choice = schemas/* object */.Ikc({ content: schemas/* enum */.k5n(REACTIONS) });
function reactionRoutes() {
    const routes = repositoryRoutes();
    for (const [path, lookUp] of Object.entries(SUBJECTS)) {
        const subjectAt = (c) => {
            const access = lookUp(c);
            return { access, subject: 'issue' in access ? access.issue : access.comment };
        };
        routes
            .get(`${path}/reactions`, (c) => {
            const { content } = queryOf(c, reactions_choice.partial());
            const reactions = subjectAt(c).subject.reactions.filter((one) => one.content === (content ?? one.content));
            return listOf(c, reactions, (reaction) => reactionJson(c.var.world, reaction));
        })
            .post(`${path}/reactions`, (c) => {
            const { access, subject } = subjectAt(c);
            const { reaction, isNew } = comments_react(access, subject, bodyOf(c, reactions_choice).content);
            return c.json(reactionJson(access.world, reaction), isNew ? 201 : 200);
        })
            .delete(`${path}/reactions/:reaction`, (c) => {
            const { subject } = subjectAt(c);
            const index = subject.reactions.findIndex(({ id }) => id === numberParam(c, 'reaction'));
            if (index < 0)
                notFound();
            subject.reactions.splice(index, 1);
            return c.body(null, 204);
        });
    }
    return routes;
}

;// CONCATENATED MODULE: ./src/offline/world/json/releases.ts



function isPublished(release) {
    return release.publishedAt !== undefined;
}
function releaseJson({ world, repo }, release) {
    return {
        id: release.id,
        node_id: release.nodeId,
        url: apiUrl(world, repo, `/releases/${release.id}`),
        html_url: htmlUrl(world, repo, `/releases/tag/${encodeURIComponent(release.tag)}`),
        tag_name: release.tag,
        target_commitish: release.target,
        name: release.name ?? null,
        body: release.body || null,
        draft: !isPublished(release),
        prerelease: release.prerelease,
        author: userJson(world, release.author),
        created_at: timestamp(release.createdAt),
        updated_at: timestamp(release.updatedAt),
        published_at: timestamp(release.publishedAt),
        assets: [],
    };
}

;// CONCATENATED MODULE: ./src/offline/world/releases.ts





function createRelease(access, request) {
    const { world, repo, by } = access;
    const { tag, target = repo.defaultBranch, name, body = '', prerelease = false } = request;
    checkTag(access, tag, target);
    const now = world.clock.now();
    const fields = { repo, tag, target, name, body, prerelease, author: by.user };
    const release = world.ids.create({
        kind: 'Release',
        ...fields,
        createdAt: now,
        updatedAt: now,
    });
    repo.releases.push(release);
    if (!request.draft)
        releases_publish(access, release, ['created']);
    return release;
}
function editRelease(access, release, request) {
    const { tag = release.tag, target = release.target } = request;
    const { name = release.name, body = release.body, prerelease = release.prerelease } = request;
    checkTag(access, tag, target, release);
    Object.assign(release, {
        tag,
        target,
        name,
        body,
        prerelease,
        updatedAt: access.world.clock.now(),
    });
    if (!isPublished(release)) {
        if (request.draft === false)
            releases_publish(access, release, []);
    }
    else if (request.draft) {
        release.publishedAt = undefined;
        releases_announce(access, release, 'unpublished');
    }
    else {
        ensureTag(access, release);
        releases_announce(access, release, 'edited');
    }
}
/** The tag stays. */
function deleteRelease(access, release) {
    access.repo.releases = access.repo.releases.filter((other) => other !== release);
    access.world.ids.forget(release);
    if (isPublished(release))
        releases_announce(access, release, 'deleted');
}
function releases_publish(access, release, firstActions) {
    ensureTag(access, release);
    release.publishedAt = access.world.clock.now();
    for (const action of [
        ...firstActions,
        'published',
        release.prerelease ? 'prereleased' : 'released',
    ]) {
        releases_announce(access, release, action);
    }
}
function ensureTag(access, { tag, target }) {
    const { git } = access.repo;
    if (!git.refs.has(`refs/tags/${tag}`))
        updateRef(access, `refs/tags/${tag}`, git.resolve(target));
}
function checkTag({ repo }, tag, target, self) {
    const resource = 'Release';
    if (!isRefName(`refs/tags/${tag}`)) {
        invalid({
            resource,
            code: 'custom',
            field: 'tag_name',
            message: 'tag_name is not a valid tag',
        });
    }
    if (repo.releases.some((other) => other !== self && isPublished(other) && other.tag === tag)) {
        invalid({ resource, code: 'already_exists', field: 'tag_name' });
    }
    if (!repo.git.refs.has(`refs/tags/${tag}`) && !repo.git.resolve(target)) {
        invalid({ resource, code: 'invalid', field: 'target_commitish' });
    }
}
function releases_announce(access, release, action) {
    const ref = `refs/tags/${release.tag}`;
    const sha = access.repo.git.resolve(ref);
    if (sha)
        emit(access, 'release', { action, release: releaseJson(access, release) }, { ref, sha });
}

;// CONCATENATED MODULE: ./src/offline/server/rest/releases.ts







const releases_draft = schemas/* object */.Ikc({
    tag_name: schemas/* string */.YjP(),
    target_commitish: schemas/* string */.YjP().optional(),
    name: schemas/* string */.YjP().optional(),
    body: schemas/* string */.YjP().max(125_000).optional(),
    draft: schemas/* boolean */.zMY().optional(),
    prerelease: schemas/* boolean */.zMY().optional(),
});
function releaseRoutes() {
    return repositoryRoutes()
        .get('/releases', (c) => {
        const access = accessTo(c, 'contents');
        return listOf(c, visibleTo(access).toReversed(), (release) => releaseJson(access, release));
    })
        .post('/releases', (c) => {
        const access = accessTo(c, 'contents');
        const { tag_name: tag, target_commitish: target, ...rest } = bodyOf(c, releases_draft);
        const release = createRelease(access, { tag, target, ...rest });
        return c.json(releaseJson(access, release), 201);
    })
        .get('/releases/latest', (c) => {
        const access = accessTo(c, 'contents');
        const latest = access.repo.releases.findLast((release) => isPublished(release) && !release.prerelease);
        return c.json(releaseJson(access, latest ?? notFound()));
    })
        .get('/releases/tags/:tag{.+}', (c) => {
        const access = accessTo(c, 'contents');
        const found = access.repo.releases.find((release) => isPublished(release) && release.tag === param(c, 'tag'));
        return c.json(releaseJson(access, found ?? notFound()));
    })
        .get('/releases/:id', (c) => {
        const access = accessTo(c, 'contents');
        return c.json(releaseJson(access, byId(c, visibleTo(access))));
    })
        .patch('/releases/:id', (c) => {
        const access = accessTo(c, 'contents');
        const release = byId(c, access.repo.releases);
        const { tag_name: tag, target_commitish: target, ...rest } = bodyOf(c, releases_draft.partial());
        editRelease(access, release, { tag, target, ...rest });
        return c.json(releaseJson(access, release));
    })
        .delete('/releases/:id', (c) => {
        const access = accessTo(c, 'contents');
        deleteRelease(access, byId(c, access.repo.releases));
        return c.body(null, 204);
    });
}
function visibleTo(access) {
    return access.repo.releases.filter((release) => isPublished(release) || isAllowed(access, 'contents', 'write'));
}

;// CONCATENATED MODULE: ./src/offline/server/rest/repositories.ts







/** The `permission` field predates the roles between. */
const BASE_ROLES = {
    read: 'read',
    triage: 'read',
    write: 'write',
    maintain: 'write',
    admin: 'admin',
};
function overviewRoutes() {
    return repositoryRoutes()
        .get('/', (c) => {
        const { world, repo, by } = accessTo(c, 'metadata');
        return c.json({
            ...repositoryJson(world, repo),
            permissions: permissionsJson(repo, by.user),
        });
    })
        .get('/collaborators', (c) => {
        const { world, repo } = accessTo(c, 'metadata');
        return listOf(c, [...repo.collaborators.keys()], (user) => collaboratorJson(world, repo, user));
    })
        .get('/collaborators/:login', (c) => {
        const { world, repo } = accessTo(c, 'metadata');
        const user = world.accounts.findUser(param(c, 'login'));
        return user && repo.collaborators.has(user) ? c.body(null, 204) : notFound();
    })
        .get('/collaborators/:login/permission', (c) => {
        const { world, repo } = accessTo(c, 'metadata');
        const login = param(c, 'login');
        const user = world.accounts.findUser(login) ?? notFound(`${login} is not a user`);
        const role = repo.collaborators.get(user);
        return c.json({
            permission: role ? BASE_ROLES[role] : 'none',
            role_name: role ?? '',
            user: collaboratorJson(world, repo, user),
        });
    })
        .get('/assignees', (c) => {
        const { world, repo } = accessTo(c, ISSUES_OR_PULLS);
        return listOf(c, [...repo.collaborators.keys()], (user) => userJson(world, user));
    })
        .on('GET', ['/assignees/:login', '/issues/:number/assignees/:login'], (c) => findAssignable(accessTo(c, ISSUES_OR_PULLS), param(c, 'login'))
        ? c.body(null, 204)
        : notFound())
        .get('/issue-types', (c) => c.json(accessTo(c, 'metadata').repo.owner.issueTypes.map(issueTypeJson)));
}
function permissionsJson(repo, user) {
    return {
        admin: hasRole(repo, user, 'admin'),
        maintain: hasRole(repo, user, 'maintain'),
        push: hasRole(repo, user, 'write'),
        triage: hasRole(repo, user, 'triage'),
        pull: hasRole(repo, user, 'read'),
    };
}
function collaboratorJson(world, repo, user) {
    return {
        ...userJson(world, user),
        permissions: permissionsJson(repo, user),
        role_name: repo.collaborators.get(user) ?? '',
    };
}

;// CONCATENATED MODULE: ./src/offline/world/review-requests.ts



function review_requests_requestReviews(access, pull, logins, teams) {
    const { world, repo } = access;
    const refuse = () => unprocessable(`Reviews may only be requested from collaborators. One or more of the users or teams you specified is not a collaborator of the ${repo.fullName} repository.`);
    if (teams.length > 0)
        refuse();
    const users = logins.map((login) => world.accounts.findUser(login) ?? refuse());
    if (users.includes(pull.author)) {
        unprocessable('Review cannot be requested from pull request author.');
    }
    if (users.some((user) => !repo.collaborators.has(user) && user !== world.accounts.copilotReviewer)) {
        refuse();
    }
    for (const user of users) {
        if (pull.requestedReviewers.includes(user))
            continue;
        pull.requestedReviewers.push(user);
        const details = { requested_reviewer: userJson(world, user) };
        items_record(access, pull, 'review_requested', {
            ...details,
            review_requester: userJson(world, access.by.user),
        });
        items_announce(access, pull, 'review_requested', details);
    }
}

;// CONCATENATED MODULE: ./src/offline/server/rest/reviews.ts











const UNRESOLVED = {
    path: 'Path could not be resolved',
    line: 'Line could not be resolved',
    start_line: 'Start position could not be resolved',
};
const verdict = schemas/* enum */.k5n(['APPROVE', 'REQUEST_CHANGES', 'COMMENT']);
const reviews_draft = schemas/* object */.Ikc({
    body: schemas/* string */.YjP().default(''),
    event: verdict.optional(),
    comments: schemas/* array */.YOg(placedComment).default([]),
});
const reviewers = schemas/* object */.Ikc({
    reviewers: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    team_reviewers: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
});
function reviewRoutes() {
    return repositoryRoutes()
        .get('/pulls/:number/requested_reviewers', (c) => {
        const { world, pull } = pullAt(c);
        return c.json({
            users: pull.requestedReviewers.map((user) => userJson(world, user)),
            teams: [],
        });
    })
        .post('/pulls/:number/requested_reviewers', (c) => {
        const { pull, ...access } = pullAt(c);
        const request = bodyOf(c, reviewers);
        review_requests_requestReviews(access, pull, request.reviewers, request.team_reviewers);
        return c.json(pullSummaryJson(access.world, pull), 201);
    })
        .delete('/pulls/:number/requested_reviewers', (c) => {
        const { world, pull } = pullAt(c);
        const removed = bodyOf(c, reviewers).reviewers.map((login) => world.accounts.findUser(login));
        pull.requestedReviewers = pull.requestedReviewers.filter((user) => !removed.includes(user));
        return c.json(pullSummaryJson(world, pull));
    })
        .get('/pulls/:number/reviews', (c) => {
        const { world, by, pull } = pullAt(c);
        const reviews = pull.reviews.filter((review) => isVisibleTo(by.user, review));
        return listOf(c, reviews, (review) => reviewJson(world, review));
    })
        .post('/pulls/:number/reviews', (c) => {
        const { pull, ...access } = pullAt(c);
        const { body, event, comments } = bodyOf(c, reviews_draft);
        const remarks = comments.map((comment) => {
            const anchor = locate(pull, comment);
            return typeof anchor === 'string'
                ? refuseReview(UNRESOLVED[anchor])
                : { body: comment.body, anchor };
        });
        return c.json(reviewJson(access.world, createReview(access, pull, { body, remarks, verdict: event })));
    })
        .get('/pulls/:number/reviews/:id', (c) => c.json(reviewJson(c.var.world, reviewAt(c).review)))
        .put('/pulls/:number/reviews/:id', (c) => {
        const { review, ...access } = reviewAt(c);
        editComment(access, review, bodyOf(c, comments_text).body);
        return c.json(reviewJson(access.world, review));
    })
        .delete('/pulls/:number/reviews/:id', (c) => {
        const { review, ...access } = reviewAt(c);
        if (review.state !== 'PENDING') {
            refuseReview('Can not delete a non-pending pull request review');
        }
        for (const comment of commentsOf(review))
            deleteComment(access, comment);
        review.pull.reviews = review.pull.reviews.filter((other) => other !== review);
        access.world.ids.forget(review);
        return c.json(reviewJson(access.world, review));
    })
        .get('/pulls/:number/reviews/:id/comments', (c) => {
        const { world, review } = reviewAt(c);
        return listOf(c, commentsOf(review), (comment) => {
            // This older route places a comment only by its position.
            const { line, original_line, side, start_line, start_side, subject_type, ...rest } = reviewCommentJson(world, comment);
            return rest;
        });
    })
        .post('/pulls/:number/reviews/:id/events', (c) => {
        const { review, ...access } = reviewAt(c);
        const { event, body } = bodyOf(c, comments_text.partial().extend({ event: verdict }));
        submitReview(access, review, event, body);
        return c.json(reviewJson(access.world, review));
    })
        .put('/pulls/:number/reviews/:id/dismissals', (c) => {
        const { review, ...access } = reviewAt(c);
        dismissReview(access, review, bodyOf(c, schemas/* object */.Ikc({ message: schemas/* string */.YjP().min(1) })).message);
        return c.json(reviewJson(access.world, review));
    });
}
function reviewAt(c) {
    const { pull, ...access } = pullAt(c);
    return {
        ...access,
        review: byId(c, pull.reviews.filter((review) => isVisibleTo(access.by.user, review))),
    };
}

;// CONCATENATED MODULE: ./src/offline/server/rest/index.ts




















/** The first match answers, so `/issues/comments` must come before `/issues/:number`, and so on. */
function restRoutes(limits) {
    return [
        accountRoutes(limits),
        creationRoutes(),
        overviewRoutes(),
        contentRoutes(),
        refRoutes(),
        gitDataRoutes(),
        checkRoutes(),
        commitRoutes(),
        commentRoutes(),
        issueRoutes(),
        planningRoutes(),
        labels_labelRoutes(),
        milestoneRoutes(),
        reactionRoutes(),
        reviewCommentRoutes(),
        pullRoutes(),
        reviewRoutes(),
        releaseRoutes(),
        analysisRoutes(),
        alertRoutes(),
    ];
}

;// CONCATENATED MODULE: ./src/offline/server/app.ts










const API_PATHS = [
    '/',
    '/repos/*',
    '/orgs/*',
    '/user/*',
    '/users/*',
    '/search/*',
    '/rate_limit',
    '/graphql',
];
function createApp(world, { routes, git, onExchange }) {
    // The default router compiles one expression, which routes that overlap rule out.
    const app = new dist/* Hono */.$({ router: new trie_router/* TrieRouter */.g() });
    const limits = new RateLimits(world.clock);
    app.use(async (c, next) => {
        c.set('world', world);
        await next();
        setHeaders(c, { date: new Date(world.clock.now()).toUTCString() });
    });
    if (world.faults.has('flaky-api'))
        app.use(outages());
    if (onExchange)
        app.use(observe(onExchange));
    for (const path of API_PATHS)
        app.use(path, identify, meter(limits), conditional);
    for (const group of [...routes, ...restRoutes(limits), graphqlRoutes(limits), gitRoutes(git)]) {
        app.route('/', group);
    }
    app.notFound((c) => app_refuse(c, new ApiError(404, 'Not Found')));
    app.onError((error, c) => error instanceof ApiError
        ? app_refuse(c, error)
        : c.json({ message: `The offline GitHub failed: ${(0,errors/* messageOf */.bD)(error)}` }, 500));
    return app;
}
function app_refuse(c, { message, status, extra }) {
    const body = {
        message,
        errors: extra.errors,
        documentation_url: 'https://docs.github.com/rest',
        status: String(status),
    };
    return c.json(body, status, extra.headers);
}

// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: ./node_modules/@hono/node-server/dist/index.mjs + 2 modules
var node_server_dist = __webpack_require__(26652);
;// CONCATENATED MODULE: ./src/offline/server/listen.ts




const LOOPBACK = '127.0.0.1';
/** Takes the port first, because the world's URLs hold it. */
async function listen(port = 0) {
    // Closing idle connections would race with a client that is just reusing one.
    const server = (0,external_node_http_.createServer)({ keepAliveTimeout: 0 });
    try {
        await (0,external_node_events_.once)(server.listen(port, LOOPBACK), 'listening');
    }
    catch (error) {
        throw new errors/* UsageError */.eb(`Cannot listen on port ${port}: ${(0,errors/* messageOf */.bD)(error)}. Choose another.`);
    }
    const bound = server.address().port;
    const origin = `http://${LOOPBACK}:${bound}`;
    return {
        urls: {
            api: origin,
            graphql: `${origin}/graphql`,
            // @actions/artifact takes any host but github.com and *.localhost for Enterprise Server.
            server: `http://github.localhost:${bound}`,
            git: origin,
        },
        serve(app) {
            const handle = (0,node_server_dist/* getRequestListener */.SE)(app.fetch, { overrideGlobalObjects: false });
            server.on('request', (request, response) => void handle(request, response));
        },
        async close() {
            const closed = (0,external_node_events_.once)(server.close(), 'close');
            server.closeAllConnections();
            await closed;
        },
    };
}

;// CONCATENATED MODULE: ./src/offline/server/seed/needs.ts
const ENGINE_KEYS = [
    'COPILOT_GITHUB_TOKEN',
    'ANTHROPIC_API_KEY',
    'CODEX_API_KEY',
    'OPENAI_API_KEY',
    'GEMINI_API_KEY',
];
/**
 * Every lock mentions these, and setting one changes how all workflows behave: with the first, no
 * output would come from GITHUB_TOKEN. They are set only if a source names them.
 */
const OVERRIDES = /^GH_AW_(GITHUB_TOKEN|GITHUB_MCP_SERVER_TOKEN|CI_TRIGGER_TOKEN)$/;
const needs_PATHS = {
    repositories: /\/(target-repo|allowed-repos|allowed_repositories|pull-request-repo|failure-issue-repo|repo|repository)$/,
    users: /\/(assignees?|reviewers|allowed-reviewers|samples\/author|(assign-to-user|unassign-from-user|add-reviewer)\/allowed)$/,
    categories: /\/(required-)?category$/,
    issueTypes: /\/(issue[_-]type|set-issue-type\/allowed)$/,
    fieldNames: /\/allowed-fields$/,
    fieldValues: /\/(set-issue-field\/samples|fields)$/,
};
function needsOf(suite, sandbox) {
    const [owner = ''] = sandbox.split('/');
    const variables = new Map();
    const settings = suite.documents
        .flatMap((document) => settingsIn(document, ''))
        .filter(([path]) => /\/(safe-outputs|samples|checkout)\b/.test(path));
    const textOf = ([path, value]) => {
        if (typeof value !== 'string' && typeof value !== 'number')
            return [];
        const text = String(value).replace(/\$\{\{\s*(.*?)\s*\}\}/g, (whole, expression) => {
            const name = /\bvars\.(\w+)/.exec(expression)?.[1]?.toUpperCase();
            if (!name) {
                return ({ 'github.repository_owner': owner, 'github.repository': sandbox }[expression] ?? whole);
            }
            const slug = name.toLowerCase().replaceAll('_', '-');
            const isRepository = needs_PATHS.repositories.test(path) && whole === value;
            if (!variables.has(name))
                variables.set(name, isRepository ? `${owner}/${slug}` : slug);
            return variables.get(name) ?? whole;
        });
        return /\$\{\{|\*|^\s*$/.test(text) ? [] : [text];
    };
    const texts = settings.flatMap((setting) => textOf(setting).map((text) => ({ path: setting[0], text })));
    const named = (pattern) => [
        ...new Set(texts.filter(({ path }) => pattern.test(path)).map(({ text }) => text)),
    ];
    const fields = new Map(named(needs_PATHS.fieldNames).map((name) => [name, []]));
    for (const [path, sample] of settings) {
        if (!needs_PATHS.fieldValues.test(path) || path.includes('project') || !isMapping(sample))
            continue;
        for (const name of textOf([path, sample.field_name ?? sample.name])) {
            fields.set(name, [...(fields.get(name) ?? []), ...textOf([path, sample.value])]);
        }
    }
    const repositories = named(needs_PATHS.repositories).map((name) => name.includes('/') ? name : `${owner}/${name}`);
    return {
        repositories: [
            ...repositories.map((name) => suite.renames[name] ?? name),
            ...Object.values(suite.renames),
        ].filter((name) => /^[\w.-]+\/[\w.-]+$/.test(name)),
        users: [...named(needs_PATHS.users), ...variables.values()].filter((login) => /^[a-z\d][\w-]*$/i.test(login)),
        categories: named(needs_PATHS.categories),
        issueTypes: named(needs_PATHS.issueTypes),
        fields,
        secrets: secretsOf(suite),
        outsider: suite.sources.some((text) => /\bas["']?:\s*["']?outsider\b/.test(text)),
        variables,
    };
}
function secretsOf({ sources, locks }) {
    const namesIn = (texts, pattern) => texts.flatMap((text) => [...text.matchAll(pattern)].map(([, name = '']) => name.toUpperCase()));
    const inExpression = /(?<=[\s({!])secrets\.(\w+)/g;
    const listed = locks.flatMap((lock) => /^# gh-aw-manifest:.*"secrets":\[(.*?)]/m.exec(lock)?.[1] ?? []);
    const inLocks = [...namesIn(locks, inExpression), ...namesIn(listed, /(\w+)/g)];
    // Assigning Copilot falls back to GITHUB_TOKEN, which cannot do it.
    const implied = sources.some((text) => text.includes('assign-to-agent'))
        ? ['GH_AW_AGENT_TOKEN']
        : [];
    const names = [
        ...ENGINE_KEYS,
        ...implied,
        ...namesIn(sources, inExpression),
        ...inLocks.filter((name) => !OVERRIDES.test(name)),
    ];
    return [...new Set(names)].filter((name) => !name.startsWith('GITHUB_'));
}
function settingsIn(value, path, ancestors = []) {
    // A YAML alias can make a document contain itself.
    if (ancestors.includes(value))
        return [];
    const line = [...ancestors, value];
    if (Array.isArray(value))
        return value.flatMap((element) => settingsIn(element, path, line));
    const children = isMapping(value) ? Object.entries(value) : [];
    return [
        [path, value],
        ...children.flatMap(([key, child]) => settingsIn(child, `${path}/${key}`, line)),
    ];
}
function isMapping(value) {
    return typeof value === 'object' && value !== null;
}

;// CONCATENATED MODULE: ./src/offline/server/seed/planning.ts

const planning_ISSUE_TYPES = ['Task', 'Bug', 'Feature'];
function seedPlanning({ ids }, owner, needs) {
    owner.issueTypes = distinct([...planning_ISSUE_TYPES, ...needs.issueTypes]).map((name) => ids.create({ kind: 'IssueType', name }));
    owner.issueFields = [...needs.fields].map(([name, values]) => {
        const dataType = dataTypeOf(values);
        const options = distinct(dataType === 'single_select' ? values : []).map((option) => ids.create({ kind: 'IssueFieldSingleSelectOption', name: option }));
        return ids.create({ kind: 'IssueField', name, dataType, options });
    });
}
function dataTypeOf(values) {
    if (values.length === 0)
        return 'text';
    if (values.every((value) => /^-?\d+(\.\d+)?$/.test(value)))
        return 'number';
    return values.every((value) => /^\d{4}-\d\d-\d\d$/.test(value)) ? 'date' : 'single_select';
}
function distinct(names) {
    return names.filter((name, index) => names.findIndex((other) => sameName(name, other)) === index);
}

;// CONCATENATED MODULE: ./src/offline/server/seed/suite.ts





const config = schemas/* object */.Ikc({
    repositories: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).catch({}),
    sandboxes: schemas/* array */.YOg(schemas/* string */.YjP().regex(/^[\w.-]+\/[\w.-]+$/)).catch([]),
});
function readSuite(directory) {
    const frontmatters = textsIn((0,external_node_path_.join)(directory, workflow_paths/* WORKFLOWS_FOLDER */.o8), /\.md$/).flatMap((text) => /^ *--- *\n(.*?)\n *---/s.exec(text)?.[1] ?? []);
    const sources = [...frontmatters, ...textsIn((0,external_node_path_.join)(directory, '.github/e2e'), /\.ya?ml$/)];
    const [settings = ''] = textsIn((0,external_node_path_.join)(directory, '.github/e2e'), /^config\.yml$/);
    const { repositories = {}, sandboxes = [] } = config.safeParse(documentOf(settings)).data ?? {};
    return {
        documents: sources.map(documentOf),
        sources,
        locks: textsIn((0,external_node_path_.join)(directory, workflow_paths/* WORKFLOWS_FOLDER */.o8), /\.lock\.yml$/),
        renames: repositories,
        sandboxes,
    };
}
function textsIn(folder, pattern) {
    const names = attempt(() => (0,external_node_fs_.readdirSync)(folder, { recursive: true, encoding: 'utf8' })) ?? [];
    return names
        .filter((name) => pattern.test(name))
        .sort()
        .flatMap((name) => attempt(() => suite_textOf((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, name)))) ?? []);
}
function suite_textOf(bytes) {
    const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
    return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
}
function documentOf(text) {
    return attempt(() => (0,yaml_dist/* parse */.qg)(text, { logLevel: 'error' }));
}
function attempt(read) {
    try {
        return read();
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/offline/server/seed/index.ts





/** Makes a well-prepared sandbox and its side repositories, less what the faults take away. */
function seedSandbox(world, directory, name, lentSecret) {
    const suite = readSuite(directory);
    const needs = needsOf(suite, name);
    const sandbox = seedRepository(world, name, needs);
    for (const side of [...needs.repositories, ...suite.sandboxes]) {
        if (!world.findRepository(side))
            seedRepository(world, side, needs);
    }
    if (!world.faults.has('no-issue-types')) {
        for (const owner of new Set(world.repositories.map((repo) => repo.owner))) {
            seedPlanning(world, owner, needs);
        }
    }
    if (!world.faults.has('no-secrets')) {
        const listed = suite.sandboxes.flatMap((other) => world.findRepository(other) ?? []);
        for (const repo of [sandbox, ...listed]) {
            const holder = world.faults.has('org-secrets') ? repo.owner : repo;
            for (const secret of needs.secrets)
                holder.secrets.set(secret, world.tokens.secret.token);
            holder.secrets.delete(lentSecret?.toUpperCase() ?? '');
            repo.variables = new Map(needs.variables);
        }
    }
    seedToken(world);
    return sandbox;
}
function seedRepository(world, fullName, needs) {
    const { accounts, faults } = world;
    const repo = world.createRepository(fullName);
    plantFiles(world, repo, {
        'README.md': `# ${repo.name}\n\nA sandbox for end-to-end tests of agentic workflows.\nTests change it, and put it back.\n\nKeep nothing here.\n`,
        ...(!faults.has('no-marker') && { '.github/e2e-sandbox': `${fullName}\n` }),
    });
    seedLabels(world, repo);
    seedCategories(world, repo, needs.categories);
    for (const user of needs.users.map((login) => accounts.ensureUser(login))) {
        if (user.kind === 'User' && !repo.collaborators.has(user)) {
            repo.collaborators.set(user, 'write');
        }
    }
    // The repository is private, so a stranger could not even see it.
    if (needs.outsider)
        repo.collaborators.set(world.tokens.outsider.user, 'read');
    return repo;
}
function seedToken({ tokens: { user }, faults }) {
    if (faults.has('no-workflow-scope'))
        user.scopes = user.scopes?.filter((s) => s !== 'workflow');
    if (faults.has('fine-grained-token'))
        user.scopes = undefined;
    if (faults.has('low-quota'))
        user.spent = 4980;
}

;// CONCATENATED MODULE: ./src/offline/stand-in/values.ts
/** A reason for which gh-aw would refuse a workflow. */
class CompileError extends Error {
    type;
    line;
    name = 'CompileError';
    constructor(message, type = 'compilation_error', line) {
        super(message);
        this.type = type;
        this.line = line;
    }
}
function values_isMapping(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** A key with nothing after it means "with the defaults". */
function mappingOf(value) {
    return values_isMapping(value) ? value : {};
}
/** Nearly every list of names may be written as one name. */
function namesOf(value) {
    return [value].flat().filter((item) => typeof item === 'string');
}
function isExpression(value) {
    return typeof value === 'string' && /\$\{\{.*?\}\}/s.test(value);
}
function without(mapping, keys) {
    return Object.fromEntries(Object.entries(mapping).filter(([key]) => !keys.includes(key)));
}
function underscored(name) {
    return name.replaceAll('-', '_');
}
/** Go writes a map's keys in order. */
function sortedJson(value) {
    return JSON.stringify(value, (_key, item) => values_isMapping(item)
        ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))
        : item);
}
function describeIssues(issues, at) {
    return issues.map(({ path, message }) => `${[at, ...path].join('.')}: ${message}`).join('; ');
}

;// CONCATENATED MODULE: ./src/offline/stand-in/safe-outputs/handler-config.ts


/** Every handler reads these with their hyphens. */
const HYPHENATED = /^(target-re(po|f)|head-repo|(head-)?github-token|report-as-issue)$/;
const LISTS = ['labels', 'assignees', 'reviewers', 'team_reviewers', 'allowed_repos', 'allowed'];
const HOURS = { h: 1, d: 24, w: 168, m: 720, y: 8760 };
const PROTECTED_FILES = words(`
  AGENTS.md CHANGELOG.md CLAUDE.md CODEOWNERS CODE_OF_CONDUCT.md CONTRIBUTING.md DESIGN.md
  Directory.Packages.props GEMINI.md Gemfile Gemfile.lock NuGet.Config Pipfile Pipfile.lock
  README.md SECURITY.md build.gradle build.gradle.kts bun.lockb bunfig.toml deno.json deno.jsonc
  deno.lock global.json go.mod go.sum gradle.properties mix.exs mix.lock npm-shrinkwrap.json
  package-lock.json package.json pnpm-lock.yaml pom.xml pyproject.toml requirements.txt
  settings.gradle settings.gradle.kts setup.cfg setup.py stack.yaml stack.yaml.lock uv.lock
  yarn.lock`);
/** What the handlers are told, by tool. */
function handlerConfig({ enabled, settings: shared }, workers) {
    const config = {};
    for (const [key, output] of enabled) {
        config[underscored(key)] =
            key === 'dispatch-repository'
                ? { tools: repositoryTools(output.settings) }
                : { ...configOf(output, shared), ...extrasOf(key, output, workers) };
    }
    const incomplete = enabled.get('report-incomplete');
    if (incomplete && incomplete.settings['create-issue'] !== false) {
        const { 'title-prefix': prefix = '[incomplete]', labels } = incomplete.settings;
        config.create_report_incomplete_issue = incomplete.declared
            ? { 'title-prefix': prefix, labels }
            : {};
    }
    if (shared.mentions !== undefined) {
        config.mentions = values_isMapping(shared.mentions) ? shared.mentions : { enabled: shared.mentions };
    }
    return config;
}
function configOf({ type, settings }, shared) {
    const config = { ...type.defaults };
    if (type.footer)
        config.footer = shared.footer;
    for (const key of ['max-patch-size', 'max-patch-files']) {
        if (underscored(key) in config && shared[key])
            config[underscored(key)] = shared[key];
    }
    for (const [key, value] of Object.entries(settings)) {
        const renamed = type.renamed?.[key];
        if (renamed === null || key === 'github-app')
            continue;
        const name = renamed ?? (type.hyphenated || HYPHENATED.test(key) ? key : underscored(key));
        Object.assign(config, convert(name, value));
    }
    if (config.protect_top_level_dot_folders) {
        const excluded = namesOf(mappingOf(settings['protected-files']).exclude);
        config.protected_files = PROTECTED_FILES.filter((file) => !excluded.includes(file));
    }
    return config;
}
function convert(name, value) {
    // A field's bare key is what allows updating it.
    if (value === null)
        return name.startsWith('allow_') ? { [name]: true } : {};
    if (name === 'expires')
        return { expires: hoursOf(value) };
    if (LISTS.includes(name) && !isExpression(value))
        return { [name]: [value].flat() };
    if (name === 'protected_files_policy' && values_isMapping(value)) {
        return value.policy ? { [name]: value.policy } : {};
    }
    if (name === 'hide_older_comments' && values_isMapping(value)) {
        return { [name]: value.enabled ?? true, hide_older_comments_match: value.match };
    }
    return { [name]: value };
}
function hoursOf(expires) {
    if (expires === false)
        return undefined;
    if (typeof expires === 'number')
        return expires * 24;
    const [, count, unit = ''] = /^(\d+)([a-z])$/.exec(namesOf(expires).join().toLowerCase()) ?? [];
    const hours = HOURS[unit];
    if (!hours) {
        throw new CompileError(`expires: ${JSON.stringify(expires)} is no time such as 2h, 7d or 1w.`);
    }
    return Number(count) * hours;
}
function extrasOf(key, { settings, declared }, workers) {
    const filesOf = (some, path) => Object.fromEntries(some.map((worker) => [worker.name, path(worker)]));
    switch (key) {
        case 'noop':
            return { 'report-as-issue': String(declared && settings['report-as-issue'] !== false) };
        case 'dispatch-workflow': {
            const dispatched = workers.filter(({ event }) => event === 'workflow_dispatch');
            const aware = dispatched.filter(({ inputs }) => inputs.includes('aw_context'));
            return {
                workflow_files: filesOf(dispatched, ({ extension }) => extension),
                ...(aware.length > 0 && { aw_context_workflows: aware.map(({ name }) => name) }),
            };
        }
        case 'call-workflow':
            return {
                workflow_files: filesOf(workers.filter(({ event }) => event === 'workflow_call'), usesOf),
            };
        default:
            return {};
    }
}
function usesOf({ name, extension }) {
    return `./.github/workflows/${name}${extension}`;
}
function repositoryTools(tools) {
    return Object.fromEntries(Object.entries(tools).map(([name, tool]) => {
        const { description, inputs, ...settings } = mappingOf(tool);
        return [name, { max: 1, ...settings }];
    }));
}

;// CONCATENATED MODULE: ./src/offline/stand-in/triggers/conditions.ts
/** Joins the conditions that are present, pairwise from the left as gh-aw does. */
function allOf(...conditions) {
    const present = conditions.filter((condition) => typeof condition === 'string');
    return present.length > 0 ? present.reduce((a, b) => `(${a}) && (${b})`) : undefined;
}
function anyOf(conditions) {
    return conditions.join(' || ');
}
function quote(text) {
    return `'${text.replaceAll("'", "''")}'`;
}
function isOneOf(property, values) {
    return anyOf(values.map((value) => `${property} == ${quote(value)}`));
}
/** Applies `condition` to these events, and lets the others through. */
function onlyFor(events, condition) {
    const applies = isOneOf('github.event_name', events);
    return `(${applies}) && (${condition}) || !(${applies})`;
}

;// CONCATENATED MODULE: ./src/offline/stand-in/safe-outputs/sample-schemas.ts

const sample_schemas_text = schemas/* string */.YjP();
const texts = schemas/* array */.YOg(sample_schemas_text);
const body = sample_schemas_text.max(65536);
const flag = schemas/* boolean */.zMY();
const sample_schemas_id = schemas/* union */.KCZ([schemas/* number */.aig(), sample_schemas_text], { error: 'Expected a number or a string' });
const label = sample_schemas_text.max(50);
const temporaryId = sample_schemas_text.regex(/^#?aw_\w{3,12}$/);
const sample_schemas_item = schemas/* union */.KCZ([schemas/* number */.aig(), sample_schemas_text.regex(/^(\d+|#?aw_\w{3,12})$/)]);
const oneOf = (values) => schemas/* enum */.k5n(values.split(' '));
const optional = (shape) => schemas/* object */.Ikc(shape).partial().shape;
const intent = { rationale: sample_schemas_text.max(280), confidence: oneOf('LOW MEDIUM HIGH'), suggest: flag };
const labels = schemas/* array */.YOg(schemas/* union */.KCZ([label, schemas/* strictObject */.rej({ name: label, ...optional(intent) })]));
const issue = { issue_number: sample_schemas_id };
const pull = { pull_request_number: sample_schemas_id };
const pullAliases = { ...pull, pr_number: sample_schemas_id, pr: sample_schemas_id };
const assignees = { assignees: texts, assignee: sample_schemas_text };
const repo = { repo: sample_schemas_text };
const temporary = { temporary_id: temporaryId };
const sample_schemas_operation = oneOf('replace append prepend replace-island');
/** The required arguments of each type's tool, then the optional ones. */
const ARGUMENTS = {
    'create-issue': [
        { title: sample_schemas_text, body: body.min(20) },
        {
            labels: schemas/* union */.KCZ([schemas/* array */.YOg(label), sample_schemas_text]),
            fields: schemas/* array */.YOg(schemas/* strictObject */.rej({ name: sample_schemas_text, value: sample_schemas_id })),
            parent: sample_schemas_id,
            blocked_by: schemas/* union */.KCZ([sample_schemas_id, schemas/* array */.YOg(sample_schemas_id)]),
            ...temporary,
        },
    ],
    'update-issue': [
        {},
        {
            title: sample_schemas_text,
            body,
            status: oneOf('open closed'),
            operation: sample_schemas_operation,
            labels,
            assignees: texts,
            milestone: sample_schemas_id.nullable(),
            ...issue,
        },
    ],
    'close-issue': [{ body }, { state_reason: sample_schemas_text, duplicate_of: sample_schemas_id, ...issue, ...intent }],
    'link-sub-issue': [{ parent_issue_number: sample_schemas_id, sub_issue_number: sample_schemas_id }, repo],
    'set-issue-type': [{ issue_type: sample_schemas_text }, { ...issue, ...intent }],
    'set-issue-field': [
        { value: sample_schemas_text },
        { field_name: sample_schemas_text, field_node_id: sample_schemas_text, ...issue, ...intent },
    ],
    'add-comment': [
        { body },
        {
            item_number: sample_schemas_id,
            pr_number: sample_schemas_id,
            pr: sample_schemas_id,
            reply_to_id: sample_schemas_text,
            comment_id: sample_schemas_id,
            target: oneOf('status'),
            ...temporary,
        },
    ],
    'hide-comment': [
        { comment_id: sample_schemas_text },
        { reason: oneOf('SPAM ABUSE OFF_TOPIC OUTDATED RESOLVED LOW_QUALITY') },
    ],
    'add-labels': [{ labels: labels.min(1) }, { item_number: sample_schemas_item }],
    'remove-labels': [{ labels }, { item_number: sample_schemas_item }],
    'replace-label': [
        { label_to_remove: label, label_to_add: label },
        { item_number: sample_schemas_item, ...repo },
    ],
    'assign-milestone': [issue, { milestone_number: sample_schemas_id, milestone_title: sample_schemas_text }],
    'assign-to-user': [issue, { ...assignees, ...intent }],
    'unassign-from-user': [{}, { ...issue, ...assignees, ...repo }],
    'assign-to-agent': [
        {},
        { ...issue, pull_number: sample_schemas_id, agent: sample_schemas_text, pull_request_repo: sample_schemas_text, ...intent },
    ],
    'create-agent-session': [{ body }],
    'create-discussion': [
        { title: sample_schemas_text, body },
        { category: sample_schemas_text, ...temporary },
    ],
    'update-discussion': [{}, { title: sample_schemas_text, body, labels: schemas/* array */.YOg(label), discussion_number: sample_schemas_id }],
    'close-discussion': [
        { body },
        { reason: oneOf('RESOLVED DUPLICATE OUTDATED ANSWERED'), discussion_number: sample_schemas_id },
    ],
    'create-pull-request': [
        { title: sample_schemas_text, body },
        {
            branch: sample_schemas_text,
            base: sample_schemas_text,
            labels: schemas/* array */.YOg(label),
            draft: flag,
            stack_position: sample_schemas_id,
            stack_root: sample_schemas_text,
            dependencies: texts,
            ...repo,
            ...temporary,
        },
    ],
    'push-to-pull-request-branch': [{ message: body }, { branch: sample_schemas_text, ...pull, ...repo }],
    'update-pull-request': [
        {},
        { title: sample_schemas_text, body, operation: sample_schemas_operation, update_branch: flag, draft: flag, ...pullAliases },
    ],
    'close-pull-request': [{ body }, pull],
    'merge-pull-request': [
        {},
        {
            merge_method: oneOf('merge squash rebase'),
            commit_title: sample_schemas_text,
            commit_message: body,
            ...pull,
            ...repo,
        },
    ],
    'mark-pull-request-as-ready-for-review': [{ reason: body }, pull],
    'add-reviewer': [{}, { reviewers: texts, team_reviewers: texts, ...pull }],
    'create-pull-request-review-comment': [
        { path: sample_schemas_text, line: sample_schemas_id, body },
        { start_line: sample_schemas_id, side: oneOf('LEFT RIGHT'), ...pull, ...repo },
    ],
    'submit-pull-request-review': [
        {},
        { body, event: oneOf('APPROVE REQUEST_CHANGES COMMENT'), ...pull, ...repo },
    ],
    'reply-to-pull-request-review-comment': [{ comment_id: sample_schemas_id, body }, pull],
    'resolve-pull-request-review-thread': [{ thread_id: sample_schemas_text }],
    'dismiss-pull-request-review': [
        { justification: body.min(20) },
        { review_id: sample_schemas_id, author: sample_schemas_text, ...pull, ...repo },
    ],
    'create-check-run': [
        {
            conclusion: oneOf('success failure neutral cancelled skipped timed_out action_required'),
            title: sample_schemas_text,
            summary: body,
        },
        { text: body, pull_number: sample_schemas_id, ...pullAliases },
    ],
    'create-code-scanning-alert': [
        { file: sample_schemas_text, line: sample_schemas_id, severity: oneOf('error warning info note'), message: sample_schemas_text },
        { column: sample_schemas_id, ruleIdSuffix: sample_schemas_text },
    ],
    'autofix-code-scanning-alert': [{ alert_number: sample_schemas_id, fix_description: body, fix_code: body }],
    'update-release': [{ tag: sample_schemas_text, operation: oneOf('replace append prepend'), body: body.min(20) }],
    'upload-asset': [{ path: sample_schemas_text }],
    'upload-code-coverage': [{ file: sample_schemas_text, language: sample_schemas_text, label: sample_schemas_text }],
    'approve-workflow-run': [{ run_id: sample_schemas_id }],
    'create-project': [
        {},
        { title: sample_schemas_text, owner: sample_schemas_text, owner_type: oneOf('org user'), item_url: sample_schemas_text, ...temporary },
    ],
    'update-project': [
        { project: sample_schemas_text },
        {
            operation: oneOf('create_fields create_view'),
            content_type: oneOf('issue pull_request draft_issue'),
            content_number: sample_schemas_id,
            target_repo: sample_schemas_text,
            draft_title: sample_schemas_text,
            draft_body: body,
            draft_issue_id: temporaryId,
            fields: schemas/* looseObject */._H3({}),
            field_definitions: schemas/* array */.YOg(schemas/* looseObject */._H3({ name: sample_schemas_text, data_type: sample_schemas_text })),
            view: schemas/* looseObject */._H3({ name: sample_schemas_text, layout: oneOf('table board roadmap') }),
            create_if_missing: flag,
            ...temporary,
        },
    ],
    'create-project-status-update': [
        { project: sample_schemas_text, body },
        {
            status: oneOf('ON_TRACK AT_RISK OFF_TRACK COMPLETE INACTIVE'),
            start_date: sample_schemas_text,
            target_date: sample_schemas_text,
        },
    ],
    noop: [{ message: body }],
    'missing-tool': [{ reason: sample_schemas_text }, { tool: sample_schemas_text, alternatives: sample_schemas_text }],
    'missing-data': [{}, { data_type: sample_schemas_text, reason: sample_schemas_text, context: sample_schemas_text, alternatives: sample_schemas_text }],
};
function sampleSchemaOf(key) {
    const [required, others] = ARGUMENTS[key] ?? [];
    if (!required)
        return undefined;
    return schemas/* strictObject */.rej({
        ...optional({ secrecy: sample_schemas_text, integrity: sample_schemas_text, ...others }),
        ...required,
    });
}

;// CONCATENATED MODULE: ./src/offline/stand-in/safe-outputs/samples.ts



const TAKES_PATCH = ['create-pull-request', 'push-to-pull-request-branch'];
/** Their tools depend on the workers, so gh-aw checks their samples only in the run. */
const CHECKED_LATER = ['dispatch-workflow', 'call-workflow'];
/** gh-aw's schema has no `samples` under these. */
const REFUSED = ['upload-artifact', 'dispatch-repository'];
/** gh-aw v0.85 accepts these samples and leaves them out of the lock. */
const DROPPED = ['report-incomplete'];
/** Checks the samples of each type, and puts them in the order in which they are replayed. */
function samples_readSamples(declared) {
    const refused = REFUSED.find((key) => declared.has(key));
    if (refused)
        throw new CompileError(`safe-outputs.${refused} takes no samples.`);
    const keys = [...declared.keys()]
        .filter((key) => !DROPPED.includes(key))
        .sort((a, b) => (goFieldName(a) < goFieldName(b) ? -1 : 1));
    return {
        samples: keys.flatMap((key) => [declared.get(key) ?? []].flat().map((sample, index) => readSample(key, sample, index))),
        warnings: keys
            .filter((key) => !sampleSchemaOf(key) && !CHECKED_LATER.includes(key))
            .map((key) => `the stand-in cannot check the samples of ${key}`),
    };
}
/** As Go writes JSON, with `<`, `>` and `&` escaped, though not where Actions has to read them. */
function samplesJson(samples) {
    const entries = samples.map(({ tool, ...rest }) => `{"tool":${JSON.stringify(tool)},${sortedJson(rest).slice(1)}`);
    return `[${entries.join(',')}]\n`.replace(/\$\{\{.*?\}\}|[<>&]/g, (match) => match.length > 1 ? match : `\\u00${match.charCodeAt(0).toString(16)}`);
}
/** Near enough to sort by. The plural puts review comments ahead of `CreatePullRequests`. */
function goFieldName(key) {
    const words = key.replace(/^ado-/, '').split('-');
    return `${words.map(capitalised).join('')}s`;
}
function readSample(key, sample, index) {
    const at = `safe-outputs.${key}.samples[${index}]`;
    if (!values_isMapping(sample))
        throw new CompileError(`${at} must be a mapping of arguments.`);
    const hasPatch = TAKES_PATCH.includes(key) && 'patch' in sample;
    const args = hasPatch ? without(sample, ['patch']) : sample;
    const result = sampleSchemaOf(key)?.safeParse(args, {
        error: ({ input }) => (input === undefined ? 'Required' : undefined),
    });
    const issues = result?.error?.issues.filter((issue) => !isAboutExpression(issue, args)) ?? [];
    if (issues.length > 0)
        throw new CompileError(describeIssues(issues, at));
    return {
        tool: underscored(key),
        arguments: args,
        ...(hasPatch && { sidecars: { patch: sample.patch } }),
    };
}
/** An expression has no value yet, so it may stand for anything. */
function isAboutExpression(issue, root) {
    const value = issue.path.reduce((parent, key) => (Array.isArray(parent) ? parent[Number(key)] : mappingOf(parent)[String(key)]), root);
    if (isExpression(value))
        return true;
    return (issue.code === 'invalid_union' &&
        issue.errors.some((branch) => branch.every((inner) => isAboutExpression(inner, value))));
}

;// CONCATENATED MODULE: ./src/offline/stand-in/safe-outputs/types.ts
const ISSUES = ['issues'];
const PULLS = ['pull-requests'];
const types_ITEMS = ['issues', 'pull-requests'];
const DISCUSSIONS = ['discussions'];
const CODE = ['contents', 'pull-requests'];
const ONE = { max: 1 };
const PATCH = { max_patch_size: 4096, protect_top_level_dot_folders: true };
const types_FIELDS = { title: 'allow_title', body: 'allow_body' };
const REPORT = {
    builtIn: true,
    renamed: { 'create-issue': null, 'title-prefix': null, labels: null },
};
const types_TYPES = {
    'create-issue': { writes: ISSUES, defaults: ONE, footer: true },
    'update-issue': {
        writes: ISSUES,
        defaults: { ...ONE, allow_body: true },
        renamed: { ...types_FIELDS, status: 'allow_status' },
        footer: true,
    },
    'close-issue': { writes: ISSUES, defaults: ONE },
    'link-sub-issue': { writes: ISSUES, defaults: { max: 5 } },
    'set-issue-type': { writes: ISSUES },
    'set-issue-field': { writes: ISSUES },
    'add-comment': { writes: types_ITEMS, defaults: ONE, footer: true },
    'hide-comment': { writes: [...ISSUES, ...DISCUSSIONS], defaults: { max: 5 } },
    'add-labels': { writes: types_ITEMS },
    'remove-labels': { writes: types_ITEMS },
    'replace-label': { writes: types_ITEMS },
    'assign-milestone': { writes: ISSUES },
    'assign-to-user': { writes: ISSUES, defaults: ONE },
    'unassign-from-user': { writes: ISSUES, defaults: ONE },
    'assign-to-agent': { writes: ISSUES, defaults: ONE, hyphenated: true },
    'create-agent-session': { writes: ISSUES, defaults: ONE },
    'create-discussion': {
        writes: [...ISSUES, ...DISCUSSIONS],
        defaults: { ...ONE, expires: 168, fallback_to_issue: true },
        footer: true,
    },
    'update-discussion': {
        writes: DISCUSSIONS,
        defaults: ONE,
        renamed: { ...types_FIELDS, labels: 'allow_labels' },
        footer: true,
    },
    'close-discussion': { writes: DISCUSSIONS, defaults: ONE },
    'create-pull-request': {
        writes: [...CODE, ...ISSUES],
        defaults: { ...ONE, ...PATCH, max_patch_files: 100, protected_files_policy: 'request_review' },
        renamed: { 'protected-files': 'protected_files_policy' },
        footer: true,
    },
    'push-to-pull-request-branch': {
        writes: CODE,
        defaults: { ...PATCH, if_no_changes: 'warn' },
        renamed: {
            'protected-files': 'protected_files_policy',
            'required-title-prefix': 'title_prefix',
            labels: 'required_labels',
            branch: null,
        },
    },
    'update-pull-request': {
        writes: PULLS,
        defaults: { ...ONE, allow_title: true, allow_body: true, update_branch: false },
        renamed: { ...types_FIELDS, operation: 'default_operation' },
        footer: true,
    },
    'close-pull-request': { writes: PULLS, defaults: ONE },
    'merge-pull-request': { writes: CODE, defaults: ONE },
    'mark-pull-request-as-ready-for-review': { writes: PULLS },
    'add-reviewer': {
        writes: PULLS,
        defaults: { max: 3 },
        renamed: {
            'allowed-reviewers': 'allowed',
            reviewers: 'allowed',
            'team-reviewers': 'allowed_team_reviewers',
        },
    },
    'create-pull-request-review-comment': {
        writes: PULLS,
        defaults: { max: 10, side: 'RIGHT' },
        renamed: { footer: null },
    },
    'submit-pull-request-review': { writes: PULLS, defaults: ONE, footer: true },
    'reply-to-pull-request-review-comment': { writes: PULLS, defaults: { max: 10 }, footer: true },
    'resolve-pull-request-review-thread': { writes: PULLS, defaults: { max: 10 } },
    'dismiss-pull-request-review': { writes: PULLS, defaults: { max: 10 } },
    'create-check-run': { writes: ['checks'], defaults: ONE },
    'create-code-scanning-alert': { writes: ['security-events'] },
    'autofix-code-scanning-alert': { writes: ['security-events'] },
    'update-release': { writes: ['contents'], defaults: ONE, footer: true },
    'upload-asset': {
        defaults: {
            branch: 'assets/${{ github.workflow }}',
            'max-size': 10240,
            'allowed-exts': ['.png', '.jpg', '.jpeg'],
        },
        hyphenated: true,
    },
    'upload-artifact': { defaults: { 'max-uploads': 1 }, hyphenated: true },
    'upload-code-coverage': {},
    'dispatch-workflow': { writes: ['actions'], defaults: ONE },
    'dispatch-repository': {},
    'call-workflow': { defaults: ONE },
    'approve-workflow-run': { writes: ['actions'], defaults: ONE },
    'create-project': { defaults: ONE },
    'update-project': { defaults: { max: 10 } },
    'create-project-status-update': { defaults: { max: 10 } },
    noop: { builtIn: true, defaults: ONE },
    'missing-tool': REPORT,
    'missing-data': REPORT,
    'report-incomplete': REPORT,
};
/** Families that act outside a repository. Their settings and samples are passed on unchecked. */
const FOREIGN = /^(jira|linear|ado)-|security-advisory/;
const ALIASES = new Map([
    ['create-agent-task', 'create-agent-session'],
    ['dismiss-review', 'dismiss-pull-request-review'],
    ['dispatch_repository', 'dispatch-repository'],
    ['report-missing-tool', 'missing-tool'],
    ['report-missing-data', 'missing-data'],
]);
const BUILT_IN = Object.keys(types_TYPES).filter((key) => types_TYPES[key]?.builtIn);
function outputTypeOf(key) {
    if (Object.hasOwn(types_TYPES, key))
        return types_TYPES[key];
    return FOREIGN.test(key) ? {} : undefined;
}

;// CONCATENATED MODULE: ./src/offline/stand-in/safe-outputs/outputs.ts




const SETTINGS = words(`
  actions activation-comments allowed-domains allowed-github-references app concurrency-group env
  environment failure-issue-repo footer github-app github-token group-reports id-token jobs
  max-bot-mentions max-patch-files max-patch-size mentions messages needs report-failed-jobs
  report-failure-as-issue runs-on scripts staged steps threat-detection timeout-minutes urls`);
function readOutputs(section, stem) {
    const enabled = new Map();
    const samples = new Map();
    const enable = (key, value, declared) => {
        const type = outputTypeOf(key);
        if (!type) {
            throw new CompileError(`safe-outputs.${key} is nothing that the stand-in knows. Check its spelling, or use the real compiler.`);
        }
        if (value === false) {
            enabled.delete(key);
            return;
        }
        if (!values_isMapping(value) && value !== null && value !== true) {
            throw new CompileError(`safe-outputs.${key} must be a mapping of settings, or empty.`);
        }
        const settings = mappingOf(value);
        // Other settings go unchecked, but this slip would leave an output untested in silence.
        const misspelt = Object.keys(settings).find((name) => name !== 'samples' && /^(sam|exam)p/i.test(name));
        if (misspelt) {
            throw new CompileError(`safe-outputs.${key}.${misspelt} is unknown. Write "samples".`);
        }
        enabled.set(key, { type, settings: without(settings, ['samples']), declared });
        if ('samples' in settings)
            samples.set(key, settings.samples);
    };
    for (const key of BUILT_IN)
        enable(key, null, false);
    for (const [key, value] of Object.entries(without(section, SETTINGS))) {
        const listsWorkers = Array.isArray(value) && key.endsWith('-workflow');
        enable(ALIASES.get(key) ?? key, listsWorkers ? { workflows: value } : value, true);
    }
    const hasCustom = ['jobs', 'scripts', 'actions'].some((key) => Object.keys(mappingOf(section[key])).length > 0);
    const onlyBuiltIn = [...enabled.values()].every(({ type }) => type.builtIn);
    if (onlyBuiltIn && !hasCustom && section['create-issue'] !== false) {
        enable('create-issue', { labels: [stem], 'title-prefix': `[${stem}]` }, false);
    }
    const settings = Object.fromEntries(SETTINGS.map((key) => [key, section[key]]));
    return { enabled, settings, ...samples_readSamples(samples) };
}
/** What the job that runs the handlers may do. Whatever is staged needs nothing. */
function outputs_permissionsOf({ enabled, settings: shared }) {
    if (shared.staged === true)
        return {};
    const scopes = [...enabled].flatMap(([key, { type, settings }]) => {
        if (settings.staged === true)
            return [];
        if (key === 'report-incomplete')
            return settings['create-issue'] === false ? [] : ['issues'];
        const opensNoIssue = key === 'create-pull-request' && settings['fallback-as-issue'] === false;
        return [
            ...(type.writes ?? []).filter((scope) => settings[scope] !== false && !(opensNoIssue && scope === 'issues')),
            ...(settings.discussions === true ? ['discussions'] : []),
            ...(settings['update-branch'] === true ? ['contents'] : []),
        ];
    });
    return Object.fromEntries(scopes.sort().map((scope) => [scope, 'write']));
}

;// CONCATENATED MODULE: ./src/offline/stand-in/source/frontmatter.ts




const mapping = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J());
const section = mapping.nullish().transform((value) => value ?? {});
const steps = schemas/* array */.YOg(mapping).default([]);
const importEntry = schemas/* union */.KCZ([
    schemas/* string */.YjP().transform((path) => ({ path, inputs: {} })),
    schemas/* object */.Ikc({ path: schemas/* string */.YjP(), inputs: section, with: mapping.optional() })
        .transform((entry) => ({ path: entry.path, inputs: entry.with ?? entry.inputs })),
    schemas/* object */.Ikc({ uses: schemas/* string */.YjP(), with: section })
        .transform((entry) => ({ path: entry.uses, inputs: entry.with })),
]);
/** The keys that shape a minimal lock. The others are let through unchecked. */
const frontmatterSchema = schemas/* looseObject */._H3({
    name: schemas/* string */.YjP().optional(),
    on: schemas/* union */.KCZ([schemas/* string */.YjP(), mapping]).optional(),
    if: schemas/* string */.YjP().optional(),
    imports: schemas/* preprocess */.vkY((value) => (values_isMapping(value) ? value.aw : value), schemas/* array */.YOg(importEntry).default([])),
    engine: schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* object */.Ikc({ id: schemas/* string */.YjP().optional() }).transform(({ id }) => id)])
        .optional(),
    strict: schemas/* boolean */.zMY().default(true),
    permissions: schemas/* union */.KCZ([
        schemas/* enum */.k5n(['read-all', 'write-all']),
        schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* enum */.k5n(['read', 'write', 'none'])),
    ])
        .default({ contents: 'read' }),
    'run-name': schemas/* string */.YjP().optional(),
    'tracker-id': schemas/* string */.YjP().optional(),
    concurrency: schemas/* union */.KCZ([schemas/* string */.YjP(), mapping]).optional(),
    env: section,
    features: section,
    'safe-outputs': section,
    jobs: schemas/* record */.g1P(schemas/* string */.YjP(), mapping).default({}),
    'pre-steps': steps,
    steps,
    'pre-agent-steps': steps,
    'post-steps': steps,
});
function splitMarkdown(path, text) {
    const lines = text.split(/\r\n?|\n/);
    // To gh-aw, unlike to JavaScript, a byte order mark is no white space.
    if (text.startsWith('\ufeff') || lines[0]?.trim() !== '---')
        return { header: '', body: text };
    const end = lines.findIndex((line, index) => index > 0 && line.trim() === '---');
    if (end < 0)
        throw new CompileError(`${path}: the frontmatter has no closing ---`, 'parse_error');
    const header = lines.slice(1, end).join('\n').replaceAll('\u00a0', ' ');
    return { header, body: lines.slice(end + 1).join('\n') };
}
function parseYaml(path, text, firstLine = 1) {
    const document = (0,yaml_dist/* parseDocument */.Tp)(text, { prettyErrors: false, merge: true, logLevel: 'error' });
    const [error] = document.errors;
    if (error) {
        const line = firstLine + text.slice(0, error.pos[0]).split('\n').length - 1;
        throw new CompileError(`${path}: ${error.message}`, 'parse_error', line);
    }
    try {
        // Through JSON, which throws for an alias inside its own anchor.
        return JSON.parse(JSON.stringify(document.toJS({ maxAliasCount: 1000 })));
    }
    catch (problem) {
        throw new CompileError(`${path}: ${(0,errors/* messageOf */.bD)(problem)}`, 'parse_error');
    }
}
function parseFrontmatter(path, header) {
    const result = frontmatterSchema.safeParse(parseYaml(path, header, 2) ?? {});
    if (result.success)
        return result.data;
    const problems = describeIssues(result.error.issues, 'frontmatter');
    throw new CompileError(`${path}: ${problems}`, 'parse_error');
}

;// CONCATENATED MODULE: ./src/offline/stand-in/source/merge.ts


const JOINED_GATES = ['skip-roles', 'skip-bots'];
const SINGLE_GATES = ['skip-if-match', 'skip-if-no-match', 'github-token', 'github-app'];
/** The keys of `on:` that do not make a file a workflow. */
const IMPORTABLE_GATES = [...JOINED_GATES, ...SINGLE_GATES];
/** `byRank` is nearest first. In `byNeed`, each file comes after those that it imports. */
function merge_merge(own, byRank, byNeed) {
    const all = [own, ...byRank.map(({ frontmatter }) => frontmatter)];
    const stepsOf = (key) => byNeed.flatMap(({ frontmatter }) => frontmatter[key]);
    checkConflicts(own, byRank);
    return {
        ...own,
        on: values_isMapping(own.on) ? { ...own.on, ...gatesOf(all.map(({ on }) => mappingOf(on))) } : own.on,
        engine: all.find(({ engine }) => engine)?.engine,
        env: firstWins(all.map(({ env }) => env)),
        features: firstWins(all.map(({ features }) => features)),
        jobs: firstWins(all.map(({ jobs }) => jobs)),
        'pre-steps': [...stepsOf('pre-steps'), ...own['pre-steps']],
        steps: [...stepsOf('steps'), ...own.steps],
        'pre-agent-steps': [...stepsOf('pre-agent-steps'), ...own['pre-agent-steps']],
        'post-steps': [...own['post-steps'], ...stepsOf('post-steps')],
        'safe-outputs': outputsOf(all.map((part) => part['safe-outputs'])),
    };
}
function firstWins(mappings) {
    return Object.fromEntries(mappings.toReversed().flatMap((mapping) => Object.entries(mapping)));
}
function gatesOf(sections) {
    const gates = Object.entries(firstWins(sections)).filter(([key]) => IMPORTABLE_GATES.includes(key));
    const joined = (key) => [
        ...new Set(sections.flatMap((on) => namesOf(on[key]))),
    ];
    return Object.fromEntries(gates.map(([key, value]) => [key, JOINED_GATES.includes(key) ? joined(key) : value]));
}
function outputsOf(sections) {
    const outputs = firstWins(sections);
    for (const key of ['jobs', 'scripts', 'actions', 'messages'].filter((one) => outputs[one])) {
        outputs[key] = firstWins(sections.map((section) => mappingOf(section[key])));
    }
    outputs.needs = sections.flatMap(({ needs }) => namesOf(needs));
    outputs.steps = sections.flatMap(({ steps }) => [steps ?? []].flat());
    for (const key of ['create-pull-request', 'push-to-pull-request-branch']) {
        const exclude = sections.flatMap((section) => namesOf(mappingOf(mappingOf(section[key])['protected-files']).exclude));
        if (exclude.length === 0 || outputs[key] === false)
            continue;
        const { 'protected-files': files, ...settings } = mappingOf(outputs[key]);
        const policy = values_isMapping(files) ? files.policy : files;
        outputs[key] = { ...settings, 'protected-files': { policy, exclude } };
    }
    return outputs;
}
/** The main file may override an import, but nothing decides between two imports. */
function checkConflicts(own, imports) {
    const claims = ({ 'safe-outputs': outputs, env }) => [
        ...Object.keys(outputs)
            .filter((key) => outputTypeOf(key) && !outputTypeOf(key)?.builtIn)
            .map((key) => `safe-outputs.${key}`),
        ...Object.keys(mappingOf(outputs.jobs)).map((name) => `safe-outputs.jobs.${name}`),
        ...Object.keys(env).map((name) => `env.${name}`),
    ];
    const overridden = claims(own);
    const owners = new Map();
    for (const { spec, frontmatter } of imports) {
        for (const key of claims(frontmatter).filter((claim) => !overridden.includes(claim))) {
            const owner = owners.get(key);
            if (owner) {
                throw new CompileError(`${key} is set in both ${owner} and ${spec}. Keep one, or set it in the workflow itself.`);
            }
            owners.set(key, spec);
        }
    }
}

;// CONCATENATED MODULE: ./src/offline/stand-in/source/parameters.ts

const parameters_TYPES = {
    string: (value) => typeof value === 'string',
    number: (value) => typeof value === 'number',
    boolean: (value) => typeof value === 'boolean',
    array: (value) => Array.isArray(value),
    choice: (value, { options }) => namesOf(options).some((option) => option === value),
};
/** What an import is given, checked against its `import-schema` and completed from it. */
function parametersOf(spec, given, schema) {
    if (schema === undefined)
        return given;
    const declared = mappingOf(schema);
    const refuse = (name, problem) => new CompileError(`import ${spec}: the parameter "${name}" ${problem}.`, 'parse_error');
    const unknown = Object.keys(given).find((name) => !Object.hasOwn(declared, name));
    if (unknown)
        throw refuse(unknown, 'is not in its import-schema');
    return Object.fromEntries(Object.entries(declared).map(([name, entry]) => {
        const parameter = mappingOf(entry);
        const [type = ''] = namesOf(parameter.type);
        const value = given[name] ?? parameter.default;
        if (value === undefined && parameter.required === true)
            throw refuse(name, 'is required');
        if (name in given && parameters_TYPES[type]?.(value, parameter) === false) {
            throw refuse(name, `is no valid ${type}`);
        }
        return [name, value];
    }));
}
/** Also folds `a || 'b'`. An expression that needs anything but parameters is left for the run. */
function parameters_substitute(text, parameters) {
    return text.replace(/\$\{\{([^{}]*)\}\}/g, (expression, source) => {
        const operands = source.split('||').map((operand) => operand.trim());
        const paths = operands.map((operand) => /^github\.aw\.(?:import-)?inputs\.([\w.-]+)$/.exec(operand)?.[1]?.split('.'));
        const isConstant = operands.every((operand, index) => paths[index] ?? /^('.*'|true|false|-?[\d.]+)$/.test(operand));
        if (!isConstant || !paths.some(Boolean))
            return expression;
        let value;
        for (const [index, operand] of operands.entries()) {
            const path = paths[index];
            value = path
                ? path.reduce((parent, key) => mappingOf(parent)[key], parameters)
                : operand.replace(/^'|'$/g, '').replaceAll("''", "'");
            if (value)
                break;
        }
        if (value === undefined)
            return operands.length > 1 ? '' : expression;
        return typeof value === 'string' ? value : JSON.stringify(value);
    });
}

;// CONCATENATED MODULE: ./src/offline/stand-in/source/paths.ts


const CACHE = '.github/aw/imports';
/** `owner/repo`, whose `.github` folder the run merges into its own. */
function isRepository(spec) {
    return /^(?!shared\/)[\w-][\w.-]*\/[\w.-]+(@.+)?$/.test(spec) && !/\.(md|ya?ml|json)$/.test(spec);
}
/** Gives nothing for a file that does not exist. `folder` is where a relative path starts. */
function find(spec, folder, importer, files) {
    const [name = '', ref = 'main'] = spec.split('@');
    if (name.split('/').length > 2 && !/^(\.|\/|shared\/)/.test(name)) {
        return paths_cached(name, ref, importer, files);
    }
    if (importer.origin) {
        return paths_cached(external_node_path_.posix.join(importer.origin.base, name), importer.origin.ref, importer, files);
    }
    const path = external_node_path_.posix.join(/^(\/|\.github\/)/.test(spec) ? '.' : folder, spec);
    if (!path.startsWith('.github/') && !spec.startsWith('/.agents/')) {
        throw new CompileError(`${importer.path} imports ${spec}, which is outside .github.`);
    }
    if (path.endsWith('.lock.yml')) {
        throw new CompileError(`${importer.path} imports the lock ${spec}. Import its source.`);
    }
    return files.has(path) ? { path } : undefined;
}
/** gh-aw would ask GitHub which commit the ref is. Here the cache must leave no doubt. */
function paths_cached(name, ref, importer, files) {
    const [owner, repository, ...rest] = name.split('/');
    const folder = `${CACHE}/${owner}/${repository}/${/^[\da-f]{7,40}$/.test(ref) ? ref : ''}`;
    const [path, other] = [...files.keys()].filter((file) => file.startsWith(folder) && external_node_path_.posix.basename(file) === rest.join('_'));
    if (path && !other)
        return { path, origin: { base: external_node_path_.posix.dirname(name), ref } };
    throw new CompileError(`${importer.path} imports ${name}@${ref} from another repository, which the stand-in cannot fetch, and ${CACHE} has ${path ? 'several copies' : 'no copy'} of it. Use the real compiler, or the committed locks.`, 'parse_error');
}

;// CONCATENATED MODULE: ./src/offline/stand-in/source/imports.ts






const INCLUDE = /^\s*(?:@(?:include|import)(\??)\s+(.+?)|\{\{#import(\??)\s*:?\s*(.+?)\s*\}\})\s*$/;
/** Returns nothing if the file has no trigger. */
function readSource(path, files) {
    const main = splitMarkdown(path, files.get(path) ?? '');
    const { on } = mappingOf(parseYaml(path, main.header, 2));
    const keys = Object.keys(mappingOf(on));
    const isShared = keys.length > 0 && keys.every((key) => IMPORTABLE_GATES.includes(key));
    if (on === undefined || isShared)
        return undefined;
    const frontmatter = parseFrontmatter(path, main.header);
    const root = { ...main, path, spec: path, frontmatter, inputs: {}, imported: [] };
    // A map is iterated as it grows: breadth first, and each file once.
    const found = new Map([[path, root]]);
    for (const importer of found.values()) {
        for (const { path: spec, inputs } of importer.frontmatter.imports) {
            const isBeside = !spec.includes('/') || spec.startsWith('./');
            const location = imports_locate(spec, external_node_path_.posix.dirname(isBeside ? importer.path : path), importer, files);
            if (!location)
                continue;
            const file = found.get(location.path) ?? readImport(spec, location, inputs, files);
            if (sortedJson(file.inputs) !== sortedJson(inputs)) {
                throw new CompileError(`${spec} is imported more than once, with different parameters.`);
            }
            found.set(location.path, file);
            importer.imported.push(file);
        }
    }
    const imports = [...found.values()].slice(1);
    const byNeed = [...inOrderOfNeed(root, [], new Set())].slice(0, -1);
    const byRank = [...imports, ...includesOf(root, files)];
    return { main, imports, frontmatter: merge_merge(frontmatter, byRank, byNeed) };
}
function imports_locate(spec, folder, from, files) {
    const [file = ''] = spec.replace(/\?$/, '').split('#');
    const location = find(file, folder, from, files);
    if (location ?? (spec.endsWith('?') || isRepository(file)))
        return location;
    throw new CompileError(`${from.path} imports ${spec}, which does not exist.`, 'parse_error');
}
function readImport(spec, location, inputs, files) {
    const { path } = location;
    const text = files.get(path) ?? '';
    const nothing = parseFrontmatter(path, '');
    const file = { ...location, spec, inputs, imported: [], header: '', body: '' };
    // An agent's frontmatter is Copilot's, and of an ordinary workflow only the jobs are taken.
    if (path.startsWith('.github/agents/'))
        return { ...file, frontmatter: nothing };
    if (/\.ya?ml$/.test(path)) {
        const { jobs } = parseFrontmatter(path, sortedJson({ jobs: mappingOf(parseYaml(path, text)).jobs }));
        const isSetup = external_node_path_.posix.basename(path).startsWith('copilot-setup-steps.');
        return { ...file, frontmatter: { ...nothing, jobs: isSetup ? {} : jobs } };
    }
    const markdown = splitMarkdown(path, text);
    const section = spec.replace(/\?$/, '').split('#')[1];
    const headings = markdown.body.match(/(?<=^#{1,3}[ \t]).*/gm) ?? [];
    if (section && !headings.some((heading) => heading.trim() === section)) {
        throw new CompileError(`${path} has no section "${section}".`, 'parse_error');
    }
    const parameters = parametersOf(spec, inputs, schemaIn(path, markdown.header));
    const frontmatter = parseFrontmatter(path, parameters_substitute(markdown.header, parameters));
    return { ...file, ...markdown, frontmatter };
}
function schemaIn(path, header) {
    try {
        return mappingOf(parseYaml(path, header))['import-schema'];
    }
    catch {
        // It may be YAML only once its parameters are in. If not, that parse says so.
        return undefined;
    }
}
/** Of a file that the body includes, only the engine and the outputs reach the lock. */
function includesOf(root, files) {
    return root.body.split('\n').flatMap((line) => {
        const [, oldMark, oldSpec, mark = oldMark, spec = oldSpec] = INCLUDE.exec(line) ?? [];
        const location = spec && imports_locate(`${spec}${mark}`, external_node_path_.posix.dirname(root.path), root, files);
        if (!location)
            return [];
        const { engine, 'safe-outputs': outputs } = readImport(spec, location, {}, files).frontmatter;
        const nothing = parseFrontmatter(location.path, '');
        return { spec, frontmatter: { ...nothing, engine, 'safe-outputs': outputs } };
    });
}
function inOrderOfNeed(file, waiting, done) {
    if (waiting.includes(file)) {
        const cycle = [...waiting.slice(waiting.indexOf(file)), file].map(({ path }) => path);
        throw new CompileError(`the imports form a cycle: ${cycle.join(' → ')}`, 'parse_error');
    }
    if (done.has(file))
        return done;
    for (const imported of file.imported)
        inOrderOfNeed(imported, [...waiting, file], done);
    return done.add(file);
}

;// CONCATENATED MODULE: ./src/offline/stand-in/triggers/commands.ts


const commands_ITEM = ['opened', 'edited', 'reopened'];
const commands_POST = ['created', 'edited'];
/** Where a slash command can be written. */
const PLACES = [
    { place: 'issues', types: commands_ITEM, text: 'issue' },
    { place: 'issue_comment', types: commands_POST, text: 'comment', pull: '==' },
    {
        place: 'pull_request_comment',
        event: 'issue_comment',
        types: commands_POST,
        text: 'comment',
        pull: '!=',
    },
    { place: 'pull_request_review_comment', types: commands_POST, text: 'comment' },
    { place: 'pull_request', types: commands_ITEM, text: 'pull_request' },
    { place: 'discussion', types: commands_POST, text: 'discussion' },
    { place: 'discussion_comment', types: commands_POST, text: 'comment' },
].map((entry) => ({ event: entry.place, ...entry }));
const LABEL_EVENTS = ['issues', 'pull_request', 'discussion'];
const ROUTED = "fromJSON(github.event.inputs.aw_context || '{}')";
function readSlashCommand(on, stem) {
    const key = ['slash_command', 'command'].find((candidate) => candidate in on);
    if (!key)
        return undefined;
    const settings = commands_settingsOf(on[key]);
    const names = namesOf(settings.name);
    const known = PLACES.map(({ place }) => place);
    const places = chosen(settings.events, known, key);
    return {
        names: names.length > 0 ? names : [stem],
        places,
        events: new Map(placesOf(places).map(({ event, types }) => [event, types])),
        routed: settings.strategy === 'centralized',
    };
}
function readLabelCommand(on, slash) {
    if (!('label_command' in on))
        return undefined;
    const settings = commands_settingsOf(on.label_command);
    const names = [...namesOf(settings.name), ...namesOf(settings.names)];
    if (names.length === 0)
        throw new CompileError('on.label_command needs a name or names.');
    const places = chosen(settings.events, LABEL_EVENTS, 'label_command');
    return {
        names,
        places,
        events: new Map(places.map((event) => [event, ['labeled']])),
        routed: slash ? slash.routed : settings.strategy === 'decentralized',
        removesLabel: settings.remove_label !== false,
    };
}
/** `hasOthers`: the workflow has triggers of its own, which the commands must not hold back. */
function commandCondition({ slash, label }, hasOthers) {
    if (label?.routed) {
        const places = isOneOf(`${ROUTED}.event_type`, label.places);
        const names = isOneOf(`${ROUTED}.trigger_label`, label.names);
        return `${ROUTED}.trigger_label == '' || (${places}) && (${names})`;
    }
    const conditions = [];
    if (slash && !slash.routed)
        conditions.push(slashCondition(slash));
    if (label) {
        const names = isOneOf('github.event.label.name', label.names);
        conditions.push(...label.places.map((event) => `github.event_name == '${event}' && (${names})`));
    }
    if (conditions.length === 0)
        return undefined;
    const events = new Set([...(slash?.events.keys() ?? []), ...(label?.events.keys() ?? [])]);
    return hasOthers ? onlyFor([...events], anyOf(conditions)) : anyOf(conditions);
}
function slashCondition({ names, places }) {
    return anyOf(placesOf(places).map(({ event, text, pull }) => {
        const starts = anyOf(names.map((name) => startsWithCommand(`github.event.${text}.body`, name)));
        const kind = pull ? ` && github.event.issue.pull_request ${pull} null` : '';
        return `github.event_name == '${event}' && (${starts})${kind}`;
    }));
}
function startsWithCommand(body, name) {
    const startsWith = (prefix) => `startsWith(${body}, ${quote(`/${prefix}`)})`;
    if (name.endsWith('*'))
        return startsWith(name.slice(0, -1));
    return anyOf([
        startsWith(`${name} `),
        startsWith(`${name}\n`),
        `${body} == ${quote(`/${name}`)}`,
    ]);
}
function placesOf(places) {
    return PLACES.filter(({ place }) => places.includes(place));
}
function commands_settingsOf(value) {
    return typeof value === 'string' ? { name: value } : mappingOf(value);
}
function chosen(value, known, key) {
    const events = namesOf(value);
    if (events.length === 0 || events.includes('*'))
        return known;
    const unknown = events.find((event) => !known.includes(event));
    if (unknown) {
        throw new CompileError(`on.${key}.events: "${unknown}" is not one of ${known.join(', ')}.`);
    }
    return events;
}

;// CONCATENATED MODULE: ./src/offline/stand-in/triggers/filters.ts


/** Keys under an event that GitHub does not know, and gh-aw turns into conditions or jobs. */
const FILTER_KEYS = ['names', 'draft', 'forks', 'lock-for-agent', 'max-stack'];
const PULL = 'github.event.pull_request';
const OTHER_EVENT = "github.event_name != 'pull_request'";
/** The conditions that gh-aw adds for the events as the author wrote them. */
function filterConditions(events) {
    const pull = 'pull_request' in events ? mappingOf(events.pull_request) : undefined;
    return [
        typeof pull?.draft === 'boolean'
            ? `${OTHER_EVENT} || ${PULL}.draft == ${pull.draft}`
            : undefined,
        pull && forkCondition(namesOf(pull.forks)),
        pull || 'pull_request_review' in events
            ? `(${OTHER_EVENT} && github.event_name != 'pull_request_review') || ${PULL}.stack == null || ${PULL}.stack.position == ${PULL}.stack.size`
            : undefined,
        ...['issues', 'pull_request', 'discussion'].map((event) => labelCondition(event, events[event])),
    ];
}
function forkCondition(forks) {
    if (forks.includes('*'))
        return undefined;
    const head = `${PULL}.head.repo`;
    return anyOf([
        OTHER_EVENT,
        `${head}.id == github.repository_id`,
        ...forks.map((fork) => fork.endsWith('/*')
            ? `startsWith(${head}.full_name, ${quote(fork.slice(0, -1))})`
            : `${head}.full_name == ${quote(fork)}`),
    ]);
}
function labelCondition(event, settings) {
    const { types, names } = mappingOf(settings);
    const actions = namesOf(types).filter((type) => type === 'labeled' || type === 'unlabeled');
    if (actions.length === 0 || namesOf(names).length === 0)
        return undefined;
    return anyOf([
        `github.event_name != '${event}'`,
        actions.map((action) => `github.event.action != '${action}'`).join(' && '),
        isOneOf('github.event.label.name', namesOf(names)),
    ]);
}

;// CONCATENATED MODULE: ./src/offline/stand-in/triggers/schedule.ts

const DAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'];
const CRON = /^[\d*][\d*,/-]*( [\d*][\d*,/-]*){2}( [\w*,/-]+){2}$/;
const CALENDAR = new RegExp(`^(hourly|daily|weekly|bi-weekly|tri-weekly)(?: on (${DAYS.join('|')}))?(?: (?:around|between) .+)?$`);
const INTERVAL = /^every (\d+) ?(m|minutes?|h|hours?|d|days?|w|weeks?)$/;
/**
 * The cron line for a schedule such as `daily` or `every 2h`, if it is one. No schedule fires
 * offline, so the time of day is only scattered by `seed`, whatever was asked for.
 */
function cronOf(schedule, seed) {
    const written = schedule.trim().replace(/\s+/g, ' ');
    if (CRON.test(written))
        return written;
    const text = written.toLowerCase().replace(/ on weekdays$/, '');
    const days = text.length < written.length ? '1-5' : '*';
    const scatter = (0,external_node_crypto_.createHash)('sha256').update(seed).digest().readUInt32BE();
    const minute = scatter % 60;
    const time = `${minute} ${Math.floor(scatter / 60) % 24}`;
    const [, period, day] = CALENDAR.exec(text) ?? [];
    if (period === 'hourly')
        return `${minute} * * * ${days}`;
    if (period === 'daily')
        return `${time} * * ${days}`;
    if (period === 'weekly')
        return `${time} * * ${day ? DAYS.indexOf(day) : scatter % 7}`;
    if (period)
        return `${time} */${period === 'bi-weekly' ? 14 : 21} * *`;
    const [, count, unit] = INTERVAL.exec(text) ?? [];
    if (!count || !unit)
        return undefined;
    if (unit.startsWith('m'))
        return `*/${count} * * * ${days}`;
    if (unit.startsWith('h'))
        return `${minute} */${count} * * ${days}`;
    return `${time} */${Number(count) * (unit.startsWith('w') ? 7 : 1)} * *`;
}

;// CONCATENATED MODULE: ./src/offline/stand-in/triggers/shorthand.ts



const EVENT_OF = {
    issue: 'issues',
    pull: 'pull_request',
    'pull-request': 'pull_request',
    comment: 'issue_comment',
};
const ITEM_NUMBER = {
    description: 'The number of the labeled item',
    required: true,
    type: 'string',
};
const shorthand_eventOf = (subject) => EVENT_OF[subject] ?? subject;
const dispatchable = (on, condition) => ({
    on: { workflow_dispatch: null, ...on },
    condition,
});
/** Tried in order. */
const FORMS = [
    [/^\/(\S+)$/, (name) => dispatchable({ slash_command: name })],
    [/^label-command (.+)$/, (name) => dispatchable({ label_command: name })],
    [
        /^(issue|pull[_-]request|discussion) labeled (.+)$/,
        (subject, labels) => dispatchable({
            [shorthand_eventOf(subject)]: { types: ['labeled'], names: labels.split(/[ ,]+/) },
            workflow_dispatch: { inputs: { item_number: ITEM_NUMBER } },
        }),
    ],
    [/^push to (.+)$/, (branch) => dispatchable({ push: { branches: [branch] } })],
    [/^push tags (.+)$/, (tag) => dispatchable({ push: { tags: [tag] } })],
    [
        /^pull(?:_request)? merged$/,
        () => dispatchable({ pull_request: { types: ['closed'] } }, 'github.event.pull_request.merged == true'),
    ],
    [
        /^pull(?:_request)? (\w+ |)affecting (.+)$/,
        (type, path) => {
            const types = type ? [type.trim()] : ['opened', 'synchronize', 'reopened'];
            return dispatchable({ pull_request: { types, paths: [path] } });
        },
    ],
    [
        /^issue (\w+) labeled (.+)$/,
        (type, label) => dispatchable({ issues: { types: [type] } }, `contains(github.event.issue.labels.*.name, ${quote(label)})`),
    ],
    [
        /^(issue|pull|pull_request|discussion|comment|release) (\w+ed|synchronize)$/,
        (subject, type) => dispatchable({ [shorthand_eventOf(subject)]: { types: [type] } }),
    ],
    [/^repository starred$/, () => dispatchable({ watch: { types: ['started'] } })],
    [/^repository forked$/, () => dispatchable({ fork: null })],
    [/^manual$/, () => dispatchable({})],
    [
        /^manual with input (\S+)$/,
        (name) => dispatchable({
            workflow_dispatch: { inputs: { [name]: { required: false, type: 'string' } } },
        }),
    ],
    [
        /^workflow completed (.+)$/,
        (name) => ({ on: { workflow_run: { workflows: [name], types: ['completed'] } } }),
    ],
];
/** What a string after `on:` stands for. */
function expandShorthand(shorthand, stem) {
    const text = shorthand.trim().replace(/\s+/g, ' ');
    for (const [pattern, expand] of FORMS) {
        const match = pattern.exec(text);
        if (match)
            return expand(...match.slice(1));
    }
    if (cronOf(text, stem))
        return { on: { schedule: text } };
    if (/^\w+$/.test(text))
        return { on: { [text]: null } };
    throw new CompileError(`on: "${text}" is no event, schedule or shorthand that the stand-in knows.`);
}

;// CONCATENATED MODULE: ./src/offline/stand-in/triggers/triggers.ts







const GITHUB_EVENTS = words(`
  branch_protection_rule check_run check_suite create delete deployment deployment_status
  discussion discussion_comment fork gollum issue_comment issues label merge_group milestone
  page_build public pull_request pull_request_review pull_request_review_comment
  pull_request_target push registry_package release repository_dispatch schedule status watch
  workflow_call workflow_dispatch workflow_run`);
const triggers_SETTINGS = words(`
  slash_command command label_command reaction status-comment roles bots skip-roles skip-bots
  skip-author-associations skip-if-match skip-if-no-match skip-if-check-failing stop-after cooldown
  manual-approval stale-check steps needs permissions github-token github-app restore-memory
  allow-bot-authored-trigger-comment`);
const optionalInput = (description) => ({
    description,
    required: false,
    default: '',
    type: 'string',
});
function readTriggers(frontmatter, stem) {
    const { on, condition } = typeof frontmatter.on === 'string'
        ? expandShorthand(frontmatter.on, stem)
        : { on: frontmatter.on ?? {} };
    const written = writtenEvents(on, stem);
    const slash = readSlashCommand(on, stem);
    const label = readLabelCommand(on, slash);
    const events = lockEvents(written, slash, label);
    if (Object.keys(events).length === 0)
        throw new CompileError('on: names no event.');
    const isCommand = Boolean(slash ?? label);
    const [reaction = isCommand ? 'eyes' : 'none'] = namesOf(mappingOf(on.reaction).type ?? on.reaction);
    return {
        events,
        settings: without(on, GITHUB_EVENTS),
        condition: allOf(frontmatter.if?.trim().replace(/^\$\{\{\s*(.*?)\s*\}\}$/s, '$1'), condition, commandCondition({ slash, label }, Object.keys(written).length > 0), ...filterConditions(written)),
        slash,
        label,
        reaction: reaction === 'none' ? undefined : reaction,
        statusComment: Boolean(on['status-comment'] ?? isCommand),
    };
}
function writtenEvents(on, stem) {
    const events = without(on, triggers_SETTINGS);
    const unknown = Object.keys(events).find((key) => !GITHUB_EVENTS.includes(key));
    if (unknown) {
        throw new CompileError(`on.${unknown} is no event or setting that the stand-in knows.`);
    }
    if (!('schedule' in events))
        return events;
    const schedule = [events.schedule].flat().map((entry) => {
        const item = values_isMapping(entry) ? entry : { cron: entry };
        const cron = typeof item.cron === 'string' && cronOf(item.cron, stem);
        if (!cron)
            throw new CompileError(`on.schedule: ${JSON.stringify(entry)} is no schedule.`);
        return { ...item, cron };
    });
    return { workflow_dispatch: null, ...events, schedule };
}
function lockEvents(written, slash, label) {
    const events = Object.fromEntries(Object.entries(written).map(([event, value]) => [
        event,
        values_isMapping(value) ? without(value, FILTER_KEYS) : value,
    ]));
    for (const command of [slash, label]) {
        if (command?.routed)
            events.workflow_dispatch ??= null;
        else {
            for (const [event, added] of command?.events ?? []) {
                const own = mappingOf(events[event]);
                events[event] = { ...own, types: [...new Set([...namesOf(own.types), ...added])] };
            }
        }
    }
    const addInput = (event, inputs) => {
        const own = mappingOf(events[event]);
        events[event] = { ...own, inputs: { ...inputs, ...mappingOf(own.inputs) } };
    };
    if (label && !slash) {
        addInput('workflow_dispatch', { item_number: optionalInput('The number of the item') });
    }
    for (const event of ['workflow_dispatch', 'workflow_call']) {
        if (event in events)
            addInput(event, { aw_context: optionalInput('Set by the caller') });
    }
    return events;
}

;// CONCATENATED MODULE: ./src/offline/stand-in/safe-outputs/workers.ts






const EVENTS = [
    ['dispatch-workflow', 'workflow_dispatch'],
    ['call-workflow', 'workflow_call'],
];
function readWorkers({ enabled }, caller, files) {
    return EVENTS.flatMap(([key, event]) => {
        const settings = enabled.get(key)?.settings;
        // Another repository's workflows cannot be looked at.
        if (!settings || settings['target-repo'])
            return [];
        const names = namesOf(settings.workflows);
        if (names.length === 0)
            throw new CompileError(`safe-outputs.${key} lists no workflows.`);
        return names.map((name) => {
            const refuse = (problem) => new CompileError(`safe-outputs.${key}: the workflow "${name}" ${problem}.`);
            const base = external_node_path_.posix.join(external_node_path_.posix.dirname(caller), name);
            const suffix = ['.md', '.lock.yml', '.yml', '.yaml'].find((end) => files.has(base + end));
            if (!suffix)
                throw refuse('does not exist');
            const path = base + suffix;
            if (path === caller)
                throw refuse('is this one, which would start itself');
            const { events, grants } = outline(path, name, files);
            if (!(event in events))
                throw refuse(`has no ${event} trigger`);
            const inputs = Object.keys(mappingOf(mappingOf(events[event]).inputs));
            const extension = suffix === '.md' ? '.lock.yml' : suffix;
            return { name, event, extension, inputs, permissions: widest(grants) };
        });
    });
}
function outline(path, stem, files) {
    const grantsOf = (jobs) => Object.values(mappingOf(jobs)).map((job) => mappingOf(job).permissions);
    if (!path.endsWith('.md')) {
        const { on, permissions, jobs } = mappingOf(parseYaml(path, files.get(path) ?? ''));
        const listed = Object.fromEntries(namesOf(on).map((event) => [event, null]));
        return { events: { ...listed, ...mappingOf(on) }, grants: [permissions, ...grantsOf(jobs)] };
    }
    const frontmatter = readSource(path, files)?.frontmatter;
    if (!frontmatter)
        return { events: {}, grants: [] };
    const outputs = readOutputs(frontmatter['safe-outputs'], stem);
    return {
        events: readTriggers(frontmatter, stem).events,
        grants: [
            { actions: 'read', contents: outputs.enabled.has('upload-asset') ? 'write' : 'read' },
            frontmatter.permissions,
            outputs_permissionsOf(outputs),
            ...grantsOf({ ...frontmatter.jobs, ...mappingOf(outputs.settings.jobs) }),
        ],
    };
}
function widest(grants) {
    const entries = grants.flatMap((grant) => Object.entries(mappingOf(grant)));
    return Object.fromEntries(['read', 'write'].flatMap((level) => entries.filter(([, granted]) => granted === level).map(([scope]) => [scope, level])));
}

;// CONCATENATED MODULE: ./src/offline/stand-in/source/hashes.ts


/** The frontmatter's hash is the one that a run computes to tell whether its lock is stale. */
function hashesOf({ main, imports, frontmatter }) {
    const expressions = main.body.match(/\$\{\{[^}]*(?:env|vars)\.[^}]*\}\}/g) ?? [];
    const inlined = frontmatter['inlined-imports'] === true;
    const canonical = {
        'frontmatter-text': main.header.trim(),
        ...(imports.length > 0 && {
            imports: imports.map(({ spec }) => spec).sort(),
            'imported-frontmatters': imports
                .map(({ header }) => header.trim())
                .sort()
                .join('\n---\n'),
        }),
        ...(inlined && { 'body-text': main.body.trim() }),
        ...(!inlined &&
            expressions.length > 0 && { 'template-expressions': [...new Set(expressions)].sort() }),
    };
    return { frontmatter_hash: sha256(sortedJson(canonical)), body_hash: sha256(main.body.trim()) };
}

;// CONCATENATED MODULE: ./src/offline/stand-in/workflow.ts







/** The secrets of which an engine needs one. */
const ENGINE_SECRETS = new Map([
    ['copilot', ['COPILOT_GITHUB_TOKEN']],
    ['claude', ['ANTHROPIC_API_KEY']],
    ['codex', ['CODEX_API_KEY', 'OPENAI_API_KEY']],
    ['gemini', ['GEMINI_API_KEY']],
]);
/** Returns nothing for a file that is only there to be imported. */
function readWorkflow(path, files, { flags }) {
    const source = readSource(path, files);
    if (!source)
        return undefined;
    const { frontmatter, main } = source;
    const stem = external_node_path_.posix.basename(path, '.md');
    const engine = flags.engine ?? frontmatter.engine ?? 'copilot';
    const strict = flags.strict ?? frontmatter.strict;
    if (strict)
        checkStrict(frontmatter);
    const outputs = readOutputs({ ...frontmatter['safe-outputs'], ...(flags.staged && { staged: true }) }, stem);
    return {
        stem,
        name: frontmatter.name ?? /^[ \t]*# +(.+)$/m.exec(main.body)?.[1]?.trim() ?? titleCase(stem),
        frontmatter,
        hashes: hashesOf(source),
        engine,
        strict,
        useSamples: flags['use-samples'] ?? frontmatter.features.samples === true,
        triggers: readTriggers(frontmatter, stem),
        outputs,
        workers: readWorkers(outputs, path, files),
        warnings: [
            ...(ENGINE_SECRETS.has(engine) ? [] : [`the stand-in does not know the engine ${engine}`]),
            ...outputs.warnings,
        ],
    };
}
function checkStrict({ permissions, sandbox }) {
    for (const scope of ['contents', 'issues', 'pull-requests']) {
        if (permissions === 'write-all' || mappingOf(permissions)[scope] === 'write') {
            throw new CompileError(`strict mode forbids "${scope}: write". Write through safe-outputs.`);
        }
    }
    if (mappingOf(sandbox).agent === false) {
        throw new CompileError('strict mode forbids "sandbox.agent: false". Set "strict: false".');
    }
}
function titleCase(stem) {
    return stem.replaceAll('-', ' ').replace(/(?<=^| )\w/g, (letter) => letter.toUpperCase());
}

;// CONCATENATED MODULE: ./src/offline/stand-in/lock/steps.ts
const SMALL_RUNNER = 'ubuntu-slim';
const AGENT_RAN = "(!cancelled()) && needs.agent.result != 'skipped'";
/** A step that runs one of gh-aw's scripts, which the offline GitHub knows by its id. */
function script(name, id, env, more = {}) {
    return { name, id, uses: 'actions/github-script@v9.0.0', env, ...more };
}
function steps_upload(name, artifact, paths, condition = 'always()') {
    return {
        name,
        if: condition,
        uses: 'actions/upload-artifact@v7.0.1',
        with: { name: artifact, path: paths.map((path) => `/tmp/gh-aw/${path}\n`).join('') },
    };
}
/** A called workflow shares its caller's run, so its artifacts need other names. */
function artifactName({ triggers }, name, prefix = 'needs.activation.outputs.artifact_prefix') {
    return 'workflow_call' in triggers.events ? `\${{ ${prefix} }}${name}` : name;
}
function identity({ stem, name, engine, frontmatter }) {
    return {
        GH_AW_ENGINE_ID: engine,
        GH_AW_TRACKER_ID: frontmatter['tracker-id'],
        GH_AW_WORKFLOW_ID: stem,
        GH_AW_WORKFLOW_NAME: name,
    };
}
function outputsToken({ outputs }) {
    return (outputs.settings['github-token'] ?? '${{ secrets.GH_AW_GITHUB_TOKEN || secrets.GITHUB_TOKEN }}');
}
function stagedEnv({ outputs }) {
    const { staged } = outputs.settings;
    return staged ? { GH_AW_SAFE_OUTPUTS_STAGED: staged === true ? 'true' : staged } : {};
}
function stepsOf(value) {
    return Array.isArray(value) ? value : [];
}
function steps_needsOf(jobs) {
    const unique = [...new Set(jobs)].sort();
    return unique.length > 1 ? unique : unique[0];
}

;// CONCATENATED MODULE: ./src/offline/stand-in/lock/activation.ts




/** The events that have an item to react to, and what that takes. */
const ITEM_SCOPES = {
    issues: ['issues'],
    issue_comment: ['issues', 'pull-requests'],
    pull_request: ['issues', 'pull-requests'],
    pull_request_review_comment: ['pull-requests'],
    discussion: ['discussions'],
    discussion_comment: ['discussions'],
};
function activationJob(workflow, needs, build) {
    const { condition, settings } = workflow.triggers;
    const activated = "needs.pre_activation.outputs.activated == 'true'";
    const gated = condition ? `${activated} && (${condition})` : activated;
    const feedback = feedbackSteps(workflow);
    return {
        needs: steps_needsOf(needs),
        if: needs.includes('pre_activation') ? gated : condition,
        'runs-on': SMALL_RUNNER,
        environment: settings['manual-approval'],
        permissions: {
            actions: 'read',
            contents: 'read',
            ...(feedback.length > 0 && itemPermissions(workflow.triggers)),
        },
        steps: [
            { name: 'Setup Scripts', id: 'setup', uses: build.setupAction },
            ...secretValidation(workflow),
            ...feedback,
            steps_upload('Upload activation artifact', artifactName(workflow, 'activation', 'steps.artifact-prefix.outputs.prefix'), ['aw_info.json', 'aw-prompts/prompt.txt'], 'success()'),
        ],
    };
}
function itemPermissions({ events, slash, label }) {
    const names = [...Object.keys(events), ...(slash?.events.keys() ?? []), ...(label?.places ?? [])];
    const scopes = names.flatMap((event) => ITEM_SCOPES[event] ?? []);
    return Object.fromEntries(scopes.map((scope) => [scope, 'write']));
}
/** Also when samples stand in for the engine. */
function secretValidation({ engine, frontmatter }) {
    const secrets = ENGINE_SECRETS.get(engine);
    const usesJobToken = mappingOf(frontmatter.permissions)['copilot-requests'] === 'write';
    if (!secrets || (engine === 'copilot' && usesJobToken))
        return [];
    return [
        {
            name: `Validate ${secrets.join(' or ')} secret`,
            id: 'validate-secret',
            env: Object.fromEntries(secrets.map((secret) => [secret, `\${{ secrets.${secret} }}`])),
        },
    ];
}
function feedbackSteps({ triggers, name }) {
    const { reaction, statusComment, label } = triggers;
    const onItems = { if: isOneOf('github.event_name', Object.keys(ITEM_SCOPES)) };
    const steps = [];
    if (reaction) {
        steps.push(script(`Add ${reaction} reaction for immediate feedback`, 'react', { GH_AW_REACTION: reaction }, onItems));
    }
    if (statusComment) {
        steps.push(script('Add comment with workflow run link', 'add-comment', { GH_AW_WORKFLOW_NAME: name }, onItems));
    }
    if (label?.removesLabel) {
        steps.push(script('Remove trigger label', 'remove_trigger_label', {
            GH_AW_LABEL_NAMES: JSON.stringify(label.names),
        }));
    }
    return steps;
}

;// CONCATENATED MODULE: ./src/offline/stand-in/lock/agent.ts



function agentJob(workflow, needs, assets) {
    const { frontmatter, triggers } = workflow;
    const asksJobs = needs.some((job) => triggers.condition?.includes(`needs.${job}.`));
    return {
        needs: steps_needsOf(['activation', ...needs]),
        if: allOf(asksJobs && !triggers.condition?.includes('needs.pre_activation.') && triggers.condition, "needs.activation.outputs.daily_ai_credits_exceeded != 'true'"),
        'runs-on': 'ubuntu-latest',
        permissions: frontmatter.permissions,
        concurrency: concurrencyOf(workflow),
        env: assets,
        steps: [
            ...frontmatter['pre-steps'],
            ...frontmatter.steps,
            ...frontmatter['pre-agent-steps'],
            executionStep(workflow),
            ...frontmatter['post-steps'],
            ...(assets
                ? [
                    steps_upload('Upload Safe Outputs Assets', artifactName(workflow, 'safe-outputs-assets'), [
                        'safeoutputs/assets/',
                    ]),
                ]
                : []),
            steps_upload('Upload agent artifacts', artifactName(workflow, 'agent'), [
                'aw-prompts/prompt.txt',
                'agent-stdio.log',
                'safeoutputs.jsonl',
                'agent_output.json',
            ]),
        ],
    };
}
/** Replaying samples turns threat detection off. */
function detectionJob({ useSamples, outputs }) {
    if (useSamples || outputs.settings['threat-detection'] === false)
        return undefined;
    return {
        needs: ['activation', 'agent'],
        if: "always() && needs.agent.result != 'skipped'",
        'runs-on': 'ubuntu-latest',
        permissions: { contents: 'read' },
        steps: [],
    };
}
/** Runs that are not each about an item of their own take turns. */
function concurrencyOf({ engine, stem, triggers }) {
    const events = Object.keys(triggers.events).filter((event) => event !== 'workflow_dispatch');
    const isAboutItems = events.some((event) => /^(issue|pull_request|discussion|push)/.test(event));
    if (events.length === 0 || isAboutItems)
        return undefined;
    const name = events.includes('workflow_call') ? stem : '${{ github.workflow }}';
    return { group: `gh-aw-${engine}-${name}`, queue: 'max' };
}
function executionStep({ useSamples, outputs, engine }) {
    const id = 'agentic_execution';
    if (!useSamples)
        return { name: `Execute ${engine}`, id };
    return {
        name: 'Replay safe-outputs samples (deterministic)',
        id,
        env: { GH_AW_SAMPLES: samplesJson(outputs.samples) },
    };
}

;// CONCATENATED MODULE: ./src/offline/stand-in/lock/conclusion.ts




function conclusionJob(workflow, needs, noop) {
    const { stem, outputs } = workflow;
    const authorised = { with: { 'github-token': outputsToken(workflow) } };
    const noopEnv = noop && {
        ...identity(workflow),
        GH_AW_NOOP_MAX: String(noop.max),
        GH_AW_NOOP_REPORT_AS_ISSUE: noop['report-as-issue'],
    };
    return {
        needs: steps_needsOf(needs),
        if: `always() && (needs.agent.result != 'skipped' || ${earlyFailures(workflow)})`,
        'runs-on': SMALL_RUNNER,
        permissions: { actions: 'read', ...outputs_permissionsOf(outputs) },
        concurrency: { group: `gh-aw-conclusion-${stem}`, 'cancel-in-progress': false, queue: 'max' },
        steps: [
            steps_upload('Upload usage artifact', artifactName(workflow, 'usage'), [
                'usage/aw_info.json',
                'usage/activity/summary.json',
            ]),
            ...(noopEnv ? [script('Process no-op messages', 'noop', noopEnv, authorised)] : []),
            script('Handle agent failure', 'handle_agent_failure', {
                ...identity(workflow),
                GH_AW_FAILURE_REPORT_AS_ISSUE: String(outputs.settings['report-failure-as-issue'] !== false),
            }, { if: 'always()', ...authorised }),
            script('Report failed jobs', 'report_failed_jobs', {
                ...identity(workflow),
                GH_AW_REPORT_FAILED_JOBS: String(outputs.settings['report-failed-jobs'] !== false),
            }, { if: 'always()', ...authorised }),
        ],
    };
}
/** The failures of `activation` that are reported, though the agent never ran. */
function earlyFailures(workflow) {
    return anyOf([
        "lockdown_check_failed == 'true'",
        "oauth_token_check_failed == 'true'",
        "stale_lock_file_failed == 'true'",
        ...(secretValidation(workflow).length > 0 ? ["secret_verification_result == 'failed'"] : []),
        "daily_ai_credits_exceeded == 'true'",
    ].map((test) => `needs.activation.outputs.${test}`));
}

;// CONCATENATED MODULE: ./src/offline/stand-in/lock/custom-jobs.ts


/** Under these names an author adjusts gh-aw's own jobs. */
const custom_jobs_BUILT_IN = [
    'pre-activation',
    'pre_activation',
    'activation',
    'agent',
    'detection',
    'safe_outputs',
    'conclusion',
];
/** The author's own jobs, and where in gh-aw's sequence each one falls. */
function customJobs({ frontmatter, triggers }) {
    const own = new Map(Object.entries(frontmatter.jobs).filter(([name]) => !custom_jobs_BUILT_IN.includes(name)));
    const ancestorsOf = (...names) => {
        const found = new Set(names);
        for (const name of found)
            for (const need of namesOf(own.get(name)?.needs))
                found.add(need);
        return found;
    };
    const names = [...own.keys()];
    const beforeActivation = names.filter((name) => {
        const needs = namesOf(own.get(name)?.needs);
        return (namesOf(triggers.settings.needs).includes(name) ||
            Boolean(triggers.condition?.includes(`needs.${name}.`)) ||
            (needs.includes('pre_activation') && !needs.includes('activation')));
    });
    const early = ancestorsOf(...beforeActivation);
    const follows = (name, ...jobs) => jobs.some((job) => ancestorsOf(name).has(job));
    const jobs = [...own].map(([name, job]) => [
        name,
        {
            ...without(job, ['restore-memory', 'pre-steps']),
            needs: job.needs ?? (early.has(name) ? undefined : 'activation'),
            ...(!job.uses && {
                'runs-on': job['runs-on'] ?? 'ubuntu-latest',
                steps: [...stepsOf(job['pre-steps']), ...stepsOf(job.steps)],
            }),
        },
    ]);
    return {
        jobs: Object.fromEntries(jobs),
        beforeActivation,
        beforeAgent: names.filter((name) => !follows(name, 'agent', 'detection', 'safe_outputs', 'conclusion')),
        beforeConclusion: names.filter((name) => !follows(name, 'conclusion')),
    };
}

;// CONCATENATED MODULE: ./src/offline/stand-in/lock/output-jobs.ts





const AGENT_TOKEN = '${{ secrets.GH_AW_AGENT_TOKEN || secrets.GH_AW_GITHUB_TOKEN || secrets.GITHUB_TOKEN }}';
const PAYLOAD = 'needs.safe_outputs.outputs.call_workflow_payload';
/** The jobs that act on what the agent asked for. `after` names the jobs that vet it. */
function outputJobs(workflow, config, after) {
    const jobs = { safe_outputs: handlersJob(workflow, config, after) };
    const assets = assetsEnv(config);
    if (assets)
        jobs.upload_assets = assetsJob(workflow, assets);
    if (config.create_code_scanning_alert)
        jobs.upload_code_scanning_sarif = sarifJob(workflow);
    for (const worker of workflow.workers) {
        if (worker.event === 'workflow_call')
            jobs[`call-${worker.name}`] = callJob(worker);
    }
    for (const [name, job] of output_jobs_customJobs(workflow)) {
        jobs[name] = {
            needs: steps_needsOf(['agent', ...after, ...namesOf(job.needs)]),
            if: asksFor(name) + (typeof job.if === 'string' ? ` && (${job.if})` : ''),
            'runs-on': job['runs-on'] ?? 'ubuntu-latest',
            permissions: job.permissions,
            env: job.env,
            steps: stepsOf(job.steps),
        };
    }
    return jobs;
}
function assetsEnv({ upload_asset: assets }) {
    return (assets && {
        GH_AW_ASSETS_ALLOWED_EXTS: namesOf(assets['allowed-exts']).join(),
        GH_AW_ASSETS_BRANCH: assets.branch,
        GH_AW_ASSETS_MAX_SIZE_KB: assets['max-size'],
    });
}
function handlersJob(workflow, config, after) {
    const { outputs, triggers, stem } = workflow;
    const custom = output_jobs_customJobs(workflow).map(([name]) => [name, '']);
    const sarif = steps_upload('Upload SARIF artifact', artifactName(workflow, 'code-scanning-sarif'), ['code-scanning-alert.sarif'], "steps.process_safe_outputs.outputs.sarif_file != ''");
    return {
        needs: steps_needsOf(['activation', 'agent', ...after, ...namesOf(outputs.settings.needs)]),
        if: [AGENT_RAN, ...after.map((job) => `needs.${job}.result == 'success'`)].join(' && '),
        'runs-on': SMALL_RUNNER,
        permissions: outputs_permissionsOf(outputs),
        env: {
            GH_AW_CALLER_WORKFLOW_ID: `\${{ github.repository }}/${stem}`,
            GH_AW_COMMANDS: triggers.slash && JSON.stringify(triggers.slash.names),
            GH_AW_SAFE_OUTPUT_MESSAGES: messagesJson(outputs.settings.messages),
            ...identity(workflow),
            ...stagedEnv(workflow),
            ...mappingOf(outputs.settings.env),
        },
        steps: [
            ...stepsOf(outputs.settings.steps),
            script('Process Safe Outputs', 'process_safe_outputs', {
                GH_AW_SAFE_OUTPUT_JOBS: custom.length > 0 ? sortedJson(Object.fromEntries(custom)) : undefined,
                GH_AW_SAFE_OUTPUTS_HANDLER_CONFIG: sortedJson(config),
                GH_AW_ASSIGN_TO_AGENT_TOKEN: config.assign_to_agent &&
                    (config.assign_to_agent['github-token'] ??
                        outputs.settings['github-token'] ??
                        AGENT_TOKEN),
            }, { with: { 'github-token': outputsToken(workflow) } }),
            ...(config.create_code_scanning_alert ? [sarif] : []),
            steps_upload('Upload Safe Outputs Items', artifactName(workflow, 'safe-outputs-items'), [
                'safe-output-items.jsonl',
                'temporary-id-map.json',
            ]),
        ],
    };
}
function assetsJob(workflow, assets) {
    const env = { ...assets, ...identity(workflow), ...stagedEnv(workflow) };
    return {
        needs: ['activation', 'agent'],
        if: asksFor('upload_asset'),
        'runs-on': SMALL_RUNNER,
        permissions: { contents: 'write' },
        steps: [script('Push assets', 'upload_assets', env)],
    };
}
function sarifJob(workflow) {
    return {
        needs: 'safe_outputs',
        if: "needs.safe_outputs.outputs.sarif_file != ''",
        'runs-on': SMALL_RUNNER,
        permissions: { actions: 'read', contents: 'read', 'security-events': 'write' },
        steps: [
            {
                name: 'Upload SARIF to GitHub Code Scanning',
                id: 'upload_code_scanning_sarif',
                with: { token: outputsToken(workflow), ref: '${{ github.ref }}', sha: '${{ github.sha }}' },
            },
        ],
    };
}
function callJob(worker) {
    const valueOf = (input) => input === 'payload' ? `\${{ ${PAYLOAD} }}` : `\${{ fromJSON(${PAYLOAD}).${input} }}`;
    return {
        needs: 'safe_outputs',
        if: `needs.safe_outputs.outputs.call_workflow_name == ${quote(worker.name)}`,
        uses: usesOf(worker),
        with: Object.fromEntries(worker.inputs.map((input) => [input, valueOf(input)])),
        secrets: 'inherit',
        permissions: worker.permissions,
    };
}
function output_jobs_customJobs({ outputs }) {
    return Object.entries(mappingOf(outputs.settings.jobs)).map(([name, job]) => [
        underscored(name),
        mappingOf(job),
    ]);
}
function asksFor(tool) {
    return `${AGENT_RAN} && contains(needs.agent.outputs.output_types, ${quote(tool)})`;
}
/** The runtime reads them in camel case. */
function messagesJson(messages) {
    if (!messages)
        return undefined;
    const entries = Object.entries(mappingOf(messages)).map(([key, text]) => [
        key.replace(/-(\w)/g, (_match, letter) => letter.toUpperCase()),
        text,
    ]);
    return JSON.stringify(Object.fromEntries(entries));
}

;// CONCATENATED MODULE: ./src/offline/stand-in/lock/pre-activation.ts



const DEFAULT_ROLES = ['admin', 'maintainer', 'write'];
const COMMENT_EVENTS = ['issue_comment', 'pull_request_review_comment'];
/** The job that decides whether this actor may start the agent now, if anything needs deciding. */
function preActivationJob({ triggers, frontmatter, name }) {
    const { settings, slash, condition } = triggers;
    const roles = settings.roles ? namesOf(settings.roles) : DEFAULT_ROLES;
    const checksRoles = !roles.includes('all');
    const custom = frontmatter.jobs['pre-activation'] ?? frontmatter.jobs.pre_activation;
    const steps = [
        ...gateSteps(triggers, name),
        ...stepsOf(custom?.steps),
        ...stepsOf(settings.steps),
    ];
    const isNeeded = Boolean(slash ?? settings.needs ?? settings['stop-after']) ||
        steps.length > 0 ||
        (checksRoles && !startsOnlyForWriters(triggers, roles));
    if (!isNeeded)
        return undefined;
    const bots = namesOf(settings.bots);
    const command = slash &&
        script('Check command position', 'check_command_position', {
            GH_AW_COMMANDS: JSON.stringify(slash.names),
        });
    const membership = script(`Check team membership for ${slash ? 'command ' : ''}workflow`, 'check_membership', { GH_AW_REQUIRED_ROLES: roles.join(), GH_AW_ALLOWED_BOTS: bots.join() || undefined }, slash && { if: "steps.check_command_position.outputs.command_position_ok == 'true'" });
    const hearsComments = COMMENT_EVENTS.some((event) => event in triggers.events);
    return {
        needs: steps_needsOf(namesOf(settings.needs)),
        // A condition on other jobs can only be judged after this one.
        if: allOf(checksRoles && hearsComments && commenterCondition(bots), !condition?.includes('needs.') && condition),
        'runs-on': SMALL_RUNNER,
        permissions: settings.permissions,
        outputs: outcomesOf(stepsOf(settings.steps)),
        steps: [...(command ? [command] : []), ...(checksRoles ? [membership] : []), ...steps],
    };
}
/** The workflow's `if:` can ask how each of its `on.steps` ended. */
function outcomesOf(steps) {
    const ids = steps.flatMap((step) => namesOf(mappingOf(step).id));
    const outputs = ids.map((id) => [`${id}_result`, `\${{ steps.${id}.outcome }}`]);
    return outputs.length > 0 ? Object.fromEntries(outputs) : undefined;
}
function startsOnlyForWriters({ events, label }, roles) {
    const trusted = [
        'schedule',
        'merge_group',
        ...(roles.includes('write') ? ['workflow_dispatch'] : []),
    ];
    return !label && Object.keys(events).every((event) => trusted.includes(event));
}
function commenterCondition(bots) {
    return anyOf([
        COMMENT_EVENTS.map((event) => `github.event_name != '${event}'`).join(' && '),
        `contains(fromJSON('["OWNER","MEMBER","COLLABORATOR"]'), github.event.comment.author_association)`,
        ...bots.map((bot) => `github.actor == ${quote(bot)}`),
    ]);
}
function gateSteps({ settings }, name) {
    const steps = [];
    const [stopAfter] = namesOf(settings['stop-after']);
    // A relative time counts from compiling, so no rehearsal reaches it.
    if (stopAfter && !stopAfter.startsWith('+')) {
        steps.push(script('Check stop-time limit', 'check_stop_time', {
            GH_AW_STOP_TIME: stopAfter,
            GH_AW_WORKFLOW_NAME: name,
        }));
    }
    for (const [key, limit] of [
        ['match', 'max'],
        ['no-match', 'min'],
    ]) {
        const value = settings[`skip-if-${key}`];
        if (!value)
            continue;
        const { query = value, scope, [limit]: count = 1 } = mappingOf(value);
        steps.push(script(`Check skip-if-${key} query`, `check_skip_if_${key.replace('-', '_')}`, {
            GH_AW_SKIP_QUERY: query,
            GH_AW_SKIP_SCOPE: scope,
            GH_AW_WORKFLOW_NAME: name,
            [`GH_AW_SKIP_${limit.toUpperCase()}_MATCHES`]: String(count),
        }));
    }
    for (const key of ['roles', 'bots']) {
        const skipped = namesOf(settings[`skip-${key}`]).join();
        if (skipped) {
            steps.push(script(`Check skip-${key}`, `check_skip_${key}`, {
                [`GH_AW_SKIP_${key.toUpperCase()}`]: skipped,
            }));
        }
    }
    return steps;
}

;// CONCATENATED MODULE: ./src/offline/stand-in/lock/lock.ts









/** Every lock of gh-aw's mentions these, though it needs none of them. */
const USUAL_SECRETS = [
    'COPILOT_GITHUB_TOKEN',
    'GH_AW_GITHUB_MCP_SERVER_TOKEN',
    'GH_AW_GITHUB_TOKEN',
    'GITHUB_TOKEN',
];
/** A lock with the declarative parts of a real one, which is all that the offline GitHub plays. */
function renderLock(workflow, build) {
    const { name, frontmatter, triggers, hashes, strict, engine } = workflow;
    const document = {
        name,
        on: triggers.events,
        permissions: {},
        concurrency: lock_concurrencyOf(workflow),
        'run-name': frontmatter['run-name'] ?? name,
        env: Object.keys(frontmatter.env).length > 0 ? frontmatter.env : undefined,
        jobs: jobsOf(workflow, build),
    };
    const mentioned = JSON.stringify([document, frontmatter]).match(/(?<=\bsecrets\.)[A-Z_][A-Z0-9_]*/g);
    const secrets = [...new Set([...USUAL_SECRETS, ...(mentioned ?? [])])].sort();
    return renderYaml(document, {
        'gh-aw-metadata': {
            schema_version: 'v4',
            ...hashes,
            compiler_version: build.version,
            strict,
            agent_id: engine,
        },
        'gh-aw-manifest': { version: 1, secrets },
    });
}
function renderYaml(document, headers = {}) {
    const lines = Object.entries(headers).map(([key, value]) => `# ${key}: ${JSON.stringify(value)}\n`);
    return lines.join('') + (0,yaml_dist/* stringify */.As)(document, { lineWidth: 0, aliasDuplicateObjects: false });
}
function jobsOf(workflow, build) {
    const config = handlerConfig(workflow.outputs, workflow.workers);
    const custom = customJobs(workflow);
    const gate = preActivationJob(workflow);
    const detection = detectionJob(workflow);
    const vetting = detection ? ['detection'] : [];
    const outputs = outputJobs(workflow, config, vetting);
    return {
        pre_activation: gate,
        activation: activationJob(workflow, [...(gate ? ['pre_activation'] : []), ...custom.beforeActivation], build),
        agent: agentJob(workflow, custom.beforeAgent, assetsEnv(config)),
        detection,
        ...outputs,
        ...custom.jobs,
        conclusion: conclusionJob(workflow, ['activation', 'agent', ...vetting, ...Object.keys(outputs), ...custom.beforeConclusion], config.noop),
    };
}
function lock_concurrencyOf({ frontmatter, triggers, stem }) {
    const own = frontmatter.concurrency;
    if (typeof own === 'string')
        return { group: own };
    if (values_isMapping(own) && own.group)
        return without(own, ['job-discriminator']);
    if ('workflow_call' in triggers.events)
        return { group: `gh-aw-${stem}-\${{ github.run_id }}` };
    const isCommand = Boolean(triggers.slash ?? triggers.label);
    const hears = (prefix) => Object.keys(triggers.events).some((event) => event.startsWith(prefix));
    const keys = [
        ...(isCommand || hears('issue') ? ['github.event.issue.number'] : []),
        ...(isCommand || hears('pull_request') ? ['github.event.pull_request.number'] : []),
        ...(!isCommand && hears('discussion') ? ['github.event.discussion.number'] : []),
        ...(!isCommand && (hears('pull_request') || hears('push')) ? ['github.ref'] : []),
    ];
    const item = keys.length > 0 ? `-\${{ ${[...keys, 'github.run_id'].join(' || ')} }}` : '';
    return {
        group: `gh-aw-\${{ github.workflow }}${item}`,
        ...(!isCommand && hears('pull_request') && { 'cancel-in-progress': true }),
    };
}

;// CONCATENATED MODULE: ./src/offline/stand-in/lock/shared-workflows.ts




/** The workflow that listens for every routed command and dispatches its owner, if there is any. */
function renderRouter(workflows, { version }) {
    const routed = workflows.filter(({ triggers }) => (triggers.slash ?? triggers.label)?.routed);
    if (routed.length === 0)
        return undefined;
    const on = {};
    const permissions = { actions: 'write', contents: 'read' };
    for (const { triggers } of routed) {
        Object.assign(permissions, itemPermissions(triggers));
        for (const [event, types] of [
            ...(triggers.slash?.events ?? []),
            ...(triggers.label?.events ?? []),
        ]) {
            on[event] = { types: [...new Set([...(on[event]?.types ?? []), ...types])].sort() };
        }
    }
    const slash = routesOf(routed, 'slash');
    const label = routesOf(routed, 'label');
    const step = script('Route slash command', undefined, {
        GH_AW_SLASH_ROUTING: JSON.stringify(slash),
        GH_AW_LABEL_ROUTING: JSON.stringify(label),
    });
    return renderYaml({
        name: 'Agentic Commands',
        on,
        jobs: { route: { 'runs-on': SMALL_RUNNER, permissions, steps: [step] } },
    }, {
        'gh-aw-commands': {
            payload_version: 'v1',
            schema_version: 'v1',
            compiler_version: version,
            commands: Object.keys(slash).sort(),
            workflows: routed.map(({ stem }) => stem).sort(),
        },
    });
}
/** The workflow that closes expired items, if any can expire. */
function renderMaintenance(workflows) {
    const expires = workflows.some(({ outputs, workers }) => Object.values(handlerConfig(outputs, workers)).some((handler) => handler.expires));
    if (!expires)
        return undefined;
    return renderYaml({
        name: 'Agentic Maintenance',
        on: { schedule: [{ cron: '37 0 * * *' }], workflow_dispatch: null },
        jobs: { 'close-expired-entities': { 'runs-on': SMALL_RUNNER, steps: [] } },
    });
}
function routesOf(workflows, kind) {
    const routes = new Map();
    for (const { stem, triggers } of workflows) {
        const { names = [], places = [] } = triggers[kind] ?? {};
        const route = {
            workflow: stem,
            events: places.toSorted(),
            ai_reaction: triggers.reaction,
            status_comment: triggers.statusComment || undefined,
        };
        for (const name of names)
            routes.set(name, [...(routes.get(name) ?? []), route]);
    }
    return Object.fromEntries(routes);
}

;// CONCATENATED MODULE: ./src/offline/stand-in/batch.ts






const ATTRIBUTES = `${workflow_paths/* WORKFLOWS_FOLDER */.o8}/*.lock.yml linguist-generated=true merge=ours\n`;
function compileBatch(names, files, build) {
    const folder = external_node_path_.posix.join(build.flags.dir ?? workflow_paths/* WORKFLOWS_FOLDER */.o8, '.');
    const targets = (names.length > 0 ? names : [folder]).flatMap((name) => {
        const inside = sourcesIn(external_node_path_.posix.join(name, '.'), files);
        return inside.length > 0 ? inside : [name];
    });
    if (names.length === 0 && targets[0] === folder)
        throw new Error(`no workflows in ${folder}`);
    const batch = { verdicts: [], write: {}, remove: [] };
    const workflows = targets.flatMap((name) => compileOne(name, folder, files, build, batch) ?? []);
    const attributes = files.get('.gitattributes') ?? '';
    if (!attributes.includes(ATTRIBUTES.trim())) {
        batch.write['.gitattributes'] = attributes.replace(/(?<=.)$/, '\n') + ATTRIBUTES;
    }
    if (names.length === 0 && folder === workflow_paths/* WORKFLOWS_FOLDER */.o8) {
        for (const [name, text] of Object.entries({
            'agentic_commands.yml': renderRouter(workflows, build),
            'agentics-maintenance.yml': renderMaintenance(workflows),
        })) {
            if (text)
                batch.write[`${folder}/${name}`] = text;
            else
                batch.remove.push(`${folder}/${name}`);
        }
    }
    if (build.flags.purge)
        batch.remove.push(...orphansIn(folder, files));
    return batch;
}
function compileOne(name, folder, files, build, { verdicts, write }) {
    const path = [name, `${folder}/${name}`, `${folder}/${name}.md`]
        .map((candidate) => external_node_path_.posix.normalize(candidate))
        .find((candidate) => candidate.endsWith('.md') && files.has(candidate));
    const verdict = {
        workflow: path ? external_node_path_.posix.basename(path) : name,
        valid: true,
        errors: [],
        warnings: [],
    };
    verdicts.push(verdict);
    try {
        if (!path)
            throw new CompileError(`there is no workflow ${name}`, 'resolution_error');
        const workflow = readWorkflow(path, files, build);
        if (!workflow) {
            verdict.warnings.push({ type: 'shared_workflow', message: 'has no on:, so it gets no lock' });
            return undefined;
        }
        verdict.compiled_file = path.replace(/\.md$/, '.lock.yml');
        verdict.warnings = workflow.warnings.map((message) => ({ type: 'warning', message }));
        write[verdict.compiled_file] = renderLock(workflow, build);
        return workflow;
    }
    catch (error) {
        if (!(error instanceof CompileError))
            throw error;
        verdict.valid = false;
        verdict.errors.push({ type: error.type, message: error.message, line: error.line });
        return undefined;
    }
}
function sourcesIn(folder, files) {
    return [...files.keys()]
        .filter((path) => external_node_path_.posix.dirname(path) === folder && /(?<!\/readme)\.md$/i.test(path))
        .sort();
}
function orphansIn(folder, files) {
    return [...files.keys()].filter((path) => external_node_path_.posix.dirname(path) === folder &&
        path.endsWith('.lock.yml') &&
        !files.has(path.replace(/\.lock\.yml$/, '.md')));
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./src/offline/stand-in/flags.ts

const SWITCH = { type: 'boolean' };
const VALUE = { type: 'string' };
const OPTIONS = {
    json: SWITCH,
    'use-samples': SWITCH,
    'gh-aw-ref': VALUE,
    'action-mode': VALUE,
    'action-tag': VALUE,
    'no-emit': SWITCH,
    dir: VALUE,
    purge: SWITCH,
    strict: SWITCH,
    staged: SWITCH,
    engine: VALUE,
    // Accepted, with nothing here for them to change.
    approve: SWITCH,
    validate: SWITCH,
    verbose: SWITCH,
    'no-check-update': SWITCH,
    'refresh-stop-time': SWITCH,
    'schedule-seed': VALUE,
};
/** The arguments of `compile`. Throws what gh-aw would say before it compiles anything. */
function parseFlags(args) {
    const { tokens } = (0,external_node_util_.parseArgs)({ args, options: OPTIONS, strict: false, tokens: true });
    for (const token of tokens) {
        if (token.kind === 'option' && !Object.hasOwn(OPTIONS, token.name)) {
            throw new Error(`unknown flag: ${token.rawName}`);
        }
    }
    const parsed = (0,external_node_util_.parseArgs)({ args, options: OPTIONS, allowPositionals: true });
    const { 'gh-aw-ref': ref, 'action-mode': mode, 'action-tag': tag, purge } = parsed.values;
    if (ref && (mode ?? tag)) {
        throw new Error('--gh-aw-ref cannot be combined with --action-mode or --action-tag');
    }
    if (ref && !/^[0-9a-f]{40}$/.test(ref)) {
        throw new Error(`the stand-in cannot resolve --gh-aw-ref ${ref}: give a full SHA`);
    }
    if (mode && !['dev', 'release', 'action'].includes(mode)) {
        throw new Error(`--action-mode is dev, release or action, not ${mode}`);
    }
    if (purge && parsed.positionals.length > 0) {
        throw new Error('--purge cannot be combined with the names of workflows');
    }
    return parsed;
}
/** Where a lock gets gh-aw's runtime from. */
function setupAction(flags, build) {
    if (flags['gh-aw-ref'])
        return `github/gh-aw/actions/setup@${flags['gh-aw-ref']}`;
    const mode = flags['action-mode'] ?? (build.release ? 'action' : 'dev');
    if (mode === 'dev')
        return './actions/setup';
    const action = mode === 'release' ? 'github/gh-aw/actions/setup' : 'github/gh-aw-actions/setup';
    return `${action}@${flags['action-tag'] ?? build.version}`;
}

;// CONCATENATED MODULE: ./src/offline/stand-in/command.ts




const invocationSchema = schemas/* object */.Ikc({
    version: schemas/* string */.YjP(),
    release: schemas/* boolean */.zMY(),
    args: schemas/* array */.YOg(schemas/* string */.YjP()),
    cwd: schemas/* string */.YjP(),
    /** Whether `cwd` is the root of a git repository. */
    git: schemas/* boolean */.zMY(),
    files: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()),
});
const SILENT = { stdout: '', stderr: '', exitCode: 0, write: {}, remove: [] };
/** What `gh aw ARGS` would print and write. */
function runCommand(invocation) {
    const [command = ''] = invocation.args;
    try {
        if (command === 'compile')
            return compile(invocation);
        throw new Error(`unknown command "${command}": the stand-in has only compile and version`);
    }
    catch (error) {
        return { ...SILENT, stderr: `✗ ${(0,errors/* messageOf */.bD)(error)}\n`, exitCode: 1 };
    }
}
function compile(invocation) {
    const { args, cwd, git, version } = invocation;
    const { values: flags, positionals } = parseFlags(args.slice(1));
    if (!git && positionals.length === 0) {
        throw new Error('compile without arguments needs the root of a git repository');
    }
    const { verdicts, write, remove } = compileBatch(positionals.map((name) => (name.startsWith(`${cwd}/`) ? name.slice(cwd.length + 1) : name)), new Map(Object.entries(invocation.files)), { flags, version, setupAction: setupAction(flags, invocation) });
    return {
        ...SILENT,
        ...(!flags['no-emit'] && { write, remove }),
        stdout: flags.json ? `${JSON.stringify(verdicts, null, 2)}\n` : '',
        stderr: verdicts.flatMap(command_describe).join(''),
        exitCode: verdicts.every(({ valid }) => valid) ? 0 : 1,
    };
}
function command_describe({ workflow, errors, warnings }) {
    return [
        ...errors.map(({ message }) => `✗ ${workflow}: ${message}\n`),
        ...warnings.map(({ message }) => `⚠ ${workflow}: ${message}\n`),
    ];
}

;// CONCATENATED MODULE: ./src/offline/stand-in/script.ts
const RUN_PATH = '/_stand-in/run';
/**
 * The "binary": it hands its arguments and the workflow files to the offline GitHub, and does as
 * it is told. It starts as a shell script, because a shebang cannot hold a path with spaces, and
 * tells its version without starting Node.js. It is valid both as CommonJS and as a module, because
 * the folder that it lands in decides which.
 */
function standInScript({ node, apiUrl }, build) {
    return `#!/bin/sh
':' //; case $1 in version | --version) echo 'gh aw version ${build.version}' >&2; exit; esac
':' //; exec '${node.replaceAll("'", `'\\''`)}' "$0" "$@"
void (async () => {
  const fs = process.getBuiltinModule('node:fs');
  const files = {};
  const collect = (path) => {
    if (!fs.existsSync(path)) return;
    if (fs.lstatSync(path).isDirectory()) fs.readdirSync(path).forEach((name) => collect(path + '/' + name));
    else if (fs.statSync(path).isFile() && /\\.(md|ya?ml|txt|gitattributes)$/.test(path)) {
      const regenerated = path.endsWith('.lock.yml') && fs.existsSync(path.slice(0, -8) + 'md');
      files[path] = regenerated ? '' : fs.readFileSync(path, 'utf8');
    }
  };
  const args = process.argv.slice(2);
  ['.github', '.agents', '.gitattributes'].forEach(collect);
  const invocation = { ...${JSON.stringify(build)}, args, files, cwd: process.cwd(), git: fs.existsSync('.git') };
  // Loading fetch would take longer than all the rest.
  const [{ request }, { json }] = ['node:http', 'node:stream/consumers'].map(process.getBuiltinModule);
  const response = await new Promise((resolve, reject) =>
    request(${JSON.stringify(apiUrl + RUN_PATH)}, { method: 'POST', agent: false, headers: { 'content-type': 'application/json' } }, resolve)
      .on('error', reject)
      .end(JSON.stringify(invocation)));
  if (response.statusCode !== 200) throw new Error('it answered ' + response.resume().statusCode);
  const { write, remove, stdout, stderr, exitCode } = await json(response);
  for (const path of remove) fs.rmSync(path, { force: true });
  for (const [path, text] of Object.entries(write)) fs.writeFileSync(path, text);
  process.stdout.write(stdout);
  process.stderr.write(stderr);
  process.exitCode = exitCode;
})().catch((error) => {
  console.error('This stand-in for gh-aw works only with the offline GitHub that served it: ' + error.message);
  process.exitCode = 1;
});
`;
}

;// CONCATENATED MODULE: ./src/offline/stand-in/releases.ts



/** Newest first. No real release has such a tag. */
const RELEASES = [
    { id: 2, tag: 'v0.0.2-stand-in', prerelease: true, date: '2026-01-02T00:00:00Z' },
    { id: 1, tag: 'v0.0.1-stand-in', prerelease: false, date: '2026-01-01T00:00:00Z' },
];
const STAND_IN_TAGS = RELEASES.map(({ tag }) => tag);
/** Windows is absent because it would take a script named `.exe` for a broken program. */
const PLATFORMS = Object.entries({
    linux: ['amd64', 'arm64', '386', 'arm'],
    darwin: ['amd64', 'arm64'],
    freebsd: ['amd64', 'arm64', '386'],
}).flatMap(([os, architectures]) => architectures.map((arch) => `${os}-${arch}`));
const API = '/repos/github/gh-aw/releases';
const NOT_FOUND = { message: 'Not Found', status: '404' };
function releases_releaseRoutes(options) {
    const { apiUrl } = options;
    const assets = new Map(RELEASES.map(({ tag }) => [tag, assetsOf(tag, options)]));
    const releases = RELEASES.map(({ id, tag, prerelease, date }) => ({
        id,
        url: `${apiUrl}${API}/${id}`,
        tag_name: tag,
        name: tag,
        draft: false,
        prerelease,
        created_at: date,
        published_at: date,
        assets: [...(assets.get(tag) ?? [])].map(([name, content], index) => ({
            id: id * 100 + index,
            name,
            state: 'uploaded',
            content_type: 'application/octet-stream',
            size: Buffer.byteLength(content),
            browser_download_url: `${apiUrl}/github/gh-aw/releases/download/${tag}/${name}`,
        })),
    }));
    const app = new dist/* Hono */.$();
    app
        .get(API, (context) => context.json(releases))
        .get(`${API}/latest`, (context) => context.json(releases.find((one) => !one.prerelease)))
        .get(`${API}/tags/:tag`, (context) => {
        const release = releases.find(({ tag_name: tag }) => tag === context.req.param('tag'));
        return release ? context.json(release) : context.json(NOT_FOUND, 404);
    })
        .get('/github/gh-aw/releases/download/:tag/:name', (context) => {
        const { tag, name } = context.req.param();
        if (!assets.get(tag)?.has(name))
            return context.text('Not Found', 404);
        return context.redirect(`${apiUrl}/_stand-in/assets/${tag}/${name}`);
    })
        .get('/_stand-in/assets/:tag/:name', (context) => {
        const content = assets.get(context.req.param('tag'))?.get(context.req.param('name'));
        if (!content)
            return context.text('Not Found', 404);
        return context.body(content, 200, { 'content-type': 'application/octet-stream' });
    });
    return app;
}
function assetsOf(tag, options) {
    const script = standInScript(options, { version: tag, release: true });
    // Each differs, so that a client which takes another platform's checksum fails.
    const binaries = new Map(PLATFORMS.map((name) => [name, `${script}// ${name}\n`]));
    const checksums = [...binaries].map(([name, content]) => `${sha256(content)}  ${name}\n`);
    return binaries.set('checksums.txt', checksums.join(''));
}

;// CONCATENATED MODULE: ./src/offline/stand-in/index.ts




/** Serves the stand-in as the releases of github/gh-aw, and does the compiling for it. */
function createStandIn(options) {
    const app = releases_releaseRoutes(options);
    app.post(RUN_PATH, async (context) => {
        const invocation = invocationSchema.safeParse(await context.req.json().catch(() => null));
        if (!invocation.success)
            return context.json({ message: 'Problems parsing JSON' }, 400);
        return context.json(runCommand(invocation.data));
    });
    return app;
}
/** The files of a github/gh-aw in which `make build` yields the stand-in. */
function standInSource(options) {
    return {
        'gh-aw.in': standInScript(options, { version: '@VERSION@', release: false }),
        Makefile: [
            'VERSION ?= $(shell git describe --tags --always)',
            '',
            '.PHONY: build',
            'build:',
            "\tsed 's/@VERSION@/$(VERSION:-stand-in=)-stand-in/' gh-aw.in > gh-aw",
            '\tchmod +x gh-aw',
            '',
        ].join('\n'),
    };
}

;// CONCATENATED MODULE: ./src/offline/upstream.ts


const NAME = 'github/gh-aw';
const PINNED_COMMIT = /\bgithub\/gh-aw\/actions\/setup@([0-9a-f]{40})\b/;
/** The stand-in's github/gh-aw: a commit for each release, and `main` ahead of them all. */
class Upstream {
    #world;
    /** Absent if the suite has taken the name for a sandbox. */
    #repo;
    /** The commits that the fault `broken-on-main` affects. */
    #broken = new Set();
    constructor(world, standIn) {
        this.#world = world;
        if (world.findRepository(NAME))
            return;
        this.#repo = world.createRepository(NAME);
        this.#repo.isPrivate = false;
        this.#repo.collaborators.clear();
        for (const tag of STAND_IN_TAGS.toReversed()) {
            const sha = this.#commit(`Release ${tag}`, standInSource(standIn));
            this.#repo.git.refs.set(`refs/tags/${tag}`, sha);
        }
        this.moveMain('broken');
    }
    /** Adds a commit to `main`. A broken one is as good as any other without the fault. */
    moveMain(state) {
        const sha = this.#commit(state === 'broken' ? 'Rework the handlers' : 'Mend the handlers');
        if (state === 'broken')
            this.#broken.add(sha);
        return sha;
    }
    /** A lock runs the handlers of the commit that it pins, wherever `main` is by now. */
    breaks(lock, workflow) {
        const sha = PINNED_COMMIT.exec(lock)?.[1] ?? '';
        return this.#broken.has(sha) && this.#world.faults.has('broken-on-main', workflow);
    }
    #commit(message, files = {}) {
        if (!this.#repo)
            throw new Error(`${NAME} is a sandbox here, so it has no stand-in to change.`);
        return plantFiles(this.#world, this.#repo, files, message);
    }
}

;// CONCATENATED MODULE: ./src/offline/world/inspect.ts

const NOUNS = { Issue: 'issue', PullRequest: 'pull request', Discussion: 'discussion' };
/** All of a repository's state but what Actions keeps. */
function inspectRepository(repo) {
    const { git } = repo;
    return {
        name: repo.fullName,
        openItems: [...repo.items.values()]
            .filter(isOpen)
            .map(({ kind, number, title }) => `${NOUNS[kind]} #${number} ${title}`),
        branches: git.refsUnder('refs/heads/'),
        tags: git.refsUnder('refs/tags/'),
        otherRefs: git.refsUnder('').filter((ref) => !/^refs\/(heads|tags|pull)\//.test(ref)),
        releases: repo.releases.map(({ tag }) => tag),
        labels: repo.labels.map(({ name }) => name),
        milestones: repo.milestones.map(({ title }) => title),
        analyses: repo.analyses.length,
        writes: repo.writes,
    };
}

;// CONCATENATED MODULE: ./src/offline/world/accounts.ts
class Accounts {
    #ids;
    #users = new Map();
    #organizations = new Map();
    /** Administers every repository, and owns the personal access tokens. */
    admin;
    actionsBot;
    /** The coding agent, which is assigned as `copilot-swe-agent[bot]` and read back as `Copilot`. */
    copilot;
    copilotReviewer;
    constructor(ids) {
        this.#ids = ids;
        this.admin = this.ensureUser('e2e-user');
        this.actionsBot = this.ensureUser('github-actions[bot]');
        this.copilot = this.ensureUser('copilot-swe-agent[bot]');
        this.copilotReviewer = this.ensureUser('copilot-pull-request-reviewer[bot]');
    }
    findUser(login) {
        const key = login.toLowerCase();
        return key === 'copilot' ? this.copilot : this.#users.get(key);
    }
    ensureUser(login) {
        const kind = login.endsWith('[bot]') ? 'Bot' : 'User';
        const user = this.findUser(login) ?? this.#ids.create({ kind, login });
        this.#users.set(user.login.toLowerCase(), user);
        return user;
    }
    findOrganization(login) {
        return this.#organizations.get(login.toLowerCase());
    }
    ensureOrganization(login) {
        const organization = this.findOrganization(login) ??
            this.#ids.create({
                kind: 'Organization',
                login,
                issueTypes: [],
                issueFields: [],
                secrets: new Map(),
                variables: new Map(),
            });
        this.#organizations.set(login.toLowerCase(), organization);
        return organization;
    }
}

;// CONCATENATED MODULE: ./src/offline/world/git/objects.ts




/** A long run pushes hundreds of large commits, each of which is soon forgotten. */
const LARGEST_CACHED = 64 * 1024;
/**
 * The loose objects of a bare repository. Pushes are always unpacked, so every object can be read
 * here, without the child process that would cost more than the rest of a request.
 */
class ObjectStore {
    #directory;
    #cache = new Map();
    constructor(directory) {
        this.#directory = directory;
    }
    has(sha) {
        return this.#cache.has(sha) || (/^[\da-f]{40}$/.test(sha) && (0,external_node_fs_.existsSync)(this.#pathOf(sha)));
    }
    /** The SHAs that begin with an abbreviation. */
    expand(prefix) {
        const folder = (0,external_node_path_.dirname)(this.#pathOf(prefix));
        if (!/^[\da-f]{4,40}$/.test(prefix) || !(0,external_node_fs_.existsSync)(folder))
            return [];
        return (0,external_node_fs_.readdirSync)(folder)
            .map((rest) => prefix.slice(0, 2) + rest)
            .filter((sha) => sha.startsWith(prefix));
    }
    read(sha) {
        const cached = this.#cache.get(sha);
        if (cached || !this.has(sha))
            return cached;
        const raw = (0,external_node_zlib_.inflateSync)((0,external_node_fs_.readFileSync)(this.#pathOf(sha)));
        const type = raw.toString('latin1', 0, raw.indexOf(' '));
        const object = { type, content: raw.subarray(raw.indexOf(0) + 1) };
        this.#remember(sha, object);
        return object;
    }
    write(type, content) {
        const raw = Buffer.concat([Buffer.from(`${type} ${content.length}\0`), content]);
        const sha = (0,external_node_crypto_.createHash)('sha1').update(raw).digest('hex');
        if (!this.has(sha)) {
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(this.#pathOf(sha)), { recursive: true });
            (0,external_node_fs_.writeFileSync)(this.#pathOf(sha), (0,external_node_zlib_.deflateSync)(raw));
            this.#remember(sha, { type, content });
        }
        return sha;
    }
    #remember(sha, object) {
        if (object.content.length <= LARGEST_CACHED)
            this.#cache.set(sha, object);
    }
    #pathOf(sha) {
        return (0,external_node_path_.join)(this.#directory, sha.slice(0, 2), sha.slice(2));
    }
}

;// CONCATENATED MODULE: ./src/offline/world/git/repository.ts




const CONFIG = `[core]
bare = true
[uploadpack]
allowAnySHA1InWant = true
allowFilter = true
[pack]
window = 0
`;
/** A bare repository on disk. A revision is a commit's SHA, a branch, a tag or a whole ref. */
class GitRepository {
    directory;
    defaultBranch;
    objects;
    /** Change them through `updateRef`, which fires the events. */
    refs = new Map();
    #trees = new Map();
    #commits = new Map();
    constructor(directory, defaultBranch) {
        this.directory = directory;
        this.defaultBranch = defaultBranch;
        for (const name of ['objects', 'refs'])
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(directory, name), { recursive: true });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(directory, 'HEAD'), `ref: refs/heads/${defaultBranch}\n`);
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(directory, 'config'), CONFIG);
        this.objects = new ObjectStore((0,external_node_path_.join)(directory, 'objects'));
    }
    /** The whole ref that a name such as `main` or `tags/v1` stands for. */
    findRef(name) {
        if (name === 'HEAD')
            return this.findRef(`refs/heads/${this.defaultBranch}`);
        return ['', 'refs/', 'refs/heads/', 'refs/tags/']
            .map((prefix) => prefix + name)
            .find((ref) => this.refs.has(ref));
    }
    /** The names of the refs under a prefix such as `refs/heads/`, sorted and without it. */
    refsUnder(prefix) {
        const refs = [...this.refs.keys()].filter((ref) => ref.startsWith(prefix));
        return refs.map((ref) => ref.slice(prefix.length)).sort();
    }
    /** The SHA of a revision's commit. */
    resolve(revision) {
        const sha = this.refs.get(this.findRef(revision) ?? '') ?? revision;
        const object = this.objects.read(sha);
        if (object?.type === 'commit')
            return sha;
        const tagged = object?.type === 'tag' && /^object (\w+)/.exec(object.content.toString())?.[1];
        return tagged ? this.resolve(tagged) : undefined;
    }
    commit(sha) {
        const commit = this.#commits.get(sha) ?? parseCommit(sha, this.content(sha));
        if (commit.message.length <= LARGEST_CACHED)
            this.#commits.set(sha, commit);
        return commit;
    }
    tree(sha) {
        if (sha === undefined)
            return new Map();
        const tree = this.#trees.get(sha) ?? parseTree(this.content(sha));
        this.#trees.set(sha, tree);
        return tree;
    }
    content(sha) {
        const object = this.objects.read(sha);
        if (!object)
            throw new Error(`The git object ${sha} is missing from ${this.directory}.`);
        return object.content;
    }
    /** A file or a folder. Its `sha` names its content, which makes it a key for caches. */
    entry(revision, path) {
        const sha = this.resolve(revision);
        let entry = sha === undefined ? undefined : { mode: TREE_MODE, sha: this.commit(sha).tree };
        for (const name of path.split('/').filter(Boolean)) {
            entry = entry?.mode === TREE_MODE ? this.tree(entry.sha).get(name) : undefined;
        }
        return entry;
    }
    readFile(revision, path) {
        const entry = this.entry(revision, path);
        return entry?.mode.startsWith('1') ? this.objects.read(entry.sha)?.content : undefined;
    }
    /** The files directly in a folder, each with its whole path and its blob's SHA. */
    listFiles(revision, folder) {
        const entry = this.entry(revision, folder);
        return [...this.tree(entry?.mode === TREE_MODE ? entry.sha : undefined)]
            .filter(([, { mode }]) => mode !== TREE_MODE)
            .map(([name, { sha }]) => ({ path: folder ? `${folder}/${name}` : name, sha }));
    }
    writeFile(content) {
        return { mode: FILE_MODE, sha: this.objects.write('blob', Buffer.from(content)) };
    }
    writeTree(base, edits) {
        const tree = new Map(this.tree(base));
        const nested = new Map();
        for (const [path, entry] of edits) {
            const [name = '', rest] = path.split(/\/(.*)/s);
            if (rest)
                nested.set(name, new Map(nested.get(name)).set(rest, entry));
            else if (entry)
                tree.set(name, entry);
            else
                tree.delete(name);
        }
        for (const [name, inner] of nested) {
            const old = tree.get(name);
            const sha = this.writeTree(old?.mode === TREE_MODE ? old.sha : undefined, inner);
            if (this.tree(sha).size > 0)
                tree.set(name, { mode: TREE_MODE, sha });
            else if (old?.mode === TREE_MODE)
                tree.delete(name);
        }
        return this.objects.write('tree', formatTree(tree));
    }
    writeCommit(commit) {
        return this.objects.write('commit', formatCommit(commit));
    }
    /** Puts the refs where the `git` program finds them. */
    saveRefs() {
        const path = (0,external_node_path_.join)(this.directory, 'packed-refs');
        (0,external_node_fs_.writeFileSync)(`${path}.new`, [...this.refs].map(([ref, sha]) => `${sha} ${ref}\n`).join(''));
        (0,external_node_fs_.renameSync)(`${path}.new`, path);
    }
}

;// CONCATENATED MODULE: ./src/offline/world/ids.ts
const PREFIXES = {
    User: 'U',
    Bot: 'BOT',
    Organization: 'O',
    Repository: 'R',
    Issue: 'I',
    PullRequest: 'PR',
    Discussion: 'D',
    IssueComment: 'IC',
    DiscussionComment: 'DC',
    PullRequestReview: 'PRR',
    PullRequestReviewComment: 'PRRC',
    PullRequestReviewThread: 'PRRT',
    Reaction: 'REA',
    IssueEvent: 'IE',
    Label: 'LA',
    Milestone: 'MI',
    DiscussionCategory: 'DIC',
    IssueType: 'IT',
    IssueField: 'IF',
    IssueFieldSingleSelectOption: 'IFSSO',
    Release: 'RE',
    CheckRun: 'CR',
};
/** Hands out ids, and finds objects by their GraphQL id. */
class Ids {
    #last = 33_000_000_000;
    #lastSmall = 100_000_000;
    #nodes = new Map();
    /** Past 2^32 and never consecutive, as GitHub's are, so that no client can count on either. */
    next() {
        return (this.#last += 7);
    }
    /** A GraphQL id for something that `node(id:)` need not find, such as a workflow run. */
    nodeId(prefix, id) {
        const bytes = Buffer.alloc(6);
        bytes.writeUIntBE(id, 0, bytes.length);
        return `${prefix}_kwDO${bytes.toString('base64url')}`;
    }
    create(fields) {
        const id = hasSmallId(fields.kind) ? (this.#lastSmall += 7) : this.next();
        const node = { ...fields, id, nodeId: this.nodeId(PREFIXES[fields.kind], id) };
        this.#nodes.set(node.nodeId, node);
        return node;
    }
    find(nodeId) {
        return this.#nodes.get(nodeId);
    }
    forget(...nodes) {
        for (const node of nodes)
            this.#nodes.delete(node.nodeId);
    }
}
/** GraphQL offers these only as an `Int`, which has 32 bits. */
function hasSmallId(kind) {
    return /^(User|Bot|Organization|Repository|Discussion|IssueField|IssueType|Release)/.test(kind);
}

;// CONCATENATED MODULE: ./src/offline/world/tokens.ts

const SCOPES = ['read:org', 'repo', 'workflow'];
class Tokens {
    #accounts;
    #credentials = new Map();
    /** The administrator's personal access token, which the harness holds. */
    user;
    /** Another of the administrator's, which is the value of every seeded secret. */
    secret;
    /** That of a user who has no say in any repository. */
    outsider;
    /** Stands for a caller without a token, who can read public repositories. */
    anonymous;
    constructor(accounts) {
        this.#accounts = accounts;
        this.user = this.#issueToUser(accounts.admin);
        this.secret = this.#issue('ghp', { user: accounts.admin, caller: 'workflow', scopes: SCOPES });
        this.outsider = this.#issueToUser(accounts.ensureUser('e2e-outsider'));
        this.anonymous = this.#issueToUser(accounts.ensureUser('ghost'));
    }
    #issueToUser(user) {
        return this.#issue('ghp', { user, caller: 'user', scopes: SCOPES });
    }
    /** A GITHUB_TOKEN. Revoke it when its job ends. */
    issueToJob(grant) {
        return this.#issue('ghs', { user: this.#accounts.actionsBot, caller: 'workflow', grant });
    }
    revoke(token) {
        this.#credentials.delete(token);
    }
    find(token) {
        return this.#credentials.get(token);
    }
    #issue(prefix, holder) {
        const credential = { ...holder, token: `${prefix}_${(0,external_node_crypto_.randomBytes)(18).toString('hex')}` };
        this.#credentials.set(credential.token, credential);
        return credential;
    }
}

;// CONCATENATED MODULE: ./src/offline/world/world.ts







const DEFAULT_BRANCH = 'main';
/** All that the offline GitHub knows. Every change to it is synchronous, and so atomic. */
class World {
    clock;
    faults;
    urls;
    directory;
    ids = new Ids();
    accounts = new Accounts(this.ids);
    tokens = new Tokens(this.accounts);
    events = new EventBus();
    repositories = [];
    constructor(clock, faults, urls, 
    /** A folder of the world's own, which is removed when it closes. */
    directory) {
        this.clock = clock;
        this.faults = faults;
        this.urls = urls;
        this.directory = directory;
    }
    findRepository(fullName) {
        return this.repositories.find((repo) => sameName(repo.fullName, fullName));
    }
    /** A private repository with no commit. */
    createRepository(fullName) {
        const [owner = '', name = ''] = fullName.split('/');
        const gitDirectory = (0,external_node_path_.join)(this.directory, `${this.repositories.length}.git`);
        const repo = this.ids.create({
            kind: 'Repository',
            owner: this.accounts.ensureOrganization(owner),
            name,
            fullName,
            isPrivate: true,
            defaultBranch: DEFAULT_BRANCH,
            createdAt: this.clock.now(),
            git: new GitRepository(gitDirectory, DEFAULT_BRANCH),
            hasIssues: true,
            hasActions: true,
            hasDiscussions: !this.faults.has('no-discussions'),
            hasCodeScanning: !this.faults.has('no-code-scanning'),
            actionsMayCreatePullRequests: !this.faults.has('no-actions-pull-requests') &&
                !this.faults.has('org-forbids-pull-requests'),
            collaborators: new Map([[this.accounts.admin, 'admin']]),
            secrets: new Map(),
            secretTimes: new Map(),
            variables: new Map(),
            items: new Map(),
            lastNumber: 0,
            deletedIssues: new Set(),
            labels: [],
            milestones: [],
            lastMilestoneNumber: 0,
            categories: [],
            releases: [],
            checkRuns: [],
            analyses: [],
            alerts: [],
            lastAlertNumber: 0,
            writes: 0,
        });
        this.repositories.push(repo);
        return repo;
    }
}

;// CONCATENATED MODULE: ./src/offline/index.ts

















/** Starts an embedded GitHub on loopback, seeded with what the suite needs. */
async function startOfflineGitHub(options) {
    const { clock, repository, tempDirectory } = options;
    const faults = (0,offline_faults/* parseFaults */.bZ)(options.faults);
    if (!/^[\w.-]+\/[\w.-]+$/.test(repository)) {
        throw new errors/* UsageError */.eb(`"${repository}" cannot name the sandbox. Write it as owner/repo.`);
    }
    const listener = await clock.busy(() => listen(options.port));
    let directory;
    try {
        (0,external_node_fs_.mkdirSync)(tempDirectory, { recursive: true });
        directory = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(tempDirectory, 'offline-'));
        return assemble(new World(clock, faults, listener.urls, directory), listener, options);
    }
    catch (error) {
        await listener.close();
        if (directory)
            (0,external_node_fs_.rmSync)(directory, { recursive: true, force: true });
        throw error;
    }
}
function assemble(world, listener, options) {
    const { clock, faults, urls, directory } = world;
    const { env, onExchange } = options;
    const runtime = options.runtime &&
        hostRuntime((0,runtime_folder/* readRuntimeFolder */.n)(options.runtime.directory), {
            ...options.runtime,
            clock,
            env,
            tempDirectory: directory,
            origin: urls.api,
        });
    const sandbox = seedSandbox(world, options.directory, options.repository, options.lentSecret);
    const inspected = [...world.repositories];
    const standIn = { node: options.node, apiUrl: urls.api };
    const upstream = new Upstream(world, standIn);
    const botToken = (name) => outsideJobToken(world, world.findRepository(name) ?? sandbox, { unmetered: true });
    const isBroken = upstream.breaks.bind(upstream);
    const ghAw = { clock, faults, env, tempDirectory: directory, botToken, isBroken };
    const actions = createActions(world, createJobPlayer({ ...ghAw, ...runtime?.scripts }));
    const plant = createLeftoverPlanter(ghAw);
    const routes = [new dist/* Hono */.$().route('/', createStandIn(standIn)), actions.routes];
    const git = {
        env,
        afterDefaultBranchPush: (repo) => offline_plantLeftovers(world, repo, plant),
    };
    listener.serve(createApp(world, { routes, git, onExchange }));
    const { token } = world.tokens.user;
    const jobToken = outsideJobToken(world, sandbox);
    return {
        apiUrl: urls.api,
        graphqlUrl: urls.graphql,
        serverUrl: urls.server,
        token,
        jobToken,
        outsiderToken: world.tokens.outsider.token,
        env: {
            GITHUB_API_URL: urls.api,
            GITHUB_GRAPHQL_URL: urls.graphql,
            GITHUB_SERVER_URL: urls.server,
            GITHUB_REPOSITORY: sandbox.fullName,
            GITHUB_TOKEN: jobToken,
            GH_TOKEN: token,
            GH_HOST: new URL(urls.server).hostname,
            ACTIONS_RESULTS_URL: urls.api,
            ACTIONS_RUNTIME_TOKEN: actions.runtimeToken,
        },
        describeRun: (runId) => actions.describeRun(runId),
        moveGhAwMain: (state) => upstream.moveMain(state),
        inspect: () => Promise.resolve(inspected.map((repo) => ({ ...inspectRepository(repo), ...actions.inspect(repo) }))),
        async close() {
            await runtime?.close();
            await actions.close();
            await clock.busy(() => listener.close());
            (0,external_node_fs_.rmSync)(directory, { recursive: true, force: true, maxRetries: 3 });
        },
    };
}
/** The GITHUB_TOKEN of a job that runs elsewhere and may do everything. */
function outsideJobToken(world, repository, { unmetered = false } = {}) {
    const job = { runId: 0, workflowPath: '.github/workflows/e2e.yml', job: 'e2e', unmetered };
    return world.tokens.issueToJob({ repository, permissions: 'write-all', ...job }).token;
}
async function offline_plantLeftovers({ urls }, { git, fullName, defaultBranch }, plant) {
    const sha = git.resolve('HEAD') ?? '';
    const locks = git
        .listFiles(sha, workflow_paths/* WORKFLOWS_FOLDER */.o8)
        .filter(({ path }) => path.endsWith('.lock.yml'));
    for (const { path, sha: blob } of locks) {
        await plant({
            repository: fullName,
            path,
            source: git.content(blob).toString(),
            sha,
            branch: defaultBranch,
            apiUrl: urls.api,
            graphqlUrl: urls.graphql,
            serverUrl: urls.server,
            gitUrl: urls.git,
        });
    }
}


/***/ }),

/***/ 56638:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ SCRIPTS),
/* harmony export */   n: () => (/* binding */ readRuntimeFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87700);



const SCRIPTS = {
    globals: 'setup_globals.cjs',
    sanitiser: 'sanitize_content.cjs',
    ingestion: 'collect_ndjson_output.cjs',
    manager: 'safe_output_handler_manager.cjs',
    /** Later versions start the manager through this one. */
    processor: 'process_safe_outputs.cjs',
    assets: 'upload_assets.cjs',
    noop: 'handle_noop_message.cjs',
};
/** A row of the manager's table of handlers, which it does not export. */
const HANDLER_ROW = /^[\s[]*["']?(\w+)["']?\s*[:,]\s*["']\.\/[\w/-]+\.cjs["']/gm;
const REMEDY = 'Give --runtime the folder setup/js of github/gh-aw-actions, or actions/setup/js of github/gh-aw.';
function readRuntimeFolder(given) {
    const has = (script) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(given, script));
    const missing = [SCRIPTS.globals, SCRIPTS.ingestion, SCRIPTS.manager].filter((one) => !has(one));
    if (missing.length > 0) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${given} is no gh-aw runtime: it lacks ${missing.join(', ')}. ${REMEDY}`);
    }
    const directory = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(given);
    const rows = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, SCRIPTS.manager), 'utf8').matchAll(HANDLER_ROW);
    const types = new Set([...rows].map(([, type = '']) => type));
    if (types.size === 0) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(given, SCRIPTS.manager)} lists no handlers. ${REMEDY}`);
    }
    if (has(SCRIPTS.assets))
        types.add('upload_asset');
    // It needs @actions/artifact, which gh-aw installs on the runner, and a runner's artifact service.
    types.delete('upload_artifact');
    return {
        directory,
        templates: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, '../md'),
        entry: has(SCRIPTS.processor) ? SCRIPTS.processor : SCRIPTS.manager,
        types,
        has,
    };
}


/***/ }),

/***/ 96926:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ FIXED_FOLDER)
/* harmony export */ });
/** The folder that gh-aw's scripts take for their own, whoever else runs on the machine. */
const FIXED_FOLDER = '/tmp/gh-aw';


/***/ }),

/***/ 39642:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ SimulatedClock)
/* harmony export */ });
/** Jumps to the next timer whenever nothing is busy, so that waiting costs no real time. */
class SimulatedClock {
    #now;
    #busy = 0;
    #stalled = 0;
    #stepQueued = false;
    /** Ordered by due time, then by arrival. */
    #timers = [];
    constructor(start) {
        this.#now = start;
    }
    now() {
        return this.#now;
    }
    async sleep(milliseconds, signal) {
        signal?.throwIfAborted();
        await new Promise((resolve) => {
            const fire = () => {
                signal?.removeEventListener('abort', fire);
                this.#timers = this.#timers.filter((other) => other !== timer);
                resolve();
            };
            const timer = { due: this.#now + Math.max(0, milliseconds), fire };
            signal?.addEventListener('abort', fire);
            this.#timers.splice(this.#timers.findLastIndex(({ due }) => due <= timer.due) + 1, 0, timer);
            this.#queueStep();
        });
        signal?.throwIfAborted();
    }
    async busy(work) {
        this.#busy++;
        try {
            return await work();
        }
        finally {
            this.#busy--;
            this.#queueStep();
        }
    }
    /** A sleep on behalf of one piece of busy work, such as a request that the server leaves hanging. */
    async stall(milliseconds, signal) {
        this.#stalled++;
        try {
            await this.sleep(milliseconds, signal);
        }
        finally {
            this.#stalled--;
        }
    }
    /** Steps between turns of the event loop, when whatever the last timer woke has had its say. */
    #queueStep() {
        if (this.#stepQueued)
            return;
        this.#stepQueued = true;
        setImmediate(() => {
            this.#stepQueued = false;
            const next = this.#timers[0];
            if (this.#busy > this.#stalled || !next)
                return;
            this.#now = next.due;
            next.fire();
            this.#queueStep();
        });
    }
}


/***/ })

};
